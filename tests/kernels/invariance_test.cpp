// Under Layer::invariant, a query's bits depend on neither the other requests nor how its prompt was chunked.
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "tests/kernels/platform.hpp"
#include "tests/kernels/random_layer.hpp"
#include "tests/kernels/staged_case.hpp"
#include "tuner/measure/check/inspect.hpp"
#include "tuner/support/json.hpp"

namespace segattn::test {
namespace {

using tuner::Random;

// Some of a request's queries, as a request of another batch.
struct Piece {
  int request = 0;
  int first_token = 0;
  int queries = 0;
  int seq_len = 0;
};

// Another batch over the keys of a case.
struct Rebatch {
  std::vector<Piece> pieces;
  Shape shape;
  int compute_units = 0;
  Config config;
};

// Each has what the others lack.
std::vector<Layer> invariance_layers() {
  using enum Format;
  return {{},
          {.cache = fp8_e4m3, .softcap = 5, .alibi = Alibi::distance, .token_scales = true},
          {.dtype = fp16, .window = 2500, .mask = MaskKind::additive},
          {.top_keys = 1100},
          {.dtype = fp8_e4m3, .page = kUnpaged, .window = 1500, .output = bf16},
          {.dtype = fp32, .cache = q8_0, .chunk = 3000, .mask = MaskKind::bits},
          {.dtype = fp16, .window = 300, .softcap = 5, .alibi = Alibi::distance},
          {.cache = fp8_e5m2, .causal = false, .shared_prefixes = true},
          {.cache = fp8_e4m3, .top_keys = 4200}};
}

// The queries of its first requests stand on both sides of the places where the keys are cut.
Case whole_prompts(Layer layer, int dim, bool large, Random& random) {
  layer.dim = dim;
  layer.lse = true;
  layer.kv_heads = large ? one_of(random, {1, 2, 4}) : 1;
  layer.query_heads = layer.kv_heads * (large ? one_of(random, {1, 4, 7, 16}) : one_of(random, {3, 4}));
  int most_queries = large ? 300 : 12;
  if (layer.top_keys > 0) most_queries = large ? 40 : 3;
  std::vector<tuner::Request> requests;
  for (const int cut : {1024, 2048, 4096}) {
    const int queries = random.between(most_queries / 2 + 1, most_queries);
    requests.push_back({.query_len = queries, .seq_len = cut + random.between(1, queries - 1)});
  }
  requests.push_back({.query_len = most_queries, .seq_len = most_queries});
  requests.push_back({.query_len = 1, .seq_len = random.between(100, 1000)});
  for (int more = 0; large && more < 3; ++more)
    requests.push_back({.query_len = one_of(random, {1, 5, 40}), .seq_len = random.between(5000, 20000)});
  Case one = plain_case(layer, {}, requests);
  one.seed = random.below(1000);
  one.sm_scale = 1 / std::sqrt(static_cast<float>(dim));
  one.blocks = Blocks::by_table;
  one.mask.stretch = 100;
  one.head_scales = one_in(random, 2);
  if (one_in(random, 2)) one.sinks = Format::fp32;
  return one;
}

// By turns whole prompts, chunks and single tokens, then all of those; of some requests, in any order.
Rebatch draw_rebatch(const Case& one, int turn, bool large, Random& random) {
  Rebatch other;
  int end_token = 0;
  for (int index = 0; const tuner::Request& request : one.workload.requests) {
    end_token += request.query_len;
    int kind = one.workload.layer.causal ? turn % 4 : 0;
    if (kind == 3) kind = random.between(0, 2);
    for (int left = request.query_len; left > 0;) {
      int queries = kind == 0 ? left : 1;
      if (kind == 1) queries = random.between(1, left);
      other.pieces.push_back({index, end_token - left, queries, request.seq_len - left + queries});
      left -= queries;
    }
    ++index;
  }
  random.shuffle(std::span(other.pieces));
  other.pieces.resize(
      std::min<std::size_t>(other.pieces.size(), large ? one_of(random, {1, 3, 20, 300}) : random.between(2, 4)));
  std::vector<tuner::Request> requests;
  requests.reserve(other.pieces.size());
  for (const Piece& piece : other.pieces) requests.push_back({.query_len = piece.queries, .seq_len = piece.seq_len});
  other.shape = tuner::shape_of(requests);
  if (one_in(random, 2)) other.shape.max_seq_len = 131072;
  if (one_in(random, 3)) other.shape.max_query_len += 40;
  if (one_in(random, 3)) other.shape.tokens += 9;
  other.compute_units = one_in(random, 2) ? 0 : random.between(1, 3);
  return other;
}

class Invariance : public PlatformTest {
 protected:
  // What the other batches do to the bits of the whole prompts, which must be right. Empty if nothing.
  std::vector<std::string> changes(Case one, int turns, Random& random) {
    const Layer& layer = one.workload.layer;
    std::vector<Rebatch> others;
    one.config = chosen_config(layer, one.workload.shape, 0);
    for (int turn = 0; turn < turns; ++turn) {
      Rebatch& other = others.emplace_back(draw_rebatch(one, turn, on_gpu(), random));
      other.config = chosen_config(layer, other.shape, other.compute_units);
    }
    compile_wanted();
    StagedCase staged(device(), one);
    launch(layer, one.config, 0, staged.batch());
    const Output whole = staged.take_output().value_or(Output());
    EXPECT_EQ(whole.out.empty() ? "other bytes were written" : staged.mismatch(whole), "") << describe(one);
    std::vector<std::string> found;
    for (const Rebatch& other : others) {
      if (whole.out.empty()) break;
      const Output got = run(layer, staged.batch(), other);
      const std::size_t tokens = one.workload.shape.tokens;
      for (std::size_t token = 0; const Piece& piece : other.pieces) {
        const auto same = [&](std::vector<std::byte> Output::* part) {
          const std::size_t row = (whole.*part).size() / tokens;
          return std::ranges::equal(std::span(got.*part).subspan(token * row, piece.queries * row),
                                    std::span(whole.*part).subspan(piece.first_token * row, piece.queries * row));
        };
        if (!same(&Output::out) || !same(&Output::lse)) {
          found.push_back(
              fmt::format("{} queries over {} keys, among {} requests within [{},{}], under {}, against\n{}",
                          piece.queries, piece.seq_len, other.shape.batch, other.shape.max_query_len,
                          other.shape.max_seq_len, tuner::config_to_text(other.config), describe(one)));
          break;
        }
        token += piece.queries;
      }
    }
    return found;
  }

  void expect_invariant(const std::vector<Layer>& layers) {
    Random random(static_cast<std::uint64_t>(arch().compute_units));
    for (Layer layer : layers) {
      layer.invariant = true;
      for (const int dim : on_gpu() ? std::vector{32, 64, 128, 256} : std::vector{32})
        EXPECT_THAT(changes(whole_prompts(layer, dim, on_gpu(), random), on_gpu() ? 16 : 4, random),
                    testing::IsEmpty());
    }
  }

 private:
  Output run(const Layer& layer, Batch batch, const Rebatch& other) {
    std::vector<Buffer> buffers;
    // The pieces' rows of a tensor that has one for each token, or else for each request.
    const auto gather = [&]<class T>(const T*& data, std::int64_t row, bool of_tokens) {
      if (data == nullptr) return;
      std::byte* to = buffers.emplace_back(device(), other.shape.tokens * row).data();
      const auto* from = reinterpret_cast<const std::byte*>(std::exchange(data, reinterpret_cast<const T*>(to)));
      for (const Piece& piece : other.pieces) {
        const std::int64_t bytes = of_tokens ? piece.queries * row : row;
        device().copy(to, from + ((of_tokens ? piece.first_token : piece.request) * row), bytes);
        to += bytes;
      }
    };
    gather(batch.q.data, batch.q.token_stride * element_bytes(layer.dtype), true);
    gather(batch.mask.data, batch.mask.token_stride * (layer.mask == MaskKind::additive ? 2 : 4), true);
    gather(batch.key_indices.data, batch.key_indices.token_stride * 4, true);
    gather(batch.block_table, batch.block_table_stride * 4, false);
    std::vector<std::int32_t> lengths{0};
    for (const Piece& piece : other.pieces) lengths.push_back(lengths.back() + piece.queries);
    for (const Piece& piece : other.pieces) lengths.push_back(piece.seq_len);
    const Buffer on_device(device(), lengths.size() * 4);
    device().upload(on_device.data(), lengths.data(), on_device.size());
    batch.shape = other.shape;
    batch.query_start_loc = reinterpret_cast<const std::int32_t*>(on_device.data());
    batch.seq_lens = batch.query_start_loc + other.shape.batch + 1;

    const std::size_t rows = static_cast<std::size_t>(other.shape.tokens) * layer.query_heads;
    Output got{.out = std::vector<std::byte>(rows * row_bytes(layer.output_format(), layer.value_dim())),
               .lse = std::vector<std::byte>(rows * sizeof(float))};
    const Buffer out(device(), got.out.size());
    const Buffer lse(device(), got.lse.size());
    for (const Buffer* buffer : {&out, &lse}) device().fill(buffer->data(), tuner::kPoison, buffer->size());
    batch.out.data = out.data();
    batch.lse.data = reinterpret_cast<float*>(lse.data());
    launch(layer, other.config, other.compute_units, batch);
    device().download(got.out.data(), out.data(), out.size());
    device().download(got.lse.data(), lse.data(), lse.size());
    return got;
  }
};

// Compiling takes the emulator's time, so there the families share out the first layers.
TEST_P(Invariance, OtherBatchesAndChunksGiveTheSameBits) {
  const std::vector<std::string> archs = families();
  const std::vector<Layer> layers = invariance_layers();
  const auto family = std::ranges::find(archs, GetParam()) - archs.begin();
  if (on_gpu()) {
    expect_invariant(layers);
  } else {
    expect_invariant(family == 0 ? std::vector{layers[0], layers[1]} : std::vector{layers[family + 1]});
  }
}

TEST_P(Invariance, DISABLED_OfEveryLayer) { expect_invariant(invariance_layers()); }

class NoInvariance : public Invariance {};

TEST_P(NoInvariance, OtherBatchesChangeTheBits) {
  Random random(1);
  EXPECT_THAT(changes(whole_prompts({}, 32, on_gpu(), random), 4, random), testing::Not(testing::IsEmpty()));
}

INSTANTIATE_TEST_SUITE_P(On, Invariance, testing::ValuesIn(and_gpu(families())), platform_name);
INSTANTIATE_TEST_SUITE_P(On, NoInvariance, testing::Values("gfx1201", "gpu"), platform_name);

}  // namespace
}  // namespace segattn::test
