#include "runtime/dispatch/validate.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "runtime/support/failure.hpp"
#include "runtime/support/names.hpp"

namespace segattn {
namespace {

constexpr int kAlignment = 16;
constexpr std::int64_t kMaxStride = std::int64_t{1} << 46;

void require_range(std::string_view name, std::int64_t value, std::int64_t low, std::int64_t high) {
  if (value < low || value > high)
    fail(ErrorCode::invalid_argument, "{} is {}, and must be {} to {}", name, value, low, high);
}

void require_pointer(std::string_view name, const void* pointer, int alignment) {
  if (pointer == nullptr) fail(ErrorCode::invalid_argument, "{} is null", name);
  if (reinterpret_cast<std::uintptr_t>(pointer) % static_cast<std::uintptr_t>(alignment) != 0) {
    fail(ErrorCode::invalid_argument, "{} is at {}, and must be aligned to {} bytes", name, pointer, alignment);
  }
}

struct Axis {
  std::string_view name;
  std::int64_t stride = 0;
  bool single = false;  // it has one element, so its stride is never used
  std::int64_t limit_bytes = kMaxStride;
};

// A stride that was left at zero would give a wrong result with no other sign.
void require_strides(std::string_view tensor, int dim, Format format, std::initializer_list<Axis> axes) {
  const int multiple = kAlignment / element_bytes(format);
  for (const Axis& axis : axes) {
    const int least = axis.single ? 0 : dim;
    const std::int64_t limit = axis.limit_bytes / element_bytes(format);
    if (axis.stride >= least && axis.stride < limit && axis.stride % multiple == 0) continue;
    fail(ErrorCode::invalid_argument, "{}.{}_stride is {}, and must be a multiple of {} from {} to under {}", tensor,
         axis.name, axis.stride, multiple, least, limit);
  }
}

template <class Pointer>
void validate_rows(std::string_view name, const TokenTensor<Pointer>& tensor, const Layer& layer, int tokens) {
  require_pointer(name, tensor.data, kAlignment);
  require_strides(name, layer.dim, layer.dtype,
                  {{.name = "token", .stride = tensor.token_stride, .single = tokens == 1},
                   {.name = "head", .stride = tensor.head_stride, .single = layer.query_heads == 1}});
  if (tokens == 1 || layer.query_heads == 1) return;
  const auto holds = [&](std::int64_t outer, std::int64_t inner, int count) {
    return (outer - layer.dim) / inner >= count - 1;
  };
  if (!holds(tensor.token_stride, tensor.head_stride, layer.query_heads) &&
      !holds(tensor.head_stride, tensor.token_stride, tokens)) {
    fail(ErrorCode::invalid_argument,
         "the rows of {} overlap: it has {} tokens of {} heads of {}, at strides {} and {}", name, tokens,
         layer.query_heads, layer.dim, tensor.token_stride, tensor.head_stride);
  }
}

void validate_cache(std::string_view name, std::string_view scale_name, const CacheTensor& tensor, const Layer& layer) {
  const Format format = layer.cache;
  require_pointer(name, tensor.data, kAlignment);
  require_strides(name, layer.dim, format,
                  {{.name = "block", .stride = tensor.block_stride},
                   {.name = "token",
                    .stride = tensor.token_stride,
                    .single = layer.page == 1,
                    .limit_bytes = std::int64_t{1} << 32},
                   {.name = "head", .stride = tensor.head_stride, .single = layer.kv_heads == 1}});
  if (is_fp8(format)) {
    require_pointer(scale_name, tensor.scale, sizeof(float));
  } else if (tensor.scale != nullptr) {
    fail(ErrorCode::unsupported, "{} is set, and a {} cache has no scale", scale_name, name_of(format));
  }
}

}  // namespace

void validate_layer(const Layer& layer) {
  require_range("query_heads", layer.query_heads, 1, kMaxHeads);
  require_range("kv_heads", layer.kv_heads, 1, kMaxHeads);
  if (layer.query_heads % layer.kv_heads != 0) {
    fail(ErrorCode::invalid_argument, "{} query heads cannot be shared out evenly among {} KV heads", layer.query_heads,
         layer.kv_heads);
  }
  if (layer.group() > kMaxGroup) {
    fail(ErrorCode::unsupported, "{} query heads for each KV head are not supported; the most is {}", layer.group(),
         kMaxGroup);
  }
  if (layer.dim != 64 && layer.dim != 128 && layer.dim != 256) {
    fail(ErrorCode::unsupported, "head size {} is not supported; it must be 64, 128 or 256", layer.dim);
  }
  if (layer.dtype != Format::fp16 && layer.dtype != Format::bf16) {
    fail(ErrorCode::unsupported, "dtype {} is not supported; it must be fp16 or bf16", name_of(layer.dtype));
  }
  if (layer.cache != layer.dtype && !is_fp8(layer.cache)) {
    fail(ErrorCode::unsupported, "a {} cache under {} queries is not supported; it must be the same, or fp8",
         name_of(layer.cache), name_of(layer.dtype));
  }
  require_range("page", layer.page, 1, kMaxSeqLen);
  if (layer.window < -1)
    fail(ErrorCode::invalid_argument, "window is {}, and must be -1 for none, or more", layer.window);
}

void validate_shape(const Layer& layer, const Shape& shape) {
  require_range("batch", shape.batch, 0, std::min(kMaxRequests, kMaxRows / layer.query_heads));
  require_range("tokens", shape.tokens, 0, std::min(kMaxTokens, kMaxRows / layer.query_heads));
  require_range("max_query_len", shape.max_query_len, 0, kMaxTokens);
  require_range("max_seq_len", shape.max_seq_len, 0, kMaxSeqLen);
}

void validate_tensors(const Layer& layer, const Batch& batch) {
  const Shape& shape = batch.shape;
  validate_rows("q", batch.q, layer, shape.tokens);
  validate_rows("out", batch.out, layer, shape.tokens);
  validate_cache("k", "k.scale", batch.k, layer);
  validate_cache("v", "v.scale", batch.v, layer);
  require_pointer("block_table", batch.block_table, sizeof(std::int32_t));
  require_range("block_table_stride", batch.block_table_stride, shape.batch > 1 && shape.max_seq_len > 0 ? 1 : 0,
                kMaxStride / kMaxRequests);
  require_pointer("query_start_loc", batch.query_start_loc, sizeof(std::int32_t));
  require_pointer("seq_lens", batch.seq_lens, sizeof(std::int32_t));
  if (!std::isfinite(batch.sm_scale) || batch.sm_scale <= 0) {
    fail(ErrorCode::invalid_argument, "sm_scale is {}, and must be positive and finite", batch.sm_scale);
  }
  if (batch.sinks == nullptr) return;
  if (batch.sinks_format != Format::fp32 && batch.sinks_format != Format::fp16 && batch.sinks_format != Format::bf16) {
    fail(ErrorCode::unsupported, "sinks in {} are not supported; they must be fp32, fp16 or bf16",
         name_of(batch.sinks_format));
  }
  require_pointer("sinks", batch.sinks, element_bytes(batch.sinks_format));
}

void validate_workspace(const Workspace& workspace, std::size_t needed_bytes) {
  if (workspace.bytes < needed_bytes) {
    fail(ErrorCode::workspace_too_small, "the workspace has {} bytes, and needs {}", workspace.bytes, needed_bytes);
  }
  if (needed_bytes > 0) require_pointer("the workspace", workspace.data, kAlignment);
}

}  // namespace segattn
