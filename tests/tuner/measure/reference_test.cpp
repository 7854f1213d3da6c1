#include "tuner/measure/check/reference.hpp"

#include <gtest/gtest.h>

#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <numbers>

#include "runtime/support/names.hpp"
#include "tuner/measure/check/number_format.hpp"
#include "tuner/measure/timing.hpp"

namespace segattn::tuner {
namespace {

constexpr float kInfinity = std::numeric_limits<float>::infinity();
constexpr float kNan = std::numeric_limits<float>::quiet_NaN();

struct FormatFacts {
  Format format;
  std::uint32_t one;
  std::uint32_t largest_code;
  float largest;
  float smallest;
  int nans;
};

// NOLINTBEGIN(modernize-use-designated-initializers): a table reads better in columns
constexpr std::array kFormats{FormatFacts{Format::fp16, 0x3C00, 0x7BFF, 65504, 0x1p-24F, 2046},
                              FormatFacts{Format::bf16, 0x3F80, 0x7F7F, 0x1.FEp127F, 0x1p-133F, 254},
                              FormatFacts{Format::fp8_e4m3, 0x38, 0x7E, 448, 0x1p-9F, 2},
                              FormatFacts{Format::fp8_e4m3fnuz, 0x40, 0x7F, 240, 0x1p-10F, 1}};
// NOLINTEND(modernize-use-designated-initializers)

TEST(NumberFormat, EveryCodeComesBackAndTheLandmarksAreRight) {
  for (const FormatFacts& facts : kFormats) {
    SCOPED_TRACE(name_of(facts.format));
    EXPECT_EQ(decode(facts.one, facts.format), 1);
    EXPECT_EQ(decode(facts.largest_code, facts.format), facts.largest);
    EXPECT_EQ(decode(1, facts.format), facts.smallest);
    EXPECT_TRUE(std::isnan(decode(encode(kNan, facts.format), facts.format)));
    int nans = 0;
    for (std::uint32_t code = 0; code < 1U << (8 * element_bytes(facts.format)); ++code) {
      const float value = decode(code, facts.format);
      nans += std::isnan(value) ? 1 : 0;
      if (std::isnan(value)) continue;
      ASSERT_EQ(encode(value, facts.format), code);
      ASSERT_EQ(decode_all(encode_all(std::array{value}, facts.format), facts.format)[0], value);
    }
    EXPECT_EQ(nans, facts.nans);
  }
}

TEST(NumberFormat, EveryMidpointRoundsToEvenAndItsNeighboursToNearest) {
  for (const FormatFacts& facts : kFormats) {
    for (std::uint32_t code = 0; code < facts.largest_code; ++code) {
      const auto middle = static_cast<float>((double{decode(code, facts.format)} + decode(code + 1, facts.format)) / 2);
      ASSERT_EQ(encode(middle, facts.format), code + (code % 2)) << name_of(facts.format);
      ASSERT_EQ(encode(std::nextafter(middle, 0.0F), facts.format), code);
      ASSERT_EQ(encode(std::nextafter(middle, kInfinity), facts.format), code + 1);
    }
  }
}

TEST(NumberFormat, Bf16IsTheUpperHalfOfAFloat) {
  for (std::uint32_t code = 0; code <= 0x7F80; ++code) {
    ASSERT_EQ(decode(code, Format::bf16), std::bit_cast<float>(code << 16U));
  }
}

TEST(NumberFormat, OnlyFp8Saturates) {
  EXPECT_EQ(decode(encode(65520, Format::fp16), Format::fp16), kInfinity);
  EXPECT_EQ(decode(encode(-1e9F, Format::fp8_e4m3), Format::fp8_e4m3), -448);
  EXPECT_EQ(decode(encode(kInfinity, Format::fp8_e4m3fnuz), Format::fp8_e4m3fnuz), 240);
  EXPECT_EQ(encode(-1e-9F, Format::fp8_e4m3fnuz), 0U);  // minus zero would be its NaN
}

std::pair<int, int> keys_of(bool causal, int window, int query_len, int seq_len, int query) {
  const KeyRange keys =
      visible_keys({.causal = causal, .window = window}, {.query_len = query_len, .seq_len = seq_len}, query);
  return {keys.begin, keys.end};
}

TEST(Reference, VisibleKeys) {
  EXPECT_EQ(keys_of(true, -1, 3, 10, 0), std::pair(0, 8));
  EXPECT_EQ(keys_of(true, 0, 3, 10, 1), std::pair(8, 9));
  EXPECT_EQ(keys_of(true, 2, 3, 10, 2), std::pair(7, 10));
  EXPECT_EQ(keys_of(false, 2, 3, 10, 0), std::pair(5, 10));  // a window limits the left side only
  EXPECT_EQ(keys_of(true, -1, 5, 2, 1), std::pair(0, 0));    // a query before the first key
  EXPECT_EQ(keys_of(false, 1, 5, 2, 1), std::pair(0, 2));
  EXPECT_EQ(keys_of(true, std::numeric_limits<int>::max(), 5, 2, 4), std::pair(0, 2));
}

// Key j has the logit `offset` + ln(j + 1), and a value of 1 in element j.
std::vector<double> attend_to(KeyRange keys, std::optional<double> sink, float offset = 0) {
  const std::array<float, 8> query{2, 0, 0, 0, 0, 0, 0, 2};
  std::array<std::array<float, 8>, 3> k{};
  std::array<std::array<float, 8>, 3> v{};
  for (int j = 0; j < 3; ++j) {
    k[j] = {std::log(static_cast<float>(j + 1)), 5, 5, 5, 5, 5, 5, offset};
    v[j][j] = 1;
  }
  return attend({.dim = 8, .window = keys.size() - 1}, {.request = {.query_len = 1, .seq_len = keys.end},
                                                        .query = query,
                                                        .key = [&](int j) { return k[j].data(); },
                                                        .value = [&](int j) { return v[j].data(); },
                                                        .logit_scale = 0.5,
                                                        .value_scale = 60,
                                                        .sink = sink})
      .out;
}

TEST(Reference, WorkedRows) {
  const auto error = [](std::array<float, 8> want, const std::vector<double>& got) {
    return row_error(want, {.out = got});
  };
  EXPECT_LT(error({10, 20, 30}, attend_to({.begin = 0, .end = 3}, {})), 1e-6);
  EXPECT_LT(error({0, 24, 36}, attend_to({.begin = 1, .end = 3}, {})), 1e-6);
  EXPECT_LT(error({6, 12, 18}, attend_to({.begin = 0, .end = 3}, 2 * std::numbers::ln2)), 1e-6);
  EXPECT_LT(error({10, 20, 30}, attend_to({.begin = 0, .end = 3}, {}, 5000)), 1e-6);
  EXPECT_LT(error({10, 20, 30}, attend_to({.begin = 0, .end = 3}, {}, -5000)), 1e-6);
  EXPECT_EQ(attend_to({}, 1), std::vector<double>(8));
}

TEST(Reference, ChunksAndFlagsOfRequests) {
  const auto keys = [](const Layer& layer, const Request& request, int query) {
    const KeyRange range = visible_keys(layer, request, query);
    return std::pair(range.begin, range.end);
  };
  EXPECT_EQ(keys({.chunk = 4}, {3, 10}, 0), std::pair(4, 8));
  EXPECT_EQ(keys({.chunk = 4}, {3, 10}, 1), std::pair(8, 9));
  EXPECT_EQ(keys({.causal = false, .window = 1, .chunk = 8}, {6, 10}, 0), std::pair(3, 8));
  EXPECT_EQ(keys({.causal = false, .chunk = 8}, {3, 2}, 0), std::pair(0, 0));
  EXPECT_EQ(keys({.causal = false, .window = 1, .window_right = 2}, {6, 10}, 0), std::pair(3, 7));
  EXPECT_EQ(keys({.window_right = 2}, {6, 10}, 0), std::pair(0, 5));
  EXPECT_EQ(keys({.causal_per_request = true}, {3, 10, false}, 0), std::pair(0, 10));
}

// The query is at position 1. Both keys have the product 4, and the mask adds -2 to the first.
TEST(Reference, TheCapComesBeforeAlibiAndTheMaskAndSparesTheSink) {
  const std::array<float, 8> row{2};
  const auto lse = [&](Alibi alibi) {
    const auto at = [&](int) { return row.data(); };
    return attend({.dim = 8, .softcap = 2, .alibi = alibi, .mask = MaskKind::additive},
                  {.request = {1, 2},
                   .query = row,
                   .key = at,
                   .value = at,
                   .mask = [](int key) { return key == 0 ? -2 : 0; },
                   .slope = 0.25,
                   .sink = 3})
        .lse;
  };
  const double capped = 2 * std::tanh(2);
  const auto with_first = [&](double bias) {
    return std::log(std::exp(capped + bias) + std::exp(capped) + std::exp(3));
  };
  EXPECT_NEAR(lse(Alibi::none), with_first(-2), 1e-12);
  EXPECT_NEAR(lse(Alibi::distance), with_first(-2.25), 1e-12);
  EXPECT_NEAR(lse(Alibi::mask), with_first(-0.5), 1e-12);
}

TEST(Reference, Tolerances) {
  constexpr Format kFp16 = Format::fp16;
  EXPECT_EQ(row_tolerance({.dtype = Format::fp32, .cache = Format::fp8_e4m3, .v_cache = Format::q4_0}), 0.003);
  EXPECT_EQ(row_tolerance({.dtype = kFp16, .output = Format::bf16}), 0.015);
  EXPECT_EQ(row_tolerance({.dtype = kFp16, .softcap = 1}), 0.003);
  EXPECT_EQ(row_tolerance({.dtype = kFp16, .cache = Format::q8_0}), 0.03);
  EXPECT_EQ(row_tolerance({.dtype = Format::fp8_e4m3, .output = kFp16}), 0.08);
  EXPECT_TRUE(lse_matches({}, -kInfinity, -kInfinity));
  EXPECT_FALSE(lse_matches({}, -1e30, -kInfinity));
  EXPECT_FALSE(lse_matches({}, kNan, 0));
}

TEST(Reference, RowError) {
  const RowResult want{.out = {3, 4}, .value_size = 4};
  EXPECT_NEAR(row_error(std::array{3.0F, 4.5F}, want), 0.5 / 5.001, 1e-12);
  EXPECT_EQ(row_error(std::array{kNan, 4.0F}, want), kInfinity);
}

TEST(Reference, ZerosAreWrongHoweverSmallTheValues) {
  const std::array<float, 8> row{1e-9F};
  const auto at = [&](int) { return row.data(); };
  const RowResult want = attend({.dim = 8}, {.request = {1, 2}, .query = row, .key = at, .value = at});
  EXPECT_GT(row_error(std::array<float, 8>{}, want), 0.99);
  EXPECT_LT(row_error(row, want), 1e-6);
}

TEST(Timing, BoundsAreTheTabulatedOrderStatistics) {
  const Timing few = summarize({9, 1, 5, 3});
  EXPECT_EQ(std::tuple(few.low, few.median, few.high), std::tuple(1, 4, 9));
  const Timing many = summarize({15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1});
  EXPECT_EQ(std::tuple(many.low, many.median, many.high), std::tuple(4, 8, 12));  // 96.5% by the binomial law
}

}  // namespace
}  // namespace segattn::tuner
