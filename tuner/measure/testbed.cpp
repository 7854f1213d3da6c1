#include "tuner/measure/testbed.hpp"

#include <algorithm>
#include <optional>

#include "runtime/support/arch.hpp"
#include "runtime/support/arithmetic.hpp"
#include "runtime/support/failure.hpp"
#include "tuner/measure/check/inspect.hpp"
#include "tuner/measure/data/operands.hpp"
#include "tuner/measure/timing.hpp"
#include "tuner/support/parallel.hpp"

namespace segattn::tuner {
namespace {

constexpr std::size_t kMinCopies = 2;
constexpr std::size_t kMaxCopies = 32;
constexpr double kLongBatchUs = 150;
constexpr double kLoneLaunchOverheadUs = 100;  // generous, so that it never condemns a good subject

// A batch that needs this long at the device's limits either computes far more than it reads, or reads several times
// the last cache. The answer must not depend on the subject, or a workload's subjects would be timed in two ways.
bool is_long(const Workload& workload, const DeviceInfo& device) {
  const Arch* arch = find_arch(device.arch);
  if (arch == nullptr) return false;
  const Work work = least_work(workload);
  const bool outsizes_cache = work.bytes > 8.0 * arch->last_cache_mib * (1 << 20);
  return work.flop / arch->matrix_teraflops / 1e6 > kLongBatchUs ||
         (outsizes_cache && work.bytes / arch->gigabytes_per_second / 1e3 > kLongBatchUs);
}

std::size_t output_bytes(const Layer& layer, int tokens) {
  return static_cast<std::size_t>(tokens) * layer.query_heads * row_bytes(layer.output_format(), layer.value_dim());
}

std::size_t lse_bytes(const Layer& layer, int tokens) {
  return static_cast<std::size_t>(tokens) * layer.query_heads * sizeof(float);
}

}  // namespace

struct Testbed::State {
  Device& device;
  std::size_t rotation_bytes = 0;
  Operands operands;
  bool loaded = false;
  bool long_batch = false;
  Buffer out;
  Buffer lse;
  Buffer workspace;
  std::optional<Sample> sample;

  Workspace workspace_for(const Subject& subject) {
    if (!loaded) fail(ErrorCode::internal, "the testbed holds no workload");
    grow(device, workspace, subject.workspace_bytes + kCanaryBytes);
    return {.data = workspace.data(), .bytes = subject.workspace_bytes};
  }

  [[nodiscard]] Batch batch(std::size_t copy) const {
    return operands.batch(copy, out.data(), reinterpret_cast<float*>(lse.data()));
  }

  const Sample& reference() {
    if (sample) return *sample;
    Sample drawn = draw_sample(operands.workload(), operands.paging());
    parallel_for(drawn.rows.size(), [&](std::size_t index) {
      SampledRow& row = drawn.rows[index];
      row.want = operands.expected(row.token, row.head);
    });
    return sample.emplace(std::move(drawn));
  }

  [[nodiscard]] std::size_t copies(const TimingEffort& effort) const {
    if (rotation_bytes == 0 || (long_batch && !effort.always_rotate)) return 1;
    return std::clamp(ceil_div(rotation_bytes, cache_bytes(operands.workload())), kMinCopies, kMaxCopies);
  }

  std::unique_ptr<Graph> capture(const Subject& subject, std::size_t launches) {
    const Workspace given = workspace_for(subject);
    operands.reserve(rotation_bytes == 0 ? 1 : launches);
    return device.capture([&](Stream stream) {
      for (std::size_t copy = 0; copy < launches; ++copy) {
        subject.enqueue(batch(rotation_bytes == 0 ? 0 : copy), given, stream);
      }
    });
  }
};

Testbed::Testbed(Device& device, std::size_t rotation_bytes)
    : state_(std::make_unique<State>(
          State{.device = device, .rotation_bytes = rotation_bytes, .operands = Operands(device)})) {}

Testbed::~Testbed() = default;

void Testbed::load(const Workload& workload) {
  State& state = *state_;
  state.loaded = false;
  state.sample.reset();
  validate_workload(workload);
  const DeviceInfo& device = state.device.info();
  const std::size_t out_bytes = output_bytes(workload.layer, workload.shape.tokens);
  const std::size_t bytes =
      cache_bytes(workload) + mask_bytes(workload.layer, workload.shape, workload.extras.mask_heads) + (2 * out_bytes);
  if (bytes > device.memory_bytes) {
    fail(ErrorCode::unsupported, "the workload needs {} MiB, and {} has {} MiB", bytes >> 20U, device.name,
         device.memory_bytes >> 20U);
  }
  state.operands.load(workload);
  grow(state.device, state.out, out_bytes + kCanaryBytes);
  if (workload.layer.lse) {
    grow(state.device, state.lse, lse_bytes(workload.layer, workload.shape.tokens) + kCanaryBytes);
  }
  state.long_batch = is_long(workload, device);
  state.loaded = true;
}

Verdict Testbed::check(const Subject& subject) {
  State& state = *state_;
  const Workspace workspace = state.workspace_for(subject);
  const Layer& layer = state.operands.workload().layer;
  const int owned = state.operands.paging().query_start_loc.back();
  const std::size_t owned_bytes = output_bytes(layer, owned);
  state.operands.reserve(1);  // a failed attempt to grow leaves none
  state.device.fill(state.out.data(), kPoison, owned_bytes + kCanaryBytes);
  if (layer.lse) state.device.fill(state.lse.data(), kPoison, lse_bytes(layer, owned) + kCanaryBytes);
  state.device.fill(workspace.data, kPoison, workspace.bytes + kCanaryBytes);
  subject.enqueue(state.batch(0), workspace, nullptr);
  const Sample& sample = state.reference();  // while the device works
  state.device.synchronize();

  if (!canary_lives(state.device, state.workspace.data() + workspace.bytes)) {
    return {.detail = "bytes behind the workspace were written"};
  }
  if (!canary_lives(state.device, state.out.data() + owned_bytes)) {
    return {.detail = "bytes behind the last request's output were written"};
  }
  Verdict verdict = inspect_output(state.device, state.out.data(), layer, sample);
  if (!verdict.right || !layer.lse) return verdict;
  if (!canary_lives(state.device, state.lse.data() + lse_bytes(layer, owned))) {
    return {.detail = "bytes behind the last request's lse were written"};
  }
  Verdict of_lse = inspect_lse(state.device, state.lse.data(), layer, sample);
  return of_lse.right ? verdict : of_lse;
}

Timing Testbed::time(const Subject& subject, const TimingEffort& effort) {
  State& state = *state_;
  const std::size_t copies = state.copies(effort);
  if (effort.hopeless_us > 0 && copies > kMinCopies) {
    // One launch is enough to see the worst, which would otherwise be paid for up to 64 times.
    const std::unique_ptr<Graph> lone = state.capture(subject, 1);
    const double limit_us = effort.hopeless_us + kLoneLaunchOverheadUs;
    double lone_us = lone->replay();
    if (lone_us > limit_us) lone_us = std::min(lone_us, lone->replay());  // the first may have been disturbed
    if (lone_us > limit_us) return summarize({lone_us});
  }
  return time_graph(*state.capture(subject, copies), copies, effort);
}

Graphs Testbed::capture(std::span<const Subject> subjects, std::size_t launches) {
  State& state = *state_;
  // Growing the workspace later would take it from under the graphs before.
  for (const Subject& subject : subjects) state.workspace_for(subject);
  Graphs captured{.launches = launches > 0 ? launches : state.copies({})};
  for (const Subject& subject : subjects) captured.graphs.push_back(state.capture(subject, captured.launches));
  return captured;
}

std::size_t cache_bytes(const Workload& workload) {
  const Layer& layer = workload.layer;
  const std::size_t blocks = std::max<std::size_t>(count_pages(workload), 1);
  return blocks * block_tokens(workload) * token_bytes(layer);
}

}  // namespace segattn::tuner
