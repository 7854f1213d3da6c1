#include "tests/kernels/staged_case.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "tuner/measure/check/number_format.hpp"
#include "tuner/support/parallel.hpp"

namespace segattn::test {
namespace {

constexpr float kNan = std::numeric_limits<float>::quiet_NaN();
constexpr float kOffsetKey = 4;  // element 0 of every key, where the queries' element 0 moves all logits

float query_deviation(const Case& one) {
  return one.logit_deviation / one.k_gain / one.sm_scale / std::sqrt(static_cast<float>(one.workload.layer.dim));
}

float offset_query(const Case& one) {
  return (one.logit_offset + one.leading_key) / one.k_gain / one.sm_scale / kOffsetKey;
}

float least_query_scale(const Case& one) {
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
      keys_(one, random_),
      q_scales_(is_fp8(layer_.dtype) ? draw_scales(one.head_scales ? layer_.kv_heads : 1, least_query_scale(one))
                                     : std::vector{1.0F}),
      q_(device, layer_.dtype, token_extents(layer_.dim), one.q, draw_queries()),
      out_(unwritten(layer_.output_format(), layer_.value_dim(), one.out)),
      lse_(unwritten(Format::fp32, 1, one.lse)),
      k_(draw_side(true)),
      mask_(device, one) {
  if (!layer_.v_in_k) v_.emplace(draw_side(false));
  batch_ = {.shape = one.workload.shape,
            .q = q_.as_tokens<const void>(one.has_request_strides),
            .out = out_.as_tokens<void>(one.has_request_strides),
            .k = cache_of(k_),
            .v = v_ ? cache_of(*v_) : CacheTensor(),
            .sm_scale = one.sm_scale,
            .q_scale = is_fp8(layer_.dtype) ? put<float>(q_scales_) : nullptr,
            .mask = mask_.tensor(),
            .q_scale_stride = q_scales_.size() > 1 ? 1 : 0};
  put_lengths();
  put_extras();
}

CacheTensor StagedCase::cache_of(const Side& side) const {
  CacheTensor cache = side.values.as_cache();
  if (side.scales) {
    const CacheTensor scales = side.scales->as_cache();
    cache.scale = static_cast<const float*>(scales.data);
    if (case_.head_scales || layer_.token_scales) cache.scale_head_stride = scales.head_stride;
    if (layer_.token_scales) {
      cache.scale_block_stride = scales.block_stride;
      cache.scale_token_stride = scales.token_stride;
    }
  }
  if (layer_.page != kUnpaged) return cache;
  if (case_.blocks == Blocks::broadcast) cache.block_stride = cache.scale_block_stride = 0;
  if (case_.workload.shape.max_seq_len > 0) return cache;
  return {.scale = layer_.token_scales ? nullptr : cache.scale, .scale_head_stride = cache.scale_head_stride};
}

void StagedCase::put_lengths() {
  if (layer_.page != kUnpaged || case_.blocks == Blocks::by_table) {
    batch_.block_table = put<std::int32_t>(keys_.block_table());
    batch_.block_table_stride = static_cast<std::int64_t>(keys_.paging.width);
  }
  if (!case_.omits_query_start_loc) batch_.query_start_loc = put<std::int32_t>(keys_.paging.query_start_loc);
  if (!case_.omits_seq_lens) batch_.seq_lens = put<std::int32_t>(keys_.paging.seq_lens);
  if (!keys_.key_start_loc.empty()) batch_.key_start_loc = put<std::int32_t>(keys_.key_start_loc);
  if (layer_.top_keys > 0)
    batch_.key_indices = {put<std::int32_t>(keys_.lists), static_cast<std::int64_t>(keys_.list_stride)};
  if (layer_.spans != Spans::none)
    batch_.spans = {put<std::int32_t>(tuner::span_tensor(case_.workload.requests)), tuner::kRequestSpans};
  if (layer_.page == kUnpaged && batch_.shape.max_seq_len == 0) batch_.mask = {};
}

void StagedCase::put_extras() {
  if (layer_.lse && case_.wants_lse) batch_.lse = lse_.as_tokens<float>(case_.has_request_strides);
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
  const std::size_t blocks = case_.has_request_strides ? case_.workload.shape.batch : 1;
  return {.blocks = blocks,
          .tokens = case_.workload.shape.tokens / blocks,
          .heads = static_cast<std::size_t>(layer_.query_heads),
          .dim = static_cast<std::size_t>(dim)};
}

std::size_t StagedCase::owned_rows() const {
  return static_cast<std::size_t>(keys_.paging.query_start_loc.back()) * layer_.query_heads;
}

std::vector<float> StagedCase::draw_queries() {
  std::vector<float> values(owned_rows() * layer_.dim);
  random_.fill_normal(values, query_deviation(case_));
  for (std::size_t at = 0; at < values.size(); ++at) {
    if (at % layer_.dim == 0 && offset_query(case_) != 0) values[at] = offset_query(case_);
    values[at] /= query_scale(at / layer_.dim);
  }
  values.resize(token_extents(layer_.dim).rows() * layer_.dim, kNan);
  return values;
}

std::vector<float> StagedCase::draw_scales(std::size_t count, float base) {
  std::vector scales(count, base);
  for (std::size_t at = 1; at < count; ++at) scales[at] *= static_cast<float>(random_.between(100, 400)) / 100;
  return scales;
}

float StagedCase::scale_of(const std::optional<StridedTensor>& scales, std::size_t row) const {
  if (!scales) return 1;
  if (layer_.token_scales) return scales->row(row)[0];
  return scales->row(case_.head_scales ? row % layer_.kv_heads : 0)[0];
}

StagedCase::Side StagedCase::draw_side(bool is_key) {
  const Format format = is_key ? layer_.key_format() : layer_.value_format();
  const Extents extents = keys_.extents(is_key ? layer_.dim : layer_.value_dim());
  Extents of_scales{.tokens = 1, .heads = case_.head_scales ? extents.heads : 1, .dim = 1};
  if (layer_.token_scales) of_scales = keys_.extents(1);
  const float base = is_key ? 0.031F * case_.k_gain : 0.043F * (1 + case_.v_mean) * case_.v_gain;
  const std::vector<float> drawn = draw_scales(of_scales.rows(), base);
  std::vector<float> scales = layer_.token_scales ? std::vector(drawn.size(), kNan) : drawn;
  // Tokens' values then differ widely in size, which an output in fp8 could not follow.
  const int octaves = !is_key && !is_fp8(layer_.output_format()) ? 8 : 0;
  std::vector values(extents.rows() * extents.dim, kNan);
  const auto draw_row = [&](std::size_t row, int position) {
    const std::span elements = std::span(values).subspan(row * extents.dim, extents.dim);
    const float scale = is_fp8(format) ? drawn[row % drawn.size()] : 1;
    random_.fill_normal(elements, 1);
    for (std::size_t at = 0; at < elements.size(); ++at)
      elements[at] = cache_element(case_, is_key, position, at, elements[at]) / scale;
    if (layer_.token_scales) scales[row] = std::ldexp(scale, -random_.between(0, octaves));
  };
  std::vector<bool> is_drawn(extents.rows());  // a shared prefix has many requests
  for (std::size_t request = 0; request < case_.workload.requests.size(); ++request) {
    for (const int position : keys_.used(request)) {
      const std::size_t first = keys_.slot(request, position) * extents.heads;
      if (is_drawn[first]) continue;
      is_drawn[first] = true;
      for (std::size_t row = first; row < first + extents.heads; ++row) draw_row(row, position);
    }
  }
  Side side{.values = {*device_, format, extents, is_key ? case_.k : case_.v, values}};
  if (is_fp8(format)) side.scales.emplace(*device_, Format::fp32, of_scales, case_.scales, scales);
  return side;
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
  const auto request = static_cast<int>(keys_.paging.request_of(token));
  const int query = token - keys_.paging.query_start_loc[request];
  const Shape& bounds = case_.workload.shape;
  if (case_.workload.requests[request].query_len > bounds.max_query_len) {
    return {.out = std::vector<double>(layer_.value_dim(), kNan), .lse = kNan};
  }
  const Side& v = v_ ? *v_ : k_;
  const auto row_of = [&](int position) {
    return (keys_.slot(request, position) * layer_.kv_heads) + (head / layer_.group());
  };
  const auto rows_of = [&](const Side& side) {
    return [&, tensor = &side.values](int position) { return tensor->row(row_of(position)).data(); };
  };
  return tuner::attend(
      layer_,
      {.request = case_.workload.requests[request],
       .query_index = query,
       .query = q_.row(row),
       .key = rows_of(k_),
       .value = rows_of(v),
       .mask = [&](int key) { return mask_value(case_, request, query, head, key); },
       .listed = layer_.top_keys > 0 ? keys_.listed(token) : std::span<const std::int32_t>(),
       .scales =
           [&](int key) { return tuner::Scales{scale_of(k_.scales, row_of(key)), scale_of(v.scales, row_of(key))}; },
       .logit_scale = double{case_.sm_scale} * query_scale(row),
       .value_scale = 1.0 / case_.output_scale.value_or(1),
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
    return fmt::format("token {} (request {}), head {}", token, keys_.paging.request_of(token),
                       row % layer_.query_heads);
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
