#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "segattn/layer.hpp"

namespace segattn {

// All pointers are device pointers. Strides count elements, and the last axis is contiguous. The data and the strides
// of q, out, k and v are multiples of 16 bytes or, if a row's bytes are not, of the largest power of two that divides
// those. `out` and `lse` must not overlap any other tensor.

// [tokens, query_heads, dim], or [tokens, query_heads] for a log-sum-exp
template <class Pointer>
struct TokenTensor {
  Pointer data = nullptr;
  std::int64_t token_stride = 0;
  std::int64_t head_stride = 0;
  // If set, each request's rows start at a multiple of it. Only for a batch without query_start_loc.
  std::optional<std::int64_t> request_stride{};
};

// [blocks, page, kv_heads, dim]. Where the layer is unpaged, a block holds all of a request's keys.
struct CacheTensor {
  const void* data = nullptr;
  std::int64_t block_stride = 0;
  std::int64_t token_stride = 0;
  std::int64_t head_stride = 0;
  const float* scale = nullptr;        // which an fp8 cache must have
  std::int64_t scale_head_stride = 0;  // 0 if the heads share it
  // Under Layer::token_scales, it is [blocks, page, kv_heads].
  std::int64_t scale_block_stride = 0;
  std::int64_t scale_token_stride = 0;
};

// A row for each query. Bits come in 32-bit words, the lowest first, and strides count words or fp16 values.
struct MaskTensor {
  const void* data = nullptr;
  std::int64_t token_stride = 0;
  std::int64_t head_stride = 0;  // between query heads; 0 if they share their rows
  // If set, each request's rows start at a multiple of it, as in ggml. Otherwise they follow each other like q's.
  std::optional<std::int64_t> request_stride{};
};

// [tokens, Layer::top_keys]: positions in the query's request, distinct and in any order. -1 stands for none, and so
// does a key that the query could not see without the list.
struct KeyIndices {
  const std::int32_t* data = nullptr;
  std::int64_t token_stride = 0;
};

// [batch, count, 2], contiguous: the first and the last position of each span. One that ends before it starts is none.
struct SpanTensor {
  const std::int32_t* data = nullptr;
  int count = 0;
};

// The lengths are on the device. A request gets NaN if it passes the tokens or the max_query_len of `shape`, or has
// more keys than its block table holds or, under a mask over all keys, than max_seq_len. Requests may be empty, a query
// that sees no key gets zeros, and rows that no request owns keep their bytes. Table entries past a request's last key,
// or behind its window or chunk, are not followed.
//
// An unpaged layer serves at most max_seq_len keys, and may leave out each of these:
//   block_table: request r then has block r. If it is there, a request has the block of its first entry.
//   query_start_loc: all requests then have max_query_len queries.
//   seq_lens: they then have the keys between their key_start_loc, or else max_seq_len.
struct Batch {
  Shape shape{};
  TokenTensor<const void*> q{};
  TokenTensor<void*> out{};
  CacheTensor k{};
  CacheTensor v{};                            // left empty if Layer::v_in_k
  const std::int32_t* block_table = nullptr;  // [batch, width]
  std::int64_t block_table_stride = 0;
  const std::int32_t* query_start_loc = nullptr;  // [batch + 1]
  const std::int32_t* seq_lens = nullptr;         // [batch], the queries' own keys included
  float sm_scale = 0;                             // positive
  const void* sinks = nullptr;                    // [query_heads], optional
  Format sinks_format = Format::fp32;             // what `sinks` points to: fp32, fp16 or bf16

  const float* q_scale = nullptr;       // which fp8 queries must have
  const float* output_scale = nullptr;  // one value that the output is divided by, optional
  // Each of these is set if, and only if, the layer has the feature.
  const bool* causal = nullptr;         // [batch]
  const float* alibi_slopes = nullptr;  // [query_heads]
  MaskTensor mask{};                    // keys that it hides from all of a request's queries may hold anything
  TokenTensor<float*> lse{};            // optional under Layer::lse: natural logarithms, sinks included
  KeyIndices key_indices{};
  SpanTensor spans{};

  std::int64_t q_scale_stride = 0;  // between the groups of query heads that share a KV head; 0 if all share q_scale
  // [batch + 1], optional where the layer is unpaged and there is no block table: the requests' keys all lie in block
  // 0, each from this token on.
  const std::int32_t* key_start_loc = nullptr;
};

// The same queries' attention over two sets of keys, and where their attention over both goes. Each log-sum-exp
// includes its run's sinks, so only one of the runs may have had them.
struct Merge {
  template <class Out, class Lse>
  struct Part {
    TokenTensor<Out*> out{};  // in the layer's output format
    TokenTensor<Lse*> lse{};
  };

  int tokens = 0;
  Part<const void, const float> first{};
  Part<const void, const float> second{};
  Part<void, float> merged{};  // may be `first` or `second` itself; its `lse` is optional
};

// Device memory that the caller owns, one for each stream, aligned to 16 bytes. It needs no initial contents.
struct Workspace {
  void* data = nullptr;
  std::size_t bytes = 0;
};

// A hipStream_t or a cudaStream_t. Null is the legacy default stream, however the caller was compiled.
using Stream = void*;

}  // namespace segattn
