#include <algorithm>

#include "runtime/dispatch/launcher.hpp"
#include "tests/kernels/platform.hpp"
#include "tests/kernels/staged_case.hpp"

namespace segattn::test {
namespace {

constexpr int kSplit = 50;

template <class Result>
Result result_of(const StagedCase& staged) {
  const Batch& batch = staged.batch();
  return {
      .out = {.data = batch.out.data, .token_stride = batch.out.token_stride, .head_stride = batch.out.head_stride},
      .lse = {.data = batch.lse.data, .token_stride = batch.lse.token_stride, .head_stride = batch.lse.head_stride}};
}

class Merges : public PlatformTest {
 protected:
  enum class Into { third, third_without_lse, first, second };

  // A mask gives each side its keys. With the window, queries see keys of the first side, of both, of the second and,
  // before the first key, of neither.
  void expect_halves_to_give_the_whole(const Layer& layer, Into into) {
    Case one =
        plain_case(layer, cutting_configs(layer).front(),
                   {{.query_len = 45, .seq_len = 85}, {.query_len = 3, .seq_len = 1}, {.query_len = 1, .seq_len = 60}});
    one.logit_deviation = 3;
    const auto stage = [&](tuner::KeyRange hidden, const Layout& layout, bool wants_lse) {
      one.mask.hidden = hidden;
      one.out = one.lse = layout;
      one.wants_lse = wants_lse;
      return StagedCase(device(), one);
    };
    StagedCase first = stage({.begin = kSplit, .end = 100}, {}, true);
    StagedCase second = stage({.begin = 0, .end = kSplit}, {.head_major = true, .offset = 1}, true);
    StagedCase whole = stage({}, {.row_padding = 1, .middle_padding = 2}, into != Into::third_without_lse);

    Launcher launcher(device(), compiler(), layer);
    launcher.load(one.config);
    const Buffer workspace(device(), launcher.workspace_bytes(one.config, one.workload.shape));
    for (const StagedCase* half : {&first, &second}) {
      launcher.launch(one.config, half->batch(), {.data = workspace.data(), .bytes = workspace.size()}, nullptr);
    }
    StagedCase& half = into == Into::first ? first : second;
    StagedCase& merged = into == Into::first || into == Into::second ? half : whole;
    launcher.merge({.tokens = one.workload.shape.tokens,
                    .first = result_of<decltype(Merge::first)>(first),
                    .second = result_of<decltype(Merge::second)>(second),
                    .merged = result_of<decltype(Merge::merged)>(merged)},
                   nullptr);
    device().synchronize();
    const std::optional<Output> output = merged.take_output();
    EXPECT_EQ(output ? whole.mismatch(*output) : "other bytes were written", "") << describe(one);
  }
};

TEST_P(Merges, TwoHalvesOfTheKeysGiveTheWholeInEveryFormatAndInPlace) {
  std::vector<std::pair<Format, int>> outputs{
      {Format::fp8_e4m3, 40}, {Format::bf16, 64}, {Format::fp16, 32}, {Format::fp32, 56}};
  // Compiling takes the time, so the other families have one format each.
  const std::vector<std::string> archs = families();
  if (const auto turn = std::ranges::find(archs, GetParam()) - archs.begin(); turn > 0 && !on_gpu()) {
    outputs = {outputs.at(turn - 1)};
  }
  for (const auto& [format, v_dim] : outputs) {
    const Layer layer{.query_heads = 3,
                      .kv_heads = 1,
                      .dim = 64,
                      .dtype = Format::fp16,
                      .window = 20,
                      .v_dim = v_dim,
                      .output = format,
                      .mask = MaskKind::bits,
                      .lse = true};
    for (const Into into : {Into::third, Into::third_without_lse, Into::first, Into::second}) {
      SCOPED_TRACE(static_cast<int>(into));
      expect_halves_to_give_the_whole(layer, into);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(On, Merges, testing::ValuesIn(and_gpu(families())), platform_name);

}  // namespace
}  // namespace segattn::test
