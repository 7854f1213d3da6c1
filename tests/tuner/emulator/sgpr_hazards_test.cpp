#include "tuner/emulator/sgpr_hazards.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "runtime/dispatch/variant.hpp"
#include "tests/support/unguarded.hpp"
#include "tuner/emulator/core/syntax.hpp"
#include "tuner/emulator/emulated_device.hpp"
#include "tuner/emulator/program.hpp"

namespace segattn::emulator {
namespace {

// The instruction at which the check stops, or nothing.
std::string hazard_in(std::string_view text) {
  std::vector<Line> lines;
  for (const std::string& line : split(fmt::format("{}; s_endpgm", text), ';')) {
    lines.push_back({.address = 4 * lines.size(), .size = 4, .text = line.substr(line.find_first_not_of(' '))});
  }
  const std::vector<Instruction> program = decode_program(Generation::rdna4, lines);
  const std::vector<std::string> parts = split(failure_of([&] { check_sgpr_hazards(program); }).message, '`');
  return parts.size() > 1 ? parts[1] : "";
}

TEST(SgprHazards, EachKindOfWriteNeedsItsOwnWait) {
  struct Sequence {
    std::string before;
    std::string read;
    std::string wait;
    std::string named_wait;
  };
  const std::vector<Sequence> sequences{
      {"v_mov_b32 v0, s1; s_mov_b32 s0, 66", "s_mov_b32 s2, s0", "0xfffe", "depctr_sa_sdst(0)"},
      {"v_mov_b32 v0, s4; s_mov_b32 s5, 66", "v_mov_b32 v1, s5", "0xfffe", "depctr_sa_sdst(0)"},
      {"v_mov_b32 v0, s4; v_readfirstlane_b32 s4, v1", "v_mov_b32 v1, s4", "0xf1ff", "depctr_va_sdst(0)"},
      {"v_mov_b32 v0, vcc_lo; s_mov_b32 vcc_lo, 1", "s_cbranch_vccz 0", "0xfffe", "depctr_sa_sdst(0)"},
      {"v_mov_b32 v0, vcc_lo; v_cmp_eq_u32 vcc_lo, v0, v1", "v_dual_cndmask_b32 v2, v0, v1 :: v_dual_mov_b32 v3, v2",
       "0xfffd", "depctr_va_vcc(0)"},
  };
  for (const auto& [before, read, right_wait, named_wait] : sequences) {
    EXPECT_EQ(hazard_in(fmt::format("{}; {}", before, read)), read);
    EXPECT_EQ(hazard_in(fmt::format("{}; s_wait_alu {}; {}", before, named_wait, read)), "");
    for (const std::string wait : {"0xfffe", "0xfffd", "0xf1ff", "0xfff", "depctr_va_vdst(0)"}) {
      EXPECT_EQ(hazard_in(fmt::format("{}; s_wait_alu {}; {}", before, wait, read)), wait == right_wait ? "" : read);
    }
  }
}

TEST(SgprHazards, OtherPairsAndSettledWritesAreSafe) {
  for (const char* text : {
           "v_mov_b32 v0, s1; s_mov_b32 s2, 66; v_mov_b32 v0, s2",
           "s_mov_b32 s0, 66; v_mov_b32 v0, s0; v_mov_b32 v1, s0",
           "v_mov_b32 v0, exec_lo; s_mov_b32 exec_lo, 1; v_mov_b32 v0, exec_lo",
           "v_mov_b32 v0, s4; v_readfirstlane_b32 s4, v1; s_mov_b32 s6, s4; v_mov_b32 v1, s4",
           "v_mov_b32 v0, s4; s_mov_b32 s4, 66; s_load_b32 s8, s[0:1], 0x0; v_mov_b32 v1, s4",
           "v_mov_b32 v0, s4; s_mov_b32 s4, 66; s_branch 1; v_mov_b32 v1, s4",
       }) {
    EXPECT_EQ(hazard_in(text), "") << text;
  }
}

TEST(SgprHazards, AreFollowedAroundALoopAndPastAWait) {
  EXPECT_EQ(hazard_in("s_add_co_i32 s4, s4, 1; v_mov_b32 v0, s4; s_wait_alu 0xfffe; s_cbranch_scc1 65532"),
            "v_mov_b32 v0, s4");
  EXPECT_EQ(hazard_in("v_mov_b32 v0, s4; s_mov_b32 s4, 1; s_cbranch_scc1 1; s_wait_alu 0xfffe; s_mov_b32 s6, s4"),
            "s_mov_b32 s6, s4");
}

TEST(SgprHazards, StopTheEmulatorAtAKernelWithoutItsWaits) {
  const Arch& arch = require_arch("gfx1201");
  const CodeObject code =
      open_compiler(Vendor::amd)->compile(merge_program(arch, {.query_heads = 8, .kv_heads = 2, .dim = 64}));
  EmulatedDevice device(arch);
  EXPECT_NO_THROW(device.load(code, 0));
  EXPECT_THAT(failure_of([&] { device.load(test::without_guard(code), 0); }).message,
              testing::HasSubstr("with no s_wait_alu between"));
}

}  // namespace
}  // namespace segattn::emulator
