#pragma once

#include <functional>
#include <string>
#include <unordered_map>
#include <vector>

#include "tuner/emulator/core/instruction.hpp"
#include "tuner/emulator/core/statement.hpp"

namespace segattn::emulator {

// The operands of an arithmetic instruction, in the order of its text.
struct Signature {
  Type result = Type::b32;
  bool has_flag = false;
  U8 source_count = 0;
  std::array<Type, 4> sources{};
};

// The opcodes of an instruction set, each with the way to decode it.
class Opcodes {
 public:
  using Decode = std::function<void(Statement&, Instruction&)>;
  using Rewrite = void (*)(std::vector<std::string>& operands);

  explicit Opcodes(Generation generation) : generation_(generation) {}

  [[nodiscard]] Generation generation() const { return generation_; }

  // A name that ends in " clamp" is the opcode's meaning under that modifier.
  void add(std::string_view name, Execute execute, Unit unit, Decode decode);
  // `name` does what the known opcode `meaning` does with the rewritten operands.
  void add_alias(std::string_view name, std::string_view meaning, Rewrite rewrite);

  // Fails at an unknown opcode. The caller checks that the statement is used up.
  void decode(Statement& statement, Instruction& instruction) const;

 private:
  struct Entry {
    Execute execute = nullptr;
    Unit unit = Unit::vector;
    Decode decode;
    Rewrite rewrite = nullptr;
  };
  Generation generation_;
  std::unordered_map<std::string, Entry> entries_;
};

Opcodes::Decode vector_operands(const Signature& signature);
Opcodes::Decode packed_operands(const Signature& signature);
// Here a result or a source of Type::mask is SCC, as is the flag.
Opcodes::Decode scalar_operands(const Signature& signature);

inline void no_operands(Statement& /*statement*/, Instruction& /*instruction*/) {}
inline void ignore_operands(Statement& statement, Instruction& /*instruction*/) { statement.ignore_rest(); }

// The rewrite for opcodes that add to their result.
void result_is_last_source(std::vector<std::string>& operands);

// The rewrite for opcodes whose last operand is a signed 16-bit number.
void extend_immediate(std::vector<std::string>& operands);

// Fails unless the operand is of this kind.
Operand require(Operand::Kind kind, const Operand& operand);

}  // namespace segattn::emulator
