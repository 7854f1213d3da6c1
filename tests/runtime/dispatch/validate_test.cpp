// The refusals of layers, batches and merges that get a feature or a format wrong.
#include "runtime/validate/validate.hpp"

#include <array>
#include <cmath>
#include <functional>
#include <vector>

#include "tests/tuner/support/refused.hpp"

namespace segattn {
namespace {

using enum Format;

template <class Subject>
using Mistakes = std::vector<std::pair<std::function<void(Subject&)>, const char*>>;

template <class Subject, class Validate>
void expect_only_the_mistakes_refused(const Subject& sound, const Validate& validate,
                                      const Mistakes<Subject>& mistakes) {
  EXPECT_EQ(test::refusal([&] { validate(sound); }), "accepted");
  for (const auto& [make, message] : mistakes) {
    Subject subject = sound;
    make(subject);
    EXPECT_REFUSED(validate(subject), message);
  }
}

// K's rows have 54 bytes, and V's 40.
constexpr Layer kValidLayer{.query_heads = 2,
                            .kv_heads = 1,
                            .dim = 96,
                            .dtype = fp8_e4m3,
                            .cache = q4_0,
                            .v_dim = 40,
                            .v_cache = fp8_e4m3,
                            .output = fp32,
                            .causal_per_request = true,
                            .chunk = 64,
                            .softcap = 30,
                            .alibi = Alibi::mask,
                            .mask = MaskKind::additive,
                            .lse = true};

TEST(Validation, OfALayer) {
  expect_only_the_mistakes_refused<Layer>(
      kValidLayer, validate_layer,
      {{[](Layer& layer) { layer.dim = 80; }, "head size 80 is not a whole number of q4_0's blocks"},
       {[](Layer& layer) { layer.v_cache = q8_0; }, "V's head size 40 is not a whole number of q8_0's blocks"},
       {[](Layer& layer) { layer.dim = 98; }, "head size 98"},
       {[](Layer& layer) { layer.dim = 608; }, "head size 608"},
       {[](Layer& layer) { layer.v_dim = 12; }, "V's head size 12"},
       {[](Layer& layer) { layer.v_dim = 104, layer.v_in_k = true; }, "V's head size 104"},
       {[](Layer& layer) { layer.v_dim = layer.dim = 576; }, "V's head size 576"},
       {[](Layer& layer) { layer.dtype = q8_0; }, "dtype q8_0"},
       {[](Layer& layer) { layer.output = fp8_e4m3fnuz; }, "output fp8_e4m3fnuz"},
       {[](Layer& layer) { layer.token_scales = true; }, "token_scales needs fp8 keys"},
       {[](Layer& layer) { layer.top_keys = 8; }, "together with a mask"},
       {[](Layer& layer) { layer.page = -2; }, "page is -2"},
       {[](Layer& layer) { layer.v_in_k = true; }, "cannot be fp8_e4m3"},
       {[](Layer& layer) { layer.chunk = -1; }, "chunk is -1"},
       {[](Layer& layer) { layer.softcap = -1; }, "softcap is -1"},
       {[](Layer& layer) { layer.softcap = NAN; }, "softcap is nan"},
       {[](Layer& layer) { layer.softcap = INFINITY; }, "softcap is inf"},
       {[](Layer& layer) { layer.mask = MaskKind::bits; }, "needs an additive mask"}});
}

// Nothing reads these addresses.
class Addresses {
 public:
  template <class T = void>
  T* at(std::size_t byte = 0) {
    return reinterpret_cast<T*>(&memory_.at(byte));
  }

 private:
  alignas(16) std::array<std::byte, 16> memory_{};
};

struct Call {
  Layer layer;
  Batch batch;
};

TEST(Validation, OfABatch) {
  Addresses memory;
  auto* number = memory.at<float>();
  const auto* index = memory.at<std::int32_t>();
  const Call sound{kValidLayer,
                   {.shape = {2, 4, 2, 100},
                    .q = {memory.at(), 192, 96},
                    .out = {memory.at(), 80, 40},
                    .k = {memory.at(2), 866, 54, 0},
                    .v = {memory.at(8), 648, 40, 0, number},
                    .block_table = index,
                    .block_table_stride = 7,
                    .query_start_loc = index,
                    .seq_lens = index,
                    .sm_scale = 1,
                    .q_scale = number,
                    .output_scale = number,
                    .causal = memory.at<bool>(1),
                    .alibi_slopes = number,
                    .mask = {memory.at(2), 101},
                    .lse = {memory.at<float>(4), 2, 1}}};
  expect_only_the_mistakes_refused<Call>(
      sound, [](const Call& call) { validate_tensors(call.layer, call.batch); },
      {{[&](Call& call) { call.batch.k.data = memory.at(1); }, "aligned to 2 bytes"},
       {[&](Call& call) { call.batch.v.data = memory.at(4); }, "aligned to 8 bytes"},
       {[](Call& call) { call.batch.k.token_stride = 52; }, "k.token_stride is 52"},
       {[](Call& call) { call.batch.v.block_stride = 644; }, "v.block_stride is 644"},
       {[](Call& call) { call.batch.out.head_stride = 36; }, "out.head_stride is 36"},
       {[&](Call& call) { call.batch.k.scale = number; }, "k.scale is set"},
       {[](Call& call) { call.batch.v.scale = nullptr; }, "v.scale is null"},
       {[](Call& call) { call.batch.q_scale = nullptr; }, "q_scale is null"},
       {[](Call& call) { call.layer.dtype = fp16; }, "q_scale is set"},
       {[](Call& call) { call.layer.v_in_k = true; }, "v is set"},
       {[](Call& call) { call.batch.causal = nullptr; }, "causal is null"},
       {[](Call& call) { call.layer.causal_per_request = false; }, "causal is set"},
       {[](Call& call) { call.batch.alibi_slopes = nullptr; }, "alibi_slopes is null"},
       {[](Call& call) { call.layer.alibi = Alibi::none; }, "alibi_slopes is set"},
       {[](Call& call) { call.batch.mask.data = nullptr; }, "mask is null"},
       {[](Call& call) { call.layer.mask = MaskKind::none; }, "mask is set"},
       {[](Call& call) { call.layer.mask = MaskKind::tree; }, "mask is at"},
       {[](Call& call) { call.batch.mask.token_stride = 0; }, "mask.token_stride is 0"},
       {[](Call& call) { call.batch.mask.head_stride = -1; }, "mask.head_stride is -1"},
       {[](Call& call) { call.batch.mask.request_stride = -1; }, "mask.request_stride is -1"},
       {[](Call& call) { call.batch.q.request_stride = 384; }, "q.request_stride is only for an unpaged batch"},
       {[&](Call& call) { call.batch.key_start_loc = index; }, "key_start_loc is set, but the layer is paged"},
       {[&](Call& call) { call.batch.key_indices.data = index; }, "key_indices is set"},
       {[&](Call& call) { call.batch.spans.data = index; }, "spans is set"},
       {[](Call& call) { call.batch.v.scale_token_stride = 1; }, "the layer has no token_scales"},
       {[](Call& call) { call.batch.v.scale_head_stride = -1; }, "v.scale_head_stride is -1"},
       {[](Call& call) { call.batch.q_scale_stride = -1; }, "q_scale_stride is -1"},
       {[](Call& call) { call.layer.lse = false; }, "lse is set"},
       {[](Call& call) { call.batch.lse.token_stride = 1; }, "rows of lse overlap"}});
}

// As from SDPA: [3, 2, 5, 16] with the heads outermost, and one q and one K for all requests and heads.
TEST(Validation, OfAnUnpagedBatch) {
  Addresses memory;
  const auto* index = memory.at<std::int32_t>();
  const Call sound{
      {.query_heads = 2,
       .kv_heads = 2,
       .dim = 16,
       .cache = fp8_e5m2,
       .page = kUnpaged,
       .v_in_k = true,
       .token_scales = true,
       .top_keys = 4,
       .spans = Spans::whole},
      {.shape = {3, 15, 5, 100},
       .q = {memory.at(), 16, 0, 0},
       .out = {memory.at(), 16, 80, 160},
       .k = {.data = memory.at(), .token_stride = 16, .scale = memory.at<float>(), .scale_token_stride = 1},
       .sm_scale = 1,
       .key_indices = {index, 4},
       .spans = {index, 1}}};
  const auto validate = [](const Call& call) { validate_tensors(call.layer, call.batch); };
  const auto mask = [&](Call& call, std::optional<std::int64_t> request_stride) {
    call.layer.mask = MaskKind::additive;
    call.batch.mask = {.data = memory.at(), .request_stride = request_stride};
  };
  expect_only_the_mistakes_refused<Call>(
      sound, validate,
      {{[](Call& call) { call.batch.shape.tokens = 16; }, "must be 3 requests times 5 queries"},
       {[&](Call& call) { call.batch.query_start_loc = index; }, "q.request_stride is only for"},
       {[](Call& call) { call.batch.q.request_stride = 4; }, "q.request_stride is 4"},
       {[](Call& call) { call.batch.q.token_stride = 0; }, "q.token_stride is 0"},
       {[](Call& call) { call.batch.out.request_stride = 0; }, "out.request_stride is 0"},
       {[](Call& call) { call.batch.out.request_stride = 152; }, "rows of out overlap"},
       {[](Call& call) { call.batch.out.request_stride = 80; }, "rows of out overlap"},
       {[](Call& call) { call.batch.out.request_stride.reset(); }, "rows of out overlap"},
       {[](Call& call) { call.batch.k.data = nullptr; }, "k is null"},
       {[](Call& call) { call.batch.k.token_stride = 0; }, "k.token_stride is 0"},
       {[](Call& call) { call.batch.k.scale_token_stride = 0; }, "k.scale_token_stride is 0"},
       {[&](Call& call) { call.batch.block_table = index; }, "block_table_stride is 0"},
       {[&](Call& call) {
          call.batch.block_table = call.batch.key_start_loc = index, call.batch.block_table_stride = 1;
        },
        "block_table too"},
       {[&](Call& call) { call.batch.seq_lens = memory.at<std::int32_t>(2); }, "seq_lens is at"},
       {[](Call& call) { call.batch.key_indices.data = nullptr; }, "key_indices is null"},
       {[](Call& call) { call.batch.key_indices.token_stride = 3; }, "key_indices.token_stride is 3"},
       {[](Call& call) { call.batch.spans.count = 0; }, "spans.count is 0"},
       {[&](Call& call) { mask(call, std::nullopt); }, "mask.token_stride is 0"}});
  Call other = sound;
  mask(other, 0);
  other.batch.out = {memory.at(), 96, 16, 32};  // the tokens outermost
  EXPECT_NO_THROW(validate(other));
  other.batch.shape.max_seq_len = 0;
  other.batch.k = {};
  other.batch.mask = {};
  EXPECT_NO_THROW(validate(other));
}

TEST(Validation, OfAMerge) {
  Addresses memory;
  const decltype(Merge::first) side{{memory.at(), 80, 40}, {memory.at<float>(), 2, 1}};
  const Merge sound{.tokens = 3, .first = side, .second = side, .merged = {.out = {memory.at(), 80, 40}}};
  expect_only_the_mistakes_refused<Merge>(
      sound, [](const Merge& merge) { validate_merge(kValidLayer, merge); },
      {{[](Merge& merge) { merge.tokens = -1; }, "tokens is -1"},
       {[](Merge& merge) { merge.first.out.request_stride = 80; }, "first.out.request_stride is only for"},
       {[](Merge& merge) { merge.first.lse.data = nullptr; }, "first.lse is null"},
       {[](Merge& merge) { merge.second.out.head_stride = 0; }, "second.out.head_stride is 0"},
       {[](Merge& merge) { merge.merged.out.token_stride = 40; }, "rows of merged.out overlap"},
       {[&](Merge& merge) { merge.merged.lse.data = memory.at<float>(); }, "merged.lse.token_stride is 0"}});
  EXPECT_REFUSED(validate_merge({.query_heads = 2, .kv_heads = 1, .dim = 64}, sound), "prepared with lse");
}

}  // namespace
}  // namespace segattn
