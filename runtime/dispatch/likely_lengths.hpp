#pragma once

#include <array>
#include <optional>

#include "segattn/layer.hpp"

namespace segattn {

// Requests that are much alike.
struct Requests {
  double count = 0;
  double query_len = 1;
  double mean_keys = 0;
  double most_keys = 0;
};

// A batch's real lengths. Only a mixed batch has the second kind.
struct Lengths {
  Requests longest;
  Requests decodes;
};

// The lengths that a shape may stand for, which are the tuner's spreads: uniform, skewed and loose.
struct LikelyLengths {
  Lengths uniform;
  std::array<std::optional<Lengths>, 2> others;
};

LikelyLengths likely_lengths(const Shape& shape);

}  // namespace segattn
