// Exchanges between lanes that pass through the LDS unit, but not its memory.
#include <array>
#include <string>

#include "runtime/support/failure.hpp"
#include "tuner/emulator/core/wave.hpp"
#include "tuner/emulator/isa/isa.hpp"

namespace segattn::emulator::isa {
namespace {

using WholeWave = std::array<Lanes, 2>;

void deliver(Wave& wave, const Instruction& instruction, const WholeWave& values) {
  wave.for_each_half([&] { wave.write(instruction.result, values[wave.half]); });
  wave.scoreboard.issue(Counter::lds, instruction);
}

// Inactive source lanes give 0.
template <class SourceLane>
void pull(Wave& wave, const Instruction& instruction, const Operand& data, const SourceLane& source_lane) {
  const U64 active = wave.whole_exec();
  WholeWave values;
  for (U32 lane = 0, lanes = wave.lanes(); lane < lanes; ++lane) {
    const U32 from = source_lane(lane) & (lanes - 1);
    values[lane / kLanes][lane % kLanes] = ((active >> from) & 1) != 0 ? wave.at(data.index, from) : 0;
  }
  deliver(wave, instruction, values);
}

U32 addressed_lane(Wave& wave, const Instruction& instruction, U32 lane) {
  return (wave.at(instruction.sources[0].index, lane) + instruction.immediates[0]) / 4;
}

void backward_permute(Wave& wave, const Instruction& instruction) {
  pull(wave, instruction, instruction.sources[1], [&](U32 lane) { return addressed_lane(wave, instruction, lane); });
}

// A lane that none writes to gets 0, and of several writers the highest wins.
void forward_permute(Wave& wave, const Instruction& instruction) {
  WholeWave values{};
  for (U32 lane = 0; lane < wave.lanes(); ++lane) {
    const U32 to = addressed_lane(wave, instruction, lane) % wave.lanes();
    if (((wave.whole_exec() >> lane) & 1) != 0)
      values[to / kLanes][to % kLanes] = wave.at(instruction.sources[1].index, lane);
  }
  deliver(wave, instruction, values);
}

// It stays within each 32 lanes.
void swizzle(Wave& wave, const Instruction& instruction) {
  pull(wave, instruction, instruction.sources[0],
       [&](U32 lane) { return (lane & kLanes) | static_cast<U32>(instruction.source_lanes[lane % kLanes]); });
}

void take_registers(Statement& statement, Instruction& instruction, std::size_t sources) {
  instruction.result = require(Operand::Kind::vector, statement.take_result(instruction, Type::b32));
  for (std::size_t index = 0; index < sources; ++index) {
    instruction.sources[index] = require(Operand::Kind::vector, statement.take_source(instruction, Type::b32));
  }
}

void decode_permute(Statement& statement, Instruction& instruction) {
  take_registers(statement, instruction, 2);
  instruction.immediates[0] = statement.take_number("offset", 0);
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
  take_registers(statement, instruction, 1);
  const std::string text = statement.take_text("offset").value_or("swizzle(BROADCAST,32,0)");
  if (!text.starts_with(kOpening)) fail(ErrorCode::unsupported, "unknown swizzle");
  const auto pattern = split(std::string_view(text).substr(kOpening.size(), text.size() - kOpening.size() - 1), ',');
  for (I64 lane = 0; lane < kLanes; ++lane) {
    instruction.source_lanes.push_back(static_cast<I8>(swizzled_lane(pattern, lane) & (kLanes - 1)));
  }
}

}  // namespace

void add_lds_permutes(Opcodes& ops) {
  ops.add("ds_swizzle_b32", swizzle, Unit::lds_permute, decode_swizzle);
  ops.add("ds_bpermute_b32", backward_permute, Unit::lds_permute, decode_permute);
  ops.add("ds_permute_b32", forward_permute, Unit::lds_permute, decode_permute);
}

}  // namespace segattn::emulator::isa
