// Loads and stores of global memory and scratch.
#include <bit>
#include <string>
#include <utility>

#include "runtime/support/failure.hpp"
#include "tuner/emulator/gfx12/gfx12.hpp"
#include "tuner/emulator/gfx12/transfer.hpp"

namespace segattn::emulator::gfx12 {
namespace {

using Kind = Operand::Kind;

// A flat address reaches only global memory here, since no opcode that is known yields the other apertures.
enum class Space : U8 { global, flat, scratch };

constexpr auto kWords = std::to_array<Width>(
    {{.name = "b32"}, {.name = "b64", .bytes = 8}, {.name = "b96", .bytes = 12}, {.name = "b128", .bytes = 16}});
constexpr auto kNarrowLoads = std::to_array<Width>({
    {.name = "u8", .bytes = 1},
    {.name = "i8", .bytes = 1, .is_signed = true},
    {.name = "u16", .bytes = 2},
    {.name = "i16", .bytes = 2, .is_signed = true},
    {.name = "d16_u8", .bytes = 1, .half = true},
    {.name = "d16_b16", .bytes = 2, .half = true},
    {.name = "d16_hi_u8", .bytes = 1, .half = true, .high_half = true},
    {.name = "d16_hi_b16", .bytes = 2, .half = true, .high_half = true},
});
constexpr auto kNarrowStores = std::to_array<Width>({
    {.name = "b8", .bytes = 1, .half = true},
    {.name = "b16", .bytes = 2, .half = true},
    {.name = "d16_hi_b8", .bytes = 1, .half = true, .high_half = true},
    {.name = "d16_hi_b16", .bytes = 2, .half = true, .high_half = true},
});

void count(Traffic& traffic, bool load, U64 bytes, bool wide) {
  (load ? traffic.bytes_read : traffic.bytes_written) += bytes;
  if (load && wide) traffic.bytes_read_16_wide += bytes;
}

template <int Bytes, bool Load>
void transfer(Wave& wave, const Instruction& instruction, int lane, void* memory) {
  if constexpr (Load) {
    to_registers<Bytes>(wave, instruction.result, lane, memory);
  } else {
    from_registers<Bytes>(wave, instruction.sources[2], lane, memory);
  }
}

// The address is a scalar base plus an unsigned 32-bit offset for each lane, or 64 bits for each lane.
template <int Bytes, bool Load>
void access_global(Wave& wave, const Instruction& instruction) {
  const bool has_base = instruction.sources[1].kind == Kind::scalar;
  const U64 base = wave.read_scalar_pair(instruction.sources[1]) + static_cast<U64>(I64{instruction.immediates[0]});
  const Lanes* offsets = &wave.vector[instruction.sources[0].index];
  Allocation* allocation = nullptr;
  U64 previous = 0;
  U64 moved = 0;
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
  count(wave.context->counts->global, Load, moved, Bytes == 16);
  if (Load) wave.scoreboard.issue(Counter::load, instruction);
  if (static_cast<Space>(instruction.immediates[1]) == Space::flat) wave.scoreboard.issue(Counter::lds, instruction);
}

template <int Bytes, bool Load>
void access_scratch(Wave& wave, const Instruction& instruction) {
  const std::size_t size = wave.scratch.size() / kLanes;
  const U32 base = wave.read_scalar(instruction.sources[1]) + instruction.immediates[0];
  Lanes spare;
  const Lanes& offsets = wave.read(instruction.sources[0], spare);
  for (U32 left = wave.exec(); left != 0; left &= left - 1) {
    const int lane = std::countr_zero(left);
    const U64 offset = base + offsets[lane];
    if (offset + Bytes > size) {
      fail(ErrorCode::device_failed, "access outside scratch: {} bytes at {}, of {}", Bytes, offset, size);
    }
    transfer<Bytes, Load>(wave, instruction, lane, &wave.scratch[(lane * size) + offset]);
  }
  if (Load) wave.scoreboard.issue(Counter::load, instruction);
}

void ignore_cache_policy(Statement& statement) {
  statement.take_flag("th");
  statement.take_flag("scope");
}

void decode_access(Space space, const Width& width, bool load, Statement& statement, Instruction& instruction) {
  const bool has_base = space != Space::flat && !statement.operands.empty() && statement.operands.back() != "off";
  if (load) instruction.result = take_data(statement, instruction, width, true);
  if (space != Space::scratch || !statement.take_operand_if("off")) {
    const Type type = has_base || space == Space::scratch ? Type::b32 : Type::u64;
    instruction.sources[0] = require(Kind::vector, statement.take_source(instruction, type));
  }
  if (!load) instruction.sources[2] = take_data(statement, instruction, width, false);
  if (has_base) {
    const Type type = space == Space::scratch ? Type::b32 : Type::u64;
    instruction.sources[1] = require(Kind::scalar, statement.take_source(instruction, type));
  }
  statement.take_operand_if("off");
  instruction.immediates = {statement.take_number("offset", 0), static_cast<I32>(space)};
  ignore_cache_policy(statement);
}

template <bool Load>
void add_width(Opcodes& ops, const Width& width) {
  const Execute global = with_bytes(width.bytes, []<int Bytes> { return Execute{access_global<Bytes, Load>}; });
  const Execute scratch = with_bytes(width.bytes, []<int Bytes> { return Execute{access_scratch<Bytes, Load>}; });
  const std::string name = (Load ? "_load_" : "_store_") + std::string(width.name);
  const Unit unit = Load ? Unit::global_load : Unit::global_store;
  ops.add("global" + name, global, unit, std::bind_front(decode_access, Space::global, width, Load));
  ops.add("flat" + name, global, unit, std::bind_front(decode_access, Space::flat, width, Load));
  ops.add("scratch" + name, scratch, unit, std::bind_front(decode_access, Space::scratch, width, Load));
}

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
  wave.scoreboard.issue(Counter::scalar, instruction);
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

void add_global_memory(Opcodes& ops) {
  for (const Width& width : kWords) {
    add_width<true>(ops, width);
    add_width<false>(ops, width);
    add_scalar_load(ops, width);
  }
  for (const Width& width : kNarrowLoads) {
    add_width<true>(ops, width);
    if (!width.half) add_scalar_load(ops, width);
  }
  for (const Width& width : kNarrowStores) add_width<false>(ops, width);
  add_scalar_load(ops, {.name = "b256", .bytes = 32});
  add_scalar_load(ops, {.name = "b512", .bytes = 64});
}

}  // namespace segattn::emulator::gfx12
