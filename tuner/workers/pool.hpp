#pragma once

#include <cstddef>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "tuner/workers/worker.hpp"

namespace segattn::tuner {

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
