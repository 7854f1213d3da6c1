#pragma once

#include <string_view>

#include "tuner/emulator/family.hpp"
#include "tuner/emulator/opcodes.hpp"

// RDNA4 in wave32, after the pseudocode of AMD's instruction set manual.
namespace segattn::emulator::gfx12 {

Instruction decode(std::string_view text);
void start(Wave& wave, const WaveStart& start);

void add_control(Opcodes& ops);
void add_scalar(Opcodes& ops);
void add_integer(Opcodes& ops);
void add_float(Opcodes& ops);
void add_conversions(Opcodes& ops);
void add_16_bit(Opcodes& ops);
void add_comparisons(Opcodes& ops);
void add_lane_exchange(Opcodes& ops);
void add_global_memory(Opcodes& ops);
void add_lds(Opcodes& ops);
void add_matrix(Opcodes& ops);

// If the statement has a DPP modifier, takes it and makes the decoded instruction read its first source through it.
void apply_dpp(Statement& statement, Instruction& instruction);

}  // namespace segattn::emulator::gfx12
