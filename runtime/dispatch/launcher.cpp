#include "runtime/dispatch/launcher.hpp"

#include <algorithm>
#include <array>

#include "runtime/dispatch/kernel_spec.hpp"
#include "runtime/support/arithmetic.hpp"
#include "runtime/support/failure.hpp"
#include "runtime/validate/validate.hpp"

namespace segattn {
namespace {

template <class T>
std::span<const std::byte> bytes_of(const T& value) {
  return std::as_bytes(std::span(&value, 1));
}

}  // namespace

Launcher::Launcher(Device& device, Compiler& compiler, const Layer& layer)
    : device_(&device), compiler_(&compiler), arch_(&require_arch(device.info().arch)), layer_(layer) {
  validate_layer(layer);
}

void Launcher::require_valid(const Config& config) const {
  if (const auto problem = config_problem(*arch_, layer_, config)) {
    fail(ErrorCode::invalid_argument, "the config is not valid for this layer on {}: {}", arch_->name, *problem);
  }
}

bool Launcher::has(const Config& config) const {
  return find(config.main.knobs) != nullptr && find(config.short_queries.value_or(config.main).knobs) != nullptr;
}

void Launcher::load(const Config& config) {
  require_valid(config);
  load_variants(std::array{config.main.knobs, config.short_queries.value_or(config.main).knobs});
}

void Launcher::load_variants(std::span<const Knobs> variants) {
  std::vector<Knobs> missing;
  for (const Knobs& knobs : variants) {
    if (find(knobs) == nullptr && std::ranges::find(missing, knobs) == missing.end()) missing.push_back(knobs);
  }
  load_built(BuiltVariants(*compiler_, *arch_, layer_, missing), missing);
}

void Launcher::load_built(const BuiltVariants& built, std::span<const Knobs> variants) {
  for (const Knobs& knobs : variants) keep(knobs, built.code(knobs));
  if (!merge_) merge_ = device_->load(built.merge(), 0);
  if (!prefix_search_ && std::ranges::count(variants, Schedule::shared, &Knobs::schedule) > 0)
    prefix_search_ = device_->load(compiler_->compile(prefix_search_program(*arch_)), 0);
  if (layer_.lse && !result_merge_)
    result_merge_ = device_->load(compiler_->compile(result_merge_program(*arch_, layer_)), 0);
}

void Launcher::keep(const Knobs& knobs, const CodeObject& code) {
  const Variant variant = make_variant(*arch_, layer_, knobs);
  if (resident_workgroups(variant, code.resources) < 1) {
    fail(ErrorCode::unsupported, "{} takes {} registers, and a workgroup of it does not fit", variant_name(variant),
         code.resources.vector_registers);
  }
  const kernel::Spec spec = to_spec(variant);
  const auto dynamic = static_cast<std::uint32_t>(arch_->vendor == Vendor::amd ? 0 : shared_bytes(variant));
  variants_.push_back({.knobs = knobs,
                       .kernel = device_->load(code, dynamic),
                       .threads = static_cast<std::uint32_t>(workgroup_threads(variant)),
                       .dynamic_shared_bytes = dynamic,
                       .box = {.most_keys = kernel::most_box_keys(spec),
                               .key_width = kernel::box_width(spec, spec.k),
                               .value_width = kernel::box_width(spec, spec.v)}});
}

const Launcher::Loaded* Launcher::find(const Knobs& knobs) const {
  const auto found = std::ranges::find(variants_, knobs, &Loaded::knobs);
  return found == variants_.end() ? nullptr : &*found;
}

std::size_t Launcher::workspace_bytes(const Config& config, const Shape& shape) const {
  validate_shape(layer_, shape);
  return plan_config(layer_, shape, config, device_->info().compute_units).workspace_bytes();
}

void Launcher::launch(const Config& config, const Batch& batch, const Workspace& workspace, Stream stream) const {
  validate_shape(layer_, batch.shape);
  if (is_empty(batch.shape)) return;
  validate_tensors(layer_, batch);
  const ConfigPlan plans = plan_config(layer_, batch.shape, config, device_->info().compute_units);
  validate_workspace(workspace, plans.workspace_bytes());

  kernel::HopperArguments arguments{batch_arguments(layer_, batch)};
  const auto take = [&](const Launch& launch, const LaunchPlan& plan) {
    const int key_tiles = ceil_div(std::max(batch.shape.max_seq_len, layer_.top_keys), launch.knobs.tile_keys);
    set_launch(arguments, plan, key_tiles, workspace);
  };
  const auto search_prefixes = [&](const Launch& launch, const LaunchPlan& plan) {
    if (plan.group_tile_rows == 0) return;
    take(launch, plan);
    device_->launch(*prefix_search_,
                    {.workgroups = static_cast<std::uint32_t>(batch.shape.batch),
                     .threads = kernel::kPrefixSearchThreads,
                     .dependent = arch_->has_dependent_launch,
                     .argument = bytes_of<kernel::AttentionArguments>(arguments)},
                    stream);
  };
  const Launch second = config.short_queries.value_or(config.main);
  // The launches share the workspace, which only one with a merge uses.
  const bool overlap = plans.main.workgroups > 0 && plans.main.workspace_bytes == 0;
  search_prefixes(config.main, plans.main);
  if (overlap) search_prefixes(second, plans.short_queries);
  take(config.main, plans.main);
  enqueue(config.main.knobs, plans.main, arguments, stream);
  if (plans.short_queries.workgroups == 0) return;
  if (!overlap) search_prefixes(second, plans.short_queries);
  take(second, plans.short_queries);
  arguments.overlaps = overlap ? 1 : 0;
  enqueue(second.knobs, plans.short_queries, arguments, stream);
}

void Launcher::enqueue(const Knobs& knobs, const LaunchPlan& plan, kernel::HopperArguments& arguments,
                       Stream stream) const {
  if (plan.workgroups == 0) return;
  const Loaded* variant = find(knobs);
  if (variant == nullptr) {
    fail(ErrorCode::internal, "{} was not loaded", variant_name(make_variant(*arch_, layer_, knobs)));
  }
  const bool has_maps = knobs.loop == MainLoop::hopper || variant->box.most_keys > 0;
  if (has_maps) map_caches(arguments, *device_, layer_, variant->box);
  device_->launch(*variant->kernel,
                  {.workgroups = static_cast<std::uint32_t>(plan.workgroups),
                   .threads = variant->threads,
                   .dynamic_shared_bytes = variant->dynamic_shared_bytes,
                   .dependent = arch_->has_dependent_launch,
                   .argument = has_maps ? bytes_of(arguments) : bytes_of<kernel::AttentionArguments>(arguments)},
                  stream);
  if (plan.merge_records == 0) return;
  const MergeCall merge = merge_call(arguments, plan, layer_.value_dim(), device_->info().compute_units);
  if (merge.workgroups == 0) return;
  device_->launch(*merge_,
                  {.workgroups = merge.workgroups,
                   .threads = kernel::kMergeThreads,
                   .dependent = arch_->has_dependent_launch,
                   .argument = bytes_of(merge.arguments)},
                  stream);
}

void Launcher::merge(const Merge& merge, Stream stream) const {
  validate_merge(layer_, merge);
  if (merge.tokens == 0) return;
  if (!result_merge_) fail(ErrorCode::internal, "no config was loaded before a merge");
  const kernel::ResultMergeArguments arguments = result_merge_arguments(layer_, merge);
  const int rows_each = kernel::kMergeThreads / arch_->wave_size;
  device_->launch(*result_merge_,
                  {.workgroups = static_cast<std::uint32_t>(ceil_div(arguments.rows, rows_each)),
                   .threads = kernel::kMergeThreads,
                   .dependent = arch_->has_dependent_launch,
                   .argument = bytes_of(arguments)},
                  stream);
}

}  // namespace segattn
