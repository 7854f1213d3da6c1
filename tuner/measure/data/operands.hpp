#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <vector>

#include "tuner/measure/check/paging.hpp"
#include "tuner/measure/check/reference.hpp"
#include "tuner/measure/data/mask_rows.hpp"
#include "tuner/measure/data/pool.hpp"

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

  // The copies hold different numbers. `expected` knows those of copy 0. `lse` is used if the layer has one.
  [[nodiscard]] Batch batch(std::size_t copy, void* out, float* lse) const;
  [[nodiscard]] RowResult expected(int token, int head) const;

  [[nodiscard]] const Workload& workload() const { return workload_; }
  [[nodiscard]] const Paging& paging() const { return paging_; }

 private:
  // Where a copy's K or V lies.
  struct Place {
    const Pool* pool = nullptr;
    std::size_t element = 0;
    int pitch = 0;  // values from one head to the next
  };

  void load_extras();
  [[nodiscard]] bool interleaves() const;
  // Of K or of V, in one copy; 0 if the heads share theirs.
  [[nodiscard]] std::size_t scale_count() const;
  [[nodiscard]] std::size_t tensor_elements(int dim) const;
  [[nodiscard]] std::size_t copy_elements(Format format) const;
  [[nodiscard]] Place keys(std::size_t copy) const;
  [[nodiscard]] Place values(std::size_t copy) const;

  Device* device_;
  Workload workload_;
  Paging paging_;
  std::map<Format, Pool> queries_;
  std::map<Format, Pool> caches_;
  Pool scales_;  // of heads or tokens: K's and then V's, for each copy
  float sm_scale_ = 0;
  std::optional<float> output_scale_;
  std::vector<float> slopes_;
  std::vector<float> sinks_;
  MaskRows mask_;
  Buffer numbers_;  // the scales, and then the slopes
  Buffer sink_codes_;
  Buffer causal_;
  Buffer mask_rows_;
  Buffer spans_;
  Buffer block_table_;
  Buffer query_start_loc_;
  Buffer seq_lens_;
};

}  // namespace segattn::tuner
