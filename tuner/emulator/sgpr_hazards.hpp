#pragma once

#include <span>

#include "tuner/emulator/core/instruction.hpp"

namespace segattn::emulator {

// Fails if any path through gfx12 code reads an SGPR without the s_wait_alu that runtime/compile/sgpr_guard.hpp
// describes. The rule is that of the RDNA4 manual, and what else settles a write is as LLVM has it.
void check_sgpr_hazards(std::span<const Instruction> program);

}  // namespace segattn::emulator
