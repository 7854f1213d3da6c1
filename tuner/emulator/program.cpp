#include "tuner/emulator/program.hpp"

#include <set>

#include "runtime/support/failure.hpp"
#include "tuner/emulator/isa/isa.hpp"

namespace segattn::emulator {

std::vector<Instruction> decode_program(Generation generation, std::span<const Line> lines) {
  std::vector<Instruction> program;
  program.reserve(lines.size());
  std::set<std::string> unknown_opcodes;
  std::string problems;
  for (const Line& line : lines) {
    try {
      Instruction& instruction = program.emplace_back(isa::decode(generation, line.text));
      instruction.address = line.address;
      instruction.next_address = line.address + line.size;
      instruction.text = line.text;
    } catch (const Failure& failure) {
      if (unknown_opcodes.insert(line.text.substr(0, line.text.find(' '))).second) {
        problems +=
            fmt::format("{}`{}` at {:#x}: {}", problems.empty() ? "" : "; ", line.text, line.address, failure.what());
      }
    }
  }
  if (!problems.empty()) fail(ErrorCode::unsupported, "emulator: cannot run {}", problems);

  for (Instruction& instruction : program) {
    if (!instruction.branches) continue;
    const U64 target = instruction.next_address + static_cast<U64>(I64{4} * instruction.immediates[0]);
    instruction.immediates[0] = static_cast<I32>(instruction_at(program, target));
  }
  return program;
}

}  // namespace segattn::emulator
