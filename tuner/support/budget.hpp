#pragma once

#include <chrono>
#include <exception>
#include <string_view>

namespace segattn::tuner {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

// Unwinds the work in progress when its budget is spent.
class OutOfTime : public std::exception {
 public:
  [[nodiscard]] const char* what() const noexcept override { return "out of time"; }
};

// Wall-clock time for some work. An interrupt spends every budget at once.
class Budget {
 public:
  Budget() = default;  // without end
  explicit Budget(Seconds length) : length_(length) {}

  [[nodiscard]] Seconds left() const;
  [[nodiscard]] Seconds length() const { return length_; }
  [[nodiscard]] bool ends() const { return length_ < Seconds::max(); }
  void throw_if_spent() const;

 private:
  Clock::time_point start_ = Clock::now();
  Seconds length_ = Seconds::max();
};

// "90s", "10m", "1.5h", or a number of seconds.
Seconds parse_duration(std::string_view text);

// From now on SIGINT and SIGTERM spend every budget.
void catch_interrupts();

// 128 and the number of the signal if one was caught, else 1 or 0.
int exit_code(bool failed);

}  // namespace segattn::tuner
