#include "tuner/formats/batch_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

#include "tuner/formats/batch_metadata.hpp"
#include "tuner/formats/json_fields.hpp"
#include "tuner/measure/number_format.hpp"
#include "tuner/measure/paging.hpp"

namespace segattn::tuner {
namespace {

constexpr int kAny = -1;
constexpr auto kTensors =
    std::to_array<std::string_view>({"q", "k_cache", "v_cache", "block_table", "query_start_loc", "seq_lens", "out",
                                     "q_scale", "k_scale", "v_scale", "output_scale", "sinks"});

std::string_view file_dtype(Format format) {
  constexpr auto kByFormat = std::to_array<std::string_view>({"F16", "BF16", "F32", "F8_E4M3", "U8"});
  return kByFormat[static_cast<std::size_t>(format)];
}

void check_names(const Safetensors& file) {
  for (const auto& [name, tensor] : file.tensors) {
    if (name == "mask" || name == "alibi_slopes" || name == "causal") {
      fail(ErrorCode::unsupported, "the tensor \"{}\" is not supported", name);
    }
    if (std::ranges::find(kTensors, name) == kTensors.end()) {
      fail(ErrorCode::invalid_argument, "unknown tensor \"{:.60}\"; {}", name, suggestion(name, kTensors));
    }
  }
  if (file.tensors.contains("k_cache") && !file.tensors.contains("v_cache")) {
    fail(ErrorCode::unsupported, "a batch without v_cache, whose V lies within K, is not supported");
  }
}

const Tensor& tensor_of(const Safetensors& file, std::string_view name) {
  const auto found = file.tensors.find(name);
  if (found == file.tensors.end()) fail(ErrorCode::invalid_argument, "the tensor \"{}\" is missing", name);
  return found->second;
}

const Tensor& expect(const Safetensors& file, std::string_view name, std::string_view dtype,
                     const std::vector<int>& shape) {
  const Tensor& tensor = tensor_of(file, name);
  const auto fits = [](int wanted, int extent) { return wanted == kAny || wanted == extent; };
  if (tensor.dtype == dtype && std::ranges::equal(shape, tensor.shape, fits)) return tensor;
  std::vector<std::string> wanted;
  wanted.reserve(shape.size());
  for (const int extent : shape) wanted.push_back(extent == kAny ? "any" : std::to_string(extent));
  fail(ErrorCode::invalid_argument, "the tensor \"{}\" must be {} [{}], not {} [{}]", name, dtype,
       fmt::join(wanted, ", "), tensor.dtype, fmt::join(tensor.shape, ", "));
}

Format format_among(const Safetensors& file, std::string_view name, std::initializer_list<Format> formats) {
  const std::string& dtype = tensor_of(file, name).dtype;
  const auto* found = std::ranges::find(formats, dtype, file_dtype);
  if (found == formats.end()) fail(ErrorCode::unsupported, "a tensor \"{}\" of {} is not supported", name, dtype);
  return *found;
}

int index_at(const Tensor& tensor, std::size_t at) {
  std::int32_t index = 0;
  std::memcpy(&index, &tensor.bytes[at * sizeof index], sizeof index);
  return index;
}

Layer read_layer(const Safetensors& file, const BatchMetadata& metadata) {
  const Format dtype = format_among(file, "q", {Format::fp16, Format::bf16});
  format_among(file, "out", {dtype});
  const std::vector<int>& q = expect(file, "q", file_dtype(dtype), {kAny, kAny, kAny}).shape;
  const std::string_view cache = file_dtype(metadata.cache);
  const std::vector<int>& k = expect(file, "k_cache", cache, {kAny, kAny, kAny, q[2]}).shape;
  if (const int v_dim = expect(file, "v_cache", cache, {k[0], k[1], k[2], kAny}).shape[3]; v_dim != q[2]) {
    fail(ErrorCode::unsupported, "a v_dim ({}) other than the dim ({}) is not supported", v_dim, q[2]);
  }
  expect(file, "out", file_dtype(dtype), q);
  return {.query_heads = q[1],
          .kv_heads = k[2],
          .dim = q[2],
          .dtype = dtype,
          .cache = metadata.cache,
          .page = k[1],
          .causal = metadata.causal,
          .window = metadata.window};
}

std::vector<Request> read_requests(const Safetensors& file) {
  const Tensor& seq_lens = expect(file, "seq_lens", "I32", {kAny});
  const Tensor& starts = expect(file, "query_start_loc", "I32", {kAny});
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
  return requests;
}

void check_block_table(const Safetensors& file, const Workload& workload) {
  const Tensor& table = expect(file, "block_table", "I32", {workload.shape.batch, kAny});
  const int width = table.shape[1];
  const int blocks = tensor_of(file, "k_cache").shape[0];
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

// An absent scale is 1. Where the kernels apply none, no other value can be honoured.
void settle_scale(Safetensors& file, const std::string& name, bool applied) {
  file.tensors.try_emplace(name,
                           Tensor{.dtype = "F32", .shape = {1}, .bytes = encode_all(std::array{1.0F}, Format::fp32)});
  Tensor& tensor = file.tensors.at(name);
  if (tensor.shape.empty()) tensor.shape = {1};  // engines keep scales as scalars
  const float scale = decode_all(expect(file, name, "F32", {1}).bytes, Format::fp32)[0];
  if (!std::isfinite(scale) || scale <= 0) {
    fail(ErrorCode::invalid_argument, "{} must be positive and finite, not {}", name, scale);
  }
  if (applied) return;
  if (scale != 1) fail(ErrorCode::unsupported, "{} is not supported here: only an fp8 cache is scaled", name);
  file.tensors.erase(name);
}

}  // namespace

BatchFile interpret_batch(Safetensors file) {
  check_names(file);
  const BatchMetadata metadata = read_metadata(file);
  BatchFile batch{.workload = {.layer = read_layer(file, metadata), .requests = read_requests(file)},
                  .sm_scale = metadata.sm_scale};
  batch.workload.shape = {.batch = tensor_of(file, "seq_lens").shape[0],
                          .tokens = tensor_of(file, "q").shape[0],
                          .max_query_len = metadata.max_query_len,
                          .max_seq_len = metadata.max_seq_len};
  validate_workload(batch.workload);
  check_block_table(file, batch.workload);
  for (const char* name : {"q_scale", "output_scale"}) settle_scale(file, name, false);
  for (const char* name : {"k_scale", "v_scale"}) settle_scale(file, name, is_fp8(metadata.cache));
  if (file.tensors.contains("sinks")) {
    batch.sinks_format = format_among(file, "sinks", {Format::fp32, Format::fp16, Format::bf16});
    expect(file, "sinks", file_dtype(batch.sinks_format), {batch.workload.layer.query_heads});
  }
  batch.file = std::move(file);
  return batch;
}

BatchFile read_batch(const std::filesystem::path& path) {
  Safetensors file = read_safetensors(path);
  return at_place(path.string(), [&] { return interpret_batch(std::move(file)); });
}

}  // namespace segattn::tuner
