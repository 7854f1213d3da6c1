#include "tuner/store/schema.hpp"

#include <fstream>
#include <string>

#include "runtime/support/failure.hpp"

namespace segattn::tuner {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t kApplicationId = 0x53474154;  // "SGAT"

constexpr const char* kSchema = R"sql(
CREATE TABLE IF NOT EXISTS setups (
  id INTEGER PRIMARY KEY, arch TEXT, source TEXT, device TEXT, compute_units INTEGER, compiler TEXT, source_hash TEXT,
  UNIQUE (arch, source, device, compute_units, compiler, source_hash));
CREATE TABLE IF NOT EXISTS cells (
  id INTEGER PRIMARY KEY, layer TEXT, batch INTEGER, query_len INTEGER, seq_len INTEGER, tokens INTEGER,
  UNIQUE (layer, batch, query_len, seq_len, tokens));
CREATE TABLE IF NOT EXISTS configs (id INTEGER PRIMARY KEY, config TEXT UNIQUE);
CREATE TABLE IF NOT EXISTS builds (
  setup INTEGER REFERENCES setups, variant TEXT, recorded INTEGER, outcome TEXT, detail TEXT, code TEXT,
  vector_registers INTEGER, scalar_registers INTEGER, spilled_registers INTEGER, scratch_bytes INTEGER,
  shared_bytes INTEGER, step_matrix REAL, step_other REAL, step_shared_bytes REAL, step_global_bytes REAL,
  PRIMARY KEY (setup, variant)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS trials (
  cell INTEGER REFERENCES cells, setup INTEGER REFERENCES setups, spread TEXT, rematch TEXT,
  config INTEGER REFERENCES configs, recorded INTEGER, code TEXT, outcome TEXT, detail TEXT,
  median_us REAL, low_us REAL, high_us REAL, disturbed INTEGER,
  PRIMARY KEY (cell, setup, spread, rematch, config)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS standings (
  setup INTEGER REFERENCES setups, cell INTEGER REFERENCES cells, recorded INTEGER, partial INTEGER, contenders TEXT,
  PRIMARY KEY (setup, cell));
CREATE TABLE IF NOT EXISTS barred (
  setup INTEGER REFERENCES setups, variants TEXT, outcome TEXT, PRIMARY KEY (setup, variants)) WITHOUT ROWID;
)sql";

std::string header_of(const fs::path& path) {
  constexpr std::size_t kHeaderBytes = 100;
  std::string header(kHeaderBytes, '\0');
  std::error_code ignored;
  if (fs::is_regular_file(path, ignored)) std::ifstream(path, std::ios::binary).read(header.data(), kHeaderBytes);
  return header;
}

std::int64_t big_endian(std::string_view header, std::size_t offset) {
  std::int64_t value = 0;
  for (const unsigned char byte : header.substr(offset, 4)) value = (value * 256) + byte;
  return value;
}

void check_version(const fs::path& path, std::int64_t version) {
  if (version == kStoreVersion) return;
  fail(ErrorCode::invalid_argument,
       "{}: the store has version {}, and this program knows version {}; name another --db", path.string(), version,
       kStoreVersion);
}

// From the bytes, since SQLite may write to a file that it only reads, to finish another program's transaction.
void check_header(const fs::path& path) {
  constexpr std::size_t kUserVersionAt = 60;
  constexpr std::size_t kApplicationIdAt = 68;
  if (!std::ifstream(path)) fail(ErrorCode::invalid_argument, "{}: cannot open the store", path.string());
  const std::string header = header_of(path);
  if (!is_sqlite_file(path) || big_endian(header, kApplicationIdAt) != kApplicationId) {
    fail(ErrorCode::invalid_argument, "{}: this is no store of segattn-tune", path.string());
  }
  check_version(path, big_endian(header, kUserVersionAt));
}

}  // namespace

bool is_sqlite_file(const fs::path& path) { return header_of(path).starts_with("SQLite format 3"); }

Database open_store(const fs::path& path, bool writable) {
  std::error_code error;
  const bool fresh = writable && (!fs::exists(path, error) || fs::file_size(path, error) == 0);
  if (fresh) {
    fs::create_directories(path.parent_path(), error);
  } else {
    check_header(path);
  }
  Database database(path, writable);
  if (fresh) {
    database.run_script(fmt::format("BEGIN IMMEDIATE; PRAGMA application_id = {}; PRAGMA user_version = {}; {} COMMIT",
                                    kApplicationId, kStoreVersion, kSchema));
  }
  check_version(path, database.integer("PRAGMA user_version"));
  if (Statement check = database.query("PRAGMA quick_check(1)"); check.next() && check.text(0) != "ok") {
    fail(ErrorCode::invalid_argument, "{}: the store is damaged: {}", path.string(), check.text(0));
  }
  return database;
}

}  // namespace segattn::tuner
