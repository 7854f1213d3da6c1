#include <algorithm>
#include <array>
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

constexpr RowKind kFloatRow(Format::fp32, 1);  // of a log-sum-exp or a scale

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

// A stride that was left at zero would give a wrong result with no other sign, so few may be.
inline void require_stride(std::string_view tensor, const RowKind& row, const char* axis, std::int64_t stride,
                           bool may_be_zero, std::int64_t limit_bytes = kMaxStride) {
  const StrideRule rule{.multiple = row.alignment >> row.element_log2,
                        .least = may_be_zero ? 0 : row.bytes >> row.element_log2,
                        .limit = limit_bytes >> row.element_log2};
  if (stride < rule.least || stride >= rule.limit || !is_multiple(stride, rule.multiple))
    refuse_stride(tensor, axis, stride, rule);
}

struct Axis {
  std::int64_t stride;
  int count;
};

// Whether each axis steps over all that those with smaller strides span.
template <std::size_t kAxes>
bool rows_lie_apart(const std::array<Axis, kAxes>& axes, int dim) {
  for (const Axis& outer : axes) {
    double span = dim;  // which cannot overflow, and is exact as far as strides go
    for (const Axis& inner : axes) {
      if (&inner != &outer && inner.stride <= outer.stride)
        span += static_cast<double>(inner.stride) * (inner.count - 1);
    }
    if (outer.count > 1 && span > static_cast<double>(outer.stride)) return false;
  }
  return true;
}

struct RowCounts {
  int heads;
  int tokens;
  int equal_requests = 0;  // that share out the tokens evenly; 0 where query_start_loc says how
  bool broadcast = false;  // requests and heads may share their rows
};

template <class Pointer>
void validate_rows(std::string_view name, const TokenTensor<Pointer>& tensor, const RowKind& row, RowCounts counts) {
  Axis requests{0, 1};
  if (tensor.request_stride) {
    if (counts.equal_requests == 0) {
      fail(ErrorCode::invalid_argument, "{}.request_stride is only for an unpaged batch without query_start_loc", name);
    }
    requests = {*tensor.request_stride, counts.equal_requests};
    counts.tokens /= requests.count;
    require_stride(name, row, "request", requests.stride, requests.count == 1 || counts.broadcast);
  }
  require_pointer(name, tensor.data, row.alignment);
  require_stride(name, row, "token", tensor.token_stride, counts.tokens == 1);
  require_stride(name, row, "head", tensor.head_stride, counts.heads == 1 || counts.broadcast);
  const Axis tokens{tensor.token_stride, counts.tokens};
  const Axis heads{tensor.head_stride, counts.heads};
  if (counts.broadcast || (requests.count == 1 ? rows_lie_apart(std::array{tokens, heads}, row.dim)
                                               : rows_lie_apart(std::array{requests, tokens, heads}, row.dim)))
    return;
  fail(ErrorCode::invalid_argument,
       "the rows of {} overlap: it has {}{} tokens of {} heads of {}, at strides {} and {}", name,
       requests.count > 1 ? fmt::format("{} requests at stride {}, each with ", requests.count, requests.stride) : "",
       tokens.count, heads.count, row.dim, tokens.stride, heads.stride);
}

// A tensor that the kernel would ignore is most likely a feature that the layer was meant to have.
void refuse_if_set(std::string_view name, const void* pointer, std::string_view reason) {
  if (pointer != nullptr) fail(ErrorCode::invalid_argument, "{} is set, but the layer {}", name, reason);
}

// Returns `used`.
bool require_only_if(bool used, std::string_view name, const void* pointer, int alignment, std::string_view or_else) {
  used ? require_pointer(name, pointer, alignment) : refuse_if_set(name, pointer, or_else);
  return used;
}

// Returns whether it is set.
template <class Element>
bool require_unless(bool optional, std::string_view name, const Element* pointer) {
  if (pointer != nullptr || !optional) require_pointer(name, pointer, sizeof(Element));
  return pointer != nullptr;
}

// Tensors without elements have no address. A paged layer may read past max_seq_len.
bool has_no_keys(const Layer& layer, const Shape& shape) { return layer.page == kUnpaged && shape.max_seq_len == 0; }

// Returns whether the tensor has one.
bool validate_scale(std::string_view name, const float* scale, std::string_view owner, Format format) {
  if (is_fp8(format)) return require_unless(false, name, scale);
  if (scale != nullptr)
    fail(ErrorCode::unsupported, "{} is set, and a {} {} has no scale", name, name_of(format), owner);
  return false;
}

void validate_cache(std::string_view name, std::string_view scale_name, const CacheTensor& tensor, const RowKind& row,
                    const Layer& layer, const Batch& batch) {
  const bool unpaged = layer.page == kUnpaged;
  const bool one_token = unpaged ? batch.shape.max_seq_len <= 1 && batch.key_start_loc == nullptr : layer.page == 1;
  if (!has_no_keys(layer, batch.shape)) {
    require_pointer(name, tensor.data, row.alignment);
    require_stride(name, row, "block", tensor.block_stride, unpaged);
    require_stride(name, row, "token", tensor.token_stride, one_token, std::int64_t{1} << 32);
    require_stride(name, row, "head", tensor.head_stride, unpaged || layer.kv_heads == 1);
  } else if (layer.token_scales) {
    return;
  }
  if (!validate_scale(scale_name, tensor.scale, "cache", row.format)) return;
  require_stride(name, kFloatRow, "scale_head", tensor.scale_head_stride, true);
  if (layer.token_scales) {
    require_stride(name, kFloatRow, "scale_block", tensor.scale_block_stride, unpaged);
    require_stride(name, kFloatRow, "scale_token", tensor.scale_token_stride, one_token);
  } else if (tensor.scale_block_stride != 0 || tensor.scale_token_stride != 0) {
    fail(ErrorCode::invalid_argument, "{} has a block or token stride, but the layer has no token_scales", scale_name);
  }
}

// Returns RowCounts::equal_requests.
int validate_lengths(const Layer& layer, const Batch& batch) {
  const Shape& shape = batch.shape;
  const bool unpaged = layer.page == kUnpaged;
  if (require_unless(unpaged, "block_table", batch.block_table)) {
    require_range("block_table_stride", batch.block_table_stride, shape.batch > 1 && shape.max_seq_len > 0 ? 1 : 0,
                  kMaxStride / kMaxRequests);
    refuse_if_set("key_start_loc", batch.key_start_loc, unpaged ? "was given a block_table too" : "is paged");
  }
  require_unless(true, "key_start_loc", batch.key_start_loc);
  require_unless(unpaged, "seq_lens", batch.seq_lens);
  if (require_unless(unpaged, "query_start_loc", batch.query_start_loc)) return 0;
  if (shape.tokens != std::int64_t{shape.batch} * shape.max_query_len) {
    fail(ErrorCode::invalid_argument, "tokens is {}, and without query_start_loc must be {} requests times {} queries",
         shape.tokens, shape.batch, shape.max_query_len);
  }
  return shape.batch;
}

void validate_mask(const Layer& layer, const MaskTensor& mask, const Shape& shape) {
  // Only the real lengths, which are on the device, say how long a row must be.
  const bool has_next_row = mask.request_stride ? shape.max_query_len > 1 && layer.page != kUnpaged : shape.tokens > 1;
  require_range("mask.token_stride", mask.token_stride, has_next_row && shape.max_seq_len > 0 ? 1 : 0,
                kMaxStride / 256);
  require_range("mask.head_stride", mask.head_stride, 0, kMaxStride);
  require_range("mask.request_stride", mask.request_stride.value_or(0), 0, kMaxStride / 64);
}

void validate_features(const Layer& layer, const Batch& batch) {
  constexpr int kMaxSpans = 1 << 16;
  const Shape& shape = batch.shape;
  if (validate_scale("q_scale", batch.q_scale, "query", layer.dtype))
    require_range("q_scale_stride", batch.q_scale_stride, 0, kMaxStride);
  require_unless(true, "output_scale", batch.output_scale);
  require_only_if(layer.causal_per_request, "causal", batch.causal, sizeof(bool), "is not causal_per_request");
  require_only_if(layer.alibi != Alibi::none, "alibi_slopes", batch.alibi_slopes, sizeof(float), "has no alibi");
  const bool masked = layer.mask != MaskKind::none;
  if (!(masked && has_no_keys(layer, shape)) &&
      require_only_if(masked, "mask", batch.mask.data, mask_element_bytes(layer.mask), "has no mask"))
    validate_mask(layer, batch.mask, shape);
  if (require_only_if(layer.top_keys > 0, "key_indices", batch.key_indices.data, sizeof(std::int32_t),
                      "has no top_keys")) {
    require_range("key_indices.token_stride", batch.key_indices.token_stride, shape.tokens > 1 ? layer.top_keys : 0,
                  kMaxStride / 256);
  }
  if (require_only_if(layer.spans != Spans::none, "spans", batch.spans.data, sizeof(std::int32_t), "has no spans"))
    require_range("spans.count", batch.spans.count, 1, kMaxSpans);
  if (!layer.lse) refuse_if_set("lse", batch.lse.data, "was prepared without lse");
}

}  // namespace

void validate_tensors(const Layer& layer, const Batch& batch) {
  const RowCounts written{layer.query_heads, batch.shape.tokens, validate_lengths(layer, batch)};
  RowCounts read = written;
  read.broadcast = layer.page == kUnpaged;
  validate_rows("q", batch.q, {layer.dtype, layer.dim}, read);
  validate_rows("out", batch.out, output_row(layer), written);
  validate_cache("k", "k.scale", batch.k, {layer.key_format(), layer.dim}, layer, batch);
  if (layer.v_in_k) {
    refuse_if_set("v", batch.v.data, "takes its values from k");
    refuse_if_set("v.scale", batch.v.scale, "takes its values from k");
  } else {
    validate_cache("v", "v.scale", batch.v, {layer.value_format(), layer.value_dim()}, layer, batch);
  }
  validate_features(layer, batch);
  if (batch.lse.data != nullptr) validate_rows("lse", batch.lse, kFloatRow, written);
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
  const RowCounts counts{layer.query_heads, merge.tokens};
  require_range("tokens", merge.tokens, 0, std::min(kMaxTokens, kMaxRows / layer.query_heads));
  if (merge.tokens == 0) return;
  validate_rows("first.out", merge.first.out, output_row(layer), counts);
  validate_rows("first.lse", merge.first.lse, kFloatRow, counts);
  validate_rows("second.out", merge.second.out, output_row(layer), counts);
  validate_rows("second.lse", merge.second.lse, kFloatRow, counts);
  validate_rows("merged.out", merge.merged.out, output_row(layer), counts);
  if (merge.merged.lse.data != nullptr) validate_rows("merged.lse", merge.merged.lse, kFloatRow, counts);
}

void validate_workspace(const Workspace& workspace, std::size_t needed_bytes) {
  if (workspace.bytes < needed_bytes) {
    fail(ErrorCode::workspace_too_small, "the workspace has {} bytes, and needs {}", workspace.bytes, needed_bytes);
  }
  if (needed_bytes > 0) require_pointer("the workspace", workspace.data, kAlignment);
}

}  // namespace segattn
