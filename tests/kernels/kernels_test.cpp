#include <algorithm>

#include "runtime/dispatch/chooser.hpp"
#include "runtime/dispatch/launcher.hpp"
#include "runtime/support/arithmetic.hpp"
#include "tests/kernels/platform.hpp"
#include "tests/kernels/random_config.hpp"
#include "tests/kernels/staged_case.hpp"

namespace segattn::test {
namespace {

constexpr Layer kLayer{.query_heads = 8, .kv_heads = 2, .dim = 128};

class Kernels : public PlatformTest {
 protected:
  // For each main loop and schedule, a config that cuts the keys, and so needs a workspace.
  [[nodiscard]] std::vector<Config> cutting_configs(const Layer& layer) const {
    std::vector<Config> configs;
    for (const Knobs& knobs : {Knobs{.key_split = 4}, Knobs{.loop = MainLoop::hopper, .tile_rows = 128, .waves = 8}}) {
      if (knobs.loop == MainLoop::hopper && !arch().has_hopper_loop) continue;
      configs.push_back({.main = {.knobs = knobs, .segments = 3}});
      configs.push_back({.main = {.knobs = knobs, .workgroups_per_cu = 1}});
      configs.back().main.knobs.schedule = Schedule::balanced;
    }
    for (const Config& config : configs) EXPECT_EQ(config_problem(arch(), layer, config), std::nullopt);
    return configs;
  }
};

TEST_P(Kernels, RandomConfigsWithEveryValueOfEveryKnob) {
  const KnobValues wanted = knob_values(arch());
  const std::vector<Build> builds = random_builds(arch(), wanted, on_gpu() ? 96 : 18, 1);
  KnobValues met;
  for (const Build& build : builds) add_values(build.config.main, met);
  EXPECT_EQ(met, wanted);
  EXPECT_TRUE(std::ranges::any_of(builds, [](const Build& build) { return build.config.short_queries.has_value(); }));
  expect_right(builds, on_gpu() ? 8 : 4, 1'000);
}

TEST_P(Kernels, EveryShippedVariant) {
  const std::vector<Build> builds = shipped_builds(arch());
  if (on_gpu() && builds.empty()) GTEST_SKIP() << arch().name << " has no table";
  ASSERT_FALSE(builds.empty());
  expect_right(builds, on_gpu() ? 3 : 1, 100'000);
}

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

INSTANTIATE_TEST_SUITE_P(On, Kernels, testing::Values("gfx1201", "gpu"), platform_name);

// It has gfx1201's instructions, so a few builds are enough.
class SiblingArch : public PlatformTest {};

TEST_P(SiblingArch, RandomConfigs) {
  std::vector<Build> builds = random_builds(arch(), knob_values(arch()), 3, 2);
  builds.resize(3);
  expect_right(builds, 2, 200'000);
}

INSTANTIATE_TEST_SUITE_P(On, SiblingArch, testing::Values("gfx1200"), platform_name);

}  // namespace
}  // namespace segattn::test
