// What the host and the kernels must agree on.
#include <gtest/gtest.h>

#include <climits>
#include <random>
#include <set>

#include "kernels/arch/fragment_maps.hpp"
#include "runtime/dispatch/kernel_arguments.hpp"

namespace segattn {
namespace {

TEST(Divisor, IsExactUpToTheLargestInt) {
  std::mt19937 engine(1);
  for (int draw = 1; draw <= 4000; ++draw) {
    const auto value = static_cast<int>(draw <= 2000 ? draw : 1 + (engine() >> (2 + (draw % 20))));
    const kernel::Divisor divisor = make_divisor(value);
    const int last_multiple = INT_MAX / value * value;
    for (const int n :
         {0, value - 1, value, last_multiple - 1, last_multiple, INT_MAX, static_cast<int>(engine() / 2)}) {
      const auto high_word = static_cast<std::uint32_t>(static_cast<std::uint64_t>(n) * divisor.multiplier >> 32U);
      ASSERT_EQ((high_word + static_cast<std::uint32_t>(n)) >> divisor.shift, n / value) << n << " / " << value;
    }
  }
}

template <class Map>
void expect_whole_block(int lanes = 32) {
  std::set<std::pair<int, int>> scores;
  std::set<std::pair<int, int>> outputs;
  for (int lane = 0; lane < lanes; ++lane) {
    for (int element = 0; element < 256 / lanes; ++element) {
      scores.emplace(Map::row(lane, Map::slot(element)), Map::key(lane, element));
      const int run = element / Map::kRun;
      const int slot = Map::slot(Map::run_element(run, element % Map::kRun));
      EXPECT_EQ(slot, run % Map::kSlots);
      outputs.emplace(Map::row(lane, slot), Map::run_column(lane, run) + (element % Map::kRun));
    }
  }
  std::set<std::pair<int, int>> block;
  for (int index = 0; index < 256; ++index) block.emplace(index / 16, index % 16);
  EXPECT_EQ(scores, block);
  EXPECT_EQ(outputs, block);
}

TEST(FragmentMaps, CoverABlockOnce) {
  expect_whole_block<kernel::Rdna4Map>();
  expect_whole_block<kernel::NvidiaMap<false, false>>();
  expect_whole_block<kernel::NvidiaMap<true, true>>();
  expect_whole_block<kernel::Rdna3Map>();
  expect_whole_block<kernel::CdnaMap>(64);
  expect_whole_block<kernel::DotMap>();
}

}  // namespace
}  // namespace segattn
