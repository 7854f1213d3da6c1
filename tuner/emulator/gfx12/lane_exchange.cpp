// Instructions in which a lane sees another's register, or its own number.
#include <bit>
#include <string>

#include "runtime/support/failure.hpp"
#include "tuner/emulator/gfx12/gfx12.hpp"
#include "tuner/emulator/wave.hpp"

namespace segattn::emulator::gfx12 {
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

void read_first_lane(Wave& wave, const Instruction& instruction) {
  Lanes spare;
  wave.scalar[instruction.result.index] =
      wave.read(instruction.sources[0], spare)[std::countr_zero(wave.exec()) % kLanes];
}

void read_lane(Wave& wave, const Instruction& instruction) {
  Lanes spare;
  wave.scalar[instruction.result.index] =
      wave.read(instruction.sources[0], spare)[wave.read_scalar(instruction.sources[1]) % kLanes];
}

void write_lane(Wave& wave, const Instruction& instruction) {
  wave.vector[instruction.result.index][wave.read_scalar(instruction.sources[1]) % kLanes] =
      wave.read_scalar(instruction.sources[0]);
}

void swap_registers(Wave& wave, const Instruction& instruction) {
  const Lanes first = wave.vector[instruction.result.index];
  const Lanes second = wave.vector[instruction.flag.index];
  wave.write(instruction.result, second);
  wave.write(instruction.flag, first);
}

// Counts the mask's bits below the lane. In wave32, no bit of the upper mask is below any lane.
template <bool LowerMask>
void count_lanes_below(Wave& wave, const Instruction& instruction) {
  std::array<Lanes, 2> spare;
  const Lanes& masks = wave.read(instruction.sources[0], spare[0]);
  Lanes result = wave.read(instruction.sources[1], spare[1]);
  if (LowerMask) {
    for (int lane = 0; lane < kLanes; ++lane) result[lane] += std::popcount(masks[lane] & (kLaneBits[lane] - 1));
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

// Inactive source lanes give 0.
template <class SourceLane>
void pull_through_lds(Wave& wave, const Instruction& instruction, const Operand& data, const SourceLane& source_lane) {
  Lanes spare;
  const Lanes& source = wave.read(data, spare);
  Lanes result;
  for (U32 lane = 0; lane < kLanes; ++lane) {
    const U32 from = source_lane(lane);
    result[lane] = is_active(wave.exec(), from) ? source[from] : 0;
  }
  wave.write(instruction.result, result);
  wave.scoreboard.issue(Counter::lds, instruction);
}

void backward_permute(Wave& wave, const Instruction& instruction) {
  Lanes spare;
  const Lanes& addresses = wave.read(instruction.sources[0], spare);
  pull_through_lds(wave, instruction, instruction.sources[1],
                   [&](U32 lane) { return (addresses[lane] + instruction.immediates[0]) / 4 % kLanes; });
}

void swizzle(Wave& wave, const Instruction& instruction) {
  pull_through_lds(wave, instruction, instruction.sources[0],
                   [&](U32 lane) { return static_cast<U32>(instruction.source_lanes[lane]); });
}

// A pattern has a letter for each bit of the lane number, highest first: 0, 1, preserve or invert.
I64 apply_bit_pattern(std::string_view quoted, I64 lane) {
  I64 from = 0;
  for (int bit = 0; bit < 5; ++bit) {
    const char letter = quoted[5 - bit];
    const bool set = ((lane >> bit) & 1) != 0;
    if (letter == '1' || (letter == 'p' && set) || (letter == 'i' && !set)) from |= I64{1} << bit;
  }
  return from;
}

I64 swizzled_lane(const std::vector<std::string>& pattern, I64 lane) {
  const auto is = [&](std::string_view mode, std::size_t size) { return pattern.size() == size && pattern[0] == mode; };
  if (is("QUAD_PERM", 5)) return (lane & ~3) | parse_integer(pattern[1 + (lane % 4)]);
  if (is("SWAP", 2)) return lane ^ parse_integer(pattern[1]);
  if (is("REVERSE", 2)) return lane ^ (parse_integer(pattern[1]) - 1);
  if (is("BROADCAST", 3)) return (lane & -parse_integer(pattern[1])) | parse_integer(pattern[2]);
  if (is("BITMASK_PERM", 2) && pattern[1].size() == 7) return apply_bit_pattern(pattern[1], lane);
  fail(ErrorCode::unsupported, "unknown swizzle");
}

void decode_swizzle(Statement& statement, Instruction& instruction) {
  constexpr std::string_view kOpening = "swizzle(";
  operands(Kind::vector, 1)(statement, instruction);
  const std::string text = statement.take_text("offset").value_or("swizzle(BROADCAST,32,0)");
  if (!text.starts_with(kOpening)) fail(ErrorCode::unsupported, "unknown swizzle");
  const auto pattern = split(std::string_view(text).substr(kOpening.size(), text.size() - kOpening.size() - 1), ',');
  for (I64 lane = 0; lane < kLanes; ++lane) {
    instruction.source_lanes.push_back(static_cast<I8>(swizzled_lane(pattern, lane) & (kLanes - 1)));
  }
}

}  // namespace

void add_lane_exchange(Opcodes& ops) {
  ops.add("v_readfirstlane_b32", read_first_lane, Unit::vector, operands(Kind::scalar, 1));
  ops.add("v_readlane_b32", read_lane, Unit::vector, operands(Kind::scalar, 2));
  ops.add("v_writelane_b32", write_lane, Unit::vector, operands(Kind::vector, 2));
  ops.add("v_mbcnt_lo_u32_b32", count_lanes_below<true>, Unit::vector, operands(Kind::vector, 2));
  ops.add("v_mbcnt_hi_u32_b32", count_lanes_below<false>, Unit::vector, operands(Kind::vector, 2));
  ops.add("v_permlane16_b32", permute_rows<0>, Unit::vector, decode_permute_rows);
  ops.add("v_permlanex16_b32", permute_rows<16>, Unit::vector, decode_permute_rows);
  ops.add("v_swap_b32", swap_registers, Unit::vector, [](Statement& statement, Instruction& instruction) {
    operands(Kind::vector, 0)(statement, instruction);
    instruction.flag = require(Kind::vector, statement.take_result(instruction, Type::b32));
  });
  ops.add("ds_swizzle_b32", swizzle, Unit::lds_permute, decode_swizzle);
  ops.add("ds_bpermute_b32", backward_permute, Unit::lds_permute, [](Statement& statement, Instruction& instruction) {
    operands(Kind::vector, 2)(statement, instruction);
    instruction.immediates[0] = statement.take_number("offset", 0);
  });
}

}  // namespace segattn::emulator::gfx12
