#pragma once

#include <algorithm>
#include <string_view>
#include <type_traits>
#include <utility>

#include "tuner/emulator/core/opcodes.hpp"
#include "tuner/emulator/core/wave.hpp"

// Makes an instruction of a lambda that says what one lane does. The lambda's types are those of the operands; a bool
// is a lane's bit of a mask for a vector instruction, and SCC for a scalar one.
namespace segattn::emulator {

// A result with a carry, or with a new SCC.
template <class T>
struct Flagged {
  T value;
  bool flag;
};

inline Flagged<U32> with_carry(U64 value) { return {static_cast<U32>(value), value >> 32 != 0}; }

namespace detail {

template <class T>
constexpr Type type_of() {
  if constexpr (std::is_same_v<T, bool>) return Type::mask;
  if constexpr (std::is_same_v<T, Half>) return Type::f16;
  if constexpr (std::is_floating_point_v<T>) return sizeof(T) == 4 ? Type::f32 : Type::f64;
  if constexpr (sizeof(T) == 8) return std::is_signed_v<T> ? Type::i64 : Type::u64;
  return sizeof(T) == 2 ? Type::b16 : Type::b32;
}

template <class T>
T from_words(U32 low, U32 high) {
  if constexpr (sizeof(T) == 8) {
    return std::bit_cast<T>(low | U64{high} << 32);
  } else if constexpr (sizeof(T) == 4) {
    return std::bit_cast<T>(low);
  } else if constexpr (sizeof(T) == 2) {
    return std::bit_cast<T>(static_cast<U16>(low));
  } else {
    return low != 0;
  }
}

template <class T>
auto to_bits(T value) {
  if constexpr (sizeof(T) == 1) {
    return value ? 1U : 0U;
  } else if constexpr (sizeof(T) == 2) {
    return U32{std::bit_cast<U16>(value)};
  } else {
    return std::bit_cast<std::conditional_t<sizeof(T) == 8, U64, U32>>(value);
  }
}

template <class T>
T read_scalar(const Wave& wave, const Operand& operand) {
  if constexpr (sizeof(T) == 8) {
    return std::bit_cast<T>(wave.read_scalar_pair(operand));
  } else {
    return from_words<T>(wave.read_scalar(operand), 0);
  }
}

template <class T>
struct Outcome {
  using Value = T;
  static constexpr bool kFlagged = false;
  static Flagged<T> of(T value) { return {value, false}; }
};
template <class T>
struct Outcome<Flagged<T>> {
  using Value = T;
  static constexpr bool kFlagged = true;
  static Flagged<T> of(Flagged<T> value) { return value; }
};

// The words of a result for all lanes, and its flags.
struct Results {
  Lanes low;
  Lanes high;
  Lanes flags;
};

void clamp_lanes(Lanes& values, Type type);
void write_results(Wave& wave, const Instruction& instruction, Results& results);

template <class Lambda, class Method = decltype(&Lambda::operator())>
struct Operation;

template <class Lambda, class Result, class... Sources>
struct Operation<Lambda, Result (Lambda::*)(Sources...) const> {
  using Value = Outcome<Result>::Value;
  using Indices = std::index_sequence_for<Sources...>;
  static constexpr Signature kSignature{.result = type_of<Value>(),
                                        .has_flag = Outcome<Result>::kFlagged,
                                        .source_count = sizeof...(Sources),
                                        .sources = {type_of<Sources>()...}};

  template <std::size_t... I>
  static void compute(const Wave& wave, const Operand* sources, Results& __restrict results,
                      std::index_sequence<I...> /*indices*/) {
    std::array<Lanes, 2 * sizeof...(I)> spare;
    const std::array low{wave.read(sources[I], spare[2 * I]).data()...};
    const std::array high{(sizeof(Sources) == 8 ? wave.read(sources[I], spare[(2 * I) + 1], 1).data() : low[I])...};
    for (int lane = 0; lane < kLanes; ++lane) {
      const auto [value, flag] = Outcome<Result>::of(Lambda{}(from_words<Sources>(low[I][lane], high[I][lane])...));
      results.low[lane] = static_cast<U32>(to_bits(value));
      if constexpr (sizeof(Value) == 8) results.high[lane] = static_cast<U32>(to_bits(value) >> 32);
      if constexpr (kSignature.has_flag) results.flags[lane] = flag ? 1 : 0;
    }
  }

  static void vector(Wave& wave, const Instruction& instruction) {
    Results results;
    compute(wave, instruction.sources.data(), results, Indices{});
    if (sizeof(Value) == 4 && !kSignature.has_flag && !instruction.clamp) {
      wave.write(instruction.result, results.low);
    } else {
      write_results(wave, instruction, results);
    }
  }

  static void packed(Wave& wave, const Instruction& instruction) {
    std::array<Results, 2> halves;
    for (std::size_t half = 0; half < 2; ++half) {
      compute(wave, &instruction.sources[3 * half], halves[half], Indices{});
      if (instruction.clamp) clamp_lanes(halves[half].low, Type::f16);
    }
    for (int lane = 0; lane < kLanes; ++lane) halves[0].low[lane] = pack(halves[0].low[lane], halves[1].low[lane]);
    wave.write(instruction.result, halves[0].low);
  }

  static void scalar(Wave& wave, const Instruction& instruction) {
    const auto [value, flag] = [&]<std::size_t... I>(std::index_sequence<I...>) {
      return Outcome<Result>::of(Lambda{}(read_scalar<Sources>(wave, instruction.sources[I])...));
    }(Indices{});
    if constexpr (sizeof(Value) == 8) {
      wave.write_scalar_pair(instruction.result, to_bits(value));
    } else {
      wave.scalar[instruction.result.index] = to_bits(value);
    }
    if constexpr (kSignature.has_flag) wave.scalar[kScc] = flag ? 1 : 0;
  }
};

#ifdef __x86_64__
template <Execute Body>
[[gnu::target("avx2,fma"), gnu::flatten]] void with_avx2(Wave& wave, const Instruction& instruction) {
  Body(wave, instruction);
}
#endif

}  // namespace detail

// The same results from the host's wider vectors, where it has them. It costs a second copy of the code.
template <Execute Body>
Execute fastest() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) return detail::with_avx2<Body>;
#endif
  return Body;
}

template <class Lambda>
void vector_op(Opcodes& opcodes, std::string_view name, Lambda /*lane*/, Unit unit = Unit::vector) {
  opcodes.add(name, detail::Operation<Lambda>::vector, unit, vector_operands(detail::Operation<Lambda>::kSignature));
}

// For the opcodes that inner loops are made of.
template <class Lambda>
void hot_vector_op(Opcodes& opcodes, std::string_view name, Lambda /*lane*/) {
  using Form = detail::Operation<Lambda>;
  opcodes.add(name, fastest<Form::vector>(), Unit::vector, vector_operands(Form::kSignature));
}

template <class Lambda>
void packed_op(Opcodes& opcodes, std::string_view name, Lambda /*half*/) {
  opcodes.add(name, detail::Operation<Lambda>::packed, Unit::vector,
              packed_operands(detail::Operation<Lambda>::kSignature));
}

template <class Lambda>
void scalar_op(Opcodes& opcodes, std::string_view name, Lambda /*body*/, Unit unit = Unit::scalar) {
  opcodes.add(name, detail::Operation<Lambda>::scalar, unit, scalar_operands(detail::Operation<Lambda>::kSignature));
}

}  // namespace segattn::emulator
