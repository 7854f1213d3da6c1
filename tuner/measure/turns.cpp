#include "tuner/measure/turns.hpp"

#include <algorithm>

#include "tuner/measure/timing.hpp"

namespace segattn::tuner {
namespace {

constexpr double kTightInterval = 1.01;
constexpr double kWideInterval = 1.05;
constexpr double kOffPace = 1.04;
constexpr double kFarBehind = 1.05;
constexpr std::size_t kLeastTurns = 5;
constexpr std::size_t kMostTurns = 21;
constexpr double kTurnsBudgetUs = 10'000;  // for each graph, once it has had its least turns
constexpr int kAttempts = 3;

// The widest interval among those that may be the best.
double widest_in_contention(const std::vector<Timing>& times) {
  const double best = std::ranges::min(times, {}, &Timing::high).high;
  double widest = 1;
  for (const Timing& time : times) {
    if (time.low < best * kFarBehind) widest = std::max(widest, time.high / time.low);
  }
  return widest;
}

std::vector<Timing> take_turns(const Graphs& captured) {
  const std::size_t count = captured.graphs.size();
  std::vector<std::vector<double>> samples(count);
  std::vector<Timing> times(count);
  double spent_us = 0;
  for (std::size_t turn = 1;; ++turn) {
    for (std::size_t step = 0; step < count; ++step) {
      const std::size_t at = (turn + step) % count;  // none always goes first
      const double replay_us = captured.graphs[at]->replay();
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

double PaceCar::slowdown() {
  // The first replay finds the caches cold.
  const double now_us = std::min({graph_->replay(), graph_->replay(), graph_->replay()});
  if (least_us_ <= 0 || now_us < least_us_) least_us_ = now_us;
  return now_us > 0 ? now_us / least_us_ : 1;
}

Turns time_in_turns(const Graphs& graphs, PaceCar& pace_car, const std::function<void()>& rest) {
  for (const auto& graph : graphs.graphs) graph->replay();
  for (int attempt = 1;; ++attempt) {
    const bool last = attempt == kAttempts;
    const double before = pace_car.slowdown();
    if (before <= kOffPace || last) {
      Turns turns{.times = take_turns(graphs)};
      turns.slowdown = std::max(before, pace_car.slowdown());
      turns.disturbed = turns.slowdown > kOffPace || widest_in_contention(turns.times) > kWideInterval;
      if (!turns.disturbed) return turns;
      if (last) {
        for (Timing& time : turns.times) time.low /= turns.slowdown;
        return turns;
      }
    }
    rest();
  }
}

}  // namespace segattn::tuner
