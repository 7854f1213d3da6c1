#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "segattn/config.hpp"
#include "tuner/measure/check/reference.hpp"

namespace segattn::test {

// How a tensor of [blocks, tokens, heads, dim] lies in memory. It counts in units of the least alignment that
// its rows may have.
struct Layout {
  bool head_major = false;
  std::int64_t row_padding = 0;
  std::int64_t middle_padding = 0;
  std::int64_t block_padding = 0;
  std::int64_t head_gap = 0;  // added to the head stride alone, so that heads lie outside the blocks
  std::int64_t offset = 0;    // of its first element in the allocation
};

// For a layer that has a mask.
struct CaseMask {
  bool per_head = false;
  bool per_request = false;  // it has a request_stride
  bool head_major = false;
  int padding = 0;           // words or values before each row
  int stretch = 0;           // keys in a run that is hidden, shown, sparse or random; 0 shows all
  tuner::KeyRange hidden{};  // from every query
  int hidden_step = 1;       // only every so many of those keys
  bool frees_hidden_pages = false;

  [[nodiscard]] bool hides(int key) const { return key >= hidden.begin && key < hidden.end && key % hidden_step == 0; }
};

// One element of a key's row, in each request and head.
struct Planted {
  int position = 0;
  float value = 0;
};

// How an unpaged layer's requests find their keys.
enum class Blocks { in_order, by_table, packed, broadcast };

// A request's first pages, as far as it fills them, are those of its group.
struct Prefix {
  int group = 0;
  int pages = 0;
};

// One batch under one config. The seed decides its numbers and the order of its pages.
struct Case {
  std::uint64_t seed = 0;
  tuner::Workload workload;
  Config config;
  int compute_units = 0;  // 0 for the device's own; with few, a small batch gives a workgroup several tiles
  Layout q;
  Layout out;
  Layout k;
  Layout v;
  Layout lse;
  Layout scales;
  CaseMask mask;
  std::vector<Prefix> prefixes;  // for each request, or empty
  // For an unpaged layer, whose lengths must allow for them.
  Blocks blocks = Blocks::in_order;
  bool omits_query_start_loc = false;
  bool omits_seq_lens = false;
  bool has_request_strides = false;
  bool head_scales = false;  // of all that is fp8
  int first_block = 1;       // those before it belong to no request
  float sm_scale = 0.1F;
  float logit_deviation = 1.5F;
  float logit_offset = 0;
  float v_mean = 0;
  float k_gain = 1;  // K is multiplied by it and Q divided, so the logits stay
  float v_gain = 1;
  float leading_key = 0;                 // the first key's logit leads by this much, and its V is zero
  std::optional<float> hidden_contents;  // of the keys and values that the mask hides from every query
  std::optional<float> old_output;       // what the outputs hold before the run, if not NaN
  std::optional<Planted> in_k;
  std::optional<Planted> in_v;
  std::optional<Format> sinks;
  float sink_mean = 0;
  std::optional<float> output_scale;
  bool wants_lse = true;  // if the layer has one
};

Case plain_case(const Layer& layer, const Config& config, const std::vector<tuner::Request>& requests);

std::string describe(const Case& one);

}  // namespace segattn::test
