#pragma once

#include "kernels/spec.hpp"
#include "runtime/dispatch/variant.hpp"

namespace segattn {

// kernel::Element repeats Format, since device code can include nothing from outside kernels/.
constexpr kernel::Element to_element(Format format) { return static_cast<kernel::Element>(format); }
static_assert(to_element(Format::fp16) == kernel::Element::fp16 && to_element(Format::bf16) == kernel::Element::bf16 &&
              to_element(Format::fp32) == kernel::Element::fp32 &&
              to_element(Format::fp8_e4m3) == kernel::Element::fp8_e4m3 &&
              to_element(Format::fp8_e4m3fnuz) == kernel::Element::fp8_e4m3fnuz);

inline kernel::Spec to_spec(const Variant& variant) {
  const Knobs& knobs = variant.knobs;
  kernel::Feed feed = variant.arch->vendor == Vendor::amd ? kernel::Feed::registers : kernel::Feed::asynchronous;
  if (knobs.loop == MainLoop::hopper) feed = kernel::Feed::producer;
  return {.dtype = to_element(variant.layer.dtype),
          .cache = to_element(variant.layer.cache),
          .dim = variant.layer.dim,
          .feed = feed,
          .tile_rows = knobs.tile_rows,
          .tile_keys = knobs.tile_keys,
          .waves = knobs.waves,
          .key_split = knobs.key_split,
          .column_split = knobs.column_split,
          .stages = knobs.stages,
          .occupancy = knobs.occupancy};
}

}  // namespace segattn
