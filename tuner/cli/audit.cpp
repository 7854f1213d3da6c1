#include "tuner/search/audit.hpp"

#include <nlohmann/json.hpp>
#include <set>

#include "runtime/support/names.hpp"
#include "tuner/cli/commands.hpp"
#include "tuner/search/ranking/losses.hpp"
#include "tuner/support/json.hpp"
#include "tuner/support/progress.hpp"
#include "tuner/tables/serving_tables.hpp"
#include "tuner/tables/table_files.hpp"

namespace segattn::tuner {
namespace {

constexpr int kAuditVersion = 1;

// Those of a server here, with their notes on the cells' layers.
TableSet served_tables(const Setup& setup, const std::vector<Cell>& cells) {
  ServingTables tables(*setup.arch);
  std::set<Cell> layers;
  for (const Cell& cell : cells) {
    if (!layers.insert({.layer = cell.layer}).second) continue;
    tables.chooser({.arch = setup.arch, .compute_units = setup.compute_units, .layer = cell.layer});
  }
  return tables.set();
}

void print_audit_json(const std::vector<AuditedCell>& cells) {
  for (const AuditedCell& cell : cells) {
    Json line{{"version", kAuditVersion}, {"tuned", row_to_json(cell.tuned)}};
    for (const auto& [shortcut, choice] : cell.choices) {
      line[std::string(name_of(shortcut))] = {{"config", config_to_json(choice.config)},
                                              {"ratio", choice.ratio ? Json(*choice.ratio) : Json()}};
    }
    fmt::print("{}\n", to_line(line));
  }
}

void print_audit_text(const std::vector<AuditedCell>& cells, const Setup& setup) {
  std::map<Shortcut, std::vector<double>> ratios;
  for (const AuditedCell& cell : cells) {
    for (const auto& [shortcut, choice] : cell.choices) {
      if (choice.ratio) ratios[shortcut].push_back(*choice.ratio);
    }
  }
  fmt::print("Time over that of tuning each of {} shapes itself, on {}:\n", cells.size(), setup.device);
  for (const auto& [shortcut, of_one] : ratios)
    fmt::print("  {:10}  {}\n", name_of(shortcut), describe(summarize_losses(of_one)));
}

}  // namespace

int audit_command(const AuditOptions& options) {
  Scope scope = load_scope(options.inputs);
  const std::vector<TunedRow> table = options.table.empty() ? std::vector<TunedRow>() : read_table(options.table);
  const Machine machine = find_machine(options.arch, options.device, true);
  const Setup& setup = machine.setup;
  if (!options.table.empty() &&
      std::ranges::none_of(table, [&](const TunedRow& row) { return row.setup.arch == setup.arch; })) {
    fail(ErrorCode::invalid_argument, "{}: the table has no rows for {}", options.table, setup.arch->name);
  }
  fit_to_device(scope, machine.memory_bytes);
  require_cells(scope, options.inputs);
  const TableSet tables =
      options.table.empty() ? served_tables(setup, scope.grid.cells) : as_only_table(*setup.arch, table);
  catch_interrupts();
  SearchContext context(machine, {.store = options.store, .traced = scope.grid.traced});
  const std::vector<AuditedCell> cells =
      audit(context, scope.grid.cells, tables, options.exhaustive ? Depth::exhaustive : Depth::steps);
  options.json ? print_audit_json(cells) : print_audit_text(cells, setup);
  for (const auto& [cell, lines] : context.problems) {
    for (const std::string& line : lines) say(fmt::format("{}: {}", describe(cell), line));
  }
  if (cells.size() < scope.grid.cells.size())
    say(fmt::format("{} shapes have no result", scope.grid.cells.size() - cells.size()));
  return exit_code(!context.problems.empty() || cells.size() < scope.grid.cells.size());
}

}  // namespace segattn::tuner
