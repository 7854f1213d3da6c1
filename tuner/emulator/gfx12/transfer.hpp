#pragma once

#include <array>
#include <cstring>
#include <string_view>

#include "tuner/emulator/opcodes.hpp"
#include "tuner/emulator/wave.hpp"

// What loads and stores of all address spaces share: the move of a lane's bytes between memory and its registers.
namespace segattn::emulator::gfx12 {

// The last part of a load's or a store's name.
struct Width {
  std::string_view name;
  U8 bytes = 4;
  bool is_signed = false;
  bool half = false;  // only half of the register takes part
  bool high_half = false;

  [[nodiscard]] int registers() const { return (bytes + 3) / 4; }
};

// Calls visit.operator()<Bytes>() for a width that is known only at run time.
template <class Visit>
auto with_bytes(int bytes, const Visit& visit) {
  switch (bytes) {
    case 1:
      return visit.template operator()<1>();
    case 2:
      return visit.template operator()<2>();
    case 4:
      return visit.template operator()<4>();
    case 8:
      return visit.template operator()<8>();
    case 12:
      return visit.template operator()<12>();
    default:
      return visit.template operator()<16>();
  }
}

// The data operand. That of a signed load is marked by `negate`.
inline Operand take_data(Statement& statement, Instruction& instruction, const Width& width, bool load, int parts = 1) {
  const Type type = width.half ? Type::b16 : Type::b32;
  Operand data = load ? statement.take_result(instruction, type, width.registers() * parts)
                      : statement.take_source(instruction, type, width.registers());
  data.high_half = width.high_half;
  data.negate = width.is_signed;
  instruction.lane_bytes = width.bytes;
  return require(Operand::Kind::vector, data);
}

template <int Bytes>
void to_registers(Wave& wave, const Operand& data, int lane, const void* from) {
  std::array<U32, (Bytes + 3) / 4> words{};
  std::memcpy(words.data(), from, Bytes);
  if constexpr (Bytes < 4) {
    const U32 old = wave.vector[data.index][lane];
    if (data.negate) words[0] = static_cast<U32>(bit_field(static_cast<I32>(words[0]), 0, Bytes * 8));
    if (data.type == Type::b16) words[0] = data.high_half ? pack(old, words[0]) : pack(words[0], old >> 16);
  }
  for (std::size_t word = 0; word < words.size(); ++word) wave.vector[data.index + word][lane] = words[word];
}

template <int Bytes>
void from_registers(const Wave& wave, const Operand& data, int lane, void* to) {
  std::array<U32, (Bytes + 3) / 4> words;
  for (std::size_t word = 0; word < words.size(); ++word) words[word] = wave.vector[data.index + word][lane];
  if (Bytes < 4 && data.high_half) words[0] >>= 16;
  std::memcpy(to, words.data(), Bytes);
}

}  // namespace segattn::emulator::gfx12
