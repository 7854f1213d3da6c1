#pragma once

#include <functional>
#include <vector>

#include "tuner/measure/testbed.hpp"

namespace segattn::tuner {

// Tells a throttled GPU by a small graph that never changes.
class PaceCar {
 public:
  explicit PaceCar(Graph& graph) : graph_(&graph) {}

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
// the pace car is slow beforehand, or all intervals stay wide for no reason, it rests and starts again; if that does
// not help, the result is `disturbed`. Where the GPU was slow, intervals reach down to what it might do at its full
// pace.
Turns time_in_turns(const Graphs& graphs, PaceCar& pace_car, const Pauses& pauses);

}  // namespace segattn::tuner
