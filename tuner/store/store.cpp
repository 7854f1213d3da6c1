#include "tuner/store/store.hpp"

#include "runtime/support/names.hpp"
#include "tuner/formats/config_json.hpp"
#include "tuner/formats/json_fields.hpp"
#include "tuner/store/schema.hpp"

namespace segattn::tuner {
namespace {

std::string spread_text(Spread spread, std::string_view traced) {
  return spread == Spread::traced ? fmt::format("{} {}", name_of(spread), traced) : std::string(name_of(spread));
}

}  // namespace

Store::Store(const std::filesystem::path& path, const Setup& setup) : database_(open_store(path, true)) {
  // A commit to the log needs no fsync, and outlives the process all the same.
  database_.try_script("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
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
      "SELECT variant, outcome, detail, vector_registers, scalar_registers, spilled_registers, scratch_bytes, "
      "shared_bytes, step_matrix, step_other, step_shared_bytes FROM builds WHERE setup = ?",
      {setup_});
  const auto number = [&](int column) { return static_cast<int>(row.integer(column)); };
  while (row.next()) {
    builds[row.text(0)] = {.outcome = enum_named<Outcome>(row.text(1), "outcome"),
                           .detail = row.text(2),
                           .resources = {.vector_registers = number(3),
                                         .scalar_registers = number(4),
                                         .spilled_registers = number(5),
                                         .scratch_bytes = number(6),
                                         .shared_bytes = number(7)},
                           .step = {.matrix = row.real(8), .other = row.real(9), .shared_bytes = row.real(10)}};
  }
  return builds;
}

void Store::add_build(const std::string& variant, const Build& build) {
  const Resources& used = build.resources;
  database_.execute("REPLACE INTO builds VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    {setup_, variant, name_of(build.outcome), build.detail, used.vector_registers,
                     used.scalar_registers, used.spilled_registers, used.scratch_bytes, used.shared_bytes,
                     build.step.matrix, build.step.other, build.step.shared_bytes});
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
      "SELECT spread, configs.config, outcome, detail, median_us, low_us, high_us "
      "FROM trials JOIN configs ON configs.id = trials.config WHERE setup = ? AND cell = ?",
      {setup_, id_of(cell)});
  while (row.next()) {
    const std::string text = row.text(0);
    const auto spread = enum_named<Spread>(text.substr(0, text.find(' ')), "spread");
    if (text != spread_text(spread, traced)) continue;
    trials[{spread, row.text(1)}] = {.outcome = enum_named<Outcome>(row.text(2), "outcome"),
                                     .detail = row.text(3),
                                     .timing = {.median = row.real(4), .low = row.real(5), .high = row.real(6)}};
  }
  return trials;
}

void Store::add_trial(const Cell& cell, Spread spread, const Config& config, const Trial& trial,
                      std::string_view traced) {
  const std::string text = config_to_text(config);
  database_.execute("INSERT OR IGNORE INTO configs VALUES (NULL, ?)", {text});
  database_.execute("REPLACE INTO trials VALUES (?, ?, ?, (SELECT id FROM configs WHERE config = ?), ?, ?, ?, ?, ?)",
                    {setup_, id_of(cell), spread_text(spread, traced), text, name_of(trial.outcome), trial.detail,
                     trial.timing.median, trial.timing.low, trial.timing.high});
}

void Store::set_winner(const Cell& cell, const std::optional<TunedRow>& row) {
  if (row) {
    database_.execute("REPLACE INTO winners VALUES (NULL, ?, ?, ?)", {setup_, id_of(cell), row_to_text(*row)});
  } else {
    database_.execute("DELETE FROM winners WHERE setup = ? AND cell = ?", {setup_, id_of(cell)});
  }
}

std::vector<TunedRow> read_winners(const std::filesystem::path& path) {
  Database database = open_store(path, false);
  std::vector<TunedRow> rows;
  for (Statement row = database.query("SELECT id, table_row FROM winners ORDER BY id"); row.next();) {
    rows.push_back(row_from_text(row.text(1), fmt::format("{}: winner {}", path.string(), row.integer(0))));
  }
  return rows;
}

}  // namespace segattn::tuner
