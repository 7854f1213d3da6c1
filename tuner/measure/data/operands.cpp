#include "tuner/measure/data/operands.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "runtime/support/arithmetic.hpp"
#include "tuner/measure/data/dense.hpp"

namespace segattn::tuner {
namespace {

// Logits of deviation 1 are the best witnesses: of 131072 keys, 64 that are dropped move a row by about 2%, while under
// a wider spread a few keys would decide it and the rest could go missing unseen.
constexpr float kFp8Deviation = 32;
// They differ so that a swap shows. The last brings the means of 1 to 131072 values into fp8's normal range.
enum Scaled : std::size_t { of_q, of_k, of_v, of_output };
constexpr std::array kFp8Scales{0.029F, 0.031F, 0.043F, 0.02F};
constexpr std::uint64_t kQuerySeed = 1;
constexpr std::uint64_t kScaleSeed = 2;
constexpr std::uint64_t kPagingSeed = 3;
constexpr std::uint64_t kSinkSeed = 4;
constexpr std::uint64_t kFirstCacheSeed = 5;

double scale_of(Format format, Scaled scale) { return is_fp8(format) ? kFp8Scales[scale] : 1; }

Pool& pool_of(std::map<Format, Pool>& pools, Device& device, Format format, std::uint64_t seed) {
  return pools.try_emplace(format, device, format, seed, is_fp8(format) ? kFp8Deviation : 1).first->second;
}

// From 2^-1 to 2^-17. Under a model's slopes no head would notice a fault in the far keys.
float slope_of(int head) {
  return std::exp2(-1 - (16 * std::fmod(static_cast<float>(head) * std::numbers::phi_v<float>, 1.0F)));
}

template <class T>
void upload_all(Device& device, Buffer& buffer, const std::vector<T>& elements) {
  const std::span bytes = std::as_bytes(std::span(elements));
  grow(device, buffer, std::max<std::size_t>(bytes.size(), 1));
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

Operands::Operands(Device& device) : device_(&device), scales_(device, Format::fp32, kScaleSeed, 0.008F, 0.037F) {}

void Operands::load(const Workload& workload) {
  const Layer& layer = workload.layer;
  Random random(kPagingSeed);
  paging_ = Paging(workload, random);
  workload_ = workload;
  upload_all(*device_, block_table_, paging_.block_table);
  upload_all(*device_, query_start_loc_, paging_.query_start_loc);
  upload_all(*device_, seq_lens_, paging_.seq_lens);
  load_extras();
  for (const Format format : {layer.key_format(), layer.value_format()}) {
    pool_of(caches_, *device_, format, kFirstCacheSeed + static_cast<std::uint64_t>(format));
  }
  reserve(1);
  pool_of(queries_, *device_, layer.dtype, kQuerySeed)
      .reserve(static_cast<std::size_t>(workload.shape.tokens) * layer.query_heads * layer.dim);
}

void Operands::load_extras() {
  const Layer& layer = workload_.layer;
  const Extras& extras = workload_.extras;
  sm_scale_ = extras.sm_scale.value_or(1 / std::sqrt(static_cast<float>(layer.dim)));
  output_scale_ = extras.output_scale;
  if (!output_scale_ && is_fp8(layer.output_format())) output_scale_ = kFp8Scales[of_output];
  slopes_.resize(layer.query_heads);
  for (int head = 0; head < layer.query_heads; ++head) slopes_[head] = slope_of(head);
  std::vector numbers(kFp8Scales.begin(), kFp8Scales.end());
  numbers[of_output] = output_scale_.value_or(1);
  numbers.insert(numbers.end(), slopes_.begin(), slopes_.end());
  upload_all(*device_, numbers_, numbers);

  sinks_.clear();
  if (extras.sinks) {
    sinks_.resize(layer.query_heads);
    Random(kSinkSeed).fill_normal(sinks_, 1);
    for (float& sink : sinks_) sink += extras.sinks->mean;
    const std::vector<std::byte> codes = encode_all(sinks_, extras.sinks->format);
    sinks_ = decode_all(codes, extras.sinks->format);
    upload_all(*device_, sink_codes_, codes);
  }
  if (layer.causal_per_request) {
    std::vector<std::uint8_t> flags(workload_.requests.size());
    std::ranges::transform(workload_.requests, flags.begin(), &Request::causal);
    upload_all(*device_, causal_, flags);
  }
  if (layer.spans != Spans::none) upload_all(*device_, spans_, span_tensor(workload_.requests));
  if (layer.mask == MaskKind::none && layer.top_keys == 0) return;
  mask_ = MaskRows(workload_);
  grow(*device_, mask_rows_, std::max<std::size_t>(mask_bytes(layer, workload_.shape, extras.mask_heads), 1));
  mask_.upload(*device_, mask_rows_.data(), workload_.requests);
}

void Operands::reserve(std::size_t copies) {
  std::size_t bytes = 0;
  for (const auto& [format, pool] : caches_) {
    bytes += copy_elements(format) > 0 ? stored_bytes(format, copies * copy_elements(format)) : pool.bytes();
  }
  for (auto& [format, pool] : caches_) {
    if (copy_elements(format) == 0 && bytes > device_->info().memory_bytes / 2) pool.release();
  }
  for (auto& [format, pool] : caches_) pool.reserve(copies * copy_elements(format));
  scales_.reserve(copies * 2 * scale_count());
}

bool Operands::interleaves() const {
  const Layer& layer = workload_.layer;
  return workload_.extras.interleaved && !layer.v_in_k && layer.key_format() == layer.value_format();
}

std::size_t Operands::scale_count() const {
  const Layer& layer = workload_.layer;
  if (layer.token_scales) return paging_.blocks * paging_.page * layer.kv_heads;
  return workload_.extras.head_scales ? layer.kv_heads : 0;
}

// So many that the next tensor starts at a multiple of 256 bytes in any format, as an allocation would.
std::size_t Operands::tensor_elements(int dim) const {
  const Layer& layer = workload_.layer;
  return round_up(paging_.blocks * paging_.page * layer.kv_heads * dim, 128 * kBlockValues);
}

std::size_t Operands::copy_elements(Format format) const {
  const Layer& layer = workload_.layer;
  return (format == layer.key_format() ? tensor_elements(layer.dim) : 0) +
         (format == layer.value_format() && !layer.v_in_k ? tensor_elements(layer.value_dim()) : 0);
}

Operands::Place Operands::keys(std::size_t copy) const {
  const Layer& layer = workload_.layer;
  return {.pool = &caches_.at(layer.key_format()),
          .element = copy * copy_elements(layer.key_format()),
          .pitch = layer.dim + (interleaves() ? layer.value_dim() : 0)};
}

Operands::Place Operands::values(std::size_t copy) const {
  const Layer& layer = workload_.layer;
  if (layer.v_in_k || interleaves()) {
    Place place = keys(copy);
    place.element += layer.v_in_k ? 0 : layer.dim;
    return place;
  }
  const Format format = layer.value_format();
  return {.pool = &caches_.at(format),
          .element = ((copy + 1) * copy_elements(format)) - tensor_elements(layer.value_dim()),
          .pitch = layer.value_dim()};
}

Batch Operands::batch(std::size_t copy, void* out, float* lse) const {
  const Layer& layer = workload_.layer;
  const auto* numbers = elements_of<float>(numbers_);
  const auto cache = [&](const Place& place, Format format, Scaled which) {
    const float* scale = numbers + which;
    if (scale_count() > 0)
      scale = reinterpret_cast<const float*>(scales_.on_device(((2 * copy) + (which - of_k)) * scale_count()));
    return dense_cache(place.pool->on_device(place.element), layer, paging_.page, row_elements(format, place.pitch),
                       is_fp8(format) ? scale : nullptr, scale_count() > 0);
  };
  Batch batch{.shape = workload_.shape,
              .q = dense_tokens<const void*>(queries_.at(layer.dtype).on_device(0), layer, layer.dim),
              .out = dense_tokens(out, layer, layer.value_dim()),
              .k = cache(keys(copy), layer.key_format(), of_k),
              .block_table = layer.page == kUnpaged ? nullptr : elements_of<std::int32_t>(block_table_),
              .block_table_stride = static_cast<std::int64_t>(paging_.width),
              .query_start_loc = elements_of<std::int32_t>(query_start_loc_),
              .seq_lens = elements_of<std::int32_t>(seq_lens_),
              .sm_scale = sm_scale_};
  if (!layer.v_in_k) batch.v = cache(values(copy), layer.value_format(), of_v);
  if (const auto& sinks = workload_.extras.sinks) {
    batch.sinks = sink_codes_.data();
    batch.sinks_format = sinks->format;
  }
  if (is_fp8(layer.dtype)) batch.q_scale = numbers + of_q;
  if (output_scale_) batch.output_scale = numbers + of_output;
  if (layer.causal_per_request) batch.causal = elements_of<bool>(causal_);
  if (layer.alibi != Alibi::none) batch.alibi_slopes = numbers + kFp8Scales.size();
  if (layer.mask != MaskKind::none) batch.mask = mask_.tensor(mask_rows_.data());
  if (layer.top_keys > 0) batch.key_indices = {elements_of<std::int32_t>(mask_rows_), layer.top_keys};
  if (layer.spans != Spans::none) batch.spans = {elements_of<std::int32_t>(spans_), kRequestSpans};
  if (layer.lse) batch.lse = dense_tokens(lse, layer, 1);
  return batch;
}

RowResult Operands::expected(int token, int head) const {
  const Layer& layer = workload_.layer;
  const std::size_t index = paging_.request_of(token);
  const Request& request = workload_.requests[index];
  const int query = token - paging_.query_start_loc[index];
  const auto row_of = [&](int position) {
    return (paging_.slot(index, position) * layer.kv_heads) + (head / layer.group());
  };
  const auto rows_of = [&](const Place& place) {
    return [&, place](int position) { return place.pool->on_host(place.element + (row_of(position) * place.pitch)); };
  };
  const auto cache_scale = [&](Format format, Scaled which, int position) -> double {
    if (!is_fp8(format) || scale_count() == 0) return scale_of(format, which);
    return *scales_.on_host(((which - of_k) * scale_count()) + (row_of(position) % scale_count()));
  };
  const std::vector<std::int32_t> listed =
      layer.top_keys > 0 ? mask_.listed(request, query) : std::vector<std::int32_t>();
  const auto dim = static_cast<std::size_t>(layer.dim);
  const std::size_t query_row = (static_cast<std::size_t>(token) * layer.query_heads) + head;
  return attend(layer, {.request = request,
                        .query_index = query,
                        .query = {queries_.at(layer.dtype).on_host(query_row * dim), dim},
                        .key = rows_of(keys(0)),
                        .value = rows_of(values(0)),
                        .mask = [&](int position) { return mask_.value(request, query, head, position); },
                        .listed = listed,
                        .scales =
                            [&](int position) {
                              return Scales{cache_scale(layer.key_format(), of_k, position),
                                            cache_scale(layer.value_format(), layer.v_in_k ? of_k : of_v, position)};
                            },
                        .logit_scale = sm_scale_ * scale_of(layer.dtype, of_q),
                        .value_scale = 1.0 / output_scale_.value_or(1),
                        .slope = slopes_[head],
                        .sink = sinks_.empty() ? std::nullopt : std::optional<double>(sinks_[head])});
}

}  // namespace segattn::tuner
