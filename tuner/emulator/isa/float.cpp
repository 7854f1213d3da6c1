// Vector arithmetic on floats of 32 and 64 bits, with subnormals on and rounding to nearest.
#include <cmath>
#include <limits>
#include <string>

#include "tuner/emulator/core/arithmetic.hpp"
#include "tuner/emulator/isa/isa.hpp"

namespace segattn::emulator::isa {
namespace {

constexpr float kSmallestNormal = std::numeric_limits<float>::min();
constexpr float kInfinity = std::numeric_limits<float>::infinity();
constexpr float kNan = std::numeric_limits<float>::quiet_NaN();

int exponent_of(float value) { return static_cast<int>((bits_of(value) >> 23) & 0xffU); }

// The transcendental unit flushes subnormals whatever the mode. It is within 1 ulp; the host's result stands in for it.
template <class Function>
void add_transcendental(Opcodes& ops, const std::string& name, Function /*function*/) {
  const auto operation = [](float a) { return flushed(Function{}(flushed(a))); };
  vector_op(ops, "v_" + name + "_f32", operation, Unit::transcendental);
  scalar_op(ops, "v_s_" + name + "_f32", operation, Unit::transcendental);
  vector_op(ops, "v_" + name + "_f16", [](Half a) { return to_half(Function{}(a.value())); }, Unit::transcendental);
}

// Scales an operand of a division so that no step of it is subnormal. The flag asks v_div_fmas to scale the quotient.
// The manual has +64 where the denominator is huge and the quotient subnormal, which would overflow.
Flagged<float> scale_for_division(float value, float denominator, float numerator) {
  if (numerator == 0 || denominator == 0) return {kNan, false};
  const float up = std::ldexp(value, 64);
  const float down = std::ldexp(value, -64);
  const bool huge_denominator = std::fabs(1.0 / denominator) < kSmallestNormal;
  const bool tiny_quotient = std::fabs(double{numerator} / denominator) < kSmallestNormal;
  if (exponent_of(numerator) - exponent_of(denominator) >= 96) return {value == denominator ? up : value, true};
  if (exponent_of(denominator) == 0) return {up, false};
  if (huge_denominator && tiny_quotient) return {value == denominator ? down : value, true};
  if (huge_denominator) return {down, false};
  if (tiny_quotient) return {value == numerator ? up : value, true};
  return {exponent_of(numerator) <= 23 ? up : value, false};
}

// The manual gives one factor, 2^32, which would not undo v_div_scale. That takes 2^64, in the quotient's direction.
float finish_division(float a, float b, float quotient, bool scaled) {
  if (!scaled) return std::fma(a, b, quotient);
  return static_cast<float>(std::ldexp((double{a} * b) + quotient, exponent_of(quotient) >= 127 ? 64 : -64));
}

float fix_division(float quotient, float denominator, float numerator) {
  const float sign = std::signbit(denominator) == std::signbit(numerator) ? 1.0F : -1.0F;
  if (!std::isfinite(denominator) || !std::isfinite(numerator) || denominator == 0 || numerator == 0) {
    return numerator / denominator;  // the manual's special cases are those of IEEE 754
  }
  if (exponent_of(numerator) - exponent_of(denominator) < -150) return sign * 0.0F;
  return std::copysign(std::isfinite(quotient) ? quotient : kInfinity, sign);
}

// CDNA2's older multiply-add rounds twice and flushes subnormals. The compiler divides integers with it.
void add_unfused(Opcodes& ops) {
  vector_op(ops, "v_mad_f32",
            [](float a, float b, float c) { return flushed(flushed(flushed(a) * flushed(b)) + flushed(c)); });
  ops.add_alias("v_madak_f32", "v_mad_f32", nullptr);
  ops.add_alias("v_madmk_f32", "v_mad_f32", nullptr);
  ops.add_alias("v_mac_f32", "v_mad_f32", result_is_last_source);
}

void add_exponents(Opcodes& ops) {
  vector_op(ops, "v_ldexp_f32", [](float a, I32 b) { return std::ldexp(a, b); });
  vector_op(ops, "v_frexp_mant_f32", [](float a) {
    int exponent = 0;
    return std::frexp(a, &exponent);
  });
  vector_op(ops, "v_frexp_exp_i32_f32", [](float a) { return std::isfinite(a) && a != 0 ? std::ilogb(a) + 1 : 0; });
  vector_op(ops, "v_trunc_f32", [](float a) { return std::trunc(a); });
  vector_op(ops, "v_floor_f32", [](float a) { return std::floor(a); });
  vector_op(ops, "v_ceil_f32", [](float a) { return std::ceil(a); });
  vector_op(ops, "v_rndne_f32", [](float a) { return std::nearbyint(a); });
  vector_op(ops, "v_fract_f32", [](float a) { return std::min(a - std::floor(a), 0x1.fffffep-1F); });
}

}  // namespace

void add_float(Opcodes& ops) {
  hot_vector_op(ops, "v_add_f32", [](float a, float b) { return a + b; });
  hot_vector_op(ops, "v_sub_f32", [](float a, float b) { return a - b; });
  vector_op(ops, "v_subrev_f32", [](float a, float b) { return b - a; });
  hot_vector_op(ops, "v_mul_f32", [](float a, float b) { return a * b; });
  hot_vector_op(ops, "v_fma_f32", [](float a, float b, float c) { return std::fma(a, b, c); });
  ops.add_alias("v_fmaak_f32", "v_fma_f32", nullptr);
  ops.add_alias("v_fmamk_f32", "v_fma_f32", nullptr);
  ops.add_alias("v_fmac_f32", "v_fma_f32", result_is_last_source);
  add_unfused(ops);
  add_exponents(ops);

  add_transcendental(ops, "exp", [](float a) { return std::exp2(a); });
  add_transcendental(ops, "log", [](float a) { return std::log2(a); });
  add_transcendental(ops, "rcp", [](float a) { return 1 / a; });
  add_transcendental(ops, "sqrt", [](float a) { return std::sqrt(a); });
  add_transcendental(ops, "rsq", [](float a) { return static_cast<float>(1 / std::sqrt(double{a})); });
  ops.add_alias("v_rcp_iflag_f32", "v_rcp_f32", nullptr);

  vector_op(ops, "v_div_scale_f32", [](float a, float b, float c) { return scale_for_division(a, b, c); });
  vector_op(ops, "v_div_fmas_f32", [](float a, float b, float c, bool vcc) { return finish_division(a, b, c, vcc); });
  ops.add_alias("v_div_fmas_f32", "v_div_fmas_f32", [](auto& operands) { operands.emplace_back("vcc"); });
  vector_op(ops, "v_div_fixup_f32", [](float a, float b, float c) { return fix_division(a, b, c); });

  vector_op(ops, "v_add_f64", [](double a, double b) { return a + b; });
  vector_op(ops, "v_mul_f64", [](double a, double b) { return a * b; });
  vector_op(ops, "v_fma_f64", [](double a, double b, double c) { return std::fma(a, b, c); });
  ops.add_alias("v_fmac_f64", "v_fma_f64", result_is_last_source);
}

}  // namespace segattn::emulator::isa
