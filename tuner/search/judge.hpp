#pragma once

#include <span>
#include <vector>

#include "tuner/grid/spread.hpp"
#include "tuner/search/trial.hpp"

namespace segattn::tuner {

// Tells how configs do in one cell.
class Judge {
 public:
  Judge() = default;
  Judge(const Judge&) = delete;
  Judge& operator=(const Judge&) = delete;
  virtual ~Judge() = default;

  // Comes before the configs' first heats, so that their variants can be compiled side by side.
  virtual void summon(std::span<const Config> /*configs*/) {}

  // One that is slower than `hopeless_us`, if that is positive, needs no exact time.
  virtual Trial heat(Spread spread, const Config& config, double hopeless_us) = 0;

  // Exact times of configs that have passed their heats. Empty where those of the heats have to do.
  virtual std::vector<Trial> rematch(Spread /*spread*/, std::span<const Config> /*configs*/) { return {}; }

  // Rough times of configs that are not checked, so they can only show where to look. Empty if they failed together.
  virtual std::vector<Trial> screen(Spread /*spread*/, std::span<const Config> /*configs*/) { return {}; }
};

}  // namespace segattn::tuner
