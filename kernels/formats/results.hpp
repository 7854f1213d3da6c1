#pragma once

#include "kernels/formats/numbers.hpp"

// The output and the log-sum-exp, in the caller's formats.
namespace segattn::kernel {

SEGATTN_DEVICE char* row_address(const RowsView& view, int token, int head) {
  const i64 gaps = kUnpaged ? divide(token, view.request_tokens) * view.request_gap : 0;
  return view.data + gaps + (token * view.token_stride) + (head * view.head_stride);
}

template <int kCount>
SEGATTN_DEVICE void write_output(char* row, int column, const Pack<float, kCount>& values) {
  if constexpr (kOutput == Element::fp32) {
    write(row + (4 * column), values);
  } else if constexpr (kOutput == Element::fp8_e4m3) {
    Pack<u8, kCount> codes;
    SEGATTN_UNROLL
    for (int index = 0; index < kCount; ++index) codes[index] = to_e4m3(values[index]);
    write(row + column, codes);
  } else {
    Pack<u32, kCount / 2> words;
    SEGATTN_UNROLL
    for (int word = 0; word < kCount / 2; ++word) words[word] = pack<kOutput>(values[2 * word], values[(2 * word) + 1]);
    write(row + (2 * column), words);
  }
}

SEGATTN_DEVICE Pack<float, 4> read_output(const char* row, int column) {
  if constexpr (kOutput == Element::fp32) return read<Pack<float, 4>>(row + (4 * column));
  Pack<u32, 2> words;
  if constexpr (kOutput == Element::fp8_e4m3) {
    const u32 codes = read<u32>(row + column);
    words = {widen_pair<Element::fp8_e4m3>(codes, 0, codes, 1), widen_pair<Element::fp8_e4m3>(codes, 2, codes, 3)};
  } else {
    words = read<Pack<u32, 2>>(row + (2 * column));
  }
  constexpr Element kHeld = kOutput == Element::bf16 ? Element::bf16 : Element::fp16;
  const Pair first = unpack<kHeld>(words[0]);
  const Pair second = unpack<kHeld>(words[1]);
  return {first.low, first.high, second.low, second.high};
}

// How an invariant layer joins the results of two segments, in the loops and in the merge alike. One that has no weight
// changes no bit of the other.
class Fold {
 public:
  Fold() = default;
  SEGATTN_DEVICE Fold(const RowWeight& earlier, const RowWeight& later) {
    const float maximum = greater(earlier.maximum, later.maximum);
    const float first = earlier.total * power_of_two(earlier.maximum - maximum);
    const float second = later.total * power_of_two(later.maximum - maximum);
    const float factor = reciprocal(first + second);
    weight_ = {maximum, first + second};
    shares_ = {first * factor, second * factor};
    if (earlier.total == 0) *this = {later, Pair{0, 1}};
    if (later.total == 0) *this = {earlier, Pair{1, 0}};
  }

  SEGATTN_DEVICE RowWeight weight() const { return weight_; }
  SEGATTN_DEVICE float value(float earlier, float later) const {
    return multiply_add(earlier, shares_.low, later * shares_.high);
  }

 private:
  SEGATTN_DEVICE Fold(const RowWeight& weight, const Pair& shares) : weight_(weight), shares_(shares) {}

  RowWeight weight_;
  Pair shares_;
};

// A total of zero gives minus infinity.
SEGATTN_DEVICE void write_lse(const RowsView& lse, int token, int head, const RowWeight& weight) {
  if (!kSpec.features.lse || lse.data == nullptr) return;
  write(row_address(lse, token, head), (weight.maximum + log_two(weight.total)) * (1 / kLog2E));
}

}  // namespace segattn::kernel
