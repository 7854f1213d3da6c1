#pragma once

#include <vector>

#include "tuner/measure/testbed.hpp"

namespace segattn::tuner {

// The median, and the order statistics that enclose it with about 95% confidence; of few samples, their extremes.
Timing summarize(std::vector<double> samples);

// Replays a graph of `launches` batches once to warm up, then as often as the effort allows.
Timing time_graph(Graph& graph, std::size_t launches, const TimingEffort& effort);

}  // namespace segattn::tuner
