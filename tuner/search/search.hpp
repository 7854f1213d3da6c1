#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tuner/search/candidates.hpp"
#include "tuner/search/timer.hpp"
#include "tuner/tables/tuned_row.hpp"

namespace segattn::tuner {

struct SearchOptions {
  std::filesystem::path store;
  Budget budget;
  Seconds patience{5};  // see Timer
  std::function<std::vector<Config>(const Target&, const Shape&)> candidates = tuner::candidates;
  TracedCells traced{};
};

struct CellResult {
  std::optional<TunedRow> row;
  bool partial = false;               // some candidates had not been compiled when the budget ended
  std::vector<std::string> problems;  // trials that failed, or why the cell could not be tried
};

enum class Tuned { at_all, fully, partly };

struct Findings {
  std::map<Cell, CellResult> cells;  // those that were reached
  std::map<std::string, Build> variants;
  std::map<std::string, Outcome> barred;
  std::size_t new_builds = 0;
  std::size_t new_trials = 0;
  Seconds building{};
  StepTimes steps{};

  [[nodiscard]] std::vector<TunedRow> rows(Tuned how = Tuned::at_all) const;
};

// Finds each cell's winner, by timing or, on a machine without a GPU, by the cost model. It does only what the store
// lacks, and returns what it has when the budget is spent. `cells` are sorted.
Findings search(const Machine& machine, const std::vector<Cell>& cells, const SearchOptions& options);

}  // namespace segattn::tuner
