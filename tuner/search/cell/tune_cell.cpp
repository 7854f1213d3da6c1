#include "tuner/search/cell/tune_cell.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/support/names.hpp"
#include "tuner/search/cell/estimator.hpp"
#include "tuner/search/cell/gpu_evaluator.hpp"

namespace segattn::tuner {
namespace {

// The one that gives most of the config's lead.
Spread deciding_spread(const TimedConfig& entry, const TimedConfig& selector, std::span<const Spread> spreads) {
  const auto lead = [&](Spread spread) {
    if (!selector.times.contains(spread)) return -HUGE_VAL;
    return weight_of(spread, spreads) * std::log(selector.times.at(spread).median / entry.times.at(spread).median);
  };
  return std::ranges::max(spreads, {}, lead);
}

TunedRow row_of(const SearchContext& context, const Cell& cell, const TimedConfig& entry, Source source) {
  TunedRow row{.setup = context.setup, .cell = cell, .config = entry.config, .disturbed = entry.disturbed};
  if (source == Source::measured) {
    row.other_times = entry.times;
    row.time = row.other_times.extract(Spread::uniform).mapped();
    row.traced_lengths = traced_digest(cell, context.options.traced);
  }
  for (const Variant& variant : variants_of(row)) {
    row.footprints.push_back(footprint_of(variant, context.builds.find(cell.layer, variant.knobs)));
  }
  return row;
}

CellResult result_of(const SearchContext& context, const Cell& cell, const Ranking& ranking, Source source) {
  const std::vector<Spread> spreads = spreads_of(cell, context.options.traced);
  CellResult result;
  for (const TimedConfig& entry : ranking.ranked) {
    TunedRow row = row_of(context, cell, entry, source);
    if (!ranking.selector) {
      row.departure = "the selector's config failed";
    } else if (entry.number != 0) {
      const TimedConfig& selector = *ranking.selector;
      const Spread spread = deciding_spread(entry, selector, spreads);
      row.departure =
          fmt::format("{} on {} lengths", source == Source::measured ? "faster" : "predicted faster", name_of(spread));
      row.speedup = selector.times.at(Spread::uniform).median / entry.times.at(Spread::uniform).median;
    }
    result.ranked.push_back({.row = std::move(row), .behind = entry.score().median / ranking.best_score});
  }
  return result;
}

// No config may win a cell in which the selector's had no chance to take part.
bool selector_is_built(const SearchContext& context, const Cell& cell, Evaluator& evaluator,
                       std::span<const Config> seeds) {
  evaluator.require_builds(seeds);
  return context.builds.outcome(cell.layer, seeds.front()) != Outcome::skipped;
}

}  // namespace

CellResult measure_cell(SearchContext& context, const Cell& cell, std::span<const Config> hints, Depth depth) {
  const Target target = context.target(cell);
  std::vector<Config> seeds = context.options.candidates(target, cell.shape);
  if (depth == Depth::hints) seeds.resize(1);
  // Early, so that the others meet a time that lets them be dropped soon.
  seeds.insert(seeds.begin() + 1, hints.begin(), hints.end());
  Strategy strategy{.exhaustive = depth == Depth::exhaustive};
  if (strategy.exhaustive) std::ranges::copy(search_space(target, cell.shape), std::back_inserter(seeds));
  if (depth == Depth::steps || depth == Depth::hints) {
    strategy.steps = [&](const Config& config) { return context.options.steps(target, cell.shape, config); };
  }
  GpuEvaluator evaluator(context, cell);
  if (!selector_is_built(context, cell, evaluator, seeds)) return {.partial = true};
  const Ranking ranking = rank_configs(seeds, spreads_of(cell, context.options.traced), evaluator, strategy);
  evaluator.review();
  CellResult result = result_of(context, cell, ranking, Source::measured);
  result.partial = depth == Depth::seeds || evaluator.cut_short();
  return result;
}

CellResult estimate_cell(SearchContext& context, const Cell& cell) {
  const std::vector<Config> seeds = context.options.candidates(context.target(cell), cell.shape);
  Estimator estimator(context, cell);
  if (!selector_is_built(context, cell, estimator, seeds)) return {.partial = true};
  const Ranking ranking = rank_configs(seeds, spreads_of(cell, context.options.traced), estimator);
  CellResult result = result_of(context, cell, ranking, Source::estimated);
  result.partial = estimator.cut_short();
  return result;
}

Screening screen_in_cell(SearchContext& context, const Cell& cell, std::span<const Config> configs) {
  GpuEvaluator evaluator(context, cell);
  // No config wins here, and a reference takes as long as a screening. So about one shape in four gets one.
  const Shape& shape = cell.shape;
  const Checks checks = (shape.batch + shape.tokens + shape.max_seq_len) % 4 == 0 ? Checks::first : Checks::none;
  Screening screening = screen(configs, spreads_of(cell, context.options.traced), evaluator, checks);
  evaluator.review();
  return screening;
}

std::vector<std::optional<Timing>> compare_in_cell(SearchContext& context, const Cell& cell,
                                                   std::span<const Config> configs) {
  GpuEvaluator evaluator(context, cell);
  std::vector<std::optional<Timing>> scores =
      compare_configs(configs, spreads_of(cell, context.options.traced), evaluator);
  evaluator.review();
  return scores;
}

}  // namespace segattn::tuner
