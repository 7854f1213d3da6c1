#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "tuner/emulator/core/wave.hpp"
#include "tuner/emulator/program.hpp"

namespace segattn::emulator {

struct WorkgroupSetup {
  Generation generation = Generation::rdna4;
  std::span<const Instruction> program;
  std::size_t entry = 0;
  U64 code_address = 0;
  U32 threads = kLanes;
  U32 lds_bytes = 0;
  U32 scratch_bytes = 0;  // for each lane
  std::vector<U32> user_registers;
  U32 rsrc2 = 0;                         // of the kernel descriptor
  U64 instruction_limit = U64{1} << 29;  // a workgroup that executes more is taken to loop without end
};

// Sets the registers that the hardware sets.
void start_wave(Wave& wave, const WorkgroupSetup& setup, U32 workgroup);

// Runs the workgroups of one launch, one at a time: each wave up to the next barrier, in the order of their indices.
class Workgroup {
 public:
  Workgroup(WorkgroupSetup setup, Memory& memory, Counts& counts);
  Workgroup(const Workgroup&) = delete;
  Workgroup& operator=(const Workgroup&) = delete;
  ~Workgroup();  // adds the executed instructions to the counts

  // Poisons registers and LDS, then sets what the hardware sets.
  void start(U32 id);
  void run();

  [[nodiscard]] std::span<Wave> waves() { return waves_; }

 private:
  void run_to_barrier(Wave& wave);
  [[noreturn]] void stop(const Wave& wave, const Instruction& instruction, std::string_view cause) const;

  WorkgroupSetup setup_;
  Context context_;
  std::vector<Wave> waves_;
  std::vector<U64> executions_;  // of each instruction
  U64 instructions_left_ = 0;
  U32 id_ = 0;
};

}  // namespace segattn::emulator
