#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tests/kernels/strided_tensor.hpp"
#include "tuner/measure/paging.hpp"

namespace segattn::test {

// A case's tensors on a device. Whatever a kernel must not use is NaN, or an index far outside the cache.
class StagedCase {
 public:
  StagedCase(Device& device, const Case& one);

  [[nodiscard]] const Batch& batch() const { return batch_; }

  // The rows that requests own, after which the output is poisoned again. Nothing if other bytes were written.
  std::optional<std::vector<std::byte>> take_output();

  // Empty if every row matches the reference.
  [[nodiscard]] std::string mismatch(std::span<const std::byte> output) const;

 private:
  template <class T>
  const T* put(std::span<const T> elements);
  [[nodiscard]] Extents token_extents() const;
  [[nodiscard]] Extents cache_extents() const;
  [[nodiscard]] std::size_t owned_rows() const;
  std::vector<float> draw_queries();
  std::vector<float> draw_cache(bool is_key);
  [[nodiscard]] std::vector<double> expected(std::size_t row) const;

  Device* device_;
  Case case_;
  Layer layer_;
  tuner::Random random_;
  tuner::Paging paging_;
  float k_scale_;
  float v_scale_;
  StridedTensor q_;
  StridedTensor out_;
  StridedTensor k_;
  StridedTensor v_;
  std::vector<float> sinks_;
  std::vector<Buffer> small_tensors_;
  Batch batch_;
};

}  // namespace segattn::test
