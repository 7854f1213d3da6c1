// Branches and changes of EXEC.
#include <cstring>

#include "runtime/support/failure.hpp"
#include "tuner/emulator/core/arithmetic.hpp"
#include "tuner/emulator/isa/isa.hpp"

namespace segattn::emulator::isa {
namespace {

using Kind = Operand::Kind;

void branch_target(Statement& statement, Instruction& instruction) {
  instruction.immediates[0] = static_cast<I16>(statement.take_number());
  instruction.branches = true;
}

template <U16 Register, bool Nonzero, bool Pair>
void branch_if(Wave& wave, const Instruction& instruction) {
  const U32 bits = wave.scalar[Register] | (Pair ? wave.scalar[Register + 1] : 0);
  if ((bits != 0) == Nonzero) wave.next = instruction.immediates[0];
}

template <bool Wave64>
void add_branches_on_masks(Opcodes& ops) {
  ops.add("s_cbranch_vccz", branch_if<kVcc, false, Wave64>, Unit::scalar, branch_target);
  ops.add("s_cbranch_vccnz", branch_if<kVcc, true, Wave64>, Unit::scalar, branch_target);
  ops.add("s_cbranch_execz", branch_if<kExec, false, Wave64>, Unit::scalar, branch_target);
  ops.add("s_cbranch_execnz", branch_if<kExec, true, Wave64>, Unit::scalar, branch_target);
}

void jump(Wave& wave, const Instruction& instruction) {
  const U64 target = wave.read_scalar_pair(instruction.sources[0]) - wave.context->code_address;
  wave.next = instruction_at(wave.context->program, target);
}

void get_pc(Wave& wave, const Instruction& instruction) {
  wave.write_scalar_pair(instruction.result, wave.context->code_address + instruction.next_address);
}

void pair_result(Statement& statement, Instruction& instruction) {
  instruction.result = require(Kind::scalar, statement.take_result(instruction, Type::u64));
}

void pair_source(Statement& statement, Instruction& instruction) {
  instruction.sources[0] = require(Kind::scalar, statement.take_source(instruction, Type::u64));
}

void add_branches(Opcodes& ops) {
  ops.add(
      "s_branch", [](Wave& wave, const Instruction& instruction) { wave.next = instruction.immediates[0]; },
      Unit::scalar, branch_target);
  ops.add("s_cbranch_scc0", branch_if<kScc, false, false>, Unit::scalar, branch_target);
  ops.add("s_cbranch_scc1", branch_if<kScc, true, false>, Unit::scalar, branch_target);
  ops.add("s_getpc_b64", get_pc, Unit::scalar, pair_result);
  ops.add("s_setpc_b64", jump, Unit::scalar, pair_source);
  ops.add(
      "s_swappc_b64",
      [](Wave& wave, const Instruction& instruction) {
        jump(wave, instruction);
        get_pc(wave, instruction);
      },
      Unit::scalar,
      [](Statement& statement, Instruction& instruction) {
        pair_result(statement, instruction);
        pair_source(statement, instruction);
      });
  ops.add(
      "s_endpgm", [](Wave& wave, const Instruction&) { wave.state = Wave::State::ended; }, Unit::scalar, no_operands);
  for (const char* name : {"s_trap", "s_code_end"}) {
    ops.add(
        name, [](Wave&, const Instruction&) { fail(ErrorCode::device_failed, "the wave trapped"); }, Unit::scalar,
        ignore_operands);
  }
}

template <class Mask, class Combine>
void save_exec(Wave& wave, const Instruction& instruction) {
  constexpr Operand kExecMask{.kind = Kind::scalar, .index = kExec};
  const auto before = detail::read_scalar<Mask>(wave, kExecMask);
  const Mask after = Combine{}(detail::read_scalar<Mask>(wave, instruction.sources[0]), before);
  std::memcpy(&wave.scalar[kExec], &after, sizeof after);
  std::memcpy(&wave.scalar[instruction.result.index], &before, sizeof before);
  wave.scalar[kScc] = after != 0 ? 1 : 0;
}

template <class Mask>
void add_save_exec(Opcodes& ops) {
  const auto add = [&]<class Combine>(std::string_view operation, Combine /*source_with_exec*/) {
    constexpr Type kType = detail::type_of<Mask>();
    ops.add(fmt::format("s_{}_saveexec_b{}", operation, 8 * sizeof(Mask)), save_exec<Mask, Combine>, Unit::scalar,
            scalar_operands({.result = kType, .source_count = 1, .sources = {kType}}));
  };
  add("and", [](Mask source, Mask exec) { return source & exec; });
  add("or", [](Mask source, Mask exec) { return source | exec; });
  add("xor", [](Mask source, Mask exec) { return source ^ exec; });
  add("and_not0", [](Mask source, Mask exec) { return ~source & exec; });
  add("and_not1", [](Mask source, Mask exec) { return source & ~exec; });
  add("or_not0", [](Mask source, Mask exec) { return ~source | exec; });
  add("or_not1", [](Mask source, Mask exec) { return source | ~exec; });
}

}  // namespace

void add_control(Opcodes& ops) {
  add_branches(ops);
  if (halves_of(ops.generation()) == 2) {
    add_branches_on_masks<true>(ops);
    add_save_exec<U64>(ops);
  } else {
    add_branches_on_masks<false>(ops);
    add_save_exec<U32>(ops);
  }
}

}  // namespace segattn::emulator::isa
