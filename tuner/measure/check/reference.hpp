#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "tuner/workload/workload.hpp"

// What the kernels must compute, in double precision. It shares no code with them.
namespace segattn::tuner {

struct Scales {
  double key = 1;
  double value = 1;
};

// One query head of one token.
struct RowInput {
  Request request;
  int query_index = 0;                   // within the request
  std::span<const float> query;          // at least 8 long
  std::function<const float*(int)> key;  // by position, as stored; never asked for one that is hidden
  std::function<const float*(int)> value;
  std::function<double(int)> mask;       // by position, if the layer has one: what it adds, or minus infinity
  std::span<const std::int32_t> listed;  // under Layer::top_keys
  std::function<Scales(int)> scales;     // by position, if the cache has several
  double logit_scale = 1;                // sm_scale times the scales of Q and K
  double value_scale = 1;                // V's scale over the output's
  double slope = 0;
  std::optional<double> sink;
};

struct RowResult {
  std::vector<double> out;
  double lse = 0;
  double value_size = 0;  // about the largest of the values that it is a mean of
};

RowResult attend(const Layer& layer, const RowInput& input);

// Relative, in the L2 norm, where a row counts as at least a thousandth of its values' size. Infinite if `got` holds a
// NaN.
double row_error(std::span<const float> got, const RowResult& want);

// The most that row_error may be.
double row_tolerance(const Layer& layer);

bool lse_matches(const Layer& layer, double got, double want);

}  // namespace segattn::tuner
