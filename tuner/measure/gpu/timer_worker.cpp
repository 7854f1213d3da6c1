#include "tuner/measure/gpu/timer_worker.hpp"

#include <algorithm>
#include <thread>

#include "tuner/measure/testbed.hpp"
#include "tuner/measure/timing.hpp"
#include "tuner/support/message.hpp"

namespace segattn::tuner {
namespace {

// A first trial only has to tell which configs stay.
TimingEffort trial_effort(const TimerJob& job) {
  return {.min_replays = 1, .max_replays = 3, .budget_us = 500, .hopeless_us = job.hopeless_us};
}

}  // namespace

TimerWorker::TimerWorker(const Machine& machine, const TracedCells& traced)
    : arch_(machine.setup.arch),
      traced_(&traced),
      device_(machine.open_device()),
      compiler_(open_compiler(arch_->vendor)),
      testbed_(*device_, std::max<std::size_t>(256, std::size_t{3} * arch_->last_cache_mib) << 20U),
      detector_testbed_(*device_, 0) {}

Launcher& TimerWorker::launcher(const Layer& layer) {
  return launchers_.try_emplace(Cell{.layer = layer}, *device_, *compiler_, layer).first->second;
}

// The first config that reaches a retiming, which has passed its checks, on a decode that hardly loads the GPU.
ThrottleDetector& TimerWorker::detector(const TimerJob& job) {
  constexpr Shape kShape{.batch = 1, .tokens = 1, .max_query_len = 1, .max_seq_len = 64};
  constexpr std::size_t kLaunches = 16;
  if (detector_) return *detector_;
  detector_testbed_.load(make_workload({.layer = job.cell.layer, .shape = kShape}, Spread::uniform));
  detector_graph_ =
      detector_testbed_.capture(std::array{subject_of(launcher(job.cell.layer), job.configs[0], kShape)}, kLaunches);
  return detector_.emplace(*detector_graph_.graphs[0]);
}

RetimeReply TimerWorker::retime(const TimerJob& job) {
  constexpr Seconds kHeavy{200e-6};  // of arithmetic in one replay
  std::vector<Subject> subjects;
  for (const Config& config : std::span(job.configs).first(job.count)) {
    subjects.push_back(subject_of(launcher(job.cell.layer), config, job.cell.shape));
  }
  if (job.step == Step::screen) {
    RetimeReply reply;
    const Graphs graphs = testbed_.capture(subjects);
    for (std::size_t at = 0; at < job.count; ++at) {
      reply.times.at(at) = time_graph(*graphs.graphs[at], graphs.launches, {.min_replays = 1, .max_replays = 1});
    }
    return reply;
  }
  ThrottleDetector& throttle = detector(job);
  const Graphs graphs = testbed_.capture(subjects);
  const Pauses pauses{
      .rest = [](double microseconds) { std::this_thread::sleep_for(Seconds(microseconds / 1e6)); },
      .after_each_replay = least_time(*arch_, job.cell) * static_cast<double>(graphs.launches) > kHeavy};
  const Turns turns = time_in_turns(graphs, throttle, pauses);
  RetimeReply reply{.disturbed = turns.disturbed, .slowdown = turns.slowdown};
  std::ranges::copy(turns.times, reply.times.begin());
  return reply;
}

std::string TimerWorker::perform(const TimerJob& job) {
  const auto subject = [&] { return subject_of(launcher(job.cell.layer), job.configs[0], job.cell.shape); };
  switch (job.step) {
    case Step::open:
      break;
    case Step::stage:
      testbed_.load(make_workload(job.cell, job.spread, *traced_));
      break;
    case Step::load:
      launcher(job.cell.layer).load(job.configs[0]);
      break;
    case Step::check: {
      const Verdict verdict = testbed_.check(subject());
      return pack(verdict.right, verdict.detail);
    }
    case Step::time:
      return pack(testbed_.time(subject(), trial_effort(job)));
    case Step::retime:
    case Step::screen:
      return pack(retime(job));
  }
  return "";
}

}  // namespace segattn::tuner
