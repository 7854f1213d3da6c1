// clang-format off
// Generated from gfx1151.jsonl by `segattn-tune emit --arch gfx1151`. Do not edit.
// 89 rows estimated: cost model of Radeon 8060S, 40 CUs, hipRTC 7.2.53211 with LLVM 22.1.8, kernels b2ef4897d5b4e60b.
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
constexpr Knobs kKnobs2{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 32, .waves = 8, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 5};
constexpr Knobs kKnobs3{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 32, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 5};
constexpr Knobs kKnobs4{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 256, .tile_keys = 32, .waves = 16, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs5{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 32, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 5};
constexpr Knobs kKnobs6{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 64, .waves = 8, .key_split = 4, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs7{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 256, .tile_keys = 32, .waves = 16, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs8{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 64, .waves = 8, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 5};
constexpr Knobs kKnobs9{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 64, .waves = 8, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 5};
constexpr Knobs kKnobs10{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 32, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs11{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 16, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs12{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 256, .tile_keys = 16, .waves = 16, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};

constexpr Config kConfig0{.main = {.knobs = kKnobs0, .segments = 10, .workgroups_per_cu = 0}};
constexpr Config kConfig1{.main = {.knobs = kKnobs1, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig2{.main = {.knobs = kKnobs2, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig3{.main = {.knobs = kKnobs3, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig4{.main = {.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig5{.main = {.knobs = kKnobs5, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig6{.main = {.knobs = kKnobs5, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs6, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig7{.main = {.knobs = kKnobs7, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig8{.main = {.knobs = kKnobs0, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig9{.main = {.knobs = kKnobs8, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig10{.main = {.knobs = kKnobs9, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig11{.main = {.knobs = kKnobs10, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs6, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig12{.main = {.knobs = kKnobs9, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs6, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig13{.main = {.knobs = kKnobs11, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig14{.main = {.knobs = kKnobs12, .segments = 1, .workgroups_per_cu = 1}};

constexpr std::uint64_t kKernels0{0xb2ef4897d5b4e60b};
constexpr std::uint64_t kCode0{0x5ba9bbc16a5c9ce2};
constexpr std::uint64_t kCode1{0x45101107793887b6};
constexpr std::uint64_t kCode2{0x1acf6ea5475abe6e};
constexpr std::uint64_t kCode3{0x48c51c49d32ea5eb};
constexpr std::uint64_t kCode4{0x20e5a5fc86400609};
constexpr std::uint64_t kCode5{0x9c124f51beb7dcc1};
constexpr std::uint64_t kCode6{0xfe25e3bb989bb7e7};
constexpr std::uint64_t kCode7{0xbcd4f1ddeb7d4b15};
constexpr std::uint64_t kCode8{0x516f39ed231bb17d};
constexpr std::uint64_t kCode9{0x77365cf158dae09e};
constexpr std::uint64_t kCode10{0xe1dd3c952c84feaa};
constexpr std::uint64_t kCode11{0x11bd3c8b3db62938};
constexpr std::uint64_t kCode12{0xb22abd7749dba667};
constexpr std::uint64_t kCode13{0xd6d07e027b1b3aa2};
constexpr std::uint64_t kCode14{0x60fb7ae1791f45e7};
constexpr std::uint64_t kCode15{0x749bc05f762afe70};
constexpr std::uint64_t kCode16{0x951128dd9da591a8};
constexpr std::uint64_t kCode17{0x658fba96023a02c2};
constexpr std::uint64_t kCode18{0xca06653f1e091318};
constexpr std::uint64_t kCode19{0xd9ac2ab5bc841e44};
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
  {kLayer0, {1, 512, 512, 2048}, Source::estimated, 40, kConfig2, kKernels0, {3}, {kCode2}, kCompiler0},
  {kLayer0, {1, 512, 512, 16384}, Source::estimated, 40, kConfig3, kKernels0, {3}, {kCode3}, kCompiler0},
  {kLayer0, {4, 2048, 512, 2048}, Source::estimated, 40, kConfig4, kKernels0, {1}, {kCode4}, kCompiler0},
  {kLayer0, {4, 2048, 512, 16384}, Source::estimated, 40, kConfig5, kKernels0, {3}, {kCode5}, kCompiler0},
  {kLayer0, {16, 527, 512, 8192}, Source::estimated, 40, kConfig6, kKernels0, {3, 3}, {kCode5, kCode6}, kCompiler0},
  {kLayer0, {1, 2048, 2048, 2048}, Source::estimated, 40, kConfig7, kKernels0, {1}, {kCode7}, kCompiler0},
  {kLayer0, {1, 2048, 2048, 16384}, Source::estimated, 40, kConfig3, kKernels0, {3}, {kCode3}, kCompiler0},
  {kLayer0, {4, 8192, 2048, 2048}, Source::estimated, 40, kConfig7, kKernels0, {1}, {kCode7}, kCompiler0},
  {kLayer0, {4, 8192, 2048, 16384}, Source::estimated, 40, kConfig5, kKernels0, {3}, {kCode5}, kCompiler0},
  {kLayer1, {1, 1, 1, 1024}, Source::estimated, 40, kConfig8, kKernels0, {6}, {kCode0}, kCompiler0},
  {kLayer1, {1, 1, 1, 8192}, Source::estimated, 40, kConfig8, kKernels0, {6}, {kCode0}, kCompiler0},
  {kLayer1, {1, 1, 1, 65536}, Source::estimated, 40, kConfig8, kKernels0, {6}, {kCode0}, kCompiler0},
  {kLayer1, {4, 4, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer1, {4, 4, 1, 8192}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer1, {4, 4, 1, 65536}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer1, {16, 16, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer1, {16, 16, 1, 8192}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer1, {16, 16, 1, 65536}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer1, {64, 64, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer1, {64, 64, 1, 8192}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer1, {1, 512, 512, 2048}, Source::estimated, 40, kConfig2, kKernels0, {3}, {kCode2}, kCompiler0},
  {kLayer1, {1, 512, 512, 16384}, Source::estimated, 40, kConfig4, kKernels0, {1}, {kCode4}, kCompiler0},
  {kLayer1, {4, 2048, 512, 2048}, Source::estimated, 40, kConfig4, kKernels0, {1}, {kCode4}, kCompiler0},
  {kLayer1, {4, 2048, 512, 16384}, Source::estimated, 40, kConfig5, kKernels0, {3}, {kCode5}, kCompiler0},
  {kLayer1, {16, 527, 512, 8192}, Source::estimated, 40, kConfig6, kKernels0, {3, 3}, {kCode5, kCode6}, kCompiler0},
  {kLayer1, {1, 2048, 2048, 2048}, Source::estimated, 40, kConfig7, kKernels0, {1}, {kCode7}, kCompiler0},
  {kLayer1, {1, 2048, 2048, 16384}, Source::estimated, 40, kConfig3, kKernels0, {3}, {kCode3}, kCompiler0},
  {kLayer1, {4, 8192, 2048, 2048}, Source::estimated, 40, kConfig7, kKernels0, {1}, {kCode7}, kCompiler0},
  {kLayer1, {4, 8192, 2048, 16384}, Source::estimated, 40, kConfig5, kKernels0, {3}, {kCode5}, kCompiler0},
  {kLayer2, {1, 1, 1, 1024}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode8}, kCompiler0},
  {kLayer2, {1, 1, 1, 8192}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode8}, kCompiler0},
  {kLayer2, {1, 1, 1, 65536}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode8}, kCompiler0},
  {kLayer2, {4, 4, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode9}, kCompiler0},
  {kLayer2, {4, 4, 1, 8192}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode9}, kCompiler0},
  {kLayer2, {4, 4, 1, 65536}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode9}, kCompiler0},
  {kLayer2, {16, 16, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode9}, kCompiler0},
  {kLayer2, {16, 16, 1, 8192}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode9}, kCompiler0},
  {kLayer2, {16, 16, 1, 65536}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode9}, kCompiler0},
  {kLayer2, {64, 64, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode9}, kCompiler0},
  {kLayer2, {64, 64, 1, 8192}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode9}, kCompiler0},
  {kLayer2, {64, 64, 1, 65536}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode9}, kCompiler0},
  {kLayer2, {1, 512, 512, 2048}, Source::estimated, 40, kConfig4, kKernels0, {1}, {kCode10}, kCompiler0},
  {kLayer2, {1, 512, 512, 16384}, Source::estimated, 40, kConfig9, kKernels0, {3}, {kCode11}, kCompiler0},
  {kLayer2, {4, 2048, 512, 2048}, Source::estimated, 40, kConfig4, kKernels0, {1}, {kCode10}, kCompiler0},
  {kLayer2, {4, 2048, 512, 16384}, Source::estimated, 40, kConfig10, kKernels0, {3}, {kCode12}, kCompiler0},
  {kLayer2, {16, 527, 512, 8192}, Source::estimated, 40, kConfig11, kKernels0, {2, 3}, {kCode13, kCode14}, kCompiler0},
  {kLayer2, {1, 2048, 2048, 2048}, Source::estimated, 40, kConfig7, kKernels0, {1}, {kCode15}, kCompiler0},
  {kLayer2, {1, 2048, 2048, 16384}, Source::estimated, 40, kConfig9, kKernels0, {3}, {kCode11}, kCompiler0},
  {kLayer2, {4, 8192, 2048, 2048}, Source::estimated, 40, kConfig7, kKernels0, {1}, {kCode15}, kCompiler0},
  {kLayer2, {4, 8192, 2048, 16384}, Source::estimated, 40, kConfig10, kKernels0, {3}, {kCode12}, kCompiler0},
  {kLayer3, {1, 1, 1, 1024}, Source::estimated, 40, kConfig8, kKernels0, {6}, {kCode8}, kCompiler0},
  {kLayer3, {1, 1, 1, 8192}, Source::estimated, 40, kConfig8, kKernels0, {6}, {kCode8}, kCompiler0},
  {kLayer3, {1, 1, 1, 65536}, Source::estimated, 40, kConfig8, kKernels0, {6}, {kCode8}, kCompiler0},
  {kLayer3, {4, 4, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode9}, kCompiler0},
  {kLayer3, {4, 4, 1, 8192}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode9}, kCompiler0},
  {kLayer3, {4, 4, 1, 65536}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode9}, kCompiler0},
  {kLayer3, {16, 16, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode9}, kCompiler0},
  {kLayer3, {16, 16, 1, 8192}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode9}, kCompiler0},
  {kLayer3, {16, 16, 1, 65536}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode9}, kCompiler0},
  {kLayer3, {64, 64, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode9}, kCompiler0},
  {kLayer3, {64, 64, 1, 8192}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode9}, kCompiler0},
  {kLayer3, {1, 512, 512, 2048}, Source::estimated, 40, kConfig4, kKernels0, {1}, {kCode10}, kCompiler0},
  {kLayer3, {1, 512, 512, 16384}, Source::estimated, 40, kConfig9, kKernels0, {3}, {kCode11}, kCompiler0},
  {kLayer3, {4, 2048, 512, 2048}, Source::estimated, 40, kConfig4, kKernels0, {1}, {kCode10}, kCompiler0},
  {kLayer3, {4, 2048, 512, 16384}, Source::estimated, 40, kConfig10, kKernels0, {3}, {kCode12}, kCompiler0},
  {kLayer3, {16, 527, 512, 8192}, Source::estimated, 40, kConfig12, kKernels0, {3, 3}, {kCode12, kCode14}, kCompiler0},
  {kLayer3, {1, 2048, 2048, 2048}, Source::estimated, 40, kConfig7, kKernels0, {1}, {kCode15}, kCompiler0},
  {kLayer3, {1, 2048, 2048, 16384}, Source::estimated, 40, kConfig9, kKernels0, {3}, {kCode11}, kCompiler0},
  {kLayer3, {4, 8192, 2048, 2048}, Source::estimated, 40, kConfig7, kKernels0, {1}, {kCode15}, kCompiler0},
  {kLayer3, {4, 8192, 2048, 16384}, Source::estimated, 40, kConfig10, kKernels0, {3}, {kCode12}, kCompiler0},
  {kLayer4, {1, 1, 1, 1024}, Source::estimated, 40, kConfig8, kKernels0, {6}, {kCode16}, kCompiler0},
  {kLayer4, {1, 1, 1, 8192}, Source::estimated, 40, kConfig8, kKernels0, {6}, {kCode16}, kCompiler0},
  {kLayer4, {1, 1, 1, 65536}, Source::estimated, 40, kConfig8, kKernels0, {6}, {kCode16}, kCompiler0},
  {kLayer4, {4, 4, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode17}, kCompiler0},
  {kLayer4, {4, 4, 1, 8192}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode17}, kCompiler0},
  {kLayer4, {4, 4, 1, 65536}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode17}, kCompiler0},
  {kLayer4, {1, 512, 512, 512}, Source::estimated, 40, kConfig13, kKernels0, {3}, {kCode18}, kCompiler0},
  {kLayer4, {1, 512, 512, 8192}, Source::estimated, 40, kConfig14, kKernels0, {1}, {kCode19}, kCompiler0},
}};

}  // namespace gfx1151_parts

constexpr Table gfx1151{.arch = "gfx1151", .rows = gfx1151_parts::kRows, .version = 1};

}  // namespace segattn::tables
// NOLINTEND
