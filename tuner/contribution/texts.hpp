#pragma once

#include <string>
#include <vector>

#include "tuner/contribution/run_checks.hpp"
#include "tuner/measure/gpu/machine.hpp"
#include "tuner/tables/diff/diff.hpp"

// Markdown for a forge. The owner's home folder is written as ~.
namespace segattn::tuner {

// The GPU of a contribution, with what its texts say of the host.
struct OwnersCard {
  Machine machine;
  std::string driver;  // the library's file name, which has its version, and Linux's version
  std::string doctor;  // that command's output
};

struct Contribution {
  OwnersCard card;
  std::string command;  // that repeats it
  std::string scope;    // of the check
  CheckSummary checked{};
  // The rest is known after tuning.
  std::string grid{};
  std::size_t cells = 0;
  std::size_t finished_cells = 0;  // that have met all their candidates
  std::vector<TunedRow> rows{};
  Comparison comparison{};  // with the table before
  std::vector<double> gains{};
  std::vector<std::string> troubles{};  // of the tuning
};

// Such as "520 batches were right; of 104 configs with 110 variants, 104 passed, 0 failed and 0 were not tried".
std::string describe(const CheckSummary& checked);

std::string pull_request_text(const Contribution& contribution);
std::string bug_report_text(const Contribution& contribution);

}  // namespace segattn::tuner
