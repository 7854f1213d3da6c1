#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>

#include "tuner/workers/worker.hpp"

namespace segattn::tuner {

// Spreads requests over as many workers as there are cores, and passes each reply on with the index of its request.
void run_in_parallel(const Worker::Handler& handler, std::span<const std::string> requests, Seconds limit,
                     const Budget& budget, const std::function<void(std::size_t, const Reply&)>& on_reply);

}  // namespace segattn::tuner
