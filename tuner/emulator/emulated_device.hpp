#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>

#include "runtime/driver/device.hpp"
#include "runtime/support/arch.hpp"
#include "tuner/emulator/core/memory.hpp"

namespace segattn::emulator {

// Whether the emulator knows the arch's instructions.
bool can_emulate(const Arch& arch);

// Runs AMD code objects on the CPU. A launch runs before it returns, and fails with ErrorCode::device_failed, naming
// the instruction, at anything that docs/reference/emulator.md lists. Its pointers are no host pointers. For one thread
// at a time.
class EmulatedDevice final : public Device {
 public:
  // Fails with ErrorCode::unsupported unless can_emulate(arch).
  explicit EmulatedDevice(const Arch& arch);

  [[nodiscard]] const DeviceInfo& info() const override { return info_; }

  // Only the pages that are touched take host memory, so an allocation may have many GiB.
  void* allocate(std::size_t bytes) override;
  void release(void* memory) noexcept override;
  void upload(void* to, const void* from, std::size_t bytes) override;
  void download(void* to, const void* from, std::size_t bytes) override;
  void copy(void* to, const void* from, std::size_t bytes) override;
  void fill(void* to, std::uint8_t value, std::size_t bytes) override;

  std::unique_ptr<Kernel> load(const CodeObject& code, std::uint32_t dynamic_shared_bytes) override;
  void launch(const Kernel& kernel, const KernelCall& call, Stream stream) override;
  void synchronize() override {}

  // Its replay runs the launches and returns 0: the emulator has no clock.
  std::unique_ptr<Graph> capture(const std::function<void(Stream)>& enqueue) override;

  // Both are sums over the launches since the last reset_counts().
  [[nodiscard]] const Counts& counts() const { return counts_; }
  [[nodiscard]] Traffic traffic(const void* within_allocation);
  void reset_counts();

 private:
  const Arch* arch_;
  DeviceInfo info_;
  Memory memory_;
  Counts counts_;
  Stream recording_ = nullptr;  // the graph that is being captured
};

}  // namespace segattn::emulator
