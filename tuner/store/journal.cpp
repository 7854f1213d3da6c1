#include "tuner/store/journal.hpp"

#include <sys/vfs.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <thread>

namespace segattn::tuner {
namespace {

constexpr auto kNetworkFileSystems = std::to_array<std::uint32_t>({
    0x00006969,  // NFS
    0x0BD00BD0,  // Lustre
    0x47504653,  // GPFS
    0x19830326,  // BeeGFS
    0x00C36400,  // Ceph
    0xAAD7AAEA,  // PanFS
    0x5346414F,  // OpenAFS
    0x6B414653,  // kAFS
    0xFF534D42,  // CIFS
    0xFE534D42,  // SMB2
    0x01161970,  // GFS2
    0x7461636F,  // OCFS2
    0x65735546,  // FUSE, as for sshfs and GlusterFS
});

bool writes_ahead(Database& database) {
  database.integer("PRAGMA user_version");  // after a read, no other connection can leave that mode
  Statement mode = database.query("PRAGMA journal_mode");
  return mode.next() && mode.text(0) == "wal";
}

}  // namespace

Journal journal_for(const std::filesystem::path& file) {
  std::error_code ignored;
  std::filesystem::path place = std::filesystem::absolute(file, ignored);
  struct statfs found{};
  while (statfs(place.c_str(), &found) != 0 && place.has_relative_path()) place = place.parent_path();
  const bool remote = std::ranges::count(kNetworkFileSystems, static_cast<std::uint32_t>(found.f_type)) > 0;
  return remote ? Journal::rollback : Journal::write_ahead;
}

void choose_journal(Database& database, Journal journal) {
  constexpr int kSwitchAttempts = 20;  // SQLite does not wait for the lock that a change of journal takes
  const bool ahead = journal == Journal::write_ahead;
  for (int attempt = 0; attempt < kSwitchAttempts && writes_ahead(database) != ahead; ++attempt) {
    std::this_thread::sleep_for(std::chrono::milliseconds(attempt));
    database.try_script(ahead ? "PRAGMA journal_mode = WAL" : "PRAGMA journal_mode = DELETE");
  }
  database.run_script("PRAGMA synchronous = NORMAL");
}

}  // namespace segattn::tuner
