#include "tuner/measure/compile/emulation.hpp"

#include "runtime/support/failure.hpp"
#include "tuner/emulator/emulated_device.hpp"
#include "tuner/measure/testbed.hpp"

namespace segattn::tuner {
namespace {

constexpr int kGroup = 4;

struct Run {
  Verdict verdict;
  emulator::Counts counts;
};

// On a GPU of one CU, with the keys cut into `pieces`.
Run run(Compiler& compiler, const Variant& variant, Workload workload, int pieces) {
  workload.layer.query_heads = kGroup;
  workload.layer.kv_heads = 1;
  workload.shape = shape_of(workload.requests);
  if (workload.layer.top_keys > 0) workload.layer.top_keys = workload.shape.max_seq_len - 1;
  Config config{.main = {.knobs = variant.knobs}};
  (variant.knobs.schedule == Schedule::segments ? config.main.segments : config.main.workgroups_per_cu) = pieces;

  Arch one_unit = *variant.arch;
  one_unit.compute_units = 1;
  emulator::EmulatedDevice device(one_unit);
  Launcher launcher(device, compiler, workload.layer);
  launcher.load(config);
  Testbed testbed(device, 0);
  testbed.load(workload);
  device.reset_counts();
  return {.verdict = testbed.check(subject_of(launcher, config, workload.shape)), .counts = device.counts()};
}

StepCounts classify(const emulator::Counts& counts) {
  // A transcendental has a quarter of the rate.
  const std::uint64_t other = counts.vector + (3 * counts.transcendental) + counts.lds_permutes +
                              counts.lds_reads.total() + counts.lds_writes.total() + counts.global_loads.total();
  constexpr int kBytesOfOnePass = 128;
  const std::uint64_t shared_bytes = counts.lds_bytes_read + counts.lds_bytes_written +
                                     (kBytesOfOnePass * (counts.lds_read_conflicts + counts.lds_write_conflicts));
  return {.matrix = static_cast<double>(counts.matrix),
          .other = static_cast<double>(other),
          .shared_bytes = static_cast<double>(shared_bytes),
          .global_bytes = static_cast<double>(counts.global.bytes_read + counts.global.bytes_written)};
}

}  // namespace

Verdict check_in_emulator(Compiler& compiler, const Variant& variant) {
  const int queries = (variant.knobs.tile_rows / kGroup) + 1;  // one more than a tile holds
  const int keys = variant.knobs.tile_keys;
  const int long_keys = (2 * keys * (variant.knobs.stages + 1)) + 3;
  Workload workload{.layer = variant.layer,
                    .requests = {{.query_len = 1, .seq_len = long_keys},
                                 {.query_len = queries, .seq_len = queries + keys + 5, .causal = false},
                                 {.query_len = 2, .seq_len = 7}},
                    .extras = {.mask = MaskPattern::holes}};
  // A model's numbers would leave no trace in so small a batch.
  Layer& layer = workload.layer;
  if (layer.softcap > 0) layer.softcap = 0.75F;
  if (layer.chunk > 0) {
    layer.chunk = std::max(long_keys, queries) + 2;
    workload.requests[0].seq_len += layer.chunk;
    workload.requests[1].seq_len = layer.chunk + (queries / 2);
  }
  return run(compiler, variant, workload, 2).verdict;
}

StepCounts count_in_emulator(Compiler& compiler, const Variant& variant) {
  const int queries = variant.layer.top_keys > 0 ? 1 : variant.knobs.tile_rows / kGroup;
  const auto count = [&](int whole_tiles) {
    const int seq_len = queries + (whole_tiles * variant.knobs.tile_keys);
    const Run done =
        run(compiler, variant, {.layer = variant.layer, .requests = {{.query_len = queries, .seq_len = seq_len}}}, 1);
    if (!done.verdict.right) fail(ErrorCode::device_failed, "wrong on one tile of queries: {}", done.verdict.detail);
    return classify(done.counts);
  };
  constexpr int kSteps = 2;
  const StepCounts shorter = count(variant.knobs.stages);
  const StepCounts longer = count(variant.knobs.stages + kSteps);
  return {.matrix = (longer.matrix - shorter.matrix) / kSteps,
          .other = (longer.other - shorter.other) / kSteps,
          .shared_bytes = (longer.shared_bytes - shorter.shared_bytes) / kSteps,
          .global_bytes = (longer.global_bytes - shorter.global_bytes) / kSteps};
}

}  // namespace segattn::tuner
