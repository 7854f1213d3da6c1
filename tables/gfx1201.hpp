// clang-format off
// Generated from gfx1201.jsonl by `segattn-tune emit --arch gfx1201`. Do not edit.
// 963 rows estimated: cost model of Radeon RX 9070 XT, 64 CUs, hipRTC 7.2.53211 with LLVM 22.1.8, kernels 1cdc66d498fa4426.
// NOLINTBEGIN
#pragma once

#include <array>
#include <cstdint>

#include "segattn/lookup.hpp"
#include "segattn/table.hpp"

static_assert(segattn::kTableVersion >= 1, "this table has version 1, and needs a newer segattn");

namespace segattn::tables {
namespace gfx1201_parts {

constexpr Layer kLayer0{.query_heads = 64, .kv_heads = 8, .dim = 64, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer1{.query_heads = 64, .kv_heads = 8, .dim = 64, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer2{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::fp16, .cache = Format::q4_0, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer3{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::fp16, .cache = Format::q8_0, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer4{.query_heads = 28, .kv_heads = 4, .dim = 128, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer5{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer6{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1, .softcap = 50.0F};
constexpr Layer kLayer7{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1, .chunk = 2048};
constexpr Layer kLayer8{.query_heads = 28, .kv_heads = 4, .dim = 128, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer9{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer10{.query_heads = 16, .kv_heads = 2, .dim = 256, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer11{.query_heads = 16, .kv_heads = 8, .dim = 256, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer12{.query_heads = 16, .kv_heads = 2, .dim = 256, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer13{.query_heads = 16, .kv_heads = 8, .dim = 256, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer14{.query_heads = 16, .kv_heads = 1, .dim = 576, .dtype = Format::bf16, .cache = Format::bf16, .page = 64, .causal = true, .window = -1, .v_dim = 512, .v_in_k = true};

constexpr Knobs kKnobs0{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 4, .key_split = 4, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs1{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs2{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 1, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs3{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 4, .key_split = 4, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs4{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 32, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs5{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 64, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs6{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 64, .waves = 4, .key_split = 4, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs7{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 64, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs8{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 64, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs9{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 64, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs10{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 64, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs11{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 64, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs12{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 256, .tile_keys = 64, .waves = 16, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs13{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 256, .tile_keys = 64, .waves = 16, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs14{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 32, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs15{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 256, .tile_keys = 64, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs16{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 2, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs17{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 32, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs18{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 32, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs19{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 8, .key_split = 4, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs20{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 256, .tile_keys = 32, .waves = 16, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs21{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 64, .waves = 8, .key_split = 4, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs22{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 64, .waves = 8, .key_split = 4, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs23{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 64, .waves = 8, .key_split = 4, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs24{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 64, .waves = 8, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs25{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 64, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs26{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 256, .tile_keys = 32, .waves = 16, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs27{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 32, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 5};
constexpr Knobs kKnobs28{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 64, .waves = 8, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs29{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 256, .tile_keys = 64, .waves = 16, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs30{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 256, .tile_keys = 64, .waves = 16, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs31{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 32, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs32{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 64, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs33{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 64, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs34{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 8, .key_split = 2, .column_split = 4, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs35{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 32, .waves = 8, .key_split = 2, .column_split = 4, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs36{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 32, .waves = 8, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs37{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 32, .waves = 8, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs38{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 32, .waves = 16, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs39{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 32, .waves = 8, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs40{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 32, .waves = 8, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs41{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 32, .waves = 16, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs42{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 384, .tile_keys = 16, .waves = 24, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs43{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 384, .tile_keys = 16, .waves = 24, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs44{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 32, .waves = 4, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs45{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 32, .waves = 4, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs46{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 16, .waves = 4, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs47{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 16, .waves = 8, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs48{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 16, .waves = 4, .key_split = 1, .column_split = 4, .dim_split = 4, .stages = 2, .occupancy = 2};

constexpr Config kConfig0{.main = {.knobs = kKnobs0, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig1{.main = {.knobs = kKnobs1, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig2{.main = {.knobs = kKnobs2, .segments = 128, .workgroups_per_cu = 0}};
constexpr Config kConfig3{.main = {.knobs = kKnobs3, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig4{.main = {.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig5{.main = {.knobs = kKnobs5, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig6{.main = {.knobs = kKnobs0, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig7{.main = {.knobs = kKnobs6, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig8{.main = {.knobs = kKnobs7, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig9{.main = {.knobs = kKnobs8, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig10{.main = {.knobs = kKnobs9, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig11{.main = {.knobs = kKnobs9, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig12{.main = {.knobs = kKnobs9, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig13{.main = {.knobs = kKnobs10, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig14{.main = {.knobs = kKnobs11, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig15{.main = {.knobs = kKnobs12, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig16{.main = {.knobs = kKnobs9, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs6, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig17{.main = {.knobs = kKnobs12, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig18{.main = {.knobs = kKnobs13, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig19{.main = {.knobs = kKnobs14, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig20{.main = {.knobs = kKnobs15, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig21{.main = {.knobs = kKnobs12, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs6, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig22{.main = {.knobs = kKnobs15, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs6, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig23{.main = {.knobs = kKnobs16, .segments = 128, .workgroups_per_cu = 0}};
constexpr Config kConfig24{.main = {.knobs = kKnobs17, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig25{.main = {.knobs = kKnobs18, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig26{.main = {.knobs = kKnobs12, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig27{.main = {.knobs = kKnobs19, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig28{.main = {.knobs = kKnobs20, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig29{.main = {.knobs = kKnobs19, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig30{.main = {.knobs = kKnobs21, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig31{.main = {.knobs = kKnobs19, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig32{.main = {.knobs = kKnobs1, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig33{.main = {.knobs = kKnobs1, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig34{.main = {.knobs = kKnobs19, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig35{.main = {.knobs = kKnobs19, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig36{.main = {.knobs = kKnobs22, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig37{.main = {.knobs = kKnobs23, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig38{.main = {.knobs = kKnobs22, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig39{.main = {.knobs = kKnobs24, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig40{.main = {.knobs = kKnobs11, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig41{.main = {.knobs = kKnobs25, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig42{.main = {.knobs = kKnobs24, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig43{.main = {.knobs = kKnobs20, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig44{.main = {.knobs = kKnobs24, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs21, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig45{.main = {.knobs = kKnobs26, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig46{.main = {.knobs = kKnobs27, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig47{.main = {.knobs = kKnobs20, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs21, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig48{.main = {.knobs = kKnobs1, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig49{.main = {.knobs = kKnobs1, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig50{.main = {.knobs = kKnobs24, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig51{.main = {.knobs = kKnobs28, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig52{.main = {.knobs = kKnobs29, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig53{.main = {.knobs = kKnobs30, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig54{.main = {.knobs = kKnobs29, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig55{.main = {.knobs = kKnobs20, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig56{.main = {.knobs = kKnobs20, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig57{.main = {.knobs = kKnobs26, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs21, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig58{.main = {.knobs = kKnobs0, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig59{.main = {.knobs = kKnobs6, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig60{.main = {.knobs = kKnobs0, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig61{.main = {.knobs = kKnobs31, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig62{.main = {.knobs = kKnobs18, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig63{.main = {.knobs = kKnobs32, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig64{.main = {.knobs = kKnobs32, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs6, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig65{.main = {.knobs = kKnobs32, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig66{.main = {.knobs = kKnobs20, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs6, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig67{.main = {.knobs = kKnobs26, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs6, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig68{.main = {.knobs = kKnobs0, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig69{.main = {.knobs = kKnobs32, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig70{.main = {.knobs = kKnobs32, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig71{.main = {.knobs = kKnobs33, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig72{.main = {.knobs = kKnobs34, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig73{.main = {.knobs = kKnobs34, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig74{.main = {.knobs = kKnobs34, .segments = 32, .workgroups_per_cu = 0}};
constexpr Config kConfig75{.main = {.knobs = kKnobs35, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig76{.main = {.knobs = kKnobs34, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig77{.main = {.knobs = kKnobs36, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig78{.main = {.knobs = kKnobs34, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig79{.main = {.knobs = kKnobs36, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig80{.main = {.knobs = kKnobs37, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig81{.main = {.knobs = kKnobs36, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig82{.main = {.knobs = kKnobs36, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig83{.main = {.knobs = kKnobs38, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig84{.main = {.knobs = kKnobs39, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig85{.main = {.knobs = kKnobs40, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig86{.main = {.knobs = kKnobs41, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig87{.main = {.knobs = kKnobs38, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig88{.main = {.knobs = kKnobs42, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig89{.main = {.knobs = kKnobs42, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig90{.main = {.knobs = kKnobs43, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig91{.main = {.knobs = kKnobs42, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig92{.main = {.knobs = kKnobs42, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig93{.main = {.knobs = kKnobs39, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs35, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig94{.main = {.knobs = kKnobs42, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs35, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig95{.main = {.knobs = kKnobs43, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs35, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig96{.main = {.knobs = kKnobs34, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig97{.main = {.knobs = kKnobs38, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig98{.main = {.knobs = kKnobs42, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig99{.main = {.knobs = kKnobs1, .segments = 32, .workgroups_per_cu = 0}};
constexpr Config kConfig100{.main = {.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig101{.main = {.knobs = kKnobs44, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig102{.main = {.knobs = kKnobs45, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig103{.main = {.knobs = kKnobs46, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig104{.main = {.knobs = kKnobs45, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig105{.main = {.knobs = kKnobs45, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig106{.main = {.knobs = kKnobs39, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig107{.main = {.knobs = kKnobs47, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig108{.main = {.knobs = kKnobs39, .segments = 6, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig109{.main = {.knobs = kKnobs39, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig110{.main = {.knobs = kKnobs42, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig111{.main = {.knobs = kKnobs43, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig112{.main = {.knobs = kKnobs45, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig113{.main = {.knobs = kKnobs41, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig114{.main = {.knobs = kKnobs48, .segments = 1, .workgroups_per_cu = 1}};

constexpr std::uint64_t kKernels0{0x1cdc66d498fa4426};
constexpr std::uint64_t kCode0{0xbf5e65c2fb14777d};
constexpr std::uint64_t kCode1{0x0e3a51951c5c0b10};
constexpr std::uint64_t kCode2{0x60fb26fe57949c9d};
constexpr std::uint64_t kCode3{0x6f02492d8475f2a8};
constexpr std::uint64_t kCode4{0xd9e32f10de687033};
constexpr std::uint64_t kCode5{0xafd23558024b6368};
constexpr std::uint64_t kCode6{0xd297467a9fd74746};
constexpr std::uint64_t kCode7{0xf19c6dda4fbba9ed};
constexpr std::uint64_t kCode8{0xc06e7411cf27d9bb};
constexpr std::uint64_t kCode9{0x4e154a026abe36be};
constexpr std::uint64_t kCode10{0xaba495f06f02d95b};
constexpr std::uint64_t kCode11{0xced038ab0783672b};
constexpr std::uint64_t kCode12{0x300a8b3b4cea3a63};
constexpr std::uint64_t kCode13{0x5c474e19cd6648f2};
constexpr std::uint64_t kCode14{0x9cdf5aed562f323f};
constexpr std::uint64_t kCode15{0x871d50ddae4f81fc};
constexpr std::uint64_t kCode16{0x04110cf3a7993144};
constexpr std::uint64_t kCode17{0x1ac2bf511ec95de8};
constexpr std::uint64_t kCode18{0x1b08f6407ef454b1};
constexpr std::uint64_t kCode19{0x038002ff0971f327};
constexpr std::uint64_t kCode20{0x4ea323d2492dda7c};
constexpr std::uint64_t kCode21{0xafca9fce2cd44309};
constexpr std::uint64_t kCode22{0x304d4bb8c20b1da1};
constexpr std::uint64_t kCode23{0x32707992b34c6aaf};
constexpr std::uint64_t kCode24{0xa8dfb4e084c867cd};
constexpr std::uint64_t kCode25{0x60f19c7e9f1c23f8};
constexpr std::uint64_t kCode26{0x80e4b0ef928ff920};
constexpr std::uint64_t kCode27{0x018a795690944f01};
constexpr std::uint64_t kCode28{0xbe3c88f95dcd3ef6};
constexpr std::uint64_t kCode29{0xa03dcf97ba5ed174};
constexpr std::uint64_t kCode30{0x8dafb4c27a050a90};
constexpr std::uint64_t kCode31{0xc25a19f7fc04f165};
constexpr std::uint64_t kCode32{0xef8d6f8e6feb2248};
constexpr std::uint64_t kCode33{0xcfd0586cc8493823};
constexpr std::uint64_t kCode34{0x36998e4eeee5da1a};
constexpr std::uint64_t kCode35{0x6efc813731ce0105};
constexpr std::uint64_t kCode36{0x58266420627c17c4};
constexpr std::uint64_t kCode37{0x50faaf1df1d9ca1d};
constexpr std::uint64_t kCode38{0x424e6bd239ad412b};
constexpr std::uint64_t kCode39{0x9134fcdf20ef951a};
constexpr std::uint64_t kCode40{0xc501f3e40f78ae9f};
constexpr std::uint64_t kCode41{0x78356275261ad5b9};
constexpr std::uint64_t kCode42{0xd3580695826d6e87};
constexpr std::uint64_t kCode43{0xfaff7e4523e5bf0a};
constexpr std::uint64_t kCode44{0x2d134d62a95fed1d};
constexpr std::uint64_t kCode45{0xa2ff39a1bf32636e};
constexpr std::uint64_t kCode46{0x5ffb8200f16c7ea9};
constexpr std::uint64_t kCode47{0xf3eff9df8670b1c3};
constexpr std::uint64_t kCode48{0x9e2ffefc4199fb30};
constexpr std::uint64_t kCode49{0x3268515b2b02435f};
constexpr std::uint64_t kCode50{0x304d7913a9162665};
constexpr std::uint64_t kCode51{0xeb99a89bd936a26b};
constexpr std::uint64_t kCode52{0x1abbd267fe4a31b2};
constexpr std::uint64_t kCode53{0xe18c7057f747e40b};
constexpr std::uint64_t kCode54{0xe1bf89ed09226f58};
constexpr std::uint64_t kCode55{0x24a3607b4cf1c543};
constexpr std::uint64_t kCode56{0x1f63c8b035397e8e};
constexpr std::uint64_t kCode57{0xde1cd2927b038e67};
constexpr std::uint64_t kCode58{0xcca45fb75ec21e9b};
constexpr std::uint64_t kCode59{0xa997beed43cb1bde};
constexpr std::uint64_t kCode60{0x919876bb54d64cc5};
constexpr std::uint64_t kCode61{0xa8de288881c16ae0};
constexpr std::uint64_t kCode62{0x7ea5db75adc86dd2};
constexpr std::uint64_t kCode63{0x73c679990067d0bb};
constexpr std::uint64_t kCode64{0x512b0768aab229d4};
constexpr std::uint64_t kCode65{0xd519307132f789c8};
constexpr std::uint64_t kCode66{0x0f88d33d26fda0c1};
constexpr std::uint64_t kCode67{0xaf0b10f8df8f851e};
constexpr std::uint64_t kCode68{0xb6dece3a4a618fe6};
constexpr std::uint64_t kCode69{0x70717afd966827de};
constexpr std::uint64_t kCode70{0x0edef47aae8141f8};
constexpr std::uint64_t kCode71{0x766fbb215e472b8f};
constexpr std::uint64_t kCode72{0xb790245e4bf5680a};
constexpr std::uint64_t kCode73{0x477b99ac3a0bdaff};
constexpr std::uint64_t kCode74{0xd9020470cc8f5884};
constexpr std::uint64_t kCode75{0x1b4a4a748b8512cc};
constexpr std::uint64_t kCode76{0x3f6948c652c90cc5};
constexpr std::uint64_t kCode77{0xac0b71f4dc6afbc2};
constexpr std::uint64_t kCode78{0x3a8036a1f7b6d4dc};
constexpr std::uint64_t kCode79{0x52d0358d392f59a2};
constexpr std::uint64_t kCode80{0xc169c235376b9cb8};
constexpr std::uint64_t kCode81{0x4dabd2369348a09e};
constexpr std::uint64_t kCode82{0xf629519fcd70466c};
constexpr std::uint64_t kCode83{0x2b24cee7deaa8b0b};
constexpr std::uint64_t kCode84{0xe3dc22211847d384};
constexpr std::uint64_t kCode85{0x250b85b2526a8f88};
constexpr std::uint64_t kCode86{0xb1215d6174dc8ec3};
constexpr std::uint64_t kCode87{0x9abef51fb2a5f29d};
constexpr std::uint64_t kCode88{0x70ff75b7823e441b};
constexpr std::uint64_t kCode89{0xd9a3bbd4ac08d931};
constexpr std::uint64_t kCode90{0x74883a58d9b0c5fd};
constexpr std::uint64_t kCode91{0x31ac7b392e7d6c9e};
constexpr std::uint64_t kCode92{0xf90a485fa2462c40};
constexpr std::uint64_t kCode93{0x64124f92cfe05d92};
constexpr std::uint64_t kCode94{0xb5b4ff4f8f8b0af3};
constexpr std::uint64_t kCompiler0{0x64f97761d3e3792b};

// layer, {batch, tokens, query length, sequence length}, source, compute units, config, kernel source,
// resident workgroups
constexpr std::array<Row, 963> kRows{{
  {kLayer0, {1, 1, 1, 128}, Source::estimated, 64, kConfig0, kKernels0, {7}, {kCode0}, kCompiler0},
  {kLayer0, {1, 1, 1, 1024}, Source::estimated, 64, kConfig1, kKernels0, {13}, {kCode1}, kCompiler0},
  {kLayer0, {1, 1, 1, 4096}, Source::estimated, 64, kConfig1, kKernels0, {13}, {kCode1}, kCompiler0},
  {kLayer0, {1, 1, 1, 16384}, Source::estimated, 64, kConfig1, kKernels0, {13}, {kCode1}, kCompiler0},
  {kLayer0, {1, 1, 1, 131072}, Source::estimated, 64, kConfig2, kKernels0, {13}, {kCode2}, kCompiler0},
  {kLayer0, {4, 4, 1, 128}, Source::estimated, 64, kConfig0, kKernels0, {7}, {kCode0}, kCompiler0},
  {kLayer0, {4, 4, 1, 1024}, Source::estimated, 64, kConfig3, kKernels0, {3}, {kCode3}, kCompiler0},
  {kLayer0, {4, 4, 1, 4096}, Source::estimated, 64, kConfig4, kKernels0, {13}, {kCode4}, kCompiler0},
  {kLayer0, {4, 4, 1, 16384}, Source::estimated, 64, kConfig4, kKernels0, {13}, {kCode4}, kCompiler0},
  {kLayer0, {4, 4, 1, 131072}, Source::estimated, 64, kConfig4, kKernels0, {13}, {kCode4}, kCompiler0},
  {kLayer0, {16, 16, 1, 128}, Source::estimated, 64, kConfig0, kKernels0, {7}, {kCode0}, kCompiler0},
  {kLayer0, {16, 16, 1, 1024}, Source::estimated, 64, kConfig4, kKernels0, {13}, {kCode4}, kCompiler0},
  {kLayer0, {16, 16, 1, 4096}, Source::estimated, 64, kConfig4, kKernels0, {13}, {kCode4}, kCompiler0},
  {kLayer0, {16, 16, 1, 16384}, Source::estimated, 64, kConfig4, kKernels0, {13}, {kCode4}, kCompiler0},
  {kLayer0, {16, 16, 1, 131072}, Source::estimated, 64, kConfig4, kKernels0, {13}, {kCode4}, kCompiler0},
  {kLayer0, {32, 32, 1, 128}, Source::estimated, 64, kConfig0, kKernels0, {7}, {kCode0}, kCompiler0},
  {kLayer0, {32, 32, 1, 1024}, Source::estimated, 64, kConfig4, kKernels0, {13}, {kCode4}, kCompiler0},
  {kLayer0, {32, 32, 1, 4096}, Source::estimated, 64, kConfig4, kKernels0, {13}, {kCode4}, kCompiler0},
  {kLayer0, {32, 32, 1, 16384}, Source::estimated, 64, kConfig4, kKernels0, {13}, {kCode4}, kCompiler0},
  {kLayer0, {128, 128, 1, 128}, Source::estimated, 64, kConfig0, kKernels0, {7}, {kCode0}, kCompiler0},
  {kLayer0, {128, 128, 1, 1024}, Source::estimated, 64, kConfig4, kKernels0, {13}, {kCode4}, kCompiler0},
  {kLayer0, {128, 128, 1, 4096}, Source::estimated, 64, kConfig4, kKernels0, {13}, {kCode4}, kCompiler0},
  {kLayer0, {128, 128, 1, 16384}, Source::estimated, 64, kConfig4, kKernels0, {13}, {kCode4}, kCompiler0},
  {kLayer0, {1, 4, 4, 256}, Source::estimated, 64, kConfig5, kKernels0, {3}, {kCode5}, kCompiler0},
  {kLayer0, {1, 4, 4, 2048}, Source::estimated, 64, kConfig6, kKernels0, {7}, {kCode0}, kCompiler0},
  {kLayer0, {1, 4, 4, 16384}, Source::estimated, 64, kConfig6, kKernels0, {7}, {kCode0}, kCompiler0},
  {kLayer0, {8, 11, 4, 512}, Source::estimated, 64, kConfig0, kKernels0, {7}, {kCode0}, kCompiler0},
  {kLayer0, {8, 11, 4, 16384}, Source::estimated, 64, kConfig7, kKernels0, {7}, {kCode6}, kCompiler0},
  {kLayer0, {8, 32, 4, 256}, Source::estimated, 64, kConfig0, kKernels0, {7}, {kCode0}, kCompiler0},
  {kLayer0, {8, 32, 4, 2048}, Source::estimated, 64, kConfig5, kKernels0, {3}, {kCode5}, kCompiler0},
  {kLayer0, {8, 32, 4, 16384}, Source::estimated, 64, kConfig8, kKernels0, {7}, {kCode7}, kCompiler0},
  {kLayer0, {32, 35, 4, 512}, Source::estimated, 64, kConfig0, kKernels0, {7}, {kCode0}, kCompiler0},
  {kLayer0, {32, 35, 4, 16384}, Source::estimated, 64, kConfig7, kKernels0, {7}, {kCode6}, kCompiler0},
  {kLayer0, {32, 128, 4, 256}, Source::estimated, 64, kConfig9, kKernels0, {7}, {kCode8}, kCompiler0},
  {kLayer0, {32, 128, 4, 2048}, Source::estimated, 64, kConfig5, kKernels0, {3}, {kCode5}, kCompiler0},
  {kLayer0, {32, 128, 4, 16384}, Source::estimated, 64, kConfig8, kKernels0, {7}, {kCode7}, kCompiler0},
  {kLayer0, {1, 16, 16, 256}, Source::estimated, 64, kConfig9, kKernels0, {7}, {kCode8}, kCompiler0},
  {kLayer0, {1, 16, 16, 2048}, Source::estimated, 64, kConfig10, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer0, {1, 16, 16, 16384}, Source::estimated, 64, kConfig11, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer0, {8, 128, 16, 256}, Source::estimated, 64, kConfig12, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer0, {8, 128, 16, 2048}, Source::estimated, 64, kConfig12, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer0, {8, 128, 16, 16384}, Source::estimated, 64, kConfig13, kKernels0, {3}, {kCode10}, kCompiler0},
  {kLayer0, {32, 512, 16, 256}, Source::estimated, 64, kConfig14, kKernels0, {5}, {kCode11}, kCompiler0},
  {kLayer0, {32, 512, 16, 2048}, Source::estimated, 64, kConfig14, kKernels0, {5}, {kCode11}, kCompiler0},
  {kLayer0, {32, 512, 16, 16384}, Source::estimated, 64, kConfig13, kKernels0, {3}, {kCode10}, kCompiler0},
  {kLayer0, {1, 64, 64, 512}, Source::estimated, 64, kConfig12, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer0, {1, 64, 64, 16384}, Source::estimated, 64, kConfig15, kKernels0, {2}, {kCode12}, kCompiler0},
  {kLayer0, {8, 71, 64, 512}, Source::estimated, 64, kConfig5, kKernels0, {3}, {kCode5}, kCompiler0},
  {kLayer0, {8, 71, 64, 16384}, Source::estimated, 64, kConfig16, kKernels0, {3, 7}, {kCode9, kCode6}, kCompiler0},
  {kLayer0, {8, 512, 64, 512}, Source::estimated, 64, kConfig17, kKernels0, {2}, {kCode12}, kCompiler0},
  {kLayer0, {8, 512, 64, 16384}, Source::estimated, 64, kConfig18, kKernels0, {2}, {kCode13}, kCompiler0},
  {kLayer0, {32, 95, 64, 512}, Source::estimated, 64, kConfig5, kKernels0, {3}, {kCode5}, kCompiler0},
  {kLayer0, {32, 95, 64, 16384}, Source::estimated, 64, kConfig16, kKernels0, {3, 7}, {kCode9, kCode6}, kCompiler0},
  {kLayer0, {32, 2048, 64, 512}, Source::estimated, 64, kConfig17, kKernels0, {2}, {kCode12}, kCompiler0},
  {kLayer0, {32, 2048, 64, 16384}, Source::estimated, 64, kConfig18, kKernels0, {2}, {kCode13}, kCompiler0},
  {kLayer0, {1, 128, 128, 128}, Source::estimated, 64, kConfig12, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer0, {8, 1024, 128, 128}, Source::estimated, 64, kConfig17, kKernels0, {2}, {kCode12}, kCompiler0},
  {kLayer0, {64, 8192, 128, 128}, Source::estimated, 64, kConfig19, kKernels0, {6}, {kCode14}, kCompiler0},
  {kLayer0, {1, 256, 256, 256}, Source::estimated, 64, kConfig17, kKernels0, {2}, {kCode12}, kCompiler0},
  {kLayer0, {1, 256, 256, 2048}, Source::estimated, 64, kConfig17, kKernels0, {2}, {kCode12}, kCompiler0},
  {kLayer0, {1, 256, 256, 16384}, Source::estimated, 64, kConfig17, kKernels0, {2}, {kCode12}, kCompiler0},
  {kLayer0, {4, 1024, 256, 256}, Source::estimated, 64, kConfig17, kKernels0, {2}, {kCode12}, kCompiler0},
  {kLayer0, {4, 1024, 256, 16384}, Source::estimated, 64, kConfig18, kKernels0, {2}, {kCode13}, kCompiler0},
  {kLayer0, {8, 2048, 256, 2048}, Source::estimated, 64, kConfig20, kKernels0, {3}, {kCode15}, kCompiler0},
  {kLayer0, {32, 8192, 256, 256}, Source::estimated, 64, kConfig17, kKernels0, {2}, {kCode12}, kCompiler0},
  {kLayer0, {32, 8192, 256, 16384}, Source::estimated, 64, kConfig18, kKernels0, {2}, {kCode13}, kCompiler0},
  {kLayer0, {2, 1024, 512, 512}, Source::estimated, 64, kConfig17, kKernels0, {2}, {kCode12}, kCompiler0},
  {kLayer0, {8, 519, 512, 512}, Source::estimated, 64, kConfig21, kKernels0, {2, 7}, {kCode12, kCode6}, kCompiler0},
  {kLayer0, {8, 519, 512, 16384}, Source::estimated, 64, kConfig22, kKernels0, {3, 7}, {kCode15, kCode6}, kCompiler0},
  {kLayer0, {16, 8192, 512, 512}, Source::estimated, 64, kConfig17, kKernels0, {2}, {kCode12}, kCompiler0},
  {kLayer0, {32, 543, 512, 512}, Source::estimated, 64, kConfig21, kKernels0, {2, 7}, {kCode12, kCode6}, kCompiler0},
  {kLayer0, {32, 543, 512, 16384}, Source::estimated, 64, kConfig22, kKernels0, {3, 7}, {kCode15, kCode6}, kCompiler0},
  {kLayer0, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig17, kKernels0, {2}, {kCode12}, kCompiler0},
  {kLayer0, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig17, kKernels0, {2}, {kCode12}, kCompiler0},
  {kLayer0, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig17, kKernels0, {2}, {kCode12}, kCompiler0},
  {kLayer0, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig20, kKernels0, {3}, {kCode15}, kCompiler0},
  {kLayer0, {1, 2048, 2048, 2048}, Source::estimated, 64, kConfig17, kKernels0, {2}, {kCode12}, kCompiler0},
  {kLayer0, {8, 2055, 2048, 2048}, Source::estimated, 64, kConfig21, kKernels0, {2, 7}, {kCode12, kCode6}, kCompiler0},
  {kLayer0, {8, 2055, 2048, 16384}, Source::estimated, 64, kConfig22, kKernels0, {3, 7}, {kCode15, kCode6}, kCompiler0},
  {kLayer0, {8, 16384, 2048, 2048}, Source::estimated, 64, kConfig20, kKernels0, {3}, {kCode15}, kCompiler0},
  {kLayer0, {32, 2079, 2048, 2048}, Source::estimated, 64, kConfig21, kKernels0, {2, 7}, {kCode12, kCode6}, kCompiler0},
  {kLayer0, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig22, kKernels0, {3, 7}, {kCode15, kCode6}, kCompiler0},
  {kLayer0, {2, 8192, 4096, 4096}, Source::estimated, 64, kConfig20, kKernels0, {3}, {kCode15}, kCompiler0},
  {kLayer0, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig20, kKernels0, {3}, {kCode15}, kCompiler0},
  {kLayer0, {1, 8192, 8192, 32768}, Source::estimated, 64, kConfig17, kKernels0, {2}, {kCode12}, kCompiler0},
  {kLayer1, {1, 1, 1, 128}, Source::estimated, 64, kConfig0, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer1, {1, 1, 1, 1024}, Source::estimated, 64, kConfig6, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer1, {1, 1, 1, 4096}, Source::estimated, 64, kConfig6, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer1, {1, 1, 1, 16384}, Source::estimated, 64, kConfig6, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer1, {1, 1, 1, 131072}, Source::estimated, 64, kConfig23, kKernels0, {7}, {kCode17}, kCompiler0},
  {kLayer1, {4, 4, 1, 128}, Source::estimated, 64, kConfig0, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer1, {4, 4, 1, 1024}, Source::estimated, 64, kConfig7, kKernels0, {7}, {kCode18}, kCompiler0},
  {kLayer1, {4, 4, 1, 4096}, Source::estimated, 64, kConfig7, kKernels0, {7}, {kCode18}, kCompiler0},
  {kLayer1, {4, 4, 1, 16384}, Source::estimated, 64, kConfig7, kKernels0, {7}, {kCode18}, kCompiler0},
  {kLayer1, {4, 4, 1, 131072}, Source::estimated, 64, kConfig7, kKernels0, {7}, {kCode18}, kCompiler0},
  {kLayer1, {16, 16, 1, 128}, Source::estimated, 64, kConfig0, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer1, {16, 16, 1, 1024}, Source::estimated, 64, kConfig7, kKernels0, {7}, {kCode18}, kCompiler0},
  {kLayer1, {16, 16, 1, 4096}, Source::estimated, 64, kConfig7, kKernels0, {7}, {kCode18}, kCompiler0},
  {kLayer1, {16, 16, 1, 16384}, Source::estimated, 64, kConfig7, kKernels0, {7}, {kCode18}, kCompiler0},
  {kLayer1, {16, 16, 1, 131072}, Source::estimated, 64, kConfig7, kKernels0, {7}, {kCode18}, kCompiler0},
  {kLayer1, {32, 32, 1, 128}, Source::estimated, 64, kConfig0, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer1, {32, 32, 1, 1024}, Source::estimated, 64, kConfig7, kKernels0, {7}, {kCode18}, kCompiler0},
  {kLayer1, {32, 32, 1, 4096}, Source::estimated, 64, kConfig7, kKernels0, {7}, {kCode18}, kCompiler0},
  {kLayer1, {32, 32, 1, 16384}, Source::estimated, 64, kConfig7, kKernels0, {7}, {kCode18}, kCompiler0},
  {kLayer1, {32, 32, 1, 131072}, Source::estimated, 64, kConfig7, kKernels0, {7}, {kCode18}, kCompiler0},
  {kLayer1, {128, 128, 1, 128}, Source::estimated, 64, kConfig0, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer1, {128, 128, 1, 1024}, Source::estimated, 64, kConfig7, kKernels0, {7}, {kCode18}, kCompiler0},
  {kLayer1, {128, 128, 1, 4096}, Source::estimated, 64, kConfig7, kKernels0, {7}, {kCode18}, kCompiler0},
  {kLayer1, {128, 128, 1, 16384}, Source::estimated, 64, kConfig7, kKernels0, {7}, {kCode18}, kCompiler0},
  {kLayer1, {1, 4, 4, 256}, Source::estimated, 64, kConfig0, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer1, {1, 4, 4, 2048}, Source::estimated, 64, kConfig6, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer1, {1, 4, 4, 16384}, Source::estimated, 64, kConfig6, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer1, {8, 11, 4, 512}, Source::estimated, 64, kConfig0, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer1, {8, 11, 4, 16384}, Source::estimated, 64, kConfig7, kKernels0, {7}, {kCode18}, kCompiler0},
  {kLayer1, {8, 32, 4, 256}, Source::estimated, 64, kConfig0, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer1, {8, 32, 4, 2048}, Source::estimated, 64, kConfig5, kKernels0, {3}, {kCode19}, kCompiler0},
  {kLayer1, {8, 32, 4, 16384}, Source::estimated, 64, kConfig8, kKernels0, {7}, {kCode20}, kCompiler0},
  {kLayer1, {32, 35, 4, 512}, Source::estimated, 64, kConfig0, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer1, {32, 35, 4, 16384}, Source::estimated, 64, kConfig7, kKernels0, {7}, {kCode18}, kCompiler0},
  {kLayer1, {32, 128, 4, 256}, Source::estimated, 64, kConfig24, kKernels0, {12}, {kCode21}, kCompiler0},
  {kLayer1, {32, 128, 4, 2048}, Source::estimated, 64, kConfig5, kKernels0, {3}, {kCode19}, kCompiler0},
  {kLayer1, {32, 128, 4, 16384}, Source::estimated, 64, kConfig8, kKernels0, {7}, {kCode20}, kCompiler0},
  {kLayer1, {1, 16, 16, 256}, Source::estimated, 64, kConfig25, kKernels0, {6}, {kCode22}, kCompiler0},
  {kLayer1, {1, 16, 16, 2048}, Source::estimated, 64, kConfig10, kKernels0, {3}, {kCode23}, kCompiler0},
  {kLayer1, {1, 16, 16, 16384}, Source::estimated, 64, kConfig11, kKernels0, {3}, {kCode23}, kCompiler0},
  {kLayer1, {8, 128, 16, 256}, Source::estimated, 64, kConfig12, kKernels0, {3}, {kCode23}, kCompiler0},
  {kLayer1, {8, 128, 16, 2048}, Source::estimated, 64, kConfig12, kKernels0, {3}, {kCode23}, kCompiler0},
  {kLayer1, {8, 128, 16, 16384}, Source::estimated, 64, kConfig13, kKernels0, {3}, {kCode24}, kCompiler0},
  {kLayer1, {32, 512, 16, 256}, Source::estimated, 64, kConfig14, kKernels0, {5}, {kCode25}, kCompiler0},
  {kLayer1, {32, 512, 16, 2048}, Source::estimated, 64, kConfig14, kKernels0, {5}, {kCode25}, kCompiler0},
  {kLayer1, {32, 512, 16, 16384}, Source::estimated, 64, kConfig13, kKernels0, {3}, {kCode24}, kCompiler0},
  {kLayer1, {1, 64, 64, 512}, Source::estimated, 64, kConfig12, kKernels0, {3}, {kCode23}, kCompiler0},
  {kLayer1, {1, 64, 64, 16384}, Source::estimated, 64, kConfig26, kKernels0, {2}, {kCode26}, kCompiler0},
  {kLayer1, {8, 71, 64, 512}, Source::estimated, 64, kConfig9, kKernels0, {7}, {kCode27}, kCompiler0},
  {kLayer1, {8, 71, 64, 16384}, Source::estimated, 64, kConfig16, kKernels0, {3, 7}, {kCode23, kCode18}, kCompiler0},
  {kLayer1, {8, 512, 64, 512}, Source::estimated, 64, kConfig17, kKernels0, {2}, {kCode26}, kCompiler0},
  {kLayer1, {8, 512, 64, 16384}, Source::estimated, 64, kConfig18, kKernels0, {2}, {kCode28}, kCompiler0},
  {kLayer1, {32, 95, 64, 512}, Source::estimated, 64, kConfig9, kKernels0, {7}, {kCode27}, kCompiler0},
  {kLayer1, {32, 95, 64, 16384}, Source::estimated, 64, kConfig16, kKernels0, {3, 7}, {kCode23, kCode18}, kCompiler0},
  {kLayer1, {32, 2048, 64, 512}, Source::estimated, 64, kConfig17, kKernels0, {2}, {kCode26}, kCompiler0},
  {kLayer1, {32, 2048, 64, 16384}, Source::estimated, 64, kConfig18, kKernels0, {2}, {kCode28}, kCompiler0},
  {kLayer1, {1, 128, 128, 128}, Source::estimated, 64, kConfig12, kKernels0, {3}, {kCode23}, kCompiler0},
  {kLayer1, {8, 1024, 128, 128}, Source::estimated, 64, kConfig19, kKernels0, {6}, {kCode29}, kCompiler0},
  {kLayer1, {64, 8192, 128, 128}, Source::estimated, 64, kConfig19, kKernels0, {6}, {kCode29}, kCompiler0},
  {kLayer1, {1, 256, 256, 256}, Source::estimated, 64, kConfig17, kKernels0, {2}, {kCode26}, kCompiler0},
  {kLayer1, {1, 256, 256, 2048}, Source::estimated, 64, kConfig17, kKernels0, {2}, {kCode26}, kCompiler0},
  {kLayer1, {1, 256, 256, 16384}, Source::estimated, 64, kConfig20, kKernels0, {3}, {kCode30}, kCompiler0},
  {kLayer1, {4, 1024, 256, 256}, Source::estimated, 64, kConfig17, kKernels0, {2}, {kCode26}, kCompiler0},
  {kLayer1, {4, 1024, 256, 16384}, Source::estimated, 64, kConfig18, kKernels0, {2}, {kCode28}, kCompiler0},
  {kLayer1, {8, 2048, 256, 2048}, Source::estimated, 64, kConfig20, kKernels0, {3}, {kCode30}, kCompiler0},
  {kLayer1, {32, 8192, 256, 256}, Source::estimated, 64, kConfig17, kKernels0, {2}, {kCode26}, kCompiler0},
  {kLayer1, {32, 8192, 256, 16384}, Source::estimated, 64, kConfig18, kKernels0, {2}, {kCode28}, kCompiler0},
  {kLayer1, {2, 1024, 512, 512}, Source::estimated, 64, kConfig17, kKernels0, {2}, {kCode26}, kCompiler0},
  {kLayer1, {8, 519, 512, 512}, Source::estimated, 64, kConfig21, kKernels0, {2, 7}, {kCode26, kCode18}, kCompiler0},
  {kLayer1, {8, 519, 512, 16384}, Source::estimated, 64, kConfig22, kKernels0, {3, 7}, {kCode30, kCode18}, kCompiler0},
  {kLayer1, {16, 8192, 512, 512}, Source::estimated, 64, kConfig20, kKernels0, {3}, {kCode30}, kCompiler0},
  {kLayer1, {32, 543, 512, 512}, Source::estimated, 64, kConfig21, kKernels0, {2, 7}, {kCode26, kCode18}, kCompiler0},
  {kLayer1, {32, 543, 512, 16384}, Source::estimated, 64, kConfig22, kKernels0, {3, 7}, {kCode30, kCode18}, kCompiler0},
  {kLayer1, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig17, kKernels0, {2}, {kCode26}, kCompiler0},
  {kLayer1, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig17, kKernels0, {2}, {kCode26}, kCompiler0},
  {kLayer1, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig20, kKernels0, {3}, {kCode30}, kCompiler0},
  {kLayer1, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig20, kKernels0, {3}, {kCode30}, kCompiler0},
  {kLayer1, {1, 2048, 2048, 2048}, Source::estimated, 64, kConfig17, kKernels0, {2}, {kCode26}, kCompiler0},
  {kLayer1, {8, 2055, 2048, 2048}, Source::estimated, 64, kConfig21, kKernels0, {2, 7}, {kCode26, kCode18}, kCompiler0},
  {kLayer1, {8, 2055, 2048, 16384}, Source::estimated, 64, kConfig22, kKernels0, {3, 7}, {kCode30, kCode18}, kCompiler0},
  {kLayer1, {8, 16384, 2048, 2048}, Source::estimated, 64, kConfig20, kKernels0, {3}, {kCode30}, kCompiler0},
  {kLayer1, {32, 2079, 2048, 2048}, Source::estimated, 64, kConfig21, kKernels0, {2, 7}, {kCode26, kCode18}, kCompiler0},
  {kLayer1, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig22, kKernels0, {3, 7}, {kCode30, kCode18}, kCompiler0},
  {kLayer1, {2, 8192, 4096, 4096}, Source::estimated, 64, kConfig20, kKernels0, {3}, {kCode30}, kCompiler0},
  {kLayer1, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig20, kKernels0, {3}, {kCode30}, kCompiler0},
  {kLayer1, {1, 8192, 8192, 32768}, Source::estimated, 64, kConfig20, kKernels0, {3}, {kCode30}, kCompiler0},
  {kLayer2, {1, 1, 1, 1024}, Source::estimated, 64, kConfig1, kKernels0, {6}, {kCode31}, kCompiler0},
  {kLayer2, {1, 1, 1, 8192}, Source::estimated, 64, kConfig1, kKernels0, {6}, {kCode31}, kCompiler0},
  {kLayer2, {1, 1, 1, 131072}, Source::estimated, 64, kConfig27, kKernels0, {3}, {kCode32}, kCompiler0},
  {kLayer2, {4, 4, 1, 1024}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode33}, kCompiler0},
  {kLayer2, {4, 4, 1, 8192}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode33}, kCompiler0},
  {kLayer2, {4, 4, 1, 131072}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode33}, kCompiler0},
  {kLayer2, {32, 32, 1, 1024}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode33}, kCompiler0},
  {kLayer2, {32, 32, 1, 8192}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode33}, kCompiler0},
  {kLayer2, {1, 512, 512, 512}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode34}, kCompiler0},
  {kLayer2, {1, 512, 512, 8192}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode34}, kCompiler0},
  {kLayer2, {1, 2048, 2048, 2048}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode34}, kCompiler0},
  {kLayer2, {4, 8192, 2048, 2048}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode34}, kCompiler0},
  {kLayer3, {1, 1, 1, 1024}, Source::estimated, 64, kConfig29, kKernels0, {3}, {kCode35}, kCompiler0},
  {kLayer3, {1, 1, 1, 8192}, Source::estimated, 64, kConfig29, kKernels0, {3}, {kCode35}, kCompiler0},
  {kLayer3, {1, 1, 1, 131072}, Source::estimated, 64, kConfig29, kKernels0, {3}, {kCode35}, kCompiler0},
  {kLayer3, {4, 4, 1, 1024}, Source::estimated, 64, kConfig30, kKernels0, {3}, {kCode36}, kCompiler0},
  {kLayer3, {4, 4, 1, 8192}, Source::estimated, 64, kConfig30, kKernels0, {3}, {kCode36}, kCompiler0},
  {kLayer3, {4, 4, 1, 131072}, Source::estimated, 64, kConfig30, kKernels0, {3}, {kCode36}, kCompiler0},
  {kLayer3, {32, 32, 1, 1024}, Source::estimated, 64, kConfig30, kKernels0, {3}, {kCode36}, kCompiler0},
  {kLayer3, {32, 32, 1, 8192}, Source::estimated, 64, kConfig30, kKernels0, {3}, {kCode36}, kCompiler0},
  {kLayer3, {1, 512, 512, 512}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode37}, kCompiler0},
  {kLayer3, {1, 512, 512, 8192}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode37}, kCompiler0},
  {kLayer3, {1, 2048, 2048, 2048}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode37}, kCompiler0},
  {kLayer3, {4, 8192, 2048, 2048}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode37}, kCompiler0},
  {kLayer4, {1, 1, 1, 128}, Source::estimated, 64, kConfig31, kKernels0, {3}, {kCode38}, kCompiler0},
  {kLayer4, {1, 1, 1, 1024}, Source::estimated, 64, kConfig32, kKernels0, {6}, {kCode39}, kCompiler0},
  {kLayer4, {1, 1, 1, 4096}, Source::estimated, 64, kConfig32, kKernels0, {6}, {kCode39}, kCompiler0},
  {kLayer4, {1, 1, 1, 16384}, Source::estimated, 64, kConfig32, kKernels0, {6}, {kCode39}, kCompiler0},
  {kLayer4, {1, 1, 1, 131072}, Source::estimated, 64, kConfig32, kKernels0, {6}, {kCode39}, kCompiler0},
  {kLayer4, {4, 4, 1, 128}, Source::estimated, 64, kConfig31, kKernels0, {3}, {kCode38}, kCompiler0},
  {kLayer4, {4, 4, 1, 1024}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer4, {4, 4, 1, 4096}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer4, {4, 4, 1, 16384}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer4, {4, 4, 1, 131072}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer4, {16, 16, 1, 128}, Source::estimated, 64, kConfig33, kKernels0, {6}, {kCode39}, kCompiler0},
  {kLayer4, {16, 16, 1, 1024}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer4, {16, 16, 1, 4096}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer4, {16, 16, 1, 16384}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer4, {16, 16, 1, 131072}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer4, {32, 32, 1, 128}, Source::estimated, 64, kConfig33, kKernels0, {6}, {kCode39}, kCompiler0},
  {kLayer4, {32, 32, 1, 1024}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer4, {32, 32, 1, 4096}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer4, {32, 32, 1, 16384}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer4, {128, 128, 1, 128}, Source::estimated, 64, kConfig33, kKernels0, {6}, {kCode39}, kCompiler0},
  {kLayer4, {128, 128, 1, 1024}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer4, {128, 128, 1, 4096}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer4, {128, 128, 1, 16384}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer4, {1, 4, 4, 256}, Source::estimated, 64, kConfig34, kKernels0, {3}, {kCode38}, kCompiler0},
  {kLayer4, {1, 4, 4, 2048}, Source::estimated, 64, kConfig35, kKernels0, {3}, {kCode38}, kCompiler0},
  {kLayer4, {1, 4, 4, 16384}, Source::estimated, 64, kConfig35, kKernels0, {3}, {kCode38}, kCompiler0},
  {kLayer4, {8, 11, 4, 512}, Source::estimated, 64, kConfig34, kKernels0, {3}, {kCode38}, kCompiler0},
  {kLayer4, {8, 11, 4, 16384}, Source::estimated, 64, kConfig30, kKernels0, {3}, {kCode41}, kCompiler0},
  {kLayer4, {8, 32, 4, 256}, Source::estimated, 64, kConfig31, kKernels0, {3}, {kCode38}, kCompiler0},
  {kLayer4, {8, 32, 4, 2048}, Source::estimated, 64, kConfig36, kKernels0, {2}, {kCode42}, kCompiler0},
  {kLayer4, {8, 32, 4, 16384}, Source::estimated, 64, kConfig37, kKernels0, {2}, {kCode43}, kCompiler0},
  {kLayer4, {32, 35, 4, 512}, Source::estimated, 64, kConfig31, kKernels0, {3}, {kCode38}, kCompiler0},
  {kLayer4, {32, 35, 4, 16384}, Source::estimated, 64, kConfig30, kKernels0, {3}, {kCode41}, kCompiler0},
  {kLayer4, {32, 128, 4, 256}, Source::estimated, 64, kConfig36, kKernels0, {2}, {kCode42}, kCompiler0},
  {kLayer4, {32, 128, 4, 2048}, Source::estimated, 64, kConfig36, kKernels0, {2}, {kCode42}, kCompiler0},
  {kLayer4, {32, 128, 4, 16384}, Source::estimated, 64, kConfig37, kKernels0, {2}, {kCode43}, kCompiler0},
  {kLayer4, {1, 16, 16, 256}, Source::estimated, 64, kConfig38, kKernels0, {2}, {kCode42}, kCompiler0},
  {kLayer4, {1, 16, 16, 2048}, Source::estimated, 64, kConfig39, kKernels0, {3}, {kCode44}, kCompiler0},
  {kLayer4, {1, 16, 16, 16384}, Source::estimated, 64, kConfig40, kKernels0, {3}, {kCode45}, kCompiler0},
  {kLayer4, {8, 128, 16, 256}, Source::estimated, 64, kConfig14, kKernels0, {3}, {kCode45}, kCompiler0},
  {kLayer4, {8, 128, 16, 2048}, Source::estimated, 64, kConfig14, kKernels0, {3}, {kCode45}, kCompiler0},
  {kLayer4, {8, 128, 16, 16384}, Source::estimated, 64, kConfig41, kKernels0, {3}, {kCode46}, kCompiler0},
  {kLayer4, {32, 512, 16, 256}, Source::estimated, 64, kConfig19, kKernels0, {4}, {kCode47}, kCompiler0},
  {kLayer4, {32, 512, 16, 2048}, Source::estimated, 64, kConfig14, kKernels0, {3}, {kCode45}, kCompiler0},
  {kLayer4, {32, 512, 16, 16384}, Source::estimated, 64, kConfig41, kKernels0, {3}, {kCode46}, kCompiler0},
  {kLayer4, {1, 64, 64, 512}, Source::estimated, 64, kConfig42, kKernels0, {3}, {kCode44}, kCompiler0},
  {kLayer4, {1, 64, 64, 16384}, Source::estimated, 64, kConfig43, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer4, {8, 71, 64, 512}, Source::estimated, 64, kConfig36, kKernels0, {2}, {kCode42}, kCompiler0},
  {kLayer4, {8, 71, 64, 16384}, Source::estimated, 64, kConfig44, kKernels0, {3, 3}, {kCode44, kCode41}, kCompiler0},
  {kLayer4, {8, 512, 64, 512}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer4, {8, 512, 64, 16384}, Source::estimated, 64, kConfig45, kKernels0, {2}, {kCode49}, kCompiler0},
  {kLayer4, {32, 95, 64, 512}, Source::estimated, 64, kConfig36, kKernels0, {2}, {kCode42}, kCompiler0},
  {kLayer4, {32, 95, 64, 16384}, Source::estimated, 64, kConfig37, kKernels0, {2}, {kCode43}, kCompiler0},
  {kLayer4, {32, 2048, 64, 512}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer4, {32, 2048, 64, 16384}, Source::estimated, 64, kConfig45, kKernels0, {2}, {kCode49}, kCompiler0},
  {kLayer4, {1, 128, 128, 128}, Source::estimated, 64, kConfig42, kKernels0, {3}, {kCode44}, kCompiler0},
  {kLayer4, {8, 1024, 128, 128}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer4, {64, 8192, 128, 128}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer4, {1, 256, 256, 256}, Source::estimated, 64, kConfig46, kKernels0, {6}, {kCode50}, kCompiler0},
  {kLayer4, {1, 256, 256, 2048}, Source::estimated, 64, kConfig14, kKernels0, {3}, {kCode45}, kCompiler0},
  {kLayer4, {1, 256, 256, 16384}, Source::estimated, 64, kConfig45, kKernels0, {2}, {kCode49}, kCompiler0},
  {kLayer4, {4, 1024, 256, 256}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer4, {4, 1024, 256, 16384}, Source::estimated, 64, kConfig45, kKernels0, {2}, {kCode49}, kCompiler0},
  {kLayer4, {8, 2048, 256, 2048}, Source::estimated, 64, kConfig45, kKernels0, {2}, {kCode49}, kCompiler0},
  {kLayer4, {32, 8192, 256, 256}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer4, {32, 8192, 256, 16384}, Source::estimated, 64, kConfig45, kKernels0, {2}, {kCode49}, kCompiler0},
  {kLayer4, {2, 1024, 512, 512}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer4, {8, 519, 512, 512}, Source::estimated, 64, kConfig47, kKernels0, {2, 3}, {kCode48, kCode41}, kCompiler0},
  {kLayer4, {8, 519, 512, 16384}, Source::estimated, 64, kConfig47, kKernels0, {2, 3}, {kCode48, kCode41}, kCompiler0},
  {kLayer4, {16, 8192, 512, 512}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer4, {32, 543, 512, 512}, Source::estimated, 64, kConfig47, kKernels0, {2, 3}, {kCode48, kCode41}, kCompiler0},
  {kLayer4, {32, 543, 512, 16384}, Source::estimated, 64, kConfig47, kKernels0, {2, 3}, {kCode48, kCode41}, kCompiler0},
  {kLayer4, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer4, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig45, kKernels0, {2}, {kCode49}, kCompiler0},
  {kLayer4, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer4, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig45, kKernels0, {2}, {kCode49}, kCompiler0},
  {kLayer4, {1, 2048, 2048, 2048}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer4, {8, 2055, 2048, 2048}, Source::estimated, 64, kConfig47, kKernels0, {2, 3}, {kCode48, kCode41}, kCompiler0},
  {kLayer4, {8, 2055, 2048, 16384}, Source::estimated, 64, kConfig47, kKernels0, {2, 3}, {kCode48, kCode41}, kCompiler0},
  {kLayer4, {8, 16384, 2048, 2048}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer4, {32, 2079, 2048, 2048}, Source::estimated, 64, kConfig47, kKernels0, {2, 3}, {kCode48, kCode41}, kCompiler0},
  {kLayer4, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig47, kKernels0, {2, 3}, {kCode48, kCode41}, kCompiler0},
  {kLayer4, {2, 8192, 4096, 4096}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer4, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer4, {1, 8192, 8192, 32768}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer5, {1, 1, 1, 128}, Source::estimated, 64, kConfig31, kKernels0, {3}, {kCode38}, kCompiler0},
  {kLayer5, {1, 1, 1, 512}, Source::estimated, 64, kConfig1, kKernels0, {6}, {kCode39}, kCompiler0},
  {kLayer5, {1, 1, 1, 1024}, Source::estimated, 64, kConfig1, kKernels0, {6}, {kCode39}, kCompiler0},
  {kLayer5, {1, 1, 1, 2048}, Source::estimated, 64, kConfig1, kKernels0, {6}, {kCode39}, kCompiler0},
  {kLayer5, {1, 1, 1, 4096}, Source::estimated, 64, kConfig1, kKernels0, {6}, {kCode39}, kCompiler0},
  {kLayer5, {1, 1, 1, 8192}, Source::estimated, 64, kConfig1, kKernels0, {6}, {kCode39}, kCompiler0},
  {kLayer5, {1, 1, 1, 16384}, Source::estimated, 64, kConfig1, kKernels0, {6}, {kCode39}, kCompiler0},
  {kLayer5, {1, 1, 1, 131072}, Source::estimated, 64, kConfig1, kKernels0, {6}, {kCode39}, kCompiler0},
  {kLayer5, {2, 2, 1, 128}, Source::estimated, 64, kConfig31, kKernels0, {3}, {kCode38}, kCompiler0},
  {kLayer5, {2, 2, 1, 512}, Source::estimated, 64, kConfig48, kKernels0, {6}, {kCode39}, kCompiler0},
  {kLayer5, {2, 2, 1, 1024}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer5, {2, 2, 1, 2048}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer5, {2, 2, 1, 4096}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer5, {2, 2, 1, 8192}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer5, {2, 2, 1, 16384}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer5, {2, 2, 1, 65536}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer5, {4, 4, 1, 128}, Source::estimated, 64, kConfig31, kKernels0, {3}, {kCode38}, kCompiler0},
  {kLayer5, {4, 4, 1, 512}, Source::estimated, 64, kConfig49, kKernels0, {6}, {kCode39}, kCompiler0},
  {kLayer5, {4, 4, 1, 1024}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer5, {4, 4, 1, 2048}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer5, {4, 4, 1, 4096}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer5, {4, 4, 1, 8192}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer5, {4, 4, 1, 16384}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer5, {4, 4, 1, 131072}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer5, {8, 8, 1, 128}, Source::estimated, 64, kConfig33, kKernels0, {6}, {kCode39}, kCompiler0},
  {kLayer5, {8, 8, 1, 1024}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer5, {8, 8, 1, 4096}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer5, {8, 8, 1, 16384}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer5, {8, 8, 1, 65536}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer5, {16, 16, 1, 128}, Source::estimated, 64, kConfig33, kKernels0, {6}, {kCode39}, kCompiler0},
  {kLayer5, {16, 16, 1, 1024}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer5, {16, 16, 1, 4096}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer5, {16, 16, 1, 16384}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer5, {32, 32, 1, 128}, Source::estimated, 64, kConfig33, kKernels0, {6}, {kCode39}, kCompiler0},
  {kLayer5, {32, 32, 1, 1024}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer5, {32, 32, 1, 4096}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer5, {32, 32, 1, 16384}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer5, {64, 64, 1, 128}, Source::estimated, 64, kConfig33, kKernels0, {6}, {kCode39}, kCompiler0},
  {kLayer5, {64, 64, 1, 1024}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer5, {64, 64, 1, 4096}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer5, {64, 64, 1, 16384}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer5, {128, 128, 1, 128}, Source::estimated, 64, kConfig33, kKernels0, {6}, {kCode39}, kCompiler0},
  {kLayer5, {128, 128, 1, 1024}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer5, {128, 128, 1, 4096}, Source::estimated, 64, kConfig4, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer5, {1, 4, 4, 256}, Source::estimated, 64, kConfig34, kKernels0, {3}, {kCode38}, kCompiler0},
  {kLayer5, {1, 4, 4, 2048}, Source::estimated, 64, kConfig35, kKernels0, {3}, {kCode38}, kCompiler0},
  {kLayer5, {1, 4, 4, 16384}, Source::estimated, 64, kConfig35, kKernels0, {3}, {kCode38}, kCompiler0},
  {kLayer5, {1, 4, 4, 65536}, Source::estimated, 64, kConfig35, kKernels0, {3}, {kCode38}, kCompiler0},
  {kLayer5, {4, 16, 4, 65536}, Source::estimated, 64, kConfig30, kKernels0, {3}, {kCode41}, kCompiler0},
  {kLayer5, {8, 11, 4, 512}, Source::estimated, 64, kConfig34, kKernels0, {3}, {kCode38}, kCompiler0},
  {kLayer5, {8, 11, 4, 16384}, Source::estimated, 64, kConfig30, kKernels0, {3}, {kCode41}, kCompiler0},
  {kLayer5, {8, 32, 4, 256}, Source::estimated, 64, kConfig34, kKernels0, {3}, {kCode38}, kCompiler0},
  {kLayer5, {8, 32, 4, 2048}, Source::estimated, 64, kConfig30, kKernels0, {3}, {kCode41}, kCompiler0},
  {kLayer5, {8, 32, 4, 16384}, Source::estimated, 64, kConfig30, kKernels0, {3}, {kCode41}, kCompiler0},
  {kLayer5, {32, 35, 4, 512}, Source::estimated, 64, kConfig31, kKernels0, {3}, {kCode38}, kCompiler0},
  {kLayer5, {32, 35, 4, 16384}, Source::estimated, 64, kConfig30, kKernels0, {3}, {kCode41}, kCompiler0},
  {kLayer5, {32, 128, 4, 256}, Source::estimated, 64, kConfig31, kKernels0, {3}, {kCode38}, kCompiler0},
  {kLayer5, {32, 128, 4, 2048}, Source::estimated, 64, kConfig30, kKernels0, {3}, {kCode41}, kCompiler0},
  {kLayer5, {32, 128, 4, 16384}, Source::estimated, 64, kConfig30, kKernels0, {3}, {kCode41}, kCompiler0},
  {kLayer5, {1, 16, 16, 256}, Source::estimated, 64, kConfig38, kKernels0, {2}, {kCode42}, kCompiler0},
  {kLayer5, {1, 16, 16, 2048}, Source::estimated, 64, kConfig39, kKernels0, {3}, {kCode44}, kCompiler0},
  {kLayer5, {1, 16, 16, 16384}, Source::estimated, 64, kConfig50, kKernels0, {3}, {kCode44}, kCompiler0},
  {kLayer5, {1, 16, 16, 65536}, Source::estimated, 64, kConfig50, kKernels0, {3}, {kCode44}, kCompiler0},
  {kLayer5, {4, 64, 16, 65536}, Source::estimated, 64, kConfig51, kKernels0, {3}, {kCode51}, kCompiler0},
  {kLayer5, {8, 128, 16, 256}, Source::estimated, 64, kConfig42, kKernels0, {3}, {kCode44}, kCompiler0},
  {kLayer5, {8, 128, 16, 2048}, Source::estimated, 64, kConfig42, kKernels0, {3}, {kCode44}, kCompiler0},
  {kLayer5, {8, 128, 16, 16384}, Source::estimated, 64, kConfig51, kKernels0, {3}, {kCode51}, kCompiler0},
  {kLayer5, {32, 512, 16, 256}, Source::estimated, 64, kConfig42, kKernels0, {3}, {kCode44}, kCompiler0},
  {kLayer5, {32, 512, 16, 2048}, Source::estimated, 64, kConfig42, kKernels0, {3}, {kCode44}, kCompiler0},
  {kLayer5, {32, 512, 16, 16384}, Source::estimated, 64, kConfig51, kKernels0, {3}, {kCode51}, kCompiler0},
  {kLayer5, {1, 64, 64, 512}, Source::estimated, 64, kConfig42, kKernels0, {3}, {kCode44}, kCompiler0},
  {kLayer5, {1, 64, 64, 16384}, Source::estimated, 64, kConfig52, kKernels0, {2}, {kCode52}, kCompiler0},
  {kLayer5, {1, 64, 64, 65536}, Source::estimated, 64, kConfig52, kKernels0, {2}, {kCode52}, kCompiler0},
  {kLayer5, {4, 256, 64, 65536}, Source::estimated, 64, kConfig53, kKernels0, {2}, {kCode53}, kCompiler0},
  {kLayer5, {8, 71, 64, 512}, Source::estimated, 64, kConfig36, kKernels0, {2}, {kCode42}, kCompiler0},
  {kLayer5, {8, 71, 64, 16384}, Source::estimated, 64, kConfig44, kKernels0, {3, 3}, {kCode44, kCode41}, kCompiler0},
  {kLayer5, {8, 512, 64, 512}, Source::estimated, 64, kConfig54, kKernels0, {2}, {kCode52}, kCompiler0},
  {kLayer5, {8, 512, 64, 16384}, Source::estimated, 64, kConfig53, kKernels0, {2}, {kCode53}, kCompiler0},
  {kLayer5, {32, 95, 64, 512}, Source::estimated, 64, kConfig36, kKernels0, {2}, {kCode42}, kCompiler0},
  {kLayer5, {32, 95, 64, 16384}, Source::estimated, 64, kConfig37, kKernels0, {2}, {kCode43}, kCompiler0},
  {kLayer5, {32, 2048, 64, 512}, Source::estimated, 64, kConfig54, kKernels0, {2}, {kCode52}, kCompiler0},
  {kLayer5, {32, 2048, 64, 16384}, Source::estimated, 64, kConfig53, kKernels0, {2}, {kCode53}, kCompiler0},
  {kLayer5, {1, 128, 128, 128}, Source::estimated, 64, kConfig42, kKernels0, {3}, {kCode44}, kCompiler0},
  {kLayer5, {8, 1024, 128, 128}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer5, {64, 8192, 128, 128}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer5, {1, 256, 256, 256}, Source::estimated, 64, kConfig14, kKernels0, {3}, {kCode45}, kCompiler0},
  {kLayer5, {1, 256, 256, 2048}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer5, {1, 256, 256, 16384}, Source::estimated, 64, kConfig55, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer5, {4, 1024, 256, 256}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer5, {4, 1024, 256, 16384}, Source::estimated, 64, kConfig45, kKernels0, {2}, {kCode49}, kCompiler0},
  {kLayer5, {8, 2048, 256, 2048}, Source::estimated, 64, kConfig45, kKernels0, {2}, {kCode49}, kCompiler0},
  {kLayer5, {32, 8192, 256, 256}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer5, {32, 8192, 256, 16384}, Source::estimated, 64, kConfig45, kKernels0, {2}, {kCode49}, kCompiler0},
  {kLayer5, {1, 512, 512, 4096}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer5, {1, 512, 512, 65536}, Source::estimated, 64, kConfig56, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer5, {2, 1024, 512, 512}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer5, {8, 519, 512, 512}, Source::estimated, 64, kConfig47, kKernels0, {2, 3}, {kCode48, kCode41}, kCompiler0},
  {kLayer5, {8, 519, 512, 16384}, Source::estimated, 64, kConfig47, kKernels0, {2, 3}, {kCode48, kCode41}, kCompiler0},
  {kLayer5, {16, 8192, 512, 512}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer5, {32, 543, 512, 512}, Source::estimated, 64, kConfig47, kKernels0, {2, 3}, {kCode48, kCode41}, kCompiler0},
  {kLayer5, {32, 543, 512, 16384}, Source::estimated, 64, kConfig57, kKernels0, {2, 3}, {kCode49, kCode41}, kCompiler0},
  {kLayer5, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer5, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer5, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer5, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig45, kKernels0, {2}, {kCode49}, kCompiler0},
  {kLayer5, {1, 2048, 2048, 2048}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer5, {1, 2048, 2048, 4096}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer5, {1, 2048, 2048, 65536}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer5, {8, 2055, 2048, 2048}, Source::estimated, 64, kConfig47, kKernels0, {2, 3}, {kCode48, kCode41}, kCompiler0},
  {kLayer5, {8, 2055, 2048, 16384}, Source::estimated, 64, kConfig47, kKernels0, {2, 3}, {kCode48, kCode41}, kCompiler0},
  {kLayer5, {8, 16384, 2048, 2048}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer5, {32, 2079, 2048, 2048}, Source::estimated, 64, kConfig47, kKernels0, {2, 3}, {kCode48, kCode41}, kCompiler0},
  {kLayer5, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig47, kKernels0, {2, 3}, {kCode48, kCode41}, kCompiler0},
  {kLayer5, {1, 4096, 4096, 4096}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer5, {1, 4096, 4096, 65536}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer5, {2, 8192, 4096, 4096}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer5, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer5, {1, 8192, 8192, 32768}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer6, {1, 512, 512, 2048}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode54}, kCompiler0},
  {kLayer6, {4, 2048, 512, 2048}, Source::estimated, 64, kConfig45, kKernels0, {2}, {kCode55}, kCompiler0},
  {kLayer6, {1, 2048, 2048, 2048}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode54}, kCompiler0},
  {kLayer6, {1, 2048, 2048, 8192}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode54}, kCompiler0},
  {kLayer6, {4, 8192, 2048, 2048}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode54}, kCompiler0},
  {kLayer6, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode54}, kCompiler0},
  {kLayer7, {1, 512, 512, 2048}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode56}, kCompiler0},
  {kLayer7, {4, 2048, 512, 2048}, Source::estimated, 64, kConfig45, kKernels0, {2}, {kCode57}, kCompiler0},
  {kLayer7, {1, 2048, 2048, 2048}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode56}, kCompiler0},
  {kLayer7, {1, 2048, 2048, 8192}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode56}, kCompiler0},
  {kLayer7, {4, 8192, 2048, 2048}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode56}, kCompiler0},
  {kLayer7, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode56}, kCompiler0},
  {kLayer8, {1, 1, 1, 128}, Source::estimated, 64, kConfig0, kKernels0, {3}, {kCode58}, kCompiler0},
  {kLayer8, {1, 1, 1, 1024}, Source::estimated, 64, kConfig58, kKernels0, {3}, {kCode58}, kCompiler0},
  {kLayer8, {1, 1, 1, 4096}, Source::estimated, 64, kConfig58, kKernels0, {3}, {kCode58}, kCompiler0},
  {kLayer8, {1, 1, 1, 16384}, Source::estimated, 64, kConfig58, kKernels0, {3}, {kCode58}, kCompiler0},
  {kLayer8, {1, 1, 1, 131072}, Source::estimated, 64, kConfig58, kKernels0, {3}, {kCode58}, kCompiler0},
  {kLayer8, {4, 4, 1, 128}, Source::estimated, 64, kConfig0, kKernels0, {3}, {kCode58}, kCompiler0},
  {kLayer8, {4, 4, 1, 1024}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer8, {4, 4, 1, 4096}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer8, {4, 4, 1, 16384}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer8, {4, 4, 1, 131072}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer8, {16, 16, 1, 128}, Source::estimated, 64, kConfig0, kKernels0, {3}, {kCode58}, kCompiler0},
  {kLayer8, {16, 16, 1, 1024}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer8, {16, 16, 1, 4096}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer8, {16, 16, 1, 16384}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer8, {16, 16, 1, 131072}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer8, {32, 32, 1, 128}, Source::estimated, 64, kConfig0, kKernels0, {3}, {kCode58}, kCompiler0},
  {kLayer8, {32, 32, 1, 1024}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer8, {32, 32, 1, 4096}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer8, {32, 32, 1, 16384}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer8, {32, 32, 1, 131072}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer8, {128, 128, 1, 128}, Source::estimated, 64, kConfig0, kKernels0, {3}, {kCode58}, kCompiler0},
  {kLayer8, {128, 128, 1, 1024}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer8, {128, 128, 1, 4096}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer8, {128, 128, 1, 16384}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer8, {1, 4, 4, 256}, Source::estimated, 64, kConfig60, kKernels0, {3}, {kCode58}, kCompiler0},
  {kLayer8, {1, 4, 4, 2048}, Source::estimated, 64, kConfig58, kKernels0, {3}, {kCode58}, kCompiler0},
  {kLayer8, {1, 4, 4, 16384}, Source::estimated, 64, kConfig58, kKernels0, {3}, {kCode58}, kCompiler0},
  {kLayer8, {8, 11, 4, 512}, Source::estimated, 64, kConfig60, kKernels0, {3}, {kCode58}, kCompiler0},
  {kLayer8, {8, 11, 4, 16384}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer8, {8, 32, 4, 256}, Source::estimated, 64, kConfig0, kKernels0, {3}, {kCode58}, kCompiler0},
  {kLayer8, {8, 32, 4, 2048}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer8, {8, 32, 4, 16384}, Source::estimated, 64, kConfig61, kKernels0, {6}, {kCode60}, kCompiler0},
  {kLayer8, {32, 35, 4, 512}, Source::estimated, 64, kConfig0, kKernels0, {3}, {kCode58}, kCompiler0},
  {kLayer8, {32, 35, 4, 16384}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer8, {32, 128, 4, 256}, Source::estimated, 64, kConfig24, kKernels0, {6}, {kCode61}, kCompiler0},
  {kLayer8, {32, 128, 4, 2048}, Source::estimated, 64, kConfig9, kKernels0, {3}, {kCode62}, kCompiler0},
  {kLayer8, {32, 128, 4, 16384}, Source::estimated, 64, kConfig61, kKernels0, {6}, {kCode60}, kCompiler0},
  {kLayer8, {1, 16, 16, 256}, Source::estimated, 64, kConfig62, kKernels0, {3}, {kCode63}, kCompiler0},
  {kLayer8, {1, 16, 16, 2048}, Source::estimated, 64, kConfig63, kKernels0, {3}, {kCode64}, kCompiler0},
  {kLayer8, {1, 16, 16, 16384}, Source::estimated, 64, kConfig40, kKernels0, {3}, {kCode65}, kCompiler0},
  {kLayer8, {8, 128, 16, 256}, Source::estimated, 64, kConfig14, kKernels0, {3}, {kCode65}, kCompiler0},
  {kLayer8, {8, 128, 16, 2048}, Source::estimated, 64, kConfig14, kKernels0, {3}, {kCode65}, kCompiler0},
  {kLayer8, {8, 128, 16, 16384}, Source::estimated, 64, kConfig41, kKernels0, {3}, {kCode66}, kCompiler0},
  {kLayer8, {32, 512, 16, 256}, Source::estimated, 64, kConfig19, kKernels0, {4}, {kCode67}, kCompiler0},
  {kLayer8, {32, 512, 16, 2048}, Source::estimated, 64, kConfig14, kKernels0, {3}, {kCode65}, kCompiler0},
  {kLayer8, {32, 512, 16, 16384}, Source::estimated, 64, kConfig41, kKernels0, {3}, {kCode66}, kCompiler0},
  {kLayer8, {1, 64, 64, 512}, Source::estimated, 64, kConfig9, kKernels0, {3}, {kCode62}, kCompiler0},
  {kLayer8, {1, 64, 64, 16384}, Source::estimated, 64, kConfig43, kKernels0, {2}, {kCode68}, kCompiler0},
  {kLayer8, {8, 71, 64, 512}, Source::estimated, 64, kConfig9, kKernels0, {3}, {kCode62}, kCompiler0},
  {kLayer8, {8, 71, 64, 16384}, Source::estimated, 64, kConfig64, kKernels0, {3, 3}, {kCode64, kCode59}, kCompiler0},
  {kLayer8, {8, 512, 64, 512}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode68}, kCompiler0},
  {kLayer8, {8, 512, 64, 16384}, Source::estimated, 64, kConfig45, kKernels0, {2}, {kCode69}, kCompiler0},
  {kLayer8, {32, 95, 64, 512}, Source::estimated, 64, kConfig9, kKernels0, {3}, {kCode62}, kCompiler0},
  {kLayer8, {32, 95, 64, 16384}, Source::estimated, 64, kConfig64, kKernels0, {3, 3}, {kCode64, kCode59}, kCompiler0},
  {kLayer8, {32, 2048, 64, 512}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode68}, kCompiler0},
  {kLayer8, {32, 2048, 64, 16384}, Source::estimated, 64, kConfig45, kKernels0, {2}, {kCode69}, kCompiler0},
  {kLayer8, {1, 128, 128, 128}, Source::estimated, 64, kConfig65, kKernels0, {3}, {kCode64}, kCompiler0},
  {kLayer8, {8, 1024, 128, 128}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode68}, kCompiler0},
  {kLayer8, {64, 8192, 128, 128}, Source::estimated, 64, kConfig19, kKernels0, {4}, {kCode67}, kCompiler0},
  {kLayer8, {1, 256, 256, 256}, Source::estimated, 64, kConfig14, kKernels0, {3}, {kCode65}, kCompiler0},
  {kLayer8, {1, 256, 256, 2048}, Source::estimated, 64, kConfig14, kKernels0, {3}, {kCode65}, kCompiler0},
  {kLayer8, {1, 256, 256, 16384}, Source::estimated, 64, kConfig45, kKernels0, {2}, {kCode69}, kCompiler0},
  {kLayer8, {4, 1024, 256, 256}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode68}, kCompiler0},
  {kLayer8, {4, 1024, 256, 16384}, Source::estimated, 64, kConfig45, kKernels0, {2}, {kCode69}, kCompiler0},
  {kLayer8, {8, 2048, 256, 2048}, Source::estimated, 64, kConfig45, kKernels0, {2}, {kCode69}, kCompiler0},
  {kLayer8, {32, 8192, 256, 256}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode68}, kCompiler0},
  {kLayer8, {32, 8192, 256, 16384}, Source::estimated, 64, kConfig45, kKernels0, {2}, {kCode69}, kCompiler0},
  {kLayer8, {2, 1024, 512, 512}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode68}, kCompiler0},
  {kLayer8, {8, 519, 512, 512}, Source::estimated, 64, kConfig66, kKernels0, {2, 3}, {kCode68, kCode59}, kCompiler0},
  {kLayer8, {8, 519, 512, 16384}, Source::estimated, 64, kConfig66, kKernels0, {2, 3}, {kCode68, kCode59}, kCompiler0},
  {kLayer8, {16, 8192, 512, 512}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode68}, kCompiler0},
  {kLayer8, {32, 543, 512, 512}, Source::estimated, 64, kConfig66, kKernels0, {2, 3}, {kCode68, kCode59}, kCompiler0},
  {kLayer8, {32, 543, 512, 16384}, Source::estimated, 64, kConfig66, kKernels0, {2, 3}, {kCode68, kCode59}, kCompiler0},
  {kLayer8, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode68}, kCompiler0},
  {kLayer8, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig45, kKernels0, {2}, {kCode69}, kCompiler0},
  {kLayer8, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode68}, kCompiler0},
  {kLayer8, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig45, kKernels0, {2}, {kCode69}, kCompiler0},
  {kLayer8, {1, 2048, 2048, 2048}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode68}, kCompiler0},
  {kLayer8, {8, 2055, 2048, 2048}, Source::estimated, 64, kConfig66, kKernels0, {2, 3}, {kCode68, kCode59}, kCompiler0},
  {kLayer8, {8, 2055, 2048, 16384}, Source::estimated, 64, kConfig67, kKernels0, {2, 3}, {kCode69, kCode59}, kCompiler0},
  {kLayer8, {8, 16384, 2048, 2048}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode68}, kCompiler0},
  {kLayer8, {32, 2079, 2048, 2048}, Source::estimated, 64, kConfig66, kKernels0, {2, 3}, {kCode68, kCode59}, kCompiler0},
  {kLayer8, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig66, kKernels0, {2, 3}, {kCode68, kCode59}, kCompiler0},
  {kLayer8, {2, 8192, 4096, 4096}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode68}, kCompiler0},
  {kLayer8, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode68}, kCompiler0},
  {kLayer8, {1, 8192, 8192, 32768}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode68}, kCompiler0},
  {kLayer9, {1, 1, 1, 128}, Source::estimated, 64, kConfig0, kKernels0, {3}, {kCode58}, kCompiler0},
  {kLayer9, {1, 1, 1, 512}, Source::estimated, 64, kConfig6, kKernels0, {3}, {kCode58}, kCompiler0},
  {kLayer9, {1, 1, 1, 1024}, Source::estimated, 64, kConfig6, kKernels0, {3}, {kCode58}, kCompiler0},
  {kLayer9, {1, 1, 1, 2048}, Source::estimated, 64, kConfig6, kKernels0, {3}, {kCode58}, kCompiler0},
  {kLayer9, {1, 1, 1, 4096}, Source::estimated, 64, kConfig6, kKernels0, {3}, {kCode58}, kCompiler0},
  {kLayer9, {1, 1, 1, 8192}, Source::estimated, 64, kConfig6, kKernels0, {3}, {kCode58}, kCompiler0},
  {kLayer9, {1, 1, 1, 16384}, Source::estimated, 64, kConfig6, kKernels0, {3}, {kCode58}, kCompiler0},
  {kLayer9, {1, 1, 1, 131072}, Source::estimated, 64, kConfig6, kKernels0, {3}, {kCode58}, kCompiler0},
  {kLayer9, {2, 2, 1, 128}, Source::estimated, 64, kConfig0, kKernels0, {3}, {kCode58}, kCompiler0},
  {kLayer9, {2, 2, 1, 512}, Source::estimated, 64, kConfig68, kKernels0, {3}, {kCode58}, kCompiler0},
  {kLayer9, {2, 2, 1, 1024}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer9, {2, 2, 1, 2048}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer9, {2, 2, 1, 4096}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer9, {2, 2, 1, 8192}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer9, {2, 2, 1, 16384}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer9, {2, 2, 1, 65536}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer9, {4, 4, 1, 128}, Source::estimated, 64, kConfig0, kKernels0, {3}, {kCode58}, kCompiler0},
  {kLayer9, {4, 4, 1, 512}, Source::estimated, 64, kConfig60, kKernels0, {3}, {kCode58}, kCompiler0},
  {kLayer9, {4, 4, 1, 1024}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer9, {4, 4, 1, 2048}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer9, {4, 4, 1, 4096}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer9, {4, 4, 1, 8192}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer9, {4, 4, 1, 16384}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer9, {4, 4, 1, 131072}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer9, {8, 8, 1, 128}, Source::estimated, 64, kConfig0, kKernels0, {3}, {kCode58}, kCompiler0},
  {kLayer9, {8, 8, 1, 1024}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer9, {8, 8, 1, 4096}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer9, {8, 8, 1, 16384}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer9, {8, 8, 1, 65536}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer9, {16, 16, 1, 128}, Source::estimated, 64, kConfig0, kKernels0, {3}, {kCode58}, kCompiler0},
  {kLayer9, {16, 16, 1, 1024}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer9, {16, 16, 1, 4096}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer9, {16, 16, 1, 16384}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer9, {16, 16, 1, 131072}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer9, {32, 32, 1, 128}, Source::estimated, 64, kConfig0, kKernels0, {3}, {kCode58}, kCompiler0},
  {kLayer9, {32, 32, 1, 1024}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer9, {32, 32, 1, 4096}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer9, {32, 32, 1, 16384}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer9, {64, 64, 1, 128}, Source::estimated, 64, kConfig0, kKernels0, {3}, {kCode58}, kCompiler0},
  {kLayer9, {64, 64, 1, 1024}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer9, {64, 64, 1, 4096}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer9, {64, 64, 1, 16384}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer9, {128, 128, 1, 128}, Source::estimated, 64, kConfig0, kKernels0, {3}, {kCode58}, kCompiler0},
  {kLayer9, {128, 128, 1, 1024}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer9, {128, 128, 1, 4096}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer9, {128, 128, 1, 16384}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer9, {1, 4, 4, 256}, Source::estimated, 64, kConfig60, kKernels0, {3}, {kCode58}, kCompiler0},
  {kLayer9, {1, 4, 4, 2048}, Source::estimated, 64, kConfig58, kKernels0, {3}, {kCode58}, kCompiler0},
  {kLayer9, {1, 4, 4, 16384}, Source::estimated, 64, kConfig58, kKernels0, {3}, {kCode58}, kCompiler0},
  {kLayer9, {1, 4, 4, 65536}, Source::estimated, 64, kConfig58, kKernels0, {3}, {kCode58}, kCompiler0},
  {kLayer9, {4, 16, 4, 65536}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer9, {8, 11, 4, 512}, Source::estimated, 64, kConfig60, kKernels0, {3}, {kCode58}, kCompiler0},
  {kLayer9, {8, 11, 4, 16384}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer9, {8, 32, 4, 256}, Source::estimated, 64, kConfig0, kKernels0, {3}, {kCode58}, kCompiler0},
  {kLayer9, {8, 32, 4, 2048}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer9, {8, 32, 4, 16384}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer9, {32, 35, 4, 512}, Source::estimated, 64, kConfig0, kKernels0, {3}, {kCode58}, kCompiler0},
  {kLayer9, {32, 35, 4, 16384}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer9, {32, 128, 4, 256}, Source::estimated, 64, kConfig0, kKernels0, {3}, {kCode58}, kCompiler0},
  {kLayer9, {32, 128, 4, 2048}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer9, {32, 128, 4, 16384}, Source::estimated, 64, kConfig59, kKernels0, {3}, {kCode59}, kCompiler0},
  {kLayer9, {1, 16, 16, 256}, Source::estimated, 64, kConfig62, kKernels0, {3}, {kCode63}, kCompiler0},
  {kLayer9, {1, 16, 16, 2048}, Source::estimated, 64, kConfig63, kKernels0, {3}, {kCode64}, kCompiler0},
  {kLayer9, {1, 16, 16, 16384}, Source::estimated, 64, kConfig69, kKernels0, {3}, {kCode64}, kCompiler0},
  {kLayer9, {1, 16, 16, 65536}, Source::estimated, 64, kConfig69, kKernels0, {3}, {kCode64}, kCompiler0},
  {kLayer9, {4, 64, 16, 65536}, Source::estimated, 64, kConfig70, kKernels0, {3}, {kCode64}, kCompiler0},
  {kLayer9, {8, 128, 16, 256}, Source::estimated, 64, kConfig65, kKernels0, {3}, {kCode64}, kCompiler0},
  {kLayer9, {8, 128, 16, 2048}, Source::estimated, 64, kConfig65, kKernels0, {3}, {kCode64}, kCompiler0},
  {kLayer9, {8, 128, 16, 16384}, Source::estimated, 64, kConfig71, kKernels0, {3}, {kCode70}, kCompiler0},
  {kLayer9, {32, 512, 16, 256}, Source::estimated, 64, kConfig65, kKernels0, {3}, {kCode64}, kCompiler0},
  {kLayer9, {32, 512, 16, 2048}, Source::estimated, 64, kConfig65, kKernels0, {3}, {kCode64}, kCompiler0},
  {kLayer9, {32, 512, 16, 16384}, Source::estimated, 64, kConfig71, kKernels0, {3}, {kCode70}, kCompiler0},
  {kLayer9, {1, 64, 64, 512}, Source::estimated, 64, kConfig9, kKernels0, {3}, {kCode62}, kCompiler0},
  {kLayer9, {1, 64, 64, 16384}, Source::estimated, 64, kConfig52, kKernels0, {2}, {kCode71}, kCompiler0},
  {kLayer9, {1, 64, 64, 65536}, Source::estimated, 64, kConfig52, kKernels0, {2}, {kCode71}, kCompiler0},
  {kLayer9, {4, 256, 64, 65536}, Source::estimated, 64, kConfig53, kKernels0, {2}, {kCode72}, kCompiler0},
  {kLayer9, {8, 71, 64, 512}, Source::estimated, 64, kConfig9, kKernels0, {3}, {kCode62}, kCompiler0},
  {kLayer9, {8, 71, 64, 16384}, Source::estimated, 64, kConfig64, kKernels0, {3, 3}, {kCode64, kCode59}, kCompiler0},
  {kLayer9, {8, 512, 64, 512}, Source::estimated, 64, kConfig54, kKernels0, {2}, {kCode71}, kCompiler0},
  {kLayer9, {8, 512, 64, 16384}, Source::estimated, 64, kConfig53, kKernels0, {2}, {kCode72}, kCompiler0},
  {kLayer9, {32, 95, 64, 512}, Source::estimated, 64, kConfig9, kKernels0, {3}, {kCode62}, kCompiler0},
  {kLayer9, {32, 95, 64, 16384}, Source::estimated, 64, kConfig64, kKernels0, {3, 3}, {kCode64, kCode59}, kCompiler0},
  {kLayer9, {32, 2048, 64, 512}, Source::estimated, 64, kConfig54, kKernels0, {2}, {kCode71}, kCompiler0},
  {kLayer9, {32, 2048, 64, 16384}, Source::estimated, 64, kConfig53, kKernels0, {2}, {kCode72}, kCompiler0},
  {kLayer9, {1, 128, 128, 128}, Source::estimated, 64, kConfig65, kKernels0, {3}, {kCode64}, kCompiler0},
  {kLayer9, {8, 1024, 128, 128}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode68}, kCompiler0},
  {kLayer9, {64, 8192, 128, 128}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode68}, kCompiler0},
  {kLayer9, {1, 256, 256, 256}, Source::estimated, 64, kConfig14, kKernels0, {3}, {kCode65}, kCompiler0},
  {kLayer9, {1, 256, 256, 2048}, Source::estimated, 64, kConfig14, kKernels0, {3}, {kCode65}, kCompiler0},
  {kLayer9, {1, 256, 256, 16384}, Source::estimated, 64, kConfig45, kKernels0, {2}, {kCode69}, kCompiler0},
  {kLayer9, {4, 1024, 256, 256}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode68}, kCompiler0},
  {kLayer9, {4, 1024, 256, 16384}, Source::estimated, 64, kConfig45, kKernels0, {2}, {kCode69}, kCompiler0},
  {kLayer9, {8, 2048, 256, 2048}, Source::estimated, 64, kConfig45, kKernels0, {2}, {kCode69}, kCompiler0},
  {kLayer9, {32, 8192, 256, 256}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode68}, kCompiler0},
  {kLayer9, {32, 8192, 256, 16384}, Source::estimated, 64, kConfig45, kKernels0, {2}, {kCode69}, kCompiler0},
  {kLayer9, {1, 512, 512, 4096}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode68}, kCompiler0},
  {kLayer9, {1, 512, 512, 65536}, Source::estimated, 64, kConfig56, kKernels0, {2}, {kCode68}, kCompiler0},
  {kLayer9, {2, 1024, 512, 512}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode68}, kCompiler0},
  {kLayer9, {8, 519, 512, 512}, Source::estimated, 64, kConfig66, kKernels0, {2, 3}, {kCode68, kCode59}, kCompiler0},
  {kLayer9, {8, 519, 512, 16384}, Source::estimated, 64, kConfig66, kKernels0, {2, 3}, {kCode68, kCode59}, kCompiler0},
  {kLayer9, {16, 8192, 512, 512}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode68}, kCompiler0},
  {kLayer9, {32, 543, 512, 512}, Source::estimated, 64, kConfig66, kKernels0, {2, 3}, {kCode68, kCode59}, kCompiler0},
  {kLayer9, {32, 543, 512, 16384}, Source::estimated, 64, kConfig66, kKernels0, {2, 3}, {kCode68, kCode59}, kCompiler0},
  {kLayer9, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode68}, kCompiler0},
  {kLayer9, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode68}, kCompiler0},
  {kLayer9, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode68}, kCompiler0},
  {kLayer9, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig45, kKernels0, {2}, {kCode69}, kCompiler0},
  {kLayer9, {1, 2048, 2048, 2048}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode68}, kCompiler0},
  {kLayer9, {1, 2048, 2048, 4096}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode68}, kCompiler0},
  {kLayer9, {1, 2048, 2048, 65536}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode68}, kCompiler0},
  {kLayer9, {8, 2055, 2048, 2048}, Source::estimated, 64, kConfig66, kKernels0, {2, 3}, {kCode68, kCode59}, kCompiler0},
  {kLayer9, {8, 2055, 2048, 16384}, Source::estimated, 64, kConfig66, kKernels0, {2, 3}, {kCode68, kCode59}, kCompiler0},
  {kLayer9, {8, 16384, 2048, 2048}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode68}, kCompiler0},
  {kLayer9, {32, 2079, 2048, 2048}, Source::estimated, 64, kConfig66, kKernels0, {2, 3}, {kCode68, kCode59}, kCompiler0},
  {kLayer9, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig66, kKernels0, {2, 3}, {kCode68, kCode59}, kCompiler0},
  {kLayer9, {1, 4096, 4096, 4096}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode68}, kCompiler0},
  {kLayer9, {1, 4096, 4096, 65536}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode68}, kCompiler0},
  {kLayer9, {2, 8192, 4096, 4096}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode68}, kCompiler0},
  {kLayer9, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode68}, kCompiler0},
  {kLayer9, {1, 8192, 8192, 32768}, Source::estimated, 64, kConfig28, kKernels0, {2}, {kCode68}, kCompiler0},
  {kLayer10, {1, 1, 1, 128}, Source::estimated, 64, kConfig72, kKernels0, {3}, {kCode73}, kCompiler0},
  {kLayer10, {1, 1, 1, 1024}, Source::estimated, 64, kConfig73, kKernels0, {3}, {kCode73}, kCompiler0},
  {kLayer10, {1, 1, 1, 4096}, Source::estimated, 64, kConfig74, kKernels0, {3}, {kCode73}, kCompiler0},
  {kLayer10, {1, 1, 1, 16384}, Source::estimated, 64, kConfig74, kKernels0, {3}, {kCode73}, kCompiler0},
  {kLayer10, {1, 1, 1, 131072}, Source::estimated, 64, kConfig74, kKernels0, {3}, {kCode73}, kCompiler0},
  {kLayer10, {4, 4, 1, 128}, Source::estimated, 64, kConfig72, kKernels0, {3}, {kCode73}, kCompiler0},
  {kLayer10, {4, 4, 1, 1024}, Source::estimated, 64, kConfig75, kKernels0, {3}, {kCode74}, kCompiler0},
  {kLayer10, {4, 4, 1, 4096}, Source::estimated, 64, kConfig75, kKernels0, {3}, {kCode74}, kCompiler0},
  {kLayer10, {4, 4, 1, 16384}, Source::estimated, 64, kConfig75, kKernels0, {3}, {kCode74}, kCompiler0},
  {kLayer10, {4, 4, 1, 131072}, Source::estimated, 64, kConfig75, kKernels0, {3}, {kCode74}, kCompiler0},
  {kLayer10, {16, 16, 1, 128}, Source::estimated, 64, kConfig72, kKernels0, {3}, {kCode73}, kCompiler0},
  {kLayer10, {16, 16, 1, 1024}, Source::estimated, 64, kConfig75, kKernels0, {3}, {kCode74}, kCompiler0},
  {kLayer10, {16, 16, 1, 4096}, Source::estimated, 64, kConfig75, kKernels0, {3}, {kCode74}, kCompiler0},
  {kLayer10, {16, 16, 1, 16384}, Source::estimated, 64, kConfig75, kKernels0, {3}, {kCode74}, kCompiler0},
  {kLayer10, {16, 16, 1, 131072}, Source::estimated, 64, kConfig75, kKernels0, {3}, {kCode74}, kCompiler0},
  {kLayer10, {32, 32, 1, 128}, Source::estimated, 64, kConfig76, kKernels0, {3}, {kCode73}, kCompiler0},
  {kLayer10, {32, 32, 1, 1024}, Source::estimated, 64, kConfig75, kKernels0, {3}, {kCode74}, kCompiler0},
  {kLayer10, {32, 32, 1, 4096}, Source::estimated, 64, kConfig75, kKernels0, {3}, {kCode74}, kCompiler0},
  {kLayer10, {32, 32, 1, 16384}, Source::estimated, 64, kConfig75, kKernels0, {3}, {kCode74}, kCompiler0},
  {kLayer10, {128, 128, 1, 128}, Source::estimated, 64, kConfig76, kKernels0, {3}, {kCode73}, kCompiler0},
  {kLayer10, {128, 128, 1, 1024}, Source::estimated, 64, kConfig75, kKernels0, {3}, {kCode74}, kCompiler0},
  {kLayer10, {128, 128, 1, 4096}, Source::estimated, 64, kConfig75, kKernels0, {3}, {kCode74}, kCompiler0},
  {kLayer10, {128, 128, 1, 16384}, Source::estimated, 64, kConfig75, kKernels0, {3}, {kCode74}, kCompiler0},
  {kLayer10, {1, 4, 4, 256}, Source::estimated, 64, kConfig72, kKernels0, {3}, {kCode73}, kCompiler0},
  {kLayer10, {1, 4, 4, 2048}, Source::estimated, 64, kConfig73, kKernels0, {3}, {kCode73}, kCompiler0},
  {kLayer10, {1, 4, 4, 16384}, Source::estimated, 64, kConfig77, kKernels0, {3}, {kCode75}, kCompiler0},
  {kLayer10, {8, 11, 4, 512}, Source::estimated, 64, kConfig78, kKernels0, {3}, {kCode73}, kCompiler0},
  {kLayer10, {8, 11, 4, 16384}, Source::estimated, 64, kConfig75, kKernels0, {3}, {kCode74}, kCompiler0},
  {kLayer10, {8, 32, 4, 256}, Source::estimated, 64, kConfig79, kKernels0, {3}, {kCode75}, kCompiler0},
  {kLayer10, {8, 32, 4, 2048}, Source::estimated, 64, kConfig75, kKernels0, {3}, {kCode74}, kCompiler0},
  {kLayer10, {8, 32, 4, 16384}, Source::estimated, 64, kConfig80, kKernels0, {3}, {kCode76}, kCompiler0},
  {kLayer10, {32, 35, 4, 512}, Source::estimated, 64, kConfig76, kKernels0, {3}, {kCode73}, kCompiler0},
  {kLayer10, {32, 35, 4, 16384}, Source::estimated, 64, kConfig75, kKernels0, {3}, {kCode74}, kCompiler0},
  {kLayer10, {32, 128, 4, 256}, Source::estimated, 64, kConfig79, kKernels0, {3}, {kCode75}, kCompiler0},
  {kLayer10, {32, 128, 4, 2048}, Source::estimated, 64, kConfig79, kKernels0, {3}, {kCode75}, kCompiler0},
  {kLayer10, {32, 128, 4, 16384}, Source::estimated, 64, kConfig80, kKernels0, {3}, {kCode76}, kCompiler0},
  {kLayer10, {1, 16, 16, 256}, Source::estimated, 64, kConfig81, kKernels0, {3}, {kCode75}, kCompiler0},
  {kLayer10, {1, 16, 16, 2048}, Source::estimated, 64, kConfig82, kKernels0, {3}, {kCode75}, kCompiler0},
  {kLayer10, {1, 16, 16, 16384}, Source::estimated, 64, kConfig83, kKernels0, {1}, {kCode77}, kCompiler0},
  {kLayer10, {8, 128, 16, 256}, Source::estimated, 64, kConfig84, kKernels0, {3}, {kCode78}, kCompiler0},
  {kLayer10, {8, 128, 16, 2048}, Source::estimated, 64, kConfig85, kKernels0, {3}, {kCode79}, kCompiler0},
  {kLayer10, {8, 128, 16, 16384}, Source::estimated, 64, kConfig86, kKernels0, {1}, {kCode80}, kCompiler0},
  {kLayer10, {32, 512, 16, 256}, Source::estimated, 64, kConfig87, kKernels0, {1}, {kCode77}, kCompiler0},
  {kLayer10, {32, 512, 16, 2048}, Source::estimated, 64, kConfig87, kKernels0, {1}, {kCode77}, kCompiler0},
  {kLayer10, {32, 512, 16, 16384}, Source::estimated, 64, kConfig86, kKernels0, {1}, {kCode80}, kCompiler0},
  {kLayer10, {1, 64, 64, 512}, Source::estimated, 64, kConfig79, kKernels0, {3}, {kCode75}, kCompiler0},
  {kLayer10, {1, 64, 64, 16384}, Source::estimated, 64, kConfig88, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer10, {8, 71, 64, 512}, Source::estimated, 64, kConfig79, kKernels0, {3}, {kCode75}, kCompiler0},
  {kLayer10, {8, 71, 64, 16384}, Source::estimated, 64, kConfig85, kKernels0, {3}, {kCode79}, kCompiler0},
  {kLayer10, {8, 512, 64, 512}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer10, {8, 512, 64, 16384}, Source::estimated, 64, kConfig90, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer10, {32, 95, 64, 512}, Source::estimated, 64, kConfig79, kKernels0, {3}, {kCode75}, kCompiler0},
  {kLayer10, {32, 95, 64, 16384}, Source::estimated, 64, kConfig80, kKernels0, {3}, {kCode76}, kCompiler0},
  {kLayer10, {32, 2048, 64, 512}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer10, {32, 2048, 64, 16384}, Source::estimated, 64, kConfig90, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer10, {1, 128, 128, 128}, Source::estimated, 64, kConfig79, kKernels0, {3}, {kCode75}, kCompiler0},
  {kLayer10, {8, 1024, 128, 128}, Source::estimated, 64, kConfig84, kKernels0, {3}, {kCode78}, kCompiler0},
  {kLayer10, {64, 8192, 128, 128}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer10, {1, 256, 256, 256}, Source::estimated, 64, kConfig84, kKernels0, {3}, {kCode78}, kCompiler0},
  {kLayer10, {1, 256, 256, 2048}, Source::estimated, 64, kConfig91, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer10, {1, 256, 256, 16384}, Source::estimated, 64, kConfig92, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer10, {4, 1024, 256, 256}, Source::estimated, 64, kConfig84, kKernels0, {3}, {kCode78}, kCompiler0},
  {kLayer10, {4, 1024, 256, 16384}, Source::estimated, 64, kConfig90, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer10, {8, 2048, 256, 2048}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer10, {32, 8192, 256, 256}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer10, {32, 8192, 256, 16384}, Source::estimated, 64, kConfig90, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer10, {2, 1024, 512, 512}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer10, {8, 519, 512, 512}, Source::estimated, 64, kConfig93, kKernels0, {3, 3}, {kCode78, kCode74}, kCompiler0},
  {kLayer10, {8, 519, 512, 16384}, Source::estimated, 64, kConfig94, kKernels0, {1, 3}, {kCode81, kCode74}, kCompiler0},
  {kLayer10, {16, 8192, 512, 512}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer10, {32, 543, 512, 512}, Source::estimated, 64, kConfig93, kKernels0, {3, 3}, {kCode78, kCode74}, kCompiler0},
  {kLayer10, {32, 543, 512, 16384}, Source::estimated, 64, kConfig94, kKernels0, {1, 3}, {kCode81, kCode74}, kCompiler0},
  {kLayer10, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer10, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig91, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer10, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer10, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig90, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer10, {1, 2048, 2048, 2048}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer10, {8, 2055, 2048, 2048}, Source::estimated, 64, kConfig94, kKernels0, {1, 3}, {kCode81, kCode74}, kCompiler0},
  {kLayer10, {8, 2055, 2048, 16384}, Source::estimated, 64, kConfig95, kKernels0, {1, 3}, {kCode82, kCode74}, kCompiler0},
  {kLayer10, {8, 16384, 2048, 2048}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer10, {32, 2079, 2048, 2048}, Source::estimated, 64, kConfig94, kKernels0, {1, 3}, {kCode81, kCode74}, kCompiler0},
  {kLayer10, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig94, kKernels0, {1, 3}, {kCode81, kCode74}, kCompiler0},
  {kLayer10, {2, 8192, 4096, 4096}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer10, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer10, {1, 8192, 8192, 32768}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer11, {1, 1, 1, 128}, Source::estimated, 64, kConfig72, kKernels0, {3}, {kCode73}, kCompiler0},
  {kLayer11, {1, 1, 1, 1024}, Source::estimated, 64, kConfig96, kKernels0, {3}, {kCode73}, kCompiler0},
  {kLayer11, {1, 1, 1, 4096}, Source::estimated, 64, kConfig96, kKernels0, {3}, {kCode73}, kCompiler0},
  {kLayer11, {1, 1, 1, 16384}, Source::estimated, 64, kConfig96, kKernels0, {3}, {kCode73}, kCompiler0},
  {kLayer11, {1, 1, 1, 131072}, Source::estimated, 64, kConfig96, kKernels0, {3}, {kCode73}, kCompiler0},
  {kLayer11, {4, 4, 1, 128}, Source::estimated, 64, kConfig72, kKernels0, {3}, {kCode73}, kCompiler0},
  {kLayer11, {4, 4, 1, 1024}, Source::estimated, 64, kConfig75, kKernels0, {3}, {kCode74}, kCompiler0},
  {kLayer11, {4, 4, 1, 4096}, Source::estimated, 64, kConfig75, kKernels0, {3}, {kCode74}, kCompiler0},
  {kLayer11, {4, 4, 1, 16384}, Source::estimated, 64, kConfig75, kKernels0, {3}, {kCode74}, kCompiler0},
  {kLayer11, {4, 4, 1, 131072}, Source::estimated, 64, kConfig75, kKernels0, {3}, {kCode74}, kCompiler0},
  {kLayer11, {16, 16, 1, 128}, Source::estimated, 64, kConfig76, kKernels0, {3}, {kCode73}, kCompiler0},
  {kLayer11, {16, 16, 1, 1024}, Source::estimated, 64, kConfig75, kKernels0, {3}, {kCode74}, kCompiler0},
  {kLayer11, {16, 16, 1, 4096}, Source::estimated, 64, kConfig75, kKernels0, {3}, {kCode74}, kCompiler0},
  {kLayer11, {16, 16, 1, 16384}, Source::estimated, 64, kConfig75, kKernels0, {3}, {kCode74}, kCompiler0},
  {kLayer11, {32, 32, 1, 128}, Source::estimated, 64, kConfig76, kKernels0, {3}, {kCode73}, kCompiler0},
  {kLayer11, {32, 32, 1, 1024}, Source::estimated, 64, kConfig75, kKernels0, {3}, {kCode74}, kCompiler0},
  {kLayer11, {32, 32, 1, 4096}, Source::estimated, 64, kConfig75, kKernels0, {3}, {kCode74}, kCompiler0},
  {kLayer11, {32, 32, 1, 16384}, Source::estimated, 64, kConfig75, kKernels0, {3}, {kCode74}, kCompiler0},
  {kLayer11, {128, 128, 1, 128}, Source::estimated, 64, kConfig76, kKernels0, {3}, {kCode73}, kCompiler0},
  {kLayer11, {128, 128, 1, 1024}, Source::estimated, 64, kConfig75, kKernels0, {3}, {kCode74}, kCompiler0},
  {kLayer11, {128, 128, 1, 4096}, Source::estimated, 64, kConfig75, kKernels0, {3}, {kCode74}, kCompiler0},
  {kLayer11, {1, 4, 4, 256}, Source::estimated, 64, kConfig72, kKernels0, {3}, {kCode73}, kCompiler0},
  {kLayer11, {1, 4, 4, 2048}, Source::estimated, 64, kConfig73, kKernels0, {3}, {kCode73}, kCompiler0},
  {kLayer11, {1, 4, 4, 16384}, Source::estimated, 64, kConfig73, kKernels0, {3}, {kCode73}, kCompiler0},
  {kLayer11, {8, 11, 4, 512}, Source::estimated, 64, kConfig72, kKernels0, {3}, {kCode73}, kCompiler0},
  {kLayer11, {8, 11, 4, 16384}, Source::estimated, 64, kConfig75, kKernels0, {3}, {kCode74}, kCompiler0},
  {kLayer11, {8, 32, 4, 256}, Source::estimated, 64, kConfig72, kKernels0, {3}, {kCode73}, kCompiler0},
  {kLayer11, {8, 32, 4, 2048}, Source::estimated, 64, kConfig75, kKernels0, {3}, {kCode74}, kCompiler0},
  {kLayer11, {8, 32, 4, 16384}, Source::estimated, 64, kConfig75, kKernels0, {3}, {kCode74}, kCompiler0},
  {kLayer11, {32, 35, 4, 512}, Source::estimated, 64, kConfig76, kKernels0, {3}, {kCode73}, kCompiler0},
  {kLayer11, {32, 35, 4, 16384}, Source::estimated, 64, kConfig75, kKernels0, {3}, {kCode74}, kCompiler0},
  {kLayer11, {32, 128, 4, 256}, Source::estimated, 64, kConfig76, kKernels0, {3}, {kCode73}, kCompiler0},
  {kLayer11, {32, 128, 4, 2048}, Source::estimated, 64, kConfig75, kKernels0, {3}, {kCode74}, kCompiler0},
  {kLayer11, {32, 128, 4, 16384}, Source::estimated, 64, kConfig75, kKernels0, {3}, {kCode74}, kCompiler0},
  {kLayer11, {1, 16, 16, 256}, Source::estimated, 64, kConfig81, kKernels0, {3}, {kCode75}, kCompiler0},
  {kLayer11, {1, 16, 16, 2048}, Source::estimated, 64, kConfig77, kKernels0, {3}, {kCode75}, kCompiler0},
  {kLayer11, {1, 16, 16, 16384}, Source::estimated, 64, kConfig77, kKernels0, {3}, {kCode75}, kCompiler0},
  {kLayer11, {8, 128, 16, 256}, Source::estimated, 64, kConfig79, kKernels0, {3}, {kCode75}, kCompiler0},
  {kLayer11, {8, 128, 16, 2048}, Source::estimated, 64, kConfig80, kKernels0, {3}, {kCode76}, kCompiler0},
  {kLayer11, {8, 128, 16, 16384}, Source::estimated, 64, kConfig80, kKernels0, {3}, {kCode76}, kCompiler0},
  {kLayer11, {32, 512, 16, 256}, Source::estimated, 64, kConfig79, kKernels0, {3}, {kCode75}, kCompiler0},
  {kLayer11, {32, 512, 16, 2048}, Source::estimated, 64, kConfig80, kKernels0, {3}, {kCode76}, kCompiler0},
  {kLayer11, {32, 512, 16, 16384}, Source::estimated, 64, kConfig80, kKernels0, {3}, {kCode76}, kCompiler0},
  {kLayer11, {1, 64, 64, 512}, Source::estimated, 64, kConfig79, kKernels0, {3}, {kCode75}, kCompiler0},
  {kLayer11, {1, 64, 64, 16384}, Source::estimated, 64, kConfig97, kKernels0, {1}, {kCode77}, kCompiler0},
  {kLayer11, {8, 71, 64, 512}, Source::estimated, 64, kConfig79, kKernels0, {3}, {kCode75}, kCompiler0},
  {kLayer11, {8, 71, 64, 16384}, Source::estimated, 64, kConfig80, kKernels0, {3}, {kCode76}, kCompiler0},
  {kLayer11, {8, 512, 64, 512}, Source::estimated, 64, kConfig87, kKernels0, {1}, {kCode77}, kCompiler0},
  {kLayer11, {8, 512, 64, 16384}, Source::estimated, 64, kConfig86, kKernels0, {1}, {kCode80}, kCompiler0},
  {kLayer11, {32, 95, 64, 512}, Source::estimated, 64, kConfig79, kKernels0, {3}, {kCode75}, kCompiler0},
  {kLayer11, {32, 95, 64, 16384}, Source::estimated, 64, kConfig80, kKernels0, {3}, {kCode76}, kCompiler0},
  {kLayer11, {32, 2048, 64, 512}, Source::estimated, 64, kConfig87, kKernels0, {1}, {kCode77}, kCompiler0},
  {kLayer11, {32, 2048, 64, 16384}, Source::estimated, 64, kConfig86, kKernels0, {1}, {kCode80}, kCompiler0},
  {kLayer11, {1, 128, 128, 128}, Source::estimated, 64, kConfig79, kKernels0, {3}, {kCode75}, kCompiler0},
  {kLayer11, {8, 1024, 128, 128}, Source::estimated, 64, kConfig84, kKernels0, {3}, {kCode78}, kCompiler0},
  {kLayer11, {64, 8192, 128, 128}, Source::estimated, 64, kConfig84, kKernels0, {3}, {kCode78}, kCompiler0},
  {kLayer11, {1, 256, 256, 256}, Source::estimated, 64, kConfig84, kKernels0, {3}, {kCode78}, kCompiler0},
  {kLayer11, {1, 256, 256, 2048}, Source::estimated, 64, kConfig84, kKernels0, {3}, {kCode78}, kCompiler0},
  {kLayer11, {1, 256, 256, 16384}, Source::estimated, 64, kConfig98, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer11, {4, 1024, 256, 256}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer11, {4, 1024, 256, 16384}, Source::estimated, 64, kConfig90, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer11, {8, 2048, 256, 2048}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer11, {32, 8192, 256, 256}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer11, {32, 8192, 256, 16384}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer11, {2, 1024, 512, 512}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer11, {8, 519, 512, 512}, Source::estimated, 64, kConfig93, kKernels0, {3, 3}, {kCode78, kCode74}, kCompiler0},
  {kLayer11, {8, 519, 512, 16384}, Source::estimated, 64, kConfig94, kKernels0, {1, 3}, {kCode81, kCode74}, kCompiler0},
  {kLayer11, {16, 8192, 512, 512}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer11, {32, 543, 512, 512}, Source::estimated, 64, kConfig79, kKernels0, {3}, {kCode75}, kCompiler0},
  {kLayer11, {32, 543, 512, 16384}, Source::estimated, 64, kConfig94, kKernels0, {1, 3}, {kCode81, kCode74}, kCompiler0},
  {kLayer11, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer11, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig91, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer11, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer11, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig90, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer11, {1, 2048, 2048, 2048}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer11, {8, 2055, 2048, 2048}, Source::estimated, 64, kConfig94, kKernels0, {1, 3}, {kCode81, kCode74}, kCompiler0},
  {kLayer11, {8, 2055, 2048, 16384}, Source::estimated, 64, kConfig94, kKernels0, {1, 3}, {kCode81, kCode74}, kCompiler0},
  {kLayer11, {8, 16384, 2048, 2048}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer11, {32, 2079, 2048, 2048}, Source::estimated, 64, kConfig94, kKernels0, {1, 3}, {kCode81, kCode74}, kCompiler0},
  {kLayer11, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig94, kKernels0, {1, 3}, {kCode81, kCode74}, kCompiler0},
  {kLayer11, {2, 8192, 4096, 4096}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer11, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer11, {1, 8192, 8192, 32768}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer12, {1, 1, 1, 128}, Source::estimated, 64, kConfig49, kKernels0, {3}, {kCode83}, kCompiler0},
  {kLayer12, {1, 1, 1, 1024}, Source::estimated, 64, kConfig32, kKernels0, {3}, {kCode83}, kCompiler0},
  {kLayer12, {1, 1, 1, 4096}, Source::estimated, 64, kConfig99, kKernels0, {3}, {kCode83}, kCompiler0},
  {kLayer12, {1, 1, 1, 16384}, Source::estimated, 64, kConfig99, kKernels0, {3}, {kCode83}, kCompiler0},
  {kLayer12, {1, 1, 1, 131072}, Source::estimated, 64, kConfig99, kKernels0, {3}, {kCode83}, kCompiler0},
  {kLayer12, {4, 4, 1, 128}, Source::estimated, 64, kConfig49, kKernels0, {3}, {kCode83}, kCompiler0},
  {kLayer12, {4, 4, 1, 1024}, Source::estimated, 64, kConfig100, kKernels0, {3}, {kCode84}, kCompiler0},
  {kLayer12, {4, 4, 1, 4096}, Source::estimated, 64, kConfig100, kKernels0, {3}, {kCode84}, kCompiler0},
  {kLayer12, {4, 4, 1, 16384}, Source::estimated, 64, kConfig100, kKernels0, {3}, {kCode84}, kCompiler0},
  {kLayer12, {4, 4, 1, 131072}, Source::estimated, 64, kConfig100, kKernels0, {3}, {kCode84}, kCompiler0},
  {kLayer12, {16, 16, 1, 128}, Source::estimated, 64, kConfig33, kKernels0, {3}, {kCode83}, kCompiler0},
  {kLayer12, {16, 16, 1, 1024}, Source::estimated, 64, kConfig100, kKernels0, {3}, {kCode84}, kCompiler0},
  {kLayer12, {16, 16, 1, 4096}, Source::estimated, 64, kConfig100, kKernels0, {3}, {kCode84}, kCompiler0},
  {kLayer12, {16, 16, 1, 16384}, Source::estimated, 64, kConfig100, kKernels0, {3}, {kCode84}, kCompiler0},
  {kLayer12, {16, 16, 1, 131072}, Source::estimated, 64, kConfig100, kKernels0, {3}, {kCode84}, kCompiler0},
  {kLayer12, {32, 32, 1, 128}, Source::estimated, 64, kConfig33, kKernels0, {3}, {kCode83}, kCompiler0},
  {kLayer12, {32, 32, 1, 1024}, Source::estimated, 64, kConfig100, kKernels0, {3}, {kCode84}, kCompiler0},
  {kLayer12, {32, 32, 1, 4096}, Source::estimated, 64, kConfig100, kKernels0, {3}, {kCode84}, kCompiler0},
  {kLayer12, {32, 32, 1, 16384}, Source::estimated, 64, kConfig100, kKernels0, {3}, {kCode84}, kCompiler0},
  {kLayer12, {32, 32, 1, 131072}, Source::estimated, 64, kConfig100, kKernels0, {3}, {kCode84}, kCompiler0},
  {kLayer12, {128, 128, 1, 128}, Source::estimated, 64, kConfig33, kKernels0, {3}, {kCode83}, kCompiler0},
  {kLayer12, {128, 128, 1, 1024}, Source::estimated, 64, kConfig100, kKernels0, {3}, {kCode84}, kCompiler0},
  {kLayer12, {128, 128, 1, 4096}, Source::estimated, 64, kConfig100, kKernels0, {3}, {kCode84}, kCompiler0},
  {kLayer12, {128, 128, 1, 16384}, Source::estimated, 64, kConfig100, kKernels0, {3}, {kCode84}, kCompiler0},
  {kLayer12, {1, 4, 4, 256}, Source::estimated, 64, kConfig49, kKernels0, {3}, {kCode83}, kCompiler0},
  {kLayer12, {1, 4, 4, 2048}, Source::estimated, 64, kConfig32, kKernels0, {3}, {kCode83}, kCompiler0},
  {kLayer12, {1, 4, 4, 16384}, Source::estimated, 64, kConfig99, kKernels0, {3}, {kCode83}, kCompiler0},
  {kLayer12, {8, 11, 4, 512}, Source::estimated, 64, kConfig48, kKernels0, {3}, {kCode83}, kCompiler0},
  {kLayer12, {8, 11, 4, 16384}, Source::estimated, 64, kConfig100, kKernels0, {3}, {kCode84}, kCompiler0},
  {kLayer12, {8, 32, 4, 256}, Source::estimated, 64, kConfig49, kKernels0, {3}, {kCode83}, kCompiler0},
  {kLayer12, {8, 32, 4, 2048}, Source::estimated, 64, kConfig100, kKernels0, {3}, {kCode84}, kCompiler0},
  {kLayer12, {8, 32, 4, 16384}, Source::estimated, 64, kConfig101, kKernels0, {3}, {kCode85}, kCompiler0},
  {kLayer12, {32, 35, 4, 512}, Source::estimated, 64, kConfig33, kKernels0, {3}, {kCode83}, kCompiler0},
  {kLayer12, {32, 35, 4, 16384}, Source::estimated, 64, kConfig100, kKernels0, {3}, {kCode84}, kCompiler0},
  {kLayer12, {32, 128, 4, 256}, Source::estimated, 64, kConfig102, kKernels0, {3}, {kCode86}, kCompiler0},
  {kLayer12, {32, 128, 4, 2048}, Source::estimated, 64, kConfig100, kKernels0, {3}, {kCode84}, kCompiler0},
  {kLayer12, {32, 128, 4, 16384}, Source::estimated, 64, kConfig103, kKernels0, {6}, {kCode87}, kCompiler0},
  {kLayer12, {1, 16, 16, 256}, Source::estimated, 64, kConfig104, kKernels0, {3}, {kCode86}, kCompiler0},
  {kLayer12, {1, 16, 16, 2048}, Source::estimated, 64, kConfig105, kKernels0, {3}, {kCode86}, kCompiler0},
  {kLayer12, {1, 16, 16, 16384}, Source::estimated, 64, kConfig106, kKernels0, {3}, {kCode88}, kCompiler0},
  {kLayer12, {8, 128, 16, 256}, Source::estimated, 64, kConfig102, kKernels0, {3}, {kCode86}, kCompiler0},
  {kLayer12, {8, 128, 16, 2048}, Source::estimated, 64, kConfig85, kKernels0, {3}, {kCode89}, kCompiler0},
  {kLayer12, {8, 128, 16, 16384}, Source::estimated, 64, kConfig86, kKernels0, {2}, {kCode90}, kCompiler0},
  {kLayer12, {32, 512, 16, 256}, Source::estimated, 64, kConfig107, kKernels0, {4}, {kCode91}, kCompiler0},
  {kLayer12, {32, 512, 16, 2048}, Source::estimated, 64, kConfig84, kKernels0, {3}, {kCode88}, kCompiler0},
  {kLayer12, {32, 512, 16, 16384}, Source::estimated, 64, kConfig86, kKernels0, {2}, {kCode90}, kCompiler0},
  {kLayer12, {1, 64, 64, 512}, Source::estimated, 64, kConfig102, kKernels0, {3}, {kCode86}, kCompiler0},
  {kLayer12, {1, 64, 64, 16384}, Source::estimated, 64, kConfig88, kKernels0, {1}, {kCode92}, kCompiler0},
  {kLayer12, {8, 71, 64, 512}, Source::estimated, 64, kConfig102, kKernels0, {3}, {kCode86}, kCompiler0},
  {kLayer12, {8, 71, 64, 16384}, Source::estimated, 64, kConfig108, kKernels0, {3, 3}, {kCode88, kCode84}, kCompiler0},
  {kLayer12, {8, 512, 64, 512}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode92}, kCompiler0},
  {kLayer12, {8, 512, 64, 16384}, Source::estimated, 64, kConfig90, kKernels0, {1}, {kCode93}, kCompiler0},
  {kLayer12, {32, 95, 64, 512}, Source::estimated, 64, kConfig102, kKernels0, {3}, {kCode86}, kCompiler0},
  {kLayer12, {32, 95, 64, 16384}, Source::estimated, 64, kConfig85, kKernels0, {3}, {kCode89}, kCompiler0},
  {kLayer12, {32, 2048, 64, 512}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode92}, kCompiler0},
  {kLayer12, {32, 2048, 64, 16384}, Source::estimated, 64, kConfig90, kKernels0, {1}, {kCode93}, kCompiler0},
  {kLayer12, {1, 128, 128, 128}, Source::estimated, 64, kConfig102, kKernels0, {3}, {kCode86}, kCompiler0},
  {kLayer12, {8, 1024, 128, 128}, Source::estimated, 64, kConfig107, kKernels0, {4}, {kCode91}, kCompiler0},
  {kLayer12, {64, 8192, 128, 128}, Source::estimated, 64, kConfig107, kKernels0, {4}, {kCode91}, kCompiler0},
  {kLayer12, {1, 256, 256, 256}, Source::estimated, 64, kConfig84, kKernels0, {3}, {kCode88}, kCompiler0},
  {kLayer12, {1, 256, 256, 2048}, Source::estimated, 64, kConfig84, kKernels0, {3}, {kCode88}, kCompiler0},
  {kLayer12, {1, 256, 256, 16384}, Source::estimated, 64, kConfig92, kKernels0, {1}, {kCode92}, kCompiler0},
  {kLayer12, {4, 1024, 256, 256}, Source::estimated, 64, kConfig107, kKernels0, {4}, {kCode91}, kCompiler0},
  {kLayer12, {4, 1024, 256, 16384}, Source::estimated, 64, kConfig90, kKernels0, {1}, {kCode93}, kCompiler0},
  {kLayer12, {8, 2048, 256, 2048}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode92}, kCompiler0},
  {kLayer12, {32, 8192, 256, 256}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode92}, kCompiler0},
  {kLayer12, {32, 8192, 256, 16384}, Source::estimated, 64, kConfig90, kKernels0, {1}, {kCode93}, kCompiler0},
  {kLayer12, {2, 1024, 512, 512}, Source::estimated, 64, kConfig107, kKernels0, {4}, {kCode91}, kCompiler0},
  {kLayer12, {8, 519, 512, 512}, Source::estimated, 64, kConfig109, kKernels0, {3, 3}, {kCode88, kCode84}, kCompiler0},
  {kLayer12, {8, 519, 512, 16384}, Source::estimated, 64, kConfig110, kKernels0, {1, 3}, {kCode92, kCode84}, kCompiler0},
  {kLayer12, {16, 8192, 512, 512}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode92}, kCompiler0},
  {kLayer12, {32, 543, 512, 512}, Source::estimated, 64, kConfig109, kKernels0, {3, 3}, {kCode88, kCode84}, kCompiler0},
  {kLayer12, {32, 543, 512, 16384}, Source::estimated, 64, kConfig110, kKernels0, {1, 3}, {kCode92, kCode84}, kCompiler0},
  {kLayer12, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode92}, kCompiler0},
  {kLayer12, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig91, kKernels0, {1}, {kCode92}, kCompiler0},
  {kLayer12, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode92}, kCompiler0},
  {kLayer12, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig90, kKernels0, {1}, {kCode93}, kCompiler0},
  {kLayer12, {1, 2048, 2048, 2048}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode92}, kCompiler0},
  {kLayer12, {8, 2055, 2048, 2048}, Source::estimated, 64, kConfig110, kKernels0, {1, 3}, {kCode92, kCode84}, kCompiler0},
  {kLayer12, {8, 2055, 2048, 16384}, Source::estimated, 64, kConfig111, kKernels0, {1, 3}, {kCode93, kCode84}, kCompiler0},
  {kLayer12, {8, 16384, 2048, 2048}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode92}, kCompiler0},
  {kLayer12, {32, 2079, 2048, 2048}, Source::estimated, 64, kConfig110, kKernels0, {1, 3}, {kCode92, kCode84}, kCompiler0},
  {kLayer12, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig110, kKernels0, {1, 3}, {kCode92, kCode84}, kCompiler0},
  {kLayer12, {2, 8192, 4096, 4096}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode92}, kCompiler0},
  {kLayer12, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode92}, kCompiler0},
  {kLayer12, {1, 8192, 8192, 32768}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode92}, kCompiler0},
  {kLayer13, {1, 1, 1, 128}, Source::estimated, 64, kConfig49, kKernels0, {3}, {kCode83}, kCompiler0},
  {kLayer13, {1, 1, 1, 1024}, Source::estimated, 64, kConfig1, kKernels0, {3}, {kCode83}, kCompiler0},
  {kLayer13, {1, 1, 1, 4096}, Source::estimated, 64, kConfig1, kKernels0, {3}, {kCode83}, kCompiler0},
  {kLayer13, {1, 1, 1, 16384}, Source::estimated, 64, kConfig1, kKernels0, {3}, {kCode83}, kCompiler0},
  {kLayer13, {1, 1, 1, 131072}, Source::estimated, 64, kConfig1, kKernels0, {3}, {kCode83}, kCompiler0},
  {kLayer13, {4, 4, 1, 128}, Source::estimated, 64, kConfig49, kKernels0, {3}, {kCode83}, kCompiler0},
  {kLayer13, {4, 4, 1, 1024}, Source::estimated, 64, kConfig100, kKernels0, {3}, {kCode84}, kCompiler0},
  {kLayer13, {4, 4, 1, 4096}, Source::estimated, 64, kConfig100, kKernels0, {3}, {kCode84}, kCompiler0},
  {kLayer13, {4, 4, 1, 16384}, Source::estimated, 64, kConfig100, kKernels0, {3}, {kCode84}, kCompiler0},
  {kLayer13, {4, 4, 1, 131072}, Source::estimated, 64, kConfig100, kKernels0, {3}, {kCode84}, kCompiler0},
  {kLayer13, {16, 16, 1, 128}, Source::estimated, 64, kConfig33, kKernels0, {3}, {kCode83}, kCompiler0},
  {kLayer13, {16, 16, 1, 1024}, Source::estimated, 64, kConfig100, kKernels0, {3}, {kCode84}, kCompiler0},
  {kLayer13, {16, 16, 1, 4096}, Source::estimated, 64, kConfig100, kKernels0, {3}, {kCode84}, kCompiler0},
  {kLayer13, {16, 16, 1, 16384}, Source::estimated, 64, kConfig100, kKernels0, {3}, {kCode84}, kCompiler0},
  {kLayer13, {32, 32, 1, 128}, Source::estimated, 64, kConfig33, kKernels0, {3}, {kCode83}, kCompiler0},
  {kLayer13, {32, 32, 1, 1024}, Source::estimated, 64, kConfig100, kKernels0, {3}, {kCode84}, kCompiler0},
  {kLayer13, {32, 32, 1, 4096}, Source::estimated, 64, kConfig100, kKernels0, {3}, {kCode84}, kCompiler0},
  {kLayer13, {32, 32, 1, 16384}, Source::estimated, 64, kConfig100, kKernels0, {3}, {kCode84}, kCompiler0},
  {kLayer13, {128, 128, 1, 128}, Source::estimated, 64, kConfig33, kKernels0, {3}, {kCode83}, kCompiler0},
  {kLayer13, {128, 128, 1, 1024}, Source::estimated, 64, kConfig100, kKernels0, {3}, {kCode84}, kCompiler0},
  {kLayer13, {128, 128, 1, 4096}, Source::estimated, 64, kConfig100, kKernels0, {3}, {kCode84}, kCompiler0},
  {kLayer13, {1, 4, 4, 256}, Source::estimated, 64, kConfig49, kKernels0, {3}, {kCode83}, kCompiler0},
  {kLayer13, {1, 4, 4, 2048}, Source::estimated, 64, kConfig32, kKernels0, {3}, {kCode83}, kCompiler0},
  {kLayer13, {1, 4, 4, 16384}, Source::estimated, 64, kConfig32, kKernels0, {3}, {kCode83}, kCompiler0},
  {kLayer13, {8, 11, 4, 512}, Source::estimated, 64, kConfig49, kKernels0, {3}, {kCode83}, kCompiler0},
  {kLayer13, {8, 11, 4, 16384}, Source::estimated, 64, kConfig100, kKernels0, {3}, {kCode84}, kCompiler0},
  {kLayer13, {8, 32, 4, 256}, Source::estimated, 64, kConfig49, kKernels0, {3}, {kCode83}, kCompiler0},
  {kLayer13, {8, 32, 4, 2048}, Source::estimated, 64, kConfig100, kKernels0, {3}, {kCode84}, kCompiler0},
  {kLayer13, {8, 32, 4, 16384}, Source::estimated, 64, kConfig100, kKernels0, {3}, {kCode84}, kCompiler0},
  {kLayer13, {32, 35, 4, 512}, Source::estimated, 64, kConfig33, kKernels0, {3}, {kCode83}, kCompiler0},
  {kLayer13, {32, 35, 4, 16384}, Source::estimated, 64, kConfig100, kKernels0, {3}, {kCode84}, kCompiler0},
  {kLayer13, {32, 128, 4, 256}, Source::estimated, 64, kConfig33, kKernels0, {3}, {kCode83}, kCompiler0},
  {kLayer13, {32, 128, 4, 2048}, Source::estimated, 64, kConfig100, kKernels0, {3}, {kCode84}, kCompiler0},
  {kLayer13, {32, 128, 4, 16384}, Source::estimated, 64, kConfig100, kKernels0, {3}, {kCode84}, kCompiler0},
  {kLayer13, {1, 16, 16, 256}, Source::estimated, 64, kConfig104, kKernels0, {3}, {kCode86}, kCompiler0},
  {kLayer13, {1, 16, 16, 2048}, Source::estimated, 64, kConfig112, kKernels0, {3}, {kCode86}, kCompiler0},
  {kLayer13, {1, 16, 16, 16384}, Source::estimated, 64, kConfig112, kKernels0, {3}, {kCode86}, kCompiler0},
  {kLayer13, {8, 128, 16, 256}, Source::estimated, 64, kConfig102, kKernels0, {3}, {kCode86}, kCompiler0},
  {kLayer13, {8, 128, 16, 2048}, Source::estimated, 64, kConfig101, kKernels0, {3}, {kCode85}, kCompiler0},
  {kLayer13, {8, 128, 16, 16384}, Source::estimated, 64, kConfig101, kKernels0, {3}, {kCode85}, kCompiler0},
  {kLayer13, {32, 512, 16, 256}, Source::estimated, 64, kConfig102, kKernels0, {3}, {kCode86}, kCompiler0},
  {kLayer13, {32, 512, 16, 2048}, Source::estimated, 64, kConfig101, kKernels0, {3}, {kCode85}, kCompiler0},
  {kLayer13, {32, 512, 16, 16384}, Source::estimated, 64, kConfig101, kKernels0, {3}, {kCode85}, kCompiler0},
  {kLayer13, {1, 64, 64, 512}, Source::estimated, 64, kConfig102, kKernels0, {3}, {kCode86}, kCompiler0},
  {kLayer13, {1, 64, 64, 16384}, Source::estimated, 64, kConfig86, kKernels0, {2}, {kCode90}, kCompiler0},
  {kLayer13, {8, 71, 64, 512}, Source::estimated, 64, kConfig102, kKernels0, {3}, {kCode86}, kCompiler0},
  {kLayer13, {8, 71, 64, 16384}, Source::estimated, 64, kConfig113, kKernels0, {2, 3}, {kCode90, kCode84}, kCompiler0},
  {kLayer13, {8, 512, 64, 512}, Source::estimated, 64, kConfig107, kKernels0, {4}, {kCode91}, kCompiler0},
  {kLayer13, {8, 512, 64, 16384}, Source::estimated, 64, kConfig86, kKernels0, {2}, {kCode90}, kCompiler0},
  {kLayer13, {32, 95, 64, 512}, Source::estimated, 64, kConfig102, kKernels0, {3}, {kCode86}, kCompiler0},
  {kLayer13, {32, 95, 64, 16384}, Source::estimated, 64, kConfig109, kKernels0, {3, 3}, {kCode88, kCode84}, kCompiler0},
  {kLayer13, {32, 2048, 64, 512}, Source::estimated, 64, kConfig84, kKernels0, {3}, {kCode88}, kCompiler0},
  {kLayer13, {32, 2048, 64, 16384}, Source::estimated, 64, kConfig86, kKernels0, {2}, {kCode90}, kCompiler0},
  {kLayer13, {1, 128, 128, 128}, Source::estimated, 64, kConfig102, kKernels0, {3}, {kCode86}, kCompiler0},
  {kLayer13, {8, 1024, 128, 128}, Source::estimated, 64, kConfig107, kKernels0, {4}, {kCode91}, kCompiler0},
  {kLayer13, {64, 8192, 128, 128}, Source::estimated, 64, kConfig107, kKernels0, {4}, {kCode91}, kCompiler0},
  {kLayer13, {1, 256, 256, 256}, Source::estimated, 64, kConfig84, kKernels0, {3}, {kCode88}, kCompiler0},
  {kLayer13, {1, 256, 256, 2048}, Source::estimated, 64, kConfig91, kKernels0, {1}, {kCode92}, kCompiler0},
  {kLayer13, {1, 256, 256, 16384}, Source::estimated, 64, kConfig91, kKernels0, {1}, {kCode92}, kCompiler0},
  {kLayer13, {4, 1024, 256, 256}, Source::estimated, 64, kConfig107, kKernels0, {4}, {kCode91}, kCompiler0},
  {kLayer13, {4, 1024, 256, 16384}, Source::estimated, 64, kConfig90, kKernels0, {1}, {kCode93}, kCompiler0},
  {kLayer13, {8, 2048, 256, 2048}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode92}, kCompiler0},
  {kLayer13, {32, 8192, 256, 256}, Source::estimated, 64, kConfig107, kKernels0, {4}, {kCode91}, kCompiler0},
  {kLayer13, {32, 8192, 256, 16384}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode92}, kCompiler0},
  {kLayer13, {2, 1024, 512, 512}, Source::estimated, 64, kConfig107, kKernels0, {4}, {kCode91}, kCompiler0},
  {kLayer13, {8, 519, 512, 512}, Source::estimated, 64, kConfig109, kKernels0, {3, 3}, {kCode88, kCode84}, kCompiler0},
  {kLayer13, {8, 519, 512, 16384}, Source::estimated, 64, kConfig110, kKernels0, {1, 3}, {kCode92, kCode84}, kCompiler0},
  {kLayer13, {16, 8192, 512, 512}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode92}, kCompiler0},
  {kLayer13, {32, 543, 512, 512}, Source::estimated, 64, kConfig109, kKernels0, {3, 3}, {kCode88, kCode84}, kCompiler0},
  {kLayer13, {32, 543, 512, 16384}, Source::estimated, 64, kConfig110, kKernels0, {1, 3}, {kCode92, kCode84}, kCompiler0},
  {kLayer13, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode92}, kCompiler0},
  {kLayer13, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig91, kKernels0, {1}, {kCode92}, kCompiler0},
  {kLayer13, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode92}, kCompiler0},
  {kLayer13, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig90, kKernels0, {1}, {kCode93}, kCompiler0},
  {kLayer13, {1, 2048, 2048, 2048}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode92}, kCompiler0},
  {kLayer13, {8, 2055, 2048, 2048}, Source::estimated, 64, kConfig110, kKernels0, {1, 3}, {kCode92, kCode84}, kCompiler0},
  {kLayer13, {8, 2055, 2048, 16384}, Source::estimated, 64, kConfig110, kKernels0, {1, 3}, {kCode92, kCode84}, kCompiler0},
  {kLayer13, {8, 16384, 2048, 2048}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode92}, kCompiler0},
  {kLayer13, {32, 2079, 2048, 2048}, Source::estimated, 64, kConfig110, kKernels0, {1, 3}, {kCode92, kCode84}, kCompiler0},
  {kLayer13, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig110, kKernels0, {1, 3}, {kCode92, kCode84}, kCompiler0},
  {kLayer13, {2, 8192, 4096, 4096}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode92}, kCompiler0},
  {kLayer13, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode92}, kCompiler0},
  {kLayer13, {1, 8192, 8192, 32768}, Source::estimated, 64, kConfig89, kKernels0, {1}, {kCode92}, kCompiler0},
  {kLayer14, {2, 2, 1, 1024}, Source::estimated, 64, kConfig114, kKernels0, {2}, {kCode94}, kCompiler0},
  {kLayer14, {2, 2, 1, 8192}, Source::estimated, 64, kConfig114, kKernels0, {2}, {kCode94}, kCompiler0},
  {kLayer14, {2, 2, 1, 131072}, Source::estimated, 64, kConfig114, kKernels0, {2}, {kCode94}, kCompiler0},
  {kLayer14, {8, 8, 1, 1024}, Source::estimated, 64, kConfig114, kKernels0, {2}, {kCode94}, kCompiler0},
  {kLayer14, {8, 8, 1, 8192}, Source::estimated, 64, kConfig114, kKernels0, {2}, {kCode94}, kCompiler0},
  {kLayer14, {8, 8, 1, 131072}, Source::estimated, 64, kConfig114, kKernels0, {2}, {kCode94}, kCompiler0},
  {kLayer14, {32, 32, 1, 1024}, Source::estimated, 64, kConfig114, kKernels0, {2}, {kCode94}, kCompiler0},
  {kLayer14, {32, 32, 1, 8192}, Source::estimated, 64, kConfig114, kKernels0, {2}, {kCode94}, kCompiler0},
  {kLayer14, {128, 128, 1, 1024}, Source::estimated, 64, kConfig114, kKernels0, {2}, {kCode94}, kCompiler0},
  {kLayer14, {128, 128, 1, 8192}, Source::estimated, 64, kConfig114, kKernels0, {2}, {kCode94}, kCompiler0},
}};

}  // namespace gfx1201_parts

constexpr Table gfx1201{.arch = "gfx1201", .rows = gfx1201_parts::kRows, .version = 1};

}  // namespace segattn::tables
// NOLINTEND
