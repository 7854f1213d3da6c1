// Rows whose code, from the compiler at hand, is worse than when they were tuned.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "runtime/dispatch/chooser.hpp"
#include "runtime/driver/discover.hpp"
#include "runtime/pack/pack_file.hpp"
#include "runtime/prepared_layer.hpp"
#include "segattn/attention.hpp"
#include "tests/support/sandbox.hpp"
#include "tests/tuner/tables/sample_row.hpp"
#include "tuner/tables/header.hpp"
#include "tuner/tables/table_files.hpp"

namespace segattn::standin {
namespace {

// A pack plays the other compiler. No built-in row serves this layer.
class FlawedRows : public testing::Test {
 protected:
  static constexpr Layer kLayer{.query_heads = 3, .kv_heads = 1, .dim = 32};
  static constexpr Shape kShape{2, 2, 1, 64};
  static constexpr Knobs kNearest{.tile_keys = 32, .waves = 2, .key_split = 2};
  static constexpr Knobs kNext{.tile_keys = 16, .waves = 1};

  [[nodiscard]] Program program(const Knobs& knobs) const {
    return attention_program(make_variant(arch, kLayer, knobs));
  }

  [[nodiscard]] tuner::TunedRow row(const Knobs& knobs, int seq_len) const {
    tuner::TunedRow made = tuner::sample_row(2, 10);
    made.cell = {kLayer, {2, 2, 1, seq_len}};
    made.config = {.main = {.knobs = knobs}};
    const Resources used = compiler->compile(program(knobs)).resources;
    made.footprints = {{used, resident_workgroups(make_variant(arch, kLayer, knobs), used)}};
    return made;
  }

  template <class Spoil>
  Attention prepare(const std::vector<tuner::TunedRow>& rows, const Spoil& spoil) {
    PackContents pack{.arch = "gfx1201", .source_hash = kernel_source_hash()};
    std::vector programs{merge_program(arch, kLayer), program(kNearest), program(kNext)};
    for (const Knobs& knobs : fitted_variants({&arch, 64, kLayer}, kShape)) programs.push_back(program(knobs));
    for (const Program& one : programs) pack.kernels[pack_key(one)] = compiler->compile(one);
    spoil(pack.kernels.at(pack_key(program(kNearest))));
    tuner::write_atomically(folder.path() / "gfx1201.pack", pack_to_bytes(pack));
    tuner::write_atomically(folder.path() / "gfx1201.jsonl", tuner::table_to_text(rows));
    return value_or_throw(
        Attention::prepare(kLayer, kShape, {.device = 2, .table_paths = folder.path(), .pack_paths = folder.path()}));
  }

  template <class Spoil>
  void expect_passed_over(const Spoil& spoil, const std::string& why) {
    const Attention two = prepare({row(kNearest, 64), row(kNext, 128)}, spoil);
    EXPECT_EQ(value_or_throw(two.choose(kShape)).config.main.knobs, kNext);
    EXPECT_THAT(two.report().notes,
                testing::ElementsAre(testing::AllOf(testing::HasSubstr("gfx1201.jsonl: the next best config"),
                                                    testing::HasSubstr("on line 1,"), testing::HasSubstr(why))));
    const auto on_demand = PreparedLayer::open_unloaded(
        kLayer, {.table_paths = folder.path(), .pack_paths = folder.path()}, open_engine_device(2));
    const Config first_choice = on_demand->choose(kShape).config;
    EXPECT_EQ(first_choice.main.knobs, kNearest);
    on_demand->load_for(kShape);
    EXPECT_EQ(on_demand->choose(kShape).config.main.knobs, kNext);
    EXPECT_TRUE(on_demand->launcher().has(on_demand->choose(kShape).config));
    EXPECT_FALSE(on_demand->launcher().has(first_choice));
    EXPECT_EQ(on_demand->report().notes, two.report().notes);
    EXPECT_EQ(value_or_throw(prepare({row(kNearest, 64)}, spoil).choose(kShape)).source, Source::heuristic);
  }

  const Arch& arch = require_arch("gfx1201");
  std::unique_ptr<Compiler> compiler = open_compiler(Vendor::amd);
  TemporaryFolder folder;
};

TEST_F(FlawedRows, OneThatSpillsYields) {
  expect_passed_over([](CodeObject& code) { code.resources.scratch_bytes = 48; }, "spills to 48 bytes");
}

TEST_F(FlawedRows, OneThatLosesOccupancyYields) {
  expect_passed_over([](CodeObject& code) { code.resources.vector_registers = 256; }, "takes 256 registers");
}

TEST_F(FlawedRows, OneThatDoesNotCompileYields) {
  expect_passed_over([](CodeObject& code) { code = {}; }, "does not compile");
}

TEST_F(FlawedRows, OneThatKeepsAllTheWorkgroupsThatItStartsStays) {
  tuner::TunedRow looping = row(kNearest, 64);
  looping.config.main.workgroups_per_cu = 1;
  const Attention attention =
      prepare({looping, row(kNext, 128)}, [](CodeObject& code) { code.resources.vector_registers = 256; });
  EXPECT_EQ(value_or_throw(attention.choose(kShape)).config.main.knobs, kNearest);
  EXPECT_THAT(attention.report().notes, testing::IsEmpty());
}

TEST_F(FlawedRows, AHeaderHasTheOccupancyToHoldThemTo) {
  tuner::TunedRow tuned = tuner::sample_row(2);
  tuned.footprints.front().resident_workgroups = 7;
  EXPECT_THAT(tuner::table_to_header(arch, {tuned}), testing::HasSubstr("kKernels0, {7}},"));
}

}  // namespace
}  // namespace segattn::standin
