#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tuner/store/sqlite/database.hpp"
#include "tuner/store/sqlite/journal.hpp"
#include "tuner/store/trial.hpp"
#include "tuner/store/tuned_row.hpp"
#include "tuner/workload/spread.hpp"

namespace segattn::tuner {

struct TrialKey {
  Spread spread = Spread::uniform;
  std::string config;      // config_to_text
  std::string code{};      // of the config's builds, and of the host's launch
  std::string retiming{};  // a digest of the configs that were timed in turns; empty for one that was checked alone

  auto operator<=>(const TrialKey&) const = default;
};

using Trials = std::map<TrialKey, Trial>;

struct RankedRow {
  TunedRow row;
  double behind = 1;  // its weighted time over the cell's best
};

// What the search of one cell found.
struct CellResult {
  std::vector<RankedRow> ranked;  // the winner, then by time; none if the cell gets no row
  bool partial = false;           // not all candidates had their chance, as when the budget ended
};

// What a table is made from.
struct Results {
  Setup setup;
  std::map<Cell, CellResult> cell_results;
  std::map<std::string, Outcome> barred;  // see Quarantine
  std::set<std::string> doubted{};        // those of them that have no confirmed failure
};

// Why a variant may be barred.
struct FailedTrial {
  Cell cell;
  Spread spread = Spread::uniform;
  std::string traced;  // the traced_digest, on that spread
  Config config;
  bool in_turns = false;  // it failed as it was timed, and not as it was checked
  bool confirmed = false;
};

// By variants_name. The confirmed ones come first, and of each kind the latest.
using FailedTrials = std::map<std::string, std::vector<FailedTrial>>;

// One setup's part of a store. Each write is committed when it returns. No Store may be open in a process that forks
// one which opens the same file, since SQLite would take the parent's locks for the child's.
class Store {
 public:
  Store(const std::filesystem::path& path, const Setup& setup);
  Store(const std::filesystem::path& path, const Setup& setup, Journal journal);
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;
  ~Store();

  // By variant_name, and for any device of the arch. In both, a final outcome goes before a later one that is not.
  std::map<std::string, Build> builds();
  void add_build(const std::string& variant, const Build& build);

  // Under any compiler and kernel source: the key's code says which still hold. Trials on traced lengths are kept
  // apart by their traced_digest.
  Trials trials(const Cell& cell, std::string_view traced = "");
  FailedTrials failed_trials();

  // All or none. A failure replaces a pass of the same code only if it is confirmed.
  void add_trials(const Cell& cell, const Trials& trials, std::string_view traced = "");

  // A partial result does not replace a whole one.
  void set_result(const Cell& cell, const CellResult& result);
  void bar(const std::string& variants, Outcome outcome);
  void lift_bar(const std::string& variants);
  std::map<Cell, CellResult> cell_results(std::span<const Cell> cells);  // of those that have one
  Results results();

 private:
  std::int64_t id_of(const Cell& cell);

  Database database_;
  std::int64_t setup_ = 0;
  std::map<Cell, std::int64_t> cell_ids_;
};

// From the first columns of a result: layer, batch, tokens, query_len and seq_len.
Cell stored_cell(const Statement& row);

// Of each setup, the one that was last worked on last.
std::vector<Results> read_results(const std::filesystem::path& path);

}  // namespace segattn::tuner
