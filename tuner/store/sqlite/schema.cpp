#include "tuner/store/sqlite/schema.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <optional>

namespace segattn::tuner {
namespace {

namespace fs = std::filesystem;

// `layer` and `config` are JSON, and `recorded` is in microseconds since 1970. `code` is a digest of the machine code,
// and in a trial also of the host's launch code. `rematch` is a digest of the configs that were timed in turns, or
// empty. `contenders` is a JSON list of table rows, the winner first. `partial` marks a cell that lacks candidates.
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

void check_store_access(const fs::path& path, const fs::path& place, std::string_view what) {
  if (faccessat(AT_FDCWD, place.c_str(), W_OK, AT_EACCESS) == 0) return;
  const std::string cause = std::generic_category().message(errno);
  fail(ErrorCode::invalid_argument, "{}: cannot write to {}: {}; name another --db", path.string(), what, cause);
}

}  // namespace

Database read_store(const fs::path& path) {
  std::optional<Database> database = open_sound_store(path);
  if (!database) fail(ErrorCode::invalid_argument, "{}: the store is truncated: it is empty", path.string());
  return std::move(*database);
}

bool check_writable_store(const fs::path& path) {
  if (path.empty()) fail(ErrorCode::invalid_argument, "--db: the store's name is empty");
  std::error_code error;
  const fs::path folder = fs::weakly_canonical(fs::absolute(path), error).parent_path();
  if (!error) fs::create_directories(folder, error);
  if (error)
    fail(ErrorCode::invalid_argument, "{}: cannot make the store's folder: {}", path.string(), error.message());
  const bool present = fs::exists(path, error);
  if (present) check_store_access(path, path, "the store");
  check_store_access(path, folder, "the store's folder");
  return present && open_sound_store(path);
}

Database write_store(const fs::path& path) {
  const bool present = check_writable_store(path);
  Database database(path, true);
  if (present) return database;
  Transaction transaction(database);
  if (database.integer("PRAGMA user_version") == 0) {  // or another process was first
    database.run_script(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}; {}", kStoreApplicationId,
                                    kStoreVersion, kSchema));
  }
  transaction.commit();
  return database;
}

}  // namespace segattn::tuner
