#pragma once

#include <initializer_list>

#include "segattn/layer.hpp"
#include "tuner/support/random.hpp"

namespace segattn::test {

template <class T>
T one_of(tuner::Random& random, std::initializer_list<T> choices) {
  return choices.begin()[random.below(choices.size())];
}

inline bool one_in(tuner::Random& random, std::size_t times) { return random.below(times) == 0; }

// A valid layer whose head sizes, formats and features are random: all that is compiled in.
Layer random_compiled_layer(tuner::Random& random);

// The same with the rest at random: heads, page, window, and its features' numbers.
Layer with_random_arguments(tuner::Random& random, Layer layer);

}  // namespace segattn::test
