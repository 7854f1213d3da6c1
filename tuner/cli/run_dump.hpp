#pragma once

#include <filesystem>
#include <memory>

#include "runtime/compile/compiler.hpp"
#include "runtime/driver/device.hpp"
#include "segattn/config.hpp"

namespace segattn::tuner {

// Writes the config's code objects and their assembly into `folder`. The device that it returns passes every call on
// to `device`, and first adds each launch to launches.jsonl there, so that a launch that faults is on record.
std::unique_ptr<Device> dump_launches(Device& device, Compiler& compiler, const Layer& layer, const Config& config,
                                      const std::filesystem::path& folder);

}  // namespace segattn::tuner
