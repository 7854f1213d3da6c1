#include "tuner/search/ranking/ranking.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

namespace segattn::tuner {
namespace {

constexpr double kHopeless = 1.3;  // times the best so far
constexpr std::size_t kMostClose = 5;
constexpr double kOutOfReach = 2;

constexpr double kLeastGain = 1.01;  // replays agree more closely than runs do
// A row also serves smaller shapes, on which the balanced schedule's start and merge weigh more.
constexpr double kLeastGainForBalancing = 1.03;
constexpr double kClearGain = 1.04;
constexpr double kWorthAStep = 1.02;
constexpr double kNearBest = 1.05;
constexpr std::size_t kMostRanked = 4;  // besides the selector's

constexpr double kClose = 1.15;  // times the best

using TimedConfigs = std::vector<TimedConfig>;

// Configs of two kinds may be equal on uniform lengths, and several times apart on others.
auto config_kind(const Config& config) {
  return std::tuple(config.main.knobs.loop, config.main.knobs.schedule, config.short_queries.has_value());
}
using ConfigKind = decltype(config_kind({}));

void sort_by_score(TimedConfigs& entries) {
  std::ranges::sort(entries, {},
                    [](const TimedConfig& entry) { return std::pair(entry.score().median, entry.number); });
}

// Adds a time to each config, or drops it. `best` is the least time so far, or 0.
void run_trials(TimedConfigs& entries, Spread spread, Evaluator& evaluator, double best = 0) {
  TimedConfigs survivors;
  for (TimedConfig& entry : entries) {
    const Trial trial = evaluator.run_trial(spread, entry.config, kHopeless * best);
    if (trial.outcome != Outcome::passed) continue;
    best = best > 0 ? std::min(best, trial.timing.median) : trial.timing.median;
    entry.times[spread] = trial.timing;
    survivors.push_back(std::move(entry));
  }
  entries = std::move(survivors);
}

std::vector<Config> configs_in(const TimedConfigs& entries) {
  std::vector<Config> configs;
  configs.reserve(entries.size());
  for (const TimedConfig& entry : entries) configs.push_back(entry.config);
  return configs;
}

// Times them all in turns, and drops those that fail. The last spread first, since its data are still there.
void retime_all(TimedConfigs& entries, std::span<const Spread> spreads, Evaluator& evaluator) {
  std::ranges::sort(entries, {}, &TimedConfig::number);
  for (std::size_t left = spreads.size(); left > 0 && !entries.empty(); --left) {
    const std::vector<Trial> trials = evaluator.retime(spreads[left - 1], configs_in(entries));
    for (std::size_t at = 0; at < trials.size(); ++at) {
      entries[at].times[spreads[left - 1]] = trials[at].timing;
      entries[at].retimed = true;
      entries[at].disturbed |= trials[at].disturbed;
      if (trials[at].outcome != Outcome::passed) entries[at].times.clear();
    }
    std::erase_if(entries, [](const TimedConfig& entry) { return entry.times.empty(); });
  }
}

// Moves those that have not lost yet out of `entries`, which are sorted by time: the leaders, the best of each kind and
// the selector's.
TimedConfigs take_finalists(TimedConfigs& entries, bool exhaustive) {
  const double best = entries.front().score().median;
  std::set<ConfigKind> kinds;
  TimedConfigs finalists;
  TimedConfigs rest;
  for (TimedConfig& entry : entries) {
    const bool special = kinds.insert(config_kind(entry.config)).second || entry.number == 0 || exhaustive;
    const double behind = entry.score().median / best;
    const bool stays = (behind <= kClose && finalists.size() < kMostClose) || (special && behind <= kOutOfReach);
    (stays ? finalists : rest).push_back(std::move(entry));
  }
  entries = std::move(rest);
  return finalists;
}

// Times the seeds on uniform lengths, and then steps away from the best of each kind while that gains. Sorted by time.
TimedConfigs explore(std::span<const Config> seeds, Evaluator& evaluator, const Strategy& strategy) {
  TimedConfigs entries;
  std::vector<Config> entered;
  std::map<ConfigKind, double> stepped_from;
  for (std::vector<Config> next(seeds.begin(), seeds.end()); !next.empty();) {
    evaluator.require_builds(next);
    TimedConfigs fresh_entries;
    for (const Config& config : std::exchange(next, {})) {
      if (std::ranges::count(entered, config) > 0) continue;
      fresh_entries.push_back({.config = config, .number = entered.size()});
      entered.push_back(config);
    }
    run_trials(fresh_entries, Spread::uniform, evaluator, entries.empty() ? 0 : entries.front().score().median);
    entries.insert(entries.end(), fresh_entries.begin(), fresh_entries.end());
    sort_by_score(entries);
    for (const TimedConfig& entry : entries) {
      const double time = entry.score().median;
      if (!strategy.steps || time > kClose * entries.front().score().median) break;
      const auto [last, fresh] = stepped_from.emplace(config_kind(entry.config), time);
      if (!fresh && time * kWorthAStep >= last->second) continue;
      last->second = time;
      std::ranges::copy(strategy.steps(entry.config), std::back_inserter(next));
    }
  }
  return entries;
}

// The selector's stays unless it has clearly lost.
TimedConfigs near_best(TimedConfigs finalists) {
  sort_by_score(finalists);
  TimedConfigs ranked;
  for (const TimedConfig& entry : finalists) {
    const double behind = entry.score().low / finalists.front().score().high;
    const bool stays = entry.number == 0 ? behind <= kClose : behind <= kNearBest && ranked.size() < kMostRanked;
    if (stays) ranked.push_back(entry);
  }
  return ranked;
}

bool beats(const TimedConfig& other, const TimedConfig& incumbent) {
  const auto balances = [](const TimedConfig& entry) { return entry.config.main.knobs.schedule == Schedule::balanced; };
  const double least_gain = balances(other) && !balances(incumbent) ? kLeastGainForBalancing : kLeastGain;
  const double gain = incumbent.score().median / other.score().median;
  // What widens the intervals of a retiming, such as a GPU that warms up, hits all in it alike.
  const bool side_by_side = other.retimed && incumbent.retimed && !other.disturbed;
  return gain > least_gain && (other.score().high < incumbent.score().low || (side_by_side && gain > kClearGain));
}

// Whether the selector's is there.
bool note_selector(const TimedConfigs& entries, Ranking& ranking) {
  const auto found = std::ranges::find(entries, 0U, &TimedConfig::number);
  if (found != entries.end()) ranking.selector = *found;
  return found != entries.end();
}

}  // namespace

Ranking rank_configs(std::span<const Config> seeds, std::span<const Spread> spreads, Evaluator& evaluator,
                     const Strategy& strategy) {
  Ranking ranking;
  TimedConfigs entries = explore(seeds, evaluator, strategy);
  note_selector(entries, ranking);
  TimedConfigs finalists;
  while (finalists.empty() && !entries.empty()) {
    finalists = take_finalists(entries, strategy.exhaustive);
    const bool had_selector = note_selector(finalists, ranking);
    for (const Spread spread : spreads.subspan(1)) run_trials(finalists, spread, evaluator);
    if (had_selector && !note_selector(finalists, ranking)) ranking.selector.reset();
  }
  if (finalists.empty()) return ranking;
  ranking.ranked = near_best(std::move(finalists));
  const bool had_selector = note_selector(ranking.ranked, ranking);
  retime_all(ranking.ranked, spreads, evaluator);
  if (had_selector && !note_selector(ranking.ranked, ranking)) ranking.selector.reset();
  if (ranking.ranked.empty()) return ranking;
  sort_by_score(ranking.ranked);
  ranking.best_score = ranking.ranked.front().score().median;
  if (note_selector(ranking.ranked, ranking) && ranking.selector) {
    const TimedConfig& incumbent = *ranking.selector;
    std::erase_if(ranking.ranked,
                  [&](const TimedConfig& entry) { return entry.number != 0 && !beats(entry, incumbent); });
  }
  return ranking;
}

std::vector<std::optional<Timing>> compare_configs(std::span<const Config> configs, std::span<const Spread> spreads,
                                                   Evaluator& evaluator) {
  TimedConfigs entries;
  for (const Config& config : configs) {
    if (std::ranges::count(entries, config, &TimedConfig::config) == 0)
      entries.push_back({.config = config, .number = entries.size()});
  }
  evaluator.require_builds(configs);
  for (const Spread spread : spreads) run_trials(entries, spread, evaluator);
  if (entries.size() > 1) retime_all(entries, spreads, evaluator);
  std::vector<std::optional<Timing>> scores;
  for (const Config& config : configs) {
    const auto found = std::ranges::find(entries, config, &TimedConfig::config);
    scores.push_back(found == entries.end() ? std::nullopt : std::optional(found->score()));
  }
  return scores;
}

Screening screen(std::span<const Config> configs, std::span<const Spread> spreads, Evaluator& evaluator,
                 Checks checks) {
  constexpr std::size_t kMostLeaders = 3;
  Screening screening{.leaders = {configs.begin(), configs.end()}};
  evaluator.require_builds(configs);
  if (checks == Checks::first && evaluator.run_trial(Spread::uniform, configs.front(), 0).outcome != Outcome::passed)
    return screening;
  TimedConfigs entries;
  for (const Config& config : configs) entries.push_back({.config = config, .number = entries.size()});
  std::optional<double> lag;
  for (const Spread spread : spreads) {
    std::ranges::sort(entries, {}, &TimedConfig::number);
    const std::vector<Trial> trials = evaluator.screen(spread, configs_in(entries));
    if (trials.empty()) return screening;
    for (std::size_t at = 0; at < trials.size(); ++at) entries[at].times[spread] = trials[at].timing;
    sort_by_score(entries);
    const auto first = std::ranges::find(entries, 0U, &TimedConfig::number);
    if (first != entries.end()) lag = first->score().median / entries.front().score().median;
    if (spread == Spread::uniform) entries = take_finalists(entries, false);
  }
  entries.resize(std::min(entries.size(), kMostLeaders));
  return {.lag = lag, .leaders = configs_in(entries)};
}

}  // namespace segattn::tuner
