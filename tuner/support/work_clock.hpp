#pragma once

#include <sys/types.h>

#include "tuner/support/budget.hpp"

namespace segattn::tuner {

// The time that another process has had for its work: while it ran, or slept as it does for a GPU. The clock stands
// still while the process waits for a core or is stopped, so a deadline on it does not depend on the machine's load.
class WorkClock {
 public:
  static constexpr Seconds kTick{0.1};

  WorkClock() = default;
  explicit WorkClock(pid_t process);

  // Looks at the process, if kTick has passed. Of a longer gap, only the time that it ran is sure to count.
  void tick();
  [[nodiscard]] Seconds read() const { return counted_; }

 private:
  pid_t process_ = 0;
  Clock::time_point looked_ = Clock::now();
  Seconds cpu_time_{};
  Seconds counted_{};
};

}  // namespace segattn::tuner
