#include "runtime/compile/cached_compiler.hpp"

#include <array>
#include <optional>
#include <sstream>
#include <utility>
#include <vector>

#include "runtime/compile/digest.hpp"
#include "runtime/support/failure.hpp"

namespace segattn {
namespace {

// Part of every key: change it with the encoding below, or with the meaning of a resource.
constexpr std::string_view kEncoding = "code object 1";

std::string encode(const CodeObject& code) {
  const Resources& used = code.resources;
  return fmt::format("{} {} {} {} {} {}\n{}{}", used.vector_registers, used.scalar_registers, used.spilled_registers,
                     used.scratch_bytes, used.shared_bytes, code.log.size(), code.log, code.bytes);
}

std::optional<CodeObject> decode(std::string_view entry) {
  const std::size_t body = entry.find('\n') + 1;
  std::istringstream numbers{std::string(entry.substr(0, body))};
  Resources used;
  std::size_t log_size = 0;
  numbers >> used.vector_registers >> used.scalar_registers >> used.spilled_registers >> used.scratch_bytes >>
      used.shared_bytes >> log_size;
  if (!numbers || log_size > entry.size() - body) return std::nullopt;
  return CodeObject{.bytes = std::string(entry.substr(body + log_size)),
                    .resources = used,
                    .log = std::string(entry.substr(body, log_size))};
}

}  // namespace

CachedCompiler::CachedCompiler(std::unique_ptr<Toolchain> toolchain, DiskCache cache)
    : toolchain_(std::move(toolchain)), cache_(std::move(cache)), fingerprint_(toolchain_->fingerprint()) {}

std::string CachedCompiler::identity() const {
  const std::string key = digest(std::array<std::string_view, 2>{"identity", fingerprint_});
  if (auto known = cache_.read(key)) return *std::move(known);
  std::string identity = toolchain_->identity();
  cache_.write(key, identity);
  return identity;
}

CodeObject CachedCompiler::compile(const Program& program) {
  std::vector<std::string_view> parts{kEncoding, fingerprint_, program.target, program.text};
  for (const SourceFile& header : program.headers) parts.insert(parts.end(), {header.name, header.text});
  const std::string key = digest(parts);
  if (const auto entry = cache_.read(key)) {
    if (auto code = decode(*entry)) return *std::move(code);
  }
  CodeObject code = toolchain_->compile(program);
  cache_.write(key, encode(code));
  return code;
}

std::unique_ptr<Compiler> open_compiler(Vendor vendor) {
  return std::make_unique<CachedCompiler>(vendor == Vendor::amd ? open_hiprtc() : open_nvrtc(),
                                          DiskCache::from_environment());
}

}  // namespace segattn
