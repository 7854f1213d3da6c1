#include "tuner/cli/commands.hpp"

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <set>

#include "runtime/support/names.hpp"
#include "tuner/cli/card.hpp"
#include "tuner/contribution/gain.hpp"
#include "tuner/contribution/texts.hpp"
#include "tuner/report/failures.hpp"
#include "tuner/store/store.hpp"
#include "tuner/tables/table_files.hpp"

namespace segattn::tuner {
namespace {

constexpr const char* kShippedFolder = "tables";
constexpr const char* kCompactGrid = "configs/compact.json";
constexpr Seconds kCheckPatience{60};

// What a contribution keeps outside tables/.
struct ContributionFiles {
  std::filesystem::path folder;
  std::filesystem::path store = folder / kDefaultStore;
  std::filesystem::path before = folder / "before.jsonl";
  std::filesystem::path after = folder / "after.jsonl";
  std::filesystem::path pull_request = folder / "pull-request.md";
  std::filesystem::path bug_report = folder / "bug-report.md";
};

// A run that goes on from an earlier one compares with the table from before both, unless it was changed in between.
std::vector<TunedRow> table_before(const TableFiles& table, const ContributionFiles& files) {
  const std::string now = table_to_text(table.read_if_there());
  if (!exists(files.before) || !exists(files.after) || read_text(files.after, kMaxTableBytes) != now) {
    write_atomically(files.before, now);
  }
  return read_table(files.before);
}

// Empty for the default grid, which a table was made from if it has most of its cells.
std::string grid_of_table(const std::vector<TunedRow>& rows) {
  const std::vector<Cell> cells = load_grid({}).cells;
  const auto has_cell = [&](const TunedRow& row) { return std::ranges::binary_search(cells, row.cell); };
  return 2 * std::ranges::count_if(rows, has_cell) > std::ssize(cells) ? "" : kCompactGrid;
}

std::vector<Check> checks_of_layers(const Setup& setup, const std::vector<Cell>& cells, std::vector<TunedRow> rows) {
  std::set<Cell> layers;
  for (const Cell& cell : cells) layers.insert({.layer = cell.layer});
  std::erase_if(rows, [&](const TunedRow& row) { return !layers.contains({.layer = row.cell.layer}); });
  std::vector<Json> small;
  small.reserve(layers.size());
  for (const Cell& key : layers) small.push_back(small_layer(key.layer));
  return draw_checks(setup, small, rows);
}

// What the store holds of this setup. A variant that spills or does not fit is no fault.
void read_progress(const ContributionFiles& files, const std::vector<Cell>& cells, Contribution& contribution) {
  const Setup& setup = contribution.card.machine.setup;
  for (const auto& [cell, result] : Store(files.store, setup).results().cell_results) {
    if (!std::ranges::binary_search(cells, cell)) continue;
    if (result.ranked.empty()) contribution.troubles.push_back("no config passed: " + describe(cell));
    if (!result.ranked.empty() && !result.partial) ++contribution.finished_cells;
  }
  for (const FailureEntry& failure : read_failures(files.store)) {
    const auto is_of = [&](const std::string& fact) { return failure.setup.find(fact) != std::string::npos; };
    if (!is_of(setup.device) || !is_of(setup.compiler) || !is_of(setup.source_hash)) continue;
    if (failure.kind.ends_with(name_of(Outcome::spills)) || failure.kind.ends_with(name_of(Outcome::does_not_fit)))
      continue;
    contribution.troubles.push_back(fmt::format("{}: {}: {}", failure.kind, failure.subject, failure.detail));
  }
}

void tune_shipped_table(const TuneOptions& options, const std::vector<TunedRow>& before, Contribution& contribution) {
  const Machine& machine = contribution.card.machine;
  const ContributionFiles files{std::filesystem::path(options.store).parent_path()};
  const TableFiles table(kShippedFolder, *machine.setup.arch);
  Scope scope = load_scope(options.inputs);
  fit_to_device(scope, machine.memory_bytes);
  contribution.cells = scope.grid.cells.size();
  try {
    if (tune_command(options) == 1) contribution.troubles.emplace_back("some cells got no row");
  } catch (const Failure& failure) {
    if (failure.code() == ErrorCode::invalid_argument) throw;
    contribution.troubles.push_back(fmt::format("the tuning ended: {}", failure.what()));
  }
  contribution.rows = table.read_if_there();
  write_atomically(files.after, table_to_text(contribution.rows));
  read_progress(files, scope.grid.cells, contribution);
  contribution.comparison = compare_tables(before, contribution.rows);
  for (const Difference& difference : contribution.comparison.differences) {
    if (difference.change == Change::lost) contribution.troubles.push_back("lost: " + describe(difference.cell));
  }
  contribution.gains = measure_gains(machine, before, contribution.rows);
}

// A table with troubles is still of use, since a variant that failed is in none of its rows.
int write_texts(const ContributionFiles& files, const std::vector<TunedRow>& before, const Contribution& contribution) {
  const Setup& setup = contribution.card.machine.setup;
  const bool measured =
      std::ranges::any_of(contribution.rows, [&](const TunedRow& row) { return is_from(setup, row); }) &&
      table_to_text(contribution.rows) != table_to_text(before);
  if (measured) {
    if (emit_command({.arch = std::string(setup.arch->name), .out = kShippedFolder, .check = true}) != 0) return 1;
    write_atomically(files.pull_request, pull_request_text(contribution));
    fmt::print("Commit those two files. The pull request's text is {}.\n", files.pull_request.string());
  }
  const bool passed = contribution.checked.failures.empty();
  if (passed && contribution.troubles.empty()) {
    if (!measured) fmt::print("The table gained no measurement; if the time was too short, run it again to go on.\n");
    return exit_code(!measured);
  }
  write_atomically(files.bug_report, bug_report_text(contribution));
  fmt::print("{} Please paste {} into a bug report.\n",
             passed ? "Some of the tuning went wrong." : "The check failed, so nothing was tuned.",
             files.bug_report.string());
  return exit_code(true);
}

}  // namespace

int contribute_command(const ContributeOptions& options) {
  parse_duration(options.budget);  // before the check, which takes minutes
  if (!std::filesystem::is_directory(kShippedFolder)) {
    fail(ErrorCode::invalid_argument, "there is no {}/ here; contribute runs in the root of a checkout",
         kShippedFolder);
  }
  const bool own_grid = !options.grid.empty();
  const Scope given = load_scope({.grid = options.grid});
  require_cells(given, {.grid = options.grid});
  Contribution contribution{
      .card = find_card(options.arch, options.device),
      .command = fmt::format("./dev contribute --budget {}{}", options.budget, own_grid ? " --grid ..." : ""),
      .scope = own_grid ? "only the layers of that grid" : "every format and feature, and every variant of the table"};
  const Machine& machine = contribution.card.machine;
  const std::string arch(machine.setup.arch->name);
  const ContributionFiles files{std::filesystem::path(kDefaultFolder) / ("contribute-" + arch)};
  const TableFiles table(kShippedFolder, *machine.setup.arch);
  const std::vector<TunedRow> before = table_before(table, files);
  const std::string grid = own_grid ? options.grid : grid_of_table(before);
  contribution.grid = own_grid ? "the owner's grid" : grid;
  if (grid.empty()) contribution.grid = "configs/default.json";
  load_grid(grid);  // so that a missing one shows before the check
  for (const auto& text : {files.pull_request, files.bug_report}) std::filesystem::remove(text);

  fmt::print("Checking the kernels on {} ({}).\n", machine.setup.device, arch);
  const std::vector<Check> checks = own_grid ? checks_of_layers(machine.setup, given.grid.cells, before)
                                             : draw_checks(machine.setup, feature_layers(), before);
  contribution.checked = check_card(machine, checks, kCheckPatience);
  fmt::print("{}\n", describe(contribution.checked));
  if (contribution.checked.failures.empty()) {
    tune_shipped_table({.arch = arch,
                        .inputs = {.grid = grid},
                        .store = files.store,
                        .out = kShippedFolder,
                        .budget = options.budget,
                        .device = machine.index,
                        .require_device = true},
                       before, contribution);
  }
  return write_texts(files, before, contribution);
}

}  // namespace segattn::tuner
