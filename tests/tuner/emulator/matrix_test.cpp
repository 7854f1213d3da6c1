#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <string>
#include <vector>

#include "tests/tuner/emulator/machine.hpp"

namespace segattn::emulator {
namespace {

struct Place {
  char matrix = 'A';
  int row = 0;
  int column = 0;
  int lane = 0;
  int reg = 0;
  int bit = 0;
};

struct MatrixFormat {
  std::string name;
  int bits = 16;
  std::array<U32, 4> zero_to_three{};  // the codes of these numbers
};

void PrintTo(const MatrixFormat& format, std::ostream* stream) { *stream << format.name; }

// As the ISA manual describes wave32.
std::vector<Place> places_by_formula(const MatrixFormat& format) {
  std::vector<Place> places;
  for (int lane = 0; lane < kLanes; ++lane) {
    for (int element = 0; element < 8; ++element) {
      const int half = lane / 16;
      const int k = format.bits == 8 ? (8 * half) + element : (8 * (element / 4)) + (4 * half) + (element % 4);
      const int reg = element * format.bits / 32;
      const int bit = element * format.bits % 32;
      places.emplace_back(Place{.matrix = 'A', .row = lane % 16, .column = k, .lane = lane, .reg = reg, .bit = bit});
      places.emplace_back(Place{.matrix = 'B', .row = k, .column = lane % 16, .lane = lane, .reg = reg, .bit = bit});
      places.emplace_back(
          Place{.matrix = 'D', .row = (8 * half) + element, .column = lane % 16, .lane = lane, .reg = element});
    }
  }
  return places;
}

std::vector<Place> places_from(const std::filesystem::path& table) {
  std::vector<Place> places;
  std::ifstream file(table);
  for (std::string line; std::getline(file, line);) {
    std::ranges::replace(line, ',', ' ');
    std::istringstream fields(line);
    std::string skipped;
    Place place;
    fields >> skipped >> skipped >> place.matrix >> place.row >> place.column >> place.lane >> place.reg >> place.bit;
    if (fields && place.matrix != 'C') places.push_back(place);  // C lies as D does
  }
  return places;
}

// Small integers keep every sum exact.
void expect_product(const MatrixFormat& format, const std::vector<Place>& places) {
  ASSERT_EQ(places.size(), 3 * 256);
  const int last = (format.bits / 4) - 1;
  Machine machine(
      fmt::format("v_wmma_f32_16x16x16_{} v[32:39], v[8:{}], v[16:{}], v[24:31]", format.name, 8 + last, 16 + last));
  Wave& wave = machine.wave();
  std::fill(&wave.vector[8], &wave.vector[32], Lanes{});
  std::mt19937 random(7);
  std::array<std::array<std::array<int, 16>, 16>, 4> values{};
  for (const Place& place : places) {
    const int value = values[place.matrix - 'A'][place.row][place.column] = static_cast<int>(random() % 7) - 3;
    const U32 code = format.zero_to_three[std::abs(value)] | (value < 0 ? 1U << (format.bits - 1) : 0);
    if (place.matrix == 'D') {
      wave.vector[24 + place.reg][place.lane] = bits_of(static_cast<float>(value));
    } else {
      wave.vector[(place.matrix == 'A' ? 8 : 16) + place.reg][place.lane] |= code << place.bit;
    }
  }
  machine.run();
  for (const Place& place : places) {
    if (place.matrix != 'D') continue;
    int sum = values[3][place.row][place.column];
    for (int k = 0; k < 16; ++k) sum += values[0][place.row][k] * values[1][k][place.column];
    ASSERT_EQ(float_of(wave.vector[32 + place.reg][place.lane]), sum) << place.row << ", " << place.column;
  }
}

class Wmma : public testing::TestWithParam<MatrixFormat> {};

TEST_P(Wmma, MultipliesInTheManualsLayout) { expect_product(GetParam(), places_by_formula(GetParam())); }

TEST_P(Wmma, MultipliesInTheLayoutOfAmdsCalculator) {
  const auto table = std::filesystem::path(SEGATTN_SOURCE_DIR) / "../shared/matrix-layouts" /
                     ("rdna4_v_wmma_f32_16x16x16_" + GetParam().name + ".csv");
  if (!std::filesystem::exists(table)) GTEST_SKIP() << "no " << table;
  expect_product(GetParam(), places_from(table));
}

INSTANTIATE_TEST_SUITE_P(, Wmma,
                         testing::Values(MatrixFormat{"f16", 16, {0, 0x3c00, 0x4000, 0x4200}},
                                         MatrixFormat{"bf16", 16, {0, 0x3f80, 0x4000, 0x4040}},
                                         MatrixFormat{"fp8_fp8", 8, {0, 0x38, 0x40, 0x44}}),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace segattn::emulator
