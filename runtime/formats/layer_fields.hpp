#pragma once

#include "segattn/layer.hpp"

// The one list of a layer's members, for all that writes, reads or orders layers.
namespace segattn {

// Calls visit(name, pointer to member) for each, in the order of their declaration.
template <class Visit>
constexpr void for_each_layer_field(const Visit& visit) {
  visit("query_heads", &Layer::query_heads);
  visit("kv_heads", &Layer::kv_heads);
  visit("dim", &Layer::dim);
  visit("dtype", &Layer::dtype);
  visit("cache", &Layer::cache);
  visit("page", &Layer::page);
  visit("causal", &Layer::causal);
  visit("window", &Layer::window);
  visit("v_dim", &Layer::v_dim);
  visit("v_cache", &Layer::v_cache);
  visit("output", &Layer::output);
  visit("v_in_k", &Layer::v_in_k);
  visit("causal_per_request", &Layer::causal_per_request);
  visit("chunk", &Layer::chunk);
  visit("softcap", &Layer::softcap);
  visit("alibi", &Layer::alibi);
  visit("mask", &Layer::mask);
  visit("lse", &Layer::lse);
  visit("window_right", &Layer::window_right);
  visit("token_scales", &Layer::token_scales);
  visit("top_keys", &Layer::top_keys);
  visit("spans", &Layer::spans);
  visit("invariant", &Layer::invariant);
  visit("shared_prefixes", &Layer::shared_prefixes);
}

// With the cache spelt out and no other default, so that equal layers have equal members.
constexpr Layer canonical(Layer layer) {
  layer.cache = layer.key_format();
  if (layer.v_dim == layer.dim) layer.v_dim.reset();
  if (layer.v_cache == layer.key_format()) layer.v_cache.reset();
  if (layer.output == layer.dtype) layer.output.reset();
  return layer;
}

// Calls visit(name, value) for what files say of a layer: its members up to `window`, and those of the others that are
// not at their defaults. No value is a std::optional.
template <class Visit>
constexpr void for_each_stated_field(const Layer& given, const Visit& visit) {
  constexpr int kAlwaysStated = 8;
  constexpr Layer kDefaults{};
  const Layer layer = canonical(given);
  int index = 0;
  for_each_layer_field([&](const char* name, auto member) {
    const auto& value = layer.*member;
    if (index++ >= kAlwaysStated && value == kDefaults.*member) return;
    if constexpr (requires { value.has_value(); }) {
      if (value.has_value()) visit(name, *value);
    } else {
      visit(name, value);
    }
  });
}

}  // namespace segattn
