// No gfx12 code without the guard for scalar registers gets to a card, by any way.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "runtime/compile/sgpr_guard.hpp"
#include "runtime/dispatch/chooser.hpp"
#include "runtime/dispatch/variant.hpp"
#include "runtime/driver/discover.hpp"
#include "runtime/pack/pack_file.hpp"
#include "segattn/attention.hpp"
#include "tests/standin/tool.hpp"
#include "tests/support/unguarded.hpp"
#include "tuner/support/files.hpp"

namespace segattn::standin {
namespace {

class UnguardedCode : public testing::Test {
 protected:
  static constexpr int kRdna4 = 2;
  static constexpr Layer kLayer{.query_heads = 4, .kv_heads = 1, .dim = 64};
  static constexpr Shape kLimits{1, 1, 1, 32};

  const Arch& arch = require_arch("gfx1201");
  TemporaryFolder folder;
};

TEST_F(UnguardedCode, IsNotPreparedOrCachedButOtherArchsStillCompile) {
  const test::UnguardedHipRtc compiler;
  const ScopedVariable cache("SEGATTN_CACHE_DIR", folder.path());
  const auto prepare_twice = [] {
    for (int time = 0; time < 2; ++time) {
      const Result<Attention> attention = Attention::prepare(kLayer, kLimits, {.device = kRdna4, .use_tables = false});
      if (attention || attention.error().code != ErrorCode::unavailable) std::_Exit(1);
      fmt::print(stderr, "{}\n", attention.error().message);
    }
    open_compiler(Vendor::amd)->compile(merge_program(require_arch("gfx1100"), kLayer));
  };
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT((prepare_twice(), std::filesystem::remove_all(folder.path()), std::_Exit(0)), testing::ExitedWithCode(0),
              "is not safe on a card: install ROCm 7");
}

TEST_F(UnguardedCode, IsNotPackedOrTunedAndDoctorSaysSo) {
  const test::UnguardedHipRtc compiler;
  tuner::write_atomically(folder.path() / "grid.json",
                          R"({"batch": 1, "query_len": 1, "seq_len": 32, "heads": [[4, 1]], "dim": 64})");
  for (const char* command : {"tool pack --arch gfx1201 --grid grid.json --out .",
                              "tool --arch gfx1201 --grid grid.json --out .", "tool doctor"}) {
    const ToolRun run = run_tool(folder.path(), command);
    EXPECT_EQ(run.status, 1) << command;
    EXPECT_THAT(run.output, testing::HasSubstr("is not safe on a card")) << command;
  }
  EXPECT_FALSE(exists(folder.path() / "gfx1201.pack") || exists(folder.path() / "gfx1201.jsonl"));
}

TEST_F(UnguardedCode, InAPackIsReportedAndCompiledAnew) {
  const std::unique_ptr<Compiler> compiler = open_compiler(Vendor::amd);
  std::vector programs{merge_program(arch, kLayer)};
  for (const Knobs& knobs : fitted_variants({&arch, arch.compute_units, kLayer}, kLimits)) {
    programs.push_back(attention_program(make_variant(arch, kLayer, knobs)));
  }
  PackContents contents{.arch = "gfx1201", .source_hash = kernel_source_hash(), .compiler = "hipRTC 6.3.42134"};
  for (const Program& program : programs) {
    contents.kernels[pack_key(program)] = test::without_guard(compiler->compile(program));
  }
  tuner::write_atomically(folder.path() / "gfx1201.pack", pack_to_bytes(contents));
  const Attention attention = value_or_throw(
      Attention::prepare(kLayer, kLimits, {.device = kRdna4, .use_tables = false, .pack_paths = folder.path()}));
  EXPECT_EQ(attention.report().packed_kernels, 0);
  EXPECT_THAT(attention.report().notes, testing::ElementsAre(testing::EndsWith("is not safe on a card")));
}

TEST_F(UnguardedCode, IsRefusedByTheDeviceAndAKernelWithNothingToGuardIsNot) {
  const std::unique_ptr<Device> device = open_engine_device(kRdna4);
  const CodeObject code =
      open_compiler(Vendor::amd)
          ->compile({.target = "gfx1201", .text = R"(extern "C" __global__ void segattn_kernel(int) {})"});
  EXPECT_NO_THROW(device->load(code, 0));
  EXPECT_THAT(failure_of([&] { device->load(test::without_guard(code), 0); }).message, testing::HasSubstr(kUnguarded));
}

}  // namespace
}  // namespace segattn::standin
