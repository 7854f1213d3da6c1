// Instructions in which a lane sees another's register, or its own number.
#include <bit>
#include <string>

#include "tuner/emulator/core/wave.hpp"
#include "tuner/emulator/isa/isa.hpp"

namespace segattn::emulator::isa {
namespace {

using Kind = Operand::Kind;

bool is_active(U32 mask, U32 lane) { return ((mask >> lane) & 1) != 0; }

Opcodes::Decode operands(Kind result, std::size_t sources) {
  return [=](Statement& statement, Instruction& instruction) {
    instruction.result = require(result, statement.take_result(instruction, Type::b32));
    for (std::size_t index = 0; index < sources; ++index) {
      instruction.sources[index] = statement.take_source(instruction, Type::b32);
    }
  };
}

Opcodes::Decode across_the_wave(Kind result, std::size_t sources) {
  return [=](Statement& statement, Instruction& instruction) {
    operands(result, sources)(statement, instruction);
    if (result == Kind::scalar) require(Kind::vector, instruction.sources[0]);
    instruction.spans_halves = true;
  };
}

void read_first_lane(Wave& wave, const Instruction& instruction) {
  wave.scalar[instruction.result.index] =
      wave.at(instruction.sources[0].index, std::countr_zero(wave.whole_exec()) % wave.lanes());
}

void read_lane(Wave& wave, const Instruction& instruction) {
  wave.scalar[instruction.result.index] =
      wave.at(instruction.sources[0].index, wave.read_scalar(instruction.sources[1]) % wave.lanes());
}

void write_lane(Wave& wave, const Instruction& instruction) {
  wave.at(instruction.result.index, wave.read_scalar(instruction.sources[1]) % wave.lanes()) =
      wave.read_scalar(instruction.sources[0]);
}

void swap_registers(Wave& wave, const Instruction& instruction) {
  Lanes spare;
  const Lanes first = wave.read(instruction.result, spare);
  const Lanes second = wave.read(instruction.flag, spare);
  wave.write(instruction.result, second);
  wave.write(instruction.flag, first);
}

void decode_swap(Type type, Statement& statement, Instruction& instruction) {
  instruction.result = require(Kind::vector, statement.take_result(instruction, type));
  instruction.flag = require(Kind::vector, statement.take_result(instruction, type));
}

// Counts the bits below the lane in a mask of the lanes of `Which` half.
template <U32 Which>
void count_lanes_below(Wave& wave, const Instruction& instruction) {
  std::array<Lanes, 2> spare;
  const Lanes& masks = wave.read(instruction.sources[0], spare[0]);
  Lanes result = wave.read(instruction.sources[1], spare[1]);
  for (int lane = 0; lane < kLanes && wave.half >= Which; ++lane) {
    result[lane] += std::popcount(wave.half == Which ? masks[lane] & (kLaneBits[lane] - 1) : masks[lane]);
  }
  wave.write(instruction.result, result);
}

// An inactive source lane is read if FI is set. Otherwise it gives 0 with BOUND_CTRL, and leaves the result without.
template <U32 OtherRow>
void permute_rows(Wave& wave, const Instruction& instruction) {
  Lanes spare;
  const Lanes& source = wave.read(instruction.sources[0], spare);
  const U64 selectors = wave.read_scalar(instruction.sources[1]) | U64{wave.read_scalar(instruction.sources[2])} << 32;
  const U32 readable = instruction.immediates[0] != 0 ? kAllLanes : wave.exec();
  Lanes result = instruction.immediates[1] != 0 ? Lanes{} : wave.vector[instruction.result.index];
  for (U32 lane = 0; lane < kLanes; ++lane) {
    const U32 from = ((lane & 16) ^ OtherRow) | ((selectors >> (lane % 16 * 4)) & 15);
    if (is_active(readable, from)) result[lane] = source[from];
  }
  wave.write(instruction.result, result);
}

void decode_permute_rows(Statement& statement, Instruction& instruction) {
  operands(Kind::vector, 3)(statement, instruction);
  std::vector<I32> flags = statement.take_list("op_sel");
  flags.resize(2);
  instruction.immediates = {flags[0], flags[1]};
}

}  // namespace

void add_lane_exchange(Opcodes& ops) {
  ops.add("v_readfirstlane_b32", read_first_lane, Unit::vector, across_the_wave(Kind::scalar, 1));
  ops.add("v_readlane_b32", read_lane, Unit::vector, across_the_wave(Kind::scalar, 2));
  ops.add("v_writelane_b32", write_lane, Unit::vector, across_the_wave(Kind::vector, 2));
  ops.add("v_mbcnt_lo_u32_b32", count_lanes_below<0>, Unit::vector, operands(Kind::vector, 2));
  ops.add("v_mbcnt_hi_u32_b32", count_lanes_below<1>, Unit::vector, operands(Kind::vector, 2));
  ops.add("v_permlane16_b32", permute_rows<0>, Unit::vector, decode_permute_rows);
  ops.add("v_permlanex16_b32", permute_rows<16>, Unit::vector, decode_permute_rows);
  ops.add("v_swap_b32", swap_registers, Unit::vector, std::bind_front(decode_swap, Type::b32));
  ops.add("v_swap_b16", swap_registers, Unit::vector, std::bind_front(decode_swap, Type::b16));
}

}  // namespace segattn::emulator::isa
