#include "runtime/dispatch/hopper_rounds.hpp"

#include <algorithm>

#include "runtime/dispatch/launch_plan.hpp"
#include "runtime/support/arithmetic.hpp"
#include "segattn/table.hpp"

namespace segattn {
namespace {

// In the time that one row takes for one key, as measured on an H100.
constexpr double kKeysForEachItem = 220;
constexpr double kKeysForAMerge = 320;
constexpr double kStartCost = 35'000;  // of a launch, and again of the balanced schedule
constexpr int kWarpgroupRows = 64;

// What a key costs beyond its rows: more where the producer widens it, or the softmax sets the pace.
double idle_rows(const Layer& layer) { return layer.cache != layer.dtype || layer.dim <= 64 ? 128 : 50; }

// Keys on the busiest CU, when tiles that get shorter by `fall` in all are dealt the longest first.
double longest_share(double keys, double fall, std::int64_t items, int seats) {
  if (items <= seats) return keys;
  const std::int64_t whole = items / seats;
  const double fallen = fall * static_cast<double>(whole * seats) / static_cast<double>(items);
  return std::max(keys, (static_cast<double>(whole) * (keys - (fallen / 2))) + (items % seats > 0 ? keys - fallen : 0));
}

}  // namespace

double hopper_cost(const Target& target, const Shape& shape, const Config& config) {
  const Layer& layer = target.layer;
  const int seats = target.compute_units;
  const int height = config.main.knobs.tile_rows;
  const int queries = std::max(shape.max_query_len, 1);
  // As if each request were either as long as the bound or a decode.
  const int long_ones = queries > 1 ? std::clamp((shape.tokens - shape.batch + (queries / 2)) / (queries - 1), 1,
                                                 std::max(shape.batch, 1))
                                    : shape.batch;
  const int decodes = config.short_queries ? 0 : std::max(shape.batch - long_ones, 0);
  const int each = ceil_div(queries * layer.group(), height);
  const std::int64_t tall = std::int64_t{long_ones} * each * layer.kv_heads;
  const std::int64_t flat = std::int64_t{decodes} * layer.kv_heads;

  const double keys = detail::attention_span(layer, shape);
  const double fall =
      layer.causal && keys == shape.max_seq_len ? std::min<double>(queries, keys) * (each - 1) / each : 0;
  const double tall_step = idle_rows(layer) + height;
  const double merge = kKeysForAMerge * (idle_rows(layer) + std::min(height, queries * layer.group()));
  double busy = 0;
  if (config.main.knobs.schedule == Schedule::balanced) {
    const double all = (static_cast<double>(tall) * (keys - (fall / 2) + kKeysForEachItem)) +
                       (static_cast<double>(flat) * (keys + kKeysForEachItem));
    busy = (((all / seats) + kKeysForEachItem) * tall_step) + merge + kStartCost;
  } else {
    const int cuts = config.main.segments;
    const auto tall_rounds = static_cast<double>(ceil_div(tall * cuts, std::int64_t{seats}));
    const auto rounds = static_cast<double>(ceil_div((tall + flat) * cuts, std::int64_t{seats}));
    busy = (((longest_share(keys, fall, tall * cuts, seats) / cuts) + (tall_rounds * kKeysForEachItem)) * tall_step) +
           ((rounds - tall_rounds) * ((keys / cuts) + kKeysForEachItem) * (idle_rows(layer) + kWarpgroupRows)) +
           (cuts > 1 ? merge : 0);
  }
  const double reading_one = keys * layer.kv_heads * key_bytes(layer) / (layer.dim + layer.value_dim());
  return kStartCost + std::max(busy, (long_ones + decodes) * reading_one) +
         ((shape.batch - long_ones - decodes) * reading_one);
}

}  // namespace segattn
