// Vector conversions between number formats.
#include <string>

#include "tuner/emulator/arithmetic.hpp"
#include "tuner/emulator/gfx12/gfx12.hpp"

namespace segattn::emulator::gfx12 {
namespace {

// Converts `Count` bytes, from the one that immediates[0] names.
template <float (*Convert)(U32), int Count>
void convert_bytes(Wave& wave, const Instruction& instruction) {
  Lanes spare;
  const Lanes source = wave.read(instruction.sources[0], spare);
  for (int word = 0; word < Count; ++word) {
    const int shift = 8 * (instruction.immediates[0] + word);
    Lanes result;
    for (int lane = 0; lane < kLanes; ++lane) result[lane] = bits_of(Convert(source[lane] >> shift));
    wave.write(instruction.result, result, word);
  }
}

void decode_one_byte(Statement& statement, Instruction& instruction) {
  instruction.result = require(Operand::Kind::vector, statement.take_result(instruction, Type::f32));
  instruction.sources[0] = statement.take_source(instruction, Type::b32);
  instruction.immediates[0] = statement.take_number("byte_sel", 0) & 3;
}

void decode_two_bytes(Statement& statement, Instruction& instruction) {
  instruction.result = require(Operand::Kind::vector, statement.take_result(instruction, Type::f32, 2));
  instruction.sources[0] = statement.take_source(instruction, Type::b16);
  const std::vector<I32> halves = statement.take_list("op_sel");
  modify(instruction.sources[0], !halves.empty() && halves.front() != 0);
}

template <float (*Convert)(U32)>
void add_8_bit(Opcodes& ops, const std::string& format) {
  ops.add("v_cvt_f32_" + format, convert_bytes<Convert, 1>, Unit::vector, decode_one_byte);
  ops.add("v_cvt_pk_f32_" + format, fastest<convert_bytes<Convert, 2>>(), Unit::vector, decode_two_bytes);
}

}  // namespace

void add_conversions(Opcodes& ops) {
  vector_op(ops, "v_cvt_f32_i32", [](I32 a) { return static_cast<float>(a); });
  vector_op(ops, "v_cvt_f32_u32", [](U32 a) { return static_cast<float>(a); });
  vector_op(ops, "v_cvt_i32_f32", [](float a) { return to_integer<I32>(a); });
  vector_op(ops, "v_cvt_u32_f32", [](float a) { return to_integer<U32>(a); });
  vector_op(ops, "v_cvt_floor_i32_f32", [](float a) { return to_integer<I32>(std::floor(a)); });
  vector_op(ops, "v_cvt_f32_ubyte0", [](U32 a) { return static_cast<float>(a & 0xffU); });
  vector_op(ops, "v_cvt_f32_ubyte1", [](U32 a) { return static_cast<float>((a >> 8) & 0xffU); });
  vector_op(ops, "v_cvt_f32_ubyte2", [](U32 a) { return static_cast<float>((a >> 16) & 0xffU); });
  vector_op(ops, "v_cvt_f32_ubyte3", [](U32 a) { return static_cast<float>(a >> 24); });

  hot_vector_op(ops, "v_cvt_f16_f32", [](float a) { return to_half(a); });
  hot_vector_op(ops, "v_cvt_f32_f16", [](Half a) { return a.value(); });
  hot_vector_op(ops, "v_cvt_pk_rtz_f16_f32",
                [](float a, float b) { return pack(to_half_toward_zero(a).bits, to_half_toward_zero(b).bits); });
  vector_op(ops, "v_cvt_f16_u16", [](U16 a) { return to_half(static_cast<float>(a)); });
  vector_op(ops, "v_cvt_f16_i16", [](I16 a) { return to_half(static_cast<float>(a)); });
  vector_op(ops, "v_cvt_u16_f16", [](Half a) { return to_integer<U16>(a.value()); });
  vector_op(ops, "v_cvt_i16_f16", [](Half a) { return to_integer<I16>(a.value()); });
  vector_op(ops, "v_cvt_u32_u16", [](U16 a) { return U32{a}; });
  vector_op(ops, "v_cvt_i32_i16", [](I16 a) { return I32{a}; });

  vector_op(ops, "v_cvt_f64_f32", [](float a) { return double{a}; });
  vector_op(ops, "v_cvt_f32_f64", [](double a) { return static_cast<float>(a); });
  vector_op(ops, "v_cvt_f64_i32", [](I32 a) { return static_cast<double>(a); });
  vector_op(ops, "v_cvt_f64_u32", [](U32 a) { return static_cast<double>(a); });
  vector_op(ops, "v_cvt_i32_f64", [](double a) { return to_integer<I32>(a); });
  vector_op(ops, "v_cvt_u32_f64", [](double a) { return to_integer<U32>(a); });

  add_8_bit<from_fp8>(ops, "fp8");
  add_8_bit<from_bf8>(ops, "bf8");
}

}  // namespace segattn::emulator::gfx12
