#include "tuner/cli/commands.hpp"

#include <fmt/core.h>

#include "tuner/store/merge.hpp"
#include "tuner/store/t4.hpp"

namespace segattn::tuner {

int merge_command(const MergeOptions& options) {
  const MergedCounts counts = merge_stores(options.inputs, options.store);
  fmt::print("{} now holds {} builds, {} trials and {} cell results\n", options.store, counts.builds, counts.trials,
             counts.cell_results);
  return 0;
}

int export_command(const ExportOptions& options) {
  const ExportedCounts counts = export_t4(options.store, options.out);
  fmt::print("wrote {} trials to {} T4 files in {}\n", counts.trials, counts.files, options.out);
  return 0;
}

}  // namespace segattn::tuner
