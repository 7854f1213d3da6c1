#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <fstream>
#include <future>
#include <iterator>
#include <set>
#include <thread>
#include <vector>

#include "runtime/compile/cached_compiler.hpp"
#include "tests/support/sandbox.hpp"

namespace segattn {
namespace {

namespace fs = std::filesystem;
using namespace std::string_literals;

constexpr Resources kResources{
    .vector_registers = 1, .scalar_registers = 2, .spilled_registers = 3, .scratch_bytes = 4, .shared_bytes = 5};

class CountingToolchain final : public Toolchain {
 public:
  CountingToolchain(std::string fingerprint, int& runs) : fingerprint_(std::move(fingerprint)), runs_(&runs) {}

  [[nodiscard]] std::string fingerprint() const override { return fingerprint_; }
  [[nodiscard]] std::string identity() const override {
    ++*runs_;
    return "counting " + fingerprint_;
  }
  [[nodiscard]] CodeObject compile(const Program& program) const override {
    ++*runs_;
    if (program.text == "wrong") fail(ErrorCode::compile_failed, "wrong");
    return {.bytes = "\n\0"s + program.text, .resources = kResources, .log = " 7\nwarning"};
  }

 private:
  std::string fingerprint_;
  int* runs_;
};

struct Cache : testing::Test {
  CachedCompiler compiler(const std::string& fingerprint = "1") {
    return {std::make_unique<CountingToolchain>(fingerprint, runs), cache};
  }
  [[nodiscard]] std::vector<fs::path> files() const { return {fs::directory_iterator(folder), {}}; }

  TemporaryFolder parent;
  fs::path folder = parent.path() / "not" / "there yet";
  DiskCache cache{folder};
  int runs = 0;
};

TEST_F(Cache, GivesBackAllOfACodeObject) {
  const Program program{.target = "gfx1201", .text = "text"};
  compiler().compile(program);
  const CodeObject code = compiler().compile(program);
  EXPECT_EQ(runs, 1);
  EXPECT_EQ(code.bytes, "\n\0text"s);
  EXPECT_EQ(code.resources, kResources);
  EXPECT_EQ(code.log, " 7\nwarning");
}

TEST_F(Cache, MissesWhenAnythingDiffers) {
  const std::array<SourceFile, 4> headers{{{"a", "bc"}, {"a", "bd"}, {"b", "bc"}, {"ab", "c"}}};
  const std::span all(headers);
  const std::vector<Program> programs{{"t", "x", {}},
                                      {"u", "x", {}},
                                      {"t", "y", {}},
                                      {"tx", "", {}},
                                      {"t", "x", all.subspan(0, 1)},
                                      {"t", "x", all.subspan(1, 1)},
                                      {"t", "x", all.subspan(2, 1)},
                                      {"t", "x", all.subspan(3, 1)}};
  for (const char* fingerprint : {"1", "2", "1", "2"}) {
    for (const Program& program : programs) compiler(fingerprint).compile(program);
  }
  EXPECT_EQ(runs, 2 * std::ssize(programs));
}

TEST_F(Cache, KeepsTheIdentityButNoFailure) {
  EXPECT_EQ(compiler("1").identity(), "counting 1");
  EXPECT_EQ(compiler("2").identity(), "counting 2");
  EXPECT_EQ(compiler("1").identity(), "counting 1");
  EXPECT_EQ(runs, 2);
  EXPECT_THROW(compiler().compile({.text = "wrong"}), Failure);
  EXPECT_THROW(compiler().compile({.text = "wrong"}), Failure);
  EXPECT_EQ(runs, 4);
}

TEST_F(Cache, RecompilesAndMendsADamagedEntry) {
  const CodeObject good = compiler().compile({.text = "text"});
  const fs::path file = files().at(0);
  std::ifstream stream(file);
  const std::string entry(std::istreambuf_iterator<char>(stream), {});
  std::vector<std::string> damaged{entry + '\n', "segattn cache 2" + entry.substr(15)};
  for (std::size_t at = 0; at < entry.size(); ++at) {
    damaged.push_back(entry.substr(0, at));
    damaged.emplace_back(entry)[at] ^= 1;
  }
  for (const std::string& text : damaged) {
    std::ofstream(file) << text;
    runs = 0;
    EXPECT_EQ(compiler().compile({.text = "text"}).bytes, good.bytes);
    EXPECT_EQ(compiler().compile({.text = "text"}).resources, good.resources);
    ASSERT_EQ(runs, 1) << text;
  }
}

TEST_F(Cache, IgnoresAnEntryUnderAnotherKey) {
  cache.write("one", "value");
  fs::copy_file(folder / "one", folder / "two");
  EXPECT_EQ(cache.read("one"), "value");
  EXPECT_EQ(cache.read("two"), std::nullopt);
}

TEST_F(Cache, DoesWithoutAFolderThatItCanWrite) {
  fs::create_directories(folder / "key" / "in the way");
  std::ofstream(parent.path() / "file") << "in the way";
  for (const DiskCache& useless : {cache, DiskCache(parent.path() / "file" / "cache"), DiskCache(std::nullopt)}) {
    useless.write("key", "value");
    EXPECT_EQ(useless.read("key"), std::nullopt);
  }
  EXPECT_EQ(files().size(), 1U);
}

TEST_F(Cache, IsAlwaysWholeWhileProcessesOverwriteIt) {
  const auto write_and_read = [&](char letter) {
    for (int round = 0; round < 50; ++round) {
      cache.write("key", std::string(200000, letter));
      const std::string value = cache.read("key").value_or("");
      if (value.size() != 200000 || value.find_first_not_of(value[0]) != std::string::npos) return 1;
    }
    return 0;
  };
  std::vector<pid_t> children;
  for (const char letter : {'a', 'b', 'c', 'd'}) {
    const pid_t child = children.emplace_back(fork());
    if (child == 0) std::_Exit(write_and_read(letter));
  }
  for (const pid_t child : children) {
    int status = -1;
    EXPECT_EQ(waitpid(child, &status, 0), child);
    EXPECT_EQ(status, 0);
  }
  EXPECT_EQ(files().size(), 1U);
}

// It waits in its first compilation until every process has begun one, so none can have done all the work.
class MeetingToolchain final : public Toolchain {
 public:
  MeetingToolchain(fs::path log, std::uintmax_t processes) : log_(std::move(log)), processes_(processes) {}

  [[nodiscard]] std::string fingerprint() const override { return "meeting"; }
  [[nodiscard]] bool is_serial() const override { return true; }
  [[nodiscard]] std::string identity() const override { return "meeting"; }
  [[nodiscard]] CodeObject compile(const Program& program) const override {
    std::ofstream(log_, std::ios::app) << program.text;
    while (fs::file_size(log_) < processes_) std::this_thread::sleep_for(std::chrono::milliseconds(1));
    return {.bytes = program.text};
  }

 private:
  fs::path log_;
  std::uintmax_t processes_;
};

TEST_F(Cache, ProcessesShareOutTheWorkOfAColdOne) {
  const std::string letters = "abcdef";
  const fs::path log = parent.path() / "log";
  constexpr int kProcesses = 3;
  const auto compile_all = [&] {
    alarm(30);
    CachedCompiler shared(std::make_unique<MeetingToolchain>(log, kProcesses), cache);
    std::vector<std::future<bool>> right;
    for (const char letter : letters) {
      right.push_back(std::async(std::launch::async, [&shared, text = std::string(1, letter)] {
        return shared.compile({.text = text}).bytes == text;
      }));
    }
    return std::ranges::all_of(right, [](std::future<bool>& one) { return one.get(); });
  };
  std::array<pid_t, kProcesses> children{};
  for (pid_t& child : children) {
    child = fork();
    if (child == 0) std::_Exit(compile_all() ? 0 : 1);
  }
  for (const pid_t child : children) {
    int status = -1;
    EXPECT_EQ(waitpid(child, &status, 0), child);
    EXPECT_EQ(status, 0);
  }
  std::string compiled;
  std::ifstream(log) >> compiled;
  std::ranges::sort(compiled);
  EXPECT_EQ(compiled, letters);
  EXPECT_EQ(files().size(), letters.size());
}

TEST_F(Cache, AClaimEndsWithItsProcess) {
  const pid_t child = fork();
  if (child == 0) {
    const Claim claim = cache.claim("key");
    std::_Exit(cache.claim("key").is_anothers() ? 0 : 1);
  }
  int status = -1;
  EXPECT_EQ(waitpid(child, &status, 0), child);
  EXPECT_EQ(status, 0);
  EXPECT_EQ(files().size(), 1U);
  EXPECT_FALSE(cache.claim("key").is_anothers());
  EXPECT_TRUE(files().empty());
}

std::string numbered_key(int number) { return fmt::format("{:032x}", number); }

TEST_F(Cache, StaysWithinItsLimitAndKeepsWhatIsUsed) {
  const ScopedVariable place("SEGATTN_CACHE_DIR", folder);
  const ScopedVariable limit("SEGATTN_CACHE_MIB", "1");
  const DiskCache small = DiskCache::from_environment();
  const std::string value(20000, 'x');
  for (int number = 0; number < 120; ++number) {
    small.write(numbered_key(number), value);
    std::uintmax_t bytes = 0;
    for (const fs::path& file : files()) {
      bytes += fs::file_size(file);
      fs::last_write_time(file, fs::last_write_time(file) - std::chrono::hours(1));
    }
    ASSERT_LE(bytes, 1U << 20U);
    ASSERT_EQ(small.read(numbered_key(0)), value);
  }
  EXPECT_EQ(small.read(numbered_key(1)), std::nullopt);
  for (int number = 80; number < 120; ++number) EXPECT_EQ(small.read(numbered_key(number)), value);
  const ScopedVariable wrong("SEGATTN_CACHE_MIB", "1G");
  EXPECT_THROW(DiskCache::from_environment(), Failure);
}

TEST_F(Cache, EvictsOldEntriesAndDraftsAtItsFirstWriteButNoOtherFile) {
  cache.write(numbered_key(1), "value");
  const fs::path entry = folder / numbered_key(1);
  const fs::path draft = folder / (numbered_key(2) + ".0123456789abcdef.draft");
  fs::copy_file(entry, draft);
  fs::copy_file(entry, folder / "a copy");
  std::ofstream(folder / numbered_key(3)) << "of another program";
  for (const fs::path& file : {entry, draft}) fs::resize_file(file, kDefaultCacheBytes);  // sparse
  for (const fs::path& file : files()) {
    fs::last_write_time(file, fs::last_write_time(file) - std::chrono::hours(file == entry || file == draft ? 1 : 2));
  }
  DiskCache(folder).write(numbered_key(4), "value");
  const std::vector<fs::path> left = files();
  EXPECT_EQ(std::set(left.begin(), left.end()),
            (std::set{folder / "a copy", folder / numbered_key(3), folder / numbered_key(4)}));
}

TEST(CacheFolder, FollowsTheEnvironment) {
  const auto folder = [] { return cache_folder("SEGATTN_CACHE_DIR", "segattn"); };
  const ScopedVariable empty("SEGATTN_CACHE_DIR", "");
  const ScopedVariable relative("XDG_CACHE_HOME", "cache");
  const ScopedVariable homeless("HOME", std::nullopt);
  EXPECT_EQ(folder(), std::nullopt);
  const ScopedVariable home("HOME", "/home/user");
  EXPECT_EQ(folder(), "/home/user/.cache/segattn");
  const ScopedVariable xdg("XDG_CACHE_HOME", "/xdg");
  EXPECT_EQ(folder(), "/xdg/segattn");
  const ScopedVariable chosen("SEGATTN_CACHE_DIR", "/chosen");
  EXPECT_EQ(folder(), "/chosen");
}

}  // namespace
}  // namespace segattn
