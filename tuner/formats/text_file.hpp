#pragma once

#include <filesystem>
#include <string_view>

#include "runtime/formats/text_file.hpp"

// The runtime reads files. Only the tuner writes them.
namespace segattn::tuner {

using segattn::read_text;

// Readers see the old file or the new one, never a part. Makes the folder if it is missing.
void write_atomically(const std::filesystem::path& path, std::string_view bytes);

}  // namespace segattn::tuner
