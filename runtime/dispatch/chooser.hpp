#pragma once

#include <cstddef>
#include <vector>

#include "runtime/dispatch/fit.hpp"
#include "segattn/table.hpp"

namespace segattn {

// The table that was compiled in for this arch. It has no rows if there is none.
Table builtin_table(const Arch& arch);

// Picks a config for each shape: a measured row, else an estimated row, else the fitted selector. Needs no device.
class Chooser {
 public:
  Chooser(const Target& target, const Table& table);

  // Allocates nothing.
  [[nodiscard]] Choice choose(const Shape& shape) const;

  // Every variant that `choose` can name within `limits`, and a workspace that is enough for all its answers there.
  [[nodiscard]] std::vector<Knobs> variants(const Shape& limits) const;
  [[nodiscard]] std::size_t workspace_bytes(const Shape& limits) const;

 private:
  // The rows of one source that lie at one query length.
  struct Group {
    int query = 0;
    int penalty = 0;
    std::size_t begin = 0;
    std::size_t end = 0;
  };

  [[nodiscard]] const Row* nearest(const detail::Point& point) const;
  [[nodiscard]] bool reachable(std::size_t row, const Shape& limits) const;

  Target target_;
  std::vector<Row> rows_;
  std::vector<detail::Point> points_;
  std::vector<int> tie_breaks_;
  std::vector<Group> groups_;
};

}  // namespace segattn
