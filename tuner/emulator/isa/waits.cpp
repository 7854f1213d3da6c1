// Waits for memory, barriers, and the instructions that only concern timing or caches.
#include "runtime/support/failure.hpp"
#include "tuner/emulator/core/wave.hpp"
#include "tuner/emulator/isa/isa.hpp"

namespace segattn::emulator::isa {
namespace {

constexpr I32 kNoWait = -1;

void do_nothing(Wave& /*wave*/, const Instruction& /*instruction*/) {}
void one_number(Statement& statement, Instruction& instruction) { instruction.immediates[0] = statement.take_number(); }

template <Counter Which>
void wait_for(Wave& wave, const Instruction& instruction) {
  wave.scoreboard.wait(Which, instruction.immediates[0]);
}

template <bool Loads>
void wait_for_lds_and(Wave& wave, const Instruction& instruction) {
  if (Loads) wave.scoreboard.wait(Counter::load, (instruction.immediates[0] >> 8) & 63);
  wave.scoreboard.wait(Counter::lds, instruction.immediates[0] & 63);
}

void add_separate_counters(Opcodes& ops) {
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
}

// LGKMcnt counts LDS instructions and scalar loads together. All that it leaves may be of either kind.
void wait_for_counts(Wave& wave, const Instruction& instruction) {
  const auto [vector_memory, lgkm] = instruction.immediates;
  if (vector_memory != kNoWait) wave.scoreboard.wait(Counter::load, vector_memory);
  if (lgkm == kNoWait) return;
  wave.scoreboard.wait(Counter::lds, lgkm);
  wave.scoreboard.wait(Counter::scalar, lgkm);
}

void decode_counts(Statement& statement, Instruction& instruction) {
  instruction.immediates = {statement.take_call("vmcnt", kNoWait), statement.take_call("lgkmcnt", kNoWait)};
  statement.take_call("expcnt", kNoWait);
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

void signal_and_wait(Wave& wave, const Instruction& instruction) {
  signal_barrier(wave, instruction);
  wait_at_barrier(wave, instruction);
}

void workgroup_barrier(Statement& statement, Instruction& /*instruction*/) {
  if (static_cast<I16>(statement.take_number()) != -1) fail(ErrorCode::unsupported, "not the workgroup's barrier");
}

// Timing, caches, stores, and hazards that the emulator does not model.
void add_hints(Opcodes& ops) {
  for (const std::string& name :
       split("s_nop v_nop s_clause s_delay_alu s_wait_alu s_waitcnt_depctr s_setprio s_sleep s_wait_storecnt "
             "s_waitcnt_vscnt s_wait_expcnt s_wait_samplecnt s_wait_bvhcnt global_wb buffer_gl0_inv buffer_gl1_inv "
             "buffer_inv buffer_invl2 buffer_wbl2 buffer_wbinvl1_vol s_prefetch_data s_prefetch_inst_pc_rel "
             "s_inst_prefetch s_set_inst_prefetch_distance",
             ' ')) {
    ops.add(name, do_nothing, Unit::hint, ignore_operands);
  }
  ops.add("s_sendmsg", do_nothing, Unit::hint,
          [](Statement& statement, Instruction&) { statement.take_operand_if("sendmsg(MSG_DEALLOC_VGPRS)"); });
  // Only flat addresses of scratch would need this base, and they are not known.
  ops.add("s_setreg_b32", do_nothing, Unit::scalar, [](Statement& statement, Instruction& instruction) {
    if (statement.take_operand_if("hwreg(HW_REG_FLAT_SCR_LO)") ||
        statement.take_operand_if("hwreg(HW_REG_FLAT_SCR_HI)")) {
      statement.take_source(instruction, Type::b32);
    }
  });
}

}  // namespace

void add_waits(Opcodes& ops) {
  add_hints(ops);
  if (ops.generation() == Generation::rdna4) {
    add_separate_counters(ops);
    ops.add("s_barrier_signal", signal_barrier, Unit::hint, workgroup_barrier);
    ops.add("s_barrier_wait", wait_at_barrier, Unit::barrier, workgroup_barrier);
  } else {
    ops.add("s_waitcnt", wait_for_counts, Unit::hint, decode_counts);
    ops.add("s_barrier", signal_and_wait, Unit::barrier, no_operands);
  }
}

}  // namespace segattn::emulator::isa
