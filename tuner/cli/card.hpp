#pragma once

#include <string>
#include <string_view>

#include "tuner/contribution/texts.hpp"

namespace segattn::tuner {

// `arch` and `device` are those of find_machine. Fails if there is no such GPU.
OwnersCard find_card(std::string_view arch, int device);

}  // namespace segattn::tuner
