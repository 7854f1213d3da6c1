#include "segattn/attention.hpp"

#include <utility>

#include "runtime/prepared_layer.hpp"
#include "runtime/support/failure.hpp"
#include "runtime/validate/validate.hpp"

namespace segattn {

Result<Attention> Attention::prepare(const Layer& layer, const Shape& limits, const PrepareOptions& options) {
  return guarded([&] { return Result<Attention>(Attention(PreparedLayer::open(layer, limits, options))); });
}

Attention::Attention(std::unique_ptr<PreparedLayer> prepared) : prepared_(std::move(prepared)) {}
Attention::Attention(Attention&&) noexcept = default;
Attention& Attention::operator=(Attention&&) noexcept = default;
Attention::~Attention() = default;

std::size_t Attention::workspace_bytes() const { return prepared_->workspace_bytes(); }

const Report& Attention::report() const { return prepared_->report(); }

Status Attention::run(const Batch& batch, const Workspace& workspace, Stream stream) const {
  return guarded([&] {
    const Choice choice = prepared_->choose(batch.shape);
    // A workspace that suits only some batches is refused on the first, not on the one that happens to need it.
    validate_workspace(workspace, prepared_->workspace_bytes());
    prepared_->launch(choice, batch, workspace, stream);
    return Status();
  });
}

Status Attention::merge(const Merge& merge, Stream stream) const {
  return guarded([&] {
    prepared_->launcher().merge(merge, stream);
    return Status();
  });
}

Result<Choice> Attention::choose(const Shape& shape) const {
  return guarded([&] { return Result<Choice>(prepared_->choose(shape)); });
}

Status Attention::save_record() const {
  return guarded([&] {
    prepared_->save_record();
    return Status();
  });
}

}  // namespace segattn
