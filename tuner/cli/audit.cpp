#include "tuner/search/audit.hpp"

#include <nlohmann/json.hpp>

#include "runtime/support/names.hpp"
#include "tuner/cli/tuning.hpp"
#include "tuner/formats/config_json.hpp"
#include "tuner/formats/json_fields.hpp"
#include "tuner/progress/progress.hpp"
#include "tuner/search/losses.hpp"
#include "tuner/tables/table_files.hpp"

namespace segattn::tuner {
namespace {

constexpr int kAuditVersion = 1;

std::vector<TunedRow> builtin_rows(const Setup& setup) {
  std::vector<TunedRow> rows;
  for (const Row& row : builtin_table(*setup.arch).rows) {
    rows.push_back({.setup = {.arch = setup.arch, .source = row.source, .compute_units = row.compute_units},
                    .cell = {.layer = row.layer, .shape = row.shape},
                    .config = row.config});
  }
  return rows;
}

void print_audit_json(const std::vector<AuditedCell>& cells) {
  for (const AuditedCell& cell : cells) {
    Json line{{"version", kAuditVersion}, {"tuned", row_to_json(cell.tuned)}};
    for (const auto& [shortcut, choice] : cell.choices) {
      line[std::string(name_of(shortcut))] = {{"config", config_to_json(choice.config)},
                                              {"ratio", choice.ratio ? Json(*choice.ratio) : Json()}};
    }
    Json& claims = line["cost_model"]["claims"] = Json::array();
    for (const auto& [departure, speedup] : cell.claims)
      claims.push_back({{"departure", departure}, {"speedup", speedup}});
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
  Agenda agenda = load_agenda(options.inputs);
  std::vector<TunedRow> table = options.table.empty() ? std::vector<TunedRow>() : read_table(options.table);
  const Machine machine = find_machine(options.arch, options.device, true);
  const Setup& setup = machine.setup;
  if (options.table.empty()) table = builtin_rows(setup);
  if (!options.table.empty() &&
      std::ranges::none_of(table, [&](const TunedRow& row) { return row.setup.arch == setup.arch; })) {
    fail(ErrorCode::invalid_argument, "{}: the table has no rows for {}", options.table, setup.arch->name);
  }
  fit_to_device(agenda, machine.memory_bytes);
  require_cells(agenda, options.inputs);
  catch_interrupts();
  Venue venue(machine, {.store = options.store, .traced = agenda.grid.traced});
  const std::vector<AuditedCell> cells =
      audit(venue, agenda.grid.cells, table, options.exhaustive ? Depth::exhaustive : Depth::steps);
  options.json ? print_audit_json(cells) : print_audit_text(cells, setup);
  for (const auto& [cell, lines] : venue.problems) {
    for (const std::string& line : lines) say(fmt::format("{}: {}", describe(cell), line));
  }
  if (cells.size() < agenda.grid.cells.size())
    say(fmt::format("{} shapes have no result", agenda.grid.cells.size() - cells.size()));
  return exit_code(!venue.problems.empty() || cells.size() < agenda.grid.cells.size());
}

}  // namespace segattn::tuner
