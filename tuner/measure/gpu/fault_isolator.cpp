#include "tuner/measure/gpu/fault_isolator.hpp"

#include "runtime/support/failure.hpp"
#include "runtime/support/names.hpp"

namespace segattn::tuner {
namespace {

[[noreturn]] void fail_for_gpu(std::string_view reason, const Trial& failed) {
  fail(ErrorCode::device_failed, "the GPU or its driver is at fault, since {}: {}: {}", reason, name_of(failed.outcome),
       failed.detail);
}

}  // namespace

void FaultIsolator::note_pass(const Control& control) {
  any_passed_ = true;
  std::erase_if(controls_, [&](const Control& other) { return other.code == control.code; });
  if (controls_.size() > 1) controls_.erase(controls_.begin());
  controls_.push_back(control);
}

void FaultIsolator::require_pass(const Control& control) {
  const Trial trial = timer_->run_trial(control.cell, control.spread, control.config, 0);
  if (trial.outcome != Outcome::passed) fail_for_gpu("a trial that passed before now fails", trial);
}

void FaultIsolator::check_gpu(const Cell& cell, const std::string& code, const Trial& failed) {
  constexpr std::size_t kHopelessCells = 3;
  std::erase_if(controls_, [&](const Control& control) { return control.code == code; });
  if (!controls_.empty()) require_pass(controls_.back());
  // A wrong result costs little, and may be the check's fault in this layer alone.
  if (any_passed_ || failed.outcome == Outcome::wrong) return;
  faulted_cells_.insert(cell);
  if (faulted_cells_.size() >= kHopelessCells) fail_for_gpu("no kernel runs on it", failed);
}

Trial FaultIsolator::confirm(Trial failed, const std::function<Trial()>& repeat, const Control& control) {
  // Three failures in all. One that is no wrong result has had its second try already.
  const bool wrong = failed.outcome == Outcome::wrong;
  int missing = wrong ? 2 : 1;
  require_pass(control);
  for (int left = wrong ? kChecksAfterWrong : 1; left > 0 && missing > 0; --left) {
    if (repeat().misbehaved()) --missing;
    require_pass(control);
  }
  if (missing == 0) failed.detail.insert(0, kConfirmed);
  return failed;
}

}  // namespace segattn::tuner
