// Single instructions, as gfx12 spells them. The expected values were worked out from the pseudocode in AMD's manual.
#include <gtest/gtest.h>

#include "tests/tuner/emulator/cases.hpp"
#include "tuner/emulator/core/widen.hpp"

namespace segattn::emulator {
namespace {

// NOLINTBEGIN(modernize-use-designated-initializers): tables read better in columns

TEST(Instruction, Scalar) {
  check_scalar(Generation::rdna4,
               {
                   {"s_add_co_u32 s14, s11, s12", {kMinusOne, 2}, 1, 1},
                   {"s_add_co_i32 s14, s11, s12", {kMinusOne, 2}, 1, 0},
                   {"s_sub_co_i32 s14, s11, s12", {kSignBit, 1}, 0x7fffffff, 1},
                   {"s_sub_co_u32 s14, s11, s12; s_sub_co_ci_u32 s14, 5, 4", {1, 2}, 0, 0},
                   {"s_add_nc_u64 s[14:15], s[12:13], -1; s_mov_b32 s14, s15", {0, 0, 7}, 6},
                   {"s_mov_b64 s[14:15], 0xffffff00; s_mov_b32 s14, s15", {}, 0},
                   {"s_ashr_i64 s[14:15], s[12:13], 36", {0, 0, kSignBit}, 0xf8000000, 1},
                   {"s_mul_hi_i32 s14, s11, s12", {kMinusOne, 5}, kMinusOne},
                   {"s_mov_b32 s14, lit(0xffffffff)", {}, kMinusOne},
                   {"s_movk_i32 s14, 0xff00", {}, 0xffffff00},
                   {"s_mov_b32 s14, 3; s_addk_co_i32 s14, 0xfffe", {}, 1, 0},
                   {"s_bfe_i32 s14, s11, 0x40008", {0xa00}, 0xfffffffa, 1},
                   {"s_bfm_b32 s14, 3, 4", {}, 0x70},
                   {"s_and_not1_b32 s14, s11, s12", {5, 7}, 0, 0},
                   {"s_max_i32 s14, s11, s12", {3, 3}, 3, 1},
                   {"s_absdiff_i32 s14, s11, s12", {kSignBit, 1}, 0x7fffffff},
                   {"s_clz_i32_u32 s14, s11", {0}, kMinusOne},
                   {"s_mov_b32 s14, 1; s_bitset1_b32 s14, 35", {}, 9},
                   {"s_pack_hl_b32_b16 s14, s11, s12", {0x11112222, 0x33334444}, 0x44441111},
                   {"s_cmp_lt_i32 s11, 0; s_cselect_b32 s14, 8, 9", {kMinusOne}, 8, 1},
                   {"s_cmp_lt_u32 s11, 0; s_cselect_b32 s14, 8, 9", {kMinusOne}, 9, 0},
                   {"s_cmp_nge_f32 s11, 1.0; s_mov_b32 s14, src_scc", {kNan}, 1},
                   {"s_fmamk_f32 s14, s11, 0x40400000, s12", {kTwo, kOne}, 0x40e00000},
                   {"s_mov_b32 s14, 0x3c00; s_fmac_f16 s14, s11, s11", {0x4000}, 0x4500},
                   {"s_max_num_f16 s14, s11, s12", {0x7e00, 0xbc00}, 0xbc00},
                   {"s_minimum_f32 s14, s11, s12", {kTwo, kOne}, kOne},
                   {"s_cvt_u32_f32 s14, -1.0", {}, 0},
                   {"v_s_exp_f32 s14, -s11", {kTwo}, 0x3e800000},
                   {"s_and_saveexec_b32 s15, s11; s_sub_co_u32 s14, s15, exec_lo", {0xff}, 0xffffff00},
                   {"s_mov_b32 s14, 1; s_cbranch_execnz 1; s_mov_b32 s14, 2", {}, 1},
                   {"s_mov_b32 s14, 0; s_add_co_i32 s14, s14, 2; s_cmp_lg_u32 s14, 10; s_cbranch_scc1 65533", {}, 10},
                   {"s_load_b96 s[12:14], s[0:1], s11 offset:0x10; s_wait_kmcnt 0x0", {4}, 0x1f1e1d1c},
                   {"s_load_i8 s14, s[0:1], 0x81; s_wait_kmcnt 0x0", {}, 0xffffff81},
               });
}

TEST(Instruction, VectorIntegers) {
  check_vector(Generation::rdna4,
               {
                   {"v_add_co_u32 v4, vcc_lo, v1, v2", {kMinusOne, 3}, 2, 1},
                   {"v_sub_co_ci_u32_e64 v4, vcc_lo, v1, v2, s13", {5, 5, kMinusOne}, kMinusOne, 1},
                   {"v_subrev_nc_u32_e32 v4, s11, v2", {1, 3}, 2},
                   {"v_sub_nc_u32_e64 v4, v1, v2 clamp", {1, 3}, 0},
                   {"v_add_nc_i32 v4, v1, v2 clamp", {0x7fffffff, 3}, 0x7fffffff},
                   {"v_subrev_nc_u32_e64 v4, v1, v2 clamp", {3, 1}, 0},
                   {"v_dot4_u32_u8 v4, v1, v2, v3", {0xff000102, 0x02050304, 1}, 522},
                   {"v_cvt_pk_u16_u32 v4, v1, v2", {0x10000, 5}, 0x5ffff},
                   {"v_cvt_pk_i16_i32 v4, v1, v2", {kSignBit, 0x8000}, 0x7fff8000},
                   {"v_mul_i32_i24_e32 v4, v1, v2", {0x12ffffff, 3}, 0xfffffffd},
                   {"v_mad_co_u64_u32 v[3:4], vcc_lo, v1, v1, v[2:3]", {kMinusOne, 0, 2}, 0, 1},
                   {"v_mad_co_i64_i32 v[3:4], null, v1, v2, 0", {kMinusOne, 2}, kMinusOne},
                   {"v_lshlrev_b64_e32 v[3:4], 4, v[1:2]", {0xf0000000, 1}, 0x1f},
                   {"v_ashrrev_i32_e32 v4, 33, v1", {kSignBit}, 0xc0000000},
                   {"v_bfe_u32 v4, v1, 4, 8", {0xabcd}, 0xbc},
                   {"v_bfe_i32 v4, v1, 4, 8", {0xabcd}, 0xffffffbc},
                   {"v_bfi_b32 v4, v1, v2, v3", {0xff00, 0x1234, 0x5678}, 0x1278},
                   {"v_alignbit_b32 v4, v1, v2, 8", {0x11, 0x22334455}, 0x11223344},
                   {"v_perm_b32 v4, v1, v2, 0x7040100", {0xaabbccdd, 0x11223344}, 0xaadd3344},
                   {"v_perm_b32 v4, v1, v2, 0xd0c0b08", {0xaabbccdd, 0x11223344}, 0xff00ff00},
                   {"v_med3_i32 v4, v1, v2, v3", {9, kMinusOne, 4}, 4},
                   {"v_minmax_i32 v4, v1, v2, v3", {9, 5, 7}, 7},
                   {"v_cmp_gt_i64_e32 vcc_lo, 0, v[1:2]; v_cndmask_b32_e64 v4, 1, 2, vcc_lo", {1, kSignBit}, 2, 1},
                   {"v_cmp_ne_u16_e32 vcc_lo, v1, v2; v_mov_b32_e32 v4, 0", {0x10005, 5}, 0, 0},
                   {"v_mov_b32_e32 v4, 1; v_cmpx_gt_u32_e32 16, v0; v_mov_b32_e32 v4, 2", {}, 1},
                   {"v_mbcnt_lo_u32_b32 v4, -1, 1", {}, 32},
                   {"v_dual_mov_b32 v1, v2 :: v_dual_add_nc_u32 v4, v1, v2", {1, 2}, 3},
               });
}

TEST(Instruction, VectorFloats) {
  check_vector(Generation::rdna4,
               {
                   {"v_add_f32_e64 v4, -|v1|, neg(1.0)", {kOne}, 0xc0000000},
                   {"v_mul_f32_e64 v4, v1, v1 clamp", {kTwo}, kOne},
                   {"v_fma_f32 v4, v1, v1, -v2", {0x3f800001, 0x3f800002}, 0x28800000},  // 2^-46: it is fused
                   {"v_mov_b32_e32 v4, 1.0; v_fmac_f32_e32 v4, v1, v1", {kTwo}, 0x40a00000},
                   {"v_max_num_f32_e32 v4, v1, v2", {kNan, kOne}, kOne},
                   {"v_max_num_f32_e32 v4, v1, v2", {kOne, kNan}, kOne},
                   {"v_max_num_f32_e32 v4, v1, v2", {kSignBit, 0}, 0},
                   {"v_min_num_f32_e32 v4, v1, v2", {0, kSignBit}, kSignBit},
                   {"v_maximum_f32 v4, v1, v2", {kOne, kNan}, kNan},
                   {"v_exp_f32_e32 v4, v1", {0xc3000000}, 0},  // 2^-128 is flushed
                   {"v_exp_f32_e64 v4, -v1", {kInfinity}, 0},
                   {"v_log_f32_e32 v4, v1", {1}, kInfinity | kSignBit},
                   {"v_rcp_f32_e32 v4, 0.5", {}, kTwo},
                   {"v_ldexp_f32 v4, 1.0, v1", {0xffffff6b}, 1},
                   {"v_frexp_exp_i32_f32_e32 v4, v1", {kTwo}, 2},
                   {"v_rndne_f32_e32 v4, v1", {0x40200000}, kTwo},
                   {"v_cvt_i32_f32_e32 v4, v1", {kInfinity}, 0x7fffffff},
                   {"v_cvt_i32_f32_e32 v4, v1", {kNan}, 0},
                   {"v_cmp_lg_f32_e32 vcc_lo, v1, v2; v_mov_b32_e32 v4, 0", {kNan, kOne}, 0, 0},
                   {"v_cmp_neq_f32_e32 vcc_lo, v1, v2; v_mov_b32_e32 v4, 0", {kNan, kOne}, 0, 1},
                   {"v_cmp_class_f32_e64 vcc_lo, v1, 16; v_mov_b32_e32 v4, 0", {kSignBit | 1}, 0, 1},
                   {"v_cmp_class_f32_e64 vcc_lo, v1, 0x3fd; v_mov_b32_e32 v4, 0", {kNan}, 0, 0},
                   {"v_mul_f64_e64 v[3:4], -v[1:2], 0x40080000", {0, 0x40000000}, 0xc0180000},
               });
}

TEST(Instruction, HalvesAndBytes) {
  check_vector(
      Generation::rdna4,
      {
          {"v_cvt_f16_f32_e32 v4, v1", {0x3f801000}, 0x7fff3c00},  // a tie, and the other half stays
          {"v_cvt_f16_f32_e32 v4.h, v1", {0x477ff000}, 0x7c007fff},
          {"v_cvt_f32_f16_e32 v4, v1.h", {0x00013c00}, 0x33800000},
          {"v_cvt_pk_rtz_f16_f32_e32 v4, v1, v2", {0xbf803fff, 0x7f000000}, 0x7bffbc01},
          {"v_cvt_pk_f32_fp8_e32 v[3:4], v1", {0x7e38}, 0x43e00000},
          {"v_cvt_pk_f32_fp8_e64 v[4:5], v1 op_sel:[1,0]", {0x00810000}, 0xbb000000},
          {"v_cvt_f32_fp8_e64 v4, v1 byte_sel:3", {0x7f000000}, kNan},
          {"v_cvt_pk_fp8_f32 v4, v1, v2", {0x43e80000, 0xbf880000}, 0x7fffb87e},  // 464 and -1.0625 are ties
          {"v_cvt_pk_fp8_f32 v4, v1, v2 op_sel:[0,0,1]", {0x43e80001, 0x3b400000}, 0x027f7fff},  // no saturation
          {"v_cvt_pk_bf8_f32 v4, v1, v2", {0x47700000, kSignBit}, 0x7fff807c},
          {"v_swap_b16 v1.h, v4.l", {0x12345678}, 0x7fff1234},
          {"v_med3_i16 v4, v1, v2, v3", {9, 0xffff, 4}, 0x7fff0004},
          {"v_max3_num_f16 v4, v1, v2, v3", {0x3c00, 0x7e00, 0x4000}, 0x7fff4000},
          {"v_med3_num_f16 v4, v1, v2, v3", {0x3c00, 0x4200, 0x4000}, 0x7fff4000},
          {"v_pk_maximum_f16 v4, v1, v2", {0x3c00bc00, 0x4000c000}, 0x4000bc00},
          {"v_pk_add_i16 v4, v1, v2 clamp", {0x7fff8000, 0x0001ffff}, 0x7fff8000},
          {"v_sub_nc_i16 v4, v1, v2 clamp", {0x8000, 1}, 0x7fff8000},
          {"v_mov_b32_e32 v4, v2; v_pk_fmac_f16 v4, v1, v1", {0x40003c00, 0x3c003c00}, 0x45004000},
          {"v_ldexp_f16_e32 v4, v1, v2", {0x3c00, 0xffff}, 0x7fff3800},
          {"v_trunc_f16_e32 v4, v1; v_floor_f16_e32 v4.h, v1", {0xbe00}, 0xc000bc00},
          {"v_ceil_f16_e32 v4, v1; v_rndne_f16_e32 v4.h, v1", {0x4100}, 0x40004200},
          {"v_dot2_f32_bf16 v4, v1, v2, v3", {0x40003f80, 0x40404000, kOne}, 0x41100000},
          {"v_pk_mul_f16 v4, 2.0, v1 op_sel_hi:[0,1]", {0x3c004000}, 0x40004400},
          {"v_pk_mul_f16 v4, 2.0, v1", {0x3c004000}, 0x00004400},
          {"v_pk_add_f16 v4, v1, v2 op_sel:[1,0] neg_hi:[0,1]", {0x40000000, 0x3c003c00}, 0x3c004200},
          {"v_pk_ashrrev_i16 v4, 1, v1 op_sel_hi:[0,1]", {0x80000004}, 0xc0000002},
          {"v_add_nc_u16 v4, v1, v2 op_sel:[0,1,1]", {0xffff, 0x30000}, 0x00027fff},
          {"v_cmp_eq_u16_e64 vcc_lo, v1.h, v2.l op_sel:[1,0,0]; v_mov_b32_e32 v4, 0", {0x50000, 5}, 0, 1},
          {"v_pack_b32_f16 v4, -v1, v2", {0x3c00, 0x4000}, 0x4000bc00},
          {"v_fma_mix_f32 v4, -v1, v2, 1.0 op_sel:[1,0,0] op_sel_hi:[1,0,0]", {0x40000000, kTwo}, 0xc0400000},
          {"v_fma_mixhi_f16 v4, v1, v1, 0", {kTwo}, 0x44007fff},
      });
}

TEST(Instruction, LoadsAndStores) {
  check_vector(
      Generation::rdna4,
      {
          {"global_load_b128 v[1:4], v1, s[0:1] offset:-16; s_wait_loadcnt 0x0", {32}, 0x1f1e1d1c},
          {"global_load_i16 v4, v1, s[0:1]; s_wait_loadcnt 0x0", {0x80}, 0xffff8180},
          {"global_load_b64 v[3:4], v1, s[0:1]; s_wait_loadcnt 0x0", {2}, 0x09080706},
          {"global_load_d16_i8 v4, v1, s[0:1]; s_wait_loadcnt 0x0", {0x80}, 0x7fffff80},
          {"global_load_d16_hi_b16 v4, v1, s[0:1] th:TH_LOAD_NT; s_wait_loadcnt 0x0", {2}, 0x03027fff},
          {"v_dual_mov_b32 v6, s0 :: v_dual_mov_b32 v7, s1; global_store_d16_hi_b8 v[6:7], v1, off offset:1;"
           "flat_load_b32 v4, v[6:7]; s_wait_loadcnt_dscnt 0x0",
           {0xabcdef},
           0x0302ab00},
          {"scratch_store_b64 off, v[1:2], off offset:8; scratch_load_b32 v4, v3, off; s_wait_loadcnt 0x0",
           {5, 6, 12},
           6},
          {"ds_store_2addr_stride64_b32 v1, v2, v3 offset1:2; ds_load_b32 v4, v1 offset:512; s_wait_dscnt 0x0",
           {8, 6, 7},
           7},
          {"ds_store_b64 v1, v[2:3] offset:24; ds_load_2addr_b64 v[1:4], v1 offset1:3; s_wait_dscnt 0x0", {8, 6, 7}, 7},
          {"ds_store_b16_d16_hi v1, v2; ds_load_b32 v4, v1; s_wait_dscnt 0x0", {0, 0x12345678}, 0xffff1234},
      });
}

TEST(Instruction, LaneExchanges) {
  check_lanes(
      Generation::rdna4,
      {
          {"s_mov_b32 s2, 0x76543210; v_permlanex16_b32 v4, v0, s2, 0xfedcba98", [](U32 l) { return l ^ 16; }},
          {"v_permlane16_b32 v4, v0, 0, -1", [](U32 l) { return (l & 16) + (l % 16 < 8 ? 0 : 15); }},
          {"s_mov_b32 exec_lo, 0xffff; v_permlanex16_b32 v4, v0, 0, 0", [](U32) { return kPoison; }},
          {"s_mov_b32 exec_lo, 1; v_permlanex16_b32 v4, v0, 0, 0 op_sel:[1,0]",
           [](U32 l) { return l == 0 ? 16 : kPoison; }},
          {"v_lshlrev_b32_e32 v1, 3, v0; ds_bpermute_b32 v4, v1, v0 offset:4; s_wait_dscnt 0x0",
           [](U32 l) { return (2 * l + 1) % 32; }},
          {"s_mov_b32 exec_lo, 1; ds_swizzle_b32 v4, v0 offset:swizzle(SWAP,1); s_wait_dscnt 0x0",
           [](U32 l) { return l == 0 ? 0 : kPoison; }},
          {"ds_swizzle_b32 v4, v0 offset:swizzle(BITMASK_PERM,\"01pip\"); s_wait_dscnt 0x0",
           [](U32 l) { return 8 | ((l & 7) ^ 2); }},
          {"ds_swizzle_b32 v4, v0 offset:swizzle(BROADCAST,8,3); s_wait_dscnt 0x0", [](U32 l) { return (l & 24) + 3; }},
          {"v_mov_b32_dpp v4, v0 row_shr:1 row_mask:0xf bank_mask:0xf",
           [](U32 l) { return l % 16 == 0 ? kPoison : l - 1; }},
          {"v_add_nc_u32_dpp v4, v0, v0 row_shl:2 row_mask:0x1 bank_mask:0xf bound_ctrl:1",
           [](U32 l) { return l >= 16 ? kPoison : l + ((l + 2) * static_cast<U32>(l < 14)); }},
          {"v_mov_b32_dpp v4, v0 dpp8:[1,0,3,2,5,4,7,6]", [](U32 l) { return l ^ 1; }},
          {"v_readlane_b32 s2, v0, 37; v_writelane_b32 v4, s2, 2", [](U32 l) { return l == 2 ? 5 : kPoison; }},
          {"s_mov_b32 exec_lo, 24; v_readfirstlane_b32 s2, v0; s_mov_b32 exec_lo, -1; v_mov_b32_e32 v4, s2",
           [](U32) { return 3U; }},
          {"s_mov_b32 exec_lo, 6; v_cmp_ne_u32_e64 s2, 1, v0; s_mov_b32 exec_lo, -1; v_mov_b32_e32 v4, s2",
           [](U32) { return 4U; }},
          {"v_lshlrev_b32_e32 v1, 3, v0; ds_permute_b32 v4, v1, v0; s_wait_dscnt 0x0",
           [](U32 l) { return l % 2 == 0 ? 16 + (l / 2) : 0; }},
      });
}

// NOLINTEND(modernize-use-designated-initializers)

TEST(Numbers, EveryHalfHasItsValueAndItsMidpointsRoundToEven) {
  for (U32 bits = 0; bits < 0x7c00; ++bits) {
    const int exponent = static_cast<int>(bits >> 10);
    const float step = std::ldexp(1.0F, std::max(exponent, 1) - 25);
    const float value = step * static_cast<float>((bits & 0x3ff) + (exponent > 0 ? 0x400 : 0));
    const float midpoint = value + (step / 2);
    ASSERT_EQ(from_fp16(bits | 0x8000), -value);
    ASSERT_EQ(to_half(value).bits, bits);
    ASSERT_EQ(to_half(midpoint).bits, bits + (bits % 2));
    ASSERT_EQ(to_half(std::nextafter(midpoint, 0.0F)).bits, bits);
    ASSERT_EQ(to_half(std::nextafter(double{midpoint}, 1e9)).bits, bits + 1);
    ASSERT_EQ(to_half_toward_zero(std::nextafter(value + step, 0.0F)).bits, bits);
  }
}

TEST(Numbers, TheHostsConversionOfHalvesIsOurs) {
  Lanes words;
  std::array<float, 2 * kLanes> values;
  for (U32 first = 0; first <= 0x7c00 - kLanes; first += kLanes) {
    for (U32 lane = 0; lane < kLanes; ++lane) words[lane] = pack(first + lane, 0xfc00 - first - lane);
    widen<from_fp16, 16, kLanes>(words.data(), values.data());
    for (U32 lane = 0; lane < kLanes; ++lane) {
      ASSERT_EQ(pack(to_half(values[lane]).bits, to_half(values[kLanes + lane]).bits), words[lane]);
    }
  }
}

TEST(Numbers, EveryFloatOfEightBitsSurvivesBothConversions) {
  for (const Generation generation : {Generation::cdna3, Generation::rdna4}) {
    for (const char* format : {"fp8", "bf8"}) {
      for (U32 first = 0; first < 256; first += kLanes) {
        Machine machine(generation, fmt::format("v_or_b32_e32 v1, {}, v0; v_cvt_f32_{}_e32 v2, v1;"
                                                "v_cvt_pk_{}_f32 v3, v2, 0",
                                                first, format, format));
        const Lanes* registers = machine.run().wave().vector;
        for (U32 lane = 0; lane < kLanes; ++lane) {
          if (std::isnan(float_of(registers[2][lane]))) continue;
          ASSERT_EQ(registers[3][lane] & 0xffff, first + lane) << format;
        }
      }
    }
  }
}

}  // namespace
}  // namespace segattn::emulator
