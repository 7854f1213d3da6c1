#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>
#include "runtime/dispatch/launcher.hpp"
#include "runtime/driver/device.hpp"
#include "tuner/measure/check/inspect.hpp"
#include "tuner/store/trial.hpp"
#include "tuner/workload/workload.hpp"

namespace segattn::tuner {

// What is under test: something that enqueues one batch.
struct Subject {
  std::size_t workspace_bytes = 0;
  std::function<void(const Batch&, const Workspace&, Stream)> enqueue;
};

struct TimingEffort {
  int min_replays = 3;
  int max_replays = 15;
  double budget_us = 3000;  // no further replay starts after this much device time, once there are min_replays
  double hopeless_us = 0;   // if positive, replays that are all slower than this for one batch end early
  // Otherwise a batch of hundreds of microseconds, on which caches have little effect, is launched once in a replay.
  bool always_rotate = false;
};

struct Graphs {
  std::vector<std::unique_ptr<Graph>> graphs;
  std::size_t launches = 0;  // batches in each
};

// Holds a workload's tensors on a device, and checks and times subjects on them. Memory is kept between workloads.
class Testbed {
 public:
  // Timing rotates over copies of the KV data that together hold at least `rotation_bytes`; 0 keeps one copy.
  Testbed(Device& device, std::size_t rotation_bytes);
  Testbed(const Testbed&) = delete;
  Testbed& operator=(const Testbed&) = delete;
  ~Testbed();

  void load(const Workload& workload);

  // Poisons the output and the workspace, runs once, and compares with the reference.
  Verdict check(const Subject& subject);

  Timing time(const Subject& subject, const TimingEffort& effort);

  // A graph for each subject, of `launches` batches; 0 gives as many as `time` would take. They are of use until the
  // testbed is next used.
  Graphs capture(std::span<const Subject> subjects, std::size_t launches = 0);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// Of K and V together, for one copy. Pages behind a window or chunk do not count.
std::size_t cache_bytes(const Workload& workload);

// A config that the launcher has loaded. The launcher must outlive the subject.
inline Subject subject_of(const Launcher& launcher, const Config& config, const Shape& shape) {
  return {.workspace_bytes = launcher.workspace_bytes(config, shape),
          .enqueue = [&launcher, config](const Batch& batch, const Workspace& workspace, Stream stream) {
            launcher.launch(config, batch, workspace, stream);
          }};
}

}  // namespace segattn::tuner
