#include "tuner/workload/groups.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstdlib>
#include <functional>
#include <limits>
#include <map>
#include <span>
#include <tuple>
#include "runtime/support/failure.hpp"
#include "segattn/detail/distance.hpp"

namespace segattn::tuner {
namespace {

constexpr unsigned kFirstPass = 4;     // cells of each layer
constexpr unsigned kRankedCells = 64;  // the rest of a layer makes the last pass

// Each cell's turn, when the next is always the farthest from those before it.
std::vector<unsigned> ranks_of(std::span<const Cell> cells) {
  std::vector<unsigned> ranks(cells.size(), kRankedCells);
  std::vector<int> nearest(cells.size(), std::numeric_limits<int>::max());
  for (unsigned rank = 0; rank < std::min<std::size_t>(kRankedCells, cells.size()); ++rank) {
    const auto next = static_cast<std::size_t>(std::ranges::max_element(nearest) - nearest.begin());
    ranks[next] = rank;
    nearest[next] = -1;
    for (std::size_t at = 0; at < cells.size(); ++at)
      nearest[at] = std::min(nearest[at], gap_between(cells[at], cells[next]));
  }
  return ranks;
}

constexpr std::size_t kMostInGroup = 12;
constexpr std::size_t kMostShards = 10'000;

auto group_key(const Cell& cell) {
  const unsigned rows = std::min(cell.shape.max_query_len * cell.layer.group(), 1024);
  return std::tuple(Cell{.layer = cell.layer}, std::bit_ceil(std::max(rows, 16U)), detail::is_mixed(cell.shape));
}

// A cell costs about as much for its own sake as for a millisecond of arithmetic in each of its launches.
std::size_t work_of(const CellGroup& group, const Arch& arch) {
  std::size_t work = 0;
  for (const Cell& cell : group.cells) work += 1 + static_cast<std::size_t>(least_time(arch, cell).count() * 1e3);
  return work;
}

}  // namespace

int gap_between(const Cell& a, const Cell& b) {
  const detail::Point from = detail::locate(a.layer, a.shape);
  const detail::Point to = detail::locate(b.layer, b.shape);
  return std::abs(from.streams - to.streams) + std::abs(from.query - to.query) + std::abs(from.keys - to.keys) +
         (from.mixed != to.mixed ? 8 * detail::kOctave : 0);
}

std::vector<Cell> visiting_order(const std::vector<Cell>& cells, const TracedCells& traced) {
  if (!traced.empty()) {
    std::multimap<double, Cell, std::greater<>> by_share;
    for (const Cell& cell : cells) by_share.emplace(traced.at(cell).share, cell);
    std::vector<Cell> order;
    order.reserve(cells.size());
    for (const auto& [share, cell] : by_share) order.push_back(cell);
    return order;
  }
  std::map<unsigned, std::vector<Cell>> passes;
  for (auto first = cells.begin(); first != cells.end();) {
    const auto last = std::find_if(first, cells.end(), [&](const Cell& cell) { return cell.layer != first->layer; });
    for (const unsigned rank : ranks_of({first, last})) passes[std::bit_floor(rank / kFirstPass)].push_back(*first++);
  }
  std::vector<Cell> order;
  for (const auto& [pass, part] : passes) order.insert(order.end(), part.begin(), part.end());
  return order;
}

std::vector<CellGroup> group_cells(const std::vector<Cell>& cells, const TracedCells& traced) {
  std::map<decltype(group_key({})), std::vector<Cell>> alike;
  for (const Cell& cell : cells) alike[group_key(cell)].push_back(cell);
  std::map<Cell, std::size_t> group_of;
  std::size_t count = 0;
  for (const auto& [key, members] : alike) {
    const std::size_t parts = (members.size() + kMostInGroup - 1) / kMostInGroup;
    for (std::size_t at = 0; at < members.size(); ++at) group_of[members[at]] = count + (at * parts / members.size());
    count += parts;
  }
  std::vector<CellGroup> groups(count);
  for (std::size_t turn = 0; const Cell& cell : visiting_order(cells, traced)) {
    CellGroup& group = groups[group_of.at(cell)];
    group.cells.push_back(cell);
    group.turns.push_back(turn++);
  }
  return groups;
}

Shard parse_shard(std::string_view text) {
  const auto read = [](std::string_view digits, std::size_t& number) {
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return error == std::errc() && end == digits.data() + digits.size();
  };
  const std::size_t slash = text.find('/');
  Shard shard;
  if (slash == std::string_view::npos || !read(text.substr(0, slash), shard.index) ||
      !read(text.substr(slash + 1), shard.count) || shard.index >= shard.count || shard.count > kMostShards) {
    fail(ErrorCode::invalid_argument, "'{}' is no shard; write I/N, with I from 0 to N - 1 and N at most {}", text,
         kMostShards);
  }
  return shard;
}

std::vector<CellGroup> groups_of_shard(std::vector<CellGroup> groups, const Arch& arch, Shard shard) {
  std::size_t total = 0;
  for (const CellGroup& group : groups) total += work_of(group, arch);
  std::vector<CellGroup> own;
  for (std::size_t before = 0; CellGroup& group : groups) {
    const std::size_t work = work_of(group, arch);
    if (((2 * before) + work) * shard.count / (2 * total) == shard.index) own.push_back(std::move(group));
    before += work;
  }
  return own;
}

std::vector<Cell> nearest_cells(std::span<const Cell> cells, const Cell& cell, std::size_t count) {
  std::vector<Cell> nearest(std::min(count, cells.size()));
  const auto by_gap = [&](const Cell& other) { return std::pair(gap_between(cell, other), other); };
  std::ranges::partial_sort_copy(cells, nearest, {}, by_gap, by_gap);
  return nearest;
}

}  // namespace segattn::tuner
