#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <vector>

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
  // Loads every variant that can be chosen within `limits`.
  static std::unique_ptr<PreparedLayer> open(const Layer& layer, const Shape& limits, const PrepareOptions& options);
  // Takes every shape, and loads nothing yet.
  static std::unique_ptr<PreparedLayer> open_unloaded(const Layer& layer, const PrepareOptions& options,
                                                      std::unique_ptr<Device> device);

  // For a layer from `open_unloaded`. Each adds what is missing, also during a graph's capture. No other call may run
  // meanwhile.
  void load_within(const Shape& limits);
  void load_for(const Shape& shape);
  void load(const Config& config);
  void load_merges();

  [[nodiscard]] Choice choose(const Shape& shape) const;

  // Counts the shape, if shapes are recorded.
  void launch(const Choice& choice, const Batch& batch, const Workspace& workspace, Stream stream) const;
  void save_record() const;

  [[nodiscard]] const Launcher& launcher() const { return launcher_; }
  [[nodiscard]] const Report& report() const { return report_; }
  // Enough for every choice within the limits that were loaded.
  [[nodiscard]] std::size_t workspace_bytes() const { return workspace_bytes_; }

 private:
  PreparedLayer(std::unique_ptr<Device> device, const Layer& layer, const Shape& limits, const PrepareOptions& options);

  // Also gives up the rows whose code turns out worse than when they were tuned.
  void build(std::span<const Knobs> variants);
  void note_flaws(std::span<const Knobs> variants);
  void load_built(std::vector<Knobs> variants);
  void note(const std::string& text);

  Shape limits_;
  std::unique_ptr<Device> device_;
  Target target_;
  std::unique_ptr<const TableSet> tables_;  // this and `built_` are large, and kept only while more may be loaded
  PackedCompiler compiler_;
  std::unique_ptr<BuiltVariants> built_;
  Chooser chooser_;
  std::unique_ptr<LastChoice> last_choice_ = std::make_unique<LastChoice>();  // made anew when rows are given up
  Launcher launcher_;
  std::size_t workspace_bytes_ = 0;
  std::unique_ptr<Recorder> recorder_;  // null unless shapes are recorded
  Report report_;
};

}  // namespace segattn
