#include "runtime/loader/libraries.hpp"

#include <algorithm>
#include <charconv>
#include <climits>
#include <iterator>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "runtime/support/arch.hpp"
#include "runtime/support/environment.hpp"
#include "runtime/support/failure.hpp"

namespace segattn {
namespace {

namespace fs = std::filesystem;

struct Description {
  Vendor vendor = Vendor::amd;
  std::string stem;
  std::vector<int> versions;  // newest first
  std::string_view remedy;

  [[nodiscard]] std::string soname(int version) const { return fmt::format("{}.so.{}", stem, version); }

  // Those that a loaded copy may have.
  [[nodiscard]] std::vector<std::string> names() const {
    std::vector<std::string> all;
    std::ranges::transform(versions, std::back_inserter(all), [&](int version) { return soname(version); });
    all.push_back(stem + ".so");  // as PyTorch's wheels name their ROCm
    return all;
  }
};

Description describe(Library library) {
  constexpr std::string_view kRocmCompiler =
      "install ROCm 6.4 or later, or set ROCM_PATH to one; on Debian, segattn's scripts/fetch_rocm.sh fetches the "
      "compiler alone";
  switch (library) {
    case Library::hip:
      return {Vendor::amd, "libamdhip64", {7, 6}, "install ROCm 6 or 7, or set ROCM_PATH to one"};
    case Library::hiprtc:
      return {Vendor::amd, "libhiprtc", {7, 6}, kRocmCompiler};
    case Library::comgr:
      return {Vendor::amd, "libamd_comgr", {3, 2}, kRocmCompiler};
    case Library::cuda:
      return {Vendor::nvidia, "libcuda", {1}, "install NVIDIA's driver"};
    case Library::nvrtc:
      return {Vendor::nvidia, "libnvrtc", {13, 12}, "install the CUDA toolkit 12 or 13, or set CUDA_HOME to one"};
  }
  fail(ErrorCode::internal, "unknown library {}", static_cast<int>(library));
}

std::vector<fs::path> system_folders(Vendor vendor) {
  const bool amd = vendor == Vendor::amd;
  std::vector<fs::path> roots{amd ? "/opt/rocm" : "/usr/local/cuda"};
  if (const auto chosen = environment_variable(amd ? "ROCM_PATH" : "CUDA_HOME")) roots.emplace(roots.begin(), *chosen);
  std::vector<fs::path> folders;
  for (const fs::path& root : roots) folders.insert(folders.end(), {root / "lib", root / "lib64"});
  return folders;
}

bool is_rocm_compiler(Library library) { return library == Library::hiprtc || library == Library::comgr; }

std::optional<fs::path> chosen_compiler_folder() {
  const auto root = environment_variable("SEGATTN_ROCM");
  return root ? std::optional(fs::path(*root) / "lib") : std::nullopt;
}

// A ROCm that is there for its compiler may have a libamdhip64, which need not suit the kernel driver, and which its
// hipRTC may pull in.
bool only_compiles(Library library, const SharedLibrary& found) {
  if (library != Library::hip) return false;
  const auto holds_it = [&](const fs::path& folder) {
    std::error_code error;
    return fs::equivalent(folder, found.path().parent_path(), error);
  };
  const auto chosen = chosen_compiler_folder();
  return chosen && holds_it(*chosen) && std::ranges::none_of(system_folders(Vendor::amd), holds_it);
}

// {6, 3} for libhiprtc.so.6.3.42134. A part that the name lacks is taken to be the newest.
std::pair<int, int> version_in_name(const fs::path& file) {
  std::pair version{INT_MAX, INT_MAX};
  const std::string name = file.filename();
  if (const std::size_t mark = name.find(".so."); mark != std::string::npos) {
    const char* end = name.data() + name.size();
    const char* rest = std::from_chars(name.data() + mark + 4, end, version.first).ptr;
    if (rest != end) std::from_chars(rest + 1, end, version.second);
  }
  return version;
}

// The newest CUDA whose code the driver loads, or any if there is no driver.
int newest_cuda() {
  auto driver = loaded_library(Library::cuda);
  if (!driver) driver = SharedLibrary::open("libcuda.so.1");
  if (!driver) return INT_MAX;
  int (*get_version)(int*) = nullptr;
  driver->bind(get_version, "cuDriverGetVersion");
  int version = 0;
  return get_version(&version) == 0 && version > 0 ? version / 1000 : INT_MAX;
}

// Whether the library will do for every GPU. Before ROCm 6.4, the compiler's code is not safe on gfx12.
bool suits(Library library, const SharedLibrary& found) {
  const auto version = version_in_name(found.path());
  if (library == Library::hiprtc) return version >= std::pair(6, 4);
  if (library == Library::comgr) return version.first >= 3;
  return library != Library::nvrtc || version.first == INT_MAX || version.first <= newest_cuda();
}

// A file or soname to open, or with `loaded` only to find in the process.
struct Place {
  std::string name;
  bool loaded = false;
};

std::vector<Place> places_of(Library library) {
  const Description description = describe(library);
  std::vector<Place> places;
  const auto add = [&](const fs::path& folder) {
    for (const int version : description.versions) places.push_back({folder / description.soname(version)});
  };
  if (const auto chosen = chosen_compiler_folder(); chosen && is_rocm_compiler(library)) add(*chosen);
  for (const std::string& name : description.names()) places.push_back({name, true});
  // PyTorch's wheels hold a whole ROCm, and load its hipRTC only when they need it.
  if (const auto hip = is_rocm_compiler(library) ? loaded_library(Library::hip) : std::nullopt) {
    if (const auto beside = hip->sibling(description.stem)) places.push_back({*beside});
  }
  add("");  // a bare soname: the loader's own search
  for (const fs::path& folder : system_folders(description.vendor)) add(folder);
  if (const auto cache = user_cache_folder(); cache && is_rocm_compiler(library)) add(*cache / "segattn-dev/rocm7/lib");
  return places;
}

}  // namespace

std::optional<SharedLibrary> loaded_library(Library library) {
  for (const std::string& name : describe(library).names()) {
    auto found = SharedLibrary::already_loaded(name);
    if (found && !only_compiles(library, *found)) return found;
  }
  return std::nullopt;
}

SharedLibrary open_library(Library library) {
  std::optional<SharedLibrary> last_resort;
  std::string broken;
  for (const auto& [name, loaded] : places_of(library)) {
    std::string error;
    auto found = loaded ? SharedLibrary::already_loaded(name) : SharedLibrary::open(name, &error);
    if (found && !only_compiles(library, *found)) {
      if (suits(library, *found)) return *std::move(found);
      if (!last_resort) last_resort = std::move(found);
    }
    const bool absent = error.empty() || error.starts_with(name + ": cannot open shared object file");
    if (!absent && broken.empty()) broken = fmt::format(" ({} does not load: {})", name, error);
  }
  if (last_resort) return *std::move(last_resort);
  const Description description = describe(library);
  fail(ErrorCode::unavailable, "found no usable {}{}: {}", description.stem, broken, description.remedy);
}

fs::path comgr_of(const SharedLibrary& hiprtc) {
  const Description comgr = describe(Library::comgr);
  const auto beside = hiprtc.sibling(comgr.stem);
  if (!beside) return open_library(Library::comgr).path();
  // hipRTC asks the loader for a soname, and so gets a copy that is loaded already.
  const int major = version_in_name(*beside).first;
  const auto loaded = SharedLibrary::already_loaded(major == INT_MAX ? comgr.stem + ".so" : comgr.soname(major));
  return loaded ? loaded->path() : fs::canonical(*beside);
}

}  // namespace segattn
