#pragma once

#include <string>
#include <vector>

#include "tuner/support/files.hpp"
#include "tuner/workload/workload.hpp"

namespace segattn::tuner {

struct SuiteEntry {
  std::string name;
  std::string kind;  // a label of the user's, which may be empty
  Workload workload;
};

// One line of a benchmark suite. The workload is valid.
SuiteEntry suite_entry_from_json(const Json& line);

// Names are distinct, and there is at least one.
std::vector<SuiteEntry> read_suite(const std::filesystem::path& path);

}  // namespace segattn::tuner
