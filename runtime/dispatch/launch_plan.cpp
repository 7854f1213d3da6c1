#include "runtime/dispatch/launch_plan.hpp"

#include "kernels/spec/spec.hpp"
#include "segattn/detail/distance.hpp"

namespace segattn {
namespace {

// A workgroup that has to search for its request reads the lengths of all before it, so their number is bounded.
constexpr int kMaxSearchingWorkgroups = 128;
constexpr std::int64_t kMaxItems = 1 << 30;
// Of K and V that the workgroups read at one time: what the last cache of nearly every card holds.
constexpr std::int64_t kSectionBytes = 32 << 20;
// For the pieces of an invariant layer, whose number grows with the keys.
constexpr std::int64_t kFixedPiecesBytes = 96 << 20;

struct QueryRange {
  int min = 0;
  int max = 0;
};

int short_query_len(const Layer& layer, const Config& config) {
  if (!config.short_queries) return 0;
  const int tile_rows = config.short_queries->knobs.tile_rows;
  return tile_rows / query_rows(layer, tile_rows);
}

int longest_query(const Shape& shape) { return std::min(shape.max_query_len, shape.tokens); }

void count_tiles(LaunchPlan& plan, const Layer& layer, const Shape& shape, int tile_rows) {
  if (plan.min_query_len > plan.max_query_len) return;
  plan.query_rows = query_rows(layer, tile_rows);
  const std::int64_t each = ceil_div(plan.max_query_len * plan.query_rows, tile_rows);
  // Each request that is served takes some of the tokens, and leaves less than a tile unfilled.
  const std::int64_t served = std::min(shape.batch, shape.tokens / plan.min_query_len);
  const std::int64_t ragged = ((std::int64_t{shape.tokens} * plan.query_rows) + (served * (tile_rows - 1))) / tile_rows;
  const bool uniform = each == 1 || each * shape.batch <= ragged;
  plan.tiles_per_request = uniform ? static_cast<int>(each) : 0;
  plan.tiles = (uniform ? each * shape.batch : ragged) * layer.kv_heads;
}

// The largest team that leaves hardly any workgroups over, and at most one in `spare` of its seats empty.
int team_size(int members, int workgroups, int spare) {
  for (int team = std::min(members, 8); team > 1; --team) {
    if (workgroups % team * 50 <= workgroups && (round_up(members, team) - members) * std::int64_t{spare} <= members)
      return team;
  }
  return 1;
}

// The team that idles the fewest workgroups. Any is better than reading each key from memory once for each tile.
int least_idle_team(int members, int workgroups) {
  const auto busy = [&](int team) {
    return 1.0 * (workgroups - (workgroups % team)) * members / round_up(members, team);
  };
  int best = 2;
  for (int team = 3; team <= std::min(members, 8); ++team) best = busy(team) >= busy(best) ? team : best;
  return busy(best) >= 0.88 * workgroups ? best : 1;
}

void form_teams(LaunchPlan& plan, const Layer& layer, const Shape& shape, int tile_rows, int workgroups) {
  // Requests with fewer row tiles than the team leave members idle, so short ones must be known to be absent.
  const bool all_long = plan.tiles_per_request > 0 || plan.min_query_len > 1;
  const int sharing_queries = layer.top_keys > 0 ? 1 : plan.max_query_len;
  const int members = all_long ? ceil_div(sharing_queries * layer.group(), tile_rows) : 1;
  plan.team_tiles = team_size(members, workgroups, 16);
  if (plan.team_tiles == 1 && members > 1) {
    const double requests = 1.0 * shape.tokens / plan.max_query_len;
    const bool outsizes_cache = requests * shape.max_seq_len * layer.kv_heads * key_bytes(layer) > kSectionBytes;
    if (outsizes_cache) plan.team_tiles = least_idle_team(members, workgroups);
  }
  if (plan.team_tiles == 1) plan.team_heads = team_size(layer.kv_heads, workgroups, layer.kv_heads + 1);
  plan.workgroups = workgroups - (workgroups % (plan.team_heads * plan.team_tiles));
}

void lay_out_workspace(LaunchPlan& plan, std::int64_t slots, int dim) {
  const auto rows = static_cast<std::size_t>(slots) * static_cast<std::size_t>(plan.slot_rows);
  plan.weights_offset = static_cast<std::size_t>(plan.merge_records) * sizeof(kernel::MergeRecord);
  plan.values_offset = round_up(plan.weights_offset + (rows * sizeof(kernel::RowWeight)), std::size_t{256});
  plan.workspace_bytes = plan.values_offset + (rows * static_cast<std::size_t>(dim) * sizeof(float));
}

// The most that Carry keeps for a workgroup: waves that split the columns round their shares up, and each lane has its
// rows' weights.
std::size_t carried_bytes(const Layer& layer, const Knobs& knobs) {
  const int columns = round_up(ceil_div(layer.value_dim(), knobs.column_split), 64) + 16;
  return sizeof(float) * static_cast<std::size_t>(knobs.tile_rows * knobs.column_split * columns);
}

void add_carried(LaunchPlan& plan, const Layer& layer, const Knobs& knobs) {
  plan.carried_offset = round_up(plan.workspace_bytes, std::size_t{256});
  plan.workspace_bytes =
      plan.carried_offset + (static_cast<std::size_t>(plan.workgroups) * carried_bytes(layer, knobs));
}

// Every request counts as having all its row tiles. The keys' bound only saves workspace: a tile that gets too few
// slots walks its first segments alone.
void plan_fixed_segments(LaunchPlan& plan, const Layer& layer, const Shape& shape, int tile_rows, int workgroups) {
  plan.tiles_per_request = ceil_div(plan.max_query_len * plan.query_rows, tile_rows);
  plan.tiles = std::int64_t{plan.tiles_per_request} * shape.batch * layer.kv_heads;
  const int most_pieces = 2 + kernel::fixed_segment(detail::attention_span(layer, shape));
  const std::int64_t slot_bytes = (plan.slot_rows * (8 + (4 * layer.value_dim()))) + 16;
  const std::int64_t slots = std::min(plan.tiles * most_pieces, kFixedPiecesBytes / slot_bytes);
  plan.workgroups = static_cast<int>(std::min<std::int64_t>(plan.tiles * most_pieces, workgroups));
  if (slots < 2 * plan.tiles) return;
  plan.items = static_cast<int>(slots);
  plan.segments = static_cast<int>(slots / plan.tiles);
  plan.merge_records = static_cast<int>(plan.tiles);
  lay_out_workspace(plan, slots, layer.value_dim());
}

LaunchPlan plan_launch(const Layer& layer, const Shape& shape, const Launch& launch, QueryRange range,
                       int compute_units) {
  const Knobs& knobs = launch.knobs;
  LaunchPlan plan{.min_query_len = range.min, .max_query_len = range.max};
  count_tiles(plan, layer, shape, knobs.tile_rows);
  if (plan.tiles == 0) return plan;
  plan.slot_rows = std::min(knobs.tile_rows, (layer.top_keys > 0 ? 1 : range.max) * layer.group());
  plan.min_share = ceil_div(kMinPieceKeys, knobs.tile_keys);
  const int workgroups =
      compute_units * (launch.workgroups_per_cu > 0 ? launch.workgroups_per_cu : kMaxSearchingWorkgroups);

  if (knobs.schedule == Schedule::balanced && layer.invariant) {
    plan_fixed_segments(plan, layer, shape, knobs.tile_rows, workgroups);
    add_carried(plan, layer, knobs);
    return plan;
  }
  if (knobs.schedule == Schedule::balanced) {
    form_teams(plan, layer, shape, knobs.tile_rows, workgroups);
    plan.max_pieces = std::min(plan.workgroups / (plan.team_heads * plan.team_tiles),
                               2 + (std::max(shape.max_seq_len, layer.top_keys) / kMinPieceKeys));
    plan.records_by_request = plan.tiles_per_request == 1 && plan.tiles <= plan.workgroups;
    plan.merge_records = plan.records_by_request ? static_cast<int>(plan.tiles) : plan.workgroups;
    lay_out_workspace(plan, 2 * std::int64_t{plan.workgroups}, layer.value_dim());
    return plan;
  }
  plan.segments = static_cast<int>(std::min<std::int64_t>(launch.segments, kMaxItems / plan.tiles));
  plan.max_pieces = plan.segments;
  plan.items = static_cast<int>(plan.tiles * plan.segments);
  if (plan.tiles_per_request > 1) {
    const std::int64_t request_bytes = std::int64_t{std::max(shape.max_seq_len, 1)} * layer.kv_heads * key_bytes(layer);
    plan.section_requests = static_cast<int>(std::clamp<std::int64_t>(kSectionBytes / request_bytes, 1, shape.batch));
  }
  plan.workgroups = static_cast<int>(std::min<std::int64_t>(plan.tiles * plan.segments, workgroups));
  if (plan.segments > 1) {
    plan.merge_records = static_cast<int>(plan.tiles);
    lay_out_workspace(plan, plan.tiles * plan.segments, layer.value_dim());
  }
  if (layer.invariant) add_carried(plan, layer, knobs);
  return plan;
}

}  // namespace

ConfigPlan plan_config(const Layer& layer, const Shape& shape, const Config& config, int compute_units) {
  const int border = std::min(short_query_len(layer, config), longest_query(shape));
  ConfigPlan plan;
  plan.main = plan_launch(layer, shape, config.main, {.min = border + 1, .max = longest_query(shape)}, compute_units);
  if (config.short_queries) {
    plan.short_queries = plan_launch(layer, shape, *config.short_queries, {.min = 1, .max = border}, compute_units);
  }
  return plan;
}

std::int64_t main_tiles(const Layer& layer, const Shape& shape, const Config& config) {
  LaunchPlan plan{.min_query_len = short_query_len(layer, config) + 1, .max_query_len = longest_query(shape)};
  count_tiles(plan, layer, shape, config.main.knobs.tile_rows);
  return plan.tiles;
}

std::size_t invariant_workspace_bound(const Layer& layer, const Launch& launch, int compute_units) {
  LaunchPlan plan{.workgroups = compute_units * launch.workgroups_per_cu, .workspace_bytes = kFixedPiecesBytes + 256};
  add_carried(plan, layer, launch.knobs);
  return plan.workspace_bytes;
}

std::int64_t slot_budget(const Knobs& knobs, int compute_units) {
  return std::int64_t{compute_units} * (knobs.tile_rows <= 32 ? 16 : 4);
}

std::size_t workspace_bound(const Layer& layer, const Shape& limits, const Knobs& knobs, std::int64_t slots) {
  LaunchPlan plan{.merge_records = static_cast<int>(slots / 2),
                  .slot_rows = std::min(knobs.tile_rows, longest_query(limits) * layer.group())};
  lay_out_workspace(plan, slots, layer.value_dim());
  return plan.workspace_bytes;
}

}  // namespace segattn
