#pragma once

#include "kernels/spec/spec.hpp"

// Which elements of a 16 x 16 block a lane holds.
//   Scores and outputs: a lane has kSlots query rows. Its elements fall into runs of kRun neighbouring output columns.
//   Queries: of each row and block it has runs of kQueryRun neighbouring dims. Any order of the dims gives the same
//     product, so they take the order in which the keys come out of LDS.
//   Keys and transposed values in LDS: it reads from `operand_start` in row `operand_row`.
namespace segattn::kernel {

// AMD's products are transposed, S' = K Q' and O' = V' P', so that a lane owns one query. Each 16 lanes hold a run.
template <int kLaneRun, int kStoredRun = kLaneRun>
struct TransposedMap {
  static constexpr int kSlots = 1;
  static constexpr int kRun = kStoredRun;
  static constexpr int kQueryRun = kLaneRun;

  static SEGATTN_CONSTEXPR int row(int lane, int /*slot*/) { return lane % 16; }
  static SEGATTN_CONSTEXPR int slot(int /*element*/) { return 0; }
  static SEGATTN_CONSTEXPR int key(int lane, int element) { return (kLaneRun * (lane / 16)) + element; }
  static SEGATTN_CONSTEXPR int run_element(int run, int index) { return (kRun * run) + index; }
  static SEGATTN_CONSTEXPR int run_column(int lane, int run) { return key(lane, kRun * run); }
  static SEGATTN_CONSTEXPR int query_dim(int lane, int block, int /*run*/) { return (kBlock * block) + key(lane, 0); }
  static SEGATTN_CONSTEXPR int operand_row(int lane) { return lane % 16; }
  static SEGATTN_CONSTEXPR int operand_start(int lane) { return key(lane, 0); }
};

using Rdna4Map = TransposedMap<8>;
using CdnaMap = TransposedMap<4>;

// gfx11 deals the rows of a result to the halves of a wave in turn. The operand's rows are read in an order that
// makes runs of four of that, and keeps each eight lanes on eight neighbouring rows, and so on different banks.
struct Rdna3Map : TransposedMap<4> {
  static constexpr int kQueryRun = 8;

  static SEGATTN_CONSTEXPR int key(int lane, int element) {
    return (8 * (element / 4)) + (4 * (lane / 16)) + (element % 4);
  }
  static SEGATTN_CONSTEXPR int run_column(int lane, int run) { return key(lane, kRun * run); }
  static SEGATTN_CONSTEXPR int query_dim(int /*lane*/, int block, int run) { return (kBlock * block) + (8 * run); }
  static SEGATTN_CONSTEXPR int operand_row(int lane) { return key(16 * (lane % 2), lane % 16 / 2); }
  static SEGATTN_CONSTEXPR int operand_start(int /*lane*/) { return 0; }
};

// For products_dot.hpp. Eight lanes share four rows. A lane's queries are four neighbouring dims of each pair of
// blocks.
struct DotMap {
  static constexpr int kSlots = 4;
  static constexpr int kRun = 2;
  static constexpr int kQueryRun = 2;

  static SEGATTN_CONSTEXPR int row(int lane, int slot) { return (4 * (lane / 8)) + slot; }
  static SEGATTN_CONSTEXPR int slot(int element) { return element / 2; }
  static SEGATTN_CONSTEXPR int key(int lane, int element) { return (2 * (lane % 8)) + (element % 2); }
  static SEGATTN_CONSTEXPR int run_element(int run, int index) { return (2 * run) + index; }
  static SEGATTN_CONSTEXPR int run_column(int lane, int /*run*/) { return key(lane, 0); }
  static SEGATTN_CONSTEXPR int query_dim(int lane, int block, int /*run*/) {
    return (block / 2 * kBlockPair) + (4 * (lane % 8)) + (block % 2 * 2);
  }
};

// Two m16n8 accumulators side by side, of mma.sync and wgmma alike. Where a side is read as bytes, a lane gets four
// neighbouring dims of K, and V's even columns go to one accumulator and its odd ones to the other.
template <bool kByteKeys, bool kByteValues>
struct NvidiaMap {
  static constexpr int kSlots = 2;
  static constexpr int kRun = kByteValues ? 4 : 2;
  static constexpr int kQueryRun = kByteKeys ? 4 : 2;

  static SEGATTN_CONSTEXPR int row(int lane, int slot) { return (lane / 4) + (8 * slot); }
  static SEGATTN_CONSTEXPR int slot(int element) { return (element / 2) % 2; }
  static SEGATTN_CONSTEXPR int key(int lane, int element) {
    return (2 * (lane % 4)) + (8 * (element / 4)) + (element % 2);
  }
  static SEGATTN_CONSTEXPR int run_element(int run, int index) {
    return (2 * run) + (kByteValues ? (4 * (index % 2)) + (index / 2) : index);
  }
  static SEGATTN_CONSTEXPR int run_column(int lane, int run) { return (kRun * (lane % 4)) + (8 * (run / 2)); }
  static SEGATTN_CONSTEXPR int query_dim(int lane, int block, int run) {
    return (kBlock * block) + (kQueryRun * (lane % 4)) + (8 * run);
  }
  static SEGATTN_CONSTEXPR int operand_row(int lane) { return (lane % 8) + (lane / 16 * 8); }
  static SEGATTN_CONSTEXPR int operand_start(int lane) { return lane / 8 % 2 * 8; }
};

}  // namespace segattn::kernel
