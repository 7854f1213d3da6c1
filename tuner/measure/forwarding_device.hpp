#pragma once

#include "runtime/driver/device.hpp"

namespace segattn::tuner {

// Passes every call on. A subclass overrides those that it wants to see or change.
class ForwardingDevice : public Device {
 public:
  explicit ForwardingDevice(Device& device) : device_(&device) {}

  [[nodiscard]] const DeviceInfo& info() const override { return device_->info(); }
  void* allocate(std::size_t bytes) override { return device_->allocate(bytes); }
  void release(void* memory) noexcept override { device_->release(memory); }
  void upload(void* to, const void* from, std::size_t bytes) override { device_->upload(to, from, bytes); }
  void download(void* to, const void* from, std::size_t bytes) override { device_->download(to, from, bytes); }
  void copy(void* to, const void* from, std::size_t bytes) override { device_->copy(to, from, bytes); }
  void fill(void* to, std::uint8_t value, std::size_t bytes) override { device_->fill(to, value, bytes); }
  std::unique_ptr<Kernel> load(const CodeObject& code, std::uint32_t dynamic_shared_bytes) override {
    return device_->load(code, dynamic_shared_bytes);
  }
  void launch(const Kernel& kernel, const KernelCall& call, Stream stream) override {
    device_->launch(kernel, call, stream);
  }
  bool map_tensor(const TiledTensor& tensor, void* map) const override { return device_->map_tensor(tensor, map); }
  void synchronize() override { device_->synchronize(); }
  std::unique_ptr<Graph> capture(const std::function<void(Stream)>& enqueue) override {
    return device_->capture(enqueue);
  }

 private:
  Device* device_;
};

}  // namespace segattn::tuner
