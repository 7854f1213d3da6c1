#pragma once

#include <memory>
#include <string>

#include "runtime/compile/program.hpp"
#include "runtime/support/arch.hpp"

namespace segattn {

class Compiler {
 public:
  Compiler() = default;
  Compiler(const Compiler&) = delete;
  Compiler& operator=(const Compiler&) = delete;
  virtual ~Compiler() = default;

  // Such as "hipRTC 7.2.53211 with LLVM 22.1.8". Equal identities give equal code.
  [[nodiscard]] virtual std::string identity() const = 0;

  // Fails with ErrorCode::compile_failed and the compiler's log, or with `unavailable` if the compiler's code is not
  // safe on the target. Threads may call it at once, but hipRTC takes them one at a time.
  virtual CodeObject compile(const Program& program) = 0;
};

// hipRTC or NVRTC, behind the disk cache. Fails with ErrorCode::unavailable, saying what to install.
std::unique_ptr<Compiler> open_compiler(Vendor vendor);

}  // namespace segattn
