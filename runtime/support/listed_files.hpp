#pragma once

#include <algorithm>
#include <filesystem>
#include <sstream>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "runtime/arch.hpp"
#include "runtime/driver/environment.hpp"

namespace segattn {

struct ListedFile {
  std::filesystem::path path;
  bool folder_lacks_it = false;  // which is no mistake where machines of several archs share the folder

  bool operator==(const ListedFile&) const = default;
};

// The paths between the colons of `list` or, if that is empty, of `variable`. A folder stands for its ARCH.`extension`.
inline std::vector<ListedFile> listed_files(const std::string& list, const char* variable, const Arch& arch,
                                            std::string_view extension) {
  std::istringstream names(list.empty() ? environment_variable(variable).value_or("") : list);
  std::vector<ListedFile> files;
  for (std::string name; std::getline(names, name, ':');) {
    if (name.empty()) continue;
    ListedFile file{.path = name};
    if (std::error_code error; is_directory(file.path, error)) {
      (file.path /= arch.name).replace_extension(extension);
      file.folder_lacks_it = symlink_status(file.path, error).type() == std::filesystem::file_type::not_found;
    }
    if (std::ranges::find(files, file) == files.end()) files.push_back(file);
  }
  return files;
}

}  // namespace segattn
