#include "runtime/driver/discover.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <string>
#include <utility>

#include "runtime/driver/driver.hpp"
#include "runtime/loader/libraries.hpp"
#include "runtime/support/failure.hpp"

namespace segattn {
namespace {

Vendor vendor_of(std::string_view arch) { return arch.starts_with("sm_") ? Vendor::nvidia : Vendor::amd; }

// Null, with the reason, where the vendor has no driver or no GPU.
std::unique_ptr<Driver> driver_with_gpus(Vendor vendor, std::string& reason) {
  try {
    auto driver = open_driver(vendor);
    if (driver->device_count() > 0) return driver;
    reason = "the driver sees no GPU";
  } catch (const Failure& failure) {
    reason = failure.what();
  }
  return nullptr;
}

std::string enumerate(const std::vector<DeviceInfo>& devices) {
  std::string text;
  for (const DeviceInfo& device : devices) {
    text += fmt::format("{}{} is {} ({})", text.empty() ? "" : ", ", device.index, device.name, device.arch);
  }
  return text.empty() ? "no GPU was found" : "GPU " + text;
}

}  // namespace

std::vector<DeviceInfo> list_devices(Vendor vendor) {
  std::string reason;
  const auto driver = driver_with_gpus(vendor, reason);
  std::vector<DeviceInfo> devices(driver ? static_cast<std::size_t>(driver->device_count()) : 0);
  for (int index = 0; DeviceInfo& device : devices) device = driver->describe(index++);
  return devices;
}

std::string why_no_devices(Vendor vendor) {
  std::string reason;
  driver_with_gpus(vendor, reason);
  return reason;
}

std::optional<DeviceInfo> find_device(std::string_view arch, int index) {
  arch = arch.substr(0, arch.find(':'));
  std::vector<DeviceInfo> present;
  for (const Vendor vendor : {Vendor::amd, Vendor::nvidia}) {
    if (arch.empty() || vendor == vendor_of(arch)) std::ranges::move(list_devices(vendor), std::back_inserter(present));
  }
  std::vector<DeviceInfo> matches = present;
  std::erase_if(matches, [&](const DeviceInfo& device) {
    return (index != -1 && device.index != index) || (!arch.empty() && device.arch != arch);
  });
  if (!matches.empty()) {
    return std::ranges::min(matches, {}, [](const DeviceInfo& device) {
      return std::pair(find_arch(device.arch) == nullptr, device.integrated);
    });
  }
  if (index == -1) return std::nullopt;
  fail(ErrorCode::unavailable, "there is no {}{}GPU at index {}: {}", arch, arch.empty() ? "" : " ", index,
       enumerate(present));
}

std::unique_ptr<Device> open_device(const DeviceInfo& info) {
  return open_gpu(open_driver(vendor_of(info.arch)), info.index);
}

std::unique_ptr<Device> open_engine_device(int index) {
  // On a host with both, the engine has shown which it uses by loading that driver.
  std::array vendors{Vendor::amd, Vendor::nvidia};
  if (loaded_library(Library::cuda) && !loaded_library(Library::hip)) std::ranges::reverse(vendors);
  std::string reasons;
  for (const Vendor vendor : vendors) {
    std::string reason;
    if (auto driver = driver_with_gpus(vendor, reason)) {
      const int chosen = index == -1 ? driver->current_index() : index;
      return open_gpu(std::move(driver), chosen);
    }
    reasons += fmt::format("; {}: {}", vendor == Vendor::amd ? "HIP" : "CUDA", reason);
  }
  fail(ErrorCode::unavailable, "found no GPU{}", reasons);
}

}  // namespace segattn
