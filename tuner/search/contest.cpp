#include "tuner/search/contest.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/support/names.hpp"
#include "tuner/search/estimator.hpp"
#include "tuner/search/referee.hpp"

namespace segattn::tuner {
namespace {

using Reason = std::function<std::string_view(Spread, const Config& selected, const Config&)>;

// The one that gives most of the entrant's lead.
Spread deciding_spread(const Entrant& entrant, const Entrant& selector, std::span<const Spread> spreads) {
  const auto lead = [&](Spread spread) {
    if (!selector.times.contains(spread)) return -HUGE_VAL;
    return weight_of(spread, spreads) * std::log(selector.times.at(spread).median / entrant.times.at(spread).median);
  };
  return std::ranges::max(spreads, {}, lead);
}

TunedRow row_of(const Venue& venue, const Cell& cell, const Entrant& entrant, Source source) {
  TunedRow row{.setup = venue.setup, .cell = cell, .config = entrant.config, .disturbed = entrant.disturbed};
  if (source == Source::measured) {
    row.other_times = entrant.times;
    row.time = row.other_times.extract(Spread::uniform).mapped();
    row.traced_lengths = traced_digest(cell, venue.options.traced);
  }
  for (const Launch& launch : launches_of(row.config)) {
    const Build& build = venue.catalog.find(cell.layer, launch.knobs);
    const Variant variant = make_variant(*venue.setup.arch, cell.layer, launch.knobs);
    row.footprints.push_back({.resources = build.resources,
                              .resident_workgroups = resident_workgroups(variant, build.resources),
                              .step = build.step});
  }
  return row;
}

Standing standing_of(const Venue& venue, const Cell& cell, const Ranking& ranking, Source source,
                     const Reason& reason) {
  const std::vector<Spread> spreads = spreads_of(cell, venue.options.traced);
  Standing standing;
  for (const Entrant& entrant : ranking.contenders) {
    TunedRow row = row_of(venue, cell, entrant, source);
    if (!ranking.selector) {
      row.departure = "the selector's config failed";
    } else if (entrant.number != 0) {
      const Entrant& selector = *ranking.selector;
      const Spread spread = deciding_spread(entrant, selector, spreads);
      row.departure = fmt::format("{} on {} lengths", reason(spread, selector.config, row.config), name_of(spread));
      row.speedup = selector.times.at(Spread::uniform).median / entrant.times.at(Spread::uniform).median;
    }
    standing.contenders.push_back({.row = std::move(row), .behind = entrant.score().median / ranking.best_score});
  }
  return standing;
}

// No config may win a cell in which the selector's had no chance to take part.
bool selector_is_built(const Venue& venue, const Cell& cell, Judge& judge, std::span<const Config> seeds) {
  judge.summon(seeds);
  return venue.catalog.outcome(cell.layer, seeds.front()) != Outcome::skipped;
}

// Adds the contenders whose saving the model is not trusted with to `doubted`.
Standing estimate_among(Venue& venue, const Cell& cell, std::span<const Config> seeds, std::vector<Config>& doubted) {
  Estimator estimator(venue, cell);
  if (!selector_is_built(venue, cell, estimator, seeds)) return {.partial = true};
  const auto reason = [&](Spread spread, const Config& selected, const Config& config) {
    const Saving saving = estimator.saving(spread, selected, config);
    if (!is_trusted(saving, venue.target(cell), cell.shape)) doubted.push_back(config);
    return name_of(saving);
  };
  const Ranking ranking = race(seeds, spreads_of(cell, venue.options.traced), estimator);
  Standing standing = standing_of(venue, cell, ranking, Source::estimated, reason);
  standing.partial = estimator.cut_short();
  return standing;
}

}  // namespace

Standing measure_cell(Venue& venue, const Cell& cell, std::span<const Config> hints, Depth depth) {
  const Target target = venue.target(cell);
  std::vector<Config> seeds = venue.options.candidates(target, cell.shape);
  if (depth == Depth::hints) seeds.resize(1);
  // Early, so that the others meet a time that lets them be dropped soon.
  seeds.insert(seeds.begin() + 1, hints.begin(), hints.end());
  Strategy strategy{.exhaustive = depth == Depth::exhaustive};
  if (strategy.exhaustive) std::ranges::copy(search_space(target, cell.shape), std::back_inserter(seeds));
  if (depth == Depth::steps || depth == Depth::hints) {
    strategy.steps = [&](const Config& config) { return venue.options.steps(target, cell.shape, config); };
  }
  Referee referee(venue, cell);
  if (!selector_is_built(venue, cell, referee, seeds)) return {.partial = true};
  const Ranking ranking = race(seeds, spreads_of(cell, venue.options.traced), referee, strategy);
  referee.review();
  Standing standing = standing_of(venue, cell, ranking, Source::measured, [](auto&&...) { return "faster"; });
  standing.partial = depth == Depth::seeds || referee.cut_short();
  return standing;
}

Standing estimate_cell(Venue& venue, const Cell& cell) {
  std::vector<Config> seeds = venue.options.candidates(venue.target(cell), cell.shape);
  for (std::vector<Config> doubted;; doubted.clear()) {
    Standing standing = estimate_among(venue, cell, seeds, doubted);
    if (doubted.empty()) return standing;
    std::erase_if(seeds, [&](const Config& config) { return std::ranges::count(doubted, config) > 0; });
  }
}

Standing raw_estimate(Venue& venue, const Cell& cell, std::size_t holder) {
  std::vector<Config> seeds = venue.options.candidates(venue.target(cell), cell.shape);
  std::swap(seeds.front(), seeds.at(holder));
  std::vector<Config> doubted;
  return estimate_among(venue, cell, seeds, doubted);
}

Screening screen_in_cell(Venue& venue, const Cell& cell, std::span<const Config> configs) {
  Referee referee(venue, cell);
  Screening screening = screen(configs, spreads_of(cell, venue.options.traced), referee);
  referee.review();
  return screening;
}

std::vector<std::optional<Timing>> compare_in_cell(Venue& venue, const Cell& cell, std::span<const Config> configs) {
  Referee referee(venue, cell);
  std::vector<std::optional<Timing>> scores = duel(configs, spreads_of(cell, venue.options.traced), referee);
  referee.review();
  return scores;
}

}  // namespace segattn::tuner
