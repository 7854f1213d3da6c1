// Vector arithmetic on halves of registers: single, packed, and mixed with float32.
#include <algorithm>
#include <string>

#include "tuner/emulator/core/arithmetic.hpp"
#include "tuner/emulator/isa/isa.hpp"

namespace segattn::emulator::isa {
namespace {

U16 low(U32 value) { return static_cast<U16>(value); }

template <class Lambda>
void add_both(Opcodes& ops, std::string_view single, std::string_view packed, Lambda half) {
  vector_op(ops, single, half);
  packed_op(ops, packed, half);
}

void add_short_integers(Opcodes& ops) {
  add_both(ops, "v_add_nc_u16", "v_pk_add_u16", [](U16 a, U16 b) { return low(U32{a} + b); });
  add_both(ops, "v_sub_nc_u16", "v_pk_sub_u16", [](U16 a, U16 b) { return low(U32{a} - b); });
  add_both(ops, "v_add_nc_u16 clamp", "v_pk_add_u16 clamp",
           [](U16 a, U16 b) { return low(std::min(U32{a} + b, 0xffffU)); });
  add_both(ops, "v_sub_nc_u16 clamp", "v_pk_sub_u16 clamp", [](U16 a, U16 b) { return low(a > b ? U32{a} - b : 0); });
  add_both(ops, "v_add_nc_i16 clamp", "v_pk_add_i16 clamp", [](I16 a, I16 b) { return saturated<I16>(a + b); });
  add_both(ops, "v_sub_nc_i16 clamp", "v_pk_sub_i16 clamp", [](I16 a, I16 b) { return saturated<I16>(a - b); });
  vector_op(ops, "v_subrev_u16", [](U16 a, U16 b) { return low(U32{b} - a); });
  for (const std::string name : {"v_add_nc_", "v_sub_nc_", "v_pk_add_", "v_pk_sub_"}) {
    ops.add_alias(name + "i16", name + "u16", nullptr);
  }
  add_both(ops, "v_mul_lo_u16", "v_pk_mul_lo_u16", [](U16 a, U16 b) { return low(U32{a} * b); });
  add_both(ops, "v_mad_u16", "v_pk_mad_u16", [](U16 a, U16 b, U16 c) { return low((U32{a} * b) + c); });
  ops.add_alias("v_mad_i16", "v_mad_u16", nullptr);
  ops.add_alias("v_pk_mad_i16", "v_pk_mad_u16", nullptr);
  add_both(ops, "v_lshlrev_b16", "v_pk_lshlrev_b16", [](U16 a, U16 b) { return low(U32{b} << (a & 15)); });
  add_both(ops, "v_lshrrev_b16", "v_pk_lshrrev_b16", [](U16 a, U16 b) { return low(U32{b} >> (a & 15)); });
  add_both(ops, "v_ashrrev_i16", "v_pk_ashrrev_i16", [](U16 a, I16 b) { return static_cast<I16>(b >> (a & 15)); });
  packed_op(ops, "v_pk_min_u16", [](U16 a, U16 b) { return std::min(a, b); });
  packed_op(ops, "v_pk_max_u16", [](U16 a, U16 b) { return std::max(a, b); });
  packed_op(ops, "v_pk_min_i16", [](I16 a, I16 b) { return std::min(a, b); });
  packed_op(ops, "v_pk_max_i16", [](I16 a, I16 b) { return std::max(a, b); });
  vector_op(ops, "v_mov_b16", [](U16 a) { return a; });
  vector_op(ops, "v_not_b16", [](U16 a) { return low(~U32{a}); });
  vector_op(ops, "v_and_b16", [](U16 a, U16 b) { return low(a & b); });
  vector_op(ops, "v_or_b16", [](U16 a, U16 b) { return low(a | b); });
  vector_op(ops, "v_xor_b16", [](U16 a, U16 b) { return low(a ^ b); });
  vector_op(ops, "v_cndmask_b16", [](U16 a, U16 b, bool second) { return second ? b : a; });
  vector_op(ops, "v_mad_u32_u16", [](U16 a, U16 b, U32 c) { return (U32{a} * b) + c; });
  vector_op(ops, "v_mad_i32_i16", [](I16 a, I16 b, U32 c) { return static_cast<U32>(I32{a} * b) + c; });
}

void add_half_floats(Opcodes& ops) {
  add_both(ops, "v_add_f16", "v_pk_add_f16", [](Half a, Half b) { return to_half(a.value() + b.value()); });
  add_both(ops, "v_mul_f16", "v_pk_mul_f16", [](Half a, Half b) { return to_half(a.value() * b.value()); });
  add_both(ops, "v_fma_f16", "v_pk_fma_f16", [](Half a, Half b, Half c) { return fused(a, b, c); });
  vector_op(ops, "v_sub_f16", [](Half a, Half b) { return to_half(a.value() - b.value()); });
  vector_op(ops, "v_subrev_f16", [](Half a, Half b) { return to_half(b.value() - a.value()); });
  vector_op(ops, "v_pack_b32_f16", [](Half a, Half b) { return pack(a.bits, b.bits); });
  ops.add_alias("v_fmaak_f16", "v_fma_f16", nullptr);
  ops.add_alias("v_fmamk_f16", "v_fma_f16", nullptr);
  ops.add_alias("v_fmac_f16", "v_fma_f16", result_is_last_source);
  ops.add_alias("v_pk_fmac_f16", "v_pk_fma_f16", result_is_last_source);
  vector_op(ops, "v_ldexp_f16", [](Half a, I16 b) { return to_half(std::ldexp(a.value(), b)); });
  vector_op(ops, "v_trunc_f16", [](Half a) { return to_half(std::trunc(a.value())); });
  vector_op(ops, "v_floor_f16", [](Half a) { return to_half(std::floor(a.value())); });
  vector_op(ops, "v_ceil_f16", [](Half a) { return to_half(std::ceil(a.value())); });
  vector_op(ops, "v_rndne_f16", [](Half a) { return to_half(std::nearbyint(a.value())); });
}

// Each source is a float32 or a half, as its type says, and so is the result.
void fused_mixed(Wave& wave, const Instruction& instruction) {
  std::array<Lanes, 3> values;
  for (std::size_t index = 0; index < values.size(); ++index) {
    Lanes spare;
    values[index] = wave.read(instruction.sources[index], spare);
    if (instruction.sources[index].type != Type::f16) continue;
    for (U32& value : values[index]) value = bits_of(from_fp16(value));
  }
  detail::Results results;
  for (int lane = 0; lane < kLanes; ++lane) {
    results.low[lane] =
        bits_of(std::fma(float_of(values[0][lane]), float_of(values[1][lane]), float_of(values[2][lane])));
  }
  if (instruction.result.type == Type::f16) {
    for (U32& value : results.low) value = to_half(float_of(value)).bits;
  }
  detail::write_results(wave, instruction, results);
}

void add_mixed(Opcodes& ops, std::string_view name, Type result, bool high_half) {
  ops.add(name, fastest<fused_mixed>(), Unit::vector, [=](Statement& statement, Instruction& instruction) {
    instruction.result = require(Operand::Kind::vector, statement.take_result(instruction, result));
    modify(instruction.result, high_half);
    std::vector<I32> is_half = statement.take_list("op_sel_hi");
    std::vector<I32> is_high = statement.take_list("op_sel");
    is_half.resize(3);
    is_high.resize(3);
    for (std::size_t index = 0; index < 3; ++index) {
      instruction.sources[index] = statement.take_source(instruction, is_half[index] != 0 ? Type::f16 : Type::f32);
      modify(instruction.sources[index], is_half[index] != 0 && is_high[index] != 0);
    }
    instruction.clamp = statement.take_flag("clamp");
  });
}

}  // namespace

void add_16_bit(Opcodes& ops) {
  add_short_integers(ops);
  add_half_floats(ops);
  add_mixed(ops, "v_fma_mix_f32", Type::f32, false);
  add_mixed(ops, "v_fma_mixlo_f16", Type::f16, false);
  add_mixed(ops, "v_fma_mixhi_f16", Type::f16, true);
}

}  // namespace segattn::emulator::isa
