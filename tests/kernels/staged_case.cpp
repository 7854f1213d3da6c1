#include "tests/kernels/staged_case.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "runtime/support/arithmetic.hpp"
#include "tuner/measure/check/number_format.hpp"
#include "tuner/support/parallel.hpp"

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

float query_deviation(const Case& one) {
  return one.logit_deviation / one.k_gain / one.sm_scale / std::sqrt(static_cast<float>(one.workload.layer.dim));
}

float offset_query(const Case& one) {
  return (one.logit_offset + one.leading_key) / one.k_gain / one.sm_scale / kOffsetKey;
}

float query_scale(const Case& one) {
  if (!is_fp8(one.workload.layer.dtype)) return 1;
  return std::max(query_deviation(one) / 29, std::abs(offset_query(one)) / 400);
}

// What the case makes of a standard normal number.
float cache_element(const Case& one, bool is_key, int position, std::size_t index, float normal) {
  if (one.hidden_contents && one.mask.hides(position)) return *one.hidden_contents;
  const std::optional<Planted>& planted = is_key ? one.in_k : one.in_v;
  if (planted && planted->position == position && index == 5) return planted->value;
  if (!is_key) return one.leading_key != 0 && position == 0 ? 0 : (normal + one.v_mean) * one.v_gain;
  if (index > 0 || offset_query(one) == 0) return normal * one.k_gain;
  return one.leading_key != 0 && position > 0 ? 0 : kOffsetKey * one.k_gain;
}

}  // namespace

StagedCase::StagedCase(Device& device, const Case& one)
    : device_(&device),
      case_(one),
      layer_(one.workload.layer),
      random_(one.seed),
      paging_(with_small_table(one.workload), random_),
      q_scale_(query_scale(one)),
      k_scale_(is_fp8(layer_.key_format()) ? 0.031F * one.k_gain : 1),
      v_scale_(is_fp8(layer_.value_format()) ? 0.043F * (1 + one.v_mean) * one.v_gain : 1),
      q_(device, layer_.dtype, token_extents(layer_.dim), one.q, draw_queries()),
      out_(unwritten(layer_.output_format(), layer_.value_dim(), one.out)),
      lse_(unwritten(Format::fp32, 1, one.lse)),
      k_(device, layer_.key_format(), cache_extents(layer_.dim), one.k, draw_cache(true)),
      mask_(device, one) {
  const auto scale = [&](Format format, const float& value) {
    return is_fp8(format) ? put(std::span(&value, 1)) : nullptr;
  };
  batch_ = {.shape = one.workload.shape,
            .q = q_.as_tokens<const void>(),
            .out = out_.as_tokens<void>(),
            .k = k_.as_cache(scale(layer_.key_format(), k_scale_)),
            .block_table = put<std::int32_t>(block_table()),
            .block_table_stride = static_cast<std::int64_t>(paging_.width),
            .query_start_loc = put<std::int32_t>(paging_.query_start_loc),
            .seq_lens = put<std::int32_t>(paging_.seq_lens),
            .sm_scale = one.sm_scale,
            .q_scale = scale(layer_.dtype, q_scale_),
            .mask = mask_.tensor()};
  if (layer_.v_in_k) {
    v_scale_ = k_scale_;
  } else {
    v_.emplace(device, layer_.value_format(), cache_extents(layer_.value_dim()), one.v, draw_cache(false));
    batch_.v = v_->as_cache(scale(layer_.value_format(), v_scale_));
  }
  put_extras();
}

void StagedCase::put_extras() {
  if (layer_.lse && case_.wants_lse) batch_.lse = lse_.as_tokens<float>();
  if (case_.output_scale) batch_.output_scale = put<float>({&*case_.output_scale, 1});
  if (layer_.causal_per_request) {
    std::vector<std::uint8_t> flags(case_.workload.requests.size());
    std::ranges::transform(case_.workload.requests, flags.begin(), &tuner::Request::causal);
    batch_.causal = reinterpret_cast<const bool*>(put<std::uint8_t>(flags));
  }
  slopes_.resize(layer_.query_heads);
  for (float& slope : slopes_) slope = std::exp2(static_cast<float>(random_.between(-100, 0)) / 10);
  if (layer_.alibi != Alibi::none) batch_.alibi_slopes = put<float>(slopes_);
  if (!case_.sinks) return;
  sinks_.resize(layer_.query_heads);
  random_.fill_normal(sinks_, 1);
  for (float& sink : sinks_) sink += case_.sink_mean;
  const std::vector<std::byte> codes = tuner::encode_all(sinks_, *case_.sinks);
  sinks_ = tuner::decode_all(codes, *case_.sinks);
  batch_.sinks = put<std::byte>(codes);
  batch_.sinks_format = *case_.sinks;
}

std::vector<std::int32_t> StagedCase::block_table() const {
  std::vector<std::int32_t> table = paging_.block_table;
  const tuner::KeyRange& hidden = case_.mask.hidden;
  for (std::size_t at = 0; at < table.size(); ++at) {
    const auto page = static_cast<int>(at % paging_.width);
    const bool is_hidden = page >= ceil_div(hidden.begin, layer_.page) && page < hidden.end / layer_.page;
    if (is_hidden && case_.mask.frees_hidden_pages) table[at] = tuner::kNoBlock;
    if (table[at] != tuner::kNoBlock) table[at] += case_.first_block;
  }
  return table;
}

StridedTensor StagedCase::unwritten(Format format, int dim, const Layout& layout) const {
  const Extents extents = token_extents(dim);
  return {*device_, format, extents, layout, std::vector(extents.rows() * dim, case_.old_output.value_or(kNan))};
}

template <class T>
const T* StagedCase::put(std::span<const T> elements) {
  void* memory = small_tensors_.emplace_back(*device_, elements.size_bytes()).data();
  if (!elements.empty()) device_->upload(memory, elements.data(), elements.size_bytes());
  return static_cast<const T*>(memory);
}

Extents StagedCase::token_extents(int dim) const {
  return {.tokens = static_cast<std::size_t>(case_.workload.shape.tokens),
          .heads = static_cast<std::size_t>(layer_.query_heads),
          .dim = static_cast<std::size_t>(dim)};
}

Extents StagedCase::cache_extents(int dim) const {
  return {.first_block = static_cast<std::size_t>(case_.first_block),
          .blocks = paging_.blocks,
          .tokens = static_cast<std::size_t>(layer_.page),
          .heads = static_cast<std::size_t>(layer_.kv_heads),
          .dim = static_cast<std::size_t>(dim)};
}

std::size_t StagedCase::owned_rows() const {
  return static_cast<std::size_t>(paging_.query_start_loc.back()) * layer_.query_heads;
}

std::vector<float> StagedCase::draw_queries() {
  std::vector<float> values(owned_rows() * layer_.dim);
  random_.fill_normal(values, query_deviation(case_) / q_scale_);
  for (std::size_t at = 0; at < values.size() && offset_query(case_) != 0; at += layer_.dim) {
    values[at] = offset_query(case_) / q_scale_;
  }
  values.resize(token_extents(layer_.dim).rows() * layer_.dim, kNan);
  return values;
}

std::vector<float> StagedCase::draw_cache(bool is_key) {
  const int dim = is_key ? layer_.dim : layer_.value_dim();
  std::vector values(cache_extents(dim).rows() * dim, kNan);
  const std::size_t token_elements = static_cast<std::size_t>(layer_.kv_heads) * dim;
  for (std::size_t request = 0; request < paging_.seq_lens.size(); ++request) {
    const tuner::KeyRange keys = tuner::visible_keys(layer_, case_.workload.requests[request]);
    for (int position = keys.begin / layer_.page * layer_.page; position < keys.end; ++position) {
      const std::size_t first = paging_.slot(request, position) * token_elements;
      random_.fill_normal(std::span(values).subspan(first, token_elements), 1);
      for (std::size_t at = 0; at < token_elements; ++at) {
        float& value = values[first + at];
        value = cache_element(case_, is_key, position, at % dim, value) / (is_key ? k_scale_ : v_scale_);
      }
    }
  }
  return values;
}

std::optional<Output> StagedCase::take_output() {
  auto out = out_.download(owned_rows());
  auto lse = lse_.download(batch_.lse.data != nullptr ? owned_rows() : 0);
  out_.upload();
  lse_.upload();
  if (!out || !lse) return std::nullopt;
  return Output{.out = std::move(*out), .lse = std::move(*lse)};
}

tuner::RowResult StagedCase::expected(std::size_t row) const {
  const auto token = static_cast<int>(row / layer_.query_heads);
  const auto head = static_cast<int>(row % layer_.query_heads);
  const auto request = static_cast<int>(paging_.request_of(token));
  const int query = token - paging_.query_start_loc[request];
  const Shape& bounds = case_.workload.shape;
  if (case_.workload.requests[request].query_len > bounds.max_query_len) {
    return {.out = std::vector<double>(layer_.value_dim(), kNan), .lse = kNan};
  }
  const auto rows_of = [&](const StridedTensor& cache) {
    return [&, tensor = &cache](int position) {
      return tensor->row((paging_.slot(request, position) * layer_.kv_heads) + (head / layer_.group())).data();
    };
  };
  return tuner::attend(layer_, {.request = case_.workload.requests[request],
                                .query_index = query,
                                .query = q_.row(row),
                                .key = rows_of(k_),
                                .value = rows_of(v_ ? *v_ : k_),
                                .mask = [&](int key) { return mask_value(case_, request, query, head, key); },
                                .logit_scale = double{case_.sm_scale} * q_scale_ * k_scale_,
                                .value_scale = double{v_scale_} / case_.output_scale.value_or(1),
                                .slope = slopes_[head],
                                .sink = sinks_.empty() ? std::nullopt : std::optional<double>(sinks_[head])});
}

std::string StagedCase::mismatch(const Output& output) const {
  std::vector<float> got = tuner::decode_all(output.out, layer_.output_format());
  const std::vector<float> got_lse = tuner::decode_all(output.lse, Format::fp32);
  const std::size_t dim = layer_.value_dim();
  std::vector<double> errors(owned_rows());
  std::vector<double> want_lse(owned_rows());
  tuner::parallel_for(errors.size(), [&](std::size_t row) {
    tuner::RowResult want = expected(row);
    const std::span result = std::span(got).subspan(row * dim, dim);
    for (std::size_t at = 0; at < dim; ++at) {
      if (std::isnan(want.out[at]) && std::isnan(result[at])) want.out[at] = result[at] = 0;
    }
    errors[row] = tuner::row_error(result, want);
    want_lse[row] = want.lse;
  });
  const auto place = [&](std::size_t row) {
    const auto token = static_cast<int>(row / layer_.query_heads);
    return fmt::format("token {} (request {}), head {}", token, paging_.request_of(token), row % layer_.query_heads);
  };
  const auto is_wrong = [&](double error) { return error > tuner::row_tolerance(layer_); };
  if (const auto first = std::ranges::find_if(errors, is_wrong); first != errors.end()) {
    return fmt::format("{} of {} rows are wrong, by up to {:.2f}%; the first is {}",
                       std::ranges::count_if(errors, is_wrong), errors.size(), 100 * std::ranges::max(errors),
                       place(first - errors.begin()));
  }
  for (std::size_t row = 0; row < got_lse.size(); ++row) {
    if (std::isnan(want_lse[row]) ? std::isnan(got_lse[row]) : tuner::lse_matches(layer_, got_lse[row], want_lse[row]))
      continue;
    return fmt::format("the lse of {} is {}, and should be {}", place(row), got_lse[row], want_lse[row]);
  }
  return {};
}

}  // namespace segattn::test
