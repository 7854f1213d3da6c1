#pragma once

#include <gmock/gmock.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cstdio>
#include <functional>
#include <map>

#include "tests/support/sandbox.hpp"
#include "tests/tuner/tables/sample_row.hpp"
#include "tuner/store/store.hpp"

// Processes that write numbered trials to a store, and what they leave behind.
namespace segattn::tuner::test {

// Runs `body` in a forked process, whose wait status is 0 unless an expectation fails or it throws.
inline pid_t in_child(const std::function<void()>& body) {
  static_cast<void>(std::fflush(nullptr));
  const pid_t child = fork();
  if (child < 0) throw std::runtime_error("cannot fork");
  if (child > 0) return child;
  EXPECT_NO_THROW(body());
  static_cast<void>(std::fflush(nullptr));
  _exit(testing::Test::HasFailure() ? 1 : 0);
}

inline int status_of(pid_t child) {
  int status = -1;
  waitpid(child, &status, 0);
  return status;
}

// The bytes of each file, but for SQLite's index of the log, which any reader may build anew.
inline std::map<std::string, std::string> files_in(const std::filesystem::path& folder) {
  std::map<std::string, std::string> files;
  for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder)) {
    if (!file.string().ends_with("-shm")) files[file.filename()] = read_bytes(file, kMaxTextBytes);
  }
  return files;
}

inline constexpr int kMostWriters = 8;

class Writers : public testing::Test {
 protected:
  using Counts = std::array<std::atomic<int>, kMostWriters>;

  void TearDown() override { munmap(finished, sizeof(Counts)); }

  [[nodiscard]] Cell cell_of(int writer) const {
    return {.layer = row.cell.layer, .shape = {writer + 1, writer + 1, 1, 512}};
  }

  // Two trials, which are stored together or not at all.
  void write_next(Store& store, int writer = 0) const {
    const int number = (*finished)[writer];
    const Trial trial{Outcome::passed, std::string(700, 'x'), {number + 1.0, 1, 1e9}};
    const std::string config = std::to_string(number);
    store.add_trials(cell_of(writer), {{{Spread::uniform, config}, trial}, {{Spread::loose, config}, trial}});
    ++(*finished)[writer];
  }

  // A writer that was killed may have stored a pair that it had not counted yet.
  void expect_all_finished(int writers = 1, int uncounted = 0) const {
    Store store(path, row.setup);
    for (int writer = 0; writer < writers; ++writer) {
      const Trials trials = store.trials(cell_of(writer));
      const int count = (*finished)[writer];
      EXPECT_THAT(trials.size(), testing::AnyOf(2 * count, 2 * (count + uncounted))) << "writer " << writer;
      for (const auto& [key, trial] : trials) EXPECT_EQ(trial.timing.median, std::stoi(key.config) + 1);
    }
  }

  void start_afresh() const {
    for (const auto& file : std::filesystem::directory_iterator(folder.path())) std::filesystem::remove(file);
    for (std::atomic<int>& count : *finished) count = 0;
  }

  // A killed process looks the same in memory as on a disk, and there the many fsyncs take no time.
  ScopedVariable in_memory{"TMPDIR", access("/dev/shm", W_OK) == 0 ? "/dev/shm" : environment_variable("TMPDIR")};
  TemporaryFolder folder;
  std::filesystem::path path = folder.path() / "store";
  TunedRow row = sample_row(1, 10);
  Counts* finished = new (mmap(nullptr, sizeof(Counts), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0))
      Counts{};  // shared with the children
};

}  // namespace segattn::tuner::test
