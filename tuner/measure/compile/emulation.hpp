#pragma once

#include "runtime/compile/compiler.hpp"
#include "runtime/dispatch/variant.hpp"
#include "tuner/measure/check/inspect.hpp"
#include "tuner/store/trial.hpp"

namespace segattn::tuner {

// On a small ragged batch with whole and masked tiles, whose keys are cut and merged, and whose result each of the
// variant's features changes.
Verdict check_in_emulator(Compiler& compiler, const Variant& variant);

// From two runs of one workgroup that differ by whole key tiles, so that all but the main loop cancels.
StepCounts count_in_emulator(Compiler& compiler, const Variant& variant);

}  // namespace segattn::tuner
