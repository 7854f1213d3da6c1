#include "tuner/emulator/core/scoreboard.hpp"

namespace segattn::emulator {
namespace {

bool is_wide_load(Counter counter, const Instruction& instruction) {
  return counter == Counter::load && instruction.unit == Unit::global_load && instruction.lane_bytes == 16;
}

}  // namespace

void Scoreboard::issue(Counter counter, const Instruction& instruction, bool in_order) {
  Queue& queue = queues_[static_cast<std::size_t>(counter)];
  queue.outstanding.push_back(&instruction);
  queue.in_order = queue.in_order && in_order;
  if (instruction.writes_in_order && queue.pending.meets(instruction.written)) queue.shares_registers = true;
  queue.pending.add(instruction.written);
  pending_.add(instruction.written);
  if (is_wide_load(counter, instruction)) ++wide_loads_;
}

void Scoreboard::wait(Counter counter, std::size_t left) {
  auto& [outstanding, pending, in_order, shares_registers] = queues_[static_cast<std::size_t>(counter)];
  if (outstanding.size() <= left || (!in_order && left > 0)) return;
  for (; outstanding.size() > left; outstanding.pop_front()) {
    const RegisterSet& done = outstanding.front()->written;
    for (std::size_t word = 0; word < done.words.size(); ++word) pending.words[word] &= ~done.words[word];
    if (is_wide_load(counter, *outstanding.front())) --wide_loads_;
  }
  if (shares_registers) {
    for (const Instruction* load : outstanding) pending.add(load->written);
  }
  in_order = true;
  shares_registers = shares_registers && left > 0;
  pending_ = {};
  for (const Queue& queue : queues_) pending_.add(queue.pending);
}

const Instruction* Scoreboard::find_blocker(const Instruction& instruction) const {
  for (const Queue& queue : queues_) {
    for (const Instruction* load : queue.outstanding) {
      const bool ordered = load->writes_in_order && instruction.writes_in_order;
      if (load->written.meets(ordered ? instruction.read : instruction.touched)) return load;
    }
  }
  return nullptr;
}

const Instruction* Scoreboard::lds_access() const {
  for (const Instruction* access : queues_[static_cast<std::size_t>(Counter::lds)].outstanding) {
    if (access->unit == Unit::lds_read || access->unit == Unit::lds_write) return access;
  }
  return nullptr;
}

void Scoreboard::clear() {
  for (const Counter counter : {Counter::load, Counter::lds, Counter::scalar}) wait(counter, 0);
}

}  // namespace segattn::emulator
