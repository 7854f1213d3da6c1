#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tuner/emulator/instruction.hpp"

namespace segattn::emulator {

// What the hardware tells a new wave.
struct WaveStart {
  std::span<const U32> user_registers;
  U32 workgroup = 0;
  U32 threads = 0;  // of the workgroup
};

// What differs between GPU families. Each has a folder.
struct Family {
  // Fails with ErrorCode::unsupported at anything in the text that it does not know.
  Instruction (*decode)(std::string_view text);
  void (*start)(Wave& wave, const WaveStart& start);
};

// Null if there is none for this arch.
const Family* find_family(std::string_view arch);

struct Line {
  U64 address = 0;
  U64 size = 0;
  std::string text;
};

// Decodes and links branches. Fails, naming the instructions that the family does not know.
std::vector<Instruction> decode_program(const Family& family, std::span<const Line> lines);

// The index of the instruction at `address`. Fails if none starts there.
std::size_t instruction_at(std::span<const Instruction> program, U64 address);

}  // namespace segattn::emulator
