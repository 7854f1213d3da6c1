#include "tuner/tables/table_files.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include <tuple>
#include "runtime/dispatch/variant.hpp"
#include "tuner/search/ranking/winners.hpp"
#include "tuner/store/quarantine.hpp"
#include "tuner/store/sqlite/schema.hpp"
#include "tuner/tables/header.hpp"

namespace segattn::tuner {
namespace {

using Key = std::pair<std::string_view, Cell>;

Key key_of(const TunedRow& row) { return {row.setup.arch->name, row.cell}; }

bool is_measured(const TunedRow& row) { return row.setup.source == Source::measured; }

}  // namespace

std::vector<TunedRow> read_table(const std::filesystem::path& path) {
  std::vector<TunedRow> rows;
  parse_table(read_text(path, kMaxTableBytes), path.string(),
              [&](const TableRow& row, const Json& value) { rows.push_back(with_findings(row, value)); });
  return best_rows(rows);
}

std::vector<TunedRow> read_table_or_store(const std::filesystem::path& path) {
  return is_sqlite_file(path) ? best_rows(read_winners(path)) : read_table(path);
}

std::vector<TunedRow> best_rows(const std::vector<TunedRow>& rows) {
  std::map<Key, const TunedRow*> best;
  for (const TunedRow& row : rows) {
    const TunedRow*& held = best[key_of(row)];
    if (held == nullptr || is_measured(row) || !is_measured(*held)) held = &row;
  }
  std::vector<TunedRow> sorted;
  sorted.reserve(best.size());
  for (const auto& [key, row] : best) sorted.push_back(*row);
  return sorted;
}

std::vector<TunedRow> join_winners(const std::vector<TunedRow>& table, const Results& results,
                                   const std::vector<TunedRow>& winners) {
  const Quarantine quarantine(results);
  const auto is_partial = [&](const TunedRow& row) { return results.cell_results.at(row.cell).partial; };
  std::map<Cell, const TunedRow*> disturbed;
  for (const TunedRow& row : winners) {
    if (row.disturbed) disturbed[row.cell] = &row;
  }
  const auto is_calmer = [&](const TunedRow& row) {
    const auto facts = [](const TunedRow& of) {
      return std::tie(of.setup.device, of.setup.compute_units, of.setup.compiler, of.setup.source_hash,
                      of.traced_lengths);
    };
    return !row.disturbed && disturbed.contains(row.cell) && facts(row) == facts(*disturbed.at(row.cell));
  };
  std::vector<TunedRow> rows;  // the later of two wins
  std::ranges::copy_if(winners, std::back_inserter(rows), is_partial);
  // Whatever made an old row, it now runs the code that was barred.
  std::ranges::copy_if(table, std::back_inserter(rows),
                       [&](const TunedRow& row) { return !quarantine.bars(row.cell.layer, row.config); });
  std::ranges::remove_copy_if(winners, std::back_inserter(rows), is_partial);
  std::ranges::copy_if(table, std::back_inserter(rows), [&](const TunedRow& row) {
    return quarantine.bars(row.cell.layer, row.config) ? quarantine.doubts(row.cell.layer, row.config) : is_calmer(row);
  });
  return best_rows(rows);
}

std::string table_to_text(const std::vector<TunedRow>& rows) {
  std::string text;
  for (const TunedRow& row : rows) text += row_to_text(row) + '\n';
  return text;
}

TableFiles::TableFiles(const std::filesystem::path& folder, const Arch& arch)
    : arch_(&arch),
      source_(folder / fmt::format("{}.jsonl", arch.name)),
      header_(folder / fmt::format("{}.hpp", arch.name)) {}

std::vector<TunedRow> TableFiles::read() const {
  std::vector<TunedRow> rows = read_table(source_);
  for (const TunedRow& row : rows) {
    if (row.setup.arch == arch_) continue;
    fail(ErrorCode::invalid_argument, "{}: it has rows for {}", source_.string(), row.setup.arch->name);
  }
  return rows;
}

std::vector<TunedRow> TableFiles::read_if_there() const {
  std::error_code ignored;
  return std::filesystem::exists(source_, ignored) ? read() : std::vector<TunedRow>();
}

void TableFiles::write(const std::vector<TunedRow>& rows) const {
  const std::string text = table_to_text(rows);
  if (text.size() > kMaxTableBytes) {
    fail(ErrorCode::invalid_argument, "{}: {} rows would pass a table's limit of {} MiB; name another --out",
         source_.string(), rows.size(), kMaxTableBytes >> 20U);
  }
  write_atomically(source_, text);
  write_atomically(header_, table_to_header(*arch_, rows));
}

std::string TableFiles::describe(std::vector<TunedRow> rows, const Budget& budget) const {
  try {
    compare_code(rows, Compare::where_the_source_differs, budget);
  } catch (const OutOfTime&) {  // NOLINT(bugprone-empty-catch): they count as not compared
  }
  const auto measured = std::ranges::count_if(rows, is_measured);
  const auto unknown = std::ranges::count_if(rows, [](const TunedRow& row) { return !staleness(row); });
  return fmt::format("{} and {}: {} rows, {} measured, {} estimated, {} stale{}", source_.string(), header_.string(),
                     rows.size(), measured, std::ssize(rows) - measured, std::ranges::count_if(rows, is_stale),
                     unknown > 0 ? fmt::format(", {} from other kernel source and not compared", unknown) : "");
}

}  // namespace segattn::tuner
