#include <algorithm>
#include <array>
#include <initializer_list>
#include <vector>

#include "runtime/compile/digest.hpp"
#include "runtime/dispatch/kernel_spec.hpp"
#include "runtime/support/failure.hpp"
#include "runtime/support/names.hpp"

namespace segattn {
namespace {

constexpr std::array kSources{
#include "kernel_sources.inc"
};

constexpr auto kFamilyNames = std::to_array<std::string_view>({"rdna2", "rdna3", "rdna4", "cdna", "nvidia"});
constexpr auto kUnitNames =
    std::to_array<std::string_view>({"wmma_gfx12", "wmma_gfx11", "mfma", "dot", "mma", "wgmma"});
constexpr auto kFeedNames = std::to_array<std::string_view>({"registers", "asynchronous", "boxes", "producer"});

template <class Names, class Enum>
std::string_view name_in(const Names& names, Enum value) {
  return names.at(static_cast<std::size_t>(value));
}

// A program is a variant's constants, and the choice of one header for each policy.
Program make_program(const Variant& variant, std::initializer_list<std::string_view> headers) {
  const Layer& layer = variant.layer;
  const kernel::Spec spec = to_spec(variant);
  const kernel::FeatureFlags& features = spec.features;
  std::string text = fmt::format(
      "#include \"kernels/spec/spec.hpp\"\n"
      "namespace segattn::kernel {{\n"
      "constexpr Spec kSpec{{Element::{}, Element::{}, {{Element::{}, {}}}, {{Element::{}, {}}},\n"
      "                     {{{}, {}, {}, {}, Alibi::{}, MaskKind::{}, {}, {}, {}, {}, Spans::{}, {}, {}}},\n"
      "                     Unit::{}, Feed::{}, {}, {}, {}, {}, {}, {}, {}, {}, {}}};\n"
      "}}\n"
      "#include \"kernels/arch/{}.hpp\"\n",
      name_of(layer.dtype), name_of(layer.output_format()), name_of(layer.key_format()), spec.k.dim,
      name_of(layer.value_format()), spec.v.dim, features.v_in_k, features.causal_per_request, features.chunked,
      features.capped, name_of(layer.alibi), name_of(layer.mask), features.lse, features.unpaged, features.token_scales,
      features.top_keys, name_of(layer.spans), features.invariant, features.shares_prefixes,
      name_in(kUnitNames, spec.unit), name_in(kFeedNames, spec.feed), spec.tile_rows, spec.tile_keys, spec.waves,
      spec.key_split, spec.column_split, spec.dim_split, spec.stages, spec.occupancy, spec.flushes_fp16,
      name_in(kFamilyNames, variant.arch->family));
  for (const std::string_view header : headers) text += fmt::format("#include \"kernels/{}.hpp\"\n", header);
  return {.target = fmt::format("{}{}", variant.arch->name, variant.knobs.loop == MainLoop::hopper ? "a" : ""),
          .text = text,
          .headers = kSources,
          .contracts = !layer.invariant};
}

// The merges know only the output, so layers that share it share them.
Variant merging_variant(const Arch& arch, const Layer& layer) {
  return {.arch = &arch,
          .layer = {.dim = layer.value_dim(),
                    .dtype = Format::fp16,
                    .page = layer.page,
                    .output = layer.output_format(),
                    .lse = layer.lse,
                    .invariant = layer.invariant,
                    .shared_prefixes = can_share_prefixes(layer)}};
}

// Without its comment and the space around it. Slashes stay that may lie in a string or before a block comment's end.
std::string_view code_on(std::string_view line) {
  const std::string_view code = line.substr(0, line.find("//"));
  const bool quoted = std::ranges::count(code, '"') % 2 != 0 || code.find(R"(\")") != std::string_view::npos;
  if (!quoted && line.find("*/", code.size()) == std::string_view::npos && !line.ends_with('\\')) line = code;
  line = line.substr(0, line.find_last_not_of(' ') + 1);
  return line.substr(std::min(line.find_first_not_of(' '), line.size()));
}

}  // namespace

Program attention_program(const Variant& variant) {
  const std::string_view stream_k = variant.layer.invariant ? "schedules/fixed_segments" : "schedules/balanced";
  const std::string_view schedule = variant.knobs.schedule == Schedule::segments ? "schedules/segments" : stream_k;
  if (variant.knobs.loop == MainLoop::hopper)
    return make_program(variant, {schedule, "loops/hopper/loop", "attention"});
  const std::string feed =
      fmt::format("loops/portable/feed_{}", kernel::reads_raw_tiles(to_spec(variant)) ? "asynchronous" : "registers");
  const std::string products =
      fmt::format("loops/portable/products_{}", variant.knobs.loop == MainLoop::dot ? "dot" : "matrix");
  return make_program(variant, {schedule, feed, products, "loops/portable/loop", "attention"});
}

Program merge_program(const Arch& arch, const Layer& layer) {
  return make_program(merging_variant(arch, layer), {"merge"});
}

Program result_merge_program(const Arch& arch, const Layer& layer) {
  return make_program(merging_variant(arch, layer), {"merge_results"});
}

Program prefix_search_program(const Arch& arch) {
  return make_program({.arch = &arch, .layer = {.dim = 64}}, {"find_prefixes"});
}

std::string source_hash_of(std::span<const SourceFile> files) {
  std::vector<std::string_view> parts;
  for (auto [name, text] : files) {
    parts.push_back(name);
    while (!text.empty()) {
      const std::string_view line = text.substr(0, text.find('\n'));
      text.remove_prefix(std::min(line.size() + 1, text.size()));
      if (const std::string_view code = code_on(line); !code.empty()) parts.push_back(code);
    }
  }
  return digest(parts).substr(0, 16);
}

std::string kernel_source_hash() {
  static const std::string hash = source_hash_of(kSources);
  return hash;
}

std::string code_digest(const Variant& variant, const CodeObject& attention, const CodeObject& merge) {
  const std::string launch = fmt::format("{} {}", workgroup_threads(variant), shared_bytes(variant));
  return digest(std::array<std::string_view, 3>{attention.bytes, merge.bytes, launch});
}

}  // namespace segattn
