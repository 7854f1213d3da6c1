#include "tuner/measure/check/paging.hpp"

#include <algorithm>
#include <numeric>

#include "runtime/support/arithmetic.hpp"
#include "runtime/support/failure.hpp"

namespace segattn::tuner {
namespace {

KeyRange pages_of(const KeyRange& keys, int page) {
  return {.begin = keys.begin / page, .end = ceil_div(keys.end, page)};
}

}  // namespace

KeyRange visible_pages(const Layer& layer, const Request& request) {
  return pages_of(visible_keys(layer, request), layer.page);
}

int block_tokens(const Workload& workload) {
  return workload.layer.page != kUnpaged ? workload.layer.page : std::max(shape_of(workload.requests).max_seq_len, 1);
}

std::size_t count_pages(const Workload& workload) {
  if (workload.layer.page == kUnpaged) return workload.requests.size();
  const KeyRange shared = pages_of(shared_keys(workload), workload.layer.page);
  std::size_t pages = shared.size();
  for (const Request& request : workload.requests) {
    pages += visible_pages(workload.layer, request).from(shared.end).size();
  }
  return pages;
}

std::vector<std::int32_t> span_tensor(const std::vector<Request>& requests) {
  std::vector<std::int32_t> ends;
  for (const Request& request : requests) {
    for (const KeyRange& span : spans_of(request)) ends.insert(ends.end(), {span.begin, span.end - 1});
  }
  return ends;
}

Paging::Paging(const Workload& workload, Random& random)
    : page(block_tokens(workload)),
      blocks(std::max<std::size_t>(count_pages(workload), 1)),
      width(workload.layer.page == kUnpaged ? 1 : std::max(ceil_div(workload.shape.max_seq_len, page), 1)) {
  constexpr std::size_t kMaxEntries = std::size_t{1} << 28;
  const std::size_t entries = workload.requests.size() * width;
  if (entries > kMaxEntries) {
    fail(ErrorCode::unsupported, "the block table would have {} entries; the limit is {}", entries, kMaxEntries);
  }
  block_table.assign(entries, kNoBlock);
  std::vector<std::int32_t> order(blocks);
  std::iota(order.begin(), order.end(), 0);
  const bool unpaged = workload.layer.page == kUnpaged;
  if (!unpaged) random.shuffle(std::span(order));

  const KeyRange shared = pages_of(shared_keys(workload), page);
  auto next = order.begin() + shared.size();
  for (const Request& request : workload.requests) {
    const KeyRange pages = unpaged ? KeyRange{0, 1} : visible_pages(workload.layer, request);
    for (int index = pages.begin; index < pages.end; ++index) {
      block_table[(seq_lens.size() * width) + index] = index < shared.end ? order[index - shared.begin] : *next++;
    }
    query_start_loc.push_back(query_start_loc.back() + request.query_len);
    seq_lens.push_back(request.seq_len);
  }
}

std::size_t Paging::request_of(int token) const {
  return static_cast<std::size_t>(std::ranges::upper_bound(query_start_loc, token) - query_start_loc.begin()) - 1;
}

}  // namespace segattn::tuner
