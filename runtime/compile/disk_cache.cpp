#include "runtime/compile/disk_cache.hpp"

#include <fmt/core.h>

#include <array>
#include <fstream>
#include <random>
#include <system_error>

#include "runtime/compile/digest.hpp"
#include "runtime/driver/environment.hpp"

namespace segattn {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t kLargestEntry = std::uintmax_t{1} << 28U;

// The checksum covers the key too, so an entry under another's name is a miss.
std::string first_line(std::string_view key, std::string_view value) {
  return fmt::format("segattn cache 1 {}\n", digest(std::array{key, value}));
}

}  // namespace

DiskCache DiskCache::from_environment() { return DiskCache(cache_folder("SEGATTN_CACHE_DIR", "segattn")); }

std::optional<std::string> DiskCache::read(std::string_view key) const {
  if (!folder_) return std::nullopt;
  const fs::path path = *folder_ / key;
  std::error_code error;
  const std::uintmax_t size = fs::file_size(path, error);
  if (error || size > kLargestEntry) return std::nullopt;
  std::string entry(size, '\0');
  if (!std::ifstream(path, std::ios::binary).read(entry.data(), static_cast<std::streamsize>(size)))
    return std::nullopt;
  std::string value = entry.substr(entry.find('\n') + 1);
  if (!entry.starts_with(first_line(key, value))) return std::nullopt;
  return value;
}

void DiskCache::write(std::string_view key, std::string_view value) const {
  if (!folder_) return;
  std::error_code error;
  fs::create_directories(*folder_, error);
  // Random, since processes in different containers may share both the folder and their process id.
  std::random_device random;
  const fs::path draft = *folder_ / fmt::format("{}.{:08x}{:08x}.draft", key, random(), random());
  std::ofstream file(draft, std::ios::binary);
  file << first_line(key, value) << value;
  file.close();
  if (file) fs::rename(draft, *folder_ / key, error);
  if (!file || error) fs::remove(draft, error);
}

}  // namespace segattn
