#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "runtime/arch.hpp"
#include "tests/kernels/random_case.hpp"

namespace segattn::test {

// By a knob's name. Enumerators are their numbers.
using KnobValues = std::map<std::string, std::set<int>>;

void add_values(const Launch& launch, KnobValues& values);

// What the tuner's candidates use, over cells from one short decode to long mixed batches.
KnobValues candidate_values(const Arch& arch);

// Valid builds, at least `count`, among which each of `values` occurs in a main launch, in any combination that is
// valid.
std::vector<Build> random_builds(const Arch& arch, const KnobValues& values, std::size_t count, std::uint64_t seed);

// One for each variant that the arch's built-in table names.
std::vector<Build> shipped_builds(const Arch& arch);

}  // namespace segattn::test
