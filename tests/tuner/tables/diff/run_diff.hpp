#pragma once

#include <vector>

#include "tests/support/sandbox.hpp"
#include "tests/tuner/tables/sample_row.hpp"
#include "tuner/cli/commands.hpp"
#include "tuner/tables/diff/diff.hpp"
#include "tuner/tables/table_files.hpp"

namespace segattn::tuner {

using Rows = std::vector<TunedRow>;

// The command's exit code.
inline int diff(const Rows& before, const Rows& after, DiffOptions options = {}) {
  const TemporaryFolder folder;
  write_atomically(options.before = folder.path() / "old", table_to_text(before));
  write_atomically(options.after = folder.path() / "new", table_to_text(after));
  return diff_command(options);
}

inline Change change_of(const TunedRow& before, const TunedRow& after) {
  return compare_tables({before}, {after}).differences.at(0).change;
}

}  // namespace segattn::tuner
