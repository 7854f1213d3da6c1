#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace segattn::test {

struct Parser {
  std::string_view name;
  std::vector<std::string> samples;  // that it accepts
  // Reads the file as a command would, and throws if what it accepted is not sound.
  std::function<void(const std::filesystem::path&)> read;
};

// Every parser of the project's own.
const std::vector<Parser>& parsers();

// False if the bytes are refused as bad input. Any other outcome throws.
bool accepts(const Parser& parser, std::string_view bytes);

}  // namespace segattn::test
