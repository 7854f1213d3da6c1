// Scalar arithmetic, but for comparisons.
#include <algorithm>
#include <string>

#include "tuner/emulator/core/arithmetic.hpp"
#include "tuner/emulator/isa/isa.hpp"

namespace segattn::emulator::isa {
namespace {

using Operands = std::vector<std::string>;

template <class T>
Flagged<T> nonzero(T value) {
  return {value, value != 0};
}

Flagged<I32> with_overflow(I64 value) { return {static_cast<I32>(value), value != static_cast<I32>(value)}; }
U32 magnitude(U32 value) { return (value & kSignBit) != 0 ? 0 - value : value; }

template <class T>
void add_bitwise(Opcodes& ops) {
  using Signed = std::make_signed_t<T>;
  constexpr U32 kLast = (sizeof(T) * 8) - 1;
  const std::string bits = std::to_string(kLast + 1);
  scalar_op(ops, "s_mov_b" + bits, [](T a) { return a; });
  scalar_op(ops, "s_cselect_b" + bits, [](T a, T b, bool scc) { return scc ? a : b; });
  scalar_op(ops, "s_not_b" + bits, [](T a) { return nonzero<T>(~a); });
  scalar_op(ops, "s_and_b" + bits, [](T a, T b) { return nonzero<T>(a & b); });
  scalar_op(ops, "s_or_b" + bits, [](T a, T b) { return nonzero<T>(a | b); });
  scalar_op(ops, "s_xor_b" + bits, [](T a, T b) { return nonzero<T>(a ^ b); });
  scalar_op(ops, "s_nand_b" + bits, [](T a, T b) { return nonzero<T>(~(a & b)); });
  scalar_op(ops, "s_nor_b" + bits, [](T a, T b) { return nonzero<T>(~(a | b)); });
  scalar_op(ops, "s_xnor_b" + bits, [](T a, T b) { return nonzero<T>(~(a ^ b)); });
  scalar_op(ops, "s_and_not1_b" + bits, [](T a, T b) { return nonzero<T>(a & ~b); });
  scalar_op(ops, "s_or_not1_b" + bits, [](T a, T b) { return nonzero<T>(a | ~b); });
  scalar_op(ops, "s_lshl_b" + bits, [](T a, U32 b) { return nonzero<T>(a << (b & kLast)); });
  scalar_op(ops, "s_lshr_b" + bits, [](T a, U32 b) { return nonzero<T>(a >> (b & kLast)); });
  scalar_op(ops, "s_ashr_i" + bits, [](Signed a, U32 b) { return nonzero<Signed>(a >> (b & kLast)); });
  scalar_op(ops, "s_bfe_u" + bits, [](T a, U32 b) { return nonzero(bit_field(a, b, (b >> 16) & 127)); });
  scalar_op(ops, "s_bfe_i" + bits, [](Signed a, U32 b) { return nonzero(bit_field(a, b, (b >> 16) & 127)); });
  scalar_op(ops, "s_bfm_b" + bits, [](U32 a, U32 b) { return ((T{1} << (a & kLast)) - 1) << (b & kLast); });
  scalar_op(ops, "s_bcnt0_i32_b" + bits, [](T a) { return nonzero(std::popcount(~a)); });
  scalar_op(ops, "s_bcnt1_i32_b" + bits, [](T a) { return nonzero(std::popcount(a)); });
  scalar_op(ops, "s_ctz_i32_b" + bits, [](T a) { return trailing_zeros(a); });
  scalar_op(ops, "s_clz_i32_u" + bits, [](T a) { return leading_zeros(a); });
  scalar_op(ops, "s_bitcmp0_b" + bits, [](T a, U32 b) { return ((a >> (b & kLast)) & 1) == 0; });
  scalar_op(ops, "s_bitcmp1_b" + bits, [](T a, U32 b) { return ((a >> (b & kLast)) & 1) != 0; });
  scalar_op(ops, "s_bitset0_b" + bits, [](U32 bit, T old) { return old & ~(T{1} << (bit & kLast)); });
  scalar_op(ops, "s_bitset1_b" + bits, [](U32 bit, T old) { return old | (T{1} << (bit & kLast)); });
  for (const char* name : {"s_bitset0_b", "s_bitset1_b"})
    ops.add_alias(name + bits, name + bits, result_is_last_source);
  ops.add_alias("s_cmov_b" + bits, "s_cselect_b" + bits, result_is_last_source);
}

void extend_immediate_and_accumulate(Operands& operands) {
  extend_immediate(operands);
  result_is_last_source(operands);
}

void add_integers(Opcodes& ops) {
  scalar_op(ops, "s_add_co_u32", [](U32 a, U32 b) { return with_carry(U64{a} + b); });
  scalar_op(ops, "s_sub_co_u32", [](U32 a, U32 b) { return with_carry(U64{a} - b); });
  scalar_op(ops, "s_add_co_ci_u32", [](U32 a, U32 b, bool scc) { return with_carry(U64{a} + b + (scc ? 1 : 0)); });
  scalar_op(ops, "s_sub_co_ci_u32", [](U32 a, U32 b, bool scc) { return with_carry(U64{a} - b - (scc ? 1 : 0)); });
  scalar_op(ops, "s_add_co_i32", [](I32 a, I32 b) { return with_overflow(I64{a} + b); });
  scalar_op(ops, "s_sub_co_i32", [](I32 a, I32 b) { return with_overflow(I64{a} - b); });
  scalar_op(ops, "s_add_nc_u64", [](U64 a, U64 b) { return a + b; });
  scalar_op(ops, "s_sub_nc_u64", [](U64 a, U64 b) { return a - b; });
  scalar_op(ops, "s_mul_u64", [](U64 a, U64 b) { return a * b; });
  scalar_op(ops, "s_mul_i32", [](U32 a, U32 b) { return a * b; });
  scalar_op(ops, "s_mul_hi_u32", [](U32 a, U32 b) { return static_cast<U32>(U64{a} * b >> 32); });
  scalar_op(ops, "s_mul_hi_i32", [](I32 a, I32 b) { return static_cast<I32>(I64{a} * b >> 32); });
  scalar_op(ops, "s_lshl1_add_u32", [](U32 a, U32 b) { return with_carry((U64{a} << 1) + b); });
  scalar_op(ops, "s_lshl2_add_u32", [](U32 a, U32 b) { return with_carry((U64{a} << 2) + b); });
  scalar_op(ops, "s_lshl3_add_u32", [](U32 a, U32 b) { return with_carry((U64{a} << 3) + b); });
  scalar_op(ops, "s_lshl4_add_u32", [](U32 a, U32 b) { return with_carry((U64{a} << 4) + b); });
  scalar_op(ops, "s_min_i32", [](I32 a, I32 b) { return Flagged<I32>{std::min(a, b), a < b}; });
  scalar_op(ops, "s_min_u32", [](U32 a, U32 b) { return Flagged<U32>{std::min(a, b), a < b}; });
  scalar_op(ops, "s_max_i32", [](I32 a, I32 b) { return Flagged<I32>{std::max(a, b), a >= b}; });
  scalar_op(ops, "s_max_u32", [](U32 a, U32 b) { return Flagged<U32>{std::max(a, b), a >= b}; });
  scalar_op(ops, "s_abs_i32", [](U32 a) { return nonzero(magnitude(a)); });
  scalar_op(ops, "s_absdiff_i32", [](U32 a, U32 b) { return nonzero(magnitude(a - b)); });
  scalar_op(ops, "s_sext_i32_i8", [](I32 a) { return bit_field(a, 0, 8); });
  scalar_op(ops, "s_sext_i32_i16", [](I32 a) { return bit_field(a, 0, 16); });
  scalar_op(ops, "s_cls_i32", [](I32 a) { return leading_sign_bits(a); });
  scalar_op(ops, "s_brev_b32", [](U32 a) { return reverse_bits(a); });
  scalar_op(ops, "s_brev_b64", [](U64 a) {
    return U64{reverse_bits(static_cast<U32>(a))} << 32 | reverse_bits(static_cast<U32>(a >> 32));
  });
  scalar_op(ops, "s_pack_ll_b32_b16", [](U32 a, U32 b) { return pack(a, b); });
  scalar_op(ops, "s_pack_lh_b32_b16", [](U32 a, U32 b) { return pack(a, b >> 16); });
  scalar_op(ops, "s_pack_hl_b32_b16", [](U32 a, U32 b) { return pack(a >> 16, b); });
  scalar_op(ops, "s_pack_hh_b32_b16", [](U32 a, U32 b) { return pack(a >> 16, b >> 16); });
  ops.add_alias("s_movk_i32", "s_mov_b32", extend_immediate);
  ops.add_alias("s_cmovk_i32", "s_cselect_b32", extend_immediate_and_accumulate);
  ops.add_alias("s_addk_co_i32", "s_add_co_i32", extend_immediate_and_accumulate);
  ops.add_alias("s_mulk_i32", "s_mul_i32", extend_immediate_and_accumulate);
}

void add_floats(Opcodes& ops) {
  scalar_op(ops, "s_add_f32", [](float a, float b) { return a + b; });
  scalar_op(ops, "s_sub_f32", [](float a, float b) { return a - b; });
  scalar_op(ops, "s_mul_f32", [](float a, float b) { return a * b; });
  scalar_op(ops, "s_fmaak_f32", [](float a, float b, float c) { return std::fma(a, b, c); });
  ops.add_alias("s_fmamk_f32", "s_fmaak_f32", nullptr);
  ops.add_alias("s_fmac_f32", "s_fmaak_f32", result_is_last_source);
  scalar_op(ops, "s_ceil_f32", [](float a) { return std::ceil(a); });
  scalar_op(ops, "s_floor_f32", [](float a) { return std::floor(a); });
  scalar_op(ops, "s_trunc_f32", [](float a) { return std::trunc(a); });
  scalar_op(ops, "s_rndne_f32", [](float a) { return std::nearbyint(a); });
  scalar_op(ops, "s_cvt_f32_i32", [](I32 a) { return static_cast<float>(a); });
  scalar_op(ops, "s_cvt_f32_u32", [](U32 a) { return static_cast<float>(a); });
  scalar_op(ops, "s_cvt_i32_f32", [](float a) { return to_integer<I32>(a); });
  scalar_op(ops, "s_cvt_u32_f32", [](float a) { return to_integer<U32>(a); });
  scalar_op(ops, "s_cvt_f16_f32", [](float a) { return to_half(a); });
  scalar_op(ops, "s_cvt_f32_f16", [](Half a) { return a.value(); });
  scalar_op(ops, "s_cvt_hi_f32_f16", [](U32 a) { return from_fp16(a >> 16); });
  scalar_op(ops, "s_cvt_pk_rtz_f16_f32",
            [](float a, float b) { return pack(to_half_toward_zero(a).bits, to_half_toward_zero(b).bits); });
  scalar_op(ops, "s_add_f16", [](Half a, Half b) { return to_half(a.value() + b.value()); });
  scalar_op(ops, "s_sub_f16", [](Half a, Half b) { return to_half(a.value() - b.value()); });
  scalar_op(ops, "s_fmac_f16", [](Half a, Half b, Half c) { return fused(a, b, c); });
  ops.add_alias("s_fmac_f16", "s_fmac_f16", result_is_last_source);
  scalar_op(ops, "s_mul_f16", [](Half a, Half b) { return to_half(a.value() * b.value()); });
}

}  // namespace

void add_scalar(Opcodes& ops) {
  add_bitwise<U32>(ops);
  add_bitwise<U64>(ops);
  add_integers(ops);
  add_floats(ops);
}

}  // namespace segattn::emulator::isa
