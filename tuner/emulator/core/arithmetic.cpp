#include "tuner/emulator/core/arithmetic.hpp"

namespace segattn::emulator::detail {
namespace {

// Inactive lanes give 0.
U32 to_mask(const Lanes& flags, U32 active) {
  U32 mask = 0;
  for (int lane = 0; lane < kLanes; ++lane) mask |= (0 - flags[lane]) & kLaneBits[lane];
  return mask & active;
}

float clamped(float value) { return value > 0 ? std::min(value, 1.0F) : 0.0F; }  // NaN gives 0

}  // namespace

void clamp_lanes(Lanes& values, Type type) {
  for (U32& value : values) {
    value = type == Type::f16 ? to_half(clamped(from_fp16(value))).bits : bits_of(clamped(float_of(value)));
  }
}

void write_results(Wave& wave, const Instruction& instruction, Results& results) {
  const Operand& result = instruction.result;
  if (result.type == Type::mask) {
    wave.scalar[result.index + wave.half] = to_mask(results.low, wave.exec());
    return;
  }
  if (instruction.clamp) clamp_lanes(results.low, result.type);
  wave.write(result, results.low);
  if (result.is_wide()) wave.write(result, results.high, 1);
  if (instruction.flag.kind == Operand::Kind::scalar) {
    wave.scalar[instruction.flag.index + wave.half] = to_mask(results.flags, wave.exec());
  }
}

}  // namespace segattn::emulator::detail
