#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// The two jobs of a run on a cluster, as scripts for sh.
namespace segattn::tuner {

struct ShardedRun {
  std::filesystem::path program;
  std::filesystem::path folder;  // where the options' paths start
  std::filesystem::path work;    // absolute, like the two before
  int shards = 1;
  std::vector<std::string> options;  // of the tune command, without --db and --out
  std::string store;
  std::string out;
};

// A command in which each word stays one, and stays text.
std::string shell_line(std::span<const std::string> words);

// For sbatch's --output: a file in the work folder, of whose path Slurm expands `name` alone.
std::string log_pattern(const ShardedRun& run, std::string_view name);

// For each task of a job array. A shard that comes to its end leaves its mark.
std::string shard_script(const ShardedRun& run);
std::filesystem::path shard_mark(const ShardedRun& run, int shard);

// Merges the shards' stores and writes the table, or fails if a mark is missing.
std::string finish_script(const ShardedRun& run);

}  // namespace segattn::tuner
