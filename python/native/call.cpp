#include "python/native/call.hpp"

#include <nanobind/stl/string_view.h>

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>
#include <string_view>

#include "python/native/fields.hpp"
#include "runtime/formats/config_json.hpp"
#include "runtime/validate/validate.hpp"

namespace segattn::python {
namespace {

namespace nb = nanobind;

constexpr DLDataType kInt32{kDLInt, 32, 1};
constexpr DLDataType kFloat32{kDLFloat, 32, 1};
constexpr DLDataType kBool{kDLBool, 8, 1};

int extent(const Tensor& tensor, int axis) {
  require_range(tensor.name(), tensor.size(axis), 0, std::numeric_limits<int>::max());
  return static_cast<int>(tensor.size(axis));
}

// Frameworks leave anything in the stride of an axis with one element.
std::int64_t used_stride(const Tensor& tensor, int axis) { return tensor.size(axis) > 1 ? tensor.stride(axis) : 0; }

void require_fit(bool fits, const Tensor& tensor, const Tensor& other) {
  if (fits) return;
  fail(ErrorCode::invalid_argument, "{} is {}, which does not fit {}, which is {}", tensor.name(),
       tensor.describe_sizes(), other.name(), other.describe_sizes());
}

Format format_of(const Tensor& tensor) {
  if (const auto format = tensor.format()) return *format;
  fail(ErrorCode::unsupported, "the dtype of {} is none of float16, bfloat16, float32 and float8_e4m3", tensor.name());
}

Format cache_format(const Tensor& cache, bool bytes_are_fp8) {
  if (cache.type() != kByte) return format_of(cache);
  if (bytes_are_fp8) return Format::fp8_e4m3;
  fail(ErrorCode::invalid_argument, "{} is uint8, which only a kv_cache_dtype of 'fp8' makes sense of", cache.name());
}

// vLLM also hands over scales that are expanded from one value.
const float* one_value(const Tensor& scale) {
  scale.require_type(kFloat32, "float32");
  for (int axis = 0; axis < scale.rank(); ++axis) {
    if (scale.size(axis) > 0 && used_stride(scale, axis) == 0) continue;
    fail(ErrorCode::unsupported, "{} is {}, and must hold one value", scale.name(), scale.describe_sizes());
  }
  return scale.data<const float>();
}

void read_queries(Fields& fields, Call& call) {
  const Tensor& query = fields.query();
  const Tensor output = fields.next_tensor("output");
  query.require_rank(3, "[tokens, heads, dim]");
  output.require_rank(3, "[tokens, heads, dim]");
  require_fit(output.size(0) == query.size(0) && output.size(1) == query.size(1), output, query);
  call.key.layer = {.query_heads = extent(query, 1),
                    .dim = extent(query, 2),
                    .dtype = format_of(query),
                    .v_dim = extent(output, 2),
                    .output = format_of(output)};
  if (is_fp8(call.key.layer.dtype))
    fail(ErrorCode::unsupported, "query is fp8, and there is no argument for its scale");
  call.batch.shape.tokens = extent(query, 0);
  call.batch.q = {query.data(), used_stride(query, 0), used_stride(query, 1)};
  call.batch.out = {output.data(), used_stride(output, 0), used_stride(output, 1)};
}

CacheTensor cache_tensor(const Tensor& cache) {
  return {.data = cache.data(),
          .block_stride = cache.size(0) > 1 ? cache.stride(0) : cache.size(3),
          .token_stride = used_stride(cache, 1),
          .head_stride = used_stride(cache, 2)};
}

void read_caches(Fields& fields, Call& call) {
  Layer& layer = call.key.layer;
  const Tensor keys = fields.next_tensor("key_cache");
  const Tensor values = fields.next_tensor("value_cache");
  keys.require_rank(4, "[blocks, page, kv_heads, dim]");
  values.require_rank(4, "[blocks, page, kv_heads, dim]");
  require_fit(keys.size(3) == layer.dim, keys, fields.query());
  for (int axis = 0; axis < 3; ++axis) require_fit(values.size(axis) == keys.size(axis), values, keys);
  if (values.size(3) != layer.value_dim()) {
    fail(ErrorCode::invalid_argument, "value_cache has heads of {}, and output of {}", values.size(3),
         layer.value_dim());
  }
  values.require_type(keys.type(), "that of key_cache");
  layer.page = extent(keys, 1);
  layer.kv_heads = extent(keys, 2);
  layer.cache = cache_format(keys, fields.next_flag("bytes_are_fp8"));
  call.key.cache_in_bytes = keys.type() == kByte;
  call.batch.k = cache_tensor(keys);
  call.batch.v = cache_tensor(values);
  const nb::handle k_scale = fields.next();
  const nb::handle v_scale = fields.next();
  if (!is_fp8(layer.key_format())) return;
  call.batch.k.scale = one_value(fields.tensor(k_scale, "k_scale"));
  call.batch.v.scale = one_value(fields.tensor(v_scale, "v_scale"));
}

void read_requests(Fields& fields, Call& call) {
  const Tensor table = fields.next_tensor("block_table");
  const Tensor starts = fields.next_tensor("query_start_loc");
  const Tensor lengths = fields.next_tensor("seq_lens");
  table.require_rank(2, "[requests, pages]");
  starts.require_rank(1, "[requests + 1]");
  lengths.require_rank(1, "[requests]");
  for (const Tensor* tensor : {&table, &starts, &lengths}) tensor->require_type(kInt32, "int32");
  require_fit(table.size(0) >= lengths.size(0), table, lengths);
  require_fit(starts.size(0) == lengths.size(0) + 1, starts, lengths);
  Batch& batch = call.batch;
  batch.block_table = table.data<const std::int32_t>();
  // It also tells the kernel how many pages a request may have.
  batch.block_table_stride = table.size(0) > 1 ? table.stride(0) : table.size(1);
  batch.query_start_loc = starts.data<const std::int32_t>();
  batch.seq_lens = lengths.data<const std::int32_t>();
  batch.shape.batch = extent(lengths, 0);
  const int bound = fields.next_int("max_query_len");  // given 0, vLLM computes whatever queries there are
  batch.shape.max_query_len = bound == 0 ? batch.shape.tokens : std::min(bound, batch.shape.tokens);
  const std::int64_t capacity =
      std::min<std::int64_t>(std::int64_t{extent(table, 1)} * call.key.layer.page, kMaxSeqLen);
  batch.shape.max_seq_len = static_cast<int>(std::min<std::int64_t>(fields.next_int("max_seq_len"), capacity));
}

void read_causality(Fields& fields, Call& call) {
  call.key.layer.causal = fields.next_flag("causal");
  const nb::handle given = fields.next();
  if (given.is_none()) return;
  const Tensor flags = fields.tensor(given, "causal");
  flags.require_rank(1, "[requests]");
  flags.require_type(kBool, "bool");
  if (flags.size(0) < call.batch.shape.batch) {
    fail(ErrorCode::invalid_argument, "causal has {} flags for {} requests", flags.size(0), call.batch.shape.batch);
  }
  call.key.layer.causal_per_request = true;
  call.batch.causal = flags.data<const bool>();
}

void read_features(Fields& fields, Call& call) {
  call.batch.sm_scale = fields.next_float("sm_scale");
  call.key.layer.window = std::max(fields.next_int("sliding_window"), -1);
  read_causality(fields, call);
  if (const nb::handle given = fields.next(); !given.is_none()) {
    const Tensor sinks = fields.tensor(given, "sinks");
    sinks.require_rank(1, "[heads]");
    require_fit(sinks.size(0) == call.key.layer.query_heads, sinks, fields.query());
    call.batch.sinks = sinks.data();
    call.batch.sinks_format = format_of(sinks);
  }
  call.key.layer.softcap = fields.next_float("softcap");
  if (const nb::handle given = fields.next(); !given.is_none()) {
    call.batch.output_scale = one_value(fields.tensor(given, "output_scale"));
  }
}

Workspace workspace_in(const Tensor& partial) {
  std::int64_t elements = 1;
  for (int axis = partial.rank() - 1; axis >= 0; --axis) {
    if (partial.size(axis) > 1 && partial.stride(axis) != elements) return {};
    elements *= partial.size(axis);
  }
  if (reinterpret_cast<std::uintptr_t>(partial.data()) % kAlignment != 0) return {};
  return {.data = partial.data(), .bytes = static_cast<std::size_t>(elements * partial.type().bits / 8)};
}

}  // namespace

Call read_call(const nb::tuple& fields) {
  Fields reader(fields);
  Call call{.key = {.device = reader.query().device()}, .framework = &reader.query().framework()};
  read_queries(reader, call);
  read_caches(reader, call);
  read_requests(reader, call);
  read_features(reader, call);
  call.key.use_tables = reader.next_flag("use_tuned_config");
  if (const nb::handle config = reader.next(); !config.is_none()) {
    call.config =
        at_place("config", [&] { return config_from_json(parse_json(nb::cast<std::string_view>(config), "")); });
  }
  if (const nb::handle partial = reader.next(); !partial.is_none()) {
    call.workspace = workspace_in(reader.tensor(partial, "workspace"));
  }
  return call;
}

}  // namespace segattn::python
