#include "tests/tuner/measure/small_batch.hpp"
#include "tests/tuner/support/refused.hpp"
#include "tuner/measure/data/batch_file.hpp"

namespace segattn::tuner {
namespace {

using test::scalar;
using test::small_batch;

Tensor zeros(const char* dtype, const std::vector<int>& shape, std::size_t element_bytes = 1) {
  std::size_t bytes = element_bytes;
  for (const int extent : shape) bytes *= extent;
  return {.dtype = dtype, .shape = shape, .bytes = std::vector<std::byte>(bytes)};
}

float value_of(const BatchFile& batch, const char* name) {
  return decode_all(batch.file.tensors.at(name).bytes, Format::fp32).at(0);
}

TEST(BatchFeatures, GiveTheLayer) {
  Safetensors file = small_batch();
  file.metadata.insert(
      {{"chunk_size", "8"}, {"softcap", "30.5"}, {"return_lse", "true"}, {"alibi_scales_mask", "true"}});
  file.metadata["k_format"] = "q5_1";
  file.metadata["v_format"] = "q8_0";
  file.metadata.erase("causal");
  file.tensors["k_cache"] = zeros("U8", {2, 2, 1, 48});
  file.tensors["v_cache"] = zeros("U8", {2, 2, 1, 34});
  file.tensors["out"] = zeros("F32", {3, 1, 32}, 4);
  file.tensors["causal"] = zeros("BOOL", {1});
  file.tensors["mask"] = zeros("F16", {3, 4}, 2);
  file.tensors["alibi_slopes"] = {.dtype = "BF16", .shape = {1}, .bytes = encode_all(std::array{0.25F}, Format::bf16)};
  const BatchFile batch = interpret_batch(file);
  EXPECT_EQ(batch.workload.layer, (Layer{.query_heads = 1,
                                         .kv_heads = 1,
                                         .dim = 64,
                                         .cache = Format::q5_1,
                                         .page = 2,
                                         .v_dim = 32,
                                         .v_cache = Format::q8_0,
                                         .output = Format::fp32,
                                         .causal_per_request = true,
                                         .chunk = 8,
                                         .softcap = 30.5F,
                                         .alibi = Alibi::mask,
                                         .mask = MaskKind::additive,
                                         .lse = true}));
  EXPECT_FALSE(batch.workload.requests.at(0).causal);
  EXPECT_EQ(value_of(batch, "alibi_slopes"), 0.25F);
}

TEST(BatchFeatures, ABooleanMaskIsPackedIntoWords) {
  Safetensors file = small_batch();
  file.metadata["max_seq_len"] = "34";
  Tensor& mask = file.tensors["mask"] = zeros("BOOL", {3, 34});
  for (const int at : {0, 9, 33, 34 + 31, 68 + 32}) mask.bytes[at] = std::byte{1};
  const Tensor packed = interpret_batch(file).file.tensors.at("mask");
  EXPECT_EQ(packed.shape, (std::vector{3, 2}));
  EXPECT_EQ(packed.bytes, test::indices({}, {0x201, 2, INT32_MIN, 0, 0, 1}).bytes);
}

TEST(BatchFeatures, ScalesThatTheRuntimeDoesNotTakeMoveToThoseThatItDoes) {
  Safetensors file = small_batch();
  file.tensors.insert(
      {{"q_scale", scalar(2)}, {"k_scale", scalar(3)}, {"v_scale", scalar(4)}, {"output_scale", scalar(5)}});
  BatchFile batch = interpret_batch(file);
  EXPECT_EQ(batch.sm_scale, 0.125F * 6);
  EXPECT_EQ(value_of(batch, "output_scale"), 1.25F);
  EXPECT_EQ(batch.file.tensors.size(), small_batch().tensors.size() + 1);

  file.tensors.erase("v_cache");
  file.tensors["k_cache"] = zeros("F8_E4M3", {2, 2, 1, 64});
  file.metadata["k_format"] = file.metadata["v_format"] = "fp8_e4m3";
  batch = interpret_batch(file);
  EXPECT_TRUE(batch.workload.layer.v_in_k);
  EXPECT_EQ(batch.sm_scale, 0.125F * 2);
  EXPECT_EQ(value_of(batch, "k_scale"), 3);
  EXPECT_EQ(value_of(batch, "output_scale"), 3.75F);  // V is read with K's scale
}

TEST(BatchFeatures, MistakesAreRefusedByName) {
  const auto changed = [](const Safetensors& changes) {
    Safetensors file = small_batch();
    for (const auto& [name, tensor] : changes.tensors) file.tensors[name] = tensor;
    for (const auto& [key, value] : changes.metadata) file.metadata[key] = value;
    return file;
  };
  for (const auto& [changes, message] : std::vector<std::pair<Safetensors, const char*>>{
           {{{{"mask", zeros("BOOL", {3, 3})}}}, "\"mask\" must be BOOL [3, 4], not BOOL [3, 3]"},
           {{{{"mask", zeros("F16", {4}, 2)}}}, "\"mask\" must be F16 [3, 4]"},
           {{{{"mask", zeros("BOOL", {3, 2, 4})}}}, "\"mask\" must be BOOL [3, 1, 4]"},
           {{{{"key_indices", zeros("I32", {2, 4}, 4)}}}, "\"key_indices\" must be I32 [3, any]"},
           {{{{"k_scale", zeros("F32", {2, 2, 1}, 4)}}}, "token_scales needs fp8"},
           {{{{"v_scale", zeros("F32", {2}, 4)}}}, "v_scale has several values"},
           {{{{"alibi_slopes", zeros("F32", {2}, 4)}}}, "\"alibi_slopes\" must be F32 [1]"},
           {{{{"k_cache", zeros("U8", {2, 2, 1, 64})}}, {{"k_format", "q4_0"}}}, "must be U8 [2, 2, 1, 36]"},
           {{{{"q", zeros("BF16", {3, 1, 80}, 2)}, {"k_cache", zeros("U8", {2, 2, 1, 45})}}, {{"k_format", "q4_0"}}},
            "blocks"},
           {{{{"out", zeros("BF16", {3, 1, 128}, 2)}}}, "128"},
           {{{{"q_scale", scalar(1e30F)}, {"k_scale", scalar(1e30F)}}}, "sm_scale * q_scale * k_scale must be"}}) {
    EXPECT_REFUSED(interpret_batch(changed(changes)), message);
  }
  Safetensors file = changed({.metadata = {{"v_format", "fp16"}}});
  file.tensors.erase("v_cache");
  EXPECT_REFUSED(interpret_batch(file), "since there is no v_cache");
}

}  // namespace
}  // namespace segattn::tuner
