#pragma once

#include <filesystem>

#include "runtime/support/c_file.hpp"

namespace segattn::tuner {

// Makes processes take turns at a file that they replace by renaming. The lock is a hidden file beside it, which is
// there only while it is held. Makes the folder if it is missing.
class FileLock {
 public:
  explicit FileLock(const std::filesystem::path& guarded);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

 private:
  std::filesystem::path path_;
  CFile file_;
};

}  // namespace segattn::tuner
