#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>

#include "tuner/grid/spread.hpp"
#include "tuner/search/trial.hpp"

namespace segattn::tuner {

// Gives the trial of a config. One that is slower than `hopeless_us`, if that is positive, needs no exact time.
using Judge = std::function<Trial(Spread, const Config&, double hopeless_us)>;

struct Winner {
  std::size_t index = 0;
  Timing time;                        // on the uniform spread
  double speedup = 0;                 // over the first config on that spread; 0 if that one failed
  Spread deciding = Spread::uniform;  // the spread that gave most of its lead over the first config
};

// Picks the config with the least weighted geometric mean of its times on the spreads, of which the first is the
// uniform one. That, or the traced one if there is one, weighs two thirds. The first config, the selector's, keeps the
// cell unless another wins by more than the noise. Nothing if no config passes on every spread.
std::optional<Winner> race(std::span<const Config> configs, std::span<const Spread> spreads, const Judge& judge);

}  // namespace segattn::tuner
