#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "runtime/compile/program.hpp"

// A code object as the cache and packs keep it.
namespace segattn {

// Part of every key: change it with the encoding, or with the meaning of a resource.
inline constexpr std::string_view kCodeEncoding = "code object 1";

std::string encode_code(const CodeObject& code);
std::optional<CodeObject> decode_code(std::string_view entry);

}  // namespace segattn
