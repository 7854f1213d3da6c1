// The C interface's structs and constants: what they mean, and that they stay as they were released.
#include <gtest/gtest.h>

#include <array>
#include <cstddef>
#include <vector>

#include "runtime/c/growing.hpp"
#include "runtime/c/translate.hpp"
#include "tests/support/sandbox.hpp"

namespace segattn::c {
namespace {

// Programs have these numbers compiled in. Add to the lists, and never change them.
TEST(CTypes, KeepTheirLayout) {
  using Numbers = std::vector<std::size_t>;
#define AT(field) offsetof(segattn_layer, field)
  EXPECT_EQ((Numbers{AT(query_heads), AT(kv_heads), AT(dim), AT(v_dim), AT(page), AT(dtype), AT(cache), AT(v_cache),
                     AT(output), AT(causality), AT(window_keys), AT(chunk), AT(softcap), AT(alibi), AT(mask), AT(flags),
                     AT(window_right_keys), AT(top_keys), AT(spans)}),
            (Numbers{8, 12, 16, 20, 24, 28, 32, 36, 40, 44, 48, 52, 56, 60, 64, 68, 72, 76, 80}));
#undef AT
#define AT(field) offsetof(segattn_batch, field)
  EXPECT_EQ((Numbers{AT(shape),
                     AT(q),
                     AT(out),
                     AT(k),
                     AT(v),
                     AT(block_table),
                     AT(block_table_stride),
                     AT(query_start_loc),
                     AT(seq_lens),
                     AT(sm_scale),
                     AT(sinks_format),
                     AT(sinks),
                     AT(output_scale),
                     AT(lse),
                     AT(q_scale),
                     AT(causal),
                     AT(alibi_slopes),
                     AT(mask),
                     AT(key_indices),
                     AT(key_indices_stride),
                     AT(spans),
                     AT(span_count),
                     AT(q_scale_stride),
                     AT(k_scale_strides),
                     AT(v_scale_strides),
                     AT(key_start_loc),
                     AT(q_request_stride),
                     AT(out_request_stride),
                     AT(lse_request_stride)}),
            (Numbers{8,   24,  48,  72,  112, 152, 160, 168, 176, 184, 188, 192, 200, 208, 232,
                     240, 248, 256, 288, 296, 304, 312, 320, 328, 352, 376, 384, 392, 400}));
#undef AT
#define AT(field) offsetof(segattn_options, field)
  EXPECT_EQ((Numbers{AT(flags), AT(device), AT(table_paths), AT(pack_paths), AT(record_dir)}),
            (Numbers{8, 16, 24, 32, 40}));
#undef AT
#define AT(field) offsetof(segattn_merge_args, field)
  EXPECT_EQ((Numbers{AT(tokens), AT(first_out), AT(first_lse), AT(second_out), AT(second_lse), AT(out), AT(lse)}),
            (Numbers{8, 16, 40, 64, 88, 112, 136}));
#undef AT
  EXPECT_EQ((Numbers{offsetof(segattn_choice, source), offsetof(segattn_choice, line), offsetof(segattn_choice, table),
                     offsetof(segattn_choice, row_shape), offsetof(segattn_report, notes),
                     offsetof(segattn_report, packed_kernels), offsetof(segattn_report, compiled_kernels)}),
            (Numbers{8, 12, 16, 24, 8, 16, 20}));
}

TEST(CTypes, ConstantsKeepTheirValuesAndMeanings) {
  using enum Format;
  const std::vector<std::pair<int, Format>> formats{{SEGATTN_FP16, fp16},
                                                    {SEGATTN_BF16, bf16},
                                                    {SEGATTN_FP32, fp32},
                                                    {SEGATTN_FP8_E4M3, fp8_e4m3},
                                                    {SEGATTN_FP8_E4M3FNUZ, fp8_e4m3fnuz},
                                                    {SEGATTN_Q4_0, q4_0},
                                                    {SEGATTN_Q4_1, q4_1},
                                                    {SEGATTN_Q5_0, q5_0},
                                                    {SEGATTN_Q5_1, q5_1},
                                                    {SEGATTN_Q8_0, q8_0},
                                                    {SEGATTN_FP8_E5M2, fp8_e5m2},
                                                    {SEGATTN_IQ4_NL, iq4_nl}};
  for (int value = 0; const auto& [constant, format] : formats) {
    EXPECT_EQ(constant, ++value);
    EXPECT_EQ(from_c(segattn_layer{.dtype = SEGATTN_FP32, .cache = constant}).key_format(), format);
  }
  using enum ErrorCode;
  for (int value = 0; const ErrorCode code : {invalid_argument, unsupported, workspace_too_small, unavailable,
                                              compile_failed, device_failed, internal}) {
    EXPECT_EQ(to_c(code), ++value);
  }
  const auto mask = [](int value) { return from_c(segattn_layer{.dtype = SEGATTN_FP16, .mask = value}).mask; };
  EXPECT_EQ(mask(SEGATTN_MASK_BITS), MaskKind::bits);
  EXPECT_EQ(mask(SEGATTN_MASK_TREE), MaskKind::tree);
  const auto alibi = [](int value) { return from_c(segattn_layer{.dtype = SEGATTN_FP16, .alibi = value}).alibi; };
  EXPECT_EQ(alibi(SEGATTN_ALIBI_DISTANCE), Alibi::distance);
}

TEST(CTypes, ZeroIsTheDefaultAndEveryFieldOfALayerCounts) {
  EXPECT_EQ(from_c(segattn_layer{.query_heads = 8, .kv_heads = 2, .dim = 64, .page = 32, .dtype = SEGATTN_FP16}),
            (Layer{.query_heads = 8, .kv_heads = 2, .dim = 64, .dtype = Format::fp16, .page = 32}));
  const segattn_layer full{.query_heads = 8,
                           .kv_heads = 2,
                           .dim = 96,
                           .v_dim = 64,
                           .page = 5,
                           .dtype = SEGATTN_FP32,
                           .cache = SEGATTN_Q8_0,
                           .v_cache = SEGATTN_Q4_0,
                           .output = SEGATTN_BF16,
                           .causality = SEGATTN_NOT_CAUSAL,
                           .window_keys = 128,
                           .chunk = 512,
                           .softcap = 30,
                           .alibi = SEGATTN_ALIBI_MASK,
                           .mask = SEGATTN_MASK_ADDITIVE,
                           .flags = SEGATTN_LAYER_LSE | SEGATTN_LAYER_INVARIANT,
                           .window_right_keys = 1,
                           .top_keys = 9,
                           .spans = SEGATTN_SPANS_AHEAD};
  EXPECT_EQ(from_c(full), (Layer{.query_heads = 8,
                                 .kv_heads = 2,
                                 .dim = 96,
                                 .dtype = Format::fp32,
                                 .cache = Format::q8_0,
                                 .page = 5,
                                 .causal = false,
                                 .window = 127,
                                 .v_dim = 64,
                                 .v_cache = Format::q4_0,
                                 .output = Format::bf16,
                                 .chunk = 512,
                                 .softcap = 30,
                                 .alibi = Alibi::mask,
                                 .mask = MaskKind::additive,
                                 .lse = true,
                                 .window_right = 0,
                                 .top_keys = 9,
                                 .spans = Spans::ahead,
                                 .invariant = true}));
  EXPECT_EQ(from_c(segattn_layer{.page = SEGATTN_UNPAGED, .dtype = SEGATTN_BF16, .flags = SEGATTN_LAYER_TOKEN_SCALES}),
            (Layer{.page = kUnpaged, .token_scales = true}));
  EXPECT_TRUE(from_c(segattn_layer{.dtype = SEGATTN_BF16, .flags = SEGATTN_LAYER_SHARED_PREFIXES}).shared_prefixes);
  EXPECT_EQ(from_c(segattn_layer{
                .dtype = SEGATTN_BF16, .causality = SEGATTN_CAUSAL_PER_REQUEST, .flags = SEGATTN_LAYER_V_IN_K}),
            (Layer{.page = 0, .v_in_k = true, .causal_per_request = true}));
}

TEST(CTypes, AMasksRowsFollowEachOtherOrAreSpacedOrShared) {
  const auto stride = [](std::int64_t value) {
    return from_c(segattn_batch{.mask = {.request_stride = value}}).mask.request_stride;
  };
  EXPECT_EQ(stride(0), std::nullopt);
  EXPECT_EQ(stride(640), 640);
  EXPECT_EQ(stride(SEGATTN_MASK_SHARED), 0);
}

TEST(CTypes, ABatchsLaterFieldsCountUnlessTheCallerHasTheFirstHeader) {
  const std::array<std::int32_t, 3> places{};
  segattn_batch given{.struct_size = sizeof given,
                      .key_indices = places.data(),
                      .key_indices_stride = 1,
                      .spans = &places[1],
                      .span_count = 2,
                      .q_scale_stride = 3,
                      .k_scale_strides = {4, 5, 6},
                      .v_scale_strides = {7, 8, 9},
                      .key_start_loc = &places[2],
                      .q_request_stride = 10,
                      .out_request_stride = 11,
                      .lse_request_stride = 12};
  const auto numbers = [](const Batch& b) {
    return std::vector<std::int64_t>{b.key_indices.token_stride,
                                     b.spans.count,
                                     b.q_scale_stride,
                                     b.k.scale_block_stride,
                                     b.k.scale_token_stride,
                                     b.k.scale_head_stride,
                                     b.v.scale_block_stride,
                                     b.v.scale_token_stride,
                                     b.v.scale_head_stride,
                                     b.q.request_stride.value_or(0),
                                     b.out.request_stride.value_or(0),
                                     b.lse.request_stride.value_or(0)};
  };
  const Batch batch = from_c(copy_in(&given));
  EXPECT_EQ(numbers(batch), (std::vector<std::int64_t>{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}));
  EXPECT_EQ((std::array{batch.key_indices.data, batch.spans.data, batch.key_start_loc}),
            (std::array{places.data(), &places[1], &places[2]}));
  given.struct_size = 288;
  EXPECT_EQ(numbers(from_c(copy_in(&given))), std::vector<std::int64_t>(12));
}

// As a later release's header would have it.
template <class Struct>
struct Grown {
  Struct known{.struct_size = sizeof(Grown)};
  std::int64_t later = 0;
};

TEST(CTypes, ANewerCallersFieldsMustBeZeroOnTheWayInAndBecomeZeroOnTheWayOut) {
  Grown<segattn_layer> layer;
  layer.known.dim = 64;
  EXPECT_EQ(copy_in(&layer.known).dim, 64);
  layer.later = 1;
  EXPECT_EQ(failure_of([&] { copy_in(&layer.known); }).code, ErrorCode::unsupported);

  Grown<segattn_choice> choice;
  choice.later = 1;
  copy_out({.line = 7}, &choice.known);
  EXPECT_EQ(choice.known.struct_size, sizeof choice);
  EXPECT_EQ(choice.known.line, 7);
  EXPECT_EQ(choice.later, 0);
}

// As a later release's library would have it.
struct LaterReport {
  std::size_t struct_size;
  std::int64_t first;
  std::int64_t later;
};
constexpr Origin origin(const LaterReport* /*tag*/) { return {"LaterReport", 16}; }

TEST(CTypes, NothingBehindAnOlderCallersStructIsTouched) {
  LaterReport older{.struct_size = 16, .first = 1, .later = 99};
  EXPECT_EQ(copy_in(&older).first, 1);
  EXPECT_EQ(copy_in(&older).later, 0);
  copy_out({.first = 2, .later = 3}, &older);
  EXPECT_EQ(older.first, 2);
  EXPECT_EQ(older.later, 99);
}

}  // namespace
}  // namespace segattn::c
