#include "tuner/diff/diff.hpp"

#include <gtest/gtest.h>

#include "tests/support/sandbox.hpp"
#include "tests/tuner/tables/sample_row.hpp"
#include "tuner/cli/tuning.hpp"
#include "tuner/search/machine.hpp"
#include "tuner/store/store.hpp"
#include "tuner/tables/table_files.hpp"

namespace segattn::tuner {
namespace {

using Rows = std::vector<TunedRow>;

int diff(const Rows& before, const Rows& after, DiffOptions options = {}) {
  const TemporaryFolder folder;
  write_atomically(options.before = folder.path() / "old", table_to_text(before));
  write_atomically(options.after = folder.path() / "new", table_to_text(after));
  return diff_command(options);
}

TEST(Diff, JudgesByTheIntervals) {
  const Timing before{100, 99, 101};
  EXPECT_EQ(compare_times(before, {110, 109, 111}), Change::slower);
  EXPECT_EQ(compare_times(before, {90, 89, 91}), Change::faster);
  EXPECT_EQ(compare_times(before, {102, 101, 103}), Change::same);
  EXPECT_EQ(compare_times(before, {110, 100, 120}), Change::cannot_tell);
  EXPECT_EQ(compare_times(before, {100, 80, 120}), Change::cannot_tell);
}

TEST(Diff, FailsOnASlowdownOrALostCell) {
  const Rows before{sample_row(1, 10), sample_row(2, 20)};
  EXPECT_EQ(diff(before, before, {.strict = true}), 0);
  EXPECT_EQ(diff(before, {sample_row(1, 5), sample_row(2, 20.1), sample_row(3, 99)}), 0);
  EXPECT_EQ(diff(before, {sample_row(1, 5), sample_row(2, 22)}), 1);
  EXPECT_EQ(diff(before, {sample_row(1, 10)}), 1);
  EXPECT_EQ(diff(before, {}), 1);
  EXPECT_EQ(diff({}, before), 2);
}

TEST(Diff, NeverComparesAcrossDevicesOrWithAnEstimate) {
  TunedRow elsewhere = sample_row(1, 99);
  elsewhere.setup.device = "another card";
  EXPECT_EQ(diff({sample_row(1, 10)}, {elsewhere}), 2);
  elsewhere.setup.arch = &require_arch("sm_90");
  EXPECT_EQ(diff({sample_row(1, 10)}, {elsewhere}), 2);
  EXPECT_EQ(diff({sample_row(1, 10)}, {sample_row(1)}), 2);
  EXPECT_EQ(diff({sample_row(1)}, {sample_row(1, 10)}), 2);
}

TEST(Diff, NamesTheKnobsThatChangedAndIsStrictOnRequest) {
  TunedRow before = sample_row(1);
  TunedRow after = before;
  before.config.main.segments = 2;
  after.config.main.segments = 8;
  const Difference difference = compare_tables({before}, {after}).at(0);
  EXPECT_EQ(difference.config_change, "segments 2 -> 8");
  EXPECT_EQ(difference.change, Change::cannot_tell);
  EXPECT_EQ(diff({before}, {after}), 0);
  EXPECT_EQ(diff({before}, {after}, {.strict = true}), 1);
  before.setup.source_hash = "of older kernels";
  EXPECT_EQ(diff({before}, {before}), 0);
  EXPECT_EQ(diff({before}, {before}, {.strict = true}), 1);
}

TEST(Diff, CatchesASpillWithoutTimes) {
  TunedRow after = sample_row(1);
  after.footprints[0].resources.spilled_registers = 3;
  EXPECT_EQ(diff({sample_row(1)}, {after}), 1);
}

TEST(Diff, ReadsStores) {
  const TemporaryFolder folder;
  const DiffOptions options{.before = folder.path() / "old", .after = folder.path() / "new"};
  const TunedRow row = sample_row(1, 10);
  Store(options.before, row.setup).set_winner(row.cell, row);
  write_atomically(options.after, table_to_text({sample_row(1, 12)}));
  EXPECT_EQ(diff_command(options), 1);
}

TEST(Diff, RebuildsFromTodaysKernels) {
  const Error error = failure_of([] { compiler_identity(Vendor::amd); });
  if (error.code == ErrorCode::unavailable) GTEST_SKIP() << error.message;
  TunedRow row = sample_row(1, 10);
  EXPECT_EQ(diff({row}, {row}, {.rebuild = true}), 0);
  row.footprints[0].resident_workgroups = 1000;
  EXPECT_EQ(diff({row}, {row}), 0);
  EXPECT_EQ(diff({row}, {row}, {.rebuild = true}), 1);
  row = sample_row(1, 10);
  row.config.main.knobs.tile_keys = 7;
  EXPECT_EQ(diff({row}, {row}, {.rebuild = true}), 1);
}

}  // namespace
}  // namespace segattn::tuner
