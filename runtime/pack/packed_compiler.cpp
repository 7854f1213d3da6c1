#include "runtime/pack/packed_compiler.hpp"

#include <fmt/ranges.h>

#include "runtime/dispatch/variant.hpp"
#include "runtime/support/failure.hpp"

namespace segattn {

PackedCompiler::PackedCompiler(const Arch& arch, const std::vector<ListedFile>& files) : vendor_(arch.vendor) {
  for (const ListedFile& file : files) {
    try {
      packs_.emplace_back(file.path, arch, kernel_source_hash());
    } catch (const Failure& failure) {
      note(file.path, failure.what());
    }
  }
}

// Of all that made the code so far, so that no compiler is opened where packs had everything.
std::string PackedCompiler::identity() const {
  std::unique_lock lock(mutex_);
  std::set<std::string> makers = packers_;
  const bool compiled = compiled_ > 0;
  lock.unlock();
  if (compiled || makers.empty()) makers.insert(fallback().identity());
  return fmt::format("{}", fmt::join(makers, " and "));
}

CodeObject PackedCompiler::compile(const Program& program) {
  std::optional<CodeObject> code = unpack(program);
  if (!code) return fallback().compile(program);
  if (code->bytes.empty()) fail(ErrorCode::compile_failed, "a kernel did not compile when its pack was made");
  return *std::move(code);
}

void PackedCompiler::add_to(Report& report) const {
  const std::scoped_lock lock(mutex_);
  report.notes.insert(report.notes.end(), faults_.begin(), faults_.end());
  report.packed_kernels += packed_;
  report.compiled_kernels += compiled_;
}

std::optional<CodeObject> PackedCompiler::unpack(const Program& program) {
  const std::string key = pack_key(program);
  const std::scoped_lock lock(mutex_);
  bool damaged = false;
  for (const PackFile& pack : packs_) {
    try {
      std::optional<CodeObject> code = pack.find_safe(key);
      if (!code) continue;
      ++packed_;
      packers_.insert(pack.compiler());
      return code;
    } catch (const Failure& failure) {
      note(pack.path(), failure.what());
      damaged = true;
    }
  }
  ++compiled_;
  if (damaged) return std::nullopt;
  for (const PackFile& pack : packs_) {
    note(pack.path(),
         "it lacks kernels of this layer, so it was made for other layers or tables, or by another release");
  }
  return std::nullopt;
}

void PackedCompiler::note(const std::filesystem::path& pack, std::string_view fault) {
  faults_.insert(fmt::format("{}: {}", pack.native(), fault));
}

Compiler& PackedCompiler::fallback() const {
  const std::scoped_lock lock(mutex_);
  try {
    if (!fallback_) fallback_ = open_compiler(vendor_);
  } catch (const Failure& failure) {
    if (faults_.empty()) throw;
    fail(failure.code(), "{}. Make the pack again with `segattn-tune pack`, or provide a compiler: {}",
         fmt::join(faults_, ". "), failure.what());
  }
  return *fallback_;
}

}  // namespace segattn
