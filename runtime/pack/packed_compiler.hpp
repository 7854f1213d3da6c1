#pragma once

#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "runtime/compile/compiler.hpp"
#include "runtime/pack/pack_file.hpp"
#include "runtime/support/listed_files.hpp"
#include "segattn/attention.hpp"

namespace segattn {

// Takes each kernel from the first pack that has it whole, and opens the compiler only for one that none has.
class PackedCompiler final : public Compiler {
 public:
  PackedCompiler(const Arch& arch, const std::vector<ListedFile>& files);

  [[nodiscard]] std::string identity() const override;

  // Where the compiler is missing too, the failure begins with the packs' faults.
  CodeObject compile(const Program& program) override;

  // The counts of kernels, and a note for each fault.
  void add_to(Report& report) const;

 private:
  std::optional<CodeObject> unpack(const Program& program);
  void note(const std::filesystem::path& pack, std::string_view fault);
  Compiler& fallback() const;

  Vendor vendor_;
  std::vector<PackFile> packs_;
  mutable std::mutex mutex_;  // for all below
  mutable std::unique_ptr<Compiler> fallback_;
  std::set<std::string> packers_;  // the compilers of the packs that were used
  std::set<std::string> faults_;
  int packed_ = 0;
  int compiled_ = 0;
};

}  // namespace segattn
