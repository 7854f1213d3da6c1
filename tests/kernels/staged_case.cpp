#include "tests/kernels/staged_case.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "tuner/measure/number_format.hpp"
#include "tuner/measure/parallel.hpp"

namespace segattn::test {
namespace {

constexpr float kNan = std::numeric_limits<float>::quiet_NaN();
constexpr float kOffsetKey = 4;  // element 0 of every key, where the queries' element 0 moves all logits

// A block table must hold the real lengths, and need not reach the bound.
tuner::Workload with_small_table(tuner::Workload workload) {
  constexpr int kSpareKeys = 2000;
  int& bound = workload.shape.max_seq_len;
  bound = std::min(bound, tuner::shape_of(workload.requests).max_seq_len + kSpareKeys);
  return workload;
}

}  // namespace

StagedCase::StagedCase(Device& device, const Case& one)
    : device_(&device),
      case_(one),
      layer_(one.workload.layer),
      random_(one.seed),
      paging_(with_small_table(one.workload), random_),
      k_scale_(is_fp8(layer_.cache) ? 0.031F : 1),
      v_scale_(is_fp8(layer_.cache) ? 0.043F * (1 + one.v_mean) : 1),
      q_(device, layer_.dtype, token_extents(), one.q, draw_queries()),
      out_(device, layer_.dtype, token_extents(), one.out, std::vector(token_extents().rows() * layer_.dim, kNan)),
      k_(device, layer_.cache, cache_extents(), one.k, draw_cache(true)),
      v_(device, layer_.cache, cache_extents(), one.v, draw_cache(false)) {
  std::vector<std::int32_t> table = paging_.block_table;
  for (std::int32_t& block : table) block += block == tuner::kNoBlock ? 0 : one.first_block;
  const auto scale = [&](const float& value) { return is_fp8(layer_.cache) ? put(std::span(&value, 1)) : nullptr; };
  const TokenTensor<void*> q = q_.as_tokens();
  batch_ = {.shape = one.workload.shape,
            .q = {.data = q.data, .token_stride = q.token_stride, .head_stride = q.head_stride},
            .out = out_.as_tokens(),
            .k = k_.as_cache(scale(k_scale_)),
            .v = v_.as_cache(scale(v_scale_)),
            .block_table = put<std::int32_t>(table),
            .block_table_stride = static_cast<std::int64_t>(paging_.width),
            .query_start_loc = put<std::int32_t>(paging_.query_start_loc),
            .seq_lens = put<std::int32_t>(paging_.seq_lens),
            .sm_scale = one.sm_scale};
  if (!one.sinks) return;
  sinks_.resize(layer_.query_heads);
  random_.fill_normal(sinks_, 1);
  for (float& sink : sinks_) sink += one.sink_mean;
  const std::vector<std::byte> codes = tuner::encode_all(sinks_, *one.sinks);
  sinks_ = tuner::decode_all(codes, *one.sinks);
  batch_.sinks = put<std::byte>(codes);
  batch_.sinks_format = *one.sinks;
}

template <class T>
const T* StagedCase::put(std::span<const T> elements) {
  void* memory = small_tensors_.emplace_back(*device_, elements.size_bytes()).data();
  if (!elements.empty()) device_->upload(memory, elements.data(), elements.size_bytes());
  return static_cast<const T*>(memory);
}

Extents StagedCase::token_extents() const {
  return {.tokens = static_cast<std::size_t>(case_.workload.shape.tokens),
          .heads = static_cast<std::size_t>(layer_.query_heads),
          .dim = static_cast<std::size_t>(layer_.dim)};
}

Extents StagedCase::cache_extents() const {
  return {.first_block = static_cast<std::size_t>(case_.first_block),
          .blocks = paging_.blocks,
          .tokens = static_cast<std::size_t>(layer_.page),
          .heads = static_cast<std::size_t>(layer_.kv_heads),
          .dim = static_cast<std::size_t>(layer_.dim)};
}

std::size_t StagedCase::owned_rows() const {
  return static_cast<std::size_t>(paging_.query_start_loc.back()) * layer_.query_heads;
}

std::vector<float> StagedCase::draw_queries() {
  std::vector<float> values(owned_rows() * layer_.dim);
  random_.fill_normal(values, case_.logit_deviation / case_.sm_scale / std::sqrt(static_cast<float>(layer_.dim)));
  for (std::size_t at = 0; at < values.size() && case_.logit_offset != 0; at += layer_.dim) {
    values[at] = case_.logit_offset / case_.sm_scale / kOffsetKey;
  }
  values.resize(token_extents().rows() * layer_.dim, kNan);
  return values;
}

std::vector<float> StagedCase::draw_cache(bool is_key) {
  std::vector values(cache_extents().rows() * layer_.dim, kNan);
  const std::size_t token_elements = static_cast<std::size_t>(layer_.kv_heads) * layer_.dim;
  const auto draw_token = [&](std::span<float> token) {
    random_.fill_normal(token, 1);
    for (std::size_t at = 0; at < token.size(); ++at) {
      const bool carries_offset = case_.logit_offset != 0 && at % layer_.dim == 0;
      const float key = carries_offset ? kOffsetKey : token[at];
      token[at] = is_key ? key / k_scale_ : (token[at] + case_.v_mean) / v_scale_;
    }
  };
  for (std::size_t request = 0; request < paging_.seq_lens.size(); ++request) {
    const tuner::KeyRange keys = tuner::visible_keys(layer_, case_.workload.requests[request]);
    for (int position = keys.begin / layer_.page * layer_.page; position < keys.end; ++position) {
      draw_token(std::span(values).subspan(paging_.slot(request, position) * token_elements, token_elements));
    }
  }
  return values;
}

std::optional<std::vector<std::byte>> StagedCase::take_output() {
  auto output = out_.download(owned_rows());
  out_.upload();
  return output;
}

std::vector<double> StagedCase::expected(std::size_t row) const {
  const auto token = static_cast<int>(row / layer_.query_heads);
  const std::size_t head = row % layer_.query_heads;
  const std::size_t request = paging_.request_of(token);
  const auto rows_of = [&](const StridedTensor& cache) {
    return [&, tensor = &cache](int position) {
      return tensor->row((paging_.slot(request, position) * layer_.kv_heads) + (head / layer_.group())).data();
    };
  };
  return tuner::attend(layer_, {.request = case_.workload.requests[request],
                                .query_index = token - paging_.query_start_loc[request],
                                .query = q_.row(row),
                                .key = rows_of(k_),
                                .value = rows_of(v_),
                                .logit_scale = double{case_.sm_scale} * k_scale_,
                                .value_scale = v_scale_,
                                .sink = sinks_.empty() ? std::nullopt : std::optional<double>(sinks_[head])})
      .out;
}

std::string StagedCase::mismatch(std::span<const std::byte> output) const {
  const std::vector<float> got = tuner::decode_all(output, layer_.dtype);
  std::vector<double> errors(owned_rows());
  tuner::parallel_for(errors.size(), [&](std::size_t row) {
    errors[row] = tuner::row_error(std::span(got).subspan(row * layer_.dim, layer_.dim), expected(row));
  });
  const auto is_wrong = [&](double error) { return error > tuner::row_tolerance(layer_); };
  const auto first = std::ranges::find_if(errors, is_wrong);
  if (first == errors.end()) return {};
  const auto row = static_cast<int>(first - errors.begin());
  const int token = row / layer_.query_heads;
  return fmt::format("{} of {} rows are wrong, by up to {:.2f}%; the first is token {} (request {}), head {}",
                     std::ranges::count_if(errors, is_wrong), errors.size(), 100 * std::ranges::max(errors), token,
                     paging_.request_of(token), row % layer_.query_heads);
}

}  // namespace segattn::test
