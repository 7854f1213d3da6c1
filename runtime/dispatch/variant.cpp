#include "runtime/dispatch/variant.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>

#include "runtime/dispatch/kernel_spec.hpp"
#include "runtime/dispatch/occupancy.hpp"
#include "runtime/support/failure.hpp"
#include "runtime/support/names.hpp"

namespace segattn {
namespace {

using Problem = std::optional<std::string>;

constexpr int kMaxWorkgroupsPerCu = 16;

// What a main loop does not take. The portable and dot loops take every layer.
struct Gap {
  const char* what;
  bool (*has)(const Layer&);
};

// A lane of the producer decodes a row of blocks or, in a tile of 64 keys, half of one, in whole words.
bool decodes_blocks(const Layer& l, int tile_keys) {
  const int part = l.dim * tile_keys / 128;
  return tile_keys % 64 == 0 && part % 32 == 0 && row_bytes(l.key_format(), part) % 4 == 0 && l.value_dim() == l.dim;
}

constexpr std::array kHopperGaps{
    Gap{"heads larger than 256, but for MLA's", [](const Layer& l) { return l.dim > 256 && !l.v_in_k; }},
    Gap{"values that lie in their keys, but for 512 of them in the queries' 16-bit format and without a mask",
        [](const Layer& l) {
          const bool plain = l.key_format() == l.dtype && element_bytes(l.dtype) == 2 && l.mask == MaskKind::none;
          return l.v_in_k && (!plain || l.value_dim() != 512 || l.dim % 16 != 0);
        }},
    Gap{"heads that are no multiple of 8", [](const Layer& l) { return l.dim % 8 != 0 || l.value_dim() % 8 != 0; }},
    Gap{"values that are wider than their keys", [](const Layer& l) { return l.value_dim() > l.dim; }},
    Gap{"an fp32 cache, or two cache formats",
        [](const Layer& l) { return l.key_format() == Format::fp32 || l.value_format() != l.key_format(); }},
    Gap{"token_scales", [](const Layer& l) { return l.token_scales; }},
    Gap{"block formats with these heads, or under invariance",
        [](const Layer& l) {
          return is_block_format(l.key_format()) && (!decodes_blocks(l, l.dim > 128 ? 64 : 128) || l.invariant);
        }},
    Gap{"a bf16 cache under other queries",
        [](const Layer& l) { return l.key_format() == Format::bf16 && l.dtype != Format::bf16; }},
    Gap{"fp8 heads that are no multiple of 16",
        [](const Layer& l) { return is_fp8(l.key_format()) && (l.dim % 16 != 0 || l.value_dim() % 16 != 0); }}};

struct Allowed {
  std::string_view knob;
  int value;
  std::initializer_list<int> values;
};

Problem first_not_allowed(std::initializer_list<Allowed> knobs) {
  for (const auto& [knob, value, values] : knobs) {
    if (std::ranges::find(values, value) != values.end()) continue;
    std::string list;
    for (const int allowed : values) list += fmt::format("{}{}", list.empty() ? "" : ", ", allowed);
    return fmt::format("{} is {}, and must be {}{}", knob, value, values.size() > 1 ? "one of " : "", list);
  }
  return std::nullopt;
}

Problem hopper_problem(const Variant& variant) {
  const Knobs& knobs = variant.knobs;
  const Layer& layer = variant.layer;
  if (!variant.arch->has_hopper_loop) return fmt::format("{} cannot run the hopper loop", variant.arch->name);
  if (const char* lack = hopper_lacks(layer)) return fmt::format("the hopper loop does not take {}", lack);
  if (Problem problem =
          first_not_allowed({{.knob = "waves", .value = knobs.waves, .values = {4, 8, 12}},
                             {.knob = "tile_keys", .value = knobs.tile_keys, .values = {64, 80, 96, 128}},
                             {.knob = "key_split", .value = knobs.key_split, .values = {1}},
                             {.knob = "column_split", .value = knobs.column_split, .values = {layer.v_in_k ? 2 : 1}},
                             {.knob = "dim_split", .value = knobs.dim_split, .values = {1}},
                             {.knob = "stages", .value = knobs.stages, .values = {2, 3, 4}},
                             {.knob = "occupancy", .value = knobs.occupancy, .values = {1}}})) {
    return problem;
  }
  if (layer.v_in_k && knobs.waves != 8) return "the hopper loop takes MLA on 8 waves";
  if (knobs.tile_rows * knobs.column_split != kernel::kBlock * knobs.waves)
    return "in the hopper loop, tile_rows must be 16 times waves over column_split";
  if (is_block_format(layer.key_format()) && !decodes_blocks(layer, knobs.tile_keys))
    return "the hopper loop cannot decode these blocks in such a tile";
  const kernel::Spec spec = to_spec(variant);
  const bool has_narrow_rows = is_fp8(layer.key_format()) && kernel::raw_width(spec) < 128;
  const int multiple = has_narrow_rows || layer.mask != MaskKind::none ? 32 : 16;
  if (knobs.tile_keys % multiple != 0) return fmt::format("tile_keys must be a multiple of {} here", multiple);
  const int weights = kernel::key_blocks(spec) * kernel::fragment_words(spec);
  const int queries = kernel::has_fp8_scores(spec) ? kernel::query_words(spec) : 0;
  if ((8 * (kernel::column_blocks(spec) + kernel::key_blocks(spec))) + weights + queries + 20 >
      kernel::consumer_registers(spec))
    return "the tile does not fit a warpgroup's registers";
  return std::nullopt;
}

Problem portable_problem(const Variant& variant) {
  const Knobs& knobs = variant.knobs;
  const Arch& arch = *variant.arch;
  if (knobs.loop != MainLoop::dot && arch.family == Family::rdna2) {
    return fmt::format("{} has no matrix unit, so loop must be dot", arch.name);
  }
  if (knobs.loop == MainLoop::dot && arch.family != Family::rdna2 && arch.family != Family::nvidia) {
    return fmt::format("{} has a matrix unit, and does not run the dot loop", arch.name);
  }
  if (Problem problem = first_not_allowed(
          {{.knob = "waves", .value = knobs.waves, .values = {1, 2, 4, 8, 12, 16, 24}},
           {.knob = "tile_rows", .value = knobs.tile_rows, .values = {16, 32, 64, 96, 128, 192, 256, 384}},
           {.knob = "tile_keys", .value = knobs.tile_keys, .values = {16, 32, 64, 128, 256}},
           {.knob = "key_split", .value = knobs.key_split, .values = {1, 2, 4, 8}},
           {.knob = "column_split", .value = knobs.column_split, .values = {1, 2, 4, 8}},
           {.knob = "stages", .value = knobs.stages, .values = {2, 3, 4, 5, 6}}})) {
    return problem;
  }
  if (knobs.occupancy < 1 || knobs.occupancy > variant.arch->max_waves_per_simd) {
    return fmt::format("occupancy is {}, and must be 1 to {}", knobs.occupancy, variant.arch->max_waves_per_simd);
  }
  if (knobs.key_split * knobs.column_split > knobs.waves) return "key_split times column_split is more than waves";
  if (knobs.waves % (knobs.key_split * knobs.column_split) != 0)
    return "key_split times column_split must divide waves";
  const kernel::Spec spec = to_spec(variant);
  if (knobs.waves % 3 == 0 && !kernel::has_wmma(spec)) return "only RDNA3 and RDNA4 take 12 or 24 waves";
  const int block_rows = kernel::row_waves(spec) * kernel::kBlock;
  if (knobs.tile_rows != block_rows && knobs.tile_rows != 2 * block_rows)
    return "each wave must get 16 or 32 of tile_rows";
  if (kernel::key_blocks(spec) < 1) return "each wave must get at least 16 of tile_keys";
  if (knobs.dim_split != 1 && knobs.dim_split != knobs.column_split) return "dim_split must be 1 or column_split";
  if (knobs.column_split > kernel::parts(knobs.dim_split > 1 ? spec.k.dim : spec.v.dim, kernel::kBlockPair)) {
    return "each wave must get at least 32 columns";
  }
  const int wave_keys = knobs.tile_keys / (kernel::loading_threads(spec) / kernel::wave_size(spec));
  if (wave_keys > 32) return "a wave can load at most 32 of tile_keys";
  const bool copies = kernel::reads_raw_tiles(spec);
  if (!copies && knobs.stages > 3) return "where keys pass through registers, stages must be 2 or 3";
  const int fewest_keys =
      copies && kernel::is_swizzled(spec) ? 32 * kernel::kChunkBytes / kernel::panel_width(spec.k) : 1;
  if (wave_keys < fewest_keys) return fmt::format("each wave must load at least {} of tile_keys", fewest_keys);
  if (product_registers(spec) > 232) return "the tile does not fit a wave's registers";
  return std::nullopt;
}

Problem launch_problem(const Arch& arch, const Layer& layer, const Launch& launch) {
  const bool balanced = launch.knobs.schedule != Schedule::segments;
  if (balanced && launch.segments != 1) return "the balanced schedule has no segments, so segments must be 1";
  if (launch.segments < 1 || launch.segments > kMaxSegments) {
    return fmt::format("segments is {}, and must be 1 to {}", launch.segments, kMaxSegments);
  }
  if (launch.knobs.schedule == Schedule::shared) {
    if (!can_share_prefixes(layer)) return "the shared schedule is for layers that can share prefixes";
    if (launch.knobs.dim_split > 1) return "the shared schedule takes no dim_split";
  }
  if (layer.invariant && launch.segments != 1) return "an invariant layer has fixed segments, so segments must be 1";
  const int fewest = balanced || layer.invariant ? 1 : 0;
  if (launch.workgroups_per_cu < fewest || launch.workgroups_per_cu > kMaxWorkgroupsPerCu) {
    return fmt::format("workgroups_per_cu is {}, and must be {} to {}", launch.workgroups_per_cu, fewest,
                       kMaxWorkgroupsPerCu);
  }
  return variant_problem(make_variant(arch, layer, launch.knobs));
}

}  // namespace

Variant make_variant(const Arch& arch, const Layer& layer, const Knobs& knobs) {
  constexpr Layer kStandIns{.query_heads = 4, .kv_heads = 1, .chunk = 8192, .softcap = 30, .top_keys = 2048};
  Variant variant{.arch = &arch, .layer = layer, .knobs = knobs};
  Layer& kept = variant.layer;
  for (const auto member : {&Layer::query_heads, &Layer::kv_heads, &Layer::window, &Layer::window_right}) {
    kept.*member = kStandIns.*member;
  }
  kept.causal = kStandIns.causal;
  kept.shared_prefixes = knobs.schedule == Schedule::shared;
  if (kept.page != kUnpaged) kept.page = kStandIns.page;
  if (kept.top_keys > 0) kept.top_keys = kStandIns.top_keys;
  if (kept.chunk > 0) kept.chunk = kStandIns.chunk;
  if (kept.softcap > 0) kept.softcap = kStandIns.softcap;
  return variant;
}

std::string variant_name(const Variant& variant) {
  const Layer& layer = variant.layer;
  const Knobs& knobs = variant.knobs;
  std::string name =
      fmt::format("{}-{}-{}-d{}", variant.arch->name, name_of(layer.dtype), name_of(layer.key_format()), layer.dim);
  const auto add = [&](bool present, std::string_view label, std::string_view value = {}) {
    if (present) name += fmt::format("-{}{}", label, value);
  };
  add(layer.value_dim() != layer.dim, "v", std::to_string(layer.value_dim()));
  add(layer.value_format() != layer.key_format(), "v_", name_of(layer.value_format()));
  add(layer.output_format() != layer.dtype, "out_", name_of(layer.output_format()));
  add(layer.v_in_k, "v_in_k");
  add(layer.causal_per_request, "causal_per_request");
  add(layer.chunk > 0, "chunk");
  add(layer.softcap > 0, "softcap");
  add(layer.alibi != Alibi::none, "alibi_", name_of(layer.alibi));
  add(layer.mask != MaskKind::none, "mask_", name_of(layer.mask));
  add(layer.lse, "lse");
  add(layer.page == kUnpaged, "unpaged");
  add(layer.token_scales, "token_scales");
  add(layer.top_keys > 0, "top_keys");
  add(layer.spans != Spans::none, "spans_", name_of(layer.spans));
  add(layer.invariant, "invariant");
  return fmt::format("{}-{}-{}-{}x{}-w{}k{}c{}{}-s{}-o{}", name, name_of(knobs.loop), name_of(knobs.schedule),
                     knobs.tile_rows, knobs.tile_keys, knobs.waves, knobs.key_split, knobs.column_split,
                     knobs.dim_split == 1 ? "" : fmt::format("d{}", knobs.dim_split), knobs.stages, knobs.occupancy);
}

bool can_share_prefixes(const Layer& layer) {
  return layer.shared_prefixes && layer.page != kUnpaged && layer.window < 0 && layer.chunk == 0 &&
         layer.alibi == Alibi::none && layer.mask == MaskKind::none && !layer.token_scales && layer.top_keys == 0 &&
         !layer.invariant;
}

const char* hopper_lacks(const Layer& layer) {
  const auto* gap = std::ranges::find_if(kHopperGaps, [&](const Gap& one) { return one.has(layer); });
  return gap == kHopperGaps.end() ? nullptr : gap->what;
}

Problem variant_problem(const Variant& variant) {
  const Knobs& knobs = variant.knobs;
  if (variant.layer.invariant &&
      (knobs.key_split != 1 || kernel::kFixedSegmentKeys % std::max(knobs.tile_keys, 1) != 0))
    return "for an invariant layer, key_split must be 1 and tile_keys a power of two";
  if (Problem problem = knobs.loop == MainLoop::hopper ? hopper_problem(variant) : portable_problem(variant)) {
    return problem;
  }
  if (shared_bytes(variant) > variant.arch->shared_bytes_per_workgroup) {
    return fmt::format("it needs {} bytes of shared memory, and {} gives a workgroup {}", shared_bytes(variant),
                       variant.arch->name, variant.arch->shared_bytes_per_workgroup);
  }
  return std::nullopt;
}

Problem config_problem(const Arch& arch, const Layer& layer, const Config& config) {
  if (Problem problem = launch_problem(arch, layer, config.main)) return problem;
  if (!config.short_queries) return std::nullopt;
  if (const Problem problem = launch_problem(arch, layer, *config.short_queries)) return "short_queries: " + *problem;
  return std::nullopt;
}

int workgroup_threads(const Variant& variant) { return kernel::threads(to_spec(variant)); }

int shared_bytes(const Variant& variant) { return kernel::shared_bytes(to_spec(variant)); }

int resident_workgroups(const Variant& variant, const Resources& resources) {
  Resources launched = resources;
  launched.shared_bytes = std::max(shared_bytes(variant), resources.shared_bytes);
  return occupancy_of(*variant.arch, workgroup_threads(variant), launched).workgroups;
}

}  // namespace segattn
