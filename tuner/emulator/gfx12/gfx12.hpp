#pragma once

#include <string_view>

#include "tuner/emulator/family.hpp"
#include "tuner/emulator/opcodes.hpp"

// RDNA4 in wave32, after the pseudocode of AMD's instruction set manual.
namespace segattn::emulator::gfx12 {

Instruction decode(std::string_view text);
void start(Wave& wave, const WaveStart& start);

void add_control(Opcodes& opcodes);
void add_scalar(Opcodes& opcodes);
void add_integer(Opcodes& opcodes);
void add_float(Opcodes& opcodes);
void add_conversions(Opcodes& opcodes);
void add_16_bit(Opcodes& opcodes);
void add_comparisons(Opcodes& opcodes);
void add_lane_exchange(Opcodes& opcodes);
void add_global_memory(Opcodes& opcodes);
void add_lds(Opcodes& opcodes);
void add_matrix(Opcodes& opcodes);

// If the statement has a DPP modifier, takes it and makes the decoded instruction read its first source through it.
void apply_dpp(Statement& statement, Instruction& instruction);

}  // namespace segattn::emulator::gfx12
