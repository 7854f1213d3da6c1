#include "tuner/workload/workload.hpp"

#include <algorithm>
#include <cstdint>
#include <random>

#include "runtime/dispatch/launch_plan.hpp"
#include "runtime/support/arithmetic.hpp"
#include "runtime/support/failure.hpp"
#include "runtime/validate/validate.hpp"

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
  if (workload.layer.page == kUnpaged && workload.extras.shared_prefix > 0)
    fail(ErrorCode::invalid_argument, "shared_prefix counts pages, and the layer is unpaged");
  if (real.batch != bounds.batch) {
    fail(ErrorCode::invalid_argument, "there are {} requests in a batch of {}", real.batch, bounds.batch);
  }
  expect_within("the sum of the query lengths", real.tokens, "the number of tokens", bounds.tokens);
  expect_within("the longest query", real.max_query_len, "max_query_len", bounds.max_query_len);
  expect_within("the longest sequence", real.max_seq_len, "max_seq_len", bounds.max_seq_len);
  validate_shape(workload.layer, bounds);
}

Layer narrowed_layer(const Workload& workload) {
  Layer layer = workload.layer;
  if (layer.mask != MaskKind::none && workload.extras.mask == MaskPattern::causal) {
    layer.causal = true;
    layer.causal_per_request = false;
  }
  return layer;
}

std::array<KeyRange, kRequestSpans> spans_of(const Request& request) {
  std::minstd_rand random(((request.seq_len * 7919U) ^ request.query_len) * 0x9E3779B1U);
  const auto between = [&](int low, int high) { return low + static_cast<int>(random() % (high - low + 1)); };
  constexpr int kLongestSpan = 256;
  std::array<KeyRange, kRequestSpans> spans{};
  int begin = request.seq_len - request.query_len;
  for (KeyRange& span : spans) {
    const int size = between(0, between(0, 1) == 0 ? kLongestSpan : 9);
    begin = std::max(begin + between(&span == spans.data() ? -size : 0, request.query_len / 4), 0);
    span = {.begin = begin, .end = begin + size};
    begin += size;
  }
  std::swap(spans[0], spans[between(0, kRequestSpans - 1)]);
  return spans;
}

KeyRange visible_keys(const Layer& layer, const Request& request, int query) {
  const std::int64_t position = request.position_of(query);
  const bool causal = layer.causal_per_request ? request.causal : layer.causal;
  std::int64_t begin = layer.window < 0 ? 0 : std::max<std::int64_t>(position - layer.window, 0);
  std::int64_t end = causal ? position + 1 : request.seq_len;
  if (layer.window_right >= 0) end = std::min(end, position + layer.window_right + 1);
  if (layer.chunk > 0) {
    if (position < 0) return {};
    const std::int64_t chunk_begin = position - (position % layer.chunk);
    begin = std::max(begin, chunk_begin);
    end = std::min(end, chunk_begin + layer.chunk);
  }
  if (layer.spans != Spans::none) {
    for (const KeyRange& span : spans_of(request)) {
      if (position < span.begin || position >= span.end) continue;
      if (layer.spans == Spans::whole) begin = std::min<std::int64_t>(begin, span.begin);
      end = std::max<std::int64_t>(end, std::min(span.end, request.seq_len));
    }
  }
  return {.begin = static_cast<int>(begin), .end = static_cast<int>(std::max(begin, end))};
}

KeyRange visible_keys(const Layer& layer, const Request& request) {
  if (request.query_len == 0) return {};
  return {.begin = visible_keys(layer, request, 0).begin, .end = request.seq_len};
}

KeyRange shared_keys(const Workload& workload) {
  const std::int64_t prefix = std::int64_t{workload.extras.shared_prefix} * workload.layer.page;
  KeyRange shared;
  for (const Request& request : workload.requests) {
    const KeyRange keys = visible_keys(workload.layer, request);
    if (keys.size() == 0 || keys.begin >= prefix) continue;
    shared = {.begin = shared.size() == 0 ? keys.begin : std::min(shared.begin, keys.begin),
              .end = std::max(shared.end, static_cast<int>(std::min<std::int64_t>(keys.end, prefix)))};
  }
  return shared;
}

std::int64_t mask_stride(MaskKind kind, const Shape& shape) {
  constexpr int kRowKeys = 256;  // llama.cpp pads its rows to a multiple of it
  const int keys = kind == MaskKind::tree ? round_up(shape.max_query_len, 32) : round_up(shape.max_seq_len, kRowKeys);
  return keys / (kind == MaskKind::additive ? 1 : 32);
}

std::size_t mask_bytes(const Layer& layer, const Shape& shape, bool for_each_head) {
  const auto tokens = static_cast<std::size_t>(shape.tokens);
  if (layer.mask == MaskKind::none) return tokens * layer.top_keys * sizeof(std::int32_t);
  return tokens * (for_each_head ? layer.query_heads : 1) * mask_stride(layer.mask, shape) *
         mask_element_bytes(layer.mask);
}

int token_bytes(const Layer& layer) {
  const int scale_bytes = layer.v_in_k ? 4 : 8;
  return layer.kv_heads * (key_bytes(layer) + (layer.token_scales ? scale_bytes : 0));
}

Work least_work(const Workload& workload) {
  const Layer layer = narrowed_layer(workload);
  const KeyRange shared = shared_keys(workload);
  std::int64_t keys = shared.size();
  std::int64_t pairs = 0;
  for (const Request& request : workload.requests) {
    const std::int64_t before = pairs;
    for (int query = 0; query < request.query_len; ++query)
      pairs += std::min(visible_keys(layer, request, query).size(), layer.top_keys > 0 ? layer.top_keys : kMaxSeqLen);
    const std::int64_t own = visible_keys(layer, request).from(shared.end).size();
    keys += layer.top_keys > 0 ? std::min(own, pairs - before) : own;
  }
  return {.bytes = static_cast<double>(keys) * token_bytes(layer),
          .flop = 2 * static_cast<double>(pairs) * layer.query_heads * (layer.dim + layer.value_dim())};
}

}  // namespace segattn::tuner
