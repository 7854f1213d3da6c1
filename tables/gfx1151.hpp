// clang-format off
// Generated from gfx1151.jsonl by `segattn-tune emit --arch gfx1151`. Do not edit.
// 89 rows estimated: cost model of Radeon 8060S, 40 CUs, hipRTC 7.2.53211 with LLVM 22.1.8, kernels 1cdc66d498fa4426.
// NOLINTBEGIN
#pragma once

#include <array>
#include <cstdint>

#include "segattn/lookup.hpp"
#include "segattn/table.hpp"

static_assert(segattn::kTableVersion >= 1, "this table has version 1, and needs a newer segattn");

namespace segattn::tables {
namespace gfx1151_parts {

constexpr Layer kLayer0{.query_heads = 28, .kv_heads = 4, .dim = 128, .dtype = Format::fp16, .cache = Format::fp16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer1{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::fp16, .cache = Format::fp16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer2{.query_heads = 28, .kv_heads = 4, .dim = 128, .dtype = Format::fp16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer3{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::fp16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer4{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::fp16, .cache = Format::q8_0, .page = 16, .causal = true, .window = -1};

constexpr Knobs kKnobs0{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs1{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 32, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs2{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 192, .tile_keys = 32, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs3{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 192, .tile_keys = 32, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs4{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 64, .waves = 8, .key_split = 4, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs5{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 8, .key_split = 4, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};

constexpr Config kConfig0{.main = {.knobs = kKnobs0, .segments = 10, .workgroups_per_cu = 0}};
constexpr Config kConfig1{.main = {.knobs = kKnobs1, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig2{.main = {.knobs = kKnobs2, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig3{.main = {.knobs = kKnobs3, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig4{.main = {.knobs = kKnobs2, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig5{.main = {.knobs = kKnobs0, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig6{.main = {.knobs = kKnobs5, .segments = 10, .workgroups_per_cu = 0}};
constexpr Config kConfig7{.main = {.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig8{.main = {.knobs = kKnobs5, .segments = 5, .workgroups_per_cu = 0}};

constexpr std::uint64_t kKernels0{0x1cdc66d498fa4426};
constexpr std::uint64_t kCode0{0x63ea7358052d942b};
constexpr std::uint64_t kCode1{0x784e64da224b2570};
constexpr std::uint64_t kCode2{0x9045a4ce5dec69a5};
constexpr std::uint64_t kCode3{0x7097425f954ef570};
constexpr std::uint64_t kCode4{0x6bf19d1ea0ff2090};
constexpr std::uint64_t kCode5{0x5b9ae005405ad308};
constexpr std::uint64_t kCode6{0xebb0fe8bd0d34796};
constexpr std::uint64_t kCode7{0x0818c4660ecbf6ae};
constexpr std::uint64_t kCode8{0xf53201b9c4b81f7a};
constexpr std::uint64_t kCode9{0xc18de3f4ed7cb606};
constexpr std::uint64_t kCode10{0xbeec6a4722b73d70};
constexpr std::uint64_t kCode11{0x0d257ee4d83e0d10};
constexpr std::uint64_t kCode12{0x237d26fe195434d4};
constexpr std::uint64_t kCompiler0{0x64f97761d3e3792b};

// layer, {batch, tokens, query length, sequence length}, source, compute units, config, kernel source,
// resident workgroups
constexpr std::array<Row, 89> kRows{{
  {kLayer0, {1, 1, 1, 1024}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode0}, kCompiler0},
  {kLayer0, {1, 1, 1, 8192}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode0}, kCompiler0},
  {kLayer0, {1, 1, 1, 65536}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode0}, kCompiler0},
  {kLayer0, {4, 4, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer0, {4, 4, 1, 8192}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer0, {4, 4, 1, 65536}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer0, {16, 16, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer0, {16, 16, 1, 8192}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer0, {16, 16, 1, 65536}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer0, {64, 64, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer0, {64, 64, 1, 8192}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer0, {1, 512, 512, 2048}, Source::estimated, 40, kConfig2, kKernels0, {2}, {kCode2}, kCompiler0},
  {kLayer0, {1, 512, 512, 16384}, Source::estimated, 40, kConfig2, kKernels0, {2}, {kCode2}, kCompiler0},
  {kLayer0, {4, 2048, 512, 2048}, Source::estimated, 40, kConfig3, kKernels0, {2}, {kCode3}, kCompiler0},
  {kLayer0, {4, 2048, 512, 16384}, Source::estimated, 40, kConfig3, kKernels0, {2}, {kCode3}, kCompiler0},
  {kLayer0, {16, 527, 512, 8192}, Source::estimated, 40, kConfig4, kKernels0, {2, 3}, {kCode2, kCode4}, kCompiler0},
  {kLayer0, {1, 2048, 2048, 2048}, Source::estimated, 40, kConfig2, kKernels0, {2}, {kCode2}, kCompiler0},
  {kLayer0, {1, 2048, 2048, 16384}, Source::estimated, 40, kConfig2, kKernels0, {2}, {kCode2}, kCompiler0},
  {kLayer0, {4, 8192, 2048, 2048}, Source::estimated, 40, kConfig2, kKernels0, {2}, {kCode2}, kCompiler0},
  {kLayer0, {4, 8192, 2048, 16384}, Source::estimated, 40, kConfig3, kKernels0, {2}, {kCode3}, kCompiler0},
  {kLayer1, {1, 1, 1, 1024}, Source::estimated, 40, kConfig5, kKernels0, {6}, {kCode0}, kCompiler0},
  {kLayer1, {1, 1, 1, 8192}, Source::estimated, 40, kConfig5, kKernels0, {6}, {kCode0}, kCompiler0},
  {kLayer1, {1, 1, 1, 65536}, Source::estimated, 40, kConfig5, kKernels0, {6}, {kCode0}, kCompiler0},
  {kLayer1, {4, 4, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer1, {4, 4, 1, 8192}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer1, {4, 4, 1, 65536}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer1, {16, 16, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer1, {16, 16, 1, 8192}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer1, {16, 16, 1, 65536}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer1, {64, 64, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer1, {64, 64, 1, 8192}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer1, {1, 512, 512, 2048}, Source::estimated, 40, kConfig2, kKernels0, {2}, {kCode2}, kCompiler0},
  {kLayer1, {1, 512, 512, 16384}, Source::estimated, 40, kConfig3, kKernels0, {2}, {kCode3}, kCompiler0},
  {kLayer1, {4, 2048, 512, 2048}, Source::estimated, 40, kConfig3, kKernels0, {2}, {kCode3}, kCompiler0},
  {kLayer1, {4, 2048, 512, 16384}, Source::estimated, 40, kConfig3, kKernels0, {2}, {kCode3}, kCompiler0},
  {kLayer1, {16, 527, 512, 8192}, Source::estimated, 40, kConfig4, kKernels0, {2, 3}, {kCode2, kCode4}, kCompiler0},
  {kLayer1, {1, 2048, 2048, 2048}, Source::estimated, 40, kConfig2, kKernels0, {2}, {kCode2}, kCompiler0},
  {kLayer1, {1, 2048, 2048, 16384}, Source::estimated, 40, kConfig2, kKernels0, {2}, {kCode2}, kCompiler0},
  {kLayer1, {4, 8192, 2048, 2048}, Source::estimated, 40, kConfig2, kKernels0, {2}, {kCode2}, kCompiler0},
  {kLayer1, {4, 8192, 2048, 16384}, Source::estimated, 40, kConfig3, kKernels0, {2}, {kCode3}, kCompiler0},
  {kLayer2, {1, 1, 1, 1024}, Source::estimated, 40, kConfig6, kKernels0, {3}, {kCode5}, kCompiler0},
  {kLayer2, {1, 1, 1, 8192}, Source::estimated, 40, kConfig6, kKernels0, {3}, {kCode5}, kCompiler0},
  {kLayer2, {1, 1, 1, 65536}, Source::estimated, 40, kConfig6, kKernels0, {3}, {kCode5}, kCompiler0},
  {kLayer2, {4, 4, 1, 1024}, Source::estimated, 40, kConfig7, kKernels0, {3}, {kCode6}, kCompiler0},
  {kLayer2, {4, 4, 1, 8192}, Source::estimated, 40, kConfig7, kKernels0, {3}, {kCode6}, kCompiler0},
  {kLayer2, {4, 4, 1, 65536}, Source::estimated, 40, kConfig7, kKernels0, {3}, {kCode6}, kCompiler0},
  {kLayer2, {16, 16, 1, 1024}, Source::estimated, 40, kConfig7, kKernels0, {3}, {kCode6}, kCompiler0},
  {kLayer2, {16, 16, 1, 8192}, Source::estimated, 40, kConfig7, kKernels0, {3}, {kCode6}, kCompiler0},
  {kLayer2, {16, 16, 1, 65536}, Source::estimated, 40, kConfig7, kKernels0, {3}, {kCode6}, kCompiler0},
  {kLayer2, {64, 64, 1, 1024}, Source::estimated, 40, kConfig7, kKernels0, {3}, {kCode6}, kCompiler0},
  {kLayer2, {64, 64, 1, 8192}, Source::estimated, 40, kConfig7, kKernels0, {3}, {kCode6}, kCompiler0},
  {kLayer2, {64, 64, 1, 65536}, Source::estimated, 40, kConfig7, kKernels0, {3}, {kCode6}, kCompiler0},
  {kLayer2, {1, 512, 512, 2048}, Source::estimated, 40, kConfig2, kKernels0, {2}, {kCode7}, kCompiler0},
  {kLayer2, {1, 512, 512, 16384}, Source::estimated, 40, kConfig2, kKernels0, {2}, {kCode7}, kCompiler0},
  {kLayer2, {4, 2048, 512, 2048}, Source::estimated, 40, kConfig3, kKernels0, {2}, {kCode8}, kCompiler0},
  {kLayer2, {4, 2048, 512, 16384}, Source::estimated, 40, kConfig3, kKernels0, {2}, {kCode8}, kCompiler0},
  {kLayer2, {16, 527, 512, 8192}, Source::estimated, 40, kConfig4, kKernels0, {2, 3}, {kCode7, kCode6}, kCompiler0},
  {kLayer2, {1, 2048, 2048, 2048}, Source::estimated, 40, kConfig2, kKernels0, {2}, {kCode7}, kCompiler0},
  {kLayer2, {1, 2048, 2048, 16384}, Source::estimated, 40, kConfig2, kKernels0, {2}, {kCode7}, kCompiler0},
  {kLayer2, {4, 8192, 2048, 2048}, Source::estimated, 40, kConfig2, kKernels0, {2}, {kCode7}, kCompiler0},
  {kLayer2, {4, 8192, 2048, 16384}, Source::estimated, 40, kConfig3, kKernels0, {2}, {kCode8}, kCompiler0},
  {kLayer3, {1, 1, 1, 1024}, Source::estimated, 40, kConfig8, kKernels0, {3}, {kCode5}, kCompiler0},
  {kLayer3, {1, 1, 1, 8192}, Source::estimated, 40, kConfig8, kKernels0, {3}, {kCode5}, kCompiler0},
  {kLayer3, {1, 1, 1, 65536}, Source::estimated, 40, kConfig8, kKernels0, {3}, {kCode5}, kCompiler0},
  {kLayer3, {4, 4, 1, 1024}, Source::estimated, 40, kConfig7, kKernels0, {3}, {kCode6}, kCompiler0},
  {kLayer3, {4, 4, 1, 8192}, Source::estimated, 40, kConfig7, kKernels0, {3}, {kCode6}, kCompiler0},
  {kLayer3, {4, 4, 1, 65536}, Source::estimated, 40, kConfig7, kKernels0, {3}, {kCode6}, kCompiler0},
  {kLayer3, {16, 16, 1, 1024}, Source::estimated, 40, kConfig7, kKernels0, {3}, {kCode6}, kCompiler0},
  {kLayer3, {16, 16, 1, 8192}, Source::estimated, 40, kConfig7, kKernels0, {3}, {kCode6}, kCompiler0},
  {kLayer3, {16, 16, 1, 65536}, Source::estimated, 40, kConfig7, kKernels0, {3}, {kCode6}, kCompiler0},
  {kLayer3, {64, 64, 1, 1024}, Source::estimated, 40, kConfig7, kKernels0, {3}, {kCode6}, kCompiler0},
  {kLayer3, {64, 64, 1, 8192}, Source::estimated, 40, kConfig7, kKernels0, {3}, {kCode6}, kCompiler0},
  {kLayer3, {1, 512, 512, 2048}, Source::estimated, 40, kConfig2, kKernels0, {2}, {kCode7}, kCompiler0},
  {kLayer3, {1, 512, 512, 16384}, Source::estimated, 40, kConfig3, kKernels0, {2}, {kCode8}, kCompiler0},
  {kLayer3, {4, 2048, 512, 2048}, Source::estimated, 40, kConfig3, kKernels0, {2}, {kCode8}, kCompiler0},
  {kLayer3, {4, 2048, 512, 16384}, Source::estimated, 40, kConfig3, kKernels0, {2}, {kCode8}, kCompiler0},
  {kLayer3, {16, 527, 512, 8192}, Source::estimated, 40, kConfig4, kKernels0, {2, 3}, {kCode7, kCode6}, kCompiler0},
  {kLayer3, {1, 2048, 2048, 2048}, Source::estimated, 40, kConfig2, kKernels0, {2}, {kCode7}, kCompiler0},
  {kLayer3, {1, 2048, 2048, 16384}, Source::estimated, 40, kConfig2, kKernels0, {2}, {kCode7}, kCompiler0},
  {kLayer3, {4, 8192, 2048, 2048}, Source::estimated, 40, kConfig2, kKernels0, {2}, {kCode7}, kCompiler0},
  {kLayer3, {4, 8192, 2048, 16384}, Source::estimated, 40, kConfig3, kKernels0, {2}, {kCode8}, kCompiler0},
  {kLayer4, {1, 1, 1, 1024}, Source::estimated, 40, kConfig8, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer4, {1, 1, 1, 8192}, Source::estimated, 40, kConfig8, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer4, {1, 1, 1, 65536}, Source::estimated, 40, kConfig8, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer4, {4, 4, 1, 1024}, Source::estimated, 40, kConfig7, kKernels0, {3}, {kCode10}, kCompiler0},
  {kLayer4, {4, 4, 1, 8192}, Source::estimated, 40, kConfig7, kKernels0, {3}, {kCode10}, kCompiler0},
  {kLayer4, {4, 4, 1, 65536}, Source::estimated, 40, kConfig7, kKernels0, {3}, {kCode10}, kCompiler0},
  {kLayer4, {1, 512, 512, 512}, Source::estimated, 40, kConfig2, kKernels0, {2}, {kCode11}, kCompiler0},
  {kLayer4, {1, 512, 512, 8192}, Source::estimated, 40, kConfig3, kKernels0, {2}, {kCode12}, kCompiler0},
}};

}  // namespace gfx1151_parts

constexpr Table gfx1151{.arch = "gfx1151", .rows = gfx1151_parts::kRows, .version = 1};

}  // namespace segattn::tables
// NOLINTEND
