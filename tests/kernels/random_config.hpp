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

// Every value that the runtime accepts for a knob that shapes the kernel. Of occupancy, which only limits the compiler,
// and of workgroups_per_cu: the tuner's and the small ones. Of segments, a run-time number: a spread.
KnobValues knob_values(const Arch& arch);

// Valid builds, at least `count`, among which each of `values` occurs in a main launch, in any combination that is
// valid.
std::vector<Build> random_builds(const Arch& arch, const KnobValues& values, std::size_t count, std::uint64_t seed);

// One for each variant that the arch's built-in table names.
std::vector<Build> shipped_builds(const Arch& arch);

}  // namespace segattn::test
