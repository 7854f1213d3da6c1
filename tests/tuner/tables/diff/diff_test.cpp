#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "segattn/lookup.hpp"
#include "tests/tuner/tables/diff/run_diff.hpp"
#include "tuner/store/store.hpp"
#include "tuner/tables/diff/coverage.hpp"

namespace segattn::tuner {
namespace {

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
  const Difference difference = compare_tables({before}, {after}).differences.at(0);
  EXPECT_EQ(difference.config_change, "segments 2 -> 8");
  EXPECT_EQ(difference.change, Change::cannot_tell);
  EXPECT_EQ(diff({before}, {after}), 0);
  EXPECT_EQ(diff({before}, {after}, {.strict = true}), 1);
  before.setup.source_hash = "of older kernels";
  EXPECT_EQ(diff({before}, {before}), 0);
  EXPECT_EQ(diff({before}, {before}, {.strict = true}), 1);
}

TEST(Diff, ReadsStores) {
  const TemporaryFolder folder;
  const DiffOptions options{.before = folder.path() / "old", .after = folder.path() / "new"};
  const TunedRow row = sample_row(1, 10);
  Store(options.before, row.setup).set_result(row.cell, {.ranked = {{.row = row}}});
  write_atomically(options.after, table_to_text({sample_row(1, 12)}));
  EXPECT_EQ(diff_command(options), 1);
}

TunedRow counted_row(double time_us = 0) {
  TunedRow row = sample_row(1, time_us);
  row.footprints[0].resident_workgroups = 4;
  row.footprints[0].step = {100, 100, 100, 100};
  return row;
}

TEST(Diff, CatchesSpillsAndLowerOccupancyUnderAnotherCompiler) {
  TunedRow after = counted_row();
  after.setup.compiler = "a newer compiler";
  EXPECT_EQ(diff({counted_row()}, {after}), 0);
  after.footprints[0].resident_workgroups = 3;
  EXPECT_EQ(diff({counted_row()}, {after}), 1);
  after.config.main.knobs.tile_keys *= 2;
  EXPECT_EQ(change_of(counted_row(), after), Change::cannot_tell);
  after.footprints[0].resources.spilled_registers = 3;
  EXPECT_EQ(diff({counted_row()}, {after}), 1);
}

TEST(Diff, HoldsEachCountToTheSameVariants) {
  for (const auto count :
       {&StepCounts::matrix, &StepCounts::other, &StepCounts::shared_bytes, &StepCounts::global_bytes}) {
    TunedRow after = counted_row();
    after.footprints[0].step.*count = 101;
    EXPECT_EQ(change_of(counted_row(), after), Change::same);
    after.footprints[0].step.*count = 103;
    EXPECT_EQ(change_of(counted_row(), after), Change::worse_resources);
    EXPECT_EQ(change_of(sample_row(1), after), Change::same);
    after.config.main.segments += 1;
    EXPECT_EQ(change_of(counted_row(), after), Change::worse_resources);
    after.config.main.knobs.tile_keys *= 2;
    EXPECT_EQ(change_of(counted_row(), after), Change::cannot_tell);
  }
  TunedRow uncounted = counted_row();
  uncounted.footprints[0].step = {};
  EXPECT_EQ(change_of(counted_row(), uncounted), Change::same);
}

TEST(Diff, LetsNewTimesExcuseOnlyTheCodeThatWasTimed) {
  TunedRow after = counted_row(9);
  after.footprints[0].resident_workgroups = 3;
  EXPECT_EQ(change_of(counted_row(10), after), Change::faster);
  std::vector<Rebuilt> rebuilt{{.footprints = after.footprints}};
  EXPECT_EQ(compare_tables({counted_row(10)}, {after}, rebuilt).differences.at(0).change, Change::faster);
  rebuilt[0].footprints[0].resident_workgroups = 2;
  EXPECT_EQ(compare_tables({counted_row(10)}, {after}, rebuilt).differences.at(0).detail, "resident workgroups 3 -> 2");
  after.setup.device = "another card";
  EXPECT_EQ(change_of(counted_row(10), after), Change::worse_resources);
}

TEST(Diff, MissesARowBetweenCellsOnlyIfNoOtherReachesIt) {
  TunedRow near = sample_row(3, 10);
  TunedRow far = sample_row(100, 10);
  near.between = far.between = true;
  EXPECT_EQ(diff({sample_row(1, 10), near}, {sample_row(1, 10)}, {.strict = true}), 0);
  EXPECT_EQ(diff({sample_row(1, 10), far}, {sample_row(1, 10)}), 1);
}

TEST(Diff, FindsCoverageWhereLookupDoes) {
  std::mt19937 random(5);
  const auto size = [&](unsigned octaves) { return static_cast<int>(1 + (random() % (2U << (random() % octaves)))); };
  const auto random_row = [&, row = sample_row(1)]() mutable {
    const int batch = size(8);
    const int query = size(10);
    row.cell.layer.cache = std::array{Format::bf16, Format::fp16, Format::fp8_e4m3}.at(random() % 3);
    row.cell.shape = {batch, random() % 2 == 0 ? batch * query : query + batch - 1, query, query + size(17)};
    return row;
  };
  Rows rows(60);
  std::ranges::generate(rows, random_row);
  std::vector<Row> table;
  for (const TunedRow& row : rows) table.push_back({.layer = row.cell.layer, .shape = row.cell.shape});
  const Coverage coverage(rows);
  int reached = 0;
  auto next_row = random_row;
  for (int trial = 0; trial < 2000; ++trial) {
    const Cell cell = next_row().cell;
    const bool found = lookup({.rows = table}, cell.layer, cell.shape).has_value();
    ASSERT_EQ(coverage.reaches("gfx1201", cell), found) << describe(cell);
    ASSERT_FALSE(coverage.reaches("sm_90", cell));
    reached += found ? 1 : 0;
  }
  EXPECT_GT(reached, 200);
  EXPECT_LT(reached, 1800);
}

}  // namespace
}  // namespace segattn::tuner
