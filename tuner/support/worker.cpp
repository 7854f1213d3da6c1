#include "tuner/support/worker.hpp"

#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <optional>
#include <system_error>
#include <vector>
#include "tuner/support/message.hpp"

namespace segattn::tuner {
namespace {

// A message is one datagram, so that the parent never waits for the rest of one.
constexpr std::size_t kMaxMessage = 1U << 14U;
constexpr std::size_t kMaxErrorText = 2000;

[[noreturn]] void fail_system(std::string_view operation) {
  fail(ErrorCode::unavailable, "cannot {}: {}", operation, std::generic_category().message(errno));
}

void send_message(int socket, std::string_view bytes) {
  // A peer that has gone shows when the reply is read.
  while (::send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL) < 0 && errno == EINTR) {
  }
}

// Nothing if the peer has gone, or, with MSG_DONTWAIT, has sent nothing.
std::optional<std::string> receive_message(int socket, int flags) {
  std::string bytes(kMaxMessage, '\0');
  for (;;) {
    const ssize_t size = recv(socket, bytes.data(), bytes.size(), flags);
    if (size > 0) return bytes.substr(0, size);
    if (size == 0 || errno != EINTR) return std::nullopt;
  }
}

std::string reply_to(const Worker::Handler& handler, std::string_view message) {
  const auto failed = [](ErrorCode code, const std::exception& error) {
    return pack(Ending::failed, code, std::string(error.what()).substr(0, kMaxErrorText));
  };
  try {
    std::string request;
    unpack(message, request);
    return pack(Ending::answered, ErrorCode::internal, handler(request));
  } catch (const Failure& failure) {
    return failed(failure.code(), failure);
  } catch (const std::exception& error) {
    return failed(ErrorCode::internal, error);
  }
}

// Never returns or unwinds: the parent's objects, its store above all, are not the worker's to close.
[[noreturn]] void serve(const Worker::Handler& handler, int socket, pid_t parent) noexcept {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != parent) _exit(0);
  // A signal to the whole process group is the parent's to act on, and no fault of the candidate in hand.
  for (const int signal : {SIGINT, SIGTERM}) static_cast<void>(std::signal(signal, SIG_IGN));
  const rlimit no_core_file{};
  setrlimit(RLIMIT_CORE, &no_core_file);
  dup2(STDERR_FILENO, STDOUT_FILENO);  // compilers and drivers print
  while (const auto message = receive_message(socket, 0)) send_message(socket, reply_to(handler, *message));
  _exit(0);
}

}  // namespace

void Worker::start() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0) fail_system("connect to a worker");
  static_cast<void>(std::fflush(nullptr));
  const pid_t parent = getpid();
  const pid_t process = fork();
  if (process == 0) {
    close(ends[0]);
    serve(handler_, ends[1], parent);
  }
  close(ends[1]);
  if (process < 0) {
    close(ends[0]);
    fail_system("start a worker");
  }
  process_ = process;
  socket_ = ends[0];
}

int Worker::stop() {
  int status = 0;
  if (!running()) return status;
  kill(process_, SIGKILL);
  while (waitpid(process_, &status, 0) < 0 && errno == EINTR) {
  }
  close(socket_);
  process_ = 0;
  return status;
}

void Worker::send(const std::string& request, Seconds limit) {
  if (!running()) start();
  send_message(socket_, pack(request));
  clock_ = WorkClock(process_);
  limit_ = limit;
}

Worker* Worker::wait_for_any(std::span<Worker* const> workers, Seconds wait, const Budget& budget) {
  std::vector<pollfd> sockets;
  for (const Worker* worker : workers) sockets.push_back({.fd = worker->socket_, .events = POLLIN, .revents = 0});
  for (const Budget patience(wait);;) {
    budget.throw_if_spent();
    const Seconds nap = std::min({budget.left(), patience.left(), WorkClock::kTick});
    const int milliseconds = nap > Seconds::zero() ? static_cast<int>(nap.count() * 1000) + 1 : 0;
    if (poll(sockets.data(), sockets.size(), milliseconds) < 0 && errno != EINTR) fail_system("wait for a worker");
    for (std::size_t at = 0; at < workers.size(); ++at) {
      if (sockets[at].revents != 0) return workers[at];
      workers[at]->clock_.tick();
      if (workers[at]->time_left() <= Seconds::zero()) return workers[at];
    }
    if (patience.left() <= Seconds::zero()) return nullptr;
  }
}

Reply Worker::receive() {
  Reply reply;
  if (const auto message = receive_message(socket_, MSG_DONTWAIT)) {
    unpack(*message, reply.ending, reply.code, reply.text);
    return reply;
  }
  const bool late = time_left() <= Seconds::zero();
  const int status = stop();
  if (late) return {.ending = Ending::hung, .text = fmt::format("no answer in {:.1f} s", limit_.count())};
  const bool killed = WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;  // as when memory runs out
  return {.ending = Ending::crashed,
          .code = killed ? ErrorCode::unavailable : ErrorCode::internal,
          .text = WIFSIGNALED(status) ? fmt::format("the worker died of signal {}", WTERMSIG(status))
                                      : fmt::format("the worker exited with {}", WEXITSTATUS(status))};
}

Reply Worker::call(const std::string& request, Seconds limit, const Budget& budget) {
  budget.throw_if_spent();
  send(request, limit);
  try {
    while (wait_for_any(std::array{this}, limit, budget) == nullptr) {
    }
    return receive();
  } catch (const OutOfTime&) {
    stop();
    throw;
  }
}

std::string answer_or_fail(Reply reply, std::string_view operation) {
  if (reply.ending == Ending::failed) throw Failure(reply.code, reply.text);
  if (reply.ending != Ending::answered) fail(ErrorCode::internal, "cannot {}: {}", operation, reply.text);
  return std::move(reply.text);
}

WorkerPool::WorkerPool(const Worker::Handler& handler, std::size_t workers, Seconds limit) : limit_(limit) {
  while (workers_.size() < workers) workers_.emplace_back(handler);
}

void WorkerPool::start(std::size_t id, const std::string& request) {
  Worker& worker =
      *std::ranges::find_if(workers_, [&](const Worker& one) { return std::ranges::count(busy_, &one) == 0; });
  worker.send(request, limit_);
  ids_[&worker] = id;
  busy_.push_back(&worker);
}

std::optional<std::pair<std::size_t, Reply>> WorkerPool::next_reply(Seconds wait, const Budget& budget) {
  Worker* worker = idle() ? nullptr : Worker::wait_for_any(busy_, wait, budget);
  if (worker == nullptr) return std::nullopt;
  std::erase(busy_, worker);
  return std::pair(ids_[worker], worker->receive());
}

}  // namespace segattn::tuner
