#include "tuner/workers/pool.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <vector>
#include "tuner/measure/parallel.hpp"

namespace segattn::tuner {
namespace {

constexpr std::size_t kMostWorkers = 32;  // a compiler takes some hundred MiB

}  // namespace

void run_in_parallel(const Worker::Handler& handler, std::span<const std::string> requests, Seconds limit,
                     const Budget& budget, const std::function<void(std::size_t, const Reply&)>& on_reply) {
  std::deque<Worker> workers;
  std::vector<Worker*> busy;
  std::map<const Worker*, std::size_t> in_hand;
  std::size_t next = 0;
  const auto give_next = [&](Worker& worker) {
    worker.send(requests[next], limit);
    in_hand[&worker] = next++;
    busy.push_back(&worker);
  };
  while (workers.size() < std::min({usable_cores(), kMostWorkers, requests.size()}))
    give_next(workers.emplace_back(handler));
  while (!busy.empty()) {
    Worker& worker = Worker::wait_for_any(busy, budget);
    std::erase(busy, &worker);
    on_reply(in_hand[&worker], worker.receive());
    if (next < requests.size()) give_next(worker);
  }
}

}  // namespace segattn::tuner
