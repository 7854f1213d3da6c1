#include "tuner/formats/config_json.hpp"

#include <charconv>
#include <nlohmann/json.hpp>

#include "tuner/formats/json_fields.hpp"
#include "tuner/formats/layer_fields.hpp"

namespace segattn::tuner {
namespace {

constexpr const char* kShortQueries = "short_queries";

template <class SomeLaunch, class Visit>
void for_each_member(SomeLaunch& launch, const Visit& visit) {
  for_each_knob(launch.knobs, visit);
  for_each_launch_knob(launch, visit);
}

template <class T>
Json value_to_json(const T& value) {
  if constexpr (std::is_enum_v<T>) {
    return name_of(value);
  } else if constexpr (std::is_same_v<T, float>) {
    return shortest_decimal(value);
  } else {
    return value;
  }
}

Json launch_to_json(const Launch& launch) {
  Json object = Json::object();
  for_each_member(launch, [&](const char* name, const auto& knob) { object[name] = value_to_json(knob); });
  return object;
}

Launch launch_from_json(const Json& value, std::vector<std::string_view> known) {
  Launch launch;
  for_each_member(launch, [&](const char* name, const auto& /*knob*/) { known.emplace_back(name); });
  expect_object(value, "a config", known);
  for_each_member(launch, [&](const char* name, auto& knob) { read_optional(value, name, knob); });
  return launch;
}

int required_int(const Json& object, std::string_view key, int low) {
  return as_int(require_member(object, key), key, low);
}

}  // namespace

Json config_to_json(const Config& config) {
  Json object = launch_to_json(config.main);
  if (config.short_queries) object[kShortQueries] = launch_to_json(*config.short_queries);
  return object;
}

Config config_from_json(const Json& value) {
  Config config{.main = launch_from_json(value, {kShortQueries})};
  if (const Json* nested = find_member(value, kShortQueries)) {
    config.short_queries = at_place(kShortQueries, [&] { return launch_from_json(*nested, {}); });
  }
  return config;
}

std::string config_to_text(const Config& config) { return to_line(config_to_json(config)); }

Json layer_to_json(const Layer& layer) {
  Json object = Json::object();
  for_each_stated_field(layer, [&](const char* name, const auto& value) { object[name] = value_to_json(value); });
  return object;
}

Layer layer_from_json(const Json& value) {
  std::vector<std::string_view> known;
  for_each_layer_field([&](const char* name, auto /*member*/) { known.emplace_back(name); });
  expect_object(value, "a layer", known);
  for (const char* key : {"query_heads", "kv_heads", "dim"}) required_int(value, key, 1);
  Layer layer;
  for_each_layer_field([&](const char* name, auto member) { read_optional(value, name, layer.*member, -1); });
  if (!value.contains("cache")) layer.cache = layer.dtype;
  return layer;
}

double shortest_decimal(float value) {
  const std::string text = fmt::format("{}", value);
  double decimal = value;
  std::from_chars(text.data(), text.data() + text.size(), decimal);
  return decimal;
}

Json shape_to_json(const Shape& shape) {
  return {{"batch", shape.batch},
          {"tokens", shape.tokens},
          {"max_query_len", shape.max_query_len},
          {"max_seq_len", shape.max_seq_len}};
}

Shape shape_from_json(const Json& value) {
  expect_object(value, "a shape", {"batch", "tokens", "max_query_len", "max_seq_len"});
  return {.batch = required_int(value, "batch", 0),
          .tokens = required_int(value, "tokens", 0),
          .max_query_len = required_int(value, "max_query_len", 0),
          .max_seq_len = required_int(value, "max_seq_len", 0)};
}

}  // namespace segattn::tuner
