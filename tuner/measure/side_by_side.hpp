#pragma once

#include <cstddef>
#include <functional>
#include <span>

#include "runtime/compile/compiler.hpp"
#include "segattn/status.hpp"

namespace segattn::tuner {

// Compiles programs of one vendor on all cores, and passes on each outcome with its index, one at a time. hipRTC has a
// global lock, so AMD's are compiled in worker processes. No other thread may be compiling.
void compile_side_by_side(Compiler& compiler, std::span<const Program> programs,
                          const std::function<void(std::size_t, Result<CodeObject>)>& on_compiled);

}  // namespace segattn::tuner
