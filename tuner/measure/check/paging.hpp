#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "tuner/support/random.hpp"
#include "tuner/workload/workload.hpp"

namespace segattn::tuner {

// In block-table entries that no kernel may follow.
inline constexpr std::int32_t kNoBlock = 1 << 30;

// The entries of a request's block-table row that hold visible keys.
KeyRange visible_pages(const Layer& layer, const Request& request);

// The tokens of a block. An unpaged request has one, as long as the longest.
int block_tokens(const Workload& workload);

std::size_t count_pages(const Workload& workload);

// The requests' spans as Batch::spans has them.
std::vector<std::int32_t> span_tensor(const std::vector<Request>& requests);

// A workload's index tensors, with its visible pages dealt to blocks in random order. Unpaged request r has
// block r.
struct Paging {
  Paging() = default;
  Paging(const Workload& workload, Random& random);

  // Among all blocks' tokens.
  [[nodiscard]] std::size_t slot(std::size_t request, int position) const {
    return (static_cast<std::size_t>(block_table[(request * width) + (position / page)]) * page) + (position % page);
  }
  [[nodiscard]] std::size_t request_of(int token) const;

  int page = 1;
  std::size_t blocks = 0;
  std::size_t width = 0;
  std::vector<std::int32_t> block_table;
  std::vector<std::int32_t> query_start_loc{0};
  std::vector<std::int32_t> seq_lens;
};

}  // namespace segattn::tuner
