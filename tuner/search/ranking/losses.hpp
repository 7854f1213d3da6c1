#pragma once

#include <cstddef>
#include <map>
#include <utility>
#include <vector>

#include "runtime/dispatch/chooser.hpp"
#include "tuner/store/tuned_row.hpp"

// How much a table loses against tuning a shape itself.
namespace segattn::tuner {

// The rows of this arch, in the place of the built-in table.
TableSet as_only_table(const Arch& arch, const std::vector<TunedRow>& rows);

// What the runtime would launch with these tables.
class TableChoices {
 public:
  TableChoices(Setup setup, TableSet tables) : setup_(std::move(setup)), tables_(std::move(tables)) {}
  Config choose(const Cell& cell);

 private:
  Setup setup_;
  TableSet tables_;
  std::map<Cell, Chooser> choosers_;  // by layer
};

// Of times over the tuned config's time.
struct Losses {
  std::size_t count = 0;
  double mean = 1;  // geometric
  double p95 = 1;
  double worst = 1;
};

Losses summarize_losses(std::vector<double> ratios);

// Such as "+1.2% in geometric mean, +6.0% at the 95th percentile, +11.3% at worst".
std::string describe(const Losses& losses);

}  // namespace segattn::tuner
