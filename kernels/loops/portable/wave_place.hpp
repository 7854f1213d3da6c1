#pragma once

#include "kernels/features/work.hpp"

namespace segattn::kernel {

// Which part of a tile a wave takes. Waves count through the keys first, then the columns, then the rows.
class WavePlace {
 public:
  static constexpr int kKeySplit = kSpec.key_split;
  static constexpr int kColumnSplit = kSpec.column_split;
  static constexpr int kDimSplit = kSpec.dim_split;
  static constexpr int kRowWaves = row_waves(kSpec);
  static constexpr int kDimPairs = parts(kDimBlocks, 2);
  static constexpr int kColumnPairs = parts(kColumnBlocks, 2);

  SEGATTN_DEVICE explicit WavePlace(const Work& work)
      : wave_(static_cast<u32>(wave_uniform(thread_index())) / kWaveSize),
        key_part_(static_cast<int>(wave_ % kKeySplit)),
        takes_all_keys_(kSharesPrefixes && work.of_group != 0),
        first_row_(takes_all_keys_ ? key_part_ * kTileRows : 0) {}

  // Against a shared prefix a wave has rows of its own, and takes all parts of the keys in turn.
  SEGATTN_DEVICE bool takes_all_keys() const { return takes_all_keys_; }
  SEGATTN_DEVICE void turn_to_next_keys() { key_part_ = (key_part_ + 1) & (kKeySplit - 1); }

  SEGATTN_DEVICE int wave() const { return static_cast<int>(wave_); }
  SEGATTN_DEVICE int key_part() const { return key_part_; }
  SEGATTN_DEVICE int column_part() const { return static_cast<int>(wave_ / kKeySplit % kColumnSplit); }
  SEGATTN_DEVICE int dim_part() const { return kDimSplit > 1 ? column_part() : 0; }

  SEGATTN_DEVICE int key_block(int block) const { return (key_part() * kKeyBlocks) + block; }
  SEGATTN_DEVICE int first_dim() const { return dim_part() * kDimBlocks * kBlock; }
  SEGATTN_DEVICE int first_column() const { return column_part() * kColumnBlocks * kBlock; }
  SEGATTN_DEVICE int row(int block) const {
    return first_row_ +
           (((static_cast<int>(wave_ / (kKeySplit * kColumnSplit) % kRowWaves) * kRowBlocks) + block) * kBlock);
  }

  // The pair of blocks to read. Where the waves' shares reach past the head, its last pair stands in.
  SEGATTN_DEVICE int dim_pair(int pair) const { return held<kDimPairs, kDimSplit, kDim>(dim_part(), pair); }
  SEGATTN_DEVICE int column_pair(int pair) const {
    return held<kColumnPairs, kColumnSplit, kValueDim>(column_part(), pair);
  }

 private:
  template <int kShare, int kSplit, int kLength>
  static SEGATTN_DEVICE int held(int part, int pair) {
    constexpr int kPairs = parts(kLength, kBlockPair);
    const int wanted = (part * kShare) + pair;
    return ((kSplit - 1) * kShare) + pair < kPairs ? wanted : smaller(wanted, kPairs - 1);
  }

  u32 wave_;
  int key_part_;
  bool takes_all_keys_;
  int first_row_;
};

}  // namespace segattn::kernel
