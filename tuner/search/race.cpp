#include "tuner/search/race.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>
#include <vector>

namespace segattn::tuner {
namespace {

constexpr double kMainWeight = 2.0 / 3;
constexpr double kLeastGain = 1.01;  // replays agree more closely than runs do
// A row also serves smaller shapes, on which the balanced schedule's start and merge weigh more.
constexpr double kLeastGainForBalancing = 1.05;
constexpr double kHopeless = 1.3;  // times the best so far
constexpr double kClose = 1.15;
constexpr std::size_t kMostClose = 5;
constexpr double kOutsider = 2;

struct Entrant {
  std::size_t index = 0;
  std::vector<Timing> times;  // by spread, as far as it has come
  std::vector<double> weights;
};

double weight(Spread spread, std::span<const Spread> spreads) {
  if (spreads.size() == 1) return 1;
  const Spread main = std::ranges::count(spreads, Spread::traced) > 0 ? Spread::traced : Spread::uniform;
  return spread == main ? kMainWeight : (1 - kMainWeight) / static_cast<double>(spreads.size() - 1);
}

// Dividing each time by its spread's best would scale all scores alike.
double score(const Entrant& entrant, double Timing::* bound) {
  double product = 1;
  for (std::size_t at = 0; at < entrant.times.size(); ++at) {
    product *= std::pow(entrant.times[at].*bound, entrant.weights[at]);
  }
  return product;
}

void sort_by_score(std::vector<Entrant>& entrants) {
  std::ranges::sort(entrants, {},
                    [](const Entrant& entrant) { return std::pair(score(entrant, &Timing::median), entrant.index); });
}

// Adds a time to each entrant, or drops it.
void run_heat(std::vector<Entrant>& entrants, std::span<const Config> configs, Spread spread, double weight,
              const Judge& judge) {
  std::vector<Entrant> survivors;
  double best = 0;
  for (Entrant& entrant : entrants) {
    const Trial trial = judge(spread, configs[entrant.index], kHopeless * best);
    if (trial.outcome != Outcome::passed) continue;
    best = survivors.empty() ? trial.timing.median : std::min(best, trial.timing.median);
    entrant.times.push_back(trial.timing);
    entrant.weights.push_back(weight);
    survivors.push_back(std::move(entrant));
  }
  entrants = std::move(survivors);
}

// Moves those that have not lost yet out of `field`, which is sorted by time. Besides the leaders they are the best of
// each kind and the selector's, since a kind that trails on equal lengths may be several times faster on others.
std::vector<Entrant> take_finalists(std::vector<Entrant>& field, std::span<const Config> configs) {
  const double best = field.front().times[0].median;
  std::set<std::pair<Schedule, std::optional<Schedule>>> kinds;
  std::vector<Entrant> finalists;
  std::vector<Entrant> rest;
  for (Entrant& entrant : field) {
    const Config& config = configs[entrant.index];
    const auto second = config.short_queries ? std::optional(config.short_queries->knobs.schedule) : std::nullopt;
    const bool special = kinds.emplace(config.main.knobs.schedule, second).second || entrant.index == 0;
    const double behind = entrant.times[0].median / best;
    const bool stays = (behind <= kClose && finalists.size() < kMostClose) || (special && behind <= kOutsider);
    (stays ? finalists : rest).push_back(std::move(entrant));
  }
  field = std::move(rest);
  return finalists;
}

bool beats(const Entrant& challenger, const Entrant& holder, std::span<const Config> configs) {
  const auto balances = [&](const Entrant& entrant) {
    return configs[entrant.index].main.knobs.schedule == Schedule::balanced;
  };
  const double least_gain = balances(challenger) && !balances(holder) ? kLeastGainForBalancing : kLeastGain;
  return score(challenger, &Timing::high) < score(holder, &Timing::low) &&
         score(challenger, &Timing::median) * least_gain < score(holder, &Timing::median);
}

Winner decide(std::vector<Entrant> finalists, std::span<const Config> configs, std::span<const Spread> spreads) {
  sort_by_score(finalists);
  const auto holder = std::ranges::find(finalists, 0U, &Entrant::index);
  const bool contested = holder != finalists.end();
  const Entrant& best = *std::ranges::find_if(finalists, [&](const Entrant& entrant) {
    return !contested || entrant.index == 0 || beats(entrant, *holder, configs);
  });
  Winner winner{.index = best.index, .time = best.times[0]};
  double most = 0;
  for (std::size_t at = 0; contested && at < spreads.size(); ++at) {
    const double lead = best.weights[at] * std::log(holder->times[at].median / best.times[at].median);
    if (lead <= most) continue;
    most = lead;
    winner.deciding = spreads[at];
  }
  return winner;
}

}  // namespace

std::optional<Winner> race(std::span<const Config> configs, std::span<const Spread> spreads, const Judge& judge) {
  std::vector<Entrant> field;
  field.reserve(configs.size());
  for (std::size_t index = 0; index < configs.size(); ++index) field.push_back({.index = index});
  run_heat(field, configs, spreads[0], weight(spreads[0], spreads), judge);
  const double first_us = !field.empty() && field[0].index == 0 ? field[0].times[0].median : 0;
  sort_by_score(field);
  while (!field.empty()) {
    std::vector<Entrant> finalists = take_finalists(field, configs);
    for (const Spread spread : spreads.subspan(1)) run_heat(finalists, configs, spread, weight(spread, spreads), judge);
    if (finalists.empty()) continue;
    Winner winner = decide(std::move(finalists), configs, spreads);
    winner.speedup = first_us / winner.time.median;
    return winner;
  }
  return std::nullopt;
}

}  // namespace segattn::tuner
