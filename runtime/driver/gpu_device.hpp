#pragma once

#include <memory>

#include "runtime/driver/device.hpp"
#include "runtime/driver/driver.hpp"

namespace segattn {

// Fails if the driver has no GPU at `index`.
std::unique_ptr<Device> open_gpu(std::unique_ptr<Driver> driver, int index);

}  // namespace segattn
