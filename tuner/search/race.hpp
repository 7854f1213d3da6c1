#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "tuner/search/judge.hpp"

namespace segattn::tuner {

struct Entrant {
  Config config;
  std::size_t number = 0;  // in the order of entry; the selector's is 0
  std::map<Spread, Timing> times{};
  bool rematched = false;
  bool disturbed = false;

  [[nodiscard]] Timing score() const { return weighted_time(times); }
};

struct Strategy {
  // The configs next to one. Without it, only the seeds take part.
  std::function<std::vector<Config>(const Config&)> steps{};
  bool exhaustive = false;  // all within a factor of two on uniform lengths run on the other spreads too
};

struct Ranking {
  std::vector<Entrant> contenders;  // the winner, then by score; none if no config passes on every spread
  std::optional<Entrant> selector;  // as far as it came, if it passed
  double best_score = 0;
};

// Looks for the config with the least weighted time on the spreads, of which the first is the uniform one. The first
// seed, the selector's, keeps the cell unless another wins by more than the noise.
Ranking race(std::span<const Config> seeds, std::span<const Spread> spreads, Judge& judge,
             const Strategy& strategy = {});

struct Screening {
  std::optional<double> lag;    // the first config's score over the best one's; nothing if any failed
  std::vector<Config> leaders;  // those worth a race
};

// Checks only the first of a few distinct configs, and times them all roughly.
Screening screen(std::span<const Config> configs, std::span<const Spread> spreads, Judge& judge);

// The scores of a few configs, timed in turns. Nothing for one that fails.
std::vector<std::optional<Timing>> duel(std::span<const Config> configs, std::span<const Spread> spreads, Judge& judge);

}  // namespace segattn::tuner
