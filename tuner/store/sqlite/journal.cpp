#include "tuner/store/sqlite/journal.hpp"

#include <sys/vfs.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <thread>

namespace segattn::tuner {
namespace {

// Any other may be a network's or a virtual machine's, whose files cannot be mapped as shared memory.
constexpr auto kLocalFileSystems = std::to_array<std::uint32_t>({
    0x0000EF53,  // ext2 to ext4
    0x58465342,  // XFS
    0x9123683E,  // Btrfs
    0x2FC12FC1,  // ZFS
    0xF2F52010,  // F2FS
    0xCA451A4E,  // bcachefs
    0x01021994,  // tmpfs
    0x794C7630,  // overlayfs
});

bool writes_ahead(Database& database) {
  database.integer("PRAGMA user_version");  // after a read, no other connection can leave that mode
  Statement mode = database.query("PRAGMA journal_mode");
  return mode.next() && mode.text(0) == "wal";
}

}  // namespace

Journal journal_on(std::uint32_t file_system) {
  return std::ranges::count(kLocalFileSystems, file_system) > 0 ? Journal::write_ahead : Journal::rollback;
}

Journal journal_for(const std::filesystem::path& file) {
  std::error_code ignored;
  std::filesystem::path place = std::filesystem::absolute(file, ignored);
  struct statfs found{};
  while (statfs(place.c_str(), &found) != 0 && place.has_relative_path()) place = place.parent_path();
  return journal_on(static_cast<std::uint32_t>(found.f_type));
}

void choose_journal(Database& database, Journal journal) {
  constexpr int kSwitchAttempts = 20;  // SQLite does not wait for the lock that a change of journal takes
  const bool ahead = journal == Journal::write_ahead;
  // Only a connection that has the file to itself can take up a log without shared memory.
  if (!ahead) {
    Database(database.beside(""), true).try_script("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = DELETE");
  }
  for (int attempt = 0; attempt < kSwitchAttempts && writes_ahead(database) != ahead; ++attempt) {
    std::this_thread::sleep_for(std::chrono::milliseconds(attempt));
    database.try_script(ahead ? "PRAGMA journal_mode = WAL" : "PRAGMA journal_mode = DELETE");
  }
  // The least with which each journal is sure to survive a power cut.
  database.run_script(ahead ? "PRAGMA synchronous = NORMAL" : "PRAGMA synchronous = FULL");
}

}  // namespace segattn::tuner
