#pragma once

#include <array>
#include <optional>
#include <utility>

#include "tuner/grid/spread.hpp"
#include "tuner/search/machine.hpp"
#include "tuner/workers/worker.hpp"

namespace segattn::tuner {

enum class Step { open, stage, load, check, time };

constexpr auto enumerator_names(Step /*tag*/) {
  return std::to_array<std::string_view>({"open the GPU", "make data", "load", "check", "time"});
}

using StepTimes = std::array<Seconds, enumerator_names(Step{}).size()>;

// A cell that cannot be tried here for now, whatever the config.
class CellFailure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Checks and times configs on the GPU, one at a time, in a worker that is restarted after anything has gone wrong.
class Timer {
 public:
  // A step has hung once it has taken `patience` longer than its cell's earlier steps give reason to expect.
  Timer(const Machine& machine, const Budget& budget, Seconds patience, const TracedCells& traced);

  // `hopeless_us` is that of TimingEffort. Throws CellFailure or OutOfTime.
  Trial run(const Cell& cell, Spread spread, const Config& config, double hopeless_us);

  [[nodiscard]] const StepTimes& spent() const { return spent_; }

 private:
  struct Job {
    Step step = Step::open;
    Cell cell;
    Spread spread = Spread::uniform;
    Config config;
    double hopeless_us = 0;
  };
  class Rig;

  Reply perform(Step step, Job job);
  void stage(const Job& job);

  const Arch* arch_;
  Budget budget_;
  Seconds patience_;
  Worker worker_;
  std::optional<std::pair<Cell, Spread>> staged_;
  StepTimes spent_{};
  StepTimes slowest_{};  // in the staged cell
};

}  // namespace segattn::tuner
