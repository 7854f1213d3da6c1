// Where HIP behaves otherwise than CUDA.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "runtime/driver/discover.hpp"
#include "tests/standin/hip.hpp"
#include "tests/standin/tool.hpp"

namespace segattn::standin {
namespace {

TEST(HipWays, TimingEventsLeaveOutTheSystemFence) {
  const std::unique_ptr<Device> device = open_engine_device(2);
  take_event_flags();
  device->capture([](Stream /*stream*/) {});
  EXPECT_THAT(take_event_flags(), testing::ElementsAre(hip::kEventDisableSystemFence, hip::kEventDisableSystemFence));
}

TEST(HipWays, CardsWithTheGenericNameAreToldApart) {
  const TemporaryFolder folder;
  const ScopedVariable name("SEGATTN_STANDIN_NAME", "AMD Radeon Graphics");
  const std::string output = run_tool(folder.path(), "tool doctor").output;
  EXPECT_THAT(output, testing::ContainsRegex(R"(AMD gfx1200 \(32 CUs, [0-9]+ GiB\): gfx1200)"));
  EXPECT_THAT(output, testing::ContainsRegex(R"(AMD gfx1201 \(64 CUs, [0-9]+ GiB\): gfx1201)"));
  EXPECT_THAT(output, testing::HasSubstr("AMD gfx1036 (2 CUs): gfx1036"));
}

}  // namespace
}  // namespace segattn::standin
