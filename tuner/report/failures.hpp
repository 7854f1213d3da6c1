#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "tuner/report/html.hpp"

namespace segattn::tuner {

// A build or a trial that did not pass, or a barred variant.
struct Mishap {
  std::string setup;
  std::string kind;  // such as "Trials: hung"
  std::string subject;
  std::string detail;

  auto operator<=>(const Mishap&) const = default;
};

std::vector<Mishap> read_mishaps(const std::filesystem::path& store);

// By setup and kind. One that several stores hold is shown once.
Html mishaps_section(std::span<const Mishap> mishaps);

}  // namespace segattn::tuner
