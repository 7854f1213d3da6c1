#include "tuner/measure/operands.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace segattn::tuner {
namespace {

// Logits of deviation 1 are the best witnesses: of 131072 keys, 64 that are dropped move a row by about 2%, while under
// a wider spread a few keys would decide it and the rest could go missing unseen.
constexpr std::array kFp8Scales{0.031F, 0.043F};  // of K and V; they differ so that a swap shows
constexpr std::uint64_t kQuerySeed = 1;
constexpr std::uint64_t kCacheSeed = 2;
constexpr std::uint64_t kPagingSeed = 3;

void upload_indices(Device& device, Buffer& buffer, const std::vector<std::int32_t>& indices) {
  const std::span bytes = std::as_bytes(std::span(indices));
  grow(device, buffer, bytes.size());
  if (!bytes.empty()) device.upload(buffer.data(), bytes.data(), bytes.size());
}

template <class T>
const T* elements_of(const Buffer& buffer) {
  return reinterpret_cast<const T*>(buffer.data());
}

}  // namespace

void grow(Device& device, Buffer& buffer, std::size_t bytes) {
  if (bytes <= buffer.size()) return;
  buffer = Buffer();
  buffer = Buffer(device, bytes);
}

Operands::Operands(Device& device) : device_(&device), scales_(device, sizeof kFp8Scales) {
  device.upload(scales_.data(), kFp8Scales.data(), sizeof kFp8Scales);
}

void Operands::load(const Workload& workload) {
  const Layer& layer = workload.layer;
  Random random(kPagingSeed);
  paging_ = Paging(workload, random);
  workload_ = workload;
  upload_indices(*device_, block_table_, paging_.block_table);
  upload_indices(*device_, query_start_loc_, paging_.query_start_loc);
  upload_indices(*device_, seq_lens_, paging_.seq_lens);
  caches_.try_emplace(layer.cache, *device_, layer.cache, kCacheSeed, is_fp8(layer.cache) ? 1 / kFp8Scales[0] : 1);
  reserve(1);
  Pool& queries = queries_.try_emplace(layer.dtype, *device_, layer.dtype, kQuerySeed, 1).first->second;
  queries.reserve(static_cast<std::size_t>(workload.shape.tokens) * layer.query_heads * layer.dim);
}

void Operands::reserve(std::size_t copies) {
  const Format format = workload_.layer.cache;
  const std::size_t elements = copies * 2 * tensor_elements();
  std::size_t held = 0;
  for (auto& [other, pool] : caches_) held += other == format ? 0 : pool.bytes();
  if (held + (elements * element_bytes(format)) > device_->info().memory_bytes / 2) {
    for (auto& [other, pool] : caches_) {
      if (other != format) pool.release();
    }
  }
  caches_.at(format).reserve(elements);
}

std::size_t Operands::tensor_elements() const {
  const Layer& layer = workload_.layer;
  return paging_.blocks * layer.page * layer.kv_heads * layer.dim;
}

float Operands::sm_scale() const { return 1 / std::sqrt(static_cast<float>(workload_.layer.dim)); }

Batch Operands::batch(std::size_t copy, void* out) const {
  const Layer& layer = workload_.layer;
  const std::int64_t dim = layer.dim;
  const auto cache = [&](std::size_t which) {
    return CacheTensor{.data = caches_.at(layer.cache).on_device(((2 * copy) + which) * tensor_elements()),
                       .block_stride = dim * layer.kv_heads * layer.page,
                       .token_stride = dim * layer.kv_heads,
                       .head_stride = dim,
                       .scale = is_fp8(layer.cache) ? elements_of<float>(scales_) + which : nullptr};
  };
  const std::int64_t token_stride = dim * layer.query_heads;
  return {.shape = workload_.shape,
          .q = {.data = queries_.at(layer.dtype).on_device(0), .token_stride = token_stride, .head_stride = dim},
          .out = {.data = out, .token_stride = token_stride, .head_stride = dim},
          .k = cache(0),
          .v = cache(1),
          .block_table = elements_of<std::int32_t>(block_table_),
          .block_table_stride = static_cast<std::int64_t>(paging_.width),
          .query_start_loc = elements_of<std::int32_t>(query_start_loc_),
          .seq_lens = elements_of<std::int32_t>(seq_lens_),
          .sm_scale = sm_scale()};
}

std::vector<double> Operands::expected(int token, int head) const {
  const Layer& layer = workload_.layer;
  const auto dim = static_cast<std::size_t>(layer.dim);
  const std::size_t request = paging_.request_of(token);
  const Pool& cache = caches_.at(layer.cache);
  const auto rows_from = [&](std::size_t tensor) {
    return [&, first = tensor + (head / layer.group() * dim)](int position) {
      return cache.on_host(first + (paging_.slot(request, position) * layer.kv_heads * dim));
    };
  };
  const std::size_t query_row = (static_cast<std::size_t>(token) * layer.query_heads) + head;
  return attend({.query = {queries_.at(layer.dtype).on_host(query_row * dim), dim},
                 .keys = visible_keys(layer, workload_.requests[request], token - paging_.query_start_loc[request]),
                 .key = rows_from(0),
                 .value = rows_from(tensor_elements()),
                 .logit_scale = double{sm_scale()} * (is_fp8(layer.cache) ? kFp8Scales[0] : 1),
                 .value_scale = is_fp8(layer.cache) ? kFp8Scales[1] : 1});
}

}  // namespace segattn::tuner
