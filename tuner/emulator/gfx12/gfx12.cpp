#include "tuner/emulator/gfx12/gfx12.hpp"

#include <algorithm>
#include <utility>

#include "runtime/support/failure.hpp"
#include "tuner/emulator/wave.hpp"

namespace segattn::emulator::gfx12 {
namespace {

const Opcodes& all_opcodes() {
  static const Opcodes kOpcodes = [] {
    Opcodes opcodes;
    for (const auto add : {add_control, add_scalar, add_integer, add_float, add_conversions, add_16_bit,
                           add_comparisons, add_lane_exchange, add_global_memory, add_lds, add_matrix}) {
      add(opcodes);
    }
    return opcodes;
  }();
  return kOpcodes;
}

Instruction decode_statement(Statement statement) {
  Instruction instruction;
  all_opcodes().decode(statement, instruction);
  apply_dpp(statement, instruction);
  statement.require_all_taken();
  return instruction;
}

// Both halves read their sources before either writes.
void execute_dual(Wave& wave, const Instruction& instruction) {
  const Instruction& first = instruction.parts[0];
  const Instruction& second = instruction.parts[1];
  Lanes& target = wave.vector[first.result.index];
  const Lanes before = target;
  first.execute(wave, first);
  const Lanes after = std::exchange(target, before);
  second.execute(wave, second);
  target = after;
}

Instruction decode_dual_half(std::string_view text) {
  constexpr std::string_view kPrefix = "v_dual_";
  Statement statement(text);
  if (!statement.opcode.starts_with(kPrefix)) fail(ErrorCode::unsupported, "unknown opcode");
  statement.opcode.replace(0, kPrefix.size(), "v_");
  if (statement.opcode == "v_cndmask_b32") statement.operands.emplace_back("vcc_lo");
  return decode_statement(std::move(statement));
}

}  // namespace

Instruction decode(std::string_view text) {
  const std::size_t joint = text.find("::");
  if (joint == std::string_view::npos) return decode_statement(Statement(text));
  Instruction dual{.execute = execute_dual, .unit = Unit::dual};
  for (const std::string_view half : {text.substr(0, joint), text.substr(joint + 2)}) {
    dual.touched.add(dual.parts.emplace_back(decode_dual_half(half)).touched);
  }
  return dual;
}

void start(Wave& wave, const WaveStart& start) {
  std::ranges::copy(start.user_registers, wave.scalar.begin());
  const U32 first_thread = U32{wave.index} * kLanes;
  for (U32 lane = 0; lane < kLanes; ++lane) wave.vector[0][lane] = first_thread + lane;
  wave.scalar[kExec] = bit_field(kAllLanes, 0, start.threads - first_thread);
  wave.scalar[kExec + 1] = 0;
  wave.scalar[kScc] = 0;
  wave.scalar[kTrapTemporaries + 7] = 0;  // the workgroup's y and z
  wave.scalar[kTrapTemporaries + 8] = U32{wave.index} << 25;
  wave.scalar[kTrapTemporaries + 9] = start.workgroup;
}

}  // namespace segattn::emulator::gfx12
