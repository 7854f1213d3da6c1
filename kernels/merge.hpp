#pragma once

#include "kernels/formats/results.hpp"

// Joins the pieces of the tiles that were cut, always in the same order. A thread holds quads of columns of one row.
// Where there are many pieces, several lanes share them out, since this kernel's time is that of its longest chain of
// loads. Where there are many rows, a thread takes several quads, so that all threads are resident at once.
namespace segattn::kernel {

using Quad = Pack<float, 4>;

// A thread's part of a tile.
struct Part {
  int row;
  int column;  // of its first quad
  int first_piece;
  int piece_lanes;
};

template <int kQuads>
class Mean {
 public:
  static constexpr int kQuadColumns = kValueDim / kQuads;  // from one of a thread's quads to the next

  SEGATTN_DEVICE void add_pieces(const Partials& partials, const MergeRecord& record, int pieces, const Part& part) {
    SEGATTN_ROLLED
    for (int first = part.first_piece; first < pieces; first += kInFlight * part.piece_lanes) {
      RowWeight weights[kInFlight];
      Quad values[kInFlight][kQuads] = {};
      SEGATTN_UNROLL
      for (int step = 0; step < kInFlight; ++step) {
        const int piece = first + (step * part.piece_lanes);
        const int slot = piece == 0 ? record.first_slot : record.second_slot + ((piece - 1) * record.slot_step);
        const u32 index = (slot * partials.slot_rows) + part.row;
        weights[step] = {kNoMaximum, 0};
        if (piece >= pieces) continue;
        weights[step] = partials.weights[index];
        const float* from = partials.values + (static_cast<u64>(index) * kValueDim) + part.column;
        SEGATTN_UNROLL
        for (int quad = 0; quad < kQuads; ++quad) values[step][quad] = read<Quad>(from + (quad * kQuadColumns));
      }
      SEGATTN_UNROLL
      for (int step = 0; step < kInFlight; ++step) add(weights[step], weights[step].total, values[step]);
    }
  }

  SEGATTN_DEVICE void add_lane(int lane) {
    const auto fetch = [lane](float value) { return __int_as_float(from_lane(__float_as_int(value), lane)); };
    Quad other[kQuads];
    SEGATTN_UNROLL
    for (int index = 0; index < 4 * kQuads; ++index) other[index / 4][index % 4] = fetch(sums_[index / 4][index % 4]);
    add({fetch(weight_.maximum), fetch(weight_.total)}, 1, other);
  }

  SEGATTN_DEVICE void store(const MergeArguments& args, const MergeRecord& record, const Part& part) {
    const float factor = weight_.total == 0 ? 0 : reciprocal(weight_.total);
    const Quotient place = split(record.first_row + part.row, args.group);
    const int token = record.first_token + place.whole;
    const int head = (record.kv_head * args.group.value) + place.rest;
    SEGATTN_UNROLL
    for (int quad = 0; quad < kQuads; ++quad) {
      SEGATTN_UNROLL
      for (float& sum : sums_[quad].items) sum *= kInvariant ? 1 : factor;
      write_output(row_address(args.out, token, head), part.column + (quad * kQuadColumns), sums_[quad]);
    }
    if (part.column == 0) write_lse(args.lse, token, head, weight_);
  }

 private:
  // Under invariance one lane takes all of a row's pieces, so it has more of them in flight.
  static constexpr int kInFlight = (kInvariant ? 16 : kMergePiecesPerStep) / (kQuads == 1 ? 1 : kQuads - 1);

  // `values` times `factor` are its sums. Folds keep theirs normalised.
  SEGATTN_DEVICE void add(const RowWeight& weight, float factor, const Quad (&values)[kQuads]) {
    const Fold fold(weight_, weight);
    const float common = greater(weight_.maximum, weight.maximum);
    const float decay = power_of_two(weight_.maximum - common);
    const float gain = power_of_two(weight.maximum - common);
    weight_ = kInvariant ? fold.weight() : RowWeight{common, (weight_.total * decay) + (weight.total * gain)};
    SEGATTN_UNROLL
    for (int index = 0; index < 4 * kQuads; ++index) {
      float& sum = sums_[index / 4][index % 4];
      const float value = values[index / 4][index % 4];
      sum = kInvariant ? fold.value(sum, value) : multiply_add(value, gain * factor, sum * decay);
    }
  }

  RowWeight weight_{kNoMaximum, 0};
  Quad sums_[kQuads] = {};
};

template <int kQuads>
SEGATTN_DEVICE void merge(const MergeArguments& args) {
  constexpr int kRowThreads = kValueDim / 4 / kQuads;
  const Partials& partials = args.partials;
  const int lanes_log2 = kQuads > 1 || kInvariant ? 0 : args.piece_lanes_log2;
  const int wave_places = kWaveSize >> lanes_log2;
  const u64 wave = (static_cast<u64>(workgroup_index()) * (kMergeThreads / kWaveSize)) + (threadIdx.x / kWaveSize);
  const u64 place = (wave * wave_places) + (lane_index() & (wave_places - 1));
  const auto [index, row] = split(static_cast<int>(place / kRowThreads), args.slot_rows);
  Part part{row, 4 * static_cast<int>(place % kRowThreads), (lane_index() << lanes_log2) / kWaveSize, 1 << lanes_log2};

  await_previous_kernel();
  release_next_kernel();
  const int held = smaller(index, partials.record_count - 1);
  const MergeRecord record = partials.records[held];
  Sharing sharing{};
  if (kSharesPrefixes && args.sharing != nullptr) sharing = args.sharing[divide(held, args.kv_heads)];
  const bool is_cut = record.pieces > 1 || sharing.keys > 0;
  const int pieces = index == held && is_cut && row < record.rows ? record.pieces : 0;
  if (ballot(pieces > 0) == 0) return;

  Mean<kQuads> mean;
  if (kSharesPrefixes && pieces > 0 && sharing.keys > 0) {
    const auto [tile, tile_row] = split(sharing.first_row + row, args.group_tile_rows);
    const MergeRecord of_group =
        partials.records[partials.record_count + ((sharing.place + tile) * args.kv_heads.value) + record.kv_head];
    mean.add_pieces(partials, of_group, of_group.pieces, {tile_row, part.column, part.first_piece, part.piece_lanes});
  }
  mean.add_pieces(partials, record, pieces, part);
  for (int distance = wave_places; distance < kWaveSize; distance *= 2) mean.add_lane(lane_index() ^ distance);
  if (pieces > 0 && part.first_piece == 0) mean.store(args, record, part);
}

// Folds and groups take more registers.
constexpr int kMergeOccupancy =
    (kMergeWavesPerSimd - (kInvariant ? 4 : 0) - (kSharesPrefixes ? 2 : 0)) * 32 / kWaveSize;

SEGATTN_KERNEL(kMergeThreads, kMergeOccupancy) void segattn_kernel(const MergeArguments args) {
  if (args.quads > 1) {
    merge<most_merged_quads(kValueDim)>(args);
  } else {
    merge<1>(args);
  }
}

}  // namespace segattn::kernel
