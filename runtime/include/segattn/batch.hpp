#pragma once

#include <cstddef>
#include <cstdint>

#include "segattn/layer.hpp"

namespace segattn {

// All pointers are device pointers. Strides count elements, and the last axis is contiguous. The data and the strides
// of q, out, k and v are multiples of 16 bytes. `out` must not overlap any other tensor.

// [tokens, query_heads, dim]
template <class Pointer>
struct TokenTensor {
  Pointer data = nullptr;
  std::int64_t token_stride = 0;
  std::int64_t head_stride = 0;
};

// [blocks, page, kv_heads, dim]
struct CacheTensor {
  const void* data = nullptr;
  std::int64_t block_stride = 0;
  std::int64_t token_stride = 0;
  std::int64_t head_stride = 0;
  const float* scale = nullptr;  // one value, which an fp8 cache must have
};

// The lengths are on the device, and are not checked against `shape`: the output of a request that passes its bounds
// is undefined. Requests may be empty, a query that sees no key gets zeros, and rows that no request owns keep their
// bytes. Table entries past a request's last key, or behind its window, are not followed.
struct Batch {
  Shape shape{};
  TokenTensor<const void*> q{};
  TokenTensor<void*> out{};
  CacheTensor k{};
  CacheTensor v{};
  const std::int32_t* block_table = nullptr;  // [batch, width]
  std::int64_t block_table_stride = 0;
  const std::int32_t* query_start_loc = nullptr;  // [batch + 1]
  const std::int32_t* seq_lens = nullptr;         // [batch], the queries' own keys included
  float sm_scale = 0;                             // positive
  const void* sinks = nullptr;                    // [query_heads], optional
  Format sinks_format = Format::fp32;             // what `sinks` points to: fp32, fp16 or bf16
};

// Device memory that the caller owns, one for each stream, aligned to 16 bytes. It needs no initial contents.
struct Workspace {
  void* data = nullptr;
  std::size_t bytes = 0;
};

// A hipStream_t or a cudaStream_t. Null is the legacy default stream, however the caller was compiled.
using Stream = void*;

}  // namespace segattn
