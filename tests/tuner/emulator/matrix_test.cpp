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

using Codes = std::array<U32, 4>;  // of the numbers 0 to 3
constexpr Codes kFp16Codes{0, 0x3c00, 0x4000, 0x4200};
constexpr Codes kBf16Codes{0, 0x3f80, 0x4000, 0x4040};

struct MatrixFormat {
  Generation generation;
  std::string name;  // the generation's, then the opcode
  Codes codes;
  int bits = 16;
  int depth = 16;

  [[nodiscard]] std::string opcode() const { return name.substr(name.find('_') + 1); }
  [[nodiscard]] int lanes() const { return kLanes * halves_of(generation); }
  [[nodiscard]] int inputs_in_lane() const { return generation == Generation::rdna3 ? 16 : 16 * depth / lanes(); }

  // These two as the ISA manuals describe them.
  [[nodiscard]] int k(int group, int element) const {
    if (generation == Generation::rdna3) return element;
    if (generation == Generation::rdna4 && bits == 16) return (8 * (element / 4)) + (4 * group) + (element % 4);
    return (inputs_in_lane() * group) + element;
  }
  [[nodiscard]] int row(int group, int reg) const {
    return generation == Generation::rdna3 ? (2 * reg) + group : (256 / lanes() * group) + reg;
  }
};

void PrintTo(const MatrixFormat& format, std::ostream* stream) { *stream << format.name; }

std::vector<Place> places_by_formula(const MatrixFormat& format) {
  std::vector<Place> places;
  for (int lane = 0; lane < format.lanes(); ++lane) {
    for (int element = 0; element < format.inputs_in_lane(); ++element) {
      const int k = format.k(lane / 16, element);
      const int reg = element * format.bits / 32;
      const int bit = element * format.bits % 32;
      places.emplace_back(Place{.matrix = 'A', .row = lane % 16, .column = k, .lane = lane, .reg = reg, .bit = bit});
      places.emplace_back(Place{.matrix = 'B', .row = k, .column = lane % 16, .lane = lane, .reg = reg, .bit = bit});
    }
    for (int reg = 0; reg < 256 / format.lanes(); ++reg) {
      places.emplace_back(
          Place{.matrix = 'D', .row = format.row(lane / 16, reg), .column = lane % 16, .lane = lane, .reg = reg});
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

// Small integers keep every sum exact. D overlaps a part of C.
void expect_product(const MatrixFormat& format, const std::vector<Place>& places) {
  ASSERT_EQ(places.size(), 256 + (2 * format.lanes() * format.inputs_in_lane()));
  const int inputs = format.inputs_in_lane() * format.bits / 32;
  const int results = 256 / format.lanes();
  Machine machine(format.generation, fmt::format("{} v[26:{}], v[8:{}], v[16:{}], v[24:{}]", format.opcode(),
                                                 25 + results, 7 + inputs, 15 + inputs, 23 + results));
  Wave& wave = machine.wave();
  wave.for_each_half([&] { std::fill(&wave.vector[8], &wave.vector[32], Lanes{}); });
  std::mt19937 random(7);
  std::array<std::array<std::array<int, 32>, 32>, 4> values{};
  for (auto& matrix : values) {
    for (auto& row : matrix) std::ranges::generate(row, [&] { return static_cast<int>(random() % 7) - 3; });
  }
  for (const Place& place : places) {
    const int value = values[place.matrix - 'A'][place.row][place.column];
    const U32 code = format.codes[std::abs(value)] | (value < 0 ? 1U << (format.bits - 1) : 0);
    if (place.matrix == 'D') {
      wave.at(24 + place.reg, place.lane) = bits_of(static_cast<float>(value));
    } else {
      wave.at((place.matrix == 'A' ? 8 : 16) + place.reg, place.lane) |= code << place.bit;
    }
  }
  machine.run();
  for (const Place& place : places) {
    if (place.matrix != 'D') continue;
    int sum = values[3][place.row][place.column];
    for (int k = 0; k < format.depth; ++k) sum += values[0][place.row][k] * values[1][k][place.column];
    ASSERT_EQ(float_of(wave.at(26 + place.reg, place.lane)), sum) << place.row << ", " << place.column;
  }
}

class Matrix : public testing::TestWithParam<MatrixFormat> {};

TEST_P(Matrix, MultipliesInTheManualsLayout) { expect_product(GetParam(), places_by_formula(GetParam())); }

TEST_P(Matrix, MultipliesInTheLayoutOfAmdsCalculator) {
  const auto table =
      std::filesystem::path(SEGATTN_SOURCE_DIR) / "../shared/matrix-layouts" / (GetParam().name + ".csv");
  if (!std::filesystem::exists(table)) GTEST_SKIP() << "no " << table;
  expect_product(GetParam(), places_from(table));
}

const std::vector<MatrixFormat> kFormats{
    {Generation::cdna2, "cdna2_v_mfma_f32_16x16x16f16", kFp16Codes},
    {Generation::cdna2, "cdna2_v_mfma_f32_16x16x16bf16_1k", kBf16Codes},
    {Generation::cdna3, "cdna3_v_mfma_f32_16x16x16_f16", kFp16Codes},
    {Generation::cdna3, "cdna3_v_mfma_f32_16x16x16_bf16", kBf16Codes},
    {Generation::cdna3, "cdna3_v_mfma_f32_16x16x32_fp8_fp8", {0, 0x40, 0x48, 0x4c}, 8, 32},
    {Generation::rdna3, "rdna3_v_wmma_f32_16x16x16_f16", kFp16Codes},
    {Generation::rdna3, "rdna3_v_wmma_f32_16x16x16_bf16", kBf16Codes},
    {Generation::rdna4, "rdna4_v_wmma_f32_16x16x16_f16", kFp16Codes},
    {Generation::rdna4, "rdna4_v_wmma_f32_16x16x16_bf16", kBf16Codes},
    {Generation::rdna4, "rdna4_v_wmma_f32_16x16x16_fp8_fp8", {0, 0x38, 0x40, 0x44}, 8},
};

INSTANTIATE_TEST_SUITE_P(, Matrix, testing::ValuesIn(kFormats), testing::PrintToStringParamName());

}  // namespace
}  // namespace segattn::emulator
