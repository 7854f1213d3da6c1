#include "tuner/search/cell/retrial.hpp"

#include <algorithm>

#include "runtime/dispatch/variant.hpp"
#include "tuner/search/cell/gpu_evaluator.hpp"

namespace segattn::tuner {
namespace {

bool passes_now(SearchContext& context, const FailedTrial& failed) {
  const Cell& cell = failed.cell;
  const auto name_of_variants = [&](const Config& config) {
    return variants_name(*context.setup.arch, cell.layer, config);
  };
  const bool lacks_lengths =
      failed.spread == Spread::traced && failed.traced != traced_digest(cell, context.options.traced);
  if (lacks_lengths && failed.confirmed) return false;
  const Spread spread = lacks_lengths ? Spread::uniform : failed.spread;
  const std::vector<Config> others = context.options.candidates(context.target(cell), cell.shape);
  GpuEvaluator evaluator(context, cell);
  evaluator.require_builds(others);
  evaluator.require_builds({&failed.config, 1});
  // Without a control, a failure could not be confirmed.
  for (const Config& other : others) {
    if (name_of_variants(other) != name_of_variants(failed.config) &&
        evaluator.run_trial(spread, other, 0).outcome == Outcome::passed)
      break;
  }
  const bool passed =
      evaluator.run_trial(spread, failed.config, 0).outcome == Outcome::passed &&
      (!failed.in_turns || evaluator.retime(spread, {&failed.config, 1}).front().outcome == Outcome::passed);
  evaluator.review();
  return passed;
}

}  // namespace

void retry_barred(SearchContext& context) {
  constexpr std::size_t kMostTrials = 4;  // for each bar
  const Arch& arch = *context.setup.arch;
  const std::map<std::string, Outcome> barred = context.quarantine.barred();
  if (barred.empty()) return;
  FailedTrials open = context.store.failed_trials();  // those that have not passed yet
  std::erase_if(open, [&](const auto& entry) { return !barred.contains(entry.first); });
  std::set<Cell> cells;
  for (auto& [name, trials] : open) {
    std::erase_if(trials,
                  [&](const FailedTrial& one) { return config_problem(arch, one.cell.layer, one.config).has_value(); });
    trials.resize(std::min(trials.size(), kMostTrials));
    for (const FailedTrial& trial : trials) cells.insert(trial.cell);
  }
  context.quarantine = Quarantine(arch);
  context.work_through(group_cells({cells.begin(), cells.end()}), "trying barred variants again",
                       [&](const Cell& cell, std::span<const Cell> /*before*/) {
                         for (auto& [name, trials] : open) {
                           for (std::size_t at = trials.size(); at-- > 0;) {
                             if (trials[at].cell == cell && passes_now(context, trials[at]))
                               trials.erase(trials.begin() + static_cast<std::ptrdiff_t>(at));
                           }
                         }
                       });
  for (const auto& [name, outcome] : barred) {
    if (open[name].empty() && !context.quarantine.barred().contains(name)) context.store.lift_bar(name);
  }
  context.quarantine = Quarantine(context.store.results());
}

}  // namespace segattn::tuner
