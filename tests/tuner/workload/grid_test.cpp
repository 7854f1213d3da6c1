#include "tuner/workload/grid/grid.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "segattn/lookup.hpp"
#include "tests/support/sandbox.hpp"
#include "tuner/workload/groups.hpp"
#include "tuner/workload/spread.hpp"

namespace segattn::tuner {
namespace {

using LeftOut = std::map<std::string, std::size_t>;

Grid grid_with(const std::string& keys) {
  return parse_grid(R"({"heads": [[32, 8]], "dim": [128], )" + keys + "}", "g");
}

std::vector<Row> rows_for(std::span<const Cell> cells) {
  std::vector<Row> rows;
  for (const Cell& cell : cells) rows.push_back({.layer = cell.layer, .shape = cell.shape});
  return rows;
}

// Uniform and mixed shapes in steps of two, up to 16384 tokens.
std::vector<Shape> served_shapes() {
  std::vector<Shape> shapes;
  for (int batch = 1; batch <= 128; batch *= 2) {
    for (int query = 1; query <= 8192; query *= 2) {
      for (int seq = std::max(query, 128); seq <= 131072; seq *= 2) {
        if (batch * query <= 16384) shapes.push_back({batch, batch * query, query, seq});
        shapes.push_back({batch, query + batch - 1, query, seq});
      }
    }
  }
  return shapes;
}

TEST(Grid, MultipliesItsKeysAndCountsWhatItLeavesOut) {
  const Grid grid =
      grid_with(R"("batch": [1, 64], "query_len": [1, 512], "seq_len": [256, 32768], "fp8": [false, true])");
  EXPECT_EQ(grid.cells.size(), 9U);
  EXPECT_EQ(grid.left_out, (LeftOut{{"query_len > seq_len", 4}, {"over max_tokens", 2}, {"over 4 GiB of KV data", 1}}));
  EXPECT_TRUE(std::ranges::is_sorted(grid.cells));
}

TEST(Grid, ReadsEveryKeyAndSingleValues) {
  const Grid grid = parse_grid(R"([{"heads": [6, 2], "dim": 64, "dtype": "fp16", "kv": "fp8_e4m3fnuz", "page": 48,
      "causal": false, "window": 100, "batch": 4, "query_len": 9, "seq_len": 70, "max_tokens": 36, "version": 1}])",
                               "g");
  const Cell expected{{6, 2, 64, Format::fp16, Format::fp8_e4m3fnuz, 48, false, 100}, {4, 36, 9, 70}};
  EXPECT_EQ(grid.cells, std::vector{expected});
}

TEST(Grid, ReadsEveryFeature) {
  const Grid grid = grid_with(R"("v_dim": 64, "dtype": "fp32", "out": "bf16", "kv": "q8_0", "v": "q4_1", "chunk": 8192,
      "causal": "per_request", "softcap": 30.5, "alibi": "mask", "mask": "additive", "lse": true, "v_in_k": false,
      "batch": 1, "query_len": 1, "seq_len": 9)");
  ASSERT_EQ(grid.cells.size(), 1U);
  EXPECT_EQ(describe(grid.cells[0].layer),
            "32/8 d128/64 fp32 out bf16 k q8_0 v q4_1 causal per request chunk 8192 "
            "softcap 30.5 alibi mask mask additive lse");
}

TEST(Grid, TellsLayersApartByEachFeatureButNotByASpeltOutDefault) {
  const std::string shape = R"(, "batch": 1, "query_len": 1, "seq_len": 9)";
  const Grid grid = grid_with(R"("v_dim": [null, 64], "v": [null, "q4_0"], "out": [null, "fp32"], "chunk": [0, 8],
      "causal": [true, false, "per_request"], "softcap": [0, 30, 50], "alibi": [false, true], "lse": [false, true],
      "mask": [false, "bool", "tree", "additive"])" +
                              shape);
  std::set<std::string> names;
  for (const Cell& cell : grid.cells) names.insert(describe(cell));
  EXPECT_EQ(names.size(), 16U * 9 * 4 * 4);
  EXPECT_EQ(grid_with(R"("v_dim": [null, 128], "v": [null, "bf16"], "out": [null, "bf16"])" + shape).left_out,
            (LeftOut{{"repeated", 7}}));
}

TEST(Grid, LeavesOutValuesThatDoNotGoTogetherButRefusesOneThatGoesWithNone) {
  const auto with_caches = [](const char* caches) {
    return parse_grid(
        fmt::format(R"({{"heads": [4, 4], "dim": [80, 96], "kv": {}, "batch": [1, 2], "query_len": 1, "seq_len": 9}})",
                    caches),
        "g");
  };
  EXPECT_EQ(describe(with_caches(R"(["bf16", "q8_0"])")),
            "6 cells in 3 layers; left out: 2 (values that do not go together)");
  EXPECT_NE(failure_of([&] { with_caches(R"("q8_0")"); }).message.find("80"), std::string::npos);
  EXPECT_NE(failure_of([&] { with_caches(R"("bf16", "out": ["bf16", "q8_0"])"); }).message.find("q8_0"),
            std::string::npos);
}

TEST(Grid, CountsTheMemoryThatALayerReallyTakes) {
  const auto left_out = [](const std::string& keys) { return grid_with(keys + R"(, "seq_len": 131072)").left_out; };
  const std::string decodes = R"("batch": 16, "query_len": 1)";  // 8 GiB in bf16
  EXPECT_EQ(left_out(decodes + R"(, "kv": ["q4_0", "q8_0"])"), (LeftOut{{"over 4 GiB of KV data", 1}}));
  for (const char* keys : {R"(, "v_in_k": true)", R"(, "window": 4095)", R"(, "chunk": 8192)"}) {
    EXPECT_EQ(left_out(decodes + keys), LeftOut()) << keys;
  }
  EXPECT_EQ(left_out(R"("batch": 1, "query_len": 8192, "mask": ["bits", "additive"])"),
            (LeftOut{{"over 1 GiB of mask", 1}}));
}

TEST(Grid, HasMixedCellsOnlyWhereLookupSeesThemAsMixed) {
  const Grid grid = grid_with(R"("batch": [1, 8], "query_len": [1, 512], "seq_len": 512, "mixed": true)");
  ASSERT_EQ(grid.cells.size(), 1U);
  EXPECT_EQ(grid.cells[0].shape, (Shape{8, 519, 512, 512}));
  EXPECT_EQ(grid.left_out, (LeftOut{{"nothing to mix", 3}}));
}

TEST(Grid, LeavesOutWhatTheDeviceCannotHold) {
  Grid grid = grid_with(R"("batch": [1, 8, 8], "query_len": 1, "seq_len": 131072)");
  leave_out_too_large(grid, std::size_t{8} << 30);
  EXPECT_EQ(describe(grid), "1 cells in 1 layers; left out: 1 (repeated), 1 (too large for the device)");
}

TEST(Grid, NamesTheCauseOfBadInput) {
  const std::string shape = R"("batch": 1, "query_len": 1, "seq_len": 8)";
  std::string many = "[1";
  for (int value = 2; value < 100; ++value) many += "," + std::to_string(value);
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"("batch": 1, "query_len": 1)", R"("seq_len" is missing)"},
      {shape + R"(, "windwo": 1)", R"(did you mean "window")"},
      {shape + R"(, "soft_cap": 1)", R"(did you mean "softcap")"},
      {shape + R"(, "mask": "aditive")", R"(did you mean "additive")"},
      {shape + R"(, "causal": "yes")", R"(true, false or "per_request")"},
      {shape + R"(, "page": [])", R"("page" is an empty list)"},
      {shape + R"(, "page": [0])", R"("page" must be a whole number)"},
      {shape + R"(, "fp8": true, "kv": "bf16")", "keep one"},
      {shape + R"(, "version": 2, "future": 1)", "version 2"},
      {fmt::format(R"("batch": {0}], "query_len": {0}], "seq_len": {0}])", many), "over 100000 combinations"}};
  for (const auto& entry : cases) {
    const Error error = failure_of([&] { grid_with(entry.first); });
    EXPECT_EQ(error.code, ErrorCode::invalid_argument);
    EXPECT_TRUE(error.message.starts_with("g: ") && error.message.find(entry.second) != std::string::npos)
        << error.message;
  }
  const Error error = failure_of([&] { parse_grid(R"([{"heads": [3, 2], "dim": 64, )" + shape + "}]", "g"); });
  EXPECT_TRUE(error.message.starts_with("g: object 1: ")) << error.message;
}

TEST(DefaultGrid, LeavesNoShapeOutOfReach) {
  const std::vector<Cell> cells = load_grid("").cells;
  std::map<Cell, std::vector<Cell>> by_layer;
  for (const Cell& cell : cells) by_layer[{.layer = cell.layer}].push_back(cell);
  // The layers that have a feature are there for a few kinds of shape alone.
  std::erase_if(by_layer, [](const auto& entry) {
    const Layer& layer = entry.first.layer;
    return is_block_format(layer.key_format()) || layer.v_in_k || layer.chunk > 0 || layer.softcap > 0;
  });
  EXPECT_EQ(by_layer.size(), 10U);
  for (const auto& [key, own] : by_layer) {
    const std::vector<Row> rows = rows_for(own);
    for (const Shape& shape : served_shapes()) {
      ASSERT_TRUE(lookup({.rows = rows}, key.layer, shape)) << describe(Cell{key.layer, shape});
    }
  }
}

TEST(VisitingOrder, ReachesEveryLayerAndKindOfCellEarly) {
  const std::vector<Cell> cells = load_grid("").cells;
  std::vector<Cell> order = visiting_order(cells);
  std::set<std::pair<Cell, int>> seen;
  for (const Cell& cell : std::span(order).first(order.size() / 10)) {
    const int kind = detail::is_mixed(cell.shape) ? 2 : int{cell.shape.max_query_len > 16};
    seen.emplace(Cell{.layer = cell.layer}, kind);
  }
  // Three kinds of ten layers, two of each block format, and one each of MLA, chunks and the soft cap.
  EXPECT_EQ(seen.size(), 37U);
  std::ranges::sort(order);
  EXPECT_EQ(order, cells);
}

TEST(Spreads, StayWithinTheBoundsAndDiffer) {
  for (const Cell& cell : load_grid("").cells) {
    const std::vector<Request> uniform = make_workload(cell, Spread::uniform).requests;
    EXPECT_EQ(shape_of(uniform), cell.shape);
    for (const Spread spread : spreads_of(cell)) {
      const Workload workload = make_workload(cell, spread);
      validate_workload(workload);
      EXPECT_EQ(workload.requests == uniform, spread == Spread::uniform) << describe(cell);
      EXPECT_EQ(shape_of(workload.requests).max_seq_len == cell.shape.max_seq_len, spread != Spread::loose);
    }
  }
}

}  // namespace
}  // namespace segattn::tuner
