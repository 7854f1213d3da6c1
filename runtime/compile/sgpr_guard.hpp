#pragma once

#include <cstdint>
#include <string_view>

// On gfx12, once a vector instruction has read a pair of SGPRs, a new value of either must be waited for with
// s_wait_alu before it is read (RDNA4 ISA, 5.7). Compilers before LLVM's AMDGPUWaitSGPRHazards leave those waits out,
// and their code can compute with stale values. Vendors backport that pass, so no version number tells who has it.
namespace segattn {

// The counters in the operand of s_wait_alu, each of which is waited for if its bits are 0.
inline constexpr std::uint32_t kScalarWrites = 0x0001;       // sa_sdst
inline constexpr std::uint32_t kVectorWritesToVcc = 0x0002;  // va_vcc
inline constexpr std::uint32_t kVectorWrites = 0x0e00;       // va_sdst

inline constexpr std::string_view kUnguarded =
    "lacks the waits that gfx12 needs between the write and the read of a scalar register, and is not safe on a card";

// Text to add to a program for this target: functions that are never called, and have the hazard after each kind of
// write. So every code object shows whether its compiler guards, and can be judged where there is no compiler.
std::string_view guard_witness(std::string_view target);

// False for every code object if the target has no such hazard.
bool is_unguarded(std::string_view target, std::string_view code_object);

}  // namespace segattn
