#include "runtime/formats/json_fields.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>
#include <numeric>

namespace segattn {
namespace {

constexpr std::size_t kLongestExcerpt = 60;

[[noreturn]] void refuse(const Json& value, std::string_view key, std::string_view expected) {
  fail(ErrorCode::invalid_argument, "\"{}\" must be {}, not {}", key, expected, excerpt(value));
}

}  // namespace

std::string excerpt(const Json& value) {
  const std::string text = value.dump(-1, ' ', true, Json::error_handler_t::replace);
  return text.size() <= kLongestExcerpt ? text : text.substr(0, kLongestExcerpt) + "...";
}

std::size_t edit_distance(std::string_view typed, std::string_view known) {
  std::vector<std::size_t> row(known.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const unsigned char letter : typed) {
    std::size_t diagonal = row[0]++;
    for (std::size_t at = 1; at < row.size(); ++at) {
      const std::size_t replaced = diagonal + (std::tolower(letter) == std::tolower(known[at - 1]) ? 0 : 1);
      diagonal = row[at];
      row[at] = std::min({replaced, row[at] + 1, row[at - 1] + 1});
    }
  }
  return row.back();
}

std::string suggestion(std::string_view word, std::span<const std::string_view> known) {
  word = word.substr(0, kLongestExcerpt);
  const auto distance = [&](std::string_view name) { return edit_distance(word, name); };
  const auto nearest = std::ranges::min_element(known, {}, distance);
  if (nearest != known.end() && distance(*nearest) <= (word.size() + 2) / 3) {
    return fmt::format("did you mean \"{}\"?", *nearest);
  }
  std::string list;
  for (const std::string_view name : known) list += fmt::format("{}{}", list.empty() ? "" : ", ", name);
  return "known are " + list;
}

void expect_object(const Json& value, std::string_view what, const std::vector<std::string_view>& known) {
  if (!value.is_object()) fail(ErrorCode::invalid_argument, "{} must be a JSON object, not {}", what, excerpt(value));
  for (auto member = value.begin(); member != value.end(); ++member) {
    if (std::ranges::find(known, member.key()) != known.end()) continue;
    fail(ErrorCode::invalid_argument, "unknown key {} in {}; {}", excerpt(Json(member.key())), what,
         suggestion(member.key(), known));
  }
}

const Json* find_member(const Json& object, std::string_view key) {
  const auto found = object.find(key);
  return found == object.end() ? nullptr : &*found;
}

const Json& require_member(const Json& object, std::string_view key) {
  if (const Json* value = find_member(object, key)) return *value;
  fail(ErrorCode::invalid_argument, "the key \"{}\" is missing", key);
}

std::int64_t as_int64(const Json& value, std::string_view key, std::int64_t low, std::int64_t high) {
  constexpr double kLargestExact = 0x1p53;
  if (value.is_number()) {
    const auto number = value.get<double>();
    if (number == std::floor(number) && std::abs(number) < kLargestExact) {
      const auto whole = static_cast<std::int64_t>(number);
      if (whole >= low && whole <= high) return whole;
    }
  }
  refuse(value, key, fmt::format("a whole number from {} to {}", low, high));
}

int as_int(const Json& value, std::string_view key, int low, int high) {
  return static_cast<int>(as_int64(value, key, low, high));
}

double as_number(const Json& value, std::string_view key) {
  if (!value.is_number()) refuse(value, key, "a number");
  return value.get<double>();
}

float as_float(const Json& value, std::string_view key) {
  const double number = as_number(value, key);
  if (std::abs(number) > std::numeric_limits<float>::max()) refuse(value, key, "within a float's range");
  return static_cast<float>(number);
}

bool as_bool(const Json& value, std::string_view key) {
  if (!value.is_boolean()) refuse(value, key, "true or false");
  return value.get<bool>();
}

std::string as_string(const Json& value, std::string_view key) {
  if (!value.is_string()) refuse(value, key, "a string");
  return value.get<std::string>();
}

int required_int(const Json& object, std::string_view key, int low) {
  return as_int(require_member(object, key), key, low);
}

std::string required_string(const Json& object, std::string_view key) {
  return as_string(require_member(object, key), key);
}

std::pair<int, int> as_pair(const Json& value, std::string_view key, std::string_view form, int low) {
  if (!value.is_array() || value.size() != 2) refuse(value, key, form);
  return {as_int(value[0], key, low), as_int(value[1], key, low)};
}

std::size_t index_of_name(std::string_view name, std::string_view key, std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, name);
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  fail(ErrorCode::invalid_argument, "\"{}\" cannot be {}; {}", key, excerpt(Json(name)), suggestion(name, names));
}

}  // namespace segattn
