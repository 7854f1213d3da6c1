#include "tuner/search/campaign.hpp"

#include <algorithm>

#include "tuner/grid/probes.hpp"

namespace segattn::tuner {
namespace {

constexpr std::size_t kNeighbours = 3;
constexpr std::size_t kHintsOfEach = 2;
constexpr double kLeastLossForACell = 1.04;  // or twice max_loss
constexpr double kCliff = 1.1;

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
    // A budget may end early, and then a good config for each cell is worth more than the best for some.
    if (venue_.timed() && options_->venue.budget.ends() && assignment_.first_stage == 0)
      tune_cells(groups, "surveying", Depth::seeds);
    tune_cells(groups, venue_.timed() ? "timing" : "compiling and emulating", Depth::steps);
    for (int stage = 1; venue_.timed() && stage <= assignment_.last_stage; ++stage) {
      const Losses& losses = findings_.rounds.emplace_back(probe(stage)).losses;
      if (losses.mean <= 1 + options_->max_loss && losses.worst <= kCliff) break;
    }
    findings_.finished = true;
  } catch (const OutOfTime&) {  // NOLINT(bugprone-empty-catch): the store has all that was found
  }
  findings_.results = results_in_store();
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
    hints.push_back(borrowed_config(venue_.target(cell), cell.shape, contender.row.config));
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
  results_.barred = venue_.quarantine.barred();
  TableChoices table(venue_.setup, choose_winners(results_, options_->max_loss));
  std::vector<Cell> probes = draw_probes(*cells_, options_->probes.value_or((cells_->size() + 1) / 2), stage);
  const std::map<Cell, Standing> stored = venue_.store.results().standings;
  const auto is_of_a_grid = [&](const Cell& cell) {
    const auto found = stored.find(cell);
    return found != stored.end() && !found->second.contenders.empty() && !found->second.contenders[0].row.between;
  };
  std::erase_if(probes, [&](const Cell& cell) { return results_.standings.contains(cell) || is_of_a_grid(cell); });

  ProbeRound round;
  std::vector<double> ratios;
  const auto visit = [&](const Cell& cell, std::span<const Cell> /*before*/) {
    const Config given = table.choose(cell);
    Standing standing = measure_cell(venue_, cell, std::array{given}, Depth::steps);
    if (standing.partial || standing.contenders.empty()) return;
    // The winner's own time is a little too good, since luck helped it win.
    const auto scores = compare_in_cell(venue_, cell, std::array{given, standing.contenders[0].row.config});
    const std::optional<Timing>& of_table = scores[0];
    const std::optional<Timing>& tuned = scores[1];
    if (!tuned) return;
    if (of_table) ratios.push_back(of_table->median / tuned->median);
    const double enough = std::max(kLeastLossForACell, 1 + (2 * options_->max_loss));
    round.probes.insert(cell);
    if (of_table && (ratios.back() < enough || of_table->low <= tuned->high)) {
      if (stored.contains(cell)) venue_.store.set_standing(cell, {});
      return;
    }
    for (Contender& contender : standing.contenders) contender.row.between = true;
    venue_.store.set_standing(cell, standing);
    results_.standings[cell] = standing;
    ++round.added;
  };
  venue_.work_through(enter_stage(stage, probes), "checking between cells", visit);
  round.losses = summarize_losses(ratios);
  return round;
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
  return results;
}

}  // namespace segattn::tuner
