#include "tuner/grid/probes.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <random>
#include <set>
#include <span>

#include "segattn/table.hpp"
#include "tuner/grid/grid.hpp"
#include "tuner/grid/groups.hpp"

namespace segattn::tuner {
namespace {

constexpr std::size_t kPartners = 10;
constexpr std::size_t kMostLookedAt = 256;  // on either side of a cell
constexpr std::size_t kDrawsForEach = 8;

// Decodes are most of all batches, so they are not mixed with other shapes.
auto sort_of(const Cell& cell) {
  return std::tuple(Cell{.layer = cell.layer}, detail::is_mixed(cell.shape), cell.shape.max_query_len == 1);
}

struct LikeCells {
  std::vector<Cell> cells;
  int most_tokens = 0;
  double most_bytes = 0;
};

// Anywhere in the box that two shapes span, evenly by the logarithm.
Shape shape_between(const Shape& a, const Shape& b, std::mt19937_64& random) {
  const auto between = [&](double from, double to) {
    return from * std::pow(to / from, std::ldexp(static_cast<double>(random() >> 11U), -53));
  };
  const auto size = [&](int Shape::* member) { return static_cast<int>(std::lround(between(a.*member, b.*member))); };
  const auto fill = [](const Shape& shape) { return 1.0 * shape.tokens / (shape.max_query_len + shape.batch - 1); };
  Shape shape{.batch = size(&Shape::batch),
              .max_query_len = size(&Shape::max_query_len),
              .max_seq_len = size(&Shape::max_seq_len)};
  double tokens = 1.0 * shape.batch * shape.max_query_len;
  if (detail::is_mixed(a))
    tokens = std::min(tokens, between(fill(a), fill(b)) * (shape.max_query_len + shape.batch - 1));
  shape.tokens = static_cast<int>(std::lround(std::min(tokens, 1e9)));
  // Whole prompts lie on the diagonal, which the box would otherwise leave to one side.
  shape.max_seq_len = std::max(shape.max_seq_len, shape.max_query_len);
  return shape;
}

}  // namespace

std::vector<Cell> draw_probes(const std::vector<Cell>& cells, std::size_t count, std::uint64_t seed) {
  std::map<decltype(sort_of({})), LikeCells> sorts;
  for (const Cell& cell : cells) {
    LikeCells& like = sorts[sort_of(cell)];
    like.cells.push_back(cell);
    like.most_tokens = std::max(like.most_tokens, cell.shape.tokens);
    like.most_bytes = std::max(like.most_bytes, kv_bytes(cell));
  }
  std::mt19937_64 random(seed);
  std::set<Cell> probes;
  for (std::size_t draw = 0; !cells.empty() && draw < kDrawsForEach * count && probes.size() < count; ++draw) {
    const Cell& cell = cells[random() % cells.size()];
    const LikeCells& like = sorts.at(sort_of(cell));
    const auto place = static_cast<std::size_t>(std::ranges::lower_bound(like.cells, cell) - like.cells.begin());
    std::span<const Cell> around = std::span(like.cells).subspan(place - std::min(place, kMostLookedAt));
    around = around.first(std::min(around.size(), 2 * kMostLookedAt));
    const std::vector<Cell> partners = nearest_cells(around, cell, kPartners);
    const Cell probe{.layer = cell.layer,
                     .shape = shape_between(cell.shape, partners[random() % partners.size()].shape, random)};
    const bool fits = probe.shape.tokens <= like.most_tokens && kv_bytes(probe) <= like.most_bytes;
    if (fits && !std::ranges::binary_search(cells, probe)) probes.insert(probe);
  }
  return {probes.begin(), probes.end()};
}

}  // namespace segattn::tuner
