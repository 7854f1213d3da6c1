#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <string_view>

#include "runtime/support/names.hpp"
#include "runtime/validate/validate.hpp"

namespace segattn {
namespace {

constexpr std::int64_t kMaxStride = std::int64_t{1} << 46;

// Alignments and element sizes are powers of two, and a run has no time to divide by them.
bool is_multiple(std::uint64_t value, int power_of_two) {
  return (value & static_cast<unsigned>(power_of_two - 1)) == 0;
}

[[noreturn]] void refuse_pointer(std::string_view name, const void* pointer, int alignment) {
  if (pointer == nullptr) fail(ErrorCode::invalid_argument, "{} is null", name);
  fail(ErrorCode::invalid_argument, "{} is at {}, and must be aligned to {} bytes", name, pointer, alignment);
}

void require_pointer(std::string_view name, const void* pointer, int alignment) {
  if (pointer == nullptr || !is_multiple(reinterpret_cast<std::uintptr_t>(pointer), alignment))
    refuse_pointer(name, pointer, alignment);
}

// What a tensor's last axis holds.
struct RowKind {
  constexpr RowKind(Format its_format, int its_dim)
      : format(its_format),
        dim(its_dim),
        element_log2(std::countr_zero(static_cast<unsigned>(element_bytes(format)))),
        bytes(row_bytes(format, dim)),
        alignment(std::min(bytes & -bytes, kAlignment)) {}

  Format format;
  int dim;
  int element_log2;
  int bytes;
  int alignment;
};

constexpr RowKind kLseRow(Format::fp32, 1);

RowKind output_row(const Layer& layer) { return {layer.output_format(), layer.value_dim()}; }

struct StrideRule {
  int multiple;
  int least;
  std::int64_t limit;
};

[[noreturn]] void refuse_stride(std::string_view tensor, const char* axis, std::int64_t stride, StrideRule rule) {
  fail(ErrorCode::invalid_argument, "{}.{}_stride is {}, and must be a multiple of {} from {} to under {}", tensor,
       axis, stride, rule.multiple, rule.least, rule.limit);
}

// A stride that was left at zero would give a wrong result with no other sign. That of a `single` element is not used.
inline void require_stride(std::string_view tensor, const RowKind& row, const char* axis, std::int64_t stride,
                           bool single, std::int64_t limit_bytes = kMaxStride) {
  const StrideRule rule{.multiple = row.alignment >> row.element_log2,
                        .least = single ? 0 : row.bytes >> row.element_log2,
                        .limit = limit_bytes >> row.element_log2};
  if (stride < rule.least || stride >= rule.limit || !is_multiple(stride, rule.multiple))
    refuse_stride(tensor, axis, stride, rule);
}

template <class Pointer>
void validate_rows(std::string_view name, const TokenTensor<Pointer>& tensor, const RowKind& row, int heads,
                   int tokens) {
  require_pointer(name, tensor.data, row.alignment);
  require_stride(name, row, "token", tensor.token_stride, tokens == 1);
  require_stride(name, row, "head", tensor.head_stride, heads == 1);
  if (tokens == 1 || heads == 1) return;
  const auto holds = [&](std::int64_t outer, std::int64_t inner, int count) {
    std::int64_t last = 0;
    return !__builtin_mul_overflow(inner, count - 1, &last) && last <= outer - row.dim;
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

void validate_cache(std::string_view name, std::string_view scale_name, const CacheTensor& tensor, const RowKind& row,
                    const Layer& layer) {
  require_pointer(name, tensor.data, row.alignment);
  require_stride(name, row, "block", tensor.block_stride, false);
  require_stride(name, row, "token", tensor.token_stride, layer.page == 1, std::int64_t{1} << 32);
  require_stride(name, row, "head", tensor.head_stride, layer.kv_heads == 1);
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
  validate_rows("q", batch.q, {layer.dtype, layer.dim}, layer.query_heads, shape.tokens);
  validate_rows("out", batch.out, output_row(layer), layer.query_heads, shape.tokens);
  validate_cache("k", "k.scale", batch.k, {layer.key_format(), layer.dim}, layer);
  if (layer.v_in_k) {
    refuse_if_set("v", batch.v.data, "takes its values from k");
    refuse_if_set("v.scale", batch.v.scale, "takes its values from k");
  } else {
    validate_cache("v", "v.scale", batch.v, {layer.value_format(), layer.value_dim()}, layer);
  }
  validate_features(layer, batch);
  if (layer.page != kUnpaged) {
    require_pointer("block_table", batch.block_table, sizeof(std::int32_t));
    require_range("block_table_stride", batch.block_table_stride, shape.batch > 1 && shape.max_seq_len > 0 ? 1 : 0,
                  kMaxStride / kMaxRequests);
    require_pointer("query_start_loc", batch.query_start_loc, sizeof(std::int32_t));
    require_pointer("seq_lens", batch.seq_lens, sizeof(std::int32_t));
  }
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
