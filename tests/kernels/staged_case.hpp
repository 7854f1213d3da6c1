#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tests/kernels/staged_mask.hpp"
#include "tests/kernels/strided_tensor.hpp"
#include "tuner/measure/check/paging.hpp"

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
  template <class T>
  const T* put(std::span<const T> elements);
  void put_extras();
  [[nodiscard]] std::vector<std::int32_t> block_table() const;
  [[nodiscard]] Extents token_extents(int dim) const;
  [[nodiscard]] Extents cache_extents(int dim) const;
  [[nodiscard]] StridedTensor unwritten(Format format, int dim, const Layout& layout) const;
  [[nodiscard]] std::size_t owned_rows() const;
  std::vector<float> draw_queries();
  std::vector<float> draw_cache(bool is_key);
  [[nodiscard]] tuner::RowResult expected(std::size_t row) const;

  Device* device_;
  Case case_;
  Layer layer_;
  tuner::Random random_;
  tuner::Paging paging_;
  float q_scale_;
  float k_scale_;
  float v_scale_;
  StridedTensor q_;
  StridedTensor out_;
  StridedTensor lse_;
  StridedTensor k_;
  std::optional<StridedTensor> v_;
  StagedMask mask_;
  std::vector<float> slopes_;
  std::vector<float> sinks_;
  std::vector<Buffer> small_tensors_;
  Batch batch_;
};

}  // namespace segattn::test
