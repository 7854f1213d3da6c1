#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tuner/emulator/core/generation.hpp"
#include "tuner/emulator/core/instruction.hpp"
#include "tuner/emulator/core/syntax.hpp"

namespace segattn::emulator {

// One instruction in LLVM's AMDGPU syntax. A decoder takes from it what it understands, and whatever is left over makes
// the instruction unknown. Everything here fails with ErrorCode::unsupported.
class Statement {
 public:
  Statement(Generation of, std::string_view text);

  Generation generation;
  bool has_sdwa = false;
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
  I32 take_call(std::string_view name, I32 otherwise);  // as in vmcnt(3)
  std::vector<I32> take_list(std::string_view name);    // empty if it is absent

  void ignore_rest();
  void require_all_taken() const;

 private:
  std::string take_operand();
  Operand take_operand(Type type, int registers, RegisterSet& used);

  bool short_encoding_ = false;
  std::vector<std::pair<std::string, std::string>> modifiers_;
};

// What a packed instruction does to each source, for the low part of its result (0) and for the high (1).
class PackedModifiers {
 public:
  explicit PackedModifiers(Statement& statement)
      : selections_{statement.take_list("op_sel"), statement.take_list("op_sel_hi")},
        negations_{statement.take_list("neg_lo"), statement.take_list("neg_hi")} {}

  [[nodiscard]] bool selects_high(std::size_t part, std::size_t source) const {
    return source < selections_[part].size() ? selections_[part][source] != 0 : part == 1;
  }
  [[nodiscard]] bool negates(std::size_t part, std::size_t source) const {
    return source < negations_[part].size() && negations_[part][source] != 0;
  }

 private:
  std::array<std::vector<I32>, 2> selections_;
  std::array<std::vector<I32>, 2> negations_;
};

// Adds to the operand's modifiers, as op_sel and neg_lo do.
void modify(Operand& operand, bool high_half, bool negate = false);

}  // namespace segattn::emulator
