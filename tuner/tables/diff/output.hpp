#pragma once

#include <array>
#include <string>
#include <string_view>

#include "tuner/tables/diff/diff.hpp"

namespace segattn::tuner {

enum class DiffFormat { text, markdown, json };

constexpr auto enumerator_names(DiffFormat /*tag*/) {
  return std::to_array<std::string_view>({"text", "markdown", "json"});
}

// JSON has every cell. The others leave out those that were added, and those where nothing changed.
std::string format_comparison(const Comparison& comparison, Conclusion conclusion, DiffFormat format);

}  // namespace segattn::tuner
