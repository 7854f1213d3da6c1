#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "runtime/compile/claim.hpp"

namespace segattn {

inline constexpr std::uintmax_t kDefaultCacheBytes = std::uintmax_t{1} << 30U;

// One file for each key, which is a digest. Any number of threads and processes may share a folder. Reading and writing
// never fail: an entry that is damaged, of another version or cannot be written is a miss.
class DiskCache {
 public:
  // Without a folder it keeps nothing. Past `max_bytes`, the entries that were used longest ago go.
  explicit DiskCache(std::optional<std::filesystem::path> folder, std::uintmax_t max_bytes = kDefaultCacheBytes)
      : folder_(std::move(folder)), max_bytes_(max_bytes) {}

  // In SEGATTN_CACHE_DIR, else in the user's XDG cache. Fails if SEGATTN_CACHE_MIB is set to no size.
  static DiskCache from_environment();

  [[nodiscard]] const std::optional<std::filesystem::path>& folder() const { return folder_; }
  [[nodiscard]] std::optional<std::string> read(std::string_view key) const;
  void write(std::string_view key, std::string_view value) const;

  // Tells other threads and processes that the entry is being made. It ends with its process at the latest.
  [[nodiscard]] Claim claim(std::string_view key) const {
    return Claim(folder_ ? *folder_ / (std::string(key) + ".claim") : std::filesystem::path());
  }

 private:
  std::optional<std::filesystem::path> folder_;
  std::uintmax_t max_bytes_;
  // The bytes that may still be written before the folder is measured again.
  std::shared_ptr<std::atomic<std::intmax_t>> room_ = std::make_shared<std::atomic<std::intmax_t>>(0);
};

}  // namespace segattn
