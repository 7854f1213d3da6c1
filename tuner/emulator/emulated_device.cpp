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

struct EmulatedDevice::State {
  const Arch* arch = nullptr;
  Generation generation = Generation::rdna4;
  DeviceInfo info;
  Memory memory;
  Counts counts;
  RecordedGraph* recording = nullptr;
};

bool can_emulate(const Arch& arch) { return generation_of(arch).has_value(); }

EmulatedDevice::EmulatedDevice(const Arch& arch) : state_(std::make_unique<State>()) {
  const auto generation = generation_of(arch);
  if (!generation) fail(ErrorCode::unsupported, "the emulator runs AMD code, and cannot run {}", arch.name);
  state_->arch = &arch;
  state_->generation = *generation;
  state_->info = {.name = fmt::format("{} emulator", arch.name),
                  .arch = std::string(arch.name),
                  .compute_units = arch.compute_units,
                  .memory_bytes = std::size_t{16} << 30};
}

EmulatedDevice::~EmulatedDevice() = default;

const DeviceInfo& EmulatedDevice::info() const { return state_->info; }

void* EmulatedDevice::allocate(std::size_t bytes) { return std::bit_cast<void*>(state_->memory.allocate(bytes)); }

void EmulatedDevice::release(void* memory) noexcept { state_->memory.release(address_of(memory)); }

void EmulatedDevice::upload(void* to, const void* from, std::size_t bytes) {
  if (bytes > 0) std::memcpy(state_->memory.at(address_of(to), bytes), from, bytes);
}

void EmulatedDevice::download(void* to, const void* from, std::size_t bytes) {
  if (bytes > 0) std::memcpy(to, state_->memory.at(address_of(from), bytes), bytes);
}

void EmulatedDevice::copy(void* to, const void* from, std::size_t bytes) {
  if (bytes == 0) return;
  std::memmove(state_->memory.at(address_of(to), bytes), state_->memory.at(address_of(from), bytes), bytes);
}

void EmulatedDevice::fill(void* to, std::uint8_t value, std::size_t bytes) {
  if (bytes > 0) std::memset(state_->memory.at(address_of(to), bytes), value, bytes);
}

std::unique_ptr<Kernel> EmulatedDevice::load(const CodeObject& code, std::uint32_t /*dynamic_shared_bytes*/) {
  return std::make_unique<EmulatedKernel>(*state_->arch, state_->generation, state_->memory, code.bytes);
}

void EmulatedDevice::launch(const Kernel& kernel, const KernelCall& call, Stream stream) {
  const auto* emulated = dynamic_cast<const EmulatedKernel*>(&kernel);
  if (emulated == nullptr || !emulated->lives_in(state_->memory)) {
    fail(ErrorCode::device_failed, "emulator: the kernel was loaded on another device");
  }
  if (stream != nullptr && stream == state_->recording) {
    state_->recording->record(kernel, call);
  } else {
    emulated->run(call, state_->counts);
  }
}

std::unique_ptr<Graph> EmulatedDevice::capture(const std::function<void(Stream)>& enqueue) {
  auto graph = std::make_unique<RecordedGraph>(*this);
  state_->recording = graph.get();
  const std::unique_ptr<State, void (*)(State*)> stop(state_.get(), [](State* state) { state->recording = nullptr; });
  enqueue(graph.get());
  return graph;
}

const Counts& EmulatedDevice::counts() const { return state_->counts; }

Traffic EmulatedDevice::traffic(const void* within_allocation) const {
  return state_->memory.find(address_of(within_allocation), 1).traffic;
}

void EmulatedDevice::reset_counts() {
  state_->counts = {};
  state_->memory.reset_traffic();
}

}  // namespace segattn::emulator
