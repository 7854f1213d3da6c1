#include "tuner/store/sqlite/soundness.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <cstdlib>
#include <fstream>
#include <thread>

namespace segattn::tuner {
namespace {

namespace fs = std::filesystem;

constexpr std::array kDatabaseParts{"-journal", "-wal", ""};

// SQLite reads the file by itself: it takes no lock, looks at no journal and makes no file.
constexpr const char* kFileAlone = "immutable=1";

std::int64_t bytes_in(const fs::path& file) {
  std::error_code absent;
  const std::uintmax_t bytes = fs::file_size(file, absent);
  return absent ? 0 : static_cast<std::int64_t>(bytes);
}

// Nothing if the file is no database.
std::optional<std::int64_t> application_id(const fs::path& path, const char* parameters) {
  Database database(path, false, "", parameters);
  try {
    database.run_script("PRAGMA writable_schema = ON");  // lets it read a file that is shorter than its header says
    return database.integer("PRAGMA application_id");
  } catch (const WriteFailure&) {
    throw;
  } catch (const Failure&) {
    return std::nullopt;
  }
}

// Before SQLite may recover another program's file, or delete the log of an empty one.
void require_store(const Database& database) {
  const auto is_empty = [&] { return bytes_in(database.beside("")) + bytes_in(database.beside("-wal")) == 0; };
  // Another process may be making the store, or undoing half of that.
  if (is_empty() || application_id(database.name(), kFileAlone) == kStoreApplicationId || is_empty()) return;
  fail(ErrorCode::invalid_argument, "{}: this is no store of segattn-tune, or a truncated one", database.name());
}

// Begins the read transaction. False if the file is empty.
bool begin_reading(Database& database) {
  database.run_script("BEGIN");
  if (database.integer("PRAGMA page_count") == 0) return false;
  const std::int64_t version = database.integer("PRAGMA user_version");
  if (version == kStoreVersion) return true;
  fail(ErrorCode::invalid_argument, "{}: the store has version {}, and this program knows only version {}",
       database.name(), version, kStoreVersion);
}

// A file is shorter than its database by the pages that are only in the log, but should be as long as its own header
// says. If it is not, it was truncated or a checkpoint did not end.
bool may_be_truncated(Database& database) {
  const std::int64_t bytes = bytes_in(database.beside(""));
  const std::int64_t page = database.integer("PRAGMA page_size");
  if (bytes >= page * database.integer("PRAGMA page_count")) return false;
  if (bytes_in(database.beside("-wal")) == 0) {
    fail(ErrorCode::invalid_argument, "{}: the store is truncated: it ends after {} bytes", database.name(), bytes);
  }
  return bytes % page != 0 || !Database(database.name(), false, "", kFileAlone).try_script("PRAGMA user_version");
}

Database with_sound_pages(Database database) {
  if (Statement check = database.query("PRAGMA quick_check(1)"); check.next() && check.text(0) != "ok") {
    fail(ErrorCode::invalid_argument, "{}: the store is truncated or damaged: {}", database.name(), check.text(0));
  }
  return database;
}

auto stamps_of_parts(const Database& database) {
  std::vector<std::pair<std::int64_t, fs::file_time_type>> stamps;
  for (const char* part : kDatabaseParts) {
    std::error_code absent;
    stamps.emplace_back(bytes_in(database.beside(part)), fs::last_write_time(database.beside(part), absent));
  }
  return stamps;
}

class FolderForCopy {
 public:
  explicit FolderForCopy(const Database& original) : path_(fs::temp_directory_path() / "segattn-XXXXXX") {
    if (mkdtemp(path_.data()) != nullptr) return;
    const std::string cause = std::generic_category().message(errno);
    fail(ErrorCode::unavailable, "{}: cannot make {} to recover the store in: {}", original.name(), path_, cause);
  }
  FolderForCopy(const FolderForCopy&) = delete;
  FolderForCopy& operator=(const FolderForCopy&) = delete;
  ~FolderForCopy() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

  [[nodiscard]] std::string file(const char* part) const { return path_ + "/store" + part; }

 private:
  std::string path_;
};

// SQLite reads zeros past the end of a file, which may pass for data. These bytes do not, and the log replaces those
// pages that it has.
void spoil_missing_pages(Database& copy) {
  const std::int64_t pages = copy.integer("PRAGMA page_count");
  const std::int64_t page = copy.integer("PRAGMA page_size");
  const std::int64_t whole = bytes_in(copy.beside("")) / page;
  std::fstream file(copy.beside(""), std::ios::in | std::ios::out | std::ios::binary);
  file.seekp(whole * page);
  for (std::int64_t at = whole; at < pages; ++at) file << std::string(page, '\xFF');
  if (!file.flush()) fail(ErrorCode::unavailable, "{}: there is no room in TMPDIR to recover the store", copy.name());
}

// A temporary copy, in which SQLite has finished what a killed process left. Nothing if the original changed meanwhile.
std::optional<Database> open_private_copy(const Database& original) {
  const FolderForCopy folder(original);
  const auto before = stamps_of_parts(original);
  std::this_thread::sleep_for(std::chrono::milliseconds(10));  // a tick of the clock that stamps files
  for (const char* part : kDatabaseParts) {
    std::error_code error;
    if (fs::copy_file(original.beside(part), folder.file(part), error)) {
      fs::permissions(folder.file(part), fs::perms::owner_read | fs::perms::owner_write, error);
    }
    if (stamps_of_parts(original) != before) return std::nullopt;
    if (!error || error == std::errc::no_such_file_or_directory) continue;
    fail(ErrorCode::unavailable, "{}{}: cannot copy it to {} to recover the store: {}", original.name(), part,
         folder.file(part), error.message());
  }
  Database copy(folder.file(""), true, original.name());
  copy.run_script("PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = OFF");  // the lock spares it shared memory
  spoil_missing_pages(copy);
  copy.run_script("PRAGMA journal_mode = DELETE");  // with no log, the open file is enough, and the folder can go
  return copy;
}

}  // namespace

bool is_sqlite_file(const fs::path& path) {
  // SQLite takes a file of one byte for an empty database.
  return bytes_in(path) > 1 && access(path.c_str(), R_OK) == 0 && application_id(path, kFileAlone).has_value();
}

std::optional<Database> open_sound_store(const fs::path& path) {
  constexpr int kOpenAttempts = 5;
  if (std::error_code ignored; fs::exists(path, ignored) && !fs::is_regular_file(path, ignored)) {
    fail(ErrorCode::invalid_argument, "{}: this is no store of segattn-tune, nor a plain file", path.string());
  }
  for (int attempt = 1;; ++attempt) {
    Database database(path, false);
    require_store(database);
    const bool last = attempt == kOpenAttempts;  // it changed during each copy, so a writer has it and has checked it
    try {
      // A reader would make a missing log, and could not remove it. Without locks, SQLite fails instead.
      if (!last && bytes_in(path) > 0 && !fs::exists(database.beside("-wal"))) application_id(path, "nolock=1");
      if (!begin_reading(database)) return std::nullopt;
      if (!may_be_truncated(database) || last) return with_sound_pages(std::move(database));
    } catch (const WriteFailure&) {
      if (last) throw;
    }
    if (std::optional<Database> copy = open_private_copy(database)) {
      return begin_reading(*copy) ? std::optional(with_sound_pages(std::move(*copy))) : std::nullopt;
    }
  }
}

}  // namespace segattn::tuner
