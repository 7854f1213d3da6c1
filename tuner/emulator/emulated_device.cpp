#include "tuner/emulator/emulated_device.hpp"

#include <cstring>
#include <utility>
#include <vector>

#include "runtime/support/failure.hpp"
#include "tuner/emulator/emulated_kernel.hpp"

namespace segattn::emulator {
namespace {

U64 address_of(const void* pointer) { return reinterpret_cast<U64>(pointer); }

// It is also the stream on which its launches are recorded.
class RecordedGraph final : public Graph {
 public:
  explicit RecordedGraph(Device& device) : device_(&device) {}

  void record(const Kernel& kernel, const KernelCall& call) {
    launches_.push_back({.kernel = &kernel, .call = call, .argument{call.argument.begin(), call.argument.end()}});
  }

  double replay() override {
    for (Recorded& launch : launches_) {
      launch.call.argument = launch.argument;
      device_->launch(*launch.kernel, launch.call, nullptr);
    }
    return 0;
  }

 private:
  struct Recorded {
    const Kernel* kernel = nullptr;
    KernelCall call;
    std::vector<std::byte> argument;
  };

  Device* device_;
  std::vector<Recorded> launches_;
};

}  // namespace

bool can_emulate(const Arch& arch) { return arch.vendor == Vendor::amd; }

EmulatedDevice::EmulatedDevice(const Arch& arch)
    : arch_(&arch),
      info_{.name = fmt::format("{} emulator", arch.name),
            .arch = std::string(arch.name),
            .compute_units = arch.compute_units,
            .memory_bytes = std::size_t{16} << 30} {
  if (!can_emulate(arch)) fail(ErrorCode::unsupported, "the emulator runs AMD code, and cannot run {}", arch.name);
}

void* EmulatedDevice::allocate(std::size_t bytes) { return std::bit_cast<void*>(memory_.allocate(bytes)); }

void EmulatedDevice::release(void* memory) noexcept { memory_.release(address_of(memory)); }

void EmulatedDevice::upload(void* to, const void* from, std::size_t bytes) {
  if (bytes > 0) std::memcpy(memory_.at(address_of(to), bytes), from, bytes);
}

void EmulatedDevice::download(void* to, const void* from, std::size_t bytes) {
  if (bytes > 0) std::memcpy(to, memory_.at(address_of(from), bytes), bytes);
}

void EmulatedDevice::copy(void* to, const void* from, std::size_t bytes) {
  if (bytes == 0) return;
  std::memmove(memory_.at(address_of(to), bytes), memory_.at(address_of(from), bytes), bytes);
}

void EmulatedDevice::fill(void* to, std::uint8_t value, std::size_t bytes) {
  if (bytes > 0) std::memset(memory_.at(address_of(to), bytes), value, bytes);
}

std::unique_ptr<Kernel> EmulatedDevice::load(const CodeObject& code, std::uint32_t /*dynamic_shared_bytes*/) {
  return std::make_unique<EmulatedKernel>(*arch_, memory_, code.bytes);
}

void EmulatedDevice::launch(const Kernel& kernel, const KernelCall& call, Stream stream) {
  const auto* emulated = dynamic_cast<const EmulatedKernel*>(&kernel);
  if (emulated == nullptr || !emulated->lives_in(memory_)) {
    fail(ErrorCode::device_failed, "emulator: the kernel was loaded on another device");
  }
  if (stream != nullptr && stream == recording_) {
    static_cast<RecordedGraph*>(stream)->record(kernel, call);
  } else {
    emulated->run(call, counts_);
  }
}

std::unique_ptr<Graph> EmulatedDevice::capture(const std::function<void(Stream)>& enqueue) {
  auto graph = std::make_unique<RecordedGraph>(*this);
  recording_ = graph.get();
  const std::unique_ptr<Stream, void (*)(Stream*)> stop(&recording_, [](Stream* stream) { *stream = nullptr; });
  enqueue(graph.get());
  return graph;
}

Traffic EmulatedDevice::traffic(const void* within_allocation) {
  return memory_.find(address_of(within_allocation), 1).traffic;
}

void EmulatedDevice::reset_counts() {
  counts_ = {};
  memory_.reset_traffic();
}

}  // namespace segattn::emulator
