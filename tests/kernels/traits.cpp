#include "tests/kernels/traits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "runtime/dispatch/variant.hpp"
#include "runtime/support/names.hpp"

namespace segattn::test {
namespace {

using Facts = std::initializer_list<std::pair<const char*, bool>>;

// With `all`, also those that do not hold.
void add_facts(Traits& traits, bool all, Facts facts) {
  for (const auto& [name, holds] : facts) {
    if (holds || all) traits.insert(name);
  }
}

template <class Enum>
std::string named(const char* what, Enum value) {
  return fmt::format("{} {}", what, name_of(value));
}

Traits layer_facts(const Layer& layer, bool all) {
  const auto all_in = [&](Format format) {
    return layer.dtype == format && layer.key_format() == format && layer.value_format() == format;
  };
  const bool is_mla = layer.dim == 576 && layer.value_dim() == 512 && layer.v_in_k;
  Traits traits;
  add_facts(traits, all,
            {{"MLA", is_mla},
             {"V in K at other sizes", layer.v_in_k && !is_mla},
             {"dim 192/128", layer.dim == 192 && layer.value_dim() == 128},
             {"K and V in different formats", layer.key_format() != layer.value_format()},
             {"all bf16", all_in(Format::bf16)},
             {"all fp16", all_in(Format::fp16)},
             {"all fp8", all_in(Format::fp8_e4m3)},
             {"bf16 cache under other queries", layer.key_format() == Format::bf16 && layer.dtype != Format::bf16},
             {"causal per request", layer.causal_per_request},
             {"chunk", layer.chunk > 0},
             {"softcap", layer.softcap > 0},
             {"V wider than K", layer.value_dim() > layer.dim},
             {"unpaged", layer.page == kUnpaged},
             {"token scales", layer.token_scales},
             {"top keys", layer.top_keys > 0},
             {"whole spans", layer.spans == Spans::whole},
             {"spans ahead", layer.spans == Spans::ahead},
             {"invariant", layer.invariant},
             {"shared prefixes", can_share_prefixes(layer)},
             {"lse", layer.lse}});
  return traits;
}

Traits case_facts(const Case& one, bool all) {
  const Layer& layer = one.workload.layer;
  const bool masked = layer.mask != MaskKind::none;
  const auto barely_aligned = [](const Layout& layout, Format format, int dim) {
    return layout.offset % 2 == 1 && row_bytes(format, dim) % 16 != 0;
  };
  Traits traits;
  add_facts(traits, all,
            {{"GQA ratio 71", layer.kv_heads > 0 && layer.group() == 71},
             {"GQA ratio 128", layer.kv_heads > 0 && layer.group() == 128},
             {"window", layer.window >= 0},
             {"right window", layer.window_right >= 0 && !layer.causal},
             {"window and chunk", layer.window >= 0 && layer.chunk > 0},
             {"not causal", !layer.causal && !layer.causal_per_request},
             {"sinks", one.sinks.has_value()},
             {"sinks and lse", one.sinks && layer.lse && one.wants_lse},
             {"lse left out", layer.lse && !one.wants_lse},
             {"output scale", one.output_scale && !is_fp8(layer.output_format())},
             {"mask for each head", masked && one.mask.per_head},
             {"mask with a request stride", masked && one.mask.per_request},
             {"mask at odd strides", masked && one.mask.padding % 2 == 1},
             {"scales of K's heads",
              one.head_scales && layer.kv_heads > 1 && is_fp8(layer.key_format()) && !layer.token_scales},
             {"scales of q's heads", one.head_scales && layer.kv_heads > 1 && is_fp8(layer.dtype)},
             {"packed keys", one.blocks == Blocks::packed},
             {"unpaged with a table", one.blocks == Blocks::by_table},
             {"no seq_lens", one.omits_seq_lens},
             {"request strides", one.has_request_strides && one.workload.shape.batch > 1},
             {"K barely aligned", barely_aligned(one.k, layer.key_format(), layer.dim)},
             {"V barely aligned", !layer.v_in_k && barely_aligned(one.v, layer.value_format(), layer.value_dim())}});
  return traits;
}

}  // namespace

Traits traits_of(const Layer& layer) {
  Traits traits = layer_facts(layer, false);
  traits.insert({named("q", layer.dtype), named("out", layer.output_format()), named("k", layer.key_format()),
                 named("alibi", layer.alibi), named("mask", layer.mask)});
  if (!layer.v_in_k) traits.insert(named("v", layer.value_format()));
  if (!layer.v_in_k && layer.dim == layer.value_dim()) traits.insert(fmt::format("dim {}", layer.dim));
  return traits;
}

Traits wanted_layer_traits() {
  Traits traits = layer_facts({}, true);
  for (const int dim : {16, 32, 40, 64, 72, 80, 96, 100, 112, 128, 256, 512}) traits.insert(fmt::format("dim {}", dim));
  for (std::size_t index = 0; index < enumerator_names(Format{}).size(); ++index) {
    const auto format = static_cast<Format>(index);
    if (format <= Format::fp8_e4m3) traits.insert({named("q", format), named("out", format)});
    traits.insert({named("k", format), named("v", format)});
  }
  for (const std::string_view name : enumerator_names(Alibi{})) traits.insert(fmt::format("alibi {}", name));
  for (const std::string_view name : enumerator_names(MaskKind{})) traits.insert(fmt::format("mask {}", name));
  return traits;
}

Traits traits_of(const Case& one) { return case_facts(one, false); }

Traits wanted_case_traits() { return case_facts({}, true); }

std::size_t count_among(const Traits& traits, const Traits& wanted) {
  return std::ranges::count_if(traits, [&](const std::string& trait) { return wanted.contains(trait); });
}

void strike_out(const Traits& met, Traits& wanted) {
  for (const std::string& trait : met) wanted.erase(trait);
}

}  // namespace segattn::test
