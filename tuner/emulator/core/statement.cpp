#include "tuner/emulator/core/statement.hpp"

#include <algorithm>

#include "runtime/support/failure.hpp"

namespace segattn::emulator {
void modify(Operand& operand, bool high_half, bool negate) {
  operand.high_half = operand.high_half || high_half;
  operand.negate = operand.negate != negate;
  operand.plain = operand.plain && !high_half && !negate;
}

Statement::Statement(Generation of, std::string_view text) : generation(of) {
  const std::vector<std::string> words = split(text, ' ');
  if (words.empty()) fail(ErrorCode::unsupported, "no opcode");
  std::string_view name = words.front();
  short_encoding_ = name.ends_with("_e32") || (name.ends_with("_dpp") && !name.ends_with("_e64_dpp"));
  has_sdwa = strip(name, "", "_sdwa");
  for (const std::string_view suffix : {"_dpp", "_e32", "_e64"}) strip(name, "", suffix);
  opcode = name;

  // Commas separate the operands, and spaces the modifiers that follow them.
  bool operand_follows = opcode != "s_waitcnt";
  for (std::size_t index = 1; index < words.size(); ++index) {
    std::string_view word = words[index];
    if (operand_follows) {
      operand_follows = strip(word, "", ",");
      operands.emplace_back(word);
    } else {
      const std::size_t colon = word.find(':');
      modifiers_.emplace_back(word.substr(0, colon), colon == std::string_view::npos ? "" : word.substr(colon + 1));
    }
  }
}

std::string Statement::take_operand() {
  if (operands.empty()) fail(ErrorCode::unsupported, "too few operands");
  std::string operand = std::move(operands.front());
  operands.erase(operands.begin());
  return operand;
}

Operand Statement::take_operand(Type type, int registers, RegisterSet& used) {
  const std::string text = take_operand();
  if (registers == 0) registers = Operand{.type = type}.is_wide() ? 2 : 1;
  if (type == Type::mask) registers = halves_of(generation);
  Operand operand = parse_operand(text, type, registers);
  if (operand.sign_extends && !has_sdwa) fail(ErrorCode::unsupported, "unknown operand '{}'", text);

  // From gfx11 on, bit 7 of a 16-bit operand's register selects the high half in a short encoding. LLVM before 20
  // forgets that for fp8, both when it compiles and when it disassembles: the text is right and the machine code is
  // not.
  constexpr int kHighHalves = 128;
  if (generation >= Generation::rdna3 && short_encoding_ && operand.is_narrow() &&
      operand.kind == Operand::Kind::vector && operand.index >= kHighHalves && !opcode.starts_with("v_dot2") &&
      !opcode.starts_with("v_pk_")) {
    fail(ErrorCode::unsupported, "miscompiled: in this encoding the hardware takes v{} for the high half of v{}",
         operand.index, operand.index - kHighHalves);
  }

  if (operand.kind == Operand::Kind::constant || (operand.kind == Operand::Kind::scalar && operand.index == kScc))
    return operand;
  const int first = operand.index + (operand.kind == Operand::Kind::scalar ? kVectorRegisters : 0);
  for (int offset = 0; offset < registers; ++offset) used.add(first + offset);
  return operand;
}

Operand Statement::take_source(Instruction& instruction, Type type, int registers) {
  const Operand operand = take_operand(type, registers, instruction.read);
  instruction.touched.add(instruction.read);
  return operand;
}

Operand Statement::take_result(Instruction& instruction, Type type, int registers) {
  if (registers <= 2 && take_operand_if("null"))
    return {.kind = Operand::Kind::scalar, .type = type, .index = kDiscarded};
  const Operand operand = take_operand(type, registers, instruction.written);
  if (operand.kind == Operand::Kind::constant) fail(ErrorCode::unsupported, "its result is no register");
  instruction.touched.add(instruction.written);
  return operand;
}

I32 Statement::take_number() { return static_cast<I32>(parse_integer(take_operand())); }

bool Statement::take_operand_if(std::string_view text) {
  if (operands.empty() || operands.front() != text) return false;
  operands.erase(operands.begin());
  return true;
}

std::optional<std::string> Statement::take_text(std::string_view name) {
  const auto found = std::ranges::find_if(modifiers_, [&](const auto& modifier) { return modifier.first == name; });
  if (found == modifiers_.end()) return std::nullopt;
  std::string value = std::move(found->second);
  modifiers_.erase(found);
  return value;
}

bool Statement::take_flag(std::string_view name) { return take_text(name).has_value(); }

I32 Statement::take_number(std::string_view name, I32 otherwise) {
  const auto text = take_text(name);
  return text ? static_cast<I32>(parse_integer(*text)) : otherwise;
}

I32 Statement::take_call(std::string_view name, I32 otherwise) {
  for (auto modifier = modifiers_.begin(); modifier != modifiers_.end(); ++modifier) {
    std::string_view text = modifier->first;
    if (!strip(text, name) || !strip(text, "(", ")")) continue;
    const auto value = static_cast<I32>(parse_integer(text));
    modifiers_.erase(modifier);
    return value;
  }
  return otherwise;
}

std::vector<I32> Statement::take_list(std::string_view name) {
  const std::string text = take_text(name).value_or("");
  std::string_view items = text;
  strip(items, "[", "]");
  std::vector<I32> list;
  for (const std::string& item : split(items, ',')) list.push_back(static_cast<I32>(parse_integer(item)));
  return list;
}

void Statement::ignore_rest() {
  operands.clear();
  modifiers_.clear();
}

void Statement::require_all_taken() const {
  if (!operands.empty()) fail(ErrorCode::unsupported, "unknown operand '{}'", operands.front());
  if (!modifiers_.empty()) fail(ErrorCode::unsupported, "unknown modifier '{}'", modifiers_.front().first);
}

}  // namespace segattn::emulator
