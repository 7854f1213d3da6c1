#pragma once

#include <array>
#include <span>
#include <vector>

#include "tuner/measure/check/number_format.hpp"
#include "tuner/measure/data/safetensors.hpp"

namespace segattn::test {

inline tuner::Tensor indices(const std::vector<int>& shape, const std::vector<std::int32_t>& values) {
  const std::span bytes = std::as_bytes(std::span(values));
  return {.dtype = "I32", .shape = shape, .bytes = {bytes.begin(), bytes.end()}};
}

inline tuner::Tensor scalar(float value) {
  return {.dtype = "F32", .bytes = tuner::encode_all(std::array{value}, Format::fp32)};
}

// Rows of 64 equal values.
inline tuner::Tensor bf16_rows(const std::vector<int>& shape, const std::vector<float>& rows) {
  std::vector<float> values;
  for (const float row : rows) values.insert(values.end(), 64, row);
  return {.dtype = "BF16", .shape = shape, .bytes = tuner::encode_all(values, Format::bf16)};
}

// All logits are 0, so its two queries give the means of the values 1, 2 and of 1, 2, 6. A third token is padding.
inline tuner::Safetensors small_batch() {
  return {.tensors = {{"q", bf16_rows({3, 1, 64}, {0, 0, 0})},
                      {"out", bf16_rows({3, 1, 64}, {-7, -7, -7})},
                      {"k_cache", bf16_rows({2, 2, 1, 64}, {1, 1, 1, 1})},
                      {"v_cache", bf16_rows({2, 2, 1, 64}, {6, 100, 1, 2})},
                      {"block_table", indices({1, 3}, {1, 0, 1 << 30})},
                      {"query_start_loc", indices({2}, {0, 2})},
                      {"seq_lens", indices({1}, {3})}},
          .metadata = {{"sm_scale", "0.125"},
                       {"causal", "true"},
                       {"k_format", "bf16"},
                       {"v_format", "bf16"},
                       {"max_query_len", "2"},
                       {"max_seq_len", "4"}}};
}

}  // namespace segattn::test
