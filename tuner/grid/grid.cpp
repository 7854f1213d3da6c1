#include "tuner/grid/grid.hpp"

#include <algorithm>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <set>
#include <utility>

#include "runtime/dispatch/validate.hpp"
#include "runtime/support/arithmetic.hpp"
#include "segattn/table.hpp"
#include "tuner/formats/json_fields.hpp"
#include "tuner/grid/combinations.hpp"
#include "tuner/measure/mask_rows.hpp"

namespace segattn::tuner {
namespace {

constexpr std::string_view kDefaultGrid =
#include "default_grid.inc"
    ;

// A double, since the largest values of the keys multiply to more than 64 bits.
double kv_bytes(const Cell& cell) {
  const auto& [layer, shape] = cell;
  // Pages that no query sees take no memory, but the first and the last may be partly hidden.
  const double seen = 1.0 * shape.max_query_len + (2.0 * layer.page);
  double keys = round_up(shape.max_seq_len, layer.page);
  if (layer.window >= 0) keys = std::min(keys, seen + layer.window);
  if (layer.chunk > 0) keys = std::min(keys, seen + layer.chunk);
  return keys * shape.batch * token_bytes(layer);
}

// Returns why the combination makes no cell, or null.
const char* add_cell(std::set<Cell>& cells, const Layer& layer, const Lengths& from, int max_tokens) {
  if (from.query_len > from.seq_len) return "query_len > seq_len";
  const std::int64_t tokens = from.mixed ? from.query_len + from.batch - 1 : std::int64_t{from.batch} * from.query_len;
  if (tokens > max_tokens) return "over max_tokens";
  const Cell cell{.layer = layer,
                  .shape = {.batch = from.batch,
                            .tokens = static_cast<int>(tokens),
                            .max_query_len = from.query_len,
                            .max_seq_len = from.seq_len}};
  if (from.mixed && !detail::is_mixed(cell.shape)) return "nothing to mix";
  if (kv_bytes(cell) > kMaxCellBytes) return "over 4 GiB of KV data";
  if (mask_bytes(layer, cell.shape) > kMaxMaskBytes) return "over 1 GiB of mask";
  validate_shape(cell.layer, cell.shape);
  return cells.insert(cell).second ? nullptr : "repeated";
}

void add_cells(std::set<Cell>& cells, const Combinations& from, Grid& grid) {
  if (from.unsupported_layers > 0) {
    grid.left_out["values that do not go together"] += from.unsupported_layers * from.lengths.size();
  }
  for (const Layer& layer : from.layers) {
    for (const Lengths& lengths : from.lengths) {
      if (const char* reason = add_cell(cells, layer, lengths, from.max_tokens)) ++grid.left_out[reason];
    }
  }
}

}  // namespace

Grid parse_grid(std::string_view text, std::string_view name) {
  Json root = parse_json(text, name);
  const bool listed = root.is_array();
  const Json objects = listed ? std::move(root) : Json::array({std::move(root)});
  if (objects.empty()) fail(ErrorCode::invalid_argument, "{}: the list of grids is empty", name);
  Grid grid;
  std::set<Cell> cells;
  std::size_t room = kMaxGridCombinations;
  for (std::size_t index = 0; index < objects.size(); ++index) {
    at_place(listed ? fmt::format("{}: object {}", name, index + 1) : std::string(name), [&] {
      const Combinations combinations = combinations_of(objects[index], room);
      room -= combinations.count();
      add_cells(cells, combinations, grid);
    });
  }
  grid.cells.assign(cells.begin(), cells.end());
  return grid;
}

Grid load_grid(const std::filesystem::path& path) {
  return path.empty() ? parse_grid(kDefaultGrid, "the default grid") : parse_grid(read_text(path), path.string());
}

void leave_out_too_large(Grid& grid, std::size_t device_bytes) {
  constexpr double kShare = 0.3;  // the rest is for a second copy, queries, output, workspace and the desktop
  const std::size_t count = std::erase_if(
      grid.cells, [&](const Cell& cell) { return kv_bytes(cell) > kShare * static_cast<double>(device_bytes); });
  if (count > 0) grid.left_out["too large for the device"] += count;
}

std::string describe(const Grid& grid) {
  std::set<Cell> layers;
  for (const Cell& cell : grid.cells) layers.insert({.layer = cell.layer});
  std::string text = fmt::format("{} cells in {} layers", grid.cells.size(), layers.size());
  const char* separator = "; left out: ";
  for (const auto& [reason, count] : grid.left_out) {
    text += fmt::format("{}{} ({})", std::exchange(separator, ", "), count, reason);
  }
  return text;
}

}  // namespace segattn::tuner
