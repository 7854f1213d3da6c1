// Dot products of the parts of two registers, added to a third.
#include <algorithm>

#include "runtime/support/failure.hpp"
#include "tuner/emulator/core/arithmetic.hpp"
#include "tuner/emulator/core/widen.hpp"
#include "tuner/emulator/isa/isa.hpp"

namespace segattn::emulator::isa {
namespace {

// The two halves of a source as op_sel and the negations leave them.
const Lanes& read_halves(const Wave& wave, const Operand& low, const Operand& high, Lanes& spare) {
  if (low.plain && high.high_half && !high.negate) return wave.vector[low.index];
  std::array<Lanes, 2> own;
  const Lanes& lows = wave.read(low, own[0]);
  const Lanes& highs = wave.read(high, own[1]);
  for (int lane = 0; lane < kLanes; ++lane) spare[lane] = pack(lows[lane], highs[lane]);
  return spare;
}

// The products are exact, and each addition rounds to nearest. Subnormal float32 are flushed whatever the mode.
template <float (*Convert)(U32)>
void dot2(Wave& wave, const Instruction& instruction) {
  Lanes spare;
  alignas(32) std::array<std::array<float, 2 * kLanes>, 2> factors;
  for (std::size_t index = 0; index < 2; ++index) {
    const Lanes& words = read_halves(wave, instruction.sources[index], instruction.sources[index + 3], spare);
    widen<Convert, 16, kLanes>(words.data(), factors[index].data());
  }
  Lanes sums = wave.read(instruction.sources[2], spare);
  for (int lane = 0; lane < kLanes; ++lane) {
    const float first = flushed(float_of(sums[lane])) + (factors[0][lane] * factors[1][lane]);
    sums[lane] = bits_of(flushed(first + (factors[0][kLanes + lane] * factors[1][kLanes + lane])));
  }
  wave.write(instruction.result, sums);
}

// The manuals differ on what the high half of an inline constant is, unless op_sel_hi picks the low one or it is 0.
void decode_dot2(bool is_fp16, Statement& statement, Instruction& instruction) {
  instruction.result = require(Operand::Kind::vector, statement.take_result(instruction, Type::f32));
  const PackedModifiers modifiers(statement);
  for (std::size_t index = 0; index < 2; ++index) {
    const bool literal = !statement.operands.empty() && statement.operands.front().starts_with("0x");
    const Operand source = statement.take_source(instruction, Type::f16);
    if (source.kind == Operand::Kind::constant && !literal && source.constant != 0 &&
        (!is_fp16 || modifiers.selects_high(0, index) || modifiers.selects_high(1, index))) {
      fail(ErrorCode::unsupported, "an inline constant in this dot product is not modelled");
    }
    for (std::size_t part = 0; part < 2; ++part) {
      modify(instruction.sources[(3 * part) + index] = source, modifiers.selects_high(part, index),
             modifiers.negates(part, index));
    }
  }
  instruction.sources[2] = statement.take_source(instruction, Type::f32);
  modify(instruction.sources[2], false, modifiers.negates(0, 2));
}

template <class Integer>
Integer dot4(Integer a, Integer b, Integer c) {
  auto sum = static_cast<U32>(c);
  for (U32 offset = 0; offset < 32; offset += 8) sum += bit_field(a, offset, 8) * bit_field(b, offset, 8);
  return static_cast<Integer>(sum);
}

}  // namespace

void add_dot_products(Opcodes& ops) {
  ops.add("v_dot2_f32_f16",
          ops.generation() == Generation::cdna2 ? fastest<dot2<from_normal_fp16>>() : fastest<dot2<from_fp16>>(),
          Unit::vector, std::bind_front(decode_dot2, true));
  ops.add("v_dot2_f32_bf16", fastest<dot2<from_normal_bf16>>(), Unit::vector, std::bind_front(decode_dot2, false));
  ops.add_alias("v_dot2acc_f32_f16", "v_dot2_f32_f16", result_is_last_source);
  ops.add_alias("v_dot2acc_f32_bf16", "v_dot2_f32_bf16", result_is_last_source);
  vector_op(ops, "v_dot4_i32_i8", [](I32 a, I32 b, I32 c) { return dot4(a, b, c); });
  vector_op(ops, "v_dot4_u32_u8", [](U32 a, U32 b, U32 c) { return dot4(a, b, c); });
  ops.add_alias("v_dot4c_i32_i8", "v_dot4_i32_i8", result_is_last_source);
}

}  // namespace segattn::emulator::isa
