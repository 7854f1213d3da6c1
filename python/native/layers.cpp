#include "python/native/layers.hpp"

#include <nanobind/nanobind.h>

#include <algorithm>
#include <deque>
#include <mutex>
#include <utility>

#include "runtime/driver/discover.hpp"
#include "runtime/formats/layer_fields.hpp"
#include "runtime/validate/validate.hpp"

namespace segattn::python {
namespace {

// The GIL guards it.
std::deque<KeptLayer>& kept_layers() {
  static std::deque<KeptLayer> layers;
  return layers;
}

std::unique_ptr<PreparedLayer> open_layer(const LayerKey& key) {
  Layer layer = key.layer;
  validate_layer(layer);
  std::unique_ptr<Device> device = open_engine_device(key.device.device_id);
  const Arch& arch = require_arch(device->info().arch);
  if ((arch.vendor == Vendor::amd) != (key.device.device_type == kDLROCM)) {
    fail(ErrorCode::unsupported, "the tensors are not on {}, which is of the vendor whose driver segattn took",
         device->info().name);
  }
  if (arch.has_fnuz_fp8) {
    layer.v_cache = key.gpus_own_fp8[1] ? Format::fp8_e4m3fnuz : layer.value_format();
    if (key.gpus_own_fp8[0]) layer.cache = Format::fp8_e4m3fnuz;
  }
  return PreparedLayer::open_unloaded(canonical(layer), {.use_tables = key.use_tables}, std::move(device));
}

}  // namespace

KeptLayer::KeptLayer(const LayerKey& key) : key_(key), prepared_(open_layer(key).release()) {}

template <class Use>
auto KeptLayer::use(const Use& body) {
  const nanobind::gil_scoped_release unlocked;  // a launch waits while the GPU's queue is full
  const std::shared_lock lock(mutex_);
  return body(std::as_const(*prepared_));
}

template <class Load>
void KeptLayer::load(const Load& body) {
  std::vector<std::string> notes;
  {
    const nanobind::gil_scoped_release unlocked;
    const std::scoped_lock lock(mutex_);
    body(*prepared_);
    const std::vector<std::string>& all = prepared_->report().notes;
    while (told_notes_ < all.size()) notes.push_back(all[told_notes_++]);
  }
  for (const std::string& note : notes) {
    if (PyErr_WarnFormat(PyExc_RuntimeWarning, 1, "segattn: %s", note.c_str()) != 0) throw nanobind::python_error();
  }
}

void KeptLayer::load_within(const Shape& limits) {
  if (std::ranges::count(loaded_limits_, limits) > 0) return;
  load([&](PreparedLayer& layer) { layer.load_within(limits); });
  loaded_limits_.push_back(limits);
}

Plan KeptLayer::plan(const Shape& shape, const std::optional<Config>& config) {
  if (!config && shape == last_shape_) return last_plan_;
  const auto loaded_plan = [&](const PreparedLayer& layer) -> std::optional<Plan> {
    if (config) layer.launcher().require_valid(*config);
    // A caller's config passes for measured, so that a record counts no miss.
    const Choice choice = config ? Choice{.source = Source::measured, .config = *config} : layer.choose(shape);
    if (!layer.launcher().has(choice.config)) return std::nullopt;
    return Plan{.choice = choice, .workspace_bytes = layer.launcher().workspace_bytes(choice.config, shape)};
  };
  std::optional<Plan> found = use(loaded_plan);
  while (!found) {
    load([&](PreparedLayer& layer) { config ? layer.load(*config) : layer.load_for(shape); });
    found = use(loaded_plan);
  }
  if (!config) {
    last_shape_ = shape;
    last_plan_ = *found;
  }
  return *found;
}

void KeptLayer::launch(const Choice& choice, const Batch& batch, const Workspace& workspace, Stream stream) {
  use([&](const PreparedLayer& layer) { layer.launch(choice, batch, workspace, stream); });
}

void KeptLayer::merge(const Merge& merge, Stream stream) {
  if (!has_merges_) load([](PreparedLayer& layer) { layer.load_merges(); });
  has_merges_ = true;
  use([&](const PreparedLayer& layer) { layer.launcher().merge(merge, stream); });
}

void KeptLayer::save_record() const {
  if (getpid() == process_) prepared_->save_record();
}

KeptLayer* find_layer(const LayerKey& key) {
  const auto found = std::ranges::find(kept_layers(), key, &KeptLayer::key);
  return found == kept_layers().end() ? nullptr : &*found;
}

KeptLayer& kept_layer(const LayerKey& key) {
  KeptLayer* kept = find_layer(key);
  return kept != nullptr ? *kept : kept_layers().emplace_back(key);
}

void save_records() {
  for (const KeptLayer& kept : kept_layers()) kept.save_record();
}

}  // namespace segattn::python
