#include <sched.h>
#include <sqlite3.h>
#include <sys/mount.h>
#include <sys/resource.h>

#include <csignal>
#include <fstream>
#include <random>
#include <thread>

#include "tests/tuner/store/writers.hpp"
#include "tuner/store/sqlite/schema.hpp"

namespace segattn::tuner::test {
namespace {

class Durability : public Writers, public testing::WithParamInterface<Journal> {
 protected:
  // Opens and closes the store often, since that is when its journal changes.
  void write_in_runs(int writer, int runs, int pairs) const {
    for (int run = 0; run < runs; ++run) {
      Store store(path, row.setup, GetParam());
      for (int pair = 0; pair < pairs; ++pair) write_next(store, writer);
    }
  }

  void expect_no_room(std::string_view cause) const {
    const Error error = failure_of([&] { write_in_runs(0, 1, 10'000); });
    EXPECT_EQ(error.code, ErrorCode::unavailable);
    EXPECT_THAT(error.message, testing::StartsWith(path.string()));
    EXPECT_THAT(error.message, testing::ContainsRegex(std::string(cause)));
  }
};

// Kills this process in the place of SQLite's `number`th write to a file.
void die_at_write(int number) {
  static int left = 0;
  left = number;
  const auto counted = +[](int file, const void* bytes, std::size_t count, off64_t offset) {
    if (--left == 0) static_cast<void>(std::raise(SIGKILL));
    return pwrite64(file, bytes, count, offset);
  };
  sqlite3_vfs* files = sqlite3_vfs_find(nullptr);
  for (const char* call : {"pwrite", "pwrite64"}) {
    files->xSetSystemCall(files, call, reinterpret_cast<sqlite3_syscall_ptr>(counted));
  }
}

TEST_P(Durability, AKillAtAnyWriteFromCreationToClosingLosesNothing) {
  std::mt19937 random(1);
  int kills = 0;
  for (int number = 1;; number += 1 + static_cast<int>(random() % 4), ++kills) {
    SCOPED_TRACE(number);
    start_afresh();
    const int status = status_of(in_child([&] {
      die_at_write(number);
      write_in_runs(0, 1, 3);
    }));
    if (status == 0) break;
    ASSERT_EQ(status, SIGKILL);
    if (const int count = (*finished)[0]; count > 0) {
      const auto before = files_in(folder.path());
      EXPECT_GE(read_store(path).integer("SELECT count(*) FROM trials"), 2 * count);
      EXPECT_TRUE(files_in(folder.path()) == before);
    }
    expect_all_finished(1, 1);
  }
  EXPECT_GT(kills, 20);
}

TEST_P(Durability, KillsAtRandomMomentsAmongOtherWritersLoseNothing) {
  constexpr int kWriters = 3;
  std::mt19937 random(2);
  std::array<pid_t, kWriters> children{};
  const auto start = [&](int writer) { children[writer] = in_child([&] { write_in_runs(writer, INT_MAX, 3); }); };
  const auto stop = [&](int writer) {
    kill(children[writer], SIGKILL);
    EXPECT_EQ(status_of(children[writer]), SIGKILL);
  };
  for (int writer = 0; writer < kWriters; ++writer) start(writer);
  for (int round = 0; (round < 40 || (*finished)[0] < 10) && !HasFailure(); ++round) {
    std::this_thread::sleep_for(std::chrono::microseconds(random() % 15'000));
    const int writer = static_cast<int>(random() % kWriters);
    stop(writer);
    start(writer);
  }
  for (int writer = 0; writer < kWriters; ++writer) stop(writer);
  expect_all_finished(kWriters, 1);
}

TEST_P(Durability, EightWritersCreateOpenAndCloseOneStoreTogether) {
  for (int round = 0; round < 2; ++round) {
    start_afresh();
    std::array<int, 2> gate{};
    ASSERT_EQ(pipe(gate.data()), 0);
    std::array<pid_t, kMostWriters> children{};
    for (int writer = 0; writer < kMostWriters; ++writer) {
      children[writer] = in_child([&] {
        close(gate[1]);
        char none = 0;
        EXPECT_EQ(read(gate[0], &none, 1), 0);
        write_in_runs(writer, 3, 1 + (writer % 3));
      });
    }
    for (const int end : gate) close(end);
    for (const pid_t child : children) EXPECT_EQ(status_of(child), 0);
    expect_all_finished(kMostWriters);
  }
}

TEST_P(Durability, ALimitOnFileSizeGivesAnErrorAndLosesNothing) {
  for (const rlim_t limit : {0, 50, 5'000, 40'000, 70'001, 150'000}) {
    SCOPED_TRACE(limit);
    start_afresh();
    const pid_t child = in_child([&] {
      static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
      const rlimit sizes{.rlim_cur = limit, .rlim_max = limit};
      ASSERT_EQ(setrlimit(RLIMIT_FSIZE, &sizes), 0);
      expect_no_room("disk I/O error|full");
    });
    EXPECT_EQ(status_of(child), 0);
    expect_all_finished();
  }
  EXPECT_GT((*finished)[0], 0);
}

bool mount_small_disk(const std::filesystem::path& folder) {
  const std::string user = fmt::format("0 {} 1", geteuid());
  const std::string group = fmt::format("0 {} 1", getegid());
  if (unshare(CLONE_NEWUSER | CLONE_NEWNS) != 0) return false;
  std::ofstream("/proc/self/setgroups") << "deny";
  std::ofstream("/proc/self/uid_map") << user;
  std::ofstream("/proc/self/gid_map") << group;
  return mount("none", folder.c_str(), "tmpfs", 0, "size=512k") == 0;
}

TEST_P(Durability, AFullDiskGivesAnErrorAndTheRunResumesOnceThereIsRoom) {
  const pid_t child = in_child([&] {
    if (!mount_small_disk(folder.path())) return;
    write_atomically(folder.path() / "ballast", std::string(300'000, 'x'));
    expect_no_room("disk is full");
    ASSERT_GT((*finished)[0], 0);
    EXPECT_EQ(read_store(path).integer("SELECT count(*) FROM trials"), 2 * (*finished)[0]);
    std::filesystem::remove(folder.path() / "ballast");
    write_in_runs(0, 1, 2);
    expect_all_finished();
  });
  ASSERT_EQ(status_of(child), 0);
  if ((*finished)[0] == 0) GTEST_SKIP() << "a private mount namespace is not allowed here";
}

TEST_P(Durability, HasAWriteAheadLogOnlyIfItIsAskedFor) {
  Store store(path, row.setup, GetParam());
  write_next(store);
  EXPECT_EQ(std::filesystem::exists(path.string() + "-wal"), GetParam() == Journal::write_ahead);
}

INSTANTIATE_TEST_SUITE_P(With, Durability, testing::Values(Journal::write_ahead, Journal::rollback),
                         [](const auto& tested) { return tested.param == Journal::rollback ? "rollback" : "log"; });

// A process that closes any handle of a file loses all its locks on it, and another would then delete its log.
TEST_F(Writers, ReadingAStoreThatIsOpenKeepsItsLock) {
  std::array<int, 2> gate{};
  ASSERT_EQ(pipe(gate.data()), 0);
  const pid_t other = in_child([&] {
    close(gate[1]);
    char none = 0;
    EXPECT_EQ(read(gate[0], &none, 1), 0);
    Store(path, row.setup).results();
  });
  Store store(path, row.setup, Journal::write_ahead);
  write_next(store);
  EXPECT_TRUE(is_sqlite_file(path));
  read_results(path);
  for (const int end : gate) close(end);
  ASSERT_EQ(status_of(other), 0);
  EXPECT_TRUE(std::filesystem::exists(path.string() + "-wal"));
}

}  // namespace
}  // namespace segattn::tuner::test
