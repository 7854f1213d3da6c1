// The public API and the driver layer, on the stand-in's host: an integrated GPU, a gfx1200, a gfx1201 and a gfx1030.
#include <gtest/gtest.h>

#include <array>

#include "runtime/compile/compiler.hpp"
#include "runtime/driver/buffer.hpp"
#include "runtime/driver/discover.hpp"
#include "segattn/attention.hpp"
#include "tests/standin/hip.hpp"
#include "tests/support/sandbox.hpp"
#include "tuner/measure/testbed.hpp"

namespace segattn::standin {
namespace {

constexpr int kIntegrated = 0;
constexpr int kGfx1200 = 1;
constexpr int kGfx1201 = 2;

const tuner::Workload kWorkload{.layer = {.query_heads = 8, .kv_heads = 2, .dim = 64},
                                .shape = {.batch = 2, .tokens = 2, .max_query_len = 1, .max_seq_len = 200},
                                .requests = {{.query_len = 1, .seq_len = 200}, {.query_len = 1, .seq_len = 33}}};

// An engine's view of one card.
struct Engine {
  explicit Engine(int index)
      : device(open_engine_device(index)),
        attention(value_or_throw(Attention::prepare(kWorkload.layer, kWorkload.shape, {.device = index}))),
        testbed(*device, 0) {
    testbed.load(kWorkload);
  }

  void run(const Batch& batch, const Workspace& workspace, Stream stream) const {
    if (const Status status = attention.run(batch, workspace, stream); !status) {
      throw Failure(status.error().code, status.error().message);
    }
  }

  [[nodiscard]] tuner::Subject subject() const {
    return {.workspace_bytes = attention.workspace_bytes(), .enqueue = std::bind_front(&Engine::run, this)};
  }
  tuner::Verdict check() { return testbed.check(subject()); }

  std::unique_ptr<Device> device;
  Attention attention;
  tuner::Testbed testbed;
};

bool mentions(const Error& error, std::string_view part) { return error.message.find(part) != std::string::npos; }

TEST(HipPath, FindsTheDiscreteCardsBehindAnIntegratedGpu) {
  const std::vector<DeviceInfo> devices = list_devices(Vendor::amd);
  ASSERT_EQ(devices.size(), 4);
  EXPECT_TRUE(devices[kIntegrated].integrated);
  EXPECT_EQ(devices[kGfx1201].arch, "gfx1201");    // without its suffixes
  EXPECT_EQ(devices[kGfx1201].compute_units, 64);  // from 32 WGPs
  for (const DeviceInfo& device : devices) EXPECT_TRUE(device.name.starts_with("stand-in"));
  EXPECT_EQ(find_device("gfx1201", -1).value_or(DeviceInfo{}).index, kGfx1201);

  const auto refused = Attention::prepare(kWorkload.layer, kWorkload.shape, {.device = kIntegrated});
  ASSERT_FALSE(refused);
  EXPECT_TRUE(mentions(refused.error(), "gfx1036")) << refused.error().message;
}

// The stand-in loads only code of the card's own arch, and launches only on the current one.
TEST(HipPath, EachCardRunsItsOwnCodeAndTheCurrentDeviceStays) {
  Engine first(kGfx1200);
  Engine second(kGfx1201);
  for (Engine* engine : {&first, &second, &first}) {
    const tuner::Verdict verdict = engine->check();
    EXPECT_TRUE(verdict.right) << verdict.detail;
  }
  int current = -1;
  ASSERT_EQ(hipGetDevice(&current), 0);
  EXPECT_EQ(current, kIntegrated);
}

TEST(HipPath, ACapturedRunStaysRightWhenTheLengthsChange) {
  Engine engine(kGfx1201);
  std::unique_ptr<Graph> graph;
  double microseconds = 0;
  const tuner::Subject replayed{
      .workspace_bytes = engine.attention.workspace_bytes(),
      .enqueue = [&](const Batch& batch, const Workspace& workspace, Stream) {
        const Buffer lengths(*engine.device, 8);
        Batch captured = batch;
        captured.seq_lens = reinterpret_cast<const std::int32_t*>(lengths.data());
        const std::array<std::int32_t, 2> early{5, 1};
        engine.device->upload(lengths.data(), early.data(), 8);
        graph = engine.device->capture([&](Stream stream) { engine.run(captured, workspace, stream); });
        const double shorter = graph->replay();
        engine.device->copy(lengths.data(), batch.seq_lens, 8);
        microseconds = graph->replay();
        EXPECT_GT(shorter, 0);
        EXPECT_GT(microseconds, shorter);
        EXPECT_EQ(graph->replay(), microseconds);
      }};
  const tuner::Verdict verdict = engine.testbed.check(replayed);
  EXPECT_TRUE(verdict.right) << verdict.detail;
}

TEST(HipPath, AFailedLaunchComesBackAsAnErrorOnce) {
  Engine engine(kGfx1201);
  {
    const ScopedVariable fault("SEGATTN_STANDIN_FAULT", "refuse");
    const Error error = failure_of([&] { engine.check(); });
    EXPECT_EQ(error.code, ErrorCode::device_failed);
    EXPECT_TRUE(mentions(error, "cannot launch") && mentions(error, "HIP error 719")) << error.message;
  }
  EXPECT_EQ(hipGetLastError(), 0);
  EXPECT_TRUE(engine.check().right);
}

TEST(HipPath, OutputThatIsHalfWrittenOrNotAtAllIsWrong) {
  Engine engine(kGfx1201);
  for (const char* kind : {"half", "none"}) {
    ASSERT_TRUE(engine.check().right);  // which leaves a right output behind
    const ScopedVariable fault("SEGATTN_STANDIN_FAULT", kind);
    EXPECT_FALSE(engine.check().right) << kind;
  }
}

// The tests above prove something only if the stand-in is strict.
TEST(StandIn, RefusesMistakes) {
  const CodeObject code =
      open_compiler(Vendor::amd)
          ->compile(
              {.target = "gfx1201",
               .text = R"(extern "C" __global__ __launch_bounds__(64) void segattn_kernel(int* to) { *to = 5; })"});
  void* module = nullptr;
  void* function = nullptr;
  void* memory = nullptr;
  void* stream = nullptr;
  void* graph = nullptr;
  EXPECT_EQ(hipSetDevice(4), invalid_device);
  ASSERT_EQ(hipSetDevice(kGfx1200), 0);
  EXPECT_EQ(hipModuleLoadData(&module, code.bytes.data()), no_binary_for_gpu);
  ASSERT_EQ(hipSetDevice(kGfx1201), 0);
  ASSERT_EQ(hipModuleLoadData(&module, code.bytes.data()), 0);
  EXPECT_EQ(hipModuleGetFunction(&function, module, "other"), not_found);
  ASSERT_EQ(hipModuleGetFunction(&function, module, kEntryPoint), 0);
  ASSERT_EQ(hipMalloc(&memory, 4), 0);
  EXPECT_EQ(hipMemsetD8(memory, 0, 5), invalid_value);

  void* argument = static_cast<void*>(&memory);
  std::size_t size = sizeof memory;
  const auto marker = [](std::uintptr_t value) { return std::bit_cast<void*>(value); };
  std::array<void*, 5> extra{marker(1), argument, marker(2), &size, marker(0)};  // it ends as CUDA's does
  const auto launch = [&](unsigned threads, void** arguments, void** buffer) {
    return hipModuleLaunchKernel(function, 1, 1, 1, threads, 1, 1, 0, stream, arguments, buffer);
  };
  EXPECT_EQ(launch(65, &argument, nullptr), launch_failure);
  EXPECT_EQ(launch(64, nullptr, nullptr), invalid_value);
  EXPECT_EQ(launch(64, nullptr, extra.data()), invalid_value);
  extra.back() = marker(3);
  EXPECT_EQ(launch(64, &argument, extra.data()), invalid_value);
  EXPECT_EQ(launch(64, nullptr, extra.data()), 0);
  int written = 0;
  EXPECT_EQ(hipMemcpyDtoH(&written, memory, 4), 0);
  EXPECT_EQ(written, 5);

  ASSERT_EQ(hipSetDevice(kGfx1200), 0);
  EXPECT_EQ(launch(64, &argument, nullptr), invalid_handle);
  EXPECT_EQ(hipFree(memory), invalid_value);
  ASSERT_EQ(hipSetDevice(kGfx1201), 0);

  ASSERT_EQ(hipStreamCreateWithFlags(&stream, kStreamNonBlocking), 0);
  ASSERT_EQ(hipStreamBeginCapture(stream, kCaptureThreadLocal), 0);
  EXPECT_EQ(hipDeviceSynchronize(), capture_unsupported);
  EXPECT_EQ(launch(64, &argument, nullptr), capture_invalidated);
  EXPECT_EQ(hipStreamEndCapture(stream, &graph), capture_invalidated);

  EXPECT_EQ(hipFree(memory), 0);
  EXPECT_EQ(hipStreamDestroy(stream), 0);
  EXPECT_EQ(hipModuleUnload(module), 0);
  EXPECT_EQ(hipModuleUnload(module), invalid_handle);
  EXPECT_EQ(hipSetDevice(kIntegrated), 0);
  EXPECT_EQ(hipGetLastError(), invalid_handle);
}

}  // namespace
}  // namespace segattn::standin
