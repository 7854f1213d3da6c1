#pragma once

#include <cstddef>
#include <memory>
#include <optional>

#include "runtime/dispatch/chooser.hpp"
#include "runtime/dispatch/last_choice.hpp"
#include "runtime/dispatch/launcher.hpp"
#include "runtime/pack/packed_compiler.hpp"
#include "runtime/record/recorder.hpp"
#include "segattn/attention.hpp"

namespace segattn {

// A layer's kernels on a device, with all that chooses between them. It stands behind Attention and the Python package.
class PreparedLayer {
 public:
  // Loads every variant that can be chosen within `limits`, or else only those of `only`. A caller that has opened the
  // device already hands it over.
  static std::unique_ptr<PreparedLayer> open(const Layer& layer, const Shape& limits, const PrepareOptions& options,
                                             const std::optional<Config>& only = {},
                                             std::unique_ptr<Device> device = {});

  [[nodiscard]] Choice choose(const Shape& shape) const;

  // Counts the shape, if shapes are recorded.
  void launch(const Choice& choice, const Batch& batch, const Workspace& workspace, Stream stream) const;
  void save_record() const;

  [[nodiscard]] const Launcher& launcher() const { return launcher_; }
  [[nodiscard]] const Report& report() const { return report_; }
  // Enough for every choice.
  [[nodiscard]] std::size_t workspace_bytes() const { return workspace_bytes_; }

 private:
  PreparedLayer(std::unique_ptr<Device> device, const Target& target, const TableSet& tables, const Shape& limits,
                const PrepareOptions& options);

  // Builds all that can be chosen, and gives up the rows whose code is worse than when they were tuned.
  void load_choices(const Target& target, const TableSet& tables);

  Shape limits_;
  std::unique_ptr<Device> device_;
  PackedCompiler compiler_;
  Chooser chooser_;
  mutable LastChoice last_choice_;
  Launcher launcher_;
  std::size_t workspace_bytes_;
  std::unique_ptr<Recorder> recorder_;  // null unless shapes are recorded
  Report report_;
};

}  // namespace segattn
