// Whether the GPU or a variant is at fault, and what becomes of the rows.
#include <gmock/gmock.h>
#include <sys/mman.h>

#include <atomic>

#include "runtime/support/names.hpp"
#include "tests/tuner/search/search_fixture.hpp"
#include "tuner/tables/table_files.hpp"

namespace segattn::tuner {
namespace {

class Faults : public Search {
 protected:
  void TearDown() override { munmap(launches, sizeof *launches); }

  // A run that adds to `table`.
  Findings tune(Defect defect, int cell_count) {
    Findings findings = run(defect, cell_count);
    table = join_winners(table, findings.results, rows_of(findings));
    return findings;
  }

  [[nodiscard]] auto fast_rows() const { return std::ranges::count(table, kFast, &TunedRow::config); }

  std::vector<TunedRow> table;
  // Workers come and go, and all count here.
  std::atomic<int>* launches =
      new (mmap(nullptr, sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0)) std::atomic<int>(0);
};

TEST_F(Faults, AGpuOnWhichAllFailsBarsNothingAndCostsNoRow) {
  tune(Defect::none, 2);
  const std::string before = table_to_text(table);
  const std::filesystem::path known = options.store;
  for (const Defect defect : {Defect::fault, Defect::write_nothing}) {
    for (const std::filesystem::path& store : {known, folder.path() / "fresh"}) {
      options.store = store;
      script = [defect](bool /*is_victim*/) { return defect; };
      const Findings findings = tune(Defect::none, 4);
      EXPECT_TRUE(findings.failure || (store != known && defect != Defect::fault && findings.failed().size() == 4));
      EXPECT_TRUE(findings.results.barred.empty());
      EXPECT_EQ(table_to_text(table), before);
    }
  }
  script = {};
  tune(Defect::none, 4);
  EXPECT_EQ(fast_rows(), 4);
}

TEST_F(Faults, AGpuThatBreaksDownInARunEndsIt) {
  script = [&](bool /*is_victim*/) { return ++*launches > 4 ? Defect::write_nothing : Defect::none; };
  const Findings findings = tune(Defect::none, 3);
  ASSERT_TRUE(findings.failure);
  EXPECT_THAT(failure_of([&] { std::rethrow_exception(findings.failure); }).message,
              testing::HasSubstr("the GPU or its driver is at fault"));
  EXPECT_TRUE(findings.results.barred.empty());
  EXPECT_EQ(fast_rows(), 1);
}

TEST_F(Faults, SoundGpusTakeOverFromOneThatFaults) {
  tune(Defect::none, 1);
  options.store += "x";
  std::array machines{machine, machine, machine};
  for (int index = 0; Machine& one : machines) one.index = index++;
  machines[0].open_device = [&] {
    script = [](bool /*is_victim*/) { return Defect::fault; };
    return machine.open_device();
  };
  const Findings findings = search(
      machines, {{kSearchedLayer, {2, 2, 1, 20}}, {kSearchedLayer, {1, 8, 8, 20}}, {kSearchedLayer, {1, 16, 16, 20}}},
      options);
  EXPECT_FALSE(findings.failure);
  EXPECT_EQ(std::ranges::count(rows_of(findings), kFast, &TunedRow::config), 3);
}

TEST_F(Faults, FaultsThatDoNotRecurCostNothing) {
  script = [&](bool is_victim) { return is_victim && ++*launches % 2 == 1 ? Defect::fault : Defect::none; };
  const Findings findings = tune(Defect::none, 2);
  EXPECT_EQ(findings.problems.size(), 2U);
  EXPECT_EQ(fast_rows(), 2);
  // Unless one variant has them all the time.
  options.store += "x";
  EXPECT_EQ(tune(Defect::none, 3).results.doubted.size(), 1U);
  EXPECT_EQ(fast_rows(), 2);
}

TEST_F(Faults, OneWrongResultKeepsAVariantFromNewRowsUntilTheNextRun) {
  tune(Defect::none, 1);
  script = [&](bool is_victim) { return is_victim && ++*launches == 1 ? Defect::write_half : Defect::none; };
  EXPECT_TRUE(tune(Defect::none, 3).failed().empty());
  EXPECT_EQ(std::tuple(table.size(), fast_rows()), std::tuple(3U, 1));
  EXPECT_TRUE(tune(Defect::none, 3).results.barred.empty());
  EXPECT_EQ(fast_rows(), 3);
}

TEST_F(Faults, AVariantThatIsWrongNowAndThenStaysBarred) {
  tune(Defect::none, 1);
  script = [&](bool is_victim) { return is_victim && ++*launches % 3 == 1 ? Defect::write_half : Defect::none; };
  for (const int cell_count : {2, 1}) {  // also by a run without the cell in which it failed
    const Results results = tune(Defect::none, cell_count).results;
    EXPECT_EQ(std::tuple(results.barred.size(), results.doubted.size()), std::tuple(1U, 0U));
    EXPECT_EQ(std::tuple(table.size(), fast_rows()), std::tuple(2U, 0));
  }
}

TEST_F(Faults, ABarIsLiftedOnceItsTrialsPass) {
  EXPECT_EQ(tune(Defect::fault, 3).results.barred.size(), 1U);
  EXPECT_EQ(tune(Defect::fault, 3).results.barred.size(), 1U);
  EXPECT_TRUE(tune(Defect::none, 3).results.barred.empty());
  EXPECT_EQ(fast_rows(), 3);
}

// As release 0.1 left a store after a run on a bad GPU, or a busy machine.
TEST_F(Faults, FailuresThatWereNeverConfirmedCostNoRowAndAreTriedAgain) {
  tune(Defect::none, 2);
  const std::string before = table_to_text(table);
  for (const Outcome outcome : {Outcome::hung, Outcome::wrong, Outcome::does_not_compile}) {
    {
      Store store(options.store, machine.setup);
      for (const TunedRow& row : table) store.set_result(row.cell, {});
      for (const Config& config : {kPlain, kFast})
        store.bar(variants_name(*machine.setup.arch, kSearchedLayer, config), outcome);
    }
    Database(options.store, true).execute("UPDATE trials SET outcome = ?", {name_of(outcome)});
    EXPECT_EQ(table_to_text(join_winners(table, read_results(options.store).at(0), {})), before);
    EXPECT_EQ(table_to_text(rows_of(run(Defect::none, 2))), before);
  }
}

}  // namespace
}  // namespace segattn::tuner
