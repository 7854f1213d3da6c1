#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "tuner/grid/groups.hpp"
#include "tuner/search/blame.hpp"
#include "tuner/search/candidates.hpp"
#include "tuner/search/catalog.hpp"
#include "tuner/search/launch_code.hpp"
#include "tuner/search/quarantine.hpp"
#include "tuner/search/space.hpp"
#include "tuner/search/timer.hpp"

namespace segattn::tuner {

struct VenueOptions {
  std::filesystem::path store;
  Budget budget;
  TracedCells traced{};
  std::size_t sharers = 1;  // processes that share the machine's cores
  std::string label{};      // before each line of progress
  Seconds patience{5};      // see Timer
  std::function<std::vector<Config>(const Target&, const Shape&)> candidates = tuner::candidates;
  std::function<std::vector<Config>(const Target&, const Shape&, const Config&)> steps = steps_from;
  std::string launch_code = launch_code_hash();
};

// What a run did itself, and did not find in the store.
struct Effort {
  std::size_t builds = 0;
  std::size_t emulated = 0;  // of those
  std::size_t heats = 0;
  std::size_t rematches = 0;  // times of one config each
  std::size_t disturbed = 0;  // of those
  std::size_t screened = 0;
  Seconds waiting{};  // for the compilers, with nothing else to do
  StepTimes steps{};

  [[nodiscard]] std::size_t trials() const { return heats + rematches + screened; }
  Effort& operator+=(const Effort& other);
};

// Unwinds a visit that needs variants which are not built yet. The visit begins again when they are.
struct AwaitsBuilds : std::exception {
  explicit AwaitsBuilds(std::set<std::string> variants) : names(std::move(variants)) {}
  std::set<std::string> names;
};

// What all cells of a run share.
struct Venue {
  Venue(const Machine& machine, const VenueOptions& given);

  [[nodiscard]] bool timed() const { return setup.source == Source::measured; }
  [[nodiscard]] Target target(const Cell& cell) const;
  [[nodiscard]] Effort effort() const;

  // Throws AwaitsBuilds unless the variants are ready, or the run is hurried. `will_run` is that of Catalog::need.
  void summon(const Layer& layer, std::span<const Config> configs, const std::function<bool(const Config&)>& will_run);

  // Visits each group's cells in their order, and among groups the cell whose turn is first. A cell that awaits builds
  // holds up only its own group. `visit` gets the cell and those before it in its group. Throws OutOfTime.
  using Visit = std::function<void(const Cell&, std::span<const Cell>)>;
  void work_through(const std::vector<CellGroup>& groups, const std::string& task, const Visit& visit);

  Setup setup;
  VenueOptions options;
  Store store;
  Catalog catalog;
  Quarantine quarantine;
  Timer timer;
  Blame blame{timer};
  Effort done;
  std::map<Cell, std::set<std::string>> problems;  // trials that failed, or why a cell could not be tried
  bool hurried = false;                            // the budget is nearly spent, so nothing is waited for
  bool retimes = true;                             // what an earlier run found disturbed, or confirmed as a failure
  std::set<std::pair<Cell, TrialKey>> tried;       // by this run, and failed or were disturbed
  std::set<std::pair<Cell, TrialKey>> repeated;    // by this run, to confirm a failure
};

}  // namespace segattn::tuner
