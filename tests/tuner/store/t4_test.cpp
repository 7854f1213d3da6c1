#include "tuner/store/t4.hpp"

#include <nlohmann/json.hpp>

#include "tests/tuner/store/writers.hpp"
#include "tuner/support/json.hpp"

namespace segattn::tuner::test {
namespace {

class T4 : public Writers {
 protected:
  [[nodiscard]] Json only_file() const {
    EXPECT_EQ(export_t4(path, out).files, 1);
    return read_json(*std::filesystem::directory_iterator(out));
  }

  std::filesystem::path out = folder.path() / "t4";
  TrialKey key{.config = config_to_text(row.config)};
};

TEST_F(T4, GivesATrialsTimesInMillisecondsAndItsKnobsFlat) {
  row.setup.device = "../\"a\" card";
  row.config.short_queries = Launch{.knobs = {.waves = 2}};
  key.config = config_to_text(row.config);
  Store(path, row.setup).add_trials(row.cell, {{key, {Outcome::passed, "", {500, 250, 2000}, true}}});
  Database(path, true).run_script("UPDATE trials SET recorded = 86401000020");
  const Json file = only_file();
  EXPECT_EQ(file.at("metadata").at("device"), row.setup.device);
  EXPECT_EQ(file.at("metadata").at("seq_len"), 512);
  const Json& result = file.at("results").at(0);
  EXPECT_EQ(result.at("timestamp"), "1970-01-02 00:00:01.000020+00:00");
  EXPECT_EQ(result.at("configuration").at("waves"), row.config.main.knobs.waves);
  EXPECT_EQ(result.at("configuration").at("short_queries.waves"), 2);
  EXPECT_EQ(result.at("invalidity"), "correct");
  EXPECT_EQ(result.at("correctness"), 1);
  EXPECT_EQ(result.at("times"), Json::object());
  EXPECT_EQ(result.at("measurements"), Json::parse(R"([
      {"name": "time", "value": 0.5, "unit": "ms"}, {"name": "time_low", "value": 0.25, "unit": "ms"},
      {"name": "time_high", "value": 2, "unit": "ms"}, {"name": "disturbed", "value": 1, "unit": ""}])"));
}

TEST_F(T4, GivesAFailureItsKindAndNoTime) {
  for (const auto& [outcome, kind] : {std::pair(Outcome::wrong, "correctness"), std::pair(Outcome::hung, "timeout"),
                                      std::pair(Outcome::crashed, "runtime"), std::pair(Outcome::faulted, "runtime")}) {
    Store(path, row.setup).add_trials(row.cell, {{key, {outcome, "why", {2, 1, 3}}}});
    const Json result = only_file().at("results").at(0);
    EXPECT_EQ(result.at("invalidity"), kind);
    EXPECT_EQ(result.at("correctness"), 0);
    EXPECT_EQ(result.at("measurements"), Json::parse(R"([{"name": "detail", "value": "why", "unit": ""}])"));
  }
}

TEST_F(T4, HasAFileForEachSetupCellAndSpreadAndNoneForEstimates) {
  const Trial trial{Outcome::passed, "", {2, 1, 3}};
  Store(path, sample_row(1).setup).add_trials(row.cell, {{key, trial}});
  EXPECT_THAT(failure_of([&] { export_t4(path, out); }).message, testing::HasSubstr("no measured trials"));
  EXPECT_FALSE(std::filesystem::exists(out));
  for (const char* compiler : {"old", "new"}) {
    row.setup.compiler = compiler;
    Store store(path, row.setup);
    for (const int page : {16, 32}) {
      row.cell.layer.page = page;
      store.add_trials(row.cell, {{key, trial}, {{.config = key.config, .retiming = "r"}, trial}});
      for (const char* trace : {"a", "b"}) store.add_trials(row.cell, {{{Spread::traced, key.config}, trial}}, trace);
    }
  }
  EXPECT_EQ(export_t4(path, out).trials, 16);
  EXPECT_EQ(files_in(out).size(), 12);
}

}  // namespace
}  // namespace segattn::tuner::test
