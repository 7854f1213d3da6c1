#pragma once

#include <functional>
#include <memory>

#include "runtime/driver/context.hpp"
#include "runtime/driver/device.hpp"

namespace segattn {

std::unique_ptr<Graph> capture_graph(const Context& context, const std::function<void(Stream)>& enqueue);

}  // namespace segattn
