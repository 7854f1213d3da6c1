#include "tuner/measure/timing.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace segattn::tuner {
namespace {

constexpr double kTightInterval = 1.01;
constexpr double kWideInterval = 1.05;
constexpr double kOffPace = 1.04;
constexpr double kFarBehind = 1.05;
constexpr std::size_t kLeastTurns = 5;
constexpr std::size_t kMostTurns = 21;
constexpr double kTurnsBudgetUs = 2'000;  // for each graph, once it has had its least turns
constexpr int kAttempts = 3;
constexpr double kRestUs = 20'000;

// The widest interval among those that may be the best.
double widest_in_contention(const std::vector<Timing>& times) {
  const double best = std::ranges::min(times, {}, &Timing::high).high;
  double widest = 1;
  for (const Timing& time : times) {
    if (time.low < best * kFarBehind) widest = std::max(widest, time.high / time.low);
  }
  return widest;
}

// One wide interval may be its config's nature; a disturbance widens all.
bool all_are_wide(const std::vector<Timing>& times) {
  return std::ranges::all_of(times, [](const Timing& time) { return time.high > time.low * kWideInterval; });
}

double replay_one(const Graphs& captured, std::size_t at, const Pauses& pauses) {
  const double replay_us = captured.graphs[at]->replay();
  if (pauses.after_each_replay) pauses.rest(replay_us);
  return replay_us;
}

std::vector<Timing> take_turns(const Graphs& captured, const Pauses& pauses) {
  const std::size_t count = captured.graphs.size();
  std::vector<std::vector<double>> samples(count);
  std::vector<Timing> times(count);
  double spent_us = 0;
  for (std::size_t turn = 1;; ++turn) {
    for (std::size_t step = 0; step < count; ++step) {
      const std::size_t at = (turn + step) % count;  // none always goes first
      const double replay_us = replay_one(captured, at, pauses);
      spent_us += replay_us;
      samples[at].push_back(replay_us / static_cast<double>(captured.launches));
    }
    if (turn < kLeastTurns) continue;
    std::ranges::transform(samples, times.begin(), summarize);
    const bool tired = turn == kMostTurns || spent_us > kTurnsBudgetUs * static_cast<double>(count);
    if (tired || widest_in_contention(times) <= kTightInterval) return times;
  }
}

}  // namespace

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

double ThrottleDetector::slowdown() {
  constexpr std::size_t kEnoughReadings = 256;
  // The first replay finds the caches cold.
  const double now_us = std::min({graph_->replay(), graph_->replay(), graph_->replay()});
  if (first_readings_.size() < kEnoughReadings)
    first_readings_.insert(std::ranges::upper_bound(first_readings_, now_us), now_us);
  const double usual_us = first_readings_[first_readings_.size() / 4];  // the least would be a stroke of luck
  return usual_us > 0 ? now_us / usual_us : 1;
}

Turns time_in_turns(const Graphs& graphs, ThrottleDetector& detector, const Pauses& pauses) {
  for (std::size_t at = 0; at < graphs.graphs.size(); ++at) replay_one(graphs, at, pauses);
  for (int attempt = 1;; ++attempt) {
    const double before = detector.slowdown();
    if (before <= kOffPace || attempt == kAttempts) {
      Turns turns{.times = take_turns(graphs, pauses)};
      turns.slowdown = std::max(before, detector.slowdown());
      const bool throttled = turns.slowdown > kOffPace;
      turns.disturbed = before > kOffPace || (!throttled && all_are_wide(turns.times));
      if (!turns.disturbed || attempt == kAttempts) {
        for (Timing& time : turns.times) time.low /= throttled ? turns.slowdown : 1;
        return turns;
      }
    }
    pauses.rest(kRestUs);
  }
}

}  // namespace segattn::tuner
