#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "runtime/support/arch.hpp"
#include "segattn/config.hpp"
#include "segattn/layer.hpp"

// What the runtime accepts. It is asked, so that no list here can fall behind its rules.
namespace segattn::test {

// By a knob's name. Enumerators are their numbers.
using KnobValues = std::map<std::string, std::set<int>>;

void add_values(const Launch& launch, KnobValues& values);

// Every value that a loop accepts for a knob that shapes the kernel. Of occupancy, which only limits the compiler, and
// of workgroups_per_cu: the tuner's and the small ones. Of segments, a run-time number: a spread.
KnobValues knob_values(const Arch& arch, MainLoop loop);

// A small tile, quick to compile, if the loop can run the layer at all.
std::optional<Knobs> small_knobs(const Arch& arch, const Layer& layer, MainLoop loop);

// The first is the one that runs every layer.
std::vector<MainLoop> loops_of(const Arch& arch, const Layer& layer);

}  // namespace segattn::test
