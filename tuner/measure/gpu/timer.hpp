#pragma once

#include <array>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "tuner/measure/gpu/timer_worker.hpp"
#include "tuner/support/worker.hpp"

namespace segattn::tuner {

using StepTimes = std::array<Seconds, enumerator_names(Step{}).size()>;

// A cell that cannot be tried here for now, whatever the config.
class CellFailure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Checks and times configs on the GPU, in a worker that is restarted after anything has gone wrong. Its functions
// throw CellFailure or OutOfTime.
class Timer {
 public:
  // A step has hung once it has taken `patience` longer than its cell's earlier steps give reason to expect.
  Timer(const Machine& machine, const Budget& budget, Seconds patience, const TracedCells& traced);

  // Checks one config, and times it roughly. `hopeless_us` is that of TimingEffort.
  Trial run_trial(const Cell& cell, Spread spread, const Config& config, double hopeless_us);

  // Times configs without a check, as a retiming or a screening. If one of them fails, all do.
  std::vector<Trial> time_together(Step step, const Cell& cell, Spread spread, std::span<const Config> configs);

  [[nodiscard]] const StepTimes& spent() const { return spent_; }

 private:
  Reply perform(Step step, TimerJob job);
  void stage(const TimerJob& job);

  const Arch* arch_;
  Budget budget_;
  Seconds patience_;
  Worker worker_;
  std::optional<std::pair<Cell, Spread>> staged_;
  StepTimes spent_{};
  StepTimes slowest_{};  // in the staged cell
};

// A digest of the host's source on which a trial depends: that which launches a config, checks it and times it.
std::string launch_code_hash();

}  // namespace segattn::tuner
