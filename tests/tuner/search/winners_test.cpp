#include "tuner/search/ranking/winners.hpp"

#include <gtest/gtest.h>

#include <random>
#include <set>

#include "tests/support/sandbox.hpp"
#include "tests/tuner/tables/sample_row.hpp"
#include "tuner/search/ranking/losses.hpp"

namespace segattn::tuner {
namespace {

using Placings = std::vector<std::pair<int, double>>;  // a variant's number, and how far it is behind

// The variants differ in their occupancy, and none is the selector's.
Results results_with(const std::vector<Placings>& cells) {
  Results results{.setup = sample_row(1, 10).setup};
  for (int batch = 1; const Placings& placings : cells) {
    TunedRow row = sample_row(batch++, 10);
    row.config.main.knobs.stages = 6;
    for (const auto& [variant, behind] : placings) {
      row.config.main.knobs.occupancy = variant;
      results.cell_results[row.cell].ranked.push_back({row, behind});
    }
  }
  return results;
}

std::vector<int> chosen_variants(const Results& results, double max_loss) {
  std::vector<int> variants;
  for (const TunedRow& row : choose_winners(results, max_loss)) variants.push_back(row.config.main.knobs.occupancy);
  return variants;
}

TEST(Winners, ShareVariantsAsFarAsTheLossAllows) {
  const Results results = results_with({{{1, 1}, {2, 1.01}}, {{2, 1}}, {{3, 1}, {2, 1.03}}});
  EXPECT_EQ(chosen_variants(results, 0), (std::vector{1, 2, 3}));
  EXPECT_EQ(chosen_variants(results, 0.02), (std::vector{2, 2, 3}));
  EXPECT_EQ(chosen_variants(results, 0.05), (std::vector{2, 2, 2}));
}

TEST(Winners, StayWithinTheLossAndKeepNoVariantThatCouldGo) {
  std::mt19937 random(11);
  for (int round = 0; round < 100; ++round) {
    std::vector<Placings> cells(12);
    for (Placings& placings : cells) {
      for (double behind = 1; placings.size() < 4; behind += 0.001 * static_cast<double>(random() % 15)) {
        placings.emplace_back(1 + (random() % 9), behind);
      }
    }
    const std::vector<int> chosen = chosen_variants(results_with(cells), 0.0205);
    const auto is_served = [&](std::size_t cell, const std::set<int>& variants) {
      return std::ranges::any_of(cells[cell],
                                 [&](const auto& one) { return one.second < 1.0205 && variants.contains(one.first); });
    };
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
      ASSERT_TRUE(is_served(cell, {chosen[cell]}));
      std::set others(chosen.begin(), chosen.end());
      others.erase(chosen[cell]);
      std::size_t served = 0;
      for (std::size_t other = 0; other < cells.size(); ++other) served += is_served(other, others) ? 1 : 0;
      ASSERT_LT(served, cells.size());
    }
  }
}

TEST(Winners, PassOverABarredVariant) {
  Results results = results_with({{{1, 1}, {2, 1.04}}, {{1, 1}}});
  const TunedRow& row = results.cell_results.begin()->second.ranked[0].row;
  results.barred[variant_name(make_variant(*row.setup.arch, row.cell.layer, row.config.main.knobs))] = Outcome::wrong;
  EXPECT_EQ(chosen_variants(results, 0), std::vector{2});
}

TEST(Winners, OfAPartialCellReplaceOnlyARowThatIsBarred) {
  const std::vector<TunedRow> table = choose_winners(results_with({{{1, 1}}, {{2, 1}}, {{2, 1}}}), 0);
  Results results = results_with({{{3, 1}}, {{3, 1}}});
  for (auto& [cell, result] : results.cell_results) result.partial = true;
  results.barred[variant_name(make_variant(*results.setup.arch, table[1].cell.layer, table[1].config.main.knobs))] =
      Outcome::wrong;
  std::vector<int> variants;
  for (const TunedRow& row : join_winners(table, results, choose_winners(results, 0)))
    variants.push_back(row.config.main.knobs.occupancy);
  EXPECT_EQ(variants, (std::vector{1, 3}));
}

TEST(Winners, ThatWereDisturbedLeaveAnUndisturbedRowOfTheirSetup) {
  std::vector<TunedRow> table = choose_winners(results_with({{{1, 1}}, {{1, 1}}, {{1, 1}}}), 0);
  table[1].disturbed = true;
  table[2].setup.source_hash = "earlier kernels";
  Results results = results_with({{{2, 1}}, {{2, 1}}, {{2, 1}}});
  for (auto& [cell, result] : results.cell_results) result.ranked[0].row.disturbed = true;
  std::vector<int> variants;
  for (const TunedRow& row : join_winners(table, results, choose_winners(results, 0)))
    variants.push_back(row.config.main.knobs.occupancy);
  EXPECT_EQ(variants, (std::vector{1, 2, 2}));
}

TEST(MaxLoss, IsAShareOrAPercentage) {
  EXPECT_EQ(parse_loss("2%"), parse_loss("0.02"));
  EXPECT_EQ(parse_loss("0"), 0);
  for (const char* text : {"", "%", "2", "6%", "-1%", "nan", "2 %", "2%%"}) {
    EXPECT_EQ(failure_of([&] { parse_loss(text); }).code, ErrorCode::invalid_argument) << text;
  }
}

TEST(Losses, AreSummedUpByMeanAndTail) {
  std::vector<double> ratios(100, 1);
  std::fill_n(ratios.begin(), 5, 4);
  EXPECT_EQ(describe(summarize_losses(ratios)),
            "+7.2% in geometric mean, +0.0% at the 95th percentile, +300.0% at worst");
  ratios[50] = 2;
  EXPECT_EQ(summarize_losses(ratios).p95, 2);
}

}  // namespace
}  // namespace segattn::tuner
