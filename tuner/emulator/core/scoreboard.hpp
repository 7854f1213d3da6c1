#pragma once

#include <array>
#include <cstddef>
#include <deque>

#include "tuner/emulator/core/instruction.hpp"

namespace segattn::emulator {

// Vector loads, LDS instructions and scalar loads: gfx12's LOADcnt, DScnt and KMcnt. Before it, the first is VMcnt,
// which on CDNA also counts stores, and LGKMcnt is the sum of the other two.
enum class Counter : U8 { load, lds, scalar };

// A wave's memory instructions that it has not yet waited for. Their effect is immediate in the emulator, so this is
// what catches a missing wait. Before gfx12, vector loads write in order and may share a register. On gfx12 a second
// load into a register must wait for the first.
class Scoreboard {
 public:
  void issue(Counter counter, const Instruction& instruction, bool in_order = true);

  // Until at most `left` are outstanding. While one that returns out of order is among them, only 0 proves anything.
  void wait(Counter counter, std::size_t left);

  // A load that it should have waited for, or null.
  [[nodiscard]] const Instruction* blocker(const Instruction& instruction) const {
    return pending_.meets(instruction.touched) ? find_blocker(instruction) : nullptr;
  }
  // An outstanding read or write of LDS memory, or null.
  [[nodiscard]] const Instruction* lds_access() const;
  [[nodiscard]] bool has_wide_load() const { return wide_loads_ > 0; }

  void clear();

 private:
  struct Queue {
    std::deque<const Instruction*> outstanding;
    RegisterSet pending;
    bool in_order = true;
    bool shares_registers = false;
  };

  [[nodiscard]] const Instruction* find_blocker(const Instruction& instruction) const;

  std::array<Queue, 3> queues_;
  RegisterSet pending_;
  int wide_loads_ = 0;
};

}  // namespace segattn::emulator
