#include "segattn/attention.hpp"

#include <utility>

#include "runtime/dispatch/chooser.hpp"
#include "runtime/dispatch/launcher.hpp"
#include "runtime/dispatch/validate.hpp"
#include "runtime/driver/discover.hpp"
#include "runtime/support/failure.hpp"

namespace segattn {
namespace {

void require_within(const Shape& shape, const Shape& limits) {
  const auto require = [](const char* name, int value, int limit) {
    if (value < 0 || value > limit) {
      fail(ErrorCode::invalid_argument, "{} is {}, and the layer was prepared for 0 to {}", name, value, limit);
    }
  };
  require("batch", shape.batch, limits.batch);
  require("tokens", shape.tokens, limits.tokens);
  require("max_query_len", shape.max_query_len, limits.max_query_len);
  require("max_seq_len", shape.max_seq_len, limits.max_seq_len);
}

}  // namespace

struct Attention::State {
  State(const Layer& layer, const Shape& prepared_limits, const PrepareOptions& options)
      : limits(prepared_limits),
        device(open_engine_device(options.device)),
        arch(&require_arch(device->info().arch)),
        compiler(open_compiler(arch->vendor)),
        chooser({.arch = arch, .compute_units = device->info().compute_units, .layer = layer},
                options.use_tables ? builtin_table(*arch) : Table{}),
        launcher(*device, *compiler, layer),
        workspace_bytes(chooser.workspace_bytes(limits)) {
    launcher.load_variants(chooser.variants(limits));
  }

  Shape limits;
  std::unique_ptr<Device> device;
  const Arch* arch;
  std::unique_ptr<Compiler> compiler;
  Chooser chooser;
  Launcher launcher;
  std::size_t workspace_bytes;
};

Result<Attention> Attention::prepare(const Layer& layer, const Shape& limits, const PrepareOptions& options) {
  return guarded([&] {
    validate_layer(layer);
    validate_shape(layer, limits);
    return Result<Attention>(Attention(std::make_unique<State>(layer, limits, options)));
  });
}

Attention::Attention(std::unique_ptr<State> state) : state_(std::move(state)) {}
Attention::Attention(Attention&&) noexcept = default;
Attention& Attention::operator=(Attention&&) noexcept = default;
Attention::~Attention() = default;

std::size_t Attention::workspace_bytes() const { return state_->workspace_bytes; }

Status Attention::run(const Batch& batch, const Workspace& workspace, Stream stream) const {
  return guarded([&] {
    require_within(batch.shape, state_->limits);
    // A workspace that suits only some batches is refused on the first, not on the one that happens to need it.
    validate_workspace(workspace, state_->workspace_bytes);
    state_->launcher.launch(state_->chooser.choose(batch.shape).config, batch, workspace, stream);
    return Status();
  });
}

Result<Choice> Attention::choose(const Shape& shape) const {
  return guarded([&] {
    require_within(shape, state_->limits);
    return Result<Choice>(state_->chooser.choose(shape));
  });
}

}  // namespace segattn
