#pragma once

#include <filesystem>
#include <string_view>

#include "tuner/store/sqlite/soundness.hpp"

namespace segattn::tuner {

// is_final, of a row of `builds`.
inline constexpr std::string_view kFinalBuildSql = "outcome IN ('passed', 'spills', 'does not fit', 'wrong')";

// Of a row of `trials`: it passed, or is Trial::confirmed.
inline constexpr std::string_view kSettledTrialSql = "(outcome = 'passed' OR detail GLOB 'confirmed: *')";

// These three refuse a file that is foreign, truncated, damaged or of another version, and leave it as it is.

// Shows the store as it is now, whatever others write later. It needs no right to write.
Database read_store(const std::filesystem::path& path);

// Makes a store where the file is missing or empty.
Database write_store(const std::filesystem::path& path);

// Makes only the folder. False where the file is missing or empty.
bool check_writable_store(const std::filesystem::path& path);

}  // namespace segattn::tuner
