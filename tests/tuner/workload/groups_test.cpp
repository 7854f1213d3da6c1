#include "tuner/workload/groups.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "runtime/validate/validate.hpp"
#include "tests/support/sandbox.hpp"
#include "tuner/workload/grid/grid.hpp"
#include "tuner/workload/grid/probes.hpp"

namespace segattn::tuner {
namespace {

std::vector<Cell> cells_of_shard(const std::vector<CellGroup>& groups, Shard shard) {
  std::vector<Cell> cells;
  for (const CellGroup& group : groups_of_shard(groups, require_arch("sm_90"), shard)) {
    cells.insert(cells.end(), group.cells.begin(), group.cells.end());
  }
  return cells;
}

TEST(Shards, ShareOutEveryCellOnceAndEvenly) {
  const std::vector<Cell> cells = load_grid("").cells;
  const std::vector<CellGroup> groups = group_cells(cells);
  for (const std::size_t count : {1, 2, 7, 16, 1000}) {
    std::vector<Cell> all;
    for (std::size_t index = 0; index < count; ++index) {
      const Shard shard{index, count};
      const std::vector<Cell> own = cells_of_shard(groups, shard);
      EXPECT_LE(own.size(), (3 * cells.size() / count / 2) + 12);
      all.insert(all.end(), own.begin(), own.end());
      if (count > 16) continue;
      std::vector<Cell> of_parts;
      for (std::size_t part = 0; part < 3; ++part)
        std::ranges::copy(cells_of_shard(groups, shard.part(part, 3)), std::back_inserter(of_parts));
      EXPECT_TRUE(of_parts == own);
    }
    std::ranges::sort(all);
    EXPECT_TRUE(all == cells) << count;
  }
}

TEST(Shards, AreCountedFromZero) {
  EXPECT_EQ(std::tuple(parse_shard("2/3").index, parse_shard("2/3").count), std::tuple(2U, 3U));
  for (const char* text : {"", "1", "3/3", "0/0", "-1/2", "1/2/3", "1/", "/2", "a/b", "0/99999999999999999999"}) {
    EXPECT_EQ(failure_of([&] { parse_shard(text); }).code, ErrorCode::invalid_argument) << text;
  }
}

TEST(Probes, AreValidShapesBetweenTheCells) {
  const std::vector<Cell> cells = load_grid("").cells;
  const std::vector<Cell> probes = draw_probes(require_arch("sm_90"), cells, 500, 1);
  EXPECT_EQ(probes.size(), 500U);
  EXPECT_TRUE(probes == draw_probes(require_arch("sm_90"), cells, 500, 1));
  EXPECT_FALSE(probes == draw_probes(require_arch("sm_90"), cells, 500, 2));
  for (const Cell& probe : probes) {
    EXPECT_FALSE(std::ranges::binary_search(cells, probe));
    EXPECT_LE(probe.shape.tokens, 16384);
    EXPECT_LE(kv_bytes(probe), kMaxCellBytes);
    for (const Spread spread : spreads_of(probe))
      EXPECT_NO_THROW(validate_workload(make_workload(probe, spread))) << describe(probe);
  }
}

TEST(Probes, NeedTwoCells) {
  EXPECT_TRUE(draw_probes(require_arch("sm_90"), {{{8, 2, 64}, {4, 4, 1, 512}}}, 10, 1).empty());
  EXPECT_TRUE(draw_probes(require_arch("sm_90"), {}, 10, 1).empty());
}

}  // namespace
}  // namespace segattn::tuner
