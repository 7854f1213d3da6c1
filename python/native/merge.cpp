#include "python/native/merge.hpp"

#include <cstddef>

namespace segattn::python {

MergeOfResults read_merge(const nanobind::tuple& tensors) {
  const Tensor first(tensors[0], "first");
  const auto read = [&]<class Element>(TokenTensor<Element*>& rows, std::size_t index, const char* name) {
    const Tensor tensor = tensor_beside(first, tensors[index], name);
    const bool is_lse = index % 2 == 1;
    is_lse ? tensor.require_rank(2, "[tokens, heads]") : tensor.require_rows(3, "[tokens, heads, dim]");
    tensor.require_type(is_lse ? kFloat32 : first.type(), is_lse ? "float32" : "that of first");
    for (int axis = 0; axis < tensor.rank(); ++axis) tensor.require_fit(tensor.size(axis) == first.size(axis), first);
    rows = {
        .data = tensor.data<Element>(), .token_stride = tensor.used_stride(0), .head_stride = tensor.used_stride(1)};
  };
  Merge merge;
  read(merge.first.out, 0, "first");
  read(merge.first.lse, 1, "first_lse");
  read(merge.second.out, 2, "second");
  read(merge.second.lse, 3, "second_lse");
  read(merge.merged.out, 4, "out");
  if (!tensors[5].is_none()) read(merge.merged.lse, 5, "lse");
  merge.tokens = first.extent(0);
  const Layer layer{.query_heads = first.extent(1),
                    .kv_heads = first.extent(1),
                    .dim = first.extent(2),
                    .output = first.format(),
                    .lse = true};
  return {.key = {.device = first.device(), .layer = layer}, .merge = merge, .framework = &first.framework()};
}

}  // namespace segattn::python
