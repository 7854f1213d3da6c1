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

// The tightest bounds on these requests. Fails if they have more tokens than a batch may.
Shape shape_of(const std::vector<Request>& requests);

// Fails unless the layer and the shape are supported, and the requests lie within the shape.
void validate_workload(const Workload& workload);

// What any kernel must at least do: read each visible key and value once, and take both products of each visible pair.
struct Work {
  double bytes = 0;
  double flop = 0;
};

Work least_work(const Workload& workload);

}  // namespace segattn::tuner
