#pragma once

#include <functional>
#include <vector>

#include "tuner/measure/testbed.hpp"

namespace segattn::tuner {

// Tells a throttled GPU by a small graph that never changes.
class PaceCar {
 public:
  explicit PaceCar(Graph& graph) : graph_(&graph) {}

  // The graph's time now over its least so far.
  double slowdown();

 private:
  Graph* graph_;
  double least_us_ = 0;
};

struct Turns {
  std::vector<Timing> times;  // one for each graph
  bool disturbed = false;
  double slowdown = 1;
};

// Replays the graphs in turns, so that a drift hits all alike, until each interval is tight or far behind the best. If
// the pace car is slow before or after, or an interval stays wide, it rests and starts again. If that does not help,
// the result is `disturbed`, and its intervals reach down to what the GPU might do at its full pace.
Turns time_in_turns(const Graphs& graphs, PaceCar& pace_car, const std::function<void()>& rest);

}  // namespace segattn::tuner
