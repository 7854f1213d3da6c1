#pragma once

#include "kernels/formats/results.hpp"

// Joins the pieces of the tiles that were cut, always in the same order. A thread holds four columns of one row. Where
// there are many pieces, several lanes share them out, since this kernel's time is that of its longest chain of loads.
namespace segattn::kernel {

struct Mean {
  RowWeight weight{kNoMaximum, 0};
  Pack<float, 4> sums{};

  // Returns the weight that something of weight 2^maximum now has.
  SEGATTN_DEVICE float rebase(float maximum) {
    const float common = greater(weight.maximum, maximum);
    const float decay = power_of_two(weight.maximum - common);
    weight = {common, weight.total * decay};
    SEGATTN_UNROLL
    for (int index = 0; index < 4; ++index) sums[index] *= decay;
    return power_of_two(maximum - common);
  }

  SEGATTN_DEVICE void add_piece(const RowWeight& piece, const Pack<float, 4>& values) {
    if constexpr (kInvariant) {
      const Fold fold(weight, piece);
      weight = fold.weight();
      SEGATTN_UNROLL
      for (int index = 0; index < 4; ++index) sums[index] = fold.value(sums[index], values[index]);
    } else {
      const float share = rebase(piece.maximum) * piece.total;
      weight.total += share;
      SEGATTN_UNROLL
      for (int index = 0; index < 4; ++index) sums[index] += share * values[index];
    }
  }

  // What turns the sums into the result.
  SEGATTN_DEVICE float factor() const {
    if constexpr (kInvariant) return 1;
    return weight.total == 0 ? 0 : reciprocal(weight.total);
  }

  SEGATTN_DEVICE void add_lane(int lane) {
    const auto fetch = [lane](float value) { return __int_as_float(from_lane(__float_as_int(value), lane)); };
    const Mean other{{fetch(weight.maximum), fetch(weight.total)},
                     {fetch(sums[0]), fetch(sums[1]), fetch(sums[2]), fetch(sums[3])}};
    const float gain = rebase(other.weight.maximum);
    weight.total += gain * other.weight.total;
    SEGATTN_UNROLL
    for (int index = 0; index < 4; ++index) sums[index] += gain * other.sums[index];
  }
};

// Under invariance one lane takes all of a row's pieces, so it has more of them in flight.
constexpr int kPiecesPerStep = kInvariant ? 16 : kMergePiecesPerStep;
constexpr int kWavesPerSimd = kMergeWavesPerSimd * 32 / kWaveSize / (kInvariant ? 2 : 1);

// A thread's part of a tile.
struct Part {
  int row;
  int column;
  int first_piece;
  int piece_lanes;
};

SEGATTN_DEVICE void add_pieces(Mean& mean, const Partials& partials, const MergeRecord& record, int pieces,
                               const Part& part) {
  for (int first = part.first_piece; first < pieces; first += kPiecesPerStep * part.piece_lanes) {
    RowWeight weights[kPiecesPerStep];
    Pack<float, 4> values[kPiecesPerStep];
    SEGATTN_UNROLL
    for (int step = 0; step < kPiecesPerStep; ++step) {
      const int piece = first + (step * part.piece_lanes);
      const int slot = piece == 0 ? record.first_slot : record.second_slot + ((piece - 1) * record.slot_step);
      const i64 index = (static_cast<i64>(slot) * partials.slot_rows) + part.row;
      weights[step] = {kNoMaximum, 0};
      values[step] = {};
      if (piece < pieces) {
        weights[step] = partials.weights[index];
        values[step] = read<Pack<float, 4>>(partials.values + (index * kValueDim) + part.column);
      }
    }
    SEGATTN_UNROLL
    for (int step = 0; step < kPiecesPerStep; ++step) mean.add_piece(weights[step], values[step]);
  }
}

SEGATTN_KERNEL(kMergeThreads, kWavesPerSimd) void segattn_kernel(const MergeArguments args) {
  constexpr int kRowQuads = kValueDim / 4;
  const Partials& partials = args.partials;
  const int piece_lanes = 1 << args.piece_lanes_log2;
  const int wave_quads = kWaveSize >> args.piece_lanes_log2;
  const int first_piece = (lane_index() << args.piece_lanes_log2) / kWaveSize;
  const u64 wave = (static_cast<u64>(workgroup_index()) * (kMergeThreads / kWaveSize)) + (threadIdx.x / kWaveSize);
  const u64 quad = (wave * wave_quads) + (lane_index() & (wave_quads - 1));
  const int column = 4 * static_cast<int>(quad % kRowQuads);
  const auto [record_index, row] = split(static_cast<int>(quad / kRowQuads), args.slot_rows);

  await_previous_kernel();
  release_next_kernel();
  const MergeRecord record = partials.records[smaller(record_index, partials.record_count - 1)];
  Sharing sharing{};
  if (kSharesPrefixes && args.sharing != nullptr)
    sharing = args.sharing[divide(smaller(record_index, partials.record_count - 1), args.kv_heads)];
  const bool is_cut = record.pieces > 1 || sharing.keys > 0;
  const int pieces = record_index < partials.record_count && is_cut && row < record.rows ? record.pieces : 0;
  if (ballot(pieces > 0) == 0) return;

  Mean mean;
  add_pieces(mean, partials, record, pieces, {row, column, first_piece, piece_lanes});
  if (kSharesPrefixes && pieces > 0 && sharing.keys > 0) {
    const auto [tile, tile_row] = split(sharing.first_row + row, args.group_tile_rows);
    const MergeRecord of_group =
        partials.records[partials.record_count + ((sharing.place + tile) * args.kv_heads.value) + record.kv_head];
    add_pieces(mean, partials, of_group, of_group.pieces, {tile_row, column, first_piece, piece_lanes});
  }
  for (int distance = wave_quads; distance < kWaveSize; distance *= 2) mean.add_lane(lane_index() ^ distance);

  if (pieces == 0 || first_piece != 0) return;
  const float factor = mean.factor();
  const Quotient place = split(record.first_row + row, args.group);
  const int token = record.first_token + place.whole;
  const int head = (record.kv_head * args.group.value) + place.rest;
  SEGATTN_UNROLL
  for (int index = 0; index < 4; ++index) mean.sums[index] *= factor;
  write_output(row_address(args.out, token, head), column, mean.sums);
  if (column == 0) write_lse(args.lse, token, head, mean.weight);
}

}  // namespace segattn::kernel
