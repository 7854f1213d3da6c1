// What the examples use of HIP's header, for C and C++, over the stand-in library.
#pragma once

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum { hipSuccess = 0, hipErrorUnknown = 999 } hipError_t;
typedef enum { hipMemcpyHostToDevice = 1, hipMemcpyDeviceToHost = 2 } hipMemcpyKind;
typedef enum { hipStreamCaptureModeGlobal = 0 } hipStreamCaptureMode;
typedef struct standin_stream* hipStream_t;
typedef struct standin_graph* hipGraph_t;
typedef struct standin_instance* hipGraphExec_t;

const char* hipGetErrorString(hipError_t result);
hipError_t hipDeviceSynchronize(void);
hipError_t hipMalloc(void** memory, size_t bytes);
hipError_t hipFree(void* memory);
hipError_t hipMemcpyHtoD(void* to, const void* from, size_t bytes);
hipError_t hipMemcpyDtoH(void* to, const void* from, size_t bytes);
hipError_t hipStreamCreateWithFlags(hipStream_t* stream, unsigned flags);
hipError_t hipStreamDestroy(hipStream_t stream);
hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode);
hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t* graph);
hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t* instance, hipGraph_t graph, unsigned long long flags);
hipError_t hipGraphLaunch(hipGraphExec_t instance, hipStream_t stream);
hipError_t hipGraphExecDestroy(hipGraphExec_t instance);
hipError_t hipGraphDestroy(hipGraph_t graph);

// The stand-in has only what segattn itself calls.
static inline hipError_t hipMemcpy(void* to, const void* from, size_t bytes, hipMemcpyKind kind) {
  return kind == hipMemcpyHostToDevice ? hipMemcpyHtoD(to, from, bytes) : hipMemcpyDtoH(to, from, bytes);
}

static inline hipError_t hipStreamCreate(hipStream_t* stream) { return hipStreamCreateWithFlags(stream, 0); }

static inline hipError_t hipStreamSynchronize(hipStream_t stream) {
  (void)stream;
  return hipDeviceSynchronize();
}

#ifdef __cplusplus
}
#endif
