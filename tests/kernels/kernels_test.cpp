#include "runtime/dispatch/launcher.hpp"
#include "tests/kernels/platform.hpp"
#include "tests/kernels/staged_case.hpp"

namespace segattn::test {
namespace {

constexpr Layer kLayer{.query_heads = 8, .kv_heads = 2, .dim = 128};

class Kernels : public PlatformTest {};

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
  }
  expect_right(cases);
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

}  // namespace
}  // namespace segattn::test
