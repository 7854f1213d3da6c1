#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace segattn {

// One file for each key, which is a digest. Any number of threads and processes may share a folder. It never fails:
// an entry that is damaged, of another version or cannot be written is a miss.
class DiskCache {
 public:
  // Without a folder it keeps nothing.
  explicit DiskCache(std::optional<std::filesystem::path> folder) : folder_(std::move(folder)) {}

  // In SEGATTN_CACHE_DIR, else in the user's XDG cache.
  static DiskCache from_environment();

  [[nodiscard]] const std::optional<std::filesystem::path>& folder() const { return folder_; }
  [[nodiscard]] std::optional<std::string> read(std::string_view key) const;
  void write(std::string_view key, std::string_view value) const;

 private:
  std::optional<std::filesystem::path> folder_;
};

}  // namespace segattn
