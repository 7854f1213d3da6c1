// clang-format off
// Generated from gfx1100.jsonl by `segattn-tune emit --arch gfx1100`. Do not edit.
// 89 rows estimated: cost model of Radeon RX 7900 XTX, 96 CUs, hipRTC 7.2.53211 with LLVM 22.1.8, kernels 1cdc66d498fa4426.
// NOLINTBEGIN
#pragma once

#include <array>
#include <cstdint>

#include "segattn/lookup.hpp"
#include "segattn/table.hpp"

static_assert(segattn::kTableVersion >= 1, "this table has version 1, and needs a newer segattn");

namespace segattn::tables {
namespace gfx1100_parts {

constexpr Layer kLayer0{.query_heads = 28, .kv_heads = 4, .dim = 128, .dtype = Format::fp16, .cache = Format::fp16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer1{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::fp16, .cache = Format::fp16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer2{.query_heads = 28, .kv_heads = 4, .dim = 128, .dtype = Format::fp16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer3{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::fp16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer4{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::fp16, .cache = Format::q8_0, .page = 16, .causal = true, .window = -1};

constexpr Knobs kKnobs0{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs1{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 32, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs2{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 192, .tile_keys = 32, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs3{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 192, .tile_keys = 32, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs4{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 64, .waves = 8, .key_split = 4, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs5{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 8, .key_split = 4, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs6{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 32, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};

constexpr Config kConfig0{.main = {.knobs = kKnobs0, .segments = 24, .workgroups_per_cu = 0}};
constexpr Config kConfig1{.main = {.knobs = kKnobs1, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig2{.main = {.knobs = kKnobs2, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig3{.main = {.knobs = kKnobs3, .segments = 3, .workgroups_per_cu = 0}};
constexpr Config kConfig4{.main = {.knobs = kKnobs3, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig5{.main = {.knobs = kKnobs3, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig6{.main = {.knobs = kKnobs0, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig7{.main = {.knobs = kKnobs5, .segments = 24, .workgroups_per_cu = 0}};
constexpr Config kConfig8{.main = {.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig9{.main = {.knobs = kKnobs6, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig10{.main = {.knobs = kKnobs5, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig11{.main = {.knobs = kKnobs6, .segments = 1, .workgroups_per_cu = 0}};

constexpr std::uint64_t kKernels0{0x1cdc66d498fa4426};
constexpr std::uint64_t kCode0{0x9a80edb2cf7a2e01};
constexpr std::uint64_t kCode1{0x4cf2d562f1ac65d4};
constexpr std::uint64_t kCode2{0x27062e7cd5e2fed8};
constexpr std::uint64_t kCode3{0x6a17fb7c2315daa5};
constexpr std::uint64_t kCode4{0x3acd8b7d58723109};
constexpr std::uint64_t kCode5{0xcd7e87f76fcf56a6};
constexpr std::uint64_t kCode6{0xbbb2372d1d02a764};
constexpr std::uint64_t kCode7{0xe164c38aa8fd9695};
constexpr std::uint64_t kCode8{0x84cbdd08b2a826aa};
constexpr std::uint64_t kCode9{0x4e1de338dd320949};
constexpr std::uint64_t kCode10{0xa420851fd3f4ae44};
constexpr std::uint64_t kCode11{0x95f0252741e940b7};
constexpr std::uint64_t kCode12{0xd31e6b9cc0d5e5b3};
constexpr std::uint64_t kCode13{0xae551db6e12d71c4};
constexpr std::uint64_t kCompiler0{0x64f97761d3e3792b};

// layer, {batch, tokens, query length, sequence length}, source, compute units, config, kernel source,
// resident workgroups
constexpr std::array<Row, 89> kRows{{
  {kLayer0, {1, 1, 1, 1024}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode0}, kCompiler0},
  {kLayer0, {1, 1, 1, 8192}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode0}, kCompiler0},
  {kLayer0, {1, 1, 1, 65536}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode0}, kCompiler0},
  {kLayer0, {4, 4, 1, 1024}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer0, {4, 4, 1, 8192}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer0, {4, 4, 1, 65536}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer0, {16, 16, 1, 1024}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer0, {16, 16, 1, 8192}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer0, {16, 16, 1, 65536}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer0, {64, 64, 1, 1024}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer0, {64, 64, 1, 8192}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer0, {1, 512, 512, 2048}, Source::estimated, 96, kConfig2, kKernels0, {2}, {kCode2}, kCompiler0},
  {kLayer0, {1, 512, 512, 16384}, Source::estimated, 96, kConfig3, kKernels0, {2}, {kCode3}, kCompiler0},
  {kLayer0, {4, 2048, 512, 2048}, Source::estimated, 96, kConfig2, kKernels0, {2}, {kCode2}, kCompiler0},
  {kLayer0, {4, 2048, 512, 16384}, Source::estimated, 96, kConfig2, kKernels0, {2}, {kCode2}, kCompiler0},
  {kLayer0, {16, 527, 512, 8192}, Source::estimated, 96, kConfig4, kKernels0, {2, 3}, {kCode3, kCode4}, kCompiler0},
  {kLayer0, {1, 2048, 2048, 2048}, Source::estimated, 96, kConfig5, kKernels0, {2}, {kCode3}, kCompiler0},
  {kLayer0, {1, 2048, 2048, 16384}, Source::estimated, 96, kConfig2, kKernels0, {2}, {kCode2}, kCompiler0},
  {kLayer0, {4, 8192, 2048, 2048}, Source::estimated, 96, kConfig5, kKernels0, {2}, {kCode3}, kCompiler0},
  {kLayer0, {4, 8192, 2048, 16384}, Source::estimated, 96, kConfig2, kKernels0, {2}, {kCode2}, kCompiler0},
  {kLayer1, {1, 1, 1, 1024}, Source::estimated, 96, kConfig6, kKernels0, {6}, {kCode0}, kCompiler0},
  {kLayer1, {1, 1, 1, 8192}, Source::estimated, 96, kConfig6, kKernels0, {6}, {kCode0}, kCompiler0},
  {kLayer1, {1, 1, 1, 65536}, Source::estimated, 96, kConfig6, kKernels0, {6}, {kCode0}, kCompiler0},
  {kLayer1, {4, 4, 1, 1024}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer1, {4, 4, 1, 8192}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer1, {4, 4, 1, 65536}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer1, {16, 16, 1, 1024}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer1, {16, 16, 1, 8192}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer1, {16, 16, 1, 65536}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer1, {64, 64, 1, 1024}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer1, {64, 64, 1, 8192}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer1, {1, 512, 512, 2048}, Source::estimated, 96, kConfig5, kKernels0, {2}, {kCode3}, kCompiler0},
  {kLayer1, {1, 512, 512, 16384}, Source::estimated, 96, kConfig3, kKernels0, {2}, {kCode3}, kCompiler0},
  {kLayer1, {4, 2048, 512, 2048}, Source::estimated, 96, kConfig2, kKernels0, {2}, {kCode2}, kCompiler0},
  {kLayer1, {4, 2048, 512, 16384}, Source::estimated, 96, kConfig2, kKernels0, {2}, {kCode2}, kCompiler0},
  {kLayer1, {16, 527, 512, 8192}, Source::estimated, 96, kConfig4, kKernels0, {2, 3}, {kCode3, kCode4}, kCompiler0},
  {kLayer1, {1, 2048, 2048, 2048}, Source::estimated, 96, kConfig5, kKernels0, {2}, {kCode3}, kCompiler0},
  {kLayer1, {1, 2048, 2048, 16384}, Source::estimated, 96, kConfig2, kKernels0, {2}, {kCode2}, kCompiler0},
  {kLayer1, {4, 8192, 2048, 2048}, Source::estimated, 96, kConfig5, kKernels0, {2}, {kCode3}, kCompiler0},
  {kLayer1, {4, 8192, 2048, 16384}, Source::estimated, 96, kConfig2, kKernels0, {2}, {kCode2}, kCompiler0},
  {kLayer2, {1, 1, 1, 1024}, Source::estimated, 96, kConfig7, kKernels0, {3}, {kCode5}, kCompiler0},
  {kLayer2, {1, 1, 1, 8192}, Source::estimated, 96, kConfig7, kKernels0, {3}, {kCode5}, kCompiler0},
  {kLayer2, {1, 1, 1, 65536}, Source::estimated, 96, kConfig7, kKernels0, {3}, {kCode5}, kCompiler0},
  {kLayer2, {4, 4, 1, 1024}, Source::estimated, 96, kConfig8, kKernels0, {3}, {kCode6}, kCompiler0},
  {kLayer2, {4, 4, 1, 8192}, Source::estimated, 96, kConfig8, kKernels0, {3}, {kCode6}, kCompiler0},
  {kLayer2, {4, 4, 1, 65536}, Source::estimated, 96, kConfig8, kKernels0, {3}, {kCode6}, kCompiler0},
  {kLayer2, {16, 16, 1, 1024}, Source::estimated, 96, kConfig8, kKernels0, {3}, {kCode6}, kCompiler0},
  {kLayer2, {16, 16, 1, 8192}, Source::estimated, 96, kConfig8, kKernels0, {3}, {kCode6}, kCompiler0},
  {kLayer2, {16, 16, 1, 65536}, Source::estimated, 96, kConfig8, kKernels0, {3}, {kCode6}, kCompiler0},
  {kLayer2, {64, 64, 1, 1024}, Source::estimated, 96, kConfig8, kKernels0, {3}, {kCode6}, kCompiler0},
  {kLayer2, {64, 64, 1, 8192}, Source::estimated, 96, kConfig8, kKernels0, {3}, {kCode6}, kCompiler0},
  {kLayer2, {64, 64, 1, 65536}, Source::estimated, 96, kConfig8, kKernels0, {3}, {kCode6}, kCompiler0},
  {kLayer2, {1, 512, 512, 2048}, Source::estimated, 96, kConfig2, kKernels0, {2}, {kCode7}, kCompiler0},
  {kLayer2, {1, 512, 512, 16384}, Source::estimated, 96, kConfig2, kKernels0, {2}, {kCode7}, kCompiler0},
  {kLayer2, {4, 2048, 512, 2048}, Source::estimated, 96, kConfig2, kKernels0, {2}, {kCode7}, kCompiler0},
  {kLayer2, {4, 2048, 512, 16384}, Source::estimated, 96, kConfig2, kKernels0, {2}, {kCode7}, kCompiler0},
  {kLayer2, {16, 527, 512, 8192}, Source::estimated, 96, kConfig9, kKernels0, {3, 3}, {kCode8, kCode6}, kCompiler0},
  {kLayer2, {1, 2048, 2048, 2048}, Source::estimated, 96, kConfig5, kKernels0, {2}, {kCode9}, kCompiler0},
  {kLayer2, {1, 2048, 2048, 16384}, Source::estimated, 96, kConfig2, kKernels0, {2}, {kCode7}, kCompiler0},
  {kLayer2, {4, 8192, 2048, 2048}, Source::estimated, 96, kConfig5, kKernels0, {2}, {kCode9}, kCompiler0},
  {kLayer2, {4, 8192, 2048, 16384}, Source::estimated, 96, kConfig2, kKernels0, {2}, {kCode7}, kCompiler0},
  {kLayer3, {1, 1, 1, 1024}, Source::estimated, 96, kConfig10, kKernels0, {3}, {kCode5}, kCompiler0},
  {kLayer3, {1, 1, 1, 8192}, Source::estimated, 96, kConfig10, kKernels0, {3}, {kCode5}, kCompiler0},
  {kLayer3, {1, 1, 1, 65536}, Source::estimated, 96, kConfig10, kKernels0, {3}, {kCode5}, kCompiler0},
  {kLayer3, {4, 4, 1, 1024}, Source::estimated, 96, kConfig8, kKernels0, {3}, {kCode6}, kCompiler0},
  {kLayer3, {4, 4, 1, 8192}, Source::estimated, 96, kConfig8, kKernels0, {3}, {kCode6}, kCompiler0},
  {kLayer3, {4, 4, 1, 65536}, Source::estimated, 96, kConfig8, kKernels0, {3}, {kCode6}, kCompiler0},
  {kLayer3, {16, 16, 1, 1024}, Source::estimated, 96, kConfig8, kKernels0, {3}, {kCode6}, kCompiler0},
  {kLayer3, {16, 16, 1, 8192}, Source::estimated, 96, kConfig8, kKernels0, {3}, {kCode6}, kCompiler0},
  {kLayer3, {16, 16, 1, 65536}, Source::estimated, 96, kConfig8, kKernels0, {3}, {kCode6}, kCompiler0},
  {kLayer3, {64, 64, 1, 1024}, Source::estimated, 96, kConfig8, kKernels0, {3}, {kCode6}, kCompiler0},
  {kLayer3, {64, 64, 1, 8192}, Source::estimated, 96, kConfig8, kKernels0, {3}, {kCode6}, kCompiler0},
  {kLayer3, {1, 512, 512, 2048}, Source::estimated, 96, kConfig5, kKernels0, {2}, {kCode9}, kCompiler0},
  {kLayer3, {1, 512, 512, 16384}, Source::estimated, 96, kConfig5, kKernels0, {2}, {kCode9}, kCompiler0},
  {kLayer3, {4, 2048, 512, 2048}, Source::estimated, 96, kConfig2, kKernels0, {2}, {kCode7}, kCompiler0},
  {kLayer3, {4, 2048, 512, 16384}, Source::estimated, 96, kConfig2, kKernels0, {2}, {kCode7}, kCompiler0},
  {kLayer3, {16, 527, 512, 8192}, Source::estimated, 96, kConfig4, kKernels0, {2, 3}, {kCode9, kCode6}, kCompiler0},
  {kLayer3, {1, 2048, 2048, 2048}, Source::estimated, 96, kConfig5, kKernels0, {2}, {kCode9}, kCompiler0},
  {kLayer3, {1, 2048, 2048, 16384}, Source::estimated, 96, kConfig2, kKernels0, {2}, {kCode7}, kCompiler0},
  {kLayer3, {4, 8192, 2048, 2048}, Source::estimated, 96, kConfig5, kKernels0, {2}, {kCode9}, kCompiler0},
  {kLayer3, {4, 8192, 2048, 16384}, Source::estimated, 96, kConfig2, kKernels0, {2}, {kCode7}, kCompiler0},
  {kLayer4, {1, 1, 1, 1024}, Source::estimated, 96, kConfig10, kKernels0, {3}, {kCode10}, kCompiler0},
  {kLayer4, {1, 1, 1, 8192}, Source::estimated, 96, kConfig10, kKernels0, {3}, {kCode10}, kCompiler0},
  {kLayer4, {1, 1, 1, 65536}, Source::estimated, 96, kConfig10, kKernels0, {3}, {kCode10}, kCompiler0},
  {kLayer4, {4, 4, 1, 1024}, Source::estimated, 96, kConfig8, kKernels0, {3}, {kCode11}, kCompiler0},
  {kLayer4, {4, 4, 1, 8192}, Source::estimated, 96, kConfig8, kKernels0, {3}, {kCode11}, kCompiler0},
  {kLayer4, {4, 4, 1, 65536}, Source::estimated, 96, kConfig8, kKernels0, {3}, {kCode11}, kCompiler0},
  {kLayer4, {1, 512, 512, 512}, Source::estimated, 96, kConfig11, kKernels0, {3}, {kCode12}, kCompiler0},
  {kLayer4, {1, 512, 512, 8192}, Source::estimated, 96, kConfig5, kKernels0, {2}, {kCode13}, kCompiler0},
}};

}  // namespace gfx1100_parts

constexpr Table gfx1100{.arch = "gfx1100", .rows = gfx1100_parts::kRows, .version = 1};

}  // namespace segattn::tables
// NOLINTEND
