#pragma once

#include <array>
#include <string>
#include <string_view>

#include "runtime/compile/program.hpp"
#include "runtime/dispatch/step_counts.hpp"
#include "runtime/support/arch.hpp"
#include "segattn/config.hpp"
#include "tuner/workload/spread.hpp"

// What a search finds, and what that depends on.
namespace segattn::tuner {

struct Setup {
  const Arch* arch = nullptr;
  Source source = Source::estimated;
  std::string device;
  int compute_units = 0;
  std::string compiler;
  std::string source_hash;
};

enum class Outcome {
  passed,
  does_not_compile,
  spills,
  does_not_fit,
  wrong,
  faulted,  // the driver or the emulator reported an error
  crashed,
  hung,
  skipped,  // never stored
};

constexpr auto enumerator_names(Outcome /*tag*/) {
  return std::to_array<std::string_view>(
      {"passed", "does not compile", "spills", "does not fit", "wrong", "faulted", "crashed", "hung", "skipped"});
}

// Whether a build's outcome follows from its source and compiler alone. Any other may be the machine's doing.
constexpr bool is_final(Outcome built) {
  return built == Outcome::passed || built == Outcome::spills || built == Outcome::does_not_fit ||
         built == Outcome::wrong;
}

// A variant that was compiled and, without a GPU, run in the emulator.
struct Build {
  Outcome outcome = Outcome::skipped;
  std::string detail;
  Resources resources{};
  StepCounts step{};   // all 0 unless the emulator counted them
  std::string code{};  // a digest of the machine code and the merge's, on which times depend
};

// Microseconds for one batch. `low` and `high` bound the median.
struct Timing {
  double median = 0;
  double low = 0;
  double high = 0;
};

// The detail of a trial that only screened a probe.
inline constexpr std::string_view kNotChecked = "not checked";

// Begins the detail of a failure that came again and again while another config passed on the same workload.
inline constexpr std::string_view kConfirmed = "confirmed: ";

// One config on one spread of one cell.
struct Trial {
  Outcome outcome = Outcome::skipped;
  std::string detail;
  Timing timing{};
  bool disturbed = false;  // the GPU was throttled or shared, so the interval is wide and the next run tries again

  // In a way that a bad GPU may cause as well as a bad variant.
  [[nodiscard]] bool misbehaved() const {
    return outcome == Outcome::wrong || outcome == Outcome::faulted || outcome == Outcome::crashed ||
           outcome == Outcome::hung;
  }
  [[nodiscard]] bool confirmed() const { return detail.starts_with(kConfirmed); }
};

}  // namespace segattn::tuner
