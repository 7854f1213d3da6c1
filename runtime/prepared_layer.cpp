#include "runtime/prepared_layer.hpp"

#include <array>
#include <map>
#include <string_view>
#include <utility>
#include <vector>

#include "runtime/dispatch/table_notes.hpp"
#include "runtime/driver/discover.hpp"
#include "runtime/support/environment.hpp"
#include "runtime/support/failure.hpp"
#include "runtime/support/listed_files.hpp"
#include "runtime/support/names.hpp"
#include "runtime/validate/validate.hpp"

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
  const std::string label = fmt::format("{}-{}x{}-d{}-{}", arch.name, layer.query_heads, layer.kv_heads, layer.dim,
                                        name_of(layer.key_format()));
  return std::make_unique<Recorder>(*folder, label, limits);
}

}  // namespace

PreparedLayer::PreparedLayer(std::unique_ptr<Device> device, const Target& target, const TableSet& tables,
                             const Shape& limits, const PrepareOptions& options)
    : limits_(limits),
      device_(std::move(device)),
      compiler_(*target.arch, listed_files(options.pack_paths, "SEGATTN_PACKS", *target.arch, "pack")),
      chooser_(target, tables),
      launcher_(*device_, compiler_, target.layer),
      workspace_bytes_(chooser_.workspace_bytes(limits)),
      report_{.tables = tables.names()} {}

std::unique_ptr<PreparedLayer> PreparedLayer::open(const Layer& layer, const Shape& limits,
                                                   const PrepareOptions& options, const std::optional<Config>& only,
                                                   std::unique_ptr<Device> device) {
  validate_layer(layer);
  validate_limits(layer, limits);
  if (!device) device = open_engine_device(options.device);
  const Target target{
      .arch = &require_arch(device->info().arch), .compute_units = device->info().compute_units, .layer = layer};
  const TableSet tables = TableSet::gather(*target.arch, options);
  std::unique_ptr<PreparedLayer> prepared(new PreparedLayer(std::move(device), target, tables, limits, options));
  if (only) {
    prepared->report_.notes = table_notes(tables, prepared->chooser_, target, limits);
    prepared->launcher_.load(*only);
  } else {
    prepared->load_choices(target, tables);
  }
  prepared->compiler_.add_to(prepared->report_);
  prepared->recorder_ = open_recorder(options, *target.arch, layer, limits);
  return prepared;
}

void PreparedLayer::load_choices(const Target& target, const TableSet& tables) {
  const BuiltVariants built(compiler_, *target.arch, target.layer, chooser_.variants(limits_));
  report_.notes = table_notes(tables, chooser_, target, limits_, &built);
  std::map<std::pair<int, std::string>, std::vector<int>> lines;
  for (const auto& [table, line, flaw] : chooser_.pass_over_flawed(built, limits_))
    lines[{table, flaw}].push_back(line);
  for (const auto& [cause, its_lines] : lines) {
    const std::size_t more = its_lines.size() - 1;
    report_.notes.push_back(
        fmt::format("{}: the next best config stands in for the row on line {}{}, since with this compiler {}",
                    report_.tables.at(cause.first), its_lines.front(),
                    more > 0 ? fmt::format(" and {} more", more) : "", cause.second));
  }
  launcher_.load_built(built, chooser_.variants(limits_));
  for (const Knobs& knobs : fitted_variants(target, limits_)) {
    if (const auto flaw = built.flaw({.knobs = knobs}, 0)) {
      report_.notes.push_back("the selector has no better config, but with this compiler " + *flaw);
    }
  }
}

Choice PreparedLayer::choose(const Shape& shape) const {
  require_within(shape, limits_);
  return last_choice_.get(shape, [&](const Shape& anew) { return chooser_.choose(anew); });
}

void PreparedLayer::launch(const Choice& choice, const Batch& batch, const Workspace& workspace, Stream stream) const {
  launcher_.launch(choice.config, batch, workspace, stream);
  if (recorder_ && !is_empty(batch.shape))
    recorder_->add(batch.shape, choice.source == Source::heuristic, *device_, stream);
}

void PreparedLayer::save_record() const {
  if (recorder_) recorder_->save();
}

}  // namespace segattn
