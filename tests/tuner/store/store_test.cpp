#include "tuner/store/store.hpp"

#include <gtest/gtest.h>

#include <csignal>

#include "tests/support/sandbox.hpp"
#include "tests/tuner/tables/sample_row.hpp"
#include "tuner/formats/config_json.hpp"
#include "tuner/search/winners.hpp"
#include "tuner/workers/worker.hpp"

namespace segattn::tuner {
namespace {

class StoreFile : public testing::Test {
 protected:
  void expect_refused(std::string_view cause) const {
    const std::string before = read_bytes(path, kMaxTextBytes);
    for (const Error& error : {failure_of([&] { Store(path, row.setup); }), failure_of([&] { read_winners(path); })}) {
      EXPECT_EQ(error.code, ErrorCode::invalid_argument);
      EXPECT_NE(error.message.find(cause), std::string::npos) << error.message;
      EXPECT_NE(error.message.find(path.filename()), std::string::npos) << error.message;
    }
    EXPECT_TRUE(read_bytes(path, kMaxTextBytes) == before);
  }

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

TEST_F(StoreFile, LosesNothingWhenItsWriterIsKilled) {
  Worker writer([&](std::string_view /*request*/) {
    Store store(path, row.setup);
    store.add_trials(row.cell, {{key, trial}});
    store.set_standing(row.cell, {{{row}}});
    return std::to_string(std::raise(SIGKILL));
  });
  ASSERT_EQ(writer.call("", Seconds(60), {}).ending, Ending::crashed);
  EXPECT_EQ(read_winners(path).size(), 1U);
  EXPECT_EQ(Store(path, row.setup).trials(row.cell).size(), 1U);
}

TEST_F(StoreFile, RefusesANewerOne) {
  Store(path, row.setup).set_standing(row.cell, {{{row}}});
  Database(path, true).run_script("PRAGMA user_version = 3");
  expect_refused("version 3");
}

TEST_F(StoreFile, RefusesAnotherProgramsDatabaseOrText) {
  Database(path, true).run_script("PRAGMA user_version = 1; CREATE TABLE notes (text)");
  expect_refused("no store of segattn-tune");
  write_atomically(path, "notes");
  expect_refused("no store of segattn-tune");
}

TEST_F(StoreFile, RefusesATruncatedOne) {
  Store(path, row.setup).set_standing(row.cell, {{{row}}});
  std::filesystem::resize_file(path, std::filesystem::file_size(path) / 2);
  expect_refused("malformed");
}

}  // namespace
}  // namespace segattn::tuner
