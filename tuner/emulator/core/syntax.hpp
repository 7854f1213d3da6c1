#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tuner/emulator/core/instruction.hpp"

// The words of LLVM's AMDGPU syntax. The parsers fail with ErrorCode::unsupported.
namespace segattn::emulator {

// Removes both, if the text has both and something between them.
bool strip(std::string_view& text, std::string_view prefix, std::string_view suffix = "");

// Cuts at `separator` outside brackets, and drops empty pieces.
std::vector<std::string> split(std::string_view text, char separator);

I64 parse_integer(std::string_view text);

// A constant, or exactly so many registers, with the modifiers around it.
Operand parse_operand(std::string_view text, Type type, int registers);

}  // namespace segattn::emulator
