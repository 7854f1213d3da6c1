// clang-format off
// Generated from sm_90.jsonl by `segattn-tune emit --arch sm_90`. Do not edit.
// 963 rows measured: NVIDIA H100 80GB HBM3, 132 CUs, NVRTC 13.0.88, kernels 71413cfc54458705.
// NOLINTBEGIN
#pragma once

#include <array>

#include "segattn/table.hpp"

namespace segattn::tables {
namespace sm_90_parts {

inline constexpr Layer kLayer0{.query_heads = 64, .kv_heads = 8, .dim = 64, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
inline constexpr Layer kLayer1{.query_heads = 64, .kv_heads = 8, .dim = 64, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
inline constexpr Layer kLayer2{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::fp16, .cache = Format::q4_0, .page = 16, .causal = true, .window = -1};
inline constexpr Layer kLayer3{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::fp16, .cache = Format::q8_0, .page = 16, .causal = true, .window = -1};
inline constexpr Layer kLayer4{.query_heads = 28, .kv_heads = 4, .dim = 128, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
inline constexpr Layer kLayer5{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
inline constexpr Layer kLayer6{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1, .softcap = 50.0F};
inline constexpr Layer kLayer7{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1, .chunk = 2048};
inline constexpr Layer kLayer8{.query_heads = 28, .kv_heads = 4, .dim = 128, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
inline constexpr Layer kLayer9{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
inline constexpr Layer kLayer10{.query_heads = 16, .kv_heads = 2, .dim = 256, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
inline constexpr Layer kLayer11{.query_heads = 16, .kv_heads = 8, .dim = 256, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
inline constexpr Layer kLayer12{.query_heads = 16, .kv_heads = 2, .dim = 256, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
inline constexpr Layer kLayer13{.query_heads = 16, .kv_heads = 8, .dim = 256, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
inline constexpr Layer kLayer14{.query_heads = 16, .kv_heads = 1, .dim = 576, .dtype = Format::bf16, .cache = Format::bf16, .page = 64, .causal = true, .window = -1, .v_dim = 512, .v_in_k = true};

inline constexpr Knobs kKnobs0{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 2, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
inline constexpr Knobs kKnobs1{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 128, .waves = 4, .key_split = 4, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
inline constexpr Knobs kKnobs2{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 2, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs3{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 128, .waves = 4, .key_split = 4, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs4{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 128, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs5{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 64, .waves = 2, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs6{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 128, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs7{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 64, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
inline constexpr Knobs kKnobs8{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 64, .waves = 2, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
inline constexpr Knobs kKnobs9{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 128, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs10{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 128, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
inline constexpr Knobs kKnobs11{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 128, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs12{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 128, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs13{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 128, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs14{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 64, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs15{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 192, .tile_keys = 96, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs16{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 192, .tile_keys = 96, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs17{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 64, .waves = 2, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
inline constexpr Knobs kKnobs18{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 128, .waves = 4, .key_split = 4, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
inline constexpr Knobs kKnobs19{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 64, .waves = 2, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs20{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 64, .waves = 2, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
inline constexpr Knobs kKnobs21{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 4, .key_split = 4, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
inline constexpr Knobs kKnobs22{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 2, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs23{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 128, .waves = 4, .key_split = 4, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs24{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 64, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs25{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 64, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
inline constexpr Knobs kKnobs26{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 32, .waves = 2, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs27{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 64, .waves = 8, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs28{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 2, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
inline constexpr Knobs kKnobs29{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 64, .waves = 4, .key_split = 4, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs30{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 32, .waves = 2, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
inline constexpr Knobs kKnobs31{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 64, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs32{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 64, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs33{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 32, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
inline constexpr Knobs kKnobs34{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 64, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs35{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 4, .key_split = 4, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs36{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 64, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
inline constexpr Knobs kKnobs37{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 192, .tile_keys = 80, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
inline constexpr Knobs kKnobs38{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 64, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs39{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 3, .occupancy = 1};
inline constexpr Knobs kKnobs40{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 16, .waves = 2, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 3, .occupancy = 1};
inline constexpr Knobs kKnobs41{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs42{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 32, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs43{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 64, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs44{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 16, .waves = 2, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs45{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 16, .waves = 2, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs46{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 32, .waves = 4, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs47{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 3, .occupancy = 1};
inline constexpr Knobs kKnobs48{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs49{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 64, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs50{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 2, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 3, .occupancy = 1};
inline constexpr Knobs kKnobs51{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 32, .waves = 4, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 3, .occupancy = 1};
inline constexpr Knobs kKnobs52{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 2, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs53{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 32, .waves = 2, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs54{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 4, .key_split = 1, .column_split = 4, .dim_split = 4, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs55{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 4, .key_split = 1, .column_split = 4, .dim_split = 4, .stages = 3, .occupancy = 1};
inline constexpr Knobs kKnobs56{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 64, .waves = 4, .key_split = 1, .column_split = 4, .dim_split = 4, .stages = 2, .occupancy = 1};

inline constexpr Config kConfig0{.main = {.knobs = kKnobs0, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig1{.main = {.knobs = kKnobs1, .segments = 8, .workgroups_per_cu = 0}};
inline constexpr Config kConfig2{.main = {.knobs = kKnobs0, .segments = 32, .workgroups_per_cu = 0}};
inline constexpr Config kConfig3{.main = {.knobs = kKnobs0, .segments = 33, .workgroups_per_cu = 0}};
inline constexpr Config kConfig4{.main = {.knobs = kKnobs2, .segments = 16, .workgroups_per_cu = 0}};
inline constexpr Config kConfig5{.main = {.knobs = kKnobs0, .segments = 16, .workgroups_per_cu = 0}};
inline constexpr Config kConfig6{.main = {.knobs = kKnobs3, .segments = 1, .workgroups_per_cu = 2}};
inline constexpr Config kConfig7{.main = {.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 1}};
inline constexpr Config kConfig8{.main = {.knobs = kKnobs5, .segments = 1, .workgroups_per_cu = 4}};
inline constexpr Config kConfig9{.main = {.knobs = kKnobs1, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig10{.main = {.knobs = kKnobs2, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig11{.main = {.knobs = kKnobs6, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig12{.main = {.knobs = kKnobs7, .segments = 16, .workgroups_per_cu = 0}};
inline constexpr Config kConfig13{.main = {.knobs = kKnobs8, .segments = 33, .workgroups_per_cu = 0}};
inline constexpr Config kConfig14{.main = {.knobs = kKnobs9, .segments = 1, .workgroups_per_cu = 1}};
inline constexpr Config kConfig15{.main = {.knobs = kKnobs10, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig16{.main = {.knobs = kKnobs7, .segments = 4, .workgroups_per_cu = 0}};
inline constexpr Config kConfig17{.main = {.knobs = kKnobs11, .segments = 1, .workgroups_per_cu = 2}};
inline constexpr Config kConfig18{.main = {.knobs = kKnobs8, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig19{.main = {.knobs = kKnobs4, .segments = 4, .workgroups_per_cu = 1}};
inline constexpr Config kConfig20{.main = {.knobs = kKnobs12, .segments = 16, .workgroups_per_cu = 1}};
inline constexpr Config kConfig21{.main = {.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig22{.main = {.knobs = kKnobs13, .segments = 1, .workgroups_per_cu = 1}};
inline constexpr Config kConfig23{.main = {.knobs = kKnobs14, .segments = 1, .workgroups_per_cu = 1}};
inline constexpr Config kConfig24{.main = {.knobs = kKnobs12, .segments = 1, .workgroups_per_cu = 1}};
inline constexpr Config kConfig25{.main = {.knobs = kKnobs12, .segments = 4, .workgroups_per_cu = 1}};
inline constexpr Config kConfig26{.main = {.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs3, .segments = 1, .workgroups_per_cu = 2}};
inline constexpr Config kConfig27{.main = {.knobs = kKnobs15, .segments = 1, .workgroups_per_cu = 1}};
inline constexpr Config kConfig28{.main = {.knobs = kKnobs16, .segments = 1, .workgroups_per_cu = 1}};
inline constexpr Config kConfig29{.main = {.knobs = kKnobs15, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig30{.main = {.knobs = kKnobs15, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs3, .segments = 1, .workgroups_per_cu = 2}};
inline constexpr Config kConfig31{.main = {.knobs = kKnobs0, .segments = 66, .workgroups_per_cu = 0}};
inline constexpr Config kConfig32{.main = {.knobs = kKnobs17, .segments = 1, .workgroups_per_cu = 4}};
inline constexpr Config kConfig33{.main = {.knobs = kKnobs2, .segments = 4, .workgroups_per_cu = 0}};
inline constexpr Config kConfig34{.main = {.knobs = kKnobs0, .segments = 4, .workgroups_per_cu = 0}};
inline constexpr Config kConfig35{.main = {.knobs = kKnobs18, .segments = 1, .workgroups_per_cu = 2}};
inline constexpr Config kConfig36{.main = {.knobs = kKnobs6, .segments = 33, .workgroups_per_cu = 0}};
inline constexpr Config kConfig37{.main = {.knobs = kKnobs19, .segments = 8, .workgroups_per_cu = 0}};
inline constexpr Config kConfig38{.main = {.knobs = kKnobs20, .segments = 1, .workgroups_per_cu = 4}};
inline constexpr Config kConfig39{.main = {.knobs = kKnobs6, .segments = 8, .workgroups_per_cu = 0}};
inline constexpr Config kConfig40{.main = {.knobs = kKnobs12, .segments = 4, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs3, .segments = 1, .workgroups_per_cu = 2}};
inline constexpr Config kConfig41{.main = {.knobs = kKnobs15, .segments = 3, .workgroups_per_cu = 1}};
inline constexpr Config kConfig42{.main = {.knobs = kKnobs12, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs3, .segments = 1, .workgroups_per_cu = 2}};
inline constexpr Config kConfig43{.main = {.knobs = kKnobs21, .segments = 8, .workgroups_per_cu = 0}};
inline constexpr Config kConfig44{.main = {.knobs = kKnobs2, .segments = 33, .workgroups_per_cu = 0}};
inline constexpr Config kConfig45{.main = {.knobs = kKnobs2, .segments = 66, .workgroups_per_cu = 0}};
inline constexpr Config kConfig46{.main = {.knobs = kKnobs22, .segments = 16, .workgroups_per_cu = 0}};
inline constexpr Config kConfig47{.main = {.knobs = kKnobs23, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig48{.main = {.knobs = kKnobs24, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig49{.main = {.knobs = kKnobs25, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig50{.main = {.knobs = kKnobs21, .segments = 16, .workgroups_per_cu = 0}};
inline constexpr Config kConfig51{.main = {.knobs = kKnobs21, .segments = 33, .workgroups_per_cu = 0}};
inline constexpr Config kConfig52{.main = {.knobs = kKnobs22, .segments = 66, .workgroups_per_cu = 0}};
inline constexpr Config kConfig53{.main = {.knobs = kKnobs26, .segments = 1, .workgroups_per_cu = 4}};
inline constexpr Config kConfig54{.main = {.knobs = kKnobs21, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig55{.main = {.knobs = kKnobs27, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig56{.main = {.knobs = kKnobs28, .segments = 16, .workgroups_per_cu = 0}};
inline constexpr Config kConfig57{.main = {.knobs = kKnobs22, .segments = 64, .workgroups_per_cu = 0}};
inline constexpr Config kConfig58{.main = {.knobs = kKnobs28, .segments = 66, .workgroups_per_cu = 0}};
inline constexpr Config kConfig59{.main = {.knobs = kKnobs28, .segments = 33, .workgroups_per_cu = 0}};
inline constexpr Config kConfig60{.main = {.knobs = kKnobs29, .segments = 1, .workgroups_per_cu = 2}};
inline constexpr Config kConfig61{.main = {.knobs = kKnobs28, .segments = 8, .workgroups_per_cu = 0}};
inline constexpr Config kConfig62{.main = {.knobs = kKnobs28, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig63{.main = {.knobs = kKnobs30, .segments = 8, .workgroups_per_cu = 0}};
inline constexpr Config kConfig64{.main = {.knobs = kKnobs31, .segments = 16, .workgroups_per_cu = 0}};
inline constexpr Config kConfig65{.main = {.knobs = kKnobs7, .segments = 33, .workgroups_per_cu = 0}};
inline constexpr Config kConfig66{.main = {.knobs = kKnobs32, .segments = 1, .workgroups_per_cu = 2}};
inline constexpr Config kConfig67{.main = {.knobs = kKnobs33, .segments = 8, .workgroups_per_cu = 0}};
inline constexpr Config kConfig68{.main = {.knobs = kKnobs7, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig69{.main = {.knobs = kKnobs4, .segments = 8, .workgroups_per_cu = 1}};
inline constexpr Config kConfig70{.main = {.knobs = kKnobs14, .segments = 4, .workgroups_per_cu = 1}};
inline constexpr Config kConfig71{.main = {.knobs = kKnobs34, .segments = 1, .workgroups_per_cu = 1}};
inline constexpr Config kConfig72{.main = {.knobs = kKnobs12, .segments = 8, .workgroups_per_cu = 1}};
inline constexpr Config kConfig73{.main = {.knobs = kKnobs31, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig74{.main = {.knobs = kKnobs12, .segments = 2, .workgroups_per_cu = 1}};
inline constexpr Config kConfig75{.main = {.knobs = kKnobs12, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs29, .segments = 1, .workgroups_per_cu = 2}};
inline constexpr Config kConfig76{.main = {.knobs = kKnobs28, .segments = 32, .workgroups_per_cu = 0}};
inline constexpr Config kConfig77{.main = {.knobs = kKnobs35, .segments = 16, .workgroups_per_cu = 0}};
inline constexpr Config kConfig78{.main = {.knobs = kKnobs22, .segments = 33, .workgroups_per_cu = 0}};
inline constexpr Config kConfig79{.main = {.knobs = kKnobs22, .segments = 8, .workgroups_per_cu = 0}};
inline constexpr Config kConfig80{.main = {.knobs = kKnobs22, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig81{.main = {.knobs = kKnobs28, .segments = 4, .workgroups_per_cu = 0}};
inline constexpr Config kConfig82{.main = {.knobs = kKnobs35, .segments = 33, .workgroups_per_cu = 0}};
inline constexpr Config kConfig83{.main = {.knobs = kKnobs35, .segments = 4, .workgroups_per_cu = 0}};
inline constexpr Config kConfig84{.main = {.knobs = kKnobs35, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig85{.main = {.knobs = kKnobs36, .segments = 1, .workgroups_per_cu = 1}};
inline constexpr Config kConfig86{.main = {.knobs = kKnobs36, .segments = 8, .workgroups_per_cu = 1}};
inline constexpr Config kConfig87{.main = {.knobs = kKnobs4, .segments = 2, .workgroups_per_cu = 1}};
inline constexpr Config kConfig88{.main = {.knobs = kKnobs37, .segments = 1, .workgroups_per_cu = 1}};
inline constexpr Config kConfig89{.main = {.knobs = kKnobs0, .segments = 64, .workgroups_per_cu = 0}};
inline constexpr Config kConfig90{.main = {.knobs = kKnobs2, .segments = 132, .workgroups_per_cu = 0}};
inline constexpr Config kConfig91{.main = {.knobs = kKnobs2, .segments = 8, .workgroups_per_cu = 0}};
inline constexpr Config kConfig92{.main = {.knobs = kKnobs7, .segments = 8, .workgroups_per_cu = 0}};
inline constexpr Config kConfig93{.main = {.knobs = kKnobs4, .segments = 16, .workgroups_per_cu = 1}};
inline constexpr Config kConfig94{.main = {.knobs = kKnobs0, .segments = 8, .workgroups_per_cu = 0}};
inline constexpr Config kConfig95{.main = {.knobs = kKnobs2, .segments = 32, .workgroups_per_cu = 0}};
inline constexpr Config kConfig96{.main = {.knobs = kKnobs23, .segments = 4, .workgroups_per_cu = 0}};
inline constexpr Config kConfig97{.main = {.knobs = kKnobs36, .segments = 16, .workgroups_per_cu = 1}};
inline constexpr Config kConfig98{.main = {.knobs = kKnobs38, .segments = 1, .workgroups_per_cu = 1}};
inline constexpr Config kConfig99{.main = {.knobs = kKnobs39, .segments = 16, .workgroups_per_cu = 0}};
inline constexpr Config kConfig100{.main = {.knobs = kKnobs40, .segments = 128, .workgroups_per_cu = 0}};
inline constexpr Config kConfig101{.main = {.knobs = kKnobs39, .segments = 66, .workgroups_per_cu = 0}};
inline constexpr Config kConfig102{.main = {.knobs = kKnobs41, .segments = 132, .workgroups_per_cu = 0}};
inline constexpr Config kConfig103{.main = {.knobs = kKnobs38, .segments = 8, .workgroups_per_cu = 1}};
inline constexpr Config kConfig104{.main = {.knobs = kKnobs38, .segments = 16, .workgroups_per_cu = 1}};
inline constexpr Config kConfig105{.main = {.knobs = kKnobs42, .segments = 1, .workgroups_per_cu = 2}};
inline constexpr Config kConfig106{.main = {.knobs = kKnobs38, .segments = 4, .workgroups_per_cu = 1}};
inline constexpr Config kConfig107{.main = {.knobs = kKnobs43, .segments = 1, .workgroups_per_cu = 1}};
inline constexpr Config kConfig108{.main = {.knobs = kKnobs39, .segments = 4, .workgroups_per_cu = 0}};
inline constexpr Config kConfig109{.main = {.knobs = kKnobs41, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig110{.main = {.knobs = kKnobs38, .segments = 33, .workgroups_per_cu = 1}};
inline constexpr Config kConfig111{.main = {.knobs = kKnobs38, .segments = 2, .workgroups_per_cu = 1}};
inline constexpr Config kConfig112{.main = {.knobs = kKnobs38, .segments = 4, .workgroups_per_cu = 0}};
inline constexpr Config kConfig113{.main = {.knobs = kKnobs38, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig114{.main = {.knobs = kKnobs14, .segments = 16, .workgroups_per_cu = 1}};
inline constexpr Config kConfig115{.main = {.knobs = kKnobs14, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs42, .segments = 1, .workgroups_per_cu = 2}};
inline constexpr Config kConfig116{.main = {.knobs = kKnobs14, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig117{.main = {.knobs = kKnobs40, .segments = 32, .workgroups_per_cu = 0}};
inline constexpr Config kConfig118{.main = {.knobs = kKnobs41, .segments = 33, .workgroups_per_cu = 0}};
inline constexpr Config kConfig119{.main = {.knobs = kKnobs40, .segments = 33, .workgroups_per_cu = 0}};
inline constexpr Config kConfig120{.main = {.knobs = kKnobs41, .segments = 8, .workgroups_per_cu = 0}};
inline constexpr Config kConfig121{.main = {.knobs = kKnobs40, .segments = 16, .workgroups_per_cu = 0}};
inline constexpr Config kConfig122{.main = {.knobs = kKnobs39, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig123{.main = {.knobs = kKnobs40, .segments = 4, .workgroups_per_cu = 0}};
inline constexpr Config kConfig124{.main = {.knobs = kKnobs44, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig125{.main = {.knobs = kKnobs45, .segments = 1, .workgroups_per_cu = 4}};
inline constexpr Config kConfig126{.main = {.knobs = kKnobs41, .segments = 4, .workgroups_per_cu = 0}};
inline constexpr Config kConfig127{.main = {.knobs = kKnobs46, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig128{.main = {.knobs = kKnobs14, .segments = 8, .workgroups_per_cu = 1}};
inline constexpr Config kConfig129{.main = {.knobs = kKnobs38, .segments = 4, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs42, .segments = 1, .workgroups_per_cu = 2}};
inline constexpr Config kConfig130{.main = {.knobs = kKnobs14, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs42, .segments = 1, .workgroups_per_cu = 2}};
inline constexpr Config kConfig131{.main = {.knobs = kKnobs47, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig132{.main = {.knobs = kKnobs47, .segments = 16, .workgroups_per_cu = 0}};
inline constexpr Config kConfig133{.main = {.knobs = kKnobs48, .segments = 32, .workgroups_per_cu = 0}};
inline constexpr Config kConfig134{.main = {.knobs = kKnobs47, .segments = 66, .workgroups_per_cu = 0}};
inline constexpr Config kConfig135{.main = {.knobs = kKnobs48, .segments = 132, .workgroups_per_cu = 0}};
inline constexpr Config kConfig136{.main = {.knobs = kKnobs48, .segments = 33, .workgroups_per_cu = 0}};
inline constexpr Config kConfig137{.main = {.knobs = kKnobs49, .segments = 1, .workgroups_per_cu = 2}};
inline constexpr Config kConfig138{.main = {.knobs = kKnobs48, .segments = 8, .workgroups_per_cu = 0}};
inline constexpr Config kConfig139{.main = {.knobs = kKnobs48, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig140{.main = {.knobs = kKnobs47, .segments = 4, .workgroups_per_cu = 0}};
inline constexpr Config kConfig141{.main = {.knobs = kKnobs50, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig142{.main = {.knobs = kKnobs51, .segments = 8, .workgroups_per_cu = 0}};
inline constexpr Config kConfig143{.main = {.knobs = kKnobs51, .segments = 66, .workgroups_per_cu = 0}};
inline constexpr Config kConfig144{.main = {.knobs = kKnobs46, .segments = 4, .workgroups_per_cu = 0}};
inline constexpr Config kConfig145{.main = {.knobs = kKnobs14, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs49, .segments = 1, .workgroups_per_cu = 2}};
inline constexpr Config kConfig146{.main = {.knobs = kKnobs50, .segments = 33, .workgroups_per_cu = 0}};
inline constexpr Config kConfig147{.main = {.knobs = kKnobs52, .segments = 33, .workgroups_per_cu = 0}};
inline constexpr Config kConfig148{.main = {.knobs = kKnobs52, .segments = 16, .workgroups_per_cu = 0}};
inline constexpr Config kConfig149{.main = {.knobs = kKnobs52, .segments = 4, .workgroups_per_cu = 0}};
inline constexpr Config kConfig150{.main = {.knobs = kKnobs53, .segments = 1, .workgroups_per_cu = 4}};
inline constexpr Config kConfig151{.main = {.knobs = kKnobs48, .segments = 16, .workgroups_per_cu = 0}};
inline constexpr Config kConfig152{.main = {.knobs = kKnobs51, .segments = 4, .workgroups_per_cu = 0}};
inline constexpr Config kConfig153{.main = {.knobs = kKnobs54, .segments = 16, .workgroups_per_cu = 0}};
inline constexpr Config kConfig154{.main = {.knobs = kKnobs54, .segments = 66, .workgroups_per_cu = 0}};
inline constexpr Config kConfig155{.main = {.knobs = kKnobs55, .segments = 16, .workgroups_per_cu = 0}};
inline constexpr Config kConfig156{.main = {.knobs = kKnobs56, .segments = 1, .workgroups_per_cu = 1}};
inline constexpr Config kConfig157{.main = {.knobs = kKnobs54, .segments = 4, .workgroups_per_cu = 0}};
inline constexpr Config kConfig158{.main = {.knobs = kKnobs54, .segments = 1, .workgroups_per_cu = 0}};

// layer, {batch, tokens, query length, sequence length}, source, compute units, config
inline constexpr std::array<Row, 963> kRows{{
  {kLayer0, {1, 1, 1, 128}, Source::measured, 132, kConfig0},
  {kLayer0, {1, 1, 1, 1024}, Source::measured, 132, kConfig1},
  {kLayer0, {1, 1, 1, 4096}, Source::measured, 132, kConfig2},
  {kLayer0, {1, 1, 1, 16384}, Source::measured, 132, kConfig3},
  {kLayer0, {1, 1, 1, 131072}, Source::measured, 132, kConfig3},
  {kLayer0, {4, 4, 1, 128}, Source::measured, 132, kConfig0},
  {kLayer0, {4, 4, 1, 1024}, Source::measured, 132, kConfig4},
  {kLayer0, {4, 4, 1, 4096}, Source::measured, 132, kConfig5},
  {kLayer0, {4, 4, 1, 16384}, Source::measured, 132, kConfig5},
  {kLayer0, {4, 4, 1, 131072}, Source::measured, 132, kConfig6},
  {kLayer0, {16, 16, 1, 128}, Source::measured, 132, kConfig0},
  {kLayer0, {16, 16, 1, 1024}, Source::measured, 132, kConfig7},
  {kLayer0, {16, 16, 1, 4096}, Source::measured, 132, kConfig8},
  {kLayer0, {16, 16, 1, 16384}, Source::measured, 132, kConfig6},
  {kLayer0, {16, 16, 1, 131072}, Source::measured, 132, kConfig6},
  {kLayer0, {32, 32, 1, 128}, Source::measured, 132, kConfig0},
  {kLayer0, {32, 32, 1, 1024}, Source::measured, 132, kConfig9},
  {kLayer0, {32, 32, 1, 4096}, Source::measured, 132, kConfig8},
  {kLayer0, {32, 32, 1, 16384}, Source::measured, 132, kConfig6},
  {kLayer0, {128, 128, 1, 128}, Source::measured, 132, kConfig10},
  {kLayer0, {128, 128, 1, 1024}, Source::measured, 132, kConfig0},
  {kLayer0, {128, 128, 1, 4096}, Source::measured, 132, kConfig8},
  {kLayer0, {128, 128, 1, 16384}, Source::measured, 132, kConfig6},
  {kLayer0, {1, 4, 4, 256}, Source::measured, 132, kConfig11},
  {kLayer0, {1, 4, 4, 2048}, Source::measured, 132, kConfig12},
  {kLayer0, {1, 4, 4, 16384}, Source::measured, 132, kConfig13},
  {kLayer0, {8, 11, 4, 512}, Source::measured, 132, kConfig7},
  {kLayer0, {8, 11, 4, 16384}, Source::measured, 132, kConfig14},
  {kLayer0, {8, 32, 4, 256}, Source::measured, 132, kConfig15},
  {kLayer0, {8, 32, 4, 2048}, Source::measured, 132, kConfig16},
  {kLayer0, {8, 32, 4, 16384}, Source::measured, 132, kConfig14},
  {kLayer0, {32, 35, 4, 512}, Source::measured, 132, kConfig11},
  {kLayer0, {32, 35, 4, 16384}, Source::measured, 132, kConfig17},
  {kLayer0, {32, 128, 4, 256}, Source::measured, 132, kConfig18},
  {kLayer0, {32, 128, 4, 2048}, Source::measured, 132, kConfig11},
  {kLayer0, {32, 128, 4, 16384}, Source::measured, 132, kConfig17},
  {kLayer0, {1, 16, 16, 256}, Source::measured, 132, kConfig11},
  {kLayer0, {1, 16, 16, 2048}, Source::measured, 132, kConfig19},
  {kLayer0, {1, 16, 16, 16384}, Source::measured, 132, kConfig20},
  {kLayer0, {8, 128, 16, 256}, Source::measured, 132, kConfig7},
  {kLayer0, {8, 128, 16, 2048}, Source::measured, 132, kConfig21},
  {kLayer0, {8, 128, 16, 16384}, Source::measured, 132, kConfig22},
  {kLayer0, {32, 512, 16, 256}, Source::measured, 132, kConfig23},
  {kLayer0, {32, 512, 16, 2048}, Source::measured, 132, kConfig24},
  {kLayer0, {32, 512, 16, 16384}, Source::measured, 132, kConfig22},
  {kLayer0, {1, 64, 64, 512}, Source::measured, 132, kConfig7},
  {kLayer0, {1, 64, 64, 16384}, Source::measured, 132, kConfig25},
  {kLayer0, {8, 71, 64, 512}, Source::measured, 132, kConfig7},
  {kLayer0, {8, 71, 64, 16384}, Source::measured, 132, kConfig22},
  {kLayer0, {8, 512, 64, 512}, Source::measured, 132, kConfig23},
  {kLayer0, {8, 512, 64, 16384}, Source::measured, 132, kConfig22},
  {kLayer0, {32, 95, 64, 512}, Source::measured, 132, kConfig11},
  {kLayer0, {32, 95, 64, 16384}, Source::measured, 132, kConfig26},
  {kLayer0, {32, 2048, 64, 512}, Source::measured, 132, kConfig24},
  {kLayer0, {32, 2048, 64, 16384}, Source::measured, 132, kConfig22},
  {kLayer0, {1, 128, 128, 128}, Source::measured, 132, kConfig7},
  {kLayer0, {8, 1024, 128, 128}, Source::measured, 132, kConfig27},
  {kLayer0, {64, 8192, 128, 128}, Source::measured, 132, kConfig27},
  {kLayer0, {1, 256, 256, 256}, Source::measured, 132, kConfig24},
  {kLayer0, {1, 256, 256, 2048}, Source::measured, 132, kConfig24},
  {kLayer0, {1, 256, 256, 16384}, Source::measured, 132, kConfig24},
  {kLayer0, {4, 1024, 256, 256}, Source::measured, 132, kConfig27},
  {kLayer0, {4, 1024, 256, 16384}, Source::measured, 132, kConfig28},
  {kLayer0, {8, 2048, 256, 2048}, Source::measured, 132, kConfig28},
  {kLayer0, {32, 8192, 256, 256}, Source::measured, 132, kConfig27},
  {kLayer0, {32, 8192, 256, 16384}, Source::measured, 132, kConfig29},
  {kLayer0, {2, 1024, 512, 512}, Source::measured, 132, kConfig27},
  {kLayer0, {8, 519, 512, 512}, Source::measured, 132, kConfig27},
  {kLayer0, {8, 519, 512, 16384}, Source::measured, 132, kConfig22},
  {kLayer0, {16, 8192, 512, 512}, Source::measured, 132, kConfig27},
  {kLayer0, {32, 543, 512, 512}, Source::measured, 132, kConfig24},
  {kLayer0, {32, 543, 512, 16384}, Source::measured, 132, kConfig30},
  {kLayer0, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig27},
  {kLayer0, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig24},
  {kLayer0, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig27},
  {kLayer0, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig28},
  {kLayer0, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig27},
  {kLayer0, {8, 2055, 2048, 2048}, Source::measured, 132, kConfig30},
  {kLayer0, {8, 2055, 2048, 16384}, Source::measured, 132, kConfig28},
  {kLayer0, {8, 16384, 2048, 2048}, Source::measured, 132, kConfig27},
  {kLayer0, {32, 2079, 2048, 2048}, Source::measured, 132, kConfig30},
  {kLayer0, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig30},
  {kLayer0, {2, 8192, 4096, 4096}, Source::measured, 132, kConfig27},
  {kLayer0, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig27},
  {kLayer0, {1, 8192, 8192, 32768}, Source::measured, 132, kConfig27},
  {kLayer1, {1, 1, 1, 128}, Source::measured, 132, kConfig9},
  {kLayer1, {1, 1, 1, 1024}, Source::measured, 132, kConfig1},
  {kLayer1, {1, 1, 1, 4096}, Source::measured, 132, kConfig2},
  {kLayer1, {1, 1, 1, 16384}, Source::measured, 132, kConfig3},
  {kLayer1, {1, 1, 1, 131072}, Source::measured, 132, kConfig31},
  {kLayer1, {4, 4, 1, 128}, Source::measured, 132, kConfig9},
  {kLayer1, {4, 4, 1, 1024}, Source::measured, 132, kConfig5},
  {kLayer1, {4, 4, 1, 4096}, Source::measured, 132, kConfig5},
  {kLayer1, {4, 4, 1, 16384}, Source::measured, 132, kConfig5},
  {kLayer1, {4, 4, 1, 131072}, Source::measured, 132, kConfig32},
  {kLayer1, {16, 16, 1, 128}, Source::measured, 132, kConfig9},
  {kLayer1, {16, 16, 1, 1024}, Source::measured, 132, kConfig33},
  {kLayer1, {16, 16, 1, 4096}, Source::measured, 132, kConfig34},
  {kLayer1, {16, 16, 1, 16384}, Source::measured, 132, kConfig32},
  {kLayer1, {16, 16, 1, 131072}, Source::measured, 132, kConfig32},
  {kLayer1, {32, 32, 1, 128}, Source::measured, 132, kConfig10},
  {kLayer1, {32, 32, 1, 1024}, Source::measured, 132, kConfig9},
  {kLayer1, {32, 32, 1, 4096}, Source::measured, 132, kConfig32},
  {kLayer1, {32, 32, 1, 16384}, Source::measured, 132, kConfig32},
  {kLayer1, {32, 32, 1, 131072}, Source::measured, 132, kConfig35},
  {kLayer1, {128, 128, 1, 128}, Source::measured, 132, kConfig10},
  {kLayer1, {128, 128, 1, 1024}, Source::measured, 132, kConfig10},
  {kLayer1, {128, 128, 1, 4096}, Source::measured, 132, kConfig32},
  {kLayer1, {128, 128, 1, 16384}, Source::measured, 132, kConfig32},
  {kLayer1, {1, 4, 4, 256}, Source::measured, 132, kConfig11},
  {kLayer1, {1, 4, 4, 2048}, Source::measured, 132, kConfig12},
  {kLayer1, {1, 4, 4, 16384}, Source::measured, 132, kConfig36},
  {kLayer1, {8, 11, 4, 512}, Source::measured, 132, kConfig11},
  {kLayer1, {8, 11, 4, 16384}, Source::measured, 132, kConfig17},
  {kLayer1, {8, 32, 4, 256}, Source::measured, 132, kConfig11},
  {kLayer1, {8, 32, 4, 2048}, Source::measured, 132, kConfig37},
  {kLayer1, {8, 32, 4, 16384}, Source::measured, 132, kConfig17},
  {kLayer1, {32, 35, 4, 512}, Source::measured, 132, kConfig11},
  {kLayer1, {32, 35, 4, 16384}, Source::measured, 132, kConfig38},
  {kLayer1, {32, 128, 4, 256}, Source::measured, 132, kConfig18},
  {kLayer1, {32, 128, 4, 2048}, Source::measured, 132, kConfig11},
  {kLayer1, {32, 128, 4, 16384}, Source::measured, 132, kConfig38},
  {kLayer1, {1, 16, 16, 256}, Source::measured, 132, kConfig11},
  {kLayer1, {1, 16, 16, 2048}, Source::measured, 132, kConfig39},
  {kLayer1, {1, 16, 16, 16384}, Source::measured, 132, kConfig20},
  {kLayer1, {8, 128, 16, 256}, Source::measured, 132, kConfig7},
  {kLayer1, {8, 128, 16, 2048}, Source::measured, 132, kConfig21},
  {kLayer1, {8, 128, 16, 16384}, Source::measured, 132, kConfig22},
  {kLayer1, {32, 512, 16, 256}, Source::measured, 132, kConfig23},
  {kLayer1, {32, 512, 16, 2048}, Source::measured, 132, kConfig24},
  {kLayer1, {32, 512, 16, 16384}, Source::measured, 132, kConfig22},
  {kLayer1, {1, 64, 64, 512}, Source::measured, 132, kConfig11},
  {kLayer1, {1, 64, 64, 16384}, Source::measured, 132, kConfig25},
  {kLayer1, {8, 71, 64, 512}, Source::measured, 132, kConfig7},
  {kLayer1, {8, 71, 64, 16384}, Source::measured, 132, kConfig40},
  {kLayer1, {8, 512, 64, 512}, Source::measured, 132, kConfig23},
  {kLayer1, {8, 512, 64, 16384}, Source::measured, 132, kConfig22},
  {kLayer1, {32, 95, 64, 512}, Source::measured, 132, kConfig11},
  {kLayer1, {32, 95, 64, 16384}, Source::measured, 132, kConfig26},
  {kLayer1, {32, 2048, 64, 512}, Source::measured, 132, kConfig27},
  {kLayer1, {32, 2048, 64, 16384}, Source::measured, 132, kConfig22},
  {kLayer1, {1, 128, 128, 128}, Source::measured, 132, kConfig7},
  {kLayer1, {8, 1024, 128, 128}, Source::measured, 132, kConfig23},
  {kLayer1, {64, 8192, 128, 128}, Source::measured, 132, kConfig27},
  {kLayer1, {1, 256, 256, 256}, Source::measured, 132, kConfig23},
  {kLayer1, {1, 256, 256, 2048}, Source::measured, 132, kConfig24},
  {kLayer1, {1, 256, 256, 16384}, Source::measured, 132, kConfig41},
  {kLayer1, {4, 1024, 256, 256}, Source::measured, 132, kConfig27},
  {kLayer1, {4, 1024, 256, 16384}, Source::measured, 132, kConfig22},
  {kLayer1, {8, 2048, 256, 2048}, Source::measured, 132, kConfig27},
  {kLayer1, {32, 8192, 256, 256}, Source::measured, 132, kConfig27},
  {kLayer1, {32, 8192, 256, 16384}, Source::measured, 132, kConfig29},
  {kLayer1, {2, 1024, 512, 512}, Source::measured, 132, kConfig27},
  {kLayer1, {8, 519, 512, 512}, Source::measured, 132, kConfig27},
  {kLayer1, {8, 519, 512, 16384}, Source::measured, 132, kConfig42},
  {kLayer1, {16, 8192, 512, 512}, Source::measured, 132, kConfig27},
  {kLayer1, {32, 543, 512, 512}, Source::measured, 132, kConfig24},
  {kLayer1, {32, 543, 512, 16384}, Source::measured, 132, kConfig30},
  {kLayer1, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig27},
  {kLayer1, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig27},
  {kLayer1, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig27},
  {kLayer1, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig27},
  {kLayer1, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig27},
  {kLayer1, {8, 2055, 2048, 2048}, Source::measured, 132, kConfig30},
  {kLayer1, {8, 2055, 2048, 16384}, Source::measured, 132, kConfig30},
  {kLayer1, {8, 16384, 2048, 2048}, Source::measured, 132, kConfig27},
  {kLayer1, {32, 2079, 2048, 2048}, Source::measured, 132, kConfig30},
  {kLayer1, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig30},
  {kLayer1, {2, 8192, 4096, 4096}, Source::measured, 132, kConfig27},
  {kLayer1, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig27},
  {kLayer1, {1, 8192, 8192, 32768}, Source::measured, 132, kConfig27},
  {kLayer2, {1, 1, 1, 1024}, Source::measured, 132, kConfig43},
  {kLayer2, {1, 1, 1, 8192}, Source::measured, 132, kConfig44},
  {kLayer2, {1, 1, 1, 131072}, Source::measured, 132, kConfig45},
  {kLayer2, {4, 4, 1, 1024}, Source::measured, 132, kConfig46},
  {kLayer2, {4, 4, 1, 8192}, Source::measured, 132, kConfig4},
  {kLayer2, {4, 4, 1, 131072}, Source::measured, 132, kConfig8},
  {kLayer2, {32, 32, 1, 1024}, Source::measured, 132, kConfig47},
  {kLayer2, {32, 32, 1, 8192}, Source::measured, 132, kConfig8},
  {kLayer2, {1, 512, 512, 512}, Source::measured, 132, kConfig48},
  {kLayer2, {1, 512, 512, 8192}, Source::measured, 132, kConfig49},
  {kLayer2, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig48},
  {kLayer2, {4, 8192, 2048, 2048}, Source::measured, 132, kConfig48},
  {kLayer3, {1, 1, 1, 1024}, Source::measured, 132, kConfig50},
  {kLayer3, {1, 1, 1, 8192}, Source::measured, 132, kConfig51},
  {kLayer3, {1, 1, 1, 131072}, Source::measured, 132, kConfig52},
  {kLayer3, {4, 4, 1, 1024}, Source::measured, 132, kConfig43},
  {kLayer3, {4, 4, 1, 8192}, Source::measured, 132, kConfig46},
  {kLayer3, {4, 4, 1, 131072}, Source::measured, 132, kConfig53},
  {kLayer3, {32, 32, 1, 1024}, Source::measured, 132, kConfig54},
  {kLayer3, {32, 32, 1, 8192}, Source::measured, 132, kConfig53},
  {kLayer3, {1, 512, 512, 512}, Source::measured, 132, kConfig55},
  {kLayer3, {1, 512, 512, 8192}, Source::measured, 132, kConfig48},
  {kLayer3, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig48},
  {kLayer3, {4, 8192, 2048, 2048}, Source::measured, 132, kConfig49},
  {kLayer4, {1, 1, 1, 128}, Source::measured, 132, kConfig7},
  {kLayer4, {1, 1, 1, 1024}, Source::measured, 132, kConfig56},
  {kLayer4, {1, 1, 1, 4096}, Source::measured, 132, kConfig57},
  {kLayer4, {1, 1, 1, 16384}, Source::measured, 132, kConfig58},
  {kLayer4, {1, 1, 1, 131072}, Source::measured, 132, kConfig58},
  {kLayer4, {4, 4, 1, 128}, Source::measured, 132, kConfig54},
  {kLayer4, {4, 4, 1, 1024}, Source::measured, 132, kConfig50},
  {kLayer4, {4, 4, 1, 4096}, Source::measured, 132, kConfig50},
  {kLayer4, {4, 4, 1, 16384}, Source::measured, 132, kConfig59},
  {kLayer4, {4, 4, 1, 131072}, Source::measured, 132, kConfig60},
  {kLayer4, {16, 16, 1, 128}, Source::measured, 132, kConfig54},
  {kLayer4, {16, 16, 1, 1024}, Source::measured, 132, kConfig61},
  {kLayer4, {16, 16, 1, 4096}, Source::measured, 132, kConfig60},
  {kLayer4, {16, 16, 1, 16384}, Source::measured, 132, kConfig60},
  {kLayer4, {16, 16, 1, 131072}, Source::measured, 132, kConfig60},
  {kLayer4, {32, 32, 1, 128}, Source::measured, 132, kConfig62},
  {kLayer4, {32, 32, 1, 1024}, Source::measured, 132, kConfig7},
  {kLayer4, {32, 32, 1, 4096}, Source::measured, 132, kConfig60},
  {kLayer4, {32, 32, 1, 16384}, Source::measured, 132, kConfig60},
  {kLayer4, {128, 128, 1, 128}, Source::measured, 132, kConfig62},
  {kLayer4, {128, 128, 1, 1024}, Source::measured, 132, kConfig62},
  {kLayer4, {128, 128, 1, 4096}, Source::measured, 132, kConfig60},
  {kLayer4, {128, 128, 1, 16384}, Source::measured, 132, kConfig60},
  {kLayer4, {1, 4, 4, 256}, Source::measured, 132, kConfig63},
  {kLayer4, {1, 4, 4, 2048}, Source::measured, 132, kConfig64},
  {kLayer4, {1, 4, 4, 16384}, Source::measured, 132, kConfig65},
  {kLayer4, {8, 11, 4, 512}, Source::measured, 132, kConfig7},
  {kLayer4, {8, 11, 4, 16384}, Source::measured, 132, kConfig66},
  {kLayer4, {8, 32, 4, 256}, Source::measured, 132, kConfig7},
  {kLayer4, {8, 32, 4, 2048}, Source::measured, 132, kConfig67},
  {kLayer4, {8, 32, 4, 16384}, Source::measured, 132, kConfig14},
  {kLayer4, {32, 35, 4, 512}, Source::measured, 132, kConfig7},
  {kLayer4, {32, 35, 4, 16384}, Source::measured, 132, kConfig66},
  {kLayer4, {32, 128, 4, 256}, Source::measured, 132, kConfig68},
  {kLayer4, {32, 128, 4, 2048}, Source::measured, 132, kConfig7},
  {kLayer4, {32, 128, 4, 16384}, Source::measured, 132, kConfig66},
  {kLayer4, {1, 16, 16, 256}, Source::measured, 132, kConfig7},
  {kLayer4, {1, 16, 16, 2048}, Source::measured, 132, kConfig69},
  {kLayer4, {1, 16, 16, 16384}, Source::measured, 132, kConfig20},
  {kLayer4, {8, 128, 16, 256}, Source::measured, 132, kConfig7},
  {kLayer4, {8, 128, 16, 2048}, Source::measured, 132, kConfig70},
  {kLayer4, {8, 128, 16, 16384}, Source::measured, 132, kConfig71},
  {kLayer4, {32, 512, 16, 256}, Source::measured, 132, kConfig23},
  {kLayer4, {32, 512, 16, 2048}, Source::measured, 132, kConfig23},
  {kLayer4, {32, 512, 16, 16384}, Source::measured, 132, kConfig22},
  {kLayer4, {1, 64, 64, 512}, Source::measured, 132, kConfig7},
  {kLayer4, {1, 64, 64, 16384}, Source::measured, 132, kConfig72},
  {kLayer4, {8, 71, 64, 512}, Source::measured, 132, kConfig7},
  {kLayer4, {8, 71, 64, 16384}, Source::measured, 132, kConfig22},
  {kLayer4, {8, 512, 64, 512}, Source::measured, 132, kConfig23},
  {kLayer4, {8, 512, 64, 16384}, Source::measured, 132, kConfig22},
  {kLayer4, {32, 95, 64, 512}, Source::measured, 132, kConfig73},
  {kLayer4, {32, 95, 64, 16384}, Source::measured, 132, kConfig22},
  {kLayer4, {32, 2048, 64, 512}, Source::measured, 132, kConfig22},
  {kLayer4, {32, 2048, 64, 16384}, Source::measured, 132, kConfig22},
  {kLayer4, {1, 128, 128, 128}, Source::measured, 132, kConfig7},
  {kLayer4, {8, 1024, 128, 128}, Source::measured, 132, kConfig23},
  {kLayer4, {64, 8192, 128, 128}, Source::measured, 132, kConfig23},
  {kLayer4, {1, 256, 256, 256}, Source::measured, 132, kConfig7},
  {kLayer4, {1, 256, 256, 2048}, Source::measured, 132, kConfig74},
  {kLayer4, {1, 256, 256, 16384}, Source::measured, 132, kConfig74},
  {kLayer4, {4, 1024, 256, 256}, Source::measured, 132, kConfig23},
  {kLayer4, {4, 1024, 256, 16384}, Source::measured, 132, kConfig22},
  {kLayer4, {8, 2048, 256, 2048}, Source::measured, 132, kConfig22},
  {kLayer4, {32, 8192, 256, 256}, Source::measured, 132, kConfig24},
  {kLayer4, {32, 8192, 256, 16384}, Source::measured, 132, kConfig22},
  {kLayer4, {2, 1024, 512, 512}, Source::measured, 132, kConfig23},
  {kLayer4, {8, 519, 512, 512}, Source::measured, 132, kConfig24},
  {kLayer4, {8, 519, 512, 16384}, Source::measured, 132, kConfig22},
  {kLayer4, {16, 8192, 512, 512}, Source::measured, 132, kConfig24},
  {kLayer4, {32, 543, 512, 512}, Source::measured, 132, kConfig23},
  {kLayer4, {32, 543, 512, 16384}, Source::measured, 132, kConfig75},
  {kLayer4, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig24},
  {kLayer4, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig22},
  {kLayer4, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig24},
  {kLayer4, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig22},
  {kLayer4, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig24},
  {kLayer4, {8, 2055, 2048, 2048}, Source::measured, 132, kConfig75},
  {kLayer4, {8, 2055, 2048, 16384}, Source::measured, 132, kConfig22},
  {kLayer4, {8, 16384, 2048, 2048}, Source::measured, 132, kConfig24},
  {kLayer4, {32, 2079, 2048, 2048}, Source::measured, 132, kConfig75},
  {kLayer4, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig75},
  {kLayer4, {2, 8192, 4096, 4096}, Source::measured, 132, kConfig24},
  {kLayer4, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig24},
  {kLayer4, {1, 8192, 8192, 32768}, Source::measured, 132, kConfig24},
  {kLayer5, {1, 1, 1, 128}, Source::measured, 132, kConfig54},
  {kLayer5, {1, 1, 1, 512}, Source::measured, 132, kConfig61},
  {kLayer5, {1, 1, 1, 1024}, Source::measured, 132, kConfig76},
  {kLayer5, {1, 1, 1, 2048}, Source::measured, 132, kConfig76},
  {kLayer5, {1, 1, 1, 4096}, Source::measured, 132, kConfig59},
  {kLayer5, {1, 1, 1, 8192}, Source::measured, 132, kConfig59},
  {kLayer5, {1, 1, 1, 16384}, Source::measured, 132, kConfig59},
  {kLayer5, {1, 1, 1, 131072}, Source::measured, 132, kConfig59},
  {kLayer5, {2, 2, 1, 128}, Source::measured, 132, kConfig54},
  {kLayer5, {2, 2, 1, 512}, Source::measured, 132, kConfig56},
  {kLayer5, {2, 2, 1, 1024}, Source::measured, 132, kConfig77},
  {kLayer5, {2, 2, 1, 2048}, Source::measured, 132, kConfig59},
  {kLayer5, {2, 2, 1, 4096}, Source::measured, 132, kConfig59},
  {kLayer5, {2, 2, 1, 8192}, Source::measured, 132, kConfig78},
  {kLayer5, {2, 2, 1, 16384}, Source::measured, 132, kConfig78},
  {kLayer5, {2, 2, 1, 65536}, Source::measured, 132, kConfig59},
  {kLayer5, {4, 4, 1, 128}, Source::measured, 132, kConfig54},
  {kLayer5, {4, 4, 1, 512}, Source::measured, 132, kConfig7},
  {kLayer5, {4, 4, 1, 1024}, Source::measured, 132, kConfig46},
  {kLayer5, {4, 4, 1, 2048}, Source::measured, 132, kConfig46},
  {kLayer5, {4, 4, 1, 4096}, Source::measured, 132, kConfig43},
  {kLayer5, {4, 4, 1, 8192}, Source::measured, 132, kConfig43},
  {kLayer5, {4, 4, 1, 16384}, Source::measured, 132, kConfig56},
  {kLayer5, {4, 4, 1, 131072}, Source::measured, 132, kConfig60},
  {kLayer5, {8, 8, 1, 128}, Source::measured, 132, kConfig54},
  {kLayer5, {8, 8, 1, 1024}, Source::measured, 132, kConfig79},
  {kLayer5, {8, 8, 1, 4096}, Source::measured, 132, kConfig61},
  {kLayer5, {8, 8, 1, 16384}, Source::measured, 132, kConfig60},
  {kLayer5, {8, 8, 1, 65536}, Source::measured, 132, kConfig60},
  {kLayer5, {16, 16, 1, 128}, Source::measured, 132, kConfig62},
  {kLayer5, {16, 16, 1, 1024}, Source::measured, 132, kConfig7},
  {kLayer5, {16, 16, 1, 4096}, Source::measured, 132, kConfig53},
  {kLayer5, {16, 16, 1, 16384}, Source::measured, 132, kConfig60},
  {kLayer5, {32, 32, 1, 128}, Source::measured, 132, kConfig62},
  {kLayer5, {32, 32, 1, 1024}, Source::measured, 132, kConfig54},
  {kLayer5, {32, 32, 1, 4096}, Source::measured, 132, kConfig53},
  {kLayer5, {32, 32, 1, 16384}, Source::measured, 132, kConfig60},
  {kLayer5, {64, 64, 1, 128}, Source::measured, 132, kConfig80},
  {kLayer5, {64, 64, 1, 1024}, Source::measured, 132, kConfig62},
  {kLayer5, {64, 64, 1, 4096}, Source::measured, 132, kConfig60},
  {kLayer5, {64, 64, 1, 16384}, Source::measured, 132, kConfig60},
  {kLayer5, {128, 128, 1, 128}, Source::measured, 132, kConfig80},
  {kLayer5, {128, 128, 1, 1024}, Source::measured, 132, kConfig62},
  {kLayer5, {128, 128, 1, 4096}, Source::measured, 132, kConfig60},
  {kLayer5, {1, 4, 4, 256}, Source::measured, 132, kConfig81},
  {kLayer5, {1, 4, 4, 2048}, Source::measured, 132, kConfig76},
  {kLayer5, {1, 4, 4, 16384}, Source::measured, 132, kConfig82},
  {kLayer5, {1, 4, 4, 65536}, Source::measured, 132, kConfig82},
  {kLayer5, {4, 16, 4, 65536}, Source::measured, 132, kConfig60},
  {kLayer5, {8, 11, 4, 512}, Source::measured, 132, kConfig7},
  {kLayer5, {8, 11, 4, 16384}, Source::measured, 132, kConfig60},
  {kLayer5, {8, 32, 4, 256}, Source::measured, 132, kConfig54},
  {kLayer5, {8, 32, 4, 2048}, Source::measured, 132, kConfig83},
  {kLayer5, {8, 32, 4, 16384}, Source::measured, 132, kConfig60},
  {kLayer5, {32, 35, 4, 512}, Source::measured, 132, kConfig84},
  {kLayer5, {32, 35, 4, 16384}, Source::measured, 132, kConfig60},
  {kLayer5, {32, 128, 4, 256}, Source::measured, 132, kConfig84},
  {kLayer5, {32, 128, 4, 2048}, Source::measured, 132, kConfig54},
  {kLayer5, {32, 128, 4, 16384}, Source::measured, 132, kConfig60},
  {kLayer5, {1, 16, 16, 256}, Source::measured, 132, kConfig85},
  {kLayer5, {1, 16, 16, 2048}, Source::measured, 132, kConfig86},
  {kLayer5, {1, 16, 16, 16384}, Source::measured, 132, kConfig86},
  {kLayer5, {1, 16, 16, 65536}, Source::measured, 132, kConfig69},
  {kLayer5, {4, 64, 16, 65536}, Source::measured, 132, kConfig14},
  {kLayer5, {8, 128, 16, 256}, Source::measured, 132, kConfig85},
  {kLayer5, {8, 128, 16, 2048}, Source::measured, 132, kConfig87},
  {kLayer5, {8, 128, 16, 16384}, Source::measured, 132, kConfig14},
  {kLayer5, {32, 512, 16, 256}, Source::measured, 132, kConfig7},
  {kLayer5, {32, 512, 16, 2048}, Source::measured, 132, kConfig85},
  {kLayer5, {32, 512, 16, 16384}, Source::measured, 132, kConfig14},
  {kLayer5, {1, 64, 64, 512}, Source::measured, 132, kConfig7},
  {kLayer5, {1, 64, 64, 16384}, Source::measured, 132, kConfig72},
  {kLayer5, {1, 64, 64, 65536}, Source::measured, 132, kConfig22},
  {kLayer5, {4, 256, 64, 65536}, Source::measured, 132, kConfig22},
  {kLayer5, {8, 71, 64, 512}, Source::measured, 132, kConfig7},
  {kLayer5, {8, 71, 64, 16384}, Source::measured, 132, kConfig22},
  {kLayer5, {8, 512, 64, 512}, Source::measured, 132, kConfig23},
  {kLayer5, {8, 512, 64, 16384}, Source::measured, 132, kConfig22},
  {kLayer5, {32, 95, 64, 512}, Source::measured, 132, kConfig23},
  {kLayer5, {32, 95, 64, 16384}, Source::measured, 132, kConfig14},
  {kLayer5, {32, 2048, 64, 512}, Source::measured, 132, kConfig24},
  {kLayer5, {32, 2048, 64, 16384}, Source::measured, 132, kConfig22},
  {kLayer5, {1, 128, 128, 128}, Source::measured, 132, kConfig7},
  {kLayer5, {8, 1024, 128, 128}, Source::measured, 132, kConfig23},
  {kLayer5, {64, 8192, 128, 128}, Source::measured, 132, kConfig23},
  {kLayer5, {1, 256, 256, 256}, Source::measured, 132, kConfig7},
  {kLayer5, {1, 256, 256, 2048}, Source::measured, 132, kConfig74},
  {kLayer5, {1, 256, 256, 16384}, Source::measured, 132, kConfig74},
  {kLayer5, {4, 1024, 256, 256}, Source::measured, 132, kConfig23},
  {kLayer5, {4, 1024, 256, 16384}, Source::measured, 132, kConfig22},
  {kLayer5, {8, 2048, 256, 2048}, Source::measured, 132, kConfig22},
  {kLayer5, {32, 8192, 256, 256}, Source::measured, 132, kConfig24},
  {kLayer5, {32, 8192, 256, 16384}, Source::measured, 132, kConfig22},
  {kLayer5, {1, 512, 512, 4096}, Source::measured, 132, kConfig24},
  {kLayer5, {1, 512, 512, 65536}, Source::measured, 132, kConfig24},
  {kLayer5, {2, 1024, 512, 512}, Source::measured, 132, kConfig23},
  {kLayer5, {8, 519, 512, 512}, Source::measured, 132, kConfig24},
  {kLayer5, {8, 519, 512, 16384}, Source::measured, 132, kConfig71},
  {kLayer5, {16, 8192, 512, 512}, Source::measured, 132, kConfig23},
  {kLayer5, {32, 543, 512, 512}, Source::measured, 132, kConfig24},
  {kLayer5, {32, 543, 512, 16384}, Source::measured, 132, kConfig75},
  {kLayer5, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig23},
  {kLayer5, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig24},
  {kLayer5, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig24},
  {kLayer5, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig24},
  {kLayer5, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig24},
  {kLayer5, {1, 2048, 2048, 4096}, Source::measured, 132, kConfig24},
  {kLayer5, {1, 2048, 2048, 65536}, Source::measured, 132, kConfig24},
  {kLayer5, {8, 2055, 2048, 2048}, Source::measured, 132, kConfig75},
  {kLayer5, {8, 2055, 2048, 16384}, Source::measured, 132, kConfig75},
  {kLayer5, {8, 16384, 2048, 2048}, Source::measured, 132, kConfig24},
  {kLayer5, {32, 2079, 2048, 2048}, Source::measured, 132, kConfig75},
  {kLayer5, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig75},
  {kLayer5, {1, 4096, 4096, 4096}, Source::measured, 132, kConfig24},
  {kLayer5, {1, 4096, 4096, 65536}, Source::measured, 132, kConfig24},
  {kLayer5, {2, 8192, 4096, 4096}, Source::measured, 132, kConfig24},
  {kLayer5, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig24},
  {kLayer5, {1, 8192, 8192, 32768}, Source::measured, 132, kConfig24},
  {kLayer6, {1, 512, 512, 2048}, Source::measured, 132, kConfig24},
  {kLayer6, {4, 2048, 512, 2048}, Source::measured, 132, kConfig88},
  {kLayer6, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig24},
  {kLayer6, {1, 2048, 2048, 8192}, Source::measured, 132, kConfig24},
  {kLayer6, {4, 8192, 2048, 2048}, Source::measured, 132, kConfig88},
  {kLayer6, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig88},
  {kLayer7, {1, 512, 512, 2048}, Source::measured, 132, kConfig24},
  {kLayer7, {4, 2048, 512, 2048}, Source::measured, 132, kConfig24},
  {kLayer7, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig24},
  {kLayer7, {1, 2048, 2048, 8192}, Source::measured, 132, kConfig24},
  {kLayer7, {4, 8192, 2048, 2048}, Source::measured, 132, kConfig24},
  {kLayer7, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig22},
  {kLayer8, {1, 1, 1, 128}, Source::measured, 132, kConfig9},
  {kLayer8, {1, 1, 1, 1024}, Source::measured, 132, kConfig5},
  {kLayer8, {1, 1, 1, 4096}, Source::measured, 132, kConfig89},
  {kLayer8, {1, 1, 1, 16384}, Source::measured, 132, kConfig31},
  {kLayer8, {1, 1, 1, 131072}, Source::measured, 132, kConfig90},
  {kLayer8, {4, 4, 1, 128}, Source::measured, 132, kConfig9},
  {kLayer8, {4, 4, 1, 1024}, Source::measured, 132, kConfig5},
  {kLayer8, {4, 4, 1, 4096}, Source::measured, 132, kConfig44},
  {kLayer8, {4, 4, 1, 16384}, Source::measured, 132, kConfig44},
  {kLayer8, {4, 4, 1, 131072}, Source::measured, 132, kConfig6},
  {kLayer8, {16, 16, 1, 128}, Source::measured, 132, kConfig9},
  {kLayer8, {16, 16, 1, 1024}, Source::measured, 132, kConfig91},
  {kLayer8, {16, 16, 1, 4096}, Source::measured, 132, kConfig91},
  {kLayer8, {16, 16, 1, 16384}, Source::measured, 132, kConfig6},
  {kLayer8, {16, 16, 1, 131072}, Source::measured, 132, kConfig6},
  {kLayer8, {32, 32, 1, 128}, Source::measured, 132, kConfig9},
  {kLayer8, {32, 32, 1, 1024}, Source::measured, 132, kConfig34},
  {kLayer8, {32, 32, 1, 4096}, Source::measured, 132, kConfig8},
  {kLayer8, {32, 32, 1, 16384}, Source::measured, 132, kConfig6},
  {kLayer8, {32, 32, 1, 131072}, Source::measured, 132, kConfig6},
  {kLayer8, {128, 128, 1, 128}, Source::measured, 132, kConfig10},
  {kLayer8, {128, 128, 1, 1024}, Source::measured, 132, kConfig10},
  {kLayer8, {128, 128, 1, 4096}, Source::measured, 132, kConfig8},
  {kLayer8, {128, 128, 1, 16384}, Source::measured, 132, kConfig6},
  {kLayer8, {1, 4, 4, 256}, Source::measured, 132, kConfig11},
  {kLayer8, {1, 4, 4, 2048}, Source::measured, 132, kConfig12},
  {kLayer8, {1, 4, 4, 16384}, Source::measured, 132, kConfig36},
  {kLayer8, {8, 11, 4, 512}, Source::measured, 132, kConfig92},
  {kLayer8, {8, 11, 4, 16384}, Source::measured, 132, kConfig17},
  {kLayer8, {8, 32, 4, 256}, Source::measured, 132, kConfig11},
  {kLayer8, {8, 32, 4, 2048}, Source::measured, 132, kConfig92},
  {kLayer8, {8, 32, 4, 16384}, Source::measured, 132, kConfig17},
  {kLayer8, {32, 35, 4, 512}, Source::measured, 132, kConfig11},
  {kLayer8, {32, 35, 4, 16384}, Source::measured, 132, kConfig17},
  {kLayer8, {32, 128, 4, 256}, Source::measured, 132, kConfig68},
  {kLayer8, {32, 128, 4, 2048}, Source::measured, 132, kConfig7},
  {kLayer8, {32, 128, 4, 16384}, Source::measured, 132, kConfig17},
  {kLayer8, {1, 16, 16, 256}, Source::measured, 132, kConfig11},
  {kLayer8, {1, 16, 16, 2048}, Source::measured, 132, kConfig69},
  {kLayer8, {1, 16, 16, 16384}, Source::measured, 132, kConfig93},
  {kLayer8, {8, 128, 16, 256}, Source::measured, 132, kConfig11},
  {kLayer8, {8, 128, 16, 2048}, Source::measured, 132, kConfig70},
  {kLayer8, {8, 128, 16, 16384}, Source::measured, 132, kConfig22},
  {kLayer8, {32, 512, 16, 256}, Source::measured, 132, kConfig23},
  {kLayer8, {32, 512, 16, 2048}, Source::measured, 132, kConfig24},
  {kLayer8, {32, 512, 16, 16384}, Source::measured, 132, kConfig22},
  {kLayer8, {1, 64, 64, 512}, Source::measured, 132, kConfig7},
  {kLayer8, {1, 64, 64, 16384}, Source::measured, 132, kConfig72},
  {kLayer8, {8, 71, 64, 512}, Source::measured, 132, kConfig11},
  {kLayer8, {8, 71, 64, 16384}, Source::measured, 132, kConfig14},
  {kLayer8, {8, 512, 64, 512}, Source::measured, 132, kConfig24},
  {kLayer8, {8, 512, 64, 16384}, Source::measured, 132, kConfig22},
  {kLayer8, {32, 95, 64, 512}, Source::measured, 132, kConfig11},
  {kLayer8, {32, 95, 64, 16384}, Source::measured, 132, kConfig17},
  {kLayer8, {32, 2048, 64, 512}, Source::measured, 132, kConfig24},
  {kLayer8, {32, 2048, 64, 16384}, Source::measured, 132, kConfig22},
  {kLayer8, {1, 128, 128, 128}, Source::measured, 132, kConfig7},
  {kLayer8, {8, 1024, 128, 128}, Source::measured, 132, kConfig23},
  {kLayer8, {64, 8192, 128, 128}, Source::measured, 132, kConfig23},
  {kLayer8, {1, 256, 256, 256}, Source::measured, 132, kConfig7},
  {kLayer8, {1, 256, 256, 2048}, Source::measured, 132, kConfig74},
  {kLayer8, {1, 256, 256, 16384}, Source::measured, 132, kConfig22},
  {kLayer8, {4, 1024, 256, 256}, Source::measured, 132, kConfig23},
  {kLayer8, {4, 1024, 256, 16384}, Source::measured, 132, kConfig22},
  {kLayer8, {8, 2048, 256, 2048}, Source::measured, 132, kConfig24},
  {kLayer8, {32, 8192, 256, 256}, Source::measured, 132, kConfig23},
  {kLayer8, {32, 8192, 256, 16384}, Source::measured, 132, kConfig22},
  {kLayer8, {2, 1024, 512, 512}, Source::measured, 132, kConfig23},
  {kLayer8, {8, 519, 512, 512}, Source::measured, 132, kConfig7},
  {kLayer8, {8, 519, 512, 16384}, Source::measured, 132, kConfig22},
  {kLayer8, {16, 8192, 512, 512}, Source::measured, 132, kConfig23},
  {kLayer8, {32, 543, 512, 512}, Source::measured, 132, kConfig24},
  {kLayer8, {32, 543, 512, 16384}, Source::measured, 132, kConfig42},
  {kLayer8, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig24},
  {kLayer8, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig22},
  {kLayer8, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig24},
  {kLayer8, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig22},
  {kLayer8, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig24},
  {kLayer8, {8, 2055, 2048, 2048}, Source::measured, 132, kConfig42},
  {kLayer8, {8, 2055, 2048, 16384}, Source::measured, 132, kConfig22},
  {kLayer8, {8, 16384, 2048, 2048}, Source::measured, 132, kConfig24},
  {kLayer8, {32, 2079, 2048, 2048}, Source::measured, 132, kConfig42},
  {kLayer8, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig42},
  {kLayer8, {2, 8192, 4096, 4096}, Source::measured, 132, kConfig24},
  {kLayer8, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig24},
  {kLayer8, {1, 8192, 8192, 32768}, Source::measured, 132, kConfig24},
  {kLayer9, {1, 1, 1, 128}, Source::measured, 132, kConfig9},
  {kLayer9, {1, 1, 1, 512}, Source::measured, 132, kConfig94},
  {kLayer9, {1, 1, 1, 1024}, Source::measured, 132, kConfig1},
  {kLayer9, {1, 1, 1, 2048}, Source::measured, 132, kConfig2},
  {kLayer9, {1, 1, 1, 4096}, Source::measured, 132, kConfig95},
  {kLayer9, {1, 1, 1, 8192}, Source::measured, 132, kConfig3},
  {kLayer9, {1, 1, 1, 16384}, Source::measured, 132, kConfig3},
  {kLayer9, {1, 1, 1, 131072}, Source::measured, 132, kConfig45},
  {kLayer9, {2, 2, 1, 128}, Source::measured, 132, kConfig9},
  {kLayer9, {2, 2, 1, 512}, Source::measured, 132, kConfig94},
  {kLayer9, {2, 2, 1, 1024}, Source::measured, 132, kConfig5},
  {kLayer9, {2, 2, 1, 2048}, Source::measured, 132, kConfig2},
  {kLayer9, {2, 2, 1, 4096}, Source::measured, 132, kConfig44},
  {kLayer9, {2, 2, 1, 8192}, Source::measured, 132, kConfig3},
  {kLayer9, {2, 2, 1, 16384}, Source::measured, 132, kConfig44},
  {kLayer9, {2, 2, 1, 65536}, Source::measured, 132, kConfig44},
  {kLayer9, {4, 4, 1, 128}, Source::measured, 132, kConfig9},
  {kLayer9, {4, 4, 1, 512}, Source::measured, 132, kConfig94},
  {kLayer9, {4, 4, 1, 1024}, Source::measured, 132, kConfig5},
  {kLayer9, {4, 4, 1, 2048}, Source::measured, 132, kConfig4},
  {kLayer9, {4, 4, 1, 4096}, Source::measured, 132, kConfig5},
  {kLayer9, {4, 4, 1, 8192}, Source::measured, 132, kConfig4},
  {kLayer9, {4, 4, 1, 16384}, Source::measured, 132, kConfig4},
  {kLayer9, {4, 4, 1, 131072}, Source::measured, 132, kConfig6},
  {kLayer9, {8, 8, 1, 128}, Source::measured, 132, kConfig9},
  {kLayer9, {8, 8, 1, 1024}, Source::measured, 132, kConfig91},
  {kLayer9, {8, 8, 1, 4096}, Source::measured, 132, kConfig91},
  {kLayer9, {8, 8, 1, 16384}, Source::measured, 132, kConfig8},
  {kLayer9, {8, 8, 1, 65536}, Source::measured, 132, kConfig6},
  {kLayer9, {16, 16, 1, 128}, Source::measured, 132, kConfig9},
  {kLayer9, {16, 16, 1, 1024}, Source::measured, 132, kConfig33},
  {kLayer9, {16, 16, 1, 4096}, Source::measured, 132, kConfig8},
  {kLayer9, {16, 16, 1, 16384}, Source::measured, 132, kConfig6},
  {kLayer9, {16, 16, 1, 131072}, Source::measured, 132, kConfig6},
  {kLayer9, {32, 32, 1, 128}, Source::measured, 132, kConfig10},
  {kLayer9, {32, 32, 1, 1024}, Source::measured, 132, kConfig47},
  {kLayer9, {32, 32, 1, 4096}, Source::measured, 132, kConfig8},
  {kLayer9, {32, 32, 1, 16384}, Source::measured, 132, kConfig8},
  {kLayer9, {64, 64, 1, 128}, Source::measured, 132, kConfig10},
  {kLayer9, {64, 64, 1, 1024}, Source::measured, 132, kConfig10},
  {kLayer9, {64, 64, 1, 4096}, Source::measured, 132, kConfig8},
  {kLayer9, {64, 64, 1, 16384}, Source::measured, 132, kConfig6},
  {kLayer9, {128, 128, 1, 128}, Source::measured, 132, kConfig10},
  {kLayer9, {128, 128, 1, 1024}, Source::measured, 132, kConfig10},
  {kLayer9, {128, 128, 1, 4096}, Source::measured, 132, kConfig8},
  {kLayer9, {128, 128, 1, 16384}, Source::measured, 132, kConfig6},
  {kLayer9, {1, 4, 4, 256}, Source::measured, 132, kConfig9},
  {kLayer9, {1, 4, 4, 2048}, Source::measured, 132, kConfig2},
  {kLayer9, {1, 4, 4, 16384}, Source::measured, 132, kConfig3},
  {kLayer9, {1, 4, 4, 65536}, Source::measured, 132, kConfig45},
  {kLayer9, {4, 16, 4, 65536}, Source::measured, 132, kConfig6},
  {kLayer9, {8, 11, 4, 512}, Source::measured, 132, kConfig9},
  {kLayer9, {8, 11, 4, 16384}, Source::measured, 132, kConfig6},
  {kLayer9, {8, 32, 4, 256}, Source::measured, 132, kConfig47},
  {kLayer9, {8, 32, 4, 2048}, Source::measured, 132, kConfig96},
  {kLayer9, {8, 32, 4, 16384}, Source::measured, 132, kConfig6},
  {kLayer9, {32, 35, 4, 512}, Source::measured, 132, kConfig47},
  {kLayer9, {32, 35, 4, 16384}, Source::measured, 132, kConfig6},
  {kLayer9, {32, 128, 4, 256}, Source::measured, 132, kConfig0},
  {kLayer9, {32, 128, 4, 2048}, Source::measured, 132, kConfig47},
  {kLayer9, {32, 128, 4, 16384}, Source::measured, 132, kConfig6},
  {kLayer9, {1, 16, 16, 256}, Source::measured, 132, kConfig11},
  {kLayer9, {1, 16, 16, 2048}, Source::measured, 132, kConfig86},
  {kLayer9, {1, 16, 16, 16384}, Source::measured, 132, kConfig97},
  {kLayer9, {1, 16, 16, 65536}, Source::measured, 132, kConfig93},
  {kLayer9, {4, 64, 16, 65536}, Source::measured, 132, kConfig14},
  {kLayer9, {8, 128, 16, 256}, Source::measured, 132, kConfig85},
  {kLayer9, {8, 128, 16, 2048}, Source::measured, 132, kConfig87},
  {kLayer9, {8, 128, 16, 16384}, Source::measured, 132, kConfig14},
  {kLayer9, {32, 512, 16, 256}, Source::measured, 132, kConfig85},
  {kLayer9, {32, 512, 16, 2048}, Source::measured, 132, kConfig7},
  {kLayer9, {32, 512, 16, 16384}, Source::measured, 132, kConfig14},
  {kLayer9, {1, 64, 64, 512}, Source::measured, 132, kConfig11},
  {kLayer9, {1, 64, 64, 16384}, Source::measured, 132, kConfig72},
  {kLayer9, {1, 64, 64, 65536}, Source::measured, 132, kConfig72},
  {kLayer9, {4, 256, 64, 65536}, Source::measured, 132, kConfig22},
  {kLayer9, {8, 71, 64, 512}, Source::measured, 132, kConfig11},
  {kLayer9, {8, 71, 64, 16384}, Source::measured, 132, kConfig14},
  {kLayer9, {8, 512, 64, 512}, Source::measured, 132, kConfig23},
  {kLayer9, {8, 512, 64, 16384}, Source::measured, 132, kConfig22},
  {kLayer9, {32, 95, 64, 512}, Source::measured, 132, kConfig11},
  {kLayer9, {32, 95, 64, 16384}, Source::measured, 132, kConfig14},
  {kLayer9, {32, 2048, 64, 512}, Source::measured, 132, kConfig23},
  {kLayer9, {32, 2048, 64, 16384}, Source::measured, 132, kConfig22},
  {kLayer9, {1, 128, 128, 128}, Source::measured, 132, kConfig7},
  {kLayer9, {8, 1024, 128, 128}, Source::measured, 132, kConfig23},
  {kLayer9, {64, 8192, 128, 128}, Source::measured, 132, kConfig23},
  {kLayer9, {1, 256, 256, 256}, Source::measured, 132, kConfig7},
  {kLayer9, {1, 256, 256, 2048}, Source::measured, 132, kConfig7},
  {kLayer9, {1, 256, 256, 16384}, Source::measured, 132, kConfig74},
  {kLayer9, {4, 1024, 256, 256}, Source::measured, 132, kConfig23},
  {kLayer9, {4, 1024, 256, 16384}, Source::measured, 132, kConfig22},
  {kLayer9, {8, 2048, 256, 2048}, Source::measured, 132, kConfig24},
  {kLayer9, {32, 8192, 256, 256}, Source::measured, 132, kConfig23},
  {kLayer9, {32, 8192, 256, 16384}, Source::measured, 132, kConfig22},
  {kLayer9, {1, 512, 512, 4096}, Source::measured, 132, kConfig24},
  {kLayer9, {1, 512, 512, 65536}, Source::measured, 132, kConfig24},
  {kLayer9, {2, 1024, 512, 512}, Source::measured, 132, kConfig23},
  {kLayer9, {8, 519, 512, 512}, Source::measured, 132, kConfig24},
  {kLayer9, {8, 519, 512, 16384}, Source::measured, 132, kConfig22},
  {kLayer9, {16, 8192, 512, 512}, Source::measured, 132, kConfig23},
  {kLayer9, {32, 543, 512, 512}, Source::measured, 132, kConfig24},
  {kLayer9, {32, 543, 512, 16384}, Source::measured, 132, kConfig42},
  {kLayer9, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig24},
  {kLayer9, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig24},
  {kLayer9, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig23},
  {kLayer9, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig22},
  {kLayer9, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig24},
  {kLayer9, {1, 2048, 2048, 4096}, Source::measured, 132, kConfig24},
  {kLayer9, {1, 2048, 2048, 65536}, Source::measured, 132, kConfig24},
  {kLayer9, {8, 2055, 2048, 2048}, Source::measured, 132, kConfig42},
  {kLayer9, {8, 2055, 2048, 16384}, Source::measured, 132, kConfig42},
  {kLayer9, {8, 16384, 2048, 2048}, Source::measured, 132, kConfig24},
  {kLayer9, {32, 2079, 2048, 2048}, Source::measured, 132, kConfig42},
  {kLayer9, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig42},
  {kLayer9, {1, 4096, 4096, 4096}, Source::measured, 132, kConfig24},
  {kLayer9, {1, 4096, 4096, 65536}, Source::measured, 132, kConfig24},
  {kLayer9, {2, 8192, 4096, 4096}, Source::measured, 132, kConfig24},
  {kLayer9, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig24},
  {kLayer9, {1, 8192, 8192, 32768}, Source::measured, 132, kConfig24},
  {kLayer10, {1, 1, 1, 128}, Source::measured, 132, kConfig98},
  {kLayer10, {1, 1, 1, 1024}, Source::measured, 132, kConfig99},
  {kLayer10, {1, 1, 1, 4096}, Source::measured, 132, kConfig100},
  {kLayer10, {1, 1, 1, 16384}, Source::measured, 132, kConfig101},
  {kLayer10, {1, 1, 1, 131072}, Source::measured, 132, kConfig102},
  {kLayer10, {4, 4, 1, 128}, Source::measured, 132, kConfig98},
  {kLayer10, {4, 4, 1, 1024}, Source::measured, 132, kConfig103},
  {kLayer10, {4, 4, 1, 4096}, Source::measured, 132, kConfig104},
  {kLayer10, {4, 4, 1, 16384}, Source::measured, 132, kConfig104},
  {kLayer10, {4, 4, 1, 131072}, Source::measured, 132, kConfig105},
  {kLayer10, {16, 16, 1, 128}, Source::measured, 132, kConfig98},
  {kLayer10, {16, 16, 1, 1024}, Source::measured, 132, kConfig106},
  {kLayer10, {16, 16, 1, 4096}, Source::measured, 132, kConfig107},
  {kLayer10, {16, 16, 1, 16384}, Source::measured, 132, kConfig105},
  {kLayer10, {16, 16, 1, 131072}, Source::measured, 132, kConfig105},
  {kLayer10, {32, 32, 1, 128}, Source::measured, 132, kConfig98},
  {kLayer10, {32, 32, 1, 1024}, Source::measured, 132, kConfig108},
  {kLayer10, {32, 32, 1, 4096}, Source::measured, 132, kConfig105},
  {kLayer10, {32, 32, 1, 16384}, Source::measured, 132, kConfig105},
  {kLayer10, {128, 128, 1, 128}, Source::measured, 132, kConfig109},
  {kLayer10, {128, 128, 1, 1024}, Source::measured, 132, kConfig98},
  {kLayer10, {128, 128, 1, 4096}, Source::measured, 132, kConfig105},
  {kLayer10, {128, 128, 1, 16384}, Source::measured, 132, kConfig105},
  {kLayer10, {1, 4, 4, 256}, Source::measured, 132, kConfig98},
  {kLayer10, {1, 4, 4, 2048}, Source::measured, 132, kConfig104},
  {kLayer10, {1, 4, 4, 16384}, Source::measured, 132, kConfig110},
  {kLayer10, {8, 11, 4, 512}, Source::measured, 132, kConfig106},
  {kLayer10, {8, 11, 4, 16384}, Source::measured, 132, kConfig107},
  {kLayer10, {8, 32, 4, 256}, Source::measured, 132, kConfig98},
  {kLayer10, {8, 32, 4, 2048}, Source::measured, 132, kConfig103},
  {kLayer10, {8, 32, 4, 16384}, Source::measured, 132, kConfig107},
  {kLayer10, {32, 35, 4, 512}, Source::measured, 132, kConfig111},
  {kLayer10, {32, 35, 4, 16384}, Source::measured, 132, kConfig107},
  {kLayer10, {32, 128, 4, 256}, Source::measured, 132, kConfig98},
  {kLayer10, {32, 128, 4, 2048}, Source::measured, 132, kConfig107},
  {kLayer10, {32, 128, 4, 16384}, Source::measured, 132, kConfig107},
  {kLayer10, {1, 16, 16, 256}, Source::measured, 132, kConfig98},
  {kLayer10, {1, 16, 16, 2048}, Source::measured, 132, kConfig104},
  {kLayer10, {1, 16, 16, 16384}, Source::measured, 132, kConfig104},
  {kLayer10, {8, 128, 16, 256}, Source::measured, 132, kConfig98},
  {kLayer10, {8, 128, 16, 2048}, Source::measured, 132, kConfig112},
  {kLayer10, {8, 128, 16, 16384}, Source::measured, 132, kConfig107},
  {kLayer10, {32, 512, 16, 256}, Source::measured, 132, kConfig23},
  {kLayer10, {32, 512, 16, 2048}, Source::measured, 132, kConfig113},
  {kLayer10, {32, 512, 16, 16384}, Source::measured, 132, kConfig71},
  {kLayer10, {1, 64, 64, 512}, Source::measured, 132, kConfig106},
  {kLayer10, {1, 64, 64, 16384}, Source::measured, 132, kConfig114},
  {kLayer10, {8, 71, 64, 512}, Source::measured, 132, kConfig106},
  {kLayer10, {8, 71, 64, 16384}, Source::measured, 132, kConfig71},
  {kLayer10, {8, 512, 64, 512}, Source::measured, 132, kConfig98},
  {kLayer10, {8, 512, 64, 16384}, Source::measured, 132, kConfig71},
  {kLayer10, {32, 95, 64, 512}, Source::measured, 132, kConfig98},
  {kLayer10, {32, 95, 64, 16384}, Source::measured, 132, kConfig71},
  {kLayer10, {32, 2048, 64, 512}, Source::measured, 132, kConfig23},
  {kLayer10, {32, 2048, 64, 16384}, Source::measured, 132, kConfig71},
  {kLayer10, {1, 128, 128, 128}, Source::measured, 132, kConfig98},
  {kLayer10, {8, 1024, 128, 128}, Source::measured, 132, kConfig23},
  {kLayer10, {64, 8192, 128, 128}, Source::measured, 132, kConfig23},
  {kLayer10, {1, 256, 256, 256}, Source::measured, 132, kConfig98},
  {kLayer10, {1, 256, 256, 2048}, Source::measured, 132, kConfig70},
  {kLayer10, {1, 256, 256, 16384}, Source::measured, 132, kConfig70},
  {kLayer10, {4, 1024, 256, 256}, Source::measured, 132, kConfig23},
  {kLayer10, {4, 1024, 256, 16384}, Source::measured, 132, kConfig71},
  {kLayer10, {8, 2048, 256, 2048}, Source::measured, 132, kConfig23},
  {kLayer10, {32, 8192, 256, 256}, Source::measured, 132, kConfig23},
  {kLayer10, {32, 8192, 256, 16384}, Source::measured, 132, kConfig71},
  {kLayer10, {2, 1024, 512, 512}, Source::measured, 132, kConfig23},
  {kLayer10, {8, 519, 512, 512}, Source::measured, 132, kConfig23},
  {kLayer10, {8, 519, 512, 16384}, Source::measured, 132, kConfig71},
  {kLayer10, {16, 8192, 512, 512}, Source::measured, 132, kConfig23},
  {kLayer10, {32, 543, 512, 512}, Source::measured, 132, kConfig23},
  {kLayer10, {32, 543, 512, 16384}, Source::measured, 132, kConfig115},
  {kLayer10, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig23},
  {kLayer10, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig23},
  {kLayer10, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig23},
  {kLayer10, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig116},
  {kLayer10, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig23},
  {kLayer10, {8, 2055, 2048, 2048}, Source::measured, 132, kConfig115},
  {kLayer10, {8, 2055, 2048, 16384}, Source::measured, 132, kConfig115},
  {kLayer10, {8, 16384, 2048, 2048}, Source::measured, 132, kConfig23},
  {kLayer10, {32, 2079, 2048, 2048}, Source::measured, 132, kConfig115},
  {kLayer10, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig115},
  {kLayer10, {2, 8192, 4096, 4096}, Source::measured, 132, kConfig23},
  {kLayer10, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig23},
  {kLayer10, {1, 8192, 8192, 32768}, Source::measured, 132, kConfig23},
  {kLayer11, {1, 1, 1, 128}, Source::measured, 132, kConfig98},
  {kLayer11, {1, 1, 1, 1024}, Source::measured, 132, kConfig117},
  {kLayer11, {1, 1, 1, 4096}, Source::measured, 132, kConfig118},
  {kLayer11, {1, 1, 1, 16384}, Source::measured, 132, kConfig119},
  {kLayer11, {1, 1, 1, 131072}, Source::measured, 132, kConfig118},
  {kLayer11, {4, 4, 1, 128}, Source::measured, 132, kConfig98},
  {kLayer11, {4, 4, 1, 1024}, Source::measured, 132, kConfig120},
  {kLayer11, {4, 4, 1, 4096}, Source::measured, 132, kConfig121},
  {kLayer11, {4, 4, 1, 16384}, Source::measured, 132, kConfig121},
  {kLayer11, {4, 4, 1, 131072}, Source::measured, 132, kConfig105},
  {kLayer11, {16, 16, 1, 128}, Source::measured, 132, kConfig122},
  {kLayer11, {16, 16, 1, 1024}, Source::measured, 132, kConfig123},
  {kLayer11, {16, 16, 1, 4096}, Source::measured, 132, kConfig105},
  {kLayer11, {16, 16, 1, 16384}, Source::measured, 132, kConfig105},
  {kLayer11, {32, 32, 1, 128}, Source::measured, 132, kConfig109},
  {kLayer11, {32, 32, 1, 1024}, Source::measured, 132, kConfig105},
  {kLayer11, {32, 32, 1, 4096}, Source::measured, 132, kConfig105},
  {kLayer11, {32, 32, 1, 16384}, Source::measured, 132, kConfig105},
  {kLayer11, {128, 128, 1, 128}, Source::measured, 132, kConfig124},
  {kLayer11, {128, 128, 1, 1024}, Source::measured, 132, kConfig125},
  {kLayer11, {128, 128, 1, 4096}, Source::measured, 132, kConfig105},
  {kLayer11, {1, 4, 4, 256}, Source::measured, 132, kConfig120},
  {kLayer11, {1, 4, 4, 2048}, Source::measured, 132, kConfig103},
  {kLayer11, {1, 4, 4, 16384}, Source::measured, 132, kConfig99},
  {kLayer11, {8, 11, 4, 512}, Source::measured, 132, kConfig126},
  {kLayer11, {8, 11, 4, 16384}, Source::measured, 132, kConfig105},
  {kLayer11, {8, 32, 4, 256}, Source::measured, 132, kConfig98},
  {kLayer11, {8, 32, 4, 2048}, Source::measured, 132, kConfig108},
  {kLayer11, {8, 32, 4, 16384}, Source::measured, 132, kConfig105},
  {kLayer11, {32, 35, 4, 512}, Source::measured, 132, kConfig109},
  {kLayer11, {32, 35, 4, 16384}, Source::measured, 132, kConfig105},
  {kLayer11, {32, 128, 4, 256}, Source::measured, 132, kConfig109},
  {kLayer11, {32, 128, 4, 2048}, Source::measured, 132, kConfig105},
  {kLayer11, {32, 128, 4, 16384}, Source::measured, 132, kConfig105},
  {kLayer11, {1, 16, 16, 256}, Source::measured, 132, kConfig98},
  {kLayer11, {1, 16, 16, 2048}, Source::measured, 132, kConfig103},
  {kLayer11, {1, 16, 16, 16384}, Source::measured, 132, kConfig103},
  {kLayer11, {8, 128, 16, 256}, Source::measured, 132, kConfig98},
  {kLayer11, {8, 128, 16, 2048}, Source::measured, 132, kConfig107},
  {kLayer11, {8, 128, 16, 16384}, Source::measured, 132, kConfig107},
  {kLayer11, {32, 512, 16, 256}, Source::measured, 132, kConfig127},
  {kLayer11, {32, 512, 16, 2048}, Source::measured, 132, kConfig98},
  {kLayer11, {32, 512, 16, 16384}, Source::measured, 132, kConfig107},
  {kLayer11, {1, 64, 64, 512}, Source::measured, 132, kConfig106},
  {kLayer11, {1, 64, 64, 16384}, Source::measured, 132, kConfig128},
  {kLayer11, {8, 71, 64, 512}, Source::measured, 132, kConfig98},
  {kLayer11, {8, 71, 64, 16384}, Source::measured, 132, kConfig71},
  {kLayer11, {8, 512, 64, 512}, Source::measured, 132, kConfig23},
  {kLayer11, {8, 512, 64, 16384}, Source::measured, 132, kConfig71},
  {kLayer11, {32, 95, 64, 512}, Source::measured, 132, kConfig98},
  {kLayer11, {32, 95, 64, 16384}, Source::measured, 132, kConfig129},
  {kLayer11, {32, 2048, 64, 512}, Source::measured, 132, kConfig23},
  {kLayer11, {32, 2048, 64, 16384}, Source::measured, 132, kConfig71},
  {kLayer11, {1, 128, 128, 128}, Source::measured, 132, kConfig98},
  {kLayer11, {8, 1024, 128, 128}, Source::measured, 132, kConfig23},
  {kLayer11, {64, 8192, 128, 128}, Source::measured, 132, kConfig23},
  {kLayer11, {1, 256, 256, 256}, Source::measured, 132, kConfig98},
  {kLayer11, {1, 256, 256, 2048}, Source::measured, 132, kConfig70},
  {kLayer11, {1, 256, 256, 16384}, Source::measured, 132, kConfig70},
  {kLayer11, {4, 1024, 256, 256}, Source::measured, 132, kConfig23},
  {kLayer11, {4, 1024, 256, 16384}, Source::measured, 132, kConfig71},
  {kLayer11, {8, 2048, 256, 2048}, Source::measured, 132, kConfig116},
  {kLayer11, {32, 8192, 256, 256}, Source::measured, 132, kConfig23},
  {kLayer11, {32, 8192, 256, 16384}, Source::measured, 132, kConfig71},
  {kLayer11, {2, 1024, 512, 512}, Source::measured, 132, kConfig98},
  {kLayer11, {8, 519, 512, 512}, Source::measured, 132, kConfig23},
  {kLayer11, {8, 519, 512, 16384}, Source::measured, 132, kConfig130},
  {kLayer11, {16, 8192, 512, 512}, Source::measured, 132, kConfig23},
  {kLayer11, {32, 543, 512, 512}, Source::measured, 132, kConfig23},
  {kLayer11, {32, 543, 512, 16384}, Source::measured, 132, kConfig130},
  {kLayer11, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig98},
  {kLayer11, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig23},
  {kLayer11, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig23},
  {kLayer11, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig116},
  {kLayer11, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig23},
  {kLayer11, {8, 2055, 2048, 2048}, Source::measured, 132, kConfig115},
  {kLayer11, {8, 2055, 2048, 16384}, Source::measured, 132, kConfig115},
  {kLayer11, {8, 16384, 2048, 2048}, Source::measured, 132, kConfig23},
  {kLayer11, {32, 2079, 2048, 2048}, Source::measured, 132, kConfig115},
  {kLayer11, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig115},
  {kLayer11, {2, 8192, 4096, 4096}, Source::measured, 132, kConfig23},
  {kLayer11, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig23},
  {kLayer11, {1, 8192, 8192, 32768}, Source::measured, 132, kConfig23},
  {kLayer12, {1, 1, 1, 128}, Source::measured, 132, kConfig131},
  {kLayer12, {1, 1, 1, 1024}, Source::measured, 132, kConfig132},
  {kLayer12, {1, 1, 1, 4096}, Source::measured, 132, kConfig133},
  {kLayer12, {1, 1, 1, 16384}, Source::measured, 132, kConfig134},
  {kLayer12, {1, 1, 1, 131072}, Source::measured, 132, kConfig135},
  {kLayer12, {4, 4, 1, 128}, Source::measured, 132, kConfig131},
  {kLayer12, {4, 4, 1, 1024}, Source::measured, 132, kConfig132},
  {kLayer12, {4, 4, 1, 4096}, Source::measured, 132, kConfig104},
  {kLayer12, {4, 4, 1, 16384}, Source::measured, 132, kConfig136},
  {kLayer12, {4, 4, 1, 131072}, Source::measured, 132, kConfig137},
  {kLayer12, {16, 16, 1, 128}, Source::measured, 132, kConfig131},
  {kLayer12, {16, 16, 1, 1024}, Source::measured, 132, kConfig106},
  {kLayer12, {16, 16, 1, 4096}, Source::measured, 132, kConfig138},
  {kLayer12, {16, 16, 1, 16384}, Source::measured, 132, kConfig137},
  {kLayer12, {16, 16, 1, 131072}, Source::measured, 132, kConfig137},
  {kLayer12, {32, 32, 1, 128}, Source::measured, 132, kConfig139},
  {kLayer12, {32, 32, 1, 1024}, Source::measured, 132, kConfig140},
  {kLayer12, {32, 32, 1, 4096}, Source::measured, 132, kConfig137},
  {kLayer12, {32, 32, 1, 16384}, Source::measured, 132, kConfig137},
  {kLayer12, {32, 32, 1, 131072}, Source::measured, 132, kConfig137},
  {kLayer12, {128, 128, 1, 128}, Source::measured, 132, kConfig141},
  {kLayer12, {128, 128, 1, 1024}, Source::measured, 132, kConfig131},
  {kLayer12, {128, 128, 1, 4096}, Source::measured, 132, kConfig137},
  {kLayer12, {128, 128, 1, 16384}, Source::measured, 132, kConfig137},
  {kLayer12, {1, 4, 4, 256}, Source::measured, 132, kConfig142},
  {kLayer12, {1, 4, 4, 2048}, Source::measured, 132, kConfig104},
  {kLayer12, {1, 4, 4, 16384}, Source::measured, 132, kConfig143},
  {kLayer12, {8, 11, 4, 512}, Source::measured, 132, kConfig106},
  {kLayer12, {8, 11, 4, 16384}, Source::measured, 132, kConfig107},
  {kLayer12, {8, 32, 4, 256}, Source::measured, 132, kConfig98},
  {kLayer12, {8, 32, 4, 2048}, Source::measured, 132, kConfig103},
  {kLayer12, {8, 32, 4, 16384}, Source::measured, 132, kConfig107},
  {kLayer12, {32, 35, 4, 512}, Source::measured, 132, kConfig111},
  {kLayer12, {32, 35, 4, 16384}, Source::measured, 132, kConfig107},
  {kLayer12, {32, 128, 4, 256}, Source::measured, 132, kConfig98},
  {kLayer12, {32, 128, 4, 2048}, Source::measured, 132, kConfig107},
  {kLayer12, {32, 128, 4, 16384}, Source::measured, 132, kConfig107},
  {kLayer12, {1, 16, 16, 256}, Source::measured, 132, kConfig144},
  {kLayer12, {1, 16, 16, 2048}, Source::measured, 132, kConfig104},
  {kLayer12, {1, 16, 16, 16384}, Source::measured, 132, kConfig110},
  {kLayer12, {8, 128, 16, 256}, Source::measured, 132, kConfig98},
  {kLayer12, {8, 128, 16, 2048}, Source::measured, 132, kConfig106},
  {kLayer12, {8, 128, 16, 16384}, Source::measured, 132, kConfig71},
  {kLayer12, {32, 512, 16, 256}, Source::measured, 132, kConfig98},
  {kLayer12, {32, 512, 16, 2048}, Source::measured, 132, kConfig98},
  {kLayer12, {32, 512, 16, 16384}, Source::measured, 132, kConfig71},
  {kLayer12, {1, 64, 64, 512}, Source::measured, 132, kConfig106},
  {kLayer12, {1, 64, 64, 16384}, Source::measured, 132, kConfig114},
  {kLayer12, {8, 71, 64, 512}, Source::measured, 132, kConfig106},
  {kLayer12, {8, 71, 64, 16384}, Source::measured, 132, kConfig107},
  {kLayer12, {8, 512, 64, 512}, Source::measured, 132, kConfig98},
  {kLayer12, {8, 512, 64, 16384}, Source::measured, 132, kConfig71},
  {kLayer12, {32, 95, 64, 512}, Source::measured, 132, kConfig98},
  {kLayer12, {32, 95, 64, 16384}, Source::measured, 132, kConfig107},
  {kLayer12, {32, 2048, 64, 512}, Source::measured, 132, kConfig23},
  {kLayer12, {32, 2048, 64, 16384}, Source::measured, 132, kConfig71},
  {kLayer12, {1, 128, 128, 128}, Source::measured, 132, kConfig98},
  {kLayer12, {8, 1024, 128, 128}, Source::measured, 132, kConfig23},
  {kLayer12, {64, 8192, 128, 128}, Source::measured, 132, kConfig23},
  {kLayer12, {1, 256, 256, 256}, Source::measured, 132, kConfig98},
  {kLayer12, {1, 256, 256, 2048}, Source::measured, 132, kConfig70},
  {kLayer12, {1, 256, 256, 16384}, Source::measured, 132, kConfig70},
  {kLayer12, {4, 1024, 256, 256}, Source::measured, 132, kConfig23},
  {kLayer12, {4, 1024, 256, 16384}, Source::measured, 132, kConfig71},
  {kLayer12, {8, 2048, 256, 2048}, Source::measured, 132, kConfig23},
  {kLayer12, {32, 8192, 256, 256}, Source::measured, 132, kConfig23},
  {kLayer12, {32, 8192, 256, 16384}, Source::measured, 132, kConfig71},
  {kLayer12, {2, 1024, 512, 512}, Source::measured, 132, kConfig98},
  {kLayer12, {8, 519, 512, 512}, Source::measured, 132, kConfig23},
  {kLayer12, {8, 519, 512, 16384}, Source::measured, 132, kConfig71},
  {kLayer12, {16, 8192, 512, 512}, Source::measured, 132, kConfig23},
  {kLayer12, {32, 543, 512, 512}, Source::measured, 132, kConfig23},
  {kLayer12, {32, 543, 512, 16384}, Source::measured, 132, kConfig107},
  {kLayer12, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig23},
  {kLayer12, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig23},
  {kLayer12, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig23},
  {kLayer12, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig23},
  {kLayer12, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig23},
  {kLayer12, {8, 2055, 2048, 2048}, Source::measured, 132, kConfig145},
  {kLayer12, {8, 2055, 2048, 16384}, Source::measured, 132, kConfig145},
  {kLayer12, {8, 16384, 2048, 2048}, Source::measured, 132, kConfig23},
  {kLayer12, {32, 2079, 2048, 2048}, Source::measured, 132, kConfig145},
  {kLayer12, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig145},
  {kLayer12, {2, 8192, 4096, 4096}, Source::measured, 132, kConfig23},
  {kLayer12, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig23},
  {kLayer12, {1, 8192, 8192, 32768}, Source::measured, 132, kConfig23},
  {kLayer13, {1, 1, 1, 128}, Source::measured, 132, kConfig131},
  {kLayer13, {1, 1, 1, 1024}, Source::measured, 132, kConfig138},
  {kLayer13, {1, 1, 1, 4096}, Source::measured, 132, kConfig146},
  {kLayer13, {1, 1, 1, 16384}, Source::measured, 132, kConfig147},
  {kLayer13, {1, 1, 1, 131072}, Source::measured, 132, kConfig136},
  {kLayer13, {4, 4, 1, 128}, Source::measured, 132, kConfig139},
  {kLayer13, {4, 4, 1, 1024}, Source::measured, 132, kConfig138},
  {kLayer13, {4, 4, 1, 4096}, Source::measured, 132, kConfig138},
  {kLayer13, {4, 4, 1, 16384}, Source::measured, 132, kConfig148},
  {kLayer13, {4, 4, 1, 131072}, Source::measured, 132, kConfig137},
  {kLayer13, {16, 16, 1, 128}, Source::measured, 132, kConfig139},
  {kLayer13, {16, 16, 1, 1024}, Source::measured, 132, kConfig149},
  {kLayer13, {16, 16, 1, 4096}, Source::measured, 132, kConfig150},
  {kLayer13, {16, 16, 1, 16384}, Source::measured, 132, kConfig137},
  {kLayer13, {32, 32, 1, 128}, Source::measured, 132, kConfig141},
  {kLayer13, {32, 32, 1, 1024}, Source::measured, 132, kConfig139},
  {kLayer13, {32, 32, 1, 4096}, Source::measured, 132, kConfig137},
  {kLayer13, {32, 32, 1, 16384}, Source::measured, 132, kConfig137},
  {kLayer13, {128, 128, 1, 128}, Source::measured, 132, kConfig141},
  {kLayer13, {128, 128, 1, 1024}, Source::measured, 132, kConfig150},
  {kLayer13, {128, 128, 1, 4096}, Source::measured, 132, kConfig150},
  {kLayer13, {1, 4, 4, 256}, Source::measured, 132, kConfig108},
  {kLayer13, {1, 4, 4, 2048}, Source::measured, 132, kConfig151},
  {kLayer13, {1, 4, 4, 16384}, Source::measured, 132, kConfig151},
  {kLayer13, {8, 11, 4, 512}, Source::measured, 132, kConfig108},
  {kLayer13, {8, 11, 4, 16384}, Source::measured, 132, kConfig137},
  {kLayer13, {8, 32, 4, 256}, Source::measured, 132, kConfig139},
  {kLayer13, {8, 32, 4, 2048}, Source::measured, 132, kConfig140},
  {kLayer13, {8, 32, 4, 16384}, Source::measured, 132, kConfig137},
  {kLayer13, {32, 35, 4, 512}, Source::measured, 132, kConfig139},
  {kLayer13, {32, 35, 4, 16384}, Source::measured, 132, kConfig137},
  {kLayer13, {32, 128, 4, 256}, Source::measured, 132, kConfig131},
  {kLayer13, {32, 128, 4, 2048}, Source::measured, 132, kConfig150},
  {kLayer13, {32, 128, 4, 16384}, Source::measured, 132, kConfig137},
  {kLayer13, {1, 16, 16, 256}, Source::measured, 132, kConfig152},
  {kLayer13, {1, 16, 16, 2048}, Source::measured, 132, kConfig103},
  {kLayer13, {1, 16, 16, 16384}, Source::measured, 132, kConfig104},
  {kLayer13, {8, 128, 16, 256}, Source::measured, 132, kConfig98},
  {kLayer13, {8, 128, 16, 2048}, Source::measured, 132, kConfig107},
  {kLayer13, {8, 128, 16, 16384}, Source::measured, 132, kConfig107},
  {kLayer13, {32, 512, 16, 256}, Source::measured, 132, kConfig127},
  {kLayer13, {32, 512, 16, 2048}, Source::measured, 132, kConfig107},
  {kLayer13, {32, 512, 16, 16384}, Source::measured, 132, kConfig107},
  {kLayer13, {1, 64, 64, 512}, Source::measured, 132, kConfig106},
  {kLayer13, {1, 64, 64, 16384}, Source::measured, 132, kConfig114},
  {kLayer13, {8, 71, 64, 512}, Source::measured, 132, kConfig98},
  {kLayer13, {8, 71, 64, 16384}, Source::measured, 132, kConfig107},
  {kLayer13, {8, 512, 64, 512}, Source::measured, 132, kConfig98},
  {kLayer13, {8, 512, 64, 16384}, Source::measured, 132, kConfig71},
  {kLayer13, {32, 95, 64, 512}, Source::measured, 132, kConfig98},
  {kLayer13, {32, 95, 64, 16384}, Source::measured, 132, kConfig107},
  {kLayer13, {32, 2048, 64, 512}, Source::measured, 132, kConfig23},
  {kLayer13, {32, 2048, 64, 16384}, Source::measured, 132, kConfig71},
  {kLayer13, {1, 128, 128, 128}, Source::measured, 132, kConfig98},
  {kLayer13, {8, 1024, 128, 128}, Source::measured, 132, kConfig23},
  {kLayer13, {64, 8192, 128, 128}, Source::measured, 132, kConfig23},
  {kLayer13, {1, 256, 256, 256}, Source::measured, 132, kConfig98},
  {kLayer13, {1, 256, 256, 2048}, Source::measured, 132, kConfig70},
  {kLayer13, {1, 256, 256, 16384}, Source::measured, 132, kConfig70},
  {kLayer13, {4, 1024, 256, 256}, Source::measured, 132, kConfig23},
  {kLayer13, {4, 1024, 256, 16384}, Source::measured, 132, kConfig71},
  {kLayer13, {8, 2048, 256, 2048}, Source::measured, 132, kConfig116},
  {kLayer13, {32, 8192, 256, 256}, Source::measured, 132, kConfig23},
  {kLayer13, {32, 8192, 256, 16384}, Source::measured, 132, kConfig71},
  {kLayer13, {2, 1024, 512, 512}, Source::measured, 132, kConfig98},
  {kLayer13, {8, 519, 512, 512}, Source::measured, 132, kConfig23},
  {kLayer13, {8, 519, 512, 16384}, Source::measured, 132, kConfig107},
  {kLayer13, {16, 8192, 512, 512}, Source::measured, 132, kConfig23},
  {kLayer13, {32, 543, 512, 512}, Source::measured, 132, kConfig98},
  {kLayer13, {32, 543, 512, 16384}, Source::measured, 132, kConfig145},
  {kLayer13, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig98},
  {kLayer13, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig23},
  {kLayer13, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig23},
  {kLayer13, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig71},
  {kLayer13, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig23},
  {kLayer13, {8, 2055, 2048, 2048}, Source::measured, 132, kConfig145},
  {kLayer13, {8, 2055, 2048, 16384}, Source::measured, 132, kConfig145},
  {kLayer13, {8, 16384, 2048, 2048}, Source::measured, 132, kConfig23},
  {kLayer13, {32, 2079, 2048, 2048}, Source::measured, 132, kConfig145},
  {kLayer13, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig145},
  {kLayer13, {2, 8192, 4096, 4096}, Source::measured, 132, kConfig23},
  {kLayer13, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig23},
  {kLayer13, {1, 8192, 8192, 32768}, Source::measured, 132, kConfig23},
  {kLayer14, {2, 2, 1, 1024}, Source::measured, 132, kConfig153},
  {kLayer14, {2, 2, 1, 8192}, Source::measured, 132, kConfig154},
  {kLayer14, {2, 2, 1, 131072}, Source::measured, 132, kConfig154},
  {kLayer14, {8, 8, 1, 1024}, Source::measured, 132, kConfig155},
  {kLayer14, {8, 8, 1, 8192}, Source::measured, 132, kConfig153},
  {kLayer14, {8, 8, 1, 131072}, Source::measured, 132, kConfig156},
  {kLayer14, {32, 32, 1, 1024}, Source::measured, 132, kConfig157},
  {kLayer14, {32, 32, 1, 8192}, Source::measured, 132, kConfig156},
  {kLayer14, {128, 128, 1, 1024}, Source::measured, 132, kConfig158},
  {kLayer14, {128, 128, 1, 8192}, Source::measured, 132, kConfig156},
}};

}  // namespace sm_90_parts

inline constexpr Table sm_90{.arch = "sm_90", .rows = sm_90_parts::kRows};

}  // namespace segattn::tables
// NOLINTEND
