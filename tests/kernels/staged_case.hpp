#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tests/kernels/staged_keys.hpp"
#include "tests/kernels/staged_mask.hpp"

namespace segattn::test {

// Dense rows.
struct Output {
  std::vector<std::byte> out;
  std::vector<std::byte> lse;  // empty unless it was asked for

  bool operator==(const Output&) const = default;
};

// A case's tensors on a device. Whatever a kernel must not use is NaN, or an index far outside the cache.
class StagedCase {
 public:
  StagedCase(Device& device, const Case& one);

  [[nodiscard]] const Batch& batch() const { return batch_; }

  // The rows that requests own, after which the output is poisoned again. Nothing if other bytes were written.
  std::optional<Output> take_output();

  // Empty if every row matches the reference.
  [[nodiscard]] std::string mismatch(const Output& output) const;

 private:
  // K or V.
  struct Side {
    std::optional<StridedTensor> scales;  // for fp8: one, or one for each head, or for each token and head
    StridedTensor values;
  };

  template <class T>
  const T* put(std::span<const T> elements);
  void put_extras();
  void put_lengths();
  [[nodiscard]] Extents token_extents(int dim) const;
  [[nodiscard]] CacheTensor cache_of(const Side& side) const;
  // Of the cache's row with this number.
  [[nodiscard]] float scale_of(const std::optional<StridedTensor>& scales, std::size_t row) const;
  [[nodiscard]] float query_scale(std::size_t row) const { return q_scales_[row / layer_.group() % q_scales_.size()]; }
  [[nodiscard]] StridedTensor unwritten(Format format, int dim, const Layout& layout) const;
  [[nodiscard]] std::size_t owned_rows() const;
  std::vector<float> draw_queries();
  std::vector<float> draw_scales(std::size_t count, float base);
  Side draw_side(bool is_key);
  [[nodiscard]] tuner::RowResult expected(std::size_t row) const;

  Device* device_;
  Case case_;
  Layer layer_;
  tuner::Random random_;
  KeyPlaces keys_;
  std::vector<float> q_scales_;
  StridedTensor q_;
  StridedTensor out_;
  StridedTensor lse_;
  Side k_;
  std::optional<Side> v_;
  StagedMask mask_;
  std::vector<float> slopes_;
  std::vector<float> sinks_;
  std::vector<Buffer> small_tensors_;
  Batch batch_;
};

}  // namespace segattn::test
