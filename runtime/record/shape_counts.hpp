#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "segattn/layer.hpp"

namespace segattn {

struct CountedShape {
  Shape shape{};
  std::uint64_t runs = 0;
  std::uint64_t missed = 0;  // runs that no table row served

  bool operator==(const CountedShape&) const = default;
};

// Counts runs in the tuner's buckets: the batch and the two lengths rounded up to powers of two, mixed or not. Every
// bucket within the limits has its counters from the start, so there is always room. Any threads may call at once.
class ShapeCounts {
 public:
  using Counter = std::atomic<std::uint64_t>;
  static_assert(Counter::is_always_lock_free);

  explicit ShapeCounts(const Shape& limits);

  // Neither allocates nor locks. The shape is within the limits, and not empty.
  void add(const Shape& shape, bool missed, std::uint64_t runs = 1);

  // Adds a run, and gives a counter of further ones. Those count in its bucket, but leave the mean shape as it is.
  Counter& add_repeatable(const Shape& shape, bool missed);

  // The mean shape of each bucket that has runs.
  [[nodiscard]] std::vector<CountedShape> totals() const;

 private:
  struct Sums {
    Counter runs, missed, batch, tokens, max_query_len, max_seq_len;
    Counter repeated_hits, repeated_misses;
  };

  Sums& sums_of(const Shape& shape);
  [[nodiscard]] CountedShape total_of(std::size_t bucket) const;

  std::size_t query_octaves_;
  std::size_t seq_octaves_;
  std::vector<Sums> buckets_;
};

}  // namespace segattn
