#pragma once

#include <gtest/gtest.h>

#include <set>

#include "runtime/compile/compiler.hpp"
#include "runtime/dispatch/variant.hpp"
#include "tests/support/sandbox.hpp"
#include "tests/tuner/search/faulty_device.hpp"
#include "tuner/emulator/emulated_device.hpp"
#include "tuner/search/search.hpp"

namespace segattn::tuner {

inline constexpr Layer kSearchedLayer{.query_heads = 4, .kv_heads = 1, .dim = 64};
inline constexpr Config kPlain{.main = {.knobs = {.tile_keys = 32, .waves = 2, .key_split = 2}}};
inline constexpr Config kFast{.main = {.knobs = {.tile_keys = 16, .waves = 1}}};
inline constexpr Config kThird{.main = {.knobs = kPlain.main.knobs, .workgroups_per_cu = 1}};

inline std::vector<TunedRow> rows_of(const Findings& findings) { return choose_winners(findings.results, 0); }

class Search : public testing::Test {
 protected:
  void SetUp() override {
    const Error error = failure_of([] { compiler_identity(Vendor::amd); });
    if (error.code == ErrorCode::unavailable) GTEST_SKIP() << error.message;
    options.store = folder.path() / "store";
    options.candidates = [](const Target&, const Shape&) { return std::vector{kPlain, kFast, kThird}; };
    options.steps = [](const Target&, const Shape&, const Config&) { return std::vector<Config>(); };
    options.probes = 0;
  }

  // kFast is the victim, and takes a tenth of the others' time.
  Findings run(Defect defect, int cell_count = 1) {
    std::vector<Cell> cells;
    cells.reserve(cell_count);
    for (int index = 0; index < cell_count; ++index) cells.push_back({kSearchedLayer, {2, 2, 1, 20 + index}});
    return run_cells(defect, cells);
  }

  Findings run_cells(Defect defect, const std::vector<Cell>& cells) {
    machine.open_device = [this, defect] {
      const Program program = attention_program(make_variant(*machine.setup.arch, kSearchedLayer, kFast.main.knobs));
      return std::make_unique<FaultyDevice>(std::make_unique<emulator::EmulatedDevice>(*machine.setup.arch),
                                            open_compiler(Vendor::amd)->compile(program), defect, script);
    };
    return search({&machine, 1}, cells, options);
  }

  void expect_to_lose(Defect defect, Outcome outcome) {
    options.store += "x";
    const std::vector<TunedRow> rows = rows_of(run(defect));
    ASSERT_EQ(rows.size(), 1U);
    EXPECT_EQ(rows[0].config, kPlain);
    std::multiset<Outcome> stored;
    for (const auto& [key, trial] : Store(options.store, machine.setup).trials(rows[0].cell)) {
      if (key.retiming.empty()) stored.insert(trial.outcome);
    }
    EXPECT_EQ(stored, (std::multiset{Outcome::passed, Outcome::passed, outcome}));
  }

  TemporaryFolder folder;
  Machine machine{.setup = {&require_arch("gfx1201"), Source::measured, "a fake", 64, "a compiler", "a hash"}};
  SearchOptions options;
  Script script;
};

}  // namespace segattn::tuner
