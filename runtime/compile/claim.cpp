#include "runtime/compile/claim.hpp"

#include <sys/file.h>

#include <utility>

namespace segattn {

Claim::Claim(std::filesystem::path path) : path_(std::move(path)) {
  std::error_code error;
  std::filesystem::create_directories(path_.parent_path(), error);
  file_.reset(std::fopen(path_.c_str(), "ae"));
  anothers_ = file_ && flock(fileno(file_.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

Claim::~Claim() {
  if (!file_ || anothers_) return;
  std::error_code error;
  std::filesystem::remove(path_, error);
  flock(fileno(file_.get()), LOCK_UN);  // closing would leave it to a child that was forked meanwhile
}

}  // namespace segattn
