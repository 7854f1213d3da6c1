#pragma once

#include <string>

#include "segattn/config.hpp"
#include "segattn/layer.hpp"
#include "tuner/formats/text_file.hpp"

// Writing gives the keys in a fixed order. Reading is strict about keys and types, and leaves it to config_problem,
// validate_layer and validate_shape to say whether the values can run.
namespace segattn::tuner {

// One flat object of knobs, with an optional object "short_queries" of the same. Absent knobs take their defaults.
Json config_to_json(const Config& config);
Config config_from_json(const Json& value);

// On one line.
std::string config_to_text(const Config& config);

// The members of Layer, those after `window` only where they are not the default.
// query_heads, kv_heads and dim must be there, and cache follows dtype.
Json layer_to_json(const Layer& layer);
Layer layer_from_json(const Json& value);

// With the fewest digits that tell it from other floats.
double shortest_decimal(float value);

// The members of Shape, which must all be there.
Json shape_to_json(const Shape& shape);
Shape shape_from_json(const Json& value);

}  // namespace segattn::tuner
