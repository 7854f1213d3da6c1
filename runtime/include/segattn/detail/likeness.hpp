#pragma once

#include <tuple>

#include "segattn/table.hpp"

// Which layers a row serves. No part of the interface.
namespace segattn::detail {

// On matrix units the two 16-bit formats cost the same, and so do those of fp8.
constexpr Format cost_class(Format format) {
  if (format == Format::bf16) return Format::fp16;
  return is_fp8(format) ? Format::fp8_e4m3 : format;
}

// A row serves the layers whose main loop does the same work as its own.
constexpr bool serves(const Row& row, const Layer& layer) {
  // Most rows end here, which keeps a long table within the steps that a compiler allows a constant expression.
  if (row.layer.dim != layer.dim || row.layer.group() != layer.group()) return false;
  if (layer.invariant) return false;  // which has its own few configs
  const auto work = [&](const Layer& l) {
    // Dot products have an instruction for fp16 alone.
    const bool slow_dots =
        row.config.main.knobs.loop == MainLoop::dot && l.dtype == Format::bf16 && l.key_format() == Format::bf16;
    return std::tuple(l.value_dim(), cost_class(l.key_format()), cost_class(l.value_format()), is_fp8(l.dtype),
                      l.v_in_k, l.chunk > 0, l.softcap > 0, l.alibi, l.mask, l.token_scales, l.top_keys > 0,
                      l.invariant, slow_dots);
  };
  return work(row.layer) == work(layer);
}

// Breaks ties between rows that are equally near.
constexpr int mismatches(const Layer& tuned, const Layer& layer) {
  return int{tuned.kv_heads != layer.kv_heads} + int{tuned.dtype != layer.dtype} +
         int{tuned.key_format() != layer.key_format()} + int{tuned.page != layer.page} +
         int{tuned.causal != layer.causal} + int{tuned.window != layer.window} +
         int{tuned.value_format() != layer.value_format()} + int{tuned.output_format() != layer.output_format()} +
         int{tuned.causal_per_request != layer.causal_per_request} + int{tuned.chunk != layer.chunk} +
         int{tuned.lse != layer.lse};
}

}  // namespace segattn::detail
