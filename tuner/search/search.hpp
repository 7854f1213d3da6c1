#pragma once

#include <cstddef>
#include <exception>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "tuner/search/prober.hpp"
#include "tuner/search/venue.hpp"
#include "tuner/search/winners.hpp"

namespace segattn::tuner {

inline constexpr std::size_t kProbesForEachCell = 24;
inline constexpr std::size_t kMostProbes = 2800;

struct SearchOptions {
  VenueOptions venue;
  double max_loss = kDefaultMaxLoss;
  std::optional<std::size_t> probes{};  // in all; by default kProbesForEachCell, up to kMostProbes
  std::optional<Shard> shard{};         // tunes only its own cells, and nothing between them
};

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

// Finds each cell's contenders, by timing or, without a GPU, by the cost model. It does only what the store lacks, and
// returns what it has when the budget is spent. `cells` are sorted, and the machines are GPUs of one kind.
Findings search(std::span<const Machine> machines, const std::vector<Cell>& cells, const SearchOptions& options);

}  // namespace segattn::tuner
