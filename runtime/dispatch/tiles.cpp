#include "runtime/dispatch/tiles.hpp"

#include <algorithm>
#include <bit>

#include "runtime/dispatch/launch_plan.hpp"
#include "runtime/dispatch/variant.hpp"
#include "runtime/support/arithmetic.hpp"
#include "segattn/table.hpp"

namespace segattn {
namespace {

int shared_bytes_of(const Target& target, const Knobs& knobs) {
  return shared_bytes(make_variant(*target.arch, target.layer, knobs));
}

bool fits_shared(const Target& target, const Knobs& knobs) {
  return shared_bytes_of(target, knobs) <= target.arch->shared_bytes_per_workgroup;
}

int tile_rows_for(int rows, int most) {
  return std::clamp(static_cast<int>(std::bit_ceil(static_cast<unsigned>(rows))), 16, most);
}

Knobs hopper_tile(const Layer& layer, int rows) {
  const int dim = layer.dim;
  // Heads of 64 spend as long on the softmax as on the products, and a third warpgroup hides more of it.
  // It leaves the producer too few registers to widen fp8 under the balanced schedule.
  if (dim == 64 && rows >= 1024 && !is_fp8(layer.cache)) return kThreeWarpgroups;
  const int tile_rows = tile_rows_for(rows, 128);
  return {
      .loop = MainLoop::hopper, .tile_rows = tile_rows, .tile_keys = dim == 256 ? 64 : 128, .waves = tile_rows / 16};
}

Knobs nvidia_tile(const Target& target, int rows) {
  const int dim = target.layer.dim;
  if (target.arch->has_hopper_loop && rows > 32) return hopper_tile(target.layer, rows);
  Knobs knobs{.tile_rows = tile_rows_for(rows, 64), .column_split = dim == 256 ? 2 : 1};
  const int least_waves = knobs.tile_rows / 16 * knobs.column_split;
  knobs.waves = std::max(least_waves, 4);
  knobs.key_split = knobs.waves / least_waves;
  // A stage of 32 KiB keeps enough bytes in flight, where the scores fit into the registers.
  const int row_bytes = dim * element_bytes(target.layer.cache);
  knobs.tile_keys = std::min({(16 << 10) / row_bytes, 128, (dim == 256 ? 32 : 64) * knobs.key_split});
  return knobs;
}

}  // namespace

Knobs selected_tile(const Target& target, const vllm::Selection& selection, int rows) {
  const int dim = target.layer.dim;
  Knobs knobs{.tile_rows = tile_rows_for(rows, selection.bm), .occupancy = selection.waves_per_eu};
  // A wave's registers hold the sums of 128 columns.
  knobs.column_split = selection.pv_split || dim == 256 ? 2 : 1;
  const int row_waves = knobs.tile_rows / 16;
  knobs.waves = std::max(selection.warps, row_waves * knobs.column_split);
  // K and V fill at most 32 KiB of LDS, and the tile that waits in registers at most 32 of each lane's.
  const int row_bytes = dim * element_bytes(target.layer.cache);
  knobs.tile_keys = std::min(selection.bn, 8192 / dim);
  if (knobs.waves > 1) knobs.waves = std::max(knobs.waves, knobs.tile_keys * (dim == 256 ? 512 : row_bytes) / 2048);
  // Waves beyond those that the rows need share out the keys, and then the columns.
  knobs.key_split = std::min(knobs.waves / (row_waves * knobs.column_split), knobs.tile_keys / 16);
  knobs.column_split = knobs.waves / (row_waves * knobs.key_split);
  // The selector's six waves on a SIMD leave 240 registers, and heads of 256 need a few more.
  if (dim == 256) knobs.occupancy = std::min(knobs.occupancy, 5);
  // vLLM's count leaves out the stage in registers.
  knobs.stages = std::min(selection.stages + 1, 3);
  if (!fits_shared(target, knobs)) knobs.stages = 2;
  return knobs;
}

Knobs tile_for_rows(const Target& target, int rows) {
  if (target.arch->vendor == Vendor::nvidia) return nvidia_tile(target, rows);
  return selected_tile(target, {.bm = target.layer.dim == 256 ? 64 : 128, .bn = 64}, rows);
}

Knobs halved(Knobs knobs) {
  knobs.tile_keys /= 2;
  knobs.waves /= 2;
  knobs.key_split /= 2;
  return knobs;
}

int workgroups_to_fill(const Target& target, const Knobs& knobs) {
  const Arch& arch = *target.arch;
  const int by_shared =
      arch.shared_bytes_per_multiprocessor / (shared_bytes_of(target, knobs) + arch.shared_bytes_reserved);
  // Nothing is compiled yet, so every wave is taken to have all the registers that it can address.
  const int by_registers = arch.registers_per_simd_lane / 256 * arch.simds_per_cu / knobs.waves;
  if (knobs.loop == MainLoop::hopper) return 1;
  return std::clamp(std::min(by_shared / arch.cus_per_multiprocessor, by_registers), 1, knobs.tile_rows <= 32 ? 4 : 2);
}

std::int64_t seats_for(const Target& target, const Knobs& knobs) {
  return std::int64_t{target.compute_units} * workgroups_to_fill(target, knobs);
}

int segments_to_fill(const Target& target, const Shape& shape, const Config& config) {
  const Knobs& knobs = config.main.knobs;
  return segments_to_fill(target, shape, knobs,
                          {.tiles = main_tiles(target.layer, shape, config), .seats = seats_for(target, knobs)});
}

int segments_to_fill(const Target& target, const Shape& shape, const Knobs& knobs, Load load) {
  // In the time of one key tile, as measured on an H100.
  constexpr double kItemCost = 1.5;
  constexpr double kMergeCost = 3;
  constexpr double kFullSlotCost = 2;
  constexpr int kMostRounds = 4;
  const std::int64_t tiles = std::max<std::int64_t>(load.tiles, 1);
  const std::int64_t seats = load.seats;
  if (2 * tiles > kMostRounds * seats) return 1;
  const int span = detail::attention_span(target.layer, shape);
  const int key_tiles = ceil_div(span, knobs.tile_keys);
  if (key_tiles <= kMergeCost || (tiles >= seats && span < 2 * shape.max_query_len)) return 1;
  const double slot_cost = kFullSlotCost * std::min(knobs.tile_rows, shape.max_query_len * target.layer.group()) / 128;
  // The Hopper loop overlaps nothing until its second key tile.
  const int most = std::min(knobs.loop == MainLoop::hopper ? key_tiles / 2 : key_tiles, kMaxSegments);
  int best = 1;
  double least = static_cast<double>(ceil_div(tiles, seats)) * (key_tiles + kItemCost);
  const std::int64_t budget = slot_budget(knobs, target.compute_units);
  for (std::int64_t rounds = 1; rounds * seats <= budget && rounds <= kMostRounds; ++rounds) {
    const auto segments = static_cast<int>(std::min<std::int64_t>(rounds * seats / tiles, most));
    if (segments < 2) continue;
    const double cost =
        (static_cast<double>(rounds) * (ceil_div(key_tiles, segments) + kItemCost + slot_cost)) + kMergeCost;
    if (cost < least) {
      best = segments;
      least = cost;
    }
    if (segments == most) break;
  }
  return best;
}

}  // namespace segattn
