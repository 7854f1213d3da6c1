#pragma once

#include <filesystem>
#include <optional>

#include "runtime/loader/shared_library.hpp"

namespace segattn {

enum class Library { hip, hiprtc, comgr, cuda, nvrtc };

// The copy that the process has loaded, if any.
std::optional<SharedLibrary> loaded_library(Library library);

// Searches in the order of docs/reference/runtime.md. Fails with ErrorCode::unavailable, naming a remedy.
SharedLibrary open_library(Library library);

// The comgr that this hipRTC will use, found without loading it where that is possible.
std::filesystem::path comgr_of(const SharedLibrary& hiprtc);

}  // namespace segattn
