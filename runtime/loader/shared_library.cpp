#include "runtime/loader/shared_library.hpp"

#include <dlfcn.h>
#include <link.h>

#include <cstring>
#include <system_error>

#include "runtime/support/failure.hpp"

namespace segattn {

namespace fs = std::filesystem;

SharedLibrary::SharedLibrary(void* handle) : handle_(handle) {
  link_map* map = nullptr;
  if (dlinfo(handle, RTLD_DI_LINKMAP, static_cast<void*>(&map)) != 0) return;
  std::error_code error;
  path_ = fs::canonical(map->l_name, error);
  if (error) path_ = map->l_name;
}

std::optional<SharedLibrary> SharedLibrary::open(const std::string& name, std::string* error) {
  // RTLD_LOCAL keeps one compiler's LLVM away from another's.
  if (void* handle = dlopen(name.c_str(), RTLD_LAZY | RTLD_LOCAL | RTLD_NODELETE)) return SharedLibrary(handle);
  const char* reason = dlerror();  // NOLINT(concurrency-mt-unsafe): glibc keeps it for each thread
  if (error != nullptr && reason != nullptr) *error = reason;
  return std::nullopt;
}

std::optional<SharedLibrary> SharedLibrary::already_loaded(const std::string& name) {
  if (void* handle = dlopen(name.c_str(), RTLD_LAZY | RTLD_NOLOAD)) return SharedLibrary(handle);
  return std::nullopt;
}

std::optional<fs::path> SharedLibrary::sibling(std::string_view stem) const {
  const std::string prefix = fmt::format("{}.so", stem);
  std::optional<fs::path> newest;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(path_.parent_path(), error)) {
    if (!entry.path().filename().native().starts_with(prefix) || !entry.is_regular_file(error)) continue;
    if (!newest || strverscmp(entry.path().c_str(), newest->c_str()) > 0) newest = entry.path();
  }
  return newest;
}

std::optional<fs::path> SharedLibrary::file_with(const char* function) const {
  Dl_info found{};
  const void* address = dlsym(handle_, function);
  if (address == nullptr || dladdr(address, &found) == 0) return std::nullopt;
  return found.dli_fname;
}

void* SharedLibrary::address_of(const char* name) const {
  if (void* address = dlsym(handle_, name)) return address;
  fail(ErrorCode::unavailable, "{} has no function {}; segattn needs ROCm 6 or 7, or CUDA 12 or 13", path_.native(),
       name);
}

}  // namespace segattn
