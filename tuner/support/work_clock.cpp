#include "tuner/support/work_clock.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <string>

namespace segattn::tuner {
namespace {

Seconds cpu_time_of(pid_t process) {
  clockid_t clock{};
  timespec time{};
  if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &time) != 0) return {};
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

// A letter of proc_pid_stat(5) for each thread.
std::string thread_states(pid_t process) {
  std::string states;
  std::error_code gone;
  for (std::filesystem::directory_iterator thread(fmt::format("/proc/{}/task", process), gone), end; thread != end;
       thread.increment(gone)) {
    std::ifstream file(thread->path() / "stat");
    std::string line;
    std::getline(file, line);
    const std::size_t name_end = line.rfind(") ");
    if (name_end != std::string::npos) states += line.substr(name_end + 2, 1);
  }
  return states;
}

}  // namespace

WorkClock::WorkClock(pid_t process) : process_(process), cpu_time_(cpu_time_of(process)) {}

void WorkClock::tick() {
  // Mostly a wait for a busy disk, but a driver may also hang so.
  constexpr double kUninterruptibleShare = 0.1;
  const Clock::time_point now = Clock::now();
  const Seconds passed = now - looked_;
  if (passed < kTick) return;
  const Seconds cpu_time = cpu_time_of(process_);
  const std::string states = thread_states(process_);
  const auto runnable = static_cast<double>(std::ranges::count(states, 'R'));
  const Seconds ran = std::min((cpu_time - cpu_time_) / std::max(runnable, 1.0), passed);
  Seconds slept = states.find_first_of("RTt") == std::string::npos ? std::min(passed, 2 * kTick) : Seconds::zero();
  if (states.find('D') != std::string::npos) slept *= kUninterruptibleShare;
  counted_ += std::max(ran, slept);
  looked_ = now;
  cpu_time_ = cpu_time;
}

}  // namespace segattn::tuner
