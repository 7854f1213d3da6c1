#pragma once

#include <cstring>

#include "runtime/driver/device.hpp"

namespace segattn::test {

// Plain memory and no kernels. A subject does its work when it is enqueued, and adds what that is to cost to
// `clock_us`.
class HostDevice final : public Device {
 public:
  [[nodiscard]] const DeviceInfo& info() const override { return facts; }
  void* allocate(std::size_t bytes) override { return ::operator new(bytes); }
  void release(void* memory) noexcept override { ::operator delete(memory); }
  void upload(void* to, const void* from, std::size_t bytes) override { std::memcpy(to, from, bytes); }
  void download(void* to, const void* from, std::size_t bytes) override { std::memcpy(to, from, bytes); }
  void copy(void* to, const void* from, std::size_t bytes) override { std::memcpy(to, from, bytes); }
  void fill(void* to, std::uint8_t value, std::size_t bytes) override { std::memset(to, value, bytes); }
  std::unique_ptr<Kernel> load(const CodeObject& /*code*/, std::uint32_t /*shared*/) override { return nullptr; }
  void launch(const Kernel& /*kernel*/, const KernelCall& /*call*/, Stream /*stream*/) override {}
  void synchronize() override {}

  std::unique_ptr<Graph> capture(const std::function<void(Stream)>& enqueue) override {
    clock_us = 0;
    enqueue(nullptr);
    return std::make_unique<FixedGraph>(clock_us, replays);
  }

  DeviceInfo facts{.name = "host", .arch = "gfx1200", .compute_units = 1, .memory_bytes = std::size_t{1} << 30};
  double clock_us = 0;
  int replays = 0;

 private:
  class FixedGraph final : public Graph {
   public:
    FixedGraph(double us, int& replays) : us_(us), replays_(&replays) {}
    double replay() override {
      ++*replays_;
      return us_;
    }

   private:
    double us_;
    int* replays_;
  };
};

}  // namespace segattn::test
