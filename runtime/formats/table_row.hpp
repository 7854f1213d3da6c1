#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "runtime/formats/text_file.hpp"
#include "runtime/support/arch.hpp"
#include "segattn/table.hpp"

namespace segattn {

// Of a JSONL file: about a million rows, which are ten of the largest grids. The tuner writes no larger one.
inline constexpr std::size_t kMaxTableBytes = std::size_t{1} << 30;

// Row::source_hash for a hash as files spell it; 0 for text that is none.
std::uint64_t source_hash_number(std::string_view text);

// What a Row keeps of a digest, and of a compiler's identity.
inline std::uint64_t short_digest(std::string_view digest) { return source_hash_number(digest.substr(0, 16)); }
std::uint64_t compiler_hash(std::string_view identity);

// The layer and the shape must be valid, but the config may be one that today's kernels refuse.
void validate_row(const Row& row);

// What the runtime uses of a table's line. The tuner reads the timings and resources on top of it.
struct TableRow {
  const Arch* arch = nullptr;
  Row row;
  int line = 0;
};

TableRow table_row_from_json(const Json& value);

// Calls `visit` with each row and its JSON. Refuses two rows for one cell.
using VisitRow = std::function<void(const TableRow&, const Json&)>;
void parse_table(std::string_view text, std::string_view name, const VisitRow& visit);

// The same rows. A server waits for them, so a long table is read on several threads.
std::vector<TableRow> table_rows(std::string_view text, std::string_view name);

}  // namespace segattn
