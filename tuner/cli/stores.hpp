#pragma once

#include <string>
#include <vector>

#include "tuner/cli/tuning.hpp"

// The commands that fill, join and export stores. Each prints its results and returns the exit code.
namespace segattn::tuner {

struct MergeOptions {
  std::vector<std::string> inputs;
  std::string store;
};

struct ExportOptions {
  std::string store = kDefaultStore;
  std::string out;
};

struct SubmitOptions {
  int shards = 0;
  std::string work;
  std::vector<std::string> sbatch;
  bool dry_run = false;
  TuneOptions tune;
  std::vector<std::string> tune_words;  // as they were given, without --db and --out
};

int merge_command(const MergeOptions& options);
int export_command(const ExportOptions& options);
int submit_command(const SubmitOptions& options);

}  // namespace segattn::tuner
