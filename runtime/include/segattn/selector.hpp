#pragma once

#include <cstdint>

#include "segattn/status.hpp"

// The heuristics of vLLM's segmented attention, answer for answer. The thresholds are the vLLM project's.
namespace segattn::vllm {

struct Problem {
  int batch = 0;
  int max_query_len = 0;
  int max_seq_len = 0;
  int query_heads = 0;
  int kv_heads = 0;
  int dim = 0;
  bool fp8 = false;
};

// In vLLM's own names.
struct Selection {
  int bm = 0;
  int bn = 0;
  int bk = 0;
  int splits = 1;
  int warps = 4;
  int stages = 1;
  int waves_per_eu = 2;
  bool prefix_fast = false;
  bool pv_split = false;
  int qk_pipeline = 0;

  bool operator==(const Selection&) const = default;
};

struct WorkspaceLimits {
  int max_batch = 0;
  int query_heads = 0;
  int kv_heads = 0;
  int dim = 0;
  int max_seq_len = 0;
  int max_tokens = 0;  // 0 for no limit
  bool fp8 = false;
  bool autotune = false;
};

struct WorkspaceFloats {
  std::int64_t partial = 0;
  std::int64_t lse = 0;
};

// Allocates nothing on success.
Result<Selection> select(const Problem& problem);

Result<int> query_capacity(int max_query_len);

// What vLLM would reserve. segattn's own kernels need Attention::workspace_bytes instead.
Result<WorkspaceFloats> workspace_size(const WorkspaceLimits& limits);

}  // namespace segattn::vllm
