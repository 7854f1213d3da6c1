#include "runtime/loader/libraries.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <fstream>
#include <tuple>

#include "runtime/driver/discover.hpp"
#include "tests/runtime/driver/fake_cuda.hpp"
#include "tests/support/sandbox.hpp"

namespace segattn {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

// A library stays loaded, so each case runs in a child process.
template <class Case>
void in_child(const Case& body) {
  const auto run = [&] {
    body();
    std::_Exit(testing::Test::HasFailure() ? 1 : 0);
  };
  EXPECT_EXIT(run(), testing::ExitedWithCode(0), "");
}

class Libraries : public testing::Test {
 protected:
  void SetUp() override {
    if (failure_of([] { open_library(Library::hip); }).code != ErrorCode::unavailable)
      GTEST_SKIP() << "HIP is installed";
  }

  [[nodiscard]] fs::path place_hip(const std::string& root, const std::string& name = "libamdhip64.so.7") const {
    const fs::path file = folder_.path() / root / "lib" / name;
    fs::create_directories(file.parent_path());
    fs::copy_file(SEGATTN_EMPTY_HIP, file);
    return fs::canonical(file);
  }

  // As an installation has it: a file with the whole version, and a link with the major one.
  [[nodiscard]] fs::path place(const std::string& root, const std::string& soname, const std::string& rest) const {
    const fs::path file = folder_.path() / root / "lib" / (soname + rest);
    fs::create_directories(file.parent_path());
    fs::copy_file(SEGATTN_EMPTY_LIBRARY, file);
    if (!rest.empty()) fs::create_symlink(file.filename(), file.parent_path() / soname);
    return fs::canonical(file);
  }

  static void expect_found(Library library, const fs::path& file) {
    in_child([&] { EXPECT_EQ(open_library(library).path(), file); });
  }

 private:
  TemporaryFolder folder_;
  ScopedVariable cache_{"XDG_CACHE_HOME", folder_.path()};
  ScopedVariable cuda_{"CUDA_HOME", folder_.path() / "cuda"};
  ScopedVariable system_{"ROCM_PATH", folder_.path() / "system"};
  ScopedVariable fetched_{"SEGATTN_ROCM", folder_.path() / "fetched"};
};

TEST_F(Libraries, SayWhatToInstall) {
  EXPECT_EQ(why_no_devices(Vendor::amd), "found no usable libamdhip64: install ROCm 6 or 7, or set ROCM_PATH to one");
}

TEST_F(Libraries, SayWhyOneDoesNotLoad) {
  const fs::path file = place_hip("system");
  std::ofstream(file) << "not a library";
  EXPECT_THAT(why_no_devices(Vendor::amd), HasSubstr("libamdhip64.so.7 does not load: "));
}

TEST_F(Libraries, NameAMissingFunction) {
  const fs::path file = place_hip("system");
  in_child([&] { EXPECT_THAT(why_no_devices(Vendor::amd), HasSubstr(file.native() + " has no function hipInit")); });
}

TEST_F(Libraries, PreferTheCopyThatIsLoaded) {
  const fs::path engines = place_hip("torch", "libamdhip64.so");
  const fs::path systems = place_hip("system");
  in_child([&] { EXPECT_EQ(open_library(Library::hip).path(), systems); });
  in_child([&] {
    ASSERT_TRUE(SharedLibrary::open(engines));
    EXPECT_EQ(open_library(Library::hip).path(), engines);
  });
}

TEST_F(Libraries, NeverTakeTheDriverFromTheFetchedRocm) {
  const fs::path fetched = place_hip("fetched");
  in_child([&] {
    EXPECT_EQ(failure_of([] { open_library(Library::hip); }).code, ErrorCode::unavailable);
    ASSERT_TRUE(SharedLibrary::open(fetched));
    EXPECT_EQ(failure_of([] { open_library(Library::hip); }).code, ErrorCode::unavailable);
    const fs::path systems = place_hip("system");
    EXPECT_EQ(open_library(Library::hip).path(), systems);
  });
}

TEST_F(Libraries, TakeAHipRtcThatIsUnsafeOnGfx12OnlyIfThereIsNoOther) {
  const fs::path old = place("system", "libhiprtc.so.6", ".3.60303");
  expect_found(Library::hiprtc, old);
  expect_found(Library::hiprtc, place("segattn-dev/rocm7", "libhiprtc.so.7", ".2.53211"));
  fs::remove_all(old.parent_path());
  expect_found(Library::hiprtc, place("system", "libhiprtc.so.6", ".4.60401"));
  expect_found(Library::hiprtc, place("fetched", "libhiprtc.so.7", ".0.1"));
}

TEST_F(Libraries, GiveHipRtcItsOwnComgrBesideAnOlderDriver) {
  const fs::path drivers = place("system", "libamd_comgr.so.2", ".8.60303");
  const fs::path own = place("fetched", "libamd_comgr.so.3", ".0.0");
  std::ignore = place("fetched", "libhiprtc.so.7", ".2.53211");
  in_child([&] {
    ASSERT_TRUE(SharedLibrary::open(drivers));
    EXPECT_EQ(comgr_of(open_library(Library::hiprtc)), own);
    EXPECT_EQ(open_library(Library::comgr).path(), own);
  });
}

TEST_F(Libraries, FindHipRtcBesideTheDriverThatIsLoaded) {
  const fs::path driver = place_hip("torch", "libamdhip64.so");
  const fs::path beside = place("torch", "libhiprtc.so", "");
  expect_found(Library::hiprtc, place("system", "libhiprtc.so.7", ".2.53211"));
  in_child([&] {
    ASSERT_TRUE(SharedLibrary::open(driver));
    EXPECT_EQ(open_library(Library::hiprtc).path(), beside);
  });
}

TEST_F(Libraries, TakeAnNvrtcWhoseCodeTheDriverLoads) {
  std::ignore = place("cuda", "libnvrtc.so.13", ".0.88");
  std::ignore = place("cuda", "libnvrtc.so.12", ".8.93");
  for (const int major : {12, 13}) {
    in_child([&] {
      fake_cuda::state().version = (major * 1000) + 80;
      EXPECT_THAT(open_library(Library::nvrtc).path().native(), HasSubstr(fmt::format("libnvrtc.so.{}", major)));
    });
  }
}

}  // namespace
}  // namespace segattn
