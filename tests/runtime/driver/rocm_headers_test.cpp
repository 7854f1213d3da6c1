#include <gtest/gtest.h>

#include "runtime/compile/entry_points.hpp"
#include "tests/runtime/driver/same_abi.hpp"

#ifdef SEGATTN_HAVE_HIPRTC_HEADERS
#define __HIP_PLATFORM_AMD__  // NOLINT(bugprone-reserved-identifier, readability-identifier-naming)
#include <hip/hiprtc.h>
#endif
#ifdef SEGATTN_HAVE_COMGR_HEADERS
#include <amd_comgr/amd_comgr.h>
#endif

#define SEGATTN_CHECK(member, name, ...) EXPECT_TRUE((kSameAbi<__VA_ARGS__, decltype(name)>)) << #name;
#define SEGATTN_CHECK_SHARED(member, hip, cuda, ...) SEGATTN_CHECK(member, hip, __VA_ARGS__)

namespace segattn {
namespace {

TEST(HipRtcHeaders, AgreeWithOurDeclarations) {
#ifdef SEGATTN_HAVE_HIPRTC_HEADERS
  SEGATTN_RTC_ENTRY_POINTS(SEGATTN_CHECK_SHARED)
  EXPECT_EQ(HIPRTC_SUCCESS, 0);
#else
  GTEST_SKIP() << "no hiprtc.h; .ci/run fetches it";
#endif
}

TEST(ComgrHeaders, AgreeWithOurDeclarations) {
#ifdef SEGATTN_HAVE_COMGR_HEADERS
  SEGATTN_COMGR_ENTRY_POINTS(SEGATTN_CHECK)
  EXPECT_EQ(AMD_COMGR_STATUS_SUCCESS, 0);
  EXPECT_EQ(AMD_COMGR_DATA_KIND_EXECUTABLE, comgr::kExecutable);
#else
  GTEST_SKIP() << "no amd_comgr.h";
#endif
}

}  // namespace
}  // namespace segattn
