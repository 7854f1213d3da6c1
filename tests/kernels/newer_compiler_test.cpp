// Users' ROCm is newer than the hipRTC that the other tests compile with, and picks other instructions.
#include "tests/kernels/platform.hpp"
#include "tests/kernels/random_config.hpp"
#include "tests/support/clang_compiler.hpp"

namespace segattn::test {
namespace {

class NewerCompiler : public PlatformTest {
 protected:
  void SetUp() override {
    if (!ClangCompiler::is_installed()) GTEST_SKIP() << "clang-22 or lld-22 is not installed";
    PlatformTest::SetUp();
  }

  std::unique_ptr<Compiler> make_compiler(Vendor /*vendor*/) override { return std::make_unique<ClangCompiler>(); }

  void expect_sample_right(std::size_t count, std::uint64_t seed) {
    Goals none;
    const KnobValues values = knob_values(arch(), loops({.query_heads = 8, .kv_heads = 2, .dim = 128}).front());
    const std::vector<Build> builds = random_builds(arch(), values, none, count, seed);
    ASSERT_EQ(builds.size(), count);
    expect_right(builds, 2, seed);
  }
};

TEST_P(NewerCompiler, RandomConfigs) { expect_sample_right(3, arch().elf_machine); }

// For a long look after a change to the kernels or the emulator. Each --gtest_repeat draws anew.
TEST_P(NewerCompiler, DISABLED_ManyRandomConfigs) {
  expect_sample_right(12,
                      (std::uint64_t{1} << 20U) * testing::UnitTest::GetInstance()->random_seed() + arch().elf_machine);
}

INSTANTIATE_TEST_SUITE_P(On, NewerCompiler, testing::Values("gfx1201", "gfx1100", "gfx1030", "gfx942", "gfx90a"),
                         platform_name);

}  // namespace
}  // namespace segattn::test
