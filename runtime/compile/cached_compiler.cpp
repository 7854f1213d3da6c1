#include "runtime/compile/cached_compiler.hpp"

#include <array>
#include <chrono>
#include <filesystem>
#include <mutex>
#include <optional>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

#include "runtime/compile/code_encoding.hpp"
#include "runtime/compile/digest.hpp"

namespace segattn {
namespace {

constexpr std::chrono::milliseconds kClaimPoll(20);
constexpr std::chrono::seconds kClaimPatience(60);  // the holder may have been stopped

// The backend's place is kept, so that a hit loads no LLVM.
std::string whole_fingerprint(const Toolchain& toolchain, const DiskCache& cache) {
  std::string fingerprint = toolchain.fingerprint();
  const std::string key = digest(std::array<std::string_view, 2>{"backend", fingerprint});
  std::string backend = cache.read(key).value_or("");
  if (std::error_code error; !std::filesystem::exists(backend, error)) {
    backend = toolchain.backend();
    if (backend.empty()) return fingerprint;
    cache.write(key, backend);
  }
  return fingerprint + file_fingerprint(backend);
}

}  // namespace

CachedCompiler::CachedCompiler(std::unique_ptr<Toolchain> toolchain, DiskCache cache)
    : toolchain_(std::move(toolchain)),
      cache_(std::move(cache)),
      fingerprint_(whole_fingerprint(*toolchain_, cache_)) {}

std::string CachedCompiler::identity() const {
  const std::string key = digest(std::array<std::string_view, 2>{"identity", fingerprint_});
  if (auto known = cache_.read(key)) return *std::move(known);
  std::string identity = toolchain_->identity();
  cache_.write(key, identity);
  return identity;
}

CodeObject CachedCompiler::compile(const Program& program) {
  std::vector<std::string_view> parts{kCodeEncoding, fingerprint_, program.target, program.text};
  for (const SourceFile& header : program.headers) parts.insert(parts.end(), {header.name, header.text});
  const std::string key = digest(parts);
  const auto kept = [&] {
    const auto entry = cache_.read(key);
    return entry ? decode_code(*entry) : std::nullopt;
  };
  for (int polls = 0;; ++polls) {
    if (auto code = kept()) return *std::move(code);
    if (polls > 0) std::this_thread::sleep_for(kClaimPoll);
    // A process claims only what it can start now, which leaves the rest to others.
    static std::mutex serial;
    const auto turn = toolchain_->is_serial() ? std::unique_lock(serial) : std::unique_lock<std::mutex>();
    const Claim claim = cache_.claim(key);
    if (claim.is_anothers() && polls * kClaimPoll < kClaimPatience) continue;
    if (auto code = kept()) return *std::move(code);
    CodeObject code = toolchain_->compile(program);
    cache_.write(key, encode_code(code));
    return code;
  }
}

std::unique_ptr<Compiler> open_compiler(Vendor vendor) {
  return std::make_unique<CachedCompiler>(vendor == Vendor::amd ? open_hiprtc() : open_nvrtc(),
                                          DiskCache::from_environment());
}

}  // namespace segattn
