#pragma once

#include <filesystem>

#include "tuner/store/database.hpp"

namespace segattn::tuner {

inline constexpr int kStoreVersion = 2;

bool is_sqlite_file(const std::filesystem::path& path);

// Refuses a file that is foreign, damaged or of another version, and leaves it as it is. Makes a writable store where
// the file is missing or empty.
Database open_store(const std::filesystem::path& path, bool writable);

}  // namespace segattn::tuner
