#include "tuner/formats/text_file.hpp"

#include <unistd.h>

#include <atomic>
#include <cstdio>
#include <system_error>

#include "runtime/support/c_file.hpp"

namespace segattn::tuner {
namespace {

namespace fs = std::filesystem;

std::error_code write_file(const fs::path& path, std::string_view bytes, bool durable) {
  const CFile file(std::fopen(path.c_str(), "wbe"));
  const bool written = file && (bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file.get()) == 1) &&
                       std::fflush(file.get()) == 0 && (!durable || fsync(fileno(file.get())) == 0);
  return written ? std::error_code() : errno_code();
}

std::error_code replace_file(const fs::path& path, std::string_view bytes) {
  static std::atomic<unsigned> counter = 0;
  std::error_code error;
  const fs::path target = fs::weakly_canonical(fs::absolute(path), error);  // a symbolic link stays one
  if (!error) fs::create_directories(target.parent_path(), error);
  if (error) return error;
  const fs::path temporary = target.parent_path() / fmt::format(".segattn-{}-{}.tmp", getpid(), counter++);
  error = write_file(temporary, bytes, true);
  if (!error) fs::rename(temporary, target, error);
  std::error_code ignored;
  if (error) fs::remove(temporary, ignored);
  return error;
}

}  // namespace

void write_atomically(const fs::path& path, std::string_view bytes) {
  std::error_code ignored;
  // A pipe or /dev/null must not be replaced by a file.
  const bool special = fs::is_other(fs::status(path, ignored));
  if (const std::error_code error = special ? write_file(path, bytes, false) : replace_file(path, bytes)) {
    fail(ErrorCode::invalid_argument, "{}: cannot write it: {}", path.string(), error.message());
  }
}

}  // namespace segattn::tuner
