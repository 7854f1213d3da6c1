#include "tuner/formats/config_json.hpp"

#include <nlohmann/json.hpp>

#include "tuner/formats/json_fields.hpp"

namespace segattn::tuner {
namespace {

constexpr const char* kShortQueries = "short_queries";

template <class SomeLaunch, class Visit>
void for_each_member(SomeLaunch& launch, const Visit& visit) {
  for_each_knob(launch.knobs, visit);
  for_each_launch_knob(launch, visit);
}

Json launch_to_json(const Launch& launch) {
  Json object = Json::object();
  for_each_member(launch, [&]<class T>(const char* name, const T& knob) {
    if constexpr (std::is_enum_v<T>) {
      object[name] = name_of(knob);
    } else {
      object[name] = knob;
    }
  });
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
  return {{"query_heads", layer.query_heads}, {"kv_heads", layer.kv_heads},    {"dim", layer.dim},
          {"dtype", name_of(layer.dtype)},    {"cache", name_of(layer.cache)}, {"page", layer.page},
          {"causal", layer.causal},           {"window", layer.window}};
}

Layer layer_from_json(const Json& value) {
  expect_object(value, "a layer", {"query_heads", "kv_heads", "dim", "dtype", "cache", "page", "causal", "window"});
  Layer layer{.query_heads = required_int(value, "query_heads", 1),
              .kv_heads = required_int(value, "kv_heads", 1),
              .dim = required_int(value, "dim", 1)};
  read_optional(value, "dtype", layer.dtype);
  layer.cache = layer.dtype;
  read_optional(value, "cache", layer.cache);
  read_optional(value, "page", layer.page, 1);
  read_optional(value, "causal", layer.causal);
  read_optional(value, "window", layer.window, -1);
  return layer;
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
