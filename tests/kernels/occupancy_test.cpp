// Our occupancy, from the code object and the arch table, against the figure that the compiler prints.
#include "runtime/dispatch/occupancy.hpp"

#include <gtest/gtest.h>

#include <tuple>

#include "tests/kernels/random_config.hpp"
#include "tests/support/compilers_occupancy.hpp"
#include "tuner/measure/precompiled.hpp"

namespace segattn::test {
namespace {

std::vector<std::string> amd_archs() {
  std::vector<std::string> names;
  for (const Arch& arch : known_archs()) {
    if (arch.vendor == Vendor::amd) names.emplace_back(arch.name);
  }
  return names;
}

// The compiler's figure is that of the fullest SIMD, and counts waves that make no whole workgroup.
void expect_agreement(const Arch& arch, int threads, const Resources& resources, int workgroups, int theirs) {
  EXPECT_EQ(occupancy_of(arch, threads, resources).waves_per_simd, theirs);
  const int simds = arch.simds_per_cu * arch.cus_per_multiprocessor;
  const int waves = threads / arch.wave_size;
  EXPECT_LE(workgroups * waves, theirs * simds);
  EXPECT_GT((workgroups + 1) * waves, (waves < simds ? theirs - 1 : theirs) * simds);
}

class OccupancyTest : public testing::TestWithParam<std::string> {
 protected:
  const Arch& arch = require_arch(GetParam());
  std::unique_ptr<Compiler> compiler = open_compiler(Vendor::amd);
};

// 97 registers tell the files' sizes and granules apart.
TEST_P(OccupancyTest, IsTheCompilersUnderEachLimit) {
  std::vector<std::tuple<int, const char*, int>> kernels{{256, R"("v96")", 1024}, {64, R"("v9")", 13100}};
  if (arch.family == Family::cdna)
    kernels.insert(kernels.end(),
                   {{256, R"("v64", "a59")", 1024}, {256, R"("v61", "a65")", 1024}, {256, R"("s99")", 1024}});
  for (const auto& [threads, registers, shared_bytes] : kernels) {
    SCOPED_TRACE(registers);
    const CodeObject code = compiler->compile(program_that_takes(arch.name, threads, registers, shared_bytes));
    EXPECT_LT(compilers_occupancy(code), arch.max_waves_per_simd);
    expect_agreement(arch, threads, code.resources, occupancy_of(arch, threads, code.resources).workgroups,
                     compilers_occupancy(code));
  }
}

// The test of the tables compiles the same variants, and the two share the cache.
TEST_P(OccupancyTest, IsTheCompilersForEveryShippedVariant) {
  const std::vector<Build> builds = shipped_builds(arch);
  if (builds.empty()) GTEST_SKIP() << arch.name << " has no table";
  tuner::Precompiled compiled(*compiler);
  for (const Build& build : builds) compiled.want(arch, build.layer, build.config);
  compiled.compile_wanted();
  for (const Build& build : builds) {
    for (const Variant& variant : tuner::variants_of(arch, build.layer, build.config)) {
      SCOPED_TRACE(variant_name(variant));
      const CodeObject code = compiled.compile(attention_program(variant));
      expect_agreement(arch, workgroup_threads(variant), code.resources, resident_workgroups(variant, code.resources),
                       compilers_occupancy(code));
    }
  }
}

INSTANTIATE_TEST_SUITE_P(On, OccupancyTest, testing::ValuesIn(amd_archs()),
                         [](const auto& name) { return name.param; });

}  // namespace
}  // namespace segattn::test
