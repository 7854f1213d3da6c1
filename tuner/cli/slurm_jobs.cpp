#include "tuner/cli/slurm_jobs.hpp"

#include "runtime/support/failure.hpp"

namespace segattn::tuner {
namespace {

std::string shell_word(const std::string& text) {
  constexpr std::string_view kUnquoted = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789%+,-./:=_";
  if (!text.empty() && text.find_first_not_of(kUnquoted) == std::string::npos) return text;
  std::string word = "'";
  for (const char letter : text) {
    word += letter;
    if (letter == '\'') word += "\\''";
    if (letter == '\r') word += "''";  // sbatch refuses a script that has CR before LF
  }
  return word + "'";
}

// sbatch looks for its directives only up to the first command, so users' text must come after one.
std::string job_script(const ShardedRun& run, std::string_view job, std::string_view body) {
  constexpr std::string_view kScript = R"sh(#!/bin/sh
# Made by segattn-tune submit.
#SBATCH --job-name=segattn-{}
#SBATCH --open-mode=append
set -u
program={}
work={}
shards={}
cd {} || exit 2
{})sh";
  return fmt::format(kScript, job, shell_word(run.program), shell_word(run.work), run.shards, shell_word(run.folder),
                     body);
}

}  // namespace

std::string shell_line(std::span<const std::string> words) {
  std::string line;
  for (const std::string& word : words) line.append(line.empty() ? "" : " ").append(shell_word(word));
  return line;
}

std::string log_pattern(const ShardedRun& run, std::string_view name) {
  std::string pattern;
  for (const char letter : run.work.string()) {
    if (letter == '\\') {
      fail(ErrorCode::invalid_argument, "{}: Slurm cannot number logs in a path with a backslash; name another --work",
           run.work.string());
    }
    pattern.append(letter == '%' ? 2 : 1, letter);
  }
  return fmt::format("{}/{}", pattern, name);
}

std::string shard_script(const ShardedRun& run) {
  constexpr std::string_view kBody = R"sh(shard=$work/shard-$SLURM_ARRAY_TASK_ID
rm -f "$shard.done"
"$program" {} --shard "$SLURM_ARRAY_TASK_ID/$shards" --db "$shard.sqlite"
status=$?
# After 1, as for a cell in which no config passes, the last job tries what is missing and reports it.
[ "$status" -gt 1 ] || : >"$shard.done"
exit "$status"
)sh";
  return job_script(run, "shard", fmt::format(kBody, shell_line(run.options)));
}

std::filesystem::path shard_mark(const ShardedRun& run, int shard) {
  return run.work / fmt::format("shard-{}.done", shard);
}

std::string finish_script(const ShardedRun& run) {
  constexpr std::string_view kBody = R"sh(set --
unfinished=
for shard in $(seq 0 $((shards - 1))); do
  [ -e "$work/shard-$shard.done" ] || unfinished="$unfinished $shard"
  set -- "$@" "$work/shard-$shard.sqlite"
done
if [ -n "$unfinished" ]; then
  echo "No table was written, since these shards did not finish:$unfinished. The same submit command resumes." >&2
  exit 1
fi
"$program" merge "$@" --db {1} || exit
exec "$program" {0} --db {1} --out {2}
)sh";
  return job_script(run, "finish",
                    fmt::format(kBody, shell_line(run.options), shell_word(run.store), shell_word(run.out)));
}

}  // namespace segattn::tuner
