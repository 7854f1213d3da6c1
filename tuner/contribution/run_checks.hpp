#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "tuner/contribution/checks.hpp"
#include "tuner/measure/gpu/machine.hpp"

namespace segattn::tuner {

struct FailedCheck {
  const Check* check = nullptr;
  const CheckedBatch* batch = nullptr;
  Outcome outcome = Outcome::wrong;
  std::string detail;
};

struct CheckSummary {
  std::size_t variants = 0;
  std::size_t right_batches = 0;
  std::size_t passed = 0;             // configs
  std::vector<FailedCheck> failures;  // the first of each config
  std::size_t untried = 0;            // configs after a hang or several faults, which the card was spared
};

// Compiles the checks' variants on all cores, and runs their batches in a worker. A batch has hung after `patience`.
CheckSummary check_card(const Machine& machine, std::span<const Check> checks, Seconds patience);

}  // namespace segattn::tuner
