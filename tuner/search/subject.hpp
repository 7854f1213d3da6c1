#pragma once

#include "runtime/dispatch/launcher.hpp"
#include "tuner/measure/testbed.hpp"

namespace segattn::tuner {

// A config that the launcher has loaded. The launcher must outlive the subject.
inline Subject subject_of(const Launcher& launcher, const Config& config, const Shape& shape) {
  return {.workspace_bytes = launcher.workspace_bytes(config, shape),
          .enqueue = [&launcher, config](const Batch& batch, const Workspace& workspace, Stream stream) {
            launcher.launch(config, batch, workspace, stream);
          }};
}

}  // namespace segattn::tuner
