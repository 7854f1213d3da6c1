#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <vector>
#include "tuner/search/ranking/evaluator.hpp"

// The configs that are timed against each other in one cell, and which of them wins.
namespace segattn::tuner {

struct TimedConfig {
  Config config;
  std::size_t number = 0;  // in the order of entry; the selector's is 0
  std::map<Spread, Timing> times{};
  bool retimed = false;
  bool disturbed = false;

  [[nodiscard]] Timing score() const { return weighted_time(times); }
};

struct Strategy {
  // The configs next to one. Without it, only the seeds take part.
  std::function<std::vector<Config>(const Config&)> steps{};
  bool exhaustive = false;  // all within a factor of two on uniform lengths run on the other spreads too
};

struct Ranking {
  std::vector<TimedConfig> ranked;      // the winner, then by score; none if no config passes on every spread
  std::optional<TimedConfig> selector;  // as far as it came, if it passed
  double best_score = 0;
};

// Looks for the config with the least weighted time on the spreads, of which the first is the uniform one. The first
// seed, the selector's, keeps the cell unless another wins by more than the noise.
Ranking rank_configs(std::span<const Config> seeds, std::span<const Spread> spreads, Evaluator& evaluator,
                     const Strategy& strategy = {});

// The scores of a few configs, timed in turns. Nothing for one that fails.
std::vector<std::optional<Timing>> compare_configs(std::span<const Config> configs, std::span<const Spread> spreads,
                                                   Evaluator& evaluator);

struct Screening {
  std::optional<double> lag;    // the first config's score over the best one's; nothing if any failed
  std::vector<Config> leaders;  // those worth exact times
};

enum class Checks : bool { none, first };

// Times a few distinct configs roughly.
Screening screen(std::span<const Config> configs, std::span<const Spread> spreads, Evaluator& evaluator, Checks checks);

}  // namespace segattn::tuner
