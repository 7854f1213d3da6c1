// CDNA's arithmetic on pairs of registers, each a float32.
#include <cmath>

#include "tuner/emulator/core/arithmetic.hpp"
#include "tuner/emulator/isa/isa.hpp"

namespace segattn::emulator::isa {
namespace {

// A constant has 32 bits, and zeros above them.
Operand word_of(Operand pair, bool second, bool negate) {
  if (second && pair.kind == Operand::Kind::constant) pair.constant = 0;
  if (second) ++pair.index;
  modify(pair, false, negate);
  return pair;
}

void decode_pairs(std::size_t sources, Statement& statement, Instruction& instruction) {
  instruction.result = require(Operand::Kind::vector, statement.take_result(instruction, Type::f32, 2));
  const PackedModifiers modifiers(statement);
  for (std::size_t index = 0; index < sources; ++index) {
    const Operand pair = statement.take_source(instruction, Type::f32, 2);
    for (std::size_t part = 0; part < 2; ++part) {
      instruction.sources[(3 * part) + index] =
          word_of(pair, modifiers.selects_high(part, index), modifiers.negates(part, index));
    }
  }
  instruction.clamp = statement.take_flag("clamp");
}

template <class Lambda>
void execute_pairs(Wave& wave, const Instruction& instruction) {
  using Operation = detail::Operation<Lambda>;
  std::array<detail::Results, 2> words;
  for (std::size_t word = 0; word < 2; ++word) {
    Operation::compute(wave, &instruction.sources[3 * word], words[word], typename Operation::Indices{});
    if (instruction.clamp) detail::clamp_lanes(words[word].low, Type::f32);
  }
  for (int word = 0; word < 2; ++word) wave.write(instruction.result, words[word].low, word);
}

template <class Lambda>
void pair_op(Opcodes& ops, std::string_view name, Lambda /*word*/) {
  ops.add(name, fastest<execute_pairs<Lambda>>(), Unit::vector,
          std::bind_front(decode_pairs, detail::Operation<Lambda>::kSignature.source_count));
}

// Each word of the result comes from a source of its own, and op_sel picks in both.
void decode_move(Statement& statement, Instruction& instruction) {
  decode_pairs(2, statement, instruction);
  instruction.sources[3] = instruction.sources[1];
}

}  // namespace

void add_packed_float(Opcodes& ops) {
  pair_op(ops, "v_pk_add_f32", [](float a, float b) { return a + b; });
  pair_op(ops, "v_pk_mul_f32", [](float a, float b) { return a * b; });
  pair_op(ops, "v_pk_fma_f32", [](float a, float b, float c) { return std::fma(a, b, c); });
  const auto copy = [](U32 a) { return a; };
  ops.add("v_pk_mov_b32", execute_pairs<std::remove_const_t<decltype(copy)>>, Unit::vector, decode_move);
}

}  // namespace segattn::emulator::isa
