#pragma once

#include "kernels/formats/results.hpp"

// Joins the pieces of the tiles that were cut, always in the same order. A thread holds runs of columns of one row.
// Where there are many pieces, several lanes share them out, since this kernel's time is that of its longest chain of
// loads. Where there are many rows, a thread takes several runs, so that all threads are resident at once.
namespace segattn::kernel {

// A thread's part of a tile.
struct Part {
  int row;
  int column;  // of its first run
  int first_piece;
  int piece_lanes;
};

template <int kRuns, bool kPacked>
class Mean {
 public:
  static constexpr int kRunColumns = run_columns(kPacked);

  SEGATTN_DEVICE void add_pieces(const Partials& partials, const MergeRecord& record, int pieces, const Part& part) {
    SEGATTN_ROLLED
    for (int first = part.first_piece; first < pieces; first += kInFlight * part.piece_lanes) {
      Piece loaded[kInFlight] = {};
      SEGATTN_UNROLL
      for (int step = 0; step < kInFlight; ++step) {
        const int piece = first + (step * part.piece_lanes);
        const int slot = piece == 0 ? record.first_slot : record.second_slot + ((piece - 1) * record.slot_step);
        if (piece < pieces) loaded[step].load(partials, (slot * partials.slot_rows) + part.row, part.column);
      }
      if constexpr (kInvariant) {
        SEGATTN_UNROLL
        for (const Piece& piece : loaded) fold(piece);
      } else {
        add(loaded);
      }
    }
  }

  // Of the lanes whose numbers differ in the bits from `nearest` up.
  SEGATTN_DEVICE void add_lanes(int nearest) {
    const auto fetch = [](float value, int bits) {
      return __int_as_float(from_other_lane(__float_as_int(value), bits));
    };
    float common = weight_.maximum;
    for (int bits = nearest; bits < kWaveSize; bits *= 2) common = greater(common, fetch(common, bits));
    raise_to(common);
    for (int bits = nearest; bits < kWaveSize; bits *= 2) {
      weight_.total += fetch(weight_.total, bits);
      SEGATTN_UNROLL
      for (float& sum : sums_) sum += fetch(sum, bits);
    }
  }

  SEGATTN_DEVICE void store(const MergeArguments& args, const MergeRecord& record, const Part& part) const {
    const float normaliser = weight_.total == 0 ? 0 : reciprocal(weight_.total);
    const Quotient place = split(record.first_row + part.row, args.group);
    const int token = record.first_token + place.whole;
    const int head = (record.kv_head * args.group.value) + place.rest;
    SEGATTN_UNROLL
    for (int run = 0; run < kRuns; ++run) {
      Pack<float, kRunColumns> values;
      SEGATTN_UNROLL
      for (int index = 0; index < kRunColumns; ++index)
        values[index] = sums_[(run * kRunColumns) + index] * (kInvariant ? 1 : normaliser);
      write_output(row_address(args.out, token, head), part.column + (run * kRunsApart), values);
    }
    if (part.column == 0) write_lse(args.lse, token, head, weight_);
  }

 private:
  static constexpr int kRunsApart = kValueDim / kRuns;
  static constexpr int kValueBytes = kChunkBytes / kRunColumns;
  // Under invariance one lane takes all of a row's pieces, so it has more of them in flight.
  static constexpr int kInFlight = (kInvariant ? 16 : kMergePiecesPerStep) / smaller(kRuns, 3);

  struct Piece {
    RowWeight weight{kNoMaximum, 0};
    Chunk runs[kRuns];
    float scales[kRuns];

    SEGATTN_DEVICE void load(const Partials& partials, u32 row, int first_column) {
      weight = partials.weights[row];
      const char* from = reinterpret_cast<const char*>(partials.values) +
                         (((static_cast<u64>(row) * kValueDim) + first_column) * kValueBytes);
      SEGATTN_UNROLL
      for (int run = 0; run < kRuns; ++run) {
        runs[run] = read<Chunk>(from + (run * kRunsApart * kValueBytes));
        const int half = kRuns > 1 ? run : static_cast<int>(2 * first_column >= kValueDim);
        if constexpr (kPacked) scales[run] = partials.scales[(2 * static_cast<u64>(row)) + half];
      }
    }

    SEGATTN_DEVICE float value(int index) const {
      if constexpr (!kPacked) return __uint_as_float(runs[index / 4][index % 4]);
      const Pair pair = unpack<Element::fp16>(runs[index / 8][index % 8 / 2]);
      return index % 2 == 0 ? pair.low : pair.high;
    }
  };

  SEGATTN_DEVICE void raise_to(float maximum) {
    const float decay = power_of_two(weight_.maximum - maximum);
    weight_ = {maximum, weight_.total * decay};
    SEGATTN_UNROLL
    for (float& sum : sums_) sum *= decay;
  }

  // Under one maximum, so that a value costs one multiply-add.
  SEGATTN_DEVICE void add(const Piece (&pieces)[kInFlight]) {
    float common = weight_.maximum;
    SEGATTN_UNROLL
    for (const Piece& piece : pieces) common = greater(common, piece.weight.maximum);
    raise_to(common);
    SEGATTN_UNROLL
    for (const Piece& piece : pieces) {
      const float share = piece.weight.total * power_of_two(piece.weight.maximum - common);
      weight_.total += share;
      SEGATTN_UNROLL
      for (int index = 0; index < kRuns * kRunColumns; ++index) {
        // Never zero, which would make NaN of an infinite value.
        const float factor = kPacked ? multiply_add(share, piece.scales[index / kRunColumns], 0x1p-149F) : share;
        sums_[index] = multiply_add(piece.value(index), factor, sums_[index]);
      }
    }
  }

  // Folds keep their sums normalised.
  SEGATTN_DEVICE void fold(const Piece& piece) {
    const Fold both(weight_, piece.weight);
    weight_ = both.weight();
    SEGATTN_UNROLL
    for (int index = 0; index < kRuns * kRunColumns; ++index)
      sums_[index] = both.value(sums_[index], piece.value(index));
  }

  RowWeight weight_{kNoMaximum, 0};
  float sums_[kRuns * kRunColumns] = {};
};

template <int kRuns, bool kPacked>
SEGATTN_DEVICE void merge(const MergeArguments& args, const MergeSection& section, int workgroup, bool is_short) {
  constexpr int kRowThreads = kValueDim / run_columns(kPacked) / kRuns;
  const Partials& partials = args.partials;
  const int lanes_log2 = kRuns > 1 || kInvariant ? 0 : section.piece_lanes_log2;
  const int wave_places = kWaveSize >> lanes_log2;
  const u64 wave = (static_cast<u64>(workgroup) * (kMergeThreads / kWaveSize)) + (threadIdx.x / kWaveSize);
  const u64 place = (wave * wave_places) + (lane_index() & (wave_places - 1));
  const auto [index, row] = split(static_cast<int>(place / kRowThreads), section.rows);
  Part part{row, run_columns(kPacked) * static_cast<int>(place % kRowThreads), (lane_index() << lanes_log2) / kWaveSize,
            1 << lanes_log2};

  const int held = smaller(index, section.records - 1);
  const MergeRecord* records = partials.records + section.first_record;
  // The wait lies inside the loop, so that what the compiler hoists out of it is done before.
  SEGATTN_ROLLED
  for (bool more = true; more; part.row += section.rows.value) {
    await_previous_kernel();
    release_next_kernel();
    const MergeRecord record = records[held];
    Sharing sharing{};
    if (kSharesPrefixes && is_short && args.sharing != nullptr) sharing = args.sharing[divide(held, args.kv_heads)];
    const int rows = index == held && (record.pieces > 1 || sharing.keys > 0) ? record.rows : 0;
    const int pieces = part.row < rows ? record.pieces : 0;
    if (ballot(pieces > 0) == 0) return;

    Mean<kRuns, kPacked> mean;
    if (kSharesPrefixes && pieces > 0 && sharing.keys > 0) {
      const auto [tile, tile_row] = split(sharing.first_row + part.row, args.group_tile_rows);
      const MergeRecord of_group =
          records[section.records + ((sharing.place + tile) * args.kv_heads.value) + record.kv_head];
      mean.add_pieces(partials, of_group, of_group.pieces, {tile_row, part.column, part.first_piece, part.piece_lanes});
    }
    mean.add_pieces(partials, record, pieces, part);
    if (lanes_log2 > 0) mean.add_lanes(wave_places);
    if (pieces > 0 && part.first_piece == 0) mean.store(args, record, part);
    more = ballot(part.row + section.rows.value < rows) != 0;
  }
}

template <bool kPacked>
SEGATTN_DEVICE void merge_section(const MergeArguments& args) {
  const bool is_short = !kInvariant && workgroup_index() >= args.main_workgroups;
  MergeSection section = args.main;
  if (is_short) section = args.short_line;
  const int workgroup = workgroup_index() - (is_short ? args.main_workgroups : 0);
  if (section.runs > 1) {
    merge<most_merged_runs(kValueDim, kPacked), kPacked>(args, section, workgroup, is_short);
  } else {
    merge<1, kPacked>(args, section, workgroup, is_short);
  }
}

constexpr bool kMayBePacked =
    kSpec.unit == Unit::mma && !is_finer_than_bf16(kOutput) && !kInvariant && kValueDim % 8 == 0;
// Folds and groups take more registers, and so does NVIDIA's code.
constexpr int kMergeOccupancy =
    (kMergeWavesPerSimd - (kInvariant ? 4 : 0) - (kSharesPrefixes || kSpec.unit == Unit::mma ? 2 : 0)) * 32 / kWaveSize;

SEGATTN_KERNEL(kMergeThreads, kMergeOccupancy) void segattn_kernel(const MergeArguments args) {
  if (kMayBePacked && args.partials.scales != nullptr) {
    merge_section<kMayBePacked>(args);
  } else {
    merge_section<false>(args);
  }
}

}  // namespace segattn::kernel
