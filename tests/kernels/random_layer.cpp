#include "tests/kernels/random_layer.hpp"

#include <algorithm>

namespace segattn::test {
namespace {

using tuner::Random;
using enum Format;

int draw_dim(Random& random, int most) {
  const int step = one_of(random, {4, 8, 8});
  return step * random.between(16 / step, most / step);
}

void draw_head(Random& random, Layer& layer) {
  switch (random.below(10)) {
    case 0:
      layer.dim = 192;
      layer.v_dim = 128;
      break;
    case 1:
      layer.dim = 576;
      layer.v_dim = 512;
      layer.v_in_k = true;
      break;
    case 2:
    case 3:
      layer.dim = draw_dim(random, one_of(random, {160, 320, 576}));
      layer.v_in_k = one_in(random, 3);
      layer.v_dim =
          std::min(one_in(random, 3) ? layer.dim : draw_dim(random, layer.v_in_k ? layer.dim : 2 * layer.dim), 512);
      break;
    case 4:
    case 5:
    case 6:
      layer.dim = one_of(random, {16, 24, 32, 40, 72, 80, 96, 100, 112, 512});
      break;
    default:
      layer.dim = one_of(random, {64, 128, 256});
  }
}

Format draw_cache(Random& random, int dim) {
  if (dim % 32 == 0 && one_in(random, 2)) return one_of(random, {q4_0, q4_1, q5_0, q5_1, q8_0, iq4_nl});
  return one_of(random, {fp16, bf16, fp32, fp8_e4m3, fp8_e4m3fnuz, fp8_e5m2});
}

void draw_formats(Random& random, Layer& layer) {
  layer.dtype = one_of(random, {bf16, bf16, fp16, fp16, fp32, fp8_e4m3});
  if (one_in(random, 3)) layer.output = one_of(random, {bf16, fp16, fp32, fp8_e4m3});
  // Only a cache in the queries' format gives products in bf16 or fp8.
  if (layer.dtype != fp32 && one_in(random, 3)) return;
  layer.cache = draw_cache(random, layer.v_in_k && layer.value_dim() % 32 != 0 ? layer.value_dim() : layer.dim);
  const bool v_can_follow = !is_block_format(layer.key_format()) || layer.value_dim() % 32 == 0;
  if (!layer.v_in_k && (!v_can_follow || one_in(random, 3))) layer.v_cache = draw_cache(random, layer.value_dim());
}

void draw_features(Random& random, Layer& layer) {
  layer.causal_per_request = one_in(random, 4);
  layer.chunk = one_in(random, 4) ? 1 : 0;
  layer.softcap = one_in(random, 4) ? 1 : 0;
  layer.lse = one_in(random, 3);
  if (one_in(random, 3)) layer.mask = one_of(random, {MaskKind::bits, MaskKind::tree, MaskKind::additive});
  if (one_in(random, 4)) layer.alibi = Alibi::distance;
  if (layer.mask == MaskKind::additive && one_in(random, 3)) layer.alibi = Alibi::mask;
  if (layer.mask == MaskKind::none && layer.alibi == Alibi::none && one_in(random, 4)) layer.top_keys = 1;
  layer.token_scales = is_fp8(layer.key_format()) && is_fp8(layer.value_format()) && one_in(random, 2);
  if (one_in(random, 4)) layer.spans = one_of(random, {Spans::whole, Spans::ahead});
  if (one_in(random, 4)) layer.page = kUnpaged;
  layer.invariant = one_in(random, 6);
  layer.shared_prefixes = one_in(random, 4);
}

}  // namespace

Layer random_compiled_layer(Random& random) {
  Layer layer{.query_heads = 4, .kv_heads = 1};
  draw_head(random, layer);
  draw_formats(random, layer);
  if (!one_in(random, 5)) draw_features(random, layer);
  return layer;
}

Layer with_random_arguments(Random& random, Layer layer) {
  int group = one_in(random, 2) ? random.between(1, 16) : one_of(random, {1, 2, 4, 8, 16});
  if (one_in(random, 6)) group = one_of(random, {71, 128, random.between(17, 140)});
  layer.kv_heads = group > 16 ? one_of(random, {1, 1, 2}) : one_of(random, {1, 1, 1, 2, 2, 3, 4, 8});
  layer.query_heads = layer.kv_heads * group;
  if (layer.page != kUnpaged) layer.page = one_of(random, {1, 2, 3, 7, 8, 16, 16, 16, 32, 48, 64, 100, 128, 256, 1056});
  layer.causal = !one_in(random, 4);
  layer.window = one_in(random, 3) ? one_of(random, {0, 1, 15, 37, 64, 127, 300, 1 << 24}) : -1;
  layer.window_right = one_in(random, 2) ? one_of(random, {0, 1, 15, 64, 1 << 30}) : -1;
  if (layer.chunk > 0) layer.chunk = one_of(random, {1, 5, 16, 48, 64, 100, 256, 333, 8192});
  if (layer.top_keys > 0) layer.top_keys = one_of(random, {1, 7, 32, 50, 128, 300});
  if (layer.softcap > 0) layer.softcap = one_of(random, {0.75F, 2.0F, 5.0F, 12.0F});
  return layer;
}

}  // namespace segattn::test
