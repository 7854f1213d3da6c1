#include "runtime/dispatch/tile_set.hpp"

#include <algorithm>

#include "runtime/dispatch/tiles.hpp"
#include "runtime/support/arithmetic.hpp"

namespace segattn {
namespace {

// Where the selector's rules begin. A tile that they miss is only slower to find.
constexpr std::array kProbedQueries{1, 3, 8, 9, 33, 64, 129, 256, 257, 512, 1024, 4096};
constexpr std::array kProbedPrefixes{0, 1, 257, 4096, 8192, 32768, 131072};

// Leaves out what shapes no tile.
vllm::Selection tile_part(vllm::Selection selection) {
  selection.splits = 1;
  return selection;
}

}  // namespace

TileSet TileSet::prepared(const Target& target) {
  const TileSet plain(target);
  TileSet set(target);
  for (const int rows : kRowSteps)
    set.steps_.push_back({.usual = plain.for_rows(rows), .few_keys = plain.for_few_keys(rows)});
  if (target.arch->vendor != Vendor::amd) return set;
  std::vector<int> query_lens(kProbedQueries.begin(), kProbedQueries.end());
  for (const int rows : kRowSteps) query_lens.push_back(ceil_div(rows, target.layer.group()));
  Layer unbounded = target.layer;
  unbounded.window = -1;
  unbounded.chunk = 0;
  for (const int queries : query_lens) {
    const int rows = queries * target.layer.group();
    for (const int prefix : kProbedPrefixes) {
      for (const int batch : {1, 2}) {
        const vllm::Selection selection =
            selector_answer(unbounded, {.batch = batch, .max_query_len = queries, .max_seq_len = queries + prefix});
        if (set.find(selection, rows) != nullptr) continue;
        set.steps_[step_of(rows)].selected.push_back(
            {.selection = tile_part(selection), .tile = plain.selected(selection, rows)});
      }
    }
  }
  return set;
}

std::size_t TileSet::step_of(int rows) {
  std::size_t step = 0;
  while (step + 1 < kRowSteps.size() && rows >= kRowSteps[step + 1]) ++step;
  return step;
}

FittedTile TileSet::fitted(const Knobs& knobs) const {
  return {.knobs = knobs, .workgroups_per_cu = workgroups_to_fill(target_, knobs)};
}

const FittedTile* TileSet::find(const vllm::Selection& selection, int rows) const {
  if (steps_.empty()) return nullptr;
  const std::vector<Selected>& known = steps_[step_of(rows)].selected;
  const auto found = std::ranges::find(known, tile_part(selection), &Selected::selection);
  return found == known.end() ? nullptr : &found->tile;
}

FittedTile TileSet::for_rows(int rows) const {
  return steps_.empty() ? fitted(tile_for_rows(target_, rows)) : steps_[step_of(rows)].usual;
}

FittedTile TileSet::for_few_keys(int rows) const {
  if (!steps_.empty()) return steps_[step_of(rows)].few_keys;
  const Knobs knobs = tile_for_rows(target_, rows);
  return fitted(knobs.tile_keys == 128 && knobs.tile_rows == 16 && knobs.key_split > 1 ? halved(knobs) : knobs);
}

FittedTile TileSet::selected(const vllm::Selection& selection, int rows) const {
  const FittedTile* known = find(selection, rows);
  return known != nullptr ? *known : fitted(selected_tile(target_, selection, rows));
}

}  // namespace segattn
