#pragma once

#include <cstddef>
#include <exception>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "tuner/search/cell/context.hpp"
#include "tuner/search/prober.hpp"
#include "tuner/search/ranking/winners.hpp"

namespace segattn::tuner {

struct Findings {
  std::vector<Cell> planned;
  Results results;  // for those, and for the cells that were added between them
  std::map<Cell, std::set<std::string>> problems;
  std::map<std::string, Build> variants;
  std::vector<ProbeRound> rounds;  // those that were finished
  bool finished = false;
  std::exception_ptr failure{};  // of the machine, which ended the search
  Effort effort;

  // The planned cells in which no config passed, or that could not be tried.
  [[nodiscard]] std::vector<Cell> failed() const;
};

// Finds each cell's ranked rows, by timing or, without a GPU, by the cost model. It does only what the store lacks, and
// returns what it has when the budget is spent. `cells` are sorted, and the machines are GPUs of one kind.
Findings search(std::span<const Machine> machines, const std::vector<Cell>& cells, const SearchOptions& options);

}  // namespace segattn::tuner
