#pragma once

#include <string_view>

#include "runtime/driver/device.hpp"

namespace segattn::tuner {

// find_device, but a missing GPU is an error, which ends with `advice`.
DeviceInfo require_gpu(std::string_view arch, int index, std::string_view advice);

}  // namespace segattn::tuner
