#pragma once

#include <cstddef>
#include <initializer_list>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "runtime/support/failure.hpp"
#include "tuner/support/json.hpp"

namespace segattn::tuner {

inline constexpr int kLargestNumber = 1 << 20;

using Names = std::initializer_list<std::string_view>;  // the spellings of one key

// Most of a config's keys are not about attention, so unknown ones pass, but for near misses of one that is absent.
class ConfigKeys {
 public:
  explicit ConfigKeys(const Json& object) : object_(&object) {
    if (!object.is_object()) fail(ErrorCode::invalid_argument, "a config must be an object, not {}", excerpt(object));
  }

  [[nodiscard]] const Json* find(Names names) const {
    for (const std::size_t slips : {0, 2}) {
      for (const std::string_view name : names) {
        if (const Json* value = find_within(name, slips)) return value;
      }
    }
    return nullptr;
  }

  // Null if the key is, too.
  [[nodiscard]] const Json* given(Names names) const {
    const Json* value = find(names);
    return value == nullptr || value->is_null() ? nullptr : value;
  }

  // 0 for null, which is not the same as an absent key.
  [[nodiscard]] int size(Names names, int absent, int most = kLargestNumber) const {
    const Json* value = find(names);
    if (value == nullptr) return absent;
    return value->is_null() ? 0 : as_int(*value, *names.begin(), 0, most);
  }

  [[nodiscard]] int positive(Names names, int absent, int most = kLargestNumber) const {
    if (const Json* value = given(names)) return as_int(*value, *names.begin(), 1, most);
    if (absent == 0) fail(ErrorCode::invalid_argument, "the key \"{}\" is missing", *names.begin());
    return absent;
  }

  [[nodiscard]] bool flag(std::string_view name, bool absent) const {
    const Json* value = given({name});
    return value == nullptr ? absent : as_bool(*value, name);
  }

  [[nodiscard]] std::string text(Names names) const {
    const Json* value = given(names);
    return value == nullptr ? "" : as_string(*value, *names.begin());
  }

  [[nodiscard]] ConfigKeys child(Names names) const {
    static const Json empty = Json::object();
    const Json* value = given(names);
    return at_place(*names.begin(), [&] { return ConfigKeys(value == nullptr ? empty : *value); });
  }

  // Null if the list is absent or empty.
  [[nodiscard]] const Json* for_each_layer(std::string_view name, int layers) const {
    const Json* list = given({name});
    if (list == nullptr || list->empty()) return nullptr;
    if (list->is_array() && std::ssize(*list) >= layers) return list;
    fail(ErrorCode::invalid_argument, "\"{}\" must be a list of all {} layers, not {}", name, layers, excerpt(*list));
  }

 private:
  [[nodiscard]] const Json* find_within(std::string_view name, std::size_t slips) const {
    constexpr std::size_t kShortName = 8;  // below it, two slips make another word
    for (auto member = object_->begin(); member != object_->end(); ++member) {
      const std::string& key = member.key();
      if (key.size() > name.size() + 1 || key.size() + 1 < name.size()) continue;
      const std::size_t distance = edit_distance(key, name);
      if (distance == 0) return &*member;
      if (distance > (name.size() < kShortName ? slips / 2 : slips)) continue;
      fail(ErrorCode::invalid_argument, "unknown key {}; did you mean \"{}\"?", excerpt(Json(key)), name);
    }
    return nullptr;
  }

  const Json* object_;
};

}  // namespace segattn::tuner
