#include "tests/kernels/staged_mask.hpp"

#include <algorithm>
#include <cstring>
#include <limits>

#include "runtime/support/arithmetic.hpp"
#include "tuner/measure/check/number_format.hpp"

namespace segattn::test {
namespace {

constexpr float kHidden = -std::numeric_limits<float>::infinity();

std::uint32_t hash(std::uint64_t seed, std::initializer_list<int> parts) {
  for (const int part : parts) {
    seed = (seed + static_cast<std::uint64_t>(part) + 1) * 0x9E3779B97F4A7C15U;
    seed ^= seed >> 29U;
  }
  return static_cast<std::uint32_t>(seed >> 32U);
}

// In words or fp16 values.
struct Geometry {
  std::size_t unit_bytes = 0;
  std::int64_t heads = 1;
  std::int64_t first = 0;
  std::int64_t size = 0;
  MaskTensor strides;
};

Geometry geometry_of(const Case& one) {
  const Layer& layer = one.workload.layer;
  const Shape& shape = one.workload.shape;
  const CaseMask& mask = one.mask;
  const bool additive = layer.mask == MaskKind::additive;
  const int keys = layer.mask == MaskKind::tree ? shape.max_query_len : shape.max_seq_len;
  const std::int64_t row = std::max(additive ? keys : ceil_div(keys, 32), 1);
  const std::int64_t tokens = std::max(mask.per_request ? shape.max_query_len : shape.tokens, 1);
  Geometry geometry{
      .unit_bytes = additive ? 2U : 4U, .heads = mask.per_head ? layer.query_heads : 1, .first = mask.padding};
  const std::int64_t pitch = row + mask.padding;
  geometry.strides.token_stride = mask.head_major ? pitch : pitch * geometry.heads;
  if (mask.per_head) geometry.strides.head_stride = mask.head_major ? pitch * tokens : pitch;
  const std::int64_t plane = pitch * tokens * geometry.heads;
  if (mask.per_request) geometry.strides.request_stride = plane;
  geometry.size = plane * (mask.per_request ? std::max(shape.batch, 1) : 1);
  return geometry;
}

void write_row(const Case& one, int index, int query, int head, std::byte* row) {
  const MaskKind kind = one.workload.layer.mask;
  const tuner::Request& request = one.workload.requests[index];
  const int origin = kind == MaskKind::tree ? request.seq_len - request.query_len : 0;
  for (int key = std::max(origin, 0); key < request.seq_len; ++key) {
    const float value = mask_value(one, index, query, head, key);
    const auto column = static_cast<std::size_t>(key - origin);
    if (kind == MaskKind::additive) {
      const auto code = static_cast<std::uint16_t>(tuner::encode(value, Format::fp16));
      std::memcpy(row + (sizeof code * column), &code, sizeof code);
    } else if (value == kHidden) {
      row[column / 8] &= ~(std::byte{1} << (column % 8));
    }
  }
}

}  // namespace

float mask_value(const Case& one, int request, int query, int head, int key) {
  const MaskKind kind = one.workload.layer.mask;
  const CaseMask& mask = one.mask;
  const tuner::Request& lengths = one.workload.requests[request];
  if (kind == MaskKind::tree && key < lengths.seq_len - lengths.query_len) return 0;
  if (mask.hides(key)) return kHidden;
  if (mask.stretch == 0) return 0;
  const std::uint32_t row = hash(one.seed, {request, query, mask.per_head ? head : 0});
  if (row % 11 == 0) return kHidden;
  const std::uint32_t entry = hash(row, {key});
  switch (hash(one.seed, {request, key / mask.stretch}) % 6) {
    case 0:
      return kHidden;
    case 1:
      return 0;
    case 2:  // one row or one key may be all that keeps a tile from being skipped
      if (entry % 200 != 0) return kHidden;
      break;
    default:
      if (entry % 5 < 2) return kHidden;
  }
  return kind == MaskKind::additive ? (static_cast<float>(entry >> 24U) / 64) - 2 : 0;
}

std::size_t staged_mask_bytes(const Case& one) {
  const Geometry geometry = geometry_of(one);
  return geometry.size * geometry.unit_bytes;
}

StagedMask::StagedMask(Device& device, const Case& one) {
  if (one.workload.layer.mask == MaskKind::none) return;
  const Geometry geometry = geometry_of(one);
  tensor_ = geometry.strides;
  std::vector bytes(staged_mask_bytes(one), std::byte{0xFF});
  std::int64_t first_token = 0;
  for (int request = 0; request < one.workload.shape.batch; ++request) {
    const int queries = one.workload.requests[request].query_len;
    const std::int64_t start = geometry.first + (tensor_.request_stride ? request * *tensor_.request_stride
                                                                        : first_token * tensor_.token_stride);
    for (int query = 0; query < queries; ++query) {
      for (int head = 0; head < geometry.heads; ++head) {
        const std::int64_t at = start + (query * tensor_.token_stride) + (head * tensor_.head_stride);
        write_row(one, request, query, head, &bytes[at * geometry.unit_bytes]);
      }
    }
    first_token += queries;
  }
  buffer_ = Buffer(device, bytes.size());
  device.upload(buffer_.data(), bytes.data(), bytes.size());
  tensor_.data = buffer_.data() + (geometry.first * geometry.unit_bytes);
}

}  // namespace segattn::test
