#pragma once

#include "runtime/compile/compiler.hpp"
#include "runtime/dispatch/step_counts.hpp"
#include "tuner/measure/check/inspect.hpp"
#include "tuner/store/trial.hpp"

namespace segattn::tuner {

// On a small ragged batch with whole and masked tiles, whose keys are cut and merged, and whose result each of the
// variant's features changes.
Verdict check_in_emulator(Compiler& compiler, const Variant& variant);

// What all the waves of a workgroup execute in one step of the main loop, on a full tile that needs no mask.
struct LoopCounts {
  double matrix = 0;
  double vector = 0;          // other VALU instructions
  double transcendental = 0;  // among those
  double scalar_spills = 0;   // among those
  double barriers = 0;
  double memory = 0;  // LDS instructions and global loads
  double shared_bytes = 0;
  double read_conflicts = 0;
  double write_conflicts = 0;
  double global_bytes = 0;

  // What stores and tables keep.
  [[nodiscard]] StepCounts step() const;
};

// From two runs of one workgroup that differ by whole key tiles, so that all but the main loop cancels.
LoopCounts count_in_emulator(Compiler& compiler, const Variant& variant);

}  // namespace segattn::tuner
