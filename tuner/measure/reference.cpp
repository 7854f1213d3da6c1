#include "tuner/measure/reference.hpp"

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
  for (std::size_t at = 0; at < query.size(); at += kLanes) {
    for (std::size_t lane = 0; lane < kLanes; ++lane) sums[lane] += query[at + lane] * key[at + lane];
  }
  return std::accumulate(sums.begin(), sums.end(), 0.0);
}

// Calls visit(index, row) for each key's row. Pages lie anywhere, so it asks for rows well before it needs them.
template <class Visit>
void for_each_row(const RowInput& input, const std::function<const float*(int)>& row_at, const Visit& visit) {
  constexpr int kAhead = 8;
  constexpr std::size_t kCacheLineFloats = 16;
  std::array<const float*, kAhead> coming{};
  for (int index = 0; index < input.keys.size() + kAhead; ++index) {
    const float*& row = coming[index % kAhead];
    if (index >= kAhead) visit(index - kAhead, row);
    if (index >= input.keys.size()) continue;
    row = row_at(input.keys.begin + index);
    for (std::size_t at = 0; at < input.query.size(); at += kCacheLineFloats) __builtin_prefetch(row + at);
  }
}

}  // namespace

KeyRange visible_keys(const Layer& layer, const Request& request, int query) {
  const std::int64_t position = std::int64_t{request.seq_len} - request.query_len + query;
  const std::int64_t begin = layer.window < 0 ? 0 : std::max<std::int64_t>(position - layer.window, 0);
  const std::int64_t end = layer.causal ? position + 1 : request.seq_len;
  return {.begin = static_cast<int>(begin), .end = static_cast<int>(std::max(begin, end))};
}

KeyRange visible_keys(const Layer& layer, const Request& request) {
  if (request.query_len == 0) return {};
  return {.begin = visible_keys(layer, request, 0).begin, .end = request.seq_len};
}

std::vector<double> attend(const RowInput& input) {
  const std::vector<double> query(input.query.begin(), input.query.end());
  std::vector<double> out(query.size());
  if (input.keys.size() == 0) return out;

  std::vector<double> logits(input.keys.size());
  for_each_row(input, input.key,
               [&](int index, const float* key) { logits[index] = input.logit_scale * dot(query, key); });
  const double sink = input.sink.value_or(-kInfinity);
  const double peak = std::max(std::ranges::max(logits), sink);
  double total = std::exp(sink - peak);
  for_each_row(input, input.value, [&](int index, const float* value) {
    const double weight = std::exp(logits[index] - peak);
    total += weight;
    for (std::size_t at = 0; at < out.size(); ++at) out[at] += weight * value[at];
  });
  for (double& element : out) element *= input.value_scale / total;
  return out;
}

double row_error(std::span<const float> got, std::span<const double> want) {
  constexpr double kSmallestNorm = 1e-3;
  double error = 0;
  double norm = 0;
  for (std::size_t at = 0; at < want.size(); ++at) {
    error += (got[at] - want[at]) * (got[at] - want[at]);
    norm += want[at] * want[at];
  }
  return std::isnan(error) ? kInfinity : std::sqrt(error) / (std::sqrt(norm) + kSmallestNorm);
}

}  // namespace segattn::tuner
