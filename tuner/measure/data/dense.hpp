#pragma once

#include <cstdint>

#include "segattn/batch.hpp"

// The strides of tensors that have no gaps.
namespace segattn::tuner {

// Of one head of one token, in the unit of strides.
constexpr int row_elements(Format format, int dim) { return row_bytes(format, dim) / element_bytes(format); }

template <class Pointer>
constexpr TokenTensor<Pointer> dense_tokens(Pointer data, const Layer& layer, std::int64_t row) {
  return {.data = data, .token_stride = row * layer.query_heads, .head_stride = row};
}

constexpr CacheTensor dense_cache(const void* data, const Layer& layer, std::int64_t row, const float* scale) {
  return {.data = data,
          .block_stride = row * layer.kv_heads * layer.page,
          .token_stride = row * layer.kv_heads,
          .head_stride = row,
          .scale = scale};
}

}  // namespace segattn::tuner
