#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "segattn/layer.hpp"
#include "tuner/measure/check/block_format.hpp"

// Host-side conversions, written apart from the kernels' own so that each checks the other.
namespace segattn::tuner {

// For all but the block formats. Rounds to nearest, ties to even. The e4m3 formats have no infinity, and saturate.
std::uint32_t encode(float value, Format format);
float decode(std::uint32_t code, Format format);

// Of this many values, which for a block format are a whole number of blocks.
constexpr std::size_t stored_bytes(Format format, std::size_t values) {
  return is_block_format(format) ? values / kBlockValues * row_bytes(format, kBlockValues)
                                 : values * element_bytes(format);
}

std::vector<std::byte> encode_all(std::span<const float> values, Format format);
std::vector<float> decode_all(std::span<const std::byte> bytes, Format format);

}  // namespace segattn::tuner
