#pragma once

#include <optional>
#include <string>

namespace segattn::tuner {

struct RunOptions {
  std::string batch;
  std::string output;
  std::string arch;  // empty for the GPU that is present
  int device = -1;
  bool emulate = false;
  std::optional<std::string> config;  // JSON
  std::string dump;
};

int run_batch(const RunOptions& options);

}  // namespace segattn::tuner
