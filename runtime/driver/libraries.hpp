#pragma once

#include <optional>

#include "runtime/driver/shared_library.hpp"

namespace segattn {

enum class Library { hip, hiprtc, comgr, cuda, nvrtc };

// The copy that the process has loaded, if any.
std::optional<SharedLibrary> loaded_library(Library library);

// The first of: the loaded copy; the loader's default path; ROCM_PATH and /opt/rocm, or CUDA_HOME and /usr/local/cuda;
// and, for hipRTC and comgr alone, the ROCm that ./dev fetches. Fails with ErrorCode::unavailable, saying what to
// install.
SharedLibrary open_library(Library library);

}  // namespace segattn
