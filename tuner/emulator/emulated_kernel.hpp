#pragma once

#include <vector>

#include "runtime/driver/device.hpp"
#include "runtime/support/arch.hpp"
#include "tuner/emulator/core/memory.hpp"
#include "tuner/emulator/image.hpp"
#include "tuner/emulator/program.hpp"

namespace segattn::emulator {

// A decoded code object, and the HSA conventions by which it is launched.
class EmulatedKernel final : public Kernel {
 public:
  EmulatedKernel(const Arch& arch, Memory& memory, std::string_view code_object);

  void run(const KernelCall& call, Counts& counts) const;

  [[nodiscard]] bool lives_in(const Memory& memory) const { return &memory == memory_; }

 private:
  void check(const KernelCall& call) const;

  const Arch* arch_;
  Generation generation_;
  Memory* memory_;
  Image image_;
  ScopedAllocation code_;  // kernels read their constant tables from it
  std::vector<Instruction> program_;
};

}  // namespace segattn::emulator
