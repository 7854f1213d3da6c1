#include "runtime/compile/digest.hpp"

#include <fmt/core.h>

#define XXH_INLINE_ALL  // so that an engine links no further library
#include <xxhash.h>

namespace segattn {
namespace {

std::string hash(std::string_view text) {
  const XXH128_hash_t value = XXH3_128bits(text.data(), text.size());
  return fmt::format("{:016x}{:016x}", value.high64, value.low64);
}

}  // namespace

std::string digest(std::span<const std::string_view> parts) {
  std::string hashes;
  for (const std::string_view part : parts) hashes += hash(part);
  return hash(hashes);
}

}  // namespace segattn
