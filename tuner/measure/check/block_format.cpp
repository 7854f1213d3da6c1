#include "tuner/measure/check/block_format.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <limits>

#include "tuner/measure/check/number_format.hpp"

namespace segattn::tuner {
namespace {

constexpr int kHalfBlock = kBlockValues / 2;

constexpr std::array<float, 16> kIq4Values{-127, -104, -83, -65, -49, -35, -22, -10, 1, 13, 25, 38, 53, 69, 89, 113};

// A value is base + step * value_of(level).
struct Layout {
  int bits = 0;
  bool has_base = false;
  bool has_table = false;

  [[nodiscard]] int lowest_level() const { return has_base ? 0 : -(1 << (bits - 1)); }
  [[nodiscard]] int highest_level() const { return lowest_level() + (1 << bits) - 1; }
  [[nodiscard]] int fifth_bits_at() const { return has_base ? 4 : 2; }
  [[nodiscard]] int levels_at() const { return fifth_bits_at() + (bits == 5 ? 4 : 0); }

  [[nodiscard]] float value_of(int level) const {
    return has_table ? kIq4Values[level - lowest_level()] : static_cast<float>(level);
  }
  [[nodiscard]] int nearest_level(float value) const {
    if (!has_table)
      return static_cast<int>(std::lrint(std::clamp(value, value_of(lowest_level()), value_of(highest_level()))));
    int level = lowest_level();
    for (std::size_t at = 1; at < kIq4Values.size(); ++at)
      level += 2 * value > kIq4Values[at - 1] + kIq4Values[at] ? 1 : 0;
    return level;
  }
};

Layout layout_of(Format format) {
  if (format == Format::q8_0) return {.bits = 8};
  return {.bits = format == Format::q5_0 || format == Format::q5_1 ? 5 : 4,
          .has_base = format == Format::q4_1 || format == Format::q5_1,
          .has_table = format == Format::iq4_nl};
}

using Levels = std::array<int, kBlockValues>;

// Returns the value as it was rounded.
float store_half(float value, std::byte* to) {
  const auto code = static_cast<std::uint16_t>(encode(value, Format::fp16));
  std::memcpy(to, &code, sizeof code);
  return decode(code, Format::fp16);
}

float load_half(const std::byte* from) {
  std::uint16_t code = 0;
  std::memcpy(&code, from, sizeof code);
  return decode(code, Format::fp16);
}

// Into zeroed bytes.
void store_levels(const Levels& levels, const Layout& layout, std::byte* block) {
  for (int index = 0; index < kBlockValues; ++index) {
    if (layout.bits == 8) {
      block[layout.levels_at() + index] = static_cast<std::byte>(levels[index]);
      continue;
    }
    const auto code = static_cast<std::byte>(levels[index] - layout.lowest_level());
    block[layout.levels_at() + (index % kHalfBlock)] |= (code & std::byte{15}) << (index / kHalfBlock * 4);
    if (layout.bits == 5) block[layout.fifth_bits_at() + (index / 8)] |= (code >> 4) << (index % 8);
  }
}

int load_level(const std::byte* block, const Layout& layout, int index) {
  if (layout.bits == 8) return std::to_integer<int>(block[layout.levels_at() + index] ^ std::byte{0x80}) - 0x80;
  std::byte code = (block[layout.levels_at() + (index % kHalfBlock)] >> (index / kHalfBlock * 4)) & std::byte{15};
  if (layout.bits == 5) code |= ((block[layout.fifth_bits_at() + (index / 8)] >> (index % 8)) & std::byte{1}) << 4;
  return std::to_integer<int>(code) + layout.lowest_level();
}

void encode_block(std::span<const float> values, const Layout& layout, std::byte* block) {
  if (std::ranges::any_of(values, [](float value) { return std::isnan(value); })) {
    store_half(std::numeric_limits<float>::quiet_NaN(), block);
    return;
  }
  const auto [low, high] = std::ranges::minmax(values);
  const float base = layout.has_base ? store_half(low, block + 2) : 0;
  // Without a base, the value of the greatest size takes the lowest level, so steps come in both signs.
  const float exact_step = layout.has_base ? (high - low) / static_cast<float>(layout.highest_level())
                                           : (-low > high ? low : high) / layout.value_of(layout.lowest_level());
  const float step = store_half(exact_step, block);
  Levels levels{};
  for (int index = 0; index < kBlockValues && std::isnormal(step); ++index) {
    levels[index] = layout.nearest_level((values[index] - base) / step);
  }
  store_levels(levels, layout, block);
}

}  // namespace

std::vector<std::byte> encode_blocks(std::span<const float> values, Format format) {
  const Layout layout = layout_of(format);
  std::vector<std::byte> bytes(stored_bytes(format, values.size()));
  for (std::size_t first = 0; first + kBlockValues <= values.size(); first += kBlockValues) {
    encode_block(values.subspan(first, kBlockValues), layout, &bytes[stored_bytes(format, first)]);
  }
  return bytes;
}

std::vector<float> decode_blocks(std::span<const std::byte> bytes, Format format) {
  const Layout layout = layout_of(format);
  std::vector<float> values(bytes.size() / stored_bytes(format, kBlockValues) * kBlockValues);
  for (std::size_t first = 0; first < values.size(); first += kBlockValues) {
    const std::byte* block = &bytes[stored_bytes(format, first)];
    const float step = load_half(block);
    const float base = layout.has_base ? load_half(block + 2) : 0;
    for (int index = 0; index < kBlockValues; ++index) {
      values[first + index] = base + (step * layout.value_of(load_level(block, layout, index)));
    }
  }
  return values;
}

}  // namespace segattn::tuner
