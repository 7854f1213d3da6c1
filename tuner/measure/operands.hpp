#pragma once

#include <cstddef>
#include <map>
#include <vector>

#include "tuner/measure/paging.hpp"
#include "tuner/measure/pool.hpp"

namespace segattn::tuner {

// Frees the old memory first, and does not keep its contents.
void grow(Device& device, Buffer& buffer, std::size_t bytes);

// A workload's inputs on a device: standard normal data in dense tensors, with pages in random order.
class Operands {
 public:
  explicit Operands(Device& device);

  void load(const Workload& workload);

  // Makes room for this many copies of the KV data. It may move them all.
  void reserve(std::size_t copies);

  // The copies hold different numbers. `expected` knows those of copy 0.
  [[nodiscard]] Batch batch(std::size_t copy, void* out) const;
  [[nodiscard]] std::vector<double> expected(int token, int head) const;

  [[nodiscard]] const Workload& workload() const { return workload_; }
  [[nodiscard]] const Paging& paging() const { return paging_; }

 private:
  [[nodiscard]] std::size_t tensor_elements() const;
  [[nodiscard]] float sm_scale() const;

  Device* device_;
  Workload workload_;
  Paging paging_;
  std::map<Format, Pool> queries_;
  std::map<Format, Pool> caches_;
  Buffer scales_;
  Buffer block_table_;
  Buffer query_start_loc_;
  Buffer seq_lens_;
};

}  // namespace segattn::tuner
