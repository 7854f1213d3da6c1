#pragma once

#include <vector>

#include "tuner/search/cell/tune_cell.hpp"
#include "tuner/search/search.hpp"

namespace segattn::tuner {

// Stage 0 tunes the cells, and each later one is a round of probes between them.
inline constexpr int kLastStage = 8;

// One process's part of a search. It goes through the stages before its own too, and finds their trials in the store.
struct Assignment {
  int first_stage = 0;
  int last_stage = kLastStage;
  Shard shard{};  // of its own stages
};

// A search in one process, on one GPU or none.
class SearchRun {
 public:
  SearchRun(const Machine& machine, const std::vector<Cell>& cells, const SearchOptions& options,
            Assignment assignment);
  Findings run();

 private:
  std::vector<CellGroup> enter_stage(int stage, const std::vector<Cell>& cells);
  void tune_cells(const std::vector<CellGroup>& groups, const std::string& task, Depth depth);
  ProbeRound probe(int stage);
  void add_hints(std::vector<Config>& hints, const Cell& cell, const Cell& neighbour) const;
  Results results_in_store();

  const std::vector<Cell>* cells_;
  const SearchOptions* options_;
  Assignment assignment_;
  SearchContext context_;
  Results results_;  // of this run alone, so that a resumed run takes the same steps
  Findings findings_;
};

}  // namespace segattn::tuner
