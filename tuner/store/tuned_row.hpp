#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/dispatch/variant.hpp"
#include "runtime/formats/table_row.hpp"
#include "tuner/store/trial.hpp"
#include "tuner/support/files.hpp"
#include "tuner/workload/spread.hpp"

namespace segattn::tuner {

// What one launch's variant takes of a multiprocessor.
struct Footprint {
  Resources resources{};
  int resident_workgroups = 0;
  StepCounts step{};       // all 0 unless the emulator counted them
  std::uint64_t code = 0;  // the short_digest of Build::code; a row may lack it

  bool operator==(const Footprint&) const = default;
};

Footprint footprint_of(const Variant& variant, const Build& build);

// One line of a table.
struct TunedRow {
  Setup setup;
  Cell cell;
  Config config;
  std::optional<Timing> time;              // on the uniform spread, of a measured row and no other
  std::string departure;                   // why the config is not the selector's; empty if it is
  double speedup = 0;                      // of a departure over the selector, on the uniform spread; 0 if not known
  std::vector<Footprint> footprints;       // one for each of launches_of(config)
  std::map<Spread, Timing> other_times{};  // of a measured row, on the cell's other spreads
  bool between = false;                    // the cell is of no grid: it was added where the table lost
  bool disturbed = false;                  // see Trial
  std::string traced_lengths{};            // the traced_digest of its traced time; a row may lack it
  std::optional<bool> other_code{};        // what compare_code found; it is not stored

  [[nodiscard]] bool has_digests() const { return !footprints.empty() && footprints[0].code != 0; }
};

// Whether its compiler makes other machine code of today's kernels or, for a row without digests, whether their source
// differs. Nothing if the source differs and the code was not compared, as under another compiler.
std::optional<bool> staleness(const TunedRow& row);
inline bool is_stale(const TunedRow& row) { return staleness(row).value_or(false); }

// The weighted geometric mean of a time on each spread.
Timing weighted_time(const std::map<Spread, Timing>& times);

// The main one first.
std::vector<Launch> launches_of(const Config& config);
std::vector<Variant> variants_of(const Arch& arch, const Layer& layer, const Config& config);
inline auto variants_of(const TunedRow& row) { return variants_of(*row.setup.arch, row.cell.layer, row.config); }

// The variant_name of each launch, joined by " with ".
std::string variants_name(const Arch& arch, const Layer& layer, const Config& config);

std::string layer_to_text(const Layer& layer);
Json row_to_json(const TunedRow& row);
std::string row_to_text(const TunedRow& row);

// A row that is read has a valid cell, but its config may be one that today's kernels refuse.
TunedRow row_from_json(const Json& value);
// Adds to the runtime's reading of a line what only the tuner uses.
TunedRow with_findings(const TableRow& read, const Json& value);

}  // namespace segattn::tuner
