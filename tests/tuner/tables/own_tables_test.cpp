// A user's tables, from the file that the tuner writes to the runtime's choice and notes.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "runtime/dispatch/table_notes.hpp"
#include "tests/support/sandbox.hpp"
#include "tests/tuner/tables/sample_row.hpp"
#include "tuner/tables/table_files.hpp"
#include "tuner/workload/grid/grid.hpp"

namespace segattn::tuner {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class OwnTables : public testing::Test {
 protected:
  void give(const std::string& text, const char* name = "own.jsonl") {
    write_atomically(folder.path() / name, text);
    options.table_paths += (folder.path() / name).native() + ":";
  }
  void give(const std::vector<TunedRow>& rows, const char* name = "own.jsonl") { give(table_to_text(rows), name); }

  [[nodiscard]] TableSet tables() const { return TableSet::gather(*target.arch, options); }
  [[nodiscard]] Choice choose(const Shape& shape) const { return Chooser(target, tables()).choose(shape); }
  [[nodiscard]] std::vector<std::string> notes(const Shape& limits = {64, 64, 1, 4096}) const {
    return table_notes(tables(), Chooser(target, tables()), target, limits);
  }

  Target target{&require_arch("gfx1201"), 64, sample_row(1).cell.layer};
  TemporaryFolder folder;
  PrepareOptions options;
  ScopedVariable unset{"SEGATTN_TABLES", std::nullopt};
};

TEST_F(OwnTables, OutrankBuiltInRowsButAnEstimateNoMeasurement) {
  const Layer usual{.query_heads = 32, .kv_heads = 8, .dim = 128};
  constexpr Shape kCell{8, 8, 1, 4096};
  for (const char* name : {"gfx1201", "sm_90"}) {
    for (const Source source : {Source::measured, Source::estimated}) {
      target = {&require_arch(name), 64, usual};
      options.tables.clear();
      const Choice shipped = choose(kCell);
      ASSERT_EQ(shipped.table, 0);
      EXPECT_EQ(builtin_table(*target.arch).rows[shipped.line - 1].shape, shipped.row_shape);

      const Row far{usual, {24, 24, 1, 20000}, source, 64, shipped.config, source_hash_number(kernel_source_hash())};
      options.tables = {{name, {&far, 1}}};
      const Source built_in = builtin_table(*target.arch).rows[shipped.line - 1].source;
      const bool wins = source == Source::measured || built_in == Source::estimated;
      EXPECT_EQ(tables().names().at(choose(kCell).table), wins ? "tables[0]" : "built-in");
      EXPECT_EQ(choose(kCell).row_shape, wins ? far.shape : shipped.row_shape);
      EXPECT_EQ(notes().size(), wins ? 0 : 1);
      EXPECT_EQ(choose({1, 1, 1, 128}).table, 1);  // beyond its reach
    }
  }
}

TEST_F(OwnTables, AsUsersSaveThemNameTheLineThatServed) {
  give("\xEF\xBB\xBF// mine\r\n" + row_to_text(sample_row(16, 9)) + "\r\n\r\n" + row_to_text(sample_row(1, 5)));
  EXPECT_EQ(choose({15, 15, 1, 500}).line, 2);
  EXPECT_EQ(choose({1, 1, 1, 500}).line, 4);
  EXPECT_EQ(choose({16, 16, 1, 512}).config, sample_row(16).config);
  EXPECT_EQ(choose({1, 65536, 65536, 65536}).table, -1);  // beyond the built-in rows too
  EXPECT_THAT(notes(), IsEmpty());
}

TEST_F(OwnTables, MayHaveColonsInTheirPaths) {
  give({sample_row(1, 5)}, "run");
  give({sample_row(16, 5)}, "run:12:30/gfx1201.jsonl");
  const std::string first = folder.path() / "run";
  const std::string second = folder.path() / "run:12:30";
  options.table_paths = fmt::format(":{0}:{1}::{0}", first, second);
  EXPECT_THAT(tables().names(), ElementsAre(first, second + "/gfx1201.jsonl", "built-in"));
  EXPECT_EQ(choose({16, 16, 1, 512}).table, 1);
  options.table_paths = first + ":12";
  EXPECT_THAT(failure_of([&] { static_cast<void>(tables()); }).message, HasSubstr("12: cannot open it"));
}

// A long comment stands for the rows, which would take long to parse.
TEST_F(OwnTables, AreReadAtTheSizeOfTheLargestGrid) {
  static_assert(kMaxTableBytes >= kMaxGridCombinations * 4096);
  const TableFiles files(folder.path(), *target.arch);
  write_atomically(files.source(), "// " + std::string(kMaxTextBytes, 'x') + '\n' + table_to_text({sample_row(1, 5)}));
  options.table_paths = folder.path();
  EXPECT_EQ(choose({1, 1, 1, 512}).line, 2);
  EXPECT_EQ(files.read().size(), 1U);
}

TEST_F(OwnTables, AreReadAgainWhenTheyChange) {
  give({sample_row(1, 5)});
  EXPECT_EQ(choose({2, 2, 1, 512}).row_shape.batch, 1);
  give({sample_row(4, 5)});
  EXPECT_EQ(choose({2, 2, 1, 512}).row_shape.batch, 4);
}

TEST_F(OwnTables, ThatCannotBeReadAreTheSameErrorForRuntimeAndTuner) {
  const std::string line = row_to_text(sample_row(1, 5)) + "\n";
  TunedRow vast = sample_row(1);
  vast.setup.compute_units = 2147483647;
  const std::vector<std::pair<std::string, const char*>> cases{
      {line + line.substr(0, 99), "own.jsonl:2: not valid JSON"},
      {R"({"version": 2, "novel": 1})", "own.jsonl:1: the row has version 2"},
      {row_to_text(vast), "own.jsonl:1: compute_units is 2147483647"},
      {"[\n" + line + "]", "own.jsonl:1: not valid JSON Lines: each record must be whole"},
      {line + line, "own.jsonl:2: line 1 has the same cell"}};
  for (const auto& [text, cause] : cases) {
    give(text);
    const Error error = failure_of([&] { return tables(); });
    EXPECT_EQ(error.code, ErrorCode::invalid_argument);
    EXPECT_THAT(error.message, HasSubstr(cause));
    EXPECT_EQ(failure_of([&] { return tables(); }).message, error.message);
    EXPECT_EQ(failure_of([&] { read_table(folder.path() / "own.jsonl"); }).message, error.message);
  }
  options.table_paths = folder.path() / "absent";
  EXPECT_THAT(failure_of([&] { return tables(); }).message, HasSubstr("absent: cannot open it"));
  options.table_paths = "tuned/gfx1201.hpp";
  EXPECT_THAT(failure_of([&] { return tables(); }).message, HasSubstr("name its JSONL file"));
  const Row blank;
  options = {.tables = {{"gfx1201", {&blank, 1}}}};
  EXPECT_THAT(failure_of([&] { return tables(); }).message, HasSubstr("tables[0]:1: "));
  options.tables[0].version = 2;
  EXPECT_THAT(failure_of([&] { return tables(); }).message, HasSubstr("tables[0]: the table has version 2"));
}

TEST_F(OwnTables, ThatAreLongKeepTheirLinesAndTheirChecks) {
  constexpr int kLines = 400;  // of several threads' parts
  std::string text;
  TunedRow row = sample_row(1);
  for (int& keys = row.cell.shape.max_seq_len = 1; keys <= kLines; ++keys) text += row_to_text(row) + "\n";
  give(text);
  const TableSet whole = tables();
  ASSERT_EQ(whole.members().at(0).rows->size(), kLines);
  for (const ListedRow& listed : *whole.members().at(0).rows) ASSERT_EQ(listed.line, listed.row.shape.max_seq_len);
  give(text + text.substr(0, text.find('\n')));
  EXPECT_THAT(failure_of([&] { return tables(); }).message, HasSubstr("own.jsonl:401: line 1 has the same cell"));
  give(text + "{");
  EXPECT_THAT(failure_of([&] { return tables(); }).message, HasSubstr("own.jsonl:401: not valid JSON"));
}

TEST_F(OwnTables, FromAHeaderAreNotedWhenStale) {
  const TunedRow tuned = sample_row(1);
  Row row{
      tuned.cell.layer, tuned.cell.shape, Source::measured, 64, tuned.config, source_hash_number(kernel_source_hash())};
  options.tables = {{"gfx1201", {&row, 1}}};
  EXPECT_THAT(notes(), IsEmpty());
  ++row.source_hash;
  EXPECT_THAT(notes(), ElementsAre(HasSubstr("tables[0]: 1 of the 1 rows for this layer are stale")));
}

TEST_F(OwnTables, ThatDoNotApplyAreNoted) {
  TunedRow foreign = sample_row(1);
  foreign.setup.arch = &require_arch("gfx1200");
  options = {.tables = {{"sm_90", {}}}, .table_paths = folder.path().native() + ":"};
  give({foreign}, "foreign");
  give(std::string(), "empty");
  EXPECT_THAT(notes(), ElementsAre("tables[0]: it is for sm_90, not gfx1201",
                                   HasSubstr("gfx1201.jsonl: the folder has no table for this arch"),
                                   HasSubstr("foreign: rows for gfx1200, not gfx1201, are unused: 1"),
                                   HasSubstr("empty: it has no rows")));
  options = {.use_tables = false};
  give({sample_row(1)});
  EXPECT_THAT(notes(), ElementsAre(HasSubstr("own.jsonl: tables are switched off")));
  EXPECT_EQ(choose({1, 1, 1, 512}).source, Source::heuristic);
}

TEST_F(OwnTables, ThatServeNoShapeOfTheLayerSayWhy) {
  TunedRow wider = sample_row(1);
  wider.cell.layer.dim = 256;
  give({wider, sample_row(32)});
  EXPECT_THAT(notes({2, 2, 1, 512}), ElementsAre(HasSubstr("no row is in reach")));
  target.layer.cache = Format::q8_0;
  target.layer.softcap = 30;
  EXPECT_THAT(notes(), ElementsAre(testing::EndsWith("on line 2, has cache bf16, not q8_0; softcap 0, not 30")));
}

TEST_F(OwnTables, StaleRowsAreUsedAndRefusedOnesAreNot) {
  std::vector rows{sample_row(1, 5), sample_row(2, 5), sample_row(64, 5)};
  rows[0].setup.source_hash = "older";
  rows[1].config.main.knobs.waves = 3;
  give(rows);
  EXPECT_EQ(choose(rows[1].cell.shape).line, 1);
  EXPECT_THAT(notes(), ElementsAre(AllOf(HasSubstr("1 of the 3 rows"), HasSubstr("on line 2, waves is 3")),
                                   HasSubstr("1 of the 3 rows for this layer are stale")));
}

}  // namespace
}  // namespace segattn::tuner
