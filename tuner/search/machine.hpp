#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string_view>

#include "runtime/driver/device.hpp"
#include "tuner/search/trial.hpp"

namespace segattn::tuner {

// Called in a worker, never in its parent.
using OpenDevice = std::function<std::unique_ptr<Device>()>;

// Where a search runs. Without a GPU its setup is an estimate's, and it has nothing else.
struct Machine {
  Setup setup;
  std::size_t memory_bytes = 0;
  OpenDevice open_device;
};

// `arch` may be empty and `device` -1, as for find_device. It looks from a worker, so no driver is opened here.
Machine find_machine(std::string_view arch, int device, bool require_device);

// Of the vendor's compiler, asked from a worker.
std::string compiler_identity(Vendor vendor);

}  // namespace segattn::tuner
