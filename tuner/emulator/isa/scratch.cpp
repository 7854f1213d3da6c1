// Loads and stores of scratch, by its own opcodes or through its buffer resource.
#include <bit>
#include <string>

#include "runtime/support/failure.hpp"
#include "tuner/emulator/isa/isa.hpp"
#include "tuner/emulator/isa/transfer.hpp"

namespace segattn::emulator::isa {
namespace {

using Kind = Operand::Kind;

// A buffer's scalar offset counts the bytes of all lanes.
U32 scalar_offset(const Wave& wave, const Instruction& instruction) {
  const U32 offset = wave.read_scalar(instruction.sources[1]);
  if (instruction.sources[3].kind == Kind::none) return offset;
  const U64 base = bit_field(wave.read_scalar_pair(instruction.sources[3]), 0, 48) + offset;
  const U64 within = base - kScratchBase - scratch_offset(wave);
  if (within > wave.scratch.size() || within % (4 * wave.lanes()) != 0) {
    fail(ErrorCode::device_failed, "the buffer at {:#x} is not the wave's scratch", base);
  }
  return static_cast<U32>(within / wave.lanes());
}

template <int Bytes, bool Load>
void access_scratch(Wave& wave, const Instruction& instruction) {
  const std::size_t size = wave.scratch.size() / wave.lanes();
  const U32 base = scalar_offset(wave, instruction) + instruction.immediates[0];
  wave.for_each_half([&] {
    Lanes spare;
    const Lanes& offsets = wave.read(instruction.sources[0], spare);
    for (U32 left = wave.exec(); left != 0; left &= left - 1) {
      const int lane = std::countr_zero(left);
      const U64 offset = base + offsets[lane];
      if (offset + Bytes > size) {
        fail(ErrorCode::device_failed, "access outside scratch: {} bytes at {}, of {}", Bytes, offset, size);
      }
      transfer<Bytes, Load>(wave, instruction, lane, &wave.scratch[(((wave.half * kLanes) + lane) * size) + offset]);
    }
  });
  issue_vector_memory<Load>(wave, instruction);
}

void take_lane_offset(Statement& statement, Instruction& instruction) {
  if (statement.take_operand_if("off")) return;
  instruction.sources[0] = require(Kind::vector, statement.take_source(instruction, Type::b32));
}

void decode_scratch(const Width& width, bool load, Statement& statement, Instruction& instruction) {
  if (load) instruction.result = take_data(statement, instruction, width, true);
  take_lane_offset(statement, instruction);
  if (!load) instruction.sources[2] = take_data(statement, instruction, width, false);
  if (!statement.take_operand_if("off")) {
    instruction.sources[1] = require(Kind::scalar, statement.take_source(instruction, Type::b32));
  }
  take_vector_memory_modifiers(statement, instruction);
}

void decode_buffer(const Width& width, bool load, Statement& statement, Instruction& instruction) {
  (load ? instruction.result : instruction.sources[2]) = take_data(statement, instruction, width, load);
  take_lane_offset(statement, instruction);
  instruction.sources[3] = require(Kind::scalar, statement.take_source(instruction, Type::b32, 4));
  instruction.sources[1] = statement.take_source(instruction, Type::b32);
  statement.take_flag("offen");
  take_vector_memory_modifiers(statement, instruction);
}

}  // namespace

void add_scratch(Opcodes& ops) {
  for_each_width(ops.generation(), [&]<int Bytes, bool Load>(const Width& width) {
    const std::string name = (Load ? "_load_" : "_store_") + std::string(width.name);
    const Unit unit = Load ? Unit::global_load : Unit::global_store;
    if (has_architected_scratch(ops.generation())) {
      ops.add("scratch" + name, access_scratch<Bytes, Load>, unit, std::bind_front(decode_scratch, width, Load));
    } else if (Bytes <= 4) {  // the lanes' dwords are interleaved, so a wider access would cross lanes
      ops.add("buffer" + name, access_scratch<Bytes, Load>, unit, std::bind_front(decode_buffer, width, Load));
    }
  });
}

}  // namespace segattn::emulator::isa
