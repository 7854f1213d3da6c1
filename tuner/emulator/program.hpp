#pragma once

#include <span>
#include <string>
#include <vector>

#include "tuner/emulator/core/generation.hpp"
#include "tuner/emulator/core/instruction.hpp"

namespace segattn::emulator {

struct Line {
  U64 address = 0;
  U64 size = 0;
  std::string text;
};

// Decodes and links branches. Fails, naming the instructions that it does not know.
std::vector<Instruction> decode_program(Generation generation, std::span<const Line> lines);

}  // namespace segattn::emulator
