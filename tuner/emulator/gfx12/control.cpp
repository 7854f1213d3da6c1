// Branches, waits, barriers and changes of EXEC.
#include "runtime/support/failure.hpp"
#include "tuner/emulator/gfx12/gfx12.hpp"
#include "tuner/emulator/wave.hpp"

namespace segattn::emulator::gfx12 {
namespace {

using Kind = Operand::Kind;

void do_nothing(Wave& /*wave*/, const Instruction& /*instruction*/) {}
void ignore_operands(Statement& statement, Instruction& /*instruction*/) { statement.ignore_rest(); }
void no_operands(Statement& /*statement*/, Instruction& /*instruction*/) {}
void one_number(Statement& statement, Instruction& instruction) { instruction.immediates[0] = statement.take_number(); }

void branch_target(Statement& statement, Instruction& instruction) {
  instruction.immediates[0] = static_cast<I16>(statement.take_number());
  instruction.branches = true;
}

template <U16 Register, bool Nonzero>
void branch_if(Wave& wave, const Instruction& instruction) {
  if ((wave.scalar[Register] != 0) == Nonzero) wave.next = instruction.immediates[0];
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
  ops.add("s_cbranch_scc0", branch_if<kScc, false>, Unit::scalar, branch_target);
  ops.add("s_cbranch_scc1", branch_if<kScc, true>, Unit::scalar, branch_target);
  ops.add("s_cbranch_vccz", branch_if<kVcc, false>, Unit::scalar, branch_target);
  ops.add("s_cbranch_vccnz", branch_if<kVcc, true>, Unit::scalar, branch_target);
  ops.add("s_cbranch_execz", branch_if<kExec, false>, Unit::scalar, branch_target);
  ops.add("s_cbranch_execnz", branch_if<kExec, true>, Unit::scalar, branch_target);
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

template <Counter Which>
void wait_for(Wave& wave, const Instruction& instruction) {
  wave.scoreboard.wait(Which, instruction.immediates[0]);
}

template <bool Loads>
void wait_for_lds_and(Wave& wave, const Instruction& instruction) {
  if (Loads) wave.scoreboard.wait(Counter::load, (instruction.immediates[0] >> 8) & 63);
  wave.scoreboard.wait(Counter::lds, instruction.immediates[0] & 63);
}

void add_waits(Opcodes& ops) {
  ops.add("s_wait_loadcnt", wait_for<Counter::load>, Unit::hint, one_number);
  ops.add("s_wait_dscnt", wait_for<Counter::lds>, Unit::hint, one_number);
  ops.add("s_wait_kmcnt", wait_for<Counter::scalar>, Unit::hint, one_number);
  ops.add("s_wait_loadcnt_dscnt", wait_for_lds_and<true>, Unit::hint, one_number);
  ops.add("s_wait_storecnt_dscnt", wait_for_lds_and<false>, Unit::hint, one_number);
  ops.add("s_wait_idle", [](Wave& wave, const Instruction&) { wave.scoreboard.clear(); }, Unit::hint, no_operands);
  // LOADcnt counts an invalidation like a load.
  ops.add(
      "global_inv", [](Wave& wave, const Instruction& self) { wave.scoreboard.issue(Counter::load, self); }, Unit::hint,
      ignore_operands);
  // Timing, caches, and hazards that the emulator does not model.
  for (const char* name : {"s_nop", "v_nop", "s_clause", "s_delay_alu", "s_wait_alu", "s_setprio", "s_sleep",
                           "s_wait_storecnt", "s_wait_expcnt", "s_wait_samplecnt", "s_wait_bvhcnt", "global_wb",
                           "s_prefetch_data", "s_prefetch_inst_pc_rel", "s_set_inst_prefetch_distance"}) {
    ops.add(name, do_nothing, Unit::hint, ignore_operands);
  }
  ops.add("s_sendmsg", do_nothing, Unit::hint,
          [](Statement& statement, Instruction&) { statement.take_operand_if("sendmsg(MSG_DEALLOC_VGPRS)"); });
}

void signal_barrier(Wave& wave, const Instruction& /*instruction*/) {
  if (const Instruction* access = wave.scoreboard.lds_access()) {
    fail(ErrorCode::device_failed, "`{}` at {:#x} was not waited for before the barrier", access->text,
         access->address);
  }
  if (wave.signalled) fail(ErrorCode::device_failed, "the wave signals the barrier twice");
  wave.signalled = true;
}

void wait_at_barrier(Wave& wave, const Instruction& /*instruction*/) {
  if (!wave.signalled) fail(ErrorCode::device_failed, "the wave waits at a barrier that it has not signalled");
  wave.signalled = false;
  wave.state = Wave::State::at_barrier;
}

void workgroup_barrier(Statement& statement, Instruction& /*instruction*/) {
  if (static_cast<I16>(statement.take_number()) != -1) fail(ErrorCode::unsupported, "not the workgroup's barrier");
}

template <class Combine>
void add_save_exec(Opcodes& ops, std::string_view name, Combine /*source_with_exec*/) {
  ops.add_scalar(name,
                 [](Wave& wave, const Instruction& instruction) {
                   const U32 before = wave.exec();
                   wave.scalar[kExec] = Combine{}(wave.read_scalar(instruction.sources[0]), before);
                   wave.scalar[instruction.result.index] = before;
                   wave.scalar[kScc] = wave.exec() != 0 ? 1 : 0;
                 },
                 {.source_count = 1, .sources = {Type::b32}});
}

}  // namespace

void add_control(Opcodes& ops) {
  add_branches(ops);
  add_waits(ops);
  ops.add("s_barrier_signal", signal_barrier, Unit::hint, workgroup_barrier);
  ops.add("s_barrier_wait", wait_at_barrier, Unit::barrier, workgroup_barrier);
  add_save_exec(ops, "s_and_saveexec_b32", [](U32 source, U32 exec) { return source & exec; });
  add_save_exec(ops, "s_or_saveexec_b32", [](U32 source, U32 exec) { return source | exec; });
  add_save_exec(ops, "s_xor_saveexec_b32", [](U32 source, U32 exec) { return source ^ exec; });
  add_save_exec(ops, "s_and_not0_saveexec_b32", [](U32 source, U32 exec) { return ~source & exec; });
  add_save_exec(ops, "s_and_not1_saveexec_b32", [](U32 source, U32 exec) { return source & ~exec; });
  add_save_exec(ops, "s_or_not0_saveexec_b32", [](U32 source, U32 exec) { return ~source | exec; });
  add_save_exec(ops, "s_or_not1_saveexec_b32", [](U32 source, U32 exec) { return source | ~exec; });
}

}  // namespace segattn::emulator::gfx12
