// Seeded property tests: random layers, configs and batches against the reference.
#include <gmock/gmock.h>

#include <algorithm>

#include "runtime/support/names.hpp"
#include "tests/kernels/platform.hpp"
#include "tests/kernels/random_config.hpp"
#include "tuner/support/random.hpp"

namespace segattn::test {
namespace {

using testing::IsEmpty;

constexpr Layer kAnyLoopsLayer{.query_heads = 8, .kv_heads = 2, .dim = 128};

// Each arch meets other combinations, and the same ones in every run.
std::uint64_t seed_of(const Arch& arch) {
  std::uint64_t seed = 0;
  for (const char letter : arch.name) seed = (seed * 31) + static_cast<std::uint64_t>(letter);
  return seed << 20U;
}

bool is_beyond_hopper(const std::string& trait) {
  return Traits{"K and V in different formats",
                "k fp32",
                "v fp32",
                "token scales",
                "V wider than K",
                "dim 100",
                "dim 512",
                "V in K at other sizes",
                "bf16 cache under other queries"}
      .contains(trait);
}

// Fails the test unless they meet every knob's values, and every feature and format that the loop takes.
std::vector<Case> covering_cases(const Arch& arch, MainLoop loop, bool on_gpu) {
  const KnobValues values = knob_values(arch, loop);
  Goals goals{.knobs = values, .layers = wanted_layer_traits()};
  Traits missing = wanted_case_traits();
  if (loop == MainLoop::hopper) {
    std::erase_if(goals.layers, is_beyond_hopper);
    std::erase_if(missing, is_beyond_hopper);
  }
  // Each head size takes a build, so the other families have only the odd and the wide ones for certain.
  if (!on_gpu && arch.name != families().front()) {
    strike_out({"dim 32", "dim 64", "dim 80", "dim 96", "dim 112", "dim 128", "dim 256"}, goals.layers);
  }
  const std::vector<Build> builds = random_builds(arch, values, goals, on_gpu ? 64 : 10, seed_of(arch));
  const CaseCount count = on_gpu ? CaseCount{.batches = 6, .sizes = 4} : CaseCount{.batches = 2};
  std::vector<Case> cases = random_cases(builds, count, seed_of(arch), missing);
  EXPECT_THAT(goals.knobs, IsEmpty());
  EXPECT_THAT(goals.layers, IsEmpty());
  EXPECT_THAT(missing, IsEmpty());
  EXPECT_TRUE(std::ranges::any_of(builds, [](const Build& build) { return build.config.short_queries.has_value(); }));
  return cases;
}

// So that a gap in a GPU's draws shows without the GPU.
TEST(RandomDraws, CoverEachOfHoppersThreeLoops) {
  for (const MainLoop loop : {MainLoop::portable, MainLoop::dot, MainLoop::hopper}) {
    SCOPED_TRACE(name_of(loop));
    covering_cases(require_arch("sm_90"), loop, true);
  }
}

class Families : public PlatformTest {};

TEST_P(Families, RandomConfigsWithEveryValueOfEveryKnobAndEveryFeature) {
  for (const MainLoop loop : loops(kAnyLoopsLayer)) {
    SCOPED_TRACE(name_of(loop));
    expect_right(covering_cases(arch(), loop, on_gpu()));
  }
}

// For a long look after a change to the kernels. It draws from --gtest_shuffle's seed.
TEST_P(Families, DISABLED_ManyRandomConfigs) {
  const std::uint64_t seed =
      seed_of(arch()) + (std::uint64_t{1} << 52U) * testing::UnitTest::GetInstance()->random_seed();
  for (const MainLoop loop : loops_of(arch(), kAnyLoopsLayer)) {
    Goals none;
    expect_right(random_builds(arch(), knob_values(arch(), loop), none, 30, seed), 4, seed);
  }
}

INSTANTIATE_TEST_SUITE_P(On, Families, testing::ValuesIn(and_gpu(families())), platform_name);

// Each has the instructions of one of the families' archs, so a few builds are enough.
class SiblingArchs : public PlatformTest {};

TEST_P(SiblingArchs, AFewRandomConfigs) {
  Goals none;
  const KnobValues values = knob_values(arch(), loops(kAnyLoopsLayer).front());
  const std::vector<Build> builds = random_builds(arch(), values, none, 2, seed_of(arch()));
  ASSERT_EQ(builds.size(), 2U);
  expect_right(builds, 2, seed_of(arch()));
}

std::vector<std::string> siblings() {
  std::vector<std::string> names;
  const std::vector<std::string> others = families();
  for (const Arch& arch : known_archs()) {
    if (arch.vendor == Vendor::amd && std::ranges::count(others, arch.name) == 0) names.emplace_back(arch.name);
  }
  return names;
}

INSTANTIATE_TEST_SUITE_P(On, SiblingArchs, testing::ValuesIn(siblings()), platform_name);

class Tables : public PlatformTest {};

// The tuner has run each AMD variant in the emulator, so there a sample is enough.
TEST_P(Tables, EveryShippedVariant) {
  std::vector<Build> builds = shipped_builds(arch());
  if (on_gpu() && builds.empty()) GTEST_SKIP() << arch().name << " has no table";
  ASSERT_FALSE(builds.empty());
  if (!on_gpu()) {
    tuner::Random(seed_of(arch())).shuffle(std::span(builds));
    builds.resize(std::min<std::size_t>(builds.size(), 3));
  }
  expect_right(builds, on_gpu() ? 3 : 1, seed_of(arch()));
}

TEST_P(Tables, DISABLED_EveryShippedVariantWithoutSampling) {
  expect_right(shipped_builds(arch()), 1, seed_of(arch()));
}

INSTANTIATE_TEST_SUITE_P(On, Tables,
                         testing::Values("gfx1201", "gfx1200", "gfx1100", "gfx1151", "gfx1030", "gfx942", "gfx90a",
                                         "gpu"),
                         platform_name);

}  // namespace
}  // namespace segattn::test
