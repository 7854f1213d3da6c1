#include "tuner/support/progress.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <utility>

namespace segattn::tuner {
namespace {

constexpr const char* kClearLine = "\r\033[K";
constexpr std::size_t kBarWidth = 24;

bool on_terminal() { return isatty(STDERR_FILENO) != 0; }

// Progress that cannot be shown is no reason to stop.
void show(const std::string& text) { static_cast<void>(std::fputs(text.c_str(), stderr)); }

}  // namespace

void say(std::string_view line) { show(fmt::format("{}{}\n", on_terminal() ? kClearLine : "", line)); }

std::string describe(Seconds time) {
  if (time.count() < 59.5) return fmt::format("{:.{}f} s", time.count(), time.count() < 10 ? 1 : 0);
  const long seconds = std::lround(time.count());
  return fmt::format("{} min {:02} s", seconds / 60, seconds % 60);
}

Progress::Progress(std::string task, std::size_t steps, const Budget& budget)
    : task_(std::move(task)), steps_(steps), budget_(budget) {}

Progress::~Progress() {
  if (on_terminal()) static_cast<void>(std::fputs(kClearLine, stderr));
}

void Progress::advance(bool worked) {
  done_ = std::min(done_ + 1, steps_);
  worked_ += worked ? 1 : 0;
  show_if_due();
}

void Progress::show_if_due() {
  const Clock::time_point now = Clock::now();
  if (steps_ == 0 || now - shown_ < Seconds(on_terminal() ? 0.1 : 10)) return;
  shown_ = now;
  std::string state = fmt::format("{}/{}", done_, steps_);
  if (worked_ > 0) {
    const Seconds left = Seconds(now - start_) * static_cast<double>(steps_ - done_) / static_cast<double>(worked_);
    state += fmt::format(", {} left", describe(std::max(std::min(left, budget_.left()), Seconds::zero())));
  }
  if (!on_terminal()) {
    say(fmt::format("{}: {}", task_, state));
    return;
  }
  show(fmt::format("{}{} [{:.<{}}] {}", kClearLine, task_, std::string(kBarWidth * done_ / steps_, '#'), kBarWidth,
                   state));
}

}  // namespace segattn::tuner
