#pragma once

#include <functional>
#include <string_view>

#include "tuner/emulator/program.hpp"

namespace segattn::emulator {

// The instruction that the bytes begin with. Its size is 0 if there is none.
using Disassemble = std::function<Line(std::string_view code)>;

// From gfx11 on, a 16-bit operand may be the high half of a register. comgr refuses such an instruction or, worse,
// prints it as if it used the low half: that of ROCm 6.3 always, and that of 7.2 still for gfx12. So it is shown the
// low halves, and its text gets ".h" where the machine code has it.
Line disassemble_with_high_halves(std::string_view code, const Disassemble& disassemble);

}  // namespace segattn::emulator
