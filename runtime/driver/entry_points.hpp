#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

// All that segattn calls in libamdhip64 and libcuda. Handles and device addresses are void*, and enums are int. A test
// holds each declaration against the vendors' headers.

// X(member, HIP's name, CUDA's name, signature)
#define SEGATTN_DRIVER_ENTRY_POINTS(X)                                                                             \
  X(init, hipInit, cuInit, int(unsigned flags))                                                                    \
  X(device_count, hipGetDeviceCount, cuDeviceGetCount, int(int* count))                                            \
  X(synchronize, hipDeviceSynchronize, cuCtxSynchronize, int())                                                    \
  X(allocate, hipMalloc, cuMemAlloc_v2, int(void** memory, std::size_t bytes))                                     \
  X(release, hipFree, cuMemFree_v2, int(void* memory))                                                             \
  X(upload, hipMemcpyHtoD, cuMemcpyHtoD_v2, int(void* to, const void* from, std::size_t bytes))                    \
  X(download, hipMemcpyDtoH, cuMemcpyDtoH_v2, int(void* to, const void* from, std::size_t bytes))                  \
  X(copy, hipMemcpyDtoD, cuMemcpyDtoD_v2, int(void* to, const void* from, std::size_t bytes))                      \
  X(fill, hipMemsetD8, cuMemsetD8_v2, int(void* to, unsigned char value, std::size_t bytes))                       \
  X(load_module, hipModuleLoadData, cuModuleLoadData, int(void** loaded, const void* image))                       \
  X(unload_module, hipModuleUnload, cuModuleUnload, int(void* loaded))                                             \
  X(get_function, hipModuleGetFunction, cuModuleGetFunction, int(void** function, void* loaded, const char* name)) \
  X(launch_kernel, hipModuleLaunchKernel, cuLaunchKernel,                                                          \
    int(void* function, unsigned grid_x, unsigned grid_y, unsigned grid_z, unsigned block_x, unsigned block_y,     \
        unsigned block_z, unsigned shared_bytes, void* stream, void** arguments, void** extra))                    \
  X(launch_host_function, hipLaunchHostFunc, cuLaunchHostFunc, int(void* stream, void (*call)(void*), void* data)) \
  X(create_stream, hipStreamCreateWithFlags, cuStreamCreate, int(void** stream, unsigned flags))                   \
  X(destroy_stream, hipStreamDestroy, cuStreamDestroy_v2, int(void* stream))                                       \
  X(begin_capture, hipStreamBeginCapture, cuStreamBeginCapture_v2, int(void* stream, int mode))                    \
  X(end_capture, hipStreamEndCapture, cuStreamEndCapture, int(void* stream, void** graph))                         \
  X(capture_info, hipStreamGetCaptureInfo, cuStreamGetCaptureInfo,                                                 \
    int(void* stream, int* status, unsigned long long* id))                                                        \
  X(exchange_capture_mode, hipThreadExchangeStreamCaptureMode, cuThreadExchangeStreamCaptureMode, int(int* mode))  \
  X(destroy_graph, hipGraphDestroy, cuGraphDestroy, int(void* graph))                                              \
  X(instantiate, hipGraphInstantiateWithFlags, cuGraphInstantiateWithFlags,                                        \
    int(void** instance, void* graph, unsigned long long flags))                                                   \
  X(destroy_instance, hipGraphExecDestroy, cuGraphExecDestroy, int(void* instance))                                \
  X(upload_graph, hipGraphUpload, cuGraphUpload, int(void* instance, void* stream))                                \
  X(launch_graph, hipGraphLaunch, cuGraphLaunch, int(void* instance, void* stream))                                \
  X(create_event, hipEventCreateWithFlags, cuEventCreate, int(void** event, unsigned flags))                       \
  X(destroy_event, hipEventDestroy, cuEventDestroy_v2, int(void* event))                                           \
  X(record_event, hipEventRecord, cuEventRecord, int(void* event, void* stream))                                   \
  X(elapsed_time, hipEventElapsedTime, cuEventElapsedTime, int(float* milliseconds, void* start, void* stop))

// X(member, name, signature)
#define SEGATTN_HIP_ENTRY_POINTS(X)                                                                  \
  X(get_device, hipGetDevice, int(int* index))                                                       \
  X(set_device, hipSetDevice, int(int index))                                                        \
  X(properties, hipGetDevicePropertiesR0600, int(segattn::hip::DeviceProperties * found, int index)) \
  X(error_string, hipGetErrorString, const char*(int result))                                        \
  X(take_last_error, hipGetLastError, int())

#define SEGATTN_CUDA_ENTRY_POINTS(X)                                                                                   \
  X(get_device, cuDeviceGet, int(int* device, int index))                                                              \
  X(device_name, cuDeviceGetName, int(char* name, int size, int device))                                               \
  X(device_attribute, cuDeviceGetAttribute, int(int* value, int attribute, int device))                                \
  X(device_memory, cuDeviceTotalMem_v2, int(std::size_t* bytes, int device))                                           \
  X(retain_context, cuDevicePrimaryCtxRetain, int(void** context, int device))                                         \
  X(release_context, cuDevicePrimaryCtxRelease_v2, int(int device))                                                    \
  X(get_context, cuCtxGetCurrent, int(void** context))                                                                 \
  X(set_context, cuCtxSetCurrent, int(void* context))                                                                  \
  X(context_device, cuCtxGetDevice, int(int* device))                                                                  \
  X(set_function_attribute, cuFuncSetAttribute, int(void* function, int attribute, int value))                         \
  X(launch_with_attributes, cuLaunchKernelEx,                                                                          \
    int(const segattn::cuda::LaunchConfig* config, void* function, void** arguments, void** extra))                    \
  X(encode_tensor_map, cuTensorMapEncodeTiled,                                                                         \
    int(void* map, int type, std::uint32_t rank, void* data, const std::uint64_t* sizes, const std::uint64_t* strides, \
        const std::uint32_t* box, const std::uint32_t* steps, int interleave, int swizzle, int promotion, int fill))   \
  X(error_string, cuGetErrorString, int(int result, const char** text))

namespace segattn {

// Equal in HIP and CUDA.
inline constexpr int kDriverSuccess = 0;
inline constexpr unsigned kStreamNonBlocking = 1;
inline constexpr int kCaptureThreadLocal = 1;
inline constexpr int kCaptureRelaxed = 2;
inline constexpr int kCaptureActive = 1;

namespace hip {

inline constexpr unsigned kEventDisableSystemFence = 0x20000000;

// hipDeviceProp_t as of HIP 6.0, with the members that we read.
struct DeviceProperties {
  std::array<char, 256> name;
  std::array<char, 32> unread_identifiers;
  std::size_t total_memory;
  std::array<char, 92> unread_limits;
  int multiprocessors;
  int unread_timeout;
  int integrated;
  std::array<char, 760> unread_features;
  std::array<char, 256> arch;  // "gfx1201:sramecc-:xnack-"
  std::array<char, 56> unread_tail;
};

}  // namespace hip

namespace cuda {

inline constexpr int kMultiprocessorCount = 16;
inline constexpr int kIntegrated = 18;
inline constexpr int kCapabilityMajor = 75;
inline constexpr int kCapabilityMinor = 76;

inline constexpr int kMaxDynamicSharedBytes = 8;
inline constexpr int kPreferredSharedCarveout = 9;
inline constexpr int kCarveoutMaxShared = 100;

inline constexpr int kProgrammaticStreamSerialization = 6;

inline constexpr int kTensorOf16Bits = 1;
inline constexpr int kTensorSwizzle128 = 3;
inline constexpr int kTensorPromotion128 = 2;

struct LaunchAttribute {
  int id = 0;
  alignas(8) std::array<int, 16> value{};
};

struct LaunchConfig {
  std::array<unsigned, 3> grid{};
  std::array<unsigned, 3> block{};
  unsigned shared_bytes = 0;
  void* stream = nullptr;
  LaunchAttribute* attributes = nullptr;
  unsigned attribute_count = 0;
};

}  // namespace cuda
}  // namespace segattn
