#include "runtime/dispatch/selector_config.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <sstream>
#include <utility>

#include "runtime/compile/compiler.hpp"
#include "runtime/dispatch/variant.hpp"
#include "runtime/support/names.hpp"
#include "runtime/validate/validate.hpp"
#include "tuner/support/parallel.hpp"
#include "tuner/workload/cell.hpp"

namespace segattn {
namespace {

// The shapes for which vLLM's answers are on record.
std::vector<tuner::Cell> selector_cells(Format dtype, Format fp8) {
  std::ifstream file(SEGATTN_SOURCE_DIR "/tests/runtime/selector/selector.csv");
  std::vector<tuner::Cell> cells;
  std::string line;
  std::getline(file, line);
  while (std::getline(file, line)) {
    std::istringstream fields(line);
    const auto next = [&] {
      std::string field;
      std::getline(fields, field, ',');
      return std::stoi(field);
    };
    Shape shape{.batch = next(), .max_query_len = next(), .max_seq_len = next()};
    shape.tokens = shape.batch * shape.max_query_len;
    cells.push_back({.layer = {.query_heads = next(),
                               .kv_heads = next(),
                               .dim = next(),
                               .dtype = dtype,
                               .cache = next() != 0 ? fp8 : dtype},
                     .shape = shape});
  }
  EXPECT_EQ(cells.size(), 4000U);
  return cells;
}

// A decode and a prefill of each kind of layer that served models have, beyond vLLM's.
std::vector<tuner::Cell> feature_cells() {
  constexpr auto kLayers = std::to_array<Layer>({
      {.dim = 128},
      {.dim = 80},
      {.dim = 512},
      {.dim = 192, .v_dim = 128},
      {.dim = 576, .v_dim = 512, .v_in_k = true},
      {.dim = 576, .cache = Format::fp8_e4m3, .v_dim = 512, .v_in_k = true},
      {.dim = 256, .softcap = 50},
      {.dim = 128, .alibi = Alibi::distance},
      {.dim = 128, .chunk = 8192, .lse = true},
      {.dim = 128, .mask = MaskKind::tree},
      {.dim = 128, .mask = MaskKind::additive},
      {.dim = 128, .dtype = Format::fp8_e4m3, .output = Format::bf16},
      {.dim = 128, .dtype = Format::fp32, .cache = Format::fp16, .mask = MaskKind::additive},
      {.dim = 128, .dtype = Format::fp32, .cache = Format::q8_0, .v_cache = Format::q4_0, .mask = MaskKind::additive},
      {.dim = 100},
      {.dim = 64, .v_dim = 128},
      {.dim = 128, .dtype = Format::fp32},
      {.dim = 128, .page = kUnpaged},
      {.dim = 128, .cache = Format::fp8_e5m2},
      {.dim = 128, .dtype = Format::fp32, .cache = Format::iq4_nl, .mask = MaskKind::additive},
      {.dim = 128, .cache = Format::fp8_e4m3, .token_scales = true},
      {.dim = 576, .v_dim = 512, .v_in_k = true, .top_keys = 2048},
      {.dim = 256, .spans = Spans::whole},
      {.dim = 128, .invariant = true},
      {.dim = 256, .invariant = true},
      {.dim = 128, .shared_prefixes = true},
  });
  std::vector<tuner::Cell> cells;
  for (Layer layer : kLayers) {
    layer.query_heads = 32;
    layer.kv_heads = 8;
    for (const int queries : {1, 1024}) {
      cells.push_back({.layer = layer,
                       .shape = {.batch = 4, .tokens = 4 * queries, .max_query_len = queries, .max_seq_len = 8192}});
    }
  }
  return cells;
}

void expect_no_spills(const Arch& arch, const std::vector<tuner::Cell>& cells) {
  std::vector<Variant> variants;
  for (const auto& [layer, shape] : cells) {
    const Config config = fitted_selector({.arch = &arch, .compute_units = arch.compute_units, .layer = layer}, shape);
    ASSERT_EQ(config_problem(arch, layer, config), std::nullopt) << describe(tuner::Cell{layer, shape});
    const Variant variant = make_variant(arch, layer, config.main.knobs);
    if (std::ranges::find(variants, variant) == variants.end()) variants.push_back(variant);
  }
  testing::Test::RecordProperty("variants", static_cast<int>(variants.size()));
  const std::unique_ptr<Compiler> compiler = open_compiler(arch.vendor);
  tuner::parallel_for(variants.size(), [&](std::size_t index) {
    const Variant& variant = variants[index];
    const Resources resources = compiler->compile(attention_program(variant)).resources;
    EXPECT_FALSE(resources.spills()) << variant_name(variant);
    EXPECT_LE(resources.shared_bytes, arch.shared_bytes_per_workgroup) << variant_name(variant);
    EXPECT_GE(resident_workgroups(variant, resources), 1) << variant_name(variant);
  });
}

// A knob that either forgot would make two variants share one build.
TEST(Variants, DifferInTheirNameAndProgramByEveryKnob) {
  const auto variant = [](const Knobs& knobs) {
    return make_variant(require_arch("sm_90"), {.query_heads = 4, .kv_heads = 1, .dim = 128}, knobs);
  };
  Knobs knobs;
  for_each_knob(knobs, [&]<class Value>(std::string_view name, Value& value) {
    const Value before = std::exchange(value, static_cast<Value>(static_cast<int>(value) + 1));
    EXPECT_NE(variant_name(variant(knobs)), variant_name(variant({}))) << name;
    EXPECT_NE(attention_program(variant(knobs)).text, attention_program(variant({})).text) << name;
    value = before;
  });
}

TEST(FittedSelector, NamesValidTilesForHeadsOfEverySize) {
  constexpr std::array kFormats{std::pair(Format::bf16, Format::bf16), std::pair(Format::fp16, Format::fp8_e4m3),
                                std::pair(Format::fp8_e4m3, Format::fp8_e4m3), std::pair(Format::fp32, Format::fp32),
                                std::pair(Format::fp32, Format::q8_0)};
  std::vector<Layer> layers;
  for (int dim = 16; dim <= 576; dim += 16) {
    for (const int v_dim : {dim, 32, 256, 512}) {
      for (const auto& [dtype, cache] : kFormats) {
        const Layer layer{.query_heads = 8, .kv_heads = 2, .dim = dim, .dtype = dtype, .cache = cache, .v_dim = v_dim};
        const Status valid = guarded([&] {
          validate_layer(layer);
          return Status();
        });
        if (valid) layers.push_back(layer);
      }
    }
  }
  ASSERT_GT(layers.size(), 500U);
  for (const char* name : {"gfx1201", "gfx1100", "gfx1030", "gfx942", "sm_86", "sm_90"}) {
    const Arch& arch = require_arch(name);
    for (const Layer& layer : layers) {
      for (const int queries : {1, 16, 4096}) {
        const Shape shape{.batch = 2, .tokens = 2 * queries, .max_query_len = queries, .max_seq_len = 8192};
        const Config config = fitted_selector({.arch = &arch, .compute_units = 64, .layer = layer}, shape);
        ASSERT_EQ(config_problem(arch, layer, config), std::nullopt) << name << describe(tuner::Cell{layer, shape});
      }
    }
  }
}

TEST(FittedSelector, CompilesForGfx1201WithoutSpills) {
  expect_no_spills(require_arch("gfx1201"), selector_cells(Format::bf16, Format::fp8_e4m3));
}

// Each of the rest takes minutes.
TEST(FittedSelector, DISABLED_CompilesInTheOtherFormats) {
  expect_no_spills(require_arch("gfx1201"), selector_cells(Format::fp16, Format::fp8_e4m3fnuz));
}

TEST(FittedSelector, DISABLED_CompilesForNvidia) {
  for (const char* arch : {"sm_80", "sm_90"}) {
    expect_no_spills(require_arch(arch), selector_cells(Format::bf16, Format::fp8_e4m3));
  }
  for (const Arch& arch : known_archs()) {
    if (arch.vendor == Vendor::nvidia) expect_no_spills(arch, feature_cells());
  }
}

TEST(FittedSelector, DISABLED_CompilesTheFeaturesForEachAmdFamily) {
  for (const char* arch : {"gfx1201", "gfx1100", "gfx1030", "gfx942"})
    expect_no_spills(require_arch(arch), feature_cells());
}

}  // namespace
}  // namespace segattn
