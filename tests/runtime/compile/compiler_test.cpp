#include "runtime/compile/compiler.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <csignal>
#include <fstream>
#include <future>

#include "runtime/compile/cached_compiler.hpp"
#include "tests/support/sandbox.hpp"

namespace segattn {
namespace {

using testing::HasSubstr;

constexpr std::array<SourceFile, 3> kHeaders{{
    {"arch/argument.hpp", "#include \"common.hpp\"\nstruct Argument { Number* data; int count; };"},
    {"common.hpp", "#include \"empty.hpp\"\ntemplate <class T> concept NeedsCpp20 = true;\nusing Number = float;"},
    {"empty.hpp", ""},
}};

constexpr std::string_view kSharing = R"(
  __shared__ float shared[64];
  shared[threadIdx.x] = a.data[threadIdx.x];
  __syncthreads();
  a.data[threadIdx.x] = shared[a.count];
)";

// 300 values live across a loop, and no arch has that many registers.
constexpr std::string_view kSpilling = R"(
  float sums[300];
  _Pragma("unroll") for (int i = 0; i < 300; ++i) sums[i] = a.data[i + threadIdx.x];
  _Pragma("unroll 1") for (int step = 0; step < a.count; ++step) {
    _Pragma("unroll") for (int i = 0; i < 300; ++i) sums[i] = sums[i] * sums[(i + 1) % 300] + 1;
  }
  _Pragma("unroll") for (int i = 0; i < 300; ++i) a.data[i + threadIdx.x] = sums[i];
)";

class RealCompiler : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    const Error error = failure_of([&] { compiler_ = open_compiler(is_amd() ? Vendor::amd : Vendor::nvidia); });
    // ./dev always provides hipRTC, but no CUDA.
    if (!compiler_ && !is_amd()) GTEST_SKIP() << error.message;
    ASSERT_TRUE(compiler_) << error.message;
  }

  static bool is_amd() { return GetParam().starts_with("gfx"); }
  static Program program(std::string_view body, const char* name = kEntryPoint) {
    return {.target = GetParam(),
            .text = fmt::format("#include \"arch/argument.hpp\"\nextern \"C\" __global__ void {}(Argument a) {{{}}}",
                                name, body),
            .headers = kHeaders};
  }
  Compiler& compiler() { return *compiler_; }

 private:
  TemporaryFolder cache_;
  ScopedVariable cache_variable_{"SEGATTN_CACHE_DIR", cache_.path()};
  std::unique_ptr<Compiler> compiler_;
};

TEST_P(RealCompiler, GivesCodeAndItsResources) {
  EXPECT_THAT(compiler().identity(),
              testing::MatchesRegex(R"((hipRTC [67]\.[0-9]+\.[0-9]+ with LLVM [0-9]+|NVRTC 1[23])\.[0-9]+\.[0-9]+)"));
  const CodeObject small = compiler().compile(program(kSharing));
  EXPECT_THAT(small.bytes, testing::StartsWith("\177ELF"));
  EXPECT_THAT(small.resources.vector_registers, testing::AllOf(testing::Gt(0), testing::Lt(32)));
  EXPECT_EQ(small.resources.scalar_registers > 0, is_amd());
  EXPECT_EQ(small.resources.shared_bytes, 256);
  EXPECT_FALSE(small.resources.spills());

  const Resources large = compiler().compile(program(kSpilling)).resources;
  EXPECT_GT(large.spilled_registers, 40);
  EXPECT_GT(large.scratch_bytes, 160);
  EXPECT_EQ(large.shared_bytes, 0);
}

TEST_P(RealCompiler, GivesTheSameCodeOnAnyThread) {
  const ScopedVariable no_cache("SEGATTN_CACHE_DIR", "/dev/null");
  const auto uncached = open_compiler(is_amd() ? Vendor::amd : Vendor::nvidia);
  const auto compile = [&] { return uncached->compile(program(kSharing)).bytes; };
  auto first = std::async(std::launch::async, compile);
  auto second = std::async(std::launch::async, compile);
  EXPECT_TRUE(first.get() == second.get());
}

TEST_P(RealCompiler, LeavesTheEnginesSignalHandlingAlone) {
  const auto handling = [] {
    stack_t stack{};
    sigaltstack(nullptr, &stack);
    std::vector<void*> addresses{stack.ss_sp};
    for (const int signal : {SIGINT, SIGTERM, SIGSEGV, SIGUSR1}) {
      struct sigaction action{};
      sigaction(signal, nullptr, &action);
      addresses.push_back(reinterpret_cast<void*>(action.sa_handler));
    }
    return addresses;
  };
  const std::vector<void*> before = handling();
  compiler().compile(program(kSharing));
  EXPECT_EQ(handling(), before);
}

TEST_P(RealCompiler, ReportsBadPrograms) {
  const Error undeclared = failure_of([&] { compiler().compile(program("no_such_name = 1;")); });
  EXPECT_EQ(undeclared.code, ErrorCode::compile_failed);
  EXPECT_THAT(undeclared.message, HasSubstr("no_such_name"));
  EXPECT_THAT(failure_of([&] { compiler().compile(program("", "another")); }).message,
              HasSubstr("must define one kernel, segattn_kernel"));
}

TEST_P(RealCompiler, RefusesTargetsThatItDoesNotKnow) {
  std::vector<std::string> targets{"gfx9999", "sm_9999", "", "a", "gfx1201 -O0", is_amd() ? "sm_90" : "gfx1201"};
  if (compiler().identity().starts_with("hipRTC 6.3.")) targets.emplace_back("gfx950");
  for (const std::string& target : targets) {
    Program foreign = program(kSharing);
    foreign.target = target;
    const Error error = failure_of([&] { compiler().compile(foreign); });
    EXPECT_EQ(error.code, ErrorCode::unsupported) << target;
    EXPECT_THAT(error.message, HasSubstr(compiler().identity() + " does not know the target '" + target + "'"));
  }
}

TEST(Fingerprint, IsTheSameUnderEachNameOfAFileAndDiffersForOtherContents) {
  const TemporaryFolder folder;
  const std::filesystem::path file = folder.path() / "libhiprtc.so.7.2";
  std::ofstream(file) << "one build";
  std::filesystem::create_hard_link(file, folder.path() / "libhiprtc.so.7");
  const std::string before = file_fingerprint(file);
  EXPECT_EQ(file_fingerprint(folder.path() / "libhiprtc.so.7"), before);
  const auto date = last_write_time(file);
  std::ofstream(file) << "two build";
  last_write_time(file, date);
  EXPECT_NE(file_fingerprint(file), before);
}

TEST(Fingerprint, CoversAnLlvmThatIsUpgradedOnItsOwnWithoutLoadingItForAHit) {
  struct SplitToolchain final : Toolchain {
    std::filesystem::path llvm;
    int* loads = nullptr;
    [[nodiscard]] std::string fingerprint() const override { return "the same"; }
    [[nodiscard]] std::filesystem::path backend() const override {
      ++*loads;
      return llvm;
    }
    [[nodiscard]] std::string identity() const override { return std::to_string(file_size(llvm)); }
    [[nodiscard]] CodeObject compile(const Program& /*program*/) const override { return {}; }
  };
  const TemporaryFolder folder;
  int loads = 0;
  for (const std::string llvm : {"22.1.8", "22.1.10"}) {
    auto toolchain = std::make_unique<SplitToolchain>();
    toolchain->llvm = folder.path() / "libLLVM.so";
    toolchain->loads = &loads;
    std::ofstream(toolchain->llvm) << llvm;
    EXPECT_EQ(CachedCompiler(std::move(toolchain), DiskCache(folder.path() / "cache")).identity(),
              std::to_string(llvm.size()));
  }
  EXPECT_EQ(loads, 1);
}

INSTANTIATE_TEST_SUITE_P(Targets, RealCompiler, testing::Values("gfx1201", "sm_90a"),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace segattn
