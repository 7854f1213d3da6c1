#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "tuner/workload/cell.hpp"
#include "tuner/workload/grid/combinations.hpp"
#include "tuner/workload/spread.hpp"

namespace segattn::tuner {

inline constexpr std::size_t kMaxGridCombinations = 100'000;
inline constexpr std::size_t kMaxCellBytes = std::size_t{4} << 30;  // of K and V together

struct Grid {
  std::vector<Cell> cells;                      // sorted and distinct
  std::map<std::string, std::size_t> left_out;  // by reason
  TracedCells traced;                           // all of `cells`, or none
};

// What comes from elsewhere, so that a grid need not name it.
struct Replaced {
  bool layers = false;
  bool shapes = false;
};

// Errors begin with `name`.
Grid parse_grid(std::string_view text, std::string_view name);

// An empty path gives configs/default.json, which is built in.
Grid load_grid(const std::filesystem::path& path);

// The two halves of load_grid.
std::vector<Combinations> read_grid_objects(const std::filesystem::path& path, Replaced replaced);
Grid make_grid(const std::vector<Combinations>& objects);

// A double, since the largest values of the keys multiply to more than 64 bits.
double kv_bytes(const Cell& cell);
double max_cell_bytes(std::size_t device_bytes);

void leave_out_too_large(Grid& grid, std::size_t device_bytes);

// Such as "812 cells in 10 layers; left out: 40 (query_len > seq_len)".
std::string describe(const Grid& grid);

}  // namespace segattn::tuner
