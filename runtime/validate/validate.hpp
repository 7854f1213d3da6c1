#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "runtime/support/failure.hpp"
#include "segattn/batch.hpp"
#include "segattn/layer.hpp"

// Each fails with the cause, and allocates nothing otherwise.
namespace segattn {

inline constexpr int kAlignment = 16;  // of tensors and the workspace
inline constexpr int kMinDim = 16;
inline constexpr int kMaxDim = 576;
inline constexpr int kMaxValueDim = 512;
// AMD's tanh has an absolute error of 1e-7, which the cap multiplies.
inline constexpr float kMinSoftcap = 1e-3F;
inline constexpr float kMaxSoftcap = 1e4F;
inline constexpr int kMaxHeads = 1 << 12;
inline constexpr int kMaxRequests = 1 << 20;
inline constexpr int kMaxTokens = 1 << 22;
inline constexpr int kMaxSeqLen = 1 << 26;
inline constexpr int kMaxRows = 1 << 27;  // of the output, and of one query for each request

constexpr bool is_empty(const Shape& shape) {
  return shape.batch == 0 || shape.tokens == 0 || shape.max_query_len == 0;
}

constexpr int mask_element_bytes(MaskKind kind) { return kind == MaskKind::additive ? 2 : 4; }

inline void require_range(std::string_view name, std::int64_t value, std::int64_t low, std::int64_t high) {
  if (value < low || value > high)
    fail(ErrorCode::invalid_argument, "{} is {}, and must be {} to {}", name, value, low, high);
}

void validate_layer(const Layer& layer);
// The largest shape that is valid for a valid layer.
Shape widest_limits(const Layer& layer);
void validate_shape(const Layer& layer, const Shape& shape);
// All but its shape.
void validate_tensors(const Layer& layer, const Batch& batch);
void validate_merge(const Layer& layer, const Merge& merge);
void validate_workspace(const Workspace& workspace, std::size_t needed_bytes);

}  // namespace segattn
