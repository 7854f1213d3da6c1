#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "tuner/emulator/core/numbers.hpp"

namespace segattn::emulator {

// As LLVM's AMDGPU user guide lays it out.
struct KernelDescriptor {
  U32 lds_bytes;
  U32 scratch_bytes;
  U32 argument_bytes;
  U32 reserved0;
  I64 entry_offset;  // from the descriptor
  std::array<U32, 5> reserved1;
  U32 rsrc3;
  U32 rsrc1;
  U32 rsrc2;
  U16 properties;
  U16 preloaded_arguments;
  U32 reserved2;
};
static_assert(sizeof(KernelDescriptor) == 64);

struct Extent {
  U64 address = 0;
  U64 size = 0;
};

// A code object as a loader would lay it out. Addresses count from its first byte.
struct Image {
  std::string bytes;
  std::vector<Extent> functions;  // in the order of their addresses
  KernelDescriptor descriptor{};
  U64 entry = 0;
};

// Fails unless `file` is a well-formed AMD code object for `arch` that defines the kernel.
Image load_image(std::string_view file, std::string_view arch, std::string_view kernel);

}  // namespace segattn::emulator
