#include "tuner/emulator/core/wave.hpp"

namespace segattn::emulator {

void Wave::gather(const Operand& operand, Lanes& values, int word) const {
  const bool wide = operand.is_wide();
  const Operand modifiers = wide && word == 0 ? Operand{} : operand;  // the sign is in the second word
  if (operand.kind == Operand::Kind::vector) {
    const Lanes source = vector[operand.index + word];
    for (int lane = 0; lane < kLanes; ++lane) values[lane] = modified(source[lane], modifiers);
  } else if (wide) {
    values.fill(modified(static_cast<U32>(read_scalar_pair(operand) >> (32 * word)), modifiers));
  } else if (operand.type == Type::mask) {
    const auto mask = static_cast<U32>(read_scalar_pair(operand) >> (kLanes * half));
    for (int lane = 0; lane < kLanes; ++lane) values[lane] = (mask & kLaneBits[lane]) != 0 ? 1 : 0;
  } else {
    values.fill(read_scalar(operand));
  }
}

// NOLINTNEXTLINE(readability-make-member-function-const): it writes the wave's registers, through `vector`
void Wave::merge(const Operand& operand, const Lanes& values, int word) {
  Lanes& target = vector[operand.index + word];
  const bool narrow = operand.is_narrow() && !operand.zero_extends;
  const U32 active = exec();
  const int shift = operand.high_half ? 16 : 0;
  const U32 field = narrow ? 0xffffU << shift : ~0U;
  const Lanes fresh = values;
  for (int lane = 0; lane < kLanes; ++lane) {
    const U32 replaced = (active & kLaneBits[lane]) != 0 ? field : 0;
    target[lane] = (target[lane] & ~replaced) | ((fresh[lane] << shift) & replaced);
  }
}

}  // namespace segattn::emulator
