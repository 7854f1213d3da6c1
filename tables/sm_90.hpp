// clang-format off
// Generated from sm_90.jsonl by `segattn-tune emit --arch sm_90`. Do not edit.
// 2210 rows measured: NVIDIA H100 80GB HBM3, 132 CUs, NVRTC 13.0.88, kernels 7592293aaaba6630.
// NOLINTBEGIN
#pragma once

#include <array>
#include <cstdint>

#include "segattn/lookup.hpp"
#include "segattn/table.hpp"

static_assert(segattn::kTableVersion >= 1, "this table has version 1, and needs a newer segattn");

namespace segattn::tables {
namespace sm_90_parts {

constexpr Layer kLayer0{.query_heads = 64, .kv_heads = 8, .dim = 64, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer1{.query_heads = 64, .kv_heads = 8, .dim = 64, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer2{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::fp16, .cache = Format::q4_0, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer3{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::fp16, .cache = Format::q8_0, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer4{.query_heads = 28, .kv_heads = 4, .dim = 128, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer5{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer6{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1, .softcap = 50.0F};
constexpr Layer kLayer7{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1, .chunk = 2048};
constexpr Layer kLayer8{.query_heads = 64, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer9{.query_heads = 28, .kv_heads = 4, .dim = 128, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer10{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer11{.query_heads = 64, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer12{.query_heads = 16, .kv_heads = 2, .dim = 256, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer13{.query_heads = 16, .kv_heads = 8, .dim = 256, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer14{.query_heads = 16, .kv_heads = 2, .dim = 256, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer15{.query_heads = 16, .kv_heads = 8, .dim = 256, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer16{.query_heads = 16, .kv_heads = 1, .dim = 576, .dtype = Format::bf16, .cache = Format::bf16, .page = 64, .causal = true, .window = -1, .v_dim = 512, .v_in_k = true};

constexpr Knobs kKnobs0{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 2, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs1{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 2, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs2{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 1, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs3{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 64, .waves = 2, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs4{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 128, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs5{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 64, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 4, .occupancy = 1};
constexpr Knobs kKnobs6{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 64, .waves = 2, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs7{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 64, .waves = 2, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs8{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 128, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs9{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 128, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs10{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 64, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs11{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 64, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs12{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 128, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs13{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 192, .tile_keys = 96, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 4, .occupancy = 1};
constexpr Knobs kKnobs14{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 128, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs15{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 64, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs16{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 192, .tile_keys = 96, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs17{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 192, .tile_keys = 80, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 4, .occupancy = 1};
constexpr Knobs kKnobs18{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 80, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 4, .occupancy = 1};
constexpr Knobs kKnobs19{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 192, .tile_keys = 80, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 4, .occupancy = 1};
constexpr Knobs kKnobs20{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 192, .tile_keys = 96, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 4, .occupancy = 1};
constexpr Knobs kKnobs21{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 192, .tile_keys = 64, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 4, .occupancy = 1};
constexpr Knobs kKnobs22{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 128, .waves = 4, .key_split = 4, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs23{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 64, .waves = 2, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs24{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 128, .waves = 4, .key_split = 4, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs25{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 1, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs26{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 4, .key_split = 4, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs27{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 64, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs28{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 64, .waves = 2, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs29{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 64, .waves = 2, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs30{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 64, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs31{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 96, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs32{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 128, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs33{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 128, .waves = 4, .key_split = 4, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs34{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 192, .tile_keys = 64, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs35{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 128, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs36{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 4, .key_split = 4, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs37{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 32, .waves = 2, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs38{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 64, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs39{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 1, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 4, .occupancy = 1};
constexpr Knobs kKnobs40{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 80, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs41{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 80, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs42{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 64, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs43{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 80, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs44{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 64, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 4, .occupancy = 1};
constexpr Knobs kKnobs45{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 80, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs46{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 80, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs47{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 64, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs48{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 192, .tile_keys = 64, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs49{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 192, .tile_keys = 80, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs50{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 192, .tile_keys = 80, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs51{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 80, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs52{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 192, .tile_keys = 64, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 4, .occupancy = 1};
constexpr Knobs kKnobs53{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 96, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs54{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 96, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 4, .occupancy = 1};
constexpr Knobs kKnobs55{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 192, .tile_keys = 80, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs56{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 32, .waves = 2, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs57{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 32, .waves = 2, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs58{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 32, .waves = 2, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs59{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 128, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs60{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 64, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs61{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 192, .tile_keys = 64, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs62{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 192, .tile_keys = 64, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs63{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 64, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 4, .occupancy = 1};
constexpr Knobs kKnobs64{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 80, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs65{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 80, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 4, .occupancy = 1};
constexpr Knobs kKnobs66{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 64, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs67{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 64, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs68{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 2, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs69{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 16, .waves = 1, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs70{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 64, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs71{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 80, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 4, .occupancy = 1};
constexpr Knobs kKnobs72{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 96, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs73{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs74{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 2, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs75{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 2, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs76{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 32, .waves = 2, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs77{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 32, .waves = 4, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs78{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 32, .waves = 4, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs79{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 64, .waves = 4, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs80{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 16, .waves = 2, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs81{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs82{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 64, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs83{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 2, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs84{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 32, .waves = 4, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs85{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 32, .waves = 2, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs86{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs87{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 4, .key_split = 1, .column_split = 4, .dim_split = 4, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs88{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 4, .key_split = 1, .column_split = 4, .dim_split = 4, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs89{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 64, .waves = 4, .key_split = 1, .column_split = 4, .dim_split = 4, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs90{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 32, .waves = 4, .key_split = 1, .column_split = 4, .dim_split = 4, .stages = 2, .occupancy = 1};

constexpr Config kConfig0{.main = {.knobs = kKnobs0, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig1{.main = {.knobs = kKnobs1, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig2{.main = {.knobs = kKnobs2, .segments = 33, .workgroups_per_cu = 0}};
constexpr Config kConfig3{.main = {.knobs = kKnobs0, .segments = 33, .workgroups_per_cu = 0}};
constexpr Config kConfig4{.main = {.knobs = kKnobs2, .segments = 66, .workgroups_per_cu = 0}};
constexpr Config kConfig5{.main = {.knobs = kKnobs1, .segments = 11, .workgroups_per_cu = 0}};
constexpr Config kConfig6{.main = {.knobs = kKnobs2, .segments = 15, .workgroups_per_cu = 0}};
constexpr Config kConfig7{.main = {.knobs = kKnobs2, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig8{.main = {.knobs = kKnobs3, .segments = 1, .workgroups_per_cu = 4}};
constexpr Config kConfig9{.main = {.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig10{.main = {.knobs = kKnobs2, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig11{.main = {.knobs = kKnobs1, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig12{.main = {.knobs = kKnobs5, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig13{.main = {.knobs = kKnobs1, .segments = 7, .workgroups_per_cu = 0}};
constexpr Config kConfig14{.main = {.knobs = kKnobs6, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig15{.main = {.knobs = kKnobs7, .segments = 33, .workgroups_per_cu = 0}};
constexpr Config kConfig16{.main = {.knobs = kKnobs6, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig17{.main = {.knobs = kKnobs8, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig18{.main = {.knobs = kKnobs9, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig19{.main = {.knobs = kKnobs10, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig20{.main = {.knobs = kKnobs7, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig21{.main = {.knobs = kKnobs11, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig22{.main = {.knobs = kKnobs8, .segments = 8, .workgroups_per_cu = 1}};
constexpr Config kConfig23{.main = {.knobs = kKnobs5, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig24{.main = {.knobs = kKnobs7, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig25{.main = {.knobs = kKnobs2, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig26{.main = {.knobs = kKnobs12, .segments = 11, .workgroups_per_cu = 1}};
constexpr Config kConfig27{.main = {.knobs = kKnobs13, .segments = 8, .workgroups_per_cu = 1}};
constexpr Config kConfig28{.main = {.knobs = kKnobs11, .segments = 8, .workgroups_per_cu = 1}};
constexpr Config kConfig29{.main = {.knobs = kKnobs12, .segments = 16, .workgroups_per_cu = 1}};
constexpr Config kConfig30{.main = {.knobs = kKnobs14, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig31{.main = {.knobs = kKnobs15, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig32{.main = {.knobs = kKnobs9, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig33{.main = {.knobs = kKnobs16, .segments = 16, .workgroups_per_cu = 1}};
constexpr Config kConfig34{.main = {.knobs = kKnobs17, .segments = 8, .workgroups_per_cu = 1}};
constexpr Config kConfig35{.main = {.knobs = kKnobs2, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig36{.main = {.knobs = kKnobs11, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig37{.main = {.knobs = kKnobs18, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig38{.main = {.knobs = kKnobs13, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig39{.main = {.knobs = kKnobs17, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig40{.main = {.knobs = kKnobs19, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig41{.main = {.knobs = kKnobs12, .segments = 4, .workgroups_per_cu = 1}};
constexpr Config kConfig42{.main = {.knobs = kKnobs12, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig43{.main = {.knobs = kKnobs20, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig44{.main = {.knobs = kKnobs21, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig45{.main = {.knobs = kKnobs16, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig46{.main = {.knobs = kKnobs13, .segments = 3, .workgroups_per_cu = 1}};
constexpr Config kConfig47{.main = {.knobs = kKnobs13, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig48{.main = {.knobs = kKnobs16, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs3, .segments = 1, .workgroups_per_cu = 4}};
constexpr Config kConfig49{.main = {.knobs = kKnobs13, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs3, .segments = 1, .workgroups_per_cu = 4}};
constexpr Config kConfig50{.main = {.knobs = kKnobs17, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs3, .segments = 1, .workgroups_per_cu = 4}};
constexpr Config kConfig51{.main = {.knobs = kKnobs22, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig52{.main = {.knobs = kKnobs1, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig53{.main = {.knobs = kKnobs22, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig54{.main = {.knobs = kKnobs1, .segments = 33, .workgroups_per_cu = 0}};
constexpr Config kConfig55{.main = {.knobs = kKnobs1, .segments = 66, .workgroups_per_cu = 0}};
constexpr Config kConfig56{.main = {.knobs = kKnobs1, .segments = 99, .workgroups_per_cu = 0}};
constexpr Config kConfig57{.main = {.knobs = kKnobs1, .segments = 24, .workgroups_per_cu = 0}};
constexpr Config kConfig58{.main = {.knobs = kKnobs23, .segments = 1, .workgroups_per_cu = 4}};
constexpr Config kConfig59{.main = {.knobs = kKnobs2, .segments = 26, .workgroups_per_cu = 0}};
constexpr Config kConfig60{.main = {.knobs = kKnobs2, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig61{.main = {.knobs = kKnobs1, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig62{.main = {.knobs = kKnobs2, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig63{.main = {.knobs = kKnobs24, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig64{.main = {.knobs = kKnobs25, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig65{.main = {.knobs = kKnobs26, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig66{.main = {.knobs = kKnobs27, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig67{.main = {.knobs = kKnobs26, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig68{.main = {.knobs = kKnobs27, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig69{.main = {.knobs = kKnobs4, .segments = 33, .workgroups_per_cu = 0}};
constexpr Config kConfig70{.main = {.knobs = kKnobs6, .segments = 24, .workgroups_per_cu = 0}};
constexpr Config kConfig71{.main = {.knobs = kKnobs28, .segments = 1, .workgroups_per_cu = 6}};
constexpr Config kConfig72{.main = {.knobs = kKnobs29, .segments = 1, .workgroups_per_cu = 4}};
constexpr Config kConfig73{.main = {.knobs = kKnobs25, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig74{.main = {.knobs = kKnobs6, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig75{.main = {.knobs = kKnobs26, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig76{.main = {.knobs = kKnobs10, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig77{.main = {.knobs = kKnobs25, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig78{.main = {.knobs = kKnobs30, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig79{.main = {.knobs = kKnobs30, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig80{.main = {.knobs = kKnobs25, .segments = 3, .workgroups_per_cu = 0}};
constexpr Config kConfig81{.main = {.knobs = kKnobs31, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig82{.main = {.knobs = kKnobs30, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig83{.main = {.knobs = kKnobs31, .segments = 16, .workgroups_per_cu = 1}};
constexpr Config kConfig84{.main = {.knobs = kKnobs32, .segments = 2, .workgroups_per_cu = 1}};
constexpr Config kConfig85{.main = {.knobs = kKnobs32, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig86{.main = {.knobs = kKnobs8, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs33, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig87{.main = {.knobs = kKnobs28, .segments = 1, .workgroups_per_cu = 4}};
constexpr Config kConfig88{.main = {.knobs = kKnobs10, .segments = 3, .workgroups_per_cu = 1}};
constexpr Config kConfig89{.main = {.knobs = kKnobs12, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs33, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig90{.main = {.knobs = kKnobs12, .segments = 4, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs33, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig91{.main = {.knobs = kKnobs31, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs33, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig92{.main = {.knobs = kKnobs34, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig93{.main = {.knobs = kKnobs35, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig94{.main = {.knobs = kKnobs16, .segments = 13, .workgroups_per_cu = 1}};
constexpr Config kConfig95{.main = {.knobs = kKnobs14, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs33, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig96{.main = {.knobs = kKnobs29, .segments = 1, .workgroups_per_cu = 6}};
constexpr Config kConfig97{.main = {.knobs = kKnobs32, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs33, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig98{.main = {.knobs = kKnobs36, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig99{.main = {.knobs = kKnobs36, .segments = 33, .workgroups_per_cu = 0}};
constexpr Config kConfig100{.main = {.knobs = kKnobs25, .segments = 66, .workgroups_per_cu = 0}};
constexpr Config kConfig101{.main = {.knobs = kKnobs25, .segments = 44, .workgroups_per_cu = 0}};
constexpr Config kConfig102{.main = {.knobs = kKnobs26, .segments = 33, .workgroups_per_cu = 0}};
constexpr Config kConfig103{.main = {.knobs = kKnobs36, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig104{.main = {.knobs = kKnobs37, .segments = 1, .workgroups_per_cu = 4}};
constexpr Config kConfig105{.main = {.knobs = kKnobs26, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig106{.main = {.knobs = kKnobs38, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig107{.main = {.knobs = kKnobs0, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig108{.main = {.knobs = kKnobs0, .segments = 7, .workgroups_per_cu = 0}};
constexpr Config kConfig109{.main = {.knobs = kKnobs39, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig110{.main = {.knobs = kKnobs23, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig111{.main = {.knobs = kKnobs2, .segments = 24, .workgroups_per_cu = 0}};
constexpr Config kConfig112{.main = {.knobs = kKnobs0, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig113{.main = {.knobs = kKnobs40, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig114{.main = {.knobs = kKnobs0, .segments = 22, .workgroups_per_cu = 0}};
constexpr Config kConfig115{.main = {.knobs = kKnobs38, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig116{.main = {.knobs = kKnobs1, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig117{.main = {.knobs = kKnobs38, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig118{.main = {.knobs = kKnobs27, .segments = 33, .workgroups_per_cu = 0}};
constexpr Config kConfig119{.main = {.knobs = kKnobs6, .segments = 9, .workgroups_per_cu = 0}};
constexpr Config kConfig120{.main = {.knobs = kKnobs2, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig121{.main = {.knobs = kKnobs41, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig122{.main = {.knobs = kKnobs7, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig123{.main = {.knobs = kKnobs42, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig124{.main = {.knobs = kKnobs43, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig125{.main = {.knobs = kKnobs38, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig126{.main = {.knobs = kKnobs40, .segments = 3, .workgroups_per_cu = 1}};
constexpr Config kConfig127{.main = {.knobs = kKnobs40, .segments = 8, .workgroups_per_cu = 1}};
constexpr Config kConfig128{.main = {.knobs = kKnobs44, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig129{.main = {.knobs = kKnobs45, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig130{.main = {.knobs = kKnobs46, .segments = 13, .workgroups_per_cu = 1}};
constexpr Config kConfig131{.main = {.knobs = kKnobs44, .segments = 16, .workgroups_per_cu = 1}};
constexpr Config kConfig132{.main = {.knobs = kKnobs46, .segments = 33, .workgroups_per_cu = 1}};
constexpr Config kConfig133{.main = {.knobs = kKnobs46, .segments = 4, .workgroups_per_cu = 1}};
constexpr Config kConfig134{.main = {.knobs = kKnobs47, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig135{.main = {.knobs = kKnobs48, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig136{.main = {.knobs = kKnobs34, .segments = 8, .workgroups_per_cu = 1}};
constexpr Config kConfig137{.main = {.knobs = kKnobs49, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig138{.main = {.knobs = kKnobs50, .segments = 8, .workgroups_per_cu = 1}};
constexpr Config kConfig139{.main = {.knobs = kKnobs21, .segments = 11, .workgroups_per_cu = 1}};
constexpr Config kConfig140{.main = {.knobs = kKnobs46, .segments = 3, .workgroups_per_cu = 1}};
constexpr Config kConfig141{.main = {.knobs = kKnobs51, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig142{.main = {.knobs = kKnobs52, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig143{.main = {.knobs = kKnobs21, .segments = 3, .workgroups_per_cu = 1}};
constexpr Config kConfig144{.main = {.knobs = kKnobs53, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig145{.main = {.knobs = kKnobs54, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig146{.main = {.knobs = kKnobs55, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig147{.main = {.knobs = kKnobs34, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs23, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig148{.main = {.knobs = kKnobs21, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs23, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig149{.main = {.knobs = kKnobs0, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig150{.main = {.knobs = kKnobs0, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig151{.main = {.knobs = kKnobs0, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig152{.main = {.knobs = kKnobs0, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig153{.main = {.knobs = kKnobs39, .segments = 33, .workgroups_per_cu = 0}};
constexpr Config kConfig154{.main = {.knobs = kKnobs6, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig155{.main = {.knobs = kKnobs39, .segments = 18, .workgroups_per_cu = 0}};
constexpr Config kConfig156{.main = {.knobs = kKnobs2, .segments = 19, .workgroups_per_cu = 0}};
constexpr Config kConfig157{.main = {.knobs = kKnobs25, .segments = 33, .workgroups_per_cu = 0}};
constexpr Config kConfig158{.main = {.knobs = kKnobs2, .segments = 9, .workgroups_per_cu = 0}};
constexpr Config kConfig159{.main = {.knobs = kKnobs25, .segments = 17, .workgroups_per_cu = 0}};
constexpr Config kConfig160{.main = {.knobs = kKnobs2, .segments = 13, .workgroups_per_cu = 0}};
constexpr Config kConfig161{.main = {.knobs = kKnobs25, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig162{.main = {.knobs = kKnobs2, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig163{.main = {.knobs = kKnobs25, .segments = 24, .workgroups_per_cu = 0}};
constexpr Config kConfig164{.main = {.knobs = kKnobs56, .segments = 10, .workgroups_per_cu = 0}};
constexpr Config kConfig165{.main = {.knobs = kKnobs25, .segments = 7, .workgroups_per_cu = 0}};
constexpr Config kConfig166{.main = {.knobs = kKnobs25, .segments = 11, .workgroups_per_cu = 0}};
constexpr Config kConfig167{.main = {.knobs = kKnobs25, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig168{.main = {.knobs = kKnobs25, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig169{.main = {.knobs = kKnobs25, .segments = 9, .workgroups_per_cu = 0}};
constexpr Config kConfig170{.main = {.knobs = kKnobs56, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig171{.main = {.knobs = kKnobs56, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig172{.main = {.knobs = kKnobs2, .segments = 11, .workgroups_per_cu = 0}};
constexpr Config kConfig173{.main = {.knobs = kKnobs0, .segments = 11, .workgroups_per_cu = 0}};
constexpr Config kConfig174{.main = {.knobs = kKnobs56, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig175{.main = {.knobs = kKnobs46, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig176{.main = {.knobs = kKnobs39, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig177{.main = {.knobs = kKnobs2, .segments = 49, .workgroups_per_cu = 0}};
constexpr Config kConfig178{.main = {.knobs = kKnobs2, .segments = 10, .workgroups_per_cu = 0}};
constexpr Config kConfig179{.main = {.knobs = kKnobs56, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig180{.main = {.knobs = kKnobs6, .segments = 33, .workgroups_per_cu = 0}};
constexpr Config kConfig181{.main = {.knobs = kKnobs6, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig182{.main = {.knobs = kKnobs7, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig183{.main = {.knobs = kKnobs6, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig184{.main = {.knobs = kKnobs38, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig185{.main = {.knobs = kKnobs6, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig186{.main = {.knobs = kKnobs40, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig187{.main = {.knobs = kKnobs38, .segments = 3, .workgroups_per_cu = 0}};
constexpr Config kConfig188{.main = {.knobs = kKnobs38, .segments = 11, .workgroups_per_cu = 0}};
constexpr Config kConfig189{.main = {.knobs = kKnobs40, .segments = 16, .workgroups_per_cu = 1}};
constexpr Config kConfig190{.main = {.knobs = kKnobs57, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig191{.main = {.knobs = kKnobs43, .segments = 11, .workgroups_per_cu = 1}};
constexpr Config kConfig192{.main = {.knobs = kKnobs56, .segments = 9, .workgroups_per_cu = 0}};
constexpr Config kConfig193{.main = {.knobs = kKnobs56, .segments = 7, .workgroups_per_cu = 0}};
constexpr Config kConfig194{.main = {.knobs = kKnobs40, .segments = 2, .workgroups_per_cu = 1}};
constexpr Config kConfig195{.main = {.knobs = kKnobs46, .segments = 8, .workgroups_per_cu = 1}};
constexpr Config kConfig196{.main = {.knobs = kKnobs40, .segments = 13, .workgroups_per_cu = 1}};
constexpr Config kConfig197{.main = {.knobs = kKnobs10, .segments = 11, .workgroups_per_cu = 1}};
constexpr Config kConfig198{.main = {.knobs = kKnobs58, .segments = 1, .workgroups_per_cu = 4}};
constexpr Config kConfig199{.main = {.knobs = kKnobs40, .segments = 7, .workgroups_per_cu = 1}};
constexpr Config kConfig200{.main = {.knobs = kKnobs43, .segments = 4, .workgroups_per_cu = 1}};
constexpr Config kConfig201{.main = {.knobs = kKnobs40, .segments = 11, .workgroups_per_cu = 1}};
constexpr Config kConfig202{.main = {.knobs = kKnobs56, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig203{.main = {.knobs = kKnobs59, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig204{.main = {.knobs = kKnobs60, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig205{.main = {.knobs = kKnobs46, .segments = 16, .workgroups_per_cu = 1}};
constexpr Config kConfig206{.main = {.knobs = kKnobs38, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig207{.main = {.knobs = kKnobs47, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig208{.main = {.knobs = kKnobs47, .segments = 16, .workgroups_per_cu = 1}};
constexpr Config kConfig209{.main = {.knobs = kKnobs46, .segments = 12, .workgroups_per_cu = 1}};
constexpr Config kConfig210{.main = {.knobs = kKnobs44, .segments = 7, .workgroups_per_cu = 1}};
constexpr Config kConfig211{.main = {.knobs = kKnobs51, .segments = 8, .workgroups_per_cu = 1}};
constexpr Config kConfig212{.main = {.knobs = kKnobs47, .segments = 8, .workgroups_per_cu = 1}};
constexpr Config kConfig213{.main = {.knobs = kKnobs51, .segments = 7, .workgroups_per_cu = 1}};
constexpr Config kConfig214{.main = {.knobs = kKnobs15, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig215{.main = {.knobs = kKnobs15, .segments = 6, .workgroups_per_cu = 1}};
constexpr Config kConfig216{.main = {.knobs = kKnobs46, .segments = 6, .workgroups_per_cu = 1}};
constexpr Config kConfig217{.main = {.knobs = kKnobs51, .segments = 6, .workgroups_per_cu = 1}};
constexpr Config kConfig218{.main = {.knobs = kKnobs34, .segments = 4, .workgroups_per_cu = 1}};
constexpr Config kConfig219{.main = {.knobs = kKnobs61, .segments = 6, .workgroups_per_cu = 1}};
constexpr Config kConfig220{.main = {.knobs = kKnobs46, .segments = 5, .workgroups_per_cu = 1}};
constexpr Config kConfig221{.main = {.knobs = kKnobs43, .segments = 2, .workgroups_per_cu = 1}};
constexpr Config kConfig222{.main = {.knobs = kKnobs12, .segments = 8, .workgroups_per_cu = 1}};
constexpr Config kConfig223{.main = {.knobs = kKnobs62, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig224{.main = {.knobs = kKnobs61, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig225{.main = {.knobs = kKnobs63, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig226{.main = {.knobs = kKnobs64, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig227{.main = {.knobs = kKnobs65, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig228{.main = {.knobs = kKnobs18, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs23, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig229{.main = {.knobs = kKnobs44, .segments = 5, .workgroups_per_cu = 1}};
constexpr Config kConfig230{.main = {.knobs = kKnobs44, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs23, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig231{.main = {.knobs = kKnobs46, .segments = 2, .workgroups_per_cu = 1}};
constexpr Config kConfig232{.main = {.knobs = kKnobs54, .segments = 2, .workgroups_per_cu = 1}};
constexpr Config kConfig233{.main = {.knobs = kKnobs50, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs23, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig234{.main = {.knobs = kKnobs54, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs23, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig235{.main = {.knobs = kKnobs17, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs23, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig236{.main = {.knobs = kKnobs50, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig237{.main = {.knobs = kKnobs66, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig238{.main = {.knobs = kKnobs21, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig239{.main = {.knobs = kKnobs25, .segments = 18, .workgroups_per_cu = 0}};
constexpr Config kConfig240{.main = {.knobs = kKnobs39, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig241{.main = {.knobs = kKnobs2, .segments = 32, .workgroups_per_cu = 0}};
constexpr Config kConfig242{.main = {.knobs = kKnobs1, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig243{.main = {.knobs = kKnobs67, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig244{.main = {.knobs = kKnobs40, .segments = 24, .workgroups_per_cu = 1}};
constexpr Config kConfig245{.main = {.knobs = kKnobs15, .segments = 11, .workgroups_per_cu = 1}};
constexpr Config kConfig246{.main = {.knobs = kKnobs47, .segments = 7, .workgroups_per_cu = 1}};
constexpr Config kConfig247{.main = {.knobs = kKnobs44, .segments = 8, .workgroups_per_cu = 1}};
constexpr Config kConfig248{.main = {.knobs = kKnobs47, .segments = 2, .workgroups_per_cu = 1}};
constexpr Config kConfig249{.main = {.knobs = kKnobs53, .segments = 4, .workgroups_per_cu = 1}};
constexpr Config kConfig250{.main = {.knobs = kKnobs34, .segments = 3, .workgroups_per_cu = 1}};
constexpr Config kConfig251{.main = {.knobs = kKnobs50, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig252{.main = {.knobs = kKnobs68, .segments = 33, .workgroups_per_cu = 0}};
constexpr Config kConfig253{.main = {.knobs = kKnobs24, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig254{.main = {.knobs = kKnobs33, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig255{.main = {.knobs = kKnobs26, .segments = 13, .workgroups_per_cu = 0}};
constexpr Config kConfig256{.main = {.knobs = kKnobs25, .segments = 25, .workgroups_per_cu = 0}};
constexpr Config kConfig257{.main = {.knobs = kKnobs69, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig258{.main = {.knobs = kKnobs1, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig259{.main = {.knobs = kKnobs68, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig260{.main = {.knobs = kKnobs68, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig261{.main = {.knobs = kKnobs68, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig262{.main = {.knobs = kKnobs11, .segments = 4, .workgroups_per_cu = 1}};
constexpr Config kConfig263{.main = {.knobs = kKnobs70, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig264{.main = {.knobs = kKnobs71, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig265{.main = {.knobs = kKnobs68, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig266{.main = {.knobs = kKnobs1, .segments = 14, .workgroups_per_cu = 0}};
constexpr Config kConfig267{.main = {.knobs = kKnobs8, .segments = 20, .workgroups_per_cu = 1}};
constexpr Config kConfig268{.main = {.knobs = kKnobs12, .segments = 33, .workgroups_per_cu = 1}};
constexpr Config kConfig269{.main = {.knobs = kKnobs18, .segments = 16, .workgroups_per_cu = 1}};
constexpr Config kConfig270{.main = {.knobs = kKnobs18, .segments = 3, .workgroups_per_cu = 1}};
constexpr Config kConfig271{.main = {.knobs = kKnobs18, .segments = 5, .workgroups_per_cu = 1}};
constexpr Config kConfig272{.main = {.knobs = kKnobs30, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig273{.main = {.knobs = kKnobs11, .segments = 16, .workgroups_per_cu = 1}};
constexpr Config kConfig274{.main = {.knobs = kKnobs15, .segments = 33, .workgroups_per_cu = 1}};
constexpr Config kConfig275{.main = {.knobs = kKnobs15, .segments = 4, .workgroups_per_cu = 1}};
constexpr Config kConfig276{.main = {.knobs = kKnobs15, .segments = 3, .workgroups_per_cu = 1}};
constexpr Config kConfig277{.main = {.knobs = kKnobs18, .segments = 8, .workgroups_per_cu = 1}};
constexpr Config kConfig278{.main = {.knobs = kKnobs72, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig279{.main = {.knobs = kKnobs8, .segments = 4, .workgroups_per_cu = 1}};
constexpr Config kConfig280{.main = {.knobs = kKnobs53, .segments = 5, .workgroups_per_cu = 1}};
constexpr Config kConfig281{.main = {.knobs = kKnobs18, .segments = 2, .workgroups_per_cu = 1}};
constexpr Config kConfig282{.main = {.knobs = kKnobs26, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig283{.main = {.knobs = kKnobs24, .segments = 33, .workgroups_per_cu = 0}};
constexpr Config kConfig284{.main = {.knobs = kKnobs25, .segments = 20, .workgroups_per_cu = 0}};
constexpr Config kConfig285{.main = {.knobs = kKnobs69, .segments = 33, .workgroups_per_cu = 0}};
constexpr Config kConfig286{.main = {.knobs = kKnobs68, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig287{.main = {.knobs = kKnobs69, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig288{.main = {.knobs = kKnobs25, .segments = 22, .workgroups_per_cu = 0}};
constexpr Config kConfig289{.main = {.knobs = kKnobs25, .segments = 13, .workgroups_per_cu = 0}};
constexpr Config kConfig290{.main = {.knobs = kKnobs25, .segments = 10, .workgroups_per_cu = 0}};
constexpr Config kConfig291{.main = {.knobs = kKnobs24, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig292{.main = {.knobs = kKnobs4, .segments = 3, .workgroups_per_cu = 0}};
constexpr Config kConfig293{.main = {.knobs = kKnobs11, .segments = 5, .workgroups_per_cu = 1}};
constexpr Config kConfig294{.main = {.knobs = kKnobs56, .segments = 22, .workgroups_per_cu = 0}};
constexpr Config kConfig295{.main = {.knobs = kKnobs71, .segments = 8, .workgroups_per_cu = 1}};
constexpr Config kConfig296{.main = {.knobs = kKnobs8, .segments = 16, .workgroups_per_cu = 1}};
constexpr Config kConfig297{.main = {.knobs = kKnobs71, .segments = 16, .workgroups_per_cu = 1}};
constexpr Config kConfig298{.main = {.knobs = kKnobs71, .segments = 2, .workgroups_per_cu = 1}};
constexpr Config kConfig299{.main = {.knobs = kKnobs12, .segments = 5, .workgroups_per_cu = 1}};
constexpr Config kConfig300{.main = {.knobs = kKnobs11, .segments = 2, .workgroups_per_cu = 1}};
constexpr Config kConfig301{.main = {.knobs = kKnobs53, .segments = 2, .workgroups_per_cu = 1}};
constexpr Config kConfig302{.main = {.knobs = kKnobs12, .segments = 2, .workgroups_per_cu = 1}};
constexpr Config kConfig303{.main = {.knobs = kKnobs25, .segments = 19, .workgroups_per_cu = 0}};
constexpr Config kConfig304{.main = {.knobs = kKnobs24, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig305{.main = {.knobs = kKnobs4, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig306{.main = {.knobs = kKnobs56, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig307{.main = {.knobs = kKnobs4, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig308{.main = {.knobs = kKnobs15, .segments = 16, .workgroups_per_cu = 1}};
constexpr Config kConfig309{.main = {.knobs = kKnobs6, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig310{.main = {.knobs = kKnobs73, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig311{.main = {.knobs = kKnobs74, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig312{.main = {.knobs = kKnobs75, .segments = 128, .workgroups_per_cu = 0}};
constexpr Config kConfig313{.main = {.knobs = kKnobs75, .segments = 66, .workgroups_per_cu = 0}};
constexpr Config kConfig314{.main = {.knobs = kKnobs74, .segments = 66, .workgroups_per_cu = 0}};
constexpr Config kConfig315{.main = {.knobs = kKnobs74, .segments = 33, .workgroups_per_cu = 0}};
constexpr Config kConfig316{.main = {.knobs = kKnobs76, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig317{.main = {.knobs = kKnobs74, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig318{.main = {.knobs = kKnobs74, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig319{.main = {.knobs = kKnobs74, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig320{.main = {.knobs = kKnobs74, .segments = 14, .workgroups_per_cu = 0}};
constexpr Config kConfig321{.main = {.knobs = kKnobs10, .segments = 16, .workgroups_per_cu = 1}};
constexpr Config kConfig322{.main = {.knobs = kKnobs75, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig323{.main = {.knobs = kKnobs74, .segments = 32, .workgroups_per_cu = 0}};
constexpr Config kConfig324{.main = {.knobs = kKnobs10, .segments = 33, .workgroups_per_cu = 1}};
constexpr Config kConfig325{.main = {.knobs = kKnobs75, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig326{.main = {.knobs = kKnobs10, .segments = 4, .workgroups_per_cu = 1}};
constexpr Config kConfig327{.main = {.knobs = kKnobs10, .segments = 22, .workgroups_per_cu = 1}};
constexpr Config kConfig328{.main = {.knobs = kKnobs77, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig329{.main = {.knobs = kKnobs78, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig330{.main = {.knobs = kKnobs40, .segments = 6, .workgroups_per_cu = 1}};
constexpr Config kConfig331{.main = {.knobs = kKnobs40, .segments = 9, .workgroups_per_cu = 1}};
constexpr Config kConfig332{.main = {.knobs = kKnobs47, .segments = 66, .workgroups_per_cu = 1}};
constexpr Config kConfig333{.main = {.knobs = kKnobs10, .segments = 6, .workgroups_per_cu = 1}};
constexpr Config kConfig334{.main = {.knobs = kKnobs47, .segments = 13, .workgroups_per_cu = 1}};
constexpr Config kConfig335{.main = {.knobs = kKnobs79, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig336{.main = {.knobs = kKnobs46, .segments = 7, .workgroups_per_cu = 1}};
constexpr Config kConfig337{.main = {.knobs = kKnobs47, .segments = 11, .workgroups_per_cu = 1}};
constexpr Config kConfig338{.main = {.knobs = kKnobs40, .segments = 5, .workgroups_per_cu = 1}};
constexpr Config kConfig339{.main = {.knobs = kKnobs47, .segments = 4, .workgroups_per_cu = 1}};
constexpr Config kConfig340{.main = {.knobs = kKnobs75, .segments = 33, .workgroups_per_cu = 0}};
constexpr Config kConfig341{.main = {.knobs = kKnobs80, .segments = 24, .workgroups_per_cu = 0}};
constexpr Config kConfig342{.main = {.knobs = kKnobs81, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig343{.main = {.knobs = kKnobs80, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig344{.main = {.knobs = kKnobs46, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig345{.main = {.knobs = kKnobs74, .segments = 3, .workgroups_per_cu = 0}};
constexpr Config kConfig346{.main = {.knobs = kKnobs74, .segments = 11, .workgroups_per_cu = 0}};
constexpr Config kConfig347{.main = {.knobs = kKnobs74, .segments = 10, .workgroups_per_cu = 0}};
constexpr Config kConfig348{.main = {.knobs = kKnobs74, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig349{.main = {.knobs = kKnobs40, .segments = 4, .workgroups_per_cu = 1}};
constexpr Config kConfig350{.main = {.knobs = kKnobs75, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig351{.main = {.knobs = kKnobs10, .segments = 8, .workgroups_per_cu = 1}};
constexpr Config kConfig352{.main = {.knobs = kKnobs47, .segments = 5, .workgroups_per_cu = 1}};
constexpr Config kConfig353{.main = {.knobs = kKnobs46, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs76, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig354{.main = {.knobs = kKnobs47, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs76, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig355{.main = {.knobs = kKnobs73, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig356{.main = {.knobs = kKnobs81, .segments = 32, .workgroups_per_cu = 0}};
constexpr Config kConfig357{.main = {.knobs = kKnobs81, .segments = 66, .workgroups_per_cu = 0}};
constexpr Config kConfig358{.main = {.knobs = kKnobs75, .segments = 44, .workgroups_per_cu = 0}};
constexpr Config kConfig359{.main = {.knobs = kKnobs75, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig360{.main = {.knobs = kKnobs75, .segments = 29, .workgroups_per_cu = 0}};
constexpr Config kConfig361{.main = {.knobs = kKnobs81, .segments = 33, .workgroups_per_cu = 0}};
constexpr Config kConfig362{.main = {.knobs = kKnobs82, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig363{.main = {.knobs = kKnobs83, .segments = 14, .workgroups_per_cu = 0}};
constexpr Config kConfig364{.main = {.knobs = kKnobs74, .segments = 13, .workgroups_per_cu = 0}};
constexpr Config kConfig365{.main = {.knobs = kKnobs75, .segments = 7, .workgroups_per_cu = 0}};
constexpr Config kConfig366{.main = {.knobs = kKnobs73, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig367{.main = {.knobs = kKnobs84, .segments = 14, .workgroups_per_cu = 0}};
constexpr Config kConfig368{.main = {.knobs = kKnobs75, .segments = 3, .workgroups_per_cu = 0}};
constexpr Config kConfig369{.main = {.knobs = kKnobs83, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig370{.main = {.knobs = kKnobs81, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig371{.main = {.knobs = kKnobs73, .segments = 33, .workgroups_per_cu = 0}};
constexpr Config kConfig372{.main = {.knobs = kKnobs78, .segments = 33, .workgroups_per_cu = 0}};
constexpr Config kConfig373{.main = {.knobs = kKnobs81, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig374{.main = {.knobs = kKnobs10, .segments = 2, .workgroups_per_cu = 1}};
constexpr Config kConfig375{.main = {.knobs = kKnobs83, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig376{.main = {.knobs = kKnobs75, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig377{.main = {.knobs = kKnobs81, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig378{.main = {.knobs = kKnobs75, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig379{.main = {.knobs = kKnobs10, .segments = 7, .workgroups_per_cu = 1}};
constexpr Config kConfig380{.main = {.knobs = kKnobs81, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig381{.main = {.knobs = kKnobs60, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs82, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig382{.main = {.knobs = kKnobs47, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs82, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig383{.main = {.knobs = kKnobs47, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs82, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig384{.main = {.knobs = kKnobs83, .segments = 33, .workgroups_per_cu = 0}};
constexpr Config kConfig385{.main = {.knobs = kKnobs75, .segments = 14, .workgroups_per_cu = 0}};
constexpr Config kConfig386{.main = {.knobs = kKnobs85, .segments = 1, .workgroups_per_cu = 4}};
constexpr Config kConfig387{.main = {.knobs = kKnobs86, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig388{.main = {.knobs = kKnobs10, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs82, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig389{.main = {.knobs = kKnobs47, .segments = 2, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs82, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig390{.main = {.knobs = kKnobs87, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig391{.main = {.knobs = kKnobs88, .segments = 66, .workgroups_per_cu = 0}};
constexpr Config kConfig392{.main = {.knobs = kKnobs87, .segments = 66, .workgroups_per_cu = 0}};
constexpr Config kConfig393{.main = {.knobs = kKnobs88, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig394{.main = {.knobs = kKnobs89, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig395{.main = {.knobs = kKnobs88, .segments = 14, .workgroups_per_cu = 0}};
constexpr Config kConfig396{.main = {.knobs = kKnobs87, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig397{.main = {.knobs = kKnobs88, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig398{.main = {.knobs = kKnobs90, .segments = 1, .workgroups_per_cu = 2}};

constexpr std::uint64_t kKernels0{0x7592293aaaba6630};
constexpr std::uint64_t kCode0{0x556e1c856e928e06};
constexpr std::uint64_t kCode1{0x508ad2f9fac7e003};
constexpr std::uint64_t kCode2{0x01bf6e650424dd86};
constexpr std::uint64_t kCode3{0x4d00ef5f584f4484};
constexpr std::uint64_t kCode4{0x731fc05c0a1e33d0};
constexpr std::uint64_t kCode5{0x002a708c2c95ac2f};
constexpr std::uint64_t kCode6{0xdb05a94b47b54e2b};
constexpr std::uint64_t kCode7{0x4ea983624f6b0892};
constexpr std::uint64_t kCode8{0xae1306717d02fd15};
constexpr std::uint64_t kCode9{0x8b21fa0bf88dbc31};
constexpr std::uint64_t kCode10{0xffb06da09d3c2ebb};
constexpr std::uint64_t kCode11{0x0cb7cecf94cf4dd6};
constexpr std::uint64_t kCode12{0x81027a4483c0aad8};
constexpr std::uint64_t kCode13{0x5d8a7120a53e8ff4};
constexpr std::uint64_t kCode14{0x7f52e9cd5f6a66df};
constexpr std::uint64_t kCode15{0xf55629c4376aa832};
constexpr std::uint64_t kCode16{0x7a1541444e05143c};
constexpr std::uint64_t kCode17{0x61488ead39e9cfdd};
constexpr std::uint64_t kCode18{0x4632be3534b48d82};
constexpr std::uint64_t kCode19{0x2e44c610da0d836b};
constexpr std::uint64_t kCode20{0x5093732c10195ac7};
constexpr std::uint64_t kCode21{0xfbae2d545a3dc085};
constexpr std::uint64_t kCode22{0xd79c46f4dfd8fdab};
constexpr std::uint64_t kCode23{0x6df8d634fe034270};
constexpr std::uint64_t kCode24{0xb8d8bb92ec4f6756};
constexpr std::uint64_t kCode25{0xe925a89a3d668b46};
constexpr std::uint64_t kCode26{0x6dca85fe69055601};
constexpr std::uint64_t kCode27{0xa74029dcbfe6b764};
constexpr std::uint64_t kCode28{0x47a5ca4f421bdaa7};
constexpr std::uint64_t kCode29{0x3494d7d6307fc2a7};
constexpr std::uint64_t kCode30{0x1719f9523e00bfd6};
constexpr std::uint64_t kCode31{0xe2395799d47d569e};
constexpr std::uint64_t kCode32{0xce55e3b7d9d60036};
constexpr std::uint64_t kCode33{0x18f0d3989bc827ba};
constexpr std::uint64_t kCode34{0xf626b94c38c1831a};
constexpr std::uint64_t kCode35{0x3bb0c349c09e0165};
constexpr std::uint64_t kCode36{0xb5568bf1f5a96842};
constexpr std::uint64_t kCode37{0x64fec1ed4471f517};
constexpr std::uint64_t kCode38{0x8d0ee17ba984e8b2};
constexpr std::uint64_t kCode39{0xc5ce21a312facc4f};
constexpr std::uint64_t kCode40{0x86348663eebf09ad};
constexpr std::uint64_t kCode41{0x9c2f29a35de4eceb};
constexpr std::uint64_t kCode42{0x3a4c5c7b8b323cb3};
constexpr std::uint64_t kCode43{0xc1d1ac346b78eb50};
constexpr std::uint64_t kCode44{0xc7946e89a6e75693};
constexpr std::uint64_t kCode45{0xe37d85cccfef88f8};
constexpr std::uint64_t kCode46{0x7b93ff7b17b4740f};
constexpr std::uint64_t kCode47{0x84d04adfa445536e};
constexpr std::uint64_t kCode48{0x0f9061a22d2059fa};
constexpr std::uint64_t kCode49{0x18e3ee3bd72219d0};
constexpr std::uint64_t kCode50{0x9ac10fd952808525};
constexpr std::uint64_t kCode51{0x6476de39e08c4318};
constexpr std::uint64_t kCode52{0x471cf04fb90e5458};
constexpr std::uint64_t kCode53{0x45e9ff1647041467};
constexpr std::uint64_t kCode54{0x7301e4a8ec7a6195};
constexpr std::uint64_t kCode55{0xe78f2568f9543fb8};
constexpr std::uint64_t kCode56{0x62fbb6149aa64f0b};
constexpr std::uint64_t kCode57{0x982d9257328ca8a8};
constexpr std::uint64_t kCode58{0xa8b60788d0954871};
constexpr std::uint64_t kCode59{0x1f743e422fd94a3b};
constexpr std::uint64_t kCode60{0x720461503227d4c8};
constexpr std::uint64_t kCode61{0xe32c82ebd8b816b1};
constexpr std::uint64_t kCode62{0x5d65cfcd75eb0568};
constexpr std::uint64_t kCode63{0xfeea399d3e4b4943};
constexpr std::uint64_t kCode64{0x69c28171d0f16a74};
constexpr std::uint64_t kCode65{0x105344401a6dd013};
constexpr std::uint64_t kCode66{0xdc1731bbcf5004da};
constexpr std::uint64_t kCode67{0xdf00fba4538d473b};
constexpr std::uint64_t kCode68{0x9cdbf4da07799bc6};
constexpr std::uint64_t kCode69{0xa704adbd03056f9b};
constexpr std::uint64_t kCode70{0xb4d48b9d35f099b9};
constexpr std::uint64_t kCode71{0x88555384f432b429};
constexpr std::uint64_t kCode72{0x708ccba3fbf89c2e};
constexpr std::uint64_t kCode73{0xdc474ad7d148bf80};
constexpr std::uint64_t kCode74{0x49dd8d671721b00b};
constexpr std::uint64_t kCode75{0xc2680d1c23135091};
constexpr std::uint64_t kCode76{0xaf58e111e9fd3b43};
constexpr std::uint64_t kCode77{0xef1e2ab24572a85f};
constexpr std::uint64_t kCode78{0x909ccdc956fb158b};
constexpr std::uint64_t kCode79{0x35b938895837992e};
constexpr std::uint64_t kCode80{0xa1c181e4e2e8663e};
constexpr std::uint64_t kCode81{0x134c0e56990e1684};
constexpr std::uint64_t kCode82{0x001f124719572c29};
constexpr std::uint64_t kCode83{0x3e72a0846a3bbf67};
constexpr std::uint64_t kCode84{0x18d11cd043d1a60d};
constexpr std::uint64_t kCode85{0x4bbd526f2c4dd5a8};
constexpr std::uint64_t kCode86{0x54236487150c6f40};
constexpr std::uint64_t kCode87{0xd6120f0add3776bb};
constexpr std::uint64_t kCode88{0x496a78d6bd0c03cd};
constexpr std::uint64_t kCode89{0x96a8c415ce7aec98};
constexpr std::uint64_t kCode90{0x15a459bb64f59fbc};
constexpr std::uint64_t kCode91{0x31b1a8dab76191ee};
constexpr std::uint64_t kCode92{0x22d7f2125c55fcc0};
constexpr std::uint64_t kCode93{0x620b1c3a27bc6b43};
constexpr std::uint64_t kCode94{0x01a2d6b3436426e3};
constexpr std::uint64_t kCode95{0x11ebdcd0576233f4};
constexpr std::uint64_t kCode96{0xe1a389002dca2a95};
constexpr std::uint64_t kCode97{0x85bfe44c037205db};
constexpr std::uint64_t kCode98{0x1c757770cc60d505};
constexpr std::uint64_t kCode99{0xaccc243eb1f11b6b};
constexpr std::uint64_t kCode100{0x8b04bfedda093405};
constexpr std::uint64_t kCode101{0x5a0ebac01049fe9e};
constexpr std::uint64_t kCode102{0x16544e3251e458f6};
constexpr std::uint64_t kCode103{0x9e8d8267f3fd01c9};
constexpr std::uint64_t kCode104{0x126680c3e842b672};
constexpr std::uint64_t kCode105{0xa129a6adf626e541};
constexpr std::uint64_t kCode106{0x7847231c97b934c2};
constexpr std::uint64_t kCode107{0x2a902ce0594ff5f8};
constexpr std::uint64_t kCode108{0x3c273e9070bf16e1};
constexpr std::uint64_t kCode109{0x13c2fd3ac639d720};
constexpr std::uint64_t kCode110{0xf6e432e72c4ef291};
constexpr std::uint64_t kCode111{0x75154d4a57957072};
constexpr std::uint64_t kCode112{0xe44b3206f9bd720d};
constexpr std::uint64_t kCode113{0xcb1f986a9c5c1f10};
constexpr std::uint64_t kCode114{0x6412813474717fe6};
constexpr std::uint64_t kCode115{0x6f67489b4c6f5313};
constexpr std::uint64_t kCode116{0x2b63a4e38746a14c};
constexpr std::uint64_t kCode117{0xa6a54c3823f208d5};
constexpr std::uint64_t kCode118{0x2102d7d60c2ad5d8};
constexpr std::uint64_t kCode119{0x0c1f09c032e302f3};
constexpr std::uint64_t kCode120{0x1ce9bf5bbbae88d9};
constexpr std::uint64_t kCode121{0x8a909940fe87bdb4};
constexpr std::uint64_t kCode122{0x47a6c2d25cbf75dd};
constexpr std::uint64_t kCode123{0x1c398358e83f1870};
constexpr std::uint64_t kCode124{0xfa327ec2080b7f49};
constexpr std::uint64_t kCode125{0xf493930a7f1887bf};
constexpr std::uint64_t kCode126{0x9a0c1881ba44b7bb};
constexpr std::uint64_t kCode127{0x8093dc5369dfe851};
constexpr std::uint64_t kCode128{0xe35312d922c9650a};
constexpr std::uint64_t kCode129{0xcc0c53c546b88c72};
constexpr std::uint64_t kCode130{0xfdafd2909308c2d0};
constexpr std::uint64_t kCode131{0x5e8e2c01a617deed};
constexpr std::uint64_t kCode132{0xf4ebf6ed9de13fc1};
constexpr std::uint64_t kCode133{0x5131483ed7a14cab};
constexpr std::uint64_t kCode134{0xc3f8f0cb67f63ccf};
constexpr std::uint64_t kCode135{0x73f0d7355069c86e};
constexpr std::uint64_t kCode136{0x291718ccb736103d};
constexpr std::uint64_t kCode137{0x3836f4d5bb0275a4};
constexpr std::uint64_t kCode138{0xb7c28e397188cc0b};
constexpr std::uint64_t kCode139{0xe491333b7ae973b8};
constexpr std::uint64_t kCode140{0x9649329e0887b6ee};
constexpr std::uint64_t kCode141{0x1a45d077e93abd25};
constexpr std::uint64_t kCode142{0xbf4ff0f518e23ca0};
constexpr std::uint64_t kCode143{0x4f63c34ccb80c1bd};
constexpr std::uint64_t kCode144{0xfd55d898696b923b};
constexpr std::uint64_t kCode145{0xffece9b3eacf6318};
constexpr std::uint64_t kCode146{0xc003e16edd97e767};
constexpr std::uint64_t kCode147{0xfd1be0a2af89d5f1};
constexpr std::uint64_t kCode148{0xaf9fe33eedea70c4};
constexpr std::uint64_t kCode149{0xe75b2b7d73c2b10a};
constexpr std::uint64_t kCode150{0xf98f29834a965efd};
constexpr std::uint64_t kCode151{0x149f3e659b16e60c};
constexpr std::uint64_t kCode152{0xe9de0898c9d4e2eb};
constexpr std::uint64_t kCode153{0x6b8c287ab4188673};
constexpr std::uint64_t kCode154{0xc67f84b17dc24b90};
constexpr std::uint64_t kCode155{0x020a457f88db7f73};
constexpr std::uint64_t kCode156{0xecf72f4e33ddfde4};
constexpr std::uint64_t kCode157{0xdd2d6aacb2b18e1f};
constexpr std::uint64_t kCode158{0xa8f29661cb072356};
constexpr std::uint64_t kCode159{0xd86e4a46c4feaf40};
constexpr std::uint64_t kCode160{0x27038251cb90b784};
constexpr std::uint64_t kCode161{0x2d42c767c6d8962b};
constexpr std::uint64_t kCode162{0xcee50160d6d4ffc5};
constexpr std::uint64_t kCode163{0x431bd1292c0120a2};
constexpr std::uint64_t kCode164{0xb14ef8e651206384};
constexpr std::uint64_t kCode165{0x453dedcc18bb8e6e};
constexpr std::uint64_t kCode166{0xfe4390594cae425f};
constexpr std::uint64_t kCode167{0x9b25b9fdaf3d8c9f};
constexpr std::uint64_t kCode168{0x28b52b2f9af3383d};
constexpr std::uint64_t kCode169{0xf1e117705f1ead43};
constexpr std::uint64_t kCode170{0x9fbbfc16cb33af54};
constexpr std::uint64_t kCode171{0x1d3692726da0453e};
constexpr std::uint64_t kCode172{0x3e8fd0903115c6d3};
constexpr std::uint64_t kCode173{0x4b3fd6dd683b713d};
constexpr std::uint64_t kCode174{0x379919d9122e368b};
constexpr std::uint64_t kCode175{0x1c3c5905f3dfc799};
constexpr std::uint64_t kCode176{0x20d18a2a7604af43};
constexpr std::uint64_t kCode177{0x31c3f1c28f88ab17};
constexpr std::uint64_t kCode178{0x2adecdb0df85e67c};
constexpr std::uint64_t kCode179{0xde7affdc875cdf50};
constexpr std::uint64_t kCode180{0x02bee05f978585a2};
constexpr std::uint64_t kCode181{0xfa6c1520d938b3bd};
constexpr std::uint64_t kCode182{0x7420e765869f0cbc};
constexpr std::uint64_t kCode183{0x922154f469fbd45e};
constexpr std::uint64_t kCode184{0x45ca0ae48443935b};
constexpr std::uint64_t kCode185{0xbefb1d5f1f4bff51};
constexpr std::uint64_t kCode186{0xbe54e0d0e226ba8b};
constexpr std::uint64_t kCompiler0{0x0b884551d07194c8};

// layer, {batch, tokens, query length, sequence length}, source, compute units, config, kernel source,
// resident workgroups
constexpr std::array<Row, 2210> kRows{{
  {kLayer0, {1, 1, 1, 128}, Source::measured, 132, kConfig0, kKernels0, {4}, {kCode0}, kCompiler0},
  {kLayer0, {1, 1, 1, 1024}, Source::measured, 132, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer0, {1, 1, 1, 4096}, Source::measured, 132, kConfig2, kKernels0, {9}, {kCode2}, kCompiler0},
  {kLayer0, {1, 1, 1, 16384}, Source::measured, 132, kConfig3, kKernels0, {4}, {kCode0}, kCompiler0},
  {kLayer0, {1, 1, 1, 131072}, Source::measured, 132, kConfig4, kKernels0, {9}, {kCode2}, kCompiler0},
  {kLayer0, {2, 2, 1, 657}, Source::measured, 132, kConfig5, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer0, {2, 2, 1, 942}, Source::measured, 132, kConfig6, kKernels0, {9}, {kCode2}, kCompiler0},
  {kLayer0, {4, 4, 1, 128}, Source::measured, 132, kConfig0, kKernels0, {4}, {kCode0}, kCompiler0},
  {kLayer0, {4, 4, 1, 1024}, Source::measured, 132, kConfig7, kKernels0, {9}, {kCode2}, kCompiler0},
  {kLayer0, {4, 4, 1, 4096}, Source::measured, 132, kConfig2, kKernels0, {9}, {kCode2}, kCompiler0},
  {kLayer0, {4, 4, 1, 16384}, Source::measured, 132, kConfig2, kKernels0, {9}, {kCode2}, kCompiler0},
  {kLayer0, {4, 4, 1, 131072}, Source::measured, 132, kConfig8, kKernels0, {6}, {kCode3}, kCompiler0},
  {kLayer0, {12, 12, 1, 210}, Source::measured, 132, kConfig9, kKernels0, {2}, {kCode4}, kCompiler0},
  {kLayer0, {16, 16, 1, 128}, Source::measured, 132, kConfig0, kKernels0, {4}, {kCode0}, kCompiler0},
  {kLayer0, {16, 16, 1, 1024}, Source::measured, 132, kConfig7, kKernels0, {9}, {kCode2}, kCompiler0},
  {kLayer0, {16, 16, 1, 4096}, Source::measured, 132, kConfig8, kKernels0, {6}, {kCode3}, kCompiler0},
  {kLayer0, {16, 16, 1, 16384}, Source::measured, 132, kConfig8, kKernels0, {6}, {kCode3}, kCompiler0},
  {kLayer0, {16, 16, 1, 131072}, Source::measured, 132, kConfig8, kKernels0, {6}, {kCode3}, kCompiler0},
  {kLayer0, {32, 32, 1, 128}, Source::measured, 132, kConfig0, kKernels0, {4}, {kCode0}, kCompiler0},
  {kLayer0, {32, 32, 1, 1024}, Source::measured, 132, kConfig0, kKernels0, {4}, {kCode0}, kCompiler0},
  {kLayer0, {32, 32, 1, 4096}, Source::measured, 132, kConfig8, kKernels0, {6}, {kCode3}, kCompiler0},
  {kLayer0, {32, 32, 1, 16384}, Source::measured, 132, kConfig8, kKernels0, {6}, {kCode3}, kCompiler0},
  {kLayer0, {128, 128, 1, 128}, Source::measured, 132, kConfig10, kKernels0, {9}, {kCode2}, kCompiler0},
  {kLayer0, {128, 128, 1, 1024}, Source::measured, 132, kConfig11, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer0, {128, 128, 1, 4096}, Source::measured, 132, kConfig8, kKernels0, {6}, {kCode3}, kCompiler0},
  {kLayer0, {128, 128, 1, 16384}, Source::measured, 132, kConfig8, kKernels0, {6}, {kCode3}, kCompiler0},
  {kLayer0, {9, 10, 2, 353}, Source::measured, 132, kConfig9, kKernels0, {2}, {kCode4}, kCompiler0},
  {kLayer0, {10, 30, 3, 1464}, Source::measured, 132, kConfig12, kKernels0, {2}, {kCode5}, kCompiler0},
  {kLayer0, {13, 39, 3, 639}, Source::measured, 132, kConfig12, kKernels0, {2}, {kCode5}, kCompiler0},
  {kLayer0, {16, 18, 3, 172}, Source::measured, 132, kConfig0, kKernels0, {4}, {kCode0}, kCompiler0},
  {kLayer0, {24, 26, 3, 2482}, Source::measured, 132, kConfig13, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer0, {1, 4, 4, 256}, Source::measured, 132, kConfig9, kKernels0, {2}, {kCode4}, kCompiler0},
  {kLayer0, {1, 4, 4, 2048}, Source::measured, 132, kConfig14, kKernels0, {4}, {kCode6}, kCompiler0},
  {kLayer0, {1, 4, 4, 16384}, Source::measured, 132, kConfig15, kKernels0, {4}, {kCode7}, kCompiler0},
  {kLayer0, {2, 8, 4, 453}, Source::measured, 132, kConfig16, kKernels0, {4}, {kCode6}, kCompiler0},
  {kLayer0, {8, 11, 4, 512}, Source::measured, 132, kConfig17, kKernels0, {1}, {kCode8}, kCompiler0},
  {kLayer0, {8, 11, 4, 16384}, Source::measured, 132, kConfig18, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer0, {8, 32, 4, 256}, Source::measured, 132, kConfig9, kKernels0, {2}, {kCode4}, kCompiler0},
  {kLayer0, {8, 32, 4, 2048}, Source::measured, 132, kConfig16, kKernels0, {4}, {kCode6}, kCompiler0},
  {kLayer0, {8, 32, 4, 16384}, Source::measured, 132, kConfig18, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer0, {23, 92, 4, 217}, Source::measured, 132, kConfig19, kKernels0, {2}, {kCode10}, kCompiler0},
  {kLayer0, {32, 35, 4, 512}, Source::measured, 132, kConfig20, kKernels0, {4}, {kCode7}, kCompiler0},
  {kLayer0, {32, 35, 4, 16384}, Source::measured, 132, kConfig18, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer0, {32, 128, 4, 256}, Source::measured, 132, kConfig20, kKernels0, {4}, {kCode7}, kCompiler0},
  {kLayer0, {32, 128, 4, 2048}, Source::measured, 132, kConfig9, kKernels0, {2}, {kCode4}, kCompiler0},
  {kLayer0, {32, 128, 4, 16384}, Source::measured, 132, kConfig18, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer0, {10, 50, 5, 678}, Source::measured, 132, kConfig21, kKernels0, {2}, {kCode11}, kCompiler0},
  {kLayer0, {37, 41, 5, 195}, Source::measured, 132, kConfig10, kKernels0, {9}, {kCode2}, kCompiler0},
  {kLayer0, {2, 12, 6, 39588}, Source::measured, 132, kConfig22, kKernels0, {1}, {kCode8}, kCompiler0},
  {kLayer0, {7, 42, 6, 174}, Source::measured, 132, kConfig23, kKernels0, {2}, {kCode5}, kCompiler0},
  {kLayer0, {20, 120, 6, 310}, Source::measured, 132, kConfig19, kKernels0, {2}, {kCode10}, kCompiler0},
  {kLayer0, {45, 50, 6, 144}, Source::measured, 132, kConfig10, kKernels0, {9}, {kCode2}, kCompiler0},
  {kLayer0, {2, 8, 7, 143}, Source::measured, 132, kConfig0, kKernels0, {4}, {kCode0}, kCompiler0},
  {kLayer0, {35, 41, 7, 244}, Source::measured, 132, kConfig10, kKernels0, {9}, {kCode2}, kCompiler0},
  {kLayer0, {37, 43, 7, 202}, Source::measured, 132, kConfig10, kKernels0, {9}, {kCode2}, kCompiler0},
  {kLayer0, {22, 30, 9, 427}, Source::measured, 132, kConfig0, kKernels0, {4}, {kCode0}, kCompiler0},
  {kLayer0, {5, 14, 10, 1468}, Source::measured, 132, kConfig24, kKernels0, {4}, {kCode7}, kCompiler0},
  {kLayer0, {55, 64, 10, 364}, Source::measured, 132, kConfig10, kKernels0, {9}, {kCode2}, kCompiler0},
  {kLayer0, {5, 15, 11, 7661}, Source::measured, 132, kConfig18, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer0, {5, 55, 11, 407}, Source::measured, 132, kConfig23, kKernels0, {2}, {kCode5}, kCompiler0},
  {kLayer0, {8, 18, 11, 518}, Source::measured, 132, kConfig25, kKernels0, {9}, {kCode2}, kCompiler0},
  {kLayer0, {11, 21, 11, 339}, Source::measured, 132, kConfig9, kKernels0, {2}, {kCode4}, kCompiler0},
  {kLayer0, {3, 14, 12, 10686}, Source::measured, 132, kConfig26, kKernels0, {1}, {kCode12}, kCompiler0},
  {kLayer0, {3, 36, 12, 175}, Source::measured, 132, kConfig0, kKernels0, {4}, {kCode0}, kCompiler0},
  {kLayer0, {2, 26, 13, 11448}, Source::measured, 132, kConfig27, kKernels0, {1}, {kCode13}, kCompiler0},
  {kLayer0, {1, 16, 16, 256}, Source::measured, 132, kConfig9, kKernels0, {2}, {kCode4}, kCompiler0},
  {kLayer0, {1, 16, 16, 2048}, Source::measured, 132, kConfig28, kKernels0, {2}, {kCode11}, kCompiler0},
  {kLayer0, {1, 16, 16, 16384}, Source::measured, 132, kConfig29, kKernels0, {1}, {kCode12}, kCompiler0},
  {kLayer0, {8, 128, 16, 256}, Source::measured, 132, kConfig19, kKernels0, {2}, {kCode10}, kCompiler0},
  {kLayer0, {8, 128, 16, 2048}, Source::measured, 132, kConfig17, kKernels0, {1}, {kCode8}, kCompiler0},
  {kLayer0, {8, 128, 16, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode14}, kCompiler0},
  {kLayer0, {32, 512, 16, 256}, Source::measured, 132, kConfig31, kKernels0, {1}, {kCode15}, kCompiler0},
  {kLayer0, {32, 512, 16, 2048}, Source::measured, 132, kConfig31, kKernels0, {1}, {kCode15}, kCompiler0},
  {kLayer0, {32, 512, 16, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode14}, kCompiler0},
  {kLayer0, {70, 86, 17, 3108}, Source::measured, 132, kConfig32, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer0, {1, 19, 19, 16739}, Source::measured, 132, kConfig33, kKernels0, {1}, {kCode16}, kCompiler0},
  {kLayer0, {7, 25, 19, 262}, Source::measured, 132, kConfig0, kKernels0, {4}, {kCode0}, kCompiler0},
  {kLayer0, {2, 46, 23, 4213}, Source::measured, 132, kConfig34, kKernels0, {1}, {kCode17}, kCompiler0},
  {kLayer0, {16, 42, 27, 447}, Source::measured, 132, kConfig20, kKernels0, {4}, {kCode7}, kCompiler0},
  {kLayer0, {30, 57, 28, 711}, Source::measured, 132, kConfig35, kKernels0, {9}, {kCode2}, kCompiler0},
  {kLayer0, {4, 116, 29, 429}, Source::measured, 132, kConfig36, kKernels0, {2}, {kCode11}, kCompiler0},
  {kLayer0, {1, 32, 32, 424}, Source::measured, 132, kConfig23, kKernels0, {2}, {kCode5}, kCompiler0},
  {kLayer0, {4, 132, 33, 393}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode18}, kCompiler0},
  {kLayer0, {86, 2924, 34, 1926}, Source::measured, 132, kConfig38, kKernels0, {1}, {kCode13}, kCompiler0},
  {kLayer0, {7, 41, 35, 4178}, Source::measured, 132, kConfig32, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer0, {51, 2346, 46, 319}, Source::measured, 132, kConfig39, kKernels0, {1}, {kCode17}, kCompiler0},
  {kLayer0, {80, 128, 49, 1309}, Source::measured, 132, kConfig38, kKernels0, {1}, {kCode13}, kCompiler0},
  {kLayer0, {55, 2805, 51, 559}, Source::measured, 132, kConfig38, kKernels0, {1}, {kCode13}, kCompiler0},
  {kLayer0, {10, 68, 59, 1779}, Source::measured, 132, kConfig32, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer0, {23, 1380, 60, 1031}, Source::measured, 132, kConfig40, kKernels0, {1}, {kCode19}, kCompiler0},
  {kLayer0, {1, 64, 64, 512}, Source::measured, 132, kConfig9, kKernels0, {2}, {kCode4}, kCompiler0},
  {kLayer0, {1, 64, 64, 16384}, Source::measured, 132, kConfig41, kKernels0, {1}, {kCode12}, kCompiler0},
  {kLayer0, {8, 71, 64, 512}, Source::measured, 132, kConfig17, kKernels0, {1}, {kCode8}, kCompiler0},
  {kLayer0, {8, 71, 64, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode14}, kCompiler0},
  {kLayer0, {8, 512, 64, 512}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode12}, kCompiler0},
  {kLayer0, {8, 512, 64, 16384}, Source::measured, 132, kConfig43, kKernels0, {1}, {kCode20}, kCompiler0},
  {kLayer0, {32, 95, 64, 512}, Source::measured, 132, kConfig9, kKernels0, {2}, {kCode4}, kCompiler0},
  {kLayer0, {32, 95, 64, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode14}, kCompiler0},
  {kLayer0, {32, 2048, 64, 512}, Source::measured, 132, kConfig44, kKernels0, {1}, {kCode21}, kCompiler0},
  {kLayer0, {32, 2048, 64, 16384}, Source::measured, 132, kConfig43, kKernels0, {1}, {kCode20}, kCompiler0},
  {kLayer0, {40, 116, 77, 3984}, Source::measured, 132, kConfig32, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer0, {45, 131, 87, 3422}, Source::measured, 132, kConfig32, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer0, {31, 2790, 90, 1733}, Source::measured, 132, kConfig43, kKernels0, {1}, {kCode20}, kCompiler0},
  {kLayer0, {18, 108, 91, 199}, Source::measured, 132, kConfig10, kKernels0, {9}, {kCode2}, kCompiler0},
  {kLayer0, {18, 1674, 93, 1157}, Source::measured, 132, kConfig38, kKernels0, {1}, {kCode13}, kCompiler0},
  {kLayer0, {66, 161, 96, 790}, Source::measured, 132, kConfig10, kKernels0, {9}, {kCode2}, kCompiler0},
  {kLayer0, {8, 105, 98, 312}, Source::measured, 132, kConfig31, kKernels0, {1}, {kCode15}, kCompiler0},
  {kLayer0, {23, 130, 108, 2555}, Source::measured, 132, kConfig32, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer0, {5, 545, 109, 452}, Source::measured, 132, kConfig39, kKernels0, {1}, {kCode17}, kCompiler0},
  {kLayer0, {13, 124, 112, 376}, Source::measured, 132, kConfig45, kKernels0, {1}, {kCode16}, kCompiler0},
  {kLayer0, {15, 135, 121, 320}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode18}, kCompiler0},
  {kLayer0, {1, 128, 128, 128}, Source::measured, 132, kConfig21, kKernels0, {2}, {kCode11}, kCompiler0},
  {kLayer0, {8, 1024, 128, 128}, Source::measured, 132, kConfig44, kKernels0, {1}, {kCode21}, kCompiler0},
  {kLayer0, {64, 8192, 128, 128}, Source::measured, 132, kConfig44, kKernels0, {1}, {kCode21}, kCompiler0},
  {kLayer0, {9, 1476, 164, 1730}, Source::measured, 132, kConfig45, kKernels0, {1}, {kCode16}, kCompiler0},
  {kLayer0, {52, 216, 165, 349}, Source::measured, 132, kConfig10, kKernels0, {9}, {kCode2}, kCompiler0},
  {kLayer0, {15, 184, 170, 466}, Source::measured, 132, kConfig45, kKernels0, {1}, {kCode16}, kCompiler0},
  {kLayer0, {9, 204, 196, 959}, Source::measured, 132, kConfig45, kKernels0, {1}, {kCode16}, kCompiler0},
  {kLayer0, {1, 256, 256, 256}, Source::measured, 132, kConfig31, kKernels0, {1}, {kCode15}, kCompiler0},
  {kLayer0, {1, 256, 256, 2048}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode12}, kCompiler0},
  {kLayer0, {1, 256, 256, 16384}, Source::measured, 132, kConfig46, kKernels0, {1}, {kCode13}, kCompiler0},
  {kLayer0, {4, 1024, 256, 256}, Source::measured, 132, kConfig44, kKernels0, {1}, {kCode21}, kCompiler0},
  {kLayer0, {4, 1024, 256, 16384}, Source::measured, 132, kConfig43, kKernels0, {1}, {kCode20}, kCompiler0},
  {kLayer0, {8, 2048, 256, 2048}, Source::measured, 132, kConfig43, kKernels0, {1}, {kCode20}, kCompiler0},
  {kLayer0, {32, 8192, 256, 256}, Source::measured, 132, kConfig44, kKernels0, {1}, {kCode21}, kCompiler0},
  {kLayer0, {32, 8192, 256, 16384}, Source::measured, 132, kConfig47, kKernels0, {1}, {kCode13}, kCompiler0},
  {kLayer0, {6, 320, 315, 12655}, Source::measured, 132, kConfig43, kKernels0, {1}, {kCode20}, kCompiler0},
  {kLayer0, {7, 366, 360, 2724}, Source::measured, 132, kConfig48, kKernels0, {1, 6}, {kCode16, kCode3}, kCompiler0},
  {kLayer0, {59, 431, 373, 392}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode18}, kCompiler0},
  {kLayer0, {2, 1024, 512, 512}, Source::measured, 132, kConfig38, kKernels0, {1}, {kCode13}, kCompiler0},
  {kLayer0, {8, 519, 512, 512}, Source::measured, 132, kConfig44, kKernels0, {1}, {kCode21}, kCompiler0},
  {kLayer0, {8, 519, 512, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode14}, kCompiler0},
  {kLayer0, {16, 8192, 512, 512}, Source::measured, 132, kConfig44, kKernels0, {1}, {kCode21}, kCompiler0},
  {kLayer0, {32, 543, 512, 512}, Source::measured, 132, kConfig39, kKernels0, {1}, {kCode17}, kCompiler0},
  {kLayer0, {32, 543, 512, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode14}, kCompiler0},
  {kLayer0, {45, 651, 607, 944}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode12}, kCompiler0},
  {kLayer0, {2, 630, 629, 18608}, Source::measured, 132, kConfig43, kKernels0, {1}, {kCode20}, kCompiler0},
  {kLayer0, {2, 672, 671, 1382}, Source::measured, 132, kConfig38, kKernels0, {1}, {kCode13}, kCompiler0},
  {kLayer0, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig38, kKernels0, {1}, {kCode13}, kCompiler0},
  {kLayer0, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig43, kKernels0, {1}, {kCode20}, kCompiler0},
  {kLayer0, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig38, kKernels0, {1}, {kCode13}, kCompiler0},
  {kLayer0, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig43, kKernels0, {1}, {kCode20}, kCompiler0},
  {kLayer0, {15, 1438, 1424, 33279}, Source::measured, 132, kConfig43, kKernels0, {1}, {kCode20}, kCompiler0},
  {kLayer0, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig38, kKernels0, {1}, {kCode13}, kCompiler0},
  {kLayer0, {8, 2055, 2048, 2048}, Source::measured, 132, kConfig49, kKernels0, {1, 6}, {kCode13, kCode3}, kCompiler0},
  {kLayer0, {8, 2055, 2048, 16384}, Source::measured, 132, kConfig49, kKernels0, {1, 6}, {kCode13, kCode3}, kCompiler0},
  {kLayer0, {8, 16384, 2048, 2048}, Source::measured, 132, kConfig38, kKernels0, {1}, {kCode13}, kCompiler0},
  {kLayer0, {32, 2079, 2048, 2048}, Source::measured, 132, kConfig50, kKernels0, {1, 6}, {kCode17, kCode3}, kCompiler0},
  {kLayer0, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig43, kKernels0, {1}, {kCode20}, kCompiler0},
  {kLayer0, {2, 8192, 4096, 4096}, Source::measured, 132, kConfig38, kKernels0, {1}, {kCode13}, kCompiler0},
  {kLayer0, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig38, kKernels0, {1}, {kCode13}, kCompiler0},
  {kLayer0, {1, 8192, 8192, 32768}, Source::measured, 132, kConfig38, kKernels0, {1}, {kCode13}, kCompiler0},
  {kLayer1, {1, 1, 1, 128}, Source::measured, 132, kConfig51, kKernels0, {3}, {kCode22}, kCompiler0},
  {kLayer1, {1, 1, 1, 306}, Source::measured, 132, kConfig52, kKernels0, {6}, {kCode23}, kCompiler0},
  {kLayer1, {1, 1, 1, 1024}, Source::measured, 132, kConfig53, kKernels0, {3}, {kCode22}, kCompiler0},
  {kLayer1, {1, 1, 1, 2464}, Source::measured, 132, kConfig54, kKernels0, {6}, {kCode23}, kCompiler0},
  {kLayer1, {1, 1, 1, 4096}, Source::measured, 132, kConfig54, kKernels0, {6}, {kCode23}, kCompiler0},
  {kLayer1, {1, 1, 1, 16384}, Source::measured, 132, kConfig55, kKernels0, {6}, {kCode23}, kCompiler0},
  {kLayer1, {1, 1, 1, 131072}, Source::measured, 132, kConfig56, kKernels0, {6}, {kCode23}, kCompiler0},
  {kLayer1, {2, 2, 1, 42917}, Source::measured, 132, kConfig4, kKernels0, {12}, {kCode24}, kCompiler0},
  {kLayer1, {3, 3, 1, 275}, Source::measured, 132, kConfig52, kKernels0, {6}, {kCode23}, kCompiler0},
  {kLayer1, {3, 3, 1, 3313}, Source::measured, 132, kConfig2, kKernels0, {12}, {kCode24}, kCompiler0},
  {kLayer1, {4, 4, 1, 128}, Source::measured, 132, kConfig51, kKernels0, {3}, {kCode22}, kCompiler0},
  {kLayer1, {4, 4, 1, 1024}, Source::measured, 132, kConfig53, kKernels0, {3}, {kCode22}, kCompiler0},
  {kLayer1, {4, 4, 1, 4096}, Source::measured, 132, kConfig1, kKernels0, {6}, {kCode23}, kCompiler0},
  {kLayer1, {4, 4, 1, 16384}, Source::measured, 132, kConfig57, kKernels0, {6}, {kCode23}, kCompiler0},
  {kLayer1, {4, 4, 1, 131072}, Source::measured, 132, kConfig58, kKernels0, {6}, {kCode25}, kCompiler0},
  {kLayer1, {5, 5, 1, 170}, Source::measured, 132, kConfig11, kKernels0, {6}, {kCode23}, kCompiler0},
  {kLayer1, {5, 5, 1, 3594}, Source::measured, 132, kConfig59, kKernels0, {12}, {kCode24}, kCompiler0},
  {kLayer1, {8, 8, 1, 1921}, Source::measured, 132, kConfig60, kKernels0, {12}, {kCode24}, kCompiler0},
  {kLayer1, {12, 12, 1, 1013}, Source::measured, 132, kConfig7, kKernels0, {12}, {kCode24}, kCompiler0},
  {kLayer1, {16, 16, 1, 128}, Source::measured, 132, kConfig51, kKernels0, {3}, {kCode22}, kCompiler0},
  {kLayer1, {16, 16, 1, 1024}, Source::measured, 132, kConfig7, kKernels0, {12}, {kCode24}, kCompiler0},
  {kLayer1, {16, 16, 1, 4096}, Source::measured, 132, kConfig61, kKernels0, {6}, {kCode23}, kCompiler0},
  {kLayer1, {16, 16, 1, 16384}, Source::measured, 132, kConfig58, kKernels0, {6}, {kCode25}, kCompiler0},
  {kLayer1, {16, 16, 1, 131072}, Source::measured, 132, kConfig58, kKernels0, {6}, {kCode25}, kCompiler0},
  {kLayer1, {32, 32, 1, 128}, Source::measured, 132, kConfig11, kKernels0, {6}, {kCode23}, kCompiler0},
  {kLayer1, {32, 32, 1, 1024}, Source::measured, 132, kConfig62, kKernels0, {12}, {kCode24}, kCompiler0},
  {kLayer1, {32, 32, 1, 4096}, Source::measured, 132, kConfig58, kKernels0, {6}, {kCode25}, kCompiler0},
  {kLayer1, {32, 32, 1, 16384}, Source::measured, 132, kConfig58, kKernels0, {6}, {kCode25}, kCompiler0},
  {kLayer1, {32, 32, 1, 131072}, Source::measured, 132, kConfig8, kKernels0, {6}, {kCode26}, kCompiler0},
  {kLayer1, {38, 38, 1, 219}, Source::measured, 132, kConfig0, kKernels0, {6}, {kCode27}, kCompiler0},
  {kLayer1, {38, 38, 1, 2204}, Source::measured, 132, kConfig63, kKernels0, {3}, {kCode28}, kCompiler0},
  {kLayer1, {54, 54, 1, 1275}, Source::measured, 132, kConfig0, kKernels0, {6}, {kCode27}, kCompiler0},
  {kLayer1, {78, 78, 1, 2572}, Source::measured, 132, kConfig11, kKernels0, {6}, {kCode23}, kCompiler0},
  {kLayer1, {128, 128, 1, 128}, Source::measured, 132, kConfig64, kKernels0, {12}, {kCode29}, kCompiler0},
  {kLayer1, {128, 128, 1, 1024}, Source::measured, 132, kConfig64, kKernels0, {12}, {kCode29}, kCompiler0},
  {kLayer1, {128, 128, 1, 4096}, Source::measured, 132, kConfig58, kKernels0, {6}, {kCode25}, kCompiler0},
  {kLayer1, {128, 128, 1, 16384}, Source::measured, 132, kConfig58, kKernels0, {6}, {kCode25}, kCompiler0},
  {kLayer1, {3, 6, 2, 1170}, Source::measured, 132, kConfig5, kKernels0, {6}, {kCode23}, kCompiler0},
  {kLayer1, {8, 9, 2, 2101}, Source::measured, 132, kConfig65, kKernels0, {3}, {kCode30}, kCompiler0},
  {kLayer1, {17, 18, 2, 19980}, Source::measured, 132, kConfig58, kKernels0, {6}, {kCode25}, kCompiler0},
  {kLayer1, {26, 52, 2, 202}, Source::measured, 132, kConfig9, kKernels0, {2}, {kCode31}, kCompiler0},
  {kLayer1, {8, 24, 3, 1206}, Source::measured, 132, kConfig66, kKernels0, {3}, {kCode32}, kCompiler0},
  {kLayer1, {10, 12, 3, 1637}, Source::measured, 132, kConfig67, kKernels0, {3}, {kCode30}, kCompiler0},
  {kLayer1, {65, 67, 3, 250}, Source::measured, 132, kConfig10, kKernels0, {12}, {kCode24}, kCompiler0},
  {kLayer1, {1, 4, 4, 256}, Source::measured, 132, kConfig9, kKernels0, {2}, {kCode31}, kCompiler0},
  {kLayer1, {1, 4, 4, 2048}, Source::measured, 132, kConfig68, kKernels0, {3}, {kCode32}, kCompiler0},
  {kLayer1, {1, 4, 4, 16384}, Source::measured, 132, kConfig69, kKernels0, {2}, {kCode31}, kCompiler0},
  {kLayer1, {2, 8, 4, 8462}, Source::measured, 132, kConfig70, kKernels0, {6}, {kCode33}, kCompiler0},
  {kLayer1, {8, 11, 4, 512}, Source::measured, 132, kConfig9, kKernels0, {2}, {kCode31}, kCompiler0},
  {kLayer1, {8, 11, 4, 16384}, Source::measured, 132, kConfig71, kKernels0, {6}, {kCode34}, kCompiler0},
  {kLayer1, {8, 32, 4, 256}, Source::measured, 132, kConfig9, kKernels0, {2}, {kCode31}, kCompiler0},
  {kLayer1, {8, 32, 4, 2048}, Source::measured, 132, kConfig16, kKernels0, {6}, {kCode33}, kCompiler0},
  {kLayer1, {8, 32, 4, 16384}, Source::measured, 132, kConfig72, kKernels0, {6}, {kCode35}, kCompiler0},
  {kLayer1, {22, 25, 4, 2795}, Source::measured, 132, kConfig73, kKernels0, {12}, {kCode29}, kCompiler0},
  {kLayer1, {32, 35, 4, 512}, Source::measured, 132, kConfig9, kKernels0, {2}, {kCode31}, kCompiler0},
  {kLayer1, {32, 35, 4, 16384}, Source::measured, 132, kConfig72, kKernels0, {6}, {kCode35}, kCompiler0},
  {kLayer1, {32, 128, 4, 256}, Source::measured, 132, kConfig9, kKernels0, {2}, {kCode31}, kCompiler0},
  {kLayer1, {32, 128, 4, 2048}, Source::measured, 132, kConfig9, kKernels0, {2}, {kCode31}, kCompiler0},
  {kLayer1, {32, 128, 4, 16384}, Source::measured, 132, kConfig72, kKernels0, {6}, {kCode35}, kCompiler0},
  {kLayer1, {41, 164, 4, 319}, Source::measured, 132, kConfig74, kKernels0, {6}, {kCode33}, kCompiler0},
  {kLayer1, {86, 90, 5, 8228}, Source::measured, 132, kConfig58, kKernels0, {6}, {kCode25}, kCompiler0},
  {kLayer1, {4, 9, 6, 6179}, Source::measured, 132, kConfig75, kKernels0, {3}, {kCode30}, kCompiler0},
  {kLayer1, {11, 66, 6, 144}, Source::measured, 132, kConfig76, kKernels0, {2}, {kCode36}, kCompiler0},
  {kLayer1, {44, 49, 6, 599}, Source::measured, 132, kConfig77, kKernels0, {12}, {kCode29}, kCompiler0},
  {kLayer1, {2, 14, 7, 5791}, Source::measured, 132, kConfig78, kKernels0, {3}, {kCode37}, kCompiler0},
  {kLayer1, {105, 735, 7, 239}, Source::measured, 132, kConfig79, kKernels0, {3}, {kCode37}, kCompiler0},
  {kLayer1, {4, 32, 8, 317}, Source::measured, 132, kConfig51, kKernels0, {3}, {kCode22}, kCompiler0},
  {kLayer1, {86, 97, 12, 365}, Source::measured, 132, kConfig64, kKernels0, {12}, {kCode29}, kCompiler0},
  {kLayer1, {50, 62, 13, 557}, Source::measured, 132, kConfig80, kKernels0, {12}, {kCode29}, kCompiler0},
  {kLayer1, {58, 70, 13, 1560}, Source::measured, 132, kConfig58, kKernels0, {6}, {kCode25}, kCompiler0},
  {kLayer1, {9, 135, 15, 539}, Source::measured, 132, kConfig81, kKernels0, {1}, {kCode38}, kCompiler0},
  {kLayer1, {1, 16, 16, 256}, Source::measured, 132, kConfig9, kKernels0, {2}, {kCode31}, kCompiler0},
  {kLayer1, {1, 16, 16, 2048}, Source::measured, 132, kConfig82, kKernels0, {3}, {kCode37}, kCompiler0},
  {kLayer1, {1, 16, 16, 16384}, Source::measured, 132, kConfig83, kKernels0, {1}, {kCode38}, kCompiler0},
  {kLayer1, {8, 128, 16, 256}, Source::measured, 132, kConfig76, kKernels0, {2}, {kCode36}, kCompiler0},
  {kLayer1, {8, 128, 16, 2048}, Source::measured, 132, kConfig84, kKernels0, {1}, {kCode39}, kCompiler0},
  {kLayer1, {8, 128, 16, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode40}, kCompiler0},
  {kLayer1, {32, 512, 16, 256}, Source::measured, 132, kConfig31, kKernels0, {1}, {kCode41}, kCompiler0},
  {kLayer1, {32, 512, 16, 2048}, Source::measured, 132, kConfig85, kKernels0, {1}, {kCode39}, kCompiler0},
  {kLayer1, {32, 512, 16, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode40}, kCompiler0},
  {kLayer1, {21, 357, 17, 716}, Source::measured, 132, kConfig45, kKernels0, {1}, {kCode42}, kCompiler0},
  {kLayer1, {20, 40, 21, 5434}, Source::measured, 132, kConfig86, kKernels0, {1, 3}, {kCode43, kCode44}, kCompiler0},
  {kLayer1, {56, 76, 21, 673}, Source::measured, 132, kConfig58, kKernels0, {6}, {kCode25}, kCompiler0},
  {kLayer1, {123, 145, 23, 1650}, Source::measured, 132, kConfig58, kKernels0, {6}, {kCode25}, kCompiler0},
  {kLayer1, {5, 28, 24, 3448}, Source::measured, 132, kConfig87, kKernels0, {6}, {kCode34}, kCompiler0},
  {kLayer1, {52, 75, 24, 79217}, Source::measured, 132, kConfig58, kKernels0, {6}, {kCode25}, kCompiler0},
  {kLayer1, {2, 50, 25, 133}, Source::measured, 132, kConfig11, kKernels0, {6}, {kCode23}, kCompiler0},
  {kLayer1, {69, 94, 26, 5779}, Source::measured, 132, kConfig72, kKernels0, {6}, {kCode35}, kCompiler0},
  {kLayer1, {4, 108, 27, 324}, Source::measured, 132, kConfig76, kKernels0, {2}, {kCode36}, kCompiler0},
  {kLayer1, {7, 33, 27, 75816}, Source::measured, 132, kConfig87, kKernels0, {6}, {kCode34}, kCompiler0},
  {kLayer1, {1, 33, 33, 1446}, Source::measured, 132, kConfig88, kKernels0, {2}, {kCode36}, kCompiler0},
  {kLayer1, {3, 99, 33, 203}, Source::measured, 132, kConfig76, kKernels0, {2}, {kCode36}, kCompiler0},
  {kLayer1, {8, 50, 43, 560}, Source::measured, 132, kConfig76, kKernels0, {2}, {kCode36}, kCompiler0},
  {kLayer1, {11, 55, 45, 55565}, Source::measured, 132, kConfig71, kKernels0, {6}, {kCode34}, kCompiler0},
  {kLayer1, {15, 60, 46, 4494}, Source::measured, 132, kConfig71, kKernels0, {6}, {kCode34}, kCompiler0},
  {kLayer1, {46, 91, 46, 233}, Source::measured, 132, kConfig64, kKernels0, {12}, {kCode29}, kCompiler0},
  {kLayer1, {17, 65, 49, 58109}, Source::measured, 132, kConfig86, kKernels0, {1, 3}, {kCode43, kCode44}, kCompiler0},
  {kLayer1, {3, 54, 52, 1216}, Source::measured, 132, kConfig87, kKernels0, {6}, {kCode34}, kCompiler0},
  {kLayer1, {25, 77, 53, 67126}, Source::measured, 132, kConfig89, kKernels0, {1, 3}, {kCode45, kCode44}, kCompiler0},
  {kLayer1, {1, 64, 64, 512}, Source::measured, 132, kConfig9, kKernels0, {2}, {kCode31}, kCompiler0},
  {kLayer1, {1, 64, 64, 16384}, Source::measured, 132, kConfig41, kKernels0, {1}, {kCode45}, kCompiler0},
  {kLayer1, {8, 71, 64, 512}, Source::measured, 132, kConfig76, kKernels0, {2}, {kCode36}, kCompiler0},
  {kLayer1, {8, 71, 64, 16384}, Source::measured, 132, kConfig90, kKernels0, {1, 3}, {kCode45, kCode44}, kCompiler0},
  {kLayer1, {8, 512, 64, 512}, Source::measured, 132, kConfig81, kKernels0, {1}, {kCode38}, kCompiler0},
  {kLayer1, {8, 512, 64, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode40}, kCompiler0},
  {kLayer1, {32, 95, 64, 512}, Source::measured, 132, kConfig9, kKernels0, {2}, {kCode31}, kCompiler0},
  {kLayer1, {32, 95, 64, 16384}, Source::measured, 132, kConfig91, kKernels0, {1, 3}, {kCode38, kCode44}, kCompiler0},
  {kLayer1, {32, 2048, 64, 512}, Source::measured, 132, kConfig92, kKernels0, {1}, {kCode46}, kCompiler0},
  {kLayer1, {32, 2048, 64, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode40}, kCompiler0},
  {kLayer1, {1, 76, 76, 231}, Source::measured, 132, kConfig76, kKernels0, {2}, {kCode36}, kCompiler0},
  {kLayer1, {4, 84, 81, 2167}, Source::measured, 132, kConfig93, kKernels0, {1}, {kCode47}, kCompiler0},
  {kLayer1, {35, 120, 86, 297}, Source::measured, 132, kConfig79, kKernels0, {3}, {kCode37}, kCompiler0},
  {kLayer1, {2, 100, 99, 8053}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode40}, kCompiler0},
  {kLayer1, {8, 115, 108, 150}, Source::measured, 132, kConfig79, kKernels0, {3}, {kCode37}, kCompiler0},
  {kLayer1, {1, 118, 118, 33623}, Source::measured, 132, kConfig94, kKernels0, {1}, {kCode42}, kCompiler0},
  {kLayer1, {1, 128, 128, 128}, Source::measured, 132, kConfig76, kKernels0, {2}, {kCode36}, kCompiler0},
  {kLayer1, {8, 1024, 128, 128}, Source::measured, 132, kConfig92, kKernels0, {1}, {kCode46}, kCompiler0},
  {kLayer1, {64, 8192, 128, 128}, Source::measured, 132, kConfig92, kKernels0, {1}, {kCode46}, kCompiler0},
  {kLayer1, {5, 137, 133, 72924}, Source::measured, 132, kConfig95, kKernels0, {1, 3}, {kCode40, kCode44}, kCompiler0},
  {kLayer1, {36, 5400, 150, 5914}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode45}, kCompiler0},
  {kLayer1, {92, 247, 156, 1329}, Source::measured, 132, kConfig96, kKernels0, {6}, {kCode35}, kCompiler0},
  {kLayer1, {74, 232, 159, 401}, Source::measured, 132, kConfig79, kKernels0, {3}, {kCode37}, kCompiler0},
  {kLayer1, {75, 13425, 179, 786}, Source::measured, 132, kConfig45, kKernels0, {1}, {kCode42}, kCompiler0},
  {kLayer1, {30, 224, 195, 1408}, Source::measured, 132, kConfig86, kKernels0, {1, 3}, {kCode43, kCode44}, kCompiler0},
  {kLayer1, {109, 311, 203, 210}, Source::measured, 132, kConfig64, kKernels0, {12}, {kCode29}, kCompiler0},
  {kLayer1, {1, 256, 256, 256}, Source::measured, 132, kConfig31, kKernels0, {1}, {kCode41}, kCompiler0},
  {kLayer1, {1, 256, 256, 2048}, Source::measured, 132, kConfig85, kKernels0, {1}, {kCode39}, kCompiler0},
  {kLayer1, {1, 256, 256, 16384}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode45}, kCompiler0},
  {kLayer1, {4, 1024, 256, 256}, Source::measured, 132, kConfig92, kKernels0, {1}, {kCode46}, kCompiler0},
  {kLayer1, {4, 1024, 256, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode40}, kCompiler0},
  {kLayer1, {8, 2048, 256, 2048}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode45}, kCompiler0},
  {kLayer1, {32, 8192, 256, 256}, Source::measured, 132, kConfig92, kKernels0, {1}, {kCode46}, kCompiler0},
  {kLayer1, {32, 8192, 256, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode40}, kCompiler0},
  {kLayer1, {3, 873, 291, 2339}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode40}, kCompiler0},
  {kLayer1, {4, 321, 318, 658}, Source::measured, 132, kConfig45, kKernels0, {1}, {kCode42}, kCompiler0},
  {kLayer1, {2, 1024, 512, 512}, Source::measured, 132, kConfig45, kKernels0, {1}, {kCode42}, kCompiler0},
  {kLayer1, {8, 519, 512, 512}, Source::measured, 132, kConfig85, kKernels0, {1}, {kCode39}, kCompiler0},
  {kLayer1, {8, 519, 512, 16384}, Source::measured, 132, kConfig89, kKernels0, {1, 3}, {kCode45, kCode44}, kCompiler0},
  {kLayer1, {16, 8192, 512, 512}, Source::measured, 132, kConfig45, kKernels0, {1}, {kCode42}, kCompiler0},
  {kLayer1, {32, 543, 512, 512}, Source::measured, 132, kConfig85, kKernels0, {1}, {kCode39}, kCompiler0},
  {kLayer1, {32, 543, 512, 16384}, Source::measured, 132, kConfig89, kKernels0, {1, 3}, {kCode45, kCode44}, kCompiler0},
  {kLayer1, {11, 748, 738, 808}, Source::measured, 132, kConfig45, kKernels0, {1}, {kCode42}, kCompiler0},
  {kLayer1, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig45, kKernels0, {1}, {kCode42}, kCompiler0},
  {kLayer1, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig45, kKernels0, {1}, {kCode42}, kCompiler0},
  {kLayer1, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig45, kKernels0, {1}, {kCode42}, kCompiler0},
  {kLayer1, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig45, kKernels0, {1}, {kCode42}, kCompiler0},
  {kLayer1, {2, 1139, 1138, 4943}, Source::measured, 132, kConfig45, kKernels0, {1}, {kCode42}, kCompiler0},
  {kLayer1, {11, 1933, 1923, 5480}, Source::measured, 132, kConfig89, kKernels0, {1, 3}, {kCode45, kCode44}, kCompiler0},
  {kLayer1, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig45, kKernels0, {1}, {kCode42}, kCompiler0},
  {kLayer1, {8, 2055, 2048, 2048}, Source::measured, 132, kConfig97, kKernels0, {1, 3}, {kCode39, kCode44}, kCompiler0},
  {kLayer1, {8, 2055, 2048, 16384}, Source::measured, 132, kConfig89, kKernels0, {1, 3}, {kCode45, kCode44}, kCompiler0},
  {kLayer1, {8, 16384, 2048, 2048}, Source::measured, 132, kConfig45, kKernels0, {1}, {kCode42}, kCompiler0},
  {kLayer1, {32, 2079, 2048, 2048}, Source::measured, 132, kConfig97, kKernels0, {1, 3}, {kCode39, kCode44}, kCompiler0},
  {kLayer1, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig89, kKernels0, {1, 3}, {kCode45, kCode44}, kCompiler0},
  {kLayer1, {11, 2821, 2811, 4190}, Source::measured, 132, kConfig45, kKernels0, {1}, {kCode42}, kCompiler0},
  {kLayer1, {2, 8192, 4096, 4096}, Source::measured, 132, kConfig45, kKernels0, {1}, {kCode42}, kCompiler0},
  {kLayer1, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode45}, kCompiler0},
  {kLayer1, {1, 8192, 8192, 32768}, Source::measured, 132, kConfig45, kKernels0, {1}, {kCode42}, kCompiler0},
  {kLayer2, {1, 1, 1, 1024}, Source::measured, 132, kConfig98, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer2, {1, 1, 1, 8192}, Source::measured, 132, kConfig99, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer2, {1, 1, 1, 131072}, Source::measured, 132, kConfig55, kKernels0, {4}, {kCode49}, kCompiler0},
  {kLayer2, {4, 4, 1, 1024}, Source::measured, 132, kConfig1, kKernels0, {4}, {kCode49}, kCompiler0},
  {kLayer2, {4, 4, 1, 8192}, Source::measured, 132, kConfig1, kKernels0, {4}, {kCode49}, kCompiler0},
  {kLayer2, {4, 4, 1, 131072}, Source::measured, 132, kConfig100, kKernels0, {8}, {kCode50}, kCompiler0},
  {kLayer2, {15, 15, 1, 1030}, Source::measured, 132, kConfig73, kKernels0, {8}, {kCode50}, kCompiler0},
  {kLayer2, {32, 32, 1, 1024}, Source::measured, 132, kConfig63, kKernels0, {2}, {kCode51}, kCompiler0},
  {kLayer2, {32, 32, 1, 8192}, Source::measured, 132, kConfig8, kKernels0, {4}, {kCode52}, kCompiler0},
  {kLayer2, {3, 9, 3, 100547}, Source::measured, 132, kConfig101, kKernels0, {8}, {kCode50}, kCompiler0},
  {kLayer2, {3, 1308, 436, 3623}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode53}, kCompiler0},
  {kLayer2, {1, 512, 512, 512}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode54}, kCompiler0},
  {kLayer2, {1, 512, 512, 8192}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode54}, kCompiler0},
  {kLayer2, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode54}, kCompiler0},
  {kLayer2, {4, 8192, 2048, 2048}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode54}, kCompiler0},
  {kLayer3, {1, 1, 1, 1024}, Source::measured, 132, kConfig98, kKernels0, {2}, {kCode55}, kCompiler0},
  {kLayer3, {1, 1, 1, 8192}, Source::measured, 132, kConfig102, kKernels0, {2}, {kCode56}, kCompiler0},
  {kLayer3, {1, 1, 1, 131072}, Source::measured, 132, kConfig102, kKernels0, {2}, {kCode56}, kCompiler0},
  {kLayer3, {4, 4, 1, 1024}, Source::measured, 132, kConfig103, kKernels0, {2}, {kCode55}, kCompiler0},
  {kLayer3, {4, 4, 1, 8192}, Source::measured, 132, kConfig104, kKernels0, {4}, {kCode57}, kCompiler0},
  {kLayer3, {4, 4, 1, 131072}, Source::measured, 132, kConfig104, kKernels0, {4}, {kCode57}, kCompiler0},
  {kLayer3, {32, 32, 1, 1024}, Source::measured, 132, kConfig105, kKernels0, {2}, {kCode56}, kCompiler0},
  {kLayer3, {32, 32, 1, 8192}, Source::measured, 132, kConfig104, kKernels0, {4}, {kCode57}, kCompiler0},
  {kLayer3, {1, 512, 512, 512}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode58}, kCompiler0},
  {kLayer3, {1, 512, 512, 8192}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode58}, kCompiler0},
  {kLayer3, {1, 516, 516, 15137}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode59}, kCompiler0},
  {kLayer3, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode58}, kCompiler0},
  {kLayer3, {4, 8192, 2048, 2048}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode58}, kCompiler0},
  {kLayer4, {1, 1, 1, 128}, Source::measured, 132, kConfig0, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer4, {1, 1, 1, 247}, Source::measured, 132, kConfig106, kKernels0, {2}, {kCode61}, kCompiler0},
  {kLayer4, {1, 1, 1, 1024}, Source::measured, 132, kConfig107, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer4, {1, 1, 1, 4096}, Source::measured, 132, kConfig3, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer4, {1, 1, 1, 16384}, Source::measured, 132, kConfig3, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer4, {1, 1, 1, 131072}, Source::measured, 132, kConfig3, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer4, {2, 2, 1, 438}, Source::measured, 132, kConfig108, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer4, {3, 3, 1, 198}, Source::measured, 132, kConfig106, kKernels0, {2}, {kCode61}, kCompiler0},
  {kLayer4, {4, 4, 1, 128}, Source::measured, 132, kConfig0, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer4, {4, 4, 1, 1024}, Source::measured, 132, kConfig109, kKernels0, {3}, {kCode62}, kCompiler0},
  {kLayer4, {4, 4, 1, 4096}, Source::measured, 132, kConfig107, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer4, {4, 4, 1, 16384}, Source::measured, 132, kConfig2, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer4, {4, 4, 1, 131072}, Source::measured, 132, kConfig110, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer4, {11, 11, 1, 5022}, Source::measured, 132, kConfig111, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer4, {16, 16, 1, 128}, Source::measured, 132, kConfig0, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer4, {16, 16, 1, 1024}, Source::measured, 132, kConfig112, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer4, {16, 16, 1, 4096}, Source::measured, 132, kConfig60, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer4, {16, 16, 1, 16384}, Source::measured, 132, kConfig110, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer4, {16, 16, 1, 131072}, Source::measured, 132, kConfig110, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer4, {32, 32, 1, 128}, Source::measured, 132, kConfig0, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer4, {32, 32, 1, 144}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer4, {32, 32, 1, 1024}, Source::measured, 132, kConfig51, kKernels0, {1}, {kCode66}, kCompiler0},
  {kLayer4, {32, 32, 1, 4096}, Source::measured, 132, kConfig110, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer4, {32, 32, 1, 16384}, Source::measured, 132, kConfig110, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer4, {128, 128, 1, 128}, Source::measured, 132, kConfig10, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer4, {128, 128, 1, 1024}, Source::measured, 132, kConfig10, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer4, {128, 128, 1, 4096}, Source::measured, 132, kConfig110, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer4, {128, 128, 1, 16384}, Source::measured, 132, kConfig110, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer4, {3, 4, 2, 29949}, Source::measured, 132, kConfig114, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer4, {8, 16, 2, 468}, Source::measured, 132, kConfig7, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer4, {48, 96, 2, 155}, Source::measured, 132, kConfig10, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer4, {1, 3, 3, 135}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer4, {4, 12, 3, 583}, Source::measured, 132, kConfig115, kKernels0, {2}, {kCode61}, kCompiler0},
  {kLayer4, {1, 4, 4, 256}, Source::measured, 132, kConfig116, kKernels0, {3}, {kCode67}, kCompiler0},
  {kLayer4, {1, 4, 4, 2048}, Source::measured, 132, kConfig117, kKernels0, {2}, {kCode61}, kCompiler0},
  {kLayer4, {1, 4, 4, 16384}, Source::measured, 132, kConfig118, kKernels0, {2}, {kCode68}, kCompiler0},
  {kLayer4, {7, 28, 4, 2168}, Source::measured, 132, kConfig119, kKernels0, {3}, {kCode69}, kCompiler0},
  {kLayer4, {8, 11, 4, 512}, Source::measured, 132, kConfig120, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer4, {8, 11, 4, 16384}, Source::measured, 132, kConfig121, kKernels0, {1}, {kCode70}, kCompiler0},
  {kLayer4, {8, 32, 4, 256}, Source::measured, 132, kConfig21, kKernels0, {1}, {kCode71}, kCompiler0},
  {kLayer4, {8, 32, 4, 2048}, Source::measured, 132, kConfig122, kKernels0, {2}, {kCode72}, kCompiler0},
  {kLayer4, {8, 32, 4, 16384}, Source::measured, 132, kConfig121, kKernels0, {1}, {kCode70}, kCompiler0},
  {kLayer4, {32, 35, 4, 512}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode73}, kCompiler0},
  {kLayer4, {32, 35, 4, 16384}, Source::measured, 132, kConfig123, kKernels0, {2}, {kCode74}, kCompiler0},
  {kLayer4, {32, 128, 4, 256}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode73}, kCompiler0},
  {kLayer4, {32, 128, 4, 2048}, Source::measured, 132, kConfig124, kKernels0, {1}, {kCode75}, kCompiler0},
  {kLayer4, {32, 128, 4, 16384}, Source::measured, 132, kConfig121, kKernels0, {1}, {kCode70}, kCompiler0},
  {kLayer4, {39, 156, 4, 1632}, Source::measured, 132, kConfig121, kKernels0, {1}, {kCode70}, kCompiler0},
  {kLayer4, {41, 164, 4, 1163}, Source::measured, 132, kConfig125, kKernels0, {2}, {kCode61}, kCompiler0},
  {kLayer4, {9, 13, 5, 227}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer4, {9, 13, 5, 914}, Source::measured, 132, kConfig126, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer4, {8, 13, 6, 2991}, Source::measured, 132, kConfig127, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer4, {20, 180, 9, 1988}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer4, {68, 748, 11, 318}, Source::measured, 132, kConfig128, kKernels0, {1}, {kCode76}, kCompiler0},
  {kLayer4, {18, 234, 13, 10128}, Source::measured, 132, kConfig129, kKernels0, {1}, {kCode77}, kCompiler0},
  {kLayer4, {5, 18, 14, 9208}, Source::measured, 132, kConfig130, kKernels0, {1}, {kCode78}, kCompiler0},
  {kLayer4, {1, 16, 16, 256}, Source::measured, 132, kConfig106, kKernels0, {2}, {kCode61}, kCompiler0},
  {kLayer4, {1, 16, 16, 2048}, Source::measured, 132, kConfig131, kKernels0, {1}, {kCode76}, kCompiler0},
  {kLayer4, {1, 16, 16, 16384}, Source::measured, 132, kConfig132, kKernels0, {1}, {kCode78}, kCompiler0},
  {kLayer4, {8, 128, 16, 256}, Source::measured, 132, kConfig12, kKernels0, {1}, {kCode79}, kCompiler0},
  {kLayer4, {8, 128, 16, 2048}, Source::measured, 132, kConfig133, kKernels0, {1}, {kCode78}, kCompiler0},
  {kLayer4, {8, 128, 16, 16384}, Source::measured, 132, kConfig129, kKernels0, {1}, {kCode77}, kCompiler0},
  {kLayer4, {32, 512, 16, 256}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode80}, kCompiler0},
  {kLayer4, {32, 512, 16, 2048}, Source::measured, 132, kConfig31, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer4, {32, 512, 16, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer4, {28, 46, 19, 138}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer4, {3, 78, 26, 862}, Source::measured, 132, kConfig126, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer4, {8, 33, 26, 909}, Source::measured, 132, kConfig126, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer4, {14, 41, 28, 1973}, Source::measured, 132, kConfig123, kKernels0, {2}, {kCode74}, kCompiler0},
  {kLayer4, {49, 1519, 31, 252}, Source::measured, 132, kConfig128, kKernels0, {1}, {kCode76}, kCompiler0},
  {kLayer4, {4, 144, 36, 3777}, Source::measured, 132, kConfig133, kKernels0, {1}, {kCode78}, kCompiler0},
  {kLayer4, {4, 148, 37, 78936}, Source::measured, 132, kConfig135, kKernels0, {1}, {kCode83}, kCompiler0},
  {kLayer4, {3, 45, 43, 2748}, Source::measured, 132, kConfig136, kKernels0, {1}, {kCode84}, kCompiler0},
  {kLayer4, {98, 4214, 43, 480}, Source::measured, 132, kConfig137, kKernels0, {1}, {kCode85}, kCompiler0},
  {kLayer4, {10, 450, 45, 3332}, Source::measured, 132, kConfig40, kKernels0, {1}, {kCode86}, kCompiler0},
  {kLayer4, {2, 92, 46, 5752}, Source::measured, 132, kConfig138, kKernels0, {1}, {kCode87}, kCompiler0},
  {kLayer4, {11, 63, 53, 4314}, Source::measured, 132, kConfig121, kKernels0, {1}, {kCode70}, kCompiler0},
  {kLayer4, {10, 68, 59, 273}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer4, {1, 64, 64, 512}, Source::measured, 132, kConfig12, kKernels0, {1}, {kCode79}, kCompiler0},
  {kLayer4, {1, 64, 64, 16384}, Source::measured, 132, kConfig139, kKernels0, {1}, {kCode88}, kCompiler0},
  {kLayer4, {8, 71, 64, 512}, Source::measured, 132, kConfig12, kKernels0, {1}, {kCode79}, kCompiler0},
  {kLayer4, {8, 71, 64, 16384}, Source::measured, 132, kConfig129, kKernels0, {1}, {kCode77}, kCompiler0},
  {kLayer4, {8, 512, 64, 512}, Source::measured, 132, kConfig128, kKernels0, {1}, {kCode76}, kCompiler0},
  {kLayer4, {8, 512, 64, 16384}, Source::measured, 132, kConfig93, kKernels0, {1}, {kCode89}, kCompiler0},
  {kLayer4, {32, 95, 64, 512}, Source::measured, 132, kConfig125, kKernels0, {2}, {kCode61}, kCompiler0},
  {kLayer4, {32, 95, 64, 16384}, Source::measured, 132, kConfig129, kKernels0, {1}, {kCode77}, kCompiler0},
  {kLayer4, {32, 2048, 64, 512}, Source::measured, 132, kConfig93, kKernels0, {1}, {kCode89}, kCompiler0},
  {kLayer4, {32, 2048, 64, 16384}, Source::measured, 132, kConfig93, kKernels0, {1}, {kCode89}, kCompiler0},
  {kLayer4, {52, 142, 91, 292}, Source::measured, 132, kConfig10, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer4, {7, 100, 94, 31827}, Source::measured, 132, kConfig137, kKernels0, {1}, {kCode85}, kCompiler0},
  {kLayer4, {6, 109, 104, 2181}, Source::measured, 132, kConfig140, kKernels0, {1}, {kCode78}, kCompiler0},
  {kLayer4, {58, 184, 127, 1112}, Source::measured, 132, kConfig141, kKernels0, {1}, {kCode90}, kCompiler0},
  {kLayer4, {1, 128, 128, 128}, Source::measured, 132, kConfig12, kKernels0, {1}, {kCode79}, kCompiler0},
  {kLayer4, {8, 1024, 128, 128}, Source::measured, 132, kConfig128, kKernels0, {1}, {kCode76}, kCompiler0},
  {kLayer4, {64, 8192, 128, 128}, Source::measured, 132, kConfig128, kKernels0, {1}, {kCode76}, kCompiler0},
  {kLayer4, {2, 348, 174, 787}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode91}, kCompiler0},
  {kLayer4, {4, 856, 214, 605}, Source::measured, 132, kConfig39, kKernels0, {1}, {kCode92}, kCompiler0},
  {kLayer4, {35, 7910, 226, 1003}, Source::measured, 132, kConfig142, kKernels0, {1}, {kCode93}, kCompiler0},
  {kLayer4, {29, 257, 229, 902}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer4, {1, 256, 256, 256}, Source::measured, 132, kConfig12, kKernels0, {1}, {kCode79}, kCompiler0},
  {kLayer4, {1, 256, 256, 2048}, Source::measured, 132, kConfig143, kKernels0, {1}, {kCode88}, kCompiler0},
  {kLayer4, {1, 256, 256, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer4, {4, 1024, 256, 256}, Source::measured, 132, kConfig128, kKernels0, {1}, {kCode76}, kCompiler0},
  {kLayer4, {4, 1024, 256, 16384}, Source::measured, 132, kConfig93, kKernels0, {1}, {kCode89}, kCompiler0},
  {kLayer4, {8, 2048, 256, 2048}, Source::measured, 132, kConfig93, kKernels0, {1}, {kCode89}, kCompiler0},
  {kLayer4, {32, 8192, 256, 256}, Source::measured, 132, kConfig128, kKernels0, {1}, {kCode76}, kCompiler0},
  {kLayer4, {32, 8192, 256, 16384}, Source::measured, 132, kConfig93, kKernels0, {1}, {kCode89}, kCompiler0},
  {kLayer4, {6, 354, 349, 1974}, Source::measured, 132, kConfig144, kKernels0, {1}, {kCode94}, kCompiler0},
  {kLayer4, {14, 5474, 391, 1846}, Source::measured, 132, kConfig142, kKernels0, {1}, {kCode93}, kCompiler0},
  {kLayer4, {38, 474, 437, 649}, Source::measured, 132, kConfig81, kKernels0, {1}, {kCode95}, kCompiler0},
  {kLayer4, {2, 1024, 512, 512}, Source::measured, 132, kConfig128, kKernels0, {1}, {kCode76}, kCompiler0},
  {kLayer4, {8, 519, 512, 512}, Source::measured, 132, kConfig44, kKernels0, {1}, {kCode88}, kCompiler0},
  {kLayer4, {8, 519, 512, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer4, {16, 8192, 512, 512}, Source::measured, 132, kConfig128, kKernels0, {1}, {kCode76}, kCompiler0},
  {kLayer4, {32, 543, 512, 512}, Source::measured, 132, kConfig128, kKernels0, {1}, {kCode76}, kCompiler0},
  {kLayer4, {32, 543, 512, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer4, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig141, kKernels0, {1}, {kCode90}, kCompiler0},
  {kLayer4, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig142, kKernels0, {1}, {kCode93}, kCompiler0},
  {kLayer4, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig145, kKernels0, {1}, {kCode96}, kCompiler0},
  {kLayer4, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig142, kKernels0, {1}, {kCode93}, kCompiler0},
  {kLayer4, {65, 1331, 1267, 11553}, Source::measured, 132, kConfig146, kKernels0, {1}, {kCode97}, kCompiler0},
  {kLayer4, {9, 1504, 1496, 78704}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer4, {1, 2043, 2043, 2533}, Source::measured, 132, kConfig145, kKernels0, {1}, {kCode96}, kCompiler0},
  {kLayer4, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig44, kKernels0, {1}, {kCode88}, kCompiler0},
  {kLayer4, {8, 2055, 2048, 2048}, Source::measured, 132, kConfig147, kKernels0, {1, 2}, {kCode84, kCode64}, kCompiler0},
  {kLayer4, {8, 2055, 2048, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer4, {8, 16384, 2048, 2048}, Source::measured, 132, kConfig44, kKernels0, {1}, {kCode88}, kCompiler0},
  {kLayer4, {32, 2079, 2048, 2048}, Source::measured, 132, kConfig148, kKernels0, {1, 2}, {kCode88, kCode64}, kCompiler0},
  {kLayer4, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer4, {28, 2896, 2869, 17647}, Source::measured, 132, kConfig93, kKernels0, {1}, {kCode89}, kCompiler0},
  {kLayer4, {2, 8192, 4096, 4096}, Source::measured, 132, kConfig44, kKernels0, {1}, {kCode88}, kCompiler0},
  {kLayer4, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig44, kKernels0, {1}, {kCode88}, kCompiler0},
  {kLayer4, {1, 8192, 8192, 32768}, Source::measured, 132, kConfig142, kKernels0, {1}, {kCode93}, kCompiler0},
  {kLayer5, {1, 1, 1, 128}, Source::measured, 132, kConfig0, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer5, {1, 1, 1, 131}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {1, 1, 1, 295}, Source::measured, 132, kConfig149, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer5, {1, 1, 1, 337}, Source::measured, 132, kConfig150, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer5, {1, 1, 1, 512}, Source::measured, 132, kConfig151, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer5, {1, 1, 1, 711}, Source::measured, 132, kConfig152, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer5, {1, 1, 1, 1024}, Source::measured, 132, kConfig107, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer5, {1, 1, 1, 2048}, Source::measured, 132, kConfig107, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer5, {1, 1, 1, 4096}, Source::measured, 132, kConfig153, kKernels0, {3}, {kCode62}, kCompiler0},
  {kLayer5, {1, 1, 1, 8192}, Source::measured, 132, kConfig153, kKernels0, {3}, {kCode62}, kCompiler0},
  {kLayer5, {1, 1, 1, 16384}, Source::measured, 132, kConfig3, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer5, {1, 1, 1, 131072}, Source::measured, 132, kConfig100, kKernels0, {6}, {kCode98}, kCompiler0},
  {kLayer5, {2, 2, 1, 128}, Source::measured, 132, kConfig0, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer5, {2, 2, 1, 129}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {2, 2, 1, 134}, Source::measured, 132, kConfig105, kKernels0, {2}, {kCode99}, kCompiler0},
  {kLayer5, {2, 2, 1, 138}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {2, 2, 1, 223}, Source::measured, 132, kConfig51, kKernels0, {1}, {kCode66}, kCompiler0},
  {kLayer5, {2, 2, 1, 227}, Source::measured, 132, kConfig154, kKernels0, {3}, {kCode69}, kCompiler0},
  {kLayer5, {2, 2, 1, 512}, Source::measured, 132, kConfig109, kKernels0, {3}, {kCode62}, kCompiler0},
  {kLayer5, {2, 2, 1, 1024}, Source::measured, 132, kConfig109, kKernels0, {3}, {kCode62}, kCompiler0},
  {kLayer5, {2, 2, 1, 1148}, Source::measured, 132, kConfig155, kKernels0, {3}, {kCode62}, kCompiler0},
  {kLayer5, {2, 2, 1, 1157}, Source::measured, 132, kConfig156, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {2, 2, 1, 2048}, Source::measured, 132, kConfig60, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {2, 2, 1, 2488}, Source::measured, 132, kConfig157, kKernels0, {6}, {kCode98}, kCompiler0},
  {kLayer5, {2, 2, 1, 4096}, Source::measured, 132, kConfig157, kKernels0, {6}, {kCode98}, kCompiler0},
  {kLayer5, {2, 2, 1, 8192}, Source::measured, 132, kConfig157, kKernels0, {6}, {kCode98}, kCompiler0},
  {kLayer5, {2, 2, 1, 16384}, Source::measured, 132, kConfig2, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {2, 2, 1, 65536}, Source::measured, 132, kConfig2, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {3, 3, 1, 141}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {3, 3, 1, 232}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {3, 3, 1, 568}, Source::measured, 132, kConfig158, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {3, 3, 1, 573}, Source::measured, 132, kConfig158, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {3, 3, 1, 1065}, Source::measured, 132, kConfig159, kKernels0, {6}, {kCode98}, kCompiler0},
  {kLayer5, {4, 4, 1, 128}, Source::measured, 132, kConfig0, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer5, {4, 4, 1, 190}, Source::measured, 132, kConfig105, kKernels0, {2}, {kCode99}, kCompiler0},
  {kLayer5, {4, 4, 1, 274}, Source::measured, 132, kConfig120, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {4, 4, 1, 357}, Source::measured, 132, kConfig25, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {4, 4, 1, 464}, Source::measured, 132, kConfig7, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {4, 4, 1, 512}, Source::measured, 132, kConfig112, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer5, {4, 4, 1, 775}, Source::measured, 132, kConfig160, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {4, 4, 1, 1024}, Source::measured, 132, kConfig161, kKernels0, {6}, {kCode98}, kCompiler0},
  {kLayer5, {4, 4, 1, 1138}, Source::measured, 132, kConfig162, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {4, 4, 1, 2048}, Source::measured, 132, kConfig161, kKernels0, {6}, {kCode98}, kCompiler0},
  {kLayer5, {4, 4, 1, 4096}, Source::measured, 132, kConfig60, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {4, 4, 1, 8192}, Source::measured, 132, kConfig163, kKernels0, {6}, {kCode98}, kCompiler0},
  {kLayer5, {4, 4, 1, 16384}, Source::measured, 132, kConfig110, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer5, {4, 4, 1, 131072}, Source::measured, 132, kConfig110, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer5, {5, 5, 1, 151}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {5, 5, 1, 290}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {5, 5, 1, 607}, Source::measured, 132, kConfig164, kKernels0, {4}, {kCode100}, kCompiler0},
  {kLayer5, {6, 6, 1, 361}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {6, 6, 1, 422}, Source::measured, 132, kConfig165, kKernels0, {6}, {kCode98}, kCompiler0},
  {kLayer5, {6, 6, 1, 657}, Source::measured, 132, kConfig166, kKernels0, {6}, {kCode98}, kCompiler0},
  {kLayer5, {7, 7, 1, 447}, Source::measured, 132, kConfig12, kKernels0, {1}, {kCode79}, kCompiler0},
  {kLayer5, {7, 7, 1, 494}, Source::measured, 132, kConfig12, kKernels0, {1}, {kCode79}, kCompiler0},
  {kLayer5, {8, 8, 1, 128}, Source::measured, 132, kConfig0, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer5, {8, 8, 1, 1024}, Source::measured, 132, kConfig167, kKernels0, {6}, {kCode98}, kCompiler0},
  {kLayer5, {8, 8, 1, 4096}, Source::measured, 132, kConfig60, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {8, 8, 1, 16384}, Source::measured, 132, kConfig2, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {8, 8, 1, 65536}, Source::measured, 132, kConfig110, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer5, {9, 9, 1, 456}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {10, 10, 1, 738}, Source::measured, 132, kConfig77, kKernels0, {6}, {kCode98}, kCompiler0},
  {kLayer5, {11, 11, 1, 271}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {11, 11, 1, 954}, Source::measured, 132, kConfig168, kKernels0, {6}, {kCode98}, kCompiler0},
  {kLayer5, {15, 15, 1, 529}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {16, 16, 1, 128}, Source::measured, 132, kConfig0, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer5, {16, 16, 1, 1024}, Source::measured, 132, kConfig168, kKernels0, {6}, {kCode98}, kCompiler0},
  {kLayer5, {16, 16, 1, 1074}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {16, 16, 1, 4096}, Source::measured, 132, kConfig60, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {16, 16, 1, 16384}, Source::measured, 132, kConfig110, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer5, {18, 18, 1, 196}, Source::measured, 132, kConfig10, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {23, 23, 1, 1317}, Source::measured, 132, kConfig166, kKernels0, {6}, {kCode98}, kCompiler0},
  {kLayer5, {24, 24, 1, 206}, Source::measured, 132, kConfig10, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {26, 26, 1, 282}, Source::measured, 132, kConfig10, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {26, 26, 1, 727}, Source::measured, 132, kConfig125, kKernels0, {2}, {kCode61}, kCompiler0},
  {kLayer5, {27, 27, 1, 1421}, Source::measured, 132, kConfig169, kKernels0, {6}, {kCode98}, kCompiler0},
  {kLayer5, {32, 32, 1, 128}, Source::measured, 132, kConfig10, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {32, 32, 1, 1024}, Source::measured, 132, kConfig0, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer5, {32, 32, 1, 4096}, Source::measured, 132, kConfig110, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer5, {32, 32, 1, 16384}, Source::measured, 132, kConfig110, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer5, {38, 38, 1, 558}, Source::measured, 132, kConfig170, kKernels0, {4}, {kCode100}, kCompiler0},
  {kLayer5, {39, 39, 1, 390}, Source::measured, 132, kConfig170, kKernels0, {4}, {kCode100}, kCompiler0},
  {kLayer5, {40, 40, 1, 610}, Source::measured, 132, kConfig64, kKernels0, {6}, {kCode98}, kCompiler0},
  {kLayer5, {45, 45, 1, 1067}, Source::measured, 132, kConfig120, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {64, 64, 1, 128}, Source::measured, 132, kConfig10, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {64, 64, 1, 1024}, Source::measured, 132, kConfig10, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {64, 64, 1, 4096}, Source::measured, 132, kConfig110, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer5, {64, 64, 1, 16384}, Source::measured, 132, kConfig110, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer5, {128, 128, 1, 128}, Source::measured, 132, kConfig64, kKernels0, {6}, {kCode98}, kCompiler0},
  {kLayer5, {128, 128, 1, 1024}, Source::measured, 132, kConfig10, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {128, 128, 1, 4096}, Source::measured, 132, kConfig110, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer5, {2, 3, 2, 751}, Source::measured, 132, kConfig171, kKernels0, {4}, {kCode100}, kCompiler0},
  {kLayer5, {2, 4, 2, 169}, Source::measured, 132, kConfig0, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer5, {3, 6, 2, 871}, Source::measured, 132, kConfig172, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {3, 6, 2, 1170}, Source::measured, 132, kConfig173, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer5, {4, 8, 2, 801}, Source::measured, 132, kConfig7, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {14, 15, 2, 182}, Source::measured, 132, kConfig0, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer5, {16, 32, 2, 3017}, Source::measured, 132, kConfig7, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {20, 21, 2, 137}, Source::measured, 132, kConfig10, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {20, 21, 2, 1711}, Source::measured, 132, kConfig25, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {36, 37, 2, 685}, Source::measured, 132, kConfig170, kKernels0, {4}, {kCode100}, kCompiler0},
  {kLayer5, {38, 76, 2, 894}, Source::measured, 132, kConfig10, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {1, 3, 3, 135}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {2, 6, 3, 883}, Source::measured, 132, kConfig151, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer5, {3, 9, 3, 350}, Source::measured, 132, kConfig174, kKernels0, {4}, {kCode100}, kCompiler0},
  {kLayer5, {5, 7, 3, 5270}, Source::measured, 132, kConfig160, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {6, 8, 3, 198}, Source::measured, 132, kConfig175, kKernels0, {1}, {kCode78}, kCompiler0},
  {kLayer5, {6, 8, 3, 363}, Source::measured, 132, kConfig124, kKernels0, {1}, {kCode75}, kCompiler0},
  {kLayer5, {6, 8, 3, 379}, Source::measured, 132, kConfig124, kKernels0, {1}, {kCode75}, kCompiler0},
  {kLayer5, {8, 10, 3, 202}, Source::measured, 132, kConfig175, kKernels0, {1}, {kCode78}, kCompiler0},
  {kLayer5, {9, 11, 3, 912}, Source::measured, 132, kConfig120, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {14, 16, 3, 855}, Source::measured, 132, kConfig124, kKernels0, {1}, {kCode75}, kCompiler0},
  {kLayer5, {20, 22, 3, 679}, Source::measured, 132, kConfig11, kKernels0, {3}, {kCode67}, kCompiler0},
  {kLayer5, {23, 69, 3, 213}, Source::measured, 132, kConfig10, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {23, 69, 3, 1316}, Source::measured, 132, kConfig77, kKernels0, {6}, {kCode98}, kCompiler0},
  {kLayer5, {34, 36, 3, 693}, Source::measured, 132, kConfig10, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {35, 105, 3, 1195}, Source::measured, 132, kConfig110, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer5, {46, 48, 3, 710}, Source::measured, 132, kConfig10, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {128, 130, 3, 470}, Source::measured, 132, kConfig10, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {1, 4, 4, 256}, Source::measured, 132, kConfig176, kKernels0, {3}, {kCode62}, kCompiler0},
  {kLayer5, {1, 4, 4, 2048}, Source::measured, 132, kConfig107, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer5, {1, 4, 4, 16384}, Source::measured, 132, kConfig2, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {1, 4, 4, 65536}, Source::measured, 132, kConfig177, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {2, 5, 4, 8200}, Source::measured, 132, kConfig2, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {2, 8, 4, 1880}, Source::measured, 132, kConfig151, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer5, {2, 8, 4, 8462}, Source::measured, 132, kConfig111, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {3, 6, 4, 312}, Source::measured, 132, kConfig178, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {3, 12, 4, 183}, Source::measured, 132, kConfig0, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer5, {4, 7, 4, 185}, Source::measured, 132, kConfig0, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer5, {4, 16, 4, 65536}, Source::measured, 132, kConfig110, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer5, {6, 9, 4, 3195}, Source::measured, 132, kConfig172, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {7, 28, 4, 478}, Source::measured, 132, kConfig124, kKernels0, {1}, {kCode75}, kCompiler0},
  {kLayer5, {8, 11, 4, 512}, Source::measured, 132, kConfig17, kKernels0, {1}, {kCode101}, kCompiler0},
  {kLayer5, {8, 11, 4, 16384}, Source::measured, 132, kConfig110, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer5, {8, 32, 4, 256}, Source::measured, 132, kConfig0, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer5, {8, 32, 4, 2048}, Source::measured, 132, kConfig112, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer5, {8, 32, 4, 16384}, Source::measured, 132, kConfig110, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer5, {9, 12, 4, 163}, Source::measured, 132, kConfig0, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer5, {19, 22, 4, 541}, Source::measured, 132, kConfig10, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {20, 80, 4, 877}, Source::measured, 132, kConfig74, kKernels0, {3}, {kCode69}, kCompiler0},
  {kLayer5, {23, 92, 4, 1941}, Source::measured, 132, kConfig110, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer5, {25, 28, 4, 325}, Source::measured, 132, kConfig10, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {26, 29, 4, 1294}, Source::measured, 132, kConfig120, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {29, 32, 4, 1794}, Source::measured, 132, kConfig110, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer5, {32, 35, 4, 512}, Source::measured, 132, kConfig0, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer5, {32, 35, 4, 16384}, Source::measured, 132, kConfig110, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer5, {32, 128, 4, 256}, Source::measured, 132, kConfig10, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {32, 128, 4, 2048}, Source::measured, 132, kConfig0, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer5, {32, 128, 4, 16384}, Source::measured, 132, kConfig110, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer5, {37, 40, 4, 166}, Source::measured, 132, kConfig64, kKernels0, {6}, {kCode98}, kCompiler0},
  {kLayer5, {39, 156, 4, 1632}, Source::measured, 132, kConfig121, kKernels0, {1}, {kCode70}, kCompiler0},
  {kLayer5, {44, 47, 4, 161}, Source::measured, 132, kConfig11, kKernels0, {3}, {kCode67}, kCompiler0},
  {kLayer5, {74, 296, 4, 716}, Source::measured, 132, kConfig64, kKernels0, {6}, {kCode98}, kCompiler0},
  {kLayer5, {1, 5, 5, 976}, Source::measured, 132, kConfig179, kKernels0, {4}, {kCode100}, kCompiler0},
  {kLayer5, {1, 5, 5, 13825}, Source::measured, 132, kConfig180, kKernels0, {3}, {kCode69}, kCompiler0},
  {kLayer5, {2, 6, 5, 273}, Source::measured, 132, kConfig181, kKernels0, {3}, {kCode69}, kCompiler0},
  {kLayer5, {2, 6, 5, 1391}, Source::measured, 132, kConfig182, kKernels0, {2}, {kCode72}, kCompiler0},
  {kLayer5, {2, 10, 5, 207}, Source::measured, 132, kConfig51, kKernels0, {1}, {kCode66}, kCompiler0},
  {kLayer5, {3, 7, 5, 476}, Source::measured, 132, kConfig7, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {5, 9, 5, 262}, Source::measured, 132, kConfig124, kKernels0, {1}, {kCode75}, kCompiler0},
  {kLayer5, {5, 25, 5, 846}, Source::measured, 132, kConfig183, kKernels0, {3}, {kCode69}, kCompiler0},
  {kLayer5, {5, 25, 5, 1777}, Source::measured, 132, kConfig184, kKernels0, {2}, {kCode61}, kCompiler0},
  {kLayer5, {6, 10, 5, 33322}, Source::measured, 132, kConfig123, kKernels0, {2}, {kCode74}, kCompiler0},
  {kLayer5, {6, 30, 5, 370}, Source::measured, 132, kConfig124, kKernels0, {1}, {kCode75}, kCompiler0},
  {kLayer5, {7, 11, 5, 6025}, Source::measured, 132, kConfig123, kKernels0, {2}, {kCode74}, kCompiler0},
  {kLayer5, {8, 12, 5, 803}, Source::measured, 132, kConfig21, kKernels0, {1}, {kCode71}, kCompiler0},
  {kLayer5, {8, 12, 5, 3065}, Source::measured, 132, kConfig185, kKernels0, {3}, {kCode69}, kCompiler0},
  {kLayer5, {9, 13, 5, 282}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {9, 13, 5, 914}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode73}, kCompiler0},
  {kLayer5, {9, 45, 5, 2025}, Source::measured, 132, kConfig186, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {11, 15, 5, 948}, Source::measured, 132, kConfig187, kKernels0, {2}, {kCode61}, kCompiler0},
  {kLayer5, {14, 70, 5, 234}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {18, 22, 5, 9786}, Source::measured, 132, kConfig123, kKernels0, {2}, {kCode74}, kCompiler0},
  {kLayer5, {34, 38, 5, 3178}, Source::measured, 132, kConfig123, kKernels0, {2}, {kCode74}, kCompiler0},
  {kLayer5, {2, 7, 6, 2765}, Source::measured, 132, kConfig14, kKernels0, {3}, {kCode69}, kCompiler0},
  {kLayer5, {2, 12, 6, 39588}, Source::measured, 132, kConfig127, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {3, 8, 6, 154}, Source::measured, 132, kConfig124, kKernels0, {1}, {kCode75}, kCompiler0},
  {kLayer5, {4, 9, 6, 6179}, Source::measured, 132, kConfig127, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {5, 10, 6, 12367}, Source::measured, 132, kConfig123, kKernels0, {2}, {kCode74}, kCompiler0},
  {kLayer5, {5, 30, 6, 1419}, Source::measured, 132, kConfig183, kKernels0, {3}, {kCode69}, kCompiler0},
  {kLayer5, {6, 11, 6, 3955}, Source::measured, 132, kConfig188, kKernels0, {2}, {kCode61}, kCompiler0},
  {kLayer5, {9, 14, 6, 5643}, Source::measured, 132, kConfig123, kKernels0, {2}, {kCode74}, kCompiler0},
  {kLayer5, {9, 54, 6, 839}, Source::measured, 132, kConfig186, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {20, 120, 6, 310}, Source::measured, 132, kConfig125, kKernels0, {2}, {kCode61}, kCompiler0},
  {kLayer5, {44, 49, 6, 599}, Source::measured, 132, kConfig64, kKernels0, {6}, {kCode98}, kCompiler0},
  {kLayer5, {1, 7, 7, 1651}, Source::measured, 132, kConfig60, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {1, 7, 7, 43705}, Source::measured, 132, kConfig189, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {2, 8, 7, 5111}, Source::measured, 132, kConfig182, kKernels0, {2}, {kCode72}, kCompiler0},
  {kLayer5, {4, 10, 7, 525}, Source::measured, 132, kConfig7, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {4, 10, 7, 12420}, Source::measured, 132, kConfig123, kKernels0, {2}, {kCode74}, kCompiler0},
  {kLayer5, {7, 49, 7, 183}, Source::measured, 132, kConfig21, kKernels0, {1}, {kCode71}, kCompiler0},
  {kLayer5, {14, 20, 7, 5841}, Source::measured, 132, kConfig123, kKernels0, {2}, {kCode74}, kCompiler0},
  {kLayer5, {14, 20, 7, 12030}, Source::measured, 132, kConfig123, kKernels0, {2}, {kCode74}, kCompiler0},
  {kLayer5, {21, 27, 7, 183}, Source::measured, 132, kConfig10, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {37, 43, 7, 716}, Source::measured, 132, kConfig170, kKernels0, {4}, {kCode100}, kCompiler0},
  {kLayer5, {66, 72, 7, 329}, Source::measured, 132, kConfig170, kKernels0, {4}, {kCode100}, kCompiler0},
  {kLayer5, {1, 8, 8, 14982}, Source::measured, 132, kConfig68, kKernels0, {2}, {kCode68}, kCompiler0},
  {kLayer5, {4, 11, 8, 299}, Source::measured, 132, kConfig124, kKernels0, {1}, {kCode75}, kCompiler0},
  {kLayer5, {4, 32, 8, 317}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {7, 14, 8, 153}, Source::measured, 132, kConfig124, kKernels0, {1}, {kCode75}, kCompiler0},
  {kLayer5, {7, 56, 8, 344}, Source::measured, 132, kConfig124, kKernels0, {1}, {kCode75}, kCompiler0},
  {kLayer5, {9, 72, 8, 166}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode73}, kCompiler0},
  {kLayer5, {12, 19, 8, 959}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {22, 176, 8, 285}, Source::measured, 132, kConfig190, kKernels0, {4}, {kCode102}, kCompiler0},
  {kLayer5, {32, 256, 8, 1674}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {37, 296, 8, 2354}, Source::measured, 132, kConfig121, kKernels0, {1}, {kCode70}, kCompiler0},
  {kLayer5, {39, 46, 8, 388}, Source::measured, 132, kConfig170, kKernels0, {4}, {kCode100}, kCompiler0},
  {kLayer5, {50, 400, 8, 1065}, Source::measured, 132, kConfig170, kKernels0, {4}, {kCode100}, kCompiler0},
  {kLayer5, {60, 67, 8, 1763}, Source::measured, 132, kConfig21, kKernels0, {1}, {kCode71}, kCompiler0},
  {kLayer5, {84, 91, 8, 1153}, Source::measured, 132, kConfig11, kKernels0, {3}, {kCode67}, kCompiler0},
  {kLayer5, {1, 9, 9, 879}, Source::measured, 132, kConfig191, kKernels0, {1}, {kCode75}, kCompiler0},
  {kLayer5, {1, 9, 9, 12387}, Source::measured, 132, kConfig189, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {3, 11, 9, 227}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {6, 14, 9, 1873}, Source::measured, 132, kConfig192, kKernels0, {4}, {kCode100}, kCompiler0},
  {kLayer5, {8, 16, 9, 1890}, Source::measured, 132, kConfig193, kKernels0, {4}, {kCode100}, kCompiler0},
  {kLayer5, {8, 72, 9, 133}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {10, 18, 9, 153}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {13, 117, 9, 570}, Source::measured, 132, kConfig19, kKernels0, {1}, {kCode73}, kCompiler0},
  {kLayer5, {18, 162, 9, 2355}, Source::measured, 132, kConfig121, kKernels0, {1}, {kCode70}, kCompiler0},
  {kLayer5, {20, 180, 9, 1988}, Source::measured, 132, kConfig121, kKernels0, {1}, {kCode70}, kCompiler0},
  {kLayer5, {2, 11, 10, 475}, Source::measured, 132, kConfig7, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {3, 12, 10, 139}, Source::measured, 132, kConfig124, kKernels0, {1}, {kCode75}, kCompiler0},
  {kLayer5, {4, 40, 10, 1106}, Source::measured, 132, kConfig194, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {6, 15, 10, 577}, Source::measured, 132, kConfig124, kKernels0, {1}, {kCode75}, kCompiler0},
  {kLayer5, {18, 27, 10, 387}, Source::measured, 132, kConfig10, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {22, 220, 10, 2108}, Source::measured, 132, kConfig121, kKernels0, {1}, {kCode70}, kCompiler0},
  {kLayer5, {24, 240, 10, 223}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {34, 340, 10, 752}, Source::measured, 132, kConfig12, kKernels0, {1}, {kCode79}, kCompiler0},
  {kLayer5, {1, 11, 11, 187}, Source::measured, 132, kConfig0, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer5, {3, 33, 11, 537}, Source::measured, 132, kConfig124, kKernels0, {1}, {kCode75}, kCompiler0},
  {kLayer5, {15, 25, 11, 575}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode73}, kCompiler0},
  {kLayer5, {2, 24, 12, 12163}, Source::measured, 132, kConfig195, kKernels0, {1}, {kCode78}, kCompiler0},
  {kLayer5, {3, 14, 12, 218}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {5, 16, 12, 98408}, Source::measured, 132, kConfig196, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {17, 204, 12, 1271}, Source::measured, 132, kConfig129, kKernels0, {1}, {kCode77}, kCompiler0},
  {kLayer5, {86, 97, 12, 365}, Source::measured, 132, kConfig10, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {2, 26, 13, 480}, Source::measured, 132, kConfig124, kKernels0, {1}, {kCode75}, kCompiler0},
  {kLayer5, {3, 15, 13, 25806}, Source::measured, 132, kConfig197, kKernels0, {1}, {kCode73}, kCompiler0},
  {kLayer5, {67, 79, 13, 983}, Source::measured, 132, kConfig198, kKernels0, {4}, {kCode103}, kCompiler0},
  {kLayer5, {2, 28, 14, 502}, Source::measured, 132, kConfig62, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {7, 20, 14, 2102}, Source::measured, 132, kConfig199, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {16, 224, 14, 935}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode73}, kCompiler0},
  {kLayer5, {36, 49, 14, 621}, Source::measured, 132, kConfig170, kKernels0, {4}, {kCode100}, kCompiler0},
  {kLayer5, {2, 30, 15, 2758}, Source::measured, 132, kConfig200, kKernels0, {1}, {kCode75}, kCompiler0},
  {kLayer5, {3, 17, 15, 53322}, Source::measured, 132, kConfig201, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {5, 19, 15, 156}, Source::measured, 132, kConfig175, kKernels0, {1}, {kCode78}, kCompiler0},
  {kLayer5, {8, 22, 15, 138}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {10, 150, 15, 1372}, Source::measured, 132, kConfig186, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {16, 30, 15, 1551}, Source::measured, 132, kConfig124, kKernels0, {1}, {kCode75}, kCompiler0},
  {kLayer5, {35, 49, 15, 172}, Source::measured, 132, kConfig170, kKernels0, {4}, {kCode100}, kCompiler0},
  {kLayer5, {46, 60, 15, 656}, Source::measured, 132, kConfig170, kKernels0, {4}, {kCode100}, kCompiler0},
  {kLayer5, {1, 16, 16, 256}, Source::measured, 132, kConfig202, kKernels0, {4}, {kCode100}, kCompiler0},
  {kLayer5, {1, 16, 16, 2048}, Source::measured, 132, kConfig28, kKernels0, {1}, {kCode71}, kCompiler0},
  {kLayer5, {1, 16, 16, 16384}, Source::measured, 132, kConfig28, kKernels0, {1}, {kCode71}, kCompiler0},
  {kLayer5, {1, 16, 16, 65536}, Source::measured, 132, kConfig189, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {3, 18, 16, 177}, Source::measured, 132, kConfig12, kKernels0, {1}, {kCode79}, kCompiler0},
  {kLayer5, {3, 48, 16, 337}, Source::measured, 132, kConfig141, kKernels0, {1}, {kCode90}, kCompiler0},
  {kLayer5, {4, 64, 16, 65536}, Source::measured, 132, kConfig203, kKernels0, {1}, {kCode104}, kCompiler0},
  {kLayer5, {8, 128, 16, 256}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode73}, kCompiler0},
  {kLayer5, {8, 128, 16, 2048}, Source::measured, 132, kConfig12, kKernels0, {1}, {kCode79}, kCompiler0},
  {kLayer5, {8, 128, 16, 16384}, Source::measured, 132, kConfig121, kKernels0, {1}, {kCode70}, kCompiler0},
  {kLayer5, {10, 25, 16, 1649}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {32, 512, 16, 256}, Source::measured, 132, kConfig12, kKernels0, {1}, {kCode79}, kCompiler0},
  {kLayer5, {32, 512, 16, 2048}, Source::measured, 132, kConfig12, kKernels0, {1}, {kCode79}, kCompiler0},
  {kLayer5, {32, 512, 16, 16384}, Source::measured, 132, kConfig203, kKernels0, {1}, {kCode104}, kCompiler0},
  {kLayer5, {79, 1264, 16, 533}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {4, 68, 17, 50202}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer5, {13, 221, 17, 2491}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode105}, kCompiler0},
  {kLayer5, {16, 272, 17, 10786}, Source::measured, 132, kConfig129, kKernels0, {1}, {kCode77}, kCompiler0},
  {kLayer5, {47, 63, 17, 997}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode73}, kCompiler0},
  {kLayer5, {95, 111, 17, 1796}, Source::measured, 132, kConfig110, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer5, {2, 19, 18, 191}, Source::measured, 132, kConfig0, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer5, {21, 38, 18, 4391}, Source::measured, 132, kConfig110, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer5, {1, 19, 19, 16739}, Source::measured, 132, kConfig205, kKernels0, {1}, {kCode78}, kCompiler0},
  {kLayer5, {2, 20, 19, 431}, Source::measured, 132, kConfig120, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {4, 22, 19, 1215}, Source::measured, 132, kConfig206, kKernels0, {2}, {kCode61}, kCompiler0},
  {kLayer5, {6, 114, 19, 2768}, Source::measured, 132, kConfig129, kKernels0, {1}, {kCode77}, kCompiler0},
  {kLayer5, {20, 380, 19, 25859}, Source::measured, 132, kConfig129, kKernels0, {1}, {kCode77}, kCompiler0},
  {kLayer5, {2, 40, 20, 3126}, Source::measured, 132, kConfig195, kKernels0, {1}, {kCode78}, kCompiler0},
  {kLayer5, {10, 200, 20, 337}, Source::measured, 132, kConfig207, kKernels0, {1}, {kCode80}, kCompiler0},
  {kLayer5, {15, 300, 20, 148}, Source::measured, 132, kConfig141, kKernels0, {1}, {kCode90}, kCompiler0},
  {kLayer5, {24, 43, 20, 4980}, Source::measured, 132, kConfig123, kKernels0, {2}, {kCode74}, kCompiler0},
  {kLayer5, {33, 660, 20, 165}, Source::measured, 132, kConfig31, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer5, {1, 21, 21, 38172}, Source::measured, 132, kConfig208, kKernels0, {1}, {kCode80}, kCompiler0},
  {kLayer5, {2, 22, 21, 3490}, Source::measured, 132, kConfig195, kKernels0, {1}, {kCode78}, kCompiler0},
  {kLayer5, {7, 147, 21, 129}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {23, 43, 21, 5174}, Source::measured, 132, kConfig203, kKernels0, {1}, {kCode104}, kCompiler0},
  {kLayer5, {98, 118, 21, 409}, Source::measured, 132, kConfig128, kKernels0, {1}, {kCode76}, kCompiler0},
  {kLayer5, {3, 24, 22, 35422}, Source::measured, 132, kConfig129, kKernels0, {1}, {kCode77}, kCompiler0},
  {kLayer5, {4, 25, 22, 204}, Source::measured, 132, kConfig124, kKernels0, {1}, {kCode75}, kCompiler0},
  {kLayer5, {4, 88, 22, 23009}, Source::measured, 132, kConfig209, kKernels0, {1}, {kCode78}, kCompiler0},
  {kLayer5, {14, 35, 22, 4445}, Source::measured, 132, kConfig121, kKernels0, {1}, {kCode70}, kCompiler0},
  {kLayer5, {25, 46, 22, 477}, Source::measured, 132, kConfig10, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {4, 27, 24, 692}, Source::measured, 132, kConfig126, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {7, 30, 24, 1715}, Source::measured, 132, kConfig210, kKernels0, {1}, {kCode76}, kCompiler0},
  {kLayer5, {7, 168, 24, 11492}, Source::measured, 132, kConfig129, kKernels0, {1}, {kCode77}, kCompiler0},
  {kLayer5, {8, 31, 24, 4964}, Source::measured, 132, kConfig211, kKernels0, {1}, {kCode90}, kCompiler0},
  {kLayer5, {2, 50, 25, 133}, Source::measured, 132, kConfig124, kKernels0, {1}, {kCode75}, kCompiler0},
  {kLayer5, {4, 28, 25, 3459}, Source::measured, 132, kConfig212, kKernels0, {1}, {kCode80}, kCompiler0},
  {kLayer5, {108, 2700, 25, 8951}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer5, {7, 182, 26, 2596}, Source::measured, 132, kConfig129, kKernels0, {1}, {kCode77}, kCompiler0},
  {kLayer5, {9, 34, 26, 6142}, Source::measured, 132, kConfig213, kKernels0, {1}, {kCode90}, kCompiler0},
  {kLayer5, {9, 234, 26, 520}, Source::measured, 132, kConfig214, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer5, {58, 83, 26, 249}, Source::measured, 132, kConfig10, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {3, 29, 27, 46545}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer5, {121, 3267, 27, 136}, Source::measured, 132, kConfig141, kKernels0, {1}, {kCode90}, kCompiler0},
  {kLayer5, {2, 29, 28, 6054}, Source::measured, 132, kConfig195, kKernels0, {1}, {kCode78}, kCompiler0},
  {kLayer5, {25, 700, 28, 512}, Source::measured, 132, kConfig128, kKernels0, {1}, {kCode76}, kCompiler0},
  {kLayer5, {51, 78, 28, 154}, Source::measured, 132, kConfig10, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {5, 33, 29, 4992}, Source::measured, 132, kConfig215, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer5, {16, 464, 29, 280}, Source::measured, 132, kConfig175, kKernels0, {1}, {kCode78}, kCompiler0},
  {kLayer5, {49, 1421, 29, 738}, Source::measured, 132, kConfig31, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer5, {3, 93, 31, 8653}, Source::measured, 132, kConfig129, kKernels0, {1}, {kCode77}, kCompiler0},
  {kLayer5, {5, 35, 31, 4859}, Source::measured, 132, kConfig216, kKernels0, {1}, {kCode78}, kCompiler0},
  {kLayer5, {10, 40, 31, 1213}, Source::measured, 132, kConfig110, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer5, {11, 41, 31, 154}, Source::measured, 132, kConfig10, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {49, 1519, 31, 252}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode80}, kCompiler0},
  {kLayer5, {1, 32, 32, 424}, Source::measured, 132, kConfig217, kKernels0, {1}, {kCode90}, kCompiler0},
  {kLayer5, {5, 160, 32, 183}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode73}, kCompiler0},
  {kLayer5, {101, 132, 32, 508}, Source::measured, 132, kConfig0, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer5, {4, 132, 33, 393}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {4, 136, 34, 2646}, Source::measured, 132, kConfig218, kKernels0, {1}, {kCode84}, kCompiler0},
  {kLayer5, {8, 41, 34, 2093}, Source::measured, 132, kConfig219, kKernels0, {1}, {kCode106}, kCompiler0},
  {kLayer5, {10, 340, 34, 16906}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer5, {18, 51, 34, 2412}, Source::measured, 132, kConfig110, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer5, {22, 55, 34, 534}, Source::measured, 132, kConfig10, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {9, 43, 35, 5201}, Source::measured, 132, kConfig121, kKernels0, {1}, {kCode70}, kCompiler0},
  {kLayer5, {10, 44, 35, 1343}, Source::measured, 132, kConfig110, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer5, {77, 2695, 35, 10370}, Source::measured, 132, kConfig137, kKernels0, {1}, {kCode85}, kCompiler0},
  {kLayer5, {2, 37, 36, 5458}, Source::measured, 132, kConfig220, kKernels0, {1}, {kCode78}, kCompiler0},
  {kLayer5, {24, 59, 36, 1145}, Source::measured, 132, kConfig110, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer5, {3, 39, 37, 769}, Source::measured, 132, kConfig221, kKernels0, {1}, {kCode75}, kCompiler0},
  {kLayer5, {6, 42, 37, 285}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {96, 132, 37, 1054}, Source::measured, 132, kConfig81, kKernels0, {1}, {kCode95}, kCompiler0},
  {kLayer5, {2, 76, 38, 137}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {3, 40, 38, 214}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {3, 41, 39, 10219}, Source::measured, 132, kConfig222, kKernels0, {1}, {kCode107}, kCompiler0},
  {kLayer5, {5, 200, 40, 15301}, Source::measured, 132, kConfig146, kKernels0, {1}, {kCode97}, kCompiler0},
  {kLayer5, {6, 240, 40, 273}, Source::measured, 132, kConfig144, kKernels0, {1}, {kCode94}, kCompiler0},
  {kLayer5, {29, 1160, 40, 20802}, Source::measured, 132, kConfig223, kKernels0, {1}, {kCode108}, kCompiler0},
  {kLayer5, {2, 82, 41, 39467}, Source::measured, 132, kConfig135, kKernels0, {1}, {kCode83}, kCompiler0},
  {kLayer5, {13, 53, 41, 1740}, Source::measured, 132, kConfig121, kKernels0, {1}, {kCode70}, kCompiler0},
  {kLayer5, {6, 48, 43, 194}, Source::measured, 132, kConfig124, kKernels0, {1}, {kCode75}, kCompiler0},
  {kLayer5, {7, 301, 43, 7445}, Source::measured, 132, kConfig135, kKernels0, {1}, {kCode83}, kCompiler0},
  {kLayer5, {9, 387, 43, 47394}, Source::measured, 132, kConfig135, kKernels0, {1}, {kCode83}, kCompiler0},
  {kLayer5, {31, 73, 43, 205}, Source::measured, 132, kConfig10, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {40, 82, 43, 178}, Source::measured, 132, kConfig10, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {16, 720, 45, 159}, Source::measured, 132, kConfig44, kKernels0, {1}, {kCode88}, kCompiler0},
  {kLayer5, {35, 1575, 45, 418}, Source::measured, 132, kConfig224, kKernels0, {1}, {kCode106}, kCompiler0},
  {kLayer5, {16, 61, 46, 178}, Source::measured, 132, kConfig0, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer5, {17, 782, 46, 746}, Source::measured, 132, kConfig142, kKernels0, {1}, {kCode93}, kCompiler0},
  {kLayer5, {5, 51, 47, 1181}, Source::measured, 132, kConfig219, kKernels0, {1}, {kCode106}, kCompiler0},
  {kLayer5, {12, 564, 47, 500}, Source::measured, 132, kConfig92, kKernels0, {1}, {kCode84}, kCompiler0},
  {kLayer5, {23, 1081, 47, 143}, Source::measured, 132, kConfig31, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer5, {28, 1372, 49, 332}, Source::measured, 132, kConfig128, kKernels0, {1}, {kCode76}, kCompiler0},
  {kLayer5, {46, 2254, 49, 510}, Source::measured, 132, kConfig225, kKernels0, {1}, {kCode109}, kCompiler0},
  {kLayer5, {4, 53, 50, 2350}, Source::measured, 132, kConfig216, kKernels0, {1}, {kCode78}, kCompiler0},
  {kLayer5, {4, 200, 50, 4815}, Source::measured, 132, kConfig226, kKernels0, {1}, {kCode110}, kCompiler0},
  {kLayer5, {9, 59, 51, 179}, Source::measured, 132, kConfig125, kKernels0, {2}, {kCode61}, kCompiler0},
  {kLayer5, {90, 4590, 51, 1102}, Source::measured, 132, kConfig226, kKernels0, {1}, {kCode110}, kCompiler0},
  {kLayer5, {12, 63, 52, 1358}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {17, 70, 54, 770}, Source::measured, 132, kConfig10, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer5, {13, 67, 55, 130}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {2, 114, 57, 1171}, Source::measured, 132, kConfig133, kKernels0, {1}, {kCode78}, kCompiler0},
  {kLayer5, {41, 97, 57, 522}, Source::measured, 132, kConfig124, kKernels0, {1}, {kCode75}, kCompiler0},
  {kLayer5, {63, 3591, 57, 592}, Source::measured, 132, kConfig225, kKernels0, {1}, {kCode109}, kCompiler0},
  {kLayer5, {23, 1334, 58, 1461}, Source::measured, 132, kConfig225, kKernels0, {1}, {kCode109}, kCompiler0},
  {kLayer5, {4, 62, 59, 1851}, Source::measured, 132, kConfig216, kKernels0, {1}, {kCode78}, kCompiler0},
  {kLayer5, {5, 63, 59, 639}, Source::measured, 132, kConfig124, kKernels0, {1}, {kCode75}, kCompiler0},
  {kLayer5, {116, 174, 59, 1853}, Source::measured, 132, kConfig110, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer5, {3, 180, 60, 366}, Source::measured, 132, kConfig12, kKernels0, {1}, {kCode79}, kCompiler0},
  {kLayer5, {17, 77, 61, 1554}, Source::measured, 132, kConfig110, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer5, {22, 83, 62, 634}, Source::measured, 132, kConfig21, kKernels0, {1}, {kCode71}, kCompiler0},
  {kLayer5, {1, 64, 64, 512}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {1, 64, 64, 16384}, Source::measured, 132, kConfig227, kKernels0, {1}, {kCode111}, kCompiler0},
  {kLayer5, {1, 64, 64, 65536}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer5, {4, 256, 64, 65536}, Source::measured, 132, kConfig93, kKernels0, {1}, {kCode89}, kCompiler0},
  {kLayer5, {8, 71, 64, 512}, Source::measured, 132, kConfig21, kKernels0, {1}, {kCode71}, kCompiler0},
  {kLayer5, {8, 71, 64, 16384}, Source::measured, 132, kConfig129, kKernels0, {1}, {kCode77}, kCompiler0},
  {kLayer5, {8, 512, 64, 512}, Source::measured, 132, kConfig214, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer5, {8, 512, 64, 16384}, Source::measured, 132, kConfig93, kKernels0, {1}, {kCode89}, kCompiler0},
  {kLayer5, {17, 80, 64, 1457}, Source::measured, 132, kConfig110, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer5, {32, 95, 64, 512}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode80}, kCompiler0},
  {kLayer5, {32, 95, 64, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer5, {32, 2048, 64, 512}, Source::measured, 132, kConfig93, kKernels0, {1}, {kCode89}, kCompiler0},
  {kLayer5, {32, 2048, 64, 16384}, Source::measured, 132, kConfig93, kKernels0, {1}, {kCode89}, kCompiler0},
  {kLayer5, {5, 325, 65, 221}, Source::measured, 132, kConfig175, kKernels0, {1}, {kCode78}, kCompiler0},
  {kLayer5, {38, 102, 65, 1278}, Source::measured, 132, kConfig124, kKernels0, {1}, {kCode75}, kCompiler0},
  {kLayer5, {11, 726, 66, 1324}, Source::measured, 132, kConfig227, kKernels0, {1}, {kCode111}, kCompiler0},
  {kLayer5, {37, 102, 66, 422}, Source::measured, 132, kConfig170, kKernels0, {4}, {kCode100}, kCompiler0},
  {kLayer5, {3, 201, 67, 488}, Source::measured, 132, kConfig12, kKernels0, {1}, {kCode79}, kCompiler0},
  {kLayer5, {5, 340, 68, 723}, Source::measured, 132, kConfig141, kKernels0, {1}, {kCode90}, kCompiler0},
  {kLayer5, {26, 94, 69, 264}, Source::measured, 132, kConfig170, kKernels0, {4}, {kCode100}, kCompiler0},
  {kLayer5, {54, 3726, 69, 1186}, Source::measured, 132, kConfig44, kKernels0, {1}, {kCode88}, kCompiler0},
  {kLayer5, {27, 1917, 71, 503}, Source::measured, 132, kConfig93, kKernels0, {1}, {kCode89}, kCompiler0},
  {kLayer5, {29, 2059, 71, 1172}, Source::measured, 132, kConfig135, kKernels0, {1}, {kCode83}, kCompiler0},
  {kLayer5, {48, 3408, 71, 1842}, Source::measured, 132, kConfig223, kKernels0, {1}, {kCode108}, kCompiler0},
  {kLayer5, {18, 1296, 72, 7925}, Source::measured, 132, kConfig93, kKernels0, {1}, {kCode89}, kCompiler0},
  {kLayer5, {83, 5976, 72, 417}, Source::measured, 132, kConfig146, kKernels0, {1}, {kCode97}, kCompiler0},
  {kLayer5, {2, 146, 73, 26835}, Source::measured, 132, kConfig223, kKernels0, {1}, {kCode108}, kCompiler0},
  {kLayer5, {4, 296, 74, 1106}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode91}, kCompiler0},
  {kLayer5, {46, 3404, 74, 660}, Source::measured, 132, kConfig135, kKernels0, {1}, {kCode83}, kCompiler0},
  {kLayer5, {20, 95, 76, 745}, Source::measured, 132, kConfig21, kKernels0, {1}, {kCode71}, kCompiler0},
  {kLayer5, {47, 3572, 76, 1206}, Source::measured, 132, kConfig137, kKernels0, {1}, {kCode85}, kCompiler0},
  {kLayer5, {4, 80, 77, 664}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {8, 616, 77, 1412}, Source::measured, 132, kConfig135, kKernels0, {1}, {kCode83}, kCompiler0},
  {kLayer5, {35, 111, 77, 366}, Source::measured, 132, kConfig21, kKernels0, {1}, {kCode71}, kCompiler0},
  {kLayer5, {40, 116, 77, 3984}, Source::measured, 132, kConfig129, kKernels0, {1}, {kCode77}, kCompiler0},
  {kLayer5, {2, 82, 81, 92810}, Source::measured, 132, kConfig146, kKernels0, {1}, {kCode97}, kCompiler0},
  {kLayer5, {9, 91, 83, 540}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {2, 168, 84, 1670}, Source::measured, 132, kConfig218, kKernels0, {1}, {kCode84}, kCompiler0},
  {kLayer5, {5, 88, 84, 168}, Source::measured, 132, kConfig125, kKernels0, {2}, {kCode61}, kCompiler0},
  {kLayer5, {28, 114, 87, 1336}, Source::measured, 132, kConfig81, kKernels0, {1}, {kCode95}, kCompiler0},
  {kLayer5, {3, 267, 89, 1462}, Source::measured, 132, kConfig142, kKernels0, {1}, {kCode93}, kCompiler0},
  {kLayer5, {18, 1602, 89, 2819}, Source::measured, 132, kConfig142, kKernels0, {1}, {kCode93}, kCompiler0},
  {kLayer5, {31, 2790, 90, 1733}, Source::measured, 132, kConfig142, kKernels0, {1}, {kCode93}, kCompiler0},
  {kLayer5, {6, 97, 92, 136}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {20, 1840, 92, 220}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode91}, kCompiler0},
  {kLayer5, {29, 2668, 92, 129}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode91}, kCompiler0},
  {kLayer5, {18, 1674, 93, 1157}, Source::measured, 132, kConfig142, kKernels0, {1}, {kCode93}, kCompiler0},
  {kLayer5, {124, 11532, 93, 784}, Source::measured, 132, kConfig40, kKernels0, {1}, {kCode86}, kCompiler0},
  {kLayer5, {1, 95, 95, 5296}, Source::measured, 132, kConfig138, kKernels0, {1}, {kCode87}, kCompiler0},
  {kLayer5, {20, 1960, 98, 453}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode91}, kCompiler0},
  {kLayer5, {42, 4116, 98, 914}, Source::measured, 132, kConfig142, kKernels0, {1}, {kCode93}, kCompiler0},
  {kLayer5, {2, 100, 99, 1063}, Source::measured, 132, kConfig140, kKernels0, {1}, {kCode78}, kCompiler0},
  {kLayer5, {53, 5247, 99, 766}, Source::measured, 132, kConfig93, kKernels0, {1}, {kCode89}, kCompiler0},
  {kLayer5, {101, 10100, 100, 162}, Source::measured, 132, kConfig226, kKernels0, {1}, {kCode110}, kCompiler0},
  {kLayer5, {37, 3811, 103, 1626}, Source::measured, 132, kConfig93, kKernels0, {1}, {kCode89}, kCompiler0},
  {kLayer5, {91, 9464, 104, 1739}, Source::measured, 132, kConfig44, kKernels0, {1}, {kCode88}, kCompiler0},
  {kLayer5, {1, 105, 105, 17798}, Source::measured, 132, kConfig93, kKernels0, {1}, {kCode89}, kCompiler0},
  {kLayer5, {5, 109, 105, 15295}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer5, {24, 129, 106, 810}, Source::measured, 132, kConfig31, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer5, {51, 156, 106, 899}, Source::measured, 132, kConfig170, kKernels0, {4}, {kCode100}, kCompiler0},
  {kLayer5, {38, 144, 107, 3010}, Source::measured, 132, kConfig228, kKernels0, {1, 2}, {kCode91, kCode64}, kCompiler0},
  {kLayer5, {56, 6048, 108, 346}, Source::measured, 132, kConfig128, kKernels0, {1}, {kCode76}, kCompiler0},
  {kLayer5, {89, 9612, 108, 515}, Source::measured, 132, kConfig93, kKernels0, {1}, {kCode89}, kCompiler0},
  {kLayer5, {3, 111, 109, 7423}, Source::measured, 132, kConfig129, kKernels0, {1}, {kCode77}, kCompiler0},
  {kLayer5, {4, 117, 114, 4369}, Source::measured, 132, kConfig226, kKernels0, {1}, {kCode110}, kCompiler0},
  {kLayer5, {36, 4284, 119, 511}, Source::measured, 132, kConfig93, kKernels0, {1}, {kCode89}, kCompiler0},
  {kLayer5, {15, 135, 121, 320}, Source::measured, 132, kConfig170, kKernels0, {4}, {kCode100}, kCompiler0},
  {kLayer5, {3, 126, 124, 1309}, Source::measured, 132, kConfig229, kKernels0, {1}, {kCode76}, kCompiler0},
  {kLayer5, {17, 143, 127, 558}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode73}, kCompiler0},
  {kLayer5, {1, 128, 128, 128}, Source::measured, 132, kConfig12, kKernels0, {1}, {kCode79}, kCompiler0},
  {kLayer5, {8, 1024, 128, 128}, Source::measured, 132, kConfig128, kKernels0, {1}, {kCode76}, kCompiler0},
  {kLayer5, {64, 8192, 128, 128}, Source::measured, 132, kConfig128, kKernels0, {1}, {kCode76}, kCompiler0},
  {kLayer5, {4, 532, 133, 3985}, Source::measured, 132, kConfig40, kKernels0, {1}, {kCode86}, kCompiler0},
  {kLayer5, {24, 3384, 141, 4128}, Source::measured, 132, kConfig40, kKernels0, {1}, {kCode86}, kCompiler0},
  {kLayer5, {24, 3456, 144, 945}, Source::measured, 132, kConfig142, kKernels0, {1}, {kCode93}, kCompiler0},
  {kLayer5, {27, 4023, 149, 252}, Source::measured, 132, kConfig128, kKernels0, {1}, {kCode76}, kCompiler0},
  {kLayer5, {29, 4321, 149, 1256}, Source::measured, 132, kConfig225, kKernels0, {1}, {kCode109}, kCompiler0},
  {kLayer5, {13, 163, 151, 169}, Source::measured, 132, kConfig125, kKernels0, {2}, {kCode61}, kCompiler0},
  {kLayer5, {21, 172, 152, 1532}, Source::measured, 132, kConfig230, kKernels0, {1, 2}, {kCode76, kCode64}, kCompiler0},
  {kLayer5, {10, 165, 156, 713}, Source::measured, 132, kConfig141, kKernels0, {1}, {kCode90}, kCompiler0},
  {kLayer5, {27, 4239, 157, 1386}, Source::measured, 132, kConfig225, kKernels0, {1}, {kCode109}, kCompiler0},
  {kLayer5, {18, 175, 158, 2269}, Source::measured, 132, kConfig230, kKernels0, {1, 2}, {kCode76, kCode64}, kCompiler0},
  {kLayer5, {12, 1932, 161, 2416}, Source::measured, 132, kConfig40, kKernels0, {1}, {kCode86}, kCompiler0},
  {kLayer5, {9, 1476, 164, 1730}, Source::measured, 132, kConfig40, kKernels0, {1}, {kCode86}, kCompiler0},
  {kLayer5, {10, 173, 164, 2351}, Source::measured, 132, kConfig129, kKernels0, {1}, {kCode77}, kCompiler0},
  {kLayer5, {4, 169, 166, 7265}, Source::measured, 132, kConfig146, kKernels0, {1}, {kCode97}, kCompiler0},
  {kLayer5, {9, 178, 170, 3273}, Source::measured, 132, kConfig129, kKernels0, {1}, {kCode77}, kCompiler0},
  {kLayer5, {38, 6840, 180, 250}, Source::measured, 132, kConfig225, kKernels0, {1}, {kCode109}, kCompiler0},
  {kLayer5, {15, 195, 181, 193}, Source::measured, 132, kConfig170, kKernels0, {4}, {kCode100}, kCompiler0},
  {kLayer5, {61, 11285, 185, 472}, Source::measured, 132, kConfig92, kKernels0, {1}, {kCode84}, kCompiler0},
  {kLayer5, {20, 208, 189, 788}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode80}, kCompiler0},
  {kLayer5, {11, 2101, 191, 2299}, Source::measured, 132, kConfig142, kKernels0, {1}, {kCode93}, kCompiler0},
  {kLayer5, {100, 291, 192, 250}, Source::measured, 132, kConfig170, kKernels0, {4}, {kCode100}, kCompiler0},
  {kLayer5, {1, 193, 193, 32595}, Source::measured, 132, kConfig143, kKernels0, {1}, {kCode88}, kCompiler0},
  {kLayer5, {16, 211, 196, 1188}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer5, {2, 412, 206, 632}, Source::measured, 132, kConfig175, kKernels0, {1}, {kCode78}, kCompiler0},
  {kLayer5, {8, 1648, 206, 539}, Source::measured, 132, kConfig44, kKernels0, {1}, {kCode88}, kCompiler0},
  {kLayer5, {37, 7807, 211, 579}, Source::measured, 132, kConfig142, kKernels0, {1}, {kCode93}, kCompiler0},
  {kLayer5, {2, 214, 213, 2534}, Source::measured, 132, kConfig231, kKernels0, {1}, {kCode78}, kCompiler0},
  {kLayer5, {12, 2556, 213, 221}, Source::measured, 132, kConfig141, kKernels0, {1}, {kCode90}, kCompiler0},
  {kLayer5, {12, 2556, 213, 1308}, Source::measured, 132, kConfig142, kKernels0, {1}, {kCode93}, kCompiler0},
  {kLayer5, {3, 221, 219, 4957}, Source::measured, 132, kConfig135, kKernels0, {1}, {kCode83}, kCompiler0},
  {kLayer5, {3, 660, 220, 3122}, Source::measured, 132, kConfig146, kKernels0, {1}, {kCode97}, kCompiler0},
  {kLayer5, {20, 4420, 221, 3143}, Source::measured, 132, kConfig142, kKernels0, {1}, {kCode93}, kCompiler0},
  {kLayer5, {3, 681, 227, 250}, Source::measured, 132, kConfig44, kKernels0, {1}, {kCode88}, kCompiler0},
  {kLayer5, {47, 10716, 228, 273}, Source::measured, 132, kConfig142, kKernels0, {1}, {kCode93}, kCompiler0},
  {kLayer5, {5, 1170, 234, 1714}, Source::measured, 132, kConfig142, kKernels0, {1}, {kCode93}, kCompiler0},
  {kLayer5, {16, 249, 234, 1110}, Source::measured, 132, kConfig228, kKernels0, {1, 2}, {kCode91, kCode64}, kCompiler0},
  {kLayer5, {6, 1428, 238, 1820}, Source::measured, 132, kConfig142, kKernels0, {1}, {kCode93}, kCompiler0},
  {kLayer5, {121, 360, 240, 616}, Source::measured, 132, kConfig31, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer5, {46, 294, 249, 356}, Source::measured, 132, kConfig124, kKernels0, {1}, {kCode75}, kCompiler0},
  {kLayer5, {28, 277, 250, 5378}, Source::measured, 132, kConfig147, kKernels0, {1, 2}, {kCode84, kCode64}, kCompiler0},
  {kLayer5, {8, 258, 251, 335}, Source::measured, 132, kConfig31, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer5, {1, 256, 256, 256}, Source::measured, 132, kConfig12, kKernels0, {1}, {kCode79}, kCompiler0},
  {kLayer5, {1, 256, 256, 2048}, Source::measured, 132, kConfig232, kKernels0, {1}, {kCode96}, kCompiler0},
  {kLayer5, {1, 256, 256, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer5, {4, 1024, 256, 256}, Source::measured, 132, kConfig128, kKernels0, {1}, {kCode76}, kCompiler0},
  {kLayer5, {4, 1024, 256, 16384}, Source::measured, 132, kConfig93, kKernels0, {1}, {kCode89}, kCompiler0},
  {kLayer5, {8, 2048, 256, 2048}, Source::measured, 132, kConfig93, kKernels0, {1}, {kCode89}, kCompiler0},
  {kLayer5, {32, 8192, 256, 256}, Source::measured, 132, kConfig128, kKernels0, {1}, {kCode76}, kCompiler0},
  {kLayer5, {32, 8192, 256, 16384}, Source::measured, 132, kConfig93, kKernels0, {1}, {kCode89}, kCompiler0},
  {kLayer5, {28, 300, 273, 25869}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer5, {3, 822, 274, 4544}, Source::measured, 132, kConfig93, kKernels0, {1}, {kCode89}, kCompiler0},
  {kLayer5, {55, 15565, 283, 1914}, Source::measured, 132, kConfig44, kKernels0, {1}, {kCode88}, kCompiler0},
  {kLayer5, {6, 1722, 287, 609}, Source::measured, 132, kConfig141, kKernels0, {1}, {kCode90}, kCompiler0},
  {kLayer5, {19, 305, 287, 9537}, Source::measured, 132, kConfig233, kKernels0, {1, 2}, {kCode87, kCode64}, kCompiler0},
  {kLayer5, {3, 903, 301, 22754}, Source::measured, 132, kConfig93, kKernels0, {1}, {kCode89}, kCompiler0},
  {kLayer5, {14, 4214, 301, 1156}, Source::measured, 132, kConfig146, kKernels0, {1}, {kCode97}, kCompiler0},
  {kLayer5, {6, 1830, 305, 2787}, Source::measured, 132, kConfig93, kKernels0, {1}, {kCode89}, kCompiler0},
  {kLayer5, {33, 338, 306, 1256}, Source::measured, 132, kConfig31, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer5, {16, 329, 314, 2094}, Source::measured, 132, kConfig234, kKernels0, {1, 2}, {kCode96, kCode64}, kCompiler0},
  {kLayer5, {30, 344, 315, 529}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode91}, kCompiler0},
  {kLayer5, {10, 3160, 316, 368}, Source::measured, 132, kConfig128, kKernels0, {1}, {kCode76}, kCompiler0},
  {kLayer5, {8, 325, 318, 12735}, Source::measured, 132, kConfig146, kKernels0, {1}, {kCode97}, kCompiler0},
  {kLayer5, {4, 327, 324, 1462}, Source::measured, 132, kConfig141, kKernels0, {1}, {kCode90}, kCompiler0},
  {kLayer5, {23, 352, 330, 2670}, Source::measured, 132, kConfig235, kKernels0, {1, 2}, {kCode92, kCode64}, kCompiler0},
  {kLayer5, {13, 4394, 338, 658}, Source::measured, 132, kConfig128, kKernels0, {1}, {kCode76}, kCompiler0},
  {kLayer5, {1, 342, 342, 42655}, Source::measured, 132, kConfig93, kKernels0, {1}, {kCode89}, kCompiler0},
  {kLayer5, {7, 354, 348, 3368}, Source::measured, 132, kConfig146, kKernels0, {1}, {kCode97}, kCompiler0},
  {kLayer5, {6, 354, 349, 1974}, Source::measured, 132, kConfig128, kKernels0, {1}, {kCode76}, kCompiler0},
  {kLayer5, {31, 380, 350, 8661}, Source::measured, 132, kConfig147, kKernels0, {1, 2}, {kCode84, kCode64}, kCompiler0},
  {kLayer5, {5, 358, 354, 3267}, Source::measured, 132, kConfig146, kKernels0, {1}, {kCode97}, kCompiler0},
  {kLayer5, {39, 395, 357, 2807}, Source::measured, 132, kConfig147, kKernels0, {1, 2}, {kCode84, kCode64}, kCompiler0},
  {kLayer5, {7, 366, 360, 2724}, Source::measured, 132, kConfig40, kKernels0, {1}, {kCode86}, kCompiler0},
  {kLayer5, {16, 376, 361, 31947}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer5, {10, 382, 373, 905}, Source::measured, 132, kConfig144, kKernels0, {1}, {kCode94}, kCompiler0},
  {kLayer5, {59, 431, 373, 392}, Source::measured, 132, kConfig39, kKernels0, {1}, {kCode92}, kCompiler0},
  {kLayer5, {32, 12096, 378, 5668}, Source::measured, 132, kConfig39, kKernels0, {1}, {kCode92}, kCompiler0},
  {kLayer5, {10, 3830, 383, 1882}, Source::measured, 132, kConfig92, kKernels0, {1}, {kCode84}, kCompiler0},
  {kLayer5, {36, 427, 392, 28528}, Source::measured, 132, kConfig233, kKernels0, {1, 2}, {kCode87, kCode64}, kCompiler0},
  {kLayer5, {2, 404, 403, 2267}, Source::measured, 132, kConfig234, kKernels0, {1, 2}, {kCode96, kCode64}, kCompiler0},
  {kLayer5, {23, 454, 432, 9560}, Source::measured, 132, kConfig235, kKernels0, {1, 2}, {kCode92, kCode64}, kCompiler0},
  {kLayer5, {50, 484, 435, 4780}, Source::measured, 132, kConfig235, kKernels0, {1, 2}, {kCode92, kCode64}, kCompiler0},
  {kLayer5, {2, 438, 437, 7941}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer5, {2, 882, 441, 1298}, Source::measured, 132, kConfig144, kKernels0, {1}, {kCode94}, kCompiler0},
  {kLayer5, {44, 485, 442, 959}, Source::measured, 132, kConfig92, kKernels0, {1}, {kCode84}, kCompiler0},
  {kLayer5, {3, 461, 459, 10091}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer5, {19, 487, 469, 830}, Source::measured, 132, kConfig224, kKernels0, {1}, {kCode106}, kCompiler0},
  {kLayer5, {55, 548, 494, 5998}, Source::measured, 132, kConfig235, kKernels0, {1, 2}, {kCode92, kCode64}, kCompiler0},
  {kLayer5, {23, 525, 503, 2757}, Source::measured, 132, kConfig233, kKernels0, {1, 2}, {kCode87, kCode64}, kCompiler0},
  {kLayer5, {1, 512, 512, 4096}, Source::measured, 132, kConfig145, kKernels0, {1}, {kCode96}, kCompiler0},
  {kLayer5, {1, 512, 512, 65536}, Source::measured, 132, kConfig40, kKernels0, {1}, {kCode86}, kCompiler0},
  {kLayer5, {2, 1024, 512, 512}, Source::measured, 132, kConfig128, kKernels0, {1}, {kCode76}, kCompiler0},
  {kLayer5, {8, 519, 512, 512}, Source::measured, 132, kConfig128, kKernels0, {1}, {kCode76}, kCompiler0},
  {kLayer5, {8, 519, 512, 16384}, Source::measured, 132, kConfig135, kKernels0, {1}, {kCode83}, kCompiler0},
  {kLayer5, {16, 8192, 512, 512}, Source::measured, 132, kConfig128, kKernels0, {1}, {kCode76}, kCompiler0},
  {kLayer5, {32, 543, 512, 512}, Source::measured, 132, kConfig128, kKernels0, {1}, {kCode76}, kCompiler0},
  {kLayer5, {32, 543, 512, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer5, {4, 2072, 518, 4066}, Source::measured, 132, kConfig92, kKernels0, {1}, {kCode84}, kCompiler0},
  {kLayer5, {16, 548, 533, 933}, Source::measured, 132, kConfig236, kKernels0, {1}, {kCode87}, kCompiler0},
  {kLayer5, {30, 564, 535, 6973}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer5, {15, 551, 537, 538}, Source::measured, 132, kConfig92, kKernels0, {1}, {kCode84}, kCompiler0},
  {kLayer5, {2, 1128, 564, 9632}, Source::measured, 132, kConfig142, kKernels0, {1}, {kCode93}, kCompiler0},
  {kLayer5, {2, 1142, 571, 11894}, Source::measured, 132, kConfig93, kKernels0, {1}, {kCode89}, kCompiler0},
  {kLayer5, {13, 7462, 574, 3220}, Source::measured, 132, kConfig44, kKernels0, {1}, {kCode88}, kCompiler0},
  {kLayer5, {2, 1156, 578, 9963}, Source::measured, 132, kConfig93, kKernels0, {1}, {kCode89}, kCompiler0},
  {kLayer5, {31, 617, 587, 5025}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer5, {5, 644, 640, 14597}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer5, {2, 672, 671, 1382}, Source::measured, 132, kConfig44, kKernels0, {1}, {kCode88}, kCompiler0},
  {kLayer5, {9, 686, 678, 1105}, Source::measured, 132, kConfig236, kKernels0, {1}, {kCode87}, kCompiler0},
  {kLayer5, {51, 778, 728, 7783}, Source::measured, 132, kConfig40, kKernels0, {1}, {kCode86}, kCompiler0},
  {kLayer5, {11, 748, 738, 808}, Source::measured, 132, kConfig92, kKernels0, {1}, {kCode84}, kCompiler0},
  {kLayer5, {2, 1502, 751, 3380}, Source::measured, 132, kConfig92, kKernels0, {1}, {kCode84}, kCompiler0},
  {kLayer5, {44, 795, 752, 8641}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer5, {4, 806, 803, 967}, Source::measured, 132, kConfig236, kKernels0, {1}, {kCode87}, kCompiler0},
  {kLayer5, {5, 904, 900, 2040}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode107}, kCompiler0},
  {kLayer5, {1, 922, 922, 3505}, Source::measured, 132, kConfig145, kKernels0, {1}, {kCode96}, kCompiler0},
  {kLayer5, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig128, kKernels0, {1}, {kCode76}, kCompiler0},
  {kLayer5, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig93, kKernels0, {1}, {kCode89}, kCompiler0},
  {kLayer5, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig128, kKernels0, {1}, {kCode76}, kCompiler0},
  {kLayer5, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode107}, kCompiler0},
  {kLayer5, {3, 1067, 1065, 1383}, Source::measured, 132, kConfig235, kKernels0, {1, 2}, {kCode92, kCode64}, kCompiler0},
  {kLayer5, {1, 1270, 1270, 8316}, Source::measured, 132, kConfig142, kKernels0, {1}, {kCode93}, kCompiler0},
  {kLayer5, {2, 1388, 1387, 2891}, Source::measured, 132, kConfig148, kKernels0, {1, 2}, {kCode88, kCode64}, kCompiler0},
  {kLayer5, {2, 1401, 1400, 23752}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer5, {2, 1431, 1430, 2527}, Source::measured, 132, kConfig235, kKernels0, {1, 2}, {kCode92, kCode64}, kCompiler0},
  {kLayer5, {2, 1438, 1437, 12937}, Source::measured, 132, kConfig147, kKernels0, {1, 2}, {kCode84, kCode64}, kCompiler0},
  {kLayer5, {2, 2900, 1450, 5922}, Source::measured, 132, kConfig92, kKernels0, {1}, {kCode84}, kCompiler0},
  {kLayer5, {7, 10332, 1476, 18727}, Source::measured, 132, kConfig92, kKernels0, {1}, {kCode84}, kCompiler0},
  {kLayer5, {4, 1501, 1498, 13660}, Source::measured, 132, kConfig142, kKernels0, {1}, {kCode93}, kCompiler0},
  {kLayer5, {26, 1529, 1504, 11726}, Source::measured, 132, kConfig135, kKernels0, {1}, {kCode83}, kCompiler0},
  {kLayer5, {56, 1703, 1648, 7540}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer5, {33, 1699, 1667, 4485}, Source::measured, 132, kConfig142, kKernels0, {1}, {kCode93}, kCompiler0},
  {kLayer5, {5, 1704, 1700, 4464}, Source::measured, 132, kConfig233, kKernels0, {1, 2}, {kCode87, kCode64}, kCompiler0},
  {kLayer5, {5, 1754, 1750, 61801}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer5, {58, 1896, 1839, 3856}, Source::measured, 132, kConfig237, kKernels0, {1}, {kCode112}, kCompiler0},
  {kLayer5, {3, 1983, 1981, 14462}, Source::measured, 132, kConfig147, kKernels0, {1, 2}, {kCode84, kCode64}, kCompiler0},
  {kLayer5, {14, 2047, 2034, 11100}, Source::measured, 132, kConfig235, kKernels0, {1, 2}, {kCode92, kCode64}, kCompiler0},
  {kLayer5, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig145, kKernels0, {1}, {kCode96}, kCompiler0},
  {kLayer5, {1, 2048, 2048, 4096}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode107}, kCompiler0},
  {kLayer5, {1, 2048, 2048, 65536}, Source::measured, 132, kConfig142, kKernels0, {1}, {kCode93}, kCompiler0},
  {kLayer5, {8, 2055, 2048, 2048}, Source::measured, 132, kConfig148, kKernels0, {1, 2}, {kCode88, kCode64}, kCompiler0},
  {kLayer5, {8, 2055, 2048, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer5, {8, 16384, 2048, 2048}, Source::measured, 132, kConfig44, kKernels0, {1}, {kCode88}, kCompiler0},
  {kLayer5, {32, 2079, 2048, 2048}, Source::measured, 132, kConfig148, kKernels0, {1, 2}, {kCode88, kCode64}, kCompiler0},
  {kLayer5, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer5, {10, 2088, 2079, 90070}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer5, {7, 15183, 2169, 9907}, Source::measured, 132, kConfig142, kKernels0, {1}, {kCode93}, kCompiler0},
  {kLayer5, {4, 2247, 2244, 61213}, Source::measured, 132, kConfig235, kKernels0, {1, 2}, {kCode92, kCode64}, kCompiler0},
  {kLayer5, {13, 2259, 2247, 28115}, Source::measured, 132, kConfig147, kKernels0, {1, 2}, {kCode84, kCode64}, kCompiler0},
  {kLayer5, {7, 2399, 2393, 60732}, Source::measured, 132, kConfig146, kKernels0, {1}, {kCode97}, kCompiler0},
  {kLayer5, {63, 2696, 2634, 5123}, Source::measured, 132, kConfig135, kKernels0, {1}, {kCode83}, kCompiler0},
  {kLayer5, {2, 2682, 2681, 2757}, Source::measured, 132, kConfig235, kKernels0, {1, 2}, {kCode92, kCode64}, kCompiler0},
  {kLayer5, {55, 2756, 2702, 8438}, Source::measured, 132, kConfig237, kKernels0, {1}, {kCode112}, kCompiler0},
  {kLayer5, {2, 2717, 2716, 14090}, Source::measured, 132, kConfig233, kKernels0, {1, 2}, {kCode87, kCode64}, kCompiler0},
  {kLayer5, {5, 3785, 3781, 27178}, Source::measured, 132, kConfig235, kKernels0, {1, 2}, {kCode92, kCode64}, kCompiler0},
  {kLayer5, {1, 4096, 4096, 4096}, Source::measured, 132, kConfig44, kKernels0, {1}, {kCode88}, kCompiler0},
  {kLayer5, {1, 4096, 4096, 65536}, Source::measured, 132, kConfig142, kKernels0, {1}, {kCode93}, kCompiler0},
  {kLayer5, {2, 8192, 4096, 4096}, Source::measured, 132, kConfig44, kKernels0, {1}, {kCode88}, kCompiler0},
  {kLayer5, {4, 4361, 4358, 28867}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer5, {52, 4453, 4402, 10385}, Source::measured, 132, kConfig135, kKernels0, {1}, {kCode83}, kCompiler0},
  {kLayer5, {2, 12410, 6205, 18106}, Source::measured, 132, kConfig224, kKernels0, {1}, {kCode106}, kCompiler0},
  {kLayer5, {5, 6737, 6733, 21475}, Source::measured, 132, kConfig235, kKernels0, {1, 2}, {kCode92, kCode64}, kCompiler0},
  {kLayer5, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig44, kKernels0, {1}, {kCode88}, kCompiler0},
  {kLayer5, {1, 8192, 8192, 32768}, Source::measured, 132, kConfig142, kKernels0, {1}, {kCode93}, kCompiler0},
  {kLayer6, {1, 512, 512, 2048}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode113}, kCompiler0},
  {kLayer6, {4, 2048, 512, 2048}, Source::measured, 132, kConfig92, kKernels0, {1}, {kCode114}, kCompiler0},
  {kLayer6, {1, 837, 837, 8135}, Source::measured, 132, kConfig142, kKernels0, {1}, {kCode115}, kCompiler0},
  {kLayer6, {1, 1414, 1414, 5824}, Source::measured, 132, kConfig44, kKernels0, {1}, {kCode116}, kCompiler0},
  {kLayer6, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode113}, kCompiler0},
  {kLayer6, {1, 2048, 2048, 8192}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode113}, kCompiler0},
  {kLayer6, {4, 8192, 2048, 2048}, Source::measured, 132, kConfig44, kKernels0, {1}, {kCode116}, kCompiler0},
  {kLayer6, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig44, kKernels0, {1}, {kCode116}, kCompiler0},
  {kLayer7, {1, 512, 512, 2048}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode117}, kCompiler0},
  {kLayer7, {4, 2048, 512, 2048}, Source::measured, 132, kConfig44, kKernels0, {1}, {kCode118}, kCompiler0},
  {kLayer7, {1, 1338, 1338, 2711}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode117}, kCompiler0},
  {kLayer7, {1, 1423, 1423, 4612}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode117}, kCompiler0},
  {kLayer7, {2, 2850, 1425, 6684}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode117}, kCompiler0},
  {kLayer7, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode117}, kCompiler0},
  {kLayer7, {1, 2048, 2048, 8192}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode117}, kCompiler0},
  {kLayer7, {4, 8192, 2048, 2048}, Source::measured, 132, kConfig44, kKernels0, {1}, {kCode118}, kCompiler0},
  {kLayer7, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig238, kKernels0, {1}, {kCode118}, kCompiler0},
  {kLayer8, {1, 1, 1, 128}, Source::measured, 132, kConfig0, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer8, {1, 1, 1, 1024}, Source::measured, 132, kConfig107, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer8, {1, 1, 1, 4096}, Source::measured, 132, kConfig107, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer8, {1, 1, 1, 16384}, Source::measured, 132, kConfig3, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer8, {1, 1, 1, 131072}, Source::measured, 132, kConfig3, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer8, {2, 2, 1, 4137}, Source::measured, 132, kConfig111, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer8, {3, 3, 1, 1095}, Source::measured, 132, kConfig239, kKernels0, {6}, {kCode98}, kCompiler0},
  {kLayer8, {4, 4, 1, 128}, Source::measured, 132, kConfig0, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer8, {4, 4, 1, 1024}, Source::measured, 132, kConfig240, kKernels0, {3}, {kCode62}, kCompiler0},
  {kLayer8, {4, 4, 1, 4096}, Source::measured, 132, kConfig151, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer8, {4, 4, 1, 16384}, Source::measured, 132, kConfig241, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer8, {4, 4, 1, 131072}, Source::measured, 132, kConfig110, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer8, {5, 5, 1, 8606}, Source::measured, 132, kConfig160, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer8, {6, 6, 1, 577}, Source::measured, 132, kConfig120, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer8, {11, 11, 1, 810}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode80}, kCompiler0},
  {kLayer8, {16, 16, 1, 128}, Source::measured, 132, kConfig0, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer8, {16, 16, 1, 1024}, Source::measured, 132, kConfig51, kKernels0, {1}, {kCode66}, kCompiler0},
  {kLayer8, {16, 16, 1, 4096}, Source::measured, 132, kConfig110, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer8, {16, 16, 1, 16384}, Source::measured, 132, kConfig110, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer8, {32, 32, 1, 128}, Source::measured, 132, kConfig10, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer8, {32, 32, 1, 1024}, Source::measured, 132, kConfig0, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer8, {32, 32, 1, 4096}, Source::measured, 132, kConfig110, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer8, {32, 32, 1, 16384}, Source::measured, 132, kConfig110, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer8, {128, 128, 1, 128}, Source::measured, 132, kConfig64, kKernels0, {6}, {kCode98}, kCompiler0},
  {kLayer8, {128, 128, 1, 1024}, Source::measured, 132, kConfig10, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer8, {128, 128, 1, 4096}, Source::measured, 132, kConfig110, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer8, {2, 3, 2, 751}, Source::measured, 132, kConfig242, kKernels0, {3}, {kCode67}, kCompiler0},
  {kLayer8, {1, 4, 4, 256}, Source::measured, 132, kConfig62, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer8, {1, 4, 4, 1287}, Source::measured, 132, kConfig117, kKernels0, {2}, {kCode61}, kCompiler0},
  {kLayer8, {1, 4, 4, 2048}, Source::measured, 132, kConfig109, kKernels0, {3}, {kCode62}, kCompiler0},
  {kLayer8, {1, 4, 4, 16384}, Source::measured, 132, kConfig68, kKernels0, {2}, {kCode68}, kCompiler0},
  {kLayer8, {8, 11, 4, 512}, Source::measured, 132, kConfig17, kKernels0, {1}, {kCode101}, kCompiler0},
  {kLayer8, {8, 11, 4, 16384}, Source::measured, 132, kConfig123, kKernels0, {2}, {kCode74}, kCompiler0},
  {kLayer8, {8, 32, 4, 256}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode73}, kCompiler0},
  {kLayer8, {8, 32, 4, 2048}, Source::measured, 132, kConfig106, kKernels0, {2}, {kCode61}, kCompiler0},
  {kLayer8, {8, 32, 4, 16384}, Source::measured, 132, kConfig121, kKernels0, {1}, {kCode70}, kCompiler0},
  {kLayer8, {9, 36, 4, 308}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer8, {20, 80, 4, 877}, Source::measured, 132, kConfig125, kKernels0, {2}, {kCode61}, kCompiler0},
  {kLayer8, {32, 35, 4, 512}, Source::measured, 132, kConfig125, kKernels0, {2}, {kCode61}, kCompiler0},
  {kLayer8, {32, 35, 4, 16384}, Source::measured, 132, kConfig123, kKernels0, {2}, {kCode74}, kCompiler0},
  {kLayer8, {32, 128, 4, 256}, Source::measured, 132, kConfig190, kKernels0, {4}, {kCode102}, kCompiler0},
  {kLayer8, {32, 128, 4, 2048}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer8, {32, 128, 4, 16384}, Source::measured, 132, kConfig123, kKernels0, {2}, {kCode74}, kCompiler0},
  {kLayer8, {46, 184, 4, 4053}, Source::measured, 132, kConfig243, kKernels0, {1}, {kCode119}, kCompiler0},
  {kLayer8, {2, 6, 5, 77872}, Source::measured, 132, kConfig244, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer8, {13, 17, 5, 2176}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer8, {14, 19, 6, 216}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer8, {18, 23, 6, 2649}, Source::measured, 132, kConfig198, kKernels0, {4}, {kCode103}, kCompiler0},
  {kLayer8, {10, 17, 8, 632}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer8, {6, 14, 9, 81724}, Source::measured, 132, kConfig245, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer8, {7, 77, 11, 2080}, Source::measured, 132, kConfig231, kKernels0, {1}, {kCode78}, kCompiler0},
  {kLayer8, {7, 18, 12, 3655}, Source::measured, 132, kConfig246, kKernels0, {1}, {kCode80}, kCompiler0},
  {kLayer8, {5, 75, 15, 1641}, Source::measured, 132, kConfig140, kKernels0, {1}, {kCode78}, kCompiler0},
  {kLayer8, {1, 16, 16, 256}, Source::measured, 132, kConfig12, kKernels0, {1}, {kCode79}, kCompiler0},
  {kLayer8, {1, 16, 16, 2048}, Source::measured, 132, kConfig247, kKernels0, {1}, {kCode76}, kCompiler0},
  {kLayer8, {1, 16, 16, 16384}, Source::measured, 132, kConfig205, kKernels0, {1}, {kCode78}, kCompiler0},
  {kLayer8, {8, 128, 16, 256}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode73}, kCompiler0},
  {kLayer8, {8, 128, 16, 2048}, Source::measured, 132, kConfig248, kKernels0, {1}, {kCode80}, kCompiler0},
  {kLayer8, {8, 128, 16, 16384}, Source::measured, 132, kConfig129, kKernels0, {1}, {kCode77}, kCompiler0},
  {kLayer8, {32, 512, 16, 256}, Source::measured, 132, kConfig128, kKernels0, {1}, {kCode76}, kCompiler0},
  {kLayer8, {32, 512, 16, 2048}, Source::measured, 132, kConfig175, kKernels0, {1}, {kCode78}, kCompiler0},
  {kLayer8, {32, 512, 16, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer8, {13, 221, 17, 2491}, Source::measured, 132, kConfig135, kKernels0, {1}, {kCode83}, kCompiler0},
  {kLayer8, {55, 72, 18, 343}, Source::measured, 132, kConfig125, kKernels0, {2}, {kCode61}, kCompiler0},
  {kLayer8, {28, 532, 19, 284}, Source::measured, 132, kConfig224, kKernels0, {1}, {kCode106}, kCompiler0},
  {kLayer8, {2, 42, 21, 35212}, Source::measured, 132, kConfig146, kKernels0, {1}, {kCode97}, kCompiler0},
  {kLayer8, {14, 35, 22, 4445}, Source::measured, 132, kConfig121, kKernels0, {1}, {kCode70}, kCompiler0},
  {kLayer8, {33, 825, 25, 2150}, Source::measured, 132, kConfig226, kKernels0, {1}, {kCode110}, kCompiler0},
  {kLayer8, {10, 260, 26, 10523}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer8, {1, 36, 36, 11493}, Source::measured, 132, kConfig136, kKernels0, {1}, {kCode84}, kCompiler0},
  {kLayer8, {50, 2050, 41, 1149}, Source::measured, 132, kConfig142, kKernels0, {1}, {kCode93}, kCompiler0},
  {kLayer8, {5, 49, 45, 729}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer8, {20, 69, 50, 1909}, Source::measured, 132, kConfig123, kKernels0, {2}, {kCode74}, kCompiler0},
  {kLayer8, {6, 60, 55, 1130}, Source::measured, 132, kConfig124, kKernels0, {1}, {kCode75}, kCompiler0},
  {kLayer8, {53, 114, 62, 534}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer8, {1, 64, 64, 512}, Source::measured, 132, kConfig12, kKernels0, {1}, {kCode79}, kCompiler0},
  {kLayer8, {1, 64, 64, 16384}, Source::measured, 132, kConfig249, kKernels0, {1}, {kCode94}, kCompiler0},
  {kLayer8, {8, 71, 64, 512}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode73}, kCompiler0},
  {kLayer8, {8, 71, 64, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer8, {8, 512, 64, 512}, Source::measured, 132, kConfig128, kKernels0, {1}, {kCode76}, kCompiler0},
  {kLayer8, {8, 512, 64, 16384}, Source::measured, 132, kConfig93, kKernels0, {1}, {kCode89}, kCompiler0},
  {kLayer8, {32, 95, 64, 512}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode73}, kCompiler0},
  {kLayer8, {32, 95, 64, 16384}, Source::measured, 132, kConfig129, kKernels0, {1}, {kCode77}, kCompiler0},
  {kLayer8, {32, 2048, 64, 512}, Source::measured, 132, kConfig93, kKernels0, {1}, {kCode89}, kCompiler0},
  {kLayer8, {32, 2048, 64, 16384}, Source::measured, 132, kConfig93, kKernels0, {1}, {kCode89}, kCompiler0},
  {kLayer8, {5, 335, 67, 563}, Source::measured, 132, kConfig92, kKernels0, {1}, {kCode84}, kCompiler0},
  {kLayer8, {2, 74, 73, 2262}, Source::measured, 132, kConfig250, kKernels0, {1}, {kCode84}, kCompiler0},
  {kLayer8, {80, 161, 82, 210}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode91}, kCompiler0},
  {kLayer8, {9, 819, 91, 3613}, Source::measured, 132, kConfig93, kKernels0, {1}, {kCode89}, kCompiler0},
  {kLayer8, {3, 103, 101, 2702}, Source::measured, 132, kConfig146, kKernels0, {1}, {kCode97}, kCompiler0},
  {kLayer8, {1, 128, 128, 128}, Source::measured, 132, kConfig12, kKernels0, {1}, {kCode79}, kCompiler0},
  {kLayer8, {8, 1024, 128, 128}, Source::measured, 132, kConfig128, kKernels0, {1}, {kCode76}, kCompiler0},
  {kLayer8, {64, 8192, 128, 128}, Source::measured, 132, kConfig128, kKernels0, {1}, {kCode76}, kCompiler0},
  {kLayer8, {19, 152, 134, 1419}, Source::measured, 132, kConfig228, kKernels0, {1, 2}, {kCode91, kCode64}, kCompiler0},
  {kLayer8, {26, 165, 140, 5844}, Source::measured, 132, kConfig235, kKernels0, {1, 2}, {kCode92, kCode64}, kCompiler0},
  {kLayer8, {2, 326, 163, 51345}, Source::measured, 132, kConfig40, kKernels0, {1}, {kCode86}, kCompiler0},
  {kLayer8, {15, 195, 181, 193}, Source::measured, 132, kConfig141, kKernels0, {1}, {kCode90}, kCompiler0},
  {kLayer8, {2, 238, 237, 449}, Source::measured, 132, kConfig141, kKernels0, {1}, {kCode90}, kCompiler0},
  {kLayer8, {1, 256, 256, 256}, Source::measured, 132, kConfig128, kKernels0, {1}, {kCode76}, kCompiler0},
  {kLayer8, {1, 256, 256, 2048}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode91}, kCompiler0},
  {kLayer8, {1, 256, 256, 16384}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode107}, kCompiler0},
  {kLayer8, {4, 1024, 256, 256}, Source::measured, 132, kConfig128, kKernels0, {1}, {kCode76}, kCompiler0},
  {kLayer8, {4, 1024, 256, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer8, {8, 2048, 256, 2048}, Source::measured, 132, kConfig142, kKernels0, {1}, {kCode93}, kCompiler0},
  {kLayer8, {32, 8192, 256, 256}, Source::measured, 132, kConfig225, kKernels0, {1}, {kCode109}, kCompiler0},
  {kLayer8, {32, 8192, 256, 16384}, Source::measured, 132, kConfig251, kKernels0, {1}, {kCode87}, kCompiler0},
  {kLayer8, {51, 312, 262, 8106}, Source::measured, 132, kConfig233, kKernels0, {1, 2}, {kCode87, kCode64}, kCompiler0},
  {kLayer8, {4, 267, 264, 17818}, Source::measured, 132, kConfig146, kKernels0, {1}, {kCode97}, kCompiler0},
  {kLayer8, {3, 326, 324, 372}, Source::measured, 132, kConfig92, kKernels0, {1}, {kCode84}, kCompiler0},
  {kLayer8, {26, 10426, 401, 5094}, Source::measured, 132, kConfig92, kKernels0, {1}, {kCode84}, kCompiler0},
  {kLayer8, {13, 445, 433, 4396}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer8, {2, 1024, 512, 512}, Source::measured, 132, kConfig128, kKernels0, {1}, {kCode76}, kCompiler0},
  {kLayer8, {8, 519, 512, 512}, Source::measured, 132, kConfig224, kKernels0, {1}, {kCode106}, kCompiler0},
  {kLayer8, {8, 519, 512, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer8, {16, 8192, 512, 512}, Source::measured, 132, kConfig225, kKernels0, {1}, {kCode109}, kCompiler0},
  {kLayer8, {32, 543, 512, 512}, Source::measured, 132, kConfig224, kKernels0, {1}, {kCode106}, kCompiler0},
  {kLayer8, {32, 543, 512, 16384}, Source::measured, 132, kConfig40, kKernels0, {1}, {kCode86}, kCompiler0},
  {kLayer8, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig145, kKernels0, {1}, {kCode96}, kCompiler0},
  {kLayer8, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig142, kKernels0, {1}, {kCode93}, kCompiler0},
  {kLayer8, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig92, kKernels0, {1}, {kCode84}, kCompiler0},
  {kLayer8, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig142, kKernels0, {1}, {kCode93}, kCompiler0},
  {kLayer8, {52, 1114, 1063, 3269}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer8, {15, 1733, 1719, 8771}, Source::measured, 132, kConfig235, kKernels0, {1, 2}, {kCode92, kCode64}, kCompiler0},
  {kLayer8, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig44, kKernels0, {1}, {kCode88}, kCompiler0},
  {kLayer8, {8, 2055, 2048, 2048}, Source::measured, 132, kConfig148, kKernels0, {1, 2}, {kCode88, kCode64}, kCompiler0},
  {kLayer8, {8, 2055, 2048, 16384}, Source::measured, 132, kConfig40, kKernels0, {1}, {kCode86}, kCompiler0},
  {kLayer8, {8, 16384, 2048, 2048}, Source::measured, 132, kConfig44, kKernels0, {1}, {kCode88}, kCompiler0},
  {kLayer8, {32, 2079, 2048, 2048}, Source::measured, 132, kConfig40, kKernels0, {1}, {kCode86}, kCompiler0},
  {kLayer8, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer8, {2, 8192, 4096, 4096}, Source::measured, 132, kConfig44, kKernels0, {1}, {kCode88}, kCompiler0},
  {kLayer8, {6, 5602, 5597, 6984}, Source::measured, 132, kConfig147, kKernels0, {1, 2}, {kCode84, kCode64}, kCompiler0},
  {kLayer8, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig44, kKernels0, {1}, {kCode88}, kCompiler0},
  {kLayer8, {1, 8192, 8192, 32768}, Source::measured, 132, kConfig44, kKernels0, {1}, {kCode88}, kCompiler0},
  {kLayer9, {1, 1, 1, 128}, Source::measured, 132, kConfig51, kKernels0, {2}, {kCode120}, kCompiler0},
  {kLayer9, {1, 1, 1, 131}, Source::measured, 132, kConfig105, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer9, {1, 1, 1, 1024}, Source::measured, 132, kConfig107, kKernels0, {4}, {kCode122}, kCompiler0},
  {kLayer9, {1, 1, 1, 4096}, Source::measured, 132, kConfig54, kKernels0, {4}, {kCode123}, kCompiler0},
  {kLayer9, {1, 1, 1, 16384}, Source::measured, 132, kConfig102, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer9, {1, 1, 1, 131072}, Source::measured, 132, kConfig56, kKernels0, {4}, {kCode123}, kCompiler0},
  {kLayer9, {2, 2, 1, 223}, Source::measured, 132, kConfig63, kKernels0, {2}, {kCode124}, kCompiler0},
  {kLayer9, {2, 2, 1, 2884}, Source::measured, 132, kConfig252, kKernels0, {4}, {kCode125}, kCompiler0},
  {kLayer9, {3, 3, 1, 1065}, Source::measured, 132, kConfig159, kKernels0, {8}, {kCode126}, kCompiler0},
  {kLayer9, {4, 4, 1, 128}, Source::measured, 132, kConfig51, kKernels0, {2}, {kCode120}, kCompiler0},
  {kLayer9, {4, 4, 1, 1024}, Source::measured, 132, kConfig161, kKernels0, {8}, {kCode126}, kCompiler0},
  {kLayer9, {4, 4, 1, 4096}, Source::measured, 132, kConfig107, kKernels0, {4}, {kCode122}, kCompiler0},
  {kLayer9, {4, 4, 1, 16384}, Source::measured, 132, kConfig253, kKernels0, {2}, {kCode124}, kCompiler0},
  {kLayer9, {4, 4, 1, 33279}, Source::measured, 132, kConfig254, kKernels0, {2}, {kCode127}, kCompiler0},
  {kLayer9, {4, 4, 1, 131072}, Source::measured, 132, kConfig254, kKernels0, {2}, {kCode127}, kCompiler0},
  {kLayer9, {5, 5, 1, 3827}, Source::measured, 132, kConfig255, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer9, {6, 6, 1, 657}, Source::measured, 132, kConfig166, kKernels0, {8}, {kCode126}, kCompiler0},
  {kLayer9, {6, 6, 1, 1560}, Source::measured, 132, kConfig256, kKernels0, {8}, {kCode126}, kCompiler0},
  {kLayer9, {9, 9, 1, 663}, Source::measured, 132, kConfig166, kKernels0, {8}, {kCode126}, kCompiler0},
  {kLayer9, {16, 16, 1, 128}, Source::measured, 132, kConfig51, kKernels0, {2}, {kCode120}, kCompiler0},
  {kLayer9, {16, 16, 1, 1024}, Source::measured, 132, kConfig67, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer9, {16, 16, 1, 4096}, Source::measured, 132, kConfig151, kKernels0, {4}, {kCode122}, kCompiler0},
  {kLayer9, {16, 16, 1, 16384}, Source::measured, 132, kConfig254, kKernels0, {2}, {kCode127}, kCompiler0},
  {kLayer9, {16, 16, 1, 131072}, Source::measured, 132, kConfig254, kKernels0, {2}, {kCode127}, kCompiler0},
  {kLayer9, {19, 19, 1, 6138}, Source::measured, 132, kConfig254, kKernels0, {2}, {kCode127}, kCompiler0},
  {kLayer9, {32, 32, 1, 128}, Source::measured, 132, kConfig11, kKernels0, {4}, {kCode123}, kCompiler0},
  {kLayer9, {32, 32, 1, 1024}, Source::measured, 132, kConfig63, kKernels0, {2}, {kCode124}, kCompiler0},
  {kLayer9, {32, 32, 1, 4096}, Source::measured, 132, kConfig254, kKernels0, {2}, {kCode127}, kCompiler0},
  {kLayer9, {32, 32, 1, 16384}, Source::measured, 132, kConfig254, kKernels0, {2}, {kCode127}, kCompiler0},
  {kLayer9, {32, 32, 1, 131072}, Source::measured, 132, kConfig254, kKernels0, {2}, {kCode127}, kCompiler0},
  {kLayer9, {33, 33, 1, 373}, Source::measured, 132, kConfig105, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer9, {47, 47, 1, 207}, Source::measured, 132, kConfig11, kKernels0, {4}, {kCode123}, kCompiler0},
  {kLayer9, {128, 128, 1, 128}, Source::measured, 132, kConfig257, kKernels0, {8}, {kCode128}, kCompiler0},
  {kLayer9, {128, 128, 1, 1024}, Source::measured, 132, kConfig11, kKernels0, {4}, {kCode123}, kCompiler0},
  {kLayer9, {128, 128, 1, 4096}, Source::measured, 132, kConfig8, kKernels0, {4}, {kCode129}, kCompiler0},
  {kLayer9, {128, 128, 1, 16384}, Source::measured, 132, kConfig254, kKernels0, {2}, {kCode127}, kCompiler0},
  {kLayer9, {8, 16, 2, 5181}, Source::measured, 132, kConfig258, kKernels0, {4}, {kCode123}, kCompiler0},
  {kLayer9, {11, 12, 2, 1687}, Source::measured, 132, kConfig65, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer9, {57, 114, 2, 200}, Source::measured, 132, kConfig11, kKernels0, {4}, {kCode123}, kCompiler0},
  {kLayer9, {128, 129, 2, 825}, Source::measured, 132, kConfig11, kKernels0, {4}, {kCode123}, kCompiler0},
  {kLayer9, {3, 5, 3, 186}, Source::measured, 132, kConfig105, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer9, {9, 27, 3, 241}, Source::measured, 132, kConfig105, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer9, {1, 4, 4, 256}, Source::measured, 132, kConfig259, kKernels0, {4}, {kCode125}, kCompiler0},
  {kLayer9, {1, 4, 4, 2048}, Source::measured, 132, kConfig260, kKernels0, {4}, {kCode125}, kCompiler0},
  {kLayer9, {1, 4, 4, 16384}, Source::measured, 132, kConfig69, kKernels0, {2}, {kCode130}, kCompiler0},
  {kLayer9, {4, 16, 4, 109130}, Source::measured, 132, kConfig18, kKernels0, {2}, {kCode131}, kCompiler0},
  {kLayer9, {8, 11, 4, 512}, Source::measured, 132, kConfig261, kKernels0, {4}, {kCode125}, kCompiler0},
  {kLayer9, {8, 11, 4, 16384}, Source::measured, 132, kConfig18, kKernels0, {2}, {kCode131}, kCompiler0},
  {kLayer9, {8, 32, 4, 256}, Source::measured, 132, kConfig21, kKernels0, {1}, {kCode132}, kCompiler0},
  {kLayer9, {8, 32, 4, 2048}, Source::measured, 132, kConfig262, kKernels0, {1}, {kCode132}, kCompiler0},
  {kLayer9, {8, 32, 4, 16384}, Source::measured, 132, kConfig263, kKernels0, {1}, {kCode133}, kCompiler0},
  {kLayer9, {22, 25, 4, 3817}, Source::measured, 132, kConfig18, kKernels0, {2}, {kCode131}, kCompiler0},
  {kLayer9, {32, 35, 4, 512}, Source::measured, 132, kConfig9, kKernels0, {2}, {kCode130}, kCompiler0},
  {kLayer9, {32, 35, 4, 16384}, Source::measured, 132, kConfig18, kKernels0, {2}, {kCode131}, kCompiler0},
  {kLayer9, {32, 128, 4, 256}, Source::measured, 132, kConfig9, kKernels0, {2}, {kCode130}, kCompiler0},
  {kLayer9, {32, 128, 4, 2048}, Source::measured, 132, kConfig264, kKernels0, {1}, {kCode134}, kCompiler0},
  {kLayer9, {32, 128, 4, 16384}, Source::measured, 132, kConfig18, kKernels0, {2}, {kCode131}, kCompiler0},
  {kLayer9, {48, 51, 4, 563}, Source::measured, 132, kConfig105, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer9, {28, 140, 5, 271}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer9, {90, 94, 5, 329}, Source::measured, 132, kConfig265, kKernels0, {4}, {kCode125}, kCompiler0},
  {kLayer9, {4, 9, 6, 37524}, Source::measured, 132, kConfig121, kKernels0, {1}, {kCode136}, kCompiler0},
  {kLayer9, {5, 10, 6, 5491}, Source::measured, 132, kConfig266, kKernels0, {4}, {kCode123}, kCompiler0},
  {kLayer9, {38, 266, 7, 5623}, Source::measured, 132, kConfig263, kKernels0, {1}, {kCode133}, kCompiler0},
  {kLayer9, {7, 14, 8, 41995}, Source::measured, 132, kConfig121, kKernels0, {1}, {kCode136}, kCompiler0},
  {kLayer9, {14, 21, 8, 238}, Source::measured, 132, kConfig264, kKernels0, {1}, {kCode134}, kCompiler0},
  {kLayer9, {1, 9, 9, 2488}, Source::measured, 132, kConfig267, kKernels0, {1}, {kCode137}, kCompiler0},
  {kLayer9, {2, 11, 10, 39788}, Source::measured, 132, kConfig268, kKernels0, {1}, {kCode138}, kCompiler0},
  {kLayer9, {6, 15, 10, 222}, Source::measured, 132, kConfig9, kKernels0, {2}, {kCode130}, kCompiler0},
  {kLayer9, {2, 24, 12, 11704}, Source::measured, 132, kConfig269, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer9, {6, 72, 12, 159}, Source::measured, 132, kConfig264, kKernels0, {1}, {kCode134}, kCompiler0},
  {kLayer9, {9, 108, 12, 709}, Source::measured, 132, kConfig270, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer9, {2, 26, 13, 142}, Source::measured, 132, kConfig105, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer9, {6, 84, 14, 969}, Source::measured, 132, kConfig271, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer9, {1, 16, 16, 256}, Source::measured, 132, kConfig272, kKernels0, {2}, {kCode139}, kCompiler0},
  {kLayer9, {1, 16, 16, 2048}, Source::measured, 132, kConfig273, kKernels0, {1}, {kCode132}, kCompiler0},
  {kLayer9, {1, 16, 16, 16384}, Source::measured, 132, kConfig274, kKernels0, {1}, {kCode140}, kCompiler0},
  {kLayer9, {3, 48, 16, 337}, Source::measured, 132, kConfig63, kKernels0, {2}, {kCode124}, kCompiler0},
  {kLayer9, {8, 128, 16, 256}, Source::measured, 132, kConfig21, kKernels0, {1}, {kCode132}, kCompiler0},
  {kLayer9, {8, 128, 16, 2048}, Source::measured, 132, kConfig275, kKernels0, {1}, {kCode140}, kCompiler0},
  {kLayer9, {8, 128, 16, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer9, {32, 512, 16, 256}, Source::measured, 132, kConfig31, kKernels0, {1}, {kCode140}, kCompiler0},
  {kLayer9, {32, 512, 16, 2048}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode138}, kCompiler0},
  {kLayer9, {32, 512, 16, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer9, {120, 2280, 19, 155}, Source::measured, 132, kConfig236, kKernels0, {1}, {kCode142}, kCompiler0},
  {kLayer9, {24, 43, 20, 4980}, Source::measured, 132, kConfig121, kKernels0, {1}, {kCode136}, kCompiler0},
  {kLayer9, {40, 60, 21, 2559}, Source::measured, 132, kConfig116, kKernels0, {4}, {kCode123}, kCompiler0},
  {kLayer9, {6, 28, 23, 432}, Source::measured, 132, kConfig261, kKernels0, {4}, {kCode125}, kCompiler0},
  {kLayer9, {6, 29, 24, 3991}, Source::measured, 132, kConfig121, kKernels0, {1}, {kCode136}, kCompiler0},
  {kLayer9, {5, 150, 30, 753}, Source::measured, 132, kConfig276, kKernels0, {1}, {kCode140}, kCompiler0},
  {kLayer9, {5, 35, 31, 2888}, Source::measured, 132, kConfig121, kKernels0, {1}, {kCode136}, kCompiler0},
  {kLayer9, {33, 64, 32, 456}, Source::measured, 132, kConfig105, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer9, {3, 38, 36, 55493}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer9, {56, 93, 38, 2008}, Source::measured, 132, kConfig18, kKernels0, {2}, {kCode131}, kCompiler0},
  {kLayer9, {60, 2640, 44, 1639}, Source::measured, 132, kConfig236, kKernels0, {1}, {kCode142}, kCompiler0},
  {kLayer9, {16, 720, 45, 159}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer9, {2, 57, 56, 447}, Source::measured, 132, kConfig105, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer9, {19, 75, 57, 234}, Source::measured, 132, kConfig11, kKernels0, {4}, {kCode123}, kCompiler0},
  {kLayer9, {1, 61, 61, 4723}, Source::measured, 132, kConfig277, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer9, {35, 2205, 63, 2462}, Source::measured, 132, kConfig278, kKernels0, {1}, {kCode143}, kCompiler0},
  {kLayer9, {1, 64, 64, 512}, Source::measured, 132, kConfig279, kKernels0, {1}, {kCode137}, kCompiler0},
  {kLayer9, {1, 64, 64, 16384}, Source::measured, 132, kConfig222, kKernels0, {1}, {kCode138}, kCompiler0},
  {kLayer9, {8, 71, 64, 512}, Source::measured, 132, kConfig9, kKernels0, {2}, {kCode130}, kCompiler0},
  {kLayer9, {8, 71, 64, 16384}, Source::measured, 132, kConfig203, kKernels0, {1}, {kCode144}, kCompiler0},
  {kLayer9, {8, 512, 64, 512}, Source::measured, 132, kConfig31, kKernels0, {1}, {kCode140}, kCompiler0},
  {kLayer9, {8, 512, 64, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer9, {32, 95, 64, 512}, Source::measured, 132, kConfig9, kKernels0, {2}, {kCode130}, kCompiler0},
  {kLayer9, {32, 95, 64, 16384}, Source::measured, 132, kConfig18, kKernels0, {2}, {kCode131}, kCompiler0},
  {kLayer9, {32, 2048, 64, 512}, Source::measured, 132, kConfig31, kKernels0, {1}, {kCode140}, kCompiler0},
  {kLayer9, {32, 2048, 64, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer9, {3, 85, 83, 3486}, Source::measured, 132, kConfig129, kKernels0, {1}, {kCode145}, kCompiler0},
  {kLayer9, {66, 159, 94, 540}, Source::measured, 132, kConfig265, kKernels0, {4}, {kCode125}, kCompiler0},
  {kLayer9, {1, 95, 95, 5296}, Source::measured, 132, kConfig280, kKernels0, {1}, {kCode146}, kCompiler0},
  {kLayer9, {3, 103, 101, 17715}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer9, {17, 1768, 104, 320}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer9, {1, 128, 128, 128}, Source::measured, 132, kConfig21, kKernels0, {1}, {kCode132}, kCompiler0},
  {kLayer9, {8, 1024, 128, 128}, Source::measured, 132, kConfig31, kKernels0, {1}, {kCode140}, kCompiler0},
  {kLayer9, {64, 8192, 128, 128}, Source::measured, 132, kConfig31, kKernels0, {1}, {kCode140}, kCompiler0},
  {kLayer9, {5, 133, 129, 1445}, Source::measured, 132, kConfig129, kKernels0, {1}, {kCode145}, kCompiler0},
  {kLayer9, {8, 143, 136, 37394}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer9, {84, 16128, 192, 723}, Source::measured, 132, kConfig236, kKernels0, {1}, {kCode142}, kCompiler0},
  {kLayer9, {3, 245, 243, 6505}, Source::measured, 132, kConfig278, kKernels0, {1}, {kCode143}, kCompiler0},
  {kLayer9, {1, 256, 256, 256}, Source::measured, 132, kConfig21, kKernels0, {1}, {kCode132}, kCompiler0},
  {kLayer9, {1, 256, 256, 2048}, Source::measured, 132, kConfig281, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer9, {1, 256, 256, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer9, {4, 1024, 256, 256}, Source::measured, 132, kConfig31, kKernels0, {1}, {kCode140}, kCompiler0},
  {kLayer9, {4, 1024, 256, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer9, {8, 2048, 256, 2048}, Source::measured, 132, kConfig278, kKernels0, {1}, {kCode143}, kCompiler0},
  {kLayer9, {32, 8192, 256, 256}, Source::measured, 132, kConfig31, kKernels0, {1}, {kCode140}, kCompiler0},
  {kLayer9, {32, 8192, 256, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer9, {13, 381, 369, 13559}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer9, {16, 384, 369, 473}, Source::measured, 132, kConfig264, kKernels0, {1}, {kCode134}, kCompiler0},
  {kLayer9, {2, 1024, 512, 512}, Source::measured, 132, kConfig31, kKernels0, {1}, {kCode140}, kCompiler0},
  {kLayer9, {8, 519, 512, 512}, Source::measured, 132, kConfig17, kKernels0, {1}, {kCode137}, kCompiler0},
  {kLayer9, {8, 519, 512, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer9, {16, 8192, 512, 512}, Source::measured, 132, kConfig144, kKernels0, {1}, {kCode146}, kCompiler0},
  {kLayer9, {32, 543, 512, 512}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode138}, kCompiler0},
  {kLayer9, {32, 543, 512, 16384}, Source::measured, 132, kConfig89, kKernels0, {1, 2}, {kCode138, kCode127}, kCompiler0},
  {kLayer9, {1, 546, 546, 3842}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode138}, kCompiler0},
  {kLayer9, {4, 786, 783, 2773}, Source::measured, 132, kConfig89, kKernels0, {1, 2}, {kCode138, kCode127}, kCompiler0},
  {kLayer9, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig144, kKernels0, {1}, {kCode146}, kCompiler0},
  {kLayer9, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer9, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig144, kKernels0, {1}, {kCode146}, kCompiler0},
  {kLayer9, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer9, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig81, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer9, {8, 2055, 2048, 2048}, Source::measured, 132, kConfig89, kKernels0, {1, 2}, {kCode138, kCode127}, kCompiler0},
  {kLayer9, {8, 2055, 2048, 16384}, Source::measured, 132, kConfig278, kKernels0, {1}, {kCode143}, kCompiler0},
  {kLayer9, {8, 16384, 2048, 2048}, Source::measured, 132, kConfig81, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer9, {32, 2079, 2048, 2048}, Source::measured, 132, kConfig89, kKernels0, {1, 2}, {kCode138, kCode127}, kCompiler0},
  {kLayer9, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig89, kKernels0, {1, 2}, {kCode138, kCode127}, kCompiler0},
  {kLayer9, {2, 8192, 4096, 4096}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode138}, kCompiler0},
  {kLayer9, {5, 5128, 5124, 71307}, Source::measured, 132, kConfig89, kKernels0, {1, 2}, {kCode138, kCode127}, kCompiler0},
  {kLayer9, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode138}, kCompiler0},
  {kLayer9, {1, 8192, 8192, 32768}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode138}, kCompiler0},
  {kLayer10, {1, 1, 1, 128}, Source::measured, 132, kConfig51, kKernels0, {2}, {kCode120}, kCompiler0},
  {kLayer10, {1, 1, 1, 161}, Source::measured, 132, kConfig105, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer10, {1, 1, 1, 512}, Source::measured, 132, kConfig75, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer10, {1, 1, 1, 1024}, Source::measured, 132, kConfig282, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer10, {1, 1, 1, 2048}, Source::measured, 132, kConfig1, kKernels0, {4}, {kCode123}, kCompiler0},
  {kLayer10, {1, 1, 1, 4096}, Source::measured, 132, kConfig282, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer10, {1, 1, 1, 8192}, Source::measured, 132, kConfig3, kKernels0, {4}, {kCode122}, kCompiler0},
  {kLayer10, {1, 1, 1, 16384}, Source::measured, 132, kConfig3, kKernels0, {4}, {kCode122}, kCompiler0},
  {kLayer10, {1, 1, 1, 131072}, Source::measured, 132, kConfig283, kKernels0, {2}, {kCode124}, kCompiler0},
  {kLayer10, {2, 2, 1, 128}, Source::measured, 132, kConfig51, kKernels0, {2}, {kCode120}, kCompiler0},
  {kLayer10, {2, 2, 1, 512}, Source::measured, 132, kConfig75, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer10, {2, 2, 1, 1024}, Source::measured, 132, kConfig53, kKernels0, {2}, {kCode120}, kCompiler0},
  {kLayer10, {2, 2, 1, 1247}, Source::measured, 132, kConfig284, kKernels0, {8}, {kCode126}, kCompiler0},
  {kLayer10, {2, 2, 1, 1259}, Source::measured, 132, kConfig284, kKernels0, {8}, {kCode126}, kCompiler0},
  {kLayer10, {2, 2, 1, 2048}, Source::measured, 132, kConfig260, kKernels0, {4}, {kCode125}, kCompiler0},
  {kLayer10, {2, 2, 1, 4096}, Source::measured, 132, kConfig285, kKernels0, {8}, {kCode128}, kCompiler0},
  {kLayer10, {2, 2, 1, 8192}, Source::measured, 132, kConfig54, kKernels0, {4}, {kCode123}, kCompiler0},
  {kLayer10, {2, 2, 1, 16384}, Source::measured, 132, kConfig54, kKernels0, {4}, {kCode123}, kCompiler0},
  {kLayer10, {2, 2, 1, 65536}, Source::measured, 132, kConfig54, kKernels0, {4}, {kCode123}, kCompiler0},
  {kLayer10, {4, 4, 1, 128}, Source::measured, 132, kConfig51, kKernels0, {2}, {kCode120}, kCompiler0},
  {kLayer10, {4, 4, 1, 311}, Source::measured, 132, kConfig261, kKernels0, {4}, {kCode125}, kCompiler0},
  {kLayer10, {4, 4, 1, 512}, Source::measured, 132, kConfig286, kKernels0, {4}, {kCode125}, kCompiler0},
  {kLayer10, {4, 4, 1, 1024}, Source::measured, 132, kConfig287, kKernels0, {8}, {kCode128}, kCompiler0},
  {kLayer10, {4, 4, 1, 1383}, Source::measured, 132, kConfig288, kKernels0, {8}, {kCode126}, kCompiler0},
  {kLayer10, {4, 4, 1, 2048}, Source::measured, 132, kConfig1, kKernels0, {4}, {kCode123}, kCompiler0},
  {kLayer10, {4, 4, 1, 2193}, Source::measured, 132, kConfig258, kKernels0, {4}, {kCode123}, kCompiler0},
  {kLayer10, {4, 4, 1, 4096}, Source::measured, 132, kConfig1, kKernels0, {4}, {kCode123}, kCompiler0},
  {kLayer10, {4, 4, 1, 8192}, Source::measured, 132, kConfig1, kKernels0, {4}, {kCode123}, kCompiler0},
  {kLayer10, {4, 4, 1, 16384}, Source::measured, 132, kConfig8, kKernels0, {4}, {kCode129}, kCompiler0},
  {kLayer10, {4, 4, 1, 131072}, Source::measured, 132, kConfig254, kKernels0, {2}, {kCode127}, kCompiler0},
  {kLayer10, {8, 8, 1, 128}, Source::measured, 132, kConfig51, kKernels0, {2}, {kCode120}, kCompiler0},
  {kLayer10, {8, 8, 1, 1024}, Source::measured, 132, kConfig242, kKernels0, {4}, {kCode123}, kCompiler0},
  {kLayer10, {8, 8, 1, 4096}, Source::measured, 132, kConfig151, kKernels0, {4}, {kCode122}, kCompiler0},
  {kLayer10, {8, 8, 1, 16384}, Source::measured, 132, kConfig254, kKernels0, {2}, {kCode127}, kCompiler0},
  {kLayer10, {8, 8, 1, 65536}, Source::measured, 132, kConfig254, kKernels0, {2}, {kCode127}, kCompiler0},
  {kLayer10, {10, 10, 1, 3522}, Source::measured, 132, kConfig289, kKernels0, {8}, {kCode126}, kCompiler0},
  {kLayer10, {16, 16, 1, 128}, Source::measured, 132, kConfig11, kKernels0, {4}, {kCode123}, kCompiler0},
  {kLayer10, {16, 16, 1, 160}, Source::measured, 132, kConfig105, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer10, {16, 16, 1, 1024}, Source::measured, 132, kConfig51, kKernels0, {2}, {kCode120}, kCompiler0},
  {kLayer10, {16, 16, 1, 4096}, Source::measured, 132, kConfig8, kKernels0, {4}, {kCode129}, kCompiler0},
  {kLayer10, {16, 16, 1, 16384}, Source::measured, 132, kConfig254, kKernels0, {2}, {kCode127}, kCompiler0},
  {kLayer10, {16, 16, 1, 131072}, Source::measured, 132, kConfig254, kKernels0, {2}, {kCode127}, kCompiler0},
  {kLayer10, {20, 20, 1, 3257}, Source::measured, 132, kConfig8, kKernels0, {4}, {kCode129}, kCompiler0},
  {kLayer10, {26, 26, 1, 727}, Source::measured, 132, kConfig63, kKernels0, {2}, {kCode124}, kCompiler0},
  {kLayer10, {26, 26, 1, 845}, Source::measured, 132, kConfig63, kKernels0, {2}, {kCode124}, kCompiler0},
  {kLayer10, {30, 30, 1, 2475}, Source::measured, 132, kConfig8, kKernels0, {4}, {kCode129}, kCompiler0},
  {kLayer10, {32, 32, 1, 128}, Source::measured, 132, kConfig11, kKernels0, {4}, {kCode123}, kCompiler0},
  {kLayer10, {32, 32, 1, 1024}, Source::measured, 132, kConfig63, kKernels0, {2}, {kCode124}, kCompiler0},
  {kLayer10, {32, 32, 1, 4096}, Source::measured, 132, kConfig8, kKernels0, {4}, {kCode129}, kCompiler0},
  {kLayer10, {32, 32, 1, 16384}, Source::measured, 132, kConfig254, kKernels0, {2}, {kCode127}, kCompiler0},
  {kLayer10, {64, 64, 1, 128}, Source::measured, 132, kConfig64, kKernels0, {8}, {kCode126}, kCompiler0},
  {kLayer10, {64, 64, 1, 1024}, Source::measured, 132, kConfig11, kKernels0, {4}, {kCode123}, kCompiler0},
  {kLayer10, {64, 64, 1, 4096}, Source::measured, 132, kConfig8, kKernels0, {4}, {kCode129}, kCompiler0},
  {kLayer10, {64, 64, 1, 16384}, Source::measured, 132, kConfig8, kKernels0, {4}, {kCode129}, kCompiler0},
  {kLayer10, {128, 128, 1, 128}, Source::measured, 132, kConfig64, kKernels0, {8}, {kCode126}, kCompiler0},
  {kLayer10, {128, 128, 1, 1024}, Source::measured, 132, kConfig64, kKernels0, {8}, {kCode126}, kCompiler0},
  {kLayer10, {128, 128, 1, 4096}, Source::measured, 132, kConfig8, kKernels0, {4}, {kCode129}, kCompiler0},
  {kLayer10, {128, 128, 1, 16384}, Source::measured, 132, kConfig8, kKernels0, {4}, {kCode129}, kCompiler0},
  {kLayer10, {4, 8, 2, 604}, Source::measured, 132, kConfig290, kKernels0, {8}, {kCode126}, kCompiler0},
  {kLayer10, {5, 6, 2, 399}, Source::measured, 132, kConfig165, kKernels0, {8}, {kCode126}, kCompiler0},
  {kLayer10, {6, 7, 2, 632}, Source::measured, 132, kConfig52, kKernels0, {4}, {kCode123}, kCompiler0},
  {kLayer10, {29, 58, 2, 215}, Source::measured, 132, kConfig265, kKernels0, {4}, {kCode125}, kCompiler0},
  {kLayer10, {43, 44, 2, 240}, Source::measured, 132, kConfig11, kKernels0, {4}, {kCode123}, kCompiler0},
  {kLayer10, {2, 6, 3, 657}, Source::measured, 132, kConfig5, kKernels0, {4}, {kCode123}, kCompiler0},
  {kLayer10, {3, 5, 3, 1017}, Source::measured, 132, kConfig161, kKernels0, {8}, {kCode126}, kCompiler0},
  {kLayer10, {6, 18, 3, 209}, Source::measured, 132, kConfig63, kKernels0, {2}, {kCode124}, kCompiler0},
  {kLayer10, {17, 51, 3, 2323}, Source::measured, 132, kConfig165, kKernels0, {8}, {kCode126}, kCompiler0},
  {kLayer10, {1, 4, 4, 256}, Source::measured, 132, kConfig63, kKernels0, {2}, {kCode124}, kCompiler0},
  {kLayer10, {1, 4, 4, 2048}, Source::measured, 132, kConfig282, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer10, {1, 4, 4, 16384}, Source::measured, 132, kConfig3, kKernels0, {4}, {kCode122}, kCompiler0},
  {kLayer10, {1, 4, 4, 65536}, Source::measured, 132, kConfig283, kKernels0, {2}, {kCode124}, kCompiler0},
  {kLayer10, {4, 16, 4, 4144}, Source::measured, 132, kConfig258, kKernels0, {4}, {kCode123}, kCompiler0},
  {kLayer10, {4, 16, 4, 65536}, Source::measured, 132, kConfig254, kKernels0, {2}, {kCode127}, kCompiler0},
  {kLayer10, {8, 11, 4, 512}, Source::measured, 132, kConfig63, kKernels0, {2}, {kCode124}, kCompiler0},
  {kLayer10, {8, 11, 4, 16384}, Source::measured, 132, kConfig254, kKernels0, {2}, {kCode127}, kCompiler0},
  {kLayer10, {8, 32, 4, 256}, Source::measured, 132, kConfig63, kKernels0, {2}, {kCode124}, kCompiler0},
  {kLayer10, {8, 32, 4, 2048}, Source::measured, 132, kConfig291, kKernels0, {2}, {kCode124}, kCompiler0},
  {kLayer10, {8, 32, 4, 16384}, Source::measured, 132, kConfig254, kKernels0, {2}, {kCode127}, kCompiler0},
  {kLayer10, {32, 35, 4, 512}, Source::measured, 132, kConfig0, kKernels0, {4}, {kCode122}, kCompiler0},
  {kLayer10, {32, 35, 4, 16384}, Source::measured, 132, kConfig254, kKernels0, {2}, {kCode127}, kCompiler0},
  {kLayer10, {32, 128, 4, 256}, Source::measured, 132, kConfig0, kKernels0, {4}, {kCode122}, kCompiler0},
  {kLayer10, {32, 128, 4, 2048}, Source::measured, 132, kConfig63, kKernels0, {2}, {kCode124}, kCompiler0},
  {kLayer10, {32, 128, 4, 16384}, Source::measured, 132, kConfig254, kKernels0, {2}, {kCode127}, kCompiler0},
  {kLayer10, {5, 25, 5, 1777}, Source::measured, 132, kConfig292, kKernels0, {2}, {kCode130}, kCompiler0},
  {kLayer10, {128, 640, 5, 204}, Source::measured, 132, kConfig170, kKernels0, {4}, {kCode148}, kCompiler0},
  {kLayer10, {2, 12, 6, 97574}, Source::measured, 132, kConfig18, kKernels0, {2}, {kCode131}, kCompiler0},
  {kLayer10, {3, 18, 6, 3180}, Source::measured, 132, kConfig293, kKernels0, {1}, {kCode132}, kCompiler0},
  {kLayer10, {127, 132, 6, 284}, Source::measured, 132, kConfig64, kKernels0, {8}, {kCode126}, kCompiler0},
  {kLayer10, {9, 63, 7, 10310}, Source::measured, 132, kConfig18, kKernels0, {2}, {kCode131}, kCompiler0},
  {kLayer10, {7, 14, 8, 153}, Source::measured, 132, kConfig105, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer10, {59, 66, 8, 346}, Source::measured, 132, kConfig64, kKernels0, {8}, {kCode126}, kCompiler0},
  {kLayer10, {73, 80, 8, 2662}, Source::measured, 132, kConfig8, kKernels0, {4}, {kCode129}, kCompiler0},
  {kLayer10, {107, 856, 8, 774}, Source::measured, 132, kConfig74, kKernels0, {4}, {kCode149}, kCompiler0},
  {kLayer10, {2, 12, 11, 4829}, Source::measured, 132, kConfig294, kKernels0, {4}, {kCode148}, kCompiler0},
  {kLayer10, {2, 24, 12, 12163}, Source::measured, 132, kConfig295, kKernels0, {1}, {kCode134}, kCompiler0},
  {kLayer10, {102, 1224, 12, 562}, Source::measured, 132, kConfig144, kKernels0, {1}, {kCode146}, kCompiler0},
  {kLayer10, {15, 28, 14, 3345}, Source::measured, 132, kConfig254, kKernels0, {2}, {kCode127}, kCompiler0},
  {kLayer10, {1, 16, 16, 256}, Source::measured, 132, kConfig154, kKernels0, {4}, {kCode149}, kCompiler0},
  {kLayer10, {1, 16, 16, 2048}, Source::measured, 132, kConfig28, kKernels0, {1}, {kCode132}, kCompiler0},
  {kLayer10, {1, 16, 16, 16384}, Source::measured, 132, kConfig296, kKernels0, {1}, {kCode137}, kCompiler0},
  {kLayer10, {1, 16, 16, 65536}, Source::measured, 132, kConfig297, kKernels0, {1}, {kCode134}, kCompiler0},
  {kLayer10, {4, 64, 16, 65536}, Source::measured, 132, kConfig203, kKernels0, {1}, {kCode144}, kCompiler0},
  {kLayer10, {8, 128, 16, 256}, Source::measured, 132, kConfig21, kKernels0, {1}, {kCode132}, kCompiler0},
  {kLayer10, {8, 128, 16, 2048}, Source::measured, 132, kConfig298, kKernels0, {1}, {kCode134}, kCompiler0},
  {kLayer10, {8, 128, 16, 16384}, Source::measured, 132, kConfig121, kKernels0, {1}, {kCode136}, kCompiler0},
  {kLayer10, {32, 512, 16, 256}, Source::measured, 132, kConfig79, kKernels0, {2}, {kCode139}, kCompiler0},
  {kLayer10, {32, 512, 16, 2048}, Source::measured, 132, kConfig21, kKernels0, {1}, {kCode132}, kCompiler0},
  {kLayer10, {32, 512, 16, 16384}, Source::measured, 132, kConfig203, kKernels0, {1}, {kCode144}, kCompiler0},
  {kLayer10, {5, 26, 22, 193}, Source::measured, 132, kConfig63, kKernels0, {2}, {kCode124}, kCompiler0},
  {kLayer10, {3, 69, 23, 189}, Source::measured, 132, kConfig21, kKernels0, {1}, {kCode132}, kCompiler0},
  {kLayer10, {4, 92, 23, 530}, Source::measured, 132, kConfig264, kKernels0, {1}, {kCode134}, kCompiler0},
  {kLayer10, {3, 75, 25, 614}, Source::measured, 132, kConfig299, kKernels0, {1}, {kCode138}, kCompiler0},
  {kLayer10, {21, 45, 25, 357}, Source::measured, 132, kConfig63, kKernels0, {2}, {kCode124}, kCompiler0},
  {kLayer10, {20, 580, 29, 193}, Source::measured, 132, kConfig175, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer10, {3, 93, 31, 253}, Source::measured, 132, kConfig21, kKernels0, {1}, {kCode132}, kCompiler0},
  {kLayer10, {6, 37, 32, 3963}, Source::measured, 132, kConfig18, kKernels0, {2}, {kCode131}, kCompiler0},
  {kLayer10, {8, 40, 33, 2845}, Source::measured, 132, kConfig8, kKernels0, {4}, {kCode129}, kCompiler0},
  {kLayer10, {31, 70, 40, 747}, Source::measured, 132, kConfig0, kKernels0, {4}, {kCode122}, kCompiler0},
  {kLayer10, {11, 451, 41, 395}, Source::measured, 132, kConfig264, kKernels0, {1}, {kCode134}, kCompiler0},
  {kLayer10, {12, 54, 43, 35689}, Source::measured, 132, kConfig18, kKernels0, {2}, {kCode131}, kCompiler0},
  {kLayer10, {2, 88, 44, 844}, Source::measured, 132, kConfig300, kKernels0, {1}, {kCode132}, kCompiler0},
  {kLayer10, {16, 61, 46, 178}, Source::measured, 132, kConfig0, kKernels0, {4}, {kCode122}, kCompiler0},
  {kLayer10, {68, 116, 49, 557}, Source::measured, 132, kConfig64, kKernels0, {8}, {kCode126}, kCompiler0},
  {kLayer10, {2, 100, 50, 1749}, Source::measured, 132, kConfig249, kKernels0, {1}, {kCode146}, kCompiler0},
  {kLayer10, {12, 63, 52, 1358}, Source::measured, 132, kConfig8, kKernels0, {4}, {kCode129}, kCompiler0},
  {kLayer10, {1, 64, 64, 512}, Source::measured, 132, kConfig279, kKernels0, {1}, {kCode137}, kCompiler0},
  {kLayer10, {1, 64, 64, 16384}, Source::measured, 132, kConfig222, kKernels0, {1}, {kCode138}, kCompiler0},
  {kLayer10, {1, 64, 64, 65536}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer10, {4, 256, 64, 65536}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer10, {8, 71, 64, 512}, Source::measured, 132, kConfig9, kKernels0, {2}, {kCode130}, kCompiler0},
  {kLayer10, {8, 71, 64, 16384}, Source::measured, 132, kConfig203, kKernels0, {1}, {kCode144}, kCompiler0},
  {kLayer10, {8, 512, 64, 512}, Source::measured, 132, kConfig214, kKernels0, {1}, {kCode140}, kCompiler0},
  {kLayer10, {8, 512, 64, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer10, {17, 80, 64, 1457}, Source::measured, 132, kConfig8, kKernels0, {4}, {kCode129}, kCompiler0},
  {kLayer10, {32, 95, 64, 512}, Source::measured, 132, kConfig9, kKernels0, {2}, {kCode130}, kCompiler0},
  {kLayer10, {32, 95, 64, 16384}, Source::measured, 132, kConfig18, kKernels0, {2}, {kCode131}, kCompiler0},
  {kLayer10, {32, 2048, 64, 512}, Source::measured, 132, kConfig144, kKernels0, {1}, {kCode146}, kCompiler0},
  {kLayer10, {32, 2048, 64, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer10, {3, 72, 70, 989}, Source::measured, 132, kConfig300, kKernels0, {1}, {kCode132}, kCompiler0},
  {kLayer10, {9, 93, 85, 383}, Source::measured, 132, kConfig21, kKernels0, {1}, {kCode132}, kCompiler0},
  {kLayer10, {6, 516, 86, 1362}, Source::measured, 132, kConfig129, kKernels0, {1}, {kCode145}, kCompiler0},
  {kLayer10, {7, 103, 97, 37028}, Source::measured, 132, kConfig203, kKernels0, {1}, {kCode144}, kCompiler0},
  {kLayer10, {13, 130, 118, 39317}, Source::measured, 132, kConfig203, kKernels0, {1}, {kCode144}, kCompiler0},
  {kLayer10, {42, 5208, 124, 283}, Source::measured, 132, kConfig144, kKernels0, {1}, {kCode146}, kCompiler0},
  {kLayer10, {16, 141, 126, 29617}, Source::measured, 132, kConfig203, kKernels0, {1}, {kCode144}, kCompiler0},
  {kLayer10, {1, 128, 128, 128}, Source::measured, 132, kConfig21, kKernels0, {1}, {kCode132}, kCompiler0},
  {kLayer10, {8, 1024, 128, 128}, Source::measured, 132, kConfig31, kKernels0, {1}, {kCode140}, kCompiler0},
  {kLayer10, {64, 8192, 128, 128}, Source::measured, 132, kConfig31, kKernels0, {1}, {kCode140}, kCompiler0},
  {kLayer10, {2, 140, 139, 545}, Source::measured, 132, kConfig264, kKernels0, {1}, {kCode134}, kCompiler0},
  {kLayer10, {12, 157, 146, 1934}, Source::measured, 132, kConfig8, kKernels0, {4}, {kCode129}, kCompiler0},
  {kLayer10, {65, 214, 150, 3668}, Source::measured, 132, kConfig8, kKernels0, {4}, {kCode129}, kCompiler0},
  {kLayer10, {2, 432, 216, 456}, Source::measured, 132, kConfig175, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer10, {24, 241, 218, 570}, Source::measured, 132, kConfig144, kKernels0, {1}, {kCode146}, kCompiler0},
  {kLayer10, {4, 246, 243, 31318}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer10, {94, 345, 252, 650}, Source::measured, 132, kConfig8, kKernels0, {4}, {kCode129}, kCompiler0},
  {kLayer10, {1, 256, 256, 256}, Source::measured, 132, kConfig21, kKernels0, {1}, {kCode132}, kCompiler0},
  {kLayer10, {1, 256, 256, 2048}, Source::measured, 132, kConfig301, kKernels0, {1}, {kCode146}, kCompiler0},
  {kLayer10, {1, 256, 256, 16384}, Source::measured, 132, kConfig302, kKernels0, {1}, {kCode138}, kCompiler0},
  {kLayer10, {4, 1024, 256, 256}, Source::measured, 132, kConfig31, kKernels0, {1}, {kCode140}, kCompiler0},
  {kLayer10, {4, 1024, 256, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer10, {8, 2048, 256, 2048}, Source::measured, 132, kConfig144, kKernels0, {1}, {kCode146}, kCompiler0},
  {kLayer10, {32, 8192, 256, 256}, Source::measured, 132, kConfig31, kKernels0, {1}, {kCode140}, kCompiler0},
  {kLayer10, {32, 8192, 256, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer10, {5, 268, 264, 20246}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer10, {5, 278, 274, 86827}, Source::measured, 132, kConfig95, kKernels0, {1, 2}, {kCode141, kCode127}, kCompiler0},
  {kLayer10, {6, 289, 284, 8606}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer10, {1, 512, 512, 4096}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode138}, kCompiler0},
  {kLayer10, {1, 512, 512, 65536}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode138}, kCompiler0},
  {kLayer10, {2, 1024, 512, 512}, Source::measured, 132, kConfig31, kKernels0, {1}, {kCode140}, kCompiler0},
  {kLayer10, {8, 519, 512, 512}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode138}, kCompiler0},
  {kLayer10, {8, 519, 512, 16384}, Source::measured, 132, kConfig89, kKernels0, {1, 2}, {kCode138, kCode127}, kCompiler0},
  {kLayer10, {16, 8192, 512, 512}, Source::measured, 132, kConfig144, kKernels0, {1}, {kCode146}, kCompiler0},
  {kLayer10, {32, 543, 512, 512}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode138}, kCompiler0},
  {kLayer10, {32, 543, 512, 16384}, Source::measured, 132, kConfig89, kKernels0, {1, 2}, {kCode138, kCode127}, kCompiler0},
  {kLayer10, {1, 782, 782, 1217}, Source::measured, 132, kConfig144, kKernels0, {1}, {kCode146}, kCompiler0},
  {kLayer10, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig175, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer10, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode138}, kCompiler0},
  {kLayer10, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig144, kKernels0, {1}, {kCode146}, kCompiler0},
  {kLayer10, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode138}, kCompiler0},
  {kLayer10, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig144, kKernels0, {1}, {kCode146}, kCompiler0},
  {kLayer10, {1, 2048, 2048, 4096}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode138}, kCompiler0},
  {kLayer10, {1, 2048, 2048, 65536}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer10, {8, 2055, 2048, 2048}, Source::measured, 132, kConfig89, kKernels0, {1, 2}, {kCode138, kCode127}, kCompiler0},
  {kLayer10, {8, 2055, 2048, 16384}, Source::measured, 132, kConfig89, kKernels0, {1, 2}, {kCode138, kCode127}, kCompiler0},
  {kLayer10, {8, 16384, 2048, 2048}, Source::measured, 132, kConfig81, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer10, {32, 2079, 2048, 2048}, Source::measured, 132, kConfig89, kKernels0, {1, 2}, {kCode138, kCode127}, kCompiler0},
  {kLayer10, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig89, kKernels0, {1, 2}, {kCode138, kCode127}, kCompiler0},
  {kLayer10, {1, 4096, 4096, 4096}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode138}, kCompiler0},
  {kLayer10, {1, 4096, 4096, 65536}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer10, {2, 8192, 4096, 4096}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode138}, kCompiler0},
  {kLayer10, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode138}, kCompiler0},
  {kLayer10, {1, 8192, 8192, 32768}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode138}, kCompiler0},
  {kLayer11, {1, 1, 1, 128}, Source::measured, 132, kConfig51, kKernels0, {2}, {kCode120}, kCompiler0},
  {kLayer11, {1, 1, 1, 166}, Source::measured, 132, kConfig105, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer11, {1, 1, 1, 1024}, Source::measured, 132, kConfig282, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer11, {1, 1, 1, 4096}, Source::measured, 132, kConfig282, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer11, {1, 1, 1, 16384}, Source::measured, 132, kConfig3, kKernels0, {4}, {kCode122}, kCompiler0},
  {kLayer11, {1, 1, 1, 131072}, Source::measured, 132, kConfig283, kKernels0, {2}, {kCode124}, kCompiler0},
  {kLayer11, {2, 2, 1, 1190}, Source::measured, 132, kConfig303, kKernels0, {8}, {kCode126}, kCompiler0},
  {kLayer11, {2, 2, 1, 9433}, Source::measured, 132, kConfig282, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer11, {2, 2, 1, 18998}, Source::measured, 132, kConfig253, kKernels0, {2}, {kCode124}, kCompiler0},
  {kLayer11, {4, 4, 1, 128}, Source::measured, 132, kConfig51, kKernels0, {2}, {kCode120}, kCompiler0},
  {kLayer11, {4, 4, 1, 1024}, Source::measured, 132, kConfig242, kKernels0, {4}, {kCode123}, kCompiler0},
  {kLayer11, {4, 4, 1, 4096}, Source::measured, 132, kConfig304, kKernels0, {2}, {kCode124}, kCompiler0},
  {kLayer11, {4, 4, 1, 16384}, Source::measured, 132, kConfig1, kKernels0, {4}, {kCode123}, kCompiler0},
  {kLayer11, {4, 4, 1, 131072}, Source::measured, 132, kConfig254, kKernels0, {2}, {kCode127}, kCompiler0},
  {kLayer11, {5, 5, 1, 607}, Source::measured, 132, kConfig290, kKernels0, {8}, {kCode126}, kCompiler0},
  {kLayer11, {6, 6, 1, 407}, Source::measured, 132, kConfig165, kKernels0, {8}, {kCode126}, kCompiler0},
  {kLayer11, {10, 10, 1, 243}, Source::measured, 132, kConfig63, kKernels0, {2}, {kCode124}, kCompiler0},
  {kLayer11, {16, 16, 1, 128}, Source::measured, 132, kConfig11, kKernels0, {4}, {kCode123}, kCompiler0},
  {kLayer11, {16, 16, 1, 1024}, Source::measured, 132, kConfig51, kKernels0, {2}, {kCode120}, kCompiler0},
  {kLayer11, {16, 16, 1, 4096}, Source::measured, 132, kConfig8, kKernels0, {4}, {kCode129}, kCompiler0},
  {kLayer11, {16, 16, 1, 16384}, Source::measured, 132, kConfig254, kKernels0, {2}, {kCode127}, kCompiler0},
  {kLayer11, {16, 16, 1, 131072}, Source::measured, 132, kConfig254, kKernels0, {2}, {kCode127}, kCompiler0},
  {kLayer11, {32, 32, 1, 128}, Source::measured, 132, kConfig11, kKernels0, {4}, {kCode123}, kCompiler0},
  {kLayer11, {32, 32, 1, 1024}, Source::measured, 132, kConfig63, kKernels0, {2}, {kCode124}, kCompiler0},
  {kLayer11, {32, 32, 1, 4096}, Source::measured, 132, kConfig8, kKernels0, {4}, {kCode129}, kCompiler0},
  {kLayer11, {32, 32, 1, 16384}, Source::measured, 132, kConfig254, kKernels0, {2}, {kCode127}, kCompiler0},
  {kLayer11, {128, 128, 1, 128}, Source::measured, 132, kConfig64, kKernels0, {8}, {kCode126}, kCompiler0},
  {kLayer11, {128, 128, 1, 1024}, Source::measured, 132, kConfig64, kKernels0, {8}, {kCode126}, kCompiler0},
  {kLayer11, {128, 128, 1, 4096}, Source::measured, 132, kConfig8, kKernels0, {4}, {kCode129}, kCompiler0},
  {kLayer11, {128, 128, 1, 16384}, Source::measured, 132, kConfig8, kKernels0, {4}, {kCode129}, kCompiler0},
  {kLayer11, {2, 3, 2, 12159}, Source::measured, 132, kConfig253, kKernels0, {2}, {kCode124}, kCompiler0},
  {kLayer11, {3, 6, 2, 1372}, Source::measured, 132, kConfig5, kKernels0, {4}, {kCode123}, kCompiler0},
  {kLayer11, {4, 8, 2, 761}, Source::measured, 132, kConfig67, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer11, {62, 124, 2, 842}, Source::measured, 132, kConfig11, kKernels0, {4}, {kCode123}, kCompiler0},
  {kLayer11, {6, 8, 3, 379}, Source::measured, 132, kConfig63, kKernels0, {2}, {kCode124}, kCompiler0},
  {kLayer11, {7, 9, 3, 12066}, Source::measured, 132, kConfig18, kKernels0, {2}, {kCode131}, kCompiler0},
  {kLayer11, {9, 11, 3, 912}, Source::measured, 132, kConfig193, kKernels0, {4}, {kCode148}, kCompiler0},
  {kLayer11, {1, 4, 4, 256}, Source::measured, 132, kConfig202, kKernels0, {4}, {kCode148}, kCompiler0},
  {kLayer11, {1, 4, 4, 2048}, Source::measured, 132, kConfig68, kKernels0, {2}, {kCode151}, kCompiler0},
  {kLayer11, {1, 4, 4, 16384}, Source::measured, 132, kConfig305, kKernels0, {2}, {kCode130}, kCompiler0},
  {kLayer11, {8, 11, 4, 512}, Source::measured, 132, kConfig306, kKernels0, {4}, {kCode148}, kCompiler0},
  {kLayer11, {8, 11, 4, 16384}, Source::measured, 132, kConfig18, kKernels0, {2}, {kCode131}, kCompiler0},
  {kLayer11, {8, 32, 4, 256}, Source::measured, 132, kConfig21, kKernels0, {1}, {kCode132}, kCompiler0},
  {kLayer11, {8, 32, 4, 2048}, Source::measured, 132, kConfig307, kKernels0, {2}, {kCode130}, kCompiler0},
  {kLayer11, {8, 32, 4, 16384}, Source::measured, 132, kConfig18, kKernels0, {2}, {kCode131}, kCompiler0},
  {kLayer11, {32, 35, 4, 512}, Source::measured, 132, kConfig74, kKernels0, {4}, {kCode149}, kCompiler0},
  {kLayer11, {32, 35, 4, 16384}, Source::measured, 132, kConfig18, kKernels0, {2}, {kCode131}, kCompiler0},
  {kLayer11, {32, 128, 4, 256}, Source::measured, 132, kConfig74, kKernels0, {4}, {kCode149}, kCompiler0},
  {kLayer11, {32, 128, 4, 2048}, Source::measured, 132, kConfig9, kKernels0, {2}, {kCode130}, kCompiler0},
  {kLayer11, {32, 128, 4, 16384}, Source::measured, 132, kConfig18, kKernels0, {2}, {kCode131}, kCompiler0},
  {kLayer11, {80, 320, 4, 2322}, Source::measured, 132, kConfig18, kKernels0, {2}, {kCode131}, kCompiler0},
  {kLayer11, {4, 8, 5, 23899}, Source::measured, 132, kConfig121, kKernels0, {1}, {kCode136}, kCompiler0},
  {kLayer11, {50, 54, 5, 163}, Source::measured, 132, kConfig170, kKernels0, {4}, {kCode148}, kCompiler0},
  {kLayer11, {90, 450, 5, 209}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer11, {1, 7, 7, 2034}, Source::measured, 132, kConfig78, kKernels0, {2}, {kCode139}, kCompiler0},
  {kLayer11, {3, 30, 10, 211}, Source::measured, 132, kConfig105, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer11, {1, 16, 16, 256}, Source::measured, 132, kConfig9, kKernels0, {2}, {kCode130}, kCompiler0},
  {kLayer11, {1, 16, 16, 2048}, Source::measured, 132, kConfig308, kKernels0, {1}, {kCode140}, kCompiler0},
  {kLayer11, {1, 16, 16, 16384}, Source::measured, 132, kConfig205, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer11, {8, 128, 16, 256}, Source::measured, 132, kConfig21, kKernels0, {1}, {kCode132}, kCompiler0},
  {kLayer11, {8, 128, 16, 2048}, Source::measured, 132, kConfig281, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer11, {8, 128, 16, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer11, {32, 512, 16, 256}, Source::measured, 132, kConfig31, kKernels0, {1}, {kCode140}, kCompiler0},
  {kLayer11, {32, 512, 16, 2048}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer11, {32, 512, 16, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer11, {23, 39, 17, 1605}, Source::measured, 132, kConfig18, kKernels0, {2}, {kCode131}, kCompiler0},
  {kLayer11, {35, 60, 26, 1147}, Source::measured, 132, kConfig63, kKernels0, {2}, {kCode124}, kCompiler0},
  {kLayer11, {101, 132, 32, 2710}, Source::measured, 132, kConfig18, kKernels0, {2}, {kCode131}, kCompiler0},
  {kLayer11, {13, 53, 41, 1740}, Source::measured, 132, kConfig121, kKernels0, {1}, {kCode136}, kCompiler0},
  {kLayer11, {24, 64, 41, 137}, Source::measured, 132, kConfig170, kKernels0, {4}, {kCode148}, kCompiler0},
  {kLayer11, {4, 244, 61, 304}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer11, {17, 77, 61, 1554}, Source::measured, 132, kConfig309, kKernels0, {4}, {kCode149}, kCompiler0},
  {kLayer11, {1, 64, 64, 512}, Source::measured, 132, kConfig17, kKernels0, {1}, {kCode137}, kCompiler0},
  {kLayer11, {1, 64, 64, 16384}, Source::measured, 132, kConfig41, kKernels0, {1}, {kCode138}, kCompiler0},
  {kLayer11, {8, 71, 64, 512}, Source::measured, 132, kConfig17, kKernels0, {1}, {kCode137}, kCompiler0},
  {kLayer11, {8, 71, 64, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer11, {8, 512, 64, 512}, Source::measured, 132, kConfig144, kKernels0, {1}, {kCode146}, kCompiler0},
  {kLayer11, {8, 512, 64, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer11, {32, 95, 64, 512}, Source::measured, 132, kConfig9, kKernels0, {2}, {kCode130}, kCompiler0},
  {kLayer11, {32, 95, 64, 16384}, Source::measured, 132, kConfig18, kKernels0, {2}, {kCode131}, kCompiler0},
  {kLayer11, {32, 2048, 64, 512}, Source::measured, 132, kConfig144, kKernels0, {1}, {kCode146}, kCompiler0},
  {kLayer11, {32, 2048, 64, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer11, {18, 89, 72, 6191}, Source::measured, 132, kConfig203, kKernels0, {1}, {kCode144}, kCompiler0},
  {kLayer11, {18, 1350, 75, 129}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer11, {106, 195, 90, 556}, Source::measured, 132, kConfig74, kKernels0, {4}, {kCode149}, kCompiler0},
  {kLayer11, {3, 121, 119, 743}, Source::measured, 132, kConfig144, kKernels0, {1}, {kCode146}, kCompiler0},
  {kLayer11, {1, 128, 128, 128}, Source::measured, 132, kConfig21, kKernels0, {1}, {kCode132}, kCompiler0},
  {kLayer11, {8, 1024, 128, 128}, Source::measured, 132, kConfig31, kKernels0, {1}, {kCode140}, kCompiler0},
  {kLayer11, {64, 8192, 128, 128}, Source::measured, 132, kConfig31, kKernels0, {1}, {kCode140}, kCompiler0},
  {kLayer11, {55, 12430, 226, 1426}, Source::measured, 132, kConfig236, kKernels0, {1}, {kCode142}, kCompiler0},
  {kLayer11, {6, 1518, 253, 1422}, Source::measured, 132, kConfig236, kKernels0, {1}, {kCode142}, kCompiler0},
  {kLayer11, {1, 256, 256, 256}, Source::measured, 132, kConfig31, kKernels0, {1}, {kCode140}, kCompiler0},
  {kLayer11, {1, 256, 256, 2048}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode138}, kCompiler0},
  {kLayer11, {1, 256, 256, 16384}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode138}, kCompiler0},
  {kLayer11, {4, 1024, 256, 256}, Source::measured, 132, kConfig31, kKernels0, {1}, {kCode140}, kCompiler0},
  {kLayer11, {4, 1024, 256, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer11, {8, 2048, 256, 2048}, Source::measured, 132, kConfig278, kKernels0, {1}, {kCode143}, kCompiler0},
  {kLayer11, {32, 8192, 256, 256}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer11, {32, 8192, 256, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer11, {8, 325, 318, 12735}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer11, {2, 1024, 512, 512}, Source::measured, 132, kConfig31, kKernels0, {1}, {kCode140}, kCompiler0},
  {kLayer11, {8, 519, 512, 512}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode138}, kCompiler0},
  {kLayer11, {8, 519, 512, 16384}, Source::measured, 132, kConfig89, kKernels0, {1, 2}, {kCode138, kCode127}, kCompiler0},
  {kLayer11, {16, 8192, 512, 512}, Source::measured, 132, kConfig175, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer11, {32, 543, 512, 512}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer11, {32, 543, 512, 16384}, Source::measured, 132, kConfig89, kKernels0, {1, 2}, {kCode138, kCode127}, kCompiler0},
  {kLayer11, {3, 826, 824, 17350}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer11, {13, 838, 826, 1490}, Source::measured, 132, kConfig144, kKernels0, {1}, {kCode146}, kCompiler0},
  {kLayer11, {29, 918, 890, 1518}, Source::measured, 132, kConfig236, kKernels0, {1}, {kCode142}, kCompiler0},
  {kLayer11, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig236, kKernels0, {1}, {kCode142}, kCompiler0},
  {kLayer11, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode138}, kCompiler0},
  {kLayer11, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig236, kKernels0, {1}, {kCode142}, kCompiler0},
  {kLayer11, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig30, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer11, {2, 1418, 1417, 2455}, Source::measured, 132, kConfig236, kKernels0, {1}, {kCode142}, kCompiler0},
  {kLayer11, {34, 1511, 1478, 1913}, Source::measured, 132, kConfig236, kKernels0, {1}, {kCode142}, kCompiler0},
  {kLayer11, {4, 2005, 2002, 5222}, Source::measured, 132, kConfig89, kKernels0, {1, 2}, {kCode138, kCode127}, kCompiler0},
  {kLayer11, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig236, kKernels0, {1}, {kCode142}, kCompiler0},
  {kLayer11, {8, 2055, 2048, 2048}, Source::measured, 132, kConfig89, kKernels0, {1, 2}, {kCode138, kCode127}, kCompiler0},
  {kLayer11, {8, 2055, 2048, 16384}, Source::measured, 132, kConfig89, kKernels0, {1, 2}, {kCode138, kCode127}, kCompiler0},
  {kLayer11, {8, 16384, 2048, 2048}, Source::measured, 132, kConfig81, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer11, {32, 2079, 2048, 2048}, Source::measured, 132, kConfig89, kKernels0, {1, 2}, {kCode138, kCode127}, kCompiler0},
  {kLayer11, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig89, kKernels0, {1, 2}, {kCode138, kCode127}, kCompiler0},
  {kLayer11, {2, 8192, 4096, 4096}, Source::measured, 132, kConfig236, kKernels0, {1}, {kCode142}, kCompiler0},
  {kLayer11, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode138}, kCompiler0},
  {kLayer11, {1, 8192, 8192, 32768}, Source::measured, 132, kConfig236, kKernels0, {1}, {kCode142}, kCompiler0},
  {kLayer12, {1, 1, 1, 128}, Source::measured, 132, kConfig310, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer12, {1, 1, 1, 1024}, Source::measured, 132, kConfig311, kKernels0, {2}, {kCode153}, kCompiler0},
  {kLayer12, {1, 1, 1, 4096}, Source::measured, 132, kConfig312, kKernels0, {3}, {kCode154}, kCompiler0},
  {kLayer12, {1, 1, 1, 16384}, Source::measured, 132, kConfig313, kKernels0, {3}, {kCode154}, kCompiler0},
  {kLayer12, {1, 1, 1, 131072}, Source::measured, 132, kConfig314, kKernels0, {2}, {kCode153}, kCompiler0},
  {kLayer12, {2, 2, 1, 138}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode155}, kCompiler0},
  {kLayer12, {3, 3, 1, 141}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode155}, kCompiler0},
  {kLayer12, {4, 4, 1, 128}, Source::measured, 132, kConfig310, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer12, {4, 4, 1, 1024}, Source::measured, 132, kConfig311, kKernels0, {2}, {kCode153}, kCompiler0},
  {kLayer12, {4, 4, 1, 4096}, Source::measured, 132, kConfig315, kKernels0, {2}, {kCode153}, kCompiler0},
  {kLayer12, {4, 4, 1, 16384}, Source::measured, 132, kConfig315, kKernels0, {2}, {kCode153}, kCompiler0},
  {kLayer12, {4, 4, 1, 131072}, Source::measured, 132, kConfig316, kKernels0, {2}, {kCode156}, kCompiler0},
  {kLayer12, {12, 12, 1, 155}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode155}, kCompiler0},
  {kLayer12, {12, 12, 1, 251}, Source::measured, 132, kConfig317, kKernels0, {2}, {kCode153}, kCompiler0},
  {kLayer12, {16, 16, 1, 128}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode157}, kCompiler0},
  {kLayer12, {16, 16, 1, 1024}, Source::measured, 132, kConfig318, kKernels0, {2}, {kCode153}, kCompiler0},
  {kLayer12, {16, 16, 1, 4096}, Source::measured, 132, kConfig311, kKernels0, {2}, {kCode153}, kCompiler0},
  {kLayer12, {16, 16, 1, 16384}, Source::measured, 132, kConfig316, kKernels0, {2}, {kCode156}, kCompiler0},
  {kLayer12, {16, 16, 1, 131072}, Source::measured, 132, kConfig316, kKernels0, {2}, {kCode156}, kCompiler0},
  {kLayer12, {32, 32, 1, 128}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode157}, kCompiler0},
  {kLayer12, {32, 32, 1, 1024}, Source::measured, 132, kConfig318, kKernels0, {2}, {kCode153}, kCompiler0},
  {kLayer12, {32, 32, 1, 4096}, Source::measured, 132, kConfig316, kKernels0, {2}, {kCode156}, kCompiler0},
  {kLayer12, {32, 32, 1, 16384}, Source::measured, 132, kConfig316, kKernels0, {2}, {kCode156}, kCompiler0},
  {kLayer12, {128, 128, 1, 128}, Source::measured, 132, kConfig319, kKernels0, {2}, {kCode153}, kCompiler0},
  {kLayer12, {128, 128, 1, 1024}, Source::measured, 132, kConfig316, kKernels0, {2}, {kCode156}, kCompiler0},
  {kLayer12, {128, 128, 1, 4096}, Source::measured, 132, kConfig316, kKernels0, {2}, {kCode156}, kCompiler0},
  {kLayer12, {128, 128, 1, 16384}, Source::measured, 132, kConfig316, kKernels0, {2}, {kCode156}, kCompiler0},
  {kLayer12, {9, 10, 2, 1764}, Source::measured, 132, kConfig320, kKernels0, {2}, {kCode153}, kCompiler0},
  {kLayer12, {27, 28, 2, 5010}, Source::measured, 132, kConfig243, kKernels0, {1}, {kCode158}, kCompiler0},
  {kLayer12, {119, 238, 2, 5219}, Source::measured, 132, kConfig243, kKernels0, {1}, {kCode158}, kCompiler0},
  {kLayer12, {2, 6, 3, 5768}, Source::measured, 132, kConfig321, kKernels0, {1}, {kCode157}, kCompiler0},
  {kLayer12, {29, 31, 3, 1383}, Source::measured, 132, kConfig322, kKernels0, {3}, {kCode154}, kCompiler0},
  {kLayer12, {94, 96, 3, 2803}, Source::measured, 132, kConfig243, kKernels0, {1}, {kCode158}, kCompiler0},
  {kLayer12, {1, 4, 4, 256}, Source::measured, 132, kConfig317, kKernels0, {2}, {kCode153}, kCompiler0},
  {kLayer12, {1, 4, 4, 2048}, Source::measured, 132, kConfig323, kKernels0, {2}, {kCode153}, kCompiler0},
  {kLayer12, {1, 4, 4, 16384}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode157}, kCompiler0},
  {kLayer12, {8, 11, 4, 512}, Source::measured, 132, kConfig325, kKernels0, {3}, {kCode154}, kCompiler0},
  {kLayer12, {8, 11, 4, 16384}, Source::measured, 132, kConfig243, kKernels0, {1}, {kCode158}, kCompiler0},
  {kLayer12, {8, 32, 4, 256}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode157}, kCompiler0},
  {kLayer12, {8, 32, 4, 2048}, Source::measured, 132, kConfig326, kKernels0, {1}, {kCode157}, kCompiler0},
  {kLayer12, {8, 32, 4, 16384}, Source::measured, 132, kConfig243, kKernels0, {1}, {kCode158}, kCompiler0},
  {kLayer12, {9, 12, 4, 163}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode157}, kCompiler0},
  {kLayer12, {13, 52, 4, 165}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode157}, kCompiler0},
  {kLayer12, {32, 35, 4, 512}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode157}, kCompiler0},
  {kLayer12, {32, 35, 4, 16384}, Source::measured, 132, kConfig243, kKernels0, {1}, {kCode158}, kCompiler0},
  {kLayer12, {32, 128, 4, 256}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode157}, kCompiler0},
  {kLayer12, {32, 128, 4, 2048}, Source::measured, 132, kConfig243, kKernels0, {1}, {kCode158}, kCompiler0},
  {kLayer12, {32, 128, 4, 16384}, Source::measured, 132, kConfig243, kKernels0, {1}, {kCode158}, kCompiler0},
  {kLayer12, {31, 36, 6, 3847}, Source::measured, 132, kConfig326, kKernels0, {1}, {kCode157}, kCompiler0},
  {kLayer12, {6, 13, 8, 29495}, Source::measured, 132, kConfig327, kKernels0, {1}, {kCode157}, kCompiler0},
  {kLayer12, {48, 384, 8, 2225}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode157}, kCompiler0},
  {kLayer12, {23, 230, 10, 1502}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer12, {32, 41, 10, 4061}, Source::measured, 132, kConfig328, kKernels0, {2}, {kCode160}, kCompiler0},
  {kLayer12, {29, 319, 11, 707}, Source::measured, 132, kConfig175, kKernels0, {1}, {kCode161}, kCompiler0},
  {kLayer12, {117, 128, 12, 215}, Source::measured, 132, kConfig329, kKernels0, {2}, {kCode162}, kCompiler0},
  {kLayer12, {2, 26, 13, 480}, Source::measured, 132, kConfig330, kKernels0, {1}, {kCode155}, kCompiler0},
  {kLayer12, {1, 15, 15, 706}, Source::measured, 132, kConfig331, kKernels0, {1}, {kCode155}, kCompiler0},
  {kLayer12, {6, 20, 15, 1529}, Source::measured, 132, kConfig318, kKernels0, {2}, {kCode153}, kCompiler0},
  {kLayer12, {1, 16, 16, 256}, Source::measured, 132, kConfig317, kKernels0, {2}, {kCode153}, kCompiler0},
  {kLayer12, {1, 16, 16, 2048}, Source::measured, 132, kConfig321, kKernels0, {1}, {kCode157}, kCompiler0},
  {kLayer12, {1, 16, 16, 16384}, Source::measured, 132, kConfig332, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer12, {8, 128, 16, 256}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode157}, kCompiler0},
  {kLayer12, {8, 128, 16, 2048}, Source::measured, 132, kConfig212, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer12, {8, 128, 16, 16384}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer12, {19, 34, 16, 546}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode155}, kCompiler0},
  {kLayer12, {32, 512, 16, 256}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer12, {32, 512, 16, 2048}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer12, {32, 512, 16, 16384}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer12, {92, 110, 19, 2846}, Source::measured, 132, kConfig328, kKernels0, {2}, {kCode160}, kCompiler0},
  {kLayer12, {12, 38, 27, 2078}, Source::measured, 132, kConfig333, kKernels0, {1}, {kCode157}, kCompiler0},
  {kLayer12, {4, 31, 28, 5333}, Source::measured, 132, kConfig334, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer12, {38, 67, 30, 3115}, Source::measured, 132, kConfig335, kKernels0, {1}, {kCode164}, kCompiler0},
  {kLayer12, {3, 99, 33, 2335}, Source::measured, 132, kConfig336, kKernels0, {1}, {kCode161}, kCompiler0},
  {kLayer12, {96, 132, 37, 1054}, Source::measured, 132, kConfig328, kKernels0, {2}, {kCode160}, kCompiler0},
  {kLayer12, {2, 88, 44, 9092}, Source::measured, 132, kConfig337, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer12, {5, 63, 59, 639}, Source::measured, 132, kConfig338, kKernels0, {1}, {kCode155}, kCompiler0},
  {kLayer12, {1, 64, 64, 512}, Source::measured, 132, kConfig326, kKernels0, {1}, {kCode157}, kCompiler0},
  {kLayer12, {1, 64, 64, 16384}, Source::measured, 132, kConfig208, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer12, {8, 71, 64, 512}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode157}, kCompiler0},
  {kLayer12, {8, 71, 64, 16384}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer12, {8, 512, 64, 512}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode157}, kCompiler0},
  {kLayer12, {8, 512, 64, 16384}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer12, {32, 95, 64, 512}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode157}, kCompiler0},
  {kLayer12, {32, 95, 64, 16384}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer12, {32, 2048, 64, 512}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer12, {32, 2048, 64, 16384}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer12, {116, 7540, 65, 576}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer12, {15, 1215, 81, 1116}, Source::measured, 132, kConfig129, kKernels0, {1}, {kCode165}, kCompiler0},
  {kLayer12, {53, 4452, 84, 323}, Source::measured, 132, kConfig129, kKernels0, {1}, {kCode165}, kCompiler0},
  {kLayer12, {98, 205, 108, 181}, Source::measured, 132, kConfig329, kKernels0, {2}, {kCode162}, kCompiler0},
  {kLayer12, {17, 1887, 111, 9616}, Source::measured, 132, kConfig129, kKernels0, {1}, {kCode165}, kCompiler0},
  {kLayer12, {58, 179, 122, 936}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer12, {1, 128, 128, 128}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode157}, kCompiler0},
  {kLayer12, {8, 1024, 128, 128}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer12, {64, 8192, 128, 128}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer12, {16, 154, 139, 2993}, Source::measured, 132, kConfig129, kKernels0, {1}, {kCode165}, kCompiler0},
  {kLayer12, {34, 4794, 141, 1049}, Source::measured, 132, kConfig129, kKernels0, {1}, {kCode165}, kCompiler0},
  {kLayer12, {8, 1296, 162, 9910}, Source::measured, 132, kConfig129, kKernels0, {1}, {kCode165}, kCompiler0},
  {kLayer12, {4, 692, 173, 3195}, Source::measured, 132, kConfig129, kKernels0, {1}, {kCode165}, kCompiler0},
  {kLayer12, {1, 185, 185, 64308}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer12, {1, 256, 256, 256}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode157}, kCompiler0},
  {kLayer12, {1, 256, 256, 2048}, Source::measured, 132, kConfig339, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer12, {1, 256, 256, 16384}, Source::measured, 132, kConfig133, kKernels0, {1}, {kCode161}, kCompiler0},
  {kLayer12, {4, 1024, 256, 256}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer12, {4, 1024, 256, 16384}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer12, {8, 2048, 256, 2048}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer12, {32, 8192, 256, 256}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer12, {32, 8192, 256, 16384}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer12, {3, 310, 308, 3036}, Source::measured, 132, kConfig140, kKernels0, {1}, {kCode161}, kCompiler0},
  {kLayer12, {56, 448, 393, 419}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode157}, kCompiler0},
  {kLayer12, {1, 504, 504, 1138}, Source::measured, 132, kConfig248, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer12, {2, 1024, 512, 512}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer12, {8, 519, 512, 512}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer12, {8, 519, 512, 16384}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer12, {16, 8192, 512, 512}, Source::measured, 132, kConfig175, kKernels0, {1}, {kCode161}, kCompiler0},
  {kLayer12, {32, 543, 512, 512}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer12, {32, 543, 512, 16384}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer12, {39, 746, 708, 53539}, Source::measured, 132, kConfig129, kKernels0, {1}, {kCode165}, kCompiler0},
  {kLayer12, {19, 858, 840, 38681}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer12, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer12, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer12, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer12, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig207, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer12, {5, 1870, 1866, 11371}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer12, {13, 2008, 1996, 7783}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer12, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer12, {8, 2055, 2048, 2048}, Source::measured, 132, kConfig129, kKernels0, {1}, {kCode165}, kCompiler0},
  {kLayer12, {8, 2055, 2048, 16384}, Source::measured, 132, kConfig129, kKernels0, {1}, {kCode165}, kCompiler0},
  {kLayer12, {8, 16384, 2048, 2048}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer12, {32, 2079, 2048, 2048}, Source::measured, 132, kConfig129, kKernels0, {1}, {kCode165}, kCompiler0},
  {kLayer12, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig129, kKernels0, {1}, {kCode165}, kCompiler0},
  {kLayer12, {1, 2261, 2261, 10715}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer12, {3, 11100, 3700, 10074}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer12, {7, 3963, 3957, 7447}, Source::measured, 132, kConfig129, kKernels0, {1}, {kCode165}, kCompiler0},
  {kLayer12, {2, 8192, 4096, 4096}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer12, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer12, {1, 8192, 8192, 32768}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer13, {1, 1, 1, 128}, Source::measured, 132, kConfig310, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer13, {1, 1, 1, 1024}, Source::measured, 132, kConfig311, kKernels0, {2}, {kCode153}, kCompiler0},
  {kLayer13, {1, 1, 1, 4096}, Source::measured, 132, kConfig340, kKernels0, {3}, {kCode154}, kCompiler0},
  {kLayer13, {1, 1, 1, 16384}, Source::measured, 132, kConfig341, kKernels0, {4}, {kCode166}, kCompiler0},
  {kLayer13, {1, 1, 1, 131072}, Source::measured, 132, kConfig315, kKernels0, {2}, {kCode153}, kCompiler0},
  {kLayer13, {4, 4, 1, 128}, Source::measured, 132, kConfig342, kKernels0, {1}, {kCode167}, kCompiler0},
  {kLayer13, {4, 4, 1, 1024}, Source::measured, 132, kConfig318, kKernels0, {2}, {kCode153}, kCompiler0},
  {kLayer13, {4, 4, 1, 4096}, Source::measured, 132, kConfig318, kKernels0, {2}, {kCode153}, kCompiler0},
  {kLayer13, {4, 4, 1, 16384}, Source::measured, 132, kConfig316, kKernels0, {2}, {kCode156}, kCompiler0},
  {kLayer13, {4, 4, 1, 131072}, Source::measured, 132, kConfig316, kKernels0, {2}, {kCode156}, kCompiler0},
  {kLayer13, {13, 13, 1, 646}, Source::measured, 132, kConfig319, kKernels0, {2}, {kCode153}, kCompiler0},
  {kLayer13, {16, 16, 1, 128}, Source::measured, 132, kConfig319, kKernels0, {2}, {kCode153}, kCompiler0},
  {kLayer13, {16, 16, 1, 1024}, Source::measured, 132, kConfig318, kKernels0, {2}, {kCode153}, kCompiler0},
  {kLayer13, {16, 16, 1, 4096}, Source::measured, 132, kConfig316, kKernels0, {2}, {kCode156}, kCompiler0},
  {kLayer13, {16, 16, 1, 16384}, Source::measured, 132, kConfig316, kKernels0, {2}, {kCode156}, kCompiler0},
  {kLayer13, {32, 32, 1, 128}, Source::measured, 132, kConfig319, kKernels0, {2}, {kCode153}, kCompiler0},
  {kLayer13, {32, 32, 1, 1024}, Source::measured, 132, kConfig316, kKernels0, {2}, {kCode156}, kCompiler0},
  {kLayer13, {32, 32, 1, 4096}, Source::measured, 132, kConfig316, kKernels0, {2}, {kCode156}, kCompiler0},
  {kLayer13, {32, 32, 1, 16384}, Source::measured, 132, kConfig316, kKernels0, {2}, {kCode156}, kCompiler0},
  {kLayer13, {128, 128, 1, 128}, Source::measured, 132, kConfig343, kKernels0, {4}, {kCode166}, kCompiler0},
  {kLayer13, {128, 128, 1, 1024}, Source::measured, 132, kConfig316, kKernels0, {2}, {kCode156}, kCompiler0},
  {kLayer13, {128, 128, 1, 4096}, Source::measured, 132, kConfig316, kKernels0, {2}, {kCode156}, kCompiler0},
  {kLayer13, {4, 8, 2, 160}, Source::measured, 132, kConfig344, kKernels0, {1}, {kCode161}, kCompiler0},
  {kLayer13, {9, 18, 2, 596}, Source::measured, 132, kConfig345, kKernels0, {2}, {kCode153}, kCompiler0},
  {kLayer13, {3, 9, 3, 1961}, Source::measured, 132, kConfig346, kKernels0, {2}, {kCode153}, kCompiler0},
  {kLayer13, {1, 4, 4, 256}, Source::measured, 132, kConfig317, kKernels0, {2}, {kCode153}, kCompiler0},
  {kLayer13, {1, 4, 4, 2048}, Source::measured, 132, kConfig311, kKernels0, {2}, {kCode153}, kCompiler0},
  {kLayer13, {1, 4, 4, 16384}, Source::measured, 132, kConfig311, kKernels0, {2}, {kCode153}, kCompiler0},
  {kLayer13, {3, 6, 4, 599}, Source::measured, 132, kConfig347, kKernels0, {2}, {kCode153}, kCompiler0},
  {kLayer13, {8, 11, 4, 512}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode157}, kCompiler0},
  {kLayer13, {8, 11, 4, 16384}, Source::measured, 132, kConfig316, kKernels0, {2}, {kCode156}, kCompiler0},
  {kLayer13, {8, 32, 4, 256}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode157}, kCompiler0},
  {kLayer13, {8, 32, 4, 2048}, Source::measured, 132, kConfig318, kKernels0, {2}, {kCode153}, kCompiler0},
  {kLayer13, {8, 32, 4, 16384}, Source::measured, 132, kConfig316, kKernels0, {2}, {kCode156}, kCompiler0},
  {kLayer13, {32, 35, 4, 512}, Source::measured, 132, kConfig319, kKernels0, {2}, {kCode153}, kCompiler0},
  {kLayer13, {32, 35, 4, 16384}, Source::measured, 132, kConfig316, kKernels0, {2}, {kCode156}, kCompiler0},
  {kLayer13, {32, 128, 4, 256}, Source::measured, 132, kConfig319, kKernels0, {2}, {kCode153}, kCompiler0},
  {kLayer13, {32, 128, 4, 2048}, Source::measured, 132, kConfig316, kKernels0, {2}, {kCode156}, kCompiler0},
  {kLayer13, {32, 128, 4, 16384}, Source::measured, 132, kConfig316, kKernels0, {2}, {kCode156}, kCompiler0},
  {kLayer13, {34, 37, 4, 1612}, Source::measured, 132, kConfig328, kKernels0, {2}, {kCode160}, kCompiler0},
  {kLayer13, {19, 23, 5, 1272}, Source::measured, 132, kConfig348, kKernels0, {2}, {kCode153}, kCompiler0},
  {kLayer13, {29, 145, 5, 266}, Source::measured, 132, kConfig343, kKernels0, {4}, {kCode166}, kCompiler0},
  {kLayer13, {34, 39, 6, 436}, Source::measured, 132, kConfig343, kKernels0, {4}, {kCode166}, kCompiler0},
  {kLayer13, {24, 168, 7, 503}, Source::measured, 132, kConfig343, kKernels0, {4}, {kCode166}, kCompiler0},
  {kLayer13, {3, 12, 10, 26564}, Source::measured, 132, kConfig335, kKernels0, {1}, {kCode164}, kCompiler0},
  {kLayer13, {22, 220, 10, 2108}, Source::measured, 132, kConfig243, kKernels0, {1}, {kCode158}, kCompiler0},
  {kLayer13, {2, 14, 13, 844}, Source::measured, 132, kConfig349, kKernels0, {1}, {kCode155}, kCompiler0},
  {kLayer13, {2, 28, 14, 138}, Source::measured, 132, kConfig186, kKernels0, {1}, {kCode155}, kCompiler0},
  {kLayer13, {1, 16, 16, 256}, Source::measured, 132, kConfig350, kKernels0, {3}, {kCode154}, kCompiler0},
  {kLayer13, {1, 16, 16, 2048}, Source::measured, 132, kConfig351, kKernels0, {1}, {kCode157}, kCompiler0},
  {kLayer13, {1, 16, 16, 16384}, Source::measured, 132, kConfig351, kKernels0, {1}, {kCode157}, kCompiler0},
  {kLayer13, {8, 128, 16, 256}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode157}, kCompiler0},
  {kLayer13, {8, 128, 16, 2048}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode157}, kCompiler0},
  {kLayer13, {8, 128, 16, 16384}, Source::measured, 132, kConfig243, kKernels0, {1}, {kCode158}, kCompiler0},
  {kLayer13, {32, 512, 16, 256}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode157}, kCompiler0},
  {kLayer13, {32, 512, 16, 2048}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode157}, kCompiler0},
  {kLayer13, {32, 512, 16, 16384}, Source::measured, 132, kConfig243, kKernels0, {1}, {kCode158}, kCompiler0},
  {kLayer13, {32, 51, 20, 2265}, Source::measured, 132, kConfig328, kKernels0, {2}, {kCode160}, kCompiler0},
  {kLayer13, {30, 54, 25, 1427}, Source::measured, 132, kConfig328, kKernels0, {2}, {kCode160}, kCompiler0},
  {kLayer13, {84, 109, 26, 2516}, Source::measured, 132, kConfig328, kKernels0, {2}, {kCode160}, kCompiler0},
  {kLayer13, {27, 88, 62, 2447}, Source::measured, 132, kConfig328, kKernels0, {2}, {kCode160}, kCompiler0},
  {kLayer13, {1, 64, 64, 512}, Source::measured, 132, kConfig326, kKernels0, {1}, {kCode157}, kCompiler0},
  {kLayer13, {1, 64, 64, 16384}, Source::measured, 132, kConfig208, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer13, {8, 71, 64, 512}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode157}, kCompiler0},
  {kLayer13, {8, 71, 64, 16384}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer13, {8, 512, 64, 512}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer13, {8, 512, 64, 16384}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer13, {32, 95, 64, 512}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode157}, kCompiler0},
  {kLayer13, {32, 95, 64, 16384}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer13, {32, 2048, 64, 512}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer13, {32, 2048, 64, 16384}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer13, {3, 213, 71, 1509}, Source::measured, 132, kConfig129, kKernels0, {1}, {kCode165}, kCompiler0},
  {kLayer13, {122, 201, 80, 304}, Source::measured, 132, kConfig343, kKernels0, {4}, {kCode166}, kCompiler0},
  {kLayer13, {56, 5768, 103, 420}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer13, {16, 140, 125, 1870}, Source::measured, 132, kConfig328, kKernels0, {2}, {kCode160}, kCompiler0},
  {kLayer13, {1, 128, 128, 128}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode157}, kCompiler0},
  {kLayer13, {8, 1024, 128, 128}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer13, {64, 8192, 128, 128}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer13, {28, 3836, 137, 154}, Source::measured, 132, kConfig263, kKernels0, {1}, {kCode168}, kCompiler0},
  {kLayer13, {4, 144, 141, 3647}, Source::measured, 132, kConfig352, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer13, {50, 9500, 190, 1259}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer13, {8, 1576, 197, 578}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer13, {15, 225, 211, 442}, Source::measured, 132, kConfig344, kKernels0, {1}, {kCode161}, kCompiler0},
  {kLayer13, {13, 2886, 222, 1130}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer13, {1, 256, 256, 256}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode157}, kCompiler0},
  {kLayer13, {1, 256, 256, 2048}, Source::measured, 132, kConfig339, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer13, {1, 256, 256, 16384}, Source::measured, 132, kConfig339, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer13, {4, 1024, 256, 256}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer13, {4, 1024, 256, 16384}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer13, {8, 2048, 256, 2048}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer13, {32, 8192, 256, 256}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer13, {32, 8192, 256, 16384}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer13, {2, 301, 300, 623}, Source::measured, 132, kConfig113, kKernels0, {1}, {kCode155}, kCompiler0},
  {kLayer13, {3, 903, 301, 2240}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer13, {23, 352, 330, 2670}, Source::measured, 132, kConfig353, kKernels0, {1, 2}, {kCode161, kCode156}, kCompiler0},
  {kLayer13, {1, 488, 488, 30095}, Source::measured, 132, kConfig231, kKernels0, {1}, {kCode161}, kCompiler0},
  {kLayer13, {2, 1024, 512, 512}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer13, {8, 519, 512, 512}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer13, {8, 519, 512, 16384}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer13, {16, 8192, 512, 512}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer13, {32, 543, 512, 512}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer13, {32, 543, 512, 16384}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer13, {7, 1022, 1016, 12076}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer13, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer13, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig175, kKernels0, {1}, {kCode161}, kCompiler0},
  {kLayer13, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer13, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig344, kKernels0, {1}, {kCode161}, kCompiler0},
  {kLayer13, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer13, {8, 2055, 2048, 2048}, Source::measured, 132, kConfig354, kKernels0, {1, 2}, {kCode163, kCode156}, kCompiler0},
  {kLayer13, {8, 2055, 2048, 16384}, Source::measured, 132, kConfig129, kKernels0, {1}, {kCode165}, kCompiler0},
  {kLayer13, {8, 16384, 2048, 2048}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer13, {32, 2079, 2048, 2048}, Source::measured, 132, kConfig353, kKernels0, {1, 2}, {kCode161, kCode156}, kCompiler0},
  {kLayer13, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer13, {3, 8874, 2958, 8065}, Source::measured, 132, kConfig207, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer13, {5, 3557, 3553, 10673}, Source::measured, 132, kConfig353, kKernels0, {1, 2}, {kCode161, kCode156}, kCompiler0},
  {kLayer13, {2, 8192, 4096, 4096}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer13, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer13, {1, 8192, 8192, 32768}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode163}, kCompiler0},
  {kLayer14, {1, 1, 1, 128}, Source::measured, 132, kConfig310, kKernels0, {2}, {kCode169}, kCompiler0},
  {kLayer14, {1, 1, 1, 1024}, Source::measured, 132, kConfig355, kKernels0, {2}, {kCode169}, kCompiler0},
  {kLayer14, {1, 1, 1, 4096}, Source::measured, 132, kConfig356, kKernels0, {2}, {kCode170}, kCompiler0},
  {kLayer14, {1, 1, 1, 16384}, Source::measured, 132, kConfig357, kKernels0, {2}, {kCode170}, kCompiler0},
  {kLayer14, {1, 1, 1, 131072}, Source::measured, 132, kConfig357, kKernels0, {2}, {kCode170}, kCompiler0},
  {kLayer14, {2, 2, 1, 29246}, Source::measured, 132, kConfig313, kKernels0, {4}, {kCode171}, kCompiler0},
  {kLayer14, {3, 3, 1, 13867}, Source::measured, 132, kConfig358, kKernels0, {4}, {kCode171}, kCompiler0},
  {kLayer14, {4, 4, 1, 128}, Source::measured, 132, kConfig310, kKernels0, {2}, {kCode169}, kCompiler0},
  {kLayer14, {4, 4, 1, 1024}, Source::measured, 132, kConfig359, kKernels0, {4}, {kCode171}, kCompiler0},
  {kLayer14, {4, 4, 1, 1851}, Source::measured, 132, kConfig360, kKernels0, {4}, {kCode171}, kCompiler0},
  {kLayer14, {4, 4, 1, 4096}, Source::measured, 132, kConfig315, kKernels0, {4}, {kCode172}, kCompiler0},
  {kLayer14, {4, 4, 1, 16384}, Source::measured, 132, kConfig361, kKernels0, {2}, {kCode170}, kCompiler0},
  {kLayer14, {4, 4, 1, 131072}, Source::measured, 132, kConfig362, kKernels0, {2}, {kCode173}, kCompiler0},
  {kLayer14, {9, 9, 1, 5204}, Source::measured, 132, kConfig363, kKernels0, {2}, {kCode174}, kCompiler0},
  {kLayer14, {10, 10, 1, 1251}, Source::measured, 132, kConfig364, kKernels0, {4}, {kCode172}, kCompiler0},
  {kLayer14, {12, 12, 1, 1108}, Source::measured, 132, kConfig346, kKernels0, {4}, {kCode172}, kCompiler0},
  {kLayer14, {14, 14, 1, 386}, Source::measured, 132, kConfig365, kKernels0, {4}, {kCode171}, kCompiler0},
  {kLayer14, {16, 16, 1, 128}, Source::measured, 132, kConfig310, kKernels0, {2}, {kCode169}, kCompiler0},
  {kLayer14, {16, 16, 1, 1024}, Source::measured, 132, kConfig318, kKernels0, {4}, {kCode172}, kCompiler0},
  {kLayer14, {16, 16, 1, 4096}, Source::measured, 132, kConfig359, kKernels0, {4}, {kCode171}, kCompiler0},
  {kLayer14, {16, 16, 1, 16384}, Source::measured, 132, kConfig362, kKernels0, {2}, {kCode173}, kCompiler0},
  {kLayer14, {16, 16, 1, 131072}, Source::measured, 132, kConfig362, kKernels0, {2}, {kCode173}, kCompiler0},
  {kLayer14, {32, 32, 1, 128}, Source::measured, 132, kConfig342, kKernels0, {2}, {kCode170}, kCompiler0},
  {kLayer14, {32, 32, 1, 320}, Source::measured, 132, kConfig342, kKernels0, {2}, {kCode170}, kCompiler0},
  {kLayer14, {32, 32, 1, 1024}, Source::measured, 132, kConfig366, kKernels0, {2}, {kCode169}, kCompiler0},
  {kLayer14, {32, 32, 1, 4096}, Source::measured, 132, kConfig362, kKernels0, {2}, {kCode173}, kCompiler0},
  {kLayer14, {32, 32, 1, 16384}, Source::measured, 132, kConfig362, kKernels0, {2}, {kCode173}, kCompiler0},
  {kLayer14, {32, 32, 1, 131072}, Source::measured, 132, kConfig362, kKernels0, {2}, {kCode173}, kCompiler0},
  {kLayer14, {52, 52, 1, 156}, Source::measured, 132, kConfig342, kKernels0, {2}, {kCode170}, kCompiler0},
  {kLayer14, {86, 86, 1, 1219}, Source::measured, 132, kConfig322, kKernels0, {4}, {kCode171}, kCompiler0},
  {kLayer14, {128, 128, 1, 128}, Source::measured, 132, kConfig319, kKernels0, {4}, {kCode172}, kCompiler0},
  {kLayer14, {128, 128, 1, 1024}, Source::measured, 132, kConfig342, kKernels0, {2}, {kCode170}, kCompiler0},
  {kLayer14, {128, 128, 1, 4096}, Source::measured, 132, kConfig362, kKernels0, {2}, {kCode173}, kCompiler0},
  {kLayer14, {128, 128, 1, 16384}, Source::measured, 132, kConfig362, kKernels0, {2}, {kCode173}, kCompiler0},
  {kLayer14, {2, 6, 3, 883}, Source::measured, 132, kConfig367, kKernels0, {2}, {kCode175}, kCompiler0},
  {kLayer14, {20, 22, 3, 321}, Source::measured, 132, kConfig368, kKernels0, {4}, {kCode171}, kCompiler0},
  {kLayer14, {1, 4, 4, 256}, Source::measured, 132, kConfig369, kKernels0, {2}, {kCode174}, kCompiler0},
  {kLayer14, {1, 4, 4, 2048}, Source::measured, 132, kConfig370, kKernels0, {2}, {kCode170}, kCompiler0},
  {kLayer14, {1, 4, 4, 16384}, Source::measured, 132, kConfig371, kKernels0, {2}, {kCode169}, kCompiler0},
  {kLayer14, {2, 5, 4, 3932}, Source::measured, 132, kConfig372, kKernels0, {2}, {kCode176}, kCompiler0},
  {kLayer14, {8, 11, 4, 512}, Source::measured, 132, kConfig373, kKernels0, {2}, {kCode170}, kCompiler0},
  {kLayer14, {8, 11, 4, 16384}, Source::measured, 132, kConfig243, kKernels0, {1}, {kCode177}, kCompiler0},
  {kLayer14, {8, 32, 4, 256}, Source::measured, 132, kConfig350, kKernels0, {4}, {kCode171}, kCompiler0},
  {kLayer14, {8, 32, 4, 2048}, Source::measured, 132, kConfig351, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer14, {8, 32, 4, 16384}, Source::measured, 132, kConfig243, kKernels0, {1}, {kCode177}, kCompiler0},
  {kLayer14, {32, 35, 4, 512}, Source::measured, 132, kConfig350, kKernels0, {4}, {kCode171}, kCompiler0},
  {kLayer14, {32, 35, 4, 16384}, Source::measured, 132, kConfig243, kKernels0, {1}, {kCode177}, kCompiler0},
  {kLayer14, {32, 128, 4, 256}, Source::measured, 132, kConfig342, kKernels0, {2}, {kCode170}, kCompiler0},
  {kLayer14, {32, 128, 4, 2048}, Source::measured, 132, kConfig374, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer14, {32, 128, 4, 16384}, Source::measured, 132, kConfig243, kKernels0, {1}, {kCode177}, kCompiler0},
  {kLayer14, {3, 11, 9, 12101}, Source::measured, 132, kConfig321, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer14, {4, 12, 9, 362}, Source::measured, 132, kConfig375, kKernels0, {2}, {kCode174}, kCompiler0},
  {kLayer14, {6, 20, 15, 294}, Source::measured, 132, kConfig376, kKernels0, {4}, {kCode171}, kCompiler0},
  {kLayer14, {41, 55, 15, 245}, Source::measured, 132, kConfig342, kKernels0, {2}, {kCode170}, kCompiler0},
  {kLayer14, {1, 16, 16, 256}, Source::measured, 132, kConfig373, kKernels0, {2}, {kCode170}, kCompiler0},
  {kLayer14, {1, 16, 16, 2048}, Source::measured, 132, kConfig377, kKernels0, {2}, {kCode170}, kCompiler0},
  {kLayer14, {1, 16, 16, 16384}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer14, {8, 128, 16, 256}, Source::measured, 132, kConfig342, kKernels0, {2}, {kCode170}, kCompiler0},
  {kLayer14, {8, 128, 16, 2048}, Source::measured, 132, kConfig326, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer14, {8, 128, 16, 16384}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode179}, kCompiler0},
  {kLayer14, {32, 512, 16, 256}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer14, {32, 512, 16, 2048}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode179}, kCompiler0},
  {kLayer14, {32, 512, 16, 16384}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode179}, kCompiler0},
  {kLayer14, {52, 67, 16, 1954}, Source::measured, 132, kConfig368, kKernels0, {4}, {kCode171}, kCompiler0},
  {kLayer14, {2, 34, 17, 6972}, Source::measured, 132, kConfig197, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer14, {86, 103, 18, 270}, Source::measured, 132, kConfig378, kKernels0, {4}, {kCode171}, kCompiler0},
  {kLayer14, {6, 32, 27, 2631}, Source::measured, 132, kConfig379, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer14, {2, 56, 28, 7560}, Source::measured, 132, kConfig208, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer14, {1, 64, 64, 512}, Source::measured, 132, kConfig351, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer14, {1, 64, 64, 16384}, Source::measured, 132, kConfig208, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer14, {8, 71, 64, 512}, Source::measured, 132, kConfig326, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer14, {8, 71, 64, 16384}, Source::measured, 132, kConfig243, kKernels0, {1}, {kCode177}, kCompiler0},
  {kLayer14, {8, 512, 64, 512}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer14, {8, 512, 64, 16384}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode179}, kCompiler0},
  {kLayer14, {32, 95, 64, 512}, Source::measured, 132, kConfig380, kKernels0, {2}, {kCode170}, kCompiler0},
  {kLayer14, {32, 95, 64, 16384}, Source::measured, 132, kConfig243, kKernels0, {1}, {kCode177}, kCompiler0},
  {kLayer14, {32, 2048, 64, 512}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer14, {32, 2048, 64, 16384}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode179}, kCompiler0},
  {kLayer14, {3, 80, 78, 50599}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode179}, kCompiler0},
  {kLayer14, {9, 92, 84, 1050}, Source::measured, 132, kConfig88, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer14, {10, 104, 95, 544}, Source::measured, 132, kConfig88, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer14, {24, 129, 106, 810}, Source::measured, 132, kConfig368, kKernels0, {4}, {kCode171}, kCompiler0},
  {kLayer14, {71, 193, 123, 147}, Source::measured, 132, kConfig378, kKernels0, {4}, {kCode171}, kCompiler0},
  {kLayer14, {1, 128, 128, 128}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer14, {8, 1024, 128, 128}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer14, {64, 8192, 128, 128}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer14, {89, 219, 131, 1907}, Source::measured, 132, kConfig362, kKernels0, {2}, {kCode173}, kCompiler0},
  {kLayer14, {62, 215, 154, 875}, Source::measured, 132, kConfig243, kKernels0, {1}, {kCode177}, kCompiler0},
  {kLayer14, {3, 215, 213, 902}, Source::measured, 132, kConfig339, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer14, {1, 256, 256, 256}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer14, {1, 256, 256, 2048}, Source::measured, 132, kConfig339, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer14, {1, 256, 256, 16384}, Source::measured, 132, kConfig339, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer14, {4, 1024, 256, 256}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer14, {4, 1024, 256, 16384}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode179}, kCompiler0},
  {kLayer14, {8, 2048, 256, 2048}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode179}, kCompiler0},
  {kLayer14, {32, 8192, 256, 256}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer14, {32, 8192, 256, 16384}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode179}, kCompiler0},
  {kLayer14, {7, 333, 327, 334}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer14, {40, 460, 421, 95302}, Source::measured, 132, kConfig381, kKernels0, {1, 2}, {kCode179, kCode173}, kCompiler0},
  {kLayer14, {2, 1024, 512, 512}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer14, {8, 519, 512, 512}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer14, {8, 519, 512, 16384}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode179}, kCompiler0},
  {kLayer14, {16, 8192, 512, 512}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer14, {32, 543, 512, 512}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer14, {32, 543, 512, 16384}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode179}, kCompiler0},
  {kLayer14, {52, 597, 546, 764}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer14, {33, 764, 732, 7684}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode179}, kCompiler0},
  {kLayer14, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer14, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer14, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer14, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode179}, kCompiler0},
  {kLayer14, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer14, {8, 2055, 2048, 2048}, Source::measured, 132, kConfig382, kKernels0, {1, 2}, {kCode180, kCode173}, kCompiler0},
  {kLayer14, {8, 2055, 2048, 16384}, Source::measured, 132, kConfig383, kKernels0, {1, 2}, {kCode180, kCode173}, kCompiler0},
  {kLayer14, {8, 16384, 2048, 2048}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer14, {32, 2079, 2048, 2048}, Source::measured, 132, kConfig383, kKernels0, {1, 2}, {kCode180, kCode173}, kCompiler0},
  {kLayer14, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig383, kKernels0, {1, 2}, {kCode180, kCode173}, kCompiler0},
  {kLayer14, {17, 2240, 2224, 7054}, Source::measured, 132, kConfig381, kKernels0, {1, 2}, {kCode179, kCode173}, kCompiler0},
  {kLayer14, {1, 3287, 3287, 5154}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer14, {2, 8192, 4096, 4096}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer14, {21, 5358, 5338, 11097}, Source::measured, 132, kConfig383, kKernels0, {1, 2}, {kCode180, kCode173}, kCompiler0},
  {kLayer14, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer14, {1, 8192, 8192, 32768}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer15, {1, 1, 1, 128}, Source::measured, 132, kConfig310, kKernels0, {2}, {kCode169}, kCompiler0},
  {kLayer15, {1, 1, 1, 1024}, Source::measured, 132, kConfig359, kKernels0, {4}, {kCode171}, kCompiler0},
  {kLayer15, {1, 1, 1, 4096}, Source::measured, 132, kConfig355, kKernels0, {2}, {kCode169}, kCompiler0},
  {kLayer15, {1, 1, 1, 16384}, Source::measured, 132, kConfig384, kKernels0, {2}, {kCode174}, kCompiler0},
  {kLayer15, {1, 1, 1, 50736}, Source::measured, 132, kConfig361, kKernels0, {2}, {kCode170}, kCompiler0},
  {kLayer15, {1, 1, 1, 131072}, Source::measured, 132, kConfig361, kKernels0, {2}, {kCode170}, kCompiler0},
  {kLayer15, {2, 2, 1, 875}, Source::measured, 132, kConfig385, kKernels0, {4}, {kCode171}, kCompiler0},
  {kLayer15, {2, 2, 1, 7861}, Source::measured, 132, kConfig340, kKernels0, {4}, {kCode171}, kCompiler0},
  {kLayer15, {2, 2, 1, 12543}, Source::measured, 132, kConfig340, kKernels0, {4}, {kCode171}, kCompiler0},
  {kLayer15, {2, 2, 1, 14690}, Source::measured, 132, kConfig340, kKernels0, {4}, {kCode171}, kCompiler0},
  {kLayer15, {2, 2, 1, 19730}, Source::measured, 132, kConfig340, kKernels0, {4}, {kCode171}, kCompiler0},
  {kLayer15, {4, 4, 1, 128}, Source::measured, 132, kConfig342, kKernels0, {2}, {kCode170}, kCompiler0},
  {kLayer15, {4, 4, 1, 1024}, Source::measured, 132, kConfig325, kKernels0, {4}, {kCode171}, kCompiler0},
  {kLayer15, {4, 4, 1, 4096}, Source::measured, 132, kConfig359, kKernels0, {4}, {kCode171}, kCompiler0},
  {kLayer15, {4, 4, 1, 16384}, Source::measured, 132, kConfig362, kKernels0, {2}, {kCode173}, kCompiler0},
  {kLayer15, {4, 4, 1, 131072}, Source::measured, 132, kConfig362, kKernels0, {2}, {kCode173}, kCompiler0},
  {kLayer15, {15, 15, 1, 1137}, Source::measured, 132, kConfig350, kKernels0, {4}, {kCode171}, kCompiler0},
  {kLayer15, {16, 16, 1, 128}, Source::measured, 132, kConfig342, kKernels0, {2}, {kCode170}, kCompiler0},
  {kLayer15, {16, 16, 1, 1024}, Source::measured, 132, kConfig310, kKernels0, {2}, {kCode169}, kCompiler0},
  {kLayer15, {16, 16, 1, 4096}, Source::measured, 132, kConfig386, kKernels0, {4}, {kCode181}, kCompiler0},
  {kLayer15, {16, 16, 1, 16384}, Source::measured, 132, kConfig362, kKernels0, {2}, {kCode173}, kCompiler0},
  {kLayer15, {32, 32, 1, 128}, Source::measured, 132, kConfig319, kKernels0, {4}, {kCode172}, kCompiler0},
  {kLayer15, {32, 32, 1, 1024}, Source::measured, 132, kConfig342, kKernels0, {2}, {kCode170}, kCompiler0},
  {kLayer15, {32, 32, 1, 4096}, Source::measured, 132, kConfig386, kKernels0, {4}, {kCode181}, kCompiler0},
  {kLayer15, {32, 32, 1, 16384}, Source::measured, 132, kConfig362, kKernels0, {2}, {kCode173}, kCompiler0},
  {kLayer15, {128, 128, 1, 128}, Source::measured, 132, kConfig378, kKernels0, {4}, {kCode171}, kCompiler0},
  {kLayer15, {128, 128, 1, 1024}, Source::measured, 132, kConfig386, kKernels0, {4}, {kCode181}, kCompiler0},
  {kLayer15, {128, 128, 1, 4096}, Source::measured, 132, kConfig362, kKernels0, {2}, {kCode173}, kCompiler0},
  {kLayer15, {4, 8, 2, 801}, Source::measured, 132, kConfig322, kKernels0, {4}, {kCode171}, kCompiler0},
  {kLayer15, {20, 21, 2, 137}, Source::measured, 132, kConfig378, kKernels0, {4}, {kCode171}, kCompiler0},
  {kLayer15, {3, 9, 3, 350}, Source::measured, 132, kConfig322, kKernels0, {4}, {kCode171}, kCompiler0},
  {kLayer15, {78, 234, 3, 571}, Source::measured, 132, kConfig310, kKernels0, {2}, {kCode169}, kCompiler0},
  {kLayer15, {1, 4, 4, 256}, Source::measured, 132, kConfig366, kKernels0, {2}, {kCode169}, kCompiler0},
  {kLayer15, {1, 4, 4, 2048}, Source::measured, 132, kConfig370, kKernels0, {2}, {kCode170}, kCompiler0},
  {kLayer15, {1, 4, 4, 16384}, Source::measured, 132, kConfig370, kKernels0, {2}, {kCode170}, kCompiler0},
  {kLayer15, {8, 11, 4, 512}, Source::measured, 132, kConfig387, kKernels0, {2}, {kCode182}, kCompiler0},
  {kLayer15, {8, 11, 4, 16384}, Source::measured, 132, kConfig362, kKernels0, {2}, {kCode173}, kCompiler0},
  {kLayer15, {8, 32, 4, 256}, Source::measured, 132, kConfig342, kKernels0, {2}, {kCode170}, kCompiler0},
  {kLayer15, {8, 32, 4, 2048}, Source::measured, 132, kConfig373, kKernels0, {2}, {kCode170}, kCompiler0},
  {kLayer15, {8, 32, 4, 16384}, Source::measured, 132, kConfig362, kKernels0, {2}, {kCode173}, kCompiler0},
  {kLayer15, {9, 36, 4, 1666}, Source::measured, 132, kConfig365, kKernels0, {4}, {kCode171}, kCompiler0},
  {kLayer15, {32, 35, 4, 512}, Source::measured, 132, kConfig319, kKernels0, {4}, {kCode172}, kCompiler0},
  {kLayer15, {32, 35, 4, 16384}, Source::measured, 132, kConfig362, kKernels0, {2}, {kCode173}, kCompiler0},
  {kLayer15, {32, 128, 4, 256}, Source::measured, 132, kConfig319, kKernels0, {4}, {kCode172}, kCompiler0},
  {kLayer15, {32, 128, 4, 2048}, Source::measured, 132, kConfig362, kKernels0, {2}, {kCode173}, kCompiler0},
  {kLayer15, {32, 128, 4, 16384}, Source::measured, 132, kConfig362, kKernels0, {2}, {kCode173}, kCompiler0},
  {kLayer15, {18, 23, 6, 398}, Source::measured, 132, kConfig342, kKernels0, {2}, {kCode170}, kCompiler0},
  {kLayer15, {32, 256, 8, 1674}, Source::measured, 132, kConfig342, kKernels0, {2}, {kCode170}, kCompiler0},
  {kLayer15, {1, 11, 11, 187}, Source::measured, 132, kConfig348, kKernels0, {4}, {kCode172}, kCompiler0},
  {kLayer15, {3, 13, 11, 205}, Source::measured, 132, kConfig350, kKernels0, {4}, {kCode171}, kCompiler0},
  {kLayer15, {73, 1095, 15, 2151}, Source::measured, 132, kConfig243, kKernels0, {1}, {kCode177}, kCompiler0},
  {kLayer15, {1, 16, 16, 256}, Source::measured, 132, kConfig317, kKernels0, {4}, {kCode172}, kCompiler0},
  {kLayer15, {1, 16, 16, 2048}, Source::measured, 132, kConfig377, kKernels0, {2}, {kCode170}, kCompiler0},
  {kLayer15, {1, 16, 16, 16384}, Source::measured, 132, kConfig321, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer15, {8, 128, 16, 256}, Source::measured, 132, kConfig342, kKernels0, {2}, {kCode170}, kCompiler0},
  {kLayer15, {8, 128, 16, 2048}, Source::measured, 132, kConfig243, kKernels0, {1}, {kCode177}, kCompiler0},
  {kLayer15, {8, 128, 16, 16384}, Source::measured, 132, kConfig243, kKernels0, {1}, {kCode177}, kCompiler0},
  {kLayer15, {16, 31, 16, 157}, Source::measured, 132, kConfig378, kKernels0, {4}, {kCode171}, kCompiler0},
  {kLayer15, {32, 512, 16, 256}, Source::measured, 132, kConfig329, kKernels0, {2}, {kCode176}, kCompiler0},
  {kLayer15, {32, 512, 16, 2048}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer15, {32, 512, 16, 16384}, Source::measured, 132, kConfig243, kKernels0, {1}, {kCode177}, kCompiler0},
  {kLayer15, {3, 66, 22, 1389}, Source::measured, 132, kConfig352, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer15, {4, 27, 24, 692}, Source::measured, 132, kConfig339, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer15, {9, 225, 25, 912}, Source::measured, 132, kConfig243, kKernels0, {1}, {kCode177}, kCompiler0},
  {kLayer15, {24, 59, 36, 1145}, Source::measured, 132, kConfig362, kKernels0, {2}, {kCode173}, kCompiler0},
  {kLayer15, {114, 158, 45, 1399}, Source::measured, 132, kConfig362, kKernels0, {2}, {kCode173}, kCompiler0},
  {kLayer15, {13, 67, 55, 130}, Source::measured, 132, kConfig378, kKernels0, {4}, {kCode171}, kCompiler0},
  {kLayer15, {1, 64, 64, 512}, Source::measured, 132, kConfig351, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer15, {1, 64, 64, 16384}, Source::measured, 132, kConfig208, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer15, {8, 71, 64, 512}, Source::measured, 132, kConfig342, kKernels0, {2}, {kCode170}, kCompiler0},
  {kLayer15, {8, 71, 64, 16384}, Source::measured, 132, kConfig243, kKernels0, {1}, {kCode177}, kCompiler0},
  {kLayer15, {8, 512, 64, 512}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer15, {8, 512, 64, 16384}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode179}, kCompiler0},
  {kLayer15, {32, 95, 64, 512}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer15, {32, 95, 64, 16384}, Source::measured, 132, kConfig362, kKernels0, {2}, {kCode173}, kCompiler0},
  {kLayer15, {32, 2048, 64, 512}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer15, {32, 2048, 64, 16384}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode179}, kCompiler0},
  {kLayer15, {2, 164, 82, 19933}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode179}, kCompiler0},
  {kLayer15, {19, 124, 106, 1690}, Source::measured, 132, kConfig362, kKernels0, {2}, {kCode173}, kCompiler0},
  {kLayer15, {1, 128, 128, 128}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer15, {8, 1024, 128, 128}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer15, {64, 8192, 128, 128}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer15, {21, 158, 138, 1317}, Source::measured, 132, kConfig362, kKernels0, {2}, {kCode173}, kCompiler0},
  {kLayer15, {3, 155, 153, 169}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer15, {13, 200, 188, 2325}, Source::measured, 132, kConfig243, kKernels0, {1}, {kCode177}, kCompiler0},
  {kLayer15, {6, 194, 189, 32510}, Source::measured, 132, kConfig381, kKernels0, {1, 2}, {kCode179, kCode173}, kCompiler0},
  {kLayer15, {46, 242, 197, 3123}, Source::measured, 132, kConfig362, kKernels0, {2}, {kCode173}, kCompiler0},
  {kLayer15, {18, 238, 221, 6029}, Source::measured, 132, kConfig243, kKernels0, {1}, {kCode177}, kCompiler0},
  {kLayer15, {1, 256, 256, 256}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer15, {1, 256, 256, 2048}, Source::measured, 132, kConfig339, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer15, {1, 256, 256, 16384}, Source::measured, 132, kConfig339, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer15, {4, 1024, 256, 256}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer15, {4, 1024, 256, 16384}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode179}, kCompiler0},
  {kLayer15, {8, 2048, 256, 2048}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode179}, kCompiler0},
  {kLayer15, {32, 8192, 256, 256}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer15, {32, 8192, 256, 16384}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode179}, kCompiler0},
  {kLayer15, {23, 294, 272, 3399}, Source::measured, 132, kConfig388, kKernels0, {1, 2}, {kCode178, kCode173}, kCompiler0},
  {kLayer15, {30, 302, 273, 489}, Source::measured, 132, kConfig319, kKernels0, {4}, {kCode172}, kCompiler0},
  {kLayer15, {8, 397, 390, 2791}, Source::measured, 132, kConfig388, kKernels0, {1, 2}, {kCode178, kCode173}, kCompiler0},
  {kLayer15, {10, 454, 445, 457}, Source::measured, 132, kConfig319, kKernels0, {4}, {kCode172}, kCompiler0},
  {kLayer15, {2, 1024, 512, 512}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer15, {8, 519, 512, 512}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer15, {8, 519, 512, 16384}, Source::measured, 132, kConfig389, kKernels0, {1, 2}, {kCode180, kCode173}, kCompiler0},
  {kLayer15, {16, 8192, 512, 512}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer15, {32, 543, 512, 512}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer15, {32, 543, 512, 16384}, Source::measured, 132, kConfig383, kKernels0, {1, 2}, {kCode180, kCode173}, kCompiler0},
  {kLayer15, {2, 1860, 930, 3123}, Source::measured, 132, kConfig382, kKernels0, {1, 2}, {kCode180, kCode173}, kCompiler0},
  {kLayer15, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig76, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer15, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer15, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer15, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode179}, kCompiler0},
  {kLayer15, {1, 1247, 1247, 2489}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer15, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer15, {8, 2055, 2048, 2048}, Source::measured, 132, kConfig382, kKernels0, {1, 2}, {kCode180, kCode173}, kCompiler0},
  {kLayer15, {8, 2055, 2048, 16384}, Source::measured, 132, kConfig383, kKernels0, {1, 2}, {kCode180, kCode173}, kCompiler0},
  {kLayer15, {8, 16384, 2048, 2048}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer15, {32, 2079, 2048, 2048}, Source::measured, 132, kConfig383, kKernels0, {1, 2}, {kCode180, kCode173}, kCompiler0},
  {kLayer15, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig383, kKernels0, {1, 2}, {kCode180, kCode173}, kCompiler0},
  {kLayer15, {2, 8192, 4096, 4096}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer15, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer15, {1, 8192, 8192, 32768}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer16, {2, 2, 1, 1024}, Source::measured, 132, kConfig390, kKernels0, {1}, {kCode183}, kCompiler0},
  {kLayer16, {2, 2, 1, 8192}, Source::measured, 132, kConfig391, kKernels0, {2}, {kCode184}, kCompiler0},
  {kLayer16, {2, 2, 1, 131072}, Source::measured, 132, kConfig392, kKernels0, {1}, {kCode183}, kCompiler0},
  {kLayer16, {8, 8, 1, 1024}, Source::measured, 132, kConfig393, kKernels0, {2}, {kCode184}, kCompiler0},
  {kLayer16, {8, 8, 1, 8192}, Source::measured, 132, kConfig390, kKernels0, {1}, {kCode183}, kCompiler0},
  {kLayer16, {8, 8, 1, 131072}, Source::measured, 132, kConfig394, kKernels0, {1}, {kCode185}, kCompiler0},
  {kLayer16, {9, 9, 1, 1338}, Source::measured, 132, kConfig395, kKernels0, {2}, {kCode184}, kCompiler0},
  {kLayer16, {32, 32, 1, 1024}, Source::measured, 132, kConfig396, kKernels0, {1}, {kCode183}, kCompiler0},
  {kLayer16, {32, 32, 1, 8192}, Source::measured, 132, kConfig394, kKernels0, {1}, {kCode185}, kCompiler0},
  {kLayer16, {80, 80, 1, 1203}, Source::measured, 132, kConfig394, kKernels0, {1}, {kCode185}, kCompiler0},
  {kLayer16, {128, 128, 1, 1024}, Source::measured, 132, kConfig397, kKernels0, {2}, {kCode184}, kCompiler0},
  {kLayer16, {128, 128, 1, 8192}, Source::measured, 132, kConfig398, kKernels0, {2}, {kCode186}, kCompiler0},
}};

}  // namespace sm_90_parts

constexpr Table sm_90{.arch = "sm_90", .rows = sm_90_parts::kRows, .version = 1};

}  // namespace segattn::tables
// NOLINTEND
