#include "tuner/grid/cell.hpp"

#include <fmt/core.h>

#include <cstdint>
#include <tuple>

#include "runtime/support/names.hpp"

namespace segattn::tuner {
namespace {

auto sort_key(const Cell& cell) {
  const auto& [layer, shape] = cell;
  return std::tie(layer.dim, layer.dtype, layer.cache, layer.query_heads, layer.kv_heads, layer.page, layer.causal,
                  layer.window, shape.max_query_len, shape.batch, shape.tokens, shape.max_seq_len);
}

}  // namespace

std::strong_ordering Cell::operator<=>(const Cell& other) const { return sort_key(*this) <=> sort_key(other); }

std::string describe(const Layer& layer) {
  std::string text = fmt::format("{}/{} d{} {}", layer.query_heads, layer.kv_heads, layer.dim, name_of(layer.dtype));
  if (layer.cache != layer.dtype) text += fmt::format(" kv {}", name_of(layer.cache));
  if (layer.page != Layer{}.page) text += fmt::format(" page {}", layer.page);
  if (!layer.causal) text += " not causal";
  if (layer.window >= 0) text += fmt::format(" window {}", layer.window);
  return text;
}

std::string describe(const Cell& cell) {
  const Shape& shape = cell.shape;
  std::string text = fmt::format("{}, batch {}, query {}, seq {}", describe(cell.layer), shape.batch,
                                 shape.max_query_len, shape.max_seq_len);
  if (shape.tokens != std::int64_t{shape.batch} * shape.max_query_len) text += fmt::format(", {} tokens", shape.tokens);
  return text;
}

}  // namespace segattn::tuner
