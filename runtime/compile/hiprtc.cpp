#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "runtime/compile/comgr.hpp"
#include "runtime/compile/toolchain.hpp"
#include "runtime/driver/environment.hpp"
#include "runtime/driver/libraries.hpp"
#include "runtime/support/failure.hpp"

namespace segattn {
namespace {

constexpr std::array kVariablesThatAddOptions{"HIPRTC_COMPILE_OPTIONS_APPEND", "HIPRTC_LINK_OPTIONS_APPEND",
                                              "AMD_COMGR_DRIVER_OPTIONS_APPEND"};

std::vector<std::string> options_for(std::string_view target) {
  // The compilation unit's id comes from a temporary file's name, and would make every code object differ.
  // Version 5 of the code object is the one that every ROCm 6 and 7 loads, whichever compiled it.
  return {fmt::format("--offload-arch={}", target), "-std=c++20", "-O3", "-fuse-cuid=none", "-mcode-object-version=5",
          "-Rpass-analysis=kernel-resource-usage"};
}

class HipRtc final : public Toolchain {
 public:
  [[nodiscard]] std::string fingerprint() const override {
    std::string text = file_fingerprint(library_.path()) + file_fingerprint(comgr_path_);
    for (const std::string& option : options_for("")) text += option + '\n';
    for (const char* variable : kVariablesThatAddOptions) text += environment_variable(variable).value_or("") + '\n';
    return text;
  }

  [[nodiscard]] std::string identity() const override {
    const std::string any_target = load_comgr().targets().at(0);
    return "hipRTC " +
           ask_version(api_, "HIP_VERSION_MAJOR, HIP_VERSION_MINOR, HIP_VERSION_PATCH", options_for(any_target));
  }

  [[nodiscard]] CodeObject compile(const Program& program) const override {
    const Comgr comgr = load_comgr();
    // hipRTC crashes on a target that its LLVM does not know.
    if (std::ranges::count(comgr.targets(), program.target) == 0) {
      fail(ErrorCode::unsupported, "{} does not know the target '{}'; a newer ROCm may", identity(), program.target);
    }
    const Compilation compilation(api_, program, options_for(program.target));
    CodeObject code{.bytes = compilation.output(api_.code_size, api_.code), .log = compilation.log()};
    code.resources = comgr.resources(code.bytes);
    return code;
  }

 private:
  // hipRTC opens comgr by its soname, and so gets this copy even where its own search would fail, as under ASan.
  [[nodiscard]] Comgr load_comgr() const {
    std::string error;
    const auto library = SharedLibrary::open(comgr_path_, &error);
    if (!library) fail(ErrorCode::unavailable, "hipRTC needs {}, which does not load: {}", comgr_path_.native(), error);
    return Comgr(*library);
  }

  SharedLibrary library_ = open_library(Library::hiprtc);
  std::filesystem::path comgr_path_ = comgr_of(library_);
  RtcApi api_{library_, Vendor::amd};
};

}  // namespace

std::unique_ptr<Toolchain> open_hiprtc() { return std::make_unique<HipRtc>(); }

}  // namespace segattn
