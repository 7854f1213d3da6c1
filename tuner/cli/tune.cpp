#include <algorithm>

#include "tuner/cli/commands.hpp"
#include "tuner/search/summary.hpp"
#include "tuner/support/progress.hpp"
#include "tuner/tables/table_files.hpp"
#include "tuner/workload/grid/scope.hpp"

namespace segattn::tuner {
namespace {

// Before the work, not after it.
void check_output(const TableFiles& files) {
  const FileLock lock = files.lock();
  static_cast<void>(files.read_if_there());
}

std::string notice(std::span<const Machine> machines) {
  const Setup& setup = machines[0].setup;
  if (setup.source == Source::measured) {
    return fmt::format("Measuring on {}{} ({}, {} CUs).",
                       machines.size() > 1 ? fmt::format("{} x ", machines.size()) : "", setup.device, setup.arch->name,
                       setup.compute_units);
  }
  return fmt::format("No {} GPU was found, so nothing is timed: this run's rows are estimated by a {}.",
                     setup.arch->name, setup.device);
}

// The table that is there with this run's rows. One that an earlier run added between cells goes once its place has
// been checked again.
std::vector<TunedRow> updated_table(const TableFiles& files, const Findings& findings,
                                    const std::vector<TunedRow>& found) {
  std::set<Cell> cells;
  std::set<Cell> layers;
  for (const TunedRow& row : found) {
    cells.insert(row.cell);
    if (findings.finished && row.time) layers.insert({.layer = row.cell.layer});
  }
  std::vector<TunedRow> rows = join_winners(files.read_if_there(), findings.results, found);
  std::erase_if(rows, [&](const TunedRow& row) {
    if (!row.between || cells.contains(row.cell) || !layers.contains({.layer = row.cell.layer})) return false;
    const auto probed = [&](const ProbeRound& round) { return round.probes.contains(row.cell); };
    return row.setup.source_hash != findings.results.setup.source_hash || std::ranges::any_of(findings.rounds, probed);
  });
  return rows;
}

void write_table(const TableFiles& files, const Findings& findings, const std::vector<TunedRow>& found,
                 const Budget& budget) {
  std::optional<FileLock> lock(files.source());
  const std::vector<TunedRow> rows = updated_table(files, findings, found);
  files.write(rows);
  lock.reset();
  fmt::print("wrote {}\n", files.describe(rows, budget));
  std::set<std::string> new_lines;
  for (const TunedRow& row : found) new_lines.insert(row_to_text(row));
  const auto kept =
      std::ranges::count_if(rows, [&](const TunedRow& row) { return !new_lines.contains(row_to_text(row)); });
  if (kept > 0) fmt::print("{} of them were there before, and were kept\n", kept);
}

}  // namespace

int tune_command(const TuneOptions& options) {
  const Clock::time_point start = Clock::now();
  SearchOptions plan{.store = options.store, .max_loss = parse_loss(options.max_loss), .probes = options.probes};
  if (!options.budget.empty()) plan.budget = Budget(parse_duration(options.budget));
  if (!options.shard.empty()) plan.shard = parse_shard(options.shard);
  Scope scope = load_scope(options.inputs);
  const std::vector<Machine> machines =
      options.devices.empty() ? std::vector{find_machine(options.arch, options.device, options.require_device)}
                              : find_machines(options.arch, options.devices);
  const Setup& setup = machines[0].setup;
  if (setup.source == Source::measured) fit_to_device(scope, machines[0].memory_bytes);
  require_cells(scope, options.inputs);
  plan.traced = scope.grid.traced;
  const TableFiles files(options.out, *setup.arch);
  if (!plan.shard) check_output(files);

  fmt::print("{}\n{}; kernels {}; {}\n", notice(machines), setup.compiler, setup.source_hash, describe(scope));
  static_cast<void>(std::fflush(stdout));
  catch_interrupts();
  const Findings findings = search(machines, scope.grid.cells, plan);
  const std::vector<TunedRow> found = choose_winners(findings.results, plan.max_loss);
  if (findings.failure && found.empty()) std::rethrow_exception(findings.failure);
  fmt::print("{}", summarize_search(findings, found, Clock::now() - start));
  if (plan.shard) {
    fmt::print("shard {} is in {}; merge the shards' stores, and tune into that store without --shard\n", options.shard,
               options.store);
  } else {
    write_table(files, findings, found, plan.budget);
  }
  if (setup.source == Source::estimated) fmt::print("{}\n", notice(machines));
  if (findings.failure) std::rethrow_exception(findings.failure);
  return exit_code(!findings.failed().empty());
}

}  // namespace segattn::tuner
