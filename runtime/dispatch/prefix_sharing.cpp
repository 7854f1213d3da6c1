#include "runtime/dispatch/prefix_sharing.hpp"

#include <algorithm>
#include <optional>

#include "kernels/spec/arguments.hpp"
#include "runtime/dispatch/tiles.hpp"
#include "runtime/dispatch/variant.hpp"
#include "runtime/support/arithmetic.hpp"

namespace segattn {
namespace {

constexpr int kFewestRequests = 4;

// There is none unless a group's tile holds two requests.
std::optional<Launch> sharing_launch(const Target& target, const Shape& shape, int tile_rows, int request_rows) {
  const bool may_gain = shape.batch >= kFewestRequests && shape.max_seq_len > kernel::kFewestSharedKeys;
  if (!may_gain || !can_share_prefixes(target.layer) || tile_rows > 32) return std::nullopt;
  Knobs tile = tile_for_rows(target, tile_rows);
  tile.schedule = Schedule::shared;
  const bool holds_two = tile.tile_rows == tile_rows && tile_rows * tile.key_split >= 2 * request_rows;
  if (!holds_two || tile.loop == MainLoop::hopper || tile.dim_split > 1) return std::nullopt;
  return Launch{.knobs = tile, .workgroups_per_cu = workgroups_to_fill(target, tile)};
}

}  // namespace

Config with_shared_prefixes(const Target& target, const Shape& shape, Config config) {
  Launch& launch = config.short_queries ? *config.short_queries : config.main;
  if (shape.batch > kernel::kMostSharingRequests || launch.knobs.loop == MainLoop::hopper) return config;
  const int rows = (config.short_queries ? 1 : std::max(shape.max_query_len, 1)) * target.layer.group();
  const int tile_rows = config.short_queries ? launch.knobs.tile_rows : round_up(rows, 16);
  launch = sharing_launch(target, shape, tile_rows, rows).value_or(launch);
  return config;
}

std::vector<Launch> sharing_launches(const Target& target, const Shape& limits) {
  std::vector<Launch> launches;
  for (const int tile_rows : {16, 32}) {
    if (limits.max_query_len == 1 && tile_rows != round_up(target.layer.group(), 16)) continue;
    if (const auto launch = sharing_launch(target, limits, tile_rows, target.layer.group()))
      launches.push_back(*launch);
  }
  return launches;
}

}  // namespace segattn
