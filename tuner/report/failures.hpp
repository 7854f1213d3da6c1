#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "tuner/report/html.hpp"

namespace segattn::tuner {

// A build or a trial that did not pass, or a barred variant.
struct FailureEntry {
  std::string setup;
  std::string kind;  // such as "Trials: hung"
  std::string subject;
  std::string detail;

  auto operator<=>(const FailureEntry&) const = default;
};

std::vector<FailureEntry> read_failures(const std::filesystem::path& store);

// By setup and kind. One that several stores hold is shown once.
Html list_failures(std::span<const FailureEntry> failures);

}  // namespace segattn::tuner
