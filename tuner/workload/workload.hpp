#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "segattn/layer.hpp"

namespace segattn::tuner {

struct Request {
  int query_len = 0;
  int seq_len = 0;
  bool causal = true;  // counts only under Layer::causal_per_request

  [[nodiscard]] std::int64_t position_of(int query) const { return std::int64_t{seq_len} - query_len + query; }
  bool operator==(const Request&) const = default;
};

struct Sinks {
  Format format = Format::fp32;
  float mean = 0;
};

enum class MaskPattern {
  causal,  // what llama.cpp sends
  holes,   // hides a third of all keys and adds to the others, so that a check sees the mask at work
};

// What a batch may have beyond its layer and its lengths.
struct Extras {
  std::optional<float> sm_scale;  // 1 / sqrt(dim) if absent
  std::optional<float> output_scale;
  std::optional<Sinks> sinks;
  int shared_prefix = 0;  // leading pages that all requests share
  MaskPattern mask = MaskPattern::causal;
  bool mask_heads = false;   // each query head has a mask of its own
  bool head_scales = false;  // each head of an fp8 cache has a scale of its own
  bool interleaved = false;  // each head's value follows its key, as in vLLM, if they are two rows in one format
};

// A batch without its data: real lengths, under the bounds that the host is told.
struct Workload {
  Layer layer{};
  Shape shape{};
  std::vector<Request> requests;
  Extras extras{};
};

// The tightest bounds on these requests. Fails if they have more tokens than a batch may.
Shape shape_of(const std::vector<Request>& requests);

// Fails unless the layer and the shape are supported, and the requests lie within the shape.
void validate_workload(const Workload& workload);

// The workload's layer, made causal if its mask is.
Layer narrowed_layer(const Workload& workload);

struct KeyRange {
  int begin = 0;
  int end = 0;

  [[nodiscard]] int size() const { return end - begin; }
  [[nodiscard]] KeyRange from(int first) const { return {.begin = std::clamp(first, begin, end), .end = end}; }
};

// What a request has under Layer::spans. They follow from its lengths; some meet its queries, and some are empty.
inline constexpr int kRequestSpans = 3;
std::array<KeyRange, kRequestSpans> spans_of(const Request& request);

// Of the request's query number `query`, before any mask or list.
KeyRange visible_keys(const Layer& layer, const Request& request, int query);

// Of any of its queries. Pages outside them need not exist.
KeyRange visible_keys(const Layer& layer, const Request& request);

// From the first to the last visible key in the pages that the requests share.
KeyRange shared_keys(const Workload& workload);

inline constexpr std::size_t kMaxMaskBytes = std::size_t{1} << 30;

// Of a dense mask or of the queries' lists of keys; 0 if the layer has neither.
std::size_t mask_bytes(const Layer& layer, const Shape& shape, bool for_each_head = false);

// Of one query's row, in its units: fp16 numbers, or words of 32 bits.
std::int64_t mask_stride(MaskKind kind, const Shape& shape);

// Of one token's keys and values and their own scales, for all heads.
int token_bytes(const Layer& layer);

// What any kernel must at least do: read each visible key and value once, and take both products of each visible pair.
struct Work {
  double bytes = 0;
  double flop = 0;
};

Work least_work(const Workload& workload);

}  // namespace segattn::tuner
