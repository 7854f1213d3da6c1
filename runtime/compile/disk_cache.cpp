#include "runtime/compile/disk_cache.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <fstream>
#include <random>
#include <system_error>
#include <vector>

#include "runtime/compile/digest.hpp"
#include "runtime/support/environment.hpp"
#include "runtime/support/failure.hpp"

namespace segattn {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t kLargestEntry = std::uintmax_t{1} << 28U;
constexpr std::string_view kEntryStart = "segattn cache ";

// The checksum covers the key too, so an entry under another's name is a miss.
std::string first_line(std::string_view key, std::string_view value) {
  return fmt::format("{}1 {}\n", kEntryStart, digest(std::array{key, value}));
}

// Of an entry, or of the draft that a killed writer left.
bool is_entry_name(std::string_view name) {
  constexpr std::size_t kDigits = 32;
  return std::min(name.find_first_not_of("0123456789abcdef"), name.size()) == kDigits &&
         (name.size() == kDigits || name.ends_with(".draft"));
}

bool begins_as_entry(const fs::path& path) {
  std::string start(kEntryStart.size(), '\0');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  return start == kEntryStart;
}

// The folder is the user's choice, so it may hold other files. Those stay.
void evict_down_to(const fs::path& folder, std::uintmax_t max_bytes) {
  struct Entry {
    fs::file_time_type used;
    std::uintmax_t bytes = 0;
    fs::path path;
  };
  std::vector<Entry> entries;
  std::uintmax_t total = 0;
  std::error_code error;
  for (fs::directory_iterator at(folder, error); !error && at != end(at); at.increment(error)) {
    if (!is_entry_name(at->path().filename().native())) continue;
    std::error_code gone;
    const std::uintmax_t bytes = at->file_size(gone);
    if (gone) continue;
    entries.push_back({.used = at->last_write_time(gone), .bytes = bytes, .path = at->path()});
    total += bytes;
  }
  std::ranges::sort(entries, {}, &Entry::used);
  for (const Entry& entry : entries) {
    if (total <= max_bytes) return;
    if (begins_as_entry(entry.path)) fs::remove(entry.path, error);
    total -= entry.bytes;
  }
}

std::uintmax_t chosen_cache_bytes() {
  const std::optional<std::string> text = environment_variable("SEGATTN_CACHE_MIB");
  if (!text) return kDefaultCacheBytes;
  std::uint32_t mebibytes = 0;
  const auto [end, error] = std::from_chars(text->data(), text->data() + text->size(), mebibytes);
  if (error != std::errc() || end != text->data() + text->size()) {
    fail(ErrorCode::invalid_argument, "SEGATTN_CACHE_MIB must be a whole number of MiB, not \"{:.40}\"", *text);
  }
  return std::uintmax_t{mebibytes} << 20U;
}

}  // namespace

DiskCache DiskCache::from_environment() {
  return DiskCache(cache_folder("SEGATTN_CACHE_DIR", "segattn"), chosen_cache_bytes());
}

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
  utimensat(AT_FDCWD, path.c_str(), nullptr, 0);  // marks it as used, since most mounts do not keep access times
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
  const std::string line = first_line(key, value);
  file << line << value;
  file.close();
  if (file) fs::rename(draft, *folder_ / key, error);
  if (!file || error) fs::remove(draft, error);

  // Listing the folder takes long, so each eviction makes room for many entries.
  const std::intmax_t written = std::ssize(line) + std::ssize(value);
  if (room_->fetch_sub(written) >= written) return;
  const std::uintmax_t room = max_bytes_ / 16;
  *room_ = static_cast<std::intmax_t>(room);
  evict_down_to(*folder_, max_bytes_ - room);
}

}  // namespace segattn
