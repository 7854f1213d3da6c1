#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "segattn/table.hpp"

// How far a shape is from a row. No part of the interface.
namespace segattn::detail {

inline constexpr int kOctave = 16;

// kOctave * log2(value), interpolated linearly between powers of two.
constexpr std::int16_t log_scale(std::int64_t value) {
  const auto positive = static_cast<std::uint64_t>(std::max<std::int64_t>(value, 1));
  const int octaves = 63 - std::countl_zero(positive);
  const auto fraction = static_cast<int>((positive << (63 - octaves)) >> 59U) - kOctave;
  return static_cast<std::int16_t>((octaves * kOctave) + fraction);
}

// The most keys that a request reads.
constexpr int attention_span(const Layer& layer, const Shape& shape) {
  if (layer.top_keys > 0) return layer.top_keys;
  std::int64_t span = shape.max_seq_len;
  if (layer.window >= 0) span = std::min(span, std::int64_t{layer.window} + shape.max_query_len);
  if (layer.chunk > 0) span = std::min(span, std::int64_t{layer.chunk} + shape.max_query_len - 1);
  return static_cast<int>(span);
}

// Whether requests may be much shorter than the longest, as when decodes ride along with a prefill chunk.
constexpr bool is_mixed(const Shape& shape) {
  return std::int64_t{shape.tokens} * 4 <= std::int64_t{shape.batch} * shape.max_query_len * 3;
}

// Where a cell lies among the rows.
struct Point {
  std::int16_t streams = 0;  // requests times KV heads
  std::int16_t query = 0;
  std::int16_t keys = 0;
  std::int16_t mixed = 0;
};

constexpr Point locate(const Layer& layer, const Shape& shape) {
  return {.streams = log_scale(std::int64_t{shape.batch} * layer.kv_heads),
          .query = log_scale(shape.max_query_len),
          .keys = log_scale(attention_span(layer, shape)),
          .mixed = static_cast<std::int16_t>(is_mixed(shape))};
}

inline constexpr int kOutOfReach = 1 << 14;
inline constexpr int kReach = 2 * kOctave;
inline constexpr int kLengthOctave = 3 * kOctave;  // the distance of a length that is twice as long

// A row reaches 4 times as far along the batch and the query length, and 8 times along the keys.
constexpr int distance(const Point& row, const Point& cell) {
  const auto gap = [](int a, int b) { return a > b ? a - b : b - a; };
  const int streams = gap(row.streams, cell.streams);
  const int query = gap(row.query, cell.query);
  const int keys = gap(row.keys, cell.keys);
  const bool near = row.mixed == cell.mixed && std::max(streams, query) <= kReach && keys <= 3 * kOctave;
  return near ? (2 * streams) + (3 * (query + keys)) : kOutOfReach;
}

// Any measurement in reach beats any estimate.
constexpr int source_penalty(const Row& row) { return row.source == Source::measured ? 0 : kOutOfReach / 2; }

}  // namespace segattn::detail
