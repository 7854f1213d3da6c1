#include "tuner/measure/gpu/timer.hpp"

#include <algorithm>

#include "runtime/support/names.hpp"
#include "tuner/measure/compile/builder.hpp"
#include "tuner/support/message.hpp"

namespace segattn::tuner {
namespace {

// Such as another program's taking the GPU's memory, or a compiler's failing on a variant that it has built before. It
// is not stored, so that the next run tries again.
bool is_machines_fault(const Reply& reply) {
  if (reply.ending == Ending::answered) return false;
  return reply.code == ErrorCode::unavailable || reply.code == ErrorCode::compile_failed ||
         reply.text.find("out of memory") != std::string::npos;
}

Trial passed_in(const Timing& timing) {
  if (timing.low <= 0) throw CellFailure("the device reported a time that is not positive");
  return {.outcome = Outcome::passed, .timing = timing};
}

}  // namespace

Timer::Timer(const Machine& machine, const Budget& budget, Seconds patience, const TracedCells& traced)
    : arch_(machine.setup.arch),
      budget_(budget),
      patience_(patience),
      worker_([machine, traced, worker = std::shared_ptr<TimerWorker>()](std::string_view request) mutable {
        TimerJob job;
        unpack(request, job);
        if (!worker) worker = std::make_shared<TimerWorker>(machine, traced);
        return worker->perform(job);
      }) {}

Reply Timer::perform(Step step, TimerJob job) {
  constexpr Seconds kHostLimit{120};  // for steps that may compile or start a driver
  const auto at = static_cast<std::size_t>(step);
  // Timing several configs together takes about ten trials of each.
  const auto count = static_cast<double>(job.count);
  const Seconds like = step > Step::time ? 10 * count * slowest_[static_cast<std::size_t>(Step::time)] : slowest_[at];
  const Seconds expected = like > Seconds::zero() ? 10 * like : 11 * patience_;
  const Seconds limit =
      step < Step::check ? kHostLimit : patience_ + expected + (200 * count * least_time(*arch_, job.cell));
  job.step = step;
  const Clock::time_point start = Clock::now();
  Reply reply = worker_.call(pack(job), limit, budget_);
  const Seconds taken = Clock::now() - start;
  spent_[at] += taken;
  if (reply.ending == Ending::answered) {
    slowest_[at] = std::max(slowest_[at], std::min(taken, worker_.worked() + WorkClock::kTick));
  } else if (reply.ending != Ending::failed || step != Step::load || reply.code == ErrorCode::device_failed) {
    worker_.stop();  // a GPU context is of no use after a fault
  }
  return reply;
}

void Timer::stage(const TimerJob& job) {
  if (!staged_ || staged_->first != job.cell) slowest_ = {};
  const bool restarted = !worker_.running();
  if (restarted) {
    answer_or_fail(perform(Step::open, job), name_of(Step::open));
  }
  if (!restarted && staged_ == std::pair(job.cell, job.spread)) return;
  if (const Reply reply = perform(Step::stage, job); reply.ending != Ending::answered) throw CellFailure(reply.text);
  staged_ = {job.cell, job.spread};
}

Trial Timer::run_trial(const Cell& cell, Spread spread, const Config& config, double hopeless_us) {
  const TimerJob job{.cell = cell, .spread = spread, .configs = {config}, .hopeless_us = hopeless_us};
  stage(job);
  Trial trial{.outcome = Outcome::passed};
  for (const Step step : {Step::load, Step::check, Step::time}) {
    const Reply reply = perform(step, job);
    if (is_machines_fault(reply)) throw CellFailure(reply.text);
    if (reply.ending != Ending::answered) return {.outcome = outcome_of(reply), .detail = reply.text};
    bool right = true;
    if (step == Step::check) unpack(reply.text, right, trial.detail);
    if (!right) return {.outcome = Outcome::wrong, .detail = trial.detail};
    if (step == Step::time) unpack(reply.text, trial.timing);
  }
  return passed_in(trial.timing);
}

std::vector<Trial> Timer::time_together(Step step, const Cell& cell, Spread spread, std::span<const Config> configs) {
  TimerJob job{.cell = cell, .spread = spread, .count = configs.size()};
  if (job.count > job.configs.size()) fail(ErrorCode::internal, "{} configs to be timed together", job.count);
  std::ranges::copy(configs, job.configs.begin());
  stage(job);
  Reply reply;
  for (std::size_t at = 0; at < job.count && reply.ending == Ending::answered; ++at) {
    reply = perform(Step::load, {.cell = cell, .configs = {configs[at]}});
  }
  if (reply.ending == Ending::answered) reply = perform(step, job);
  if (is_machines_fault(reply)) throw CellFailure(reply.text);
  std::vector<Trial> trials(configs.size());
  if (reply.ending != Ending::answered) {
    std::ranges::fill(trials, Trial{.outcome = outcome_of(reply), .detail = reply.text});
    return trials;
  }
  RetimeReply result;
  unpack(reply.text, result);
  for (std::size_t at = 0; at < trials.size(); ++at) {
    trials[at] = passed_in(result.times.at(at));
    trials[at].disturbed = result.disturbed;
    trials[at].detail =
        step == Step::screen ? std::string(kNotChecked) : fmt::format("slowdown {:.3f}", result.slowdown);
  }
  return trials;
}

std::string launch_code_hash() {
  return
#include "launch_code.inc"
      ;
}

}  // namespace segattn::tuner
