#include "tuner/tables/tuned_row.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "runtime/dispatch/validate.hpp"
#include "tuner/formats/config_json.hpp"
#include "tuner/formats/json_fields.hpp"

namespace segattn::tuner {
namespace {

template <class SomeFootprint, class Visit>
void for_each_figure(SomeFootprint& footprint, const Visit& visit) {
  visit("vector_registers", footprint.resources.vector_registers);
  visit("scalar_registers", footprint.resources.scalar_registers);
  visit("spilled_registers", footprint.resources.spilled_registers);
  visit("scratch_bytes", footprint.resources.scratch_bytes);
  visit("shared_bytes", footprint.resources.shared_bytes);
  visit("resident_workgroups", footprint.resident_workgroups);
}

const char* speedup_key(Source source) { return source == Source::measured ? "speedup" : "estimated_speedup"; }

double rounded(double value) { return std::round(value * 1000) / 1000; }

int count_at(const Json& object, std::string_view key) { return as_int(require_member(object, key), key, 1); }
std::string text_at(const Json& object, std::string_view key) { return as_string(require_member(object, key), key); }

Setup setup_from_json(const Json& row) {
  Setup setup{.arch = &require_arch(text_at(row, "arch")),
              .source = as_enum<Source>(require_member(row, "source"), "source"),
              .device = text_at(row, "device"),
              .compute_units = count_at(row, "compute_units"),
              .compiler = text_at(row, "compiler"),
              .source_hash = text_at(row, "source_hash")};
  if (setup.source == Source::heuristic) fail(ErrorCode::invalid_argument, "a row must be measured or estimated");
  return setup;
}

Cell cell_from_json(const Json& row) {
  const Cell cell{.layer = layer_from_json(require_member(row, "layer")),
                  .shape = {.batch = count_at(row, "batch"),
                            .tokens = count_at(row, "tokens"),
                            .max_query_len = count_at(row, "query_len"),
                            .max_seq_len = count_at(row, "seq_len")}};
  validate_layer(cell.layer);
  validate_shape(cell.layer, cell.shape);
  return cell;
}

Timing timing_from_json(const Json& value) {
  expect_object(value, "\"time_us\"", {"median", "low", "high"});
  const auto at = [&](std::string_view key) { return as_number(require_member(value, key), key); };
  const Timing time{.median = at("median"), .low = at("low"), .high = at("high")};
  if (time.low < 0 || time.low > time.median || time.median > time.high) {
    fail(ErrorCode::invalid_argument, "\"time_us\" must have 0 <= low <= median <= high, not {}", excerpt(value));
  }
  return time;
}

std::vector<Footprint> footprints_from_json(const Json& list, const Config& config) {
  std::vector<Footprint> footprints(launches_of(config).size());
  if (!list.is_array() || list.size() != footprints.size()) {
    fail(ErrorCode::invalid_argument, "\"resources\" must be a list of one object for each launch of the config");
  }
  for (std::size_t at = 0; at < footprints.size(); ++at) {
    for_each_figure(footprints[at],
                    [&](const char* key, int& figure) { figure = as_int(require_member(list[at], key), key); });
  }
  return footprints;
}

}  // namespace

std::vector<Launch> launches_of(const Config& config) {
  if (config.short_queries) return {config.main, *config.short_queries};
  return {config.main};
}

std::string layer_to_text(const Layer& layer) { return to_line(layer_to_json(layer)); }

std::string row_to_text(const TunedRow& row) {
  const auto& [layer, shape] = row.cell;
  Json line = {
      {"version", kTableVersion}, {"arch", row.setup.arch->name},        {"layer", layer_to_json(layer)},
      {"batch", shape.batch},     {"query_len", shape.max_query_len},    {"seq_len", shape.max_seq_len},
      {"tokens", shape.tokens},   {"source", name_of(row.setup.source)}, {"config", config_to_json(row.config)}};
  if (row.time) {
    line["time_us"] = {
        {"median", rounded(row.time->median)}, {"low", rounded(row.time->low)}, {"high", rounded(row.time->high)}};
  }
  if (!row.departure.empty()) line["departure"] = row.departure;
  if (row.speedup > 0) line[speedup_key(row.setup.source)] = rounded(row.speedup);
  line["device"] = row.setup.device;
  line["compute_units"] = row.setup.compute_units;
  line["compiler"] = row.setup.compiler;
  line["source_hash"] = row.setup.source_hash;
  Json& resources = line["resources"] = Json::array();
  for (const Footprint& footprint : row.footprints) {
    Json& object = resources.emplace_back();
    for_each_figure(footprint, [&](const char* key, int figure) { object[key] = figure; });
  }
  return to_line(line);
}

TunedRow row_from_json(const Json& value) {
  // The version comes first, since another version has other keys.
  if (value.is_object() && count_at(value, "version") != kTableVersion) {
    fail(ErrorCode::invalid_argument, "the row has version {}; this program reads {}", count_at(value, "version"),
         kTableVersion);
  }
  expect_object(
      value, "a table row",
      {"version", "arch", "layer", "batch", "query_len", "seq_len", "tokens", "source", "config", "time_us",
       "departure", "speedup", "estimated_speedup", "device", "compute_units", "compiler", "source_hash", "resources"});
  TunedRow row{.setup = setup_from_json(value),
               .cell = cell_from_json(value),
               .config = config_from_json(require_member(value, "config"))};
  if (row.setup.source == Source::measured) {
    row.time = timing_from_json(require_member(value, "time_us"));
  } else if (value.contains("time_us") || value.contains("speedup")) {
    fail(ErrorCode::invalid_argument, R"(an estimated row cannot have "time_us" or "speedup")");
  }
  if (value.contains("departure")) row.departure = text_at(value, "departure");
  const char* key = speedup_key(row.setup.source);
  if (const Json* speedup = find_member(value, key)) row.speedup = as_number(*speedup, key);
  row.footprints = footprints_from_json(require_member(value, "resources"), row.config);
  return row;
}

TunedRow row_from_text(std::string_view text, std::string_view place) {
  const Json value = parse_json(text, place);
  return at_place(place, [&] { return row_from_json(value); });
}

}  // namespace segattn::tuner
