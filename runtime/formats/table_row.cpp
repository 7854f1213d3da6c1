#include "runtime/formats/table_row.hpp"

#include <nlohmann/json.hpp>
#include <unordered_map>

#include "runtime/dispatch/validate.hpp"
#include "runtime/formats/config_json.hpp"
#include "runtime/formats/json_fields.hpp"
#include "runtime/formats/layer_fields.hpp"

namespace segattn {
namespace {

Source row_source(const Json& value) {
  const auto source = as_enum<Source>(require_member(value, "source"), "source");
  if (source == Source::heuristic) fail(ErrorCode::invalid_argument, "a row must be measured or estimated");
  if (source == Source::measured) {
    require_member(value, "time_us");
  } else if (value.contains("time_us") || value.contains("other_times_us") || value.contains("speedup")) {
    fail(ErrorCode::invalid_argument, R"(an estimated row cannot have "time_us", "other_times_us" or "speedup")");
  }
  return source;
}

std::string cell_key(const TableRow& read) {
  const Shape& shape = read.row.shape;
  std::string key =
      fmt::format("{} {} {} {} {}", read.arch->name, shape.batch, shape.tokens, shape.max_query_len, shape.max_seq_len);
  for_each_stated_field(read.row.layer, [&](const char* name, auto value) {
    key += fmt::format(" {}={}", name, static_cast<double>(value));
  });
  return key;
}

}  // namespace

TableRow table_row_from_json(const Json& value) {
  // The version comes first, since another version has other keys.
  if (value.is_object() && required_int(value, "version", 1) != kTableVersion) {
    fail(ErrorCode::invalid_argument, "the row has version {}; this program reads {}",
         required_int(value, "version", 1), kTableVersion);
  }
  expect_object(value, "a table row", {"version",           "arch",      "layer",         "batch",     "query_len",
                                       "seq_len",           "tokens",    "source",        "config",    "time_us",
                                       "other_times_us",    "disturbed", "between",       "departure", "speedup",
                                       "estimated_speedup", "device",    "compute_units", "compiler",  "source_hash",
                                       "resources"});
  TableRow read{.arch = &require_arch(required_string(value, "arch")),
                .row = {.layer = layer_from_json(require_member(value, "layer")),
                        .shape = {.batch = required_int(value, "batch", 1),
                                  .tokens = required_int(value, "tokens", 1),
                                  .max_query_len = required_int(value, "query_len", 1),
                                  .max_seq_len = required_int(value, "seq_len", 1)},
                        .source = row_source(value),
                        .compute_units = required_int(value, "compute_units", 1),
                        .config = config_from_json(require_member(value, "config"))},
                .source_hash = required_string(value, "source_hash")};
  validate_layer(read.row.layer);
  validate_shape(read.row.layer, read.row.shape);
  return read;
}

void parse_table(std::string_view text, std::string_view name, const VisitRow& visit) {
  std::unordered_map<std::string, std::size_t> lines;
  parse_json_lines(text, name, [&](const Json& value, std::size_t line) {
    const TableRow read = table_row_from_json(value);
    const auto [first, fresh] = lines.emplace(cell_key(read), line);
    if (!fresh) fail(ErrorCode::invalid_argument, "line {} has the same cell", first->second);
    visit(read, value, static_cast<int>(line));
  });
}

}  // namespace segattn
