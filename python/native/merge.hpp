#pragma once

#include <nanobind/nanobind.h>

#include "python/native/layers.hpp"

namespace segattn::python {

struct MergeOfResults {
  LayerKey key;
  Merge merge;
  const DLPackExchangeAPI* framework = nullptr;
};

// From the tensors of segattn.merge, in the order of its parameters.
MergeOfResults read_merge(const nanobind::tuple& tensors);

}  // namespace segattn::python
