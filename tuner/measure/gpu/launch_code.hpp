#pragma once

#include <string>

namespace segattn::tuner {

// A digest of the host's source on which a trial depends: that which launches a config, checks it and times it.
std::string launch_code_hash();

}  // namespace segattn::tuner
