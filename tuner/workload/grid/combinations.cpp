#include "tuner/workload/grid/combinations.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <set>
#include <span>
#include <utility>

#include "runtime/validate/validate.hpp"
#include "tuner/support/json.hpp"
#include "tuner/workload/grid/grid.hpp"
#include "tuner/workload/layer_notation.hpp"

namespace segattn::tuner {
namespace {

constexpr int kGridVersion = 1;
constexpr int kDefaultMaxTokens = 16384;
constexpr auto kLengthKeys = std::to_array<std::string_view>({"batch", "query_len", "seq_len", "mixed"});
constexpr auto kCacheKeys = std::to_array<std::string_view>({"fp8", "kv", "k"});

// A key holds a list of values, or one value.
Json values_of(std::string_view key, const Json& member) {
  const bool one_pair = key == "heads" && member.is_array() && !member.empty() && member.front().is_number();
  if (!member.is_array() || one_pair) return Json::array({member});
  if (member.empty()) fail(ErrorCode::invalid_argument, "\"{}\" is an empty list", key);
  return member;
}

// An object for each choice of one value for each of these keys. Null stands for an absent key.
std::vector<Json> multiply(const Json& object, std::span<const std::string_view> keys, std::size_t most) {
  std::vector<Json> choices(1, Json::object());
  for (const std::string_view key : keys) {
    const Json* member = find_member(object, key);
    if (member == nullptr) continue;
    const Json values = values_of(key, *member);
    if (choices.size() * values.size() > most) {
      fail(ErrorCode::invalid_argument, "the grid has over {} combinations of values", kMaxGridCombinations);
    }
    std::vector<Json> product;
    for (const Json& before : choices) {
      for (const Json& value : values) product.emplace_back(before)[std::string(key)] = value;
    }
    choices = std::move(product);
  }
  return choices;
}

std::vector<std::string_view> layer_keys() { return layer_keys_and({"kv", "fp8"}); }

void check_keys(const Json& object) {
  if (const Json* version = object.is_object() ? find_member(object, "version") : nullptr;
      version != nullptr && as_int(*version, "version") != kGridVersion) {
    fail(ErrorCode::invalid_argument, "the grid has version {}; this program reads {}", excerpt(*version),
         kGridVersion);
  }
  std::vector<std::string_view> known = layer_keys();
  known.insert(known.begin(), kLengthKeys.begin(), kLengthKeys.end());
  known.insert(known.end(), {"max_tokens", "version"});
  expect_object(object, "a grid", known);
  for (const char* key : {"batch", "query_len", "seq_len", "heads", "dim"}) require_member(object, key);
  std::string_view first;
  for (const std::string_view key : kCacheKeys) {
    if (find_member(object, key) == nullptr) continue;
    if (!first.empty())
      fail(ErrorCode::invalid_argument, R"("{}" and "{}" both name the cache format; keep one)", first, key);
    first = key;
  }
}

Layer layer_of(const Json& choice) {
  const Json given = without_nulls(choice);
  Layer layer = with_layer_keys({}, given);
  read_optional(given, "kv", layer.cache);
  if (const Json* fp8 = find_member(given, "fp8"); fp8 != nullptr && as_bool(*fp8, "fp8")) {
    layer.cache = Format::fp8_e4m3;
  }
  return layer;
}

void add_layers(const std::vector<Json>& choices, Combinations& to) {
  using Value = std::pair<std::string, std::string>;
  const auto values_in = [](const Json& choice) {
    std::set<Value> values;
    for (const auto& item : choice.items()) values.emplace(item.key(), to_line(item.value()));
    return values;
  };
  std::set<Value> supported;
  std::vector<const Json*> refused;
  for (const Json& choice : choices) {
    const Layer layer = layer_of(choice);
    const Status status = guarded([&] {
      validate_layer(layer);
      return Status();
    });
    if (status) {
      to.layers.push_back(layer);
      supported.merge(values_in(choice));
    } else {
      refused.push_back(&choice);
    }
  }
  for (const Json* choice : refused) {
    if (!std::ranges::includes(supported, values_in(*choice))) validate_layer(layer_of(*choice));
  }
  to.unsupported_layers = refused.size();
}

GridLengths lengths_of(const Json& choice) {
  GridLengths lengths{.batch = as_int(choice.at("batch"), "batch", 1, kMaxRequests),
                      .query_len = as_int(choice.at("query_len"), "query_len", 1, kMaxTokens),
                      .seq_len = as_int(choice.at("seq_len"), "seq_len", 1, kMaxSeqLen)};
  read_optional(choice, "mixed", lengths.mixed);
  return lengths;
}

}  // namespace

Combinations combinations_of(const Json& object, std::size_t most) {
  check_keys(object);
  Combinations combinations{.max_tokens = kDefaultMaxTokens};
  if (const Json* limit = find_member(object, "max_tokens")) {
    combinations.max_tokens = as_int(*limit, "max_tokens", 1, kMaxTokens);
  }
  for (const Json& choice : multiply(object, kLengthKeys, most)) combinations.lengths.push_back(lengths_of(choice));
  add_layers(multiply(object, layer_keys(), most / combinations.lengths.size()), combinations);
  return combinations;
}

}  // namespace segattn::tuner
