#pragma once

#include <cstddef>

#include "segattn/batch.hpp"
#include "segattn/layer.hpp"

// Each fails with the cause, and allocates nothing otherwise.
namespace segattn {

inline constexpr int kMaxGroup = 16;
inline constexpr int kMaxHeads = 1 << 12;
inline constexpr int kMaxRequests = 1 << 20;
inline constexpr int kMaxTokens = 1 << 22;
inline constexpr int kMaxSeqLen = 1 << 26;
inline constexpr int kMaxRows = 1 << 27;  // of the output, and of one query for each request

constexpr bool is_empty(const Shape& shape) {
  return shape.batch == 0 || shape.tokens == 0 || shape.max_query_len == 0;
}

void validate_layer(const Layer& layer);
void validate_shape(const Layer& layer, const Shape& shape);
// All but its shape.
void validate_tensors(const Layer& layer, const Batch& batch);
void validate_workspace(const Workspace& workspace, std::size_t needed_bytes);

}  // namespace segattn
