#include "tests/kernels/staged_keys.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "runtime/support/arithmetic.hpp"

namespace segattn::test {
namespace {

// A block table must hold the real lengths, and need not reach the bound.
tuner::Workload with_small_table(tuner::Workload workload) {
  constexpr int kSpareKeys = 2000;
  int& bound = workload.shape.max_seq_len;
  bound = std::min(bound, tuner::shape_of(workload.requests).max_seq_len + kSpareKeys);
  return workload;
}

}  // namespace

KeyPlaces::KeyPlaces(const Case& one, tuner::Random& random)
    : paging(with_small_table(one.workload), random),
      list_stride(one.workload.layer.top_keys + (one.seed % 3)),
      case_(one) {
  const Layer& layer = one.workload.layer;
  share_prefixes();
  if (layer.page == kUnpaged) {
    if (one.blocks == Blocks::by_table) random.shuffle(std::span(paging.block_table));
    if (one.blocks == Blocks::broadcast) std::ranges::fill(paging.block_table, 0);
    if (one.blocks != Blocks::by_table) case_.first_block = 0;
    if (one.blocks == Blocks::packed) {
      key_start_loc = {3};
      for (const int keys : paging.seq_lens)
        key_start_loc.push_back(key_start_loc.back() + keys + (one.omits_seq_lens ? 0 : 2));
    }
  }
  if (layer.top_keys == 0) return;
  for (const tuner::Request& request : one.workload.requests) {
    for (int query = 0; query < request.query_len; ++query) draw_list(visible_keys(layer, request, query), random);
  }
  lists.resize(std::max<std::size_t>(lists.size(), 1));
}

void KeyPlaces::share_prefixes() {
  std::map<std::pair<int, int>, std::int32_t> blocks;
  for (std::size_t request = 0; request < case_.prefixes.size(); ++request) {
    const auto [group, pages] = case_.prefixes[request];
    for (int page = 0; page < std::min(pages, paging.seq_lens[request] / paging.page); ++page) {
      std::int32_t& block = paging.block_table[(request * paging.width) + page];
      if (block != tuner::kNoBlock) block = blocks.try_emplace({group, page}, block).first->second;
    }
  }
}

// It has keys just out of the query's sight, and runs of -1, which may fill it.
void KeyPlaces::draw_list(const tuner::KeyRange& visible, tuner::Random& random) {
  const int places = case_.workload.layer.top_keys;
  const int first = std::max(visible.begin - 2, 0);
  const int keys = visible.end + 2 - first;
  std::int64_t step = random.between(1, keys);
  while (std::gcd(step, keys) != 1) ++step;
  const int turn = random.between(0, places);
  const int holes = random.below(3) == 0 ? random.between(1, places + (places / 8)) : 0;
  for (int place = 0; place < places; ++place) {
    const int number = (place + turn) % places;
    lists.push_back(number < keys && place >= holes ? first + static_cast<int>(((number * step) + turn) % keys) : -1);
  }
  lists.insert(lists.end(), list_stride - places, visible.begin);
}

Extents KeyPlaces::extents(int dim) const {
  const bool packed = !key_start_loc.empty();
  return {.first_block = static_cast<std::size_t>(case_.first_block),
          .blocks = packed ? 1 : paging.blocks,
          .tokens = static_cast<std::size_t>(packed ? key_start_loc.back() : paging.page),
          .heads = static_cast<std::size_t>(case_.workload.layer.kv_heads),
          .dim = static_cast<std::size_t>(dim)};
}

std::vector<int> KeyPlaces::used(std::size_t request) const {
  const Layer& layer = case_.workload.layer;
  const tuner::Request& lengths = case_.workload.requests[request];
  const tuner::KeyRange keys = visible_keys(layer, lengths);
  std::vector<int> positions(layer.top_keys > 0 ? 0 : keys.size());
  std::iota(positions.begin(), positions.end(), keys.begin);
  if (layer.top_keys == 0) return positions;
  std::vector<bool> seen(lengths.seq_len);
  for (int query = 0; query < lengths.query_len; ++query) {
    const tuner::KeyRange visible = visible_keys(layer, lengths, query);
    for (const int key : listed(paging.query_start_loc[request] + query)) {
      if (key < visible.begin || key >= visible.end || seen[key]) continue;
      seen[key] = true;
      positions.push_back(key);
    }
  }
  return positions;
}

std::vector<std::int32_t> KeyPlaces::block_table() const {
  std::vector<std::int32_t> table = paging.block_table;
  const tuner::KeyRange& hidden = case_.mask.hidden;
  for (std::size_t at = 0; at < table.size(); ++at) {
    const auto page = static_cast<int>(at % paging.width);
    const bool is_hidden = page >= ceil_div(hidden.begin, paging.page) && page < hidden.end / paging.page;
    if (is_hidden && case_.mask.frees_hidden_pages) table[at] = tuner::kNoBlock;
    if (table[at] != tuner::kNoBlock) table[at] += case_.first_block;
  }
  return table;
}

}  // namespace segattn::test
