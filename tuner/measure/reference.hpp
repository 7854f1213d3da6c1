#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "tuner/measure/workload.hpp"

// What the kernels must compute, in double precision. It shares no code with them.
namespace segattn::tuner {

struct KeyRange {
  int begin = 0;
  int end = 0;

  [[nodiscard]] int size() const { return end - begin; }
};

// Of the request's query number `query`.
KeyRange visible_keys(const Layer& layer, const Request& request, int query);

// Of any of its queries. Pages outside them need not exist.
KeyRange visible_keys(const Layer& layer, const Request& request);

// One query head of one token.
struct RowInput {
  std::span<const float> query;  // a multiple of 8 long
  KeyRange keys;
  std::function<const float*(int)> key;  // by position, as stored
  std::function<const float*(int)> value;
  double logit_scale = 1;  // sm_scale times K's scale
  double value_scale = 1;
  std::optional<double> sink;
};

std::vector<double> attend(const RowInput& input);

// Relative, in the L2 norm. Infinite if `got` holds a NaN.
double row_error(std::span<const float> got, std::span<const double> want);

// The most that row_error may be.
constexpr double row_tolerance(Format dtype) { return dtype == Format::bf16 ? 0.015 : 0.003; }

}  // namespace segattn::tuner
