#pragma once

#include <map>
#include <string>

#include "runtime/dispatch/variant.hpp"
#include "tuner/measure/gpu/machine.hpp"
#include "tuner/workload/cell.hpp"

namespace segattn::tuner {

// A variant, and a layer and limits that it would serve.
struct ServingVariant {
  Layer layer;
  Shape limits;
  Knobs knobs;
};

using ServingVariants = std::map<std::string, ServingVariant>;  // by variant_name

struct VariantTrial {
  Shape shape;
  Trial trial;
};

// Checks and times each on the machine's GPU, with a few requests that fill its tile.
std::map<std::string, VariantTrial> try_variants(const Machine& machine, const ServingVariants& variants);

}  // namespace segattn::tuner
