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

// A head takes `row` elements, and a block has `page` tokens.
constexpr CacheTensor dense_cache(const void* data, const Layer& layer, std::int64_t page, std::int64_t row,
                                  const float* scale, bool head_scales) {
  const std::int64_t token_scales = layer.token_scales ? layer.kv_heads : 0;
  return {.data = data,
          .block_stride = row * layer.kv_heads * page,
          .token_stride = row * layer.kv_heads,
          .head_stride = row,
          .scale = scale,
          .scale_head_stride = head_scales || layer.token_scales ? 1 : 0,
          .scale_block_stride = token_scales * page,
          .scale_token_stride = token_scales};
}

}  // namespace segattn::tuner
