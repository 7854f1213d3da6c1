#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "runtime/support/names.hpp"
#include "tuner/measure/check/number_format.hpp"
#include "tuner/support/random.hpp"

namespace segattn::tuner {
namespace {

// One block from its first bytes; the others are 0.
std::vector<float> decode_block(Format format, std::initializer_list<int> start) {
  std::vector<std::byte> bytes(row_bytes(format, kBlockValues));
  std::ranges::transform(start, bytes.begin(), [](int byte) { return static_cast<std::byte>(byte); });
  return decode_all(bytes, format);
}

// The step is 2, and the base 1. The levels' first byte holds values 0 and 16.
TEST(BlockFormat, WorkedBlocks) {
  const auto some = [](const std::vector<float>& values) {
    return std::vector{values[0], values[1], values[16], values[31]};
  };
  using Values = std::vector<float>;
  EXPECT_EQ(some(decode_block(Format::q8_0, {0x00, 0x40, 0x80, 0x7F})), (Values{-256, 254, 0, 0}));
  EXPECT_EQ(some(decode_block(Format::q4_0, {0x00, 0x40, 0xF3, 0x08})), (Values{-10, 0, 14, -16}));
  EXPECT_EQ(some(decode_block(Format::q4_1, {0x00, 0x40, 0x00, 0x3C, 0xF3, 0x08})), (Values{7, 17, 31, 1}));
  EXPECT_EQ(some(decode_block(Format::q5_0, {0x00, 0x40, 0x02, 0, 0x01, 0x80, 0xF3, 0x08})), (Values{-26, 16, 30, 0}));
  EXPECT_EQ(some(decode_block(Format::q5_1, {0x00, 0x40, 0x00, 0x3C, 0x02, 0, 0x01, 0x80, 0xF3, 0x08})),
            (Values{7, 49, 63, 33}));
  EXPECT_EQ(some(decode_block(Format::iq4_nl, {0x00, 0x40, 0xF3, 0x08})), (Values{-130, 2, 226, -254}));
}

TEST(BlockFormat, ValuesComeBackWithinAStepAndANanSpoilsOnlyItsBlock) {
  std::vector<float> values(std::size_t{64} * kBlockValues);
  Random(1).fill_normal(values, 1);
  std::fill_n(values.begin() + kBlockValues, kBlockValues, 0.0F);
  values[3] = NAN;
  for (const auto& [format, levels] : {std::pair{Format::q4_0, 16.0F},
                                       {Format::q4_1, 15.0F},
                                       {Format::q5_0, 32.0F},
                                       {Format::q5_1, 31.0F},
                                       {Format::iq4_nl, 16.0F},
                                       {Format::q8_0, 256.0F}}) {
    const std::vector<float> back = decode_all(encode_all(values, format), format);
    ASSERT_EQ(back.size(), values.size());
    EXPECT_TRUE(
        std::ranges::all_of(std::span(back).first(kBlockValues), [](float value) { return std::isnan(value); }));
    for (std::size_t at = kBlockValues; at < values.size(); ++at) {
      const auto [low, high] = std::ranges::minmax(std::span(values).subspan(at - (at % kBlockValues), kBlockValues));
      ASSERT_NEAR(back[at], values[at], 2.1F * std::max(-low, high) / levels) << name_of(format) << ' ' << at;
    }
  }
}

}  // namespace
}  // namespace segattn::tuner
