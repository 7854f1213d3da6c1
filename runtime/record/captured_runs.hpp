#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "runtime/driver/device.hpp"
#include "runtime/record/shape_counts.hpp"

namespace segattn {

inline constexpr std::size_t kMaxCapturedShapes = 16384;

// Makes the host calls by which graphs count their runs at each replay. Such a call holds up its stream, so the runs of
// one shape in a graph, as of a model's layers, share one. Any threads may call at once.
class CapturedRuns {
 public:
  // `counts` and this must outlive the graphs' replays.
  explicit CapturedRuns(ShapeCounts& counts, std::size_t room = kMaxCapturedShapes)
      : counts_(&counts), tallies_(room) {}

  // For a run in the capture with that id: the call to add to the graph, unless one that it has counts this run too.
  // Neither allocates nor locks.
  std::optional<HostCall> add(std::uint64_t capture, const Shape& shape, bool missed);

 private:
  struct Tally {
    ShapeCounts* counts = nullptr;
    std::uint64_t capture = 0;
    Shape shape{};
    bool missed = false;
    std::atomic<std::uint32_t> runs;  // in each replay; the other members are set once it is not 0
  };

  static void count_replay(void* tally);

  ShapeCounts* counts_;
  std::vector<Tally> tallies_;
  std::atomic<std::size_t> taken_;
};

}  // namespace segattn
