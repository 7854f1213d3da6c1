#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "runtime/driver/buffer.hpp"
#include "tuner/measure/check/number_format.hpp"

namespace segattn::tuner {

// Normal random numbers on a device, gigabytes of them in milliseconds: a seeded pattern, repeated by device copies.
// An element depends on its index alone, so the host knows them all from one period.
class Pool {
 public:
  static constexpr std::size_t kLongestRow = 1024;

  Pool(Device& device, Format format, std::uint64_t seed, float deviation, float mean = 0);

  // May move the data. Elements are values, and under a block format come in whole blocks.
  void reserve(std::size_t elements);
  void release() { buffer_ = Buffer(); }

  [[nodiscard]] std::size_t bytes() const { return buffer_.size(); }
  [[nodiscard]] const std::byte* on_device(std::size_t element) const {
    return buffer_.data() + stored_bytes(format_, element);
  }
  // Up to kLongestRow reserved elements from this one on.
  [[nodiscard]] const float* on_host(std::size_t element) const { return &values_[element % period_]; }

 private:
  void extend_pattern(std::size_t elements);

  Device* device_;
  Format format_;
  std::size_t period_;
  std::uint64_t seed_;
  float deviation_;
  float mean_;
  std::vector<std::byte> codes_;
  std::vector<float> values_;
  Buffer buffer_;
};

}  // namespace segattn::tuner
