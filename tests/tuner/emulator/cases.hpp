#pragma once

#include <gtest/gtest.h>

#include <array>
#include <initializer_list>

#include "tests/tuner/emulator/machine.hpp"

// Tables of single instructions and their results.
namespace segattn::emulator {

inline constexpr U32 kOne = 0x3f800000;
inline constexpr U32 kTwo = 0x40000000;
inline constexpr U32 kNan = 0x7fc00000;
inline constexpr U32 kInfinity = 0x7f800000;
inline constexpr U32 kMinusOne = ~0U;  // as an integer

// The inputs are in v1 to v3 and in s11 to s13. The result is in s14, or in the last lane of v4.
struct Case {
  const char* text;
  std::array<U32, 3> inputs;
  U32 expected;
  int flag = -1;  // SCC, or that lane of VCC
};

inline void check(Generation generation, bool scalar, const Case& one) {
  Machine machine(generation, one.text);
  Wave& wave = machine.wave();
  for (int index = 0; index < 3; ++index) {
    wave.for_each_half([&] { wave.vector[1 + index].fill(one.inputs[index]); });
    wave.scalar[11 + index] = one.inputs[index];
  }
  machine.run();
  EXPECT_EQ(scalar ? wave.scalar[14] : wave.at(4, wave.lanes() - 1), one.expected) << one.text;
  if (one.flag < 0) return;
  EXPECT_EQ(scalar ? wave.scalar[kScc] : wave.scalar[kVcc + halves_of(generation) - 1] >> 31, one.flag) << one.text;
}

inline void check_scalar(Generation generation, std::initializer_list<Case> cases) {
  for (const Case& one : cases) check(generation, true, one);
}

inline void check_vector(Generation generation, std::initializer_list<Case> cases) {
  for (const Case& one : cases) check(generation, false, one);
}

// v0 is the lane's number, so v4 tells where each lane read.
struct Exchange {
  const char* text;
  U32 (*expected)(U32 lane);
};

inline void check_lanes(Generation generation, std::initializer_list<Exchange> exchanges) {
  for (const Exchange& exchange : exchanges) {
    Machine machine(generation, exchange.text);
    Wave& wave = machine.run().wave();
    for (U32 lane = 0; lane < wave.lanes(); ++lane) {
      ASSERT_EQ(wave.at(4, lane), exchange.expected(lane)) << exchange.text << ", lane " << lane;
    }
  }
}

}  // namespace segattn::emulator
