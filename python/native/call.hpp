#pragma once

#include <nanobind/nanobind.h>

#include <optional>

#include "python/native/layers.hpp"

namespace segattn::python {

// A segattn._call.Call in the runtime's terms.
struct Call {
  LayerKey key;
  Batch batch;
  Workspace workspace;  // the caller's, which may be too small
  std::optional<Config> config;
  std::optional<Shape> limits;
  const DLPackExchangeAPI* framework = nullptr;
};

// Checks what only the tensors' sizes, types and devices can tell, and the runtime therefore cannot.
Call read_call(const nanobind::tuple& fields);

}  // namespace segattn::python
