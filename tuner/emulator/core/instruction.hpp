#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include <algorithm>
#include <span>
#include "runtime/support/failure.hpp"
#include "tuner/emulator/core/numbers.hpp"

namespace segattn::emulator {

inline constexpr int kLanes = 32;  // of a wave32, or of half a wave64
inline constexpr U32 kAllLanes = ~0U;
inline constexpr int kVectorRegisters = 512;
inline constexpr int kScalarRegisters = 128;

// Places in the vector file: CDNA's a0 to a255, and three registers that are the emulator's own.
inline constexpr U16 kAccumulators = 256;
inline constexpr U16 kSpareRegisters = kVectorRegisters;

// Places in the scalar file. Those from kScalarRegisters on are the emulator's own.
inline constexpr U16 kFlatScratchBase = 102;  // on CDNA
inline constexpr U16 kVcc = 106;
inline constexpr U16 kTrapTemporaries = 108;
inline constexpr U16 kM0 = 125;
inline constexpr U16 kExec = 126;
inline constexpr U16 kScc = 128;
inline constexpr U16 kDiscarded = 129;  // and the next

// How an instruction reads an operand. `mask` has one bit for each lane.
enum class Type : U8 { b16, f16, b32, f32, u64, i64, f64, mask };

struct Operand {
  enum class Kind : U8 { none, vector, scalar, constant };

  Kind kind = Kind::none;
  Type type = Type::b32;
  bool negate = false;
  bool absolute = false;
  bool high_half = false;
  bool plain = false;         // a whole vector register without modifiers
  bool sign_extends = false;  // a field, or the bytes of a load
  bool zero_extends = false;  // a 16-bit result
  U8 field_offset = 0;        // the bits that SDWA selects
  U8 field_width = 32;
  U16 index = 0;
  U64 constant = 0;

  [[nodiscard]] bool is_narrow() const { return type == Type::b16 || type == Type::f16; }
  [[nodiscard]] bool is_wide() const { return type == Type::u64 || type == Type::i64 || type == Type::f64; }
};

// One bit for each vector register, then one for each scalar register.
struct RegisterSet {
  std::array<U64, (kVectorRegisters + kScalarRegisters) / 64> words{};

  void add(int position) { words[position / 64] |= U64{1} << (position % 64); }
  void add(const RegisterSet& other) {
    for (std::size_t word = 0; word < words.size(); ++word) words[word] |= other.words[word];
  }
  [[nodiscard]] bool meets(const RegisterSet& other) const {
    U64 common = 0;
    for (std::size_t word = 0; word < words.size(); ++word) common |= words[word] & other.words[word];
    return common != 0;
  }
};

enum class Unit : U8 {
  matrix,
  vector,
  dual,
  transcendental,
  scalar,
  scalar_load,
  lds_permute,
  barrier,
  hint,
  lds_read,
  lds_write,
  global_load,
  global_store,
};

struct Wave;
struct Instruction;
using Execute = void (*)(Wave&, const Instruction&);

// Decoded once, so that executing it looks at no text.
struct Instruction {
  Execute execute = nullptr;
  RegisterSet touched;  // read or written
  Operand result;
  Operand flag;                    // a second result: a carry
  std::array<Operand, 6> sources;  // a packed instruction has three for each half
  std::array<I32, 2> immediates{};
  bool clamp = false;
  bool spans_halves = false;     // a vector instruction that serves a whole wave64 by itself
  bool writes_in_order = false;  // after earlier loads, so that it may share registers with them
  bool branches = false;         // immediates[0] is its target: first in dwords, then as an index into the program
  Unit unit = Unit::vector;
  U8 lane_bytes = 0;               // of a memory access
  Execute execute_half = nullptr;  // of a wave64
  RegisterSet written;
  RegisterSet read;
  std::vector<Instruction> parts;  // the halves of a dual issue, or the instruction under DPP or SDWA
  std::vector<I8> source_lanes;    // of a fixed permutation; -1 where there is none
  U64 address = 0;                 // within the code object
  U64 next_address = 0;
  std::string text;
};

// The index of the instruction at `address`. Fails if none starts there.
inline std::size_t instruction_at(std::span<const Instruction> program, U64 address) {
  const auto found = std::ranges::lower_bound(program, address, {}, &Instruction::address);
  if (found == program.end() || found->address != address) {
    fail(ErrorCode::device_failed, "a jump to {:#x}, where no instruction starts", address);
  }
  return found - program.begin();
}

}  // namespace segattn::emulator
