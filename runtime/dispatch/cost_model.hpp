#pragma once

#include <array>

#include "runtime/dispatch/cost_of_launch.hpp"

// Predicts a config's time, for the dispatcher and the tuner alike. It ranks configs, and is never shown as a time.
// Nothing here allocates.
namespace segattn {

class CostModel {
 public:
  // `compiled` is of the main launch and of the one for short queries.
  CostModel(const Target& target, const Config& config, const std::array<Compiled, 2>& compiled = {});
  CostModel(const Target& target, const Config& config, const std::array<Compiled, 2>& compiled, const Rates& rates);

  // With that many segments in the main launch.
  [[nodiscard]] double time(const Lengths& lengths, int segments) const;

  // The geometric mean by which the tuner chooses too, in which uniform lengths weigh two thirds.
  [[nodiscard]] double weighted_time(const LikelyLengths& lengths, int segments) const;

 private:
  const Target* target_;
  const Rates* rates_;
  Config config_;
  std::array<Compiled, 2> compiled_;
};

}  // namespace segattn
