#pragma once

#include <climits>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "runtime/formats/text_file.hpp"
#include "runtime/support/names.hpp"

// Strict reading of JSON values. Each fails with ErrorCode::invalid_argument, naming `key` and what it should hold.
namespace segattn {

// On one line, and cut short for a message.
std::string excerpt(const Json& value);

// Letters to add, drop or replace, whatever their case.
std::size_t edit_distance(std::string_view typed, std::string_view known);

// "did you mean ...?" if one of `known` is close to `word`, else a list of them.
std::string suggestion(std::string_view word, std::span<const std::string_view> known);

// Fails unless `value` is an object with no keys but `known`. `what` names it, as in "a config".
void expect_object(const Json& value, std::string_view what, const std::vector<std::string_view>& known);

const Json* find_member(const Json& object, std::string_view key);
const Json& require_member(const Json& object, std::string_view key);

// 16.0 counts as 16.
std::int64_t as_int64(const Json& value, std::string_view key, std::int64_t low, std::int64_t high);
int as_int(const Json& value, std::string_view key, int low = 0, int high = INT_MAX);
double as_number(const Json& value, std::string_view key);
float as_float(const Json& value, std::string_view key);  // finite
bool as_bool(const Json& value, std::string_view key);
std::string as_string(const Json& value, std::string_view key);
// Of a member that must be there.
int required_int(const Json& object, std::string_view key, int low);
std::string required_string(const Json& object, std::string_view key);
// `form` names the two numbers, as in "[query heads, KV heads]".
std::pair<int, int> as_pair(const Json& value, std::string_view key, std::string_view form, int low);
std::size_t index_of_name(std::string_view name, std::string_view key, std::span<const std::string_view> names);

template <class Enum>
Enum enum_named(std::string_view name, std::string_view key) {
  return static_cast<Enum>(index_of_name(name, key, enumerator_names(Enum{})));
}

template <class Enum>
Enum as_enum(const Json& value, std::string_view key) {
  return enum_named<Enum>(as_string(value, key), key);
}

// Leaves `target`, an int, a float, a bool, an enumeration or an optional one, as it is if the key is absent. `low`
// bounds an int.
template <class T>
void read_optional(const Json& object, std::string_view key, T& target, [[maybe_unused]] int low = 0) {
  const Json* value = find_member(object, key);
  if (value == nullptr) return;
  if constexpr (requires { target.emplace(); }) {
    read_optional(object, key, target.emplace(), low);
  } else if constexpr (std::is_same_v<T, float>) {
    target = as_float(*value, key);
  } else if constexpr (std::is_enum_v<T>) {
    target = as_enum<T>(*value, key);
  } else if constexpr (std::is_same_v<T, bool>) {
    target = as_bool(*value, key);
  } else {
    target = as_int(*value, key, low);
  }
}

}  // namespace segattn
