#include "tuner/formats/json_fields.hpp"

#include <nlohmann/json.hpp>

namespace segattn::tuner {

std::string to_line(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

Json without_nulls(const Json& object) {
  Json kept = Json::object();
  for (const auto& item : object.items()) {
    if (!item.value().is_null()) kept[item.key()] = item.value();
  }
  return kept;
}

}  // namespace segattn::tuner
