// Minima, maxima and medians of floats, which differ in what they make of a NaN.
#include <string>

#include "tuner/emulator/core/arithmetic.hpp"
#include "tuner/emulator/isa/isa.hpp"

namespace segattn::emulator::isa {
namespace {

using Choose = float (*)(float, float);

bool signals(float value) { return (bits_of(value) & ~kSignBit) - 0x7f800001U < 0x3fffffU; }

// Before gfx12, in the IEEE mode that kernels run in, a signalling NaN wins and a quiet one loses.
float max_ieee(float a, float b) {
  const float number = max_number(a, b);
  return signals(a) || signals(b) ? std::numeric_limits<float>::quiet_NaN() : number;
}
float min_ieee(float a, float b) { return -max_ieee(-a, -b); }

template <Choose Min, Choose Max>
float median(float a, float b, float c) {
  if (std::isnan(a) || std::isnan(b) || std::isnan(c)) return Min(Min(a, b), c);
  return Max(Min(a, b), Min(Max(a, b), c));
}

template <Choose Pick>
void add_one(Opcodes& ops, const std::string& verb, const std::string& kind) {
  const auto two = [](float a, float b) { return Pick(a, b); };
  const auto two_halves = [](Half a, Half b) { return to_half(Pick(a.value(), b.value())); };
  hot_vector_op(ops, "v_" + verb + kind + "_f32", two);
  scalar_op(ops, "s_" + verb + kind + "_f32", two);
  vector_op(ops, "v_" + verb + kind + "_f16", two_halves);
  scalar_op(ops, "s_" + verb + kind + "_f16", two_halves);
  packed_op(ops, "v_pk_" + verb + kind + "_f16", two_halves);
  hot_vector_op(ops, "v_" + verb + "3" + kind + "_f32", [](float a, float b, float c) { return Pick(Pick(a, b), c); });
  vector_op(ops, "v_" + verb + "3" + kind + "_f16",
            [](Half a, Half b, Half c) { return to_half(Pick(Pick(a.value(), b.value()), c.value())); });
}

template <Choose Min, Choose Max>
void add_both(Opcodes& ops, const std::string& kind) {
  add_one<Min>(ops, "min", kind);
  add_one<Max>(ops, "max", kind);
  vector_op(ops, "v_minmax" + kind + "_f32", [](float a, float b, float c) { return Max(Min(a, b), c); });
  vector_op(ops, "v_maxmin" + kind + "_f32", [](float a, float b, float c) { return Min(Max(a, b), c); });
  vector_op(ops, "v_med3" + kind + "_f32", [](float a, float b, float c) { return median<Min, Max>(a, b, c); });
  vector_op(ops, "v_med3" + kind + "_f16",
            [](Half a, Half b, Half c) { return to_half(median<Min, Max>(a.value(), b.value(), c.value())); });
}

}  // namespace

void add_extremes(Opcodes& ops) {
  if (ops.generation() != Generation::rdna4) {
    add_both<min_ieee, max_ieee>(ops, "");
    return;
  }
  add_both<min_number, max_number>(ops, "_num");
  add_one<minimum>(ops, "minimum", "");
  add_one<maximum>(ops, "maximum", "");
}

}  // namespace segattn::emulator::isa
