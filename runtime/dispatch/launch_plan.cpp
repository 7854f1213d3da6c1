#include "runtime/dispatch/launch_plan.hpp"

#include <algorithm>
#include <ranges>

#include "runtime/dispatch/kernel_spec.hpp"
#include "runtime/support/failure.hpp"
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
// For the slots that the shared schedule gives each request, unless one query of each needs more.
constexpr std::int64_t kRequestSlotsBytes = 96 << 20;

struct QueryRange {
  int min = 0;
  int max = 0;
};

// What of a variant's constants bears on its plan, which is the same on every arch.
kernel::Spec planning_spec(const Layer& layer, const Knobs& knobs) {
  const bool is_hopper = knobs.loop == MainLoop::hopper;
  return {.output = to_element(layer.output_format()),
          .k = {.element = to_element(layer.key_format())},
          .features = {.top_keys = layer.top_keys > 0, .invariant = layer.invariant},
          .unit = is_hopper ? kernel::Unit::wgmma : kernel::Unit::mma,
          .feed = is_hopper ? kernel::Feed::producer : kernel::Feed::asynchronous,
          .tile_rows = knobs.tile_rows};
}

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

// A team takes a request's row tiles one KV head after another. It should leave few workgroups over and few of its
// seats empty. Small ones share less through the cache.
int team_for(const Layer& layer, int queries, int tile_rows, int workgroups) {
  constexpr int kLargest = 12;
  constexpr double kLossAlone = 0.08;
  const int members = ceil_div(queries * layer.group(), tile_rows) * layer.kv_heads;
  const auto pace = [&](int team) {
    const int teams = workgroups / team;
    return 1.0 * teams / ceil_div(members, team) * (1 - (kLossAlone / team));
  };
  return std::ranges::max(std::views::iota(1, std::clamp(members, 1, kLargest) + 1), {}, pace);
}

int short_queries(const Layer& layer, const Knobs& knobs) {
  if (knobs.schedule == Schedule::shared && layer.group() <= knobs.tile_rows && layer.group() > kernel::kShortRows)
    return 1;
  return std::min(kernel::kShortRows, knobs.tile_rows) / layer.group();
}

std::int64_t slot_row_bytes(const Layer& layer) { return 8 + (4 * layer.value_dim()); }

// The most that the batch times the short line's longest query may be, under the shared schedule.
int most_sharing_queries(const Layer& layer) {
  return static_cast<int>(kRequestSlotsBytes / (std::int64_t{2} * layer.query_heads * slot_row_bytes(layer)));
}

// The longest query of stream-K's short line, or 0.
int short_line_query_len(const LaunchPlan& plan, const Layer& layer, const Shape& shape, const Knobs& knobs) {
  const int queries = std::min(short_queries(layer, knobs), plan.max_query_len);
  if (knobs.schedule == Schedule::shared)
    return std::min(queries, std::max(most_sharing_queries(layer) / shape.batch, 1));
  const bool has_both = plan.min_query_len <= queries && plan.max_query_len > queries && shape.batch > 1 &&
                        shape.tokens < std::int64_t{shape.batch} * plan.max_query_len;
  return has_both && kernel::has_short_line(planning_spec(layer, knobs)) ? queries : 0;
}

void form_teams(LaunchPlan& plan, const Layer& layer, const Shape& shape, int tile_rows, int workgroups) {
  ShortLinePlan& line = plan.short_line;
  // Otherwise the lengths are unknown, and a team must suit them all.
  const bool has_one_prompt =
      (plan.min_query_len > 1 || line.query_len > 0) && shape.tokens - shape.batch < 2 * plan.max_query_len;
  const bool are_longest = (plan.tiles_per_request > 0 || has_one_prompt) && layer.top_keys == 0;
  plan.team = team_for(layer, are_longest ? plan.max_query_len : 1, tile_rows, workgroups);
  plan.workgroups = workgroups - (workgroups % plan.team);
  line.first_workgroup = plan.workgroups;
  if (line.query_len == 0) return;
  line.team = team_for(layer, 1, tile_rows, plan.workgroups);
  const bool is_mixed = plan.max_query_len > line.query_len;
  line.first_workgroup = is_mixed ? plan.workgroups / plan.team / 2 * plan.team : 0;
}

void lay_out_workspace(LaunchPlan& plan, std::int64_t records, std::int64_t slot_rows, int dim) {
  const auto rows = static_cast<std::size_t>(slot_rows);
  plan.weights_offset = static_cast<std::size_t>(records) * sizeof(kernel::MergeRecord);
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
  const std::int64_t slot_bytes = (plan.slot_rows * slot_row_bytes(layer)) + 16;
  const std::int64_t slots = std::min(plan.tiles * most_pieces, kFixedPiecesBytes / slot_bytes);
  plan.workgroups = static_cast<int>(std::min<std::int64_t>(plan.tiles * most_pieces, workgroups));
  if (slots < 2 * plan.tiles) return;
  plan.items = static_cast<int>(slots);
  plan.segments = static_cast<int>(slots / plan.tiles);
  plan.merge_records = static_cast<int>(plan.tiles);
  lay_out_workspace(plan, plan.tiles, slots * plan.slot_rows, layer.value_dim());
}

// The records and slots are those of kernels/schedules/balanced.hpp and prefix_groups.hpp.
void lay_out_lines(LaunchPlan& plan, const Layer& layer, int batch, const Knobs& knobs) {
  ShortLinePlan& line = plan.short_line;
  const bool shares = knobs.schedule == Schedule::shared;
  plan.slots_are_rows = true;
  plan.records_by_request =
      !shares && line.query_len == 0 && plan.tiles_per_request == 1 && plan.tiles <= plan.workgroups;
  plan.merge_records = plan.records_by_request ? static_cast<int>(plan.tiles) : plan.workgroups;
  plan.group_tile_rows = shares ? knobs.tile_rows * knobs.key_split : 0;
  const bool has_long = plan.max_query_len > line.query_len;
  line.first_slot = (has_long ? 2 : 1) * plan.workgroups * std::max(plan.slot_rows, plan.group_tile_rows);
  line.slot_rows = line.query_len * layer.group();
  line.records = shares ? batch * layer.kv_heads : plan.workgroups;
  if (line.query_len == 0) line.records = 0;
  const std::int64_t short_slots = plan.workgroups + (shares ? 2 * line.records : plan.workgroups);
  lay_out_workspace(plan, plan.merge_records + ((shares ? 2 : 1) * line.records),
                    line.first_slot + (short_slots * line.slot_rows), layer.value_dim());
  if (!shares) return;
  plan.sharing_offset = plan.workspace_bytes;
  plan.workspace_bytes += static_cast<std::size_t>(batch) * (sizeof(kernel::Sharing) + (sizeof(int) * line.query_len));
}

// A section ends within a request only where it still has enough rounds to even out its tiles.
int section_heads(const LaunchPlan& plan, const Layer& layer, const Shape& shape, int compute_units) {
  constexpr int kFewestRounds = 4;
  const std::int64_t fitting = kSectionBytes / (std::int64_t{std::max(shape.max_seq_len, 1)} * key_bytes(layer));
  if (fitting >= layer.kv_heads)
    return static_cast<int>(std::min<std::int64_t>(fitting / layer.kv_heads, shape.batch)) * layer.kv_heads;
  const int fewest = ceil_div(kFewestRounds * compute_units, plan.tiles_per_request);
  return ceil_div(layer.kv_heads, std::max(layer.kv_heads / std::max(fewest, static_cast<int>(fitting)), 1));
}

// Only under a plain causal mask does a tile's number tell its length. Many short prompts are even enough as they come.
int section_requests(const Layer& layer, const Shape& shape) {
  constexpr int kLanes = 32;
  constexpr int kLongPrompt = 1024;
  if (!layer.causal || layer.window >= 0 || layer.chunk > 0 || layer.top_keys > 0) return 1;
  const int longest = longest_query(shape);
  const std::int64_t keys = ceil_div(shape.tokens, shape.batch) + std::max(shape.max_seq_len - longest, 0);
  const std::int64_t fitting = kSectionBytes / (keys * key_bytes(layer) * layer.kv_heads);
  const int requests = power_below(static_cast<int>(std::clamp<std::int64_t>(fitting, 1, kLanes)));
  return longest >= kLongPrompt || requests >= shape.batch ? requests : 1;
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
  if (knobs.schedule != Schedule::segments) {
    plan.short_line.query_len = short_line_query_len(plan, layer, shape, knobs);
    if (knobs.schedule == Schedule::shared &&
        (plan.short_line.query_len == 0 || shape.batch > kernel::kMostSharingRequests)) {
      fail(ErrorCode::invalid_argument, "the shared schedule takes at most {} requests, whose heads fit a tile",
           kernel::kMostSharingRequests);
    }
    form_teams(plan, layer, shape, knobs.tile_rows, workgroups);
    plan.max_pieces =
        std::min(plan.workgroups / plan.team, 2 + (std::max(shape.max_seq_len, layer.top_keys) / kMinPieceKeys));
    lay_out_lines(plan, layer, shape.batch, knobs);
    return plan;
  }
  plan.segments = static_cast<int>(std::min<std::int64_t>(launch.segments, kMaxItems / plan.tiles));
  plan.max_pieces = plan.segments;
  plan.items = static_cast<int>(plan.tiles * plan.segments);
  if (plan.tiles_per_request > 1) plan.section_heads = section_heads(plan, layer, shape, compute_units);
  // Workgroups that the hardware deals need no sorting to end together.
  if (plan.tiles_per_request == 0 && launch.workgroups_per_cu > 0)
    plan.section_requests = section_requests(layer, shape);
  plan.workgroups = static_cast<int>(std::min<std::int64_t>(plan.tiles * plan.segments, workgroups));
  if (plan.segments > 1) {
    plan.merge_records = static_cast<int>(plan.tiles);
    lay_out_workspace(plan, plan.tiles, std::int64_t{plan.items} * plan.slot_rows, layer.value_dim());
  }
  if (layer.invariant) add_carried(plan, layer, knobs);
  return plan;
}

// The packed values leave half of their room to the scales.
LaunchPlan with_scales(LaunchPlan plan, const Layer& layer, const Knobs& knobs) {
  const std::size_t end = plan.sharing_offset > 0 ? plan.sharing_offset : plan.workspace_bytes;
  if (plan.merge_records > 0 && kernel::packs_partials(planning_spec(layer, knobs)))
    plan.scales_offset = (plan.values_offset + end) / 2;
  return plan;
}

}  // namespace

ConfigPlan plan_config(const Layer& layer, const Shape& shape, const Config& config, int compute_units) {
  const int border = std::min(short_query_len(layer, config), longest_query(shape));
  ConfigPlan plan;
  plan.main = plan_launch(layer, shape, config.main, {.min = border + 1, .max = longest_query(shape)}, compute_units);
  plan.main = with_scales(plan.main, layer, config.main.knobs);
  if (config.short_queries) {
    plan.short_queries = plan_launch(layer, shape, *config.short_queries, {.min = 1, .max = border}, compute_units);
    plan.short_queries = with_scales(plan.short_queries, layer, config.short_queries->knobs);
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

std::size_t sharing_workspace_bound(const Layer& layer, const Shape& limits, const Launch& launch, int compute_units) {
  const int longest = longest_query(limits);
  std::size_t bytes = 0;
  for (int queries = 1; queries <= std::min(short_queries(layer, launch.knobs), longest); ++queries) {
    const int batch = queries == 1 ? limits.batch : std::min(limits.batch, most_sharing_queries(layer) / queries);
    LaunchPlan plan{.max_query_len = longest,
                    .workgroups = compute_units * launch.workgroups_per_cu,
                    .slot_rows = std::min(launch.knobs.tile_rows, longest * layer.group()),
                    .short_line = {.query_len = queries}};
    lay_out_lines(plan, layer, std::min(batch, kernel::kMostSharingRequests), launch.knobs);
    bytes = std::max(bytes, plan.workspace_bytes);
  }
  return bytes;
}

std::int64_t slot_budget(const Knobs& knobs, int compute_units) {
  if (knobs.tile_rows > 256) return std::int64_t{compute_units} * 2;
  return std::int64_t{compute_units} * (knobs.tile_rows <= 32 ? 16 : 4);
}

std::size_t workspace_bound(const Layer& layer, const Shape& limits, const Knobs& knobs, std::int64_t slots) {
  const int rows = std::min(knobs.tile_rows, longest_query(limits) * layer.group());
  const bool may_have_two_lines = knobs.schedule == Schedule::balanced && rows > kernel::kShortRows && limits.batch > 1;
  LaunchPlan plan;
  lay_out_workspace(plan, slots, slots * (rows + (may_have_two_lines ? kernel::kShortRows : 0)), layer.value_dim());
  return plan.workspace_bytes;
}

}  // namespace segattn
