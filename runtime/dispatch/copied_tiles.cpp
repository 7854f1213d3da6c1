#include "runtime/dispatch/copied_tiles.hpp"

#include <algorithm>

#include "runtime/dispatch/hopper_tiles.hpp"
#include "runtime/dispatch/launch_plan.hpp"
#include "runtime/dispatch/tile_needs.hpp"
#include "runtime/support/arithmetic.hpp"

namespace segattn {
namespace {

int fewest_copied_keys(const Knobs& knobs) { return std::max(16 * knobs.key_split, 4 * knobs.waves); }

// The tile that would be best if shared memory were no limit.
Knobs roomy_copied_tile(const Target& target, int rows) {
  const Layer& layer = target.layer;
  Knobs knobs = least_splits(target);
  knobs.tile_rows = tile_rows_for(rows, std::min(64, 16 * kMostWaves / knobs.column_split));
  const int least_waves = knobs.tile_rows / 16 * knobs.column_split;
  knobs.waves = std::max(least_waves, 4);
  knobs.key_split = knobs.waves / least_waves;
  // A stage of some 32 KiB keeps enough bytes in flight, where the scores fit into the registers.
  const bool has_blocks = is_block_format(layer.key_format()) || is_block_format(layer.value_format());
  const int wave_keys =
      layer.dim > 128 || layer.mask == MaskKind::additive || has_blocks || layer.token_scales ? 32 : 64;
  knobs.tile_keys = std::min({power_below((40 << 10) / key_bytes(layer)), 128, wave_keys * knobs.key_split});
  knobs.tile_keys = std::max(knobs.tile_keys, fewest_copied_keys(knobs));
  if (knobs.tile_rows > 16 || !has_hopper_tiles(target)) return knobs;
  // Two waves have less to join at a tile's end than four. A third stage keeps as many bytes in flight.
  const bool has_whole_panels = layer.dim % 64 == 0 && layer.dim <= 256 && layer.mask == MaskKind::none;
  if (has_whole_panels && has_16_bit_keys(layer)) {
    knobs.waves = 2;
    knobs.key_split /= 2;
    knobs.tile_keys = 32 * knobs.key_split;
    knobs.stages = layer.dim > 64 ? 3 : 2;
  } else if (layer.key_format() == Format::q8_0 && layer.mask == MaskKind::additive && knobs.key_split == 4) {
    // Twice the keys would fit the registers too, but this tile and the next are the ones that were timed.
    knobs = halved(knobs);
    knobs.tile_keys = 32;
  } else if (has_blocks && layer.mask == MaskKind::additive && layer.dim > 192) {
    knobs.tile_keys = fewest_copied_keys(knobs);
  }
  return knobs;
}

}  // namespace

std::optional<Knobs> copied_tile(const Target& target, int rows) {
  Knobs knobs = roomy_copied_tile(target, rows);
  bool has_all_waves = true;
  while (kernel::reads_raw_tiles(spec_of(target, knobs))) {
    if (fits_shared(target, knobs)) return knobs;
    if (has_all_waves && knobs.tile_keys > fewest_copied_keys(knobs)) {
      knobs.tile_keys /= 2;
    } else if (has_all_waves && knobs.key_split > 1) {
      knobs = halved(knobs);
      has_all_waves = false;
    } else if (knobs.tile_rows > 16) {
      knobs = roomy_copied_tile(target, knobs.tile_rows / 2);
      has_all_waves = true;
    } else {
      return knobs;
    }
  }
  return std::nullopt;
}

Knobs halved(Knobs knobs) {
  knobs.tile_keys /= 2;
  knobs.waves /= 2;
  knobs.key_split /= 2;
  return knobs;
}

}  // namespace segattn
