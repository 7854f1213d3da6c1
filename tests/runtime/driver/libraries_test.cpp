#include "runtime/driver/libraries.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <fstream>

#include "runtime/driver/discover.hpp"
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

 private:
  TemporaryFolder folder_;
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

}  // namespace
}  // namespace segattn
