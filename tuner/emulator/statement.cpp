#include "tuner/emulator/statement.hpp"

#include <algorithm>
#include <charconv>

#include "runtime/support/failure.hpp"

namespace segattn::emulator {
namespace {

using Kind = Operand::Kind;

bool strip(std::string_view& text, std::string_view prefix, std::string_view suffix = "") {
  if (text.size() <= prefix.size() + suffix.size() || !text.starts_with(prefix) || !text.ends_with(suffix))
    return false;
  text = text.substr(prefix.size(), text.size() - prefix.size() - suffix.size());
  return true;
}

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

struct Registers {
  Kind kind = Kind::none;
  I64 first = 0;
  I64 count = 1;
};

Registers parse_registers(std::string_view text) {
  if (text == "vcc_lo" || text == "vcc_hi") return {.kind = Kind::scalar, .first = kVcc + (text.back() == 'i' ? 1 : 0)};
  if (text == "exec_lo" || text == "exec_hi") {
    return {.kind = Kind::scalar, .first = kExec + (text.back() == 'i' ? 1 : 0)};
  }
  if (text == "vcc" || text == "exec") return {.kind = Kind::scalar, .first = text == "vcc" ? kVcc : kExec, .count = 2};
  if (text == "m0") return {.kind = Kind::scalar, .first = kM0};
  if (text == "src_scc") return {.kind = Kind::scalar, .first = kScc};

  Registers found{.kind = Kind::scalar};
  std::string_view range = text;
  if (strip(range, "v")) {
    found.kind = Kind::vector;
  } else if (strip(range, "ttmp")) {
    found.first = kTrapTemporaries;
  } else if (!strip(range, "s")) {
    return {};
  }
  if (!strip(range, "[", "]") && !is_digit(range.front())) return {};
  const std::size_t colon = range.find(':');
  const I64 first = parse_integer(range.substr(0, colon));
  found.first += first;
  if (colon != std::string_view::npos) found.count = parse_integer(range.substr(colon + 1)) - first + 1;
  const int limit = found.kind == Kind::vector ? kVectorRegisters : kScalarRegisters;
  if (first < 0 || found.first + found.count > limit) fail(ErrorCode::unsupported, "no register '{}'", text);
  return found;
}

// Inline constants are printed in decimal. A literal is printed in hexadecimal, and has 32 bits.
U64 parse_constant(std::string_view text, Type type) {
  if (text.find('.') != std::string_view::npos) {
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size()) {
      fail(ErrorCode::unsupported, "unknown operand '{}'", text);
    }
    if (type == Type::f16) return to_half(value).bits;
    const bool wide = type == Type::u64 || type == Type::i64 || type == Type::f64;
    return wide ? std::bit_cast<U64>(value) : bits_of(static_cast<float>(value));
  }
  const auto value = static_cast<U64>(parse_integer(text));
  if (!text.starts_with("0x") || value >> 32 != 0) return value;
  if (type == Type::f64) return value << 32;
  return type == Type::i64 ? static_cast<U64>(I64{static_cast<I32>(value)}) : value;
}

Operand parse_operand(std::string_view text, Type type, int registers, RegisterSet& used) {
  if (registers == 0) registers = type == Type::u64 || type == Type::i64 || type == Type::f64 ? 2 : 1;
  const bool narrow = type == Type::b16 || type == Type::f16;
  Operand operand{.type = type};
  operand.negate = strip(text, "neg(", ")") || (text.size() > 1 && !is_digit(text[1]) && strip(text, "-"));
  strip(text, "lit(", ")");
  operand.absolute = strip(text, "|", "|") || strip(text, "abs(", ")");
  if (narrow && !strip(text, "", ".l")) operand.high_half = strip(text, "", ".h");

  const Registers found = parse_registers(text);
  if (found.kind == Kind::none) {
    operand.kind = Kind::constant;
    operand.constant = text == "null" ? 0 : parse_constant(text, type);
    return operand;
  }
  if (found.count != registers) fail(ErrorCode::unsupported, "'{}' is not {} registers", text, registers);
  operand.kind = found.kind;
  operand.index = static_cast<U16>(found.first);
  operand.plain = found.kind == Kind::vector && !operand.negate && !operand.absolute && !operand.high_half;
  const int first = operand.index + (found.kind == Kind::scalar ? kVectorRegisters : 0);
  if (first < kVectorRegisters + kScalarRegisters) {
    for (int offset = 0; offset < registers; ++offset) used.add(first + offset);
  }
  return operand;
}

}  // namespace

I64 parse_integer(std::string_view text) {
  std::string_view digits = text;
  const bool negative = strip(digits, "-");
  const int base = strip(digits, "0x") ? 16 : 10;
  U64 value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
  if (error != std::errc{} || end != digits.data() + digits.size()) {
    fail(ErrorCode::unsupported, "unknown operand '{}'", text);
  }
  return static_cast<I64>(negative ? 0 - value : value);
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> pieces(1);
  int depth = 0;
  for (const char letter : text) {
    if (letter == '(' || letter == '[') ++depth;
    if (letter == ')' || letter == ']') --depth;
    if (depth == 0 && letter == separator) {
      pieces.emplace_back();
    } else if (letter != '\t') {
      pieces.back() += letter;
    }
  }
  std::erase(pieces, "");
  return pieces;
}

void modify(Operand& operand, bool high_half, bool negate) {
  operand.high_half = operand.high_half || high_half;
  operand.negate = operand.negate != negate;
  operand.plain = operand.plain && !high_half && !negate;
}

Statement::Statement(std::string_view text) {
  const std::vector<std::string> words = split(text, ' ');
  if (words.empty()) fail(ErrorCode::unsupported, "no opcode");
  std::string_view name = words.front();
  short_encoding_ = name.ends_with("_e32") || (name.ends_with("_dpp") && !name.ends_with("_e64_dpp"));
  for (const std::string_view suffix : {"_dpp", "_e32", "_e64"}) strip(name, "", suffix);
  opcode = name;

  // Commas separate the operands, and spaces the modifiers that follow them.
  bool operand_follows = true;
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

// In a short encoding, bit 7 of a 16-bit operand's register selects the high half. LLVM before 20 forgets that for
// v_cvt_pk_f32_fp8, both when it compiles and when it disassembles, so the text is right and the machine code is not.
Operand Statement::checked(const Operand& operand) const {
  constexpr int kHighHalves = 128;
  const bool narrow = operand.type == Type::b16 || operand.type == Type::f16;
  if (short_encoding_ && narrow && operand.kind == Kind::vector && operand.index >= kHighHalves) {
    fail(ErrorCode::unsupported, "miscompiled: in this encoding the hardware takes v{} for the high half of v{}",
         operand.index, operand.index - kHighHalves);
  }
  return operand;
}

Operand Statement::take_source(Instruction& instruction, Type type, int registers) {
  return checked(parse_operand(take_operand(), type, registers, instruction.touched));
}

Operand Statement::take_result(Instruction& instruction, Type type, int registers) {
  if (registers <= 2 && take_operand_if("null")) return {.kind = Kind::scalar, .type = type, .index = kDiscarded};
  const Operand operand = checked(parse_operand(take_operand(), type, registers, instruction.written));
  if (operand.kind == Kind::constant) fail(ErrorCode::unsupported, "its result is no register");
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
