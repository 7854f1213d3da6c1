#include <gtest/gtest.h>

#include "runtime/driver/entry_points.hpp"
#include "tests/runtime/driver/same_abi.hpp"

#ifdef SEGATTN_HAVE_HIP_HEADERS
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
#define __HIP_PLATFORM_AMD__
#define __HIP_DISABLE_CPP_FUNCTIONS__  // or hipMalloc would be overloaded
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
#include <hip/hip_runtime_api.h>
#endif

namespace segattn {
namespace {

#ifdef SEGATTN_HAVE_HIP_HEADERS

TEST(HipHeaders, AgreeWithOurPrototypes) {
#define SEGATTN_CHECK(member, name, ...) EXPECT_TRUE((kSameAbi<__VA_ARGS__, decltype(name)>)) << #name;
#define SEGATTN_CHECK_SHARED(member, hip, cuda, ...) SEGATTN_CHECK(member, hip, __VA_ARGS__)
  SEGATTN_DRIVER_ENTRY_POINTS(SEGATTN_CHECK_SHARED)
  SEGATTN_HIP_ENTRY_POINTS(SEGATTN_CHECK)
}

TEST(HipHeaders, AgreeWithOurConstants) {
  EXPECT_GE(HIP_VERSION_MAJOR, 6);
  EXPECT_EQ(kDriverSuccess, hipSuccess);
  EXPECT_EQ(hip::kEventDisableSystemFence, hipEventDisableSystemFence);
  EXPECT_EQ(kStreamNonBlocking, hipStreamNonBlocking);
  EXPECT_EQ(kCaptureThreadLocal, hipStreamCaptureModeThreadLocal);
  EXPECT_EQ(kCaptureRelaxed, hipStreamCaptureModeRelaxed);
  EXPECT_EQ(kCaptureActive, hipStreamCaptureStatusActive);
}

TEST(HipHeaders, AgreeWithOurDeviceProperties) {
  using Ours = hip::DeviceProperties;
  using Theirs = hipDeviceProp_tR0600;
  EXPECT_EQ(sizeof(Ours), sizeof(Theirs));
  SEGATTN_EXPECT_SAME_MEMBER(name, name);
  SEGATTN_EXPECT_SAME_MEMBER(total_memory, totalGlobalMem);
  SEGATTN_EXPECT_SAME_MEMBER(multiprocessors, multiProcessorCount);
  SEGATTN_EXPECT_SAME_MEMBER(integrated, integrated);
  SEGATTN_EXPECT_SAME_MEMBER(arch, gcnArchName);
}

#else

TEST(HipHeaders, AgreeWithOurDeclarations) { GTEST_SKIP() << "no headers of HIP 6 or 7; .ci/run fetches them"; }

#endif

TEST(SameAbi, TellsPrototypesApart) {
  struct Opaque;
  enum Result { success };
  EXPECT_TRUE((kSameAbi<int(void**, void*, int), Result(Opaque**, unsigned long long, Result)>));
  EXPECT_FALSE((kSameAbi<int(int), int(int, int)>));
  EXPECT_FALSE((kSameAbi<int(unsigned), int(std::size_t)>));
  EXPECT_FALSE((kSameAbi<int(float*), int(double*)>));
  EXPECT_FALSE((kSameAbi<int(void*), int(Opaque**)>));
  EXPECT_FALSE((kSameAbi<int(void**), int(Opaque*)>));
}

}  // namespace
}  // namespace segattn
