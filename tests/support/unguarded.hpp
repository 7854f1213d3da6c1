#pragma once

#include <string>

#include "runtime/compile/compiler.hpp"
#include "tests/support/sandbox.hpp"

namespace segattn::test {

// Makes hipRTC compile for gfx12 as it did before it knew of the hazard of scalar registers. hipRTC reads the variable
// only once, so it is for processes that start while this lives.
class UnguardedHipRtc {
  ScopedVariable options_{"HIPRTC_COMPILE_OPTIONS_APPEND",
                          "-Xclang -default-function-attr -Xclang amdgpu-sgpr-hazard-wait=0"};
};

// Turns each s_wait_alu into s_nop.
inline CodeObject without_guard(CodeObject code) {
  for (std::size_t at = 0; at + 4 <= code.bytes.size(); at += 4) {
    if (code.bytes.compare(at + 2, 2, "\x88\xbf") == 0) code.bytes.replace(at, 4, std::string("\0\0\x80\xbf", 4));
  }
  return code;
}

}  // namespace segattn::test
