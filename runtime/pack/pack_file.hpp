#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/compile/program.hpp"
#include "runtime/support/arch.hpp"
#include "runtime/support/c_file.hpp"

// The format of a kernel pack, which docs/reference/formats.md describes.
namespace segattn {

// With the hash of the kernel source, it decides a program's code.
std::string pack_key(const Program& program);

struct PackContents {
  std::string arch;
  std::string source_hash;
  std::string compiler;
  std::map<std::string, CodeObject> kernels;  // by pack_key; without bytes if it did not compile
};

// The same contents give the same bytes.
std::string pack_to_bytes(const PackContents& contents);

// Reads the index at once and each kernel when it is asked for, so a large pack costs no more than a small one.
class PackFile {
 public:
  // Fails with the fault if the file is missing, damaged, or for another version, arch or kernel source.
  PackFile(std::filesystem::path path, const Arch& arch, std::string_view source_hash);

  // Nothing if the pack does not have it. Fails if it is damaged.
  [[nodiscard]] std::optional<CodeObject> find(const std::string& key) const;
  // The same, but it also fails for code that is not safe on a card.
  [[nodiscard]] std::optional<CodeObject> find_safe(const std::string& key) const;

  [[nodiscard]] std::vector<std::string> keys() const;
  [[nodiscard]] const std::string& compiler() const { return compiler_; }
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  struct Extent {
    std::size_t offset = 0;
    std::size_t size = 0;
    std::string digest;
  };

  std::filesystem::path path_;
  const Arch* arch_;
  // Kept open, since `pack` may put another file in its place at any time.
  CFile file_;
  std::string compiler_;
  std::map<std::string, Extent> extents_;
};

}  // namespace segattn
