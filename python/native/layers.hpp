#pragma once

#include <unistd.h>

#include <cstddef>
#include <memory>
#include <optional>

#include "python/native/tensor.hpp"
#include "runtime/prepared_layer.hpp"

// The layers that this process has prepared, each for all shapes. They stay until it ends, since a graph may hold their
// kernels. The GIL guards them.
namespace segattn::python {

struct LayerKey {
  DLDevice device{kDLCPU, 0};
  Layer layer{};
  bool cache_in_bytes = false;  // its fp8 is of the kind that the GPU's matrix units take, as in vLLM
  bool use_tables = true;

  bool operator==(const LayerKey&) const = default;
};

struct Plan {
  Choice choice;
  std::size_t workspace_bytes = 0;
};

class KeptLayer {
 public:
  KeptLayer(const LayerKey& key, const std::optional<Config>& config, std::unique_ptr<PreparedLayer> prepared)
      : key_(key), chooses_(!config), prepared_(prepared.release()) {}

  [[nodiscard]] const PreparedLayer& prepared() const { return *prepared_; }
  // Whether it can choose for itself, or else launch `config`.
  [[nodiscard]] bool serves(const LayerKey& key, const std::optional<Config>& config) const;
  Plan plan(const Shape& shape, const std::optional<Config>& config);
  // In a forked child it does nothing, since the record is the parent's.
  void save_record() const;

 private:
  pid_t process_ = getpid();
  LayerKey key_;
  bool chooses_;
  const PreparedLayer* prepared_;  // never deleted: at exit the driver may have gone first
  // A model's layers ask for the same shape one after another.
  std::optional<Shape> last_shape_;
  Plan last_plan_;
};

// Null if there is none yet.
KeptLayer* find_layer(const LayerKey& key, const std::optional<Config>& config);

// Other threads run meanwhile.
KeptLayer& add_layer(const LayerKey& key, const std::optional<Config>& config);

void save_records();

}  // namespace segattn::python
