#pragma once

#include "kernels/spec.hpp"

// Which element of a 16 x 16 block of scores or outputs a lane holds. A lane has kSlots query rows. Its elements fall
// into runs of kRun neighbouring output columns.
namespace segattn::kernel {

// The products are transposed, S' = K Q' and O' = V' P', so that a lane owns one query.
struct Rdna4Map {
  static constexpr int kSlots = 1;
  static constexpr int kRun = 8;

  static SEGATTN_CONSTEXPR int row(int lane, int /*slot*/) { return lane % 16; }
  static SEGATTN_CONSTEXPR int slot(int /*element*/) { return 0; }
  static SEGATTN_CONSTEXPR int key(int lane, int element) { return (8 * (lane / 16)) + element; }
  static SEGATTN_CONSTEXPR int run_element(int /*run*/, int index) { return index; }
  static SEGATTN_CONSTEXPR int run_column(int lane, int /*run*/) { return 8 * (lane / 16); }
};

// Two m16n8 accumulators side by side, of mma.sync and wgmma alike.
struct NvidiaMap {
  static constexpr int kSlots = 2;
  static constexpr int kRun = 2;

  static SEGATTN_CONSTEXPR int row(int lane, int slot) { return (lane / 4) + (8 * slot); }
  static SEGATTN_CONSTEXPR int slot(int element) { return (element / 2) % 2; }
  static SEGATTN_CONSTEXPR int key(int lane, int element) {
    return (2 * (lane % 4)) + (8 * (element / 4)) + (element % 2);
  }
  static SEGATTN_CONSTEXPR int run_element(int run, int index) { return (2 * run) + index; }
  static SEGATTN_CONSTEXPR int run_column(int lane, int run) { return (2 * (lane % 4)) + (8 * (run / 2)); }
};

// ldmatrix transposes fp8 values in pairs, which leaves even columns in one accumulator and odd ones in the other.
struct NvidiaFp8Map : NvidiaMap {
  static constexpr int kRun = 4;

  static SEGATTN_CONSTEXPR int run_element(int run, int index) { return (2 * run) + (4 * (index % 2)) + (index / 2); }
  static SEGATTN_CONSTEXPR int run_column(int lane, int /*run*/) { return 4 * (lane % 4); }
};

}  // namespace segattn::kernel
