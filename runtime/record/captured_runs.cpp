#include "runtime/record/captured_runs.hpp"

#include <algorithm>

namespace segattn {

std::optional<HostCall> CapturedRuns::add(std::uint64_t capture, const Shape& shape, bool missed) {
  // A graph's layers take turns among a few shapes at most.
  constexpr std::size_t kRecent = 8;
  const std::size_t end = std::min(taken_.load(), tallies_.size());
  for (std::size_t at = end - std::min(end, kRecent); at < end; ++at) {
    Tally& tally = tallies_[at];
    if (tally.runs == 0 || tally.capture != capture || tally.shape != shape || tally.missed != missed) continue;
    ++tally.runs;
    return std::nullopt;
  }
  const std::size_t place = taken_++;
  if (place >= tallies_.size()) {
    // Tallies are never reused, since we do not learn when a graph is gone.
    return HostCall{.function = [](void* counter) { ++*static_cast<ShapeCounts::Counter*>(counter); },
                    .data = &counts_->add_repeatable(shape, missed)};
  }
  Tally& tally = tallies_[place];
  tally.counts = counts_;
  tally.capture = capture;
  tally.shape = shape;
  tally.missed = missed;
  tally.runs = 1;
  return HostCall{.function = count_replay, .data = &tally};
}

void CapturedRuns::count_replay(void* tally) {
  const Tally& replayed = *static_cast<const Tally*>(tally);
  const std::uint32_t runs = replayed.runs;
  replayed.counts->add(replayed.shape, replayed.missed, runs);
}

}  // namespace segattn
