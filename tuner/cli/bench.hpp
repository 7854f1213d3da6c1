#pragma once

#include <string>
#include <vector>

namespace segattn::tuner {

struct BenchOptions {
  std::string suite;
  std::string arch;  // empty for the GPU that is present
  int device = -1;
  bool json = false;
  bool no_tables = false;
  std::string only = "*";
  std::vector<std::string> configs;  // JSON
  std::string configs_file;
  int max_seq_len = 0;  // raises the bounds that are lower
};

int run_bench(const BenchOptions& options);

}  // namespace segattn::tuner
