#pragma once

#include <cstddef>
#include <functional>

namespace segattn::tuner {

std::size_t usable_cores();

// Calls body(0) to body(count - 1) on all cores, and passes on what one of them throws.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& body);

}  // namespace segattn::tuner
