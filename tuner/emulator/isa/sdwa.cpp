// Sub-dword addressing, before gfx11: modifiers that let an instruction read and write a byte or a half of a register.
#include <array>
#include <utility>

#include "runtime/support/failure.hpp"
#include "tuner/emulator/core/wave.hpp"
#include "tuner/emulator/isa/isa.hpp"

namespace segattn::emulator::isa {
namespace {

using Kind = Operand::Kind;

enum class Unused : U8 { pad, sign_extend, preserve };

constexpr U16 kResult = kSpareRegisters + 2;

void take_field(Statement& statement, std::string_view modifier, Operand& operand) {
  const std::string name = statement.take_text(modifier).value_or("DWORD");
  if (name == "DWORD") return;
  const int width = name.starts_with("BYTE_") ? 8 : 16;
  const I64 index = parse_integer(std::string_view(name).substr(name.find('_') + 1));
  if ((width == 16 && !name.starts_with("WORD_")) || index < 0 || index * width >= 32) {
    fail(ErrorCode::unsupported, "unknown modifier '{}:{}'", modifier, name);
  }
  operand.field_offset = static_cast<U8>(index * width);
  operand.field_width = static_cast<U8>(width);
}

Unused take_unused(Statement& statement) {
  const std::string name = statement.take_text("dst_unused").value_or("UNUSED_PAD");
  if (name == "UNUSED_PAD") return Unused::pad;
  if (name == "UNUSED_SEXT") return Unused::sign_extend;
  if (name != "UNUSED_PRESERVE") fail(ErrorCode::unsupported, "unknown modifier 'dst_unused:{}'", name);
  return Unused::preserve;
}

Lanes extracted(Lanes values, U32 offset, U32 width, bool is_signed) {
  const U32 sign = is_signed ? 1U << (width - 1) : 0;
  for (U32& value : values) value = (((value >> offset) & (~0U >> (32 - width))) ^ sign) - sign;
  return values;
}

void execute_with_sdwa(Wave& wave, const Instruction& instruction) {
  for (int index = 0; index < 2; ++index) {
    const Operand& source = instruction.sources[index];
    if (source.field_width == 32) continue;
    Lanes spare;
    wave.vector[kSpareRegisters + index] =
        extracted(wave.read(source, spare), source.field_offset, source.field_width, source.sign_extends);
  }
  instruction.parts[0].execute(wave, instruction.parts[0]);
  const Operand& result = instruction.result;
  if (result.field_width == 32) return;
  const auto unused = static_cast<Unused>(instruction.immediates[0]);
  const U32 kept = unused == Unused::preserve ? ~((~0U >> (32 - result.field_width)) << result.field_offset) : 0;
  Lanes values = extracted(wave.vector[kResult], 0, result.field_width, unused == Unused::sign_extend);
  const Lanes& old = wave.vector[result.index];
  for (int lane = 0; lane < kLanes; ++lane) values[lane] = (values[lane] << result.field_offset) | (old[lane] & kept);
  wave.write(result, values);
}

}  // namespace

void apply_sdwa(Statement& statement, Instruction& instruction) {
  if (!statement.has_sdwa) return;
  Instruction plain = instruction;
  plain.result.zero_extends = true;
  for (std::size_t index = 0; index < 2; ++index) {
    Operand& inner = plain.sources[index];
    Operand& outer = instruction.sources[index];
    take_field(statement, index == 0 ? "src0_sel" : "src1_sel", outer);
    if (outer.field_width == 32) continue;
    // The field is cut out first. Signs are changed after that, by the instruction itself.
    outer.negate = outer.absolute = false;
    inner.kind = Kind::vector;
    inner.index = static_cast<U16>(kSpareRegisters + index);
    inner.plain = !inner.negate && !inner.absolute;
  }
  if (instruction.result.kind == Kind::vector) {
    take_field(statement, "dst_sel", instruction.result);
    instruction.immediates[0] = static_cast<I32>(take_unused(statement));
    instruction.result.zero_extends = true;
    if (instruction.result.field_width != 32) plain.result.index = kResult;
  }
  instruction.parts.push_back(std::move(plain));
  instruction.execute = execute_with_sdwa;
}

}  // namespace segattn::emulator::isa
