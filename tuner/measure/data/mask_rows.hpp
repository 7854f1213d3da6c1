#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "runtime/driver/device.hpp"
#include "segattn/batch.hpp"
#include "tuner/workload/workload.hpp"

namespace segattn::tuner {

// A workload's mask. An entry depends on the distance from key to query alone, so every row is a piece of one line, and
// the host never holds them all. A head with rows of its own starts a little further along it.
class MaskRows {
 public:
  MaskRows() = default;
  // Fails if the mask would pass kMaxMaskBytes.
  explicit MaskRows(const Workload& workload);

  // Under Layer::top_keys, it uploads the queries' lists.
  void upload(Device& device, std::byte* to, std::span<const Request> requests) const;

  [[nodiscard]] MaskTensor tensor(const void* data) const { return {data, stride_ * heads_, heads_ > 1 ? stride_ : 0}; }

  // Keys from all over those that the query sees, and -1 where there are too few.
  [[nodiscard]] std::vector<std::int32_t> listed(const Request& request, int query) const;

  // What the key's logit gains, or minus infinity.
  [[nodiscard]] double value(const Request& request, int query, int head, int key) const;

 private:
  // Where in the line the query's row begins.
  [[nodiscard]] std::size_t row_start(const Request& request, int query, int head) const;
  void write_row(std::size_t start, std::span<std::byte> row) const;

  Layer layer_;
  int heads_ = 1;
  std::int64_t stride_ = 0;
  int origin_ = 0;  // the entry for a distance of 0
  std::vector<float> values_;
  std::vector<std::byte> codes_;  // an fp16 or a bit for each
};

}  // namespace segattn::tuner
