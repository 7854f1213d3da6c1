#pragma once

#include <span>
#include <string>

#include "segattn/layer.hpp"
#include "tuner/report/html.hpp"

namespace segattn::tuner {

// One cell in a map.
struct Patch {
  Shape shape;
  std::string text;
  std::string classes;
  std::string tooltip;
};

// A line for each query length, batch and number of tokens, and a column for each octave of sequence lengths. A column
// for each length would make the map of a trace grow with the square of its cells.
Html heat_map(const Html& caption, std::span<const Patch> patches);

}  // namespace segattn::tuner
