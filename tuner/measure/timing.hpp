#pragma once

#include <functional>
#include <vector>
#include "tuner/measure/testbed.hpp"

namespace segattn::tuner {

// The median, and the order statistics that enclose it with about 95% confidence; of few samples, their extremes.
Timing summarize(std::vector<double> samples);

// Replays a graph of `launches` batches once to warm up, then as often as the effort allows.
Timing time_graph(Graph& graph, std::size_t launches, const TimingEffort& effort);

// Tells a throttled GPU by a small graph that never changes.
class ThrottleDetector {
 public:
  explicit ThrottleDetector(Graph& graph) : graph_(&graph) {}

  // The graph's time now over its usual one.
  double slowdown();

 private:
  Graph* graph_;
  std::vector<double> first_readings_;  // sorted
};

struct Turns {
  std::vector<Timing> times;  // one for each graph
  bool disturbed = false;
  double slowdown = 1;
};

struct Pauses {
  std::function<void(double microseconds)> rest;
  bool after_each_replay = false;  // for graphs whose own load would throttle the GPU
};

// Replays the graphs in turns, so that a drift hits all alike, until each interval is tight or far behind the best. If
// the detector finds it slow beforehand, or all intervals stay wide for no reason, it rests and starts again; if that
// does not help, the result is `disturbed`. Where the GPU was slow, intervals reach down to what it might do at its
// full speed.
Turns time_in_turns(const Graphs& graphs, ThrottleDetector& detector, const Pauses& pauses);

}  // namespace segattn::tuner
