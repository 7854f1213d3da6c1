#pragma once

#include <string>

#include "tuner/cli/tuning.hpp"

namespace segattn::tuner {

struct PackOptions {
  std::string arch;
  std::string tables;  // as PrepareOptions::table_paths
  Inputs inputs;
  std::string out = kDefaultFolder;
};

int pack_command(const PackOptions& options);

}  // namespace segattn::tuner
