#include "runtime/pack/pack_file.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <sstream>
#include <utility>

#include "runtime/compile/code_encoding.hpp"
#include "runtime/compile/digest.hpp"
#include "runtime/compile/sgpr_guard.hpp"
#include "runtime/support/failure.hpp"

namespace segattn {
namespace {

constexpr std::string_view kPackMagic = "segattn pack ";
constexpr int kPackVersion = 1;
constexpr std::size_t kLongestFirstLine = 128;

std::string digest_of(std::string_view bytes) { return digest(std::array{bytes}); }

std::string pack_first_line(std::string_view index) {
  return fmt::format("{}{} {} {}\n", kPackMagic, kPackVersion, index.size(), digest_of(index));
}

[[noreturn]] void refuse_damaged(std::string_view how) { fail(ErrorCode::unavailable, "it is damaged: {}", how); }

// Fewer than `size` bytes where the file ends early.
std::string read_part(const CFile& file, std::size_t offset, std::size_t size) {
  std::string bytes(size, '\0');
  const ssize_t got = pread(fileno(file.get()), bytes.data(), size, static_cast<off_t>(offset));
  if (got < 0) fail(ErrorCode::unavailable, "cannot read it: {}", errno_code().message());
  bytes.resize(static_cast<std::size_t>(got));
  return bytes;
}

// The index, and where it ends.
std::pair<std::string, std::size_t> read_index(const CFile& file, std::size_t file_bytes) {
  std::string line = read_part(file, 0, kLongestFirstLine);
  line.resize(line.find('\n') + 1);
  if (!line.starts_with(kPackMagic)) fail(ErrorCode::unavailable, "it is no kernel pack");
  std::istringstream words(line.substr(kPackMagic.size()));
  int version = 0;
  if (words >> version && version != kPackVersion) {
    fail(ErrorCode::unavailable, "it has version {}; this library reads {}", version, kPackVersion);
  }
  std::size_t size = 0;
  words >> size;
  std::string index = read_part(file, line.size(), std::min(size, file_bytes));
  if (line != pack_first_line(index)) refuse_damaged("its index does not match its digest");
  return {std::move(index), line.size() + size};
}

}  // namespace

std::string pack_key(const Program& program) {
  return digest(std::array<std::string_view, 3>{kCodeEncoding, program.target, program.text});
}

std::string pack_to_bytes(const PackContents& contents) {
  std::string index = fmt::format("{}\n{}\n{}\n", contents.arch, contents.source_hash, contents.compiler);
  std::string body;
  for (const auto& [key, code] : contents.kernels) {
    // The log names temporary files.
    const std::string entry = encode_code({.bytes = code.bytes, .resources = code.resources});
    index += fmt::format("{} {} {}\n", key, entry.size(), digest_of(entry));
    body += entry;
  }
  return pack_first_line(index) + index + body;
}

PackFile::PackFile(std::filesystem::path path, const Arch& arch, std::string_view source_hash)
    : path_(std::move(path)), arch_(&arch) {
  std::error_code error;
  static_cast<void>(file_size(path_, error));  // it fails for a folder, and for a pipe, where opening would block
  if (error) fail(ErrorCode::unavailable, "cannot open it: {}", error.message());
  file_.reset(std::fopen(path_.c_str(), "rbe"));
  struct stat status{};
  if (!file_ || fstat(fileno(file_.get()), &status) != 0) {
    fail(ErrorCode::unavailable, "cannot open it: {}", errno_code().message());
  }
  const auto file_bytes = static_cast<std::size_t>(status.st_size);
  auto [index, end] = read_index(file_, file_bytes);
  std::istringstream lines(index);
  PackContents head;
  for (std::string* field : {&head.arch, &head.source_hash, &compiler_}) std::getline(lines, *field);
  if (head.arch != arch.name) fail(ErrorCode::unavailable, "it is for {}, not {}", head.arch, arch.name);
  if (head.source_hash != source_hash) {
    fail(ErrorCode::unavailable, "it is outdated: made from kernel source {}, and this library has {}",
         head.source_hash, source_hash);
  }
  std::string key;
  for (Extent extent; lines >> key >> extent.size >> extent.digest; end += extent.size) {
    if (extent.size > file_bytes - end) refuse_damaged("it is cut short");
    extent.offset = end;
    extents_.emplace(key, extent);
  }
  if (end != file_bytes) refuse_damaged("it goes on after its last kernel");
}

std::optional<CodeObject> PackFile::find(const std::string& key) const {
  const auto found = extents_.find(key);
  if (found == extents_.end()) return std::nullopt;
  const Extent& extent = found->second;
  const std::string entry = read_part(file_, extent.offset, extent.size);
  std::optional<CodeObject> code = digest_of(entry) == extent.digest ? decode_code(entry) : std::nullopt;
  if (!code) refuse_damaged("a kernel does not match its digest");
  return code;
}

std::optional<CodeObject> PackFile::find_safe(const std::string& key) const {
  std::optional<CodeObject> code = find(key);
  if (code && !code->bytes.empty() && is_unguarded(arch_->name, code->bytes)) {
    fail(ErrorCode::unavailable, "code in it {}", kUnguarded);
  }
  return code;
}

std::vector<std::string> PackFile::keys() const {
  std::vector<std::string> all;
  all.reserve(extents_.size());
  for (const auto& [key, extent] : extents_) all.push_back(key);
  return all;
}

}  // namespace segattn
