#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "runtime/driver/device.hpp"
#include "tuner/workload/workload.hpp"

namespace segattn::tuner {

// A workload's mask. An entry depends on the distance from key to query alone, so every row is a piece of one line, and
// the host never holds them all.
class MaskRows {
 public:
  MaskRows() = default;
  // Fails if the mask would pass kMaxMaskBytes.
  explicit MaskRows(const Workload& workload);

  void upload(Device& device, std::byte* to, std::span<const Request> requests) const;

  [[nodiscard]] std::int64_t stride() const { return stride_; }

  // What the key's logit gains, or minus infinity.
  [[nodiscard]] double value(const Request& request, int query, int key) const;

 private:
  // Where in the line the query's row begins.
  [[nodiscard]] std::size_t row_start(const Request& request, int query) const;
  void write_row(std::size_t start, std::span<std::byte> row) const;

  MaskKind kind_ = MaskKind::none;
  std::int64_t stride_ = 0;
  int origin_ = 0;  // the entry for a distance of 0
  std::vector<float> values_;
  std::vector<std::byte> codes_;  // an fp16 or a bit for each
};

}  // namespace segattn::tuner
