#include "tuner/store/store.hpp"

#include <gtest/gtest.h>

#include "tests/support/sandbox.hpp"
#include "tests/tuner/tables/sample_row.hpp"
#include "tuner/support/json.hpp"

namespace segattn::tuner {
namespace {

class StoreFile : public testing::Test {
 protected:
  TemporaryFolder folder;
  std::filesystem::path path = folder.path() / "it's a store?.db";
  TunedRow row = sample_row(1, 10);
  TrialKey key{Spread::loose, config_to_text(row.config), "code"};
  Trial trial{Outcome::wrong, "'); DROP TABLE trials; --", {2, 1, 3}};
};

TEST_F(StoreFile, GivesBackWhatItWasGivenAndEndsAsOneFile) {
  {
    Store store(path, row.setup);
    store.add_trials(row.cell, {{key, trial}});
    store.add_build("v", {Outcome::spills, "", {1, 2, 3, 4, 5}, {6, 7, 8}});
  }
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
  Store store(path, row.setup);
  const Trial read = store.trials(row.cell).at(key);
  EXPECT_EQ(std::tie(read.outcome, read.detail), std::tie(trial.outcome, trial.detail));
  EXPECT_EQ(std::tie(read.timing.median, read.timing.low, read.timing.high), std::tuple(2, 1, 3));
  EXPECT_TRUE(store.trials(sample_row(2).cell).empty());
  const Build build = store.builds().at("v");
  EXPECT_EQ(build.resources, (Resources{1, 2, 3, 4, 5}));
  EXPECT_EQ(std::tie(build.step.matrix, build.step.other, build.step.shared_bytes), std::tuple(6, 7, 8));
}

TEST_F(StoreFile, KeepsTrialsToTheirDeviceAndBuildsToTheirCompilerAndSource) {
  Store(path, row.setup).add_trials(row.cell, {{key, trial}});
  Store(path, row.setup).add_build("v", {Outcome::passed});
  for (const auto member : {&tuner::Setup::device, &tuner::Setup::compiler, &tuner::Setup::source_hash}) {
    tuner::Setup other = row.setup;
    other.*member += "2";
    Store store(path, other);
    EXPECT_EQ(store.trials(row.cell).contains(key), member != &tuner::Setup::device);
    EXPECT_EQ(store.builds().contains("v"), member == &tuner::Setup::device);
  }
}

}  // namespace
}  // namespace segattn::tuner
