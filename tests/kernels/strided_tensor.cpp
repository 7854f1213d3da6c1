#include "tests/kernels/strided_tensor.hpp"

#include <algorithm>
#include <numeric>

#include "tuner/measure/check/number_format.hpp"

namespace segattn::test {

StridedTensor::StridedTensor(Device& device, Format format, const Extents& extents, const Layout& layout,
                             std::span<const float> values)
    : device_(&device),
      format_(format),
      extents_(extents),
      codes_(tuner::encode_all(values, format)),
      values_(tuner::decode_all(codes_, format)) {
  const auto bytes = static_cast<std::int64_t>(row_bytes());
  const std::int64_t unit = std::gcd(bytes, 16) / element_bytes(format);
  const auto tokens = static_cast<std::int64_t>(std::max<std::size_t>(extents.tokens, 1));
  const auto heads = static_cast<std::int64_t>(extents.heads);
  const std::int64_t inner = (bytes / element_bytes(format)) + (unit * layout.row_padding);
  const std::int64_t middle = (inner * (layout.head_major ? tokens : heads)) + (unit * layout.middle_padding);
  first_ = unit * layout.offset;
  token_stride_ = layout.head_major ? inner : middle;
  head_stride_ = (layout.head_major ? middle : inner) + (unit * layout.head_gap);
  block_stride_ = (middle * (layout.head_major ? heads : tokens)) + (unit * layout.block_padding);
  buffer_ = Buffer(device,
                   (extents.rows() > 0 ? offset_of(extents.rows() - 1) : first_ * element_bytes(format)) + row_bytes());
  upload();
}

std::size_t StridedTensor::offset_of(std::size_t row) const {
  const std::size_t slot = row / extents_.heads;
  return element_bytes(format_) * (first_ + ((extents_.first_block + (slot / extents_.tokens)) * block_stride_) +
                                   (slot % extents_.tokens * token_stride_) + (row % extents_.heads * head_stride_));
}

std::vector<std::byte> StridedTensor::image() const {
  std::vector bytes(buffer_.size(), format_ == Format::fp8_e4m3fnuz ? std::byte{0x80} : std::byte{0xFF});
  for (std::size_t row = 0; row < extents_.rows(); ++row) {
    std::copy_n(&codes_[row * row_bytes()], row_bytes(), &bytes[offset_of(row)]);
  }
  return bytes;
}

void StridedTensor::upload() {
  constexpr std::size_t kLargestImage = std::size_t{1} << 28;
  if (buffer_.size() <= kLargestImage) {
    device_->upload(buffer_.data(), image().data(), buffer_.size());
    return;
  }
  for (std::size_t row = 0; row < extents_.rows(); ++row) {
    device_->upload(buffer_.data() + offset_of(row), &codes_[row * row_bytes()], row_bytes());
  }
}

std::optional<std::vector<std::byte>> StridedTensor::download(std::size_t rows) const {
  std::vector<std::byte> now(buffer_.size());
  device_->download(now.data(), buffer_.data(), now.size());
  std::vector<std::byte> dense(rows * row_bytes());
  for (std::size_t row = 0; row < rows; ++row) {
    std::copy_n(&now[offset_of(row)], row_bytes(), &dense[row * row_bytes()]);
    std::copy_n(&codes_[row * row_bytes()], row_bytes(), &now[offset_of(row)]);
  }
  if (now != image()) return std::nullopt;
  return dense;
}

}  // namespace segattn::test
