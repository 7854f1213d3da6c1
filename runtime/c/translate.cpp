#include "runtime/c/translate.hpp"

#include <array>
#include <optional>
#include <string_view>
#include <utility>

#include "runtime/support/failure.hpp"

namespace segattn::c {
namespace {

// Each list is in the order of segattn.h, so the C++ enumerators are free to change their values.
constexpr std::array kFormatsInC{Format::fp16,         Format::bf16, Format::fp32,     Format::fp8_e4m3,
                                 Format::fp8_e4m3fnuz, Format::q4_0, Format::q4_1,     Format::q5_0,
                                 Format::q5_1,         Format::q8_0, Format::fp8_e5m2, Format::iq4_nl};
constexpr std::array kAlibisInC{Alibi::distance, Alibi::mask};
constexpr std::array kMasksInC{MaskKind::bits, MaskKind::tree, MaskKind::additive};
constexpr std::array kSpansInC{Spans::whole, Spans::ahead};

[[noreturn]] void refuse_constant(std::string_view field, std::int64_t value) {
  fail(ErrorCode::unsupported, "{} is {}, which segattn {} does not know", field, value, segattn_version());
}

// Nothing for zero.
template <class Enum, std::size_t Count>
std::optional<Enum> given(std::string_view field, std::int64_t value, const std::array<Enum, Count>& from_one) {
  if (value == 0) return std::nullopt;
  if (value < 0 || std::cmp_greater(value, Count)) refuse_constant(field, value);
  return from_one[value - 1];
}

void require_known_flags(std::string_view field, std::uint64_t flags, std::uint64_t known) {
  if ((flags & ~known) == 0) return;
  fail(ErrorCode::unsupported, "{} has {:#x} set, which segattn {} does not know", field, flags & ~known,
       segattn_version());
}

std::optional<std::int64_t> request_stride_from_c(std::int64_t stride) {
  if (stride == 0) return std::nullopt;
  return stride == SEGATTN_MASK_SHARED ? 0 : stride;
}

template <class Element, class Tensor>
TokenTensor<Element*> rows_from_c(const Tensor& tensor, std::int64_t request_stride = 0) {
  return {static_cast<Element*>(tensor.data), tensor.token_stride, tensor.head_stride,
          request_stride_from_c(request_stride)};
}

CacheTensor cache_from_c(const segattn_cache& cache, const segattn_scale_strides& scale) {
  return {cache.data,  cache.block_stride, cache.token_stride, cache.head_stride,
          cache.scale, scale.head_stride,  scale.block_stride, scale.token_stride};
}

int window_from_c(std::string_view field, int keys) {
  if (keys < 0) fail(ErrorCode::invalid_argument, "{} is {}, and must be 0 for none, or more", field, keys);
  return keys - 1;
}

int count_from_c(std::string_view field, std::int64_t count) {
  if (!std::in_range<int>(count)) fail(ErrorCode::invalid_argument, "{} is {}, out of range", field, count);
  return static_cast<int>(count);
}

}  // namespace

Layer from_c(const segattn_layer& layer) {
  const auto dtype = given("dtype", layer.dtype, kFormatsInC);
  if (!dtype) fail(ErrorCode::invalid_argument, "dtype is not set, and has no default");
  if (layer.causality < SEGATTN_CAUSAL || layer.causality > SEGATTN_CAUSAL_PER_REQUEST) {
    refuse_constant("causality", layer.causality);
  }
  require_known_flags("the layer's flags", layer.flags, (2 * SEGATTN_LAYER_SHARED_PREFIXES) - 1);
  return {.query_heads = layer.query_heads,
          .kv_heads = layer.kv_heads,
          .dim = layer.dim,
          .dtype = *dtype,
          .cache = given("cache", layer.cache, kFormatsInC),
          .page = layer.page,
          .causal = layer.causality != SEGATTN_NOT_CAUSAL,
          .window = window_from_c("window_keys", layer.window_keys),
          .v_dim = layer.v_dim != 0 ? std::optional(layer.v_dim) : std::nullopt,
          .v_cache = given("v_cache", layer.v_cache, kFormatsInC),
          .output = given("output", layer.output, kFormatsInC),
          .v_in_k = (layer.flags & SEGATTN_LAYER_V_IN_K) != 0,
          .causal_per_request = layer.causality == SEGATTN_CAUSAL_PER_REQUEST,
          .chunk = layer.chunk,
          .softcap = layer.softcap,
          .alibi = given("alibi", layer.alibi, kAlibisInC).value_or(Alibi::none),
          .mask = given("mask", layer.mask, kMasksInC).value_or(MaskKind::none),
          .lse = (layer.flags & SEGATTN_LAYER_LSE) != 0,
          .window_right = window_from_c("window_right_keys", layer.window_right_keys),
          .token_scales = (layer.flags & SEGATTN_LAYER_TOKEN_SCALES) != 0,
          .top_keys = layer.top_keys,
          .spans = given("spans", layer.spans, kSpansInC).value_or(Spans::none),
          .invariant = (layer.flags & SEGATTN_LAYER_INVARIANT) != 0,
          .shared_prefixes = (layer.flags & SEGATTN_LAYER_SHARED_PREFIXES) != 0};
}

Shape from_c(const segattn_shape& shape) { return {shape.batch, shape.tokens, shape.max_query_len, shape.max_seq_len}; }

PrepareOptions from_c(const segattn_options& options) {
  require_known_flags("the options' flags", options.flags, SEGATTN_PREPARE_NO_TABLES);
  const auto text = [](const char* string) { return string != nullptr ? string : ""; };
  return {.device = options.device != nullptr ? *options.device : -1,
          .use_tables = (options.flags & SEGATTN_PREPARE_NO_TABLES) == 0,
          .record_dir = text(options.record_dir),
          .table_paths = text(options.table_paths),
          .pack_paths = text(options.pack_paths)};
}

Batch from_c(const segattn_batch& batch) {
  return {.shape = from_c(batch.shape),
          .q = rows_from_c<const void>(batch.q, batch.q_request_stride),
          .out = rows_from_c<void>(batch.out, batch.out_request_stride),
          .k = cache_from_c(batch.k, batch.k_scale_strides),
          .v = cache_from_c(batch.v, batch.v_scale_strides),
          .block_table = batch.block_table,
          .block_table_stride = batch.block_table_stride,
          .query_start_loc = batch.query_start_loc,
          .seq_lens = batch.seq_lens,
          .sm_scale = batch.sm_scale,
          .sinks = batch.sinks,
          .sinks_format = given("sinks_format", batch.sinks_format, kFormatsInC).value_or(Format::fp32),
          .q_scale = batch.q_scale,
          .output_scale = batch.output_scale,
          .causal = reinterpret_cast<const bool*>(batch.causal),
          .alibi_slopes = batch.alibi_slopes,
          .mask = {batch.mask.data, batch.mask.token_stride, batch.mask.head_stride,
                   request_stride_from_c(batch.mask.request_stride)},
          .lse = rows_from_c<float>(batch.lse, batch.lse_request_stride),
          .key_indices = {batch.key_indices, batch.key_indices_stride},
          .spans = {batch.spans, count_from_c("span_count", batch.span_count)},
          .q_scale_stride = batch.q_scale_stride,
          .key_start_loc = batch.key_start_loc};
}

Merge from_c(const segattn_merge_args& merge) {
  return {.tokens = count_from_c("tokens", merge.tokens),
          .first = {rows_from_c<const void>(merge.first_out), rows_from_c<const float>(merge.first_lse)},
          .second = {rows_from_c<const void>(merge.second_out), rows_from_c<const float>(merge.second_lse)},
          .merged = {rows_from_c<void>(merge.out), rows_from_c<float>(merge.lse)}};
}

segattn_status to_c(ErrorCode code) {
  switch (code) {
    case ErrorCode::invalid_argument:
      return SEGATTN_INVALID_ARGUMENT;
    case ErrorCode::unsupported:
      return SEGATTN_UNSUPPORTED;
    case ErrorCode::workspace_too_small:
      return SEGATTN_WORKSPACE_TOO_SMALL;
    case ErrorCode::unavailable:
      return SEGATTN_UNAVAILABLE;
    case ErrorCode::compile_failed:
      return SEGATTN_COMPILE_FAILED;
    case ErrorCode::device_failed:
      return SEGATTN_DEVICE_FAILED;
    case ErrorCode::internal:
      break;
  }
  return SEGATTN_INTERNAL;
}

segattn_choice to_c(const Choice& choice, const Report& report) {
  if (choice.source == Source::heuristic) return {.source = SEGATTN_SOURCE_HEURISTIC};
  const Shape& shape = choice.row_shape;
  return {.source = choice.source == Source::measured ? SEGATTN_SOURCE_MEASURED : SEGATTN_SOURCE_ESTIMATED,
          .line = choice.line,
          .table = report.tables.at(choice.table).c_str(),
          .row_shape = {shape.batch, shape.tokens, shape.max_query_len, shape.max_seq_len}};
}

}  // namespace segattn::c
