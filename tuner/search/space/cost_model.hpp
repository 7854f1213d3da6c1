#pragma once

#include <array>
#include <functional>
#include <string_view>

#include "runtime/dispatch/fit.hpp"
#include "tuner/store/trial.hpp"
#include "tuner/workload/workload.hpp"

namespace segattn::tuner {

// A predicted time in microseconds, by what it is spent on. It serves to rank configs, and is never shown as a time.
struct Cost {
  double memory = 0;        // moving queries, keys, values and output
  double instructions = 0;  // what a fully busy GPU needs beyond that
  double idleness = 0;      // what too few, too uneven or too stalled workgroups add
  double overhead = 0;      // launches and merges

  [[nodiscard]] double total() const { return memory + instructions + idleness + overhead; }
};

using BuildOf = std::function<const Build&(const Knobs&)>;

// From counts of bytes, tiles and workgroups, the code objects' resources and, where it has run, the emulator's counts.
Cost estimate_cost(const Target& target, const Workload& workload, const Config& config, const BuildOf& build_of);

// In the order of Cost's parts.
enum class Saving { memory, instructions, idleness, overhead };

constexpr auto enumerator_names(Saving /*tag*/) {
  return std::to_array<std::string_view>({"reads the keys fewer times", "needs fewer instructions",
                                          "keeps more of the GPU busy", "launches and merges less"});
}

// The part that shrinks most.
Saving main_saving(const Cost& from, const Cost& to);

// Whether such advice has proved right against timings; docs/performance.md has the evidence.
bool is_trusted(Saving saving, const Target& target, const Shape& shape);

}  // namespace segattn::tuner
