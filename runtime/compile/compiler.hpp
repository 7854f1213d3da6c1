#pragma once

#include <memory>
#include <string>

#include "runtime/arch.hpp"
#include "runtime/compile/program.hpp"

namespace segattn {

class Compiler {
 public:
  Compiler() = default;
  Compiler(const Compiler&) = delete;
  Compiler& operator=(const Compiler&) = delete;
  virtual ~Compiler() = default;

  // Such as "hipRTC 6.3.42134". Equal identities give equal code.
  [[nodiscard]] virtual std::string identity() const = 0;

  // Fails with ErrorCode::compile_failed and the compiler's log. Safe to call from several threads.
  virtual CodeObject compile(const Program& program) = 0;
};

// hipRTC or NVRTC, behind the disk cache. Fails with ErrorCode::unavailable, saying what to install.
std::unique_ptr<Compiler> open_compiler(Vendor vendor);

}  // namespace segattn
