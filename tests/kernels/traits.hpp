#pragma once

#include <set>
#include <string>

#include "tests/kernels/case.hpp"

// Names for what a test has met, so that it can steer its draws and assert that nothing was left out.
namespace segattn::test {

using Traits = std::set<std::string>;

// Of what is compiled in.
Traits traits_of(const Layer& layer);
Traits wanted_layer_traits();

// Of what is not.
Traits traits_of(const Case& one);
Traits wanted_case_traits();

std::size_t count_among(const Traits& traits, const Traits& wanted);
void strike_out(const Traits& met, Traits& wanted);

}  // namespace segattn::test
