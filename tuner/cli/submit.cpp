#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <utility>

#include "tuner/cli/commands.hpp"
#include "tuner/cli/slurm_jobs.hpp"
#include "tuner/search/ranking/winners.hpp"
#include "tuner/store/sqlite/schema.hpp"
#include "tuner/support/budget.hpp"
#include "tuner/tables/table_files.hpp"

namespace segattn::tuner {
namespace {

namespace fs = std::filesystem;

void check_sbatch_option(const std::string& option) {
  const std::string name = option.substr(0, option.find('='));
  if (name.size() < 3 || !name.starts_with("--") || name.find(' ') != std::string::npos) {
    fail(ErrorCode::invalid_argument, "--sbatch {}: give one option in its long form, as in --sbatch=--gpus=1", option);
  }
  if (name == "--array" || name == "--wrap" || name == "--output") {
    fail(ErrorCode::invalid_argument, "--sbatch {}: submit sets the array, the script and the logs itself", option);
  }
}

void check_jobs_can_read(const std::string& input) {
  std::error_code ignored;
  if (!input.starts_with("/dev/fd/") && input != "/dev/stdin" && !fs::is_other(input, ignored)) return;
  fail(ErrorCode::invalid_argument, "{}: the jobs could not read this; save it to a file", input);
}

void check_jobs_can_write(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (!error && access(folder.c_str(), W_OK) != 0) error.assign(errno, std::generic_category());
  if (error) fail(ErrorCode::invalid_argument, "{}: cannot write to it: {}", folder.string(), error.message());
}

// All that needs no GPU, so that a mistake shows now and not after the wait in the queue.
void check_submission(const SubmitOptions& options) {
  const TuneOptions& tune = options.tune;
  for (const std::string& option : options.sbatch) check_sbatch_option(option);
  parse_loss(tune.max_loss);
  if (!tune.budget.empty()) parse_duration(tune.budget);
  if (!tune.arch.empty()) static_cast<void>(TableFiles(tune.out, require_arch(tune.arch)).read_if_there());
  for (const std::string& input : {tune.inputs.grid, tune.inputs.model, tune.inputs.trace}) check_jobs_can_read(input);
  if (const Scope scope = load_scope(tune.inputs); std::cmp_less(scope.grid.cells.size(), options.shards)) {
    fail(ErrorCode::invalid_argument, "--shards {}: there are fewer cells: {}", options.shards, describe(scope));
  }
  check_writable_store(tune.store);
  check_jobs_can_write(fs::current_path() / tune.out);
}

std::string sbatch_line(const SubmitOptions& options, const fs::path& script, const std::string& log,
                        const std::string& role) {
  std::vector<std::string> words{"sbatch"};
  words.insert(words.end(), options.sbatch.begin(), options.sbatch.end());
  words.insert(words.end(), {"--parsable", "--output=" + log, role, script.string()});
  return shell_line(words);
}

// Returns the job's id.
std::string run_sbatch(const std::string& line) {
  std::FILE* answer = popen(line.c_str(), "re");  // NOLINT(bugprone-command-processor): each word is quoted
  if (answer == nullptr) fail(ErrorCode::unavailable, "cannot start sbatch");
  std::string id;
  // A site's wrapper may print more than the line of "ID" or "ID;CLUSTER".
  for (std::array<char, 1024> buffer{}; std::fgets(buffer.data(), buffer.size(), answer) != nullptr;) {
    const std::string_view text = buffer.data();
    const std::string_view first = text.substr(0, text.find_first_of(";\n"));
    if (!first.empty() && first.find_first_not_of("0123456789") == std::string_view::npos) id = first;
  }
  constexpr int kNotFound = 127;
  const int status = pclose(answer);
  if (WIFEXITED(status) && WEXITSTATUS(status) == kNotFound) {
    fail(ErrorCode::unavailable, "sbatch was not found; run submit on a host of the Slurm cluster");
  }
  if (status != 0 || id.empty()) fail(ErrorCode::unavailable, "sbatch did not take the job: {}", line);
  return id;
}

}  // namespace

int submit_command(const SubmitOptions& options) {
  check_submission(options);
  const ShardedRun run{.program = fs::read_symlink("/proc/self/exe"),
                       .folder = fs::current_path(),
                       .work = fs::absolute(options.work.empty() ? options.tune.store + ".shards" : options.work),
                       .shards = options.shards,
                       .options = options.tune_words,
                       .store = options.tune.store,
                       .out = options.tune.out};
  const std::string start = sbatch_line(options, run.work / "shard.sh", log_pattern(run, "shard-%a.log"),
                                        fmt::format("--array=0-{}", run.shards - 1));
  // After afterok, a failed shard would leave the job pending for ever.
  const auto finish_after = [&](const std::string& array) {
    return sbatch_line(options, run.work / "finish.sh", log_pattern(run, "finish.log"),
                       "--dependency=afterany:" + array);
  };
  write_atomically(run.work / "shard.sh", shard_script(run));
  write_atomically(run.work / "finish.sh", finish_script(run));
  if (options.dry_run) {
    fmt::print("{}\n{}\n", start, finish_after("ID_OF_THE_ARRAY"));
    return 0;
  }

  for (int shard = 0; shard < run.shards; ++shard) fs::remove(shard_mark(run, shard));
  const std::string array = run_sbatch(start);
  fmt::print("job {}: {} shards, with their stores and logs in {}\n", array, run.shards, run.work.string());
  static_cast<void>(std::fflush(stdout));
  const std::string last = at_place(fmt::format("job {} runs, but nothing will merge its shards", array),
                                    [&] { return run_sbatch(finish_after(array)); });
  fmt::print("job {}: merges them into {}, and writes the table to {}\n", last, run.store, run.out);
  fmt::print(
      "Watch them with: squeue --jobs {},{}\nThe outcome will be in {}. If a job is killed, the same command "
      "resumes.\n",
      array, last, (run.work / "finish.log").string());
  return 0;
}

}  // namespace segattn::tuner
