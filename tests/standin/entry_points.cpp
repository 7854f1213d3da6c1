#include <bit>
#include <cstdint>
#include <span>
#include <string>
#include <utility>

#include "tests/standin/host.hpp"

namespace segattn::standin {
namespace {

struct ThreadState {
  int capture_mode = kCaptureGlobal;
  int device = 0;
  int last_error = 0;
  std::string complaint;
  std::vector<Grid> grids;
  std::vector<unsigned> event_flags;
};

ThreadState& this_thread() {
  thread_local ThreadState state;
  return state;
}

bool& in_call() {
  thread_local bool within = false;
  return within;
}

// Runs body(host, current GPU), and turns what it throws into a hipError_t.
int locked_call(const std::function<void(Host&, Gpu&)>& body) {
  static Host host;
  const std::scoped_lock lock(host.mutex);
  try {
    body(host, host.gpu(this_thread().device));
    return 0;
  } catch (const Refusal& refusal) {
    this_thread().complaint = std::string("stand-in: ") + refusal.what();
    return this_thread().last_error = refusal.code;
  }
}

template <class Body>
int call(const Body& body) {
  const bool was_within = std::exchange(in_call(), true);
  const int result = locked_call(body);
  in_call() = was_within;
  return result;
}

template <class T>
T& out(T* pointer) {
  require(pointer != nullptr, invalid_value, "a result's address is null");
  return *pointer;
}

// Copies with the host return when they are done. The others only join the queue.
int transfer(bool waits, std::initializer_list<const void*> device_memory, std::size_t bytes,
             const std::function<void(Device&)>& move) {
  return call([&](Host& host, Gpu& gpu) {
    host.forbid_capture(this_thread().capture_mode);
    if (bytes == 0) return;
    for (const void* memory : device_memory) gpu.require_memory(memory, bytes);
    gpu.enqueue([move, &device = gpu.emulated()] { move(device); });
    if (waits) gpu.finish();
  });
}

// Either a pointer to each argument, or {BUFFER_POINTER, buffer, BUFFER_SIZE, &size, END}.
std::span<const std::byte> argument_of(const Module& module, void** arguments, void** extra) {
  require((arguments == nullptr) != (extra == nullptr), invalid_value, "give either kernelParams or extra");
  if (arguments != nullptr) return {&out(static_cast<const std::byte*>(arguments[0])), module.argument_bytes};
  const auto marker = [&](int index) { return std::bit_cast<std::uintptr_t>(extra[index]); };
  require(marker(0) == 1 && marker(2) == 2 && marker(4) == 3, invalid_value, "extra lacks HIP's markers");
  return {&out(static_cast<const std::byte*>(extra[1])), out(static_cast<const std::size_t*>(extra[3]))};
}

}  // namespace

bool is_in_call() { return in_call(); }

std::vector<unsigned> take_event_flags() { return std::exchange(this_thread().event_flags, {}); }

std::vector<Grid> take_grids() { return std::exchange(this_thread().grids, {}); }
}  // namespace segattn::standin

using namespace segattn;
using namespace segattn::standin;

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name, readability-non-const-parameter): HIP's prototypes

int hipInit(unsigned flags) {
  return call([&](Host&, Gpu&) { require(flags == 0, invalid_value, "the flags must be 0"); });
}
int hipGetDeviceCount(int* count) {
  return call([&](Host& host, Gpu&) { out(count) = static_cast<int>(host.gpus.size()); });
}
int hipGetDevice(int* index) {
  return call([&](Host&, Gpu&) { out(index) = this_thread().device; });
}
int hipSetDevice(int index) {
  return call([&](Host& host, Gpu&) {
    host.gpu(index);
    this_thread().device = index;
  });
}
int hipGetDevicePropertiesR0600(hip::DeviceProperties* found, int index) {
  return call([&](Host& host, Gpu&) { out(found) = host.gpu(index).properties(); });
}
int hipDeviceSynchronize() {
  return call([](Host& host, Gpu& gpu) {
    host.forbid_capture(this_thread().capture_mode);
    gpu.finish();
  });
}
int hipGetLastError() { return std::exchange(this_thread().last_error, 0); }
const char* hipGetErrorString(int result) { return result == 0 ? "no error" : this_thread().complaint.c_str(); }

int hipMalloc(void** memory, std::size_t bytes) {
  return call([&](Host& host, Gpu& gpu) {
    host.forbid_capture(this_thread().capture_mode);
    void*& result = out(memory);
    result = gpu.allocate(bytes);
  });
}
int hipFree(void* memory) {
  return call([&](Host& host, Gpu& gpu) {
    host.forbid_capture(this_thread().capture_mode);
    if (memory != nullptr) gpu.release(memory);
  });
}
int hipMemcpyHtoD(void* to, const void* from, std::size_t bytes) {
  return transfer(true, {to}, bytes, [=](Device& device) { device.upload(to, from, bytes); });
}
int hipMemcpyDtoH(void* to, const void* from, std::size_t bytes) {
  return transfer(true, {from}, bytes, [=](Device& device) { device.download(to, from, bytes); });
}
int hipMemcpyDtoD(void* to, const void* from, std::size_t bytes) {
  return transfer(false, {to, from}, bytes, [=](Device& device) { device.copy(to, from, bytes); });
}
int hipMemsetD8(void* to, unsigned char value, std::size_t bytes) {
  return transfer(false, {to}, bytes, [=](Device& device) { device.fill(to, value, bytes); });
}

int hipModuleLoadData(void** loaded, const void* image) {
  return call([&](Host& host, Gpu& gpu) {
    host.forbid_capture(this_thread().capture_mode);
    out(loaded) = host.modules.add(gpu, gpu.load(image));
  });
}
int hipModuleUnload(void* loaded) {
  return call([&](Host& host, Gpu& gpu) { host.modules.remove(gpu, loaded); });
}
int hipModuleGetFunction(void** function, void* loaded, const char* name) {
  return call([&](Host& host, Gpu& gpu) {
    host.modules.get(gpu, loaded);
    require(std::string_view(&out(name)) == kEntryPoint, not_found, "the module has no such kernel");
    out(function) = host.functions.add(gpu, loaded);
  });
}
int hipModuleLaunchKernel(void* function, unsigned grid_x, unsigned grid_y, unsigned grid_z, unsigned block_x,
                          unsigned block_y, unsigned block_z, unsigned shared_bytes, void* stream, void** arguments,
                          void** extra) {
  return call([&](Host& host, Gpu& gpu) {
    require(grid_y == 1 && grid_z == 1 && block_y == 1 && block_z == 1, not_supported, "grids have one dimension here");
    const Module& module = host.modules.get(gpu, host.functions.get(gpu, function));
    const KernelCall launch{.workgroups = grid_x,
                            .threads = block_x,
                            .dynamic_shared_bytes = shared_bytes,
                            .argument = argument_of(module, arguments, extra)};
    host.submit(gpu, stream, gpu.launch_command(module, launch));
    this_thread().grids.push_back({.workgroups = grid_x, .threads = block_x});
  });
}
int hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int* workgroups, void* function, int /*threads*/,
                                                       std::size_t /*shared_bytes*/) {
  return call([&](Host& host, Gpu& gpu) {
    host.functions.get(gpu, function);
    out(workgroups) = 0;
  });
}
int hipLaunchHostFunc(void* stream, void (*function)(void*), void* data) {
  return call([&](Host& host, Gpu& gpu) {
    require(function != nullptr, invalid_value, "the function is null");
    host.submit(gpu, stream, [=] { function(data); });
  });
}

int hipStreamCreateWithFlags(void** stream, unsigned flags) {
  return call([&](Host& host, Gpu& gpu) {
    require(flags <= kStreamNonBlocking, invalid_value, "unknown flags");
    out(stream) = host.streams.add(gpu, {.blocking = flags == 0});
  });
}
int hipStreamDestroy(void* stream) {
  return call([&](Host& host, Gpu& gpu) { host.streams.remove(gpu, stream); });
}
int hipStreamBeginCapture(void* stream, int mode) {
  return call([&](Host& host, Gpu& gpu) {
    require(stream != nullptr, capture_unsupported, "the null stream cannot be captured");
    require(mode >= kCaptureGlobal && mode <= kCaptureRelaxed, invalid_value, "unknown mode");
    auto& capture = host.streams.get(gpu, stream).capture;
    require(!capture, illegal_state, "the stream is being captured already");
    capture = Capture{.id = ++host.captures, .mode = mode, .thread = std::this_thread::get_id()};
  });
}
int hipThreadExchangeStreamCaptureMode(int* mode) {
  return call([&](Host&, Gpu&) { std::swap(out(mode), this_thread().capture_mode); });
}
int hipStreamGetCaptureInfo(void* stream, int* status, unsigned long long* id) {
  return call([&](Host& host, Gpu& gpu) {
    const auto& capture = host.streams.get(gpu, stream).capture;
    out(status) = capture ? kCaptureActive + int{capture->invalidated} : 0;
    if (capture) out(id) = capture->id;
  });
}
int hipStreamEndCapture(void* stream, void** graph) {
  return call([&](Host& host, Gpu& gpu) {
    out(graph) = nullptr;
    auto& capture = host.streams.get(gpu, stream).capture;
    if (!capture) throw Refusal(illegal_state, "the stream is not being captured");
    require(capture->mode == kCaptureRelaxed || capture->thread == std::this_thread::get_id(), capture_wrong_thread,
            "another thread began the capture");
    Capture ended = std::move(*capture);
    capture.reset();
    require(!ended.invalidated, capture_invalidated, "the capture was spoilt");
    *graph = host.graphs.add(gpu, std::move(ended.commands));
  });
}

int hipGraphDestroy(void* graph) {
  return call([&](Host& host, Gpu& gpu) { host.graphs.remove(gpu, graph); });
}
int hipGraphInstantiateWithFlags(void** instance, void* graph, unsigned long long flags) {
  return call([&](Host& host, Gpu& gpu) {
    require(flags == 0, not_supported, "no flags are known here");
    out(instance) = host.instances.add(gpu, host.graphs.get(gpu, graph));
  });
}
int hipGraphExecDestroy(void* instance) {
  return call([&](Host& host, Gpu& gpu) { host.instances.remove(gpu, instance); });
}
int hipGraphUpload(void* instance, void* stream) {
  return call([&](Host& host, Gpu& gpu) {
    host.instances.get(gpu, instance);
    if (stream != nullptr) host.streams.get(gpu, stream);
  });
}
int hipGraphLaunch(void* instance, void* stream) {
  return call([&](Host& host, Gpu& gpu) {
    for (const Command& command : host.instances.get(gpu, instance)) host.submit(gpu, stream, command);
  });
}

int hipEventCreateWithFlags(void** event, unsigned flags) {
  return call([&](Host& host, Gpu& gpu) {
    require((flags & ~segattn::hip::kEventDisableSystemFence) == 0, not_supported, "unknown flags");
    this_thread().event_flags.push_back(flags);
    out(event) = host.events.add(gpu, std::make_shared<Event>());
  });
}
int hipEventDestroy(void* event) {
  return call([&](Host& host, Gpu& gpu) { host.events.remove(gpu, event); });
}
int hipEventRecord(void* event, void* stream) {
  return call([&](Host& host, Gpu& gpu) {
    const std::shared_ptr<Event> marked = host.events.get(gpu, event);
    host.submit(gpu, stream, [marked, &gpu] { marked->nanoseconds = gpu.nanoseconds(); });
    *marked = {.recorded = true};
  });
}
int hipEventElapsedTime(float* milliseconds, void* start, void* stop) {
  return call([&](Host& host, Gpu& gpu) {
    const Event first = *host.events.get(gpu, start);
    const Event last = *host.events.get(gpu, stop);
    require(first.recorded && last.recorded, invalid_handle, "an event was never recorded");
    if (!first.nanoseconds || !last.nanoseconds) throw Refusal(not_ready, "the GPU has not reached an event");
    out(milliseconds) = static_cast<float>(*last.nanoseconds - *first.nanoseconds) / 1e6F;
  });
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name, readability-non-const-parameter)
