#include "tuner/workload/grid/probes.hpp"

#include <algorithm>
#include <cmath>
#include <random>
#include <set>
#include <span>

#include "segattn/detail/distance.hpp"
#include "tuner/workload/grid/grid.hpp"

namespace segattn::tuner {
namespace {

constexpr std::size_t kDrawsForEach = 32;
constexpr double kLongProbeUs = 150;

// The sizes that one layer's cells span.
struct Extent {
  std::span<const Cell> cells;
  Shape least;
  Shape most;
  double most_bytes = 0;
};

std::vector<Extent> extents_of(std::span<const Cell> cells) {
  std::vector<Extent> extents;
  for (const Cell& cell : cells) {
    if (extents.empty() || extents.back().cells.front().layer != cell.layer) {
      extents.push_back({.cells = {&cell, 1}, .least = cell.shape, .most = cell.shape});
    }
    Extent& extent = extents.back();
    extent.cells = {extent.cells.data(), &cell + 1};
    for (const auto size : {&Shape::batch, &Shape::tokens, &Shape::max_query_len, &Shape::max_seq_len}) {
      extent.least.*size = std::min(extent.least.*size, cell.shape.*size);
      extent.most.*size = std::max(extent.most.*size, cell.shape.*size);
    }
    extent.most_bytes = std::max(extent.most_bytes, kv_bytes(cell));
  }
  return extents;
}

double draw_share(std::mt19937_64& random) { return std::ldexp(static_cast<double>(random() >> 11U), -53); }

// Each doubling of a size is as likely as any other. Decodes have one size fewer, and need fewer probes.
Shape draw_shape(const Extent& extent, std::mt19937_64& random) {
  const auto size = [&](int Shape::* member, int at_least) {
    const double least = std::min(std::max(extent.least.*member, at_least), extent.most.*member);
    return static_cast<int>(std::lround(least * std::pow(extent.most.*member / least, draw_share(random))));
  };
  const double kind = draw_share(random);
  const bool decodes = kind < 0.1 && extent.least.max_query_len == 1;
  const bool mixed = kind > 0.55;
  Shape shape{.batch = size(&Shape::batch, mixed ? 2 : 1),
              .max_query_len = decodes ? 1 : size(&Shape::max_query_len, 2)};
  shape.max_seq_len = size(&Shape::max_seq_len, shape.max_query_len);
  const double tokens = mixed ? shape.max_query_len + shape.batch - 1.0 : 1.0 * shape.batch * shape.max_query_len;
  shape.tokens = static_cast<int>(std::min(tokens, 1.0 + extent.most.tokens));
  return shape;
}

bool is_in_reach(const Extent& extent, const Cell& probe) {
  const detail::Point point = detail::locate(probe.layer, probe.shape);
  return std::ranges::any_of(extent.cells, [&](const Cell& cell) {
    return detail::distance(detail::locate(cell.layer, cell.shape), point) < detail::kOutOfReach;
  });
}

// Long batches cost most to time, and with their many rounds of workgroups they differ least from their neighbours.
double chance_of(const Arch& arch, const Cell& probe) {
  const double least_us =
      std::max(least_time(arch, probe).count() * 1e6, kv_bytes(probe) / arch.gigabytes_per_second / 1e3);
  return std::sqrt(kLongProbeUs / least_us);
}

}  // namespace

std::vector<Cell> draw_probes(const Arch& arch, const std::vector<Cell>& cells, std::size_t count, std::uint64_t seed) {
  const std::vector<Extent> extents = extents_of(cells);
  std::mt19937_64 random(seed);
  std::set<Cell> probes;
  for (std::size_t draw = 0; !cells.empty() && draw < kDrawsForEach * count && probes.size() < count; ++draw) {
    // A layer with more cells gets more probes.
    const Cell* some = &cells[random() % cells.size()];
    const Extent& extent =
        *std::ranges::lower_bound(extents, some, {}, [](const Extent& one) { return &one.cells.back(); });
    const Cell probe{.layer = some->layer, .shape = draw_shape(extent, random)};
    const bool fits = probe.shape.tokens <= extent.most.tokens &&
                      probe.shape.max_query_len <= probe.shape.max_seq_len && kv_bytes(probe) <= extent.most_bytes;
    if (fits && draw_share(random) < chance_of(arch, probe) && !std::ranges::binary_search(cells, probe) &&
        is_in_reach(extent, probe)) {
      probes.insert(probe);
    }
  }
  return {probes.begin(), probes.end()};
}

}  // namespace segattn::tuner
