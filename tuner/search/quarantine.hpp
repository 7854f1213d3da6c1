#pragma once

#include <map>
#include <set>
#include <string>
#include <utility>

#include "tuner/grid/cell.hpp"
#include "tuner/search/trial.hpp"

namespace segattn::tuner {

// Bars variants that have misbehaved from all cells: a row serves shapes that were never checked, and a variant that
// hangs in every cell would eat the whole run. Two variants that fail as one config are barred only as a pair.
class Quarantine {
 public:
  explicit Quarantine(const Arch& arch, std::map<std::string, Outcome> barred = {})
      : arch_(&arch), barred_(std::move(barred)) {}

  // `others_passed` says that another config was right on the same workload, so that the check is not at fault.
  // Noting the same trial again changes nothing.
  void note(const Cell& cell, const Config& config, Outcome outcome, bool others_passed);

  [[nodiscard]] bool bars(const Layer& layer, const Config& config) const;

  // By the names of their variants.
  [[nodiscard]] const std::map<std::string, Outcome>& barred() const { return barred_; }

 private:
  [[nodiscard]] std::string name(const Layer& layer, const Config& config) const;

  const Arch* arch_;
  std::map<std::string, std::set<Cell>> strikes_;
  std::map<std::string, Outcome> barred_;
};

}  // namespace segattn::tuner
