// clang-format off
// Generated from gfx1201.jsonl by `segattn-tune emit --arch gfx1201`. Do not edit.
// 692 rows estimated: cost model of Radeon RX 9070 XT, 64 CUs, hipRTC 7.2.53211 with LLVM 22.1.8, kernels 1cdc66d498fa4426.
// 1845 rows estimated: cost model of Radeon RX 9070 XT, 64 CUs, hipRTC 7.2.53211 with LLVM 22.1.8, kernels 584d800c7daaa96d.
// NOLINTBEGIN
#pragma once

#include <array>
#include <cstdint>

#include "segattn/lookup.hpp"
#include "segattn/table.hpp"

static_assert(segattn::kTableVersion >= 1, "this table has version 1, and needs a newer segattn");

namespace segattn::tables {
namespace gfx1201_parts {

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
constexpr Layer kLayer26{.query_heads = 40, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1, .chunk = 8192};
constexpr Layer kLayer27{.query_heads = 48, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer28{.query_heads = 64, .kv_heads = 4, .dim = 128, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer29{.query_heads = 64, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer30{.query_heads = 96, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer31{.query_heads = 16, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer32{.query_heads = 24, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer33{.query_heads = 28, .kv_heads = 4, .dim = 128, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer34{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer35{.query_heads = 40, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer36{.query_heads = 40, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1, .chunk = 8192};
constexpr Layer kLayer37{.query_heads = 48, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer38{.query_heads = 64, .kv_heads = 4, .dim = 128, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer39{.query_heads = 64, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer40{.query_heads = 96, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer41{.query_heads = 16, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer42{.query_heads = 24, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer43{.query_heads = 28, .kv_heads = 4, .dim = 128, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer44{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer45{.query_heads = 40, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer46{.query_heads = 48, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer47{.query_heads = 64, .kv_heads = 4, .dim = 128, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer48{.query_heads = 64, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer49{.query_heads = 96, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer50{.query_heads = 16, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer51{.query_heads = 24, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer52{.query_heads = 28, .kv_heads = 4, .dim = 128, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer53{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer54{.query_heads = 40, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer55{.query_heads = 48, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer56{.query_heads = 64, .kv_heads = 4, .dim = 128, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer57{.query_heads = 64, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer58{.query_heads = 96, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer59{.query_heads = 16, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer60{.query_heads = 24, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer61{.query_heads = 28, .kv_heads = 4, .dim = 128, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer62{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer63{.query_heads = 40, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer64{.query_heads = 48, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer65{.query_heads = 64, .kv_heads = 4, .dim = 128, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer66{.query_heads = 64, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer67{.query_heads = 96, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer68{.query_heads = 16, .kv_heads = 16, .dim = 192, .dtype = Format::bf16, .cache = Format::bf16, .page = -1, .causal = true, .window = -1, .v_dim = 128, .lse = true};
constexpr Layer kLayer69{.query_heads = 16, .kv_heads = 2, .dim = 256, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer70{.query_heads = 16, .kv_heads = 4, .dim = 256, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer71{.query_heads = 16, .kv_heads = 8, .dim = 256, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer72{.query_heads = 16, .kv_heads = 8, .dim = 256, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1, .softcap = 50.0F};
constexpr Layer kLayer73{.query_heads = 20, .kv_heads = 20, .dim = 256, .dtype = Format::bf16, .cache = Format::bf16, .page = -1, .causal = true, .window = -1, .lse = true};
constexpr Layer kLayer74{.query_heads = 24, .kv_heads = 4, .dim = 256, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer75{.query_heads = 32, .kv_heads = 2, .dim = 256, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer76{.query_heads = 16, .kv_heads = 2, .dim = 256, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer77{.query_heads = 16, .kv_heads = 4, .dim = 256, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer78{.query_heads = 16, .kv_heads = 8, .dim = 256, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer79{.query_heads = 16, .kv_heads = 8, .dim = 256, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1, .softcap = 50.0F};
constexpr Layer kLayer80{.query_heads = 24, .kv_heads = 4, .dim = 256, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer81{.query_heads = 32, .kv_heads = 2, .dim = 256, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer82{.query_heads = 16, .kv_heads = 2, .dim = 256, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer83{.query_heads = 16, .kv_heads = 4, .dim = 256, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer84{.query_heads = 16, .kv_heads = 8, .dim = 256, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer85{.query_heads = 16, .kv_heads = 8, .dim = 256, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .softcap = 50.0F, .mask = MaskKind::additive};
constexpr Layer kLayer86{.query_heads = 24, .kv_heads = 4, .dim = 256, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer87{.query_heads = 32, .kv_heads = 2, .dim = 256, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer88{.query_heads = 16, .kv_heads = 2, .dim = 256, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer89{.query_heads = 16, .kv_heads = 4, .dim = 256, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer90{.query_heads = 16, .kv_heads = 8, .dim = 256, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer91{.query_heads = 16, .kv_heads = 8, .dim = 256, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .softcap = 50.0F, .mask = MaskKind::additive};
constexpr Layer kLayer92{.query_heads = 24, .kv_heads = 4, .dim = 256, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer93{.query_heads = 32, .kv_heads = 2, .dim = 256, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer94{.query_heads = 16, .kv_heads = 2, .dim = 256, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer95{.query_heads = 16, .kv_heads = 4, .dim = 256, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer96{.query_heads = 16, .kv_heads = 8, .dim = 256, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer97{.query_heads = 16, .kv_heads = 8, .dim = 256, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .softcap = 50.0F, .mask = MaskKind::additive};
constexpr Layer kLayer98{.query_heads = 24, .kv_heads = 4, .dim = 256, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer99{.query_heads = 32, .kv_heads = 2, .dim = 256, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer100{.query_heads = 16, .kv_heads = 2, .dim = 512, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer101{.query_heads = 16, .kv_heads = 2, .dim = 512, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer102{.query_heads = 16, .kv_heads = 2, .dim = 512, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer103{.query_heads = 16, .kv_heads = 2, .dim = 512, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer104{.query_heads = 16, .kv_heads = 2, .dim = 512, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer105{.query_heads = 16, .kv_heads = 1, .dim = 576, .dtype = Format::bf16, .cache = Format::bf16, .page = 64, .causal = true, .window = -1, .v_dim = 512, .v_in_k = true};
constexpr Layer kLayer106{.query_heads = 20, .kv_heads = 1, .dim = 576, .dtype = Format::bf16, .cache = Format::bf16, .page = 64, .causal = true, .window = -1, .v_dim = 512, .v_in_k = true};
constexpr Layer kLayer107{.query_heads = 128, .kv_heads = 1, .dim = 576, .dtype = Format::bf16, .cache = Format::bf16, .page = 64, .causal = true, .window = -1, .v_dim = 512, .v_in_k = true};
constexpr Layer kLayer108{.query_heads = 16, .kv_heads = 1, .dim = 576, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 64, .causal = true, .window = -1, .v_dim = 512, .v_in_k = true};
constexpr Layer kLayer109{.query_heads = 20, .kv_heads = 1, .dim = 576, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 64, .causal = true, .window = -1, .v_dim = 512, .v_in_k = true};
constexpr Layer kLayer110{.query_heads = 128, .kv_heads = 1, .dim = 576, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 64, .causal = true, .window = -1, .v_dim = 512, .v_in_k = true};
constexpr Layer kLayer111{.query_heads = 16, .kv_heads = 1, .dim = 576, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .v_dim = 512, .v_in_k = true, .mask = MaskKind::additive};
constexpr Layer kLayer112{.query_heads = 20, .kv_heads = 1, .dim = 576, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .v_dim = 512, .v_in_k = true, .mask = MaskKind::additive};
constexpr Layer kLayer113{.query_heads = 128, .kv_heads = 1, .dim = 576, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .v_dim = 512, .v_in_k = true, .mask = MaskKind::additive};
constexpr Layer kLayer114{.query_heads = 16, .kv_heads = 1, .dim = 576, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .v_dim = 512, .v_in_k = true, .mask = MaskKind::additive};
constexpr Layer kLayer115{.query_heads = 20, .kv_heads = 1, .dim = 576, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .v_dim = 512, .v_in_k = true, .mask = MaskKind::additive};
constexpr Layer kLayer116{.query_heads = 128, .kv_heads = 1, .dim = 576, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .v_dim = 512, .v_in_k = true, .mask = MaskKind::additive};
constexpr Layer kLayer117{.query_heads = 16, .kv_heads = 1, .dim = 576, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .v_dim = 512, .v_in_k = true, .mask = MaskKind::additive};
constexpr Layer kLayer118{.query_heads = 20, .kv_heads = 1, .dim = 576, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .v_dim = 512, .v_in_k = true, .mask = MaskKind::additive};
constexpr Layer kLayer119{.query_heads = 128, .kv_heads = 1, .dim = 576, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .v_dim = 512, .v_in_k = true, .mask = MaskKind::additive};

constexpr Knobs kKnobs0{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs1{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 4, .key_split = 4, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs2{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 32, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs3{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 4, .key_split = 4, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs4{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 64, .waves = 4, .key_split = 4, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs5{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 64, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs6{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 256, .tile_keys = 64, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs7{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 256, .tile_keys = 64, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs8{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 64, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs9{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 256, .tile_keys = 64, .waves = 16, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs10{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 256, .tile_keys = 64, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs11{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 256, .tile_keys = 64, .waves = 16, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs12{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 1, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs13{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 64, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs14{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 64, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs15{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 64, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs16{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 64, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs17{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 64, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs18{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 32, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs19{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 32, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs20{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 32, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs21{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 2, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs22{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 32, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs23{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 32, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs24{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 64, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs25{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 8, .key_split = 4, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs26{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 64, .waves = 8, .key_split = 4, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs27{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 64, .waves = 8, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs28{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 64, .waves = 8, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs29{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 64, .waves = 8, .key_split = 4, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs30{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 256, .tile_keys = 32, .waves = 16, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs31{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 256, .tile_keys = 32, .waves = 16, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs32{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 64, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs33{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 256, .tile_keys = 32, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs34{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 8, .key_split = 4, .column_split = 2, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs35{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs36{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 64, .waves = 8, .key_split = 4, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs37{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 64, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs38{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 64, .waves = 8, .key_split = 4, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs39{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 64, .waves = 8, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs40{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 32, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 5};
constexpr Knobs kKnobs41{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 64, .waves = 8, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs42{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 256, .tile_keys = 64, .waves = 16, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs43{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 256, .tile_keys = 64, .waves = 16, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs44{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 32, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs45{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 32, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs46{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 192, .tile_keys = 32, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs47{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 192, .tile_keys = 32, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs48{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 32, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs49{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 32, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs50{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 256, .tile_keys = 16, .waves = 16, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs51{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 256, .tile_keys = 16, .waves = 16, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs52{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 8, .key_split = 2, .column_split = 4, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs53{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 32, .waves = 8, .key_split = 2, .column_split = 4, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs54{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 32, .waves = 8, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs55{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 32, .waves = 8, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs56{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 32, .waves = 16, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs57{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 32, .waves = 8, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs58{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 32, .waves = 8, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs59{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 32, .waves = 16, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs60{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 384, .tile_keys = 16, .waves = 24, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs61{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 384, .tile_keys = 16, .waves = 24, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs62{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 32, .waves = 4, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs63{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 32, .waves = 4, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs64{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 16, .waves = 4, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs65{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 16, .waves = 8, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs66{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 16, .waves = 8, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs67{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 16, .waves = 8, .key_split = 1, .column_split = 4, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs68{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 16, .waves = 16, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs69{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 16, .waves = 8, .key_split = 1, .column_split = 8, .dim_split = 8, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs70{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 16, .waves = 8, .key_split = 1, .column_split = 8, .dim_split = 8, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs71{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 16, .waves = 8, .key_split = 1, .column_split = 4, .dim_split = 4, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs72{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 16, .waves = 8, .key_split = 1, .column_split = 4, .dim_split = 4, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs73{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 16, .waves = 16, .key_split = 1, .column_split = 4, .dim_split = 4, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs74{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 16, .waves = 16, .key_split = 1, .column_split = 4, .dim_split = 4, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs75{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 16, .waves = 4, .key_split = 1, .column_split = 4, .dim_split = 4, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs76{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 16, .waves = 4, .key_split = 1, .column_split = 4, .dim_split = 4, .stages = 2, .occupancy = 2};

constexpr Config kConfig0{.main = {.knobs = kKnobs0, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig1{.main = {.knobs = kKnobs1, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig2{.main = {.knobs = kKnobs2, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig3{.main = {.knobs = kKnobs3, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig4{.main = {.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig5{.main = {.knobs = kKnobs5, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig6{.main = {.knobs = kKnobs6, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig7{.main = {.knobs = kKnobs6, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig8{.main = {.knobs = kKnobs7, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig9{.main = {.knobs = kKnobs8, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig10{.main = {.knobs = kKnobs9, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig11{.main = {.knobs = kKnobs10, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig12{.main = {.knobs = kKnobs9, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig13{.main = {.knobs = kKnobs11, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig14{.main = {.knobs = kKnobs10, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig15{.main = {.knobs = kKnobs3, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig16{.main = {.knobs = kKnobs12, .segments = 128, .workgroups_per_cu = 0}};
constexpr Config kConfig17{.main = {.knobs = kKnobs3, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig18{.main = {.knobs = kKnobs13, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig19{.main = {.knobs = kKnobs14, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig20{.main = {.knobs = kKnobs15, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig21{.main = {.knobs = kKnobs15, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig22{.main = {.knobs = kKnobs15, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig23{.main = {.knobs = kKnobs16, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig24{.main = {.knobs = kKnobs17, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig25{.main = {.knobs = kKnobs9, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig26{.main = {.knobs = kKnobs15, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig27{.main = {.knobs = kKnobs18, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig28{.main = {.knobs = kKnobs19, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig29{.main = {.knobs = kKnobs20, .segments = 1, .workgroups_per_cu = 2}, .short_queries = Launch{.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig30{.main = {.knobs = kKnobs9, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig31{.main = {.knobs = kKnobs21, .segments = 128, .workgroups_per_cu = 0}};
constexpr Config kConfig32{.main = {.knobs = kKnobs22, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig33{.main = {.knobs = kKnobs9, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig34{.main = {.knobs = kKnobs23, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig35{.main = {.knobs = kKnobs0, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig36{.main = {.knobs = kKnobs14, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig37{.main = {.knobs = kKnobs24, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig38{.main = {.knobs = kKnobs24, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig39{.main = {.knobs = kKnobs3, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig40{.main = {.knobs = kKnobs3, .segments = 24, .workgroups_per_cu = 0}};
constexpr Config kConfig41{.main = {.knobs = kKnobs22, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig42{.main = {.knobs = kKnobs0, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig43{.main = {.knobs = kKnobs25, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig44{.main = {.knobs = kKnobs26, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig45{.main = {.knobs = kKnobs27, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig46{.main = {.knobs = kKnobs23, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig47{.main = {.knobs = kKnobs28, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig48{.main = {.knobs = kKnobs29, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig49{.main = {.knobs = kKnobs30, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs26, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig50{.main = {.knobs = kKnobs30, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig51{.main = {.knobs = kKnobs31, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig52{.main = {.knobs = kKnobs3, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig53{.main = {.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig54{.main = {.knobs = kKnobs24, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig55{.main = {.knobs = kKnobs8, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig56{.main = {.knobs = kKnobs8, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig57{.main = {.knobs = kKnobs32, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig58{.main = {.knobs = kKnobs24, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig59{.main = {.knobs = kKnobs30, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig60{.main = {.knobs = kKnobs31, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig61{.main = {.knobs = kKnobs33, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig62{.main = {.knobs = kKnobs33, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig63{.main = {.knobs = kKnobs30, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig64{.main = {.knobs = kKnobs34, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig65{.main = {.knobs = kKnobs35, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig66{.main = {.knobs = kKnobs25, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig67{.main = {.knobs = kKnobs34, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig68{.main = {.knobs = kKnobs25, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig69{.main = {.knobs = kKnobs25, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig70{.main = {.knobs = kKnobs25, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig71{.main = {.knobs = kKnobs36, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig72{.main = {.knobs = kKnobs17, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig73{.main = {.knobs = kKnobs37, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig74{.main = {.knobs = kKnobs38, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig75{.main = {.knobs = kKnobs31, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs26, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig76{.main = {.knobs = kKnobs39, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig77{.main = {.knobs = kKnobs17, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig78{.main = {.knobs = kKnobs25, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig79{.main = {.knobs = kKnobs0, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig80{.main = {.knobs = kKnobs36, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig81{.main = {.knobs = kKnobs39, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig82{.main = {.knobs = kKnobs30, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig83{.main = {.knobs = kKnobs39, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs26, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig84{.main = {.knobs = kKnobs40, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig85{.main = {.knobs = kKnobs0, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig86{.main = {.knobs = kKnobs39, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig87{.main = {.knobs = kKnobs41, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig88{.main = {.knobs = kKnobs42, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig89{.main = {.knobs = kKnobs43, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig90{.main = {.knobs = kKnobs42, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig91{.main = {.knobs = kKnobs30, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig92{.main = {.knobs = kKnobs36, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig93{.main = {.knobs = kKnobs17, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs26, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig94{.main = {.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig95{.main = {.knobs = kKnobs8, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig96{.main = {.knobs = kKnobs30, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig97{.main = {.knobs = kKnobs31, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig98{.main = {.knobs = kKnobs32, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig99{.main = {.knobs = kKnobs17, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig100{.main = {.knobs = kKnobs44, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig101{.main = {.knobs = kKnobs22, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig102{.main = {.knobs = kKnobs8, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig103{.main = {.knobs = kKnobs8, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig104{.main = {.knobs = kKnobs14, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig105{.main = {.knobs = kKnobs8, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig106{.main = {.knobs = kKnobs36, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig107{.main = {.knobs = kKnobs36, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig108{.main = {.knobs = kKnobs45, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig109{.main = {.knobs = kKnobs46, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig110{.main = {.knobs = kKnobs46, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig111{.main = {.knobs = kKnobs46, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig112{.main = {.knobs = kKnobs45, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig113{.main = {.knobs = kKnobs45, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig114{.main = {.knobs = kKnobs47, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig115{.main = {.knobs = kKnobs48, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig116{.main = {.knobs = kKnobs46, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig117{.main = {.knobs = kKnobs45, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig118{.main = {.knobs = kKnobs18, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig119{.main = {.knobs = kKnobs22, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig120{.main = {.knobs = kKnobs17, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig121{.main = {.knobs = kKnobs17, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig122{.main = {.knobs = kKnobs49, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig123{.main = {.knobs = kKnobs50, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig124{.main = {.knobs = kKnobs51, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig125{.main = {.knobs = kKnobs52, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig126{.main = {.knobs = kKnobs52, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig127{.main = {.knobs = kKnobs52, .segments = 32, .workgroups_per_cu = 0}};
constexpr Config kConfig128{.main = {.knobs = kKnobs53, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig129{.main = {.knobs = kKnobs52, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig130{.main = {.knobs = kKnobs54, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig131{.main = {.knobs = kKnobs52, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig132{.main = {.knobs = kKnobs54, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig133{.main = {.knobs = kKnobs55, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig134{.main = {.knobs = kKnobs54, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig135{.main = {.knobs = kKnobs54, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig136{.main = {.knobs = kKnobs56, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig137{.main = {.knobs = kKnobs57, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig138{.main = {.knobs = kKnobs58, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig139{.main = {.knobs = kKnobs59, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig140{.main = {.knobs = kKnobs56, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig141{.main = {.knobs = kKnobs60, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig142{.main = {.knobs = kKnobs60, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig143{.main = {.knobs = kKnobs61, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig144{.main = {.knobs = kKnobs60, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig145{.main = {.knobs = kKnobs60, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig146{.main = {.knobs = kKnobs57, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs53, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig147{.main = {.knobs = kKnobs60, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs53, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig148{.main = {.knobs = kKnobs61, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs53, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig149{.main = {.knobs = kKnobs56, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig150{.main = {.knobs = kKnobs52, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig151{.main = {.knobs = kKnobs60, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig152{.main = {.knobs = kKnobs50, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs53, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig153{.main = {.knobs = kKnobs57, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig154{.main = {.knobs = kKnobs0, .segments = 32, .workgroups_per_cu = 0}};
constexpr Config kConfig155{.main = {.knobs = kKnobs2, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig156{.main = {.knobs = kKnobs62, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig157{.main = {.knobs = kKnobs63, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig158{.main = {.knobs = kKnobs64, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig159{.main = {.knobs = kKnobs63, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig160{.main = {.knobs = kKnobs63, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig161{.main = {.knobs = kKnobs65, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig162{.main = {.knobs = kKnobs57, .segments = 6, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs2, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig163{.main = {.knobs = kKnobs57, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs2, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig164{.main = {.knobs = kKnobs60, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs2, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig165{.main = {.knobs = kKnobs61, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs2, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig166{.main = {.knobs = kKnobs63, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig167{.main = {.knobs = kKnobs59, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs2, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig168{.main = {.knobs = kKnobs50, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs2, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig169{.main = {.knobs = kKnobs54, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig170{.main = {.knobs = kKnobs66, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig171{.main = {.knobs = kKnobs66, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig172{.main = {.knobs = kKnobs67, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig173{.main = {.knobs = kKnobs67, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig174{.main = {.knobs = kKnobs50, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig175{.main = {.knobs = kKnobs68, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig176{.main = {.knobs = kKnobs66, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig177{.main = {.knobs = kKnobs50, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig178{.main = {.knobs = kKnobs69, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig179{.main = {.knobs = kKnobs69, .segments = 32, .workgroups_per_cu = 0}};
constexpr Config kConfig180{.main = {.knobs = kKnobs70, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig181{.main = {.knobs = kKnobs71, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig182{.main = {.knobs = kKnobs72, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig183{.main = {.knobs = kKnobs71, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig184{.main = {.knobs = kKnobs73, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig185{.main = {.knobs = kKnobs73, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig186{.main = {.knobs = kKnobs74, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig187{.main = {.knobs = kKnobs73, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs70, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig188{.main = {.knobs = kKnobs75, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig189{.main = {.knobs = kKnobs75, .segments = 32, .workgroups_per_cu = 0}};
constexpr Config kConfig190{.main = {.knobs = kKnobs76, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig191{.main = {.knobs = kKnobs73, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs76, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig192{.main = {.knobs = kKnobs69, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig193{.main = {.knobs = kKnobs71, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig194{.main = {.knobs = kKnobs73, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig195{.main = {.knobs = kKnobs73, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig196{.main = {.knobs = kKnobs75, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig197{.main = {.knobs = kKnobs73, .segments = 32, .workgroups_per_cu = 0}};
constexpr Config kConfig198{.main = {.knobs = kKnobs71, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig199{.main = {.knobs = kKnobs71, .segments = 32, .workgroups_per_cu = 0}};
constexpr Config kConfig200{.main = {.knobs = kKnobs75, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig201{.main = {.knobs = kKnobs71, .segments = 21, .workgroups_per_cu = 0}};
constexpr Config kConfig202{.main = {.knobs = kKnobs75, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig203{.main = {.knobs = kKnobs71, .segments = 3, .workgroups_per_cu = 0}};
constexpr Config kConfig204{.main = {.knobs = kKnobs73, .segments = 12, .workgroups_per_cu = 0}};

constexpr std::uint64_t kKernels0{0x584d800c7daaa96d};
constexpr std::uint64_t kKernels1{0x1cdc66d498fa4426};
constexpr std::uint64_t kCode0{0x0e3a51951c5c0b10};
constexpr std::uint64_t kCode1{0x6f02492d8475f2a8};
constexpr std::uint64_t kCode2{0xd9e32f10de687033};
constexpr std::uint64_t kCode3{0xbf5e65c2fb14777d};
constexpr std::uint64_t kCode4{0xd297467a9fd74746};
constexpr std::uint64_t kCode5{0xafd23558024b6368};
constexpr std::uint64_t kCode6{0x453be2464c59e1ac};
constexpr std::uint64_t kCode7{0x77531e007332ccec};
constexpr std::uint64_t kCode8{0xa5575f43720e33e8};
constexpr std::uint64_t kCode9{0x300a8b3b4cea3a63};
constexpr std::uint64_t kCode10{0x871d50ddae4f81fc};
constexpr std::uint64_t kCode11{0x5c474e19cd6648f2};
constexpr std::uint64_t kCode12{0x60fb26fe57949c9d};
constexpr std::uint64_t kCode13{0xf19c6dda4fbba9ed};
constexpr std::uint64_t kCode14{0xc06e7411cf27d9bb};
constexpr std::uint64_t kCode15{0x4e154a026abe36be};
constexpr std::uint64_t kCode16{0xaba495f06f02d95b};
constexpr std::uint64_t kCode17{0xced038ab0783672b};
constexpr std::uint64_t kCode18{0x9cdf5aed562f323f};
constexpr std::uint64_t kCode19{0x31b222af3782528d};
constexpr std::uint64_t kCode20{0x04110cf3a7993144};
constexpr std::uint64_t kCode21{0x1b08f6407ef454b1};
constexpr std::uint64_t kCode22{0x018a795690944f01};
constexpr std::uint64_t kCode23{0xcac64fd4a9640573};
constexpr std::uint64_t kCode24{0x761be65f4267774a};
constexpr std::uint64_t kCode25{0x0f60a4c1530a5dd3};
constexpr std::uint64_t kCode26{0x80e4b0ef928ff920};
constexpr std::uint64_t kCode27{0x8dafb4c27a050a90};
constexpr std::uint64_t kCode28{0xbe3c88f95dcd3ef6};
constexpr std::uint64_t kCode29{0x1ac2bf511ec95de8};
constexpr std::uint64_t kCode30{0x038002ff0971f327};
constexpr std::uint64_t kCode31{0x4ea323d2492dda7c};
constexpr std::uint64_t kCode32{0xafca9fce2cd44309};
constexpr std::uint64_t kCode33{0x304d4bb8c20b1da1};
constexpr std::uint64_t kCode34{0x32707992b34c6aaf};
constexpr std::uint64_t kCode35{0xa8dfb4e084c867cd};
constexpr std::uint64_t kCode36{0x60f19c7e9f1c23f8};
constexpr std::uint64_t kCode37{0xa03dcf97ba5ed174};
constexpr std::uint64_t kCode38{0x05a4733705aba0b5};
constexpr std::uint64_t kCode39{0x7e0128a55b56076a};
constexpr std::uint64_t kCode40{0xb77a4f980a92cb40};
constexpr std::uint64_t kCode41{0x4305204a20606d16};
constexpr std::uint64_t kCode42{0x0ed7702d4a284e78};
constexpr std::uint64_t kCode43{0x5cd4236ed0f612f2};
constexpr std::uint64_t kCode44{0x4357df2801819064};
constexpr std::uint64_t kCode45{0xe277567526acbdbc};
constexpr std::uint64_t kCode46{0xb6d5b3dd5f8ee6db};
constexpr std::uint64_t kCode47{0x40eeef37a37424aa};
constexpr std::uint64_t kCode48{0x0e1dddd13f6dae66};
constexpr std::uint64_t kCode49{0x1521d7ffa196627e};
constexpr std::uint64_t kCode50{0x0f975c634810d56a};
constexpr std::uint64_t kCode51{0xa9992af50c40791b};
constexpr std::uint64_t kCode52{0x2eb33d0acd3d53d4};
constexpr std::uint64_t kCode53{0xc3760aad6fffb8f7};
constexpr std::uint64_t kCode54{0x895fa65a99d82f18};
constexpr std::uint64_t kCode55{0xa67eb8117828248e};
constexpr std::uint64_t kCode56{0x7f563852e8b968fb};
constexpr std::uint64_t kCode57{0xff607f9266826075};
constexpr std::uint64_t kCode58{0xb34cf20a974ad4c2};
constexpr std::uint64_t kCode59{0xdeef929d4a3db0fa};
constexpr std::uint64_t kCode60{0xb525464ff4591ab3};
constexpr std::uint64_t kCode61{0x941253349890cc9e};
constexpr std::uint64_t kCode62{0x6c55a51852c6a466};
constexpr std::uint64_t kCode63{0x953e934491ecd3fe};
constexpr std::uint64_t kCode64{0x21be695536ae1833};
constexpr std::uint64_t kCode65{0x75b87a74ee0c51df};
constexpr std::uint64_t kCode66{0x209633541d58dff9};
constexpr std::uint64_t kCode67{0x837a5bb1b2a565cb};
constexpr std::uint64_t kCode68{0x46529f138aef863e};
constexpr std::uint64_t kCode69{0xa60338c9eabd6152};
constexpr std::uint64_t kCode70{0x278bd0f8cdb0184b};
constexpr std::uint64_t kCode71{0xe177419048e358b2};
constexpr std::uint64_t kCode72{0xb1aa0fb1494d1da5};
constexpr std::uint64_t kCode73{0x03d5b73cdee5a6a2};
constexpr std::uint64_t kCode74{0xe2f933bc55bdd796};
constexpr std::uint64_t kCode75{0x070ccbffb87b1c92};
constexpr std::uint64_t kCode76{0x553f76f80786bae3};
constexpr std::uint64_t kCode77{0xa03e749884d9aa9c};
constexpr std::uint64_t kCode78{0xda32af6c799f0e80};
constexpr std::uint64_t kCode79{0x5fac73daafad3f50};
constexpr std::uint64_t kCode80{0x9d2268490521923d};
constexpr std::uint64_t kCode81{0x7debfc806d58eb5b};
constexpr std::uint64_t kCode82{0xc25a19f7fc04f165};
constexpr std::uint64_t kCode83{0xef8d6f8e6feb2248};
constexpr std::uint64_t kCode84{0xcfd0586cc8493823};
constexpr std::uint64_t kCode85{0x36998e4eeee5da1a};
constexpr std::uint64_t kCode86{0x6efc813731ce0105};
constexpr std::uint64_t kCode87{0x58266420627c17c4};
constexpr std::uint64_t kCode88{0x50faaf1df1d9ca1d};
constexpr std::uint64_t kCode89{0x9134fcdf20ef951a};
constexpr std::uint64_t kCode90{0xc501f3e40f78ae9f};
constexpr std::uint64_t kCode91{0x424e6bd239ad412b};
constexpr std::uint64_t kCode92{0x78356275261ad5b9};
constexpr std::uint64_t kCode93{0xd3580695826d6e87};
constexpr std::uint64_t kCode94{0xa2ff39a1bf32636e};
constexpr std::uint64_t kCode95{0x5ffb8200f16c7ea9};
constexpr std::uint64_t kCode96{0xfaff7e4523e5bf0a};
constexpr std::uint64_t kCode97{0x9e2ffefc4199fb30};
constexpr std::uint64_t kCode98{0x3268515b2b02435f};
constexpr std::uint64_t kCode99{0x2d134d62a95fed1d};
constexpr std::uint64_t kCode100{0xf3eff9df8670b1c3};
constexpr std::uint64_t kCode101{0x304d7913a9162665};
constexpr std::uint64_t kCode102{0xeb99a89bd936a26b};
constexpr std::uint64_t kCode103{0x1abbd267fe4a31b2};
constexpr std::uint64_t kCode104{0xe18c7057f747e40b};
constexpr std::uint64_t kCode105{0xe1bf89ed09226f58};
constexpr std::uint64_t kCode106{0x24a3607b4cf1c543};
constexpr std::uint64_t kCode107{0x1f63c8b035397e8e};
constexpr std::uint64_t kCode108{0xde1cd2927b038e67};
constexpr std::uint64_t kCode109{0x9e932b457f871926};
constexpr std::uint64_t kCode110{0xf57ec86a7877b90d};
constexpr std::uint64_t kCode111{0x33c4168c585c91b4};
constexpr std::uint64_t kCode112{0x1bc0492fb82920d1};
constexpr std::uint64_t kCode113{0x637a6ab07a7e298c};
constexpr std::uint64_t kCode114{0xed5a16b7754c5805};
constexpr std::uint64_t kCode115{0xa8c2ebd6fa20c0f4};
constexpr std::uint64_t kCode116{0xcca45fb75ec21e9b};
constexpr std::uint64_t kCode117{0xa997beed43cb1bde};
constexpr std::uint64_t kCode118{0x7ea5db75adc86dd2};
constexpr std::uint64_t kCode119{0xd519307132f789c8};
constexpr std::uint64_t kCode120{0x0f88d33d26fda0c1};
constexpr std::uint64_t kCode121{0x512b0768aab229d4};
constexpr std::uint64_t kCode122{0xb6dece3a4a618fe6};
constexpr std::uint64_t kCode123{0x70717afd966827de};
constexpr std::uint64_t kCode124{0xaf0b10f8df8f851e};
constexpr std::uint64_t kCode125{0x0edef47aae8141f8};
constexpr std::uint64_t kCode126{0x919876bb54d64cc5};
constexpr std::uint64_t kCode127{0xa8de288881c16ae0};
constexpr std::uint64_t kCode128{0x73c679990067d0bb};
constexpr std::uint64_t kCode129{0x766fbb215e472b8f};
constexpr std::uint64_t kCode130{0xb790245e4bf5680a};
constexpr std::uint64_t kCode131{0x8c34266c0ebaf698};
constexpr std::uint64_t kCode132{0x4c4eff525f1df200};
constexpr std::uint64_t kCode133{0x02e300509c7c4049};
constexpr std::uint64_t kCode134{0xceabc2c3332e2006};
constexpr std::uint64_t kCode135{0xdcf94b4f2c6a38b2};
constexpr std::uint64_t kCode136{0xf6cbbb5a8f25d2fc};
constexpr std::uint64_t kCode137{0x65269a99575c9b0b};
constexpr std::uint64_t kCode138{0x3232e8c62c55bab7};
constexpr std::uint64_t kCode139{0x9db661d97a36a4f3};
constexpr std::uint64_t kCode140{0x46d714c94ccf4b1b};
constexpr std::uint64_t kCode141{0x6b7a2d6348e4ba2d};
constexpr std::uint64_t kCode142{0xe349abc9cde25f82};
constexpr std::uint64_t kCode143{0x0a150e5f7175719f};
constexpr std::uint64_t kCode144{0xc2dd741fefca8405};
constexpr std::uint64_t kCode145{0x896762c2acbd4b97};
constexpr std::uint64_t kCode146{0xfaf8d0afa5e39876};
constexpr std::uint64_t kCode147{0x870b4cf6a8dedeea};
constexpr std::uint64_t kCode148{0xbbd6088a2bd41c22};
constexpr std::uint64_t kCode149{0xb3a118c6f98d8134};
constexpr std::uint64_t kCode150{0xbb5b29d281ed1d48};
constexpr std::uint64_t kCode151{0x2ec06a6df119df99};
constexpr std::uint64_t kCode152{0xd140c050a6c976f7};
constexpr std::uint64_t kCode153{0xf1e11d8aab81d28e};
constexpr std::uint64_t kCode154{0x5d20b97f0aba3bec};
constexpr std::uint64_t kCode155{0x06e7e83c4b907f35};
constexpr std::uint64_t kCode156{0xf91ced6826d0d7e0};
constexpr std::uint64_t kCode157{0x0b37eef0485a5af7};
constexpr std::uint64_t kCode158{0x4293b3aee22f8184};
constexpr std::uint64_t kCode159{0x5801baa95cecd54a};
constexpr std::uint64_t kCode160{0xa977a036994b01f3};
constexpr std::uint64_t kCode161{0x93df9efc16673827};
constexpr std::uint64_t kCode162{0x206888b31a479666};
constexpr std::uint64_t kCode163{0xdbf83cb84888dd90};
constexpr std::uint64_t kCode164{0x853f08049c432b0e};
constexpr std::uint64_t kCode165{0xff2833d3ee608bc7};
constexpr std::uint64_t kCode166{0x4c7cd5bca76c430d};
constexpr std::uint64_t kCode167{0xacd6f76ae43e35aa};
constexpr std::uint64_t kCode168{0x6d827143d371e462};
constexpr std::uint64_t kCode169{0xc5d24100e1d0c8be};
constexpr std::uint64_t kCode170{0x477b99ac3a0bdaff};
constexpr std::uint64_t kCode171{0xd9020470cc8f5884};
constexpr std::uint64_t kCode172{0x1b4a4a748b8512cc};
constexpr std::uint64_t kCode173{0x3f6948c652c90cc5};
constexpr std::uint64_t kCode174{0xac0b71f4dc6afbc2};
constexpr std::uint64_t kCode175{0x3a8036a1f7b6d4dc};
constexpr std::uint64_t kCode176{0x52d0358d392f59a2};
constexpr std::uint64_t kCode177{0xc169c235376b9cb8};
constexpr std::uint64_t kCode178{0x4dabd2369348a09e};
constexpr std::uint64_t kCode179{0xf629519fcd70466c};
constexpr std::uint64_t kCode180{0xa1bf3a71b05dc5da};
constexpr std::uint64_t kCode181{0x13d77f2913c1e5ff};
constexpr std::uint64_t kCode182{0x3aab0759bc2d06ee};
constexpr std::uint64_t kCode183{0x77d85167c3fbec9d};
constexpr std::uint64_t kCode184{0xf51ba12a0ad86061};
constexpr std::uint64_t kCode185{0x0d5455eb9cd7ef9b};
constexpr std::uint64_t kCode186{0x5ffbd8333a197a39};
constexpr std::uint64_t kCode187{0xf804b729d5600cbc};
constexpr std::uint64_t kCode188{0x56f6aa554198abd7};
constexpr std::uint64_t kCode189{0xda6b2e38636d4311};
constexpr std::uint64_t kCode190{0x3eeefee8aa6e4bd7};
constexpr std::uint64_t kCode191{0x5f7d805ababfecbd};
constexpr std::uint64_t kCode192{0x2b24cee7deaa8b0b};
constexpr std::uint64_t kCode193{0xe3dc22211847d384};
constexpr std::uint64_t kCode194{0x250b85b2526a8f88};
constexpr std::uint64_t kCode195{0xb1215d6174dc8ec3};
constexpr std::uint64_t kCode196{0x9abef51fb2a5f29d};
constexpr std::uint64_t kCode197{0x70ff75b7823e441b};
constexpr std::uint64_t kCode198{0xd9a3bbd4ac08d931};
constexpr std::uint64_t kCode199{0x74883a58d9b0c5fd};
constexpr std::uint64_t kCode200{0x31ac7b392e7d6c9e};
constexpr std::uint64_t kCode201{0xf90a485fa2462c40};
constexpr std::uint64_t kCode202{0x64124f92cfe05d92};
constexpr std::uint64_t kCode203{0x595f9fb8b7cb6711};
constexpr std::uint64_t kCode204{0x3db7348fa6fd3e50};
constexpr std::uint64_t kCode205{0x56400a951d077d4e};
constexpr std::uint64_t kCode206{0x4c01041bf8b56e26};
constexpr std::uint64_t kCode207{0xb65366af9a6bf058};
constexpr std::uint64_t kCode208{0x99bc8b1a303656da};
constexpr std::uint64_t kCode209{0xa9de6a4452c33511};
constexpr std::uint64_t kCode210{0x79f2c7d50fce9d4e};
constexpr std::uint64_t kCode211{0xb9b81171732e5790};
constexpr std::uint64_t kCode212{0xf468f152d3579d1f};
constexpr std::uint64_t kCode213{0x9a4127ea84ee8ed4};
constexpr std::uint64_t kCode214{0xdf7d4f631d4f9dc1};
constexpr std::uint64_t kCode215{0x6ab3cbc7125b4ac6};
constexpr std::uint64_t kCode216{0xc6f5241bdb15ebb1};
constexpr std::uint64_t kCode217{0xd0bd440d7466abb6};
constexpr std::uint64_t kCode218{0x7e2453dadf537357};
constexpr std::uint64_t kCode219{0xe6084cdedd3bd9a2};
constexpr std::uint64_t kCode220{0xfafba21d9e8c2f6f};
constexpr std::uint64_t kCode221{0xd507a9eae0bc39a8};
constexpr std::uint64_t kCode222{0xcc7752e3cb2dc01d};
constexpr std::uint64_t kCode223{0x0adecc61481020f7};
constexpr std::uint64_t kCode224{0xdff7728adb08cc48};
constexpr std::uint64_t kCode225{0xeb2369b81f87f2ee};
constexpr std::uint64_t kCode226{0x1acaaef2488db8f7};
constexpr std::uint64_t kCode227{0xba3248b653dcf5b3};
constexpr std::uint64_t kCode228{0x47190ab8ad131e4c};
constexpr std::uint64_t kCode229{0x3d908f6c8132c7f2};
constexpr std::uint64_t kCode230{0x6bd5f679ca7ef708};
constexpr std::uint64_t kCode231{0x4194e746bbcc476c};
constexpr std::uint64_t kCode232{0xa65bc22748ec402a};
constexpr std::uint64_t kCode233{0xbcdc163082a3672b};
constexpr std::uint64_t kCode234{0xc7159c9219526673};
constexpr std::uint64_t kCode235{0x118d57b358ff25a1};
constexpr std::uint64_t kCode236{0xf4287e57ef1b1cc7};
constexpr std::uint64_t kCode237{0x0e07f9132fcd279d};
constexpr std::uint64_t kCode238{0xd04df3e7fd71b895};
constexpr std::uint64_t kCode239{0xce333ee2617433fb};
constexpr std::uint64_t kCode240{0x4376202446ec50f3};
constexpr std::uint64_t kCode241{0x8dee3cb2cb54e21a};
constexpr std::uint64_t kCode242{0x87948fc3a62d0d9d};
constexpr std::uint64_t kCode243{0xd08adae0b30e16b0};
constexpr std::uint64_t kCode244{0xa2527005259b5bc0};
constexpr std::uint64_t kCode245{0xfae3cd9039e2e62f};
constexpr std::uint64_t kCode246{0xe112151f1e09620c};
constexpr std::uint64_t kCode247{0xe7b66d41ab0d05b7};
constexpr std::uint64_t kCode248{0x87473057da291be4};
constexpr std::uint64_t kCode249{0x18d862985e7649f9};
constexpr std::uint64_t kCode250{0x1982526bf3076c38};
constexpr std::uint64_t kCode251{0x74d604e6d9d5cb23};
constexpr std::uint64_t kCode252{0x1bdb8ffa9b8d92c2};
constexpr std::uint64_t kCode253{0x52a7c13f6a5fa3a2};
constexpr std::uint64_t kCode254{0xca80be22f9e3a3e5};
constexpr std::uint64_t kCode255{0xa5b71a425f3ee344};
constexpr std::uint64_t kCode256{0xfe96ef6322ff810f};
constexpr std::uint64_t kCode257{0xca3ad2fd57f0b403};
constexpr std::uint64_t kCode258{0xb5b4ff4f8f8b0af3};
constexpr std::uint64_t kCode259{0x479894860b99496a};
constexpr std::uint64_t kCode260{0x99d9cb4698f85aab};
constexpr std::uint64_t kCode261{0x00f627ccd6b2e390};
constexpr std::uint64_t kCode262{0x0e900bf72064b8dd};
constexpr std::uint64_t kCode263{0xa568e891d9e5c98c};
constexpr std::uint64_t kCode264{0x54f127b6291fe46c};
constexpr std::uint64_t kCode265{0x7a0f96ab343b6290};
constexpr std::uint64_t kCode266{0xd8afa50ccc1903d2};
constexpr std::uint64_t kCode267{0x19301a84a7fe111b};
constexpr std::uint64_t kCode268{0xa7c2a12bdd7d43db};
constexpr std::uint64_t kCode269{0xd5aeaa0342d53581};
constexpr std::uint64_t kCode270{0x4ae0772a01c2a9e2};
constexpr std::uint64_t kCode271{0xdaebc9d8263d10c8};
constexpr std::uint64_t kCode272{0x663ee6387c1ff3ea};
constexpr std::uint64_t kCode273{0x91391695dc2062f4};
constexpr std::uint64_t kCode274{0xb3a224075f40f412};
constexpr std::uint64_t kCode275{0xeff6988ff953e19f};
constexpr std::uint64_t kCode276{0x5fc99c2f1b6c6000};
constexpr std::uint64_t kCode277{0xb9a076ded9ecf631};
constexpr std::uint64_t kCode278{0x939884fc49e936ac};
constexpr std::uint64_t kCode279{0x7f35d4bd080d55d4};
constexpr std::uint64_t kCode280{0x4f326e90dc855ea5};
constexpr std::uint64_t kCompiler0{0x64f97761d3e3792b};

// layer, {batch, tokens, query length, sequence length}, source, compute units, config, kernel source,
// resident workgroups
constexpr std::array<Row, 2537> kRows{{
  {kLayer0, {1, 1, 1, 1024}, Source::estimated, 64, kConfig0, kKernels0, {13}, {kCode0}, kCompiler0},
  {kLayer0, {1, 1, 1, 4096}, Source::estimated, 64, kConfig0, kKernels0, {13}, {kCode0}, kCompiler0},
  {kLayer0, {1, 1, 1, 16384}, Source::estimated, 64, kConfig0, kKernels0, {13}, {kCode0}, kCompiler0},
  {kLayer0, {4, 4, 1, 1024}, Source::estimated, 64, kConfig1, kKernels0, {3}, {kCode1}, kCompiler0},
  {kLayer0, {4, 4, 1, 4096}, Source::estimated, 64, kConfig2, kKernels0, {13}, {kCode2}, kCompiler0},
  {kLayer0, {4, 4, 1, 16384}, Source::estimated, 64, kConfig2, kKernels0, {13}, {kCode2}, kCompiler0},
  {kLayer0, {32, 32, 1, 1024}, Source::estimated, 64, kConfig2, kKernels0, {13}, {kCode2}, kCompiler0},
  {kLayer0, {32, 32, 1, 4096}, Source::estimated, 64, kConfig2, kKernels0, {13}, {kCode2}, kCompiler0},
  {kLayer0, {32, 32, 1, 16384}, Source::estimated, 64, kConfig2, kKernels0, {13}, {kCode2}, kCompiler0},
  {kLayer0, {1, 4, 4, 2048}, Source::estimated, 64, kConfig3, kKernels0, {7}, {kCode3}, kCompiler0},
  {kLayer0, {1, 4, 4, 16384}, Source::estimated, 64, kConfig3, kKernels0, {7}, {kCode3}, kCompiler0},
  {kLayer0, {32, 128, 4, 2048}, Source::estimated, 64, kConfig4, kKernels0, {7}, {kCode4}, kCompiler0},
  {kLayer0, {32, 128, 4, 16384}, Source::estimated, 64, kConfig4, kKernels0, {7}, {kCode4}, kCompiler0},
  {kLayer0, {1, 64, 64, 512}, Source::estimated, 64, kConfig5, kKernels0, {3}, {kCode5}, kCompiler0},
  {kLayer0, {1, 64, 64, 16384}, Source::estimated, 64, kConfig6, kKernels0, {3}, {kCode6}, kCompiler0},
  {kLayer0, {8, 512, 64, 512}, Source::estimated, 64, kConfig7, kKernels0, {3}, {kCode6}, kCompiler0},
  {kLayer0, {8, 512, 64, 16384}, Source::estimated, 64, kConfig8, kKernels0, {3}, {kCode7}, kCompiler0},
  {kLayer0, {32, 95, 64, 512}, Source::estimated, 64, kConfig5, kKernels0, {3}, {kCode5}, kCompiler0},
  {kLayer0, {32, 95, 64, 16384}, Source::estimated, 64, kConfig9, kKernels0, {7, 7}, {kCode8, kCode4}, kCompiler0},
  {kLayer0, {32, 543, 512, 512}, Source::estimated, 64, kConfig10, kKernels0, {2, 7}, {kCode9, kCode4}, kCompiler0},
  {kLayer0, {32, 543, 512, 16384}, Source::estimated, 64, kConfig11, kKernels0, {3, 7}, {kCode10, kCode4}, kCompiler0},
  {kLayer0, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig12, kKernels0, {2}, {kCode9}, kCompiler0},
  {kLayer0, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig12, kKernels0, {2}, {kCode9}, kCompiler0},
  {kLayer0, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig12, kKernels0, {2}, {kCode9}, kCompiler0},
  {kLayer0, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig13, kKernels0, {2}, {kCode11}, kCompiler0},
  {kLayer0, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig11, kKernels0, {3, 7}, {kCode10, kCode4}, kCompiler0},
  {kLayer0, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig14, kKernels0, {3}, {kCode10}, kCompiler0},
  {kLayer1, {1, 1, 1, 128}, Source::estimated, 64, kConfig15, kKernels1, {7}, {kCode3}, kCompiler0},
  {kLayer1, {1, 1, 1, 1024}, Source::estimated, 64, kConfig0, kKernels0, {13}, {kCode0}, kCompiler0},
  {kLayer1, {1, 1, 1, 4096}, Source::estimated, 64, kConfig0, kKernels0, {13}, {kCode0}, kCompiler0},
  {kLayer1, {1, 1, 1, 16384}, Source::estimated, 64, kConfig0, kKernels0, {13}, {kCode0}, kCompiler0},
  {kLayer1, {1, 1, 1, 131072}, Source::estimated, 64, kConfig16, kKernels1, {13}, {kCode12}, kCompiler0},
  {kLayer1, {4, 4, 1, 128}, Source::estimated, 64, kConfig15, kKernels1, {7}, {kCode3}, kCompiler0},
  {kLayer1, {4, 4, 1, 1024}, Source::estimated, 64, kConfig1, kKernels0, {3}, {kCode1}, kCompiler0},
  {kLayer1, {4, 4, 1, 4096}, Source::estimated, 64, kConfig2, kKernels0, {13}, {kCode2}, kCompiler0},
  {kLayer1, {4, 4, 1, 16384}, Source::estimated, 64, kConfig2, kKernels0, {13}, {kCode2}, kCompiler0},
  {kLayer1, {4, 4, 1, 131072}, Source::estimated, 64, kConfig2, kKernels1, {13}, {kCode2}, kCompiler0},
  {kLayer1, {16, 16, 1, 128}, Source::estimated, 64, kConfig15, kKernels1, {7}, {kCode3}, kCompiler0},
  {kLayer1, {16, 16, 1, 1024}, Source::estimated, 64, kConfig2, kKernels1, {13}, {kCode2}, kCompiler0},
  {kLayer1, {16, 16, 1, 4096}, Source::estimated, 64, kConfig2, kKernels1, {13}, {kCode2}, kCompiler0},
  {kLayer1, {16, 16, 1, 16384}, Source::estimated, 64, kConfig2, kKernels1, {13}, {kCode2}, kCompiler0},
  {kLayer1, {16, 16, 1, 131072}, Source::estimated, 64, kConfig2, kKernels1, {13}, {kCode2}, kCompiler0},
  {kLayer1, {32, 32, 1, 128}, Source::estimated, 64, kConfig15, kKernels1, {7}, {kCode3}, kCompiler0},
  {kLayer1, {32, 32, 1, 1024}, Source::estimated, 64, kConfig2, kKernels0, {13}, {kCode2}, kCompiler0},
  {kLayer1, {32, 32, 1, 4096}, Source::estimated, 64, kConfig2, kKernels0, {13}, {kCode2}, kCompiler0},
  {kLayer1, {32, 32, 1, 16384}, Source::estimated, 64, kConfig2, kKernels0, {13}, {kCode2}, kCompiler0},
  {kLayer1, {128, 128, 1, 128}, Source::estimated, 64, kConfig15, kKernels1, {7}, {kCode3}, kCompiler0},
  {kLayer1, {128, 128, 1, 1024}, Source::estimated, 64, kConfig2, kKernels1, {13}, {kCode2}, kCompiler0},
  {kLayer1, {128, 128, 1, 4096}, Source::estimated, 64, kConfig2, kKernels1, {13}, {kCode2}, kCompiler0},
  {kLayer1, {128, 128, 1, 16384}, Source::estimated, 64, kConfig2, kKernels1, {13}, {kCode2}, kCompiler0},
  {kLayer1, {1, 4, 4, 256}, Source::estimated, 64, kConfig5, kKernels1, {3}, {kCode5}, kCompiler0},
  {kLayer1, {1, 4, 4, 2048}, Source::estimated, 64, kConfig17, kKernels0, {7}, {kCode3}, kCompiler0},
  {kLayer1, {1, 4, 4, 16384}, Source::estimated, 64, kConfig17, kKernels0, {7}, {kCode3}, kCompiler0},
  {kLayer1, {8, 11, 4, 512}, Source::estimated, 64, kConfig15, kKernels1, {7}, {kCode3}, kCompiler0},
  {kLayer1, {8, 11, 4, 16384}, Source::estimated, 64, kConfig4, kKernels1, {7}, {kCode4}, kCompiler0},
  {kLayer1, {8, 32, 4, 256}, Source::estimated, 64, kConfig15, kKernels1, {7}, {kCode3}, kCompiler0},
  {kLayer1, {8, 32, 4, 2048}, Source::estimated, 64, kConfig5, kKernels1, {3}, {kCode5}, kCompiler0},
  {kLayer1, {8, 32, 4, 16384}, Source::estimated, 64, kConfig18, kKernels1, {7}, {kCode13}, kCompiler0},
  {kLayer1, {32, 35, 4, 512}, Source::estimated, 64, kConfig15, kKernels1, {7}, {kCode3}, kCompiler0},
  {kLayer1, {32, 35, 4, 16384}, Source::estimated, 64, kConfig4, kKernels1, {7}, {kCode4}, kCompiler0},
  {kLayer1, {32, 128, 4, 256}, Source::estimated, 64, kConfig19, kKernels1, {7}, {kCode14}, kCompiler0},
  {kLayer1, {32, 128, 4, 2048}, Source::estimated, 64, kConfig5, kKernels0, {3}, {kCode5}, kCompiler0},
  {kLayer1, {32, 128, 4, 16384}, Source::estimated, 64, kConfig18, kKernels0, {7}, {kCode13}, kCompiler0},
  {kLayer1, {1, 16, 16, 256}, Source::estimated, 64, kConfig19, kKernels1, {7}, {kCode14}, kCompiler0},
  {kLayer1, {1, 16, 16, 2048}, Source::estimated, 64, kConfig20, kKernels1, {3}, {kCode15}, kCompiler0},
  {kLayer1, {1, 16, 16, 16384}, Source::estimated, 64, kConfig21, kKernels1, {3}, {kCode15}, kCompiler0},
  {kLayer1, {8, 128, 16, 256}, Source::estimated, 64, kConfig22, kKernels1, {3}, {kCode15}, kCompiler0},
  {kLayer1, {8, 128, 16, 2048}, Source::estimated, 64, kConfig22, kKernels1, {3}, {kCode15}, kCompiler0},
  {kLayer1, {8, 128, 16, 16384}, Source::estimated, 64, kConfig23, kKernels1, {3}, {kCode16}, kCompiler0},
  {kLayer1, {32, 512, 16, 256}, Source::estimated, 64, kConfig24, kKernels1, {5}, {kCode17}, kCompiler0},
  {kLayer1, {32, 512, 16, 2048}, Source::estimated, 64, kConfig24, kKernels1, {5}, {kCode17}, kCompiler0},
  {kLayer1, {32, 512, 16, 16384}, Source::estimated, 64, kConfig23, kKernels1, {3}, {kCode16}, kCompiler0},
  {kLayer1, {1, 64, 64, 512}, Source::estimated, 64, kConfig22, kKernels0, {3}, {kCode15}, kCompiler0},
  {kLayer1, {1, 64, 64, 16384}, Source::estimated, 64, kConfig25, kKernels0, {2}, {kCode9}, kCompiler0},
  {kLayer1, {8, 71, 64, 512}, Source::estimated, 64, kConfig5, kKernels1, {3}, {kCode5}, kCompiler0},
  {kLayer1, {8, 71, 64, 16384}, Source::estimated, 64, kConfig26, kKernels1, {3, 7}, {kCode15, kCode4}, kCompiler0},
  {kLayer1, {8, 512, 64, 512}, Source::estimated, 64, kConfig12, kKernels0, {2}, {kCode9}, kCompiler0},
  {kLayer1, {8, 512, 64, 16384}, Source::estimated, 64, kConfig13, kKernels0, {2}, {kCode11}, kCompiler0},
  {kLayer1, {32, 95, 64, 512}, Source::estimated, 64, kConfig5, kKernels0, {3}, {kCode5}, kCompiler0},
  {kLayer1, {32, 95, 64, 16384}, Source::estimated, 64, kConfig26, kKernels0, {3, 7}, {kCode15, kCode4}, kCompiler0},
  {kLayer1, {32, 2048, 64, 512}, Source::estimated, 64, kConfig12, kKernels1, {2}, {kCode9}, kCompiler0},
  {kLayer1, {32, 2048, 64, 16384}, Source::estimated, 64, kConfig13, kKernels1, {2}, {kCode11}, kCompiler0},
  {kLayer1, {1, 128, 128, 128}, Source::estimated, 64, kConfig22, kKernels1, {3}, {kCode15}, kCompiler0},
  {kLayer1, {8, 1024, 128, 128}, Source::estimated, 64, kConfig12, kKernels1, {2}, {kCode9}, kCompiler0},
  {kLayer1, {64, 8192, 128, 128}, Source::estimated, 64, kConfig27, kKernels1, {6}, {kCode18}, kCompiler0},
  {kLayer1, {1, 256, 256, 256}, Source::estimated, 64, kConfig12, kKernels1, {2}, {kCode9}, kCompiler0},
  {kLayer1, {1, 256, 256, 2048}, Source::estimated, 64, kConfig12, kKernels1, {2}, {kCode9}, kCompiler0},
  {kLayer1, {1, 256, 256, 16384}, Source::estimated, 64, kConfig12, kKernels1, {2}, {kCode9}, kCompiler0},
  {kLayer1, {4, 1024, 256, 256}, Source::estimated, 64, kConfig12, kKernels1, {2}, {kCode9}, kCompiler0},
  {kLayer1, {4, 1024, 256, 16384}, Source::estimated, 64, kConfig13, kKernels1, {2}, {kCode11}, kCompiler0},
  {kLayer1, {8, 2048, 256, 2048}, Source::estimated, 64, kConfig14, kKernels1, {3}, {kCode10}, kCompiler0},
  {kLayer1, {32, 8192, 256, 256}, Source::estimated, 64, kConfig12, kKernels1, {2}, {kCode9}, kCompiler0},
  {kLayer1, {32, 8192, 256, 16384}, Source::estimated, 64, kConfig13, kKernels1, {2}, {kCode11}, kCompiler0},
  {kLayer1, {2, 1024, 512, 512}, Source::estimated, 64, kConfig12, kKernels1, {2}, {kCode9}, kCompiler0},
  {kLayer1, {8, 519, 512, 512}, Source::estimated, 64, kConfig10, kKernels1, {2, 7}, {kCode9, kCode4}, kCompiler0},
  {kLayer1, {8, 519, 512, 16384}, Source::estimated, 64, kConfig11, kKernels1, {3, 7}, {kCode10, kCode4}, kCompiler0},
  {kLayer1, {16, 8192, 512, 512}, Source::estimated, 64, kConfig12, kKernels1, {2}, {kCode9}, kCompiler0},
  {kLayer1, {32, 543, 512, 512}, Source::estimated, 64, kConfig10, kKernels0, {2, 7}, {kCode9, kCode4}, kCompiler0},
  {kLayer1, {32, 543, 512, 16384}, Source::estimated, 64, kConfig11, kKernels0, {3, 7}, {kCode10, kCode4}, kCompiler0},
  {kLayer1, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig12, kKernels0, {2}, {kCode9}, kCompiler0},
  {kLayer1, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig12, kKernels0, {2}, {kCode9}, kCompiler0},
  {kLayer1, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig12, kKernels0, {2}, {kCode9}, kCompiler0},
  {kLayer1, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig14, kKernels0, {3}, {kCode10}, kCompiler0},
  {kLayer1, {1, 2048, 2048, 2048}, Source::estimated, 64, kConfig12, kKernels1, {2}, {kCode9}, kCompiler0},
  {kLayer1, {8, 2055, 2048, 2048}, Source::estimated, 64, kConfig10, kKernels1, {2, 7}, {kCode9, kCode4}, kCompiler0},
  {kLayer1, {8, 2055, 2048, 16384}, Source::estimated, 64, kConfig11, kKernels1, {3, 7}, {kCode10, kCode4}, kCompiler0},
  {kLayer1, {8, 16384, 2048, 2048}, Source::estimated, 64, kConfig14, kKernels1, {3}, {kCode10}, kCompiler0},
  {kLayer1, {32, 2079, 2048, 2048}, Source::estimated, 64, kConfig10, kKernels1, {2, 7}, {kCode9, kCode4}, kCompiler0},
  {kLayer1, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig11, kKernels0, {3, 7}, {kCode10, kCode4}, kCompiler0},
  {kLayer1, {2, 8192, 4096, 4096}, Source::estimated, 64, kConfig14, kKernels1, {3}, {kCode10}, kCompiler0},
  {kLayer1, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig14, kKernels0, {3}, {kCode10}, kCompiler0},
  {kLayer1, {1, 8192, 8192, 32768}, Source::estimated, 64, kConfig12, kKernels1, {2}, {kCode9}, kCompiler0},
  {kLayer2, {1, 1, 1, 4096}, Source::estimated, 64, kConfig15, kKernels0, {7}, {kCode3}, kCompiler0},
  {kLayer2, {8, 8, 1, 4096}, Source::estimated, 64, kConfig15, kKernels0, {7}, {kCode3}, kCompiler0},
  {kLayer2, {32, 32, 1, 4096}, Source::estimated, 64, kConfig15, kKernels0, {7}, {kCode3}, kCompiler0},
  {kLayer2, {128, 128, 1, 4096}, Source::estimated, 64, kConfig15, kKernels0, {7}, {kCode3}, kCompiler0},
  {kLayer2, {1, 4, 4, 4096}, Source::estimated, 64, kConfig15, kKernels0, {7}, {kCode3}, kCompiler0},
  {kLayer2, {8, 32, 4, 4096}, Source::estimated, 64, kConfig15, kKernels0, {7}, {kCode3}, kCompiler0},
  {kLayer2, {32, 128, 4, 4096}, Source::estimated, 64, kConfig28, kKernels0, {12}, {kCode19}, kCompiler0},
  {kLayer2, {128, 512, 4, 4096}, Source::estimated, 64, kConfig28, kKernels0, {12}, {kCode19}, kCompiler0},
  {kLayer2, {1, 64, 64, 4096}, Source::estimated, 64, kConfig22, kKernels0, {3}, {kCode15}, kCompiler0},
  {kLayer2, {1, 512, 512, 4096}, Source::estimated, 64, kConfig12, kKernels0, {2}, {kCode9}, kCompiler0},
  {kLayer2, {1, 4096, 4096, 4096}, Source::estimated, 64, kConfig12, kKernels0, {2}, {kCode9}, kCompiler0},
  {kLayer3, {1, 1, 1, 1024}, Source::estimated, 64, kConfig17, kKernels0, {7}, {kCode20}, kCompiler0},
  {kLayer3, {1, 1, 1, 4096}, Source::estimated, 64, kConfig17, kKernels0, {7}, {kCode20}, kCompiler0},
  {kLayer3, {1, 1, 1, 16384}, Source::estimated, 64, kConfig17, kKernels0, {7}, {kCode20}, kCompiler0},
  {kLayer3, {4, 4, 1, 1024}, Source::estimated, 64, kConfig4, kKernels0, {7}, {kCode21}, kCompiler0},
  {kLayer3, {4, 4, 1, 4096}, Source::estimated, 64, kConfig4, kKernels0, {7}, {kCode21}, kCompiler0},
  {kLayer3, {4, 4, 1, 16384}, Source::estimated, 64, kConfig4, kKernels0, {7}, {kCode21}, kCompiler0},
  {kLayer3, {32, 32, 1, 1024}, Source::estimated, 64, kConfig4, kKernels0, {7}, {kCode21}, kCompiler0},
  {kLayer3, {32, 32, 1, 4096}, Source::estimated, 64, kConfig4, kKernels0, {7}, {kCode21}, kCompiler0},
  {kLayer3, {32, 32, 1, 16384}, Source::estimated, 64, kConfig4, kKernels0, {7}, {kCode21}, kCompiler0},
  {kLayer3, {1, 4, 4, 2048}, Source::estimated, 64, kConfig3, kKernels0, {7}, {kCode20}, kCompiler0},
  {kLayer3, {1, 4, 4, 16384}, Source::estimated, 64, kConfig3, kKernels0, {7}, {kCode20}, kCompiler0},
  {kLayer3, {32, 128, 4, 2048}, Source::estimated, 64, kConfig4, kKernels0, {7}, {kCode21}, kCompiler0},
  {kLayer3, {32, 128, 4, 16384}, Source::estimated, 64, kConfig4, kKernels0, {7}, {kCode21}, kCompiler0},
  {kLayer3, {1, 64, 64, 512}, Source::estimated, 64, kConfig19, kKernels0, {7}, {kCode22}, kCompiler0},
  {kLayer3, {1, 64, 64, 16384}, Source::estimated, 64, kConfig6, kKernels0, {3}, {kCode23}, kCompiler0},
  {kLayer3, {8, 512, 64, 512}, Source::estimated, 64, kConfig7, kKernels0, {3}, {kCode23}, kCompiler0},
  {kLayer3, {8, 512, 64, 16384}, Source::estimated, 64, kConfig8, kKernels0, {3}, {kCode24}, kCompiler0},
  {kLayer3, {32, 95, 64, 512}, Source::estimated, 64, kConfig19, kKernels0, {7}, {kCode22}, kCompiler0},
  {kLayer3, {32, 95, 64, 16384}, Source::estimated, 64, kConfig29, kKernels0, {12, 7}, {kCode25, kCode21}, kCompiler0},
  {kLayer3, {32, 543, 512, 512}, Source::estimated, 64, kConfig10, kKernels0, {2, 7}, {kCode26, kCode21}, kCompiler0},
  {kLayer3, {32, 543, 512, 16384}, Source::estimated, 64, kConfig11, kKernels0, {3, 7}, {kCode27, kCode21}, kCompiler0},
  {kLayer3, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig12, kKernels0, {2}, {kCode26}, kCompiler0},
  {kLayer3, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig30, kKernels0, {2}, {kCode26}, kCompiler0},
  {kLayer3, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig12, kKernels0, {2}, {kCode26}, kCompiler0},
  {kLayer3, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig13, kKernels0, {2}, {kCode28}, kCompiler0},
  {kLayer3, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig11, kKernels0, {3, 7}, {kCode27, kCode21}, kCompiler0},
  {kLayer3, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig14, kKernels0, {3}, {kCode27}, kCompiler0},
  {kLayer4, {1, 1, 1, 128}, Source::estimated, 64, kConfig15, kKernels1, {7}, {kCode20}, kCompiler0},
  {kLayer4, {1, 1, 1, 1024}, Source::estimated, 64, kConfig17, kKernels0, {7}, {kCode20}, kCompiler0},
  {kLayer4, {1, 1, 1, 4096}, Source::estimated, 64, kConfig17, kKernels0, {7}, {kCode20}, kCompiler0},
  {kLayer4, {1, 1, 1, 16384}, Source::estimated, 64, kConfig17, kKernels0, {7}, {kCode20}, kCompiler0},
  {kLayer4, {1, 1, 1, 131072}, Source::estimated, 64, kConfig31, kKernels1, {7}, {kCode29}, kCompiler0},
  {kLayer4, {4, 4, 1, 128}, Source::estimated, 64, kConfig15, kKernels1, {7}, {kCode20}, kCompiler0},
  {kLayer4, {4, 4, 1, 1024}, Source::estimated, 64, kConfig4, kKernels0, {7}, {kCode21}, kCompiler0},
  {kLayer4, {4, 4, 1, 4096}, Source::estimated, 64, kConfig4, kKernels0, {7}, {kCode21}, kCompiler0},
  {kLayer4, {4, 4, 1, 16384}, Source::estimated, 64, kConfig4, kKernels0, {7}, {kCode21}, kCompiler0},
  {kLayer4, {4, 4, 1, 131072}, Source::estimated, 64, kConfig4, kKernels1, {7}, {kCode21}, kCompiler0},
  {kLayer4, {16, 16, 1, 128}, Source::estimated, 64, kConfig15, kKernels1, {7}, {kCode20}, kCompiler0},
  {kLayer4, {16, 16, 1, 1024}, Source::estimated, 64, kConfig4, kKernels1, {7}, {kCode21}, kCompiler0},
  {kLayer4, {16, 16, 1, 4096}, Source::estimated, 64, kConfig4, kKernels1, {7}, {kCode21}, kCompiler0},
  {kLayer4, {16, 16, 1, 16384}, Source::estimated, 64, kConfig4, kKernels1, {7}, {kCode21}, kCompiler0},
  {kLayer4, {16, 16, 1, 131072}, Source::estimated, 64, kConfig4, kKernels1, {7}, {kCode21}, kCompiler0},
  {kLayer4, {32, 32, 1, 128}, Source::estimated, 64, kConfig15, kKernels1, {7}, {kCode20}, kCompiler0},
  {kLayer4, {32, 32, 1, 1024}, Source::estimated, 64, kConfig4, kKernels0, {7}, {kCode21}, kCompiler0},
  {kLayer4, {32, 32, 1, 4096}, Source::estimated, 64, kConfig4, kKernels0, {7}, {kCode21}, kCompiler0},
  {kLayer4, {32, 32, 1, 16384}, Source::estimated, 64, kConfig4, kKernels0, {7}, {kCode21}, kCompiler0},
  {kLayer4, {32, 32, 1, 131072}, Source::estimated, 64, kConfig4, kKernels1, {7}, {kCode21}, kCompiler0},
  {kLayer4, {128, 128, 1, 128}, Source::estimated, 64, kConfig15, kKernels1, {7}, {kCode20}, kCompiler0},
  {kLayer4, {128, 128, 1, 1024}, Source::estimated, 64, kConfig4, kKernels1, {7}, {kCode21}, kCompiler0},
  {kLayer4, {128, 128, 1, 4096}, Source::estimated, 64, kConfig4, kKernels1, {7}, {kCode21}, kCompiler0},
  {kLayer4, {128, 128, 1, 16384}, Source::estimated, 64, kConfig4, kKernels1, {7}, {kCode21}, kCompiler0},
  {kLayer4, {1, 4, 4, 256}, Source::estimated, 64, kConfig15, kKernels1, {7}, {kCode20}, kCompiler0},
  {kLayer4, {1, 4, 4, 2048}, Source::estimated, 64, kConfig17, kKernels0, {7}, {kCode20}, kCompiler0},
  {kLayer4, {1, 4, 4, 16384}, Source::estimated, 64, kConfig17, kKernels0, {7}, {kCode20}, kCompiler0},
  {kLayer4, {8, 11, 4, 512}, Source::estimated, 64, kConfig15, kKernels1, {7}, {kCode20}, kCompiler0},
  {kLayer4, {8, 11, 4, 16384}, Source::estimated, 64, kConfig4, kKernels1, {7}, {kCode21}, kCompiler0},
  {kLayer4, {8, 32, 4, 256}, Source::estimated, 64, kConfig15, kKernels1, {7}, {kCode20}, kCompiler0},
  {kLayer4, {8, 32, 4, 2048}, Source::estimated, 64, kConfig5, kKernels1, {3}, {kCode30}, kCompiler0},
  {kLayer4, {8, 32, 4, 16384}, Source::estimated, 64, kConfig18, kKernels1, {7}, {kCode31}, kCompiler0},
  {kLayer4, {32, 35, 4, 512}, Source::estimated, 64, kConfig15, kKernels1, {7}, {kCode20}, kCompiler0},
  {kLayer4, {32, 35, 4, 16384}, Source::estimated, 64, kConfig4, kKernels1, {7}, {kCode21}, kCompiler0},
  {kLayer4, {32, 128, 4, 256}, Source::estimated, 64, kConfig28, kKernels1, {12}, {kCode32}, kCompiler0},
  {kLayer4, {32, 128, 4, 2048}, Source::estimated, 64, kConfig19, kKernels0, {7}, {kCode22}, kCompiler0},
  {kLayer4, {32, 128, 4, 16384}, Source::estimated, 64, kConfig18, kKernels0, {7}, {kCode31}, kCompiler0},
  {kLayer4, {1, 16, 16, 256}, Source::estimated, 64, kConfig32, kKernels1, {6}, {kCode33}, kCompiler0},
  {kLayer4, {1, 16, 16, 2048}, Source::estimated, 64, kConfig20, kKernels1, {3}, {kCode34}, kCompiler0},
  {kLayer4, {1, 16, 16, 16384}, Source::estimated, 64, kConfig21, kKernels1, {3}, {kCode34}, kCompiler0},
  {kLayer4, {8, 128, 16, 256}, Source::estimated, 64, kConfig22, kKernels1, {3}, {kCode34}, kCompiler0},
  {kLayer4, {8, 128, 16, 2048}, Source::estimated, 64, kConfig22, kKernels1, {3}, {kCode34}, kCompiler0},
  {kLayer4, {8, 128, 16, 16384}, Source::estimated, 64, kConfig23, kKernels1, {3}, {kCode35}, kCompiler0},
  {kLayer4, {32, 512, 16, 256}, Source::estimated, 64, kConfig24, kKernels1, {5}, {kCode36}, kCompiler0},
  {kLayer4, {32, 512, 16, 2048}, Source::estimated, 64, kConfig24, kKernels1, {5}, {kCode36}, kCompiler0},
  {kLayer4, {32, 512, 16, 16384}, Source::estimated, 64, kConfig23, kKernels1, {3}, {kCode35}, kCompiler0},
  {kLayer4, {1, 64, 64, 512}, Source::estimated, 64, kConfig22, kKernels0, {3}, {kCode34}, kCompiler0},
  {kLayer4, {1, 64, 64, 16384}, Source::estimated, 64, kConfig33, kKernels0, {2}, {kCode26}, kCompiler0},
  {kLayer4, {8, 71, 64, 512}, Source::estimated, 64, kConfig19, kKernels1, {7}, {kCode22}, kCompiler0},
  {kLayer4, {8, 71, 64, 16384}, Source::estimated, 64, kConfig26, kKernels1, {3, 7}, {kCode34, kCode21}, kCompiler0},
  {kLayer4, {8, 512, 64, 512}, Source::estimated, 64, kConfig12, kKernels0, {2}, {kCode26}, kCompiler0},
  {kLayer4, {8, 512, 64, 16384}, Source::estimated, 64, kConfig13, kKernels0, {2}, {kCode28}, kCompiler0},
  {kLayer4, {32, 95, 64, 512}, Source::estimated, 64, kConfig19, kKernels0, {7}, {kCode22}, kCompiler0},
  {kLayer4, {32, 95, 64, 16384}, Source::estimated, 64, kConfig26, kKernels0, {3, 7}, {kCode34, kCode21}, kCompiler0},
  {kLayer4, {32, 2048, 64, 512}, Source::estimated, 64, kConfig12, kKernels1, {2}, {kCode26}, kCompiler0},
  {kLayer4, {32, 2048, 64, 16384}, Source::estimated, 64, kConfig13, kKernels1, {2}, {kCode28}, kCompiler0},
  {kLayer4, {1, 128, 128, 128}, Source::estimated, 64, kConfig22, kKernels1, {3}, {kCode34}, kCompiler0},
  {kLayer4, {8, 1024, 128, 128}, Source::estimated, 64, kConfig27, kKernels1, {6}, {kCode37}, kCompiler0},
  {kLayer4, {64, 8192, 128, 128}, Source::estimated, 64, kConfig27, kKernels1, {6}, {kCode37}, kCompiler0},
  {kLayer4, {1, 256, 256, 256}, Source::estimated, 64, kConfig12, kKernels1, {2}, {kCode26}, kCompiler0},
  {kLayer4, {1, 256, 256, 2048}, Source::estimated, 64, kConfig12, kKernels1, {2}, {kCode26}, kCompiler0},
  {kLayer4, {1, 256, 256, 16384}, Source::estimated, 64, kConfig14, kKernels1, {3}, {kCode27}, kCompiler0},
  {kLayer4, {4, 1024, 256, 256}, Source::estimated, 64, kConfig12, kKernels1, {2}, {kCode26}, kCompiler0},
  {kLayer4, {4, 1024, 256, 16384}, Source::estimated, 64, kConfig13, kKernels1, {2}, {kCode28}, kCompiler0},
  {kLayer4, {8, 2048, 256, 2048}, Source::estimated, 64, kConfig14, kKernels1, {3}, {kCode27}, kCompiler0},
  {kLayer4, {32, 8192, 256, 256}, Source::estimated, 64, kConfig12, kKernels1, {2}, {kCode26}, kCompiler0},
  {kLayer4, {32, 8192, 256, 16384}, Source::estimated, 64, kConfig13, kKernels1, {2}, {kCode28}, kCompiler0},
  {kLayer4, {2, 1024, 512, 512}, Source::estimated, 64, kConfig12, kKernels1, {2}, {kCode26}, kCompiler0},
  {kLayer4, {8, 519, 512, 512}, Source::estimated, 64, kConfig10, kKernels1, {2, 7}, {kCode26, kCode21}, kCompiler0},
  {kLayer4, {8, 519, 512, 16384}, Source::estimated, 64, kConfig11, kKernels1, {3, 7}, {kCode27, kCode21}, kCompiler0},
  {kLayer4, {16, 8192, 512, 512}, Source::estimated, 64, kConfig14, kKernels1, {3}, {kCode27}, kCompiler0},
  {kLayer4, {32, 543, 512, 512}, Source::estimated, 64, kConfig10, kKernels0, {2, 7}, {kCode26, kCode21}, kCompiler0},
  {kLayer4, {32, 543, 512, 16384}, Source::estimated, 64, kConfig11, kKernels0, {3, 7}, {kCode27, kCode21}, kCompiler0},
  {kLayer4, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig12, kKernels0, {2}, {kCode26}, kCompiler0},
  {kLayer4, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig12, kKernels0, {2}, {kCode26}, kCompiler0},
  {kLayer4, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig14, kKernels0, {3}, {kCode27}, kCompiler0},
  {kLayer4, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig14, kKernels0, {3}, {kCode27}, kCompiler0},
  {kLayer4, {1, 2048, 2048, 2048}, Source::estimated, 64, kConfig12, kKernels1, {2}, {kCode26}, kCompiler0},
  {kLayer4, {8, 2055, 2048, 2048}, Source::estimated, 64, kConfig10, kKernels1, {2, 7}, {kCode26, kCode21}, kCompiler0},
  {kLayer4, {8, 2055, 2048, 16384}, Source::estimated, 64, kConfig11, kKernels1, {3, 7}, {kCode27, kCode21}, kCompiler0},
  {kLayer4, {8, 16384, 2048, 2048}, Source::estimated, 64, kConfig14, kKernels1, {3}, {kCode27}, kCompiler0},
  {kLayer4, {32, 2079, 2048, 2048}, Source::estimated, 64, kConfig10, kKernels1, {2, 7}, {kCode26, kCode21}, kCompiler0},
  {kLayer4, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig11, kKernels0, {3, 7}, {kCode27, kCode21}, kCompiler0},
  {kLayer4, {2, 8192, 4096, 4096}, Source::estimated, 64, kConfig14, kKernels1, {3}, {kCode27}, kCompiler0},
  {kLayer4, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig14, kKernels0, {3}, {kCode27}, kCompiler0},
  {kLayer4, {1, 8192, 8192, 32768}, Source::estimated, 64, kConfig14, kKernels1, {3}, {kCode27}, kCompiler0},
  {kLayer5, {1, 1, 1, 4096}, Source::estimated, 64, kConfig15, kKernels0, {7}, {kCode20}, kCompiler0},
  {kLayer5, {8, 8, 1, 4096}, Source::estimated, 64, kConfig15, kKernels0, {7}, {kCode20}, kCompiler0},
  {kLayer5, {32, 32, 1, 4096}, Source::estimated, 64, kConfig15, kKernels0, {7}, {kCode20}, kCompiler0},
  {kLayer5, {128, 128, 1, 4096}, Source::estimated, 64, kConfig15, kKernels0, {7}, {kCode20}, kCompiler0},
  {kLayer5, {1, 4, 4, 4096}, Source::estimated, 64, kConfig15, kKernels0, {7}, {kCode20}, kCompiler0},
  {kLayer5, {8, 32, 4, 4096}, Source::estimated, 64, kConfig15, kKernels0, {7}, {kCode20}, kCompiler0},
  {kLayer5, {32, 128, 4, 4096}, Source::estimated, 64, kConfig28, kKernels0, {12}, {kCode32}, kCompiler0},
  {kLayer5, {128, 512, 4, 4096}, Source::estimated, 64, kConfig28, kKernels0, {12}, {kCode32}, kCompiler0},
  {kLayer5, {1, 64, 64, 4096}, Source::estimated, 64, kConfig34, kKernels0, {12}, {kCode38}, kCompiler0},
  {kLayer5, {1, 512, 512, 4096}, Source::estimated, 64, kConfig12, kKernels0, {2}, {kCode26}, kCompiler0},
  {kLayer5, {1, 4096, 4096, 4096}, Source::estimated, 64, kConfig27, kKernels0, {6}, {kCode37}, kCompiler0},
  {kLayer6, {1, 1, 1, 512}, Source::estimated, 64, kConfig0, kKernels0, {12}, {kCode39}, kCompiler0},
  {kLayer6, {1, 1, 1, 4096}, Source::estimated, 64, kConfig0, kKernels0, {12}, {kCode39}, kCompiler0},
  {kLayer6, {1, 1, 1, 32768}, Source::estimated, 64, kConfig35, kKernels0, {12}, {kCode39}, kCompiler0},
  {kLayer6, {1, 16, 16, 512}, Source::estimated, 64, kConfig36, kKernels0, {7}, {kCode40}, kCompiler0},
  {kLayer6, {1, 16, 16, 4096}, Source::estimated, 64, kConfig37, kKernels0, {3}, {kCode41}, kCompiler0},
  {kLayer6, {1, 16, 16, 32768}, Source::estimated, 64, kConfig38, kKernels0, {3}, {kCode41}, kCompiler0},
  {kLayer6, {1, 512, 512, 512}, Source::estimated, 64, kConfig12, kKernels0, {2}, {kCode42}, kCompiler0},
  {kLayer6, {1, 512, 512, 4096}, Source::estimated, 64, kConfig12, kKernels0, {2}, {kCode42}, kCompiler0},
  {kLayer6, {1, 512, 512, 32768}, Source::estimated, 64, kConfig12, kKernels0, {2}, {kCode42}, kCompiler0},
  {kLayer7, {1, 1, 1, 768}, Source::estimated, 64, kConfig0, kKernels0, {12}, {kCode39}, kCompiler0},
  {kLayer7, {1, 1, 1, 4096}, Source::estimated, 64, kConfig0, kKernels0, {12}, {kCode39}, kCompiler0},
  {kLayer7, {1, 1, 1, 32768}, Source::estimated, 64, kConfig35, kKernels0, {12}, {kCode39}, kCompiler0},
  {kLayer7, {1, 8, 8, 768}, Source::estimated, 64, kConfig39, kKernels0, {7}, {kCode43}, kCompiler0},
  {kLayer7, {1, 8, 8, 4096}, Source::estimated, 64, kConfig37, kKernels0, {3}, {kCode41}, kCompiler0},
  {kLayer7, {1, 8, 8, 32768}, Source::estimated, 64, kConfig38, kKernels0, {3}, {kCode41}, kCompiler0},
  {kLayer7, {1, 512, 512, 768}, Source::estimated, 64, kConfig12, kKernels0, {2}, {kCode42}, kCompiler0},
  {kLayer7, {1, 512, 512, 4096}, Source::estimated, 64, kConfig12, kKernels0, {2}, {kCode42}, kCompiler0},
  {kLayer7, {1, 512, 512, 32768}, Source::estimated, 64, kConfig12, kKernels0, {2}, {kCode42}, kCompiler0},
  {kLayer8, {1, 1, 1, 512}, Source::estimated, 64, kConfig0, kKernels0, {12}, {kCode44}, kCompiler0},
  {kLayer8, {1, 1, 1, 4096}, Source::estimated, 64, kConfig3, kKernels0, {7}, {kCode45}, kCompiler0},
  {kLayer8, {1, 1, 1, 32768}, Source::estimated, 64, kConfig40, kKernels0, {7}, {kCode45}, kCompiler0},
  {kLayer8, {1, 16, 16, 512}, Source::estimated, 64, kConfig41, kKernels0, {6}, {kCode46}, kCompiler0},
  {kLayer8, {1, 16, 16, 4096}, Source::estimated, 64, kConfig38, kKernels0, {3}, {kCode47}, kCompiler0},
  {kLayer8, {1, 16, 16, 32768}, Source::estimated, 64, kConfig38, kKernels0, {3}, {kCode47}, kCompiler0},
  {kLayer8, {1, 512, 512, 512}, Source::estimated, 64, kConfig12, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer8, {1, 512, 512, 4096}, Source::estimated, 64, kConfig12, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer8, {1, 512, 512, 32768}, Source::estimated, 64, kConfig25, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer9, {1, 1, 1, 768}, Source::estimated, 64, kConfig0, kKernels0, {12}, {kCode44}, kCompiler0},
  {kLayer9, {1, 1, 1, 4096}, Source::estimated, 64, kConfig3, kKernels0, {7}, {kCode45}, kCompiler0},
  {kLayer9, {1, 1, 1, 32768}, Source::estimated, 64, kConfig40, kKernels0, {7}, {kCode45}, kCompiler0},
  {kLayer9, {1, 8, 8, 768}, Source::estimated, 64, kConfig37, kKernels0, {3}, {kCode47}, kCompiler0},
  {kLayer9, {1, 8, 8, 4096}, Source::estimated, 64, kConfig38, kKernels0, {3}, {kCode47}, kCompiler0},
  {kLayer9, {1, 8, 8, 32768}, Source::estimated, 64, kConfig38, kKernels0, {3}, {kCode47}, kCompiler0},
  {kLayer9, {1, 512, 512, 768}, Source::estimated, 64, kConfig12, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer9, {1, 512, 512, 4096}, Source::estimated, 64, kConfig12, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer9, {1, 512, 512, 32768}, Source::estimated, 64, kConfig30, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer10, {1, 1, 1, 512}, Source::estimated, 64, kConfig17, kKernels0, {7}, {kCode49}, kCompiler0},
  {kLayer10, {1, 1, 1, 4096}, Source::estimated, 64, kConfig17, kKernels0, {7}, {kCode49}, kCompiler0},
  {kLayer10, {1, 1, 1, 32768}, Source::estimated, 64, kConfig3, kKernels0, {7}, {kCode49}, kCompiler0},
  {kLayer10, {1, 16, 16, 512}, Source::estimated, 64, kConfig41, kKernels0, {6}, {kCode50}, kCompiler0},
  {kLayer10, {1, 16, 16, 4096}, Source::estimated, 64, kConfig38, kKernels0, {3}, {kCode51}, kCompiler0},
  {kLayer10, {1, 16, 16, 32768}, Source::estimated, 64, kConfig38, kKernels0, {3}, {kCode51}, kCompiler0},
  {kLayer10, {1, 512, 512, 512}, Source::estimated, 64, kConfig12, kKernels0, {2}, {kCode52}, kCompiler0},
  {kLayer10, {1, 512, 512, 4096}, Source::estimated, 64, kConfig12, kKernels0, {2}, {kCode52}, kCompiler0},
  {kLayer10, {1, 512, 512, 32768}, Source::estimated, 64, kConfig25, kKernels0, {2}, {kCode52}, kCompiler0},
  {kLayer11, {1, 1, 1, 768}, Source::estimated, 64, kConfig17, kKernels0, {7}, {kCode49}, kCompiler0},
  {kLayer11, {1, 1, 1, 4096}, Source::estimated, 64, kConfig17, kKernels0, {7}, {kCode49}, kCompiler0},
  {kLayer11, {1, 1, 1, 32768}, Source::estimated, 64, kConfig3, kKernels0, {7}, {kCode49}, kCompiler0},
  {kLayer11, {1, 8, 8, 768}, Source::estimated, 64, kConfig37, kKernels0, {3}, {kCode51}, kCompiler0},
  {kLayer11, {1, 8, 8, 4096}, Source::estimated, 64, kConfig38, kKernels0, {3}, {kCode51}, kCompiler0},
  {kLayer11, {1, 8, 8, 32768}, Source::estimated, 64, kConfig38, kKernels0, {3}, {kCode51}, kCompiler0},
  {kLayer11, {1, 512, 512, 768}, Source::estimated, 64, kConfig12, kKernels0, {2}, {kCode52}, kCompiler0},
  {kLayer11, {1, 512, 512, 4096}, Source::estimated, 64, kConfig12, kKernels0, {2}, {kCode52}, kCompiler0},
  {kLayer11, {1, 512, 512, 32768}, Source::estimated, 64, kConfig30, kKernels0, {2}, {kCode52}, kCompiler0},
  {kLayer12, {1, 1, 1, 1024}, Source::estimated, 64, kConfig42, kKernels0, {9}, {kCode53}, kCompiler0},
  {kLayer12, {1, 1, 1, 4096}, Source::estimated, 64, kConfig42, kKernels0, {9}, {kCode53}, kCompiler0},
  {kLayer12, {1, 1, 1, 16384}, Source::estimated, 64, kConfig42, kKernels0, {9}, {kCode53}, kCompiler0},
  {kLayer12, {4, 4, 1, 1024}, Source::estimated, 64, kConfig2, kKernels0, {9}, {kCode54}, kCompiler0},
  {kLayer12, {4, 4, 1, 4096}, Source::estimated, 64, kConfig2, kKernels0, {9}, {kCode54}, kCompiler0},
  {kLayer12, {4, 4, 1, 16384}, Source::estimated, 64, kConfig2, kKernels0, {9}, {kCode54}, kCompiler0},
  {kLayer12, {32, 32, 1, 1024}, Source::estimated, 64, kConfig2, kKernels0, {9}, {kCode54}, kCompiler0},
  {kLayer12, {32, 32, 1, 4096}, Source::estimated, 64, kConfig2, kKernels0, {9}, {kCode54}, kCompiler0},
  {kLayer12, {1, 4, 4, 2048}, Source::estimated, 64, kConfig43, kKernels0, {4}, {kCode55}, kCompiler0},
  {kLayer12, {1, 4, 4, 16384}, Source::estimated, 64, kConfig43, kKernels0, {4}, {kCode55}, kCompiler0},
  {kLayer12, {32, 128, 4, 2048}, Source::estimated, 64, kConfig44, kKernels0, {4}, {kCode56}, kCompiler0},
  {kLayer12, {1, 64, 64, 512}, Source::estimated, 64, kConfig45, kKernels0, {2}, {kCode57}, kCompiler0},
  {kLayer12, {1, 64, 64, 16384}, Source::estimated, 64, kConfig46, kKernels0, {9}, {kCode58}, kCompiler0},
  {kLayer12, {8, 512, 64, 512}, Source::estimated, 64, kConfig34, kKernels0, {9}, {kCode58}, kCompiler0},
  {kLayer12, {8, 512, 64, 16384}, Source::estimated, 64, kConfig47, kKernels0, {2}, {kCode59}, kCompiler0},
  {kLayer12, {32, 95, 64, 512}, Source::estimated, 64, kConfig48, kKernels0, {2}, {kCode60}, kCompiler0},
  {kLayer12, {32, 543, 512, 512}, Source::estimated, 64, kConfig49, kKernels0, {2, 4}, {kCode61, kCode56}, kCompiler0},
  {kLayer12, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode61}, kCompiler0},
  {kLayer12, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode61}, kCompiler0},
  {kLayer12, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode61}, kCompiler0},
  {kLayer12, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig51, kKernels0, {2}, {kCode62}, kCompiler0},
  {kLayer12, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode61}, kCompiler0},
  {kLayer13, {1, 1, 1, 1024}, Source::estimated, 64, kConfig52, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer13, {1, 1, 1, 4096}, Source::estimated, 64, kConfig52, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer13, {1, 1, 1, 16384}, Source::estimated, 64, kConfig52, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer13, {4, 4, 1, 1024}, Source::estimated, 64, kConfig53, kKernels0, {4}, {kCode64}, kCompiler0},
  {kLayer13, {4, 4, 1, 4096}, Source::estimated, 64, kConfig53, kKernels0, {4}, {kCode64}, kCompiler0},
  {kLayer13, {4, 4, 1, 16384}, Source::estimated, 64, kConfig53, kKernels0, {4}, {kCode64}, kCompiler0},
  {kLayer13, {32, 32, 1, 1024}, Source::estimated, 64, kConfig53, kKernels0, {4}, {kCode64}, kCompiler0},
  {kLayer13, {32, 32, 1, 4096}, Source::estimated, 64, kConfig53, kKernels0, {4}, {kCode64}, kCompiler0},
  {kLayer13, {32, 32, 1, 16384}, Source::estimated, 64, kConfig53, kKernels0, {4}, {kCode64}, kCompiler0},
  {kLayer13, {1, 4, 4, 2048}, Source::estimated, 64, kConfig39, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer13, {1, 4, 4, 16384}, Source::estimated, 64, kConfig39, kKernels0, {4}, {kCode63}, kCompiler0},
  {kLayer13, {32, 128, 4, 2048}, Source::estimated, 64, kConfig53, kKernels0, {4}, {kCode64}, kCompiler0},
  {kLayer13, {32, 128, 4, 16384}, Source::estimated, 64, kConfig53, kKernels0, {4}, {kCode64}, kCompiler0},
  {kLayer13, {1, 64, 64, 512}, Source::estimated, 64, kConfig54, kKernels0, {2}, {kCode65}, kCompiler0},
  {kLayer13, {1, 64, 64, 16384}, Source::estimated, 64, kConfig55, kKernels0, {4}, {kCode66}, kCompiler0},
  {kLayer13, {8, 512, 64, 512}, Source::estimated, 64, kConfig56, kKernels0, {4}, {kCode66}, kCompiler0},
  {kLayer13, {8, 512, 64, 16384}, Source::estimated, 64, kConfig57, kKernels0, {4}, {kCode67}, kCompiler0},
  {kLayer13, {32, 95, 64, 512}, Source::estimated, 64, kConfig19, kKernels0, {4}, {kCode68}, kCompiler0},
  {kLayer13, {32, 95, 64, 16384}, Source::estimated, 64, kConfig58, kKernels0, {2, 4}, {kCode65, kCode64}, kCompiler0},
  {kLayer13, {32, 543, 512, 512}, Source::estimated, 64, kConfig59, kKernels0, {2, 4}, {kCode69, kCode64}, kCompiler0},
  {kLayer13, {32, 543, 512, 16384}, Source::estimated, 64, kConfig60, kKernels0, {2, 4}, {kCode70, kCode64}, kCompiler0},
  {kLayer13, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode69}, kCompiler0},
  {kLayer13, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode69}, kCompiler0},
  {kLayer13, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode69}, kCompiler0},
  {kLayer13, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig51, kKernels0, {2}, {kCode70}, kCompiler0},
  {kLayer13, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig61, kKernels0, {3, 4}, {kCode71, kCode64}, kCompiler0},
  {kLayer13, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig62, kKernels0, {3}, {kCode71}, kCompiler0},
  {kLayer14, {1, 1, 1, 512}, Source::estimated, 64, kConfig42, kKernels0, {9}, {kCode72}, kCompiler0},
  {kLayer14, {1, 1, 1, 4096}, Source::estimated, 64, kConfig42, kKernels0, {9}, {kCode72}, kCompiler0},
  {kLayer14, {1, 1, 1, 32768}, Source::estimated, 64, kConfig42, kKernels0, {9}, {kCode72}, kCompiler0},
  {kLayer14, {1, 16, 16, 512}, Source::estimated, 64, kConfig43, kKernels0, {4}, {kCode73}, kCompiler0},
  {kLayer14, {1, 16, 16, 4096}, Source::estimated, 64, kConfig43, kKernels0, {4}, {kCode73}, kCompiler0},
  {kLayer14, {1, 16, 16, 32768}, Source::estimated, 64, kConfig43, kKernels0, {4}, {kCode73}, kCompiler0},
  {kLayer14, {1, 512, 512, 512}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode74}, kCompiler0},
  {kLayer14, {1, 512, 512, 4096}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode74}, kCompiler0},
  {kLayer14, {1, 512, 512, 32768}, Source::estimated, 64, kConfig63, kKernels0, {2}, {kCode74}, kCompiler0},
  {kLayer15, {1, 1, 1, 512}, Source::estimated, 64, kConfig64, kKernels0, {2}, {kCode75}, kCompiler0},
  {kLayer15, {1, 1, 1, 4096}, Source::estimated, 64, kConfig0, kKernels0, {9}, {kCode76}, kCompiler0},
  {kLayer15, {1, 1, 1, 32768}, Source::estimated, 64, kConfig0, kKernels0, {9}, {kCode76}, kCompiler0},
  {kLayer15, {1, 16, 16, 512}, Source::estimated, 64, kConfig65, kKernels0, {4}, {kCode77}, kCompiler0},
  {kLayer15, {1, 16, 16, 4096}, Source::estimated, 64, kConfig65, kKernels0, {4}, {kCode77}, kCompiler0},
  {kLayer15, {1, 16, 16, 32768}, Source::estimated, 64, kConfig65, kKernels0, {4}, {kCode77}, kCompiler0},
  {kLayer15, {1, 512, 512, 512}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode78}, kCompiler0},
  {kLayer15, {1, 512, 512, 4096}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode78}, kCompiler0},
  {kLayer15, {1, 512, 512, 32768}, Source::estimated, 64, kConfig63, kKernels0, {2}, {kCode78}, kCompiler0},
  {kLayer16, {1, 1, 1, 512}, Source::estimated, 64, kConfig66, kKernels0, {4}, {kCode79}, kCompiler0},
  {kLayer16, {1, 1, 1, 4096}, Source::estimated, 64, kConfig66, kKernels0, {4}, {kCode79}, kCompiler0},
  {kLayer16, {1, 1, 1, 32768}, Source::estimated, 64, kConfig66, kKernels0, {4}, {kCode79}, kCompiler0},
  {kLayer16, {1, 16, 16, 512}, Source::estimated, 64, kConfig64, kKernels0, {2}, {kCode80}, kCompiler0},
  {kLayer16, {1, 16, 16, 4096}, Source::estimated, 64, kConfig67, kKernels0, {2}, {kCode80}, kCompiler0},
  {kLayer16, {1, 16, 16, 32768}, Source::estimated, 64, kConfig67, kKernels0, {2}, {kCode80}, kCompiler0},
  {kLayer16, {1, 512, 512, 512}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode81}, kCompiler0},
  {kLayer16, {1, 512, 512, 4096}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode81}, kCompiler0},
  {kLayer16, {1, 512, 512, 32768}, Source::estimated, 64, kConfig63, kKernels0, {2}, {kCode81}, kCompiler0},
  {kLayer17, {1, 1, 1, 1024}, Source::estimated, 64, kConfig0, kKernels1, {6}, {kCode82}, kCompiler0},
  {kLayer17, {1, 1, 1, 8192}, Source::estimated, 64, kConfig0, kKernels1, {6}, {kCode82}, kCompiler0},
  {kLayer17, {1, 1, 1, 131072}, Source::estimated, 64, kConfig68, kKernels1, {3}, {kCode83}, kCompiler0},
  {kLayer17, {4, 4, 1, 1024}, Source::estimated, 64, kConfig2, kKernels1, {6}, {kCode84}, kCompiler0},
  {kLayer17, {4, 4, 1, 8192}, Source::estimated, 64, kConfig2, kKernels1, {6}, {kCode84}, kCompiler0},
  {kLayer17, {4, 4, 1, 131072}, Source::estimated, 64, kConfig2, kKernels1, {6}, {kCode84}, kCompiler0},
  {kLayer17, {32, 32, 1, 1024}, Source::estimated, 64, kConfig2, kKernels1, {6}, {kCode84}, kCompiler0},
  {kLayer17, {32, 32, 1, 8192}, Source::estimated, 64, kConfig2, kKernels1, {6}, {kCode84}, kCompiler0},
  {kLayer17, {1, 512, 512, 512}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode85}, kCompiler0},
  {kLayer17, {1, 512, 512, 8192}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode85}, kCompiler0},
  {kLayer17, {1, 2048, 2048, 2048}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode85}, kCompiler0},
  {kLayer17, {4, 8192, 2048, 2048}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode85}, kCompiler0},
  {kLayer18, {1, 1, 1, 1024}, Source::estimated, 64, kConfig69, kKernels1, {3}, {kCode86}, kCompiler0},
  {kLayer18, {1, 1, 1, 8192}, Source::estimated, 64, kConfig69, kKernels1, {3}, {kCode86}, kCompiler0},
  {kLayer18, {1, 1, 1, 131072}, Source::estimated, 64, kConfig69, kKernels1, {3}, {kCode86}, kCompiler0},
  {kLayer18, {4, 4, 1, 1024}, Source::estimated, 64, kConfig44, kKernels1, {3}, {kCode87}, kCompiler0},
  {kLayer18, {4, 4, 1, 8192}, Source::estimated, 64, kConfig44, kKernels1, {3}, {kCode87}, kCompiler0},
  {kLayer18, {4, 4, 1, 131072}, Source::estimated, 64, kConfig44, kKernels1, {3}, {kCode87}, kCompiler0},
  {kLayer18, {32, 32, 1, 1024}, Source::estimated, 64, kConfig44, kKernels1, {3}, {kCode87}, kCompiler0},
  {kLayer18, {32, 32, 1, 8192}, Source::estimated, 64, kConfig44, kKernels1, {3}, {kCode87}, kCompiler0},
  {kLayer18, {1, 512, 512, 512}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode88}, kCompiler0},
  {kLayer18, {1, 512, 512, 8192}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode88}, kCompiler0},
  {kLayer18, {1, 2048, 2048, 2048}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode88}, kCompiler0},
  {kLayer18, {4, 8192, 2048, 2048}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode88}, kCompiler0},
  {kLayer19, {1, 1, 1, 1024}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer19, {1, 1, 1, 4096}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer19, {1, 1, 1, 16384}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer19, {4, 4, 1, 1024}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer19, {4, 4, 1, 4096}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer19, {4, 4, 1, 16384}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer19, {32, 32, 1, 1024}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer19, {32, 32, 1, 4096}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer19, {32, 32, 1, 16384}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer19, {1, 4, 4, 2048}, Source::estimated, 64, kConfig70, kKernels0, {3}, {kCode91}, kCompiler0},
  {kLayer19, {1, 4, 4, 16384}, Source::estimated, 64, kConfig70, kKernels0, {3}, {kCode91}, kCompiler0},
  {kLayer19, {32, 128, 4, 2048}, Source::estimated, 64, kConfig44, kKernels0, {3}, {kCode92}, kCompiler0},
  {kLayer19, {32, 128, 4, 16384}, Source::estimated, 64, kConfig44, kKernels0, {3}, {kCode92}, kCompiler0},
  {kLayer19, {1, 64, 64, 512}, Source::estimated, 64, kConfig71, kKernels0, {2}, {kCode93}, kCompiler0},
  {kLayer19, {1, 64, 64, 16384}, Source::estimated, 64, kConfig72, kKernels0, {3}, {kCode94}, kCompiler0},
  {kLayer19, {8, 512, 64, 512}, Source::estimated, 64, kConfig24, kKernels0, {3}, {kCode94}, kCompiler0},
  {kLayer19, {8, 512, 64, 16384}, Source::estimated, 64, kConfig73, kKernels0, {3}, {kCode95}, kCompiler0},
  {kLayer19, {32, 95, 64, 512}, Source::estimated, 64, kConfig71, kKernels0, {2}, {kCode93}, kCompiler0},
  {kLayer19, {32, 95, 64, 16384}, Source::estimated, 64, kConfig74, kKernels0, {2}, {kCode96}, kCompiler0},
  {kLayer19, {32, 543, 512, 512}, Source::estimated, 64, kConfig49, kKernels0, {2, 3}, {kCode97, kCode92}, kCompiler0},
  {kLayer19, {32, 543, 512, 16384}, Source::estimated, 64, kConfig75, kKernels0, {2, 3}, {kCode98, kCode92}, kCompiler0},
  {kLayer19, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer19, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig63, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer19, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer19, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig51, kKernels0, {2}, {kCode98}, kCompiler0},
  {kLayer19, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig49, kKernels0, {2, 3}, {kCode97, kCode92}, kCompiler0},
  {kLayer19, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer20, {1, 1, 1, 1024}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer20, {1, 1, 1, 4096}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer20, {1, 1, 1, 16384}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer20, {4, 4, 1, 1024}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer20, {4, 4, 1, 4096}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer20, {4, 4, 1, 16384}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer20, {32, 32, 1, 1024}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer20, {32, 32, 1, 4096}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer20, {32, 32, 1, 16384}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer20, {1, 4, 4, 2048}, Source::estimated, 64, kConfig70, kKernels0, {3}, {kCode91}, kCompiler0},
  {kLayer20, {1, 4, 4, 16384}, Source::estimated, 64, kConfig70, kKernels0, {3}, {kCode91}, kCompiler0},
  {kLayer20, {32, 128, 4, 2048}, Source::estimated, 64, kConfig44, kKernels0, {3}, {kCode92}, kCompiler0},
  {kLayer20, {32, 128, 4, 16384}, Source::estimated, 64, kConfig44, kKernels0, {3}, {kCode92}, kCompiler0},
  {kLayer20, {1, 64, 64, 512}, Source::estimated, 64, kConfig76, kKernels0, {3}, {kCode99}, kCompiler0},
  {kLayer20, {1, 64, 64, 16384}, Source::estimated, 64, kConfig77, kKernels0, {3}, {kCode94}, kCompiler0},
  {kLayer20, {8, 512, 64, 512}, Source::estimated, 64, kConfig27, kKernels0, {4}, {kCode100}, kCompiler0},
  {kLayer20, {8, 512, 64, 16384}, Source::estimated, 64, kConfig73, kKernels0, {3}, {kCode95}, kCompiler0},
  {kLayer20, {32, 95, 64, 512}, Source::estimated, 64, kConfig71, kKernels0, {2}, {kCode93}, kCompiler0},
  {kLayer20, {32, 95, 64, 16384}, Source::estimated, 64, kConfig74, kKernels0, {2}, {kCode96}, kCompiler0},
  {kLayer20, {32, 543, 512, 512}, Source::estimated, 64, kConfig49, kKernels0, {2, 3}, {kCode97, kCode92}, kCompiler0},
  {kLayer20, {32, 543, 512, 16384}, Source::estimated, 64, kConfig75, kKernels0, {2, 3}, {kCode98, kCode92}, kCompiler0},
  {kLayer20, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer20, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer20, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer20, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig51, kKernels0, {2}, {kCode98}, kCompiler0},
  {kLayer20, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig49, kKernels0, {2, 3}, {kCode97, kCode92}, kCompiler0},
  {kLayer20, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer21, {1, 1, 1, 128}, Source::estimated, 64, kConfig78, kKernels1, {3}, {kCode91}, kCompiler0},
  {kLayer21, {1, 1, 1, 1024}, Source::estimated, 64, kConfig35, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer21, {1, 1, 1, 4096}, Source::estimated, 64, kConfig35, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer21, {1, 1, 1, 16384}, Source::estimated, 64, kConfig35, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer21, {1, 1, 1, 131072}, Source::estimated, 64, kConfig35, kKernels1, {6}, {kCode89}, kCompiler0},
  {kLayer21, {4, 4, 1, 128}, Source::estimated, 64, kConfig78, kKernels1, {3}, {kCode91}, kCompiler0},
  {kLayer21, {4, 4, 1, 1024}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer21, {4, 4, 1, 4096}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer21, {4, 4, 1, 16384}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer21, {4, 4, 1, 131072}, Source::estimated, 64, kConfig2, kKernels1, {6}, {kCode90}, kCompiler0},
  {kLayer21, {16, 16, 1, 128}, Source::estimated, 64, kConfig79, kKernels1, {6}, {kCode89}, kCompiler0},
  {kLayer21, {16, 16, 1, 1024}, Source::estimated, 64, kConfig2, kKernels1, {6}, {kCode90}, kCompiler0},
  {kLayer21, {16, 16, 1, 4096}, Source::estimated, 64, kConfig2, kKernels1, {6}, {kCode90}, kCompiler0},
  {kLayer21, {16, 16, 1, 16384}, Source::estimated, 64, kConfig2, kKernels1, {6}, {kCode90}, kCompiler0},
  {kLayer21, {16, 16, 1, 131072}, Source::estimated, 64, kConfig2, kKernels1, {6}, {kCode90}, kCompiler0},
  {kLayer21, {32, 32, 1, 128}, Source::estimated, 64, kConfig79, kKernels1, {6}, {kCode89}, kCompiler0},
  {kLayer21, {32, 32, 1, 1024}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer21, {32, 32, 1, 4096}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer21, {32, 32, 1, 16384}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer21, {128, 128, 1, 128}, Source::estimated, 64, kConfig79, kKernels1, {6}, {kCode89}, kCompiler0},
  {kLayer21, {128, 128, 1, 1024}, Source::estimated, 64, kConfig2, kKernels1, {6}, {kCode90}, kCompiler0},
  {kLayer21, {128, 128, 1, 4096}, Source::estimated, 64, kConfig2, kKernels1, {6}, {kCode90}, kCompiler0},
  {kLayer21, {128, 128, 1, 16384}, Source::estimated, 64, kConfig2, kKernels1, {6}, {kCode90}, kCompiler0},
  {kLayer21, {1, 4, 4, 256}, Source::estimated, 64, kConfig66, kKernels1, {3}, {kCode91}, kCompiler0},
  {kLayer21, {1, 4, 4, 2048}, Source::estimated, 64, kConfig70, kKernels0, {3}, {kCode91}, kCompiler0},
  {kLayer21, {1, 4, 4, 16384}, Source::estimated, 64, kConfig70, kKernels0, {3}, {kCode91}, kCompiler0},
  {kLayer21, {8, 11, 4, 512}, Source::estimated, 64, kConfig66, kKernels1, {3}, {kCode91}, kCompiler0},
  {kLayer21, {8, 11, 4, 16384}, Source::estimated, 64, kConfig44, kKernels1, {3}, {kCode92}, kCompiler0},
  {kLayer21, {8, 32, 4, 256}, Source::estimated, 64, kConfig78, kKernels1, {3}, {kCode91}, kCompiler0},
  {kLayer21, {8, 32, 4, 2048}, Source::estimated, 64, kConfig71, kKernels1, {2}, {kCode93}, kCompiler0},
  {kLayer21, {8, 32, 4, 16384}, Source::estimated, 64, kConfig74, kKernels1, {2}, {kCode96}, kCompiler0},
  {kLayer21, {32, 35, 4, 512}, Source::estimated, 64, kConfig78, kKernels1, {3}, {kCode91}, kCompiler0},
  {kLayer21, {32, 35, 4, 16384}, Source::estimated, 64, kConfig44, kKernels1, {3}, {kCode92}, kCompiler0},
  {kLayer21, {32, 128, 4, 256}, Source::estimated, 64, kConfig71, kKernels1, {2}, {kCode93}, kCompiler0},
  {kLayer21, {32, 128, 4, 2048}, Source::estimated, 64, kConfig71, kKernels0, {2}, {kCode93}, kCompiler0},
  {kLayer21, {32, 128, 4, 16384}, Source::estimated, 64, kConfig74, kKernels0, {2}, {kCode96}, kCompiler0},
  {kLayer21, {1, 16, 16, 256}, Source::estimated, 64, kConfig80, kKernels1, {2}, {kCode93}, kCompiler0},
  {kLayer21, {1, 16, 16, 2048}, Source::estimated, 64, kConfig81, kKernels1, {3}, {kCode99}, kCompiler0},
  {kLayer21, {1, 16, 16, 16384}, Source::estimated, 64, kConfig72, kKernels1, {3}, {kCode94}, kCompiler0},
  {kLayer21, {8, 128, 16, 256}, Source::estimated, 64, kConfig24, kKernels1, {3}, {kCode94}, kCompiler0},
  {kLayer21, {8, 128, 16, 2048}, Source::estimated, 64, kConfig24, kKernels1, {3}, {kCode94}, kCompiler0},
  {kLayer21, {8, 128, 16, 16384}, Source::estimated, 64, kConfig73, kKernels1, {3}, {kCode95}, kCompiler0},
  {kLayer21, {32, 512, 16, 256}, Source::estimated, 64, kConfig27, kKernels1, {4}, {kCode100}, kCompiler0},
  {kLayer21, {32, 512, 16, 2048}, Source::estimated, 64, kConfig24, kKernels1, {3}, {kCode94}, kCompiler0},
  {kLayer21, {32, 512, 16, 16384}, Source::estimated, 64, kConfig73, kKernels1, {3}, {kCode95}, kCompiler0},
  {kLayer21, {1, 64, 64, 512}, Source::estimated, 64, kConfig76, kKernels0, {3}, {kCode99}, kCompiler0},
  {kLayer21, {1, 64, 64, 16384}, Source::estimated, 64, kConfig82, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer21, {8, 71, 64, 512}, Source::estimated, 64, kConfig71, kKernels1, {2}, {kCode93}, kCompiler0},
  {kLayer21, {8, 71, 64, 16384}, Source::estimated, 64, kConfig83, kKernels1, {3, 3}, {kCode99, kCode92}, kCompiler0},
  {kLayer21, {8, 512, 64, 512}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer21, {8, 512, 64, 16384}, Source::estimated, 64, kConfig51, kKernels0, {2}, {kCode98}, kCompiler0},
  {kLayer21, {32, 95, 64, 512}, Source::estimated, 64, kConfig71, kKernels0, {2}, {kCode93}, kCompiler0},
  {kLayer21, {32, 95, 64, 16384}, Source::estimated, 64, kConfig74, kKernels0, {2}, {kCode96}, kCompiler0},
  {kLayer21, {32, 2048, 64, 512}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode97}, kCompiler0},
  {kLayer21, {32, 2048, 64, 16384}, Source::estimated, 64, kConfig51, kKernels1, {2}, {kCode98}, kCompiler0},
  {kLayer21, {1, 128, 128, 128}, Source::estimated, 64, kConfig76, kKernels1, {3}, {kCode99}, kCompiler0},
  {kLayer21, {8, 1024, 128, 128}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode97}, kCompiler0},
  {kLayer21, {64, 8192, 128, 128}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode97}, kCompiler0},
  {kLayer21, {1, 256, 256, 256}, Source::estimated, 64, kConfig84, kKernels1, {6}, {kCode101}, kCompiler0},
  {kLayer21, {1, 256, 256, 2048}, Source::estimated, 64, kConfig24, kKernels1, {3}, {kCode94}, kCompiler0},
  {kLayer21, {1, 256, 256, 16384}, Source::estimated, 64, kConfig51, kKernels1, {2}, {kCode98}, kCompiler0},
  {kLayer21, {4, 1024, 256, 256}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode97}, kCompiler0},
  {kLayer21, {4, 1024, 256, 16384}, Source::estimated, 64, kConfig51, kKernels1, {2}, {kCode98}, kCompiler0},
  {kLayer21, {8, 2048, 256, 2048}, Source::estimated, 64, kConfig51, kKernels1, {2}, {kCode98}, kCompiler0},
  {kLayer21, {32, 8192, 256, 256}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode97}, kCompiler0},
  {kLayer21, {32, 8192, 256, 16384}, Source::estimated, 64, kConfig51, kKernels1, {2}, {kCode98}, kCompiler0},
  {kLayer21, {2, 1024, 512, 512}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode97}, kCompiler0},
  {kLayer21, {8, 519, 512, 512}, Source::estimated, 64, kConfig49, kKernels1, {2, 3}, {kCode97, kCode92}, kCompiler0},
  {kLayer21, {8, 519, 512, 16384}, Source::estimated, 64, kConfig49, kKernels1, {2, 3}, {kCode97, kCode92}, kCompiler0},
  {kLayer21, {16, 8192, 512, 512}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode97}, kCompiler0},
  {kLayer21, {32, 543, 512, 512}, Source::estimated, 64, kConfig49, kKernels0, {2, 3}, {kCode97, kCode92}, kCompiler0},
  {kLayer21, {32, 543, 512, 16384}, Source::estimated, 64, kConfig49, kKernels0, {2, 3}, {kCode97, kCode92}, kCompiler0},
  {kLayer21, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer21, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig51, kKernels0, {2}, {kCode98}, kCompiler0},
  {kLayer21, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer21, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig51, kKernels0, {2}, {kCode98}, kCompiler0},
  {kLayer21, {1, 2048, 2048, 2048}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode97}, kCompiler0},
  {kLayer21, {8, 2055, 2048, 2048}, Source::estimated, 64, kConfig49, kKernels1, {2, 3}, {kCode97, kCode92}, kCompiler0},
  {kLayer21, {8, 2055, 2048, 16384}, Source::estimated, 64, kConfig49, kKernels1, {2, 3}, {kCode97, kCode92}, kCompiler0},
  {kLayer21, {8, 16384, 2048, 2048}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode97}, kCompiler0},
  {kLayer21, {32, 2079, 2048, 2048}, Source::estimated, 64, kConfig49, kKernels1, {2, 3}, {kCode97, kCode92}, kCompiler0},
  {kLayer21, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig49, kKernels0, {2, 3}, {kCode97, kCode92}, kCompiler0},
  {kLayer21, {2, 8192, 4096, 4096}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode97}, kCompiler0},
  {kLayer21, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer21, {1, 8192, 8192, 32768}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode97}, kCompiler0},
  {kLayer22, {1, 1, 1, 128}, Source::estimated, 64, kConfig78, kKernels1, {3}, {kCode91}, kCompiler0},
  {kLayer22, {1, 1, 1, 512}, Source::estimated, 64, kConfig0, kKernels1, {6}, {kCode89}, kCompiler0},
  {kLayer22, {1, 1, 1, 1024}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer22, {1, 1, 1, 2048}, Source::estimated, 64, kConfig0, kKernels1, {6}, {kCode89}, kCompiler0},
  {kLayer22, {1, 1, 1, 4096}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer22, {1, 1, 1, 8192}, Source::estimated, 64, kConfig0, kKernels1, {6}, {kCode89}, kCompiler0},
  {kLayer22, {1, 1, 1, 16384}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer22, {1, 1, 1, 131072}, Source::estimated, 64, kConfig0, kKernels1, {6}, {kCode89}, kCompiler0},
  {kLayer22, {2, 2, 1, 128}, Source::estimated, 64, kConfig78, kKernels1, {3}, {kCode91}, kCompiler0},
  {kLayer22, {2, 2, 1, 512}, Source::estimated, 64, kConfig85, kKernels1, {6}, {kCode89}, kCompiler0},
  {kLayer22, {2, 2, 1, 1024}, Source::estimated, 64, kConfig2, kKernels1, {6}, {kCode90}, kCompiler0},
  {kLayer22, {2, 2, 1, 2048}, Source::estimated, 64, kConfig2, kKernels1, {6}, {kCode90}, kCompiler0},
  {kLayer22, {2, 2, 1, 4096}, Source::estimated, 64, kConfig2, kKernels1, {6}, {kCode90}, kCompiler0},
  {kLayer22, {2, 2, 1, 8192}, Source::estimated, 64, kConfig2, kKernels1, {6}, {kCode90}, kCompiler0},
  {kLayer22, {2, 2, 1, 16384}, Source::estimated, 64, kConfig2, kKernels1, {6}, {kCode90}, kCompiler0},
  {kLayer22, {2, 2, 1, 65536}, Source::estimated, 64, kConfig2, kKernels1, {6}, {kCode90}, kCompiler0},
  {kLayer22, {4, 4, 1, 128}, Source::estimated, 64, kConfig78, kKernels1, {3}, {kCode91}, kCompiler0},
  {kLayer22, {4, 4, 1, 512}, Source::estimated, 64, kConfig42, kKernels1, {6}, {kCode89}, kCompiler0},
  {kLayer22, {4, 4, 1, 1024}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer22, {4, 4, 1, 2048}, Source::estimated, 64, kConfig2, kKernels1, {6}, {kCode90}, kCompiler0},
  {kLayer22, {4, 4, 1, 4096}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer22, {4, 4, 1, 8192}, Source::estimated, 64, kConfig2, kKernels1, {6}, {kCode90}, kCompiler0},
  {kLayer22, {4, 4, 1, 16384}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer22, {4, 4, 1, 131072}, Source::estimated, 64, kConfig2, kKernels1, {6}, {kCode90}, kCompiler0},
  {kLayer22, {8, 8, 1, 128}, Source::estimated, 64, kConfig79, kKernels1, {6}, {kCode89}, kCompiler0},
  {kLayer22, {8, 8, 1, 1024}, Source::estimated, 64, kConfig2, kKernels1, {6}, {kCode90}, kCompiler0},
  {kLayer22, {8, 8, 1, 4096}, Source::estimated, 64, kConfig2, kKernels1, {6}, {kCode90}, kCompiler0},
  {kLayer22, {8, 8, 1, 16384}, Source::estimated, 64, kConfig2, kKernels1, {6}, {kCode90}, kCompiler0},
  {kLayer22, {8, 8, 1, 65536}, Source::estimated, 64, kConfig2, kKernels1, {6}, {kCode90}, kCompiler0},
  {kLayer22, {16, 16, 1, 128}, Source::estimated, 64, kConfig79, kKernels1, {6}, {kCode89}, kCompiler0},
  {kLayer22, {16, 16, 1, 1024}, Source::estimated, 64, kConfig2, kKernels1, {6}, {kCode90}, kCompiler0},
  {kLayer22, {16, 16, 1, 4096}, Source::estimated, 64, kConfig2, kKernels1, {6}, {kCode90}, kCompiler0},
  {kLayer22, {16, 16, 1, 16384}, Source::estimated, 64, kConfig2, kKernels1, {6}, {kCode90}, kCompiler0},
  {kLayer22, {32, 32, 1, 128}, Source::estimated, 64, kConfig79, kKernels1, {6}, {kCode89}, kCompiler0},
  {kLayer22, {32, 32, 1, 1024}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer22, {32, 32, 1, 4096}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer22, {32, 32, 1, 16384}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer22, {64, 64, 1, 128}, Source::estimated, 64, kConfig79, kKernels1, {6}, {kCode89}, kCompiler0},
  {kLayer22, {64, 64, 1, 1024}, Source::estimated, 64, kConfig2, kKernels1, {6}, {kCode90}, kCompiler0},
  {kLayer22, {64, 64, 1, 4096}, Source::estimated, 64, kConfig2, kKernels1, {6}, {kCode90}, kCompiler0},
  {kLayer22, {64, 64, 1, 16384}, Source::estimated, 64, kConfig2, kKernels1, {6}, {kCode90}, kCompiler0},
  {kLayer22, {128, 128, 1, 128}, Source::estimated, 64, kConfig79, kKernels1, {6}, {kCode89}, kCompiler0},
  {kLayer22, {128, 128, 1, 1024}, Source::estimated, 64, kConfig2, kKernels1, {6}, {kCode90}, kCompiler0},
  {kLayer22, {128, 128, 1, 4096}, Source::estimated, 64, kConfig2, kKernels1, {6}, {kCode90}, kCompiler0},
  {kLayer22, {1, 4, 4, 256}, Source::estimated, 64, kConfig66, kKernels1, {3}, {kCode91}, kCompiler0},
  {kLayer22, {1, 4, 4, 2048}, Source::estimated, 64, kConfig70, kKernels0, {3}, {kCode91}, kCompiler0},
  {kLayer22, {1, 4, 4, 16384}, Source::estimated, 64, kConfig70, kKernels0, {3}, {kCode91}, kCompiler0},
  {kLayer22, {1, 4, 4, 65536}, Source::estimated, 64, kConfig70, kKernels1, {3}, {kCode91}, kCompiler0},
  {kLayer22, {4, 16, 4, 65536}, Source::estimated, 64, kConfig44, kKernels1, {3}, {kCode92}, kCompiler0},
  {kLayer22, {8, 11, 4, 512}, Source::estimated, 64, kConfig66, kKernels1, {3}, {kCode91}, kCompiler0},
  {kLayer22, {8, 11, 4, 16384}, Source::estimated, 64, kConfig44, kKernels1, {3}, {kCode92}, kCompiler0},
  {kLayer22, {8, 32, 4, 256}, Source::estimated, 64, kConfig66, kKernels1, {3}, {kCode91}, kCompiler0},
  {kLayer22, {8, 32, 4, 2048}, Source::estimated, 64, kConfig44, kKernels1, {3}, {kCode92}, kCompiler0},
  {kLayer22, {8, 32, 4, 16384}, Source::estimated, 64, kConfig44, kKernels1, {3}, {kCode92}, kCompiler0},
  {kLayer22, {32, 35, 4, 512}, Source::estimated, 64, kConfig78, kKernels1, {3}, {kCode91}, kCompiler0},
  {kLayer22, {32, 35, 4, 16384}, Source::estimated, 64, kConfig44, kKernels1, {3}, {kCode92}, kCompiler0},
  {kLayer22, {32, 128, 4, 256}, Source::estimated, 64, kConfig78, kKernels1, {3}, {kCode91}, kCompiler0},
  {kLayer22, {32, 128, 4, 2048}, Source::estimated, 64, kConfig44, kKernels0, {3}, {kCode92}, kCompiler0},
  {kLayer22, {32, 128, 4, 16384}, Source::estimated, 64, kConfig44, kKernels0, {3}, {kCode92}, kCompiler0},
  {kLayer22, {1, 16, 16, 256}, Source::estimated, 64, kConfig80, kKernels1, {2}, {kCode93}, kCompiler0},
  {kLayer22, {1, 16, 16, 2048}, Source::estimated, 64, kConfig81, kKernels1, {3}, {kCode99}, kCompiler0},
  {kLayer22, {1, 16, 16, 16384}, Source::estimated, 64, kConfig86, kKernels1, {3}, {kCode99}, kCompiler0},
  {kLayer22, {1, 16, 16, 65536}, Source::estimated, 64, kConfig86, kKernels1, {3}, {kCode99}, kCompiler0},
  {kLayer22, {4, 64, 16, 65536}, Source::estimated, 64, kConfig87, kKernels1, {3}, {kCode102}, kCompiler0},
  {kLayer22, {8, 128, 16, 256}, Source::estimated, 64, kConfig76, kKernels1, {3}, {kCode99}, kCompiler0},
  {kLayer22, {8, 128, 16, 2048}, Source::estimated, 64, kConfig76, kKernels1, {3}, {kCode99}, kCompiler0},
  {kLayer22, {8, 128, 16, 16384}, Source::estimated, 64, kConfig87, kKernels1, {3}, {kCode102}, kCompiler0},
  {kLayer22, {32, 512, 16, 256}, Source::estimated, 64, kConfig76, kKernels1, {3}, {kCode99}, kCompiler0},
  {kLayer22, {32, 512, 16, 2048}, Source::estimated, 64, kConfig76, kKernels1, {3}, {kCode99}, kCompiler0},
  {kLayer22, {32, 512, 16, 16384}, Source::estimated, 64, kConfig87, kKernels1, {3}, {kCode102}, kCompiler0},
  {kLayer22, {1, 64, 64, 512}, Source::estimated, 64, kConfig76, kKernels0, {3}, {kCode99}, kCompiler0},
  {kLayer22, {1, 64, 64, 16384}, Source::estimated, 64, kConfig88, kKernels0, {2}, {kCode103}, kCompiler0},
  {kLayer22, {1, 64, 64, 65536}, Source::estimated, 64, kConfig88, kKernels1, {2}, {kCode103}, kCompiler0},
  {kLayer22, {4, 256, 64, 65536}, Source::estimated, 64, kConfig89, kKernels1, {2}, {kCode104}, kCompiler0},
  {kLayer22, {8, 71, 64, 512}, Source::estimated, 64, kConfig71, kKernels1, {2}, {kCode93}, kCompiler0},
  {kLayer22, {8, 71, 64, 16384}, Source::estimated, 64, kConfig83, kKernels1, {3, 3}, {kCode99, kCode92}, kCompiler0},
  {kLayer22, {8, 512, 64, 512}, Source::estimated, 64, kConfig90, kKernels0, {2}, {kCode103}, kCompiler0},
  {kLayer22, {8, 512, 64, 16384}, Source::estimated, 64, kConfig89, kKernels0, {2}, {kCode104}, kCompiler0},
  {kLayer22, {32, 95, 64, 512}, Source::estimated, 64, kConfig71, kKernels0, {2}, {kCode93}, kCompiler0},
  {kLayer22, {32, 95, 64, 16384}, Source::estimated, 64, kConfig74, kKernels0, {2}, {kCode96}, kCompiler0},
  {kLayer22, {32, 2048, 64, 512}, Source::estimated, 64, kConfig90, kKernels1, {2}, {kCode103}, kCompiler0},
  {kLayer22, {32, 2048, 64, 16384}, Source::estimated, 64, kConfig89, kKernels1, {2}, {kCode104}, kCompiler0},
  {kLayer22, {1, 128, 128, 128}, Source::estimated, 64, kConfig76, kKernels1, {3}, {kCode99}, kCompiler0},
  {kLayer22, {8, 1024, 128, 128}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode97}, kCompiler0},
  {kLayer22, {64, 8192, 128, 128}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode97}, kCompiler0},
  {kLayer22, {1, 256, 256, 256}, Source::estimated, 64, kConfig24, kKernels1, {3}, {kCode94}, kCompiler0},
  {kLayer22, {1, 256, 256, 2048}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode97}, kCompiler0},
  {kLayer22, {1, 256, 256, 16384}, Source::estimated, 64, kConfig91, kKernels1, {2}, {kCode97}, kCompiler0},
  {kLayer22, {4, 1024, 256, 256}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode97}, kCompiler0},
  {kLayer22, {4, 1024, 256, 16384}, Source::estimated, 64, kConfig51, kKernels1, {2}, {kCode98}, kCompiler0},
  {kLayer22, {8, 2048, 256, 2048}, Source::estimated, 64, kConfig51, kKernels1, {2}, {kCode98}, kCompiler0},
  {kLayer22, {32, 8192, 256, 256}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode97}, kCompiler0},
  {kLayer22, {32, 8192, 256, 16384}, Source::estimated, 64, kConfig51, kKernels1, {2}, {kCode98}, kCompiler0},
  {kLayer22, {1, 512, 512, 4096}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode97}, kCompiler0},
  {kLayer22, {1, 512, 512, 65536}, Source::estimated, 64, kConfig63, kKernels1, {2}, {kCode97}, kCompiler0},
  {kLayer22, {2, 1024, 512, 512}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode97}, kCompiler0},
  {kLayer22, {8, 519, 512, 512}, Source::estimated, 64, kConfig49, kKernels1, {2, 3}, {kCode97, kCode92}, kCompiler0},
  {kLayer22, {8, 519, 512, 16384}, Source::estimated, 64, kConfig49, kKernels1, {2, 3}, {kCode97, kCode92}, kCompiler0},
  {kLayer22, {16, 8192, 512, 512}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode97}, kCompiler0},
  {kLayer22, {32, 543, 512, 512}, Source::estimated, 64, kConfig49, kKernels0, {2, 3}, {kCode97, kCode92}, kCompiler0},
  {kLayer22, {32, 543, 512, 16384}, Source::estimated, 64, kConfig75, kKernels0, {2, 3}, {kCode98, kCode92}, kCompiler0},
  {kLayer22, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer22, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer22, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer22, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig51, kKernels0, {2}, {kCode98}, kCompiler0},
  {kLayer22, {1, 2048, 2048, 2048}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode97}, kCompiler0},
  {kLayer22, {1, 2048, 2048, 4096}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode97}, kCompiler0},
  {kLayer22, {1, 2048, 2048, 65536}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode97}, kCompiler0},
  {kLayer22, {8, 2055, 2048, 2048}, Source::estimated, 64, kConfig49, kKernels1, {2, 3}, {kCode97, kCode92}, kCompiler0},
  {kLayer22, {8, 2055, 2048, 16384}, Source::estimated, 64, kConfig49, kKernels1, {2, 3}, {kCode97, kCode92}, kCompiler0},
  {kLayer22, {8, 16384, 2048, 2048}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode97}, kCompiler0},
  {kLayer22, {32, 2079, 2048, 2048}, Source::estimated, 64, kConfig49, kKernels1, {2, 3}, {kCode97, kCode92}, kCompiler0},
  {kLayer22, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig49, kKernels0, {2, 3}, {kCode97, kCode92}, kCompiler0},
  {kLayer22, {1, 4096, 4096, 4096}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode97}, kCompiler0},
  {kLayer22, {1, 4096, 4096, 65536}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode97}, kCompiler0},
  {kLayer22, {2, 8192, 4096, 4096}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode97}, kCompiler0},
  {kLayer22, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer22, {1, 8192, 8192, 32768}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode97}, kCompiler0},
  {kLayer23, {1, 512, 512, 2048}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode105}, kCompiler0},
  {kLayer23, {4, 2048, 512, 2048}, Source::estimated, 64, kConfig51, kKernels1, {2}, {kCode106}, kCompiler0},
  {kLayer23, {1, 2048, 2048, 2048}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode105}, kCompiler0},
  {kLayer23, {1, 2048, 2048, 8192}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode105}, kCompiler0},
  {kLayer23, {4, 8192, 2048, 2048}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode105}, kCompiler0},
  {kLayer23, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode105}, kCompiler0},
  {kLayer24, {1, 512, 512, 2048}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode107}, kCompiler0},
  {kLayer24, {4, 2048, 512, 2048}, Source::estimated, 64, kConfig51, kKernels1, {2}, {kCode108}, kCompiler0},
  {kLayer24, {1, 2048, 2048, 2048}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode107}, kCompiler0},
  {kLayer24, {1, 2048, 2048, 8192}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode107}, kCompiler0},
  {kLayer24, {4, 8192, 2048, 2048}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode107}, kCompiler0},
  {kLayer24, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode107}, kCompiler0},
  {kLayer25, {1, 1, 1, 1024}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer25, {1, 1, 1, 4096}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer25, {1, 1, 1, 16384}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer25, {4, 4, 1, 1024}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer25, {4, 4, 1, 4096}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer25, {4, 4, 1, 16384}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer25, {32, 32, 1, 1024}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer25, {32, 32, 1, 4096}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer25, {32, 32, 1, 16384}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer25, {1, 4, 4, 2048}, Source::estimated, 64, kConfig69, kKernels0, {3}, {kCode91}, kCompiler0},
  {kLayer25, {1, 4, 4, 16384}, Source::estimated, 64, kConfig92, kKernels0, {2}, {kCode93}, kCompiler0},
  {kLayer25, {32, 128, 4, 2048}, Source::estimated, 64, kConfig71, kKernels0, {2}, {kCode93}, kCompiler0},
  {kLayer25, {32, 128, 4, 16384}, Source::estimated, 64, kConfig74, kKernels0, {2}, {kCode96}, kCompiler0},
  {kLayer25, {1, 64, 64, 512}, Source::estimated, 64, kConfig24, kKernels0, {3}, {kCode94}, kCompiler0},
  {kLayer25, {1, 64, 64, 16384}, Source::estimated, 64, kConfig77, kKernels0, {3}, {kCode94}, kCompiler0},
  {kLayer25, {8, 512, 64, 512}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer25, {8, 512, 64, 16384}, Source::estimated, 64, kConfig24, kKernels0, {3}, {kCode94}, kCompiler0},
  {kLayer25, {32, 95, 64, 512}, Source::estimated, 64, kConfig71, kKernels0, {2}, {kCode93}, kCompiler0},
  {kLayer25, {32, 95, 64, 16384}, Source::estimated, 64, kConfig74, kKernels0, {2}, {kCode96}, kCompiler0},
  {kLayer25, {32, 543, 512, 512}, Source::estimated, 64, kConfig49, kKernels0, {2, 3}, {kCode97, kCode92}, kCompiler0},
  {kLayer25, {32, 543, 512, 16384}, Source::estimated, 64, kConfig75, kKernels0, {2, 3}, {kCode98, kCode92}, kCompiler0},
  {kLayer25, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer25, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer25, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer25, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig51, kKernels0, {2}, {kCode98}, kCompiler0},
  {kLayer25, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig49, kKernels0, {2, 3}, {kCode97, kCode92}, kCompiler0},
  {kLayer25, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer26, {1, 1, 1, 1024}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode109}, kCompiler0},
  {kLayer26, {1, 1, 1, 4096}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode109}, kCompiler0},
  {kLayer26, {1, 1, 1, 16384}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode109}, kCompiler0},
  {kLayer26, {4, 4, 1, 1024}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode110}, kCompiler0},
  {kLayer26, {4, 4, 1, 4096}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode110}, kCompiler0},
  {kLayer26, {4, 4, 1, 16384}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode110}, kCompiler0},
  {kLayer26, {32, 32, 1, 1024}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode110}, kCompiler0},
  {kLayer26, {32, 32, 1, 4096}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode110}, kCompiler0},
  {kLayer26, {32, 32, 1, 16384}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode110}, kCompiler0},
  {kLayer26, {1, 4, 4, 2048}, Source::estimated, 64, kConfig69, kKernels0, {3}, {kCode111}, kCompiler0},
  {kLayer26, {1, 4, 4, 16384}, Source::estimated, 64, kConfig92, kKernels0, {2}, {kCode112}, kCompiler0},
  {kLayer26, {32, 128, 4, 2048}, Source::estimated, 64, kConfig71, kKernels0, {2}, {kCode112}, kCompiler0},
  {kLayer26, {32, 128, 4, 16384}, Source::estimated, 64, kConfig74, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer26, {1, 64, 64, 512}, Source::estimated, 64, kConfig24, kKernels0, {3}, {kCode114}, kCompiler0},
  {kLayer26, {1, 64, 64, 16384}, Source::estimated, 64, kConfig91, kKernels0, {2}, {kCode107}, kCompiler0},
  {kLayer26, {8, 512, 64, 512}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode107}, kCompiler0},
  {kLayer26, {8, 512, 64, 16384}, Source::estimated, 64, kConfig24, kKernels0, {3}, {kCode114}, kCompiler0},
  {kLayer26, {32, 95, 64, 512}, Source::estimated, 64, kConfig71, kKernels0, {2}, {kCode112}, kCompiler0},
  {kLayer26, {32, 95, 64, 16384}, Source::estimated, 64, kConfig74, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer26, {32, 543, 512, 512}, Source::estimated, 64, kConfig49, kKernels0, {2, 3}, {kCode107, kCode115}, kCompiler0},
  {kLayer26, {32, 543, 512, 16384}, Source::estimated, 64, kConfig75, kKernels0, {2, 3}, {kCode108, kCode115}, kCompiler0},
  {kLayer26, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode107}, kCompiler0},
  {kLayer26, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode107}, kCompiler0},
  {kLayer26, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode107}, kCompiler0},
  {kLayer26, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig51, kKernels0, {2}, {kCode108}, kCompiler0},
  {kLayer26, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig49, kKernels0, {2, 3}, {kCode107, kCode115}, kCompiler0},
  {kLayer26, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode107}, kCompiler0},
  {kLayer27, {1, 1, 1, 1024}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer27, {1, 1, 1, 4096}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer27, {1, 1, 1, 16384}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer27, {4, 4, 1, 1024}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer27, {4, 4, 1, 4096}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer27, {4, 4, 1, 16384}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer27, {32, 32, 1, 1024}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer27, {32, 32, 1, 4096}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer27, {32, 32, 1, 16384}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer27, {1, 4, 4, 2048}, Source::estimated, 64, kConfig69, kKernels0, {3}, {kCode91}, kCompiler0},
  {kLayer27, {1, 4, 4, 16384}, Source::estimated, 64, kConfig92, kKernels0, {2}, {kCode93}, kCompiler0},
  {kLayer27, {32, 128, 4, 2048}, Source::estimated, 64, kConfig71, kKernels0, {2}, {kCode93}, kCompiler0},
  {kLayer27, {32, 128, 4, 16384}, Source::estimated, 64, kConfig74, kKernels0, {2}, {kCode96}, kCompiler0},
  {kLayer27, {1, 64, 64, 512}, Source::estimated, 64, kConfig24, kKernels0, {3}, {kCode94}, kCompiler0},
  {kLayer27, {1, 64, 64, 16384}, Source::estimated, 64, kConfig91, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer27, {8, 512, 64, 512}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer27, {8, 512, 64, 16384}, Source::estimated, 64, kConfig73, kKernels0, {3}, {kCode95}, kCompiler0},
  {kLayer27, {32, 95, 64, 512}, Source::estimated, 64, kConfig71, kKernels0, {2}, {kCode93}, kCompiler0},
  {kLayer27, {32, 95, 64, 16384}, Source::estimated, 64, kConfig74, kKernels0, {2}, {kCode96}, kCompiler0},
  {kLayer27, {32, 543, 512, 512}, Source::estimated, 64, kConfig49, kKernels0, {2, 3}, {kCode97, kCode92}, kCompiler0},
  {kLayer27, {32, 543, 512, 16384}, Source::estimated, 64, kConfig75, kKernels0, {2, 3}, {kCode98, kCode92}, kCompiler0},
  {kLayer27, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer27, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer27, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer27, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig51, kKernels0, {2}, {kCode98}, kCompiler0},
  {kLayer27, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig49, kKernels0, {2, 3}, {kCode97, kCode92}, kCompiler0},
  {kLayer27, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer28, {1, 1, 1, 1024}, Source::estimated, 64, kConfig35, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer28, {1, 1, 1, 4096}, Source::estimated, 64, kConfig35, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer28, {1, 1, 1, 16384}, Source::estimated, 64, kConfig35, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer28, {4, 4, 1, 1024}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer28, {4, 4, 1, 4096}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer28, {4, 4, 1, 16384}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer28, {32, 32, 1, 1024}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer28, {32, 32, 1, 4096}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer28, {32, 32, 1, 16384}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer28, {1, 4, 4, 2048}, Source::estimated, 64, kConfig86, kKernels0, {3}, {kCode99}, kCompiler0},
  {kLayer28, {1, 4, 4, 16384}, Source::estimated, 64, kConfig86, kKernels0, {3}, {kCode99}, kCompiler0},
  {kLayer28, {32, 128, 4, 2048}, Source::estimated, 64, kConfig76, kKernels0, {3}, {kCode99}, kCompiler0},
  {kLayer28, {32, 128, 4, 16384}, Source::estimated, 64, kConfig87, kKernels0, {3}, {kCode102}, kCompiler0},
  {kLayer28, {1, 64, 64, 512}, Source::estimated, 64, kConfig24, kKernels0, {3}, {kCode94}, kCompiler0},
  {kLayer28, {1, 64, 64, 16384}, Source::estimated, 64, kConfig91, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer28, {8, 512, 64, 512}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer28, {8, 512, 64, 16384}, Source::estimated, 64, kConfig51, kKernels0, {2}, {kCode98}, kCompiler0},
  {kLayer28, {32, 95, 64, 512}, Source::estimated, 64, kConfig93, kKernels0, {3, 3}, {kCode94, kCode92}, kCompiler0},
  {kLayer28, {32, 95, 64, 16384}, Source::estimated, 64, kConfig93, kKernels0, {3, 3}, {kCode94, kCode92}, kCompiler0},
  {kLayer28, {32, 543, 512, 512}, Source::estimated, 64, kConfig49, kKernels0, {2, 3}, {kCode97, kCode92}, kCompiler0},
  {kLayer28, {32, 543, 512, 16384}, Source::estimated, 64, kConfig49, kKernels0, {2, 3}, {kCode97, kCode92}, kCompiler0},
  {kLayer28, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer28, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer28, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer28, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig51, kKernels0, {2}, {kCode98}, kCompiler0},
  {kLayer28, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig49, kKernels0, {2, 3}, {kCode97, kCode92}, kCompiler0},
  {kLayer28, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer29, {1, 1, 1, 1024}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer29, {1, 1, 1, 4096}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer29, {1, 1, 1, 16384}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer29, {4, 4, 1, 1024}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer29, {4, 4, 1, 4096}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer29, {4, 4, 1, 16384}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer29, {32, 32, 1, 1024}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer29, {32, 32, 1, 4096}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer29, {32, 32, 1, 16384}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer29, {1, 4, 4, 2048}, Source::estimated, 64, kConfig69, kKernels0, {3}, {kCode91}, kCompiler0},
  {kLayer29, {1, 4, 4, 16384}, Source::estimated, 64, kConfig92, kKernels0, {2}, {kCode93}, kCompiler0},
  {kLayer29, {32, 128, 4, 2048}, Source::estimated, 64, kConfig71, kKernels0, {2}, {kCode93}, kCompiler0},
  {kLayer29, {32, 128, 4, 16384}, Source::estimated, 64, kConfig74, kKernels0, {2}, {kCode96}, kCompiler0},
  {kLayer29, {1, 64, 64, 512}, Source::estimated, 64, kConfig24, kKernels0, {3}, {kCode94}, kCompiler0},
  {kLayer29, {1, 64, 64, 16384}, Source::estimated, 64, kConfig91, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer29, {8, 512, 64, 512}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer29, {8, 512, 64, 16384}, Source::estimated, 64, kConfig51, kKernels0, {2}, {kCode98}, kCompiler0},
  {kLayer29, {32, 95, 64, 512}, Source::estimated, 64, kConfig71, kKernels0, {2}, {kCode93}, kCompiler0},
  {kLayer29, {32, 95, 64, 16384}, Source::estimated, 64, kConfig93, kKernels0, {3, 3}, {kCode94, kCode92}, kCompiler0},
  {kLayer29, {32, 543, 512, 512}, Source::estimated, 64, kConfig49, kKernels0, {2, 3}, {kCode97, kCode92}, kCompiler0},
  {kLayer29, {32, 543, 512, 16384}, Source::estimated, 64, kConfig49, kKernels0, {2, 3}, {kCode97, kCode92}, kCompiler0},
  {kLayer29, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer29, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer29, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer29, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig51, kKernels0, {2}, {kCode98}, kCompiler0},
  {kLayer29, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig49, kKernels0, {2, 3}, {kCode97, kCode92}, kCompiler0},
  {kLayer29, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer30, {1, 1, 1, 1024}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer30, {1, 1, 1, 4096}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer30, {1, 1, 1, 16384}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer30, {4, 4, 1, 1024}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer30, {4, 4, 1, 4096}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer30, {4, 4, 1, 16384}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer30, {32, 32, 1, 1024}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer30, {32, 32, 1, 4096}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer30, {32, 32, 1, 16384}, Source::estimated, 64, kConfig2, kKernels0, {6}, {kCode90}, kCompiler0},
  {kLayer30, {1, 4, 4, 2048}, Source::estimated, 64, kConfig81, kKernels0, {3}, {kCode99}, kCompiler0},
  {kLayer30, {1, 4, 4, 16384}, Source::estimated, 64, kConfig86, kKernels0, {3}, {kCode99}, kCompiler0},
  {kLayer30, {32, 128, 4, 2048}, Source::estimated, 64, kConfig76, kKernels0, {3}, {kCode99}, kCompiler0},
  {kLayer30, {32, 128, 4, 16384}, Source::estimated, 64, kConfig87, kKernels0, {3}, {kCode102}, kCompiler0},
  {kLayer30, {1, 64, 64, 512}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer30, {1, 64, 64, 16384}, Source::estimated, 64, kConfig82, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer30, {8, 512, 64, 512}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer30, {8, 512, 64, 16384}, Source::estimated, 64, kConfig51, kKernels0, {2}, {kCode98}, kCompiler0},
  {kLayer30, {32, 95, 64, 512}, Source::estimated, 64, kConfig49, kKernels0, {2, 3}, {kCode97, kCode92}, kCompiler0},
  {kLayer30, {32, 95, 64, 16384}, Source::estimated, 64, kConfig75, kKernels0, {2, 3}, {kCode98, kCode92}, kCompiler0},
  {kLayer30, {32, 543, 512, 512}, Source::estimated, 64, kConfig49, kKernels0, {2, 3}, {kCode97, kCode92}, kCompiler0},
  {kLayer30, {32, 543, 512, 16384}, Source::estimated, 64, kConfig49, kKernels0, {2, 3}, {kCode97, kCode92}, kCompiler0},
  {kLayer30, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer30, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer30, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer30, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig51, kKernels0, {2}, {kCode98}, kCompiler0},
  {kLayer30, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig49, kKernels0, {2, 3}, {kCode97, kCode92}, kCompiler0},
  {kLayer30, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer31, {1, 1, 1, 1024}, Source::estimated, 64, kConfig17, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer31, {1, 1, 1, 4096}, Source::estimated, 64, kConfig17, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer31, {1, 1, 1, 16384}, Source::estimated, 64, kConfig17, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer31, {4, 4, 1, 1024}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer31, {4, 4, 1, 4096}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer31, {4, 4, 1, 16384}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer31, {32, 32, 1, 1024}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer31, {32, 32, 1, 4096}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer31, {32, 32, 1, 16384}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer31, {1, 4, 4, 2048}, Source::estimated, 64, kConfig3, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer31, {1, 4, 4, 16384}, Source::estimated, 64, kConfig3, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer31, {32, 128, 4, 2048}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer31, {32, 128, 4, 16384}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer31, {1, 64, 64, 512}, Source::estimated, 64, kConfig19, kKernels0, {3}, {kCode118}, kCompiler0},
  {kLayer31, {1, 64, 64, 16384}, Source::estimated, 64, kConfig72, kKernels0, {3}, {kCode119}, kCompiler0},
  {kLayer31, {8, 512, 64, 512}, Source::estimated, 64, kConfig24, kKernels0, {3}, {kCode119}, kCompiler0},
  {kLayer31, {8, 512, 64, 16384}, Source::estimated, 64, kConfig73, kKernels0, {3}, {kCode120}, kCompiler0},
  {kLayer31, {32, 95, 64, 512}, Source::estimated, 64, kConfig19, kKernels0, {3}, {kCode118}, kCompiler0},
  {kLayer31, {32, 95, 64, 16384}, Source::estimated, 64, kConfig95, kKernels0, {3, 3}, {kCode121, kCode117}, kCompiler0},
  {kLayer31, {32, 543, 512, 512}, Source::estimated, 64, kConfig96, kKernels0, {2, 3}, {kCode122, kCode117}, kCompiler0},
  {kLayer31, {32, 543, 512, 16384}, Source::estimated, 64, kConfig97, kKernels0, {2, 3}, {kCode123, kCode117}, kCompiler0},
  {kLayer31, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer31, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer31, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer31, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig51, kKernels0, {2}, {kCode123}, kCompiler0},
  {kLayer31, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig96, kKernels0, {2, 3}, {kCode122, kCode117}, kCompiler0},
  {kLayer31, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer32, {1, 1, 1, 1024}, Source::estimated, 64, kConfig17, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer32, {1, 1, 1, 4096}, Source::estimated, 64, kConfig17, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer32, {1, 1, 1, 16384}, Source::estimated, 64, kConfig17, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer32, {4, 4, 1, 1024}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer32, {4, 4, 1, 4096}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer32, {4, 4, 1, 16384}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer32, {32, 32, 1, 1024}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer32, {32, 32, 1, 4096}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer32, {32, 32, 1, 16384}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer32, {1, 4, 4, 2048}, Source::estimated, 64, kConfig3, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer32, {1, 4, 4, 16384}, Source::estimated, 64, kConfig3, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer32, {32, 128, 4, 2048}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer32, {32, 128, 4, 16384}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer32, {1, 64, 64, 512}, Source::estimated, 64, kConfig19, kKernels0, {3}, {kCode118}, kCompiler0},
  {kLayer32, {1, 64, 64, 16384}, Source::estimated, 64, kConfig77, kKernels0, {3}, {kCode119}, kCompiler0},
  {kLayer32, {8, 512, 64, 512}, Source::estimated, 64, kConfig27, kKernels0, {4}, {kCode124}, kCompiler0},
  {kLayer32, {8, 512, 64, 16384}, Source::estimated, 64, kConfig98, kKernels0, {3}, {kCode125}, kCompiler0},
  {kLayer32, {32, 95, 64, 512}, Source::estimated, 64, kConfig19, kKernels0, {3}, {kCode118}, kCompiler0},
  {kLayer32, {32, 95, 64, 16384}, Source::estimated, 64, kConfig95, kKernels0, {3, 3}, {kCode121, kCode117}, kCompiler0},
  {kLayer32, {32, 543, 512, 512}, Source::estimated, 64, kConfig96, kKernels0, {2, 3}, {kCode122, kCode117}, kCompiler0},
  {kLayer32, {32, 543, 512, 16384}, Source::estimated, 64, kConfig99, kKernels0, {3, 3}, {kCode119, kCode117}, kCompiler0},
  {kLayer32, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer32, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer32, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer32, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig51, kKernels0, {2}, {kCode123}, kCompiler0},
  {kLayer32, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig96, kKernels0, {2, 3}, {kCode122, kCode117}, kCompiler0},
  {kLayer32, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer33, {1, 1, 1, 128}, Source::estimated, 64, kConfig15, kKernels1, {3}, {kCode116}, kCompiler0},
  {kLayer33, {1, 1, 1, 1024}, Source::estimated, 64, kConfig3, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer33, {1, 1, 1, 4096}, Source::estimated, 64, kConfig3, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer33, {1, 1, 1, 16384}, Source::estimated, 64, kConfig3, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer33, {1, 1, 1, 131072}, Source::estimated, 64, kConfig3, kKernels1, {3}, {kCode116}, kCompiler0},
  {kLayer33, {4, 4, 1, 128}, Source::estimated, 64, kConfig15, kKernels1, {3}, {kCode116}, kCompiler0},
  {kLayer33, {4, 4, 1, 1024}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer33, {4, 4, 1, 4096}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer33, {4, 4, 1, 16384}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer33, {4, 4, 1, 131072}, Source::estimated, 64, kConfig94, kKernels1, {3}, {kCode117}, kCompiler0},
  {kLayer33, {16, 16, 1, 128}, Source::estimated, 64, kConfig15, kKernels1, {3}, {kCode116}, kCompiler0},
  {kLayer33, {16, 16, 1, 1024}, Source::estimated, 64, kConfig94, kKernels1, {3}, {kCode117}, kCompiler0},
  {kLayer33, {16, 16, 1, 4096}, Source::estimated, 64, kConfig94, kKernels1, {3}, {kCode117}, kCompiler0},
  {kLayer33, {16, 16, 1, 16384}, Source::estimated, 64, kConfig94, kKernels1, {3}, {kCode117}, kCompiler0},
  {kLayer33, {16, 16, 1, 131072}, Source::estimated, 64, kConfig94, kKernels1, {3}, {kCode117}, kCompiler0},
  {kLayer33, {32, 32, 1, 128}, Source::estimated, 64, kConfig15, kKernels1, {3}, {kCode116}, kCompiler0},
  {kLayer33, {32, 32, 1, 1024}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer33, {32, 32, 1, 4096}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer33, {32, 32, 1, 16384}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer33, {32, 32, 1, 131072}, Source::estimated, 64, kConfig94, kKernels1, {3}, {kCode117}, kCompiler0},
  {kLayer33, {128, 128, 1, 128}, Source::estimated, 64, kConfig15, kKernels1, {3}, {kCode116}, kCompiler0},
  {kLayer33, {128, 128, 1, 1024}, Source::estimated, 64, kConfig94, kKernels1, {3}, {kCode117}, kCompiler0},
  {kLayer33, {128, 128, 1, 4096}, Source::estimated, 64, kConfig94, kKernels1, {3}, {kCode117}, kCompiler0},
  {kLayer33, {128, 128, 1, 16384}, Source::estimated, 64, kConfig94, kKernels1, {3}, {kCode117}, kCompiler0},
  {kLayer33, {1, 4, 4, 256}, Source::estimated, 64, kConfig52, kKernels1, {3}, {kCode116}, kCompiler0},
  {kLayer33, {1, 4, 4, 2048}, Source::estimated, 64, kConfig3, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer33, {1, 4, 4, 16384}, Source::estimated, 64, kConfig3, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer33, {8, 11, 4, 512}, Source::estimated, 64, kConfig52, kKernels1, {3}, {kCode116}, kCompiler0},
  {kLayer33, {8, 11, 4, 16384}, Source::estimated, 64, kConfig94, kKernels1, {3}, {kCode117}, kCompiler0},
  {kLayer33, {8, 32, 4, 256}, Source::estimated, 64, kConfig15, kKernels1, {3}, {kCode116}, kCompiler0},
  {kLayer33, {8, 32, 4, 2048}, Source::estimated, 64, kConfig94, kKernels1, {3}, {kCode117}, kCompiler0},
  {kLayer33, {8, 32, 4, 16384}, Source::estimated, 64, kConfig100, kKernels1, {6}, {kCode126}, kCompiler0},
  {kLayer33, {32, 35, 4, 512}, Source::estimated, 64, kConfig15, kKernels1, {3}, {kCode116}, kCompiler0},
  {kLayer33, {32, 35, 4, 16384}, Source::estimated, 64, kConfig94, kKernels1, {3}, {kCode117}, kCompiler0},
  {kLayer33, {32, 128, 4, 256}, Source::estimated, 64, kConfig28, kKernels1, {6}, {kCode127}, kCompiler0},
  {kLayer33, {32, 128, 4, 2048}, Source::estimated, 64, kConfig19, kKernels0, {3}, {kCode118}, kCompiler0},
  {kLayer33, {32, 128, 4, 16384}, Source::estimated, 64, kConfig100, kKernels0, {6}, {kCode126}, kCompiler0},
  {kLayer33, {1, 16, 16, 256}, Source::estimated, 64, kConfig101, kKernels1, {3}, {kCode128}, kCompiler0},
  {kLayer33, {1, 16, 16, 2048}, Source::estimated, 64, kConfig55, kKernels1, {3}, {kCode121}, kCompiler0},
  {kLayer33, {1, 16, 16, 16384}, Source::estimated, 64, kConfig72, kKernels1, {3}, {kCode119}, kCompiler0},
  {kLayer33, {8, 128, 16, 256}, Source::estimated, 64, kConfig24, kKernels1, {3}, {kCode119}, kCompiler0},
  {kLayer33, {8, 128, 16, 2048}, Source::estimated, 64, kConfig24, kKernels1, {3}, {kCode119}, kCompiler0},
  {kLayer33, {8, 128, 16, 16384}, Source::estimated, 64, kConfig73, kKernels1, {3}, {kCode120}, kCompiler0},
  {kLayer33, {32, 512, 16, 256}, Source::estimated, 64, kConfig27, kKernels1, {4}, {kCode124}, kCompiler0},
  {kLayer33, {32, 512, 16, 2048}, Source::estimated, 64, kConfig24, kKernels1, {3}, {kCode119}, kCompiler0},
  {kLayer33, {32, 512, 16, 16384}, Source::estimated, 64, kConfig73, kKernels1, {3}, {kCode120}, kCompiler0},
  {kLayer33, {1, 64, 64, 512}, Source::estimated, 64, kConfig19, kKernels0, {3}, {kCode118}, kCompiler0},
  {kLayer33, {1, 64, 64, 16384}, Source::estimated, 64, kConfig82, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer33, {8, 71, 64, 512}, Source::estimated, 64, kConfig19, kKernels1, {3}, {kCode118}, kCompiler0},
  {kLayer33, {8, 71, 64, 16384}, Source::estimated, 64, kConfig95, kKernels1, {3, 3}, {kCode121, kCode117}, kCompiler0},
  {kLayer33, {8, 512, 64, 512}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer33, {8, 512, 64, 16384}, Source::estimated, 64, kConfig51, kKernels0, {2}, {kCode123}, kCompiler0},
  {kLayer33, {32, 95, 64, 512}, Source::estimated, 64, kConfig19, kKernels0, {3}, {kCode118}, kCompiler0},
  {kLayer33, {32, 95, 64, 16384}, Source::estimated, 64, kConfig95, kKernels0, {3, 3}, {kCode121, kCode117}, kCompiler0},
  {kLayer33, {32, 2048, 64, 512}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode122}, kCompiler0},
  {kLayer33, {32, 2048, 64, 16384}, Source::estimated, 64, kConfig51, kKernels1, {2}, {kCode123}, kCompiler0},
  {kLayer33, {1, 128, 128, 128}, Source::estimated, 64, kConfig56, kKernels1, {3}, {kCode121}, kCompiler0},
  {kLayer33, {8, 1024, 128, 128}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode122}, kCompiler0},
  {kLayer33, {64, 8192, 128, 128}, Source::estimated, 64, kConfig27, kKernels1, {4}, {kCode124}, kCompiler0},
  {kLayer33, {1, 256, 256, 256}, Source::estimated, 64, kConfig24, kKernels1, {3}, {kCode119}, kCompiler0},
  {kLayer33, {1, 256, 256, 2048}, Source::estimated, 64, kConfig24, kKernels1, {3}, {kCode119}, kCompiler0},
  {kLayer33, {1, 256, 256, 16384}, Source::estimated, 64, kConfig51, kKernels1, {2}, {kCode123}, kCompiler0},
  {kLayer33, {4, 1024, 256, 256}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode122}, kCompiler0},
  {kLayer33, {4, 1024, 256, 16384}, Source::estimated, 64, kConfig51, kKernels1, {2}, {kCode123}, kCompiler0},
  {kLayer33, {8, 2048, 256, 2048}, Source::estimated, 64, kConfig51, kKernels1, {2}, {kCode123}, kCompiler0},
  {kLayer33, {32, 8192, 256, 256}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode122}, kCompiler0},
  {kLayer33, {32, 8192, 256, 16384}, Source::estimated, 64, kConfig51, kKernels1, {2}, {kCode123}, kCompiler0},
  {kLayer33, {2, 1024, 512, 512}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode122}, kCompiler0},
  {kLayer33, {8, 519, 512, 512}, Source::estimated, 64, kConfig96, kKernels1, {2, 3}, {kCode122, kCode117}, kCompiler0},
  {kLayer33, {8, 519, 512, 16384}, Source::estimated, 64, kConfig96, kKernels1, {2, 3}, {kCode122, kCode117}, kCompiler0},
  {kLayer33, {16, 8192, 512, 512}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode122}, kCompiler0},
  {kLayer33, {32, 543, 512, 512}, Source::estimated, 64, kConfig96, kKernels0, {2, 3}, {kCode122, kCode117}, kCompiler0},
  {kLayer33, {32, 543, 512, 16384}, Source::estimated, 64, kConfig96, kKernels0, {2, 3}, {kCode122, kCode117}, kCompiler0},
  {kLayer33, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer33, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig51, kKernels0, {2}, {kCode123}, kCompiler0},
  {kLayer33, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer33, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig51, kKernels0, {2}, {kCode123}, kCompiler0},
  {kLayer33, {1, 2048, 2048, 2048}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode122}, kCompiler0},
  {kLayer33, {8, 2055, 2048, 2048}, Source::estimated, 64, kConfig96, kKernels1, {2, 3}, {kCode122, kCode117}, kCompiler0},
  {kLayer33, {8, 2055, 2048, 16384}, Source::estimated, 64, kConfig97, kKernels1, {2, 3}, {kCode123, kCode117}, kCompiler0},
  {kLayer33, {8, 16384, 2048, 2048}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode122}, kCompiler0},
  {kLayer33, {32, 2079, 2048, 2048}, Source::estimated, 64, kConfig96, kKernels1, {2, 3}, {kCode122, kCode117}, kCompiler0},
  {kLayer33, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig96, kKernels0, {2, 3}, {kCode122, kCode117}, kCompiler0},
  {kLayer33, {2, 8192, 4096, 4096}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode122}, kCompiler0},
  {kLayer33, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer33, {1, 8192, 8192, 32768}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode122}, kCompiler0},
  {kLayer34, {1, 1, 1, 128}, Source::estimated, 64, kConfig15, kKernels1, {3}, {kCode116}, kCompiler0},
  {kLayer34, {1, 1, 1, 512}, Source::estimated, 64, kConfig17, kKernels1, {3}, {kCode116}, kCompiler0},
  {kLayer34, {1, 1, 1, 1024}, Source::estimated, 64, kConfig17, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer34, {1, 1, 1, 2048}, Source::estimated, 64, kConfig17, kKernels1, {3}, {kCode116}, kCompiler0},
  {kLayer34, {1, 1, 1, 4096}, Source::estimated, 64, kConfig17, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer34, {1, 1, 1, 8192}, Source::estimated, 64, kConfig17, kKernels1, {3}, {kCode116}, kCompiler0},
  {kLayer34, {1, 1, 1, 16384}, Source::estimated, 64, kConfig17, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer34, {1, 1, 1, 131072}, Source::estimated, 64, kConfig17, kKernels1, {3}, {kCode116}, kCompiler0},
  {kLayer34, {2, 2, 1, 128}, Source::estimated, 64, kConfig15, kKernels1, {3}, {kCode116}, kCompiler0},
  {kLayer34, {2, 2, 1, 512}, Source::estimated, 64, kConfig39, kKernels1, {3}, {kCode116}, kCompiler0},
  {kLayer34, {2, 2, 1, 1024}, Source::estimated, 64, kConfig94, kKernels1, {3}, {kCode117}, kCompiler0},
  {kLayer34, {2, 2, 1, 2048}, Source::estimated, 64, kConfig94, kKernels1, {3}, {kCode117}, kCompiler0},
  {kLayer34, {2, 2, 1, 4096}, Source::estimated, 64, kConfig94, kKernels1, {3}, {kCode117}, kCompiler0},
  {kLayer34, {2, 2, 1, 8192}, Source::estimated, 64, kConfig94, kKernels1, {3}, {kCode117}, kCompiler0},
  {kLayer34, {2, 2, 1, 16384}, Source::estimated, 64, kConfig94, kKernels1, {3}, {kCode117}, kCompiler0},
  {kLayer34, {2, 2, 1, 65536}, Source::estimated, 64, kConfig94, kKernels1, {3}, {kCode117}, kCompiler0},
  {kLayer34, {4, 4, 1, 128}, Source::estimated, 64, kConfig15, kKernels1, {3}, {kCode116}, kCompiler0},
  {kLayer34, {4, 4, 1, 512}, Source::estimated, 64, kConfig52, kKernels1, {3}, {kCode116}, kCompiler0},
  {kLayer34, {4, 4, 1, 1024}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer34, {4, 4, 1, 2048}, Source::estimated, 64, kConfig94, kKernels1, {3}, {kCode117}, kCompiler0},
  {kLayer34, {4, 4, 1, 4096}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer34, {4, 4, 1, 8192}, Source::estimated, 64, kConfig94, kKernels1, {3}, {kCode117}, kCompiler0},
  {kLayer34, {4, 4, 1, 16384}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer34, {4, 4, 1, 131072}, Source::estimated, 64, kConfig94, kKernels1, {3}, {kCode117}, kCompiler0},
  {kLayer34, {8, 8, 1, 128}, Source::estimated, 64, kConfig15, kKernels1, {3}, {kCode116}, kCompiler0},
  {kLayer34, {8, 8, 1, 1024}, Source::estimated, 64, kConfig94, kKernels1, {3}, {kCode117}, kCompiler0},
  {kLayer34, {8, 8, 1, 4096}, Source::estimated, 64, kConfig94, kKernels1, {3}, {kCode117}, kCompiler0},
  {kLayer34, {8, 8, 1, 16384}, Source::estimated, 64, kConfig94, kKernels1, {3}, {kCode117}, kCompiler0},
  {kLayer34, {8, 8, 1, 65536}, Source::estimated, 64, kConfig94, kKernels1, {3}, {kCode117}, kCompiler0},
  {kLayer34, {16, 16, 1, 128}, Source::estimated, 64, kConfig15, kKernels1, {3}, {kCode116}, kCompiler0},
  {kLayer34, {16, 16, 1, 1024}, Source::estimated, 64, kConfig94, kKernels1, {3}, {kCode117}, kCompiler0},
  {kLayer34, {16, 16, 1, 4096}, Source::estimated, 64, kConfig94, kKernels1, {3}, {kCode117}, kCompiler0},
  {kLayer34, {16, 16, 1, 16384}, Source::estimated, 64, kConfig94, kKernels1, {3}, {kCode117}, kCompiler0},
  {kLayer34, {16, 16, 1, 131072}, Source::estimated, 64, kConfig94, kKernels1, {3}, {kCode117}, kCompiler0},
  {kLayer34, {32, 32, 1, 128}, Source::estimated, 64, kConfig15, kKernels1, {3}, {kCode116}, kCompiler0},
  {kLayer34, {32, 32, 1, 1024}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer34, {32, 32, 1, 4096}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer34, {32, 32, 1, 16384}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer34, {64, 64, 1, 128}, Source::estimated, 64, kConfig15, kKernels1, {3}, {kCode116}, kCompiler0},
  {kLayer34, {64, 64, 1, 1024}, Source::estimated, 64, kConfig94, kKernels1, {3}, {kCode117}, kCompiler0},
  {kLayer34, {64, 64, 1, 4096}, Source::estimated, 64, kConfig94, kKernels1, {3}, {kCode117}, kCompiler0},
  {kLayer34, {64, 64, 1, 16384}, Source::estimated, 64, kConfig94, kKernels1, {3}, {kCode117}, kCompiler0},
  {kLayer34, {128, 128, 1, 128}, Source::estimated, 64, kConfig15, kKernels1, {3}, {kCode116}, kCompiler0},
  {kLayer34, {128, 128, 1, 1024}, Source::estimated, 64, kConfig94, kKernels1, {3}, {kCode117}, kCompiler0},
  {kLayer34, {128, 128, 1, 4096}, Source::estimated, 64, kConfig94, kKernels1, {3}, {kCode117}, kCompiler0},
  {kLayer34, {128, 128, 1, 16384}, Source::estimated, 64, kConfig94, kKernels1, {3}, {kCode117}, kCompiler0},
  {kLayer34, {1, 4, 4, 256}, Source::estimated, 64, kConfig52, kKernels1, {3}, {kCode116}, kCompiler0},
  {kLayer34, {1, 4, 4, 2048}, Source::estimated, 64, kConfig3, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer34, {1, 4, 4, 16384}, Source::estimated, 64, kConfig3, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer34, {1, 4, 4, 65536}, Source::estimated, 64, kConfig3, kKernels1, {3}, {kCode116}, kCompiler0},
  {kLayer34, {4, 16, 4, 65536}, Source::estimated, 64, kConfig94, kKernels1, {3}, {kCode117}, kCompiler0},
  {kLayer34, {8, 11, 4, 512}, Source::estimated, 64, kConfig52, kKernels1, {3}, {kCode116}, kCompiler0},
  {kLayer34, {8, 11, 4, 16384}, Source::estimated, 64, kConfig94, kKernels1, {3}, {kCode117}, kCompiler0},
  {kLayer34, {8, 32, 4, 256}, Source::estimated, 64, kConfig15, kKernels1, {3}, {kCode116}, kCompiler0},
  {kLayer34, {8, 32, 4, 2048}, Source::estimated, 64, kConfig94, kKernels1, {3}, {kCode117}, kCompiler0},
  {kLayer34, {8, 32, 4, 16384}, Source::estimated, 64, kConfig94, kKernels1, {3}, {kCode117}, kCompiler0},
  {kLayer34, {32, 35, 4, 512}, Source::estimated, 64, kConfig15, kKernels1, {3}, {kCode116}, kCompiler0},
  {kLayer34, {32, 35, 4, 16384}, Source::estimated, 64, kConfig94, kKernels1, {3}, {kCode117}, kCompiler0},
  {kLayer34, {32, 128, 4, 256}, Source::estimated, 64, kConfig15, kKernels1, {3}, {kCode116}, kCompiler0},
  {kLayer34, {32, 128, 4, 2048}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer34, {32, 128, 4, 16384}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer34, {1, 16, 16, 256}, Source::estimated, 64, kConfig101, kKernels1, {3}, {kCode128}, kCompiler0},
  {kLayer34, {1, 16, 16, 2048}, Source::estimated, 64, kConfig55, kKernels1, {3}, {kCode121}, kCompiler0},
  {kLayer34, {1, 16, 16, 16384}, Source::estimated, 64, kConfig102, kKernels1, {3}, {kCode121}, kCompiler0},
  {kLayer34, {1, 16, 16, 65536}, Source::estimated, 64, kConfig102, kKernels1, {3}, {kCode121}, kCompiler0},
  {kLayer34, {4, 64, 16, 65536}, Source::estimated, 64, kConfig103, kKernels1, {3}, {kCode121}, kCompiler0},
  {kLayer34, {8, 128, 16, 256}, Source::estimated, 64, kConfig56, kKernels1, {3}, {kCode121}, kCompiler0},
  {kLayer34, {8, 128, 16, 2048}, Source::estimated, 64, kConfig56, kKernels1, {3}, {kCode121}, kCompiler0},
  {kLayer34, {8, 128, 16, 16384}, Source::estimated, 64, kConfig98, kKernels1, {3}, {kCode125}, kCompiler0},
  {kLayer34, {32, 512, 16, 256}, Source::estimated, 64, kConfig56, kKernels1, {3}, {kCode121}, kCompiler0},
  {kLayer34, {32, 512, 16, 2048}, Source::estimated, 64, kConfig56, kKernels1, {3}, {kCode121}, kCompiler0},
  {kLayer34, {32, 512, 16, 16384}, Source::estimated, 64, kConfig98, kKernels1, {3}, {kCode125}, kCompiler0},
  {kLayer34, {1, 64, 64, 512}, Source::estimated, 64, kConfig19, kKernels0, {3}, {kCode118}, kCompiler0},
  {kLayer34, {1, 64, 64, 16384}, Source::estimated, 64, kConfig88, kKernels0, {2}, {kCode129}, kCompiler0},
  {kLayer34, {1, 64, 64, 65536}, Source::estimated, 64, kConfig88, kKernels1, {2}, {kCode129}, kCompiler0},
  {kLayer34, {4, 256, 64, 65536}, Source::estimated, 64, kConfig89, kKernels1, {2}, {kCode130}, kCompiler0},
  {kLayer34, {8, 71, 64, 512}, Source::estimated, 64, kConfig19, kKernels1, {3}, {kCode118}, kCompiler0},
  {kLayer34, {8, 71, 64, 16384}, Source::estimated, 64, kConfig95, kKernels1, {3, 3}, {kCode121, kCode117}, kCompiler0},
  {kLayer34, {8, 512, 64, 512}, Source::estimated, 64, kConfig90, kKernels0, {2}, {kCode129}, kCompiler0},
  {kLayer34, {8, 512, 64, 16384}, Source::estimated, 64, kConfig89, kKernels0, {2}, {kCode130}, kCompiler0},
  {kLayer34, {32, 95, 64, 512}, Source::estimated, 64, kConfig19, kKernels0, {3}, {kCode118}, kCompiler0},
  {kLayer34, {32, 95, 64, 16384}, Source::estimated, 64, kConfig95, kKernels0, {3, 3}, {kCode121, kCode117}, kCompiler0},
  {kLayer34, {32, 2048, 64, 512}, Source::estimated, 64, kConfig90, kKernels1, {2}, {kCode129}, kCompiler0},
  {kLayer34, {32, 2048, 64, 16384}, Source::estimated, 64, kConfig89, kKernels1, {2}, {kCode130}, kCompiler0},
  {kLayer34, {1, 128, 128, 128}, Source::estimated, 64, kConfig56, kKernels1, {3}, {kCode121}, kCompiler0},
  {kLayer34, {8, 1024, 128, 128}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode122}, kCompiler0},
  {kLayer34, {64, 8192, 128, 128}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode122}, kCompiler0},
  {kLayer34, {1, 256, 256, 256}, Source::estimated, 64, kConfig24, kKernels1, {3}, {kCode119}, kCompiler0},
  {kLayer34, {1, 256, 256, 2048}, Source::estimated, 64, kConfig24, kKernels1, {3}, {kCode119}, kCompiler0},
  {kLayer34, {1, 256, 256, 16384}, Source::estimated, 64, kConfig51, kKernels1, {2}, {kCode123}, kCompiler0},
  {kLayer34, {4, 1024, 256, 256}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode122}, kCompiler0},
  {kLayer34, {4, 1024, 256, 16384}, Source::estimated, 64, kConfig51, kKernels1, {2}, {kCode123}, kCompiler0},
  {kLayer34, {8, 2048, 256, 2048}, Source::estimated, 64, kConfig51, kKernels1, {2}, {kCode123}, kCompiler0},
  {kLayer34, {32, 8192, 256, 256}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode122}, kCompiler0},
  {kLayer34, {32, 8192, 256, 16384}, Source::estimated, 64, kConfig51, kKernels1, {2}, {kCode123}, kCompiler0},
  {kLayer34, {1, 512, 512, 4096}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode122}, kCompiler0},
  {kLayer34, {1, 512, 512, 65536}, Source::estimated, 64, kConfig63, kKernels1, {2}, {kCode122}, kCompiler0},
  {kLayer34, {2, 1024, 512, 512}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode122}, kCompiler0},
  {kLayer34, {8, 519, 512, 512}, Source::estimated, 64, kConfig96, kKernels1, {2, 3}, {kCode122, kCode117}, kCompiler0},
  {kLayer34, {8, 519, 512, 16384}, Source::estimated, 64, kConfig96, kKernels1, {2, 3}, {kCode122, kCode117}, kCompiler0},
  {kLayer34, {16, 8192, 512, 512}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode122}, kCompiler0},
  {kLayer34, {32, 543, 512, 512}, Source::estimated, 64, kConfig96, kKernels0, {2, 3}, {kCode122, kCode117}, kCompiler0},
  {kLayer34, {32, 543, 512, 16384}, Source::estimated, 64, kConfig96, kKernels0, {2, 3}, {kCode122, kCode117}, kCompiler0},
  {kLayer34, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer34, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer34, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer34, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig51, kKernels0, {2}, {kCode123}, kCompiler0},
  {kLayer34, {1, 2048, 2048, 2048}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode122}, kCompiler0},
  {kLayer34, {1, 2048, 2048, 4096}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode122}, kCompiler0},
  {kLayer34, {1, 2048, 2048, 65536}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode122}, kCompiler0},
  {kLayer34, {8, 2055, 2048, 2048}, Source::estimated, 64, kConfig96, kKernels1, {2, 3}, {kCode122, kCode117}, kCompiler0},
  {kLayer34, {8, 2055, 2048, 16384}, Source::estimated, 64, kConfig96, kKernels1, {2, 3}, {kCode122, kCode117}, kCompiler0},
  {kLayer34, {8, 16384, 2048, 2048}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode122}, kCompiler0},
  {kLayer34, {32, 2079, 2048, 2048}, Source::estimated, 64, kConfig96, kKernels1, {2, 3}, {kCode122, kCode117}, kCompiler0},
  {kLayer34, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig96, kKernels0, {2, 3}, {kCode122, kCode117}, kCompiler0},
  {kLayer34, {1, 4096, 4096, 4096}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode122}, kCompiler0},
  {kLayer34, {1, 4096, 4096, 65536}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode122}, kCompiler0},
  {kLayer34, {2, 8192, 4096, 4096}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode122}, kCompiler0},
  {kLayer34, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer34, {1, 8192, 8192, 32768}, Source::estimated, 64, kConfig50, kKernels1, {2}, {kCode122}, kCompiler0},
  {kLayer35, {1, 1, 1, 1024}, Source::estimated, 64, kConfig17, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer35, {1, 1, 1, 4096}, Source::estimated, 64, kConfig17, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer35, {1, 1, 1, 16384}, Source::estimated, 64, kConfig17, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer35, {4, 4, 1, 1024}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer35, {4, 4, 1, 4096}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer35, {4, 4, 1, 16384}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer35, {32, 32, 1, 1024}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer35, {32, 32, 1, 4096}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer35, {32, 32, 1, 16384}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer35, {1, 4, 4, 2048}, Source::estimated, 64, kConfig17, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer35, {1, 4, 4, 16384}, Source::estimated, 64, kConfig104, kKernels0, {3}, {kCode118}, kCompiler0},
  {kLayer35, {32, 128, 4, 2048}, Source::estimated, 64, kConfig19, kKernels0, {3}, {kCode118}, kCompiler0},
  {kLayer35, {32, 128, 4, 16384}, Source::estimated, 64, kConfig100, kKernels0, {6}, {kCode126}, kCompiler0},
  {kLayer35, {1, 64, 64, 512}, Source::estimated, 64, kConfig19, kKernels0, {3}, {kCode118}, kCompiler0},
  {kLayer35, {1, 64, 64, 16384}, Source::estimated, 64, kConfig77, kKernels0, {3}, {kCode119}, kCompiler0},
  {kLayer35, {8, 512, 64, 512}, Source::estimated, 64, kConfig24, kKernels0, {3}, {kCode119}, kCompiler0},
  {kLayer35, {8, 512, 64, 16384}, Source::estimated, 64, kConfig24, kKernels0, {3}, {kCode119}, kCompiler0},
  {kLayer35, {32, 95, 64, 512}, Source::estimated, 64, kConfig19, kKernels0, {3}, {kCode118}, kCompiler0},
  {kLayer35, {32, 95, 64, 16384}, Source::estimated, 64, kConfig99, kKernels0, {3, 3}, {kCode119, kCode117}, kCompiler0},
  {kLayer35, {32, 543, 512, 512}, Source::estimated, 64, kConfig96, kKernels0, {2, 3}, {kCode122, kCode117}, kCompiler0},
  {kLayer35, {32, 543, 512, 16384}, Source::estimated, 64, kConfig99, kKernels0, {3, 3}, {kCode119, kCode117}, kCompiler0},
  {kLayer35, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer35, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer35, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer35, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig51, kKernels0, {2}, {kCode123}, kCompiler0},
  {kLayer35, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig96, kKernels0, {2, 3}, {kCode122, kCode117}, kCompiler0},
  {kLayer35, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer36, {1, 1, 1, 1024}, Source::estimated, 64, kConfig17, kKernels0, {3}, {kCode131}, kCompiler0},
  {kLayer36, {1, 1, 1, 4096}, Source::estimated, 64, kConfig17, kKernels0, {3}, {kCode131}, kCompiler0},
  {kLayer36, {1, 1, 1, 16384}, Source::estimated, 64, kConfig17, kKernels0, {3}, {kCode131}, kCompiler0},
  {kLayer36, {4, 4, 1, 1024}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode132}, kCompiler0},
  {kLayer36, {4, 4, 1, 4096}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode132}, kCompiler0},
  {kLayer36, {4, 4, 1, 16384}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode132}, kCompiler0},
  {kLayer36, {32, 32, 1, 1024}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode132}, kCompiler0},
  {kLayer36, {32, 32, 1, 4096}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode132}, kCompiler0},
  {kLayer36, {32, 32, 1, 16384}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode132}, kCompiler0},
  {kLayer36, {1, 4, 4, 2048}, Source::estimated, 64, kConfig17, kKernels0, {3}, {kCode131}, kCompiler0},
  {kLayer36, {1, 4, 4, 16384}, Source::estimated, 64, kConfig104, kKernels0, {3}, {kCode133}, kCompiler0},
  {kLayer36, {32, 128, 4, 2048}, Source::estimated, 64, kConfig19, kKernels0, {3}, {kCode133}, kCompiler0},
  {kLayer36, {32, 128, 4, 16384}, Source::estimated, 64, kConfig19, kKernels0, {3}, {kCode133}, kCompiler0},
  {kLayer36, {1, 64, 64, 512}, Source::estimated, 64, kConfig19, kKernels0, {3}, {kCode133}, kCompiler0},
  {kLayer36, {1, 64, 64, 16384}, Source::estimated, 64, kConfig77, kKernels0, {3}, {kCode134}, kCompiler0},
  {kLayer36, {8, 512, 64, 512}, Source::estimated, 64, kConfig24, kKernels0, {3}, {kCode134}, kCompiler0},
  {kLayer36, {8, 512, 64, 16384}, Source::estimated, 64, kConfig24, kKernels0, {3}, {kCode134}, kCompiler0},
  {kLayer36, {32, 95, 64, 512}, Source::estimated, 64, kConfig19, kKernels0, {3}, {kCode133}, kCompiler0},
  {kLayer36, {32, 95, 64, 16384}, Source::estimated, 64, kConfig99, kKernels0, {3, 3}, {kCode134, kCode132}, kCompiler0},
  {kLayer36, {32, 543, 512, 512}, Source::estimated, 64, kConfig96, kKernels0, {2, 3}, {kCode135, kCode132}, kCompiler0},
  {kLayer36, {32, 543, 512, 16384}, Source::estimated, 64, kConfig99, kKernels0, {3, 3}, {kCode134, kCode132}, kCompiler0},
  {kLayer36, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode135}, kCompiler0},
  {kLayer36, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode135}, kCompiler0},
  {kLayer36, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode135}, kCompiler0},
  {kLayer36, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig51, kKernels0, {2}, {kCode136}, kCompiler0},
  {kLayer36, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig96, kKernels0, {2, 3}, {kCode135, kCode132}, kCompiler0},
  {kLayer36, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode135}, kCompiler0},
  {kLayer37, {1, 1, 1, 1024}, Source::estimated, 64, kConfig17, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer37, {1, 1, 1, 4096}, Source::estimated, 64, kConfig17, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer37, {1, 1, 1, 16384}, Source::estimated, 64, kConfig17, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer37, {4, 4, 1, 1024}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer37, {4, 4, 1, 4096}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer37, {4, 4, 1, 16384}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer37, {32, 32, 1, 1024}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer37, {32, 32, 1, 4096}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer37, {32, 32, 1, 16384}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer37, {1, 4, 4, 2048}, Source::estimated, 64, kConfig17, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer37, {1, 4, 4, 16384}, Source::estimated, 64, kConfig104, kKernels0, {3}, {kCode118}, kCompiler0},
  {kLayer37, {32, 128, 4, 2048}, Source::estimated, 64, kConfig19, kKernels0, {3}, {kCode118}, kCompiler0},
  {kLayer37, {32, 128, 4, 16384}, Source::estimated, 64, kConfig100, kKernels0, {6}, {kCode126}, kCompiler0},
  {kLayer37, {1, 64, 64, 512}, Source::estimated, 64, kConfig19, kKernels0, {3}, {kCode118}, kCompiler0},
  {kLayer37, {1, 64, 64, 16384}, Source::estimated, 64, kConfig77, kKernels0, {3}, {kCode119}, kCompiler0},
  {kLayer37, {8, 512, 64, 512}, Source::estimated, 64, kConfig24, kKernels0, {3}, {kCode119}, kCompiler0},
  {kLayer37, {8, 512, 64, 16384}, Source::estimated, 64, kConfig73, kKernels0, {3}, {kCode120}, kCompiler0},
  {kLayer37, {32, 95, 64, 512}, Source::estimated, 64, kConfig19, kKernels0, {3}, {kCode118}, kCompiler0},
  {kLayer37, {32, 95, 64, 16384}, Source::estimated, 64, kConfig99, kKernels0, {3, 3}, {kCode119, kCode117}, kCompiler0},
  {kLayer37, {32, 543, 512, 512}, Source::estimated, 64, kConfig96, kKernels0, {2, 3}, {kCode122, kCode117}, kCompiler0},
  {kLayer37, {32, 543, 512, 16384}, Source::estimated, 64, kConfig99, kKernels0, {3, 3}, {kCode119, kCode117}, kCompiler0},
  {kLayer37, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer37, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer37, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer37, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig51, kKernels0, {2}, {kCode123}, kCompiler0},
  {kLayer37, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig96, kKernels0, {2, 3}, {kCode122, kCode117}, kCompiler0},
  {kLayer37, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer38, {1, 1, 1, 1024}, Source::estimated, 64, kConfig3, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer38, {1, 1, 1, 4096}, Source::estimated, 64, kConfig3, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer38, {1, 1, 1, 16384}, Source::estimated, 64, kConfig3, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer38, {4, 4, 1, 1024}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer38, {4, 4, 1, 4096}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer38, {4, 4, 1, 16384}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer38, {32, 32, 1, 1024}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer38, {32, 32, 1, 4096}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer38, {32, 32, 1, 16384}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer38, {1, 4, 4, 2048}, Source::estimated, 64, kConfig102, kKernels0, {3}, {kCode121}, kCompiler0},
  {kLayer38, {1, 4, 4, 16384}, Source::estimated, 64, kConfig105, kKernels0, {3}, {kCode121}, kCompiler0},
  {kLayer38, {32, 128, 4, 2048}, Source::estimated, 64, kConfig56, kKernels0, {3}, {kCode121}, kCompiler0},
  {kLayer38, {32, 128, 4, 16384}, Source::estimated, 64, kConfig98, kKernels0, {3}, {kCode125}, kCompiler0},
  {kLayer38, {1, 64, 64, 512}, Source::estimated, 64, kConfig56, kKernels0, {3}, {kCode121}, kCompiler0},
  {kLayer38, {1, 64, 64, 16384}, Source::estimated, 64, kConfig91, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer38, {8, 512, 64, 512}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer38, {8, 512, 64, 16384}, Source::estimated, 64, kConfig51, kKernels0, {2}, {kCode123}, kCompiler0},
  {kLayer38, {32, 95, 64, 512}, Source::estimated, 64, kConfig19, kKernels0, {3}, {kCode118}, kCompiler0},
  {kLayer38, {32, 95, 64, 16384}, Source::estimated, 64, kConfig99, kKernels0, {3, 3}, {kCode119, kCode117}, kCompiler0},
  {kLayer38, {32, 543, 512, 512}, Source::estimated, 64, kConfig96, kKernels0, {2, 3}, {kCode122, kCode117}, kCompiler0},
  {kLayer38, {32, 543, 512, 16384}, Source::estimated, 64, kConfig96, kKernels0, {2, 3}, {kCode122, kCode117}, kCompiler0},
  {kLayer38, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer38, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer38, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer38, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig51, kKernels0, {2}, {kCode123}, kCompiler0},
  {kLayer38, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig96, kKernels0, {2, 3}, {kCode122, kCode117}, kCompiler0},
  {kLayer38, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer39, {1, 1, 1, 1024}, Source::estimated, 64, kConfig17, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer39, {1, 1, 1, 4096}, Source::estimated, 64, kConfig17, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer39, {1, 1, 1, 16384}, Source::estimated, 64, kConfig17, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer39, {4, 4, 1, 1024}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer39, {4, 4, 1, 4096}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer39, {4, 4, 1, 16384}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer39, {32, 32, 1, 1024}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer39, {32, 32, 1, 4096}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer39, {32, 32, 1, 16384}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer39, {1, 4, 4, 2048}, Source::estimated, 64, kConfig17, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer39, {1, 4, 4, 16384}, Source::estimated, 64, kConfig17, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer39, {32, 128, 4, 2048}, Source::estimated, 64, kConfig19, kKernels0, {3}, {kCode118}, kCompiler0},
  {kLayer39, {32, 128, 4, 16384}, Source::estimated, 64, kConfig100, kKernels0, {6}, {kCode126}, kCompiler0},
  {kLayer39, {1, 64, 64, 512}, Source::estimated, 64, kConfig56, kKernels0, {3}, {kCode121}, kCompiler0},
  {kLayer39, {1, 64, 64, 16384}, Source::estimated, 64, kConfig91, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer39, {8, 512, 64, 512}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer39, {8, 512, 64, 16384}, Source::estimated, 64, kConfig51, kKernels0, {2}, {kCode123}, kCompiler0},
  {kLayer39, {32, 95, 64, 512}, Source::estimated, 64, kConfig19, kKernels0, {3}, {kCode118}, kCompiler0},
  {kLayer39, {32, 95, 64, 16384}, Source::estimated, 64, kConfig99, kKernels0, {3, 3}, {kCode119, kCode117}, kCompiler0},
  {kLayer39, {32, 543, 512, 512}, Source::estimated, 64, kConfig96, kKernels0, {2, 3}, {kCode122, kCode117}, kCompiler0},
  {kLayer39, {32, 543, 512, 16384}, Source::estimated, 64, kConfig96, kKernels0, {2, 3}, {kCode122, kCode117}, kCompiler0},
  {kLayer39, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer39, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer39, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer39, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig51, kKernels0, {2}, {kCode123}, kCompiler0},
  {kLayer39, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig96, kKernels0, {2, 3}, {kCode122, kCode117}, kCompiler0},
  {kLayer39, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer40, {1, 1, 1, 1024}, Source::estimated, 64, kConfig17, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer40, {1, 1, 1, 4096}, Source::estimated, 64, kConfig17, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer40, {1, 1, 1, 16384}, Source::estimated, 64, kConfig17, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer40, {4, 4, 1, 1024}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer40, {4, 4, 1, 4096}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer40, {4, 4, 1, 16384}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer40, {32, 32, 1, 1024}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer40, {32, 32, 1, 4096}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer40, {32, 32, 1, 16384}, Source::estimated, 64, kConfig94, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer40, {1, 4, 4, 2048}, Source::estimated, 64, kConfig55, kKernels0, {3}, {kCode121}, kCompiler0},
  {kLayer40, {1, 4, 4, 16384}, Source::estimated, 64, kConfig102, kKernels0, {3}, {kCode121}, kCompiler0},
  {kLayer40, {32, 128, 4, 2048}, Source::estimated, 64, kConfig56, kKernels0, {3}, {kCode121}, kCompiler0},
  {kLayer40, {32, 128, 4, 16384}, Source::estimated, 64, kConfig98, kKernels0, {3}, {kCode125}, kCompiler0},
  {kLayer40, {1, 64, 64, 512}, Source::estimated, 64, kConfig56, kKernels0, {3}, {kCode121}, kCompiler0},
  {kLayer40, {1, 64, 64, 16384}, Source::estimated, 64, kConfig82, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer40, {8, 512, 64, 512}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer40, {8, 512, 64, 16384}, Source::estimated, 64, kConfig51, kKernels0, {2}, {kCode123}, kCompiler0},
  {kLayer40, {32, 95, 64, 512}, Source::estimated, 64, kConfig96, kKernels0, {2, 3}, {kCode122, kCode117}, kCompiler0},
  {kLayer40, {32, 95, 64, 16384}, Source::estimated, 64, kConfig97, kKernels0, {2, 3}, {kCode123, kCode117}, kCompiler0},
  {kLayer40, {32, 543, 512, 512}, Source::estimated, 64, kConfig96, kKernels0, {2, 3}, {kCode122, kCode117}, kCompiler0},
  {kLayer40, {32, 543, 512, 16384}, Source::estimated, 64, kConfig96, kKernels0, {2, 3}, {kCode122, kCode117}, kCompiler0},
  {kLayer40, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer40, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer40, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer40, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig51, kKernels0, {2}, {kCode123}, kCompiler0},
  {kLayer40, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig96, kKernels0, {2, 3}, {kCode122, kCode117}, kCompiler0},
  {kLayer40, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig50, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer41, {1, 1, 1, 512}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode137}, kCompiler0},
  {kLayer41, {1, 1, 1, 4096}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode137}, kCompiler0},
  {kLayer41, {1, 1, 1, 32768}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode137}, kCompiler0},
  {kLayer41, {1, 16, 16, 512}, Source::estimated, 64, kConfig106, kKernels0, {2}, {kCode138}, kCompiler0},
  {kLayer41, {1, 16, 16, 4096}, Source::estimated, 64, kConfig107, kKernels0, {2}, {kCode138}, kCompiler0},
  {kLayer41, {1, 16, 16, 32768}, Source::estimated, 64, kConfig107, kKernels0, {2}, {kCode138}, kCompiler0},
  {kLayer41, {1, 512, 512, 512}, Source::estimated, 64, kConfig108, kKernels0, {3}, {kCode139}, kCompiler0},
  {kLayer41, {1, 512, 512, 4096}, Source::estimated, 64, kConfig108, kKernels0, {3}, {kCode139}, kCompiler0},
  {kLayer41, {1, 512, 512, 32768}, Source::estimated, 64, kConfig109, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer42, {1, 1, 1, 512}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode137}, kCompiler0},
  {kLayer42, {1, 1, 1, 4096}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode137}, kCompiler0},
  {kLayer42, {1, 1, 1, 32768}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode137}, kCompiler0},
  {kLayer42, {1, 16, 16, 512}, Source::estimated, 64, kConfig106, kKernels0, {2}, {kCode138}, kCompiler0},
  {kLayer42, {1, 16, 16, 4096}, Source::estimated, 64, kConfig81, kKernels0, {3}, {kCode141}, kCompiler0},
  {kLayer42, {1, 16, 16, 32768}, Source::estimated, 64, kConfig86, kKernels0, {3}, {kCode141}, kCompiler0},
  {kLayer42, {1, 512, 512, 512}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer42, {1, 512, 512, 4096}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer42, {1, 512, 512, 32768}, Source::estimated, 64, kConfig111, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer43, {1, 1, 1, 512}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode137}, kCompiler0},
  {kLayer43, {1, 1, 1, 4096}, Source::estimated, 64, kConfig35, kKernels0, {6}, {kCode137}, kCompiler0},
  {kLayer43, {1, 1, 1, 32768}, Source::estimated, 64, kConfig35, kKernels0, {6}, {kCode137}, kCompiler0},
  {kLayer43, {1, 16, 16, 512}, Source::estimated, 64, kConfig106, kKernels0, {2}, {kCode138}, kCompiler0},
  {kLayer43, {1, 16, 16, 4096}, Source::estimated, 64, kConfig112, kKernels0, {3}, {kCode139}, kCompiler0},
  {kLayer43, {1, 16, 16, 32768}, Source::estimated, 64, kConfig113, kKernels0, {3}, {kCode139}, kCompiler0},
  {kLayer43, {1, 512, 512, 512}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer43, {1, 512, 512, 4096}, Source::estimated, 64, kConfig114, kKernels0, {2}, {kCode142}, kCompiler0},
  {kLayer43, {1, 512, 512, 32768}, Source::estimated, 64, kConfig111, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer44, {1, 1, 1, 512}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode137}, kCompiler0},
  {kLayer44, {1, 1, 1, 4096}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode137}, kCompiler0},
  {kLayer44, {1, 1, 1, 16384}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode137}, kCompiler0},
  {kLayer44, {1, 1, 1, 65536}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode137}, kCompiler0},
  {kLayer44, {1, 4, 4, 512}, Source::estimated, 64, kConfig43, kKernels0, {3}, {kCode143}, kCompiler0},
  {kLayer44, {1, 4, 4, 4096}, Source::estimated, 64, kConfig70, kKernels0, {3}, {kCode143}, kCompiler0},
  {kLayer44, {1, 4, 4, 16384}, Source::estimated, 64, kConfig70, kKernels0, {3}, {kCode143}, kCompiler0},
  {kLayer44, {1, 4, 4, 65536}, Source::estimated, 64, kConfig70, kKernels0, {3}, {kCode143}, kCompiler0},
  {kLayer44, {1, 16, 16, 512}, Source::estimated, 64, kConfig106, kKernels0, {2}, {kCode138}, kCompiler0},
  {kLayer44, {1, 16, 16, 4096}, Source::estimated, 64, kConfig81, kKernels0, {3}, {kCode141}, kCompiler0},
  {kLayer44, {1, 16, 16, 16384}, Source::estimated, 64, kConfig86, kKernels0, {3}, {kCode141}, kCompiler0},
  {kLayer44, {1, 16, 16, 65536}, Source::estimated, 64, kConfig86, kKernels0, {3}, {kCode141}, kCompiler0},
  {kLayer44, {1, 128, 128, 512}, Source::estimated, 64, kConfig108, kKernels0, {3}, {kCode139}, kCompiler0},
  {kLayer44, {1, 128, 128, 4096}, Source::estimated, 64, kConfig115, kKernels0, {3}, {kCode144}, kCompiler0},
  {kLayer44, {1, 128, 128, 16384}, Source::estimated, 64, kConfig116, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer44, {1, 128, 128, 65536}, Source::estimated, 64, kConfig116, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer44, {1, 512, 512, 512}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer44, {1, 512, 512, 4096}, Source::estimated, 64, kConfig27, kKernels0, {4}, {kCode145}, kCompiler0},
  {kLayer44, {1, 512, 512, 16384}, Source::estimated, 64, kConfig111, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer44, {1, 512, 512, 65536}, Source::estimated, 64, kConfig111, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer45, {1, 1, 1, 512}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode137}, kCompiler0},
  {kLayer45, {1, 1, 1, 4096}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode137}, kCompiler0},
  {kLayer45, {1, 1, 1, 32768}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode137}, kCompiler0},
  {kLayer45, {1, 16, 16, 512}, Source::estimated, 64, kConfig71, kKernels0, {2}, {kCode138}, kCompiler0},
  {kLayer45, {1, 16, 16, 4096}, Source::estimated, 64, kConfig117, kKernels0, {3}, {kCode139}, kCompiler0},
  {kLayer45, {1, 16, 16, 32768}, Source::estimated, 64, kConfig112, kKernels0, {3}, {kCode139}, kCompiler0},
  {kLayer45, {1, 512, 512, 512}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer45, {1, 512, 512, 4096}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer45, {1, 512, 512, 32768}, Source::estimated, 64, kConfig111, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer46, {1, 1, 1, 512}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode137}, kCompiler0},
  {kLayer46, {1, 1, 1, 4096}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode137}, kCompiler0},
  {kLayer46, {1, 1, 1, 32768}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode137}, kCompiler0},
  {kLayer46, {1, 16, 16, 512}, Source::estimated, 64, kConfig71, kKernels0, {2}, {kCode138}, kCompiler0},
  {kLayer46, {1, 16, 16, 4096}, Source::estimated, 64, kConfig117, kKernels0, {3}, {kCode139}, kCompiler0},
  {kLayer46, {1, 16, 16, 32768}, Source::estimated, 64, kConfig112, kKernels0, {3}, {kCode139}, kCompiler0},
  {kLayer46, {1, 512, 512, 512}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer46, {1, 512, 512, 4096}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer46, {1, 512, 512, 32768}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer47, {1, 1, 1, 512}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode137}, kCompiler0},
  {kLayer47, {1, 1, 1, 4096}, Source::estimated, 64, kConfig35, kKernels0, {6}, {kCode137}, kCompiler0},
  {kLayer47, {1, 1, 1, 32768}, Source::estimated, 64, kConfig35, kKernels0, {6}, {kCode137}, kCompiler0},
  {kLayer47, {1, 16, 16, 512}, Source::estimated, 64, kConfig71, kKernels0, {2}, {kCode138}, kCompiler0},
  {kLayer47, {1, 16, 16, 4096}, Source::estimated, 64, kConfig117, kKernels0, {3}, {kCode139}, kCompiler0},
  {kLayer47, {1, 16, 16, 32768}, Source::estimated, 64, kConfig112, kKernels0, {3}, {kCode139}, kCompiler0},
  {kLayer47, {1, 512, 512, 512}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer47, {1, 512, 512, 4096}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer47, {1, 512, 512, 32768}, Source::estimated, 64, kConfig114, kKernels0, {2}, {kCode142}, kCompiler0},
  {kLayer48, {1, 1, 1, 512}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode137}, kCompiler0},
  {kLayer48, {1, 1, 1, 4096}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode137}, kCompiler0},
  {kLayer48, {1, 1, 1, 16384}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode137}, kCompiler0},
  {kLayer48, {1, 1, 1, 65536}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode137}, kCompiler0},
  {kLayer48, {1, 4, 4, 512}, Source::estimated, 64, kConfig43, kKernels0, {3}, {kCode143}, kCompiler0},
  {kLayer48, {1, 4, 4, 4096}, Source::estimated, 64, kConfig69, kKernels0, {3}, {kCode143}, kCompiler0},
  {kLayer48, {1, 4, 4, 16384}, Source::estimated, 64, kConfig92, kKernels0, {2}, {kCode138}, kCompiler0},
  {kLayer48, {1, 4, 4, 65536}, Source::estimated, 64, kConfig92, kKernels0, {2}, {kCode138}, kCompiler0},
  {kLayer48, {1, 16, 16, 512}, Source::estimated, 64, kConfig71, kKernels0, {2}, {kCode138}, kCompiler0},
  {kLayer48, {1, 16, 16, 4096}, Source::estimated, 64, kConfig117, kKernels0, {3}, {kCode139}, kCompiler0},
  {kLayer48, {1, 16, 16, 16384}, Source::estimated, 64, kConfig112, kKernels0, {3}, {kCode139}, kCompiler0},
  {kLayer48, {1, 16, 16, 65536}, Source::estimated, 64, kConfig112, kKernels0, {3}, {kCode139}, kCompiler0},
  {kLayer48, {1, 128, 128, 512}, Source::estimated, 64, kConfig108, kKernels0, {3}, {kCode139}, kCompiler0},
  {kLayer48, {1, 128, 128, 4096}, Source::estimated, 64, kConfig108, kKernels0, {3}, {kCode139}, kCompiler0},
  {kLayer48, {1, 128, 128, 16384}, Source::estimated, 64, kConfig108, kKernels0, {3}, {kCode139}, kCompiler0},
  {kLayer48, {1, 128, 128, 65536}, Source::estimated, 64, kConfig109, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer48, {1, 512, 512, 512}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer48, {1, 512, 512, 4096}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer48, {1, 512, 512, 16384}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer48, {1, 512, 512, 65536}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer49, {1, 1, 1, 512}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode137}, kCompiler0},
  {kLayer49, {1, 1, 1, 4096}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode137}, kCompiler0},
  {kLayer49, {1, 1, 1, 32768}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode137}, kCompiler0},
  {kLayer49, {1, 16, 16, 512}, Source::estimated, 64, kConfig76, kKernels0, {3}, {kCode141}, kCompiler0},
  {kLayer49, {1, 16, 16, 4096}, Source::estimated, 64, kConfig118, kKernels0, {4}, {kCode145}, kCompiler0},
  {kLayer49, {1, 16, 16, 32768}, Source::estimated, 64, kConfig117, kKernels0, {3}, {kCode139}, kCompiler0},
  {kLayer49, {1, 512, 512, 512}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer49, {1, 512, 512, 4096}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer49, {1, 512, 512, 32768}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode140}, kCompiler0},
  {kLayer50, {1, 1, 1, 512}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode146}, kCompiler0},
  {kLayer50, {1, 1, 1, 4096}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode146}, kCompiler0},
  {kLayer50, {1, 1, 1, 32768}, Source::estimated, 64, kConfig68, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer50, {1, 16, 16, 512}, Source::estimated, 64, kConfig41, kKernels0, {3}, {kCode148}, kCompiler0},
  {kLayer50, {1, 16, 16, 4096}, Source::estimated, 64, kConfig119, kKernels0, {3}, {kCode148}, kCompiler0},
  {kLayer50, {1, 16, 16, 32768}, Source::estimated, 64, kConfig119, kKernels0, {3}, {kCode148}, kCompiler0},
  {kLayer50, {1, 512, 512, 512}, Source::estimated, 64, kConfig24, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer50, {1, 512, 512, 4096}, Source::estimated, 64, kConfig24, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer50, {1, 512, 512, 32768}, Source::estimated, 64, kConfig109, kKernels0, {2}, {kCode150}, kCompiler0},
  {kLayer51, {1, 1, 1, 512}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode146}, kCompiler0},
  {kLayer51, {1, 1, 1, 4096}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode146}, kCompiler0},
  {kLayer51, {1, 1, 1, 32768}, Source::estimated, 64, kConfig68, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer51, {1, 16, 16, 512}, Source::estimated, 64, kConfig81, kKernels0, {3}, {kCode151}, kCompiler0},
  {kLayer51, {1, 16, 16, 4096}, Source::estimated, 64, kConfig86, kKernels0, {3}, {kCode151}, kCompiler0},
  {kLayer51, {1, 16, 16, 32768}, Source::estimated, 64, kConfig86, kKernels0, {3}, {kCode151}, kCompiler0},
  {kLayer51, {1, 512, 512, 512}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode150}, kCompiler0},
  {kLayer51, {1, 512, 512, 4096}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode150}, kCompiler0},
  {kLayer51, {1, 512, 512, 32768}, Source::estimated, 64, kConfig109, kKernels0, {2}, {kCode150}, kCompiler0},
  {kLayer52, {1, 1, 1, 512}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode146}, kCompiler0},
  {kLayer52, {1, 1, 1, 4096}, Source::estimated, 64, kConfig35, kKernels0, {6}, {kCode146}, kCompiler0},
  {kLayer52, {1, 1, 1, 32768}, Source::estimated, 64, kConfig35, kKernels0, {6}, {kCode146}, kCompiler0},
  {kLayer52, {1, 16, 16, 512}, Source::estimated, 64, kConfig41, kKernels0, {3}, {kCode148}, kCompiler0},
  {kLayer52, {1, 16, 16, 4096}, Source::estimated, 64, kConfig72, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer52, {1, 16, 16, 32768}, Source::estimated, 64, kConfig120, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer52, {1, 512, 512, 512}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode150}, kCompiler0},
  {kLayer52, {1, 512, 512, 4096}, Source::estimated, 64, kConfig114, kKernels0, {2}, {kCode152}, kCompiler0},
  {kLayer52, {1, 512, 512, 32768}, Source::estimated, 64, kConfig114, kKernels0, {2}, {kCode152}, kCompiler0},
  {kLayer53, {1, 1, 1, 512}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode146}, kCompiler0},
  {kLayer53, {1, 1, 1, 4096}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode146}, kCompiler0},
  {kLayer53, {1, 1, 1, 16384}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode146}, kCompiler0},
  {kLayer53, {1, 1, 1, 65536}, Source::estimated, 64, kConfig68, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer53, {1, 4, 4, 512}, Source::estimated, 64, kConfig43, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer53, {1, 4, 4, 4096}, Source::estimated, 64, kConfig70, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer53, {1, 4, 4, 16384}, Source::estimated, 64, kConfig70, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer53, {1, 4, 4, 65536}, Source::estimated, 64, kConfig70, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer53, {1, 16, 16, 512}, Source::estimated, 64, kConfig41, kKernels0, {3}, {kCode148}, kCompiler0},
  {kLayer53, {1, 16, 16, 4096}, Source::estimated, 64, kConfig86, kKernels0, {3}, {kCode151}, kCompiler0},
  {kLayer53, {1, 16, 16, 16384}, Source::estimated, 64, kConfig86, kKernels0, {3}, {kCode151}, kCompiler0},
  {kLayer53, {1, 16, 16, 65536}, Source::estimated, 64, kConfig86, kKernels0, {3}, {kCode151}, kCompiler0},
  {kLayer53, {1, 128, 128, 512}, Source::estimated, 64, kConfig76, kKernels0, {3}, {kCode151}, kCompiler0},
  {kLayer53, {1, 128, 128, 4096}, Source::estimated, 64, kConfig73, kKernels0, {3}, {kCode153}, kCompiler0},
  {kLayer53, {1, 128, 128, 16384}, Source::estimated, 64, kConfig118, kKernels0, {4}, {kCode154}, kCompiler0},
  {kLayer53, {1, 128, 128, 65536}, Source::estimated, 64, kConfig116, kKernels0, {2}, {kCode150}, kCompiler0},
  {kLayer53, {1, 512, 512, 512}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode150}, kCompiler0},
  {kLayer53, {1, 512, 512, 4096}, Source::estimated, 64, kConfig27, kKernels0, {4}, {kCode154}, kCompiler0},
  {kLayer53, {1, 512, 512, 16384}, Source::estimated, 64, kConfig27, kKernels0, {4}, {kCode154}, kCompiler0},
  {kLayer53, {1, 512, 512, 65536}, Source::estimated, 64, kConfig27, kKernels0, {4}, {kCode154}, kCompiler0},
  {kLayer54, {1, 1, 1, 512}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode146}, kCompiler0},
  {kLayer54, {1, 1, 1, 4096}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode146}, kCompiler0},
  {kLayer54, {1, 1, 1, 32768}, Source::estimated, 64, kConfig68, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer54, {1, 16, 16, 512}, Source::estimated, 64, kConfig41, kKernels0, {3}, {kCode148}, kCompiler0},
  {kLayer54, {1, 16, 16, 4096}, Source::estimated, 64, kConfig77, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer54, {1, 16, 16, 32768}, Source::estimated, 64, kConfig72, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer54, {1, 512, 512, 512}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode150}, kCompiler0},
  {kLayer54, {1, 512, 512, 4096}, Source::estimated, 64, kConfig24, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer54, {1, 512, 512, 32768}, Source::estimated, 64, kConfig111, kKernels0, {2}, {kCode150}, kCompiler0},
  {kLayer55, {1, 1, 1, 512}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode146}, kCompiler0},
  {kLayer55, {1, 1, 1, 4096}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode146}, kCompiler0},
  {kLayer55, {1, 1, 1, 32768}, Source::estimated, 64, kConfig68, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer55, {1, 16, 16, 512}, Source::estimated, 64, kConfig41, kKernels0, {3}, {kCode148}, kCompiler0},
  {kLayer55, {1, 16, 16, 4096}, Source::estimated, 64, kConfig41, kKernels0, {3}, {kCode148}, kCompiler0},
  {kLayer55, {1, 16, 16, 32768}, Source::estimated, 64, kConfig72, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer55, {1, 512, 512, 512}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode150}, kCompiler0},
  {kLayer55, {1, 512, 512, 4096}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode150}, kCompiler0},
  {kLayer55, {1, 512, 512, 32768}, Source::estimated, 64, kConfig111, kKernels0, {2}, {kCode150}, kCompiler0},
  {kLayer56, {1, 1, 1, 512}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode146}, kCompiler0},
  {kLayer56, {1, 1, 1, 4096}, Source::estimated, 64, kConfig35, kKernels0, {6}, {kCode146}, kCompiler0},
  {kLayer56, {1, 1, 1, 32768}, Source::estimated, 64, kConfig35, kKernels0, {6}, {kCode146}, kCompiler0},
  {kLayer56, {1, 16, 16, 512}, Source::estimated, 64, kConfig76, kKernels0, {3}, {kCode151}, kCompiler0},
  {kLayer56, {1, 16, 16, 4096}, Source::estimated, 64, kConfig77, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer56, {1, 16, 16, 32768}, Source::estimated, 64, kConfig72, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer56, {1, 512, 512, 512}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode150}, kCompiler0},
  {kLayer56, {1, 512, 512, 4096}, Source::estimated, 64, kConfig24, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer56, {1, 512, 512, 32768}, Source::estimated, 64, kConfig24, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer57, {1, 1, 1, 512}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode146}, kCompiler0},
  {kLayer57, {1, 1, 1, 4096}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode146}, kCompiler0},
  {kLayer57, {1, 1, 1, 16384}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode146}, kCompiler0},
  {kLayer57, {1, 1, 1, 65536}, Source::estimated, 64, kConfig68, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer57, {1, 4, 4, 512}, Source::estimated, 64, kConfig43, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer57, {1, 4, 4, 4096}, Source::estimated, 64, kConfig92, kKernels0, {2}, {kCode155}, kCompiler0},
  {kLayer57, {1, 4, 4, 16384}, Source::estimated, 64, kConfig92, kKernels0, {2}, {kCode155}, kCompiler0},
  {kLayer57, {1, 4, 4, 65536}, Source::estimated, 64, kConfig92, kKernels0, {2}, {kCode155}, kCompiler0},
  {kLayer57, {1, 16, 16, 512}, Source::estimated, 64, kConfig76, kKernels0, {3}, {kCode151}, kCompiler0},
  {kLayer57, {1, 16, 16, 4096}, Source::estimated, 64, kConfig77, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer57, {1, 16, 16, 16384}, Source::estimated, 64, kConfig72, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer57, {1, 16, 16, 65536}, Source::estimated, 64, kConfig72, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer57, {1, 128, 128, 512}, Source::estimated, 64, kConfig24, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer57, {1, 128, 128, 4096}, Source::estimated, 64, kConfig24, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer57, {1, 128, 128, 16384}, Source::estimated, 64, kConfig109, kKernels0, {2}, {kCode150}, kCompiler0},
  {kLayer57, {1, 128, 128, 65536}, Source::estimated, 64, kConfig109, kKernels0, {2}, {kCode150}, kCompiler0},
  {kLayer57, {1, 512, 512, 512}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode150}, kCompiler0},
  {kLayer57, {1, 512, 512, 4096}, Source::estimated, 64, kConfig24, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer57, {1, 512, 512, 16384}, Source::estimated, 64, kConfig24, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer57, {1, 512, 512, 65536}, Source::estimated, 64, kConfig24, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer58, {1, 1, 1, 512}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode146}, kCompiler0},
  {kLayer58, {1, 1, 1, 4096}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode146}, kCompiler0},
  {kLayer58, {1, 1, 1, 32768}, Source::estimated, 64, kConfig0, kKernels0, {6}, {kCode146}, kCompiler0},
  {kLayer58, {1, 16, 16, 512}, Source::estimated, 64, kConfig76, kKernels0, {3}, {kCode151}, kCompiler0},
  {kLayer58, {1, 16, 16, 4096}, Source::estimated, 64, kConfig101, kKernels0, {3}, {kCode148}, kCompiler0},
  {kLayer58, {1, 16, 16, 32768}, Source::estimated, 64, kConfig81, kKernels0, {3}, {kCode151}, kCompiler0},
  {kLayer58, {1, 512, 512, 512}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode150}, kCompiler0},
  {kLayer58, {1, 512, 512, 4096}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode150}, kCompiler0},
  {kLayer58, {1, 512, 512, 32768}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode150}, kCompiler0},
  {kLayer59, {1, 1, 1, 512}, Source::estimated, 64, kConfig69, kKernels0, {3}, {kCode156}, kCompiler0},
  {kLayer59, {1, 1, 1, 4096}, Source::estimated, 64, kConfig69, kKernels0, {3}, {kCode156}, kCompiler0},
  {kLayer59, {1, 1, 1, 32768}, Source::estimated, 64, kConfig69, kKernels0, {3}, {kCode156}, kCompiler0},
  {kLayer59, {1, 16, 16, 512}, Source::estimated, 64, kConfig41, kKernels0, {3}, {kCode157}, kCompiler0},
  {kLayer59, {1, 16, 16, 4096}, Source::estimated, 64, kConfig119, kKernels0, {3}, {kCode157}, kCompiler0},
  {kLayer59, {1, 16, 16, 32768}, Source::estimated, 64, kConfig119, kKernels0, {3}, {kCode157}, kCompiler0},
  {kLayer59, {1, 512, 512, 512}, Source::estimated, 64, kConfig24, kKernels0, {3}, {kCode158}, kCompiler0},
  {kLayer59, {1, 512, 512, 4096}, Source::estimated, 64, kConfig24, kKernels0, {3}, {kCode158}, kCompiler0},
  {kLayer59, {1, 512, 512, 32768}, Source::estimated, 64, kConfig109, kKernels0, {2}, {kCode159}, kCompiler0},
  {kLayer60, {1, 1, 1, 512}, Source::estimated, 64, kConfig69, kKernels0, {3}, {kCode156}, kCompiler0},
  {kLayer60, {1, 1, 1, 4096}, Source::estimated, 64, kConfig69, kKernels0, {3}, {kCode156}, kCompiler0},
  {kLayer60, {1, 1, 1, 32768}, Source::estimated, 64, kConfig69, kKernels0, {3}, {kCode156}, kCompiler0},
  {kLayer60, {1, 16, 16, 512}, Source::estimated, 64, kConfig81, kKernels0, {3}, {kCode160}, kCompiler0},
  {kLayer60, {1, 16, 16, 4096}, Source::estimated, 64, kConfig86, kKernels0, {3}, {kCode160}, kCompiler0},
  {kLayer60, {1, 16, 16, 32768}, Source::estimated, 64, kConfig86, kKernels0, {3}, {kCode160}, kCompiler0},
  {kLayer60, {1, 512, 512, 512}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode159}, kCompiler0},
  {kLayer60, {1, 512, 512, 4096}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode159}, kCompiler0},
  {kLayer60, {1, 512, 512, 32768}, Source::estimated, 64, kConfig109, kKernels0, {2}, {kCode159}, kCompiler0},
  {kLayer61, {1, 1, 1, 512}, Source::estimated, 64, kConfig69, kKernels0, {3}, {kCode156}, kCompiler0},
  {kLayer61, {1, 1, 1, 4096}, Source::estimated, 64, kConfig70, kKernels0, {3}, {kCode156}, kCompiler0},
  {kLayer61, {1, 1, 1, 32768}, Source::estimated, 64, kConfig70, kKernels0, {3}, {kCode156}, kCompiler0},
  {kLayer61, {1, 16, 16, 512}, Source::estimated, 64, kConfig41, kKernels0, {3}, {kCode157}, kCompiler0},
  {kLayer61, {1, 16, 16, 4096}, Source::estimated, 64, kConfig72, kKernels0, {3}, {kCode158}, kCompiler0},
  {kLayer61, {1, 16, 16, 32768}, Source::estimated, 64, kConfig120, kKernels0, {3}, {kCode158}, kCompiler0},
  {kLayer61, {1, 512, 512, 512}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode159}, kCompiler0},
  {kLayer61, {1, 512, 512, 4096}, Source::estimated, 64, kConfig114, kKernels0, {2}, {kCode161}, kCompiler0},
  {kLayer61, {1, 512, 512, 32768}, Source::estimated, 64, kConfig114, kKernels0, {2}, {kCode161}, kCompiler0},
  {kLayer62, {1, 1, 1, 512}, Source::estimated, 64, kConfig69, kKernels0, {3}, {kCode156}, kCompiler0},
  {kLayer62, {1, 1, 1, 4096}, Source::estimated, 64, kConfig69, kKernels0, {3}, {kCode156}, kCompiler0},
  {kLayer62, {1, 1, 1, 16384}, Source::estimated, 64, kConfig69, kKernels0, {3}, {kCode156}, kCompiler0},
  {kLayer62, {1, 1, 1, 65536}, Source::estimated, 64, kConfig69, kKernels0, {3}, {kCode156}, kCompiler0},
  {kLayer62, {1, 4, 4, 512}, Source::estimated, 64, kConfig43, kKernels0, {3}, {kCode156}, kCompiler0},
  {kLayer62, {1, 4, 4, 4096}, Source::estimated, 64, kConfig70, kKernels0, {3}, {kCode156}, kCompiler0},
  {kLayer62, {1, 4, 4, 16384}, Source::estimated, 64, kConfig70, kKernels0, {3}, {kCode156}, kCompiler0},
  {kLayer62, {1, 4, 4, 65536}, Source::estimated, 64, kConfig70, kKernels0, {3}, {kCode156}, kCompiler0},
  {kLayer62, {1, 16, 16, 512}, Source::estimated, 64, kConfig41, kKernels0, {3}, {kCode157}, kCompiler0},
  {kLayer62, {1, 16, 16, 4096}, Source::estimated, 64, kConfig81, kKernels0, {3}, {kCode160}, kCompiler0},
  {kLayer62, {1, 16, 16, 16384}, Source::estimated, 64, kConfig86, kKernels0, {3}, {kCode160}, kCompiler0},
  {kLayer62, {1, 16, 16, 65536}, Source::estimated, 64, kConfig86, kKernels0, {3}, {kCode160}, kCompiler0},
  {kLayer62, {1, 128, 128, 512}, Source::estimated, 64, kConfig24, kKernels0, {3}, {kCode158}, kCompiler0},
  {kLayer62, {1, 128, 128, 4096}, Source::estimated, 64, kConfig73, kKernels0, {3}, {kCode162}, kCompiler0},
  {kLayer62, {1, 128, 128, 16384}, Source::estimated, 64, kConfig118, kKernels0, {4}, {kCode163}, kCompiler0},
  {kLayer62, {1, 128, 128, 65536}, Source::estimated, 64, kConfig116, kKernels0, {2}, {kCode159}, kCompiler0},
  {kLayer62, {1, 512, 512, 512}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode159}, kCompiler0},
  {kLayer62, {1, 512, 512, 4096}, Source::estimated, 64, kConfig27, kKernels0, {4}, {kCode163}, kCompiler0},
  {kLayer62, {1, 512, 512, 16384}, Source::estimated, 64, kConfig27, kKernels0, {4}, {kCode163}, kCompiler0},
  {kLayer62, {1, 512, 512, 65536}, Source::estimated, 64, kConfig111, kKernels0, {2}, {kCode159}, kCompiler0},
  {kLayer63, {1, 1, 1, 512}, Source::estimated, 64, kConfig69, kKernels0, {3}, {kCode156}, kCompiler0},
  {kLayer63, {1, 1, 1, 4096}, Source::estimated, 64, kConfig69, kKernels0, {3}, {kCode156}, kCompiler0},
  {kLayer63, {1, 1, 1, 32768}, Source::estimated, 64, kConfig69, kKernels0, {3}, {kCode156}, kCompiler0},
  {kLayer63, {1, 16, 16, 512}, Source::estimated, 64, kConfig77, kKernels0, {3}, {kCode158}, kCompiler0},
  {kLayer63, {1, 16, 16, 4096}, Source::estimated, 64, kConfig77, kKernels0, {3}, {kCode158}, kCompiler0},
  {kLayer63, {1, 16, 16, 32768}, Source::estimated, 64, kConfig72, kKernels0, {3}, {kCode158}, kCompiler0},
  {kLayer63, {1, 512, 512, 512}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode159}, kCompiler0},
  {kLayer63, {1, 512, 512, 4096}, Source::estimated, 64, kConfig24, kKernels0, {3}, {kCode158}, kCompiler0},
  {kLayer63, {1, 512, 512, 32768}, Source::estimated, 64, kConfig111, kKernels0, {2}, {kCode159}, kCompiler0},
  {kLayer64, {1, 1, 1, 512}, Source::estimated, 64, kConfig69, kKernels0, {3}, {kCode156}, kCompiler0},
  {kLayer64, {1, 1, 1, 4096}, Source::estimated, 64, kConfig69, kKernels0, {3}, {kCode156}, kCompiler0},
  {kLayer64, {1, 1, 1, 32768}, Source::estimated, 64, kConfig69, kKernels0, {3}, {kCode156}, kCompiler0},
  {kLayer64, {1, 16, 16, 512}, Source::estimated, 64, kConfig41, kKernels0, {3}, {kCode157}, kCompiler0},
  {kLayer64, {1, 16, 16, 4096}, Source::estimated, 64, kConfig77, kKernels0, {3}, {kCode158}, kCompiler0},
  {kLayer64, {1, 16, 16, 32768}, Source::estimated, 64, kConfig72, kKernels0, {3}, {kCode158}, kCompiler0},
  {kLayer64, {1, 512, 512, 512}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode159}, kCompiler0},
  {kLayer64, {1, 512, 512, 4096}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode159}, kCompiler0},
  {kLayer64, {1, 512, 512, 32768}, Source::estimated, 64, kConfig111, kKernels0, {2}, {kCode159}, kCompiler0},
  {kLayer65, {1, 1, 1, 512}, Source::estimated, 64, kConfig69, kKernels0, {3}, {kCode156}, kCompiler0},
  {kLayer65, {1, 1, 1, 4096}, Source::estimated, 64, kConfig70, kKernels0, {3}, {kCode156}, kCompiler0},
  {kLayer65, {1, 1, 1, 32768}, Source::estimated, 64, kConfig70, kKernels0, {3}, {kCode156}, kCompiler0},
  {kLayer65, {1, 16, 16, 512}, Source::estimated, 64, kConfig76, kKernels0, {3}, {kCode160}, kCompiler0},
  {kLayer65, {1, 16, 16, 4096}, Source::estimated, 64, kConfig77, kKernels0, {3}, {kCode158}, kCompiler0},
  {kLayer65, {1, 16, 16, 32768}, Source::estimated, 64, kConfig72, kKernels0, {3}, {kCode158}, kCompiler0},
  {kLayer65, {1, 512, 512, 512}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode159}, kCompiler0},
  {kLayer65, {1, 512, 512, 4096}, Source::estimated, 64, kConfig24, kKernels0, {3}, {kCode158}, kCompiler0},
  {kLayer65, {1, 512, 512, 32768}, Source::estimated, 64, kConfig24, kKernels0, {3}, {kCode158}, kCompiler0},
  {kLayer66, {1, 1, 1, 512}, Source::estimated, 64, kConfig69, kKernels0, {3}, {kCode156}, kCompiler0},
  {kLayer66, {1, 1, 1, 4096}, Source::estimated, 64, kConfig69, kKernels0, {3}, {kCode156}, kCompiler0},
  {kLayer66, {1, 1, 1, 16384}, Source::estimated, 64, kConfig69, kKernels0, {3}, {kCode156}, kCompiler0},
  {kLayer66, {1, 1, 1, 65536}, Source::estimated, 64, kConfig69, kKernels0, {3}, {kCode156}, kCompiler0},
  {kLayer66, {1, 4, 4, 512}, Source::estimated, 64, kConfig43, kKernels0, {3}, {kCode156}, kCompiler0},
  {kLayer66, {1, 4, 4, 4096}, Source::estimated, 64, kConfig69, kKernels0, {3}, {kCode156}, kCompiler0},
  {kLayer66, {1, 4, 4, 16384}, Source::estimated, 64, kConfig92, kKernels0, {2}, {kCode164}, kCompiler0},
  {kLayer66, {1, 4, 4, 65536}, Source::estimated, 64, kConfig92, kKernels0, {2}, {kCode164}, kCompiler0},
  {kLayer66, {1, 16, 16, 512}, Source::estimated, 64, kConfig76, kKernels0, {3}, {kCode160}, kCompiler0},
  {kLayer66, {1, 16, 16, 4096}, Source::estimated, 64, kConfig77, kKernels0, {3}, {kCode158}, kCompiler0},
  {kLayer66, {1, 16, 16, 16384}, Source::estimated, 64, kConfig72, kKernels0, {3}, {kCode158}, kCompiler0},
  {kLayer66, {1, 16, 16, 65536}, Source::estimated, 64, kConfig72, kKernels0, {3}, {kCode158}, kCompiler0},
  {kLayer66, {1, 128, 128, 512}, Source::estimated, 64, kConfig24, kKernels0, {3}, {kCode158}, kCompiler0},
  {kLayer66, {1, 128, 128, 4096}, Source::estimated, 64, kConfig24, kKernels0, {3}, {kCode158}, kCompiler0},
  {kLayer66, {1, 128, 128, 16384}, Source::estimated, 64, kConfig109, kKernels0, {2}, {kCode159}, kCompiler0},
  {kLayer66, {1, 128, 128, 65536}, Source::estimated, 64, kConfig109, kKernels0, {2}, {kCode159}, kCompiler0},
  {kLayer66, {1, 512, 512, 512}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode159}, kCompiler0},
  {kLayer66, {1, 512, 512, 4096}, Source::estimated, 64, kConfig24, kKernels0, {3}, {kCode158}, kCompiler0},
  {kLayer66, {1, 512, 512, 16384}, Source::estimated, 64, kConfig24, kKernels0, {3}, {kCode158}, kCompiler0},
  {kLayer66, {1, 512, 512, 65536}, Source::estimated, 64, kConfig24, kKernels0, {3}, {kCode158}, kCompiler0},
  {kLayer67, {1, 1, 1, 512}, Source::estimated, 64, kConfig69, kKernels0, {3}, {kCode156}, kCompiler0},
  {kLayer67, {1, 1, 1, 4096}, Source::estimated, 64, kConfig69, kKernels0, {3}, {kCode156}, kCompiler0},
  {kLayer67, {1, 1, 1, 32768}, Source::estimated, 64, kConfig69, kKernels0, {3}, {kCode156}, kCompiler0},
  {kLayer67, {1, 16, 16, 512}, Source::estimated, 64, kConfig76, kKernels0, {3}, {kCode160}, kCompiler0},
  {kLayer67, {1, 16, 16, 4096}, Source::estimated, 64, kConfig121, kKernels0, {3}, {kCode158}, kCompiler0},
  {kLayer67, {1, 16, 16, 32768}, Source::estimated, 64, kConfig81, kKernels0, {3}, {kCode160}, kCompiler0},
  {kLayer67, {1, 512, 512, 512}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode159}, kCompiler0},
  {kLayer67, {1, 512, 512, 4096}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode159}, kCompiler0},
  {kLayer67, {1, 512, 512, 32768}, Source::estimated, 64, kConfig110, kKernels0, {2}, {kCode159}, kCompiler0},
  {kLayer68, {1, 64, 64, 512}, Source::estimated, 64, kConfig32, kKernels0, {2}, {kCode165}, kCompiler0},
  {kLayer68, {1, 64, 64, 16384}, Source::estimated, 64, kConfig46, kKernels0, {5}, {kCode166}, kCompiler0},
  {kLayer68, {8, 512, 64, 512}, Source::estimated, 64, kConfig34, kKernels0, {5}, {kCode166}, kCompiler0},
  {kLayer68, {8, 512, 64, 16384}, Source::estimated, 64, kConfig122, kKernels0, {2}, {kCode167}, kCompiler0},
  {kLayer68, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig123, kKernels0, {2}, {kCode168}, kCompiler0},
  {kLayer68, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig123, kKernels0, {2}, {kCode168}, kCompiler0},
  {kLayer68, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig123, kKernels0, {2}, {kCode168}, kCompiler0},
  {kLayer68, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig124, kKernels0, {2}, {kCode169}, kCompiler0},
  {kLayer68, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig123, kKernels0, {2}, {kCode168}, kCompiler0},
  {kLayer69, {1, 1, 1, 128}, Source::estimated, 64, kConfig125, kKernels1, {3}, {kCode170}, kCompiler0},
  {kLayer69, {1, 1, 1, 1024}, Source::estimated, 64, kConfig126, kKernels0, {3}, {kCode170}, kCompiler0},
  {kLayer69, {1, 1, 1, 4096}, Source::estimated, 64, kConfig127, kKernels0, {3}, {kCode170}, kCompiler0},
  {kLayer69, {1, 1, 1, 16384}, Source::estimated, 64, kConfig127, kKernels0, {3}, {kCode170}, kCompiler0},
  {kLayer69, {1, 1, 1, 131072}, Source::estimated, 64, kConfig127, kKernels1, {3}, {kCode170}, kCompiler0},
  {kLayer69, {4, 4, 1, 128}, Source::estimated, 64, kConfig125, kKernels1, {3}, {kCode170}, kCompiler0},
  {kLayer69, {4, 4, 1, 1024}, Source::estimated, 64, kConfig128, kKernels0, {3}, {kCode171}, kCompiler0},
  {kLayer69, {4, 4, 1, 4096}, Source::estimated, 64, kConfig128, kKernels0, {3}, {kCode171}, kCompiler0},
  {kLayer69, {4, 4, 1, 16384}, Source::estimated, 64, kConfig128, kKernels0, {3}, {kCode171}, kCompiler0},
  {kLayer69, {4, 4, 1, 131072}, Source::estimated, 64, kConfig128, kKernels1, {3}, {kCode171}, kCompiler0},
  {kLayer69, {16, 16, 1, 128}, Source::estimated, 64, kConfig125, kKernels1, {3}, {kCode170}, kCompiler0},
  {kLayer69, {16, 16, 1, 1024}, Source::estimated, 64, kConfig128, kKernels1, {3}, {kCode171}, kCompiler0},
  {kLayer69, {16, 16, 1, 4096}, Source::estimated, 64, kConfig128, kKernels1, {3}, {kCode171}, kCompiler0},
  {kLayer69, {16, 16, 1, 16384}, Source::estimated, 64, kConfig128, kKernels1, {3}, {kCode171}, kCompiler0},
  {kLayer69, {16, 16, 1, 131072}, Source::estimated, 64, kConfig128, kKernels1, {3}, {kCode171}, kCompiler0},
  {kLayer69, {32, 32, 1, 128}, Source::estimated, 64, kConfig129, kKernels1, {3}, {kCode170}, kCompiler0},
  {kLayer69, {32, 32, 1, 1024}, Source::estimated, 64, kConfig128, kKernels0, {3}, {kCode171}, kCompiler0},
  {kLayer69, {32, 32, 1, 4096}, Source::estimated, 64, kConfig128, kKernels0, {3}, {kCode171}, kCompiler0},
  {kLayer69, {32, 32, 1, 16384}, Source::estimated, 64, kConfig128, kKernels0, {3}, {kCode171}, kCompiler0},
  {kLayer69, {128, 128, 1, 128}, Source::estimated, 64, kConfig129, kKernels1, {3}, {kCode170}, kCompiler0},
  {kLayer69, {128, 128, 1, 1024}, Source::estimated, 64, kConfig128, kKernels1, {3}, {kCode171}, kCompiler0},
  {kLayer69, {128, 128, 1, 4096}, Source::estimated, 64, kConfig128, kKernels1, {3}, {kCode171}, kCompiler0},
  {kLayer69, {128, 128, 1, 16384}, Source::estimated, 64, kConfig128, kKernels1, {3}, {kCode171}, kCompiler0},
  {kLayer69, {1, 4, 4, 256}, Source::estimated, 64, kConfig125, kKernels1, {3}, {kCode170}, kCompiler0},
  {kLayer69, {1, 4, 4, 2048}, Source::estimated, 64, kConfig126, kKernels0, {3}, {kCode170}, kCompiler0},
  {kLayer69, {1, 4, 4, 16384}, Source::estimated, 64, kConfig130, kKernels0, {3}, {kCode172}, kCompiler0},
  {kLayer69, {8, 11, 4, 512}, Source::estimated, 64, kConfig131, kKernels1, {3}, {kCode170}, kCompiler0},
  {kLayer69, {8, 11, 4, 16384}, Source::estimated, 64, kConfig128, kKernels1, {3}, {kCode171}, kCompiler0},
  {kLayer69, {8, 32, 4, 256}, Source::estimated, 64, kConfig132, kKernels1, {3}, {kCode172}, kCompiler0},
  {kLayer69, {8, 32, 4, 2048}, Source::estimated, 64, kConfig128, kKernels1, {3}, {kCode171}, kCompiler0},
  {kLayer69, {8, 32, 4, 16384}, Source::estimated, 64, kConfig133, kKernels1, {3}, {kCode173}, kCompiler0},
  {kLayer69, {32, 35, 4, 512}, Source::estimated, 64, kConfig129, kKernels1, {3}, {kCode170}, kCompiler0},
  {kLayer69, {32, 35, 4, 16384}, Source::estimated, 64, kConfig128, kKernels1, {3}, {kCode171}, kCompiler0},
  {kLayer69, {32, 128, 4, 256}, Source::estimated, 64, kConfig132, kKernels1, {3}, {kCode172}, kCompiler0},
  {kLayer69, {32, 128, 4, 2048}, Source::estimated, 64, kConfig132, kKernels0, {3}, {kCode172}, kCompiler0},
  {kLayer69, {32, 128, 4, 16384}, Source::estimated, 64, kConfig133, kKernels0, {3}, {kCode173}, kCompiler0},
  {kLayer69, {1, 16, 16, 256}, Source::estimated, 64, kConfig134, kKernels1, {3}, {kCode172}, kCompiler0},
  {kLayer69, {1, 16, 16, 2048}, Source::estimated, 64, kConfig135, kKernels1, {3}, {kCode172}, kCompiler0},
  {kLayer69, {1, 16, 16, 16384}, Source::estimated, 64, kConfig136, kKernels1, {1}, {kCode174}, kCompiler0},
  {kLayer69, {8, 128, 16, 256}, Source::estimated, 64, kConfig137, kKernels1, {3}, {kCode175}, kCompiler0},
  {kLayer69, {8, 128, 16, 2048}, Source::estimated, 64, kConfig138, kKernels1, {3}, {kCode176}, kCompiler0},
  {kLayer69, {8, 128, 16, 16384}, Source::estimated, 64, kConfig139, kKernels1, {1}, {kCode177}, kCompiler0},
  {kLayer69, {32, 512, 16, 256}, Source::estimated, 64, kConfig140, kKernels1, {1}, {kCode174}, kCompiler0},
  {kLayer69, {32, 512, 16, 2048}, Source::estimated, 64, kConfig140, kKernels1, {1}, {kCode174}, kCompiler0},
  {kLayer69, {32, 512, 16, 16384}, Source::estimated, 64, kConfig139, kKernels1, {1}, {kCode177}, kCompiler0},
  {kLayer69, {1, 64, 64, 512}, Source::estimated, 64, kConfig132, kKernels0, {3}, {kCode172}, kCompiler0},
  {kLayer69, {1, 64, 64, 16384}, Source::estimated, 64, kConfig141, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer69, {8, 71, 64, 512}, Source::estimated, 64, kConfig132, kKernels1, {3}, {kCode172}, kCompiler0},
  {kLayer69, {8, 71, 64, 16384}, Source::estimated, 64, kConfig138, kKernels1, {3}, {kCode176}, kCompiler0},
  {kLayer69, {8, 512, 64, 512}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer69, {8, 512, 64, 16384}, Source::estimated, 64, kConfig143, kKernels0, {1}, {kCode179}, kCompiler0},
  {kLayer69, {32, 95, 64, 512}, Source::estimated, 64, kConfig132, kKernels0, {3}, {kCode172}, kCompiler0},
  {kLayer69, {32, 95, 64, 16384}, Source::estimated, 64, kConfig133, kKernels0, {3}, {kCode173}, kCompiler0},
  {kLayer69, {32, 2048, 64, 512}, Source::estimated, 64, kConfig142, kKernels1, {1}, {kCode178}, kCompiler0},
  {kLayer69, {32, 2048, 64, 16384}, Source::estimated, 64, kConfig143, kKernels1, {1}, {kCode179}, kCompiler0},
  {kLayer69, {1, 128, 128, 128}, Source::estimated, 64, kConfig132, kKernels1, {3}, {kCode172}, kCompiler0},
  {kLayer69, {8, 1024, 128, 128}, Source::estimated, 64, kConfig137, kKernels1, {3}, {kCode175}, kCompiler0},
  {kLayer69, {64, 8192, 128, 128}, Source::estimated, 64, kConfig142, kKernels1, {1}, {kCode178}, kCompiler0},
  {kLayer69, {1, 256, 256, 256}, Source::estimated, 64, kConfig137, kKernels1, {3}, {kCode175}, kCompiler0},
  {kLayer69, {1, 256, 256, 2048}, Source::estimated, 64, kConfig144, kKernels1, {1}, {kCode178}, kCompiler0},
  {kLayer69, {1, 256, 256, 16384}, Source::estimated, 64, kConfig145, kKernels1, {1}, {kCode178}, kCompiler0},
  {kLayer69, {4, 1024, 256, 256}, Source::estimated, 64, kConfig137, kKernels1, {3}, {kCode175}, kCompiler0},
  {kLayer69, {4, 1024, 256, 16384}, Source::estimated, 64, kConfig143, kKernels1, {1}, {kCode179}, kCompiler0},
  {kLayer69, {8, 2048, 256, 2048}, Source::estimated, 64, kConfig142, kKernels1, {1}, {kCode178}, kCompiler0},
  {kLayer69, {32, 8192, 256, 256}, Source::estimated, 64, kConfig142, kKernels1, {1}, {kCode178}, kCompiler0},
  {kLayer69, {32, 8192, 256, 16384}, Source::estimated, 64, kConfig143, kKernels1, {1}, {kCode179}, kCompiler0},
  {kLayer69, {2, 1024, 512, 512}, Source::estimated, 64, kConfig142, kKernels1, {1}, {kCode178}, kCompiler0},
  {kLayer69, {8, 519, 512, 512}, Source::estimated, 64, kConfig146, kKernels1, {3, 3}, {kCode175, kCode171}, kCompiler0},
  {kLayer69, {8, 519, 512, 16384}, Source::estimated, 64, kConfig147, kKernels1, {1, 3}, {kCode178, kCode171}, kCompiler0},
  {kLayer69, {16, 8192, 512, 512}, Source::estimated, 64, kConfig142, kKernels1, {1}, {kCode178}, kCompiler0},
  {kLayer69, {32, 543, 512, 512}, Source::estimated, 64, kConfig146, kKernels0, {3, 3}, {kCode175, kCode171}, kCompiler0},
  {kLayer69, {32, 543, 512, 16384}, Source::estimated, 64, kConfig147, kKernels0, {1, 3}, {kCode178, kCode171}, kCompiler0},
  {kLayer69, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer69, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig144, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer69, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer69, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig143, kKernels0, {1}, {kCode179}, kCompiler0},
  {kLayer69, {1, 2048, 2048, 2048}, Source::estimated, 64, kConfig142, kKernels1, {1}, {kCode178}, kCompiler0},
  {kLayer69, {8, 2055, 2048, 2048}, Source::estimated, 64, kConfig147, kKernels1, {1, 3}, {kCode178, kCode171}, kCompiler0},
  {kLayer69, {8, 2055, 2048, 16384}, Source::estimated, 64, kConfig148, kKernels1, {1, 3}, {kCode179, kCode171}, kCompiler0},
  {kLayer69, {8, 16384, 2048, 2048}, Source::estimated, 64, kConfig142, kKernels1, {1}, {kCode178}, kCompiler0},
  {kLayer69, {32, 2079, 2048, 2048}, Source::estimated, 64, kConfig147, kKernels1, {1, 3}, {kCode178, kCode171}, kCompiler0},
  {kLayer69, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig147, kKernels0, {1, 3}, {kCode178, kCode171}, kCompiler0},
  {kLayer69, {2, 8192, 4096, 4096}, Source::estimated, 64, kConfig142, kKernels1, {1}, {kCode178}, kCompiler0},
  {kLayer69, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer69, {1, 8192, 8192, 32768}, Source::estimated, 64, kConfig142, kKernels1, {1}, {kCode178}, kCompiler0},
  {kLayer70, {1, 1, 1, 1024}, Source::estimated, 64, kConfig126, kKernels0, {3}, {kCode170}, kCompiler0},
  {kLayer70, {1, 1, 1, 4096}, Source::estimated, 64, kConfig126, kKernels0, {3}, {kCode170}, kCompiler0},
  {kLayer70, {1, 1, 1, 16384}, Source::estimated, 64, kConfig126, kKernels0, {3}, {kCode170}, kCompiler0},
  {kLayer70, {4, 4, 1, 1024}, Source::estimated, 64, kConfig128, kKernels0, {3}, {kCode171}, kCompiler0},
  {kLayer70, {4, 4, 1, 4096}, Source::estimated, 64, kConfig128, kKernels0, {3}, {kCode171}, kCompiler0},
  {kLayer70, {4, 4, 1, 16384}, Source::estimated, 64, kConfig128, kKernels0, {3}, {kCode171}, kCompiler0},
  {kLayer70, {32, 32, 1, 1024}, Source::estimated, 64, kConfig128, kKernels0, {3}, {kCode171}, kCompiler0},
  {kLayer70, {32, 32, 1, 4096}, Source::estimated, 64, kConfig128, kKernels0, {3}, {kCode171}, kCompiler0},
  {kLayer70, {32, 32, 1, 16384}, Source::estimated, 64, kConfig128, kKernels0, {3}, {kCode171}, kCompiler0},
  {kLayer70, {1, 4, 4, 2048}, Source::estimated, 64, kConfig126, kKernels0, {3}, {kCode170}, kCompiler0},
  {kLayer70, {1, 4, 4, 16384}, Source::estimated, 64, kConfig127, kKernels0, {3}, {kCode170}, kCompiler0},
  {kLayer70, {32, 128, 4, 2048}, Source::estimated, 64, kConfig128, kKernels0, {3}, {kCode171}, kCompiler0},
  {kLayer70, {32, 128, 4, 16384}, Source::estimated, 64, kConfig128, kKernels0, {3}, {kCode171}, kCompiler0},
  {kLayer70, {1, 64, 64, 512}, Source::estimated, 64, kConfig132, kKernels0, {3}, {kCode172}, kCompiler0},
  {kLayer70, {1, 64, 64, 16384}, Source::estimated, 64, kConfig149, kKernels0, {1}, {kCode174}, kCompiler0},
  {kLayer70, {8, 512, 64, 512}, Source::estimated, 64, kConfig140, kKernels0, {1}, {kCode174}, kCompiler0},
  {kLayer70, {8, 512, 64, 16384}, Source::estimated, 64, kConfig139, kKernels0, {1}, {kCode177}, kCompiler0},
  {kLayer70, {32, 95, 64, 512}, Source::estimated, 64, kConfig132, kKernels0, {3}, {kCode172}, kCompiler0},
  {kLayer70, {32, 95, 64, 16384}, Source::estimated, 64, kConfig133, kKernels0, {3}, {kCode173}, kCompiler0},
  {kLayer70, {32, 543, 512, 512}, Source::estimated, 64, kConfig146, kKernels0, {3, 3}, {kCode175, kCode171}, kCompiler0},
  {kLayer70, {32, 543, 512, 16384}, Source::estimated, 64, kConfig147, kKernels0, {1, 3}, {kCode178, kCode171}, kCompiler0},
  {kLayer70, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer70, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig144, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer70, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer70, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig143, kKernels0, {1}, {kCode179}, kCompiler0},
  {kLayer70, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig147, kKernels0, {1, 3}, {kCode178, kCode171}, kCompiler0},
  {kLayer70, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer71, {1, 1, 1, 128}, Source::estimated, 64, kConfig125, kKernels1, {3}, {kCode170}, kCompiler0},
  {kLayer71, {1, 1, 1, 1024}, Source::estimated, 64, kConfig150, kKernels0, {3}, {kCode170}, kCompiler0},
  {kLayer71, {1, 1, 1, 4096}, Source::estimated, 64, kConfig150, kKernels0, {3}, {kCode170}, kCompiler0},
  {kLayer71, {1, 1, 1, 16384}, Source::estimated, 64, kConfig150, kKernels0, {3}, {kCode170}, kCompiler0},
  {kLayer71, {1, 1, 1, 131072}, Source::estimated, 64, kConfig150, kKernels1, {3}, {kCode170}, kCompiler0},
  {kLayer71, {4, 4, 1, 128}, Source::estimated, 64, kConfig125, kKernels1, {3}, {kCode170}, kCompiler0},
  {kLayer71, {4, 4, 1, 1024}, Source::estimated, 64, kConfig128, kKernels0, {3}, {kCode171}, kCompiler0},
  {kLayer71, {4, 4, 1, 4096}, Source::estimated, 64, kConfig128, kKernels0, {3}, {kCode171}, kCompiler0},
  {kLayer71, {4, 4, 1, 16384}, Source::estimated, 64, kConfig128, kKernels0, {3}, {kCode171}, kCompiler0},
  {kLayer71, {4, 4, 1, 131072}, Source::estimated, 64, kConfig128, kKernels1, {3}, {kCode171}, kCompiler0},
  {kLayer71, {16, 16, 1, 128}, Source::estimated, 64, kConfig129, kKernels1, {3}, {kCode170}, kCompiler0},
  {kLayer71, {16, 16, 1, 1024}, Source::estimated, 64, kConfig128, kKernels1, {3}, {kCode171}, kCompiler0},
  {kLayer71, {16, 16, 1, 4096}, Source::estimated, 64, kConfig128, kKernels1, {3}, {kCode171}, kCompiler0},
  {kLayer71, {16, 16, 1, 16384}, Source::estimated, 64, kConfig128, kKernels1, {3}, {kCode171}, kCompiler0},
  {kLayer71, {32, 32, 1, 128}, Source::estimated, 64, kConfig129, kKernels1, {3}, {kCode170}, kCompiler0},
  {kLayer71, {32, 32, 1, 1024}, Source::estimated, 64, kConfig128, kKernels0, {3}, {kCode171}, kCompiler0},
  {kLayer71, {32, 32, 1, 4096}, Source::estimated, 64, kConfig128, kKernels0, {3}, {kCode171}, kCompiler0},
  {kLayer71, {32, 32, 1, 16384}, Source::estimated, 64, kConfig128, kKernels0, {3}, {kCode171}, kCompiler0},
  {kLayer71, {128, 128, 1, 128}, Source::estimated, 64, kConfig129, kKernels1, {3}, {kCode170}, kCompiler0},
  {kLayer71, {128, 128, 1, 1024}, Source::estimated, 64, kConfig128, kKernels1, {3}, {kCode171}, kCompiler0},
  {kLayer71, {128, 128, 1, 4096}, Source::estimated, 64, kConfig128, kKernels1, {3}, {kCode171}, kCompiler0},
  {kLayer71, {1, 4, 4, 256}, Source::estimated, 64, kConfig125, kKernels1, {3}, {kCode170}, kCompiler0},
  {kLayer71, {1, 4, 4, 2048}, Source::estimated, 64, kConfig126, kKernels0, {3}, {kCode170}, kCompiler0},
  {kLayer71, {1, 4, 4, 16384}, Source::estimated, 64, kConfig126, kKernels0, {3}, {kCode170}, kCompiler0},
  {kLayer71, {8, 11, 4, 512}, Source::estimated, 64, kConfig125, kKernels1, {3}, {kCode170}, kCompiler0},
  {kLayer71, {8, 11, 4, 16384}, Source::estimated, 64, kConfig128, kKernels1, {3}, {kCode171}, kCompiler0},
  {kLayer71, {8, 32, 4, 256}, Source::estimated, 64, kConfig125, kKernels1, {3}, {kCode170}, kCompiler0},
  {kLayer71, {8, 32, 4, 2048}, Source::estimated, 64, kConfig128, kKernels1, {3}, {kCode171}, kCompiler0},
  {kLayer71, {8, 32, 4, 16384}, Source::estimated, 64, kConfig128, kKernels1, {3}, {kCode171}, kCompiler0},
  {kLayer71, {32, 35, 4, 512}, Source::estimated, 64, kConfig129, kKernels1, {3}, {kCode170}, kCompiler0},
  {kLayer71, {32, 35, 4, 16384}, Source::estimated, 64, kConfig128, kKernels1, {3}, {kCode171}, kCompiler0},
  {kLayer71, {32, 128, 4, 256}, Source::estimated, 64, kConfig129, kKernels1, {3}, {kCode170}, kCompiler0},
  {kLayer71, {32, 128, 4, 2048}, Source::estimated, 64, kConfig128, kKernels0, {3}, {kCode171}, kCompiler0},
  {kLayer71, {32, 128, 4, 16384}, Source::estimated, 64, kConfig128, kKernels0, {3}, {kCode171}, kCompiler0},
  {kLayer71, {1, 16, 16, 256}, Source::estimated, 64, kConfig134, kKernels1, {3}, {kCode172}, kCompiler0},
  {kLayer71, {1, 16, 16, 2048}, Source::estimated, 64, kConfig130, kKernels1, {3}, {kCode172}, kCompiler0},
  {kLayer71, {1, 16, 16, 16384}, Source::estimated, 64, kConfig130, kKernels1, {3}, {kCode172}, kCompiler0},
  {kLayer71, {8, 128, 16, 256}, Source::estimated, 64, kConfig132, kKernels1, {3}, {kCode172}, kCompiler0},
  {kLayer71, {8, 128, 16, 2048}, Source::estimated, 64, kConfig133, kKernels1, {3}, {kCode173}, kCompiler0},
  {kLayer71, {8, 128, 16, 16384}, Source::estimated, 64, kConfig133, kKernels1, {3}, {kCode173}, kCompiler0},
  {kLayer71, {32, 512, 16, 256}, Source::estimated, 64, kConfig132, kKernels1, {3}, {kCode172}, kCompiler0},
  {kLayer71, {32, 512, 16, 2048}, Source::estimated, 64, kConfig133, kKernels1, {3}, {kCode173}, kCompiler0},
  {kLayer71, {32, 512, 16, 16384}, Source::estimated, 64, kConfig133, kKernels1, {3}, {kCode173}, kCompiler0},
  {kLayer71, {1, 64, 64, 512}, Source::estimated, 64, kConfig132, kKernels0, {3}, {kCode172}, kCompiler0},
  {kLayer71, {1, 64, 64, 16384}, Source::estimated, 64, kConfig149, kKernels0, {1}, {kCode174}, kCompiler0},
  {kLayer71, {8, 71, 64, 512}, Source::estimated, 64, kConfig132, kKernels1, {3}, {kCode172}, kCompiler0},
  {kLayer71, {8, 71, 64, 16384}, Source::estimated, 64, kConfig133, kKernels1, {3}, {kCode173}, kCompiler0},
  {kLayer71, {8, 512, 64, 512}, Source::estimated, 64, kConfig140, kKernels0, {1}, {kCode174}, kCompiler0},
  {kLayer71, {8, 512, 64, 16384}, Source::estimated, 64, kConfig139, kKernels0, {1}, {kCode177}, kCompiler0},
  {kLayer71, {32, 95, 64, 512}, Source::estimated, 64, kConfig132, kKernels0, {3}, {kCode172}, kCompiler0},
  {kLayer71, {32, 95, 64, 16384}, Source::estimated, 64, kConfig133, kKernels0, {3}, {kCode173}, kCompiler0},
  {kLayer71, {32, 2048, 64, 512}, Source::estimated, 64, kConfig140, kKernels1, {1}, {kCode174}, kCompiler0},
  {kLayer71, {32, 2048, 64, 16384}, Source::estimated, 64, kConfig139, kKernels1, {1}, {kCode177}, kCompiler0},
  {kLayer71, {1, 128, 128, 128}, Source::estimated, 64, kConfig132, kKernels1, {3}, {kCode172}, kCompiler0},
  {kLayer71, {8, 1024, 128, 128}, Source::estimated, 64, kConfig137, kKernels1, {3}, {kCode175}, kCompiler0},
  {kLayer71, {64, 8192, 128, 128}, Source::estimated, 64, kConfig137, kKernels1, {3}, {kCode175}, kCompiler0},
  {kLayer71, {1, 256, 256, 256}, Source::estimated, 64, kConfig137, kKernels1, {3}, {kCode175}, kCompiler0},
  {kLayer71, {1, 256, 256, 2048}, Source::estimated, 64, kConfig137, kKernels1, {3}, {kCode175}, kCompiler0},
  {kLayer71, {1, 256, 256, 16384}, Source::estimated, 64, kConfig151, kKernels1, {1}, {kCode178}, kCompiler0},
  {kLayer71, {4, 1024, 256, 256}, Source::estimated, 64, kConfig142, kKernels1, {1}, {kCode178}, kCompiler0},
  {kLayer71, {4, 1024, 256, 16384}, Source::estimated, 64, kConfig143, kKernels1, {1}, {kCode179}, kCompiler0},
  {kLayer71, {8, 2048, 256, 2048}, Source::estimated, 64, kConfig142, kKernels1, {1}, {kCode178}, kCompiler0},
  {kLayer71, {32, 8192, 256, 256}, Source::estimated, 64, kConfig142, kKernels1, {1}, {kCode178}, kCompiler0},
  {kLayer71, {32, 8192, 256, 16384}, Source::estimated, 64, kConfig142, kKernels1, {1}, {kCode178}, kCompiler0},
  {kLayer71, {2, 1024, 512, 512}, Source::estimated, 64, kConfig142, kKernels1, {1}, {kCode178}, kCompiler0},
  {kLayer71, {8, 519, 512, 512}, Source::estimated, 64, kConfig146, kKernels1, {3, 3}, {kCode175, kCode171}, kCompiler0},
  {kLayer71, {8, 519, 512, 16384}, Source::estimated, 64, kConfig147, kKernels1, {1, 3}, {kCode178, kCode171}, kCompiler0},
  {kLayer71, {16, 8192, 512, 512}, Source::estimated, 64, kConfig142, kKernels1, {1}, {kCode178}, kCompiler0},
  {kLayer71, {32, 543, 512, 512}, Source::estimated, 64, kConfig132, kKernels0, {3}, {kCode172}, kCompiler0},
  {kLayer71, {32, 543, 512, 16384}, Source::estimated, 64, kConfig147, kKernels0, {1, 3}, {kCode178, kCode171}, kCompiler0},
  {kLayer71, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer71, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig144, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer71, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer71, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig143, kKernels0, {1}, {kCode179}, kCompiler0},
  {kLayer71, {1, 2048, 2048, 2048}, Source::estimated, 64, kConfig142, kKernels1, {1}, {kCode178}, kCompiler0},
  {kLayer71, {8, 2055, 2048, 2048}, Source::estimated, 64, kConfig147, kKernels1, {1, 3}, {kCode178, kCode171}, kCompiler0},
  {kLayer71, {8, 2055, 2048, 16384}, Source::estimated, 64, kConfig147, kKernels1, {1, 3}, {kCode178, kCode171}, kCompiler0},
  {kLayer71, {8, 16384, 2048, 2048}, Source::estimated, 64, kConfig142, kKernels1, {1}, {kCode178}, kCompiler0},
  {kLayer71, {32, 2079, 2048, 2048}, Source::estimated, 64, kConfig147, kKernels1, {1, 3}, {kCode178, kCode171}, kCompiler0},
  {kLayer71, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig147, kKernels0, {1, 3}, {kCode178, kCode171}, kCompiler0},
  {kLayer71, {2, 8192, 4096, 4096}, Source::estimated, 64, kConfig142, kKernels1, {1}, {kCode178}, kCompiler0},
  {kLayer71, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer71, {1, 8192, 8192, 32768}, Source::estimated, 64, kConfig142, kKernels1, {1}, {kCode178}, kCompiler0},
  {kLayer72, {1, 1, 1, 1024}, Source::estimated, 64, kConfig150, kKernels0, {3}, {kCode180}, kCompiler0},
  {kLayer72, {1, 1, 1, 4096}, Source::estimated, 64, kConfig150, kKernels0, {3}, {kCode180}, kCompiler0},
  {kLayer72, {4, 4, 1, 1024}, Source::estimated, 64, kConfig128, kKernels0, {3}, {kCode181}, kCompiler0},
  {kLayer72, {4, 4, 1, 4096}, Source::estimated, 64, kConfig128, kKernels0, {3}, {kCode181}, kCompiler0},
  {kLayer72, {32, 32, 1, 1024}, Source::estimated, 64, kConfig128, kKernels0, {3}, {kCode181}, kCompiler0},
  {kLayer72, {32, 32, 1, 4096}, Source::estimated, 64, kConfig128, kKernels0, {3}, {kCode181}, kCompiler0},
  {kLayer72, {1, 4, 4, 2048}, Source::estimated, 64, kConfig126, kKernels0, {3}, {kCode180}, kCompiler0},
  {kLayer72, {1, 4, 4, 8192}, Source::estimated, 64, kConfig126, kKernels0, {3}, {kCode180}, kCompiler0},
  {kLayer72, {32, 128, 4, 2048}, Source::estimated, 64, kConfig128, kKernels0, {3}, {kCode181}, kCompiler0},
  {kLayer72, {32, 128, 4, 8192}, Source::estimated, 64, kConfig128, kKernels0, {3}, {kCode181}, kCompiler0},
  {kLayer72, {1, 64, 64, 512}, Source::estimated, 64, kConfig132, kKernels0, {3}, {kCode182}, kCompiler0},
  {kLayer72, {1, 64, 64, 8192}, Source::estimated, 64, kConfig149, kKernels0, {1}, {kCode183}, kCompiler0},
  {kLayer72, {8, 512, 64, 512}, Source::estimated, 64, kConfig140, kKernels0, {1}, {kCode183}, kCompiler0},
  {kLayer72, {8, 512, 64, 8192}, Source::estimated, 64, kConfig139, kKernels0, {1}, {kCode184}, kCompiler0},
  {kLayer72, {32, 95, 64, 512}, Source::estimated, 64, kConfig132, kKernels0, {3}, {kCode182}, kCompiler0},
  {kLayer72, {32, 95, 64, 8192}, Source::estimated, 64, kConfig133, kKernels0, {3}, {kCode185}, kCompiler0},
  {kLayer72, {32, 543, 512, 512}, Source::estimated, 64, kConfig152, kKernels0, {1, 3}, {kCode186, kCode181}, kCompiler0},
  {kLayer72, {32, 543, 512, 8192}, Source::estimated, 64, kConfig152, kKernels0, {1, 3}, {kCode186, kCode181}, kCompiler0},
  {kLayer72, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode186}, kCompiler0},
  {kLayer72, {1, 1024, 1024, 8192}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode186}, kCompiler0},
  {kLayer72, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode186}, kCompiler0},
  {kLayer72, {4, 4096, 1024, 8192}, Source::estimated, 64, kConfig124, kKernels0, {1}, {kCode187}, kCompiler0},
  {kLayer72, {32, 2079, 2048, 8192}, Source::estimated, 64, kConfig152, kKernels0, {1, 3}, {kCode186, kCode181}, kCompiler0},
  {kLayer72, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode186}, kCompiler0},
  {kLayer73, {1, 64, 64, 512}, Source::estimated, 64, kConfig137, kKernels0, {3}, {kCode188}, kCompiler0},
  {kLayer73, {1, 64, 64, 16384}, Source::estimated, 64, kConfig138, kKernels0, {3}, {kCode189}, kCompiler0},
  {kLayer73, {8, 512, 64, 512}, Source::estimated, 64, kConfig137, kKernels0, {3}, {kCode188}, kCompiler0},
  {kLayer73, {8, 512, 64, 16384}, Source::estimated, 64, kConfig138, kKernels0, {3}, {kCode189}, kCompiler0},
  {kLayer73, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode190}, kCompiler0},
  {kLayer73, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode190}, kCompiler0},
  {kLayer73, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode190}, kCompiler0},
  {kLayer73, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig143, kKernels0, {1}, {kCode191}, kCompiler0},
  {kLayer73, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode190}, kCompiler0},
  {kLayer74, {1, 1, 1, 1024}, Source::estimated, 64, kConfig126, kKernels0, {3}, {kCode170}, kCompiler0},
  {kLayer74, {1, 1, 1, 4096}, Source::estimated, 64, kConfig126, kKernels0, {3}, {kCode170}, kCompiler0},
  {kLayer74, {1, 1, 1, 16384}, Source::estimated, 64, kConfig126, kKernels0, {3}, {kCode170}, kCompiler0},
  {kLayer74, {4, 4, 1, 1024}, Source::estimated, 64, kConfig128, kKernels0, {3}, {kCode171}, kCompiler0},
  {kLayer74, {4, 4, 1, 4096}, Source::estimated, 64, kConfig128, kKernels0, {3}, {kCode171}, kCompiler0},
  {kLayer74, {4, 4, 1, 16384}, Source::estimated, 64, kConfig128, kKernels0, {3}, {kCode171}, kCompiler0},
  {kLayer74, {32, 32, 1, 1024}, Source::estimated, 64, kConfig128, kKernels0, {3}, {kCode171}, kCompiler0},
  {kLayer74, {32, 32, 1, 4096}, Source::estimated, 64, kConfig128, kKernels0, {3}, {kCode171}, kCompiler0},
  {kLayer74, {32, 32, 1, 16384}, Source::estimated, 64, kConfig128, kKernels0, {3}, {kCode171}, kCompiler0},
  {kLayer74, {1, 4, 4, 2048}, Source::estimated, 64, kConfig126, kKernels0, {3}, {kCode170}, kCompiler0},
  {kLayer74, {1, 4, 4, 16384}, Source::estimated, 64, kConfig130, kKernels0, {3}, {kCode172}, kCompiler0},
  {kLayer74, {32, 128, 4, 2048}, Source::estimated, 64, kConfig132, kKernels0, {3}, {kCode172}, kCompiler0},
  {kLayer74, {32, 128, 4, 16384}, Source::estimated, 64, kConfig133, kKernels0, {3}, {kCode173}, kCompiler0},
  {kLayer74, {1, 64, 64, 512}, Source::estimated, 64, kConfig137, kKernels0, {3}, {kCode175}, kCompiler0},
  {kLayer74, {1, 64, 64, 16384}, Source::estimated, 64, kConfig141, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer74, {8, 512, 64, 512}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer74, {8, 512, 64, 16384}, Source::estimated, 64, kConfig143, kKernels0, {1}, {kCode179}, kCompiler0},
  {kLayer74, {32, 95, 64, 512}, Source::estimated, 64, kConfig132, kKernels0, {3}, {kCode172}, kCompiler0},
  {kLayer74, {32, 95, 64, 16384}, Source::estimated, 64, kConfig133, kKernels0, {3}, {kCode173}, kCompiler0},
  {kLayer74, {32, 543, 512, 512}, Source::estimated, 64, kConfig147, kKernels0, {1, 3}, {kCode178, kCode171}, kCompiler0},
  {kLayer74, {32, 543, 512, 16384}, Source::estimated, 64, kConfig147, kKernels0, {1, 3}, {kCode178, kCode171}, kCompiler0},
  {kLayer74, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer74, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer74, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer74, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig143, kKernels0, {1}, {kCode179}, kCompiler0},
  {kLayer74, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig147, kKernels0, {1, 3}, {kCode178, kCode171}, kCompiler0},
  {kLayer74, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer75, {1, 1, 1, 1024}, Source::estimated, 64, kConfig126, kKernels0, {3}, {kCode170}, kCompiler0},
  {kLayer75, {1, 1, 1, 4096}, Source::estimated, 64, kConfig127, kKernels0, {3}, {kCode170}, kCompiler0},
  {kLayer75, {1, 1, 1, 16384}, Source::estimated, 64, kConfig127, kKernels0, {3}, {kCode170}, kCompiler0},
  {kLayer75, {4, 4, 1, 1024}, Source::estimated, 64, kConfig128, kKernels0, {3}, {kCode171}, kCompiler0},
  {kLayer75, {4, 4, 1, 4096}, Source::estimated, 64, kConfig128, kKernels0, {3}, {kCode171}, kCompiler0},
  {kLayer75, {4, 4, 1, 16384}, Source::estimated, 64, kConfig128, kKernels0, {3}, {kCode171}, kCompiler0},
  {kLayer75, {32, 32, 1, 1024}, Source::estimated, 64, kConfig128, kKernels0, {3}, {kCode171}, kCompiler0},
  {kLayer75, {32, 32, 1, 4096}, Source::estimated, 64, kConfig128, kKernels0, {3}, {kCode171}, kCompiler0},
  {kLayer75, {32, 32, 1, 16384}, Source::estimated, 64, kConfig128, kKernels0, {3}, {kCode171}, kCompiler0},
  {kLayer75, {1, 4, 4, 2048}, Source::estimated, 64, kConfig153, kKernels0, {3}, {kCode175}, kCompiler0},
  {kLayer75, {1, 4, 4, 16384}, Source::estimated, 64, kConfig153, kKernels0, {3}, {kCode175}, kCompiler0},
  {kLayer75, {32, 128, 4, 2048}, Source::estimated, 64, kConfig137, kKernels0, {3}, {kCode175}, kCompiler0},
  {kLayer75, {32, 128, 4, 16384}, Source::estimated, 64, kConfig138, kKernels0, {3}, {kCode176}, kCompiler0},
  {kLayer75, {1, 64, 64, 512}, Source::estimated, 64, kConfig137, kKernels0, {3}, {kCode175}, kCompiler0},
  {kLayer75, {1, 64, 64, 16384}, Source::estimated, 64, kConfig145, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer75, {8, 512, 64, 512}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer75, {8, 512, 64, 16384}, Source::estimated, 64, kConfig143, kKernels0, {1}, {kCode179}, kCompiler0},
  {kLayer75, {32, 95, 64, 512}, Source::estimated, 64, kConfig132, kKernels0, {3}, {kCode172}, kCompiler0},
  {kLayer75, {32, 95, 64, 16384}, Source::estimated, 64, kConfig146, kKernels0, {3, 3}, {kCode175, kCode171}, kCompiler0},
  {kLayer75, {32, 543, 512, 512}, Source::estimated, 64, kConfig147, kKernels0, {1, 3}, {kCode178, kCode171}, kCompiler0},
  {kLayer75, {32, 543, 512, 16384}, Source::estimated, 64, kConfig147, kKernels0, {1, 3}, {kCode178, kCode171}, kCompiler0},
  {kLayer75, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer75, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig143, kKernels0, {1}, {kCode179}, kCompiler0},
  {kLayer75, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer75, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig143, kKernels0, {1}, {kCode179}, kCompiler0},
  {kLayer75, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig147, kKernels0, {1, 3}, {kCode178, kCode171}, kCompiler0},
  {kLayer75, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode178}, kCompiler0},
  {kLayer76, {1, 1, 1, 128}, Source::estimated, 64, kConfig42, kKernels1, {3}, {kCode192}, kCompiler0},
  {kLayer76, {1, 1, 1, 1024}, Source::estimated, 64, kConfig35, kKernels0, {3}, {kCode192}, kCompiler0},
  {kLayer76, {1, 1, 1, 4096}, Source::estimated, 64, kConfig154, kKernels0, {3}, {kCode192}, kCompiler0},
  {kLayer76, {1, 1, 1, 16384}, Source::estimated, 64, kConfig154, kKernels0, {3}, {kCode192}, kCompiler0},
  {kLayer76, {1, 1, 1, 131072}, Source::estimated, 64, kConfig154, kKernels1, {3}, {kCode192}, kCompiler0},
  {kLayer76, {4, 4, 1, 128}, Source::estimated, 64, kConfig42, kKernels1, {3}, {kCode192}, kCompiler0},
  {kLayer76, {4, 4, 1, 1024}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode193}, kCompiler0},
  {kLayer76, {4, 4, 1, 4096}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode193}, kCompiler0},
  {kLayer76, {4, 4, 1, 16384}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode193}, kCompiler0},
  {kLayer76, {4, 4, 1, 131072}, Source::estimated, 64, kConfig155, kKernels1, {3}, {kCode193}, kCompiler0},
  {kLayer76, {16, 16, 1, 128}, Source::estimated, 64, kConfig79, kKernels1, {3}, {kCode192}, kCompiler0},
  {kLayer76, {16, 16, 1, 1024}, Source::estimated, 64, kConfig155, kKernels1, {3}, {kCode193}, kCompiler0},
  {kLayer76, {16, 16, 1, 4096}, Source::estimated, 64, kConfig155, kKernels1, {3}, {kCode193}, kCompiler0},
  {kLayer76, {16, 16, 1, 16384}, Source::estimated, 64, kConfig155, kKernels1, {3}, {kCode193}, kCompiler0},
  {kLayer76, {16, 16, 1, 131072}, Source::estimated, 64, kConfig155, kKernels1, {3}, {kCode193}, kCompiler0},
  {kLayer76, {32, 32, 1, 128}, Source::estimated, 64, kConfig79, kKernels1, {3}, {kCode192}, kCompiler0},
  {kLayer76, {32, 32, 1, 1024}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode193}, kCompiler0},
  {kLayer76, {32, 32, 1, 4096}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode193}, kCompiler0},
  {kLayer76, {32, 32, 1, 16384}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode193}, kCompiler0},
  {kLayer76, {32, 32, 1, 131072}, Source::estimated, 64, kConfig155, kKernels1, {3}, {kCode193}, kCompiler0},
  {kLayer76, {128, 128, 1, 128}, Source::estimated, 64, kConfig79, kKernels1, {3}, {kCode192}, kCompiler0},
  {kLayer76, {128, 128, 1, 1024}, Source::estimated, 64, kConfig155, kKernels1, {3}, {kCode193}, kCompiler0},
  {kLayer76, {128, 128, 1, 4096}, Source::estimated, 64, kConfig155, kKernels1, {3}, {kCode193}, kCompiler0},
  {kLayer76, {128, 128, 1, 16384}, Source::estimated, 64, kConfig155, kKernels1, {3}, {kCode193}, kCompiler0},
  {kLayer76, {1, 4, 4, 256}, Source::estimated, 64, kConfig42, kKernels1, {3}, {kCode192}, kCompiler0},
  {kLayer76, {1, 4, 4, 2048}, Source::estimated, 64, kConfig35, kKernels0, {3}, {kCode192}, kCompiler0},
  {kLayer76, {1, 4, 4, 16384}, Source::estimated, 64, kConfig154, kKernels0, {3}, {kCode192}, kCompiler0},
  {kLayer76, {8, 11, 4, 512}, Source::estimated, 64, kConfig85, kKernels1, {3}, {kCode192}, kCompiler0},
  {kLayer76, {8, 11, 4, 16384}, Source::estimated, 64, kConfig155, kKernels1, {3}, {kCode193}, kCompiler0},
  {kLayer76, {8, 32, 4, 256}, Source::estimated, 64, kConfig42, kKernels1, {3}, {kCode192}, kCompiler0},
  {kLayer76, {8, 32, 4, 2048}, Source::estimated, 64, kConfig155, kKernels1, {3}, {kCode193}, kCompiler0},
  {kLayer76, {8, 32, 4, 16384}, Source::estimated, 64, kConfig156, kKernels1, {3}, {kCode194}, kCompiler0},
  {kLayer76, {32, 35, 4, 512}, Source::estimated, 64, kConfig79, kKernels1, {3}, {kCode192}, kCompiler0},
  {kLayer76, {32, 35, 4, 16384}, Source::estimated, 64, kConfig155, kKernels1, {3}, {kCode193}, kCompiler0},
  {kLayer76, {32, 128, 4, 256}, Source::estimated, 64, kConfig157, kKernels1, {3}, {kCode195}, kCompiler0},
  {kLayer76, {32, 128, 4, 2048}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode193}, kCompiler0},
  {kLayer76, {32, 128, 4, 16384}, Source::estimated, 64, kConfig158, kKernels0, {6}, {kCode196}, kCompiler0},
  {kLayer76, {1, 16, 16, 256}, Source::estimated, 64, kConfig159, kKernels1, {3}, {kCode195}, kCompiler0},
  {kLayer76, {1, 16, 16, 2048}, Source::estimated, 64, kConfig160, kKernels1, {3}, {kCode195}, kCompiler0},
  {kLayer76, {1, 16, 16, 16384}, Source::estimated, 64, kConfig153, kKernels1, {3}, {kCode197}, kCompiler0},
  {kLayer76, {8, 128, 16, 256}, Source::estimated, 64, kConfig157, kKernels1, {3}, {kCode195}, kCompiler0},
  {kLayer76, {8, 128, 16, 2048}, Source::estimated, 64, kConfig138, kKernels1, {3}, {kCode198}, kCompiler0},
  {kLayer76, {8, 128, 16, 16384}, Source::estimated, 64, kConfig139, kKernels1, {2}, {kCode199}, kCompiler0},
  {kLayer76, {32, 512, 16, 256}, Source::estimated, 64, kConfig161, kKernels1, {4}, {kCode200}, kCompiler0},
  {kLayer76, {32, 512, 16, 2048}, Source::estimated, 64, kConfig137, kKernels1, {3}, {kCode197}, kCompiler0},
  {kLayer76, {32, 512, 16, 16384}, Source::estimated, 64, kConfig139, kKernels1, {2}, {kCode199}, kCompiler0},
  {kLayer76, {1, 64, 64, 512}, Source::estimated, 64, kConfig157, kKernels0, {3}, {kCode195}, kCompiler0},
  {kLayer76, {1, 64, 64, 16384}, Source::estimated, 64, kConfig141, kKernels0, {1}, {kCode201}, kCompiler0},
  {kLayer76, {8, 71, 64, 512}, Source::estimated, 64, kConfig157, kKernels1, {3}, {kCode195}, kCompiler0},
  {kLayer76, {8, 71, 64, 16384}, Source::estimated, 64, kConfig162, kKernels1, {3, 3}, {kCode197, kCode193}, kCompiler0},
  {kLayer76, {8, 512, 64, 512}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode201}, kCompiler0},
  {kLayer76, {8, 512, 64, 16384}, Source::estimated, 64, kConfig143, kKernels0, {1}, {kCode202}, kCompiler0},
  {kLayer76, {32, 95, 64, 512}, Source::estimated, 64, kConfig157, kKernels0, {3}, {kCode195}, kCompiler0},
  {kLayer76, {32, 95, 64, 16384}, Source::estimated, 64, kConfig138, kKernels0, {3}, {kCode198}, kCompiler0},
  {kLayer76, {32, 2048, 64, 512}, Source::estimated, 64, kConfig142, kKernels1, {1}, {kCode201}, kCompiler0},
  {kLayer76, {32, 2048, 64, 16384}, Source::estimated, 64, kConfig143, kKernels1, {1}, {kCode202}, kCompiler0},
  {kLayer76, {1, 128, 128, 128}, Source::estimated, 64, kConfig157, kKernels1, {3}, {kCode195}, kCompiler0},
  {kLayer76, {8, 1024, 128, 128}, Source::estimated, 64, kConfig161, kKernels1, {4}, {kCode200}, kCompiler0},
  {kLayer76, {64, 8192, 128, 128}, Source::estimated, 64, kConfig161, kKernels1, {4}, {kCode200}, kCompiler0},
  {kLayer76, {1, 256, 256, 256}, Source::estimated, 64, kConfig137, kKernels1, {3}, {kCode197}, kCompiler0},
  {kLayer76, {1, 256, 256, 2048}, Source::estimated, 64, kConfig137, kKernels1, {3}, {kCode197}, kCompiler0},
  {kLayer76, {1, 256, 256, 16384}, Source::estimated, 64, kConfig145, kKernels1, {1}, {kCode201}, kCompiler0},
  {kLayer76, {4, 1024, 256, 256}, Source::estimated, 64, kConfig161, kKernels1, {4}, {kCode200}, kCompiler0},
  {kLayer76, {4, 1024, 256, 16384}, Source::estimated, 64, kConfig143, kKernels1, {1}, {kCode202}, kCompiler0},
  {kLayer76, {8, 2048, 256, 2048}, Source::estimated, 64, kConfig142, kKernels1, {1}, {kCode201}, kCompiler0},
  {kLayer76, {32, 8192, 256, 256}, Source::estimated, 64, kConfig142, kKernels1, {1}, {kCode201}, kCompiler0},
  {kLayer76, {32, 8192, 256, 16384}, Source::estimated, 64, kConfig143, kKernels1, {1}, {kCode202}, kCompiler0},
  {kLayer76, {2, 1024, 512, 512}, Source::estimated, 64, kConfig161, kKernels1, {4}, {kCode200}, kCompiler0},
  {kLayer76, {8, 519, 512, 512}, Source::estimated, 64, kConfig163, kKernels1, {3, 3}, {kCode197, kCode193}, kCompiler0},
  {kLayer76, {8, 519, 512, 16384}, Source::estimated, 64, kConfig164, kKernels1, {1, 3}, {kCode201, kCode193}, kCompiler0},
  {kLayer76, {16, 8192, 512, 512}, Source::estimated, 64, kConfig142, kKernels1, {1}, {kCode201}, kCompiler0},
  {kLayer76, {32, 543, 512, 512}, Source::estimated, 64, kConfig163, kKernels0, {3, 3}, {kCode197, kCode193}, kCompiler0},
  {kLayer76, {32, 543, 512, 16384}, Source::estimated, 64, kConfig164, kKernels0, {1, 3}, {kCode201, kCode193}, kCompiler0},
  {kLayer76, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode201}, kCompiler0},
  {kLayer76, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig144, kKernels0, {1}, {kCode201}, kCompiler0},
  {kLayer76, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode201}, kCompiler0},
  {kLayer76, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig143, kKernels0, {1}, {kCode202}, kCompiler0},
  {kLayer76, {1, 2048, 2048, 2048}, Source::estimated, 64, kConfig142, kKernels1, {1}, {kCode201}, kCompiler0},
  {kLayer76, {8, 2055, 2048, 2048}, Source::estimated, 64, kConfig164, kKernels1, {1, 3}, {kCode201, kCode193}, kCompiler0},
  {kLayer76, {8, 2055, 2048, 16384}, Source::estimated, 64, kConfig165, kKernels1, {1, 3}, {kCode202, kCode193}, kCompiler0},
  {kLayer76, {8, 16384, 2048, 2048}, Source::estimated, 64, kConfig142, kKernels1, {1}, {kCode201}, kCompiler0},
  {kLayer76, {32, 2079, 2048, 2048}, Source::estimated, 64, kConfig164, kKernels1, {1, 3}, {kCode201, kCode193}, kCompiler0},
  {kLayer76, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig164, kKernels0, {1, 3}, {kCode201, kCode193}, kCompiler0},
  {kLayer76, {2, 8192, 4096, 4096}, Source::estimated, 64, kConfig142, kKernels1, {1}, {kCode201}, kCompiler0},
  {kLayer76, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode201}, kCompiler0},
  {kLayer76, {1, 8192, 8192, 32768}, Source::estimated, 64, kConfig142, kKernels1, {1}, {kCode201}, kCompiler0},
  {kLayer77, {1, 1, 1, 1024}, Source::estimated, 64, kConfig35, kKernels0, {3}, {kCode192}, kCompiler0},
  {kLayer77, {1, 1, 1, 4096}, Source::estimated, 64, kConfig35, kKernels0, {3}, {kCode192}, kCompiler0},
  {kLayer77, {1, 1, 1, 16384}, Source::estimated, 64, kConfig35, kKernels0, {3}, {kCode192}, kCompiler0},
  {kLayer77, {4, 4, 1, 1024}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode193}, kCompiler0},
  {kLayer77, {4, 4, 1, 4096}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode193}, kCompiler0},
  {kLayer77, {4, 4, 1, 16384}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode193}, kCompiler0},
  {kLayer77, {32, 32, 1, 1024}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode193}, kCompiler0},
  {kLayer77, {32, 32, 1, 4096}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode193}, kCompiler0},
  {kLayer77, {32, 32, 1, 16384}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode193}, kCompiler0},
  {kLayer77, {1, 4, 4, 2048}, Source::estimated, 64, kConfig35, kKernels0, {3}, {kCode192}, kCompiler0},
  {kLayer77, {1, 4, 4, 16384}, Source::estimated, 64, kConfig154, kKernels0, {3}, {kCode192}, kCompiler0},
  {kLayer77, {32, 128, 4, 2048}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode193}, kCompiler0},
  {kLayer77, {32, 128, 4, 16384}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode193}, kCompiler0},
  {kLayer77, {1, 64, 64, 512}, Source::estimated, 64, kConfig157, kKernels0, {3}, {kCode195}, kCompiler0},
  {kLayer77, {1, 64, 64, 16384}, Source::estimated, 64, kConfig139, kKernels0, {2}, {kCode199}, kCompiler0},
  {kLayer77, {8, 512, 64, 512}, Source::estimated, 64, kConfig161, kKernels0, {4}, {kCode200}, kCompiler0},
  {kLayer77, {8, 512, 64, 16384}, Source::estimated, 64, kConfig139, kKernels0, {2}, {kCode199}, kCompiler0},
  {kLayer77, {32, 95, 64, 512}, Source::estimated, 64, kConfig157, kKernels0, {3}, {kCode195}, kCompiler0},
  {kLayer77, {32, 95, 64, 16384}, Source::estimated, 64, kConfig163, kKernels0, {3, 3}, {kCode197, kCode193}, kCompiler0},
  {kLayer77, {32, 543, 512, 512}, Source::estimated, 64, kConfig163, kKernels0, {3, 3}, {kCode197, kCode193}, kCompiler0},
  {kLayer77, {32, 543, 512, 16384}, Source::estimated, 64, kConfig164, kKernels0, {1, 3}, {kCode201, kCode193}, kCompiler0},
  {kLayer77, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode201}, kCompiler0},
  {kLayer77, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig144, kKernels0, {1}, {kCode201}, kCompiler0},
  {kLayer77, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode201}, kCompiler0},
  {kLayer77, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig143, kKernels0, {1}, {kCode202}, kCompiler0},
  {kLayer77, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig164, kKernels0, {1, 3}, {kCode201, kCode193}, kCompiler0},
  {kLayer77, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode201}, kCompiler0},
  {kLayer78, {1, 1, 1, 128}, Source::estimated, 64, kConfig42, kKernels1, {3}, {kCode192}, kCompiler0},
  {kLayer78, {1, 1, 1, 1024}, Source::estimated, 64, kConfig0, kKernels0, {3}, {kCode192}, kCompiler0},
  {kLayer78, {1, 1, 1, 4096}, Source::estimated, 64, kConfig0, kKernels0, {3}, {kCode192}, kCompiler0},
  {kLayer78, {1, 1, 1, 16384}, Source::estimated, 64, kConfig0, kKernels0, {3}, {kCode192}, kCompiler0},
  {kLayer78, {1, 1, 1, 131072}, Source::estimated, 64, kConfig0, kKernels1, {3}, {kCode192}, kCompiler0},
  {kLayer78, {4, 4, 1, 128}, Source::estimated, 64, kConfig42, kKernels1, {3}, {kCode192}, kCompiler0},
  {kLayer78, {4, 4, 1, 1024}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode193}, kCompiler0},
  {kLayer78, {4, 4, 1, 4096}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode193}, kCompiler0},
  {kLayer78, {4, 4, 1, 16384}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode193}, kCompiler0},
  {kLayer78, {4, 4, 1, 131072}, Source::estimated, 64, kConfig155, kKernels1, {3}, {kCode193}, kCompiler0},
  {kLayer78, {16, 16, 1, 128}, Source::estimated, 64, kConfig79, kKernels1, {3}, {kCode192}, kCompiler0},
  {kLayer78, {16, 16, 1, 1024}, Source::estimated, 64, kConfig155, kKernels1, {3}, {kCode193}, kCompiler0},
  {kLayer78, {16, 16, 1, 4096}, Source::estimated, 64, kConfig155, kKernels1, {3}, {kCode193}, kCompiler0},
  {kLayer78, {16, 16, 1, 16384}, Source::estimated, 64, kConfig155, kKernels1, {3}, {kCode193}, kCompiler0},
  {kLayer78, {32, 32, 1, 128}, Source::estimated, 64, kConfig79, kKernels1, {3}, {kCode192}, kCompiler0},
  {kLayer78, {32, 32, 1, 1024}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode193}, kCompiler0},
  {kLayer78, {32, 32, 1, 4096}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode193}, kCompiler0},
  {kLayer78, {32, 32, 1, 16384}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode193}, kCompiler0},
  {kLayer78, {128, 128, 1, 128}, Source::estimated, 64, kConfig79, kKernels1, {3}, {kCode192}, kCompiler0},
  {kLayer78, {128, 128, 1, 1024}, Source::estimated, 64, kConfig155, kKernels1, {3}, {kCode193}, kCompiler0},
  {kLayer78, {128, 128, 1, 4096}, Source::estimated, 64, kConfig155, kKernels1, {3}, {kCode193}, kCompiler0},
  {kLayer78, {1, 4, 4, 256}, Source::estimated, 64, kConfig42, kKernels1, {3}, {kCode192}, kCompiler0},
  {kLayer78, {1, 4, 4, 2048}, Source::estimated, 64, kConfig35, kKernels0, {3}, {kCode192}, kCompiler0},
  {kLayer78, {1, 4, 4, 16384}, Source::estimated, 64, kConfig35, kKernels0, {3}, {kCode192}, kCompiler0},
  {kLayer78, {8, 11, 4, 512}, Source::estimated, 64, kConfig42, kKernels1, {3}, {kCode192}, kCompiler0},
  {kLayer78, {8, 11, 4, 16384}, Source::estimated, 64, kConfig155, kKernels1, {3}, {kCode193}, kCompiler0},
  {kLayer78, {8, 32, 4, 256}, Source::estimated, 64, kConfig42, kKernels1, {3}, {kCode192}, kCompiler0},
  {kLayer78, {8, 32, 4, 2048}, Source::estimated, 64, kConfig155, kKernels1, {3}, {kCode193}, kCompiler0},
  {kLayer78, {8, 32, 4, 16384}, Source::estimated, 64, kConfig155, kKernels1, {3}, {kCode193}, kCompiler0},
  {kLayer78, {32, 35, 4, 512}, Source::estimated, 64, kConfig79, kKernels1, {3}, {kCode192}, kCompiler0},
  {kLayer78, {32, 35, 4, 16384}, Source::estimated, 64, kConfig155, kKernels1, {3}, {kCode193}, kCompiler0},
  {kLayer78, {32, 128, 4, 256}, Source::estimated, 64, kConfig79, kKernels1, {3}, {kCode192}, kCompiler0},
  {kLayer78, {32, 128, 4, 2048}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode193}, kCompiler0},
  {kLayer78, {32, 128, 4, 16384}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode193}, kCompiler0},
  {kLayer78, {1, 16, 16, 256}, Source::estimated, 64, kConfig159, kKernels1, {3}, {kCode195}, kCompiler0},
  {kLayer78, {1, 16, 16, 2048}, Source::estimated, 64, kConfig166, kKernels1, {3}, {kCode195}, kCompiler0},
  {kLayer78, {1, 16, 16, 16384}, Source::estimated, 64, kConfig166, kKernels1, {3}, {kCode195}, kCompiler0},
  {kLayer78, {8, 128, 16, 256}, Source::estimated, 64, kConfig157, kKernels1, {3}, {kCode195}, kCompiler0},
  {kLayer78, {8, 128, 16, 2048}, Source::estimated, 64, kConfig156, kKernels1, {3}, {kCode194}, kCompiler0},
  {kLayer78, {8, 128, 16, 16384}, Source::estimated, 64, kConfig156, kKernels1, {3}, {kCode194}, kCompiler0},
  {kLayer78, {32, 512, 16, 256}, Source::estimated, 64, kConfig157, kKernels1, {3}, {kCode195}, kCompiler0},
  {kLayer78, {32, 512, 16, 2048}, Source::estimated, 64, kConfig156, kKernels1, {3}, {kCode194}, kCompiler0},
  {kLayer78, {32, 512, 16, 16384}, Source::estimated, 64, kConfig156, kKernels1, {3}, {kCode194}, kCompiler0},
  {kLayer78, {1, 64, 64, 512}, Source::estimated, 64, kConfig157, kKernels0, {3}, {kCode195}, kCompiler0},
  {kLayer78, {1, 64, 64, 16384}, Source::estimated, 64, kConfig139, kKernels0, {2}, {kCode199}, kCompiler0},
  {kLayer78, {8, 71, 64, 512}, Source::estimated, 64, kConfig157, kKernels1, {3}, {kCode195}, kCompiler0},
  {kLayer78, {8, 71, 64, 16384}, Source::estimated, 64, kConfig167, kKernels1, {2, 3}, {kCode199, kCode193}, kCompiler0},
  {kLayer78, {8, 512, 64, 512}, Source::estimated, 64, kConfig161, kKernels0, {4}, {kCode200}, kCompiler0},
  {kLayer78, {8, 512, 64, 16384}, Source::estimated, 64, kConfig139, kKernels0, {2}, {kCode199}, kCompiler0},
  {kLayer78, {32, 95, 64, 512}, Source::estimated, 64, kConfig157, kKernels0, {3}, {kCode195}, kCompiler0},
  {kLayer78, {32, 95, 64, 16384}, Source::estimated, 64, kConfig163, kKernels0, {3, 3}, {kCode197, kCode193}, kCompiler0},
  {kLayer78, {32, 2048, 64, 512}, Source::estimated, 64, kConfig137, kKernels1, {3}, {kCode197}, kCompiler0},
  {kLayer78, {32, 2048, 64, 16384}, Source::estimated, 64, kConfig139, kKernels1, {2}, {kCode199}, kCompiler0},
  {kLayer78, {1, 128, 128, 128}, Source::estimated, 64, kConfig157, kKernels1, {3}, {kCode195}, kCompiler0},
  {kLayer78, {8, 1024, 128, 128}, Source::estimated, 64, kConfig161, kKernels1, {4}, {kCode200}, kCompiler0},
  {kLayer78, {64, 8192, 128, 128}, Source::estimated, 64, kConfig161, kKernels1, {4}, {kCode200}, kCompiler0},
  {kLayer78, {1, 256, 256, 256}, Source::estimated, 64, kConfig137, kKernels1, {3}, {kCode197}, kCompiler0},
  {kLayer78, {1, 256, 256, 2048}, Source::estimated, 64, kConfig144, kKernels1, {1}, {kCode201}, kCompiler0},
  {kLayer78, {1, 256, 256, 16384}, Source::estimated, 64, kConfig144, kKernels1, {1}, {kCode201}, kCompiler0},
  {kLayer78, {4, 1024, 256, 256}, Source::estimated, 64, kConfig161, kKernels1, {4}, {kCode200}, kCompiler0},
  {kLayer78, {4, 1024, 256, 16384}, Source::estimated, 64, kConfig143, kKernels1, {1}, {kCode202}, kCompiler0},
  {kLayer78, {8, 2048, 256, 2048}, Source::estimated, 64, kConfig142, kKernels1, {1}, {kCode201}, kCompiler0},
  {kLayer78, {32, 8192, 256, 256}, Source::estimated, 64, kConfig161, kKernels1, {4}, {kCode200}, kCompiler0},
  {kLayer78, {32, 8192, 256, 16384}, Source::estimated, 64, kConfig142, kKernels1, {1}, {kCode201}, kCompiler0},
  {kLayer78, {2, 1024, 512, 512}, Source::estimated, 64, kConfig161, kKernels1, {4}, {kCode200}, kCompiler0},
  {kLayer78, {8, 519, 512, 512}, Source::estimated, 64, kConfig163, kKernels1, {3, 3}, {kCode197, kCode193}, kCompiler0},
  {kLayer78, {8, 519, 512, 16384}, Source::estimated, 64, kConfig164, kKernels1, {1, 3}, {kCode201, kCode193}, kCompiler0},
  {kLayer78, {16, 8192, 512, 512}, Source::estimated, 64, kConfig142, kKernels1, {1}, {kCode201}, kCompiler0},
  {kLayer78, {32, 543, 512, 512}, Source::estimated, 64, kConfig163, kKernels0, {3, 3}, {kCode197, kCode193}, kCompiler0},
  {kLayer78, {32, 543, 512, 16384}, Source::estimated, 64, kConfig164, kKernels0, {1, 3}, {kCode201, kCode193}, kCompiler0},
  {kLayer78, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode201}, kCompiler0},
  {kLayer78, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig144, kKernels0, {1}, {kCode201}, kCompiler0},
  {kLayer78, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode201}, kCompiler0},
  {kLayer78, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig143, kKernels0, {1}, {kCode202}, kCompiler0},
  {kLayer78, {1, 2048, 2048, 2048}, Source::estimated, 64, kConfig142, kKernels1, {1}, {kCode201}, kCompiler0},
  {kLayer78, {8, 2055, 2048, 2048}, Source::estimated, 64, kConfig164, kKernels1, {1, 3}, {kCode201, kCode193}, kCompiler0},
  {kLayer78, {8, 2055, 2048, 16384}, Source::estimated, 64, kConfig164, kKernels1, {1, 3}, {kCode201, kCode193}, kCompiler0},
  {kLayer78, {8, 16384, 2048, 2048}, Source::estimated, 64, kConfig142, kKernels1, {1}, {kCode201}, kCompiler0},
  {kLayer78, {32, 2079, 2048, 2048}, Source::estimated, 64, kConfig164, kKernels1, {1, 3}, {kCode201, kCode193}, kCompiler0},
  {kLayer78, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig164, kKernels0, {1, 3}, {kCode201, kCode193}, kCompiler0},
  {kLayer78, {2, 8192, 4096, 4096}, Source::estimated, 64, kConfig142, kKernels1, {1}, {kCode201}, kCompiler0},
  {kLayer78, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode201}, kCompiler0},
  {kLayer78, {1, 8192, 8192, 32768}, Source::estimated, 64, kConfig142, kKernels1, {1}, {kCode201}, kCompiler0},
  {kLayer79, {1, 1, 1, 1024}, Source::estimated, 64, kConfig0, kKernels0, {3}, {kCode203}, kCompiler0},
  {kLayer79, {1, 1, 1, 4096}, Source::estimated, 64, kConfig0, kKernels0, {3}, {kCode203}, kCompiler0},
  {kLayer79, {4, 4, 1, 1024}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode204}, kCompiler0},
  {kLayer79, {4, 4, 1, 4096}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode204}, kCompiler0},
  {kLayer79, {32, 32, 1, 1024}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode204}, kCompiler0},
  {kLayer79, {32, 32, 1, 4096}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode204}, kCompiler0},
  {kLayer79, {1, 4, 4, 2048}, Source::estimated, 64, kConfig35, kKernels0, {3}, {kCode203}, kCompiler0},
  {kLayer79, {1, 4, 4, 8192}, Source::estimated, 64, kConfig35, kKernels0, {3}, {kCode203}, kCompiler0},
  {kLayer79, {32, 128, 4, 2048}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode204}, kCompiler0},
  {kLayer79, {32, 128, 4, 8192}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode204}, kCompiler0},
  {kLayer79, {1, 64, 64, 512}, Source::estimated, 64, kConfig157, kKernels0, {3}, {kCode205}, kCompiler0},
  {kLayer79, {1, 64, 64, 8192}, Source::estimated, 64, kConfig139, kKernels0, {2}, {kCode206}, kCompiler0},
  {kLayer79, {8, 512, 64, 512}, Source::estimated, 64, kConfig161, kKernels0, {4}, {kCode207}, kCompiler0},
  {kLayer79, {8, 512, 64, 8192}, Source::estimated, 64, kConfig139, kKernels0, {2}, {kCode206}, kCompiler0},
  {kLayer79, {32, 95, 64, 512}, Source::estimated, 64, kConfig157, kKernels0, {3}, {kCode205}, kCompiler0},
  {kLayer79, {32, 95, 64, 8192}, Source::estimated, 64, kConfig163, kKernels0, {3, 3}, {kCode208, kCode204}, kCompiler0},
  {kLayer79, {32, 543, 512, 512}, Source::estimated, 64, kConfig168, kKernels0, {1, 3}, {kCode209, kCode204}, kCompiler0},
  {kLayer79, {32, 543, 512, 8192}, Source::estimated, 64, kConfig168, kKernels0, {1, 3}, {kCode209, kCode204}, kCompiler0},
  {kLayer79, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode209}, kCompiler0},
  {kLayer79, {1, 1024, 1024, 8192}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode209}, kCompiler0},
  {kLayer79, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode209}, kCompiler0},
  {kLayer79, {4, 4096, 1024, 8192}, Source::estimated, 64, kConfig124, kKernels0, {1}, {kCode210}, kCompiler0},
  {kLayer79, {32, 2079, 2048, 8192}, Source::estimated, 64, kConfig168, kKernels0, {1, 3}, {kCode209, kCode204}, kCompiler0},
  {kLayer79, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode209}, kCompiler0},
  {kLayer80, {1, 1, 1, 1024}, Source::estimated, 64, kConfig35, kKernels0, {3}, {kCode192}, kCompiler0},
  {kLayer80, {1, 1, 1, 4096}, Source::estimated, 64, kConfig35, kKernels0, {3}, {kCode192}, kCompiler0},
  {kLayer80, {1, 1, 1, 16384}, Source::estimated, 64, kConfig35, kKernels0, {3}, {kCode192}, kCompiler0},
  {kLayer80, {4, 4, 1, 1024}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode193}, kCompiler0},
  {kLayer80, {4, 4, 1, 4096}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode193}, kCompiler0},
  {kLayer80, {4, 4, 1, 16384}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode193}, kCompiler0},
  {kLayer80, {32, 32, 1, 1024}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode193}, kCompiler0},
  {kLayer80, {32, 32, 1, 4096}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode193}, kCompiler0},
  {kLayer80, {32, 32, 1, 16384}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode193}, kCompiler0},
  {kLayer80, {1, 4, 4, 2048}, Source::estimated, 64, kConfig35, kKernels0, {3}, {kCode192}, kCompiler0},
  {kLayer80, {1, 4, 4, 16384}, Source::estimated, 64, kConfig35, kKernels0, {3}, {kCode192}, kCompiler0},
  {kLayer80, {32, 128, 4, 2048}, Source::estimated, 64, kConfig156, kKernels0, {3}, {kCode194}, kCompiler0},
  {kLayer80, {32, 128, 4, 16384}, Source::estimated, 64, kConfig158, kKernels0, {6}, {kCode196}, kCompiler0},
  {kLayer80, {1, 64, 64, 512}, Source::estimated, 64, kConfig157, kKernels0, {3}, {kCode195}, kCompiler0},
  {kLayer80, {1, 64, 64, 16384}, Source::estimated, 64, kConfig141, kKernels0, {1}, {kCode201}, kCompiler0},
  {kLayer80, {8, 512, 64, 512}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode201}, kCompiler0},
  {kLayer80, {8, 512, 64, 16384}, Source::estimated, 64, kConfig143, kKernels0, {1}, {kCode202}, kCompiler0},
  {kLayer80, {32, 95, 64, 512}, Source::estimated, 64, kConfig157, kKernels0, {3}, {kCode195}, kCompiler0},
  {kLayer80, {32, 95, 64, 16384}, Source::estimated, 64, kConfig163, kKernels0, {3, 3}, {kCode197, kCode193}, kCompiler0},
  {kLayer80, {32, 543, 512, 512}, Source::estimated, 64, kConfig164, kKernels0, {1, 3}, {kCode201, kCode193}, kCompiler0},
  {kLayer80, {32, 543, 512, 16384}, Source::estimated, 64, kConfig164, kKernels0, {1, 3}, {kCode201, kCode193}, kCompiler0},
  {kLayer80, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode201}, kCompiler0},
  {kLayer80, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode201}, kCompiler0},
  {kLayer80, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode201}, kCompiler0},
  {kLayer80, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig143, kKernels0, {1}, {kCode202}, kCompiler0},
  {kLayer80, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig164, kKernels0, {1, 3}, {kCode201, kCode193}, kCompiler0},
  {kLayer80, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode201}, kCompiler0},
  {kLayer81, {1, 1, 1, 1024}, Source::estimated, 64, kConfig35, kKernels0, {3}, {kCode192}, kCompiler0},
  {kLayer81, {1, 1, 1, 4096}, Source::estimated, 64, kConfig154, kKernels0, {3}, {kCode192}, kCompiler0},
  {kLayer81, {1, 1, 1, 16384}, Source::estimated, 64, kConfig154, kKernels0, {3}, {kCode192}, kCompiler0},
  {kLayer81, {4, 4, 1, 1024}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode193}, kCompiler0},
  {kLayer81, {4, 4, 1, 4096}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode193}, kCompiler0},
  {kLayer81, {4, 4, 1, 16384}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode193}, kCompiler0},
  {kLayer81, {32, 32, 1, 1024}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode193}, kCompiler0},
  {kLayer81, {32, 32, 1, 4096}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode193}, kCompiler0},
  {kLayer81, {32, 32, 1, 16384}, Source::estimated, 64, kConfig155, kKernels0, {3}, {kCode193}, kCompiler0},
  {kLayer81, {1, 4, 4, 2048}, Source::estimated, 64, kConfig35, kKernels0, {3}, {kCode192}, kCompiler0},
  {kLayer81, {1, 4, 4, 16384}, Source::estimated, 64, kConfig153, kKernels0, {3}, {kCode197}, kCompiler0},
  {kLayer81, {32, 128, 4, 2048}, Source::estimated, 64, kConfig137, kKernels0, {3}, {kCode197}, kCompiler0},
  {kLayer81, {32, 128, 4, 16384}, Source::estimated, 64, kConfig138, kKernels0, {3}, {kCode198}, kCompiler0},
  {kLayer81, {1, 64, 64, 512}, Source::estimated, 64, kConfig157, kKernels0, {3}, {kCode195}, kCompiler0},
  {kLayer81, {1, 64, 64, 16384}, Source::estimated, 64, kConfig145, kKernels0, {1}, {kCode201}, kCompiler0},
  {kLayer81, {8, 512, 64, 512}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode201}, kCompiler0},
  {kLayer81, {8, 512, 64, 16384}, Source::estimated, 64, kConfig143, kKernels0, {1}, {kCode202}, kCompiler0},
  {kLayer81, {32, 95, 64, 512}, Source::estimated, 64, kConfig157, kKernels0, {3}, {kCode195}, kCompiler0},
  {kLayer81, {32, 95, 64, 16384}, Source::estimated, 64, kConfig163, kKernels0, {3, 3}, {kCode197, kCode193}, kCompiler0},
  {kLayer81, {32, 543, 512, 512}, Source::estimated, 64, kConfig164, kKernels0, {1, 3}, {kCode201, kCode193}, kCompiler0},
  {kLayer81, {32, 543, 512, 16384}, Source::estimated, 64, kConfig164, kKernels0, {1, 3}, {kCode201, kCode193}, kCompiler0},
  {kLayer81, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode201}, kCompiler0},
  {kLayer81, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig143, kKernels0, {1}, {kCode202}, kCompiler0},
  {kLayer81, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode201}, kCompiler0},
  {kLayer81, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig143, kKernels0, {1}, {kCode202}, kCompiler0},
  {kLayer81, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig165, kKernels0, {1, 3}, {kCode202, kCode193}, kCompiler0},
  {kLayer81, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig142, kKernels0, {1}, {kCode201}, kCompiler0},
  {kLayer82, {1, 1, 1, 512}, Source::estimated, 64, kConfig150, kKernels0, {3}, {kCode211}, kCompiler0},
  {kLayer82, {1, 1, 1, 4096}, Source::estimated, 64, kConfig127, kKernels0, {3}, {kCode211}, kCompiler0},
  {kLayer82, {1, 1, 1, 32768}, Source::estimated, 64, kConfig127, kKernels0, {3}, {kCode211}, kCompiler0},
  {kLayer82, {1, 16, 16, 512}, Source::estimated, 64, kConfig169, kKernels0, {3}, {kCode212}, kCompiler0},
  {kLayer82, {1, 16, 16, 4096}, Source::estimated, 64, kConfig170, kKernels0, {3}, {kCode213}, kCompiler0},
  {kLayer82, {1, 16, 16, 32768}, Source::estimated, 64, kConfig171, kKernels0, {3}, {kCode213}, kCompiler0},
  {kLayer82, {1, 512, 512, 512}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode214}, kCompiler0},
  {kLayer82, {1, 512, 512, 4096}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode214}, kCompiler0},
  {kLayer82, {1, 512, 512, 32768}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode214}, kCompiler0},
  {kLayer83, {1, 1, 1, 512}, Source::estimated, 64, kConfig150, kKernels0, {3}, {kCode211}, kCompiler0},
  {kLayer83, {1, 1, 1, 4096}, Source::estimated, 64, kConfig126, kKernels0, {3}, {kCode211}, kCompiler0},
  {kLayer83, {1, 1, 1, 32768}, Source::estimated, 64, kConfig126, kKernels0, {3}, {kCode211}, kCompiler0},
  {kLayer83, {1, 16, 16, 512}, Source::estimated, 64, kConfig169, kKernels0, {3}, {kCode212}, kCompiler0},
  {kLayer83, {1, 16, 16, 4096}, Source::estimated, 64, kConfig170, kKernels0, {3}, {kCode213}, kCompiler0},
  {kLayer83, {1, 16, 16, 32768}, Source::estimated, 64, kConfig171, kKernels0, {3}, {kCode213}, kCompiler0},
  {kLayer83, {1, 512, 512, 512}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode214}, kCompiler0},
  {kLayer83, {1, 512, 512, 4096}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode214}, kCompiler0},
  {kLayer83, {1, 512, 512, 32768}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode214}, kCompiler0},
  {kLayer84, {1, 1, 1, 1536}, Source::estimated, 64, kConfig150, kKernels0, {3}, {kCode211}, kCompiler0},
  {kLayer84, {1, 1, 1, 8192}, Source::estimated, 64, kConfig150, kKernels0, {3}, {kCode211}, kCompiler0},
  {kLayer84, {1, 1, 1, 65536}, Source::estimated, 64, kConfig150, kKernels0, {3}, {kCode211}, kCompiler0},
  {kLayer84, {1, 8, 8, 1536}, Source::estimated, 64, kConfig150, kKernels0, {3}, {kCode211}, kCompiler0},
  {kLayer84, {1, 8, 8, 8192}, Source::estimated, 64, kConfig126, kKernels0, {3}, {kCode211}, kCompiler0},
  {kLayer84, {1, 8, 8, 65536}, Source::estimated, 64, kConfig126, kKernels0, {3}, {kCode211}, kCompiler0},
  {kLayer84, {1, 512, 512, 1536}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode214}, kCompiler0},
  {kLayer84, {1, 512, 512, 8192}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode214}, kCompiler0},
  {kLayer84, {1, 512, 512, 65536}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode214}, kCompiler0},
  {kLayer85, {1, 1, 1, 512}, Source::estimated, 64, kConfig150, kKernels0, {3}, {kCode215}, kCompiler0},
  {kLayer85, {1, 1, 1, 4096}, Source::estimated, 64, kConfig150, kKernels0, {3}, {kCode215}, kCompiler0},
  {kLayer85, {1, 16, 16, 512}, Source::estimated, 64, kConfig172, kKernels0, {4}, {kCode216}, kCompiler0},
  {kLayer85, {1, 16, 16, 4096}, Source::estimated, 64, kConfig173, kKernels0, {4}, {kCode216}, kCompiler0},
  {kLayer85, {1, 512, 512, 512}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode217}, kCompiler0},
  {kLayer85, {1, 512, 512, 4096}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode217}, kCompiler0},
  {kLayer86, {1, 1, 1, 512}, Source::estimated, 64, kConfig150, kKernels0, {3}, {kCode211}, kCompiler0},
  {kLayer86, {1, 1, 1, 4096}, Source::estimated, 64, kConfig126, kKernels0, {3}, {kCode211}, kCompiler0},
  {kLayer86, {1, 1, 1, 32768}, Source::estimated, 64, kConfig126, kKernels0, {3}, {kCode211}, kCompiler0},
  {kLayer86, {1, 16, 16, 512}, Source::estimated, 64, kConfig169, kKernels0, {3}, {kCode212}, kCompiler0},
  {kLayer86, {1, 16, 16, 4096}, Source::estimated, 64, kConfig135, kKernels0, {3}, {kCode212}, kCompiler0},
  {kLayer86, {1, 16, 16, 32768}, Source::estimated, 64, kConfig135, kKernels0, {3}, {kCode212}, kCompiler0},
  {kLayer86, {1, 512, 512, 512}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode214}, kCompiler0},
  {kLayer86, {1, 512, 512, 4096}, Source::estimated, 64, kConfig124, kKernels0, {1}, {kCode218}, kCompiler0},
  {kLayer86, {1, 512, 512, 32768}, Source::estimated, 64, kConfig174, kKernels0, {1}, {kCode214}, kCompiler0},
  {kLayer87, {1, 1, 1, 512}, Source::estimated, 64, kConfig150, kKernels0, {3}, {kCode211}, kCompiler0},
  {kLayer87, {1, 1, 1, 4096}, Source::estimated, 64, kConfig127, kKernels0, {3}, {kCode211}, kCompiler0},
  {kLayer87, {1, 1, 1, 32768}, Source::estimated, 64, kConfig127, kKernels0, {3}, {kCode211}, kCompiler0},
  {kLayer87, {1, 16, 16, 512}, Source::estimated, 64, kConfig169, kKernels0, {3}, {kCode212}, kCompiler0},
  {kLayer87, {1, 16, 16, 4096}, Source::estimated, 64, kConfig170, kKernels0, {3}, {kCode213}, kCompiler0},
  {kLayer87, {1, 16, 16, 32768}, Source::estimated, 64, kConfig175, kKernels0, {2}, {kCode219}, kCompiler0},
  {kLayer87, {1, 512, 512, 512}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode214}, kCompiler0},
  {kLayer87, {1, 512, 512, 4096}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode214}, kCompiler0},
  {kLayer87, {1, 512, 512, 32768}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode214}, kCompiler0},
  {kLayer88, {1, 1, 1, 512}, Source::estimated, 64, kConfig150, kKernels0, {3}, {kCode220}, kCompiler0},
  {kLayer88, {1, 1, 1, 4096}, Source::estimated, 64, kConfig127, kKernels0, {3}, {kCode220}, kCompiler0},
  {kLayer88, {1, 1, 1, 32768}, Source::estimated, 64, kConfig127, kKernels0, {3}, {kCode220}, kCompiler0},
  {kLayer88, {1, 16, 16, 512}, Source::estimated, 64, kConfig169, kKernels0, {3}, {kCode221}, kCompiler0},
  {kLayer88, {1, 16, 16, 4096}, Source::estimated, 64, kConfig135, kKernels0, {3}, {kCode221}, kCompiler0},
  {kLayer88, {1, 16, 16, 32768}, Source::estimated, 64, kConfig171, kKernels0, {3}, {kCode222}, kCompiler0},
  {kLayer88, {1, 512, 512, 512}, Source::estimated, 64, kConfig176, kKernels0, {3}, {kCode222}, kCompiler0},
  {kLayer88, {1, 512, 512, 4096}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode223}, kCompiler0},
  {kLayer88, {1, 512, 512, 32768}, Source::estimated, 64, kConfig177, kKernels0, {1}, {kCode223}, kCompiler0},
  {kLayer89, {1, 1, 1, 512}, Source::estimated, 64, kConfig150, kKernels0, {3}, {kCode220}, kCompiler0},
  {kLayer89, {1, 1, 1, 4096}, Source::estimated, 64, kConfig126, kKernels0, {3}, {kCode220}, kCompiler0},
  {kLayer89, {1, 1, 1, 32768}, Source::estimated, 64, kConfig126, kKernels0, {3}, {kCode220}, kCompiler0},
  {kLayer89, {1, 16, 16, 512}, Source::estimated, 64, kConfig169, kKernels0, {3}, {kCode221}, kCompiler0},
  {kLayer89, {1, 16, 16, 4096}, Source::estimated, 64, kConfig171, kKernels0, {3}, {kCode222}, kCompiler0},
  {kLayer89, {1, 16, 16, 32768}, Source::estimated, 64, kConfig171, kKernels0, {3}, {kCode222}, kCompiler0},
  {kLayer89, {1, 512, 512, 512}, Source::estimated, 64, kConfig176, kKernels0, {3}, {kCode222}, kCompiler0},
  {kLayer89, {1, 512, 512, 4096}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode223}, kCompiler0},
  {kLayer89, {1, 512, 512, 32768}, Source::estimated, 64, kConfig177, kKernels0, {1}, {kCode223}, kCompiler0},
  {kLayer90, {1, 1, 1, 1536}, Source::estimated, 64, kConfig150, kKernels0, {3}, {kCode220}, kCompiler0},
  {kLayer90, {1, 1, 1, 8192}, Source::estimated, 64, kConfig150, kKernels0, {3}, {kCode220}, kCompiler0},
  {kLayer90, {1, 1, 1, 65536}, Source::estimated, 64, kConfig150, kKernels0, {3}, {kCode220}, kCompiler0},
  {kLayer90, {1, 8, 8, 1536}, Source::estimated, 64, kConfig150, kKernels0, {3}, {kCode220}, kCompiler0},
  {kLayer90, {1, 8, 8, 8192}, Source::estimated, 64, kConfig126, kKernels0, {3}, {kCode220}, kCompiler0},
  {kLayer90, {1, 8, 8, 65536}, Source::estimated, 64, kConfig126, kKernels0, {3}, {kCode220}, kCompiler0},
  {kLayer90, {1, 512, 512, 1536}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode223}, kCompiler0},
  {kLayer90, {1, 512, 512, 8192}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode223}, kCompiler0},
  {kLayer90, {1, 512, 512, 65536}, Source::estimated, 64, kConfig177, kKernels0, {1}, {kCode223}, kCompiler0},
  {kLayer91, {1, 1, 1, 512}, Source::estimated, 64, kConfig150, kKernels0, {3}, {kCode224}, kCompiler0},
  {kLayer91, {1, 1, 1, 4096}, Source::estimated, 64, kConfig150, kKernels0, {3}, {kCode224}, kCompiler0},
  {kLayer91, {1, 16, 16, 512}, Source::estimated, 64, kConfig169, kKernels0, {3}, {kCode225}, kCompiler0},
  {kLayer91, {1, 16, 16, 4096}, Source::estimated, 64, kConfig130, kKernels0, {3}, {kCode225}, kCompiler0},
  {kLayer91, {1, 512, 512, 512}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode226}, kCompiler0},
  {kLayer91, {1, 512, 512, 4096}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode226}, kCompiler0},
  {kLayer92, {1, 1, 1, 512}, Source::estimated, 64, kConfig150, kKernels0, {3}, {kCode220}, kCompiler0},
  {kLayer92, {1, 1, 1, 4096}, Source::estimated, 64, kConfig126, kKernels0, {3}, {kCode220}, kCompiler0},
  {kLayer92, {1, 1, 1, 32768}, Source::estimated, 64, kConfig126, kKernels0, {3}, {kCode220}, kCompiler0},
  {kLayer92, {1, 16, 16, 512}, Source::estimated, 64, kConfig169, kKernels0, {3}, {kCode221}, kCompiler0},
  {kLayer92, {1, 16, 16, 4096}, Source::estimated, 64, kConfig135, kKernels0, {3}, {kCode221}, kCompiler0},
  {kLayer92, {1, 16, 16, 32768}, Source::estimated, 64, kConfig135, kKernels0, {3}, {kCode221}, kCompiler0},
  {kLayer92, {1, 512, 512, 512}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode223}, kCompiler0},
  {kLayer92, {1, 512, 512, 4096}, Source::estimated, 64, kConfig124, kKernels0, {1}, {kCode227}, kCompiler0},
  {kLayer92, {1, 512, 512, 32768}, Source::estimated, 64, kConfig177, kKernels0, {1}, {kCode223}, kCompiler0},
  {kLayer93, {1, 1, 1, 512}, Source::estimated, 64, kConfig150, kKernels0, {3}, {kCode220}, kCompiler0},
  {kLayer93, {1, 1, 1, 4096}, Source::estimated, 64, kConfig127, kKernels0, {3}, {kCode220}, kCompiler0},
  {kLayer93, {1, 1, 1, 32768}, Source::estimated, 64, kConfig127, kKernels0, {3}, {kCode220}, kCompiler0},
  {kLayer93, {1, 16, 16, 512}, Source::estimated, 64, kConfig169, kKernels0, {3}, {kCode221}, kCompiler0},
  {kLayer93, {1, 16, 16, 4096}, Source::estimated, 64, kConfig170, kKernels0, {3}, {kCode222}, kCompiler0},
  {kLayer93, {1, 16, 16, 32768}, Source::estimated, 64, kConfig170, kKernels0, {3}, {kCode222}, kCompiler0},
  {kLayer93, {1, 512, 512, 512}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode223}, kCompiler0},
  {kLayer93, {1, 512, 512, 4096}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode223}, kCompiler0},
  {kLayer93, {1, 512, 512, 32768}, Source::estimated, 64, kConfig174, kKernels0, {1}, {kCode223}, kCompiler0},
  {kLayer94, {1, 1, 1, 512}, Source::estimated, 64, kConfig150, kKernels0, {3}, {kCode228}, kCompiler0},
  {kLayer94, {1, 1, 1, 4096}, Source::estimated, 64, kConfig127, kKernels0, {3}, {kCode228}, kCompiler0},
  {kLayer94, {1, 1, 1, 32768}, Source::estimated, 64, kConfig127, kKernels0, {3}, {kCode228}, kCompiler0},
  {kLayer94, {1, 16, 16, 512}, Source::estimated, 64, kConfig169, kKernels0, {3}, {kCode229}, kCompiler0},
  {kLayer94, {1, 16, 16, 4096}, Source::estimated, 64, kConfig135, kKernels0, {3}, {kCode229}, kCompiler0},
  {kLayer94, {1, 16, 16, 32768}, Source::estimated, 64, kConfig171, kKernels0, {3}, {kCode230}, kCompiler0},
  {kLayer94, {1, 512, 512, 512}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode231}, kCompiler0},
  {kLayer94, {1, 512, 512, 4096}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode231}, kCompiler0},
  {kLayer94, {1, 512, 512, 32768}, Source::estimated, 64, kConfig177, kKernels0, {1}, {kCode231}, kCompiler0},
  {kLayer95, {1, 1, 1, 512}, Source::estimated, 64, kConfig150, kKernels0, {3}, {kCode228}, kCompiler0},
  {kLayer95, {1, 1, 1, 4096}, Source::estimated, 64, kConfig126, kKernels0, {3}, {kCode228}, kCompiler0},
  {kLayer95, {1, 1, 1, 32768}, Source::estimated, 64, kConfig126, kKernels0, {3}, {kCode228}, kCompiler0},
  {kLayer95, {1, 16, 16, 512}, Source::estimated, 64, kConfig169, kKernels0, {3}, {kCode229}, kCompiler0},
  {kLayer95, {1, 16, 16, 4096}, Source::estimated, 64, kConfig171, kKernels0, {3}, {kCode230}, kCompiler0},
  {kLayer95, {1, 16, 16, 32768}, Source::estimated, 64, kConfig171, kKernels0, {3}, {kCode230}, kCompiler0},
  {kLayer95, {1, 512, 512, 512}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode231}, kCompiler0},
  {kLayer95, {1, 512, 512, 4096}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode231}, kCompiler0},
  {kLayer95, {1, 512, 512, 32768}, Source::estimated, 64, kConfig177, kKernels0, {1}, {kCode231}, kCompiler0},
  {kLayer96, {1, 1, 1, 1536}, Source::estimated, 64, kConfig150, kKernels0, {3}, {kCode228}, kCompiler0},
  {kLayer96, {1, 1, 1, 8192}, Source::estimated, 64, kConfig150, kKernels0, {3}, {kCode228}, kCompiler0},
  {kLayer96, {1, 1, 1, 65536}, Source::estimated, 64, kConfig150, kKernels0, {3}, {kCode228}, kCompiler0},
  {kLayer96, {1, 8, 8, 1536}, Source::estimated, 64, kConfig150, kKernels0, {3}, {kCode228}, kCompiler0},
  {kLayer96, {1, 8, 8, 8192}, Source::estimated, 64, kConfig126, kKernels0, {3}, {kCode228}, kCompiler0},
  {kLayer96, {1, 8, 8, 65536}, Source::estimated, 64, kConfig126, kKernels0, {3}, {kCode228}, kCompiler0},
  {kLayer96, {1, 512, 512, 1536}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode231}, kCompiler0},
  {kLayer96, {1, 512, 512, 8192}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode231}, kCompiler0},
  {kLayer96, {1, 512, 512, 65536}, Source::estimated, 64, kConfig177, kKernels0, {1}, {kCode231}, kCompiler0},
  {kLayer97, {1, 1, 1, 512}, Source::estimated, 64, kConfig150, kKernels0, {3}, {kCode232}, kCompiler0},
  {kLayer97, {1, 1, 1, 4096}, Source::estimated, 64, kConfig150, kKernels0, {3}, {kCode232}, kCompiler0},
  {kLayer97, {1, 16, 16, 512}, Source::estimated, 64, kConfig169, kKernels0, {3}, {kCode233}, kCompiler0},
  {kLayer97, {1, 16, 16, 4096}, Source::estimated, 64, kConfig130, kKernels0, {3}, {kCode233}, kCompiler0},
  {kLayer97, {1, 512, 512, 512}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode234}, kCompiler0},
  {kLayer97, {1, 512, 512, 4096}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode234}, kCompiler0},
  {kLayer98, {1, 1, 1, 512}, Source::estimated, 64, kConfig150, kKernels0, {3}, {kCode228}, kCompiler0},
  {kLayer98, {1, 1, 1, 4096}, Source::estimated, 64, kConfig126, kKernels0, {3}, {kCode228}, kCompiler0},
  {kLayer98, {1, 1, 1, 32768}, Source::estimated, 64, kConfig126, kKernels0, {3}, {kCode228}, kCompiler0},
  {kLayer98, {1, 16, 16, 512}, Source::estimated, 64, kConfig169, kKernels0, {3}, {kCode229}, kCompiler0},
  {kLayer98, {1, 16, 16, 4096}, Source::estimated, 64, kConfig135, kKernels0, {3}, {kCode229}, kCompiler0},
  {kLayer98, {1, 16, 16, 32768}, Source::estimated, 64, kConfig135, kKernels0, {3}, {kCode229}, kCompiler0},
  {kLayer98, {1, 512, 512, 512}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode231}, kCompiler0},
  {kLayer98, {1, 512, 512, 4096}, Source::estimated, 64, kConfig124, kKernels0, {1}, {kCode235}, kCompiler0},
  {kLayer98, {1, 512, 512, 32768}, Source::estimated, 64, kConfig177, kKernels0, {1}, {kCode231}, kCompiler0},
  {kLayer99, {1, 1, 1, 512}, Source::estimated, 64, kConfig150, kKernels0, {3}, {kCode228}, kCompiler0},
  {kLayer99, {1, 1, 1, 4096}, Source::estimated, 64, kConfig127, kKernels0, {3}, {kCode228}, kCompiler0},
  {kLayer99, {1, 1, 1, 32768}, Source::estimated, 64, kConfig127, kKernels0, {3}, {kCode228}, kCompiler0},
  {kLayer99, {1, 16, 16, 512}, Source::estimated, 64, kConfig169, kKernels0, {3}, {kCode229}, kCompiler0},
  {kLayer99, {1, 16, 16, 4096}, Source::estimated, 64, kConfig170, kKernels0, {3}, {kCode230}, kCompiler0},
  {kLayer99, {1, 16, 16, 32768}, Source::estimated, 64, kConfig170, kKernels0, {3}, {kCode230}, kCompiler0},
  {kLayer99, {1, 512, 512, 512}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode231}, kCompiler0},
  {kLayer99, {1, 512, 512, 4096}, Source::estimated, 64, kConfig123, kKernels0, {1}, {kCode231}, kCompiler0},
  {kLayer99, {1, 512, 512, 32768}, Source::estimated, 64, kConfig174, kKernels0, {1}, {kCode231}, kCompiler0},
  {kLayer100, {1, 1, 1, 1024}, Source::estimated, 64, kConfig178, kKernels0, {2}, {kCode236}, kCompiler0},
  {kLayer100, {1, 1, 1, 4096}, Source::estimated, 64, kConfig179, kKernels0, {2}, {kCode236}, kCompiler0},
  {kLayer100, {1, 1, 1, 16384}, Source::estimated, 64, kConfig179, kKernels0, {2}, {kCode236}, kCompiler0},
  {kLayer100, {4, 4, 1, 1024}, Source::estimated, 64, kConfig180, kKernels0, {2}, {kCode237}, kCompiler0},
  {kLayer100, {4, 4, 1, 4096}, Source::estimated, 64, kConfig180, kKernels0, {2}, {kCode237}, kCompiler0},
  {kLayer100, {4, 4, 1, 16384}, Source::estimated, 64, kConfig180, kKernels0, {2}, {kCode237}, kCompiler0},
  {kLayer100, {32, 32, 1, 1024}, Source::estimated, 64, kConfig180, kKernels0, {2}, {kCode237}, kCompiler0},
  {kLayer100, {32, 32, 1, 4096}, Source::estimated, 64, kConfig180, kKernels0, {2}, {kCode237}, kCompiler0},
  {kLayer100, {32, 32, 1, 16384}, Source::estimated, 64, kConfig180, kKernels0, {2}, {kCode237}, kCompiler0},
  {kLayer100, {1, 4, 4, 2048}, Source::estimated, 64, kConfig178, kKernels0, {2}, {kCode236}, kCompiler0},
  {kLayer100, {1, 4, 4, 16384}, Source::estimated, 64, kConfig181, kKernels0, {2}, {kCode238}, kCompiler0},
  {kLayer100, {32, 128, 4, 2048}, Source::estimated, 64, kConfig182, kKernels0, {2}, {kCode239}, kCompiler0},
  {kLayer100, {32, 128, 4, 16384}, Source::estimated, 64, kConfig182, kKernels0, {2}, {kCode239}, kCompiler0},
  {kLayer100, {1, 64, 64, 512}, Source::estimated, 64, kConfig183, kKernels0, {2}, {kCode238}, kCompiler0},
  {kLayer100, {1, 64, 64, 16384}, Source::estimated, 64, kConfig184, kKernels0, {2}, {kCode240}, kCompiler0},
  {kLayer100, {8, 512, 64, 512}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode240}, kCompiler0},
  {kLayer100, {8, 512, 64, 16384}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode241}, kCompiler0},
  {kLayer100, {32, 95, 64, 512}, Source::estimated, 64, kConfig183, kKernels0, {2}, {kCode238}, kCompiler0},
  {kLayer100, {32, 95, 64, 16384}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode241}, kCompiler0},
  {kLayer100, {32, 543, 512, 512}, Source::estimated, 64, kConfig187, kKernels0, {2, 2}, {kCode240, kCode237}, kCompiler0},
  {kLayer100, {32, 543, 512, 16384}, Source::estimated, 64, kConfig187, kKernels0, {2, 2}, {kCode240, kCode237}, kCompiler0},
  {kLayer100, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode240}, kCompiler0},
  {kLayer100, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode240}, kCompiler0},
  {kLayer100, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode240}, kCompiler0},
  {kLayer100, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode240}, kCompiler0},
  {kLayer100, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig187, kKernels0, {2, 2}, {kCode240, kCode237}, kCompiler0},
  {kLayer100, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode240}, kCompiler0},
  {kLayer101, {1, 1, 1, 1024}, Source::estimated, 64, kConfig188, kKernels0, {2}, {kCode242}, kCompiler0},
  {kLayer101, {1, 1, 1, 4096}, Source::estimated, 64, kConfig189, kKernels0, {2}, {kCode242}, kCompiler0},
  {kLayer101, {1, 1, 1, 16384}, Source::estimated, 64, kConfig189, kKernels0, {2}, {kCode242}, kCompiler0},
  {kLayer101, {4, 4, 1, 1024}, Source::estimated, 64, kConfig190, kKernels0, {2}, {kCode243}, kCompiler0},
  {kLayer101, {4, 4, 1, 4096}, Source::estimated, 64, kConfig190, kKernels0, {2}, {kCode243}, kCompiler0},
  {kLayer101, {4, 4, 1, 16384}, Source::estimated, 64, kConfig190, kKernels0, {2}, {kCode243}, kCompiler0},
  {kLayer101, {32, 32, 1, 1024}, Source::estimated, 64, kConfig190, kKernels0, {2}, {kCode243}, kCompiler0},
  {kLayer101, {32, 32, 1, 4096}, Source::estimated, 64, kConfig190, kKernels0, {2}, {kCode243}, kCompiler0},
  {kLayer101, {32, 32, 1, 16384}, Source::estimated, 64, kConfig190, kKernels0, {2}, {kCode243}, kCompiler0},
  {kLayer101, {1, 4, 4, 2048}, Source::estimated, 64, kConfig188, kKernels0, {2}, {kCode242}, kCompiler0},
  {kLayer101, {1, 4, 4, 16384}, Source::estimated, 64, kConfig189, kKernels0, {2}, {kCode242}, kCompiler0},
  {kLayer101, {32, 128, 4, 2048}, Source::estimated, 64, kConfig190, kKernels0, {2}, {kCode243}, kCompiler0},
  {kLayer101, {32, 128, 4, 16384}, Source::estimated, 64, kConfig182, kKernels0, {2}, {kCode244}, kCompiler0},
  {kLayer101, {1, 64, 64, 512}, Source::estimated, 64, kConfig183, kKernels0, {2}, {kCode245}, kCompiler0},
  {kLayer101, {1, 64, 64, 16384}, Source::estimated, 64, kConfig184, kKernels0, {2}, {kCode246}, kCompiler0},
  {kLayer101, {8, 512, 64, 512}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode246}, kCompiler0},
  {kLayer101, {8, 512, 64, 16384}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode247}, kCompiler0},
  {kLayer101, {32, 95, 64, 512}, Source::estimated, 64, kConfig183, kKernels0, {2}, {kCode245}, kCompiler0},
  {kLayer101, {32, 95, 64, 16384}, Source::estimated, 64, kConfig191, kKernels0, {2, 2}, {kCode246, kCode243}, kCompiler0},
  {kLayer101, {32, 543, 512, 512}, Source::estimated, 64, kConfig191, kKernels0, {2, 2}, {kCode246, kCode243}, kCompiler0},
  {kLayer101, {32, 543, 512, 16384}, Source::estimated, 64, kConfig191, kKernels0, {2, 2}, {kCode246, kCode243}, kCompiler0},
  {kLayer101, {1, 1024, 1024, 1024}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode246}, kCompiler0},
  {kLayer101, {1, 1024, 1024, 16384}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode246}, kCompiler0},
  {kLayer101, {4, 4096, 1024, 1024}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode246}, kCompiler0},
  {kLayer101, {4, 4096, 1024, 16384}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode247}, kCompiler0},
  {kLayer101, {32, 2079, 2048, 16384}, Source::estimated, 64, kConfig191, kKernels0, {2, 2}, {kCode246, kCode243}, kCompiler0},
  {kLayer101, {1, 8192, 8192, 8192}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode247}, kCompiler0},
  {kLayer102, {1, 1, 1, 512}, Source::estimated, 64, kConfig192, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer102, {1, 1, 1, 4096}, Source::estimated, 64, kConfig179, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer102, {1, 1, 1, 32768}, Source::estimated, 64, kConfig179, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer102, {1, 16, 16, 512}, Source::estimated, 64, kConfig193, kKernels0, {2}, {kCode249}, kCompiler0},
  {kLayer102, {1, 16, 16, 4096}, Source::estimated, 64, kConfig194, kKernels0, {2}, {kCode250}, kCompiler0},
  {kLayer102, {1, 16, 16, 32768}, Source::estimated, 64, kConfig195, kKernels0, {2}, {kCode250}, kCompiler0},
  {kLayer102, {1, 512, 512, 512}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode250}, kCompiler0},
  {kLayer102, {1, 512, 512, 4096}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode250}, kCompiler0},
  {kLayer102, {1, 512, 512, 32768}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode250}, kCompiler0},
  {kLayer103, {1, 1, 1, 512}, Source::estimated, 64, kConfig192, kKernels0, {2}, {kCode251}, kCompiler0},
  {kLayer103, {1, 1, 1, 4096}, Source::estimated, 64, kConfig179, kKernels0, {2}, {kCode251}, kCompiler0},
  {kLayer103, {1, 1, 1, 32768}, Source::estimated, 64, kConfig179, kKernels0, {2}, {kCode251}, kCompiler0},
  {kLayer103, {1, 16, 16, 512}, Source::estimated, 64, kConfig193, kKernels0, {2}, {kCode252}, kCompiler0},
  {kLayer103, {1, 16, 16, 4096}, Source::estimated, 64, kConfig194, kKernels0, {2}, {kCode253}, kCompiler0},
  {kLayer103, {1, 16, 16, 32768}, Source::estimated, 64, kConfig195, kKernels0, {2}, {kCode253}, kCompiler0},
  {kLayer103, {1, 512, 512, 512}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode253}, kCompiler0},
  {kLayer103, {1, 512, 512, 4096}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode253}, kCompiler0},
  {kLayer103, {1, 512, 512, 32768}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode253}, kCompiler0},
  {kLayer104, {1, 1, 1, 512}, Source::estimated, 64, kConfig192, kKernels0, {2}, {kCode254}, kCompiler0},
  {kLayer104, {1, 1, 1, 4096}, Source::estimated, 64, kConfig179, kKernels0, {2}, {kCode254}, kCompiler0},
  {kLayer104, {1, 1, 1, 32768}, Source::estimated, 64, kConfig179, kKernels0, {2}, {kCode254}, kCompiler0},
  {kLayer104, {1, 16, 16, 512}, Source::estimated, 64, kConfig193, kKernels0, {2}, {kCode255}, kCompiler0},
  {kLayer104, {1, 16, 16, 4096}, Source::estimated, 64, kConfig194, kKernels0, {2}, {kCode256}, kCompiler0},
  {kLayer104, {1, 16, 16, 32768}, Source::estimated, 64, kConfig195, kKernels0, {2}, {kCode256}, kCompiler0},
  {kLayer104, {1, 512, 512, 512}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode256}, kCompiler0},
  {kLayer104, {1, 512, 512, 4096}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode256}, kCompiler0},
  {kLayer104, {1, 512, 512, 32768}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode256}, kCompiler0},
  {kLayer105, {1, 1, 1, 1024}, Source::estimated, 64, kConfig196, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer105, {1, 1, 1, 4096}, Source::estimated, 64, kConfig189, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer105, {1, 1, 1, 16384}, Source::estimated, 64, kConfig189, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer105, {2, 2, 1, 1024}, Source::estimated, 64, kConfig190, kKernels1, {2}, {kCode258}, kCompiler0},
  {kLayer105, {2, 2, 1, 8192}, Source::estimated, 64, kConfig190, kKernels1, {2}, {kCode258}, kCompiler0},
  {kLayer105, {2, 2, 1, 131072}, Source::estimated, 64, kConfig190, kKernels1, {2}, {kCode258}, kCompiler0},
  {kLayer105, {4, 4, 1, 1024}, Source::estimated, 64, kConfig190, kKernels0, {2}, {kCode258}, kCompiler0},
  {kLayer105, {4, 4, 1, 4096}, Source::estimated, 64, kConfig190, kKernels0, {2}, {kCode258}, kCompiler0},
  {kLayer105, {4, 4, 1, 16384}, Source::estimated, 64, kConfig190, kKernels0, {2}, {kCode258}, kCompiler0},
  {kLayer105, {8, 8, 1, 1024}, Source::estimated, 64, kConfig190, kKernels1, {2}, {kCode258}, kCompiler0},
  {kLayer105, {8, 8, 1, 8192}, Source::estimated, 64, kConfig190, kKernels1, {2}, {kCode258}, kCompiler0},
  {kLayer105, {8, 8, 1, 131072}, Source::estimated, 64, kConfig190, kKernels1, {2}, {kCode258}, kCompiler0},
  {kLayer105, {32, 32, 1, 1024}, Source::estimated, 64, kConfig190, kKernels0, {2}, {kCode258}, kCompiler0},
  {kLayer105, {32, 32, 1, 4096}, Source::estimated, 64, kConfig190, kKernels0, {2}, {kCode258}, kCompiler0},
  {kLayer105, {32, 32, 1, 8192}, Source::estimated, 64, kConfig190, kKernels1, {2}, {kCode258}, kCompiler0},
  {kLayer105, {32, 32, 1, 16384}, Source::estimated, 64, kConfig190, kKernels0, {2}, {kCode258}, kCompiler0},
  {kLayer105, {128, 128, 1, 1024}, Source::estimated, 64, kConfig190, kKernels1, {2}, {kCode258}, kCompiler0},
  {kLayer105, {128, 128, 1, 8192}, Source::estimated, 64, kConfig190, kKernels1, {2}, {kCode258}, kCompiler0},
  {kLayer105, {1, 4, 4, 2048}, Source::estimated, 64, kConfig188, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer105, {1, 4, 4, 16384}, Source::estimated, 64, kConfig197, kKernels0, {2}, {kCode259}, kCompiler0},
  {kLayer105, {32, 128, 4, 2048}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode260}, kCompiler0},
  {kLayer105, {32, 128, 4, 16384}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode260}, kCompiler0},
  {kLayer106, {1, 1, 1, 1024}, Source::estimated, 64, kConfig198, kKernels0, {2}, {kCode261}, kCompiler0},
  {kLayer106, {1, 1, 1, 4096}, Source::estimated, 64, kConfig199, kKernels0, {2}, {kCode261}, kCompiler0},
  {kLayer106, {1, 1, 1, 16384}, Source::estimated, 64, kConfig199, kKernels0, {2}, {kCode261}, kCompiler0},
  {kLayer106, {4, 4, 1, 1024}, Source::estimated, 64, kConfig182, kKernels0, {2}, {kCode262}, kCompiler0},
  {kLayer106, {4, 4, 1, 4096}, Source::estimated, 64, kConfig182, kKernels0, {2}, {kCode262}, kCompiler0},
  {kLayer106, {4, 4, 1, 16384}, Source::estimated, 64, kConfig182, kKernels0, {2}, {kCode262}, kCompiler0},
  {kLayer106, {32, 32, 1, 1024}, Source::estimated, 64, kConfig182, kKernels0, {2}, {kCode262}, kCompiler0},
  {kLayer106, {32, 32, 1, 4096}, Source::estimated, 64, kConfig182, kKernels0, {2}, {kCode262}, kCompiler0},
  {kLayer106, {32, 32, 1, 16384}, Source::estimated, 64, kConfig182, kKernels0, {2}, {kCode262}, kCompiler0},
  {kLayer106, {1, 4, 4, 2048}, Source::estimated, 64, kConfig200, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer106, {1, 4, 4, 16384}, Source::estimated, 64, kConfig201, kKernels0, {2}, {kCode261}, kCompiler0},
  {kLayer106, {32, 128, 4, 2048}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode259}, kCompiler0},
  {kLayer106, {32, 128, 4, 16384}, Source::estimated, 64, kConfig182, kKernels0, {2}, {kCode262}, kCompiler0},
  {kLayer107, {1, 1, 1, 1024}, Source::estimated, 64, kConfig198, kKernels0, {2}, {kCode261}, kCompiler0},
  {kLayer107, {1, 1, 1, 4096}, Source::estimated, 64, kConfig181, kKernels0, {2}, {kCode261}, kCompiler0},
  {kLayer107, {1, 1, 1, 16384}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode260}, kCompiler0},
  {kLayer107, {2, 2, 1, 1024}, Source::estimated, 64, kConfig202, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer107, {2, 2, 1, 8192}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode260}, kCompiler0},
  {kLayer107, {4, 4, 1, 1024}, Source::estimated, 64, kConfig182, kKernels0, {2}, {kCode262}, kCompiler0},
  {kLayer107, {4, 4, 1, 4096}, Source::estimated, 64, kConfig182, kKernels0, {2}, {kCode262}, kCompiler0},
  {kLayer107, {4, 4, 1, 16384}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode260}, kCompiler0},
  {kLayer107, {8, 8, 1, 1024}, Source::estimated, 64, kConfig182, kKernels0, {2}, {kCode262}, kCompiler0},
  {kLayer107, {8, 8, 1, 8192}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode260}, kCompiler0},
  {kLayer107, {32, 32, 1, 1024}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode259}, kCompiler0},
  {kLayer107, {32, 32, 1, 4096}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode260}, kCompiler0},
  {kLayer107, {32, 32, 1, 8192}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode260}, kCompiler0},
  {kLayer107, {32, 32, 1, 16384}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode260}, kCompiler0},
  {kLayer107, {128, 128, 1, 1024}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode259}, kCompiler0},
  {kLayer107, {128, 128, 1, 8192}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode260}, kCompiler0},
  {kLayer107, {1, 4, 4, 2048}, Source::estimated, 64, kConfig193, kKernels0, {2}, {kCode261}, kCompiler0},
  {kLayer107, {1, 4, 4, 16384}, Source::estimated, 64, kConfig194, kKernels0, {2}, {kCode259}, kCompiler0},
  {kLayer107, {32, 128, 4, 2048}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode259}, kCompiler0},
  {kLayer107, {32, 128, 4, 16384}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode260}, kCompiler0},
  {kLayer108, {1, 1, 1, 1024}, Source::estimated, 64, kConfig196, kKernels0, {2}, {kCode263}, kCompiler0},
  {kLayer108, {1, 1, 1, 4096}, Source::estimated, 64, kConfig189, kKernels0, {2}, {kCode263}, kCompiler0},
  {kLayer108, {1, 1, 1, 16384}, Source::estimated, 64, kConfig189, kKernels0, {2}, {kCode263}, kCompiler0},
  {kLayer108, {4, 4, 1, 1024}, Source::estimated, 64, kConfig190, kKernels0, {2}, {kCode264}, kCompiler0},
  {kLayer108, {4, 4, 1, 4096}, Source::estimated, 64, kConfig190, kKernels0, {2}, {kCode264}, kCompiler0},
  {kLayer108, {4, 4, 1, 16384}, Source::estimated, 64, kConfig190, kKernels0, {2}, {kCode264}, kCompiler0},
  {kLayer108, {32, 32, 1, 1024}, Source::estimated, 64, kConfig190, kKernels0, {2}, {kCode264}, kCompiler0},
  {kLayer108, {32, 32, 1, 4096}, Source::estimated, 64, kConfig190, kKernels0, {2}, {kCode264}, kCompiler0},
  {kLayer108, {32, 32, 1, 16384}, Source::estimated, 64, kConfig190, kKernels0, {2}, {kCode264}, kCompiler0},
  {kLayer108, {1, 4, 4, 2048}, Source::estimated, 64, kConfig188, kKernels0, {2}, {kCode263}, kCompiler0},
  {kLayer108, {1, 4, 4, 16384}, Source::estimated, 64, kConfig182, kKernels0, {2}, {kCode265}, kCompiler0},
  {kLayer108, {32, 128, 4, 2048}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode266}, kCompiler0},
  {kLayer108, {32, 128, 4, 16384}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode266}, kCompiler0},
  {kLayer109, {1, 1, 1, 1024}, Source::estimated, 64, kConfig198, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer109, {1, 1, 1, 4096}, Source::estimated, 64, kConfig199, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer109, {1, 1, 1, 16384}, Source::estimated, 64, kConfig199, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer109, {4, 4, 1, 1024}, Source::estimated, 64, kConfig182, kKernels0, {2}, {kCode265}, kCompiler0},
  {kLayer109, {4, 4, 1, 4096}, Source::estimated, 64, kConfig182, kKernels0, {2}, {kCode265}, kCompiler0},
  {kLayer109, {4, 4, 1, 16384}, Source::estimated, 64, kConfig182, kKernels0, {2}, {kCode265}, kCompiler0},
  {kLayer109, {32, 32, 1, 1024}, Source::estimated, 64, kConfig182, kKernels0, {2}, {kCode265}, kCompiler0},
  {kLayer109, {32, 32, 1, 4096}, Source::estimated, 64, kConfig182, kKernels0, {2}, {kCode265}, kCompiler0},
  {kLayer109, {32, 32, 1, 16384}, Source::estimated, 64, kConfig182, kKernels0, {2}, {kCode265}, kCompiler0},
  {kLayer109, {1, 4, 4, 2048}, Source::estimated, 64, kConfig200, kKernels0, {2}, {kCode263}, kCompiler0},
  {kLayer109, {1, 4, 4, 16384}, Source::estimated, 64, kConfig201, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer109, {32, 128, 4, 2048}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode268}, kCompiler0},
  {kLayer109, {32, 128, 4, 16384}, Source::estimated, 64, kConfig182, kKernels0, {2}, {kCode265}, kCompiler0},
  {kLayer110, {1, 1, 1, 1024}, Source::estimated, 64, kConfig198, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer110, {1, 1, 1, 4096}, Source::estimated, 64, kConfig181, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer110, {1, 1, 1, 16384}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode266}, kCompiler0},
  {kLayer110, {4, 4, 1, 1024}, Source::estimated, 64, kConfig182, kKernels0, {2}, {kCode265}, kCompiler0},
  {kLayer110, {4, 4, 1, 4096}, Source::estimated, 64, kConfig182, kKernels0, {2}, {kCode265}, kCompiler0},
  {kLayer110, {4, 4, 1, 16384}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode266}, kCompiler0},
  {kLayer110, {32, 32, 1, 1024}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode268}, kCompiler0},
  {kLayer110, {32, 32, 1, 4096}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode266}, kCompiler0},
  {kLayer110, {32, 32, 1, 16384}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode266}, kCompiler0},
  {kLayer110, {1, 4, 4, 2048}, Source::estimated, 64, kConfig193, kKernels0, {2}, {kCode267}, kCompiler0},
  {kLayer110, {1, 4, 4, 16384}, Source::estimated, 64, kConfig194, kKernels0, {2}, {kCode268}, kCompiler0},
  {kLayer110, {32, 128, 4, 2048}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode268}, kCompiler0},
  {kLayer110, {32, 128, 4, 16384}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode266}, kCompiler0},
  {kLayer111, {1, 1, 1, 512}, Source::estimated, 64, kConfig202, kKernels0, {2}, {kCode269}, kCompiler0},
  {kLayer111, {1, 1, 1, 4096}, Source::estimated, 64, kConfig189, kKernels0, {2}, {kCode269}, kCompiler0},
  {kLayer111, {1, 1, 1, 16384}, Source::estimated, 64, kConfig189, kKernels0, {2}, {kCode269}, kCompiler0},
  {kLayer111, {1, 16, 16, 512}, Source::estimated, 64, kConfig193, kKernels0, {2}, {kCode270}, kCompiler0},
  {kLayer111, {1, 16, 16, 4096}, Source::estimated, 64, kConfig198, kKernels0, {2}, {kCode270}, kCompiler0},
  {kLayer111, {1, 16, 16, 16384}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode271}, kCompiler0},
  {kLayer111, {1, 512, 512, 512}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode272}, kCompiler0},
  {kLayer111, {1, 512, 512, 4096}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode272}, kCompiler0},
  {kLayer111, {1, 512, 512, 16384}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode272}, kCompiler0},
  {kLayer112, {1, 1, 1, 512}, Source::estimated, 64, kConfig193, kKernels0, {2}, {kCode270}, kCompiler0},
  {kLayer112, {1, 1, 1, 4096}, Source::estimated, 64, kConfig199, kKernels0, {2}, {kCode270}, kCompiler0},
  {kLayer112, {1, 1, 1, 16384}, Source::estimated, 64, kConfig199, kKernels0, {2}, {kCode270}, kCompiler0},
  {kLayer112, {1, 16, 16, 512}, Source::estimated, 64, kConfig203, kKernels0, {2}, {kCode270}, kCompiler0},
  {kLayer112, {1, 16, 16, 4096}, Source::estimated, 64, kConfig204, kKernels0, {2}, {kCode272}, kCompiler0},
  {kLayer112, {1, 16, 16, 16384}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode271}, kCompiler0},
  {kLayer112, {1, 512, 512, 512}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode272}, kCompiler0},
  {kLayer112, {1, 512, 512, 4096}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode271}, kCompiler0},
  {kLayer112, {1, 512, 512, 16384}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode271}, kCompiler0},
  {kLayer113, {1, 1, 1, 512}, Source::estimated, 64, kConfig202, kKernels0, {2}, {kCode269}, kCompiler0},
  {kLayer113, {1, 1, 1, 4096}, Source::estimated, 64, kConfig181, kKernels0, {2}, {kCode270}, kCompiler0},
  {kLayer113, {1, 1, 1, 16384}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode271}, kCompiler0},
  {kLayer113, {1, 16, 16, 512}, Source::estimated, 64, kConfig183, kKernels0, {2}, {kCode270}, kCompiler0},
  {kLayer113, {1, 16, 16, 4096}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode272}, kCompiler0},
  {kLayer113, {1, 16, 16, 16384}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode271}, kCompiler0},
  {kLayer113, {1, 512, 512, 512}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode272}, kCompiler0},
  {kLayer113, {1, 512, 512, 4096}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode272}, kCompiler0},
  {kLayer113, {1, 512, 512, 16384}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode272}, kCompiler0},
  {kLayer114, {1, 1, 1, 512}, Source::estimated, 64, kConfig196, kKernels0, {2}, {kCode273}, kCompiler0},
  {kLayer114, {1, 1, 1, 4096}, Source::estimated, 64, kConfig189, kKernels0, {2}, {kCode273}, kCompiler0},
  {kLayer114, {1, 1, 1, 16384}, Source::estimated, 64, kConfig189, kKernels0, {2}, {kCode273}, kCompiler0},
  {kLayer114, {1, 16, 16, 512}, Source::estimated, 64, kConfig193, kKernels0, {2}, {kCode274}, kCompiler0},
  {kLayer114, {1, 16, 16, 4096}, Source::estimated, 64, kConfig194, kKernels0, {2}, {kCode275}, kCompiler0},
  {kLayer114, {1, 16, 16, 16384}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode276}, kCompiler0},
  {kLayer114, {1, 512, 512, 512}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode275}, kCompiler0},
  {kLayer114, {1, 512, 512, 4096}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode275}, kCompiler0},
  {kLayer114, {1, 512, 512, 16384}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode275}, kCompiler0},
  {kLayer115, {1, 1, 1, 512}, Source::estimated, 64, kConfig198, kKernels0, {2}, {kCode274}, kCompiler0},
  {kLayer115, {1, 1, 1, 4096}, Source::estimated, 64, kConfig199, kKernels0, {2}, {kCode274}, kCompiler0},
  {kLayer115, {1, 1, 1, 16384}, Source::estimated, 64, kConfig199, kKernels0, {2}, {kCode274}, kCompiler0},
  {kLayer115, {1, 16, 16, 512}, Source::estimated, 64, kConfig203, kKernels0, {2}, {kCode274}, kCompiler0},
  {kLayer115, {1, 16, 16, 4096}, Source::estimated, 64, kConfig204, kKernels0, {2}, {kCode275}, kCompiler0},
  {kLayer115, {1, 16, 16, 16384}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode276}, kCompiler0},
  {kLayer115, {1, 512, 512, 512}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode275}, kCompiler0},
  {kLayer115, {1, 512, 512, 4096}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode276}, kCompiler0},
  {kLayer115, {1, 512, 512, 16384}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode276}, kCompiler0},
  {kLayer116, {1, 1, 1, 512}, Source::estimated, 64, kConfig198, kKernels0, {2}, {kCode274}, kCompiler0},
  {kLayer116, {1, 1, 1, 4096}, Source::estimated, 64, kConfig181, kKernels0, {2}, {kCode274}, kCompiler0},
  {kLayer116, {1, 1, 1, 16384}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode276}, kCompiler0},
  {kLayer116, {1, 16, 16, 512}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode275}, kCompiler0},
  {kLayer116, {1, 16, 16, 4096}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode275}, kCompiler0},
  {kLayer116, {1, 16, 16, 16384}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode276}, kCompiler0},
  {kLayer116, {1, 512, 512, 512}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode275}, kCompiler0},
  {kLayer116, {1, 512, 512, 4096}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode275}, kCompiler0},
  {kLayer116, {1, 512, 512, 16384}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode275}, kCompiler0},
  {kLayer117, {1, 1, 1, 512}, Source::estimated, 64, kConfig196, kKernels0, {2}, {kCode277}, kCompiler0},
  {kLayer117, {1, 1, 1, 4096}, Source::estimated, 64, kConfig189, kKernels0, {2}, {kCode277}, kCompiler0},
  {kLayer117, {1, 1, 1, 16384}, Source::estimated, 64, kConfig189, kKernels0, {2}, {kCode277}, kCompiler0},
  {kLayer117, {1, 16, 16, 512}, Source::estimated, 64, kConfig193, kKernels0, {2}, {kCode278}, kCompiler0},
  {kLayer117, {1, 16, 16, 4096}, Source::estimated, 64, kConfig194, kKernels0, {2}, {kCode279}, kCompiler0},
  {kLayer117, {1, 16, 16, 16384}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode280}, kCompiler0},
  {kLayer117, {1, 512, 512, 512}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode279}, kCompiler0},
  {kLayer117, {1, 512, 512, 4096}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode279}, kCompiler0},
  {kLayer117, {1, 512, 512, 16384}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode279}, kCompiler0},
  {kLayer118, {1, 1, 1, 512}, Source::estimated, 64, kConfig198, kKernels0, {2}, {kCode278}, kCompiler0},
  {kLayer118, {1, 1, 1, 4096}, Source::estimated, 64, kConfig199, kKernels0, {2}, {kCode278}, kCompiler0},
  {kLayer118, {1, 1, 1, 16384}, Source::estimated, 64, kConfig199, kKernels0, {2}, {kCode278}, kCompiler0},
  {kLayer118, {1, 16, 16, 512}, Source::estimated, 64, kConfig203, kKernels0, {2}, {kCode278}, kCompiler0},
  {kLayer118, {1, 16, 16, 4096}, Source::estimated, 64, kConfig204, kKernels0, {2}, {kCode279}, kCompiler0},
  {kLayer118, {1, 16, 16, 16384}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode280}, kCompiler0},
  {kLayer118, {1, 512, 512, 512}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode279}, kCompiler0},
  {kLayer118, {1, 512, 512, 4096}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode280}, kCompiler0},
  {kLayer118, {1, 512, 512, 16384}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode280}, kCompiler0},
  {kLayer119, {1, 1, 1, 512}, Source::estimated, 64, kConfig198, kKernels0, {2}, {kCode278}, kCompiler0},
  {kLayer119, {1, 1, 1, 4096}, Source::estimated, 64, kConfig181, kKernels0, {2}, {kCode278}, kCompiler0},
  {kLayer119, {1, 1, 1, 16384}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode280}, kCompiler0},
  {kLayer119, {1, 16, 16, 512}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode279}, kCompiler0},
  {kLayer119, {1, 16, 16, 4096}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode279}, kCompiler0},
  {kLayer119, {1, 16, 16, 16384}, Source::estimated, 64, kConfig186, kKernels0, {2}, {kCode280}, kCompiler0},
  {kLayer119, {1, 512, 512, 512}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode279}, kCompiler0},
  {kLayer119, {1, 512, 512, 4096}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode279}, kCompiler0},
  {kLayer119, {1, 512, 512, 16384}, Source::estimated, 64, kConfig185, kKernels0, {2}, {kCode279}, kCompiler0},
}};

}  // namespace gfx1201_parts

constexpr Table gfx1201{.arch = "gfx1201", .rows = gfx1201_parts::kRows, .version = 1};

}  // namespace segattn::tables
// NOLINTEND
