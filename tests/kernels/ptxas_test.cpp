// ptxas 13.0 to 13.3 make an illegal instruction of a cp.async with a cache hint if they add a uniform register to its
// shared address. kernels/arch/nvidia_tiles.hpp keeps them from doing so, which only a look at the code can confirm.
#include <elf.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstring>

#include "runtime/compile/compiler.hpp"
#include "runtime/dispatch/kernel_spec.hpp"
#include "runtime/dispatch/tiles.hpp"
#include "runtime/dispatch/variant.hpp"
#include "tests/kernels/random_config.hpp"
#include "tests/support/sandbox.hpp"
#include "tuner/support/parallel.hpp"
#include "tuner/support/random.hpp"

namespace segattn::test {
namespace {

// The low 12 bits of sm_90's LDGSTS, as nvdisasm names them.
constexpr int kCopy = 0xFAE;
constexpr int kCopyWithUniformAddend = 0xDAE;
constexpr std::size_t kInstructionBytes = 16;

template <class T>
T read_at(const CodeObject& code, std::size_t offset) {
  T value{};
  std::memcpy(&value, &code.bytes.at(offset), sizeof(T));
  return value;
}

std::vector<int> opcodes(const CodeObject& code) {
  const auto header = read_at<Elf64_Ehdr>(code, 0);
  std::vector<int> found;
  for (std::size_t index = 0; index < header.e_shnum; ++index) {
    const auto section = read_at<Elf64_Shdr>(code, header.e_shoff + (index * header.e_shentsize));
    if ((section.sh_flags & SHF_EXECINSTR) == 0) continue;
    for (std::size_t at = 0; at < section.sh_size; at += kInstructionBytes) {
      found.push_back(read_at<std::uint16_t>(code, section.sh_offset + at) % 0x1000);
    }
  }
  return found;
}

class Ptxas : public testing::Test {
 protected:
  void SetUp() override {
    const Error error = failure_of([&] { compiler_ = open_compiler(Vendor::nvidia); });
    if (!compiler_) GTEST_SKIP() << error.message;
  }

  void expect_plain_copies(const Program& program, std::string_view name) {
    const std::vector<int> found = opcodes(compiler_->compile(program));
    EXPECT_GT(std::ranges::count(found, kCopy), 0) << name;
    EXPECT_EQ(std::ranges::count(found, kCopyWithUniformAddend), 0) << name;
  }

  [[nodiscard]] CodeObject compile(const Layer& layer, const Knobs& knobs) const {
    return compiler_->compile(attention_program(make_variant(arch, layer, knobs)));
  }

  const Arch& arch = require_arch("sm_90");

 private:
  std::unique_ptr<Compiler> compiler_;
};

// Whether a real variant provokes the fault changes with any edit to the kernels. Without the workaround, this does.
TEST_F(Ptxas, AddsNoUniformRegisterToACopyIntoARing) {
  Program program = attention_program(make_variant(arch, {.query_heads = 1, .kv_heads = 1, .dim = 64}, {}));
  program.text = R"(
    #include "kernels/spec/spec.hpp"
    namespace segattn::kernel {
    constexpr Spec kSpec{Element::bf16, Element::bf16, {Element::bf16, 64}, {Element::bf16, 64}, {},
                         Unit::mma, Feed::asynchronous, 16, 16, 1, 1, 1, 1, 2, 1};
    }
    #include "kernels/arch/nvidia_tiles.hpp"
    using namespace segattn::kernel;
    extern "C" __global__ void segattn_kernel(const char* rows, int read_once, int steps) {
      SEGATTN_SHARED(shared, 0);
      u32 stage = 0;
      SEGATTN_ROLLED
      for (int step = 0; step < steps; ++step) {
        workgroup_barrier();
        SwizzledTile<16, 512>::copy_rows<4>(shared_address(shared) + stage, threadIdx.x / 32 * 4, rows, read_once);
        stage = stage == 16384 ? 0 : stage + 8192;
        commit_copies();
      }
    })";
  expect_plain_copies(program, "a ring of three tiles");
}

TEST_F(Ptxas, AddsNoUniformRegisterToACopy) {
  std::vector<Build> builds = shipped_builds(arch);
  // All of them have run on the card, where the fault shows at once.
  tuner::Random(1).shuffle(std::span(builds));
  builds.resize(std::min<std::size_t>(builds.size(), 8));
  // With few copies for each wave, the form pays best.
  builds.push_back({.layer = {.query_heads = 2, .kv_heads = 1, .dim = 256},
                    .config = {.main = {.knobs = {.tile_rows = 32, .tile_keys = 16, .column_split = 2, .stages = 3}}}});
  tuner::parallel_for(builds.size(), [&](std::size_t index) {
    const Variant variant = make_variant(arch, builds[index].layer, builds[index].config.main.knobs);
    if (to_spec(variant).feed == kernel::Feed::registers) return;
    expect_plain_copies(attention_program(variant), variant_name(variant));
  });
}

// Its producer spills as soon as ptxas takes it for divergent, and its products lose their overlap with a warning.
TEST_F(Ptxas, TheHopperLoopsOtherFormsKeepToTheirRegisters) {
  const Layer plain{.query_heads = 32, .kv_heads = 8, .dim = 128};
  std::vector layers(4, plain);
  layers[0].invariant = true;
  layers[1].mask = MaskKind::bits;
  layers[2] = {.query_heads = 32,
               .kv_heads = 8,
               .dim = 128,
               .dtype = Format::fp32,
               .cache = Format::q8_0,
               .mask = MaskKind::additive};
  layers[3] = {.query_heads = 64, .kv_heads = 1, .dim = 576, .v_dim = 512, .v_in_k = true, .top_keys = 2048};
  for (const int dim : {64, 128, 256})
    layers.push_back({.query_heads = 16, .kv_heads = 4, .dim = dim, .mask = MaskKind::additive});
  for (const Layer& layer : layers) {
    const Knobs tile = tile_for_rows({.arch = &arch, .compute_units = arch.compute_units, .layer = layer}, 128);
    SCOPED_TRACE(variant_name(make_variant(arch, layer, tile)));
    ASSERT_EQ(tile.loop, MainLoop::hopper);
    const CodeObject code = compile(layer, tile);
    EXPECT_FALSE(code.resources.spills());
    EXPECT_EQ(code.log.find("Performance Loss"), std::string::npos) << code.log;
    EXPECT_EQ(std::ranges::count(opcodes(code), kCopyWithUniformAddend), 0);
  }
}

}  // namespace
}  // namespace segattn::test
