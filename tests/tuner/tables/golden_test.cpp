// Files that an earlier release wrote.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "runtime/dispatch/variant.hpp"
#include "runtime/pack/pack_file.hpp"
#include "runtime/tables/table_set.hpp"
#include "tests/golden/gfx1200.hpp"
#include "tests/support/sandbox.hpp"
#include "tuner/store/merge.hpp"
#include "tuner/store/store.hpp"
#include "tuner/support/json.hpp"
#include "tuner/tables/table_files.hpp"
#include "tuner/workload/traces/trace.hpp"

namespace segattn::tuner {
namespace {

std::filesystem::path golden(const char* name) {
  return std::filesystem::path(SEGATTN_SOURCE_DIR "/tests/golden") / name;
}

TEST(Golden, TableKeepsAllItsValues) {
  EXPECT_EQ(table_to_text(read_table(golden("gfx1200.jsonl"))), read_text(golden("gfx1200.jsonl")));
}

TEST(Golden, HeaderGivesTheRuntimeTheRowsOfItsTable) {
  static_assert(lookup(tables::gfx1200, {4, 1, 64}, {2, 2, 1, 40}).value_or(Row{}).source_hash == 0x0123456789abcdef);
  const TableSet set =
      TableSet::gather(require_arch("gfx1200"), {.tables = {tables::gfx1200}, .table_paths = golden("gfx1200.jsonl")});
  const auto same = [](const ListedRow& a, const ListedRow& b) {
    const auto values = [](const Row& row) {
      return std::tie(row.layer, row.shape, row.source, row.compute_units, row.config, row.source_hash);
    };
    return a.line == b.line && values(a.row) == values(b.row);
  };
  EXPECT_EQ(set.members().at(0).rows->size(), 2);
  EXPECT_TRUE(std::ranges::equal(*set.members().at(0).rows, *set.members().at(1).rows, same));
  // The library's own table has the same name, and the linker has kept both.
  EXPECT_NE(builtin_table(require_arch("gfx1200")).rows.size(), 2);
}

TEST(Golden, StoreGivesItsTableAndResumesARun) {
  const TemporaryFolder folder;
  const std::string path = folder.path() / "store";
  Database(path, true).run_script(read_text(golden("store.sql")));
  const TunedRow row = read_table(golden("gfx1200.jsonl")).at(0);
  EXPECT_EQ(table_to_text(read_table_or_store(path)), table_to_text({row}));
  EXPECT_EQ(merge_stores({&path, 1}, folder.path() / "merged").trials, 1);

  Store store(path, row.setup);
  Knobs knobs = row.config.main.knobs;
  const auto name = [&] { return variant_name(make_variant(*row.setup.arch, row.cell.layer, knobs)); };
  const Build build = store.builds().at(name());
  EXPECT_EQ(build.resources, row.footprints.at(0).resources);
  EXPECT_EQ(build.step, (StepCounts{1, 2, 3, 4}));
  const Trial trial = store.trials(row.cell).at({.config = config_to_text(row.config), .code = build.code});
  EXPECT_EQ(std::tuple(trial.outcome, trial.timing.median, trial.disturbed), std::tuple(Outcome::passed, 5.5, true));
  EXPECT_THAT(store.cell_results(std::array{row.cell, Cell{row.cell.layer, {3, 3, 1, 32}}}),
              testing::ElementsAre(testing::Key(row.cell)));
  knobs.stages = 3;
  EXPECT_EQ(store.results().barred.at(name()), Outcome::wrong);
}

TEST(Golden, PackGivesItsKernels) {
  const PackFile pack(golden("gfx1200.pack"), require_arch("gfx1200"), "0123456789abcdef");
  for (const std::string text : {"one", "two"}) {
    const CodeObject code = pack.find(pack_key({.target = "gfx1200", .text = text})).value_or(CodeObject{});
    EXPECT_EQ(code.bytes, "code of " + text + "\n");
    EXPECT_EQ(code.resources, (Resources{1, 2, 3, 4, 5}));
  }
}

TEST(Golden, RecordGivesItsShapes) {
  const ServedShape served = read_trace(golden("record.jsonl")).shapes.at(0);
  EXPECT_EQ(served.shape, (Shape{24, 30, 2, 6140}));
  EXPECT_EQ(std::tuple(served.count, served.missed), std::tuple(81920, 7));
}

}  // namespace
}  // namespace segattn::tuner
