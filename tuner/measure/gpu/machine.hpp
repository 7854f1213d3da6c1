#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "runtime/driver/device.hpp"
#include "tuner/store/trial.hpp"
#include "tuner/support/budget.hpp"

namespace segattn::tuner {

// Called in a worker, never in its parent.
using OpenDevice = std::function<std::unique_ptr<Device>()>;

// Where a search runs. Without a GPU its setup is an estimate's, and it has nothing else.
struct Machine {
  Setup setup;
  std::size_t memory_bytes = 0;
  OpenDevice open_device;
  int index = -1;  // the driver's
};

// `arch` may be empty and `device` -1, as for find_device. It looks from a worker, so no driver is opened here.
Machine find_machine(std::string_view arch, int device, bool require_device);

// The first GPU of the arch, if there is one.
std::optional<Machine> find_gpu_machine(const Arch& arch);

// GPUs of one kind: those of `devices`, which is "all" or a list of indices such as "0,2".
std::vector<Machine> find_machines(std::string_view arch, std::string_view devices);

// Of the vendor's compiler, asked from a worker.
std::string compiler_identity(Vendor vendor);

// find_device, but a missing GPU is an error, which ends with `advice`.
DeviceInfo require_gpu(std::string_view arch, int index, std::string_view advice);

}  // namespace segattn::tuner
