// Scalar and vector comparisons. Each is a set of the ways in which two numbers can stand to each other.
#include <fmt/core.h>

#include <array>
#include <string>

#include "tuner/emulator/core/arithmetic.hpp"
#include "tuner/emulator/isa/isa.hpp"

namespace segattn::emulator::isa {
namespace {

constexpr U32 kLess = 1;
constexpr U32 kEqual = 2;
constexpr U32 kGreater = 4;
constexpr U32 kUnordered = 8;

// Indexed by the set. Integers have the first six, and "ne" for "lg" in vector ops.
constexpr std::array kPredicates{"",  "lt",  "eq",  "le",  "gt",  "lg",  "ge", "o",
                                 "u", "nge", "nlg", "ngt", "nle", "neq", "nlt"};

template <class T>
struct Relate {
  U32 operator()(T a, T b) const {
    const U32 ordered = (a < b ? kLess : 0) | (a == b ? kEqual : 0) | (a > b ? kGreater : 0);
    return ordered == 0 ? kUnordered : ordered;
  }
};

template <>
struct Relate<Half> {
  U32 operator()(Half a, Half b) const { return Relate<float>{}(a.value(), b.value()); }
};

template <class T>
void compare_vectors(Wave& wave, const Instruction& instruction) {
  using Relation = detail::Operation<Relate<T>>;
  detail::Results results;
  Relation::compute(wave, instruction.sources.data(), results, typename Relation::Indices{});
  const auto wanted = static_cast<U32>(instruction.immediates[0]);
  for (U32& value : results.low) value = (value & wanted) != 0 ? 1 : 0;
  detail::write_results(wave, instruction, results);
}

template <class T>
void compare_scalars(Wave& wave, const Instruction& instruction) {
  const U32 found = Relate<T>{}(detail::read_scalar<T>(wave, instruction.sources[0]),
                                detail::read_scalar<T>(wave, instruction.sources[1]));
  wave.scalar[kScc] = (found & static_cast<U32>(instruction.immediates[0])) != 0 ? 1 : 0;
}

Opcodes::Decode comparison(bool vector, Type type, U32 set) {
  return [=](Statement& statement, Instruction& instruction) {
    const Signature signature{.result = Type::mask, .source_count = 2, .sources = {type, type}};
    (vector ? vector_operands : scalar_operands)(signature)(statement, instruction);
    instruction.immediates[0] = static_cast<I32>(set);
  };
}

void result_is_exec(std::vector<std::string>& operands) { operands.insert(operands.begin(), "exec"); }

// `scalar` is null where the scalar unit lacks the type.
void add_predicates(Opcodes& ops, std::string_view suffix, Type type, Execute vector, Execute scalar) {
  const bool integer = suffix.front() != 'f';
  for (U32 set = 1; set < (integer ? 7 : kPredicates.size()); ++set) {
    const std::string name =
        fmt::format("{}_{}", integer && set == (kLess | kGreater) ? "ne" : kPredicates[set], suffix);
    ops.add("v_cmp_" + name, vector, Unit::vector, comparison(true, type, set));
    ops.add_alias("v_cmpx_" + name, "v_cmp_" + name, result_is_exec);
    if (scalar == nullptr) continue;
    ops.add(fmt::format("s_cmp_{}_{}", kPredicates[set], suffix), scalar, Unit::scalar, comparison(false, type, set));
    if (type != Type::b32) continue;
    ops.add_alias(fmt::format("s_cmpk_{}_{}", kPredicates[set], suffix),
                  fmt::format("s_cmp_{}_{}", kPredicates[set], suffix), suffix == "i32" ? extend_immediate : nullptr);
  }
}

template <class T>
void add_type(Opcodes& ops, std::string_view suffix, bool scalar_too) {
  add_predicates(ops, suffix, detail::type_of<T>(), compare_vectors<T>, scalar_too ? compare_scalars<T> : nullptr);
}

// Bits 0 and 1 of `classes` are the signalling and the quiet NaNs, and 2 to 9 run from -infinity to +infinity.
bool is_in_class(U32 bits, int fraction_bits, int exponent_bits, U32 classes) {
  const U32 fraction = bit_field(bits, 0, fraction_bits);
  const U32 exponent = bit_field(bits, fraction_bits, exponent_bits);
  const bool special = exponent == (1U << exponent_bits) - 1;
  if (special && fraction != 0) return ((classes >> (fraction >> (fraction_bits - 1))) & 1) != 0;
  int size = special ? 3 : 2;
  if (exponent == 0) size = fraction != 0 ? 1 : 0;
  const bool negative = bit_field(bits, fraction_bits + exponent_bits, 1) != 0;
  return ((classes >> (negative ? 5 - size : 6 + size)) & 1) != 0;
}

}  // namespace

void add_comparisons(Opcodes& ops) {
  add_type<I16>(ops, "i16", false);
  add_type<U16>(ops, "u16", false);
  add_type<I32>(ops, "i32", true);
  add_type<U32>(ops, "u32", true);
  add_type<I64>(ops, "i64", false);
  add_type<U64>(ops, "u64", true);
  add_type<Half>(ops, "f16", true);
  add_type<float>(ops, "f32", true);
  add_type<double>(ops, "f64", false);
  vector_op(ops, "v_cmp_class_f32", [](float a, U32 classes) { return is_in_class(bits_of(a), 23, 8, classes); });
  vector_op(ops, "v_cmp_class_f16", [](Half a, U16 classes) { return is_in_class(a.bits, 10, 5, classes); });
  ops.add_alias("v_cmpx_class_f32", "v_cmp_class_f32", result_is_exec);
  ops.add_alias("v_cmpx_class_f16", "v_cmp_class_f16", result_is_exec);
}

}  // namespace segattn::emulator::isa
