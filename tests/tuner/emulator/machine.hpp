#pragma once

#include <fmt/core.h>

#include <cstring>
#include <memory>
#include <string_view>
#include <vector>

#include "tuner/emulator/core/statement.hpp"
#include "tuner/emulator/workgroup.hpp"

namespace segattn::emulator {

// One workgroup that runs instructions given as text, separated by semicolons, and then ends. Each is one dword long.
// s[0:1] holds the address of kBytes of global memory, each byte of which is the low byte of its offset.
class Machine {
 public:
  static constexpr U32 kBytes = 1024;
  static constexpr U32 kLdsBytes = 8192;

  explicit Machine(std::string_view text, U32 waves = 1) : Machine(Generation::rdna4, text, waves) {}

  Machine(Generation generation, std::string_view text, U32 waves = 1) : address_(memory.allocate(kBytes)) {
    for (U32 offset = 0; offset < kBytes; ++offset) *memory.at(address_ + offset, 1) = static_cast<std::byte>(offset);
    std::vector<Line> lines;
    for (const std::string& line : split(fmt::format("{}; s_endpgm", text), ';')) {
      lines.push_back({.address = 4 * lines.size(), .size = 4, .text = line.substr(line.find_first_not_of(' '))});
    }
    program_ = decode_program(generation, lines);
    workgroup_ = std::make_unique<Workgroup>(
        WorkgroupSetup{.generation = generation,
                       .program = program_,
                       .threads = waves * kLanes * halves_of(generation),
                       .lds_bytes = kLdsBytes,
                       .scratch_bytes = 16,
                       .user_registers = {static_cast<U32>(address_), static_cast<U32>(address_ >> 32)},
                       .instruction_limit = 10000},
        memory, counts_);
    workgroup_->start(0);
  }

  Wave& wave(int index = 0) { return workgroup_->waves()[index]; }

  Machine& run() {
    workgroup_->run();
    return *this;
  }

  // Ends the workgroup.
  Counts take_counts() {
    workgroup_.reset();
    return counts_;
  }

  Memory memory;

 private:
  U64 address_;
  Counts counts_;
  std::vector<Instruction> program_;
  std::unique_ptr<Workgroup> workgroup_;
};

}  // namespace segattn::emulator
