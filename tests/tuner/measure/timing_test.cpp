#include "tuner/measure/timing.hpp"

#include <gtest/gtest.h>

#include <random>

namespace segattn::tuner {
namespace {
// A GPU whose slowdown the test sets, by the number of replays so far.
struct ScriptedGpu {
  class Replayed final : public Graph {
   public:
    Replayed(ScriptedGpu& gpu, double microseconds) : gpu_(&gpu), microseconds_(microseconds) {}
    double replay() override { return microseconds_ * gpu_->slowdown(gpu_->replays++); }

   private:
    ScriptedGpu* gpu_;
    double microseconds_;
  };

  Turns time(std::initializer_list<double> times) {
    Graphs graphs{.launches = 1};
    for (const double time : times) graphs.graphs.push_back(std::make_unique<Replayed>(*this, time));
    return time_in_turns(graphs, detector, {.rest = [&](double) { ++rests; }});
  }

  std::function<double(int)> slowdown = [](int) { return 1; };
  int replays = 0;
  int rests = 0;
  Replayed small{*this, 10};
  ThrottleDetector detector{small};
};

TEST(Turns, StopSoonerOnAQuietGpu) {
  ScriptedGpu quiet;
  EXPECT_FALSE(quiet.time({100, 101}).disturbed);
  ScriptedGpu noisy;
  std::mt19937 random(3);
  noisy.slowdown = [&](int) { return std::uniform_real_distribution(1.0, 1.03)(random); };
  const Turns turns = noisy.time({100, 101});
  EXPECT_FALSE(turns.disturbed);
  EXPECT_GT(noisy.replays, quiet.replays + 10);
  EXPECT_LT(turns.times[0].high / turns.times[0].low, 1.02);
}

TEST(Turns, HitAllAlikeWithADrift) {
  ScriptedGpu gpu;
  gpu.slowdown = [](int replay) { return 1 + (replay * 0.0005); };
  const Turns turns = gpu.time({100, 100, 100});
  EXPECT_NEAR(turns.times[2].median / turns.times[0].median, 1, 0.001);
}

TEST(Turns, OutlastAFewSlowSamples) {
  ScriptedGpu gpu;
  gpu.slowdown = [](int replay) { return replay == 6 || replay == 9 ? 5 : 1; };
  const Turns turns = gpu.time({100, 102});
  EXPECT_FALSE(turns.disturbed);
  EXPECT_EQ(std::tuple(turns.times[0].high, turns.times[1].high), std::tuple(100, 102));
}

TEST(Turns, WaitForAThrottledGpuAndSayWhenThatDoesNotHelp) {
  ScriptedGpu gpu;
  gpu.time({100});
  gpu.slowdown = [&](int) { return gpu.rests == 0 ? 1.25 : 1; };
  const Turns rested = gpu.time({100});
  EXPECT_FALSE(rested.disturbed);
  EXPECT_EQ(rested.times[0].median, 100);

  gpu.slowdown = [](int) { return 1.25; };
  const Turns throttled = gpu.time({100});
  EXPECT_TRUE(throttled.disturbed);
  EXPECT_EQ(std::tuple(throttled.times[0].low, throttled.times[0].high), std::tuple(100, 125));
}

TEST(Turns, WidenTheIntervalOfAGraphThatThrottlesTheGpuItself) {
  ScriptedGpu gpu;
  gpu.slowdown = [](int replay) { return replay < 6 ? 1 : 1.25; };
  const Turns turns = gpu.time({100});
  EXPECT_EQ(std::tuple(turns.disturbed, gpu.rests), std::tuple(false, 0));
  EXPECT_LE(turns.times[0].low, 100);
  EXPECT_EQ(turns.times[0].high, 125);
}

}  // namespace
}  // namespace segattn::tuner
