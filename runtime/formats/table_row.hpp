#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "runtime/arch.hpp"
#include "runtime/formats/text_file.hpp"
#include "segattn/table.hpp"

namespace segattn {

inline constexpr int kTableVersion = 1;

// What the runtime uses of a table's line. The tuner reads the timings and resources on top of it.
struct TableRow {
  const Arch* arch = nullptr;
  Row row;
  std::string source_hash;
};

// The layer and the shape are valid, but the config may be one that today's kernels refuse.
TableRow table_row_from_json(const Json& value);

// Calls `visit` with each row, its JSON and its line. Refuses two rows for one cell.
using VisitRow = std::function<void(const TableRow&, const Json&, int)>;
void parse_table(std::string_view text, std::string_view name, const VisitRow& visit);

}  // namespace segattn
