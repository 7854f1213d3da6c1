#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>

#include "runtime/compile/comgr.hpp"
#include "runtime/compile/compiler.hpp"
#include "runtime/loader/libraries.hpp"
#include "tests/support/sandbox.hpp"

namespace segattn::test {

// Compiles for AMD with clang-22, which stands in for a ROCm that is newer than the tests' hipRTC.
class ClangCompiler final : public Compiler {
 public:
  static bool is_installed() { return shell("command -v clang-22 >/dev/null && command -v ld.lld-22 >/dev/null"); }

  [[nodiscard]] std::string identity() const override { return "clang-22"; }

  CodeObject compile(const Program& program) override {
    const TemporaryFolder folder;
    for (const SourceFile& header : program.headers) write(folder.path() / header.name, header.text);
    write(folder.path() / "program.hip",
          kPrelude + std::string(program.contracts ? "" : "#pragma clang fp contract(off)\n") + program.text);
    const bool compiled =
        shell(fmt::format("cd '{}' && clang-22 -x hip -nogpuinc -nogpulib --offload-device-only --no-gpu-bundle-output "
                          "--offload-arch={} -std=c++20 -O3 -Rpass-analysis=kernel-resource-usage -I. program.hip "
                          "-o code 2>log",
                          folder.path().native(), program.target));
    CodeObject code{.bytes = read(folder.path() / "code"), .log = read(folder.path() / "log")};
    if (!compiled) fail(ErrorCode::compile_failed, "clang-22 cannot compile for {}:\n{}", program.target, code.log);
    code.resources = comgr_.resources(code.bytes);
    return code;
  }

 private:
  // What hipRTC declares by itself.
  static constexpr const char* kPrelude = R"(
#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
struct GridIndex { unsigned x; };
#define threadIdx GridIndex{__builtin_amdgcn_workitem_id_x()}
#define blockIdx GridIndex{__builtin_amdgcn_workgroup_id_x()}
__device__ inline float __int_as_float(int bits) { return __builtin_bit_cast(float, bits); }
__device__ inline float __uint_as_float(unsigned bits) { return __builtin_bit_cast(float, bits); }
__device__ inline int __float_as_int(float value) { return __builtin_bit_cast(int, value); }
__device__ inline unsigned __float_as_uint(float value) { return __builtin_bit_cast(unsigned, value); }
__device__ inline float fabsf(float value) { return __builtin_fabsf(value); }
__device__ inline unsigned __umulhi(unsigned a, unsigned b) { return static_cast<unsigned long>(a) * b >> 32; }
)";

  static bool shell(const std::string& command) {
    return std::system(command.c_str()) == 0;  // NOLINT(bugprone-command-processor,concurrency-mt-unsafe)
  }

  static void write(const std::filesystem::path& path, std::string_view text) {
    std::filesystem::create_directories(path.parent_path());
    std::ofstream(path, std::ios::binary) << text;
  }

  static std::string read(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
  }

  Comgr comgr_{open_library(Library::comgr)};
};

}  // namespace segattn::test
