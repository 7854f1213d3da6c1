// clang-format off
// Generated from gfx1030.jsonl by `segattn-tune emit --arch gfx1030`. Do not edit.
// 89 rows estimated: cost model of Radeon RX 6900 XT, 80 CUs, hipRTC 7.2.53211 with LLVM 22.1.8, kernels 1cdc66d498fa4426.
// NOLINTBEGIN
#pragma once

#include <array>
#include <cstdint>

#include "segattn/lookup.hpp"
#include "segattn/table.hpp"

static_assert(segattn::kTableVersion >= 1, "this table has version 1, and needs a newer segattn");

namespace segattn::tables {
namespace gfx1030_parts {

constexpr Layer kLayer0{.query_heads = 28, .kv_heads = 4, .dim = 128, .dtype = Format::fp16, .cache = Format::fp16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer1{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::fp16, .cache = Format::fp16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer2{.query_heads = 28, .kv_heads = 4, .dim = 128, .dtype = Format::fp16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer3{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::fp16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer4{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::fp16, .cache = Format::q8_0, .page = 16, .causal = true, .window = -1};

constexpr Knobs kKnobs0{.loop = MainLoop::dot, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 2, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs1{.loop = MainLoop::dot, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 32, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 2, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs2{.loop = MainLoop::dot, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 32, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 4};
constexpr Knobs kKnobs3{.loop = MainLoop::dot, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 64, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs4{.loop = MainLoop::dot, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 32, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 4};
constexpr Knobs kKnobs5{.loop = MainLoop::dot, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 32, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 4};
constexpr Knobs kKnobs6{.loop = MainLoop::dot, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 64, .waves = 8, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs7{.loop = MainLoop::dot, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 64, .waves = 8, .key_split = 4, .column_split = 2, .dim_split = 2, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs8{.loop = MainLoop::dot, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 32, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 4};
constexpr Knobs kKnobs9{.loop = MainLoop::dot, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 4, .key_split = 4, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs10{.loop = MainLoop::dot, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 64, .waves = 4, .key_split = 4, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs11{.loop = MainLoop::dot, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 64, .waves = 8, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 4};
constexpr Knobs kKnobs12{.loop = MainLoop::dot, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 64, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs13{.loop = MainLoop::dot, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 8, .key_split = 4, .column_split = 2, .dim_split = 2, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs14{.loop = MainLoop::dot, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 32, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};

constexpr Config kConfig0{.main = {.knobs = kKnobs0, .segments = 20, .workgroups_per_cu = 0}};
constexpr Config kConfig1{.main = {.knobs = kKnobs1, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig2{.main = {.knobs = kKnobs2, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig3{.main = {.knobs = kKnobs3, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig4{.main = {.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig5{.main = {.knobs = kKnobs5, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig6{.main = {.knobs = kKnobs6, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs7, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig7{.main = {.knobs = kKnobs0, .segments = 10, .workgroups_per_cu = 0}};
constexpr Config kConfig8{.main = {.knobs = kKnobs8, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig9{.main = {.knobs = kKnobs9, .segments = 20, .workgroups_per_cu = 0}};
constexpr Config kConfig10{.main = {.knobs = kKnobs10, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig11{.main = {.knobs = kKnobs11, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig12{.main = {.knobs = kKnobs12, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs10, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig13{.main = {.knobs = kKnobs12, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig14{.main = {.knobs = kKnobs9, .segments = 10, .workgroups_per_cu = 0}};
constexpr Config kConfig15{.main = {.knobs = kKnobs6, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs10, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig16{.main = {.knobs = kKnobs13, .segments = 10, .workgroups_per_cu = 0}};
constexpr Config kConfig17{.main = {.knobs = kKnobs7, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig18{.main = {.knobs = kKnobs14, .segments = 1, .workgroups_per_cu = 0}};

constexpr std::uint64_t kKernels0{0x1cdc66d498fa4426};
constexpr std::uint64_t kCode0{0x77d81330c208edbd};
constexpr std::uint64_t kCode1{0x082e3f9695918451};
constexpr std::uint64_t kCode2{0x55da0cd4e7b9a2dc};
constexpr std::uint64_t kCode3{0xd60d820bb968d7dd};
constexpr std::uint64_t kCode4{0x010cb23ad50c1623};
constexpr std::uint64_t kCode5{0x5cf2e4cf4778297c};
constexpr std::uint64_t kCode6{0x990ca1bdcc13b926};
constexpr std::uint64_t kCode7{0x32363f76340af106};
constexpr std::uint64_t kCode8{0xdebbe9a7950ed20d};
constexpr std::uint64_t kCode9{0xf61912dbd11925b9};
constexpr std::uint64_t kCode10{0x3f54268d8eb10613};
constexpr std::uint64_t kCode11{0x19a59cd80150ff94};
constexpr std::uint64_t kCode12{0xa07a7779e1e1f7ae};
constexpr std::uint64_t kCode13{0xf90a0f002799a41a};
constexpr std::uint64_t kCode14{0xae636be3ef399981};
constexpr std::uint64_t kCode15{0xef38a1c2f0373355};
constexpr std::uint64_t kCode16{0x1953ad8d6dc0408c};
constexpr std::uint64_t kCode17{0xc0377285c3ae5a71};
constexpr std::uint64_t kCode18{0xfc1d05b328eb8312};
constexpr std::uint64_t kCompiler0{0x64f97761d3e3792b};

// layer, {batch, tokens, query length, sequence length}, source, compute units, config, kernel source,
// resident workgroups
constexpr std::array<Row, 89> kRows{{
  {kLayer0, {1, 1, 1, 1024}, Source::estimated, 80, kConfig0, kKernels0, {5}, {kCode0}, kCompiler0},
  {kLayer0, {1, 1, 1, 8192}, Source::estimated, 80, kConfig0, kKernels0, {5}, {kCode0}, kCompiler0},
  {kLayer0, {1, 1, 1, 65536}, Source::estimated, 80, kConfig0, kKernels0, {5}, {kCode0}, kCompiler0},
  {kLayer0, {4, 4, 1, 1024}, Source::estimated, 80, kConfig1, kKernels0, {5}, {kCode1}, kCompiler0},
  {kLayer0, {4, 4, 1, 8192}, Source::estimated, 80, kConfig1, kKernels0, {5}, {kCode1}, kCompiler0},
  {kLayer0, {4, 4, 1, 65536}, Source::estimated, 80, kConfig1, kKernels0, {5}, {kCode1}, kCompiler0},
  {kLayer0, {16, 16, 1, 1024}, Source::estimated, 80, kConfig1, kKernels0, {5}, {kCode1}, kCompiler0},
  {kLayer0, {16, 16, 1, 8192}, Source::estimated, 80, kConfig1, kKernels0, {5}, {kCode1}, kCompiler0},
  {kLayer0, {16, 16, 1, 65536}, Source::estimated, 80, kConfig1, kKernels0, {5}, {kCode1}, kCompiler0},
  {kLayer0, {64, 64, 1, 1024}, Source::estimated, 80, kConfig1, kKernels0, {5}, {kCode1}, kCompiler0},
  {kLayer0, {64, 64, 1, 8192}, Source::estimated, 80, kConfig1, kKernels0, {5}, {kCode1}, kCompiler0},
  {kLayer0, {1, 512, 512, 2048}, Source::estimated, 80, kConfig2, kKernels0, {4}, {kCode2}, kCompiler0},
  {kLayer0, {1, 512, 512, 16384}, Source::estimated, 80, kConfig3, kKernels0, {2}, {kCode3}, kCompiler0},
  {kLayer0, {4, 2048, 512, 2048}, Source::estimated, 80, kConfig4, kKernels0, {4}, {kCode4}, kCompiler0},
  {kLayer0, {4, 2048, 512, 16384}, Source::estimated, 80, kConfig5, kKernels0, {2}, {kCode5}, kCompiler0},
  {kLayer0, {16, 527, 512, 8192}, Source::estimated, 80, kConfig6, kKernels0, {2, 2}, {kCode6, kCode7}, kCompiler0},
  {kLayer0, {1, 2048, 2048, 2048}, Source::estimated, 80, kConfig2, kKernels0, {4}, {kCode2}, kCompiler0},
  {kLayer0, {1, 2048, 2048, 16384}, Source::estimated, 80, kConfig3, kKernels0, {2}, {kCode3}, kCompiler0},
  {kLayer0, {4, 8192, 2048, 2048}, Source::estimated, 80, kConfig2, kKernels0, {4}, {kCode2}, kCompiler0},
  {kLayer0, {4, 8192, 2048, 16384}, Source::estimated, 80, kConfig5, kKernels0, {2}, {kCode5}, kCompiler0},
  {kLayer1, {1, 1, 1, 1024}, Source::estimated, 80, kConfig7, kKernels0, {5}, {kCode0}, kCompiler0},
  {kLayer1, {1, 1, 1, 8192}, Source::estimated, 80, kConfig7, kKernels0, {5}, {kCode0}, kCompiler0},
  {kLayer1, {1, 1, 1, 65536}, Source::estimated, 80, kConfig7, kKernels0, {5}, {kCode0}, kCompiler0},
  {kLayer1, {4, 4, 1, 1024}, Source::estimated, 80, kConfig1, kKernels0, {5}, {kCode1}, kCompiler0},
  {kLayer1, {4, 4, 1, 8192}, Source::estimated, 80, kConfig1, kKernels0, {5}, {kCode1}, kCompiler0},
  {kLayer1, {4, 4, 1, 65536}, Source::estimated, 80, kConfig1, kKernels0, {5}, {kCode1}, kCompiler0},
  {kLayer1, {16, 16, 1, 1024}, Source::estimated, 80, kConfig1, kKernels0, {5}, {kCode1}, kCompiler0},
  {kLayer1, {16, 16, 1, 8192}, Source::estimated, 80, kConfig1, kKernels0, {5}, {kCode1}, kCompiler0},
  {kLayer1, {16, 16, 1, 65536}, Source::estimated, 80, kConfig1, kKernels0, {5}, {kCode1}, kCompiler0},
  {kLayer1, {64, 64, 1, 1024}, Source::estimated, 80, kConfig1, kKernels0, {5}, {kCode1}, kCompiler0},
  {kLayer1, {64, 64, 1, 8192}, Source::estimated, 80, kConfig1, kKernels0, {5}, {kCode1}, kCompiler0},
  {kLayer1, {1, 512, 512, 2048}, Source::estimated, 80, kConfig2, kKernels0, {4}, {kCode2}, kCompiler0},
  {kLayer1, {1, 512, 512, 16384}, Source::estimated, 80, kConfig3, kKernels0, {2}, {kCode3}, kCompiler0},
  {kLayer1, {4, 2048, 512, 2048}, Source::estimated, 80, kConfig4, kKernels0, {4}, {kCode4}, kCompiler0},
  {kLayer1, {4, 2048, 512, 16384}, Source::estimated, 80, kConfig5, kKernels0, {2}, {kCode5}, kCompiler0},
  {kLayer1, {16, 527, 512, 8192}, Source::estimated, 80, kConfig3, kKernels0, {2}, {kCode3}, kCompiler0},
  {kLayer1, {1, 2048, 2048, 2048}, Source::estimated, 80, kConfig2, kKernels0, {4}, {kCode2}, kCompiler0},
  {kLayer1, {1, 2048, 2048, 16384}, Source::estimated, 80, kConfig8, kKernels0, {2}, {kCode8}, kCompiler0},
  {kLayer1, {4, 8192, 2048, 2048}, Source::estimated, 80, kConfig2, kKernels0, {4}, {kCode2}, kCompiler0},
  {kLayer1, {4, 8192, 2048, 16384}, Source::estimated, 80, kConfig5, kKernels0, {2}, {kCode5}, kCompiler0},
  {kLayer2, {1, 1, 1, 1024}, Source::estimated, 80, kConfig9, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer2, {1, 1, 1, 8192}, Source::estimated, 80, kConfig9, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer2, {1, 1, 1, 65536}, Source::estimated, 80, kConfig9, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer2, {4, 4, 1, 1024}, Source::estimated, 80, kConfig10, kKernels0, {3}, {kCode10}, kCompiler0},
  {kLayer2, {4, 4, 1, 8192}, Source::estimated, 80, kConfig10, kKernels0, {3}, {kCode10}, kCompiler0},
  {kLayer2, {4, 4, 1, 65536}, Source::estimated, 80, kConfig10, kKernels0, {3}, {kCode10}, kCompiler0},
  {kLayer2, {16, 16, 1, 1024}, Source::estimated, 80, kConfig10, kKernels0, {3}, {kCode10}, kCompiler0},
  {kLayer2, {16, 16, 1, 8192}, Source::estimated, 80, kConfig10, kKernels0, {3}, {kCode10}, kCompiler0},
  {kLayer2, {16, 16, 1, 65536}, Source::estimated, 80, kConfig10, kKernels0, {3}, {kCode10}, kCompiler0},
  {kLayer2, {64, 64, 1, 1024}, Source::estimated, 80, kConfig10, kKernels0, {3}, {kCode10}, kCompiler0},
  {kLayer2, {64, 64, 1, 8192}, Source::estimated, 80, kConfig10, kKernels0, {3}, {kCode10}, kCompiler0},
  {kLayer2, {64, 64, 1, 65536}, Source::estimated, 80, kConfig10, kKernels0, {3}, {kCode10}, kCompiler0},
  {kLayer2, {1, 512, 512, 2048}, Source::estimated, 80, kConfig3, kKernels0, {2}, {kCode11}, kCompiler0},
  {kLayer2, {1, 512, 512, 16384}, Source::estimated, 80, kConfig3, kKernels0, {2}, {kCode11}, kCompiler0},
  {kLayer2, {4, 2048, 512, 2048}, Source::estimated, 80, kConfig3, kKernels0, {2}, {kCode11}, kCompiler0},
  {kLayer2, {4, 2048, 512, 16384}, Source::estimated, 80, kConfig11, kKernels0, {2}, {kCode12}, kCompiler0},
  {kLayer2, {16, 527, 512, 8192}, Source::estimated, 80, kConfig12, kKernels0, {2, 3}, {kCode13, kCode10}, kCompiler0},
  {kLayer2, {1, 2048, 2048, 2048}, Source::estimated, 80, kConfig13, kKernels0, {2}, {kCode13}, kCompiler0},
  {kLayer2, {1, 2048, 2048, 16384}, Source::estimated, 80, kConfig3, kKernels0, {2}, {kCode11}, kCompiler0},
  {kLayer2, {4, 8192, 2048, 2048}, Source::estimated, 80, kConfig13, kKernels0, {2}, {kCode13}, kCompiler0},
  {kLayer2, {4, 8192, 2048, 16384}, Source::estimated, 80, kConfig11, kKernels0, {2}, {kCode12}, kCompiler0},
  {kLayer3, {1, 1, 1, 1024}, Source::estimated, 80, kConfig14, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer3, {1, 1, 1, 8192}, Source::estimated, 80, kConfig14, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer3, {1, 1, 1, 65536}, Source::estimated, 80, kConfig14, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer3, {4, 4, 1, 1024}, Source::estimated, 80, kConfig10, kKernels0, {3}, {kCode10}, kCompiler0},
  {kLayer3, {4, 4, 1, 8192}, Source::estimated, 80, kConfig10, kKernels0, {3}, {kCode10}, kCompiler0},
  {kLayer3, {4, 4, 1, 65536}, Source::estimated, 80, kConfig10, kKernels0, {3}, {kCode10}, kCompiler0},
  {kLayer3, {16, 16, 1, 1024}, Source::estimated, 80, kConfig10, kKernels0, {3}, {kCode10}, kCompiler0},
  {kLayer3, {16, 16, 1, 8192}, Source::estimated, 80, kConfig10, kKernels0, {3}, {kCode10}, kCompiler0},
  {kLayer3, {16, 16, 1, 65536}, Source::estimated, 80, kConfig10, kKernels0, {3}, {kCode10}, kCompiler0},
  {kLayer3, {64, 64, 1, 1024}, Source::estimated, 80, kConfig10, kKernels0, {3}, {kCode10}, kCompiler0},
  {kLayer3, {64, 64, 1, 8192}, Source::estimated, 80, kConfig10, kKernels0, {3}, {kCode10}, kCompiler0},
  {kLayer3, {1, 512, 512, 2048}, Source::estimated, 80, kConfig3, kKernels0, {2}, {kCode11}, kCompiler0},
  {kLayer3, {1, 512, 512, 16384}, Source::estimated, 80, kConfig3, kKernels0, {2}, {kCode11}, kCompiler0},
  {kLayer3, {4, 2048, 512, 2048}, Source::estimated, 80, kConfig13, kKernels0, {2}, {kCode13}, kCompiler0},
  {kLayer3, {4, 2048, 512, 16384}, Source::estimated, 80, kConfig11, kKernels0, {2}, {kCode12}, kCompiler0},
  {kLayer3, {16, 527, 512, 8192}, Source::estimated, 80, kConfig15, kKernels0, {2, 3}, {kCode14, kCode10}, kCompiler0},
  {kLayer3, {1, 2048, 2048, 2048}, Source::estimated, 80, kConfig13, kKernels0, {2}, {kCode13}, kCompiler0},
  {kLayer3, {1, 2048, 2048, 16384}, Source::estimated, 80, kConfig3, kKernels0, {2}, {kCode11}, kCompiler0},
  {kLayer3, {4, 8192, 2048, 2048}, Source::estimated, 80, kConfig13, kKernels0, {2}, {kCode13}, kCompiler0},
  {kLayer3, {4, 8192, 2048, 16384}, Source::estimated, 80, kConfig11, kKernels0, {2}, {kCode12}, kCompiler0},
  {kLayer4, {1, 1, 1, 1024}, Source::estimated, 80, kConfig16, kKernels0, {2}, {kCode15}, kCompiler0},
  {kLayer4, {1, 1, 1, 8192}, Source::estimated, 80, kConfig16, kKernels0, {2}, {kCode15}, kCompiler0},
  {kLayer4, {1, 1, 1, 65536}, Source::estimated, 80, kConfig16, kKernels0, {2}, {kCode15}, kCompiler0},
  {kLayer4, {4, 4, 1, 1024}, Source::estimated, 80, kConfig17, kKernels0, {2}, {kCode16}, kCompiler0},
  {kLayer4, {4, 4, 1, 8192}, Source::estimated, 80, kConfig17, kKernels0, {2}, {kCode16}, kCompiler0},
  {kLayer4, {4, 4, 1, 65536}, Source::estimated, 80, kConfig17, kKernels0, {2}, {kCode16}, kCompiler0},
  {kLayer4, {1, 512, 512, 512}, Source::estimated, 80, kConfig18, kKernels0, {2}, {kCode17}, kCompiler0},
  {kLayer4, {1, 512, 512, 8192}, Source::estimated, 80, kConfig3, kKernels0, {2}, {kCode18}, kCompiler0},
}};

}  // namespace gfx1030_parts

constexpr Table gfx1030{.arch = "gfx1030", .rows = gfx1030_parts::kRows, .version = 1};

}  // namespace segattn::tables
// NOLINTEND
