#include "tuner/emulator/disassembler.hpp"

#include <gtest/gtest.h>

#include <string>
#include <vector>

namespace segattn::emulator {
namespace {

// The words are llvm-mc 22's. Versions of comgr differ on whether they mark a low half.
TEST(Disassembler, NamesTheHighHalvesThatNewerCompilersUse) {
  const std::vector<std::pair<std::vector<U32>, std::string>> cases{
      {{0x7f0215c8}, "v_cvt_f16_f32_e32 v1.h, v200"},
      {{0x7f901782}, "v_cvt_f32_f16_e32 v200, v2.h"},
      {{0x6f030782, 0x1234}, "v_fmamk_f16 v1.h, v2.h, 0x1234, v3.h"},
      {{0x6b0206fa, 0xff011182}, "v_mul_f16_dpp v1.h, v2.h, v3 row_shr:1 row_mask:0xf bank_mask:0xf"},
      {{0x7e02cd82}, "v_swap_b16 v1, v2.h"},
      {{0xd59c40c8, 0xff, 0x1234}, "v_mov_b16_e64 v200.h, 0x1234"},
      {{0xd58b0901, 0x20000106}, "v_cvt_f32_f16_e64 v1, -|v6.h|"},
      {{0xd7624801, 0x20702}, "v_and_b16 v1.h, v2.h, v3"},
      {{0xd65d4801, 0x20702}, "v_cndmask_b16 v1.h, v2.h, v3, s0"},
      {{0xd5364001, 0x20702}, "v_fmac_f16_e64 v1.h, v2, v3"},
      {{0xd4ba087e, 0x20501}, "v_cmpx_eq_u16_e64 v1.h, v2"},
      // Here the same bits are something else.
      {{0xd7000d01, 0x20702}, "v_add_co_u32 v1, s13, v2, v3"},
      {{0xd65c1801, 0x100702}, "v_permlanex16_b32 v1, v2, s3, s4 op_sel:[1,1]"},
  };
  for (const auto& [words, text] : cases) {
    const std::vector<Line> lines =
        disassemble("gfx1100", {reinterpret_cast<const char*>(words.data()), words.size() * sizeof(U32)}, 0);
    ASSERT_EQ(lines.size(), 1) << text;
    std::string found = lines[0].text;
    while (found.find(".l") != std::string::npos) found.erase(found.find(".l"), 2);
    EXPECT_EQ(found, text);
  }
}

}  // namespace
}  // namespace segattn::emulator
