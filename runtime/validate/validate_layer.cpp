#include <algorithm>

#include "runtime/support/names.hpp"
#include "runtime/validate/validate.hpp"

namespace segattn {
namespace {

void validate_heads(const Layer& layer) {
  require_range("query_heads", layer.query_heads, 1, kMaxHeads);
  require_range("kv_heads", layer.kv_heads, 1, kMaxHeads);
  if (layer.query_heads % layer.kv_heads != 0) {
    fail(ErrorCode::invalid_argument, "{} query heads cannot be shared out evenly among {} KV heads", layer.query_heads,
         layer.kv_heads);
  }
}

void validate_row_format(std::string_view name, Format format) {
  if (format == Format::fp16 || format == Format::bf16 || format == Format::fp32 || format == Format::fp8_e4m3) return;
  fail(ErrorCode::unsupported, "{} {} is not supported; it must be fp16, bf16, fp32 or fp8_e4m3", name,
       name_of(format));
}

void validate_side(std::string_view size_name, int dim, int most, Format format) {
  if (dim < kMinDim || dim > most || dim % 4 != 0) {
    fail(ErrorCode::unsupported, "{} {} is not supported; it must be a multiple of 4 from {} to {}", size_name, dim,
         kMinDim, most);
  }
  if (row_bytes(format, 32) == 0) fail(ErrorCode::unsupported, "a cache in {} is not supported", name_of(format));
  if (is_block_format(format) && dim % 32 != 0) {
    fail(ErrorCode::unsupported, "{} {} is not a whole number of {}'s blocks of 32", size_name, dim, name_of(format));
  }
}

void validate_features(const Layer& layer) {
  if (layer.window < -1)
    fail(ErrorCode::invalid_argument, "window is {}, and must be -1 for none, or more", layer.window);
  if (layer.window_right < -1)
    fail(ErrorCode::invalid_argument, "window_right is {}, and must be -1 for none, or more", layer.window_right);
  require_range("chunk", layer.chunk, 0, kMaxSeqLen);
  const bool capped = layer.softcap >= kMinSoftcap && layer.softcap <= kMaxSoftcap;
  if (layer.softcap != 0 && !capped) {
    fail(ErrorCode::invalid_argument, "softcap is {}, and must be 0 for none, or {} to {}", layer.softcap, kMinSoftcap,
         kMaxSoftcap);
  }
  require_range("alibi", static_cast<int>(layer.alibi), 0, static_cast<int>(Alibi::mask));
  require_range("mask", static_cast<int>(layer.mask), 0, static_cast<int>(MaskKind::additive));
  if (layer.alibi == Alibi::mask && layer.mask != MaskKind::additive) {
    fail(ErrorCode::invalid_argument, "ALiBi through the mask needs an additive mask, and the mask is {}",
         name_of(layer.mask));
  }
  if (layer.v_in_k && layer.value_format() != layer.key_format()) {
    fail(ErrorCode::invalid_argument, "values that lie in their keys are {} like them, and cannot be {}",
         name_of(layer.key_format()), name_of(layer.value_format()));
  }
  if (layer.token_scales && !(is_fp8(layer.key_format()) && is_fp8(layer.value_format()))) {
    fail(ErrorCode::invalid_argument, "token_scales needs fp8 keys and values, and they are {} and {}",
         name_of(layer.key_format()), name_of(layer.value_format()));
  }
  require_range("spans", static_cast<int>(layer.spans), 0, static_cast<int>(Spans::ahead));
  require_range("top_keys", layer.top_keys, 0, kMaxSeqLen);
  if (layer.top_keys > 0 && (layer.mask != MaskKind::none || layer.alibi != Alibi::none))
    fail(ErrorCode::unsupported, "top_keys is not supported together with a mask or ALiBi");
}

}  // namespace

void validate_layer(const Layer& layer) {
  validate_heads(layer);
  validate_row_format("dtype", layer.dtype);
  validate_row_format("output", layer.output_format());
  validate_side("head size", layer.dim, kMaxDim, layer.key_format());
  validate_side("V's head size", layer.value_dim(), std::min(layer.v_in_k ? layer.dim : kMaxDim, kMaxValueDim),
                layer.value_format());
  if (layer.page != kUnpaged) require_range("page", layer.page, 1, kMaxSeqLen);
  validate_features(layer);
}

Shape widest_limits(const Layer& layer) {
  constexpr int kMaxRequestRows = 1 << 30;
  // Under top_keys, each query has tiles of its own.
  const int query_rows = layer.group() + (layer.top_keys > 0 ? 255 : 0);
  return {.batch = std::min(kMaxRequests, kMaxRows / layer.query_heads),
          .tokens = std::min(kMaxTokens, kMaxRows / layer.query_heads),
          .max_query_len = std::min(kMaxTokens, kMaxRequestRows / query_rows),
          .max_seq_len = kMaxSeqLen};
}

void validate_shape(const Layer& layer, const Shape& shape) {
  const Shape most = widest_limits(layer);
  require_range("batch", shape.batch, 0, most.batch);
  require_range("tokens", shape.tokens, 0, most.tokens);
  require_range("max_query_len", shape.max_query_len, 0, most.max_query_len);
  require_range("max_seq_len", shape.max_seq_len, 0, most.max_seq_len);
}

}  // namespace segattn
