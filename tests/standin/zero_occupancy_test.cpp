// On a gfx1030, ROCm 7.1.1 gave an occupancy of 0 for a kernel that runs, and llama.cpp aborted on that.
#include <gtest/gtest.h>

#include "runtime/compile/compiler.hpp"
#include "runtime/dispatch/launcher.hpp"
#include "runtime/dispatch/occupancy.hpp"
#include "runtime/driver/discover.hpp"
#include "tests/standin/hip.hpp"
#include "tests/support/compilers_occupancy.hpp"
#include "tuner/measure/testbed.hpp"

namespace segattn::standin {
namespace {

constexpr int kGfx1030 = 3;

class ZeroOccupancy : public testing::Test {
 protected:
  static int drivers_answer(const CodeObject& code, int threads) {
    void* module = nullptr;
    void* function = nullptr;
    int answer = -1;
    EXPECT_EQ(hipSetDevice(kGfx1030), 0);
    EXPECT_EQ(hipModuleLoadData(&module, code.bytes.data()), 0);
    EXPECT_EQ(hipModuleGetFunction(&function, module, kEntryPoint), 0);
    EXPECT_EQ(hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(&answer, function, threads, 0), 0);
    EXPECT_EQ(hipModuleUnload(module), 0);
    EXPECT_EQ(hipSetDevice(0), 0);
    return answer;
  }

  const Arch& arch = require_arch("gfx1030");
  std::unique_ptr<Device> device = open_engine_device(kGfx1030);
  std::unique_ptr<Compiler> compiler = open_compiler(Vendor::amd);
};

TEST_F(ZeroOccupancy, TheReportedKernelsGetTheCompilersFigures) {
  struct Reported {
    int threads;
    int registers;
    int shared_bytes;
    int waves_per_simd;
    int workgroups;
  };
  for (const Reported& kernel : {Reported{256, 203, 37888, 4, 2}, Reported{128, 102, 21504, 6, 6}}) {
    const CodeObject code = compiler->compile(test::program_that_takes(
        arch.name, kernel.threads, fmt::format(R"("v{}")", kernel.registers - 1), kernel.shared_bytes));
    ASSERT_EQ(code.resources.vector_registers, kernel.registers);
    ASSERT_EQ(code.resources.shared_bytes, kernel.shared_bytes);
    ASSERT_EQ(drivers_answer(code, kernel.threads), 0);
    const Occupancy ours = occupancy_of(arch, kernel.threads, code.resources);
    EXPECT_EQ(test::compilers_occupancy(code), kernel.waves_per_simd);
    EXPECT_EQ(ours.waves_per_simd, kernel.waves_per_simd);
    EXPECT_EQ(ours.workgroups, kernel.workgroups);
  }
}

// The balanced schedule's grid is the one that depends on the device: HIP reports 40 WGPs, which are 80 CUs.
TEST_F(ZeroOccupancy, AttentionStillLaunchesWithItsWholeGrid) {
  const tuner::Workload workload{.layer = {.query_heads = 8, .kv_heads = 2, .dim = 64, .dtype = Format::fp16},
                                 .shape = {.batch = 2, .tokens = 2, .max_query_len = 1, .max_seq_len = 65536},
                                 .requests = {{.query_len = 1, .seq_len = 900}, {.query_len = 1, .seq_len = 33}}};
  const Config config{
      .main = {
          .knobs = {.loop = MainLoop::dot, .schedule = Schedule::balanced, .tile_keys = 32, .waves = 2, .key_split = 2},
          .workgroups_per_cu = 2}};
  const Variant variant = make_variant(arch, workload.layer, config.main.knobs);
  const auto threads = static_cast<unsigned>(workgroup_threads(variant));
  ASSERT_EQ(drivers_answer(compiler->compile(attention_program(variant)), workgroup_threads(variant)), 0);

  Launcher launcher(*device, *compiler, workload.layer);
  launcher.load(config);
  tuner::Testbed testbed(*device, 0);
  testbed.load(workload);
  take_grids();
  const tuner::Verdict verdict =
      testbed.check({.workspace_bytes = launcher.workspace_bytes(config, workload.shape),
                     .enqueue = [&](const Batch& batch, const Workspace& workspace, Stream stream) {
                       launcher.launch(config, batch, workspace, stream);
                     }});
  EXPECT_TRUE(verdict.right) << verdict.detail;
  const std::vector<Grid> grids = take_grids();
  ASSERT_FALSE(grids.empty());
  EXPECT_EQ(grids.front(), (Grid{.workgroups = 2 * 80, .threads = threads}));
}

}  // namespace
}  // namespace segattn::standin
