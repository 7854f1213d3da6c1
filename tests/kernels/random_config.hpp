#pragma once

#include <vector>

#include "tests/kernels/knob_values.hpp"
#include "tests/kernels/random_case.hpp"

namespace segattn::test {

// What builds are to meet between them.
struct Goals {
  KnobValues knobs;  // in a main launch
  Traits layers;
};

// Valid builds whose main launches take their knobs from `values`: at least `count`, and more until they have met
// `goals` or no more can be found. What they meet is struck out of `goals`.
std::vector<Build> random_builds(const Arch& arch, const KnobValues& values, Goals& goals, std::size_t count,
                                 std::uint64_t seed);

// One for each variant that the arch's built-in table names.
std::vector<Build> shipped_builds(const Arch& arch);

}  // namespace segattn::test
