#include "tuner/workers/pool.hpp"

#include <algorithm>

namespace segattn::tuner {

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
