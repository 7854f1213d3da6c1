#pragma once

#include <span>
#include <string_view>

namespace segattn {

enum class Vendor { amd, nvidia };

// Each has a file of its name in kernels/arch/.
enum class Family { rdna2, rdna3, rdna4, cdna, nvidia };

// All that the project knows of an arch. Counts and rates are those of `example`; a real device reports its own CUs.
struct Arch {
  std::string_view name;
  std::string_view example;
  Vendor vendor = Vendor::amd;
  Family family = Family::rdna4;
  int elf_machine = 0;             // EF_AMDGPU_MACH of its code objects
  int compute_units = 0;           // CUs or SMs
  int cus_per_multiprocessor = 1;  // an RDNA WGP, which HIP counts as one multiprocessor, has two CUs
  int simds_per_cu = 0;
  int wave_size = 32;
  int registers_per_simd_lane = 0;
  int register_granule = 0;
  int scalar_registers_per_simd = 0;  // 0 where they limit nothing
  int max_waves_per_simd = 0;
  int shared_bytes_per_workgroup = 0;
  int shared_bytes_per_multiprocessor = 0;
  int shared_bytes_reserved = 0;  // by the driver, for each workgroup
  int last_cache_mib = 0;         // L2, plus the Infinity Cache on Radeons
  int gigabytes_per_second = 0;
  int matrix_teraflops = 0;  // fp16, with float32 sums
  // How far the cost model's ranking is doubted. It was fitted on one arch, and on the others it is an estimate.
  double model_error = 0.25;
  bool has_hopper_loop = false;
  bool has_dependent_launch = false;
  bool has_fnuz_fp8 = false;  // its own fp8 is e4m3fnuz, not e4m3
  bool flushes_fp16 = false;  // its matrix unit reads subnormals as zero
};

std::span<const Arch> known_archs();

// Ignores feature suffixes, as in "gfx1201:sramecc-:xnack-". Null if the arch is not known.
const Arch* find_arch(std::string_view name);

// Fails with the list of known archs. hipRTC crashes on an arch that it does not know, so nothing else reaches it.
const Arch& require_arch(std::string_view name);

}  // namespace segattn
