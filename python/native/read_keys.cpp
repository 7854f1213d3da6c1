#include <nanobind/stl/string_view.h>

#include <algorithm>
#include <string_view>

#include "python/native/readers.hpp"
#include "runtime/support/names.hpp"
#include "runtime/validate/validate.hpp"

namespace segattn::python {
namespace {

constexpr std::string_view kGpusOwnFp8 = "fp8";

// Keys or values, and the fields that describe them.
struct Side {
  Tensor tensor;
  Field format;
  Field scale;
};

std::string_view stated_format(const Fields& fields, const Side& side) {
  return fields.has(side.format) ? fields.value<std::string_view>(side.format, "a str") : "";
}

Format format_of(const Fields& fields, const Side& side) {
  const Tensor& tensor = side.tensor;
  const std::string_view stated = stated_format(fields, side);
  const std::optional<Format> named = stated == kGpusOwnFp8 ? Format::fp8_e4m3 : from_name<Format>(stated);
  if (!stated.empty() && (!named || element_bytes(*named) != 1))
    fail(ErrorCode::unsupported, "{} is '{}', which is no format of bytes", field_name(side.format), stated);
  if (tensor.type() != kByte) return tensor.format();
  if (named) return *named;
  fail(ErrorCode::invalid_argument, "{} is uint8, and no key_format or kv_cache_dtype says what it holds",
       tensor.name());
}

bool is_gpus_own_fp8(const Fields& fields, const Side& side) {
  return side.tensor.type() == kByte && stated_format(fields, side) == kGpusOwnFp8;
}

// The elements of a head, or the bytes of its blocks.
bool holds(const Tensor& tensor, Format format, int dim) {
  return tensor.size(tensor.rank() - 1) == (is_block_format(format) ? row_bytes(format, dim) : dim);
}

bool has_token_scales(const Tensor& scale, const Tensor& cache) {
  if (scale.rank() != cache.rank() - 1) return false;
  bool differ = false;
  for (int axis = 0; axis < scale.rank(); ++axis) {
    if (scale.size(axis) != cache.size(axis)) return false;
    differ = differ || (axis + 1 < scale.rank() && scale.used_stride(axis) != 0);
  }
  return differ;
}

// Returns whether the side has a scale for each token.
bool read_side(const Fields& fields, const Side& side, CacheTensor& cache) {
  const Tensor& tensor = side.tensor;
  const int heads = tensor.rank() - 2;
  // The runtime takes a stride of 0 for a mistake, also where only the lengths on the device would show that it is
  // none.
  const auto stride = [](const Tensor& of, int axis, std::int64_t unused) {
    return axis >= 0 && of.size(axis) > 1 ? of.stride(axis) : unused;
  };
  const std::int64_t row = tensor.size(heads + 1);
  cache = {.data = tensor.data(),
           .block_stride = stride(tensor, heads - 2, row),
           .token_stride = stride(tensor, heads - 1, row),
           .head_stride = tensor.used_stride(heads)};
  if (!fields.has(side.scale)) return false;
  const Tensor scale = tensor.rank() == 4 ? fields.by_token(side.scale, 3) : fields.tensor(side.scale);
  cache.scale = scale.data<const float>();
  if (!has_token_scales(scale, tensor)) {
    cache.scale_head_stride = head_stride_of(scale, tensor.extent(heads));
    return false;
  }
  scale.require_type(kFloat32, "float32");
  cache.scale_block_stride = stride(scale, heads - 2, 1);
  cache.scale_token_stride = stride(scale, heads - 1, 1);
  cache.scale_head_stride = scale.used_stride(heads);
  return true;
}

void read_values(const Fields& fields, const Side& keys, Call& call) {
  Layer& layer = call.key.layer;
  layer.v_in_k = !fields.has(Field::value);
  call.key.gpus_own_fp8[1] = call.key.gpus_own_fp8[0];
  if (layer.v_in_k) {
    if (fields.has(Field::v_scale)) fail(ErrorCode::invalid_argument, "v_scale is set, but values lie in their keys");
    return;
  }
  const Side values{.tensor = fields.by_token(Field::value, 4, layer.page == kUnpaged ? "value" : "value_cache"),
                    .format = fields.has(Field::value_format) ? Field::value_format : Field::key_format,
                    .scale = Field::v_scale};
  const Tensor& tensor = values.tensor;
  const int rank = keys.tensor.rank();
  tensor.require_rows(rank, "of as many axes as the keys");
  for (int axis = 0; axis < rank - 1; ++axis)
    tensor.require_fit(tensor.size(axis) == keys.tensor.size(axis), keys.tensor);
  layer.v_cache = format_of(fields, values);
  call.key.gpus_own_fp8[1] = is_gpus_own_fp8(fields, values);
  if (!holds(tensor, layer.value_format(), layer.value_dim())) {
    fail(ErrorCode::invalid_argument, "{} has heads of {}, and output of {}", tensor.name(), tensor.size(rank - 1),
         layer.value_dim());
  }
  if (read_side(fields, values, call.batch.v) != layer.token_scales)
    fail(ErrorCode::unsupported, "only one of k_scale and v_scale has a scale for each token");
}

const std::int32_t* read_lengths(const Fields& fields, Field field, std::int64_t count) {
  if (!fields.has(field)) return nullptr;
  const Tensor lengths = fields.tensor(field);
  lengths.require_rows(1, field == Field::seq_lens ? "[requests]" : "[requests + 1]");
  lengths.require_type(kInt32, "int32");
  if (lengths.size(0) != count) {
    const Tensor requests = fields.has(Field::query_start_loc) ? fields.tensor(Field::query_start_loc) : fields.query();
    requests.require_fit(false, lengths);
  }
  return lengths.data<const std::int32_t>();
}

// Returns the pages that a request may have, or nothing if the keys are unpaged.
std::optional<int> read_block_table(const Fields& fields, Batch& batch) {
  if (!fields.has(Field::block_table)) return std::nullopt;
  const Tensor table = fields.tensor(Field::block_table);
  const bool paged = table.rank() != 1;
  if (paged) table.require_rows(2, "[requests, pages]");
  table.require_type(kInt32, "int32");
  if (table.size(0) < batch.shape.batch) {
    table.require_fit(false, fields.has(Field::seq_lens) ? fields.tensor(Field::seq_lens) : fields.query());
  }
  batch.block_table = table.data<const std::int32_t>();
  batch.block_table_stride = table.used_stride(0);
  if (!paged) return std::nullopt;
  if (batch.query_start_loc == nullptr || !fields.has(Field::seq_lens))
    fail(ErrorCode::invalid_argument, "paged keys need packed queries, query_start_loc and seq_lens");
  // It also tells the kernel how many pages a request may have.
  if (table.size(0) == 1) batch.block_table_stride = table.size(1);
  return table.extent(1);
}

}  // namespace

void read_keys(const Fields& fields, Call& call) {
  Layer& layer = call.key.layer;
  Batch& batch = call.batch;
  batch.seq_lens = read_lengths(fields, Field::seq_lens, batch.shape.batch);
  batch.key_start_loc = read_lengths(fields, Field::key_start_loc, batch.shape.batch + std::int64_t{1});
  const std::optional<int> pages = read_block_table(fields, batch);
  const bool packed = batch.key_start_loc != nullptr;
  const Side keys{.tensor = fields.by_token(Field::key, 4, pages ? "key_cache" : "key"),
                  .format = Field::key_format,
                  .scale = Field::k_scale};
  const Tensor& tensor = keys.tensor;
  if (packed) {
    tensor.require_rows(3, "[tokens, kv_heads, dim]");
  } else {
    tensor.require_rows(4, pages ? "[blocks, page, kv_heads, dim]" : "of four axes, since there is no key_start_loc");
    if (!fields.has(Field::block_table) && tensor.size(0) != batch.shape.batch) {
      fail(ErrorCode::invalid_argument, "key is {}, and there are {} requests", tensor.describe_sizes(),
           batch.shape.batch);
    }
  }
  const int tokens = tensor.extent(packed ? 0 : 1);
  layer.page = pages ? tokens : kUnpaged;
  layer.kv_heads = tensor.extent(tensor.rank() - 2);
  layer.cache = format_of(fields, keys);
  call.key.gpus_own_fp8[0] = is_gpus_own_fp8(fields, keys);
  tensor.require_fit(holds(tensor, layer.key_format(), layer.dim), fields.query());
  layer.token_scales = read_side(fields, keys, batch.k);
  read_values(fields, keys, call);

  std::int64_t most = pages ? std::min<std::int64_t>(std::int64_t{*pages} * tokens, kMaxSeqLen) : tokens;
  if (fields.has(Field::max_seq_len)) most = std::min<std::int64_t>(most, fields.integer(Field::max_seq_len));
  batch.shape.max_seq_len = static_cast<int>(most);
}

}  // namespace segattn::python
