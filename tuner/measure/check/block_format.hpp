#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "segattn/layer.hpp"

// ggml's block formats on the host. A block is an fp16 step; for q4_1 and q5_1 an fp16 base; for q5_0 and q5_1 the 32
// fifth bits; and the levels, a signed byte each for q8_0, else two to a byte, with the second 16 in the upper halves.
// iq4_nl lies like q4_0, and its levels are places in a table.
namespace segattn::tuner {

inline constexpr int kBlockValues = 32;

// Of whole blocks. One that holds a NaN gets a step of NaN.
std::vector<std::byte> encode_blocks(std::span<const float> values, Format format);
std::vector<float> decode_blocks(std::span<const std::byte> bytes, Format format);

}  // namespace segattn::tuner
