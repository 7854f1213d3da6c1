#pragma once

#include <filesystem>
#include <optional>

#include "tuner/store/sqlite/database.hpp"

namespace segattn::tuner {

inline constexpr int kStoreVersion = 2;
inline constexpr int kStoreApplicationId = 0x53474154;  // "SGAT"

bool is_sqlite_file(const std::filesystem::path& path);

// Opens a store to read, within a transaction, and changes no file. Nothing if it is empty. Fails with
// ErrorCode::invalid_argument if it is foreign, truncated, damaged or of another version.
std::optional<Database> open_sound_store(const std::filesystem::path& path);

}  // namespace segattn::tuner
