#pragma once

#include <array>
#include <map>
#include <string_view>
#include <utility>
#include <vector>

#include "segattn/lookup.hpp"
#include "tuner/store/tuned_row.hpp"

namespace segattn::tuner {

// Whether segattn::lookup finds a row for a cell. It asks only the rows nearby, since asking all for each of a table's
// cells would take quadratic time.
class Coverage {
 public:
  explicit Coverage(const std::vector<TunedRow>& rows);

  [[nodiscard]] bool reaches(std::string_view arch, const Cell& cell) const;

 private:
  // Three coordinates in units of a row's reach, then what a row must share with the cells that it serves.
  using Box = std::array<int, 7>;
  static Box box_of(const Cell& cell);

  std::map<std::pair<std::string_view, Box>, std::vector<Row>> boxes_;
};

}  // namespace segattn::tuner
