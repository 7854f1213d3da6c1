// Scalar loads. They return in any order.
#include <string>

#include "runtime/support/failure.hpp"
#include "tuner/emulator/isa/isa.hpp"
#include "tuner/emulator/isa/transfer.hpp"

namespace segattn::emulator::isa {
namespace {

using Kind = Operand::Kind;

void load_scalars(Wave& wave, const Instruction& instruction) {
  const U32 bytes = instruction.lane_bytes;
  const U64 address = wave.read_scalar_pair(instruction.sources[0]) + wave.read_scalar(instruction.sources[1]) +
                      static_cast<U64>(I64{instruction.immediates[0]});
  if (address % std::min(bytes, 4U) != 0) {
    fail(ErrorCode::device_failed, "the hardware would drop the low bits of the misaligned address {:#x}", address);
  }
  Allocation& allocation = wave.context->memory->find(address, bytes);
  U32* const first = &wave.scalar[instruction.result.index];
  *first = 0;
  std::memcpy(first, allocation.at(address), bytes);
  if (instruction.immediates[1] != 0) *first = static_cast<U32>(bit_field(static_cast<I32>(*first), 0, bytes * 8));
  allocation.traffic.bytes_read += bytes;
  wave.context->counts->global.bytes_read += bytes;
  wave.scoreboard.issue(Counter::scalar, instruction, false);
}

void add_scalar_load(Opcodes& ops, const Width& width) {
  ops.add("s_load_" + std::string(width.name), load_scalars, Unit::scalar_load,
          [=](Statement& statement, Instruction& instruction) {
            instruction.result =
                require(Kind::scalar, statement.take_result(instruction, Type::b32, width.registers()));
            instruction.sources[0] = require(Kind::scalar, statement.take_source(instruction, Type::u64));
            const Operand offset = statement.take_source(instruction, Type::b32);
            if (offset.kind == Kind::scalar) instruction.sources[1] = offset;
            instruction.immediates = {statement.take_number("offset", static_cast<I32>(offset.constant)),
                                      width.is_signed ? 1 : 0};
            instruction.lane_bytes = width.bytes;
            ignore_cache_policy(statement);
          });
}

}  // namespace

void add_scalar_memory(Opcodes& ops) {
  for_each_width(ops.generation(), [&]<int /*Bytes*/, bool Load>(const Width& width) {
    if (Load && !width.half) add_scalar_load(ops, width);
  });
  add_scalar_load(ops, {.name = "b256", .bytes = 32});
  add_scalar_load(ops, {.name = "b512", .bytes = 64});
}

}  // namespace segattn::emulator::isa
