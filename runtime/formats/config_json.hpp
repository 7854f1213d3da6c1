#pragma once

#include "runtime/formats/text_file.hpp"
#include "segattn/config.hpp"
#include "segattn/layer.hpp"

// Strict about keys and types. It is left to config_problem and validate_layer to say whether the values can run.
namespace segattn {

inline constexpr const char* kShortQueries = "short_queries";

// One flat object of knobs, with an optional object kShortQueries of the same. Absent knobs take their defaults.
Config config_from_json(const Json& value);

// The members of Layer. query_heads, kv_heads and dim must be there, and cache follows dtype.
Layer layer_from_json(const Json& value);

}  // namespace segattn
