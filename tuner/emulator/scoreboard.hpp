#pragma once

#include <array>
#include <cstddef>
#include <deque>

#include "tuner/emulator/instruction.hpp"

namespace segattn::emulator {

// Vector loads, LDS instructions and scalar loads: LOADcnt, DScnt and KMcnt.
enum class Counter : U8 { load, lds, scalar };

// A wave's memory instructions that it has not yet waited for. Their effect is immediate in the emulator, so this is
// what catches a missing wait.
class Scoreboard {
 public:
  void issue(Counter counter, const Instruction& instruction);

  // Until at most `left` are outstanding. Scalar loads return in any order, so for them only 0 proves anything.
  void wait(Counter counter, std::size_t left);

  [[nodiscard]] bool blocks(const Instruction& instruction) const { return pending_.meets(instruction.touched); }
  // A load that blocks it, or null.
  [[nodiscard]] const Instruction* blocker(const Instruction& instruction) const;
  // An outstanding read or write of LDS memory, or null.
  [[nodiscard]] const Instruction* lds_access() const;
  [[nodiscard]] bool has_wide_load() const { return wide_loads_ > 0; }

  void clear();

 private:
  std::array<std::deque<const Instruction*>, 3> outstanding_;
  std::array<RegisterSet, 3> pending_on_;
  RegisterSet pending_;
  int wide_loads_ = 0;
};

}  // namespace segattn::emulator
