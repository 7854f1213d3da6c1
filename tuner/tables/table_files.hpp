#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "tuner/store/store.hpp"
#include "tuner/store/tuned_row.hpp"
#include "tuner/support/files.hpp"
#include "tuner/tables/rebuild.hpp"

namespace segattn::tuner {

// Refuses a file with two rows for one cell.
std::vector<TunedRow> read_table(const std::filesystem::path& path);

// A table's rows, or the best of a store's winners.
std::vector<TunedRow> read_table_or_store(const std::filesystem::path& path);

// One row for each arch and cell, sorted: the last measured one if there is one, else the last.
std::vector<TunedRow> best_rows(const std::vector<TunedRow>& rows);

// `table` with the winners of `results`. One of a cell that lacked some candidates only fills a gap, and rows of barred
// variants go, unless the bar is in doubt. A disturbed row does not replace an undisturbed one of the same setup.
std::vector<TunedRow> join_winners(const std::vector<TunedRow>& table, const Results& results,
                                   const std::vector<TunedRow>& winners);

std::string table_to_text(const std::vector<TunedRow>& rows);

// ARCH.jsonl and ARCH.hpp in one folder.
class TableFiles {
 public:
  TableFiles(const std::filesystem::path& folder, const Arch& arch);

  [[nodiscard]] const std::filesystem::path& source() const { return source_; }
  [[nodiscard]] const std::filesystem::path& header() const { return header_; }

  // Refuses rows of another arch.
  [[nodiscard]] std::vector<TunedRow> read() const;

  // The same, but none if there is no file.
  [[nodiscard]] std::vector<TunedRow> read_if_there() const;

  // To be held from reading the rows until they are written again, so that no other process's are lost.
  [[nodiscard]] FileLock lock() const { return FileLock(source_); }

  void write(const std::vector<TunedRow>& rows) const;

  // Such as "tuned/sm_90.jsonl and tuned/sm_90.hpp: 812 rows, 812 measured, 0 estimated, 0 stale". It may compile.
  [[nodiscard]] std::string describe(std::vector<TunedRow> rows, const Budget& budget = {}) const;

 private:
  const Arch* arch_;
  std::filesystem::path source_;
  std::filesystem::path header_;
};

}  // namespace segattn::tuner
