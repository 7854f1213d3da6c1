#include "runtime/dispatch/likely_lengths.hpp"

#include <algorithm>
#include <cmath>

namespace segattn {

LikelyLengths likely_lengths(const Shape& shape) {
  const double queries = std::max(shape.max_query_len, 1);
  const double keys = std::max(shape.max_seq_len, 1);
  double longest = std::max(shape.batch, 1);
  if (queries > 1) longest = std::clamp(std::round((shape.tokens - longest) / (queries - 1)), 1.0, longest);
  const double decodes = std::max(shape.batch - longest, 0.0);
  const auto of = [&](double mean, double most, double decodes_mean, double decodes_most) {
    return Lengths{{longest, queries, std::max(mean, queries), std::max(most, queries)},
                   {decodes, 1, decodes_mean, decodes_most}};
  };
  LikelyLengths likely{.uniform = of(keys, keys, keys, keys)};
  if (keys < 1024) return likely;
  // One request is at the bound, and the others are at a seventeenth of it in the mean.
  if (decodes > 0) {
    likely.others[0] = of(keys / 128, keys / 128, keys * (1 + ((decodes - 1) / 17)) / decodes, keys);
  } else if (longest > 1 && keys >= 2 * queries) {
    likely.others[0] =
        of((keys + ((longest - 1) * std::max(queries, (keys / 17) + (queries / 3)))) / longest, keys, 0, 0);
  }
  if (queries <= 16) likely.others[1] = of(keys / 16, keys / 16 * (longest > 1 ? 1.5 : 1), keys / 16, keys / 16 * 1.5);
  return likely;
}

}  // namespace segattn
