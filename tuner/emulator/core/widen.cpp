#include "tuner/emulator/core/widen.hpp"

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace segattn::emulator {
namespace {

#ifdef __x86_64__
// Every host with AVX2 has F16C.
[[gnu::target("avx2,f16c")]] void widen_with_f16c(const U32* words, int count, float* low, float* high) {
  const __m256i lows_first =
      _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 4, 5, 8, 9, 12, 13, 2, 3, 6, 7, 10, 11, 14, 15));
  for (int first = 0; first < count; first += 8) {
    const __m256i pairs = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(words + first));
    const __m256i sorted = _mm256_permute4x64_epi64(_mm256_shuffle_epi8(pairs, lows_first), 0b11'01'10'00);
    _mm256_storeu_ps(low + first, _mm256_cvtph_ps(_mm256_castsi256_si128(sorted)));
    _mm256_storeu_ps(high + first, _mm256_cvtph_ps(_mm256_extracti128_si256(sorted, 1)));
  }
}
#endif

}  // namespace

void widen_fp16(const U32* words, int count, float* low, float* high) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) {
    widen_with_f16c(words, count, low, high);
    return;
  }
#endif
  for (int word = 0; word < count; ++word) {
    low[word] = from_fp16(words[word]);
    high[word] = from_fp16(words[word] >> 16);
  }
}

}  // namespace segattn::emulator
