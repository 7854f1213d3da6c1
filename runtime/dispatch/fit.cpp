#include "runtime/dispatch/fit.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/dispatch/cost_model.hpp"
#include "runtime/dispatch/launch_plan.hpp"
#include "runtime/dispatch/variant.hpp"
#include "runtime/support/arithmetic.hpp"
#include "segattn/detail/distance.hpp"

namespace segattn {
namespace {

// Calls visit(segments, octaves) for the config's own number, and for those that give each CU a whole number of items.
template <class Visit>
void for_each_cut(const Target& target, const Shape& shape, const Config& config, const Visit& visit) {
  const Launch& launch = config.main;
  if (launch.knobs.schedule != Schedule::segments) return visit(1, 0);
  const std::int64_t tiles = std::max<std::int64_t>(main_tiles(target.layer, shape, config), 1);
  const std::int64_t budget = slot_budget(launch.knobs, target.compute_units);
  const int span = detail::attention_span(target.layer, shape);
  // llama.cpp pads its cache to this many keys, and masks the padding. Half of them in 16 bits do not repay a merge.
  constexpr int kPaddedKeys = 256;
  const Layer& layer = target.layer;
  const bool is_padding = layer.mask == MaskKind::additive && has_16_bit_keys(layer);
  const int piece = is_padding && span <= kPaddedKeys ? kPaddedKeys : kMinPieceKeys;
  const int most = std::clamp(ceil_div(span, std::max(launch.knobs.tile_keys, piece)), 1, kMaxSegments);
  if (launch.segments == 1 || launch.segments * tiles <= budget) visit(launch.segments, 0);
  int last = 0;
  for (const std::int64_t items : {0, 1, 2, 3, 4, 6, 8, 16}) {
    if (items * target.compute_units > budget) break;
    const auto segments = static_cast<int>(std::clamp<std::int64_t>(items * target.compute_units / tiles, 1, most));
    if (segments != last && segments != launch.segments) visit(segments, 1);
    last = segments;
  }
}

// The tuner and the model give most weight to uniform lengths. An engine's mixed batches are skewed, and there a third
// warpgroup's short steps lose more on the decodes than it gains on the prompts.
double handicap(const Shape& shape, const Config& config) {
  const Knobs& knobs = config.main.knobs;
  const bool has_two_lines = detail::is_mixed(shape) && !config.short_queries && knobs.schedule == Schedule::balanced;
  return has_two_lines && knobs.loop == MainLoop::hopper && knobs.waves > 8 ? 1.1 : 1;
}

}  // namespace

Fitted fit(const Target& target, const Shape& shape, std::span<const Candidate> candidates) {
  const LikelyLengths lengths = likely_lengths(shape);
  Fitted best;
  double least = HUGE_VAL;
  for (std::size_t index = 0; index < candidates.size(); ++index) {
    const Candidate& candidate = candidates[index];
    const auto is_as_good = [&](const Candidate& other) {
      return other.config == candidate.config && other.octaves <= candidate.octaves;
    };
    if (std::ranges::any_of(candidates.first(index), is_as_good)) continue;
    const CostModel model(target, candidate.config);
    for_each_cut(target, shape, candidate.config, [&](int segments, double octaves) {
      const double doubt = 1 + (target.arch->model_error * (candidate.octaves + octaves));
      const double cost = model.weighted_time(lengths, segments) * doubt * handicap(shape, candidate.config);
      if (cost >= least) return;
      least = cost;
      best = {.candidate = index, .config = candidate.config};
      best.config.main.segments = segments;
    });
  }
  return best;
}

Config with_segments(const Target& target, const Shape& shape, Config config) {
  config.main.segments = 1;
  return fit(target, shape, std::array{Candidate{.config = config}}).config;
}

}  // namespace segattn
