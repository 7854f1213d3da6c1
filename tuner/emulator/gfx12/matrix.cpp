// WMMA: D = A B + C on 16 x 16 matrices. Lane l holds row l % 16 of A, and that column of B, C and D.
#include <array>
#include <cstring>

#include "runtime/support/failure.hpp"
#include "tuner/emulator/arithmetic.hpp"
#include "tuner/emulator/gfx12/gfx12.hpp"

namespace segattn::emulator::gfx12 {
namespace {

constexpr int kSize = 16;
constexpr int kElements = 8;  // of each matrix, in a lane

// Element e of all lanes. A and B give the same k to the same element of the same half of the wave, and a sum over k
// does not depend on which k that is.
using Elements = std::array<std::array<float, kLanes>, kElements>;
using Eight = float __attribute__((vector_size(32)));

template <float (*Convert)(U32), int Bits>
void unpack(const Wave& wave, const Operand& operand, Elements& __restrict elements) {
  constexpr int kInRegister = 32 / Bits;
  for (int element = 0; element < kElements; ++element) {
    const Lanes& words = wave.vector[operand.index + (element / kInRegister)];
    const int shift = element % kInRegister * Bits;
    for (int lane = 0; lane < kLanes; ++lane) elements[element][lane] = Convert(words[lane] >> shift);
  }
}

// Register r of D has row r in the lower half of the wave, and row 8 + r in the upper. The products are exact. The
// manual does not say how the sum rounds; here each step rounds to nearest.
template <float (*Convert)(U32), int Bits>
void multiply(Wave& wave, const Instruction& instruction) {
  if (wave.exec() != kAllLanes) fail(ErrorCode::device_failed, "a WMMA needs all lanes active");
  Elements a;
  Elements b;
  unpack<Convert, Bits>(wave, instruction.sources[0], a);
  unpack<Convert, Bits>(wave, instruction.sources[1], b);
  for (int reg = 0; reg < kElements; ++reg) {
    Lanes spare;
    std::array<Eight, 4> sums;
    std::memcpy(&sums, wave.read(instruction.sources[2], spare, reg).data(), sizeof sums);
    for (int element = 0; element < kElements; ++element) {
      for (int half = 0; half < kLanes; half += kSize) {
        Eight left;
        Eight right;
        std::memcpy(&left, &b[element][half], sizeof left);
        std::memcpy(&right, &b[element][half + 8], sizeof right);
        const float upper = a[element][half + reg];
        const float lower = a[element][half + 8 + reg];
        sums[0] += upper * left;
        sums[1] += upper * right;
        sums[2] += lower * left;
        sums[3] += lower * right;
      }
    }
    std::memcpy(wave.vector[instruction.result.index + reg].data(), &sums, sizeof sums);
  }
  if (wave.scoreboard.has_wide_load()) ++wave.context->counts->matrix_with_loads_in_flight;
}

template <float (*Convert)(U32), int Bits>
void add_format(Opcodes& ops, std::string_view name) {
  ops.add(name, fastest<multiply<Convert, Bits>>(), Unit::matrix, [](Statement& statement, Instruction& instruction) {
    constexpr Operand::Kind kVector = Operand::Kind::vector;
    instruction.result = require(kVector, statement.take_result(instruction, Type::f32, kElements));
    instruction.sources[0] = require(kVector, statement.take_source(instruction, Type::b32, kElements * Bits / 32));
    instruction.sources[1] = require(kVector, statement.take_source(instruction, Type::b32, kElements * Bits / 32));
    const Operand c = instruction.sources[2] = statement.take_source(instruction, Type::f32, kElements);
    // D is written register by register, so it must not run into a part of C that is still to be read.
    if (c.kind == kVector && instruction.result.index > c.index && instruction.result.index < c.index + kElements) {
      fail(ErrorCode::unsupported, "D overlaps a part of C");
    }
  });
}

}  // namespace

void add_matrix(Opcodes& ops) {
  add_format<from_fp16, 16>(ops, "v_wmma_f32_16x16x16_f16");
  add_format<from_bf16, 16>(ops, "v_wmma_f32_16x16x16_bf16");
  add_format<from_fp8, 8>(ops, "v_wmma_f32_16x16x16_fp8_fp8");
}

}  // namespace segattn::emulator::gfx12
