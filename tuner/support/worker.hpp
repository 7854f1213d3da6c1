#pragma once

#include <sys/types.h>
#include <cstddef>
#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>
#include "segattn/status.hpp"
#include "tuner/support/work_clock.hpp"

namespace segattn::tuner {

enum class Ending { answered, failed, crashed, hung };

struct Reply {
  Ending ending = Ending::answered;
  ErrorCode code = ErrorCode::internal;  // of a failure; `unavailable` also if the system killed the worker
  std::string text;                      // the answer, or what went wrong
};

// A forked process that answers requests over a socket. It starts at the first request, and again after it has been
// stopped. GPU drivers do not survive a fork, so the parent must never open one, and must have one thread.
class Worker {
 public:
  // Runs in the worker, where what it has captured lives from one request to the next. It may throw.
  using Handler = std::function<std::string(std::string_view request)>;

  explicit Worker(Handler handler) : handler_(std::move(handler)) {}
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker() { stop(); }

  // `limit` is on the worker's WorkClock.
  void send(const std::string& request, Seconds limit);

  // Returns one of the workers that have been sent a request, once it has replied, died or passed its limit.
  // Null if `wait` ends first.
  static Worker* wait_for_any(std::span<Worker* const> workers, Seconds wait, const Budget& budget);

  // Stops a worker that has crashed or hung.
  Reply receive();

  // All three of the above. If the budget ends first, it stops the worker.
  Reply call(const std::string& request, Seconds limit, const Budget& budget);

  // Returns the process's wait status.
  int stop();
  [[nodiscard]] bool running() const { return process_ > 0; }

  // On the last request, in whole ticks.
  [[nodiscard]] Seconds worked() const { return clock_.read(); }

 private:
  void start();
  [[nodiscard]] Seconds time_left() const { return limit_ - worked(); }

  Handler handler_;
  pid_t process_ = 0;
  int socket_ = -1;
  WorkClock clock_;
  Seconds limit_{};
};

// Returns the answer, or fails with what went wrong in `operation`.
std::string answer_or_fail(Reply reply, std::string_view operation);

// Workers of one kind, which work while their parent does something else.
class WorkerPool {
 public:
  WorkerPool(const Worker::Handler& handler, std::size_t workers, Seconds limit);

  [[nodiscard]] bool has_room() const { return busy_.size() < workers_.size(); }
  [[nodiscard]] bool idle() const { return busy_.empty(); }

  // There must be room.
  void start(std::size_t id, const std::string& request);

  // With the id of its request. Nothing if none comes within `wait`.
  std::optional<std::pair<std::size_t, Reply>> next_reply(Seconds wait, const Budget& budget);

 private:
  Seconds limit_;
  std::deque<Worker> workers_;
  std::vector<Worker*> busy_;
  std::map<const Worker*, std::size_t> ids_;
};

}  // namespace segattn::tuner
