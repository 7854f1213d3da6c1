#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "tuner/emulator/core/banks.hpp"
#include "tuner/emulator/core/counts.hpp"
#include "tuner/emulator/core/generation.hpp"
#include "tuner/emulator/core/instruction.hpp"
#include "tuner/emulator/core/lds.hpp"
#include "tuner/emulator/core/memory.hpp"
#include "tuner/emulator/core/scoreboard.hpp"

namespace segattn::emulator {

using Lanes = std::array<U32, kLanes>;

// A NaN in every float format, and a huge integer.
inline constexpr U32 kPoison = 0x7fff7fffU;

// What the waves of a launch have in common.
struct Context {
  Generation generation = Generation::rdna4;
  std::span<const Instruction> program;
  U64 code_address = 0;  // of the loaded code object
  Memory* memory = nullptr;
  Counts* counts = nullptr;
  Lds lds;
  Banks banks;
};

// `vector`, `exec`, `read` and `write` see 32 lanes: those of `half`, which is 0 between instructions.
struct Wave {
  enum class State : U8 { running, at_barrier, ended };

  struct alignas(64) RegisterFile {
    std::array<Lanes, kSpareRegisters + 3> registers;
  };

  Lanes* vector = nullptr;
  U32 half = 0;
  std::array<U32, kDiscarded + 2> scalar;
  std::size_t next = 0;  // in the program
  State state = State::running;
  bool signalled = false;  // the barrier, and not yet waited for it
  U8 index = 0;            // in its workgroup
  Scoreboard scoreboard;
  std::vector<RegisterFile> files;  // one for each half
  std::vector<U8> scratch;          // lane after lane
  Context* context = nullptr;

  [[nodiscard]] U32 exec() const { return scalar[kExec + half]; }
  [[nodiscard]] U32 lanes() const { return static_cast<U32>(files.size()) * kLanes; }
  [[nodiscard]] U64 whole_exec() const {
    return scalar[kExec] | (files.size() == 2 ? U64{scalar[kExec + 1]} << 32 : 0);
  }
  U32& at(U32 reg, U32 lane) { return files[lane / kLanes].registers[reg][lane % kLanes]; }

  void select_half(U32 which) {
    half = which;
    vector = files[which].registers.data();
  }
  template <class Body>
  void for_each_half(const Body& body) {
    for (U32 which = 0; which < files.size(); ++which) {
      select_half(which);
      body();
    }
    select_half(0);
  }

  // Of a scalar register or a constant, with the operand's modifiers.
  [[nodiscard]] U32 read_scalar(const Operand& operand) const {
    return modified(operand.kind == Operand::Kind::scalar ? scalar[operand.index] : static_cast<U32>(operand.constant),
                    operand);
  }
  [[nodiscard]] U64 read_scalar_pair(const Operand& operand) const {
    if (operand.kind != Operand::Kind::scalar) return operand.constant;
    return scalar[operand.index] | U64{scalar[operand.index + 1]} << 32;
  }
  void write_scalar_pair(const Operand& operand, U64 value) {
    scalar[operand.index] = static_cast<U32>(value);
    scalar[operand.index + 1] = static_cast<U32>(value >> 32);
  }

  // One 32-bit word of any operand for all lanes. It is in `spare` unless a register holds it as it is.
  const Lanes& read(const Operand& operand, Lanes& spare, int word = 0) const {
    if (operand.plain) return vector[operand.index + word];
    gather(operand, spare, word);
    return spare;
  }

  // To the active lanes of a vector register. A 16-bit result leaves the other 16 bits, unless it zero-extends.
  void write(const Operand& operand, const Lanes& values, int word = 0) {
    if (exec() == kAllLanes && !operand.is_narrow()) {
      vector[operand.index + word] = values;
    } else {
      merge(operand, values, word);
    }
  }

  static U32 modified(U32 value, const Operand& operand) {
    const U32 sign = operand.is_narrow() ? 0x8000U : kSignBit;
    return ((value >> (operand.high_half ? 16 : 0)) & ~(operand.absolute ? sign : 0)) ^ (operand.negate ? sign : 0);
  }

 private:
  void merge(const Operand& operand, const Lanes& values, int word);
  void gather(const Operand& operand, Lanes& values, int word) const;
};

// The buffer resource for scratch has this base, to which a kernel adds its wave's offset. No allocation lies there.
inline constexpr U64 kScratchBase = 0x7ffffff000;
inline U32 scratch_offset(const Wave& wave) { return (wave.index + 1U) << 20; }

inline constexpr Lanes kLaneBits = [] {
  Lanes bits{};
  for (int lane = 0; lane < kLanes; ++lane) bits[lane] = 1U << lane;
  return bits;
}();

}  // namespace segattn::emulator
