#include <gtest/gtest.h>

#include <string_view>
#include <type_traits>

#include "runtime/compile/entry_points.hpp"
#include "runtime/driver/entry_points.hpp"
#include "tests/runtime/driver/same_abi.hpp"

#ifdef SEGATTN_HAVE_CUDA_HEADERS
#include <cuda.h>
#include <cudaTypedefs.h>
#include <nvrtc.h>
// We call its first version, since CUDA 12.0 and 13 declare no later one in common.
#undef cuStreamGetCaptureInfo
// NOLINTNEXTLINE(readability-identifier-naming): the name is CUDA's
std::remove_pointer_t<PFN_cuStreamGetCaptureInfo_v10010> cuStreamGetCaptureInfo;
#endif

namespace segattn {
namespace {

#ifdef SEGATTN_HAVE_CUDA_HEADERS

// cuda.h renames a function whose meaning changed, and the library keeps the old one under the old name.
void expect_current_name(std::string_view ours, std::string_view theirs) {
  if (ours != "cuEventElapsedTime") {  // its second version, the same call, needs a driver for CUDA 12.8
    EXPECT_EQ(ours, theirs);
  }
}

TEST(CudaHeaders, AgreeWithOurPrototypes) {
#define SEGATTN_EXPANDED(name) #name
#define SEGATTN_CHECK_AS(text, name, ...)                       \
  EXPECT_TRUE((kSameAbi<__VA_ARGS__, decltype(name)>)) << text; \
  expect_current_name(text, SEGATTN_EXPANDED(name));
#define SEGATTN_CHECK(member, name, ...) SEGATTN_CHECK_AS(#name, name, __VA_ARGS__)
#define SEGATTN_CHECK_SHARED(member, hip, cuda, ...) SEGATTN_CHECK_AS(#cuda, cuda, __VA_ARGS__)
  SEGATTN_DRIVER_ENTRY_POINTS(SEGATTN_CHECK_SHARED)
  SEGATTN_CUDA_ENTRY_POINTS(SEGATTN_CHECK)
  SEGATTN_RTC_ENTRY_POINTS(SEGATTN_CHECK_SHARED)
  SEGATTN_NVRTC_ENTRY_POINTS(SEGATTN_CHECK)
}

TEST(CudaHeaders, AgreeWithOurConstants) {
  EXPECT_EQ(kDriverSuccess, CUDA_SUCCESS);
  EXPECT_EQ(kStreamNonBlocking, CU_STREAM_NON_BLOCKING);
  EXPECT_EQ(kCaptureThreadLocal, CU_STREAM_CAPTURE_MODE_THREAD_LOCAL);
  EXPECT_EQ(kCaptureRelaxed, CU_STREAM_CAPTURE_MODE_RELAXED);
  EXPECT_EQ(kCaptureActive, CU_STREAM_CAPTURE_STATUS_ACTIVE);
  EXPECT_EQ(cuda::kMultiprocessorCount, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT);
  EXPECT_EQ(cuda::kIntegrated, CU_DEVICE_ATTRIBUTE_INTEGRATED);
  EXPECT_EQ(cuda::kCapabilityMajor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR);
  EXPECT_EQ(cuda::kCapabilityMinor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR);
  EXPECT_EQ(cuda::kMaxDynamicSharedBytes, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES);
  EXPECT_EQ(cuda::kPreferredSharedCarveout, CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT);
  EXPECT_EQ(cuda::kCarveoutMaxShared, CU_SHAREDMEM_CARVEOUT_MAX_SHARED);
  EXPECT_EQ(cuda::kTensorOf16Bits, CU_TENSOR_MAP_DATA_TYPE_UINT16);
  EXPECT_EQ(cuda::kTensorSwizzle128, CU_TENSOR_MAP_SWIZZLE_128B);
  EXPECT_EQ(cuda::kTensorPromotion128, CU_TENSOR_MAP_L2_PROMOTION_L2_128B);
  EXPECT_EQ(cuda::kProgrammaticStreamSerialization, CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION);
}

TEST(CudaHeaders, AgreeWithOurLaunchAttribute) {
  using Ours = cuda::LaunchAttribute;
  using Theirs = CUlaunchAttribute;
  EXPECT_EQ(sizeof(Ours), sizeof(Theirs));
  SEGATTN_EXPECT_SAME_MEMBER(id, id);
  SEGATTN_EXPECT_SAME_MEMBER(value, value);
  EXPECT_TRUE((kSameAbi<int, decltype(CUlaunchAttributeValue::programmaticStreamSerializationAllowed)>));
}

TEST(CudaHeaders, AgreeWithOurLaunchConfig) {
  using Ours = cuda::LaunchConfig;
  using Theirs = CUlaunchConfig;
  EXPECT_EQ(offsetof(Ours, grid), offsetof(Theirs, gridDimX));
  EXPECT_EQ(offsetof(Ours, block), offsetof(Theirs, blockDimX));
  SEGATTN_EXPECT_SAME_MEMBER(shared_bytes, sharedMemBytes);
  SEGATTN_EXPECT_SAME_MEMBER(stream, hStream);    // NOLINT(bugprone-sizeof-expression)
  SEGATTN_EXPECT_SAME_MEMBER(attributes, attrs);  // NOLINT(bugprone-sizeof-expression)
  SEGATTN_EXPECT_SAME_MEMBER(attribute_count, numAttrs);
}

#else

TEST(CudaHeaders, AgreeWithOurDeclarations) { GTEST_SKIP() << "no CUDA toolkit"; }

#endif

}  // namespace
}  // namespace segattn
