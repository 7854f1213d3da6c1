// Prepares a layer, captures one decode step in a graph, and replays the graph as the requests' lengths change.
// Each result is checked on the CPU.
#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <numeric>
#include <random>
#include <stdexcept>
#include <vector>

#include <segattn/attention.hpp>

#ifdef EXAMPLE_USES_HIP
#include <hip/hip_runtime_api.h>
#define GPU(name) hip##name
#else
#include <cuda_runtime_api.h>
#define GPU(name) cuda##name
#endif

namespace {

constexpr int kBatch = 4;
constexpr int kQueryHeads = 8;
constexpr int kKvHeads = 2;
constexpr int kDim = 128;
constexpr int kPage = 16;
constexpr int kMaxSeqLen = 1024;
constexpr int kPagesEach = kMaxSeqLen / kPage;
constexpr float kScale = 0.25F;

using Bf16 = std::uint16_t;
using Lengths = std::array<std::int32_t, kBatch>;

double widen(Bf16 value) { return std::bit_cast<float>(std::uint32_t{value} << 16U); }

void check(GPU(Error_t) result) {
  if (result != GPU(Success)) throw std::runtime_error(GPU(GetErrorString)(result));
}

template <class Outcome>
void check(const Outcome& outcome) {
  if (!outcome) throw std::runtime_error(outcome.error().message);
}

// The same array on the host and on the GPU.
template <class T>
struct Mirrored {
  explicit Mirrored(std::size_t size) : host(size) {
    void* memory = nullptr;
    check(GPU(Malloc)(&memory, bytes()));
    gpu.reset(static_cast<T*>(memory));
  }
  [[nodiscard]] std::size_t bytes() const { return host.size() * sizeof(T); }
  void upload() { check(GPU(Memcpy)(gpu.get(), host.data(), bytes(), GPU(MemcpyHostToDevice))); }
  void download() { check(GPU(Memcpy)(host.data(), gpu.get(), bytes(), GPU(MemcpyDeviceToHost))); }

  std::vector<T> host;
  std::unique_ptr<T, GPU(Error_t) (*)(void*)> gpu{nullptr, GPU(Free)};
};

// What an engine would own: one new token for each request, and a paged cache.
struct Tensors {
  Tensors() {
    std::mt19937 random(1);
    std::normal_distribution<float> normal;
    for (Mirrored<Bf16>* tensor : {&q, &k, &v}) {
      for (Bf16& value : tensor->host) value = static_cast<Bf16>(std::bit_cast<std::uint32_t>(normal(random)) >> 16U);
      tensor->upload();
    }
    std::iota(pages.host.begin(), pages.host.end(), 0);
    std::ranges::shuffle(pages.host, random);
    pages.upload();
    std::iota(starts.host.begin(), starts.host.end(), 0);
    starts.upload();
  }

  Mirrored<Bf16> q{kBatch * kQueryHeads * kDim};
  Mirrored<Bf16> out{kBatch * kQueryHeads * kDim};
  Mirrored<Bf16> k{kBatch * kMaxSeqLen * kKvHeads * kDim};
  Mirrored<Bf16> v{kBatch * kMaxSeqLen * kKvHeads * kDim};
  Mirrored<std::int32_t> pages{kBatch * kPagesEach};
  Mirrored<std::int32_t> starts{kBatch + 1};
  Mirrored<std::int32_t> lengths{kBatch};
};

// The distance of one output row from attention in double precision, relative to the row's length.
double row_error(const Tensors& t, int request, int head) {
  const int row = (request * kQueryHeads + head) * kDim;
  std::array<double, kDim> expected{};
  double total = 0;
  for (int key = 0; key < t.lengths.host[request]; ++key) {
    const int slot = t.pages.host[request * kPagesEach + key / kPage] * kPage + key % kPage;
    const int at = (slot * kKvHeads + head / (kQueryHeads / kKvHeads)) * kDim;
    double logit = 0;
    for (int d = 0; d < kDim; ++d) logit += widen(t.q.host[row + d]) * widen(t.k.host[at + d]);
    const double weight = std::exp(kScale * logit);
    total += weight;
    for (int d = 0; d < kDim; ++d) expected[d] += weight * widen(t.v.host[at + d]);
  }
  double distance = 0;
  double length = 0;
  for (int d = 0; d < kDim; ++d) {
    distance = std::hypot(distance, widen(t.out.host[row + d]) - expected[d] / total);
    length = std::hypot(length, expected[d] / total);
  }
  return std::isnan(distance) ? INFINITY : distance / length;
}

segattn::CacheTensor cache_of(const Mirrored<Bf16>& tensor) {
  return {.data = tensor.gpu.get(),
          .block_stride = kPage * kKvHeads * kDim,
          .token_stride = kKvHeads * kDim,
          .head_stride = kDim};
}

bool replays_are_right() {
  // Prepare, once. The limits are those of the server, not of any one batch.
  const segattn::Layer layer{.query_heads = kQueryHeads, .kv_heads = kKvHeads, .dim = kDim, .page = kPage};
  const segattn::Shape limits{.batch = kBatch, .tokens = kBatch, .max_query_len = 1, .max_seq_len = kMaxSeqLen};
  const auto attention = segattn::Attention::prepare(layer, limits);
  check(attention);
  const Mirrored<std::byte> workspace(attention->workspace_bytes());

  Tensors t;
  const segattn::Batch batch{.shape = limits,
                             .q = {.data = t.q.gpu.get(), .token_stride = kQueryHeads * kDim, .head_stride = kDim},
                             .out = {.data = t.out.gpu.get(), .token_stride = kQueryHeads * kDim, .head_stride = kDim},
                             .k = cache_of(t.k),
                             .v = cache_of(t.v),
                             .block_table = t.pages.gpu.get(),
                             .block_table_stride = kPagesEach,
                             .query_start_loc = t.starts.gpu.get(),
                             .seq_lens = t.lengths.gpu.get(),
                             .sm_scale = kScale};

  // Capture, once. No length has been set yet: the kernels read them on the GPU.
  GPU(Stream_t) stream = nullptr;
  GPU(Graph_t) graph = nullptr;
  GPU(GraphExec_t) step = nullptr;
  check(GPU(StreamCreate)(&stream));
  check(GPU(StreamBeginCapture)(stream, GPU(StreamCaptureModeGlobal)));
  check(attention->run(batch, {.data = workspace.gpu.get(), .bytes = workspace.bytes()}, stream));
  check(GPU(StreamEndCapture)(stream, &graph));
  check(GPU(GraphInstantiateWithFlags)(&step, graph, 0));

  bool all_right = true;
  for (const Lengths& lengths : {Lengths{1024, 1024, 1024, 1024}, Lengths{1, 17, 300, 1023}, Lengths{513, 2, 64, 1}}) {
    std::ranges::copy(lengths, t.lengths.host.begin());
    t.lengths.upload();
    check(GPU(GraphLaunch)(step, stream));
    check(GPU(StreamSynchronize)(stream));
    t.out.download();

    double worst = 0;
    for (int request = 0; request < kBatch; ++request) {
      for (int head = 0; head < kQueryHeads; ++head) worst = std::max(worst, row_error(t, request, head));
    }
    const bool right = worst < 0.01;  // bf16 rounds by up to 0.4%, both the weights and the output
    std::printf("lengths %4d %4d %4d %4d: worst row off by %.2f%%, %s\n", lengths[0], lengths[1], lengths[2],
                lengths[3], 100 * worst, right ? "right" : "WRONG");
    all_right = all_right && right;
  }
  check(GPU(GraphExecDestroy)(step));
  check(GPU(GraphDestroy)(graph));
  check(GPU(StreamDestroy)(stream));
  return all_right;
}

}  // namespace

int main() {
  try {
    return replays_are_right() ? 0 : 1;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
    return 2;
  }
}
