#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "tuner/support/budget.hpp"

namespace segattn::tuner {

// A line on standard error, in place of the progress bar if there is one.
void say(std::string_view line);

// Such as "42 s" or "3 min 05 s".
std::string describe(Seconds time);

// A bar with the time left on standard error; where that is no terminal, a plain line now and then.
class Progress {
 public:
  Progress(std::string task, std::size_t steps, const Budget& budget);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  // A step that took no work, since the store had it, says nothing of the time left.
  void advance(bool worked = true);
  void show_if_due();

 private:
  std::string task_;
  std::size_t steps_;
  Budget budget_;
  std::size_t done_ = 0;
  std::size_t worked_ = 0;
  Clock::time_point start_ = Clock::now();
  Clock::time_point shown_ = start_;
};

}  // namespace segattn::tuner
