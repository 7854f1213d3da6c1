#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "segattn/config.hpp"
#include "tuner/measure/workload.hpp"

namespace segattn::test {

// How a tensor of [blocks, tokens, heads, dim] lies in memory. Padding counts units of 16 bytes.
struct Layout {
  bool head_major = false;
  std::int64_t row_padding = 0;
  std::int64_t middle_padding = 0;
  std::int64_t block_padding = 0;
  std::int64_t head_gap = 0;  // added to the head stride alone, so that heads lie outside the blocks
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
  int first_block = 1;  // those before it belong to no request
  float sm_scale = 0.1F;
  float logit_deviation = 1.5F;
  float logit_offset = 0;
  float v_mean = 0;
  std::optional<Format> sinks;
  float sink_mean = 0;
};

Case plain_case(const Layer& layer, const Config& config, const std::vector<tuner::Request>& requests);

std::string describe(const Case& one);

}  // namespace segattn::test
