#pragma once

#include <string>

#include "tuner/report/html.hpp"

namespace segattn::tuner {

std::string style_sheet();

// The class that colours a value.
std::string gain_class(double gain);
std::string share_class(double share);

Html gain_legend();
Html share_legend();

}  // namespace segattn::tuner
