#include "tuner/measure/data/mask_rows.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <limits>
#include <numeric>

#include "runtime/support/arithmetic.hpp"
#include "runtime/support/failure.hpp"
#include "runtime/validate/validate.hpp"
#include "tuner/measure/check/number_format.hpp"

namespace segattn::tuner {
namespace {

constexpr float kHidden = -std::numeric_limits<float>::infinity();

constexpr int kHeadShifts = 7;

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
    : layer_(workload.layer),
      heads_(workload.extras.mask_heads ? layer_.query_heads : 1),
      stride_(mask_stride(layer_.mask, workload.shape)),
      origin_(std::max(workload.shape.max_seq_len, workload.shape.max_query_len)) {
  if (const std::size_t bytes = mask_bytes(layer_, workload.shape, heads_ > 1); bytes > kMaxMaskBytes) {
    fail(ErrorCode::unsupported, "the mask would take {} MiB; the limit is {} MiB", bytes >> 20U, kMaxMaskBytes >> 20U);
  }
  if (layer_.mask == MaskKind::none) return;
  // Rows of queries before the first key start behind the origin, and write_row reads a word ahead.
  const auto row_keys = static_cast<int>(stride_ * (layer_.mask == MaskKind::additive ? 1 : 32));
  values_.resize(round_up(origin_ + workload.shape.max_query_len + kHeadShifts + row_keys + 64, 8));
  for (std::size_t at = 0; at < values_.size(); ++at) values_[at] = entry(workload, origin_ - static_cast<int>(at));
  if (layer_.mask == MaskKind::additive) {
    codes_ = encode_all(values_, Format::fp16);
    values_ = decode_all(codes_, Format::fp16);
    return;
  }
  codes_.resize(values_.size() / 8);
  for (std::size_t at = 0; at < values_.size(); ++at) {
    if (values_[at] != kHidden) codes_[at / 8] |= std::byte{1} << (at % 8);
  }
}

std::size_t MaskRows::row_start(const Request& request, int query, int head) const {
  return origin_ + (heads_ > 1 ? head % kHeadShifts : 0) - query -
         (layer_.mask == MaskKind::tree ? 0 : request.seq_len - request.query_len);
}

void MaskRows::write_row(std::size_t start, std::span<std::byte> row) const {
  if (layer_.mask == MaskKind::additive) {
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
  const std::size_t bytes =
      layer_.top_keys > 0 ? layer_.top_keys * sizeof(std::int32_t) : stride_ * mask_element_bytes(layer_.mask);
  if (bytes == 0) return;
  std::vector<std::byte> staged;
  const auto flush = [&] {
    if (!staged.empty()) device.upload(to, staged.data(), staged.size());
    to += staged.size();
    staged.clear();
  };
  for (const Request& request : requests) {
    for (int query = 0; query < request.query_len; ++query) {
      for (int head = 0; head < (layer_.top_keys > 0 ? 1 : heads_); ++head) {
        staged.resize(staged.size() + bytes);
        const std::span row = std::span(staged).last(bytes);
        if (layer_.top_keys > 0) {
          std::memcpy(row.data(), listed(request, query).data(), bytes);
        } else {
          write_row(row_start(request, query, head), row);
        }
      }
      if (staged.size() >= kStagedBytes) flush();
    }
  }
  flush();
}

std::vector<std::int32_t> MaskRows::listed(const Request& request, int query) const {
  std::vector<std::int32_t> list(layer_.top_keys, -1);
  const KeyRange keys = visible_keys(layer_, request, query);
  std::int64_t step = (std::int64_t{keys.size()} * 38 / 100) + query;
  while (keys.size() > 0 && std::gcd(step, keys.size()) != 1) ++step;
  for (int place = 0; place < std::min(layer_.top_keys, keys.size()); ++place)
    list[place] = keys.begin + static_cast<int>((place + 1) * step % keys.size());
  return list;
}

double MaskRows::value(const Request& request, int query, int head, int key) const {
  const int column = key - (layer_.mask == MaskKind::tree ? request.seq_len - request.query_len : 0);
  return column < 0 ? 0 : values_[row_start(request, query, head) + column];
}

}  // namespace segattn::tuner
