#include <algorithm>
#include <cmath>
#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "runtime/dispatch/validate.hpp"
#include "runtime/support/names.hpp"

namespace segattn {
namespace {

constexpr int kAlignment = 16;
constexpr std::int64_t kMaxStride = std::int64_t{1} << 46;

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

// What a tensor's last axis holds.
struct RowKind {
  Format format;
  int dim;

  [[nodiscard]] int bytes() const { return row_bytes(format, dim); }
  [[nodiscard]] int elements() const { return bytes() / element_bytes(format); }
  [[nodiscard]] int alignment() const { return std::min(bytes() & -bytes(), kAlignment); }
};

constexpr RowKind kLseRow{.format = Format::fp32, .dim = 1};

RowKind output_row(const Layer& layer) { return {.format = layer.output_format(), .dim = layer.value_dim()}; }

// A stride that was left at zero would give a wrong result with no other sign.
void require_strides(std::string_view tensor, RowKind row, std::initializer_list<Axis> axes) {
  const int multiple = row.alignment() / element_bytes(row.format);
  for (const Axis& axis : axes) {
    const int least = axis.single ? 0 : row.elements();
    const std::int64_t limit = axis.limit_bytes / element_bytes(row.format);
    if (axis.stride >= least && axis.stride < limit && axis.stride % multiple == 0) continue;
    fail(ErrorCode::invalid_argument, "{}.{}_stride is {}, and must be a multiple of {} from {} to under {}", tensor,
         axis.name, axis.stride, multiple, least, limit);
  }
}

template <class Pointer>
void validate_rows(std::string_view name, const TokenTensor<Pointer>& tensor, RowKind row, int heads, int tokens) {
  require_pointer(name, tensor.data, row.alignment());
  require_strides(name, row,
                  {{.name = "token", .stride = tensor.token_stride, .single = tokens == 1},
                   {.name = "head", .stride = tensor.head_stride, .single = heads == 1}});
  if (tokens == 1 || heads == 1) return;
  const auto holds = [&](std::int64_t outer, std::int64_t inner, int count) {
    return (outer - row.dim) / inner >= count - 1;
  };
  if (!holds(tensor.token_stride, tensor.head_stride, heads) &&
      !holds(tensor.head_stride, tensor.token_stride, tokens)) {
    fail(ErrorCode::invalid_argument,
         "the rows of {} overlap: it has {} tokens of {} heads of {}, at strides {} and {}", name, tokens, heads,
         row.dim, tensor.token_stride, tensor.head_stride);
  }
}

void validate_scale(std::string_view name, const float* scale, std::string_view owner, Format format) {
  if (is_fp8(format)) {
    require_pointer(name, scale, sizeof(float));
  } else if (scale != nullptr) {
    fail(ErrorCode::unsupported, "{} is set, and a {} {} has no scale", name, name_of(format), owner);
  }
}

void validate_cache(std::string_view name, std::string_view scale_name, const CacheTensor& tensor, RowKind row,
                    const Layer& layer) {
  require_pointer(name, tensor.data, row.alignment());
  require_strides(name, row,
                  {{.name = "block", .stride = tensor.block_stride},
                   {.name = "token",
                    .stride = tensor.token_stride,
                    .single = layer.page == 1,
                    .limit_bytes = std::int64_t{1} << 32},
                   {.name = "head", .stride = tensor.head_stride, .single = layer.kv_heads == 1}});
  validate_scale(scale_name, tensor.scale, "cache", row.format);
}

// A tensor that the kernel would ignore is most likely a feature that the layer was meant to have.
void refuse_if_set(std::string_view name, const void* pointer, std::string_view reason) {
  if (pointer != nullptr) fail(ErrorCode::invalid_argument, "{} is set, but the layer {}", name, reason);
}

void validate_mask(MaskKind kind, const MaskTensor& mask, const Shape& shape) {
  require_pointer("mask", mask.data, mask_element_bytes(kind));
  // Only the real lengths, which are on the device, say how long a row must be.
  const bool has_next_row = mask.request_stride ? shape.max_query_len > 1 : shape.tokens > 1;
  require_range("mask.token_stride", mask.token_stride, has_next_row && shape.max_seq_len > 0 ? 1 : 0,
                kMaxStride / 256);
  require_range("mask.head_stride", mask.head_stride, 0, kMaxStride);
  require_range("mask.request_stride", mask.request_stride.value_or(0), 0, kMaxStride / 64);
}

void validate_features(const Layer& layer, const Batch& batch) {
  validate_scale("q_scale", batch.q_scale, "query", layer.dtype);
  if (batch.output_scale != nullptr) require_pointer("output_scale", batch.output_scale, sizeof(float));
  if (layer.causal_per_request) {
    require_pointer("causal", batch.causal, sizeof(bool));
  } else {
    refuse_if_set("causal", batch.causal, "is not causal_per_request");
  }
  if (layer.alibi != Alibi::none) {
    require_pointer("alibi_slopes", batch.alibi_slopes, sizeof(float));
  } else {
    refuse_if_set("alibi_slopes", batch.alibi_slopes, "has no alibi");
  }
  if (layer.mask != MaskKind::none) {
    validate_mask(layer.mask, batch.mask, batch.shape);
  } else {
    refuse_if_set("mask", batch.mask.data, "has no mask");
  }
  if (!layer.lse) refuse_if_set("lse", batch.lse.data, "was prepared without lse");
  if (batch.lse.data != nullptr) validate_rows("lse", batch.lse, kLseRow, layer.query_heads, batch.shape.tokens);
}

}  // namespace

void validate_tensors(const Layer& layer, const Batch& batch) {
  const Shape& shape = batch.shape;
  validate_rows("q", batch.q, {.format = layer.dtype, .dim = layer.dim}, layer.query_heads, shape.tokens);
  validate_rows("out", batch.out, output_row(layer), layer.query_heads, shape.tokens);
  validate_cache("k", "k.scale", batch.k, {.format = layer.cache, .dim = layer.dim}, layer);
  if (layer.v_in_k) {
    refuse_if_set("v", batch.v.data, "takes its values from k");
    refuse_if_set("v.scale", batch.v.scale, "takes its values from k");
  } else {
    validate_cache("v", "v.scale", batch.v, {.format = layer.value_format(), .dim = layer.value_dim()}, layer);
  }
  validate_features(layer, batch);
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

void validate_merge(const Layer& layer, const Merge& merge) {
  if (!layer.lse) fail(ErrorCode::invalid_argument, "merging needs a layer that was prepared with lse");
  const int heads = layer.query_heads;
  require_range("tokens", merge.tokens, 0, std::min(kMaxTokens, kMaxRows / heads));
  if (merge.tokens == 0) return;
  validate_rows("first.out", merge.first.out, output_row(layer), heads, merge.tokens);
  validate_rows("first.lse", merge.first.lse, kLseRow, heads, merge.tokens);
  validate_rows("second.out", merge.second.out, output_row(layer), heads, merge.tokens);
  validate_rows("second.lse", merge.second.lse, kLseRow, heads, merge.tokens);
  validate_rows("merged.out", merge.merged.out, output_row(layer), heads, merge.tokens);
  if (merge.merged.lse.data != nullptr) validate_rows("merged.lse", merge.merged.lse, kLseRow, heads, merge.tokens);
}

void validate_workspace(const Workspace& workspace, std::size_t needed_bytes) {
  if (workspace.bytes < needed_bytes) {
    fail(ErrorCode::workspace_too_small, "the workspace has {} bytes, and needs {}", workspace.bytes, needed_bytes);
  }
  if (needed_bytes > 0) require_pointer("the workspace", workspace.data, kAlignment);
}

}  // namespace segattn
