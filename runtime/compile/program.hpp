#pragma once

#include <span>
#include <string>
#include <string_view>

namespace segattn {

// Every program defines one kernel of this name, with C linkage and one argument, a struct passed by value.
inline constexpr const char* kEntryPoint = "segattn_kernel";

struct SourceFile {
  std::string_view name;  // as an #include spells it
  std::string_view text;
};

struct Program {
  std::string target;  // "gfx1201", "sm_80", "sm_90a"
  std::string text;
  std::span<const SourceFile> headers;
  bool contracts = true;  // the compiler may fuse a product into a sum; the text must differ where this does
};

struct Resources {
  int vector_registers = 0;
  int scalar_registers = 0;
  int spilled_registers = 0;  // to memory; scalar registers parked in the lanes of a vector register do not count
  int scratch_bytes = 0;      // for each lane
  int shared_bytes = 0;       // declared in the kernel; a launch may add more

  [[nodiscard]] bool spills() const { return spilled_registers > 0 || scratch_bytes > 0; }
  bool operator==(const Resources&) const = default;
};

// An AMD code object or a cubin.
struct CodeObject {
  std::string bytes;
  Resources resources;
  std::string log;  // the warnings of the compiler, and its report on resources
};

}  // namespace segattn
