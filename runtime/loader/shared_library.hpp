#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace segattn {

// A library opened at run time. It is never closed: neither LLVM nor the GPU drivers unload safely.
class SharedLibrary {
 public:
  // `name` is a path, or a soname for the loader to search. On failure the loader's reason goes to `error`.
  static std::optional<SharedLibrary> open(const std::string& name, std::string* error = nullptr);
  static std::optional<SharedLibrary> already_loaded(const std::string& name);

  // With links resolved.
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

  // The library `stem`.so* in the same folder, not yet opened.
  [[nodiscard]] std::optional<std::filesystem::path> sibling(std::string_view stem) const;

  // The library that defines a function: this one, or one that it needs.
  [[nodiscard]] std::optional<std::filesystem::path> file_with(const char* function) const;

  // Fails with ErrorCode::unavailable if the library lacks the function.
  template <class Function>
  void bind(Function*& function, const char* name) const {
    function = reinterpret_cast<Function*>(address_of(name));
  }

 private:
  explicit SharedLibrary(void* handle);
  [[nodiscard]] void* address_of(const char* name) const;

  void* handle_;
  std::filesystem::path path_;
};

}  // namespace segattn
