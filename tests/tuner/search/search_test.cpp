// The whole search, on the emulator behind a device that has a clock and plays tricks on one variant.
#include "tuner/search/search.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "runtime/compile/compiler.hpp"
#include "runtime/dispatch/variant.hpp"
#include "tests/support/sandbox.hpp"
#include "tests/tuner/search/rigged_device.hpp"
#include "tests/tuner/tables/sample_row.hpp"
#include "tuner/cli/tuning.hpp"
#include "tuner/emulator/emulated_device.hpp"
#include "tuner/search/winners.hpp"
#include "tuner/tables/table_files.hpp"

namespace segattn::tuner {
namespace {

constexpr Layer kSearchedLayer{.query_heads = 4, .kv_heads = 1, .dim = 64};
constexpr Config kPlain{.main = {.knobs = {.tile_keys = 32, .waves = 2, .key_split = 2}}};
constexpr Config kFast{.main = {.knobs = {.tile_keys = 16, .waves = 1}}};
constexpr Config kThird{.main = {.knobs = kPlain.main.knobs, .workgroups_per_cu = 1}};

class Search : public testing::Test {
 protected:
  void SetUp() override {
    const Error error = failure_of([] { compiler_identity(Vendor::amd); });
    if (error.code == ErrorCode::unavailable) GTEST_SKIP() << error.message;
    options.store = folder.path() / "store";
    options.candidates = [](const Target&, const Shape&) { return std::vector{kPlain, kFast, kThird}; };
  }

  // kFast is the victim, and takes a tenth of the others' time.
  Findings run(Trick trick, int cell_count = 1) {
    std::vector<Cell> cells;
    cells.reserve(cell_count);
    for (int index = 0; index < cell_count; ++index) cells.push_back({kSearchedLayer, {2, 2, 1, 20 + index}});
    machine.open_device = [this, trick] {
      const Program program = attention_program(make_variant(*machine.setup.arch, kSearchedLayer, kFast.main.knobs));
      return std::make_unique<RiggedDevice>(std::make_unique<emulator::EmulatedDevice>(*machine.setup.arch),
                                            open_compiler(Vendor::amd)->compile(program), trick);
    };
    return search(machine, cells, options);
  }

  void expect_to_lose(Trick trick, Outcome outcome) {
    options.store += "x";
    const std::vector<TunedRow> rows = run(trick).rows();
    ASSERT_EQ(rows.size(), 1U);
    EXPECT_EQ(rows[0].config, kPlain);
    std::multiset<Outcome> stored;
    for (const auto& [key, trial] : Store(options.store, machine.setup).trials(rows[0].cell))
      stored.insert(trial.outcome);
    EXPECT_EQ(stored, (std::multiset{Outcome::passed, Outcome::passed, outcome}));
  }

  TemporaryFolder folder;
  Machine machine{.setup = {&require_arch("gfx1201"), Source::measured, "a fake", 64, "a compiler", "a hash"}};
  SearchOptions options;
};

TEST_F(Search, FindsTheFastestAndRunsOnlyWhatIsMissing) {
  const Findings first = run(Trick::none);
  EXPECT_EQ(std::tie(first.new_builds, first.new_trials), std::tuple(2U, 3U));
  const TunedRow row = first.rows().at(0);
  EXPECT_EQ(row.config, kFast);
  EXPECT_DOUBLE_EQ(row.time.value_or(Timing()).median, RiggedDevice::kLaunchUs / 10);
  EXPECT_DOUBLE_EQ(row.speedup, 10);

  const Findings again = run(Trick::crash);
  EXPECT_EQ(std::tie(again.new_builds, again.new_trials), std::tuple(0U, 0U));
  EXPECT_EQ(table_to_text(again.rows()), table_to_text({row}));
  EXPECT_EQ(table_to_text(read_winners(options.store)), table_to_text({row}));
  EXPECT_EQ(run(Trick::none, 2).new_trials, 3U);
}

TEST_F(Search, TimesTracedLengthsAgainOnlyWhenTheyChange) {
  std::vector<Request>& requests = options.traced[{kSearchedLayer, {2, 2, 1, 20}}].requests;
  requests = {{1, 20}, {1, 3}};
  EXPECT_EQ(run(Trick::none).new_trials, 4U);
  EXPECT_EQ(run(Trick::none).new_trials, 0U);
  requests[1].seq_len = 4;
  EXPECT_EQ(run(Trick::none).new_trials, 1U);
  requests[1].seq_len = 21;  // over the bound, which only the worker can notice
  EXPECT_TRUE(run(Trick::none).rows().empty());
}

TEST_F(Search, IsNotWonByWritingHalfTheOutputOrNone) {
  expect_to_lose(Trick::write_half, Outcome::wrong);
  expect_to_lose(Trick::write_nothing, Outcome::wrong);
}

TEST_F(Search, LosesOneTrialToACrashOrAFault) {
  expect_to_lose(Trick::crash, Outcome::crashed);
  expect_to_lose(Trick::fault, Outcome::faulted);
}

TEST_F(Search, LosesOneTrialToAHang) {
  options.patience = Seconds(2);
  expect_to_lose(Trick::hang, Outcome::hung);
}

TEST_F(Search, StopsTryingAVariantThatKeepsCrashing) {
  const Findings findings = run(Trick::crash, 4);
  EXPECT_EQ(findings.rows().size(), 4U);
  EXPECT_EQ(findings.new_trials, 3U + 3 + 2 + 2);
}

TEST_F(Search, TakesItsWinsFromAVariantThatIsWrongInALaterCell) {
  ASSERT_EQ(run(Trick::none).rows().at(0).config, kFast);
  EXPECT_EQ(run(Trick::write_half, 2).barred.size(), 1U);
  const std::vector<TunedRow> rows = read_winners(options.store);
  EXPECT_EQ(std::ranges::count(rows, kPlain, &TunedRow::config), 2);
}

TEST_F(Search, DoesNotHoldALackOfMemoryAgainstACandidate) {
  EXPECT_TRUE(run(Trick::run_out_of_memory).rows().empty());
  EXPECT_EQ(run(Trick::none).rows().at(0).config, kFast);
}

TEST_F(Search, DoesNothingOnceItsBudgetIsSpent) {
  options.budget = Budget(Seconds::zero());
  const Findings findings = run(Trick::none);
  EXPECT_EQ(findings.new_builds + findings.new_trials + findings.cells.size(), 0U);
}

TEST_F(Search, EstimatesWithoutTimesAndDropsWhatSpills) {
  machine.setup.source = Source::estimated;
  Config cut = kPlain;
  cut.main.segments = 64;
  Config cramped = cut;
  cramped.main.knobs = {.tile_rows = 32, .tile_keys = 32, .waves = 1, .occupancy = 16};
  options.candidates = [&](const Target&, const Shape&) { return std::vector{kPlain, cramped, cut}; };
  const Findings findings =
      search(machine, {{kSearchedLayer, {1, 1, 1, 32}}, {kSearchedLayer, {1, 1, 1, 65536}}}, options);
  const std::vector<TunedRow> rows = findings.rows();
  ASSERT_EQ(rows.size(), 2U);
  EXPECT_EQ(rows[0].config, kPlain);
  EXPECT_EQ(rows[1].config, cut);
  EXPECT_EQ(rows[1].departure, "keeps more of the GPU busy on uniform lengths");
  EXPECT_FALSE(rows[1].time);
  const auto build_of = [&](const Config& config) {
    return findings.variants.at(variant_name(make_variant(*machine.setup.arch, kSearchedLayer, config.main.knobs)));
  };
  EXPECT_EQ(build_of(cramped).outcome, Outcome::spills);
  // Two products of 16 rows by 32 keys by 64 columns.
  EXPECT_EQ(build_of(kPlain).step.matrix, 2 * (32 / 16) * (64 / 16));
}

TEST_F(Search, SaysFirstAndLastThatItEstimatesAndKeepsMeasuredRows) {
  if (find_machine("gfx1201", -1, false).setup.source == Source::measured) GTEST_SKIP() << "this host has the GPU";
  TuneOptions tune;
  tune.arch = "gfx1201";
  tune.store = options.store;
  tune.out = folder.path();
  tune.inputs.grid = folder.path() / "grid";
  write_atomically(tune.inputs.grid,
                   R"({"batch": [1, 2], "query_len": 1, "seq_len": 512, "heads": [8, 2], "dim": 64})");
  const TableFiles files(tune.out, *machine.setup.arch);
  files.write({sample_row(1, 10), sample_row(3)});
  testing::internal::CaptureStdout();
  const int code = tune_command(tune);
  const std::string output = testing::internal::GetCapturedStdout();
  EXPECT_EQ(code, 0);
  EXPECT_TRUE(output.starts_with("No gfx1201 GPU") && output.ends_with(output.substr(0, output.find('\n') + 1)))
      << output;
  const std::vector<TunedRow> rows = files.read();
  ASSERT_EQ(rows.size(), 3U);
  EXPECT_EQ(table_to_text({rows[0], rows[2]}), table_to_text({sample_row(1, 10), sample_row(3)}));
  EXPECT_EQ(rows[1].setup.source, Source::estimated);
  EXPECT_EQ(emit_command({.arch = tune.arch, .store = tune.store, .out = tune.out, .check = true}), 0);
}

TEST(FindMachine, RefusesAnUnknownArchWithAMessage) {
  for (const char* arch : {"gfx950", "gfx9999"}) {
    const Error error = failure_of([&] { find_machine(arch, -1, false); });
    EXPECT_EQ(error.code, ErrorCode::unsupported);
    EXPECT_NE(error.message.find(arch), std::string::npos);
  }
}

}  // namespace
}  // namespace segattn::tuner
