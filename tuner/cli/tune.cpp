#include <unistd.h>

#include <algorithm>
#include <filesystem>

#include "tuner/cli/tuning.hpp"
#include "tuner/grid/agenda.hpp"
#include "tuner/progress/progress.hpp"
#include "tuner/search/summary.hpp"
#include "tuner/tables/table_files.hpp"

namespace segattn::tuner {
namespace {

// Before the work, not after it.
void check_output(const TableFiles& files) {
  static_cast<void>(files.joined_with({}));
  const std::filesystem::path folder = std::filesystem::absolute(files.source()).parent_path();
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (!error && access(folder.c_str(), W_OK) != 0) error.assign(errno, std::generic_category());
  if (error) fail(ErrorCode::invalid_argument, "{}: cannot write to it: {}", folder.string(), error.message());
}

std::string notice(const Setup& setup) {
  if (setup.source == Source::measured) {
    return fmt::format("Measuring on {} ({}, {} CUs).", setup.device, setup.arch->name, setup.compute_units);
  }
  return fmt::format("No {} GPU was found, so nothing is timed: this run's rows are estimated by a {}.",
                     setup.arch->name, setup.device);
}

}  // namespace

int tune_command(const TuneOptions& options) {
  const Clock::time_point start = Clock::now();
  const Budget budget = options.budget.empty() ? Budget() : Budget(parse_duration(options.budget));
  Agenda agenda = load_agenda(options.inputs);
  const Machine machine = find_machine(options.arch, options.device, options.require_device);
  const Setup& setup = machine.setup;
  if (setup.source == Source::measured) fit_to_device(agenda, machine.memory_bytes);
  const Grid& grid = agenda.grid;
  if (grid.cells.empty()) {
    const Inputs& inputs = options.inputs;
    const std::string& shapes = inputs.trace.empty() ? inputs.grid : inputs.trace;
    fail(ErrorCode::invalid_argument, "{}: nothing to tune: {}", shapes.empty() ? inputs.model : shapes,
         describe(agenda));
  }
  const TableFiles files(options.out, *setup.arch);
  check_output(files);

  fmt::print("{}\n{}; kernels {}; {}\n", notice(setup), setup.compiler, setup.source_hash, describe(agenda));
  static_cast<void>(std::fflush(stdout));
  catch_interrupts();
  const Findings findings =
      search(machine, grid.cells, {.store = options.store, .budget = budget, .traced = grid.traced});

  const std::vector<TunedRow> rows = files.joined_with(findings.rows(Tuned::fully), findings.rows(Tuned::partly));
  files.write(rows);
  const auto from_this_run = [&](const TunedRow& row) {
    const auto reached = findings.cells.find(row.cell);
    if (reached == findings.cells.end()) return false;
    const std::optional<TunedRow>& found = reached->second.row;
    return found && row_to_text(*found) == row_to_text(row);
  };
  fmt::print("{}wrote {}\n", summarize_search(findings, grid.cells.size(), Clock::now() - start), files.describe(rows));
  if (const auto kept = std::ssize(rows) - std::ranges::count_if(rows, from_this_run); kept > 0) {
    fmt::print("{} of them were there before, and were kept\n", kept);
  }
  if (setup.source == Source::estimated) fmt::print("{}\n", notice(setup));

  constexpr int kSignalled = 128;
  if (caught_interrupt() != 0) return kSignalled + caught_interrupt();
  const auto failed = [](const auto& reached) { return !reached.second.row && !reached.second.partial; };
  return std::ranges::any_of(findings.cells, failed) ? 1 : 0;
}

}  // namespace segattn::tuner
