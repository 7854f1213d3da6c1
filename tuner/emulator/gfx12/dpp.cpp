// Data-parallel primitives: modifiers that let an instruction take its first source from another lane of the row.
#include <array>
#include <utility>

#include "runtime/support/failure.hpp"
#include "tuner/emulator/gfx12/gfx12.hpp"
#include "tuner/emulator/wave.hpp"

namespace segattn::emulator::gfx12 {
namespace {

constexpr int kRow = 16;
constexpr I32 kFetchInactive = 1;
constexpr I32 kZeroIfInvalid = 2;

struct RowControl {
  const char* name;
  int (*source)(int lane, int amount);  // within the row; it may fall outside
};

constexpr std::array<RowControl, 7> kRowControls{{
    {.name = "row_shl", .source = [](int lane, int amount) { return lane + amount; }},
    {.name = "row_shr", .source = [](int lane, int amount) { return lane - amount; }},
    {.name = "row_ror", .source = [](int lane, int amount) { return (lane - amount) & (kRow - 1); }},
    {.name = "row_share", .source = [](int, int amount) { return amount; }},
    {.name = "row_xmask", .source = [](int lane, int amount) { return lane ^ amount; }},
    {.name = "row_mirror", .source = [](int lane, int) { return lane ^ 15; }},
    {.name = "row_half_mirror", .source = [](int lane, int) { return lane ^ 7; }},
}};

std::vector<I8> take_source_lanes(Statement& statement, I32& flags) {
  std::vector<I8> lanes;
  std::vector<I32> selectors = statement.take_list("dpp8");
  if (!selectors.empty()) flags |= kZeroIfInvalid;
  if (selectors.empty()) selectors = statement.take_list("quad_perm");
  if (const auto size = static_cast<int>(selectors.size()); size == 4 || size == 8) {
    for (int lane = 0; lane < kLanes; ++lane) {
      lanes.push_back(static_cast<I8>((lane & -size) | (selectors[lane % size] & (size - 1))));
    }
    return lanes;
  }
  for (const RowControl& control : kRowControls) {
    const auto amount = statement.take_text(control.name);
    if (!amount) continue;
    for (int lane = 0; lane < kLanes; ++lane) {
      const int from = control.source(lane % kRow, amount->empty() ? 0 : static_cast<int>(parse_integer(*amount)));
      lanes.push_back(static_cast<I8>(from >= 0 && from < kRow ? (lane & kRow) | from : -1));
    }
    break;
  }
  return lanes;
}

void execute_with_dpp(Wave& wave, const Instruction& instruction) {
  const U32 exec = wave.exec();
  const I32 flags = instruction.immediates[1];
  const U32 readable = (flags & kFetchInactive) != 0 ? kAllLanes : exec;
  U32 enabled = exec & static_cast<U32>(instruction.immediates[0]);
  for (int lane = 0; lane < kLanes; ++lane) {
    const I8 from = instruction.source_lanes[lane];
    const bool valid = from >= 0 && (readable & kLaneBits[from]) != 0;
    wave.vector[kVectorRegisters][lane] = valid ? wave.vector[instruction.sources[0].index][from] : 0;
    if (!valid && (flags & kZeroIfInvalid) == 0) enabled &= ~kLaneBits[lane];
  }
  wave.scalar[kExec] = enabled;
  instruction.parts[0].execute(wave, instruction.parts[0]);
  wave.scalar[kExec] = exec;
}

}  // namespace

void apply_dpp(Statement& statement, Instruction& instruction) {
  I32 flags = 0;
  std::vector<I8> lanes = take_source_lanes(statement, flags);
  if (lanes.empty()) return;
  const bool writes_exec = instruction.result.kind == Operand::Kind::scalar && instruction.result.index == kExec;
  if (writes_exec || instruction.sources[3].kind != Operand::Kind::none) {
    fail(ErrorCode::unsupported, "DPP on this opcode is not modelled");
  }
  if (statement.take_number("fi", 0) != 0) flags |= kFetchInactive;
  if (statement.take_flag("bound_ctrl")) flags |= kZeroIfInvalid;
  const I32 rows = statement.take_number("row_mask", 15);
  const I32 banks = statement.take_number("bank_mask", 15);
  U32 enabled = 0;
  for (int lane = 0; lane < kLanes; ++lane) {
    if (((rows >> (lane / kRow)) & (banks >> (lane % kRow / 4)) & 1) != 0) enabled |= kLaneBits[lane];
  }

  Instruction plain = instruction;
  require(Operand::Kind::vector, plain.sources[0]);
  plain.sources[0].index = kVectorRegisters;
  instruction.parts.push_back(std::move(plain));
  instruction.execute = execute_with_dpp;
  instruction.source_lanes = std::move(lanes);
  instruction.immediates = {static_cast<I32>(enabled), flags};
}

}  // namespace segattn::emulator::gfx12
