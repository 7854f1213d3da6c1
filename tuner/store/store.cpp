#include "tuner/store/store.hpp"

#include <algorithm>
#include <chrono>
#include <nlohmann/json.hpp>

#include "runtime/support/names.hpp"
#include "tuner/store/sqlite/schema.hpp"
#include "tuner/support/json.hpp"

namespace segattn::tuner {
namespace {

std::string spread_text(Spread spread, std::string_view traced) {
  return spread == Spread::traced ? fmt::format("{} {}", name_of(spread), traced) : std::string(name_of(spread));
}

std::int64_t microseconds_now() {
  return std::chrono::system_clock::now().time_since_epoch() / std::chrono::microseconds(1);
}

Setup setup_with_id(Database& database, std::int64_t id) {
  Statement row = database.query(
      "SELECT arch, source, device, compute_units, compiler, source_hash FROM setups WHERE id = ?", {id});
  row.next();
  return {.arch = &require_arch(row.text(0)),
          .source = enum_named<Source>(row.text(1), "source"),
          .device = row.text(2),
          .compute_units = static_cast<int>(row.integer(3)),
          .compiler = row.text(4),
          .source_hash = row.text(5)};
}

CellResult stored_result(bool partial, const std::string& ranked) {
  CellResult result{.partial = partial};
  for (const Json& entry : parse_json(ranked, "contenders")) {
    result.ranked.push_back({.row = row_from_json(require_member(entry, "row")),
                             .behind = as_number(require_member(entry, "behind"), "behind")});
  }
  return result;
}

// On the setup's device, under any compiler and kernel source.
FailedTrials failed_trials_of(Database& database, std::int64_t setup) {
  const Arch& arch = *setup_with_id(database, setup).arch;
  Statement row = database.query(
      "SELECT layer, batch, tokens, query_len, seq_len, spread, configs.config, rematch != '', instr(detail, ?) = 1 AS "
      "confirmed "
      "FROM trials JOIN cells ON cells.id = cell JOIN configs ON configs.id = trials.config "
      "WHERE outcome != 'passed' AND setup IN "
      "(SELECT other.id FROM setups AS own JOIN setups AS other USING (arch, source, device, compute_units) "
      "WHERE own.id = ?) ORDER BY confirmed DESC, recorded DESC",
      {kConfirmed, setup});
  FailedTrials failed;
  while (row.next()) {
    const std::string spread = row.text(5);
    const std::size_t space = spread.find(' ');
    const FailedTrial trial{.cell = stored_cell(row),
                            .spread = enum_named<Spread>(spread.substr(0, space), "spread"),
                            .traced = space == std::string::npos ? "" : spread.substr(space + 1),
                            .config = config_from_json(parse_json(row.text(6), "config")),
                            .in_turns = row.integer(7) != 0,
                            .confirmed = row.integer(8) != 0};
    failed[variants_name(arch, trial.cell.layer, trial.config)].push_back(trial);
  }
  return failed;
}

Results results_of(Database& database, std::int64_t setup) {
  Results results{.setup = setup_with_id(database, setup)};
  Statement row = database.query(
      "SELECT layer, batch, tokens, query_len, seq_len, partial, contenders FROM standings JOIN cells ON id = cell "
      "WHERE setup = ?",
      {setup});
  while (row.next()) results.cell_results[stored_cell(row)] = stored_result(row.integer(5) != 0, row.text(6));
  for (row = database.query("SELECT variants, outcome FROM barred WHERE setup = ?", {setup}); row.next();) {
    results.barred[row.text(0)] = enum_named<Outcome>(row.text(1), "outcome");
  }
  if (results.barred.empty()) return results;
  FailedTrials failed = failed_trials_of(database, setup);
  for (const auto& [name, outcome] : results.barred) {
    if (std::ranges::none_of(failed[name], &FailedTrial::confirmed)) results.doubted.insert(name);
  }
  return results;
}

}  // namespace

Cell stored_cell(const Statement& row) {
  const auto number = [&](int column) { return static_cast<int>(row.integer(column)); };
  return {.layer = layer_from_json(parse_json(row.text(0), "layer")),
          .shape = {.batch = number(1), .tokens = number(2), .max_query_len = number(3), .max_seq_len = number(4)}};
}

Store::Store(const std::filesystem::path& path, const Setup& setup) : Store(path, setup, journal_for(path)) {}

Store::Store(const std::filesystem::path& path, const Setup& setup, Journal journal) : database_(write_store(path)) {
  choose_journal(database_, journal);
  const auto values = std::initializer_list<Database::Value>{
      setup.arch->name, name_of(setup.source), setup.device, setup.compute_units, setup.compiler, setup.source_hash};
  database_.execute("INSERT OR IGNORE INTO setups VALUES (NULL, ?, ?, ?, ?, ?, ?)", values);
  setup_ = database_.integer(
      "SELECT id FROM setups WHERE (arch, source, device, compute_units, compiler, source_hash) = (?, ?, ?, ?, ?, ?)",
      values);
}

// Leaves one file, which can be read in a folder that cannot be written.
Store::~Store() { database_.try_script("PRAGMA journal_mode = DELETE"); }

std::map<std::string, Build> Store::builds() {
  std::map<std::string, Build> builds;
  Statement row = database_.query(
      "SELECT variant, outcome, detail, code, vector_registers, scalar_registers, spilled_registers, scratch_bytes, "
      "shared_bytes, step_matrix, step_other, step_shared_bytes, step_global_bytes FROM builds WHERE setup IN "
      "(SELECT other.id FROM setups AS own JOIN setups AS other USING (arch, source, compiler, source_hash) "
      "WHERE own.id = ?) ORDER BY recorded, outcome, code, detail",
      {setup_});
  const auto number = [&](int column) { return static_cast<int>(row.integer(column)); };
  while (row.next()) {
    const auto outcome = enum_named<Outcome>(row.text(1), "outcome");
    Build& build = builds[row.text(0)];
    if (is_final(build.outcome) && !is_final(outcome)) continue;
    build = {.outcome = outcome,
             .detail = row.text(2),
             .resources = {.vector_registers = number(4),
                           .scalar_registers = number(5),
                           .spilled_registers = number(6),
                           .scratch_bytes = number(7),
                           .shared_bytes = number(8)},
             .step = {.matrix = row.real(9),
                      .other = row.real(10),
                      .shared_bytes = row.real(11),
                      .global_bytes = row.real(12)},
             .code = row.text(3)};
  }
  return builds;
}

void Store::add_build(const std::string& variant, const Build& build) {
  const Resources& used = build.resources;
  const StepCounts& step = build.step;
  const std::string sql = fmt::format(
      "REPLACE INTO builds SELECT ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ? WHERE ? OR "
      "NOT EXISTS (SELECT * FROM builds WHERE (setup, variant) = (?1, ?2) AND {})",
      kFinalBuildSql);
  database_.execute(sql.c_str(), {setup_, variant, microseconds_now(), name_of(build.outcome), build.detail, build.code,
                                  used.vector_registers, used.scalar_registers, used.spilled_registers,
                                  used.scratch_bytes, used.shared_bytes, step.matrix, step.other, step.shared_bytes,
                                  step.global_bytes, std::int64_t{is_final(build.outcome)}});
}

std::int64_t Store::id_of(const Cell& cell) {
  if (const auto known = cell_ids_.find(cell); known != cell_ids_.end()) return known->second;
  const std::string layer = layer_to_text(cell.layer);
  const auto values = std::initializer_list<Database::Value>{layer, cell.shape.batch, cell.shape.max_query_len,
                                                             cell.shape.max_seq_len, cell.shape.tokens};
  database_.execute("INSERT OR IGNORE INTO cells VALUES (NULL, ?, ?, ?, ?, ?)", values);
  return cell_ids_[cell] = database_.integer(
             "SELECT id FROM cells WHERE (layer, batch, query_len, seq_len, tokens) = (?, ?, ?, ?, ?)", values);
}

Trials Store::trials(const Cell& cell, std::string_view traced) {
  Trials trials;
  Statement row = database_.query(
      "SELECT spread, configs.config, code, rematch, outcome, detail, median_us, low_us, high_us, disturbed "
      "FROM trials JOIN configs ON configs.id = trials.config WHERE cell = ? AND setup IN "
      "(SELECT other.id FROM setups AS own JOIN setups AS other USING (arch, source, device, compute_units) "
      "WHERE own.id = ?) ORDER BY recorded, outcome, median_us, detail",
      {id_of(cell), setup_});
  while (row.next()) {
    const std::string text = row.text(0);
    const auto spread = enum_named<Spread>(text.substr(0, text.find(' ')), "spread");
    if (text != spread_text(spread, traced)) continue;
    trials[{.spread = spread, .config = row.text(1), .code = row.text(2), .retiming = row.text(3)}] = {
        .outcome = enum_named<Outcome>(row.text(4), "outcome"),
        .detail = row.text(5),
        .timing = {.median = row.real(6), .low = row.real(7), .high = row.real(8)},
        .disturbed = row.integer(9) != 0};
  }
  return trials;
}

FailedTrials Store::failed_trials() { return failed_trials_of(database_, setup_); }

void Store::add_trials(const Cell& cell, const Trials& trials, std::string_view traced) {
  const std::int64_t id = id_of(cell);
  const std::int64_t now = microseconds_now();
  Transaction transaction(database_);
  for (const auto& [key, trial] : trials) {
    database_.execute("INSERT OR IGNORE INTO configs VALUES (NULL, ?)", {key.config});
    database_.execute(
        "REPLACE INTO trials SELECT ?1, ?2, ?3, ?4, id, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13 FROM configs WHERE config = "
        "?5 "
        "AND (?14 OR NOT EXISTS (SELECT * FROM trials "
        "WHERE (cell, setup, spread, rematch, trials.config, code, outcome) = (?1, ?2, ?3, ?4, id, ?7, 'passed')))",
        {id, setup_, spread_text(key.spread, traced), key.retiming, key.config, now, key.code, name_of(trial.outcome),
         trial.detail, trial.timing.median, trial.timing.low, trial.timing.high, std::int64_t{trial.disturbed},
         std::int64_t{trial.outcome == Outcome::passed || trial.confirmed()}});
  }
  transaction.commit();
}

void Store::set_result(const Cell& cell, const CellResult& result) {
  Json ranked = Json::array();
  for (const auto& [row, behind] : result.ranked) ranked.push_back({{"behind", behind}, {"row", row_to_json(row)}});
  database_.execute(
      "INSERT INTO standings VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET (recorded, partial, contenders) = "
      "(excluded.recorded, excluded.partial, excluded.contenders) WHERE excluded.partial <= partial",
      {setup_, id_of(cell), microseconds_now(), std::int64_t{result.partial}, to_line(ranked)});
}

void Store::bar(const std::string& variants, Outcome outcome) {
  database_.execute("INSERT OR IGNORE INTO barred VALUES (?, ?, ?)", {setup_, variants, name_of(outcome)});
}

void Store::lift_bar(const std::string& variants) {
  database_.execute("DELETE FROM barred WHERE (setup, variants) = (?, ?)", {setup_, variants});
}

std::map<Cell, CellResult> Store::cell_results(std::span<const Cell> cells) {
  std::map<Cell, CellResult> found;
  for (const Cell& cell : cells) {
    const std::string layer = layer_to_text(cell.layer);
    const Shape& shape = cell.shape;
    Statement row = database_.query(
        "SELECT partial, contenders FROM standings JOIN cells ON id = cell "
        "WHERE (setup, layer, batch, query_len, seq_len, tokens) = (?, ?, ?, ?, ?, ?)",
        {setup_, layer, shape.batch, shape.max_query_len, shape.max_seq_len, shape.tokens});
    while (row.next()) found[cell] = stored_result(row.integer(0) != 0, row.text(1));
  }
  return found;
}

Results Store::results() { return results_of(database_, setup_); }

std::vector<Results> read_results(const std::filesystem::path& path) {
  Database database = read_store(path);
  std::vector<Results> results;
  Statement row = database.query(
      "SELECT id FROM setups JOIN standings ON id = setup GROUP BY id "
      "ORDER BY max(recorded), arch, source, device, compute_units, compiler, source_hash");
  while (row.next()) results.push_back(at_place(path.string(), [&] { return results_of(database, row.integer(0)); }));
  return results;
}

}  // namespace segattn::tuner
