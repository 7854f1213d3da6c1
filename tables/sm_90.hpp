// clang-format off
// Generated from sm_90.jsonl by `segattn-tune emit --arch sm_90`. Do not edit.
// 3004 rows measured: NVIDIA H100 80GB HBM3, 132 CUs, NVRTC 13.0.88, kernels 584d800c7daaa96d.
// NOLINTBEGIN
#pragma once

#include <array>
#include <cstdint>

#include "segattn/lookup.hpp"
#include "segattn/table.hpp"

static_assert(segattn::kTableVersion >= 1, "this table has version 1, and needs a newer segattn");

namespace segattn::tables {
namespace sm_90_parts {

constexpr Layer kLayer0{.query_heads = 32, .kv_heads = 8, .dim = 64, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer1{.query_heads = 64, .kv_heads = 8, .dim = 64, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer2{.query_heads = 64, .kv_heads = 8, .dim = 64, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = 127};
constexpr Layer kLayer3{.query_heads = 32, .kv_heads = 8, .dim = 64, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer4{.query_heads = 64, .kv_heads = 8, .dim = 64, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer5{.query_heads = 64, .kv_heads = 8, .dim = 64, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = 127};
constexpr Layer kLayer6{.query_heads = 32, .kv_heads = 8, .dim = 64, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer7{.query_heads = 64, .kv_heads = 8, .dim = 64, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer8{.query_heads = 32, .kv_heads = 8, .dim = 64, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer9{.query_heads = 64, .kv_heads = 8, .dim = 64, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer10{.query_heads = 32, .kv_heads = 8, .dim = 64, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer11{.query_heads = 64, .kv_heads = 8, .dim = 64, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer12{.query_heads = 32, .kv_heads = 32, .dim = 96, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer13{.query_heads = 32, .kv_heads = 32, .dim = 96, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer14{.query_heads = 32, .kv_heads = 32, .dim = 96, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer15{.query_heads = 32, .kv_heads = 32, .dim = 96, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer16{.query_heads = 32, .kv_heads = 32, .dim = 96, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer17{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::fp16, .cache = Format::q4_0, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer18{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::fp16, .cache = Format::q8_0, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer19{.query_heads = 16, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer20{.query_heads = 24, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer21{.query_heads = 28, .kv_heads = 4, .dim = 128, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer22{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer23{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1, .softcap = 50.0F};
constexpr Layer kLayer24{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1, .chunk = 2048};
constexpr Layer kLayer25{.query_heads = 40, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer26{.query_heads = 48, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer27{.query_heads = 64, .kv_heads = 4, .dim = 128, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer28{.query_heads = 64, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer29{.query_heads = 96, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer30{.query_heads = 16, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer31{.query_heads = 24, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer32{.query_heads = 28, .kv_heads = 4, .dim = 128, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer33{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer34{.query_heads = 40, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer35{.query_heads = 48, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer36{.query_heads = 64, .kv_heads = 4, .dim = 128, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer37{.query_heads = 64, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer38{.query_heads = 96, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer39{.query_heads = 16, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer40{.query_heads = 24, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer41{.query_heads = 28, .kv_heads = 4, .dim = 128, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer42{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer43{.query_heads = 40, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer44{.query_heads = 48, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer45{.query_heads = 64, .kv_heads = 4, .dim = 128, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer46{.query_heads = 64, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer47{.query_heads = 96, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer48{.query_heads = 16, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer49{.query_heads = 24, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer50{.query_heads = 28, .kv_heads = 4, .dim = 128, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer51{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer52{.query_heads = 40, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer53{.query_heads = 48, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer54{.query_heads = 64, .kv_heads = 4, .dim = 128, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer55{.query_heads = 64, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer56{.query_heads = 96, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer57{.query_heads = 16, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer58{.query_heads = 24, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer59{.query_heads = 28, .kv_heads = 4, .dim = 128, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer60{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer61{.query_heads = 40, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer62{.query_heads = 48, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer63{.query_heads = 64, .kv_heads = 4, .dim = 128, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer64{.query_heads = 64, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer65{.query_heads = 96, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer66{.query_heads = 16, .kv_heads = 2, .dim = 256, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer67{.query_heads = 16, .kv_heads = 4, .dim = 256, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer68{.query_heads = 16, .kv_heads = 8, .dim = 256, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer69{.query_heads = 24, .kv_heads = 4, .dim = 256, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer70{.query_heads = 32, .kv_heads = 2, .dim = 256, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer71{.query_heads = 16, .kv_heads = 2, .dim = 256, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer72{.query_heads = 16, .kv_heads = 4, .dim = 256, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer73{.query_heads = 16, .kv_heads = 8, .dim = 256, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer74{.query_heads = 24, .kv_heads = 4, .dim = 256, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer75{.query_heads = 32, .kv_heads = 2, .dim = 256, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer76{.query_heads = 16, .kv_heads = 2, .dim = 256, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer77{.query_heads = 16, .kv_heads = 4, .dim = 256, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer78{.query_heads = 16, .kv_heads = 8, .dim = 256, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer79{.query_heads = 24, .kv_heads = 4, .dim = 256, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer80{.query_heads = 32, .kv_heads = 2, .dim = 256, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer81{.query_heads = 16, .kv_heads = 2, .dim = 256, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer82{.query_heads = 16, .kv_heads = 4, .dim = 256, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer83{.query_heads = 16, .kv_heads = 8, .dim = 256, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer84{.query_heads = 24, .kv_heads = 4, .dim = 256, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer85{.query_heads = 32, .kv_heads = 2, .dim = 256, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer86{.query_heads = 16, .kv_heads = 2, .dim = 256, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer87{.query_heads = 16, .kv_heads = 4, .dim = 256, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer88{.query_heads = 16, .kv_heads = 8, .dim = 256, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer89{.query_heads = 24, .kv_heads = 4, .dim = 256, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer90{.query_heads = 32, .kv_heads = 2, .dim = 256, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer91{.query_heads = 16, .kv_heads = 1, .dim = 576, .dtype = Format::bf16, .cache = Format::bf16, .page = 64, .causal = true, .window = -1, .v_dim = 512, .v_in_k = true};
constexpr Layer kLayer92{.query_heads = 128, .kv_heads = 1, .dim = 576, .dtype = Format::bf16, .cache = Format::bf16, .page = 64, .causal = true, .window = -1, .v_dim = 512, .v_in_k = true};

constexpr Knobs kKnobs0{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 2, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs1{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 2, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs2{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 2, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs3{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 128, .waves = 4, .key_split = 4, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs4{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 64, .waves = 2, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs5{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 128, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs6{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 128, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs7{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 64, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 4, .occupancy = 1};
constexpr Knobs kKnobs8{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 128, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs9{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 128, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs10{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 128, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 4, .occupancy = 1};
constexpr Knobs kKnobs11{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 128, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 4, .occupancy = 1};
constexpr Knobs kKnobs12{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 192, .tile_keys = 96, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 4, .occupancy = 1};
constexpr Knobs kKnobs13{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 192, .tile_keys = 96, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 4, .occupancy = 1};
constexpr Knobs kKnobs14{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 1, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs15{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 16, .waves = 1, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs16{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 64, .waves = 2, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs17{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 128, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs18{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 80, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs19{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 32, .waves = 2, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs20{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 128, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs21{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 64, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs22{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 32, .waves = 2, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs23{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 128, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs24{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 192, .tile_keys = 80, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 4, .occupancy = 1};
constexpr Knobs kKnobs25{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 64, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs26{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 64, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs27{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 80, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 4, .occupancy = 1};
constexpr Knobs kKnobs28{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 192, .tile_keys = 64, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 4, .occupancy = 1};
constexpr Knobs kKnobs29{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 4, .key_split = 4, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs30{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 1, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs31{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 64, .waves = 2, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs32{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 128, .waves = 4, .key_split = 4, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs33{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 128, .waves = 4, .key_split = 4, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs34{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 192, .tile_keys = 96, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs35{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 64, .waves = 2, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs36{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 64, .waves = 2, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 4, .occupancy = 1};
constexpr Knobs kKnobs37{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 64, .waves = 2, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs38{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 96, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs39{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 64, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs40{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 96, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs41{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 96, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs42{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 64, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs43{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 192, .tile_keys = 64, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs44{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 32, .waves = 2, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 4, .occupancy = 1};
constexpr Knobs kKnobs45{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 16, .waves = 2, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs46{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 64, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs47{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 64, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 4, .occupancy = 1};
constexpr Knobs kKnobs48{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 64, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs49{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 128, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs50{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 128, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 4, .occupancy = 1};
constexpr Knobs kKnobs51{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 4, .key_split = 4, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs52{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 128, .waves = 8, .key_split = 4, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs53{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 64, .waves = 8, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs54{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 128, .waves = 8, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs55{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 2, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs56{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 64, .waves = 4, .key_split = 4, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs57{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 80, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs58{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 96, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs59{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs60{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 2, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs61{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 32, .waves = 2, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs62{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 32, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs63{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 64, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs64{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs65{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 2, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs66{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 16, .waves = 1, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs67{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 32, .waves = 2, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs68{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 32, .waves = 1, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs69{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 80, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs70{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 80, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 4, .occupancy = 1};
constexpr Knobs kKnobs71{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 192, .tile_keys = 64, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs72{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 192, .tile_keys = 64, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs73{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 96, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs74{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 192, .tile_keys = 80, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 4, .occupancy = 1};
constexpr Knobs kKnobs75{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 80, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs76{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 80, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs77{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 64, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs78{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 80, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs79{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 192, .tile_keys = 80, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs80{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 128, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs81{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 192, .tile_keys = 64, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 4, .occupancy = 1};
constexpr Knobs kKnobs82{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 192, .tile_keys = 64, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs83{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 128, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs84{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 32, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs85{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 80, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs86{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 64, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 4, .occupancy = 1};
constexpr Knobs kKnobs87{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 64, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs88{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 64, .waves = 2, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 4, .occupancy = 1};
constexpr Knobs kKnobs89{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 64, .waves = 2, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs90{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 96, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs91{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 2, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 4, .occupancy = 1};
constexpr Knobs kKnobs92{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 192, .tile_keys = 80, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs93{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 32, .waves = 2, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs94{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 32, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs95{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 64, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs96{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 32, .waves = 4, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs97{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 64, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs98{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 96, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs99{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 128, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs100{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 64, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs101{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 128, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs102{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 128, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs103{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 4, .occupancy = 1};
constexpr Knobs kKnobs104{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 32, .waves = 2, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs105{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs106{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 4, .key_split = 1, .column_split = 4, .dim_split = 4, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs107{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 4, .key_split = 1, .column_split = 4, .dim_split = 4, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs108{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 64, .waves = 4, .key_split = 1, .column_split = 4, .dim_split = 4, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs109{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 32, .waves = 4, .key_split = 1, .column_split = 4, .dim_split = 4, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs110{.loop = MainLoop::hopper, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 64, .waves = 8, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 1};
constexpr Knobs kKnobs111{.loop = MainLoop::hopper, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 64, .waves = 8, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 1};

constexpr Config kConfig0{.main = {.knobs = kKnobs0, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig1{.main = {.knobs = kKnobs1, .segments = 33, .workgroups_per_cu = 0}};
constexpr Config kConfig2{.main = {.knobs = kKnobs0, .segments = 33, .workgroups_per_cu = 0}};
constexpr Config kConfig3{.main = {.knobs = kKnobs2, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig4{.main = {.knobs = kKnobs2, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig5{.main = {.knobs = kKnobs3, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig6{.main = {.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 4}};
constexpr Config kConfig7{.main = {.knobs = kKnobs5, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig8{.main = {.knobs = kKnobs6, .segments = 8, .workgroups_per_cu = 1}};
constexpr Config kConfig9{.main = {.knobs = kKnobs7, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig10{.main = {.knobs = kKnobs8, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig11{.main = {.knobs = kKnobs6, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig12{.main = {.knobs = kKnobs9, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig13{.main = {.knobs = kKnobs10, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig14{.main = {.knobs = kKnobs11, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig15{.main = {.knobs = kKnobs12, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig16{.main = {.knobs = kKnobs13, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig17{.main = {.knobs = kKnobs14, .segments = 33, .workgroups_per_cu = 0}};
constexpr Config kConfig18{.main = {.knobs = kKnobs2, .segments = 33, .workgroups_per_cu = 0}};
constexpr Config kConfig19{.main = {.knobs = kKnobs14, .segments = 66, .workgroups_per_cu = 0}};
constexpr Config kConfig20{.main = {.knobs = kKnobs2, .segments = 24, .workgroups_per_cu = 0}};
constexpr Config kConfig21{.main = {.knobs = kKnobs0, .segments = 9, .workgroups_per_cu = 0}};
constexpr Config kConfig22{.main = {.knobs = kKnobs15, .segments = 11, .workgroups_per_cu = 0}};
constexpr Config kConfig23{.main = {.knobs = kKnobs14, .segments = 13, .workgroups_per_cu = 0}};
constexpr Config kConfig24{.main = {.knobs = kKnobs2, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig25{.main = {.knobs = kKnobs1, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig26{.main = {.knobs = kKnobs0, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig27{.main = {.knobs = kKnobs14, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig28{.main = {.knobs = kKnobs2, .segments = 22, .workgroups_per_cu = 0}};
constexpr Config kConfig29{.main = {.knobs = kKnobs16, .segments = 24, .workgroups_per_cu = 0}};
constexpr Config kConfig30{.main = {.knobs = kKnobs16, .segments = 11, .workgroups_per_cu = 0}};
constexpr Config kConfig31{.main = {.knobs = kKnobs17, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig32{.main = {.knobs = kKnobs18, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig33{.main = {.knobs = kKnobs19, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig34{.main = {.knobs = kKnobs16, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig35{.main = {.knobs = kKnobs16, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig36{.main = {.knobs = kKnobs5, .segments = 33, .workgroups_per_cu = 0}};
constexpr Config kConfig37{.main = {.knobs = kKnobs20, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig38{.main = {.knobs = kKnobs21, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig39{.main = {.knobs = kKnobs22, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig40{.main = {.knobs = kKnobs23, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig41{.main = {.knobs = kKnobs18, .segments = 3, .workgroups_per_cu = 1}};
constexpr Config kConfig42{.main = {.knobs = kKnobs18, .segments = 16, .workgroups_per_cu = 1}};
constexpr Config kConfig43{.main = {.knobs = kKnobs24, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig44{.main = {.knobs = kKnobs12, .segments = 2, .workgroups_per_cu = 1}};
constexpr Config kConfig45{.main = {.knobs = kKnobs25, .segments = 8, .workgroups_per_cu = 1}};
constexpr Config kConfig46{.main = {.knobs = kKnobs6, .segments = 16, .workgroups_per_cu = 1}};
constexpr Config kConfig47{.main = {.knobs = kKnobs25, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig48{.main = {.knobs = kKnobs17, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig49{.main = {.knobs = kKnobs26, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig50{.main = {.knobs = kKnobs16, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig51{.main = {.knobs = kKnobs22, .segments = 7, .workgroups_per_cu = 0}};
constexpr Config kConfig52{.main = {.knobs = kKnobs22, .segments = 9, .workgroups_per_cu = 0}};
constexpr Config kConfig53{.main = {.knobs = kKnobs9, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig54{.main = {.knobs = kKnobs27, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig55{.main = {.knobs = kKnobs12, .segments = 4, .workgroups_per_cu = 1}};
constexpr Config kConfig56{.main = {.knobs = kKnobs28, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig57{.main = {.knobs = kKnobs6, .segments = 4, .workgroups_per_cu = 1}};
constexpr Config kConfig58{.main = {.knobs = kKnobs12, .segments = 3, .workgroups_per_cu = 1}};
constexpr Config kConfig59{.main = {.knobs = kKnobs12, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig60{.main = {.knobs = kKnobs24, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 4}};
constexpr Config kConfig61{.main = {.knobs = kKnobs12, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 4}};
constexpr Config kConfig62{.main = {.knobs = kKnobs3, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig63{.main = {.knobs = kKnobs29, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig64{.main = {.knobs = kKnobs29, .segments = 33, .workgroups_per_cu = 0}};
constexpr Config kConfig65{.main = {.knobs = kKnobs0, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig66{.main = {.knobs = kKnobs30, .segments = 33, .workgroups_per_cu = 0}};
constexpr Config kConfig67{.main = {.knobs = kKnobs0, .segments = 24, .workgroups_per_cu = 0}};
constexpr Config kConfig68{.main = {.knobs = kKnobs14, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig69{.main = {.knobs = kKnobs31, .segments = 1, .workgroups_per_cu = 4}};
constexpr Config kConfig70{.main = {.knobs = kKnobs32, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig71{.main = {.knobs = kKnobs10, .segments = 8, .workgroups_per_cu = 1}};
constexpr Config kConfig72{.main = {.knobs = kKnobs6, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs33, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig73{.main = {.knobs = kKnobs34, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig74{.main = {.knobs = kKnobs34, .segments = 3, .workgroups_per_cu = 1}};
constexpr Config kConfig75{.main = {.knobs = kKnobs3, .segments = 33, .workgroups_per_cu = 0}};
constexpr Config kConfig76{.main = {.knobs = kKnobs0, .segments = 99, .workgroups_per_cu = 0}};
constexpr Config kConfig77{.main = {.knobs = kKnobs3, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig78{.main = {.knobs = kKnobs0, .segments = 18, .workgroups_per_cu = 0}};
constexpr Config kConfig79{.main = {.knobs = kKnobs0, .segments = 13, .workgroups_per_cu = 0}};
constexpr Config kConfig80{.main = {.knobs = kKnobs30, .segments = 11, .workgroups_per_cu = 0}};
constexpr Config kConfig81{.main = {.knobs = kKnobs0, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig82{.main = {.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 6}};
constexpr Config kConfig83{.main = {.knobs = kKnobs30, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig84{.main = {.knobs = kKnobs21, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig85{.main = {.knobs = kKnobs0, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig86{.main = {.knobs = kKnobs30, .segments = 10, .workgroups_per_cu = 0}};
constexpr Config kConfig87{.main = {.knobs = kKnobs21, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig88{.main = {.knobs = kKnobs35, .segments = 1, .workgroups_per_cu = 4}};
constexpr Config kConfig89{.main = {.knobs = kKnobs36, .segments = 1, .workgroups_per_cu = 4}};
constexpr Config kConfig90{.main = {.knobs = kKnobs16, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig91{.main = {.knobs = kKnobs37, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig92{.main = {.knobs = kKnobs38, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig93{.main = {.knobs = kKnobs0, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig94{.main = {.knobs = kKnobs39, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig95{.main = {.knobs = kKnobs38, .segments = 8, .workgroups_per_cu = 1}};
constexpr Config kConfig96{.main = {.knobs = kKnobs39, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig97{.main = {.knobs = kKnobs31, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig98{.main = {.knobs = kKnobs40, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig99{.main = {.knobs = kKnobs41, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig100{.main = {.knobs = kKnobs40, .segments = 4, .workgroups_per_cu = 1}};
constexpr Config kConfig101{.main = {.knobs = kKnobs39, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig102{.main = {.knobs = kKnobs40, .segments = 16, .workgroups_per_cu = 1}};
constexpr Config kConfig103{.main = {.knobs = kKnobs42, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig104{.main = {.knobs = kKnobs7, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig105{.main = {.knobs = kKnobs34, .segments = 11, .workgroups_per_cu = 1}};
constexpr Config kConfig106{.main = {.knobs = kKnobs42, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig107{.main = {.knobs = kKnobs6, .segments = 4, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs33, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig108{.main = {.knobs = kKnobs20, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs33, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig109{.main = {.knobs = kKnobs43, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig110{.main = {.knobs = kKnobs34, .segments = 2, .workgroups_per_cu = 1}};
constexpr Config kConfig111{.main = {.knobs = kKnobs10, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs33, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig112{.main = {.knobs = kKnobs21, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig113{.main = {.knobs = kKnobs44, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig114{.main = {.knobs = kKnobs45, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig115{.main = {.knobs = kKnobs32, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig116{.main = {.knobs = kKnobs46, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig117{.main = {.knobs = kKnobs47, .segments = 16, .workgroups_per_cu = 1}};
constexpr Config kConfig118{.main = {.knobs = kKnobs48, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig119{.main = {.knobs = kKnobs32, .segments = 33, .workgroups_per_cu = 0}};
constexpr Config kConfig120{.main = {.knobs = kKnobs47, .segments = 8, .workgroups_per_cu = 1}};
constexpr Config kConfig121{.main = {.knobs = kKnobs49, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig122{.main = {.knobs = kKnobs50, .segments = 5, .workgroups_per_cu = 1}};
constexpr Config kConfig123{.main = {.knobs = kKnobs51, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig124{.main = {.knobs = kKnobs46, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig125{.main = {.knobs = kKnobs20, .segments = 16, .workgroups_per_cu = 1}};
constexpr Config kConfig126{.main = {.knobs = kKnobs51, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig127{.main = {.knobs = kKnobs32, .segments = 7, .workgroups_per_cu = 0}};
constexpr Config kConfig128{.main = {.knobs = kKnobs52, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig129{.main = {.knobs = kKnobs52, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig130{.main = {.knobs = kKnobs0, .segments = 66, .workgroups_per_cu = 0}};
constexpr Config kConfig131{.main = {.knobs = kKnobs29, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig132{.main = {.knobs = kKnobs29, .segments = 32, .workgroups_per_cu = 0}};
constexpr Config kConfig133{.main = {.knobs = kKnobs53, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig134{.main = {.knobs = kKnobs54, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig135{.main = {.knobs = kKnobs20, .segments = 5, .workgroups_per_cu = 1}};
constexpr Config kConfig136{.main = {.knobs = kKnobs20, .segments = 4, .workgroups_per_cu = 1}};
constexpr Config kConfig137{.main = {.knobs = kKnobs1, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig138{.main = {.knobs = kKnobs55, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig139{.main = {.knobs = kKnobs20, .segments = 2, .workgroups_per_cu = 1}};
constexpr Config kConfig140{.main = {.knobs = kKnobs56, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig141{.main = {.knobs = kKnobs55, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig142{.main = {.knobs = kKnobs25, .segments = 4, .workgroups_per_cu = 1}};
constexpr Config kConfig143{.main = {.knobs = kKnobs57, .segments = 2, .workgroups_per_cu = 1}};
constexpr Config kConfig144{.main = {.knobs = kKnobs47, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig145{.main = {.knobs = kKnobs30, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig146{.main = {.knobs = kKnobs14, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig147{.main = {.knobs = kKnobs30, .segments = 24, .workgroups_per_cu = 0}};
constexpr Config kConfig148{.main = {.knobs = kKnobs30, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig149{.main = {.knobs = kKnobs33, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig150{.main = {.knobs = kKnobs32, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig151{.main = {.knobs = kKnobs0, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig152{.main = {.knobs = kKnobs39, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig153{.main = {.knobs = kKnobs58, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig154{.main = {.knobs = kKnobs55, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig155{.main = {.knobs = kKnobs59, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig156{.main = {.knobs = kKnobs60, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig157{.main = {.knobs = kKnobs61, .segments = 1, .workgroups_per_cu = 4}};
constexpr Config kConfig158{.main = {.knobs = kKnobs59, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig159{.main = {.knobs = kKnobs62, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig160{.main = {.knobs = kKnobs63, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig161{.main = {.knobs = kKnobs64, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig162{.main = {.knobs = kKnobs65, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig163{.main = {.knobs = kKnobs64, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig164{.main = {.knobs = kKnobs51, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig165{.main = {.knobs = kKnobs51, .segments = 33, .workgroups_per_cu = 0}};
constexpr Config kConfig166{.main = {.knobs = kKnobs30, .segments = 132, .workgroups_per_cu = 0}};
constexpr Config kConfig167{.main = {.knobs = kKnobs66, .segments = 11, .workgroups_per_cu = 0}};
constexpr Config kConfig168{.main = {.knobs = kKnobs0, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig169{.main = {.knobs = kKnobs30, .segments = 7, .workgroups_per_cu = 0}};
constexpr Config kConfig170{.main = {.knobs = kKnobs66, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig171{.main = {.knobs = kKnobs55, .segments = 66, .workgroups_per_cu = 0}};
constexpr Config kConfig172{.main = {.knobs = kKnobs67, .segments = 1, .workgroups_per_cu = 4}};
constexpr Config kConfig173{.main = {.knobs = kKnobs51, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig174{.main = {.knobs = kKnobs68, .segments = 1, .workgroups_per_cu = 4}};
constexpr Config kConfig175{.main = {.knobs = kKnobs31, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig176{.main = {.knobs = kKnobs46, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig177{.main = {.knobs = kKnobs69, .segments = 16, .workgroups_per_cu = 1}};
constexpr Config kConfig178{.main = {.knobs = kKnobs7, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs31, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig179{.main = {.knobs = kKnobs70, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig180{.main = {.knobs = kKnobs6, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig181{.main = {.knobs = kKnobs2, .segments = 32, .workgroups_per_cu = 0}};
constexpr Config kConfig182{.main = {.knobs = kKnobs47, .segments = 2, .workgroups_per_cu = 1}};
constexpr Config kConfig183{.main = {.knobs = kKnobs71, .segments = 16, .workgroups_per_cu = 1}};
constexpr Config kConfig184{.main = {.knobs = kKnobs72, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig185{.main = {.knobs = kKnobs71, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig186{.main = {.knobs = kKnobs73, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig187{.main = {.knobs = kKnobs28, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs31, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig188{.main = {.knobs = kKnobs28, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig189{.main = {.knobs = kKnobs74, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig190{.main = {.knobs = kKnobs2, .segments = 66, .workgroups_per_cu = 0}};
constexpr Config kConfig191{.main = {.knobs = kKnobs57, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig192{.main = {.knobs = kKnobs30, .segments = 26, .workgroups_per_cu = 0}};
constexpr Config kConfig193{.main = {.knobs = kKnobs14, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig194{.main = {.knobs = kKnobs75, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig195{.main = {.knobs = kKnobs19, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig196{.main = {.knobs = kKnobs2, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig197{.main = {.knobs = kKnobs46, .segments = 33, .workgroups_per_cu = 0}};
constexpr Config kConfig198{.main = {.knobs = kKnobs16, .segments = 33, .workgroups_per_cu = 0}};
constexpr Config kConfig199{.main = {.knobs = kKnobs76, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig200{.main = {.knobs = kKnobs57, .segments = 3, .workgroups_per_cu = 1}};
constexpr Config kConfig201{.main = {.knobs = kKnobs77, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig202{.main = {.knobs = kKnobs19, .segments = 7, .workgroups_per_cu = 0}};
constexpr Config kConfig203{.main = {.knobs = kKnobs14, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig204{.main = {.knobs = kKnobs57, .segments = 6, .workgroups_per_cu = 1}};
constexpr Config kConfig205{.main = {.knobs = kKnobs16, .segments = 14, .workgroups_per_cu = 0}};
constexpr Config kConfig206{.main = {.knobs = kKnobs57, .segments = 4, .workgroups_per_cu = 1}};
constexpr Config kConfig207{.main = {.knobs = kKnobs46, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig208{.main = {.knobs = kKnobs57, .segments = 16, .workgroups_per_cu = 1}};
constexpr Config kConfig209{.main = {.knobs = kKnobs57, .segments = 11, .workgroups_per_cu = 1}};
constexpr Config kConfig210{.main = {.knobs = kKnobs75, .segments = 16, .workgroups_per_cu = 1}};
constexpr Config kConfig211{.main = {.knobs = kKnobs7, .segments = 16, .workgroups_per_cu = 1}};
constexpr Config kConfig212{.main = {.knobs = kKnobs75, .segments = 33, .workgroups_per_cu = 1}};
constexpr Config kConfig213{.main = {.knobs = kKnobs75, .segments = 4, .workgroups_per_cu = 1}};
constexpr Config kConfig214{.main = {.knobs = kKnobs78, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig215{.main = {.knobs = kKnobs79, .segments = 33, .workgroups_per_cu = 1}};
constexpr Config kConfig216{.main = {.knobs = kKnobs43, .segments = 8, .workgroups_per_cu = 1}};
constexpr Config kConfig217{.main = {.knobs = kKnobs16, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig218{.main = {.knobs = kKnobs28, .segments = 11, .workgroups_per_cu = 1}};
constexpr Config kConfig219{.main = {.knobs = kKnobs80, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig220{.main = {.knobs = kKnobs24, .segments = 4, .workgroups_per_cu = 1}};
constexpr Config kConfig221{.main = {.knobs = kKnobs75, .segments = 7, .workgroups_per_cu = 1}};
constexpr Config kConfig222{.main = {.knobs = kKnobs81, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig223{.main = {.knobs = kKnobs28, .segments = 3, .workgroups_per_cu = 1}};
constexpr Config kConfig224{.main = {.knobs = kKnobs82, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig225{.main = {.knobs = kKnobs24, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs31, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig226{.main = {.knobs = kKnobs28, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs31, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig227{.main = {.knobs = kKnobs2, .segments = 9, .workgroups_per_cu = 0}};
constexpr Config kConfig228{.main = {.knobs = kKnobs14, .segments = 15, .workgroups_per_cu = 0}};
constexpr Config kConfig229{.main = {.knobs = kKnobs14, .segments = 9, .workgroups_per_cu = 0}};
constexpr Config kConfig230{.main = {.knobs = kKnobs2, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig231{.main = {.knobs = kKnobs14, .segments = 3, .workgroups_per_cu = 0}};
constexpr Config kConfig232{.main = {.knobs = kKnobs2, .segments = 11, .workgroups_per_cu = 0}};
constexpr Config kConfig233{.main = {.knobs = kKnobs42, .segments = 12, .workgroups_per_cu = 1}};
constexpr Config kConfig234{.main = {.knobs = kKnobs57, .segments = 8, .workgroups_per_cu = 1}};
constexpr Config kConfig235{.main = {.knobs = kKnobs14, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig236{.main = {.knobs = kKnobs26, .segments = 13, .workgroups_per_cu = 1}};
constexpr Config kConfig237{.main = {.knobs = kKnobs75, .segments = 8, .workgroups_per_cu = 1}};
constexpr Config kConfig238{.main = {.knobs = kKnobs7, .segments = 8, .workgroups_per_cu = 1}};
constexpr Config kConfig239{.main = {.knobs = kKnobs47, .segments = 3, .workgroups_per_cu = 1}};
constexpr Config kConfig240{.main = {.knobs = kKnobs75, .segments = 3, .workgroups_per_cu = 1}};
constexpr Config kConfig241{.main = {.knobs = kKnobs47, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs31, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig242{.main = {.knobs = kKnobs27, .segments = 2, .workgroups_per_cu = 1}};
constexpr Config kConfig243{.main = {.knobs = kKnobs43, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs31, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig244{.main = {.knobs = kKnobs83, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig245{.main = {.knobs = kKnobs84, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig246{.main = {.knobs = kKnobs28, .segments = 8, .workgroups_per_cu = 1}};
constexpr Config kConfig247{.main = {.knobs = kKnobs25, .segments = 16, .workgroups_per_cu = 1}};
constexpr Config kConfig248{.main = {.knobs = kKnobs69, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig249{.main = {.knobs = kKnobs14, .segments = 24, .workgroups_per_cu = 0}};
constexpr Config kConfig250{.main = {.knobs = kKnobs68, .segments = 1, .workgroups_per_cu = 6}};
constexpr Config kConfig251{.main = {.knobs = kKnobs46, .segments = 11, .workgroups_per_cu = 0}};
constexpr Config kConfig252{.main = {.knobs = kKnobs37, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig253{.main = {.knobs = kKnobs28, .segments = 4, .workgroups_per_cu = 1}};
constexpr Config kConfig254{.main = {.knobs = kKnobs85, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig255{.main = {.knobs = kKnobs86, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig256{.main = {.knobs = kKnobs87, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig257{.main = {.knobs = kKnobs5, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig258{.main = {.knobs = kKnobs3, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig259{.main = {.knobs = kKnobs25, .segments = 5, .workgroups_per_cu = 1}};
constexpr Config kConfig260{.main = {.knobs = kKnobs48, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig261{.main = {.knobs = kKnobs29, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig262{.main = {.knobs = kKnobs32, .segments = 22, .workgroups_per_cu = 0}};
constexpr Config kConfig263{.main = {.knobs = kKnobs30, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig264{.main = {.knobs = kKnobs29, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig265{.main = {.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig266{.main = {.knobs = kKnobs1, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig267{.main = {.knobs = kKnobs1, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig268{.main = {.knobs = kKnobs5, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig269{.main = {.knobs = kKnobs88, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig270{.main = {.knobs = kKnobs25, .segments = 3, .workgroups_per_cu = 1}};
constexpr Config kConfig271{.main = {.knobs = kKnobs32, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig272{.main = {.knobs = kKnobs89, .segments = 1, .workgroups_per_cu = 4}};
constexpr Config kConfig273{.main = {.knobs = kKnobs18, .segments = 5, .workgroups_per_cu = 1}};
constexpr Config kConfig274{.main = {.knobs = kKnobs0, .segments = 3, .workgroups_per_cu = 0}};
constexpr Config kConfig275{.main = {.knobs = kKnobs88, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig276{.main = {.knobs = kKnobs32, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig277{.main = {.knobs = kKnobs7, .segments = 33, .workgroups_per_cu = 1}};
constexpr Config kConfig278{.main = {.knobs = kKnobs48, .segments = 4, .workgroups_per_cu = 1}};
constexpr Config kConfig279{.main = {.knobs = kKnobs40, .segments = 33, .workgroups_per_cu = 1}};
constexpr Config kConfig280{.main = {.knobs = kKnobs20, .segments = 3, .workgroups_per_cu = 1}};
constexpr Config kConfig281{.main = {.knobs = kKnobs88, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig282{.main = {.knobs = kKnobs90, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig283{.main = {.knobs = kKnobs40, .segments = 5, .workgroups_per_cu = 1}};
constexpr Config kConfig284{.main = {.knobs = kKnobs69, .segments = 2, .workgroups_per_cu = 1}};
constexpr Config kConfig285{.main = {.knobs = kKnobs29, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig286{.main = {.knobs = kKnobs19, .segments = 10, .workgroups_per_cu = 0}};
constexpr Config kConfig287{.main = {.knobs = kKnobs30, .segments = 22, .workgroups_per_cu = 0}};
constexpr Config kConfig288{.main = {.knobs = kKnobs30, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig289{.main = {.knobs = kKnobs46, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig290{.main = {.knobs = kKnobs19, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig291{.main = {.knobs = kKnobs91, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig292{.main = {.knobs = kKnobs48, .segments = 3, .workgroups_per_cu = 1}};
constexpr Config kConfig293{.main = {.knobs = kKnobs38, .segments = 16, .workgroups_per_cu = 1}};
constexpr Config kConfig294{.main = {.knobs = kKnobs25, .segments = 2, .workgroups_per_cu = 1}};
constexpr Config kConfig295{.main = {.knobs = kKnobs40, .segments = 8, .workgroups_per_cu = 1}};
constexpr Config kConfig296{.main = {.knobs = kKnobs3, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig297{.main = {.knobs = kKnobs26, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs33, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig298{.main = {.knobs = kKnobs40, .segments = 2, .workgroups_per_cu = 1}};
constexpr Config kConfig299{.main = {.knobs = kKnobs6, .segments = 2, .workgroups_per_cu = 1}};
constexpr Config kConfig300{.main = {.knobs = kKnobs40, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs33, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig301{.main = {.knobs = kKnobs48, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs33, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig302{.main = {.knobs = kKnobs8, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs33, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig303{.main = {.knobs = kKnobs5, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig304{.main = {.knobs = kKnobs32, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig305{.main = {.knobs = kKnobs25, .segments = 33, .workgroups_per_cu = 1}};
constexpr Config kConfig306{.main = {.knobs = kKnobs92, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig307{.main = {.knobs = kKnobs93, .segments = 1, .workgroups_per_cu = 4}};
constexpr Config kConfig308{.main = {.knobs = kKnobs19, .segments = 33, .workgroups_per_cu = 0}};
constexpr Config kConfig309{.main = {.knobs = kKnobs84, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig310{.main = {.knobs = kKnobs48, .segments = 16, .workgroups_per_cu = 1}};
constexpr Config kConfig311{.main = {.knobs = kKnobs26, .segments = 2, .workgroups_per_cu = 1}};
constexpr Config kConfig312{.main = {.knobs = kKnobs94, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig313{.main = {.knobs = kKnobs1, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig314{.main = {.knobs = kKnobs20, .segments = 8, .workgroups_per_cu = 1}};
constexpr Config kConfig315{.main = {.knobs = kKnobs42, .segments = 16, .workgroups_per_cu = 1}};
constexpr Config kConfig316{.main = {.knobs = kKnobs26, .segments = 33, .workgroups_per_cu = 1}};
constexpr Config kConfig317{.main = {.knobs = kKnobs48, .segments = 8, .workgroups_per_cu = 1}};
constexpr Config kConfig318{.main = {.knobs = kKnobs42, .segments = 9, .workgroups_per_cu = 1}};
constexpr Config kConfig319{.main = {.knobs = kKnobs26, .segments = 16, .workgroups_per_cu = 1}};
constexpr Config kConfig320{.main = {.knobs = kKnobs42, .segments = 4, .workgroups_per_cu = 1}};
constexpr Config kConfig321{.main = {.knobs = kKnobs83, .segments = 4, .workgroups_per_cu = 1}};
constexpr Config kConfig322{.main = {.knobs = kKnobs83, .segments = 3, .workgroups_per_cu = 1}};
constexpr Config kConfig323{.main = {.knobs = kKnobs95, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig324{.main = {.knobs = kKnobs42, .segments = 8, .workgroups_per_cu = 1}};
constexpr Config kConfig325{.main = {.knobs = kKnobs25, .segments = 9, .workgroups_per_cu = 1}};
constexpr Config kConfig326{.main = {.knobs = kKnobs25, .segments = 11, .workgroups_per_cu = 1}};
constexpr Config kConfig327{.main = {.knobs = kKnobs25, .segments = 7, .workgroups_per_cu = 1}};
constexpr Config kConfig328{.main = {.knobs = kKnobs26, .segments = 8, .workgroups_per_cu = 1}};
constexpr Config kConfig329{.main = {.knobs = kKnobs25, .segments = 10, .workgroups_per_cu = 1}};
constexpr Config kConfig330{.main = {.knobs = kKnobs26, .segments = 10, .workgroups_per_cu = 1}};
constexpr Config kConfig331{.main = {.knobs = kKnobs83, .segments = 2, .workgroups_per_cu = 1}};
constexpr Config kConfig332{.main = {.knobs = kKnobs51, .segments = 66, .workgroups_per_cu = 0}};
constexpr Config kConfig333{.main = {.knobs = kKnobs48, .segments = 33, .workgroups_per_cu = 1}};
constexpr Config kConfig334{.main = {.knobs = kKnobs42, .segments = 10, .workgroups_per_cu = 1}};
constexpr Config kConfig335{.main = {.knobs = kKnobs42, .segments = 5, .workgroups_per_cu = 1}};
constexpr Config kConfig336{.main = {.knobs = kKnobs6, .segments = 5, .workgroups_per_cu = 1}};
constexpr Config kConfig337{.main = {.knobs = kKnobs32, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig338{.main = {.knobs = kKnobs48, .segments = 5, .workgroups_per_cu = 1}};
constexpr Config kConfig339{.main = {.knobs = kKnobs55, .segments = 33, .workgroups_per_cu = 0}};
constexpr Config kConfig340{.main = {.knobs = kKnobs6, .segments = 3, .workgroups_per_cu = 1}};
constexpr Config kConfig341{.main = {.knobs = kKnobs25, .segments = 13, .workgroups_per_cu = 1}};
constexpr Config kConfig342{.main = {.knobs = kKnobs25, .segments = 12, .workgroups_per_cu = 1}};
constexpr Config kConfig343{.main = {.knobs = kKnobs64, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig344{.main = {.knobs = kKnobs65, .segments = 3, .workgroups_per_cu = 0}};
constexpr Config kConfig345{.main = {.knobs = kKnobs65, .segments = 32, .workgroups_per_cu = 0}};
constexpr Config kConfig346{.main = {.knobs = kKnobs65, .segments = 66, .workgroups_per_cu = 0}};
constexpr Config kConfig347{.main = {.knobs = kKnobs60, .segments = 11, .workgroups_per_cu = 0}};
constexpr Config kConfig348{.main = {.knobs = kKnobs60, .segments = 29, .workgroups_per_cu = 0}};
constexpr Config kConfig349{.main = {.knobs = kKnobs65, .segments = 33, .workgroups_per_cu = 0}};
constexpr Config kConfig350{.main = {.knobs = kKnobs61, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig351{.main = {.knobs = kKnobs96, .segments = 9, .workgroups_per_cu = 0}};
constexpr Config kConfig352{.main = {.knobs = kKnobs65, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig353{.main = {.knobs = kKnobs65, .segments = 10, .workgroups_per_cu = 0}};
constexpr Config kConfig354{.main = {.knobs = kKnobs65, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig355{.main = {.knobs = kKnobs97, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig356{.main = {.knobs = kKnobs60, .segments = 26, .workgroups_per_cu = 0}};
constexpr Config kConfig357{.main = {.knobs = kKnobs42, .segments = 33, .workgroups_per_cu = 1}};
constexpr Config kConfig358{.main = {.knobs = kKnobs65, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig359{.main = {.knobs = kKnobs60, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig360{.main = {.knobs = kKnobs60, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig361{.main = {.knobs = kKnobs42, .segments = 6, .workgroups_per_cu = 1}};
constexpr Config kConfig362{.main = {.knobs = kKnobs75, .segments = 29, .workgroups_per_cu = 1}};
constexpr Config kConfig363{.main = {.knobs = kKnobs60, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig364{.main = {.knobs = kKnobs96, .segments = 14, .workgroups_per_cu = 0}};
constexpr Config kConfig365{.main = {.knobs = kKnobs26, .segments = 5, .workgroups_per_cu = 1}};
constexpr Config kConfig366{.main = {.knobs = kKnobs60, .segments = 3, .workgroups_per_cu = 0}};
constexpr Config kConfig367{.main = {.knobs = kKnobs26, .segments = 66, .workgroups_per_cu = 1}};
constexpr Config kConfig368{.main = {.knobs = kKnobs75, .segments = 44, .workgroups_per_cu = 1}};
constexpr Config kConfig369{.main = {.knobs = kKnobs96, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig370{.main = {.knobs = kKnobs98, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig371{.main = {.knobs = kKnobs26, .segments = 22, .workgroups_per_cu = 1}};
constexpr Config kConfig372{.main = {.knobs = kKnobs42, .segments = 11, .workgroups_per_cu = 1}};
constexpr Config kConfig373{.main = {.knobs = kKnobs26, .segments = 12, .workgroups_per_cu = 1}};
constexpr Config kConfig374{.main = {.knobs = kKnobs42, .segments = 2, .workgroups_per_cu = 1}};
constexpr Config kConfig375{.main = {.knobs = kKnobs26, .segments = 4, .workgroups_per_cu = 1}};
constexpr Config kConfig376{.main = {.knobs = kKnobs26, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig377{.main = {.knobs = kKnobs60, .segments = 33, .workgroups_per_cu = 0}};
constexpr Config kConfig378{.main = {.knobs = kKnobs59, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig379{.main = {.knobs = kKnobs60, .segments = 19, .workgroups_per_cu = 0}};
constexpr Config kConfig380{.main = {.knobs = kKnobs60, .segments = 10, .workgroups_per_cu = 0}};
constexpr Config kConfig381{.main = {.knobs = kKnobs26, .segments = 6, .workgroups_per_cu = 1}};
constexpr Config kConfig382{.main = {.knobs = kKnobs60, .segments = 32, .workgroups_per_cu = 0}};
constexpr Config kConfig383{.main = {.knobs = kKnobs26, .segments = 11, .workgroups_per_cu = 1}};
constexpr Config kConfig384{.main = {.knobs = kKnobs99, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig385{.main = {.knobs = kKnobs64, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig386{.main = {.knobs = kKnobs59, .segments = 32, .workgroups_per_cu = 0}};
constexpr Config kConfig387{.main = {.knobs = kKnobs59, .segments = 66, .workgroups_per_cu = 0}};
constexpr Config kConfig388{.main = {.knobs = kKnobs59, .segments = 33, .workgroups_per_cu = 0}};
constexpr Config kConfig389{.main = {.knobs = kKnobs100, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig390{.main = {.knobs = kKnobs96, .segments = 3, .workgroups_per_cu = 0}};
constexpr Config kConfig391{.main = {.knobs = kKnobs60, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig392{.main = {.knobs = kKnobs60, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig393{.main = {.knobs = kKnobs96, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig394{.main = {.knobs = kKnobs96, .segments = 31, .workgroups_per_cu = 0}};
constexpr Config kConfig395{.main = {.knobs = kKnobs101, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig396{.main = {.knobs = kKnobs59, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig397{.main = {.knobs = kKnobs102, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig398{.main = {.knobs = kKnobs102, .segments = 7, .workgroups_per_cu = 0}};
constexpr Config kConfig399{.main = {.knobs = kKnobs60, .segments = 7, .workgroups_per_cu = 0}};
constexpr Config kConfig400{.main = {.knobs = kKnobs26, .segments = 44, .workgroups_per_cu = 1}};
constexpr Config kConfig401{.main = {.knobs = kKnobs60, .segments = 9, .workgroups_per_cu = 0}};
constexpr Config kConfig402{.main = {.knobs = kKnobs59, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig403{.main = {.knobs = kKnobs26, .segments = 3, .workgroups_per_cu = 1}};
constexpr Config kConfig404{.main = {.knobs = kKnobs42, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs100, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig405{.main = {.knobs = kKnobs26, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs100, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig406{.main = {.knobs = kKnobs26, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs100, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig407{.main = {.knobs = kKnobs103, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig408{.main = {.knobs = kKnobs60, .segments = 64, .workgroups_per_cu = 0}};
constexpr Config kConfig409{.main = {.knobs = kKnobs26, .segments = 2, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs100, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig410{.main = {.knobs = kKnobs60, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig411{.main = {.knobs = kKnobs59, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig412{.main = {.knobs = kKnobs104, .segments = 1, .workgroups_per_cu = 4}};
constexpr Config kConfig413{.main = {.knobs = kKnobs59, .segments = 3, .workgroups_per_cu = 0}};
constexpr Config kConfig414{.main = {.knobs = kKnobs96, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig415{.main = {.knobs = kKnobs95, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs100, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig416{.main = {.knobs = kKnobs26, .segments = 2, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs100, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig417{.main = {.knobs = kKnobs42, .segments = 66, .workgroups_per_cu = 1}};
constexpr Config kConfig418{.main = {.knobs = kKnobs42, .segments = 32, .workgroups_per_cu = 1}};
constexpr Config kConfig419{.main = {.knobs = kKnobs105, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig420{.main = {.knobs = kKnobs64, .segments = 66, .workgroups_per_cu = 0}};
constexpr Config kConfig421{.main = {.knobs = kKnobs59, .segments = 24, .workgroups_per_cu = 0}};
constexpr Config kConfig422{.main = {.knobs = kKnobs105, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig423{.main = {.knobs = kKnobs42, .segments = 3, .workgroups_per_cu = 1}};
constexpr Config kConfig424{.main = {.knobs = kKnobs105, .segments = 33, .workgroups_per_cu = 0}};
constexpr Config kConfig425{.main = {.knobs = kKnobs105, .segments = 66, .workgroups_per_cu = 0}};
constexpr Config kConfig426{.main = {.knobs = kKnobs106, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig427{.main = {.knobs = kKnobs106, .segments = 66, .workgroups_per_cu = 0}};
constexpr Config kConfig428{.main = {.knobs = kKnobs107, .segments = 66, .workgroups_per_cu = 0}};
constexpr Config kConfig429{.main = {.knobs = kKnobs107, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig430{.main = {.knobs = kKnobs108, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig431{.main = {.knobs = kKnobs106, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig432{.main = {.knobs = kKnobs107, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig433{.main = {.knobs = kKnobs107, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig434{.main = {.knobs = kKnobs109, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig435{.main = {.knobs = kKnobs110, .segments = 8, .workgroups_per_cu = 1}};
constexpr Config kConfig436{.main = {.knobs = kKnobs110, .segments = 33, .workgroups_per_cu = 1}};
constexpr Config kConfig437{.main = {.knobs = kKnobs110, .segments = 22, .workgroups_per_cu = 1}};
constexpr Config kConfig438{.main = {.knobs = kKnobs110, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig439{.main = {.knobs = kKnobs110, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig440{.main = {.knobs = kKnobs110, .segments = 2, .workgroups_per_cu = 1}};
constexpr Config kConfig441{.main = {.knobs = kKnobs111, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig442{.main = {.knobs = kKnobs110, .segments = 1, .workgroups_per_cu = 1}};

constexpr std::uint64_t kKernels0{0x584d800c7daaa96d};
constexpr std::uint64_t kCode0{0x362bc94939ddbc8d};
constexpr std::uint64_t kCode1{0x4bc6af4d6e184fe7};
constexpr std::uint64_t kCode2{0x254758a6124362e8};
constexpr std::uint64_t kCode3{0x71354219abf98166};
constexpr std::uint64_t kCode4{0x4309832a1a1ebbe4};
constexpr std::uint64_t kCode5{0xfeacd3cac700638b};
constexpr std::uint64_t kCode6{0x3ce123e2af6f4926};
constexpr std::uint64_t kCode7{0xcc7fd59e87b2fcb4};
constexpr std::uint64_t kCode8{0x88e09121c36d4ccb};
constexpr std::uint64_t kCode9{0x8b34b1d10c8d1b47};
constexpr std::uint64_t kCode10{0x16d583ef2ea30510};
constexpr std::uint64_t kCode11{0x1c63258169bd219c};
constexpr std::uint64_t kCode12{0x76a40a7ae730c9a6};
constexpr std::uint64_t kCode13{0x832f290d8c8de7f0};
constexpr std::uint64_t kCode14{0x165fe79fa6259350};
constexpr std::uint64_t kCode15{0x4a1cc04b350cae9f};
constexpr std::uint64_t kCode16{0xb84da85e00a10739};
constexpr std::uint64_t kCode17{0xe5862dccde847a2c};
constexpr std::uint64_t kCode18{0x2890daf2dada7d57};
constexpr std::uint64_t kCode19{0x4bdb0df99764ffce};
constexpr std::uint64_t kCode20{0x5f1fcd549a6842df};
constexpr std::uint64_t kCode21{0x0b858ec9c5720561};
constexpr std::uint64_t kCode22{0x213238f3470b9af5};
constexpr std::uint64_t kCode23{0xe93ca2d6c66ebbb0};
constexpr std::uint64_t kCode24{0x2dca85b8d7937353};
constexpr std::uint64_t kCode25{0x9d237c3008cbdfb1};
constexpr std::uint64_t kCode26{0x290d4ae196231212};
constexpr std::uint64_t kCode27{0x0d587d20c35f86dc};
constexpr std::uint64_t kCode28{0x62ce2f0c83832276};
constexpr std::uint64_t kCode29{0x186b03826feea598};
constexpr std::uint64_t kCode30{0xbb96efceeaf813f1};
constexpr std::uint64_t kCode31{0x703d60b6f39aebbb};
constexpr std::uint64_t kCode32{0xd03e97f94770f956};
constexpr std::uint64_t kCode33{0x4c77dc3889ddc6bb};
constexpr std::uint64_t kCode34{0xa2db8335790f2839};
constexpr std::uint64_t kCode35{0x70b03ecd31982d88};
constexpr std::uint64_t kCode36{0x5b41da44135c3589};
constexpr std::uint64_t kCode37{0x1403f9a7afb3146d};
constexpr std::uint64_t kCode38{0x81a25bd59adf9f09};
constexpr std::uint64_t kCode39{0x4892b594e81980c3};
constexpr std::uint64_t kCode40{0x70d0e3c213d2f7f1};
constexpr std::uint64_t kCode41{0xbab7cd912d75165f};
constexpr std::uint64_t kCode42{0x19f18ec2eecf981d};
constexpr std::uint64_t kCode43{0x11144237a6ee0216};
constexpr std::uint64_t kCode44{0x74b95991b2219cb5};
constexpr std::uint64_t kCode45{0x7bca7fd7df65d0cc};
constexpr std::uint64_t kCode46{0xae489ce410724206};
constexpr std::uint64_t kCode47{0x1a983e7accf7aa7e};
constexpr std::uint64_t kCode48{0x6446f5589ea44864};
constexpr std::uint64_t kCode49{0x9eef601275c0151b};
constexpr std::uint64_t kCode50{0x968322a37c5db552};
constexpr std::uint64_t kCode51{0x4baa9aafdcb06959};
constexpr std::uint64_t kCode52{0x03e3adc9bad4a276};
constexpr std::uint64_t kCode53{0x519f3ed4b172800c};
constexpr std::uint64_t kCode54{0x8c2871408bb66f4e};
constexpr std::uint64_t kCode55{0x7686b96e265cd747};
constexpr std::uint64_t kCode56{0x1cc011f608b3746f};
constexpr std::uint64_t kCode57{0x07010cc92364100b};
constexpr std::uint64_t kCode58{0x38544a096fe0fad7};
constexpr std::uint64_t kCode59{0x268e3397ea9276a7};
constexpr std::uint64_t kCode60{0x51df607f24ff6c12};
constexpr std::uint64_t kCode61{0xfc4e0388407ca8ce};
constexpr std::uint64_t kCode62{0xe99adec806092701};
constexpr std::uint64_t kCode63{0xa2d4e206335c5994};
constexpr std::uint64_t kCode64{0xabf5105c54e489dd};
constexpr std::uint64_t kCode65{0x584b52c09ab32b8c};
constexpr std::uint64_t kCode66{0x64cade951d5d1aa6};
constexpr std::uint64_t kCode67{0x767cee1810a1f638};
constexpr std::uint64_t kCode68{0x91edfbc40ec6227d};
constexpr std::uint64_t kCode69{0xf90e76f770015625};
constexpr std::uint64_t kCode70{0x97987f66ef5160db};
constexpr std::uint64_t kCode71{0xb795cbc7bb5a9fa2};
constexpr std::uint64_t kCode72{0x222d164c5ebcb9bc};
constexpr std::uint64_t kCode73{0x25c21ba80e5524d0};
constexpr std::uint64_t kCode74{0xac5546f4afac7126};
constexpr std::uint64_t kCode75{0x38828ec285f0da1d};
constexpr std::uint64_t kCode76{0x5cfb695187b08654};
constexpr std::uint64_t kCode77{0xdc416c602d41107e};
constexpr std::uint64_t kCode78{0x52a433316dc987b9};
constexpr std::uint64_t kCode79{0xd2b6ea7c7f75e0f0};
constexpr std::uint64_t kCode80{0x99edf77f76657fcd};
constexpr std::uint64_t kCode81{0xb415557f18445f41};
constexpr std::uint64_t kCode82{0x996e386ae0b6b035};
constexpr std::uint64_t kCode83{0xc214f2439ece8e97};
constexpr std::uint64_t kCode84{0xdd3310c20415d3a5};
constexpr std::uint64_t kCode85{0x3f3e5e627dd9c869};
constexpr std::uint64_t kCode86{0x68b8886ddaf83e78};
constexpr std::uint64_t kCode87{0x122b257bfbbf7366};
constexpr std::uint64_t kCode88{0xf923cb69b1982929};
constexpr std::uint64_t kCode89{0x339ab3ed0393cd5a};
constexpr std::uint64_t kCode90{0xe779944e72548a15};
constexpr std::uint64_t kCode91{0xf8c1a94e0a289d76};
constexpr std::uint64_t kCode92{0xb9369ec66b71b3ad};
constexpr std::uint64_t kCode93{0xf81eccb6702e85eb};
constexpr std::uint64_t kCode94{0xddd3c0227054caaa};
constexpr std::uint64_t kCode95{0x9f8d3515c5c56f2d};
constexpr std::uint64_t kCode96{0x61c842c2dbd3f5ef};
constexpr std::uint64_t kCode97{0xd913792b906d182f};
constexpr std::uint64_t kCode98{0x5c04663e4f835afa};
constexpr std::uint64_t kCode99{0x3749d1982056b1d8};
constexpr std::uint64_t kCode100{0x3bc1c931677e475d};
constexpr std::uint64_t kCode101{0x3ff1cd9895522fac};
constexpr std::uint64_t kCode102{0xa3fafe8e2987acba};
constexpr std::uint64_t kCode103{0xa86fadfca8353797};
constexpr std::uint64_t kCode104{0x2bb28a2163ea4d74};
constexpr std::uint64_t kCode105{0x6ecd43ce9eb16668};
constexpr std::uint64_t kCode106{0xb2a2a685b2861f5c};
constexpr std::uint64_t kCode107{0x3b88f13fb0a29e4e};
constexpr std::uint64_t kCode108{0xd3ad4bc9bee1c9c4};
constexpr std::uint64_t kCode109{0xe79a93fafeb32490};
constexpr std::uint64_t kCode110{0x120c2d9dab2bacab};
constexpr std::uint64_t kCode111{0x6607daa2db6a1cff};
constexpr std::uint64_t kCode112{0xa761776cbc1a7b28};
constexpr std::uint64_t kCode113{0x99ce8df1a401be18};
constexpr std::uint64_t kCode114{0x7fb663b6e708a85f};
constexpr std::uint64_t kCode115{0x11f050d6fb6ab4ab};
constexpr std::uint64_t kCode116{0x76359c5dd083c094};
constexpr std::uint64_t kCode117{0x59df0dddfb66f575};
constexpr std::uint64_t kCode118{0x7d2d355e3500a634};
constexpr std::uint64_t kCode119{0x5054b201d8e210e6};
constexpr std::uint64_t kCode120{0x18987a57d748c726};
constexpr std::uint64_t kCode121{0x3fda684cee001ad8};
constexpr std::uint64_t kCode122{0x90e167dce08f65cc};
constexpr std::uint64_t kCode123{0x3094ff16e7ba8aef};
constexpr std::uint64_t kCode124{0x842e58d0686aadec};
constexpr std::uint64_t kCode125{0x071ed57360e47356};
constexpr std::uint64_t kCode126{0xcbe5fe446ab080e2};
constexpr std::uint64_t kCode127{0xe51bdf76b434e232};
constexpr std::uint64_t kCode128{0x63775f18aa5dc9d4};
constexpr std::uint64_t kCode129{0xd210e3d2b52957e9};
constexpr std::uint64_t kCode130{0x3e93c90df846b736};
constexpr std::uint64_t kCode131{0xc54d03d3cc98b25a};
constexpr std::uint64_t kCode132{0x20e9fd4f7b2bcc32};
constexpr std::uint64_t kCode133{0x517f9663d18e76bf};
constexpr std::uint64_t kCode134{0xb88adcebc8dbd4b1};
constexpr std::uint64_t kCode135{0xe8798d7e3149d540};
constexpr std::uint64_t kCode136{0x13a5f933f3b44b04};
constexpr std::uint64_t kCode137{0x34297223d7ea4eaf};
constexpr std::uint64_t kCode138{0xcf857069bcf7acf9};
constexpr std::uint64_t kCode139{0xa1693cc7a385126a};
constexpr std::uint64_t kCode140{0xbc3697ebada359ce};
constexpr std::uint64_t kCode141{0x51efd03b0ce02317};
constexpr std::uint64_t kCode142{0xff34d2872b293728};
constexpr std::uint64_t kCode143{0x05dd8bf6a1ba9dfc};
constexpr std::uint64_t kCode144{0x6a68f4a54991d085};
constexpr std::uint64_t kCode145{0xe52832b20a411d4d};
constexpr std::uint64_t kCode146{0xf5cf34c910585395};
constexpr std::uint64_t kCode147{0xfd04d4c1dd85aafb};
constexpr std::uint64_t kCode148{0x34aa8a92e0b2c933};
constexpr std::uint64_t kCode149{0xebc62d5848975363};
constexpr std::uint64_t kCode150{0x81390c654c054c94};
constexpr std::uint64_t kCode151{0xffcf8b8f6de742a0};
constexpr std::uint64_t kCode152{0xaac6844a83bd0bda};
constexpr std::uint64_t kCode153{0xee885e651ac647bf};
constexpr std::uint64_t kCode154{0xca96c0f582c1d6e5};
constexpr std::uint64_t kCode155{0x391cc688856cb5aa};
constexpr std::uint64_t kCode156{0x503ed5b8e8e67ebd};
constexpr std::uint64_t kCode157{0x0499099e05500fc5};
constexpr std::uint64_t kCode158{0x83b916c367b0f47e};
constexpr std::uint64_t kCode159{0x9e7bfb65ee737af6};
constexpr std::uint64_t kCode160{0x5ae6d47a2136f799};
constexpr std::uint64_t kCode161{0x6ad82bbe89e6fbd5};
constexpr std::uint64_t kCode162{0x358c2cd8b756ea22};
constexpr std::uint64_t kCode163{0x87a661bd5e553d53};
constexpr std::uint64_t kCode164{0xbf13628f7d2de1ac};
constexpr std::uint64_t kCode165{0x99172a34ff655f1d};
constexpr std::uint64_t kCode166{0xa8206b3da08dc4af};
constexpr std::uint64_t kCode167{0xc3ab4c0d63ebc499};
constexpr std::uint64_t kCode168{0x77f3c7c6a289c8c3};
constexpr std::uint64_t kCode169{0xd6072be3beebffed};
constexpr std::uint64_t kCode170{0x895ae637347d1331};
constexpr std::uint64_t kCode171{0xa21245605165eb35};
constexpr std::uint64_t kCode172{0xce1f99060c97b935};
constexpr std::uint64_t kCode173{0x7af121196dbfdb96};
constexpr std::uint64_t kCode174{0xc6213733c9e0732c};
constexpr std::uint64_t kCode175{0xcb785049c193739c};
constexpr std::uint64_t kCode176{0x0356354de436ab10};
constexpr std::uint64_t kCode177{0xd7613509a6ddbb61};
constexpr std::uint64_t kCode178{0x8f8e73c31e4b9353};
constexpr std::uint64_t kCode179{0x845f6a0dac35d02b};
constexpr std::uint64_t kCode180{0xcda1bba6005b1e20};
constexpr std::uint64_t kCode181{0x67b3dfab2b713e34};
constexpr std::uint64_t kCode182{0x60dd8fa3be5c8c7b};
constexpr std::uint64_t kCode183{0xced34d4923d95f10};
constexpr std::uint64_t kCode184{0xd7bce80117823b72};
constexpr std::uint64_t kCode185{0xb571dda21a1d9a6e};
constexpr std::uint64_t kCode186{0xf1855f10e9eb711e};
constexpr std::uint64_t kCode187{0xf17eabf4b4af06d0};
constexpr std::uint64_t kCode188{0x4243c6e2157916ce};
constexpr std::uint64_t kCode189{0x52c9c014a9b5ea1f};
constexpr std::uint64_t kCode190{0xdfb24aed2db42d2a};
constexpr std::uint64_t kCode191{0x3aa84eaf073fd59b};
constexpr std::uint64_t kCode192{0x51d553f2b488bc3b};
constexpr std::uint64_t kCode193{0x5479dfda93d2d007};
constexpr std::uint64_t kCode194{0x55fdf61e0f7a635e};
constexpr std::uint64_t kCode195{0x13fd31f23dcd6efa};
constexpr std::uint64_t kCode196{0xff5207b911075352};
constexpr std::uint64_t kCode197{0x3399185be08ec987};
constexpr std::uint64_t kCode198{0x24cb2b670f436865};
constexpr std::uint64_t kCode199{0x33cbf33a683b0f6c};
constexpr std::uint64_t kCode200{0x8f857bff76e92f4f};
constexpr std::uint64_t kCode201{0x79ec293467c85dad};
constexpr std::uint64_t kCode202{0xa7e28f3e4311507e};
constexpr std::uint64_t kCode203{0x4a97927ad43d05d9};
constexpr std::uint64_t kCode204{0x71a811166dc3d2e4};
constexpr std::uint64_t kCode205{0xb746dc4eecbcc84d};
constexpr std::uint64_t kCode206{0x9f36ce866b6d1e60};
constexpr std::uint64_t kCode207{0xefb1dbba98cc5d17};
constexpr std::uint64_t kCode208{0xe6b9d8d19d547ea3};
constexpr std::uint64_t kCode209{0x76bff1cabf833dea};
constexpr std::uint64_t kCode210{0x82a036c236626c1f};
constexpr std::uint64_t kCode211{0x8ef4c53c73831bc6};
constexpr std::uint64_t kCode212{0x8599779b1db5d716};
constexpr std::uint64_t kCode213{0x18871683397e4a0b};
constexpr std::uint64_t kCode214{0xf7c7fff444dd7f09};
constexpr std::uint64_t kCode215{0x348df1233e12b238};
constexpr std::uint64_t kCode216{0x1ff92e4556c0b588};
constexpr std::uint64_t kCode217{0x585dd1ff3a92a21a};
constexpr std::uint64_t kCode218{0xf0ac6ac828b3b41a};
constexpr std::uint64_t kCode219{0x7f964c2d5f58083b};
constexpr std::uint64_t kCode220{0x5cd16e90b1fe836f};
constexpr std::uint64_t kCode221{0xe45ebbf35a575311};
constexpr std::uint64_t kCode222{0xb3134a2bd2dce7ac};
constexpr std::uint64_t kCode223{0x9e0e0059d2800874};
constexpr std::uint64_t kCode224{0xe549c804745e2ac7};
constexpr std::uint64_t kCode225{0xc1ebf475abfa0a4e};
constexpr std::uint64_t kCode226{0xc1e7727cdf62f736};
constexpr std::uint64_t kCode227{0xecda19b18db8774e};
constexpr std::uint64_t kCode228{0x58dc94ab62671278};
constexpr std::uint64_t kCode229{0xc03095f372275c5a};
constexpr std::uint64_t kCode230{0x76a8d57d74a2a757};
constexpr std::uint64_t kCode231{0x824d41b7fe5ef9a2};
constexpr std::uint64_t kCode232{0xed73802a4e141aad};
constexpr std::uint64_t kCode233{0x8e8ac179beceb1a8};
constexpr std::uint64_t kCode234{0xce3f2f177c630500};
constexpr std::uint64_t kCode235{0xafab19edbc548c01};
constexpr std::uint64_t kCode236{0x4e5e5c10b8ed0a5b};
constexpr std::uint64_t kCode237{0x5e859f2db1742594};
constexpr std::uint64_t kCode238{0x96ae68488125cb56};
constexpr std::uint64_t kCode239{0x96fb6580d900e8e2};
constexpr std::uint64_t kCode240{0xe9c3806d5cadd5d6};
constexpr std::uint64_t kCode241{0xf30c7eeef0b6c8bf};
constexpr std::uint64_t kCode242{0x4fae77568c22786e};
constexpr std::uint64_t kCode243{0x4dbcd28dfe447e24};
constexpr std::uint64_t kCode244{0x28c99b3767094b65};
constexpr std::uint64_t kCode245{0xf5561b8672874f49};
constexpr std::uint64_t kCode246{0x64196616f8f46a2c};
constexpr std::uint64_t kCode247{0xe4cef582f4864773};
constexpr std::uint64_t kCode248{0x4e9fd41f7f995255};
constexpr std::uint64_t kCode249{0xaa1d4bfbcb4c382c};
constexpr std::uint64_t kCode250{0xd6ab1fb1b013501c};
constexpr std::uint64_t kCode251{0x7a54d3a8ce73fe28};
constexpr std::uint64_t kCode252{0x777b14f5efe08676};
constexpr std::uint64_t kCode253{0xa97b0a03e424a975};
constexpr std::uint64_t kCode254{0xd89e624d8a5c2574};
constexpr std::uint64_t kCode255{0xad5d7fd6c0d53c42};
constexpr std::uint64_t kCode256{0x199550d1f545428b};
constexpr std::uint64_t kCode257{0xfe5b2ed07a6aac79};
constexpr std::uint64_t kCode258{0x5d2d31049b773a00};
constexpr std::uint64_t kCode259{0x6d2504a7f269ffee};
constexpr std::uint64_t kCode260{0x2a39cdd8b17560fd};
constexpr std::uint64_t kCode261{0xadf08932de96e497};
constexpr std::uint64_t kCode262{0x4c67925bf7ebe83f};
constexpr std::uint64_t kCode263{0x8fc8e85804ebfa0b};
constexpr std::uint64_t kCode264{0x1548d46d8c3065ec};
constexpr std::uint64_t kCode265{0x283f12222a0d05ba};
constexpr std::uint64_t kCode266{0xf25274ef62e58db4};
constexpr std::uint64_t kCode267{0xb24697543516b5d4};
constexpr std::uint64_t kCode268{0xe17bd1a72d5f9e86};
constexpr std::uint64_t kCode269{0x9c2484abb53633a3};
constexpr std::uint64_t kCode270{0xd4d5c70b73111e83};
constexpr std::uint64_t kCode271{0x309a3c4d9116d95c};
constexpr std::uint64_t kCode272{0x164e37aee849766a};
constexpr std::uint64_t kCode273{0x058ebd02d036acac};
constexpr std::uint64_t kCode274{0x2ae34ee196fd552c};
constexpr std::uint64_t kCode275{0x0752e21e9663aa55};
constexpr std::uint64_t kCode276{0x92a9d10f08600a73};
constexpr std::uint64_t kCode277{0x2fa824ae6b0df6c6};
constexpr std::uint64_t kCode278{0x934ef26c26110ebb};
constexpr std::uint64_t kCode279{0x311e78307f737536};
constexpr std::uint64_t kCode280{0x1f5080d9c0f6d7ac};
constexpr std::uint64_t kCode281{0x4b0aa7163e74b7b0};
constexpr std::uint64_t kCode282{0x643b9cbdf389092c};
constexpr std::uint64_t kCode283{0xba0c7bc8e95148aa};
constexpr std::uint64_t kCode284{0x890f21c2590c6985};
constexpr std::uint64_t kCode285{0xa92b7da07203db73};
constexpr std::uint64_t kCode286{0xf9c39b1d65c7cd13};
constexpr std::uint64_t kCode287{0xee0e9b32c4d32105};
constexpr std::uint64_t kCode288{0x46a65c61f39c5637};
constexpr std::uint64_t kCode289{0xd9586b32402e8d04};
constexpr std::uint64_t kCode290{0x50f5964fccd3143e};
constexpr std::uint64_t kCode291{0xd032542314e22cae};
constexpr std::uint64_t kCode292{0x2d9628aaa9ca14a8};
constexpr std::uint64_t kCode293{0x14b3ef5798910e1a};
constexpr std::uint64_t kCode294{0x0ab1d26fe12caca1};
constexpr std::uint64_t kCode295{0x4a9450ab7b55aa49};
constexpr std::uint64_t kCode296{0x60f7d3b151e6c08e};
constexpr std::uint64_t kCode297{0xe0e43ca4a0020d63};
constexpr std::uint64_t kCode298{0x1182cb3fa0003a3c};
constexpr std::uint64_t kCode299{0xb781e7a427876871};
constexpr std::uint64_t kCode300{0xa6b5bf6f9d2919f1};
constexpr std::uint64_t kCode301{0x810b6c326dcdc75b};
constexpr std::uint64_t kCode302{0x7af9e40d54d5828f};
constexpr std::uint64_t kCode303{0x00e2a986acd80de1};
constexpr std::uint64_t kCode304{0x930b12c46b32ef83};
constexpr std::uint64_t kCode305{0xdfc9c54d5ed0f1b8};
constexpr std::uint64_t kCode306{0xb6533a8455af905a};
constexpr std::uint64_t kCode307{0xa3bb9d8f8a81dbda};
constexpr std::uint64_t kCode308{0x0e464372c50dcbf3};
constexpr std::uint64_t kCode309{0xa5bc5b510bca1412};
constexpr std::uint64_t kCode310{0xd6f0db7fc085324d};
constexpr std::uint64_t kCode311{0xfc712400a84d040d};
constexpr std::uint64_t kCode312{0xe497a425b13320e8};
constexpr std::uint64_t kCode313{0x79f6cca3977e5e75};
constexpr std::uint64_t kCode314{0xa76a39dc6f8fe2f2};
constexpr std::uint64_t kCode315{0xe6a022c3c7604d4b};
constexpr std::uint64_t kCode316{0xd48c4a5894ab6e0c};
constexpr std::uint64_t kCode317{0x1099e6ffa3257026};
constexpr std::uint64_t kCompiler0{0x0b884551d07194c8};

// layer, {batch, tokens, query length, sequence length}, source, compute units, config, kernel source,
// resident workgroups
constexpr std::array<Row, 3004> kRows{{
  {kLayer0, {1, 1, 1, 1024}, Source::measured, 132, kConfig0, kKernels0, {6}, {kCode0}, kCompiler0},
  {kLayer0, {1, 1, 1, 4096}, Source::measured, 132, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer0, {1, 1, 1, 16384}, Source::measured, 132, kConfig2, kKernels0, {6}, {kCode0}, kCompiler0},
  {kLayer0, {4, 4, 1, 1024}, Source::measured, 132, kConfig3, kKernels0, {4}, {kCode2}, kCompiler0},
  {kLayer0, {4, 4, 1, 4096}, Source::measured, 132, kConfig0, kKernels0, {6}, {kCode0}, kCompiler0},
  {kLayer0, {4, 4, 1, 16384}, Source::measured, 132, kConfig4, kKernels0, {4}, {kCode2}, kCompiler0},
  {kLayer0, {32, 32, 1, 1024}, Source::measured, 132, kConfig5, kKernels0, {2}, {kCode3}, kCompiler0},
  {kLayer0, {32, 32, 1, 4096}, Source::measured, 132, kConfig6, kKernels0, {6}, {kCode4}, kCompiler0},
  {kLayer0, {32, 32, 1, 16384}, Source::measured, 132, kConfig6, kKernels0, {6}, {kCode4}, kCompiler0},
  {kLayer0, {1, 4, 4, 2048}, Source::measured, 132, kConfig4, kKernels0, {4}, {kCode2}, kCompiler0},
  {kLayer0, {1, 4, 4, 16384}, Source::measured, 132, kConfig1, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer0, {32, 128, 4, 2048}, Source::measured, 132, kConfig5, kKernels0, {2}, {kCode3}, kCompiler0},
  {kLayer0, {32, 128, 4, 16384}, Source::measured, 132, kConfig6, kKernels0, {6}, {kCode4}, kCompiler0},
  {kLayer0, {1, 64, 64, 512}, Source::measured, 132, kConfig7, kKernels0, {2}, {kCode5}, kCompiler0},
  {kLayer0, {1, 64, 64, 16384}, Source::measured, 132, kConfig8, kKernels0, {1}, {kCode6}, kCompiler0},
  {kLayer0, {8, 512, 64, 512}, Source::measured, 132, kConfig9, kKernels0, {1}, {kCode7}, kCompiler0},
  {kLayer0, {8, 512, 64, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode8}, kCompiler0},
  {kLayer0, {32, 95, 64, 512}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode6}, kCompiler0},
  {kLayer0, {32, 95, 64, 16384}, Source::measured, 132, kConfig12, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer0, {32, 543, 512, 512}, Source::measured, 132, kConfig13, kKernels0, {1}, {kCode10}, kCompiler0},
  {kLayer0, {32, 543, 512, 16384}, Source::measured, 132, kConfig14, kKernels0, {1}, {kCode11}, kCompiler0},
  {kLayer0, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig15, kKernels0, {1}, {kCode12}, kCompiler0},
  {kLayer0, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig16, kKernels0, {1}, {kCode13}, kCompiler0},
  {kLayer0, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig15, kKernels0, {1}, {kCode12}, kCompiler0},
  {kLayer0, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode8}, kCompiler0},
  {kLayer0, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode8}, kCompiler0},
  {kLayer0, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig15, kKernels0, {1}, {kCode12}, kCompiler0},
  {kLayer1, {1, 1, 1, 128}, Source::measured, 132, kConfig5, kKernels0, {2}, {kCode3}, kCompiler0},
  {kLayer1, {1, 1, 1, 1024}, Source::measured, 132, kConfig4, kKernels0, {4}, {kCode2}, kCompiler0},
  {kLayer1, {1, 1, 1, 4096}, Source::measured, 132, kConfig17, kKernels0, {9}, {kCode14}, kCompiler0},
  {kLayer1, {1, 1, 1, 16384}, Source::measured, 132, kConfig18, kKernels0, {4}, {kCode2}, kCompiler0},
  {kLayer1, {1, 1, 1, 131072}, Source::measured, 132, kConfig19, kKernels0, {9}, {kCode14}, kCompiler0},
  {kLayer1, {2, 2, 1, 10695}, Source::measured, 132, kConfig20, kKernels0, {4}, {kCode2}, kCompiler0},
  {kLayer1, {3, 3, 1, 573}, Source::measured, 132, kConfig21, kKernels0, {6}, {kCode0}, kCompiler0},
  {kLayer1, {4, 4, 1, 128}, Source::measured, 132, kConfig5, kKernels0, {2}, {kCode3}, kCompiler0},
  {kLayer1, {4, 4, 1, 1024}, Source::measured, 132, kConfig3, kKernels0, {4}, {kCode2}, kCompiler0},
  {kLayer1, {4, 4, 1, 4096}, Source::measured, 132, kConfig0, kKernels0, {6}, {kCode0}, kCompiler0},
  {kLayer1, {4, 4, 1, 16384}, Source::measured, 132, kConfig17, kKernels0, {9}, {kCode14}, kCompiler0},
  {kLayer1, {4, 4, 1, 131072}, Source::measured, 132, kConfig6, kKernels0, {6}, {kCode4}, kCompiler0},
  {kLayer1, {7, 7, 1, 27712}, Source::measured, 132, kConfig6, kKernels0, {6}, {kCode4}, kCompiler0},
  {kLayer1, {9, 9, 1, 663}, Source::measured, 132, kConfig22, kKernels0, {12}, {kCode15}, kCompiler0},
  {kLayer1, {10, 10, 1, 1151}, Source::measured, 132, kConfig23, kKernels0, {9}, {kCode14}, kCompiler0},
  {kLayer1, {16, 16, 1, 128}, Source::measured, 132, kConfig24, kKernels0, {4}, {kCode2}, kCompiler0},
  {kLayer1, {16, 16, 1, 1024}, Source::measured, 132, kConfig5, kKernels0, {2}, {kCode3}, kCompiler0},
  {kLayer1, {16, 16, 1, 4096}, Source::measured, 132, kConfig6, kKernels0, {6}, {kCode4}, kCompiler0},
  {kLayer1, {16, 16, 1, 16384}, Source::measured, 132, kConfig6, kKernels0, {6}, {kCode4}, kCompiler0},
  {kLayer1, {16, 16, 1, 131072}, Source::measured, 132, kConfig6, kKernels0, {6}, {kCode4}, kCompiler0},
  {kLayer1, {32, 32, 1, 128}, Source::measured, 132, kConfig25, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer1, {32, 32, 1, 1024}, Source::measured, 132, kConfig5, kKernels0, {2}, {kCode3}, kCompiler0},
  {kLayer1, {32, 32, 1, 2102}, Source::measured, 132, kConfig6, kKernels0, {6}, {kCode4}, kCompiler0},
  {kLayer1, {32, 32, 1, 4096}, Source::measured, 132, kConfig6, kKernels0, {6}, {kCode4}, kCompiler0},
  {kLayer1, {32, 32, 1, 16384}, Source::measured, 132, kConfig6, kKernels0, {6}, {kCode4}, kCompiler0},
  {kLayer1, {45, 45, 1, 558}, Source::measured, 132, kConfig26, kKernels0, {6}, {kCode0}, kCompiler0},
  {kLayer1, {128, 128, 1, 128}, Source::measured, 132, kConfig27, kKernels0, {9}, {kCode14}, kCompiler0},
  {kLayer1, {128, 128, 1, 1024}, Source::measured, 132, kConfig26, kKernels0, {6}, {kCode0}, kCompiler0},
  {kLayer1, {128, 128, 1, 4096}, Source::measured, 132, kConfig6, kKernels0, {6}, {kCode4}, kCompiler0},
  {kLayer1, {128, 128, 1, 16384}, Source::measured, 132, kConfig6, kKernels0, {6}, {kCode4}, kCompiler0},
  {kLayer1, {3, 6, 2, 24608}, Source::measured, 132, kConfig28, kKernels0, {4}, {kCode2}, kCompiler0},
  {kLayer1, {128, 129, 2, 825}, Source::measured, 132, kConfig26, kKernels0, {6}, {kCode0}, kCompiler0},
  {kLayer1, {1, 3, 3, 229}, Source::measured, 132, kConfig5, kKernels0, {2}, {kCode3}, kCompiler0},
  {kLayer1, {2, 6, 3, 4369}, Source::measured, 132, kConfig29, kKernels0, {4}, {kCode16}, kCompiler0},
  {kLayer1, {6, 8, 3, 1129}, Source::measured, 132, kConfig30, kKernels0, {4}, {kCode16}, kCompiler0},
  {kLayer1, {9, 11, 3, 890}, Source::measured, 132, kConfig31, kKernels0, {1}, {kCode17}, kCompiler0},
  {kLayer1, {13, 39, 3, 639}, Source::measured, 132, kConfig32, kKernels0, {1}, {kCode18}, kCompiler0},
  {kLayer1, {15, 45, 3, 2347}, Source::measured, 132, kConfig32, kKernels0, {1}, {kCode18}, kCompiler0},
  {kLayer1, {73, 75, 3, 148}, Source::measured, 132, kConfig33, kKernels0, {6}, {kCode19}, kCompiler0},
  {kLayer1, {108, 110, 3, 363}, Source::measured, 132, kConfig34, kKernels0, {4}, {kCode16}, kCompiler0},
  {kLayer1, {1, 4, 4, 256}, Source::measured, 132, kConfig7, kKernels0, {2}, {kCode5}, kCompiler0},
  {kLayer1, {1, 4, 4, 2048}, Source::measured, 132, kConfig35, kKernels0, {4}, {kCode16}, kCompiler0},
  {kLayer1, {1, 4, 4, 16384}, Source::measured, 132, kConfig36, kKernels0, {2}, {kCode5}, kCompiler0},
  {kLayer1, {8, 11, 4, 512}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode20}, kCompiler0},
  {kLayer1, {8, 11, 4, 16384}, Source::measured, 132, kConfig12, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer1, {8, 32, 4, 256}, Source::measured, 132, kConfig7, kKernels0, {2}, {kCode5}, kCompiler0},
  {kLayer1, {8, 32, 4, 2048}, Source::measured, 132, kConfig38, kKernels0, {3}, {kCode21}, kCompiler0},
  {kLayer1, {8, 32, 4, 16384}, Source::measured, 132, kConfig12, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer1, {32, 35, 4, 512}, Source::measured, 132, kConfig7, kKernels0, {2}, {kCode5}, kCompiler0},
  {kLayer1, {32, 35, 4, 16384}, Source::measured, 132, kConfig12, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer1, {32, 128, 4, 256}, Source::measured, 132, kConfig39, kKernels0, {6}, {kCode22}, kCompiler0},
  {kLayer1, {32, 128, 4, 2048}, Source::measured, 132, kConfig7, kKernels0, {2}, {kCode5}, kCompiler0},
  {kLayer1, {32, 128, 4, 16384}, Source::measured, 132, kConfig12, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer1, {2, 10, 5, 107637}, Source::measured, 132, kConfig40, kKernels0, {1}, {kCode23}, kCompiler0},
  {kLayer1, {5, 25, 5, 1777}, Source::measured, 132, kConfig41, kKernels0, {1}, {kCode18}, kCompiler0},
  {kLayer1, {1, 6, 6, 11510}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode18}, kCompiler0},
  {kLayer1, {10, 15, 6, 141}, Source::measured, 132, kConfig43, kKernels0, {1}, {kCode24}, kCompiler0},
  {kLayer1, {31, 186, 6, 257}, Source::measured, 132, kConfig15, kKernels0, {1}, {kCode12}, kCompiler0},
  {kLayer1, {86, 92, 7, 242}, Source::measured, 132, kConfig33, kKernels0, {6}, {kCode19}, kCompiler0},
  {kLayer1, {7, 20, 14, 2102}, Source::measured, 132, kConfig44, kKernels0, {1}, {kCode12}, kCompiler0},
  {kLayer1, {34, 47, 14, 176}, Source::measured, 132, kConfig39, kKernels0, {6}, {kCode22}, kCompiler0},
  {kLayer1, {5, 19, 15, 156}, Source::measured, 132, kConfig7, kKernels0, {2}, {kCode5}, kCompiler0},
  {kLayer1, {1, 16, 16, 256}, Source::measured, 132, kConfig7, kKernels0, {2}, {kCode5}, kCompiler0},
  {kLayer1, {1, 16, 16, 2048}, Source::measured, 132, kConfig45, kKernels0, {2}, {kCode25}, kCompiler0},
  {kLayer1, {1, 16, 16, 16384}, Source::measured, 132, kConfig46, kKernels0, {1}, {kCode6}, kCompiler0},
  {kLayer1, {8, 23, 16, 391}, Source::measured, 132, kConfig32, kKernels0, {1}, {kCode18}, kCompiler0},
  {kLayer1, {8, 128, 16, 256}, Source::measured, 132, kConfig47, kKernels0, {2}, {kCode25}, kCompiler0},
  {kLayer1, {8, 128, 16, 2048}, Source::measured, 132, kConfig48, kKernels0, {1}, {kCode17}, kCompiler0},
  {kLayer1, {8, 128, 16, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode8}, kCompiler0},
  {kLayer1, {32, 512, 16, 256}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode26}, kCompiler0},
  {kLayer1, {32, 512, 16, 2048}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode6}, kCompiler0},
  {kLayer1, {32, 512, 16, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode8}, kCompiler0},
  {kLayer1, {6, 26, 21, 746}, Source::measured, 132, kConfig50, kKernels0, {4}, {kCode16}, kCompiler0},
  {kLayer1, {7, 30, 24, 1715}, Source::measured, 132, kConfig51, kKernels0, {6}, {kCode22}, kCompiler0},
  {kLayer1, {3, 35, 33, 1932}, Source::measured, 132, kConfig52, kKernels0, {6}, {kCode22}, kCompiler0},
  {kLayer1, {21, 756, 36, 1145}, Source::measured, 132, kConfig15, kKernels0, {1}, {kCode12}, kCompiler0},
  {kLayer1, {29, 66, 38, 1395}, Source::measured, 132, kConfig53, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer1, {26, 64, 39, 195}, Source::measured, 132, kConfig54, kKernels0, {1}, {kCode27}, kCompiler0},
  {kLayer1, {3, 45, 43, 2748}, Source::measured, 132, kConfig55, kKernels0, {1}, {kCode12}, kCompiler0},
  {kLayer1, {3, 47, 45, 440}, Source::measured, 132, kConfig7, kKernels0, {2}, {kCode5}, kCompiler0},
  {kLayer1, {13, 67, 55, 130}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode28}, kCompiler0},
  {kLayer1, {104, 6344, 61, 5108}, Source::measured, 132, kConfig15, kKernels0, {1}, {kCode12}, kCompiler0},
  {kLayer1, {1, 64, 64, 512}, Source::measured, 132, kConfig7, kKernels0, {2}, {kCode5}, kCompiler0},
  {kLayer1, {1, 64, 64, 16384}, Source::measured, 132, kConfig57, kKernels0, {1}, {kCode6}, kCompiler0},
  {kLayer1, {8, 71, 64, 512}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode20}, kCompiler0},
  {kLayer1, {8, 71, 64, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode8}, kCompiler0},
  {kLayer1, {8, 512, 64, 512}, Source::measured, 132, kConfig54, kKernels0, {1}, {kCode27}, kCompiler0},
  {kLayer1, {8, 512, 64, 16384}, Source::measured, 132, kConfig16, kKernels0, {1}, {kCode13}, kCompiler0},
  {kLayer1, {32, 95, 64, 512}, Source::measured, 132, kConfig7, kKernels0, {2}, {kCode5}, kCompiler0},
  {kLayer1, {32, 95, 64, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode8}, kCompiler0},
  {kLayer1, {32, 2048, 64, 512}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode28}, kCompiler0},
  {kLayer1, {32, 2048, 64, 16384}, Source::measured, 132, kConfig16, kKernels0, {1}, {kCode13}, kCompiler0},
  {kLayer1, {13, 988, 76, 74027}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode8}, kCompiler0},
  {kLayer1, {40, 116, 77, 3984}, Source::measured, 132, kConfig53, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer1, {9, 88, 80, 4068}, Source::measured, 132, kConfig53, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer1, {21, 100, 80, 1594}, Source::measured, 132, kConfig53, kKernels0, {3}, {kCode9}, kCompiler0},
  {kLayer1, {42, 3528, 84, 277}, Source::measured, 132, kConfig15, kKernels0, {1}, {kCode12}, kCompiler0},
  {kLayer1, {16, 1664, 104, 2891}, Source::measured, 132, kConfig16, kKernels0, {1}, {kCode13}, kCompiler0},
  {kLayer1, {7, 112, 106, 93781}, Source::measured, 132, kConfig16, kKernels0, {1}, {kCode13}, kCompiler0},
  {kLayer1, {1, 128, 128, 128}, Source::measured, 132, kConfig47, kKernels0, {2}, {kCode25}, kCompiler0},
  {kLayer1, {8, 1024, 128, 128}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode28}, kCompiler0},
  {kLayer1, {64, 8192, 128, 128}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode28}, kCompiler0},
  {kLayer1, {24, 3384, 141, 4128}, Source::measured, 132, kConfig15, kKernels0, {1}, {kCode12}, kCompiler0},
  {kLayer1, {29, 209, 181, 199}, Source::measured, 132, kConfig39, kKernels0, {6}, {kCode22}, kCompiler0},
  {kLayer1, {2, 200, 199, 129939}, Source::measured, 132, kConfig16, kKernels0, {1}, {kCode13}, kCompiler0},
  {kLayer1, {1, 256, 256, 256}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode26}, kCompiler0},
  {kLayer1, {1, 256, 256, 2048}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode6}, kCompiler0},
  {kLayer1, {1, 256, 256, 16384}, Source::measured, 132, kConfig58, kKernels0, {1}, {kCode12}, kCompiler0},
  {kLayer1, {4, 1024, 256, 256}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode28}, kCompiler0},
  {kLayer1, {4, 1024, 256, 16384}, Source::measured, 132, kConfig16, kKernels0, {1}, {kCode13}, kCompiler0},
  {kLayer1, {8, 2048, 256, 2048}, Source::measured, 132, kConfig15, kKernels0, {1}, {kCode12}, kCompiler0},
  {kLayer1, {32, 8192, 256, 256}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode28}, kCompiler0},
  {kLayer1, {32, 8192, 256, 16384}, Source::measured, 132, kConfig59, kKernels0, {1}, {kCode12}, kCompiler0},
  {kLayer1, {5, 1470, 294, 2303}, Source::measured, 132, kConfig16, kKernels0, {1}, {kCode13}, kCompiler0},
  {kLayer1, {14, 319, 306, 32652}, Source::measured, 132, kConfig16, kKernels0, {1}, {kCode13}, kCompiler0},
  {kLayer1, {18, 421, 404, 58523}, Source::measured, 132, kConfig16, kKernels0, {1}, {kCode13}, kCompiler0},
  {kLayer1, {2, 1024, 512, 512}, Source::measured, 132, kConfig15, kKernels0, {1}, {kCode12}, kCompiler0},
  {kLayer1, {8, 519, 512, 512}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode28}, kCompiler0},
  {kLayer1, {8, 519, 512, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode8}, kCompiler0},
  {kLayer1, {16, 8192, 512, 512}, Source::measured, 132, kConfig15, kKernels0, {1}, {kCode12}, kCompiler0},
  {kLayer1, {32, 543, 512, 512}, Source::measured, 132, kConfig43, kKernels0, {1}, {kCode24}, kCompiler0},
  {kLayer1, {32, 543, 512, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode8}, kCompiler0},
  {kLayer1, {8, 579, 572, 591}, Source::measured, 132, kConfig43, kKernels0, {1}, {kCode24}, kCompiler0},
  {kLayer1, {14, 587, 574, 6461}, Source::measured, 132, kConfig16, kKernels0, {1}, {kCode13}, kCompiler0},
  {kLayer1, {11, 748, 738, 808}, Source::measured, 132, kConfig60, kKernels0, {1, 6}, {kCode24, kCode4}, kCompiler0},
  {kLayer1, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig15, kKernels0, {1}, {kCode12}, kCompiler0},
  {kLayer1, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig16, kKernels0, {1}, {kCode13}, kCompiler0},
  {kLayer1, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig15, kKernels0, {1}, {kCode12}, kCompiler0},
  {kLayer1, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig16, kKernels0, {1}, {kCode13}, kCompiler0},
  {kLayer1, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig15, kKernels0, {1}, {kCode12}, kCompiler0},
  {kLayer1, {8, 2055, 2048, 2048}, Source::measured, 132, kConfig61, kKernels0, {1, 6}, {kCode12, kCode4}, kCompiler0},
  {kLayer1, {8, 2055, 2048, 16384}, Source::measured, 132, kConfig16, kKernels0, {1}, {kCode13}, kCompiler0},
  {kLayer1, {8, 16384, 2048, 2048}, Source::measured, 132, kConfig15, kKernels0, {1}, {kCode12}, kCompiler0},
  {kLayer1, {32, 2079, 2048, 2048}, Source::measured, 132, kConfig61, kKernels0, {1, 6}, {kCode12, kCode4}, kCompiler0},
  {kLayer1, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig16, kKernels0, {1}, {kCode13}, kCompiler0},
  {kLayer1, {2, 8192, 4096, 4096}, Source::measured, 132, kConfig15, kKernels0, {1}, {kCode12}, kCompiler0},
  {kLayer1, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig15, kKernels0, {1}, {kCode12}, kCompiler0},
  {kLayer1, {1, 8192, 8192, 32768}, Source::measured, 132, kConfig15, kKernels0, {1}, {kCode12}, kCompiler0},
  {kLayer2, {1, 1, 1, 4096}, Source::measured, 132, kConfig5, kKernels0, {2}, {kCode3}, kCompiler0},
  {kLayer2, {8, 8, 1, 4096}, Source::measured, 132, kConfig24, kKernels0, {4}, {kCode2}, kCompiler0},
  {kLayer2, {32, 32, 1, 4096}, Source::measured, 132, kConfig25, kKernels0, {6}, {kCode1}, kCompiler0},
  {kLayer2, {128, 128, 1, 4096}, Source::measured, 132, kConfig27, kKernels0, {9}, {kCode14}, kCompiler0},
  {kLayer2, {1, 4, 4, 4096}, Source::measured, 132, kConfig24, kKernels0, {4}, {kCode2}, kCompiler0},
  {kLayer2, {8, 32, 4, 4096}, Source::measured, 132, kConfig24, kKernels0, {4}, {kCode2}, kCompiler0},
  {kLayer2, {32, 128, 4, 4096}, Source::measured, 132, kConfig39, kKernels0, {6}, {kCode22}, kCompiler0},
  {kLayer2, {128, 512, 4, 4096}, Source::measured, 132, kConfig33, kKernels0, {6}, {kCode19}, kCompiler0},
  {kLayer2, {1, 64, 64, 4096}, Source::measured, 132, kConfig32, kKernels0, {1}, {kCode18}, kCompiler0},
  {kLayer2, {1, 512, 512, 4096}, Source::measured, 132, kConfig54, kKernels0, {1}, {kCode27}, kCompiler0},
  {kLayer2, {1, 4096, 4096, 4096}, Source::measured, 132, kConfig43, kKernels0, {1}, {kCode24}, kCompiler0},
  {kLayer3, {1, 1, 1, 1024}, Source::measured, 132, kConfig62, kKernels0, {3}, {kCode29}, kCompiler0},
  {kLayer3, {1, 1, 1, 4096}, Source::measured, 132, kConfig63, kKernels0, {3}, {kCode30}, kCompiler0},
  {kLayer3, {1, 1, 1, 16384}, Source::measured, 132, kConfig64, kKernels0, {3}, {kCode30}, kCompiler0},
  {kLayer3, {4, 4, 1, 1024}, Source::measured, 132, kConfig65, kKernels0, {6}, {kCode31}, kCompiler0},
  {kLayer3, {4, 4, 1, 4096}, Source::measured, 132, kConfig66, kKernels0, {12}, {kCode32}, kCompiler0},
  {kLayer3, {4, 4, 1, 16384}, Source::measured, 132, kConfig67, kKernels0, {6}, {kCode31}, kCompiler0},
  {kLayer3, {32, 32, 1, 1024}, Source::measured, 132, kConfig68, kKernels0, {12}, {kCode33}, kCompiler0},
  {kLayer3, {32, 32, 1, 4096}, Source::measured, 132, kConfig69, kKernels0, {6}, {kCode34}, kCompiler0},
  {kLayer3, {32, 32, 1, 16384}, Source::measured, 132, kConfig69, kKernels0, {6}, {kCode34}, kCompiler0},
  {kLayer3, {1, 4, 4, 2048}, Source::measured, 132, kConfig0, kKernels0, {6}, {kCode31}, kCompiler0},
  {kLayer3, {1, 4, 4, 16384}, Source::measured, 132, kConfig64, kKernels0, {3}, {kCode30}, kCompiler0},
  {kLayer3, {32, 128, 4, 2048}, Source::measured, 132, kConfig70, kKernels0, {3}, {kCode35}, kCompiler0},
  {kLayer3, {32, 128, 4, 16384}, Source::measured, 132, kConfig69, kKernels0, {6}, {kCode34}, kCompiler0},
  {kLayer3, {1, 64, 64, 512}, Source::measured, 132, kConfig7, kKernels0, {2}, {kCode36}, kCompiler0},
  {kLayer3, {1, 64, 64, 16384}, Source::measured, 132, kConfig71, kKernels0, {1}, {kCode37}, kCompiler0},
  {kLayer3, {8, 512, 64, 512}, Source::measured, 132, kConfig13, kKernels0, {1}, {kCode37}, kCompiler0},
  {kLayer3, {8, 512, 64, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode38}, kCompiler0},
  {kLayer3, {32, 95, 64, 512}, Source::measured, 132, kConfig7, kKernels0, {2}, {kCode36}, kCompiler0},
  {kLayer3, {32, 95, 64, 16384}, Source::measured, 132, kConfig53, kKernels0, {3}, {kCode39}, kCompiler0},
  {kLayer3, {32, 543, 512, 512}, Source::measured, 132, kConfig13, kKernels0, {1}, {kCode37}, kCompiler0},
  {kLayer3, {32, 543, 512, 16384}, Source::measured, 132, kConfig72, kKernels0, {1, 3}, {kCode40, kCode41}, kCompiler0},
  {kLayer3, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig73, kKernels0, {1}, {kCode42}, kCompiler0},
  {kLayer3, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig74, kKernels0, {1}, {kCode42}, kCompiler0},
  {kLayer3, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig73, kKernels0, {1}, {kCode42}, kCompiler0},
  {kLayer3, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode38}, kCompiler0},
  {kLayer3, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig72, kKernels0, {1, 3}, {kCode40, kCode41}, kCompiler0},
  {kLayer3, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode40}, kCompiler0},
  {kLayer4, {1, 1, 1, 128}, Source::measured, 132, kConfig5, kKernels0, {3}, {kCode29}, kCompiler0},
  {kLayer4, {1, 1, 1, 1024}, Source::measured, 132, kConfig4, kKernels0, {6}, {kCode43}, kCompiler0},
  {kLayer4, {1, 1, 1, 4096}, Source::measured, 132, kConfig2, kKernels0, {6}, {kCode31}, kCompiler0},
  {kLayer4, {1, 1, 1, 16384}, Source::measured, 132, kConfig75, kKernels0, {3}, {kCode29}, kCompiler0},
  {kLayer4, {1, 1, 1, 131072}, Source::measured, 132, kConfig76, kKernels0, {6}, {kCode31}, kCompiler0},
  {kLayer4, {2, 2, 1, 734}, Source::measured, 132, kConfig77, kKernels0, {3}, {kCode29}, kCompiler0},
  {kLayer4, {2, 2, 1, 1148}, Source::measured, 132, kConfig78, kKernels0, {6}, {kCode31}, kCompiler0},
  {kLayer4, {2, 2, 1, 2488}, Source::measured, 132, kConfig67, kKernels0, {6}, {kCode31}, kCompiler0},
  {kLayer4, {4, 4, 1, 128}, Source::measured, 132, kConfig5, kKernels0, {3}, {kCode29}, kCompiler0},
  {kLayer4, {4, 4, 1, 1024}, Source::measured, 132, kConfig65, kKernels0, {6}, {kCode31}, kCompiler0},
  {kLayer4, {4, 4, 1, 4096}, Source::measured, 132, kConfig0, kKernels0, {6}, {kCode31}, kCompiler0},
  {kLayer4, {4, 4, 1, 16384}, Source::measured, 132, kConfig66, kKernels0, {12}, {kCode32}, kCompiler0},
  {kLayer4, {4, 4, 1, 131072}, Source::measured, 132, kConfig69, kKernels0, {6}, {kCode34}, kCompiler0},
  {kLayer4, {5, 5, 1, 3165}, Source::measured, 132, kConfig79, kKernels0, {6}, {kCode31}, kCompiler0},
  {kLayer4, {8, 8, 1, 1022}, Source::measured, 132, kConfig65, kKernels0, {6}, {kCode31}, kCompiler0},
  {kLayer4, {12, 12, 1, 1105}, Source::measured, 132, kConfig80, kKernels0, {12}, {kCode32}, kCompiler0},
  {kLayer4, {16, 16, 1, 128}, Source::measured, 132, kConfig5, kKernels0, {3}, {kCode29}, kCompiler0},
  {kLayer4, {16, 16, 1, 1024}, Source::measured, 132, kConfig5, kKernels0, {3}, {kCode29}, kCompiler0},
  {kLayer4, {16, 16, 1, 4096}, Source::measured, 132, kConfig81, kKernels0, {6}, {kCode31}, kCompiler0},
  {kLayer4, {16, 16, 1, 16384}, Source::measured, 132, kConfig69, kKernels0, {6}, {kCode34}, kCompiler0},
  {kLayer4, {16, 16, 1, 131072}, Source::measured, 132, kConfig82, kKernels0, {6}, {kCode44}, kCompiler0},
  {kLayer4, {32, 32, 1, 128}, Source::measured, 132, kConfig26, kKernels0, {6}, {kCode31}, kCompiler0},
  {kLayer4, {32, 32, 1, 1024}, Source::measured, 132, kConfig70, kKernels0, {3}, {kCode35}, kCompiler0},
  {kLayer4, {32, 32, 1, 4096}, Source::measured, 132, kConfig69, kKernels0, {6}, {kCode34}, kCompiler0},
  {kLayer4, {32, 32, 1, 16384}, Source::measured, 132, kConfig69, kKernels0, {6}, {kCode34}, kCompiler0},
  {kLayer4, {32, 32, 1, 131072}, Source::measured, 132, kConfig82, kKernels0, {6}, {kCode44}, kCompiler0},
  {kLayer4, {40, 40, 1, 610}, Source::measured, 132, kConfig70, kKernels0, {3}, {kCode35}, kCompiler0},
  {kLayer4, {128, 128, 1, 128}, Source::measured, 132, kConfig83, kKernels0, {12}, {kCode32}, kCompiler0},
  {kLayer4, {128, 128, 1, 1024}, Source::measured, 132, kConfig82, kKernels0, {6}, {kCode44}, kCompiler0},
  {kLayer4, {128, 128, 1, 4096}, Source::measured, 132, kConfig82, kKernels0, {6}, {kCode44}, kCompiler0},
  {kLayer4, {128, 128, 1, 16384}, Source::measured, 132, kConfig82, kKernels0, {6}, {kCode44}, kCompiler0},
  {kLayer4, {11, 12, 2, 27304}, Source::measured, 132, kConfig82, kKernels0, {6}, {kCode44}, kCompiler0},
  {kLayer4, {36, 37, 2, 26716}, Source::measured, 132, kConfig6, kKernels0, {6}, {kCode44}, kCompiler0},
  {kLayer4, {2, 6, 3, 883}, Source::measured, 132, kConfig84, kKernels0, {3}, {kCode45}, kCompiler0},
  {kLayer4, {5, 7, 3, 1241}, Source::measured, 132, kConfig85, kKernels0, {6}, {kCode31}, kCompiler0},
  {kLayer4, {9, 11, 3, 912}, Source::measured, 132, kConfig86, kKernels0, {12}, {kCode32}, kCompiler0},
  {kLayer4, {37, 111, 3, 323}, Source::measured, 132, kConfig34, kKernels0, {6}, {kCode46}, kCompiler0},
  {kLayer4, {88, 90, 3, 409}, Source::measured, 132, kConfig26, kKernels0, {6}, {kCode31}, kCompiler0},
  {kLayer4, {1, 4, 4, 256}, Source::measured, 132, kConfig7, kKernels0, {2}, {kCode36}, kCompiler0},
  {kLayer4, {1, 4, 4, 2048}, Source::measured, 132, kConfig87, kKernels0, {3}, {kCode45}, kCompiler0},
  {kLayer4, {1, 4, 4, 16384}, Source::measured, 132, kConfig36, kKernels0, {2}, {kCode36}, kCompiler0},
  {kLayer4, {2, 8, 4, 81465}, Source::measured, 132, kConfig88, kKernels0, {6}, {kCode47}, kCompiler0},
  {kLayer4, {8, 11, 4, 512}, Source::measured, 132, kConfig7, kKernels0, {2}, {kCode36}, kCompiler0},
  {kLayer4, {8, 11, 4, 16384}, Source::measured, 132, kConfig89, kKernels0, {4}, {kCode48}, kCompiler0},
  {kLayer4, {8, 32, 4, 256}, Source::measured, 132, kConfig7, kKernels0, {2}, {kCode36}, kCompiler0},
  {kLayer4, {8, 32, 4, 2048}, Source::measured, 132, kConfig90, kKernels0, {6}, {kCode46}, kCompiler0},
  {kLayer4, {8, 32, 4, 16384}, Source::measured, 132, kConfig88, kKernels0, {6}, {kCode47}, kCompiler0},
  {kLayer4, {32, 35, 4, 512}, Source::measured, 132, kConfig7, kKernels0, {2}, {kCode36}, kCompiler0},
  {kLayer4, {32, 35, 4, 16384}, Source::measured, 132, kConfig89, kKernels0, {4}, {kCode48}, kCompiler0},
  {kLayer4, {32, 128, 4, 256}, Source::measured, 132, kConfig7, kKernels0, {2}, {kCode36}, kCompiler0},
  {kLayer4, {32, 128, 4, 2048}, Source::measured, 132, kConfig7, kKernels0, {2}, {kCode36}, kCompiler0},
  {kLayer4, {32, 128, 4, 16384}, Source::measured, 132, kConfig89, kKernels0, {4}, {kCode48}, kCompiler0},
  {kLayer4, {33, 132, 4, 161}, Source::measured, 132, kConfig91, kKernels0, {4}, {kCode49}, kCompiler0},
  {kLayer4, {12, 16, 5, 288}, Source::measured, 132, kConfig92, kKernels0, {1}, {kCode50}, kCompiler0},
  {kLayer4, {4, 24, 6, 886}, Source::measured, 132, kConfig93, kKernels0, {6}, {kCode31}, kCompiler0},
  {kLayer4, {6, 11, 6, 3955}, Source::measured, 132, kConfig85, kKernels0, {6}, {kCode31}, kCompiler0},
  {kLayer4, {20, 120, 6, 751}, Source::measured, 132, kConfig94, kKernels0, {3}, {kCode51}, kCompiler0},
  {kLayer4, {59, 64, 6, 3530}, Source::measured, 132, kConfig82, kKernels0, {6}, {kCode44}, kCompiler0},
  {kLayer4, {2, 8, 7, 5111}, Source::measured, 132, kConfig95, kKernels0, {1}, {kCode50}, kCompiler0},
  {kLayer4, {41, 287, 7, 402}, Source::measured, 132, kConfig96, kKernels0, {3}, {kCode51}, kCompiler0},
  {kLayer4, {49, 55, 7, 33861}, Source::measured, 132, kConfig97, kKernels0, {6}, {kCode34}, kCompiler0},
  {kLayer4, {5, 13, 9, 755}, Source::measured, 132, kConfig81, kKernels0, {6}, {kCode31}, kCompiler0},
  {kLayer4, {13, 117, 9, 775}, Source::measured, 132, kConfig98, kKernels0, {1}, {kCode52}, kCompiler0},
  {kLayer4, {20, 180, 9, 1988}, Source::measured, 132, kConfig99, kKernels0, {1}, {kCode53}, kCompiler0},
  {kLayer4, {33, 42, 10, 217}, Source::measured, 132, kConfig26, kKernels0, {6}, {kCode31}, kCompiler0},
  {kLayer4, {4, 52, 13, 6979}, Source::measured, 132, kConfig100, kKernels0, {1}, {kCode52}, kCompiler0},
  {kLayer4, {1, 15, 15, 706}, Source::measured, 132, kConfig101, kKernels0, {3}, {kCode51}, kCompiler0},
  {kLayer4, {1, 16, 16, 256}, Source::measured, 132, kConfig7, kKernels0, {2}, {kCode36}, kCompiler0},
  {kLayer4, {1, 16, 16, 2048}, Source::measured, 132, kConfig101, kKernels0, {3}, {kCode51}, kCompiler0},
  {kLayer4, {1, 16, 16, 16384}, Source::measured, 132, kConfig102, kKernels0, {1}, {kCode52}, kCompiler0},
  {kLayer4, {8, 128, 16, 256}, Source::measured, 132, kConfig103, kKernels0, {2}, {kCode54}, kCompiler0},
  {kLayer4, {8, 128, 16, 2048}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode55}, kCompiler0},
  {kLayer4, {8, 128, 16, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode38}, kCompiler0},
  {kLayer4, {32, 512, 16, 256}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode56}, kCompiler0},
  {kLayer4, {32, 512, 16, 2048}, Source::measured, 132, kConfig13, kKernels0, {1}, {kCode37}, kCompiler0},
  {kLayer4, {32, 512, 16, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode38}, kCompiler0},
  {kLayer4, {120, 136, 17, 283}, Source::measured, 132, kConfig83, kKernels0, {12}, {kCode32}, kCompiler0},
  {kLayer4, {9, 26, 18, 2755}, Source::measured, 132, kConfig82, kKernels0, {6}, {kCode44}, kCompiler0},
  {kLayer4, {3, 63, 21, 50966}, Source::measured, 132, kConfig105, kKernels0, {1}, {kCode42}, kCompiler0},
  {kLayer4, {8, 29, 22, 7248}, Source::measured, 132, kConfig82, kKernels0, {6}, {kCode44}, kCompiler0},
  {kLayer4, {71, 95, 25, 4551}, Source::measured, 132, kConfig82, kKernels0, {6}, {kCode44}, kCompiler0},
  {kLayer4, {3, 28, 26, 10694}, Source::measured, 132, kConfig71, kKernels0, {1}, {kCode37}, kCompiler0},
  {kLayer4, {7, 32, 26, 757}, Source::measured, 132, kConfig7, kKernels0, {2}, {kCode36}, kCompiler0},
  {kLayer4, {9, 234, 26, 520}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode40}, kCompiler0},
  {kLayer4, {120, 148, 29, 148}, Source::measured, 132, kConfig83, kKernels0, {12}, {kCode32}, kCompiler0},
  {kLayer4, {3, 32, 30, 1612}, Source::measured, 132, kConfig93, kKernels0, {6}, {kCode31}, kCompiler0},
  {kLayer4, {3, 99, 33, 203}, Source::measured, 132, kConfig103, kKernels0, {2}, {kCode54}, kCompiler0},
  {kLayer4, {3, 99, 33, 337}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode55}, kCompiler0},
  {kLayer4, {3, 53, 51, 14709}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode38}, kCompiler0},
  {kLayer4, {1, 64, 64, 512}, Source::measured, 132, kConfig7, kKernels0, {2}, {kCode36}, kCompiler0},
  {kLayer4, {1, 64, 64, 16384}, Source::measured, 132, kConfig57, kKernels0, {1}, {kCode40}, kCompiler0},
  {kLayer4, {8, 71, 64, 512}, Source::measured, 132, kConfig106, kKernels0, {2}, {kCode54}, kCompiler0},
  {kLayer4, {8, 71, 64, 16384}, Source::measured, 132, kConfig107, kKernels0, {1, 3}, {kCode40, kCode41}, kCompiler0},
  {kLayer4, {8, 512, 64, 512}, Source::measured, 132, kConfig98, kKernels0, {1}, {kCode52}, kCompiler0},
  {kLayer4, {8, 512, 64, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode38}, kCompiler0},
  {kLayer4, {32, 95, 64, 512}, Source::measured, 132, kConfig7, kKernels0, {2}, {kCode36}, kCompiler0},
  {kLayer4, {32, 95, 64, 16384}, Source::measured, 132, kConfig108, kKernels0, {1, 3}, {kCode55, kCode41}, kCompiler0},
  {kLayer4, {32, 2048, 64, 512}, Source::measured, 132, kConfig73, kKernels0, {1}, {kCode42}, kCompiler0},
  {kLayer4, {32, 2048, 64, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode38}, kCompiler0},
  {kLayer4, {41, 115, 75, 222}, Source::measured, 132, kConfig26, kKernels0, {6}, {kCode31}, kCompiler0},
  {kLayer4, {50, 146, 97, 5594}, Source::measured, 132, kConfig82, kKernels0, {6}, {kCode44}, kCompiler0},
  {kLayer4, {23, 140, 118, 385}, Source::measured, 132, kConfig26, kKernels0, {6}, {kCode31}, kCompiler0},
  {kLayer4, {1, 128, 128, 128}, Source::measured, 132, kConfig106, kKernels0, {2}, {kCode54}, kCompiler0},
  {kLayer4, {8, 1024, 128, 128}, Source::measured, 132, kConfig109, kKernels0, {1}, {kCode57}, kCompiler0},
  {kLayer4, {13, 140, 128, 6041}, Source::measured, 132, kConfig108, kKernels0, {1, 3}, {kCode55, kCode41}, kCompiler0},
  {kLayer4, {64, 8192, 128, 128}, Source::measured, 132, kConfig109, kKernels0, {1}, {kCode57}, kCompiler0},
  {kLayer4, {44, 175, 132, 3968}, Source::measured, 132, kConfig82, kKernels0, {6}, {kCode44}, kCompiler0},
  {kLayer4, {3, 150, 148, 5580}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode38}, kCompiler0},
  {kLayer4, {12, 2100, 175, 1609}, Source::measured, 132, kConfig73, kKernels0, {1}, {kCode42}, kCompiler0},
  {kLayer4, {56, 272, 217, 735}, Source::measured, 132, kConfig82, kKernels0, {6}, {kCode44}, kCompiler0},
  {kLayer4, {121, 339, 219, 4885}, Source::measured, 132, kConfig89, kKernels0, {4}, {kCode48}, kCompiler0},
  {kLayer4, {69, 302, 234, 367}, Source::measured, 132, kConfig96, kKernels0, {3}, {kCode51}, kCompiler0},
  {kLayer4, {2, 470, 235, 651}, Source::measured, 132, kConfig98, kKernels0, {1}, {kCode52}, kCompiler0},
  {kLayer4, {1, 256, 256, 256}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode56}, kCompiler0},
  {kLayer4, {1, 256, 256, 2048}, Source::measured, 132, kConfig13, kKernels0, {1}, {kCode37}, kCompiler0},
  {kLayer4, {1, 256, 256, 16384}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode40}, kCompiler0},
  {kLayer4, {4, 1024, 256, 256}, Source::measured, 132, kConfig109, kKernels0, {1}, {kCode57}, kCompiler0},
  {kLayer4, {4, 1024, 256, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode38}, kCompiler0},
  {kLayer4, {8, 2048, 256, 2048}, Source::measured, 132, kConfig109, kKernels0, {1}, {kCode57}, kCompiler0},
  {kLayer4, {32, 8192, 256, 256}, Source::measured, 132, kConfig109, kKernels0, {1}, {kCode57}, kCompiler0},
  {kLayer4, {32, 8192, 256, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode38}, kCompiler0},
  {kLayer4, {33, 352, 320, 1442}, Source::measured, 132, kConfig72, kKernels0, {1, 3}, {kCode40, kCode41}, kCompiler0},
  {kLayer4, {5, 348, 344, 528}, Source::measured, 132, kConfig73, kKernels0, {1}, {kCode42}, kCompiler0},
  {kLayer4, {6, 354, 349, 1974}, Source::measured, 132, kConfig72, kKernels0, {1, 3}, {kCode40, kCode41}, kCompiler0},
  {kLayer4, {2, 754, 377, 80015}, Source::measured, 132, kConfig110, kKernels0, {1}, {kCode42}, kCompiler0},
  {kLayer4, {2, 1024, 512, 512}, Source::measured, 132, kConfig73, kKernels0, {1}, {kCode42}, kCompiler0},
  {kLayer4, {8, 519, 512, 512}, Source::measured, 132, kConfig13, kKernels0, {1}, {kCode37}, kCompiler0},
  {kLayer4, {8, 519, 512, 16384}, Source::measured, 132, kConfig72, kKernels0, {1, 3}, {kCode40, kCode41}, kCompiler0},
  {kLayer4, {16, 8192, 512, 512}, Source::measured, 132, kConfig109, kKernels0, {1}, {kCode57}, kCompiler0},
  {kLayer4, {32, 543, 512, 512}, Source::measured, 132, kConfig13, kKernels0, {1}, {kCode37}, kCompiler0},
  {kLayer4, {32, 543, 512, 16384}, Source::measured, 132, kConfig72, kKernels0, {1, 3}, {kCode40, kCode41}, kCompiler0},
  {kLayer4, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig73, kKernels0, {1}, {kCode42}, kCompiler0},
  {kLayer4, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig73, kKernels0, {1}, {kCode42}, kCompiler0},
  {kLayer4, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig73, kKernels0, {1}, {kCode42}, kCompiler0},
  {kLayer4, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig73, kKernels0, {1}, {kCode42}, kCompiler0},
  {kLayer4, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig73, kKernels0, {1}, {kCode42}, kCompiler0},
  {kLayer4, {8, 2055, 2048, 2048}, Source::measured, 132, kConfig111, kKernels0, {1, 3}, {kCode37, kCode41}, kCompiler0},
  {kLayer4, {8, 2055, 2048, 16384}, Source::measured, 132, kConfig72, kKernels0, {1, 3}, {kCode40, kCode41}, kCompiler0},
  {kLayer4, {8, 16384, 2048, 2048}, Source::measured, 132, kConfig73, kKernels0, {1}, {kCode42}, kCompiler0},
  {kLayer4, {32, 2079, 2048, 2048}, Source::measured, 132, kConfig111, kKernels0, {1, 3}, {kCode37, kCode41}, kCompiler0},
  {kLayer4, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig72, kKernels0, {1, 3}, {kCode40, kCode41}, kCompiler0},
  {kLayer4, {2, 2352, 2351, 2981}, Source::measured, 132, kConfig73, kKernels0, {1}, {kCode42}, kCompiler0},
  {kLayer4, {31, 3184, 3154, 5970}, Source::measured, 132, kConfig73, kKernels0, {1}, {kCode42}, kCompiler0},
  {kLayer4, {2, 8192, 4096, 4096}, Source::measured, 132, kConfig73, kKernels0, {1}, {kCode42}, kCompiler0},
  {kLayer4, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode40}, kCompiler0},
  {kLayer4, {1, 8192, 8192, 32768}, Source::measured, 132, kConfig73, kKernels0, {1}, {kCode42}, kCompiler0},
  {kLayer5, {1, 1, 1, 4096}, Source::measured, 132, kConfig5, kKernels0, {3}, {kCode29}, kCompiler0},
  {kLayer5, {5, 5, 1, 4096}, Source::measured, 132, kConfig5, kKernels0, {3}, {kCode29}, kCompiler0},
  {kLayer5, {7, 7, 1, 4096}, Source::measured, 132, kConfig5, kKernels0, {3}, {kCode29}, kCompiler0},
  {kLayer5, {8, 8, 1, 4096}, Source::measured, 132, kConfig5, kKernels0, {3}, {kCode29}, kCompiler0},
  {kLayer5, {11, 11, 1, 4096}, Source::measured, 132, kConfig5, kKernels0, {3}, {kCode29}, kCompiler0},
  {kLayer5, {32, 32, 1, 4096}, Source::measured, 132, kConfig24, kKernels0, {6}, {kCode43}, kCompiler0},
  {kLayer5, {46, 46, 1, 4096}, Source::measured, 132, kConfig26, kKernels0, {6}, {kCode31}, kCompiler0},
  {kLayer5, {128, 128, 1, 4096}, Source::measured, 132, kConfig83, kKernels0, {12}, {kCode32}, kCompiler0},
  {kLayer5, {1, 4, 4, 4096}, Source::measured, 132, kConfig24, kKernels0, {6}, {kCode43}, kCompiler0},
  {kLayer5, {8, 32, 4, 4096}, Source::measured, 132, kConfig112, kKernels0, {3}, {kCode45}, kCompiler0},
  {kLayer5, {32, 128, 4, 4096}, Source::measured, 132, kConfig113, kKernels0, {6}, {kCode58}, kCompiler0},
  {kLayer5, {128, 512, 4, 4096}, Source::measured, 132, kConfig114, kKernels0, {8}, {kCode59}, kCompiler0},
  {kLayer5, {12, 96, 8, 4096}, Source::measured, 132, kConfig106, kKernels0, {2}, {kCode54}, kCompiler0},
  {kLayer5, {62, 496, 8, 4096}, Source::measured, 132, kConfig114, kKernels0, {8}, {kCode59}, kCompiler0},
  {kLayer5, {1, 64, 64, 4096}, Source::measured, 132, kConfig7, kKernels0, {2}, {kCode36}, kCompiler0},
  {kLayer5, {1, 117, 117, 4096}, Source::measured, 132, kConfig113, kKernels0, {6}, {kCode58}, kCompiler0},
  {kLayer5, {1, 512, 512, 4096}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode56}, kCompiler0},
  {kLayer5, {1, 4096, 4096, 4096}, Source::measured, 132, kConfig109, kKernels0, {1}, {kCode57}, kCompiler0},
  {kLayer6, {1, 1, 1, 512}, Source::measured, 132, kConfig65, kKernels0, {4}, {kCode60}, kCompiler0},
  {kLayer6, {1, 1, 1, 4096}, Source::measured, 132, kConfig115, kKernels0, {2}, {kCode61}, kCompiler0},
  {kLayer6, {1, 1, 1, 32768}, Source::measured, 132, kConfig2, kKernels0, {4}, {kCode60}, kCompiler0},
  {kLayer6, {1, 16, 16, 512}, Source::measured, 132, kConfig116, kKernels0, {2}, {kCode62}, kCompiler0},
  {kLayer6, {1, 16, 16, 4096}, Source::measured, 132, kConfig117, kKernels0, {1}, {kCode63}, kCompiler0},
  {kLayer6, {1, 16, 16, 32768}, Source::measured, 132, kConfig117, kKernels0, {1}, {kCode63}, kCompiler0},
  {kLayer6, {1, 512, 512, 512}, Source::measured, 132, kConfig118, kKernels0, {1}, {kCode64}, kCompiler0},
  {kLayer6, {1, 512, 512, 4096}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer6, {1, 512, 512, 32768}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode65}, kCompiler0},
  {kLayer7, {1, 1, 1, 768}, Source::measured, 132, kConfig85, kKernels0, {4}, {kCode60}, kCompiler0},
  {kLayer7, {1, 1, 1, 3132}, Source::measured, 132, kConfig2, kKernels0, {4}, {kCode60}, kCompiler0},
  {kLayer7, {1, 1, 1, 4096}, Source::measured, 132, kConfig115, kKernels0, {2}, {kCode61}, kCompiler0},
  {kLayer7, {1, 1, 1, 32768}, Source::measured, 132, kConfig119, kKernels0, {2}, {kCode61}, kCompiler0},
  {kLayer7, {1, 5, 5, 2304}, Source::measured, 132, kConfig120, kKernels0, {1}, {kCode63}, kCompiler0},
  {kLayer7, {1, 8, 8, 768}, Source::measured, 132, kConfig121, kKernels0, {2}, {kCode66}, kCompiler0},
  {kLayer7, {1, 8, 8, 4096}, Source::measured, 132, kConfig117, kKernels0, {1}, {kCode63}, kCompiler0},
  {kLayer7, {1, 8, 8, 32768}, Source::measured, 132, kConfig117, kKernels0, {1}, {kCode63}, kCompiler0},
  {kLayer7, {1, 15, 15, 1581}, Source::measured, 132, kConfig120, kKernels0, {1}, {kCode63}, kCompiler0},
  {kLayer7, {1, 21, 21, 8971}, Source::measured, 132, kConfig122, kKernels0, {1}, {kCode67}, kCompiler0},
  {kLayer7, {1, 512, 512, 768}, Source::measured, 132, kConfig13, kKernels0, {1}, {kCode68}, kCompiler0},
  {kLayer7, {1, 512, 512, 4096}, Source::measured, 132, kConfig13, kKernels0, {1}, {kCode68}, kCompiler0},
  {kLayer7, {1, 512, 512, 32768}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode69}, kCompiler0},
  {kLayer8, {1, 1, 1, 512}, Source::measured, 132, kConfig123, kKernels0, {3}, {kCode70}, kCompiler0},
  {kLayer8, {1, 1, 1, 4096}, Source::measured, 132, kConfig115, kKernels0, {3}, {kCode71}, kCompiler0},
  {kLayer8, {1, 1, 1, 32768}, Source::measured, 132, kConfig119, kKernels0, {3}, {kCode71}, kCompiler0},
  {kLayer8, {1, 16, 16, 512}, Source::measured, 132, kConfig116, kKernels0, {2}, {kCode72}, kCompiler0},
  {kLayer8, {1, 16, 16, 4096}, Source::measured, 132, kConfig124, kKernels0, {2}, {kCode72}, kCompiler0},
  {kLayer8, {1, 16, 16, 32768}, Source::measured, 132, kConfig125, kKernels0, {1}, {kCode73}, kCompiler0},
  {kLayer8, {1, 512, 512, 512}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode74}, kCompiler0},
  {kLayer8, {1, 512, 512, 4096}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode74}, kCompiler0},
  {kLayer8, {1, 512, 512, 32768}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode74}, kCompiler0},
  {kLayer9, {1, 1, 1, 768}, Source::measured, 132, kConfig126, kKernels0, {3}, {kCode70}, kCompiler0},
  {kLayer9, {1, 1, 1, 4096}, Source::measured, 132, kConfig115, kKernels0, {3}, {kCode71}, kCompiler0},
  {kLayer9, {1, 1, 1, 32768}, Source::measured, 132, kConfig119, kKernels0, {3}, {kCode71}, kCompiler0},
  {kLayer9, {1, 3, 3, 869}, Source::measured, 132, kConfig127, kKernels0, {3}, {kCode71}, kCompiler0},
  {kLayer9, {1, 7, 7, 1917}, Source::measured, 132, kConfig128, kKernels0, {1}, {kCode75}, kCompiler0},
  {kLayer9, {1, 8, 8, 768}, Source::measured, 132, kConfig129, kKernels0, {1}, {kCode75}, kCompiler0},
  {kLayer9, {1, 8, 8, 4096}, Source::measured, 132, kConfig125, kKernels0, {1}, {kCode73}, kCompiler0},
  {kLayer9, {1, 8, 8, 32768}, Source::measured, 132, kConfig125, kKernels0, {1}, {kCode73}, kCompiler0},
  {kLayer9, {1, 9, 9, 13626}, Source::measured, 132, kConfig46, kKernels0, {1}, {kCode74}, kCompiler0},
  {kLayer9, {1, 134, 134, 12585}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode76}, kCompiler0},
  {kLayer9, {1, 512, 512, 768}, Source::measured, 132, kConfig13, kKernels0, {1}, {kCode77}, kCompiler0},
  {kLayer9, {1, 512, 512, 4096}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode74}, kCompiler0},
  {kLayer9, {1, 512, 512, 32768}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode74}, kCompiler0},
  {kLayer10, {1, 1, 1, 512}, Source::measured, 132, kConfig65, kKernels0, {6}, {kCode78}, kCompiler0},
  {kLayer10, {1, 1, 1, 4096}, Source::measured, 132, kConfig115, kKernels0, {3}, {kCode79}, kCompiler0},
  {kLayer10, {1, 1, 1, 32768}, Source::measured, 132, kConfig130, kKernels0, {6}, {kCode78}, kCompiler0},
  {kLayer10, {1, 16, 16, 512}, Source::measured, 132, kConfig116, kKernels0, {2}, {kCode80}, kCompiler0},
  {kLayer10, {1, 16, 16, 4096}, Source::measured, 132, kConfig124, kKernels0, {2}, {kCode80}, kCompiler0},
  {kLayer10, {1, 16, 16, 32768}, Source::measured, 132, kConfig125, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer10, {1, 512, 512, 512}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer10, {1, 512, 512, 4096}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer10, {1, 512, 512, 32768}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode83}, kCompiler0},
  {kLayer11, {1, 1, 1, 768}, Source::measured, 132, kConfig131, kKernels0, {3}, {kCode84}, kCompiler0},
  {kLayer11, {1, 1, 1, 4096}, Source::measured, 132, kConfig132, kKernels0, {3}, {kCode84}, kCompiler0},
  {kLayer11, {1, 1, 1, 32768}, Source::measured, 132, kConfig130, kKernels0, {6}, {kCode78}, kCompiler0},
  {kLayer11, {1, 3, 3, 9204}, Source::measured, 132, kConfig67, kKernels0, {6}, {kCode78}, kCompiler0},
  {kLayer11, {1, 8, 8, 768}, Source::measured, 132, kConfig133, kKernels0, {1}, {kCode85}, kCompiler0},
  {kLayer11, {1, 8, 8, 4096}, Source::measured, 132, kConfig125, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer11, {1, 8, 8, 32768}, Source::measured, 132, kConfig125, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer11, {1, 12, 12, 961}, Source::measured, 132, kConfig134, kKernels0, {1}, {kCode86}, kCompiler0},
  {kLayer11, {1, 15, 15, 12087}, Source::measured, 132, kConfig46, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer11, {1, 17, 17, 1971}, Source::measured, 132, kConfig135, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer11, {1, 19, 19, 4305}, Source::measured, 132, kConfig135, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer11, {1, 29, 29, 1932}, Source::measured, 132, kConfig136, kKernels0, {1}, {kCode81}, kCompiler0},
  {kLayer11, {1, 512, 512, 768}, Source::measured, 132, kConfig13, kKernels0, {1}, {kCode87}, kCompiler0},
  {kLayer11, {1, 512, 512, 4096}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode82}, kCompiler0},
  {kLayer11, {1, 512, 512, 32768}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode83}, kCompiler0},
  {kLayer12, {1, 1, 1, 1024}, Source::measured, 132, kConfig137, kKernels0, {4}, {kCode88}, kCompiler0},
  {kLayer12, {1, 1, 1, 4096}, Source::measured, 132, kConfig137, kKernels0, {4}, {kCode88}, kCompiler0},
  {kLayer12, {1, 1, 1, 16384}, Source::measured, 132, kConfig138, kKernels0, {4}, {kCode89}, kCompiler0},
  {kLayer12, {4, 4, 1, 1024}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode90}, kCompiler0},
  {kLayer12, {4, 4, 1, 4096}, Source::measured, 132, kConfig139, kKernels0, {1}, {kCode90}, kCompiler0},
  {kLayer12, {4, 4, 1, 16384}, Source::measured, 132, kConfig140, kKernels0, {2}, {kCode91}, kCompiler0},
  {kLayer12, {32, 32, 1, 1024}, Source::measured, 132, kConfig25, kKernels0, {4}, {kCode88}, kCompiler0},
  {kLayer12, {32, 32, 1, 4096}, Source::measured, 132, kConfig140, kKernels0, {2}, {kCode91}, kCompiler0},
  {kLayer12, {1, 4, 4, 2048}, Source::measured, 132, kConfig137, kKernels0, {4}, {kCode88}, kCompiler0},
  {kLayer12, {1, 4, 4, 16384}, Source::measured, 132, kConfig141, kKernels0, {4}, {kCode89}, kCompiler0},
  {kLayer12, {32, 128, 4, 2048}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode90}, kCompiler0},
  {kLayer12, {1, 64, 64, 512}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode90}, kCompiler0},
  {kLayer12, {1, 64, 64, 16384}, Source::measured, 132, kConfig142, kKernels0, {1}, {kCode92}, kCompiler0},
  {kLayer12, {8, 512, 64, 512}, Source::measured, 132, kConfig47, kKernels0, {1}, {kCode92}, kCompiler0},
  {kLayer12, {8, 512, 64, 16384}, Source::measured, 132, kConfig143, kKernels0, {1}, {kCode93}, kCompiler0},
  {kLayer12, {32, 95, 64, 512}, Source::measured, 132, kConfig144, kKernels0, {1}, {kCode94}, kCompiler0},
  {kLayer12, {32, 543, 512, 512}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode95}, kCompiler0},
  {kLayer12, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode95}, kCompiler0},
  {kLayer12, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode96}, kCompiler0},
  {kLayer12, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode95}, kCompiler0},
  {kLayer12, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode95}, kCompiler0},
  {kLayer12, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode95}, kCompiler0},
  {kLayer13, {1, 1, 1, 1024}, Source::measured, 132, kConfig145, kKernels0, {8}, {kCode97}, kCompiler0},
  {kLayer13, {1, 1, 1, 4096}, Source::measured, 132, kConfig146, kKernels0, {8}, {kCode98}, kCompiler0},
  {kLayer13, {1, 1, 1, 16384}, Source::measured, 132, kConfig147, kKernels0, {8}, {kCode97}, kCompiler0},
  {kLayer13, {4, 4, 1, 1024}, Source::measured, 132, kConfig148, kKernels0, {8}, {kCode97}, kCompiler0},
  {kLayer13, {4, 4, 1, 4096}, Source::measured, 132, kConfig148, kKernels0, {8}, {kCode97}, kCompiler0},
  {kLayer13, {4, 4, 1, 16384}, Source::measured, 132, kConfig149, kKernels0, {2}, {kCode99}, kCompiler0},
  {kLayer13, {32, 32, 1, 1024}, Source::measured, 132, kConfig83, kKernels0, {8}, {kCode97}, kCompiler0},
  {kLayer13, {32, 32, 1, 4096}, Source::measured, 132, kConfig6, kKernels0, {4}, {kCode100}, kCompiler0},
  {kLayer13, {32, 32, 1, 16384}, Source::measured, 132, kConfig150, kKernels0, {2}, {kCode101}, kCompiler0},
  {kLayer13, {1, 4, 4, 2048}, Source::measured, 132, kConfig65, kKernels0, {4}, {kCode102}, kCompiler0},
  {kLayer13, {1, 4, 4, 16384}, Source::measured, 132, kConfig147, kKernels0, {8}, {kCode97}, kCompiler0},
  {kLayer13, {32, 128, 4, 2048}, Source::measured, 132, kConfig6, kKernels0, {4}, {kCode100}, kCompiler0},
  {kLayer13, {32, 128, 4, 16384}, Source::measured, 132, kConfig151, kKernels0, {4}, {kCode102}, kCompiler0},
  {kLayer13, {1, 64, 64, 512}, Source::measured, 132, kConfig152, kKernels0, {2}, {kCode103}, kCompiler0},
  {kLayer13, {1, 64, 64, 16384}, Source::measured, 132, kConfig136, kKernels0, {1}, {kCode104}, kCompiler0},
  {kLayer13, {8, 512, 64, 512}, Source::measured, 132, kConfig144, kKernels0, {1}, {kCode105}, kCompiler0},
  {kLayer13, {8, 512, 64, 16384}, Source::measured, 132, kConfig40, kKernels0, {1}, {kCode106}, kCompiler0},
  {kLayer13, {32, 95, 64, 512}, Source::measured, 132, kConfig34, kKernels0, {4}, {kCode107}, kCompiler0},
  {kLayer13, {32, 95, 64, 16384}, Source::measured, 132, kConfig153, kKernels0, {1}, {kCode108}, kCompiler0},
  {kLayer13, {32, 543, 512, 512}, Source::measured, 132, kConfig72, kKernels0, {1, 2}, {kCode109, kCode99}, kCompiler0},
  {kLayer13, {32, 543, 512, 16384}, Source::measured, 132, kConfig72, kKernels0, {1, 2}, {kCode109, kCode99}, kCompiler0},
  {kLayer13, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode109}, kCompiler0},
  {kLayer13, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode109}, kCompiler0},
  {kLayer13, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode109}, kCompiler0},
  {kLayer13, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode109}, kCompiler0},
  {kLayer13, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig72, kKernels0, {1, 2}, {kCode109, kCode99}, kCompiler0},
  {kLayer13, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode109}, kCompiler0},
  {kLayer14, {1, 1, 1, 512}, Source::measured, 132, kConfig136, kKernels0, {1}, {kCode110}, kCompiler0},
  {kLayer14, {1, 1, 1, 4096}, Source::measured, 132, kConfig136, kKernels0, {1}, {kCode110}, kCompiler0},
  {kLayer14, {1, 1, 1, 32768}, Source::measured, 132, kConfig136, kKernels0, {1}, {kCode110}, kCompiler0},
  {kLayer14, {1, 16, 16, 512}, Source::measured, 132, kConfig154, kKernels0, {4}, {kCode111}, kCompiler0},
  {kLayer14, {1, 16, 16, 4096}, Source::measured, 132, kConfig136, kKernels0, {1}, {kCode110}, kCompiler0},
  {kLayer14, {1, 16, 16, 32768}, Source::measured, 132, kConfig136, kKernels0, {1}, {kCode110}, kCompiler0},
  {kLayer14, {1, 512, 512, 512}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode112}, kCompiler0},
  {kLayer14, {1, 512, 512, 4096}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode113}, kCompiler0},
  {kLayer14, {1, 512, 512, 32768}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode112}, kCompiler0},
  {kLayer15, {1, 1, 1, 512}, Source::measured, 132, kConfig155, kKernels0, {2}, {kCode114}, kCompiler0},
  {kLayer15, {1, 1, 1, 4096}, Source::measured, 132, kConfig156, kKernels0, {4}, {kCode115}, kCompiler0},
  {kLayer15, {1, 1, 1, 32768}, Source::measured, 132, kConfig157, kKernels0, {4}, {kCode116}, kCompiler0},
  {kLayer15, {1, 16, 16, 512}, Source::measured, 132, kConfig158, kKernels0, {2}, {kCode114}, kCompiler0},
  {kLayer15, {1, 16, 16, 4096}, Source::measured, 132, kConfig156, kKernels0, {4}, {kCode115}, kCompiler0},
  {kLayer15, {1, 16, 16, 32768}, Source::measured, 132, kConfig157, kKernels0, {4}, {kCode116}, kCompiler0},
  {kLayer15, {1, 512, 512, 512}, Source::measured, 132, kConfig159, kKernels0, {1}, {kCode117}, kCompiler0},
  {kLayer15, {1, 512, 512, 4096}, Source::measured, 132, kConfig160, kKernels0, {1}, {kCode118}, kCompiler0},
  {kLayer15, {1, 512, 512, 32768}, Source::measured, 132, kConfig160, kKernels0, {1}, {kCode118}, kCompiler0},
  {kLayer16, {1, 1, 1, 512}, Source::measured, 132, kConfig161, kKernels0, {2}, {kCode119}, kCompiler0},
  {kLayer16, {1, 1, 1, 4096}, Source::measured, 132, kConfig162, kKernels0, {4}, {kCode120}, kCompiler0},
  {kLayer16, {1, 1, 1, 32768}, Source::measured, 132, kConfig157, kKernels0, {4}, {kCode121}, kCompiler0},
  {kLayer16, {1, 16, 16, 512}, Source::measured, 132, kConfig163, kKernels0, {2}, {kCode119}, kCompiler0},
  {kLayer16, {1, 16, 16, 4096}, Source::measured, 132, kConfig162, kKernels0, {4}, {kCode120}, kCompiler0},
  {kLayer16, {1, 16, 16, 32768}, Source::measured, 132, kConfig157, kKernels0, {4}, {kCode121}, kCompiler0},
  {kLayer16, {1, 512, 512, 512}, Source::measured, 132, kConfig159, kKernels0, {1}, {kCode122}, kCompiler0},
  {kLayer16, {1, 512, 512, 4096}, Source::measured, 132, kConfig160, kKernels0, {1}, {kCode123}, kCompiler0},
  {kLayer16, {1, 512, 512, 32768}, Source::measured, 132, kConfig160, kKernels0, {1}, {kCode123}, kCompiler0},
  {kLayer17, {1, 1, 1, 1024}, Source::measured, 132, kConfig164, kKernels0, {2}, {kCode124}, kCompiler0},
  {kLayer17, {1, 1, 1, 8192}, Source::measured, 132, kConfig165, kKernels0, {2}, {kCode124}, kCompiler0},
  {kLayer17, {1, 1, 1, 131072}, Source::measured, 132, kConfig166, kKernels0, {8}, {kCode125}, kCompiler0},
  {kLayer17, {4, 4, 1, 1024}, Source::measured, 132, kConfig123, kKernels0, {2}, {kCode124}, kCompiler0},
  {kLayer17, {4, 4, 1, 8192}, Source::measured, 132, kConfig0, kKernels0, {4}, {kCode126}, kCompiler0},
  {kLayer17, {4, 4, 1, 131072}, Source::measured, 132, kConfig6, kKernels0, {4}, {kCode127}, kCompiler0},
  {kLayer17, {12, 12, 1, 687}, Source::measured, 132, kConfig167, kKernels0, {8}, {kCode128}, kCompiler0},
  {kLayer17, {15, 15, 1, 1415}, Source::measured, 132, kConfig168, kKernels0, {4}, {kCode126}, kCompiler0},
  {kLayer17, {18, 18, 1, 1327}, Source::measured, 132, kConfig169, kKernels0, {8}, {kCode125}, kCompiler0},
  {kLayer17, {32, 32, 1, 1024}, Source::measured, 132, kConfig70, kKernels0, {2}, {kCode129}, kCompiler0},
  {kLayer17, {32, 32, 1, 8192}, Source::measured, 132, kConfig6, kKernels0, {4}, {kCode127}, kCompiler0},
  {kLayer17, {24, 48, 2, 650}, Source::measured, 132, kConfig170, kKernels0, {8}, {kCode128}, kCompiler0},
  {kLayer17, {3, 537, 179, 37608}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode130}, kCompiler0},
  {kLayer17, {1, 512, 512, 512}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode131}, kCompiler0},
  {kLayer17, {1, 512, 512, 8192}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode131}, kCompiler0},
  {kLayer17, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode131}, kCompiler0},
  {kLayer17, {4, 8192, 2048, 2048}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode131}, kCompiler0},
  {kLayer18, {1, 1, 1, 1024}, Source::measured, 132, kConfig138, kKernels0, {4}, {kCode132}, kCompiler0},
  {kLayer18, {1, 1, 1, 8192}, Source::measured, 132, kConfig165, kKernels0, {2}, {kCode133}, kCompiler0},
  {kLayer18, {1, 1, 1, 131072}, Source::measured, 132, kConfig171, kKernels0, {4}, {kCode132}, kCompiler0},
  {kLayer18, {4, 4, 1, 1024}, Source::measured, 132, kConfig138, kKernels0, {4}, {kCode132}, kCompiler0},
  {kLayer18, {4, 4, 1, 8192}, Source::measured, 132, kConfig138, kKernels0, {4}, {kCode132}, kCompiler0},
  {kLayer18, {4, 4, 1, 131072}, Source::measured, 132, kConfig172, kKernels0, {4}, {kCode134}, kCompiler0},
  {kLayer18, {32, 32, 1, 1024}, Source::measured, 132, kConfig173, kKernels0, {2}, {kCode133}, kCompiler0},
  {kLayer18, {32, 32, 1, 8192}, Source::measured, 132, kConfig172, kKernels0, {4}, {kCode134}, kCompiler0},
  {kLayer18, {1, 512, 512, 512}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer18, {1, 512, 512, 8192}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer18, {1, 516, 516, 15137}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode136}, kCompiler0},
  {kLayer18, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer18, {4, 8192, 2048, 2048}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer19, {1, 1, 1, 1024}, Source::measured, 132, kConfig4, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer19, {1, 1, 1, 4096}, Source::measured, 132, kConfig4, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer19, {1, 1, 1, 16384}, Source::measured, 132, kConfig17, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer19, {4, 4, 1, 1024}, Source::measured, 132, kConfig146, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer19, {4, 4, 1, 4096}, Source::measured, 132, kConfig3, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer19, {4, 4, 1, 16384}, Source::measured, 132, kConfig146, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer19, {32, 32, 1, 1024}, Source::measured, 132, kConfig24, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer19, {32, 32, 1, 4096}, Source::measured, 132, kConfig174, kKernels0, {6}, {kCode139}, kCompiler0},
  {kLayer19, {32, 32, 1, 16384}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer19, {1, 4, 4, 2048}, Source::measured, 132, kConfig4, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer19, {1, 4, 4, 16384}, Source::measured, 132, kConfig17, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer19, {32, 128, 4, 2048}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer19, {32, 128, 4, 16384}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer19, {1, 64, 64, 512}, Source::measured, 132, kConfig176, kKernels0, {2}, {kCode141}, kCompiler0},
  {kLayer19, {1, 64, 64, 16384}, Source::measured, 132, kConfig177, kKernels0, {1}, {kCode142}, kCompiler0},
  {kLayer19, {8, 512, 64, 512}, Source::measured, 132, kConfig103, kKernels0, {1}, {kCode143}, kCompiler0},
  {kLayer19, {8, 512, 64, 16384}, Source::measured, 132, kConfig99, kKernels0, {1}, {kCode144}, kCompiler0},
  {kLayer19, {32, 95, 64, 512}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode143}, kCompiler0},
  {kLayer19, {32, 95, 64, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode145}, kCompiler0},
  {kLayer19, {32, 543, 512, 512}, Source::measured, 132, kConfig144, kKernels0, {1}, {kCode146}, kCompiler0},
  {kLayer19, {32, 543, 512, 16384}, Source::measured, 132, kConfig178, kKernels0, {1, 2}, {kCode147, kCode140}, kCompiler0},
  {kLayer19, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig179, kKernels0, {1}, {kCode148}, kCompiler0},
  {kLayer19, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig180, kKernels0, {1}, {kCode149}, kCompiler0},
  {kLayer19, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer19, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig180, kKernels0, {1}, {kCode149}, kCompiler0},
  {kLayer19, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode145}, kCompiler0},
  {kLayer19, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer20, {1, 1, 1, 1024}, Source::measured, 132, kConfig4, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer20, {1, 1, 1, 4096}, Source::measured, 132, kConfig181, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer20, {1, 1, 1, 16384}, Source::measured, 132, kConfig17, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer20, {4, 4, 1, 1024}, Source::measured, 132, kConfig146, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer20, {4, 4, 1, 4096}, Source::measured, 132, kConfig3, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer20, {4, 4, 1, 16384}, Source::measured, 132, kConfig146, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer20, {32, 32, 1, 1024}, Source::measured, 132, kConfig24, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer20, {32, 32, 1, 4096}, Source::measured, 132, kConfig174, kKernels0, {6}, {kCode139}, kCompiler0},
  {kLayer20, {32, 32, 1, 16384}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer20, {1, 4, 4, 2048}, Source::measured, 132, kConfig4, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer20, {1, 4, 4, 16384}, Source::measured, 132, kConfig17, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer20, {32, 128, 4, 2048}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer20, {32, 128, 4, 16384}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer20, {1, 64, 64, 512}, Source::measured, 132, kConfig182, kKernels0, {1}, {kCode146}, kCompiler0},
  {kLayer20, {1, 64, 64, 16384}, Source::measured, 132, kConfig183, kKernels0, {1}, {kCode151}, kCompiler0},
  {kLayer20, {8, 512, 64, 512}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer20, {8, 512, 64, 16384}, Source::measured, 132, kConfig184, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer20, {32, 95, 64, 512}, Source::measured, 132, kConfig185, kKernels0, {1}, {kCode151}, kCompiler0},
  {kLayer20, {32, 95, 64, 16384}, Source::measured, 132, kConfig186, kKernels0, {1}, {kCode153}, kCompiler0},
  {kLayer20, {32, 543, 512, 512}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer20, {32, 543, 512, 16384}, Source::measured, 132, kConfig187, kKernels0, {1, 2}, {kCode150, kCode140}, kCompiler0},
  {kLayer20, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig54, kKernels0, {1}, {kCode154}, kCompiler0},
  {kLayer20, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer20, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer20, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig188, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer20, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig189, kKernels0, {1}, {kCode155}, kCompiler0},
  {kLayer20, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer21, {1, 1, 1, 128}, Source::measured, 132, kConfig24, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer21, {1, 1, 1, 1024}, Source::measured, 132, kConfig4, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer21, {1, 1, 1, 4096}, Source::measured, 132, kConfig18, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer21, {1, 1, 1, 16384}, Source::measured, 132, kConfig18, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer21, {1, 1, 1, 131072}, Source::measured, 132, kConfig190, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer21, {2, 2, 1, 153}, Source::measured, 132, kConfig191, kKernels0, {1}, {kCode156}, kCompiler0},
  {kLayer21, {4, 4, 1, 128}, Source::measured, 132, kConfig24, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer21, {4, 4, 1, 1024}, Source::measured, 132, kConfig146, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer21, {4, 4, 1, 4096}, Source::measured, 132, kConfig4, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer21, {4, 4, 1, 16384}, Source::measured, 132, kConfig17, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer21, {4, 4, 1, 131072}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer21, {5, 5, 1, 2260}, Source::measured, 132, kConfig192, kKernels0, {6}, {kCode157}, kCompiler0},
  {kLayer21, {9, 9, 1, 262}, Source::measured, 132, kConfig191, kKernels0, {1}, {kCode156}, kCompiler0},
  {kLayer21, {12, 12, 1, 1039}, Source::measured, 132, kConfig80, kKernels0, {6}, {kCode157}, kCompiler0},
  {kLayer21, {16, 16, 1, 128}, Source::measured, 132, kConfig24, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer21, {16, 16, 1, 1024}, Source::measured, 132, kConfig193, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer21, {16, 16, 1, 4096}, Source::measured, 132, kConfig146, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer21, {16, 16, 1, 16384}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer21, {16, 16, 1, 131072}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer21, {32, 32, 1, 128}, Source::measured, 132, kConfig24, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer21, {32, 32, 1, 1024}, Source::measured, 132, kConfig5, kKernels0, {1}, {kCode158}, kCompiler0},
  {kLayer21, {32, 32, 1, 4096}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer21, {32, 32, 1, 16384}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer21, {39, 39, 1, 390}, Source::measured, 132, kConfig27, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer21, {128, 128, 1, 128}, Source::measured, 132, kConfig27, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer21, {128, 128, 1, 1024}, Source::measured, 132, kConfig27, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer21, {128, 128, 1, 4096}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer21, {128, 128, 1, 16384}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer21, {4, 8, 2, 160}, Source::measured, 132, kConfig194, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer21, {62, 124, 2, 842}, Source::measured, 132, kConfig24, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer21, {6, 8, 3, 379}, Source::measured, 132, kConfig195, kKernels0, {4}, {kCode160}, kCompiler0},
  {kLayer21, {8, 24, 3, 1206}, Source::measured, 132, kConfig196, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer21, {14, 16, 3, 855}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode161}, kCompiler0},
  {kLayer21, {1, 4, 4, 256}, Source::measured, 132, kConfig196, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer21, {1, 4, 4, 2048}, Source::measured, 132, kConfig0, kKernels0, {3}, {kCode162}, kCompiler0},
  {kLayer21, {1, 4, 4, 16384}, Source::measured, 132, kConfig197, kKernels0, {2}, {kCode141}, kCompiler0},
  {kLayer21, {2, 5, 4, 8200}, Source::measured, 132, kConfig198, kKernels0, {3}, {kCode163}, kCompiler0},
  {kLayer21, {4, 16, 4, 1392}, Source::measured, 132, kConfig3, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer21, {6, 24, 4, 250}, Source::measured, 132, kConfig5, kKernels0, {1}, {kCode158}, kCompiler0},
  {kLayer21, {8, 11, 4, 512}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode161}, kCompiler0},
  {kLayer21, {8, 11, 4, 16384}, Source::measured, 132, kConfig199, kKernels0, {1}, {kCode164}, kCompiler0},
  {kLayer21, {8, 32, 4, 256}, Source::measured, 132, kConfig47, kKernels0, {1}, {kCode165}, kCompiler0},
  {kLayer21, {8, 32, 4, 2048}, Source::measured, 132, kConfig142, kKernels0, {1}, {kCode165}, kCompiler0},
  {kLayer21, {8, 32, 4, 16384}, Source::measured, 132, kConfig199, kKernels0, {1}, {kCode164}, kCompiler0},
  {kLayer21, {11, 14, 4, 904}, Source::measured, 132, kConfig200, kKernels0, {1}, {kCode156}, kCompiler0},
  {kLayer21, {28, 31, 4, 2454}, Source::measured, 132, kConfig201, kKernels0, {2}, {kCode166}, kCompiler0},
  {kLayer21, {32, 35, 4, 512}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode143}, kCompiler0},
  {kLayer21, {32, 35, 4, 16384}, Source::measured, 132, kConfig201, kKernels0, {2}, {kCode166}, kCompiler0},
  {kLayer21, {32, 128, 4, 256}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode143}, kCompiler0},
  {kLayer21, {32, 128, 4, 2048}, Source::measured, 132, kConfig32, kKernels0, {1}, {kCode167}, kCompiler0},
  {kLayer21, {32, 128, 4, 16384}, Source::measured, 132, kConfig199, kKernels0, {1}, {kCode164}, kCompiler0},
  {kLayer21, {39, 156, 4, 1632}, Source::measured, 132, kConfig199, kKernels0, {1}, {kCode164}, kCompiler0},
  {kLayer21, {3, 7, 5, 396}, Source::measured, 132, kConfig202, kKernels0, {4}, {kCode160}, kCompiler0},
  {kLayer21, {4, 20, 5, 607}, Source::measured, 132, kConfig203, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer21, {5, 9, 5, 7744}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode156}, kCompiler0},
  {kLayer21, {15, 19, 5, 2174}, Source::measured, 132, kConfig205, kKernels0, {3}, {kCode163}, kCompiler0},
  {kLayer21, {91, 455, 5, 2180}, Source::measured, 132, kConfig199, kKernels0, {1}, {kCode164}, kCompiler0},
  {kLayer21, {7, 12, 6, 664}, Source::measured, 132, kConfig206, kKernels0, {1}, {kCode156}, kCompiler0},
  {kLayer21, {106, 111, 6, 281}, Source::measured, 132, kConfig33, kKernels0, {4}, {kCode160}, kCompiler0},
  {kLayer21, {37, 43, 7, 716}, Source::measured, 132, kConfig207, kKernels0, {2}, {kCode141}, kCompiler0},
  {kLayer21, {4, 11, 8, 21235}, Source::measured, 132, kConfig208, kKernels0, {1}, {kCode156}, kCompiler0},
  {kLayer21, {31, 248, 8, 279}, Source::measured, 132, kConfig191, kKernels0, {1}, {kCode156}, kCompiler0},
  {kLayer21, {3, 11, 9, 3837}, Source::measured, 132, kConfig209, kKernels0, {1}, {kCode156}, kCompiler0},
  {kLayer21, {11, 19, 9, 540}, Source::measured, 132, kConfig32, kKernels0, {1}, {kCode167}, kCompiler0},
  {kLayer21, {13, 21, 9, 287}, Source::measured, 132, kConfig191, kKernels0, {1}, {kCode156}, kCompiler0},
  {kLayer21, {2, 30, 15, 2758}, Source::measured, 132, kConfig210, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer21, {65, 79, 15, 231}, Source::measured, 132, kConfig54, kKernels0, {1}, {kCode154}, kCompiler0},
  {kLayer21, {1, 16, 16, 256}, Source::measured, 132, kConfig176, kKernels0, {2}, {kCode141}, kCompiler0},
  {kLayer21, {1, 16, 16, 2048}, Source::measured, 132, kConfig211, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer21, {1, 16, 16, 16384}, Source::measured, 132, kConfig212, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer21, {8, 128, 16, 256}, Source::measured, 132, kConfig144, kKernels0, {1}, {kCode146}, kCompiler0},
  {kLayer21, {8, 128, 16, 2048}, Source::measured, 132, kConfig213, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer21, {8, 128, 16, 16384}, Source::measured, 132, kConfig214, kKernels0, {1}, {kCode168}, kCompiler0},
  {kLayer21, {32, 512, 16, 256}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode169}, kCompiler0},
  {kLayer21, {32, 512, 16, 2048}, Source::measured, 132, kConfig194, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer21, {32, 512, 16, 16384}, Source::measured, 132, kConfig214, kKernels0, {1}, {kCode168}, kCompiler0},
  {kLayer21, {1, 19, 19, 16739}, Source::measured, 132, kConfig215, kKernels0, {1}, {kCode170}, kCompiler0},
  {kLayer21, {4, 84, 21, 5232}, Source::measured, 132, kConfig216, kKernels0, {1}, {kCode171}, kCompiler0},
  {kLayer21, {10, 31, 22, 12512}, Source::measured, 132, kConfig199, kKernels0, {1}, {kCode164}, kCompiler0},
  {kLayer21, {6, 28, 23, 432}, Source::measured, 132, kConfig217, kKernels0, {3}, {kCode163}, kCompiler0},
  {kLayer21, {2, 25, 24, 12182}, Source::measured, 132, kConfig215, kKernels0, {1}, {kCode170}, kCompiler0},
  {kLayer21, {2, 50, 25, 133}, Source::measured, 132, kConfig32, kKernels0, {1}, {kCode167}, kCompiler0},
  {kLayer21, {25, 675, 27, 561}, Source::measured, 132, kConfig109, kKernels0, {1}, {kCode171}, kCompiler0},
  {kLayer21, {46, 2254, 49, 510}, Source::measured, 132, kConfig109, kKernels0, {1}, {kCode171}, kCompiler0},
  {kLayer21, {1, 64, 64, 512}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode161}, kCompiler0},
  {kLayer21, {1, 64, 64, 16384}, Source::measured, 132, kConfig218, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer21, {8, 71, 64, 512}, Source::measured, 132, kConfig191, kKernels0, {1}, {kCode156}, kCompiler0},
  {kLayer21, {8, 71, 64, 16384}, Source::measured, 132, kConfig214, kKernels0, {1}, {kCode168}, kCompiler0},
  {kLayer21, {8, 512, 64, 512}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer21, {8, 512, 64, 16384}, Source::measured, 132, kConfig219, kKernels0, {1}, {kCode172}, kCompiler0},
  {kLayer21, {17, 80, 64, 1457}, Source::measured, 132, kConfig201, kKernels0, {2}, {kCode166}, kCompiler0},
  {kLayer21, {32, 95, 64, 512}, Source::measured, 132, kConfig207, kKernels0, {2}, {kCode141}, kCompiler0},
  {kLayer21, {32, 95, 64, 16384}, Source::measured, 132, kConfig214, kKernels0, {1}, {kCode168}, kCompiler0},
  {kLayer21, {32, 2048, 64, 512}, Source::measured, 132, kConfig219, kKernels0, {1}, {kCode172}, kCompiler0},
  {kLayer21, {32, 2048, 64, 16384}, Source::measured, 132, kConfig219, kKernels0, {1}, {kCode172}, kCompiler0},
  {kLayer21, {5, 325, 65, 221}, Source::measured, 132, kConfig194, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer21, {24, 111, 88, 2906}, Source::measured, 132, kConfig199, kKernels0, {1}, {kCode164}, kCompiler0},
  {kLayer21, {41, 141, 101, 2631}, Source::measured, 132, kConfig201, kKernels0, {2}, {kCode166}, kCompiler0},
  {kLayer21, {4, 114, 111, 2593}, Source::measured, 132, kConfig220, kKernels0, {1}, {kCode173}, kCompiler0},
  {kLayer21, {3, 122, 120, 2772}, Source::measured, 132, kConfig221, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer21, {1, 128, 128, 128}, Source::measured, 132, kConfig144, kKernels0, {1}, {kCode146}, kCompiler0},
  {kLayer21, {8, 1024, 128, 128}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer21, {64, 8192, 128, 128}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer21, {8, 166, 159, 5702}, Source::measured, 132, kConfig214, kKernels0, {1}, {kCode168}, kCompiler0},
  {kLayer21, {76, 259, 184, 189}, Source::measured, 132, kConfig144, kKernels0, {1}, {kCode146}, kCompiler0},
  {kLayer21, {6, 1428, 238, 1820}, Source::measured, 132, kConfig222, kKernels0, {1}, {kCode174}, kCompiler0},
  {kLayer21, {1, 256, 256, 256}, Source::measured, 132, kConfig144, kKernels0, {1}, {kCode146}, kCompiler0},
  {kLayer21, {1, 256, 256, 2048}, Source::measured, 132, kConfig223, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer21, {1, 256, 256, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode145}, kCompiler0},
  {kLayer21, {4, 1024, 256, 256}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer21, {4, 1024, 256, 16384}, Source::measured, 132, kConfig219, kKernels0, {1}, {kCode172}, kCompiler0},
  {kLayer21, {8, 2048, 256, 2048}, Source::measured, 132, kConfig219, kKernels0, {1}, {kCode172}, kCompiler0},
  {kLayer21, {32, 8192, 256, 256}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer21, {32, 8192, 256, 16384}, Source::measured, 132, kConfig219, kKernels0, {1}, {kCode172}, kCompiler0},
  {kLayer21, {9, 287, 279, 2537}, Source::measured, 132, kConfig224, kKernels0, {1}, {kCode175}, kCompiler0},
  {kLayer21, {1, 323, 323, 2836}, Source::measured, 132, kConfig222, kKernels0, {1}, {kCode174}, kCompiler0},
  {kLayer21, {19, 432, 414, 922}, Source::measured, 132, kConfig54, kKernels0, {1}, {kCode154}, kCompiler0},
  {kLayer21, {2, 1024, 512, 512}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer21, {8, 519, 512, 512}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer21, {8, 519, 512, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode145}, kCompiler0},
  {kLayer21, {16, 8192, 512, 512}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer21, {32, 543, 512, 512}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer21, {32, 543, 512, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode145}, kCompiler0},
  {kLayer21, {6, 3426, 571, 4146}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer21, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig54, kKernels0, {1}, {kCode154}, kCompiler0},
  {kLayer21, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig222, kKernels0, {1}, {kCode174}, kCompiler0},
  {kLayer21, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer21, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode145}, kCompiler0},
  {kLayer21, {19, 1097, 1079, 1245}, Source::measured, 132, kConfig225, kKernels0, {1, 2}, {kCode173, kCode140}, kCompiler0},
  {kLayer21, {2, 1681, 1680, 18498}, Source::measured, 132, kConfig225, kKernels0, {1, 2}, {kCode173, kCode140}, kCompiler0},
  {kLayer21, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer21, {8, 2055, 2048, 2048}, Source::measured, 132, kConfig226, kKernels0, {1, 2}, {kCode150, kCode140}, kCompiler0},
  {kLayer21, {8, 2055, 2048, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode145}, kCompiler0},
  {kLayer21, {8, 16384, 2048, 2048}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer21, {32, 2079, 2048, 2048}, Source::measured, 132, kConfig226, kKernels0, {1, 2}, {kCode150, kCode140}, kCompiler0},
  {kLayer21, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode145}, kCompiler0},
  {kLayer21, {2, 8192, 4096, 4096}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer21, {4, 7778, 7775, 13728}, Source::measured, 132, kConfig226, kKernels0, {1, 2}, {kCode150, kCode140}, kCompiler0},
  {kLayer21, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer21, {1, 8192, 8192, 32768}, Source::measured, 132, kConfig222, kKernels0, {1}, {kCode174}, kCompiler0},
  {kLayer22, {1, 1, 1, 128}, Source::measured, 132, kConfig24, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer22, {1, 1, 1, 512}, Source::measured, 132, kConfig3, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer22, {1, 1, 1, 1024}, Source::measured, 132, kConfig4, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer22, {1, 1, 1, 2048}, Source::measured, 132, kConfig4, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer22, {1, 1, 1, 4096}, Source::measured, 132, kConfig17, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer22, {1, 1, 1, 8192}, Source::measured, 132, kConfig18, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer22, {1, 1, 1, 16384}, Source::measured, 132, kConfig18, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer22, {1, 1, 1, 131072}, Source::measured, 132, kConfig18, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer22, {2, 2, 1, 128}, Source::measured, 132, kConfig24, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer22, {2, 2, 1, 512}, Source::measured, 132, kConfig3, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer22, {2, 2, 1, 555}, Source::measured, 132, kConfig227, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer22, {2, 2, 1, 942}, Source::measured, 132, kConfig228, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer22, {2, 2, 1, 1024}, Source::measured, 132, kConfig146, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer22, {2, 2, 1, 2048}, Source::measured, 132, kConfig4, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer22, {2, 2, 1, 4096}, Source::measured, 132, kConfig4, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer22, {2, 2, 1, 8192}, Source::measured, 132, kConfig4, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer22, {2, 2, 1, 16384}, Source::measured, 132, kConfig17, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer22, {2, 2, 1, 65536}, Source::measured, 132, kConfig67, kKernels0, {3}, {kCode162}, kCompiler0},
  {kLayer22, {3, 3, 1, 568}, Source::measured, 132, kConfig229, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer22, {4, 4, 1, 128}, Source::measured, 132, kConfig24, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer22, {4, 4, 1, 512}, Source::measured, 132, kConfig193, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer22, {4, 4, 1, 1024}, Source::measured, 132, kConfig193, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer22, {4, 4, 1, 2048}, Source::measured, 132, kConfig3, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer22, {4, 4, 1, 4096}, Source::measured, 132, kConfig3, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer22, {4, 4, 1, 8192}, Source::measured, 132, kConfig146, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer22, {4, 4, 1, 16384}, Source::measured, 132, kConfig17, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer22, {4, 4, 1, 131072}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer22, {6, 6, 1, 467}, Source::measured, 132, kConfig32, kKernels0, {1}, {kCode167}, kCompiler0},
  {kLayer22, {8, 8, 1, 128}, Source::measured, 132, kConfig24, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer22, {8, 8, 1, 1024}, Source::measured, 132, kConfig196, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer22, {8, 8, 1, 4096}, Source::measured, 132, kConfig146, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer22, {8, 8, 1, 16384}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer22, {8, 8, 1, 65536}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer22, {12, 12, 1, 652}, Source::measured, 132, kConfig194, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer22, {16, 16, 1, 128}, Source::measured, 132, kConfig24, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer22, {16, 16, 1, 1024}, Source::measured, 132, kConfig5, kKernels0, {1}, {kCode158}, kCompiler0},
  {kLayer22, {16, 16, 1, 4096}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer22, {16, 16, 1, 16384}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer22, {19, 19, 1, 2129}, Source::measured, 132, kConfig174, kKernels0, {6}, {kCode139}, kCompiler0},
  {kLayer22, {23, 23, 1, 705}, Source::measured, 132, kConfig27, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer22, {32, 32, 1, 128}, Source::measured, 132, kConfig27, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer22, {32, 32, 1, 1024}, Source::measured, 132, kConfig24, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer22, {32, 32, 1, 4096}, Source::measured, 132, kConfig174, kKernels0, {6}, {kCode139}, kCompiler0},
  {kLayer22, {32, 32, 1, 16384}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer22, {64, 64, 1, 128}, Source::measured, 132, kConfig27, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer22, {64, 64, 1, 1024}, Source::measured, 132, kConfig27, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer22, {64, 64, 1, 4096}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer22, {64, 64, 1, 16384}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer22, {128, 128, 1, 128}, Source::measured, 132, kConfig83, kKernels0, {6}, {kCode157}, kCompiler0},
  {kLayer22, {128, 128, 1, 1024}, Source::measured, 132, kConfig172, kKernels0, {4}, {kCode176}, kCompiler0},
  {kLayer22, {128, 128, 1, 4096}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer22, {2, 3, 2, 12159}, Source::measured, 132, kConfig17, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer22, {6, 7, 2, 920}, Source::measured, 132, kConfig230, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer22, {16, 17, 2, 1058}, Source::measured, 132, kConfig191, kKernels0, {1}, {kCode156}, kCompiler0},
  {kLayer22, {31, 62, 2, 3221}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer22, {2, 6, 3, 217}, Source::measured, 132, kConfig5, kKernels0, {1}, {kCode158}, kCompiler0},
  {kLayer22, {3, 5, 3, 250}, Source::measured, 132, kConfig5, kKernels0, {1}, {kCode158}, kCompiler0},
  {kLayer22, {3, 9, 3, 16281}, Source::measured, 132, kConfig0, kKernels0, {3}, {kCode162}, kCompiler0},
  {kLayer22, {5, 7, 3, 172}, Source::measured, 132, kConfig24, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer22, {20, 22, 3, 679}, Source::measured, 132, kConfig231, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer22, {34, 36, 3, 693}, Source::measured, 132, kConfig27, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer22, {65, 67, 3, 250}, Source::measured, 132, kConfig27, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer22, {1, 4, 4, 256}, Source::measured, 132, kConfig68, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer22, {1, 4, 4, 2048}, Source::measured, 132, kConfig4, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer22, {1, 4, 4, 16384}, Source::measured, 132, kConfig18, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer22, {1, 4, 4, 65536}, Source::measured, 132, kConfig18, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer22, {3, 12, 4, 12150}, Source::measured, 132, kConfig232, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer22, {4, 16, 4, 65536}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer22, {8, 11, 4, 512}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode161}, kCompiler0},
  {kLayer22, {8, 11, 4, 16384}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer22, {8, 32, 4, 256}, Source::measured, 132, kConfig24, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer22, {8, 32, 4, 2048}, Source::measured, 132, kConfig196, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer22, {8, 32, 4, 16384}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer22, {23, 92, 4, 1941}, Source::measured, 132, kConfig168, kKernels0, {3}, {kCode162}, kCompiler0},
  {kLayer22, {32, 35, 4, 512}, Source::measured, 132, kConfig24, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer22, {32, 35, 4, 16384}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer22, {32, 128, 4, 256}, Source::measured, 132, kConfig27, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer22, {32, 128, 4, 2048}, Source::measured, 132, kConfig24, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer22, {32, 128, 4, 16384}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer22, {1, 5, 5, 976}, Source::measured, 132, kConfig146, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer22, {2, 6, 5, 8843}, Source::measured, 132, kConfig124, kKernels0, {2}, {kCode141}, kCompiler0},
  {kLayer22, {24, 120, 5, 1775}, Source::measured, 132, kConfig214, kKernels0, {1}, {kCode168}, kCompiler0},
  {kLayer22, {34, 39, 6, 436}, Source::measured, 132, kConfig27, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer22, {1, 7, 7, 1247}, Source::measured, 132, kConfig146, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer22, {5, 35, 7, 138}, Source::measured, 132, kConfig191, kKernels0, {1}, {kCode156}, kCompiler0},
  {kLayer22, {3, 11, 9, 12101}, Source::measured, 132, kConfig209, kKernels0, {1}, {kCode156}, kCompiler0},
  {kLayer22, {4, 12, 9, 31234}, Source::measured, 132, kConfig233, kKernels0, {1}, {kCode143}, kCompiler0},
  {kLayer22, {5, 13, 9, 125206}, Source::measured, 132, kConfig40, kKernels0, {1}, {kCode177}, kCompiler0},
  {kLayer22, {6, 15, 10, 222}, Source::measured, 132, kConfig191, kKernels0, {1}, {kCode156}, kCompiler0},
  {kLayer22, {3, 13, 11, 205}, Source::measured, 132, kConfig32, kKernels0, {1}, {kCode167}, kCompiler0},
  {kLayer22, {3, 14, 12, 218}, Source::measured, 132, kConfig191, kKernels0, {1}, {kCode156}, kCompiler0},
  {kLayer22, {4, 48, 12, 141}, Source::measured, 132, kConfig194, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer22, {2, 28, 14, 11461}, Source::measured, 132, kConfig234, kKernels0, {1}, {kCode156}, kCompiler0},
  {kLayer22, {1, 16, 16, 256}, Source::measured, 132, kConfig50, kKernels0, {3}, {kCode163}, kCompiler0},
  {kLayer22, {1, 16, 16, 2048}, Source::measured, 132, kConfig45, kKernels0, {1}, {kCode165}, kCompiler0},
  {kLayer22, {1, 16, 16, 16384}, Source::measured, 132, kConfig45, kKernels0, {1}, {kCode165}, kCompiler0},
  {kLayer22, {1, 16, 16, 65536}, Source::measured, 132, kConfig208, kKernels0, {1}, {kCode156}, kCompiler0},
  {kLayer22, {4, 64, 16, 65536}, Source::measured, 132, kConfig40, kKernels0, {1}, {kCode177}, kCompiler0},
  {kLayer22, {8, 128, 16, 256}, Source::measured, 132, kConfig144, kKernels0, {1}, {kCode146}, kCompiler0},
  {kLayer22, {8, 128, 16, 2048}, Source::measured, 132, kConfig191, kKernels0, {1}, {kCode156}, kCompiler0},
  {kLayer22, {8, 128, 16, 16384}, Source::measured, 132, kConfig40, kKernels0, {1}, {kCode177}, kCompiler0},
  {kLayer22, {32, 512, 16, 256}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode143}, kCompiler0},
  {kLayer22, {32, 512, 16, 2048}, Source::measured, 132, kConfig191, kKernels0, {1}, {kCode156}, kCompiler0},
  {kLayer22, {32, 512, 16, 16384}, Source::measured, 132, kConfig40, kKernels0, {1}, {kCode177}, kCompiler0},
  {kLayer22, {13, 221, 17, 2491}, Source::measured, 132, kConfig214, kKernels0, {1}, {kCode168}, kCompiler0},
  {kLayer22, {21, 357, 17, 716}, Source::measured, 132, kConfig194, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer22, {59, 1062, 18, 825}, Source::measured, 132, kConfig118, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer22, {69, 1380, 20, 4129}, Source::measured, 132, kConfig214, kKernels0, {1}, {kCode168}, kCompiler0},
  {kLayer22, {4, 27, 24, 692}, Source::measured, 132, kConfig235, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer22, {3, 75, 25, 614}, Source::measured, 132, kConfig32, kKernels0, {1}, {kCode167}, kCompiler0},
  {kLayer22, {5, 30, 26, 5337}, Source::measured, 132, kConfig236, kKernels0, {1}, {kCode169}, kCompiler0},
  {kLayer22, {7, 33, 27, 1318}, Source::measured, 132, kConfig204, kKernels0, {1}, {kCode156}, kCompiler0},
  {kLayer22, {1, 28, 28, 638}, Source::measured, 132, kConfig237, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer22, {5, 150, 30, 753}, Source::measured, 132, kConfig144, kKernels0, {1}, {kCode146}, kCompiler0},
  {kLayer22, {49, 1519, 31, 252}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode169}, kCompiler0},
  {kLayer22, {4, 136, 34, 2646}, Source::measured, 132, kConfig224, kKernels0, {1}, {kCode175}, kCompiler0},
  {kLayer22, {38, 72, 35, 135}, Source::measured, 132, kConfig27, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer22, {3, 120, 40, 12436}, Source::measured, 132, kConfig224, kKernels0, {1}, {kCode175}, kCompiler0},
  {kLayer22, {6, 48, 43, 472}, Source::measured, 132, kConfig32, kKernels0, {1}, {kCode167}, kCompiler0},
  {kLayer22, {19, 68, 50, 4502}, Source::measured, 132, kConfig199, kKernels0, {1}, {kCode164}, kCompiler0},
  {kLayer22, {3, 54, 52, 1216}, Source::measured, 132, kConfig213, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer22, {7, 441, 63, 273}, Source::measured, 132, kConfig194, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer22, {1, 64, 64, 512}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode161}, kCompiler0},
  {kLayer22, {1, 64, 64, 16384}, Source::measured, 132, kConfig238, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer22, {1, 64, 64, 65536}, Source::measured, 132, kConfig219, kKernels0, {1}, {kCode172}, kCompiler0},
  {kLayer22, {4, 256, 64, 65536}, Source::measured, 132, kConfig219, kKernels0, {1}, {kCode172}, kCompiler0},
  {kLayer22, {8, 71, 64, 512}, Source::measured, 132, kConfig144, kKernels0, {1}, {kCode146}, kCompiler0},
  {kLayer22, {8, 71, 64, 16384}, Source::measured, 132, kConfig199, kKernels0, {1}, {kCode164}, kCompiler0},
  {kLayer22, {8, 512, 64, 512}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer22, {8, 512, 64, 16384}, Source::measured, 132, kConfig219, kKernels0, {1}, {kCode172}, kCompiler0},
  {kLayer22, {32, 95, 64, 512}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode169}, kCompiler0},
  {kLayer22, {32, 95, 64, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode145}, kCompiler0},
  {kLayer22, {32, 2048, 64, 512}, Source::measured, 132, kConfig219, kKernels0, {1}, {kCode172}, kCompiler0},
  {kLayer22, {32, 2048, 64, 16384}, Source::measured, 132, kConfig219, kKernels0, {1}, {kCode172}, kCompiler0},
  {kLayer22, {2, 67, 66, 16578}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode145}, kCompiler0},
  {kLayer22, {1, 74, 74, 1335}, Source::measured, 132, kConfig239, kKernels0, {1}, {kCode146}, kCompiler0},
  {kLayer22, {3, 80, 78, 50599}, Source::measured, 132, kConfig184, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer22, {3, 86, 84, 2960}, Source::measured, 132, kConfig240, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer22, {22, 108, 87, 469}, Source::measured, 132, kConfig27, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer22, {9, 819, 91, 3613}, Source::measured, 132, kConfig222, kKernels0, {1}, {kCode174}, kCompiler0},
  {kLayer22, {75, 168, 94, 1110}, Source::measured, 132, kConfig194, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer22, {61, 6161, 101, 360}, Source::measured, 132, kConfig219, kKernels0, {1}, {kCode172}, kCompiler0},
  {kLayer22, {1, 128, 128, 128}, Source::measured, 132, kConfig144, kKernels0, {1}, {kCode146}, kCompiler0},
  {kLayer22, {8, 1024, 128, 128}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer22, {64, 8192, 128, 128}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer22, {89, 219, 131, 1907}, Source::measured, 132, kConfig178, kKernels0, {1, 2}, {kCode147, kCode140}, kCompiler0},
  {kLayer22, {19, 152, 134, 1419}, Source::measured, 132, kConfig241, kKernels0, {1, 2}, {kCode146, kCode140}, kCompiler0},
  {kLayer22, {1, 135, 135, 137}, Source::measured, 132, kConfig191, kKernels0, {1}, {kCode156}, kCompiler0},
  {kLayer22, {2, 136, 135, 5954}, Source::measured, 132, kConfig184, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer22, {5, 149, 145, 4569}, Source::measured, 132, kConfig184, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer22, {1, 150, 150, 289}, Source::measured, 132, kConfig191, kKernels0, {1}, {kCode156}, kCompiler0},
  {kLayer22, {10, 174, 165, 1572}, Source::measured, 132, kConfig194, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer22, {15, 235, 221, 257}, Source::measured, 132, kConfig32, kKernels0, {1}, {kCode167}, kCompiler0},
  {kLayer22, {9, 234, 226, 3486}, Source::measured, 132, kConfig184, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer22, {2, 238, 237, 449}, Source::measured, 132, kConfig32, kKernels0, {1}, {kCode167}, kCompiler0},
  {kLayer22, {1, 256, 256, 256}, Source::measured, 132, kConfig144, kKernels0, {1}, {kCode146}, kCompiler0},
  {kLayer22, {1, 256, 256, 2048}, Source::measured, 132, kConfig242, kKernels0, {1}, {kCode154}, kCompiler0},
  {kLayer22, {1, 256, 256, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode145}, kCompiler0},
  {kLayer22, {4, 1024, 256, 256}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer22, {4, 1024, 256, 16384}, Source::measured, 132, kConfig219, kKernels0, {1}, {kCode172}, kCompiler0},
  {kLayer22, {8, 2048, 256, 2048}, Source::measured, 132, kConfig219, kKernels0, {1}, {kCode172}, kCompiler0},
  {kLayer22, {32, 8192, 256, 256}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer22, {32, 8192, 256, 16384}, Source::measured, 132, kConfig219, kKernels0, {1}, {kCode172}, kCompiler0},
  {kLayer22, {55, 15565, 283, 1914}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer22, {29, 314, 286, 4559}, Source::measured, 132, kConfig178, kKernels0, {1, 2}, {kCode147, kCode140}, kCompiler0},
  {kLayer22, {35, 473, 439, 2874}, Source::measured, 132, kConfig243, kKernels0, {1, 2}, {kCode171, kCode140}, kCompiler0},
  {kLayer22, {93, 545, 453, 1392}, Source::measured, 132, kConfig225, kKernels0, {1, 2}, {kCode173, kCode140}, kCompiler0},
  {kLayer22, {12, 498, 487, 4746}, Source::measured, 132, kConfig184, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer22, {55, 548, 494, 5998}, Source::measured, 132, kConfig243, kKernels0, {1, 2}, {kCode171, kCode140}, kCompiler0},
  {kLayer22, {1, 512, 512, 4096}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode149}, kCompiler0},
  {kLayer22, {1, 512, 512, 65536}, Source::measured, 132, kConfig222, kKernels0, {1}, {kCode174}, kCompiler0},
  {kLayer22, {2, 1024, 512, 512}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer22, {8, 519, 512, 512}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer22, {8, 519, 512, 16384}, Source::measured, 132, kConfig184, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer22, {16, 8192, 512, 512}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer22, {32, 543, 512, 512}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer22, {32, 543, 512, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode145}, kCompiler0},
  {kLayer22, {2, 1402, 701, 11722}, Source::measured, 132, kConfig222, kKernels0, {1}, {kCode174}, kCompiler0},
  {kLayer22, {5, 904, 900, 2040}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode149}, kCompiler0},
  {kLayer22, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig54, kKernels0, {1}, {kCode154}, kCompiler0},
  {kLayer22, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig219, kKernels0, {1}, {kCode172}, kCompiler0},
  {kLayer22, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer22, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig219, kKernels0, {1}, {kCode172}, kCompiler0},
  {kLayer22, {3, 1424, 1422, 14073}, Source::measured, 132, kConfig226, kKernels0, {1, 2}, {kCode150, kCode140}, kCompiler0},
  {kLayer22, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig54, kKernels0, {1}, {kCode154}, kCompiler0},
  {kLayer22, {1, 2048, 2048, 4096}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode149}, kCompiler0},
  {kLayer22, {1, 2048, 2048, 65536}, Source::measured, 132, kConfig222, kKernels0, {1}, {kCode174}, kCompiler0},
  {kLayer22, {8, 2055, 2048, 2048}, Source::measured, 132, kConfig226, kKernels0, {1, 2}, {kCode150, kCode140}, kCompiler0},
  {kLayer22, {8, 2055, 2048, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode145}, kCompiler0},
  {kLayer22, {8, 16384, 2048, 2048}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer22, {32, 2079, 2048, 2048}, Source::measured, 132, kConfig243, kKernels0, {1, 2}, {kCode171, kCode140}, kCompiler0},
  {kLayer22, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode145}, kCompiler0},
  {kLayer22, {1, 4096, 4096, 4096}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer22, {1, 4096, 4096, 65536}, Source::measured, 132, kConfig222, kKernels0, {1}, {kCode174}, kCompiler0},
  {kLayer22, {2, 8192, 4096, 4096}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer22, {5, 6737, 6733, 21475}, Source::measured, 132, kConfig225, kKernels0, {1, 2}, {kCode173, kCode140}, kCompiler0},
  {kLayer22, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer22, {1, 8192, 8192, 32768}, Source::measured, 132, kConfig222, kKernels0, {1}, {kCode174}, kCompiler0},
  {kLayer23, {1, 512, 512, 2048}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode179}, kCompiler0},
  {kLayer23, {4, 2048, 512, 2048}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer23, {2, 1156, 578, 2268}, Source::measured, 132, kConfig222, kKernels0, {1}, {kCode181}, kCompiler0},
  {kLayer23, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode179}, kCompiler0},
  {kLayer23, {1, 2048, 2048, 8192}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode179}, kCompiler0},
  {kLayer23, {4, 8192, 2048, 2048}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer23, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode180}, kCompiler0},
  {kLayer24, {1, 512, 512, 2048}, Source::measured, 132, kConfig244, kKernels0, {1}, {kCode182}, kCompiler0},
  {kLayer24, {4, 2048, 512, 2048}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode183}, kCompiler0},
  {kLayer24, {1, 1279, 1279, 4894}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode184}, kCompiler0},
  {kLayer24, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig244, kKernels0, {1}, {kCode182}, kCompiler0},
  {kLayer24, {1, 2048, 2048, 8192}, Source::measured, 132, kConfig244, kKernels0, {1}, {kCode182}, kCompiler0},
  {kLayer24, {4, 8192, 2048, 2048}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode183}, kCompiler0},
  {kLayer24, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig188, kKernels0, {1}, {kCode183}, kCompiler0},
  {kLayer25, {1, 1, 1, 1024}, Source::measured, 132, kConfig4, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer25, {1, 1, 1, 4096}, Source::measured, 132, kConfig4, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer25, {1, 1, 1, 16384}, Source::measured, 132, kConfig17, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer25, {4, 4, 1, 1024}, Source::measured, 132, kConfig193, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer25, {4, 4, 1, 4096}, Source::measured, 132, kConfig146, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer25, {4, 4, 1, 16384}, Source::measured, 132, kConfig146, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer25, {32, 32, 1, 1024}, Source::measured, 132, kConfig24, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer25, {32, 32, 1, 4096}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer25, {32, 32, 1, 16384}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer25, {1, 4, 4, 2048}, Source::measured, 132, kConfig245, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer25, {1, 4, 4, 16384}, Source::measured, 132, kConfig124, kKernels0, {2}, {kCode141}, kCompiler0},
  {kLayer25, {32, 128, 4, 2048}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode143}, kCompiler0},
  {kLayer25, {32, 128, 4, 16384}, Source::measured, 132, kConfig201, kKernels0, {2}, {kCode166}, kCompiler0},
  {kLayer25, {1, 64, 64, 512}, Source::measured, 132, kConfig144, kKernels0, {1}, {kCode146}, kCompiler0},
  {kLayer25, {1, 64, 64, 16384}, Source::measured, 132, kConfig246, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer25, {8, 512, 64, 512}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer25, {8, 512, 64, 16384}, Source::measured, 132, kConfig222, kKernels0, {1}, {kCode174}, kCompiler0},
  {kLayer25, {32, 95, 64, 512}, Source::measured, 132, kConfig185, kKernels0, {1}, {kCode151}, kCompiler0},
  {kLayer25, {32, 95, 64, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode145}, kCompiler0},
  {kLayer25, {32, 543, 512, 512}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer25, {32, 543, 512, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode145}, kCompiler0},
  {kLayer25, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer25, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig222, kKernels0, {1}, {kCode174}, kCompiler0},
  {kLayer25, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer25, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig222, kKernels0, {1}, {kCode174}, kCompiler0},
  {kLayer25, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode145}, kCompiler0},
  {kLayer25, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer26, {1, 1, 1, 1024}, Source::measured, 132, kConfig3, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer26, {1, 1, 1, 4096}, Source::measured, 132, kConfig4, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer26, {1, 1, 1, 16384}, Source::measured, 132, kConfig17, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer26, {4, 4, 1, 1024}, Source::measured, 132, kConfig193, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer26, {4, 4, 1, 4096}, Source::measured, 132, kConfig146, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer26, {4, 4, 1, 16384}, Source::measured, 132, kConfig146, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer26, {32, 32, 1, 1024}, Source::measured, 132, kConfig24, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer26, {32, 32, 1, 4096}, Source::measured, 132, kConfig174, kKernels0, {6}, {kCode139}, kCompiler0},
  {kLayer26, {32, 32, 1, 16384}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer26, {1, 4, 4, 2048}, Source::measured, 132, kConfig245, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer26, {1, 4, 4, 16384}, Source::measured, 132, kConfig124, kKernels0, {2}, {kCode141}, kCompiler0},
  {kLayer26, {32, 128, 4, 2048}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode143}, kCompiler0},
  {kLayer26, {32, 128, 4, 16384}, Source::measured, 132, kConfig201, kKernels0, {2}, {kCode166}, kCompiler0},
  {kLayer26, {1, 64, 64, 512}, Source::measured, 132, kConfig144, kKernels0, {1}, {kCode146}, kCompiler0},
  {kLayer26, {1, 64, 64, 16384}, Source::measured, 132, kConfig246, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer26, {8, 512, 64, 512}, Source::measured, 132, kConfig188, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer26, {8, 512, 64, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode145}, kCompiler0},
  {kLayer26, {32, 95, 64, 512}, Source::measured, 132, kConfig207, kKernels0, {2}, {kCode141}, kCompiler0},
  {kLayer26, {32, 95, 64, 16384}, Source::measured, 132, kConfig186, kKernels0, {1}, {kCode153}, kCompiler0},
  {kLayer26, {32, 543, 512, 512}, Source::measured, 132, kConfig185, kKernels0, {1}, {kCode151}, kCompiler0},
  {kLayer26, {32, 543, 512, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode145}, kCompiler0},
  {kLayer26, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer26, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer26, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer26, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig185, kKernels0, {1}, {kCode151}, kCompiler0},
  {kLayer26, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig184, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer26, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer27, {1, 1, 1, 1024}, Source::measured, 132, kConfig146, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer27, {1, 1, 1, 4096}, Source::measured, 132, kConfig18, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer27, {1, 1, 1, 16384}, Source::measured, 132, kConfig18, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer27, {4, 4, 1, 1024}, Source::measured, 132, kConfig146, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer27, {4, 4, 1, 4096}, Source::measured, 132, kConfig146, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer27, {4, 4, 1, 16384}, Source::measured, 132, kConfig4, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer27, {32, 32, 1, 1024}, Source::measured, 132, kConfig5, kKernels0, {1}, {kCode158}, kCompiler0},
  {kLayer27, {32, 32, 1, 4096}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer27, {32, 32, 1, 16384}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer27, {1, 4, 4, 2048}, Source::measured, 132, kConfig124, kKernels0, {2}, {kCode141}, kCompiler0},
  {kLayer27, {1, 4, 4, 16384}, Source::measured, 132, kConfig247, kKernels0, {1}, {kCode165}, kCompiler0},
  {kLayer27, {32, 128, 4, 2048}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode143}, kCompiler0},
  {kLayer27, {32, 128, 4, 16384}, Source::measured, 132, kConfig40, kKernels0, {1}, {kCode177}, kCompiler0},
  {kLayer27, {1, 64, 64, 512}, Source::measured, 132, kConfig144, kKernels0, {1}, {kCode146}, kCompiler0},
  {kLayer27, {1, 64, 64, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode145}, kCompiler0},
  {kLayer27, {8, 512, 64, 512}, Source::measured, 132, kConfig54, kKernels0, {1}, {kCode154}, kCompiler0},
  {kLayer27, {8, 512, 64, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode145}, kCompiler0},
  {kLayer27, {32, 95, 64, 512}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode161}, kCompiler0},
  {kLayer27, {32, 95, 64, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode145}, kCompiler0},
  {kLayer27, {32, 543, 512, 512}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer27, {32, 543, 512, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode145}, kCompiler0},
  {kLayer27, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig248, kKernels0, {1}, {kCode142}, kCompiler0},
  {kLayer27, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig222, kKernels0, {1}, {kCode174}, kCompiler0},
  {kLayer27, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig54, kKernels0, {1}, {kCode154}, kCompiler0},
  {kLayer27, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig222, kKernels0, {1}, {kCode174}, kCompiler0},
  {kLayer27, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode145}, kCompiler0},
  {kLayer27, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer28, {1, 1, 1, 128}, Source::measured, 132, kConfig24, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer28, {1, 1, 1, 1024}, Source::measured, 132, kConfig4, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer28, {1, 1, 1, 4096}, Source::measured, 132, kConfig17, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer28, {1, 1, 1, 16384}, Source::measured, 132, kConfig18, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer28, {1, 1, 1, 131072}, Source::measured, 132, kConfig18, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer28, {3, 3, 1, 141}, Source::measured, 132, kConfig191, kKernels0, {1}, {kCode156}, kCompiler0},
  {kLayer28, {3, 3, 1, 746}, Source::measured, 132, kConfig249, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer28, {4, 4, 1, 128}, Source::measured, 132, kConfig24, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer28, {4, 4, 1, 274}, Source::measured, 132, kConfig191, kKernels0, {1}, {kCode156}, kCompiler0},
  {kLayer28, {4, 4, 1, 1024}, Source::measured, 132, kConfig3, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer28, {4, 4, 1, 4096}, Source::measured, 132, kConfig3, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer28, {4, 4, 1, 16384}, Source::measured, 132, kConfig17, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer28, {4, 4, 1, 131072}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer28, {7, 7, 1, 131}, Source::measured, 132, kConfig191, kKernels0, {1}, {kCode156}, kCompiler0},
  {kLayer28, {11, 11, 1, 954}, Source::measured, 132, kConfig191, kKernels0, {1}, {kCode156}, kCompiler0},
  {kLayer28, {16, 16, 1, 128}, Source::measured, 132, kConfig24, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer28, {16, 16, 1, 1024}, Source::measured, 132, kConfig5, kKernels0, {1}, {kCode158}, kCompiler0},
  {kLayer28, {16, 16, 1, 4096}, Source::measured, 132, kConfig174, kKernels0, {6}, {kCode139}, kCompiler0},
  {kLayer28, {16, 16, 1, 16384}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer28, {32, 32, 1, 128}, Source::measured, 132, kConfig27, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer28, {32, 32, 1, 1024}, Source::measured, 132, kConfig24, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer28, {32, 32, 1, 4096}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer28, {32, 32, 1, 16384}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer28, {86, 86, 1, 1219}, Source::measured, 132, kConfig250, kKernels0, {6}, {kCode139}, kCompiler0},
  {kLayer28, {128, 128, 1, 128}, Source::measured, 132, kConfig83, kKernels0, {6}, {kCode157}, kCompiler0},
  {kLayer28, {128, 128, 1, 1024}, Source::measured, 132, kConfig27, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer28, {128, 128, 1, 4096}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer28, {4, 8, 2, 604}, Source::measured, 132, kConfig193, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer28, {29, 58, 2, 215}, Source::measured, 132, kConfig27, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer28, {3, 5, 3, 2115}, Source::measured, 132, kConfig251, kKernels0, {2}, {kCode141}, kCompiler0},
  {kLayer28, {1, 4, 4, 256}, Source::measured, 132, kConfig252, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer28, {1, 4, 4, 2048}, Source::measured, 132, kConfig146, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer28, {1, 4, 4, 16384}, Source::measured, 132, kConfig208, kKernels0, {1}, {kCode156}, kCompiler0},
  {kLayer28, {8, 11, 4, 512}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode161}, kCompiler0},
  {kLayer28, {8, 11, 4, 16384}, Source::measured, 132, kConfig201, kKernels0, {2}, {kCode166}, kCompiler0},
  {kLayer28, {8, 32, 4, 256}, Source::measured, 132, kConfig47, kKernels0, {1}, {kCode165}, kCompiler0},
  {kLayer28, {8, 32, 4, 2048}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode161}, kCompiler0},
  {kLayer28, {8, 32, 4, 16384}, Source::measured, 132, kConfig201, kKernels0, {2}, {kCode166}, kCompiler0},
  {kLayer28, {32, 35, 4, 512}, Source::measured, 132, kConfig207, kKernels0, {2}, {kCode141}, kCompiler0},
  {kLayer28, {32, 35, 4, 16384}, Source::measured, 132, kConfig201, kKernels0, {2}, {kCode166}, kCompiler0},
  {kLayer28, {32, 128, 4, 256}, Source::measured, 132, kConfig91, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer28, {32, 128, 4, 2048}, Source::measured, 132, kConfig191, kKernels0, {1}, {kCode156}, kCompiler0},
  {kLayer28, {32, 128, 4, 16384}, Source::measured, 132, kConfig201, kKernels0, {2}, {kCode166}, kCompiler0},
  {kLayer28, {5, 25, 5, 846}, Source::measured, 132, kConfig191, kKernels0, {1}, {kCode156}, kCompiler0},
  {kLayer28, {9, 54, 6, 1307}, Source::measured, 132, kConfig191, kKernels0, {1}, {kCode156}, kCompiler0},
  {kLayer28, {2, 14, 7, 106899}, Source::measured, 132, kConfig40, kKernels0, {1}, {kCode177}, kCompiler0},
  {kLayer28, {16, 112, 7, 5029}, Source::measured, 132, kConfig40, kKernels0, {1}, {kCode177}, kCompiler0},
  {kLayer28, {7, 14, 8, 153}, Source::measured, 132, kConfig32, kKernels0, {1}, {kCode167}, kCompiler0},
  {kLayer28, {16, 25, 10, 1009}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode169}, kCompiler0},
  {kLayer28, {1, 16, 16, 256}, Source::measured, 132, kConfig144, kKernels0, {1}, {kCode146}, kCompiler0},
  {kLayer28, {1, 16, 16, 2048}, Source::measured, 132, kConfig234, kKernels0, {1}, {kCode156}, kCompiler0},
  {kLayer28, {1, 16, 16, 16384}, Source::measured, 132, kConfig210, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer28, {8, 128, 16, 256}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode143}, kCompiler0},
  {kLayer28, {8, 128, 16, 2048}, Source::measured, 132, kConfig47, kKernels0, {1}, {kCode165}, kCompiler0},
  {kLayer28, {8, 128, 16, 16384}, Source::measured, 132, kConfig214, kKernels0, {1}, {kCode168}, kCompiler0},
  {kLayer28, {32, 512, 16, 256}, Source::measured, 132, kConfig118, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer28, {32, 512, 16, 2048}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer28, {32, 512, 16, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode145}, kCompiler0},
  {kLayer28, {5, 85, 17, 5222}, Source::measured, 132, kConfig224, kKernels0, {1}, {kCode175}, kCompiler0},
  {kLayer28, {114, 1938, 17, 921}, Source::measured, 132, kConfig184, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer28, {15, 300, 20, 148}, Source::measured, 132, kConfig43, kKernels0, {1}, {kCode173}, kCompiler0},
  {kLayer28, {66, 92, 27, 507}, Source::measured, 132, kConfig47, kKernels0, {1}, {kCode165}, kCompiler0},
  {kLayer28, {7, 38, 32, 3052}, Source::measured, 132, kConfig199, kKernels0, {1}, {kCode164}, kCompiler0},
  {kLayer28, {11, 451, 41, 395}, Source::measured, 132, kConfig54, kKernels0, {1}, {kCode154}, kCompiler0},
  {kLayer28, {5, 49, 45, 729}, Source::measured, 132, kConfig32, kKernels0, {1}, {kCode167}, kCompiler0},
  {kLayer28, {2, 92, 46, 5752}, Source::measured, 132, kConfig253, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer28, {80, 4720, 59, 546}, Source::measured, 132, kConfig254, kKernels0, {1}, {kCode187}, kCompiler0},
  {kLayer28, {1, 64, 64, 512}, Source::measured, 132, kConfig191, kKernels0, {1}, {kCode156}, kCompiler0},
  {kLayer28, {1, 64, 64, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode145}, kCompiler0},
  {kLayer28, {8, 71, 64, 512}, Source::measured, 132, kConfig47, kKernels0, {1}, {kCode165}, kCompiler0},
  {kLayer28, {8, 71, 64, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode145}, kCompiler0},
  {kLayer28, {8, 512, 64, 512}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer28, {8, 512, 64, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode145}, kCompiler0},
  {kLayer28, {32, 95, 64, 512}, Source::measured, 132, kConfig207, kKernels0, {2}, {kCode141}, kCompiler0},
  {kLayer28, {32, 95, 64, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode145}, kCompiler0},
  {kLayer28, {32, 2048, 64, 512}, Source::measured, 132, kConfig255, kKernels0, {1}, {kCode188}, kCompiler0},
  {kLayer28, {32, 2048, 64, 16384}, Source::measured, 132, kConfig219, kKernels0, {1}, {kCode172}, kCompiler0},
  {kLayer28, {2, 69, 68, 491}, Source::measured, 132, kConfig32, kKernels0, {1}, {kCode167}, kCompiler0},
  {kLayer28, {22, 91, 70, 714}, Source::measured, 132, kConfig191, kKernels0, {1}, {kCode156}, kCompiler0},
  {kLayer28, {27, 1917, 71, 503}, Source::measured, 132, kConfig184, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer28, {2, 188, 94, 7537}, Source::measured, 132, kConfig219, kKernels0, {1}, {kCode172}, kCompiler0},
  {kLayer28, {2, 118, 117, 37834}, Source::measured, 132, kConfig184, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer28, {1, 128, 128, 128}, Source::measured, 132, kConfig144, kKernels0, {1}, {kCode146}, kCompiler0},
  {kLayer28, {8, 1024, 128, 128}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer28, {64, 8192, 128, 128}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer28, {11, 165, 155, 479}, Source::measured, 132, kConfig194, kKernels0, {1}, {kCode159}, kCompiler0},
  {kLayer28, {2, 348, 174, 787}, Source::measured, 132, kConfig43, kKernels0, {1}, {kCode173}, kCompiler0},
  {kLayer28, {14, 204, 191, 233}, Source::measured, 132, kConfig54, kKernels0, {1}, {kCode154}, kCompiler0},
  {kLayer28, {12, 2556, 213, 1308}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer28, {2, 494, 247, 4338}, Source::measured, 132, kConfig219, kKernels0, {1}, {kCode172}, kCompiler0},
  {kLayer28, {1, 256, 256, 256}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer28, {1, 256, 256, 2048}, Source::measured, 132, kConfig54, kKernels0, {1}, {kCode154}, kCompiler0},
  {kLayer28, {1, 256, 256, 16384}, Source::measured, 132, kConfig184, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer28, {4, 1024, 256, 256}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer28, {4, 1024, 256, 16384}, Source::measured, 132, kConfig219, kKernels0, {1}, {kCode172}, kCompiler0},
  {kLayer28, {8, 2048, 256, 2048}, Source::measured, 132, kConfig219, kKernels0, {1}, {kCode172}, kCompiler0},
  {kLayer28, {32, 8192, 256, 256}, Source::measured, 132, kConfig255, kKernels0, {1}, {kCode188}, kCompiler0},
  {kLayer28, {32, 8192, 256, 16384}, Source::measured, 132, kConfig219, kKernels0, {1}, {kCode172}, kCompiler0},
  {kLayer28, {6, 310, 305, 16152}, Source::measured, 132, kConfig184, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer28, {5, 358, 354, 3267}, Source::measured, 132, kConfig222, kKernels0, {1}, {kCode174}, kCompiler0},
  {kLayer28, {19, 487, 469, 830}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer28, {2, 1024, 512, 512}, Source::measured, 132, kConfig54, kKernels0, {1}, {kCode154}, kCompiler0},
  {kLayer28, {8, 519, 512, 512}, Source::measured, 132, kConfig109, kKernels0, {1}, {kCode171}, kCompiler0},
  {kLayer28, {8, 519, 512, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode145}, kCompiler0},
  {kLayer28, {16, 8192, 512, 512}, Source::measured, 132, kConfig255, kKernels0, {1}, {kCode188}, kCompiler0},
  {kLayer28, {32, 543, 512, 512}, Source::measured, 132, kConfig256, kKernels0, {1}, {kCode189}, kCompiler0},
  {kLayer28, {32, 543, 512, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode145}, kCompiler0},
  {kLayer28, {1, 647, 647, 2616}, Source::measured, 132, kConfig43, kKernels0, {1}, {kCode173}, kCompiler0},
  {kLayer28, {59, 764, 706, 1878}, Source::measured, 132, kConfig226, kKernels0, {1, 2}, {kCode150, kCode140}, kCompiler0},
  {kLayer28, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig54, kKernels0, {1}, {kCode154}, kCompiler0},
  {kLayer28, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig222, kKernels0, {1}, {kCode174}, kCompiler0},
  {kLayer28, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig43, kKernels0, {1}, {kCode173}, kCompiler0},
  {kLayer28, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode145}, kCompiler0},
  {kLayer28, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer28, {8, 2055, 2048, 2048}, Source::measured, 132, kConfig226, kKernels0, {1, 2}, {kCode150, kCode140}, kCompiler0},
  {kLayer28, {8, 2055, 2048, 16384}, Source::measured, 132, kConfig222, kKernels0, {1}, {kCode174}, kCompiler0},
  {kLayer28, {8, 16384, 2048, 2048}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer28, {32, 2079, 2048, 2048}, Source::measured, 132, kConfig222, kKernels0, {1}, {kCode174}, kCompiler0},
  {kLayer28, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig184, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer28, {2, 8192, 4096, 4096}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer28, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer28, {1, 8192, 8192, 32768}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer29, {1, 1, 1, 1024}, Source::measured, 132, kConfig4, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer29, {1, 1, 1, 4096}, Source::measured, 132, kConfig4, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer29, {1, 1, 1, 16384}, Source::measured, 132, kConfig17, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer29, {4, 4, 1, 1024}, Source::measured, 132, kConfig193, kKernels0, {4}, {kCode138}, kCompiler0},
  {kLayer29, {4, 4, 1, 4096}, Source::measured, 132, kConfig3, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer29, {4, 4, 1, 16384}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer29, {32, 32, 1, 1024}, Source::measured, 132, kConfig24, kKernels0, {2}, {kCode137}, kCompiler0},
  {kLayer29, {32, 32, 1, 4096}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer29, {32, 32, 1, 16384}, Source::measured, 132, kConfig175, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer29, {1, 4, 4, 2048}, Source::measured, 132, kConfig45, kKernels0, {1}, {kCode165}, kCompiler0},
  {kLayer29, {1, 4, 4, 16384}, Source::measured, 132, kConfig45, kKernels0, {1}, {kCode165}, kCompiler0},
  {kLayer29, {32, 128, 4, 2048}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode143}, kCompiler0},
  {kLayer29, {32, 128, 4, 16384}, Source::measured, 132, kConfig40, kKernels0, {1}, {kCode177}, kCompiler0},
  {kLayer29, {1, 64, 64, 512}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode161}, kCompiler0},
  {kLayer29, {1, 64, 64, 16384}, Source::measured, 132, kConfig253, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer29, {8, 512, 64, 512}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer29, {8, 512, 64, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode145}, kCompiler0},
  {kLayer29, {32, 95, 64, 512}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer29, {32, 95, 64, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode145}, kCompiler0},
  {kLayer29, {32, 543, 512, 512}, Source::measured, 132, kConfig222, kKernels0, {1}, {kCode174}, kCompiler0},
  {kLayer29, {32, 543, 512, 16384}, Source::measured, 132, kConfig189, kKernels0, {1}, {kCode155}, kCompiler0},
  {kLayer29, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer29, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer29, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer29, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer29, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig184, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer29, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig56, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer30, {1, 1, 1, 1024}, Source::measured, 132, kConfig63, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer30, {1, 1, 1, 4096}, Source::measured, 132, kConfig1, kKernels0, {4}, {kCode191}, kCompiler0},
  {kLayer30, {1, 1, 1, 16384}, Source::measured, 132, kConfig2, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer30, {4, 4, 1, 1024}, Source::measured, 132, kConfig65, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer30, {4, 4, 1, 4096}, Source::measured, 132, kConfig0, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer30, {4, 4, 1, 16384}, Source::measured, 132, kConfig0, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer30, {32, 32, 1, 1024}, Source::measured, 132, kConfig70, kKernels0, {2}, {kCode193}, kCompiler0},
  {kLayer30, {32, 32, 1, 4096}, Source::measured, 132, kConfig6, kKernels0, {4}, {kCode194}, kCompiler0},
  {kLayer30, {32, 32, 1, 16384}, Source::measured, 132, kConfig149, kKernels0, {2}, {kCode195}, kCompiler0},
  {kLayer30, {1, 4, 4, 2048}, Source::measured, 132, kConfig0, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer30, {1, 4, 4, 16384}, Source::measured, 132, kConfig2, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer30, {32, 128, 4, 2048}, Source::measured, 132, kConfig70, kKernels0, {2}, {kCode193}, kCompiler0},
  {kLayer30, {32, 128, 4, 16384}, Source::measured, 132, kConfig6, kKernels0, {4}, {kCode194}, kCompiler0},
  {kLayer30, {1, 64, 64, 512}, Source::measured, 132, kConfig257, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer30, {1, 64, 64, 16384}, Source::measured, 132, kConfig46, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer30, {8, 512, 64, 512}, Source::measured, 132, kConfig47, kKernels0, {1}, {kCode198}, kCompiler0},
  {kLayer30, {8, 512, 64, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer30, {32, 95, 64, 512}, Source::measured, 132, kConfig118, kKernels0, {1}, {kCode200}, kCompiler0},
  {kLayer30, {32, 95, 64, 16384}, Source::measured, 132, kConfig12, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer30, {32, 543, 512, 512}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode202}, kCompiler0},
  {kLayer30, {32, 543, 512, 16384}, Source::measured, 132, kConfig72, kKernels0, {1, 2}, {kCode197, kCode195}, kCompiler0},
  {kLayer30, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode202}, kCompiler0},
  {kLayer30, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer30, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig118, kKernels0, {1}, {kCode200}, kCompiler0},
  {kLayer30, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer30, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig72, kKernels0, {1, 2}, {kCode197, kCode195}, kCompiler0},
  {kLayer30, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer31, {1, 1, 1, 1024}, Source::measured, 132, kConfig62, kKernels0, {2}, {kCode203}, kCompiler0},
  {kLayer31, {1, 1, 1, 4096}, Source::measured, 132, kConfig63, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer31, {1, 1, 1, 16384}, Source::measured, 132, kConfig2, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer31, {4, 4, 1, 1024}, Source::measured, 132, kConfig65, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer31, {4, 4, 1, 4096}, Source::measured, 132, kConfig0, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer31, {4, 4, 1, 16384}, Source::measured, 132, kConfig0, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer31, {32, 32, 1, 1024}, Source::measured, 132, kConfig70, kKernels0, {2}, {kCode193}, kCompiler0},
  {kLayer31, {32, 32, 1, 4096}, Source::measured, 132, kConfig6, kKernels0, {4}, {kCode194}, kCompiler0},
  {kLayer31, {32, 32, 1, 16384}, Source::measured, 132, kConfig149, kKernels0, {2}, {kCode195}, kCompiler0},
  {kLayer31, {1, 4, 4, 2048}, Source::measured, 132, kConfig0, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer31, {1, 4, 4, 16384}, Source::measured, 132, kConfig258, kKernels0, {2}, {kCode203}, kCompiler0},
  {kLayer31, {32, 128, 4, 2048}, Source::measured, 132, kConfig70, kKernels0, {2}, {kCode193}, kCompiler0},
  {kLayer31, {32, 128, 4, 16384}, Source::measured, 132, kConfig6, kKernels0, {4}, {kCode194}, kCompiler0},
  {kLayer31, {1, 64, 64, 512}, Source::measured, 132, kConfig259, kKernels0, {1}, {kCode198}, kCompiler0},
  {kLayer31, {1, 64, 64, 16384}, Source::measured, 132, kConfig8, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer31, {8, 512, 64, 512}, Source::measured, 132, kConfig260, kKernels0, {1}, {kCode200}, kCompiler0},
  {kLayer31, {8, 512, 64, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer31, {32, 95, 64, 512}, Source::measured, 132, kConfig7, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer31, {32, 95, 64, 16384}, Source::measured, 132, kConfig12, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer31, {32, 543, 512, 512}, Source::measured, 132, kConfig47, kKernels0, {1}, {kCode198}, kCompiler0},
  {kLayer31, {32, 543, 512, 16384}, Source::measured, 132, kConfig72, kKernels0, {1, 2}, {kCode197, kCode195}, kCompiler0},
  {kLayer31, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig194, kKernels0, {1}, {kCode204}, kCompiler0},
  {kLayer31, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer31, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig98, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer31, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer31, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig72, kKernels0, {1, 2}, {kCode197, kCode195}, kCompiler0},
  {kLayer31, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer32, {1, 1, 1, 128}, Source::measured, 132, kConfig5, kKernels0, {2}, {kCode203}, kCompiler0},
  {kLayer32, {1, 1, 1, 1024}, Source::measured, 132, kConfig4, kKernels0, {4}, {kCode206}, kCompiler0},
  {kLayer32, {1, 1, 1, 4096}, Source::measured, 132, kConfig2, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer32, {1, 1, 1, 16384}, Source::measured, 132, kConfig130, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer32, {1, 1, 1, 131072}, Source::measured, 132, kConfig76, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer32, {2, 2, 1, 138}, Source::measured, 132, kConfig261, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer32, {3, 3, 1, 9357}, Source::measured, 132, kConfig262, kKernels0, {2}, {kCode193}, kCompiler0},
  {kLayer32, {4, 4, 1, 128}, Source::measured, 132, kConfig5, kKernels0, {2}, {kCode203}, kCompiler0},
  {kLayer32, {4, 4, 1, 1024}, Source::measured, 132, kConfig145, kKernels0, {8}, {kCode207}, kCompiler0},
  {kLayer32, {4, 4, 1, 4096}, Source::measured, 132, kConfig4, kKernels0, {4}, {kCode206}, kCompiler0},
  {kLayer32, {4, 4, 1, 16384}, Source::measured, 132, kConfig115, kKernels0, {2}, {kCode193}, kCompiler0},
  {kLayer32, {4, 4, 1, 131072}, Source::measured, 132, kConfig149, kKernels0, {2}, {kCode195}, kCompiler0},
  {kLayer32, {5, 5, 1, 168}, Source::measured, 132, kConfig261, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer32, {7, 7, 1, 3443}, Source::measured, 132, kConfig78, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer32, {8, 8, 1, 280}, Source::measured, 132, kConfig263, kKernels0, {8}, {kCode207}, kCompiler0},
  {kLayer32, {10, 10, 1, 2651}, Source::measured, 132, kConfig79, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer32, {16, 16, 1, 128}, Source::measured, 132, kConfig5, kKernels0, {2}, {kCode203}, kCompiler0},
  {kLayer32, {16, 16, 1, 1024}, Source::measured, 132, kConfig264, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer32, {16, 16, 1, 4096}, Source::measured, 132, kConfig145, kKernels0, {8}, {kCode207}, kCompiler0},
  {kLayer32, {16, 16, 1, 16384}, Source::measured, 132, kConfig149, kKernels0, {2}, {kCode195}, kCompiler0},
  {kLayer32, {16, 16, 1, 131072}, Source::measured, 132, kConfig149, kKernels0, {2}, {kCode195}, kCompiler0},
  {kLayer32, {18, 18, 1, 5098}, Source::measured, 132, kConfig265, kKernels0, {4}, {kCode194}, kCompiler0},
  {kLayer32, {31, 31, 1, 299}, Source::measured, 132, kConfig261, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer32, {32, 32, 1, 128}, Source::measured, 132, kConfig26, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer32, {32, 32, 1, 1024}, Source::measured, 132, kConfig70, kKernels0, {2}, {kCode193}, kCompiler0},
  {kLayer32, {32, 32, 1, 4096}, Source::measured, 132, kConfig149, kKernels0, {2}, {kCode195}, kCompiler0},
  {kLayer32, {32, 32, 1, 16384}, Source::measured, 132, kConfig149, kKernels0, {2}, {kCode195}, kCompiler0},
  {kLayer32, {32, 32, 1, 131072}, Source::measured, 132, kConfig149, kKernels0, {2}, {kCode195}, kCompiler0},
  {kLayer32, {47, 47, 1, 207}, Source::measured, 132, kConfig26, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer32, {128, 128, 1, 128}, Source::measured, 132, kConfig27, kKernels0, {8}, {kCode208}, kCompiler0},
  {kLayer32, {128, 128, 1, 1024}, Source::measured, 132, kConfig26, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer32, {128, 128, 1, 4096}, Source::measured, 132, kConfig6, kKernels0, {4}, {kCode194}, kCompiler0},
  {kLayer32, {128, 128, 1, 16384}, Source::measured, 132, kConfig149, kKernels0, {2}, {kCode195}, kCompiler0},
  {kLayer32, {11, 22, 2, 372}, Source::measured, 132, kConfig70, kKernels0, {2}, {kCode193}, kCompiler0},
  {kLayer32, {15, 30, 2, 783}, Source::measured, 132, kConfig148, kKernels0, {8}, {kCode207}, kCompiler0},
  {kLayer32, {15, 45, 3, 833}, Source::measured, 132, kConfig50, kKernels0, {4}, {kCode209}, kCompiler0},
  {kLayer32, {17, 19, 3, 491}, Source::measured, 132, kConfig70, kKernels0, {2}, {kCode193}, kCompiler0},
  {kLayer32, {85, 255, 3, 535}, Source::measured, 132, kConfig34, kKernels0, {4}, {kCode209}, kCompiler0},
  {kLayer32, {1, 4, 4, 256}, Source::measured, 132, kConfig266, kKernels0, {4}, {kCode191}, kCompiler0},
  {kLayer32, {1, 4, 4, 2048}, Source::measured, 132, kConfig267, kKernels0, {4}, {kCode191}, kCompiler0},
  {kLayer32, {1, 4, 4, 16384}, Source::measured, 132, kConfig36, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer32, {4, 16, 4, 4178}, Source::measured, 132, kConfig268, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer32, {5, 8, 4, 159}, Source::measured, 132, kConfig32, kKernels0, {1}, {kCode210}, kCompiler0},
  {kLayer32, {8, 11, 4, 512}, Source::measured, 132, kConfig269, kKernels0, {3}, {kCode211}, kCompiler0},
  {kLayer32, {8, 11, 4, 16384}, Source::measured, 132, kConfig12, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer32, {8, 32, 4, 256}, Source::measured, 132, kConfig47, kKernels0, {1}, {kCode198}, kCompiler0},
  {kLayer32, {8, 32, 4, 2048}, Source::measured, 132, kConfig257, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer32, {8, 32, 4, 16384}, Source::measured, 132, kConfig186, kKernels0, {1}, {kCode212}, kCompiler0},
  {kLayer32, {32, 35, 4, 512}, Source::measured, 132, kConfig7, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer32, {32, 35, 4, 16384}, Source::measured, 132, kConfig12, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer32, {32, 128, 4, 256}, Source::measured, 132, kConfig7, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer32, {32, 128, 4, 2048}, Source::measured, 132, kConfig47, kKernels0, {1}, {kCode198}, kCompiler0},
  {kLayer32, {32, 128, 4, 16384}, Source::measured, 132, kConfig12, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer32, {9, 45, 5, 2025}, Source::measured, 132, kConfig270, kKernels0, {1}, {kCode198}, kCompiler0},
  {kLayer32, {13, 17, 5, 2176}, Source::measured, 132, kConfig93, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer32, {101, 505, 5, 174}, Source::measured, 132, kConfig96, kKernels0, {2}, {kCode213}, kCompiler0},
  {kLayer32, {7, 13, 7, 2366}, Source::measured, 132, kConfig271, kKernels0, {2}, {kCode193}, kCompiler0},
  {kLayer32, {24, 30, 7, 6215}, Source::measured, 132, kConfig272, kKernels0, {4}, {kCode214}, kCompiler0},
  {kLayer32, {8, 15, 8, 20726}, Source::measured, 132, kConfig40, kKernels0, {1}, {kCode215}, kCompiler0},
  {kLayer32, {6, 14, 9, 1873}, Source::measured, 132, kConfig81, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer32, {6, 14, 9, 21788}, Source::measured, 132, kConfig186, kKernels0, {1}, {kCode212}, kCompiler0},
  {kLayer32, {2, 20, 10, 23244}, Source::measured, 132, kConfig214, kKernels0, {1}, {kCode216}, kCompiler0},
  {kLayer32, {93, 102, 10, 997}, Source::measured, 132, kConfig26, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer32, {111, 120, 10, 5760}, Source::measured, 132, kConfig272, kKernels0, {4}, {kCode214}, kCompiler0},
  {kLayer32, {3, 33, 11, 537}, Source::measured, 132, kConfig273, kKernels0, {1}, {kCode210}, kCompiler0},
  {kLayer32, {8, 18, 11, 518}, Source::measured, 132, kConfig274, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer32, {2, 24, 12, 12163}, Source::measured, 132, kConfig102, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer32, {7, 84, 12, 6987}, Source::measured, 132, kConfig214, kKernels0, {1}, {kCode216}, kCompiler0},
  {kLayer32, {86, 97, 12, 365}, Source::measured, 132, kConfig275, kKernels0, {3}, {kCode211}, kCompiler0},
  {kLayer32, {96, 107, 12, 179}, Source::measured, 132, kConfig26, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer32, {2, 14, 13, 844}, Source::measured, 132, kConfig276, kKernels0, {2}, {kCode193}, kCompiler0},
  {kLayer32, {2, 26, 13, 11448}, Source::measured, 132, kConfig102, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer32, {50, 62, 13, 557}, Source::measured, 132, kConfig26, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer32, {22, 35, 14, 179}, Source::measured, 132, kConfig26, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer32, {1, 16, 16, 256}, Source::measured, 132, kConfig152, kKernels0, {2}, {kCode213}, kCompiler0},
  {kLayer32, {1, 16, 16, 2048}, Source::measured, 132, kConfig247, kKernels0, {1}, {kCode198}, kCompiler0},
  {kLayer32, {1, 16, 16, 16384}, Source::measured, 132, kConfig277, kKernels0, {1}, {kCode217}, kCompiler0},
  {kLayer32, {8, 128, 16, 256}, Source::measured, 132, kConfig47, kKernels0, {1}, {kCode198}, kCompiler0},
  {kLayer32, {8, 128, 16, 2048}, Source::measured, 132, kConfig278, kKernels0, {1}, {kCode200}, kCompiler0},
  {kLayer32, {8, 128, 16, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer32, {32, 512, 16, 256}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode217}, kCompiler0},
  {kLayer32, {32, 512, 16, 2048}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer32, {32, 512, 16, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer32, {1, 17, 17, 75437}, Source::measured, 132, kConfig279, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer32, {3, 57, 19, 1013}, Source::measured, 132, kConfig280, kKernels0, {1}, {kCode202}, kCompiler0},
  {kLayer32, {2, 21, 20, 311}, Source::measured, 132, kConfig281, kKernels0, {3}, {kCode211}, kCompiler0},
  {kLayer32, {38, 67, 30, 3115}, Source::measured, 132, kConfig12, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer32, {2, 68, 34, 284}, Source::measured, 132, kConfig261, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer32, {7, 42, 36, 424}, Source::measured, 132, kConfig70, kKernels0, {2}, {kCode193}, kCompiler0},
  {kLayer32, {56, 2408, 43, 1966}, Source::measured, 132, kConfig282, kKernels0, {1}, {kCode218}, kCompiler0},
  {kLayer32, {1, 64, 64, 512}, Source::measured, 132, kConfig136, kKernels0, {1}, {kCode202}, kCompiler0},
  {kLayer32, {1, 64, 64, 16384}, Source::measured, 132, kConfig8, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer32, {8, 71, 64, 512}, Source::measured, 132, kConfig7, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer32, {8, 71, 64, 16384}, Source::measured, 132, kConfig40, kKernels0, {1}, {kCode215}, kCompiler0},
  {kLayer32, {8, 512, 64, 512}, Source::measured, 132, kConfig118, kKernels0, {1}, {kCode200}, kCompiler0},
  {kLayer32, {8, 512, 64, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer32, {32, 95, 64, 512}, Source::measured, 132, kConfig7, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer32, {32, 95, 64, 16384}, Source::measured, 132, kConfig12, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer32, {32, 2048, 64, 512}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode217}, kCompiler0},
  {kLayer32, {32, 2048, 64, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer32, {4, 268, 67, 393}, Source::measured, 132, kConfig32, kKernels0, {1}, {kCode210}, kCompiler0},
  {kLayer32, {7, 100, 94, 31827}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer32, {1, 95, 95, 5296}, Source::measured, 132, kConfig283, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer32, {2, 98, 97, 21637}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer32, {15, 135, 121, 320}, Source::measured, 132, kConfig32, kKernels0, {1}, {kCode210}, kCompiler0},
  {kLayer32, {1, 128, 128, 128}, Source::measured, 132, kConfig47, kKernels0, {1}, {kCode198}, kCompiler0},
  {kLayer32, {8, 1024, 128, 128}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode217}, kCompiler0},
  {kLayer32, {64, 8192, 128, 128}, Source::measured, 132, kConfig118, kKernels0, {1}, {kCode200}, kCompiler0},
  {kLayer32, {2, 141, 140, 190}, Source::measured, 132, kConfig26, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer32, {21, 172, 152, 1532}, Source::measured, 132, kConfig186, kKernels0, {1}, {kCode212}, kCompiler0},
  {kLayer32, {39, 190, 152, 576}, Source::measured, 132, kConfig26, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer32, {74, 232, 159, 401}, Source::measured, 132, kConfig26, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer32, {2, 214, 213, 2534}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer32, {12, 256, 245, 33342}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer32, {1, 256, 256, 256}, Source::measured, 132, kConfig47, kKernels0, {1}, {kCode198}, kCompiler0},
  {kLayer32, {1, 256, 256, 2048}, Source::measured, 132, kConfig284, kKernels0, {1}, {kCode219}, kCompiler0},
  {kLayer32, {1, 256, 256, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer32, {4, 1024, 256, 256}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode220}, kCompiler0},
  {kLayer32, {4, 1024, 256, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer32, {8, 2048, 256, 2048}, Source::measured, 132, kConfig99, kKernels0, {1}, {kCode221}, kCompiler0},
  {kLayer32, {32, 8192, 256, 256}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode217}, kCompiler0},
  {kLayer32, {32, 8192, 256, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer32, {2, 1024, 512, 512}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode217}, kCompiler0},
  {kLayer32, {8, 519, 512, 512}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode202}, kCompiler0},
  {kLayer32, {8, 519, 512, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer32, {16, 8192, 512, 512}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode217}, kCompiler0},
  {kLayer32, {32, 543, 512, 512}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer32, {32, 543, 512, 16384}, Source::measured, 132, kConfig72, kKernels0, {1, 2}, {kCode197, kCode195}, kCompiler0},
  {kLayer32, {2, 532, 531, 863}, Source::measured, 132, kConfig98, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer32, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig248, kKernels0, {1}, {kCode219}, kCompiler0},
  {kLayer32, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer32, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig98, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer32, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer32, {1, 1341, 1341, 2595}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer32, {4, 1646, 1643, 13536}, Source::measured, 132, kConfig72, kKernels0, {1, 2}, {kCode197, kCode195}, kCompiler0},
  {kLayer32, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer32, {8, 2055, 2048, 2048}, Source::measured, 132, kConfig72, kKernels0, {1, 2}, {kCode197, kCode195}, kCompiler0},
  {kLayer32, {8, 2055, 2048, 16384}, Source::measured, 132, kConfig99, kKernels0, {1}, {kCode221}, kCompiler0},
  {kLayer32, {8, 16384, 2048, 2048}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer32, {32, 2079, 2048, 2048}, Source::measured, 132, kConfig72, kKernels0, {1, 2}, {kCode197, kCode195}, kCompiler0},
  {kLayer32, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig72, kKernels0, {1, 2}, {kCode197, kCode195}, kCompiler0},
  {kLayer32, {2, 8192, 4096, 4096}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer32, {4, 4361, 4358, 28867}, Source::measured, 132, kConfig72, kKernels0, {1, 2}, {kCode197, kCode195}, kCompiler0},
  {kLayer32, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer32, {1, 8192, 8192, 32768}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer33, {1, 1, 1, 128}, Source::measured, 132, kConfig5, kKernels0, {2}, {kCode203}, kCompiler0},
  {kLayer33, {1, 1, 1, 512}, Source::measured, 132, kConfig3, kKernels0, {4}, {kCode206}, kCompiler0},
  {kLayer33, {1, 1, 1, 1024}, Source::measured, 132, kConfig63, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer33, {1, 1, 1, 2048}, Source::measured, 132, kConfig63, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer33, {1, 1, 1, 4096}, Source::measured, 132, kConfig63, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer33, {1, 1, 1, 8192}, Source::measured, 132, kConfig18, kKernels0, {4}, {kCode206}, kCompiler0},
  {kLayer33, {1, 1, 1, 16384}, Source::measured, 132, kConfig18, kKernels0, {4}, {kCode206}, kCompiler0},
  {kLayer33, {1, 1, 1, 131072}, Source::measured, 132, kConfig119, kKernels0, {2}, {kCode193}, kCompiler0},
  {kLayer33, {2, 2, 1, 128}, Source::measured, 132, kConfig5, kKernels0, {2}, {kCode203}, kCompiler0},
  {kLayer33, {2, 2, 1, 512}, Source::measured, 132, kConfig285, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer33, {2, 2, 1, 592}, Source::measured, 132, kConfig286, kKernels0, {4}, {kCode222}, kCompiler0},
  {kLayer33, {2, 2, 1, 1024}, Source::measured, 132, kConfig267, kKernels0, {4}, {kCode191}, kCompiler0},
  {kLayer33, {2, 2, 1, 2048}, Source::measured, 132, kConfig267, kKernels0, {4}, {kCode191}, kCompiler0},
  {kLayer33, {2, 2, 1, 4096}, Source::measured, 132, kConfig17, kKernels0, {8}, {kCode208}, kCompiler0},
  {kLayer33, {2, 2, 1, 8192}, Source::measured, 132, kConfig2, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer33, {2, 2, 1, 16384}, Source::measured, 132, kConfig2, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer33, {2, 2, 1, 65536}, Source::measured, 132, kConfig2, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer33, {4, 4, 1, 128}, Source::measured, 132, kConfig5, kKernels0, {2}, {kCode203}, kCompiler0},
  {kLayer33, {4, 4, 1, 512}, Source::measured, 132, kConfig137, kKernels0, {4}, {kCode191}, kCompiler0},
  {kLayer33, {4, 4, 1, 1024}, Source::measured, 132, kConfig145, kKernels0, {8}, {kCode207}, kCompiler0},
  {kLayer33, {4, 4, 1, 1383}, Source::measured, 132, kConfig287, kKernels0, {8}, {kCode207}, kCompiler0},
  {kLayer33, {4, 4, 1, 2048}, Source::measured, 132, kConfig0, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer33, {4, 4, 1, 4096}, Source::measured, 132, kConfig0, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer33, {4, 4, 1, 8192}, Source::measured, 132, kConfig0, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer33, {4, 4, 1, 16384}, Source::measured, 132, kConfig0, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer33, {4, 4, 1, 131072}, Source::measured, 132, kConfig149, kKernels0, {2}, {kCode195}, kCompiler0},
  {kLayer33, {5, 5, 1, 170}, Source::measured, 132, kConfig261, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer33, {5, 5, 1, 712}, Source::measured, 132, kConfig288, kKernels0, {8}, {kCode207}, kCompiler0},
  {kLayer33, {8, 8, 1, 128}, Source::measured, 132, kConfig5, kKernels0, {2}, {kCode203}, kCompiler0},
  {kLayer33, {8, 8, 1, 1024}, Source::measured, 132, kConfig65, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer33, {8, 8, 1, 4096}, Source::measured, 132, kConfig65, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer33, {8, 8, 1, 5594}, Source::measured, 132, kConfig65, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer33, {8, 8, 1, 16384}, Source::measured, 132, kConfig149, kKernels0, {2}, {kCode195}, kCompiler0},
  {kLayer33, {8, 8, 1, 65536}, Source::measured, 132, kConfig149, kKernels0, {2}, {kCode195}, kCompiler0},
  {kLayer33, {16, 16, 1, 128}, Source::measured, 132, kConfig26, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer33, {16, 16, 1, 302}, Source::measured, 132, kConfig261, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer33, {16, 16, 1, 1024}, Source::measured, 132, kConfig70, kKernels0, {2}, {kCode193}, kCompiler0},
  {kLayer33, {16, 16, 1, 4096}, Source::measured, 132, kConfig149, kKernels0, {2}, {kCode195}, kCompiler0},
  {kLayer33, {16, 16, 1, 16384}, Source::measured, 132, kConfig149, kKernels0, {2}, {kCode195}, kCompiler0},
  {kLayer33, {16, 16, 1, 131072}, Source::measured, 132, kConfig149, kKernels0, {2}, {kCode195}, kCompiler0},
  {kLayer33, {32, 32, 1, 128}, Source::measured, 132, kConfig26, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer33, {32, 32, 1, 1024}, Source::measured, 132, kConfig70, kKernels0, {2}, {kCode193}, kCompiler0},
  {kLayer33, {32, 32, 1, 4096}, Source::measured, 132, kConfig6, kKernels0, {4}, {kCode194}, kCompiler0},
  {kLayer33, {32, 32, 1, 16384}, Source::measured, 132, kConfig149, kKernels0, {2}, {kCode195}, kCompiler0},
  {kLayer33, {64, 64, 1, 128}, Source::measured, 132, kConfig27, kKernels0, {8}, {kCode208}, kCompiler0},
  {kLayer33, {64, 64, 1, 1024}, Source::measured, 132, kConfig26, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer33, {64, 64, 1, 4096}, Source::measured, 132, kConfig6, kKernels0, {4}, {kCode194}, kCompiler0},
  {kLayer33, {64, 64, 1, 16384}, Source::measured, 132, kConfig6, kKernels0, {4}, {kCode194}, kCompiler0},
  {kLayer33, {128, 128, 1, 128}, Source::measured, 132, kConfig83, kKernels0, {8}, {kCode207}, kCompiler0},
  {kLayer33, {128, 128, 1, 1024}, Source::measured, 132, kConfig83, kKernels0, {8}, {kCode207}, kCompiler0},
  {kLayer33, {128, 128, 1, 4096}, Source::measured, 132, kConfig6, kKernels0, {4}, {kCode194}, kCompiler0},
  {kLayer33, {128, 128, 1, 16384}, Source::measured, 132, kConfig6, kKernels0, {4}, {kCode194}, kCompiler0},
  {kLayer33, {9, 10, 2, 305}, Source::measured, 132, kConfig263, kKernels0, {8}, {kCode207}, kCompiler0},
  {kLayer33, {14, 15, 2, 182}, Source::measured, 132, kConfig261, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer33, {44, 45, 2, 1326}, Source::measured, 132, kConfig26, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer33, {3, 5, 3, 1985}, Source::measured, 132, kConfig0, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer33, {4, 12, 3, 1899}, Source::measured, 132, kConfig147, kKernels0, {8}, {kCode207}, kCompiler0},
  {kLayer33, {5, 15, 3, 219}, Source::measured, 132, kConfig70, kKernels0, {2}, {kCode193}, kCompiler0},
  {kLayer33, {66, 198, 3, 176}, Source::measured, 132, kConfig27, kKernels0, {8}, {kCode208}, kCompiler0},
  {kLayer33, {128, 130, 3, 470}, Source::measured, 132, kConfig83, kKernels0, {8}, {kCode207}, kCompiler0},
  {kLayer33, {1, 4, 4, 256}, Source::measured, 132, kConfig70, kKernels0, {2}, {kCode193}, kCompiler0},
  {kLayer33, {1, 4, 4, 2048}, Source::measured, 132, kConfig0, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer33, {1, 4, 4, 16384}, Source::measured, 132, kConfig258, kKernels0, {2}, {kCode203}, kCompiler0},
  {kLayer33, {1, 4, 4, 65536}, Source::measured, 132, kConfig119, kKernels0, {2}, {kCode193}, kCompiler0},
  {kLayer33, {2, 5, 4, 14685}, Source::measured, 132, kConfig2, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer33, {2, 8, 4, 25910}, Source::measured, 132, kConfig2, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer33, {3, 6, 4, 26905}, Source::measured, 132, kConfig149, kKernels0, {2}, {kCode195}, kCompiler0},
  {kLayer33, {4, 16, 4, 65536}, Source::measured, 132, kConfig149, kKernels0, {2}, {kCode195}, kCompiler0},
  {kLayer33, {8, 11, 4, 512}, Source::measured, 132, kConfig70, kKernels0, {2}, {kCode193}, kCompiler0},
  {kLayer33, {8, 11, 4, 16384}, Source::measured, 132, kConfig149, kKernels0, {2}, {kCode195}, kCompiler0},
  {kLayer33, {8, 32, 4, 256}, Source::measured, 132, kConfig70, kKernels0, {2}, {kCode193}, kCompiler0},
  {kLayer33, {8, 32, 4, 2048}, Source::measured, 132, kConfig276, kKernels0, {2}, {kCode193}, kCompiler0},
  {kLayer33, {8, 32, 4, 16384}, Source::measured, 132, kConfig149, kKernels0, {2}, {kCode195}, kCompiler0},
  {kLayer33, {32, 35, 4, 512}, Source::measured, 132, kConfig24, kKernels0, {4}, {kCode206}, kCompiler0},
  {kLayer33, {32, 35, 4, 16384}, Source::measured, 132, kConfig149, kKernels0, {2}, {kCode195}, kCompiler0},
  {kLayer33, {32, 128, 4, 256}, Source::measured, 132, kConfig24, kKernels0, {4}, {kCode206}, kCompiler0},
  {kLayer33, {32, 128, 4, 2048}, Source::measured, 132, kConfig70, kKernels0, {2}, {kCode193}, kCompiler0},
  {kLayer33, {32, 128, 4, 16384}, Source::measured, 132, kConfig149, kKernels0, {2}, {kCode195}, kCompiler0},
  {kLayer33, {41, 164, 4, 319}, Source::measured, 132, kConfig26, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer33, {111, 444, 4, 227}, Source::measured, 132, kConfig83, kKernels0, {8}, {kCode207}, kCompiler0},
  {kLayer33, {3, 15, 5, 403}, Source::measured, 132, kConfig289, kKernels0, {2}, {kCode223}, kCompiler0},
  {kLayer33, {4, 20, 5, 19303}, Source::measured, 132, kConfig12, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer33, {5, 9, 5, 22496}, Source::measured, 132, kConfig12, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer33, {11, 15, 5, 948}, Source::measured, 132, kConfig266, kKernels0, {4}, {kCode191}, kCompiler0},
  {kLayer33, {52, 260, 5, 2202}, Source::measured, 132, kConfig272, kKernels0, {4}, {kCode214}, kCompiler0},
  {kLayer33, {3, 18, 6, 2346}, Source::measured, 132, kConfig290, kKernels0, {4}, {kCode222}, kCompiler0},
  {kLayer33, {4, 10, 7, 525}, Source::measured, 132, kConfig291, kKernels0, {3}, {kCode224}, kCompiler0},
  {kLayer33, {102, 714, 7, 287}, Source::measured, 132, kConfig33, kKernels0, {4}, {kCode222}, kCompiler0},
  {kLayer33, {8, 16, 9, 3607}, Source::measured, 132, kConfig81, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer33, {32, 288, 9, 595}, Source::measured, 132, kConfig98, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer33, {3, 12, 10, 14525}, Source::measured, 132, kConfig186, kKernels0, {1}, {kCode212}, kCompiler0},
  {kLayer33, {3, 30, 10, 181}, Source::measured, 132, kConfig261, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer33, {117, 1170, 10, 181}, Source::measured, 132, kConfig96, kKernels0, {2}, {kCode213}, kCompiler0},
  {kLayer33, {3, 13, 11, 87953}, Source::measured, 132, kConfig186, kKernels0, {1}, {kCode212}, kCompiler0},
  {kLayer33, {5, 60, 12, 535}, Source::measured, 132, kConfig292, kKernels0, {1}, {kCode200}, kCompiler0},
  {kLayer33, {10, 21, 12, 146}, Source::measured, 132, kConfig32, kKernels0, {1}, {kCode210}, kCompiler0},
  {kLayer33, {8, 104, 13, 529}, Source::measured, 132, kConfig98, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer33, {58, 70, 13, 307}, Source::measured, 132, kConfig83, kKernels0, {8}, {kCode207}, kCompiler0},
  {kLayer33, {3, 42, 14, 21258}, Source::measured, 132, kConfig199, kKernels0, {1}, {kCode225}, kCompiler0},
  {kLayer33, {25, 38, 14, 156}, Source::measured, 132, kConfig25, kKernels0, {4}, {kCode191}, kCompiler0},
  {kLayer33, {1, 16, 16, 256}, Source::measured, 132, kConfig176, kKernels0, {2}, {kCode223}, kCompiler0},
  {kLayer33, {1, 16, 16, 2048}, Source::measured, 132, kConfig45, kKernels0, {1}, {kCode198}, kCompiler0},
  {kLayer33, {1, 16, 16, 16384}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode210}, kCompiler0},
  {kLayer33, {1, 16, 16, 65536}, Source::measured, 132, kConfig293, kKernels0, {1}, {kCode226}, kCompiler0},
  {kLayer33, {4, 64, 16, 65536}, Source::measured, 132, kConfig40, kKernels0, {1}, {kCode215}, kCompiler0},
  {kLayer33, {8, 128, 16, 256}, Source::measured, 132, kConfig47, kKernels0, {1}, {kCode198}, kCompiler0},
  {kLayer33, {8, 128, 16, 2048}, Source::measured, 132, kConfig294, kKernels0, {1}, {kCode198}, kCompiler0},
  {kLayer33, {8, 128, 16, 16384}, Source::measured, 132, kConfig199, kKernels0, {1}, {kCode225}, kCompiler0},
  {kLayer33, {32, 512, 16, 256}, Source::measured, 132, kConfig96, kKernels0, {2}, {kCode213}, kCompiler0},
  {kLayer33, {32, 512, 16, 2048}, Source::measured, 132, kConfig32, kKernels0, {1}, {kCode210}, kCompiler0},
  {kLayer33, {32, 512, 16, 16384}, Source::measured, 132, kConfig40, kKernels0, {1}, {kCode215}, kCompiler0},
  {kLayer33, {1, 17, 17, 11605}, Source::measured, 132, kConfig102, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer33, {95, 111, 17, 1796}, Source::measured, 132, kConfig12, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer33, {18, 360, 20, 850}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer33, {2, 44, 22, 584}, Source::measured, 132, kConfig70, kKernels0, {2}, {kCode193}, kCompiler0},
  {kLayer33, {5, 26, 22, 16286}, Source::measured, 132, kConfig12, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer33, {25, 46, 22, 477}, Source::measured, 132, kConfig70, kKernels0, {2}, {kCode193}, kCompiler0},
  {kLayer33, {5, 33, 29, 4992}, Source::measured, 132, kConfig12, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer33, {2, 60, 30, 3476}, Source::measured, 132, kConfig295, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer33, {3, 99, 33, 2335}, Source::measured, 132, kConfig199, kKernels0, {1}, {kCode225}, kCompiler0},
  {kLayer33, {18, 57, 40, 1430}, Source::measured, 132, kConfig5, kKernels0, {2}, {kCode203}, kCompiler0},
  {kLayer33, {5, 51, 47, 1181}, Source::measured, 132, kConfig296, kKernels0, {2}, {kCode203}, kCompiler0},
  {kLayer33, {64, 3136, 49, 229}, Source::measured, 132, kConfig248, kKernels0, {1}, {kCode219}, kCompiler0},
  {kLayer33, {25, 78, 54, 1596}, Source::measured, 132, kConfig12, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer33, {1, 64, 64, 512}, Source::measured, 132, kConfig136, kKernels0, {1}, {kCode202}, kCompiler0},
  {kLayer33, {1, 64, 64, 16384}, Source::measured, 132, kConfig8, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer33, {1, 64, 64, 65536}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer33, {4, 256, 64, 65536}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer33, {8, 71, 64, 512}, Source::measured, 132, kConfig7, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer33, {8, 71, 64, 16384}, Source::measured, 132, kConfig40, kKernels0, {1}, {kCode215}, kCompiler0},
  {kLayer33, {8, 512, 64, 512}, Source::measured, 132, kConfig118, kKernels0, {1}, {kCode200}, kCompiler0},
  {kLayer33, {8, 512, 64, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer33, {32, 95, 64, 512}, Source::measured, 132, kConfig118, kKernels0, {1}, {kCode200}, kCompiler0},
  {kLayer33, {32, 95, 64, 16384}, Source::measured, 132, kConfig12, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer33, {32, 2048, 64, 512}, Source::measured, 132, kConfig98, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer33, {32, 2048, 64, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer33, {16, 87, 72, 345}, Source::measured, 132, kConfig24, kKernels0, {4}, {kCode206}, kCompiler0},
  {kLayer33, {35, 111, 77, 366}, Source::measured, 132, kConfig24, kKernels0, {4}, {kCode206}, kCompiler0},
  {kLayer33, {99, 190, 92, 2769}, Source::measured, 132, kConfig108, kKernels0, {1, 2}, {kCode202, kCode195}, kCompiler0},
  {kLayer33, {8, 105, 98, 312}, Source::measured, 132, kConfig24, kKernels0, {4}, {kCode206}, kCompiler0},
  {kLayer33, {1, 128, 128, 128}, Source::measured, 132, kConfig47, kKernels0, {1}, {kCode198}, kCompiler0},
  {kLayer33, {8, 1024, 128, 128}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode217}, kCompiler0},
  {kLayer33, {64, 8192, 128, 128}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode220}, kCompiler0},
  {kLayer33, {2, 130, 129, 76897}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer33, {12, 160, 149, 17822}, Source::measured, 132, kConfig40, kKernels0, {1}, {kCode215}, kCompiler0},
  {kLayer33, {27, 4239, 157, 1386}, Source::measured, 132, kConfig99, kKernels0, {1}, {kCode221}, kCompiler0},
  {kLayer33, {6, 167, 162, 657}, Source::measured, 132, kConfig92, kKernels0, {1}, {kCode226}, kCompiler0},
  {kLayer33, {68, 250, 183, 1695}, Source::measured, 132, kConfig297, kKernels0, {1, 2}, {kCode220, kCode195}, kCompiler0},
  {kLayer33, {1, 256, 256, 256}, Source::measured, 132, kConfig47, kKernels0, {1}, {kCode198}, kCompiler0},
  {kLayer33, {1, 256, 256, 2048}, Source::measured, 132, kConfig298, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer33, {1, 256, 256, 16384}, Source::measured, 132, kConfig299, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer33, {4, 1024, 256, 256}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode220}, kCompiler0},
  {kLayer33, {4, 1024, 256, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer33, {8, 2048, 256, 2048}, Source::measured, 132, kConfig98, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer33, {32, 8192, 256, 256}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode217}, kCompiler0},
  {kLayer33, {32, 8192, 256, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer33, {48, 12288, 256, 2150}, Source::measured, 132, kConfig98, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer33, {2, 518, 259, 2115}, Source::measured, 132, kConfig282, kKernels0, {1}, {kCode218}, kCompiler0},
  {kLayer33, {3, 873, 291, 2339}, Source::measured, 132, kConfig98, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer33, {10, 3160, 316, 368}, Source::measured, 132, kConfig98, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer33, {112, 432, 321, 324}, Source::measured, 132, kConfig24, kKernels0, {4}, {kCode206}, kCompiler0},
  {kLayer33, {5, 346, 342, 9900}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer33, {1, 512, 512, 4096}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer33, {1, 512, 512, 65536}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer33, {2, 1024, 512, 512}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode220}, kCompiler0},
  {kLayer33, {8, 519, 512, 512}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer33, {8, 519, 512, 16384}, Source::measured, 132, kConfig72, kKernels0, {1, 2}, {kCode197, kCode195}, kCompiler0},
  {kLayer33, {16, 8192, 512, 512}, Source::measured, 132, kConfig98, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer33, {32, 543, 512, 512}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer33, {32, 543, 512, 16384}, Source::measured, 132, kConfig72, kKernels0, {1, 2}, {kCode197, kCode195}, kCompiler0},
  {kLayer33, {2, 545, 544, 2149}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer33, {15, 574, 560, 1136}, Source::measured, 132, kConfig300, kKernels0, {1, 2}, {kCode205, kCode195}, kCompiler0},
  {kLayer33, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig118, kKernels0, {1}, {kCode200}, kCompiler0},
  {kLayer33, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer33, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig98, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer33, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer33, {2, 2074, 1037, 10442}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer33, {3, 3144, 1048, 11131}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer33, {3, 1067, 1065, 1383}, Source::measured, 132, kConfig301, kKernels0, {1, 2}, {kCode200, kCode195}, kCompiler0},
  {kLayer33, {12, 1085, 1074, 39177}, Source::measured, 132, kConfig302, kKernels0, {1, 2}, {kCode199, kCode195}, kCompiler0},
  {kLayer33, {2, 2264, 1132, 8126}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer33, {4, 1594, 1591, 16433}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer33, {4, 6660, 1665, 2720}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer33, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig98, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer33, {1, 2048, 2048, 4096}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer33, {1, 2048, 2048, 65536}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer33, {8, 2055, 2048, 2048}, Source::measured, 132, kConfig72, kKernels0, {1, 2}, {kCode197, kCode195}, kCompiler0},
  {kLayer33, {8, 2055, 2048, 16384}, Source::measured, 132, kConfig72, kKernels0, {1, 2}, {kCode197, kCode195}, kCompiler0},
  {kLayer33, {8, 16384, 2048, 2048}, Source::measured, 132, kConfig98, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer33, {32, 2079, 2048, 2048}, Source::measured, 132, kConfig72, kKernels0, {1, 2}, {kCode197, kCode195}, kCompiler0},
  {kLayer33, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig72, kKernels0, {1, 2}, {kCode197, kCode195}, kCompiler0},
  {kLayer33, {1, 4096, 4096, 4096}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer33, {1, 4096, 4096, 65536}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer33, {2, 8192, 4096, 4096}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer33, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer33, {1, 8192, 8192, 32768}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer34, {1, 1, 1, 1024}, Source::measured, 132, kConfig62, kKernels0, {2}, {kCode203}, kCompiler0},
  {kLayer34, {1, 1, 1, 4096}, Source::measured, 132, kConfig1, kKernels0, {4}, {kCode191}, kCompiler0},
  {kLayer34, {1, 1, 1, 16384}, Source::measured, 132, kConfig2, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer34, {4, 4, 1, 1024}, Source::measured, 132, kConfig65, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer34, {4, 4, 1, 4096}, Source::measured, 132, kConfig0, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer34, {4, 4, 1, 16384}, Source::measured, 132, kConfig6, kKernels0, {4}, {kCode194}, kCompiler0},
  {kLayer34, {32, 32, 1, 1024}, Source::measured, 132, kConfig70, kKernels0, {2}, {kCode193}, kCompiler0},
  {kLayer34, {32, 32, 1, 4096}, Source::measured, 132, kConfig6, kKernels0, {4}, {kCode194}, kCompiler0},
  {kLayer34, {32, 32, 1, 16384}, Source::measured, 132, kConfig149, kKernels0, {2}, {kCode195}, kCompiler0},
  {kLayer34, {1, 4, 4, 2048}, Source::measured, 132, kConfig87, kKernels0, {2}, {kCode227}, kCompiler0},
  {kLayer34, {1, 4, 4, 16384}, Source::measured, 132, kConfig303, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer34, {32, 128, 4, 2048}, Source::measured, 132, kConfig7, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer34, {32, 128, 4, 16384}, Source::measured, 132, kConfig12, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer34, {1, 64, 64, 512}, Source::measured, 132, kConfig7, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer34, {1, 64, 64, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer34, {8, 512, 64, 512}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer34, {8, 512, 64, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer34, {32, 95, 64, 512}, Source::measured, 132, kConfig7, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer34, {32, 95, 64, 16384}, Source::measured, 132, kConfig12, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer34, {32, 543, 512, 512}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer34, {32, 543, 512, 16384}, Source::measured, 132, kConfig72, kKernels0, {1, 2}, {kCode197, kCode195}, kCompiler0},
  {kLayer34, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig118, kKernels0, {1}, {kCode200}, kCompiler0},
  {kLayer34, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer34, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig98, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer34, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer34, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig72, kKernels0, {1, 2}, {kCode197, kCode195}, kCompiler0},
  {kLayer34, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer35, {1, 1, 1, 1024}, Source::measured, 132, kConfig62, kKernels0, {2}, {kCode203}, kCompiler0},
  {kLayer35, {1, 1, 1, 4096}, Source::measured, 132, kConfig63, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer35, {1, 1, 1, 16384}, Source::measured, 132, kConfig2, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer35, {4, 4, 1, 1024}, Source::measured, 132, kConfig65, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer35, {4, 4, 1, 4096}, Source::measured, 132, kConfig304, kKernels0, {2}, {kCode193}, kCompiler0},
  {kLayer35, {4, 4, 1, 16384}, Source::measured, 132, kConfig6, kKernels0, {4}, {kCode194}, kCompiler0},
  {kLayer35, {32, 32, 1, 1024}, Source::measured, 132, kConfig70, kKernels0, {2}, {kCode193}, kCompiler0},
  {kLayer35, {32, 32, 1, 4096}, Source::measured, 132, kConfig6, kKernels0, {4}, {kCode194}, kCompiler0},
  {kLayer35, {32, 32, 1, 16384}, Source::measured, 132, kConfig6, kKernels0, {4}, {kCode194}, kCompiler0},
  {kLayer35, {1, 4, 4, 2048}, Source::measured, 132, kConfig87, kKernels0, {2}, {kCode227}, kCompiler0},
  {kLayer35, {1, 4, 4, 16384}, Source::measured, 132, kConfig303, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer35, {32, 128, 4, 2048}, Source::measured, 132, kConfig7, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer35, {32, 128, 4, 16384}, Source::measured, 132, kConfig12, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer35, {1, 64, 64, 512}, Source::measured, 132, kConfig7, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer35, {1, 64, 64, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer35, {8, 512, 64, 512}, Source::measured, 132, kConfig98, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer35, {8, 512, 64, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer35, {32, 95, 64, 512}, Source::measured, 132, kConfig7, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer35, {32, 95, 64, 16384}, Source::measured, 132, kConfig12, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer35, {32, 543, 512, 512}, Source::measured, 132, kConfig118, kKernels0, {1}, {kCode200}, kCompiler0},
  {kLayer35, {32, 543, 512, 16384}, Source::measured, 132, kConfig72, kKernels0, {1, 2}, {kCode197, kCode195}, kCompiler0},
  {kLayer35, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig118, kKernels0, {1}, {kCode200}, kCompiler0},
  {kLayer35, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer35, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig98, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer35, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer35, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig72, kKernels0, {1, 2}, {kCode197, kCode195}, kCompiler0},
  {kLayer35, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer36, {1, 1, 1, 1024}, Source::measured, 132, kConfig267, kKernels0, {4}, {kCode191}, kCompiler0},
  {kLayer36, {1, 1, 1, 4096}, Source::measured, 132, kConfig2, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer36, {1, 1, 1, 16384}, Source::measured, 132, kConfig64, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer36, {4, 4, 1, 1024}, Source::measured, 132, kConfig65, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer36, {4, 4, 1, 4096}, Source::measured, 132, kConfig0, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer36, {4, 4, 1, 16384}, Source::measured, 132, kConfig115, kKernels0, {2}, {kCode193}, kCompiler0},
  {kLayer36, {32, 32, 1, 1024}, Source::measured, 132, kConfig5, kKernels0, {2}, {kCode203}, kCompiler0},
  {kLayer36, {32, 32, 1, 4096}, Source::measured, 132, kConfig149, kKernels0, {2}, {kCode195}, kCompiler0},
  {kLayer36, {32, 32, 1, 16384}, Source::measured, 132, kConfig149, kKernels0, {2}, {kCode195}, kCompiler0},
  {kLayer36, {1, 4, 4, 2048}, Source::measured, 132, kConfig124, kKernels0, {2}, {kCode223}, kCompiler0},
  {kLayer36, {1, 4, 4, 16384}, Source::measured, 132, kConfig305, kKernels0, {1}, {kCode198}, kCompiler0},
  {kLayer36, {32, 128, 4, 2048}, Source::measured, 132, kConfig32, kKernels0, {1}, {kCode210}, kCompiler0},
  {kLayer36, {32, 128, 4, 16384}, Source::measured, 132, kConfig40, kKernels0, {1}, {kCode215}, kCompiler0},
  {kLayer36, {1, 64, 64, 512}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode202}, kCompiler0},
  {kLayer36, {1, 64, 64, 16384}, Source::measured, 132, kConfig57, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer36, {8, 512, 64, 512}, Source::measured, 132, kConfig194, kKernels0, {1}, {kCode204}, kCompiler0},
  {kLayer36, {8, 512, 64, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer36, {32, 95, 64, 512}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode202}, kCompiler0},
  {kLayer36, {32, 95, 64, 16384}, Source::measured, 132, kConfig40, kKernels0, {1}, {kCode215}, kCompiler0},
  {kLayer36, {32, 543, 512, 512}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer36, {32, 543, 512, 16384}, Source::measured, 132, kConfig72, kKernels0, {1, 2}, {kCode197, kCode195}, kCompiler0},
  {kLayer36, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig98, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer36, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer36, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig306, kKernels0, {1}, {kCode228}, kCompiler0},
  {kLayer36, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig306, kKernels0, {1}, {kCode228}, kCompiler0},
  {kLayer36, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig72, kKernels0, {1, 2}, {kCode197, kCode195}, kCompiler0},
  {kLayer36, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer37, {1, 1, 1, 128}, Source::measured, 132, kConfig70, kKernels0, {2}, {kCode193}, kCompiler0},
  {kLayer37, {1, 1, 1, 295}, Source::measured, 132, kConfig230, kKernels0, {4}, {kCode206}, kCompiler0},
  {kLayer37, {1, 1, 1, 1024}, Source::measured, 132, kConfig267, kKernels0, {4}, {kCode191}, kCompiler0},
  {kLayer37, {1, 1, 1, 4096}, Source::measured, 132, kConfig1, kKernels0, {4}, {kCode191}, kCompiler0},
  {kLayer37, {1, 1, 1, 16384}, Source::measured, 132, kConfig18, kKernels0, {4}, {kCode206}, kCompiler0},
  {kLayer37, {1, 1, 1, 131072}, Source::measured, 132, kConfig119, kKernels0, {2}, {kCode193}, kCompiler0},
  {kLayer37, {2, 2, 1, 149}, Source::measured, 132, kConfig261, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer37, {2, 2, 1, 1473}, Source::measured, 132, kConfig267, kKernels0, {4}, {kCode191}, kCompiler0},
  {kLayer37, {2, 2, 1, 14690}, Source::measured, 132, kConfig115, kKernels0, {2}, {kCode193}, kCompiler0},
  {kLayer37, {4, 4, 1, 128}, Source::measured, 132, kConfig5, kKernels0, {2}, {kCode203}, kCompiler0},
  {kLayer37, {4, 4, 1, 1024}, Source::measured, 132, kConfig65, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer37, {4, 4, 1, 1138}, Source::measured, 132, kConfig85, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer37, {4, 4, 1, 4096}, Source::measured, 132, kConfig285, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer37, {4, 4, 1, 16384}, Source::measured, 132, kConfig307, kKernels0, {4}, {kCode229}, kCompiler0},
  {kLayer37, {4, 4, 1, 131072}, Source::measured, 132, kConfig149, kKernels0, {2}, {kCode195}, kCompiler0},
  {kLayer37, {10, 10, 1, 189}, Source::measured, 132, kConfig261, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer37, {12, 12, 1, 1108}, Source::measured, 132, kConfig93, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer37, {16, 16, 1, 128}, Source::measured, 132, kConfig26, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer37, {16, 16, 1, 1024}, Source::measured, 132, kConfig70, kKernels0, {2}, {kCode193}, kCompiler0},
  {kLayer37, {16, 16, 1, 4096}, Source::measured, 132, kConfig307, kKernels0, {4}, {kCode229}, kCompiler0},
  {kLayer37, {16, 16, 1, 16384}, Source::measured, 132, kConfig149, kKernels0, {2}, {kCode195}, kCompiler0},
  {kLayer37, {16, 16, 1, 131072}, Source::measured, 132, kConfig149, kKernels0, {2}, {kCode195}, kCompiler0},
  {kLayer37, {32, 32, 1, 128}, Source::measured, 132, kConfig26, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer37, {32, 32, 1, 1024}, Source::measured, 132, kConfig70, kKernels0, {2}, {kCode193}, kCompiler0},
  {kLayer37, {32, 32, 1, 4096}, Source::measured, 132, kConfig6, kKernels0, {4}, {kCode194}, kCompiler0},
  {kLayer37, {32, 32, 1, 16384}, Source::measured, 132, kConfig149, kKernels0, {2}, {kCode195}, kCompiler0},
  {kLayer37, {66, 66, 1, 1049}, Source::measured, 132, kConfig26, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer37, {128, 128, 1, 128}, Source::measured, 132, kConfig83, kKernels0, {8}, {kCode207}, kCompiler0},
  {kLayer37, {128, 128, 1, 1024}, Source::measured, 132, kConfig83, kKernels0, {8}, {kCode207}, kCompiler0},
  {kLayer37, {128, 128, 1, 4096}, Source::measured, 132, kConfig6, kKernels0, {4}, {kCode194}, kCompiler0},
  {kLayer37, {128, 128, 1, 16384}, Source::measured, 132, kConfig6, kKernels0, {4}, {kCode194}, kCompiler0},
  {kLayer37, {6, 12, 2, 336}, Source::measured, 132, kConfig70, kKernels0, {2}, {kCode193}, kCompiler0},
  {kLayer37, {8, 16, 2, 2564}, Source::measured, 132, kConfig81, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer37, {9, 10, 2, 353}, Source::measured, 132, kConfig70, kKernels0, {2}, {kCode193}, kCompiler0},
  {kLayer37, {16, 32, 2, 3017}, Source::measured, 132, kConfig168, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer37, {1, 3, 3, 135}, Source::measured, 132, kConfig261, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer37, {1, 4, 4, 256}, Source::measured, 132, kConfig252, kKernels0, {4}, {kCode230}, kCompiler0},
  {kLayer37, {1, 4, 4, 2048}, Source::measured, 132, kConfig245, kKernels0, {2}, {kCode231}, kCompiler0},
  {kLayer37, {1, 4, 4, 16384}, Source::measured, 132, kConfig303, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer37, {2, 5, 4, 7513}, Source::measured, 132, kConfig308, kKernels0, {4}, {kCode222}, kCompiler0},
  {kLayer37, {3, 6, 4, 312}, Source::measured, 132, kConfig203, kKernels0, {8}, {kCode208}, kCompiler0},
  {kLayer37, {8, 11, 4, 512}, Source::measured, 132, kConfig309, kKernels0, {2}, {kCode231}, kCompiler0},
  {kLayer37, {8, 11, 4, 16384}, Source::measured, 132, kConfig12, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer37, {8, 32, 4, 256}, Source::measured, 132, kConfig47, kKernels0, {1}, {kCode198}, kCompiler0},
  {kLayer37, {8, 32, 4, 2048}, Source::measured, 132, kConfig257, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer37, {8, 32, 4, 16384}, Source::measured, 132, kConfig12, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer37, {23, 26, 4, 258}, Source::measured, 132, kConfig24, kKernels0, {4}, {kCode206}, kCompiler0},
  {kLayer37, {32, 35, 4, 512}, Source::measured, 132, kConfig34, kKernels0, {4}, {kCode209}, kCompiler0},
  {kLayer37, {32, 35, 4, 16384}, Source::measured, 132, kConfig12, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer37, {32, 128, 4, 256}, Source::measured, 132, kConfig34, kKernels0, {4}, {kCode209}, kCompiler0},
  {kLayer37, {32, 128, 4, 2048}, Source::measured, 132, kConfig7, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer37, {32, 128, 4, 16384}, Source::measured, 132, kConfig12, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer37, {65, 69, 5, 306}, Source::measured, 132, kConfig33, kKernels0, {4}, {kCode222}, kCompiler0},
  {kLayer37, {18, 23, 6, 3988}, Source::measured, 132, kConfig272, kKernels0, {4}, {kCode214}, kCompiler0},
  {kLayer37, {124, 129, 6, 1230}, Source::measured, 132, kConfig83, kKernels0, {8}, {kCode207}, kCompiler0},
  {kLayer37, {11, 17, 7, 194}, Source::measured, 132, kConfig32, kKernels0, {1}, {kCode210}, kCompiler0},
  {kLayer37, {3, 10, 8, 12739}, Source::measured, 132, kConfig282, kKernels0, {1}, {kCode218}, kCompiler0},
  {kLayer37, {4, 40, 10, 1106}, Source::measured, 132, kConfig100, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer37, {118, 1416, 12, 843}, Source::measured, 132, kConfig98, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer37, {2, 15, 14, 639}, Source::measured, 132, kConfig259, kKernels0, {1}, {kCode198}, kCompiler0},
  {kLayer37, {3, 45, 15, 132}, Source::measured, 132, kConfig32, kKernels0, {1}, {kCode210}, kCompiler0},
  {kLayer37, {43, 57, 15, 180}, Source::measured, 132, kConfig83, kKernels0, {8}, {kCode207}, kCompiler0},
  {kLayer37, {73, 1095, 15, 2151}, Source::measured, 132, kConfig214, kKernels0, {1}, {kCode216}, kCompiler0},
  {kLayer37, {1, 16, 16, 256}, Source::measured, 132, kConfig7, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer37, {1, 16, 16, 2048}, Source::measured, 132, kConfig310, kKernels0, {1}, {kCode200}, kCompiler0},
  {kLayer37, {1, 16, 16, 16384}, Source::measured, 132, kConfig102, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer37, {8, 128, 16, 256}, Source::measured, 132, kConfig47, kKernels0, {1}, {kCode198}, kCompiler0},
  {kLayer37, {8, 128, 16, 2048}, Source::measured, 132, kConfig311, kKernels0, {1}, {kCode220}, kCompiler0},
  {kLayer37, {8, 128, 16, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer37, {32, 512, 16, 256}, Source::measured, 132, kConfig118, kKernels0, {1}, {kCode200}, kCompiler0},
  {kLayer37, {32, 512, 16, 2048}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer37, {32, 512, 16, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer37, {92, 109, 18, 1379}, Source::measured, 132, kConfig272, kKernels0, {4}, {kCode214}, kCompiler0},
  {kLayer37, {38, 57, 20, 645}, Source::measured, 132, kConfig24, kKernels0, {4}, {kCode206}, kCompiler0},
  {kLayer37, {6, 162, 27, 3125}, Source::measured, 132, kConfig282, kKernels0, {1}, {kCode218}, kCompiler0},
  {kLayer37, {82, 112, 31, 1848}, Source::measured, 132, kConfig12, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer37, {6, 42, 37, 285}, Source::measured, 132, kConfig92, kKernels0, {1}, {kCode226}, kCompiler0},
  {kLayer37, {45, 82, 38, 148}, Source::measured, 132, kConfig34, kKernels0, {4}, {kCode209}, kCompiler0},
  {kLayer37, {2, 44, 43, 256}, Source::measured, 132, kConfig7, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer37, {63, 108, 46, 567}, Source::measured, 132, kConfig83, kKernels0, {8}, {kCode207}, kCompiler0},
  {kLayer37, {1, 64, 64, 512}, Source::measured, 132, kConfig7, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer37, {1, 64, 64, 16384}, Source::measured, 132, kConfig57, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer37, {8, 71, 64, 512}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode202}, kCompiler0},
  {kLayer37, {8, 71, 64, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer37, {8, 512, 64, 512}, Source::measured, 132, kConfig98, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer37, {8, 512, 64, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer37, {32, 95, 64, 512}, Source::measured, 132, kConfig7, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer37, {32, 95, 64, 16384}, Source::measured, 132, kConfig12, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer37, {32, 2048, 64, 512}, Source::measured, 132, kConfig98, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer37, {32, 2048, 64, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer37, {3, 76, 74, 1690}, Source::measured, 132, kConfig282, kKernels0, {1}, {kCode218}, kCompiler0},
  {kLayer37, {20, 95, 76, 745}, Source::measured, 132, kConfig24, kKernels0, {4}, {kCode206}, kCompiler0},
  {kLayer37, {77, 181, 105, 442}, Source::measured, 132, kConfig34, kKernels0, {4}, {kCode209}, kCompiler0},
  {kLayer37, {71, 193, 123, 147}, Source::measured, 132, kConfig83, kKernels0, {8}, {kCode207}, kCompiler0},
  {kLayer37, {17, 143, 127, 558}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer37, {1, 128, 128, 128}, Source::measured, 132, kConfig47, kKernels0, {1}, {kCode198}, kCompiler0},
  {kLayer37, {8, 1024, 128, 128}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode220}, kCompiler0},
  {kLayer37, {64, 8192, 128, 128}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode220}, kCompiler0},
  {kLayer37, {1, 131, 131, 2137}, Source::measured, 132, kConfig214, kKernels0, {1}, {kCode216}, kCompiler0},
  {kLayer37, {90, 233, 144, 1340}, Source::measured, 132, kConfig301, kKernels0, {1, 2}, {kCode200, kCode195}, kCompiler0},
  {kLayer37, {9, 153, 145, 7169}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer37, {6, 159, 154, 12799}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer37, {1, 179, 179, 88409}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer37, {8, 201, 194, 209}, Source::measured, 132, kConfig312, kKernels0, {2}, {kCode232}, kCompiler0},
  {kLayer37, {12, 209, 198, 1697}, Source::measured, 132, kConfig301, kKernels0, {1, 2}, {kCode200, kCode195}, kCompiler0},
  {kLayer37, {8, 219, 212, 613}, Source::measured, 132, kConfig118, kKernels0, {1}, {kCode200}, kCompiler0},
  {kLayer37, {1, 256, 256, 256}, Source::measured, 132, kConfig118, kKernels0, {1}, {kCode200}, kCompiler0},
  {kLayer37, {1, 256, 256, 2048}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer37, {1, 256, 256, 16384}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer37, {4, 1024, 256, 256}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode217}, kCompiler0},
  {kLayer37, {4, 1024, 256, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer37, {8, 2048, 256, 2048}, Source::measured, 132, kConfig99, kKernels0, {1}, {kCode221}, kCompiler0},
  {kLayer37, {32, 8192, 256, 256}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode217}, kCompiler0},
  {kLayer37, {32, 8192, 256, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer37, {33, 321, 289, 980}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer37, {14, 4214, 301, 1156}, Source::measured, 132, kConfig98, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer37, {3, 315, 313, 49174}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer37, {1, 379, 379, 4092}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer37, {2, 1024, 512, 512}, Source::measured, 132, kConfig248, kKernels0, {1}, {kCode219}, kCompiler0},
  {kLayer37, {8, 519, 512, 512}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer37, {8, 519, 512, 16384}, Source::measured, 132, kConfig72, kKernels0, {1, 2}, {kCode197, kCode195}, kCompiler0},
  {kLayer37, {16, 8192, 512, 512}, Source::measured, 132, kConfig248, kKernels0, {1}, {kCode219}, kCompiler0},
  {kLayer37, {32, 543, 512, 512}, Source::measured, 132, kConfig104, kKernels0, {1}, {kCode217}, kCompiler0},
  {kLayer37, {32, 543, 512, 16384}, Source::measured, 132, kConfig72, kKernels0, {1, 2}, {kCode197, kCode195}, kCompiler0},
  {kLayer37, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig98, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer37, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer37, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig98, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer37, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer37, {2, 1141, 1140, 1442}, Source::measured, 132, kConfig72, kKernels0, {1, 2}, {kCode197, kCode195}, kCompiler0},
  {kLayer37, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig98, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer37, {8, 2055, 2048, 2048}, Source::measured, 132, kConfig72, kKernels0, {1, 2}, {kCode197, kCode195}, kCompiler0},
  {kLayer37, {8, 2055, 2048, 16384}, Source::measured, 132, kConfig72, kKernels0, {1, 2}, {kCode197, kCode195}, kCompiler0},
  {kLayer37, {8, 16384, 2048, 2048}, Source::measured, 132, kConfig98, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer37, {32, 2079, 2048, 2048}, Source::measured, 132, kConfig72, kKernels0, {1, 2}, {kCode197, kCode195}, kCompiler0},
  {kLayer37, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig72, kKernels0, {1, 2}, {kCode197, kCode195}, kCompiler0},
  {kLayer37, {2, 8192, 4096, 4096}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer37, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer37, {1, 8192, 8192, 32768}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer38, {1, 1, 1, 1024}, Source::measured, 132, kConfig267, kKernels0, {4}, {kCode191}, kCompiler0},
  {kLayer38, {1, 1, 1, 4096}, Source::measured, 132, kConfig63, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer38, {1, 1, 1, 16384}, Source::measured, 132, kConfig258, kKernels0, {2}, {kCode203}, kCompiler0},
  {kLayer38, {4, 4, 1, 1024}, Source::measured, 132, kConfig137, kKernels0, {4}, {kCode191}, kCompiler0},
  {kLayer38, {4, 4, 1, 4096}, Source::measured, 132, kConfig313, kKernels0, {4}, {kCode191}, kCompiler0},
  {kLayer38, {4, 4, 1, 16384}, Source::measured, 132, kConfig0, kKernels0, {4}, {kCode192}, kCompiler0},
  {kLayer38, {32, 32, 1, 1024}, Source::measured, 132, kConfig70, kKernels0, {2}, {kCode193}, kCompiler0},
  {kLayer38, {32, 32, 1, 4096}, Source::measured, 132, kConfig6, kKernels0, {4}, {kCode194}, kCompiler0},
  {kLayer38, {32, 32, 1, 16384}, Source::measured, 132, kConfig149, kKernels0, {2}, {kCode195}, kCompiler0},
  {kLayer38, {1, 4, 4, 2048}, Source::measured, 132, kConfig45, kKernels0, {1}, {kCode198}, kCompiler0},
  {kLayer38, {1, 4, 4, 16384}, Source::measured, 132, kConfig42, kKernels0, {1}, {kCode210}, kCompiler0},
  {kLayer38, {32, 128, 4, 2048}, Source::measured, 132, kConfig32, kKernels0, {1}, {kCode210}, kCompiler0},
  {kLayer38, {32, 128, 4, 16384}, Source::measured, 132, kConfig40, kKernels0, {1}, {kCode215}, kCompiler0},
  {kLayer38, {1, 64, 64, 512}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode202}, kCompiler0},
  {kLayer38, {1, 64, 64, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer38, {8, 512, 64, 512}, Source::measured, 132, kConfig306, kKernels0, {1}, {kCode228}, kCompiler0},
  {kLayer38, {8, 512, 64, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer38, {32, 95, 64, 512}, Source::measured, 132, kConfig47, kKernels0, {1}, {kCode198}, kCompiler0},
  {kLayer38, {32, 95, 64, 16384}, Source::measured, 132, kConfig72, kKernels0, {1, 2}, {kCode197, kCode195}, kCompiler0},
  {kLayer38, {32, 543, 512, 512}, Source::measured, 132, kConfig118, kKernels0, {1}, {kCode200}, kCompiler0},
  {kLayer38, {32, 543, 512, 16384}, Source::measured, 132, kConfig72, kKernels0, {1, 2}, {kCode197, kCode195}, kCompiler0},
  {kLayer38, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig306, kKernels0, {1}, {kCode228}, kCompiler0},
  {kLayer38, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig306, kKernels0, {1}, {kCode228}, kCompiler0},
  {kLayer38, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig306, kKernels0, {1}, {kCode228}, kCompiler0},
  {kLayer38, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig306, kKernels0, {1}, {kCode228}, kCompiler0},
  {kLayer38, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig72, kKernels0, {1, 2}, {kCode197, kCode195}, kCompiler0},
  {kLayer38, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode197}, kCompiler0},
  {kLayer39, {1, 1, 1, 512}, Source::measured, 132, kConfig65, kKernels0, {3}, {kCode233}, kCompiler0},
  {kLayer39, {1, 1, 1, 4096}, Source::measured, 132, kConfig314, kKernels0, {1}, {kCode234}, kCompiler0},
  {kLayer39, {1, 1, 1, 32768}, Source::measured, 132, kConfig314, kKernels0, {1}, {kCode234}, kCompiler0},
  {kLayer39, {1, 16, 16, 512}, Source::measured, 132, kConfig116, kKernels0, {2}, {kCode235}, kCompiler0},
  {kLayer39, {1, 16, 16, 4096}, Source::measured, 132, kConfig315, kKernels0, {1}, {kCode236}, kCompiler0},
  {kLayer39, {1, 16, 16, 32768}, Source::measured, 132, kConfig315, kKernels0, {1}, {kCode236}, kCompiler0},
  {kLayer39, {1, 512, 512, 512}, Source::measured, 132, kConfig47, kKernels0, {1}, {kCode237}, kCompiler0},
  {kLayer39, {1, 512, 512, 4096}, Source::measured, 132, kConfig299, kKernels0, {1}, {kCode238}, kCompiler0},
  {kLayer39, {1, 512, 512, 32768}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode239}, kCompiler0},
  {kLayer40, {1, 1, 1, 512}, Source::measured, 132, kConfig65, kKernels0, {3}, {kCode233}, kCompiler0},
  {kLayer40, {1, 1, 1, 4096}, Source::measured, 132, kConfig314, kKernels0, {1}, {kCode234}, kCompiler0},
  {kLayer40, {1, 1, 1, 32768}, Source::measured, 132, kConfig314, kKernels0, {1}, {kCode234}, kCompiler0},
  {kLayer40, {1, 16, 16, 512}, Source::measured, 132, kConfig176, kKernels0, {2}, {kCode235}, kCompiler0},
  {kLayer40, {1, 16, 16, 4096}, Source::measured, 132, kConfig45, kKernels0, {1}, {kCode237}, kCompiler0},
  {kLayer40, {1, 16, 16, 32768}, Source::measured, 132, kConfig315, kKernels0, {1}, {kCode236}, kCompiler0},
  {kLayer40, {1, 512, 512, 512}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode238}, kCompiler0},
  {kLayer40, {1, 512, 512, 4096}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode239}, kCompiler0},
  {kLayer40, {1, 512, 512, 32768}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode239}, kCompiler0},
  {kLayer41, {1, 1, 1, 512}, Source::measured, 132, kConfig137, kKernels0, {4}, {kCode240}, kCompiler0},
  {kLayer41, {1, 1, 1, 4096}, Source::measured, 132, kConfig2, kKernels0, {3}, {kCode233}, kCompiler0},
  {kLayer41, {1, 1, 1, 32768}, Source::measured, 132, kConfig2, kKernels0, {3}, {kCode233}, kCompiler0},
  {kLayer41, {1, 16, 16, 512}, Source::measured, 132, kConfig176, kKernels0, {2}, {kCode235}, kCompiler0},
  {kLayer41, {1, 16, 16, 4096}, Source::measured, 132, kConfig315, kKernels0, {1}, {kCode236}, kCompiler0},
  {kLayer41, {1, 16, 16, 32768}, Source::measured, 132, kConfig316, kKernels0, {1}, {kCode241}, kCompiler0},
  {kLayer41, {1, 512, 512, 512}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode238}, kCompiler0},
  {kLayer41, {1, 512, 512, 4096}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode238}, kCompiler0},
  {kLayer41, {1, 512, 512, 32768}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode239}, kCompiler0},
  {kLayer42, {1, 1, 1, 512}, Source::measured, 132, kConfig65, kKernels0, {3}, {kCode233}, kCompiler0},
  {kLayer42, {1, 1, 1, 4096}, Source::measured, 132, kConfig314, kKernels0, {1}, {kCode234}, kCompiler0},
  {kLayer42, {1, 1, 1, 16384}, Source::measured, 132, kConfig2, kKernels0, {3}, {kCode233}, kCompiler0},
  {kLayer42, {1, 1, 1, 65536}, Source::measured, 132, kConfig314, kKernels0, {1}, {kCode234}, kCompiler0},
  {kLayer42, {1, 4, 4, 512}, Source::measured, 132, kConfig65, kKernels0, {3}, {kCode233}, kCompiler0},
  {kLayer42, {1, 4, 4, 4096}, Source::measured, 132, kConfig314, kKernels0, {1}, {kCode234}, kCompiler0},
  {kLayer42, {1, 4, 4, 16384}, Source::measured, 132, kConfig2, kKernels0, {3}, {kCode233}, kCompiler0},
  {kLayer42, {1, 4, 4, 65536}, Source::measured, 132, kConfig314, kKernels0, {1}, {kCode234}, kCompiler0},
  {kLayer42, {1, 6, 6, 1125}, Source::measured, 132, kConfig317, kKernels0, {1}, {kCode242}, kCompiler0},
  {kLayer42, {1, 6, 6, 4803}, Source::measured, 132, kConfig317, kKernels0, {1}, {kCode242}, kCompiler0},
  {kLayer42, {1, 8, 8, 559}, Source::measured, 132, kConfig318, kKernels0, {1}, {kCode236}, kCompiler0},
  {kLayer42, {1, 16, 16, 512}, Source::measured, 132, kConfig116, kKernels0, {2}, {kCode235}, kCompiler0},
  {kLayer42, {1, 16, 16, 4096}, Source::measured, 132, kConfig45, kKernels0, {1}, {kCode237}, kCompiler0},
  {kLayer42, {1, 16, 16, 16384}, Source::measured, 132, kConfig45, kKernels0, {1}, {kCode237}, kCompiler0},
  {kLayer42, {1, 16, 16, 65536}, Source::measured, 132, kConfig314, kKernels0, {1}, {kCode234}, kCompiler0},
  {kLayer42, {1, 26, 26, 6758}, Source::measured, 132, kConfig310, kKernels0, {1}, {kCode242}, kCompiler0},
  {kLayer42, {1, 32, 32, 62226}, Source::measured, 132, kConfig319, kKernels0, {1}, {kCode241}, kCompiler0},
  {kLayer42, {1, 43, 43, 828}, Source::measured, 132, kConfig259, kKernels0, {1}, {kCode237}, kCompiler0},
  {kLayer42, {1, 50, 50, 2150}, Source::measured, 132, kConfig136, kKernels0, {1}, {kCode234}, kCompiler0},
  {kLayer42, {1, 53, 53, 2994}, Source::measured, 132, kConfig320, kKernels0, {1}, {kCode236}, kCompiler0},
  {kLayer42, {1, 54, 54, 1436}, Source::measured, 132, kConfig320, kKernels0, {1}, {kCode236}, kCompiler0},
  {kLayer42, {1, 87, 87, 1140}, Source::measured, 132, kConfig139, kKernels0, {1}, {kCode234}, kCompiler0},
  {kLayer42, {1, 128, 128, 512}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode234}, kCompiler0},
  {kLayer42, {1, 128, 128, 4096}, Source::measured, 132, kConfig57, kKernels0, {1}, {kCode238}, kCompiler0},
  {kLayer42, {1, 128, 128, 16384}, Source::measured, 132, kConfig57, kKernels0, {1}, {kCode238}, kCompiler0},
  {kLayer42, {1, 128, 128, 65536}, Source::measured, 132, kConfig321, kKernels0, {1}, {kCode243}, kCompiler0},
  {kLayer42, {1, 149, 149, 17271}, Source::measured, 132, kConfig322, kKernels0, {1}, {kCode243}, kCompiler0},
  {kLayer42, {1, 190, 190, 4415}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode244}, kCompiler0},
  {kLayer42, {1, 203, 203, 2181}, Source::measured, 132, kConfig31, kKernels0, {1}, {kCode245}, kCompiler0},
  {kLayer42, {1, 321, 321, 29747}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode239}, kCompiler0},
  {kLayer42, {1, 348, 348, 1626}, Source::measured, 132, kConfig118, kKernels0, {1}, {kCode242}, kCompiler0},
  {kLayer42, {1, 512, 512, 512}, Source::measured, 132, kConfig118, kKernels0, {1}, {kCode242}, kCompiler0},
  {kLayer42, {1, 512, 512, 4096}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode238}, kCompiler0},
  {kLayer42, {1, 512, 512, 16384}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode238}, kCompiler0},
  {kLayer42, {1, 512, 512, 65536}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode238}, kCompiler0},
  {kLayer43, {1, 1, 1, 512}, Source::measured, 132, kConfig65, kKernels0, {3}, {kCode233}, kCompiler0},
  {kLayer43, {1, 1, 1, 4096}, Source::measured, 132, kConfig314, kKernels0, {1}, {kCode234}, kCompiler0},
  {kLayer43, {1, 1, 1, 32768}, Source::measured, 132, kConfig314, kKernels0, {1}, {kCode234}, kCompiler0},
  {kLayer43, {1, 16, 16, 512}, Source::measured, 132, kConfig289, kKernels0, {2}, {kCode235}, kCompiler0},
  {kLayer43, {1, 16, 16, 4096}, Source::measured, 132, kConfig319, kKernels0, {1}, {kCode241}, kCompiler0},
  {kLayer43, {1, 16, 16, 32768}, Source::measured, 132, kConfig319, kKernels0, {1}, {kCode241}, kCompiler0},
  {kLayer43, {1, 512, 512, 512}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode241}, kCompiler0},
  {kLayer43, {1, 512, 512, 4096}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode239}, kCompiler0},
  {kLayer43, {1, 512, 512, 32768}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode239}, kCompiler0},
  {kLayer44, {1, 1, 1, 512}, Source::measured, 132, kConfig65, kKernels0, {3}, {kCode233}, kCompiler0},
  {kLayer44, {1, 1, 1, 4096}, Source::measured, 132, kConfig314, kKernels0, {1}, {kCode234}, kCompiler0},
  {kLayer44, {1, 1, 1, 32768}, Source::measured, 132, kConfig314, kKernels0, {1}, {kCode234}, kCompiler0},
  {kLayer44, {1, 16, 16, 512}, Source::measured, 132, kConfig289, kKernels0, {2}, {kCode235}, kCompiler0},
  {kLayer44, {1, 16, 16, 4096}, Source::measured, 132, kConfig314, kKernels0, {1}, {kCode234}, kCompiler0},
  {kLayer44, {1, 16, 16, 32768}, Source::measured, 132, kConfig319, kKernels0, {1}, {kCode241}, kCompiler0},
  {kLayer44, {1, 512, 512, 512}, Source::measured, 132, kConfig118, kKernels0, {1}, {kCode242}, kCompiler0},
  {kLayer44, {1, 512, 512, 4096}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode239}, kCompiler0},
  {kLayer44, {1, 512, 512, 32768}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode239}, kCompiler0},
  {kLayer45, {1, 1, 1, 512}, Source::measured, 132, kConfig137, kKernels0, {4}, {kCode240}, kCompiler0},
  {kLayer45, {1, 1, 1, 4096}, Source::measured, 132, kConfig165, kKernels0, {2}, {kCode246}, kCompiler0},
  {kLayer45, {1, 1, 1, 32768}, Source::measured, 132, kConfig165, kKernels0, {2}, {kCode246}, kCompiler0},
  {kLayer45, {1, 16, 16, 512}, Source::measured, 132, kConfig176, kKernels0, {2}, {kCode235}, kCompiler0},
  {kLayer45, {1, 16, 16, 4096}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode236}, kCompiler0},
  {kLayer45, {1, 16, 16, 32768}, Source::measured, 132, kConfig46, kKernels0, {1}, {kCode238}, kCompiler0},
  {kLayer45, {1, 512, 512, 512}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode241}, kCompiler0},
  {kLayer45, {1, 512, 512, 4096}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode238}, kCompiler0},
  {kLayer45, {1, 512, 512, 32768}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode238}, kCompiler0},
  {kLayer46, {1, 1, 1, 512}, Source::measured, 132, kConfig65, kKernels0, {3}, {kCode233}, kCompiler0},
  {kLayer46, {1, 1, 1, 530}, Source::measured, 132, kConfig325, kKernels0, {1}, {kCode237}, kCompiler0},
  {kLayer46, {1, 1, 1, 676}, Source::measured, 132, kConfig326, kKernels0, {1}, {kCode237}, kCompiler0},
  {kLayer46, {1, 1, 1, 875}, Source::measured, 132, kConfig327, kKernels0, {1}, {kCode237}, kCompiler0},
  {kLayer46, {1, 1, 1, 2536}, Source::measured, 132, kConfig328, kKernels0, {1}, {kCode241}, kCompiler0},
  {kLayer46, {1, 1, 1, 4096}, Source::measured, 132, kConfig314, kKernels0, {1}, {kCode234}, kCompiler0},
  {kLayer46, {1, 1, 1, 16384}, Source::measured, 132, kConfig2, kKernels0, {3}, {kCode233}, kCompiler0},
  {kLayer46, {1, 1, 1, 65536}, Source::measured, 132, kConfig314, kKernels0, {1}, {kCode234}, kCompiler0},
  {kLayer46, {1, 2, 2, 625}, Source::measured, 132, kConfig329, kKernels0, {1}, {kCode237}, kCompiler0},
  {kLayer46, {1, 3, 3, 695}, Source::measured, 132, kConfig326, kKernels0, {1}, {kCode237}, kCompiler0},
  {kLayer46, {1, 4, 4, 512}, Source::measured, 132, kConfig45, kKernels0, {1}, {kCode237}, kCompiler0},
  {kLayer46, {1, 4, 4, 608}, Source::measured, 132, kConfig330, kKernels0, {1}, {kCode241}, kCompiler0},
  {kLayer46, {1, 4, 4, 4096}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode236}, kCompiler0},
  {kLayer46, {1, 4, 4, 16384}, Source::measured, 132, kConfig314, kKernels0, {1}, {kCode234}, kCompiler0},
  {kLayer46, {1, 4, 4, 17095}, Source::measured, 132, kConfig319, kKernels0, {1}, {kCode241}, kCompiler0},
  {kLayer46, {1, 4, 4, 65536}, Source::measured, 132, kConfig315, kKernels0, {1}, {kCode236}, kCompiler0},
  {kLayer46, {1, 5, 5, 12314}, Source::measured, 132, kConfig328, kKernels0, {1}, {kCode241}, kCompiler0},
  {kLayer46, {1, 16, 16, 512}, Source::measured, 132, kConfig176, kKernels0, {2}, {kCode235}, kCompiler0},
  {kLayer46, {1, 16, 16, 4096}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode236}, kCompiler0},
  {kLayer46, {1, 16, 16, 16384}, Source::measured, 132, kConfig319, kKernels0, {1}, {kCode241}, kCompiler0},
  {kLayer46, {1, 16, 16, 65536}, Source::measured, 132, kConfig319, kKernels0, {1}, {kCode241}, kCompiler0},
  {kLayer46, {1, 17, 17, 16370}, Source::measured, 132, kConfig8, kKernels0, {1}, {kCode238}, kCompiler0},
  {kLayer46, {1, 20, 20, 4039}, Source::measured, 132, kConfig135, kKernels0, {1}, {kCode234}, kCompiler0},
  {kLayer46, {1, 35, 35, 1076}, Source::measured, 132, kConfig270, kKernels0, {1}, {kCode237}, kCompiler0},
  {kLayer46, {1, 62, 62, 7938}, Source::measured, 132, kConfig321, kKernels0, {1}, {kCode243}, kCompiler0},
  {kLayer46, {1, 128, 128, 512}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode234}, kCompiler0},
  {kLayer46, {1, 128, 128, 514}, Source::measured, 132, kConfig47, kKernels0, {1}, {kCode237}, kCompiler0},
  {kLayer46, {1, 128, 128, 4096}, Source::measured, 132, kConfig299, kKernels0, {1}, {kCode238}, kCompiler0},
  {kLayer46, {1, 128, 128, 16384}, Source::measured, 132, kConfig299, kKernels0, {1}, {kCode238}, kCompiler0},
  {kLayer46, {1, 128, 128, 65536}, Source::measured, 132, kConfig331, kKernels0, {1}, {kCode243}, kCompiler0},
  {kLayer46, {1, 158, 158, 7875}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode239}, kCompiler0},
  {kLayer46, {1, 209, 209, 10131}, Source::measured, 132, kConfig244, kKernels0, {1}, {kCode243}, kCompiler0},
  {kLayer46, {1, 337, 337, 2021}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode244}, kCompiler0},
  {kLayer46, {1, 512, 512, 512}, Source::measured, 132, kConfig118, kKernels0, {1}, {kCode242}, kCompiler0},
  {kLayer46, {1, 512, 512, 4096}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode238}, kCompiler0},
  {kLayer46, {1, 512, 512, 16384}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode238}, kCompiler0},
  {kLayer46, {1, 512, 512, 65536}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode238}, kCompiler0},
  {kLayer47, {1, 1, 1, 512}, Source::measured, 132, kConfig65, kKernels0, {3}, {kCode233}, kCompiler0},
  {kLayer47, {1, 1, 1, 4096}, Source::measured, 132, kConfig314, kKernels0, {1}, {kCode234}, kCompiler0},
  {kLayer47, {1, 1, 1, 32768}, Source::measured, 132, kConfig314, kKernels0, {1}, {kCode234}, kCompiler0},
  {kLayer47, {1, 16, 16, 512}, Source::measured, 132, kConfig259, kKernels0, {1}, {kCode237}, kCompiler0},
  {kLayer47, {1, 16, 16, 4096}, Source::measured, 132, kConfig135, kKernels0, {1}, {kCode234}, kCompiler0},
  {kLayer47, {1, 16, 16, 32768}, Source::measured, 132, kConfig317, kKernels0, {1}, {kCode242}, kCompiler0},
  {kLayer47, {1, 512, 512, 512}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode238}, kCompiler0},
  {kLayer47, {1, 512, 512, 4096}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode238}, kCompiler0},
  {kLayer47, {1, 512, 512, 32768}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode239}, kCompiler0},
  {kLayer48, {1, 1, 1, 512}, Source::measured, 132, kConfig123, kKernels0, {2}, {kCode247}, kCompiler0},
  {kLayer48, {1, 1, 1, 4096}, Source::measured, 132, kConfig115, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer48, {1, 1, 1, 32768}, Source::measured, 132, kConfig130, kKernels0, {4}, {kCode249}, kCompiler0},
  {kLayer48, {1, 16, 16, 512}, Source::measured, 132, kConfig65, kKernels0, {4}, {kCode249}, kCompiler0},
  {kLayer48, {1, 16, 16, 4096}, Source::measured, 132, kConfig0, kKernels0, {4}, {kCode249}, kCompiler0},
  {kLayer48, {1, 16, 16, 32768}, Source::measured, 132, kConfig2, kKernels0, {4}, {kCode249}, kCompiler0},
  {kLayer48, {1, 512, 512, 512}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode250}, kCompiler0},
  {kLayer48, {1, 512, 512, 4096}, Source::measured, 132, kConfig299, kKernels0, {1}, {kCode251}, kCompiler0},
  {kLayer48, {1, 512, 512, 32768}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode252}, kCompiler0},
  {kLayer49, {1, 1, 1, 512}, Source::measured, 132, kConfig123, kKernels0, {2}, {kCode247}, kCompiler0},
  {kLayer49, {1, 1, 1, 4096}, Source::measured, 132, kConfig115, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer49, {1, 1, 1, 32768}, Source::measured, 132, kConfig130, kKernels0, {4}, {kCode249}, kCompiler0},
  {kLayer49, {1, 16, 16, 512}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode253}, kCompiler0},
  {kLayer49, {1, 16, 16, 4096}, Source::measured, 132, kConfig315, kKernels0, {1}, {kCode253}, kCompiler0},
  {kLayer49, {1, 16, 16, 32768}, Source::measured, 132, kConfig125, kKernels0, {1}, {kCode250}, kCompiler0},
  {kLayer49, {1, 512, 512, 512}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode251}, kCompiler0},
  {kLayer49, {1, 512, 512, 4096}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode252}, kCompiler0},
  {kLayer49, {1, 512, 512, 32768}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode252}, kCompiler0},
  {kLayer50, {1, 1, 1, 512}, Source::measured, 132, kConfig123, kKernels0, {2}, {kCode247}, kCompiler0},
  {kLayer50, {1, 1, 1, 4096}, Source::measured, 132, kConfig165, kKernels0, {2}, {kCode247}, kCompiler0},
  {kLayer50, {1, 1, 1, 32768}, Source::measured, 132, kConfig332, kKernels0, {2}, {kCode247}, kCompiler0},
  {kLayer50, {1, 16, 16, 512}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode253}, kCompiler0},
  {kLayer50, {1, 16, 16, 4096}, Source::measured, 132, kConfig315, kKernels0, {1}, {kCode253}, kCompiler0},
  {kLayer50, {1, 16, 16, 32768}, Source::measured, 132, kConfig333, kKernels0, {1}, {kCode254}, kCompiler0},
  {kLayer50, {1, 512, 512, 512}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode251}, kCompiler0},
  {kLayer50, {1, 512, 512, 4096}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode251}, kCompiler0},
  {kLayer50, {1, 512, 512, 32768}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode252}, kCompiler0},
  {kLayer51, {1, 1, 1, 512}, Source::measured, 132, kConfig123, kKernels0, {2}, {kCode247}, kCompiler0},
  {kLayer51, {1, 1, 1, 599}, Source::measured, 132, kConfig334, kKernels0, {1}, {kCode253}, kCompiler0},
  {kLayer51, {1, 1, 1, 4096}, Source::measured, 132, kConfig164, kKernels0, {2}, {kCode247}, kCompiler0},
  {kLayer51, {1, 1, 1, 16384}, Source::measured, 132, kConfig171, kKernels0, {4}, {kCode255}, kCompiler0},
  {kLayer51, {1, 1, 1, 65536}, Source::measured, 132, kConfig130, kKernels0, {4}, {kCode249}, kCompiler0},
  {kLayer51, {1, 2, 2, 14184}, Source::measured, 132, kConfig165, kKernels0, {2}, {kCode247}, kCompiler0},
  {kLayer51, {1, 4, 4, 512}, Source::measured, 132, kConfig123, kKernels0, {2}, {kCode247}, kCompiler0},
  {kLayer51, {1, 4, 4, 1105}, Source::measured, 132, kConfig78, kKernels0, {4}, {kCode249}, kCompiler0},
  {kLayer51, {1, 4, 4, 4096}, Source::measured, 132, kConfig2, kKernels0, {4}, {kCode249}, kCompiler0},
  {kLayer51, {1, 4, 4, 16384}, Source::measured, 132, kConfig119, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer51, {1, 4, 4, 65536}, Source::measured, 132, kConfig119, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer51, {1, 5, 5, 1378}, Source::measured, 132, kConfig315, kKernels0, {1}, {kCode253}, kCompiler0},
  {kLayer51, {1, 9, 9, 1009}, Source::measured, 132, kConfig271, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer51, {1, 16, 16, 512}, Source::measured, 132, kConfig116, kKernels0, {2}, {kCode256}, kCompiler0},
  {kLayer51, {1, 16, 16, 4096}, Source::measured, 132, kConfig315, kKernels0, {1}, {kCode253}, kCompiler0},
  {kLayer51, {1, 16, 16, 16384}, Source::measured, 132, kConfig125, kKernels0, {1}, {kCode250}, kCompiler0},
  {kLayer51, {1, 16, 16, 65536}, Source::measured, 132, kConfig125, kKernels0, {1}, {kCode250}, kCompiler0},
  {kLayer51, {1, 23, 23, 1362}, Source::measured, 132, kConfig314, kKernels0, {1}, {kCode250}, kCompiler0},
  {kLayer51, {1, 27, 27, 5476}, Source::measured, 132, kConfig46, kKernels0, {1}, {kCode251}, kCompiler0},
  {kLayer51, {1, 29, 29, 5415}, Source::measured, 132, kConfig46, kKernels0, {1}, {kCode251}, kCompiler0},
  {kLayer51, {1, 39, 39, 4434}, Source::measured, 132, kConfig135, kKernels0, {1}, {kCode250}, kCompiler0},
  {kLayer51, {1, 42, 42, 2004}, Source::measured, 132, kConfig335, kKernels0, {1}, {kCode253}, kCompiler0},
  {kLayer51, {1, 54, 54, 2705}, Source::measured, 132, kConfig136, kKernels0, {1}, {kCode250}, kCompiler0},
  {kLayer51, {1, 78, 78, 11014}, Source::measured, 132, kConfig336, kKernels0, {1}, {kCode251}, kCompiler0},
  {kLayer51, {1, 128, 128, 512}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode250}, kCompiler0},
  {kLayer51, {1, 128, 128, 4096}, Source::measured, 132, kConfig57, kKernels0, {1}, {kCode251}, kCompiler0},
  {kLayer51, {1, 128, 128, 16384}, Source::measured, 132, kConfig57, kKernels0, {1}, {kCode251}, kCompiler0},
  {kLayer51, {1, 128, 128, 65536}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode252}, kCompiler0},
  {kLayer51, {1, 157, 157, 1147}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode250}, kCompiler0},
  {kLayer51, {1, 165, 165, 5635}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode252}, kCompiler0},
  {kLayer51, {1, 202, 202, 2910}, Source::measured, 132, kConfig299, kKernels0, {1}, {kCode251}, kCompiler0},
  {kLayer51, {1, 512, 512, 512}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode251}, kCompiler0},
  {kLayer51, {1, 512, 512, 4096}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode251}, kCompiler0},
  {kLayer51, {1, 512, 512, 16384}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode251}, kCompiler0},
  {kLayer51, {1, 512, 512, 65536}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode251}, kCompiler0},
  {kLayer52, {1, 1, 1, 512}, Source::measured, 132, kConfig123, kKernels0, {2}, {kCode247}, kCompiler0},
  {kLayer52, {1, 1, 1, 4096}, Source::measured, 132, kConfig115, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer52, {1, 1, 1, 32768}, Source::measured, 132, kConfig130, kKernels0, {4}, {kCode249}, kCompiler0},
  {kLayer52, {1, 16, 16, 512}, Source::measured, 132, kConfig317, kKernels0, {1}, {kCode254}, kCompiler0},
  {kLayer52, {1, 16, 16, 4096}, Source::measured, 132, kConfig310, kKernels0, {1}, {kCode254}, kCompiler0},
  {kLayer52, {1, 16, 16, 32768}, Source::measured, 132, kConfig46, kKernels0, {1}, {kCode251}, kCompiler0},
  {kLayer52, {1, 512, 512, 512}, Source::measured, 132, kConfig118, kKernels0, {1}, {kCode254}, kCompiler0},
  {kLayer52, {1, 512, 512, 4096}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode252}, kCompiler0},
  {kLayer52, {1, 512, 512, 32768}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode252}, kCompiler0},
  {kLayer53, {1, 1, 1, 512}, Source::measured, 132, kConfig123, kKernels0, {2}, {kCode247}, kCompiler0},
  {kLayer53, {1, 1, 1, 4096}, Source::measured, 132, kConfig115, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer53, {1, 1, 1, 32768}, Source::measured, 132, kConfig130, kKernels0, {4}, {kCode249}, kCompiler0},
  {kLayer53, {1, 16, 16, 512}, Source::measured, 132, kConfig289, kKernels0, {2}, {kCode256}, kCompiler0},
  {kLayer53, {1, 16, 16, 4096}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode253}, kCompiler0},
  {kLayer53, {1, 16, 16, 32768}, Source::measured, 132, kConfig46, kKernels0, {1}, {kCode251}, kCompiler0},
  {kLayer53, {1, 512, 512, 512}, Source::measured, 132, kConfig118, kKernels0, {1}, {kCode254}, kCompiler0},
  {kLayer53, {1, 512, 512, 4096}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode252}, kCompiler0},
  {kLayer53, {1, 512, 512, 32768}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode252}, kCompiler0},
  {kLayer54, {1, 1, 1, 512}, Source::measured, 132, kConfig123, kKernels0, {2}, {kCode247}, kCompiler0},
  {kLayer54, {1, 1, 1, 4096}, Source::measured, 132, kConfig165, kKernels0, {2}, {kCode247}, kCompiler0},
  {kLayer54, {1, 1, 1, 32768}, Source::measured, 132, kConfig130, kKernels0, {4}, {kCode249}, kCompiler0},
  {kLayer54, {1, 16, 16, 512}, Source::measured, 132, kConfig176, kKernels0, {2}, {kCode256}, kCompiler0},
  {kLayer54, {1, 16, 16, 4096}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode253}, kCompiler0},
  {kLayer54, {1, 16, 16, 32768}, Source::measured, 132, kConfig46, kKernels0, {1}, {kCode251}, kCompiler0},
  {kLayer54, {1, 512, 512, 512}, Source::measured, 132, kConfig118, kKernels0, {1}, {kCode254}, kCompiler0},
  {kLayer54, {1, 512, 512, 4096}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode251}, kCompiler0},
  {kLayer54, {1, 512, 512, 32768}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode252}, kCompiler0},
  {kLayer55, {1, 1, 1, 512}, Source::measured, 132, kConfig123, kKernels0, {2}, {kCode247}, kCompiler0},
  {kLayer55, {1, 1, 1, 4096}, Source::measured, 132, kConfig115, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer55, {1, 1, 1, 4934}, Source::measured, 132, kConfig164, kKernels0, {2}, {kCode247}, kCompiler0},
  {kLayer55, {1, 1, 1, 9381}, Source::measured, 132, kConfig165, kKernels0, {2}, {kCode247}, kCompiler0},
  {kLayer55, {1, 1, 1, 16384}, Source::measured, 132, kConfig119, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer55, {1, 1, 1, 65536}, Source::measured, 132, kConfig119, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer55, {1, 2, 2, 1479}, Source::measured, 132, kConfig337, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer55, {1, 2, 2, 6389}, Source::measured, 132, kConfig119, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer55, {1, 4, 4, 512}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode253}, kCompiler0},
  {kLayer55, {1, 4, 4, 4096}, Source::measured, 132, kConfig315, kKernels0, {1}, {kCode253}, kCompiler0},
  {kLayer55, {1, 4, 4, 16384}, Source::measured, 132, kConfig125, kKernels0, {1}, {kCode250}, kCompiler0},
  {kLayer55, {1, 4, 4, 65536}, Source::measured, 132, kConfig125, kKernels0, {1}, {kCode250}, kCompiler0},
  {kLayer55, {1, 16, 16, 512}, Source::measured, 132, kConfig176, kKernels0, {2}, {kCode256}, kCompiler0},
  {kLayer55, {1, 16, 16, 4096}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode253}, kCompiler0},
  {kLayer55, {1, 16, 16, 10123}, Source::measured, 132, kConfig310, kKernels0, {1}, {kCode254}, kCompiler0},
  {kLayer55, {1, 16, 16, 16384}, Source::measured, 132, kConfig46, kKernels0, {1}, {kCode251}, kCompiler0},
  {kLayer55, {1, 16, 16, 65536}, Source::measured, 132, kConfig46, kKernels0, {1}, {kCode251}, kCompiler0},
  {kLayer55, {1, 32, 32, 1679}, Source::measured, 132, kConfig136, kKernels0, {1}, {kCode250}, kCompiler0},
  {kLayer55, {1, 32, 32, 23137}, Source::measured, 132, kConfig8, kKernels0, {1}, {kCode251}, kCompiler0},
  {kLayer55, {1, 42, 42, 2320}, Source::measured, 132, kConfig338, kKernels0, {1}, {kCode254}, kCompiler0},
  {kLayer55, {1, 53, 53, 3258}, Source::measured, 132, kConfig57, kKernels0, {1}, {kCode251}, kCompiler0},
  {kLayer55, {1, 57, 57, 1409}, Source::measured, 132, kConfig278, kKernels0, {1}, {kCode254}, kCompiler0},
  {kLayer55, {1, 128, 128, 512}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode250}, kCompiler0},
  {kLayer55, {1, 128, 128, 4096}, Source::measured, 132, kConfig299, kKernels0, {1}, {kCode251}, kCompiler0},
  {kLayer55, {1, 128, 128, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode252}, kCompiler0},
  {kLayer55, {1, 128, 128, 65536}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode252}, kCompiler0},
  {kLayer55, {1, 512, 512, 512}, Source::measured, 132, kConfig118, kKernels0, {1}, {kCode254}, kCompiler0},
  {kLayer55, {1, 512, 512, 4096}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode251}, kCompiler0},
  {kLayer55, {1, 512, 512, 16384}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode251}, kCompiler0},
  {kLayer55, {1, 512, 512, 65536}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode252}, kCompiler0},
  {kLayer56, {1, 1, 1, 512}, Source::measured, 132, kConfig123, kKernels0, {2}, {kCode247}, kCompiler0},
  {kLayer56, {1, 1, 1, 4096}, Source::measured, 132, kConfig115, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer56, {1, 1, 1, 32768}, Source::measured, 132, kConfig119, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer56, {1, 16, 16, 512}, Source::measured, 132, kConfig335, kKernels0, {1}, {kCode253}, kCompiler0},
  {kLayer56, {1, 16, 16, 4096}, Source::measured, 132, kConfig135, kKernels0, {1}, {kCode250}, kCompiler0},
  {kLayer56, {1, 16, 16, 32768}, Source::measured, 132, kConfig8, kKernels0, {1}, {kCode251}, kCompiler0},
  {kLayer56, {1, 512, 512, 512}, Source::measured, 132, kConfig118, kKernels0, {1}, {kCode254}, kCompiler0},
  {kLayer56, {1, 512, 512, 4096}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode251}, kCompiler0},
  {kLayer56, {1, 512, 512, 32768}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode252}, kCompiler0},
  {kLayer57, {1, 1, 1, 512}, Source::measured, 132, kConfig123, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer57, {1, 1, 1, 4096}, Source::measured, 132, kConfig339, kKernels0, {4}, {kCode258}, kCompiler0},
  {kLayer57, {1, 1, 1, 32768}, Source::measured, 132, kConfig171, kKernels0, {4}, {kCode258}, kCompiler0},
  {kLayer57, {1, 16, 16, 512}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode259}, kCompiler0},
  {kLayer57, {1, 16, 16, 4096}, Source::measured, 132, kConfig315, kKernels0, {1}, {kCode259}, kCompiler0},
  {kLayer57, {1, 16, 16, 32768}, Source::measured, 132, kConfig197, kKernels0, {2}, {kCode260}, kCompiler0},
  {kLayer57, {1, 512, 512, 512}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode261}, kCompiler0},
  {kLayer57, {1, 512, 512, 4096}, Source::measured, 132, kConfig299, kKernels0, {1}, {kCode262}, kCompiler0},
  {kLayer57, {1, 512, 512, 32768}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode263}, kCompiler0},
  {kLayer58, {1, 1, 1, 512}, Source::measured, 132, kConfig123, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer58, {1, 1, 1, 4096}, Source::measured, 132, kConfig171, kKernels0, {4}, {kCode258}, kCompiler0},
  {kLayer58, {1, 1, 1, 32768}, Source::measured, 132, kConfig171, kKernels0, {4}, {kCode258}, kCompiler0},
  {kLayer58, {1, 16, 16, 512}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode259}, kCompiler0},
  {kLayer58, {1, 16, 16, 4096}, Source::measured, 132, kConfig315, kKernels0, {1}, {kCode259}, kCompiler0},
  {kLayer58, {1, 16, 16, 32768}, Source::measured, 132, kConfig125, kKernels0, {1}, {kCode261}, kCompiler0},
  {kLayer58, {1, 512, 512, 512}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode262}, kCompiler0},
  {kLayer58, {1, 512, 512, 4096}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode263}, kCompiler0},
  {kLayer58, {1, 512, 512, 32768}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode263}, kCompiler0},
  {kLayer59, {1, 1, 1, 512}, Source::measured, 132, kConfig123, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer59, {1, 1, 1, 4096}, Source::measured, 132, kConfig165, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer59, {1, 1, 1, 32768}, Source::measured, 132, kConfig332, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer59, {1, 16, 16, 512}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode259}, kCompiler0},
  {kLayer59, {1, 16, 16, 4096}, Source::measured, 132, kConfig125, kKernels0, {1}, {kCode261}, kCompiler0},
  {kLayer59, {1, 16, 16, 32768}, Source::measured, 132, kConfig333, kKernels0, {1}, {kCode264}, kCompiler0},
  {kLayer59, {1, 512, 512, 512}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode262}, kCompiler0},
  {kLayer59, {1, 512, 512, 4096}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode262}, kCompiler0},
  {kLayer59, {1, 512, 512, 32768}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode263}, kCompiler0},
  {kLayer60, {1, 1, 1, 512}, Source::measured, 132, kConfig123, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer60, {1, 1, 1, 4096}, Source::measured, 132, kConfig339, kKernels0, {4}, {kCode258}, kCompiler0},
  {kLayer60, {1, 1, 1, 16384}, Source::measured, 132, kConfig171, kKernels0, {4}, {kCode258}, kCompiler0},
  {kLayer60, {1, 1, 1, 65536}, Source::measured, 132, kConfig171, kKernels0, {4}, {kCode258}, kCompiler0},
  {kLayer60, {1, 3, 3, 63615}, Source::measured, 132, kConfig171, kKernels0, {4}, {kCode258}, kCompiler0},
  {kLayer60, {1, 4, 4, 512}, Source::measured, 132, kConfig123, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer60, {1, 4, 4, 4096}, Source::measured, 132, kConfig164, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer60, {1, 4, 4, 4133}, Source::measured, 132, kConfig165, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer60, {1, 4, 4, 16384}, Source::measured, 132, kConfig171, kKernels0, {4}, {kCode258}, kCompiler0},
  {kLayer60, {1, 4, 4, 55577}, Source::measured, 132, kConfig165, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer60, {1, 4, 4, 65536}, Source::measured, 132, kConfig171, kKernels0, {4}, {kCode258}, kCompiler0},
  {kLayer60, {1, 10, 10, 34715}, Source::measured, 132, kConfig125, kKernels0, {1}, {kCode261}, kCompiler0},
  {kLayer60, {1, 10, 10, 53154}, Source::measured, 132, kConfig46, kKernels0, {1}, {kCode262}, kCompiler0},
  {kLayer60, {1, 16, 16, 512}, Source::measured, 132, kConfig45, kKernels0, {1}, {kCode265}, kCompiler0},
  {kLayer60, {1, 16, 16, 4096}, Source::measured, 132, kConfig247, kKernels0, {1}, {kCode265}, kCompiler0},
  {kLayer60, {1, 16, 16, 16384}, Source::measured, 132, kConfig125, kKernels0, {1}, {kCode261}, kCompiler0},
  {kLayer60, {1, 16, 16, 65536}, Source::measured, 132, kConfig125, kKernels0, {1}, {kCode261}, kCompiler0},
  {kLayer60, {1, 26, 26, 2392}, Source::measured, 132, kConfig314, kKernels0, {1}, {kCode261}, kCompiler0},
  {kLayer60, {1, 33, 33, 3988}, Source::measured, 132, kConfig135, kKernels0, {1}, {kCode261}, kCompiler0},
  {kLayer60, {1, 53, 53, 580}, Source::measured, 132, kConfig136, kKernels0, {1}, {kCode261}, kCompiler0},
  {kLayer60, {1, 128, 128, 512}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode261}, kCompiler0},
  {kLayer60, {1, 128, 128, 4096}, Source::measured, 132, kConfig57, kKernels0, {1}, {kCode262}, kCompiler0},
  {kLayer60, {1, 128, 128, 16384}, Source::measured, 132, kConfig57, kKernels0, {1}, {kCode262}, kCompiler0},
  {kLayer60, {1, 128, 128, 65536}, Source::measured, 132, kConfig57, kKernels0, {1}, {kCode262}, kCompiler0},
  {kLayer60, {1, 141, 141, 7782}, Source::measured, 132, kConfig340, kKernels0, {1}, {kCode262}, kCompiler0},
  {kLayer60, {1, 166, 166, 3491}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode263}, kCompiler0},
  {kLayer60, {1, 204, 204, 1126}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode261}, kCompiler0},
  {kLayer60, {1, 204, 204, 2651}, Source::measured, 132, kConfig299, kKernels0, {1}, {kCode262}, kCompiler0},
  {kLayer60, {1, 389, 389, 13037}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode263}, kCompiler0},
  {kLayer60, {1, 406, 406, 3061}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode262}, kCompiler0},
  {kLayer60, {1, 512, 512, 512}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode262}, kCompiler0},
  {kLayer60, {1, 512, 512, 4096}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode262}, kCompiler0},
  {kLayer60, {1, 512, 512, 16384}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode262}, kCompiler0},
  {kLayer60, {1, 512, 512, 65536}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode262}, kCompiler0},
  {kLayer61, {1, 1, 1, 512}, Source::measured, 132, kConfig123, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer61, {1, 1, 1, 4096}, Source::measured, 132, kConfig339, kKernels0, {4}, {kCode258}, kCompiler0},
  {kLayer61, {1, 1, 1, 32768}, Source::measured, 132, kConfig165, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer61, {1, 16, 16, 512}, Source::measured, 132, kConfig317, kKernels0, {1}, {kCode264}, kCompiler0},
  {kLayer61, {1, 16, 16, 4096}, Source::measured, 132, kConfig310, kKernels0, {1}, {kCode264}, kCompiler0},
  {kLayer61, {1, 16, 16, 32768}, Source::measured, 132, kConfig46, kKernels0, {1}, {kCode262}, kCompiler0},
  {kLayer61, {1, 512, 512, 512}, Source::measured, 132, kConfig118, kKernels0, {1}, {kCode264}, kCompiler0},
  {kLayer61, {1, 512, 512, 4096}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode263}, kCompiler0},
  {kLayer61, {1, 512, 512, 32768}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode263}, kCompiler0},
  {kLayer62, {1, 1, 1, 512}, Source::measured, 132, kConfig123, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer62, {1, 1, 1, 4096}, Source::measured, 132, kConfig339, kKernels0, {4}, {kCode258}, kCompiler0},
  {kLayer62, {1, 1, 1, 32768}, Source::measured, 132, kConfig165, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer62, {1, 16, 16, 512}, Source::measured, 132, kConfig289, kKernels0, {2}, {kCode260}, kCompiler0},
  {kLayer62, {1, 16, 16, 4096}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode259}, kCompiler0},
  {kLayer62, {1, 16, 16, 32768}, Source::measured, 132, kConfig46, kKernels0, {1}, {kCode262}, kCompiler0},
  {kLayer62, {1, 512, 512, 512}, Source::measured, 132, kConfig118, kKernels0, {1}, {kCode264}, kCompiler0},
  {kLayer62, {1, 512, 512, 4096}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode263}, kCompiler0},
  {kLayer62, {1, 512, 512, 32768}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode263}, kCompiler0},
  {kLayer63, {1, 1, 1, 512}, Source::measured, 132, kConfig123, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer63, {1, 1, 1, 4096}, Source::measured, 132, kConfig165, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer63, {1, 1, 1, 32768}, Source::measured, 132, kConfig332, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer63, {1, 16, 16, 512}, Source::measured, 132, kConfig136, kKernels0, {1}, {kCode261}, kCompiler0},
  {kLayer63, {1, 16, 16, 4096}, Source::measured, 132, kConfig314, kKernels0, {1}, {kCode261}, kCompiler0},
  {kLayer63, {1, 16, 16, 32768}, Source::measured, 132, kConfig46, kKernels0, {1}, {kCode262}, kCompiler0},
  {kLayer63, {1, 512, 512, 512}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode262}, kCompiler0},
  {kLayer63, {1, 512, 512, 4096}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode262}, kCompiler0},
  {kLayer63, {1, 512, 512, 32768}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode262}, kCompiler0},
  {kLayer64, {1, 1, 1, 512}, Source::measured, 132, kConfig123, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer64, {1, 1, 1, 4096}, Source::measured, 132, kConfig339, kKernels0, {4}, {kCode258}, kCompiler0},
  {kLayer64, {1, 1, 1, 16384}, Source::measured, 132, kConfig165, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer64, {1, 1, 1, 65536}, Source::measured, 132, kConfig165, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer64, {1, 2, 2, 811}, Source::measured, 132, kConfig341, kKernels0, {1}, {kCode265}, kCompiler0},
  {kLayer64, {1, 3, 3, 748}, Source::measured, 132, kConfig342, kKernels0, {1}, {kCode265}, kCompiler0},
  {kLayer64, {1, 4, 4, 512}, Source::measured, 132, kConfig45, kKernels0, {1}, {kCode265}, kCompiler0},
  {kLayer64, {1, 4, 4, 4096}, Source::measured, 132, kConfig247, kKernels0, {1}, {kCode265}, kCompiler0},
  {kLayer64, {1, 4, 4, 16384}, Source::measured, 132, kConfig125, kKernels0, {1}, {kCode261}, kCompiler0},
  {kLayer64, {1, 4, 4, 65536}, Source::measured, 132, kConfig125, kKernels0, {1}, {kCode261}, kCompiler0},
  {kLayer64, {1, 5, 5, 53618}, Source::measured, 132, kConfig46, kKernels0, {1}, {kCode262}, kCompiler0},
  {kLayer64, {1, 7, 7, 24746}, Source::measured, 132, kConfig125, kKernels0, {1}, {kCode261}, kCompiler0},
  {kLayer64, {1, 10, 10, 6591}, Source::measured, 132, kConfig314, kKernels0, {1}, {kCode261}, kCompiler0},
  {kLayer64, {1, 16, 16, 512}, Source::measured, 132, kConfig176, kKernels0, {2}, {kCode260}, kCompiler0},
  {kLayer64, {1, 16, 16, 4096}, Source::measured, 132, kConfig45, kKernels0, {1}, {kCode265}, kCompiler0},
  {kLayer64, {1, 16, 16, 16384}, Source::measured, 132, kConfig46, kKernels0, {1}, {kCode262}, kCompiler0},
  {kLayer64, {1, 16, 16, 65536}, Source::measured, 132, kConfig46, kKernels0, {1}, {kCode262}, kCompiler0},
  {kLayer64, {1, 22, 22, 2990}, Source::measured, 132, kConfig135, kKernels0, {1}, {kCode261}, kCompiler0},
  {kLayer64, {1, 27, 27, 1241}, Source::measured, 132, kConfig136, kKernels0, {1}, {kCode261}, kCompiler0},
  {kLayer64, {1, 39, 39, 28388}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode263}, kCompiler0},
  {kLayer64, {1, 54, 54, 921}, Source::measured, 132, kConfig294, kKernels0, {1}, {kCode265}, kCompiler0},
  {kLayer64, {1, 58, 58, 11463}, Source::measured, 132, kConfig57, kKernels0, {1}, {kCode262}, kCompiler0},
  {kLayer64, {1, 77, 77, 697}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode261}, kCompiler0},
  {kLayer64, {1, 128, 128, 512}, Source::measured, 132, kConfig37, kKernels0, {1}, {kCode261}, kCompiler0},
  {kLayer64, {1, 128, 128, 4096}, Source::measured, 132, kConfig299, kKernels0, {1}, {kCode262}, kCompiler0},
  {kLayer64, {1, 128, 128, 16384}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode263}, kCompiler0},
  {kLayer64, {1, 128, 128, 65536}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode263}, kCompiler0},
  {kLayer64, {1, 138, 138, 1353}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode262}, kCompiler0},
  {kLayer64, {1, 172, 172, 2510}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode263}, kCompiler0},
  {kLayer64, {1, 382, 382, 1305}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode262}, kCompiler0},
  {kLayer64, {1, 512, 512, 512}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode262}, kCompiler0},
  {kLayer64, {1, 512, 512, 4096}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode262}, kCompiler0},
  {kLayer64, {1, 512, 512, 16384}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode262}, kCompiler0},
  {kLayer64, {1, 512, 512, 65536}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode262}, kCompiler0},
  {kLayer65, {1, 1, 1, 512}, Source::measured, 132, kConfig123, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer65, {1, 1, 1, 4096}, Source::measured, 132, kConfig164, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer65, {1, 1, 1, 32768}, Source::measured, 132, kConfig165, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer65, {1, 16, 16, 512}, Source::measured, 132, kConfig335, kKernels0, {1}, {kCode259}, kCompiler0},
  {kLayer65, {1, 16, 16, 4096}, Source::measured, 132, kConfig135, kKernels0, {1}, {kCode261}, kCompiler0},
  {kLayer65, {1, 16, 16, 32768}, Source::measured, 132, kConfig8, kKernels0, {1}, {kCode262}, kCompiler0},
  {kLayer65, {1, 512, 512, 512}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode262}, kCompiler0},
  {kLayer65, {1, 512, 512, 4096}, Source::measured, 132, kConfig11, kKernels0, {1}, {kCode262}, kCompiler0},
  {kLayer65, {1, 512, 512, 32768}, Source::measured, 132, kConfig10, kKernels0, {1}, {kCode263}, kCompiler0},
  {kLayer66, {1, 1, 1, 128}, Source::measured, 132, kConfig343, kKernels0, {1}, {kCode266}, kCompiler0},
  {kLayer66, {1, 1, 1, 179}, Source::measured, 132, kConfig344, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer66, {1, 1, 1, 1024}, Source::measured, 132, kConfig162, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer66, {1, 1, 1, 4096}, Source::measured, 132, kConfig345, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer66, {1, 1, 1, 16384}, Source::measured, 132, kConfig346, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer66, {1, 1, 1, 131072}, Source::measured, 132, kConfig346, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer66, {2, 2, 1, 657}, Source::measured, 132, kConfig347, kKernels0, {3}, {kCode268}, kCompiler0},
  {kLayer66, {4, 4, 1, 128}, Source::measured, 132, kConfig343, kKernels0, {1}, {kCode266}, kCompiler0},
  {kLayer66, {4, 4, 1, 1024}, Source::measured, 132, kConfig156, kKernels0, {3}, {kCode268}, kCompiler0},
  {kLayer66, {4, 4, 1, 1806}, Source::measured, 132, kConfig348, kKernels0, {3}, {kCode268}, kCompiler0},
  {kLayer66, {4, 4, 1, 4096}, Source::measured, 132, kConfig349, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer66, {4, 4, 1, 16384}, Source::measured, 132, kConfig349, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer66, {4, 4, 1, 131072}, Source::measured, 132, kConfig350, kKernels0, {2}, {kCode269}, kCompiler0},
  {kLayer66, {5, 5, 1, 514}, Source::measured, 132, kConfig351, kKernels0, {2}, {kCode270}, kCompiler0},
  {kLayer66, {16, 16, 1, 128}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer66, {16, 16, 1, 1024}, Source::measured, 132, kConfig352, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer66, {16, 16, 1, 4096}, Source::measured, 132, kConfig162, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer66, {16, 16, 1, 16384}, Source::measured, 132, kConfig350, kKernels0, {2}, {kCode269}, kCompiler0},
  {kLayer66, {16, 16, 1, 131072}, Source::measured, 132, kConfig350, kKernels0, {2}, {kCode269}, kCompiler0},
  {kLayer66, {26, 26, 1, 1766}, Source::measured, 132, kConfig353, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer66, {32, 32, 1, 128}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer66, {32, 32, 1, 1024}, Source::measured, 132, kConfig352, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer66, {32, 32, 1, 4096}, Source::measured, 132, kConfig350, kKernels0, {2}, {kCode269}, kCompiler0},
  {kLayer66, {32, 32, 1, 16384}, Source::measured, 132, kConfig350, kKernels0, {2}, {kCode269}, kCompiler0},
  {kLayer66, {38, 38, 1, 219}, Source::measured, 132, kConfig354, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer66, {128, 128, 1, 128}, Source::measured, 132, kConfig354, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer66, {128, 128, 1, 1024}, Source::measured, 132, kConfig350, kKernels0, {2}, {kCode269}, kCompiler0},
  {kLayer66, {128, 128, 1, 4096}, Source::measured, 132, kConfig355, kKernels0, {1}, {kCode272}, kCompiler0},
  {kLayer66, {128, 128, 1, 16384}, Source::measured, 132, kConfig350, kKernels0, {2}, {kCode269}, kCompiler0},
  {kLayer66, {5, 10, 2, 2386}, Source::measured, 132, kConfig356, kKernels0, {3}, {kCode268}, kCompiler0},
  {kLayer66, {1, 3, 3, 18012}, Source::measured, 132, kConfig357, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer66, {4, 12, 3, 1479}, Source::measured, 132, kConfig156, kKernels0, {3}, {kCode268}, kCompiler0},
  {kLayer66, {1, 4, 4, 256}, Source::measured, 132, kConfig358, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer66, {1, 4, 4, 2048}, Source::measured, 132, kConfig345, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer66, {1, 4, 4, 16384}, Source::measured, 132, kConfig357, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer66, {8, 11, 4, 512}, Source::measured, 132, kConfig359, kKernels0, {3}, {kCode268}, kCompiler0},
  {kLayer66, {8, 11, 4, 16384}, Source::measured, 132, kConfig355, kKernels0, {1}, {kCode272}, kCompiler0},
  {kLayer66, {8, 32, 4, 256}, Source::measured, 132, kConfig360, kKernels0, {3}, {kCode268}, kCompiler0},
  {kLayer66, {8, 32, 4, 2048}, Source::measured, 132, kConfig320, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer66, {8, 32, 4, 16384}, Source::measured, 132, kConfig355, kKernels0, {1}, {kCode272}, kCompiler0},
  {kLayer66, {21, 24, 4, 2542}, Source::measured, 132, kConfig361, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer66, {32, 35, 4, 512}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer66, {32, 35, 4, 16384}, Source::measured, 132, kConfig355, kKernels0, {1}, {kCode272}, kCompiler0},
  {kLayer66, {32, 128, 4, 256}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer66, {32, 128, 4, 2048}, Source::measured, 132, kConfig355, kKernels0, {1}, {kCode272}, kCompiler0},
  {kLayer66, {32, 128, 4, 16384}, Source::measured, 132, kConfig355, kKernels0, {1}, {kCode272}, kCompiler0},
  {kLayer66, {2, 6, 5, 77872}, Source::measured, 132, kConfig357, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer66, {9, 14, 6, 104085}, Source::measured, 132, kConfig362, kKernels0, {1}, {kCode273}, kCompiler0},
  {kLayer66, {80, 85, 6, 336}, Source::measured, 132, kConfig363, kKernels0, {3}, {kCode268}, kCompiler0},
  {kLayer66, {1, 9, 9, 879}, Source::measured, 132, kConfig364, kKernels0, {2}, {kCode270}, kCompiler0},
  {kLayer66, {12, 108, 9, 3617}, Source::measured, 132, kConfig365, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer66, {3, 12, 10, 139}, Source::measured, 132, kConfig366, kKernels0, {3}, {kCode268}, kCompiler0},
  {kLayer66, {1, 13, 13, 109139}, Source::measured, 132, kConfig367, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer66, {3, 15, 13, 25806}, Source::measured, 132, kConfig368, kKernels0, {1}, {kCode273}, kCompiler0},
  {kLayer66, {1, 16, 16, 256}, Source::measured, 132, kConfig358, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer66, {1, 16, 16, 2048}, Source::measured, 132, kConfig315, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer66, {1, 16, 16, 16384}, Source::measured, 132, kConfig357, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer66, {8, 128, 16, 256}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer66, {8, 128, 16, 2048}, Source::measured, 132, kConfig328, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer66, {8, 128, 16, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer66, {32, 512, 16, 256}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer66, {32, 512, 16, 2048}, Source::measured, 132, kConfig103, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer66, {32, 512, 16, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer66, {84, 99, 16, 483}, Source::measured, 132, kConfig369, kKernels0, {2}, {kCode270}, kCompiler0},
  {kLayer66, {25, 42, 18, 465}, Source::measured, 132, kConfig370, kKernels0, {1}, {kCode276}, kCompiler0},
  {kLayer66, {2, 38, 19, 1204}, Source::measured, 132, kConfig335, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer66, {11, 31, 21, 15911}, Source::measured, 132, kConfig371, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer66, {9, 198, 22, 1499}, Source::measured, 132, kConfig199, kKernels0, {1}, {kCode277}, kCompiler0},
  {kLayer66, {7, 45, 39, 2468}, Source::measured, 132, kConfig372, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer66, {23, 989, 43, 162}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer66, {13, 63, 51, 4412}, Source::measured, 132, kConfig373, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer66, {1, 64, 64, 512}, Source::measured, 132, kConfig320, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer66, {1, 64, 64, 16384}, Source::measured, 132, kConfig319, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer66, {8, 71, 64, 512}, Source::measured, 132, kConfig374, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer66, {8, 71, 64, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer66, {8, 512, 64, 512}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer66, {8, 512, 64, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer66, {32, 95, 64, 512}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer66, {32, 95, 64, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer66, {32, 2048, 64, 512}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer66, {32, 2048, 64, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer66, {10, 88, 79, 3108}, Source::measured, 132, kConfig355, kKernels0, {1}, {kCode272}, kCompiler0},
  {kLayer66, {124, 9796, 79, 338}, Source::measured, 132, kConfig214, kKernels0, {1}, {kCode278}, kCompiler0},
  {kLayer66, {5, 128, 124, 433}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer66, {1, 128, 128, 128}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer66, {8, 1024, 128, 128}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer66, {64, 8192, 128, 128}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer66, {59, 206, 148, 159}, Source::measured, 132, kConfig363, kKernels0, {3}, {kCode268}, kCompiler0},
  {kLayer66, {4, 177, 174, 1275}, Source::measured, 132, kConfig375, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer66, {75, 271, 197, 527}, Source::measured, 132, kConfig369, kKernels0, {2}, {kCode270}, kCompiler0},
  {kLayer66, {1, 256, 256, 256}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer66, {1, 256, 256, 2048}, Source::measured, 132, kConfig375, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer66, {1, 256, 256, 16384}, Source::measured, 132, kConfig375, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer66, {4, 1024, 256, 256}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer66, {4, 1024, 256, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer66, {8, 2048, 256, 2048}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer66, {32, 8192, 256, 256}, Source::measured, 132, kConfig194, kKernels0, {1}, {kCode273}, kCompiler0},
  {kLayer66, {32, 8192, 256, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer66, {18, 6516, 362, 11518}, Source::measured, 132, kConfig214, kKernels0, {1}, {kCode278}, kCompiler0},
  {kLayer66, {38, 417, 380, 1062}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer66, {2, 1024, 512, 512}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer66, {8, 519, 512, 512}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer66, {8, 519, 512, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer66, {16, 8192, 512, 512}, Source::measured, 132, kConfig194, kKernels0, {1}, {kCode273}, kCompiler0},
  {kLayer66, {32, 543, 512, 512}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer66, {32, 543, 512, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer66, {4, 786, 783, 2773}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer66, {3, 2979, 993, 2794}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer66, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer66, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer66, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer66, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig376, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer66, {8, 1362, 1355, 20973}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer66, {38, 2005, 1968, 3423}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer66, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer66, {8, 2055, 2048, 2048}, Source::measured, 132, kConfig214, kKernels0, {1}, {kCode278}, kCompiler0},
  {kLayer66, {8, 2055, 2048, 16384}, Source::measured, 132, kConfig214, kKernels0, {1}, {kCode278}, kCompiler0},
  {kLayer66, {8, 16384, 2048, 2048}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer66, {32, 2079, 2048, 2048}, Source::measured, 132, kConfig214, kKernels0, {1}, {kCode278}, kCompiler0},
  {kLayer66, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig214, kKernels0, {1}, {kCode278}, kCompiler0},
  {kLayer66, {23, 2535, 2513, 3413}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer66, {2, 8192, 4096, 4096}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer66, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer66, {1, 8192, 8192, 32768}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer67, {1, 1, 1, 1024}, Source::measured, 132, kConfig156, kKernels0, {3}, {kCode268}, kCompiler0},
  {kLayer67, {1, 1, 1, 4096}, Source::measured, 132, kConfig349, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer67, {1, 1, 1, 16384}, Source::measured, 132, kConfig349, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer67, {4, 4, 1, 1024}, Source::measured, 132, kConfig352, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer67, {4, 4, 1, 4096}, Source::measured, 132, kConfig156, kKernels0, {3}, {kCode268}, kCompiler0},
  {kLayer67, {4, 4, 1, 16384}, Source::measured, 132, kConfig345, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer67, {32, 32, 1, 1024}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer67, {32, 32, 1, 4096}, Source::measured, 132, kConfig350, kKernels0, {2}, {kCode269}, kCompiler0},
  {kLayer67, {32, 32, 1, 16384}, Source::measured, 132, kConfig350, kKernels0, {2}, {kCode269}, kCompiler0},
  {kLayer67, {1, 4, 4, 2048}, Source::measured, 132, kConfig162, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer67, {1, 4, 4, 16384}, Source::measured, 132, kConfig349, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer67, {32, 128, 4, 2048}, Source::measured, 132, kConfig350, kKernels0, {2}, {kCode269}, kCompiler0},
  {kLayer67, {32, 128, 4, 16384}, Source::measured, 132, kConfig350, kKernels0, {2}, {kCode269}, kCompiler0},
  {kLayer67, {1, 64, 64, 512}, Source::measured, 132, kConfig320, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer67, {1, 64, 64, 16384}, Source::measured, 132, kConfig319, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer67, {8, 512, 64, 512}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer67, {8, 512, 64, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer67, {32, 95, 64, 512}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer67, {32, 95, 64, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer67, {32, 543, 512, 512}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer67, {32, 543, 512, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer67, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer67, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer67, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer67, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig376, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer67, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig214, kKernels0, {1}, {kCode278}, kCompiler0},
  {kLayer67, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer68, {1, 1, 1, 128}, Source::measured, 132, kConfig343, kKernels0, {1}, {kCode266}, kCompiler0},
  {kLayer68, {1, 1, 1, 1024}, Source::measured, 132, kConfig162, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer68, {1, 1, 1, 4096}, Source::measured, 132, kConfig377, kKernels0, {3}, {kCode268}, kCompiler0},
  {kLayer68, {1, 1, 1, 16384}, Source::measured, 132, kConfig162, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer68, {1, 1, 1, 131072}, Source::measured, 132, kConfig349, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer68, {4, 4, 1, 128}, Source::measured, 132, kConfig378, kKernels0, {1}, {kCode279}, kCompiler0},
  {kLayer68, {4, 4, 1, 1024}, Source::measured, 132, kConfig352, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer68, {4, 4, 1, 4096}, Source::measured, 132, kConfig352, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer68, {4, 4, 1, 16384}, Source::measured, 132, kConfig350, kKernels0, {2}, {kCode269}, kCompiler0},
  {kLayer68, {4, 4, 1, 131072}, Source::measured, 132, kConfig350, kKernels0, {2}, {kCode269}, kCompiler0},
  {kLayer68, {13, 13, 1, 869}, Source::measured, 132, kConfig378, kKernels0, {1}, {kCode279}, kCompiler0},
  {kLayer68, {16, 16, 1, 128}, Source::measured, 132, kConfig354, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer68, {16, 16, 1, 1024}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer68, {16, 16, 1, 4096}, Source::measured, 132, kConfig350, kKernels0, {2}, {kCode269}, kCompiler0},
  {kLayer68, {16, 16, 1, 16384}, Source::measured, 132, kConfig350, kKernels0, {2}, {kCode269}, kCompiler0},
  {kLayer68, {32, 32, 1, 128}, Source::measured, 132, kConfig354, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer68, {32, 32, 1, 1024}, Source::measured, 132, kConfig350, kKernels0, {2}, {kCode269}, kCompiler0},
  {kLayer68, {32, 32, 1, 4096}, Source::measured, 132, kConfig350, kKernels0, {2}, {kCode269}, kCompiler0},
  {kLayer68, {32, 32, 1, 16384}, Source::measured, 132, kConfig350, kKernels0, {2}, {kCode269}, kCompiler0},
  {kLayer68, {128, 128, 1, 128}, Source::measured, 132, kConfig354, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer68, {128, 128, 1, 1024}, Source::measured, 132, kConfig350, kKernels0, {2}, {kCode269}, kCompiler0},
  {kLayer68, {128, 128, 1, 4096}, Source::measured, 132, kConfig350, kKernels0, {2}, {kCode269}, kCompiler0},
  {kLayer68, {5, 7, 3, 5270}, Source::measured, 132, kConfig379, kKernels0, {3}, {kCode268}, kCompiler0},
  {kLayer68, {1, 4, 4, 256}, Source::measured, 132, kConfig358, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer68, {1, 4, 4, 2048}, Source::measured, 132, kConfig162, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer68, {1, 4, 4, 16384}, Source::measured, 132, kConfig162, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer68, {8, 11, 4, 512}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer68, {8, 11, 4, 16384}, Source::measured, 132, kConfig350, kKernels0, {2}, {kCode269}, kCompiler0},
  {kLayer68, {8, 32, 4, 256}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer68, {8, 32, 4, 2048}, Source::measured, 132, kConfig352, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer68, {8, 32, 4, 16384}, Source::measured, 132, kConfig350, kKernels0, {2}, {kCode269}, kCompiler0},
  {kLayer68, {32, 35, 4, 512}, Source::measured, 132, kConfig354, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer68, {32, 35, 4, 16384}, Source::measured, 132, kConfig350, kKernels0, {2}, {kCode269}, kCompiler0},
  {kLayer68, {32, 128, 4, 256}, Source::measured, 132, kConfig354, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer68, {32, 128, 4, 2048}, Source::measured, 132, kConfig350, kKernels0, {2}, {kCode269}, kCompiler0},
  {kLayer68, {32, 128, 4, 16384}, Source::measured, 132, kConfig350, kKernels0, {2}, {kCode269}, kCompiler0},
  {kLayer68, {25, 31, 7, 1161}, Source::measured, 132, kConfig380, kKernels0, {3}, {kCode268}, kCompiler0},
  {kLayer68, {6, 14, 9, 81724}, Source::measured, 132, kConfig355, kKernels0, {1}, {kCode272}, kCompiler0},
  {kLayer68, {10, 18, 9, 153}, Source::measured, 132, kConfig354, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer68, {3, 15, 13, 242}, Source::measured, 132, kConfig360, kKernels0, {3}, {kCode268}, kCompiler0},
  {kLayer68, {1, 16, 16, 256}, Source::measured, 132, kConfig360, kKernels0, {3}, {kCode268}, kCompiler0},
  {kLayer68, {1, 16, 16, 2048}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer68, {1, 16, 16, 16384}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer68, {8, 128, 16, 256}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer68, {8, 128, 16, 2048}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer68, {8, 128, 16, 16384}, Source::measured, 132, kConfig355, kKernels0, {1}, {kCode272}, kCompiler0},
  {kLayer68, {32, 512, 16, 256}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer68, {32, 512, 16, 2048}, Source::measured, 132, kConfig355, kKernels0, {1}, {kCode272}, kCompiler0},
  {kLayer68, {32, 512, 16, 16384}, Source::measured, 132, kConfig355, kKernels0, {1}, {kCode272}, kCompiler0},
  {kLayer68, {21, 45, 25, 357}, Source::measured, 132, kConfig369, kKernels0, {2}, {kCode270}, kCompiler0},
  {kLayer68, {5, 35, 31, 4859}, Source::measured, 132, kConfig361, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer68, {4, 62, 59, 6240}, Source::measured, 132, kConfig381, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer68, {1, 64, 64, 512}, Source::measured, 132, kConfig320, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer68, {1, 64, 64, 16384}, Source::measured, 132, kConfig319, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer68, {8, 71, 64, 512}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer68, {8, 71, 64, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer68, {8, 512, 64, 512}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer68, {8, 512, 64, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer68, {32, 95, 64, 512}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer68, {32, 95, 64, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer68, {32, 2048, 64, 512}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer68, {32, 2048, 64, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer68, {76, 6840, 90, 2619}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer68, {18, 124, 107, 129}, Source::measured, 132, kConfig369, kKernels0, {2}, {kCode270}, kCompiler0},
  {kLayer68, {1, 128, 128, 128}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer68, {8, 1024, 128, 128}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer68, {64, 8192, 128, 128}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer68, {6, 786, 131, 4185}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer68, {49, 7007, 143, 262}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer68, {45, 8595, 191, 529}, Source::measured, 132, kConfig214, kKernels0, {1}, {kCode278}, kCompiler0},
  {kLayer68, {30, 224, 195, 1408}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer68, {4, 828, 207, 2379}, Source::measured, 132, kConfig214, kKernels0, {1}, {kCode278}, kCompiler0},
  {kLayer68, {37, 7807, 211, 579}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer68, {6, 1518, 253, 1422}, Source::measured, 132, kConfig214, kKernels0, {1}, {kCode278}, kCompiler0},
  {kLayer68, {1, 256, 256, 256}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer68, {1, 256, 256, 2048}, Source::measured, 132, kConfig375, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer68, {1, 256, 256, 16384}, Source::measured, 132, kConfig375, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer68, {4, 1024, 256, 256}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer68, {4, 1024, 256, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer68, {8, 2048, 256, 2048}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer68, {32, 8192, 256, 256}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer68, {32, 8192, 256, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer68, {10, 4480, 448, 1393}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer68, {2, 1024, 512, 512}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer68, {8, 519, 512, 512}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer68, {8, 519, 512, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer68, {16, 8192, 512, 512}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer68, {32, 543, 512, 512}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer68, {32, 543, 512, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer68, {37, 944, 908, 1024}, Source::measured, 132, kConfig194, kKernels0, {1}, {kCode273}, kCompiler0},
  {kLayer68, {13, 923, 911, 1935}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer68, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer68, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer68, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer68, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig376, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer68, {8, 1888, 1881, 3719}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer68, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer68, {8, 2055, 2048, 2048}, Source::measured, 132, kConfig214, kKernels0, {1}, {kCode278}, kCompiler0},
  {kLayer68, {8, 2055, 2048, 16384}, Source::measured, 132, kConfig214, kKernels0, {1}, {kCode278}, kCompiler0},
  {kLayer68, {8, 16384, 2048, 2048}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer68, {32, 2079, 2048, 2048}, Source::measured, 132, kConfig214, kKernels0, {1}, {kCode278}, kCompiler0},
  {kLayer68, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig214, kKernels0, {1}, {kCode278}, kCompiler0},
  {kLayer68, {2, 8192, 4096, 4096}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer68, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer68, {1, 8192, 8192, 32768}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer69, {1, 1, 1, 1024}, Source::measured, 132, kConfig156, kKernels0, {3}, {kCode268}, kCompiler0},
  {kLayer69, {1, 1, 1, 4096}, Source::measured, 132, kConfig349, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer69, {1, 1, 1, 16384}, Source::measured, 132, kConfig349, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer69, {4, 4, 1, 1024}, Source::measured, 132, kConfig352, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer69, {4, 4, 1, 4096}, Source::measured, 132, kConfig162, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer69, {4, 4, 1, 16384}, Source::measured, 132, kConfig350, kKernels0, {2}, {kCode269}, kCompiler0},
  {kLayer69, {32, 32, 1, 1024}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer69, {32, 32, 1, 4096}, Source::measured, 132, kConfig350, kKernels0, {2}, {kCode269}, kCompiler0},
  {kLayer69, {32, 32, 1, 16384}, Source::measured, 132, kConfig350, kKernels0, {2}, {kCode269}, kCompiler0},
  {kLayer69, {1, 4, 4, 2048}, Source::measured, 132, kConfig382, kKernels0, {3}, {kCode268}, kCompiler0},
  {kLayer69, {1, 4, 4, 16384}, Source::measured, 132, kConfig315, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer69, {32, 128, 4, 2048}, Source::measured, 132, kConfig199, kKernels0, {1}, {kCode277}, kCompiler0},
  {kLayer69, {32, 128, 4, 16384}, Source::measured, 132, kConfig355, kKernels0, {1}, {kCode272}, kCompiler0},
  {kLayer69, {1, 64, 64, 512}, Source::measured, 132, kConfig335, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer69, {1, 64, 64, 16384}, Source::measured, 132, kConfig383, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer69, {8, 512, 64, 512}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer69, {8, 512, 64, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer69, {32, 95, 64, 512}, Source::measured, 132, kConfig354, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer69, {32, 95, 64, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer69, {32, 543, 512, 512}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer69, {32, 543, 512, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer69, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer69, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer69, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer69, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer69, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer69, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer70, {1, 1, 1, 1024}, Source::measured, 132, kConfig162, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer70, {1, 1, 1, 4096}, Source::measured, 132, kConfig345, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer70, {1, 1, 1, 16384}, Source::measured, 132, kConfig346, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer70, {4, 4, 1, 1024}, Source::measured, 132, kConfig162, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer70, {4, 4, 1, 4096}, Source::measured, 132, kConfig162, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer70, {4, 4, 1, 16384}, Source::measured, 132, kConfig349, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer70, {32, 32, 1, 1024}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer70, {32, 32, 1, 4096}, Source::measured, 132, kConfig355, kKernels0, {1}, {kCode272}, kCompiler0},
  {kLayer70, {32, 32, 1, 16384}, Source::measured, 132, kConfig355, kKernels0, {1}, {kCode272}, kCompiler0},
  {kLayer70, {1, 4, 4, 2048}, Source::measured, 132, kConfig162, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer70, {1, 4, 4, 16384}, Source::measured, 132, kConfig357, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer70, {32, 128, 4, 2048}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer70, {32, 128, 4, 16384}, Source::measured, 132, kConfig355, kKernels0, {1}, {kCode272}, kCompiler0},
  {kLayer70, {1, 64, 64, 512}, Source::measured, 132, kConfig320, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer70, {1, 64, 64, 16384}, Source::measured, 132, kConfig328, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer70, {8, 512, 64, 512}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer70, {8, 512, 64, 16384}, Source::measured, 132, kConfig214, kKernels0, {1}, {kCode278}, kCompiler0},
  {kLayer70, {32, 95, 64, 512}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode271}, kCompiler0},
  {kLayer70, {32, 95, 64, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer70, {32, 543, 512, 512}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer70, {32, 543, 512, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer70, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer70, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer70, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer70, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer70, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode275}, kCompiler0},
  {kLayer70, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode274}, kCompiler0},
  {kLayer71, {1, 1, 1, 128}, Source::measured, 132, kConfig384, kKernels0, {1}, {kCode280}, kCompiler0},
  {kLayer71, {1, 1, 1, 161}, Source::measured, 132, kConfig344, kKernels0, {4}, {kCode281}, kCompiler0},
  {kLayer71, {1, 1, 1, 1024}, Source::measured, 132, kConfig385, kKernels0, {2}, {kCode282}, kCompiler0},
  {kLayer71, {1, 1, 1, 4096}, Source::measured, 132, kConfig386, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer71, {1, 1, 1, 16384}, Source::measured, 132, kConfig387, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer71, {1, 1, 1, 131072}, Source::measured, 132, kConfig387, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer71, {4, 4, 1, 128}, Source::measured, 132, kConfig384, kKernels0, {1}, {kCode280}, kCompiler0},
  {kLayer71, {4, 4, 1, 1024}, Source::measured, 132, kConfig156, kKernels0, {4}, {kCode284}, kCompiler0},
  {kLayer71, {4, 4, 1, 4096}, Source::measured, 132, kConfig349, kKernels0, {4}, {kCode281}, kCompiler0},
  {kLayer71, {4, 4, 1, 16384}, Source::measured, 132, kConfig388, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer71, {4, 4, 1, 131072}, Source::measured, 132, kConfig389, kKernels0, {2}, {kCode285}, kCompiler0},
  {kLayer71, {6, 6, 1, 164}, Source::measured, 132, kConfig390, kKernels0, {2}, {kCode286}, kCompiler0},
  {kLayer71, {16, 16, 1, 128}, Source::measured, 132, kConfig384, kKernels0, {1}, {kCode280}, kCompiler0},
  {kLayer71, {16, 16, 1, 1024}, Source::measured, 132, kConfig155, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer71, {16, 16, 1, 4096}, Source::measured, 132, kConfig156, kKernels0, {4}, {kCode284}, kCompiler0},
  {kLayer71, {16, 16, 1, 16384}, Source::measured, 132, kConfig389, kKernels0, {2}, {kCode285}, kCompiler0},
  {kLayer71, {16, 16, 1, 131072}, Source::measured, 132, kConfig389, kKernels0, {2}, {kCode285}, kCompiler0},
  {kLayer71, {21, 21, 1, 866}, Source::measured, 132, kConfig391, kKernels0, {4}, {kCode284}, kCompiler0},
  {kLayer71, {32, 32, 1, 128}, Source::measured, 132, kConfig378, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer71, {32, 32, 1, 1024}, Source::measured, 132, kConfig163, kKernels0, {2}, {kCode282}, kCompiler0},
  {kLayer71, {32, 32, 1, 4096}, Source::measured, 132, kConfig389, kKernels0, {2}, {kCode285}, kCompiler0},
  {kLayer71, {32, 32, 1, 16384}, Source::measured, 132, kConfig389, kKernels0, {2}, {kCode285}, kCompiler0},
  {kLayer71, {32, 32, 1, 131072}, Source::measured, 132, kConfig389, kKernels0, {2}, {kCode285}, kCompiler0},
  {kLayer71, {45, 45, 1, 1067}, Source::measured, 132, kConfig392, kKernels0, {4}, {kCode284}, kCompiler0},
  {kLayer71, {128, 128, 1, 128}, Source::measured, 132, kConfig354, kKernels0, {4}, {kCode281}, kCompiler0},
  {kLayer71, {128, 128, 1, 1024}, Source::measured, 132, kConfig378, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer71, {128, 128, 1, 4096}, Source::measured, 132, kConfig389, kKernels0, {2}, {kCode285}, kCompiler0},
  {kLayer71, {128, 128, 1, 16384}, Source::measured, 132, kConfig389, kKernels0, {2}, {kCode285}, kCompiler0},
  {kLayer71, {13, 26, 2, 316}, Source::measured, 132, kConfig393, kKernels0, {2}, {kCode286}, kCompiler0},
  {kLayer71, {2, 6, 3, 1959}, Source::measured, 132, kConfig394, kKernels0, {2}, {kCode286}, kCompiler0},
  {kLayer71, {13, 15, 3, 5840}, Source::measured, 132, kConfig395, kKernels0, {1}, {kCode287}, kCompiler0},
  {kLayer71, {24, 26, 3, 2523}, Source::measured, 132, kConfig347, kKernels0, {4}, {kCode284}, kCompiler0},
  {kLayer71, {1, 4, 4, 256}, Source::measured, 132, kConfig163, kKernels0, {2}, {kCode282}, kCompiler0},
  {kLayer71, {1, 4, 4, 2048}, Source::measured, 132, kConfig396, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer71, {1, 4, 4, 16384}, Source::measured, 132, kConfig388, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer71, {8, 11, 4, 512}, Source::measured, 132, kConfig158, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer71, {8, 11, 4, 16384}, Source::measured, 132, kConfig355, kKernels0, {1}, {kCode288}, kCompiler0},
  {kLayer71, {8, 32, 4, 256}, Source::measured, 132, kConfig360, kKernels0, {4}, {kCode284}, kCompiler0},
  {kLayer71, {8, 32, 4, 2048}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode289}, kCompiler0},
  {kLayer71, {8, 32, 4, 16384}, Source::measured, 132, kConfig355, kKernels0, {1}, {kCode288}, kCompiler0},
  {kLayer71, {32, 35, 4, 512}, Source::measured, 132, kConfig397, kKernels0, {1}, {kCode290}, kCompiler0},
  {kLayer71, {32, 35, 4, 16384}, Source::measured, 132, kConfig355, kKernels0, {1}, {kCode288}, kCompiler0},
  {kLayer71, {32, 128, 4, 256}, Source::measured, 132, kConfig378, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer71, {32, 128, 4, 2048}, Source::measured, 132, kConfig374, kKernels0, {1}, {kCode289}, kCompiler0},
  {kLayer71, {32, 128, 4, 16384}, Source::measured, 132, kConfig355, kKernels0, {1}, {kCode288}, kCompiler0},
  {kLayer71, {64, 67, 4, 2203}, Source::measured, 132, kConfig389, kKernels0, {2}, {kCode285}, kCompiler0},
  {kLayer71, {5, 9, 5, 1737}, Source::measured, 132, kConfig398, kKernels0, {1}, {kCode290}, kCompiler0},
  {kLayer71, {23, 27, 5, 315}, Source::measured, 132, kConfig392, kKernels0, {4}, {kCode284}, kCompiler0},
  {kLayer71, {8, 13, 6, 444}, Source::measured, 132, kConfig399, kKernels0, {4}, {kCode284}, kCompiler0},
  {kLayer71, {13, 156, 12, 3743}, Source::measured, 132, kConfig365, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer71, {35, 49, 15, 172}, Source::measured, 132, kConfig378, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer71, {115, 1725, 15, 428}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer71, {1, 16, 16, 256}, Source::measured, 132, kConfig158, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer71, {1, 16, 16, 2048}, Source::measured, 132, kConfig155, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer71, {1, 16, 16, 16384}, Source::measured, 132, kConfig357, kKernels0, {1}, {kCode289}, kCompiler0},
  {kLayer71, {3, 18, 16, 21947}, Source::measured, 132, kConfig400, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer71, {8, 128, 16, 256}, Source::measured, 132, kConfig378, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer71, {8, 128, 16, 2048}, Source::measured, 132, kConfig328, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer71, {8, 128, 16, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode292}, kCompiler0},
  {kLayer71, {32, 512, 16, 256}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode289}, kCompiler0},
  {kLayer71, {32, 512, 16, 2048}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode292}, kCompiler0},
  {kLayer71, {32, 512, 16, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode292}, kCompiler0},
  {kLayer71, {70, 87, 18, 1859}, Source::measured, 132, kConfig389, kKernels0, {2}, {kCode285}, kCompiler0},
  {kLayer71, {13, 31, 19, 1938}, Source::measured, 132, kConfig401, kKernels0, {4}, {kCode284}, kCompiler0},
  {kLayer71, {90, 110, 21, 894}, Source::measured, 132, kConfig378, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer71, {2, 37, 36, 5458}, Source::measured, 132, kConfig372, kKernels0, {1}, {kCode289}, kCompiler0},
  {kLayer71, {1, 52, 52, 3871}, Source::measured, 132, kConfig318, kKernels0, {1}, {kCode289}, kCompiler0},
  {kLayer71, {12, 63, 52, 1358}, Source::measured, 132, kConfig355, kKernels0, {1}, {kCode288}, kCompiler0},
  {kLayer71, {1, 64, 64, 512}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode289}, kCompiler0},
  {kLayer71, {1, 64, 64, 16384}, Source::measured, 132, kConfig319, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer71, {8, 71, 64, 512}, Source::measured, 132, kConfig320, kKernels0, {1}, {kCode289}, kCompiler0},
  {kLayer71, {8, 71, 64, 16384}, Source::measured, 132, kConfig355, kKernels0, {1}, {kCode288}, kCompiler0},
  {kLayer71, {8, 512, 64, 512}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode289}, kCompiler0},
  {kLayer71, {8, 512, 64, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode292}, kCompiler0},
  {kLayer71, {32, 95, 64, 512}, Source::measured, 132, kConfig402, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer71, {32, 95, 64, 16384}, Source::measured, 132, kConfig355, kKernels0, {1}, {kCode288}, kCompiler0},
  {kLayer71, {32, 2048, 64, 512}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer71, {32, 2048, 64, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode292}, kCompiler0},
  {kLayer71, {107, 189, 83, 1065}, Source::measured, 132, kConfig389, kKernels0, {2}, {kCode285}, kCompiler0},
  {kLayer71, {20, 107, 88, 332}, Source::measured, 132, kConfig397, kKernels0, {1}, {kCode290}, kCompiler0},
  {kLayer71, {1, 128, 128, 128}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode289}, kCompiler0},
  {kLayer71, {8, 1024, 128, 128}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer71, {64, 8192, 128, 128}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer71, {114, 244, 131, 307}, Source::measured, 132, kConfig354, kKernels0, {4}, {kCode281}, kCompiler0},
  {kLayer71, {1, 256, 256, 256}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode289}, kCompiler0},
  {kLayer71, {1, 256, 256, 2048}, Source::measured, 132, kConfig375, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer71, {1, 256, 256, 16384}, Source::measured, 132, kConfig375, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer71, {4, 1024, 256, 256}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer71, {4, 1024, 256, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode292}, kCompiler0},
  {kLayer71, {8, 2048, 256, 2048}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode292}, kCompiler0},
  {kLayer71, {32, 8192, 256, 256}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer71, {32, 8192, 256, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode292}, kCompiler0},
  {kLayer71, {2, 626, 313, 1214}, Source::measured, 132, kConfig403, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer71, {9, 324, 316, 537}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode289}, kCompiler0},
  {kLayer71, {4, 327, 324, 1462}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode292}, kCompiler0},
  {kLayer71, {8, 2736, 342, 1345}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer71, {46, 392, 347, 3368}, Source::measured, 132, kConfig355, kKernels0, {1}, {kCode288}, kCompiler0},
  {kLayer71, {23, 525, 503, 2757}, Source::measured, 132, kConfig404, kKernels0, {1, 2}, {kCode289, kCode285}, kCompiler0},
  {kLayer71, {2, 1024, 512, 512}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode289}, kCompiler0},
  {kLayer71, {8, 519, 512, 512}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer71, {8, 519, 512, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode292}, kCompiler0},
  {kLayer71, {16, 8192, 512, 512}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer71, {32, 543, 512, 512}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer71, {32, 543, 512, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode292}, kCompiler0},
  {kLayer71, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode289}, kCompiler0},
  {kLayer71, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode292}, kCompiler0},
  {kLayer71, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer71, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode292}, kCompiler0},
  {kLayer71, {3, 4038, 1346, 3834}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer71, {8, 1386, 1379, 1461}, Source::measured, 132, kConfig405, kKernels0, {1, 2}, {kCode291, kCode285}, kCompiler0},
  {kLayer71, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer71, {8, 2055, 2048, 2048}, Source::measured, 132, kConfig405, kKernels0, {1, 2}, {kCode291, kCode285}, kCompiler0},
  {kLayer71, {8, 2055, 2048, 16384}, Source::measured, 132, kConfig406, kKernels0, {1, 2}, {kCode291, kCode285}, kCompiler0},
  {kLayer71, {8, 16384, 2048, 2048}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer71, {32, 2079, 2048, 2048}, Source::measured, 132, kConfig406, kKernels0, {1, 2}, {kCode291, kCode285}, kCompiler0},
  {kLayer71, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig406, kKernels0, {1, 2}, {kCode291, kCode285}, kCompiler0},
  {kLayer71, {12, 3328, 3317, 20529}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode292}, kCompiler0},
  {kLayer71, {2, 8192, 4096, 4096}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer71, {4, 5075, 5072, 10197}, Source::measured, 132, kConfig406, kKernels0, {1, 2}, {kCode291, kCode285}, kCompiler0},
  {kLayer71, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer71, {1, 8192, 8192, 32768}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode292}, kCompiler0},
  {kLayer72, {1, 1, 1, 1024}, Source::measured, 132, kConfig407, kKernels0, {1}, {kCode293}, kCompiler0},
  {kLayer72, {1, 1, 1, 4096}, Source::measured, 132, kConfig388, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer72, {1, 1, 1, 16384}, Source::measured, 132, kConfig388, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer72, {4, 4, 1, 1024}, Source::measured, 132, kConfig155, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer72, {4, 4, 1, 4096}, Source::measured, 132, kConfig396, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer72, {4, 4, 1, 16384}, Source::measured, 132, kConfig389, kKernels0, {2}, {kCode285}, kCompiler0},
  {kLayer72, {32, 32, 1, 1024}, Source::measured, 132, kConfig378, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer72, {32, 32, 1, 4096}, Source::measured, 132, kConfig389, kKernels0, {2}, {kCode285}, kCompiler0},
  {kLayer72, {32, 32, 1, 16384}, Source::measured, 132, kConfig389, kKernels0, {2}, {kCode285}, kCompiler0},
  {kLayer72, {1, 4, 4, 2048}, Source::measured, 132, kConfig408, kKernels0, {4}, {kCode284}, kCompiler0},
  {kLayer72, {1, 4, 4, 16384}, Source::measured, 132, kConfig388, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer72, {32, 128, 4, 2048}, Source::measured, 132, kConfig378, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer72, {32, 128, 4, 16384}, Source::measured, 132, kConfig389, kKernels0, {2}, {kCode285}, kCompiler0},
  {kLayer72, {1, 64, 64, 512}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode289}, kCompiler0},
  {kLayer72, {1, 64, 64, 16384}, Source::measured, 132, kConfig319, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer72, {8, 512, 64, 512}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode289}, kCompiler0},
  {kLayer72, {8, 512, 64, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode292}, kCompiler0},
  {kLayer72, {32, 95, 64, 512}, Source::measured, 132, kConfig378, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer72, {32, 95, 64, 16384}, Source::measured, 132, kConfig355, kKernels0, {1}, {kCode288}, kCompiler0},
  {kLayer72, {32, 543, 512, 512}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode289}, kCompiler0},
  {kLayer72, {32, 543, 512, 16384}, Source::measured, 132, kConfig409, kKernels0, {1, 2}, {kCode291, kCode285}, kCompiler0},
  {kLayer72, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode289}, kCompiler0},
  {kLayer72, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer72, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer72, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode292}, kCompiler0},
  {kLayer72, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig406, kKernels0, {1, 2}, {kCode291, kCode285}, kCompiler0},
  {kLayer72, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer73, {1, 1, 1, 128}, Source::measured, 132, kConfig384, kKernels0, {1}, {kCode280}, kCompiler0},
  {kLayer73, {1, 1, 1, 1024}, Source::measured, 132, kConfig155, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer73, {1, 1, 1, 4096}, Source::measured, 132, kConfig385, kKernels0, {2}, {kCode282}, kCompiler0},
  {kLayer73, {1, 1, 1, 16384}, Source::measured, 132, kConfig385, kKernels0, {2}, {kCode282}, kCompiler0},
  {kLayer73, {1, 1, 1, 131072}, Source::measured, 132, kConfig388, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer73, {2, 2, 1, 707}, Source::measured, 132, kConfig410, kKernels0, {4}, {kCode284}, kCompiler0},
  {kLayer73, {2, 2, 1, 5356}, Source::measured, 132, kConfig396, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer73, {4, 4, 1, 128}, Source::measured, 132, kConfig378, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer73, {4, 4, 1, 1024}, Source::measured, 132, kConfig359, kKernels0, {4}, {kCode284}, kCompiler0},
  {kLayer73, {4, 4, 1, 4096}, Source::measured, 132, kConfig156, kKernels0, {4}, {kCode284}, kCompiler0},
  {kLayer73, {4, 4, 1, 16384}, Source::measured, 132, kConfig389, kKernels0, {2}, {kCode285}, kCompiler0},
  {kLayer73, {4, 4, 1, 131072}, Source::measured, 132, kConfig389, kKernels0, {2}, {kCode285}, kCompiler0},
  {kLayer73, {6, 6, 1, 1644}, Source::measured, 132, kConfig411, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer73, {7, 7, 1, 593}, Source::measured, 132, kConfig399, kKernels0, {4}, {kCode284}, kCompiler0},
  {kLayer73, {14, 14, 1, 2131}, Source::measured, 132, kConfig389, kKernels0, {2}, {kCode285}, kCompiler0},
  {kLayer73, {16, 16, 1, 128}, Source::measured, 132, kConfig378, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer73, {16, 16, 1, 1024}, Source::measured, 132, kConfig358, kKernels0, {4}, {kCode281}, kCompiler0},
  {kLayer73, {16, 16, 1, 4096}, Source::measured, 132, kConfig412, kKernels0, {4}, {kCode294}, kCompiler0},
  {kLayer73, {16, 16, 1, 16384}, Source::measured, 132, kConfig389, kKernels0, {2}, {kCode285}, kCompiler0},
  {kLayer73, {27, 27, 1, 1709}, Source::measured, 132, kConfig412, kKernels0, {4}, {kCode294}, kCompiler0},
  {kLayer73, {32, 32, 1, 128}, Source::measured, 132, kConfig354, kKernels0, {4}, {kCode281}, kCompiler0},
  {kLayer73, {32, 32, 1, 1024}, Source::measured, 132, kConfig378, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer73, {32, 32, 1, 4096}, Source::measured, 132, kConfig412, kKernels0, {4}, {kCode294}, kCompiler0},
  {kLayer73, {32, 32, 1, 16384}, Source::measured, 132, kConfig389, kKernels0, {2}, {kCode285}, kCompiler0},
  {kLayer73, {128, 128, 1, 128}, Source::measured, 132, kConfig363, kKernels0, {4}, {kCode284}, kCompiler0},
  {kLayer73, {128, 128, 1, 1024}, Source::measured, 132, kConfig412, kKernels0, {4}, {kCode294}, kCompiler0},
  {kLayer73, {128, 128, 1, 4096}, Source::measured, 132, kConfig412, kKernels0, {4}, {kCode294}, kCompiler0},
  {kLayer73, {9, 18, 2, 955}, Source::measured, 132, kConfig413, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer73, {1, 4, 4, 256}, Source::measured, 132, kConfig163, kKernels0, {2}, {kCode282}, kCompiler0},
  {kLayer73, {1, 4, 4, 2048}, Source::measured, 132, kConfig396, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer73, {1, 4, 4, 16384}, Source::measured, 132, kConfig377, kKernels0, {4}, {kCode284}, kCompiler0},
  {kLayer73, {8, 11, 4, 512}, Source::measured, 132, kConfig158, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer73, {8, 11, 4, 16384}, Source::measured, 132, kConfig389, kKernels0, {2}, {kCode285}, kCompiler0},
  {kLayer73, {8, 32, 4, 256}, Source::measured, 132, kConfig378, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer73, {8, 32, 4, 2048}, Source::measured, 132, kConfig158, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer73, {8, 32, 4, 16384}, Source::measured, 132, kConfig389, kKernels0, {2}, {kCode285}, kCompiler0},
  {kLayer73, {32, 35, 4, 512}, Source::measured, 132, kConfig378, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer73, {32, 35, 4, 16384}, Source::measured, 132, kConfig389, kKernels0, {2}, {kCode285}, kCompiler0},
  {kLayer73, {32, 128, 4, 256}, Source::measured, 132, kConfig354, kKernels0, {4}, {kCode281}, kCompiler0},
  {kLayer73, {32, 128, 4, 2048}, Source::measured, 132, kConfig389, kKernels0, {2}, {kCode285}, kCompiler0},
  {kLayer73, {32, 128, 4, 16384}, Source::measured, 132, kConfig389, kKernels0, {2}, {kCode285}, kCompiler0},
  {kLayer73, {5, 9, 5, 825}, Source::measured, 132, kConfig414, kKernels0, {2}, {kCode286}, kCompiler0},
  {kLayer73, {19, 23, 5, 1272}, Source::measured, 132, kConfig391, kKernels0, {4}, {kCode284}, kCompiler0},
  {kLayer73, {44, 49, 6, 599}, Source::measured, 132, kConfig363, kKernels0, {4}, {kCode284}, kCompiler0},
  {kLayer73, {2, 20, 10, 5466}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode289}, kCompiler0},
  {kLayer73, {5, 14, 10, 147}, Source::measured, 132, kConfig378, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer73, {4, 44, 11, 753}, Source::measured, 132, kConfig158, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer73, {1, 14, 14, 1660}, Source::measured, 132, kConfig162, kKernels0, {4}, {kCode281}, kCompiler0},
  {kLayer73, {51, 64, 14, 1135}, Source::measured, 132, kConfig412, kKernels0, {4}, {kCode294}, kCompiler0},
  {kLayer73, {1, 16, 16, 256}, Source::measured, 132, kConfig163, kKernels0, {2}, {kCode282}, kCompiler0},
  {kLayer73, {1, 16, 16, 2048}, Source::measured, 132, kConfig155, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer73, {1, 16, 16, 16384}, Source::measured, 132, kConfig315, kKernels0, {1}, {kCode289}, kCompiler0},
  {kLayer73, {8, 128, 16, 256}, Source::measured, 132, kConfig378, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer73, {8, 128, 16, 2048}, Source::measured, 132, kConfig355, kKernels0, {1}, {kCode288}, kCompiler0},
  {kLayer73, {8, 128, 16, 16384}, Source::measured, 132, kConfig355, kKernels0, {1}, {kCode288}, kCompiler0},
  {kLayer73, {32, 512, 16, 256}, Source::measured, 132, kConfig369, kKernels0, {2}, {kCode286}, kCompiler0},
  {kLayer73, {32, 512, 16, 2048}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode289}, kCompiler0},
  {kLayer73, {32, 512, 16, 16384}, Source::measured, 132, kConfig355, kKernels0, {1}, {kCode288}, kCompiler0},
  {kLayer73, {4, 22, 19, 419}, Source::measured, 132, kConfig411, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer73, {1, 20, 20, 156}, Source::measured, 132, kConfig344, kKernels0, {4}, {kCode281}, kCompiler0},
  {kLayer73, {10, 44, 35, 1343}, Source::measured, 132, kConfig389, kKernels0, {2}, {kCode285}, kCompiler0},
  {kLayer73, {1, 64, 64, 512}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode289}, kCompiler0},
  {kLayer73, {1, 64, 64, 16384}, Source::measured, 132, kConfig319, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer73, {8, 71, 64, 512}, Source::measured, 132, kConfig378, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer73, {8, 71, 64, 16384}, Source::measured, 132, kConfig355, kKernels0, {1}, {kCode288}, kCompiler0},
  {kLayer73, {8, 512, 64, 512}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode289}, kCompiler0},
  {kLayer73, {8, 512, 64, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode292}, kCompiler0},
  {kLayer73, {32, 95, 64, 512}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode289}, kCompiler0},
  {kLayer73, {32, 95, 64, 16384}, Source::measured, 132, kConfig389, kKernels0, {2}, {kCode285}, kCompiler0},
  {kLayer73, {32, 2048, 64, 512}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer73, {32, 2048, 64, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode292}, kCompiler0},
  {kLayer73, {45, 131, 87, 3422}, Source::measured, 132, kConfig412, kKernels0, {4}, {kCode294}, kCompiler0},
  {kLayer73, {66, 159, 94, 540}, Source::measured, 132, kConfig412, kKernels0, {4}, {kCode294}, kCompiler0},
  {kLayer73, {1, 128, 128, 128}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode289}, kCompiler0},
  {kLayer73, {8, 1024, 128, 128}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer73, {64, 8192, 128, 128}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer73, {33, 164, 132, 670}, Source::measured, 132, kConfig354, kKernels0, {4}, {kCode281}, kCompiler0},
  {kLayer73, {3, 150, 148, 374}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode289}, kCompiler0},
  {kLayer73, {28, 277, 250, 5378}, Source::measured, 132, kConfig412, kKernels0, {4}, {kCode294}, kCompiler0},
  {kLayer73, {1, 256, 256, 256}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode289}, kCompiler0},
  {kLayer73, {1, 256, 256, 2048}, Source::measured, 132, kConfig375, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer73, {1, 256, 256, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode292}, kCompiler0},
  {kLayer73, {4, 1024, 256, 256}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer73, {4, 1024, 256, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode292}, kCompiler0},
  {kLayer73, {8, 2048, 256, 2048}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode292}, kCompiler0},
  {kLayer73, {32, 8192, 256, 256}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer73, {32, 8192, 256, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode292}, kCompiler0},
  {kLayer73, {3, 332, 330, 43299}, Source::measured, 132, kConfig415, kKernels0, {1, 2}, {kCode292, kCode285}, kCompiler0},
  {kLayer73, {12, 437, 426, 13124}, Source::measured, 132, kConfig355, kKernels0, {1}, {kCode288}, kCompiler0},
  {kLayer73, {3, 434, 432, 5572}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode292}, kCompiler0},
  {kLayer73, {2, 1024, 512, 512}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode289}, kCompiler0},
  {kLayer73, {8, 519, 512, 512}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer73, {8, 519, 512, 16384}, Source::measured, 132, kConfig416, kKernels0, {1, 2}, {kCode291, kCode285}, kCompiler0},
  {kLayer73, {16, 8192, 512, 512}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer73, {32, 543, 512, 512}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode289}, kCompiler0},
  {kLayer73, {32, 543, 512, 16384}, Source::measured, 132, kConfig406, kKernels0, {1, 2}, {kCode291, kCode285}, kCompiler0},
  {kLayer73, {9, 584, 576, 25342}, Source::measured, 132, kConfig415, kKernels0, {1, 2}, {kCode292, kCode285}, kCompiler0},
  {kLayer73, {9, 686, 678, 1105}, Source::measured, 132, kConfig404, kKernels0, {1, 2}, {kCode289, kCode285}, kCompiler0},
  {kLayer73, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode289}, kCompiler0},
  {kLayer73, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode292}, kCompiler0},
  {kLayer73, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer73, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode292}, kCompiler0},
  {kLayer73, {1, 2048, 2048, 2048}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer73, {8, 2055, 2048, 2048}, Source::measured, 132, kConfig405, kKernels0, {1, 2}, {kCode291, kCode285}, kCompiler0},
  {kLayer73, {8, 2055, 2048, 16384}, Source::measured, 132, kConfig406, kKernels0, {1, 2}, {kCode291, kCode285}, kCompiler0},
  {kLayer73, {8, 16384, 2048, 2048}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer73, {32, 2079, 2048, 2048}, Source::measured, 132, kConfig406, kKernels0, {1, 2}, {kCode291, kCode285}, kCompiler0},
  {kLayer73, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig406, kKernels0, {1, 2}, {kCode291, kCode285}, kCompiler0},
  {kLayer73, {2, 8192, 4096, 4096}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer73, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer73, {1, 8192, 8192, 32768}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode292}, kCompiler0},
  {kLayer74, {1, 1, 1, 1024}, Source::measured, 132, kConfig407, kKernels0, {1}, {kCode293}, kCompiler0},
  {kLayer74, {1, 1, 1, 4096}, Source::measured, 132, kConfig388, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer74, {1, 1, 1, 16384}, Source::measured, 132, kConfig388, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer74, {4, 4, 1, 1024}, Source::measured, 132, kConfig156, kKernels0, {4}, {kCode284}, kCompiler0},
  {kLayer74, {4, 4, 1, 4096}, Source::measured, 132, kConfig156, kKernels0, {4}, {kCode284}, kCompiler0},
  {kLayer74, {4, 4, 1, 16384}, Source::measured, 132, kConfig389, kKernels0, {2}, {kCode285}, kCompiler0},
  {kLayer74, {32, 32, 1, 1024}, Source::measured, 132, kConfig378, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer74, {32, 32, 1, 4096}, Source::measured, 132, kConfig389, kKernels0, {2}, {kCode285}, kCompiler0},
  {kLayer74, {32, 32, 1, 16384}, Source::measured, 132, kConfig389, kKernels0, {2}, {kCode285}, kCompiler0},
  {kLayer74, {1, 4, 4, 2048}, Source::measured, 132, kConfig155, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer74, {1, 4, 4, 16384}, Source::measured, 132, kConfig357, kKernels0, {1}, {kCode289}, kCompiler0},
  {kLayer74, {32, 128, 4, 2048}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode289}, kCompiler0},
  {kLayer74, {32, 128, 4, 16384}, Source::measured, 132, kConfig355, kKernels0, {1}, {kCode288}, kCompiler0},
  {kLayer74, {1, 64, 64, 512}, Source::measured, 132, kConfig335, kKernels0, {1}, {kCode289}, kCompiler0},
  {kLayer74, {1, 64, 64, 16384}, Source::measured, 132, kConfig383, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer74, {8, 512, 64, 512}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer74, {8, 512, 64, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode292}, kCompiler0},
  {kLayer74, {32, 95, 64, 512}, Source::measured, 132, kConfig378, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer74, {32, 95, 64, 16384}, Source::measured, 132, kConfig355, kKernels0, {1}, {kCode288}, kCompiler0},
  {kLayer74, {32, 543, 512, 512}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer74, {32, 543, 512, 16384}, Source::measured, 132, kConfig406, kKernels0, {1, 2}, {kCode291, kCode285}, kCompiler0},
  {kLayer74, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer74, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode292}, kCompiler0},
  {kLayer74, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer74, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode292}, kCompiler0},
  {kLayer74, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig406, kKernels0, {1, 2}, {kCode291, kCode285}, kCompiler0},
  {kLayer74, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer75, {1, 1, 1, 1024}, Source::measured, 132, kConfig396, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer75, {1, 1, 1, 4096}, Source::measured, 132, kConfig386, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer75, {1, 1, 1, 16384}, Source::measured, 132, kConfig387, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer75, {4, 4, 1, 1024}, Source::measured, 132, kConfig156, kKernels0, {4}, {kCode284}, kCompiler0},
  {kLayer75, {4, 4, 1, 4096}, Source::measured, 132, kConfig396, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer75, {4, 4, 1, 16384}, Source::measured, 132, kConfig377, kKernels0, {4}, {kCode284}, kCompiler0},
  {kLayer75, {32, 32, 1, 1024}, Source::measured, 132, kConfig158, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer75, {32, 32, 1, 4096}, Source::measured, 132, kConfig389, kKernels0, {2}, {kCode285}, kCompiler0},
  {kLayer75, {32, 32, 1, 16384}, Source::measured, 132, kConfig389, kKernels0, {2}, {kCode285}, kCompiler0},
  {kLayer75, {1, 4, 4, 2048}, Source::measured, 132, kConfig396, kKernels0, {2}, {kCode283}, kCompiler0},
  {kLayer75, {1, 4, 4, 16384}, Source::measured, 132, kConfig417, kKernels0, {1}, {kCode289}, kCompiler0},
  {kLayer75, {32, 128, 4, 2048}, Source::measured, 132, kConfig355, kKernels0, {1}, {kCode288}, kCompiler0},
  {kLayer75, {32, 128, 4, 16384}, Source::measured, 132, kConfig355, kKernels0, {1}, {kCode288}, kCompiler0},
  {kLayer75, {1, 64, 64, 512}, Source::measured, 132, kConfig320, kKernels0, {1}, {kCode289}, kCompiler0},
  {kLayer75, {1, 64, 64, 16384}, Source::measured, 132, kConfig328, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer75, {8, 512, 64, 512}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer75, {8, 512, 64, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode292}, kCompiler0},
  {kLayer75, {32, 95, 64, 512}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode289}, kCompiler0},
  {kLayer75, {32, 95, 64, 16384}, Source::measured, 132, kConfig355, kKernels0, {1}, {kCode288}, kCompiler0},
  {kLayer75, {32, 543, 512, 512}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer75, {32, 543, 512, 16384}, Source::measured, 132, kConfig405, kKernels0, {1, 2}, {kCode291, kCode285}, kCompiler0},
  {kLayer75, {1, 1024, 1024, 1024}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer75, {1, 1024, 1024, 16384}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer75, {4, 4096, 1024, 1024}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer75, {4, 4096, 1024, 16384}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode292}, kCompiler0},
  {kLayer75, {32, 2079, 2048, 16384}, Source::measured, 132, kConfig406, kKernels0, {1, 2}, {kCode291, kCode285}, kCompiler0},
  {kLayer75, {1, 8192, 8192, 8192}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode291}, kCompiler0},
  {kLayer76, {1, 1, 1, 512}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode295}, kCompiler0},
  {kLayer76, {1, 1, 1, 4096}, Source::measured, 132, kConfig418, kKernels0, {1}, {kCode295}, kCompiler0},
  {kLayer76, {1, 1, 1, 32768}, Source::measured, 132, kConfig357, kKernels0, {1}, {kCode295}, kCompiler0},
  {kLayer76, {1, 16, 16, 512}, Source::measured, 132, kConfig419, kKernels0, {2}, {kCode296}, kCompiler0},
  {kLayer76, {1, 16, 16, 4096}, Source::measured, 132, kConfig315, kKernels0, {1}, {kCode295}, kCompiler0},
  {kLayer76, {1, 16, 16, 32768}, Source::measured, 132, kConfig316, kKernels0, {1}, {kCode297}, kCompiler0},
  {kLayer76, {1, 512, 512, 512}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode295}, kCompiler0},
  {kLayer76, {1, 512, 512, 4096}, Source::measured, 132, kConfig311, kKernels0, {1}, {kCode297}, kCompiler0},
  {kLayer76, {1, 512, 512, 32768}, Source::measured, 132, kConfig311, kKernels0, {1}, {kCode297}, kCompiler0},
  {kLayer77, {1, 1, 1, 512}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode295}, kCompiler0},
  {kLayer77, {1, 1, 1, 4096}, Source::measured, 132, kConfig315, kKernels0, {1}, {kCode295}, kCompiler0},
  {kLayer77, {1, 1, 1, 32768}, Source::measured, 132, kConfig315, kKernels0, {1}, {kCode295}, kCompiler0},
  {kLayer77, {1, 16, 16, 512}, Source::measured, 132, kConfig419, kKernels0, {2}, {kCode296}, kCompiler0},
  {kLayer77, {1, 16, 16, 4096}, Source::measured, 132, kConfig315, kKernels0, {1}, {kCode295}, kCompiler0},
  {kLayer77, {1, 16, 16, 32768}, Source::measured, 132, kConfig315, kKernels0, {1}, {kCode295}, kCompiler0},
  {kLayer77, {1, 512, 512, 512}, Source::measured, 132, kConfig47, kKernels0, {1}, {kCode298}, kCompiler0},
  {kLayer77, {1, 512, 512, 4096}, Source::measured, 132, kConfig311, kKernels0, {1}, {kCode297}, kCompiler0},
  {kLayer77, {1, 512, 512, 32768}, Source::measured, 132, kConfig311, kKernels0, {1}, {kCode297}, kCompiler0},
  {kLayer78, {1, 1, 1, 1536}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode295}, kCompiler0},
  {kLayer78, {1, 1, 1, 8192}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode295}, kCompiler0},
  {kLayer78, {1, 1, 1, 65536}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode295}, kCompiler0},
  {kLayer78, {1, 8, 8, 1536}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode295}, kCompiler0},
  {kLayer78, {1, 8, 8, 8192}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode295}, kCompiler0},
  {kLayer78, {1, 8, 8, 65536}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode295}, kCompiler0},
  {kLayer78, {1, 375, 375, 12899}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode299}, kCompiler0},
  {kLayer78, {1, 512, 512, 1536}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode295}, kCompiler0},
  {kLayer78, {1, 512, 512, 8192}, Source::measured, 132, kConfig311, kKernels0, {1}, {kCode297}, kCompiler0},
  {kLayer78, {1, 512, 512, 65536}, Source::measured, 132, kConfig311, kKernels0, {1}, {kCode297}, kCompiler0},
  {kLayer79, {1, 1, 1, 512}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode295}, kCompiler0},
  {kLayer79, {1, 1, 1, 4096}, Source::measured, 132, kConfig315, kKernels0, {1}, {kCode295}, kCompiler0},
  {kLayer79, {1, 1, 1, 32768}, Source::measured, 132, kConfig315, kKernels0, {1}, {kCode295}, kCompiler0},
  {kLayer79, {1, 16, 16, 512}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode295}, kCompiler0},
  {kLayer79, {1, 16, 16, 4096}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode295}, kCompiler0},
  {kLayer79, {1, 16, 16, 32768}, Source::measured, 132, kConfig319, kKernels0, {1}, {kCode297}, kCompiler0},
  {kLayer79, {1, 512, 512, 512}, Source::measured, 132, kConfig47, kKernels0, {1}, {kCode298}, kCompiler0},
  {kLayer79, {1, 512, 512, 4096}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode297}, kCompiler0},
  {kLayer79, {1, 512, 512, 32768}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode299}, kCompiler0},
  {kLayer80, {1, 1, 1, 512}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode295}, kCompiler0},
  {kLayer80, {1, 1, 1, 4096}, Source::measured, 132, kConfig418, kKernels0, {1}, {kCode295}, kCompiler0},
  {kLayer80, {1, 1, 1, 32768}, Source::measured, 132, kConfig357, kKernels0, {1}, {kCode295}, kCompiler0},
  {kLayer80, {1, 16, 16, 512}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode295}, kCompiler0},
  {kLayer80, {1, 16, 16, 4096}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode295}, kCompiler0},
  {kLayer80, {1, 16, 16, 32768}, Source::measured, 132, kConfig247, kKernels0, {1}, {kCode298}, kCompiler0},
  {kLayer80, {1, 512, 512, 512}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode297}, kCompiler0},
  {kLayer80, {1, 512, 512, 4096}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode297}, kCompiler0},
  {kLayer80, {1, 512, 512, 32768}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode297}, kCompiler0},
  {kLayer81, {1, 1, 1, 512}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode300}, kCompiler0},
  {kLayer81, {1, 1, 1, 4096}, Source::measured, 132, kConfig418, kKernels0, {1}, {kCode300}, kCompiler0},
  {kLayer81, {1, 1, 1, 32768}, Source::measured, 132, kConfig417, kKernels0, {1}, {kCode300}, kCompiler0},
  {kLayer81, {1, 16, 16, 512}, Source::measured, 132, kConfig419, kKernels0, {2}, {kCode301}, kCompiler0},
  {kLayer81, {1, 16, 16, 4096}, Source::measured, 132, kConfig315, kKernels0, {1}, {kCode300}, kCompiler0},
  {kLayer81, {1, 16, 16, 32768}, Source::measured, 132, kConfig357, kKernels0, {1}, {kCode300}, kCompiler0},
  {kLayer81, {1, 512, 512, 512}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode300}, kCompiler0},
  {kLayer81, {1, 512, 512, 4096}, Source::measured, 132, kConfig311, kKernels0, {1}, {kCode302}, kCompiler0},
  {kLayer81, {1, 512, 512, 32768}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode303}, kCompiler0},
  {kLayer82, {1, 1, 1, 512}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode300}, kCompiler0},
  {kLayer82, {1, 1, 1, 4096}, Source::measured, 132, kConfig357, kKernels0, {1}, {kCode300}, kCompiler0},
  {kLayer82, {1, 1, 1, 32768}, Source::measured, 132, kConfig420, kKernels0, {2}, {kCode304}, kCompiler0},
  {kLayer82, {1, 16, 16, 512}, Source::measured, 132, kConfig419, kKernels0, {2}, {kCode301}, kCompiler0},
  {kLayer82, {1, 16, 16, 4096}, Source::measured, 132, kConfig315, kKernels0, {1}, {kCode300}, kCompiler0},
  {kLayer82, {1, 16, 16, 32768}, Source::measured, 132, kConfig357, kKernels0, {1}, {kCode300}, kCompiler0},
  {kLayer82, {1, 512, 512, 512}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode300}, kCompiler0},
  {kLayer82, {1, 512, 512, 4096}, Source::measured, 132, kConfig311, kKernels0, {1}, {kCode302}, kCompiler0},
  {kLayer82, {1, 512, 512, 32768}, Source::measured, 132, kConfig311, kKernels0, {1}, {kCode302}, kCompiler0},
  {kLayer83, {1, 1, 1, 1536}, Source::measured, 132, kConfig421, kKernels0, {2}, {kCode305}, kCompiler0},
  {kLayer83, {1, 1, 1, 8192}, Source::measured, 132, kConfig388, kKernels0, {2}, {kCode305}, kCompiler0},
  {kLayer83, {1, 1, 1, 65536}, Source::measured, 132, kConfig346, kKernels0, {4}, {kCode306}, kCompiler0},
  {kLayer83, {1, 5, 5, 2370}, Source::measured, 132, kConfig315, kKernels0, {1}, {kCode300}, kCompiler0},
  {kLayer83, {1, 6, 6, 13256}, Source::measured, 132, kConfig319, kKernels0, {1}, {kCode302}, kCompiler0},
  {kLayer83, {1, 8, 8, 1536}, Source::measured, 132, kConfig422, kKernels0, {2}, {kCode301}, kCompiler0},
  {kLayer83, {1, 8, 8, 8192}, Source::measured, 132, kConfig315, kKernels0, {1}, {kCode300}, kCompiler0},
  {kLayer83, {1, 8, 8, 65536}, Source::measured, 132, kConfig388, kKernels0, {2}, {kCode305}, kCompiler0},
  {kLayer83, {1, 10, 10, 25545}, Source::measured, 132, kConfig319, kKernels0, {1}, {kCode302}, kCompiler0},
  {kLayer83, {1, 25, 25, 4025}, Source::measured, 132, kConfig319, kKernels0, {1}, {kCode302}, kCompiler0},
  {kLayer83, {1, 156, 156, 1903}, Source::measured, 132, kConfig423, kKernels0, {1}, {kCode300}, kCompiler0},
  {kLayer83, {1, 286, 286, 5156}, Source::measured, 132, kConfig403, kKernels0, {1}, {kCode302}, kCompiler0},
  {kLayer83, {1, 325, 325, 7803}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode303}, kCompiler0},
  {kLayer83, {1, 512, 512, 1536}, Source::measured, 132, kConfig311, kKernels0, {1}, {kCode302}, kCompiler0},
  {kLayer83, {1, 512, 512, 8192}, Source::measured, 132, kConfig311, kKernels0, {1}, {kCode302}, kCompiler0},
  {kLayer83, {1, 512, 512, 65536}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode303}, kCompiler0},
  {kLayer84, {1, 1, 1, 512}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode300}, kCompiler0},
  {kLayer84, {1, 1, 1, 4096}, Source::measured, 132, kConfig357, kKernels0, {1}, {kCode300}, kCompiler0},
  {kLayer84, {1, 1, 1, 32768}, Source::measured, 132, kConfig420, kKernels0, {2}, {kCode304}, kCompiler0},
  {kLayer84, {1, 16, 16, 512}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode300}, kCompiler0},
  {kLayer84, {1, 16, 16, 4096}, Source::measured, 132, kConfig315, kKernels0, {1}, {kCode300}, kCompiler0},
  {kLayer84, {1, 16, 16, 32768}, Source::measured, 132, kConfig316, kKernels0, {1}, {kCode302}, kCompiler0},
  {kLayer84, {1, 512, 512, 512}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode300}, kCompiler0},
  {kLayer84, {1, 512, 512, 4096}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode303}, kCompiler0},
  {kLayer84, {1, 512, 512, 32768}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode303}, kCompiler0},
  {kLayer85, {1, 1, 1, 512}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode300}, kCompiler0},
  {kLayer85, {1, 1, 1, 4096}, Source::measured, 132, kConfig418, kKernels0, {1}, {kCode300}, kCompiler0},
  {kLayer85, {1, 1, 1, 32768}, Source::measured, 132, kConfig417, kKernels0, {1}, {kCode300}, kCompiler0},
  {kLayer85, {1, 16, 16, 512}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode300}, kCompiler0},
  {kLayer85, {1, 16, 16, 4096}, Source::measured, 132, kConfig315, kKernels0, {1}, {kCode300}, kCompiler0},
  {kLayer85, {1, 16, 16, 32768}, Source::measured, 132, kConfig316, kKernels0, {1}, {kCode302}, kCompiler0},
  {kLayer85, {1, 512, 512, 512}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode302}, kCompiler0},
  {kLayer85, {1, 512, 512, 4096}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode302}, kCompiler0},
  {kLayer85, {1, 512, 512, 32768}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode302}, kCompiler0},
  {kLayer86, {1, 1, 1, 512}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode307}, kCompiler0},
  {kLayer86, {1, 1, 1, 4096}, Source::measured, 132, kConfig418, kKernels0, {1}, {kCode307}, kCompiler0},
  {kLayer86, {1, 1, 1, 32768}, Source::measured, 132, kConfig417, kKernels0, {1}, {kCode307}, kCompiler0},
  {kLayer86, {1, 16, 16, 512}, Source::measured, 132, kConfig419, kKernels0, {2}, {kCode308}, kCompiler0},
  {kLayer86, {1, 16, 16, 4096}, Source::measured, 132, kConfig315, kKernels0, {1}, {kCode307}, kCompiler0},
  {kLayer86, {1, 16, 16, 32768}, Source::measured, 132, kConfig357, kKernels0, {1}, {kCode307}, kCompiler0},
  {kLayer86, {1, 512, 512, 512}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode307}, kCompiler0},
  {kLayer86, {1, 512, 512, 4096}, Source::measured, 132, kConfig311, kKernels0, {1}, {kCode309}, kCompiler0},
  {kLayer86, {1, 512, 512, 32768}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode310}, kCompiler0},
  {kLayer87, {1, 1, 1, 512}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode307}, kCompiler0},
  {kLayer87, {1, 1, 1, 4096}, Source::measured, 132, kConfig357, kKernels0, {1}, {kCode307}, kCompiler0},
  {kLayer87, {1, 1, 1, 32768}, Source::measured, 132, kConfig357, kKernels0, {1}, {kCode307}, kCompiler0},
  {kLayer87, {1, 16, 16, 512}, Source::measured, 132, kConfig419, kKernels0, {2}, {kCode308}, kCompiler0},
  {kLayer87, {1, 16, 16, 4096}, Source::measured, 132, kConfig315, kKernels0, {1}, {kCode307}, kCompiler0},
  {kLayer87, {1, 16, 16, 32768}, Source::measured, 132, kConfig357, kKernels0, {1}, {kCode307}, kCompiler0},
  {kLayer87, {1, 512, 512, 512}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode307}, kCompiler0},
  {kLayer87, {1, 512, 512, 4096}, Source::measured, 132, kConfig311, kKernels0, {1}, {kCode309}, kCompiler0},
  {kLayer87, {1, 512, 512, 32768}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode310}, kCompiler0},
  {kLayer88, {1, 1, 1, 1536}, Source::measured, 132, kConfig422, kKernels0, {2}, {kCode308}, kCompiler0},
  {kLayer88, {1, 1, 1, 2593}, Source::measured, 132, kConfig315, kKernels0, {1}, {kCode307}, kCompiler0},
  {kLayer88, {1, 1, 1, 8192}, Source::measured, 132, kConfig315, kKernels0, {1}, {kCode307}, kCompiler0},
  {kLayer88, {1, 1, 1, 65536}, Source::measured, 132, kConfig424, kKernels0, {2}, {kCode308}, kCompiler0},
  {kLayer88, {1, 8, 8, 1536}, Source::measured, 132, kConfig315, kKernels0, {1}, {kCode307}, kCompiler0},
  {kLayer88, {1, 8, 8, 8192}, Source::measured, 132, kConfig315, kKernels0, {1}, {kCode307}, kCompiler0},
  {kLayer88, {1, 8, 8, 65536}, Source::measured, 132, kConfig388, kKernels0, {2}, {kCode311}, kCompiler0},
  {kLayer88, {1, 17, 17, 8863}, Source::measured, 132, kConfig319, kKernels0, {1}, {kCode309}, kCompiler0},
  {kLayer88, {1, 29, 29, 2754}, Source::measured, 132, kConfig315, kKernels0, {1}, {kCode307}, kCompiler0},
  {kLayer88, {1, 30, 30, 29525}, Source::measured, 132, kConfig319, kKernels0, {1}, {kCode309}, kCompiler0},
  {kLayer88, {1, 376, 376, 3032}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode310}, kCompiler0},
  {kLayer88, {1, 512, 512, 1536}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode307}, kCompiler0},
  {kLayer88, {1, 512, 512, 8192}, Source::measured, 132, kConfig311, kKernels0, {1}, {kCode309}, kCompiler0},
  {kLayer88, {1, 512, 512, 65536}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode310}, kCompiler0},
  {kLayer89, {1, 1, 1, 512}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode307}, kCompiler0},
  {kLayer89, {1, 1, 1, 4096}, Source::measured, 132, kConfig357, kKernels0, {1}, {kCode307}, kCompiler0},
  {kLayer89, {1, 1, 1, 32768}, Source::measured, 132, kConfig425, kKernels0, {2}, {kCode308}, kCompiler0},
  {kLayer89, {1, 16, 16, 512}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode307}, kCompiler0},
  {kLayer89, {1, 16, 16, 4096}, Source::measured, 132, kConfig315, kKernels0, {1}, {kCode307}, kCompiler0},
  {kLayer89, {1, 16, 16, 32768}, Source::measured, 132, kConfig316, kKernels0, {1}, {kCode309}, kCompiler0},
  {kLayer89, {1, 512, 512, 512}, Source::measured, 132, kConfig106, kKernels0, {1}, {kCode307}, kCompiler0},
  {kLayer89, {1, 512, 512, 4096}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode310}, kCompiler0},
  {kLayer89, {1, 512, 512, 32768}, Source::measured, 132, kConfig323, kKernels0, {1}, {kCode310}, kCompiler0},
  {kLayer90, {1, 1, 1, 512}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode307}, kCompiler0},
  {kLayer90, {1, 1, 1, 4096}, Source::measured, 132, kConfig418, kKernels0, {1}, {kCode307}, kCompiler0},
  {kLayer90, {1, 1, 1, 32768}, Source::measured, 132, kConfig417, kKernels0, {1}, {kCode307}, kCompiler0},
  {kLayer90, {1, 16, 16, 512}, Source::measured, 132, kConfig324, kKernels0, {1}, {kCode307}, kCompiler0},
  {kLayer90, {1, 16, 16, 4096}, Source::measured, 132, kConfig315, kKernels0, {1}, {kCode307}, kCompiler0},
  {kLayer90, {1, 16, 16, 32768}, Source::measured, 132, kConfig316, kKernels0, {1}, {kCode309}, kCompiler0},
  {kLayer90, {1, 512, 512, 512}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode309}, kCompiler0},
  {kLayer90, {1, 512, 512, 4096}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode309}, kCompiler0},
  {kLayer90, {1, 512, 512, 32768}, Source::measured, 132, kConfig49, kKernels0, {1}, {kCode309}, kCompiler0},
  {kLayer91, {2, 2, 1, 1024}, Source::measured, 132, kConfig426, kKernels0, {2}, {kCode312}, kCompiler0},
  {kLayer91, {2, 2, 1, 8192}, Source::measured, 132, kConfig427, kKernels0, {2}, {kCode312}, kCompiler0},
  {kLayer91, {2, 2, 1, 131072}, Source::measured, 132, kConfig428, kKernels0, {1}, {kCode313}, kCompiler0},
  {kLayer91, {8, 8, 1, 1024}, Source::measured, 132, kConfig426, kKernels0, {2}, {kCode312}, kCompiler0},
  {kLayer91, {8, 8, 1, 8192}, Source::measured, 132, kConfig429, kKernels0, {1}, {kCode313}, kCompiler0},
  {kLayer91, {8, 8, 1, 131072}, Source::measured, 132, kConfig430, kKernels0, {1}, {kCode314}, kCompiler0},
  {kLayer91, {11, 11, 1, 1030}, Source::measured, 132, kConfig431, kKernels0, {2}, {kCode312}, kCompiler0},
  {kLayer91, {32, 32, 1, 1024}, Source::measured, 132, kConfig432, kKernels0, {1}, {kCode313}, kCompiler0},
  {kLayer91, {32, 32, 1, 8192}, Source::measured, 132, kConfig430, kKernels0, {1}, {kCode314}, kCompiler0},
  {kLayer91, {128, 128, 1, 1024}, Source::measured, 132, kConfig433, kKernels0, {1}, {kCode313}, kCompiler0},
  {kLayer91, {128, 128, 1, 8192}, Source::measured, 132, kConfig434, kKernels0, {2}, {kCode315}, kCompiler0},
  {kLayer92, {2, 2, 1, 1024}, Source::measured, 132, kConfig435, kKernels0, {1}, {kCode316}, kCompiler0},
  {kLayer92, {2, 2, 1, 8192}, Source::measured, 132, kConfig436, kKernels0, {1}, {kCode316}, kCompiler0},
  {kLayer92, {3, 3, 1, 2501}, Source::measured, 132, kConfig437, kKernels0, {1}, {kCode316}, kCompiler0},
  {kLayer92, {8, 8, 1, 1024}, Source::measured, 132, kConfig435, kKernels0, {1}, {kCode316}, kCompiler0},
  {kLayer92, {8, 8, 1, 8192}, Source::measured, 132, kConfig438, kKernels0, {1}, {kCode316}, kCompiler0},
  {kLayer92, {10, 10, 1, 3418}, Source::measured, 132, kConfig439, kKernels0, {1}, {kCode316}, kCompiler0},
  {kLayer92, {32, 32, 1, 1024}, Source::measured, 132, kConfig440, kKernels0, {1}, {kCode316}, kCompiler0},
  {kLayer92, {32, 32, 1, 8192}, Source::measured, 132, kConfig441, kKernels0, {1}, {kCode317}, kCompiler0},
  {kLayer92, {128, 128, 1, 1024}, Source::measured, 132, kConfig442, kKernels0, {1}, {kCode316}, kCompiler0},
  {kLayer92, {128, 128, 1, 8192}, Source::measured, 132, kConfig441, kKernels0, {1}, {kCode317}, kCompiler0},
}};

}  // namespace sm_90_parts

constexpr Table sm_90{.arch = "sm_90", .rows = sm_90_parts::kRows, .version = 1};

}  // namespace segattn::tables
// NOLINTEND
