#include "tuner/search/campaign.hpp"

#include <algorithm>

#include "runtime/dispatch/tiles.hpp"
#include "tuner/grid/probes.hpp"
#include "tuner/search/retrial.hpp"

namespace segattn::tuner {
namespace {

constexpr std::size_t kNeighbours = 3;
constexpr std::size_t kHintsOfEach = 2;

}  // namespace

Campaign::Campaign(const Machine& machine, const std::vector<Cell>& cells, const SearchOptions& options,
                   Assignment assignment)
    : cells_(&cells),
      options_(&options),
      assignment_(assignment),
      venue_(machine, options.venue),
      results_{.setup = machine.setup} {}

Findings Campaign::run() {
  findings_.planned = *cells_;
  try {
    const std::vector<CellGroup> groups = enter_stage(0, *cells_);
    if (options_->shard) {
      findings_.planned.clear();
      for (const CellGroup& group : groups) std::ranges::copy(group.cells, std::back_inserter(findings_.planned));
    }
    if (assignment_.first_stage == 0) retry_barred(venue_);
    // A budget may end early, and then a good config for each cell is worth more than the best for some.
    if (venue_.timed() && options_->venue.budget.ends() && assignment_.first_stage == 0)
      tune_cells(groups, "surveying", Depth::seeds);
    tune_cells(groups, venue_.timed() ? "timing" : "compiling and emulating", Depth::steps);
    for (int stage = 1; venue_.timed() && stage <= assignment_.last_stage; ++stage) {
      const std::size_t barred = venue_.quarantine.barred().size();
      const bool added = !findings_.rounds.emplace_back(probe(stage)).added.empty();
      if (venue_.quarantine.barred().size() > barred) tune_cells(groups, "replacing a barred variant", Depth::steps);
      if (!added) break;
    }
    findings_.finished = true;
  } catch (const OutOfTime&) {  // NOLINT(bugprone-empty-catch): the store has all that was found
  } catch (const Failure&) {
    findings_.failure = std::current_exception();
  }
  findings_.results = results_in_store();
  // The GPU that ended the run may have been failing before.
  if (findings_.failure) {
    for (const auto& [name, outcome] : findings_.results.barred) findings_.results.doubted.insert(name);
  }
  findings_.problems = venue_.problems;
  findings_.variants = venue_.catalog.wanted();
  findings_.effort = venue_.effort();
  return findings_;
}

std::vector<CellGroup> Campaign::enter_stage(int stage, const std::vector<Cell>& cells) {
  const bool own = stage >= assignment_.first_stage;
  venue_.retimes = own;
  const TracedCells none;
  std::vector<CellGroup> groups = group_cells(cells, stage == 0 ? options_->venue.traced : none);
  if (own) groups = groups_of_shard(std::move(groups), *venue_.setup.arch, assignment_.shard);
  if (stage > 0) return groups;  // probes mostly need variants that are there
  std::map<std::size_t, const Cell*> by_turn;
  for (const CellGroup& group : groups) {
    for (std::size_t at = 0; at < group.cells.size(); ++at) by_turn[group.turns[at]] = &group.cells[at];
  }
  for (const auto& [turn, cell] : by_turn) {
    if (options_->venue.budget.left() <= Seconds::zero()) break;
    for (const Config& config : options_->venue.candidates(venue_.target(*cell), cell->shape))
      venue_.catalog.expect(cell->layer, config);
  }
  return groups;
}

void Campaign::add_hints(std::vector<Config>& hints, const Cell& cell, const Cell& neighbour) const {
  const auto found = results_.standings.find(neighbour);
  if (found == results_.standings.end()) return;
  const std::span<const Contender> contenders = found->second.contenders;
  for (const Contender& contender : contenders.first(std::min(kHintsOfEach, contenders.size()))) {
    hints.push_back(with_segments(venue_.target(cell), cell.shape, contender.row.config));
  }
}

void Campaign::tune_cells(const std::vector<CellGroup>& groups, const std::string& task, Depth depth) {
  const auto visit = [&](const Cell& cell, std::span<const Cell> before) {
    std::vector<Config> hints;
    for (const Cell& neighbour : nearest_cells(before, cell, kNeighbours)) add_hints(hints, cell, neighbour);
    const Standing standing = venue_.timed() ? measure_cell(venue_, cell, hints, depth) : estimate_cell(venue_, cell);
    if (standing.partial && standing.contenders.empty()) return;
    venue_.store.set_standing(cell, standing);
    results_.standings[cell] = standing;
  };
  // A variant that is barred late may have won before.
  for (std::size_t barred = SIZE_MAX; barred != venue_.quarantine.barred().size();) {
    barred = venue_.quarantine.barred().size();
    venue_.work_through(groups, task, visit);
  }
}

ProbeRound Campaign::probe(int stage) {
  const std::size_t in_all = options_->probes.value_or(std::min(kProbesForEachCell * cells_->size(), kMostProbes));
  const std::size_t count = (in_all + kLastStage - stage) / kLastStage;
  std::vector<Cell> probes = draw_probes(*venue_.setup.arch, *cells_, count, stage);
  if (probes.empty()) return {};
  const std::map<Cell, Standing> stored = venue_.store.standings(probes);
  const auto is_of_a_grid = [&](const Cell& cell) {
    const auto found = stored.find(cell);
    return found != stored.end() && !found->second.contenders.empty() && !found->second.contenders[0].row.between;
  };
  std::erase_if(probes, [&](const Cell& cell) { return results_.standings.contains(cell) || is_of_a_grid(cell); });

  results_.barred = venue_.quarantine.barred();
  Prober prober(venue_, choose_winners(results_, options_->max_loss), options_->max_loss);
  const auto visit = [&](const Cell& cell, std::span<const Cell> /*before*/) {
    if (const Standing* standing = prober.check(cell)) {
      venue_.store.set_standing(cell, results_.standings[cell] = *standing);
    } else if (stored.contains(cell) && !venue_.hurried && prober.has_checked(cell)) {
      venue_.store.set_standing(cell, {});
    }
  };
  venue_.work_through(enter_stage(stage, probes), fmt::format("probing, round {} of {}", stage, kLastStage), visit);
  return prober.round();
}

Results Campaign::results_in_store() {
  std::set<Cell> layers;
  for (const Cell& cell : *cells_) layers.insert({.layer = cell.layer});
  Results results = venue_.store.results();
  std::erase_if(results.standings, [&](const auto& entry) {
    const auto& [cell, standing] = entry;
    const bool added = !standing.contenders.empty() && standing.contenders[0].row.between;
    return added ? !layers.contains({.layer = cell.layer}) : !std::ranges::binary_search(*cells_, cell);
  });
  const Quarantine quarantine(results);
  for (auto& [cell, standing] : results.standings) {
    const auto is_barred = [&](const Contender& one) { return quarantine.bars(one.row.cell.layer, one.row.config); };
    // A partial standing of this run has not replaced a whole one in the store.
    const auto own = results_.standings.find(cell);
    if (own != results_.standings.end() && std::ranges::all_of(standing.contenders, is_barred)) standing = own->second;
    std::erase_if(standing.contenders, is_barred);
  }
  return results;
}

}  // namespace segattn::tuner
