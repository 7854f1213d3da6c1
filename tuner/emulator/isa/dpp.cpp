// Data-parallel primitives: modifiers that let an instruction take its first source from another lane.
#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "runtime/support/failure.hpp"
#include "tuner/emulator/core/wave.hpp"
#include "tuner/emulator/isa/isa.hpp"

namespace segattn::emulator::isa {
namespace {

constexpr int kRow = 16;
constexpr I32 kFetchInactive = 1;
constexpr I32 kZeroIfInvalid = 2;

struct Control {
  const char* name;
  int (*source)(int lane, int amount);  // within the row or the wave; it may fall outside
};

constexpr auto kRowControls = std::to_array<Control>({
    {.name = "row_shl", .source = [](int lane, int amount) { return lane + amount; }},
    {.name = "row_shr", .source = [](int lane, int amount) { return lane - amount; }},
    {.name = "row_ror", .source = [](int lane, int amount) { return (lane - amount) & (kRow - 1); }},
    {.name = "row_share", .source = [](int, int amount) { return amount; }},
    {.name = "row_newbcast", .source = [](int, int amount) { return amount; }},
    {.name = "row_xmask", .source = [](int lane, int amount) { return lane ^ amount; }},
    {.name = "row_mirror", .source = [](int lane, int) { return lane ^ 15; }},
    {.name = "row_half_mirror", .source = [](int lane, int) { return lane ^ 7; }},
});

// CDNA's, over all 64 lanes. A broadcast gives lane 15 of each row to the next, or lane 31 to the upper half.
constexpr auto kWaveControls = std::to_array<Control>({
    {.name = "wave_shl", .source = [](int lane, int amount) { return lane + amount; }},
    {.name = "wave_shr", .source = [](int lane, int amount) { return lane - amount; }},
    {.name = "wave_rol", .source = [](int lane, int amount) { return (lane + amount) & 63; }},
    {.name = "wave_ror", .source = [](int lane, int amount) { return (lane - amount) & 63; }},
    {.name = "row_bcast", .source = [](int lane, int last) { return (lane & ~last) - 1; }},
});

std::vector<I8> take_control(Statement& statement, std::span<const Control> controls, int span, int wave_lanes) {
  std::vector<I8> lanes;
  for (const Control& control : controls) {
    const auto amount = statement.take_text(control.name);
    if (!amount) continue;
    for (int lane = 0; lane < wave_lanes; ++lane) {
      const int from = control.source(lane % span, amount->empty() ? 0 : static_cast<int>(parse_integer(*amount)));
      lanes.push_back(static_cast<I8>(from >= 0 && from < span ? (lane & -span) | from : -1));
    }
    break;
  }
  return lanes;
}

std::vector<I8> take_source_lanes(Statement& statement, I32& flags) {
  const int wave_lanes = kLanes * halves_of(statement.generation);
  std::vector<I8> lanes;
  std::vector<I32> selectors = statement.take_list("dpp8");
  if (!selectors.empty()) flags |= kZeroIfInvalid;
  if (selectors.empty()) selectors = statement.take_list("quad_perm");
  if (const auto size = static_cast<int>(selectors.size()); size == 4 || size == 8) {
    for (int lane = 0; lane < wave_lanes; ++lane) {
      lanes.push_back(static_cast<I8>((lane & -size) | (selectors[lane % size] & (size - 1))));
    }
    return lanes;
  }
  if (is_cdna(statement.generation)) lanes = take_control(statement, kWaveControls, wave_lanes, wave_lanes);
  return lanes.empty() ? take_control(statement, kRowControls, kRow, wave_lanes) : lanes;
}

// sources[1].constant has the lanes that the row and bank masks enable. immediates[1] says that all of a wave32 are,
// and that each has a source.
void execute_with_dpp(Wave& wave, const Instruction& instruction) {
  constexpr Operand kExecMask{.kind = Operand::Kind::scalar, .index = kExec};
  const U64 exec = wave.read_scalar_pair(kExecMask);
  const I32 flags = instruction.immediates[0];
  const U64 readable = (flags & kFetchInactive) != 0 ? ~U64{0} : exec;
  U64 enabled = exec & instruction.sources[1].constant;
  if (instruction.immediates[1] != 0 && wave.exec() == kAllLanes) {
    const Lanes source = wave.vector[instruction.sources[0].index];
    const I8* const from = instruction.source_lanes.data();
    for (int lane = 0; lane < kLanes; ++lane) wave.vector[kSpareRegisters][lane] = source[from[lane] & (kLanes - 1)];
    instruction.parts[0].execute(wave, instruction.parts[0]);
    return;
  }
  for (U32 lane = 0; lane < instruction.source_lanes.size(); ++lane) {
    const I8 from = instruction.source_lanes[lane];
    const bool valid = from >= 0 && ((readable >> from) & 1) != 0;
    wave.at(kSpareRegisters, lane) = valid ? wave.at(instruction.sources[0].index, from) : 0;
    if (!valid && (flags & kZeroIfInvalid) == 0) enabled &= ~(U64{1} << lane);
  }
  wave.write_scalar_pair(kExecMask, enabled);
  instruction.parts[0].execute(wave, instruction.parts[0]);
  wave.write_scalar_pair(kExecMask, exec);
}

}  // namespace

void apply_dpp(Statement& statement, Instruction& instruction) {
  I32 flags = 0;
  std::vector<I8> lanes = take_source_lanes(statement, flags);
  if (lanes.empty()) return;
  const bool writes_exec = instruction.result.kind == Operand::Kind::scalar && instruction.result.index == kExec;
  const bool is_dot = statement.opcode.starts_with("v_dot2");  // its sources[3] is the first one's other half
  if (writes_exec || instruction.sources[0].is_wide() ||
      (instruction.sources[3].kind != Operand::Kind::none && !is_dot)) {
    fail(ErrorCode::unsupported, "DPP on this opcode is not modelled");
  }
  if (statement.take_number("fi", 0) != 0) flags |= kFetchInactive;
  if (statement.take_flag("bound_ctrl")) flags |= kZeroIfInvalid;
  const I32 rows = statement.take_number("row_mask", 15);
  const I32 banks = statement.take_number("bank_mask", 15);
  U64 enabled = 0;
  for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
    if (((rows >> (lane / kRow)) & (banks >> (lane % kRow / 4)) & 1) != 0) enabled |= U64{1} << lane;
  }

  Instruction plain = instruction;
  require(Operand::Kind::vector, plain.sources[0]);
  plain.sources[0].index = plain.sources[3].index = kSpareRegisters;
  instruction.parts.push_back(std::move(plain));
  instruction.execute = execute_with_dpp;
  instruction.immediates[1] = lanes.size() == kLanes && enabled == kAllLanes && std::ranges::min(lanes) >= 0 ? 1 : 0;
  instruction.source_lanes = std::move(lanes);
  instruction.sources[1].constant = enabled;
  instruction.immediates[0] = flags;
}

}  // namespace segattn::emulator::isa
