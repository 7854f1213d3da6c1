#pragma once

#include <filesystem>

#include "runtime/support/c_file.hpp"

namespace segattn {

// A lock on a file that is there only meanwhile. It only saves work, so where the file cannot be made or locked, every
// claim is granted.
class Claim {
 public:
  explicit Claim(std::filesystem::path path);
  Claim(const Claim&) = delete;
  Claim& operator=(const Claim&) = delete;
  ~Claim();

  [[nodiscard]] bool is_anothers() const { return anothers_; }

 private:
  std::filesystem::path path_;
  CFile file_;
  bool anothers_ = false;
};

}  // namespace segattn
