#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "runtime/support/arithmetic.hpp"
#include "segattn/config.hpp"
#include "segattn/layer.hpp"

namespace segattn {

// Fewer keys than these are not worth a piece of their own.
inline constexpr int kMinPieceKeys = 64;

// Of one key and its value in the cache.
constexpr int key_bytes(const Layer& layer) {
  return row_bytes(layer.key_format(), layer.dim) +
         (layer.v_in_k ? 0 : row_bytes(layer.value_format(), layer.value_dim()));
}

constexpr bool has_16_bit_keys(const Layer& layer) { return element_bytes(layer.key_format()) == 2; }

// Under top_keys a query shares its keys with no other, and so has tiles of its own.
constexpr int query_rows(const Layer& layer, int tile_rows) {
  return layer.top_keys > 0 ? round_up(layer.group(), tile_rows) : layer.group();
}

// Of the short requests, where stream-K gives them a line of their own.
struct ShortLinePlan {
  int query_len = 0;  // 0 if there is no such line
  int team = 1;
  int first_workgroup = 0;  // that takes it before the main line
  int slot_rows = 0;
  int first_slot = 0;
  int records = 0;  // that are merged
};

// The sizes of one launch for one shape, and the layout of its workspace.
struct LaunchPlan {
  int min_query_len = 0;      // the launch serves the requests from this query length
  int max_query_len = 0;      // up to this one
  int tiles_per_request = 0;  // 0 if the kernel counts each request's row tiles itself
  std::int64_t tiles = 0;     // most (request, KV head, row tile) triples that the shape allows
  int query_rows = 1;         // of the tiles, that a query takes
  int segments = 1;
  int items = 0;             // segments: of work; invariant and balanced: the slots for them
  int section_heads = 1;     // segments: KV heads of requests, whose tiles are dealt together, the longest first
  int section_requests = 1;  // the same, of unequal prompts
  int workgroups = 0;        // 0 if no request can be its own
  int team = 1;              // balanced: workgroups that walk neighbouring row tiles or KV heads side by side
  int group_tile_rows = 0;   // 0 unless it looks for shared prefixes
  int min_share = 1;         // key tiles
  int max_pieces = 1;        // that one tile can be cut into, and that lanes may share out in the merge
  bool records_by_request = false;
  bool slots_are_rows = false;
  int merge_records = 0;  // tiles that may be cut; without any, no merge is launched
  int slot_rows = 0;      // of a partial result
  ShortLinePlan short_line{};
  std::size_t weights_offset = 0;
  std::size_t values_offset = 0;
  std::size_t scales_offset = 0;  // 0 unless the values are packed
  std::size_t carried_offset = 0;
  std::size_t sharing_offset = 0;
  std::size_t workspace_bytes = 0;
};

struct ConfigPlan {
  LaunchPlan main;
  LaunchPlan short_queries;

  // The launches follow each other, so they share it.
  [[nodiscard]] std::size_t workspace_bytes() const {
    return std::max(main.workspace_bytes, short_queries.workspace_bytes);
  }
};

ConfigPlan plan_config(const Layer& layer, const Shape& shape, const Config& config, int compute_units);

// LaunchPlan::tiles of the config's main launch.
std::int64_t main_tiles(const Layer& layer, const Shape& shape, const Config& config);

// Enough for any shape of an invariant layer.
std::size_t invariant_workspace_bound(const Layer& layer, const Launch& launch, int compute_units);

// Enough for a launch of the shared schedule, for any shape within `limits`.
std::size_t sharing_workspace_bound(const Layer& layer, const Shape& limits, const Launch& launch, int compute_units);

// The partial results that a config's choosers allow themselves: enough to fill the device with this tile.
std::int64_t slot_budget(const Knobs& knobs, int compute_units);

// Enough for `slots` partial results of this tile, for any shape within `limits`.
std::size_t workspace_bound(const Layer& layer, const Shape& limits, const Knobs& knobs, std::int64_t slots);

}  // namespace segattn
