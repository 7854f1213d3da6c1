#include "runtime/formats/table_row.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <nlohmann/json.hpp>

#include "runtime/compile/digest.hpp"
#include "runtime/formats/config_json.hpp"
#include "runtime/formats/json_fields.hpp"
#include "runtime/validate/validate.hpp"

namespace segattn {
namespace {

Source row_source(const Json& value) {
  const auto source = as_enum<Source>(require_member(value, "source"), "source");
  if (source == Source::measured) {
    require_member(value, "time_us");
  } else if (source == Source::estimated &&
             (value.contains("time_us") || value.contains("other_times_us") || value.contains("speedup"))) {
    fail(ErrorCode::invalid_argument, R"(an estimated row cannot have "time_us", "other_times_us" or "speedup")");
  }
  return source;
}

// Of the resources, only the tuner insists on all.
void read_launches(const Json& value, Row& row) {
  const Json* launches = find_member(value, "resources");
  if (launches == nullptr || !launches->is_array()) return;
  for (std::size_t at = 0; at < std::min(launches->size(), row.code_digests.size()); ++at) {
    read_optional((*launches)[at], "resident_workgroups", row.resident_workgroups[at]);
    if (!(*launches)[at].contains("code")) continue;
    row.code_digests[at] = source_hash_number(required_string((*launches)[at], "code"));
    if (row.code_digests[at] == 0) fail(ErrorCode::invalid_argument, R"("code" must be 16 hexadecimal digits)");
    row.compiler_hash = compiler_hash(required_string(value, "compiler"));
  }
}

}  // namespace

std::uint64_t source_hash_number(std::string_view text) {
  std::uint64_t number = 0;
  const auto parsed = std::from_chars(text.data(), text.data() + text.size(), number, 16);
  return parsed.ptr == text.data() + text.size() ? number : 0;
}

std::uint64_t compiler_hash(std::string_view identity) { return short_digest(digest(std::array{identity})); }

void validate_row(const Row& row) {
  constexpr int kMostComputeUnits = 1 << 16;
  if (row.source != Source::measured && row.source != Source::estimated) {
    fail(ErrorCode::invalid_argument, "a row must be measured or estimated");
  }
  validate_layer(row.layer);
  validate_shape(row.layer, row.shape);
  if (is_empty(row.shape)) fail(ErrorCode::invalid_argument, "the row's shape is empty");
  require_range("compute_units", row.compute_units, 0, kMostComputeUnits);
}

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
                        .config = config_from_json(require_member(value, "config")),
                        .source_hash = source_hash_number(required_string(value, "source_hash"))}};
  read_launches(value, read.row);
  validate_row(read.row);
  return read;
}

}  // namespace segattn
