#pragma once

#include <algorithm>
#include <cmath>
#include <cstring>
#include <functional>
#include <numeric>
#include <optional>

#include "tuner/measure/check/number_format.hpp"
#include "tuner/measure/testbed.hpp"

namespace segattn::test {

struct Flaws {
  std::function<bool(int token, int head)> skips_row = [](int, int) { return false; };
  std::function<bool(int key)> skips_key = [](int) { return false; };
};

// Attention the naive way, from nothing but what a kernel is given.
class HostRow {
 public:
  HostRow(const Layer& layer, const Batch& batch, int request, int token, int head)
      : layer_(layer),
        batch_(batch),
        request_(request),
        token_(token),
        head_(head),
        position_(batch.seq_lens[request] - batch.query_start_loc[request + 1] + token) {}

  void compute(const Flaws& flaws) const {
    const std::vector<float> q = read(batch_.q.data, offset(batch_.q), layer_.dtype, layer_.dim, batch_.q_scale);
    std::vector<float> out(layer_.value_dim());
    float total = batch_.sinks != nullptr ? std::exp(read(batch_.sinks, head_, batch_.sinks_format, 1)[0]) : 0;
    for (int key = layer_.window < 0 ? 0 : std::max(position_ - layer_.window, 0); key < end(); ++key) {
      const std::optional<float> bias = bias_of(key);
      if (!bias || flaws.skips_key(key)) continue;
      const std::vector<float> k = cached(batch_.k, layer_.key_format(), layer_.dim, key);
      const std::vector<float> v = layer_.v_in_k ? k : cached(batch_.v, layer_.value_format(), layer_.value_dim(), key);
      float logit = batch_.sm_scale * std::inner_product(q.begin(), q.end(), k.begin(), 0.F);
      if (layer_.softcap > 0) logit = layer_.softcap * std::tanh(logit / layer_.softcap);
      const float weight = std::exp(logit + *bias);
      for (std::size_t at = 0; at < out.size(); ++at) out[at] += weight * v[at];
      total += weight;
    }
    const float divisor = (total > 0 ? total : 1) * (batch_.output_scale != nullptr ? *batch_.output_scale : 1);
    for (float& element : out) element /= divisor;
    const Format format = layer_.output_format();
    std::ranges::copy(tuner::encode_all(out, format),
                      static_cast<std::byte*>(batch_.out.data) + (offset(batch_.out) * element_bytes(format)));
    if (layer_.lse) batch_.lse.data[offset(batch_.lse)] = std::log(total);
  }

 private:
  static std::vector<float> read(const void* data, std::int64_t element, Format format, int dim,
                                 const float* scale = nullptr) {
    const std::byte* row = static_cast<const std::byte*>(data) + (element * element_bytes(format));
    std::vector<float> values = tuner::decode_all({row, row + row_bytes(format, dim)}, format);
    for (float& value : values) value *= scale != nullptr ? *scale : 1;
    return values;
  }

  template <class Tensor>
  [[nodiscard]] std::int64_t offset(const Tensor& tensor) const {
    return (token_ * tensor.token_stride) + (head_ * tensor.head_stride);
  }

  [[nodiscard]] std::vector<float> cached(const CacheTensor& cache, Format format, int dim, int key) const {
    const bool paged = layer_.page != kUnpaged;
    const int block =
        paged ? batch_.block_table[(request_ * batch_.block_table_stride) + (key / layer_.page)] : request_;
    const int token = paged ? key % layer_.page : key;
    const int head = head_ / layer_.group();
    const std::int64_t scale =
        (block * cache.scale_block_stride) + (token * cache.scale_token_stride) + (head * cache.scale_head_stride);
    return read(cache.data, (block * cache.block_stride) + (token * cache.token_stride) + (head * cache.head_stride),
                format, dim, is_fp8(format) ? cache.scale + scale : nullptr);
  }

  [[nodiscard]] int end() const {
    const bool causal = layer_.causal_per_request ? batch_.causal[request_] : layer_.causal;
    int last = causal ? position_ : batch_.seq_lens[request_];
    for (int at = 0; layer_.spans != Spans::none && at < batch_.spans.count; ++at) {
      const std::int32_t* span = batch_.spans.data + (std::ptrdiff_t{2} * ((request_ * batch_.spans.count) + at));
      if (span[0] <= position_ && position_ <= span[1]) last = std::max(last, span[1]);
    }
    return std::min(last + 1, batch_.seq_lens[request_]);
  }

  [[nodiscard]] std::optional<float> bias_of(int key) const {
    if (layer_.chunk > 0 && (position_ < 0 || key / layer_.chunk != position_ / layer_.chunk)) return std::nullopt;
    const std::int32_t* list = batch_.key_indices.data + (token_ * batch_.key_indices.token_stride);
    if (layer_.top_keys > 0 && std::count(list, list + layer_.top_keys, key) == 0) return std::nullopt;
    float bias = 0;
    if (layer_.mask == MaskKind::additive) {
      bias = read(batch_.mask.data, offset(batch_.mask) + key, Format::fp16, 1)[0];
    } else if (layer_.mask != MaskKind::none) {
      const int bit = layer_.mask == MaskKind::tree ? key - position_ + token_ - batch_.query_start_loc[request_] : key;
      const std::uint32_t* words = static_cast<const std::uint32_t*>(batch_.mask.data) + offset(batch_.mask);
      if (bit >= 0 && ((words[bit / 32] >> (bit % 32)) & 1U) == 0) return std::nullopt;
    }
    if (layer_.alibi == Alibi::none) return bias;
    const float slope = batch_.alibi_slopes[head_];
    return layer_.alibi == Alibi::mask ? slope * bias : bias - (slope * static_cast<float>(std::abs(key - position_)));
  }

  Layer layer_;
  Batch batch_;
  int request_;
  int token_;
  int head_;
  int position_;
};

inline tuner::Subject host_subject(const Layer& layer, const Flaws& flaws = {}) {
  return {.workspace_bytes = 100, .enqueue = [=](const Batch& batch, const Workspace&, Stream) {
            for (int request = 0; request < batch.shape.batch; ++request) {
              for (int token = batch.query_start_loc[request]; token < batch.query_start_loc[request + 1]; ++token) {
                for (int head = 0; head < layer.query_heads; ++head) {
                  if (!flaws.skips_row(token, head)) HostRow(layer, batch, request, token, head).compute(flaws);
                }
              }
            }
          }};
}

}  // namespace segattn::test
