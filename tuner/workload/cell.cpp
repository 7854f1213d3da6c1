#include "tuner/workload/cell.hpp"

#include <fmt/core.h>

#include <cstdint>
#include <tuple>
#include <utility>

#include "runtime/formats/layer_fields.hpp"
#include "runtime/support/names.hpp"

namespace segattn::tuner {
namespace {

// Layers that share variants lie together.
std::strong_ordering compare(const Layer& a, const Layer& b) {
  std::strong_ordering order = std::tie(a.dim, a.dtype, a.cache) <=> std::tie(b.dim, b.dtype, b.cache);
  for_each_layer_field([&](const char* /*name*/, auto member) {
    if (std::is_neq(order) || a.*member == b.*member) return;
    order = a.*member < b.*member ? std::strong_ordering::less : std::strong_ordering::greater;
  });
  return order;
}

auto sort_key(const Shape& shape) {
  return std::tie(shape.max_query_len, shape.batch, shape.tokens, shape.max_seq_len);
}

// The members from `causal` on that are not at their defaults, but for those that `describe` has named.
std::string describe_features(Layer layer) {
  constexpr Layer kPlain{};
  std::string text = std::exchange(layer.causal_per_request, false) ? " causal per request" : "";
  if (!std::exchange(layer.causal, true)) text += " not causal";
  layer.v_in_k = false;
  bool reached = false;
  for_each_layer_field([&]<class Value>(std::string_view name, Value Layer::* member) {
    reached = reached || name == "causal";
    if (!reached || layer.*member == kPlain.*member) return;
    if constexpr (std::is_same_v<Value, bool>) {
      text += fmt::format(" {}", name);
    } else if constexpr (std::is_enum_v<Value>) {
      text += fmt::format(" {} {}", name, name_of(layer.*member));
    } else if constexpr (std::is_arithmetic_v<Value>) {
      text += fmt::format(" {} {}", name, layer.*member);
    }
  });
  return text;
}

}  // namespace

std::strong_ordering Cell::operator<=>(const Cell& other) const {
  if (layer != other.layer) return compare(canonical(layer), canonical(other.layer));
  return sort_key(shape) <=> sort_key(other.shape);
}

std::chrono::duration<double> least_time(const Arch& arch, const Cell& cell) {
  const auto& [layer, shape] = cell;
  const double flop = 2.0 * shape.tokens * shape.max_seq_len * layer.query_heads * (layer.dim + layer.value_dim());
  return std::chrono::duration<double>(flop / arch.matrix_teraflops / 1e12);
}

std::string describe(const Layer& layer) {
  std::string text = fmt::format("{}/{} d{}", layer.query_heads, layer.kv_heads, layer.dim);
  if (layer.value_dim() != layer.dim) text += fmt::format("/{}", layer.value_dim());
  text += fmt::format(" {}", name_of(layer.dtype));
  if (layer.output_format() != layer.dtype) text += fmt::format(" out {}", name_of(layer.output_format()));
  if (layer.value_format() != layer.key_format()) {
    text += fmt::format(" k {} v {}", name_of(layer.key_format()), name_of(layer.value_format()));
  } else if (layer.key_format() != layer.dtype) {
    text += fmt::format(" kv {}", name_of(layer.key_format()));
  }
  if (layer.v_in_k) text += " v in k";
  if (layer.page != Layer{}.page) text += layer.page == kUnpaged ? " unpaged" : fmt::format(" page {}", layer.page);
  return text + describe_features(layer);
}

std::string describe(const Cell& cell) {
  const Shape& shape = cell.shape;
  std::string text = fmt::format("{}, batch {}, query {}, seq {}", describe(cell.layer), shape.batch,
                                 shape.max_query_len, shape.max_seq_len);
  if (shape.tokens != std::int64_t{shape.batch} * shape.max_query_len) text += fmt::format(", {} tokens", shape.tokens);
  return text;
}

}  // namespace segattn::tuner
