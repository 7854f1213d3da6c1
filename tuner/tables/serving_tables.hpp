#pragma once

#include <set>
#include <string>

#include <algorithm>
#include "runtime/dispatch/table_notes.hpp"
#include "runtime/validate/validate.hpp"
#include "segattn/detail/likeness.hpp"
#include "tuner/store/tuned_row.hpp"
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
    const Result<BuiltVariants> built = guarded([&] { return build_changed(target); });
    for (const std::string& note :
         table_notes(set_, made, target, widest_limits(target.layer), built ? &*built : nullptr)) {
      if (said_.insert(note).second) say(note);
    }
    return made;
  }

 private:
  // The variants of the user's rows that may be stale. Nothing if there are none, so that no compiler is opened.
  Result<BuiltVariants> build_changed(const Target& target) {
    std::vector<Knobs> variants;
    for (const TableSet::Member& table : set_.members()) {
      for (const auto& [row, line] : *table.rows) {
        if (table.built_in || row.code_digests[0] == 0 || row.source_hash == short_digest(kernel_source_hash()))
          continue;
        if (!detail::serves(row, target.layer) || config_problem(*target.arch, target.layer, row.config)) continue;
        for (const Launch& launch : launches_of(row.config)) {
          if (std::ranges::count(variants, launch.knobs) == 0) variants.push_back(launch.knobs);
        }
      }
    }
    if (variants.empty()) return Result<BuiltVariants>(Error{});
    if (!compiler_) compiler_ = open_compiler(target.arch->vendor);
    return Result(BuiltVariants(*compiler_, *target.arch, target.layer, variants));
  }

  std::unique_ptr<Compiler> compiler_;
  TableSet set_;
  std::set<std::string> said_;
};

}  // namespace segattn::tuner
