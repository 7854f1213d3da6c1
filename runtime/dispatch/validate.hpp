#pragma once

#include "segattn/batch.hpp"
#include "segattn/layer.hpp"

// Each fails with the cause, and allocates nothing otherwise.
namespace segattn {

inline constexpr int kMaxGroup = 16;
inline constexpr int kMaxHeads = 1 << 12;
inline constexpr int kMaxRequests = 1 << 20;
inline constexpr int kMaxTokens = 1 << 22;
inline constexpr int kMaxSeqLen = 1 << 26;

void validate_layer(const Layer& layer);
void validate_shape(const Layer& layer, const Shape& shape);
// All but its shape.
void validate_tensors(const Layer& layer, const Batch& batch);

}  // namespace segattn
