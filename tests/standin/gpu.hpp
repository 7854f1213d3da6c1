#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tests/standin/hip.hpp"
#include "tuner/emulator/emulated_device.hpp"

namespace segattn::standin {

using Command = std::function<void()>;

struct Module {
  std::shared_ptr<Kernel> kernel;
  std::string digest;
  std::size_t argument_bytes = 0;
  unsigned max_threads = 0;
};

// Queued work runs only when the host waits for it, so that a missing wait shows.
class Gpu {
 public:
  explicit Gpu(std::string_view description);

  [[nodiscard]] hip::DeviceProperties properties() const;

  void* allocate(std::size_t bytes);
  void release(void* memory);
  void require_memory(const void* first, std::size_t bytes) const;
  Module load(const void* image);

  // Checks the launch, copies its argument, and applies SEGATTN_STANDIN_FAULT.
  Command launch_command(const Module& module, KernelCall call);

  void enqueue(Command command) { queue_.push_back(std::move(command)); }
  void finish();

  // Made of the emulator's counts, so that equal work takes equal time. It is no estimate of any hardware.
  [[nodiscard]] double nanoseconds() const;

  emulator::EmulatedDevice& emulated();

 private:
  static constexpr std::size_t kMemoryBytes = std::size_t{16} << 30;

  bool integrated_;
  std::string arch_;
  std::unique_ptr<emulator::EmulatedDevice> emulated_;  // null for an arch that the emulator lacks
  std::map<const std::byte*, std::size_t> allocations_;
  std::size_t free_bytes_ = kMemoryBytes;
  std::vector<Command> queue_;
  std::optional<std::string> fault_;  // once set, it stays
};

}  // namespace segattn::standin
