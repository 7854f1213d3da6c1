#include "tuner/emulator/scoreboard.hpp"

namespace segattn::emulator {
namespace {

bool is_wide_load(Counter counter, const Instruction& instruction) {
  return counter == Counter::load && instruction.lane_bytes == 16;
}

}  // namespace

void Scoreboard::issue(Counter counter, const Instruction& instruction) {
  const auto index = static_cast<std::size_t>(counter);
  outstanding_[index].push_back(&instruction);
  pending_on_[index].add(instruction.written);
  pending_.add(instruction.written);
  if (is_wide_load(counter, instruction)) ++wide_loads_;
}

void Scoreboard::wait(Counter counter, std::size_t left) {
  if (counter == Counter::scalar && left > 0) return;
  const auto index = static_cast<std::size_t>(counter);
  for (auto& queue = outstanding_[index]; queue.size() > left; queue.pop_front()) {
    // No two outstanding loads share a register: the second would have been blocked.
    const RegisterSet& done = queue.front()->written;
    for (std::size_t word = 0; word < done.words.size(); ++word) pending_on_[index].words[word] &= ~done.words[word];
    if (is_wide_load(counter, *queue.front())) --wide_loads_;
  }
  pending_ = {};
  for (const RegisterSet& registers : pending_on_) pending_.add(registers);
}

const Instruction* Scoreboard::blocker(const Instruction& instruction) const {
  for (const auto& queue : outstanding_) {
    for (const Instruction* load : queue) {
      if (load->written.meets(instruction.touched)) return load;
    }
  }
  return nullptr;
}

const Instruction* Scoreboard::lds_access() const {
  for (const Instruction* access : outstanding_[static_cast<std::size_t>(Counter::lds)]) {
    if (access->unit == Unit::lds_read || access->unit == Unit::lds_write) return access;
  }
  return nullptr;
}

void Scoreboard::clear() {
  for (const Counter counter : {Counter::load, Counter::lds, Counter::scalar}) wait(counter, 0);
}

}  // namespace segattn::emulator
