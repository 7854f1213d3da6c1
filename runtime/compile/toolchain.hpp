#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "runtime/compile/entry_points.hpp"
#include "runtime/compile/program.hpp"
#include "runtime/loader/shared_library.hpp"
#include "runtime/support/arch.hpp"

namespace segattn {

// hipRTC or NVRTC, without the cache. Opening one is cheap: the heavy libraries load at the first compilation.
class Toolchain {
 public:
  Toolchain() = default;
  Toolchain(const Toolchain&) = delete;
  Toolchain& operator=(const Toolchain&) = delete;
  virtual ~Toolchain() = default;

  // All but the program that decides the code: the libraries' files, the options and the environment.
  [[nodiscard]] virtual std::string fingerprint() const = 0;
  // A further library that decides the code, and that only loading the others shows. Empty if there is none.
  [[nodiscard]] virtual std::filesystem::path backend() const { return {}; }
  // Whether it compiles one program at a time in a process.
  [[nodiscard]] virtual bool is_serial() const { return false; }
  [[nodiscard]] virtual std::string identity() const = 0;
  [[nodiscard]] virtual CodeObject compile(const Program& program) const = 0;
};

std::unique_ptr<Toolchain> open_hiprtc();
std::unique_ptr<Toolchain> open_nvrtc();

// The PTX from which NVRTC makes the program's cubin.
std::string compile_to_ptx(const Program& program);

// Changes when the file is replaced, and is the same under each of its names.
std::string file_fingerprint(const std::filesystem::path& path);

// The calls that the two compilers share.
struct RtcApi {
  RtcApi(const SharedLibrary& library, Vendor vendor);

#define SEGATTN_MEMBER(member, hip, cuda, ...) std::add_pointer_t<__VA_ARGS__> member = nullptr;
  SEGATTN_RTC_ENTRY_POINTS(SEGATTN_MEMBER)
#undef SEGATTN_MEMBER

  std::string_view name;
};

// One run of a compiler, successful or not.
class Compilation {
 public:
  Compilation(const RtcApi& api, const Program& program, std::span<const std::string> options);

  [[nodiscard]] std::string log() const;

  // Fails with the log if the program did not compile.
  [[nodiscard]] std::string output(int (*size_of)(void*, std::size_t*), int (*copy)(void*, char*)) const;

 private:
  struct Destroy {
    const RtcApi* api;
    void operator()(void* program) const { api->destroy_program(&program); }
  };

  [[nodiscard]] std::string fetch(int (*size_of)(void*, std::size_t*), int (*copy)(void*, char*)) const;
  void check(int result, std::string_view action) const;

  const RtcApi* api_;
  std::string target_;
  std::unique_ptr<void, Destroy> program_;
  int result_ = 0;
};

// "MAJOR.MINOR.PATCH" for each three of the compiler's own macros, which are listed with commas. The version calls tell
// less: hipRTC's always answers 9.0, and NVRTC's leaves out the patch.
std::vector<std::string> ask_versions(const RtcApi& api, const std::vector<std::string_view>& macros,
                                      std::span<const std::string> options);

}  // namespace segattn
