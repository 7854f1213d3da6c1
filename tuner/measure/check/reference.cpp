#include "tuner/measure/check/reference.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numeric>

namespace segattn::tuner {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr std::size_t kLanes = 8;

// Several sums, so that the compiler may use vector instructions.
double dot(std::span<const double> query, const float* key) {
  std::array<double, kLanes> sums{};
  std::size_t at = 0;
  for (; at + kLanes <= query.size(); at += kLanes) {
    for (std::size_t lane = 0; lane < kLanes; ++lane) sums[lane] += query[at + lane] * key[at + lane];
  }
  for (; at < query.size(); ++at) sums[0] += query[at] * key[at];
  return std::accumulate(sums.begin(), sums.end(), 0.0);
}

struct VisibleKey {
  int position = 0;
  double logit = 0;
  Scales scales;
};

// Calls visit(key, row) for each key's row. Pages lie anywhere, so it asks for rows well before it needs them.
template <class Visit>
void for_each_row(std::span<VisibleKey> keys, const std::function<const float*(int)>& row_at, std::size_t dim,
                  const Visit& visit) {
  constexpr std::size_t kAhead = 8;
  constexpr std::size_t kCacheLineFloats = 16;
  std::array<const float*, kAhead> coming{};
  for (std::size_t index = 0; index < keys.size() + kAhead; ++index) {
    const float*& row = coming[index % kAhead];
    if (index >= kAhead) visit(keys[index - kAhead], row);
    if (index >= keys.size()) continue;
    row = row_at(keys[index].position);
    for (std::size_t at = 0; at < dim; at += kCacheLineFloats) __builtin_prefetch(row + at);
  }
}

// Their logits hold what is added after the soft cap.
std::vector<VisibleKey> biased_keys(const Layer& layer, const RowInput& input) {
  const KeyRange range = visible_keys(layer, input.request, input.query_index);
  const std::int64_t position = input.request.position_of(input.query_index);
  std::vector<VisibleKey> keys;
  const int places = layer.top_keys > 0 ? layer.top_keys : range.size();
  keys.reserve(places);
  for (int place = 0; place < places; ++place) {
    const int key = layer.top_keys > 0 ? input.listed[place] : range.begin + place;
    if (key < range.begin || key >= range.end) continue;
    double bias = layer.mask == MaskKind::none ? 0 : input.mask(key);
    if (bias == -kInfinity) continue;
    if (layer.alibi == Alibi::mask) bias *= input.slope;
    if (layer.alibi == Alibi::distance) bias -= input.slope * static_cast<double>(std::abs(key - position));
    keys.push_back({.position = key, .logit = bias, .scales = input.scales ? input.scales(key) : Scales()});
  }
  return keys;
}

double format_tolerance(Format format) {
  if (is_fp8(format)) return 0.08;
  return format == Format::bf16 ? 0.015 : 0.003;
}

}  // namespace

RowResult attend(const Layer& layer, const RowInput& input) {
  const std::vector<double> query(input.query.begin(), input.query.end());
  std::vector<double> out(layer.value_dim());
  std::vector<VisibleKey> keys = biased_keys(layer, input);
  const double sink = input.sink.value_or(-kInfinity);
  if (keys.empty()) return {.out = std::move(out), .lse = sink};

  double peak = sink;
  for_each_row(keys, input.key, query.size(), [&](VisibleKey& key, const float* row) {
    const double logit = input.logit_scale * key.scales.key * dot(query, row);
    key.logit += layer.softcap > 0 ? layer.softcap * std::tanh(logit / layer.softcap) : logit;
    peak = std::max(peak, key.logit);
  });
  double total = std::exp(sink - peak);
  double largest = 0;
  for_each_row(keys, input.value, out.size(), [&](const VisibleKey& key, const float* row) {
    const double weight = std::exp(key.logit - peak);
    total += weight;
    for (std::size_t at = 0; at < kLanes; ++at) largest = std::max(largest, std::abs(key.scales.value * row[at]));
    const double factor = weight * key.scales.value;
    for (std::size_t at = 0; at < out.size(); ++at) out[at] += factor * row[at];
  });
  constexpr double kLargestFp8 = 448;
  for (double& element : out) {
    element *= input.value_scale / total;
    if (is_fp8(layer.output_format())) element = std::clamp(element, -kLargestFp8, kLargestFp8);
  }
  return {.out = std::move(out), .lse = peak + std::log(total), .value_size = largest * std::abs(input.value_scale)};
}

double row_error(std::span<const float> got, const RowResult& want) {
  const double smallest_norm = 1e-3 * std::min(want.value_size, 1.0);
  double error = 0;
  double norm = 0;
  for (std::size_t at = 0; at < want.out.size(); ++at) {
    error += (got[at] - want.out[at]) * (got[at] - want.out[at]);
    norm += want.out[at] * want.out[at];
  }
  if (std::isnan(error)) return kInfinity;
  return error == 0 ? 0 : std::sqrt(error) / (std::sqrt(norm) + smallest_norm);
}

double row_tolerance(const Layer& layer) {
  constexpr double kBlockKeys = 0.03;  // leaves room for queries that are quantised to meet them
  return std::max({format_tolerance(layer.dtype), format_tolerance(layer.output_format()),
                   is_block_format(layer.key_format()) ? kBlockKeys : 0});
}

bool lse_matches(const Layer& layer, double got, double want) {
  constexpr double kRelative = 1e-3;
  if (std::isinf(want)) return got == want;
  return std::abs(got - want) <= (2 * row_tolerance(layer)) + (kRelative * std::abs(want));
}

}  // namespace segattn::tuner
