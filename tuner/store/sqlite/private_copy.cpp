#include "tuner/store/sqlite/private_copy.hpp"

#include <array>
#include <cerrno>
#include <cstdlib>

#include "tuner/store/sqlite/journal.hpp"

namespace segattn::tuner {
namespace {

namespace fs = std::filesystem;

constexpr std::array kDatabaseParts{"-journal", "-wal", ""};

auto stamps_of_parts(const Database& database) {
  constexpr int kUpToChangeCounter = 28;
  std::vector<std::pair<std::uintmax_t, fs::file_time_type>> stamps;
  for (const char* part : kDatabaseParts) {
    const fs::path file = database.beside(part);
    std::error_code absent;
    stamps.emplace_back(fs::file_size(file, absent), fs::last_write_time(file, absent));
  }
  return std::pair(stamps, database.first_bytes(kUpToChangeCounter));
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

}  // namespace

bool lacks_its_log(const Database& database) {
  std::error_code ignored;
  return asks_for_log(database) && !fs::exists(database.beside("-wal"), ignored);
}

std::optional<Database> open_private_copy(const Database& original) {
  const FolderForCopy folder(original);
  const auto before = stamps_of_parts(original);
  for (const char* part : kDatabaseParts) {
    std::error_code error;
    if (fs::copy_file(original.beside(part), folder.file(part), error)) {
      fs::permissions(folder.file(part), fs::perms::owner_read | fs::perms::owner_write, error);
    }
    if (!error || error == std::errc::no_such_file_or_directory) continue;
    if (stamps_of_parts(original) != before) return std::nullopt;
    fail(ErrorCode::unavailable, "{}{}: cannot copy it to {} to recover the store: {}", original.name(), part,
         folder.file(part), error.message());
  }
  if (stamps_of_parts(original) != before) return std::nullopt;
  Database copy(folder.file(""), true, original.name());
  // With no log, the open file is all that SQLite needs, and the folder can go. The lock spares it shared memory.
  copy.run_script("PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = OFF; PRAGMA journal_mode = DELETE");
  return copy;
}

}  // namespace segattn::tuner
