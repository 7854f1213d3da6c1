#include "tuner/emulator/high_halves.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <string>
#include <vector>

#include "tuner/emulator/core/syntax.hpp"

namespace segattn::emulator {
namespace {

constexpr std::size_t kLongestInstruction = 12;
constexpr int kResult = -1;

// A bit of an instruction's first 64 that selects the high half of a source, or of the result.
struct Selector {
  int bit;
  int source;
};

bool is_clean(const Line& line) { return line.size > 0 && line.text.find("/*") == std::string::npos; }
bool is_long(U64 bits) { return bit_field(bits, 26, 6) == 0x35; }
bool is_unary(U64 bits) { return bit_field(bits, 25, 7) == 0x3f; }

// VOP3 has op_sel. VOP1, VOP2 and VOPC have bit 7 of a register's number, which under DPP is in the second word.
std::vector<Selector> selectors_set_in(U64 bits) {
  std::vector<Selector> selectors;
  if (is_long(bits)) {
    selectors = {{11, 0}, {12, 1}, {13, 2}, {14, kResult}};
  } else if (bit_field(bits, 31, 1) == 0) {
    const U64 first = bit_field(bits, 0, 9);
    if (first >= 256) selectors.push_back({7, 0});
    if (first == 0xfa || first == 0xe9 || first == 0xea) selectors.push_back({39, 0});
    if (!is_unary(bits)) selectors.push_back({16, 1});
    if (bit_field(bits, 25, 7) != 0x3e) selectors.push_back({24, kResult});
  }
  std::erase_if(selectors, [&](const Selector& selector) { return bit_field(bits, selector.bit, 1) == 0; });
  return selectors;
}

// Elsewhere the bits of op_sel mean something else.
bool has_halves(std::string_view text) {
  const std::string_view opcode = text.substr(0, text.find(' '));
  return opcode.starts_with("v_align") || (opcode.find("16") != std::string::npos && !opcode.starts_with("v_permlane"));
}

void mark_high(std::string& text, int source) {
  std::vector<std::string> words = split(text, ' ');
  std::size_t place = source == kResult ? 1 : source + 2;
  if (text.starts_with("v_cmpx")) --place;                  // it names no result
  if (text.starts_with("v_fmamk") && source == 1) ++place;  // a constant comes first
  if (text.starts_with("v_fmac") && source == 2) return;    // that is the result
  if (place == 0 || place >= words.size()) return;
  std::string& operand = words[place];
  const std::size_t end = operand.find_last_not_of(",|)") + 1;
  const std::size_t low = operand.rfind(".l", end);
  operand.replace(std::min(low, end), end - std::min(low, end), ".h");
  text = words.front();
  for (std::size_t index = 1; index < words.size(); ++index) text += ' ' + words[index];
}

// An opcode that the old comgr lacks, and one that it has, with the same operands.
struct StandIn {
  U32 mask;
  U32 lacking;
  U32 known;
  const char* name;
};

constexpr auto kStandIns = std::to_array<StandIn>({
    {.mask = 0xfe01fe00, .lacking = 0x7e00cc00, .known = 0x7e003800, .name = "v_swap_b16"},
    {.mask = 0xffff0000, .lacking = 0xd59c0000, .known = 0xd5e90000, .name = "v_mov_b16_e64"},
});

Line with_bits(std::string_view code, U64 bits, const Disassemble& disassemble) {
  const auto* const stand_in =
      std::ranges::find_if(kStandIns, [&](const StandIn& one) { return (bits & one.mask) == one.lacking; });
  if (stand_in != kStandIns.end()) bits ^= stand_in->lacking ^ stand_in->known;
  std::string changed(code.substr(0, kLongestInstruction));
  std::memcpy(changed.data(), &bits, std::min(sizeof bits, changed.size()));
  Line line = disassemble(changed);
  if (stand_in != kStandIns.end()) line.text.replace(0, line.text.find(' '), stand_in->name);
  return line;
}

}  // namespace

Line disassemble_with_high_halves(std::string_view code, const Disassemble& disassemble) {
  U64 bits = 0;
  std::memcpy(&bits, code.data(), std::min(sizeof bits, code.size()));
  Line plain = with_bits(code, bits, disassemble);
  if (is_clean(plain) && !(is_long(bits) && has_halves(plain.text))) return plain;

  // Which operands have 16 bits shows only in that comgr accepts them. A subset comes before the sets that hold it.
  const std::vector<Selector> selectors = selectors_set_in(bits);
  const U32 all = (1U << selectors.size()) - 1;
  for (U32 chosen = is_long(bits) ? all : 1; chosen <= all; ++chosen) {
    U64 low = bits;
    for (U32 left = chosen; left != 0; left &= left - 1) low ^= U64{1} << selectors[std::countr_zero(left)].bit;
    Line line = with_bits(code, low, disassemble);
    if (!is_clean(line) || !has_halves(line.text)) continue;
    for (U32 left = chosen; left != 0; left &= left - 1) mark_high(line.text, selectors[std::countr_zero(left)].source);
    return line;
  }
  return plain;
}

}  // namespace segattn::emulator
