#include "tuner/support/budget.hpp"

#include <charconv>
#include <cmath>
#include <csignal>

#include "runtime/support/failure.hpp"

namespace segattn::tuner {
namespace {

volatile std::sig_atomic_t caught = 0;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables): for the handler

extern "C" void note_interrupt(int signal) { caught = signal; }

double seconds_in(std::string_view unit) {
  if (unit.empty() || unit == "s") return 1;
  if (unit == "m" || unit == "min") return 60;
  return unit == "h" ? 3600 : 0;
}

}  // namespace

Seconds Budget::left() const { return caught != 0 ? Seconds::zero() : length_ - Seconds(Clock::now() - start_); }

void Budget::throw_if_spent() const {
  if (left() <= Seconds::zero()) throw OutOfTime();
}

Seconds parse_duration(std::string_view text) {
  double count = 0;
  const char* end = std::from_chars(text.data(), text.data() + text.size(), count).ptr;
  const double seconds = count * seconds_in(text.substr(end - text.data()));
  if (!std::isfinite(seconds) || seconds <= 0) {
    fail(ErrorCode::invalid_argument, "'{}' is no length of time; write it as 90s, 10m or 1.5h", text);
  }
  return Seconds(seconds);
}

void catch_interrupts() {
  struct sigaction action{};
  action.sa_handler = note_interrupt;
  action.sa_flags = SA_RESTART;  // and it stays, since timeout(1) sends its signal twice
  for (const int signal : {SIGINT, SIGTERM}) sigaction(signal, &action, nullptr);
}

int exit_code(bool failed) {
  constexpr int kSignalled = 128;
  return caught != 0 ? kSignalled + caught : int{failed};
}

}  // namespace segattn::tuner
