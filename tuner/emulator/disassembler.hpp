#pragma once

#include <string_view>
#include <vector>

#include "tuner/emulator/program.hpp"

namespace segattn::emulator {

// comgr's text for the machine code, whose first byte has the given address.
std::vector<Line> disassemble(std::string_view arch, std::string_view code, U64 address);

}  // namespace segattn::emulator
