#include "tests/kernels/random_case.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/support/arithmetic.hpp"
#include "tuner/measure/reference.hpp"

namespace segattn::test {
namespace {

using tuner::Random;
using tuner::Request;

bool one_in(Random& random, std::size_t times) { return random.below(times) == 0; }

Layer random_layer(Random& random, Layer layer) {
  layer.kv_heads = one_of(random, {1, 1, 1, 2, 2, 3, 4, 8});
  layer.query_heads = layer.kv_heads * (one_in(random, 2) ? random.between(1, 16) : one_of(random, {1, 2, 4, 8, 16}));
  layer.page = one_of(random, {1, 2, 3, 7, 8, 16, 16, 16, 32, 48, 64, 100, 128, 256, 1056});
  layer.causal = !one_in(random, 4);
  layer.window = one_in(random, 3) ? one_of(random, {0, 1, 15, 37, 64, 127, 300, 1 << 24}) : -1;
  return layer;
}

// Often at or beside a multiple of `step`, where an off-by-one shows.
int random_length(Random& random, int step, int most) {
  const int length = random.between(1, std::max(most, 1));
  return one_in(random, 3) ? std::max(round_up(length, step) + random.between(-1, 1), 1) : length;
}

Request random_request(Random& random, const Layer& layer, const Knobs& knobs, bool decodes_only, int size) {
  const int queries_in_tile = std::max(knobs.tile_rows / layer.group(), 1);
  int query_len = 1;
  if (!decodes_only && !one_in(random, 3)) {
    query_len = random_length(random, queries_in_tile, one_of(random, {4, 3 * queries_in_tile, (size + 2) * 40}));
  }
  const int context = random_length(random, knobs.tile_keys, one_of(random, {20, 5 * knobs.tile_keys, size * 700}));
  switch (random.below(12)) {
    case 0:
      return {.query_len = 0, .seq_len = one_of(random, {0, context})};
    case 1:
      return {.query_len = query_len, .seq_len = one_of(random, {0, query_len / 2})};
    case 2:
    case 3:
      return {.query_len = query_len, .seq_len = query_len};
    default:
      return {.query_len = query_len, .seq_len = one_of(random, {std::max(context, query_len), context + query_len})};
  }
}

// Roughly the products that the kernel takes, its idle rows and keys included, and the cost of drawing the keys.
std::int64_t cost(const Layer& layer, const Knobs& knobs, const Request& request) {
  const std::int64_t rows = round_up(request.query_len * layer.group(), knobs.tile_rows);
  const std::int64_t keys = tuner::visible_keys(layer, request).size() + knobs.tile_keys;
  return (rows + 16) * keys * layer.kv_heads * layer.dim;
}

std::vector<Request> random_requests(Random& random, const Layer& layer, const Knobs& knobs, int size) {
  const bool decodes_only = one_in(random, 5);
  const std::int64_t budget = std::int64_t{20'000'000} * size * size;
  const int count = one_in(random, 8) ? random.between(30, 70 * size) : random.between(1, 5 + size);
  std::vector<Request> requests;
  std::int64_t spent = 0;
  for (int left = count; left > 0; --left) {
    Request request = random_request(random, layer, knobs, decodes_only, size);
    const std::int64_t share = (budget - spent) / std::max(left / 2, 1);
    while (cost(layer, knobs, request) > share && request.seq_len > 8) {
      request = {.query_len = ceil_div(request.query_len * 2, 3), .seq_len = request.seq_len * 2 / 3};
    }
    if (spent > budget && !one_in(random, 8)) request.query_len = 0;
    spent += request.query_len > 0 ? cost(layer, knobs, request) : 0;
    requests.push_back(request);
  }
  random.shuffle(std::span(requests));
  return requests;
}

Layout random_layout(Random& random) {
  if (one_in(random, 3)) return {};
  return {.head_major = one_in(random, 3),
          .row_padding = random.between(0, 2),
          .middle_padding = random.between(0, 3),
          .block_padding = random.between(0, 5)};
}

void loosen(Random& random, Shape& shape) {
  if (one_in(random, 3)) shape.tokens += random.between(1, 20);
  if (one_in(random, 4)) shape.max_query_len += one_of(random, {1, 7, 200, 8192});
  if (one_in(random, 3)) shape.max_seq_len = std::max(shape.max_seq_len, one_of(random, {1000, 4097, 131072, 1 << 26}));
}

void draw_numbers(Random& random, Case& one) {
  one.sm_scale = one_of(random, {1.0F, 1.0F, 0.37F, 4.0F}) / std::sqrt(static_cast<float>(one.workload.layer.dim));
  one.logit_deviation = one_of(random, {0.01F, 1.0F, 1.5F, 1.5F, 3.0F, 12.0F});
  one.logit_offset = one_in(random, 4) ? one_of(random, {-200.0F, 200.0F}) : 0;
  // Sums of these pass the largest fp16. They would hide a wrong weight, so they are rare.
  one.v_mean = one_in(random, 12) ? 3000 : 0;
  if (one_in(random, 3)) {
    one.sinks = one_of(random, {Format::fp32, Format::fp16, Format::bf16});
    one.sink_mean = one_of(random, {0.0F, 4.0F}) + (one.v_mean != 0 || !one_in(random, 4) ? one.logit_offset : 0);
  }
}

}  // namespace

Case random_case(const Build& build, std::uint64_t seed, int size) {
  Random random(seed);
  const Layer layer = random_layer(random, build.layer);
  Case one = plain_case(layer, build.config, random_requests(random, layer, build.config.main.knobs, size));
  one.seed = seed;
  one.compute_units = one_in(random, 3) ? 0 : random.between(1, 7);
  loosen(random, one.workload.shape);
  for (Layout* layout : {&one.q, &one.out, &one.k, &one.v}) *layout = random_layout(random);
  draw_numbers(random, one);
  return one;
}

}  // namespace segattn::test
