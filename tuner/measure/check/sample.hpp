#pragma once

#include <vector>

#include "tuner/measure/check/paging.hpp"
#include "tuner/measure/check/reference.hpp"

namespace segattn::tuner {

struct TokenSpan {
  int first = 0;
  int count = 0;
};

struct SampledRow {
  int token = 0;
  int head = 0;
  RowResult want;  // left to the caller
};

// The part of an output that is looked at: all of it when that is cheap.
struct Sample {
  std::vector<TokenSpan> stripes;  // searched for values that are not finite; ascending
  std::vector<SampledRow> rows;    // compared with the reference; within the stripes, by ascending token
};

// Always holds the first and the last row, and rows of the longest and the shortest request.
Sample draw_sample(const Workload& workload, const Paging& paging);

}  // namespace segattn::tuner
