#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "tuner/measure/compile/build_queue.hpp"
#include "tuner/measure/gpu/fault_isolator.hpp"
#include "tuner/measure/gpu/timer.hpp"
#include "tuner/search/ranking/winners.hpp"
#include "tuner/search/space/candidates.hpp"
#include "tuner/search/space/space.hpp"
#include "tuner/store/quarantine.hpp"
#include "tuner/workload/groups.hpp"

namespace segattn::tuner {

inline constexpr std::size_t kProbesForEachCell = 11;
inline constexpr std::size_t kMostProbes = 2800;

struct SearchOptions {
  std::filesystem::path store;
  Budget budget;
  TracedCells traced{};
  double max_loss = kDefaultMaxLoss;
  std::optional<std::size_t> probes{};  // in all; by default kProbesForEachCell, up to kMostProbes
  std::optional<Shard> shard{};         // tunes only its own cells, and nothing between them
  std::size_t sharers = 1;              // processes that share the machine's cores
  std::string label{};                  // before each line of progress
  Seconds patience{5};                  // see Timer
  std::function<std::vector<Config>(const Target&, const Shape&)> candidates = tuner::candidates;
  std::function<std::vector<Config>(const Target&, const Shape&, const Config&)> steps = steps_from;
  std::string launch_code = launch_code_hash();
};

// What a run did itself, and did not find in the store.
struct Effort {
  std::size_t builds = 0;
  std::size_t emulated = 0;  // of those
  std::size_t checks = 0;
  std::size_t retimings = 0;  // times of one config each
  std::size_t disturbed = 0;  // of those
  std::size_t screened = 0;
  Seconds waiting{};  // for the compilers, with nothing else to do
  StepTimes steps{};

  [[nodiscard]] std::size_t trials() const { return checks + retimings + screened; }
  Effort& operator+=(const Effort& other);
};

// Unwinds a visit that needs variants which are not built yet. The visit begins again when they are.
struct AwaitsBuilds : std::exception {
  explicit AwaitsBuilds(std::set<std::string> variants) : names(std::move(variants)) {}
  std::set<std::string> names;
};

// What all cells of a search share.
struct SearchContext {
  SearchContext(const Machine& machine, const SearchOptions& given);

  [[nodiscard]] bool timed() const { return setup.source == Source::measured; }
  [[nodiscard]] Target target(const Cell& cell) const;
  [[nodiscard]] Effort effort() const;

  // Throws AwaitsBuilds unless the variants are ready, or the run is hurried. `will_run` is that of BuildQueue::need.
  void require_builds(const Layer& layer, std::span<const Config> configs,
                      const std::function<bool(const Config&)>& will_run);

  // Visits each group's cells in their order, and among groups the cell whose turn is first. A cell that awaits builds
  // holds up only its own group. `visit` gets the cell and those before it in its group. Throws OutOfTime.
  using Visit = std::function<void(const Cell&, std::span<const Cell>)>;
  void work_through(const std::vector<CellGroup>& groups, const std::string& task, const Visit& visit);

  Setup setup;
  SearchOptions options;
  Store store;
  BuildQueue builds;
  Quarantine quarantine;
  Timer timer;
  FaultIsolator faults{timer};
  Effort done;
  std::map<Cell, std::set<std::string>> problems;  // trials that failed, or why a cell could not be tried
  bool hurried = false;                            // the budget is nearly spent, so nothing is waited for
  bool retimes = true;                             // what an earlier run found disturbed, or confirmed as a failure
  std::set<std::pair<Cell, TrialKey>> tried;       // by this run, and failed or were disturbed
  std::set<std::pair<Cell, TrialKey>> repeated;    // by this run, to confirm a failure
};

}  // namespace segattn::tuner
