#pragma once

#include "runtime/dispatch/selector_config.hpp"
#include "runtime/dispatch/variant.hpp"
#include "tuner/store/tuned_row.hpp"

namespace segattn::tuner {

// A gfx1201 decode row. It is measured if `time_us` is positive, with an interval of 1% either way.
inline TunedRow sample_row(int batch, double time_us = 0) {
  const Target target{&require_arch("gfx1201"), 64, {.query_heads = 8, .kv_heads = 2, .dim = 64}};
  const Shape shape{batch, batch, 1, 512};
  TunedRow row{.setup = {target.arch, Source::estimated, "a card", 64, "a compiler", kernel_source_hash()},
               .cell = {target.layer, shape},
               .config = fitted_selector(target, shape),
               .footprints = {{.resources = {.vector_registers = 100}, .resident_workgroups = 1}}};
  if (time_us > 0) {
    row.setup.source = Source::measured;
    row.time = {time_us, time_us * 0.99, time_us * 1.01};
  }
  return row;
}

}  // namespace segattn::tuner
