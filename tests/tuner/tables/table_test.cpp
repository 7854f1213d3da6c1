#include <gtest/gtest.h>

#include <algorithm>

#include "tests/support/sandbox.hpp"
#include "tests/tuner/tables/sample_row.hpp"
#include "tuner/cli/commands.hpp"
#include "tuner/search/ranking/winners.hpp"
#include "tuner/store/store.hpp"
#include "tuner/tables/header.hpp"
#include "tuner/tables/table_files.hpp"

namespace segattn::tuner {
namespace {

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.find(from), from.size(), to);
}

class Table : public testing::Test {
 protected:
  [[nodiscard]] int emit(const std::string& store, bool check) const {
    return emit_command({.arch = "gfx1201", .store = store, .out = folder.path(), .check = check});
  }

  TemporaryFolder folder;
  const Arch& arch = require_arch("gfx1201");
  TableFiles files{folder.path(), arch};
};

TEST_F(Table, KeepsEveryFieldOfARow) {
  TunedRow row = sample_row(4, 12.5);
  row.config.short_queries = Launch{.segments = 7};
  row.footprints.push_back({{1, 2, 3, 4, 5}, 6, {7, 8.5, 9, 10}});
  row.other_times = {{Spread::loose, {2, 1, 3}}};
  row.between = row.disturbed = true;
  row.departure = "a \"reason\"";
  row.speedup = 1.25;
  files.write({row});
  const TunedRow read = files.read().at(0);
  EXPECT_EQ(read.cell, row.cell);
  EXPECT_EQ(read.config, row.config);
  EXPECT_EQ(read.footprints, row.footprints);
  EXPECT_EQ(read.other_times.at(Spread::loose).high, 3);
  EXPECT_TRUE(read.between && read.disturbed);
  EXPECT_EQ(row_to_text(read), row_to_text(row));
  EXPECT_NE(row_to_text(read).find(R"("time_us":{"median":12.5,"low":12.375,"high":12.625})"), std::string::npos);
}

TEST_F(Table, StatesALayersFeaturesOnlyWhereTheyAreOn) {
  TunedRow row = sample_row(1);
  const std::string plain = row_to_text(row);
  Layer& layer = row.cell.layer;
  layer.v_dim = layer.dim;
  layer.output = layer.dtype;
  EXPECT_EQ(row_to_text(row), plain);
  EXPECT_NE(plain.find(R"("window":-1})"), std::string::npos);

  layer = {8,    2,   64,   Format::fp16, Format::q8_0,       4,   true, 9, 32, Format::q4_0, Format::fp32, false,
           true, 128, 0.3F, Alibi::mask,  MaskKind::additive, true};
  TunedRow mla = sample_row(1);
  mla.cell.layer.v_in_k = true;
  mla.cell.layer.softcap = 50;
  mla.cell.layer.cache = Format::fp8_e5m2;
  mla.cell.layer.page = kUnpaged;
  mla.cell.layer.token_scales = mla.cell.layer.shared_prefixes = true;
  mla.cell.layer.top_keys = 64;
  mla.cell.layer.spans = Spans::ahead;
  files.write({row, mla});
  const std::vector<TunedRow> read = files.read();
  EXPECT_EQ(read.at(0).cell, row.cell);
  EXPECT_EQ(read.at(1).cell, mla.cell);
  EXPECT_NE(row_to_text(row).find(R"("softcap":0.3,)"), std::string::npos);
  for (const char* code :
       {".window = 9, .v_dim = 32, .v_cache = Format::q4_0, .output = Format::fp32, .causal_per_request = true, "
        ".chunk = 128, .softcap = 0.3F, .alibi = Alibi::mask, .mask = MaskKind::additive, .lse = true}",
        "fp8_e5m2, .page = -1, .causal = true, .window = -1, .v_in_k = true, .softcap = 50.0F, .token_scales = true, "
        ".top_keys = 64, .spans = Spans::ahead, .shared_prefixes = true}"}) {
    EXPECT_NE(read_text(files.header()).find(code), std::string::npos) << read_text(files.header());
  }
}

std::string joined(const TableFiles& files, const std::vector<TunedRow>& found, bool partial) {
  Results results{.setup = found[0].setup};
  for (const TunedRow& row : found) results.cell_results[row.cell] = {{{row}}, partial};
  return table_to_text(join_winners(files.read_if_there(), results, choose_winners(results, 0)));
}

TEST_F(Table, LetsNoEstimateReplaceAMeasurementAndLosesNoRow) {
  files.write({sample_row(1, 10), sample_row(2), sample_row(3, 30), sample_row(5)});
  EXPECT_EQ(joined(files, {sample_row(4), sample_row(3, 31), sample_row(2, 20), sample_row(1)}, false),
            table_to_text({sample_row(1, 10), sample_row(2, 20), sample_row(3, 31), sample_row(4), sample_row(5)}));
}

TEST_F(Table, TakesAHalfTunedRowOnlyWhereItHasNothingAsGood) {
  files.write({sample_row(1, 10), sample_row(2)});
  EXPECT_EQ(joined(files, {sample_row(1, 15), sample_row(2, 25), sample_row(3, 35)}, true),
            table_to_text({sample_row(1, 10), sample_row(2, 25), sample_row(3, 35)}));
}

TEST_F(Table, RefusesBadRowsByTheirLine) {
  const std::string measured = row_to_text(sample_row(2, 10));
  const std::vector<std::pair<std::string, std::string>> cases{
      {replaced(measured, "measured", "estimated"), "an estimated row cannot have"},
      {replaced(row_to_text(sample_row(2)), "estimated", "measured"), R"("time_us" is missing)"},
      {replaced(measured, R"("version":1)", R"("version":2,"future":0)"), "version 2"},
      {replaced(measured, R"("median":10)", R"("median":99)"), "low <= median <= high"},
      {replaced(measured, R"("resident_workgroups":1)", R"("resident_workgroups":1,"steps":{})"), R"(mean "step")"},
      {measured.substr(0, 100), "not valid JSON"},
      {row_to_text(sample_row(1, 5)), "line 1 has the same cell"}};
  for (const auto& [line, cause] : cases) {
    write_atomically(files.source(), table_to_text({sample_row(1)}) + line);
    const std::string message = failure_of([&] { return files.read(); }).message;
    EXPECT_NE(message.find("gfx1201.jsonl:2: "), std::string::npos) << message;
    EXPECT_NE(message.find(cause), std::string::npos) << message;
  }
}

TEST_F(Table, KeepsNamesInsideTheirComment) {
  const std::string plain = table_to_header(arch, {sample_row(1, 10)});
  const std::vector<std::pair<std::string, std::string>> cases{{"a\n#error\r\\", "a_#error__"},
                                                               {"*/ int x; /*", "*/ int x; /*"},
                                                               {"a?\?/", "a__/"},
                                                               {"{rows}\xE2\x80\xAE", "{rows}___"}};
  for (const auto& [hostile, shown] : cases) {
    for (const auto name : {&tuner::Setup::device, &tuner::Setup::compiler, &tuner::Setup::source_hash}) {
      TunedRow row = sample_row(1, 10);
      std::string expected = replaced(plain, row.setup.*name, shown);
      if (name == &tuner::Setup::source_hash) expected = replaced(expected, row.setup.*name, std::string(16, '0'));
      row.setup.*name = row.departure = hostile;
      EXPECT_EQ(table_to_header(arch, {row}), expected);
    }
  }
  // In a line comment, and in no other, the end of a block comment is harmless.
  EXPECT_NE(plain.find("\n// 1 rows measured: a card, 64 CUs, a compiler, kernels " + kernel_source_hash() + ".\n"),
            std::string::npos);
  EXPECT_EQ(plain.find("/*"), std::string::npos);
}

TEST_F(Table, CheckFailsUntilTheHeaderIsEmittedAgain) {
  files.write({sample_row(1)});
  EXPECT_EQ(emit("", true), 0);
  write_atomically(files.source(), table_to_text({sample_row(2), sample_row(1)}));
  EXPECT_EQ(emit("", true), 1);
  EXPECT_EQ(emit("", true), 1);
  EXPECT_EQ(emit("", false), 0);
  EXPECT_EQ(emit("", true), 0);
  std::filesystem::remove(files.header());
  EXPECT_EQ(emit("", true), 1);
}

TEST_F(Table, ComesFromAStoreWithItsNewestMeasurements) {
  const std::string store = folder.path() / "store";
  TunedRow newer = sample_row(1, 9);
  newer.setup.compiler = "a newer compiler";
  for (const TunedRow& row : {sample_row(1, 10), newer, sample_row(1), sample_row(2)}) {
    Store(store, row.setup).set_result(row.cell, {.ranked = {{.row = row}}});
  }
  EXPECT_EQ(emit(store, true), 1);
  EXPECT_EQ(emit(store, false), 0);
  EXPECT_EQ(read_text(files.source()), table_to_text({newer, sample_row(2)}));
  EXPECT_EQ(emit(store, true), 0);
}

}  // namespace
}  // namespace segattn::tuner
