#include "runtime/prepared_layer.hpp"

#include <algorithm>
#include <array>
#include <future>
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

std::vector<Knobs> variants_of(const Config& config) {
  std::vector variants{config.main.knobs};
  const auto& second = config.short_queries;
  if (second && second->knobs != config.main.knobs) variants.push_back(second->knobs);
  return variants;
}

}  // namespace

PreparedLayer::PreparedLayer(std::unique_ptr<Device> device, const Layer& layer, const Shape& limits,
                             const PrepareOptions& options)
    : limits_(limits),
      device_(std::move(device)),
      target_{
          .arch = &require_arch(device_->info().arch), .compute_units = device_->info().compute_units, .layer = layer},
      tables_(std::make_unique<TableSet>(TableSet::gather(*target_.arch, options))),
      compiler_(*target_.arch, listed_files(options.pack_paths, "SEGATTN_PACKS", *target_.arch, "pack")),
      built_(std::make_unique<BuiltVariants>(compiler_, *target_.arch, layer, std::span<const Knobs>())),
      chooser_(target_, *tables_),
      launcher_(*device_, compiler_, layer),
      report_{.tables = tables_->names()} {}

std::unique_ptr<PreparedLayer> PreparedLayer::open(const Layer& layer, const Shape& limits,
                                                   const PrepareOptions& options) {
  validate_layer(layer);
  validate_limits(layer, limits);
  std::unique_ptr<PreparedLayer> prepared(
      new PreparedLayer(open_engine_device(options.device), layer, limits, options));
  prepared->load_within(limits);
  prepared->tables_.reset();
  prepared->built_.reset();
  prepared->recorder_ = open_recorder(options, *prepared->target_.arch, layer, limits);
  return prepared;
}

std::unique_ptr<PreparedLayer> PreparedLayer::open_unloaded(const Layer& layer, const PrepareOptions& options,
                                                            std::unique_ptr<Device> device) {
  validate_layer(layer);
  std::unique_ptr<PreparedLayer> prepared(new PreparedLayer(std::move(device), layer, widest_limits(layer), options));
  prepared->recorder_ = open_recorder(options, *prepared->target_.arch, layer, prepared->limits_);
  return prepared;
}

void PreparedLayer::load_within(const Shape& limits) {
  validate_limits(target_.layer, limits);
  const std::vector<Knobs> fitted = fitted_variants(target_, limits);
  workspace_bytes_ = std::max(workspace_bytes_, chooser_.workspace_bytes(limits, fitted));
  build(chooser_.variants(limits, fitted));
  note_flaws(fitted);
  load_built(chooser_.variants(limits, fitted));
}

void PreparedLayer::load_for(const Shape& shape) {
  // Building may show that the row is flawed, and then the next one is asked.
  for (Config config = choose(shape).config; !launcher_.has(config); config = choose(shape).config) {
    const std::vector<Knobs> variants = variants_of(config);
    build(variants);
    if (choose(shape).config != config) continue;
    note_flaws(variants);
    load_built(variants);
  }
}

void PreparedLayer::load(const Config& config) {
  launcher_.require_valid(config);
  build(variants_of(config));
  load_built(variants_of(config));
}

void PreparedLayer::load_merges() { load_built({}); }

void PreparedLayer::build(std::span<const Knobs> variants) {
  auto merge = std::async(std::launch::async | std::launch::deferred, [this] { static_cast<void>(built_->merge()); });
  built_->add(variants);
  merge.get();
  for (const std::string& text : table_notes(*tables_, chooser_, target_, limits_, built_.get())) note(text);
  std::map<std::pair<int, std::string>, std::vector<int>> lines;
  for (const auto& [table, line, flaw] : chooser_.pass_over_flawed(*built_, limits_))
    lines[{table, flaw}].push_back(line);
  last_choice_ = std::make_unique<LastChoice>();
  for (const auto& [cause, its_lines] : lines) {
    const std::size_t more = its_lines.size() - 1;
    note(fmt::format("{}: the next best config stands in for the row on line {}{}, since with this compiler {}",
                     report_.tables.at(cause.first), its_lines.front(),
                     more > 0 ? fmt::format(" and {} more", more) : "", cause.second));
  }
}

void PreparedLayer::note_flaws(std::span<const Knobs> variants) {
  for (const Knobs& knobs : variants) {
    if (const auto flaw = built_->flaw({.knobs = knobs}, 0))
      note("the selector has no better config, but with this compiler " + *flaw);
  }
}

void PreparedLayer::load_built(std::vector<Knobs> variants) {
  launcher_.load_built(*built_, {});  // the merges come first, so that no variant is ever there without them
  std::erase_if(variants, [&](const Knobs& knobs) { return launcher_.has({.main = {.knobs = knobs}}); });
  launcher_.load_built(*built_, variants);
  Report sources;
  compiler_.add_to(sources);
  report_.packed_kernels = sources.packed_kernels;
  report_.compiled_kernels = sources.compiled_kernels;
  for (const std::string& text : sources.notes) note(text);
}

void PreparedLayer::note(const std::string& text) {
  if (std::ranges::count(report_.notes, text) == 0) report_.notes.push_back(text);
}

Choice PreparedLayer::choose(const Shape& shape) const {
  require_within(shape, limits_);
  return last_choice_->get(shape, [&](const Shape& anew) { return chooser_.choose(anew); });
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
