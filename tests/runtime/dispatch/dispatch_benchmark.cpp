// The host's share of a call. The driver's own time is left out: launches go nowhere.
#include <benchmark/benchmark.h>

#include <array>

#include "runtime/dispatch/chooser.hpp"
#include "runtime/dispatch/last_choice.hpp"
#include "runtime/dispatch/launcher.hpp"

namespace segattn {
namespace {

class IdleDevice final : public Device {
 public:
  explicit IdleDevice(const Arch& arch) : info_{.arch = std::string(arch.name), .compute_units = arch.compute_units} {}

  [[nodiscard]] const DeviceInfo& info() const override { return info_; }
  void* allocate(std::size_t) override { return nullptr; }
  void release(void*) noexcept override {}
  void upload(void*, const void*, std::size_t) override {}
  void download(void*, const void*, std::size_t) override {}
  void copy(void*, const void*, std::size_t) override {}
  void fill(void*, std::uint8_t, std::size_t) override {}
  std::unique_ptr<Kernel> load(const CodeObject&, std::uint32_t) override { return std::make_unique<Kernel>(); }
  void launch(const Kernel&, const KernelCall& call, Stream) override { benchmark::DoNotOptimize(&call); }
  void synchronize() override {}
  std::unique_ptr<Graph> capture(const std::function<void(Stream)>&) override { return nullptr; }

 private:
  DeviceInfo info_;
};

class IdleCompiler final : public Compiler {
 public:
  [[nodiscard]] std::string identity() const override { return {}; }
  CodeObject compile(const Program&) override { return {}; }
};

constexpr Layer kLayer{.query_heads = 32, .kv_heads = 8, .dim = 128};  // the layer with the most rows
constexpr Shape kLimits{.batch = 256, .tokens = 8192, .max_query_len = 8192, .max_seq_len = 131072};
constexpr Shape kDecode{.batch = 24, .tokens = 24, .max_query_len = 1, .max_seq_len = 9000};
constexpr Shape kSmallDecode{.batch = 3, .tokens = 3, .max_query_len = 1, .max_seq_len = 700};
constexpr Shape kPrefill{.batch = 2, .tokens = 1400, .max_query_len = 700, .max_seq_len = 3000};
constexpr Shape kMixed{.batch = 48, .tokens = 559, .max_query_len = 512, .max_seq_len = 24000};

Chooser make_chooser(const Arch& arch, bool tables) {
  return {{.arch = &arch, .compute_units = arch.compute_units, .layer = kLayer},
          tables ? builtin_table(arch) : Table{}};
}

void choose(benchmark::State& state, Shape shape, bool tables, const char* arch = "sm_90") {
  const Chooser chooser = make_chooser(require_arch(arch), tables);
  for ([[maybe_unused]] auto iteration : state) {
    benchmark::DoNotOptimize(shape);
    benchmark::DoNotOptimize(chooser.choose(shape));
  }
}
BENCHMARK_CAPTURE(choose, decode, kDecode, true);
BENCHMARK_CAPTURE(choose, small_decode, kSmallDecode, true);
BENCHMARK_CAPTURE(choose, prefill, kPrefill, true);
BENCHMARK_CAPTURE(choose, mixed, kMixed, true);
BENCHMARK_CAPTURE(choose, decode_without_tables, kDecode, false);
BENCHMARK_CAPTURE(choose, mixed_without_tables, kMixed, false);
BENCHMARK_CAPTURE(choose, gfx1201_without_tables, kDecode, false, "gfx1201");

void run(benchmark::State& state, Shape shape) {
  const Arch& arch = require_arch("sm_90");
  IdleDevice device(arch);
  IdleCompiler compiler;
  const Chooser chooser = make_chooser(arch, true);
  Launcher launcher(device, compiler, kLayer);
  launcher.load_variants(chooser.variants(kLimits));

  alignas(16) static std::array<std::int32_t, 4> memory{};
  const CacheTensor cache{.data = memory.data(), .block_stride = 16384, .token_stride = 1024, .head_stride = 128};
  Batch batch{.shape = shape,
              .q = {.data = memory.data(), .token_stride = 4096, .head_stride = 128},
              .out = {.data = memory.data(), .token_stride = 4096, .head_stride = 128},
              .k = cache,
              .v = cache,
              .block_table = memory.data(),
              .block_table_stride = 8192,
              .query_start_loc = memory.data(),
              .seq_lens = memory.data(),
              .sm_scale = 1};
  LastChoice last;
  const Workspace workspace{.data = memory.data(), .bytes = chooser.workspace_bytes(kLimits)};
  for ([[maybe_unused]] auto iteration : state) {
    benchmark::DoNotOptimize(batch);
    const Choice choice = last.get(batch.shape, [&](const Shape& anew) { return chooser.choose(anew); });
    launcher.launch(choice.config, batch, workspace, nullptr);
  }
}
BENCHMARK_CAPTURE(run, decode, kDecode);
BENCHMARK_CAPTURE(run, prefill, kPrefill);
BENCHMARK_CAPTURE(run, mixed, kMixed);

}  // namespace
}  // namespace segattn
