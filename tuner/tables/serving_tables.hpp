#pragma once

#include <set>
#include <string>

#include "runtime/dispatch/table_notes.hpp"
#include "runtime/validate/validate.hpp"
#include "tuner/support/progress.hpp"

namespace segattn::tuner {

// The tables that `prepare` would use here, SEGATTN_TABLES included. Each of its notes goes once to standard error.
class ServingTables {
 public:
  explicit ServingTables(const Arch& arch, const PrepareOptions& options = {})
      : set_(TableSet::gather(arch, options)) {}

  [[nodiscard]] const TableSet& set() const { return set_; }

  Chooser chooser(const Target& target) {
    Chooser made(target, set_);
    for (const std::string& note : table_notes(set_, made, target, widest_limits(target.layer))) {
      if (said_.insert(note).second) say(note);
    }
    return made;
  }

 private:
  TableSet set_;
  std::set<std::string> said_;
};

}  // namespace segattn::tuner
