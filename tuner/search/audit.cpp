#include "tuner/search/audit.hpp"

#include <map>

#include "tuner/search/cell/retrial.hpp"
#include "tuner/search/ranking/losses.hpp"

namespace segattn::tuner {

namespace {

Config models_favourite(const SearchContext& context, const Cell& cell) {
  const Target target = context.target(cell);
  std::vector<Candidate> candidates;
  for (const Config& config : context.options.candidates(target, cell.shape)) {
    if (context.builds.outcome(cell.layer, config) == Outcome::passed) candidates.push_back({.config = config});
  }
  return fit(target, cell.shape, candidates).config;
}

}  // namespace

std::vector<AuditedCell> audit(SearchContext& context, const std::vector<Cell>& cells, const TableSet& tables,
                               Depth depth) {
  TableChoices choices(context.setup, tables);
  std::map<Cell, AuditedCell> audited;
  const auto visit = [&](const Cell& cell, std::span<const Cell> /*before*/) {
    const Config given = choices.choose(cell);
    const CellResult measured = measure_cell(context, cell, std::array{given}, depth);
    const CellResult estimated = estimate_cell(context, cell);
    if (measured.ranked.empty() || estimated.ranked.empty()) return;
    AuditedCell result{.tuned = measured.ranked[0].row};
    // In the order of Shortcut.
    const std::array configs{given, fitted_selector(context.target(cell), cell.shape), estimated.ranked[0].row.config,
                             models_favourite(context, cell), result.tuned.config};
    const std::vector<std::optional<Timing>> scores = compare_in_cell(context, cell, configs);
    const std::optional<Timing>& tuned = scores.back();
    if (!tuned) return;
    for (std::size_t at = 0; at + 1 < configs.size(); ++at) {
      AuditedChoice& choice = result.choices[static_cast<Shortcut>(at)] = {.config = configs.at(at)};
      if (const std::optional<Timing>& score = scores[at]) choice.ratio = score->median / tuned->median;
    }
    audited[cell] = std::move(result);
  };
  // No cell depends on another, so each may wait for its variants by itself.
  std::vector<CellGroup> groups;
  groups.reserve(cells.size());
  for (const Cell& cell : cells) groups.push_back({.cells = {cell}, .turns = {groups.size()}});
  try {
    retry_barred(context);
    context.work_through(groups, "auditing", visit);
  } catch (const OutOfTime&) {  // NOLINT(bugprone-empty-catch): the cells that were reached still count
  }
  std::vector<AuditedCell> results;
  results.reserve(audited.size());
  for (auto& [cell, result] : audited) results.push_back(std::move(result));
  return results;
}

}  // namespace segattn::tuner
