// clang-format off
// Generated from gfx1151.jsonl by `segattn-tune emit --arch gfx1151`. Do not edit.
// 89 rows estimated: cost model of Radeon 8060S, 40 CUs, hipRTC 7.2.53211 with LLVM 22.1.8, kernels 1cdc66d498fa4426.
// 1845 rows estimated: cost model of Radeon 8060S, 40 CUs, hipRTC 7.2.53211 with LLVM 22.1.8, kernels 584d800c7daaa96d.
// NOLINTBEGIN
#pragma once

#include <array>
#include <cstdint>

#include "segattn/lookup.hpp"
#include "segattn/table.hpp"

static_assert(segattn::kTableVersion >= 1, "this table has version 1, and needs a newer segattn");

namespace segattn::tables {
namespace gfx1151_parts {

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
constexpr Layer kLayer17{.query_heads = 28, .kv_heads = 4, .dim = 128, .dtype = Format::fp16, .cache = Format::fp16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer18{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::fp16, .cache = Format::fp16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer19{.query_heads = 28, .kv_heads = 4, .dim = 128, .dtype = Format::fp16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer20{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::fp16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer21{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::fp16, .cache = Format::q8_0, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer22{.query_heads = 16, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer23{.query_heads = 24, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer24{.query_heads = 28, .kv_heads = 4, .dim = 128, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer25{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer26{.query_heads = 40, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer27{.query_heads = 40, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1, .chunk = 8192};
constexpr Layer kLayer28{.query_heads = 48, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer29{.query_heads = 64, .kv_heads = 4, .dim = 128, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer30{.query_heads = 64, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer31{.query_heads = 96, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer32{.query_heads = 16, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer33{.query_heads = 24, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer34{.query_heads = 28, .kv_heads = 4, .dim = 128, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer35{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer36{.query_heads = 40, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer37{.query_heads = 40, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1, .chunk = 8192};
constexpr Layer kLayer38{.query_heads = 48, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer39{.query_heads = 64, .kv_heads = 4, .dim = 128, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer40{.query_heads = 64, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer41{.query_heads = 96, .kv_heads = 8, .dim = 128, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer42{.query_heads = 16, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer43{.query_heads = 24, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer44{.query_heads = 28, .kv_heads = 4, .dim = 128, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer45{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer46{.query_heads = 40, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer47{.query_heads = 48, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer48{.query_heads = 64, .kv_heads = 4, .dim = 128, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer49{.query_heads = 64, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer50{.query_heads = 96, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer51{.query_heads = 16, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer52{.query_heads = 24, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer53{.query_heads = 28, .kv_heads = 4, .dim = 128, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer54{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer55{.query_heads = 40, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer56{.query_heads = 48, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer57{.query_heads = 64, .kv_heads = 4, .dim = 128, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer58{.query_heads = 64, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer59{.query_heads = 96, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer60{.query_heads = 16, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer61{.query_heads = 24, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer62{.query_heads = 28, .kv_heads = 4, .dim = 128, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer63{.query_heads = 32, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer64{.query_heads = 40, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer65{.query_heads = 48, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer66{.query_heads = 64, .kv_heads = 4, .dim = 128, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer67{.query_heads = 64, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer68{.query_heads = 96, .kv_heads = 8, .dim = 128, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer69{.query_heads = 16, .kv_heads = 16, .dim = 192, .dtype = Format::bf16, .cache = Format::bf16, .page = -1, .causal = true, .window = -1, .v_dim = 128, .lse = true};
constexpr Layer kLayer70{.query_heads = 16, .kv_heads = 2, .dim = 256, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer71{.query_heads = 16, .kv_heads = 4, .dim = 256, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer72{.query_heads = 16, .kv_heads = 8, .dim = 256, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer73{.query_heads = 16, .kv_heads = 8, .dim = 256, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1, .softcap = 50.0F};
constexpr Layer kLayer74{.query_heads = 20, .kv_heads = 20, .dim = 256, .dtype = Format::bf16, .cache = Format::bf16, .page = -1, .causal = true, .window = -1, .lse = true};
constexpr Layer kLayer75{.query_heads = 24, .kv_heads = 4, .dim = 256, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer76{.query_heads = 32, .kv_heads = 2, .dim = 256, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer77{.query_heads = 16, .kv_heads = 2, .dim = 256, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer78{.query_heads = 16, .kv_heads = 4, .dim = 256, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer79{.query_heads = 16, .kv_heads = 8, .dim = 256, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer80{.query_heads = 16, .kv_heads = 8, .dim = 256, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1, .softcap = 50.0F};
constexpr Layer kLayer81{.query_heads = 24, .kv_heads = 4, .dim = 256, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer82{.query_heads = 32, .kv_heads = 2, .dim = 256, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer83{.query_heads = 16, .kv_heads = 2, .dim = 256, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer84{.query_heads = 16, .kv_heads = 4, .dim = 256, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer85{.query_heads = 16, .kv_heads = 8, .dim = 256, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer86{.query_heads = 16, .kv_heads = 8, .dim = 256, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .softcap = 50.0F, .mask = MaskKind::additive};
constexpr Layer kLayer87{.query_heads = 24, .kv_heads = 4, .dim = 256, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer88{.query_heads = 32, .kv_heads = 2, .dim = 256, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer89{.query_heads = 16, .kv_heads = 2, .dim = 256, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer90{.query_heads = 16, .kv_heads = 4, .dim = 256, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer91{.query_heads = 16, .kv_heads = 8, .dim = 256, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer92{.query_heads = 16, .kv_heads = 8, .dim = 256, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .softcap = 50.0F, .mask = MaskKind::additive};
constexpr Layer kLayer93{.query_heads = 24, .kv_heads = 4, .dim = 256, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer94{.query_heads = 32, .kv_heads = 2, .dim = 256, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer95{.query_heads = 16, .kv_heads = 2, .dim = 256, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer96{.query_heads = 16, .kv_heads = 4, .dim = 256, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer97{.query_heads = 16, .kv_heads = 8, .dim = 256, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer98{.query_heads = 16, .kv_heads = 8, .dim = 256, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .softcap = 50.0F, .mask = MaskKind::additive};
constexpr Layer kLayer99{.query_heads = 24, .kv_heads = 4, .dim = 256, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer100{.query_heads = 32, .kv_heads = 2, .dim = 256, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer101{.query_heads = 16, .kv_heads = 2, .dim = 512, .dtype = Format::bf16, .cache = Format::bf16, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer102{.query_heads = 16, .kv_heads = 2, .dim = 512, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 16, .causal = true, .window = -1};
constexpr Layer kLayer103{.query_heads = 16, .kv_heads = 2, .dim = 512, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer104{.query_heads = 16, .kv_heads = 2, .dim = 512, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer105{.query_heads = 16, .kv_heads = 2, .dim = 512, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .mask = MaskKind::additive};
constexpr Layer kLayer106{.query_heads = 16, .kv_heads = 1, .dim = 576, .dtype = Format::bf16, .cache = Format::bf16, .page = 64, .causal = true, .window = -1, .v_dim = 512, .v_in_k = true};
constexpr Layer kLayer107{.query_heads = 20, .kv_heads = 1, .dim = 576, .dtype = Format::bf16, .cache = Format::bf16, .page = 64, .causal = true, .window = -1, .v_dim = 512, .v_in_k = true};
constexpr Layer kLayer108{.query_heads = 128, .kv_heads = 1, .dim = 576, .dtype = Format::bf16, .cache = Format::bf16, .page = 64, .causal = true, .window = -1, .v_dim = 512, .v_in_k = true};
constexpr Layer kLayer109{.query_heads = 16, .kv_heads = 1, .dim = 576, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 64, .causal = true, .window = -1, .v_dim = 512, .v_in_k = true};
constexpr Layer kLayer110{.query_heads = 20, .kv_heads = 1, .dim = 576, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 64, .causal = true, .window = -1, .v_dim = 512, .v_in_k = true};
constexpr Layer kLayer111{.query_heads = 128, .kv_heads = 1, .dim = 576, .dtype = Format::bf16, .cache = Format::fp8_e4m3, .page = 64, .causal = true, .window = -1, .v_dim = 512, .v_in_k = true};
constexpr Layer kLayer112{.query_heads = 16, .kv_heads = 1, .dim = 576, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .v_dim = 512, .v_in_k = true, .mask = MaskKind::additive};
constexpr Layer kLayer113{.query_heads = 20, .kv_heads = 1, .dim = 576, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .v_dim = 512, .v_in_k = true, .mask = MaskKind::additive};
constexpr Layer kLayer114{.query_heads = 128, .kv_heads = 1, .dim = 576, .dtype = Format::fp32, .cache = Format::fp16, .page = -1, .causal = false, .window = -1, .v_dim = 512, .v_in_k = true, .mask = MaskKind::additive};
constexpr Layer kLayer115{.query_heads = 16, .kv_heads = 1, .dim = 576, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .v_dim = 512, .v_in_k = true, .mask = MaskKind::additive};
constexpr Layer kLayer116{.query_heads = 20, .kv_heads = 1, .dim = 576, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .v_dim = 512, .v_in_k = true, .mask = MaskKind::additive};
constexpr Layer kLayer117{.query_heads = 128, .kv_heads = 1, .dim = 576, .dtype = Format::fp32, .cache = Format::q4_0, .page = -1, .causal = false, .window = -1, .v_dim = 512, .v_in_k = true, .mask = MaskKind::additive};
constexpr Layer kLayer118{.query_heads = 16, .kv_heads = 1, .dim = 576, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .v_dim = 512, .v_in_k = true, .mask = MaskKind::additive};
constexpr Layer kLayer119{.query_heads = 20, .kv_heads = 1, .dim = 576, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .v_dim = 512, .v_in_k = true, .mask = MaskKind::additive};
constexpr Layer kLayer120{.query_heads = 128, .kv_heads = 1, .dim = 576, .dtype = Format::fp32, .cache = Format::q8_0, .page = -1, .causal = false, .window = -1, .v_dim = 512, .v_in_k = true, .mask = MaskKind::additive};

constexpr Knobs kKnobs0{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs1{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 32, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs2{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 4, .key_split = 4, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs3{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 64, .waves = 4, .key_split = 4, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs4{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 64, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs5{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 256, .tile_keys = 64, .waves = 16, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs6{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 64, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs7{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 64, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs8{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 64, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs9{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 256, .tile_keys = 64, .waves = 16, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs10{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 256, .tile_keys = 64, .waves = 16, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs11{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 64, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs12{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 64, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs13{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 32, .waves = 2, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs14{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 32, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs15{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 32, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs16{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 32, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs17{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 64, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs18{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 64, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs19{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 192, .tile_keys = 64, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs20{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 192, .tile_keys = 64, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs21{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 32, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs22{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 8, .key_split = 4, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs23{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 64, .waves = 8, .key_split = 4, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs24{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 64, .waves = 8, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs25{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 64, .waves = 8, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs26{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 64, .waves = 8, .key_split = 4, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs27{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 192, .tile_keys = 32, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs28{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 64, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs29{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 192, .tile_keys = 32, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs30{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs31{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 8, .key_split = 4, .column_split = 2, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs32{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 32, .waves = 8, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs33{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 32, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs34{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 32, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs35{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 32, .waves = 8, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs36{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 32, .waves = 8, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs37{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 384, .tile_keys = 32, .waves = 24, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs38{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 32, .waves = 8, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs39{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 32, .waves = 8, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs40{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 64, .waves = 8, .key_split = 4, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs41{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 64, .waves = 8, .key_split = 4, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs42{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 64, .waves = 8, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs43{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 64, .waves = 8, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs44{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 32, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs45{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 32, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs46{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 32, .waves = 8, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs47{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 16, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs48{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 256, .tile_keys = 32, .waves = 16, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs49{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 16, .waves = 8, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs50{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 256, .tile_keys = 32, .waves = 16, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs51{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 32, .waves = 8, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs52{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 32, .waves = 8, .key_split = 1, .column_split = 2, .dim_split = 2, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs53{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 32, .waves = 8, .key_split = 1, .column_split = 2, .dim_split = 2, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs54{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 16, .waves = 16, .key_split = 1, .column_split = 2, .dim_split = 2, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs55{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 16, .waves = 8, .key_split = 1, .column_split = 2, .dim_split = 2, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs56{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 16, .waves = 16, .key_split = 1, .column_split = 2, .dim_split = 2, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs57{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 8, .key_split = 2, .column_split = 4, .dim_split = 4, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs58{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 32, .waves = 8, .key_split = 2, .column_split = 4, .dim_split = 4, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs59{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 32, .waves = 8, .key_split = 1, .column_split = 4, .dim_split = 4, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs60{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 16, .waves = 8, .key_split = 1, .column_split = 4, .dim_split = 4, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs61{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 32, .waves = 8, .key_split = 1, .column_split = 2, .dim_split = 2, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs62{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 96, .tile_keys = 16, .waves = 12, .key_split = 1, .column_split = 2, .dim_split = 2, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs63{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 96, .tile_keys = 16, .waves = 12, .key_split = 1, .column_split = 2, .dim_split = 2, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs64{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 16, .waves = 8, .key_split = 1, .column_split = 4, .dim_split = 4, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs65{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 16, .waves = 16, .key_split = 1, .column_split = 2, .dim_split = 2, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs66{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 32, .waves = 8, .key_split = 1, .column_split = 2, .dim_split = 2, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs67{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 32, .waves = 8, .key_split = 2, .column_split = 2, .dim_split = 2, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs68{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 32, .waves = 8, .key_split = 2, .column_split = 2, .dim_split = 2, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs69{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 16, .waves = 8, .key_split = 1, .column_split = 4, .dim_split = 4, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs70{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 16, .waves = 8, .key_split = 1, .column_split = 4, .dim_split = 4, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs71{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 16, .waves = 8, .key_split = 1, .column_split = 8, .dim_split = 8, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs72{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 16, .waves = 8, .key_split = 1, .column_split = 8, .dim_split = 8, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs73{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 16, .waves = 8, .key_split = 1, .column_split = 8, .dim_split = 8, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs74{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 16, .waves = 8, .key_split = 1, .column_split = 8, .dim_split = 8, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs75{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 16, .waves = 8, .key_split = 1, .column_split = 4, .dim_split = 4, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs76{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 16, .waves = 16, .key_split = 1, .column_split = 4, .dim_split = 4, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs77{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 16, .waves = 16, .key_split = 1, .column_split = 4, .dim_split = 4, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs78{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 16, .waves = 16, .key_split = 1, .column_split = 8, .dim_split = 8, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs79{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 16, .waves = 16, .key_split = 1, .column_split = 8, .dim_split = 8, .stages = 2, .occupancy = 2};

constexpr Config kConfig0{.main = {.knobs = kKnobs0, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig1{.main = {.knobs = kKnobs1, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig2{.main = {.knobs = kKnobs2, .segments = 10, .workgroups_per_cu = 0}};
constexpr Config kConfig3{.main = {.knobs = kKnobs3, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig4{.main = {.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig5{.main = {.knobs = kKnobs5, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig6{.main = {.knobs = kKnobs6, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig7{.main = {.knobs = kKnobs7, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig8{.main = {.knobs = kKnobs8, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig9{.main = {.knobs = kKnobs9, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs3, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig10{.main = {.knobs = kKnobs10, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs3, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig11{.main = {.knobs = kKnobs9, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig12{.main = {.knobs = kKnobs10, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig13{.main = {.knobs = kKnobs2, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig14{.main = {.knobs = kKnobs7, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig15{.main = {.knobs = kKnobs11, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig16{.main = {.knobs = kKnobs12, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig17{.main = {.knobs = kKnobs9, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig18{.main = {.knobs = kKnobs2, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig19{.main = {.knobs = kKnobs13, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig20{.main = {.knobs = kKnobs14, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig21{.main = {.knobs = kKnobs15, .segments = 1, .workgroups_per_cu = 2}, .short_queries = Launch{.knobs = kKnobs3, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig22{.main = {.knobs = kKnobs16, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig23{.main = {.knobs = kKnobs0, .segments = 10, .workgroups_per_cu = 0}};
constexpr Config kConfig24{.main = {.knobs = kKnobs17, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig25{.main = {.knobs = kKnobs18, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig26{.main = {.knobs = kKnobs17, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig27{.main = {.knobs = kKnobs19, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig28{.main = {.knobs = kKnobs20, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig29{.main = {.knobs = kKnobs2, .segments = 15, .workgroups_per_cu = 0}};
constexpr Config kConfig30{.main = {.knobs = kKnobs21, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig31{.main = {.knobs = kKnobs17, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig32{.main = {.knobs = kKnobs18, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig33{.main = {.knobs = kKnobs0, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig34{.main = {.knobs = kKnobs22, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig35{.main = {.knobs = kKnobs23, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig36{.main = {.knobs = kKnobs24, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig37{.main = {.knobs = kKnobs25, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig38{.main = {.knobs = kKnobs26, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig39{.main = {.knobs = kKnobs27, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs23, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig40{.main = {.knobs = kKnobs27, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig41{.main = {.knobs = kKnobs3, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig42{.main = {.knobs = kKnobs2, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig43{.main = {.knobs = kKnobs28, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig44{.main = {.knobs = kKnobs18, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig45{.main = {.knobs = kKnobs17, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs3, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig46{.main = {.knobs = kKnobs27, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs3, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig47{.main = {.knobs = kKnobs29, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs3, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig48{.main = {.knobs = kKnobs30, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig49{.main = {.knobs = kKnobs22, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig50{.main = {.knobs = kKnobs31, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig51{.main = {.knobs = kKnobs29, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig52{.main = {.knobs = kKnobs22, .segments = 10, .workgroups_per_cu = 0}};
constexpr Config kConfig53{.main = {.knobs = kKnobs22, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig54{.main = {.knobs = kKnobs32, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig55{.main = {.knobs = kKnobs33, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig56{.main = {.knobs = kKnobs33, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig57{.main = {.knobs = kKnobs34, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig58{.main = {.knobs = kKnobs35, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig59{.main = {.knobs = kKnobs32, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs23, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig60{.main = {.knobs = kKnobs29, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs23, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig61{.main = {.knobs = kKnobs16, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig62{.main = {.knobs = kKnobs33, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs23, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig63{.main = {.knobs = kKnobs35, .segments = 10, .workgroups_per_cu = 0}};
constexpr Config kConfig64{.main = {.knobs = kKnobs36, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig65{.main = {.knobs = kKnobs27, .segments = 3, .workgroups_per_cu = 0}};
constexpr Config kConfig66{.main = {.knobs = kKnobs35, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig67{.main = {.knobs = kKnobs27, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig68{.main = {.knobs = kKnobs37, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig69{.main = {.knobs = kKnobs38, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig70{.main = {.knobs = kKnobs38, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig71{.main = {.knobs = kKnobs39, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig72{.main = {.knobs = kKnobs40, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig73{.main = {.knobs = kKnobs41, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig74{.main = {.knobs = kKnobs42, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig75{.main = {.knobs = kKnobs43, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig76{.main = {.knobs = kKnobs40, .segments = 10, .workgroups_per_cu = 0}};
constexpr Config kConfig77{.main = {.knobs = kKnobs44, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig78{.main = {.knobs = kKnobs42, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig79{.main = {.knobs = kKnobs40, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig80{.main = {.knobs = kKnobs45, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig81{.main = {.knobs = kKnobs42, .segments = 10, .workgroups_per_cu = 0}};
constexpr Config kConfig82{.main = {.knobs = kKnobs14, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig83{.main = {.knobs = kKnobs46, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig84{.main = {.knobs = kKnobs46, .segments = 10, .workgroups_per_cu = 0}};
constexpr Config kConfig85{.main = {.knobs = kKnobs47, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig86{.main = {.knobs = kKnobs48, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig87{.main = {.knobs = kKnobs49, .segments = 10, .workgroups_per_cu = 0}};
constexpr Config kConfig88{.main = {.knobs = kKnobs47, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig89{.main = {.knobs = kKnobs47, .segments = 10, .workgroups_per_cu = 0}};
constexpr Config kConfig90{.main = {.knobs = kKnobs50, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig91{.main = {.knobs = kKnobs49, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig92{.main = {.knobs = kKnobs50, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig93{.main = {.knobs = kKnobs47, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig94{.main = {.knobs = kKnobs35, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig95{.main = {.knobs = kKnobs38, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig96{.main = {.knobs = kKnobs50, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig97{.main = {.knobs = kKnobs32, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig98{.main = {.knobs = kKnobs35, .segments = 7, .workgroups_per_cu = 0}};
constexpr Config kConfig99{.main = {.knobs = kKnobs51, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig100{.main = {.knobs = kKnobs32, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig101{.main = {.knobs = kKnobs52, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig102{.main = {.knobs = kKnobs53, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig103{.main = {.knobs = kKnobs54, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig104{.main = {.knobs = kKnobs55, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig105{.main = {.knobs = kKnobs56, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig106{.main = {.knobs = kKnobs57, .segments = 10, .workgroups_per_cu = 0}};
constexpr Config kConfig107{.main = {.knobs = kKnobs57, .segments = 20, .workgroups_per_cu = 0}};
constexpr Config kConfig108{.main = {.knobs = kKnobs58, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig109{.main = {.knobs = kKnobs59, .segments = 10, .workgroups_per_cu = 0}};
constexpr Config kConfig110{.main = {.knobs = kKnobs60, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig111{.main = {.knobs = kKnobs61, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig112{.main = {.knobs = kKnobs62, .segments = 10, .workgroups_per_cu = 0}};
constexpr Config kConfig113{.main = {.knobs = kKnobs62, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig114{.main = {.knobs = kKnobs63, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig115{.main = {.knobs = kKnobs64, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig116{.main = {.knobs = kKnobs61, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs58, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig117{.main = {.knobs = kKnobs62, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs58, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig118{.main = {.knobs = kKnobs65, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig119{.main = {.knobs = kKnobs63, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs58, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig120{.main = {.knobs = kKnobs57, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig121{.main = {.knobs = kKnobs66, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig122{.main = {.knobs = kKnobs59, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig123{.main = {.knobs = kKnobs59, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig124{.main = {.knobs = kKnobs62, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig125{.main = {.knobs = kKnobs61, .segments = 10, .workgroups_per_cu = 0}};
constexpr Config kConfig126{.main = {.knobs = kKnobs62, .segments = 7, .workgroups_per_cu = 0}};
constexpr Config kConfig127{.main = {.knobs = kKnobs67, .segments = 10, .workgroups_per_cu = 0}};
constexpr Config kConfig128{.main = {.knobs = kKnobs68, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig129{.main = {.knobs = kKnobs67, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig130{.main = {.knobs = kKnobs69, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig131{.main = {.knobs = kKnobs70, .segments = 10, .workgroups_per_cu = 0}};
constexpr Config kConfig132{.main = {.knobs = kKnobs69, .segments = 10, .workgroups_per_cu = 0}};
constexpr Config kConfig133{.main = {.knobs = kKnobs69, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig134{.main = {.knobs = kKnobs70, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig135{.main = {.knobs = kKnobs57, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig136{.main = {.knobs = kKnobs64, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig137{.main = {.knobs = kKnobs64, .segments = 10, .workgroups_per_cu = 0}};
constexpr Config kConfig138{.main = {.knobs = kKnobs69, .segments = 3, .workgroups_per_cu = 0}};
constexpr Config kConfig139{.main = {.knobs = kKnobs61, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig140{.main = {.knobs = kKnobs61, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig141{.main = {.knobs = kKnobs71, .segments = 10, .workgroups_per_cu = 0}};
constexpr Config kConfig142{.main = {.knobs = kKnobs71, .segments = 20, .workgroups_per_cu = 0}};
constexpr Config kConfig143{.main = {.knobs = kKnobs72, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig144{.main = {.knobs = kKnobs73, .segments = 10, .workgroups_per_cu = 0}};
constexpr Config kConfig145{.main = {.knobs = kKnobs74, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig146{.main = {.knobs = kKnobs73, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig147{.main = {.knobs = kKnobs75, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig148{.main = {.knobs = kKnobs69, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig149{.main = {.knobs = kKnobs76, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig150{.main = {.knobs = kKnobs77, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs72, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig151{.main = {.knobs = kKnobs77, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig152{.main = {.knobs = kKnobs71, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig153{.main = {.knobs = kKnobs71, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig154{.main = {.knobs = kKnobs73, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig155{.main = {.knobs = kKnobs71, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig156{.main = {.knobs = kKnobs73, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig157{.main = {.knobs = kKnobs78, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig158{.main = {.knobs = kKnobs79, .segments = 13, .workgroups_per_cu = 0}};
constexpr Config kConfig159{.main = {.knobs = kKnobs79, .segments = 10, .workgroups_per_cu = 0}};
constexpr Config kConfig160{.main = {.knobs = kKnobs79, .segments = 5, .workgroups_per_cu = 0}};
constexpr Config kConfig161{.main = {.knobs = kKnobs79, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig162{.main = {.knobs = kKnobs71, .segments = 16, .workgroups_per_cu = 0}};
constexpr Config kConfig163{.main = {.knobs = kKnobs79, .segments = 4, .workgroups_per_cu = 0}};

constexpr std::uint64_t kKernels0{0x584d800c7daaa96d};
constexpr std::uint64_t kKernels1{0x1cdc66d498fa4426};
constexpr std::uint64_t kCode0{0x3bddf1992be8216b};
constexpr std::uint64_t kCode1{0x8eceac712062f46a};
constexpr std::uint64_t kCode2{0xe22a6a60bd134c16};
constexpr std::uint64_t kCode3{0xe194e08701ac977a};
constexpr std::uint64_t kCode4{0x31a47745a2045f0e};
constexpr std::uint64_t kCode5{0xe3010b388a36344e};
constexpr std::uint64_t kCode6{0x4b9715c8a3ae70be};
constexpr std::uint64_t kCode7{0x59700b537fd15f83};
constexpr std::uint64_t kCode8{0x0684b1d5575ab0ca};
constexpr std::uint64_t kCode9{0xe6873986a16d9bb0};
constexpr std::uint64_t kCode10{0x03d1945dfd04481b};
constexpr std::uint64_t kCode11{0x4e1f25745f80627c};
constexpr std::uint64_t kCode12{0x5a16c9f0ba71f2a5};
constexpr std::uint64_t kCode13{0x56bf38e7709b8efa};
constexpr std::uint64_t kCode14{0x36b1aed31af65f7e};
constexpr std::uint64_t kCode15{0x75be3255500e5946};
constexpr std::uint64_t kCode16{0xc44b1e8f55122ca6};
constexpr std::uint64_t kCode17{0x20dbe30b60a1d656};
constexpr std::uint64_t kCode18{0xaac4bcb049e49c5f};
constexpr std::uint64_t kCode19{0x326d74197dbf3261};
constexpr std::uint64_t kCode20{0xb77ac052a64e992d};
constexpr std::uint64_t kCode21{0x4640947170f35c09};
constexpr std::uint64_t kCode22{0xccb3fb42058b2a17};
constexpr std::uint64_t kCode23{0x4915679c40e0d3d2};
constexpr std::uint64_t kCode24{0xc5af014cff54e1c1};
constexpr std::uint64_t kCode25{0xb7aea729d07dfaa4};
constexpr std::uint64_t kCode26{0xac60e2c8a7fb04d0};
constexpr std::uint64_t kCode27{0x0727c6ce81ed399f};
constexpr std::uint64_t kCode28{0x4518a813f42a5913};
constexpr std::uint64_t kCode29{0xf0919733f3875ec5};
constexpr std::uint64_t kCode30{0x9b7b9ddb4ea30c2b};
constexpr std::uint64_t kCode31{0x783df3024c908ae1};
constexpr std::uint64_t kCode32{0x6f5fdaad0f2f0f35};
constexpr std::uint64_t kCode33{0x27c44b9b59dc26e7};
constexpr std::uint64_t kCode34{0x095f695ed461398d};
constexpr std::uint64_t kCode35{0xb0004f69900bcc0c};
constexpr std::uint64_t kCode36{0xbfc8844713de7592};
constexpr std::uint64_t kCode37{0x4e09735a33dbe706};
constexpr std::uint64_t kCode38{0x197c79f5afd45632};
constexpr std::uint64_t kCode39{0x88666e74da78d942};
constexpr std::uint64_t kCode40{0x8cf558913333cd1e};
constexpr std::uint64_t kCode41{0x2fec1d38f6a50874};
constexpr std::uint64_t kCode42{0xf1896cf0c458f663};
constexpr std::uint64_t kCode43{0x88063af4c59f820b};
constexpr std::uint64_t kCode44{0x0f1c92dafa770a76};
constexpr std::uint64_t kCode45{0x3cc114d2378dfb2a};
constexpr std::uint64_t kCode46{0xd690c0b219ee6c4d};
constexpr std::uint64_t kCode47{0xc16859060615845d};
constexpr std::uint64_t kCode48{0xd18b87cb462c88a0};
constexpr std::uint64_t kCode49{0x59cc6b7a43d23755};
constexpr std::uint64_t kCode50{0x868c3a9ab328cc4d};
constexpr std::uint64_t kCode51{0x90a62be70965e94b};
constexpr std::uint64_t kCode52{0x07f625c6f78744c1};
constexpr std::uint64_t kCode53{0xa3d361ab88b3db11};
constexpr std::uint64_t kCode54{0xabaac601a9f588f8};
constexpr std::uint64_t kCode55{0xba9a21b3a6422c48};
constexpr std::uint64_t kCode56{0x37b8990164619758};
constexpr std::uint64_t kCode57{0xafea27bb4f51b1f3};
constexpr std::uint64_t kCode58{0xb00d6d358ad96dfa};
constexpr std::uint64_t kCode59{0x28044af1ccf7acc7};
constexpr std::uint64_t kCode60{0x6ed8cc8845f134db};
constexpr std::uint64_t kCode61{0xc0a391b913b5fb43};
constexpr std::uint64_t kCode62{0x16a7b601690509e6};
constexpr std::uint64_t kCode63{0x732d40a473fa251d};
constexpr std::uint64_t kCode64{0x53a47a46d7c33940};
constexpr std::uint64_t kCode65{0xf030cb2bb147b6c7};
constexpr std::uint64_t kCode66{0xf32589d7da756632};
constexpr std::uint64_t kCode67{0x1c91ff625767f6a6};
constexpr std::uint64_t kCode68{0xa0b6fd1e653eab91};
constexpr std::uint64_t kCode69{0x306dd8b9163c8486};
constexpr std::uint64_t kCode70{0x223ea1e61984b8ae};
constexpr std::uint64_t kCode71{0x63ea7358052d942b};
constexpr std::uint64_t kCode72{0x784e64da224b2570};
constexpr std::uint64_t kCode73{0x9045a4ce5dec69a5};
constexpr std::uint64_t kCode74{0x7097425f954ef570};
constexpr std::uint64_t kCode75{0x6bf19d1ea0ff2090};
constexpr std::uint64_t kCode76{0x5b9ae005405ad308};
constexpr std::uint64_t kCode77{0xebb0fe8bd0d34796};
constexpr std::uint64_t kCode78{0x0818c4660ecbf6ae};
constexpr std::uint64_t kCode79{0xf53201b9c4b81f7a};
constexpr std::uint64_t kCode80{0xc18de3f4ed7cb606};
constexpr std::uint64_t kCode81{0xbeec6a4722b73d70};
constexpr std::uint64_t kCode82{0x0d257ee4d83e0d10};
constexpr std::uint64_t kCode83{0x237d26fe195434d4};
constexpr std::uint64_t kCode84{0x6af065c03b901be0};
constexpr std::uint64_t kCode85{0x33811e07caf2d143};
constexpr std::uint64_t kCode86{0xc90ef857109c80db};
constexpr std::uint64_t kCode87{0xbbd79ded14dfafe7};
constexpr std::uint64_t kCode88{0xdd52124b2b892859};
constexpr std::uint64_t kCode89{0x2d5e1d483fc49689};
constexpr std::uint64_t kCode90{0x5eaa19a9a0a3f4f5};
constexpr std::uint64_t kCode91{0xb459b0c96320c111};
constexpr std::uint64_t kCode92{0x0e86cbe94ffde8bf};
constexpr std::uint64_t kCode93{0x5b46a3dda1c5903d};
constexpr std::uint64_t kCode94{0xb0f4ac7c7a42860a};
constexpr std::uint64_t kCode95{0x3fce2a1d469d98fc};
constexpr std::uint64_t kCode96{0xa2ef3bc31a80eaea};
constexpr std::uint64_t kCode97{0x6bf58a73f37cc71e};
constexpr std::uint64_t kCode98{0x7530af771e0d7d8e};
constexpr std::uint64_t kCode99{0xbebae10c9c2d6325};
constexpr std::uint64_t kCode100{0xe594f435cced0c7d};
constexpr std::uint64_t kCode101{0x3b16844a78b4fc05};
constexpr std::uint64_t kCode102{0xf16a17c952e9afbf};
constexpr std::uint64_t kCode103{0x85fddecc474c68ac};
constexpr std::uint64_t kCode104{0x67603453d6f234de};
constexpr std::uint64_t kCode105{0x609192a414996294};
constexpr std::uint64_t kCode106{0xfbca55fafc2990e0};
constexpr std::uint64_t kCode107{0xcd998b44cc8eabe3};
constexpr std::uint64_t kCode108{0x04529d8ca73eb188};
constexpr std::uint64_t kCode109{0xd01c25b3afe207df};
constexpr std::uint64_t kCode110{0x16bfd4d19c5c3569};
constexpr std::uint64_t kCode111{0x941c10d7e2da423a};
constexpr std::uint64_t kCode112{0xb676bcf39c6dbfec};
constexpr std::uint64_t kCode113{0xa9b3c0cc4678b5f5};
constexpr std::uint64_t kCode114{0x34f3d3d4a2e2587e};
constexpr std::uint64_t kCode115{0xa4284655a01d8e43};
constexpr std::uint64_t kCode116{0x66b6e16668504135};
constexpr std::uint64_t kCode117{0xdd37fd03623b045c};
constexpr std::uint64_t kCode118{0xa829190258913937};
constexpr std::uint64_t kCode119{0x98e5eac3d7249e21};
constexpr std::uint64_t kCode120{0xf5422554018ac2d0};
constexpr std::uint64_t kCode121{0xdcf1a41ea6db34e8};
constexpr std::uint64_t kCode122{0xd5f1e9034c4f4e03};
constexpr std::uint64_t kCode123{0xe6573b24673a505e};
constexpr std::uint64_t kCode124{0xf5c61a1d15dc7ecd};
constexpr std::uint64_t kCode125{0x79d8bdfe3e2c0644};
constexpr std::uint64_t kCode126{0x4968f35309bd0a97};
constexpr std::uint64_t kCode127{0x79f1faf500f3db4f};
constexpr std::uint64_t kCode128{0x3c7f9571c73e40dd};
constexpr std::uint64_t kCode129{0x1581468b80caca9c};
constexpr std::uint64_t kCode130{0x810fb3f78ee81416};
constexpr std::uint64_t kCode131{0x5a43e7320d1a6fb4};
constexpr std::uint64_t kCode132{0xba493bc8010f8e64};
constexpr std::uint64_t kCode133{0xea6fe8357767e563};
constexpr std::uint64_t kCode134{0x9b33aa71fb20fdc4};
constexpr std::uint64_t kCode135{0x46b63d088ddff4df};
constexpr std::uint64_t kCode136{0xae274a6f01e78036};
constexpr std::uint64_t kCode137{0x6592aabe5e8c25aa};
constexpr std::uint64_t kCode138{0x33a660b4e2200140};
constexpr std::uint64_t kCode139{0xdee60ba2dfcbfd3b};
constexpr std::uint64_t kCode140{0x3afce6597388db4b};
constexpr std::uint64_t kCode141{0xc93cf917099df56a};
constexpr std::uint64_t kCode142{0xf58c17addf320433};
constexpr std::uint64_t kCode143{0x42f3305d475518c0};
constexpr std::uint64_t kCode144{0x0dd244f2e7323f25};
constexpr std::uint64_t kCode145{0xdb392ed79c591c2a};
constexpr std::uint64_t kCode146{0xf72db14bbd6fc218};
constexpr std::uint64_t kCode147{0xd29dae2032079990};
constexpr std::uint64_t kCode148{0xde1a1f0d82be12dd};
constexpr std::uint64_t kCode149{0x1e0cbe594c7ce082};
constexpr std::uint64_t kCode150{0xdf9dbc75f241ea49};
constexpr std::uint64_t kCode151{0x6a23414d9cae2209};
constexpr std::uint64_t kCode152{0x9709952efa33e2e6};
constexpr std::uint64_t kCode153{0x70fe79bddba27899};
constexpr std::uint64_t kCode154{0xdd580d6c425519a5};
constexpr std::uint64_t kCode155{0xf58eb5a62cc76989};
constexpr std::uint64_t kCode156{0x32ba1cce734a36df};
constexpr std::uint64_t kCode157{0x36014df007fc7f22};
constexpr std::uint64_t kCode158{0x9d84cab9509ad6dc};
constexpr std::uint64_t kCode159{0xd1a46cd7cd74029c};
constexpr std::uint64_t kCode160{0x08023ac178272a9c};
constexpr std::uint64_t kCode161{0xd10e32aae63954ee};
constexpr std::uint64_t kCode162{0x325a0164f19a74d1};
constexpr std::uint64_t kCode163{0xf9d0f6c49618c937};
constexpr std::uint64_t kCode164{0x1bd407ba6c5d3eb8};
constexpr std::uint64_t kCode165{0xe2d26853b8b6de74};
constexpr std::uint64_t kCode166{0x87cd90186c8e97e6};
constexpr std::uint64_t kCode167{0x7b7a8a90d7c9012e};
constexpr std::uint64_t kCode168{0x90616fe961ae4374};
constexpr std::uint64_t kCode169{0x2a5e2629b80c2e65};
constexpr std::uint64_t kCode170{0xd827b26e72b800f0};
constexpr std::uint64_t kCode171{0xa57b999476a35c7c};
constexpr std::uint64_t kCode172{0x31ad2c13796b0da3};
constexpr std::uint64_t kCode173{0x52bfd723c9660026};
constexpr std::uint64_t kCode174{0x74d842539e1d7b9d};
constexpr std::uint64_t kCode175{0x0d5758801e19f8eb};
constexpr std::uint64_t kCode176{0xde505f697dca23a0};
constexpr std::uint64_t kCode177{0x65c9622f3ec34138};
constexpr std::uint64_t kCode178{0xcf3e84b16fbdae40};
constexpr std::uint64_t kCode179{0x98746a2a1bf855bc};
constexpr std::uint64_t kCode180{0x6e70a49df6121e13};
constexpr std::uint64_t kCode181{0xa78454111c2dfcb1};
constexpr std::uint64_t kCode182{0x7ecb72ff65bd307b};
constexpr std::uint64_t kCode183{0x002b8a71d69e47e1};
constexpr std::uint64_t kCode184{0xd0e6a22f1c91a860};
constexpr std::uint64_t kCode185{0x4ed7f0b44d3b32e5};
constexpr std::uint64_t kCode186{0x3ad9ea85abb2bb1c};
constexpr std::uint64_t kCode187{0xdaf46c46d14db585};
constexpr std::uint64_t kCode188{0x573b5359db838931};
constexpr std::uint64_t kCode189{0x5bcbcaf8b02bc418};
constexpr std::uint64_t kCode190{0xba75d2683a5cb66f};
constexpr std::uint64_t kCode191{0xd6139ecf2daddcd9};
constexpr std::uint64_t kCode192{0x8ea342f3ddf0e34c};
constexpr std::uint64_t kCode193{0x90ea7713ad4752b6};
constexpr std::uint64_t kCode194{0x5a412e2f458a4215};
constexpr std::uint64_t kCode195{0x4e01e2c1d8f63949};
constexpr std::uint64_t kCode196{0x7dfc0354d7c98071};
constexpr std::uint64_t kCode197{0x6a612085ee61fa67};
constexpr std::uint64_t kCode198{0xdac84afa20e19d45};
constexpr std::uint64_t kCode199{0x2c9aaf2526c0c770};
constexpr std::uint64_t kCode200{0xef4c978cddb62a75};
constexpr std::uint64_t kCode201{0xee834aee590ddeee};
constexpr std::uint64_t kCode202{0x6927b84fbd02c145};
constexpr std::uint64_t kCode203{0xe3979fe5a87484bf};
constexpr std::uint64_t kCode204{0x1fd251368622170c};
constexpr std::uint64_t kCode205{0x184078682a18fd15};
constexpr std::uint64_t kCode206{0x082176501b3573c1};
constexpr std::uint64_t kCode207{0x70e5328c82bec749};
constexpr std::uint64_t kCode208{0x1cfdbba2a883d504};
constexpr std::uint64_t kCode209{0x2f3a93286ba86328};
constexpr std::uint64_t kCode210{0xe2c7308ec0b8cb1e};
constexpr std::uint64_t kCode211{0x593d099cc4eb6733};
constexpr std::uint64_t kCode212{0xdef4ae386411823e};
constexpr std::uint64_t kCode213{0xc7ac47aa52b5dcf0};
constexpr std::uint64_t kCode214{0x3352d46e63665e1c};
constexpr std::uint64_t kCode215{0xa19f21a74737f0f9};
constexpr std::uint64_t kCode216{0x5c1d46084db99566};
constexpr std::uint64_t kCode217{0x3baa8d4150698165};
constexpr std::uint64_t kCode218{0x35d3318f2e685fcb};
constexpr std::uint64_t kCode219{0x8542057783735a15};
constexpr std::uint64_t kCode220{0xcf7283c25e147c4a};
constexpr std::uint64_t kCode221{0x7993e2c80be1151d};
constexpr std::uint64_t kCode222{0xfc6771f6e3089041};
constexpr std::uint64_t kCode223{0x7d75fcc27ff3d2a7};
constexpr std::uint64_t kCode224{0x681995eb47216ba2};
constexpr std::uint64_t kCode225{0xa84ef9a5e0f0144f};
constexpr std::uint64_t kCode226{0xa60dcfe1637cecff};
constexpr std::uint64_t kCode227{0x2b1576dbc2f31880};
constexpr std::uint64_t kCode228{0x7879eaa2c4a85d01};
constexpr std::uint64_t kCode229{0x693274ea1bcabf87};
constexpr std::uint64_t kCode230{0x1b6e91e79e3efece};
constexpr std::uint64_t kCode231{0xf7198fb574f4fddb};
constexpr std::uint64_t kCode232{0xe501405e312c8513};
constexpr std::uint64_t kCode233{0xa6e356479d947687};
constexpr std::uint64_t kCode234{0x8adf8223a27b1e18};
constexpr std::uint64_t kCode235{0xccf74c761df08946};
constexpr std::uint64_t kCode236{0x6d30c6231b1f0340};
constexpr std::uint64_t kCode237{0x26340b1c857019cf};
constexpr std::uint64_t kCode238{0x196ef96ca7878042};
constexpr std::uint64_t kCode239{0x68cc81669079f5fe};
constexpr std::uint64_t kCode240{0x6bd9a90267befec4};
constexpr std::uint64_t kCode241{0xd86855120d23dd66};
constexpr std::uint64_t kCode242{0x641588c904faac2c};
constexpr std::uint64_t kCode243{0x063538f0c79f860f};
constexpr std::uint64_t kCode244{0xc0dfe494bf0a483e};
constexpr std::uint64_t kCode245{0xc52cbaf2da9dce37};
constexpr std::uint64_t kCode246{0x81126df749879a4f};
constexpr std::uint64_t kCode247{0xd9d43b409d93d996};
constexpr std::uint64_t kCode248{0x8505a169df58d98b};
constexpr std::uint64_t kCode249{0x9b81f313275a9489};
constexpr std::uint64_t kCode250{0x54629fb7f28cc01b};
constexpr std::uint64_t kCode251{0x864c4725b48ff5ec};
constexpr std::uint64_t kCode252{0x39f4136b08a92a7f};
constexpr std::uint64_t kCode253{0xc75f50606defe066};
constexpr std::uint64_t kCode254{0xc5fb52bb9e558d40};
constexpr std::uint64_t kCode255{0x35639e2b422c9914};
constexpr std::uint64_t kCode256{0xbe4b36f21d939c98};
constexpr std::uint64_t kCode257{0x252b92c676d5a3d4};
constexpr std::uint64_t kCode258{0x496e4e2b71c631de};
constexpr std::uint64_t kCode259{0x1122d5b4ac5bed22};
constexpr std::uint64_t kCode260{0x8011ef3418b3d741};
constexpr std::uint64_t kCompiler0{0x64f97761d3e3792b};

// layer, {batch, tokens, query length, sequence length}, source, compute units, config, kernel source,
// resident workgroups
constexpr std::array<Row, 1934> kRows{{
  {kLayer0, {1, 1, 1, 1024}, Source::estimated, 40, kConfig0, kKernels0, {10}, {kCode0}, kCompiler0},
  {kLayer0, {1, 1, 1, 4096}, Source::estimated, 40, kConfig0, kKernels0, {10}, {kCode0}, kCompiler0},
  {kLayer0, {1, 1, 1, 16384}, Source::estimated, 40, kConfig0, kKernels0, {10}, {kCode0}, kCompiler0},
  {kLayer0, {4, 4, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {10}, {kCode1}, kCompiler0},
  {kLayer0, {4, 4, 1, 4096}, Source::estimated, 40, kConfig1, kKernels0, {10}, {kCode1}, kCompiler0},
  {kLayer0, {4, 4, 1, 16384}, Source::estimated, 40, kConfig1, kKernels0, {10}, {kCode1}, kCompiler0},
  {kLayer0, {32, 32, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {10}, {kCode1}, kCompiler0},
  {kLayer0, {32, 32, 1, 4096}, Source::estimated, 40, kConfig1, kKernels0, {10}, {kCode1}, kCompiler0},
  {kLayer0, {32, 32, 1, 16384}, Source::estimated, 40, kConfig1, kKernels0, {10}, {kCode1}, kCompiler0},
  {kLayer0, {1, 4, 4, 2048}, Source::estimated, 40, kConfig2, kKernels0, {7}, {kCode2}, kCompiler0},
  {kLayer0, {1, 4, 4, 16384}, Source::estimated, 40, kConfig2, kKernels0, {7}, {kCode2}, kCompiler0},
  {kLayer0, {32, 128, 4, 2048}, Source::estimated, 40, kConfig3, kKernels0, {7}, {kCode3}, kCompiler0},
  {kLayer0, {32, 128, 4, 16384}, Source::estimated, 40, kConfig3, kKernels0, {7}, {kCode3}, kCompiler0},
  {kLayer0, {1, 64, 64, 512}, Source::estimated, 40, kConfig4, kKernels0, {3}, {kCode4}, kCompiler0},
  {kLayer0, {1, 64, 64, 16384}, Source::estimated, 40, kConfig5, kKernels0, {2}, {kCode5}, kCompiler0},
  {kLayer0, {8, 512, 64, 512}, Source::estimated, 40, kConfig6, kKernels0, {4}, {kCode6}, kCompiler0},
  {kLayer0, {8, 512, 64, 16384}, Source::estimated, 40, kConfig5, kKernels0, {2}, {kCode5}, kCompiler0},
  {kLayer0, {32, 95, 64, 512}, Source::estimated, 40, kConfig7, kKernels0, {3}, {kCode7}, kCompiler0},
  {kLayer0, {32, 95, 64, 16384}, Source::estimated, 40, kConfig8, kKernels0, {3}, {kCode8}, kCompiler0},
  {kLayer0, {32, 543, 512, 512}, Source::estimated, 40, kConfig9, kKernels0, {2, 7}, {kCode9, kCode3}, kCompiler0},
  {kLayer0, {32, 543, 512, 16384}, Source::estimated, 40, kConfig10, kKernels0, {2, 7}, {kCode10, kCode3}, kCompiler0},
  {kLayer0, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig11, kKernels0, {2}, {kCode9}, kCompiler0},
  {kLayer0, {1, 1024, 1024, 16384}, Source::estimated, 40, kConfig12, kKernels0, {2}, {kCode10}, kCompiler0},
  {kLayer0, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig11, kKernels0, {2}, {kCode9}, kCompiler0},
  {kLayer0, {4, 4096, 1024, 16384}, Source::estimated, 40, kConfig12, kKernels0, {2}, {kCode10}, kCompiler0},
  {kLayer0, {32, 2079, 2048, 16384}, Source::estimated, 40, kConfig9, kKernels0, {2, 7}, {kCode9, kCode3}, kCompiler0},
  {kLayer0, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig11, kKernels0, {2}, {kCode9}, kCompiler0},
  {kLayer1, {1, 1, 1, 1024}, Source::estimated, 40, kConfig0, kKernels0, {10}, {kCode0}, kCompiler0},
  {kLayer1, {1, 1, 1, 4096}, Source::estimated, 40, kConfig0, kKernels0, {10}, {kCode0}, kCompiler0},
  {kLayer1, {1, 1, 1, 16384}, Source::estimated, 40, kConfig0, kKernels0, {10}, {kCode0}, kCompiler0},
  {kLayer1, {4, 4, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {10}, {kCode1}, kCompiler0},
  {kLayer1, {4, 4, 1, 4096}, Source::estimated, 40, kConfig1, kKernels0, {10}, {kCode1}, kCompiler0},
  {kLayer1, {4, 4, 1, 16384}, Source::estimated, 40, kConfig1, kKernels0, {10}, {kCode1}, kCompiler0},
  {kLayer1, {32, 32, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {10}, {kCode1}, kCompiler0},
  {kLayer1, {32, 32, 1, 4096}, Source::estimated, 40, kConfig1, kKernels0, {10}, {kCode1}, kCompiler0},
  {kLayer1, {32, 32, 1, 16384}, Source::estimated, 40, kConfig1, kKernels0, {10}, {kCode1}, kCompiler0},
  {kLayer1, {1, 4, 4, 2048}, Source::estimated, 40, kConfig13, kKernels0, {7}, {kCode2}, kCompiler0},
  {kLayer1, {1, 4, 4, 16384}, Source::estimated, 40, kConfig14, kKernels0, {3}, {kCode7}, kCompiler0},
  {kLayer1, {32, 128, 4, 2048}, Source::estimated, 40, kConfig15, kKernels0, {7}, {kCode11}, kCompiler0},
  {kLayer1, {32, 128, 4, 16384}, Source::estimated, 40, kConfig16, kKernels0, {7}, {kCode12}, kCompiler0},
  {kLayer1, {1, 64, 64, 512}, Source::estimated, 40, kConfig11, kKernels0, {2}, {kCode9}, kCompiler0},
  {kLayer1, {1, 64, 64, 16384}, Source::estimated, 40, kConfig17, kKernels0, {2}, {kCode9}, kCompiler0},
  {kLayer1, {8, 512, 64, 512}, Source::estimated, 40, kConfig11, kKernels0, {2}, {kCode9}, kCompiler0},
  {kLayer1, {8, 512, 64, 16384}, Source::estimated, 40, kConfig12, kKernels0, {2}, {kCode10}, kCompiler0},
  {kLayer1, {32, 95, 64, 512}, Source::estimated, 40, kConfig9, kKernels0, {2, 7}, {kCode9, kCode3}, kCompiler0},
  {kLayer1, {32, 95, 64, 16384}, Source::estimated, 40, kConfig10, kKernels0, {2, 7}, {kCode10, kCode3}, kCompiler0},
  {kLayer1, {32, 543, 512, 512}, Source::estimated, 40, kConfig9, kKernels0, {2, 7}, {kCode9, kCode3}, kCompiler0},
  {kLayer1, {32, 543, 512, 16384}, Source::estimated, 40, kConfig10, kKernels0, {2, 7}, {kCode10, kCode3}, kCompiler0},
  {kLayer1, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig11, kKernels0, {2}, {kCode9}, kCompiler0},
  {kLayer1, {1, 1024, 1024, 16384}, Source::estimated, 40, kConfig11, kKernels0, {2}, {kCode9}, kCompiler0},
  {kLayer1, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig11, kKernels0, {2}, {kCode9}, kCompiler0},
  {kLayer1, {4, 4096, 1024, 16384}, Source::estimated, 40, kConfig12, kKernels0, {2}, {kCode10}, kCompiler0},
  {kLayer1, {32, 2079, 2048, 16384}, Source::estimated, 40, kConfig9, kKernels0, {2, 7}, {kCode9, kCode3}, kCompiler0},
  {kLayer1, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig11, kKernels0, {2}, {kCode9}, kCompiler0},
  {kLayer2, {1, 1, 1, 4096}, Source::estimated, 40, kConfig18, kKernels0, {7}, {kCode2}, kCompiler0},
  {kLayer2, {8, 8, 1, 4096}, Source::estimated, 40, kConfig18, kKernels0, {7}, {kCode2}, kCompiler0},
  {kLayer2, {32, 32, 1, 4096}, Source::estimated, 40, kConfig18, kKernels0, {7}, {kCode2}, kCompiler0},
  {kLayer2, {128, 128, 1, 4096}, Source::estimated, 40, kConfig18, kKernels0, {7}, {kCode2}, kCompiler0},
  {kLayer2, {1, 4, 4, 4096}, Source::estimated, 40, kConfig18, kKernels0, {7}, {kCode2}, kCompiler0},
  {kLayer2, {8, 32, 4, 4096}, Source::estimated, 40, kConfig18, kKernels0, {7}, {kCode2}, kCompiler0},
  {kLayer2, {32, 128, 4, 4096}, Source::estimated, 40, kConfig19, kKernels0, {13}, {kCode13}, kCompiler0},
  {kLayer2, {128, 512, 4, 4096}, Source::estimated, 40, kConfig19, kKernels0, {13}, {kCode13}, kCompiler0},
  {kLayer2, {1, 64, 64, 4096}, Source::estimated, 40, kConfig20, kKernels0, {8}, {kCode14}, kCompiler0},
  {kLayer2, {1, 512, 512, 4096}, Source::estimated, 40, kConfig11, kKernels0, {2}, {kCode9}, kCompiler0},
  {kLayer2, {1, 4096, 4096, 4096}, Source::estimated, 40, kConfig11, kKernels0, {2}, {kCode9}, kCompiler0},
  {kLayer3, {1, 1, 1, 1024}, Source::estimated, 40, kConfig13, kKernels0, {7}, {kCode15}, kCompiler0},
  {kLayer3, {1, 1, 1, 4096}, Source::estimated, 40, kConfig13, kKernels0, {7}, {kCode15}, kCompiler0},
  {kLayer3, {1, 1, 1, 16384}, Source::estimated, 40, kConfig13, kKernels0, {7}, {kCode15}, kCompiler0},
  {kLayer3, {4, 4, 1, 1024}, Source::estimated, 40, kConfig3, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer3, {4, 4, 1, 4096}, Source::estimated, 40, kConfig3, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer3, {4, 4, 1, 16384}, Source::estimated, 40, kConfig3, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer3, {32, 32, 1, 1024}, Source::estimated, 40, kConfig3, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer3, {32, 32, 1, 4096}, Source::estimated, 40, kConfig3, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer3, {32, 32, 1, 16384}, Source::estimated, 40, kConfig3, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer3, {1, 4, 4, 2048}, Source::estimated, 40, kConfig2, kKernels0, {7}, {kCode15}, kCompiler0},
  {kLayer3, {1, 4, 4, 16384}, Source::estimated, 40, kConfig2, kKernels0, {7}, {kCode15}, kCompiler0},
  {kLayer3, {32, 128, 4, 2048}, Source::estimated, 40, kConfig3, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer3, {32, 128, 4, 16384}, Source::estimated, 40, kConfig3, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer3, {1, 64, 64, 512}, Source::estimated, 40, kConfig4, kKernels0, {3}, {kCode17}, kCompiler0},
  {kLayer3, {1, 64, 64, 16384}, Source::estimated, 40, kConfig5, kKernels0, {2}, {kCode18}, kCompiler0},
  {kLayer3, {8, 512, 64, 512}, Source::estimated, 40, kConfig6, kKernels0, {4}, {kCode19}, kCompiler0},
  {kLayer3, {8, 512, 64, 16384}, Source::estimated, 40, kConfig5, kKernels0, {2}, {kCode18}, kCompiler0},
  {kLayer3, {32, 95, 64, 512}, Source::estimated, 40, kConfig15, kKernels0, {7}, {kCode20}, kCompiler0},
  {kLayer3, {32, 95, 64, 16384}, Source::estimated, 40, kConfig21, kKernels0, {9, 7}, {kCode21, kCode16}, kCompiler0},
  {kLayer3, {32, 543, 512, 512}, Source::estimated, 40, kConfig9, kKernels0, {2, 7}, {kCode22, kCode16}, kCompiler0},
  {kLayer3, {32, 543, 512, 16384}, Source::estimated, 40, kConfig10, kKernels0, {2, 7}, {kCode23, kCode16}, kCompiler0},
  {kLayer3, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig11, kKernels0, {2}, {kCode22}, kCompiler0},
  {kLayer3, {1, 1024, 1024, 16384}, Source::estimated, 40, kConfig12, kKernels0, {2}, {kCode23}, kCompiler0},
  {kLayer3, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig11, kKernels0, {2}, {kCode22}, kCompiler0},
  {kLayer3, {4, 4096, 1024, 16384}, Source::estimated, 40, kConfig12, kKernels0, {2}, {kCode23}, kCompiler0},
  {kLayer3, {32, 2079, 2048, 16384}, Source::estimated, 40, kConfig9, kKernels0, {2, 7}, {kCode22, kCode16}, kCompiler0},
  {kLayer3, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig11, kKernels0, {2}, {kCode22}, kCompiler0},
  {kLayer4, {1, 1, 1, 1024}, Source::estimated, 40, kConfig13, kKernels0, {7}, {kCode15}, kCompiler0},
  {kLayer4, {1, 1, 1, 4096}, Source::estimated, 40, kConfig13, kKernels0, {7}, {kCode15}, kCompiler0},
  {kLayer4, {1, 1, 1, 16384}, Source::estimated, 40, kConfig13, kKernels0, {7}, {kCode15}, kCompiler0},
  {kLayer4, {4, 4, 1, 1024}, Source::estimated, 40, kConfig3, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer4, {4, 4, 1, 4096}, Source::estimated, 40, kConfig3, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer4, {4, 4, 1, 16384}, Source::estimated, 40, kConfig3, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer4, {32, 32, 1, 1024}, Source::estimated, 40, kConfig3, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer4, {32, 32, 1, 4096}, Source::estimated, 40, kConfig3, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer4, {32, 32, 1, 16384}, Source::estimated, 40, kConfig3, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer4, {1, 4, 4, 2048}, Source::estimated, 40, kConfig13, kKernels0, {7}, {kCode15}, kCompiler0},
  {kLayer4, {1, 4, 4, 16384}, Source::estimated, 40, kConfig13, kKernels0, {7}, {kCode15}, kCompiler0},
  {kLayer4, {32, 128, 4, 2048}, Source::estimated, 40, kConfig15, kKernels0, {7}, {kCode20}, kCompiler0},
  {kLayer4, {32, 128, 4, 16384}, Source::estimated, 40, kConfig16, kKernels0, {7}, {kCode24}, kCompiler0},
  {kLayer4, {1, 64, 64, 512}, Source::estimated, 40, kConfig4, kKernels0, {3}, {kCode17}, kCompiler0},
  {kLayer4, {1, 64, 64, 16384}, Source::estimated, 40, kConfig17, kKernels0, {2}, {kCode22}, kCompiler0},
  {kLayer4, {8, 512, 64, 512}, Source::estimated, 40, kConfig11, kKernels0, {2}, {kCode22}, kCompiler0},
  {kLayer4, {8, 512, 64, 16384}, Source::estimated, 40, kConfig12, kKernels0, {2}, {kCode23}, kCompiler0},
  {kLayer4, {32, 95, 64, 512}, Source::estimated, 40, kConfig9, kKernels0, {2, 7}, {kCode22, kCode16}, kCompiler0},
  {kLayer4, {32, 95, 64, 16384}, Source::estimated, 40, kConfig10, kKernels0, {2, 7}, {kCode23, kCode16}, kCompiler0},
  {kLayer4, {32, 543, 512, 512}, Source::estimated, 40, kConfig9, kKernels0, {2, 7}, {kCode22, kCode16}, kCompiler0},
  {kLayer4, {32, 543, 512, 16384}, Source::estimated, 40, kConfig10, kKernels0, {2, 7}, {kCode23, kCode16}, kCompiler0},
  {kLayer4, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig11, kKernels0, {2}, {kCode22}, kCompiler0},
  {kLayer4, {1, 1024, 1024, 16384}, Source::estimated, 40, kConfig11, kKernels0, {2}, {kCode22}, kCompiler0},
  {kLayer4, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig11, kKernels0, {2}, {kCode22}, kCompiler0},
  {kLayer4, {4, 4096, 1024, 16384}, Source::estimated, 40, kConfig12, kKernels0, {2}, {kCode23}, kCompiler0},
  {kLayer4, {32, 2079, 2048, 16384}, Source::estimated, 40, kConfig9, kKernels0, {2, 7}, {kCode22, kCode16}, kCompiler0},
  {kLayer4, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig11, kKernels0, {2}, {kCode22}, kCompiler0},
  {kLayer5, {1, 1, 1, 4096}, Source::estimated, 40, kConfig18, kKernels0, {7}, {kCode15}, kCompiler0},
  {kLayer5, {8, 8, 1, 4096}, Source::estimated, 40, kConfig18, kKernels0, {7}, {kCode15}, kCompiler0},
  {kLayer5, {32, 32, 1, 4096}, Source::estimated, 40, kConfig18, kKernels0, {7}, {kCode15}, kCompiler0},
  {kLayer5, {128, 128, 1, 4096}, Source::estimated, 40, kConfig18, kKernels0, {7}, {kCode15}, kCompiler0},
  {kLayer5, {1, 4, 4, 4096}, Source::estimated, 40, kConfig18, kKernels0, {7}, {kCode15}, kCompiler0},
  {kLayer5, {8, 32, 4, 4096}, Source::estimated, 40, kConfig18, kKernels0, {7}, {kCode15}, kCompiler0},
  {kLayer5, {32, 128, 4, 4096}, Source::estimated, 40, kConfig19, kKernels0, {13}, {kCode25}, kCompiler0},
  {kLayer5, {128, 512, 4, 4096}, Source::estimated, 40, kConfig19, kKernels0, {13}, {kCode25}, kCompiler0},
  {kLayer5, {1, 64, 64, 4096}, Source::estimated, 40, kConfig20, kKernels0, {9}, {kCode26}, kCompiler0},
  {kLayer5, {1, 512, 512, 4096}, Source::estimated, 40, kConfig22, kKernels0, {4}, {kCode27}, kCompiler0},
  {kLayer5, {1, 4096, 4096, 4096}, Source::estimated, 40, kConfig11, kKernels0, {2}, {kCode22}, kCompiler0},
  {kLayer6, {1, 1, 1, 512}, Source::estimated, 40, kConfig0, kKernels0, {10}, {kCode28}, kCompiler0},
  {kLayer6, {1, 1, 1, 4096}, Source::estimated, 40, kConfig0, kKernels0, {10}, {kCode28}, kCompiler0},
  {kLayer6, {1, 1, 1, 32768}, Source::estimated, 40, kConfig23, kKernels0, {10}, {kCode28}, kCompiler0},
  {kLayer6, {1, 16, 16, 512}, Source::estimated, 40, kConfig24, kKernels0, {3}, {kCode29}, kCompiler0},
  {kLayer6, {1, 16, 16, 4096}, Source::estimated, 40, kConfig25, kKernels0, {6}, {kCode30}, kCompiler0},
  {kLayer6, {1, 16, 16, 32768}, Source::estimated, 40, kConfig26, kKernels0, {3}, {kCode29}, kCompiler0},
  {kLayer6, {1, 512, 512, 512}, Source::estimated, 40, kConfig27, kKernels0, {2}, {kCode31}, kCompiler0},
  {kLayer6, {1, 512, 512, 4096}, Source::estimated, 40, kConfig27, kKernels0, {2}, {kCode31}, kCompiler0},
  {kLayer6, {1, 512, 512, 32768}, Source::estimated, 40, kConfig28, kKernels0, {2}, {kCode32}, kCompiler0},
  {kLayer7, {1, 1, 1, 768}, Source::estimated, 40, kConfig0, kKernels0, {10}, {kCode28}, kCompiler0},
  {kLayer7, {1, 1, 1, 4096}, Source::estimated, 40, kConfig0, kKernels0, {10}, {kCode28}, kCompiler0},
  {kLayer7, {1, 1, 1, 32768}, Source::estimated, 40, kConfig23, kKernels0, {10}, {kCode28}, kCompiler0},
  {kLayer7, {1, 8, 8, 768}, Source::estimated, 40, kConfig24, kKernels0, {3}, {kCode29}, kCompiler0},
  {kLayer7, {1, 8, 8, 4096}, Source::estimated, 40, kConfig25, kKernels0, {6}, {kCode30}, kCompiler0},
  {kLayer7, {1, 8, 8, 32768}, Source::estimated, 40, kConfig26, kKernels0, {3}, {kCode29}, kCompiler0},
  {kLayer7, {1, 512, 512, 768}, Source::estimated, 40, kConfig27, kKernels0, {2}, {kCode31}, kCompiler0},
  {kLayer7, {1, 512, 512, 4096}, Source::estimated, 40, kConfig27, kKernels0, {2}, {kCode31}, kCompiler0},
  {kLayer7, {1, 512, 512, 32768}, Source::estimated, 40, kConfig27, kKernels0, {2}, {kCode31}, kCompiler0},
  {kLayer8, {1, 1, 1, 512}, Source::estimated, 40, kConfig0, kKernels0, {10}, {kCode33}, kCompiler0},
  {kLayer8, {1, 1, 1, 4096}, Source::estimated, 40, kConfig2, kKernels0, {7}, {kCode34}, kCompiler0},
  {kLayer8, {1, 1, 1, 32768}, Source::estimated, 40, kConfig29, kKernels0, {7}, {kCode34}, kCompiler0},
  {kLayer8, {1, 16, 16, 512}, Source::estimated, 40, kConfig30, kKernels0, {6}, {kCode35}, kCompiler0},
  {kLayer8, {1, 16, 16, 4096}, Source::estimated, 40, kConfig26, kKernels0, {3}, {kCode36}, kCompiler0},
  {kLayer8, {1, 16, 16, 32768}, Source::estimated, 40, kConfig26, kKernels0, {3}, {kCode36}, kCompiler0},
  {kLayer8, {1, 512, 512, 512}, Source::estimated, 40, kConfig27, kKernels0, {2}, {kCode37}, kCompiler0},
  {kLayer8, {1, 512, 512, 4096}, Source::estimated, 40, kConfig28, kKernels0, {2}, {kCode38}, kCompiler0},
  {kLayer8, {1, 512, 512, 32768}, Source::estimated, 40, kConfig28, kKernels0, {2}, {kCode38}, kCompiler0},
  {kLayer9, {1, 1, 1, 768}, Source::estimated, 40, kConfig0, kKernels0, {10}, {kCode33}, kCompiler0},
  {kLayer9, {1, 1, 1, 4096}, Source::estimated, 40, kConfig2, kKernels0, {7}, {kCode34}, kCompiler0},
  {kLayer9, {1, 1, 1, 32768}, Source::estimated, 40, kConfig29, kKernels0, {7}, {kCode34}, kCompiler0},
  {kLayer9, {1, 8, 8, 768}, Source::estimated, 40, kConfig31, kKernels0, {3}, {kCode36}, kCompiler0},
  {kLayer9, {1, 8, 8, 4096}, Source::estimated, 40, kConfig26, kKernels0, {3}, {kCode36}, kCompiler0},
  {kLayer9, {1, 8, 8, 32768}, Source::estimated, 40, kConfig26, kKernels0, {3}, {kCode36}, kCompiler0},
  {kLayer9, {1, 512, 512, 768}, Source::estimated, 40, kConfig27, kKernels0, {2}, {kCode37}, kCompiler0},
  {kLayer9, {1, 512, 512, 4096}, Source::estimated, 40, kConfig27, kKernels0, {2}, {kCode37}, kCompiler0},
  {kLayer9, {1, 512, 512, 32768}, Source::estimated, 40, kConfig27, kKernels0, {2}, {kCode37}, kCompiler0},
  {kLayer10, {1, 1, 1, 512}, Source::estimated, 40, kConfig13, kKernels0, {7}, {kCode39}, kCompiler0},
  {kLayer10, {1, 1, 1, 4096}, Source::estimated, 40, kConfig13, kKernels0, {7}, {kCode39}, kCompiler0},
  {kLayer10, {1, 1, 1, 32768}, Source::estimated, 40, kConfig2, kKernels0, {7}, {kCode39}, kCompiler0},
  {kLayer10, {1, 16, 16, 512}, Source::estimated, 40, kConfig24, kKernels0, {3}, {kCode40}, kCompiler0},
  {kLayer10, {1, 16, 16, 4096}, Source::estimated, 40, kConfig26, kKernels0, {3}, {kCode40}, kCompiler0},
  {kLayer10, {1, 16, 16, 32768}, Source::estimated, 40, kConfig26, kKernels0, {3}, {kCode40}, kCompiler0},
  {kLayer10, {1, 512, 512, 512}, Source::estimated, 40, kConfig27, kKernels0, {2}, {kCode41}, kCompiler0},
  {kLayer10, {1, 512, 512, 4096}, Source::estimated, 40, kConfig28, kKernels0, {2}, {kCode42}, kCompiler0},
  {kLayer10, {1, 512, 512, 32768}, Source::estimated, 40, kConfig28, kKernels0, {2}, {kCode42}, kCompiler0},
  {kLayer11, {1, 1, 1, 768}, Source::estimated, 40, kConfig13, kKernels0, {7}, {kCode39}, kCompiler0},
  {kLayer11, {1, 1, 1, 4096}, Source::estimated, 40, kConfig13, kKernels0, {7}, {kCode39}, kCompiler0},
  {kLayer11, {1, 1, 1, 32768}, Source::estimated, 40, kConfig2, kKernels0, {7}, {kCode39}, kCompiler0},
  {kLayer11, {1, 8, 8, 768}, Source::estimated, 40, kConfig32, kKernels0, {7}, {kCode43}, kCompiler0},
  {kLayer11, {1, 8, 8, 4096}, Source::estimated, 40, kConfig26, kKernels0, {3}, {kCode40}, kCompiler0},
  {kLayer11, {1, 8, 8, 32768}, Source::estimated, 40, kConfig26, kKernels0, {3}, {kCode40}, kCompiler0},
  {kLayer11, {1, 512, 512, 768}, Source::estimated, 40, kConfig27, kKernels0, {2}, {kCode41}, kCompiler0},
  {kLayer11, {1, 512, 512, 4096}, Source::estimated, 40, kConfig27, kKernels0, {2}, {kCode41}, kCompiler0},
  {kLayer11, {1, 512, 512, 32768}, Source::estimated, 40, kConfig27, kKernels0, {2}, {kCode41}, kCompiler0},
  {kLayer12, {1, 1, 1, 1024}, Source::estimated, 40, kConfig33, kKernels0, {7}, {kCode44}, kCompiler0},
  {kLayer12, {1, 1, 1, 4096}, Source::estimated, 40, kConfig33, kKernels0, {7}, {kCode44}, kCompiler0},
  {kLayer12, {1, 1, 1, 16384}, Source::estimated, 40, kConfig33, kKernels0, {7}, {kCode44}, kCompiler0},
  {kLayer12, {4, 4, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {7}, {kCode45}, kCompiler0},
  {kLayer12, {4, 4, 1, 4096}, Source::estimated, 40, kConfig1, kKernels0, {7}, {kCode45}, kCompiler0},
  {kLayer12, {4, 4, 1, 16384}, Source::estimated, 40, kConfig1, kKernels0, {7}, {kCode45}, kCompiler0},
  {kLayer12, {32, 32, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {7}, {kCode45}, kCompiler0},
  {kLayer12, {32, 32, 1, 4096}, Source::estimated, 40, kConfig1, kKernels0, {7}, {kCode45}, kCompiler0},
  {kLayer12, {1, 4, 4, 2048}, Source::estimated, 40, kConfig34, kKernels0, {3}, {kCode46}, kCompiler0},
  {kLayer12, {1, 4, 4, 16384}, Source::estimated, 40, kConfig34, kKernels0, {3}, {kCode46}, kCompiler0},
  {kLayer12, {32, 128, 4, 2048}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode47}, kCompiler0},
  {kLayer12, {1, 64, 64, 512}, Source::estimated, 40, kConfig36, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer12, {1, 64, 64, 16384}, Source::estimated, 40, kConfig37, kKernels0, {2}, {kCode49}, kCompiler0},
  {kLayer12, {8, 512, 64, 512}, Source::estimated, 40, kConfig36, kKernels0, {2}, {kCode48}, kCompiler0},
  {kLayer12, {8, 512, 64, 16384}, Source::estimated, 40, kConfig37, kKernels0, {2}, {kCode49}, kCompiler0},
  {kLayer12, {32, 95, 64, 512}, Source::estimated, 40, kConfig38, kKernels0, {2}, {kCode50}, kCompiler0},
  {kLayer12, {32, 543, 512, 512}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode51, kCode47}, kCompiler0},
  {kLayer12, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode51}, kCompiler0},
  {kLayer12, {1, 1024, 1024, 16384}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode51}, kCompiler0},
  {kLayer12, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode51}, kCompiler0},
  {kLayer12, {4, 4096, 1024, 16384}, Source::estimated, 40, kConfig6, kKernels0, {3}, {kCode52}, kCompiler0},
  {kLayer12, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode51}, kCompiler0},
  {kLayer13, {1, 1, 1, 1024}, Source::estimated, 40, kConfig18, kKernels0, {4}, {kCode53}, kCompiler0},
  {kLayer13, {1, 1, 1, 4096}, Source::estimated, 40, kConfig18, kKernels0, {4}, {kCode53}, kCompiler0},
  {kLayer13, {1, 1, 1, 16384}, Source::estimated, 40, kConfig18, kKernels0, {4}, {kCode53}, kCompiler0},
  {kLayer13, {4, 4, 1, 1024}, Source::estimated, 40, kConfig41, kKernels0, {4}, {kCode54}, kCompiler0},
  {kLayer13, {4, 4, 1, 4096}, Source::estimated, 40, kConfig41, kKernels0, {4}, {kCode54}, kCompiler0},
  {kLayer13, {4, 4, 1, 16384}, Source::estimated, 40, kConfig41, kKernels0, {4}, {kCode54}, kCompiler0},
  {kLayer13, {32, 32, 1, 1024}, Source::estimated, 40, kConfig41, kKernels0, {4}, {kCode54}, kCompiler0},
  {kLayer13, {32, 32, 1, 4096}, Source::estimated, 40, kConfig41, kKernels0, {4}, {kCode54}, kCompiler0},
  {kLayer13, {32, 32, 1, 16384}, Source::estimated, 40, kConfig41, kKernels0, {4}, {kCode54}, kCompiler0},
  {kLayer13, {1, 4, 4, 2048}, Source::estimated, 40, kConfig42, kKernels0, {4}, {kCode53}, kCompiler0},
  {kLayer13, {1, 4, 4, 16384}, Source::estimated, 40, kConfig42, kKernels0, {4}, {kCode53}, kCompiler0},
  {kLayer13, {32, 128, 4, 2048}, Source::estimated, 40, kConfig41, kKernels0, {4}, {kCode54}, kCompiler0},
  {kLayer13, {32, 128, 4, 16384}, Source::estimated, 40, kConfig41, kKernels0, {4}, {kCode54}, kCompiler0},
  {kLayer13, {1, 64, 64, 512}, Source::estimated, 40, kConfig24, kKernels0, {2}, {kCode55}, kCompiler0},
  {kLayer13, {1, 64, 64, 16384}, Source::estimated, 40, kConfig43, kKernels0, {4}, {kCode56}, kCompiler0},
  {kLayer13, {8, 512, 64, 512}, Source::estimated, 40, kConfig44, kKernels0, {4}, {kCode57}, kCompiler0},
  {kLayer13, {8, 512, 64, 16384}, Source::estimated, 40, kConfig43, kKernels0, {4}, {kCode56}, kCompiler0},
  {kLayer13, {32, 95, 64, 512}, Source::estimated, 40, kConfig15, kKernels0, {4}, {kCode58}, kCompiler0},
  {kLayer13, {32, 95, 64, 16384}, Source::estimated, 40, kConfig45, kKernels0, {2, 4}, {kCode55, kCode54}, kCompiler0},
  {kLayer13, {32, 543, 512, 512}, Source::estimated, 40, kConfig46, kKernels0, {2, 4}, {kCode59, kCode54}, kCompiler0},
  {kLayer13, {32, 543, 512, 16384}, Source::estimated, 40, kConfig47, kKernels0, {2, 4}, {kCode60, kCode54}, kCompiler0},
  {kLayer13, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode59}, kCompiler0},
  {kLayer13, {1, 1024, 1024, 16384}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode59}, kCompiler0},
  {kLayer13, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode59}, kCompiler0},
  {kLayer13, {4, 4096, 1024, 16384}, Source::estimated, 40, kConfig6, kKernels0, {3}, {kCode61}, kCompiler0},
  {kLayer13, {32, 2079, 2048, 16384}, Source::estimated, 40, kConfig47, kKernels0, {2, 4}, {kCode60, kCode54}, kCompiler0},
  {kLayer13, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode59}, kCompiler0},
  {kLayer14, {1, 1, 1, 512}, Source::estimated, 40, kConfig33, kKernels0, {7}, {kCode62}, kCompiler0},
  {kLayer14, {1, 1, 1, 4096}, Source::estimated, 40, kConfig33, kKernels0, {7}, {kCode62}, kCompiler0},
  {kLayer14, {1, 1, 1, 32768}, Source::estimated, 40, kConfig33, kKernels0, {7}, {kCode62}, kCompiler0},
  {kLayer14, {1, 16, 16, 512}, Source::estimated, 40, kConfig34, kKernels0, {3}, {kCode63}, kCompiler0},
  {kLayer14, {1, 16, 16, 4096}, Source::estimated, 40, kConfig34, kKernels0, {3}, {kCode63}, kCompiler0},
  {kLayer14, {1, 16, 16, 32768}, Source::estimated, 40, kConfig34, kKernels0, {3}, {kCode63}, kCompiler0},
  {kLayer14, {1, 512, 512, 512}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer14, {1, 512, 512, 4096}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer14, {1, 512, 512, 32768}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode64}, kCompiler0},
  {kLayer15, {1, 1, 1, 512}, Source::estimated, 40, kConfig33, kKernels0, {7}, {kCode65}, kCompiler0},
  {kLayer15, {1, 1, 1, 4096}, Source::estimated, 40, kConfig0, kKernels0, {7}, {kCode65}, kCompiler0},
  {kLayer15, {1, 1, 1, 32768}, Source::estimated, 40, kConfig0, kKernels0, {7}, {kCode65}, kCompiler0},
  {kLayer15, {1, 16, 16, 512}, Source::estimated, 40, kConfig48, kKernels0, {4}, {kCode66}, kCompiler0},
  {kLayer15, {1, 16, 16, 4096}, Source::estimated, 40, kConfig48, kKernels0, {4}, {kCode66}, kCompiler0},
  {kLayer15, {1, 16, 16, 32768}, Source::estimated, 40, kConfig48, kKernels0, {4}, {kCode66}, kCompiler0},
  {kLayer15, {1, 512, 512, 512}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode67}, kCompiler0},
  {kLayer15, {1, 512, 512, 4096}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode67}, kCompiler0},
  {kLayer15, {1, 512, 512, 32768}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode67}, kCompiler0},
  {kLayer16, {1, 1, 1, 512}, Source::estimated, 40, kConfig49, kKernels0, {4}, {kCode68}, kCompiler0},
  {kLayer16, {1, 1, 1, 4096}, Source::estimated, 40, kConfig49, kKernels0, {4}, {kCode68}, kCompiler0},
  {kLayer16, {1, 1, 1, 32768}, Source::estimated, 40, kConfig49, kKernels0, {4}, {kCode68}, kCompiler0},
  {kLayer16, {1, 16, 16, 512}, Source::estimated, 40, kConfig50, kKernels0, {2}, {kCode69}, kCompiler0},
  {kLayer16, {1, 16, 16, 4096}, Source::estimated, 40, kConfig50, kKernels0, {2}, {kCode69}, kCompiler0},
  {kLayer16, {1, 16, 16, 32768}, Source::estimated, 40, kConfig50, kKernels0, {2}, {kCode69}, kCompiler0},
  {kLayer16, {1, 512, 512, 512}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode70}, kCompiler0},
  {kLayer16, {1, 512, 512, 4096}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode70}, kCompiler0},
  {kLayer16, {1, 512, 512, 32768}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode70}, kCompiler0},
  {kLayer17, {1, 1, 1, 1024}, Source::estimated, 40, kConfig23, kKernels1, {6}, {kCode71}, kCompiler0},
  {kLayer17, {1, 1, 1, 8192}, Source::estimated, 40, kConfig23, kKernels1, {6}, {kCode71}, kCompiler0},
  {kLayer17, {1, 1, 1, 65536}, Source::estimated, 40, kConfig23, kKernels1, {6}, {kCode71}, kCompiler0},
  {kLayer17, {4, 4, 1, 1024}, Source::estimated, 40, kConfig1, kKernels1, {6}, {kCode72}, kCompiler0},
  {kLayer17, {4, 4, 1, 8192}, Source::estimated, 40, kConfig1, kKernels1, {6}, {kCode72}, kCompiler0},
  {kLayer17, {4, 4, 1, 65536}, Source::estimated, 40, kConfig1, kKernels1, {6}, {kCode72}, kCompiler0},
  {kLayer17, {16, 16, 1, 1024}, Source::estimated, 40, kConfig1, kKernels1, {6}, {kCode72}, kCompiler0},
  {kLayer17, {16, 16, 1, 8192}, Source::estimated, 40, kConfig1, kKernels1, {6}, {kCode72}, kCompiler0},
  {kLayer17, {16, 16, 1, 65536}, Source::estimated, 40, kConfig1, kKernels1, {6}, {kCode72}, kCompiler0},
  {kLayer17, {64, 64, 1, 1024}, Source::estimated, 40, kConfig1, kKernels1, {6}, {kCode72}, kCompiler0},
  {kLayer17, {64, 64, 1, 8192}, Source::estimated, 40, kConfig1, kKernels1, {6}, {kCode72}, kCompiler0},
  {kLayer17, {1, 512, 512, 2048}, Source::estimated, 40, kConfig40, kKernels1, {2}, {kCode73}, kCompiler0},
  {kLayer17, {1, 512, 512, 16384}, Source::estimated, 40, kConfig40, kKernels1, {2}, {kCode73}, kCompiler0},
  {kLayer17, {4, 2048, 512, 2048}, Source::estimated, 40, kConfig51, kKernels1, {2}, {kCode74}, kCompiler0},
  {kLayer17, {4, 2048, 512, 16384}, Source::estimated, 40, kConfig51, kKernels1, {2}, {kCode74}, kCompiler0},
  {kLayer17, {16, 527, 512, 8192}, Source::estimated, 40, kConfig39, kKernels1, {2, 3}, {kCode73, kCode75}, kCompiler0},
  {kLayer17, {1, 2048, 2048, 2048}, Source::estimated, 40, kConfig40, kKernels1, {2}, {kCode73}, kCompiler0},
  {kLayer17, {1, 2048, 2048, 16384}, Source::estimated, 40, kConfig40, kKernels1, {2}, {kCode73}, kCompiler0},
  {kLayer17, {4, 8192, 2048, 2048}, Source::estimated, 40, kConfig40, kKernels1, {2}, {kCode73}, kCompiler0},
  {kLayer17, {4, 8192, 2048, 16384}, Source::estimated, 40, kConfig51, kKernels1, {2}, {kCode74}, kCompiler0},
  {kLayer18, {1, 1, 1, 1024}, Source::estimated, 40, kConfig0, kKernels1, {6}, {kCode71}, kCompiler0},
  {kLayer18, {1, 1, 1, 8192}, Source::estimated, 40, kConfig0, kKernels1, {6}, {kCode71}, kCompiler0},
  {kLayer18, {1, 1, 1, 65536}, Source::estimated, 40, kConfig0, kKernels1, {6}, {kCode71}, kCompiler0},
  {kLayer18, {4, 4, 1, 1024}, Source::estimated, 40, kConfig1, kKernels1, {6}, {kCode72}, kCompiler0},
  {kLayer18, {4, 4, 1, 8192}, Source::estimated, 40, kConfig1, kKernels1, {6}, {kCode72}, kCompiler0},
  {kLayer18, {4, 4, 1, 65536}, Source::estimated, 40, kConfig1, kKernels1, {6}, {kCode72}, kCompiler0},
  {kLayer18, {16, 16, 1, 1024}, Source::estimated, 40, kConfig1, kKernels1, {6}, {kCode72}, kCompiler0},
  {kLayer18, {16, 16, 1, 8192}, Source::estimated, 40, kConfig1, kKernels1, {6}, {kCode72}, kCompiler0},
  {kLayer18, {16, 16, 1, 65536}, Source::estimated, 40, kConfig1, kKernels1, {6}, {kCode72}, kCompiler0},
  {kLayer18, {64, 64, 1, 1024}, Source::estimated, 40, kConfig1, kKernels1, {6}, {kCode72}, kCompiler0},
  {kLayer18, {64, 64, 1, 8192}, Source::estimated, 40, kConfig1, kKernels1, {6}, {kCode72}, kCompiler0},
  {kLayer18, {1, 512, 512, 2048}, Source::estimated, 40, kConfig40, kKernels1, {2}, {kCode73}, kCompiler0},
  {kLayer18, {1, 512, 512, 16384}, Source::estimated, 40, kConfig51, kKernels1, {2}, {kCode74}, kCompiler0},
  {kLayer18, {4, 2048, 512, 2048}, Source::estimated, 40, kConfig51, kKernels1, {2}, {kCode74}, kCompiler0},
  {kLayer18, {4, 2048, 512, 16384}, Source::estimated, 40, kConfig51, kKernels1, {2}, {kCode74}, kCompiler0},
  {kLayer18, {16, 527, 512, 8192}, Source::estimated, 40, kConfig39, kKernels1, {2, 3}, {kCode73, kCode75}, kCompiler0},
  {kLayer18, {1, 2048, 2048, 2048}, Source::estimated, 40, kConfig40, kKernels1, {2}, {kCode73}, kCompiler0},
  {kLayer18, {1, 2048, 2048, 16384}, Source::estimated, 40, kConfig40, kKernels1, {2}, {kCode73}, kCompiler0},
  {kLayer18, {4, 8192, 2048, 2048}, Source::estimated, 40, kConfig40, kKernels1, {2}, {kCode73}, kCompiler0},
  {kLayer18, {4, 8192, 2048, 16384}, Source::estimated, 40, kConfig51, kKernels1, {2}, {kCode74}, kCompiler0},
  {kLayer19, {1, 1, 1, 1024}, Source::estimated, 40, kConfig52, kKernels1, {3}, {kCode76}, kCompiler0},
  {kLayer19, {1, 1, 1, 8192}, Source::estimated, 40, kConfig52, kKernels1, {3}, {kCode76}, kCompiler0},
  {kLayer19, {1, 1, 1, 65536}, Source::estimated, 40, kConfig52, kKernels1, {3}, {kCode76}, kCompiler0},
  {kLayer19, {4, 4, 1, 1024}, Source::estimated, 40, kConfig35, kKernels1, {3}, {kCode77}, kCompiler0},
  {kLayer19, {4, 4, 1, 8192}, Source::estimated, 40, kConfig35, kKernels1, {3}, {kCode77}, kCompiler0},
  {kLayer19, {4, 4, 1, 65536}, Source::estimated, 40, kConfig35, kKernels1, {3}, {kCode77}, kCompiler0},
  {kLayer19, {16, 16, 1, 1024}, Source::estimated, 40, kConfig35, kKernels1, {3}, {kCode77}, kCompiler0},
  {kLayer19, {16, 16, 1, 8192}, Source::estimated, 40, kConfig35, kKernels1, {3}, {kCode77}, kCompiler0},
  {kLayer19, {16, 16, 1, 65536}, Source::estimated, 40, kConfig35, kKernels1, {3}, {kCode77}, kCompiler0},
  {kLayer19, {64, 64, 1, 1024}, Source::estimated, 40, kConfig35, kKernels1, {3}, {kCode77}, kCompiler0},
  {kLayer19, {64, 64, 1, 8192}, Source::estimated, 40, kConfig35, kKernels1, {3}, {kCode77}, kCompiler0},
  {kLayer19, {64, 64, 1, 65536}, Source::estimated, 40, kConfig35, kKernels1, {3}, {kCode77}, kCompiler0},
  {kLayer19, {1, 512, 512, 2048}, Source::estimated, 40, kConfig40, kKernels1, {2}, {kCode78}, kCompiler0},
  {kLayer19, {1, 512, 512, 16384}, Source::estimated, 40, kConfig40, kKernels1, {2}, {kCode78}, kCompiler0},
  {kLayer19, {4, 2048, 512, 2048}, Source::estimated, 40, kConfig51, kKernels1, {2}, {kCode79}, kCompiler0},
  {kLayer19, {4, 2048, 512, 16384}, Source::estimated, 40, kConfig51, kKernels1, {2}, {kCode79}, kCompiler0},
  {kLayer19, {16, 527, 512, 8192}, Source::estimated, 40, kConfig39, kKernels1, {2, 3}, {kCode78, kCode77}, kCompiler0},
  {kLayer19, {1, 2048, 2048, 2048}, Source::estimated, 40, kConfig40, kKernels1, {2}, {kCode78}, kCompiler0},
  {kLayer19, {1, 2048, 2048, 16384}, Source::estimated, 40, kConfig40, kKernels1, {2}, {kCode78}, kCompiler0},
  {kLayer19, {4, 8192, 2048, 2048}, Source::estimated, 40, kConfig40, kKernels1, {2}, {kCode78}, kCompiler0},
  {kLayer19, {4, 8192, 2048, 16384}, Source::estimated, 40, kConfig51, kKernels1, {2}, {kCode79}, kCompiler0},
  {kLayer20, {1, 1, 1, 1024}, Source::estimated, 40, kConfig53, kKernels1, {3}, {kCode76}, kCompiler0},
  {kLayer20, {1, 1, 1, 8192}, Source::estimated, 40, kConfig53, kKernels1, {3}, {kCode76}, kCompiler0},
  {kLayer20, {1, 1, 1, 65536}, Source::estimated, 40, kConfig53, kKernels1, {3}, {kCode76}, kCompiler0},
  {kLayer20, {4, 4, 1, 1024}, Source::estimated, 40, kConfig35, kKernels1, {3}, {kCode77}, kCompiler0},
  {kLayer20, {4, 4, 1, 8192}, Source::estimated, 40, kConfig35, kKernels1, {3}, {kCode77}, kCompiler0},
  {kLayer20, {4, 4, 1, 65536}, Source::estimated, 40, kConfig35, kKernels1, {3}, {kCode77}, kCompiler0},
  {kLayer20, {16, 16, 1, 1024}, Source::estimated, 40, kConfig35, kKernels1, {3}, {kCode77}, kCompiler0},
  {kLayer20, {16, 16, 1, 8192}, Source::estimated, 40, kConfig35, kKernels1, {3}, {kCode77}, kCompiler0},
  {kLayer20, {16, 16, 1, 65536}, Source::estimated, 40, kConfig35, kKernels1, {3}, {kCode77}, kCompiler0},
  {kLayer20, {64, 64, 1, 1024}, Source::estimated, 40, kConfig35, kKernels1, {3}, {kCode77}, kCompiler0},
  {kLayer20, {64, 64, 1, 8192}, Source::estimated, 40, kConfig35, kKernels1, {3}, {kCode77}, kCompiler0},
  {kLayer20, {1, 512, 512, 2048}, Source::estimated, 40, kConfig40, kKernels1, {2}, {kCode78}, kCompiler0},
  {kLayer20, {1, 512, 512, 16384}, Source::estimated, 40, kConfig51, kKernels1, {2}, {kCode79}, kCompiler0},
  {kLayer20, {4, 2048, 512, 2048}, Source::estimated, 40, kConfig51, kKernels1, {2}, {kCode79}, kCompiler0},
  {kLayer20, {4, 2048, 512, 16384}, Source::estimated, 40, kConfig51, kKernels1, {2}, {kCode79}, kCompiler0},
  {kLayer20, {16, 527, 512, 8192}, Source::estimated, 40, kConfig39, kKernels1, {2, 3}, {kCode78, kCode77}, kCompiler0},
  {kLayer20, {1, 2048, 2048, 2048}, Source::estimated, 40, kConfig40, kKernels1, {2}, {kCode78}, kCompiler0},
  {kLayer20, {1, 2048, 2048, 16384}, Source::estimated, 40, kConfig40, kKernels1, {2}, {kCode78}, kCompiler0},
  {kLayer20, {4, 8192, 2048, 2048}, Source::estimated, 40, kConfig40, kKernels1, {2}, {kCode78}, kCompiler0},
  {kLayer20, {4, 8192, 2048, 16384}, Source::estimated, 40, kConfig51, kKernels1, {2}, {kCode79}, kCompiler0},
  {kLayer21, {1, 1, 1, 1024}, Source::estimated, 40, kConfig53, kKernels1, {3}, {kCode80}, kCompiler0},
  {kLayer21, {1, 1, 1, 8192}, Source::estimated, 40, kConfig53, kKernels1, {3}, {kCode80}, kCompiler0},
  {kLayer21, {1, 1, 1, 65536}, Source::estimated, 40, kConfig53, kKernels1, {3}, {kCode80}, kCompiler0},
  {kLayer21, {4, 4, 1, 1024}, Source::estimated, 40, kConfig35, kKernels1, {3}, {kCode81}, kCompiler0},
  {kLayer21, {4, 4, 1, 8192}, Source::estimated, 40, kConfig35, kKernels1, {3}, {kCode81}, kCompiler0},
  {kLayer21, {4, 4, 1, 65536}, Source::estimated, 40, kConfig35, kKernels1, {3}, {kCode81}, kCompiler0},
  {kLayer21, {1, 512, 512, 512}, Source::estimated, 40, kConfig40, kKernels1, {2}, {kCode82}, kCompiler0},
  {kLayer21, {1, 512, 512, 8192}, Source::estimated, 40, kConfig51, kKernels1, {2}, {kCode83}, kCompiler0},
  {kLayer22, {1, 1, 1, 1024}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode84}, kCompiler0},
  {kLayer22, {1, 1, 1, 4096}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode84}, kCompiler0},
  {kLayer22, {1, 1, 1, 16384}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode84}, kCompiler0},
  {kLayer22, {4, 4, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer22, {4, 4, 1, 4096}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer22, {4, 4, 1, 16384}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer22, {32, 32, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer22, {32, 32, 1, 4096}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer22, {32, 32, 1, 16384}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer22, {1, 4, 4, 2048}, Source::estimated, 40, kConfig52, kKernels0, {3}, {kCode86}, kCompiler0},
  {kLayer22, {1, 4, 4, 16384}, Source::estimated, 40, kConfig52, kKernels0, {3}, {kCode86}, kCompiler0},
  {kLayer22, {32, 128, 4, 2048}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode87}, kCompiler0},
  {kLayer22, {32, 128, 4, 16384}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode87}, kCompiler0},
  {kLayer22, {1, 64, 64, 512}, Source::estimated, 40, kConfig54, kKernels0, {3}, {kCode88}, kCompiler0},
  {kLayer22, {1, 64, 64, 16384}, Source::estimated, 40, kConfig55, kKernels0, {3}, {kCode89}, kCompiler0},
  {kLayer22, {8, 512, 64, 512}, Source::estimated, 40, kConfig56, kKernels0, {3}, {kCode89}, kCompiler0},
  {kLayer22, {8, 512, 64, 16384}, Source::estimated, 40, kConfig57, kKernels0, {3}, {kCode90}, kCompiler0},
  {kLayer22, {32, 95, 64, 512}, Source::estimated, 40, kConfig58, kKernels0, {3}, {kCode91}, kCompiler0},
  {kLayer22, {32, 95, 64, 16384}, Source::estimated, 40, kConfig59, kKernels0, {3, 3}, {kCode88, kCode87}, kCompiler0},
  {kLayer22, {32, 543, 512, 512}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode92, kCode87}, kCompiler0},
  {kLayer22, {32, 543, 512, 16384}, Source::estimated, 40, kConfig60, kKernels0, {2, 3}, {kCode93, kCode87}, kCompiler0},
  {kLayer22, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer22, {1, 1024, 1024, 16384}, Source::estimated, 40, kConfig51, kKernels0, {2}, {kCode93}, kCompiler0},
  {kLayer22, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer22, {4, 4096, 1024, 16384}, Source::estimated, 40, kConfig51, kKernels0, {2}, {kCode93}, kCompiler0},
  {kLayer22, {32, 2079, 2048, 16384}, Source::estimated, 40, kConfig60, kKernels0, {2, 3}, {kCode93, kCode87}, kCompiler0},
  {kLayer22, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer23, {1, 1, 1, 1024}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode84}, kCompiler0},
  {kLayer23, {1, 1, 1, 4096}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode84}, kCompiler0},
  {kLayer23, {1, 1, 1, 16384}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode84}, kCompiler0},
  {kLayer23, {4, 4, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer23, {4, 4, 1, 4096}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer23, {4, 4, 1, 16384}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer23, {32, 32, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer23, {32, 32, 1, 4096}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer23, {32, 32, 1, 16384}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer23, {1, 4, 4, 2048}, Source::estimated, 40, kConfig52, kKernels0, {3}, {kCode86}, kCompiler0},
  {kLayer23, {1, 4, 4, 16384}, Source::estimated, 40, kConfig52, kKernels0, {3}, {kCode86}, kCompiler0},
  {kLayer23, {32, 128, 4, 2048}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode87}, kCompiler0},
  {kLayer23, {32, 128, 4, 16384}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode87}, kCompiler0},
  {kLayer23, {1, 64, 64, 512}, Source::estimated, 40, kConfig56, kKernels0, {3}, {kCode89}, kCompiler0},
  {kLayer23, {1, 64, 64, 16384}, Source::estimated, 40, kConfig61, kKernels0, {3}, {kCode94}, kCompiler0},
  {kLayer23, {8, 512, 64, 512}, Source::estimated, 40, kConfig56, kKernels0, {3}, {kCode89}, kCompiler0},
  {kLayer23, {8, 512, 64, 16384}, Source::estimated, 40, kConfig56, kKernels0, {3}, {kCode89}, kCompiler0},
  {kLayer23, {32, 95, 64, 512}, Source::estimated, 40, kConfig58, kKernels0, {3}, {kCode91}, kCompiler0},
  {kLayer23, {32, 95, 64, 16384}, Source::estimated, 40, kConfig62, kKernels0, {3, 3}, {kCode89, kCode87}, kCompiler0},
  {kLayer23, {32, 543, 512, 512}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode92, kCode87}, kCompiler0},
  {kLayer23, {32, 543, 512, 16384}, Source::estimated, 40, kConfig60, kKernels0, {2, 3}, {kCode93, kCode87}, kCompiler0},
  {kLayer23, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer23, {1, 1024, 1024, 16384}, Source::estimated, 40, kConfig51, kKernels0, {2}, {kCode93}, kCompiler0},
  {kLayer23, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer23, {4, 4096, 1024, 16384}, Source::estimated, 40, kConfig51, kKernels0, {2}, {kCode93}, kCompiler0},
  {kLayer23, {32, 2079, 2048, 16384}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode92, kCode87}, kCompiler0},
  {kLayer23, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer24, {1, 1, 1, 1024}, Source::estimated, 40, kConfig23, kKernels0, {6}, {kCode84}, kCompiler0},
  {kLayer24, {1, 1, 1, 4096}, Source::estimated, 40, kConfig23, kKernels0, {6}, {kCode84}, kCompiler0},
  {kLayer24, {1, 1, 1, 16384}, Source::estimated, 40, kConfig23, kKernels0, {6}, {kCode84}, kCompiler0},
  {kLayer24, {4, 4, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer24, {4, 4, 1, 4096}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer24, {4, 4, 1, 16384}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer24, {32, 32, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer24, {32, 32, 1, 4096}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer24, {32, 32, 1, 16384}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer24, {1, 4, 4, 2048}, Source::estimated, 40, kConfig52, kKernels0, {3}, {kCode86}, kCompiler0},
  {kLayer24, {1, 4, 4, 16384}, Source::estimated, 40, kConfig63, kKernels0, {3}, {kCode91}, kCompiler0},
  {kLayer24, {32, 128, 4, 2048}, Source::estimated, 40, kConfig58, kKernels0, {3}, {kCode91}, kCompiler0},
  {kLayer24, {32, 128, 4, 16384}, Source::estimated, 40, kConfig64, kKernels0, {3}, {kCode95}, kCompiler0},
  {kLayer24, {1, 64, 64, 512}, Source::estimated, 40, kConfig56, kKernels0, {3}, {kCode89}, kCompiler0},
  {kLayer24, {1, 64, 64, 16384}, Source::estimated, 40, kConfig65, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer24, {8, 512, 64, 512}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer24, {8, 512, 64, 16384}, Source::estimated, 40, kConfig51, kKernels0, {2}, {kCode93}, kCompiler0},
  {kLayer24, {32, 95, 64, 512}, Source::estimated, 40, kConfig58, kKernels0, {3}, {kCode91}, kCompiler0},
  {kLayer24, {32, 95, 64, 16384}, Source::estimated, 40, kConfig62, kKernels0, {3, 3}, {kCode89, kCode87}, kCompiler0},
  {kLayer24, {32, 543, 512, 512}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode92, kCode87}, kCompiler0},
  {kLayer24, {32, 543, 512, 16384}, Source::estimated, 40, kConfig60, kKernels0, {2, 3}, {kCode93, kCode87}, kCompiler0},
  {kLayer24, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer24, {1, 1024, 1024, 16384}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer24, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer24, {4, 4096, 1024, 16384}, Source::estimated, 40, kConfig51, kKernels0, {2}, {kCode93}, kCompiler0},
  {kLayer24, {32, 2079, 2048, 16384}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode92, kCode87}, kCompiler0},
  {kLayer24, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer25, {1, 1, 1, 1024}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode84}, kCompiler0},
  {kLayer25, {1, 1, 1, 4096}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode84}, kCompiler0},
  {kLayer25, {1, 1, 1, 16384}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode84}, kCompiler0},
  {kLayer25, {4, 4, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer25, {4, 4, 1, 4096}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer25, {4, 4, 1, 16384}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer25, {32, 32, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer25, {32, 32, 1, 4096}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer25, {32, 32, 1, 16384}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer25, {1, 4, 4, 2048}, Source::estimated, 40, kConfig52, kKernels0, {3}, {kCode86}, kCompiler0},
  {kLayer25, {1, 4, 4, 16384}, Source::estimated, 40, kConfig52, kKernels0, {3}, {kCode86}, kCompiler0},
  {kLayer25, {32, 128, 4, 2048}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode87}, kCompiler0},
  {kLayer25, {32, 128, 4, 16384}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode87}, kCompiler0},
  {kLayer25, {1, 64, 64, 512}, Source::estimated, 40, kConfig56, kKernels0, {3}, {kCode89}, kCompiler0},
  {kLayer25, {1, 64, 64, 16384}, Source::estimated, 40, kConfig57, kKernels0, {3}, {kCode90}, kCompiler0},
  {kLayer25, {8, 512, 64, 512}, Source::estimated, 40, kConfig56, kKernels0, {3}, {kCode89}, kCompiler0},
  {kLayer25, {8, 512, 64, 16384}, Source::estimated, 40, kConfig57, kKernels0, {3}, {kCode90}, kCompiler0},
  {kLayer25, {32, 95, 64, 512}, Source::estimated, 40, kConfig58, kKernels0, {3}, {kCode91}, kCompiler0},
  {kLayer25, {32, 95, 64, 16384}, Source::estimated, 40, kConfig62, kKernels0, {3, 3}, {kCode89, kCode87}, kCompiler0},
  {kLayer25, {32, 543, 512, 512}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode92, kCode87}, kCompiler0},
  {kLayer25, {32, 543, 512, 16384}, Source::estimated, 40, kConfig60, kKernels0, {2, 3}, {kCode93, kCode87}, kCompiler0},
  {kLayer25, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer25, {1, 1024, 1024, 16384}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer25, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer25, {4, 4096, 1024, 16384}, Source::estimated, 40, kConfig51, kKernels0, {2}, {kCode93}, kCompiler0},
  {kLayer25, {32, 2079, 2048, 16384}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode92, kCode87}, kCompiler0},
  {kLayer25, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer26, {1, 1, 1, 1024}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode84}, kCompiler0},
  {kLayer26, {1, 1, 1, 4096}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode84}, kCompiler0},
  {kLayer26, {1, 1, 1, 16384}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode84}, kCompiler0},
  {kLayer26, {4, 4, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer26, {4, 4, 1, 4096}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer26, {4, 4, 1, 16384}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer26, {32, 32, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer26, {32, 32, 1, 4096}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer26, {32, 32, 1, 16384}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer26, {1, 4, 4, 2048}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode86}, kCompiler0},
  {kLayer26, {1, 4, 4, 16384}, Source::estimated, 40, kConfig66, kKernels0, {3}, {kCode91}, kCompiler0},
  {kLayer26, {32, 128, 4, 2048}, Source::estimated, 40, kConfig58, kKernels0, {3}, {kCode91}, kCompiler0},
  {kLayer26, {32, 128, 4, 16384}, Source::estimated, 40, kConfig64, kKernels0, {3}, {kCode95}, kCompiler0},
  {kLayer26, {1, 64, 64, 512}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer26, {1, 64, 64, 16384}, Source::estimated, 40, kConfig67, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer26, {8, 512, 64, 512}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer26, {8, 512, 64, 16384}, Source::estimated, 40, kConfig68, kKernels0, {1}, {kCode96}, kCompiler0},
  {kLayer26, {32, 95, 64, 512}, Source::estimated, 40, kConfig58, kKernels0, {3}, {kCode91}, kCompiler0},
  {kLayer26, {32, 95, 64, 16384}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode92, kCode87}, kCompiler0},
  {kLayer26, {32, 543, 512, 512}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode92, kCode87}, kCompiler0},
  {kLayer26, {32, 543, 512, 16384}, Source::estimated, 40, kConfig60, kKernels0, {2, 3}, {kCode93, kCode87}, kCompiler0},
  {kLayer26, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer26, {1, 1024, 1024, 16384}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer26, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer26, {4, 4096, 1024, 16384}, Source::estimated, 40, kConfig51, kKernels0, {2}, {kCode93}, kCompiler0},
  {kLayer26, {32, 2079, 2048, 16384}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode92, kCode87}, kCompiler0},
  {kLayer26, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer27, {1, 1, 1, 1024}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode97}, kCompiler0},
  {kLayer27, {1, 1, 1, 4096}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode97}, kCompiler0},
  {kLayer27, {1, 1, 1, 16384}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode97}, kCompiler0},
  {kLayer27, {4, 4, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode98}, kCompiler0},
  {kLayer27, {4, 4, 1, 4096}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode98}, kCompiler0},
  {kLayer27, {4, 4, 1, 16384}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode98}, kCompiler0},
  {kLayer27, {32, 32, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode98}, kCompiler0},
  {kLayer27, {32, 32, 1, 4096}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode98}, kCompiler0},
  {kLayer27, {32, 32, 1, 16384}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode98}, kCompiler0},
  {kLayer27, {1, 4, 4, 2048}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode99}, kCompiler0},
  {kLayer27, {1, 4, 4, 16384}, Source::estimated, 40, kConfig66, kKernels0, {3}, {kCode100}, kCompiler0},
  {kLayer27, {32, 128, 4, 2048}, Source::estimated, 40, kConfig58, kKernels0, {3}, {kCode100}, kCompiler0},
  {kLayer27, {32, 128, 4, 16384}, Source::estimated, 40, kConfig58, kKernels0, {3}, {kCode100}, kCompiler0},
  {kLayer27, {1, 64, 64, 512}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode101}, kCompiler0},
  {kLayer27, {1, 64, 64, 16384}, Source::estimated, 40, kConfig68, kKernels0, {1}, {kCode102}, kCompiler0},
  {kLayer27, {8, 512, 64, 512}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode101}, kCompiler0},
  {kLayer27, {8, 512, 64, 16384}, Source::estimated, 40, kConfig68, kKernels0, {1}, {kCode102}, kCompiler0},
  {kLayer27, {32, 95, 64, 512}, Source::estimated, 40, kConfig58, kKernels0, {3}, {kCode100}, kCompiler0},
  {kLayer27, {32, 95, 64, 16384}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode101, kCode103}, kCompiler0},
  {kLayer27, {32, 543, 512, 512}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode101, kCode103}, kCompiler0},
  {kLayer27, {32, 543, 512, 16384}, Source::estimated, 40, kConfig60, kKernels0, {2, 3}, {kCode104, kCode103}, kCompiler0},
  {kLayer27, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode101}, kCompiler0},
  {kLayer27, {1, 1024, 1024, 16384}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode101}, kCompiler0},
  {kLayer27, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode101}, kCompiler0},
  {kLayer27, {4, 4096, 1024, 16384}, Source::estimated, 40, kConfig51, kKernels0, {2}, {kCode104}, kCompiler0},
  {kLayer27, {32, 2079, 2048, 16384}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode101, kCode103}, kCompiler0},
  {kLayer27, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode101}, kCompiler0},
  {kLayer28, {1, 1, 1, 1024}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode84}, kCompiler0},
  {kLayer28, {1, 1, 1, 4096}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode84}, kCompiler0},
  {kLayer28, {1, 1, 1, 16384}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode84}, kCompiler0},
  {kLayer28, {4, 4, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer28, {4, 4, 1, 4096}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer28, {4, 4, 1, 16384}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer28, {32, 32, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer28, {32, 32, 1, 4096}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer28, {32, 32, 1, 16384}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer28, {1, 4, 4, 2048}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode86}, kCompiler0},
  {kLayer28, {1, 4, 4, 16384}, Source::estimated, 40, kConfig66, kKernels0, {3}, {kCode91}, kCompiler0},
  {kLayer28, {32, 128, 4, 2048}, Source::estimated, 40, kConfig58, kKernels0, {3}, {kCode91}, kCompiler0},
  {kLayer28, {32, 128, 4, 16384}, Source::estimated, 40, kConfig64, kKernels0, {3}, {kCode95}, kCompiler0},
  {kLayer28, {1, 64, 64, 512}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer28, {1, 64, 64, 16384}, Source::estimated, 40, kConfig67, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer28, {8, 512, 64, 512}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer28, {8, 512, 64, 16384}, Source::estimated, 40, kConfig51, kKernels0, {2}, {kCode93}, kCompiler0},
  {kLayer28, {32, 95, 64, 512}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode92, kCode87}, kCompiler0},
  {kLayer28, {32, 95, 64, 16384}, Source::estimated, 40, kConfig60, kKernels0, {2, 3}, {kCode93, kCode87}, kCompiler0},
  {kLayer28, {32, 543, 512, 512}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode92, kCode87}, kCompiler0},
  {kLayer28, {32, 543, 512, 16384}, Source::estimated, 40, kConfig60, kKernels0, {2, 3}, {kCode93, kCode87}, kCompiler0},
  {kLayer28, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer28, {1, 1024, 1024, 16384}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer28, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer28, {4, 4096, 1024, 16384}, Source::estimated, 40, kConfig51, kKernels0, {2}, {kCode93}, kCompiler0},
  {kLayer28, {32, 2079, 2048, 16384}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode92, kCode87}, kCompiler0},
  {kLayer28, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer29, {1, 1, 1, 1024}, Source::estimated, 40, kConfig23, kKernels0, {6}, {kCode84}, kCompiler0},
  {kLayer29, {1, 1, 1, 4096}, Source::estimated, 40, kConfig23, kKernels0, {6}, {kCode84}, kCompiler0},
  {kLayer29, {1, 1, 1, 16384}, Source::estimated, 40, kConfig23, kKernels0, {6}, {kCode84}, kCompiler0},
  {kLayer29, {4, 4, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer29, {4, 4, 1, 4096}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer29, {4, 4, 1, 16384}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer29, {32, 32, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer29, {32, 32, 1, 4096}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer29, {32, 32, 1, 16384}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer29, {1, 4, 4, 2048}, Source::estimated, 40, kConfig69, kKernels0, {3}, {kCode105}, kCompiler0},
  {kLayer29, {1, 4, 4, 16384}, Source::estimated, 40, kConfig69, kKernels0, {3}, {kCode105}, kCompiler0},
  {kLayer29, {32, 128, 4, 2048}, Source::estimated, 40, kConfig70, kKernels0, {3}, {kCode105}, kCompiler0},
  {kLayer29, {32, 128, 4, 16384}, Source::estimated, 40, kConfig71, kKernels0, {3}, {kCode106}, kCompiler0},
  {kLayer29, {1, 64, 64, 512}, Source::estimated, 40, kConfig56, kKernels0, {3}, {kCode89}, kCompiler0},
  {kLayer29, {1, 64, 64, 16384}, Source::estimated, 40, kConfig67, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer29, {8, 512, 64, 512}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer29, {8, 512, 64, 16384}, Source::estimated, 40, kConfig51, kKernels0, {2}, {kCode93}, kCompiler0},
  {kLayer29, {32, 95, 64, 512}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode92, kCode87}, kCompiler0},
  {kLayer29, {32, 95, 64, 16384}, Source::estimated, 40, kConfig60, kKernels0, {2, 3}, {kCode93, kCode87}, kCompiler0},
  {kLayer29, {32, 543, 512, 512}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode92, kCode87}, kCompiler0},
  {kLayer29, {32, 543, 512, 16384}, Source::estimated, 40, kConfig62, kKernels0, {3, 3}, {kCode89, kCode87}, kCompiler0},
  {kLayer29, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer29, {1, 1024, 1024, 16384}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer29, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer29, {4, 4096, 1024, 16384}, Source::estimated, 40, kConfig51, kKernels0, {2}, {kCode93}, kCompiler0},
  {kLayer29, {32, 2079, 2048, 16384}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode92, kCode87}, kCompiler0},
  {kLayer29, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer30, {1, 1, 1, 1024}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode84}, kCompiler0},
  {kLayer30, {1, 1, 1, 4096}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode84}, kCompiler0},
  {kLayer30, {1, 1, 1, 16384}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode84}, kCompiler0},
  {kLayer30, {4, 4, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer30, {4, 4, 1, 4096}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer30, {4, 4, 1, 16384}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer30, {32, 32, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer30, {32, 32, 1, 4096}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer30, {32, 32, 1, 16384}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer30, {1, 4, 4, 2048}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode86}, kCompiler0},
  {kLayer30, {1, 4, 4, 16384}, Source::estimated, 40, kConfig66, kKernels0, {3}, {kCode91}, kCompiler0},
  {kLayer30, {32, 128, 4, 2048}, Source::estimated, 40, kConfig58, kKernels0, {3}, {kCode91}, kCompiler0},
  {kLayer30, {32, 128, 4, 16384}, Source::estimated, 40, kConfig64, kKernels0, {3}, {kCode95}, kCompiler0},
  {kLayer30, {1, 64, 64, 512}, Source::estimated, 40, kConfig56, kKernels0, {3}, {kCode89}, kCompiler0},
  {kLayer30, {1, 64, 64, 16384}, Source::estimated, 40, kConfig67, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer30, {8, 512, 64, 512}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer30, {8, 512, 64, 16384}, Source::estimated, 40, kConfig51, kKernels0, {2}, {kCode93}, kCompiler0},
  {kLayer30, {32, 95, 64, 512}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode92, kCode87}, kCompiler0},
  {kLayer30, {32, 95, 64, 16384}, Source::estimated, 40, kConfig60, kKernels0, {2, 3}, {kCode93, kCode87}, kCompiler0},
  {kLayer30, {32, 543, 512, 512}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode92, kCode87}, kCompiler0},
  {kLayer30, {32, 543, 512, 16384}, Source::estimated, 40, kConfig60, kKernels0, {2, 3}, {kCode93, kCode87}, kCompiler0},
  {kLayer30, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer30, {1, 1024, 1024, 16384}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer30, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer30, {4, 4096, 1024, 16384}, Source::estimated, 40, kConfig51, kKernels0, {2}, {kCode93}, kCompiler0},
  {kLayer30, {32, 2079, 2048, 16384}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode92, kCode87}, kCompiler0},
  {kLayer30, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer31, {1, 1, 1, 1024}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode84}, kCompiler0},
  {kLayer31, {1, 1, 1, 4096}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode84}, kCompiler0},
  {kLayer31, {1, 1, 1, 16384}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode84}, kCompiler0},
  {kLayer31, {4, 4, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer31, {4, 4, 1, 4096}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer31, {4, 4, 1, 16384}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer31, {32, 32, 1, 1024}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer31, {32, 32, 1, 4096}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer31, {32, 32, 1, 16384}, Source::estimated, 40, kConfig1, kKernels0, {6}, {kCode85}, kCompiler0},
  {kLayer31, {1, 4, 4, 2048}, Source::estimated, 40, kConfig71, kKernels0, {3}, {kCode106}, kCompiler0},
  {kLayer31, {1, 4, 4, 16384}, Source::estimated, 40, kConfig69, kKernels0, {3}, {kCode105}, kCompiler0},
  {kLayer31, {32, 128, 4, 2048}, Source::estimated, 40, kConfig70, kKernels0, {3}, {kCode105}, kCompiler0},
  {kLayer31, {32, 128, 4, 16384}, Source::estimated, 40, kConfig71, kKernels0, {3}, {kCode106}, kCompiler0},
  {kLayer31, {1, 64, 64, 512}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer31, {1, 64, 64, 16384}, Source::estimated, 40, kConfig51, kKernels0, {2}, {kCode93}, kCompiler0},
  {kLayer31, {8, 512, 64, 512}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer31, {8, 512, 64, 16384}, Source::estimated, 40, kConfig51, kKernels0, {2}, {kCode93}, kCompiler0},
  {kLayer31, {32, 95, 64, 512}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode92, kCode87}, kCompiler0},
  {kLayer31, {32, 95, 64, 16384}, Source::estimated, 40, kConfig60, kKernels0, {2, 3}, {kCode93, kCode87}, kCompiler0},
  {kLayer31, {32, 543, 512, 512}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode92, kCode87}, kCompiler0},
  {kLayer31, {32, 543, 512, 16384}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode92, kCode87}, kCompiler0},
  {kLayer31, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer31, {1, 1024, 1024, 16384}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer31, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer31, {4, 4096, 1024, 16384}, Source::estimated, 40, kConfig51, kKernels0, {2}, {kCode93}, kCompiler0},
  {kLayer31, {32, 2079, 2048, 16384}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode92, kCode87}, kCompiler0},
  {kLayer31, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode92}, kCompiler0},
  {kLayer32, {1, 1, 1, 1024}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode107}, kCompiler0},
  {kLayer32, {1, 1, 1, 4096}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode107}, kCompiler0},
  {kLayer32, {1, 1, 1, 16384}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode107}, kCompiler0},
  {kLayer32, {4, 4, 1, 1024}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer32, {4, 4, 1, 4096}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer32, {4, 4, 1, 16384}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer32, {32, 32, 1, 1024}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer32, {32, 32, 1, 4096}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer32, {32, 32, 1, 16384}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer32, {1, 4, 4, 2048}, Source::estimated, 40, kConfig52, kKernels0, {3}, {kCode107}, kCompiler0},
  {kLayer32, {1, 4, 4, 16384}, Source::estimated, 40, kConfig52, kKernels0, {3}, {kCode107}, kCompiler0},
  {kLayer32, {32, 128, 4, 2048}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer32, {32, 128, 4, 16384}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer32, {1, 64, 64, 512}, Source::estimated, 40, kConfig72, kKernels0, {2}, {kCode109}, kCompiler0},
  {kLayer32, {1, 64, 64, 16384}, Source::estimated, 40, kConfig55, kKernels0, {3}, {kCode110}, kCompiler0},
  {kLayer32, {8, 512, 64, 512}, Source::estimated, 40, kConfig56, kKernels0, {3}, {kCode110}, kCompiler0},
  {kLayer32, {8, 512, 64, 16384}, Source::estimated, 40, kConfig57, kKernels0, {3}, {kCode111}, kCompiler0},
  {kLayer32, {32, 95, 64, 512}, Source::estimated, 40, kConfig72, kKernels0, {2}, {kCode109}, kCompiler0},
  {kLayer32, {32, 95, 64, 16384}, Source::estimated, 40, kConfig73, kKernels0, {2}, {kCode112}, kCompiler0},
  {kLayer32, {32, 543, 512, 512}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode113, kCode108}, kCompiler0},
  {kLayer32, {32, 543, 512, 16384}, Source::estimated, 40, kConfig60, kKernels0, {2, 3}, {kCode114, kCode108}, kCompiler0},
  {kLayer32, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer32, {1, 1024, 1024, 16384}, Source::estimated, 40, kConfig51, kKernels0, {2}, {kCode114}, kCompiler0},
  {kLayer32, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer32, {4, 4096, 1024, 16384}, Source::estimated, 40, kConfig51, kKernels0, {2}, {kCode114}, kCompiler0},
  {kLayer32, {32, 2079, 2048, 16384}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode113, kCode108}, kCompiler0},
  {kLayer32, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer33, {1, 1, 1, 1024}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode107}, kCompiler0},
  {kLayer33, {1, 1, 1, 4096}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode107}, kCompiler0},
  {kLayer33, {1, 1, 1, 16384}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode107}, kCompiler0},
  {kLayer33, {4, 4, 1, 1024}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer33, {4, 4, 1, 4096}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer33, {4, 4, 1, 16384}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer33, {32, 32, 1, 1024}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer33, {32, 32, 1, 4096}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer33, {32, 32, 1, 16384}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer33, {1, 4, 4, 2048}, Source::estimated, 40, kConfig52, kKernels0, {3}, {kCode107}, kCompiler0},
  {kLayer33, {1, 4, 4, 16384}, Source::estimated, 40, kConfig52, kKernels0, {3}, {kCode107}, kCompiler0},
  {kLayer33, {32, 128, 4, 2048}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer33, {32, 128, 4, 16384}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer33, {1, 64, 64, 512}, Source::estimated, 40, kConfig56, kKernels0, {3}, {kCode110}, kCompiler0},
  {kLayer33, {1, 64, 64, 16384}, Source::estimated, 40, kConfig74, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer33, {8, 512, 64, 512}, Source::estimated, 40, kConfig56, kKernels0, {3}, {kCode110}, kCompiler0},
  {kLayer33, {8, 512, 64, 16384}, Source::estimated, 40, kConfig75, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer33, {32, 95, 64, 512}, Source::estimated, 40, kConfig72, kKernels0, {2}, {kCode109}, kCompiler0},
  {kLayer33, {32, 95, 64, 16384}, Source::estimated, 40, kConfig75, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer33, {32, 543, 512, 512}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode113, kCode108}, kCompiler0},
  {kLayer33, {32, 543, 512, 16384}, Source::estimated, 40, kConfig60, kKernels0, {2, 3}, {kCode114, kCode108}, kCompiler0},
  {kLayer33, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer33, {1, 1024, 1024, 16384}, Source::estimated, 40, kConfig51, kKernels0, {2}, {kCode114}, kCompiler0},
  {kLayer33, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer33, {4, 4096, 1024, 16384}, Source::estimated, 40, kConfig51, kKernels0, {2}, {kCode114}, kCompiler0},
  {kLayer33, {32, 2079, 2048, 16384}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode113, kCode108}, kCompiler0},
  {kLayer33, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer34, {1, 1, 1, 1024}, Source::estimated, 40, kConfig52, kKernels0, {3}, {kCode107}, kCompiler0},
  {kLayer34, {1, 1, 1, 4096}, Source::estimated, 40, kConfig52, kKernels0, {3}, {kCode107}, kCompiler0},
  {kLayer34, {1, 1, 1, 16384}, Source::estimated, 40, kConfig52, kKernels0, {3}, {kCode107}, kCompiler0},
  {kLayer34, {4, 4, 1, 1024}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer34, {4, 4, 1, 4096}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer34, {4, 4, 1, 16384}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer34, {32, 32, 1, 1024}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer34, {32, 32, 1, 4096}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer34, {32, 32, 1, 16384}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer34, {1, 4, 4, 2048}, Source::estimated, 40, kConfig52, kKernels0, {3}, {kCode107}, kCompiler0},
  {kLayer34, {1, 4, 4, 16384}, Source::estimated, 40, kConfig76, kKernels0, {2}, {kCode109}, kCompiler0},
  {kLayer34, {32, 128, 4, 2048}, Source::estimated, 40, kConfig73, kKernels0, {2}, {kCode112}, kCompiler0},
  {kLayer34, {32, 128, 4, 16384}, Source::estimated, 40, kConfig77, kKernels0, {6}, {kCode117}, kCompiler0},
  {kLayer34, {1, 64, 64, 512}, Source::estimated, 40, kConfig56, kKernels0, {3}, {kCode110}, kCompiler0},
  {kLayer34, {1, 64, 64, 16384}, Source::estimated, 40, kConfig65, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer34, {8, 512, 64, 512}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer34, {8, 512, 64, 16384}, Source::estimated, 40, kConfig51, kKernels0, {2}, {kCode114}, kCompiler0},
  {kLayer34, {32, 95, 64, 512}, Source::estimated, 40, kConfig72, kKernels0, {2}, {kCode109}, kCompiler0},
  {kLayer34, {32, 95, 64, 16384}, Source::estimated, 40, kConfig75, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer34, {32, 543, 512, 512}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode113, kCode108}, kCompiler0},
  {kLayer34, {32, 543, 512, 16384}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode113, kCode108}, kCompiler0},
  {kLayer34, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer34, {1, 1024, 1024, 16384}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer34, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer34, {4, 4096, 1024, 16384}, Source::estimated, 40, kConfig51, kKernels0, {2}, {kCode114}, kCompiler0},
  {kLayer34, {32, 2079, 2048, 16384}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode113, kCode108}, kCompiler0},
  {kLayer34, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer35, {1, 1, 1, 1024}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode107}, kCompiler0},
  {kLayer35, {1, 1, 1, 4096}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode107}, kCompiler0},
  {kLayer35, {1, 1, 1, 16384}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode107}, kCompiler0},
  {kLayer35, {4, 4, 1, 1024}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer35, {4, 4, 1, 4096}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer35, {4, 4, 1, 16384}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer35, {32, 32, 1, 1024}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer35, {32, 32, 1, 4096}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer35, {32, 32, 1, 16384}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer35, {1, 4, 4, 2048}, Source::estimated, 40, kConfig52, kKernels0, {3}, {kCode107}, kCompiler0},
  {kLayer35, {1, 4, 4, 16384}, Source::estimated, 40, kConfig52, kKernels0, {3}, {kCode107}, kCompiler0},
  {kLayer35, {32, 128, 4, 2048}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer35, {32, 128, 4, 16384}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer35, {1, 64, 64, 512}, Source::estimated, 40, kConfig78, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer35, {1, 64, 64, 16384}, Source::estimated, 40, kConfig57, kKernels0, {3}, {kCode111}, kCompiler0},
  {kLayer35, {8, 512, 64, 512}, Source::estimated, 40, kConfig56, kKernels0, {3}, {kCode110}, kCompiler0},
  {kLayer35, {8, 512, 64, 16384}, Source::estimated, 40, kConfig57, kKernels0, {3}, {kCode111}, kCompiler0},
  {kLayer35, {32, 95, 64, 512}, Source::estimated, 40, kConfig72, kKernels0, {2}, {kCode109}, kCompiler0},
  {kLayer35, {32, 95, 64, 16384}, Source::estimated, 40, kConfig75, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer35, {32, 543, 512, 512}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode113, kCode108}, kCompiler0},
  {kLayer35, {32, 543, 512, 16384}, Source::estimated, 40, kConfig60, kKernels0, {2, 3}, {kCode114, kCode108}, kCompiler0},
  {kLayer35, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer35, {1, 1024, 1024, 16384}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer35, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer35, {4, 4096, 1024, 16384}, Source::estimated, 40, kConfig51, kKernels0, {2}, {kCode114}, kCompiler0},
  {kLayer35, {32, 2079, 2048, 16384}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode113, kCode108}, kCompiler0},
  {kLayer35, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer36, {1, 1, 1, 1024}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode107}, kCompiler0},
  {kLayer36, {1, 1, 1, 4096}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode107}, kCompiler0},
  {kLayer36, {1, 1, 1, 16384}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode107}, kCompiler0},
  {kLayer36, {4, 4, 1, 1024}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer36, {4, 4, 1, 4096}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer36, {4, 4, 1, 16384}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer36, {32, 32, 1, 1024}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer36, {32, 32, 1, 4096}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer36, {32, 32, 1, 16384}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer36, {1, 4, 4, 2048}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode107}, kCompiler0},
  {kLayer36, {1, 4, 4, 16384}, Source::estimated, 40, kConfig79, kKernels0, {2}, {kCode109}, kCompiler0},
  {kLayer36, {32, 128, 4, 2048}, Source::estimated, 40, kConfig80, kKernels0, {6}, {kCode118}, kCompiler0},
  {kLayer36, {32, 128, 4, 16384}, Source::estimated, 40, kConfig77, kKernels0, {6}, {kCode117}, kCompiler0},
  {kLayer36, {1, 64, 64, 512}, Source::estimated, 40, kConfig78, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer36, {1, 64, 64, 16384}, Source::estimated, 40, kConfig67, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer36, {8, 512, 64, 512}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer36, {8, 512, 64, 16384}, Source::estimated, 40, kConfig68, kKernels0, {1}, {kCode119}, kCompiler0},
  {kLayer36, {32, 95, 64, 512}, Source::estimated, 40, kConfig72, kKernels0, {2}, {kCode109}, kCompiler0},
  {kLayer36, {32, 95, 64, 16384}, Source::estimated, 40, kConfig75, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer36, {32, 543, 512, 512}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode113, kCode108}, kCompiler0},
  {kLayer36, {32, 543, 512, 16384}, Source::estimated, 40, kConfig62, kKernels0, {3, 3}, {kCode110, kCode108}, kCompiler0},
  {kLayer36, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer36, {1, 1024, 1024, 16384}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer36, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer36, {4, 4096, 1024, 16384}, Source::estimated, 40, kConfig51, kKernels0, {2}, {kCode114}, kCompiler0},
  {kLayer36, {32, 2079, 2048, 16384}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode113, kCode108}, kCompiler0},
  {kLayer36, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer37, {1, 1, 1, 1024}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode120}, kCompiler0},
  {kLayer37, {1, 1, 1, 4096}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode120}, kCompiler0},
  {kLayer37, {1, 1, 1, 16384}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode120}, kCompiler0},
  {kLayer37, {4, 4, 1, 1024}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode121}, kCompiler0},
  {kLayer37, {4, 4, 1, 4096}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode121}, kCompiler0},
  {kLayer37, {4, 4, 1, 16384}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode121}, kCompiler0},
  {kLayer37, {32, 32, 1, 1024}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode121}, kCompiler0},
  {kLayer37, {32, 32, 1, 4096}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode121}, kCompiler0},
  {kLayer37, {32, 32, 1, 16384}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode121}, kCompiler0},
  {kLayer37, {1, 4, 4, 2048}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode120}, kCompiler0},
  {kLayer37, {1, 4, 4, 16384}, Source::estimated, 40, kConfig79, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer37, {32, 128, 4, 2048}, Source::estimated, 40, kConfig77, kKernels0, {6}, {kCode123}, kCompiler0},
  {kLayer37, {32, 128, 4, 16384}, Source::estimated, 40, kConfig77, kKernels0, {6}, {kCode123}, kCompiler0},
  {kLayer37, {1, 64, 64, 512}, Source::estimated, 40, kConfig78, kKernels0, {3}, {kCode124}, kCompiler0},
  {kLayer37, {1, 64, 64, 16384}, Source::estimated, 40, kConfig55, kKernels0, {3}, {kCode125}, kCompiler0},
  {kLayer37, {8, 512, 64, 512}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode126}, kCompiler0},
  {kLayer37, {8, 512, 64, 16384}, Source::estimated, 40, kConfig51, kKernels0, {2}, {kCode127}, kCompiler0},
  {kLayer37, {32, 95, 64, 512}, Source::estimated, 40, kConfig72, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer37, {32, 95, 64, 16384}, Source::estimated, 40, kConfig75, kKernels0, {3}, {kCode128}, kCompiler0},
  {kLayer37, {32, 543, 512, 512}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode126, kCode121}, kCompiler0},
  {kLayer37, {32, 543, 512, 16384}, Source::estimated, 40, kConfig62, kKernels0, {3, 3}, {kCode125, kCode121}, kCompiler0},
  {kLayer37, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode126}, kCompiler0},
  {kLayer37, {1, 1024, 1024, 16384}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode126}, kCompiler0},
  {kLayer37, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode126}, kCompiler0},
  {kLayer37, {4, 4096, 1024, 16384}, Source::estimated, 40, kConfig51, kKernels0, {2}, {kCode127}, kCompiler0},
  {kLayer37, {32, 2079, 2048, 16384}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode126, kCode121}, kCompiler0},
  {kLayer37, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode126}, kCompiler0},
  {kLayer38, {1, 1, 1, 1024}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode107}, kCompiler0},
  {kLayer38, {1, 1, 1, 4096}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode107}, kCompiler0},
  {kLayer38, {1, 1, 1, 16384}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode107}, kCompiler0},
  {kLayer38, {4, 4, 1, 1024}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer38, {4, 4, 1, 4096}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer38, {4, 4, 1, 16384}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer38, {32, 32, 1, 1024}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer38, {32, 32, 1, 4096}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer38, {32, 32, 1, 16384}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer38, {1, 4, 4, 2048}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode107}, kCompiler0},
  {kLayer38, {1, 4, 4, 16384}, Source::estimated, 40, kConfig79, kKernels0, {2}, {kCode109}, kCompiler0},
  {kLayer38, {32, 128, 4, 2048}, Source::estimated, 40, kConfig80, kKernels0, {6}, {kCode118}, kCompiler0},
  {kLayer38, {32, 128, 4, 16384}, Source::estimated, 40, kConfig77, kKernels0, {6}, {kCode117}, kCompiler0},
  {kLayer38, {1, 64, 64, 512}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer38, {1, 64, 64, 16384}, Source::estimated, 40, kConfig67, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer38, {8, 512, 64, 512}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer38, {8, 512, 64, 16384}, Source::estimated, 40, kConfig51, kKernels0, {2}, {kCode114}, kCompiler0},
  {kLayer38, {32, 95, 64, 512}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode113, kCode108}, kCompiler0},
  {kLayer38, {32, 95, 64, 16384}, Source::estimated, 40, kConfig60, kKernels0, {2, 3}, {kCode114, kCode108}, kCompiler0},
  {kLayer38, {32, 543, 512, 512}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode113, kCode108}, kCompiler0},
  {kLayer38, {32, 543, 512, 16384}, Source::estimated, 40, kConfig60, kKernels0, {2, 3}, {kCode114, kCode108}, kCompiler0},
  {kLayer38, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer38, {1, 1024, 1024, 16384}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer38, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer38, {4, 4096, 1024, 16384}, Source::estimated, 40, kConfig51, kKernels0, {2}, {kCode114}, kCompiler0},
  {kLayer38, {32, 2079, 2048, 16384}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode113, kCode108}, kCompiler0},
  {kLayer38, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer39, {1, 1, 1, 1024}, Source::estimated, 40, kConfig52, kKernels0, {3}, {kCode107}, kCompiler0},
  {kLayer39, {1, 1, 1, 4096}, Source::estimated, 40, kConfig52, kKernels0, {3}, {kCode107}, kCompiler0},
  {kLayer39, {1, 1, 1, 16384}, Source::estimated, 40, kConfig52, kKernels0, {3}, {kCode107}, kCompiler0},
  {kLayer39, {4, 4, 1, 1024}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer39, {4, 4, 1, 4096}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer39, {4, 4, 1, 16384}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer39, {32, 32, 1, 1024}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer39, {32, 32, 1, 4096}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer39, {32, 32, 1, 16384}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer39, {1, 4, 4, 2048}, Source::estimated, 40, kConfig74, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer39, {1, 4, 4, 16384}, Source::estimated, 40, kConfig81, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer39, {32, 128, 4, 2048}, Source::estimated, 40, kConfig78, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer39, {32, 128, 4, 16384}, Source::estimated, 40, kConfig75, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer39, {1, 64, 64, 512}, Source::estimated, 40, kConfig56, kKernels0, {3}, {kCode110}, kCompiler0},
  {kLayer39, {1, 64, 64, 16384}, Source::estimated, 40, kConfig67, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer39, {8, 512, 64, 512}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer39, {8, 512, 64, 16384}, Source::estimated, 40, kConfig51, kKernels0, {2}, {kCode114}, kCompiler0},
  {kLayer39, {32, 95, 64, 512}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode113, kCode108}, kCompiler0},
  {kLayer39, {32, 95, 64, 16384}, Source::estimated, 40, kConfig60, kKernels0, {2, 3}, {kCode114, kCode108}, kCompiler0},
  {kLayer39, {32, 543, 512, 512}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode113, kCode108}, kCompiler0},
  {kLayer39, {32, 543, 512, 16384}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode113, kCode108}, kCompiler0},
  {kLayer39, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer39, {1, 1024, 1024, 16384}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer39, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer39, {4, 4096, 1024, 16384}, Source::estimated, 40, kConfig51, kKernels0, {2}, {kCode114}, kCompiler0},
  {kLayer39, {32, 2079, 2048, 16384}, Source::estimated, 40, kConfig60, kKernels0, {2, 3}, {kCode114, kCode108}, kCompiler0},
  {kLayer39, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer40, {1, 1, 1, 1024}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode107}, kCompiler0},
  {kLayer40, {1, 1, 1, 4096}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode107}, kCompiler0},
  {kLayer40, {1, 1, 1, 16384}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode107}, kCompiler0},
  {kLayer40, {4, 4, 1, 1024}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer40, {4, 4, 1, 4096}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer40, {4, 4, 1, 16384}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer40, {32, 32, 1, 1024}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer40, {32, 32, 1, 4096}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer40, {32, 32, 1, 16384}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer40, {1, 4, 4, 2048}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode107}, kCompiler0},
  {kLayer40, {1, 4, 4, 16384}, Source::estimated, 40, kConfig79, kKernels0, {2}, {kCode109}, kCompiler0},
  {kLayer40, {32, 128, 4, 2048}, Source::estimated, 40, kConfig80, kKernels0, {6}, {kCode118}, kCompiler0},
  {kLayer40, {32, 128, 4, 16384}, Source::estimated, 40, kConfig77, kKernels0, {6}, {kCode117}, kCompiler0},
  {kLayer40, {1, 64, 64, 512}, Source::estimated, 40, kConfig56, kKernels0, {3}, {kCode110}, kCompiler0},
  {kLayer40, {1, 64, 64, 16384}, Source::estimated, 40, kConfig67, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer40, {8, 512, 64, 512}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer40, {8, 512, 64, 16384}, Source::estimated, 40, kConfig51, kKernels0, {2}, {kCode114}, kCompiler0},
  {kLayer40, {32, 95, 64, 512}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode113, kCode108}, kCompiler0},
  {kLayer40, {32, 95, 64, 16384}, Source::estimated, 40, kConfig60, kKernels0, {2, 3}, {kCode114, kCode108}, kCompiler0},
  {kLayer40, {32, 543, 512, 512}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode113, kCode108}, kCompiler0},
  {kLayer40, {32, 543, 512, 16384}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode113, kCode108}, kCompiler0},
  {kLayer40, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer40, {1, 1024, 1024, 16384}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer40, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer40, {4, 4096, 1024, 16384}, Source::estimated, 40, kConfig51, kKernels0, {2}, {kCode114}, kCompiler0},
  {kLayer40, {32, 2079, 2048, 16384}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode113, kCode108}, kCompiler0},
  {kLayer40, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer41, {1, 1, 1, 1024}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode107}, kCompiler0},
  {kLayer41, {1, 1, 1, 4096}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode107}, kCompiler0},
  {kLayer41, {1, 1, 1, 16384}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode107}, kCompiler0},
  {kLayer41, {4, 4, 1, 1024}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer41, {4, 4, 1, 4096}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer41, {4, 4, 1, 16384}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer41, {32, 32, 1, 1024}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer41, {32, 32, 1, 4096}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer41, {32, 32, 1, 16384}, Source::estimated, 40, kConfig35, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer41, {1, 4, 4, 2048}, Source::estimated, 40, kConfig82, kKernels0, {6}, {kCode129}, kCompiler0},
  {kLayer41, {1, 4, 4, 16384}, Source::estimated, 40, kConfig74, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer41, {32, 128, 4, 2048}, Source::estimated, 40, kConfig78, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer41, {32, 128, 4, 16384}, Source::estimated, 40, kConfig75, kKernels0, {3}, {kCode116}, kCompiler0},
  {kLayer41, {1, 64, 64, 512}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer41, {1, 64, 64, 16384}, Source::estimated, 40, kConfig51, kKernels0, {2}, {kCode114}, kCompiler0},
  {kLayer41, {8, 512, 64, 512}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer41, {8, 512, 64, 16384}, Source::estimated, 40, kConfig51, kKernels0, {2}, {kCode114}, kCompiler0},
  {kLayer41, {32, 95, 64, 512}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode113, kCode108}, kCompiler0},
  {kLayer41, {32, 95, 64, 16384}, Source::estimated, 40, kConfig60, kKernels0, {2, 3}, {kCode114, kCode108}, kCompiler0},
  {kLayer41, {32, 543, 512, 512}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode113, kCode108}, kCompiler0},
  {kLayer41, {32, 543, 512, 16384}, Source::estimated, 40, kConfig39, kKernels0, {2, 3}, {kCode113, kCode108}, kCompiler0},
  {kLayer41, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer41, {1, 1024, 1024, 16384}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer41, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer41, {4, 4096, 1024, 16384}, Source::estimated, 40, kConfig51, kKernels0, {2}, {kCode114}, kCompiler0},
  {kLayer41, {32, 2079, 2048, 16384}, Source::estimated, 40, kConfig60, kKernels0, {2, 3}, {kCode114, kCode108}, kCompiler0},
  {kLayer41, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig40, kKernels0, {2}, {kCode113}, kCompiler0},
  {kLayer42, {1, 1, 1, 512}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode130}, kCompiler0},
  {kLayer42, {1, 1, 1, 4096}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode130}, kCompiler0},
  {kLayer42, {1, 1, 1, 32768}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode130}, kCompiler0},
  {kLayer42, {1, 16, 16, 512}, Source::estimated, 40, kConfig83, kKernels0, {3}, {kCode131}, kCompiler0},
  {kLayer42, {1, 16, 16, 4096}, Source::estimated, 40, kConfig84, kKernels0, {3}, {kCode131}, kCompiler0},
  {kLayer42, {1, 16, 16, 32768}, Source::estimated, 40, kConfig84, kKernels0, {3}, {kCode131}, kCompiler0},
  {kLayer42, {1, 512, 512, 512}, Source::estimated, 40, kConfig85, kKernels0, {3}, {kCode132}, kCompiler0},
  {kLayer42, {1, 512, 512, 4096}, Source::estimated, 40, kConfig86, kKernels0, {1}, {kCode133}, kCompiler0},
  {kLayer42, {1, 512, 512, 32768}, Source::estimated, 40, kConfig86, kKernels0, {1}, {kCode133}, kCompiler0},
  {kLayer43, {1, 1, 1, 512}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode130}, kCompiler0},
  {kLayer43, {1, 1, 1, 4096}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode130}, kCompiler0},
  {kLayer43, {1, 1, 1, 32768}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode130}, kCompiler0},
  {kLayer43, {1, 16, 16, 512}, Source::estimated, 40, kConfig83, kKernels0, {3}, {kCode131}, kCompiler0},
  {kLayer43, {1, 16, 16, 4096}, Source::estimated, 40, kConfig87, kKernels0, {4}, {kCode134}, kCompiler0},
  {kLayer43, {1, 16, 16, 32768}, Source::estimated, 40, kConfig87, kKernels0, {4}, {kCode134}, kCompiler0},
  {kLayer43, {1, 512, 512, 512}, Source::estimated, 40, kConfig85, kKernels0, {3}, {kCode132}, kCompiler0},
  {kLayer43, {1, 512, 512, 4096}, Source::estimated, 40, kConfig86, kKernels0, {1}, {kCode133}, kCompiler0},
  {kLayer43, {1, 512, 512, 32768}, Source::estimated, 40, kConfig86, kKernels0, {1}, {kCode133}, kCompiler0},
  {kLayer44, {1, 1, 1, 512}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode130}, kCompiler0},
  {kLayer44, {1, 1, 1, 4096}, Source::estimated, 40, kConfig23, kKernels0, {6}, {kCode130}, kCompiler0},
  {kLayer44, {1, 1, 1, 32768}, Source::estimated, 40, kConfig23, kKernels0, {6}, {kCode130}, kCompiler0},
  {kLayer44, {1, 16, 16, 512}, Source::estimated, 40, kConfig88, kKernels0, {3}, {kCode132}, kCompiler0},
  {kLayer44, {1, 16, 16, 4096}, Source::estimated, 40, kConfig89, kKernels0, {3}, {kCode132}, kCompiler0},
  {kLayer44, {1, 16, 16, 32768}, Source::estimated, 40, kConfig89, kKernels0, {3}, {kCode132}, kCompiler0},
  {kLayer44, {1, 512, 512, 512}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer44, {1, 512, 512, 4096}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer44, {1, 512, 512, 32768}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer45, {1, 1, 1, 512}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode130}, kCompiler0},
  {kLayer45, {1, 1, 1, 4096}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode130}, kCompiler0},
  {kLayer45, {1, 1, 1, 16384}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode130}, kCompiler0},
  {kLayer45, {1, 1, 1, 65536}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode130}, kCompiler0},
  {kLayer45, {1, 4, 4, 512}, Source::estimated, 40, kConfig34, kKernels0, {3}, {kCode136}, kCompiler0},
  {kLayer45, {1, 4, 4, 4096}, Source::estimated, 40, kConfig52, kKernels0, {3}, {kCode136}, kCompiler0},
  {kLayer45, {1, 4, 4, 16384}, Source::estimated, 40, kConfig52, kKernels0, {3}, {kCode136}, kCompiler0},
  {kLayer45, {1, 4, 4, 65536}, Source::estimated, 40, kConfig52, kKernels0, {3}, {kCode136}, kCompiler0},
  {kLayer45, {1, 16, 16, 512}, Source::estimated, 40, kConfig83, kKernels0, {3}, {kCode131}, kCompiler0},
  {kLayer45, {1, 16, 16, 4096}, Source::estimated, 40, kConfig91, kKernels0, {4}, {kCode134}, kCompiler0},
  {kLayer45, {1, 16, 16, 16384}, Source::estimated, 40, kConfig91, kKernels0, {4}, {kCode134}, kCompiler0},
  {kLayer45, {1, 16, 16, 65536}, Source::estimated, 40, kConfig87, kKernels0, {4}, {kCode134}, kCompiler0},
  {kLayer45, {1, 128, 128, 512}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer45, {1, 128, 128, 4096}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer45, {1, 128, 128, 16384}, Source::estimated, 40, kConfig86, kKernels0, {1}, {kCode133}, kCompiler0},
  {kLayer45, {1, 128, 128, 65536}, Source::estimated, 40, kConfig92, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer45, {1, 512, 512, 512}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer45, {1, 512, 512, 4096}, Source::estimated, 40, kConfig86, kKernels0, {1}, {kCode133}, kCompiler0},
  {kLayer45, {1, 512, 512, 16384}, Source::estimated, 40, kConfig86, kKernels0, {1}, {kCode133}, kCompiler0},
  {kLayer45, {1, 512, 512, 65536}, Source::estimated, 40, kConfig86, kKernels0, {1}, {kCode133}, kCompiler0},
  {kLayer46, {1, 1, 1, 512}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode130}, kCompiler0},
  {kLayer46, {1, 1, 1, 4096}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode130}, kCompiler0},
  {kLayer46, {1, 1, 1, 32768}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode130}, kCompiler0},
  {kLayer46, {1, 16, 16, 512}, Source::estimated, 40, kConfig83, kKernels0, {3}, {kCode131}, kCompiler0},
  {kLayer46, {1, 16, 16, 4096}, Source::estimated, 40, kConfig93, kKernels0, {3}, {kCode132}, kCompiler0},
  {kLayer46, {1, 16, 16, 32768}, Source::estimated, 40, kConfig93, kKernels0, {3}, {kCode132}, kCompiler0},
  {kLayer46, {1, 512, 512, 512}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer46, {1, 512, 512, 4096}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer46, {1, 512, 512, 32768}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer47, {1, 1, 1, 512}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode130}, kCompiler0},
  {kLayer47, {1, 1, 1, 4096}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode130}, kCompiler0},
  {kLayer47, {1, 1, 1, 32768}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode130}, kCompiler0},
  {kLayer47, {1, 16, 16, 512}, Source::estimated, 40, kConfig83, kKernels0, {3}, {kCode131}, kCompiler0},
  {kLayer47, {1, 16, 16, 4096}, Source::estimated, 40, kConfig93, kKernels0, {3}, {kCode132}, kCompiler0},
  {kLayer47, {1, 16, 16, 32768}, Source::estimated, 40, kConfig93, kKernels0, {3}, {kCode132}, kCompiler0},
  {kLayer47, {1, 512, 512, 512}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer47, {1, 512, 512, 4096}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer47, {1, 512, 512, 32768}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer48, {1, 1, 1, 512}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode130}, kCompiler0},
  {kLayer48, {1, 1, 1, 4096}, Source::estimated, 40, kConfig23, kKernels0, {6}, {kCode130}, kCompiler0},
  {kLayer48, {1, 1, 1, 32768}, Source::estimated, 40, kConfig23, kKernels0, {6}, {kCode130}, kCompiler0},
  {kLayer48, {1, 16, 16, 512}, Source::estimated, 40, kConfig85, kKernels0, {3}, {kCode132}, kCompiler0},
  {kLayer48, {1, 16, 16, 4096}, Source::estimated, 40, kConfig93, kKernels0, {3}, {kCode132}, kCompiler0},
  {kLayer48, {1, 16, 16, 32768}, Source::estimated, 40, kConfig93, kKernels0, {3}, {kCode132}, kCompiler0},
  {kLayer48, {1, 512, 512, 512}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer48, {1, 512, 512, 4096}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer48, {1, 512, 512, 32768}, Source::estimated, 40, kConfig86, kKernels0, {1}, {kCode133}, kCompiler0},
  {kLayer49, {1, 1, 1, 512}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode130}, kCompiler0},
  {kLayer49, {1, 1, 1, 4096}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode130}, kCompiler0},
  {kLayer49, {1, 1, 1, 16384}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode130}, kCompiler0},
  {kLayer49, {1, 1, 1, 65536}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode130}, kCompiler0},
  {kLayer49, {1, 4, 4, 512}, Source::estimated, 40, kConfig34, kKernels0, {3}, {kCode136}, kCompiler0},
  {kLayer49, {1, 4, 4, 4096}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode136}, kCompiler0},
  {kLayer49, {1, 4, 4, 16384}, Source::estimated, 40, kConfig66, kKernels0, {3}, {kCode137}, kCompiler0},
  {kLayer49, {1, 4, 4, 65536}, Source::estimated, 40, kConfig66, kKernels0, {3}, {kCode137}, kCompiler0},
  {kLayer49, {1, 16, 16, 512}, Source::estimated, 40, kConfig85, kKernels0, {3}, {kCode132}, kCompiler0},
  {kLayer49, {1, 16, 16, 4096}, Source::estimated, 40, kConfig93, kKernels0, {3}, {kCode132}, kCompiler0},
  {kLayer49, {1, 16, 16, 16384}, Source::estimated, 40, kConfig93, kKernels0, {3}, {kCode132}, kCompiler0},
  {kLayer49, {1, 16, 16, 65536}, Source::estimated, 40, kConfig93, kKernels0, {3}, {kCode132}, kCompiler0},
  {kLayer49, {1, 128, 128, 512}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer49, {1, 128, 128, 4096}, Source::estimated, 40, kConfig86, kKernels0, {1}, {kCode133}, kCompiler0},
  {kLayer49, {1, 128, 128, 16384}, Source::estimated, 40, kConfig86, kKernels0, {1}, {kCode133}, kCompiler0},
  {kLayer49, {1, 128, 128, 65536}, Source::estimated, 40, kConfig86, kKernels0, {1}, {kCode133}, kCompiler0},
  {kLayer49, {1, 512, 512, 512}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer49, {1, 512, 512, 4096}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer49, {1, 512, 512, 16384}, Source::estimated, 40, kConfig86, kKernels0, {1}, {kCode133}, kCompiler0},
  {kLayer49, {1, 512, 512, 65536}, Source::estimated, 40, kConfig86, kKernels0, {1}, {kCode133}, kCompiler0},
  {kLayer50, {1, 1, 1, 512}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode130}, kCompiler0},
  {kLayer50, {1, 1, 1, 4096}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode130}, kCompiler0},
  {kLayer50, {1, 1, 1, 32768}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode130}, kCompiler0},
  {kLayer50, {1, 16, 16, 512}, Source::estimated, 40, kConfig85, kKernels0, {3}, {kCode132}, kCompiler0},
  {kLayer50, {1, 16, 16, 4096}, Source::estimated, 40, kConfig85, kKernels0, {3}, {kCode132}, kCompiler0},
  {kLayer50, {1, 16, 16, 32768}, Source::estimated, 40, kConfig93, kKernels0, {3}, {kCode132}, kCompiler0},
  {kLayer50, {1, 512, 512, 512}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer50, {1, 512, 512, 4096}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer50, {1, 512, 512, 32768}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer51, {1, 1, 1, 512}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode138}, kCompiler0},
  {kLayer51, {1, 1, 1, 4096}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode138}, kCompiler0},
  {kLayer51, {1, 1, 1, 32768}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode138}, kCompiler0},
  {kLayer51, {1, 16, 16, 512}, Source::estimated, 40, kConfig94, kKernels0, {3}, {kCode139}, kCompiler0},
  {kLayer51, {1, 16, 16, 4096}, Source::estimated, 40, kConfig63, kKernels0, {3}, {kCode139}, kCompiler0},
  {kLayer51, {1, 16, 16, 32768}, Source::estimated, 40, kConfig63, kKernels0, {3}, {kCode139}, kCompiler0},
  {kLayer51, {1, 512, 512, 512}, Source::estimated, 40, kConfig85, kKernels0, {3}, {kCode140}, kCompiler0},
  {kLayer51, {1, 512, 512, 4096}, Source::estimated, 40, kConfig86, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer51, {1, 512, 512, 32768}, Source::estimated, 40, kConfig86, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer52, {1, 1, 1, 512}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode138}, kCompiler0},
  {kLayer52, {1, 1, 1, 4096}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode138}, kCompiler0},
  {kLayer52, {1, 1, 1, 32768}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode138}, kCompiler0},
  {kLayer52, {1, 16, 16, 512}, Source::estimated, 40, kConfig95, kKernels0, {3}, {kCode142}, kCompiler0},
  {kLayer52, {1, 16, 16, 4096}, Source::estimated, 40, kConfig69, kKernels0, {3}, {kCode142}, kCompiler0},
  {kLayer52, {1, 16, 16, 32768}, Source::estimated, 40, kConfig69, kKernels0, {3}, {kCode142}, kCompiler0},
  {kLayer52, {1, 512, 512, 512}, Source::estimated, 40, kConfig85, kKernels0, {3}, {kCode140}, kCompiler0},
  {kLayer52, {1, 512, 512, 4096}, Source::estimated, 40, kConfig85, kKernels0, {3}, {kCode140}, kCompiler0},
  {kLayer52, {1, 512, 512, 32768}, Source::estimated, 40, kConfig96, kKernels0, {1}, {kCode143}, kCompiler0},
  {kLayer53, {1, 1, 1, 512}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode138}, kCompiler0},
  {kLayer53, {1, 1, 1, 4096}, Source::estimated, 40, kConfig23, kKernels0, {6}, {kCode138}, kCompiler0},
  {kLayer53, {1, 1, 1, 32768}, Source::estimated, 40, kConfig23, kKernels0, {6}, {kCode138}, kCompiler0},
  {kLayer53, {1, 16, 16, 512}, Source::estimated, 40, kConfig94, kKernels0, {3}, {kCode139}, kCompiler0},
  {kLayer53, {1, 16, 16, 4096}, Source::estimated, 40, kConfig89, kKernels0, {3}, {kCode140}, kCompiler0},
  {kLayer53, {1, 16, 16, 32768}, Source::estimated, 40, kConfig89, kKernels0, {3}, {kCode140}, kCompiler0},
  {kLayer53, {1, 512, 512, 512}, Source::estimated, 40, kConfig85, kKernels0, {3}, {kCode140}, kCompiler0},
  {kLayer53, {1, 512, 512, 4096}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode143}, kCompiler0},
  {kLayer53, {1, 512, 512, 32768}, Source::estimated, 40, kConfig96, kKernels0, {1}, {kCode143}, kCompiler0},
  {kLayer54, {1, 1, 1, 512}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode138}, kCompiler0},
  {kLayer54, {1, 1, 1, 4096}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode138}, kCompiler0},
  {kLayer54, {1, 1, 1, 16384}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode138}, kCompiler0},
  {kLayer54, {1, 1, 1, 65536}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode138}, kCompiler0},
  {kLayer54, {1, 4, 4, 512}, Source::estimated, 40, kConfig34, kKernels0, {3}, {kCode144}, kCompiler0},
  {kLayer54, {1, 4, 4, 4096}, Source::estimated, 40, kConfig52, kKernels0, {3}, {kCode144}, kCompiler0},
  {kLayer54, {1, 4, 4, 16384}, Source::estimated, 40, kConfig52, kKernels0, {3}, {kCode144}, kCompiler0},
  {kLayer54, {1, 4, 4, 65536}, Source::estimated, 40, kConfig52, kKernels0, {3}, {kCode144}, kCompiler0},
  {kLayer54, {1, 16, 16, 512}, Source::estimated, 40, kConfig97, kKernels0, {3}, {kCode145}, kCompiler0},
  {kLayer54, {1, 16, 16, 4096}, Source::estimated, 40, kConfig69, kKernels0, {3}, {kCode142}, kCompiler0},
  {kLayer54, {1, 16, 16, 16384}, Source::estimated, 40, kConfig69, kKernels0, {3}, {kCode142}, kCompiler0},
  {kLayer54, {1, 16, 16, 65536}, Source::estimated, 40, kConfig69, kKernels0, {3}, {kCode142}, kCompiler0},
  {kLayer54, {1, 128, 128, 512}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode143}, kCompiler0},
  {kLayer54, {1, 128, 128, 4096}, Source::estimated, 40, kConfig86, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer54, {1, 128, 128, 16384}, Source::estimated, 40, kConfig86, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer54, {1, 128, 128, 65536}, Source::estimated, 40, kConfig92, kKernels0, {1}, {kCode143}, kCompiler0},
  {kLayer54, {1, 512, 512, 512}, Source::estimated, 40, kConfig85, kKernels0, {3}, {kCode140}, kCompiler0},
  {kLayer54, {1, 512, 512, 4096}, Source::estimated, 40, kConfig86, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer54, {1, 512, 512, 16384}, Source::estimated, 40, kConfig86, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer54, {1, 512, 512, 65536}, Source::estimated, 40, kConfig86, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer55, {1, 1, 1, 512}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode138}, kCompiler0},
  {kLayer55, {1, 1, 1, 4096}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode138}, kCompiler0},
  {kLayer55, {1, 1, 1, 32768}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode138}, kCompiler0},
  {kLayer55, {1, 16, 16, 512}, Source::estimated, 40, kConfig54, kKernels0, {3}, {kCode145}, kCompiler0},
  {kLayer55, {1, 16, 16, 4096}, Source::estimated, 40, kConfig93, kKernels0, {3}, {kCode140}, kCompiler0},
  {kLayer55, {1, 16, 16, 32768}, Source::estimated, 40, kConfig93, kKernels0, {3}, {kCode140}, kCompiler0},
  {kLayer55, {1, 512, 512, 512}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode143}, kCompiler0},
  {kLayer55, {1, 512, 512, 4096}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode143}, kCompiler0},
  {kLayer55, {1, 512, 512, 32768}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode143}, kCompiler0},
  {kLayer56, {1, 1, 1, 512}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode138}, kCompiler0},
  {kLayer56, {1, 1, 1, 4096}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode138}, kCompiler0},
  {kLayer56, {1, 1, 1, 32768}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode138}, kCompiler0},
  {kLayer56, {1, 16, 16, 512}, Source::estimated, 40, kConfig54, kKernels0, {3}, {kCode145}, kCompiler0},
  {kLayer56, {1, 16, 16, 4096}, Source::estimated, 40, kConfig93, kKernels0, {3}, {kCode140}, kCompiler0},
  {kLayer56, {1, 16, 16, 32768}, Source::estimated, 40, kConfig93, kKernels0, {3}, {kCode140}, kCompiler0},
  {kLayer56, {1, 512, 512, 512}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode143}, kCompiler0},
  {kLayer56, {1, 512, 512, 4096}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode143}, kCompiler0},
  {kLayer56, {1, 512, 512, 32768}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode143}, kCompiler0},
  {kLayer57, {1, 1, 1, 512}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode138}, kCompiler0},
  {kLayer57, {1, 1, 1, 4096}, Source::estimated, 40, kConfig23, kKernels0, {6}, {kCode138}, kCompiler0},
  {kLayer57, {1, 1, 1, 32768}, Source::estimated, 40, kConfig23, kKernels0, {6}, {kCode138}, kCompiler0},
  {kLayer57, {1, 16, 16, 512}, Source::estimated, 40, kConfig54, kKernels0, {3}, {kCode145}, kCompiler0},
  {kLayer57, {1, 16, 16, 4096}, Source::estimated, 40, kConfig93, kKernels0, {3}, {kCode140}, kCompiler0},
  {kLayer57, {1, 16, 16, 32768}, Source::estimated, 40, kConfig93, kKernels0, {3}, {kCode140}, kCompiler0},
  {kLayer57, {1, 512, 512, 512}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode143}, kCompiler0},
  {kLayer57, {1, 512, 512, 4096}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode143}, kCompiler0},
  {kLayer57, {1, 512, 512, 32768}, Source::estimated, 40, kConfig86, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer58, {1, 1, 1, 512}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode138}, kCompiler0},
  {kLayer58, {1, 1, 1, 4096}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode138}, kCompiler0},
  {kLayer58, {1, 1, 1, 16384}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode138}, kCompiler0},
  {kLayer58, {1, 1, 1, 65536}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode138}, kCompiler0},
  {kLayer58, {1, 4, 4, 512}, Source::estimated, 40, kConfig34, kKernels0, {3}, {kCode144}, kCompiler0},
  {kLayer58, {1, 4, 4, 4096}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode144}, kCompiler0},
  {kLayer58, {1, 4, 4, 16384}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode144}, kCompiler0},
  {kLayer58, {1, 4, 4, 65536}, Source::estimated, 40, kConfig98, kKernels0, {3}, {kCode139}, kCompiler0},
  {kLayer58, {1, 16, 16, 512}, Source::estimated, 40, kConfig54, kKernels0, {3}, {kCode145}, kCompiler0},
  {kLayer58, {1, 16, 16, 4096}, Source::estimated, 40, kConfig93, kKernels0, {3}, {kCode140}, kCompiler0},
  {kLayer58, {1, 16, 16, 16384}, Source::estimated, 40, kConfig93, kKernels0, {3}, {kCode140}, kCompiler0},
  {kLayer58, {1, 16, 16, 65536}, Source::estimated, 40, kConfig93, kKernels0, {3}, {kCode140}, kCompiler0},
  {kLayer58, {1, 128, 128, 512}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode143}, kCompiler0},
  {kLayer58, {1, 128, 128, 4096}, Source::estimated, 40, kConfig86, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer58, {1, 128, 128, 16384}, Source::estimated, 40, kConfig86, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer58, {1, 128, 128, 65536}, Source::estimated, 40, kConfig86, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer58, {1, 512, 512, 512}, Source::estimated, 40, kConfig85, kKernels0, {3}, {kCode140}, kCompiler0},
  {kLayer58, {1, 512, 512, 4096}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode143}, kCompiler0},
  {kLayer58, {1, 512, 512, 16384}, Source::estimated, 40, kConfig86, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer58, {1, 512, 512, 65536}, Source::estimated, 40, kConfig86, kKernels0, {1}, {kCode141}, kCompiler0},
  {kLayer59, {1, 1, 1, 512}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode138}, kCompiler0},
  {kLayer59, {1, 1, 1, 4096}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode138}, kCompiler0},
  {kLayer59, {1, 1, 1, 32768}, Source::estimated, 40, kConfig0, kKernels0, {6}, {kCode138}, kCompiler0},
  {kLayer59, {1, 16, 16, 512}, Source::estimated, 40, kConfig58, kKernels0, {3}, {kCode139}, kCompiler0},
  {kLayer59, {1, 16, 16, 4096}, Source::estimated, 40, kConfig99, kKernels0, {3}, {kCode146}, kCompiler0},
  {kLayer59, {1, 16, 16, 32768}, Source::estimated, 40, kConfig100, kKernels0, {3}, {kCode145}, kCompiler0},
  {kLayer59, {1, 512, 512, 512}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode143}, kCompiler0},
  {kLayer59, {1, 512, 512, 4096}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode143}, kCompiler0},
  {kLayer59, {1, 512, 512, 32768}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode143}, kCompiler0},
  {kLayer60, {1, 1, 1, 512}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer60, {1, 1, 1, 4096}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer60, {1, 1, 1, 32768}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer60, {1, 16, 16, 512}, Source::estimated, 40, kConfig94, kKernels0, {3}, {kCode148}, kCompiler0},
  {kLayer60, {1, 16, 16, 4096}, Source::estimated, 40, kConfig63, kKernels0, {3}, {kCode148}, kCompiler0},
  {kLayer60, {1, 16, 16, 32768}, Source::estimated, 40, kConfig63, kKernels0, {3}, {kCode148}, kCompiler0},
  {kLayer60, {1, 512, 512, 512}, Source::estimated, 40, kConfig85, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer60, {1, 512, 512, 4096}, Source::estimated, 40, kConfig86, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer60, {1, 512, 512, 32768}, Source::estimated, 40, kConfig86, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer61, {1, 1, 1, 512}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer61, {1, 1, 1, 4096}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer61, {1, 1, 1, 32768}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer61, {1, 16, 16, 512}, Source::estimated, 40, kConfig97, kKernels0, {3}, {kCode151}, kCompiler0},
  {kLayer61, {1, 16, 16, 4096}, Source::estimated, 40, kConfig69, kKernels0, {3}, {kCode152}, kCompiler0},
  {kLayer61, {1, 16, 16, 32768}, Source::estimated, 40, kConfig69, kKernels0, {3}, {kCode152}, kCompiler0},
  {kLayer61, {1, 512, 512, 512}, Source::estimated, 40, kConfig85, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer61, {1, 512, 512, 4096}, Source::estimated, 40, kConfig85, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer61, {1, 512, 512, 32768}, Source::estimated, 40, kConfig96, kKernels0, {1}, {kCode153}, kCompiler0},
  {kLayer62, {1, 1, 1, 512}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer62, {1, 1, 1, 4096}, Source::estimated, 40, kConfig52, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer62, {1, 1, 1, 32768}, Source::estimated, 40, kConfig52, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer62, {1, 16, 16, 512}, Source::estimated, 40, kConfig97, kKernels0, {3}, {kCode151}, kCompiler0},
  {kLayer62, {1, 16, 16, 4096}, Source::estimated, 40, kConfig89, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer62, {1, 16, 16, 32768}, Source::estimated, 40, kConfig89, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer62, {1, 512, 512, 512}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode153}, kCompiler0},
  {kLayer62, {1, 512, 512, 4096}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode153}, kCompiler0},
  {kLayer62, {1, 512, 512, 32768}, Source::estimated, 40, kConfig96, kKernels0, {1}, {kCode153}, kCompiler0},
  {kLayer63, {1, 1, 1, 512}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer63, {1, 1, 1, 4096}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer63, {1, 1, 1, 16384}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer63, {1, 1, 1, 65536}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer63, {1, 4, 4, 512}, Source::estimated, 40, kConfig34, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer63, {1, 4, 4, 4096}, Source::estimated, 40, kConfig52, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer63, {1, 4, 4, 16384}, Source::estimated, 40, kConfig52, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer63, {1, 4, 4, 65536}, Source::estimated, 40, kConfig52, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer63, {1, 16, 16, 512}, Source::estimated, 40, kConfig97, kKernels0, {3}, {kCode151}, kCompiler0},
  {kLayer63, {1, 16, 16, 4096}, Source::estimated, 40, kConfig69, kKernels0, {3}, {kCode152}, kCompiler0},
  {kLayer63, {1, 16, 16, 16384}, Source::estimated, 40, kConfig69, kKernels0, {3}, {kCode152}, kCompiler0},
  {kLayer63, {1, 16, 16, 65536}, Source::estimated, 40, kConfig69, kKernels0, {3}, {kCode152}, kCompiler0},
  {kLayer63, {1, 128, 128, 512}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode153}, kCompiler0},
  {kLayer63, {1, 128, 128, 4096}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode153}, kCompiler0},
  {kLayer63, {1, 128, 128, 16384}, Source::estimated, 40, kConfig86, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer63, {1, 128, 128, 65536}, Source::estimated, 40, kConfig92, kKernels0, {1}, {kCode153}, kCompiler0},
  {kLayer63, {1, 512, 512, 512}, Source::estimated, 40, kConfig85, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer63, {1, 512, 512, 4096}, Source::estimated, 40, kConfig86, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer63, {1, 512, 512, 16384}, Source::estimated, 40, kConfig86, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer63, {1, 512, 512, 65536}, Source::estimated, 40, kConfig86, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer64, {1, 1, 1, 512}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer64, {1, 1, 1, 4096}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer64, {1, 1, 1, 32768}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer64, {1, 16, 16, 512}, Source::estimated, 40, kConfig54, kKernels0, {3}, {kCode151}, kCompiler0},
  {kLayer64, {1, 16, 16, 4096}, Source::estimated, 40, kConfig93, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer64, {1, 16, 16, 32768}, Source::estimated, 40, kConfig93, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer64, {1, 512, 512, 512}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode153}, kCompiler0},
  {kLayer64, {1, 512, 512, 4096}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode153}, kCompiler0},
  {kLayer64, {1, 512, 512, 32768}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode153}, kCompiler0},
  {kLayer65, {1, 1, 1, 512}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer65, {1, 1, 1, 4096}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer65, {1, 1, 1, 32768}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer65, {1, 16, 16, 512}, Source::estimated, 40, kConfig54, kKernels0, {3}, {kCode151}, kCompiler0},
  {kLayer65, {1, 16, 16, 4096}, Source::estimated, 40, kConfig93, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer65, {1, 16, 16, 32768}, Source::estimated, 40, kConfig93, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer65, {1, 512, 512, 512}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode153}, kCompiler0},
  {kLayer65, {1, 512, 512, 4096}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode153}, kCompiler0},
  {kLayer65, {1, 512, 512, 32768}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode153}, kCompiler0},
  {kLayer66, {1, 1, 1, 512}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer66, {1, 1, 1, 4096}, Source::estimated, 40, kConfig52, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer66, {1, 1, 1, 32768}, Source::estimated, 40, kConfig52, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer66, {1, 16, 16, 512}, Source::estimated, 40, kConfig54, kKernels0, {3}, {kCode151}, kCompiler0},
  {kLayer66, {1, 16, 16, 4096}, Source::estimated, 40, kConfig93, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer66, {1, 16, 16, 32768}, Source::estimated, 40, kConfig93, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer66, {1, 512, 512, 512}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode153}, kCompiler0},
  {kLayer66, {1, 512, 512, 4096}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode153}, kCompiler0},
  {kLayer66, {1, 512, 512, 32768}, Source::estimated, 40, kConfig86, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer67, {1, 1, 1, 512}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer67, {1, 1, 1, 4096}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer67, {1, 1, 1, 16384}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer67, {1, 1, 1, 65536}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer67, {1, 4, 4, 512}, Source::estimated, 40, kConfig34, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer67, {1, 4, 4, 4096}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer67, {1, 4, 4, 16384}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer67, {1, 4, 4, 65536}, Source::estimated, 40, kConfig98, kKernels0, {3}, {kCode148}, kCompiler0},
  {kLayer67, {1, 16, 16, 512}, Source::estimated, 40, kConfig54, kKernels0, {3}, {kCode151}, kCompiler0},
  {kLayer67, {1, 16, 16, 4096}, Source::estimated, 40, kConfig93, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer67, {1, 16, 16, 16384}, Source::estimated, 40, kConfig93, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer67, {1, 16, 16, 65536}, Source::estimated, 40, kConfig93, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer67, {1, 128, 128, 512}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode153}, kCompiler0},
  {kLayer67, {1, 128, 128, 4096}, Source::estimated, 40, kConfig86, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer67, {1, 128, 128, 16384}, Source::estimated, 40, kConfig86, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer67, {1, 128, 128, 65536}, Source::estimated, 40, kConfig86, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer67, {1, 512, 512, 512}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode153}, kCompiler0},
  {kLayer67, {1, 512, 512, 4096}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode153}, kCompiler0},
  {kLayer67, {1, 512, 512, 16384}, Source::estimated, 40, kConfig86, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer67, {1, 512, 512, 65536}, Source::estimated, 40, kConfig86, kKernels0, {1}, {kCode150}, kCompiler0},
  {kLayer68, {1, 1, 1, 512}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer68, {1, 1, 1, 4096}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer68, {1, 1, 1, 32768}, Source::estimated, 40, kConfig53, kKernels0, {3}, {kCode147}, kCompiler0},
  {kLayer68, {1, 16, 16, 512}, Source::estimated, 40, kConfig85, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer68, {1, 16, 16, 4096}, Source::estimated, 40, kConfig99, kKernels0, {3}, {kCode154}, kCompiler0},
  {kLayer68, {1, 16, 16, 32768}, Source::estimated, 40, kConfig100, kKernels0, {3}, {kCode151}, kCompiler0},
  {kLayer68, {1, 512, 512, 512}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode153}, kCompiler0},
  {kLayer68, {1, 512, 512, 4096}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode153}, kCompiler0},
  {kLayer68, {1, 512, 512, 32768}, Source::estimated, 40, kConfig90, kKernels0, {1}, {kCode153}, kCompiler0},
  {kLayer69, {1, 64, 64, 512}, Source::estimated, 40, kConfig101, kKernels0, {2}, {kCode155}, kCompiler0},
  {kLayer69, {1, 64, 64, 16384}, Source::estimated, 40, kConfig102, kKernels0, {2}, {kCode156}, kCompiler0},
  {kLayer69, {8, 512, 64, 512}, Source::estimated, 40, kConfig101, kKernels0, {2}, {kCode155}, kCompiler0},
  {kLayer69, {8, 512, 64, 16384}, Source::estimated, 40, kConfig102, kKernels0, {2}, {kCode156}, kCompiler0},
  {kLayer69, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig103, kKernels0, {2}, {kCode157}, kCompiler0},
  {kLayer69, {1, 1024, 1024, 16384}, Source::estimated, 40, kConfig104, kKernels0, {2}, {kCode158}, kCompiler0},
  {kLayer69, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig103, kKernels0, {2}, {kCode157}, kCompiler0},
  {kLayer69, {4, 4096, 1024, 16384}, Source::estimated, 40, kConfig105, kKernels0, {2}, {kCode159}, kCompiler0},
  {kLayer69, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig103, kKernels0, {2}, {kCode157}, kCompiler0},
  {kLayer70, {1, 1, 1, 1024}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode160}, kCompiler0},
  {kLayer70, {1, 1, 1, 4096}, Source::estimated, 40, kConfig107, kKernels0, {2}, {kCode160}, kCompiler0},
  {kLayer70, {1, 1, 1, 16384}, Source::estimated, 40, kConfig107, kKernels0, {2}, {kCode160}, kCompiler0},
  {kLayer70, {4, 4, 1, 1024}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode161}, kCompiler0},
  {kLayer70, {4, 4, 1, 4096}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode161}, kCompiler0},
  {kLayer70, {4, 4, 1, 16384}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode161}, kCompiler0},
  {kLayer70, {32, 32, 1, 1024}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode161}, kCompiler0},
  {kLayer70, {32, 32, 1, 4096}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode161}, kCompiler0},
  {kLayer70, {32, 32, 1, 16384}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode161}, kCompiler0},
  {kLayer70, {1, 4, 4, 2048}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode160}, kCompiler0},
  {kLayer70, {1, 4, 4, 16384}, Source::estimated, 40, kConfig109, kKernels0, {2}, {kCode162}, kCompiler0},
  {kLayer70, {32, 128, 4, 2048}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode161}, kCompiler0},
  {kLayer70, {32, 128, 4, 16384}, Source::estimated, 40, kConfig110, kKernels0, {2}, {kCode163}, kCompiler0},
  {kLayer70, {1, 64, 64, 512}, Source::estimated, 40, kConfig111, kKernels0, {2}, {kCode164}, kCompiler0},
  {kLayer70, {1, 64, 64, 16384}, Source::estimated, 40, kConfig112, kKernels0, {2}, {kCode165}, kCompiler0},
  {kLayer70, {8, 512, 64, 512}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode165}, kCompiler0},
  {kLayer70, {8, 512, 64, 16384}, Source::estimated, 40, kConfig114, kKernels0, {2}, {kCode166}, kCompiler0},
  {kLayer70, {32, 95, 64, 512}, Source::estimated, 40, kConfig115, kKernels0, {2}, {kCode167}, kCompiler0},
  {kLayer70, {32, 95, 64, 16384}, Source::estimated, 40, kConfig116, kKernels0, {2, 2}, {kCode164, kCode161}, kCompiler0},
  {kLayer70, {32, 543, 512, 512}, Source::estimated, 40, kConfig117, kKernels0, {2, 2}, {kCode165, kCode161}, kCompiler0},
  {kLayer70, {32, 543, 512, 16384}, Source::estimated, 40, kConfig117, kKernels0, {2, 2}, {kCode165, kCode161}, kCompiler0},
  {kLayer70, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode165}, kCompiler0},
  {kLayer70, {1, 1024, 1024, 16384}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode165}, kCompiler0},
  {kLayer70, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode165}, kCompiler0},
  {kLayer70, {4, 4096, 1024, 16384}, Source::estimated, 40, kConfig114, kKernels0, {2}, {kCode166}, kCompiler0},
  {kLayer70, {32, 2079, 2048, 16384}, Source::estimated, 40, kConfig117, kKernels0, {2, 2}, {kCode165, kCode161}, kCompiler0},
  {kLayer70, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode165}, kCompiler0},
  {kLayer71, {1, 1, 1, 1024}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode160}, kCompiler0},
  {kLayer71, {1, 1, 1, 4096}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode160}, kCompiler0},
  {kLayer71, {1, 1, 1, 16384}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode160}, kCompiler0},
  {kLayer71, {4, 4, 1, 1024}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode161}, kCompiler0},
  {kLayer71, {4, 4, 1, 4096}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode161}, kCompiler0},
  {kLayer71, {4, 4, 1, 16384}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode161}, kCompiler0},
  {kLayer71, {32, 32, 1, 1024}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode161}, kCompiler0},
  {kLayer71, {32, 32, 1, 4096}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode161}, kCompiler0},
  {kLayer71, {32, 32, 1, 16384}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode161}, kCompiler0},
  {kLayer71, {1, 4, 4, 2048}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode160}, kCompiler0},
  {kLayer71, {1, 4, 4, 16384}, Source::estimated, 40, kConfig107, kKernels0, {2}, {kCode160}, kCompiler0},
  {kLayer71, {32, 128, 4, 2048}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode161}, kCompiler0},
  {kLayer71, {32, 128, 4, 16384}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode161}, kCompiler0},
  {kLayer71, {1, 64, 64, 512}, Source::estimated, 40, kConfig111, kKernels0, {2}, {kCode164}, kCompiler0},
  {kLayer71, {1, 64, 64, 16384}, Source::estimated, 40, kConfig118, kKernels0, {1}, {kCode168}, kCompiler0},
  {kLayer71, {8, 512, 64, 512}, Source::estimated, 40, kConfig111, kKernels0, {2}, {kCode164}, kCompiler0},
  {kLayer71, {8, 512, 64, 16384}, Source::estimated, 40, kConfig118, kKernels0, {1}, {kCode168}, kCompiler0},
  {kLayer71, {32, 95, 64, 512}, Source::estimated, 40, kConfig115, kKernels0, {2}, {kCode167}, kCompiler0},
  {kLayer71, {32, 95, 64, 16384}, Source::estimated, 40, kConfig116, kKernels0, {2, 2}, {kCode164, kCode161}, kCompiler0},
  {kLayer71, {32, 543, 512, 512}, Source::estimated, 40, kConfig117, kKernels0, {2, 2}, {kCode165, kCode161}, kCompiler0},
  {kLayer71, {32, 543, 512, 16384}, Source::estimated, 40, kConfig119, kKernels0, {2, 2}, {kCode166, kCode161}, kCompiler0},
  {kLayer71, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode165}, kCompiler0},
  {kLayer71, {1, 1024, 1024, 16384}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode165}, kCompiler0},
  {kLayer71, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode165}, kCompiler0},
  {kLayer71, {4, 4096, 1024, 16384}, Source::estimated, 40, kConfig114, kKernels0, {2}, {kCode166}, kCompiler0},
  {kLayer71, {32, 2079, 2048, 16384}, Source::estimated, 40, kConfig117, kKernels0, {2, 2}, {kCode165, kCode161}, kCompiler0},
  {kLayer71, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode165}, kCompiler0},
  {kLayer72, {1, 1, 1, 1024}, Source::estimated, 40, kConfig120, kKernels0, {2}, {kCode160}, kCompiler0},
  {kLayer72, {1, 1, 1, 4096}, Source::estimated, 40, kConfig120, kKernels0, {2}, {kCode160}, kCompiler0},
  {kLayer72, {1, 1, 1, 16384}, Source::estimated, 40, kConfig120, kKernels0, {2}, {kCode160}, kCompiler0},
  {kLayer72, {4, 4, 1, 1024}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode161}, kCompiler0},
  {kLayer72, {4, 4, 1, 4096}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode161}, kCompiler0},
  {kLayer72, {4, 4, 1, 16384}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode161}, kCompiler0},
  {kLayer72, {32, 32, 1, 1024}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode161}, kCompiler0},
  {kLayer72, {32, 32, 1, 4096}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode161}, kCompiler0},
  {kLayer72, {32, 32, 1, 16384}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode161}, kCompiler0},
  {kLayer72, {1, 4, 4, 2048}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode160}, kCompiler0},
  {kLayer72, {1, 4, 4, 16384}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode160}, kCompiler0},
  {kLayer72, {32, 128, 4, 2048}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode161}, kCompiler0},
  {kLayer72, {32, 128, 4, 16384}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode161}, kCompiler0},
  {kLayer72, {1, 64, 64, 512}, Source::estimated, 40, kConfig111, kKernels0, {2}, {kCode164}, kCompiler0},
  {kLayer72, {1, 64, 64, 16384}, Source::estimated, 40, kConfig118, kKernels0, {1}, {kCode168}, kCompiler0},
  {kLayer72, {8, 512, 64, 512}, Source::estimated, 40, kConfig111, kKernels0, {2}, {kCode164}, kCompiler0},
  {kLayer72, {8, 512, 64, 16384}, Source::estimated, 40, kConfig118, kKernels0, {1}, {kCode168}, kCompiler0},
  {kLayer72, {32, 95, 64, 512}, Source::estimated, 40, kConfig115, kKernels0, {2}, {kCode167}, kCompiler0},
  {kLayer72, {32, 95, 64, 16384}, Source::estimated, 40, kConfig116, kKernels0, {2, 2}, {kCode164, kCode161}, kCompiler0},
  {kLayer72, {32, 543, 512, 512}, Source::estimated, 40, kConfig117, kKernels0, {2, 2}, {kCode165, kCode161}, kCompiler0},
  {kLayer72, {32, 543, 512, 16384}, Source::estimated, 40, kConfig119, kKernels0, {2, 2}, {kCode166, kCode161}, kCompiler0},
  {kLayer72, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode165}, kCompiler0},
  {kLayer72, {1, 1024, 1024, 16384}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode165}, kCompiler0},
  {kLayer72, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode165}, kCompiler0},
  {kLayer72, {4, 4096, 1024, 16384}, Source::estimated, 40, kConfig114, kKernels0, {2}, {kCode166}, kCompiler0},
  {kLayer72, {32, 2079, 2048, 16384}, Source::estimated, 40, kConfig117, kKernels0, {2, 2}, {kCode165, kCode161}, kCompiler0},
  {kLayer72, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode165}, kCompiler0},
  {kLayer73, {1, 1, 1, 1024}, Source::estimated, 40, kConfig120, kKernels0, {2}, {kCode169}, kCompiler0},
  {kLayer73, {1, 1, 1, 4096}, Source::estimated, 40, kConfig120, kKernels0, {2}, {kCode169}, kCompiler0},
  {kLayer73, {4, 4, 1, 1024}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode170}, kCompiler0},
  {kLayer73, {4, 4, 1, 4096}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode170}, kCompiler0},
  {kLayer73, {32, 32, 1, 1024}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode170}, kCompiler0},
  {kLayer73, {32, 32, 1, 4096}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode170}, kCompiler0},
  {kLayer73, {1, 4, 4, 2048}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode169}, kCompiler0},
  {kLayer73, {1, 4, 4, 8192}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode169}, kCompiler0},
  {kLayer73, {32, 128, 4, 2048}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode170}, kCompiler0},
  {kLayer73, {32, 128, 4, 8192}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode170}, kCompiler0},
  {kLayer73, {1, 64, 64, 512}, Source::estimated, 40, kConfig111, kKernels0, {2}, {kCode171}, kCompiler0},
  {kLayer73, {1, 64, 64, 8192}, Source::estimated, 40, kConfig118, kKernels0, {1}, {kCode172}, kCompiler0},
  {kLayer73, {8, 512, 64, 512}, Source::estimated, 40, kConfig111, kKernels0, {2}, {kCode171}, kCompiler0},
  {kLayer73, {8, 512, 64, 8192}, Source::estimated, 40, kConfig118, kKernels0, {1}, {kCode172}, kCompiler0},
  {kLayer73, {32, 95, 64, 512}, Source::estimated, 40, kConfig115, kKernels0, {2}, {kCode173}, kCompiler0},
  {kLayer73, {32, 95, 64, 8192}, Source::estimated, 40, kConfig116, kKernels0, {2, 2}, {kCode171, kCode170}, kCompiler0},
  {kLayer73, {32, 543, 512, 512}, Source::estimated, 40, kConfig117, kKernels0, {2, 2}, {kCode174, kCode170}, kCompiler0},
  {kLayer73, {32, 543, 512, 8192}, Source::estimated, 40, kConfig119, kKernels0, {2, 2}, {kCode175, kCode170}, kCompiler0},
  {kLayer73, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode174}, kCompiler0},
  {kLayer73, {1, 1024, 1024, 8192}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode174}, kCompiler0},
  {kLayer73, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode174}, kCompiler0},
  {kLayer73, {4, 4096, 1024, 8192}, Source::estimated, 40, kConfig114, kKernels0, {2}, {kCode175}, kCompiler0},
  {kLayer73, {32, 2079, 2048, 8192}, Source::estimated, 40, kConfig117, kKernels0, {2, 2}, {kCode174, kCode170}, kCompiler0},
  {kLayer73, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode174}, kCompiler0},
  {kLayer74, {1, 64, 64, 512}, Source::estimated, 40, kConfig111, kKernels0, {2}, {kCode176}, kCompiler0},
  {kLayer74, {1, 64, 64, 16384}, Source::estimated, 40, kConfig121, kKernels0, {2}, {kCode177}, kCompiler0},
  {kLayer74, {8, 512, 64, 512}, Source::estimated, 40, kConfig111, kKernels0, {2}, {kCode176}, kCompiler0},
  {kLayer74, {8, 512, 64, 16384}, Source::estimated, 40, kConfig121, kKernels0, {2}, {kCode177}, kCompiler0},
  {kLayer74, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode178}, kCompiler0},
  {kLayer74, {1, 1024, 1024, 16384}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode178}, kCompiler0},
  {kLayer74, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode178}, kCompiler0},
  {kLayer74, {4, 4096, 1024, 16384}, Source::estimated, 40, kConfig114, kKernels0, {2}, {kCode179}, kCompiler0},
  {kLayer74, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode178}, kCompiler0},
  {kLayer75, {1, 1, 1, 1024}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode160}, kCompiler0},
  {kLayer75, {1, 1, 1, 4096}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode160}, kCompiler0},
  {kLayer75, {1, 1, 1, 16384}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode160}, kCompiler0},
  {kLayer75, {4, 4, 1, 1024}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode161}, kCompiler0},
  {kLayer75, {4, 4, 1, 4096}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode161}, kCompiler0},
  {kLayer75, {4, 4, 1, 16384}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode161}, kCompiler0},
  {kLayer75, {32, 32, 1, 1024}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode161}, kCompiler0},
  {kLayer75, {32, 32, 1, 4096}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode161}, kCompiler0},
  {kLayer75, {32, 32, 1, 16384}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode161}, kCompiler0},
  {kLayer75, {1, 4, 4, 2048}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode160}, kCompiler0},
  {kLayer75, {1, 4, 4, 16384}, Source::estimated, 40, kConfig122, kKernels0, {2}, {kCode162}, kCompiler0},
  {kLayer75, {32, 128, 4, 2048}, Source::estimated, 40, kConfig123, kKernels0, {2}, {kCode162}, kCompiler0},
  {kLayer75, {32, 128, 4, 16384}, Source::estimated, 40, kConfig110, kKernels0, {2}, {kCode163}, kCompiler0},
  {kLayer75, {1, 64, 64, 512}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode165}, kCompiler0},
  {kLayer75, {1, 64, 64, 16384}, Source::estimated, 40, kConfig124, kKernels0, {2}, {kCode165}, kCompiler0},
  {kLayer75, {8, 512, 64, 512}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode165}, kCompiler0},
  {kLayer75, {8, 512, 64, 16384}, Source::estimated, 40, kConfig114, kKernels0, {2}, {kCode166}, kCompiler0},
  {kLayer75, {32, 95, 64, 512}, Source::estimated, 40, kConfig117, kKernels0, {2, 2}, {kCode165, kCode161}, kCompiler0},
  {kLayer75, {32, 95, 64, 16384}, Source::estimated, 40, kConfig119, kKernels0, {2, 2}, {kCode166, kCode161}, kCompiler0},
  {kLayer75, {32, 543, 512, 512}, Source::estimated, 40, kConfig117, kKernels0, {2, 2}, {kCode165, kCode161}, kCompiler0},
  {kLayer75, {32, 543, 512, 16384}, Source::estimated, 40, kConfig119, kKernels0, {2, 2}, {kCode166, kCode161}, kCompiler0},
  {kLayer75, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode165}, kCompiler0},
  {kLayer75, {1, 1024, 1024, 16384}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode165}, kCompiler0},
  {kLayer75, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode165}, kCompiler0},
  {kLayer75, {4, 4096, 1024, 16384}, Source::estimated, 40, kConfig114, kKernels0, {2}, {kCode166}, kCompiler0},
  {kLayer75, {32, 2079, 2048, 16384}, Source::estimated, 40, kConfig117, kKernels0, {2, 2}, {kCode165, kCode161}, kCompiler0},
  {kLayer75, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode165}, kCompiler0},
  {kLayer76, {1, 1, 1, 1024}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode160}, kCompiler0},
  {kLayer76, {1, 1, 1, 4096}, Source::estimated, 40, kConfig107, kKernels0, {2}, {kCode160}, kCompiler0},
  {kLayer76, {1, 1, 1, 16384}, Source::estimated, 40, kConfig107, kKernels0, {2}, {kCode160}, kCompiler0},
  {kLayer76, {4, 4, 1, 1024}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode161}, kCompiler0},
  {kLayer76, {4, 4, 1, 4096}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode161}, kCompiler0},
  {kLayer76, {4, 4, 1, 16384}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode161}, kCompiler0},
  {kLayer76, {32, 32, 1, 1024}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode161}, kCompiler0},
  {kLayer76, {32, 32, 1, 4096}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode161}, kCompiler0},
  {kLayer76, {32, 32, 1, 16384}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode161}, kCompiler0},
  {kLayer76, {1, 4, 4, 2048}, Source::estimated, 40, kConfig125, kKernels0, {2}, {kCode164}, kCompiler0},
  {kLayer76, {1, 4, 4, 16384}, Source::estimated, 40, kConfig125, kKernels0, {2}, {kCode164}, kCompiler0},
  {kLayer76, {32, 128, 4, 2048}, Source::estimated, 40, kConfig111, kKernels0, {2}, {kCode164}, kCompiler0},
  {kLayer76, {32, 128, 4, 16384}, Source::estimated, 40, kConfig121, kKernels0, {2}, {kCode180}, kCompiler0},
  {kLayer76, {1, 64, 64, 512}, Source::estimated, 40, kConfig111, kKernels0, {2}, {kCode164}, kCompiler0},
  {kLayer76, {1, 64, 64, 16384}, Source::estimated, 40, kConfig126, kKernels0, {2}, {kCode165}, kCompiler0},
  {kLayer76, {8, 512, 64, 512}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode165}, kCompiler0},
  {kLayer76, {8, 512, 64, 16384}, Source::estimated, 40, kConfig114, kKernels0, {2}, {kCode166}, kCompiler0},
  {kLayer76, {32, 95, 64, 512}, Source::estimated, 40, kConfig117, kKernels0, {2, 2}, {kCode165, kCode161}, kCompiler0},
  {kLayer76, {32, 95, 64, 16384}, Source::estimated, 40, kConfig119, kKernels0, {2, 2}, {kCode166, kCode161}, kCompiler0},
  {kLayer76, {32, 543, 512, 512}, Source::estimated, 40, kConfig117, kKernels0, {2, 2}, {kCode165, kCode161}, kCompiler0},
  {kLayer76, {32, 543, 512, 16384}, Source::estimated, 40, kConfig117, kKernels0, {2, 2}, {kCode165, kCode161}, kCompiler0},
  {kLayer76, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode165}, kCompiler0},
  {kLayer76, {1, 1024, 1024, 16384}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode165}, kCompiler0},
  {kLayer76, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode165}, kCompiler0},
  {kLayer76, {4, 4096, 1024, 16384}, Source::estimated, 40, kConfig114, kKernels0, {2}, {kCode166}, kCompiler0},
  {kLayer76, {32, 2079, 2048, 16384}, Source::estimated, 40, kConfig119, kKernels0, {2, 2}, {kCode166, kCode161}, kCompiler0},
  {kLayer76, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode165}, kCompiler0},
  {kLayer77, {1, 1, 1, 1024}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode181}, kCompiler0},
  {kLayer77, {1, 1, 1, 4096}, Source::estimated, 40, kConfig107, kKernels0, {2}, {kCode181}, kCompiler0},
  {kLayer77, {1, 1, 1, 16384}, Source::estimated, 40, kConfig107, kKernels0, {2}, {kCode181}, kCompiler0},
  {kLayer77, {4, 4, 1, 1024}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode182}, kCompiler0},
  {kLayer77, {4, 4, 1, 4096}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode182}, kCompiler0},
  {kLayer77, {4, 4, 1, 16384}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode182}, kCompiler0},
  {kLayer77, {32, 32, 1, 1024}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode182}, kCompiler0},
  {kLayer77, {32, 32, 1, 4096}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode182}, kCompiler0},
  {kLayer77, {32, 32, 1, 16384}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode182}, kCompiler0},
  {kLayer77, {1, 4, 4, 2048}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode181}, kCompiler0},
  {kLayer77, {1, 4, 4, 16384}, Source::estimated, 40, kConfig127, kKernels0, {2}, {kCode183}, kCompiler0},
  {kLayer77, {32, 128, 4, 2048}, Source::estimated, 40, kConfig128, kKernels0, {2}, {kCode184}, kCompiler0},
  {kLayer77, {32, 128, 4, 16384}, Source::estimated, 40, kConfig128, kKernels0, {2}, {kCode184}, kCompiler0},
  {kLayer77, {1, 64, 64, 512}, Source::estimated, 40, kConfig129, kKernels0, {2}, {kCode183}, kCompiler0},
  {kLayer77, {1, 64, 64, 16384}, Source::estimated, 40, kConfig124, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer77, {8, 512, 64, 512}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer77, {8, 512, 64, 16384}, Source::estimated, 40, kConfig114, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer77, {32, 95, 64, 512}, Source::estimated, 40, kConfig129, kKernels0, {2}, {kCode183}, kCompiler0},
  {kLayer77, {32, 95, 64, 16384}, Source::estimated, 40, kConfig121, kKernels0, {2}, {kCode187}, kCompiler0},
  {kLayer77, {32, 543, 512, 512}, Source::estimated, 40, kConfig117, kKernels0, {2, 2}, {kCode185, kCode182}, kCompiler0},
  {kLayer77, {32, 543, 512, 16384}, Source::estimated, 40, kConfig117, kKernels0, {2, 2}, {kCode185, kCode182}, kCompiler0},
  {kLayer77, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer77, {1, 1024, 1024, 16384}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer77, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer77, {4, 4096, 1024, 16384}, Source::estimated, 40, kConfig114, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer77, {32, 2079, 2048, 16384}, Source::estimated, 40, kConfig119, kKernels0, {2, 2}, {kCode186, kCode182}, kCompiler0},
  {kLayer77, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer78, {1, 1, 1, 1024}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode181}, kCompiler0},
  {kLayer78, {1, 1, 1, 4096}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode181}, kCompiler0},
  {kLayer78, {1, 1, 1, 16384}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode181}, kCompiler0},
  {kLayer78, {4, 4, 1, 1024}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode182}, kCompiler0},
  {kLayer78, {4, 4, 1, 4096}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode182}, kCompiler0},
  {kLayer78, {4, 4, 1, 16384}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode182}, kCompiler0},
  {kLayer78, {32, 32, 1, 1024}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode182}, kCompiler0},
  {kLayer78, {32, 32, 1, 4096}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode182}, kCompiler0},
  {kLayer78, {32, 32, 1, 16384}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode182}, kCompiler0},
  {kLayer78, {1, 4, 4, 2048}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode181}, kCompiler0},
  {kLayer78, {1, 4, 4, 16384}, Source::estimated, 40, kConfig107, kKernels0, {2}, {kCode181}, kCompiler0},
  {kLayer78, {32, 128, 4, 2048}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode182}, kCompiler0},
  {kLayer78, {32, 128, 4, 16384}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode182}, kCompiler0},
  {kLayer78, {1, 64, 64, 512}, Source::estimated, 40, kConfig129, kKernels0, {2}, {kCode183}, kCompiler0},
  {kLayer78, {1, 64, 64, 16384}, Source::estimated, 40, kConfig121, kKernels0, {2}, {kCode187}, kCompiler0},
  {kLayer78, {8, 512, 64, 512}, Source::estimated, 40, kConfig111, kKernels0, {2}, {kCode188}, kCompiler0},
  {kLayer78, {8, 512, 64, 16384}, Source::estimated, 40, kConfig121, kKernels0, {2}, {kCode187}, kCompiler0},
  {kLayer78, {32, 95, 64, 512}, Source::estimated, 40, kConfig129, kKernels0, {2}, {kCode183}, kCompiler0},
  {kLayer78, {32, 95, 64, 16384}, Source::estimated, 40, kConfig121, kKernels0, {2}, {kCode187}, kCompiler0},
  {kLayer78, {32, 543, 512, 512}, Source::estimated, 40, kConfig117, kKernels0, {2, 2}, {kCode185, kCode182}, kCompiler0},
  {kLayer78, {32, 543, 512, 16384}, Source::estimated, 40, kConfig119, kKernels0, {2, 2}, {kCode186, kCode182}, kCompiler0},
  {kLayer78, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer78, {1, 1024, 1024, 16384}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer78, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer78, {4, 4096, 1024, 16384}, Source::estimated, 40, kConfig114, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer78, {32, 2079, 2048, 16384}, Source::estimated, 40, kConfig117, kKernels0, {2, 2}, {kCode185, kCode182}, kCompiler0},
  {kLayer78, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer79, {1, 1, 1, 1024}, Source::estimated, 40, kConfig120, kKernels0, {2}, {kCode181}, kCompiler0},
  {kLayer79, {1, 1, 1, 4096}, Source::estimated, 40, kConfig120, kKernels0, {2}, {kCode181}, kCompiler0},
  {kLayer79, {1, 1, 1, 16384}, Source::estimated, 40, kConfig120, kKernels0, {2}, {kCode181}, kCompiler0},
  {kLayer79, {4, 4, 1, 1024}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode182}, kCompiler0},
  {kLayer79, {4, 4, 1, 4096}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode182}, kCompiler0},
  {kLayer79, {4, 4, 1, 16384}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode182}, kCompiler0},
  {kLayer79, {32, 32, 1, 1024}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode182}, kCompiler0},
  {kLayer79, {32, 32, 1, 4096}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode182}, kCompiler0},
  {kLayer79, {32, 32, 1, 16384}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode182}, kCompiler0},
  {kLayer79, {1, 4, 4, 2048}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode181}, kCompiler0},
  {kLayer79, {1, 4, 4, 16384}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode181}, kCompiler0},
  {kLayer79, {32, 128, 4, 2048}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode182}, kCompiler0},
  {kLayer79, {32, 128, 4, 16384}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode182}, kCompiler0},
  {kLayer79, {1, 64, 64, 512}, Source::estimated, 40, kConfig129, kKernels0, {2}, {kCode183}, kCompiler0},
  {kLayer79, {1, 64, 64, 16384}, Source::estimated, 40, kConfig121, kKernels0, {2}, {kCode187}, kCompiler0},
  {kLayer79, {8, 512, 64, 512}, Source::estimated, 40, kConfig111, kKernels0, {2}, {kCode188}, kCompiler0},
  {kLayer79, {8, 512, 64, 16384}, Source::estimated, 40, kConfig121, kKernels0, {2}, {kCode187}, kCompiler0},
  {kLayer79, {32, 95, 64, 512}, Source::estimated, 40, kConfig129, kKernels0, {2}, {kCode183}, kCompiler0},
  {kLayer79, {32, 95, 64, 16384}, Source::estimated, 40, kConfig116, kKernels0, {2, 2}, {kCode188, kCode182}, kCompiler0},
  {kLayer79, {32, 543, 512, 512}, Source::estimated, 40, kConfig117, kKernels0, {2, 2}, {kCode185, kCode182}, kCompiler0},
  {kLayer79, {32, 543, 512, 16384}, Source::estimated, 40, kConfig119, kKernels0, {2, 2}, {kCode186, kCode182}, kCompiler0},
  {kLayer79, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer79, {1, 1024, 1024, 16384}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer79, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer79, {4, 4096, 1024, 16384}, Source::estimated, 40, kConfig114, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer79, {32, 2079, 2048, 16384}, Source::estimated, 40, kConfig117, kKernels0, {2, 2}, {kCode185, kCode182}, kCompiler0},
  {kLayer79, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer80, {1, 1, 1, 1024}, Source::estimated, 40, kConfig120, kKernels0, {2}, {kCode189}, kCompiler0},
  {kLayer80, {1, 1, 1, 4096}, Source::estimated, 40, kConfig120, kKernels0, {2}, {kCode189}, kCompiler0},
  {kLayer80, {4, 4, 1, 1024}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer80, {4, 4, 1, 4096}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer80, {32, 32, 1, 1024}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer80, {32, 32, 1, 4096}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer80, {1, 4, 4, 2048}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode189}, kCompiler0},
  {kLayer80, {1, 4, 4, 8192}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode189}, kCompiler0},
  {kLayer80, {32, 128, 4, 2048}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer80, {32, 128, 4, 8192}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer80, {1, 64, 64, 512}, Source::estimated, 40, kConfig129, kKernels0, {2}, {kCode191}, kCompiler0},
  {kLayer80, {1, 64, 64, 8192}, Source::estimated, 40, kConfig121, kKernels0, {2}, {kCode192}, kCompiler0},
  {kLayer80, {8, 512, 64, 512}, Source::estimated, 40, kConfig111, kKernels0, {2}, {kCode193}, kCompiler0},
  {kLayer80, {8, 512, 64, 8192}, Source::estimated, 40, kConfig121, kKernels0, {2}, {kCode192}, kCompiler0},
  {kLayer80, {32, 95, 64, 512}, Source::estimated, 40, kConfig129, kKernels0, {2}, {kCode191}, kCompiler0},
  {kLayer80, {32, 95, 64, 8192}, Source::estimated, 40, kConfig116, kKernels0, {2, 2}, {kCode193, kCode190}, kCompiler0},
  {kLayer80, {32, 543, 512, 512}, Source::estimated, 40, kConfig117, kKernels0, {2, 2}, {kCode194, kCode190}, kCompiler0},
  {kLayer80, {32, 543, 512, 8192}, Source::estimated, 40, kConfig119, kKernels0, {2, 2}, {kCode195, kCode190}, kCompiler0},
  {kLayer80, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode194}, kCompiler0},
  {kLayer80, {1, 1024, 1024, 8192}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode194}, kCompiler0},
  {kLayer80, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode194}, kCompiler0},
  {kLayer80, {4, 4096, 1024, 8192}, Source::estimated, 40, kConfig114, kKernels0, {2}, {kCode195}, kCompiler0},
  {kLayer80, {32, 2079, 2048, 8192}, Source::estimated, 40, kConfig117, kKernels0, {2, 2}, {kCode194, kCode190}, kCompiler0},
  {kLayer80, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode194}, kCompiler0},
  {kLayer81, {1, 1, 1, 1024}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode181}, kCompiler0},
  {kLayer81, {1, 1, 1, 4096}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode181}, kCompiler0},
  {kLayer81, {1, 1, 1, 16384}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode181}, kCompiler0},
  {kLayer81, {4, 4, 1, 1024}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode182}, kCompiler0},
  {kLayer81, {4, 4, 1, 4096}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode182}, kCompiler0},
  {kLayer81, {4, 4, 1, 16384}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode182}, kCompiler0},
  {kLayer81, {32, 32, 1, 1024}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode182}, kCompiler0},
  {kLayer81, {32, 32, 1, 4096}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode182}, kCompiler0},
  {kLayer81, {32, 32, 1, 16384}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode182}, kCompiler0},
  {kLayer81, {1, 4, 4, 2048}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode181}, kCompiler0},
  {kLayer81, {1, 4, 4, 16384}, Source::estimated, 40, kConfig127, kKernels0, {2}, {kCode183}, kCompiler0},
  {kLayer81, {32, 128, 4, 2048}, Source::estimated, 40, kConfig128, kKernels0, {2}, {kCode184}, kCompiler0},
  {kLayer81, {32, 128, 4, 16384}, Source::estimated, 40, kConfig128, kKernels0, {2}, {kCode184}, kCompiler0},
  {kLayer81, {1, 64, 64, 512}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer81, {1, 64, 64, 16384}, Source::estimated, 40, kConfig114, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer81, {8, 512, 64, 512}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer81, {8, 512, 64, 16384}, Source::estimated, 40, kConfig114, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer81, {32, 95, 64, 512}, Source::estimated, 40, kConfig117, kKernels0, {2, 2}, {kCode185, kCode182}, kCompiler0},
  {kLayer81, {32, 95, 64, 16384}, Source::estimated, 40, kConfig119, kKernels0, {2, 2}, {kCode186, kCode182}, kCompiler0},
  {kLayer81, {32, 543, 512, 512}, Source::estimated, 40, kConfig117, kKernels0, {2, 2}, {kCode185, kCode182}, kCompiler0},
  {kLayer81, {32, 543, 512, 16384}, Source::estimated, 40, kConfig117, kKernels0, {2, 2}, {kCode185, kCode182}, kCompiler0},
  {kLayer81, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer81, {1, 1024, 1024, 16384}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer81, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer81, {4, 4096, 1024, 16384}, Source::estimated, 40, kConfig114, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer81, {32, 2079, 2048, 16384}, Source::estimated, 40, kConfig117, kKernels0, {2, 2}, {kCode185, kCode182}, kCompiler0},
  {kLayer81, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer82, {1, 1, 1, 1024}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode181}, kCompiler0},
  {kLayer82, {1, 1, 1, 4096}, Source::estimated, 40, kConfig107, kKernels0, {2}, {kCode181}, kCompiler0},
  {kLayer82, {1, 1, 1, 16384}, Source::estimated, 40, kConfig107, kKernels0, {2}, {kCode181}, kCompiler0},
  {kLayer82, {4, 4, 1, 1024}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode182}, kCompiler0},
  {kLayer82, {4, 4, 1, 4096}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode182}, kCompiler0},
  {kLayer82, {4, 4, 1, 16384}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode182}, kCompiler0},
  {kLayer82, {32, 32, 1, 1024}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode182}, kCompiler0},
  {kLayer82, {32, 32, 1, 4096}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode182}, kCompiler0},
  {kLayer82, {32, 32, 1, 16384}, Source::estimated, 40, kConfig108, kKernels0, {2}, {kCode182}, kCompiler0},
  {kLayer82, {1, 4, 4, 2048}, Source::estimated, 40, kConfig125, kKernels0, {2}, {kCode188}, kCompiler0},
  {kLayer82, {1, 4, 4, 16384}, Source::estimated, 40, kConfig125, kKernels0, {2}, {kCode188}, kCompiler0},
  {kLayer82, {32, 128, 4, 2048}, Source::estimated, 40, kConfig121, kKernels0, {2}, {kCode187}, kCompiler0},
  {kLayer82, {32, 128, 4, 16384}, Source::estimated, 40, kConfig121, kKernels0, {2}, {kCode187}, kCompiler0},
  {kLayer82, {1, 64, 64, 512}, Source::estimated, 40, kConfig111, kKernels0, {2}, {kCode188}, kCompiler0},
  {kLayer82, {1, 64, 64, 16384}, Source::estimated, 40, kConfig126, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer82, {8, 512, 64, 512}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer82, {8, 512, 64, 16384}, Source::estimated, 40, kConfig114, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer82, {32, 95, 64, 512}, Source::estimated, 40, kConfig117, kKernels0, {2, 2}, {kCode185, kCode182}, kCompiler0},
  {kLayer82, {32, 95, 64, 16384}, Source::estimated, 40, kConfig119, kKernels0, {2, 2}, {kCode186, kCode182}, kCompiler0},
  {kLayer82, {32, 543, 512, 512}, Source::estimated, 40, kConfig117, kKernels0, {2, 2}, {kCode185, kCode182}, kCompiler0},
  {kLayer82, {32, 543, 512, 16384}, Source::estimated, 40, kConfig117, kKernels0, {2, 2}, {kCode185, kCode182}, kCompiler0},
  {kLayer82, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer82, {1, 1024, 1024, 16384}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer82, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer82, {4, 4096, 1024, 16384}, Source::estimated, 40, kConfig114, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer82, {32, 2079, 2048, 16384}, Source::estimated, 40, kConfig119, kKernels0, {2, 2}, {kCode186, kCode182}, kCompiler0},
  {kLayer82, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer83, {1, 1, 1, 512}, Source::estimated, 40, kConfig120, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer83, {1, 1, 1, 4096}, Source::estimated, 40, kConfig107, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer83, {1, 1, 1, 32768}, Source::estimated, 40, kConfig107, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer83, {1, 16, 16, 512}, Source::estimated, 40, kConfig130, kKernels0, {4}, {kCode197}, kCompiler0},
  {kLayer83, {1, 16, 16, 4096}, Source::estimated, 40, kConfig131, kKernels0, {3}, {kCode198}, kCompiler0},
  {kLayer83, {1, 16, 16, 32768}, Source::estimated, 40, kConfig131, kKernels0, {3}, {kCode198}, kCompiler0},
  {kLayer83, {1, 512, 512, 512}, Source::estimated, 40, kConfig103, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer83, {1, 512, 512, 4096}, Source::estimated, 40, kConfig105, kKernels0, {1}, {kCode200}, kCompiler0},
  {kLayer83, {1, 512, 512, 32768}, Source::estimated, 40, kConfig105, kKernels0, {1}, {kCode200}, kCompiler0},
  {kLayer84, {1, 1, 1, 512}, Source::estimated, 40, kConfig120, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer84, {1, 1, 1, 4096}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer84, {1, 1, 1, 32768}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer84, {1, 16, 16, 512}, Source::estimated, 40, kConfig130, kKernels0, {4}, {kCode197}, kCompiler0},
  {kLayer84, {1, 16, 16, 4096}, Source::estimated, 40, kConfig131, kKernels0, {3}, {kCode198}, kCompiler0},
  {kLayer84, {1, 16, 16, 32768}, Source::estimated, 40, kConfig131, kKernels0, {3}, {kCode198}, kCompiler0},
  {kLayer84, {1, 512, 512, 512}, Source::estimated, 40, kConfig103, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer84, {1, 512, 512, 4096}, Source::estimated, 40, kConfig105, kKernels0, {1}, {kCode200}, kCompiler0},
  {kLayer84, {1, 512, 512, 32768}, Source::estimated, 40, kConfig105, kKernels0, {1}, {kCode200}, kCompiler0},
  {kLayer85, {1, 1, 1, 1536}, Source::estimated, 40, kConfig120, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer85, {1, 1, 1, 8192}, Source::estimated, 40, kConfig120, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer85, {1, 1, 1, 65536}, Source::estimated, 40, kConfig120, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer85, {1, 8, 8, 1536}, Source::estimated, 40, kConfig120, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer85, {1, 8, 8, 8192}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer85, {1, 8, 8, 65536}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer85, {1, 512, 512, 1536}, Source::estimated, 40, kConfig103, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer85, {1, 512, 512, 8192}, Source::estimated, 40, kConfig105, kKernels0, {1}, {kCode200}, kCompiler0},
  {kLayer85, {1, 512, 512, 65536}, Source::estimated, 40, kConfig105, kKernels0, {1}, {kCode200}, kCompiler0},
  {kLayer86, {1, 1, 1, 512}, Source::estimated, 40, kConfig120, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer86, {1, 1, 1, 4096}, Source::estimated, 40, kConfig120, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer86, {1, 16, 16, 512}, Source::estimated, 40, kConfig130, kKernels0, {4}, {kCode202}, kCompiler0},
  {kLayer86, {1, 16, 16, 4096}, Source::estimated, 40, kConfig132, kKernels0, {4}, {kCode202}, kCompiler0},
  {kLayer86, {1, 512, 512, 512}, Source::estimated, 40, kConfig103, kKernels0, {1}, {kCode203}, kCompiler0},
  {kLayer86, {1, 512, 512, 4096}, Source::estimated, 40, kConfig105, kKernels0, {1}, {kCode204}, kCompiler0},
  {kLayer87, {1, 1, 1, 512}, Source::estimated, 40, kConfig120, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer87, {1, 1, 1, 4096}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer87, {1, 1, 1, 32768}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer87, {1, 16, 16, 512}, Source::estimated, 40, kConfig123, kKernels0, {2}, {kCode205}, kCompiler0},
  {kLayer87, {1, 16, 16, 4096}, Source::estimated, 40, kConfig133, kKernels0, {4}, {kCode197}, kCompiler0},
  {kLayer87, {1, 16, 16, 32768}, Source::estimated, 40, kConfig134, kKernels0, {3}, {kCode198}, kCompiler0},
  {kLayer87, {1, 512, 512, 512}, Source::estimated, 40, kConfig103, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer87, {1, 512, 512, 4096}, Source::estimated, 40, kConfig103, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer87, {1, 512, 512, 32768}, Source::estimated, 40, kConfig103, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer88, {1, 1, 1, 512}, Source::estimated, 40, kConfig120, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer88, {1, 1, 1, 4096}, Source::estimated, 40, kConfig107, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer88, {1, 1, 1, 32768}, Source::estimated, 40, kConfig107, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer88, {1, 16, 16, 512}, Source::estimated, 40, kConfig123, kKernels0, {2}, {kCode205}, kCompiler0},
  {kLayer88, {1, 16, 16, 4096}, Source::estimated, 40, kConfig134, kKernels0, {3}, {kCode198}, kCompiler0},
  {kLayer88, {1, 16, 16, 32768}, Source::estimated, 40, kConfig134, kKernels0, {3}, {kCode198}, kCompiler0},
  {kLayer88, {1, 512, 512, 512}, Source::estimated, 40, kConfig103, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer88, {1, 512, 512, 4096}, Source::estimated, 40, kConfig103, kKernels0, {1}, {kCode199}, kCompiler0},
  {kLayer88, {1, 512, 512, 32768}, Source::estimated, 40, kConfig105, kKernels0, {1}, {kCode200}, kCompiler0},
  {kLayer89, {1, 1, 1, 512}, Source::estimated, 40, kConfig135, kKernels0, {2}, {kCode206}, kCompiler0},
  {kLayer89, {1, 1, 1, 4096}, Source::estimated, 40, kConfig107, kKernels0, {2}, {kCode206}, kCompiler0},
  {kLayer89, {1, 1, 1, 32768}, Source::estimated, 40, kConfig107, kKernels0, {2}, {kCode206}, kCompiler0},
  {kLayer89, {1, 16, 16, 512}, Source::estimated, 40, kConfig136, kKernels0, {2}, {kCode207}, kCompiler0},
  {kLayer89, {1, 16, 16, 4096}, Source::estimated, 40, kConfig125, kKernels0, {2}, {kCode208}, kCompiler0},
  {kLayer89, {1, 16, 16, 32768}, Source::estimated, 40, kConfig125, kKernels0, {2}, {kCode208}, kCompiler0},
  {kLayer89, {1, 512, 512, 512}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode209}, kCompiler0},
  {kLayer89, {1, 512, 512, 4096}, Source::estimated, 40, kConfig114, kKernels0, {2}, {kCode210}, kCompiler0},
  {kLayer89, {1, 512, 512, 32768}, Source::estimated, 40, kConfig114, kKernels0, {2}, {kCode210}, kCompiler0},
  {kLayer90, {1, 1, 1, 512}, Source::estimated, 40, kConfig120, kKernels0, {2}, {kCode206}, kCompiler0},
  {kLayer90, {1, 1, 1, 4096}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode206}, kCompiler0},
  {kLayer90, {1, 1, 1, 32768}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode206}, kCompiler0},
  {kLayer90, {1, 16, 16, 512}, Source::estimated, 40, kConfig136, kKernels0, {2}, {kCode207}, kCompiler0},
  {kLayer90, {1, 16, 16, 4096}, Source::estimated, 40, kConfig125, kKernels0, {2}, {kCode208}, kCompiler0},
  {kLayer90, {1, 16, 16, 32768}, Source::estimated, 40, kConfig125, kKernels0, {2}, {kCode208}, kCompiler0},
  {kLayer90, {1, 512, 512, 512}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode209}, kCompiler0},
  {kLayer90, {1, 512, 512, 4096}, Source::estimated, 40, kConfig114, kKernels0, {2}, {kCode210}, kCompiler0},
  {kLayer90, {1, 512, 512, 32768}, Source::estimated, 40, kConfig114, kKernels0, {2}, {kCode210}, kCompiler0},
  {kLayer91, {1, 1, 1, 1536}, Source::estimated, 40, kConfig120, kKernels0, {2}, {kCode206}, kCompiler0},
  {kLayer91, {1, 1, 1, 8192}, Source::estimated, 40, kConfig120, kKernels0, {2}, {kCode206}, kCompiler0},
  {kLayer91, {1, 1, 1, 65536}, Source::estimated, 40, kConfig120, kKernels0, {2}, {kCode206}, kCompiler0},
  {kLayer91, {1, 8, 8, 1536}, Source::estimated, 40, kConfig120, kKernels0, {2}, {kCode206}, kCompiler0},
  {kLayer91, {1, 8, 8, 8192}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode206}, kCompiler0},
  {kLayer91, {1, 8, 8, 65536}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode206}, kCompiler0},
  {kLayer91, {1, 512, 512, 1536}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode209}, kCompiler0},
  {kLayer91, {1, 512, 512, 8192}, Source::estimated, 40, kConfig114, kKernels0, {2}, {kCode210}, kCompiler0},
  {kLayer91, {1, 512, 512, 65536}, Source::estimated, 40, kConfig114, kKernels0, {2}, {kCode210}, kCompiler0},
  {kLayer92, {1, 1, 1, 512}, Source::estimated, 40, kConfig120, kKernels0, {2}, {kCode211}, kCompiler0},
  {kLayer92, {1, 1, 1, 4096}, Source::estimated, 40, kConfig120, kKernels0, {2}, {kCode211}, kCompiler0},
  {kLayer92, {1, 16, 16, 512}, Source::estimated, 40, kConfig136, kKernels0, {2}, {kCode212}, kCompiler0},
  {kLayer92, {1, 16, 16, 4096}, Source::estimated, 40, kConfig137, kKernels0, {2}, {kCode212}, kCompiler0},
  {kLayer92, {1, 512, 512, 512}, Source::estimated, 40, kConfig103, kKernels0, {1}, {kCode213}, kCompiler0},
  {kLayer92, {1, 512, 512, 4096}, Source::estimated, 40, kConfig105, kKernels0, {1}, {kCode214}, kCompiler0},
  {kLayer93, {1, 1, 1, 512}, Source::estimated, 40, kConfig120, kKernels0, {2}, {kCode206}, kCompiler0},
  {kLayer93, {1, 1, 1, 4096}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode206}, kCompiler0},
  {kLayer93, {1, 1, 1, 32768}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode206}, kCompiler0},
  {kLayer93, {1, 16, 16, 512}, Source::estimated, 40, kConfig138, kKernels0, {4}, {kCode215}, kCompiler0},
  {kLayer93, {1, 16, 16, 4096}, Source::estimated, 40, kConfig139, kKernels0, {2}, {kCode208}, kCompiler0},
  {kLayer93, {1, 16, 16, 32768}, Source::estimated, 40, kConfig139, kKernels0, {2}, {kCode208}, kCompiler0},
  {kLayer93, {1, 512, 512, 512}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode209}, kCompiler0},
  {kLayer93, {1, 512, 512, 4096}, Source::estimated, 40, kConfig114, kKernels0, {2}, {kCode210}, kCompiler0},
  {kLayer93, {1, 512, 512, 32768}, Source::estimated, 40, kConfig114, kKernels0, {2}, {kCode210}, kCompiler0},
  {kLayer94, {1, 1, 1, 512}, Source::estimated, 40, kConfig120, kKernels0, {2}, {kCode206}, kCompiler0},
  {kLayer94, {1, 1, 1, 4096}, Source::estimated, 40, kConfig107, kKernels0, {2}, {kCode206}, kCompiler0},
  {kLayer94, {1, 1, 1, 32768}, Source::estimated, 40, kConfig107, kKernels0, {2}, {kCode206}, kCompiler0},
  {kLayer94, {1, 16, 16, 512}, Source::estimated, 40, kConfig140, kKernels0, {2}, {kCode208}, kCompiler0},
  {kLayer94, {1, 16, 16, 4096}, Source::estimated, 40, kConfig139, kKernels0, {2}, {kCode208}, kCompiler0},
  {kLayer94, {1, 16, 16, 32768}, Source::estimated, 40, kConfig139, kKernels0, {2}, {kCode208}, kCompiler0},
  {kLayer94, {1, 512, 512, 512}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode209}, kCompiler0},
  {kLayer94, {1, 512, 512, 4096}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode209}, kCompiler0},
  {kLayer94, {1, 512, 512, 32768}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode209}, kCompiler0},
  {kLayer95, {1, 1, 1, 512}, Source::estimated, 40, kConfig135, kKernels0, {2}, {kCode216}, kCompiler0},
  {kLayer95, {1, 1, 1, 4096}, Source::estimated, 40, kConfig107, kKernels0, {2}, {kCode216}, kCompiler0},
  {kLayer95, {1, 1, 1, 32768}, Source::estimated, 40, kConfig107, kKernels0, {2}, {kCode216}, kCompiler0},
  {kLayer95, {1, 16, 16, 512}, Source::estimated, 40, kConfig136, kKernels0, {2}, {kCode217}, kCompiler0},
  {kLayer95, {1, 16, 16, 4096}, Source::estimated, 40, kConfig125, kKernels0, {2}, {kCode218}, kCompiler0},
  {kLayer95, {1, 16, 16, 32768}, Source::estimated, 40, kConfig125, kKernels0, {2}, {kCode218}, kCompiler0},
  {kLayer95, {1, 512, 512, 512}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode219}, kCompiler0},
  {kLayer95, {1, 512, 512, 4096}, Source::estimated, 40, kConfig114, kKernels0, {2}, {kCode220}, kCompiler0},
  {kLayer95, {1, 512, 512, 32768}, Source::estimated, 40, kConfig114, kKernels0, {2}, {kCode220}, kCompiler0},
  {kLayer96, {1, 1, 1, 512}, Source::estimated, 40, kConfig120, kKernels0, {2}, {kCode216}, kCompiler0},
  {kLayer96, {1, 1, 1, 4096}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode216}, kCompiler0},
  {kLayer96, {1, 1, 1, 32768}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode216}, kCompiler0},
  {kLayer96, {1, 16, 16, 512}, Source::estimated, 40, kConfig136, kKernels0, {2}, {kCode217}, kCompiler0},
  {kLayer96, {1, 16, 16, 4096}, Source::estimated, 40, kConfig139, kKernels0, {2}, {kCode218}, kCompiler0},
  {kLayer96, {1, 16, 16, 32768}, Source::estimated, 40, kConfig125, kKernels0, {2}, {kCode218}, kCompiler0},
  {kLayer96, {1, 512, 512, 512}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode219}, kCompiler0},
  {kLayer96, {1, 512, 512, 4096}, Source::estimated, 40, kConfig114, kKernels0, {2}, {kCode220}, kCompiler0},
  {kLayer96, {1, 512, 512, 32768}, Source::estimated, 40, kConfig114, kKernels0, {2}, {kCode220}, kCompiler0},
  {kLayer97, {1, 1, 1, 1536}, Source::estimated, 40, kConfig120, kKernels0, {2}, {kCode216}, kCompiler0},
  {kLayer97, {1, 1, 1, 8192}, Source::estimated, 40, kConfig120, kKernels0, {2}, {kCode216}, kCompiler0},
  {kLayer97, {1, 1, 1, 65536}, Source::estimated, 40, kConfig120, kKernels0, {2}, {kCode216}, kCompiler0},
  {kLayer97, {1, 8, 8, 1536}, Source::estimated, 40, kConfig120, kKernels0, {2}, {kCode216}, kCompiler0},
  {kLayer97, {1, 8, 8, 8192}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode216}, kCompiler0},
  {kLayer97, {1, 8, 8, 65536}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode216}, kCompiler0},
  {kLayer97, {1, 512, 512, 1536}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode219}, kCompiler0},
  {kLayer97, {1, 512, 512, 8192}, Source::estimated, 40, kConfig114, kKernels0, {2}, {kCode220}, kCompiler0},
  {kLayer97, {1, 512, 512, 65536}, Source::estimated, 40, kConfig114, kKernels0, {2}, {kCode220}, kCompiler0},
  {kLayer98, {1, 1, 1, 512}, Source::estimated, 40, kConfig120, kKernels0, {2}, {kCode221}, kCompiler0},
  {kLayer98, {1, 1, 1, 4096}, Source::estimated, 40, kConfig120, kKernels0, {2}, {kCode221}, kCompiler0},
  {kLayer98, {1, 16, 16, 512}, Source::estimated, 40, kConfig136, kKernels0, {2}, {kCode222}, kCompiler0},
  {kLayer98, {1, 16, 16, 4096}, Source::estimated, 40, kConfig137, kKernels0, {2}, {kCode222}, kCompiler0},
  {kLayer98, {1, 512, 512, 512}, Source::estimated, 40, kConfig103, kKernels0, {1}, {kCode223}, kCompiler0},
  {kLayer98, {1, 512, 512, 4096}, Source::estimated, 40, kConfig105, kKernels0, {1}, {kCode224}, kCompiler0},
  {kLayer99, {1, 1, 1, 512}, Source::estimated, 40, kConfig120, kKernels0, {2}, {kCode216}, kCompiler0},
  {kLayer99, {1, 1, 1, 4096}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode216}, kCompiler0},
  {kLayer99, {1, 1, 1, 32768}, Source::estimated, 40, kConfig106, kKernels0, {2}, {kCode216}, kCompiler0},
  {kLayer99, {1, 16, 16, 512}, Source::estimated, 40, kConfig136, kKernels0, {2}, {kCode217}, kCompiler0},
  {kLayer99, {1, 16, 16, 4096}, Source::estimated, 40, kConfig139, kKernels0, {2}, {kCode218}, kCompiler0},
  {kLayer99, {1, 16, 16, 32768}, Source::estimated, 40, kConfig139, kKernels0, {2}, {kCode218}, kCompiler0},
  {kLayer99, {1, 512, 512, 512}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode219}, kCompiler0},
  {kLayer99, {1, 512, 512, 4096}, Source::estimated, 40, kConfig114, kKernels0, {2}, {kCode220}, kCompiler0},
  {kLayer99, {1, 512, 512, 32768}, Source::estimated, 40, kConfig114, kKernels0, {2}, {kCode220}, kCompiler0},
  {kLayer100, {1, 1, 1, 512}, Source::estimated, 40, kConfig120, kKernels0, {2}, {kCode216}, kCompiler0},
  {kLayer100, {1, 1, 1, 4096}, Source::estimated, 40, kConfig107, kKernels0, {2}, {kCode216}, kCompiler0},
  {kLayer100, {1, 1, 1, 32768}, Source::estimated, 40, kConfig107, kKernels0, {2}, {kCode216}, kCompiler0},
  {kLayer100, {1, 16, 16, 512}, Source::estimated, 40, kConfig140, kKernels0, {2}, {kCode218}, kCompiler0},
  {kLayer100, {1, 16, 16, 4096}, Source::estimated, 40, kConfig139, kKernels0, {2}, {kCode218}, kCompiler0},
  {kLayer100, {1, 16, 16, 32768}, Source::estimated, 40, kConfig139, kKernels0, {2}, {kCode218}, kCompiler0},
  {kLayer100, {1, 512, 512, 512}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode219}, kCompiler0},
  {kLayer100, {1, 512, 512, 4096}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode219}, kCompiler0},
  {kLayer100, {1, 512, 512, 32768}, Source::estimated, 40, kConfig113, kKernels0, {2}, {kCode219}, kCompiler0},
  {kLayer101, {1, 1, 1, 1024}, Source::estimated, 40, kConfig141, kKernels0, {2}, {kCode225}, kCompiler0},
  {kLayer101, {1, 1, 1, 4096}, Source::estimated, 40, kConfig142, kKernels0, {2}, {kCode225}, kCompiler0},
  {kLayer101, {1, 1, 1, 16384}, Source::estimated, 40, kConfig142, kKernels0, {2}, {kCode225}, kCompiler0},
  {kLayer101, {4, 4, 1, 1024}, Source::estimated, 40, kConfig143, kKernels0, {2}, {kCode226}, kCompiler0},
  {kLayer101, {4, 4, 1, 4096}, Source::estimated, 40, kConfig143, kKernels0, {2}, {kCode226}, kCompiler0},
  {kLayer101, {4, 4, 1, 16384}, Source::estimated, 40, kConfig143, kKernels0, {2}, {kCode226}, kCompiler0},
  {kLayer101, {32, 32, 1, 1024}, Source::estimated, 40, kConfig143, kKernels0, {2}, {kCode226}, kCompiler0},
  {kLayer101, {32, 32, 1, 4096}, Source::estimated, 40, kConfig143, kKernels0, {2}, {kCode226}, kCompiler0},
  {kLayer101, {32, 32, 1, 16384}, Source::estimated, 40, kConfig143, kKernels0, {2}, {kCode226}, kCompiler0},
  {kLayer101, {1, 4, 4, 2048}, Source::estimated, 40, kConfig141, kKernels0, {2}, {kCode225}, kCompiler0},
  {kLayer101, {1, 4, 4, 16384}, Source::estimated, 40, kConfig144, kKernels0, {2}, {kCode227}, kCompiler0},
  {kLayer101, {32, 128, 4, 2048}, Source::estimated, 40, kConfig143, kKernels0, {2}, {kCode226}, kCompiler0},
  {kLayer101, {32, 128, 4, 16384}, Source::estimated, 40, kConfig145, kKernels0, {2}, {kCode228}, kCompiler0},
  {kLayer101, {1, 64, 64, 512}, Source::estimated, 40, kConfig146, kKernels0, {2}, {kCode227}, kCompiler0},
  {kLayer101, {1, 64, 64, 16384}, Source::estimated, 40, kConfig145, kKernels0, {2}, {kCode228}, kCompiler0},
  {kLayer101, {8, 512, 64, 512}, Source::estimated, 40, kConfig146, kKernels0, {2}, {kCode227}, kCompiler0},
  {kLayer101, {8, 512, 64, 16384}, Source::estimated, 40, kConfig145, kKernels0, {2}, {kCode228}, kCompiler0},
  {kLayer101, {32, 95, 64, 512}, Source::estimated, 40, kConfig146, kKernels0, {2}, {kCode227}, kCompiler0},
  {kLayer101, {32, 95, 64, 16384}, Source::estimated, 40, kConfig143, kKernels0, {2}, {kCode226}, kCompiler0},
  {kLayer101, {32, 543, 512, 512}, Source::estimated, 40, kConfig146, kKernels0, {2}, {kCode227}, kCompiler0},
  {kLayer101, {32, 543, 512, 16384}, Source::estimated, 40, kConfig145, kKernels0, {2}, {kCode228}, kCompiler0},
  {kLayer101, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig146, kKernels0, {2}, {kCode227}, kCompiler0},
  {kLayer101, {1, 1024, 1024, 16384}, Source::estimated, 40, kConfig145, kKernels0, {2}, {kCode228}, kCompiler0},
  {kLayer101, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig146, kKernels0, {2}, {kCode227}, kCompiler0},
  {kLayer101, {4, 4096, 1024, 16384}, Source::estimated, 40, kConfig145, kKernels0, {2}, {kCode228}, kCompiler0},
  {kLayer101, {32, 2079, 2048, 16384}, Source::estimated, 40, kConfig145, kKernels0, {2}, {kCode228}, kCompiler0},
  {kLayer101, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig146, kKernels0, {2}, {kCode227}, kCompiler0},
  {kLayer102, {1, 1, 1, 1024}, Source::estimated, 40, kConfig141, kKernels0, {2}, {kCode229}, kCompiler0},
  {kLayer102, {1, 1, 1, 4096}, Source::estimated, 40, kConfig142, kKernels0, {2}, {kCode229}, kCompiler0},
  {kLayer102, {1, 1, 1, 16384}, Source::estimated, 40, kConfig142, kKernels0, {2}, {kCode229}, kCompiler0},
  {kLayer102, {4, 4, 1, 1024}, Source::estimated, 40, kConfig143, kKernels0, {2}, {kCode230}, kCompiler0},
  {kLayer102, {4, 4, 1, 4096}, Source::estimated, 40, kConfig143, kKernels0, {2}, {kCode230}, kCompiler0},
  {kLayer102, {4, 4, 1, 16384}, Source::estimated, 40, kConfig143, kKernels0, {2}, {kCode230}, kCompiler0},
  {kLayer102, {32, 32, 1, 1024}, Source::estimated, 40, kConfig143, kKernels0, {2}, {kCode230}, kCompiler0},
  {kLayer102, {32, 32, 1, 4096}, Source::estimated, 40, kConfig143, kKernels0, {2}, {kCode230}, kCompiler0},
  {kLayer102, {32, 32, 1, 16384}, Source::estimated, 40, kConfig143, kKernels0, {2}, {kCode230}, kCompiler0},
  {kLayer102, {1, 4, 4, 2048}, Source::estimated, 40, kConfig141, kKernels0, {2}, {kCode229}, kCompiler0},
  {kLayer102, {1, 4, 4, 16384}, Source::estimated, 40, kConfig132, kKernels0, {2}, {kCode231}, kCompiler0},
  {kLayer102, {32, 128, 4, 2048}, Source::estimated, 40, kConfig147, kKernels0, {2}, {kCode232}, kCompiler0},
  {kLayer102, {32, 128, 4, 16384}, Source::estimated, 40, kConfig147, kKernels0, {2}, {kCode232}, kCompiler0},
  {kLayer102, {1, 64, 64, 512}, Source::estimated, 40, kConfig148, kKernels0, {2}, {kCode231}, kCompiler0},
  {kLayer102, {1, 64, 64, 16384}, Source::estimated, 40, kConfig149, kKernels0, {1}, {kCode233}, kCompiler0},
  {kLayer102, {8, 512, 64, 512}, Source::estimated, 40, kConfig148, kKernels0, {2}, {kCode231}, kCompiler0},
  {kLayer102, {8, 512, 64, 16384}, Source::estimated, 40, kConfig149, kKernels0, {1}, {kCode233}, kCompiler0},
  {kLayer102, {32, 95, 64, 512}, Source::estimated, 40, kConfig148, kKernels0, {2}, {kCode231}, kCompiler0},
  {kLayer102, {32, 95, 64, 16384}, Source::estimated, 40, kConfig150, kKernels0, {1, 2}, {kCode234, kCode230}, kCompiler0},
  {kLayer102, {32, 543, 512, 512}, Source::estimated, 40, kConfig150, kKernels0, {1, 2}, {kCode234, kCode230}, kCompiler0},
  {kLayer102, {32, 543, 512, 16384}, Source::estimated, 40, kConfig150, kKernels0, {1, 2}, {kCode234, kCode230}, kCompiler0},
  {kLayer102, {1, 1024, 1024, 1024}, Source::estimated, 40, kConfig151, kKernels0, {1}, {kCode234}, kCompiler0},
  {kLayer102, {1, 1024, 1024, 16384}, Source::estimated, 40, kConfig149, kKernels0, {1}, {kCode233}, kCompiler0},
  {kLayer102, {4, 4096, 1024, 1024}, Source::estimated, 40, kConfig151, kKernels0, {1}, {kCode234}, kCompiler0},
  {kLayer102, {4, 4096, 1024, 16384}, Source::estimated, 40, kConfig149, kKernels0, {1}, {kCode233}, kCompiler0},
  {kLayer102, {32, 2079, 2048, 16384}, Source::estimated, 40, kConfig150, kKernels0, {1, 2}, {kCode234, kCode230}, kCompiler0},
  {kLayer102, {1, 8192, 8192, 8192}, Source::estimated, 40, kConfig151, kKernels0, {1}, {kCode234}, kCompiler0},
  {kLayer103, {1, 1, 1, 512}, Source::estimated, 40, kConfig152, kKernels0, {2}, {kCode235}, kCompiler0},
  {kLayer103, {1, 1, 1, 4096}, Source::estimated, 40, kConfig142, kKernels0, {2}, {kCode235}, kCompiler0},
  {kLayer103, {1, 1, 1, 32768}, Source::estimated, 40, kConfig142, kKernels0, {2}, {kCode235}, kCompiler0},
  {kLayer103, {1, 16, 16, 512}, Source::estimated, 40, kConfig153, kKernels0, {2}, {kCode235}, kCompiler0},
  {kLayer103, {1, 16, 16, 4096}, Source::estimated, 40, kConfig154, kKernels0, {2}, {kCode236}, kCompiler0},
  {kLayer103, {1, 16, 16, 32768}, Source::estimated, 40, kConfig154, kKernels0, {2}, {kCode236}, kCompiler0},
  {kLayer103, {1, 512, 512, 512}, Source::estimated, 40, kConfig146, kKernels0, {2}, {kCode236}, kCompiler0},
  {kLayer103, {1, 512, 512, 4096}, Source::estimated, 40, kConfig146, kKernels0, {2}, {kCode236}, kCompiler0},
  {kLayer103, {1, 512, 512, 32768}, Source::estimated, 40, kConfig146, kKernels0, {2}, {kCode236}, kCompiler0},
  {kLayer104, {1, 1, 1, 512}, Source::estimated, 40, kConfig155, kKernels0, {2}, {kCode237}, kCompiler0},
  {kLayer104, {1, 1, 1, 4096}, Source::estimated, 40, kConfig142, kKernels0, {2}, {kCode237}, kCompiler0},
  {kLayer104, {1, 1, 1, 32768}, Source::estimated, 40, kConfig142, kKernels0, {2}, {kCode237}, kCompiler0},
  {kLayer104, {1, 16, 16, 512}, Source::estimated, 40, kConfig153, kKernels0, {2}, {kCode237}, kCompiler0},
  {kLayer104, {1, 16, 16, 4096}, Source::estimated, 40, kConfig154, kKernels0, {2}, {kCode238}, kCompiler0},
  {kLayer104, {1, 16, 16, 32768}, Source::estimated, 40, kConfig154, kKernels0, {2}, {kCode238}, kCompiler0},
  {kLayer104, {1, 512, 512, 512}, Source::estimated, 40, kConfig146, kKernels0, {2}, {kCode238}, kCompiler0},
  {kLayer104, {1, 512, 512, 4096}, Source::estimated, 40, kConfig145, kKernels0, {2}, {kCode239}, kCompiler0},
  {kLayer104, {1, 512, 512, 32768}, Source::estimated, 40, kConfig145, kKernels0, {2}, {kCode239}, kCompiler0},
  {kLayer105, {1, 1, 1, 512}, Source::estimated, 40, kConfig155, kKernels0, {2}, {kCode240}, kCompiler0},
  {kLayer105, {1, 1, 1, 4096}, Source::estimated, 40, kConfig142, kKernels0, {2}, {kCode240}, kCompiler0},
  {kLayer105, {1, 1, 1, 32768}, Source::estimated, 40, kConfig142, kKernels0, {2}, {kCode240}, kCompiler0},
  {kLayer105, {1, 16, 16, 512}, Source::estimated, 40, kConfig156, kKernels0, {2}, {kCode241}, kCompiler0},
  {kLayer105, {1, 16, 16, 4096}, Source::estimated, 40, kConfig154, kKernels0, {2}, {kCode241}, kCompiler0},
  {kLayer105, {1, 16, 16, 32768}, Source::estimated, 40, kConfig154, kKernels0, {2}, {kCode241}, kCompiler0},
  {kLayer105, {1, 512, 512, 512}, Source::estimated, 40, kConfig146, kKernels0, {2}, {kCode241}, kCompiler0},
  {kLayer105, {1, 512, 512, 4096}, Source::estimated, 40, kConfig145, kKernels0, {2}, {kCode242}, kCompiler0},
  {kLayer105, {1, 512, 512, 32768}, Source::estimated, 40, kConfig145, kKernels0, {2}, {kCode242}, kCompiler0},
  {kLayer106, {1, 1, 1, 1024}, Source::estimated, 40, kConfig152, kKernels0, {2}, {kCode243}, kCompiler0},
  {kLayer106, {1, 1, 1, 4096}, Source::estimated, 40, kConfig142, kKernels0, {2}, {kCode243}, kCompiler0},
  {kLayer106, {1, 1, 1, 16384}, Source::estimated, 40, kConfig142, kKernels0, {2}, {kCode243}, kCompiler0},
  {kLayer106, {4, 4, 1, 1024}, Source::estimated, 40, kConfig143, kKernels0, {2}, {kCode244}, kCompiler0},
  {kLayer106, {4, 4, 1, 4096}, Source::estimated, 40, kConfig143, kKernels0, {2}, {kCode244}, kCompiler0},
  {kLayer106, {4, 4, 1, 16384}, Source::estimated, 40, kConfig143, kKernels0, {2}, {kCode244}, kCompiler0},
  {kLayer106, {32, 32, 1, 1024}, Source::estimated, 40, kConfig143, kKernels0, {2}, {kCode244}, kCompiler0},
  {kLayer106, {32, 32, 1, 4096}, Source::estimated, 40, kConfig143, kKernels0, {2}, {kCode244}, kCompiler0},
  {kLayer106, {32, 32, 1, 16384}, Source::estimated, 40, kConfig143, kKernels0, {2}, {kCode244}, kCompiler0},
  {kLayer106, {1, 4, 4, 2048}, Source::estimated, 40, kConfig141, kKernels0, {2}, {kCode243}, kCompiler0},
  {kLayer106, {1, 4, 4, 16384}, Source::estimated, 40, kConfig157, kKernels0, {2}, {kCode245}, kCompiler0},
  {kLayer106, {32, 128, 4, 2048}, Source::estimated, 40, kConfig157, kKernels0, {2}, {kCode245}, kCompiler0},
  {kLayer106, {32, 128, 4, 16384}, Source::estimated, 40, kConfig157, kKernels0, {2}, {kCode245}, kCompiler0},
  {kLayer107, {1, 1, 1, 1024}, Source::estimated, 40, kConfig152, kKernels0, {2}, {kCode243}, kCompiler0},
  {kLayer107, {1, 1, 1, 4096}, Source::estimated, 40, kConfig142, kKernels0, {2}, {kCode243}, kCompiler0},
  {kLayer107, {1, 1, 1, 16384}, Source::estimated, 40, kConfig142, kKernels0, {2}, {kCode243}, kCompiler0},
  {kLayer107, {4, 4, 1, 1024}, Source::estimated, 40, kConfig143, kKernels0, {2}, {kCode244}, kCompiler0},
  {kLayer107, {4, 4, 1, 4096}, Source::estimated, 40, kConfig143, kKernels0, {2}, {kCode244}, kCompiler0},
  {kLayer107, {4, 4, 1, 16384}, Source::estimated, 40, kConfig143, kKernels0, {2}, {kCode244}, kCompiler0},
  {kLayer107, {32, 32, 1, 1024}, Source::estimated, 40, kConfig143, kKernels0, {2}, {kCode244}, kCompiler0},
  {kLayer107, {32, 32, 1, 4096}, Source::estimated, 40, kConfig143, kKernels0, {2}, {kCode244}, kCompiler0},
  {kLayer107, {32, 32, 1, 16384}, Source::estimated, 40, kConfig143, kKernels0, {2}, {kCode244}, kCompiler0},
  {kLayer107, {1, 4, 4, 2048}, Source::estimated, 40, kConfig155, kKernels0, {2}, {kCode243}, kCompiler0},
  {kLayer107, {1, 4, 4, 16384}, Source::estimated, 40, kConfig158, kKernels0, {2}, {kCode246}, kCompiler0},
  {kLayer107, {32, 128, 4, 2048}, Source::estimated, 40, kConfig157, kKernels0, {2}, {kCode245}, kCompiler0},
  {kLayer107, {32, 128, 4, 16384}, Source::estimated, 40, kConfig157, kKernels0, {2}, {kCode245}, kCompiler0},
  {kLayer108, {1, 1, 1, 1024}, Source::estimated, 40, kConfig152, kKernels0, {2}, {kCode243}, kCompiler0},
  {kLayer108, {1, 1, 1, 4096}, Source::estimated, 40, kConfig159, kKernels0, {2}, {kCode246}, kCompiler0},
  {kLayer108, {1, 1, 1, 16384}, Source::estimated, 40, kConfig159, kKernels0, {2}, {kCode246}, kCompiler0},
  {kLayer108, {2, 2, 1, 1024}, Source::estimated, 40, kConfig160, kKernels0, {2}, {kCode246}, kCompiler0},
  {kLayer108, {2, 2, 1, 8192}, Source::estimated, 40, kConfig157, kKernels0, {2}, {kCode245}, kCompiler0},
  {kLayer108, {4, 4, 1, 1024}, Source::estimated, 40, kConfig157, kKernels0, {2}, {kCode245}, kCompiler0},
  {kLayer108, {4, 4, 1, 4096}, Source::estimated, 40, kConfig157, kKernels0, {2}, {kCode245}, kCompiler0},
  {kLayer108, {4, 4, 1, 16384}, Source::estimated, 40, kConfig157, kKernels0, {2}, {kCode245}, kCompiler0},
  {kLayer108, {8, 8, 1, 1024}, Source::estimated, 40, kConfig161, kKernels0, {2}, {kCode246}, kCompiler0},
  {kLayer108, {8, 8, 1, 8192}, Source::estimated, 40, kConfig157, kKernels0, {2}, {kCode245}, kCompiler0},
  {kLayer108, {32, 32, 1, 1024}, Source::estimated, 40, kConfig157, kKernels0, {2}, {kCode245}, kCompiler0},
  {kLayer108, {32, 32, 1, 4096}, Source::estimated, 40, kConfig157, kKernels0, {2}, {kCode245}, kCompiler0},
  {kLayer108, {32, 32, 1, 8192}, Source::estimated, 40, kConfig157, kKernels0, {2}, {kCode245}, kCompiler0},
  {kLayer108, {32, 32, 1, 16384}, Source::estimated, 40, kConfig157, kKernels0, {2}, {kCode245}, kCompiler0},
  {kLayer108, {128, 128, 1, 1024}, Source::estimated, 40, kConfig161, kKernels0, {2}, {kCode246}, kCompiler0},
  {kLayer108, {128, 128, 1, 8192}, Source::estimated, 40, kConfig157, kKernels0, {2}, {kCode245}, kCompiler0},
  {kLayer108, {1, 4, 4, 2048}, Source::estimated, 40, kConfig161, kKernels0, {2}, {kCode246}, kCompiler0},
  {kLayer108, {1, 4, 4, 16384}, Source::estimated, 40, kConfig157, kKernels0, {2}, {kCode245}, kCompiler0},
  {kLayer108, {32, 128, 4, 2048}, Source::estimated, 40, kConfig157, kKernels0, {2}, {kCode245}, kCompiler0},
  {kLayer108, {32, 128, 4, 16384}, Source::estimated, 40, kConfig157, kKernels0, {2}, {kCode245}, kCompiler0},
  {kLayer109, {1, 1, 1, 1024}, Source::estimated, 40, kConfig162, kKernels0, {2}, {kCode247}, kCompiler0},
  {kLayer109, {1, 1, 1, 4096}, Source::estimated, 40, kConfig142, kKernels0, {2}, {kCode247}, kCompiler0},
  {kLayer109, {1, 1, 1, 16384}, Source::estimated, 40, kConfig142, kKernels0, {2}, {kCode247}, kCompiler0},
  {kLayer109, {4, 4, 1, 1024}, Source::estimated, 40, kConfig143, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer109, {4, 4, 1, 4096}, Source::estimated, 40, kConfig143, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer109, {4, 4, 1, 16384}, Source::estimated, 40, kConfig143, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer109, {32, 32, 1, 1024}, Source::estimated, 40, kConfig143, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer109, {32, 32, 1, 4096}, Source::estimated, 40, kConfig143, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer109, {32, 32, 1, 16384}, Source::estimated, 40, kConfig143, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer109, {1, 4, 4, 2048}, Source::estimated, 40, kConfig141, kKernels0, {2}, {kCode247}, kCompiler0},
  {kLayer109, {1, 4, 4, 16384}, Source::estimated, 40, kConfig145, kKernels0, {2}, {kCode249}, kCompiler0},
  {kLayer109, {32, 128, 4, 2048}, Source::estimated, 40, kConfig145, kKernels0, {2}, {kCode249}, kCompiler0},
  {kLayer109, {32, 128, 4, 16384}, Source::estimated, 40, kConfig145, kKernels0, {2}, {kCode249}, kCompiler0},
  {kLayer110, {1, 1, 1, 1024}, Source::estimated, 40, kConfig152, kKernels0, {2}, {kCode247}, kCompiler0},
  {kLayer110, {1, 1, 1, 4096}, Source::estimated, 40, kConfig142, kKernels0, {2}, {kCode247}, kCompiler0},
  {kLayer110, {1, 1, 1, 16384}, Source::estimated, 40, kConfig142, kKernels0, {2}, {kCode247}, kCompiler0},
  {kLayer110, {4, 4, 1, 1024}, Source::estimated, 40, kConfig143, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer110, {4, 4, 1, 4096}, Source::estimated, 40, kConfig143, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer110, {4, 4, 1, 16384}, Source::estimated, 40, kConfig143, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer110, {32, 32, 1, 1024}, Source::estimated, 40, kConfig143, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer110, {32, 32, 1, 4096}, Source::estimated, 40, kConfig143, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer110, {32, 32, 1, 16384}, Source::estimated, 40, kConfig143, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer110, {1, 4, 4, 2048}, Source::estimated, 40, kConfig155, kKernels0, {2}, {kCode247}, kCompiler0},
  {kLayer110, {1, 4, 4, 16384}, Source::estimated, 40, kConfig158, kKernels0, {2}, {kCode250}, kCompiler0},
  {kLayer110, {32, 128, 4, 2048}, Source::estimated, 40, kConfig145, kKernels0, {2}, {kCode249}, kCompiler0},
  {kLayer110, {32, 128, 4, 16384}, Source::estimated, 40, kConfig145, kKernels0, {2}, {kCode249}, kCompiler0},
  {kLayer111, {1, 1, 1, 1024}, Source::estimated, 40, kConfig152, kKernels0, {2}, {kCode247}, kCompiler0},
  {kLayer111, {1, 1, 1, 4096}, Source::estimated, 40, kConfig144, kKernels0, {2}, {kCode251}, kCompiler0},
  {kLayer111, {1, 1, 1, 16384}, Source::estimated, 40, kConfig144, kKernels0, {2}, {kCode251}, kCompiler0},
  {kLayer111, {4, 4, 1, 1024}, Source::estimated, 40, kConfig145, kKernels0, {2}, {kCode249}, kCompiler0},
  {kLayer111, {4, 4, 1, 4096}, Source::estimated, 40, kConfig145, kKernels0, {2}, {kCode249}, kCompiler0},
  {kLayer111, {4, 4, 1, 16384}, Source::estimated, 40, kConfig145, kKernels0, {2}, {kCode249}, kCompiler0},
  {kLayer111, {32, 32, 1, 1024}, Source::estimated, 40, kConfig145, kKernels0, {2}, {kCode249}, kCompiler0},
  {kLayer111, {32, 32, 1, 4096}, Source::estimated, 40, kConfig145, kKernels0, {2}, {kCode249}, kCompiler0},
  {kLayer111, {32, 32, 1, 16384}, Source::estimated, 40, kConfig145, kKernels0, {2}, {kCode249}, kCompiler0},
  {kLayer111, {1, 4, 4, 2048}, Source::estimated, 40, kConfig145, kKernels0, {2}, {kCode249}, kCompiler0},
  {kLayer111, {1, 4, 4, 16384}, Source::estimated, 40, kConfig145, kKernels0, {2}, {kCode249}, kCompiler0},
  {kLayer111, {32, 128, 4, 2048}, Source::estimated, 40, kConfig145, kKernels0, {2}, {kCode249}, kCompiler0},
  {kLayer111, {32, 128, 4, 16384}, Source::estimated, 40, kConfig145, kKernels0, {2}, {kCode249}, kCompiler0},
  {kLayer112, {1, 1, 1, 512}, Source::estimated, 40, kConfig155, kKernels0, {2}, {kCode252}, kCompiler0},
  {kLayer112, {1, 1, 1, 4096}, Source::estimated, 40, kConfig142, kKernels0, {2}, {kCode252}, kCompiler0},
  {kLayer112, {1, 1, 1, 16384}, Source::estimated, 40, kConfig142, kKernels0, {2}, {kCode252}, kCompiler0},
  {kLayer112, {1, 16, 16, 512}, Source::estimated, 40, kConfig153, kKernels0, {2}, {kCode252}, kCompiler0},
  {kLayer112, {1, 16, 16, 4096}, Source::estimated, 40, kConfig160, kKernels0, {2}, {kCode253}, kCompiler0},
  {kLayer112, {1, 16, 16, 16384}, Source::estimated, 40, kConfig160, kKernels0, {2}, {kCode253}, kCompiler0},
  {kLayer112, {1, 512, 512, 512}, Source::estimated, 40, kConfig161, kKernels0, {2}, {kCode253}, kCompiler0},
  {kLayer112, {1, 512, 512, 4096}, Source::estimated, 40, kConfig157, kKernels0, {2}, {kCode254}, kCompiler0},
  {kLayer112, {1, 512, 512, 16384}, Source::estimated, 40, kConfig157, kKernels0, {2}, {kCode254}, kCompiler0},
  {kLayer113, {1, 1, 1, 512}, Source::estimated, 40, kConfig155, kKernels0, {2}, {kCode252}, kCompiler0},
  {kLayer113, {1, 1, 1, 4096}, Source::estimated, 40, kConfig142, kKernels0, {2}, {kCode252}, kCompiler0},
  {kLayer113, {1, 1, 1, 16384}, Source::estimated, 40, kConfig142, kKernels0, {2}, {kCode252}, kCompiler0},
  {kLayer113, {1, 16, 16, 512}, Source::estimated, 40, kConfig153, kKernels0, {2}, {kCode252}, kCompiler0},
  {kLayer113, {1, 16, 16, 4096}, Source::estimated, 40, kConfig163, kKernels0, {2}, {kCode253}, kCompiler0},
  {kLayer113, {1, 16, 16, 16384}, Source::estimated, 40, kConfig163, kKernels0, {2}, {kCode253}, kCompiler0},
  {kLayer113, {1, 512, 512, 512}, Source::estimated, 40, kConfig161, kKernels0, {2}, {kCode253}, kCompiler0},
  {kLayer113, {1, 512, 512, 4096}, Source::estimated, 40, kConfig157, kKernels0, {2}, {kCode254}, kCompiler0},
  {kLayer113, {1, 512, 512, 16384}, Source::estimated, 40, kConfig157, kKernels0, {2}, {kCode254}, kCompiler0},
  {kLayer114, {1, 1, 1, 512}, Source::estimated, 40, kConfig153, kKernels0, {2}, {kCode252}, kCompiler0},
  {kLayer114, {1, 1, 1, 4096}, Source::estimated, 40, kConfig159, kKernels0, {2}, {kCode253}, kCompiler0},
  {kLayer114, {1, 1, 1, 16384}, Source::estimated, 40, kConfig159, kKernels0, {2}, {kCode253}, kCompiler0},
  {kLayer114, {1, 16, 16, 512}, Source::estimated, 40, kConfig161, kKernels0, {2}, {kCode253}, kCompiler0},
  {kLayer114, {1, 16, 16, 4096}, Source::estimated, 40, kConfig157, kKernels0, {2}, {kCode254}, kCompiler0},
  {kLayer114, {1, 16, 16, 16384}, Source::estimated, 40, kConfig157, kKernels0, {2}, {kCode254}, kCompiler0},
  {kLayer114, {1, 512, 512, 512}, Source::estimated, 40, kConfig161, kKernels0, {2}, {kCode253}, kCompiler0},
  {kLayer114, {1, 512, 512, 4096}, Source::estimated, 40, kConfig157, kKernels0, {2}, {kCode254}, kCompiler0},
  {kLayer114, {1, 512, 512, 16384}, Source::estimated, 40, kConfig157, kKernels0, {2}, {kCode254}, kCompiler0},
  {kLayer115, {1, 1, 1, 512}, Source::estimated, 40, kConfig155, kKernels0, {2}, {kCode255}, kCompiler0},
  {kLayer115, {1, 1, 1, 4096}, Source::estimated, 40, kConfig142, kKernels0, {2}, {kCode255}, kCompiler0},
  {kLayer115, {1, 1, 1, 16384}, Source::estimated, 40, kConfig142, kKernels0, {2}, {kCode255}, kCompiler0},
  {kLayer115, {1, 16, 16, 512}, Source::estimated, 40, kConfig153, kKernels0, {2}, {kCode255}, kCompiler0},
  {kLayer115, {1, 16, 16, 4096}, Source::estimated, 40, kConfig160, kKernels0, {2}, {kCode256}, kCompiler0},
  {kLayer115, {1, 16, 16, 16384}, Source::estimated, 40, kConfig160, kKernels0, {2}, {kCode256}, kCompiler0},
  {kLayer115, {1, 512, 512, 512}, Source::estimated, 40, kConfig161, kKernels0, {2}, {kCode256}, kCompiler0},
  {kLayer115, {1, 512, 512, 4096}, Source::estimated, 40, kConfig157, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer115, {1, 512, 512, 16384}, Source::estimated, 40, kConfig157, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer116, {1, 1, 1, 512}, Source::estimated, 40, kConfig155, kKernels0, {2}, {kCode255}, kCompiler0},
  {kLayer116, {1, 1, 1, 4096}, Source::estimated, 40, kConfig142, kKernels0, {2}, {kCode255}, kCompiler0},
  {kLayer116, {1, 1, 1, 16384}, Source::estimated, 40, kConfig142, kKernels0, {2}, {kCode255}, kCompiler0},
  {kLayer116, {1, 16, 16, 512}, Source::estimated, 40, kConfig153, kKernels0, {2}, {kCode255}, kCompiler0},
  {kLayer116, {1, 16, 16, 4096}, Source::estimated, 40, kConfig163, kKernels0, {2}, {kCode256}, kCompiler0},
  {kLayer116, {1, 16, 16, 16384}, Source::estimated, 40, kConfig163, kKernels0, {2}, {kCode256}, kCompiler0},
  {kLayer116, {1, 512, 512, 512}, Source::estimated, 40, kConfig161, kKernels0, {2}, {kCode256}, kCompiler0},
  {kLayer116, {1, 512, 512, 4096}, Source::estimated, 40, kConfig161, kKernels0, {2}, {kCode256}, kCompiler0},
  {kLayer116, {1, 512, 512, 16384}, Source::estimated, 40, kConfig161, kKernels0, {2}, {kCode256}, kCompiler0},
  {kLayer117, {1, 1, 1, 512}, Source::estimated, 40, kConfig152, kKernels0, {2}, {kCode255}, kCompiler0},
  {kLayer117, {1, 1, 1, 4096}, Source::estimated, 40, kConfig159, kKernels0, {2}, {kCode256}, kCompiler0},
  {kLayer117, {1, 1, 1, 16384}, Source::estimated, 40, kConfig159, kKernels0, {2}, {kCode256}, kCompiler0},
  {kLayer117, {1, 16, 16, 512}, Source::estimated, 40, kConfig157, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer117, {1, 16, 16, 4096}, Source::estimated, 40, kConfig157, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer117, {1, 16, 16, 16384}, Source::estimated, 40, kConfig157, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer117, {1, 512, 512, 512}, Source::estimated, 40, kConfig161, kKernels0, {2}, {kCode256}, kCompiler0},
  {kLayer117, {1, 512, 512, 4096}, Source::estimated, 40, kConfig161, kKernels0, {2}, {kCode256}, kCompiler0},
  {kLayer117, {1, 512, 512, 16384}, Source::estimated, 40, kConfig161, kKernels0, {2}, {kCode256}, kCompiler0},
  {kLayer118, {1, 1, 1, 512}, Source::estimated, 40, kConfig155, kKernels0, {2}, {kCode258}, kCompiler0},
  {kLayer118, {1, 1, 1, 4096}, Source::estimated, 40, kConfig142, kKernels0, {2}, {kCode258}, kCompiler0},
  {kLayer118, {1, 1, 1, 16384}, Source::estimated, 40, kConfig142, kKernels0, {2}, {kCode258}, kCompiler0},
  {kLayer118, {1, 16, 16, 512}, Source::estimated, 40, kConfig153, kKernels0, {2}, {kCode258}, kCompiler0},
  {kLayer118, {1, 16, 16, 4096}, Source::estimated, 40, kConfig160, kKernels0, {2}, {kCode259}, kCompiler0},
  {kLayer118, {1, 16, 16, 16384}, Source::estimated, 40, kConfig160, kKernels0, {2}, {kCode259}, kCompiler0},
  {kLayer118, {1, 512, 512, 512}, Source::estimated, 40, kConfig161, kKernels0, {2}, {kCode259}, kCompiler0},
  {kLayer118, {1, 512, 512, 4096}, Source::estimated, 40, kConfig157, kKernels0, {2}, {kCode260}, kCompiler0},
  {kLayer118, {1, 512, 512, 16384}, Source::estimated, 40, kConfig157, kKernels0, {2}, {kCode260}, kCompiler0},
  {kLayer119, {1, 1, 1, 512}, Source::estimated, 40, kConfig155, kKernels0, {2}, {kCode258}, kCompiler0},
  {kLayer119, {1, 1, 1, 4096}, Source::estimated, 40, kConfig142, kKernels0, {2}, {kCode258}, kCompiler0},
  {kLayer119, {1, 1, 1, 16384}, Source::estimated, 40, kConfig142, kKernels0, {2}, {kCode258}, kCompiler0},
  {kLayer119, {1, 16, 16, 512}, Source::estimated, 40, kConfig153, kKernels0, {2}, {kCode258}, kCompiler0},
  {kLayer119, {1, 16, 16, 4096}, Source::estimated, 40, kConfig163, kKernels0, {2}, {kCode259}, kCompiler0},
  {kLayer119, {1, 16, 16, 16384}, Source::estimated, 40, kConfig163, kKernels0, {2}, {kCode259}, kCompiler0},
  {kLayer119, {1, 512, 512, 512}, Source::estimated, 40, kConfig161, kKernels0, {2}, {kCode259}, kCompiler0},
  {kLayer119, {1, 512, 512, 4096}, Source::estimated, 40, kConfig161, kKernels0, {2}, {kCode259}, kCompiler0},
  {kLayer119, {1, 512, 512, 16384}, Source::estimated, 40, kConfig161, kKernels0, {2}, {kCode259}, kCompiler0},
  {kLayer120, {1, 1, 1, 512}, Source::estimated, 40, kConfig152, kKernels0, {2}, {kCode258}, kCompiler0},
  {kLayer120, {1, 1, 1, 4096}, Source::estimated, 40, kConfig159, kKernels0, {2}, {kCode259}, kCompiler0},
  {kLayer120, {1, 1, 1, 16384}, Source::estimated, 40, kConfig159, kKernels0, {2}, {kCode259}, kCompiler0},
  {kLayer120, {1, 16, 16, 512}, Source::estimated, 40, kConfig157, kKernels0, {2}, {kCode260}, kCompiler0},
  {kLayer120, {1, 16, 16, 4096}, Source::estimated, 40, kConfig157, kKernels0, {2}, {kCode260}, kCompiler0},
  {kLayer120, {1, 16, 16, 16384}, Source::estimated, 40, kConfig157, kKernels0, {2}, {kCode260}, kCompiler0},
  {kLayer120, {1, 512, 512, 512}, Source::estimated, 40, kConfig161, kKernels0, {2}, {kCode259}, kCompiler0},
  {kLayer120, {1, 512, 512, 4096}, Source::estimated, 40, kConfig161, kKernels0, {2}, {kCode259}, kCompiler0},
  {kLayer120, {1, 512, 512, 16384}, Source::estimated, 40, kConfig161, kKernels0, {2}, {kCode259}, kCompiler0},
}};

}  // namespace gfx1151_parts

constexpr Table gfx1151{.arch = "gfx1151", .rows = gfx1151_parts::kRows, .version = 1};

}  // namespace segattn::tables
// NOLINTEND
