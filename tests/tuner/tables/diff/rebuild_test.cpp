// The gate against real code objects.
#include <gmock/gmock.h>

#include "tests/tuner/tables/diff/run_diff.hpp"
#include "tuner/measure/gpu/machine.hpp"

namespace segattn::tuner {
namespace {

class Gate : public testing::Test {
 protected:
  void SetUp() override {
    const Error error = failure_of([] { compiler_identity(Vendor::amd); });
    if (error.code == ErrorCode::unavailable) GTEST_SKIP() << error.message;
    const Rebuilt today = rebuild({row}).at(0);
    ASSERT_EQ(today.problem, "");
    row.footprints = today.footprints;
  }

  // What `diff --rebuild` prints when the compiler makes `body` of the softmax's exponential of x. It must fail.
  [[nodiscard]] std::string failure_with_exponential(const std::string& body) const {
    // With no spaces, at which hipRTC would split the option.
    const ScopedVariable options("HIPRTC_COMPILE_OPTIONS_APPEND",
                                 "-D__builtin_amdgcn_exp2f(y)=[](auto(x)){" + body + "}(y)");
    testing::internal::CaptureStdout();
    const int code = diff({row}, {row}, {.rebuild = true});
    std::string output = testing::internal::GetCapturedStdout();
    EXPECT_EQ(code, 1) << output;
    return output;
  }

  TunedRow row = sample_row(1);
};

TEST_F(Gate, PassesOnUnchangedKernelsWithOrWithoutCounts) {
  EXPECT_GT(row.footprints[0].step.matrix, 0);
  EXPECT_EQ(diff({row}, {row}, {.rebuild = true, .strict = true}), 0);
  EXPECT_EQ(diff({sample_row(1)}, {sample_row(1)}, {.rebuild = true, .strict = true}), 0);
}

TEST_F(Gate, FailsOnAPlantedSpill) {
  // All that is alive here must leave the registers.
  std::string clobbered = R"("v8")";
  for (int index = 9; index < 256; ++index) clobbered += fmt::format(R"(,"v{}")", index);
  EXPECT_THAT(failure_with_exponential(R"(asm("":"+v"(x)::)" + clobbered + ");return(__builtin_amdgcn_exp2f(x));"),
              testing::ContainsRegex("broken: .*: spills: [1-9][0-9]* registers"));
}

TEST_F(Gate, FailsOnPlantedInstructionsThatLeaveTheResultRight) {
  EXPECT_THAT(failure_with_exponential("x=__builtin_amdgcn_exp2f(x/2);return(x*x);"),
              testing::ContainsRegex("worse resources: .*other instructions [0-9]+ -> [0-9]+"));
}

TEST_F(Gate, FailsOnAWrongResult) {
  EXPECT_THAT(failure_with_exponential("return(__builtin_amdgcn_exp2f(x/2));"),
              testing::ContainsRegex("broken: .*: wrong: "));
}

TEST_F(Gate, HoldsTodaysCodeToTheRowsOccupancyAndKnobs) {
  ++row.footprints[0].resident_workgroups;
  EXPECT_EQ(diff({row}, {row}), 0);
  EXPECT_EQ(diff({row}, {row}, {.rebuild = true}), 1);
  row = sample_row(1);
  row.config.main.knobs.tile_keys = 7;
  EXPECT_EQ(diff({row}, {row}, {.rebuild = true}), 1);
}

TEST_F(Gate, ExcusesOnlyTheResourcesOfAnotherCompilersRowsInASample) {
  const auto exit_code_of = [&] { return diff({row}, {row}, {.rebuild = true, .sample = true}); };
  ++row.footprints[0].resident_workgroups;
  EXPECT_EQ(exit_code_of(), 0);
  row.setup.compiler = compiler_identity(Vendor::amd);
  EXPECT_EQ(exit_code_of(), 1);
  row.setup.compiler = "another";
  row.config.main.knobs.tile_rows = 17;
  EXPECT_EQ(exit_code_of(), 1);
}

TEST_F(Gate, SamplesTheMiddleRowOfAKindAndEachDoubtfulOne) {
  row.setup.compiler = compiler_identity(Vendor::amd);
  row.config.main.knobs.tile_rows = 17;
  Rows rows(5, row);
  rows[0].setup.source_hash = "0123456789abcdef";
  rows[4].setup.compiler = "another";
  std::vector<bool> broken;
  for (const Rebuilt& rebuilt : rebuild_sample(rows)) broken.push_back(!rebuilt.problem.empty());
  EXPECT_THAT(broken, testing::ElementsAre(true, false, true, false, true));
}

}  // namespace
}  // namespace segattn::tuner
