// That features cost no more than they must, as far as the emulator's counts and the machine code show it.
#include <gmock/gmock.h>

#include "runtime/dispatch/variant.hpp"
#include "tests/kernels/platform.hpp"
#include "tuner/emulator/disassembler.hpp"
#include "tuner/emulator/image.hpp"

namespace segattn::test {
namespace {

class Economy : public PlatformTest {};

// Each row tile may read its own queries' keys and the rest of a key tile beyond those that one query sees.
TEST_P(Economy, WindowsAndChunksReadInProportionToWhatTheyShow) {
  constexpr int kQueries = 1024;
  for (const int shown : {64, 256}) {
    for (const Layer& layer : {Layer{.query_heads = 1, .kv_heads = 1, .dim = 32, .window = shown - 1},
                               Layer{.query_heads = 1, .kv_heads = 1, .dim = 32, .causal = false, .chunk = shown}}) {
      const Config config = cutting_configs(layer).front();
      const Knobs& knobs = config.main.knobs;
      const std::uint64_t keys =
          cache_bytes_read(plain_case(layer, config, {{.query_len = kQueries, .seq_len = 4096}})) /
          tuner::token_bytes(layer) / (kQueries / knobs.tile_rows);
      EXPECT_GE(keys, shown);
      EXPECT_LE(keys, shown + knobs.tile_rows + knobs.tile_keys);
    }
  }
}

TEST_P(Economy, ValuesWithinKeysAreReadOnce) {
  constexpr int kKeys = 1024;
  const Layer layer{.query_heads = 16, .kv_heads = 1, .dim = 576, .v_dim = 512, .v_in_k = true};
  const std::uint64_t bytes =
      cache_bytes_read(plain_case(layer, cutting_configs(layer).front(), {{.query_len = 1, .seq_len = kKeys}}));
  EXPECT_GE(bytes, kKeys * 576 * 2);
  EXPECT_LE(bytes, kKeys * 576 * 2 * 1.05);
}

INSTANTIATE_TEST_SUITE_P(On, Economy, testing::ValuesIn(families()), platform_name);

class Fp8Queries : public PlatformTest {};

TEST_P(Fp8Queries, TakeTheScoresAloneOnTheFp8MatrixInstruction) {
  const Layer layer{.query_heads = 4, .kv_heads = 1, .dim = 64, .dtype = Format::fp8_e4m3, .output = Format::bf16};
  const Config config = cutting_configs(layer).front();
  expect_right({plain_case(layer, config, {{.query_len = 9, .seq_len = 200}})});

  const CodeObject code = compiler().compile(attention_program(make_variant(arch(), layer, config.main.knobs)));
  const emulator::Image image = emulator::load_image(code.bytes, arch().name, kEntryPoint);
  std::set<std::string> products;
  for (const emulator::Extent& function : image.functions) {
    const std::string_view bytes = std::string_view(image.bytes).substr(function.address, function.size);
    for (const emulator::Line& line : emulator::disassemble(arch().name, bytes, function.address)) {
      const std::size_t at = line.text.find("v_wmma");
      if (at != std::string::npos) products.insert(line.text.substr(at, line.text.find(' ', at) - at));
    }
  }
  EXPECT_THAT(products, testing::ElementsAre("v_wmma_f32_16x16x16_f16", "v_wmma_f32_16x16x16_fp8_fp8"));
}

INSTANTIATE_TEST_SUITE_P(On, Fp8Queries, testing::Values("gfx1201"), platform_name);

}  // namespace
}  // namespace segattn::test
