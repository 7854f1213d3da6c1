#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "tuner/store/store.hpp"

namespace segattn::tuner {

// Bars variants that have misbehaved from all cells: a row serves shapes that were never checked, and a variant that
// hangs in every cell would eat the whole run. Two variants that fail as one config are barred only as a pair.
class Quarantine {
 public:
  explicit Quarantine(const Arch& arch) : arch_(&arch) {}
  explicit Quarantine(const Results& results)
      : arch_(results.setup.arch), barred_(results.barred), doubted_(results.doubted) {}

  // Of a trial that misbehaved where another config passed. Noting the same trial again changes nothing. Returns the
  // name of the config's variants if they are to be barred.
  std::optional<std::string> note(const Cell& cell, const Config& config, const Trial& trial);

  [[nodiscard]] bool bars(const Layer& layer, const Config& config) const;

  // Whether it is barred, but only for what may be the GPU's fault. It then gets no new rows, and keeps those it has.
  [[nodiscard]] bool doubts(const Layer& layer, const Config& config) const;

  // By variants_name.
  [[nodiscard]] const std::map<std::string, Outcome>& barred() const { return barred_; }

 private:
  [[nodiscard]] std::vector<std::string> bars_on(const Layer& layer, const Config& config) const;

  const Arch* arch_;
  std::map<std::string, std::set<Cell>> strikes_;  // confirmed failures
  std::map<std::string, std::set<Cell>> lapses_;   // the others
  std::map<std::string, Outcome> barred_;
  std::set<std::string> doubted_;
};

}  // namespace segattn::tuner
