// The `./engine` of the docs. It serves one batch of the fixtures' model, and fails if that is wrong, or if the tables
// or packs that its environment names were of no use.
#include <cstdio>

#include "runtime/driver/discover.hpp"
#include "runtime/support/environment.hpp"
#include "runtime/support/failure.hpp"
#include "segattn/attention.hpp"
#include "tuner/measure/testbed.hpp"

namespace segattn {
namespace {

void serve_one_batch() {
  const tuner::Workload workload{.layer = {.query_heads = 4, .kv_heads = 1, .dim = 64},
                                 .shape = {.batch = 2, .tokens = 2, .max_query_len = 1, .max_seq_len = 32},
                                 .requests = {{.query_len = 1, .seq_len = 32}, {.query_len = 1, .seq_len = 9}}};
  const Attention attention = value_or_throw(Attention::prepare(workload.layer, workload.shape, {.device = 0}));
  const Report& report = attention.report();
  if (!report.notes.empty()) fail(ErrorCode::internal, "{}", report.notes.front());
  if (environment_variable("SEGATTN_PACKS") && report.compiled_kernels > 0) {
    fail(ErrorCode::internal, "kernels were compiled in spite of the pack");
  }
  if (environment_variable("SEGATTN_TABLES") && value_or_throw(attention.choose(workload.shape)).table != 0) {
    fail(ErrorCode::internal, "the given table did not serve the batch");
  }

  const std::unique_ptr<Device> device = open_engine_device(0);
  tuner::Testbed testbed(*device, 0);
  testbed.load(workload);
  const tuner::Verdict verdict =
      testbed.check({.workspace_bytes = attention.workspace_bytes(),
                     .enqueue = [&](const Batch& batch, const Workspace& workspace, Stream stream) {
                       const Status status = attention.run(batch, workspace, stream);
                       if (!status) fail(status.error().code, "{}", status.error().message);
                     }});
  if (!verdict.right) fail(ErrorCode::internal, "{}", verdict.detail);
}

}  // namespace
}  // namespace segattn

int main() {
  try {
    segattn::serve_one_batch();
    return 0;
  } catch (const std::exception& error) {
    static_cast<void>(std::fprintf(stderr, "engine: %s\n", error.what()));
    return 1;
  }
}
