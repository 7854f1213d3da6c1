#pragma once

#include <string>

#include "runtime/formats/json_fields.hpp"
#include "tuner/formats/text_file.hpp"

// What the tuner needs of JSON values beyond the runtime's strict reading.
namespace segattn::tuner {

// On one line, whatever bytes its strings hold.
std::string to_line(const Json& value);

// Where null stands for the default.
Json without_nulls(const Json& object);

}  // namespace segattn::tuner
