#pragma once

#include <unistd.h>

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <shared_mutex>
#include <string>
#include <vector>

#include "python/native/tensor.hpp"
#include "runtime/prepared_layer.hpp"

// The layers that this process has met. They stay until it ends, since a graph may hold their kernels.
namespace segattn::python {

struct LayerKey {
  DLDevice device{kDLCPU, 0};
  Layer layer{};
  // Of keys and of values: their bytes are the e4m3 that the GPU's matrix units take, as in vLLM.
  std::array<bool, 2> gpus_own_fp8{};
  bool use_tables = true;

  bool operator==(const LayerKey&) const = default;
};

struct Plan {
  Choice choice;
  std::size_t workspace_bytes = 0;
};

// Loads each kernel when it is first needed, and turns the runtime's notes into warnings. Calls come with the GIL, and
// let other threads run while they compile or launch.
class KeptLayer {
 public:
  explicit KeptLayer(const LayerKey& key);

  [[nodiscard]] const LayerKey& key() const { return key_; }
  [[nodiscard]] const std::string& table_name(int table) const { return prepared_->report().tables.at(table); }

  void load_within(const Shape& limits);
  // For `config`, or else for the layer's own choice.
  Plan plan(const Shape& shape, const std::optional<Config>& config);
  void launch(const Choice& choice, const Batch& batch, const Workspace& workspace, Stream stream);
  void merge(const Merge& merge, Stream stream);
  // In a forked child it does nothing, since the record is the parent's.
  void save_record() const;

 private:
  template <class Use>
  auto use(const Use& body);
  template <class Load>
  void load(const Load& body);

  pid_t process_ = getpid();
  LayerKey key_;
  std::shared_mutex mutex_;  // of the next two. No thread waits for the GIL while it holds it, or the other way round.
  PreparedLayer* prepared_;  // never deleted: at exit the driver may have gone first
  std::size_t told_notes_ = 0;
  // The GIL guards the rest. A model's layers ask for the same shape one after another.
  std::optional<Shape> last_shape_;
  Plan last_plan_;
  std::vector<Shape> loaded_limits_;
  bool has_merges_ = false;
};

// Null if there is none yet.
KeptLayer* find_layer(const LayerKey& key);
KeptLayer& kept_layer(const LayerKey& key);

void save_records();

}  // namespace segattn::python
