#pragma once

#include <stdexcept>
#include <string>
#include <type_traits>
#include <vector>

#include "runtime/driver/entry_points.hpp"

// A stand-in for libamdhip64, over the emulator. Where HIP would let a mistake pass with undefined results, it refuses.
//
//   SEGATTN_STANDIN_GPUS   The host's archs, separated by commas; a leading '+' marks an integrated GPU.
//                          The default is "+gfx1036,gfx1200,gfx1201:sramecc-:xnack-,gfx1030".
//   SEGATTN_STANDIN_NAME   The name of every GPU.
//   SEGATTN_STANDIN_FAULT  KIND for all launches, or KIND:DIGEST for those of the code object with that digest().
//                          "refuse": the launch call fails. "crash": the kernel faults, and the GPU is lost.
//                          "abort": it faults and the process aborts, as under ROCm 6.
//                          "half", "none": so many of the workgroups run.

extern "C" {
#define SEGATTN_DECLARE(member, name, ...) [[gnu::visibility("default")]] std::type_identity_t<__VA_ARGS__> name;
#define SEGATTN_DECLARE_SHARED(member, hip, cuda, ...) SEGATTN_DECLARE(member, hip, __VA_ARGS__)
SEGATTN_DRIVER_ENTRY_POINTS(SEGATTN_DECLARE_SHARED)
SEGATTN_HIP_ENTRY_POINTS(SEGATTN_DECLARE)
#undef SEGATTN_DECLARE_SHARED
#undef SEGATTN_DECLARE

// It answers 0 for every kernel, as ROCm 7.1.1 did on a gfx1030 for one that runs.
[[gnu::visibility("default")]] int hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int* workgroups, void* function,
                                                                                      int threads,
                                                                                      std::size_t shared_bytes);
}

namespace segattn::standin {

// hipError_t.
enum Code : int {
  invalid_value = 1,
  out_of_memory = 2,
  no_device = 100,
  invalid_device = 101,
  invalid_image = 200,
  no_binary_for_gpu = 209,
  invalid_handle = 400,
  illegal_state = 401,
  not_found = 500,
  not_ready = 600,
  illegal_address = 700,
  launch_failure = 719,
  not_supported = 801,
  capture_unsupported = 900,
  capture_invalidated = 901,
  capture_wrong_thread = 908,
};

struct Grid {
  unsigned workgroups = 0;
  unsigned threads = 0;
  bool operator==(const Grid&) const = default;
};

// Of the calling thread's launches since it last asked.
[[gnu::visibility("default")]] std::vector<Grid> take_grids();

// Of the events that the calling thread has created since it last asked.
[[gnu::visibility("default")]] std::vector<unsigned> take_event_flags();

// Whether the calling thread is within an entry point.
[[gnu::visibility("default")]] bool is_in_call();

struct Refusal : std::runtime_error {
  Refusal(Code why, const std::string& message) : std::runtime_error(message), code(why) {}
  Code code;
};

inline void require(bool condition, Code code, const char* complaint) {
  if (!condition) throw Refusal(code, complaint);
}

}  // namespace segattn::standin
