#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace segattn {

inline constexpr std::size_t kDigestLength = 32;

// A 128-bit hash in hexadecimal, the same on every machine. Moving text from one part to the next changes it.
std::string digest(std::span<const std::string_view> parts);

}  // namespace segattn
