#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "tuner/measure/gpu/timer.hpp"

namespace segattn::tuner {

// Checks after which a variant that was wrong is taken for right. A data race need not show in each.
inline constexpr int kChecksAfterWrong = 12;

// A trial that has passed, and so must pass again on a sound GPU.
struct Control {
  Cell cell;
  Spread spread = Spread::uniform;
  Config config;
  std::string code;
};

// Tells a bad GPU from a bad variant. Its functions fail with ErrorCode::device_failed if it is the GPU, and throw as
// Timer.
class FaultIsolator {
 public:
  explicit FaultIsolator(Timer& timer) : timer_(&timer) {}

  void note_pass(const Control& control);

  // After `code` has misbehaved in a cell, runs the last trial of other code that passed.
  void check_gpu(const Cell& cell, const std::string& code, const Trial& failed);

  // Repeats a trial that misbehaved, in turns with a control on the same workload. Returns it, confirmed if it recurs.
  Trial confirm(Trial failed, const std::function<Trial()>& repeat, const Control& control);

 private:
  void require_pass(const Control& control);

  Timer* timer_;
  std::vector<Control> controls_;  // of distinct code, the latest last
  bool any_passed_ = false;
  std::set<Cell> faulted_cells_;
};

}  // namespace segattn::tuner
