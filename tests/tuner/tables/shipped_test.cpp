// The tables under tables/.
#include <gtest/gtest.h>

#include <algorithm>
#include <cctype>

#include "runtime/dispatch/chooser.hpp"
#include "runtime/dispatch/variant.hpp"
#include "tables/gfx1201.hpp"
#include "tables/sm_90.hpp"
#include "tuner/cli/commands.hpp"
#include "tuner/tables/table_files.hpp"

static_assert(segattn::lookup(segattn::tables::gfx1201, {32, 8, 128}, {3, 3, 1, 5000}));
static_assert(!segattn::lookup(segattn::tables::gfx1201, {13, 1, 128}, {3, 3, 1, 5000}));
static_assert(segattn::lookup(segattn::tables::sm_90, {16, 4, 128}, {3, 3, 1, 5000})->source ==
              segattn::Source::measured);

namespace segattn::tuner {
namespace {

constexpr const char* kFolder = SEGATTN_SOURCE_DIR "/tables";

std::vector<std::string> shipped_archs() {
  std::vector<std::string> archs;
  for (const Arch& arch : known_archs()) {
    const TableFiles files(kFolder, arch);
    if (exists(files.source()) || exists(files.header())) archs.emplace_back(arch.name);
  }
  return archs;
}

class Shipped : public testing::TestWithParam<std::string> {
 protected:
  const Arch& arch = require_arch(GetParam());
  std::vector<TunedRow> rows = TableFiles(kFolder, arch).read();
};

TEST_P(Shipped, HeaderMatchesItsSource) {
  EXPECT_EQ(emit_command({.arch = GetParam(), .out = kFolder, .check = true}), 0);
}

TEST_P(Shipped, IsCompiledIntoTheRuntime) {
  const auto same = [](const TunedRow& tuned, const Row& row) {
    return tuned.cell == Cell{row.layer, row.shape} && tuned.config == row.config && tuned.setup.source == row.source;
  };
  EXPECT_TRUE(std::ranges::equal(rows, builtin_table(arch).rows, same));
}

TEST_P(Shipped, NamesOnlyRealDevices) {
  for (const TunedRow& row : rows) {
    std::string device = row.setup.device;
    for (char& letter : device) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    for (const char* word : {"stand-in", "standin", "emulat", "fake"}) {
      ASSERT_EQ(device.find(word), std::string::npos) << row.setup.device;
    }
  }
}

// Under the compiler that owners have, many winners of hipRTC 6 spill or lose occupancy.
TEST_P(Shipped, HasNoEstimatesOfHipRtc6) {
  for (const TunedRow& row : rows) {
    ASSERT_FALSE(row.setup.source == Source::estimated && row.setup.compiler.starts_with("hipRTC 6"));
  }
}

// Compiling them takes minutes, and is left to `.ci/run tables`.
TEST_P(Shipped, HasOnlyValidConfigs) {
  for (const TunedRow& row : rows) {
    EXPECT_EQ(config_problem(arch, row.cell.layer, row.config), std::nullopt) << describe(row.cell);
  }
}

INSTANTIATE_TEST_SUITE_P(Tables, Shipped, testing::ValuesIn(shipped_archs()),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace segattn::tuner
