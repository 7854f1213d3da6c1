#include "tuner/search/race.hpp"

#include <gtest/gtest.h>

#include <random>
#include <set>

namespace segattn::tuner {
namespace {

constexpr double kFails = -1;
constexpr std::array kSpreads{Spread::uniform, Spread::skewed, Spread::loose};

struct Runner {
  std::vector<double> times;  // by spread
  Schedule schedule = Schedule::segments;
};

struct Result {
  int winner = -1;
  std::set<int> finalists;
};

Result run(const std::vector<Runner>& runners, double noise = 0) {
  std::vector<Config> configs(runners.size());
  for (std::size_t at = 0; at < runners.size(); ++at) {
    configs[at].main = {.knobs = {.schedule = runners[at].schedule}, .segments = static_cast<int>(at)};
  }
  Result result;
  const auto judge = [&](Spread spread, const Config& config, double /*hopeless_us*/) {
    if (spread != Spread::uniform) result.finalists.insert(config.main.segments);
    const double time = runners[config.main.segments].times[static_cast<int>(spread)];
    return Trial{time == kFails ? Outcome::wrong : Outcome::passed, "", {time, time - noise, time + noise}};
  };
  if (const auto winner = race(configs, std::span(kSpreads).first(runners[0].times.size()), judge)) {
    result.winner = static_cast<int>(winner->index);
  }
  return result;
}

TEST(Race, WeighsTracedLengthsAboveUniformOnes) {
  const std::array configs{Config{}, Config{.main = {.segments = 2}}};
  const auto judge = [&](Spread spread, const Config& config, double /*hopeless_us*/) {
    const double time = (spread == Spread::uniform) == (config == configs[0]) ? 100 : 110;
    return Trial{Outcome::passed, "", {time, time, time}};
  };
  EXPECT_EQ(race(configs, std::array{Spread::uniform, Spread::skewed}, judge).value_or(Winner{.index = 9}).index, 0U);
  EXPECT_EQ(race(configs, std::array{Spread::uniform, Spread::traced}, judge).value_or(Winner{.index = 9}).index, 1U);
}

TEST(Race, ReplacesTheSelectorOnlyByAWinLargerThanTheNoise) {
  EXPECT_EQ(run({{{100}}, {{95}}, {{90}}}, 1).winner, 2);
  EXPECT_EQ(run({{{100}}, {{95}}, {{90}}}, 6).winner, 0);
  EXPECT_EQ(run({{{100}}, {{99.5}}}).winner, 0);
}

TEST(Race, AsksMoreOfTheBalancedScheduleThanOfAnotherTile) {
  EXPECT_EQ(run({{{100}}, {{97}, Schedule::balanced}}).winner, 0);
  EXPECT_EQ(run({{{100}}, {{97}, Schedule::balanced}, {{98}}}).winner, 2);
  EXPECT_EQ(run({{{100}}, {{94}, Schedule::balanced}}).winner, 1);
  EXPECT_EQ(run({{{100}, Schedule::balanced}, {{97}, Schedule::balanced}}).winner, 1);
}

TEST(Race, KeepsTheSelectorAmongEqualsUnderRandomNoise) {
  std::mt19937 random(7);
  std::uniform_real_distribution time(98.0, 102.0);
  for (int round = 0; round < 200; ++round) {
    std::vector<Runner> runners(12);
    for (Runner& runner : runners) runner.times = {time(random), time(random), time(random)};
    ASSERT_EQ(run(runners, 2).winner, 0);
    runners[5].times = {90, 90, 90};
    ASSERT_EQ(run(runners, 2).winner, 5);
  }
}

TEST(Race, WeighsEverySpreadAndTheUniformOneMost) {
  EXPECT_EQ(run({{{100, 400}}, {{110, 100}}}).winner, 1);
  EXPECT_EQ(run({{{100, 115}}, {{110, 100}}}).winner, 0);
  EXPECT_EQ(run({{{100, 100, 900}}, {{110, 100, 100}}}).winner, 1);
}

TEST(Race, SparesLosersTheOtherSpreadsButHearsEachSchedule) {
  const Result result =
      run({{{100, 900}}, {{140, 1}}, {{140, 100}, Schedule::balanced}, {{150, 1}, Schedule::balanced}});
  EXPECT_EQ(result.finalists, (std::set{0, 2}));
  EXPECT_EQ(result.winner, 2);
}

TEST(Race, IsNotWonByAConfigThatFailsOnAnySpread) {
  EXPECT_EQ(run({{{100, 100}}, {{10, kFails}}, {{kFails, 10}}}).winner, 0);
  EXPECT_EQ(run({{{kFails, 1}}, {{500, 500}}}).winner, 1);
  EXPECT_EQ(run({{{kFails, 1}}, {{1, kFails}}}).winner, -1);
}

}  // namespace
}  // namespace segattn::tuner
