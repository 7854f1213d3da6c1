#include "tuner/tables/file_lock.hpp"

#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "runtime/support/failure.hpp"

namespace segattn::tuner {
namespace {

bool is_named(std::FILE* file, const std::filesystem::path& path) {
  struct stat opened{};
  struct stat named{};
  return fstat(fileno(file), &opened) == 0 && stat(path.c_str(), &named) == 0 && opened.st_ino == named.st_ino;
}

}  // namespace

FileLock::FileLock(const std::filesystem::path& guarded) {
  std::error_code error;
  const std::filesystem::path target = weakly_canonical(absolute(guarded), error);
  path_ = target.parent_path() / fmt::format(".{}.lock", target.filename().string());
  if (!error) create_directories(target.parent_path(), error);
  // The holder before has removed the file for which this process waited.
  while (!error && !(file_ && is_named(file_.get(), path_))) {
    file_.reset(std::fopen(path_.c_str(), "ae"));
    if (!file_ || flock(fileno(file_.get()), LOCK_EX) != 0) error = errno_code();
  }
  if (error) {
    fail(ErrorCode::invalid_argument, "{}: cannot write to it: {}", absolute(guarded).parent_path().string(),
         error.message());
  }
}

FileLock::~FileLock() { unlink(path_.c_str()); }

}  // namespace segattn::tuner
