// The portable loop's copies by TMA. Random strides seldom allow those, so these caches are dense.
#include <limits>

#include "runtime/dispatch/copied_tiles.hpp"
#include "runtime/dispatch/kernel_spec.hpp"
#include "tests/kernels/platform.hpp"

namespace segattn::test {
namespace {

class Boxes : public PlatformTest {};

TEST_P(Boxes, DecodesOfBlocksOnPagesOfAnySize) {
  if (!arch().has_hopper_loop) GTEST_SKIP() << "this GPU has no TMA";
  using enum Format;
  constexpr MaskKind kAdditive = MaskKind::additive;
  const std::vector<Layer> layers{
      {.query_heads = 8, .kv_heads = 2, .dim = 128, .dtype = fp32, .cache = q4_0, .mask = kAdditive},
      {.query_heads = 8, .kv_heads = 4, .dim = 64, .dtype = fp16, .cache = q8_0, .v_cache = q5_0},
      {.query_heads = 3, .kv_heads = 3, .dim = 256, .dtype = fp32, .cache = q8_0, .mask = kAdditive},
      {.query_heads = 8, .kv_heads = 2, .dim = 192, .dtype = fp16, .cache = q4_1, .window = 333, .v_dim = 128}};
  std::vector<Case> cases;
  for (Layer layer : layers) {
    for (const int rows : {16, 32}) {
      const Target target{.arch = &arch(), .compute_units = 1, .layer = layer};
      Config config{.main = {.knobs = copied_tile(target, rows).value_or(Knobs()), .workgroups_per_cu = 1}};
      config.main.knobs.stages = (rows / 16) + 1;
      config.main.knobs.schedule = (layer.dim > 128) == (rows == 16) ? Schedule::balanced : Schedule::segments;
      ASSERT_EQ(to_spec(arch(), layer, config.main.knobs).feed, kernel::Feed::boxes);
      for (const int page : {4, 8, 24, 1100, kUnpaged}) {
        layer.page = page;
        Case& one = cases.emplace_back(plain_case(
            layer, config,
            {{.query_len = 1, .seq_len = 1300}, {.query_len = 5, .seq_len = 437}, {.query_len = 1, .seq_len = 9}}));
        one.seed = cases.size();
        one.compute_units = 3;
        if (layer.mask != MaskKind::none) one.mask = {.stretch = 50, .hidden = {.begin = 300, .end = 700}};
        if (page == 24) one.hidden_contents = std::numeric_limits<float>::quiet_NaN();
        if (page == 8 && layer.dtype == fp32) one.k_gain = 1e6F;  // past fp16, so that each item is taken again
      }
    }
  }
  expect_right(cases);
}

INSTANTIATE_TEST_SUITE_P(On, Boxes, testing::Values("gpu"), platform_name);

}  // namespace
}  // namespace segattn::test
