#pragma once

#include <cstddef>
#include <memory>

#include "runtime/driver/device.hpp"

namespace segattn {

// Owns device memory. An empty one is null.
class Buffer {
 public:
  Buffer() = default;
  Buffer(Device& device, std::size_t bytes)
      : memory_(bytes > 0 ? device.allocate(bytes) : nullptr, Release{&device}), bytes_(bytes) {}

  [[nodiscard]] std::byte* data() const { return static_cast<std::byte*>(memory_.get()); }
  [[nodiscard]] std::size_t size() const { return memory_ ? bytes_ : 0; }

 private:
  struct Release {
    Device* device;
    void operator()(void* memory) const { device->release(memory); }
  };

  std::unique_ptr<void, Release> memory_{nullptr, Release{nullptr}};
  std::size_t bytes_ = 0;
};

}  // namespace segattn
