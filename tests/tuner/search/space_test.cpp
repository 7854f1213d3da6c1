#include "tuner/search/space/space.hpp"

#include <gtest/gtest.h>

#include <random>
#include <set>

#include "runtime/dispatch/variant.hpp"
#include "tuner/search/space/candidates.hpp"
#include "tuner/support/json.hpp"
#include "tuner/workload/grid/grid.hpp"

namespace segattn::tuner {
namespace {

TEST(SearchSpace, HasOnlyValidConfigsAndSoHaveWalksThroughIt) {
  const std::vector<Cell> cells = load_grid("").cells;
  std::mt19937 random(5);
  for (const Arch& arch : known_archs()) {
    for (int round = 0; round < 12; ++round) {
      const auto& [layer, shape] = cells[random() % cells.size()];
      const Target target{&arch, arch.compute_units, layer};
      SCOPED_TRACE(fmt::format("{} {}", arch.name, describe(Cell{layer, shape})));
      std::vector<Config> configs = search_space(target, shape);
      std::set<std::string> distinct;
      for (const Config& config : configs) distinct.insert(config_to_text(config));
      EXPECT_EQ(distinct.size(), configs.size());
      EXPECT_FALSE(configs.empty());

      const std::vector<Config> seeds = candidates(target, shape);
      Config here = seeds[random() % seeds.size()];
      for (int step = 0; step < 5; ++step) {
        const std::vector<Config> next = steps_from(target, shape, here);
        if (next.empty()) break;
        configs.insert(configs.end(), next.begin(), next.end());
        here = next[random() % next.size()];
      }
      for (const Config& config : configs)
        ASSERT_EQ(config_problem(arch, layer, config), std::nullopt) << config_to_text(config);
    }
  }
}

TEST(SearchSpace, HasEverySizeOfKeyTileOneStepAway) {
  const Target target{&require_arch("sm_90"), 132, {32, 8, 128}};
  const Config from{.main = {.knobs = {.loop = MainLoop::hopper, .tile_rows = 64, .tile_keys = 128}}};
  std::set<int> sizes;
  for (const Config& step : steps_from(target, {1, 256, 256, 256}, from)) sizes.insert(step.main.knobs.tile_keys);
  EXPECT_EQ(sizes, (std::set{64, 80, 96, 128}));
}

}  // namespace
}  // namespace segattn::tuner
