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
constexpr double kTurnsBudgetUs = 5'000;  // for each graph, once it has had its least turns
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

double PaceCar::slowdown() {
  constexpr std::size_t kEnoughReadings = 256;
  // The first replay finds the caches cold.
  const double now_us = std::min({graph_->replay(), graph_->replay(), graph_->replay()});
  if (first_readings_.size() < kEnoughReadings)
    first_readings_.insert(std::ranges::upper_bound(first_readings_, now_us), now_us);
  const double usual_us = first_readings_[first_readings_.size() / 4];  // the least would be a stroke of luck
  return usual_us > 0 ? now_us / usual_us : 1;
}

Turns time_in_turns(const Graphs& graphs, PaceCar& pace_car, const Pauses& pauses) {
  for (std::size_t at = 0; at < graphs.graphs.size(); ++at) replay_one(graphs, at, pauses);
  for (int attempt = 1;; ++attempt) {
    const double before = pace_car.slowdown();
    if (before <= kOffPace || attempt == kAttempts) {
      Turns turns{.times = take_turns(graphs, pauses)};
      turns.slowdown = std::max(before, pace_car.slowdown());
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
