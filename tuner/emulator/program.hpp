#pragma once

#include <span>
#include <string>
#include <vector>

#include "tuner/emulator/generation.hpp"
#include "tuner/emulator/instruction.hpp"

namespace segattn::emulator {

struct Line {
  U64 address = 0;
  U64 size = 0;
  std::string text;
};

// Decodes and links branches. Fails, naming the instructions that it does not know.
std::vector<Instruction> decode_program(Generation generation, std::span<const Line> lines);

// The index of the instruction at `address`. Fails if none starts there.
std::size_t instruction_at(std::span<const Instruction> program, U64 address);

}  // namespace segattn::emulator
