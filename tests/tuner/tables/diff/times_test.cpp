#include "tuner/tables/diff/row_diff.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <random>

#include "tests/tuner/tables/diff/run_diff.hpp"
#include "tuner/measure/timing.hpp"

namespace segattn::tuner {
namespace {

TEST(Diff, GoesByTheIntervals) {
  const Timing before{100, 99, 101};
  EXPECT_EQ(compare_times(before, {110, 109, 111}), Change::slower);
  EXPECT_EQ(compare_times(before, {90, 89, 91}), Change::faster);
  EXPECT_EQ(compare_times(before, {102, 101, 103}), Change::same);
  EXPECT_EQ(compare_times(before, {110, 100, 120}), Change::cannot_tell);
  EXPECT_EQ(compare_times(before, {100, 80, 120}), Change::cannot_tell);
}

TunedRow spread_row(double uniform_us, double loose_us, int segments) {
  TunedRow row = sample_row(1, uniform_us);
  row.other_times[Spread::loose] = {loose_us, loose_us * 0.99, loose_us * 1.01};
  row.config.main.segments = segments;
  return row;
}

TEST(Diff, LetsAnotherWinnerTradeOneSpreadForAnother) {
  const TunedRow before = spread_row(100, 100, 1);
  EXPECT_EQ(change_of(before, spread_row(110, 83, 2)), Change::same);
  EXPECT_EQ(change_of(before, spread_row(110, 110, 2)), Change::slower);
  EXPECT_EQ(change_of(before, spread_row(100, 50, 2)), Change::faster);
  TunedRow other_spreads = spread_row(110, 50, 2);
  other_spreads.other_times[Spread::skewed] = {1, 1, 1};
  EXPECT_EQ(change_of(before, other_spreads), Change::slower);
}

TEST(Diff, HoldsTheSameConfigToItsUniformAndItsWeightedTime) {
  const TunedRow before = spread_row(100, 100, 1);
  EXPECT_EQ(change_of(before, before), Change::same);
  EXPECT_EQ(change_of(before, spread_row(110, 83, 1)), Change::slower);
  EXPECT_EQ(change_of(before, spread_row(100, 130, 1)), Change::slower);
  EXPECT_EQ(change_of(before, spread_row(90, 180, 1)), Change::slower);
  EXPECT_EQ(change_of(before, spread_row(90, 90, 1)), Change::faster);
}

TEST(Diff, ComparesTracedTimesOnlyOnTheSameLengths) {
  const auto traced = [](const char* lengths, double uniform_us, double traced_us, int segments) {
    TunedRow row = sample_row(1, uniform_us);
    row.other_times[Spread::traced] = {traced_us, traced_us * 0.99, traced_us * 1.01};
    row.traced_lengths = lengths;
    row.config.main.segments = segments;
    return row_from_json(row_to_json(row));
  };
  const TunedRow before = traced("a", 100, 50, 1);
  EXPECT_EQ(change_of(before, traced("a", 100, 80, 1)), Change::slower);
  EXPECT_EQ(change_of(before, traced("b", 100, 80, 1)), Change::same);
  EXPECT_EQ(change_of(before, traced("b", 120, 20, 1)), Change::slower);
  EXPECT_EQ(change_of(before, traced("b", 100, 20, 2)), Change::not_comparable);
  EXPECT_EQ(change_of(before, spread_row(120, 20, 2)), Change::not_comparable);
  EXPECT_EQ(change_of(traced("", 100, 50, 1), traced("", 100, 80, 1)), Change::same);
  EXPECT_EQ(change_of(traced("", 100, 50, 1), traced("", 100, 80, 2)), Change::not_comparable);
}

// Runs that drift by up to 1.5% either way, and whose samples scatter by `noise`, one in twenty far upwards.
class NoisyCard {
 public:
  TunedRow run(double noise, double uniform_factor = 1) {
    const double drift = std::uniform_real_distribution(0.985, 1.015)(random_);
    row_.time = measure(100 * drift * uniform_factor, noise);
    row_.other_times = {{Spread::skewed, measure(40 * drift, noise)}, {Spread::loose, measure(9 * drift, noise)}};
    return row_;
  }

 private:
  Timing measure(double time_us, double noise) {
    std::vector<double> samples(15 + (random_() % 30));
    for (double& sample : samples) {
      sample = time_us * std::exp(std::normal_distribution(0.0, noise)(random_)) * (random_() % 20 == 0 ? 1.5 : 1);
    }
    return summarize(samples);
  }

  std::mt19937 random_{1};
  TunedRow row_ = sample_row(1, 100);
};

TEST(Diff, NeverCallsOneBuildSlowerOrFasterThanItself) {
  NoisyCard card;
  for (const double noise : {0.001, 0.01, 0.03, 0.05}) {
    for (int trial = 0; trial < 500; ++trial) {
      const TunedRow before = card.run(noise);
      TunedRow after = card.run(noise);
      after.config.main.segments += trial % 2;
      const RowDiff diff = diff_times(before, after);
      ASSERT_TRUE(diff.change == Change::same || diff.change == Change::cannot_tell) << diff.detail;
    }
  }
}

TEST(Diff, CatchesATenthOnTheUniformTimeAloneWhereIntervalsAreTight) {
  NoisyCard card;
  int tight = 0;
  for (int trial = 0; trial < 500; ++trial) {
    const TunedRow before = card.run(0.002);
    const TunedRow after = card.run(0.002, 1.1);
    if (const Timing time = before.time.value_or(Timing()); time.high > time.low * 1.01) continue;
    ++tight;
    ASSERT_EQ(diff_times(before, after).change, Change::slower);
  }
  EXPECT_GT(tight, 450);
}

}  // namespace
}  // namespace segattn::tuner
