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
  const double first = graph.replay();
  record(first >= kNeedsNoWarmUpUs && !effort.always_rotate ? first : graph.replay());
  const double least_us = std::min(samples[0], first / static_cast<double>(launches));
  if (effort.hopeless_us > 0 && least_us > effort.hopeless_us) return summarize({least_us});
  while (std::cmp_less(samples.size(), effort.max_replays) &&
         (std::cmp_less(samples.size(), effort.min_replays) || spent < effort.budget_us)) {
    record(graph.replay());
  }
  return summarize(samples);
}

}  // namespace segattn::tuner
