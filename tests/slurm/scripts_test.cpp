// submit and its scripts without Slurm. submit_test.sh runs them on a real one.
#include <gmock/gmock.h>
#include <sys/wait.h>

#include <random>

#include "tests/support/sandbox.hpp"
#include "tuner/cli/slurm_jobs.hpp"
#include "tuner/support/files.hpp"

namespace segattn::tuner {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using Words = std::vector<std::string>;

constexpr const char* kAwkward = "a 'b' \"c\" $(echo d) `echo e` $HOME %a \\ *;\r\n#SBATCH --hold";

std::string each_ended(const Words& words) {
  std::string text;
  for (const std::string& word : words) text += word + '\0';
  return text;
}

class Submit : public testing::Test {
 protected:
  Submit() {
    write_atomically(here / "grid",
                     R"({"batch": [1, 2], "query_len": 1, "seq_len": 32, "heads": [[4, 1]], "dim": 64})");
  }

  int shell(const std::string& command) {
    const std::string line = fmt::format("{} && {} >out 2>err", shell_line(Words{"cd", here}), command);
    const int status = std::system(line.c_str());  // NOLINT(bugprone-command-processor,concurrency-mt-unsafe)
    out = read_bytes(here / "out", kMaxTextBytes);
    err = read_text(here / "err");
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }

  // The only sbatch in reach is the test's own.
  int submit(const std::string& arguments) {
    return shell(shell_line(Words{"env", "PATH=" + here.string(), SEGATTN_TUNE, "submit"}) + ' ' + arguments);
  }

  static void write_program(const fs::path& path, const std::string& body) {
    write_atomically(path, "#!/bin/sh\n" + body);
    fs::permissions(path, fs::perms::owner_all);
  }

  TemporaryFolder folder;
  fs::path here = fs::canonical(folder.path());
  std::string out;
  std::string err;
};

TEST_F(Submit, TheShellGivesBackAnyWord) {
  std::mt19937 random(1);
  Words words{"", "~", "#", kAwkward};
  for (int count = 0; count < 2000; ++count) {
    std::string& word = words.emplace_back();
    while (random() % 4 != 0) word += static_cast<char>(1 + (random() % (count % 2 == 0 ? 127 : 255)));
  }
  ASSERT_EQ(shell("printf '%s\\0' " + shell_line(words)), 0) << err;
  EXPECT_EQ(out, each_ended(words));
}

TEST_F(Submit, TheScriptsPassTextAsItIsAndFinishOnlyAfterAllShards) {
  const fs::path odd = here / kAwkward;
  const ShardedRun run{odd / "program", odd, odd / "work", 2, {"--grid", kAwkward}, kAwkward, "o ut"};
  write_program(run.program, R"(printf '%s\0' "$@"; exit "${STATUS:-0}")");
  fs::create_directory(run.work);
  write_atomically(here / "shard.sh", shard_script(run));
  write_atomically(here / "finish.sh", finish_script(run));
  EXPECT_THAT(shard_script(run) + finish_script(run), testing::Not(HasSubstr("\r\n")));

  ASSERT_EQ(shell("SLURM_ARRAY_TASK_ID=0 sh shard.sh"), 0) << err;
  EXPECT_EQ(out, each_ended({"--grid", kAwkward, "--shard", "0/2", "--db", run.work / "shard-0.sqlite"}));
  EXPECT_TRUE(fs::exists(shard_mark(run, 0)));
  EXPECT_EQ(shell("STATUS=143 SLURM_ARRAY_TASK_ID=1 sh shard.sh"), 143);
  EXPECT_EQ(shell("sh finish.sh"), 1);
  EXPECT_THAT(err, HasSubstr("did not finish: 1."));
  EXPECT_EQ(out, "");

  EXPECT_EQ(shell("STATUS=1 SLURM_ARRAY_TASK_ID=1 sh shard.sh"), 1);
  const std::string merge =
      each_ended({"merge", run.work / "shard-0.sqlite", run.work / "shard-1.sqlite", "--db", kAwkward});
  EXPECT_EQ(shell("STATUS=2 sh finish.sh"), 2);
  EXPECT_EQ(out, merge);
  EXPECT_EQ(shell("sh finish.sh"), 0) << err;
  EXPECT_EQ(out, merge + each_ended({"--grid", kAwkward, "--db", kAwkward, "--out", "o ut"}));
}

TEST_F(Submit, ChainsTwoJobsAndForgetsTheMarksOfEarlierOnes) {
  const std::string arguments = "--shards 2 --work w% --sbatch '--comment=a b' -- --require-device --grid=grid --db d";
  EXPECT_EQ(submit(arguments), 1);
  EXPECT_THAT(err, HasSubstr("sbatch was not found"));
  write_program(here / "sbatch", R"(printf '%s\0' "$@" >>calls; echo '1 notice'; echo '17;cluster')");
  write_atomically(here / "w%/shard-1.done", "");
  ASSERT_EQ(submit("--dry-run " + arguments), 0) << err;
  EXPECT_THAT(out, HasSubstr("sbatch '--comment=a b' --parsable"));
  ASSERT_EQ(submit(arguments), 0) << err;
  EXPECT_THAT(out, HasSubstr("job 17: 2 shards"));
  const std::string common = each_ended({"--comment=a b", "--parsable"});
  const std::string logs = "--output=" + (here / "w%%/").string();
  EXPECT_EQ(read_bytes(here / "calls", kMaxTextBytes),
            common + each_ended({logs + "shard-%a.log", "--array=0-1", here / "w%/shard.sh"}) + common +
                each_ended({logs + "finish.log", "--dependency=afterany:17", here / "w%/finish.sh"}));
  EXPECT_THAT(read_text(here / "w%/finish.sh"), HasSubstr("--require-device --grid grid --db d --out tuned"));
  EXPECT_FALSE(fs::exists(here / "w%/shard-1.done"));
}

TEST_F(Submit, RefusesBadInputBeforeItWritesAScript) {
  for (const auto& [arguments, cause] : std::initializer_list<std::pair<std::string, const char*>>{
           {"-- --grid missing", "missing"},
           {"-- --grid /dev/stdin", "save it to a file"},
           {"-- --grid grid --gird x", "--gird"},
           {"-- --grid grid --arch gfx1", "gfx1"},
           {"-- --grid grid --budget soon", "soon"},
           {"-- --grid grid --max-loss some", "some"},
           {"-- --grid grid --shard 0/2", "--shard"},
           {"-- --grid grid --db grid", "no store"},
           {"-- --grid grid --out grid", "cannot write"},
           {"--sbatch=-p -- --grid grid", "long form"},
           {"--sbatch=--array=1 -- --grid grid", "sets the array"}}) {
    EXPECT_EQ(submit("--work w --shards 2 " + arguments), 2) << arguments;
    EXPECT_THAT(err, HasSubstr(cause));
  }
  EXPECT_EQ(submit("--work w --shards 3 -- --grid grid"), 2);
  EXPECT_THAT(err, HasSubstr("fewer cells"));
  EXPECT_EQ(submit(R"(--work 'w/a\b' --shards 2 -- --grid grid)"), 2);
  EXPECT_THAT(err, HasSubstr("backslash"));
  EXPECT_FALSE(fs::exists(here / "w"));
}

}  // namespace
}  // namespace segattn::tuner
