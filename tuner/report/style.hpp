#pragma once

#include <string>

#include "tuner/report/html.hpp"

namespace segattn::tuner {

std::string style_sheet();

// The value is the first letter of its classes.
enum class Scale : char { gain = 'g', share = 's' };

// The class that colours a value.
std::string shade_class(Scale scale, double value);
Html shade_legend(Scale scale);

}  // namespace segattn::tuner
