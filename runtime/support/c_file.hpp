#pragma once

#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

// C's files, which unlike streams say why they failed.
namespace segattn {

struct CloseCFile {
  void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using CFile = std::unique_ptr<std::FILE, CloseCFile>;

inline std::error_code errno_code() { return {errno, std::generic_category()}; }

}  // namespace segattn
