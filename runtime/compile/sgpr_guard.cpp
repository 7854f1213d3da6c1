#include "runtime/compile/sgpr_guard.hpp"

#include <cstring>

#include "runtime/support/arch.hpp"

namespace segattn {
namespace {

bool has_sgpr_hazard(std::string_view target) {
  const Arch* arch = find_arch(target);
  return arch != nullptr && arch->family == Family::rdna4;
}

}  // namespace

std::string_view guard_witness(std::string_view target) {
  // A function does not know what its caller's vector instructions have read, so it must guard every register.
  constexpr std::string_view kWitness = R"(
extern "C" __device__ __attribute__((used)) int segattn_reads_a_vector_write(int lane) {
  return lane ^ __builtin_amdgcn_readfirstlane(lane);
}
extern "C" __device__ __attribute__((used)) int segattn_reads_a_scalar_write(int lane) {
  const int first = __builtin_amdgcn_readfirstlane(lane);
  return lane ^ (first * first);
}
)";
  return has_sgpr_hazard(target) ? kWitness : "";
}

bool is_unguarded(std::string_view target, std::string_view code_object) {
  if (!has_sgpr_hazard(target)) return false;
  constexpr std::uint32_t kWaitAlu = 0xbf88ffff;
  constexpr std::uint32_t kGuardCounters = kScalarWrites | kVectorWritesToVcc | kVectorWrites;
  // Instructions are aligned in the file. The guard's own waits touch no other counter, which sets them apart from
  // the waits for other hazards, and from constants.
  std::uint32_t never_waited = kGuardCounters;
  for (std::uint32_t word = 0; code_object.size() >= sizeof word; code_object.remove_prefix(sizeof word)) {
    std::memcpy(&word, code_object.data(), sizeof word);
    constexpr std::uint32_t kUnusedBits = 0x0060;  // set by older compilers and cleared by newer
    if ((word | kGuardCounters | kUnusedBits) == kWaitAlu) never_waited &= word;
  }
  return (never_waited & (kScalarWrites | kVectorWrites)) != 0;
}

}  // namespace segattn
