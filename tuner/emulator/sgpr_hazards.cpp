#include "tuner/emulator/sgpr_hazards.hpp"

#include <bitset>
#include <string>
#include <utility>
#include <vector>

#include "runtime/compile/sgpr_guard.hpp"
#include "runtime/support/failure.hpp"
#include "tuner/emulator/core/syntax.hpp"

namespace segattn::emulator {
namespace {

using Sgprs = std::bitset<kScalarRegisters>;

Sgprs vcc_pair() { return Sgprs(3) << kVcc; }

// M0, EXEC and the null register have no hazard.
Sgprs sgprs_in(const RegisterSet& set) {
  constexpr int kFirstWord = kVectorRegisters / 64;
  constexpr int kSpecialRegisters = 4;
  const Sgprs all = Sgprs(set.words[kFirstWord]) | Sgprs(set.words[kFirstWord + 1]) << 64;
  return all << kSpecialRegisters >> kSpecialRegisters;
}

Sgprs whole_pairs(const Sgprs& registers) {
  constexpr U64 kEvenBits = 0x5555555555555555;
  const Sgprs even = (registers | registers >> 1) & (Sgprs(kEvenBits) | Sgprs(kEvenBits) << 64);
  return even | even << 1;
}

// The counters that an s_wait_alu brings to 0. Newer versions of comgr name them.
U32 settled_counters(const std::string& text) {
  const std::string operand = text.substr(text.find(' ') + 1);
  U32 settled = 0;
  for (const auto& [name, bits] : {std::pair("sa_sdst(0)", kScalarWrites), std::pair("va_vcc(0)", kVectorWritesToVcc),
                                   std::pair("va_sdst(0)", kVectorWrites)}) {
    const bool named = operand.starts_with("depctr_");
    if (named ? operand.find(name) != std::string::npos : (parse_integer(operand) & bits) == 0) settled |= bits;
  }
  return settled;
}

// All that an instruction means for the hazard.
struct SgprUse {
  bool by_vector_unit = false;
  bool falls_through = true;
  U32 settles = 0;
  Sgprs read;
  Sgprs written;
};

SgprUse sgpr_use(const Instruction& instruction) {
  const std::string& text = instruction.text;
  if (text.starts_with("s_wait_alu")) return {.settles = settled_counters(text)};
  if (instruction.unit == Unit::scalar_load || text.starts_with("s_prefetch")) {
    return {.settles = kScalarWrites | kVectorWritesToVcc | kVectorWrites};
  }
  if (!text.starts_with("v_") && !text.starts_with("s_")) return {};
  SgprUse use{.by_vector_unit = text.starts_with("v_"),
              .falls_through = !text.starts_with("s_branch") && !text.starts_with("s_setpc") && text != "s_endpgm",
              .read = sgprs_in(instruction.read),
              .written = sgprs_in(instruction.written)};
  for (const Instruction& part : instruction.parts) use.read |= sgprs_in(part.read);
  if (text.starts_with("s_cbranch_vcc")) use.read.set(kVcc);
  // The scalar unit waits by itself for the vector unit's writes, and for all of their kind.
  if (!use.by_vector_unit && (use.read & vcc_pair()).any()) use.settles |= kVectorWritesToVcc;
  if (!use.by_vector_unit && (use.read & ~vcc_pair()).any()) use.settles |= kVectorWrites;
  return use;
}

// What may be so before an instruction, on any path to it.
struct SgprState {
  Sgprs exposed;  // the pairs that a vector instruction has read
  Sgprs scalar_writes;
  Sgprs vector_writes;

  [[nodiscard]] Sgprs unsettled_for(const SgprUse& use) const {
    return use.read & (use.by_vector_unit ? scalar_writes | vector_writes : scalar_writes);
  }

  [[nodiscard]] SgprState after(const SgprUse& use) const {
    SgprState next = *this;
    if ((use.settles & kScalarWrites) != 0) next.scalar_writes.reset();
    if ((use.settles & kVectorWritesToVcc) != 0) next.vector_writes &= ~vcc_pair();
    if ((use.settles & kVectorWrites) != 0) next.vector_writes &= vcc_pair();
    if (use.by_vector_unit) next.exposed |= whole_pairs(use.read);
    // Of VCC only the last write counts.
    if ((use.written & vcc_pair()).any()) {
      next.scalar_writes &= ~vcc_pair();
      next.vector_writes &= ~vcc_pair();
    }
    (use.by_vector_unit ? next.vector_writes : next.scalar_writes) |= use.written & next.exposed;
    return next;
  }

  // Whether that added anything.
  bool take_in(const SgprState& other) {
    const SgprState before = *this;
    exposed |= other.exposed;
    scalar_writes |= other.scalar_writes;
    vector_writes |= other.vector_writes;
    return *this != before;
  }

  bool operator==(const SgprState&) const = default;
};

}  // namespace

void check_sgpr_hazards(std::span<const Instruction> program) {
  std::vector<SgprUse> uses;
  uses.reserve(program.size());
  for (const Instruction& instruction : program) uses.push_back(sgpr_use(instruction));
  std::vector<SgprState> states(program.size() + 1);
  for (bool grown = true; std::exchange(grown, false);) {
    for (std::size_t at = 0; at < program.size(); ++at) {
      const Instruction& instruction = program[at];
      if (states[at].unsettled_for(uses[at]).any()) {
        fail(ErrorCode::unsupported,
             "emulator: `{}` at {:#x} reads a scalar register that was written after a vector instruction had read its "
             "pair, with no s_wait_alu between; gfx12 may give it the old value",
             instruction.text, instruction.address);
      }
      const SgprState next = states[at].after(uses[at]);
      if (uses[at].falls_through) states[at + 1].take_in(next);
      if (instruction.branches && states[instruction.immediates[0]].take_in(next)) grown = true;
    }
  }
}

}  // namespace segattn::emulator
