#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/driver/device.hpp"
#include "runtime/support/arch.hpp"

namespace segattn {

// Every GPU of the vendor, of known archs or not. Empty where its driver is missing or has none.
std::vector<DeviceInfo> list_devices(Vendor vendor);

// Why that list is empty, and what to install. Empty if it is not.
std::string why_no_devices(Vendor vendor);

// The GPU to tune on: of `arch` unless that is empty, at `index` unless that is -1, and discrete before integrated.
// Nothing if there is no such GPU. Fails if `index` names a GPU that is missing or of another arch.
std::optional<DeviceInfo> find_device(std::string_view arch, int index);

std::unique_ptr<Device> open_device(const DeviceInfo& info);

// The engine's GPU: that at `index`, or the calling thread's current one for -1.
std::unique_ptr<Device> open_engine_device(int index);

}  // namespace segattn
