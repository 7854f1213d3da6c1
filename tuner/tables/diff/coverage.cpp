#include "tuner/tables/diff/coverage.hpp"

#include <algorithm>

namespace segattn::tuner {

Coverage::Box Coverage::box_of(const Cell& cell) {
  const detail::Point point = detail::locate(cell.layer, cell.shape);
  return {point.streams / detail::kReach,
          point.query / detail::kReach,
          point.keys / (3 * detail::kOctave),
          point.mixed,
          cell.layer.dim,
          cell.layer.group(),
          static_cast<int>(detail::cost_class(cell.layer.key_format()))};
}

Coverage::Coverage(const std::vector<TunedRow>& rows) {
  for (const TunedRow& row : rows) {
    boxes_[{row.setup.arch->name, box_of(row.cell)}].push_back(
        {.layer = row.cell.layer, .shape = row.cell.shape, .source = row.setup.source, .config = row.config});
  }
}

bool Coverage::reaches(std::string_view arch, const Cell& cell) const {
  const auto is_found = [&](const Row& row) { return lookup({.rows = {&row, 1}}, cell.layer, cell.shape).has_value(); };
  constexpr std::array kOffsets{0, -1, 1};  // the cell's own box first, where any row that serves it is in reach
  for (std::size_t index = 0; index < 27; ++index) {
    Box box = box_of(cell);
    box[0] += kOffsets.at(index % 3);
    box[1] += kOffsets.at(index / 3 % 3);
    box[2] += kOffsets.at(index / 9);
    const auto rows = boxes_.find({arch, box});
    if (rows != boxes_.end() && std::ranges::any_of(rows->second, is_found)) return true;
  }
  return false;
}

}  // namespace segattn::tuner
