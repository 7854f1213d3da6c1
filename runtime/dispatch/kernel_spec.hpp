#pragma once

#include "kernels/spec/shared_layout.hpp"
#include "runtime/dispatch/variant.hpp"

namespace segattn {

// The kernels repeat these enumerations, since device code can include nothing from outside kernels/.
constexpr kernel::Element to_element(Format format) { return static_cast<kernel::Element>(format); }
static_assert(to_element(Format::bf16) == kernel::Element::bf16 && to_element(Format::fp32) == kernel::Element::fp32 &&
              to_element(Format::fp8_e4m3fnuz) == kernel::Element::fp8_e4m3fnuz &&
              to_element(Format::q4_1) == kernel::Element::q4_1 && to_element(Format::q5_1) == kernel::Element::q5_1 &&
              to_element(Format::iq4_nl) == kernel::Element::iq4_nl);
static_assert([] {
  bool same = true;
  for (std::size_t index = 0; index < detail::kFormatSizes.size(); ++index) {
    same = same && detail::kFormatSizes[index].bytes == kernel::pair_bytes(static_cast<kernel::Element>(index));
  }
  return same;
}());
static_assert(static_cast<kernel::Alibi>(Alibi::mask) == kernel::Alibi::mask &&
              static_cast<kernel::MaskKind>(MaskKind::tree) == kernel::MaskKind::tree &&
              static_cast<kernel::MaskKind>(MaskKind::additive) == kernel::MaskKind::additive &&
              static_cast<kernel::Spans>(Spans::ahead) == kernel::Spans::ahead);

constexpr kernel::Unit unit_of(const Arch& arch, MainLoop loop) {
  if (loop == MainLoop::hopper) return kernel::Unit::wgmma;
  if (loop == MainLoop::dot) return kernel::Unit::dot;
  switch (arch.family) {
    case Family::rdna2:
      return kernel::Unit::dot;
    case Family::rdna3:
      return kernel::Unit::wmma_gfx11;
    case Family::rdna4:
      return kernel::Unit::wmma_gfx12;
    case Family::cdna:
      return kernel::Unit::mfma;
    default:
      return kernel::Unit::mma;
  }
}

// cp.async moves at least four bytes. It also leaves each wave to decode ggml's blocks for itself, which tall tiles
// would do many times over.
constexpr kernel::Feed feed_of(const Arch& arch, const kernel::Spec& spec) {
  if (spec.unit == kernel::Unit::wgmma) return kernel::Feed::producer;
  const auto copies = [&](kernel::Side side) {
    return side.element != kernel::Element::fp32 && kernel::row_alignment(side) >= 4 &&
           (!kernel::is_blocks(side.element) || spec.tile_rows <= 32);
  };
  if (spec.unit != kernel::Unit::mma || !copies(spec.k) || !copies(kernel::loaded_values(spec)))
    return kernel::Feed::registers;
  return arch.has_hopper_loop && kernel::suits_boxes(spec) ? kernel::Feed::boxes : kernel::Feed::asynchronous;
}

constexpr kernel::Spec to_spec(const Arch& arch, const Layer& layer, const Knobs& knobs) {
  kernel::Spec spec{.dtype = to_element(layer.dtype),
                    .output = to_element(layer.output_format()),
                    .k = {.element = to_element(layer.key_format()), .dim = layer.dim},
                    .v = {.element = to_element(layer.value_format()), .dim = layer.value_dim()},
                    .features = {.v_in_k = layer.v_in_k,
                                 .causal_per_request = layer.causal_per_request,
                                 .chunked = layer.chunk > 0,
                                 .capped = layer.softcap > 0,
                                 .alibi = static_cast<kernel::Alibi>(layer.alibi),
                                 .mask = static_cast<kernel::MaskKind>(layer.mask),
                                 .lse = layer.lse,
                                 .unpaged = layer.page == kUnpaged,
                                 .token_scales = layer.token_scales,
                                 .top_keys = layer.top_keys > 0,
                                 .spans = static_cast<kernel::Spans>(layer.spans),
                                 .invariant = layer.invariant,
                                 .shares_prefixes = layer.shared_prefixes},
                    .unit = unit_of(arch, knobs.loop),
                    .tile_rows = knobs.tile_rows,
                    .tile_keys = knobs.tile_keys,
                    .waves = knobs.waves,
                    .key_split = knobs.key_split,
                    .column_split = knobs.column_split,
                    .dim_split = knobs.dim_split,
                    .stages = knobs.stages,
                    .occupancy = knobs.occupancy,
                    .flushes_fp16 = arch.flushes_fp16};
  spec.feed = feed_of(arch, spec);
  return spec;
}

// Of a lane in the portable and dot loops: its queries, scores and sums.
constexpr int product_registers(const kernel::Spec& spec) {
  const int accumulators = kernel::column_blocks(spec) + kernel::key_blocks(spec);
  return kernel::row_blocks(spec) * (kernel::query_words(spec) + (accumulators * kernel::accumulator_elements(spec)));
}

constexpr kernel::Spec to_spec(const Variant& variant) { return to_spec(*variant.arch, variant.layer, variant.knobs); }

}  // namespace segattn
