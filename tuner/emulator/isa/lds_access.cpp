// Loads and stores of LDS.
#include <bit>
#include <string>

#include "runtime/support/failure.hpp"
#include "tuner/emulator/isa/isa.hpp"
#include "tuner/emulator/isa/transfer.hpp"

namespace segattn::emulator::isa {
namespace {

// sources[0] is the address. Each part has its data in the sources after it, and its offset in the immediates.
template <int Bytes, bool Load>
void access_half(Wave& wave, const Instruction& instruction) {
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
    const bool in_pairs = Load && Bytes == 16 && is_cdna(wave.context->generation);
    (Load ? counts.lds_read_conflicts : counts.lds_write_conflicts) +=
        wave.context->banks.conflicts(addresses, active, Bytes, in_pairs);
  }
}

template <int Bytes, bool Load>
void access_lds(Wave& wave, const Instruction& instruction) {
  if (wave.signalled) fail(ErrorCode::device_failed, "LDS is used between a barrier's signal and its wait");
  wave.for_each_half([&] { access_half<Bytes, Load>(wave, instruction); });
  wave.scoreboard.issue(Counter::lds, instruction);
}

// `stride` is the unit of a two-address form's offsets, in elements; 0 for the form with one address.
void decode_lds_access(const Width& width, bool load, int stride, Statement& statement, Instruction& instruction) {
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

}  // namespace

void add_lds(Opcodes& ops) {
  for_each_width(ops.generation(), [&]<int Bytes, bool Load>(const Width& width) {
    const auto add = [&](std::string_view form, int stride) {
      ops.add(fmt::format("ds_{}_{}{}", Load ? "load" : "store", form, width.lds_name), access_lds<Bytes, Load>,
              Load ? Unit::lds_read : Unit::lds_write, std::bind_front(decode_lds_access, width, Load, stride));
    };
    add("", 0);
    if (Bytes != 4 && Bytes != 8) return;
    add("2addr_", 1);
    add("2addr_stride64_", 64);
  });
}

}  // namespace segattn::emulator::isa
