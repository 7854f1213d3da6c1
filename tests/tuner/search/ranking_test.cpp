#include "tuner/search/ranking/ranking.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <random>
#include <set>

namespace segattn::tuner {
namespace {

constexpr double kFails = -1;
constexpr std::array kSpreads{Spread::uniform, Spread::skewed, Spread::loose};

struct Scripted {
  std::vector<double> times;  // by spread
  Schedule schedule = Schedule::segments;
  double luck = 1;  // in trials
  bool fails_later = false;
};

// A config's `segments` are the index of its script.
class ScriptedEvaluator final : public Evaluator {
 public:
  explicit ScriptedEvaluator(std::vector<Scripted> scripts, double noise = 0)
      : scripts_(std::move(scripts)), noise_(noise) {}

  [[nodiscard]] Config config(int index) const {
    return {.main = {.knobs = {.schedule = scripts_[index].schedule}, .segments = index}};
  }

  Trial run_trial(Spread spread, const Config& config, double /*hopeless_us*/) override {
    (spread == Spread::uniform ? entered : finalists).insert(config.main.segments);
    const Scripted& script = scripts_[config.main.segments];
    return trial(script.times[static_cast<int>(spread)] * script.luck);
  }

  std::vector<Trial> retime(Spread spread, std::span<const Config> configs) override {
    std::vector<Trial> trials;
    for (const Config& config : configs)
      trials.push_back(trial(scripts_[config.main.segments].times[static_cast<int>(spread)]));
    for (std::size_t at = 0; at < configs.size(); ++at) {
      if (scripts_[configs[at].main.segments].fails_later) trials[at].outcome = Outcome::crashed;
    }
    return trials;
  }

  std::vector<Trial> screen(Spread spread, std::span<const Config> configs) override { return retime(spread, configs); }

  std::set<int> entered;
  std::set<int> finalists;

 private:
  [[nodiscard]] Trial trial(double time) const {
    return {time == kFails ? Outcome::wrong : Outcome::passed, "", {time, time - noise_, time + noise_}};
  }

  std::vector<Scripted> scripts_;
  double noise_;
};

int winner_of(const Ranking& ranking) { return ranking.ranked.empty() ? -1 : ranking.ranked[0].config.main.segments; }

struct Result {
  int winner = -1;
  std::set<int> finalists;
};

Result run(const std::vector<Scripted>& scripts, double noise = 0, const Strategy& strategy = {}) {
  ScriptedEvaluator evaluator(scripts, noise);
  std::vector<Config> configs;
  while (configs.size() < scripts.size()) configs.push_back(evaluator.config(static_cast<int>(configs.size())));
  const Ranking ranking =
      rank_configs(configs, std::span(kSpreads).first(scripts[0].times.size()), evaluator, strategy);
  return {winner_of(ranking), evaluator.finalists};
}

TEST(RankConfigs, WeighsTracedLengthsAboveUniformOnes) {
  ScriptedEvaluator evaluator({{{100, 110, 0, 110}}, {{110, 100, 0, 100}}});
  const std::array configs{evaluator.config(0), evaluator.config(1)};
  EXPECT_EQ(winner_of(rank_configs(configs, std::array{Spread::uniform, Spread::skewed}, evaluator)), 0);
  EXPECT_EQ(winner_of(rank_configs(configs, std::array{Spread::uniform, Spread::traced}, evaluator)), 1);
}

TEST(RankConfigs, IsNotWonByALuckyTrial) {
  EXPECT_EQ(run({{{100}}, {{90}}, {.times = {93}, .luck = 0.95}}).winner, 1);
  EXPECT_EQ(run({{{100}}, {.times = {100}, .luck = 0.9}}).winner, 0);
}

TEST(RankConfigs, IsNotWonByAConfigThatFailsWhenItIsRetimed) {
  EXPECT_EQ(run({{{100}}, {.times = {90}, .fails_later = true}}).winner, 0);
  EXPECT_EQ(run({{.times = {90}, .fails_later = true}}).winner, -1);
}

TEST(RankConfigs, StepsFromTheSeedsWhileThatGains) {
  ScriptedEvaluator evaluator({{{100}}, {{90}}, {{80}}, {{85}}, {{10}}});
  const Strategy next_one{
      .steps = [&](const Config& from) { return std::vector{evaluator.config(from.main.segments + 1)}; }};
  EXPECT_EQ(winner_of(rank_configs(std::array{evaluator.config(0)}, std::array{Spread::uniform}, evaluator, next_one)),
            2);
  EXPECT_EQ(evaluator.entered, (std::set{0, 1, 2, 3}));
}

TEST(RankConfigs, TriesSlowConfigsOnEverySpreadWhenItIsExhaustive) {
  const std::vector<Scripted> scripts{{{100, 900}}, {{140, 100}}};
  EXPECT_EQ(run(scripts).winner, 0);
  EXPECT_EQ(run(scripts, 0, {.exhaustive = true}).winner, 1);
}

TEST(Screening, GivesTheFirstConfigsLagOnAllSpreadsAndChecksItAlone) {
  ScriptedEvaluator evaluator({{{100, 800}}, {{100, 100}}, {{500, 1}}, {{kFails, 1}}});
  const auto against_1 = [&](int first) {
    return screen(std::array{evaluator.config(first), evaluator.config(1)}, std::span(kSpreads).first(2), evaluator,
                  Checks::first);
  };
  EXPECT_DOUBLE_EQ(against_1(0).lag.value_or(-1), 2);
  EXPECT_EQ(against_1(2).lag, 5);
  EXPECT_EQ(against_1(2).leaders, std::vector{evaluator.config(1)});
  EXPECT_EQ(against_1(3).lag, std::nullopt);
  EXPECT_EQ(evaluator.entered, (std::set{0, 2, 3}));
}

TEST(Screening, CanLeaveOutTheCheck) {
  ScriptedEvaluator evaluator({{{200}}, {{100}}});
  const std::array configs{evaluator.config(0), evaluator.config(1)};
  EXPECT_DOUBLE_EQ(screen(configs, std::span(kSpreads).first(1), evaluator, Checks::none).lag.value_or(-1), 2);
  EXPECT_TRUE(evaluator.entered.empty());
}

TEST(CompareConfigs, ScoresEachConfigThatPasses) {
  ScriptedEvaluator evaluator({{.times = {100, 800}, .luck = 2}, {{50, kFails}}, {{27, 27}}});
  const auto scores =
      compare_configs(std::array{evaluator.config(0), evaluator.config(1), evaluator.config(2), evaluator.config(0)},
                      std::span(kSpreads).first(2), evaluator);
  std::vector<long> medians;
  medians.reserve(scores.size());
  for (const auto& score : scores) medians.push_back(score ? std::lround(score->median) : -1);
  EXPECT_EQ(medians, (std::vector<long>{200, -1, 27, 200}));
}

TEST(RankConfigs, ReplacesTheSelectorOnlyByAWinLargerThanTheNoise) {
  EXPECT_EQ(run({{{100}}, {{95}}, {{90}}}, 1).winner, 2);
  EXPECT_EQ(run({{{100}}, {{95}}, {{90}}}, 6).winner, 2);
  EXPECT_EQ(run({{{100}}, {{97}}}, 2).winner, 0);
  EXPECT_EQ(run({{{100}}, {{99.5}}}).winner, 0);
}

TEST(RankConfigs, AsksMoreOfTheBalancedScheduleThanOfAnotherTile) {
  EXPECT_EQ(run({{{100}}, {{98}, Schedule::balanced}}).winner, 0);
  EXPECT_EQ(run({{{100}}, {{98}, Schedule::balanced}, {{98.5}}}).winner, 2);
  EXPECT_EQ(run({{{100}}, {{94}, Schedule::balanced}}).winner, 1);
  EXPECT_EQ(run({{{100}, Schedule::balanced}, {{97}, Schedule::balanced}}).winner, 1);
}

TEST(RankConfigs, KeepsTheSelectorAmongEqualsUnderRandomNoise) {
  std::mt19937 random(7);
  std::uniform_real_distribution time(98.1, 101.9);
  for (int round = 0; round < 200; ++round) {
    std::vector<Scripted> scripts(12);
    for (Scripted& script : scripts) script.times = {time(random), time(random), time(random)};
    ASSERT_EQ(run(scripts, 2).winner, 0);
    scripts[5].times = {90, 90, 90};
    ASSERT_EQ(run(scripts, 2).winner, 5);
  }
}

TEST(RankConfigs, WeighsEverySpreadAndTheUniformOneMost) {
  EXPECT_EQ(run({{{100, 400}}, {{110, 100}}}).winner, 1);
  EXPECT_EQ(run({{{100, 115}}, {{110, 100}}}).winner, 0);
  EXPECT_EQ(run({{{100, 100, 900}}, {{110, 100, 100}}}).winner, 1);
}

TEST(RankConfigs, SparesLosersTheOtherSpreadsButTriesEachSchedule) {
  const Result result =
      run({{{100, 900}}, {{140, 1}}, {{140, 100}, Schedule::balanced}, {{150, 1}, Schedule::balanced}});
  EXPECT_EQ(result.finalists, (std::set{0, 2}));
  EXPECT_EQ(result.winner, 2);
}

TEST(RankConfigs, IsNotWonByAConfigThatFailsOnAnySpread) {
  EXPECT_EQ(run({{{100, 100}}, {{10, kFails}}, {{kFails, 10}}}).winner, 0);
  EXPECT_EQ(run({{{kFails, 1}}, {{500, 500}}}).winner, 1);
  EXPECT_EQ(run({{{kFails, 1}}, {{1, kFails}}}).winner, -1);
}

}  // namespace
}  // namespace segattn::tuner
