#include <algorithm>

#include "runtime/dispatch/launcher.hpp"
#include "runtime/dispatch/staged_tiles.hpp"
#include "runtime/dispatch/tiles.hpp"
#include "tests/kernels/platform.hpp"
#include "tests/kernels/random_layer.hpp"
#include "tests/kernels/staged_case.hpp"

namespace segattn::test {
namespace {

constexpr Layer kLayer{.query_heads = 8, .kv_heads = 2, .dim = 128};

class Kernels : public PlatformTest {
 protected:
  void expect_right_with_prefixes(int turns);
};

TEST_P(Kernels, BatchesWithNothingToDo) {
  const std::vector<std::vector<tuner::Request>> batches{
      {}, {{.query_len = 0, .seq_len = 0}, {.query_len = 0, .seq_len = 40}}, {3, {.query_len = 2, .seq_len = 0}}};
  std::vector<Case> cases;
  for (const Config& config : cutting_configs(kLayer)) {
    for (const auto& requests : batches) {
      Case& one = cases.emplace_back(plain_case(kLayer, config, requests));
      one.workload.shape = {.batch = one.workload.shape.batch, .tokens = 8, .max_query_len = 4, .max_seq_len = 4096};
      one.compute_units = 4;
    }
  }
  expect_right(cases);
}

Layer draw_sharing_layer(bool large, tuner::Random& random) {
  Layer layer{.query_heads = 4, .kv_heads = 1, .dim = 32, .lse = true, .shared_prefixes = true};
  if (large) {
    layer.dim = one_of(random, {64, 128, 128, 256});
    layer.cache = one_of(random, {Format::bf16, Format::bf16, Format::fp8_e4m3});
    layer.kv_heads = one_of(random, {1, 2, 4});
    layer.query_heads = layer.kv_heads * one_of(random, {1, 4, 7, 16});
    if (one_in(random, 6)) layer.window = random.between(0, 3000);
    if (one_in(random, 6)) layer.softcap = 5;
  }
  layer.page = one_of(random, {1, 16, 16, 48, 64});
  return layer;
}

// Groups lie anywhere in the batch, beside requests that share nothing. Some members share less than the others.
Case draw_groups(const Layer& layer, int turn, bool large, tuner::Random& random) {
  std::vector<int> pages(random.between(1, 3));
  for (int& count : pages) count = random.between(turn % 4 == 3 ? 1 : 600, large ? 2500 : 1300) / layer.page;
  std::vector<tuner::Request> requests;
  std::vector<Prefix> prefixes;
  for (int left = large ? one_of(random, {4, 9, 40, 150}) : random.between(5, 9 + turn); left > 0; --left) {
    const auto group = static_cast<int>(random.below(pages.size()));
    const int shared = one_in(random, 5) ? one_of(random, {0, pages[group] / 2}) : pages[group];
    // Decodes, then verifies among them, then a prompt too.
    const int queries = turn % 3 == 2 && left == 2 ? 70 : random.between(1, turn % 3 == 0 ? 1 : 4);
    requests.push_back(
        {.query_len = queries,
         .seq_len = (shared * layer.page) + one_of(random, {0, queries, queries + random.between(1, 200)})});
    prefixes.push_back({group, shared});
  }
  Case one = plain_case(layer, {}, requests);
  one.prefixes = prefixes;
  return one;
}

void Kernels::expect_right_with_prefixes(int turns) {
  tuner::Random random(static_cast<std::uint64_t>(arch().compute_units));
  std::vector<Case> cases;
  for (int turn = 0; turn < turns; ++turn) {
    Case& one = cases.emplace_back(draw_groups(draw_sharing_layer(on_gpu(), random), turn, on_gpu(), random));
    one.seed = turn;
    if (turn % 2 == 1) one.workload.shape.max_seq_len = 131072;
    if (one_in(random, 3)) one.sinks = Format::fp32;
    one.compute_units = on_gpu() ? 0 : 3;
    one.config = chosen_config(one.workload.layer, one.workload.shape, one.compute_units);
  }
  EXPECT_TRUE(std::ranges::any_of(cases, [](const Case& one) {
    return one.config.short_queries.value_or(one.config.main).knobs.schedule == Schedule::shared;
  }));
  expect_right(cases);
}

TEST_P(Kernels, SharedPrefixesUnderTheRuntimesChoice) { expect_right_with_prefixes(on_gpu() ? 12 : 3); }
TEST_P(Kernels, DISABLED_ManySharedPrefixes) { expect_right_with_prefixes(on_gpu() ? 600 : 30); }

TEST_P(Kernels, ThePrefixSearchStaysWithinANarrowBlockTable) {
  const Layer layer{.query_heads = 8, .kv_heads = 2, .dim = 32, .shared_prefixes = true};
  Case one = plain_case(layer, {}, {4, {.query_len = 1, .seq_len = 20}});
  one.workload.shape.max_seq_len = 131072;
  one.config = chosen_config(layer, one.workload.shape, 2);
  one.compute_units = 2;
  ASSERT_EQ(one.config.main.knobs.schedule, Schedule::shared);
  expect_right({one});
}

TEST_P(Kernels, InALargeBatchOnlyTheShortestQueriesSharePrefixes) {
  const Layer layer{.query_heads = 256, .kv_heads = 16, .dim = 32, .shared_prefixes = true};
  std::vector<tuner::Request> requests(800, {.query_len = 0, .seq_len = 0});
  for (const int at : {0, 1, 2, 799}) requests[at] = {.query_len = 1 + (at % 2), .seq_len = 530};
  Case one = plain_case(layer, {}, requests);
  for (const tuner::Request& request : requests) one.prefixes.push_back({0, request.seq_len / layer.page});
  one.compute_units = on_gpu() ? 0 : 3;
  Knobs tile = tile_for_rows({.arch = &arch(), .compute_units = 1, .layer = layer}, 32);
  tile.schedule = Schedule::shared;
  one.config = {.main = {.knobs = tile, .workgroups_per_cu = 1}};
  ASSERT_EQ(plan_config(layer, one.workload.shape, one.config, 3).main.short_line.query_len, 1);
  expect_right({one});
}

TEST_P(Kernels, DecodesAndPromptsShareOneStreamKLaunch) {
  tuner::Random random(static_cast<std::uint64_t>(arch().compute_units));
  std::vector<Case> cases;
  for (int turn = 0; turn < (on_gpu() ? 16 : 3); ++turn) {
    const Layer layer{
        .query_heads = 8, .kv_heads = 2, .dim = on_gpu() ? 128 : 32, .lse = true, .shared_prefixes = turn % 2 == 1};
    Case& one = cases.emplace_back(draw_groups(layer, 2, on_gpu(), random));
    one.seed = turn;
    one.sinks = Format::fp32;
    one.compute_units = on_gpu() ? 0 : 6;
    if (turn / 2 % 2 == 1) one.workload.shape.max_seq_len = 131072;
    Knobs tile = tile_for_rows({.arch = &arch(), .compute_units = 1, .layer = layer}, 64 + (turn / 4 % 2 * 64));
    tile.schedule = layer.shared_prefixes ? Schedule::shared : Schedule::balanced;
    one.config = {.main = {.knobs = tile, .workgroups_per_cu = 1}};
    ASSERT_GT(plan_config(layer, one.workload.shape, one.config, 6).main.short_line.query_len, 0);
  }
  expect_right(cases);
}

// The bound makes a request's keys half of a section, and then a whole one.
TEST_P(Kernels, EqualPrefillsInSeveralSections) {
  std::vector<Case> cases;
  for (Config config : cutting_configs(kLayer)) {
    if (config.main.knobs.schedule != Schedule::segments) continue;
    config.main.workgroups_per_cu = 1;
    const int query_len = 3 * config.main.knobs.tile_rows / kLayer.group();
    for (const int bound : {16384, 32768}) {
      Case& one = cases.emplace_back(plain_case(kLayer, config, {5, {.query_len = query_len, .seq_len = 150}}));
      one.workload.shape.max_seq_len = bound;
      one.compute_units = 4;
    }
    // Sections of three heads, which straddle the requests.
    Layer layer = kLayer;
    layer.query_heads = 5 * kLayer.group();
    layer.kv_heads = 5;
    Case& one = cases.emplace_back(plain_case(layer, config, {2, {.query_len = query_len, .seq_len = 150}}));
    one.workload.shape.max_seq_len = 65536;
    one.compute_units = 1;
  }
  expect_right(cases);
}

// With the larger bound on keys, a section holds only some of the requests.
TEST_P(Kernels, UnequalPromptsSortedTogether) {
  const Layer layer{.query_heads = 8, .kv_heads = 2, .dim = on_gpu() ? 128 : 32};
  std::vector<tuner::Request> requests;
  for (const int queries : {20, 0, 70, 1, 33, 70, 16, 50, 5}) requests.push_back({queries, queries + 3});
  const Knobs tile = tile_for_rows({.arch = &arch(), .compute_units = 1, .layer = layer}, 64);
  std::vector<Case> cases;
  for (const int segments : {1, 2}) {
    const Config config{.main = {.knobs = tile, .segments = segments, .workgroups_per_cu = 1}};
    Case& one = cases.emplace_back(plain_case(layer, config, requests));
    one.compute_units = 3;
    Shape& shape = one.workload.shape;
    shape.tokens = shape.max_query_len = 1024;
    shape.max_seq_len = segments == 1 ? 1024 : (1 << 20) / layer.dim;
    ASSERT_EQ(plan_config(layer, shape, config, 3).main.section_requests, segments == 1 ? 32 : 4);
  }
  expect_right(cases);
}

TEST_P(Kernels, ShortRequestsOfSeveralQueriesAreMergedBesideAPrompt) {
  const Layer layer{.query_heads = 8, .kv_heads = 2, .dim = on_gpu() ? 128 : 32};
  Knobs tile = tile_for_rows({.arch = &arch(), .compute_units = 1, .layer = layer}, 64);
  tile.schedule = Schedule::balanced;
  Case one = plain_case(layer, {.main = {.knobs = tile, .workgroups_per_cu = 1}}, {{3, 700}, {40, 90}, {8, 900}});
  one.compute_units = 8;
  ASSERT_EQ(plan_config(layer, one.workload.shape, one.config, 8).main.short_line.query_len, 8);
  expect_right({one});
}

TEST_P(Kernels, PagesPastTwoToThe31ElementsAndPast4GiB) {
  constexpr std::int64_t kFar = std::int64_t{1} << 32;
  if (device().info().memory_bytes < std::size_t{11} << 30) GTEST_SKIP() << "K and V take over 4 GiB each";
  std::vector<Case> cases;
  for (const Format cache : {Format::bf16, Format::fp8_e4m3}) {
    Layer layer = kLayer;
    layer.cache = cache;
    for (const Config& config : cutting_configs(layer)) {
      // By the block's number: the batch's pages lie on both sides of 4 GiB.
      Case one = plain_case(layer, config, {{.query_len = 1, .seq_len = 150}, {.query_len = 5, .seq_len = 37}});
      one.first_block = static_cast<int>(kFar / layer.page / layer.kv_heads / layer.dim / element_bytes(cache)) - 3;
      cases.push_back(one);
      // By the strides: K's second head and V's last blocks.
      one.first_block = 0;
      one.k = {.head_major = true, .head_gap = kFar / 16};
      one.v = {.block_padding = kFar / 16 / 11};
      cases.push_back(one);
    }
  }
  expect_right(cases);
}

// The keys that one wave loads together then span more than a lane's offset of 32 bits can.
TEST_P(Kernels, TokensHundredsOfMegabytesApart) {
  if (device().info().memory_bytes < std::size_t{11} << 30) GTEST_SKIP() << "K takes 6 GiB";
  const Layer layer{.query_heads = 4, .kv_heads = 1, .dim = 128, .page = kUnpaged};
  Case one = plain_case(layer, cutting_configs(layer).front(), {{.query_len = 1, .seq_len = 16}});
  one.first_block = 0;
  one.k = {.middle_padding = (384 << 20) / 16};
  expect_right({one});
}

TEST_P(Kernels, AWorkspaceOfTheReportedSizeIsEnoughAndOneByteLessIsRefused) {
  for (const Config& config : cutting_configs(kLayer)) {
    const Case one = plain_case(kLayer, config, {{.query_len = 1, .seq_len = 600}, {.query_len = 7, .seq_len = 500}});
    expect_right({one});

    Launcher launcher(device(), compiler(), kLayer);
    launcher.load(config);
    StagedCase staged(device(), one);
    const auto before = staged.take_output();
    const Buffer workspace(device(), launcher.workspace_bytes(config, one.workload.shape));
    ASSERT_GT(workspace.size(), 0U);
    const Status status = guarded([&] {
      launcher.launch(config, staged.batch(), {.data = workspace.data(), .bytes = workspace.size() - 1}, nullptr);
      return Status();
    });
    ASSERT_FALSE(status);
    EXPECT_EQ(status.error().code, ErrorCode::workspace_too_small);
    device().synchronize();
    EXPECT_EQ(staged.take_output(), before);
  }
}

// Their table entries lead far outside the cache.
TEST_P(Kernels, KeyTilesThatAMaskHidesAreNotRead) {
  std::vector<Case> cases;
  for (const MaskKind kind : {MaskKind::bits, MaskKind::tree, MaskKind::additive}) {
    const Layer layer{.query_heads = 1, .kv_heads = 1, .dim = 32, .causal = false, .mask = kind};
    const int queries = kind == MaskKind::tree ? 400 : 20;  // a tree hides only the queries' own keys
    std::vector<Config> configs = cutting_configs(layer);
    if (!on_gpu()) configs = {kind == MaskKind::bits ? configs.back() : configs.front()};  // compiling takes the time
    for (const Config& config : configs) {
      for (const tuner::KeyRange hidden : {tuner::KeyRange{0, 128}, {128, 384}, {256, 512}}) {
        Case& one = cases.emplace_back(plain_case(layer, config, {{.query_len = queries, .seq_len = 400}}));
        one.mask = {.stretch = 5, .hidden = hidden, .frees_hidden_pages = true};
        one.compute_units = 3;
      }
    }
  }
  expect_right(cases);
}

INSTANTIATE_TEST_SUITE_P(On, Kernels, testing::ValuesIn(and_gpu(families())), platform_name);

class PrefillTiles : public PlatformTest {};

// A wave's keys lie in one page always, at times, or never. Wide logits outgrow their rows' maxima again and again.
TEST_P(PrefillTiles, OnPagesOfAnySize) {
  std::vector<Case> cases;
  for (Layer layer : {kLayer, Layer{.dim = 256, .dtype = Format::fp16, .cache = Format::fp8_e4m3}}) {
    layer.query_heads = 7;
    layer.kv_heads = 1;
    const std::optional<Knobs> tile = prefill_tile({.arch = &arch(), .compute_units = 2, .layer = layer}, 1024);
    ASSERT_TRUE(tile.has_value());
    for (const int page : {1, 6, 16}) {
      layer.page = page;
      layer.window = page == 16 ? 101 : -1;
      Case& one = cases.emplace_back(
          plain_case(layer, {.main = {.knobs = tile.value_or(Knobs())}}, {{.query_len = 60, .seq_len = 203}}));
      one.logit_deviation = static_cast<float>(page);
      one.sinks = Format::fp32;
    }
  }
  expect_right(cases);
}

INSTANTIATE_TEST_SUITE_P(On, PrefillTiles, testing::Values("gfx1201", "gfx1100"), platform_name);

// What no family has code of its own for.
class Skeleton : public PlatformTest {};

// Empty tensors have no address.
TEST_P(Skeleton, UnpagedBatchesWithoutKeys) {
  const Layer masked{
      .query_heads = 2, .kv_heads = 1, .dim = 32, .page = kUnpaged, .mask = MaskKind::additive, .lse = true};
  const Layer listed{.query_heads = 2,
                     .kv_heads = 1,
                     .dim = 32,
                     .cache = Format::fp8_e4m3,
                     .page = kUnpaged,
                     .token_scales = true,
                     .top_keys = 9};
  std::vector<Case> cases;
  for (const Layer& layer : {masked, listed}) {
    for (const Config& config : cutting_configs(layer)) {
      if (!on_gpu() && config.main.knobs.schedule == Schedule::balanced) continue;
      Case& one = cases.emplace_back(plain_case(layer, config, {2, {.query_len = 3}}));
      one.omits_query_start_loc = one.omits_seq_lens = true;
      one.compute_units = 2;
    }
  }
  expect_right(cases);
}

INSTANTIATE_TEST_SUITE_P(On, Skeleton, testing::Values("gfx1201", "gpu"), platform_name);

}  // namespace
}  // namespace segattn::test
