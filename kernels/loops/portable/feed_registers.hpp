#pragma once

#include "kernels/features/paging.hpp"
#include "kernels/formats/pieces.hpp"

namespace segattn::kernel {

// Brings K and V to LDS through registers. The next tile waits there while this one is consumed. On the way in, both
// are decoded and V is transposed, so that each fragment is one read.
class KeyFeed {
 public:
  static constexpr int kValuePitch = value_pitch(kSpec);

  SEGATTN_DEVICE KeyFeed(const AttentionArguments& args, const Work& work, char* shared, Gains& gains)
      : pages_(args, work),
        k_head_(head_address(args.k, work)),
        v_head_(head_address(args.v, work)),
        shared_(shared),
        gains_(&gains),
        next_key_(work.key_begin),
        key_end_(work.key_end) {
    if (next_key_ >= key_end_) return;
    find_slots(args);
    load(args);
  }

  // Makes the next tile the one that is read.
  SEGATTN_DEVICE void advance(const AttentionArguments& args) {
    if constexpr (kBuffers == 1) {
      workgroup_barrier();
    } else {
      stage_ = kStageBytes - stage_;
    }
    if (loads()) {
      store_keys();
      if constexpr (kValuesInKeys) {
        store_values(k_);
      } else {
        store_values(v_);
      }
    }
    workgroup_barrier();
    // Not before the barrier, which under ROCm 6 waits for every load.
    if (next_key_ < key_end_) load(args);
  }

  static SEGATTN_DEVICE void finish() { workgroup_barrier(); }

  SEGATTN_DEVICE char* key_address(int key, int dim) const {
    return shared_ + stage_ + (key * kKeyPitch) + (kKeyMathBytes * dim);
  }

  // The rows of each piece are moved on by a further padding, so that the lanes of a store meet different banks too.
  SEGATTN_DEVICE char* value_address(int column_block, u32 column, int key) const {
    return shared_ + stage_ + (kTileKeys * kKeyPitch) + (column_block * kValueBlockBytes) + (column * kValuePitch) +
           (column / ValuePiece::kDims * kValuePadding) + (2 * key);
  }

  // Two fragments that are neighbours along the dims. Dot products have no such operands.
  template <class Matrix = Map>
  SEGATTN_DEVICE Pack<KeyFragment, 2> keys(int key_block, int pair) const {
    const char* first = key_address((key_block * kBlock) + Matrix::operand_row(lane_index()),
                                    (pair * kBlockPair) + Matrix::operand_start(lane_index()));
    return {read_fragment<kKeyFragmentWords>(first),
            read_fragment<kKeyFragmentWords>(first + (kKeyMathBytes * kBlock))};
  }

  template <class Matrix = Map>
  SEGATTN_DEVICE Pack<Fragment, 2> values(int key_block, int pair) const {
    const char* first = value_address(2 * pair, Matrix::operand_row(lane_index()),
                                      (key_block * kBlock) + Matrix::operand_start(lane_index()));
    return {read_fragment<kFragmentWords>(first), read_fragment<kFragmentWords>(first + kValueBlockBytes)};
  }

 private:
  static constexpr bool kValuesInKeys = kSpec.features.v_in_k;
  using KeyPiece = Piece<kKeyElement, kDim>;
  using ValuePiece = Piece<kValueElement, loaded_values(kSpec).dim>;

  static constexpr int kBuffers = kStages - 1;
  static constexpr int kStageBytes = decoded_stage_bytes(kSpec);
  static constexpr int kValuePadding = value_padding(kSpec);
  static constexpr int kKeyPitch = key_pitch(kSpec);
  static constexpr int kValueBlockBytes = (kBlock * kValuePitch) + (kBlock / ValuePiece::kDims * kValuePadding);
  // The queries are zero past the head, and the keys there must be finite: the last piece is stored again.
  static constexpr int kKeyPieces = padded(kDim, kBlockPair) / KeyPiece::kDims;
  static constexpr int kValuePieces = parts(kValueDim, ValuePiece::kDims);
  static constexpr int kRowLanes = loading_lanes(kSpec);
  static constexpr int kKeys = loaded_keys(kSpec);
  static constexpr int kLoaders = kTileKeys / kKeys * kRowLanes;

  static SEGATTN_DEVICE bool loads() {
    if constexpr (kLoaders % kWaveSize != 0) return thread_index() < kLoaders;
    return kLoaders == kThreads || wave_uniform(thread_index()) < kLoaders;
  }
  static SEGATTN_DEVICE int first_key() { return static_cast<int>(threadIdx.x / kRowLanes) * kKeys; }
  static SEGATTN_DEVICE int first_piece() { return static_cast<int>(threadIdx.x % kRowLanes); }
  static SEGATTN_DEVICE int part() { return static_cast<int>(threadIdx.x % 2); }

  // Whether this thread's piece of a round is among the first `count`.
  static SEGATTN_DEVICE bool within(int round, int count) {
    return (round + 1) * kRowLanes <= count || first_piece() < count - (round * kRowLanes);
  }

  // Rows are aligned to their padding alone.
  template <int kPadding, int kWords>
  static SEGATTN_DEVICE void store(char* to, const Pack<u32, kWords>& words) {
    constexpr int kStep = smaller(kWords, kPadding / 4);
    SEGATTN_UNROLL
    for (int first = 0; first < kWords; first += kStep) {
      Pack<u32, kStep> some;
      SEGATTN_UNROLL
      for (int word = 0; word < kStep; ++word) some[word] = words[first + word];
      write(to + (4 * first), some);
    }
  }

  SEGATTN_DEVICE void find_slots(const AttentionArguments& args) {
    SEGATTN_UNROLL
    for (int key = 0; key < kKeys; ++key) slots_[key] = pages_.find(args, next_key_ + first_key() + key);
  }

  template <class SomePiece, int kRounds>
  SEGATTN_DEVICE void load_row(const char* head, const CacheView& cache, int key,
                               SomePiece (&pieces)[kRounds][kKeys]) const {
    const int first = SomePiece::offset(first_piece());
    const char* row = slot_address(head + first, cache, slots_[key]);
    SEGATTN_UNROLL
    for (int round = 0; round < kRounds; ++round) {
      const int last = SomePiece::offset(SomePiece::kCount - 1) - first;
      pieces[round][key].load(row + (within(round, SomePiece::kCount) ? SomePiece::offset(round * kRowLanes) : last),
                              part());
    }
  }

  // The block table is read a tile ahead, so that no load of the cache waits for it.
  SEGATTN_DEVICE void load(const AttentionArguments& args) {
    next_key_ += kTileKeys;
    if (!loads()) return;
    SEGATTN_UNROLL
    for (int key = 0; key < kKeys; ++key) {
      load_row(k_head_, args.k, key, k_);
      if constexpr (!kValuesInKeys) load_row(v_head_, args.v, key, v_);
    }
    find_slots(args);
  }

  SEGATTN_DEVICE void store_keys() const {
    char* first = key_address(first_key(), first_piece() * KeyPiece::kDims);
    SEGATTN_UNROLL
    for (int round = 0; round < parts(kKeyPieces, kRowLanes); ++round) {
      if (!within(round, kKeyPieces)) continue;
      SEGATTN_UNROLL
      for (int key = 0; key < kKeys; ++key) {
        store<key_padding(kSpec)>(first + (key * kKeyPitch) + (round * kRowLanes * kKeyMathBytes * KeyPiece::kDims),
                                  k_[round][key].as_key(part(), gains_->k));
      }
    }
  }

  template <class SomePiece, int kRounds>
  SEGATTN_DEVICE void store_values(const SomePiece (&pieces)[kRounds][kKeys]) const {
    constexpr int kDims = SomePiece::kDims;
    SEGATTN_UNROLL
    for (int round = 0; round < parts(kValuePieces, kRowLanes); ++round) {
      if (!within(round, kValuePieces)) continue;
      char* first = value_address(round * kRowLanes * kDims / kBlock, first_piece() * kDims, first_key());
      SEGATTN_UNROLL
      for (int dim = 0; dim < kDims; ++dim) {
        Pack<u32, kKeys / 2> column;
        SEGATTN_UNROLL
        for (int word = 0; word < kKeys / 2; ++word) {
          column[word] = SomePiece::column(&pieces[round][2 * word], dim, part(), gains_->v);
        }
        store<kValuePadding>(first + (dim * kValuePitch), column);
      }
    }
  }

  Pages pages_;
  const char* k_head_;
  const char* v_head_;
  char* shared_;
  Gains* gains_;
  int next_key_;
  int key_end_;
  int stage_ = 0;
  CacheSlot slots_[kKeys];
  KeyPiece k_[parts(kKeyPieces, kRowLanes)][kKeys];
  ValuePiece v_[parts(kValuePieces, kRowLanes)][kKeys];
};

}  // namespace segattn::kernel
