#include "runtime/dispatch/chooser.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

#include "runtime/dispatch/launch_plan.hpp"
#include "runtime/dispatch/variant.hpp"
#include "runtime/validate/validate.hpp"
#include "segattn/lookup.hpp"
#include "tests/kernels/random_layer.hpp"
#include "tuner/workload/cell.hpp"

namespace segattn {
namespace {

constexpr Layer kLayer{.query_heads = 32, .kv_heads = 8, .dim = 128};

constexpr Shape decode(int batch, int seq_len) {
  return {.batch = batch, .tokens = batch, .max_query_len = 1, .max_seq_len = seq_len};
}

// Its stages tell the rows apart.
constexpr Row row(Shape shape, Source source, int stages) {
  return {.layer = kLayer, .shape = shape, .source = source, .config = {.main = {.knobs = {.stages = stages}}}};
}

constexpr std::array kRows{row(decode(8, 1024), Source::estimated, 2), row(decode(8, 4096), Source::measured, 3),
                           row(decode(64, 4096), Source::measured, 4)};

constexpr int stages_found(const Layer& layer, const Shape& shape) {
  const std::optional<Row> found = lookup({.arch = "sm_90", .rows = kRows}, layer, shape);
  return found ? found->config.main.knobs.stages : 0;
}

static_assert(stages_found(kLayer, decode(8, 1024)) == 3, "a measurement in reach beats a nearer estimate");
static_assert(stages_found(kLayer, decode(8, 256)) == 2, "an estimate serves where none is");
static_assert(stages_found(kLayer, decode(40, 5000)) == 4, "the nearest wins");
static_assert(stages_found({.query_heads = 16, .kv_heads = 4, .dim = 128}, decode(128, 4096)) == 4, "half the heads");
static_assert(stages_found(kLayer, decode(256, 32768)) == 4 && stages_found(kLayer, decode(300, 32768)) == 0);
static_assert(stages_found(kLayer, decode(8, 40000)) == 0);
static_assert(stages_found({.query_heads = 32, .kv_heads = 4, .dim = 128}, decode(8, 4096)) == 0, "another GQA ratio");
static_assert(stages_found({.query_heads = 32, .kv_heads = 8, .dim = 128, .window = 200}, decode(8, 131072)) == 2,
              "a window shortens the keys");

template <class T, class Value>
constexpr bool is_served_with(T Layer::* member, Value value) {
  Layer layer = kLayer;
  layer.*member = value;
  return stages_found(layer, decode(8, 4096)) != 0;
}

static_assert(!is_served_with(&Layer::softcap, 30.0F) && !is_served_with(&Layer::alibi, Alibi::distance) &&
                  !is_served_with(&Layer::mask, MaskKind::tree) && !is_served_with(&Layer::chunk, 8192) &&
                  !is_served_with(&Layer::v_dim, 64) && !is_served_with(&Layer::v_in_k, true) &&
                  !is_served_with(&Layer::cache, Format::q8_0) && !is_served_with(&Layer::v_cache, Format::q4_0) &&
                  !is_served_with(&Layer::dtype, Format::fp8_e4m3),
              "what changes the main loop's work needs rows of its own");
static_assert(is_served_with(&Layer::lse, true) && is_served_with(&Layer::causal_per_request, true) &&
              is_served_with(&Layer::output, Format::fp32) && is_served_with(&Layer::v_dim, 128));

class Dice {
 public:
  // Every octave is as likely as any other.
  int up_to(int most) {
    constexpr int kSteps = 1 << 24;
    const double exponent = std::log2(most + 1.0) * random_.between(0, kSteps - 1) / kSteps;
    return std::clamp(static_cast<int>(std::exp2(exponent)), 1, most);
  }
  int one_of(std::initializer_list<int> values) { return test::one_of(random_, values); }

  Layer layer() {
    const int kv_heads = one_of({1, 2, 4, 8, 12});
    return {.query_heads = kv_heads * one_of({1, 2, 4, 4, 7, 8, 8, 16}),
            .kv_heads = kv_heads,
            .dim = one_of({64, 128, 256}),
            .cache = one_of({0, 1}) == 0 ? Format::bf16 : Format::fp8_e4m3,
            .window = one_of({-1, -1, -1, 127, 4095})};
  }

  Layer any_layer() { return test::with_random_arguments(random_, test::random_compiled_layer(random_)); }

  Shape shape(const Shape& limits) {
    Shape shape{.batch = up_to(limits.batch),
                .max_query_len = up_to(limits.max_query_len),
                .max_seq_len = up_to(limits.max_seq_len)};
    const int uniform = std::min(shape.batch * shape.max_query_len, limits.tokens);
    shape.tokens = one_of({uniform, uniform, up_to(limits.tokens)});
    return shape;
  }

 private:
  tuner::Random random_{1};
};

void expect_prepared_for(const Chooser& chooser, const Target& target, const Shape& limits, Dice& dice) {
  const std::vector<Knobs> variants = chooser.variants(limits);
  const std::size_t workspace_bytes = chooser.workspace_bytes(limits);
  for (int draw = 0; draw < 200; ++draw) {
    const Shape shape = draw == 0 ? limits : dice.shape(limits);
    const Config config = chooser.choose(shape).config;
    const auto place = [&] { return describe(tuner::Cell{target.layer, shape}); };
    ASSERT_EQ(config_problem(*target.arch, target.layer, config), std::nullopt) << place();
    for (const Launch& launch : {config.main, config.short_queries.value_or(config.main)}) {
      ASSERT_NE(std::ranges::find(variants, launch.knobs), variants.end()) << place();
    }
    ASSERT_LE(plan_config(target.layer, shape, config, target.compute_units).workspace_bytes(), workspace_bytes)
        << place();
  }
}

constexpr Shape kLimits{.batch = 512, .tokens = 16384, .max_query_len = 8192, .max_seq_len = 262144};

TEST(Chooser, ForeseesEveryVariantAndWorkspaceWithinItsLimits) {
  Dice dice;
  for (const Arch& arch : known_archs()) {
    for (int draw = 0; draw < 25 && !HasFatalFailure(); ++draw) {
      const Target target{.arch = &arch,
                          .compute_units = dice.one_of({arch.compute_units, 2, 56, 114}),
                          .layer = draw % 5 < 2 ? dice.layer() : dice.any_layer()};
      SCOPED_TRACE(testing::Message() << arch.name << " with " << target.compute_units << " CUs");
      const Chooser chooser(target, TableSet::gather(arch, {.use_tables = draw % 3 != 0}));
      expect_prepared_for(chooser, target, draw % 4 == 0 ? kLimits : dice.shape(kLimits), dice);
    }
  }
}

TEST(Chooser, SharesPrefixesOfLargeBatchesInLittleWorkspace) {
  constexpr Shape kEngine{.batch = 1024, .tokens = 8192, .max_query_len = 8192, .max_seq_len = 131072};
  Dice dice;
  for (const Arch& arch : known_archs()) {
    for (const auto& [query_heads, kv_heads] : {std::pair(32, 8), std::pair(64, 64), std::pair(128, 16)}) {
      const Target target{
          .arch = &arch,
          .compute_units = arch.compute_units,
          .layer = {.query_heads = query_heads, .kv_heads = kv_heads, .dim = 128, .shared_prefixes = true}};
      const Chooser chooser(target, TableSet::gather(arch, {}));
      EXPECT_LE(chooser.workspace_bytes(kEngine), 256 << 20) << arch.name << ' ' << kv_heads;
      expect_prepared_for(chooser, target, kEngine, dice);
    }
  }
}

// A pack is made for the widest limits and the arch's usual card.
TEST(Chooser, TheWidestLimitsNeedEveryVariantThatOthersDo) {
  Dice dice;
  for (const Arch& arch : known_archs()) {
    const TableSet tables = TableSet::gather(arch, {});
    for (const Layer& layer : {kLayer, dice.layer(), dice.any_layer()}) {
      const std::vector<Knobs> packed =
          Chooser({&arch, arch.compute_units, layer}, tables).variants(widest_limits(layer));
      const Chooser served({&arch, dice.one_of({2, 56, 114}), layer}, tables);
      for (int draw = 0; draw < 3; ++draw) {
        const Shape limits = dice.shape(kLimits);
        for (const Knobs& knobs : served.variants(limits)) {
          ASSERT_NE(std::ranges::find(packed, knobs), packed.end())
              << arch.name << ' ' << describe(tuner::Cell{layer, limits});
        }
      }
    }
  }
}

// The cards with the least shared memory for their tiles.
TEST(Chooser, HasATileForEveryHeadSize) {
  for (const char* name : {"sm_86", "gfx1030", "gfx1100", "gfx942"}) {
    const Arch& arch = require_arch(name);
    for (int dim = 32; dim <= 576; dim += 8) {
      for (const Format cache : {Format::bf16, Format::fp8_e4m3}) {
        const Layer layer{.query_heads = 8,
                          .kv_heads = 2,
                          .dim = dim,
                          .cache = cache,
                          .v_dim = std::min(dim, dim % 16 == 0 ? 512 : 256)};
        for (const int queries : {1, 8, 512}) {
          const Shape shape{.batch = 4, .tokens = queries + 3, .max_query_len = queries, .max_seq_len = 8192};
          const Config config = fitted_selector({.arch = &arch, .compute_units = 64, .layer = layer}, shape);
          ASSERT_EQ(config_problem(arch, layer, config), std::nullopt) << name << describe(tuner::Cell{layer, shape});
        }
      }
    }
  }
}

TEST(Chooser, TakesATileOfARowInReachWhereTheConstexprLookupFindsOne) {
  Dice dice;
  const Table table = builtin_table(require_arch("sm_90"));
  int found = 0;
  for (int draw = 0; draw < 20; ++draw) {
    const Target target{
        .arch = &require_arch("sm_90"), .compute_units = 132, .layer = draw % 2 == 0 ? kLayer : dice.layer()};
    const Chooser chooser(target, table);
    for (int inner = 0; inner < 40; ++inner) {
      const Shape shape = dice.shape(kLimits);
      const Choice choice = chooser.choose(shape);
      ASSERT_EQ(choice.source == Source::heuristic, !lookup(table, target.layer, shape));
      if (choice.source == Source::heuristic) continue;
      const Row& served = table.rows[choice.line - 1];
      ASSERT_TRUE(lookup({"sm_90", {&served, 1}}, target.layer, shape));
      ASSERT_EQ(choice.config.main.knobs, served.config.main.knobs);
      ASSERT_EQ(choice.config.short_queries, served.config.short_queries);
      ASSERT_EQ(choice.source == Source::measured, choice.config == served.config);
      ++found;
    }
  }
  EXPECT_GT(found, 200);
}

TEST(Chooser, LetsNoEstimateThatRepeatsTheSelectorOverrideItNearby) {
  const Target target{&require_arch("gfx1201"), 64, kLayer};
  const Shape cell{1, 512, 512, 4096};
  const Shape nearby{2, 1088, 544, 2573};
  Row repeating{kLayer, cell, Source::estimated, 64, fitted_selector(target, cell)};
  ASSERT_NE(repeating.config.main.knobs, fitted_selector(target, nearby).main.knobs);
  EXPECT_EQ(Chooser(target, {"gfx1201", {&repeating, 1}}).choose(nearby).config, fitted_selector(target, nearby));
  repeating.source = Source::measured;
  EXPECT_EQ(Chooser(target, {"gfx1201", {&repeating, 1}}).choose(nearby).config.main.knobs,
            repeating.config.main.knobs);
}

TEST(Chooser, TakesAnotherHeightOfHoppersTileWhereTheRowsWouldAddARound) {
  const auto prefill = [](int queries) { return Shape{1, queries, queries, 4096}; };
  const auto tuned = [&](int queries, int height, int keys) {
    const Knobs knobs{.loop = MainLoop::hopper, .tile_rows = height, .tile_keys = keys, .waves = height / 16};
    return Row{kLayer, prefill(queries), Source::measured, 132, {.main = {.knobs = knobs, .workgroups_per_cu = 1}}};
  };
  const std::array rows{tuned(512, 128, 128), tuned(2048, 192, 80)};
  const Chooser chooser({&require_arch("sm_90"), 132, kLayer}, {"sm_90", rows});
  EXPECT_EQ(chooser.choose(prefill(500)).config, rows[0].config);  // 128 tiles
  EXPECT_EQ(chooser.choose(prefill(700)).config, rows[1].config);  // 176 of those, or 120 taller ones
  EXPECT_EQ(std::ranges::count(chooser.variants(prefill(700)), rows[1].config.main.knobs), 1);
}

TEST(Chooser, TakesTwoWarpgroupsForShortPromptsAndBesideDecodes) {
  const Arch& arch = require_arch("sm_90");
  const Chooser chooser({.arch = &arch, .compute_units = 132, .layer = kLayer}, TableSet::gather(arch, {}));
  const auto waves = [&](const Shape& shape) { return chooser.choose(shape).config.main.knobs.waves; };
  EXPECT_EQ(waves({.batch = 20, .tokens = 4000, .max_query_len = 450, .max_seq_len = 450}), 8);
  EXPECT_EQ(waves({.batch = 80, .tokens = 4000, .max_query_len = 2500, .max_seq_len = 15000}), 8);
  EXPECT_EQ(waves({.batch = 4, .tokens = 8192, .max_query_len = 2048, .max_seq_len = 2048}), 12);
}

TEST(Lookup, GivesEachOfTwoCellsInOnePlaceItsOwnRow) {
  const Target target{&require_arch("sm_90"), 132, kLayer};
  const Config config = fitted_selector(target, decode(8, 4096));
  const std::array rows{Row{kLayer, decode(8, 4096), Source::measured, 132, config},
                        Row{kLayer, decode(8, 4100), Source::measured, 132, config}};
  const Chooser chooser(target, {"sm_90", rows});
  for (const auto& [keys, served_by] : {std::pair(4096, 4096), std::pair(4100, 4100), std::pair(4101, 4096)}) {
    EXPECT_EQ(lookup({"sm_90", rows}, kLayer, decode(8, keys)).value_or(Row{}).shape.max_seq_len, served_by);
    EXPECT_EQ(chooser.choose(decode(8, keys)).row_shape.max_seq_len, served_by);
  }
}

TEST(Chooser, CutsARowsKeysAgainForAnotherNumberOfTiles) {
  const Knobs knobs{.tile_keys = 128, .key_split = 4, .stages = 3};  // a CU holds one workgroup
  const Row tuned{kLayer, decode(2, 32768), Source::measured, 132, {.main = {.knobs = knobs, .segments = 8}}};
  const Chooser chooser({&require_arch("sm_90"), 132, kLayer}, {"sm_90", {&tuned, 1}});
  EXPECT_EQ(chooser.choose(decode(2, 30000)).config.main.segments, 8);
  EXPECT_EQ(chooser.choose(decode(1, 30000)).config.main.segments, 16);
}

TEST(LaunchPlan, FormsLargeTeamsThatLeaveHardlyAWorkgroupOrASeatOver) {
  const Knobs knobs{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 128, .waves = 8};
  const auto team = [&](int compute_units) {
    return plan_config(kLayer, {12, 12 * 203, 203, 10000}, {.main = {knobs, 1, 1}}, compute_units).main.team;
  };
  EXPECT_EQ(std::pair(team(128), team(132)), std::pair(8, 4));
}

TEST(Chooser, GivesEachShippedCellItsOwnRow) {
  for (const Arch& arch : known_archs()) {
    std::map<std::pair<tuner::Cell, int>, Chooser> choosers;  // by layer and CUs
    for (const Row& tuned : builtin_table(arch).rows) {
      const Target target{.arch = &arch, .compute_units = tuned.compute_units, .layer = tuned.layer};
      const Chooser& chooser =
          choosers.try_emplace({{tuned.layer}, tuned.compute_units}, target, builtin_table(arch)).first->second;
      const Choice choice = chooser.choose(tuned.shape);
      const Source served = builtin_table(arch).rows[std::max(choice.line, 1) - 1].source;
      if (tuned.source == Source::estimated && served == Source::measured) continue;  // outranked from nearby
      ASSERT_EQ(choice.config, tuned.config) << describe(tuner::Cell{tuned.layer, tuned.shape});
    }
  }
}

TEST(Chooser, PassesOverARowThatMakesNoKernel) {
  const Arch& arch = require_arch("sm_90");
  const std::array rows{row(decode(8, 4096), Source::measured, 99)};
  const Chooser chooser({.arch = &arch, .compute_units = 132, .layer = kLayer}, {.arch = "sm_90", .rows = rows});
  EXPECT_EQ(chooser.choose(decode(8, 4096)).source, Source::heuristic);
}

}  // namespace
}  // namespace segattn
