#include "tuner/emulator/core/syntax.hpp"

#include <array>
#include <charconv>
#include <utility>

#include "runtime/support/failure.hpp"

namespace segattn::emulator {
namespace {

using Kind = Operand::Kind;

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

struct Registers {
  Kind kind = Kind::none;
  I64 first = 0;
  I64 count = 1;
};

constexpr auto kNamedRegisters = std::to_array<std::pair<std::string_view, Registers>>({
    {"vcc", {Kind::scalar, kVcc, 2}},
    {"vcc_lo", {Kind::scalar, kVcc}},
    {"vcc_hi", {Kind::scalar, kVcc + 1}},
    {"exec", {Kind::scalar, kExec, 2}},
    {"exec_lo", {Kind::scalar, kExec}},
    {"exec_hi", {Kind::scalar, kExec + 1}},
    {"flat_scratch_lo", {Kind::scalar, kFlatScratchBase}},
    {"flat_scratch_hi", {Kind::scalar, kFlatScratchBase + 1}},
    {"m0", {Kind::scalar, kM0}},
    {"src_scc", {Kind::scalar, kScc}},
});

Registers parse_registers(std::string_view text) {
  for (const auto& [name, registers] : kNamedRegisters) {
    if (text == name) return registers;
  }
  Registers found{.kind = Kind::scalar};
  std::string_view range = text;
  if (strip(range, "v")) {
    found.kind = Kind::vector;
  } else if (strip(range, "a")) {
    found = {.kind = Kind::vector, .first = kAccumulators};
  } else if (strip(range, "ttmp")) {
    found.first = kTrapTemporaries;
  } else if (!strip(range, "s")) {
    return {};
  }
  if (!strip(range, "[", "]") && !is_digit(range.front())) return {};
  const std::size_t colon = range.find(':');
  const I64 first = parse_integer(range.substr(0, colon));
  const I64 limit = found.kind == Kind::vector ? found.first + kAccumulators : kScalarRegisters;
  found.first += first;
  if (colon != std::string_view::npos) found.count = parse_integer(range.substr(colon + 1)) - first + 1;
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
    return Operand{.type = type}.is_wide() ? std::bit_cast<U64>(value) : bits_of(static_cast<float>(value));
  }
  const auto value = static_cast<U64>(parse_integer(text));
  if (!text.starts_with("0x") || value >> 32 != 0) return value;
  if (type == Type::f64) return value << 32;
  return type == Type::i64 ? static_cast<U64>(I64{static_cast<I32>(value)}) : value;
}

}  // namespace

bool strip(std::string_view& text, std::string_view prefix, std::string_view suffix) {
  if (text.size() <= prefix.size() + suffix.size() || !text.starts_with(prefix) || !text.ends_with(suffix))
    return false;
  text = text.substr(prefix.size(), text.size() - prefix.size() - suffix.size());
  return true;
}

Operand parse_operand(std::string_view text, Type type, int registers) {
  Operand operand{.type = type};
  operand.sign_extends = strip(text, "sext(", ")");
  operand.negate = strip(text, "neg(", ")") || (text.size() > 1 && !is_digit(text[1]) && strip(text, "-"));
  strip(text, "lit(", ")");
  operand.absolute = strip(text, "|", "|") || strip(text, "abs(", ")");
  if (operand.is_narrow() && !strip(text, "", ".l")) operand.high_half = strip(text, "", ".h");

  const Registers found = parse_registers(text);
  if (found.kind == Kind::none) {
    operand.kind = Kind::constant;
    operand.constant = text == "null" ? 0 : parse_constant(text, type);
    return operand;
  }
  const bool implied_mask = type == Type::mask && (text == "vcc" || text == "exec");  // as an alias names it
  if (found.count != registers && !implied_mask)
    fail(ErrorCode::unsupported, "'{}' is not {} registers", text, registers);
  operand.kind = found.kind;
  operand.index = static_cast<U16>(found.first);
  operand.plain = found.kind == Kind::vector && !operand.negate && !operand.absolute && !operand.high_half;
  return operand;
}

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

}  // namespace segattn::emulator
