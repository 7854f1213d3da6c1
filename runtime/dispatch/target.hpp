#pragma once

#include "runtime/support/arch.hpp"
#include "segattn/layer.hpp"

namespace segattn {

// A layer on a device.
struct Target {
  const Arch* arch = nullptr;
  int compute_units = 0;
  Layer layer{};
};

}  // namespace segattn
