#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tuner/emulator/instruction.hpp"

namespace segattn::emulator {

// One instruction in LLVM's AMDGPU syntax. A decoder takes from it what it understands, and whatever is left over makes
// the instruction unknown. Everything here fails with ErrorCode::unsupported.
class Statement {
 public:
  explicit Statement(std::string_view text);

  std::string opcode;  // without the suffix of its encoding
  std::vector<std::string> operands;

  // Take the next operand, and note its registers in `instruction`. `registers` is 0 for as many as the type needs.
  Operand take_source(Instruction& instruction, Type type, int registers = 0);
  Operand take_result(Instruction& instruction, Type type, int registers = 0);
  I32 take_number();
  bool take_operand_if(std::string_view text);

  bool take_flag(std::string_view name);
  std::optional<std::string> take_text(std::string_view name);
  I32 take_number(std::string_view name, I32 otherwise);
  std::vector<I32> take_list(std::string_view name);  // empty if it is absent

  void ignore_rest();
  void require_all_taken() const;

 private:
  std::string take_operand();
  [[nodiscard]] Operand checked(const Operand& operand) const;

  bool short_encoding_ = false;
  std::vector<std::pair<std::string, std::string>> modifiers_;
};

I64 parse_integer(std::string_view text);

// Cuts at `separator` outside brackets, and drops empty pieces.
std::vector<std::string> split(std::string_view text, char separator);

// Adds to the operand's modifiers, as op_sel and neg_lo do.
void modify(Operand& operand, bool high_half, bool negate = false);

}  // namespace segattn::emulator
