#pragma once

#include "tuner/emulator/core/numbers.hpp"

namespace segattn::emulator {

// from_fp16 on both halves of `count` words, a multiple of 8, with the host's own conversion where it has one.
void widen_fp16(const U32* words, int count, float* low, float* high);

// Element e of word w goes to elements[e * Count + w].
template <float (*Convert)(U32), int Bits, int Count>
void widen(const U32* words, float* __restrict elements) {
  for (int shift = 0; shift < 32; shift += Bits, elements += Count) {
    for (int word = 0; word < Count; ++word) elements[word] = Convert(words[word] >> shift);
  }
}

template <>
inline void widen<from_fp16, 16, 16>(const U32* words, float* __restrict elements) {
  widen_fp16(words, 16, elements, elements + 16);
}

template <>
inline void widen<from_fp16, 16, 32>(const U32* words, float* __restrict elements) {
  widen_fp16(words, 32, elements, elements + 32);
}

}  // namespace segattn::emulator
