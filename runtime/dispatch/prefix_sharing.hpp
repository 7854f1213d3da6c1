#pragma once

#include <vector>

#include "runtime/dispatch/target.hpp"
#include "segattn/config.hpp"

// The last step for a layer that can share prefixes. Only the device knows whether a batch does.
namespace segattn {

// Gives the shared schedule to the launch that serves the short queries, where that may repay the search.
Config with_shared_prefixes(const Target& target, const Shape& shape, Config config);

// All the launches that it can name within `limits`.
std::vector<Launch> sharing_launches(const Target& target, const Shape& limits);

}  // namespace segattn
