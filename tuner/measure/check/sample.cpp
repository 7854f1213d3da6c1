#include "tuner/measure/check/sample.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <numeric>

namespace segattn::tuner {
namespace {

// A download costs some 10 microseconds, and a core sums about two products in a nanosecond.
constexpr std::size_t kWholeOutputBytes = std::size_t{1} << 20;
constexpr std::size_t kStripes = 32;
constexpr std::size_t kMinRows = 12;
constexpr std::size_t kMaxRows = 2048;
constexpr std::int64_t kProducts = std::int64_t{1} << 27;

// Every run of these from turn 0 is spread evenly below `bound`.
std::size_t spread(std::size_t turn, std::size_t bound) {
  return static_cast<std::size_t>(std::fmod(static_cast<double>(turn + 1) * std::numbers::phi, 1.0) *
                                  static_cast<double>(bound));
}

// The most telling first. Turns alternate between tokens and requests, or a prefill would crowd out the decodes.
std::vector<int> pick_tokens(const Workload& workload, const Paging& paging, std::size_t wanted) {
  const std::vector<std::int32_t>& starts = paging.query_start_loc;
  std::vector<std::size_t> active;
  for (std::size_t request = 0; request < workload.requests.size(); ++request) {
    if (workload.requests[request].query_len > 0) active.push_back(request);
  }
  std::vector<int> tokens;
  std::vector<bool> taken(starts.back());
  const auto take = [&](std::size_t token) {
    if (!taken[token]) tokens.push_back(static_cast<int>(token));
    taken[token] = true;
  };
  const auto [shortest, longest] = std::ranges::minmax(active, {}, [&](std::size_t at) { return paging.seq_lens[at]; });
  for (const int token : {starts.back() - 1, 0, starts[longest + 1] - 1, starts[shortest]}) take(token);
  for (std::size_t turn = 0; tokens.size() < wanted; ++turn) {
    take(spread(turn, taken.size()));
    const std::size_t request = active[spread(turn, active.size())];
    take(turn % 2 == 0 ? starts[request] : starts[request + 1] - 1);
  }
  return tokens;
}

std::vector<SampledRow> pick_rows(const Workload& workload, const Paging& paging, const std::vector<int>& tokens) {
  const Layer& layer = workload.layer;
  const auto heads = static_cast<std::size_t>(layer.query_heads);
  std::size_t step = spread(0, heads) + 1;
  while (std::gcd(step, heads) != 1) ++step;

  std::vector<SampledRow> rows;
  std::int64_t products = 0;
  const std::size_t most = std::min(tokens.size() * heads, kMaxRows);
  while (rows.size() < most && (rows.size() < kMinRows || products < kProducts)) {
    const std::size_t place = rows.size() % tokens.size();
    const std::size_t round = rows.size() / tokens.size();
    // The first two places are the last token, which starts at its last head, and token 0, which starts at head 0.
    const std::size_t first_head = place == 0 ? heads - 1 : (place - 1) * step;
    const int token = tokens[place];
    rows.push_back({.token = token, .head = static_cast<int>((first_head + (round * step)) % heads)});
    const std::size_t request = paging.request_of(token);
    const KeyRange keys = visible_keys(layer, workload.requests[request], token - paging.query_start_loc[request]);
    products += std::int64_t{layer.top_keys > 0 ? layer.top_keys : keys.size()} * (layer.dim + layer.value_dim());
  }
  if (tokens.size() == 1 && heads > rows.size() && std::ranges::count(rows, 0, &SampledRow::head) == 0) {
    rows.back().head = 0;
  }
  std::ranges::sort(rows, {}, [](const SampledRow& row) { return std::pair(row.token, row.head); });
  return rows;
}

}  // namespace

Sample draw_sample(const Workload& workload, const Paging& paging) {
  const Layer& layer = workload.layer;
  const auto owned = static_cast<std::size_t>(paging.query_start_loc.back());
  if (owned == 0) return {};
  const bool whole =
      owned * layer.query_heads * row_bytes(layer.output_format(), layer.value_dim()) <= kWholeOutputBytes;
  std::vector<int> tokens = pick_tokens(workload, paging, std::min(owned, whole ? kMaxRows : kStripes));

  Sample sample{.rows = pick_rows(workload, paging, tokens)};
  if (whole) {
    sample.stripes.push_back({.first = 0, .count = static_cast<int>(owned)});
  } else {
    std::ranges::sort(tokens);
    for (const int token : tokens) sample.stripes.push_back({.first = token, .count = 1});
  }
  return sample;
}

}  // namespace segattn::tuner
