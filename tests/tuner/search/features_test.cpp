#include <gtest/gtest.h>

#include "tuner/measure/compile/emulation.hpp"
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

}  // namespace
}  // namespace segattn::tuner
