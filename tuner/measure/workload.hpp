#pragma once

#include <vector>

#include "segattn/layer.hpp"

namespace segattn::tuner {

struct Request {
  int query_len = 0;
  int seq_len = 0;

  bool operator==(const Request&) const = default;
};

// A batch without its data: real lengths, under the bounds that the host is told.
struct Workload {
  Layer layer{};
  Shape shape{};
  std::vector<Request> requests;
};

}  // namespace segattn::tuner
