#include <cmath>
#include <limits>

#include "runtime/dispatch/launcher.hpp"
#include "tests/kernels/platform.hpp"
#include "tests/kernels/staged_case.hpp"
#include "tuner/measure/check/number_format.hpp"

// Numbers at the ends of their formats, and batches that break their own bounds.
namespace segattn::test {
namespace {

constexpr float kNotANumber = std::numeric_limits<float>::quiet_NaN();

Layer small_layer(Format dtype, Format cache) {
  return {.query_heads = 2, .kv_heads = 1, .dim = 64, .dtype = dtype, .cache = cache};
}

class Values : public PlatformTest {
 protected:
  // With the keys whole, and cut. Compiling takes the emulator's time, so there one schedule stands for both.
  template <class Change>
  void add(const Layer& layer, const Change& change) {
    std::vector<Config> configs = cutting_configs(layer);
    if (!on_gpu()) configs.resize(1);
    for (const Config& config : configs) {
      Case one = plain_case(layer, config, {{.query_len = 9, .seq_len = 300}, {.query_len = 1, .seq_len = 420}});
      one.seed = cases_.size();
      one.compute_units = 2;
      change(one);
      cases_.push_back(one);
      one.config.main.segments = 1;
      cases_.push_back(one);
    }
  }

  void check() { expect_right(cases_); }

 private:
  std::vector<Case> cases_;
};

TEST_P(Values, LogitsOfAnySize) {
  for (const Format dtype : {Format::bf16, Format::fp16}) {
    for (const float size : {3e5F, 2e7F, 1.5e8F, 3e9F, 1e30F}) {
      for (const bool has_sinks : {false, true}) {
        add(small_layer(dtype, dtype), [&](Case& one) {
          one.sm_scale = size;
          one.logit_deviation = size;
          if (has_sinks) one.sinks = Format::fp32;
          one.sink_mean = 2.7F * size;
        });
      }
    }
  }
  check();
}

TEST_P(Values, SmallWeightsBehindALeadingKey) {
  Layer layer = small_layer(Format::fp8_e4m3, Format::fp8_e4m3);
  layer.output = Format::bf16;
  add(layer, [](Case& one) {
    one.logit_deviation = 0.5F;
    one.leading_key = 14;
    one.v_mean = 8;
  });
  check();
}

TEST_P(Values, ABf16CacheKeepsItsRangeUnderOtherQueries) {
  Layer fp8_keys = small_layer(Format::bf16, Format::fp8_e4m3);
  fp8_keys.v_cache = Format::bf16;
  for (const Layer& layer : {small_layer(Format::fp32, Format::bf16), fp8_keys}) {
    for (const float gain : {1e-9F, 1e5F, 1e20F}) {
      add(layer, [&](Case& one) {
        one.k_gain = layer.dtype == Format::fp32 ? 1 / gain : 1;
        one.v_gain = gain;
      });
    }
  }
  check();
}

TEST_P(Values, BlocksKeepTheirRange) {
  Layer layer = small_layer(Format::fp32, Format::q8_0);
  layer.v_cache = Format::q5_1;
  add(layer, [](Case& one) { one.k_gain = 1e6F, one.v_gain = 1e-4F; });
  add(layer, [](Case& one) { one.k_gain = 1e-4F, one.v_gain = 1e4F, one.v_mean = 4; });
  add(layer, [](Case& one) { one.v_gain = 0.01F, one.in_v = {.position = 299, .value = 1100}; });
  // As an infinity, it would hide its key from the queries that are negative there.
  add(layer, [](Case& one) { one.k_gain = 2e4F, one.in_k = {.position = 77, .value = 7e4F}; });
  check();
}

TEST_P(Values, Fp16KeepsItsRange) {
  Layer layer = small_layer(Format::fp16, Format::fp16);
  layer.output = Format::fp32;
  add(layer, [](Case& one) { one.k_gain = 1e4F, one.v_gain = 1e-6F; });
  add(layer, [](Case& one) { one.k_gain = 2e-4F, one.v_gain = 1e4F; });
  add(layer, [](Case& one) { one.v_gain = 3e-4F, one.in_v = {.position = 299, .value = 0.1F}; });
  add(layer, [](Case& one) { one.leading_key = 13, one.v_mean = 8; });
  check();
}

TEST_P(Values, ASoftCapKeepsFp16sPrecision) {
  for (const float cap : {5.0F, 30.0F, 50.0F}) {
    Layer layer = small_layer(Format::fp16, Format::fp16);
    layer.softcap = cap;
    for (const float deviation : {3.0F, 12.0F, 40.0F}) add(layer, [&](Case& one) { one.logit_deviation = deviation; });
  }
  check();
}

TEST_P(Values, ABf16CacheKeepsItsRangeUnderASoftCap) {
  Layer layer = small_layer(Format::bf16, Format::bf16);
  layer.softcap = 50;
  add(layer, [](Case& one) { one.logit_deviation = 40, one.v_gain = 1e20F; });
  add(layer, [](Case& one) { one.logit_offset = -300, one.v_gain = 1e-25F; });
  check();
}

TEST_P(Values, HiddenKeysMayHoldAnything) {
  Layer bits = small_layer(Format::bf16, Format::bf16);
  bits.mask = MaskKind::bits;
  Layer additive = small_layer(Format::fp32, Format::q8_0);
  additive.mask = MaskKind::additive;
  for (const Layer& layer : {bits, additive}) {
    for (const float contents : {kNotANumber, layer.mask == MaskKind::bits ? 3e38F : 8e6F}) {
      for (const int step : {1, 7}) {
        add(layer, [&](Case& one) {
          one.mask = {.per_head = step > 1, .stretch = 32, .hidden = {.begin = 101, .end = 297}, .hidden_step = step};
          one.hidden_contents = contents;
          one.v_gain = 1e-4F;
        });
      }
    }
  }
  check();
}

TEST_P(Values, ANanInAnFp8CacheReachesTheOutput) {
  for (const Format cache : {Format::fp8_e4m3, Format::fp8_e4m3fnuz}) {
    add(small_layer(Format::bf16, cache), [](Case& one) { one.in_k = {.position = 350, .value = kNotANumber}; });
    add(small_layer(Format::bf16, cache), [](Case& one) { one.in_v = {.position = 41, .value = kNotANumber}; });
  }
  check();
}

TEST_P(Values, ARequestWithTooManyQueriesGetsNan) {
  Layer layer = small_layer(Format::bf16, Format::bf16);
  layer.lse = true;
  for (const int bound : {1, 8}) {
    add(layer, [&](Case& one) {
      one.workload.shape.max_query_len = bound;
      one.old_output = 1;  // a row that stays unwritten must not pass for one that got NaN
    });
  }
  check();
}

TEST_P(Values, ARequestPastTheTokensOrItsBlockTableGetsNan) {
  const Layer layer = small_layer(Format::bf16, Format::bf16);
  const Config config = cutting_configs(layer).front();
  const Case one = plain_case(layer, config, {{.query_len = 2, .seq_len = 16}, {.query_len = 5, .seq_len = 90}});
  Launcher launcher(device(), compiler(), layer);
  launcher.load(config);
  StagedCase staged(device(), one);
  const Buffer workspace(device(), launcher.workspace_bytes(config, one.workload.shape));
  // A letter for each token: a result, NaN, or old bytes.
  const auto run = [&](const Batch& batch) {
    const std::size_t token_bytes = sizeof(std::uint16_t) * layer.query_heads * layer.dim;
    std::vector<std::byte> out(one.workload.shape.tokens * token_bytes);
    device().fill(batch.out.data, 0, out.size());
    launcher.launch(config, batch, {.data = workspace.data(), .bytes = workspace.size()}, nullptr);
    device().download(out.data(), batch.out.data, out.size());
    std::string letters;
    for (std::size_t first = 0; first < out.size(); first += token_bytes) {
      const auto values = tuner::decode_all(std::span(out).subspan(first, token_bytes), Format::bf16);
      const auto all = [&](const auto& test) { return std::ranges::all_of(values, test); };
      if (all([](float value) { return std::isnan(value); })) letters += 'n';
      if (all([](float value) { return value == 0; })) letters += 'o';
      if (all([](float value) { return std::isfinite(value) && value != 0; })) letters += 'r';
    }
    return letters;
  };
  Batch batch = staged.batch();
  batch.shape.max_seq_len = 16;
  EXPECT_EQ(run(batch), "rrrrrrr") << "the table reaches past the bound";
  batch.block_table_stride = 1;
  EXPECT_EQ(run(batch), "rrnnnnn");
  batch.shape.max_seq_len = 4096;
  EXPECT_EQ(run(batch), "rrnnnnn") << "the bound reaches past the table";
  batch = staged.batch();
  batch.shape.tokens = 5;
  EXPECT_EQ(run(batch), "rrnnnoo");
}

std::vector<std::string> with_flushing_arch(std::vector<std::string> archs) {
  archs.emplace_back("gfx90a");
  return archs;
}

INSTANTIATE_TEST_SUITE_P(On, Values, testing::ValuesIn(and_gpu(with_flushing_arch(families()))), platform_name);

}  // namespace
}  // namespace segattn::test
