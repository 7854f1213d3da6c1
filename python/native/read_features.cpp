#include <algorithm>
#include <cmath>

#include "python/native/readers.hpp"

namespace segattn::python {
namespace {

void read_causality(const Fields& fields, Call& call) {
  call.key.layer.causal = fields.flag(Field::causal);
  if (!fields.has(Field::causal_flags)) return;
  const Tensor flags = fields.tensor(Field::causal_flags);
  flags.require_rows(1, "[requests]");
  flags.require_type(kBool, "bool");
  if (flags.size(0) < call.batch.shape.batch) {
    fail(ErrorCode::invalid_argument, "causal has {} flags for {} requests", flags.size(0), call.batch.shape.batch);
  }
  call.key.layer.causal_per_request = true;
  call.batch.causal = flags.data<const bool>();
}

Tensor one_for_each_head(const Fields& fields, Field field, const Layer& layer) {
  const Tensor tensor = fields.tensor(field);
  tensor.require_rows(1, "[heads]");
  tensor.require_fit(tensor.size(0) == layer.query_heads, fields.query());
  return tensor;
}

void read_logit_terms(const Fields& fields, Call& call) {
  Layer& layer = call.key.layer;
  Batch& batch = call.batch;
  batch.sm_scale =
      fields.has(Field::scale) ? fields.number(Field::scale) : static_cast<float>(1 / std::sqrt(layer.dim));
  layer.softcap = fields.number(Field::softcap);
  if (fields.has(Field::q_scale)) {
    const Tensor scale = fields.tensor(Field::q_scale);
    batch.q_scale_stride = head_stride_of(scale, layer.kv_heads);
    batch.q_scale = scale.data<const float>();
  } else if (is_fp8(layer.dtype)) {
    fail(ErrorCode::unsupported, "query is fp8, and there is no argument for its scale, q_scale");
  }
  if (fields.has(Field::sinks)) {
    const Tensor sinks = one_for_each_head(fields, Field::sinks, layer);
    batch.sinks = sinks.data();
    batch.sinks_format = sinks.format();
  }
  if (!fields.has(Field::alibi_slopes)) return;
  const Tensor slopes = one_for_each_head(fields, Field::alibi_slopes, layer);
  slopes.require_type(kFloat32, "float32");
  layer.alibi = fields.flag(Field::alibi_scales_mask) ? Alibi::mask : Alibi::distance;
  batch.alibi_slopes = slopes.data<const float>();
}

MaskKind kind_of(const Tensor& mask, bool tree) {
  if (mask.type() == kInt32) return tree ? MaskKind::tree : MaskKind::bits;
  if (mask.type() == kFloat16 && !tree) return MaskKind::additive;
  fail(ErrorCode::unsupported, "the dtype of mask must be bool or int32{}", tree ? " for a tree" : ", or float16");
}

MaskTensor mask_rows(const Tensor& mask, const Tensor& query, const Shape& shape) {
  const auto broadcasts = [&](int axis, std::int64_t size) {
    mask.require_fit(mask.size(axis) == 1 || mask.size(axis) == size, query);
    return mask.used_stride(axis);
  };
  const std::int64_t heads = query.size(query.rank() - 2);
  if (query.rank() == 3 && (mask.rank() == 2 || mask.rank() == 3)) {
    mask.require_rows(mask.rank(), "");
    mask.require_fit(mask.size(0) >= shape.tokens, query);
    return {.data = mask.data(),
            .token_stride = mask.used_stride(0),
            .head_stride = mask.rank() == 3 ? broadcasts(1, heads) : 0};
  }
  mask.require_rows(4, "[batch, heads, queries, keys]");
  const bool has_spare_rows = query.rank() == 3 && mask.size(2) > shape.max_query_len;
  return {.data = mask.data(),
          .token_stride = has_spare_rows ? mask.stride(2) : broadcasts(2, shape.max_query_len),
          .head_stride = broadcasts(1, heads),
          .request_stride = broadcasts(0, shape.batch)};
}

void read_mask(const Fields& fields, Call& call) {
  const Tensor mask = fields.tensor(Field::mask);
  const MaskKind kind = kind_of(mask, fields.flag(Field::tree_mask));
  Shape& shape = call.batch.shape;
  call.key.layer.mask = kind;
  call.batch.mask = mask_rows(mask, fields.query(), shape);
  const std::int64_t keys = mask.size(mask.rank() - 1) * (kind == MaskKind::additive ? 1 : 32);
  const bool lengths_vary = fields.has(Field::seq_lens) || fields.has(Field::key_start_loc);
  if (kind != MaskKind::tree && lengths_vary && !fields.has(Field::max_seq_len))
    shape.max_seq_len = static_cast<int>(std::min<std::int64_t>(shape.max_seq_len, keys));
  const int needed = kind == MaskKind::tree ? shape.max_query_len : shape.max_seq_len;
  if (keys < needed) {
    fail(ErrorCode::invalid_argument, "mask is {}, which covers {} of {} keys", mask.describe_sizes(), keys, needed);
  }
}

void read_spans(const Fields& fields, Call& call) {
  const Tensor spans = fields.tensor(Field::spans);
  constexpr const char* kAxes = "[requests, count, 2] and contiguous";
  spans.require_rows(3, kAxes);
  spans.require_type(kInt32, "int32");
  const int count = spans.extent(1);
  if (count == 0) return;
  if (spans.size(0) < call.batch.shape.batch || spans.size(2) != 2 || (count > 1 && spans.stride(1) != 2) ||
      (spans.size(0) > 1 && spans.stride(0) != std::int64_t{2} * count)) {
    fail(ErrorCode::invalid_argument, "spans is {}, and must be {}", spans.describe_sizes(), kAxes);
  }
  call.key.layer.spans = fields.flag(Field::spans_ahead) ? Spans::ahead : Spans::whole;
  call.batch.spans = {.data = spans.data<const std::int32_t>(), .count = count};
}

void read_key_indices(const Fields& fields, Call& call) {
  const Tensor indices = fields.tensor(Field::key_indices);
  const Tensor& query = fields.query();
  const int last = query.rank() - 2;
  indices.require_rows(last + 1, last == 1 ? "[tokens, k]" : "[batch, queries, k]");
  indices.require_type(kInt32, "int32");
  for (int axis = 0; axis < last; ++axis) indices.require_fit(indices.size(axis) == query.size(axis), query);
  const std::int64_t stride = indices.used_stride(last == 2 && indices.size(1) > 1 ? 1 : 0);
  if (indices.size(last) == 0 || (last == 2 && indices.size(0) > 1 && indices.stride(0) != stride * indices.size(1)))
    fail(ErrorCode::invalid_argument, "key_indices must have rows that are evenly spaced and not empty");
  call.key.layer.top_keys = indices.extent(last);
  call.batch.key_indices = {.data = indices.data<const std::int32_t>(), .token_stride = stride};
}

}  // namespace

void read_features(const Fields& fields, Call& call) {
  Layer& layer = call.key.layer;
  read_causality(fields, call);
  layer.window = std::max(fields.integer(Field::window), -1);
  layer.window_right = std::max(fields.integer(Field::window_right), -1);
  layer.chunk = fields.integer(Field::chunk);
  layer.invariant = fields.flag(Field::invariant);
  layer.shared_prefixes = fields.flag(Field::shared_prefixes);
  read_logit_terms(fields, call);
  if (fields.has(Field::mask)) read_mask(fields, call);
  if (fields.has(Field::spans)) read_spans(fields, call);
  if (fields.has(Field::key_indices)) read_key_indices(fields, call);
  if (!fields.has(Field::output_scale)) return;
  const Tensor scale = fields.tensor(Field::output_scale);
  head_stride_of(scale, 1);
  call.batch.output_scale = scale.data<const float>();
}

}  // namespace segattn::python
