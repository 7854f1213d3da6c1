#include "runtime/record/shape_counts.hpp"

#include <algorithm>
#include <bit>

#include "runtime/validate/validate.hpp"
#include "segattn/detail/distance.hpp"

namespace segattn {
namespace {

// Octave n ends at 2^n.
std::size_t octave_of(int value) { return std::bit_width(static_cast<unsigned>(std::max(value, 1) - 1)); }

int within_octave(std::uint64_t value, std::size_t octave) {
  const std::uint64_t last = std::uint64_t{1} << octave;
  return static_cast<int>(std::clamp(value, (last / 2) + 1, last));
}

}  // namespace

ShapeCounts::ShapeCounts(const Shape& limits)
    : query_octaves_(octave_of(limits.max_query_len) + 1),
      seq_octaves_(octave_of(limits.max_seq_len) + 1),
      buckets_((octave_of(limits.batch) + 1) * query_octaves_ * seq_octaves_ * 2) {}

ShapeCounts::Sums& ShapeCounts::sums_of(const Shape& shape) {
  const std::size_t queries = (octave_of(shape.batch) * query_octaves_) + octave_of(shape.max_query_len);
  const std::size_t lengths = (queries * seq_octaves_) + octave_of(shape.max_seq_len);
  return buckets_[(2 * lengths) + (detail::is_mixed(shape) ? 1 : 0)];
}

void ShapeCounts::add(const Shape& shape, bool missed, std::uint64_t runs) {
  Sums& sums = sums_of(shape);
  sums.batch += runs * shape.batch;
  sums.tokens += runs * shape.tokens;
  sums.max_query_len += runs * shape.max_query_len;
  sums.max_seq_len += runs * shape.max_seq_len;
  sums.runs += runs;
  if (missed) sums.missed += runs;
}

ShapeCounts::Counter& ShapeCounts::add_repeatable(const Shape& shape, bool missed) {
  add(shape, missed);
  Sums& sums = sums_of(shape);
  return missed ? sums.repeated_misses : sums.repeated_hits;
}

// Reads in the reverse order of `add`, so a run that is being added can only raise a mean. Its bucket bounds that.
CountedShape ShapeCounts::total_of(std::size_t bucket) const {
  const Sums& sums = buckets_[bucket];
  const std::uint64_t missed = sums.missed;
  const std::uint64_t runs = sums.runs;
  const auto mean = [runs](std::uint64_t sum) { return (sum + (runs / 2)) / runs; };
  const std::size_t queries = bucket / 2 / seq_octaves_;
  Shape shape{.batch = within_octave(mean(sums.batch), queries / query_octaves_),
              .max_query_len = within_octave(mean(sums.max_query_len), queries % query_octaves_),
              .max_seq_len = within_octave(mean(sums.max_seq_len), bucket / 2 % seq_octaves_)};
  // The mean of mixed shapes need not be mixed, nor that of the others uniform.
  const std::uint64_t most_if_mixed = std::uint64_t{3} * shape.batch * shape.max_query_len / 4;
  const std::uint64_t tokens = mean(sums.tokens);
  const bool mixed = bucket % 2 == 1;
  const std::uint64_t kept = mixed ? std::min(tokens, most_if_mixed) : std::max(tokens, most_if_mixed + 1);
  shape.tokens = static_cast<int>(std::min<std::uint64_t>(kept, kMaxTokens));
  const std::uint64_t misses = sums.repeated_misses;
  return {.shape = shape, .runs = runs + sums.repeated_hits + misses, .missed = missed + misses};
}

std::vector<CountedShape> ShapeCounts::totals() const {
  std::vector<CountedShape> totals;
  for (std::size_t bucket = 0; bucket < buckets_.size(); ++bucket) {
    if (buckets_[bucket].runs > 0) totals.push_back(total_of(bucket));
  }
  return totals;
}

}  // namespace segattn
