#include "tuner/search/retrial.hpp"

#include <algorithm>

#include "runtime/dispatch/variant.hpp"
#include "tuner/search/referee.hpp"

namespace segattn::tuner {
namespace {

bool passes_now(Venue& venue, const FailedTrial& failed) {
  const Cell& cell = failed.cell;
  const auto variants_of = [&](const Config& config) { return variants_name(*venue.setup.arch, cell.layer, config); };
  const bool lacks_lengths =
      failed.spread == Spread::traced && failed.traced != traced_digest(cell, venue.options.traced);
  if (lacks_lengths && failed.confirmed) return false;
  const Spread spread = lacks_lengths ? Spread::uniform : failed.spread;
  const std::vector<Config> others = venue.options.candidates(venue.target(cell), cell.shape);
  Referee referee(venue, cell);
  referee.summon(others);
  referee.summon({&failed.config, 1});
  // Without a control, a failure could not be confirmed.
  for (const Config& other : others) {
    if (variants_of(other) != variants_of(failed.config) && referee.heat(spread, other, 0).outcome == Outcome::passed)
      break;
  }
  const bool passed =
      referee.heat(spread, failed.config, 0).outcome == Outcome::passed &&
      (!failed.in_turns || referee.rematch(spread, {&failed.config, 1}).front().outcome == Outcome::passed);
  referee.review();
  return passed;
}

}  // namespace

void retry_barred(Venue& venue) {
  constexpr std::size_t kMostTrials = 4;  // for each bar
  const Arch& arch = *venue.setup.arch;
  const std::map<std::string, Outcome> barred = venue.quarantine.barred();
  if (barred.empty()) return;
  FailedTrials open = venue.store.failed_trials();  // those that have not passed yet
  std::erase_if(open, [&](const auto& entry) { return !barred.contains(entry.first); });
  std::set<Cell> cells;
  for (auto& [name, trials] : open) {
    std::erase_if(trials,
                  [&](const FailedTrial& one) { return config_problem(arch, one.cell.layer, one.config).has_value(); });
    trials.resize(std::min(trials.size(), kMostTrials));
    for (const FailedTrial& trial : trials) cells.insert(trial.cell);
  }
  venue.quarantine = Quarantine(arch);
  venue.work_through(group_cells({cells.begin(), cells.end()}), "trying barred variants again",
                     [&](const Cell& cell, std::span<const Cell> /*before*/) {
                       for (auto& [name, trials] : open) {
                         for (std::size_t at = trials.size(); at-- > 0;) {
                           if (trials[at].cell == cell && passes_now(venue, trials[at]))
                             trials.erase(trials.begin() + static_cast<std::ptrdiff_t>(at));
                         }
                       }
                     });
  for (const auto& [name, outcome] : barred) {
    if (open[name].empty() && !venue.quarantine.barred().contains(name)) venue.store.lift_bar(name);
  }
  venue.quarantine = Quarantine(venue.store.results());
}

}  // namespace segattn::tuner
