// Loads and stores of LDS.
#include <bit>
#include <string>

#include "runtime/support/failure.hpp"
#include "tuner/emulator/gfx12/gfx12.hpp"
#include "tuner/emulator/gfx12/transfer.hpp"

namespace segattn::emulator::gfx12 {
namespace {

constexpr auto kWords = std::to_array<Width>(
    {{.name = "b32"}, {.name = "b64", .bytes = 8}, {.name = "b96", .bytes = 12}, {.name = "b128", .bytes = 16}});
constexpr auto kNarrowLoads = std::to_array<Width>({
    {.name = "u8", .bytes = 1},
    {.name = "i8", .bytes = 1, .is_signed = true},
    {.name = "u16", .bytes = 2},
    {.name = "i16", .bytes = 2, .is_signed = true},
    {.name = "u8_d16", .bytes = 1, .half = true},
    {.name = "u16_d16", .bytes = 2, .half = true},
    {.name = "u8_d16_hi", .bytes = 1, .half = true, .high_half = true},
    {.name = "u16_d16_hi", .bytes = 2, .half = true, .high_half = true},
});
constexpr auto kNarrowStores = std::to_array<Width>({
    {.name = "b8", .bytes = 1, .half = true},
    {.name = "b16", .bytes = 2, .half = true},
    {.name = "b8_d16_hi", .bytes = 1, .half = true, .high_half = true},
    {.name = "b16_d16_hi", .bytes = 2, .half = true, .high_half = true},
});

// sources[0] is the address. Each part has its data in the sources after it, and its offset in the immediates.
template <int Bytes, bool Load>
void access(Wave& wave, const Instruction& instruction) {
  if (wave.signalled) fail(ErrorCode::device_failed, "LDS is used between a barrier's signal and its wait");
  Lds& lds = wave.context->lds;
  Counts& counts = *wave.context->counts;
  const Lanes bases = wave.vector[instruction.sources[0].index];
  const U32 active = wave.exec();
  for (std::size_t part = 0; part < 2 && instruction.sources[1 + part].kind != Operand::Kind::none; ++part) {
    const Operand data = instruction.sources[1 + part];
    Lanes addresses;
    for (int lane = 0; lane < kLanes; ++lane) addresses[lane] = bases[lane] + instruction.immediates[part];
    for (U32 left = active; left != 0; left &= left - 1) {
      const int lane = std::countr_zero(left);
      if constexpr (Load) {
        to_registers<Bytes>(wave, data, lane, lds.read<Bytes>(addresses[lane], wave.index));
      } else {
        from_registers<Bytes>(wave, data, lane, lds.write<Bytes>(addresses[lane], wave.index));
      }
    }
    (Load ? counts.lds_bytes_read : counts.lds_bytes_written) += U64{Bytes} * std::popcount(active);
    (Load ? counts.lds_read_conflicts : counts.lds_write_conflicts) += bank_conflicts(addresses, active, Bytes);
  }
  wave.scoreboard.issue(Counter::lds, instruction);
}

// `stride` is the unit of a two-address form's offsets, in elements; 0 for the form with one address.
void decode_access(const Width& width, bool load, int stride, Statement& statement, Instruction& instruction) {
  const int parts = stride == 0 ? 1 : 2;
  if (load) instruction.result = take_data(statement, instruction, width, true, parts);
  instruction.sources[0] = require(Operand::Kind::vector, statement.take_source(instruction, Type::b32));
  for (int part = 0; part < parts; ++part) {
    Operand& data = instruction.sources[1 + part];
    data = load ? instruction.result : take_data(statement, instruction, width, false);
    if (load) data.index += part * width.registers();
    instruction.immediates[part] =
        stride == 0 ? statement.take_number("offset", 0)
                    : statement.take_number(part == 0 ? "offset0" : "offset1", 0) * stride * width.bytes;
  }
}

template <bool Load>
void add_width(Opcodes& ops, const Width& width, std::string_view form = "", int stride = 0) {
  ops.add(fmt::format("ds_{}_{}{}", Load ? "load" : "store", form, width.name),
          with_bytes(width.bytes, []<int Bytes> { return Execute{access<Bytes, Load>}; }),
          Load ? Unit::lds_read : Unit::lds_write, std::bind_front(decode_access, width, Load, stride));
}

template <bool Load>
void add_words(Opcodes& ops) {
  for (const Width& width : kWords) {
    add_width<Load>(ops, width);
    if (width.bytes > 8) continue;
    add_width<Load>(ops, width, "2addr_", 1);
    add_width<Load>(ops, width, "2addr_stride64_", 64);
  }
}

}  // namespace

void add_lds(Opcodes& ops) {
  add_words<true>(ops);
  add_words<false>(ops);
  for (const Width& width : kNarrowLoads) add_width<true>(ops, width);
  for (const Width& width : kNarrowStores) add_width<false>(ops, width);
}

}  // namespace segattn::emulator::gfx12
