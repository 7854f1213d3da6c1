#include "python/native/layers.hpp"

#include <nanobind/nanobind.h>

#include <deque>
#include <utility>

#include "runtime/driver/discover.hpp"
#include "runtime/validate/validate.hpp"

namespace segattn::python {
namespace {

std::deque<KeptLayer>& kept_layers() {
  static std::deque<KeptLayer> layers;
  return layers;
}

std::unique_ptr<PreparedLayer> open_layer(const LayerKey& key, const std::optional<Config>& config) {
  const nanobind::gil_scoped_release unlocked;
  Layer layer = key.layer;
  validate_layer(layer);
  std::unique_ptr<Device> device = open_engine_device(key.device.device_id);
  const Arch& arch = require_arch(device->info().arch);
  if ((arch.vendor == Vendor::amd) != (key.device.device_type == kDLROCM)) {
    fail(ErrorCode::unsupported, "the tensors are not on {}, which is of the vendor whose driver segattn took",
         device->info().name);
  }
  if (key.cache_in_bytes && arch.has_fnuz_fp8) layer.cache = Format::fp8_e4m3fnuz;
  return PreparedLayer::open(layer, widest_limits(layer), {.use_tables = key.use_tables}, config, std::move(device));
}

}  // namespace

bool KeptLayer::serves(const LayerKey& key, const std::optional<Config>& config) const {
  return key == key_ && (config ? prepared_->launcher().has(*config) : chooses_);
}

Plan KeptLayer::plan(const Shape& shape, const std::optional<Config>& config) {
  const auto sized = [&](const Choice& choice) {
    return Plan{.choice = choice, .workspace_bytes = prepared_->launcher().workspace_bytes(choice.config, shape)};
  };
  if (config) {
    prepared_->launcher().require_valid(*config);
    return sized({.source = Source::measured, .config = *config});  // so that a record counts no miss
  }
  if (shape != last_shape_) {
    last_plan_ = sized(prepared_->choose(shape));
    last_shape_ = shape;
  }
  return last_plan_;
}

void KeptLayer::save_record() const {
  if (getpid() == process_) prepared_->save_record();
}

KeptLayer* find_layer(const LayerKey& key, const std::optional<Config>& config) {
  for (KeptLayer& kept : kept_layers()) {
    if (kept.serves(key, config)) return &kept;
  }
  return nullptr;
}

KeptLayer& add_layer(const LayerKey& key, const std::optional<Config>& config) {
  return kept_layers().emplace_back(key, config, open_layer(key, config));
}

void save_records() {
  for (const KeptLayer& kept : kept_layers()) kept.save_record();
}

}  // namespace segattn::python
