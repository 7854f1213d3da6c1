// `segattn-tune pack` where there is a pack already.
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <fstream>
#include <set>
#include <sstream>

#include "runtime/dispatch/variant.hpp"
#include "runtime/pack/pack_file.hpp"
#include "segattn/attention.hpp"
#include "tests/standin/tool.hpp"
#include "tests/support/unguarded.hpp"
#include "tuner/measure/compile/precompiled.hpp"
#include "tuner/support/files.hpp"
#include "tuner/support/parallel.hpp"

namespace segattn::standin {
namespace {

class Packing : public testing::Test {
 protected:
  // No built-in row serves these layers, so they have few kernels.
  static Layer layer(int dim) { return {.query_heads = 3, .kv_heads = 1, .dim = dim, .window = 63}; }

  [[nodiscard]] std::string command(int dim) const {
    tuner::write_atomically(
        folder.path() / fmt::format("{}.json", dim),
        fmt::format(R"({{"batch": 1, "query_len": 1, "seq_len": 32, "heads": [[3, 1]], "dim": {}, "window": 63}})",
                    dim));
    return fmt::format("tool pack --arch gfx1201 --grid {}.json --out .", dim);
  }

  [[nodiscard]] int kernels_not_packed(int dim) const {
    return value_or_throw(
               Attention::prepare(layer(dim), {4, 256, 256, 4096}, {.device = 2, .pack_paths = folder.path()}))
        .report()
        .compiled_kernels;
  }

  [[nodiscard]] std::string bytes() const {
    std::ifstream pack(file, std::ios::binary);
    return (std::ostringstream() << pack.rdbuf()).str();
  }

  TemporaryFolder folder;
  std::filesystem::path file = folder.path() / "gfx1201.pack";
};

TEST_F(Packing, ASecondLayerIsAddedAlsoByTwoAtOnce) {
  ASSERT_EQ(run_tool(folder.path(), command(32) + " && " + command(40)).status, 0);
  EXPECT_EQ(kernels_not_packed(32), 0);
  EXPECT_EQ(kernels_not_packed(40), 0);
  const std::string in_turn = bytes();
  for (int time = 0; time < 3; ++time) {
    remove(file);
    run_tool(folder.path(), fmt::format("{} & {}; wait", command(40), command(32)));
    EXPECT_TRUE(bytes() == in_turn);
  }
}

TEST_F(Packing, WhatNoReleaseMayUseIsLeftOutAndNamed) {
  const Arch& arch = require_arch("gfx1201");
  const CodeObject code = open_compiler(Vendor::amd)->compile(merge_program(arch, layer(32)));
  PackContents old{.arch = "gfx1201",
                   .source_hash = kernel_source_hash(),
                   .compiler = "another",
                   .kernels = {{"sound", code}, {"unsafe", test::without_guard(code)}}};
  tuner::write_atomically(file, pack_to_bytes(old));
  EXPECT_THAT(run_tool(folder.path(), command(32)).output, testing::HasSubstr("is not safe on a card"));
  const PackFile pack(file, arch, kernel_source_hash());
  EXPECT_TRUE(pack.find("sound"));
  EXPECT_FALSE(pack.find("unsafe"));
  EXPECT_THAT(pack.compiler(), testing::StartsWith("another; hipRTC"));

  old.source_hash = "0123456789abcdef";
  tuner::write_atomically(file, pack_to_bytes(old));
  EXPECT_THAT(run_tool(folder.path(), command(32)).output, testing::HasSubstr("replaced, since it is outdated"));
  EXPECT_EQ(kernels_not_packed(32), 0);
}

TEST(SideBySide, AmdProgramsAreCompiledInSeveralProcesses) {
  if (tuner::usable_cores() < 2) GTEST_SKIP() << "there is one core";
  struct TellingCompiler final : Compiler {
    [[nodiscard]] std::string identity() const override { return ""; }
    CodeObject compile(const Program& program) override {
      if (program.text.empty()) fail(ErrorCode::compile_failed, "no text");
      return {.bytes = std::string(100000, program.text[0]), .log = std::to_string(getpid())};
    }
  } compiler;
  const std::vector<Program> programs{{"gfx1201", "a", {}}, {"gfx1201", "b", {}}, {"gfx1201", "", {}}};
  std::set<std::string> processes;
  std::vector<std::string> outcomes(programs.size());
  tuner::compile_side_by_side(compiler, programs, [&](std::size_t index, const Result<CodeObject>& code) {
    outcomes.at(index) = code ? code->bytes.substr(99999) : code.error().message;
    if (code) processes.insert(code->log);
  });
  EXPECT_THAT(outcomes, testing::ElementsAre("a", "b", "no text"));
  EXPECT_EQ(processes.size(), 2);
}

}  // namespace
}  // namespace segattn::standin
