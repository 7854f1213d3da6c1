#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "runtime/compile/comgr.hpp"
#include "runtime/compile/sgpr_guard.hpp"
#include "runtime/compile/toolchain.hpp"
#include "runtime/loader/libraries.hpp"
#include "runtime/support/environment.hpp"
#include "runtime/support/failure.hpp"

namespace segattn {
namespace {

constexpr std::array kVariablesThatAddOptions{"HIPRTC_COMPILE_OPTIONS_APPEND", "HIPRTC_LINK_OPTIONS_APPEND",
                                              "AMD_COMGR_DRIVER_OPTIONS_APPEND"};

std::vector<std::string> options_for(std::string_view target) {
  // The compilation unit's id comes from a temporary file's name, or in ROCm 7 from the source's text, and would make
  // code objects differ whose machine code is the same.
  // Version 5 of the code object is the one that every ROCm 6 and 7 loads, whichever compiled it.
  return {fmt::format("--offload-arch={}", target),
          "-std=c++20",
          "-O3",
          "-fuse-cuid=none",
          "-cuid=segattn",
          "-mcode-object-version=5",
          "-Rpass-analysis=kernel-resource-usage"};
}

constexpr const char* kLlvmVersion = "LLVMGetVersion";

// Nothing for AMD's own builds, which hide their LLVM within comgr.
std::optional<std::string> llvm_version(const SharedLibrary& comgr) {
  if (!comgr.file_with(kLlvmVersion)) return std::nullopt;
  void (*get_version)(unsigned*, unsigned*, unsigned*) = nullptr;
  comgr.bind(get_version, kLlvmVersion);
  unsigned major = 0;
  unsigned minor = 0;
  unsigned patch = 0;
  get_version(&major, &minor, &patch);
  return fmt::format("{}.{}.{}", major, minor, patch);
}

class HipRtc final : public Toolchain {
 public:
  [[nodiscard]] std::string fingerprint() const override {
    std::string text = file_fingerprint(library_.path()) + file_fingerprint(comgr_path_);
    for (const std::string& option : options_for("")) text += option + '\n';
    for (const char* variable : kVariablesThatAddOptions) text += environment_variable(variable).value_or("") + '\n';
    return text.append(guard_witness("gfx1201"));
  }

  // Debian's comgr leaves code generation to an LLVM that is upgraded on its own.
  [[nodiscard]] std::filesystem::path backend() const override {
    return load_comgr().file_with(kLlvmVersion).value_or(comgr_path_);
  }

  [[nodiscard]] bool is_serial() const override { return true; }

  [[nodiscard]] std::string identity() const override {
    const SharedLibrary comgr = load_comgr();
    const std::vector<std::string> options = options_for(Comgr(comgr).targets().at(0));
    const std::vector<std::string> versions = ask_versions(api_,
                                                           {"HIP_VERSION_MAJOR, HIP_VERSION_MINOR, HIP_VERSION_PATCH",
                                                            "__clang_major__, __clang_minor__, __clang_patchlevel__"},
                                                           options);
    return fmt::format("hipRTC {} with LLVM {}", versions[0], llvm_version(comgr).value_or(versions[1]));
  }

  [[nodiscard]] CodeObject compile(const Program& program) const override {
    const Comgr comgr(load_comgr());
    // hipRTC crashes on a target that its LLVM does not know.
    if (std::ranges::count(comgr.targets(), program.target) == 0) {
      fail(ErrorCode::unsupported, "{} does not know the target '{}'; a newer ROCm may", identity(), program.target);
    }
    Program whole = program;
    whole.text += guard_witness(program.target);
    std::vector<std::string> options = options_for(program.target);
    if (!program.contracts) options.emplace_back("-ffp-contract=off");
    const Compilation compilation(api_, whole, options);
    CodeObject code{.bytes = compilation.output(api_.code_size, api_.code), .log = compilation.log()};
    code.resources = comgr.resources(code.bytes);
    if (is_unguarded(program.target, code.bytes)) {
      fail(ErrorCode::unavailable,
           "the code of {} ({}) {}: install ROCm 7, or set SEGATTN_ROCM to a copy of its compiler, which segattn's "
           "scripts/fetch_rocm.sh fetches on Debian",
           identity(), library_.path().native(), kUnguarded);
    }
    return code;
  }

 private:
  // hipRTC opens comgr by its soname, and so gets this copy even where its own search would fail, as under ASan.
  [[nodiscard]] SharedLibrary load_comgr() const {
    std::string error;
    const auto library = SharedLibrary::open(comgr_path_, &error);
    if (!library) fail(ErrorCode::unavailable, "hipRTC needs {}, which does not load: {}", comgr_path_.native(), error);
    return *library;
  }

  SharedLibrary library_ = open_library(Library::hiprtc);
  std::filesystem::path comgr_path_ = comgr_of(library_);
  RtcApi api_{library_, Vendor::amd};
};

}  // namespace

std::unique_ptr<Toolchain> open_hiprtc() { return std::make_unique<HipRtc>(); }

}  // namespace segattn
