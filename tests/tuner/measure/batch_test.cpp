#include <cstring>

#include "tests/tuner/measure/small_batch.hpp"
#include "tests/tuner/support/refused.hpp"
#include "tuner/measure/data/batch_file.hpp"

namespace segattn::tuner {
namespace {

using test::bf16_rows;
using test::indices;
using test::scalar;
using test::small_batch;

std::string file_of(const std::string& header, std::size_t data_bytes) {
  std::string length(8, '\0');
  const std::uint64_t size = header.size();
  std::memcpy(length.data(), &size, sizeof size);
  return length + header + std::string(data_bytes, '\1');
}

TEST(SafetensorsFile, ComesBackAndNoShorterFileIsAccepted) {
  const std::string bytes = serialize(small_batch());
  EXPECT_EQ(parse_safetensors(bytes), small_batch());
  for (std::size_t size = 0; size < bytes.size(); size += 7) {
    ASSERT_THAT(test::refusal([&] { parse_safetensors(bytes.substr(0, size)); }),
                testing::ContainsRegex("not a safetensors file|cut short"));
  }
}

TEST(SafetensorsFile, BadHeaders) {
  const auto entry = [](const char* dtype, const char* shape, const char* offsets) {
    return fmt::format(R"({{"dtype": "{}", "shape": {}, "data_offsets": {}}})", dtype, shape, offsets);
  };
  const auto parse = [](const std::string& tensor) { return parse_safetensors(file_of("{\"a\": " + tensor + "}", 8)); };
  EXPECT_EQ(parse(entry("I32", "[2]", "[0, 8]")).tensors.at("a"), indices({2}, {0x01010101, 0x01010101}));
  EXPECT_REFUSED(parse(entry("I32", "[3]", "[0, 8]")), "tensor \"a\": I32 [3] takes 12 bytes, and it has 8");
  EXPECT_REFUSED(parse(entry("I32", "[65536, 65536, 65536, 65536]", "[0, 0]")), "and it has 0");
  EXPECT_REFUSED(parse(entry("I32", "[-2]", "[0, 8]")), "whole number");
  EXPECT_REFUSED(parse(entry("I32", "[1]", "[8, 4]")), "lie outside");
  EXPECT_REFUSED(parse(entry("I32", "2", "[0, 8]")), "must be a list");
  EXPECT_REFUSED(parse(entry("X", "[2]", "[0, 8]")), "\"dtype\" cannot be \"X\"");
  EXPECT_REFUSED(parse(entry("I32", "[2]", "[0, 8]") + ", \"b\": " + entry("I32", "[1]", "[4, 8]")), "overlaps");
  EXPECT_REFUSED(parse_safetensors(file_of("[]", 0)), "no JSON object");
  EXPECT_REFUSED(parse_safetensors(file_of(R"({"__metadata__": {"causal": true}})", 0)), "must be a string");
}

TEST(BatchFileTest, GivesTheLayerAndTheShape) {
  Safetensors file = small_batch();
  file.metadata.insert({{"sliding_window", "0"}, {"softcap", "0.0"}, {"return_lse", "False"}, {"format", "pt"}});
  file.tensors["k_scale"] = scalar(1);
  const BatchFile batch = interpret_batch(file);
  EXPECT_EQ(batch.workload.layer, (Layer{.query_heads = 1, .kv_heads = 1, .dim = 64, .page = 2, .window = 0}));
  EXPECT_EQ(batch.workload.shape, (Shape{.batch = 1, .tokens = 3, .max_query_len = 2, .max_seq_len = 4}));
  EXPECT_EQ(batch.sm_scale, 0.125F);
  EXPECT_FALSE(batch.file.tensors.contains("k_scale"));
}

TEST(BatchFileTest, TakesAnFnuzCacheInItsOwnTypeOrAsBytes) {
  const auto read = [](const char* dtype, const char* format) {
    Safetensors file = small_batch();
    file.metadata["k_format"] = file.metadata["v_format"] = format;
    file.tensors["k_cache"] = file.tensors["v_cache"] = {dtype, {2, 2, 1, 64}, std::vector<std::byte>(256)};
    return interpret_batch(parse_safetensors(serialize(file))).workload.layer.value_format();
  };
  EXPECT_EQ(read("F8_E4M3FNUZ", "fp8_e4m3fnuz"), Format::fp8_e4m3fnuz);
  EXPECT_EQ(read("U8", "fp8_e4m3fnuz"), Format::fp8_e4m3fnuz);
  EXPECT_REFUSED(read("F8_E4M3", "fp8_e4m3fnuz"), "must be F8_E4M3FNUZ [");
  EXPECT_REFUSED(read("F8_E4M3FNUZ", "fp8_e4m3"), "must be F8_E4M3 [");
}

TEST(BatchFileTest, BadMetadataIsRefusedByName) {
  for (const auto& [key, value, message] :
       std::vector<std::array<const char*, 3>>{{"softcap", "-1", "\"softcap\" must be 0 or more"},
                                               {"softcap", "inf", "\"softcap\" must be 0 or more"},
                                               {"chunk_size", "8.5", "\"chunk_size\" must be a whole number"},
                                               {"return_lse", "1", "true or false"},
                                               {"alibi_scales_mask", "true", "\"alibi_slopes\" is missing"},
                                               {"v_format", "q8_1", R"("v_format" cannot be "q8_1")"},
                                               {"sliding_windows", "4", "did you mean \"sliding_window\"?"},
                                               {"sliding_window", "-2", "-1 or more"},
                                               {"sm_scale", "nan", "positive and finite"},
                                               {"sm_scale", "0,125", "must be a number"},
                                               {"causal", "yes", "true or false"},
                                               {"max_seq_len", "4294967300", "32 bits"},
                                               {"max_seq_len", "2", "the longest sequence is 3, but max_seq_len is 2"},
                                               {"max_query_len", "1", "the longest query is 2"}}) {
    Safetensors file = small_batch();
    file.metadata[key] = value;
    EXPECT_REFUSED(interpret_batch(file), message);
  }
}

TEST(BatchFileTest, BadTensorsAreRefusedByName) {
  for (const auto& [name, tensor, message] : std::vector<std::tuple<const char*, Tensor, const char*>>{
           {"mask", indices({1}, {0}), "it must be BOOL or F16"},
           {"causal", indices({1}, {0}), "\"causal\" must be BOOL [1], not I32 [1]"},
           {"sink", {}, "did you mean \"sinks\"?"},
           {"sinks", bf16_rows({64}, {0}), "\"sinks\" must be BF16 [1], not BF16 [64]"},
           {"output_scale", scalar(0), "output_scale must be positive"},
           {"k_scale", scalar(-2), "k_scale must be positive"},
           {"out", indices({1}, {0}), "\"out\" of I32 is not supported"},
           {"out", bf16_rows({2, 1, 64}, {0, 0}), "must be BF16 [3, 1, any]"},
           {"v_cache", bf16_rows({2, 2, 1, 32}, {0, 0}), "must be BF16 [2, 2, 1, 64]"},
           {"v_cache", bf16_rows({1, 2, 1, 64}, {0, 0}), "must be BF16 [2, 2, 1, 64]"},
           {"block_table", indices({1, 2}, {1, 2}), "block_table[0, 1] is 2, and the cache has 2 blocks"},
           {"block_table", indices({1, 2}, {-1, 0}), "block_table[0, 0] is -1"},
           {"block_table", indices({1, 1}, {0}), "need 2 pages, and block_table is 1 wide"},
           {"seq_lens", indices({1}, {-3}), "negative length"},
           {"query_start_loc", indices({1}, {0}), "one more than"},
           {"query_start_loc", indices({2}, {1, 2}), "must begin with 0"},
           {"query_start_loc", indices({2}, {0, -1}), "falls at entry 1"},
           {"query_start_loc", indices({2}, {0, 4}), "the number of tokens is 3"}}) {
    Safetensors file = small_batch();
    file.tensors[name] = tensor;
    EXPECT_REFUSED(interpret_batch(file), message);
  }
}

TEST(BatchFileTest, EveryTensorAndKeyIsNeeded) {
  const Safetensors whole = small_batch();
  const auto expect_needed = [&](auto part) {
    for (const auto& named : whole.*part) {
      if (named.first == "v_cache") continue;  // V then lies within K
      Safetensors file = whole;
      (file.*part).erase(named.first);
      EXPECT_REFUSED(interpret_batch(file), named.first);
    }
  };
  expect_needed(&Safetensors::tensors);
  expect_needed(&Safetensors::metadata);
}

}  // namespace
}  // namespace segattn::tuner
