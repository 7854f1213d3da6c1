#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>

namespace segattn::tuner {

struct MergedCounts {
  std::int64_t builds = 0;
  std::int64_t trials = 0;
  std::int64_t cell_results = 0;
};

// Adds all of `inputs` to `target`, or none, and counts what that then holds. The result depends on neither their
// order nor how often one is added.
MergedCounts merge_stores(std::span<const std::string> inputs, const std::filesystem::path& target);

}  // namespace segattn::tuner
