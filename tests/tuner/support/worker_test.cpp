#include "tuner/support/worker.hpp"

#include <gtest/gtest.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <ctime>
#include <thread>
#include <vector>

#include "tests/support/sandbox.hpp"

namespace segattn::tuner {
namespace {

constexpr Seconds kAmple{60};
constexpr Seconds kShort{0.05};

Worker::Handler obedient() {
  return [served = 0](std::string_view request) mutable {
    if (request == "crash") std::abort();
    if (request == "exit") _exit(3);
    if (request == "hang") pause();
    if (request == "fail") fail(ErrorCode::unsupported, "{}", std::string(100'000, 'x'));
    if (request == "print") fmt::print("noise\n");
    if (request == "interrupt") static_cast<void>(std::raise(SIGINT));
    static_cast<void>(std::fflush(stdout));
    return fmt::format("{} {}", request, ++served);
  };
}

TEST(Worker, KeepsItsStateThroughNoiseSignalsAndFailures) {
  Worker worker(obedient());
  EXPECT_EQ(worker.call("print", kAmple, {}).text, "print 1");
  EXPECT_EQ(worker.call("interrupt", kAmple, {}).text, "interrupt 2");
  const Reply failed = worker.call("fail", kAmple, {});
  EXPECT_EQ(failed.ending, Ending::failed);
  EXPECT_EQ(failed.code, ErrorCode::unsupported);
  EXPECT_EQ(worker.call("", kAmple, {}).text, " 3");
}

TEST(Worker, StartsAfreshAfterACrashOrAHang) {
  Worker worker(obedient());
  EXPECT_EQ(worker.call("crash", kAmple, {}).text, "the worker died of signal 6");
  EXPECT_EQ(worker.call("exit", kAmple, {}).text, "the worker exited with 3");
  EXPECT_EQ(worker.call("a", kAmple, {}).text, "a 1");
  EXPECT_EQ(worker.call("hang", kShort, {}).ending, Ending::hung);
  EXPECT_EQ(worker.call("b", kAmple, {}).text, "b 1");
}

TEST(Worker, IsStoppedWhenTheBudgetEnds) {
  Worker worker(obedient());
  EXPECT_THROW(worker.call("hang", kAmple, Budget(kShort)), OutOfTime);
  EXPECT_FALSE(worker.running());
}

void spin_for(Seconds cpu_time) {
  const std::clock_t end = std::clock() + static_cast<std::clock_t>(cpu_time.count() * CLOCKS_PER_SEC);
  while (std::clock() < end) {
  }
}

TEST(Worker, HasHungWhenItSpinsPastItsLimit) {
  Worker worker([](std::string_view /*request*/) {
    spin_for(kAmple);
    return "done";
  });
  EXPECT_EQ(worker.call("", kShort, {}).ending, Ending::hung);
}

TEST(Worker, HasNotHungWhileItIsStopped) {
  Worker worker([](std::string_view request) {
    if (request == "stop") static_cast<void>(std::raise(SIGSTOP));
    return std::to_string(getpid());
  });
  const pid_t process = std::stoi(worker.call("", kAmple, {}).text);
  worker.send("stop", Seconds(0.4));
  // Ctrl-Z stops the parent too, which then sees nothing of the time in between.
  std::this_thread::sleep_for(Seconds(0.5));
  EXPECT_EQ(Worker::wait_for_any(std::array{&worker}, Seconds(0.5), {}), nullptr);
  kill(process, SIGCONT);
  ASSERT_EQ(Worker::wait_for_any(std::array{&worker}, kAmple, {}), &worker);
  EXPECT_EQ(worker.receive().ending, Ending::answered);
}

TEST(Worker, HasNotHungWhileItWaitsForACore) {
  const auto on_one_core = [core = sched_getcpu()](std::string_view request) {
    cpu_set_t cores;
    CPU_ZERO(&cores);
    CPU_SET(core, &cores);
    sched_setaffinity(0, sizeof cores, &cores);
    if (request == "meek") setpriority(PRIO_PROCESS, 0, 19);
    spin_for(Seconds(request == "meek" ? 0.05 : 0.6));
    return "done";
  };
  Worker greedy(on_one_core);
  Worker meek(on_one_core);
  greedy.send("greedy", kAmple);
  meek.send("meek", Seconds(0.4));
  EXPECT_EQ(Worker::wait_for_any(std::array{&meek}, Seconds(0.6), {}) ? meek.receive().ending : Ending::answered,
            Ending::answered);
}

TEST(Pool, LosesOneRequestToEachCrash) {
  const std::vector<std::string> requests{"a", "crash", "crash", "b", "exit", "fail", "c"};
  std::string endings(requests.size(), '?');
  WorkerPool pool(obedient(), 2, kAmple);
  for (std::size_t next = 0; next < requests.size() || !pool.idle();) {
    for (; next < requests.size() && pool.has_room(); ++next) pool.start(next, requests[next]);
    if (const auto done = pool.next_reply(kAmple, {})) {
      endings[done->first] = done->second.ending == Ending::answered ? done->second.text[0] : '-';
    }
  }
  EXPECT_EQ(endings, "a--b--c");
}

TEST(Pool, DoesNotKeepItsParentWaiting) {
  WorkerPool pool(obedient(), 1, kAmple);
  pool.start(0, "hang");
  EXPECT_FALSE(pool.next_reply(Seconds::zero(), {}));
  EXPECT_FALSE(pool.has_room());
}

TEST(Duration, HasUnits) {
  EXPECT_EQ(parse_duration("10m"), Seconds(600));
  EXPECT_EQ(parse_duration("1.5h"), Seconds(5400));
  EXPECT_EQ(parse_duration("90s"), parse_duration("90"));
  for (const char* text : {"", "m", "0s", "-1s", "10x", "nan", "infs", "1e999h", "5ms"}) {
    EXPECT_EQ(failure_of([&] { parse_duration(text); }).code, ErrorCode::invalid_argument) << text;
  }
}

}  // namespace
}  // namespace segattn::tuner
