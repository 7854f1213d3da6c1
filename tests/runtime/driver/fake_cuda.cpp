#include "tests/runtime/driver/fake_cuda.hpp"

#include <cstring>
#include <type_traits>

#include "runtime/driver/entry_points.hpp"

namespace segattn::fake_cuda {

State& state() {
  static State instance;
  return instance;
}

Gpu*& current() {
  thread_local Gpu* context = nullptr;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables): as CUDA has it
  return context;
}

namespace {

constexpr int kNoDevice = 100;
constexpr int kInvalidContext = 201;
constexpr int kInjected = 719;

// Device handles differ from indices, as the driver API allows.
constexpr int kFirstDevice = 50;
Gpu& gpu(int device) { return state().gpus.at(static_cast<std::size_t>(device - kFirstDevice)); }

int call(const char* name) {
  state().calls.emplace_back(name);
  if (state().failing_call == name) return kInjected;
  return current() == nullptr ? kInvalidContext : 0;
}

int create(const char* name, void** object, std::size_t bytes = 1) {
  if (const int result = call(name)) return result;
  ++current()->live_objects;
  *object = ::operator new(bytes);
  return 0;
}

int destroy(const char* name, void* object) {
  if (const int result = call(name)) return result;
  --current()->live_objects;
  ::operator delete(object);
  return 0;
}

int copy(const char* name, void* to, const void* from, std::size_t bytes) {
  std::memcpy(to, from, bytes);
  return call(name);
}

template <class T, class Value>
int answer(T* out, Value value) {
  *out = value;
  return 0;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
extern "C" {

#define SEGATTN_DECLARE(member, name, ...) std::type_identity_t<__VA_ARGS__> name;
#define SEGATTN_DECLARE_SHARED(member, hip, cuda, ...) SEGATTN_DECLARE(member, cuda, __VA_ARGS__)
SEGATTN_DRIVER_ENTRY_POINTS(SEGATTN_DECLARE_SHARED)
SEGATTN_CUDA_ENTRY_POINTS(SEGATTN_DECLARE)

int cuInit(unsigned) { return state().gpus.empty() ? kNoDevice : 0; }
int cuDriverGetVersion(int* version) { return answer(version, state().version); }
int cuGetErrorString(int result, const char** text) {
  return answer(text, result == kNoDevice ? "no device" : "fault");
}
int cuDeviceGetCount(int* count) { return answer(count, static_cast<int>(state().gpus.size())); }
int cuDeviceGet(int* device, int index) { return answer(device, kFirstDevice + index); }
int cuDeviceTotalMem_v2(std::size_t* bytes, int) { return answer(bytes, std::size_t{80} << 30U); }
int cuDeviceGetName(char* name, int size, int device) {
  return answer(name + gpu(device).name.copy(name, static_cast<std::size_t>(size - 1)), '\0');
}
int cuDeviceGetAttribute(int* value, int attribute, int device) {
  const std::map<int, int> values{{cuda::kMultiprocessorCount, 132},
                                  {cuda::kIntegrated, static_cast<int>(gpu(device).integrated)},
                                  {cuda::kCapabilityMajor, gpu(device).major},
                                  {cuda::kCapabilityMinor, gpu(device).minor}};
  return answer(value, values.at(attribute));
}

int cuDevicePrimaryCtxRetain(void** context, int device) {
  ++gpu(device).retained;
  return answer(context, &gpu(device));
}
int cuDevicePrimaryCtxRelease_v2(int device) { return answer(&gpu(device).retained, gpu(device).retained - 1); }
int cuCtxGetCurrent(void** context) { return answer(context, current()); }
int cuCtxSetCurrent(void* context) { return answer(&current(), static_cast<Gpu*>(context)); }
int cuCtxGetDevice(int* device) {
  return answer(device, kFirstDevice + static_cast<int>(current() - state().gpus.data()));
}
int cuCtxSynchronize() { return call("synchronize"); }

int cuMemAlloc_v2(void** memory, std::size_t bytes) { return create("allocate", memory, bytes); }
int cuMemFree_v2(void* memory) { return destroy("free", memory); }
int cuMemcpyHtoD_v2(void* to, const void* from, std::size_t bytes) { return copy("upload", to, from, bytes); }
int cuMemcpyDtoH_v2(void* to, const void* from, std::size_t bytes) { return copy("download", to, from, bytes); }
int cuMemcpyDtoD_v2(void* to, const void* from, std::size_t bytes) { return copy("copy", to, from, bytes); }
int cuMemsetD8_v2(void* to, unsigned char value, std::size_t bytes) {
  std::memset(to, value, bytes);
  return call("fill");
}

int cuModuleLoadData(void** loaded, const void*) { return create("load", loaded); }
int cuModuleUnload(void* loaded) { return destroy("unload", loaded); }
int cuModuleGetFunction(void** function, void* loaded, const char*) {
  *function = loaded;
  return call("get_function");
}
int cuFuncSetAttribute(void*, int attribute, int value) {
  state().function_attributes[attribute] = value;
  return call("set_attribute");
}
int cuLaunchKernel(void*, unsigned grid_x, unsigned grid_y, unsigned grid_z, unsigned block_x, unsigned block_y,
                   unsigned block_z, unsigned shared_bytes, void* stream, void** arguments, void**) {
  state().last_launch = {current(), {grid_x, grid_y, grid_z}, {block_x, block_y, block_z}, shared_bytes, stream,
                         *arguments};
  return call("launch");
}
int cuLaunchKernelEx(const cuda::LaunchConfig* config, void*, void** arguments, void**) {
  const bool dependent = config->attribute_count == 1 && config->attributes->value[0] == 1 &&
                         config->attributes->id == cuda::kProgrammaticStreamSerialization;
  state().last_launch = {current(),      config->grid, config->block, config->shared_bytes,
                         config->stream, *arguments,   dependent};
  return call("launch");
}
int cuTensorMapEncodeTiled(void*, int, std::uint32_t, void*, const std::uint64_t*, const std::uint64_t*,
                           const std::uint32_t*, const std::uint32_t*, int, int, int, int) {
  return call("map_tensor");
}
int cuLaunchHostFunc(void*, void (*function)(void*), void* data) {
  function(data);  // at once, as under a debugger
  return call("hold");
}

int cuStreamCreate(void** stream, unsigned) { return create("create_stream", stream); }
int cuStreamDestroy_v2(void* stream) { return destroy("destroy_stream", stream); }
int cuStreamGetCaptureInfo(void*, int* status, unsigned long long* id) {
  *status = state().capturing ? 1 : 0;
  *id = 1;
  return call("capture_info");
}
int cuThreadExchangeStreamCaptureMode(int*) { return 0; }
int cuStreamBeginCapture_v2(void*, int) {
  const int result = call("begin_capture");
  state().capturing = result == 0;
  return result;
}
int cuStreamEndCapture(void*, void** graph) {
  state().capturing = false;
  return create("end_capture", graph);
}
int cuGraphDestroy(void* graph) { return destroy("destroy_graph", graph); }
int cuGraphInstantiateWithFlags(void** instance, void*, unsigned long long) { return create("instantiate", instance); }
int cuGraphExecDestroy(void* instance) { return destroy("destroy_instance", instance); }
int cuGraphUpload(void*, void*) { return call("upload_graph"); }
int cuGraphLaunch(void*, void*) { return call("launch_graph"); }
int cuEventCreate(void** event, unsigned) { return create("create_event", event); }
int cuEventDestroy_v2(void* event) { return destroy("destroy_event", event); }
int cuEventRecord(void*, void*) { return call("record"); }
int cuEventElapsedTime(float* milliseconds, void*, void*) {
  *milliseconds = 0.25F;
  return call("elapsed");
}
}
// NOLINTEND(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)

}  // namespace segattn::fake_cuda
