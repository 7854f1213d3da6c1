#pragma once

#include <span>
#include <vector>

#include "tuner/store/tuned_row.hpp"
#include "tuner/workload/spread.hpp"

namespace segattn::tuner {

// Tells how configs do in one cell: by timing them, or by the cost model.
class Evaluator {
 public:
  Evaluator() = default;
  Evaluator(const Evaluator&) = delete;
  Evaluator& operator=(const Evaluator&) = delete;
  virtual ~Evaluator() = default;

  // Comes before the configs' first trials, so that their variants can be compiled side by side.
  virtual void require_builds(std::span<const Config> /*configs*/) {}

  // One that is slower than `hopeless_us`, if that is positive, needs no exact time.
  virtual Trial run_trial(Spread spread, const Config& config, double hopeless_us) = 0;

  // Exact times of configs that have passed their trials. Empty where those of the trials have to do.
  virtual std::vector<Trial> retime(Spread /*spread*/, std::span<const Config> /*configs*/) { return {}; }

  // Rough times of configs that are not checked, so they can only show where to look. Empty if they failed together.
  virtual std::vector<Trial> screen(Spread /*spread*/, std::span<const Config> /*configs*/) { return {}; }
};

}  // namespace segattn::tuner
