// clang-format off
// Generated from sm_90.jsonl by `segattn-tune emit --arch sm_90`. Do not edit.
// 1671 rows measured: NVIDIA H100 80GB HBM3, 132 CUs, NVRTC 13.0.88, kernels 71413cfc54458705.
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
inline constexpr Knobs kKnobs35{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 80, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs36{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 1, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
inline constexpr Knobs kKnobs37{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 4, .key_split = 4, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs38{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 1, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs39{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 16, .waves = 1, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
inline constexpr Knobs kKnobs40{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 64, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs41{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 16, .waves = 1, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs42{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 80, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs43{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 96, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs44{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 64, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs45{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 32, .waves = 2, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs46{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 16, .waves = 2, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
inline constexpr Knobs kKnobs47{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 64, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
inline constexpr Knobs kKnobs48{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 32, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
inline constexpr Knobs kKnobs49{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 80, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs50{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 80, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs51{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 96, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs52{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 96, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs53{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 80, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
inline constexpr Knobs kKnobs54{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 192, .tile_keys = 80, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs55{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 192, .tile_keys = 64, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs56{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 192, .tile_keys = 80, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs57{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 192, .tile_keys = 80, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
inline constexpr Knobs kKnobs58{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 128, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
inline constexpr Knobs kKnobs59{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 64, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 4, .occupancy = 1};
inline constexpr Knobs kKnobs60{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 96, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
inline constexpr Knobs kKnobs61{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 128, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
inline constexpr Knobs kKnobs62{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 32, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs63{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 64, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs64{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 80, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 4, .occupancy = 1};
inline constexpr Knobs kKnobs65{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 80, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
inline constexpr Knobs kKnobs66{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 3, .occupancy = 1};
inline constexpr Knobs kKnobs67{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 16, .waves = 2, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 3, .occupancy = 1};
inline constexpr Knobs kKnobs68{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs69{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 32, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs70{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 16, .waves = 2, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs71{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 16, .waves = 2, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs72{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 32, .waves = 4, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs73{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 3, .occupancy = 1};
inline constexpr Knobs kKnobs74{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs75{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 64, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs76{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 2, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 3, .occupancy = 1};
inline constexpr Knobs kKnobs77{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 32, .waves = 4, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 3, .occupancy = 1};
inline constexpr Knobs kKnobs78{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 2, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs79{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 32, .waves = 2, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs80{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 4, .key_split = 1, .column_split = 4, .dim_split = 4, .stages = 2, .occupancy = 1};
inline constexpr Knobs kKnobs81{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 4, .key_split = 1, .column_split = 4, .dim_split = 4, .stages = 3, .occupancy = 1};
inline constexpr Knobs kKnobs82{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 64, .waves = 4, .key_split = 1, .column_split = 4, .dim_split = 4, .stages = 2, .occupancy = 1};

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
inline constexpr Config kConfig76{.main = {.knobs = kKnobs35, .segments = 1, .workgroups_per_cu = 1}};
inline constexpr Config kConfig77{.main = {.knobs = kKnobs0, .segments = 8, .workgroups_per_cu = 0}};
inline constexpr Config kConfig78{.main = {.knobs = kKnobs36, .segments = 32, .workgroups_per_cu = 0}};
inline constexpr Config kConfig79{.main = {.knobs = kKnobs36, .segments = 64, .workgroups_per_cu = 0}};
inline constexpr Config kConfig80{.main = {.knobs = kKnobs36, .segments = 66, .workgroups_per_cu = 0}};
inline constexpr Config kConfig81{.main = {.knobs = kKnobs37, .segments = 33, .workgroups_per_cu = 0}};
inline constexpr Config kConfig82{.main = {.knobs = kKnobs35, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig83{.main = {.knobs = kKnobs38, .segments = 7, .workgroups_per_cu = 0}};
inline constexpr Config kConfig84{.main = {.knobs = kKnobs0, .segments = 7, .workgroups_per_cu = 0}};
inline constexpr Config kConfig85{.main = {.knobs = kKnobs36, .segments = 16, .workgroups_per_cu = 0}};
inline constexpr Config kConfig86{.main = {.knobs = kKnobs36, .segments = 33, .workgroups_per_cu = 0}};
inline constexpr Config kConfig87{.main = {.knobs = kKnobs36, .segments = 22, .workgroups_per_cu = 0}};
inline constexpr Config kConfig88{.main = {.knobs = kKnobs36, .segments = 12, .workgroups_per_cu = 0}};
inline constexpr Config kConfig89{.main = {.knobs = kKnobs36, .segments = 8, .workgroups_per_cu = 0}};
inline constexpr Config kConfig90{.main = {.knobs = kKnobs39, .segments = 13, .workgroups_per_cu = 0}};
inline constexpr Config kConfig91{.main = {.knobs = kKnobs39, .segments = 11, .workgroups_per_cu = 0}};
inline constexpr Config kConfig92{.main = {.knobs = kKnobs38, .segments = 11, .workgroups_per_cu = 0}};
inline constexpr Config kConfig93{.main = {.knobs = kKnobs38, .segments = 9, .workgroups_per_cu = 0}};
inline constexpr Config kConfig94{.main = {.knobs = kKnobs40, .segments = 1, .workgroups_per_cu = 1}};
inline constexpr Config kConfig95{.main = {.knobs = kKnobs40, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig96{.main = {.knobs = kKnobs36, .segments = 4, .workgroups_per_cu = 0}};
inline constexpr Config kConfig97{.main = {.knobs = kKnobs36, .segments = 7, .workgroups_per_cu = 0}};
inline constexpr Config kConfig98{.main = {.knobs = kKnobs39, .segments = 3, .workgroups_per_cu = 0}};
inline constexpr Config kConfig99{.main = {.knobs = kKnobs37, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig100{.main = {.knobs = kKnobs36, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig101{.main = {.knobs = kKnobs36, .segments = 5, .workgroups_per_cu = 0}};
inline constexpr Config kConfig102{.main = {.knobs = kKnobs38, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig103{.main = {.knobs = kKnobs36, .segments = 3, .workgroups_per_cu = 0}};
inline constexpr Config kConfig104{.main = {.knobs = kKnobs39, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig105{.main = {.knobs = kKnobs41, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig106{.main = {.knobs = kKnobs36, .segments = 11, .workgroups_per_cu = 0}};
inline constexpr Config kConfig107{.main = {.knobs = kKnobs37, .segments = 3, .workgroups_per_cu = 0}};
inline constexpr Config kConfig108{.main = {.knobs = kKnobs5, .segments = 1, .workgroups_per_cu = 3}};
inline constexpr Config kConfig109{.main = {.knobs = kKnobs0, .segments = 24, .workgroups_per_cu = 0}};
inline constexpr Config kConfig110{.main = {.knobs = kKnobs8, .segments = 6, .workgroups_per_cu = 0}};
inline constexpr Config kConfig111{.main = {.knobs = kKnobs0, .segments = 11, .workgroups_per_cu = 0}};
inline constexpr Config kConfig112{.main = {.knobs = kKnobs36, .segments = 13, .workgroups_per_cu = 0}};
inline constexpr Config kConfig113{.main = {.knobs = kKnobs38, .segments = 3, .workgroups_per_cu = 0}};
inline constexpr Config kConfig114{.main = {.knobs = kKnobs42, .segments = 1, .workgroups_per_cu = 1}};
inline constexpr Config kConfig115{.main = {.knobs = kKnobs38, .segments = 5, .workgroups_per_cu = 0}};
inline constexpr Config kConfig116{.main = {.knobs = kKnobs28, .segments = 4, .workgroups_per_cu = 0}};
inline constexpr Config kConfig117{.main = {.knobs = kKnobs8, .segments = 7, .workgroups_per_cu = 0}};
inline constexpr Config kConfig118{.main = {.knobs = kKnobs8, .segments = 21, .workgroups_per_cu = 0}};
inline constexpr Config kConfig119{.main = {.knobs = kKnobs36, .segments = 10, .workgroups_per_cu = 0}};
inline constexpr Config kConfig120{.main = {.knobs = kKnobs0, .segments = 10, .workgroups_per_cu = 0}};
inline constexpr Config kConfig121{.main = {.knobs = kKnobs37, .segments = 11, .workgroups_per_cu = 0}};
inline constexpr Config kConfig122{.main = {.knobs = kKnobs0, .segments = 6, .workgroups_per_cu = 0}};
inline constexpr Config kConfig123{.main = {.knobs = kKnobs0, .segments = 5, .workgroups_per_cu = 0}};
inline constexpr Config kConfig124{.main = {.knobs = kKnobs36, .segments = 9, .workgroups_per_cu = 0}};
inline constexpr Config kConfig125{.main = {.knobs = kKnobs37, .segments = 4, .workgroups_per_cu = 0}};
inline constexpr Config kConfig126{.main = {.knobs = kKnobs36, .segments = 6, .workgroups_per_cu = 0}};
inline constexpr Config kConfig127{.main = {.knobs = kKnobs31, .segments = 5, .workgroups_per_cu = 0}};
inline constexpr Config kConfig128{.main = {.knobs = kKnobs8, .segments = 8, .workgroups_per_cu = 0}};
inline constexpr Config kConfig129{.main = {.knobs = kKnobs40, .segments = 3, .workgroups_per_cu = 0}};
inline constexpr Config kConfig130{.main = {.knobs = kKnobs43, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig131{.main = {.knobs = kKnobs44, .segments = 1, .workgroups_per_cu = 1}};
inline constexpr Config kConfig132{.main = {.knobs = kKnobs35, .segments = 5, .workgroups_per_cu = 1}};
inline constexpr Config kConfig133{.main = {.knobs = kKnobs43, .segments = 1, .workgroups_per_cu = 1}};
inline constexpr Config kConfig134{.main = {.knobs = kKnobs45, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig135{.main = {.knobs = kKnobs36, .segments = 25, .workgroups_per_cu = 0}};
inline constexpr Config kConfig136{.main = {.knobs = kKnobs19, .segments = 20, .workgroups_per_cu = 0}};
inline constexpr Config kConfig137{.main = {.knobs = kKnobs8, .segments = 16, .workgroups_per_cu = 0}};
inline constexpr Config kConfig138{.main = {.knobs = kKnobs35, .segments = 6, .workgroups_per_cu = 0}};
inline constexpr Config kConfig139{.main = {.knobs = kKnobs35, .segments = 3, .workgroups_per_cu = 0}};
inline constexpr Config kConfig140{.main = {.knobs = kKnobs30, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig141{.main = {.knobs = kKnobs46, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig142{.main = {.knobs = kKnobs8, .segments = 11, .workgroups_per_cu = 0}};
inline constexpr Config kConfig143{.main = {.knobs = kKnobs40, .segments = 7, .workgroups_per_cu = 0}};
inline constexpr Config kConfig144{.main = {.knobs = kKnobs47, .segments = 4, .workgroups_per_cu = 1}};
inline constexpr Config kConfig145{.main = {.knobs = kKnobs40, .segments = 5, .workgroups_per_cu = 1}};
inline constexpr Config kConfig146{.main = {.knobs = kKnobs40, .segments = 3, .workgroups_per_cu = 1}};
inline constexpr Config kConfig147{.main = {.knobs = kKnobs47, .segments = 1, .workgroups_per_cu = 1}};
inline constexpr Config kConfig148{.main = {.knobs = kKnobs48, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig149{.main = {.knobs = kKnobs47, .segments = 6, .workgroups_per_cu = 0}};
inline constexpr Config kConfig150{.main = {.knobs = kKnobs40, .segments = 4, .workgroups_per_cu = 0}};
inline constexpr Config kConfig151{.main = {.knobs = kKnobs30, .segments = 3, .workgroups_per_cu = 0}};
inline constexpr Config kConfig152{.main = {.knobs = kKnobs19, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig153{.main = {.knobs = kKnobs47, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig154{.main = {.knobs = kKnobs47, .segments = 8, .workgroups_per_cu = 1}};
inline constexpr Config kConfig155{.main = {.knobs = kKnobs4, .segments = 8, .workgroups_per_cu = 0}};
inline constexpr Config kConfig156{.main = {.knobs = kKnobs35, .segments = 6, .workgroups_per_cu = 1}};
inline constexpr Config kConfig157{.main = {.knobs = kKnobs40, .segments = 4, .workgroups_per_cu = 1}};
inline constexpr Config kConfig158{.main = {.knobs = kKnobs49, .segments = 1, .workgroups_per_cu = 1}};
inline constexpr Config kConfig159{.main = {.knobs = kKnobs50, .segments = 1, .workgroups_per_cu = 1}};
inline constexpr Config kConfig160{.main = {.knobs = kKnobs50, .segments = 8, .workgroups_per_cu = 1}};
inline constexpr Config kConfig161{.main = {.knobs = kKnobs51, .segments = 1, .workgroups_per_cu = 1}};
inline constexpr Config kConfig162{.main = {.knobs = kKnobs50, .segments = 4, .workgroups_per_cu = 0}};
inline constexpr Config kConfig163{.main = {.knobs = kKnobs52, .segments = 16, .workgroups_per_cu = 1}};
inline constexpr Config kConfig164{.main = {.knobs = kKnobs14, .segments = 5, .workgroups_per_cu = 0}};
inline constexpr Config kConfig165{.main = {.knobs = kKnobs52, .segments = 5, .workgroups_per_cu = 1}};
inline constexpr Config kConfig166{.main = {.knobs = kKnobs50, .segments = 5, .workgroups_per_cu = 0}};
inline constexpr Config kConfig167{.main = {.knobs = kKnobs52, .segments = 13, .workgroups_per_cu = 1}};
inline constexpr Config kConfig168{.main = {.knobs = kKnobs50, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig169{.main = {.knobs = kKnobs52, .segments = 8, .workgroups_per_cu = 1}};
inline constexpr Config kConfig170{.main = {.knobs = kKnobs53, .segments = 1, .workgroups_per_cu = 1}};
inline constexpr Config kConfig171{.main = {.knobs = kKnobs54, .segments = 1, .workgroups_per_cu = 1}};
inline constexpr Config kConfig172{.main = {.knobs = kKnobs55, .segments = 5, .workgroups_per_cu = 1}};
inline constexpr Config kConfig173{.main = {.knobs = kKnobs56, .segments = 8, .workgroups_per_cu = 0}};
inline constexpr Config kConfig174{.main = {.knobs = kKnobs55, .segments = 4, .workgroups_per_cu = 1}};
inline constexpr Config kConfig175{.main = {.knobs = kKnobs57, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs29, .segments = 1, .workgroups_per_cu = 2}};
inline constexpr Config kConfig176{.main = {.knobs = kKnobs56, .segments = 1, .workgroups_per_cu = 1}};
inline constexpr Config kConfig177{.main = {.knobs = kKnobs57, .segments = 5, .workgroups_per_cu = 1}};
inline constexpr Config kConfig178{.main = {.knobs = kKnobs52, .segments = 1, .workgroups_per_cu = 1}};
inline constexpr Config kConfig179{.main = {.knobs = kKnobs57, .segments = 16, .workgroups_per_cu = 1}};
inline constexpr Config kConfig180{.main = {.knobs = kKnobs56, .segments = 2, .workgroups_per_cu = 1}};
inline constexpr Config kConfig181{.main = {.knobs = kKnobs50, .segments = 7, .workgroups_per_cu = 1}};
inline constexpr Config kConfig182{.main = {.knobs = kKnobs47, .segments = 2, .workgroups_per_cu = 0}};
inline constexpr Config kConfig183{.main = {.knobs = kKnobs43, .segments = 4, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs29, .segments = 1, .workgroups_per_cu = 2}};
inline constexpr Config kConfig184{.main = {.knobs = kKnobs14, .segments = 4, .workgroups_per_cu = 0}};
inline constexpr Config kConfig185{.main = {.knobs = kKnobs58, .segments = 1, .workgroups_per_cu = 1}};
inline constexpr Config kConfig186{.main = {.knobs = kKnobs59, .segments = 1, .workgroups_per_cu = 1}};
inline constexpr Config kConfig187{.main = {.knobs = kKnobs60, .segments = 1, .workgroups_per_cu = 1}};
inline constexpr Config kConfig188{.main = {.knobs = kKnobs61, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs29, .segments = 1, .workgroups_per_cu = 2}};
inline constexpr Config kConfig189{.main = {.knobs = kKnobs14, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig190{.main = {.knobs = kKnobs56, .segments = 8, .workgroups_per_cu = 1}};
inline constexpr Config kConfig191{.main = {.knobs = kKnobs62, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig192{.main = {.knobs = kKnobs57, .segments = 8, .workgroups_per_cu = 1}};
inline constexpr Config kConfig193{.main = {.knobs = kKnobs40, .segments = 2, .workgroups_per_cu = 0}};
inline constexpr Config kConfig194{.main = {.knobs = kKnobs56, .segments = 4, .workgroups_per_cu = 1}};
inline constexpr Config kConfig195{.main = {.knobs = kKnobs46, .segments = 2, .workgroups_per_cu = 0}};
inline constexpr Config kConfig196{.main = {.knobs = kKnobs57, .segments = 8, .workgroups_per_cu = 0}};
inline constexpr Config kConfig197{.main = {.knobs = kKnobs56, .segments = 7, .workgroups_per_cu = 1}};
inline constexpr Config kConfig198{.main = {.knobs = kKnobs50, .segments = 3, .workgroups_per_cu = 0}};
inline constexpr Config kConfig199{.main = {.knobs = kKnobs50, .segments = 5, .workgroups_per_cu = 1}};
inline constexpr Config kConfig200{.main = {.knobs = kKnobs56, .segments = 5, .workgroups_per_cu = 1}};
inline constexpr Config kConfig201{.main = {.knobs = kKnobs57, .segments = 1, .workgroups_per_cu = 1}};
inline constexpr Config kConfig202{.main = {.knobs = kKnobs56, .segments = 5, .workgroups_per_cu = 0}};
inline constexpr Config kConfig203{.main = {.knobs = kKnobs12, .segments = 5, .workgroups_per_cu = 0}};
inline constexpr Config kConfig204{.main = {.knobs = kKnobs57, .segments = 7, .workgroups_per_cu = 0}};
inline constexpr Config kConfig205{.main = {.knobs = kKnobs63, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig206{.main = {.knobs = kKnobs64, .segments = 1, .workgroups_per_cu = 1}};
inline constexpr Config kConfig207{.main = {.knobs = kKnobs12, .segments = 5, .workgroups_per_cu = 1}};
inline constexpr Config kConfig208{.main = {.knobs = kKnobs52, .segments = 2, .workgroups_per_cu = 1}};
inline constexpr Config kConfig209{.main = {.knobs = kKnobs61, .segments = 3, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs29, .segments = 1, .workgroups_per_cu = 2}};
inline constexpr Config kConfig210{.main = {.knobs = kKnobs57, .segments = 5, .workgroups_per_cu = 0}};
inline constexpr Config kConfig211{.main = {.knobs = kKnobs56, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig212{.main = {.knobs = kKnobs56, .segments = 5, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs29, .segments = 1, .workgroups_per_cu = 2}};
inline constexpr Config kConfig213{.main = {.knobs = kKnobs61, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs29, .segments = 1, .workgroups_per_cu = 2}};
inline constexpr Config kConfig214{.main = {.knobs = kKnobs56, .segments = 3, .workgroups_per_cu = 1}};
inline constexpr Config kConfig215{.main = {.knobs = kKnobs50, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs29, .segments = 1, .workgroups_per_cu = 2}};
inline constexpr Config kConfig216{.main = {.knobs = kKnobs52, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs29, .segments = 1, .workgroups_per_cu = 2}};
inline constexpr Config kConfig217{.main = {.knobs = kKnobs57, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig218{.main = {.knobs = kKnobs61, .segments = 1, .workgroups_per_cu = 1}};
inline constexpr Config kConfig219{.main = {.knobs = kKnobs55, .segments = 1, .workgroups_per_cu = 1}};
inline constexpr Config kConfig220{.main = {.knobs = kKnobs56, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs29, .segments = 1, .workgroups_per_cu = 2}};
inline constexpr Config kConfig221{.main = {.knobs = kKnobs59, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs29, .segments = 1, .workgroups_per_cu = 2}};
inline constexpr Config kConfig222{.main = {.knobs = kKnobs12, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs29, .segments = 1, .workgroups_per_cu = 2}};
inline constexpr Config kConfig223{.main = {.knobs = kKnobs55, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig224{.main = {.knobs = kKnobs53, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs29, .segments = 1, .workgroups_per_cu = 2}};
inline constexpr Config kConfig225{.main = {.knobs = kKnobs57, .segments = 2, .workgroups_per_cu = 0}};
inline constexpr Config kConfig226{.main = {.knobs = kKnobs56, .segments = 2, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs29, .segments = 1, .workgroups_per_cu = 2}};
inline constexpr Config kConfig227{.main = {.knobs = kKnobs65, .segments = 1, .workgroups_per_cu = 1}};
inline constexpr Config kConfig228{.main = {.knobs = kKnobs55, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs29, .segments = 1, .workgroups_per_cu = 2}};
inline constexpr Config kConfig229{.main = {.knobs = kKnobs57, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs29, .segments = 1, .workgroups_per_cu = 2}};
inline constexpr Config kConfig230{.main = {.knobs = kKnobs13, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs29, .segments = 1, .workgroups_per_cu = 2}};
inline constexpr Config kConfig231{.main = {.knobs = kKnobs12, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig232{.main = {.knobs = kKnobs0, .segments = 64, .workgroups_per_cu = 0}};
inline constexpr Config kConfig233{.main = {.knobs = kKnobs2, .segments = 132, .workgroups_per_cu = 0}};
inline constexpr Config kConfig234{.main = {.knobs = kKnobs2, .segments = 8, .workgroups_per_cu = 0}};
inline constexpr Config kConfig235{.main = {.knobs = kKnobs7, .segments = 8, .workgroups_per_cu = 0}};
inline constexpr Config kConfig236{.main = {.knobs = kKnobs4, .segments = 16, .workgroups_per_cu = 1}};
inline constexpr Config kConfig237{.main = {.knobs = kKnobs2, .segments = 32, .workgroups_per_cu = 0}};
inline constexpr Config kConfig238{.main = {.knobs = kKnobs23, .segments = 4, .workgroups_per_cu = 0}};
inline constexpr Config kConfig239{.main = {.knobs = kKnobs47, .segments = 16, .workgroups_per_cu = 1}};
inline constexpr Config kConfig240{.main = {.knobs = kKnobs4, .segments = 2, .workgroups_per_cu = 1}};
inline constexpr Config kConfig241{.main = {.knobs = kKnobs66, .segments = 16, .workgroups_per_cu = 0}};
inline constexpr Config kConfig242{.main = {.knobs = kKnobs67, .segments = 128, .workgroups_per_cu = 0}};
inline constexpr Config kConfig243{.main = {.knobs = kKnobs66, .segments = 66, .workgroups_per_cu = 0}};
inline constexpr Config kConfig244{.main = {.knobs = kKnobs68, .segments = 132, .workgroups_per_cu = 0}};
inline constexpr Config kConfig245{.main = {.knobs = kKnobs40, .segments = 8, .workgroups_per_cu = 1}};
inline constexpr Config kConfig246{.main = {.knobs = kKnobs40, .segments = 16, .workgroups_per_cu = 1}};
inline constexpr Config kConfig247{.main = {.knobs = kKnobs69, .segments = 1, .workgroups_per_cu = 2}};
inline constexpr Config kConfig248{.main = {.knobs = kKnobs66, .segments = 4, .workgroups_per_cu = 0}};
inline constexpr Config kConfig249{.main = {.knobs = kKnobs68, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig250{.main = {.knobs = kKnobs40, .segments = 33, .workgroups_per_cu = 1}};
inline constexpr Config kConfig251{.main = {.knobs = kKnobs40, .segments = 2, .workgroups_per_cu = 1}};
inline constexpr Config kConfig252{.main = {.knobs = kKnobs14, .segments = 16, .workgroups_per_cu = 1}};
inline constexpr Config kConfig253{.main = {.knobs = kKnobs14, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs69, .segments = 1, .workgroups_per_cu = 2}};
inline constexpr Config kConfig254{.main = {.knobs = kKnobs67, .segments = 32, .workgroups_per_cu = 0}};
inline constexpr Config kConfig255{.main = {.knobs = kKnobs68, .segments = 33, .workgroups_per_cu = 0}};
inline constexpr Config kConfig256{.main = {.knobs = kKnobs67, .segments = 33, .workgroups_per_cu = 0}};
inline constexpr Config kConfig257{.main = {.knobs = kKnobs68, .segments = 8, .workgroups_per_cu = 0}};
inline constexpr Config kConfig258{.main = {.knobs = kKnobs67, .segments = 16, .workgroups_per_cu = 0}};
inline constexpr Config kConfig259{.main = {.knobs = kKnobs66, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig260{.main = {.knobs = kKnobs67, .segments = 4, .workgroups_per_cu = 0}};
inline constexpr Config kConfig261{.main = {.knobs = kKnobs70, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig262{.main = {.knobs = kKnobs71, .segments = 1, .workgroups_per_cu = 4}};
inline constexpr Config kConfig263{.main = {.knobs = kKnobs68, .segments = 4, .workgroups_per_cu = 0}};
inline constexpr Config kConfig264{.main = {.knobs = kKnobs72, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig265{.main = {.knobs = kKnobs14, .segments = 8, .workgroups_per_cu = 1}};
inline constexpr Config kConfig266{.main = {.knobs = kKnobs40, .segments = 4, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs69, .segments = 1, .workgroups_per_cu = 2}};
inline constexpr Config kConfig267{.main = {.knobs = kKnobs14, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs69, .segments = 1, .workgroups_per_cu = 2}};
inline constexpr Config kConfig268{.main = {.knobs = kKnobs73, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig269{.main = {.knobs = kKnobs73, .segments = 16, .workgroups_per_cu = 0}};
inline constexpr Config kConfig270{.main = {.knobs = kKnobs74, .segments = 32, .workgroups_per_cu = 0}};
inline constexpr Config kConfig271{.main = {.knobs = kKnobs73, .segments = 66, .workgroups_per_cu = 0}};
inline constexpr Config kConfig272{.main = {.knobs = kKnobs74, .segments = 132, .workgroups_per_cu = 0}};
inline constexpr Config kConfig273{.main = {.knobs = kKnobs74, .segments = 33, .workgroups_per_cu = 0}};
inline constexpr Config kConfig274{.main = {.knobs = kKnobs75, .segments = 1, .workgroups_per_cu = 2}};
inline constexpr Config kConfig275{.main = {.knobs = kKnobs74, .segments = 8, .workgroups_per_cu = 0}};
inline constexpr Config kConfig276{.main = {.knobs = kKnobs74, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig277{.main = {.knobs = kKnobs73, .segments = 4, .workgroups_per_cu = 0}};
inline constexpr Config kConfig278{.main = {.knobs = kKnobs76, .segments = 1, .workgroups_per_cu = 0}};
inline constexpr Config kConfig279{.main = {.knobs = kKnobs77, .segments = 8, .workgroups_per_cu = 0}};
inline constexpr Config kConfig280{.main = {.knobs = kKnobs77, .segments = 66, .workgroups_per_cu = 0}};
inline constexpr Config kConfig281{.main = {.knobs = kKnobs72, .segments = 4, .workgroups_per_cu = 0}};
inline constexpr Config kConfig282{.main = {.knobs = kKnobs14, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs75, .segments = 1, .workgroups_per_cu = 2}};
inline constexpr Config kConfig283{.main = {.knobs = kKnobs76, .segments = 33, .workgroups_per_cu = 0}};
inline constexpr Config kConfig284{.main = {.knobs = kKnobs78, .segments = 33, .workgroups_per_cu = 0}};
inline constexpr Config kConfig285{.main = {.knobs = kKnobs78, .segments = 16, .workgroups_per_cu = 0}};
inline constexpr Config kConfig286{.main = {.knobs = kKnobs78, .segments = 4, .workgroups_per_cu = 0}};
inline constexpr Config kConfig287{.main = {.knobs = kKnobs79, .segments = 1, .workgroups_per_cu = 4}};
inline constexpr Config kConfig288{.main = {.knobs = kKnobs74, .segments = 16, .workgroups_per_cu = 0}};
inline constexpr Config kConfig289{.main = {.knobs = kKnobs77, .segments = 4, .workgroups_per_cu = 0}};
inline constexpr Config kConfig290{.main = {.knobs = kKnobs80, .segments = 16, .workgroups_per_cu = 0}};
inline constexpr Config kConfig291{.main = {.knobs = kKnobs80, .segments = 66, .workgroups_per_cu = 0}};
inline constexpr Config kConfig292{.main = {.knobs = kKnobs81, .segments = 16, .workgroups_per_cu = 0}};
inline constexpr Config kConfig293{.main = {.knobs = kKnobs82, .segments = 1, .workgroups_per_cu = 1}};
inline constexpr Config kConfig294{.main = {.knobs = kKnobs80, .segments = 4, .workgroups_per_cu = 0}};
inline constexpr Config kConfig295{.main = {.knobs = kKnobs80, .segments = 1, .workgroups_per_cu = 0}};

// layer, {batch, tokens, query length, sequence length}, source, compute units, config
inline constexpr std::array<Row, 1671> kRows{{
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
  {kLayer5, {1, 1, 1, 128}, Source::measured, 132, kConfig0},
  {kLayer5, {1, 1, 1, 131}, Source::measured, 132, kConfig76},
  {kLayer5, {1, 1, 1, 161}, Source::measured, 132, kConfig0},
  {kLayer5, {1, 1, 1, 247}, Source::measured, 132, kConfig61},
  {kLayer5, {1, 1, 1, 512}, Source::measured, 132, kConfig77},
  {kLayer5, {1, 1, 1, 1024}, Source::measured, 132, kConfig78},
  {kLayer5, {1, 1, 1, 2048}, Source::measured, 132, kConfig79},
  {kLayer5, {1, 1, 1, 4096}, Source::measured, 132, kConfig59},
  {kLayer5, {1, 1, 1, 8192}, Source::measured, 132, kConfig3},
  {kLayer5, {1, 1, 1, 16384}, Source::measured, 132, kConfig59},
  {kLayer5, {1, 1, 1, 38698}, Source::measured, 132, kConfig80},
  {kLayer5, {1, 1, 1, 39580}, Source::measured, 132, kConfig80},
  {kLayer5, {1, 1, 1, 131072}, Source::measured, 132, kConfig81},
  {kLayer5, {2, 2, 1, 128}, Source::measured, 132, kConfig0},
  {kLayer5, {2, 2, 1, 138}, Source::measured, 132, kConfig82},
  {kLayer5, {2, 2, 1, 223}, Source::measured, 132, kConfig83},
  {kLayer5, {2, 2, 1, 399}, Source::measured, 132, kConfig84},
  {kLayer5, {2, 2, 1, 512}, Source::measured, 132, kConfig85},
  {kLayer5, {2, 2, 1, 1024}, Source::measured, 132, kConfig85},
  {kLayer5, {2, 2, 1, 2048}, Source::measured, 132, kConfig85},
  {kLayer5, {2, 2, 1, 4096}, Source::measured, 132, kConfig86},
  {kLayer5, {2, 2, 1, 8192}, Source::measured, 132, kConfig5},
  {kLayer5, {2, 2, 1, 16384}, Source::measured, 132, kConfig86},
  {kLayer5, {2, 2, 1, 65536}, Source::measured, 132, kConfig60},
  {kLayer5, {3, 3, 1, 141}, Source::measured, 132, kConfig76},
  {kLayer5, {3, 3, 1, 177}, Source::measured, 132, kConfig0},
  {kLayer5, {3, 3, 1, 198}, Source::measured, 132, kConfig9},
  {kLayer5, {3, 3, 1, 3183}, Source::measured, 132, kConfig87},
  {kLayer5, {4, 4, 1, 128}, Source::measured, 132, kConfig0},
  {kLayer5, {4, 4, 1, 374}, Source::measured, 132, kConfig88},
  {kLayer5, {4, 4, 1, 512}, Source::measured, 132, kConfig77},
  {kLayer5, {4, 4, 1, 1024}, Source::measured, 132, kConfig89},
  {kLayer5, {4, 4, 1, 2048}, Source::measured, 132, kConfig85},
  {kLayer5, {4, 4, 1, 4096}, Source::measured, 132, kConfig85},
  {kLayer5, {4, 4, 1, 8192}, Source::measured, 132, kConfig85},
  {kLayer5, {4, 4, 1, 16384}, Source::measured, 132, kConfig56},
  {kLayer5, {4, 4, 1, 131072}, Source::measured, 132, kConfig60},
  {kLayer5, {5, 5, 1, 607}, Source::measured, 132, kConfig90},
  {kLayer5, {6, 6, 1, 467}, Source::measured, 132, kConfig91},
  {kLayer5, {6, 6, 1, 1222}, Source::measured, 132, kConfig92},
  {kLayer5, {7, 7, 1, 494}, Source::measured, 132, kConfig93},
  {kLayer5, {8, 8, 1, 128}, Source::measured, 132, kConfig0},
  {kLayer5, {8, 8, 1, 1024}, Source::measured, 132, kConfig89},
  {kLayer5, {8, 8, 1, 4096}, Source::measured, 132, kConfig89},
  {kLayer5, {8, 8, 1, 16384}, Source::measured, 132, kConfig60},
  {kLayer5, {8, 8, 1, 65536}, Source::measured, 132, kConfig60},
  {kLayer5, {9, 9, 1, 161}, Source::measured, 132, kConfig0},
  {kLayer5, {9, 9, 1, 8428}, Source::measured, 132, kConfig60},
  {kLayer5, {10, 10, 1, 243}, Source::measured, 132, kConfig0},
  {kLayer5, {12, 12, 1, 130}, Source::measured, 132, kConfig76},
  {kLayer5, {14, 14, 1, 386}, Source::measured, 132, kConfig94},
  {kLayer5, {15, 15, 1, 529}, Source::measured, 132, kConfig82},
  {kLayer5, {16, 16, 1, 128}, Source::measured, 132, kConfig0},
  {kLayer5, {16, 16, 1, 160}, Source::measured, 132, kConfig62},
  {kLayer5, {16, 16, 1, 302}, Source::measured, 132, kConfig95},
  {kLayer5, {16, 16, 1, 1024}, Source::measured, 132, kConfig96},
  {kLayer5, {16, 16, 1, 4096}, Source::measured, 132, kConfig53},
  {kLayer5, {16, 16, 1, 16384}, Source::measured, 132, kConfig60},
  {kLayer5, {17, 17, 1, 340}, Source::measured, 132, kConfig0},
  {kLayer5, {17, 17, 1, 1332}, Source::measured, 132, kConfig97},
  {kLayer5, {18, 18, 1, 196}, Source::measured, 132, kConfig98},
  {kLayer5, {18, 18, 1, 368}, Source::measured, 132, kConfig99},
  {kLayer5, {18, 18, 1, 665}, Source::measured, 132, kConfig73},
  {kLayer5, {22, 22, 1, 293}, Source::measured, 132, kConfig99},
  {kLayer5, {24, 24, 1, 206}, Source::measured, 132, kConfig62},
  {kLayer5, {24, 24, 1, 514}, Source::measured, 132, kConfig100},
  {kLayer5, {26, 26, 1, 236}, Source::measured, 132, kConfig73},
  {kLayer5, {26, 26, 1, 845}, Source::measured, 132, kConfig73},
  {kLayer5, {26, 26, 1, 1766}, Source::measured, 132, kConfig101},
  {kLayer5, {27, 27, 1, 1421}, Source::measured, 132, kConfig53},
  {kLayer5, {31, 31, 1, 299}, Source::measured, 132, kConfig0},
  {kLayer5, {32, 32, 1, 128}, Source::measured, 132, kConfig62},
  {kLayer5, {32, 32, 1, 1024}, Source::measured, 132, kConfig99},
  {kLayer5, {32, 32, 1, 4096}, Source::measured, 132, kConfig60},
  {kLayer5, {32, 32, 1, 16384}, Source::measured, 132, kConfig60},
  {kLayer5, {33, 33, 1, 160}, Source::measured, 132, kConfig100},
  {kLayer5, {35, 35, 1, 397}, Source::measured, 132, kConfig102},
  {kLayer5, {38, 38, 1, 2204}, Source::measured, 132, kConfig101},
  {kLayer5, {40, 40, 1, 1093}, Source::measured, 132, kConfig103},
  {kLayer5, {45, 45, 1, 558}, Source::measured, 132, kConfig102},
  {kLayer5, {56, 56, 1, 311}, Source::measured, 132, kConfig104},
  {kLayer5, {62, 62, 1, 211}, Source::measured, 132, kConfig100},
  {kLayer5, {64, 64, 1, 128}, Source::measured, 132, kConfig100},
  {kLayer5, {64, 64, 1, 1024}, Source::measured, 132, kConfig62},
  {kLayer5, {64, 64, 1, 1994}, Source::measured, 132, kConfig60},
  {kLayer5, {64, 64, 1, 4096}, Source::measured, 132, kConfig60},
  {kLayer5, {64, 64, 1, 16384}, Source::measured, 132, kConfig60},
  {kLayer5, {69, 69, 1, 265}, Source::measured, 132, kConfig102},
  {kLayer5, {76, 76, 1, 229}, Source::measured, 132, kConfig102},
  {kLayer5, {100, 100, 1, 189}, Source::measured, 132, kConfig105},
  {kLayer5, {104, 104, 1, 757}, Source::measured, 132, kConfig62},
  {kLayer5, {108, 108, 1, 698}, Source::measured, 132, kConfig105},
  {kLayer5, {128, 128, 1, 128}, Source::measured, 132, kConfig105},
  {kLayer5, {128, 128, 1, 1024}, Source::measured, 132, kConfig62},
  {kLayer5, {128, 128, 1, 4096}, Source::measured, 132, kConfig60},
  {kLayer5, {2, 4, 2, 169}, Source::measured, 132, kConfig94},
  {kLayer5, {3, 4, 2, 183}, Source::measured, 132, kConfig0},
  {kLayer5, {6, 7, 2, 632}, Source::measured, 132, kConfig101},
  {kLayer5, {6, 12, 2, 336}, Source::measured, 132, kConfig95},
  {kLayer5, {6, 12, 2, 5102}, Source::measured, 132, kConfig106},
  {kLayer5, {8, 16, 2, 468}, Source::measured, 132, kConfig82},
  {kLayer5, {8, 16, 2, 2564}, Source::measured, 132, kConfig34},
  {kLayer5, {11, 12, 2, 129}, Source::measured, 132, kConfig0},
  {kLayer5, {11, 12, 2, 649}, Source::measured, 132, kConfig107},
  {kLayer5, {11, 22, 2, 372}, Source::measured, 132, kConfig95},
  {kLayer5, {15, 16, 2, 9646}, Source::measured, 132, kConfig60},
  {kLayer5, {16, 32, 2, 194}, Source::measured, 132, kConfig82},
  {kLayer5, {20, 21, 2, 137}, Source::measured, 132, kConfig100},
  {kLayer5, {22, 44, 2, 1674}, Source::measured, 132, kConfig103},
  {kLayer5, {36, 37, 2, 685}, Source::measured, 132, kConfig103},
  {kLayer5, {50, 100, 2, 158}, Source::measured, 132, kConfig104},
  {kLayer5, {61, 122, 2, 1420}, Source::measured, 132, kConfig76},
  {kLayer5, {101, 202, 2, 253}, Source::measured, 132, kConfig100},
  {kLayer5, {104, 105, 2, 2428}, Source::measured, 132, kConfig108},
  {kLayer5, {122, 244, 2, 134}, Source::measured, 132, kConfig105},
  {kLayer5, {1, 3, 3, 135}, Source::measured, 132, kConfig76},
  {kLayer5, {1, 3, 3, 1498}, Source::measured, 132, kConfig109},
  {kLayer5, {2, 6, 3, 217}, Source::measured, 132, kConfig9},
  {kLayer5, {2, 6, 3, 1407}, Source::measured, 132, kConfig85},
  {kLayer5, {3, 5, 3, 8299}, Source::measured, 132, kConfig87},
  {kLayer5, {3, 9, 3, 350}, Source::measured, 132, kConfig110},
  {kLayer5, {3, 9, 3, 1961}, Source::measured, 132, kConfig111},
  {kLayer5, {3, 9, 3, 4844}, Source::measured, 132, kConfig111},
  {kLayer5, {4, 6, 3, 488}, Source::measured, 132, kConfig77},
  {kLayer5, {4, 12, 3, 583}, Source::measured, 132, kConfig34},
  {kLayer5, {5, 7, 3, 5270}, Source::measured, 132, kConfig112},
  {kLayer5, {6, 8, 3, 379}, Source::measured, 132, kConfig94},
  {kLayer5, {6, 18, 3, 209}, Source::measured, 132, kConfig9},
  {kLayer5, {8, 10, 3, 202}, Source::measured, 132, kConfig9},
  {kLayer5, {9, 11, 3, 912}, Source::measured, 132, kConfig97},
  {kLayer5, {11, 13, 3, 7107}, Source::measured, 132, kConfig60},
  {kLayer5, {14, 16, 3, 855}, Source::measured, 132, kConfig82},
  {kLayer5, {16, 18, 3, 172}, Source::measured, 132, kConfig0},
  {kLayer5, {17, 19, 3, 491}, Source::measured, 132, kConfig0},
  {kLayer5, {19, 57, 3, 258}, Source::measured, 132, kConfig113},
  {kLayer5, {20, 22, 3, 679}, Source::measured, 132, kConfig99},
  {kLayer5, {20, 22, 3, 2575}, Source::measured, 132, kConfig114},
  {kLayer5, {23, 69, 3, 213}, Source::measured, 132, kConfig62},
  {kLayer5, {23, 69, 3, 1316}, Source::measured, 132, kConfig73},
  {kLayer5, {26, 78, 3, 758}, Source::measured, 132, kConfig73},
  {kLayer5, {30, 90, 3, 348}, Source::measured, 132, kConfig73},
  {kLayer5, {31, 33, 3, 1269}, Source::measured, 132, kConfig0},
  {kLayer5, {34, 36, 3, 693}, Source::measured, 132, kConfig100},
  {kLayer5, {35, 105, 3, 1195}, Source::measured, 132, kConfig115},
  {kLayer5, {46, 48, 3, 710}, Source::measured, 132, kConfig102},
  {kLayer5, {85, 255, 3, 535}, Source::measured, 132, kConfig0},
  {kLayer5, {88, 90, 3, 409}, Source::measured, 132, kConfig102},
  {kLayer5, {108, 110, 3, 272}, Source::measured, 132, kConfig105},
  {kLayer5, {112, 114, 3, 138}, Source::measured, 132, kConfig105},
  {kLayer5, {128, 384, 3, 533}, Source::measured, 132, kConfig105},
  {kLayer5, {1, 4, 4, 256}, Source::measured, 132, kConfig116},
  {kLayer5, {1, 4, 4, 412}, Source::measured, 132, kConfig117},
  {kLayer5, {1, 4, 4, 1287}, Source::measured, 132, kConfig118},
  {kLayer5, {1, 4, 4, 2048}, Source::measured, 132, kConfig56},
  {kLayer5, {1, 4, 4, 16384}, Source::measured, 132, kConfig80},
  {kLayer5, {1, 4, 4, 65536}, Source::measured, 132, kConfig81},
  {kLayer5, {2, 5, 4, 8200}, Source::measured, 132, kConfig85},
  {kLayer5, {2, 8, 4, 408}, Source::measured, 132, kConfig117},
  {kLayer5, {3, 6, 4, 312}, Source::measured, 132, kConfig119},
  {kLayer5, {3, 6, 4, 599}, Source::measured, 132, kConfig120},
  {kLayer5, {3, 12, 4, 183}, Source::measured, 132, kConfig95},
  {kLayer5, {3, 12, 4, 2788}, Source::measured, 132, kConfig121},
  {kLayer5, {3, 12, 4, 12564}, Source::measured, 132, kConfig111},
  {kLayer5, {4, 7, 4, 1821}, Source::measured, 132, kConfig89},
  {kLayer5, {4, 16, 4, 1392}, Source::measured, 132, kConfig77},
  {kLayer5, {4, 16, 4, 3694}, Source::measured, 132, kConfig77},
  {kLayer5, {4, 16, 4, 65536}, Source::measured, 132, kConfig60},
  {kLayer5, {5, 8, 4, 2497}, Source::measured, 132, kConfig122},
  {kLayer5, {6, 9, 4, 3195}, Source::measured, 132, kConfig123},
  {kLayer5, {7, 10, 4, 2734}, Source::measured, 132, kConfig124},
  {kLayer5, {7, 28, 4, 478}, Source::measured, 132, kConfig82},
  {kLayer5, {7, 28, 4, 2168}, Source::measured, 132, kConfig34},
  {kLayer5, {8, 11, 4, 433}, Source::measured, 132, kConfig94},
  {kLayer5, {8, 11, 4, 512}, Source::measured, 132, kConfig7},
  {kLayer5, {8, 11, 4, 16384}, Source::measured, 132, kConfig60},
  {kLayer5, {8, 32, 4, 256}, Source::measured, 132, kConfig0},
  {kLayer5, {8, 32, 4, 2048}, Source::measured, 132, kConfig125},
  {kLayer5, {8, 32, 4, 16384}, Source::measured, 132, kConfig60},
  {kLayer5, {9, 12, 4, 389}, Source::measured, 132, kConfig82},
  {kLayer5, {10, 40, 4, 2305}, Source::measured, 132, kConfig126},
  {kLayer5, {12, 48, 4, 859}, Source::measured, 132, kConfig94},
  {kLayer5, {13, 16, 4, 373}, Source::measured, 132, kConfig95},
  {kLayer5, {16, 64, 4, 464}, Source::measured, 132, kConfig82},
  {kLayer5, {19, 22, 4, 541}, Source::measured, 132, kConfig99},
  {kLayer5, {20, 80, 4, 877}, Source::measured, 132, kConfig73},
  {kLayer5, {22, 25, 4, 2795}, Source::measured, 132, kConfig114},
  {kLayer5, {22, 88, 4, 3086}, Source::measured, 132, kConfig114},
  {kLayer5, {26, 29, 4, 1294}, Source::measured, 132, kConfig101},
  {kLayer5, {29, 32, 4, 1794}, Source::measured, 132, kConfig60},
  {kLayer5, {30, 33, 4, 140}, Source::measured, 132, kConfig100},
  {kLayer5, {32, 35, 4, 512}, Source::measured, 132, kConfig99},
  {kLayer5, {32, 35, 4, 16384}, Source::measured, 132, kConfig60},
  {kLayer5, {32, 128, 4, 256}, Source::measured, 132, kConfig0},
  {kLayer5, {32, 128, 4, 2048}, Source::measured, 132, kConfig0},
  {kLayer5, {32, 128, 4, 16384}, Source::measured, 132, kConfig60},
  {kLayer5, {34, 37, 4, 1612}, Source::measured, 132, kConfig53},
  {kLayer5, {37, 40, 4, 166}, Source::measured, 132, kConfig104},
  {kLayer5, {39, 156, 4, 1632}, Source::measured, 132, kConfig114},
  {kLayer5, {41, 164, 4, 319}, Source::measured, 132, kConfig102},
  {kLayer5, {43, 172, 4, 273}, Source::measured, 132, kConfig102},
  {kLayer5, {44, 47, 4, 161}, Source::measured, 132, kConfig104},
  {kLayer5, {48, 51, 4, 563}, Source::measured, 132, kConfig102},
  {kLayer5, {63, 252, 4, 736}, Source::measured, 132, kConfig102},
  {kLayer5, {74, 296, 4, 716}, Source::measured, 132, kConfig76},
  {kLayer5, {101, 104, 4, 1758}, Source::measured, 132, kConfig60},
  {kLayer5, {123, 126, 4, 550}, Source::measured, 132, kConfig105},
  {kLayer5, {2, 6, 5, 273}, Source::measured, 132, kConfig127},
  {kLayer5, {2, 10, 5, 136}, Source::measured, 132, kConfig76},
  {kLayer5, {3, 7, 5, 476}, Source::measured, 132, kConfig128},
  {kLayer5, {3, 15, 5, 420}, Source::measured, 132, kConfig129},
  {kLayer5, {4, 8, 5, 2529}, Source::measured, 132, kConfig128},
  {kLayer5, {5, 9, 5, 262}, Source::measured, 132, kConfig130},
  {kLayer5, {6, 10, 5, 33322}, Source::measured, 132, kConfig66},
  {kLayer5, {7, 11, 5, 6025}, Source::measured, 132, kConfig131},
  {kLayer5, {14, 70, 5, 234}, Source::measured, 132, kConfig94},
  {kLayer5, {24, 120, 5, 1775}, Source::measured, 132, kConfig131},
  {kLayer5, {27, 135, 5, 457}, Source::measured, 132, kConfig73},
  {kLayer5, {34, 38, 5, 3178}, Source::measured, 132, kConfig66},
  {kLayer5, {37, 41, 5, 195}, Source::measured, 132, kConfig104},
  {kLayer5, {87, 91, 5, 197}, Source::measured, 132, kConfig105},
  {kLayer5, {1, 6, 6, 7169}, Source::measured, 132, kConfig13},
  {kLayer5, {5, 10, 6, 12367}, Source::measured, 132, kConfig114},
  {kLayer5, {6, 11, 6, 3955}, Source::measured, 132, kConfig132},
  {kLayer5, {7, 42, 6, 410}, Source::measured, 132, kConfig95},
  {kLayer5, {9, 54, 6, 1307}, Source::measured, 132, kConfig133},
  {kLayer5, {12, 72, 6, 2505}, Source::measured, 132, kConfig114},
  {kLayer5, {13, 18, 6, 1454}, Source::measured, 132, kConfig95},
  {kLayer5, {14, 19, 6, 216}, Source::measured, 132, kConfig82},
  {kLayer5, {20, 120, 6, 310}, Source::measured, 132, kConfig73},
  {kLayer5, {24, 144, 6, 820}, Source::measured, 132, kConfig73},
  {kLayer5, {31, 186, 6, 1619}, Source::measured, 132, kConfig76},
  {kLayer5, {32, 37, 6, 702}, Source::measured, 132, kConfig99},
  {kLayer5, {44, 264, 6, 1420}, Source::measured, 132, kConfig76},
  {kLayer5, {120, 720, 6, 784}, Source::measured, 132, kConfig134},
  {kLayer5, {1, 7, 7, 797}, Source::measured, 132, kConfig135},
  {kLayer5, {1, 7, 7, 1247}, Source::measured, 132, kConfig136},
  {kLayer5, {2, 8, 7, 143}, Source::measured, 132, kConfig76},
  {kLayer5, {2, 8, 7, 5111}, Source::measured, 132, kConfig137},
  {kLayer5, {2, 14, 7, 905}, Source::measured, 132, kConfig138},
  {kLayer5, {4, 10, 7, 525}, Source::measured, 132, kConfig139},
  {kLayer5, {4, 10, 7, 12420}, Source::measured, 132, kConfig131},
  {kLayer5, {11, 17, 7, 194}, Source::measured, 132, kConfig76},
  {kLayer5, {14, 20, 7, 447}, Source::measured, 132, kConfig94},
  {kLayer5, {16, 22, 7, 172}, Source::measured, 132, kConfig95},
  {kLayer5, {23, 29, 7, 160}, Source::measured, 132, kConfig140},
  {kLayer5, {32, 38, 7, 352}, Source::measured, 132, kConfig100},
  {kLayer5, {34, 238, 7, 1401}, Source::measured, 132, kConfig114},
  {kLayer5, {37, 43, 7, 716}, Source::measured, 132, kConfig102},
  {kLayer5, {41, 287, 7, 402}, Source::measured, 132, kConfig134},
  {kLayer5, {49, 55, 7, 3886}, Source::measured, 132, kConfig66},
  {kLayer5, {66, 72, 7, 329}, Source::measured, 132, kConfig141},
  {kLayer5, {2, 16, 8, 11882}, Source::measured, 132, kConfig131},
  {kLayer5, {3, 10, 8, 3000}, Source::measured, 132, kConfig142},
  {kLayer5, {4, 11, 8, 299}, Source::measured, 132, kConfig76},
  {kLayer5, {7, 14, 8, 153}, Source::measured, 132, kConfig94},
  {kLayer5, {28, 224, 8, 1388}, Source::measured, 132, kConfig94},
  {kLayer5, {32, 256, 8, 1674}, Source::measured, 132, kConfig76},
  {kLayer5, {50, 400, 8, 1065}, Source::measured, 132, kConfig134},
  {kLayer5, {60, 67, 8, 1763}, Source::measured, 132, kConfig131},
  {kLayer5, {1, 9, 9, 879}, Source::measured, 132, kConfig143},
  {kLayer5, {2, 10, 9, 3066}, Source::measured, 132, kConfig144},
  {kLayer5, {3, 11, 9, 3837}, Source::measured, 132, kConfig145},
  {kLayer5, {6, 14, 9, 1873}, Source::measured, 132, kConfig145},
  {kLayer5, {7, 15, 9, 1803}, Source::measured, 132, kConfig131},
  {kLayer5, {8, 16, 9, 1890}, Source::measured, 132, kConfig131},
  {kLayer5, {12, 108, 9, 187}, Source::measured, 132, kConfig95},
  {kLayer5, {16, 144, 9, 845}, Source::measured, 132, kConfig82},
  {kLayer5, {20, 180, 9, 1988}, Source::measured, 132, kConfig131},
  {kLayer5, {78, 86, 9, 459}, Source::measured, 132, kConfig105},
  {kLayer5, {3, 30, 10, 181}, Source::measured, 132, kConfig94},
  {kLayer5, {5, 14, 10, 1468}, Source::measured, 132, kConfig146},
  {kLayer5, {16, 25, 10, 1009}, Source::measured, 132, kConfig82},
  {kLayer5, {18, 27, 10, 387}, Source::measured, 132, kConfig99},
  {kLayer5, {22, 220, 10, 821}, Source::measured, 132, kConfig147},
  {kLayer5, {24, 240, 10, 223}, Source::measured, 132, kConfig76},
  {kLayer5, {26, 260, 10, 254}, Source::measured, 132, kConfig94},
  {kLayer5, {34, 340, 10, 752}, Source::measured, 132, kConfig14},
  {kLayer5, {65, 650, 10, 632}, Source::measured, 132, kConfig94},
  {kLayer5, {102, 111, 10, 1513}, Source::measured, 132, kConfig53},
  {kLayer5, {2, 12, 11, 4829}, Source::measured, 132, kConfig131},
  {kLayer5, {3, 33, 11, 229}, Source::measured, 132, kConfig82},
  {kLayer5, {5, 55, 11, 407}, Source::measured, 132, kConfig130},
  {kLayer5, {11, 121, 11, 1478}, Source::measured, 132, kConfig82},
  {kLayer5, {15, 25, 11, 575}, Source::measured, 132, kConfig95},
  {kLayer5, {32, 42, 11, 626}, Source::measured, 132, kConfig148},
  {kLayer5, {95, 105, 11, 261}, Source::measured, 132, kConfig102},
  {kLayer5, {16, 192, 12, 2916}, Source::measured, 132, kConfig76},
  {kLayer5, {27, 324, 12, 1654}, Source::measured, 132, kConfig94},
  {kLayer5, {58, 69, 12, 741}, Source::measured, 132, kConfig141},
  {kLayer5, {77, 88, 12, 1098}, Source::measured, 132, kConfig76},
  {kLayer5, {102, 113, 12, 351}, Source::measured, 132, kConfig105},
  {kLayer5, {2, 14, 13, 3313}, Source::measured, 132, kConfig144},
  {kLayer5, {2, 14, 13, 8082}, Source::measured, 132, kConfig131},
  {kLayer5, {3, 15, 13, 25806}, Source::measured, 132, kConfig131},
  {kLayer5, {6, 78, 13, 3740}, Source::measured, 132, kConfig131},
  {kLayer5, {11, 23, 13, 477}, Source::measured, 132, kConfig82},
  {kLayer5, {67, 79, 13, 983}, Source::measured, 132, kConfig105},
  {kLayer5, {1, 14, 14, 360}, Source::measured, 132, kConfig149},
  {kLayer5, {2, 28, 14, 502}, Source::measured, 132, kConfig150},
  {kLayer5, {3, 42, 14, 1033}, Source::measured, 132, kConfig132},
  {kLayer5, {15, 210, 14, 626}, Source::measured, 132, kConfig95},
  {kLayer5, {24, 37, 14, 688}, Source::measured, 132, kConfig99},
  {kLayer5, {34, 47, 14, 176}, Source::measured, 132, kConfig104},
  {kLayer5, {37, 50, 14, 2656}, Source::measured, 132, kConfig131},
  {kLayer5, {4, 18, 15, 65635}, Source::measured, 132, kConfig14},
  {kLayer5, {6, 20, 15, 294}, Source::measured, 132, kConfig94},
  {kLayer5, {6, 90, 15, 758}, Source::measured, 132, kConfig94},
  {kLayer5, {18, 32, 15, 1062}, Source::measured, 132, kConfig151},
  {kLayer5, {22, 36, 15, 157}, Source::measured, 132, kConfig140},
  {kLayer5, {35, 49, 15, 172}, Source::measured, 132, kConfig141},
  {kLayer5, {35, 49, 15, 932}, Source::measured, 132, kConfig152},
  {kLayer5, {93, 107, 15, 209}, Source::measured, 132, kConfig102},
  {kLayer5, {1, 16, 16, 256}, Source::measured, 132, kConfig153},
  {kLayer5, {1, 16, 16, 2048}, Source::measured, 132, kConfig154},
  {kLayer5, {1, 16, 16, 16384}, Source::measured, 132, kConfig154},
  {kLayer5, {1, 16, 16, 65536}, Source::measured, 132, kConfig155},
  {kLayer5, {4, 64, 16, 65536}, Source::measured, 132, kConfig131},
  {kLayer5, {5, 20, 16, 3731}, Source::measured, 132, kConfig156},
  {kLayer5, {8, 23, 16, 391}, Source::measured, 132, kConfig76},
  {kLayer5, {8, 128, 16, 256}, Source::measured, 132, kConfig95},
  {kLayer5, {8, 128, 16, 2048}, Source::measured, 132, kConfig94},
  {kLayer5, {8, 128, 16, 16384}, Source::measured, 132, kConfig131},
  {kLayer5, {10, 25, 16, 1649}, Source::measured, 132, kConfig95},
  {kLayer5, {32, 512, 16, 256}, Source::measured, 132, kConfig94},
  {kLayer5, {32, 512, 16, 2048}, Source::measured, 132, kConfig76},
  {kLayer5, {32, 512, 16, 16384}, Source::measured, 132, kConfig14},
  {kLayer5, {79, 1264, 16, 533}, Source::measured, 132, kConfig76},
  {kLayer5, {2, 34, 17, 760}, Source::measured, 132, kConfig157},
  {kLayer5, {4, 20, 17, 1147}, Source::measured, 132, kConfig146},
  {kLayer5, {4, 68, 17, 50202}, Source::measured, 132, kConfig158},
  {kLayer5, {13, 221, 17, 2491}, Source::measured, 132, kConfig22},
  {kLayer5, {16, 272, 17, 10786}, Source::measured, 132, kConfig158},
  {kLayer5, {23, 391, 17, 972}, Source::measured, 132, kConfig159},
  {kLayer5, {47, 63, 17, 997}, Source::measured, 132, kConfig76},
  {kLayer5, {114, 1938, 17, 921}, Source::measured, 132, kConfig159},
  {kLayer5, {120, 136, 17, 283}, Source::measured, 132, kConfig105},
  {kLayer5, {2, 19, 18, 191}, Source::measured, 132, kConfig0},
  {kLayer5, {25, 42, 18, 567}, Source::measured, 132, kConfig99},
  {kLayer5, {55, 72, 18, 343}, Source::measured, 132, kConfig141},
  {kLayer5, {70, 87, 18, 1859}, Source::measured, 132, kConfig114},
  {kLayer5, {86, 103, 18, 270}, Source::measured, 132, kConfig102},
  {kLayer5, {2, 20, 19, 11648}, Source::measured, 132, kConfig160},
  {kLayer5, {6, 114, 19, 2768}, Source::measured, 132, kConfig158},
  {kLayer5, {6, 114, 19, 6392}, Source::measured, 132, kConfig161},
  {kLayer5, {23, 437, 19, 1775}, Source::measured, 132, kConfig161},
  {kLayer5, {28, 46, 19, 138}, Source::measured, 132, kConfig104},
  {kLayer5, {1, 20, 20, 156}, Source::measured, 132, kConfig82},
  {kLayer5, {4, 23, 20, 4706}, Source::measured, 132, kConfig162},
  {kLayer5, {10, 29, 20, 1335}, Source::measured, 132, kConfig131},
  {kLayer5, {15, 300, 20, 148}, Source::measured, 132, kConfig159},
  {kLayer5, {18, 37, 20, 130}, Source::measured, 132, kConfig99},
  {kLayer5, {53, 1060, 20, 413}, Source::measured, 132, kConfig23},
  {kLayer5, {61, 80, 20, 336}, Source::measured, 132, kConfig148},
  {kLayer5, {1, 21, 21, 38172}, Source::measured, 132, kConfig163},
  {kLayer5, {8, 28, 21, 322}, Source::measured, 132, kConfig94},
  {kLayer5, {11, 231, 21, 906}, Source::measured, 132, kConfig159},
  {kLayer5, {56, 76, 21, 673}, Source::measured, 132, kConfig141},
  {kLayer5, {90, 110, 21, 894}, Source::measured, 132, kConfig102},
  {kLayer5, {98, 118, 21, 409}, Source::measured, 132, kConfig147},
  {kLayer5, {3, 66, 22, 1916}, Source::measured, 132, kConfig164},
  {kLayer5, {3, 66, 22, 4898}, Source::measured, 132, kConfig165},
  {kLayer5, {9, 198, 22, 1499}, Source::measured, 132, kConfig71},
  {kLayer5, {100, 2200, 22, 1956}, Source::measured, 132, kConfig22},
  {kLayer5, {3, 25, 23, 4586}, Source::measured, 132, kConfig166},
  {kLayer5, {4, 92, 23, 530}, Source::measured, 132, kConfig82},
  {kLayer5, {45, 67, 23, 1323}, Source::measured, 132, kConfig60},
  {kLayer5, {11, 34, 24, 1035}, Source::measured, 132, kConfig82},
  {kLayer5, {31, 744, 24, 1106}, Source::measured, 132, kConfig159},
  {kLayer5, {114, 137, 24, 395}, Source::measured, 132, kConfig105},
  {kLayer5, {6, 30, 25, 28641}, Source::measured, 132, kConfig22},
  {kLayer5, {5, 30, 26, 5337}, Source::measured, 132, kConfig22},
  {kLayer5, {5, 30, 26, 57211}, Source::measured, 132, kConfig167},
  {kLayer5, {6, 156, 26, 26325}, Source::measured, 132, kConfig158},
  {kLayer5, {9, 234, 26, 520}, Source::measured, 132, kConfig168},
  {kLayer5, {58, 83, 26, 249}, Source::measured, 132, kConfig99},
  {kLayer5, {2, 54, 27, 13763}, Source::measured, 132, kConfig169},
  {kLayer5, {25, 675, 27, 561}, Source::measured, 132, kConfig23},
  {kLayer5, {121, 3267, 27, 136}, Source::measured, 132, kConfig170},
  {kLayer5, {51, 78, 28, 154}, Source::measured, 132, kConfig148},
  {kLayer5, {10, 290, 29, 4201}, Source::measured, 132, kConfig158},
  {kLayer5, {21, 49, 29, 333}, Source::measured, 132, kConfig99},
  {kLayer5, {49, 1421, 29, 738}, Source::measured, 132, kConfig23},
  {kLayer5, {13, 42, 30, 680}, Source::measured, 132, kConfig94},
  {kLayer5, {18, 47, 30, 6808}, Source::measured, 132, kConfig131},
  {kLayer5, {2, 62, 31, 521}, Source::measured, 132, kConfig76},
  {kLayer5, {3, 93, 31, 8653}, Source::measured, 132, kConfig158},
  {kLayer5, {5, 35, 31, 197}, Source::measured, 132, kConfig82},
  {kLayer5, {9, 39, 31, 443}, Source::measured, 132, kConfig95},
  {kLayer5, {9, 279, 31, 11357}, Source::measured, 132, kConfig22},
  {kLayer5, {29, 899, 31, 129}, Source::measured, 132, kConfig159},
  {kLayer5, {71, 101, 31, 179}, Source::measured, 132, kConfig102},
  {kLayer5, {6, 37, 32, 3963}, Source::measured, 132, kConfig71},
  {kLayer5, {7, 38, 32, 3052}, Source::measured, 132, kConfig131},
  {kLayer5, {33, 64, 32, 456}, Source::measured, 132, kConfig159},
  {kLayer5, {101, 132, 32, 508}, Source::measured, 132, kConfig7},
  {kLayer5, {5, 170, 34, 26946}, Source::measured, 132, kConfig14},
  {kLayer5, {8, 41, 34, 2093}, Source::measured, 132, kConfig131},
  {kLayer5, {10, 340, 34, 16906}, Source::measured, 132, kConfig14},
  {kLayer5, {15, 48, 34, 63290}, Source::measured, 132, kConfig114},
  {kLayer5, {22, 55, 34, 534}, Source::measured, 132, kConfig99},
  {kLayer5, {86, 2924, 34, 1926}, Source::measured, 132, kConfig171},
  {kLayer5, {3, 37, 35, 1001}, Source::measured, 132, kConfig146},
  {kLayer5, {3, 105, 35, 1673}, Source::measured, 132, kConfig172},
  {kLayer5, {4, 38, 35, 130359}, Source::measured, 132, kConfig173},
  {kLayer5, {77, 2695, 35, 10370}, Source::measured, 132, kConfig14},
  {kLayer5, {2, 72, 36, 520}, Source::measured, 132, kConfig82},
  {kLayer5, {2, 72, 36, 2810}, Source::measured, 132, kConfig14},
  {kLayer5, {4, 39, 36, 4944}, Source::measured, 132, kConfig174},
  {kLayer5, {7, 42, 36, 424}, Source::measured, 132, kConfig94},
  {kLayer5, {24, 59, 36, 1145}, Source::measured, 132, kConfig175},
  {kLayer5, {119, 154, 36, 732}, Source::measured, 132, kConfig105},
  {kLayer5, {5, 185, 37, 284}, Source::measured, 132, kConfig95},
  {kLayer5, {96, 132, 37, 1054}, Source::measured, 132, kConfig60},
  {kLayer5, {4, 41, 38, 182}, Source::measured, 132, kConfig94},
  {kLayer5, {4, 152, 38, 1228}, Source::measured, 132, kConfig133},
  {kLayer5, {14, 532, 38, 15235}, Source::measured, 132, kConfig14},
  {kLayer5, {104, 3952, 38, 466}, Source::measured, 132, kConfig176},
  {kLayer5, {3, 117, 39, 8040}, Source::measured, 132, kConfig177},
  {kLayer5, {6, 240, 40, 273}, Source::measured, 132, kConfig178},
  {kLayer5, {9, 48, 40, 16189}, Source::measured, 132, kConfig114},
  {kLayer5, {18, 57, 40, 1430}, Source::measured, 132, kConfig114},
  {kLayer5, {31, 70, 40, 747}, Source::measured, 132, kConfig148},
  {kLayer5, {5, 205, 41, 11770}, Source::measured, 132, kConfig22},
  {kLayer5, {87, 127, 41, 486}, Source::measured, 132, kConfig102},
  {kLayer5, {1, 42, 42, 8750}, Source::measured, 132, kConfig179},
  {kLayer5, {11, 52, 42, 719}, Source::measured, 132, kConfig76},
  {kLayer5, {6, 48, 43, 472}, Source::measured, 132, kConfig76},
  {kLayer5, {6, 258, 43, 2251}, Source::measured, 132, kConfig180},
  {kLayer5, {8, 50, 43, 31540}, Source::measured, 132, kConfig181},
  {kLayer5, {30, 72, 43, 919}, Source::measured, 132, kConfig148},
  {kLayer5, {40, 82, 43, 178}, Source::measured, 132, kConfig147},
  {kLayer5, {2, 88, 44, 844}, Source::measured, 132, kConfig182},
  {kLayer5, {3, 46, 44, 407}, Source::measured, 132, kConfig95},
  {kLayer5, {10, 53, 44, 1002}, Source::measured, 132, kConfig94},
  {kLayer5, {18, 792, 44, 1264}, Source::measured, 132, kConfig171},
  {kLayer5, {3, 135, 45, 727}, Source::measured, 132, kConfig130},
  {kLayer5, {5, 49, 45, 729}, Source::measured, 132, kConfig21},
  {kLayer5, {9, 53, 45, 31778}, Source::measured, 132, kConfig183},
  {kLayer5, {16, 61, 46, 178}, Source::measured, 132, kConfig99},
  {kLayer5, {34, 79, 46, 2629}, Source::measured, 132, kConfig60},
  {kLayer5, {46, 91, 46, 233}, Source::measured, 132, kConfig102},
  {kLayer5, {63, 108, 46, 567}, Source::measured, 132, kConfig148},
  {kLayer5, {5, 51, 47, 14579}, Source::measured, 132, kConfig160},
  {kLayer5, {37, 84, 48, 1335}, Source::measured, 132, kConfig131},
  {kLayer5, {80, 128, 49, 1309}, Source::measured, 132, kConfig60},
  {kLayer5, {3, 53, 51, 5243}, Source::measured, 132, kConfig184},
  {kLayer5, {8, 58, 51, 15466}, Source::measured, 132, kConfig181},
  {kLayer5, {9, 59, 51, 179}, Source::measured, 132, kConfig95},
  {kLayer5, {43, 2193, 51, 166}, Source::measured, 132, kConfig178},
  {kLayer5, {1, 52, 52, 389}, Source::measured, 132, kConfig76},
  {kLayer5, {4, 208, 52, 13222}, Source::measured, 132, kConfig22},
  {kLayer5, {5, 56, 52, 24432}, Source::measured, 132, kConfig169},
  {kLayer5, {12, 63, 52, 1358}, Source::measured, 132, kConfig114},
  {kLayer5, {109, 5668, 52, 4848}, Source::measured, 132, kConfig22},
  {kLayer5, {15, 795, 53, 2120}, Source::measured, 132, kConfig22},
  {kLayer5, {4, 216, 54, 134}, Source::measured, 132, kConfig95},
  {kLayer5, {17, 70, 54, 770}, Source::measured, 132, kConfig99},
  {kLayer5, {20, 73, 54, 617}, Source::measured, 132, kConfig99},
  {kLayer5, {62, 115, 54, 138}, Source::measured, 132, kConfig102},
  {kLayer5, {1, 55, 55, 27712}, Source::measured, 132, kConfig185},
  {kLayer5, {13, 67, 55, 130}, Source::measured, 132, kConfig76},
  {kLayer5, {28, 1540, 55, 361}, Source::measured, 132, kConfig24},
  {kLayer5, {30, 1650, 55, 330}, Source::measured, 132, kConfig186},
  {kLayer5, {31, 1736, 56, 2835}, Source::measured, 132, kConfig187},
  {kLayer5, {26, 82, 57, 1972}, Source::measured, 132, kConfig114},
  {kLayer5, {41, 97, 57, 522}, Source::measured, 132, kConfig76},
  {kLayer5, {91, 148, 58, 128}, Source::measured, 132, kConfig105},
  {kLayer5, {69, 127, 59, 13946}, Source::measured, 132, kConfig188},
  {kLayer5, {116, 174, 59, 1853}, Source::measured, 132, kConfig60},
  {kLayer5, {21, 80, 60, 131}, Source::measured, 132, kConfig104},
  {kLayer5, {45, 2700, 60, 213}, Source::measured, 132, kConfig186},
  {kLayer5, {4, 244, 61, 304}, Source::measured, 132, kConfig82},
  {kLayer5, {3, 186, 62, 1189}, Source::measured, 132, kConfig82},
  {kLayer5, {22, 83, 62, 634}, Source::measured, 132, kConfig94},
  {kLayer5, {4, 66, 63, 7535}, Source::measured, 132, kConfig164},
  {kLayer5, {1, 64, 64, 512}, Source::measured, 132, kConfig7},
  {kLayer5, {1, 64, 64, 16384}, Source::measured, 132, kConfig72},
  {kLayer5, {1, 64, 64, 65536}, Source::measured, 132, kConfig185},
  {kLayer5, {4, 256, 64, 65536}, Source::measured, 132, kConfig22},
  {kLayer5, {8, 71, 64, 512}, Source::measured, 132, kConfig7},
  {kLayer5, {8, 71, 64, 16384}, Source::measured, 132, kConfig22},
  {kLayer5, {8, 512, 64, 512}, Source::measured, 132, kConfig189},
  {kLayer5, {8, 512, 64, 16384}, Source::measured, 132, kConfig185},
  {kLayer5, {32, 95, 64, 512}, Source::measured, 132, kConfig23},
  {kLayer5, {32, 95, 64, 16384}, Source::measured, 132, kConfig22},
  {kLayer5, {32, 2048, 64, 512}, Source::measured, 132, kConfig185},
  {kLayer5, {32, 2048, 64, 16384}, Source::measured, 132, kConfig22},
  {kLayer5, {3, 67, 65, 29746}, Source::measured, 132, kConfig190},
  {kLayer5, {38, 102, 65, 1278}, Source::measured, 132, kConfig60},
  {kLayer5, {88, 154, 67, 446}, Source::measured, 132, kConfig105},
  {kLayer5, {2, 69, 68, 491}, Source::measured, 132, kConfig7},
  {kLayer5, {5, 340, 68, 723}, Source::measured, 132, kConfig170},
  {kLayer5, {36, 103, 68, 259}, Source::measured, 132, kConfig141},
  {kLayer5, {3, 71, 69, 21264}, Source::measured, 132, kConfig190},
  {kLayer5, {26, 94, 69, 264}, Source::measured, 132, kConfig191},
  {kLayer5, {54, 3726, 69, 1186}, Source::measured, 132, kConfig176},
  {kLayer5, {1, 70, 70, 113560}, Source::measured, 132, kConfig192},
  {kLayer5, {3, 72, 70, 989}, Source::measured, 132, kConfig193},
  {kLayer5, {5, 74, 70, 7153}, Source::measured, 132, kConfig131},
  {kLayer5, {22, 91, 70, 714}, Source::measured, 132, kConfig76},
  {kLayer5, {110, 179, 70, 165}, Source::measured, 132, kConfig147},
  {kLayer5, {16, 86, 71, 437}, Source::measured, 132, kConfig99},
  {kLayer5, {6, 77, 72, 392}, Source::measured, 132, kConfig82},
  {kLayer5, {18, 89, 72, 6191}, Source::measured, 132, kConfig114},
  {kLayer5, {59, 130, 72, 289}, Source::measured, 132, kConfig102},
  {kLayer5, {3, 76, 74, 5366}, Source::measured, 132, kConfig194},
  {kLayer5, {4, 296, 74, 1106}, Source::measured, 132, kConfig178},
  {kLayer5, {5, 78, 74, 787}, Source::measured, 132, kConfig76},
  {kLayer5, {9, 675, 75, 1056}, Source::measured, 132, kConfig178},
  {kLayer5, {34, 108, 75, 1593}, Source::measured, 132, kConfig114},
  {kLayer5, {41, 115, 75, 222}, Source::measured, 132, kConfig141},
  {kLayer5, {20, 95, 76, 745}, Source::measured, 132, kConfig195},
  {kLayer5, {3, 79, 77, 518}, Source::measured, 132, kConfig82},
  {kLayer5, {4, 80, 77, 664}, Source::measured, 132, kConfig133},
  {kLayer5, {7, 83, 77, 12778}, Source::measured, 132, kConfig165},
  {kLayer5, {40, 116, 77, 3984}, Source::measured, 132, kConfig14},
  {kLayer5, {1, 79, 79, 17061}, Source::measured, 132, kConfig196},
  {kLayer5, {6, 84, 79, 13089}, Source::measured, 132, kConfig197},
  {kLayer5, {70, 148, 79, 132}, Source::measured, 132, kConfig102},
  {kLayer5, {2, 81, 80, 212}, Source::measured, 132, kConfig76},
  {kLayer5, {4, 84, 81, 2167}, Source::measured, 132, kConfig114},
  {kLayer5, {5, 85, 81, 19840}, Source::measured, 132, kConfig190},
  {kLayer5, {3, 85, 83, 4422}, Source::measured, 132, kConfig114},
  {kLayer5, {8, 664, 83, 17728}, Source::measured, 132, kConfig22},
  {kLayer5, {2, 168, 84, 440}, Source::measured, 132, kConfig147},
  {kLayer5, {2, 168, 84, 1670}, Source::measured, 132, kConfig174},
  {kLayer5, {3, 86, 84, 2960}, Source::measured, 132, kConfig198},
  {kLayer5, {5, 88, 84, 168}, Source::measured, 132, kConfig95},
  {kLayer5, {9, 93, 85, 383}, Source::measured, 132, kConfig94},
  {kLayer5, {35, 120, 86, 297}, Source::measured, 132, kConfig104},
  {kLayer5, {111, 9546, 86, 1006}, Source::measured, 132, kConfig185},
  {kLayer5, {4, 90, 87, 44774}, Source::measured, 132, kConfig199},
  {kLayer5, {6, 92, 87, 10789}, Source::measured, 132, kConfig22},
  {kLayer5, {6, 92, 87, 23730}, Source::measured, 132, kConfig197},
  {kLayer5, {28, 114, 87, 1336}, Source::measured, 132, kConfig114},
  {kLayer5, {2, 176, 88, 11450}, Source::measured, 132, kConfig185},
  {kLayer5, {5, 92, 88, 10173}, Source::measured, 132, kConfig200},
  {kLayer5, {27, 2376, 88, 839}, Source::measured, 132, kConfig201},
  {kLayer5, {2, 90, 89, 8730}, Source::measured, 132, kConfig202},
  {kLayer5, {4, 92, 89, 15178}, Source::measured, 132, kConfig203},
  {kLayer5, {41, 130, 90, 19712}, Source::measured, 132, kConfig188},
  {kLayer5, {6, 97, 92, 136}, Source::measured, 132, kConfig82},
  {kLayer5, {29, 2668, 92, 129}, Source::measured, 132, kConfig159},
  {kLayer5, {1, 93, 93, 187}, Source::measured, 132, kConfig153},
  {kLayer5, {8, 100, 93, 94853}, Source::measured, 132, kConfig22},
  {kLayer5, {12, 104, 93, 6205}, Source::measured, 132, kConfig131},
  {kLayer5, {18, 1674, 93, 1157}, Source::measured, 132, kConfig187},
  {kLayer5, {7, 100, 94, 31827}, Source::measured, 132, kConfig204},
  {kLayer5, {23, 116, 94, 637}, Source::measured, 132, kConfig205},
  {kLayer5, {30, 123, 94, 281}, Source::measured, 132, kConfig23},
  {kLayer5, {66, 159, 94, 540}, Source::measured, 132, kConfig102},
  {kLayer5, {66, 161, 96, 790}, Source::measured, 132, kConfig76},
  {kLayer5, {4, 388, 97, 387}, Source::measured, 132, kConfig159},
  {kLayer5, {3, 294, 98, 237}, Source::measured, 132, kConfig23},
  {kLayer5, {5, 102, 98, 425}, Source::measured, 132, kConfig94},
  {kLayer5, {2, 100, 99, 8053}, Source::measured, 132, kConfig14},
  {kLayer5, {101, 10100, 100, 162}, Source::measured, 132, kConfig206},
  {kLayer5, {3, 103, 101, 17715}, Source::measured, 132, kConfig207},
  {kLayer5, {91, 9464, 104, 1739}, Source::measured, 132, kConfig201},
  {kLayer5, {51, 156, 106, 899}, Source::measured, 132, kConfig148},
  {kLayer5, {38, 144, 107, 3010}, Source::measured, 132, kConfig114},
  {kLayer5, {89, 9612, 108, 515}, Source::measured, 132, kConfig185},
  {kLayer5, {98, 205, 108, 181}, Source::measured, 132, kConfig102},
  {kLayer5, {2, 220, 110, 559}, Source::measured, 132, kConfig76},
  {kLayer5, {4, 114, 111, 2593}, Source::measured, 132, kConfig131},
  {kLayer5, {59, 170, 112, 5034}, Source::measured, 132, kConfig188},
  {kLayer5, {4, 117, 114, 4369}, Source::measured, 132, kConfig161},
  {kLayer5, {50, 163, 114, 269}, Source::measured, 132, kConfig102},
  {kLayer5, {26, 142, 117, 415}, Source::measured, 132, kConfig191},
  {kLayer5, {2, 236, 118, 487}, Source::measured, 132, kConfig147},
  {kLayer5, {2, 236, 118, 2580}, Source::measured, 132, kConfig208},
  {kLayer5, {36, 4284, 119, 511}, Source::measured, 132, kConfig185},
  {kLayer5, {2, 240, 120, 491}, Source::measured, 132, kConfig147},
  {kLayer5, {3, 126, 124, 1309}, Source::measured, 132, kConfig130},
  {kLayer5, {8, 131, 124, 214}, Source::measured, 132, kConfig94},
  {kLayer5, {42, 5208, 124, 283}, Source::measured, 132, kConfig186},
  {kLayer5, {7, 131, 125, 47331}, Source::measured, 132, kConfig209},
  {kLayer5, {4, 130, 127, 7919}, Source::measured, 132, kConfig200},
  {kLayer5, {17, 143, 127, 558}, Source::measured, 132, kConfig133},
  {kLayer5, {29, 3683, 127, 1769}, Source::measured, 132, kConfig185},
  {kLayer5, {1, 128, 128, 128}, Source::measured, 132, kConfig7},
  {kLayer5, {4, 131, 128, 10081}, Source::measured, 132, kConfig202},
  {kLayer5, {8, 1024, 128, 128}, Source::measured, 132, kConfig23},
  {kLayer5, {13, 140, 128, 6041}, Source::measured, 132, kConfig22},
  {kLayer5, {44, 171, 128, 3472}, Source::measured, 132, kConfig188},
  {kLayer5, {64, 8192, 128, 128}, Source::measured, 132, kConfig23},
  {kLayer5, {5, 133, 129, 1445}, Source::measured, 132, kConfig133},
  {kLayer5, {60, 190, 131, 1017}, Source::measured, 132, kConfig159},
  {kLayer5, {1, 132, 132, 2335}, Source::measured, 132, kConfig210},
  {kLayer5, {5, 138, 134, 8088}, Source::measured, 132, kConfig158},
  {kLayer5, {19, 152, 134, 1419}, Source::measured, 132, kConfig114},
  {kLayer5, {8, 142, 135, 9306}, Source::measured, 132, kConfig14},
  {kLayer5, {5, 680, 136, 837}, Source::measured, 132, kConfig211},
  {kLayer5, {28, 3836, 137, 154}, Source::measured, 132, kConfig186},
  {kLayer5, {4, 141, 138, 43951}, Source::measured, 132, kConfig212},
  {kLayer5, {5, 142, 138, 10705}, Source::measured, 132, kConfig207},
  {kLayer5, {2, 280, 140, 2945}, Source::measured, 132, kConfig22},
  {kLayer5, {29, 4118, 142, 2159}, Source::measured, 132, kConfig171},
  {kLayer5, {3, 145, 143, 147}, Source::measured, 132, kConfig147},
  {kLayer5, {17, 159, 143, 26999}, Source::measured, 132, kConfig75},
  {kLayer5, {13, 156, 144, 10375}, Source::measured, 132, kConfig158},
  {kLayer5, {31, 174, 144, 230}, Source::measured, 132, kConfig141},
  {kLayer5, {29, 4321, 149, 1256}, Source::measured, 132, kConfig185},
  {kLayer5, {29, 4321, 149, 2408}, Source::measured, 132, kConfig24},
  {kLayer5, {1, 150, 150, 289}, Source::measured, 132, kConfig153},
  {kLayer5, {14, 165, 152, 410}, Source::measured, 132, kConfig205},
  {kLayer5, {10, 162, 153, 10522}, Source::measured, 132, kConfig188},
  {kLayer5, {11, 167, 157, 16572}, Source::measured, 132, kConfig213},
  {kLayer5, {8, 166, 159, 5702}, Source::measured, 132, kConfig114},
  {kLayer5, {10, 168, 159, 11141}, Source::measured, 132, kConfig213},
  {kLayer5, {20, 3200, 160, 523}, Source::measured, 132, kConfig170},
  {kLayer5, {58, 218, 161, 411}, Source::measured, 132, kConfig102},
  {kLayer5, {10, 173, 164, 2351}, Source::measured, 132, kConfig75},
  {kLayer5, {57, 220, 164, 173}, Source::measured, 132, kConfig102},
  {kLayer5, {10, 174, 165, 1572}, Source::measured, 132, kConfig168},
  {kLayer5, {3, 171, 169, 14902}, Source::measured, 132, kConfig22},
  {kLayer5, {9, 177, 169, 855}, Source::measured, 132, kConfig159},
  {kLayer5, {32, 200, 169, 438}, Source::measured, 132, kConfig141},
  {kLayer5, {11, 180, 170, 11803}, Source::measured, 132, kConfig22},
  {kLayer5, {15, 184, 170, 466}, Source::measured, 132, kConfig76},
  {kLayer5, {2, 348, 174, 787}, Source::measured, 132, kConfig170},
  {kLayer5, {7, 184, 178, 20484}, Source::measured, 132, kConfig214},
  {kLayer5, {15, 195, 181, 193}, Source::measured, 132, kConfig191},
  {kLayer5, {82, 263, 182, 404}, Source::measured, 132, kConfig105},
  {kLayer5, {20, 208, 189, 788}, Source::measured, 132, kConfig94},
  {kLayer5, {71, 13561, 191, 4603}, Source::measured, 132, kConfig211},
  {kLayer5, {3, 194, 192, 9176}, Source::measured, 132, kConfig22},
  {kLayer5, {100, 291, 192, 250}, Source::measured, 132, kConfig205},
  {kLayer5, {30, 224, 195, 1408}, Source::measured, 132, kConfig215},
  {kLayer5, {3, 591, 197, 4696}, Source::measured, 132, kConfig22},
  {kLayer5, {12, 209, 198, 1697}, Source::measured, 132, kConfig131},
  {kLayer5, {2, 205, 204, 745}, Source::measured, 132, kConfig133},
  {kLayer5, {30, 241, 212, 2723}, Source::measured, 132, kConfig216},
  {kLayer5, {50, 10600, 212, 9665}, Source::measured, 132, kConfig217},
  {kLayer5, {121, 339, 219, 4885}, Source::measured, 132, kConfig188},
  {kLayer5, {3, 660, 220, 3122}, Source::measured, 132, kConfig217},
  {kLayer5, {61, 13420, 220, 389}, Source::measured, 132, kConfig170},
  {kLayer5, {20, 4420, 221, 3143}, Source::measured, 132, kConfig218},
  {kLayer5, {9, 234, 226, 3486}, Source::measured, 132, kConfig158},
  {kLayer5, {47, 10716, 228, 273}, Source::measured, 132, kConfig206},
  {kLayer5, {22, 252, 231, 822}, Source::measured, 132, kConfig219},
  {kLayer5, {69, 302, 234, 367}, Source::measured, 132, kConfig205},
  {kLayer5, {2, 238, 237, 449}, Source::measured, 132, kConfig76},
  {kLayer5, {17, 254, 238, 4765}, Source::measured, 132, kConfig215},
  {kLayer5, {42, 286, 245, 19613}, Source::measured, 132, kConfig220},
  {kLayer5, {46, 294, 249, 356}, Source::measured, 132, kConfig133},
  {kLayer5, {28, 277, 250, 5378}, Source::measured, 132, kConfig215},
  {kLayer5, {1, 256, 256, 256}, Source::measured, 132, kConfig147},
  {kLayer5, {1, 256, 256, 2048}, Source::measured, 132, kConfig74},
  {kLayer5, {1, 256, 256, 16384}, Source::measured, 132, kConfig74},
  {kLayer5, {4, 1024, 256, 256}, Source::measured, 132, kConfig23},
  {kLayer5, {4, 1024, 256, 16384}, Source::measured, 132, kConfig22},
  {kLayer5, {8, 2048, 256, 2048}, Source::measured, 132, kConfig185},
  {kLayer5, {32, 8192, 256, 256}, Source::measured, 132, kConfig186},
  {kLayer5, {32, 8192, 256, 16384}, Source::measured, 132, kConfig22},
  {kLayer5, {11, 268, 258, 8032}, Source::measured, 132, kConfig22},
  {kLayer5, {7, 268, 262, 5266}, Source::measured, 132, kConfig188},
  {kLayer5, {110, 379, 270, 842}, Source::measured, 132, kConfig205},
  {kLayer5, {28, 300, 273, 25869}, Source::measured, 132, kConfig221},
  {kLayer5, {3, 822, 274, 4544}, Source::measured, 132, kConfig22},
  {kLayer5, {6, 289, 284, 8606}, Source::measured, 132, kConfig213},
  {kLayer5, {6, 1722, 287, 609}, Source::measured, 132, kConfig170},
  {kLayer5, {19, 305, 287, 9537}, Source::measured, 132, kConfig188},
  {kLayer5, {3, 291, 289, 7134}, Source::measured, 132, kConfig22},
  {kLayer5, {33, 321, 289, 980}, Source::measured, 132, kConfig23},
  {kLayer5, {3, 873, 291, 2339}, Source::measured, 132, kConfig218},
  {kLayer5, {15, 4365, 291, 1308}, Source::measured, 132, kConfig201},
  {kLayer5, {1, 294, 294, 825}, Source::measured, 132, kConfig178},
  {kLayer5, {16, 311, 296, 642}, Source::measured, 132, kConfig159},
  {kLayer5, {14, 4214, 301, 1156}, Source::measured, 132, kConfig185},
  {kLayer5, {10, 311, 302, 1512}, Source::measured, 132, kConfig217},
  {kLayer5, {5, 309, 305, 19754}, Source::measured, 132, kConfig188},
  {kLayer5, {6, 310, 305, 16152}, Source::measured, 132, kConfig213},
  {kLayer5, {6, 1830, 305, 2787}, Source::measured, 132, kConfig185},
  {kLayer5, {20, 6140, 307, 1087}, Source::measured, 132, kConfig201},
  {kLayer5, {7, 316, 310, 392}, Source::measured, 132, kConfig159},
  {kLayer5, {11, 3410, 310, 5929}, Source::measured, 132, kConfig218},
  {kLayer5, {67, 377, 311, 876}, Source::measured, 132, kConfig159},
  {kLayer5, {2, 626, 313, 538}, Source::measured, 132, kConfig201},
  {kLayer5, {13, 325, 313, 6106}, Source::measured, 132, kConfig158},
  {kLayer5, {23, 335, 313, 16779}, Source::measured, 132, kConfig216},
  {kLayer5, {16, 329, 314, 2094}, Source::measured, 132, kConfig222},
  {kLayer5, {9, 324, 316, 537}, Source::measured, 132, kConfig223},
  {kLayer5, {10, 325, 316, 3228}, Source::measured, 132, kConfig175},
  {kLayer5, {21, 336, 316, 2166}, Source::measured, 132, kConfig224},
  {kLayer5, {8, 325, 318, 12735}, Source::measured, 132, kConfig22},
  {kLayer5, {66, 384, 319, 1265}, Source::measured, 132, kConfig224},
  {kLayer5, {33, 352, 320, 1442}, Source::measured, 132, kConfig224},
  {kLayer5, {1, 323, 323, 2836}, Source::measured, 132, kConfig225},
  {kLayer5, {2, 333, 332, 11231}, Source::measured, 132, kConfig226},
  {kLayer5, {13, 346, 334, 2953}, Source::measured, 132, kConfig227},
  {kLayer5, {54, 390, 337, 366}, Source::measured, 132, kConfig24},
  {kLayer5, {2, 688, 344, 4858}, Source::measured, 132, kConfig217},
  {kLayer5, {7, 354, 348, 3368}, Source::measured, 132, kConfig22},
  {kLayer5, {36, 386, 351, 2289}, Source::measured, 132, kConfig220},
  {kLayer5, {6, 2160, 360, 477}, Source::measured, 132, kConfig178},
  {kLayer5, {7, 366, 360, 2724}, Source::measured, 132, kConfig161},
  {kLayer5, {16, 376, 361, 31947}, Source::measured, 132, kConfig215},
  {kLayer5, {24, 387, 364, 987}, Source::measured, 132, kConfig176},
  {kLayer5, {82, 445, 364, 1012}, Source::measured, 132, kConfig178},
  {kLayer5, {10, 382, 373, 905}, Source::measured, 132, kConfig178},
  {kLayer5, {32, 12192, 381, 387}, Source::measured, 132, kConfig170},
  {kLayer5, {14, 5474, 391, 1846}, Source::measured, 132, kConfig211},
  {kLayer5, {5, 398, 394, 1044}, Source::measured, 132, kConfig211},
  {kLayer5, {15, 5985, 399, 4994}, Source::measured, 132, kConfig218},
  {kLayer5, {2, 404, 403, 2267}, Source::measured, 132, kConfig75},
  {kLayer5, {44, 447, 404, 514}, Source::measured, 132, kConfig159},
  {kLayer5, {9, 422, 414, 460}, Source::measured, 132, kConfig168},
  {kLayer5, {37, 452, 416, 481}, Source::measured, 132, kConfig24},
  {kLayer5, {19, 7999, 421, 548}, Source::measured, 132, kConfig186},
  {kLayer5, {38, 474, 437, 649}, Source::measured, 132, kConfig176},
  {kLayer5, {2, 882, 441, 1298}, Source::measured, 132, kConfig178},
  {kLayer5, {12, 458, 447, 7748}, Source::measured, 132, kConfig188},
  {kLayer5, {10, 4480, 448, 1393}, Source::measured, 132, kConfig218},
  {kLayer5, {1, 449, 449, 501}, Source::measured, 132, kConfig76},
  {kLayer5, {12, 5412, 451, 4019}, Source::measured, 132, kConfig218},
  {kLayer5, {3, 461, 459, 10091}, Source::measured, 132, kConfig22},
  {kLayer5, {10, 4720, 472, 1145}, Source::measured, 132, kConfig176},
  {kLayer5, {5, 2455, 491, 61659}, Source::measured, 132, kConfig22},
  {kLayer5, {55, 548, 494, 5998}, Source::measured, 132, kConfig220},
  {kLayer5, {10, 507, 498, 692}, Source::measured, 132, kConfig170},
  {kLayer5, {23, 525, 503, 2757}, Source::measured, 132, kConfig175},
  {kLayer5, {63, 565, 503, 2899}, Source::measured, 132, kConfig228},
  {kLayer5, {1, 512, 512, 4096}, Source::measured, 132, kConfig24},
  {kLayer5, {1, 512, 512, 65536}, Source::measured, 132, kConfig24},
  {kLayer5, {2, 513, 512, 513}, Source::measured, 132, kConfig223},
  {kLayer5, {2, 1024, 512, 512}, Source::measured, 132, kConfig23},
  {kLayer5, {8, 519, 512, 512}, Source::measured, 132, kConfig24},
  {kLayer5, {8, 519, 512, 16384}, Source::measured, 132, kConfig75},
  {kLayer5, {16, 8192, 512, 512}, Source::measured, 132, kConfig185},
  {kLayer5, {32, 543, 512, 512}, Source::measured, 132, kConfig24},
  {kLayer5, {32, 543, 512, 16384}, Source::measured, 132, kConfig220},
  {kLayer5, {14, 529, 516, 727}, Source::measured, 132, kConfig176},
  {kLayer5, {7, 523, 517, 3117}, Source::measured, 132, kConfig161},
  {kLayer5, {10, 536, 527, 5718}, Source::measured, 132, kConfig22},
  {kLayer5, {16, 548, 533, 933}, Source::measured, 132, kConfig176},
  {kLayer5, {6, 541, 536, 1150}, Source::measured, 132, kConfig178},
  {kLayer5, {15, 551, 537, 538}, Source::measured, 132, kConfig159},
  {kLayer5, {52, 597, 546, 764}, Source::measured, 132, kConfig219},
  {kLayer5, {5, 564, 560, 16598}, Source::measured, 132, kConfig22},
  {kLayer5, {2, 1128, 564, 9632}, Source::measured, 132, kConfig22},
  {kLayer5, {2, 1142, 571, 11894}, Source::measured, 132, kConfig22},
  {kLayer5, {2, 1158, 579, 807}, Source::measured, 132, kConfig219},
  {kLayer5, {1, 580, 580, 4557}, Source::measured, 132, kConfig217},
  {kLayer5, {4, 2360, 590, 3158}, Source::measured, 132, kConfig211},
  {kLayer5, {3, 606, 604, 9191}, Source::measured, 132, kConfig220},
  {kLayer5, {1, 612, 612, 59818}, Source::measured, 132, kConfig202},
  {kLayer5, {5, 644, 640, 14597}, Source::measured, 132, kConfig220},
  {kLayer5, {81, 728, 648, 1129}, Source::measured, 132, kConfig175},
  {kLayer5, {2, 668, 667, 31427}, Source::measured, 132, kConfig175},
  {kLayer5, {9, 6012, 668, 950}, Source::measured, 132, kConfig218},
  {kLayer5, {1, 671, 671, 8946}, Source::measured, 132, kConfig217},
  {kLayer5, {2, 672, 671, 1382}, Source::measured, 132, kConfig217},
  {kLayer5, {3, 2013, 671, 4091}, Source::measured, 132, kConfig211},
  {kLayer5, {2, 1402, 701, 11722}, Source::measured, 132, kConfig211},
  {kLayer5, {14, 9842, 703, 13453}, Source::measured, 132, kConfig211},
  {kLayer5, {7, 4942, 706, 3834}, Source::measured, 132, kConfig211},
  {kLayer5, {59, 764, 706, 1878}, Source::measured, 132, kConfig220},
  {kLayer5, {1, 715, 715, 943}, Source::measured, 132, kConfig159},
  {kLayer5, {8, 725, 718, 8279}, Source::measured, 132, kConfig213},
  {kLayer5, {4, 2912, 728, 15652}, Source::measured, 132, kConfig217},
  {kLayer5, {19, 748, 730, 939}, Source::measured, 132, kConfig175},
  {kLayer5, {5, 741, 737, 6177}, Source::measured, 132, kConfig22},
  {kLayer5, {11, 748, 738, 808}, Source::measured, 132, kConfig219},
  {kLayer5, {4, 2984, 746, 36665}, Source::measured, 132, kConfig211},
  {kLayer5, {2, 1502, 751, 3380}, Source::measured, 132, kConfig211},
  {kLayer5, {2, 1530, 765, 8566}, Source::measured, 132, kConfig217},
  {kLayer5, {21, 794, 774, 1524}, Source::measured, 132, kConfig175},
  {kLayer5, {8, 787, 780, 28076}, Source::measured, 132, kConfig188},
  {kLayer5, {1, 782, 782, 1217}, Source::measured, 132, kConfig178},
  {kLayer5, {4, 786, 783, 2773}, Source::measured, 132, kConfig188},
  {kLayer5, {7, 5537, 791, 955}, Source::measured, 132, kConfig201},
  {kLayer5, {2, 1590, 795, 3788}, Source::measured, 132, kConfig22},
  {kLayer5, {13, 823, 811, 2041}, Source::measured, 132, kConfig175},
  {kLayer5, {3, 837, 835, 39728}, Source::measured, 132, kConfig75},
  {kLayer5, {17, 871, 855, 904}, Source::measured, 132, kConfig175},
  {kLayer5, {2, 1774, 887, 3331}, Source::measured, 132, kConfig24},
  {kLayer5, {7, 6293, 899, 1062}, Source::measured, 132, kConfig201},
  {kLayer5, {63, 961, 899, 6389}, Source::measured, 132, kConfig75},
  {kLayer5, {5, 904, 900, 2040}, Source::measured, 132, kConfig218},
  {kLayer5, {5, 936, 932, 7780}, Source::measured, 132, kConfig188},
  {kLayer5, {6, 949, 944, 106679}, Source::measured, 132, kConfig188},
  {kLayer5, {4, 964, 961, 1294}, Source::measured, 132, kConfig175},
  {kLayer5, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig159},
  {kLayer5, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig24},
  {kLayer5, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig218},
  {kLayer5, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig218},
  {kLayer5, {44, 1104, 1061, 6081}, Source::measured, 132, kConfig220},
  {kLayer5, {3, 1067, 1065, 1383}, Source::measured, 132, kConfig175},
  {kLayer5, {2, 2138, 1069, 1227}, Source::measured, 132, kConfig178},
  {kLayer5, {12, 1085, 1074, 39177}, Source::measured, 132, kConfig229},
  {kLayer5, {1, 1122, 1122, 1220}, Source::measured, 132, kConfig201},
  {kLayer5, {7, 1147, 1141, 10618}, Source::measured, 132, kConfig175},
  {kLayer5, {65, 1331, 1267, 11553}, Source::measured, 132, kConfig175},
  {kLayer5, {39, 1329, 1291, 4493}, Source::measured, 132, kConfig220},
  {kLayer5, {3, 1406, 1404, 4551}, Source::measured, 132, kConfig175},
  {kLayer5, {7, 10332, 1476, 18727}, Source::measured, 132, kConfig211},
  {kLayer5, {2, 3180, 1590, 5043}, Source::measured, 132, kConfig176},
  {kLayer5, {39, 1638, 1600, 25201}, Source::measured, 132, kConfig175},
  {kLayer5, {17, 1641, 1625, 8863}, Source::measured, 132, kConfig175},
  {kLayer5, {5, 1754, 1750, 61801}, Source::measured, 132, kConfig230},
  {kLayer5, {19, 1935, 1917, 9692}, Source::measured, 132, kConfig175},
  {kLayer5, {5, 1979, 1975, 31778}, Source::measured, 132, kConfig22},
  {kLayer5, {4, 2005, 2002, 5222}, Source::measured, 132, kConfig75},
  {kLayer5, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig24},
  {kLayer5, {1, 2048, 2048, 4096}, Source::measured, 132, kConfig24},
  {kLayer5, {1, 2048, 2048, 65536}, Source::measured, 132, kConfig24},
  {kLayer5, {8, 2055, 2048, 2048}, Source::measured, 132, kConfig220},
  {kLayer5, {8, 2055, 2048, 16384}, Source::measured, 132, kConfig175},
  {kLayer5, {8, 16384, 2048, 2048}, Source::measured, 132, kConfig176},
  {kLayer5, {32, 2079, 2048, 2048}, Source::measured, 132, kConfig175},
  {kLayer5, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig228},
  {kLayer5, {3, 2351, 2349, 121479}, Source::measured, 132, kConfig175},
  {kLayer5, {19, 2409, 2391, 23676}, Source::measured, 132, kConfig188},
  {kLayer5, {7, 2563, 2557, 16027}, Source::measured, 132, kConfig188},
  {kLayer5, {7, 2643, 2637, 22101}, Source::measured, 132, kConfig175},
  {kLayer5, {4, 2641, 2638, 51712}, Source::measured, 132, kConfig175},
  {kLayer5, {6, 3332, 3327, 105275}, Source::measured, 132, kConfig175},
  {kLayer5, {3, 3336, 3334, 5601}, Source::measured, 132, kConfig220},
  {kLayer5, {1, 4096, 4096, 4096}, Source::measured, 132, kConfig201},
  {kLayer5, {1, 4096, 4096, 65536}, Source::measured, 132, kConfig231},
  {kLayer5, {2, 8192, 4096, 4096}, Source::measured, 132, kConfig201},
  {kLayer5, {4, 4361, 4358, 28867}, Source::measured, 132, kConfig175},
  {kLayer5, {39, 5868, 5830, 19114}, Source::measured, 132, kConfig220},
  {kLayer5, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig201},
  {kLayer5, {1, 8192, 8192, 32768}, Source::measured, 132, kConfig217},
  {kLayer6, {1, 512, 512, 2048}, Source::measured, 132, kConfig24},
  {kLayer6, {4, 2048, 512, 2048}, Source::measured, 132, kConfig201},
  {kLayer6, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig24},
  {kLayer6, {1, 2048, 2048, 8192}, Source::measured, 132, kConfig24},
  {kLayer6, {4, 8192, 2048, 2048}, Source::measured, 132, kConfig201},
  {kLayer6, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig201},
  {kLayer7, {1, 512, 512, 2048}, Source::measured, 132, kConfig24},
  {kLayer7, {4, 2048, 512, 2048}, Source::measured, 132, kConfig24},
  {kLayer7, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig24},
  {kLayer7, {1, 2048, 2048, 8192}, Source::measured, 132, kConfig24},
  {kLayer7, {4, 8192, 2048, 2048}, Source::measured, 132, kConfig24},
  {kLayer7, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig22},
  {kLayer8, {1, 1, 1, 128}, Source::measured, 132, kConfig9},
  {kLayer8, {1, 1, 1, 1024}, Source::measured, 132, kConfig5},
  {kLayer8, {1, 1, 1, 4096}, Source::measured, 132, kConfig232},
  {kLayer8, {1, 1, 1, 16384}, Source::measured, 132, kConfig31},
  {kLayer8, {1, 1, 1, 131072}, Source::measured, 132, kConfig233},
  {kLayer8, {4, 4, 1, 128}, Source::measured, 132, kConfig9},
  {kLayer8, {4, 4, 1, 1024}, Source::measured, 132, kConfig5},
  {kLayer8, {4, 4, 1, 4096}, Source::measured, 132, kConfig44},
  {kLayer8, {4, 4, 1, 16384}, Source::measured, 132, kConfig44},
  {kLayer8, {4, 4, 1, 131072}, Source::measured, 132, kConfig6},
  {kLayer8, {16, 16, 1, 128}, Source::measured, 132, kConfig9},
  {kLayer8, {16, 16, 1, 1024}, Source::measured, 132, kConfig234},
  {kLayer8, {16, 16, 1, 4096}, Source::measured, 132, kConfig234},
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
  {kLayer8, {8, 11, 4, 512}, Source::measured, 132, kConfig235},
  {kLayer8, {8, 11, 4, 16384}, Source::measured, 132, kConfig17},
  {kLayer8, {8, 32, 4, 256}, Source::measured, 132, kConfig11},
  {kLayer8, {8, 32, 4, 2048}, Source::measured, 132, kConfig235},
  {kLayer8, {8, 32, 4, 16384}, Source::measured, 132, kConfig17},
  {kLayer8, {32, 35, 4, 512}, Source::measured, 132, kConfig11},
  {kLayer8, {32, 35, 4, 16384}, Source::measured, 132, kConfig17},
  {kLayer8, {32, 128, 4, 256}, Source::measured, 132, kConfig68},
  {kLayer8, {32, 128, 4, 2048}, Source::measured, 132, kConfig7},
  {kLayer8, {32, 128, 4, 16384}, Source::measured, 132, kConfig17},
  {kLayer8, {1, 16, 16, 256}, Source::measured, 132, kConfig11},
  {kLayer8, {1, 16, 16, 2048}, Source::measured, 132, kConfig69},
  {kLayer8, {1, 16, 16, 16384}, Source::measured, 132, kConfig236},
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
  {kLayer9, {1, 1, 1, 512}, Source::measured, 132, kConfig77},
  {kLayer9, {1, 1, 1, 1024}, Source::measured, 132, kConfig1},
  {kLayer9, {1, 1, 1, 2048}, Source::measured, 132, kConfig2},
  {kLayer9, {1, 1, 1, 4096}, Source::measured, 132, kConfig237},
  {kLayer9, {1, 1, 1, 8192}, Source::measured, 132, kConfig3},
  {kLayer9, {1, 1, 1, 16384}, Source::measured, 132, kConfig3},
  {kLayer9, {1, 1, 1, 131072}, Source::measured, 132, kConfig45},
  {kLayer9, {2, 2, 1, 128}, Source::measured, 132, kConfig9},
  {kLayer9, {2, 2, 1, 512}, Source::measured, 132, kConfig77},
  {kLayer9, {2, 2, 1, 1024}, Source::measured, 132, kConfig5},
  {kLayer9, {2, 2, 1, 2048}, Source::measured, 132, kConfig2},
  {kLayer9, {2, 2, 1, 4096}, Source::measured, 132, kConfig44},
  {kLayer9, {2, 2, 1, 8192}, Source::measured, 132, kConfig3},
  {kLayer9, {2, 2, 1, 16384}, Source::measured, 132, kConfig44},
  {kLayer9, {2, 2, 1, 65536}, Source::measured, 132, kConfig44},
  {kLayer9, {4, 4, 1, 128}, Source::measured, 132, kConfig9},
  {kLayer9, {4, 4, 1, 512}, Source::measured, 132, kConfig77},
  {kLayer9, {4, 4, 1, 1024}, Source::measured, 132, kConfig5},
  {kLayer9, {4, 4, 1, 2048}, Source::measured, 132, kConfig4},
  {kLayer9, {4, 4, 1, 4096}, Source::measured, 132, kConfig5},
  {kLayer9, {4, 4, 1, 8192}, Source::measured, 132, kConfig4},
  {kLayer9, {4, 4, 1, 16384}, Source::measured, 132, kConfig4},
  {kLayer9, {4, 4, 1, 131072}, Source::measured, 132, kConfig6},
  {kLayer9, {8, 8, 1, 128}, Source::measured, 132, kConfig9},
  {kLayer9, {8, 8, 1, 1024}, Source::measured, 132, kConfig234},
  {kLayer9, {8, 8, 1, 4096}, Source::measured, 132, kConfig234},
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
  {kLayer9, {8, 32, 4, 2048}, Source::measured, 132, kConfig238},
  {kLayer9, {8, 32, 4, 16384}, Source::measured, 132, kConfig6},
  {kLayer9, {32, 35, 4, 512}, Source::measured, 132, kConfig47},
  {kLayer9, {32, 35, 4, 16384}, Source::measured, 132, kConfig6},
  {kLayer9, {32, 128, 4, 256}, Source::measured, 132, kConfig0},
  {kLayer9, {32, 128, 4, 2048}, Source::measured, 132, kConfig47},
  {kLayer9, {32, 128, 4, 16384}, Source::measured, 132, kConfig6},
  {kLayer9, {1, 16, 16, 256}, Source::measured, 132, kConfig11},
  {kLayer9, {1, 16, 16, 2048}, Source::measured, 132, kConfig154},
  {kLayer9, {1, 16, 16, 16384}, Source::measured, 132, kConfig239},
  {kLayer9, {1, 16, 16, 65536}, Source::measured, 132, kConfig236},
  {kLayer9, {4, 64, 16, 65536}, Source::measured, 132, kConfig14},
  {kLayer9, {8, 128, 16, 256}, Source::measured, 132, kConfig147},
  {kLayer9, {8, 128, 16, 2048}, Source::measured, 132, kConfig240},
  {kLayer9, {8, 128, 16, 16384}, Source::measured, 132, kConfig14},
  {kLayer9, {32, 512, 16, 256}, Source::measured, 132, kConfig147},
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
  {kLayer10, {1, 1, 1, 128}, Source::measured, 132, kConfig94},
  {kLayer10, {1, 1, 1, 1024}, Source::measured, 132, kConfig241},
  {kLayer10, {1, 1, 1, 4096}, Source::measured, 132, kConfig242},
  {kLayer10, {1, 1, 1, 16384}, Source::measured, 132, kConfig243},
  {kLayer10, {1, 1, 1, 131072}, Source::measured, 132, kConfig244},
  {kLayer10, {4, 4, 1, 128}, Source::measured, 132, kConfig94},
  {kLayer10, {4, 4, 1, 1024}, Source::measured, 132, kConfig245},
  {kLayer10, {4, 4, 1, 4096}, Source::measured, 132, kConfig246},
  {kLayer10, {4, 4, 1, 16384}, Source::measured, 132, kConfig246},
  {kLayer10, {4, 4, 1, 131072}, Source::measured, 132, kConfig247},
  {kLayer10, {16, 16, 1, 128}, Source::measured, 132, kConfig94},
  {kLayer10, {16, 16, 1, 1024}, Source::measured, 132, kConfig157},
  {kLayer10, {16, 16, 1, 4096}, Source::measured, 132, kConfig131},
  {kLayer10, {16, 16, 1, 16384}, Source::measured, 132, kConfig247},
  {kLayer10, {16, 16, 1, 131072}, Source::measured, 132, kConfig247},
  {kLayer10, {32, 32, 1, 128}, Source::measured, 132, kConfig94},
  {kLayer10, {32, 32, 1, 1024}, Source::measured, 132, kConfig248},
  {kLayer10, {32, 32, 1, 4096}, Source::measured, 132, kConfig247},
  {kLayer10, {32, 32, 1, 16384}, Source::measured, 132, kConfig247},
  {kLayer10, {128, 128, 1, 128}, Source::measured, 132, kConfig249},
  {kLayer10, {128, 128, 1, 1024}, Source::measured, 132, kConfig94},
  {kLayer10, {128, 128, 1, 4096}, Source::measured, 132, kConfig247},
  {kLayer10, {128, 128, 1, 16384}, Source::measured, 132, kConfig247},
  {kLayer10, {1, 4, 4, 256}, Source::measured, 132, kConfig94},
  {kLayer10, {1, 4, 4, 2048}, Source::measured, 132, kConfig246},
  {kLayer10, {1, 4, 4, 16384}, Source::measured, 132, kConfig250},
  {kLayer10, {8, 11, 4, 512}, Source::measured, 132, kConfig157},
  {kLayer10, {8, 11, 4, 16384}, Source::measured, 132, kConfig131},
  {kLayer10, {8, 32, 4, 256}, Source::measured, 132, kConfig94},
  {kLayer10, {8, 32, 4, 2048}, Source::measured, 132, kConfig245},
  {kLayer10, {8, 32, 4, 16384}, Source::measured, 132, kConfig131},
  {kLayer10, {32, 35, 4, 512}, Source::measured, 132, kConfig251},
  {kLayer10, {32, 35, 4, 16384}, Source::measured, 132, kConfig131},
  {kLayer10, {32, 128, 4, 256}, Source::measured, 132, kConfig94},
  {kLayer10, {32, 128, 4, 2048}, Source::measured, 132, kConfig131},
  {kLayer10, {32, 128, 4, 16384}, Source::measured, 132, kConfig131},
  {kLayer10, {1, 16, 16, 256}, Source::measured, 132, kConfig94},
  {kLayer10, {1, 16, 16, 2048}, Source::measured, 132, kConfig246},
  {kLayer10, {1, 16, 16, 16384}, Source::measured, 132, kConfig246},
  {kLayer10, {8, 128, 16, 256}, Source::measured, 132, kConfig94},
  {kLayer10, {8, 128, 16, 2048}, Source::measured, 132, kConfig150},
  {kLayer10, {8, 128, 16, 16384}, Source::measured, 132, kConfig131},
  {kLayer10, {32, 512, 16, 256}, Source::measured, 132, kConfig23},
  {kLayer10, {32, 512, 16, 2048}, Source::measured, 132, kConfig95},
  {kLayer10, {32, 512, 16, 16384}, Source::measured, 132, kConfig71},
  {kLayer10, {1, 64, 64, 512}, Source::measured, 132, kConfig157},
  {kLayer10, {1, 64, 64, 16384}, Source::measured, 132, kConfig252},
  {kLayer10, {8, 71, 64, 512}, Source::measured, 132, kConfig157},
  {kLayer10, {8, 71, 64, 16384}, Source::measured, 132, kConfig71},
  {kLayer10, {8, 512, 64, 512}, Source::measured, 132, kConfig94},
  {kLayer10, {8, 512, 64, 16384}, Source::measured, 132, kConfig71},
  {kLayer10, {32, 95, 64, 512}, Source::measured, 132, kConfig94},
  {kLayer10, {32, 95, 64, 16384}, Source::measured, 132, kConfig71},
  {kLayer10, {32, 2048, 64, 512}, Source::measured, 132, kConfig23},
  {kLayer10, {32, 2048, 64, 16384}, Source::measured, 132, kConfig71},
  {kLayer10, {1, 128, 128, 128}, Source::measured, 132, kConfig94},
  {kLayer10, {8, 1024, 128, 128}, Source::measured, 132, kConfig23},
  {kLayer10, {64, 8192, 128, 128}, Source::measured, 132, kConfig23},
  {kLayer10, {1, 256, 256, 256}, Source::measured, 132, kConfig94},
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
  {kLayer10, {32, 543, 512, 16384}, Source::measured, 132, kConfig253},
  {kLayer10, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig23},
  {kLayer10, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig23},
  {kLayer10, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig23},
  {kLayer10, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig189},
  {kLayer10, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig23},
  {kLayer10, {8, 2055, 2048, 2048}, Source::measured, 132, kConfig253},
  {kLayer10, {8, 2055, 2048, 16384}, Source::measured, 132, kConfig253},
  {kLayer10, {8, 16384, 2048, 2048}, Source::measured, 132, kConfig23},
  {kLayer10, {32, 2079, 2048, 2048}, Source::measured, 132, kConfig253},
  {kLayer10, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig253},
  {kLayer10, {2, 8192, 4096, 4096}, Source::measured, 132, kConfig23},
  {kLayer10, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig23},
  {kLayer10, {1, 8192, 8192, 32768}, Source::measured, 132, kConfig23},
  {kLayer11, {1, 1, 1, 128}, Source::measured, 132, kConfig94},
  {kLayer11, {1, 1, 1, 1024}, Source::measured, 132, kConfig254},
  {kLayer11, {1, 1, 1, 4096}, Source::measured, 132, kConfig255},
  {kLayer11, {1, 1, 1, 16384}, Source::measured, 132, kConfig256},
  {kLayer11, {1, 1, 1, 131072}, Source::measured, 132, kConfig255},
  {kLayer11, {4, 4, 1, 128}, Source::measured, 132, kConfig94},
  {kLayer11, {4, 4, 1, 1024}, Source::measured, 132, kConfig257},
  {kLayer11, {4, 4, 1, 4096}, Source::measured, 132, kConfig258},
  {kLayer11, {4, 4, 1, 16384}, Source::measured, 132, kConfig258},
  {kLayer11, {4, 4, 1, 131072}, Source::measured, 132, kConfig247},
  {kLayer11, {16, 16, 1, 128}, Source::measured, 132, kConfig259},
  {kLayer11, {16, 16, 1, 1024}, Source::measured, 132, kConfig260},
  {kLayer11, {16, 16, 1, 4096}, Source::measured, 132, kConfig247},
  {kLayer11, {16, 16, 1, 16384}, Source::measured, 132, kConfig247},
  {kLayer11, {32, 32, 1, 128}, Source::measured, 132, kConfig249},
  {kLayer11, {32, 32, 1, 1024}, Source::measured, 132, kConfig247},
  {kLayer11, {32, 32, 1, 4096}, Source::measured, 132, kConfig247},
  {kLayer11, {32, 32, 1, 16384}, Source::measured, 132, kConfig247},
  {kLayer11, {128, 128, 1, 128}, Source::measured, 132, kConfig261},
  {kLayer11, {128, 128, 1, 1024}, Source::measured, 132, kConfig262},
  {kLayer11, {128, 128, 1, 4096}, Source::measured, 132, kConfig247},
  {kLayer11, {1, 4, 4, 256}, Source::measured, 132, kConfig257},
  {kLayer11, {1, 4, 4, 2048}, Source::measured, 132, kConfig245},
  {kLayer11, {1, 4, 4, 16384}, Source::measured, 132, kConfig241},
  {kLayer11, {8, 11, 4, 512}, Source::measured, 132, kConfig263},
  {kLayer11, {8, 11, 4, 16384}, Source::measured, 132, kConfig247},
  {kLayer11, {8, 32, 4, 256}, Source::measured, 132, kConfig94},
  {kLayer11, {8, 32, 4, 2048}, Source::measured, 132, kConfig248},
  {kLayer11, {8, 32, 4, 16384}, Source::measured, 132, kConfig247},
  {kLayer11, {32, 35, 4, 512}, Source::measured, 132, kConfig249},
  {kLayer11, {32, 35, 4, 16384}, Source::measured, 132, kConfig247},
  {kLayer11, {32, 128, 4, 256}, Source::measured, 132, kConfig249},
  {kLayer11, {32, 128, 4, 2048}, Source::measured, 132, kConfig247},
  {kLayer11, {32, 128, 4, 16384}, Source::measured, 132, kConfig247},
  {kLayer11, {1, 16, 16, 256}, Source::measured, 132, kConfig94},
  {kLayer11, {1, 16, 16, 2048}, Source::measured, 132, kConfig245},
  {kLayer11, {1, 16, 16, 16384}, Source::measured, 132, kConfig245},
  {kLayer11, {8, 128, 16, 256}, Source::measured, 132, kConfig94},
  {kLayer11, {8, 128, 16, 2048}, Source::measured, 132, kConfig131},
  {kLayer11, {8, 128, 16, 16384}, Source::measured, 132, kConfig131},
  {kLayer11, {32, 512, 16, 256}, Source::measured, 132, kConfig264},
  {kLayer11, {32, 512, 16, 2048}, Source::measured, 132, kConfig94},
  {kLayer11, {32, 512, 16, 16384}, Source::measured, 132, kConfig131},
  {kLayer11, {1, 64, 64, 512}, Source::measured, 132, kConfig157},
  {kLayer11, {1, 64, 64, 16384}, Source::measured, 132, kConfig265},
  {kLayer11, {8, 71, 64, 512}, Source::measured, 132, kConfig94},
  {kLayer11, {8, 71, 64, 16384}, Source::measured, 132, kConfig71},
  {kLayer11, {8, 512, 64, 512}, Source::measured, 132, kConfig23},
  {kLayer11, {8, 512, 64, 16384}, Source::measured, 132, kConfig71},
  {kLayer11, {32, 95, 64, 512}, Source::measured, 132, kConfig94},
  {kLayer11, {32, 95, 64, 16384}, Source::measured, 132, kConfig266},
  {kLayer11, {32, 2048, 64, 512}, Source::measured, 132, kConfig23},
  {kLayer11, {32, 2048, 64, 16384}, Source::measured, 132, kConfig71},
  {kLayer11, {1, 128, 128, 128}, Source::measured, 132, kConfig94},
  {kLayer11, {8, 1024, 128, 128}, Source::measured, 132, kConfig23},
  {kLayer11, {64, 8192, 128, 128}, Source::measured, 132, kConfig23},
  {kLayer11, {1, 256, 256, 256}, Source::measured, 132, kConfig94},
  {kLayer11, {1, 256, 256, 2048}, Source::measured, 132, kConfig70},
  {kLayer11, {1, 256, 256, 16384}, Source::measured, 132, kConfig70},
  {kLayer11, {4, 1024, 256, 256}, Source::measured, 132, kConfig23},
  {kLayer11, {4, 1024, 256, 16384}, Source::measured, 132, kConfig71},
  {kLayer11, {8, 2048, 256, 2048}, Source::measured, 132, kConfig189},
  {kLayer11, {32, 8192, 256, 256}, Source::measured, 132, kConfig23},
  {kLayer11, {32, 8192, 256, 16384}, Source::measured, 132, kConfig71},
  {kLayer11, {2, 1024, 512, 512}, Source::measured, 132, kConfig94},
  {kLayer11, {8, 519, 512, 512}, Source::measured, 132, kConfig23},
  {kLayer11, {8, 519, 512, 16384}, Source::measured, 132, kConfig267},
  {kLayer11, {16, 8192, 512, 512}, Source::measured, 132, kConfig23},
  {kLayer11, {32, 543, 512, 512}, Source::measured, 132, kConfig23},
  {kLayer11, {32, 543, 512, 16384}, Source::measured, 132, kConfig267},
  {kLayer11, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig94},
  {kLayer11, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig23},
  {kLayer11, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig23},
  {kLayer11, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig189},
  {kLayer11, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig23},
  {kLayer11, {8, 2055, 2048, 2048}, Source::measured, 132, kConfig253},
  {kLayer11, {8, 2055, 2048, 16384}, Source::measured, 132, kConfig253},
  {kLayer11, {8, 16384, 2048, 2048}, Source::measured, 132, kConfig23},
  {kLayer11, {32, 2079, 2048, 2048}, Source::measured, 132, kConfig253},
  {kLayer11, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig253},
  {kLayer11, {2, 8192, 4096, 4096}, Source::measured, 132, kConfig23},
  {kLayer11, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig23},
  {kLayer11, {1, 8192, 8192, 32768}, Source::measured, 132, kConfig23},
  {kLayer12, {1, 1, 1, 128}, Source::measured, 132, kConfig268},
  {kLayer12, {1, 1, 1, 1024}, Source::measured, 132, kConfig269},
  {kLayer12, {1, 1, 1, 4096}, Source::measured, 132, kConfig270},
  {kLayer12, {1, 1, 1, 16384}, Source::measured, 132, kConfig271},
  {kLayer12, {1, 1, 1, 131072}, Source::measured, 132, kConfig272},
  {kLayer12, {4, 4, 1, 128}, Source::measured, 132, kConfig268},
  {kLayer12, {4, 4, 1, 1024}, Source::measured, 132, kConfig269},
  {kLayer12, {4, 4, 1, 4096}, Source::measured, 132, kConfig246},
  {kLayer12, {4, 4, 1, 16384}, Source::measured, 132, kConfig273},
  {kLayer12, {4, 4, 1, 131072}, Source::measured, 132, kConfig274},
  {kLayer12, {16, 16, 1, 128}, Source::measured, 132, kConfig268},
  {kLayer12, {16, 16, 1, 1024}, Source::measured, 132, kConfig157},
  {kLayer12, {16, 16, 1, 4096}, Source::measured, 132, kConfig275},
  {kLayer12, {16, 16, 1, 16384}, Source::measured, 132, kConfig274},
  {kLayer12, {16, 16, 1, 131072}, Source::measured, 132, kConfig274},
  {kLayer12, {32, 32, 1, 128}, Source::measured, 132, kConfig276},
  {kLayer12, {32, 32, 1, 1024}, Source::measured, 132, kConfig277},
  {kLayer12, {32, 32, 1, 4096}, Source::measured, 132, kConfig274},
  {kLayer12, {32, 32, 1, 16384}, Source::measured, 132, kConfig274},
  {kLayer12, {32, 32, 1, 131072}, Source::measured, 132, kConfig274},
  {kLayer12, {128, 128, 1, 128}, Source::measured, 132, kConfig278},
  {kLayer12, {128, 128, 1, 1024}, Source::measured, 132, kConfig268},
  {kLayer12, {128, 128, 1, 4096}, Source::measured, 132, kConfig274},
  {kLayer12, {128, 128, 1, 16384}, Source::measured, 132, kConfig274},
  {kLayer12, {1, 4, 4, 256}, Source::measured, 132, kConfig279},
  {kLayer12, {1, 4, 4, 2048}, Source::measured, 132, kConfig246},
  {kLayer12, {1, 4, 4, 16384}, Source::measured, 132, kConfig280},
  {kLayer12, {8, 11, 4, 512}, Source::measured, 132, kConfig157},
  {kLayer12, {8, 11, 4, 16384}, Source::measured, 132, kConfig131},
  {kLayer12, {8, 32, 4, 256}, Source::measured, 132, kConfig94},
  {kLayer12, {8, 32, 4, 2048}, Source::measured, 132, kConfig245},
  {kLayer12, {8, 32, 4, 16384}, Source::measured, 132, kConfig131},
  {kLayer12, {32, 35, 4, 512}, Source::measured, 132, kConfig251},
  {kLayer12, {32, 35, 4, 16384}, Source::measured, 132, kConfig131},
  {kLayer12, {32, 128, 4, 256}, Source::measured, 132, kConfig94},
  {kLayer12, {32, 128, 4, 2048}, Source::measured, 132, kConfig131},
  {kLayer12, {32, 128, 4, 16384}, Source::measured, 132, kConfig131},
  {kLayer12, {1, 16, 16, 256}, Source::measured, 132, kConfig281},
  {kLayer12, {1, 16, 16, 2048}, Source::measured, 132, kConfig246},
  {kLayer12, {1, 16, 16, 16384}, Source::measured, 132, kConfig250},
  {kLayer12, {8, 128, 16, 256}, Source::measured, 132, kConfig94},
  {kLayer12, {8, 128, 16, 2048}, Source::measured, 132, kConfig157},
  {kLayer12, {8, 128, 16, 16384}, Source::measured, 132, kConfig71},
  {kLayer12, {32, 512, 16, 256}, Source::measured, 132, kConfig94},
  {kLayer12, {32, 512, 16, 2048}, Source::measured, 132, kConfig94},
  {kLayer12, {32, 512, 16, 16384}, Source::measured, 132, kConfig71},
  {kLayer12, {1, 64, 64, 512}, Source::measured, 132, kConfig157},
  {kLayer12, {1, 64, 64, 16384}, Source::measured, 132, kConfig252},
  {kLayer12, {8, 71, 64, 512}, Source::measured, 132, kConfig157},
  {kLayer12, {8, 71, 64, 16384}, Source::measured, 132, kConfig131},
  {kLayer12, {8, 512, 64, 512}, Source::measured, 132, kConfig94},
  {kLayer12, {8, 512, 64, 16384}, Source::measured, 132, kConfig71},
  {kLayer12, {32, 95, 64, 512}, Source::measured, 132, kConfig94},
  {kLayer12, {32, 95, 64, 16384}, Source::measured, 132, kConfig131},
  {kLayer12, {32, 2048, 64, 512}, Source::measured, 132, kConfig23},
  {kLayer12, {32, 2048, 64, 16384}, Source::measured, 132, kConfig71},
  {kLayer12, {1, 128, 128, 128}, Source::measured, 132, kConfig94},
  {kLayer12, {8, 1024, 128, 128}, Source::measured, 132, kConfig23},
  {kLayer12, {64, 8192, 128, 128}, Source::measured, 132, kConfig23},
  {kLayer12, {1, 256, 256, 256}, Source::measured, 132, kConfig94},
  {kLayer12, {1, 256, 256, 2048}, Source::measured, 132, kConfig70},
  {kLayer12, {1, 256, 256, 16384}, Source::measured, 132, kConfig70},
  {kLayer12, {4, 1024, 256, 256}, Source::measured, 132, kConfig23},
  {kLayer12, {4, 1024, 256, 16384}, Source::measured, 132, kConfig71},
  {kLayer12, {8, 2048, 256, 2048}, Source::measured, 132, kConfig23},
  {kLayer12, {32, 8192, 256, 256}, Source::measured, 132, kConfig23},
  {kLayer12, {32, 8192, 256, 16384}, Source::measured, 132, kConfig71},
  {kLayer12, {2, 1024, 512, 512}, Source::measured, 132, kConfig94},
  {kLayer12, {8, 519, 512, 512}, Source::measured, 132, kConfig23},
  {kLayer12, {8, 519, 512, 16384}, Source::measured, 132, kConfig71},
  {kLayer12, {16, 8192, 512, 512}, Source::measured, 132, kConfig23},
  {kLayer12, {32, 543, 512, 512}, Source::measured, 132, kConfig23},
  {kLayer12, {32, 543, 512, 16384}, Source::measured, 132, kConfig131},
  {kLayer12, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig23},
  {kLayer12, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig23},
  {kLayer12, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig23},
  {kLayer12, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig23},
  {kLayer12, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig23},
  {kLayer12, {8, 2055, 2048, 2048}, Source::measured, 132, kConfig282},
  {kLayer12, {8, 2055, 2048, 16384}, Source::measured, 132, kConfig282},
  {kLayer12, {8, 16384, 2048, 2048}, Source::measured, 132, kConfig23},
  {kLayer12, {32, 2079, 2048, 2048}, Source::measured, 132, kConfig282},
  {kLayer12, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig282},
  {kLayer12, {2, 8192, 4096, 4096}, Source::measured, 132, kConfig23},
  {kLayer12, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig23},
  {kLayer12, {1, 8192, 8192, 32768}, Source::measured, 132, kConfig23},
  {kLayer13, {1, 1, 1, 128}, Source::measured, 132, kConfig268},
  {kLayer13, {1, 1, 1, 1024}, Source::measured, 132, kConfig275},
  {kLayer13, {1, 1, 1, 4096}, Source::measured, 132, kConfig283},
  {kLayer13, {1, 1, 1, 16384}, Source::measured, 132, kConfig284},
  {kLayer13, {1, 1, 1, 131072}, Source::measured, 132, kConfig273},
  {kLayer13, {4, 4, 1, 128}, Source::measured, 132, kConfig276},
  {kLayer13, {4, 4, 1, 1024}, Source::measured, 132, kConfig275},
  {kLayer13, {4, 4, 1, 4096}, Source::measured, 132, kConfig275},
  {kLayer13, {4, 4, 1, 16384}, Source::measured, 132, kConfig285},
  {kLayer13, {4, 4, 1, 131072}, Source::measured, 132, kConfig274},
  {kLayer13, {16, 16, 1, 128}, Source::measured, 132, kConfig276},
  {kLayer13, {16, 16, 1, 1024}, Source::measured, 132, kConfig286},
  {kLayer13, {16, 16, 1, 4096}, Source::measured, 132, kConfig287},
  {kLayer13, {16, 16, 1, 16384}, Source::measured, 132, kConfig274},
  {kLayer13, {32, 32, 1, 128}, Source::measured, 132, kConfig278},
  {kLayer13, {32, 32, 1, 1024}, Source::measured, 132, kConfig276},
  {kLayer13, {32, 32, 1, 4096}, Source::measured, 132, kConfig274},
  {kLayer13, {32, 32, 1, 16384}, Source::measured, 132, kConfig274},
  {kLayer13, {128, 128, 1, 128}, Source::measured, 132, kConfig278},
  {kLayer13, {128, 128, 1, 1024}, Source::measured, 132, kConfig287},
  {kLayer13, {128, 128, 1, 4096}, Source::measured, 132, kConfig287},
  {kLayer13, {1, 4, 4, 256}, Source::measured, 132, kConfig248},
  {kLayer13, {1, 4, 4, 2048}, Source::measured, 132, kConfig288},
  {kLayer13, {1, 4, 4, 16384}, Source::measured, 132, kConfig288},
  {kLayer13, {8, 11, 4, 512}, Source::measured, 132, kConfig248},
  {kLayer13, {8, 11, 4, 16384}, Source::measured, 132, kConfig274},
  {kLayer13, {8, 32, 4, 256}, Source::measured, 132, kConfig276},
  {kLayer13, {8, 32, 4, 2048}, Source::measured, 132, kConfig277},
  {kLayer13, {8, 32, 4, 16384}, Source::measured, 132, kConfig274},
  {kLayer13, {32, 35, 4, 512}, Source::measured, 132, kConfig276},
  {kLayer13, {32, 35, 4, 16384}, Source::measured, 132, kConfig274},
  {kLayer13, {32, 128, 4, 256}, Source::measured, 132, kConfig268},
  {kLayer13, {32, 128, 4, 2048}, Source::measured, 132, kConfig287},
  {kLayer13, {32, 128, 4, 16384}, Source::measured, 132, kConfig274},
  {kLayer13, {1, 16, 16, 256}, Source::measured, 132, kConfig289},
  {kLayer13, {1, 16, 16, 2048}, Source::measured, 132, kConfig245},
  {kLayer13, {1, 16, 16, 16384}, Source::measured, 132, kConfig246},
  {kLayer13, {8, 128, 16, 256}, Source::measured, 132, kConfig94},
  {kLayer13, {8, 128, 16, 2048}, Source::measured, 132, kConfig131},
  {kLayer13, {8, 128, 16, 16384}, Source::measured, 132, kConfig131},
  {kLayer13, {32, 512, 16, 256}, Source::measured, 132, kConfig264},
  {kLayer13, {32, 512, 16, 2048}, Source::measured, 132, kConfig131},
  {kLayer13, {32, 512, 16, 16384}, Source::measured, 132, kConfig131},
  {kLayer13, {1, 64, 64, 512}, Source::measured, 132, kConfig157},
  {kLayer13, {1, 64, 64, 16384}, Source::measured, 132, kConfig252},
  {kLayer13, {8, 71, 64, 512}, Source::measured, 132, kConfig94},
  {kLayer13, {8, 71, 64, 16384}, Source::measured, 132, kConfig131},
  {kLayer13, {8, 512, 64, 512}, Source::measured, 132, kConfig94},
  {kLayer13, {8, 512, 64, 16384}, Source::measured, 132, kConfig71},
  {kLayer13, {32, 95, 64, 512}, Source::measured, 132, kConfig94},
  {kLayer13, {32, 95, 64, 16384}, Source::measured, 132, kConfig131},
  {kLayer13, {32, 2048, 64, 512}, Source::measured, 132, kConfig23},
  {kLayer13, {32, 2048, 64, 16384}, Source::measured, 132, kConfig71},
  {kLayer13, {1, 128, 128, 128}, Source::measured, 132, kConfig94},
  {kLayer13, {8, 1024, 128, 128}, Source::measured, 132, kConfig23},
  {kLayer13, {64, 8192, 128, 128}, Source::measured, 132, kConfig23},
  {kLayer13, {1, 256, 256, 256}, Source::measured, 132, kConfig94},
  {kLayer13, {1, 256, 256, 2048}, Source::measured, 132, kConfig70},
  {kLayer13, {1, 256, 256, 16384}, Source::measured, 132, kConfig70},
  {kLayer13, {4, 1024, 256, 256}, Source::measured, 132, kConfig23},
  {kLayer13, {4, 1024, 256, 16384}, Source::measured, 132, kConfig71},
  {kLayer13, {8, 2048, 256, 2048}, Source::measured, 132, kConfig189},
  {kLayer13, {32, 8192, 256, 256}, Source::measured, 132, kConfig23},
  {kLayer13, {32, 8192, 256, 16384}, Source::measured, 132, kConfig71},
  {kLayer13, {2, 1024, 512, 512}, Source::measured, 132, kConfig94},
  {kLayer13, {8, 519, 512, 512}, Source::measured, 132, kConfig23},
  {kLayer13, {8, 519, 512, 16384}, Source::measured, 132, kConfig131},
  {kLayer13, {16, 8192, 512, 512}, Source::measured, 132, kConfig23},
  {kLayer13, {32, 543, 512, 512}, Source::measured, 132, kConfig94},
  {kLayer13, {32, 543, 512, 16384}, Source::measured, 132, kConfig282},
  {kLayer13, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig94},
  {kLayer13, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig23},
  {kLayer13, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig23},
  {kLayer13, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig71},
  {kLayer13, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig23},
  {kLayer13, {8, 2055, 2048, 2048}, Source::measured, 132, kConfig282},
  {kLayer13, {8, 2055, 2048, 16384}, Source::measured, 132, kConfig282},
  {kLayer13, {8, 16384, 2048, 2048}, Source::measured, 132, kConfig23},
  {kLayer13, {32, 2079, 2048, 2048}, Source::measured, 132, kConfig282},
  {kLayer13, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig282},
  {kLayer13, {2, 8192, 4096, 4096}, Source::measured, 132, kConfig23},
  {kLayer13, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig23},
  {kLayer13, {1, 8192, 8192, 32768}, Source::measured, 132, kConfig23},
  {kLayer14, {2, 2, 1, 1024}, Source::measured, 132, kConfig290},
  {kLayer14, {2, 2, 1, 8192}, Source::measured, 132, kConfig291},
  {kLayer14, {2, 2, 1, 131072}, Source::measured, 132, kConfig291},
  {kLayer14, {8, 8, 1, 1024}, Source::measured, 132, kConfig292},
  {kLayer14, {8, 8, 1, 8192}, Source::measured, 132, kConfig290},
  {kLayer14, {8, 8, 1, 131072}, Source::measured, 132, kConfig293},
  {kLayer14, {32, 32, 1, 1024}, Source::measured, 132, kConfig294},
  {kLayer14, {32, 32, 1, 8192}, Source::measured, 132, kConfig293},
  {kLayer14, {128, 128, 1, 1024}, Source::measured, 132, kConfig295},
  {kLayer14, {128, 128, 1, 8192}, Source::measured, 132, kConfig293},
}};

}  // namespace sm_90_parts

inline constexpr Table sm_90{.arch = "sm_90", .rows = sm_90_parts::kRows};

}  // namespace segattn::tables
// NOLINTEND
