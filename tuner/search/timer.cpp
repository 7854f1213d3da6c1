#include "tuner/search/timer.hpp"

#include <algorithm>
#include <map>

#include "runtime/support/names.hpp"
#include "tuner/search/builder.hpp"
#include "tuner/search/subject.hpp"
#include "tuner/workers/message.hpp"

namespace segattn::tuner {
namespace {

// The least time that the cell's arithmetic can take.
Seconds least_time(const Arch& arch, const Cell& cell) {
  const auto& [layer, shape] = cell;
  const double flop = 2.0 * shape.tokens * shape.max_seq_len * layer.query_heads * (layer.dim + layer.value_dim());
  return Seconds(flop / arch.matrix_teraflops / 1e12);
}

TimingEffort effort_for(const Arch& arch, const Cell& cell, double hopeless_us) {
  constexpr Seconds kSteady{2e-3};  // launches this long hardly vary, and are most of a run's device time
  return {.min_replays = least_time(arch, cell) > kSteady ? 2 : 3,
          .max_replays = 9,
          .budget_us = 1000,
          .hopeless_us = hopeless_us};
}

// Such as another program's taking the GPU's memory. It is not stored, so that the next run tries again.
bool blames_machine(const Reply& reply) {
  return reply.ending == Ending::failed &&
         (reply.code == ErrorCode::unavailable || reply.text.find("out of memory") != std::string::npos);
}

}  // namespace

// The worker's side. It keeps the device, its data and every loaded kernel from one job to the next.
class Timer::Rig {
 public:
  Rig(const Arch& arch, const OpenDevice& open_device, const TracedCells& traced)
      : arch_(&arch),
        traced_(&traced),
        device_(open_device()),
        compiler_(open_compiler(arch.vendor)),
        testbed_(*device_, std::max<std::size_t>(256, std::size_t{3} * arch.last_cache_mib) << 20U) {}

  std::string perform(const Job& job) {
    const auto subject = [&] { return subject_of(launcher(job.cell.layer), job.config, job.cell.shape); };
    switch (job.step) {
      case Step::open:
        break;
      case Step::stage:
        testbed_.load(make_workload(job.cell, job.spread, *traced_));
        break;
      case Step::load:
        launcher(job.cell.layer).load(job.config);
        break;
      case Step::check: {
        const Verdict verdict = testbed_.check(subject());
        return pack(verdict.right, verdict.detail);
      }
      case Step::time:
        return pack(testbed_.time(subject(), effort_for(*arch_, job.cell, job.hopeless_us)));
    }
    return "";
  }

 private:
  Launcher& launcher(const Layer& layer) {
    return launchers_.try_emplace(Cell{.layer = layer}, *device_, *compiler_, layer).first->second;
  }

  const Arch* arch_;
  const TracedCells* traced_;
  std::unique_ptr<Device> device_;
  std::unique_ptr<Compiler> compiler_;
  Testbed testbed_;
  std::map<Cell, Launcher> launchers_;
};

Timer::Timer(const Machine& machine, const Budget& budget, Seconds patience, const TracedCells& traced)
    : arch_(machine.setup.arch),
      budget_(budget),
      patience_(patience),
      worker_([machine, traced, rig = std::shared_ptr<Rig>()](std::string_view request) mutable {
        Job job;
        unpack(request, job);
        if (!rig) rig = std::make_shared<Rig>(*machine.setup.arch, machine.open_device, traced);
        return rig->perform(job);
      }) {}

Reply Timer::perform(Step step, Job job) {
  constexpr Seconds kHostLimit{120};  // for steps that may compile or start a driver
  const auto at = static_cast<std::size_t>(step);
  const bool predictable = (step == Step::check || step == Step::time) && slowest_[at] > Seconds::zero();
  const Seconds expected = predictable ? 10 * slowest_[at] : 11 * patience_;
  const Seconds limit = step < Step::check ? kHostLimit : patience_ + expected + (200 * least_time(*arch_, job.cell));
  job.step = step;
  const Clock::time_point start = Clock::now();
  Reply reply = worker_.call(pack(job), limit, budget_);
  const Seconds taken = Clock::now() - start;
  spent_[at] += taken;
  if (reply.ending == Ending::answered) {
    slowest_[at] = std::max(slowest_[at], taken);
  } else if (reply.ending != Ending::failed || step != Step::load || reply.code == ErrorCode::device_failed) {
    worker_.stop();  // a GPU context is of no use after a fault
  }
  return reply;
}

void Timer::stage(const Job& job) {
  if (!staged_ || staged_->first != job.cell) slowest_ = {};
  const bool restarted = !worker_.running();
  if (restarted) {
    answer_or_fail(perform(Step::open, job), name_of(Step::open));
  }
  if (!restarted && staged_ == std::pair(job.cell, job.spread)) return;
  if (const Reply reply = perform(Step::stage, job); reply.ending != Ending::answered) throw CellFailure(reply.text);
  staged_ = {job.cell, job.spread};
}

Trial Timer::run(const Cell& cell, Spread spread, const Config& config, double hopeless_us) {
  const Job job{.cell = cell, .spread = spread, .config = config, .hopeless_us = hopeless_us};
  stage(job);
  Trial trial{.outcome = Outcome::passed};
  for (const Step step : {Step::load, Step::check, Step::time}) {
    const Reply reply = perform(step, job);
    if (blames_machine(reply)) throw CellFailure(reply.text);
    if (reply.ending != Ending::answered) return {.outcome = outcome_of(reply), .detail = reply.text};
    bool right = true;
    if (step == Step::check) unpack(reply.text, right, trial.detail);
    if (!right) return {.outcome = Outcome::wrong, .detail = trial.detail};
    if (step == Step::time) unpack(reply.text, trial.timing);
  }
  if (trial.timing.low <= 0) throw CellFailure("the device reported a time that is not positive");
  return {.outcome = Outcome::passed, .timing = trial.timing};
}

}  // namespace segattn::tuner
