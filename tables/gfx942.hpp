// clang-format off
// Generated from gfx942.jsonl by `segattn-tune emit --arch gfx942`. Do not edit.
// 89 rows estimated: cost model of Instinct MI300X, 304 CUs, hipRTC 7.2.53211 with LLVM 22.1.8, kernels 34154d5be18b7607.
// NOLINTBEGIN
#pragma once

#include <array>
#include <cstdint>

#include "segattn/lookup.hpp"
#include "segattn/table.hpp"

static_assert(segattn::kTableVersion >= 1, "this table has version 1, and needs a newer segattn");

namespace segattn::tables {
namespace gfx942_parts {

constexpr Layer kLayer0{.query_heads = 28, .kv_heads = 4, .dim = 128, .dtype = Format::fp16, .cache = Format::fp16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer1{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::fp16, .cache = Format::fp16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer2{.query_heads = 28, .kv_heads = 4, .dim = 128, .dtype = Format::fp16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer3{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::fp16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer4{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::fp16, .cache = Format::q8_0, .page = 16, .causal = true, .window = -1};

constexpr Knobs kKnobs0{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs1{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs2{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 32, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs3{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 32, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs4{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 256, .tile_keys = 32, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs5{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 32, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs6{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 32, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs7{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 32, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs8{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 32, .waves = 8, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs9{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 256, .tile_keys = 32, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs10{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 32, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};

constexpr Config kConfig0{.main = {.knobs = kKnobs0, .segments = 76, .workgroups_per_cu = 0}};
constexpr Config kConfig1{.main = {.knobs = kKnobs1, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig2{.main = {.knobs = kKnobs2, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig3{.main = {.knobs = kKnobs3, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig4{.main = {.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig5{.main = {.knobs = kKnobs5, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig6{.main = {.knobs = kKnobs6, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs2, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig7{.main = {.knobs = kKnobs3, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig8{.main = {.knobs = kKnobs0, .segments = 38, .workgroups_per_cu = 0}};
constexpr Config kConfig9{.main = {.knobs = kKnobs7, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig10{.main = {.knobs = kKnobs0, .segments = 19, .workgroups_per_cu = 0}};
constexpr Config kConfig11{.main = {.knobs = kKnobs8, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs2, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig12{.main = {.knobs = kKnobs9, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig13{.main = {.knobs = kKnobs10, .segments = 1, .workgroups_per_cu = 0}};

constexpr std::uint64_t kKernels0{0x34154d5be18b7607};
constexpr std::uint64_t kCode0{0x8420685b96202ea2};
constexpr std::uint64_t kCode1{0x14c55a18e016168b};
constexpr std::uint64_t kCode2{0x2840d6f5e3092d3f};
constexpr std::uint64_t kCode3{0x7822f2d4c43e8f81};
constexpr std::uint64_t kCode4{0x210f3e43479b06e4};
constexpr std::uint64_t kCode5{0xe8839ca1c4112621};
constexpr std::uint64_t kCode6{0xbdca72bc7d52d769};
constexpr std::uint64_t kCode7{0xc0a8ace4320bcd16};
constexpr std::uint64_t kCode8{0x0a50298bb80bb3b4};
constexpr std::uint64_t kCode9{0x5f89d74d8f398bcf};
constexpr std::uint64_t kCode10{0x36c210f739adc03c};
constexpr std::uint64_t kCode11{0xdccbc34924af35f0};
constexpr std::uint64_t kCode12{0xab10db29c3f92533};
constexpr std::uint64_t kCode13{0x09f71eb77c8962eb};
constexpr std::uint64_t kCode14{0x88f167483fde94ae};
constexpr std::uint64_t kCode15{0xdc906b33fd34d40a};
constexpr std::uint64_t kCode16{0x55ed5990483e514c};
constexpr std::uint64_t kCode17{0xcfb4256a0749767c};
constexpr std::uint64_t kCompiler0{0x64f97761d3e3792b};

// layer, {batch, tokens, query length, sequence length}, source, compute units, config, kernel source,
// resident workgroups
constexpr std::array<Row, 89> kRows{{
  {kLayer0, {1, 1, 1, 1024}, Source::estimated, 304, kConfig0, kKernels0, {3}, {kCode0}, kCompiler0},
  {kLayer0, {1, 1, 1, 8192}, Source::estimated, 304, kConfig0, kKernels0, {3}, {kCode0}, kCompiler0},
  {kLayer0, {1, 1, 1, 65536}, Source::estimated, 304, kConfig0, kKernels0, {3}, {kCode0}, kCompiler0},
  {kLayer0, {4, 4, 1, 1024}, Source::estimated, 304, kConfig1, kKernels0, {1}, {kCode1}, kCompiler0},
  {kLayer0, {4, 4, 1, 8192}, Source::estimated, 304, kConfig2, kKernels0, {3}, {kCode2}, kCompiler0},
  {kLayer0, {4, 4, 1, 65536}, Source::estimated, 304, kConfig2, kKernels0, {3}, {kCode2}, kCompiler0},
  {kLayer0, {16, 16, 1, 1024}, Source::estimated, 304, kConfig2, kKernels0, {3}, {kCode2}, kCompiler0},
  {kLayer0, {16, 16, 1, 8192}, Source::estimated, 304, kConfig2, kKernels0, {3}, {kCode2}, kCompiler0},
  {kLayer0, {16, 16, 1, 65536}, Source::estimated, 304, kConfig2, kKernels0, {3}, {kCode2}, kCompiler0},
  {kLayer0, {64, 64, 1, 1024}, Source::estimated, 304, kConfig2, kKernels0, {3}, {kCode2}, kCompiler0},
  {kLayer0, {64, 64, 1, 8192}, Source::estimated, 304, kConfig2, kKernels0, {3}, {kCode2}, kCompiler0},
  {kLayer0, {1, 512, 512, 2048}, Source::estimated, 304, kConfig3, kKernels0, {3}, {kCode3}, kCompiler0},
  {kLayer0, {1, 512, 512, 16384}, Source::estimated, 304, kConfig4, kKernels0, {1}, {kCode4}, kCompiler0},
  {kLayer0, {4, 2048, 512, 2048}, Source::estimated, 304, kConfig5, kKernels0, {3}, {kCode5}, kCompiler0},
  {kLayer0, {4, 2048, 512, 16384}, Source::estimated, 304, kConfig4, kKernels0, {1}, {kCode4}, kCompiler0},
  {kLayer0, {16, 527, 512, 8192}, Source::estimated, 304, kConfig6, kKernels0, {1, 3}, {kCode6, kCode2}, kCompiler0},
  {kLayer0, {1, 2048, 2048, 2048}, Source::estimated, 304, kConfig7, kKernels0, {3}, {kCode3}, kCompiler0},
  {kLayer0, {1, 2048, 2048, 16384}, Source::estimated, 304, kConfig4, kKernels0, {1}, {kCode4}, kCompiler0},
  {kLayer0, {4, 8192, 2048, 2048}, Source::estimated, 304, kConfig7, kKernels0, {3}, {kCode3}, kCompiler0},
  {kLayer0, {4, 8192, 2048, 16384}, Source::estimated, 304, kConfig4, kKernels0, {1}, {kCode4}, kCompiler0},
  {kLayer1, {1, 1, 1, 1024}, Source::estimated, 304, kConfig8, kKernels0, {3}, {kCode0}, kCompiler0},
  {kLayer1, {1, 1, 1, 8192}, Source::estimated, 304, kConfig8, kKernels0, {3}, {kCode0}, kCompiler0},
  {kLayer1, {1, 1, 1, 65536}, Source::estimated, 304, kConfig8, kKernels0, {3}, {kCode0}, kCompiler0},
  {kLayer1, {4, 4, 1, 1024}, Source::estimated, 304, kConfig2, kKernels0, {3}, {kCode2}, kCompiler0},
  {kLayer1, {4, 4, 1, 8192}, Source::estimated, 304, kConfig2, kKernels0, {3}, {kCode2}, kCompiler0},
  {kLayer1, {4, 4, 1, 65536}, Source::estimated, 304, kConfig2, kKernels0, {3}, {kCode2}, kCompiler0},
  {kLayer1, {16, 16, 1, 1024}, Source::estimated, 304, kConfig2, kKernels0, {3}, {kCode2}, kCompiler0},
  {kLayer1, {16, 16, 1, 8192}, Source::estimated, 304, kConfig2, kKernels0, {3}, {kCode2}, kCompiler0},
  {kLayer1, {16, 16, 1, 65536}, Source::estimated, 304, kConfig2, kKernels0, {3}, {kCode2}, kCompiler0},
  {kLayer1, {64, 64, 1, 1024}, Source::estimated, 304, kConfig2, kKernels0, {3}, {kCode2}, kCompiler0},
  {kLayer1, {64, 64, 1, 8192}, Source::estimated, 304, kConfig2, kKernels0, {3}, {kCode2}, kCompiler0},
  {kLayer1, {1, 512, 512, 2048}, Source::estimated, 304, kConfig9, kKernels0, {1}, {kCode7}, kCompiler0},
  {kLayer1, {1, 512, 512, 16384}, Source::estimated, 304, kConfig4, kKernels0, {1}, {kCode4}, kCompiler0},
  {kLayer1, {4, 2048, 512, 2048}, Source::estimated, 304, kConfig5, kKernels0, {3}, {kCode5}, kCompiler0},
  {kLayer1, {4, 2048, 512, 16384}, Source::estimated, 304, kConfig4, kKernels0, {1}, {kCode4}, kCompiler0},
  {kLayer1, {16, 527, 512, 8192}, Source::estimated, 304, kConfig6, kKernels0, {1, 3}, {kCode6, kCode2}, kCompiler0},
  {kLayer1, {1, 2048, 2048, 2048}, Source::estimated, 304, kConfig7, kKernels0, {3}, {kCode3}, kCompiler0},
  {kLayer1, {1, 2048, 2048, 16384}, Source::estimated, 304, kConfig4, kKernels0, {1}, {kCode4}, kCompiler0},
  {kLayer1, {4, 8192, 2048, 2048}, Source::estimated, 304, kConfig7, kKernels0, {3}, {kCode3}, kCompiler0},
  {kLayer1, {4, 8192, 2048, 16384}, Source::estimated, 304, kConfig4, kKernels0, {1}, {kCode4}, kCompiler0},
  {kLayer2, {1, 1, 1, 1024}, Source::estimated, 304, kConfig0, kKernels0, {3}, {kCode8}, kCompiler0},
  {kLayer2, {1, 1, 1, 8192}, Source::estimated, 304, kConfig0, kKernels0, {3}, {kCode8}, kCompiler0},
  {kLayer2, {1, 1, 1, 65536}, Source::estimated, 304, kConfig0, kKernels0, {3}, {kCode8}, kCompiler0},
  {kLayer2, {4, 4, 1, 1024}, Source::estimated, 304, kConfig10, kKernels0, {3}, {kCode8}, kCompiler0},
  {kLayer2, {4, 4, 1, 8192}, Source::estimated, 304, kConfig2, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer2, {4, 4, 1, 65536}, Source::estimated, 304, kConfig2, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer2, {16, 16, 1, 1024}, Source::estimated, 304, kConfig2, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer2, {16, 16, 1, 8192}, Source::estimated, 304, kConfig2, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer2, {16, 16, 1, 65536}, Source::estimated, 304, kConfig2, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer2, {64, 64, 1, 1024}, Source::estimated, 304, kConfig2, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer2, {64, 64, 1, 8192}, Source::estimated, 304, kConfig2, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer2, {64, 64, 1, 65536}, Source::estimated, 304, kConfig2, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer2, {1, 512, 512, 2048}, Source::estimated, 304, kConfig9, kKernels0, {1}, {kCode10}, kCompiler0},
  {kLayer2, {1, 512, 512, 16384}, Source::estimated, 304, kConfig4, kKernels0, {1}, {kCode11}, kCompiler0},
  {kLayer2, {4, 2048, 512, 2048}, Source::estimated, 304, kConfig4, kKernels0, {1}, {kCode11}, kCompiler0},
  {kLayer2, {4, 2048, 512, 16384}, Source::estimated, 304, kConfig4, kKernels0, {1}, {kCode11}, kCompiler0},
  {kLayer2, {16, 527, 512, 8192}, Source::estimated, 304, kConfig11, kKernels0, {1, 3}, {kCode12, kCode9}, kCompiler0},
  {kLayer2, {1, 2048, 2048, 2048}, Source::estimated, 304, kConfig4, kKernels0, {1}, {kCode11}, kCompiler0},
  {kLayer2, {1, 2048, 2048, 16384}, Source::estimated, 304, kConfig4, kKernels0, {1}, {kCode11}, kCompiler0},
  {kLayer2, {4, 8192, 2048, 2048}, Source::estimated, 304, kConfig12, kKernels0, {1}, {kCode13}, kCompiler0},
  {kLayer2, {4, 8192, 2048, 16384}, Source::estimated, 304, kConfig4, kKernels0, {1}, {kCode11}, kCompiler0},
  {kLayer3, {1, 1, 1, 1024}, Source::estimated, 304, kConfig8, kKernels0, {3}, {kCode8}, kCompiler0},
  {kLayer3, {1, 1, 1, 8192}, Source::estimated, 304, kConfig8, kKernels0, {3}, {kCode8}, kCompiler0},
  {kLayer3, {1, 1, 1, 65536}, Source::estimated, 304, kConfig8, kKernels0, {3}, {kCode8}, kCompiler0},
  {kLayer3, {4, 4, 1, 1024}, Source::estimated, 304, kConfig2, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer3, {4, 4, 1, 8192}, Source::estimated, 304, kConfig2, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer3, {4, 4, 1, 65536}, Source::estimated, 304, kConfig2, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer3, {16, 16, 1, 1024}, Source::estimated, 304, kConfig2, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer3, {16, 16, 1, 8192}, Source::estimated, 304, kConfig2, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer3, {16, 16, 1, 65536}, Source::estimated, 304, kConfig2, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer3, {64, 64, 1, 1024}, Source::estimated, 304, kConfig2, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer3, {64, 64, 1, 8192}, Source::estimated, 304, kConfig2, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer3, {1, 512, 512, 2048}, Source::estimated, 304, kConfig9, kKernels0, {1}, {kCode10}, kCompiler0},
  {kLayer3, {1, 512, 512, 16384}, Source::estimated, 304, kConfig4, kKernels0, {1}, {kCode11}, kCompiler0},
  {kLayer3, {4, 2048, 512, 2048}, Source::estimated, 304, kConfig4, kKernels0, {1}, {kCode11}, kCompiler0},
  {kLayer3, {4, 2048, 512, 16384}, Source::estimated, 304, kConfig4, kKernels0, {1}, {kCode11}, kCompiler0},
  {kLayer3, {16, 527, 512, 8192}, Source::estimated, 304, kConfig11, kKernels0, {1, 3}, {kCode12, kCode9}, kCompiler0},
  {kLayer3, {1, 2048, 2048, 2048}, Source::estimated, 304, kConfig4, kKernels0, {1}, {kCode11}, kCompiler0},
  {kLayer3, {1, 2048, 2048, 16384}, Source::estimated, 304, kConfig4, kKernels0, {1}, {kCode11}, kCompiler0},
  {kLayer3, {4, 8192, 2048, 2048}, Source::estimated, 304, kConfig12, kKernels0, {1}, {kCode13}, kCompiler0},
  {kLayer3, {4, 8192, 2048, 16384}, Source::estimated, 304, kConfig4, kKernels0, {1}, {kCode11}, kCompiler0},
  {kLayer4, {1, 1, 1, 1024}, Source::estimated, 304, kConfig8, kKernels0, {3}, {kCode14}, kCompiler0},
  {kLayer4, {1, 1, 1, 8192}, Source::estimated, 304, kConfig8, kKernels0, {3}, {kCode14}, kCompiler0},
  {kLayer4, {1, 1, 1, 65536}, Source::estimated, 304, kConfig8, kKernels0, {3}, {kCode14}, kCompiler0},
  {kLayer4, {4, 4, 1, 1024}, Source::estimated, 304, kConfig2, kKernels0, {3}, {kCode15}, kCompiler0},
  {kLayer4, {4, 4, 1, 8192}, Source::estimated, 304, kConfig2, kKernels0, {3}, {kCode15}, kCompiler0},
  {kLayer4, {4, 4, 1, 65536}, Source::estimated, 304, kConfig2, kKernels0, {3}, {kCode15}, kCompiler0},
  {kLayer4, {1, 512, 512, 512}, Source::estimated, 304, kConfig13, kKernels0, {3}, {kCode16}, kCompiler0},
  {kLayer4, {1, 512, 512, 8192}, Source::estimated, 304, kConfig4, kKernels0, {1}, {kCode17}, kCompiler0},
}};

}  // namespace gfx942_parts

constexpr Table gfx942{.arch = "gfx942", .rows = gfx942_parts::kRows, .version = 1};

}  // namespace segattn::tables
// NOLINTEND
