#pragma once

#include <array>
#include <cstring>
#include <string_view>

#include "tuner/emulator/core/opcodes.hpp"
#include "tuner/emulator/core/wave.hpp"

// What loads and stores of all address spaces share: the move of a lane's bytes between memory and its registers.
namespace segattn::emulator::isa {

// The last part of a load's or a store's name.
struct Width {
  std::string_view name;
  std::string_view lds_name = name;
  U8 bytes = 4;
  bool is_signed = false;
  bool half = false;  // only half of the register takes part
  bool high_half = false;

  [[nodiscard]] int registers() const { return (bytes + 3) / 4; }
};

// Calls visit.operator()<Bytes, Load>(width) for every load and store.
template <class Visit>
void for_each_width(Generation generation, const Visit& visit) {
  const auto word = [&]<int Bytes>(std::string_view name) {
    visit.template operator()<Bytes, true>({.name = name, .bytes = Bytes});
    visit.template operator()<Bytes, false>({.name = name, .bytes = Bytes});
  };
  word.template operator()<4>("b32");
  word.template operator()<8>("b64");
  word.template operator()<12>("b96");
  word.template operator()<16>("b128");
  const auto narrow = [&]<bool Load>(std::initializer_list<Width> widths) {
    for (const Width& width : widths) {
      width.bytes == 1 ? visit.template operator()<1, Load>(width) : visit.template operator()<2, Load>(width);
    }
  };
  narrow.template operator()<true>({
      {.name = "u8", .bytes = 1},
      {.name = "i8", .bytes = 1, .is_signed = true},
      {.name = "u16", .bytes = 2},
      {.name = "i16", .bytes = 2, .is_signed = true},
  });
  narrow.template operator()<false>({
      {.name = "b8", .bytes = 1, .half = true},
      {.name = "b16", .bytes = 2, .half = true},
      {.name = "d16_hi_b8", .lds_name = "b8_d16_hi", .bytes = 1, .half = true, .high_half = true},
      {.name = "d16_hi_b16", .lds_name = "b16_d16_hi", .bytes = 2, .half = true, .high_half = true},
  });
  if (is_cdna(generation)) return;  // whether a load keeps the other half there depends on the card's ECC
  narrow.template operator()<true>({
      {.name = "d16_u8", .lds_name = "u8_d16", .bytes = 1, .half = true},
      {.name = "d16_i8", .lds_name = "i8_d16", .bytes = 1, .is_signed = true, .half = true},
      {.name = "d16_b16", .lds_name = "u16_d16", .bytes = 2, .half = true},
      {.name = "d16_hi_u8", .lds_name = "u8_d16_hi", .bytes = 1, .half = true, .high_half = true},
      {.name = "d16_hi_i8", .lds_name = "i8_d16_hi", .bytes = 1, .is_signed = true, .half = true, .high_half = true},
      {.name = "d16_hi_b16", .lds_name = "u16_d16_hi", .bytes = 2, .half = true, .high_half = true},
  });
}

inline void ignore_cache_policy(Statement& statement) {
  for (const char* name : {"th", "scope", "glc", "slc", "dlc", "nt", "sc0", "sc1", "scc"}) statement.take_flag(name);
}

inline void take_vector_memory_modifiers(Statement& statement, Instruction& instruction) {
  instruction.immediates[0] = statement.take_number("offset", 0);
  instruction.writes_in_order = instruction.unit == Unit::global_load && statement.generation != Generation::rdna4;
  ignore_cache_policy(statement);
}

// CDNA counts stores with the loads. RDNA has a counter for them, which guards nothing that the emulator sees.
template <bool Load>
void issue_vector_memory(Wave& wave, const Instruction& instruction, bool in_order = true) {
  if (Load || is_cdna(wave.context->generation)) wave.scoreboard.issue(Counter::load, instruction, in_order);
}

inline Operand take_data(Statement& statement, Instruction& instruction, const Width& width, bool load, int parts = 1) {
  const Type type = width.half ? Type::b16 : Type::b32;
  Operand data = load ? statement.take_result(instruction, type, width.registers() * parts)
                      : statement.take_source(instruction, type, width.registers());
  data.high_half = width.high_half;
  data.sign_extends = width.is_signed;
  instruction.lane_bytes = width.bytes;
  return require(Operand::Kind::vector, data);
}

template <int Bytes>
void to_registers(Wave& wave, const Operand& data, int lane, const void* from) {
  std::array<U32, (Bytes + 3) / 4> words{};
  std::memcpy(words.data(), from, Bytes);
  if constexpr (Bytes < 4) {
    const U32 old = wave.vector[data.index][lane];
    if (data.sign_extends) words[0] = static_cast<U32>(bit_field(static_cast<I32>(words[0]), 0, Bytes * 8));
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

// A load's data is its result, and a store's is sources[2].
template <int Bytes, bool Load>
void transfer(Wave& wave, const Instruction& instruction, int lane, void* memory) {
  if constexpr (Load) {
    to_registers<Bytes>(wave, instruction.result, lane, memory);
  } else {
    from_registers<Bytes>(wave, instruction.sources[2], lane, memory);
  }
}

}  // namespace segattn::emulator::isa
