#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <thread>

#include "runtime/driver/buffer.hpp"
#include "runtime/driver/discover.hpp"
#include "runtime/driver/entry_points.hpp"
#include "tests/runtime/driver/fake_cuda.hpp"
#include "tests/support/sandbox.hpp"

namespace segattn {
namespace {

using fake_cuda::current;
using fake_cuda::state;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;

constexpr std::array<std::byte, 8> kArgument{};
constexpr KernelCall kCall{.workgroups = 7, .threads = 128, .dynamic_shared_bytes = 100000, .argument = kArgument};

class Cuda : public testing::Test {
 protected:
  void SetUp() override {
    state() = {.gpus = {{.name = "Integrated", .integrated = true},
                        {.name = "Old", .major = 7, .minor = 5},
                        {.name = "Card"}}};
    current() = nullptr;
  }

  void TearDown() override {
    for (const fake_cuda::Gpu& gpu : state().gpus) {
      EXPECT_EQ(gpu.retained, 0) << gpu.name;
      EXPECT_EQ(gpu.live_objects, 0) << gpu.name;
    }
    EXPECT_FALSE(state().capturing);
  }

  static fake_cuda::Gpu* gpu(std::size_t index) { return &state().gpus.at(index); }
  static std::unique_ptr<Device> open_card() { return open_device(list_devices(Vendor::nvidia).at(2)); }
  static int index_found(std::string_view arch, int index) {
    const auto found = find_device(arch, index);
    return found ? found->index : -1;
  }

  static void use_everything() {
    const auto device = open_card();
    const Buffer buffer(*device, 8);
    device->fill(buffer.data(), 1, 8);
    const auto kernel = device->load({}, kCall.dynamic_shared_bytes);
    device->capture([&](Stream stream) { device->launch(*kernel, kCall, stream); })->replay();
  }
};

TEST_F(Cuda, DescribesEveryGpu) {
  const auto devices = list_devices(Vendor::nvidia);
  ASSERT_EQ(devices.size(), 3U);
  EXPECT_TRUE(devices[0].integrated);
  EXPECT_EQ(devices[1].arch, "sm_75");
  EXPECT_EQ(devices[2].name, "Card");
  EXPECT_EQ(devices[2].compute_units, 132);
  EXPECT_EQ(devices[2].memory_bytes, std::size_t{80} << 30U);
  EXPECT_EQ(why_no_devices(Vendor::nvidia), "");
}

TEST_F(Cuda, SaysWhyThereIsNoGpu) {
  state().gpus.clear();
  EXPECT_TRUE(list_devices(Vendor::nvidia).empty());
  EXPECT_EQ(why_no_devices(Vendor::nvidia), "cannot initialize the driver: no device (CUDA error 100)");
}

TEST_F(Cuda, FindsTheGpuToTuneOn) {
  EXPECT_EQ(index_found("sm_90", -1), 2);
  EXPECT_EQ(index_found("sm_90", 0), 0);
  EXPECT_EQ(index_found("sm_80", -1), -1);
  EXPECT_EQ(failure_of([] { find_device("sm_90", 1); }).message,
            "there is no sm_90 GPU at index 1: GPU 0 is Integrated (sm_90), 1 is Old (sm_75), 2 is Card (sm_90)");
  EXPECT_EQ(failure_of([] { find_device("sm_90", 3); }).code, ErrorCode::unavailable);
}

TEST_F(Cuda, OpensTheEnginesGpu) {
  if (!list_devices(Vendor::amd).empty()) GTEST_SKIP() << "this host has an AMD GPU";
  EXPECT_EQ(open_engine_device(-1)->info().index, 0);
  current() = gpu(2);
  EXPECT_EQ(open_engine_device(-1)->info().index, 2);
  EXPECT_EQ(open_engine_device(1)->info().index, 1);
  EXPECT_THAT(failure_of([] { open_engine_device(3); }).message, HasSubstr("there is no GPU 3"));
  EXPECT_THAT(failure_of([] { open_engine_device(-2); }).message, HasSubstr("there is no GPU -2"));
}

TEST_F(Cuda, LeavesTheCallersContextAsItWas) {
  for (fake_cuda::Gpu* callers : {static_cast<fake_cuda::Gpu*>(nullptr), gpu(0), gpu(2)}) {
    current() = callers;
    use_everything();
    EXPECT_EQ(current(), callers);
    EXPECT_EQ(state().last_launch.gpu, gpu(2));
  }
}

TEST_F(Cuda, LaunchesFromAnotherThread) {
  const auto device = open_card();
  const auto kernel = device->load({}, 0);
  std::jthread([&] { device->launch(*kernel, kCall, nullptr); }).join();
  EXPECT_EQ(state().last_launch.gpu, gpu(2));
}

TEST_F(Cuda, MovesBytesAndWaitsForThem) {
  const auto device = open_card();
  const Buffer first(*device, 4);
  const Buffer second(*device, 4);
  state().calls.clear();
  std::string text = "abcd";
  device->upload(first.data(), text.data(), 4);
  device->fill(second.data(), 'x', 4);
  device->copy(second.data() + 1, first.data(), 2);
  device->download(text.data(), second.data(), 4);
  EXPECT_EQ(text, "xabx");
  EXPECT_THAT(state().calls, ElementsAre("upload", "synchronize", "fill", "synchronize", "copy", "synchronize",
                                         "download", "synchronize"));
}

TEST_F(Cuda, LaunchesAsAsked) {
  const auto device = open_card();
  const auto kernel = device->load({}, kCall.dynamic_shared_bytes);
  EXPECT_THAT(state().function_attributes,
              ElementsAre(Pair(cuda::kMaxDynamicSharedBytes, 100000), Pair(cuda::kPreferredSharedCarveout, 100)));
  int stream = 0;
  for (const bool dependent : {false, true}) {
    KernelCall call = kCall;
    call.dependent = dependent;
    device->launch(*kernel, call, &stream);
    const fake_cuda::Launch& launch = state().last_launch;
    EXPECT_THAT(launch.grid, ElementsAre(7, 1, 1));
    EXPECT_THAT(launch.block, ElementsAre(128, 1, 1));
    EXPECT_EQ(launch.shared_bytes, 100000U);
    EXPECT_EQ(launch.stream, &stream);
    EXPECT_EQ(launch.argument, kArgument.data());
    EXPECT_EQ(launch.dependent, dependent);
  }
}

// The fake driver would map any tensor.
TEST_F(Cuda, AsksForNoMapThatTmaCannotFollow) {
  const auto device = open_card();
  alignas(64) std::array<std::byte, 128> map{};
  const auto maps = [&](std::size_t offset, std::uint64_t stride) {
    return device->map_tensor({.data = &map.at(offset), .strides = {576, 576, stride}}, map.data());
  };
  EXPECT_TRUE(maps(16, 9216));
  EXPECT_FALSE(maps(8, 9216));
  EXPECT_FALSE(maps(16, 72));
  EXPECT_FALSE(maps(16, std::uint64_t{1} << 40U));
}

TEST_F(Cuda, TimesAnUploadedGraphBehindAGate) {
  const auto device = open_card();
  const auto graph = device->capture([](Stream) { EXPECT_TRUE(state().capturing); });
  EXPECT_EQ(state().calls.back(), "upload_graph");
  state().calls.clear();
  EXPECT_EQ(graph->replay(), 250);
  EXPECT_THAT(state().calls,
              ElementsAre("synchronize", "hold", "record", "launch_graph", "record", "synchronize", "elapsed"));
}

TEST_F(Cuda, ReportsEachFailingCallAndLeaksNothing) {
  current() = gpu(0);
  for (const char* call : {"allocate", "fill", "synchronize", "load", "get_function", "set_attribute", "create_stream",
                           "create_event", "begin_capture", "launch", "end_capture", "instantiate", "upload_graph",
                           "hold", "record", "launch_graph", "elapsed"}) {
    SCOPED_TRACE(call);
    state().failing_call = call;
    const Error error = failure_of(use_everything);
    EXPECT_EQ(error.code, ErrorCode::device_failed);
    EXPECT_THAT(error.message, testing::MatchesRegex(R"(cannot .*: fault \(CUDA error 719\))"));
    EXPECT_EQ(current(), gpu(0));
    TearDown();
  }
}

}  // namespace
}  // namespace segattn
