#pragma once

#include <string>
#include <string_view>

#include "tuner/emulator/core/opcodes.hpp"

// The instructions of all generations, after the pseudocode of AMD's manuals, and under gfx12's names where it has
// them.
namespace segattn::emulator::isa {

// Fails with ErrorCode::unsupported at anything in the text that it does not know.
Instruction decode(Generation generation, std::string_view text);

// gfx12's name for an opcode of an earlier generation.
std::string modern_name(std::string opcode);

// Whether CDNA clears the other half of the register when this opcode, by its own name, writes 16 bits.
bool clears_high_half(std::string_view opcode);

void add_control(Opcodes& ops);
void add_waits(Opcodes& ops);
void add_scalar(Opcodes& ops);
void add_integer(Opcodes& ops);
void add_float(Opcodes& ops);
void add_extremes(Opcodes& ops);
void add_packed_float(Opcodes& ops);
void add_dot_products(Opcodes& ops);
void add_conversions(Opcodes& ops);
void add_8_bit_floats(Opcodes& ops);
void add_16_bit(Opcodes& ops);
void add_comparisons(Opcodes& ops);
void add_lane_exchange(Opcodes& ops);
void add_lds_permutes(Opcodes& ops);
void add_global_memory(Opcodes& ops);
void add_scalar_memory(Opcodes& ops);
void add_scratch(Opcodes& ops);
void add_lds(Opcodes& ops);
void add_matrix(Opcodes& ops);

// If the statement has such modifiers, these take them and wrap the decoded instruction.
void apply_dpp(Statement& statement, Instruction& instruction);
void apply_sdwa(Statement& statement, Instruction& instruction);

}  // namespace segattn::emulator::isa
