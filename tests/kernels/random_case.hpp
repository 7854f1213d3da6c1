#pragma once

#include <initializer_list>

#include "tests/kernels/case.hpp"
#include "tuner/measure/random.hpp"

namespace segattn::test {

// A config, and a layer of which only the dim and the formats count: together, what is compiled.
struct Build {
  Layer layer;
  Config config;
};

template <class T>
T one_of(tuner::Random& random, std::initializer_list<T> choices) {
  return choices.begin()[random.below(choices.size())];
}

// A batch for the build, with every feature at random. `size` is 1 for what the emulator does in a moment.
Case random_case(const Build& build, std::uint64_t seed, int size);

}  // namespace segattn::test
