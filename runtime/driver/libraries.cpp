#include "runtime/driver/libraries.hpp"

#include <algorithm>
#include <string>
#include <system_error>
#include <vector>

#include "runtime/arch.hpp"
#include "runtime/driver/environment.hpp"
#include "runtime/support/failure.hpp"

namespace segattn {
namespace {

namespace fs = std::filesystem;

struct Description {
  Vendor vendor = Vendor::amd;
  std::string stem;
  std::vector<int> versions;  // newest first
  std::string_view remedy;

  [[nodiscard]] std::vector<std::string> sonames() const {
    std::vector<std::string> names;
    names.reserve(versions.size());
    for (const int version : versions) names.push_back(fmt::format("{}.so.{}", stem, version));
    return names;
  }
};

Description describe(Library library) {
  constexpr std::string_view kRocmCompiler =
      "install ROCm 6 or 7, or set ROCM_PATH to one; to compile only, conda-forge's hip-runtime-amd is enough, with "
      "SEGATTN_ROCM set to its prefix";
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

std::optional<fs::path> fetched_rocm_folder() {
  const auto root = cache_folder("SEGATTN_ROCM", "segattn-dev/rocm");
  return root ? std::optional(*root / "lib") : std::nullopt;
}

// The fetched ROCm has a libamdhip64, which need not suit the kernel driver, and which its hipRTC may pull in.
bool only_compiles(Library library, const SharedLibrary& found) {
  if (library != Library::hip) return false;
  const auto holds_it = [&](const fs::path& folder) {
    std::error_code error;
    return fs::equivalent(folder, found.path().parent_path(), error);
  };
  const auto fetched = fetched_rocm_folder();
  return fetched && holds_it(*fetched) && std::ranges::none_of(system_folders(Vendor::amd), holds_it);
}

std::vector<fs::path> search_folders(Library library, Vendor vendor) {
  std::vector<fs::path> folders = system_folders(vendor);
  folders.emplace(folders.begin());  // a bare soname: the loader's own search
  if (library == Library::hiprtc || library == Library::comgr) {
    if (const auto fetched = fetched_rocm_folder()) folders.push_back(*fetched);
  }
  return folders;
}

}  // namespace

std::optional<SharedLibrary> loaded_library(Library library) {
  const Description description = describe(library);
  std::vector<std::string> names = description.sonames();
  names.push_back(description.stem + ".so");  // as PyTorch's wheels name their ROCm
  for (const std::string& name : names) {
    auto found = SharedLibrary::already_loaded(name);
    if (found && !only_compiles(library, *found)) return found;
  }
  return std::nullopt;
}

SharedLibrary open_library(Library library) {
  if (auto loaded = loaded_library(library)) return *std::move(loaded);
  const Description description = describe(library);
  std::string broken;
  for (const fs::path& folder : search_folders(library, description.vendor)) {
    for (const std::string& soname : description.sonames()) {
      const std::string name = folder / soname;
      std::string error;
      auto found = SharedLibrary::open(name, &error);
      if (found && !only_compiles(library, *found)) return *std::move(found);
      const bool absent = error.empty() || error.starts_with(name + ": cannot open shared object file");
      if (!absent && broken.empty()) broken = fmt::format(" ({} does not load: {})", name, error);
    }
  }
  fail(ErrorCode::unavailable, "found no usable {}{}: {}", description.stem, broken, description.remedy);
}

}  // namespace segattn
