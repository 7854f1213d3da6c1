// What the public calls refuse before anything is launched.
#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <functional>
#include <type_traits>

#include "segattn/attention.hpp"

namespace segattn::standin {
namespace {

constexpr int kRefusingGpu = 2;
constexpr Layer kLayer{.query_heads = 8, .kv_heads = 2, .dim = 64};
constexpr Shape kLimits{.batch = 2, .tokens = 2, .max_query_len = 1, .max_seq_len = 2000};

template <class Subject>
struct Mistake {
  std::function<void(Subject&)> make;
  ErrorCode code;
  std::string_view named;
};

template <class Outcome, class Subject>
void expect_refused(const Outcome& outcome, const Mistake<Subject>& mistake) {
  ASSERT_FALSE(outcome) << mistake.named;
  EXPECT_EQ(outcome.error().code, mistake.code) << outcome.error().message;
  EXPECT_NE(outcome.error().message.find(mistake.named), std::string::npos) << outcome.error().message;
}

TEST(Refusals, OfALayer) {
  using enum ErrorCode;
  const std::vector<Mistake<Layer>> mistakes{
      {[](Layer& layer) { layer.query_heads = 3; }, invalid_argument, "3 query heads"},
      {[](Layer& layer) { layer.kv_heads = 0; }, invalid_argument, "kv_heads is 0"},
      {[](Layer& layer) { layer.dim = 82; }, unsupported, "head size 82"},
      {[](Layer& layer) { layer.dtype = Format::q8_0; }, unsupported, "dtype q8_0"},
      {[](Layer& layer) { layer.page = 0; }, invalid_argument, "page is 0"},
      {[](Layer& layer) { layer.window = -2; }, invalid_argument, "window is -2"}};
  for (const Mistake<Layer>& mistake : mistakes) {
    Layer layer = kLayer;
    mistake.make(layer);
    expect_refused(Attention::prepare(layer, kLimits, {.device = kRefusingGpu}), mistake);
  }
}

TEST(Refusals, OfLimitsThatWereLeftOut) {
  const auto attention =
      Attention::prepare(kLayer, {.batch = 2, .tokens = 2, .max_seq_len = 9}, {.device = kRefusingGpu});
  expect_refused(attention, Mistake<Shape>{{}, ErrorCode::invalid_argument, "limits.max_query_len is 0"});
}

static_assert([] {
  Layer layer;
  layer.dtype = Format::fp16;
  return layer.key_format() == Format::fp16 && layer.value_format() == Format::fp16;
}());
static_assert(std::is_constructible_v<Attention, decltype(*Attention::prepare(kLayer, kLimits))>);

struct Call {
  Batch batch;
  Workspace workspace;
};

TEST(Refusals, OfABatch) {
  const auto attention = Attention::prepare(kLayer, kLimits, {.device = kRefusingGpu});
  ASSERT_TRUE(attention) << attention.error().message;
  // Host memory, on which any launch would fault.
  alignas(16) std::array<std::int32_t, 8> memory{};
  const float scale = 1;
  const CacheTensor cache{.data = memory.data(), .block_stride = 2048, .token_stride = 128, .head_stride = 64};
  const Call sound{.batch = {.shape = kLimits,
                             .q = {.data = memory.data(), .token_stride = 512, .head_stride = 64},
                             .out = {.data = memory.data(), .token_stride = 512, .head_stride = 64},
                             .k = cache,
                             .v = cache,
                             .block_table = memory.data(),
                             .block_table_stride = 125,
                             .query_start_loc = memory.data(),
                             .seq_lens = memory.data(),
                             .sm_scale = 1},
                   .workspace = {.data = memory.data(), .bytes = attention->workspace_bytes()}};
  using enum ErrorCode;
  const std::vector<Mistake<Call>> mistakes{
      {[&](Call& call) { call.batch.q.data = &memory[2]; }, invalid_argument, "q is at"},
      {[&](Call& call) { call.batch.out.data = &memory[1]; }, invalid_argument, "out is at"},
      {[&](Call& call) { call.batch.v.data = &memory[1]; }, invalid_argument, "v is at"},
      {[&](Call& call) { call.workspace.data = &memory[1]; }, invalid_argument, "workspace is at"},
      {[](Call& call) { call.batch.k.token_stride = 132; }, invalid_argument, "k.token_stride is 132"},
      {[](Call& call) { call.batch.out.head_stride = 0; }, invalid_argument, "out.head_stride is 0"},
      {[](Call& call) { call.batch.out.token_stride = 448; }, invalid_argument, "rows of out overlap"},
      {[](Call& call) { call.batch.q.token_stride = 64; }, invalid_argument, "rows of q overlap"},
      {[](Call& call) { call.batch.q.token_stride = 0; }, invalid_argument, "q.token_stride is 0"},
      {[](Call& call) { call.batch.k.block_stride = 0; }, invalid_argument, "k.block_stride is 0"},
      {[](Call& call) { call.batch.k.head_stride = 0; }, invalid_argument, "k.head_stride is 0"},
      {[](Call& call) { call.batch.v.token_stride = 0; }, invalid_argument, "v.token_stride is 0"},
      {[](Call& call) { call.batch.block_table_stride = 0; }, invalid_argument, "block_table_stride is 0"},
      {[](Call& call) { call.batch.shape.max_query_len = 0; }, invalid_argument, "max_query_len is 0"},
      {[](Call& call) {
         call.batch.shape.max_seq_len = 0;
         call.batch.block_table = nullptr;
       },
       invalid_argument, "block_table is null"},
      {[](Call& call) { call.batch.seq_lens = nullptr; }, invalid_argument, "seq_lens is null"},
      {[](Call& call) { call.batch.sm_scale = NAN; }, invalid_argument, "sm_scale"},
      {[](Call& call) { call.batch.shape.max_seq_len = 2001; }, invalid_argument, "prepared for 0 to 2000"},
      {[&](Call& call) { call.batch.k.scale = &scale; }, unsupported, "k.scale is set"},
      {[&](Call& call) {
         call.batch.sinks = &scale;
         call.batch.sinks_format = Format::fp8_e4m3;
       },
       unsupported, "sinks in fp8_e4m3"},
      {[](Call& call) { --call.workspace.bytes; }, workspace_too_small, "the workspace has"}};
  for (const Mistake<Call>& mistake : mistakes) {
    Call call = sound;
    mistake.make(call);
    expect_refused(attention->run(call.batch, call.workspace, nullptr), mistake);
  }
}

}  // namespace
}  // namespace segattn::standin
