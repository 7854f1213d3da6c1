#include "tuner/measure/data/mask_rows.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <limits>

#include "runtime/support/arithmetic.hpp"
#include "runtime/support/failure.hpp"
#include "tuner/measure/check/number_format.hpp"

namespace segattn::tuner {
namespace {

constexpr float kHidden = -std::numeric_limits<float>::infinity();

float entry(const Workload& workload, int distance) {
  constexpr int kFarthest = 60000;  // within fp16
  const bool holes = workload.extras.mask == MaskPattern::holes;
  const std::uint32_t hash = (static_cast<std::uint32_t>(distance) * 0x9E3779B1U) >> 24U;
  if (holes ? hash % 3 == 2 : distance < 0) return kHidden;
  if (workload.layer.mask != MaskKind::additive) return 0;
  if (workload.layer.alibi == Alibi::mask) return -static_cast<float>(std::min(std::abs(distance), kFarthest));
  return holes ? (static_cast<float>(hash) / 64) - 2 : 0;
}

}  // namespace

MaskRows::MaskRows(const Workload& workload)
    : kind_(workload.layer.mask),
      stride_(mask_stride(kind_, workload.shape)),
      origin_(std::max(workload.shape.max_seq_len, workload.shape.max_query_len)) {
  if (const std::size_t bytes = mask_bytes(workload.layer, workload.shape); bytes > kMaxMaskBytes) {
    fail(ErrorCode::unsupported, "the mask would take {} MiB; the limit is {} MiB", bytes >> 20U, kMaxMaskBytes >> 20U);
  }
  // Rows of queries before the first key start behind the origin, and write_row reads a word ahead.
  const auto row_keys = static_cast<int>(stride_ * (kind_ == MaskKind::additive ? 1 : 32));
  values_.resize(round_up(origin_ + workload.shape.max_query_len + row_keys + 64, 8));
  for (std::size_t at = 0; at < values_.size(); ++at) values_[at] = entry(workload, origin_ - static_cast<int>(at));
  if (kind_ == MaskKind::additive) {
    codes_ = encode_all(values_, Format::fp16);
    values_ = decode_all(codes_, Format::fp16);
    return;
  }
  codes_.resize(values_.size() / 8);
  for (std::size_t at = 0; at < values_.size(); ++at) {
    if (values_[at] != kHidden) codes_[at / 8] |= std::byte{1} << (at % 8);
  }
}

std::size_t MaskRows::row_start(const Request& request, int query) const {
  return origin_ - query - (kind_ == MaskKind::tree ? 0 : request.seq_len - request.query_len);
}

void MaskRows::write_row(std::size_t start, std::span<std::byte> row) const {
  if (kind_ == MaskKind::additive) {
    std::memcpy(row.data(), &codes_[2 * start], row.size());
    return;
  }
  for (std::size_t at = 0; at < row.size(); at += sizeof(std::uint32_t)) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &codes_[(start / 8) + at], sizeof bits);
    const auto word = static_cast<std::uint32_t>(bits >> (start % 8));
    std::memcpy(&row[at], &word, sizeof word);
  }
}

void MaskRows::upload(Device& device, std::byte* to, std::span<const Request> requests) const {
  constexpr std::size_t kStagedBytes = std::size_t{4} << 20;
  const std::size_t bytes = stride_ * mask_unit_bytes(kind_);
  if (bytes == 0) return;
  std::vector<std::byte> staged;
  const auto flush = [&] {
    if (!staged.empty()) device.upload(to, staged.data(), staged.size());
    to += staged.size();
    staged.clear();
  };
  for (const Request& request : requests) {
    for (int query = 0; query < request.query_len; ++query) {
      staged.resize(staged.size() + bytes);
      write_row(row_start(request, query), std::span(staged).last(bytes));
      if (staged.size() >= kStagedBytes) flush();
    }
  }
  flush();
}

double MaskRows::value(const Request& request, int query, int key) const {
  const int column = key - (kind_ == MaskKind::tree ? request.seq_len - request.query_len : 0);
  return column < 0 ? 0 : values_[row_start(request, query) + column];
}

}  // namespace segattn::tuner
