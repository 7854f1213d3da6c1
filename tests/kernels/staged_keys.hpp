#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "tests/kernels/strided_tensor.hpp"
#include "tuner/measure/check/paging.hpp"

namespace segattn::test {

// Where a case's keys lie, and which of them its queries list.
class KeyPlaces {
 public:
  KeyPlaces(const Case& one, tuner::Random& random);

  [[nodiscard]] Extents extents(int dim) const;
  // Among all blocks' tokens.
  [[nodiscard]] std::size_t slot(std::size_t request, int position) const {
    return key_start_loc.empty() ? paging.slot(request, position) : key_start_loc[request] + position;
  }
  // The positions of the request's keys that a query may see.
  [[nodiscard]] std::vector<int> used(std::size_t request) const;
  [[nodiscard]] std::span<const std::int32_t> listed(int token) const {
    return std::span(lists).subspan(token * list_stride, case_.workload.layer.top_keys);
  }
  // As the kernel gets it.
  [[nodiscard]] std::vector<std::int32_t> block_table() const;

  tuner::Paging paging;
  std::vector<std::int32_t> key_start_loc;  // empty unless the keys are packed
  std::size_t list_stride;
  std::vector<std::int32_t> lists;

 private:
  void share_prefixes();
  void draw_list(const tuner::KeyRange& visible, tuner::Random& random);

  Case case_;
};

}  // namespace segattn::test
