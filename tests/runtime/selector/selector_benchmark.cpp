#include <benchmark/benchmark.h>

#include "segattn/selector.hpp"

namespace segattn::vllm {
namespace {

void select_for_query_len(benchmark::State& state) {
  Problem problem{.batch = 4,
                  .max_query_len = static_cast<int>(state.range(0)),
                  .max_seq_len = 65536,
                  .query_heads = 32,
                  .kv_heads = 8,
                  .dim = 128,
                  .fp8 = true};
  for ([[maybe_unused]] auto iteration : state) {
    benchmark::DoNotOptimize(problem);
    benchmark::DoNotOptimize(select(problem));
  }
}
BENCHMARK(select_for_query_len)->Arg(1)->Arg(16)->Arg(512);

}  // namespace
}  // namespace segattn::vllm
