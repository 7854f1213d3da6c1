#pragma once

#include <algorithm>
#include <climits>
#include <filesystem>
#include <sstream>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "runtime/support/arch.hpp"
#include "runtime/support/environment.hpp"

namespace segattn {

struct ListedFile {
  std::filesystem::path path;
  bool folder_lacks_it = false;  // which is no mistake where machines of several archs share the folder

  bool operator==(const ListedFile&) const = default;
};

// The paths between the colons of `list`. Parts that name something only together are one path, with colons in it.
inline std::vector<std::string> split_paths(const std::string& list) {
  const auto is_there = [](const std::string& name) {
    std::error_code ignored;
    return name.empty() || std::filesystem::exists(name, ignored);
  };
  std::vector<std::string> parts;
  std::istringstream text(list + ':');
  for (std::string part; std::getline(text, part, ':');) parts.push_back(part);
  std::vector<std::string> paths;
  for (std::size_t next = 0; next < parts.size();) {
    std::string path = parts[next++];
    std::string joined = path;
    bool each_is_there = is_there(path);
    for (std::size_t last = next; last < parts.size() && joined.size() < PATH_MAX; ++last) {
      joined += ':' + parts[last];
      each_is_there = each_is_there && is_there(parts[last]);
      if (each_is_there || !is_there(joined)) continue;
      path = joined;
      next = last + 1;
    }
    if (!path.empty()) paths.push_back(path);
  }
  return paths;
}

// The paths of `list` or, if that is empty, of `variable`. A folder stands for its ARCH.`extension`.
inline std::vector<ListedFile> listed_files(const std::string& list, const char* variable, const Arch& arch,
                                            std::string_view extension) {
  std::vector<ListedFile> files;
  for (const std::string& name : split_paths(list.empty() ? environment_variable(variable).value_or("") : list)) {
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
