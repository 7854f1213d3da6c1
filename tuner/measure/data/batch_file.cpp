#include "tuner/measure/data/batch_file.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "runtime/validate/validate.hpp"
#include "tuner/measure/check/paging.hpp"
#include "tuner/measure/data/batch_extras.hpp"
#include "tuner/measure/data/batch_metadata.hpp"
#include "tuner/measure/data/batch_tensors.hpp"
#include "tuner/measure/data/dense.hpp"
#include "tuner/support/json.hpp"

namespace segattn::tuner {
namespace {

constexpr auto kTensors = std::to_array<std::string_view>(
    {"q", "k_cache", "v_cache", "block_table", "query_start_loc", "seq_lens", "out", "q_scale", "k_scale", "v_scale",
     "output_scale", "sinks", "alibi_slopes", "mask", "causal", "key_indices"});

void check_names(const Safetensors& file) {
  for (const auto& [name, tensor] : file.tensors) {
    if (std::ranges::find(kTensors, name) != kTensors.end()) continue;
    fail(ErrorCode::invalid_argument, "unknown tensor \"{:.60}\"; {}", name, suggestion(name, kTensors));
  }
}

int index_at(const Tensor& tensor, std::size_t at) {
  std::int32_t index = 0;
  std::memcpy(&index, &tensor.bytes[at * sizeof index], sizeof index);
  return index;
}

MaskKind mask_kind(const Safetensors& file) {
  if (!file.tensors.contains("mask")) return MaskKind::none;
  const std::string& dtype = require_tensor(file, "mask").dtype;
  if (dtype == "BOOL") return MaskKind::bits;
  if (dtype == "F16") return MaskKind::additive;
  fail(ErrorCode::unsupported, "a tensor \"mask\" of {} is not supported; it must be BOOL or F16", dtype);
}

Alibi alibi_kind(const Safetensors& file, const BatchMetadata& metadata) {
  if (!metadata.alibi_scales_mask) return file.tensors.contains("alibi_slopes") ? Alibi::distance : Alibi::none;
  at_place("alibi_scales_mask is true", [&] { require_tensor(file, "alibi_slopes"); });
  return mask_kind(file) == MaskKind::additive ? Alibi::mask : Alibi::none;  // no other mask has values to scale
}

// Writers from before safetensors had a type for e4m3fnuz give it as bytes.
std::string_view cache_dtype(const Safetensors& file, std::string_view name, Format format) {
  return format == Format::fp8_e4m3fnuz && require_tensor(file, name).dtype != "U8" ? "F8_E4M3FNUZ"
                                                                                    : file_dtype(format);
}

Layer read_layer(const Safetensors& file, const BatchMetadata& metadata) {
  const auto format_of = [&](std::string_view name) {
    return format_among(file, name, {Format::fp32, Format::fp16, Format::bf16, Format::fp8_e4m3});
  };
  Layer layer = metadata.layer;
  layer.dtype = format_of("q");
  const std::vector<int>& q = require_tensor(file, "q", file_dtype(layer.dtype), std::vector(3, kAnyExtent)).shape;
  layer.query_heads = q[1];
  layer.dim = q[2];
  layer.output = format_of("out");
  layer.v_dim = require_tensor(file, "out", file_dtype(layer.output_format()), {q[0], q[1], kAnyExtent}).shape[2];
  const std::vector<int>& k =
      require_tensor(file, "k_cache", cache_dtype(file, "k_cache", layer.key_format()), std::vector(4, kAnyExtent))
          .shape;
  layer.page = k[1];
  layer.kv_heads = k[2];
  layer.mask = mask_kind(file);
  layer.alibi = alibi_kind(file, metadata);
  const auto scale = file.tensors.find("k_scale");
  layer.token_scales = scale != file.tensors.end() && scale->second.shape.size() == 3;
  if (file.tensors.contains("key_indices")) {
    layer.top_keys = require_tensor(file, "key_indices", "I32", {q[0], kAnyExtent}).shape[1];
    require_range("the width of key_indices", layer.top_keys, 1, kMaxSeqLen);
  }
  validate_layer(layer);

  const auto require_cache = [&](std::string_view name, Format format, int dim) {
    require_tensor(file, name, cache_dtype(file, name, format), {k[0], k[1], k[2], row_elements(format, dim)});
  };
  require_cache("k_cache", layer.key_format(), layer.dim);
  if (!layer.v_in_k) require_cache("v_cache", layer.value_format(), layer.value_dim());
  return layer;
}

std::vector<Request> read_requests(const Safetensors& file) {
  const Tensor& seq_lens = require_tensor(file, "seq_lens", "I32", {kAnyExtent});
  const Tensor& starts = require_tensor(file, "query_start_loc", "I32", {kAnyExtent});
  if (starts.shape[0] - 1 != seq_lens.shape[0]) {
    fail(ErrorCode::invalid_argument, "query_start_loc has {} entries; it needs one more than the {} of seq_lens",
         starts.shape[0], seq_lens.shape[0]);
  }
  if (index_at(starts, 0) != 0) fail(ErrorCode::invalid_argument, "query_start_loc must begin with 0");
  std::vector<Request> requests(seq_lens.shape[0]);
  for (std::size_t at = 0; at < requests.size(); ++at) {
    if (index_at(starts, at + 1) < index_at(starts, at)) {
      fail(ErrorCode::invalid_argument, "query_start_loc falls at entry {}", at + 1);
    }
    requests[at] = {.query_len = index_at(starts, at + 1) - index_at(starts, at), .seq_len = index_at(seq_lens, at)};
  }
  if (!file.tensors.contains("causal")) return requests;
  const Tensor& causal = require_tensor(file, "causal", "BOOL", seq_lens.shape);
  for (std::size_t at = 0; at < requests.size(); ++at) requests[at].causal = causal.bytes[at] != std::byte{0};
  return requests;
}

void check_block_table(const Safetensors& file, const Workload& workload) {
  const Tensor& table = require_tensor(file, "block_table", "I32", {workload.shape.batch, kAnyExtent});
  const int width = table.shape[1];
  const int blocks = require_tensor(file, "k_cache").shape[0];
  for (std::size_t request = 0; request < workload.requests.size(); ++request) {
    const KeyRange pages = visible_pages(workload.layer, workload.requests[request]);
    if (pages.end > width) {
      fail(ErrorCode::invalid_argument, "request {} has {} keys, which need {} pages, and block_table is {} wide",
           request, workload.requests[request].seq_len, pages.end, width);
    }
    for (int page = pages.begin; page < pages.end; ++page) {
      if (const int block = index_at(table, (request * width) + page); block < 0 || block >= blocks) {
        fail(ErrorCode::invalid_argument, "block_table[{}, {}] is {}, and the cache has {} blocks", request, page,
             block, blocks);
      }
    }
  }
}

}  // namespace

BatchFile interpret_batch(Safetensors file) {
  check_names(file);
  const BatchMetadata metadata = read_metadata(file);
  BatchFile batch{.workload = {.layer = read_layer(file, metadata), .requests = read_requests(file)},
                  .sm_scale = metadata.sm_scale};
  batch.workload.shape = {.batch = require_tensor(file, "seq_lens").shape[0],
                          .tokens = require_tensor(file, "q").shape[0],
                          .max_query_len = metadata.max_query_len,
                          .max_seq_len = metadata.max_seq_len};
  validate_workload(batch.workload);
  check_block_table(file, batch.workload);
  batch.file = std::move(file);
  settle_extras(batch);
  return batch;
}

BatchFile read_batch(const std::filesystem::path& path) {
  Safetensors file = read_safetensors(path);
  return at_place(path.string(), [&] { return interpret_batch(std::move(file)); });
}

}  // namespace segattn::tuner
