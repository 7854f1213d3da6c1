#include "tuner/workload/layer_notation.hpp"

#include <nlohmann/json.hpp>

#include "tuner/support/json.hpp"

namespace segattn::tuner {
namespace {

MaskKind as_mask(const Json& value) {
  if (value == false) return MaskKind::none;
  return value == "bool" ? MaskKind::bits : as_enum<MaskKind>(value, "mask");
}

Alibi as_alibi(const Json& value) {
  if (value.is_string()) return as_enum<Alibi>(value, "alibi");
  return as_bool(value, "alibi") ? Alibi::distance : Alibi::none;
}

void read_causal(const Json& value, Layer& layer) {
  if (!value.is_boolean() && value != "per_request") {
    fail(ErrorCode::invalid_argument, R"("causal" must be true, false or "per_request", not {})", excerpt(value));
  }
  layer.causal_per_request = value.is_string();
  layer.causal = value != false;
}

}  // namespace

Layer with_layer_keys(Layer layer, const Json& object) {
  if (const Json* heads = find_member(object, "heads")) {
    std::tie(layer.query_heads, layer.kv_heads) = as_pair(*heads, "heads", "[query heads, KV heads]", 1);
  }
  read_optional(object, "dim", layer.dim, 1);
  read_optional(object, "v_dim", layer.v_dim, 1);
  read_optional(object, "v_in_k", layer.v_in_k);
  read_optional(object, "dtype", layer.dtype);
  read_optional(object, "out", layer.output);
  read_optional(object, "k", layer.cache);
  read_optional(object, "v", layer.v_cache);
  read_optional(object, "page", layer.page, 1);
  if (const Json* causal = find_member(object, "causal")) read_causal(*causal, layer);
  read_optional(object, "window", layer.window, -1);
  read_optional(object, "window_right", layer.window_right, -1);
  read_optional(object, "chunk", layer.chunk);
  read_optional(object, "softcap", layer.softcap);
  if (const Json* alibi = find_member(object, "alibi")) layer.alibi = as_alibi(*alibi);
  if (const Json* mask = find_member(object, "mask")) layer.mask = as_mask(*mask);
  read_optional(object, "lse", layer.lse);
  return layer;
}

}  // namespace segattn::tuner
