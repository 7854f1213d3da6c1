#include "runtime/dispatch/hopper_tiles.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>

#include "runtime/dispatch/launch_plan.hpp"
#include "runtime/dispatch/tile_needs.hpp"
#include "runtime/dispatch/variant.hpp"
#include "runtime/support/arithmetic.hpp"

namespace segattn {
namespace {

constexpr int kTallRows = 192;

// Under a short window all tiles see as many keys, and a shorter step may cover them as often with less padding.
int narrow_head_keys(const Layer& layer) {
  const std::int64_t seen = std::int64_t{layer.window} + ceil_div(kTallRows, layer.group());
  return layer.window >= 0 && layer.causal && ceil_div(seen, 80) == ceil_div(seen, 96) ? 80 : 96;
}

}  // namespace

bool has_hopper_tiles(const Target& target) {
  return target.arch->has_hopper_loop && hopper_lacks(target.layer) == nullptr;
}

// With heads of 256 or more, mma.sync falls behind the memory as soon as a tile has two blocks of rows.
int most_portable_rows(const Target& target) {
  if (!has_hopper_tiles(target)) return std::numeric_limits<int>::max();
  return target.layer.dim > 192 ? 16 : 32;
}

Knobs hopper_tile(const Target& target, int rows) {
  const Layer& layer = target.layer;
  if (layer.v_in_k) return {.loop = MainLoop::hopper, .tile_rows = 64, .tile_keys = 64, .waves = 8, .column_split = 2};
  // Heads of 64 spend as long on the softmax as on the products.
  if (const auto tall = three_warpgroup_tile(target); tall && rows >= 1024 && layer.dim <= 64) return *tall;
  const int tile_rows = tile_rows_for(std::max(rows, 64), 128);
  Knobs knobs{.loop = MainLoop::hopper,
              .tile_rows = tile_rows,
              .tile_keys = layer.dim > 128 ? 64 : 128,
              .waves = tile_rows / 16};
  if (layer.dim == 192 && layer.value_dim() <= 128 && has_16_bit_keys(layer)) knobs.tile_keys = 96;
  if (!variant_problem(make_variant(*target.arch, layer, knobs))) return knobs;
  return {.loop = MainLoop::hopper,
          .tile_rows = 64,
          .tile_keys = is_block_format(layer.key_format()) ? knobs.tile_keys : 64,
          .waves = 4};
}

std::optional<Knobs> three_warpgroup_tile(const Target& target) {
  const Layer& layer = target.layer;
  const bool is_plain =
      has_16_bit_keys(layer) && layer.mask == MaskKind::none && layer.dim <= 192 && layer.value_dim() <= 128;
  if (!has_hopper_tiles(target) || !is_plain) return std::nullopt;
  return Knobs{.loop = MainLoop::hopper,
               .tile_rows = kTallRows,
               .tile_keys = layer.dim <= 64 ? narrow_head_keys(layer) : 64,
               .waves = 12,
               .stages = layer.dim <= 128 ? 4 : 3};
}

Knobs with_short_steps(const Target& target, Knobs tile) {
  const Layer& layer = target.layer;
  const bool is_plain = has_16_bit_keys(layer) && layer.mask == MaskKind::none;
  if (tile.loop == MainLoop::hopper && tile.tile_keys == 128 && is_plain && layer.dim > 64) {
    tile.tile_keys = 64;
    tile.stages = 4;
  }
  return tile;
}

}  // namespace segattn
