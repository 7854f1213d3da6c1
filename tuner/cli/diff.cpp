#include "tuner/diff/diff.hpp"

#include <algorithm>
#include <map>

#include "runtime/dispatch/variant.hpp"
#include "runtime/support/names.hpp"
#include "tuner/cli/tuning.hpp"
#include "tuner/progress/progress.hpp"
#include "tuner/search/winners.hpp"
#include "tuner/store/schema.hpp"
#include "tuner/tables/rebuild.hpp"
#include "tuner/tables/table_files.hpp"

namespace segattn::tuner {
namespace {

constexpr int kRegression = 1;
constexpr int kNothingCompared = 2;

std::vector<TunedRow> read_rows(const std::string& path) {
  return is_sqlite_file(path) ? best_rows(read_winners(path)) : read_table(path);
}

void print(const Difference& difference) {
  const bool unremarkable = difference.change == Change::same && difference.config_change.empty();
  if (unremarkable || difference.change == Change::added) return;
  std::string line = fmt::format("{}: {} {}", name_of(difference.change), difference.arch, describe(difference.cell));
  if (!difference.detail.empty()) line += ": " + difference.detail;
  if (!difference.config_change.empty()) line += "; config: " + difference.config_change;
  fmt::print("{}\n", line);
}

int compare(const DiffOptions& options) {
  const std::vector<TunedRow> before = read_rows(options.before);
  std::vector<TunedRow> after = read_rows(options.after);
  const std::vector<std::string> broken = options.rebuild ? rebuild(after) : std::vector<std::string>();
  for (const std::string& line : broken) fmt::print("broken: {}\n", line);

  std::map<Change, std::size_t> counts;
  std::size_t changed_configs = 0;
  const std::vector<Difference> differences = compare_tables(before, after);
  for (const Difference& difference : differences) {
    print(difference);
    ++counts[difference.change];
    changed_configs += difference.config_change.empty() ? 0 : 1;
  }
  const std::string hash = kernel_source_hash();
  const auto stale = std::ranges::count_if(after, [&](const TunedRow& row) { return row.setup.source_hash != hash; });
  std::string verdicts;
  for (const auto& [change, count] : counts) verdicts += fmt::format(", {}: {}", name_of(change), count);
  fmt::print("cells: {}{}; changed configs: {}; stale rows in NEW: {}\n", differences.size(), verdicts, changed_configs,
             stale);

  if (counts[Change::lost] + counts[Change::slower] + counts[Change::worse_resources] + broken.size() > 0) {
    return kRegression;
  }
  if (counts[Change::same] + counts[Change::faster] + counts[Change::cannot_tell] == 0) {
    say("nothing could be compared");
    return kNothingCompared;
  }
  const bool doubtful = stale > 0 || counts[Change::cannot_tell] + counts[Change::not_comparable] > 0;
  return options.strict && doubtful ? kRegression : 0;
}

}  // namespace

int diff_command(const DiffOptions& options) {
  try {
    return compare(options);
  } catch (const Failure& failure) {
    // A missing compiler or a locked store must not end in the exit code of a regression.
    throw Failure(ErrorCode::invalid_argument, failure.what());
  }
}

}  // namespace segattn::tuner
