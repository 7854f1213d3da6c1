#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "runtime/dispatch/launcher.hpp"
#include "tuner/measure/gpu/machine.hpp"
#include "tuner/measure/timing.hpp"
#include "tuner/workload/spread.hpp"

namespace segattn::tuner {

enum class Step { open, stage, load, check, time, retime, screen };

constexpr auto enumerator_names(Step /*tag*/) {
  return std::to_array<std::string_view>(
      {"open the GPU", "make data", "load", "check", "time", "time again", "screen"});
}

inline constexpr std::size_t kMostTimedTogether = 12;

struct TimerJob {
  Step step = Step::open;
  Cell cell;
  Spread spread = Spread::uniform;
  std::array<Config, kMostTimedTogether> configs{};  // only a retiming or a screening has more than one
  std::size_t count = 1;
  double hopeless_us = 0;
};

struct RetimeReply {
  std::array<Timing, kMostTimedTogether> times{};
  bool disturbed = false;
  double slowdown = 1;
};

// The Timer's side in its worker. It keeps the device, its data and every loaded kernel from one job to the next.
class TimerWorker {
 public:
  TimerWorker(const Machine& machine, const TracedCells& traced);

  // Returns the packed answer.
  std::string perform(const TimerJob& job);

 private:
  Launcher& launcher(const Layer& layer);
  RetimeReply retime(const TimerJob& job);
  ThrottleDetector& detector(const TimerJob& job);

  const Arch* arch_;
  const TracedCells* traced_;
  std::unique_ptr<Device> device_;
  std::unique_ptr<Compiler> compiler_;
  std::map<Cell, Launcher> launchers_;
  Testbed testbed_;
  Testbed detector_testbed_;
  Graphs detector_graph_;
  std::optional<ThrottleDetector> detector_;
};

}  // namespace segattn::tuner
