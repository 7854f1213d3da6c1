#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "runtime/driver/buffer.hpp"
#include "tests/kernels/case.hpp"

namespace segattn::test {

struct Extents {
  std::size_t first_block = 0;  // the blocks before it have no values
  std::size_t blocks = 1;
  std::size_t tokens = 0;
  std::size_t heads = 0;
  std::size_t dim = 0;

  [[nodiscard]] std::size_t rows() const { return blocks * tokens * heads; }
};

// Dense values on the host, and a copy with any strides on the device. Its allocation ends with its last element, and
// its gaps hold NaN, unless it spans so much that only its rows are written.
class StridedTensor {
 public:
  StridedTensor(Device& device, Format format, const Extents& extents, const Layout& layout,
                std::span<const float> values);

  // Puts the host's values on the device again.
  void upload();

  template <class T>
  [[nodiscard]] TokenTensor<T*> as_tokens(bool blocks_are_requests = false) const {
    return {.data = static_cast<T*>(data()),
            .token_stride = token_stride_,
            .head_stride = head_stride_,
            .request_stride = blocks_are_requests ? std::optional(block_stride_) : std::nullopt};
  }
  [[nodiscard]] CacheTensor as_cache() const { return {data(), block_stride_, token_stride_, head_stride_}; }

  // Rounded to the format.
  [[nodiscard]] std::span<const float> row(std::size_t index) const {
    return std::span(values_).subspan(index * extents_.dim, extents_.dim);
  }

  // The device's first rows, densely. Nothing if any other byte has changed.
  [[nodiscard]] std::optional<std::vector<std::byte>> download(std::size_t rows) const;

 private:
  [[nodiscard]] void* data() const { return buffer_.data() + (first_ * element_bytes(format_)); }
  [[nodiscard]] std::size_t offset_of(std::size_t row) const;
  [[nodiscard]] std::size_t row_bytes() const { return segattn::row_bytes(format_, static_cast<int>(extents_.dim)); }
  [[nodiscard]] std::vector<std::byte> image() const;

  Device* device_;
  Format format_;
  Extents extents_;
  std::int64_t first_ = 0;
  std::int64_t block_stride_ = 0;
  std::int64_t token_stride_ = 0;
  std::int64_t head_stride_ = 0;
  std::vector<std::byte> codes_;
  std::vector<float> values_;
  Buffer buffer_;
};

}  // namespace segattn::test
