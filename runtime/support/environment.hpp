#pragma once

#include <cstdlib>
#include <filesystem>
#include <optional>
#include <string>

namespace segattn {

// An empty variable counts as unset.
inline std::optional<std::string> environment_variable(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): the library never sets one
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

// The user's XDG cache. Nothing for a user without a home.
inline std::optional<std::filesystem::path> user_cache_folder() {
  if (const auto cache = environment_variable("XDG_CACHE_HOME"); cache && cache->starts_with('/')) return *cache;
  if (const auto home = environment_variable("HOME")) return std::filesystem::path(*home) / ".cache";
  return std::nullopt;
}

// The folder that `variable` names, else `folder` in the user's cache.
inline std::optional<std::filesystem::path> cache_folder(const char* variable, const char* folder) {
  if (const auto chosen = environment_variable(variable)) return *chosen;
  const auto cache = user_cache_folder();
  return cache ? std::optional(*cache / folder) : std::nullopt;
}

}  // namespace segattn
