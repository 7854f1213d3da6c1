// The unchanged segattn-tune, with the stand-in first on the loader's path.
#include <gtest/gtest.h>
#include <sys/wait.h>

#include <cstdlib>
#include <fstream>

#include "runtime/compile/compiler.hpp"
#include "runtime/compile/digest.hpp"
#include "runtime/dispatch/variant.hpp"
#include "tests/support/sandbox.hpp"
#include "tuner/tables/table_files.hpp"

namespace segattn::standin {
namespace {

struct Tuning {
  int status = -1;
  std::string output;
  std::vector<tuner::TunedRow> rows;

  [[nodiscard]] bool says(std::string_view part) const { return output.find(part) != std::string::npos; }
};

// Two requests, so that half of the workgroups write half of the output.
constexpr const char* kOneCell = R"({"batch": [2], "query_len": [1], "seq_len": [32], "heads": [[4, 1]], "dim": [64]})";

// In `script`, `tune` runs the program on the grid.
Tuning run_script(const std::string& arch, const char* grid, const std::string& script) {
  const TemporaryFolder folder;
  std::ofstream(folder.path() / "grid.json") << grid;
  const auto inherited = environment_variable("LD_LIBRARY_PATH");
  const std::string libraries = SEGATTN_STANDIN_DIR + (inherited ? ":" + *inherited : "");
  const ScopedVariable loader("LD_LIBRARY_PATH", libraries);
  const ScopedVariable program("PROGRAM", SEGATTN_TUNE);
  const ScopedVariable place("FOLDER", folder.path());
  const ScopedVariable target("TARGET", arch);
  const std::string command =
      R"(cd "$FOLDER" && tune() { "$PROGRAM" --arch "$TARGET" --require-device --grid grid.json )"
      R"(--out . "$@"; } && { )" +
      script + "; } >output 2>&1";
  // NOLINTNEXTLINE(bugprone-command-processor, concurrency-mt-unsafe): a fixed command, from the only thread
  const int status = std::system(command.c_str());
  const std::filesystem::path table = folder.path() / (arch + ".jsonl");
  return {.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1,
          .output = tuner::read_text(folder.path() / "output"),
          .rows = exists(table) ? tuner::read_table(table) : std::vector<tuner::TunedRow>{}};
}

Tuning tune(const std::string& arch, const std::string& fault = "") {
  const ScopedVariable injected("SEGATTN_STANDIN_FAULT", fault);
  return run_script(arch, kOneCell, "tune");
}

// The stand-in's clock gives the same times in every run.
TEST(TuneOnStandIn, SeveralGpusOrShardsGiveTheTableOfOneProcess) {
  const ScopedVariable gpus("SEGATTN_STANDIN_GPUS", "gfx1201,gfx1200,gfx1201");
  const char* grid = R"({"batch": [1], "query_len": [1], "seq_len": [16, 40], "heads": [[4, 1], [2, 1]], "dim": [64]})";
  const Tuning alone = run_script("gfx1201", grid, "tune");
  ASSERT_GE(alone.rows.size(), 4) << alone.output;
  EXPECT_TRUE(alone.says("between the cells")) << alone.output;

  const Tuning together = run_script("gfx1201", grid, "tune --devices all");
  EXPECT_TRUE(together.says("Measuring on 2 x ") && !together.says("dropped out")) << together.output;
  EXPECT_EQ(table_to_text(together.rows), table_to_text(alone.rows));

  const Tuning sharded = run_script("gfx1201", grid, "tune --shard 1/2 && tune --shard 0/2 && ! ls *.jsonl && tune");
  EXPECT_TRUE(sharded.says("cells: 2 of 2 have a row")) << sharded.output;
  EXPECT_EQ(table_to_text(sharded.rows), table_to_text(alone.rows));

  EXPECT_TRUE(run_script("gfx1201", grid, "tune --devices 0,1").says("gfx1200"));
  for (const std::string devices : {"0,0", "0,", "x"}) {
    EXPECT_EQ(run_script("gfx1201", grid, "tune --devices " + devices).status, 2) << devices;
  }
}

TEST(TuneOnStandIn, AnAuditFindsNoLossInATunedCellAndOneInASpoiltRow) {
  const std::string audit = R"("$PROGRAM" audit --arch gfx1201 --grid grid.json)";
  const Tuning sound = run_script("gfx1201", kOneCell, "tune --max-loss 0 && " + audit + " --table gfx1201.jsonl");
  EXPECT_TRUE(sound.says("table       +0.0% in geometric mean")) << sound.output;
  const Tuning spoilt =
      run_script("gfx1201", kOneCell,
                 R"(tune && sed -i 's/"segments":1,/"segments":9,/' gfx1201.jsonl && SEGATTN_TABLES=. )" + audit);
  EXPECT_TRUE(spoilt.status == 0 && spoilt.says("table       +") && !spoilt.says("table       +0.")) << spoilt.output;
}

TEST(TuneOnStandIn, MeasuresOnTheCardOfTheArchAndNamesIt) {
  for (const std::string arch : {"gfx1200", "gfx1201"}) {
    const Tuning tuning = tune(arch);
    ASSERT_EQ(tuning.status, 0) << tuning.output;
    ASSERT_EQ(tuning.rows.size(), 1) << tuning.output;
    const tuner::TunedRow& row = tuning.rows.front();
    EXPECT_EQ(row.setup.source, Source::measured);
    EXPECT_EQ(row.setup.device, "stand-in for " + arch + " (emulated)");
    EXPECT_EQ(row.setup.compute_units, require_arch(arch).compute_units);
    EXPECT_GT(row.time.value_or(tuner::Timing{}).median, 0);
  }
}

// The stand-in's clock counts instructions, so by time alone a kernel that does less would win by even more.
TEST(TuneOnStandIn, TheWinnerLosesWhenItWritesHalfItsOutputOrNoneOrFails) {
  const Tuning sound = tune("gfx1201");
  ASSERT_EQ(sound.rows.size(), 1) << sound.output;
  const tuner::TunedRow& winner = sound.rows.front();
  const Knobs& knobs = winner.config.main.knobs;
  const CodeObject code = open_compiler(Vendor::amd)
                              ->compile(attention_program(make_variant(*winner.setup.arch, winner.cell.layer, knobs)));
  const std::string_view bytes = code.bytes;

  for (const auto& [kind, report] :
       {std::pair("half", "wrong"), std::pair("none", "wrong"), std::pair("refuse", "launch failed"),
        std::pair("crash", "faulted"), std::pair("abort", "crashed")}) {
    const Tuning faulty = tune("gfx1201", fmt::format("{}:{}", kind, digest({&bytes, 1})));
    ASSERT_EQ(faulty.rows.size(), 1) << faulty.output;
    EXPECT_FALSE(faulty.rows.front().config.main.knobs == knobs) << kind;
    EXPECT_TRUE(faulty.says(report)) << faulty.output;
  }
}

TEST(TuneOnStandIn, WritesNoRowWhenNoCandidateIsRight) {
  const Tuning tuning = tune("gfx1201", "none");
  EXPECT_EQ(tuning.status, 1) << tuning.output;
  EXPECT_TRUE(tuning.rows.empty());
  EXPECT_TRUE(tuning.says("wrong")) << tuning.output;
}

}  // namespace
}  // namespace segattn::standin
