#include "tuner/store/sqlite/soundness.hpp"

#include <fstream>
#include <set>
#include <string>

#include "tuner/store/sqlite/schema.hpp"

// The offsets are those of https://www.sqlite.org/fileformat2.html.
namespace segattn::tuner {
namespace {

constexpr int kSqliteHeaderBytes = 100;

std::int64_t big_endian(std::string_view bytes, std::size_t offset) {
  std::int64_t value = 0;
  for (const unsigned char byte : bytes.substr(offset, 4)) value = (value * 256) + byte;
  return value;
}

[[noreturn]] void refuse_truncated(const Database& database) {
  fail(ErrorCode::invalid_argument, "{}: the store is truncated: it ends after {} bytes", database.name(),
       database.file_bytes());
}

void check_store_version(const Database& database, std::int64_t version) {
  if (version == kStoreVersion) return;
  fail(ErrorCode::invalid_argument, "{}: the store has version {}, and this program knows only version {}",
       database.name(), version, kStoreVersion);
}

std::set<std::int64_t> pages_in_log(const Database& database, std::int64_t page_bytes) {
  constexpr std::size_t kLogSaltAt = 16;
  constexpr std::size_t kFrameSaltAt = 8;
  constexpr std::size_t kSaltBytes = 8;
  std::string header(32, '\0');
  std::string frame(24 + page_bytes, '\0');
  std::ifstream log(database.beside("-wal"), std::ios::binary);
  log.read(header.data(), std::ssize(header));
  std::set<std::int64_t> pages;
  while (log.read(frame.data(), std::ssize(frame)) &&
         frame.compare(kFrameSaltAt, kSaltBytes, header, kLogSaltAt, kSaltBytes) == 0) {
    pages.insert(big_endian(frame, 0));
  }
  return pages;
}

// SQLite reads zeros past the end of a file, which may pass for data. A sound file is short only of pages in its log.
void check_store_length(Database& database) {
  const std::int64_t page_bytes = database.integer("PRAGMA page_size");
  const std::int64_t pages = database.integer("PRAGMA page_count");
  const std::int64_t in_file = database.file_bytes() / page_bytes;
  if (in_file >= pages) return;
  const std::set<std::int64_t> logged = pages_in_log(database, page_bytes);
  for (std::int64_t page = in_file + 1; page <= pages; ++page) {
    if (!logged.contains(page)) refuse_truncated(database);
  }
}

}  // namespace

void check_store_header(const Database& database) {
  constexpr std::size_t kUserVersionAt = 60;
  constexpr std::size_t kApplicationIdAt = 68;
  std::error_code no_log;
  const bool has_log = std::filesystem::file_size(database.beside("-wal"), no_log) > 0 && !no_log;
  const std::int64_t bytes = database.file_bytes();
  const std::string header = database.first_bytes(kSqliteHeaderBytes);
  // Another process may be making the store, or undoing half of that. SQLite would delete the log of an empty file.
  if ((bytes == 0 || database.file_bytes() == 0) && !has_log) return;
  const bool is_sqlite = header.starts_with(kSqliteMagic.substr(0, bytes));
  if (is_sqlite && bytes < kSqliteHeaderBytes) refuse_truncated(database);
  if (!is_sqlite || big_endian(header, kApplicationIdAt) != kStoreApplicationId) {
    fail(ErrorCode::invalid_argument, "{}: this is no store of segattn-tune", database.name());
  }
  check_store_version(database, big_endian(header, kUserVersionAt));
}

bool check_store_content(Database& database) {
  database.run_script("BEGIN");
  if (database.integer("PRAGMA page_count") == 0) return false;
  check_store_version(database, database.integer("PRAGMA user_version"));
  check_store_length(database);
  if (Statement check = database.query("PRAGMA quick_check(1)"); check.next() && check.text(0) != "ok") {
    fail(ErrorCode::invalid_argument, "{}: the store is damaged: {}", database.name(), check.text(0));
  }
  return true;
}

}  // namespace segattn::tuner
