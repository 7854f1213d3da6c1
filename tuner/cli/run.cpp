#include "tuner/cli/commands.hpp"

#include <map>
#include <nlohmann/json.hpp>

#include "runtime/dispatch/chooser.hpp"
#include "runtime/dispatch/launcher.hpp"
#include "runtime/driver/buffer.hpp"
#include "runtime/driver/discover.hpp"
#include "tuner/cli/run_dump.hpp"
#include "tuner/emulator/emulated_device.hpp"
#include "tuner/measure/check/inspect.hpp"
#include "tuner/measure/compile/precompiled.hpp"
#include "tuner/measure/data/batch_file.hpp"
#include "tuner/measure/data/dense.hpp"
#include "tuner/measure/gpu/machine.hpp"
#include "tuner/support/json.hpp"
#include "tuner/tables/serving_tables.hpp"

namespace segattn::tuner {
namespace {

// Each tensor has an allocation of its own, of exactly its size, so that a memory checker sees an overrun.
class DeviceTensors {
 public:
  DeviceTensors(Device& device, const Safetensors& file) {
    constexpr std::size_t kPlaceholderBytes = 16;  // an empty tensor still gets an address
    for (const auto& [name, tensor] : file.tensors) {
      const std::size_t bytes = tensor.bytes.size();
      const Buffer& buffer = buffers_[name] = Buffer(device, bytes > 0 ? bytes : kPlaceholderBytes);
      if (bytes > 0) device.upload(buffer.data(), tensor.bytes.data(), bytes);
    }
  }

  // Null if the batch has no such tensor.
  template <class T = void>
  [[nodiscard]] T* find(const std::string& name) const {
    const auto found = buffers_.find(name);
    return found == buffers_.end() ? nullptr : reinterpret_cast<T*>(found->second.data());
  }

 private:
  std::map<std::string, Buffer> buffers_;
};

Batch batch_of(const BatchFile& saved, const DeviceTensors& tensors) {
  const Layer& layer = saved.workload.layer;
  const auto cache = [&](const char* name, Format format, int dim, const char* scale) {
    return dense_cache(tensors.find(name), layer, layer.page, row_elements(format, dim), tensors.find<float>(scale),
                       is_fp8(format) && saved.file.tensors.at(scale).shape[0] > 1);
  };
  Batch batch{.shape = saved.workload.shape,
              .q = dense_tokens(tensors.find<const void>("q"), layer, layer.dim),
              .out = dense_tokens(tensors.find("out"), layer, layer.value_dim()),
              .k = cache("k_cache", layer.key_format(), layer.dim, "k_scale"),
              .block_table = tensors.find<std::int32_t>("block_table"),
              .block_table_stride = saved.file.tensors.at("block_table").shape[1],
              .query_start_loc = tensors.find<std::int32_t>("query_start_loc"),
              .seq_lens = tensors.find<std::int32_t>("seq_lens"),
              .sm_scale = saved.sm_scale,
              .sinks = tensors.find("sinks"),
              .sinks_format = saved.sinks_format,
              .q_scale = tensors.find<float>("q_scale"),
              .output_scale = tensors.find<float>("output_scale"),
              .causal = tensors.find<bool>("causal"),
              .alibi_slopes = tensors.find<float>("alibi_slopes"),
              .key_indices = {tensors.find<std::int32_t>("key_indices"), layer.top_keys}};
  if (!layer.v_in_k) batch.v = cache("v_cache", layer.value_format(), layer.value_dim(), "v_scale");
  if (layer.mask != MaskKind::none) {
    const std::vector<int>& shape = saved.file.tensors.at("mask").shape;
    const std::int64_t row = shape.back();
    batch.mask = shape.size() == 3 ? MaskTensor{tensors.find("mask"), row * shape[1], row}
                                   : MaskTensor{tensors.find("mask"), row};
  }
  if (layer.lse) batch.lse = dense_tokens(tensors.find<float>("lse"), layer, 1);
  return batch;
}

std::unique_ptr<Device> open_requested(const RunOptions& options) {
  if (options.emulate) return std::make_unique<emulator::EmulatedDevice>(require_arch(options.arch));
  return open_device(require_gpu(options.arch, options.device, "--emulate runs an AMD arch's kernels on the CPU"));
}

Config pick_config(const RunOptions& options, const Target& target, const Shape& shape) {
  if (!options.config) return ServingTables(*target.arch).chooser(target).choose(shape).config;
  const Json value = parse_json(*options.config, "--config");
  const Config config = at_place("--config", [&] { return config_from_json(value); });
  if (const auto problem = config_problem(*target.arch, target.layer, config)) {
    fail(ErrorCode::invalid_argument, "--config: {}", *problem);
  }
  return config;
}

// Rows that no request owns stay NaN.
Tensor unwritten_lse(const Workload& workload) {
  const std::size_t rows = static_cast<std::size_t>(workload.shape.tokens) * workload.layer.query_heads;
  return {.dtype = "F32",
          .shape = {workload.shape.tokens, workload.layer.query_heads},
          .bytes = std::vector(rows * sizeof(float), std::byte{kPoison})};
}

Safetensors execute(Device& device, Compiler& compiler, const BatchFile& saved, const Config& config) {
  Launcher launcher(device, compiler, saved.workload.layer);
  launcher.load(config);
  const DeviceTensors tensors(device, saved.file);
  const Buffer workspace(device, launcher.workspace_bytes(config, saved.workload.shape));
  if (workspace.size() > 0) device.fill(workspace.data(), kPoison, workspace.size());
  launcher.launch(config, batch_of(saved, tensors), {.data = workspace.data(), .bytes = workspace.size()}, nullptr);
  device.synchronize();
  Safetensors result;
  for (const char* name : {"out", "lse"}) {
    if (!saved.file.tensors.contains(name)) continue;
    std::vector<std::byte>& bytes = (result.tensors[name] = saved.file.tensors.at(name)).bytes;
    if (!bytes.empty()) device.download(bytes.data(), tensors.find(name), bytes.size());
  }
  return result;
}

}  // namespace

int run_command(const RunOptions& options) {
  if (std::error_code missing; std::filesystem::equivalent(options.batch, options.output, missing)) {
    fail(ErrorCode::invalid_argument, "--output {} is the batch itself, which would be lost", options.output);
  }
  BatchFile saved = read_batch(options.batch);
  const Layer& layer = saved.workload.layer = with_layer_options(saved.workload.layer, options.layer);
  if (layer.lse) saved.file.tensors["lse"] = unwritten_lse(saved.workload);
  const std::unique_ptr<Device> device = open_requested(options);
  const Arch& arch = require_arch(device->info().arch);
  const Target target{.arch = &arch, .compute_units = device->info().compute_units, .layer = layer};
  const Config config = pick_config(options, target, saved.workload.shape);

  const std::unique_ptr<Compiler> compiler = open_compiler(arch.vendor);
  Precompiled compiled(*compiler);
  compiled.want(arch, layer, config);
  compiled.compile_wanted();
  const std::unique_ptr<Device> dumping =
      options.dump.empty() ? nullptr : dump_launches(*device, compiled, layer, config, options.dump);

  Safetensors result = execute(dumping ? *dumping : *device, compiled, saved, config);
  result.metadata = {{"device", device->info().name}, {"config", config_to_text(config)}};
  write_atomically(options.output, serialize(result));
  return 0;
}

}  // namespace segattn::tuner
