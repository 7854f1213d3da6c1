#include "tuner/workload/models/model.hpp"

#include <bit>
#include <sstream>

#include "tests/support/sandbox.hpp"
#include "tests/tuner/support/refused.hpp"
#include "tuner/support/json.hpp"
#include "tuner/support/random.hpp"
#include "tuner/workload/models/gguf.hpp"

namespace segattn::tuner {
namespace {

std::string summary(const Model& model) {
  std::string text;
  for (const auto& [layer, sinks, count] : model.layers) {
    text +=
        fmt::format("{}{}x {}/{} d{}", text.empty() ? "" : ", ", count, layer.query_heads, layer.kv_heads, layer.dim);
    if (layer.v_dim) text += fmt::format(" v{}{}", *layer.v_dim, layer.v_in_k ? " in k" : "");
    if (layer.window >= 0) text += fmt::format(" window {}", layer.window);
    if (layer.chunk > 0) text += fmt::format(" chunk {}", layer.chunk);
    if (layer.softcap > 0) text += fmt::format(" cap {}", layer.softcap);
    if (layer.alibi == Alibi::distance) text += " alibi";
    if (sinks) text += " sinks";
  }
  return text;
}

class Models : public testing::Test {
 protected:
  Model load(std::string_view bytes, const Serving& serving = {}, const char* name = "config.json") {
    write_atomically(folder.path() / name, bytes);
    return load_model(folder.path() / name, serving);
  }

  // 12 layers of 8 heads of 64, unless the type or `more` says otherwise.
  Model config(std::string_view type, std::string_view more = "", const Serving& serving = {}) {
    return load(fmt::format(R"({{"model_type": "{}", "num_hidden_layers": 12, "hidden_size": 512,
                                 "num_attention_heads": 8{}{}}})",
                            type, more.empty() ? "" : ", ", more),
                serving);
  }

  TemporaryFolder folder;
};

TEST_F(Models, FollowTheRulesOfTheirType) {
  const std::vector<std::array<const char*, 3>> cases{
      {"llama", R"("sliding_window": 9)", "12x 8/8 d64"},
      {"llama", R"("num_key_value_heads": 2, "head_dim": 128)", "12x 8/2 d128"},
      {"mistral", "", "12x 8/8 d64 window 4095"},
      {"mistral", R"("sliding_window": null)", "12x 8/8 d64"},
      {"qwen2", R"("num_key_value_heads": null, "sliding_window": 9, "max_window_layers": 2)", "12x 8/8 d64"},
      {"qwen3", R"("num_key_value_heads": 2, "sliding_window": 9, "max_window_layers": 2, "use_sliding_window": true)",
       "2x 8/2 d128, 10x 8/2 d128 window 8"},
      {"qwen3_moe", R"("max_window_layers": 2, "use_sliding_window": true)", "12x 8/4 d64 window 4095"},
      {"qwen3_next", "", "3x 8/2 d256"},
      {"qwen3_next", R"("full_attention_interval": 5)", "2x 8/2 d256"},
      {"gemma2", R"("final_logit_softcapping": 30)", "6x 8/4 d256 window 4095 cap 50, 6x 8/4 d256 cap 50"},
      {"gemma3_text", R"("sliding_window_pattern": 3, "sliding_window": 9)", "8x 8/4 d256 window 8, 4x 8/4 d256"},
      {"gemma4_text", R"("attention_k_eq_v": true, "num_global_key_value_heads": 1)",
       "10x 8/4 d256 window 511, 2x 8/1 d512"},
      {"gemma4_text", R"("per_layer_config": {"05": {"head_dim": 64}, "11": {"num_key_value_heads": 2}})",
       "10x 8/4 d256 window 511, 1x 8/4 d64, 1x 8/2 d256"},
      {"gpt_oss", "", "6x 8/8 d64 window 127 sinks, 6x 8/8 d64 sinks"},
      {"llama4_text", R"("no_rope_layers": [])", "9x 8/8 d128 chunk 8192, 3x 8/8 d128"},
      {"llama4_text", R"("no_rope_layers": [0,0,0,0,0,0,0,0,0,0,0,1])", "11x 8/8 d128, 1x 8/8 d128 chunk 8192"},
      {"llama4_text", R"("attention_chunk_size": null)", "12x 8/8 d128"},
      {"deepseek_v3", R"("num_key_value_heads": 8, "kv_lora_rank": 256)", "12x 8/1 d320 v256 in k"},
      {"falcon", R"("num_kv_heads": 8, "alibi": true)", "12x 8/1 d64 alibi"},
      {"falcon", R"("num_kv_heads": 2, "new_decoder_architecture": true)", "12x 8/2 d64"},
      {"bloom", "", "12x 8/8 d64 alibi"},
      {"mpt", R"("attn_config": {"alibi": false})", "12x 8/8 d64"},
  };
  for (const auto& [type, more, layers] : cases) EXPECT_EQ(summary(config(type, more)), layers) << type << more;
}

TEST_F(Models, TakeTheTextPartAndItsOmittedDefaults) {
  const Model model = load(R"({"model_type": "gemma3", "torch_dtype": "float16", "vision_config": {"head_dim": 72},
      "text_config": {"num_hidden_layers": 3, "layer_types": ["full_attention", "sliding_attention", "full_attention"]}})");
  EXPECT_EQ(summary(model), "2x 8/4 d256, 1x 8/4 d256 window 4095");
  EXPECT_EQ(model.context, 131072);
  EXPECT_EQ(model.layers[0].layer.key_format(), Format::fp16);
  EXPECT_EQ(load_model(folder.path()), model);
}

TEST_F(Models, ReachAsFarAsYarnStretchesThem) {
  const char* scaled = R"("max_position_embeddings": 1000,
      "rope_scaling": {{"type": "{}", "factor": 4, "original_max_position_embeddings": 500}})";
  EXPECT_EQ(config("llama", fmt::format(fmt::runtime(scaled), "yarn")).context, 2000);
  EXPECT_EQ(config("llama", fmt::format(fmt::runtime(scaled), "llama3")).context, 1000);
}

TEST_F(Models, AreSharedOutAndGivenTheirCache) {
  const char* heads = R"("num_key_value_heads": 4)";
  EXPECT_EQ(summary(config("llama", heads, {.tensor_parallel = 2})), "12x 4/2 d64");
  EXPECT_EQ(summary(config("llama", heads, {.tensor_parallel = 8})), "12x 1/1 d64");
  EXPECT_REFUSED(config("llama", heads, {.tensor_parallel = 3}), "--tp 3 cannot share out 8 query heads and 4 KV");
  const Layer fp8 = config("llama", heads, {.cache = Format::fp8_e4m3}).layers[0].layer;
  EXPECT_EQ(std::pair(fp8.dtype, fp8.key_format()), std::pair(Format::bf16, Format::fp8_e4m3));
  EXPECT_EQ(config("llama", heads, {.cache = Format::fp16}).layers[0].layer.dtype, Format::fp16);
}

Format cache_of(const Model& model) { return model.layers.at(0).layer.key_format(); }

TEST_F(Models, HaveTheCacheThatTheirConfigDeclares) {
  for (const char* more : {
           R"("quantization_config": {"kv_cache_scheme": "FP8", "producer": {"name": "modelopt"}})",
           R"("quantization_config": {"kv_cache_scheme": {"num_bits": 8, "type": "float", "strategy": "tensor"}})",
           R"("quantization_config": {"quant_method": "fp8", "kv_cache_scheme": "static"})",
           R"("quantization_config": {"kv_cache_scheme": null, "quantization": {"kv_cache_quant_algo": "fp8"}})",
           R"("compression_config": {"kv_cache_scheme": {"num_bits": 8, "type": "float"}})",
           R"("text_config": {"quantization_config": {"kv_cache_quant_algo": "FP8"}})",
       }) {
    const Layer layer = config("llama", more).layers.at(0).layer;
    EXPECT_EQ(std::pair(layer.dtype, layer.key_format()), std::pair(Format::bf16, Format::fp8_e4m3)) << more;
    EXPECT_EQ(cache_of(config("llama", more, {.cache = Format::bf16})), Format::bf16) << more;
  }
  EXPECT_EQ(cache_of(config("llama", R"("quantization_config": {"quant_method": "fp8"})")), Format::bf16);
  for (const char* scheme :
       {R"("NVFP4")", R"({"num_bits": 4, "type": "float"})", R"({"num_bits": 8, "type": "int"})"}) {
    const std::string more = fmt::format(R"("quantization_config": {{"kv_cache_scheme": {}}})", scheme);
    EXPECT_REFUSED(config("llama", more), "which segattn lacks; name your engine's with --kv");
    EXPECT_EQ(cache_of(config("llama", more, {.cache = Format::q4_0})), Format::q4_0);
  }
}

TEST_F(Models, HaveTheCacheOfModelOptsFileBesideTheirConfig) {
  const auto beside = [&](std::string_view algorithm) {
    write_atomically(
        folder.path() / "hf_quant_config.json",
        fmt::format(R"({{"quantization": {{"quant_algo": "FP8", "kv_cache_quant_algo": {}}}}})", algorithm));
  };
  beside(R"("FP8")");
  EXPECT_EQ(cache_of(config("llama")), Format::fp8_e4m3);
  EXPECT_EQ(cache_of(load_model(folder.path())), Format::fp8_e4m3);
  EXPECT_EQ(cache_of(config("llama", R"("quantization_config": {"kv_cache_scheme": null})")), Format::bf16);
  beside("null");
  EXPECT_EQ(cache_of(config("llama")), Format::bf16);
  beside(R"("INT8")");
  EXPECT_REFUSED(config("llama"), R"(hf_quant_config.json: the KV cache is quantised as "INT8")");
}

TEST_F(Models, ThatKeepADecodersTypeButNotItsMaskAreRefused) {
  const auto qwen = [&](const std::string& more) { return config("qwen3", R"("num_key_value_heads": 2, )" + more); };
  EXPECT_NO_THROW(qwen(R"("architectures": ["Qwen3ForCausalLM"])"));
  EXPECT_REFUSED(qwen(R"("architectures": ["DFlashDraftModel"], "block_size": 16)"), "draft model (DFlash)");
  EXPECT_REFUSED(qwen(R"("dflash_config": {"mask_token_id": 7})"), "draft model (DFlash)");
  EXPECT_REFUSED(qwen(R"("architectures": ["Qwen3DSparkModel"])"), "not causal");
  EXPECT_REFUSED(config("llama", R"("architectures": ["LlamaBidirectionalModel"])"), "Model\"] is not causal");
  EXPECT_REFUSED(config("qwen3_5", R"("retrieval_attention_contract": "bidirectional")"), "not causal");
  EXPECT_REFUSED(config("llama", R"("is_causal": false, "text_config": {})"), "not causal");
  EXPECT_EQ(config("llama", R"("architectures": ["LlamaForCausalLM"])"), config("llama"));
}

TEST_F(Models, AreReadAsPeopleSaveThem) {
  EXPECT_EQ(
      load("\xEF\xBB\xBF{\"Model_Type\": \"GPT2\", // old names\r\n\"N_HEAD\": 8, \"n_embd\": 512.0, \"n_layer\": 12}"),
      config("llama"));
}

TEST_F(Models, AreRefusedRatherThanGuessed) {
  EXPECT_REFUSED(config("llama5"), R"(config.json: the attention of model_type "llama5" is not known)");
  EXPECT_REFUSED(config("llama", R"("num_key_value_head": 2)"), R"(did you mean "num_key_value_heads"?)");
  EXPECT_REFUSED(config("llama", R"("num_key_value_heads": 3)"), "8 query heads are no multiple of 3");
  EXPECT_REFUSED(config("llama", R"("head_dim": "64")"), R"("head_dim" must be a whole number)");
  EXPECT_REFUSED(config("llama", R"("use_sliding_window": true)"), "not known which layers");
  EXPECT_REFUSED(config("gemma3", R"("use_bidirectional_attention": true)"), "not causal");
  EXPECT_REFUSED(config("gemma3", R"("layer_types": ["full_attention"])"), "a list of all 12 layers");
  EXPECT_REFUSED(config("mpt", R"("attn_config": {"attn_type": "multiquery_attention"})"), "multi-head");
  EXPECT_REFUSED(config("qwen3_next", R"("full_attention_interval": 13)"), "no softmax attention");
  EXPECT_REFUSED(load(R"({"text_config": {"model_type": "llama", "n_layer": 1, "layer_types": ["linear_attention"]}})"),
                 "llama has no linear_attention");
  EXPECT_REFUSED(load(R"({"model_type": "llama", "hidden_size": 512})"), R"("num_attention_heads" is missing)");
  EXPECT_REFUSED(load("{}"), R"("model_type" is missing)");
}

template <class T>
std::string raw(T value) {
  const auto bytes = std::bit_cast<std::array<char, sizeof value>>(value);
  return {bytes.begin(), bytes.end()};
}

std::string counted(std::string_view text) { return raw<std::uint64_t>(text.size()) + std::string(text); }
std::string u32(std::uint32_t number) { return raw(4) + raw(number); }
std::string list(int type, std::uint64_t count, const std::string& items) {
  return raw(9) + raw(type) + raw(count) + items;
}

// 12 layers of 8 heads of 64, with a vocabulary in the way.
std::string gguf(const std::string& architecture, std::map<std::string, std::string> values = {}) {
  values.insert({{"block_count", u32(12)}, {"embedding_length", u32(512)}, {"attention.head_count", u32(8)}});
  std::string file = "GGUF" + raw(3) + raw<std::uint64_t>(0) + raw<std::uint64_t>(values.size() + 2);
  file += counted("general.architecture") + raw(8) + counted(architecture);
  file += counted("tokenizer.ggml.tokens") + list(8, 2, counted("a") + counted("word"));
  for (const auto& [key, value] : values) file += counted(fmt::format("{}.{}", architecture, key)) + value;
  return file;
}

GgufHeader header_of(const std::string& file) {
  std::istringstream stream(file);
  return read_gguf_header(stream);
}

TEST_F(Models, InGgufFollowTheRulesOfTheirArchitecture) {
  const std::string last_full = std::string(11, '\1') + '\0';
  const std::vector<std::pair<std::string, const char*>> cases{
      {gguf("phi3", {{"attention.sliding_window", u32(9)}, {"attention.head_count_kv", u32(2)}}), "12x 8/2 d64"},
      {gguf("gemma2", {{"attn_logit_softcapping", raw(6) + raw(2.5F)}}),
       "6x 8/8 d64 window 4095 cap 2.5, 6x 8/8 d64 cap 2.5"},
      {gguf("gemma3"), "12x 8/8 d64"},
      {gguf("gemma4", {{"attention.sliding_window", u32(9)},
                       {"attention.sliding_window_pattern", list(7, 12, last_full)},
                       {"attention.head_count_kv", list(0, 12, std::string(11, '\4') + '\2')},
                       {"attention.key_length_swa", u32(32)},
                       {"attention.value_length_swa", u32(32)}}),
       "11x 8/4 d32 window 8, 1x 8/2 d64"},
      {gguf("gpt-oss", {{"attention.sliding_window", u32(9)}}), "6x 8/8 d64 window 8 sinks, 6x 8/8 d64 sinks"},
      {gguf("llama4"), "9x 8/8 d64 chunk 8192, 3x 8/8 d64"},
      {gguf("llama4", {{"attention.sliding_window", u32(0)}}), "12x 8/8 d64"},
      {gguf("qwen35", {{"nextn_predict_layers", u32(1)}}), "2x 8/8 d64"},
      {gguf("mpt"), "12x 8/8 d64"},
      {gguf("mpt", {{"attention.max_alibi_bias", raw(6) + raw(8.0F)}}), "12x 8/8 d64 alibi"},
      {gguf("deepseek2", {{"attention.key_length", u32(96)}}), "12x 8/8 d96 v64"},
      {gguf("deepseek2", {{"attention.key_length", u32(96)},
                          {"attention.key_length_mla", u32(48)},
                          {"attention.head_count_kv", u32(1)}}),
       "12x 8/1 d96 v64 in k"},
  };
  for (const auto& [file, layers] : cases) EXPECT_EQ(summary(load(file, {}, "blob")), layers);
}

TEST_F(Models, InGgufAreReadOnlyToTheHeadersEnd) {
  const std::string header = gguf("llama", {{"context_length", u32(777)}});
  std::istringstream stream(header + "tensors");
  EXPECT_EQ(gguf_model(read_gguf_header(stream)).context, 777);
  EXPECT_EQ(stream.tellg(), header.size());
}

TEST_F(Models, InGgufAreRefusedWithTheCause) {
  const auto refused = [&](const std::string& file) { return load(file, {}, "m.gguf"); };
  EXPECT_REFUSED(refused("version https://git-lfs"), "m.gguf: it does not begin with \"GGUF\"");
  EXPECT_REFUSED(refused("GGUF" + raw(1)), "byte 8: GGUF version 1");
  EXPECT_REFUSED(refused("GGUF" + raw(3 << 24)), "big-endian");
  EXPECT_REFUSED(refused("GGUF" + raw(3) + std::string(16, '\1')), "keys are over the limit of 8192");
  EXPECT_REFUSED(refused("GGUF" + raw(3) + std::string(16, '\0')), "of a split model, name part 1");
  EXPECT_REFUSED(refused(gguf("mamba")), "architecture \"mamba\" is not known");
  EXPECT_REFUSED(refused(gguf("llama", {{"x", list(10, std::uint64_t{1} << 61U, "")}})), "limit of 128 MiB");
  EXPECT_REFUSED(refused(gguf("llama", {{"x", list(9, 1, "")}})), "a list within a list");
  EXPECT_REFUSED(refused(gguf("llama", {{"block_count", raw(3) + raw<std::int16_t>(-2)}})), "1 to 1024, not -2");
  EXPECT_REFUSED(refused(gguf("llama", {{"attention.head_count", list(0, 1, "\10")}})), "no number for layer 1");
  EXPECT_REFUSED(refused(gguf("llama", {{"attention.causal", u32(0)}})), "not causal");
}

TEST(Gguf, IsRefusedWhereverItIsCut) {
  const std::string file = gguf("llama", {{"scores", list(0, 2000, std::string(2000, 'x'))}});
  EXPECT_EQ(header_of(file).size(), 6U);
  for (std::size_t size = 0; size < file.size(); size += size < 300 ? 1 : 97) {
    EXPECT_REFUSED(header_of(file.substr(0, size)), fmt::format("byte {}: the file ends", size));
  }
}

TEST(Gguf, WithDamageGivesAModelOrBadInput) {
  Random random(1);
  const std::string file = gguf("gemma2", {{"attention.head_count_kv", list(0, 12, std::string(12, '\2'))}});
  int accepted = 0;
  for (int round = 0; round < 2000; ++round) {
    std::string damaged = file;
    for (int left = random.between(1, 3); left > 0; --left) {
      damaged[random.below(file.size())] = static_cast<char>(random.below(random.below(2) == 0 ? 14 : 256));
    }
    const std::string outcome = test::refusal([&] { gguf_model(header_of(damaged)); });
    ASSERT_NE(outcome, "another kind of failure");
    accepted += outcome == "accepted" ? 1 : 0;
  }
  EXPECT_GT(accepted, 50);
  EXPECT_LT(accepted, 1000);
}

}  // namespace
}  // namespace segattn::tuner
