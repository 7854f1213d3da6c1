// Our occupancy, from the code object and the arch table, against the figure that the compiler prints.
#include "runtime/dispatch/occupancy.hpp"

#include <gtest/gtest.h>

#include <filesystem>
#include <map>
#include <tuple>

#include "tests/kernels/random_config.hpp"
#include "tests/support/compilers_occupancy.hpp"
#include "tuner/measure/compile/precompiled.hpp"
#include "tuner/tables/table_files.hpp"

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
  void expect_agreement_on_shipped(std::size_t most) {
    std::vector<Build> builds = shipped_builds(arch);
    if (builds.empty()) GTEST_SKIP() << arch.name << " has no table";
    builds.resize(std::min(builds.size(), most));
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

// Compiling a table takes minutes. So each variant is played by a stub that takes what its rows record, all in one
// program. `diff --rebuild` is what holds those records to today's kernels.
TEST_P(OccupancyTest, IsTheCompilersForWhatEveryShippedVariantTakes) {
  const auto table = std::filesystem::path(SEGATTN_SOURCE_DIR) / "tables" / (GetParam() + ".jsonl");
  if (!std::filesystem::exists(table)) GTEST_SKIP() << arch.name << " has no table";
  std::map<std::string, std::pair<Variant, tuner::Footprint>> variants;
  for (const tuner::TunedRow& row : tuner::read_table(table)) {
    const std::vector<Launch> launches = tuner::launches_of(row.config);
    for (std::size_t index = 0; index < launches.size(); ++index) {
      const Variant variant = make_variant(arch, row.cell.layer, launches[index].knobs);
      variants[variant_name(variant)] = {variant, row.footprints.at(index)};
    }
  }
  ASSERT_FALSE(variants.empty());

  // A code object's count of scalar registers includes some that the hardware takes.
  Program program = program_that_takes(arch.name, 64, R"("s49")", 1024);
  const int implied = compiler->compile(program).resources.scalar_registers - 50;
  int stubs = 0;
  for (const auto& [name, shipped] : variants) {
    const Resources& used = shipped.second.resources;
    std::string registers = fmt::format(R"("v{}", "s{}")", std::min(used.vector_registers, 256) - 1,
                                        std::min(used.scalar_registers - implied, 102) - 1);
    if (used.vector_registers > 256) registers += fmt::format(R"(, "a{}")", used.vector_registers - 257);
    program.text += kernel_that_takes(fmt::format("stub{}", stubs++), workgroup_threads(shipped.first), registers,
                                      used.shared_bytes);
  }
  const CodeObject code = compiler->compile(program);
  stubs = 0;
  for (const auto& [name, shipped] : variants) {
    SCOPED_TRACE(name);
    expect_agreement(arch, workgroup_threads(shipped.first), shipped.second.resources,
                     shipped.second.resident_workgroups, compilers_occupancy(code, fmt::format("stub{}", stubs++)));
  }
  RecordProperty("variants", stubs);
}

TEST_P(OccupancyTest, IsTheCompilersForAShippedVariant) { expect_agreement_on_shipped(1); }

TEST_P(OccupancyTest, DISABLED_IsTheCompilersForEveryShippedVariant) { expect_agreement_on_shipped(SIZE_MAX); }

INSTANTIATE_TEST_SUITE_P(On, OccupancyTest, testing::ValuesIn(amd_archs()),
                         [](const auto& name) { return name.param; });

}  // namespace
}  // namespace segattn::test
