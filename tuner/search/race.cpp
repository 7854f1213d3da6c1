#include "tuner/search/race.hpp"

#include <algorithm>
#include <ranges>
#include <set>
#include <tuple>
#include <utility>

namespace segattn::tuner {
namespace {

using Field = std::vector<Entrant>;

constexpr double kLeastGain = 1.01;  // replays agree more closely than runs do
// A row also serves smaller shapes, on which the balanced schedule's start and merge weigh more.
constexpr double kLeastGainForBalancing = 1.03;
constexpr double kClearGain = 1.04;
constexpr double kHopeless = 1.3;  // times the best so far
constexpr double kWorthAStep = 1.02;
constexpr double kClose = 1.15;
constexpr std::size_t kMostClose = 5;
constexpr double kOutsider = 2;
constexpr double kInContention = 1.05;
constexpr std::size_t kMostContenders = 4;  // besides the selector's

// Configs of two kinds may be equal on uniform lengths, and several times apart on others.
auto config_kind(const Config& config) {
  return std::tuple(config.main.knobs.loop, config.main.knobs.schedule, config.short_queries.has_value());
}
using ConfigKind = decltype(config_kind({}));

void sort_by_score(Field& field) {
  std::ranges::sort(field, {},
                    [](const Entrant& entrant) { return std::pair(entrant.score().median, entrant.number); });
}

// Adds a time to each entrant, or drops it. `best` is the least time so far, or 0.
void run_heats(Field& field, Spread spread, Judge& judge, double best = 0) {
  Field survivors;
  for (Entrant& entrant : field) {
    const Trial trial = judge.heat(spread, entrant.config, kHopeless * best);
    if (trial.outcome != Outcome::passed) continue;
    best = best > 0 ? std::min(best, trial.timing.median) : trial.timing.median;
    entrant.times[spread] = trial.timing;
    survivors.push_back(std::move(entrant));
  }
  field = std::move(survivors);
}

std::vector<Config> configs_in(const Field& field) {
  std::vector<Config> configs;
  configs.reserve(field.size());
  for (const Entrant& entrant : field) configs.push_back(entrant.config);
  return configs;
}

// The last spread first, since its data are still there.
void run_rematches(Field& field, std::span<const Spread> spreads, Judge& judge) {
  std::ranges::sort(field, {}, &Entrant::number);
  for (std::size_t left = spreads.size(); left > 0 && !field.empty(); --left) {
    const std::vector<Trial> trials = judge.rematch(spreads[left - 1], configs_in(field));
    for (std::size_t at = 0; at < trials.size(); ++at) {
      field[at].times[spreads[left - 1]] = trials[at].timing;
      field[at].rematched = true;
      field[at].disturbed |= trials[at].disturbed;
      if (trials[at].outcome != Outcome::passed) field[at].times.clear();
    }
    std::erase_if(field, [](const Entrant& entrant) { return entrant.times.empty(); });
  }
}

// Times the seeds on uniform lengths, and then steps away from the best of each kind while that gains. Sorted by time.
Field explore(std::span<const Config> seeds, Judge& judge, const Strategy& strategy) {
  Field field;
  std::vector<Config> entered;
  std::map<ConfigKind, double> stepped_from;
  for (std::vector<Config> next(seeds.begin(), seeds.end()); !next.empty();) {
    judge.summon(next);
    Field newcomers;
    for (const Config& config : std::exchange(next, {})) {
      if (std::ranges::count(entered, config) > 0) continue;
      newcomers.push_back({.config = config, .number = entered.size()});
      entered.push_back(config);
    }
    run_heats(newcomers, Spread::uniform, judge, field.empty() ? 0 : field.front().score().median);
    field.insert(field.end(), newcomers.begin(), newcomers.end());
    sort_by_score(field);
    for (const Entrant& entrant : field) {
      const double time = entrant.score().median;
      if (!strategy.steps || time > kClose * field.front().score().median) break;
      const auto [last, fresh] = stepped_from.emplace(config_kind(entrant.config), time);
      if (!fresh && time * kWorthAStep >= last->second) continue;
      last->second = time;
      std::ranges::copy(strategy.steps(entrant.config), std::back_inserter(next));
    }
  }
  return field;
}

// Moves those that have not lost yet out of `field`, which is sorted by time: the leaders, the best of each kind and
// the selector's.
Field take_finalists(Field& field, const Strategy& strategy) {
  const double best = field.front().score().median;
  std::set<ConfigKind> kinds;
  Field finalists;
  Field rest;
  for (Entrant& entrant : field) {
    const bool special = kinds.insert(config_kind(entrant.config)).second || entrant.number == 0 || strategy.exhaustive;
    const double behind = entrant.score().median / best;
    const bool stays = (behind <= kClose && finalists.size() < kMostClose) || (special && behind <= kOutsider);
    (stays ? finalists : rest).push_back(std::move(entrant));
  }
  field = std::move(rest);
  return finalists;
}

// The selector's stays unless it has clearly lost.
Field in_contention(Field finalists) {
  sort_by_score(finalists);
  Field contenders;
  for (const Entrant& entrant : finalists) {
    const double behind = entrant.score().low / finalists.front().score().high;
    const bool stays =
        entrant.number == 0 ? behind <= kClose : behind <= kInContention && contenders.size() < kMostContenders;
    if (stays) contenders.push_back(entrant);
  }
  return contenders;
}

bool beats(const Entrant& challenger, const Entrant& holder) {
  const auto balances = [](const Entrant& entrant) { return entrant.config.main.knobs.schedule == Schedule::balanced; };
  const double least_gain = balances(challenger) && !balances(holder) ? kLeastGainForBalancing : kLeastGain;
  const double gain = holder.score().median / challenger.score().median;
  // What widens the intervals of a rematch, such as a GPU that heats up, hits all in it alike.
  const bool side_by_side = challenger.rematched && holder.rematched && !challenger.disturbed;
  return gain > least_gain && (challenger.score().high < holder.score().low || (side_by_side && gain > kClearGain));
}

// Whether the selector's is there.
bool note_selector(const Field& field, Ranking& ranking) {
  const auto found = std::ranges::find(field, 0U, &Entrant::number);
  if (found != field.end()) ranking.selector = *found;
  return found != field.end();
}

}  // namespace

Ranking race(std::span<const Config> seeds, std::span<const Spread> spreads, Judge& judge, const Strategy& strategy) {
  Ranking ranking;
  Field field = explore(seeds, judge, strategy);
  note_selector(field, ranking);
  Field finalists;
  while (finalists.empty() && !field.empty()) {
    finalists = take_finalists(field, strategy);
    const bool had_selector = note_selector(finalists, ranking);
    for (const Spread spread : spreads.subspan(1)) run_heats(finalists, spread, judge);
    if (had_selector && !note_selector(finalists, ranking)) ranking.selector.reset();
  }
  if (finalists.empty()) return ranking;
  ranking.contenders = in_contention(std::move(finalists));
  const bool had_selector = note_selector(ranking.contenders, ranking);
  run_rematches(ranking.contenders, spreads, judge);
  if (had_selector && !note_selector(ranking.contenders, ranking)) ranking.selector.reset();
  if (ranking.contenders.empty()) return ranking;
  sort_by_score(ranking.contenders);
  ranking.best_score = ranking.contenders.front().score().median;
  if (note_selector(ranking.contenders, ranking) && ranking.selector) {
    const Entrant& holder = *ranking.selector;
    std::erase_if(ranking.contenders,
                  [&](const Entrant& entrant) { return entrant.number != 0 && !beats(entrant, holder); });
  }
  return ranking;
}

Screening screen(std::span<const Config> configs, std::span<const Spread> spreads, Judge& judge) {
  constexpr std::size_t kMostLeaders = 3;
  Screening screening{.leaders = {configs.begin(), configs.end()}};
  judge.summon(configs);
  if (judge.heat(Spread::uniform, configs.front(), 0).outcome != Outcome::passed) return screening;
  Field field;
  for (const Config& config : configs) field.push_back({.config = config, .number = field.size()});
  std::optional<double> lag;
  for (const Spread spread : spreads) {
    std::ranges::sort(field, {}, &Entrant::number);
    const std::vector<Trial> trials = judge.screen(spread, configs_in(field));
    if (trials.empty()) return screening;
    for (std::size_t at = 0; at < trials.size(); ++at) field[at].times[spread] = trials[at].timing;
    sort_by_score(field);
    const auto first = std::ranges::find(field, 0U, &Entrant::number);
    if (first != field.end()) lag = first->score().median / field.front().score().median;
    if (spread == Spread::uniform) field = take_finalists(field, {});
  }
  field.resize(std::min(field.size(), kMostLeaders));
  return {.lag = lag, .leaders = configs_in(field)};
}

std::vector<std::optional<Timing>> duel(std::span<const Config> configs, std::span<const Spread> spreads,
                                        Judge& judge) {
  Field field;
  for (const Config& config : configs) {
    if (std::ranges::count(field, config, &Entrant::config) == 0)
      field.push_back({.config = config, .number = field.size()});
  }
  judge.summon(configs);
  for (const Spread spread : spreads) run_heats(field, spread, judge);
  if (field.size() > 1) run_rematches(field, spreads, judge);
  std::vector<std::optional<Timing>> scores;
  for (const Config& config : configs) {
    const auto found = std::ranges::find(field, config, &Entrant::config);
    scores.push_back(found == field.end() ? std::nullopt : std::optional(found->score()));
  }
  return scores;
}

}  // namespace segattn::tuner
