#include "tuner/measure/data/pool.hpp"

#include <algorithm>

#include "runtime/support/arithmetic.hpp"
#include "tuner/support/parallel.hpp"
#include "tuner/support/random.hpp"

namespace segattn::tuner {
namespace {

// A prime number of blocks or of 16 values: at any stride, a head's rows do not repeat within that many tokens.
std::size_t period_of(Format format) { return std::size_t{262147} * (is_block_format(format) ? kBlockValues : 16); }

}  // namespace

Pool::Pool(Device& device, Format format, std::uint64_t seed, float deviation, float mean)
    : device_(&device), format_(format), period_(period_of(format)), seed_(seed), deviation_(deviation), mean_(mean) {}

void Pool::extend_pattern(std::size_t elements) {
  constexpr std::size_t kChunk = std::size_t{1} << 15;
  const std::size_t had = values_.empty() ? 0 : values_.size() - kLongestRow;
  const std::size_t wanted = std::min(round_up(elements, kChunk), period_);
  if (wanted <= had) return;
  codes_.resize(stored_bytes(format_, wanted));
  values_.resize(wanted + kLongestRow);
  parallel_for(ceil_div(wanted - had, kChunk), [&](std::size_t chunk) {
    const std::size_t first = had + (chunk * kChunk);
    const std::span values(&values_[first], std::min(kChunk, wanted - first));
    Random((seed_ * period_) + first).fill_normal(values, deviation_);
    for (float& value : values) value += mean_;
    const std::vector<std::byte> codes = encode_all(values, format_);
    std::ranges::copy(codes, &codes_[stored_bytes(format_, first)]);
    std::ranges::copy(decode_all(codes, format_), values.begin());
  });
  if (wanted == period_) std::copy_n(values_.begin(), kLongestRow, &values_[period_]);
}

void Pool::reserve(std::size_t elements) {
  const std::size_t bytes = stored_bytes(format_, elements);
  if (bytes <= buffer_.size()) return;
  extend_pattern(elements);
  release();
  Buffer grown(*device_, bytes);
  std::size_t filled = std::min(bytes, codes_.size());
  device_->upload(grown.data(), codes_.data(), filled);
  for (; filled < bytes; filled *= 2) {
    device_->copy(grown.data() + filled, grown.data(), std::min(filled, bytes - filled));
  }
  buffer_ = std::move(grown);
}

}  // namespace segattn::tuner
