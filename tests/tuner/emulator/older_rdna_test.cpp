// What RDNA2 and RDNA3 have that gfx12 lacks, spells otherwise or does otherwise.
#include <gtest/gtest.h>

#include "tests/tuner/emulator/cases.hpp"

namespace segattn::emulator {
namespace {

TEST(Rdna2, Scalar) {
  check_scalar(Generation::rdna2, {
                                      {"s_add_u32 s14, s11, s12; s_addc_u32 s14, s14, 4", {kMinusOne, 2}, 6, 0},
                                      {"s_sub_u32 s14, s11, s12; s_subb_u32 s14, 4, 4", {1, 2}, kMinusOne, 1},
                                      {"s_add_i32 s14, s11, s12; s_addk_i32 s14, 0x1", {kMinusOne, 2}, 2, 0},
                                      {"s_sub_i32 s14, s11, s12", {1, 2}, kMinusOne, 0},
                                      {"s_andn2_b32 s14, s11, s12; s_orn2_b32 s14, s14, -2", {14, 4}, 11},
                                      {"s_andn1_saveexec_b32 s15, s11; s_mov_b32 s14, exec_lo", {0xff}, 0xffffff00, 1},
                                      {"s_ff1_i32_b32 s14, s11", {24}, 3},
                                      {"s_flbit_i32_b64 s14, s[12:13]", {0, 1, 0}, 63},
                                      {"s_flbit_i32 s14, s11", {0xfffffff0}, 28},
                                      {"s_cmpk_lt_i32 s11, 0xffff; s_mov_b32 s14, 0", {0}, 0, 0},
                                      {"s_cmpk_lt_u32 s11, 0xffff; s_mov_b32 s14, 0", {0x10000}, 0, 0},
                                      {"s_load_dwordx8 s[8:15], s[0:1], null; s_waitcnt lgkmcnt(0)", {}, 0x1b1a1918},
                                      {"s_mov_b32 vcc_lo, 0; s_mov_b32 s14, 1; s_cbranch_vccz 1; s_mov_b32 s14, 2",
                                       {},
                                       1},  // vcc_hi is not part of it
                                  });
}

TEST(Rdna2, Vector) {
  check_vector(
      Generation::rdna2,
      {
          {"v_mad_u64_u32 v[3:4], null, v1, v1, 0", {0x30000}, 9},
          {"v_mad_i64_i32 v[3:4], null, v1, v2, 0", {kMinusOne, 2}, kMinusOne},
          {"v_ffbh_u32_e32 v4, v1; v_ffbl_b32_e32 v4, v4", {0x8000}, 4},
          {"v_ffbh_i32_e32 v4, v1", {0xfffffff0}, 28},
          {"v_cvt_flr_i32_f32_e32 v4, -0.5", {}, kMinusOne},
          {"v_cvt_pkrtz_f16_f32_e32 v4, v1, v2", {kOne, kTwo}, 0x40003c00},
          {"v_cvt_f16_f32_e32 v200, v1; v_mov_b32_e32 v4, v200", {kOne}, 0x7fff3c00},
          {"v_max_f32_e32 v4, v1, v2", {kNan, kOne}, kOne},
          {"v_max_f32_e32 v4, v1, v2", {kInfinity + 1, kOne}, kNan},  // a signalling NaN wins
          {"v_min3_f32 v4, v1, v2, v3", {kTwo, kNan, kOne}, kOne},
          {"v_med3_f32 v4, v1, v2, v3", {kTwo, 0, kOne}, kOne},
          {"v_pk_min_f16 v4, v1, v2", {0x3c007e00, 0x4000c000}, 0x3c00c000},
          {"v_mov_b32_e32 v4, v3; v_dot2c_f32_f16 v4, v1, v2", {0x40003c00, 0x42004000, kOne}, 0x41100000},
          {"v_mov_b32_e32 v4, 0; v_dot2c_f32_f16 v4, 0x3c003c00, v1", {0x00010001}, 0x34000000},
          {"v_dot2_f32_f16 v4, v1, s12, v3 op_sel:[1,0,0] neg_hi:[0,1,0]", {0x40003c00, 0x42004000, kOne}, 0xbf800000},
          {"v_dot2_f32_f16 v4, v1, 1.0, 0 op_sel_hi:[1,0,1]", {0x40003c00}, 0x40400000},
          {"v_dot2_f32_f16 v4, v1, v1, v2", {0, 1}, 0},  // float32 is flushed
          {"v_mov_b32_e32 v4, 1; v_dot4c_i32_i8 v4, v1, v2", {0xff000102, 0x02050304}, 10},
          {"global_load_sbyte v4, v1, s[0:1] glc dlc; global_load_short_d16 v4, v1, s[0:1]; s_waitcnt vmcnt(0)",
           {0x80},
           0xffff8180},
          {"global_store_short_d16_hi v1, v2, s[0:1]; global_load_dwordx2 v[3:4], v1, s[0:1] offset:-4; s_waitcnt "
           "vmcnt(0)",
           {4, 0xabcd0000},
           0x0706abcd},
          {"ds_write2st64_b32 v1, v2, v3 offset1:1; ds_read2_b32 v[3:4], v1 offset1:64; s_waitcnt lgkmcnt(0)",
           {8, 6, 7},
           7},
      });
}

TEST(Rdna2, Sdwa) {
  check_vector(
      Generation::rdna2,
      {
          {"v_add_nc_u32_sdwa v4, v1, sext(s12) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:BYTE_2",
           {0x80000000, 0xff0000},
           0x7fff},
          {"v_mov_b32_sdwa v4, v1 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:DWORD", {0x1280}, 0x8000},
          {"v_mov_b32_sdwa v4, v1 dst_sel:BYTE_1 dst_unused:UNUSED_SEXT src0_sel:DWORD", {0x1280}, 0xffff8000},
          {"v_mov_b32_sdwa v4, v1 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:DWORD", {0x1280}, 0x7fff80ff},
          {"v_cvt_f32_f16_sdwa v4, -v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1", {0x40003c00}, 0xc0000000},
          {"v_cvt_f16_f32_sdwa v4, v1 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:DWORD", {kOne}, 0x3c000000},
          {"v_cmp_eq_u32_sdwa vcc_lo, v1, v2 src0_sel:BYTE_3 src1_sel:DWORD; v_mov_b32_e32 v4, 0",
           {0x05000000, 5},
           0,
           1},
      });
}

TEST(Rdna2, LaneExchanges) {
  check_lanes(Generation::rdna2,
              {
                  {"v_mov_b32_dpp v4, v0 row_xmask:5 row_mask:0xf bank_mask:0xf", [](U32 l) { return l ^ 5; }},
                  {"v_mov_b32_dpp v4, v0 row_share:3 row_mask:0xf bank_mask:0x7",
                   [](U32 l) { return l % 16 < 12 ? (l & 16) + 3 : kPoison; }},
                  {"v_mov_b32_dpp v4, v0 quad_perm:[3,2,1,0] row_mask:0xf bank_mask:0xf", [](U32 l) { return l ^ 3; }},
                  {"v_lshlrev_b32_e32 v1, 16, v0; v_mov_b32_e32 v2, 0x3c003c00; v_mov_b32_e32 v4, 0; "
                   "v_dot2c_f32_f16_dpp v4, v1, v2 dpp8:[1,1,1,1,1,1,1,1]",
                   [](U32 l) { return bits_of(from_fp16((l & 24) + 1)); }},
              });
}

TEST(Rdna3, ScalarAndVector) {
  check_scalar(Generation::rdna3, {{"s_max_f32 s14, s11, s12; s_min_f32 s14, s14, s13", {kOne, kTwo, kNan}, kTwo}});
  check_vector(Generation::rdna3,
               {
                   {"v_maxmin_f32 v4, v1, v2, v3", {0, kTwo, kOne}, kOne},
                   {"v_mov_b32_e32 v4, v3; v_dual_dot2acc_f32_f16 v4, v1, v1 :: v_dual_max_f32 v1, v2, v2",
                    {0x40003c00, 0, kOne},
                    0x40c00000},
                   {"v_mov_b16_e32 v4.h, v1.l", {0x1234}, 0x12347fff},
                   {"v_alignbit_b32 v4, v1, v2, v3.h op_sel:[0,0,1,0]", {0x11, 0x22334455, 0x80000}, 0x11223344},
               });
}

}  // namespace
}  // namespace segattn::emulator
