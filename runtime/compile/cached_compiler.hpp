#pragma once

#include <memory>
#include <string>

#include "runtime/compile/compiler.hpp"
#include "runtime/compile/disk_cache.hpp"
#include "runtime/compile/toolchain.hpp"

namespace segattn {

// Asks the toolchain only for what the cache lacks, and what no other process is compiling. Failures are not kept.
class CachedCompiler final : public Compiler {
 public:
  CachedCompiler(std::unique_ptr<Toolchain> toolchain, DiskCache cache);

  [[nodiscard]] std::string identity() const override;
  CodeObject compile(const Program& program) override;

 private:
  std::unique_ptr<Toolchain> toolchain_;
  DiskCache cache_;
  std::string fingerprint_;
};

}  // namespace segattn
