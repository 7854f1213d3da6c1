#pragma once

#include <cstddef>
#include <cstdint>

#include "segattn/config.hpp"
#include "segattn/layer.hpp"

namespace segattn {

// The sizes of one launch for one shape, and the layout of its workspace.
struct LaunchPlan {
  int min_query_len = 0;   // the launch serves the requests from this query length
  int max_query_len = 0;   // up to this one
  std::int64_t tiles = 0;  // most (request, KV head, row tile) triples that the shape allows
  int workgroups = 0;      // 0 if no request can be its own
  int merge_records = 0;   // tiles that may be cut; 0 if no merge is launched
  int slot_rows = 0;       // of a partial result
  std::size_t lse_offset = 0;
  std::size_t partial_offset = 0;
  std::size_t workspace_bytes = 0;
};

struct ConfigPlan {
  LaunchPlan main;
  LaunchPlan short_queries;

  // The launches follow each other, so they share it.
  [[nodiscard]] std::size_t workspace_bytes() const {
    return main.workspace_bytes > short_queries.workspace_bytes ? main.workspace_bytes : short_queries.workspace_bytes;
  }
};

ConfigPlan plan_config(const Layer& layer, const Shape& shape, const Config& config, int compute_units);

}  // namespace segattn
