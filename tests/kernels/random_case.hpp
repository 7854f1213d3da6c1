#pragma once

#include <vector>

#include "tests/kernels/traits.hpp"

namespace segattn::test {

// A config, and a layer of which only what is compiled in counts.
struct Build {
  Layer layer;
  Config config;
};

struct CaseCount {
  int batches = 1;  // for each build
  int sizes = 1;    // that they take in turn; size 1 is what the emulator does in a moment
};

// Batches with all that is not compiled in at random. Each build's first gives its main launch work. Draws that
// meet some of `missing` are preferred or added, and struck out of it.
std::vector<Case> random_cases(const std::vector<Build>& builds, CaseCount count, std::uint64_t seed, Traits& missing);

}  // namespace segattn::test
