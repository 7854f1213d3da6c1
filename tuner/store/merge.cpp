#include "tuner/store/merge.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <utility>

#include "tuner/store/sqlite/journal.hpp"
#include "tuner/store/sqlite/schema.hpp"

namespace segattn::tuner {
namespace {

// The rows of a table that share a key are a unit, which is taken whole from one store. Units are ranked by
// `precedence` and then by all their content. That is a total order, so the best of them is the same in any order.
struct MergeRule {
  std::string_view table;
  std::string_view key;
  std::string precedence;
  std::string_view where = "TRUE";
};

// What the machine may have caused never replaces a result.
std::vector<MergeRule> merge_rules() {
  return {
      {"builds", "setup, variant", fmt::format("{}, recorded", kFinalBuildSql)},
      // The text is that of a row's departure where the selector's config failed.
      {"standings", "setup, cell",
       "contenders != '[]', NOT partial, NOT instr(contenders, 'config failed\"'), recorded"},
      {"barred", "setup, variants", "outcome"},
      {"trials", "cell, setup, spread, rematch, config", fmt::format("{}, recorded", kSettledTrialSql), "rematch = ''"},
      // Times that were taken in turns compare only with each other. A config's text decides before its id can.
      {"trials", "cell, setup, spread, rematch",
       fmt::format("{}, NOT disturbed, recorded, (SELECT config FROM configs WHERE id = trials.config) AS text",
                   kSettledTrialSql),
       "rematch != ''"},
  };
}

std::string question_marks(std::size_t count) {
  std::string marks = "?";
  for (std::size_t more = 1; more < count; ++more) marks += ", ?";
  return marks;
}

std::vector<std::string> columns_of_table(Database& database, std::string_view table) {
  return database.query(fmt::format("SELECT * FROM {}", table), {}).column_names();
}

class StoreMerger {
 public:
  StoreMerger(Database& from, Database& to) : from_(&from), to_(&to) {}

  void run() {
    for (const char* kind : {"setup", "cell", "config"}) add_named(kind);
    for (const MergeRule& rule : merge_rules()) add_units(rule);
  }

 private:
  // Adds the table that a column `kind` refers to, and notes which id each of its rows has in the target.
  void add_named(const std::string& kind) {
    const std::string table = kind + "s";
    const std::vector<std::string> columns = columns_of_table(*to_, table);
    std::string names = columns[1];
    for (const std::string& column : std::span(columns).subspan(2)) names += ", " + column;
    const std::string marks = question_marks(columns.size() - 1);
    const std::string insert = fmt::format("INSERT OR IGNORE INTO {} VALUES (NULL, {})", table, marks);
    const std::string find = fmt::format("SELECT id FROM {} WHERE ({}) = ({})", table, names, marks);
    std::map<SqlField, SqlField>& ids = new_ids_[kind];
    for (Statement row = from_->query(fmt::format("SELECT id, {} FROM {}", names, table), {}); row.next();) {
      const SqlRecord fields = row.record();
      to_->query(insert, std::span(fields).subspan(1)).next();
      if (Statement found = to_->query(find, std::span(fields).subspan(1)); found.next()) {
        ids[fields[0]] = found.integer(0);
      }
    }
  }

  [[nodiscard]] SqlRecord with_new_ids(SqlRecord fields, const std::vector<std::string>& columns) const {
    for (std::size_t at = 0; at < columns.size(); ++at) {
      const auto ids = new_ids_.find(columns[at]);
      if (ids == new_ids_.end()) continue;
      const auto id = ids->second.find(fields[at]);
      if (id == ids->second.end()) {
        fail(ErrorCode::invalid_argument, "{}: the store is damaged: a {} is missing", from_->name(), columns[at]);
      }
      fields[at] = id->second;
    }
    return fields;
  }

  void add_units(const MergeRule& rule) {
    const std::size_t key_size = 1 + std::ranges::count(rule.key, ',');
    const std::size_t row_size = columns_of_table(*to_, rule.table).size();
    const std::string select = fmt::format("SELECT {}, {}, * FROM {}", rule.key, rule.precedence, rule.table);
    const std::string has_key = fmt::format("({}) = ({})", rule.key, question_marks(key_size));
    const std::string find = fmt::format("{} WHERE {}", select, has_key);
    const std::string remove = fmt::format("DELETE FROM {} WHERE {}", rule.table, has_key);
    const std::string insert = fmt::format("INSERT INTO {} VALUES ({})", rule.table, question_marks(row_size));
    const auto key_of = [&](const SqlRecord& fields) { return std::span(fields).first(key_size); };
    const auto offer = [&](std::vector<SqlRecord> unit) {
      std::vector<SqlRecord> held;
      for (Statement row = to_->query(find, key_of(unit[0])); row.next();) held.push_back(row.record());
      std::ranges::sort(unit, std::greater());
      std::ranges::sort(held, std::greater());
      if (unit <= held) return;
      if (!held.empty()) to_->query(remove, key_of(unit[0])).next();
      for (const SqlRecord& fields : unit) to_->query(insert, std::span(fields).last(row_size)).next();
    };

    Statement row = from_->query(fmt::format("{} WHERE {} ORDER BY {}", select, rule.where, rule.key), {});
    const std::vector<std::string> columns = row.column_names();
    std::vector<SqlRecord> unit;
    while (row.next()) {
      SqlRecord fields = with_new_ids(row.record(), columns);
      if (!unit.empty() && !std::ranges::equal(key_of(fields), key_of(unit[0]))) offer(std::exchange(unit, {}));
      unit.push_back(std::move(fields));
    }
    if (!unit.empty()) offer(std::move(unit));
  }

  Database* from_;
  Database* to_;
  std::map<std::string, std::map<SqlField, SqlField>> new_ids_;
};

}  // namespace

MergedCounts merge_stores(std::span<const std::string> inputs, const std::filesystem::path& target) {
  for (const std::string& input : inputs) read_store(input);  // before the target is made
  Database merged = write_store(target);
  if (journal_for(target) == Journal::rollback) choose_journal(merged, Journal::rollback);
  Transaction transaction(merged);
  for (const std::string& input : inputs) {
    if (std::error_code ignored; std::filesystem::equivalent(input, target, ignored)) continue;
    Database part = read_store(input);
    StoreMerger(part, merged).run();
  }
  const MergedCounts counts{.builds = merged.integer("SELECT count(*) FROM builds"),
                            .trials = merged.integer("SELECT count(*) FROM trials"),
                            .cell_results = merged.integer("SELECT count(*) FROM standings")};
  transaction.commit();
  return counts;
}

}  // namespace segattn::tuner
