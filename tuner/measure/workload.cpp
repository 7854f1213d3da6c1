#include "tuner/measure/workload.hpp"

#include <algorithm>
#include <cstdint>

#include "runtime/dispatch/validate.hpp"
#include "runtime/support/failure.hpp"
#include "tuner/measure/reference.hpp"

namespace segattn::tuner {

Shape shape_of(const std::vector<Request>& requests) {
  Shape shape{.batch = static_cast<int>(requests.size())};
  for (const Request& request : requests) {
    if (request.query_len < 0 || request.seq_len < 0) {
      fail(ErrorCode::invalid_argument, "request {} has a negative length: {} queries and {} keys",
           &request - requests.data(), request.query_len, request.seq_len);
    }
    if (request.query_len > kMaxTokens - shape.tokens) {
      fail(ErrorCode::unsupported, "the requests have more than {} query tokens", kMaxTokens);
    }
    shape.tokens += request.query_len;
    shape.max_query_len = std::max(shape.max_query_len, request.query_len);
    shape.max_seq_len = std::max(shape.max_seq_len, request.seq_len);
  }
  return shape;
}

void validate_workload(const Workload& workload) {
  const Shape& bounds = workload.shape;
  const Shape real = shape_of(workload.requests);
  const auto expect_within = [](const char* what, int value, const char* bound_name, int bound) {
    if (value > bound) fail(ErrorCode::invalid_argument, "{} is {}, but {} is {}", what, value, bound_name, bound);
  };
  validate_layer(workload.layer);
  if (real.batch != bounds.batch) {
    fail(ErrorCode::invalid_argument, "there are {} requests in a batch of {}", real.batch, bounds.batch);
  }
  expect_within("the sum of the query lengths", real.tokens, "the number of tokens", bounds.tokens);
  expect_within("the longest query", real.max_query_len, "max_query_len", bounds.max_query_len);
  expect_within("the longest sequence", real.max_seq_len, "max_seq_len", bounds.max_seq_len);
  validate_shape(workload.layer, bounds);
}

Work least_work(const Workload& workload) {
  const Layer& layer = workload.layer;
  std::int64_t keys = 0;
  std::int64_t pairs = 0;
  for (const Request& request : workload.requests) {
    keys += visible_keys(layer, request).size();
    for (int query = 0; query < request.query_len; ++query) pairs += visible_keys(layer, request, query).size();
  }
  return {.bytes = 2 * static_cast<double>(keys) * layer.kv_heads * layer.dim * element_bytes(layer.cache),
          .flop = 4 * static_cast<double>(pairs) * layer.query_heads * layer.dim};
}

}  // namespace segattn::tuner
