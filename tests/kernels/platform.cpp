#include "tests/kernels/platform.hpp"

#include "runtime/dispatch/chooser.hpp"
#include "runtime/dispatch/launcher.hpp"
#include "runtime/driver/discover.hpp"
#include "tests/kernels/knob_values.hpp"
#include "tests/kernels/staged_case.hpp"
#include "tuner/emulator/emulated_device.hpp"
#include "tuner/measure/check/inspect.hpp"
#include "tuner/measure/forwarding_device.hpp"

namespace segattn::test {
namespace {

// The same device, with as few CUs as a case asks for.
class SmallerDevice final : public tuner::ForwardingDevice {
 public:
  SmallerDevice(Device& device, int compute_units) : ForwardingDevice(device), info_(device.info()) {
    if (compute_units > 0) info_.compute_units = compute_units;
  }
  [[nodiscard]] const DeviceInfo& info() const override { return info_; }

 private:
  DeviceInfo info_;
};

}  // namespace

void PlatformTest::SetUp() {
  const std::optional<DeviceInfo> gpu = find_device("", -1);
  const bool has_gpu = gpu && find_arch(gpu->arch) != nullptr;
  if (on_gpu() && !has_gpu) GTEST_SKIP() << "no GPU of a known arch";
  try {
    compiler_ = make_compiler(require_arch(on_gpu() && gpu ? gpu->arch : GetParam()).vendor);
    device_ =
        on_gpu() && gpu ? open_device(*gpu) : std::make_unique<emulator::EmulatedDevice>(require_arch(GetParam()));
  } catch (const Failure& failure) {
    // A host with NVIDIA's GPUs need not have ROCm. Anywhere else, skipping would leave the kernels untested.
    if (on_gpu() || !has_gpu || failure.code() != ErrorCode::unavailable) throw;
    GTEST_SKIP() << failure.what();
  }
  compiled_ = std::make_unique<tuner::Precompiled>(*compiler_);
}

std::vector<MainLoop> PlatformTest::loops(const Layer& layer) const {
  std::vector<MainLoop> all = loops_of(arch(), layer);
  if (all.empty()) fail(ErrorCode::internal, "no main loop of {} runs the layer", arch().name);
  if (!on_gpu()) all.resize(1);
  return all;
}

std::vector<Config> PlatformTest::cutting_configs(const Layer& layer) const {
  std::vector<Config> configs;
  for (const MainLoop loop : loops(layer)) {
    Knobs knobs = small_knobs(arch(), layer, loop).value_or(Knobs());
    configs.push_back({.main = {.knobs = knobs, .segments = 3}});
    knobs.schedule = Schedule::balanced;
    configs.push_back({.main = {.knobs = knobs, .workgroups_per_cu = 1}});
  }
  return configs;
}

Config PlatformTest::chosen_config(const Layer& layer, const Shape& shape, int compute_units) {
  const Target target{
      .arch = &arch(), .compute_units = SmallerDevice(*device_, compute_units).info().compute_units, .layer = layer};
  const Config config = Chooser(target, builtin_table(arch())).choose(shape).config;
  compiled_->want(arch(), layer, config);
  return config;
}

void PlatformTest::launch(const Layer& layer, const Config& config, int compute_units, const Batch& batch) {
  SmallerDevice device(*device_, compute_units);
  Launcher launcher(device, *compiled_, layer);
  launcher.load(config);
  const Buffer workspace(device, launcher.workspace_bytes(config, batch.shape));
  if (workspace.size() > 0) device.fill(workspace.data(), tuner::kPoison, workspace.size());
  launcher.launch(config, batch, {.data = workspace.data(), .bytes = workspace.size()}, nullptr);
  device.synchronize();
}

std::uint64_t PlatformTest::cache_bytes_read(const Case& one) {
  auto& emulated = dynamic_cast<emulator::EmulatedDevice&>(*device_);
  StagedCase staged(emulated, one);
  const Batch& batch = staged.batch();
  emulated.reset_counts();
  launch(one.workload.layer, one.config, one.compute_units, batch);
  const std::optional<Output> output = staged.take_output();
  EXPECT_EQ(output ? staged.mismatch(*output) : "other bytes were written", "") << describe(one);
  return emulated.traffic(batch.k.data).bytes_read +
         (batch.v.data != nullptr ? emulated.traffic(batch.v.data).bytes_read : 0);
}

std::string PlatformTest::fault_of(const Case& one) {
  SmallerDevice device(*device_, one.compute_units);
  Launcher launcher(device, *compiled_, one.workload.layer);
  launcher.load(one.config);
  StagedCase staged(device, one);
  const std::size_t bytes = launcher.workspace_bytes(one.config, one.workload.shape);
  const auto run = [&](const Buffer& workspace, std::uint8_t contents) {
    if (bytes > 0) device.fill(workspace.data(), contents, bytes);
    launcher.launch(one.config, staged.batch(), {.data = workspace.data(), .bytes = bytes}, nullptr);
    device.synchronize();
    return staged.take_output();
  };

  // The emulator and memcheck see any access behind the first workspace, and a plain GPU a write behind the second.
  const auto first = run(Buffer(device, bytes), tuner::kPoison);
  if (!first) return "bytes of the output that no request owns were written";
  if (std::string mismatch = staged.mismatch(*first); !mismatch.empty()) return mismatch;
  const Buffer guarded_workspace(device, bytes + tuner::kCanaryBytes);
  device.fill(guarded_workspace.data() + bytes, tuner::kPoison, tuner::kCanaryBytes);
  if (run(guarded_workspace, 0x3C) != first) return "a second run, on other workspace contents, gave other bits";
  if (!tuner::canary_lives(device, guarded_workspace.data() + bytes)) return "bytes behind the workspace were written";
  return {};
}

void PlatformTest::expect_right(const std::vector<Case>& cases) {
  constexpr int kMostReports = 12;
  for (const Case& one : cases) compiled_->want(arch(), one.workload.layer, one.config);
  compiled_->compile_wanted();
  int reports = 0;
  for (const Case& one : cases) {
    const Result<std::string> fault = guarded([&] { return Result(fault_of(one)); });
    if (fault && fault->empty()) continue;
    ADD_FAILURE() << (fault ? *fault : fault.error().message) << '\n' << describe(one);
    ASSERT_NO_THROW(device_->synchronize()) << "the device cannot go on";
    ASSERT_LT(++reports, kMostReports) << "the remaining cases were not run";
  }
  RecordProperty("cases", static_cast<int>(cases.size()));
}

void PlatformTest::expect_right(const std::vector<Build>& builds, int batches, std::uint64_t seed) {
  Traits none;
  expect_right(random_cases(builds, {.batches = batches, .sizes = on_gpu() ? 4 : 1}, seed, none));
}

}  // namespace segattn::test
