// Loads and stores of global memory.
#include <bit>
#include <string>
#include <utility>

#include "tuner/emulator/isa/isa.hpp"
#include "tuner/emulator/isa/transfer.hpp"

namespace segattn::emulator::isa {
namespace {

using Kind = Operand::Kind;

void count(Traffic& traffic, bool load, U64 bytes, bool wide) {
  (load ? traffic.bytes_read : traffic.bytes_written) += bytes;
  if (load && wide) traffic.bytes_read_16_wide += bytes;
}

// The address is a scalar base plus an unsigned 32-bit offset for each lane, or 64 bits for each lane.
template <int Bytes, bool Load>
void access(Wave& wave, const Instruction& instruction) {
  const bool has_base = instruction.sources[1].kind == Kind::scalar;
  const U64 base = wave.read_scalar_pair(instruction.sources[1]) + static_cast<U64>(I64{instruction.immediates[0]});
  Allocation* allocation = nullptr;
  U64 previous = 0;
  U64 moved = 0;
  wave.for_each_half([&] {
    const Lanes* offsets = &wave.vector[instruction.sources[0].index];
    for (U32 left = wave.exec(); left != 0; left &= left - 1) {
      const int lane = std::countr_zero(left);
      const U64 address = base + offsets[0][lane] + (has_base ? 0 : U64{offsets[1][lane]} << 32);
      if (allocation == nullptr || !allocation->holds(address, Bytes)) {
        allocation = &wave.context->memory->find(address, Bytes);
      }
      transfer<Bytes, Load>(wave, instruction, lane, allocation->at(address));
      if (std::exchange(previous, address) == address) continue;
      count(allocation->traffic, Load, Bytes, Bytes == 16);
      moved += Bytes;
    }
  });
  count(wave.context->counts->global, Load, moved, Bytes == 16);
  // A flat access also counts with those of LDS, and on CDNA it may overtake others on both counters.
  const bool flat = instruction.immediates[1] != 0;
  const bool in_order = !flat || !is_cdna(wave.context->generation);
  issue_vector_memory<Load>(wave, instruction, in_order);
  if (flat) wave.scoreboard.issue(Counter::lds, instruction, in_order);
}

// A flat address reaches only global memory here, since no opcode that is known yields the other apertures.
void decode_access(bool flat, const Width& width, bool load, Statement& statement, Instruction& instruction) {
  const bool has_base = !flat && !statement.operands.empty() && statement.operands.back() != "off";
  if (load) instruction.result = take_data(statement, instruction, width, true);
  instruction.sources[0] = require(Kind::vector, statement.take_source(instruction, has_base ? Type::b32 : Type::u64));
  if (!load) instruction.sources[2] = take_data(statement, instruction, width, false);
  if (has_base) instruction.sources[1] = require(Kind::scalar, statement.take_source(instruction, Type::u64));
  statement.take_operand_if("off");
  take_vector_memory_modifiers(statement, instruction);
  instruction.immediates[1] = flat ? 1 : 0;
  if (flat) instruction.writes_in_order = false;
}

}  // namespace

void add_global_memory(Opcodes& ops) {
  for_each_width(ops.generation(), [&]<int Bytes, bool Load>(const Width& width) {
    const std::string name = (Load ? "_load_" : "_store_") + std::string(width.name);
    const Unit unit = Load ? Unit::global_load : Unit::global_store;
    ops.add("global" + name, access<Bytes, Load>, unit, std::bind_front(decode_access, false, width, Load));
    ops.add("flat" + name, access<Bytes, Load>, unit, std::bind_front(decode_access, true, width, Load));
  });
}

}  // namespace segattn::emulator::isa
