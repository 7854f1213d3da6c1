#pragma once

#include <map>
#include <span>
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

struct VariantTrial {
  Shape shape;
  Trial trial;
};

// Checks and times each on the machine's GPU, with a few requests that fill its tile. By variant_name.
std::map<std::string, VariantTrial> try_variants(const Machine& machine, std::span<const ServingVariant> variants);

}  // namespace segattn::tuner
