#pragma once

#include <cstddef>
#include <filesystem>

namespace segattn::tuner {

struct ExportedCounts {
  std::size_t files = 0;
  std::size_t trials = 0;
};

// Writes a store's measured trials in the T4 results format. A T4 file holds the configs of one problem, so there is
// one for each setup, cell and spread.
ExportedCounts export_t4(const std::filesystem::path& store, const std::filesystem::path& folder);

}  // namespace segattn::tuner
