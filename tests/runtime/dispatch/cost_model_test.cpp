#include <gtest/gtest.h>

#include "benchmarks/cost_model_times.hpp"
#include "runtime/dispatch/sorted_items.hpp"
#include "tuner/support/random.hpp"

namespace segattn::tuner {
namespace {

TEST(CostModel, ChoosesWellOnLayersThatItWasNotFittedTo) {
  const std::vector<TimedCell> cells = read_timed_cells(SEGATTN_SOURCE_DIR "/benchmarks/cost_model_times.txt");
  const Losses losses = model_losses(cells, true, kFittedRates);
  EXPECT_EQ(losses.count, 304U);
  EXPECT_LT(losses.mean, 1.02);
  Rates blind = kFittedRates;
  blind.merge = blind.load_latency = 1000;
  EXPECT_GT(model_losses(cells, true, blind).mean, 1.07);
}

TEST(CostModel, FindsTheBusiestOfPersistentWorkgroups) {
  Random random(1);
  for (int trial = 0; trial < 2000; ++trial) {
    const int seats = random.between(1, 20);
    const int prompts = random.between(1, 90);
    const int decodes = random.between(0, 1) * random.between(1, 50);
    const double fall = random.between(0, 50);
    const double decode = random.between(1, 60);
    std::vector<double> loads(seats);
    for (int item = 0; item < prompts + decodes; ++item) {
      const int seat = item / seats % 2 == 0 ? item % seats : seats - 1 - (item % seats);
      loads[seat] += item < prompts ? 60 - (fall * item / prompts) : decode;
    }
    const SortedItems items{
        .prompts = 1.0 * prompts, .first = 60, .fall = fall, .decodes = 1.0 * decodes, .decode = decode};
    ASSERT_NEAR(items.dealt_back_and_forth(seats), std::ranges::max(loads), 1e-9) << "trial " << trial;
  }
}

double predicted(const char* arch, const Layer& layer, const Knobs& knobs, const Requests& requests,
                 Compiled compiled = {}) {
  const Target target{.arch = &require_arch(arch), .compute_units = require_arch(arch).compute_units, .layer = layer};
  return CostModel(target, {.main = {.knobs = knobs}}, {compiled, {}}).time({.longest = requests}, 1);
}

TEST(CostModel, ReadsTheBytesThatAreStoredAndShown) {
  const auto decode = [](Layer layer) {
    layer.query_heads = layer.kv_heads = 8;
    layer.dim = 128;
    return predicted("gfx1201", layer, {.tile_keys = 32, .waves = 2, .key_split = 2}, {256, 1, 65536, 65536});
  };
  const double whole = decode({});
  EXPECT_NEAR(whole / (256.0 * 8 * 65536 * 512 / 640e3), 1.1, 0.1);
  EXPECT_NEAR(decode({.v_in_k = true}) / whole, 0.5, 0.05);
  EXPECT_NEAR(decode({.v_dim = 64}) / whole, 0.75, 0.03);
  EXPECT_NEAR(decode({.chunk = 8192}) / whole, 0.125, 0.01);
  EXPECT_NEAR(decode({.window = 4095}) / whole, 0.0625, 0.01);
}

TEST(CostModel, CountsTheFirstProductOnceUnderADimSplitAndTakesACountedStep) {
  const Layer layer{.query_heads = 4, .kv_heads = 1, .dim = 256};
  const Requests prompts{64, 1024, 1024, 1024};
  const Knobs repeating{.tile_rows = 128, .tile_keys = 16, .waves = 16, .column_split = 4};
  Knobs sharing = repeating;
  sharing.dim_split = 4;
  EXPECT_LT(predicted("gfx1201", layer, sharing, prompts), 0.8 * predicted("gfx1201", layer, repeating, prompts));
  const auto counted = [&](double step_us) {
    return predicted("gfx1201", layer, sharing, prompts, {.step_us = step_us});
  };
  EXPECT_NEAR(counted(200) / counted(100), 2, 0.05);
}

}  // namespace
}  // namespace segattn::tuner
