#include "segattn/attention.hpp"

#include <array>
#include <string_view>
#include <utility>

#include "runtime/dispatch/chooser.hpp"
#include "runtime/dispatch/launcher.hpp"
#include "runtime/dispatch/validate.hpp"
#include "runtime/driver/discover.hpp"
#include "runtime/driver/environment.hpp"
#include "runtime/pack/packed_compiler.hpp"
#include "runtime/record/recorder.hpp"
#include "runtime/support/failure.hpp"
#include "runtime/support/listed_files.hpp"
#include "runtime/support/names.hpp"
#include "runtime/tables/table_notes.hpp"

namespace segattn {
namespace {

constexpr auto kShapeFields =
    std::to_array<std::pair<std::string_view, int Shape::*>>({{"batch", &Shape::batch},
                                                              {"tokens", &Shape::tokens},
                                                              {"max_query_len", &Shape::max_query_len},
                                                              {"max_seq_len", &Shape::max_seq_len}});

void require_within(const Shape& shape, const Shape& limits) {
  for (const auto& [name, field] : kShapeFields) {
    if (shape.*field >= 0 && shape.*field <= limits.*field) continue;
    fail(ErrorCode::invalid_argument, "{} is {}, and the layer was prepared for 0 to {}", name, shape.*field,
         limits.*field);
  }
  // Most likely it was forgotten, and doing nothing would pass for success.
  if (shape.max_query_len == 0 && shape.batch > 0 && shape.tokens > 0) {
    fail(ErrorCode::invalid_argument, "max_query_len is 0, and must be at least 1 where there are requests and tokens");
  }
}

void validate_limits(const Layer& layer, const Shape& limits) {
  validate_shape(layer, limits);
  for (const auto& [name, field] : kShapeFields) {
    if (limits.*field == 0) fail(ErrorCode::invalid_argument, "limits.{} is 0, and must be at least 1", name);
  }
}

std::unique_ptr<Recorder> open_recorder(const PrepareOptions& options, const Arch& arch, const Layer& layer,
                                        const Shape& limits) {
  const auto folder = options.record_dir.empty() ? environment_variable("SEGATTN_RECORD_DIR") : options.record_dir;
  if (!folder) return nullptr;
  const std::string label =
      fmt::format("{}-{}x{}-d{}-{}", arch.name, layer.query_heads, layer.kv_heads, layer.dim, name_of(layer.cache));
  return std::make_unique<Recorder>(*folder, label, limits);
}

}  // namespace

struct Attention::State {
  State(std::unique_ptr<Device> opened, const Target& target, const TableSet& tables, const Shape& prepared_limits,
        const PrepareOptions& options)
      : limits(prepared_limits),
        device(std::move(opened)),
        compiler(*target.arch, listed_files(options.pack_paths, "SEGATTN_PACKS", *target.arch, "pack")),
        chooser(target, tables),
        launcher(*device, compiler, target.layer),
        workspace_bytes(chooser.workspace_bytes(limits)),
        report{.tables = tables.names(), .notes = table_notes(tables, chooser, target, limits)} {
    launcher.load_variants(chooser.variants(limits));
    compiler.add_to(report);
    recorder = open_recorder(options, *target.arch, target.layer, limits);
  }

  Shape limits;
  std::unique_ptr<Device> device;
  PackedCompiler compiler;
  Chooser chooser;
  Launcher launcher;
  std::size_t workspace_bytes;
  std::unique_ptr<Recorder> recorder;  // null unless shapes are recorded
  Report report;
};

Result<Attention> Attention::prepare(const Layer& layer, const Shape& limits, const PrepareOptions& options) {
  return guarded([&] {
    validate_layer(layer);
    validate_limits(layer, limits);
    std::unique_ptr<Device> device = open_engine_device(options.device);
    const Target target{
        .arch = &require_arch(device->info().arch), .compute_units = device->info().compute_units, .layer = layer};
    const TableSet tables = TableSet::gather(*target.arch, options);
    return Result<Attention>(Attention(std::make_unique<State>(std::move(device), target, tables, limits, options)));
  });
}

Attention::Attention(std::unique_ptr<State> state) : state_(std::move(state)) {}
Attention::Attention(Attention&&) noexcept = default;
Attention& Attention::operator=(Attention&&) noexcept = default;
Attention::~Attention() = default;

std::size_t Attention::workspace_bytes() const { return state_->workspace_bytes; }

const Report& Attention::report() const { return state_->report; }

Status Attention::run(const Batch& batch, const Workspace& workspace, Stream stream) const {
  return guarded([&] {
    require_within(batch.shape, state_->limits);
    // A workspace that suits only some batches is refused on the first, not on the one that happens to need it.
    validate_workspace(workspace, state_->workspace_bytes);
    const Choice choice = state_->chooser.choose(batch.shape);
    state_->launcher.launch(choice.config, batch, workspace, stream);
    if (state_->recorder && !is_empty(batch.shape))
      state_->recorder->add(batch.shape, choice.source == Source::heuristic);
    return Status();
  });
}

Status Attention::merge(const Merge& merge, Stream stream) const {
  return guarded([&] {
    state_->launcher.merge(merge, stream);
    return Status();
  });
}

Result<Choice> Attention::choose(const Shape& shape) const {
  return guarded([&] {
    require_within(shape, state_->limits);
    return Result<Choice>(state_->chooser.choose(shape));
  });
}

Status Attention::save_record() const {
  return guarded([&] {
    if (state_->recorder) state_->recorder->save();
    return Status();
  });
}

}  // namespace segattn
