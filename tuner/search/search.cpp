#include "tuner/search/search.hpp"

#include <algorithm>

#include "runtime/support/names.hpp"
#include "tuner/formats/config_json.hpp"
#include "tuner/grid/order.hpp"
#include "tuner/progress/progress.hpp"
#include "tuner/search/catalog.hpp"
#include "tuner/search/cost_model.hpp"
#include "tuner/search/quarantine.hpp"
#include "tuner/search/race.hpp"

namespace segattn::tuner {
namespace {

// An estimate takes part in a race with this error either way, so it must gain a quarter to displace the selector.
constexpr double kModelError = 1.12;
// Enough for a user to stop a run that is going badly. The summary counts them all.
constexpr int kFailuresShownAtOnce = 5;

class Search {
 public:
  Search(const Machine& machine, const SearchOptions& options)
      : setup_(machine.setup),
        options_(&options),
        store_(options.store, setup_),
        catalog_(setup_, store_),
        quarantine_(*setup_.arch),
        timer_(machine, options.budget, options.patience, options.traced) {}

  Findings run(const std::vector<Cell>& cells) {
    try {
      plan(cells);
      // Compiling gets a share of the budget at a time, so that some is left to use what was compiled.
      for (bool again = true; again;) {
        const Clock::time_point start = Clock::now();
        const std::size_t built = catalog_.build(Budget(options_->budget.left() * (timed() ? 0.5 : 0.85)));
        findings_.building += Clock::now() - start;
        findings_.new_builds += built;
        const std::size_t barred = quarantine_.barred().size();
        visit_all();
        again = (built > 0 && !catalog_.complete()) || quarantine_.barred().size() > barred;
      }
    } catch (const OutOfTime&) {
      withdraw_barred();
    }
    findings_.variants = catalog_.wanted();
    findings_.barred = quarantine_.barred();
    findings_.steps = timer_.spent();
    return std::move(findings_);
  }

 private:
  struct Entry {
    Cell cell;
    std::vector<Config> configs;
  };

  [[nodiscard]] bool timed() const { return setup_.source == Source::measured; }

  [[nodiscard]] Target target(const Cell& cell) const {
    return {.arch = setup_.arch, .compute_units = setup_.compute_units, .layer = cell.layer};
  }

  void plan(const std::vector<Cell>& cells) {
    for (const Cell& cell : visiting_order(cells, options_->traced)) {
      options_->budget.throw_if_spent();
      const Entry& entry = entries_.emplace_back(Entry{cell, options_->candidates(target(cell), cell.shape)});
      catalog_.want(cell.layer, entry.configs.front(), false);  // no cell can begin without its selector's
    }
    for (const auto& [cell, configs] : entries_) {
      options_->budget.throw_if_spent();
      const Trials stored = timed() ? store_.trials(cell) : Trials();
      for (const Config& config : configs) {
        catalog_.want(cell.layer, config, timed() && stored.empty());
      }
    }
  }

  void visit_all() {
    Progress progress(timed() ? "timing" : "estimating", entries_.size(), options_->budget);
    for (const Entry& entry : entries_) {
      options_->budget.throw_if_spent();
      const std::size_t before = findings_.new_trials;
      if (catalog_.outcome(entry.cell.layer, entry.configs.front()) != Outcome::skipped) visit(entry);
      progress.advance(!timed() || findings_.new_trials > before);
    }
  }

  void visit(const Entry& entry) {
    const Cell& cell = entry.cell;
    CellResult result;
    Trials trials = timed() ? store_.trials(cell, traced_digest(cell, options_->traced)) : Trials();
    bool selector_failed = false;
    const auto judge = [&](Spread spread, const Config& config, double hopeless_us) {
      Trial trial{.outcome = catalog_.outcome(cell.layer, config)};
      result.partial |= trial.outcome == Outcome::skipped;
      if (quarantine_.bars(cell.layer, config)) trial.outcome = Outcome::skipped;
      if (trial.outcome == Outcome::passed) {
        trial = timed() ? measure(cell, spread, config, hopeless_us, trials) : estimate(cell, spread, config);
      }
      selector_failed |= trial.outcome != Outcome::passed && config == entry.configs.front();
      return trial;
    };
    try {
      if (const std::optional<Winner> winner = race(entry.configs, spreads_of(cell, options_->traced), judge)) {
        result.row = make_row(entry, *winner, selector_failed);
      }
      store_.set_standing(cell, result.row ? Standing{.contenders = {{.row = *result.row}}} : Standing());
    } catch (const CellFailure& failure) {
      result.problems.emplace_back(failure.what());
    }
    review(entry, trials, result);
    findings_.cells[cell] = std::move(result);
  }

  Trial measure(const Cell& cell, Spread spread, const Config& config, double hopeless_us, Trials& trials) {
    TrialKey key{.spread = spread, .config = config_to_text(config)};
    for (const Launch& launch : launches_of(config)) key.code += catalog_.find(cell.layer, launch.knobs).code;
    if (const auto stored = trials.find(key); stored != trials.end()) return stored->second;
    const Trial trial = timer_.run(cell, spread, config, hopeless_us);
    store_.add_trials(cell, {{key, trial}}, traced_digest(cell, options_->traced));
    ++findings_.new_trials;
    if (trial.outcome != Outcome::passed && ++failures_ <= kFailuresShownAtOnce) {
      say(fmt::format("{}: {}: {}: {}", name_of(trial.outcome), describe(cell), key.config, trial.detail));
    }
    return trials[key] = trial;
  }

  [[nodiscard]] Cost cost(const Cell& cell, Spread spread, const Config& config) const {
    return estimate_cost(target(cell), make_workload(cell, spread, options_->traced), config,
                         [&](const Knobs& knobs) -> const Build& { return catalog_.find(cell.layer, knobs); });
  }

  [[nodiscard]] Trial estimate(const Cell& cell, Spread spread, const Config& config) const {
    const double total = cost(cell, spread, config).total();
    return {.outcome = Outcome::passed,
            .timing = {.median = total, .low = total / kModelError, .high = total * kModelError}};
  }

  // Reports the cell's failed trials, and holds them against their variants.
  void review(const Entry& entry, const Trials& trials, CellResult& result) {
    for (const auto& [key, trial] : trials) {
      if (trial.outcome == Outcome::passed) continue;
      const auto config = std::ranges::find(entry.configs, key.config, config_to_text);
      if (config == entry.configs.end()) continue;
      const bool others_passed = std::ranges::any_of(trials, [spread = key.spread](const auto& other) {
        return other.first.spread == spread && other.second.outcome == Outcome::passed;
      });
      quarantine_.note(entry.cell, *config, trial.outcome, others_passed);
      result.problems.push_back(fmt::format("{} on {} lengths: {}: {}", name_of(trial.outcome), name_of(key.spread),
                                            key.config, trial.detail));
    }
  }

  [[nodiscard]] TunedRow make_row(const Entry& entry, const Winner& winner, bool selector_failed) const {
    const Cell& cell = entry.cell;
    TunedRow row{.setup = setup_, .cell = cell, .config = entry.configs[winner.index]};
    if (timed()) row.time = winner.time;
    for (const Launch& launch : launches_of(row.config)) {
      const Build& build = catalog_.find(cell.layer, launch.knobs);
      const Variant variant = make_variant(*setup_.arch, cell.layer, launch.knobs);
      row.footprints.push_back({.resources = build.resources,
                                .resident_workgroups = resident_workgroups(variant, build.resources),
                                .step = build.step});
    }
    if (selector_failed) {
      row.departure = "the selector's config failed";
    } else if (winner.index != 0) {
      const Spread spread = winner.deciding;
      const std::string_view how =
          timed() ? "faster" : main_saving(cost(cell, spread, entry.configs.front()), cost(cell, spread, row.config));
      row.departure = fmt::format("{} on {} lengths", how, name_of(spread));
      row.speedup = winner.speedup;
    }
    return row;
  }

  // For winners that were barred later, when no time is left to find others.
  void withdraw_barred() {
    std::erase_if(findings_.cells, [&](const auto& reached) {
      const auto& [cell, result] = reached;
      const bool barred = result.row && quarantine_.bars(cell.layer, result.row->config);
      if (barred) store_.set_standing(cell, {});
      return barred;
    });
  }

  Setup setup_;
  const SearchOptions* options_;
  Store store_;
  Catalog catalog_;
  Quarantine quarantine_;
  Timer timer_;
  std::vector<Entry> entries_;
  Findings findings_;
  int failures_ = 0;
};

}  // namespace

std::vector<TunedRow> Findings::rows(Tuned how) const {
  std::vector<TunedRow> rows;
  for (const auto& [cell, result] : cells) {
    if (result.row && how != (result.partial ? Tuned::fully : Tuned::partly)) rows.push_back(*result.row);
  }
  return rows;
}

Findings search(const Machine& machine, const std::vector<Cell>& cells, const SearchOptions& options) {
  return Search(machine, options).run(cells);
}

}  // namespace segattn::tuner
