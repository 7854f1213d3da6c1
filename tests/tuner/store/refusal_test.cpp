#include <csignal>
#include <fstream>

#include "tests/tuner/store/writers.hpp"
#include "tuner/store/merge.hpp"
#include "tuner/store/sqlite/schema.hpp"

namespace segattn::tuner::test {
namespace {

namespace fs = std::filesystem;

class Refusal : public Writers {
 protected:
  // Its last page is the end of a long text, where zeros would pass SQLite's own check.
  void make_store() const {
    Store store(path, row.setup);
    store.set_result(row.cell, {{{row}}});
    store.add_build("v", {Outcome::wrong, std::string(9000, 'x')});
  }

  void leave_killed(const char* sql) const {
    const pid_t child = in_child([&] {
      Database database(path, true);
      database.run_script(sql);
      static_cast<void>(std::raise(SIGKILL));
    });
    ASSERT_EQ(status_of(child), SIGKILL);
  }

  void expect_refused(const char* cause) const {
    const auto before = files_in(folder.path());
    const std::vector<std::string> inputs{path};
    for (const Error& error : {failure_of([&] { Store(path, row.setup); }), failure_of([&] { read_results(path); }),
                               failure_of([&] { merge_stores(inputs, folder.path() / "merged"); })}) {
      EXPECT_EQ(error.code, ErrorCode::invalid_argument);
      EXPECT_THAT(error.message, testing::AllOf(testing::StartsWith(path.string()), testing::HasSubstr(cause)));
    }
    EXPECT_TRUE(files_in(folder.path()) == before);
  }

  void expect_refused_at_every_length() const {
    constexpr std::uintmax_t kPage = 4096;
    for (std::uintmax_t end = fs::file_size(path); end > 0; end -= kPage) {
      for (const std::uintmax_t less : {1, 2000, 3996, 3997, 4080, 4094, 4095, 4096}) {
        if (end == less) return;
        SCOPED_TRACE(end - less);
        fs::resize_file(path, end - less);
        expect_refused("truncated");
      }
    }
  }

  void expect_only_readable(bool file_too = true) const {
    constexpr uid_t kNobody = 65534;
    for (const auto& file : fs::directory_iterator(folder.path()))
      fs::permissions(file, fs::perms{file_too ? 0444U : 0666U});
    fs::permissions(folder.path(), fs::perms{0555});
    const auto before = files_in(folder.path());
    const pid_t child = in_child([&] {
      ASSERT_TRUE(geteuid() != 0 || setuid(kNobody) == 0);
      const Results results = read_results(path).at(0);
      EXPECT_EQ(results.cell_results.size(), 1);
      EXPECT_EQ(results.barred.size(), 1);
      const Error error = failure_of([&] { Store(path, row.setup); });
      EXPECT_EQ(error.code, ErrorCode::invalid_argument);
      EXPECT_THAT(error.message, testing::HasSubstr(file_too ? "cannot write to the store: " : "the store's folder: "));
    });
    EXPECT_EQ(status_of(child), 0);
    EXPECT_TRUE(files_in(folder.path()) == before);
    fs::permissions(folder.path(), fs::perms::owner_all);
  }

  static constexpr const char* kBarInLog = "PRAGMA journal_mode = WAL; INSERT INTO barred VALUES (1, 'v', 'hung')";
};

TEST_F(Refusal, OfANewerStoreAlsoWhenOnlyItsLogSaysSo) {
  make_store();
  leave_killed("PRAGMA journal_mode = WAL; PRAGMA user_version = 3");
  expect_refused("version 3");
  Database(path, true).run_script("PRAGMA journal_mode = DELETE");
  expect_refused("version 3");
}

TEST_F(Refusal, OfAnotherProgramsDatabaseOrText) {
  Database(path, true).run_script("PRAGMA user_version = 2; CREATE TABLE notes (text)");
  expect_refused("no store of segattn-tune");
  for (const char* text : {"notes", "\n"}) {
    write_atomically(path, text);
    expect_refused("no store of segattn-tune");
  }
}

TEST_F(Refusal, OfATruncatedStore) {
  make_store();
  expect_refused_at_every_length();
}

TEST_F(Refusal, OfATruncatedStoreWithTheLogOfAKilledRun) {
  make_store();
  leave_killed(kBarInLog);
  expect_refused_at_every_length();
  fs::resize_file(path, 0);
  expect_refused("truncated");
}

TEST_F(Refusal, NotOfAShortFileWhoseLogHasTheRest) {
  make_store();
  const std::uintmax_t before = fs::file_size(path);
  leave_killed("PRAGMA journal_mode = WAL; UPDATE builds SET detail = hex(zeroblob(20000)); PRAGMA wal_checkpoint");
  fs::resize_file(path, before + 5000);  // as where the disk filled up during that checkpoint
  EXPECT_EQ(read_store(path).integer("SELECT detail = hex(zeroblob(20000)) FROM builds"), 1);
}

TEST_F(Refusal, NotOfANameThatLooksLikeAUri) {
  path = folder.path() / "file:a%41 ?mode=memory#b";
  make_store();
  EXPECT_TRUE(is_sqlite_file(path));
  EXPECT_EQ(read_results(path).size(), 1);
}

TEST_F(Refusal, OfAnEmptyFileOnlyByReaders) {
  write_atomically(path, "");
  EXPECT_THAT(failure_of([&] { read_results(path); }).message, testing::HasSubstr("empty"));
  make_store();
  EXPECT_EQ(read_results(path).size(), 1);
}

TEST_F(Refusal, OfAStoreWithAnOverwrittenPage) {
  make_store();
  std::fstream(path, std::ios::in | std::ios::out).seekp(4096) << std::string(4096, 'x');
  expect_refused("damaged");
}

TEST_F(Refusal, ToWriteToAReadOnlyStoreOrFolder) {
  make_store();
  Store(path, row.setup).bar("v", Outcome::hung);
  expect_only_readable();
  expect_only_readable(false);
}

TEST_F(Refusal, ToWriteToAReadOnlyStoreWithTheLogOfAKilledRun) {
  make_store();
  leave_killed(kBarInLog);
  expect_only_readable();
  ASSERT_TRUE(fs::remove(path.string() + "-shm"));
  expect_only_readable();
}

TEST_F(Refusal, ToWriteToAReadOnlyStoreThatWasClosedInWalMode) {
  make_store();
  Database(path, true).run_script(kBarInLog);
  expect_only_readable();
}

TEST_F(Refusal, ToWriteToAReadOnlyStoreWithHalfATransaction) {
  make_store();
  Store(path, row.setup).bar("v", Outcome::hung);
  leave_killed("PRAGMA cache_size = 1; BEGIN; DELETE FROM barred; UPDATE builds SET detail = zeroblob(500000)");
  ASSERT_GT(fs::file_size(path), 100'000);
  expect_only_readable();
}

}  // namespace
}  // namespace segattn::tuner::test
