#include "tuner/measure/timing.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace segattn::tuner {

Timing summarize(std::vector<double> samples) {
  std::ranges::sort(samples);
  const std::size_t count = samples.size();
  const auto size = static_cast<double>(count);
  const auto outside = static_cast<std::size_t>(std::max((size / 2) - (0.98 * std::sqrt(size)) - 0.5, 0.0));
  return {.median = (samples[(count - 1) / 2] + samples[count / 2]) / 2,
          .low = samples[outside],
          .high = samples[count - 1 - outside]};
}

Timing time_graph(Graph& graph, std::size_t launches, const TimingEffort& effort) {
  // What a graph's first replay pays for its upload, some tens of microseconds, is lost in a replay this long.
  constexpr double kNeedsNoWarmUpUs = 2000;
  std::vector<double> samples;
  double spent = 0;
  const auto record = [&](double replay_us) {
    spent += replay_us;
    samples.push_back(replay_us / static_cast<double>(launches));
  };
  if (const double first = graph.replay(); first >= kNeedsNoWarmUpUs && !effort.always_rotate) {
    record(first);
  } else {
    record(graph.replay());
  }
  if (effort.hopeless_us > 0 && samples[0] > effort.hopeless_us) return summarize(samples);
  while (std::cmp_less(samples.size(), effort.max_replays) &&
         (std::cmp_less(samples.size(), effort.min_replays) || spent < effort.budget_us)) {
    record(graph.replay());
  }
  return summarize(samples);
}

}  // namespace segattn::tuner
