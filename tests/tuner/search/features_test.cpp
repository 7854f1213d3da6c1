// What the estimate makes of a layer's features.
#include <gtest/gtest.h>

#include "runtime/dispatch/fit.hpp"
#include "tuner/measure/compile/emulation.hpp"
#include "tuner/search/space/cost_model.hpp"
#include "tuner/workload/cell.hpp"

namespace segattn::tuner {
namespace {

constexpr Layer kLayer{.query_heads = 4, .kv_heads = 1, .dim = 64};
constexpr Knobs kKnobs{.tile_keys = 32, .waves = 2, .key_split = 2};

template <class T, class Value>
constexpr Layer with(T Layer::* member, Value value, Layer layer = kLayer) {
  layer.*member = value;
  return layer;
}

// Gives one variant's code in place of another's.
class SwappingCompiler final : public Compiler {
 public:
  SwappingCompiler(const Variant& wanted, const Variant& given)
      : wanted_(attention_program(wanted)), given_(attention_program(given)) {}

  [[nodiscard]] std::string identity() const override { return real_->identity(); }
  CodeObject compile(const Program& program) override {
    return real_->compile(program.text == wanted_.text ? given_ : program);
  }

 private:
  std::unique_ptr<Compiler> real_ = open_compiler(Vendor::amd);
  Program wanted_;
  Program given_;
};

TEST(EmulatorCheck, FailsAVariantThatIgnoresAnyOneFeature) {
  const Arch& arch = require_arch("gfx1201");
  // An fp8 output has the widest tolerance.
  const Layer plain = with(&Layer::output, Format::fp8_e4m3);
  for (const Layer& layer : {with(&Layer::softcap, 50.0F, plain), with(&Layer::alibi, Alibi::distance, plain),
                             with(&Layer::lse, true, plain), with(&Layer::causal_per_request, true, plain),
                             with(&Layer::mask, MaskKind::bits, plain), with(&Layer::mask, MaskKind::tree, plain),
                             with(&Layer::mask, MaskKind::additive, plain)}) {
    const Variant variant = make_variant(arch, layer, kKnobs);
    SwappingCompiler faithful(variant, variant);
    EXPECT_TRUE(check_in_emulator(faithful, variant).right) << describe(layer);
    SwappingCompiler forgetful(variant, make_variant(arch, plain, kKnobs));
    EXPECT_FALSE(check_in_emulator(forgetful, variant).right) << describe(layer);
  }
}

Cost cost_of(const char* arch, const Layer& layer, const Knobs& knobs, const Request& request) {
  const Target target{.arch = &require_arch(arch), .compute_units = 8, .layer = layer};
  const std::vector requests(64, request);
  const Build build{.outcome = Outcome::passed, .resources = {.vector_registers = 128}};
  return estimate_cost(target, {.layer = layer, .shape = shape_of(requests), .requests = requests},
                       {.main = {.knobs = knobs}}, [&](const Knobs&) -> const Build& { return build; });
}

TEST(CostModel, ReadsTheBytesThatAreStoredAndShown) {
  const auto memory = [](const Layer& layer) { return cost_of("gfx1201", layer, kKnobs, {1, 65536}).memory; };
  const double whole = memory(kLayer);
  EXPECT_NEAR(memory(with(&Layer::v_in_k, true)) / whole, 0.5, 0.01);
  EXPECT_NEAR(memory(with(&Layer::v_dim, 32)) / whole, 0.75, 0.01);
  EXPECT_NEAR(memory(with(&Layer::v_cache, Format::q4_0)) / whole, (64 + 18) / 128.0, 0.01);
  EXPECT_NEAR(memory(with(&Layer::chunk, 8192)) / whole, 0.125, 0.01);
}

TEST(CostModel, CountsTheFirstProductOnceUnderADimSplitAndKnowsTheDotLoop) {
  const auto busy = [](const char* arch, const Knobs& knobs) {
    const Cost cost = cost_of(arch, with(&Layer::dim, 512), knobs, {1024, 1024});
    return cost.memory + cost.instructions;
  };
  const Knobs repeating{.tile_keys = 16, .column_split = 4};
  Knobs sharing = repeating;
  sharing.dim_split = 4;
  EXPECT_LT(busy("gfx1201", sharing), 0.7 * busy("gfx1201", repeating));
  Knobs dot = sharing;
  dot.loop = MainLoop::dot;
  // Each of a CU's 64 lanes takes two products in a cycle.
  const double least_us = 64.0 * 4 * 1024 * 512 * 2 * 512 / (8 * 64 * 2) / 2400;
  EXPECT_GT(busy("gfx1030", dot), least_us);
  EXPECT_LT(busy("gfx1030", dot), 2 * least_us);
}

}  // namespace
}  // namespace segattn::tuner
