// clang-format off
// Generated from gfx1100.jsonl by `segattn-tune emit --arch gfx1100`. Do not edit.
// 89 rows estimated: cost model of Radeon RX 7900 XTX, 96 CUs, hipRTC 7.2.53211 with LLVM 22.1.8, kernels 1cdc66d498fa4426.
// 1845 rows estimated: cost model of Radeon RX 7900 XTX, 96 CUs, hipRTC 7.2.53211 with LLVM 22.1.8, kernels 584d800c7daaa96d.
// NOLINTBEGIN
#pragma once

#include <array>
#include <cstdint>

#include "segattn/lookup.hpp"
#include "segattn/table.hpp"

static_assert(segattn::kTableVersion >= 1, "this table has version 1, and needs a newer segattn");

namespace segattn::tables {
namespace gfx1100_parts {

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
constexpr Knobs kKnobs4{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 64, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs5{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 256, .tile_keys = 64, .waves = 16, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs6{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 64, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs7{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 64, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs8{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 256, .tile_keys = 64, .waves = 16, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs9{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 256, .tile_keys = 64, .waves = 16, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs10{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 64, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs11{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 64, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs12{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 32, .waves = 2, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs13{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 32, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs14{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 32, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs15{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 64, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs16{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 32, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs17{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 64, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs18{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 192, .tile_keys = 64, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs19{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 32, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs20{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 64, .waves = 4, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs21{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 192, .tile_keys = 64, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs22{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 8, .key_split = 4, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs23{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 64, .waves = 8, .key_split = 4, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs24{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 64, .waves = 8, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs25{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 64, .waves = 8, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs26{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 64, .waves = 8, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs27{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 64, .waves = 8, .key_split = 4, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs28{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 192, .tile_keys = 32, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs29{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 192, .tile_keys = 32, .waves = 12, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs30{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 4, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs31{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 64, .waves = 8, .key_split = 4, .column_split = 2, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs32{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 32, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs33{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 32, .waves = 8, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs34{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 32, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs35{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 32, .waves = 8, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs36{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 32, .waves = 8, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 5};
constexpr Knobs kKnobs37{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 32, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 5};
constexpr Knobs kKnobs38{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 16, .waves = 4, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs39{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 32, .waves = 8, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs40{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 32, .waves = 8, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs41{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 32, .waves = 8, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs42{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 64, .waves = 8, .key_split = 4, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs43{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 64, .waves = 8, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs44{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 32, .waves = 4, .key_split = 2, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs45{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 32, .waves = 8, .key_split = 2, .column_split = 2, .dim_split = 1, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs46{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 16, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs47{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 256, .tile_keys = 32, .waves = 16, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs48{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 16, .waves = 8, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 2, .occupancy = 5};
constexpr Knobs kKnobs49{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 16, .waves = 8, .key_split = 1, .column_split = 2, .dim_split = 1, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs50{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 256, .tile_keys = 32, .waves = 16, .key_split = 1, .column_split = 1, .dim_split = 1, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs51{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 32, .waves = 8, .key_split = 1, .column_split = 2, .dim_split = 2, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs52{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 32, .waves = 8, .key_split = 1, .column_split = 2, .dim_split = 2, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs53{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 32, .waves = 8, .key_split = 1, .column_split = 2, .dim_split = 2, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs54{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 16, .waves = 8, .key_split = 1, .column_split = 2, .dim_split = 2, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs55{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 128, .tile_keys = 16, .waves = 16, .key_split = 1, .column_split = 2, .dim_split = 2, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs56{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 128, .tile_keys = 16, .waves = 16, .key_split = 1, .column_split = 2, .dim_split = 2, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs57{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 32, .waves = 8, .key_split = 2, .column_split = 4, .dim_split = 4, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs58{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 32, .waves = 8, .key_split = 2, .column_split = 4, .dim_split = 4, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs59{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 32, .waves = 8, .key_split = 1, .column_split = 4, .dim_split = 4, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs60{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 96, .tile_keys = 16, .waves = 12, .key_split = 1, .column_split = 2, .dim_split = 2, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs61{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 96, .tile_keys = 16, .waves = 12, .key_split = 1, .column_split = 2, .dim_split = 2, .stages = 3, .occupancy = 1};
constexpr Knobs kKnobs62{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 16, .waves = 8, .key_split = 1, .column_split = 4, .dim_split = 4, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs63{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 32, .waves = 8, .key_split = 1, .column_split = 2, .dim_split = 2, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs64{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 16, .waves = 8, .key_split = 1, .column_split = 2, .dim_split = 2, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs65{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 16, .waves = 8, .key_split = 1, .column_split = 2, .dim_split = 2, .stages = 3, .occupancy = 2};
constexpr Knobs kKnobs66{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 32, .waves = 8, .key_split = 2, .column_split = 2, .dim_split = 2, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs67{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 32, .waves = 8, .key_split = 2, .column_split = 2, .dim_split = 2, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs68{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 16, .waves = 8, .key_split = 1, .column_split = 4, .dim_split = 4, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs69{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 32, .waves = 8, .key_split = 1, .column_split = 4, .dim_split = 4, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs70{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 16, .waves = 8, .key_split = 1, .column_split = 4, .dim_split = 4, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs71{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 16, .tile_keys = 16, .waves = 8, .key_split = 1, .column_split = 8, .dim_split = 8, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs72{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 16, .tile_keys = 16, .waves = 8, .key_split = 1, .column_split = 8, .dim_split = 8, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs73{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 16, .waves = 8, .key_split = 1, .column_split = 8, .dim_split = 8, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs74{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 16, .waves = 8, .key_split = 1, .column_split = 8, .dim_split = 8, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs75{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 16, .waves = 16, .key_split = 1, .column_split = 8, .dim_split = 8, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs76{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 16, .waves = 8, .key_split = 1, .column_split = 4, .dim_split = 4, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs77{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 64, .tile_keys = 16, .waves = 16, .key_split = 1, .column_split = 4, .dim_split = 4, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs78{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 64, .tile_keys = 16, .waves = 16, .key_split = 1, .column_split = 4, .dim_split = 4, .stages = 2, .occupancy = 2};
constexpr Knobs kKnobs79{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 16, .waves = 8, .key_split = 1, .column_split = 4, .dim_split = 4, .stages = 2, .occupancy = 5};
constexpr Knobs kKnobs80{.loop = MainLoop::portable, .schedule = Schedule::segments, .tile_rows = 32, .tile_keys = 16, .waves = 8, .key_split = 1, .column_split = 4, .dim_split = 4, .stages = 2, .occupancy = 5};
constexpr Knobs kKnobs81{.loop = MainLoop::portable, .schedule = Schedule::balanced, .tile_rows = 32, .tile_keys = 16, .waves = 16, .key_split = 1, .column_split = 8, .dim_split = 8, .stages = 2, .occupancy = 2};

constexpr Config kConfig0{.main = {.knobs = kKnobs0, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig1{.main = {.knobs = kKnobs1, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig2{.main = {.knobs = kKnobs2, .segments = 24, .workgroups_per_cu = 0}};
constexpr Config kConfig3{.main = {.knobs = kKnobs3, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig4{.main = {.knobs = kKnobs4, .segments = 3, .workgroups_per_cu = 0}};
constexpr Config kConfig5{.main = {.knobs = kKnobs5, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig6{.main = {.knobs = kKnobs6, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig7{.main = {.knobs = kKnobs4, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig8{.main = {.knobs = kKnobs7, .segments = 1, .workgroups_per_cu = 2}, .short_queries = Launch{.knobs = kKnobs3, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig9{.main = {.knobs = kKnobs8, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs3, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig10{.main = {.knobs = kKnobs9, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs3, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig11{.main = {.knobs = kKnobs9, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig12{.main = {.knobs = kKnobs8, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig13{.main = {.knobs = kKnobs6, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs3, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig14{.main = {.knobs = kKnobs2, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig15{.main = {.knobs = kKnobs10, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig16{.main = {.knobs = kKnobs11, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig17{.main = {.knobs = kKnobs8, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig18{.main = {.knobs = kKnobs2, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig19{.main = {.knobs = kKnobs12, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig20{.main = {.knobs = kKnobs13, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig21{.main = {.knobs = kKnobs14, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig22{.main = {.knobs = kKnobs10, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig23{.main = {.knobs = kKnobs15, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig24{.main = {.knobs = kKnobs15, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig25{.main = {.knobs = kKnobs16, .segments = 1, .workgroups_per_cu = 2}, .short_queries = Launch{.knobs = kKnobs3, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig26{.main = {.knobs = kKnobs8, .segments = 3, .workgroups_per_cu = 0}};
constexpr Config kConfig27{.main = {.knobs = kKnobs0, .segments = 24, .workgroups_per_cu = 0}};
constexpr Config kConfig28{.main = {.knobs = kKnobs10, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig29{.main = {.knobs = kKnobs17, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig30{.main = {.knobs = kKnobs18, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig31{.main = {.knobs = kKnobs17, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig32{.main = {.knobs = kKnobs2, .segments = 36, .workgroups_per_cu = 0}};
constexpr Config kConfig33{.main = {.knobs = kKnobs19, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig34{.main = {.knobs = kKnobs19, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig35{.main = {.knobs = kKnobs20, .segments = 24, .workgroups_per_cu = 0}};
constexpr Config kConfig36{.main = {.knobs = kKnobs20, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig37{.main = {.knobs = kKnobs21, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig38{.main = {.knobs = kKnobs18, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig39{.main = {.knobs = kKnobs2, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig40{.main = {.knobs = kKnobs18, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig41{.main = {.knobs = kKnobs0, .segments = 3, .workgroups_per_cu = 0}};
constexpr Config kConfig42{.main = {.knobs = kKnobs22, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig43{.main = {.knobs = kKnobs23, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig44{.main = {.knobs = kKnobs24, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig45{.main = {.knobs = kKnobs24, .segments = 3, .workgroups_per_cu = 0}};
constexpr Config kConfig46{.main = {.knobs = kKnobs25, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig47{.main = {.knobs = kKnobs26, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig48{.main = {.knobs = kKnobs27, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig49{.main = {.knobs = kKnobs28, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs23, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig50{.main = {.knobs = kKnobs28, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig51{.main = {.knobs = kKnobs2, .segments = 3, .workgroups_per_cu = 0}};
constexpr Config kConfig52{.main = {.knobs = kKnobs3, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig53{.main = {.knobs = kKnobs17, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig54{.main = {.knobs = kKnobs7, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig55{.main = {.knobs = kKnobs28, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs3, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig56{.main = {.knobs = kKnobs29, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs3, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig57{.main = {.knobs = kKnobs15, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs3, .segments = 1, .workgroups_per_cu = 2}};
constexpr Config kConfig58{.main = {.knobs = kKnobs28, .segments = 3, .workgroups_per_cu = 0}};
constexpr Config kConfig59{.main = {.knobs = kKnobs30, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig60{.main = {.knobs = kKnobs22, .segments = 3, .workgroups_per_cu = 0}};
constexpr Config kConfig61{.main = {.knobs = kKnobs31, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig62{.main = {.knobs = kKnobs29, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig63{.main = {.knobs = kKnobs22, .segments = 24, .workgroups_per_cu = 0}};
constexpr Config kConfig64{.main = {.knobs = kKnobs32, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs23, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig65{.main = {.knobs = kKnobs22, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig66{.main = {.knobs = kKnobs32, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig67{.main = {.knobs = kKnobs33, .segments = 3, .workgroups_per_cu = 0}};
constexpr Config kConfig68{.main = {.knobs = kKnobs32, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig69{.main = {.knobs = kKnobs33, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig70{.main = {.knobs = kKnobs34, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig71{.main = {.knobs = kKnobs35, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig72{.main = {.knobs = kKnobs34, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs23, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig73{.main = {.knobs = kKnobs36, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs23, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig74{.main = {.knobs = kKnobs37, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs23, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig75{.main = {.knobs = kKnobs35, .segments = 3, .workgroups_per_cu = 0}};
constexpr Config kConfig76{.main = {.knobs = kKnobs32, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig77{.main = {.knobs = kKnobs14, .segments = 3, .workgroups_per_cu = 0}};
constexpr Config kConfig78{.main = {.knobs = kKnobs33, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs23, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig79{.main = {.knobs = kKnobs29, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs23, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig80{.main = {.knobs = kKnobs38, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig81{.main = {.knobs = kKnobs28, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig82{.main = {.knobs = kKnobs32, .segments = 3, .workgroups_per_cu = 0}};
constexpr Config kConfig83{.main = {.knobs = kKnobs39, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig84{.main = {.knobs = kKnobs28, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig85{.main = {.knobs = kKnobs40, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig86{.main = {.knobs = kKnobs41, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig87{.main = {.knobs = kKnobs28, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig88{.main = {.knobs = kKnobs40, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig89{.main = {.knobs = kKnobs40, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig90{.main = {.knobs = kKnobs42, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig91{.main = {.knobs = kKnobs42, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig92{.main = {.knobs = kKnobs43, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig93{.main = {.knobs = kKnobs25, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig94{.main = {.knobs = kKnobs42, .segments = 24, .workgroups_per_cu = 0}};
constexpr Config kConfig95{.main = {.knobs = kKnobs44, .segments = 1, .workgroups_per_cu = 3}};
constexpr Config kConfig96{.main = {.knobs = kKnobs42, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig97{.main = {.knobs = kKnobs25, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig98{.main = {.knobs = kKnobs25, .segments = 24, .workgroups_per_cu = 0}};
constexpr Config kConfig99{.main = {.knobs = kKnobs45, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig100{.main = {.knobs = kKnobs45, .segments = 24, .workgroups_per_cu = 0}};
constexpr Config kConfig101{.main = {.knobs = kKnobs46, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig102{.main = {.knobs = kKnobs47, .segments = 3, .workgroups_per_cu = 0}};
constexpr Config kConfig103{.main = {.knobs = kKnobs48, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig104{.main = {.knobs = kKnobs49, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig105{.main = {.knobs = kKnobs49, .segments = 24, .workgroups_per_cu = 0}};
constexpr Config kConfig106{.main = {.knobs = kKnobs47, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig107{.main = {.knobs = kKnobs46, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig108{.main = {.knobs = kKnobs46, .segments = 24, .workgroups_per_cu = 0}};
constexpr Config kConfig109{.main = {.knobs = kKnobs50, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig110{.main = {.knobs = kKnobs45, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig111{.main = {.knobs = kKnobs47, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig112{.main = {.knobs = kKnobs46, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig113{.main = {.knobs = kKnobs45, .segments = 3, .workgroups_per_cu = 0}};
constexpr Config kConfig114{.main = {.knobs = kKnobs46, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig115{.main = {.knobs = kKnobs35, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig116{.main = {.knobs = kKnobs35, .segments = 24, .workgroups_per_cu = 0}};
constexpr Config kConfig117{.main = {.knobs = kKnobs33, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig118{.main = {.knobs = kKnobs33, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig119{.main = {.knobs = kKnobs33, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig120{.main = {.knobs = kKnobs33, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig121{.main = {.knobs = kKnobs51, .segments = 3, .workgroups_per_cu = 0}};
constexpr Config kConfig122{.main = {.knobs = kKnobs51, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig123{.main = {.knobs = kKnobs52, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig124{.main = {.knobs = kKnobs53, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig125{.main = {.knobs = kKnobs54, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig126{.main = {.knobs = kKnobs55, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig127{.main = {.knobs = kKnobs56, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig128{.main = {.knobs = kKnobs57, .segments = 24, .workgroups_per_cu = 0}};
constexpr Config kConfig129{.main = {.knobs = kKnobs57, .segments = 48, .workgroups_per_cu = 0}};
constexpr Config kConfig130{.main = {.knobs = kKnobs58, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig131{.main = {.knobs = kKnobs59, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig132{.main = {.knobs = kKnobs52, .segments = 3, .workgroups_per_cu = 0}};
constexpr Config kConfig133{.main = {.knobs = kKnobs60, .segments = 8, .workgroups_per_cu = 0}};
constexpr Config kConfig134{.main = {.knobs = kKnobs60, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig135{.main = {.knobs = kKnobs61, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig136{.main = {.knobs = kKnobs62, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig137{.main = {.knobs = kKnobs63, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig138{.main = {.knobs = kKnobs60, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs58, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig139{.main = {.knobs = kKnobs61, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs58, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig140{.main = {.knobs = kKnobs52, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig141{.main = {.knobs = kKnobs64, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig142{.main = {.knobs = kKnobs57, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig143{.main = {.knobs = kKnobs63, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs58, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig144{.main = {.knobs = kKnobs65, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig145{.main = {.knobs = kKnobs60, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig146{.main = {.knobs = kKnobs52, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs58, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig147{.main = {.knobs = kKnobs52, .segments = 48, .workgroups_per_cu = 0}};
constexpr Config kConfig148{.main = {.knobs = kKnobs60, .segments = 2, .workgroups_per_cu = 0}};
constexpr Config kConfig149{.main = {.knobs = kKnobs66, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig150{.main = {.knobs = kKnobs67, .segments = 3, .workgroups_per_cu = 0}};
constexpr Config kConfig151{.main = {.knobs = kKnobs67, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig152{.main = {.knobs = kKnobs67, .segments = 24, .workgroups_per_cu = 0}};
constexpr Config kConfig153{.main = {.knobs = kKnobs68, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig154{.main = {.knobs = kKnobs69, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig155{.main = {.knobs = kKnobs70, .segments = 24, .workgroups_per_cu = 0}};
constexpr Config kConfig156{.main = {.knobs = kKnobs55, .segments = 3, .workgroups_per_cu = 0}};
constexpr Config kConfig157{.main = {.knobs = kKnobs68, .segments = 24, .workgroups_per_cu = 0}};
constexpr Config kConfig158{.main = {.knobs = kKnobs69, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig159{.main = {.knobs = kKnobs68, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig160{.main = {.knobs = kKnobs69, .segments = 3, .workgroups_per_cu = 0}};
constexpr Config kConfig161{.main = {.knobs = kKnobs70, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig162{.main = {.knobs = kKnobs62, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig163{.main = {.knobs = kKnobs52, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig164{.main = {.knobs = kKnobs52, .segments = 24, .workgroups_per_cu = 0}};
constexpr Config kConfig165{.main = {.knobs = kKnobs60, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig166{.main = {.knobs = kKnobs62, .segments = 24, .workgroups_per_cu = 0}};
constexpr Config kConfig167{.main = {.knobs = kKnobs60, .segments = 3, .workgroups_per_cu = 0}};
constexpr Config kConfig168{.main = {.knobs = kKnobs71, .segments = 24, .workgroups_per_cu = 0}};
constexpr Config kConfig169{.main = {.knobs = kKnobs71, .segments = 48, .workgroups_per_cu = 0}};
constexpr Config kConfig170{.main = {.knobs = kKnobs72, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig171{.main = {.knobs = kKnobs73, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig172{.main = {.knobs = kKnobs74, .segments = 3, .workgroups_per_cu = 0}};
constexpr Config kConfig173{.main = {.knobs = kKnobs74, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig174{.main = {.knobs = kKnobs75, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig175{.main = {.knobs = kKnobs76, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig176{.main = {.knobs = kKnobs68, .segments = 3, .workgroups_per_cu = 0}};
constexpr Config kConfig177{.main = {.knobs = kKnobs77, .segments = 3, .workgroups_per_cu = 0}};
constexpr Config kConfig178{.main = {.knobs = kKnobs68, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig179{.main = {.knobs = kKnobs78, .segments = 1, .workgroups_per_cu = 1}, .short_queries = Launch{.knobs = kKnobs72, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig180{.main = {.knobs = kKnobs77, .segments = 1, .workgroups_per_cu = 0}, .short_queries = Launch{.knobs = kKnobs72, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig181{.main = {.knobs = kKnobs78, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig182{.main = {.knobs = kKnobs79, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig183{.main = {.knobs = kKnobs80, .segments = 1, .workgroups_per_cu = 0}};
constexpr Config kConfig184{.main = {.knobs = kKnobs71, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig185{.main = {.knobs = kKnobs71, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig186{.main = {.knobs = kKnobs74, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig187{.main = {.knobs = kKnobs75, .segments = 48, .workgroups_per_cu = 0}};
constexpr Config kConfig188{.main = {.knobs = kKnobs81, .segments = 1, .workgroups_per_cu = 1}};
constexpr Config kConfig189{.main = {.knobs = kKnobs71, .segments = 19, .workgroups_per_cu = 0}};
constexpr Config kConfig190{.main = {.knobs = kKnobs75, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig191{.main = {.knobs = kKnobs74, .segments = 48, .workgroups_per_cu = 0}};
constexpr Config kConfig192{.main = {.knobs = kKnobs74, .segments = 6, .workgroups_per_cu = 0}};
constexpr Config kConfig193{.main = {.knobs = kKnobs75, .segments = 12, .workgroups_per_cu = 0}};
constexpr Config kConfig194{.main = {.knobs = kKnobs71, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig195{.main = {.knobs = kKnobs75, .segments = 4, .workgroups_per_cu = 0}};
constexpr Config kConfig196{.main = {.knobs = kKnobs75, .segments = 3, .workgroups_per_cu = 0}};

constexpr std::uint64_t kKernels0{0x584d800c7daaa96d};
constexpr std::uint64_t kKernels1{0x1cdc66d498fa4426};
constexpr std::uint64_t kCode0{0xfd5100a2a09f6d97};
constexpr std::uint64_t kCode1{0xc819adb0c320b25f};
constexpr std::uint64_t kCode2{0xd84c8fc887e73e06};
constexpr std::uint64_t kCode3{0x30334269d0dd540e};
constexpr std::uint64_t kCode4{0x75d9dbcb2b428585};
constexpr std::uint64_t kCode5{0x3286f8329beb3b01};
constexpr std::uint64_t kCode6{0x584fcfcd6f6c5966};
constexpr std::uint64_t kCode7{0x07b20cdd3988d5b9};
constexpr std::uint64_t kCode8{0x181fa62a25f09fd7};
constexpr std::uint64_t kCode9{0x57580a9b381c882e};
constexpr std::uint64_t kCode10{0x89331b174f092c33};
constexpr std::uint64_t kCode11{0xbf785666933c65d5};
constexpr std::uint64_t kCode12{0xac39f19a58ba2472};
constexpr std::uint64_t kCode13{0xe4b62473b2818efc};
constexpr std::uint64_t kCode14{0x9d33a806b858ce37};
constexpr std::uint64_t kCode15{0x695ee9ca6d2b95f1};
constexpr std::uint64_t kCode16{0x1172db1482014ea9};
constexpr std::uint64_t kCode17{0x83f4d6fc61ace027};
constexpr std::uint64_t kCode18{0xd9e43628ca5d17ff};
constexpr std::uint64_t kCode19{0xe1cacdb78a3ac95f};
constexpr std::uint64_t kCode20{0x3bf62bf10d0f1d4d};
constexpr std::uint64_t kCode21{0x398a3b560dc80234};
constexpr std::uint64_t kCode22{0x55acc542072b4165};
constexpr std::uint64_t kCode23{0xb57437508c776d83};
constexpr std::uint64_t kCode24{0xf87d6e934c117d25};
constexpr std::uint64_t kCode25{0x7e9dfa857373b548};
constexpr std::uint64_t kCode26{0xc12178b3863339d3};
constexpr std::uint64_t kCode27{0x48a1052af0245928};
constexpr std::uint64_t kCode28{0xf3ce3be06136fe0b};
constexpr std::uint64_t kCode29{0xea7c1eec866519b8};
constexpr std::uint64_t kCode30{0xa4d0b4d3f23159a3};
constexpr std::uint64_t kCode31{0xe2f8ea87ff5eb8ae};
constexpr std::uint64_t kCode32{0x8978c1506e74c584};
constexpr std::uint64_t kCode33{0xb7c16c753c135298};
constexpr std::uint64_t kCode34{0x539375bf71b8d95e};
constexpr std::uint64_t kCode35{0xf3f48255321809cb};
constexpr std::uint64_t kCode36{0xe94161e14c2cf342};
constexpr std::uint64_t kCode37{0x3e74af0ff4820be3};
constexpr std::uint64_t kCode38{0xa9b2c1ba2ed52bd7};
constexpr std::uint64_t kCode39{0x500161fadeacfb32};
constexpr std::uint64_t kCode40{0xd6945b25fbea71f7};
constexpr std::uint64_t kCode41{0x90e1e5fe32d40888};
constexpr std::uint64_t kCode42{0x77296fff864add86};
constexpr std::uint64_t kCode43{0x96154ccc683c23b6};
constexpr std::uint64_t kCode44{0x7a751a5615b40810};
constexpr std::uint64_t kCode45{0x3d6c291fc89e3bf8};
constexpr std::uint64_t kCode46{0xee7be60d6fc191d7};
constexpr std::uint64_t kCode47{0x871ae899746579de};
constexpr std::uint64_t kCode48{0x28b5e3f7ba31ae1a};
constexpr std::uint64_t kCode49{0x04f1ed0f97765fe5};
constexpr std::uint64_t kCode50{0xf2abf5b2979e52b6};
constexpr std::uint64_t kCode51{0xbdcd9bbe5d4b8350};
constexpr std::uint64_t kCode52{0x61ff9a1acf9aa220};
constexpr std::uint64_t kCode53{0x43dd7adf7a1ddf10};
constexpr std::uint64_t kCode54{0xa4ed8d9ce072401a};
constexpr std::uint64_t kCode55{0x5ea974a665a4cff2};
constexpr std::uint64_t kCode56{0x8ab152485695e270};
constexpr std::uint64_t kCode57{0xf1b7ab588eec9775};
constexpr std::uint64_t kCode58{0xbd67374f2ae55445};
constexpr std::uint64_t kCode59{0x20b3e092d167467c};
constexpr std::uint64_t kCode60{0x4ffa8ac0b4374487};
constexpr std::uint64_t kCode61{0x20d3111387f53deb};
constexpr std::uint64_t kCode62{0x3dbe0385aa7fb46e};
constexpr std::uint64_t kCode63{0x53c24b367958493b};
constexpr std::uint64_t kCode64{0x0fc4a42ba7d3ca81};
constexpr std::uint64_t kCode65{0x913a0d6521645f45};
constexpr std::uint64_t kCode66{0xb5a414afb28babc2};
constexpr std::uint64_t kCode67{0x10329cca43711dae};
constexpr std::uint64_t kCode68{0x6cca108a4bc8bb49};
constexpr std::uint64_t kCode69{0x18e0dcee45c3b035};
constexpr std::uint64_t kCode70{0x614001456755c0fd};
constexpr std::uint64_t kCode71{0x37536ee32d5bb05d};
constexpr std::uint64_t kCode72{0xe54147a58cd6f20a};
constexpr std::uint64_t kCode73{0x9f56de267fc69539};
constexpr std::uint64_t kCode74{0x9a80edb2cf7a2e01};
constexpr std::uint64_t kCode75{0x4cf2d562f1ac65d4};
constexpr std::uint64_t kCode76{0x27062e7cd5e2fed8};
constexpr std::uint64_t kCode77{0x6a17fb7c2315daa5};
constexpr std::uint64_t kCode78{0x3acd8b7d58723109};
constexpr std::uint64_t kCode79{0xcd7e87f76fcf56a6};
constexpr std::uint64_t kCode80{0xbbb2372d1d02a764};
constexpr std::uint64_t kCode81{0xe164c38aa8fd9695};
constexpr std::uint64_t kCode82{0x84cbdd08b2a826aa};
constexpr std::uint64_t kCode83{0x4e1de338dd320949};
constexpr std::uint64_t kCode84{0xa420851fd3f4ae44};
constexpr std::uint64_t kCode85{0x95f0252741e940b7};
constexpr std::uint64_t kCode86{0xd31e6b9cc0d5e5b3};
constexpr std::uint64_t kCode87{0xae551db6e12d71c4};
constexpr std::uint64_t kCode88{0x21c0a9fc16b6103f};
constexpr std::uint64_t kCode89{0xa8f2ac5013c2bedf};
constexpr std::uint64_t kCode90{0x88e15e5765005c78};
constexpr std::uint64_t kCode91{0x77c3c66f9904400a};
constexpr std::uint64_t kCode92{0x87efd0f4d86dbca7};
constexpr std::uint64_t kCode93{0x9edc3268a272c56c};
constexpr std::uint64_t kCode94{0x55091cc021a5e1db};
constexpr std::uint64_t kCode95{0x1188730e9da1a019};
constexpr std::uint64_t kCode96{0x4df13d3a71c8dc66};
constexpr std::uint64_t kCode97{0x2a61cfa745160765};
constexpr std::uint64_t kCode98{0x4e5c12a107ef6aef};
constexpr std::uint64_t kCode99{0x5f7316997303b1a1};
constexpr std::uint64_t kCode100{0x55b7d1a7c350c55e};
constexpr std::uint64_t kCode101{0x3b22d5294dbaa7be};
constexpr std::uint64_t kCode102{0x240f80793c33a715};
constexpr std::uint64_t kCode103{0xf5c9cca65bf47fec};
constexpr std::uint64_t kCode104{0xe10856830def5bdf};
constexpr std::uint64_t kCode105{0xe6ab503392d160f4};
constexpr std::uint64_t kCode106{0x5b768a117e944c1e};
constexpr std::uint64_t kCode107{0x2b227b92bb8732d7};
constexpr std::uint64_t kCode108{0x3c24d3390c67c3e3};
constexpr std::uint64_t kCode109{0xea0e4d229b505d52};
constexpr std::uint64_t kCode110{0x811775a5fe3525a5};
constexpr std::uint64_t kCode111{0x14f3a91f81a1b1c1};
constexpr std::uint64_t kCode112{0x8ba480e49bd9f228};
constexpr std::uint64_t kCode113{0xaa82c9630004dbd4};
constexpr std::uint64_t kCode114{0x38af92193c9f1cdf};
constexpr std::uint64_t kCode115{0xc77f5c3e97b3d2b1};
constexpr std::uint64_t kCode116{0x5a7480b3a9bd990c};
constexpr std::uint64_t kCode117{0x9de8c691c92f560d};
constexpr std::uint64_t kCode118{0x7fd244f80a186d69};
constexpr std::uint64_t kCode119{0x716e2ec98efdc9e1};
constexpr std::uint64_t kCode120{0x24213b21f4a360d1};
constexpr std::uint64_t kCode121{0x38645d258ec7add2};
constexpr std::uint64_t kCode122{0x350e0a0dd7185b0e};
constexpr std::uint64_t kCode123{0x79cabeb9943e21d1};
constexpr std::uint64_t kCode124{0xb37d26e542f43b92};
constexpr std::uint64_t kCode125{0x13056e10f94461a1};
constexpr std::uint64_t kCode126{0x2bab1cc3dbeed4e0};
constexpr std::uint64_t kCode127{0xa5965898dcbea72e};
constexpr std::uint64_t kCode128{0x4702a8913368c619};
constexpr std::uint64_t kCode129{0x07b37f0fedd92d8e};
constexpr std::uint64_t kCode130{0xf150877c1ea1b86b};
constexpr std::uint64_t kCode131{0x5c1069e93938c25e};
constexpr std::uint64_t kCode132{0xf4500466487bc599};
constexpr std::uint64_t kCode133{0x1d536792da59803d};
constexpr std::uint64_t kCode134{0x11838437ec85582b};
constexpr std::uint64_t kCode135{0x078f97af351e8bfc};
constexpr std::uint64_t kCode136{0xbd3908cb6d08ddb6};
constexpr std::uint64_t kCode137{0x9f58aeb58e9e066a};
constexpr std::uint64_t kCode138{0x3a10361d2545801c};
constexpr std::uint64_t kCode139{0xf1dc62e76d184d4f};
constexpr std::uint64_t kCode140{0x01a819193a1279ec};
constexpr std::uint64_t kCode141{0x79f90e2651a69df4};
constexpr std::uint64_t kCode142{0x21b5dc542d2f5a2b};
constexpr std::uint64_t kCode143{0xeea75cc4896a8346};
constexpr std::uint64_t kCode144{0xedfc10ef79f41297};
constexpr std::uint64_t kCode145{0x3da65e11030063be};
constexpr std::uint64_t kCode146{0xa965412464a37655};
constexpr std::uint64_t kCode147{0x75ac85d513465b0a};
constexpr std::uint64_t kCode148{0xf3654541fede0040};
constexpr std::uint64_t kCode149{0xd8595f8e6c779e14};
constexpr std::uint64_t kCode150{0xa11ae60673086739};
constexpr std::uint64_t kCode151{0xa436755990a83371};
constexpr std::uint64_t kCode152{0xcbbc83a71bc591a8};
constexpr std::uint64_t kCode153{0x27cee9cfd38c23ad};
constexpr std::uint64_t kCode154{0x0d3a7d410ba0ebe3};
constexpr std::uint64_t kCode155{0x643a6643907fa76c};
constexpr std::uint64_t kCode156{0xe8d4d349e5562f4a};
constexpr std::uint64_t kCode157{0xe506865230558bda};
constexpr std::uint64_t kCode158{0xe882783395573383};
constexpr std::uint64_t kCode159{0x352069dc1295b1cd};
constexpr std::uint64_t kCode160{0x9dde065cef19444b};
constexpr std::uint64_t kCode161{0x8f98c8fc9ba44a85};
constexpr std::uint64_t kCode162{0xfec6b33735a23483};
constexpr std::uint64_t kCode163{0x7d6593a83e5f85ee};
constexpr std::uint64_t kCode164{0xac8185511e0e5871};
constexpr std::uint64_t kCode165{0x48eb062b4093fad5};
constexpr std::uint64_t kCode166{0xf4f3744bc2aa8ab7};
constexpr std::uint64_t kCode167{0x08eaa7368c198dc3};
constexpr std::uint64_t kCode168{0x890db89c0a18ee7e};
constexpr std::uint64_t kCode169{0xf1112a308d3fa53a};
constexpr std::uint64_t kCode170{0x76c5254acffbe19f};
constexpr std::uint64_t kCode171{0x38ba4b270e03f6b1};
constexpr std::uint64_t kCode172{0xd6a49f055bd1fcd2};
constexpr std::uint64_t kCode173{0xd7abd5b306641a9c};
constexpr std::uint64_t kCode174{0x1148ada079594ac0};
constexpr std::uint64_t kCode175{0x6465b9591e90120a};
constexpr std::uint64_t kCode176{0x6e0711ae8380bdc9};
constexpr std::uint64_t kCode177{0x4241675bcd10ebd4};
constexpr std::uint64_t kCode178{0xe1eb3303d5c341d2};
constexpr std::uint64_t kCode179{0xe73132c7676e95e7};
constexpr std::uint64_t kCode180{0x9648b351faae0180};
constexpr std::uint64_t kCode181{0x33cfb78d6139ea3f};
constexpr std::uint64_t kCode182{0xd47d023b05d4cd59};
constexpr std::uint64_t kCode183{0x165e1874fb410e96};
constexpr std::uint64_t kCode184{0x7cb6a44ec323bbe7};
constexpr std::uint64_t kCode185{0x9eecffd61fa05d55};
constexpr std::uint64_t kCode186{0xa6aadf26bae9bcf2};
constexpr std::uint64_t kCode187{0x4c1d4a8538491e9d};
constexpr std::uint64_t kCode188{0x777e02c8d2b96ce3};
constexpr std::uint64_t kCode189{0x2a9e1ebfc5621d68};
constexpr std::uint64_t kCode190{0x8f0aa64c6293f6b4};
constexpr std::uint64_t kCode191{0x1bb432ae861154df};
constexpr std::uint64_t kCode192{0x2ce82c829495f3be};
constexpr std::uint64_t kCode193{0x862a565e1cc6020c};
constexpr std::uint64_t kCode194{0x3815ed346fd8d440};
constexpr std::uint64_t kCode195{0x5dc4ddc1f518106f};
constexpr std::uint64_t kCode196{0x3bcb6e3c178f58a7};
constexpr std::uint64_t kCode197{0xfffa929da6f81991};
constexpr std::uint64_t kCode198{0xfd05eba2798f0d81};
constexpr std::uint64_t kCode199{0xf0a97aaa079e2d3d};
constexpr std::uint64_t kCode200{0xd8cfc7d93fcc554b};
constexpr std::uint64_t kCode201{0x7efa1dae56bec0ce};
constexpr std::uint64_t kCode202{0x7aed55efda774924};
constexpr std::uint64_t kCode203{0xee895991461a8f19};
constexpr std::uint64_t kCode204{0x32c91b64af84628b};
constexpr std::uint64_t kCode205{0xe4cada77c97cc797};
constexpr std::uint64_t kCode206{0x1ae868e09b0432e6};
constexpr std::uint64_t kCode207{0xeb03726156a9b589};
constexpr std::uint64_t kCode208{0x8196e116943fef4f};
constexpr std::uint64_t kCode209{0x4ae01179b8dd3fc7};
constexpr std::uint64_t kCode210{0x49c70f8431966d16};
constexpr std::uint64_t kCode211{0xe1ddc547de7fcdf2};
constexpr std::uint64_t kCode212{0xa056c3d5aa8d0e7a};
constexpr std::uint64_t kCode213{0x74ffe829d9665382};
constexpr std::uint64_t kCode214{0x00b960503463a59b};
constexpr std::uint64_t kCode215{0x5d7697e819f47361};
constexpr std::uint64_t kCode216{0x92bc2d937c250f5d};
constexpr std::uint64_t kCode217{0x510a7c33e7f3af22};
constexpr std::uint64_t kCode218{0x1779482af2760770};
constexpr std::uint64_t kCode219{0x71cc3a003e42ae51};
constexpr std::uint64_t kCode220{0x83c0558e75153a20};
constexpr std::uint64_t kCode221{0x49ba3e6f0ae13419};
constexpr std::uint64_t kCode222{0xee0f53ca96fb0fae};
constexpr std::uint64_t kCode223{0xc17010ce2f0c9106};
constexpr std::uint64_t kCode224{0xce120f1a2bc8fbe7};
constexpr std::uint64_t kCode225{0xba42def3efa19314};
constexpr std::uint64_t kCode226{0xe30c69c2cb3c4e58};
constexpr std::uint64_t kCode227{0x48724993ebee7707};
constexpr std::uint64_t kCode228{0x12baed169b87bdf9};
constexpr std::uint64_t kCode229{0xff55a1e02366a52b};
constexpr std::uint64_t kCode230{0x618bb93dd894f67d};
constexpr std::uint64_t kCode231{0xbbc49ff9b4d44bd1};
constexpr std::uint64_t kCode232{0x350c6d62491b3bef};
constexpr std::uint64_t kCode233{0x376d1bbe3248aa5f};
constexpr std::uint64_t kCode234{0xfdcc363dba476129};
constexpr std::uint64_t kCode235{0xdce2f20ebad5dca9};
constexpr std::uint64_t kCode236{0x0bf37f6b20dad06a};
constexpr std::uint64_t kCode237{0xa01132f1f76b2e74};
constexpr std::uint64_t kCode238{0xd174f5a820379834};
constexpr std::uint64_t kCode239{0x5a9a9fbec2dd7a17};
constexpr std::uint64_t kCode240{0xd68dd8d034f7a915};
constexpr std::uint64_t kCode241{0x20961cd29d981397};
constexpr std::uint64_t kCode242{0x1dc50143c95a962d};
constexpr std::uint64_t kCode243{0x737ead0d76fc0727};
constexpr std::uint64_t kCode244{0x84ae7ad20f2dd7bc};
constexpr std::uint64_t kCode245{0xc64dbcfda56d88c1};
constexpr std::uint64_t kCode246{0x3cfd708c4ebd257c};
constexpr std::uint64_t kCode247{0x7892d6d9ba782f27};
constexpr std::uint64_t kCode248{0x450d26b58180ac70};
constexpr std::uint64_t kCode249{0x7c60ffcaf834cfc8};
constexpr std::uint64_t kCode250{0x4c7b4a5d63dc84c7};
constexpr std::uint64_t kCode251{0xbca2071ee21dd4c7};
constexpr std::uint64_t kCode252{0xf56570cc8c1b0f3c};
constexpr std::uint64_t kCode253{0x886e6168b65b4412};
constexpr std::uint64_t kCode254{0xfc4fcee77c83a88c};
constexpr std::uint64_t kCode255{0x9b413a2d488adb3d};
constexpr std::uint64_t kCode256{0x674ff33c07a073f8};
constexpr std::uint64_t kCode257{0x720f49c51b2b593b};
constexpr std::uint64_t kCode258{0xb444a05bb293ebf0};
constexpr std::uint64_t kCode259{0x3f514e8903ef51a6};
constexpr std::uint64_t kCode260{0xf33ddbfb617b3ed6};
constexpr std::uint64_t kCode261{0xe8918d0bc29eb5b1};
constexpr std::uint64_t kCode262{0x8226dbd115eccc54};
constexpr std::uint64_t kCode263{0x0c33a347f6afc78f};
constexpr std::uint64_t kCompiler0{0x64f97761d3e3792b};

// layer, {batch, tokens, query length, sequence length}, source, compute units, config, kernel source,
// resident workgroups
constexpr std::array<Row, 1934> kRows{{
  {kLayer0, {1, 1, 1, 1024}, Source::estimated, 96, kConfig0, kKernels0, {10}, {kCode0}, kCompiler0},
  {kLayer0, {1, 1, 1, 4096}, Source::estimated, 96, kConfig0, kKernels0, {10}, {kCode0}, kCompiler0},
  {kLayer0, {1, 1, 1, 16384}, Source::estimated, 96, kConfig0, kKernels0, {10}, {kCode0}, kCompiler0},
  {kLayer0, {4, 4, 1, 1024}, Source::estimated, 96, kConfig1, kKernels0, {10}, {kCode1}, kCompiler0},
  {kLayer0, {4, 4, 1, 4096}, Source::estimated, 96, kConfig1, kKernels0, {10}, {kCode1}, kCompiler0},
  {kLayer0, {4, 4, 1, 16384}, Source::estimated, 96, kConfig1, kKernels0, {10}, {kCode1}, kCompiler0},
  {kLayer0, {32, 32, 1, 1024}, Source::estimated, 96, kConfig1, kKernels0, {10}, {kCode1}, kCompiler0},
  {kLayer0, {32, 32, 1, 4096}, Source::estimated, 96, kConfig1, kKernels0, {10}, {kCode1}, kCompiler0},
  {kLayer0, {32, 32, 1, 16384}, Source::estimated, 96, kConfig1, kKernels0, {10}, {kCode1}, kCompiler0},
  {kLayer0, {1, 4, 4, 2048}, Source::estimated, 96, kConfig2, kKernels0, {7}, {kCode2}, kCompiler0},
  {kLayer0, {1, 4, 4, 16384}, Source::estimated, 96, kConfig2, kKernels0, {7}, {kCode2}, kCompiler0},
  {kLayer0, {32, 128, 4, 2048}, Source::estimated, 96, kConfig3, kKernels0, {7}, {kCode3}, kCompiler0},
  {kLayer0, {32, 128, 4, 16384}, Source::estimated, 96, kConfig3, kKernels0, {7}, {kCode3}, kCompiler0},
  {kLayer0, {1, 64, 64, 512}, Source::estimated, 96, kConfig4, kKernels0, {3}, {kCode4}, kCompiler0},
  {kLayer0, {1, 64, 64, 16384}, Source::estimated, 96, kConfig5, kKernels0, {2}, {kCode5}, kCompiler0},
  {kLayer0, {8, 512, 64, 512}, Source::estimated, 96, kConfig6, kKernels0, {3}, {kCode6}, kCompiler0},
  {kLayer0, {8, 512, 64, 16384}, Source::estimated, 96, kConfig5, kKernels0, {2}, {kCode5}, kCompiler0},
  {kLayer0, {32, 95, 64, 512}, Source::estimated, 96, kConfig7, kKernels0, {3}, {kCode4}, kCompiler0},
  {kLayer0, {32, 95, 64, 16384}, Source::estimated, 96, kConfig8, kKernels0, {7, 7}, {kCode7, kCode3}, kCompiler0},
  {kLayer0, {32, 543, 512, 512}, Source::estimated, 96, kConfig9, kKernels0, {2, 7}, {kCode8, kCode3}, kCompiler0},
  {kLayer0, {32, 543, 512, 16384}, Source::estimated, 96, kConfig10, kKernels0, {2, 7}, {kCode9, kCode3}, kCompiler0},
  {kLayer0, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig6, kKernels0, {3}, {kCode6}, kCompiler0},
  {kLayer0, {1, 1024, 1024, 16384}, Source::estimated, 96, kConfig11, kKernels0, {2}, {kCode9}, kCompiler0},
  {kLayer0, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig12, kKernels0, {2}, {kCode8}, kCompiler0},
  {kLayer0, {4, 4096, 1024, 16384}, Source::estimated, 96, kConfig11, kKernels0, {2}, {kCode9}, kCompiler0},
  {kLayer0, {32, 2079, 2048, 16384}, Source::estimated, 96, kConfig13, kKernels0, {3, 7}, {kCode6, kCode3}, kCompiler0},
  {kLayer0, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig12, kKernels0, {2}, {kCode8}, kCompiler0},
  {kLayer1, {1, 1, 1, 1024}, Source::estimated, 96, kConfig0, kKernels0, {10}, {kCode0}, kCompiler0},
  {kLayer1, {1, 1, 1, 4096}, Source::estimated, 96, kConfig0, kKernels0, {10}, {kCode0}, kCompiler0},
  {kLayer1, {1, 1, 1, 16384}, Source::estimated, 96, kConfig0, kKernels0, {10}, {kCode0}, kCompiler0},
  {kLayer1, {4, 4, 1, 1024}, Source::estimated, 96, kConfig1, kKernels0, {10}, {kCode1}, kCompiler0},
  {kLayer1, {4, 4, 1, 4096}, Source::estimated, 96, kConfig1, kKernels0, {10}, {kCode1}, kCompiler0},
  {kLayer1, {4, 4, 1, 16384}, Source::estimated, 96, kConfig1, kKernels0, {10}, {kCode1}, kCompiler0},
  {kLayer1, {32, 32, 1, 1024}, Source::estimated, 96, kConfig1, kKernels0, {10}, {kCode1}, kCompiler0},
  {kLayer1, {32, 32, 1, 4096}, Source::estimated, 96, kConfig1, kKernels0, {10}, {kCode1}, kCompiler0},
  {kLayer1, {32, 32, 1, 16384}, Source::estimated, 96, kConfig1, kKernels0, {10}, {kCode1}, kCompiler0},
  {kLayer1, {1, 4, 4, 2048}, Source::estimated, 96, kConfig14, kKernels0, {7}, {kCode2}, kCompiler0},
  {kLayer1, {1, 4, 4, 16384}, Source::estimated, 96, kConfig14, kKernels0, {7}, {kCode2}, kCompiler0},
  {kLayer1, {32, 128, 4, 2048}, Source::estimated, 96, kConfig15, kKernels0, {7}, {kCode10}, kCompiler0},
  {kLayer1, {32, 128, 4, 16384}, Source::estimated, 96, kConfig16, kKernels0, {7}, {kCode11}, kCompiler0},
  {kLayer1, {1, 64, 64, 512}, Source::estimated, 96, kConfig7, kKernels0, {3}, {kCode4}, kCompiler0},
  {kLayer1, {1, 64, 64, 16384}, Source::estimated, 96, kConfig17, kKernels0, {2}, {kCode8}, kCompiler0},
  {kLayer1, {8, 512, 64, 512}, Source::estimated, 96, kConfig12, kKernels0, {2}, {kCode8}, kCompiler0},
  {kLayer1, {8, 512, 64, 16384}, Source::estimated, 96, kConfig11, kKernels0, {2}, {kCode9}, kCompiler0},
  {kLayer1, {32, 95, 64, 512}, Source::estimated, 96, kConfig7, kKernels0, {3}, {kCode4}, kCompiler0},
  {kLayer1, {32, 95, 64, 16384}, Source::estimated, 96, kConfig13, kKernels0, {3, 7}, {kCode6, kCode3}, kCompiler0},
  {kLayer1, {32, 543, 512, 512}, Source::estimated, 96, kConfig9, kKernels0, {2, 7}, {kCode8, kCode3}, kCompiler0},
  {kLayer1, {32, 543, 512, 16384}, Source::estimated, 96, kConfig10, kKernels0, {2, 7}, {kCode9, kCode3}, kCompiler0},
  {kLayer1, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig12, kKernels0, {2}, {kCode8}, kCompiler0},
  {kLayer1, {1, 1024, 1024, 16384}, Source::estimated, 96, kConfig11, kKernels0, {2}, {kCode9}, kCompiler0},
  {kLayer1, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig12, kKernels0, {2}, {kCode8}, kCompiler0},
  {kLayer1, {4, 4096, 1024, 16384}, Source::estimated, 96, kConfig11, kKernels0, {2}, {kCode9}, kCompiler0},
  {kLayer1, {32, 2079, 2048, 16384}, Source::estimated, 96, kConfig9, kKernels0, {2, 7}, {kCode8, kCode3}, kCompiler0},
  {kLayer1, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig12, kKernels0, {2}, {kCode8}, kCompiler0},
  {kLayer2, {1, 1, 1, 4096}, Source::estimated, 96, kConfig18, kKernels0, {7}, {kCode2}, kCompiler0},
  {kLayer2, {8, 8, 1, 4096}, Source::estimated, 96, kConfig18, kKernels0, {7}, {kCode2}, kCompiler0},
  {kLayer2, {32, 32, 1, 4096}, Source::estimated, 96, kConfig18, kKernels0, {7}, {kCode2}, kCompiler0},
  {kLayer2, {128, 128, 1, 4096}, Source::estimated, 96, kConfig18, kKernels0, {7}, {kCode2}, kCompiler0},
  {kLayer2, {1, 4, 4, 4096}, Source::estimated, 96, kConfig18, kKernels0, {7}, {kCode2}, kCompiler0},
  {kLayer2, {8, 32, 4, 4096}, Source::estimated, 96, kConfig18, kKernels0, {7}, {kCode2}, kCompiler0},
  {kLayer2, {32, 128, 4, 4096}, Source::estimated, 96, kConfig19, kKernels0, {13}, {kCode12}, kCompiler0},
  {kLayer2, {128, 512, 4, 4096}, Source::estimated, 96, kConfig19, kKernels0, {13}, {kCode12}, kCompiler0},
  {kLayer2, {1, 64, 64, 4096}, Source::estimated, 96, kConfig20, kKernels0, {8}, {kCode13}, kCompiler0},
  {kLayer2, {1, 512, 512, 4096}, Source::estimated, 96, kConfig21, kKernels0, {4}, {kCode14}, kCompiler0},
  {kLayer2, {1, 4096, 4096, 4096}, Source::estimated, 96, kConfig21, kKernels0, {4}, {kCode14}, kCompiler0},
  {kLayer3, {1, 1, 1, 1024}, Source::estimated, 96, kConfig14, kKernels0, {7}, {kCode15}, kCompiler0},
  {kLayer3, {1, 1, 1, 4096}, Source::estimated, 96, kConfig14, kKernels0, {7}, {kCode15}, kCompiler0},
  {kLayer3, {1, 1, 1, 16384}, Source::estimated, 96, kConfig14, kKernels0, {7}, {kCode15}, kCompiler0},
  {kLayer3, {4, 4, 1, 1024}, Source::estimated, 96, kConfig3, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer3, {4, 4, 1, 4096}, Source::estimated, 96, kConfig3, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer3, {4, 4, 1, 16384}, Source::estimated, 96, kConfig3, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer3, {32, 32, 1, 1024}, Source::estimated, 96, kConfig3, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer3, {32, 32, 1, 4096}, Source::estimated, 96, kConfig3, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer3, {32, 32, 1, 16384}, Source::estimated, 96, kConfig3, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer3, {1, 4, 4, 2048}, Source::estimated, 96, kConfig2, kKernels0, {7}, {kCode15}, kCompiler0},
  {kLayer3, {1, 4, 4, 16384}, Source::estimated, 96, kConfig2, kKernels0, {7}, {kCode15}, kCompiler0},
  {kLayer3, {32, 128, 4, 2048}, Source::estimated, 96, kConfig3, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer3, {32, 128, 4, 16384}, Source::estimated, 96, kConfig3, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer3, {1, 64, 64, 512}, Source::estimated, 96, kConfig22, kKernels0, {7}, {kCode17}, kCompiler0},
  {kLayer3, {1, 64, 64, 16384}, Source::estimated, 96, kConfig23, kKernels0, {4}, {kCode18}, kCompiler0},
  {kLayer3, {8, 512, 64, 512}, Source::estimated, 96, kConfig24, kKernels0, {4}, {kCode18}, kCompiler0},
  {kLayer3, {8, 512, 64, 16384}, Source::estimated, 96, kConfig5, kKernels0, {2}, {kCode19}, kCompiler0},
  {kLayer3, {32, 95, 64, 512}, Source::estimated, 96, kConfig15, kKernels0, {7}, {kCode17}, kCompiler0},
  {kLayer3, {32, 95, 64, 16384}, Source::estimated, 96, kConfig25, kKernels0, {9, 7}, {kCode20, kCode16}, kCompiler0},
  {kLayer3, {32, 543, 512, 512}, Source::estimated, 96, kConfig9, kKernels0, {2, 7}, {kCode21, kCode16}, kCompiler0},
  {kLayer3, {32, 543, 512, 16384}, Source::estimated, 96, kConfig10, kKernels0, {2, 7}, {kCode22, kCode16}, kCompiler0},
  {kLayer3, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig24, kKernels0, {4}, {kCode18}, kCompiler0},
  {kLayer3, {1, 1024, 1024, 16384}, Source::estimated, 96, kConfig26, kKernels0, {2}, {kCode21}, kCompiler0},
  {kLayer3, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig12, kKernels0, {2}, {kCode21}, kCompiler0},
  {kLayer3, {4, 4096, 1024, 16384}, Source::estimated, 96, kConfig11, kKernels0, {2}, {kCode22}, kCompiler0},
  {kLayer3, {32, 2079, 2048, 16384}, Source::estimated, 96, kConfig10, kKernels0, {2, 7}, {kCode22, kCode16}, kCompiler0},
  {kLayer3, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig12, kKernels0, {2}, {kCode21}, kCompiler0},
  {kLayer4, {1, 1, 1, 1024}, Source::estimated, 96, kConfig14, kKernels0, {7}, {kCode15}, kCompiler0},
  {kLayer4, {1, 1, 1, 4096}, Source::estimated, 96, kConfig14, kKernels0, {7}, {kCode15}, kCompiler0},
  {kLayer4, {1, 1, 1, 16384}, Source::estimated, 96, kConfig14, kKernels0, {7}, {kCode15}, kCompiler0},
  {kLayer4, {4, 4, 1, 1024}, Source::estimated, 96, kConfig3, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer4, {4, 4, 1, 4096}, Source::estimated, 96, kConfig3, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer4, {4, 4, 1, 16384}, Source::estimated, 96, kConfig3, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer4, {32, 32, 1, 1024}, Source::estimated, 96, kConfig3, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer4, {32, 32, 1, 4096}, Source::estimated, 96, kConfig3, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer4, {32, 32, 1, 16384}, Source::estimated, 96, kConfig3, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer4, {1, 4, 4, 2048}, Source::estimated, 96, kConfig14, kKernels0, {7}, {kCode15}, kCompiler0},
  {kLayer4, {1, 4, 4, 16384}, Source::estimated, 96, kConfig14, kKernels0, {7}, {kCode15}, kCompiler0},
  {kLayer4, {32, 128, 4, 2048}, Source::estimated, 96, kConfig3, kKernels0, {7}, {kCode16}, kCompiler0},
  {kLayer4, {32, 128, 4, 16384}, Source::estimated, 96, kConfig16, kKernels0, {7}, {kCode23}, kCompiler0},
  {kLayer4, {1, 64, 64, 512}, Source::estimated, 96, kConfig15, kKernels0, {7}, {kCode17}, kCompiler0},
  {kLayer4, {1, 64, 64, 16384}, Source::estimated, 96, kConfig17, kKernels0, {2}, {kCode21}, kCompiler0},
  {kLayer4, {8, 512, 64, 512}, Source::estimated, 96, kConfig12, kKernels0, {2}, {kCode21}, kCompiler0},
  {kLayer4, {8, 512, 64, 16384}, Source::estimated, 96, kConfig11, kKernels0, {2}, {kCode22}, kCompiler0},
  {kLayer4, {32, 95, 64, 512}, Source::estimated, 96, kConfig15, kKernels0, {7}, {kCode17}, kCompiler0},
  {kLayer4, {32, 95, 64, 16384}, Source::estimated, 96, kConfig25, kKernels0, {9, 7}, {kCode20, kCode16}, kCompiler0},
  {kLayer4, {32, 543, 512, 512}, Source::estimated, 96, kConfig9, kKernels0, {2, 7}, {kCode21, kCode16}, kCompiler0},
  {kLayer4, {32, 543, 512, 16384}, Source::estimated, 96, kConfig9, kKernels0, {2, 7}, {kCode21, kCode16}, kCompiler0},
  {kLayer4, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig12, kKernels0, {2}, {kCode21}, kCompiler0},
  {kLayer4, {1, 1024, 1024, 16384}, Source::estimated, 96, kConfig11, kKernels0, {2}, {kCode22}, kCompiler0},
  {kLayer4, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig12, kKernels0, {2}, {kCode21}, kCompiler0},
  {kLayer4, {4, 4096, 1024, 16384}, Source::estimated, 96, kConfig11, kKernels0, {2}, {kCode22}, kCompiler0},
  {kLayer4, {32, 2079, 2048, 16384}, Source::estimated, 96, kConfig10, kKernels0, {2, 7}, {kCode22, kCode16}, kCompiler0},
  {kLayer4, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig12, kKernels0, {2}, {kCode21}, kCompiler0},
  {kLayer5, {1, 1, 1, 4096}, Source::estimated, 96, kConfig18, kKernels0, {7}, {kCode15}, kCompiler0},
  {kLayer5, {8, 8, 1, 4096}, Source::estimated, 96, kConfig18, kKernels0, {7}, {kCode15}, kCompiler0},
  {kLayer5, {32, 32, 1, 4096}, Source::estimated, 96, kConfig18, kKernels0, {7}, {kCode15}, kCompiler0},
  {kLayer5, {128, 128, 1, 4096}, Source::estimated, 96, kConfig18, kKernels0, {7}, {kCode15}, kCompiler0},
  {kLayer5, {1, 4, 4, 4096}, Source::estimated, 96, kConfig18, kKernels0, {7}, {kCode15}, kCompiler0},
  {kLayer5, {8, 32, 4, 4096}, Source::estimated, 96, kConfig18, kKernels0, {7}, {kCode15}, kCompiler0},
  {kLayer5, {32, 128, 4, 4096}, Source::estimated, 96, kConfig19, kKernels0, {13}, {kCode24}, kCompiler0},
  {kLayer5, {128, 512, 4, 4096}, Source::estimated, 96, kConfig19, kKernels0, {13}, {kCode24}, kCompiler0},
  {kLayer5, {1, 64, 64, 4096}, Source::estimated, 96, kConfig20, kKernels0, {9}, {kCode25}, kCompiler0},
  {kLayer5, {1, 512, 512, 4096}, Source::estimated, 96, kConfig21, kKernels0, {4}, {kCode26}, kCompiler0},
  {kLayer5, {1, 4096, 4096, 4096}, Source::estimated, 96, kConfig21, kKernels0, {4}, {kCode26}, kCompiler0},
  {kLayer6, {1, 1, 1, 512}, Source::estimated, 96, kConfig0, kKernels0, {10}, {kCode27}, kCompiler0},
  {kLayer6, {1, 1, 1, 4096}, Source::estimated, 96, kConfig0, kKernels0, {10}, {kCode27}, kCompiler0},
  {kLayer6, {1, 1, 1, 32768}, Source::estimated, 96, kConfig27, kKernels0, {10}, {kCode27}, kCompiler0},
  {kLayer6, {1, 16, 16, 512}, Source::estimated, 96, kConfig22, kKernels0, {7}, {kCode28}, kCompiler0},
  {kLayer6, {1, 16, 16, 4096}, Source::estimated, 96, kConfig28, kKernels0, {7}, {kCode28}, kCompiler0},
  {kLayer6, {1, 16, 16, 32768}, Source::estimated, 96, kConfig29, kKernels0, {3}, {kCode29}, kCompiler0},
  {kLayer6, {1, 512, 512, 512}, Source::estimated, 96, kConfig6, kKernels0, {3}, {kCode30}, kCompiler0},
  {kLayer6, {1, 512, 512, 4096}, Source::estimated, 96, kConfig30, kKernels0, {2}, {kCode31}, kCompiler0},
  {kLayer6, {1, 512, 512, 32768}, Source::estimated, 96, kConfig30, kKernels0, {2}, {kCode31}, kCompiler0},
  {kLayer7, {1, 1, 1, 768}, Source::estimated, 96, kConfig0, kKernels0, {10}, {kCode27}, kCompiler0},
  {kLayer7, {1, 1, 1, 4096}, Source::estimated, 96, kConfig0, kKernels0, {10}, {kCode27}, kCompiler0},
  {kLayer7, {1, 1, 1, 32768}, Source::estimated, 96, kConfig27, kKernels0, {10}, {kCode27}, kCompiler0},
  {kLayer7, {1, 8, 8, 768}, Source::estimated, 96, kConfig31, kKernels0, {3}, {kCode29}, kCompiler0},
  {kLayer7, {1, 8, 8, 4096}, Source::estimated, 96, kConfig29, kKernels0, {3}, {kCode29}, kCompiler0},
  {kLayer7, {1, 8, 8, 32768}, Source::estimated, 96, kConfig29, kKernels0, {3}, {kCode29}, kCompiler0},
  {kLayer7, {1, 512, 512, 768}, Source::estimated, 96, kConfig30, kKernels0, {2}, {kCode31}, kCompiler0},
  {kLayer7, {1, 512, 512, 4096}, Source::estimated, 96, kConfig30, kKernels0, {2}, {kCode31}, kCompiler0},
  {kLayer7, {1, 512, 512, 32768}, Source::estimated, 96, kConfig30, kKernels0, {2}, {kCode31}, kCompiler0},
  {kLayer8, {1, 1, 1, 512}, Source::estimated, 96, kConfig0, kKernels0, {10}, {kCode32}, kCompiler0},
  {kLayer8, {1, 1, 1, 4096}, Source::estimated, 96, kConfig0, kKernels0, {10}, {kCode32}, kCompiler0},
  {kLayer8, {1, 1, 1, 32768}, Source::estimated, 96, kConfig32, kKernels0, {7}, {kCode33}, kCompiler0},
  {kLayer8, {1, 16, 16, 512}, Source::estimated, 96, kConfig33, kKernels0, {6}, {kCode34}, kCompiler0},
  {kLayer8, {1, 16, 16, 4096}, Source::estimated, 96, kConfig34, kKernels0, {6}, {kCode34}, kCompiler0},
  {kLayer8, {1, 16, 16, 32768}, Source::estimated, 96, kConfig35, kKernels0, {7}, {kCode35}, kCompiler0},
  {kLayer8, {1, 512, 512, 512}, Source::estimated, 96, kConfig36, kKernels0, {7}, {kCode35}, kCompiler0},
  {kLayer8, {1, 512, 512, 4096}, Source::estimated, 96, kConfig37, kKernels0, {2}, {kCode36}, kCompiler0},
  {kLayer8, {1, 512, 512, 32768}, Source::estimated, 96, kConfig38, kKernels0, {2}, {kCode37}, kCompiler0},
  {kLayer9, {1, 1, 1, 768}, Source::estimated, 96, kConfig0, kKernels0, {10}, {kCode32}, kCompiler0},
  {kLayer9, {1, 1, 1, 4096}, Source::estimated, 96, kConfig0, kKernels0, {10}, {kCode32}, kCompiler0},
  {kLayer9, {1, 1, 1, 32768}, Source::estimated, 96, kConfig32, kKernels0, {7}, {kCode33}, kCompiler0},
  {kLayer9, {1, 8, 8, 768}, Source::estimated, 96, kConfig39, kKernels0, {7}, {kCode33}, kCompiler0},
  {kLayer9, {1, 8, 8, 4096}, Source::estimated, 96, kConfig28, kKernels0, {7}, {kCode38}, kCompiler0},
  {kLayer9, {1, 8, 8, 32768}, Source::estimated, 96, kConfig35, kKernels0, {7}, {kCode35}, kCompiler0},
  {kLayer9, {1, 512, 512, 768}, Source::estimated, 96, kConfig30, kKernels0, {2}, {kCode37}, kCompiler0},
  {kLayer9, {1, 512, 512, 4096}, Source::estimated, 96, kConfig37, kKernels0, {2}, {kCode36}, kCompiler0},
  {kLayer9, {1, 512, 512, 32768}, Source::estimated, 96, kConfig40, kKernels0, {2}, {kCode37}, kCompiler0},
  {kLayer10, {1, 1, 1, 512}, Source::estimated, 96, kConfig14, kKernels0, {7}, {kCode39}, kCompiler0},
  {kLayer10, {1, 1, 1, 4096}, Source::estimated, 96, kConfig14, kKernels0, {7}, {kCode39}, kCompiler0},
  {kLayer10, {1, 1, 1, 32768}, Source::estimated, 96, kConfig2, kKernels0, {7}, {kCode39}, kCompiler0},
  {kLayer10, {1, 16, 16, 512}, Source::estimated, 96, kConfig33, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer10, {1, 16, 16, 4096}, Source::estimated, 96, kConfig34, kKernels0, {6}, {kCode40}, kCompiler0},
  {kLayer10, {1, 16, 16, 32768}, Source::estimated, 96, kConfig29, kKernels0, {3}, {kCode41}, kCompiler0},
  {kLayer10, {1, 512, 512, 512}, Source::estimated, 96, kConfig36, kKernels0, {7}, {kCode42}, kCompiler0},
  {kLayer10, {1, 512, 512, 4096}, Source::estimated, 96, kConfig37, kKernels0, {2}, {kCode43}, kCompiler0},
  {kLayer10, {1, 512, 512, 32768}, Source::estimated, 96, kConfig38, kKernels0, {2}, {kCode44}, kCompiler0},
  {kLayer11, {1, 1, 1, 768}, Source::estimated, 96, kConfig14, kKernels0, {7}, {kCode39}, kCompiler0},
  {kLayer11, {1, 1, 1, 4096}, Source::estimated, 96, kConfig14, kKernels0, {7}, {kCode39}, kCompiler0},
  {kLayer11, {1, 1, 1, 32768}, Source::estimated, 96, kConfig2, kKernels0, {7}, {kCode39}, kCompiler0},
  {kLayer11, {1, 8, 8, 768}, Source::estimated, 96, kConfig31, kKernels0, {3}, {kCode41}, kCompiler0},
  {kLayer11, {1, 8, 8, 4096}, Source::estimated, 96, kConfig28, kKernels0, {7}, {kCode45}, kCompiler0},
  {kLayer11, {1, 8, 8, 32768}, Source::estimated, 96, kConfig29, kKernels0, {3}, {kCode41}, kCompiler0},
  {kLayer11, {1, 512, 512, 768}, Source::estimated, 96, kConfig30, kKernels0, {2}, {kCode44}, kCompiler0},
  {kLayer11, {1, 512, 512, 4096}, Source::estimated, 96, kConfig37, kKernels0, {2}, {kCode43}, kCompiler0},
  {kLayer11, {1, 512, 512, 32768}, Source::estimated, 96, kConfig40, kKernels0, {2}, {kCode44}, kCompiler0},
  {kLayer12, {1, 1, 1, 1024}, Source::estimated, 96, kConfig41, kKernels0, {7}, {kCode46}, kCompiler0},
  {kLayer12, {1, 1, 1, 4096}, Source::estimated, 96, kConfig41, kKernels0, {7}, {kCode46}, kCompiler0},
  {kLayer12, {1, 1, 1, 16384}, Source::estimated, 96, kConfig41, kKernels0, {7}, {kCode46}, kCompiler0},
  {kLayer12, {4, 4, 1, 1024}, Source::estimated, 96, kConfig1, kKernels0, {7}, {kCode47}, kCompiler0},
  {kLayer12, {4, 4, 1, 4096}, Source::estimated, 96, kConfig1, kKernels0, {7}, {kCode47}, kCompiler0},
  {kLayer12, {4, 4, 1, 16384}, Source::estimated, 96, kConfig1, kKernels0, {7}, {kCode47}, kCompiler0},
  {kLayer12, {32, 32, 1, 1024}, Source::estimated, 96, kConfig1, kKernels0, {7}, {kCode47}, kCompiler0},
  {kLayer12, {32, 32, 1, 4096}, Source::estimated, 96, kConfig1, kKernels0, {7}, {kCode47}, kCompiler0},
  {kLayer12, {1, 4, 4, 2048}, Source::estimated, 96, kConfig42, kKernels0, {3}, {kCode48}, kCompiler0},
  {kLayer12, {1, 4, 4, 16384}, Source::estimated, 96, kConfig42, kKernels0, {3}, {kCode48}, kCompiler0},
  {kLayer12, {32, 128, 4, 2048}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode49}, kCompiler0},
  {kLayer12, {1, 64, 64, 512}, Source::estimated, 96, kConfig44, kKernels0, {2}, {kCode50}, kCompiler0},
  {kLayer12, {1, 64, 64, 16384}, Source::estimated, 96, kConfig45, kKernels0, {2}, {kCode50}, kCompiler0},
  {kLayer12, {8, 512, 64, 512}, Source::estimated, 96, kConfig46, kKernels0, {3}, {kCode51}, kCompiler0},
  {kLayer12, {8, 512, 64, 16384}, Source::estimated, 96, kConfig47, kKernels0, {2}, {kCode52}, kCompiler0},
  {kLayer12, {32, 95, 64, 512}, Source::estimated, 96, kConfig48, kKernels0, {2}, {kCode53}, kCompiler0},
  {kLayer12, {32, 543, 512, 512}, Source::estimated, 96, kConfig49, kKernels0, {2, 3}, {kCode54, kCode49}, kCompiler0},
  {kLayer12, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode54}, kCompiler0},
  {kLayer12, {1, 1024, 1024, 16384}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode54}, kCompiler0},
  {kLayer12, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode54}, kCompiler0},
  {kLayer12, {4, 4096, 1024, 16384}, Source::estimated, 96, kConfig24, kKernels0, {3}, {kCode55}, kCompiler0},
  {kLayer12, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode54}, kCompiler0},
  {kLayer13, {1, 1, 1, 1024}, Source::estimated, 96, kConfig51, kKernels0, {4}, {kCode56}, kCompiler0},
  {kLayer13, {1, 1, 1, 4096}, Source::estimated, 96, kConfig51, kKernels0, {4}, {kCode56}, kCompiler0},
  {kLayer13, {1, 1, 1, 16384}, Source::estimated, 96, kConfig51, kKernels0, {4}, {kCode56}, kCompiler0},
  {kLayer13, {4, 4, 1, 1024}, Source::estimated, 96, kConfig52, kKernels0, {4}, {kCode57}, kCompiler0},
  {kLayer13, {4, 4, 1, 4096}, Source::estimated, 96, kConfig52, kKernels0, {4}, {kCode57}, kCompiler0},
  {kLayer13, {4, 4, 1, 16384}, Source::estimated, 96, kConfig52, kKernels0, {4}, {kCode57}, kCompiler0},
  {kLayer13, {32, 32, 1, 1024}, Source::estimated, 96, kConfig52, kKernels0, {4}, {kCode57}, kCompiler0},
  {kLayer13, {32, 32, 1, 4096}, Source::estimated, 96, kConfig52, kKernels0, {4}, {kCode57}, kCompiler0},
  {kLayer13, {32, 32, 1, 16384}, Source::estimated, 96, kConfig52, kKernels0, {4}, {kCode57}, kCompiler0},
  {kLayer13, {1, 4, 4, 2048}, Source::estimated, 96, kConfig39, kKernels0, {4}, {kCode56}, kCompiler0},
  {kLayer13, {1, 4, 4, 16384}, Source::estimated, 96, kConfig39, kKernels0, {4}, {kCode56}, kCompiler0},
  {kLayer13, {32, 128, 4, 2048}, Source::estimated, 96, kConfig52, kKernels0, {4}, {kCode57}, kCompiler0},
  {kLayer13, {32, 128, 4, 16384}, Source::estimated, 96, kConfig52, kKernels0, {4}, {kCode57}, kCompiler0},
  {kLayer13, {1, 64, 64, 512}, Source::estimated, 96, kConfig53, kKernels0, {2}, {kCode58}, kCompiler0},
  {kLayer13, {1, 64, 64, 16384}, Source::estimated, 96, kConfig54, kKernels0, {4}, {kCode59}, kCompiler0},
  {kLayer13, {8, 512, 64, 512}, Source::estimated, 96, kConfig20, kKernels0, {7}, {kCode60}, kCompiler0},
  {kLayer13, {8, 512, 64, 16384}, Source::estimated, 96, kConfig54, kKernels0, {4}, {kCode59}, kCompiler0},
  {kLayer13, {32, 95, 64, 512}, Source::estimated, 96, kConfig15, kKernels0, {4}, {kCode61}, kCompiler0},
  {kLayer13, {32, 95, 64, 16384}, Source::estimated, 96, kConfig54, kKernels0, {4}, {kCode59}, kCompiler0},
  {kLayer13, {32, 543, 512, 512}, Source::estimated, 96, kConfig55, kKernels0, {2, 4}, {kCode62, kCode57}, kCompiler0},
  {kLayer13, {32, 543, 512, 16384}, Source::estimated, 96, kConfig56, kKernels0, {2, 4}, {kCode63, kCode57}, kCompiler0},
  {kLayer13, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode62}, kCompiler0},
  {kLayer13, {1, 1024, 1024, 16384}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode62}, kCompiler0},
  {kLayer13, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode62}, kCompiler0},
  {kLayer13, {4, 4096, 1024, 16384}, Source::estimated, 96, kConfig24, kKernels0, {3}, {kCode64}, kCompiler0},
  {kLayer13, {32, 2079, 2048, 16384}, Source::estimated, 96, kConfig57, kKernels0, {3, 4}, {kCode64, kCode57}, kCompiler0},
  {kLayer13, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode62}, kCompiler0},
  {kLayer14, {1, 1, 1, 512}, Source::estimated, 96, kConfig41, kKernels0, {7}, {kCode65}, kCompiler0},
  {kLayer14, {1, 1, 1, 4096}, Source::estimated, 96, kConfig41, kKernels0, {7}, {kCode65}, kCompiler0},
  {kLayer14, {1, 1, 1, 32768}, Source::estimated, 96, kConfig41, kKernels0, {7}, {kCode65}, kCompiler0},
  {kLayer14, {1, 16, 16, 512}, Source::estimated, 96, kConfig42, kKernels0, {3}, {kCode66}, kCompiler0},
  {kLayer14, {1, 16, 16, 4096}, Source::estimated, 96, kConfig42, kKernels0, {3}, {kCode66}, kCompiler0},
  {kLayer14, {1, 16, 16, 32768}, Source::estimated, 96, kConfig42, kKernels0, {3}, {kCode66}, kCompiler0},
  {kLayer14, {1, 512, 512, 512}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode67}, kCompiler0},
  {kLayer14, {1, 512, 512, 4096}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode67}, kCompiler0},
  {kLayer14, {1, 512, 512, 32768}, Source::estimated, 96, kConfig58, kKernels0, {2}, {kCode67}, kCompiler0},
  {kLayer15, {1, 1, 1, 512}, Source::estimated, 96, kConfig41, kKernels0, {7}, {kCode68}, kCompiler0},
  {kLayer15, {1, 1, 1, 4096}, Source::estimated, 96, kConfig41, kKernels0, {7}, {kCode68}, kCompiler0},
  {kLayer15, {1, 1, 1, 32768}, Source::estimated, 96, kConfig0, kKernels0, {7}, {kCode68}, kCompiler0},
  {kLayer15, {1, 16, 16, 512}, Source::estimated, 96, kConfig59, kKernels0, {4}, {kCode69}, kCompiler0},
  {kLayer15, {1, 16, 16, 4096}, Source::estimated, 96, kConfig59, kKernels0, {4}, {kCode69}, kCompiler0},
  {kLayer15, {1, 16, 16, 32768}, Source::estimated, 96, kConfig59, kKernels0, {4}, {kCode69}, kCompiler0},
  {kLayer15, {1, 512, 512, 512}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode70}, kCompiler0},
  {kLayer15, {1, 512, 512, 4096}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode70}, kCompiler0},
  {kLayer15, {1, 512, 512, 32768}, Source::estimated, 96, kConfig58, kKernels0, {2}, {kCode70}, kCompiler0},
  {kLayer16, {1, 1, 1, 512}, Source::estimated, 96, kConfig60, kKernels0, {4}, {kCode71}, kCompiler0},
  {kLayer16, {1, 1, 1, 4096}, Source::estimated, 96, kConfig60, kKernels0, {4}, {kCode71}, kCompiler0},
  {kLayer16, {1, 1, 1, 32768}, Source::estimated, 96, kConfig60, kKernels0, {4}, {kCode71}, kCompiler0},
  {kLayer16, {1, 16, 16, 512}, Source::estimated, 96, kConfig61, kKernels0, {2}, {kCode72}, kCompiler0},
  {kLayer16, {1, 16, 16, 4096}, Source::estimated, 96, kConfig61, kKernels0, {2}, {kCode72}, kCompiler0},
  {kLayer16, {1, 16, 16, 32768}, Source::estimated, 96, kConfig61, kKernels0, {2}, {kCode72}, kCompiler0},
  {kLayer16, {1, 512, 512, 512}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode73}, kCompiler0},
  {kLayer16, {1, 512, 512, 4096}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode73}, kCompiler0},
  {kLayer16, {1, 512, 512, 32768}, Source::estimated, 96, kConfig58, kKernels0, {2}, {kCode73}, kCompiler0},
  {kLayer17, {1, 1, 1, 1024}, Source::estimated, 96, kConfig27, kKernels1, {6}, {kCode74}, kCompiler0},
  {kLayer17, {1, 1, 1, 8192}, Source::estimated, 96, kConfig27, kKernels1, {6}, {kCode74}, kCompiler0},
  {kLayer17, {1, 1, 1, 65536}, Source::estimated, 96, kConfig27, kKernels1, {6}, {kCode74}, kCompiler0},
  {kLayer17, {4, 4, 1, 1024}, Source::estimated, 96, kConfig1, kKernels1, {6}, {kCode75}, kCompiler0},
  {kLayer17, {4, 4, 1, 8192}, Source::estimated, 96, kConfig1, kKernels1, {6}, {kCode75}, kCompiler0},
  {kLayer17, {4, 4, 1, 65536}, Source::estimated, 96, kConfig1, kKernels1, {6}, {kCode75}, kCompiler0},
  {kLayer17, {16, 16, 1, 1024}, Source::estimated, 96, kConfig1, kKernels1, {6}, {kCode75}, kCompiler0},
  {kLayer17, {16, 16, 1, 8192}, Source::estimated, 96, kConfig1, kKernels1, {6}, {kCode75}, kCompiler0},
  {kLayer17, {16, 16, 1, 65536}, Source::estimated, 96, kConfig1, kKernels1, {6}, {kCode75}, kCompiler0},
  {kLayer17, {64, 64, 1, 1024}, Source::estimated, 96, kConfig1, kKernels1, {6}, {kCode75}, kCompiler0},
  {kLayer17, {64, 64, 1, 8192}, Source::estimated, 96, kConfig1, kKernels1, {6}, {kCode75}, kCompiler0},
  {kLayer17, {1, 512, 512, 2048}, Source::estimated, 96, kConfig62, kKernels1, {2}, {kCode76}, kCompiler0},
  {kLayer17, {1, 512, 512, 16384}, Source::estimated, 96, kConfig58, kKernels1, {2}, {kCode77}, kCompiler0},
  {kLayer17, {4, 2048, 512, 2048}, Source::estimated, 96, kConfig62, kKernels1, {2}, {kCode76}, kCompiler0},
  {kLayer17, {4, 2048, 512, 16384}, Source::estimated, 96, kConfig62, kKernels1, {2}, {kCode76}, kCompiler0},
  {kLayer17, {16, 527, 512, 8192}, Source::estimated, 96, kConfig49, kKernels1, {2, 3}, {kCode77, kCode78}, kCompiler0},
  {kLayer17, {1, 2048, 2048, 2048}, Source::estimated, 96, kConfig50, kKernels1, {2}, {kCode77}, kCompiler0},
  {kLayer17, {1, 2048, 2048, 16384}, Source::estimated, 96, kConfig62, kKernels1, {2}, {kCode76}, kCompiler0},
  {kLayer17, {4, 8192, 2048, 2048}, Source::estimated, 96, kConfig50, kKernels1, {2}, {kCode77}, kCompiler0},
  {kLayer17, {4, 8192, 2048, 16384}, Source::estimated, 96, kConfig62, kKernels1, {2}, {kCode76}, kCompiler0},
  {kLayer18, {1, 1, 1, 1024}, Source::estimated, 96, kConfig0, kKernels1, {6}, {kCode74}, kCompiler0},
  {kLayer18, {1, 1, 1, 8192}, Source::estimated, 96, kConfig0, kKernels1, {6}, {kCode74}, kCompiler0},
  {kLayer18, {1, 1, 1, 65536}, Source::estimated, 96, kConfig0, kKernels1, {6}, {kCode74}, kCompiler0},
  {kLayer18, {4, 4, 1, 1024}, Source::estimated, 96, kConfig1, kKernels1, {6}, {kCode75}, kCompiler0},
  {kLayer18, {4, 4, 1, 8192}, Source::estimated, 96, kConfig1, kKernels1, {6}, {kCode75}, kCompiler0},
  {kLayer18, {4, 4, 1, 65536}, Source::estimated, 96, kConfig1, kKernels1, {6}, {kCode75}, kCompiler0},
  {kLayer18, {16, 16, 1, 1024}, Source::estimated, 96, kConfig1, kKernels1, {6}, {kCode75}, kCompiler0},
  {kLayer18, {16, 16, 1, 8192}, Source::estimated, 96, kConfig1, kKernels1, {6}, {kCode75}, kCompiler0},
  {kLayer18, {16, 16, 1, 65536}, Source::estimated, 96, kConfig1, kKernels1, {6}, {kCode75}, kCompiler0},
  {kLayer18, {64, 64, 1, 1024}, Source::estimated, 96, kConfig1, kKernels1, {6}, {kCode75}, kCompiler0},
  {kLayer18, {64, 64, 1, 8192}, Source::estimated, 96, kConfig1, kKernels1, {6}, {kCode75}, kCompiler0},
  {kLayer18, {1, 512, 512, 2048}, Source::estimated, 96, kConfig50, kKernels1, {2}, {kCode77}, kCompiler0},
  {kLayer18, {1, 512, 512, 16384}, Source::estimated, 96, kConfig58, kKernels1, {2}, {kCode77}, kCompiler0},
  {kLayer18, {4, 2048, 512, 2048}, Source::estimated, 96, kConfig62, kKernels1, {2}, {kCode76}, kCompiler0},
  {kLayer18, {4, 2048, 512, 16384}, Source::estimated, 96, kConfig62, kKernels1, {2}, {kCode76}, kCompiler0},
  {kLayer18, {16, 527, 512, 8192}, Source::estimated, 96, kConfig49, kKernels1, {2, 3}, {kCode77, kCode78}, kCompiler0},
  {kLayer18, {1, 2048, 2048, 2048}, Source::estimated, 96, kConfig50, kKernels1, {2}, {kCode77}, kCompiler0},
  {kLayer18, {1, 2048, 2048, 16384}, Source::estimated, 96, kConfig62, kKernels1, {2}, {kCode76}, kCompiler0},
  {kLayer18, {4, 8192, 2048, 2048}, Source::estimated, 96, kConfig50, kKernels1, {2}, {kCode77}, kCompiler0},
  {kLayer18, {4, 8192, 2048, 16384}, Source::estimated, 96, kConfig62, kKernels1, {2}, {kCode76}, kCompiler0},
  {kLayer19, {1, 1, 1, 1024}, Source::estimated, 96, kConfig63, kKernels1, {3}, {kCode79}, kCompiler0},
  {kLayer19, {1, 1, 1, 8192}, Source::estimated, 96, kConfig63, kKernels1, {3}, {kCode79}, kCompiler0},
  {kLayer19, {1, 1, 1, 65536}, Source::estimated, 96, kConfig63, kKernels1, {3}, {kCode79}, kCompiler0},
  {kLayer19, {4, 4, 1, 1024}, Source::estimated, 96, kConfig43, kKernels1, {3}, {kCode80}, kCompiler0},
  {kLayer19, {4, 4, 1, 8192}, Source::estimated, 96, kConfig43, kKernels1, {3}, {kCode80}, kCompiler0},
  {kLayer19, {4, 4, 1, 65536}, Source::estimated, 96, kConfig43, kKernels1, {3}, {kCode80}, kCompiler0},
  {kLayer19, {16, 16, 1, 1024}, Source::estimated, 96, kConfig43, kKernels1, {3}, {kCode80}, kCompiler0},
  {kLayer19, {16, 16, 1, 8192}, Source::estimated, 96, kConfig43, kKernels1, {3}, {kCode80}, kCompiler0},
  {kLayer19, {16, 16, 1, 65536}, Source::estimated, 96, kConfig43, kKernels1, {3}, {kCode80}, kCompiler0},
  {kLayer19, {64, 64, 1, 1024}, Source::estimated, 96, kConfig43, kKernels1, {3}, {kCode80}, kCompiler0},
  {kLayer19, {64, 64, 1, 8192}, Source::estimated, 96, kConfig43, kKernels1, {3}, {kCode80}, kCompiler0},
  {kLayer19, {64, 64, 1, 65536}, Source::estimated, 96, kConfig43, kKernels1, {3}, {kCode80}, kCompiler0},
  {kLayer19, {1, 512, 512, 2048}, Source::estimated, 96, kConfig62, kKernels1, {2}, {kCode81}, kCompiler0},
  {kLayer19, {1, 512, 512, 16384}, Source::estimated, 96, kConfig62, kKernels1, {2}, {kCode81}, kCompiler0},
  {kLayer19, {4, 2048, 512, 2048}, Source::estimated, 96, kConfig62, kKernels1, {2}, {kCode81}, kCompiler0},
  {kLayer19, {4, 2048, 512, 16384}, Source::estimated, 96, kConfig62, kKernels1, {2}, {kCode81}, kCompiler0},
  {kLayer19, {16, 527, 512, 8192}, Source::estimated, 96, kConfig64, kKernels1, {3, 3}, {kCode82, kCode80}, kCompiler0},
  {kLayer19, {1, 2048, 2048, 2048}, Source::estimated, 96, kConfig50, kKernels1, {2}, {kCode83}, kCompiler0},
  {kLayer19, {1, 2048, 2048, 16384}, Source::estimated, 96, kConfig62, kKernels1, {2}, {kCode81}, kCompiler0},
  {kLayer19, {4, 8192, 2048, 2048}, Source::estimated, 96, kConfig50, kKernels1, {2}, {kCode83}, kCompiler0},
  {kLayer19, {4, 8192, 2048, 16384}, Source::estimated, 96, kConfig62, kKernels1, {2}, {kCode81}, kCompiler0},
  {kLayer20, {1, 1, 1, 1024}, Source::estimated, 96, kConfig65, kKernels1, {3}, {kCode79}, kCompiler0},
  {kLayer20, {1, 1, 1, 8192}, Source::estimated, 96, kConfig65, kKernels1, {3}, {kCode79}, kCompiler0},
  {kLayer20, {1, 1, 1, 65536}, Source::estimated, 96, kConfig65, kKernels1, {3}, {kCode79}, kCompiler0},
  {kLayer20, {4, 4, 1, 1024}, Source::estimated, 96, kConfig43, kKernels1, {3}, {kCode80}, kCompiler0},
  {kLayer20, {4, 4, 1, 8192}, Source::estimated, 96, kConfig43, kKernels1, {3}, {kCode80}, kCompiler0},
  {kLayer20, {4, 4, 1, 65536}, Source::estimated, 96, kConfig43, kKernels1, {3}, {kCode80}, kCompiler0},
  {kLayer20, {16, 16, 1, 1024}, Source::estimated, 96, kConfig43, kKernels1, {3}, {kCode80}, kCompiler0},
  {kLayer20, {16, 16, 1, 8192}, Source::estimated, 96, kConfig43, kKernels1, {3}, {kCode80}, kCompiler0},
  {kLayer20, {16, 16, 1, 65536}, Source::estimated, 96, kConfig43, kKernels1, {3}, {kCode80}, kCompiler0},
  {kLayer20, {64, 64, 1, 1024}, Source::estimated, 96, kConfig43, kKernels1, {3}, {kCode80}, kCompiler0},
  {kLayer20, {64, 64, 1, 8192}, Source::estimated, 96, kConfig43, kKernels1, {3}, {kCode80}, kCompiler0},
  {kLayer20, {1, 512, 512, 2048}, Source::estimated, 96, kConfig50, kKernels1, {2}, {kCode83}, kCompiler0},
  {kLayer20, {1, 512, 512, 16384}, Source::estimated, 96, kConfig50, kKernels1, {2}, {kCode83}, kCompiler0},
  {kLayer20, {4, 2048, 512, 2048}, Source::estimated, 96, kConfig62, kKernels1, {2}, {kCode81}, kCompiler0},
  {kLayer20, {4, 2048, 512, 16384}, Source::estimated, 96, kConfig62, kKernels1, {2}, {kCode81}, kCompiler0},
  {kLayer20, {16, 527, 512, 8192}, Source::estimated, 96, kConfig49, kKernels1, {2, 3}, {kCode83, kCode80}, kCompiler0},
  {kLayer20, {1, 2048, 2048, 2048}, Source::estimated, 96, kConfig50, kKernels1, {2}, {kCode83}, kCompiler0},
  {kLayer20, {1, 2048, 2048, 16384}, Source::estimated, 96, kConfig62, kKernels1, {2}, {kCode81}, kCompiler0},
  {kLayer20, {4, 8192, 2048, 2048}, Source::estimated, 96, kConfig50, kKernels1, {2}, {kCode83}, kCompiler0},
  {kLayer20, {4, 8192, 2048, 16384}, Source::estimated, 96, kConfig62, kKernels1, {2}, {kCode81}, kCompiler0},
  {kLayer21, {1, 1, 1, 1024}, Source::estimated, 96, kConfig65, kKernels1, {3}, {kCode84}, kCompiler0},
  {kLayer21, {1, 1, 1, 8192}, Source::estimated, 96, kConfig65, kKernels1, {3}, {kCode84}, kCompiler0},
  {kLayer21, {1, 1, 1, 65536}, Source::estimated, 96, kConfig65, kKernels1, {3}, {kCode84}, kCompiler0},
  {kLayer21, {4, 4, 1, 1024}, Source::estimated, 96, kConfig43, kKernels1, {3}, {kCode85}, kCompiler0},
  {kLayer21, {4, 4, 1, 8192}, Source::estimated, 96, kConfig43, kKernels1, {3}, {kCode85}, kCompiler0},
  {kLayer21, {4, 4, 1, 65536}, Source::estimated, 96, kConfig43, kKernels1, {3}, {kCode85}, kCompiler0},
  {kLayer21, {1, 512, 512, 512}, Source::estimated, 96, kConfig66, kKernels1, {3}, {kCode86}, kCompiler0},
  {kLayer21, {1, 512, 512, 8192}, Source::estimated, 96, kConfig50, kKernels1, {2}, {kCode87}, kCompiler0},
  {kLayer22, {1, 1, 1, 1024}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode88}, kCompiler0},
  {kLayer22, {1, 1, 1, 4096}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode88}, kCompiler0},
  {kLayer22, {1, 1, 1, 16384}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode88}, kCompiler0},
  {kLayer22, {4, 4, 1, 1024}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer22, {4, 4, 1, 4096}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer22, {4, 4, 1, 16384}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer22, {32, 32, 1, 1024}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer22, {32, 32, 1, 4096}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer22, {32, 32, 1, 16384}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer22, {1, 4, 4, 2048}, Source::estimated, 96, kConfig63, kKernels0, {3}, {kCode90}, kCompiler0},
  {kLayer22, {1, 4, 4, 16384}, Source::estimated, 96, kConfig63, kKernels0, {3}, {kCode90}, kCompiler0},
  {kLayer22, {32, 128, 4, 2048}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode91}, kCompiler0},
  {kLayer22, {32, 128, 4, 16384}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode91}, kCompiler0},
  {kLayer22, {1, 64, 64, 512}, Source::estimated, 96, kConfig67, kKernels0, {3}, {kCode92}, kCompiler0},
  {kLayer22, {1, 64, 64, 16384}, Source::estimated, 96, kConfig68, kKernels0, {3}, {kCode93}, kCompiler0},
  {kLayer22, {8, 512, 64, 512}, Source::estimated, 96, kConfig69, kKernels0, {3}, {kCode92}, kCompiler0},
  {kLayer22, {8, 512, 64, 16384}, Source::estimated, 96, kConfig70, kKernels0, {3}, {kCode94}, kCompiler0},
  {kLayer22, {32, 95, 64, 512}, Source::estimated, 96, kConfig71, kKernels0, {3}, {kCode95}, kCompiler0},
  {kLayer22, {32, 95, 64, 16384}, Source::estimated, 96, kConfig72, kKernels0, {3, 3}, {kCode94, kCode91}, kCompiler0},
  {kLayer22, {32, 543, 512, 512}, Source::estimated, 96, kConfig73, kKernels0, {3, 3}, {kCode92, kCode91}, kCompiler0},
  {kLayer22, {32, 543, 512, 16384}, Source::estimated, 96, kConfig74, kKernels0, {3, 3}, {kCode96, kCode91}, kCompiler0},
  {kLayer22, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig66, kKernels0, {3}, {kCode93}, kCompiler0},
  {kLayer22, {1, 1024, 1024, 16384}, Source::estimated, 96, kConfig58, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer22, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer22, {4, 4096, 1024, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode98}, kCompiler0},
  {kLayer22, {32, 2079, 2048, 16384}, Source::estimated, 96, kConfig64, kKernels0, {3, 3}, {kCode93, kCode91}, kCompiler0},
  {kLayer22, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer23, {1, 1, 1, 1024}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode88}, kCompiler0},
  {kLayer23, {1, 1, 1, 4096}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode88}, kCompiler0},
  {kLayer23, {1, 1, 1, 16384}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode88}, kCompiler0},
  {kLayer23, {4, 4, 1, 1024}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer23, {4, 4, 1, 4096}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer23, {4, 4, 1, 16384}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer23, {32, 32, 1, 1024}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer23, {32, 32, 1, 4096}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer23, {32, 32, 1, 16384}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer23, {1, 4, 4, 2048}, Source::estimated, 96, kConfig63, kKernels0, {3}, {kCode90}, kCompiler0},
  {kLayer23, {1, 4, 4, 16384}, Source::estimated, 96, kConfig63, kKernels0, {3}, {kCode90}, kCompiler0},
  {kLayer23, {32, 128, 4, 2048}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode91}, kCompiler0},
  {kLayer23, {32, 128, 4, 16384}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode91}, kCompiler0},
  {kLayer23, {1, 64, 64, 512}, Source::estimated, 96, kConfig75, kKernels0, {3}, {kCode95}, kCompiler0},
  {kLayer23, {1, 64, 64, 16384}, Source::estimated, 96, kConfig76, kKernels0, {3}, {kCode93}, kCompiler0},
  {kLayer23, {8, 512, 64, 512}, Source::estimated, 96, kConfig66, kKernels0, {3}, {kCode93}, kCompiler0},
  {kLayer23, {8, 512, 64, 16384}, Source::estimated, 96, kConfig77, kKernels0, {3}, {kCode99}, kCompiler0},
  {kLayer23, {32, 95, 64, 512}, Source::estimated, 96, kConfig71, kKernels0, {3}, {kCode95}, kCompiler0},
  {kLayer23, {32, 95, 64, 16384}, Source::estimated, 96, kConfig78, kKernels0, {3, 3}, {kCode92, kCode91}, kCompiler0},
  {kLayer23, {32, 543, 512, 512}, Source::estimated, 96, kConfig49, kKernels0, {2, 3}, {kCode97, kCode91}, kCompiler0},
  {kLayer23, {32, 543, 512, 16384}, Source::estimated, 96, kConfig79, kKernels0, {2, 3}, {kCode98, kCode91}, kCompiler0},
  {kLayer23, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig66, kKernels0, {3}, {kCode93}, kCompiler0},
  {kLayer23, {1, 1024, 1024, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode98}, kCompiler0},
  {kLayer23, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer23, {4, 4096, 1024, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode98}, kCompiler0},
  {kLayer23, {32, 2079, 2048, 16384}, Source::estimated, 96, kConfig64, kKernels0, {3, 3}, {kCode93, kCode91}, kCompiler0},
  {kLayer23, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer24, {1, 1, 1, 1024}, Source::estimated, 96, kConfig27, kKernels0, {6}, {kCode88}, kCompiler0},
  {kLayer24, {1, 1, 1, 4096}, Source::estimated, 96, kConfig27, kKernels0, {6}, {kCode88}, kCompiler0},
  {kLayer24, {1, 1, 1, 16384}, Source::estimated, 96, kConfig27, kKernels0, {6}, {kCode88}, kCompiler0},
  {kLayer24, {4, 4, 1, 1024}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer24, {4, 4, 1, 4096}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer24, {4, 4, 1, 16384}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer24, {32, 32, 1, 1024}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer24, {32, 32, 1, 4096}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer24, {32, 32, 1, 16384}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer24, {1, 4, 4, 2048}, Source::estimated, 96, kConfig63, kKernels0, {3}, {kCode90}, kCompiler0},
  {kLayer24, {1, 4, 4, 16384}, Source::estimated, 96, kConfig63, kKernels0, {3}, {kCode90}, kCompiler0},
  {kLayer24, {32, 128, 4, 2048}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode91}, kCompiler0},
  {kLayer24, {32, 128, 4, 16384}, Source::estimated, 96, kConfig80, kKernels0, {7}, {kCode100}, kCompiler0},
  {kLayer24, {1, 64, 64, 512}, Source::estimated, 96, kConfig77, kKernels0, {3}, {kCode99}, kCompiler0},
  {kLayer24, {1, 64, 64, 16384}, Source::estimated, 96, kConfig81, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer24, {8, 512, 64, 512}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer24, {8, 512, 64, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode98}, kCompiler0},
  {kLayer24, {32, 95, 64, 512}, Source::estimated, 96, kConfig71, kKernels0, {3}, {kCode95}, kCompiler0},
  {kLayer24, {32, 95, 64, 16384}, Source::estimated, 96, kConfig78, kKernels0, {3, 3}, {kCode92, kCode91}, kCompiler0},
  {kLayer24, {32, 543, 512, 512}, Source::estimated, 96, kConfig49, kKernels0, {2, 3}, {kCode97, kCode91}, kCompiler0},
  {kLayer24, {32, 543, 512, 16384}, Source::estimated, 96, kConfig79, kKernels0, {2, 3}, {kCode98, kCode91}, kCompiler0},
  {kLayer24, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer24, {1, 1024, 1024, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode98}, kCompiler0},
  {kLayer24, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer24, {4, 4096, 1024, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode98}, kCompiler0},
  {kLayer24, {32, 2079, 2048, 16384}, Source::estimated, 96, kConfig64, kKernels0, {3, 3}, {kCode93, kCode91}, kCompiler0},
  {kLayer24, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer25, {1, 1, 1, 1024}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode88}, kCompiler0},
  {kLayer25, {1, 1, 1, 4096}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode88}, kCompiler0},
  {kLayer25, {1, 1, 1, 16384}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode88}, kCompiler0},
  {kLayer25, {4, 4, 1, 1024}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer25, {4, 4, 1, 4096}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer25, {4, 4, 1, 16384}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer25, {32, 32, 1, 1024}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer25, {32, 32, 1, 4096}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer25, {32, 32, 1, 16384}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer25, {1, 4, 4, 2048}, Source::estimated, 96, kConfig63, kKernels0, {3}, {kCode90}, kCompiler0},
  {kLayer25, {1, 4, 4, 16384}, Source::estimated, 96, kConfig63, kKernels0, {3}, {kCode90}, kCompiler0},
  {kLayer25, {32, 128, 4, 2048}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode91}, kCompiler0},
  {kLayer25, {32, 128, 4, 16384}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode91}, kCompiler0},
  {kLayer25, {1, 64, 64, 512}, Source::estimated, 96, kConfig82, kKernels0, {3}, {kCode93}, kCompiler0},
  {kLayer25, {1, 64, 64, 16384}, Source::estimated, 96, kConfig76, kKernels0, {3}, {kCode93}, kCompiler0},
  {kLayer25, {8, 512, 64, 512}, Source::estimated, 96, kConfig66, kKernels0, {3}, {kCode93}, kCompiler0},
  {kLayer25, {8, 512, 64, 16384}, Source::estimated, 96, kConfig70, kKernels0, {3}, {kCode94}, kCompiler0},
  {kLayer25, {32, 95, 64, 512}, Source::estimated, 96, kConfig71, kKernels0, {3}, {kCode95}, kCompiler0},
  {kLayer25, {32, 95, 64, 16384}, Source::estimated, 96, kConfig72, kKernels0, {3, 3}, {kCode94, kCode91}, kCompiler0},
  {kLayer25, {32, 543, 512, 512}, Source::estimated, 96, kConfig49, kKernels0, {2, 3}, {kCode97, kCode91}, kCompiler0},
  {kLayer25, {32, 543, 512, 16384}, Source::estimated, 96, kConfig79, kKernels0, {2, 3}, {kCode98, kCode91}, kCompiler0},
  {kLayer25, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer25, {1, 1024, 1024, 16384}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer25, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer25, {4, 4096, 1024, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode98}, kCompiler0},
  {kLayer25, {32, 2079, 2048, 16384}, Source::estimated, 96, kConfig64, kKernels0, {3, 3}, {kCode93, kCode91}, kCompiler0},
  {kLayer25, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer26, {1, 1, 1, 1024}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode88}, kCompiler0},
  {kLayer26, {1, 1, 1, 4096}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode88}, kCompiler0},
  {kLayer26, {1, 1, 1, 16384}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode88}, kCompiler0},
  {kLayer26, {4, 4, 1, 1024}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer26, {4, 4, 1, 4096}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer26, {4, 4, 1, 16384}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer26, {32, 32, 1, 1024}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer26, {32, 32, 1, 4096}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer26, {32, 32, 1, 16384}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer26, {1, 4, 4, 2048}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode90}, kCompiler0},
  {kLayer26, {1, 4, 4, 16384}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode90}, kCompiler0},
  {kLayer26, {32, 128, 4, 2048}, Source::estimated, 96, kConfig83, kKernels0, {3}, {kCode101}, kCompiler0},
  {kLayer26, {32, 128, 4, 16384}, Source::estimated, 96, kConfig80, kKernels0, {7}, {kCode100}, kCompiler0},
  {kLayer26, {1, 64, 64, 512}, Source::estimated, 96, kConfig69, kKernels0, {3}, {kCode92}, kCompiler0},
  {kLayer26, {1, 64, 64, 16384}, Source::estimated, 96, kConfig84, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer26, {8, 512, 64, 512}, Source::estimated, 96, kConfig66, kKernels0, {3}, {kCode93}, kCompiler0},
  {kLayer26, {8, 512, 64, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode98}, kCompiler0},
  {kLayer26, {32, 95, 64, 512}, Source::estimated, 96, kConfig71, kKernels0, {3}, {kCode95}, kCompiler0},
  {kLayer26, {32, 95, 64, 16384}, Source::estimated, 96, kConfig78, kKernels0, {3, 3}, {kCode92, kCode91}, kCompiler0},
  {kLayer26, {32, 543, 512, 512}, Source::estimated, 96, kConfig49, kKernels0, {2, 3}, {kCode97, kCode91}, kCompiler0},
  {kLayer26, {32, 543, 512, 16384}, Source::estimated, 96, kConfig79, kKernels0, {2, 3}, {kCode98, kCode91}, kCompiler0},
  {kLayer26, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer26, {1, 1024, 1024, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode98}, kCompiler0},
  {kLayer26, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer26, {4, 4096, 1024, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode98}, kCompiler0},
  {kLayer26, {32, 2079, 2048, 16384}, Source::estimated, 96, kConfig49, kKernels0, {2, 3}, {kCode97, kCode91}, kCompiler0},
  {kLayer26, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer27, {1, 1, 1, 1024}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode102}, kCompiler0},
  {kLayer27, {1, 1, 1, 4096}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode102}, kCompiler0},
  {kLayer27, {1, 1, 1, 16384}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode102}, kCompiler0},
  {kLayer27, {4, 4, 1, 1024}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode103}, kCompiler0},
  {kLayer27, {4, 4, 1, 4096}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode103}, kCompiler0},
  {kLayer27, {4, 4, 1, 16384}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode103}, kCompiler0},
  {kLayer27, {32, 32, 1, 1024}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode103}, kCompiler0},
  {kLayer27, {32, 32, 1, 4096}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode103}, kCompiler0},
  {kLayer27, {32, 32, 1, 16384}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode103}, kCompiler0},
  {kLayer27, {1, 4, 4, 2048}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode104}, kCompiler0},
  {kLayer27, {1, 4, 4, 16384}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode104}, kCompiler0},
  {kLayer27, {32, 128, 4, 2048}, Source::estimated, 96, kConfig83, kKernels0, {3}, {kCode105}, kCompiler0},
  {kLayer27, {32, 128, 4, 16384}, Source::estimated, 96, kConfig83, kKernels0, {3}, {kCode105}, kCompiler0},
  {kLayer27, {1, 64, 64, 512}, Source::estimated, 96, kConfig69, kKernels0, {3}, {kCode106}, kCompiler0},
  {kLayer27, {1, 64, 64, 16384}, Source::estimated, 96, kConfig84, kKernels0, {2}, {kCode107}, kCompiler0},
  {kLayer27, {8, 512, 64, 512}, Source::estimated, 96, kConfig66, kKernels0, {3}, {kCode108}, kCompiler0},
  {kLayer27, {8, 512, 64, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode109}, kCompiler0},
  {kLayer27, {32, 95, 64, 512}, Source::estimated, 96, kConfig71, kKernels0, {3}, {kCode110}, kCompiler0},
  {kLayer27, {32, 95, 64, 16384}, Source::estimated, 96, kConfig78, kKernels0, {3, 3}, {kCode106, kCode111}, kCompiler0},
  {kLayer27, {32, 543, 512, 512}, Source::estimated, 96, kConfig49, kKernels0, {2, 3}, {kCode107, kCode111}, kCompiler0},
  {kLayer27, {32, 543, 512, 16384}, Source::estimated, 96, kConfig79, kKernels0, {2, 3}, {kCode109, kCode111}, kCompiler0},
  {kLayer27, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode107}, kCompiler0},
  {kLayer27, {1, 1024, 1024, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode109}, kCompiler0},
  {kLayer27, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode107}, kCompiler0},
  {kLayer27, {4, 4096, 1024, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode109}, kCompiler0},
  {kLayer27, {32, 2079, 2048, 16384}, Source::estimated, 96, kConfig49, kKernels0, {2, 3}, {kCode107, kCode111}, kCompiler0},
  {kLayer27, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode107}, kCompiler0},
  {kLayer28, {1, 1, 1, 1024}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode88}, kCompiler0},
  {kLayer28, {1, 1, 1, 4096}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode88}, kCompiler0},
  {kLayer28, {1, 1, 1, 16384}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode88}, kCompiler0},
  {kLayer28, {4, 4, 1, 1024}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer28, {4, 4, 1, 4096}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer28, {4, 4, 1, 16384}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer28, {32, 32, 1, 1024}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer28, {32, 32, 1, 4096}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer28, {32, 32, 1, 16384}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer28, {1, 4, 4, 2048}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode90}, kCompiler0},
  {kLayer28, {1, 4, 4, 16384}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode90}, kCompiler0},
  {kLayer28, {32, 128, 4, 2048}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode91}, kCompiler0},
  {kLayer28, {32, 128, 4, 16384}, Source::estimated, 96, kConfig80, kKernels0, {7}, {kCode100}, kCompiler0},
  {kLayer28, {1, 64, 64, 512}, Source::estimated, 96, kConfig69, kKernels0, {3}, {kCode92}, kCompiler0},
  {kLayer28, {1, 64, 64, 16384}, Source::estimated, 96, kConfig84, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer28, {8, 512, 64, 512}, Source::estimated, 96, kConfig66, kKernels0, {3}, {kCode93}, kCompiler0},
  {kLayer28, {8, 512, 64, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode98}, kCompiler0},
  {kLayer28, {32, 95, 64, 512}, Source::estimated, 96, kConfig71, kKernels0, {3}, {kCode95}, kCompiler0},
  {kLayer28, {32, 95, 64, 16384}, Source::estimated, 96, kConfig78, kKernels0, {3, 3}, {kCode92, kCode91}, kCompiler0},
  {kLayer28, {32, 543, 512, 512}, Source::estimated, 96, kConfig49, kKernels0, {2, 3}, {kCode97, kCode91}, kCompiler0},
  {kLayer28, {32, 543, 512, 16384}, Source::estimated, 96, kConfig79, kKernels0, {2, 3}, {kCode98, kCode91}, kCompiler0},
  {kLayer28, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer28, {1, 1024, 1024, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode98}, kCompiler0},
  {kLayer28, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer28, {4, 4096, 1024, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode98}, kCompiler0},
  {kLayer28, {32, 2079, 2048, 16384}, Source::estimated, 96, kConfig64, kKernels0, {3, 3}, {kCode93, kCode91}, kCompiler0},
  {kLayer28, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer29, {1, 1, 1, 1024}, Source::estimated, 96, kConfig27, kKernels0, {6}, {kCode88}, kCompiler0},
  {kLayer29, {1, 1, 1, 4096}, Source::estimated, 96, kConfig27, kKernels0, {6}, {kCode88}, kCompiler0},
  {kLayer29, {1, 1, 1, 16384}, Source::estimated, 96, kConfig27, kKernels0, {6}, {kCode88}, kCompiler0},
  {kLayer29, {4, 4, 1, 1024}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer29, {4, 4, 1, 4096}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer29, {4, 4, 1, 16384}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer29, {32, 32, 1, 1024}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer29, {32, 32, 1, 4096}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer29, {32, 32, 1, 16384}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer29, {1, 4, 4, 2048}, Source::estimated, 96, kConfig85, kKernels0, {3}, {kCode112}, kCompiler0},
  {kLayer29, {1, 4, 4, 16384}, Source::estimated, 96, kConfig85, kKernels0, {3}, {kCode112}, kCompiler0},
  {kLayer29, {32, 128, 4, 2048}, Source::estimated, 96, kConfig86, kKernels0, {3}, {kCode113}, kCompiler0},
  {kLayer29, {32, 128, 4, 16384}, Source::estimated, 96, kConfig86, kKernels0, {3}, {kCode113}, kCompiler0},
  {kLayer29, {1, 64, 64, 512}, Source::estimated, 96, kConfig66, kKernels0, {3}, {kCode93}, kCompiler0},
  {kLayer29, {1, 64, 64, 16384}, Source::estimated, 96, kConfig87, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer29, {8, 512, 64, 512}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer29, {8, 512, 64, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode98}, kCompiler0},
  {kLayer29, {32, 95, 64, 512}, Source::estimated, 96, kConfig64, kKernels0, {3, 3}, {kCode93, kCode91}, kCompiler0},
  {kLayer29, {32, 95, 64, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode98}, kCompiler0},
  {kLayer29, {32, 543, 512, 512}, Source::estimated, 96, kConfig49, kKernels0, {2, 3}, {kCode97, kCode91}, kCompiler0},
  {kLayer29, {32, 543, 512, 16384}, Source::estimated, 96, kConfig64, kKernels0, {3, 3}, {kCode93, kCode91}, kCompiler0},
  {kLayer29, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer29, {1, 1024, 1024, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode98}, kCompiler0},
  {kLayer29, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer29, {4, 4096, 1024, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode98}, kCompiler0},
  {kLayer29, {32, 2079, 2048, 16384}, Source::estimated, 96, kConfig79, kKernels0, {2, 3}, {kCode98, kCode91}, kCompiler0},
  {kLayer29, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer30, {1, 1, 1, 1024}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode88}, kCompiler0},
  {kLayer30, {1, 1, 1, 4096}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode88}, kCompiler0},
  {kLayer30, {1, 1, 1, 16384}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode88}, kCompiler0},
  {kLayer30, {4, 4, 1, 1024}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer30, {4, 4, 1, 4096}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer30, {4, 4, 1, 16384}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer30, {32, 32, 1, 1024}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer30, {32, 32, 1, 4096}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer30, {32, 32, 1, 16384}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer30, {1, 4, 4, 2048}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode90}, kCompiler0},
  {kLayer30, {1, 4, 4, 16384}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode90}, kCompiler0},
  {kLayer30, {32, 128, 4, 2048}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode91}, kCompiler0},
  {kLayer30, {32, 128, 4, 16384}, Source::estimated, 96, kConfig80, kKernels0, {7}, {kCode100}, kCompiler0},
  {kLayer30, {1, 64, 64, 512}, Source::estimated, 96, kConfig66, kKernels0, {3}, {kCode93}, kCompiler0},
  {kLayer30, {1, 64, 64, 16384}, Source::estimated, 96, kConfig87, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer30, {8, 512, 64, 512}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer30, {8, 512, 64, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode98}, kCompiler0},
  {kLayer30, {32, 95, 64, 512}, Source::estimated, 96, kConfig71, kKernels0, {3}, {kCode95}, kCompiler0},
  {kLayer30, {32, 95, 64, 16384}, Source::estimated, 96, kConfig64, kKernels0, {3, 3}, {kCode93, kCode91}, kCompiler0},
  {kLayer30, {32, 543, 512, 512}, Source::estimated, 96, kConfig49, kKernels0, {2, 3}, {kCode97, kCode91}, kCompiler0},
  {kLayer30, {32, 543, 512, 16384}, Source::estimated, 96, kConfig49, kKernels0, {2, 3}, {kCode97, kCode91}, kCompiler0},
  {kLayer30, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer30, {1, 1024, 1024, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode98}, kCompiler0},
  {kLayer30, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer30, {4, 4096, 1024, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode98}, kCompiler0},
  {kLayer30, {32, 2079, 2048, 16384}, Source::estimated, 96, kConfig64, kKernels0, {3, 3}, {kCode93, kCode91}, kCompiler0},
  {kLayer30, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer31, {1, 1, 1, 1024}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode88}, kCompiler0},
  {kLayer31, {1, 1, 1, 4096}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode88}, kCompiler0},
  {kLayer31, {1, 1, 1, 16384}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode88}, kCompiler0},
  {kLayer31, {4, 4, 1, 1024}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer31, {4, 4, 1, 4096}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer31, {4, 4, 1, 16384}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer31, {32, 32, 1, 1024}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer31, {32, 32, 1, 4096}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer31, {32, 32, 1, 16384}, Source::estimated, 96, kConfig1, kKernels0, {6}, {kCode89}, kCompiler0},
  {kLayer31, {1, 4, 4, 2048}, Source::estimated, 96, kConfig88, kKernels0, {3}, {kCode112}, kCompiler0},
  {kLayer31, {1, 4, 4, 16384}, Source::estimated, 96, kConfig85, kKernels0, {3}, {kCode112}, kCompiler0},
  {kLayer31, {32, 128, 4, 2048}, Source::estimated, 96, kConfig89, kKernels0, {3}, {kCode112}, kCompiler0},
  {kLayer31, {32, 128, 4, 16384}, Source::estimated, 96, kConfig86, kKernels0, {3}, {kCode113}, kCompiler0},
  {kLayer31, {1, 64, 64, 512}, Source::estimated, 96, kConfig66, kKernels0, {3}, {kCode93}, kCompiler0},
  {kLayer31, {1, 64, 64, 16384}, Source::estimated, 96, kConfig58, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer31, {8, 512, 64, 512}, Source::estimated, 96, kConfig66, kKernels0, {3}, {kCode93}, kCompiler0},
  {kLayer31, {8, 512, 64, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode98}, kCompiler0},
  {kLayer31, {32, 95, 64, 512}, Source::estimated, 96, kConfig64, kKernels0, {3, 3}, {kCode93, kCode91}, kCompiler0},
  {kLayer31, {32, 95, 64, 16384}, Source::estimated, 96, kConfig64, kKernels0, {3, 3}, {kCode93, kCode91}, kCompiler0},
  {kLayer31, {32, 543, 512, 512}, Source::estimated, 96, kConfig49, kKernels0, {2, 3}, {kCode97, kCode91}, kCompiler0},
  {kLayer31, {32, 543, 512, 16384}, Source::estimated, 96, kConfig64, kKernels0, {3, 3}, {kCode93, kCode91}, kCompiler0},
  {kLayer31, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer31, {1, 1024, 1024, 16384}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer31, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer31, {4, 4096, 1024, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode98}, kCompiler0},
  {kLayer31, {32, 2079, 2048, 16384}, Source::estimated, 96, kConfig64, kKernels0, {3, 3}, {kCode93, kCode91}, kCompiler0},
  {kLayer31, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode97}, kCompiler0},
  {kLayer32, {1, 1, 1, 1024}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode114}, kCompiler0},
  {kLayer32, {1, 1, 1, 4096}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode114}, kCompiler0},
  {kLayer32, {1, 1, 1, 16384}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode114}, kCompiler0},
  {kLayer32, {4, 4, 1, 1024}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer32, {4, 4, 1, 4096}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer32, {4, 4, 1, 16384}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer32, {32, 32, 1, 1024}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer32, {32, 32, 1, 4096}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer32, {32, 32, 1, 16384}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer32, {1, 4, 4, 2048}, Source::estimated, 96, kConfig63, kKernels0, {3}, {kCode114}, kCompiler0},
  {kLayer32, {1, 4, 4, 16384}, Source::estimated, 96, kConfig63, kKernels0, {3}, {kCode114}, kCompiler0},
  {kLayer32, {32, 128, 4, 2048}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer32, {32, 128, 4, 16384}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer32, {1, 64, 64, 512}, Source::estimated, 96, kConfig90, kKernels0, {2}, {kCode116}, kCompiler0},
  {kLayer32, {1, 64, 64, 16384}, Source::estimated, 96, kConfig68, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer32, {8, 512, 64, 512}, Source::estimated, 96, kConfig46, kKernels0, {3}, {kCode118}, kCompiler0},
  {kLayer32, {8, 512, 64, 16384}, Source::estimated, 96, kConfig70, kKernels0, {3}, {kCode119}, kCompiler0},
  {kLayer32, {32, 95, 64, 512}, Source::estimated, 96, kConfig91, kKernels0, {2}, {kCode116}, kCompiler0},
  {kLayer32, {32, 95, 64, 16384}, Source::estimated, 96, kConfig92, kKernels0, {3}, {kCode120}, kCompiler0},
  {kLayer32, {32, 543, 512, 512}, Source::estimated, 96, kConfig91, kKernels0, {2}, {kCode116}, kCompiler0},
  {kLayer32, {32, 543, 512, 16384}, Source::estimated, 96, kConfig92, kKernels0, {3}, {kCode120}, kCompiler0},
  {kLayer32, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig46, kKernels0, {3}, {kCode118}, kCompiler0},
  {kLayer32, {1, 1024, 1024, 16384}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer32, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer32, {4, 4096, 1024, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer32, {32, 2079, 2048, 16384}, Source::estimated, 96, kConfig49, kKernels0, {2, 3}, {kCode121, kCode115}, kCompiler0},
  {kLayer32, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer33, {1, 1, 1, 1024}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode114}, kCompiler0},
  {kLayer33, {1, 1, 1, 4096}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode114}, kCompiler0},
  {kLayer33, {1, 1, 1, 16384}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode114}, kCompiler0},
  {kLayer33, {4, 4, 1, 1024}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer33, {4, 4, 1, 4096}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer33, {4, 4, 1, 16384}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer33, {32, 32, 1, 1024}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer33, {32, 32, 1, 4096}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer33, {32, 32, 1, 16384}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer33, {1, 4, 4, 2048}, Source::estimated, 96, kConfig63, kKernels0, {3}, {kCode114}, kCompiler0},
  {kLayer33, {1, 4, 4, 16384}, Source::estimated, 96, kConfig63, kKernels0, {3}, {kCode114}, kCompiler0},
  {kLayer33, {32, 128, 4, 2048}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer33, {32, 128, 4, 16384}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer33, {1, 64, 64, 512}, Source::estimated, 96, kConfig91, kKernels0, {2}, {kCode116}, kCompiler0},
  {kLayer33, {1, 64, 64, 16384}, Source::estimated, 96, kConfig93, kKernels0, {3}, {kCode118}, kCompiler0},
  {kLayer33, {8, 512, 64, 512}, Source::estimated, 96, kConfig66, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer33, {8, 512, 64, 16384}, Source::estimated, 96, kConfig92, kKernels0, {3}, {kCode120}, kCompiler0},
  {kLayer33, {32, 95, 64, 512}, Source::estimated, 96, kConfig91, kKernels0, {2}, {kCode116}, kCompiler0},
  {kLayer33, {32, 95, 64, 16384}, Source::estimated, 96, kConfig92, kKernels0, {3}, {kCode120}, kCompiler0},
  {kLayer33, {32, 543, 512, 512}, Source::estimated, 96, kConfig49, kKernels0, {2, 3}, {kCode121, kCode115}, kCompiler0},
  {kLayer33, {32, 543, 512, 16384}, Source::estimated, 96, kConfig79, kKernels0, {2, 3}, {kCode122, kCode115}, kCompiler0},
  {kLayer33, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig66, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer33, {1, 1024, 1024, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer33, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer33, {4, 4096, 1024, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer33, {32, 2079, 2048, 16384}, Source::estimated, 96, kConfig64, kKernels0, {3, 3}, {kCode117, kCode115}, kCompiler0},
  {kLayer33, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer34, {1, 1, 1, 1024}, Source::estimated, 96, kConfig63, kKernels0, {3}, {kCode114}, kCompiler0},
  {kLayer34, {1, 1, 1, 4096}, Source::estimated, 96, kConfig63, kKernels0, {3}, {kCode114}, kCompiler0},
  {kLayer34, {1, 1, 1, 16384}, Source::estimated, 96, kConfig63, kKernels0, {3}, {kCode114}, kCompiler0},
  {kLayer34, {4, 4, 1, 1024}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer34, {4, 4, 1, 4096}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer34, {4, 4, 1, 16384}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer34, {32, 32, 1, 1024}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer34, {32, 32, 1, 4096}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer34, {32, 32, 1, 16384}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer34, {1, 4, 4, 2048}, Source::estimated, 96, kConfig63, kKernels0, {3}, {kCode114}, kCompiler0},
  {kLayer34, {1, 4, 4, 16384}, Source::estimated, 96, kConfig94, kKernels0, {2}, {kCode116}, kCompiler0},
  {kLayer34, {32, 128, 4, 2048}, Source::estimated, 96, kConfig95, kKernels0, {6}, {kCode123}, kCompiler0},
  {kLayer34, {32, 128, 4, 16384}, Source::estimated, 96, kConfig95, kKernels0, {6}, {kCode123}, kCompiler0},
  {kLayer34, {1, 64, 64, 512}, Source::estimated, 96, kConfig46, kKernels0, {3}, {kCode118}, kCompiler0},
  {kLayer34, {1, 64, 64, 16384}, Source::estimated, 96, kConfig81, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer34, {8, 512, 64, 512}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer34, {8, 512, 64, 16384}, Source::estimated, 96, kConfig92, kKernels0, {3}, {kCode120}, kCompiler0},
  {kLayer34, {32, 95, 64, 512}, Source::estimated, 96, kConfig91, kKernels0, {2}, {kCode116}, kCompiler0},
  {kLayer34, {32, 95, 64, 16384}, Source::estimated, 96, kConfig92, kKernels0, {3}, {kCode120}, kCompiler0},
  {kLayer34, {32, 543, 512, 512}, Source::estimated, 96, kConfig49, kKernels0, {2, 3}, {kCode121, kCode115}, kCompiler0},
  {kLayer34, {32, 543, 512, 16384}, Source::estimated, 96, kConfig49, kKernels0, {2, 3}, {kCode121, kCode115}, kCompiler0},
  {kLayer34, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer34, {1, 1024, 1024, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer34, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer34, {4, 4096, 1024, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer34, {32, 2079, 2048, 16384}, Source::estimated, 96, kConfig79, kKernels0, {2, 3}, {kCode122, kCode115}, kCompiler0},
  {kLayer34, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer35, {1, 1, 1, 1024}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode114}, kCompiler0},
  {kLayer35, {1, 1, 1, 4096}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode114}, kCompiler0},
  {kLayer35, {1, 1, 1, 16384}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode114}, kCompiler0},
  {kLayer35, {4, 4, 1, 1024}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer35, {4, 4, 1, 4096}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer35, {4, 4, 1, 16384}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer35, {32, 32, 1, 1024}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer35, {32, 32, 1, 4096}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer35, {32, 32, 1, 16384}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer35, {1, 4, 4, 2048}, Source::estimated, 96, kConfig63, kKernels0, {3}, {kCode114}, kCompiler0},
  {kLayer35, {1, 4, 4, 16384}, Source::estimated, 96, kConfig63, kKernels0, {3}, {kCode114}, kCompiler0},
  {kLayer35, {32, 128, 4, 2048}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer35, {32, 128, 4, 16384}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer35, {1, 64, 64, 512}, Source::estimated, 96, kConfig91, kKernels0, {2}, {kCode116}, kCompiler0},
  {kLayer35, {1, 64, 64, 16384}, Source::estimated, 96, kConfig76, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer35, {8, 512, 64, 512}, Source::estimated, 96, kConfig66, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer35, {8, 512, 64, 16384}, Source::estimated, 96, kConfig70, kKernels0, {3}, {kCode119}, kCompiler0},
  {kLayer35, {32, 95, 64, 512}, Source::estimated, 96, kConfig91, kKernels0, {2}, {kCode116}, kCompiler0},
  {kLayer35, {32, 95, 64, 16384}, Source::estimated, 96, kConfig92, kKernels0, {3}, {kCode120}, kCompiler0},
  {kLayer35, {32, 543, 512, 512}, Source::estimated, 96, kConfig49, kKernels0, {2, 3}, {kCode121, kCode115}, kCompiler0},
  {kLayer35, {32, 543, 512, 16384}, Source::estimated, 96, kConfig49, kKernels0, {2, 3}, {kCode121, kCode115}, kCompiler0},
  {kLayer35, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer35, {1, 1024, 1024, 16384}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer35, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer35, {4, 4096, 1024, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer35, {32, 2079, 2048, 16384}, Source::estimated, 96, kConfig64, kKernels0, {3, 3}, {kCode117, kCode115}, kCompiler0},
  {kLayer35, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer36, {1, 1, 1, 1024}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode114}, kCompiler0},
  {kLayer36, {1, 1, 1, 4096}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode114}, kCompiler0},
  {kLayer36, {1, 1, 1, 16384}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode114}, kCompiler0},
  {kLayer36, {4, 4, 1, 1024}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer36, {4, 4, 1, 4096}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer36, {4, 4, 1, 16384}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer36, {32, 32, 1, 1024}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer36, {32, 32, 1, 4096}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer36, {32, 32, 1, 16384}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer36, {1, 4, 4, 2048}, Source::estimated, 96, kConfig96, kKernels0, {2}, {kCode116}, kCompiler0},
  {kLayer36, {1, 4, 4, 16384}, Source::estimated, 96, kConfig96, kKernels0, {2}, {kCode116}, kCompiler0},
  {kLayer36, {32, 128, 4, 2048}, Source::estimated, 96, kConfig95, kKernels0, {6}, {kCode123}, kCompiler0},
  {kLayer36, {32, 128, 4, 16384}, Source::estimated, 96, kConfig95, kKernels0, {6}, {kCode123}, kCompiler0},
  {kLayer36, {1, 64, 64, 512}, Source::estimated, 96, kConfig91, kKernels0, {2}, {kCode116}, kCompiler0},
  {kLayer36, {1, 64, 64, 16384}, Source::estimated, 96, kConfig84, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer36, {8, 512, 64, 512}, Source::estimated, 96, kConfig66, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer36, {8, 512, 64, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer36, {32, 95, 64, 512}, Source::estimated, 96, kConfig91, kKernels0, {2}, {kCode116}, kCompiler0},
  {kLayer36, {32, 95, 64, 16384}, Source::estimated, 96, kConfig92, kKernels0, {3}, {kCode120}, kCompiler0},
  {kLayer36, {32, 543, 512, 512}, Source::estimated, 96, kConfig49, kKernels0, {2, 3}, {kCode121, kCode115}, kCompiler0},
  {kLayer36, {32, 543, 512, 16384}, Source::estimated, 96, kConfig79, kKernels0, {2, 3}, {kCode122, kCode115}, kCompiler0},
  {kLayer36, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer36, {1, 1024, 1024, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer36, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer36, {4, 4096, 1024, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer36, {32, 2079, 2048, 16384}, Source::estimated, 96, kConfig49, kKernels0, {2, 3}, {kCode121, kCode115}, kCompiler0},
  {kLayer36, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer37, {1, 1, 1, 1024}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode124}, kCompiler0},
  {kLayer37, {1, 1, 1, 4096}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode124}, kCompiler0},
  {kLayer37, {1, 1, 1, 16384}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode124}, kCompiler0},
  {kLayer37, {4, 4, 1, 1024}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode125}, kCompiler0},
  {kLayer37, {4, 4, 1, 4096}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode125}, kCompiler0},
  {kLayer37, {4, 4, 1, 16384}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode125}, kCompiler0},
  {kLayer37, {32, 32, 1, 1024}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode125}, kCompiler0},
  {kLayer37, {32, 32, 1, 4096}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode125}, kCompiler0},
  {kLayer37, {32, 32, 1, 16384}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode125}, kCompiler0},
  {kLayer37, {1, 4, 4, 2048}, Source::estimated, 96, kConfig96, kKernels0, {2}, {kCode126}, kCompiler0},
  {kLayer37, {1, 4, 4, 16384}, Source::estimated, 96, kConfig96, kKernels0, {2}, {kCode126}, kCompiler0},
  {kLayer37, {32, 128, 4, 2048}, Source::estimated, 96, kConfig95, kKernels0, {6}, {kCode127}, kCompiler0},
  {kLayer37, {32, 128, 4, 16384}, Source::estimated, 96, kConfig95, kKernels0, {6}, {kCode127}, kCompiler0},
  {kLayer37, {1, 64, 64, 512}, Source::estimated, 96, kConfig91, kKernels0, {2}, {kCode126}, kCompiler0},
  {kLayer37, {1, 64, 64, 16384}, Source::estimated, 96, kConfig84, kKernels0, {2}, {kCode128}, kCompiler0},
  {kLayer37, {8, 512, 64, 512}, Source::estimated, 96, kConfig66, kKernels0, {3}, {kCode129}, kCompiler0},
  {kLayer37, {8, 512, 64, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode130}, kCompiler0},
  {kLayer37, {32, 95, 64, 512}, Source::estimated, 96, kConfig91, kKernels0, {2}, {kCode126}, kCompiler0},
  {kLayer37, {32, 95, 64, 16384}, Source::estimated, 96, kConfig92, kKernels0, {3}, {kCode131}, kCompiler0},
  {kLayer37, {32, 543, 512, 512}, Source::estimated, 96, kConfig49, kKernels0, {2, 3}, {kCode128, kCode125}, kCompiler0},
  {kLayer37, {32, 543, 512, 16384}, Source::estimated, 96, kConfig64, kKernels0, {3, 3}, {kCode129, kCode125}, kCompiler0},
  {kLayer37, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode128}, kCompiler0},
  {kLayer37, {1, 1024, 1024, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode130}, kCompiler0},
  {kLayer37, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode128}, kCompiler0},
  {kLayer37, {4, 4096, 1024, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode130}, kCompiler0},
  {kLayer37, {32, 2079, 2048, 16384}, Source::estimated, 96, kConfig49, kKernels0, {2, 3}, {kCode128, kCode125}, kCompiler0},
  {kLayer37, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode128}, kCompiler0},
  {kLayer38, {1, 1, 1, 1024}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode114}, kCompiler0},
  {kLayer38, {1, 1, 1, 4096}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode114}, kCompiler0},
  {kLayer38, {1, 1, 1, 16384}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode114}, kCompiler0},
  {kLayer38, {4, 4, 1, 1024}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer38, {4, 4, 1, 4096}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer38, {4, 4, 1, 16384}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer38, {32, 32, 1, 1024}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer38, {32, 32, 1, 4096}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer38, {32, 32, 1, 16384}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer38, {1, 4, 4, 2048}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode114}, kCompiler0},
  {kLayer38, {1, 4, 4, 16384}, Source::estimated, 96, kConfig96, kKernels0, {2}, {kCode116}, kCompiler0},
  {kLayer38, {32, 128, 4, 2048}, Source::estimated, 96, kConfig95, kKernels0, {6}, {kCode123}, kCompiler0},
  {kLayer38, {32, 128, 4, 16384}, Source::estimated, 96, kConfig95, kKernels0, {6}, {kCode123}, kCompiler0},
  {kLayer38, {1, 64, 64, 512}, Source::estimated, 96, kConfig91, kKernels0, {2}, {kCode116}, kCompiler0},
  {kLayer38, {1, 64, 64, 16384}, Source::estimated, 96, kConfig84, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer38, {8, 512, 64, 512}, Source::estimated, 96, kConfig66, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer38, {8, 512, 64, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer38, {32, 95, 64, 512}, Source::estimated, 96, kConfig91, kKernels0, {2}, {kCode116}, kCompiler0},
  {kLayer38, {32, 95, 64, 16384}, Source::estimated, 96, kConfig92, kKernels0, {3}, {kCode120}, kCompiler0},
  {kLayer38, {32, 543, 512, 512}, Source::estimated, 96, kConfig49, kKernels0, {2, 3}, {kCode121, kCode115}, kCompiler0},
  {kLayer38, {32, 543, 512, 16384}, Source::estimated, 96, kConfig64, kKernels0, {3, 3}, {kCode117, kCode115}, kCompiler0},
  {kLayer38, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer38, {1, 1024, 1024, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer38, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer38, {4, 4096, 1024, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer38, {32, 2079, 2048, 16384}, Source::estimated, 96, kConfig64, kKernels0, {3, 3}, {kCode117, kCode115}, kCompiler0},
  {kLayer38, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer39, {1, 1, 1, 1024}, Source::estimated, 96, kConfig63, kKernels0, {3}, {kCode114}, kCompiler0},
  {kLayer39, {1, 1, 1, 4096}, Source::estimated, 96, kConfig63, kKernels0, {3}, {kCode114}, kCompiler0},
  {kLayer39, {1, 1, 1, 16384}, Source::estimated, 96, kConfig63, kKernels0, {3}, {kCode114}, kCompiler0},
  {kLayer39, {4, 4, 1, 1024}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer39, {4, 4, 1, 4096}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer39, {4, 4, 1, 16384}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer39, {32, 32, 1, 1024}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer39, {32, 32, 1, 4096}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer39, {32, 32, 1, 16384}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer39, {1, 4, 4, 2048}, Source::estimated, 96, kConfig97, kKernels0, {3}, {kCode118}, kCompiler0},
  {kLayer39, {1, 4, 4, 16384}, Source::estimated, 96, kConfig98, kKernels0, {3}, {kCode118}, kCompiler0},
  {kLayer39, {32, 128, 4, 2048}, Source::estimated, 96, kConfig92, kKernels0, {3}, {kCode120}, kCompiler0},
  {kLayer39, {32, 128, 4, 16384}, Source::estimated, 96, kConfig92, kKernels0, {3}, {kCode120}, kCompiler0},
  {kLayer39, {1, 64, 64, 512}, Source::estimated, 96, kConfig91, kKernels0, {2}, {kCode116}, kCompiler0},
  {kLayer39, {1, 64, 64, 16384}, Source::estimated, 96, kConfig87, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer39, {8, 512, 64, 512}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer39, {8, 512, 64, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer39, {32, 95, 64, 512}, Source::estimated, 96, kConfig91, kKernels0, {2}, {kCode116}, kCompiler0},
  {kLayer39, {32, 95, 64, 16384}, Source::estimated, 96, kConfig92, kKernels0, {3}, {kCode120}, kCompiler0},
  {kLayer39, {32, 543, 512, 512}, Source::estimated, 96, kConfig49, kKernels0, {2, 3}, {kCode121, kCode115}, kCompiler0},
  {kLayer39, {32, 543, 512, 16384}, Source::estimated, 96, kConfig64, kKernels0, {3, 3}, {kCode117, kCode115}, kCompiler0},
  {kLayer39, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer39, {1, 1024, 1024, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer39, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer39, {4, 4096, 1024, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer39, {32, 2079, 2048, 16384}, Source::estimated, 96, kConfig79, kKernels0, {2, 3}, {kCode122, kCode115}, kCompiler0},
  {kLayer39, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer40, {1, 1, 1, 1024}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode114}, kCompiler0},
  {kLayer40, {1, 1, 1, 4096}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode114}, kCompiler0},
  {kLayer40, {1, 1, 1, 16384}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode114}, kCompiler0},
  {kLayer40, {4, 4, 1, 1024}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer40, {4, 4, 1, 4096}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer40, {4, 4, 1, 16384}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer40, {32, 32, 1, 1024}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer40, {32, 32, 1, 4096}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer40, {32, 32, 1, 16384}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer40, {1, 4, 4, 2048}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode114}, kCompiler0},
  {kLayer40, {1, 4, 4, 16384}, Source::estimated, 96, kConfig96, kKernels0, {2}, {kCode116}, kCompiler0},
  {kLayer40, {32, 128, 4, 2048}, Source::estimated, 96, kConfig95, kKernels0, {6}, {kCode123}, kCompiler0},
  {kLayer40, {32, 128, 4, 16384}, Source::estimated, 96, kConfig95, kKernels0, {6}, {kCode123}, kCompiler0},
  {kLayer40, {1, 64, 64, 512}, Source::estimated, 96, kConfig91, kKernels0, {2}, {kCode116}, kCompiler0},
  {kLayer40, {1, 64, 64, 16384}, Source::estimated, 96, kConfig87, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer40, {8, 512, 64, 512}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer40, {8, 512, 64, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer40, {32, 95, 64, 512}, Source::estimated, 96, kConfig91, kKernels0, {2}, {kCode116}, kCompiler0},
  {kLayer40, {32, 95, 64, 16384}, Source::estimated, 96, kConfig92, kKernels0, {3}, {kCode120}, kCompiler0},
  {kLayer40, {32, 543, 512, 512}, Source::estimated, 96, kConfig49, kKernels0, {2, 3}, {kCode121, kCode115}, kCompiler0},
  {kLayer40, {32, 543, 512, 16384}, Source::estimated, 96, kConfig49, kKernels0, {2, 3}, {kCode121, kCode115}, kCompiler0},
  {kLayer40, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer40, {1, 1024, 1024, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer40, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer40, {4, 4096, 1024, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer40, {32, 2079, 2048, 16384}, Source::estimated, 96, kConfig79, kKernels0, {2, 3}, {kCode122, kCode115}, kCompiler0},
  {kLayer40, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer41, {1, 1, 1, 1024}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode114}, kCompiler0},
  {kLayer41, {1, 1, 1, 4096}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode114}, kCompiler0},
  {kLayer41, {1, 1, 1, 16384}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode114}, kCompiler0},
  {kLayer41, {4, 4, 1, 1024}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer41, {4, 4, 1, 4096}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer41, {4, 4, 1, 16384}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer41, {32, 32, 1, 1024}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer41, {32, 32, 1, 4096}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer41, {32, 32, 1, 16384}, Source::estimated, 96, kConfig43, kKernels0, {3}, {kCode115}, kCompiler0},
  {kLayer41, {1, 4, 4, 2048}, Source::estimated, 96, kConfig97, kKernels0, {3}, {kCode118}, kCompiler0},
  {kLayer41, {1, 4, 4, 16384}, Source::estimated, 96, kConfig97, kKernels0, {3}, {kCode118}, kCompiler0},
  {kLayer41, {32, 128, 4, 2048}, Source::estimated, 96, kConfig92, kKernels0, {3}, {kCode120}, kCompiler0},
  {kLayer41, {32, 128, 4, 16384}, Source::estimated, 96, kConfig92, kKernels0, {3}, {kCode120}, kCompiler0},
  {kLayer41, {1, 64, 64, 512}, Source::estimated, 96, kConfig46, kKernels0, {3}, {kCode118}, kCompiler0},
  {kLayer41, {1, 64, 64, 16384}, Source::estimated, 96, kConfig58, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer41, {8, 512, 64, 512}, Source::estimated, 96, kConfig66, kKernels0, {3}, {kCode117}, kCompiler0},
  {kLayer41, {8, 512, 64, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer41, {32, 95, 64, 512}, Source::estimated, 96, kConfig91, kKernels0, {2}, {kCode116}, kCompiler0},
  {kLayer41, {32, 95, 64, 16384}, Source::estimated, 96, kConfig92, kKernels0, {3}, {kCode120}, kCompiler0},
  {kLayer41, {32, 543, 512, 512}, Source::estimated, 96, kConfig49, kKernels0, {2, 3}, {kCode121, kCode115}, kCompiler0},
  {kLayer41, {32, 543, 512, 16384}, Source::estimated, 96, kConfig64, kKernels0, {3, 3}, {kCode117, kCode115}, kCompiler0},
  {kLayer41, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer41, {1, 1024, 1024, 16384}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer41, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer41, {4, 4096, 1024, 16384}, Source::estimated, 96, kConfig62, kKernels0, {2}, {kCode122}, kCompiler0},
  {kLayer41, {32, 2079, 2048, 16384}, Source::estimated, 96, kConfig79, kKernels0, {2, 3}, {kCode122, kCode115}, kCompiler0},
  {kLayer41, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig50, kKernels0, {2}, {kCode121}, kCompiler0},
  {kLayer42, {1, 1, 1, 512}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode132}, kCompiler0},
  {kLayer42, {1, 1, 1, 4096}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode132}, kCompiler0},
  {kLayer42, {1, 1, 1, 32768}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode132}, kCompiler0},
  {kLayer42, {1, 16, 16, 512}, Source::estimated, 96, kConfig99, kKernels0, {3}, {kCode133}, kCompiler0},
  {kLayer42, {1, 16, 16, 4096}, Source::estimated, 96, kConfig100, kKernels0, {3}, {kCode133}, kCompiler0},
  {kLayer42, {1, 16, 16, 32768}, Source::estimated, 96, kConfig100, kKernels0, {3}, {kCode133}, kCompiler0},
  {kLayer42, {1, 512, 512, 512}, Source::estimated, 96, kConfig101, kKernels0, {3}, {kCode134}, kCompiler0},
  {kLayer42, {1, 512, 512, 4096}, Source::estimated, 96, kConfig102, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer42, {1, 512, 512, 32768}, Source::estimated, 96, kConfig103, kKernels0, {3}, {kCode136}, kCompiler0},
  {kLayer43, {1, 1, 1, 512}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode132}, kCompiler0},
  {kLayer43, {1, 1, 1, 4096}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode132}, kCompiler0},
  {kLayer43, {1, 1, 1, 32768}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode132}, kCompiler0},
  {kLayer43, {1, 16, 16, 512}, Source::estimated, 96, kConfig99, kKernels0, {3}, {kCode133}, kCompiler0},
  {kLayer43, {1, 16, 16, 4096}, Source::estimated, 96, kConfig104, kKernels0, {4}, {kCode137}, kCompiler0},
  {kLayer43, {1, 16, 16, 32768}, Source::estimated, 96, kConfig105, kKernels0, {4}, {kCode137}, kCompiler0},
  {kLayer43, {1, 512, 512, 512}, Source::estimated, 96, kConfig101, kKernels0, {3}, {kCode134}, kCompiler0},
  {kLayer43, {1, 512, 512, 4096}, Source::estimated, 96, kConfig106, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer43, {1, 512, 512, 32768}, Source::estimated, 96, kConfig102, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer44, {1, 1, 1, 512}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode132}, kCompiler0},
  {kLayer44, {1, 1, 1, 4096}, Source::estimated, 96, kConfig27, kKernels0, {6}, {kCode132}, kCompiler0},
  {kLayer44, {1, 1, 1, 32768}, Source::estimated, 96, kConfig27, kKernels0, {6}, {kCode132}, kCompiler0},
  {kLayer44, {1, 16, 16, 512}, Source::estimated, 96, kConfig99, kKernels0, {3}, {kCode133}, kCompiler0},
  {kLayer44, {1, 16, 16, 4096}, Source::estimated, 96, kConfig107, kKernels0, {3}, {kCode134}, kCompiler0},
  {kLayer44, {1, 16, 16, 32768}, Source::estimated, 96, kConfig108, kKernels0, {3}, {kCode134}, kCompiler0},
  {kLayer44, {1, 512, 512, 512}, Source::estimated, 96, kConfig101, kKernels0, {3}, {kCode134}, kCompiler0},
  {kLayer44, {1, 512, 512, 4096}, Source::estimated, 96, kConfig109, kKernels0, {1}, {kCode138}, kCompiler0},
  {kLayer44, {1, 512, 512, 32768}, Source::estimated, 96, kConfig109, kKernels0, {1}, {kCode138}, kCompiler0},
  {kLayer45, {1, 1, 1, 512}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode132}, kCompiler0},
  {kLayer45, {1, 1, 1, 4096}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode132}, kCompiler0},
  {kLayer45, {1, 1, 1, 16384}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode132}, kCompiler0},
  {kLayer45, {1, 1, 1, 65536}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode132}, kCompiler0},
  {kLayer45, {1, 4, 4, 512}, Source::estimated, 96, kConfig42, kKernels0, {3}, {kCode139}, kCompiler0},
  {kLayer45, {1, 4, 4, 4096}, Source::estimated, 96, kConfig63, kKernels0, {3}, {kCode139}, kCompiler0},
  {kLayer45, {1, 4, 4, 16384}, Source::estimated, 96, kConfig63, kKernels0, {3}, {kCode139}, kCompiler0},
  {kLayer45, {1, 4, 4, 65536}, Source::estimated, 96, kConfig63, kKernels0, {3}, {kCode139}, kCompiler0},
  {kLayer45, {1, 16, 16, 512}, Source::estimated, 96, kConfig99, kKernels0, {3}, {kCode133}, kCompiler0},
  {kLayer45, {1, 16, 16, 4096}, Source::estimated, 96, kConfig110, kKernels0, {3}, {kCode133}, kCompiler0},
  {kLayer45, {1, 16, 16, 16384}, Source::estimated, 96, kConfig105, kKernels0, {4}, {kCode137}, kCompiler0},
  {kLayer45, {1, 16, 16, 65536}, Source::estimated, 96, kConfig105, kKernels0, {4}, {kCode137}, kCompiler0},
  {kLayer45, {1, 128, 128, 512}, Source::estimated, 96, kConfig71, kKernels0, {3}, {kCode140}, kCompiler0},
  {kLayer45, {1, 128, 128, 4096}, Source::estimated, 96, kConfig102, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer45, {1, 128, 128, 16384}, Source::estimated, 96, kConfig111, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer45, {1, 128, 128, 65536}, Source::estimated, 96, kConfig111, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer45, {1, 512, 512, 512}, Source::estimated, 96, kConfig101, kKernels0, {3}, {kCode134}, kCompiler0},
  {kLayer45, {1, 512, 512, 4096}, Source::estimated, 96, kConfig102, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer45, {1, 512, 512, 16384}, Source::estimated, 96, kConfig102, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer45, {1, 512, 512, 65536}, Source::estimated, 96, kConfig102, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer46, {1, 1, 1, 512}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode132}, kCompiler0},
  {kLayer46, {1, 1, 1, 4096}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode132}, kCompiler0},
  {kLayer46, {1, 1, 1, 32768}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode132}, kCompiler0},
  {kLayer46, {1, 16, 16, 512}, Source::estimated, 96, kConfig99, kKernels0, {3}, {kCode133}, kCompiler0},
  {kLayer46, {1, 16, 16, 4096}, Source::estimated, 96, kConfig107, kKernels0, {3}, {kCode134}, kCompiler0},
  {kLayer46, {1, 16, 16, 32768}, Source::estimated, 96, kConfig107, kKernels0, {3}, {kCode134}, kCompiler0},
  {kLayer46, {1, 512, 512, 512}, Source::estimated, 96, kConfig101, kKernels0, {3}, {kCode134}, kCompiler0},
  {kLayer46, {1, 512, 512, 4096}, Source::estimated, 96, kConfig109, kKernels0, {1}, {kCode138}, kCompiler0},
  {kLayer46, {1, 512, 512, 32768}, Source::estimated, 96, kConfig102, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer47, {1, 1, 1, 512}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode132}, kCompiler0},
  {kLayer47, {1, 1, 1, 4096}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode132}, kCompiler0},
  {kLayer47, {1, 1, 1, 32768}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode132}, kCompiler0},
  {kLayer47, {1, 16, 16, 512}, Source::estimated, 96, kConfig99, kKernels0, {3}, {kCode133}, kCompiler0},
  {kLayer47, {1, 16, 16, 4096}, Source::estimated, 96, kConfig107, kKernels0, {3}, {kCode134}, kCompiler0},
  {kLayer47, {1, 16, 16, 32768}, Source::estimated, 96, kConfig107, kKernels0, {3}, {kCode134}, kCompiler0},
  {kLayer47, {1, 512, 512, 512}, Source::estimated, 96, kConfig106, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer47, {1, 512, 512, 4096}, Source::estimated, 96, kConfig106, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer47, {1, 512, 512, 32768}, Source::estimated, 96, kConfig106, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer48, {1, 1, 1, 512}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode132}, kCompiler0},
  {kLayer48, {1, 1, 1, 4096}, Source::estimated, 96, kConfig27, kKernels0, {6}, {kCode132}, kCompiler0},
  {kLayer48, {1, 1, 1, 32768}, Source::estimated, 96, kConfig27, kKernels0, {6}, {kCode132}, kCompiler0},
  {kLayer48, {1, 16, 16, 512}, Source::estimated, 96, kConfig112, kKernels0, {3}, {kCode134}, kCompiler0},
  {kLayer48, {1, 16, 16, 4096}, Source::estimated, 96, kConfig107, kKernels0, {3}, {kCode134}, kCompiler0},
  {kLayer48, {1, 16, 16, 32768}, Source::estimated, 96, kConfig107, kKernels0, {3}, {kCode134}, kCompiler0},
  {kLayer48, {1, 512, 512, 512}, Source::estimated, 96, kConfig101, kKernels0, {3}, {kCode134}, kCompiler0},
  {kLayer48, {1, 512, 512, 4096}, Source::estimated, 96, kConfig106, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer48, {1, 512, 512, 32768}, Source::estimated, 96, kConfig109, kKernels0, {1}, {kCode138}, kCompiler0},
  {kLayer49, {1, 1, 1, 512}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode132}, kCompiler0},
  {kLayer49, {1, 1, 1, 4096}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode132}, kCompiler0},
  {kLayer49, {1, 1, 1, 16384}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode132}, kCompiler0},
  {kLayer49, {1, 1, 1, 65536}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode132}, kCompiler0},
  {kLayer49, {1, 4, 4, 512}, Source::estimated, 96, kConfig42, kKernels0, {3}, {kCode139}, kCompiler0},
  {kLayer49, {1, 4, 4, 4096}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode139}, kCompiler0},
  {kLayer49, {1, 4, 4, 16384}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode139}, kCompiler0},
  {kLayer49, {1, 4, 4, 65536}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode139}, kCompiler0},
  {kLayer49, {1, 16, 16, 512}, Source::estimated, 96, kConfig112, kKernels0, {3}, {kCode134}, kCompiler0},
  {kLayer49, {1, 16, 16, 4096}, Source::estimated, 96, kConfig107, kKernels0, {3}, {kCode134}, kCompiler0},
  {kLayer49, {1, 16, 16, 16384}, Source::estimated, 96, kConfig107, kKernels0, {3}, {kCode134}, kCompiler0},
  {kLayer49, {1, 16, 16, 65536}, Source::estimated, 96, kConfig107, kKernels0, {3}, {kCode134}, kCompiler0},
  {kLayer49, {1, 128, 128, 512}, Source::estimated, 96, kConfig106, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer49, {1, 128, 128, 4096}, Source::estimated, 96, kConfig102, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer49, {1, 128, 128, 16384}, Source::estimated, 96, kConfig102, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer49, {1, 128, 128, 65536}, Source::estimated, 96, kConfig102, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer49, {1, 512, 512, 512}, Source::estimated, 96, kConfig101, kKernels0, {3}, {kCode134}, kCompiler0},
  {kLayer49, {1, 512, 512, 4096}, Source::estimated, 96, kConfig106, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer49, {1, 512, 512, 16384}, Source::estimated, 96, kConfig109, kKernels0, {1}, {kCode138}, kCompiler0},
  {kLayer49, {1, 512, 512, 65536}, Source::estimated, 96, kConfig109, kKernels0, {1}, {kCode138}, kCompiler0},
  {kLayer50, {1, 1, 1, 512}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode132}, kCompiler0},
  {kLayer50, {1, 1, 1, 4096}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode132}, kCompiler0},
  {kLayer50, {1, 1, 1, 32768}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode132}, kCompiler0},
  {kLayer50, {1, 16, 16, 512}, Source::estimated, 96, kConfig113, kKernels0, {3}, {kCode133}, kCompiler0},
  {kLayer50, {1, 16, 16, 4096}, Source::estimated, 96, kConfig114, kKernels0, {3}, {kCode134}, kCompiler0},
  {kLayer50, {1, 16, 16, 32768}, Source::estimated, 96, kConfig114, kKernels0, {3}, {kCode134}, kCompiler0},
  {kLayer50, {1, 512, 512, 512}, Source::estimated, 96, kConfig106, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer50, {1, 512, 512, 4096}, Source::estimated, 96, kConfig106, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer50, {1, 512, 512, 32768}, Source::estimated, 96, kConfig106, kKernels0, {1}, {kCode135}, kCompiler0},
  {kLayer51, {1, 1, 1, 512}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode141}, kCompiler0},
  {kLayer51, {1, 1, 1, 4096}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode141}, kCompiler0},
  {kLayer51, {1, 1, 1, 32768}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode141}, kCompiler0},
  {kLayer51, {1, 16, 16, 512}, Source::estimated, 96, kConfig115, kKernels0, {3}, {kCode142}, kCompiler0},
  {kLayer51, {1, 16, 16, 4096}, Source::estimated, 96, kConfig116, kKernels0, {3}, {kCode142}, kCompiler0},
  {kLayer51, {1, 16, 16, 32768}, Source::estimated, 96, kConfig116, kKernels0, {3}, {kCode142}, kCompiler0},
  {kLayer51, {1, 512, 512, 512}, Source::estimated, 96, kConfig69, kKernels0, {3}, {kCode143}, kCompiler0},
  {kLayer51, {1, 512, 512, 4096}, Source::estimated, 96, kConfig102, kKernels0, {1}, {kCode144}, kCompiler0},
  {kLayer51, {1, 512, 512, 32768}, Source::estimated, 96, kConfig111, kKernels0, {1}, {kCode144}, kCompiler0},
  {kLayer52, {1, 1, 1, 512}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode141}, kCompiler0},
  {kLayer52, {1, 1, 1, 4096}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode141}, kCompiler0},
  {kLayer52, {1, 1, 1, 32768}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode141}, kCompiler0},
  {kLayer52, {1, 16, 16, 512}, Source::estimated, 96, kConfig115, kKernels0, {3}, {kCode142}, kCompiler0},
  {kLayer52, {1, 16, 16, 4096}, Source::estimated, 96, kConfig85, kKernels0, {3}, {kCode145}, kCompiler0},
  {kLayer52, {1, 16, 16, 32768}, Source::estimated, 96, kConfig85, kKernels0, {3}, {kCode145}, kCompiler0},
  {kLayer52, {1, 512, 512, 512}, Source::estimated, 96, kConfig69, kKernels0, {3}, {kCode143}, kCompiler0},
  {kLayer52, {1, 512, 512, 4096}, Source::estimated, 96, kConfig106, kKernels0, {1}, {kCode144}, kCompiler0},
  {kLayer52, {1, 512, 512, 32768}, Source::estimated, 96, kConfig111, kKernels0, {1}, {kCode144}, kCompiler0},
  {kLayer53, {1, 1, 1, 512}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode141}, kCompiler0},
  {kLayer53, {1, 1, 1, 4096}, Source::estimated, 96, kConfig27, kKernels0, {6}, {kCode141}, kCompiler0},
  {kLayer53, {1, 1, 1, 32768}, Source::estimated, 96, kConfig27, kKernels0, {6}, {kCode141}, kCompiler0},
  {kLayer53, {1, 16, 16, 512}, Source::estimated, 96, kConfig115, kKernels0, {3}, {kCode142}, kCompiler0},
  {kLayer53, {1, 16, 16, 4096}, Source::estimated, 96, kConfig117, kKernels0, {3}, {kCode143}, kCompiler0},
  {kLayer53, {1, 16, 16, 32768}, Source::estimated, 96, kConfig108, kKernels0, {3}, {kCode146}, kCompiler0},
  {kLayer53, {1, 512, 512, 512}, Source::estimated, 96, kConfig69, kKernels0, {3}, {kCode143}, kCompiler0},
  {kLayer53, {1, 512, 512, 4096}, Source::estimated, 96, kConfig109, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer53, {1, 512, 512, 32768}, Source::estimated, 96, kConfig111, kKernels0, {1}, {kCode144}, kCompiler0},
  {kLayer54, {1, 1, 1, 512}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode141}, kCompiler0},
  {kLayer54, {1, 1, 1, 4096}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode141}, kCompiler0},
  {kLayer54, {1, 1, 1, 16384}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode141}, kCompiler0},
  {kLayer54, {1, 1, 1, 65536}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode141}, kCompiler0},
  {kLayer54, {1, 4, 4, 512}, Source::estimated, 96, kConfig42, kKernels0, {3}, {kCode148}, kCompiler0},
  {kLayer54, {1, 4, 4, 4096}, Source::estimated, 96, kConfig63, kKernels0, {3}, {kCode148}, kCompiler0},
  {kLayer54, {1, 4, 4, 16384}, Source::estimated, 96, kConfig63, kKernels0, {3}, {kCode148}, kCompiler0},
  {kLayer54, {1, 4, 4, 65536}, Source::estimated, 96, kConfig63, kKernels0, {3}, {kCode148}, kCompiler0},
  {kLayer54, {1, 16, 16, 512}, Source::estimated, 96, kConfig115, kKernels0, {3}, {kCode142}, kCompiler0},
  {kLayer54, {1, 16, 16, 4096}, Source::estimated, 96, kConfig85, kKernels0, {3}, {kCode145}, kCompiler0},
  {kLayer54, {1, 16, 16, 16384}, Source::estimated, 96, kConfig85, kKernels0, {3}, {kCode145}, kCompiler0},
  {kLayer54, {1, 16, 16, 65536}, Source::estimated, 96, kConfig85, kKernels0, {3}, {kCode145}, kCompiler0},
  {kLayer54, {1, 128, 128, 512}, Source::estimated, 96, kConfig69, kKernels0, {3}, {kCode143}, kCompiler0},
  {kLayer54, {1, 128, 128, 4096}, Source::estimated, 96, kConfig102, kKernels0, {1}, {kCode144}, kCompiler0},
  {kLayer54, {1, 128, 128, 16384}, Source::estimated, 96, kConfig102, kKernels0, {1}, {kCode144}, kCompiler0},
  {kLayer54, {1, 128, 128, 65536}, Source::estimated, 96, kConfig102, kKernels0, {1}, {kCode144}, kCompiler0},
  {kLayer54, {1, 512, 512, 512}, Source::estimated, 96, kConfig69, kKernels0, {3}, {kCode143}, kCompiler0},
  {kLayer54, {1, 512, 512, 4096}, Source::estimated, 96, kConfig102, kKernels0, {1}, {kCode144}, kCompiler0},
  {kLayer54, {1, 512, 512, 16384}, Source::estimated, 96, kConfig102, kKernels0, {1}, {kCode144}, kCompiler0},
  {kLayer54, {1, 512, 512, 65536}, Source::estimated, 96, kConfig102, kKernels0, {1}, {kCode144}, kCompiler0},
  {kLayer55, {1, 1, 1, 512}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode141}, kCompiler0},
  {kLayer55, {1, 1, 1, 4096}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode141}, kCompiler0},
  {kLayer55, {1, 1, 1, 32768}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode141}, kCompiler0},
  {kLayer55, {1, 16, 16, 512}, Source::estimated, 96, kConfig115, kKernels0, {3}, {kCode142}, kCompiler0},
  {kLayer55, {1, 16, 16, 4096}, Source::estimated, 96, kConfig107, kKernels0, {3}, {kCode146}, kCompiler0},
  {kLayer55, {1, 16, 16, 32768}, Source::estimated, 96, kConfig107, kKernels0, {3}, {kCode146}, kCompiler0},
  {kLayer55, {1, 512, 512, 512}, Source::estimated, 96, kConfig101, kKernels0, {3}, {kCode146}, kCompiler0},
  {kLayer55, {1, 512, 512, 4096}, Source::estimated, 96, kConfig109, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer55, {1, 512, 512, 32768}, Source::estimated, 96, kConfig102, kKernels0, {1}, {kCode144}, kCompiler0},
  {kLayer56, {1, 1, 1, 512}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode141}, kCompiler0},
  {kLayer56, {1, 1, 1, 4096}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode141}, kCompiler0},
  {kLayer56, {1, 1, 1, 32768}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode141}, kCompiler0},
  {kLayer56, {1, 16, 16, 512}, Source::estimated, 96, kConfig115, kKernels0, {3}, {kCode142}, kCompiler0},
  {kLayer56, {1, 16, 16, 4096}, Source::estimated, 96, kConfig107, kKernels0, {3}, {kCode146}, kCompiler0},
  {kLayer56, {1, 16, 16, 32768}, Source::estimated, 96, kConfig107, kKernels0, {3}, {kCode146}, kCompiler0},
  {kLayer56, {1, 512, 512, 512}, Source::estimated, 96, kConfig106, kKernels0, {1}, {kCode144}, kCompiler0},
  {kLayer56, {1, 512, 512, 4096}, Source::estimated, 96, kConfig106, kKernels0, {1}, {kCode144}, kCompiler0},
  {kLayer56, {1, 512, 512, 32768}, Source::estimated, 96, kConfig102, kKernels0, {1}, {kCode144}, kCompiler0},
  {kLayer57, {1, 1, 1, 512}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode141}, kCompiler0},
  {kLayer57, {1, 1, 1, 4096}, Source::estimated, 96, kConfig27, kKernels0, {6}, {kCode141}, kCompiler0},
  {kLayer57, {1, 1, 1, 32768}, Source::estimated, 96, kConfig27, kKernels0, {6}, {kCode141}, kCompiler0},
  {kLayer57, {1, 16, 16, 512}, Source::estimated, 96, kConfig67, kKernels0, {3}, {kCode143}, kCompiler0},
  {kLayer57, {1, 16, 16, 4096}, Source::estimated, 96, kConfig118, kKernels0, {3}, {kCode143}, kCompiler0},
  {kLayer57, {1, 16, 16, 32768}, Source::estimated, 96, kConfig107, kKernels0, {3}, {kCode146}, kCompiler0},
  {kLayer57, {1, 512, 512, 512}, Source::estimated, 96, kConfig101, kKernels0, {3}, {kCode146}, kCompiler0},
  {kLayer57, {1, 512, 512, 4096}, Source::estimated, 96, kConfig106, kKernels0, {1}, {kCode144}, kCompiler0},
  {kLayer57, {1, 512, 512, 32768}, Source::estimated, 96, kConfig109, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer58, {1, 1, 1, 512}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode141}, kCompiler0},
  {kLayer58, {1, 1, 1, 4096}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode141}, kCompiler0},
  {kLayer58, {1, 1, 1, 16384}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode141}, kCompiler0},
  {kLayer58, {1, 1, 1, 65536}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode141}, kCompiler0},
  {kLayer58, {1, 4, 4, 512}, Source::estimated, 96, kConfig42, kKernels0, {3}, {kCode148}, kCompiler0},
  {kLayer58, {1, 4, 4, 4096}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode148}, kCompiler0},
  {kLayer58, {1, 4, 4, 16384}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode148}, kCompiler0},
  {kLayer58, {1, 4, 4, 65536}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode148}, kCompiler0},
  {kLayer58, {1, 16, 16, 512}, Source::estimated, 96, kConfig67, kKernels0, {3}, {kCode143}, kCompiler0},
  {kLayer58, {1, 16, 16, 4096}, Source::estimated, 96, kConfig118, kKernels0, {3}, {kCode143}, kCompiler0},
  {kLayer58, {1, 16, 16, 16384}, Source::estimated, 96, kConfig107, kKernels0, {3}, {kCode146}, kCompiler0},
  {kLayer58, {1, 16, 16, 65536}, Source::estimated, 96, kConfig107, kKernels0, {3}, {kCode146}, kCompiler0},
  {kLayer58, {1, 128, 128, 512}, Source::estimated, 96, kConfig69, kKernels0, {3}, {kCode143}, kCompiler0},
  {kLayer58, {1, 128, 128, 4096}, Source::estimated, 96, kConfig102, kKernels0, {1}, {kCode144}, kCompiler0},
  {kLayer58, {1, 128, 128, 16384}, Source::estimated, 96, kConfig102, kKernels0, {1}, {kCode144}, kCompiler0},
  {kLayer58, {1, 128, 128, 65536}, Source::estimated, 96, kConfig102, kKernels0, {1}, {kCode144}, kCompiler0},
  {kLayer58, {1, 512, 512, 512}, Source::estimated, 96, kConfig101, kKernels0, {3}, {kCode146}, kCompiler0},
  {kLayer58, {1, 512, 512, 4096}, Source::estimated, 96, kConfig106, kKernels0, {1}, {kCode144}, kCompiler0},
  {kLayer58, {1, 512, 512, 16384}, Source::estimated, 96, kConfig109, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer58, {1, 512, 512, 65536}, Source::estimated, 96, kConfig109, kKernels0, {1}, {kCode147}, kCompiler0},
  {kLayer59, {1, 1, 1, 512}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode141}, kCompiler0},
  {kLayer59, {1, 1, 1, 4096}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode141}, kCompiler0},
  {kLayer59, {1, 1, 1, 32768}, Source::estimated, 96, kConfig0, kKernels0, {6}, {kCode141}, kCompiler0},
  {kLayer59, {1, 16, 16, 512}, Source::estimated, 96, kConfig119, kKernels0, {3}, {kCode143}, kCompiler0},
  {kLayer59, {1, 16, 16, 4096}, Source::estimated, 96, kConfig120, kKernels0, {3}, {kCode143}, kCompiler0},
  {kLayer59, {1, 16, 16, 32768}, Source::estimated, 96, kConfig120, kKernels0, {3}, {kCode143}, kCompiler0},
  {kLayer59, {1, 512, 512, 512}, Source::estimated, 96, kConfig106, kKernels0, {1}, {kCode144}, kCompiler0},
  {kLayer59, {1, 512, 512, 4096}, Source::estimated, 96, kConfig106, kKernels0, {1}, {kCode144}, kCompiler0},
  {kLayer59, {1, 512, 512, 32768}, Source::estimated, 96, kConfig106, kKernels0, {1}, {kCode144}, kCompiler0},
  {kLayer60, {1, 1, 1, 512}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer60, {1, 1, 1, 4096}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer60, {1, 1, 1, 32768}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer60, {1, 16, 16, 512}, Source::estimated, 96, kConfig115, kKernels0, {3}, {kCode150}, kCompiler0},
  {kLayer60, {1, 16, 16, 4096}, Source::estimated, 96, kConfig116, kKernels0, {3}, {kCode150}, kCompiler0},
  {kLayer60, {1, 16, 16, 32768}, Source::estimated, 96, kConfig116, kKernels0, {3}, {kCode150}, kCompiler0},
  {kLayer60, {1, 512, 512, 512}, Source::estimated, 96, kConfig69, kKernels0, {3}, {kCode151}, kCompiler0},
  {kLayer60, {1, 512, 512, 4096}, Source::estimated, 96, kConfig102, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer60, {1, 512, 512, 32768}, Source::estimated, 96, kConfig111, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer61, {1, 1, 1, 512}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer61, {1, 1, 1, 4096}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer61, {1, 1, 1, 32768}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer61, {1, 16, 16, 512}, Source::estimated, 96, kConfig115, kKernels0, {3}, {kCode150}, kCompiler0},
  {kLayer61, {1, 16, 16, 4096}, Source::estimated, 96, kConfig85, kKernels0, {3}, {kCode153}, kCompiler0},
  {kLayer61, {1, 16, 16, 32768}, Source::estimated, 96, kConfig85, kKernels0, {3}, {kCode153}, kCompiler0},
  {kLayer61, {1, 512, 512, 512}, Source::estimated, 96, kConfig69, kKernels0, {3}, {kCode151}, kCompiler0},
  {kLayer61, {1, 512, 512, 4096}, Source::estimated, 96, kConfig106, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer61, {1, 512, 512, 32768}, Source::estimated, 96, kConfig111, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer62, {1, 1, 1, 512}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer62, {1, 1, 1, 4096}, Source::estimated, 96, kConfig63, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer62, {1, 1, 1, 32768}, Source::estimated, 96, kConfig63, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer62, {1, 16, 16, 512}, Source::estimated, 96, kConfig115, kKernels0, {3}, {kCode150}, kCompiler0},
  {kLayer62, {1, 16, 16, 4096}, Source::estimated, 96, kConfig117, kKernels0, {3}, {kCode151}, kCompiler0},
  {kLayer62, {1, 16, 16, 32768}, Source::estimated, 96, kConfig108, kKernels0, {3}, {kCode154}, kCompiler0},
  {kLayer62, {1, 512, 512, 512}, Source::estimated, 96, kConfig69, kKernels0, {3}, {kCode151}, kCompiler0},
  {kLayer62, {1, 512, 512, 4096}, Source::estimated, 96, kConfig109, kKernels0, {1}, {kCode155}, kCompiler0},
  {kLayer62, {1, 512, 512, 32768}, Source::estimated, 96, kConfig111, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer63, {1, 1, 1, 512}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer63, {1, 1, 1, 4096}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer63, {1, 1, 1, 16384}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer63, {1, 1, 1, 65536}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer63, {1, 4, 4, 512}, Source::estimated, 96, kConfig42, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer63, {1, 4, 4, 4096}, Source::estimated, 96, kConfig63, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer63, {1, 4, 4, 16384}, Source::estimated, 96, kConfig63, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer63, {1, 4, 4, 65536}, Source::estimated, 96, kConfig63, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer63, {1, 16, 16, 512}, Source::estimated, 96, kConfig115, kKernels0, {3}, {kCode150}, kCompiler0},
  {kLayer63, {1, 16, 16, 4096}, Source::estimated, 96, kConfig85, kKernels0, {3}, {kCode153}, kCompiler0},
  {kLayer63, {1, 16, 16, 16384}, Source::estimated, 96, kConfig85, kKernels0, {3}, {kCode153}, kCompiler0},
  {kLayer63, {1, 16, 16, 65536}, Source::estimated, 96, kConfig85, kKernels0, {3}, {kCode153}, kCompiler0},
  {kLayer63, {1, 128, 128, 512}, Source::estimated, 96, kConfig69, kKernels0, {3}, {kCode151}, kCompiler0},
  {kLayer63, {1, 128, 128, 4096}, Source::estimated, 96, kConfig102, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer63, {1, 128, 128, 16384}, Source::estimated, 96, kConfig102, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer63, {1, 128, 128, 65536}, Source::estimated, 96, kConfig102, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer63, {1, 512, 512, 512}, Source::estimated, 96, kConfig69, kKernels0, {3}, {kCode151}, kCompiler0},
  {kLayer63, {1, 512, 512, 4096}, Source::estimated, 96, kConfig102, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer63, {1, 512, 512, 16384}, Source::estimated, 96, kConfig102, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer63, {1, 512, 512, 65536}, Source::estimated, 96, kConfig102, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer64, {1, 1, 1, 512}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer64, {1, 1, 1, 4096}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer64, {1, 1, 1, 32768}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer64, {1, 16, 16, 512}, Source::estimated, 96, kConfig115, kKernels0, {3}, {kCode150}, kCompiler0},
  {kLayer64, {1, 16, 16, 4096}, Source::estimated, 96, kConfig107, kKernels0, {3}, {kCode154}, kCompiler0},
  {kLayer64, {1, 16, 16, 32768}, Source::estimated, 96, kConfig107, kKernels0, {3}, {kCode154}, kCompiler0},
  {kLayer64, {1, 512, 512, 512}, Source::estimated, 96, kConfig101, kKernels0, {3}, {kCode154}, kCompiler0},
  {kLayer64, {1, 512, 512, 4096}, Source::estimated, 96, kConfig109, kKernels0, {1}, {kCode155}, kCompiler0},
  {kLayer64, {1, 512, 512, 32768}, Source::estimated, 96, kConfig102, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer65, {1, 1, 1, 512}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer65, {1, 1, 1, 4096}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer65, {1, 1, 1, 32768}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer65, {1, 16, 16, 512}, Source::estimated, 96, kConfig115, kKernels0, {3}, {kCode150}, kCompiler0},
  {kLayer65, {1, 16, 16, 4096}, Source::estimated, 96, kConfig107, kKernels0, {3}, {kCode154}, kCompiler0},
  {kLayer65, {1, 16, 16, 32768}, Source::estimated, 96, kConfig107, kKernels0, {3}, {kCode154}, kCompiler0},
  {kLayer65, {1, 512, 512, 512}, Source::estimated, 96, kConfig106, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer65, {1, 512, 512, 4096}, Source::estimated, 96, kConfig106, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer65, {1, 512, 512, 32768}, Source::estimated, 96, kConfig102, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer66, {1, 1, 1, 512}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer66, {1, 1, 1, 4096}, Source::estimated, 96, kConfig63, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer66, {1, 1, 1, 32768}, Source::estimated, 96, kConfig63, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer66, {1, 16, 16, 512}, Source::estimated, 96, kConfig67, kKernels0, {3}, {kCode151}, kCompiler0},
  {kLayer66, {1, 16, 16, 4096}, Source::estimated, 96, kConfig118, kKernels0, {3}, {kCode151}, kCompiler0},
  {kLayer66, {1, 16, 16, 32768}, Source::estimated, 96, kConfig107, kKernels0, {3}, {kCode154}, kCompiler0},
  {kLayer66, {1, 512, 512, 512}, Source::estimated, 96, kConfig101, kKernels0, {3}, {kCode154}, kCompiler0},
  {kLayer66, {1, 512, 512, 4096}, Source::estimated, 96, kConfig106, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer66, {1, 512, 512, 32768}, Source::estimated, 96, kConfig109, kKernels0, {1}, {kCode155}, kCompiler0},
  {kLayer67, {1, 1, 1, 512}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer67, {1, 1, 1, 4096}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer67, {1, 1, 1, 16384}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer67, {1, 1, 1, 65536}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer67, {1, 4, 4, 512}, Source::estimated, 96, kConfig42, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer67, {1, 4, 4, 4096}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer67, {1, 4, 4, 16384}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer67, {1, 4, 4, 65536}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer67, {1, 16, 16, 512}, Source::estimated, 96, kConfig67, kKernels0, {3}, {kCode151}, kCompiler0},
  {kLayer67, {1, 16, 16, 4096}, Source::estimated, 96, kConfig118, kKernels0, {3}, {kCode151}, kCompiler0},
  {kLayer67, {1, 16, 16, 16384}, Source::estimated, 96, kConfig107, kKernels0, {3}, {kCode154}, kCompiler0},
  {kLayer67, {1, 16, 16, 65536}, Source::estimated, 96, kConfig107, kKernels0, {3}, {kCode154}, kCompiler0},
  {kLayer67, {1, 128, 128, 512}, Source::estimated, 96, kConfig69, kKernels0, {3}, {kCode151}, kCompiler0},
  {kLayer67, {1, 128, 128, 4096}, Source::estimated, 96, kConfig102, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer67, {1, 128, 128, 16384}, Source::estimated, 96, kConfig102, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer67, {1, 128, 128, 65536}, Source::estimated, 96, kConfig102, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer67, {1, 512, 512, 512}, Source::estimated, 96, kConfig101, kKernels0, {3}, {kCode154}, kCompiler0},
  {kLayer67, {1, 512, 512, 4096}, Source::estimated, 96, kConfig106, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer67, {1, 512, 512, 16384}, Source::estimated, 96, kConfig109, kKernels0, {1}, {kCode155}, kCompiler0},
  {kLayer67, {1, 512, 512, 65536}, Source::estimated, 96, kConfig109, kKernels0, {1}, {kCode155}, kCompiler0},
  {kLayer68, {1, 1, 1, 512}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer68, {1, 1, 1, 4096}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer68, {1, 1, 1, 32768}, Source::estimated, 96, kConfig65, kKernels0, {3}, {kCode149}, kCompiler0},
  {kLayer68, {1, 16, 16, 512}, Source::estimated, 96, kConfig119, kKernels0, {3}, {kCode151}, kCompiler0},
  {kLayer68, {1, 16, 16, 4096}, Source::estimated, 96, kConfig120, kKernels0, {3}, {kCode151}, kCompiler0},
  {kLayer68, {1, 16, 16, 32768}, Source::estimated, 96, kConfig120, kKernels0, {3}, {kCode151}, kCompiler0},
  {kLayer68, {1, 512, 512, 512}, Source::estimated, 96, kConfig106, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer68, {1, 512, 512, 4096}, Source::estimated, 96, kConfig106, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer68, {1, 512, 512, 32768}, Source::estimated, 96, kConfig106, kKernels0, {1}, {kCode152}, kCompiler0},
  {kLayer69, {1, 64, 64, 512}, Source::estimated, 96, kConfig121, kKernels0, {2}, {kCode156}, kCompiler0},
  {kLayer69, {1, 64, 64, 16384}, Source::estimated, 96, kConfig122, kKernels0, {2}, {kCode156}, kCompiler0},
  {kLayer69, {8, 512, 64, 512}, Source::estimated, 96, kConfig123, kKernels0, {3}, {kCode157}, kCompiler0},
  {kLayer69, {8, 512, 64, 16384}, Source::estimated, 96, kConfig124, kKernels0, {2}, {kCode158}, kCompiler0},
  {kLayer69, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig123, kKernels0, {3}, {kCode157}, kCompiler0},
  {kLayer69, {1, 1024, 1024, 16384}, Source::estimated, 96, kConfig125, kKernels0, {2}, {kCode159}, kCompiler0},
  {kLayer69, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig126, kKernels0, {2}, {kCode160}, kCompiler0},
  {kLayer69, {4, 4096, 1024, 16384}, Source::estimated, 96, kConfig127, kKernels0, {2}, {kCode161}, kCompiler0},
  {kLayer69, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig126, kKernels0, {2}, {kCode160}, kCompiler0},
  {kLayer70, {1, 1, 1, 1024}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode162}, kCompiler0},
  {kLayer70, {1, 1, 1, 4096}, Source::estimated, 96, kConfig129, kKernels0, {2}, {kCode162}, kCompiler0},
  {kLayer70, {1, 1, 1, 16384}, Source::estimated, 96, kConfig129, kKernels0, {2}, {kCode162}, kCompiler0},
  {kLayer70, {4, 4, 1, 1024}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode163}, kCompiler0},
  {kLayer70, {4, 4, 1, 4096}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode163}, kCompiler0},
  {kLayer70, {4, 4, 1, 16384}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode163}, kCompiler0},
  {kLayer70, {32, 32, 1, 1024}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode163}, kCompiler0},
  {kLayer70, {32, 32, 1, 4096}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode163}, kCompiler0},
  {kLayer70, {32, 32, 1, 16384}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode163}, kCompiler0},
  {kLayer70, {1, 4, 4, 2048}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode162}, kCompiler0},
  {kLayer70, {1, 4, 4, 16384}, Source::estimated, 96, kConfig129, kKernels0, {2}, {kCode162}, kCompiler0},
  {kLayer70, {32, 128, 4, 2048}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode163}, kCompiler0},
  {kLayer70, {32, 128, 4, 16384}, Source::estimated, 96, kConfig131, kKernels0, {2}, {kCode164}, kCompiler0},
  {kLayer70, {1, 64, 64, 512}, Source::estimated, 96, kConfig132, kKernels0, {2}, {kCode165}, kCompiler0},
  {kLayer70, {1, 64, 64, 16384}, Source::estimated, 96, kConfig133, kKernels0, {2}, {kCode166}, kCompiler0},
  {kLayer70, {8, 512, 64, 512}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode166}, kCompiler0},
  {kLayer70, {8, 512, 64, 16384}, Source::estimated, 96, kConfig135, kKernels0, {2}, {kCode167}, kCompiler0},
  {kLayer70, {32, 95, 64, 512}, Source::estimated, 96, kConfig136, kKernels0, {2}, {kCode168}, kCompiler0},
  {kLayer70, {32, 95, 64, 16384}, Source::estimated, 96, kConfig137, kKernels0, {2}, {kCode169}, kCompiler0},
  {kLayer70, {32, 543, 512, 512}, Source::estimated, 96, kConfig138, kKernels0, {2, 2}, {kCode166, kCode163}, kCompiler0},
  {kLayer70, {32, 543, 512, 16384}, Source::estimated, 96, kConfig138, kKernels0, {2, 2}, {kCode166, kCode163}, kCompiler0},
  {kLayer70, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode166}, kCompiler0},
  {kLayer70, {1, 1024, 1024, 16384}, Source::estimated, 96, kConfig135, kKernels0, {2}, {kCode167}, kCompiler0},
  {kLayer70, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode166}, kCompiler0},
  {kLayer70, {4, 4096, 1024, 16384}, Source::estimated, 96, kConfig135, kKernels0, {2}, {kCode167}, kCompiler0},
  {kLayer70, {32, 2079, 2048, 16384}, Source::estimated, 96, kConfig139, kKernels0, {2, 2}, {kCode167, kCode163}, kCompiler0},
  {kLayer70, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode166}, kCompiler0},
  {kLayer71, {1, 1, 1, 1024}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode162}, kCompiler0},
  {kLayer71, {1, 1, 1, 4096}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode162}, kCompiler0},
  {kLayer71, {1, 1, 1, 16384}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode162}, kCompiler0},
  {kLayer71, {4, 4, 1, 1024}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode163}, kCompiler0},
  {kLayer71, {4, 4, 1, 4096}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode163}, kCompiler0},
  {kLayer71, {4, 4, 1, 16384}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode163}, kCompiler0},
  {kLayer71, {32, 32, 1, 1024}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode163}, kCompiler0},
  {kLayer71, {32, 32, 1, 4096}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode163}, kCompiler0},
  {kLayer71, {32, 32, 1, 16384}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode163}, kCompiler0},
  {kLayer71, {1, 4, 4, 2048}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode162}, kCompiler0},
  {kLayer71, {1, 4, 4, 16384}, Source::estimated, 96, kConfig129, kKernels0, {2}, {kCode162}, kCompiler0},
  {kLayer71, {32, 128, 4, 2048}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode163}, kCompiler0},
  {kLayer71, {32, 128, 4, 16384}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode163}, kCompiler0},
  {kLayer71, {1, 64, 64, 512}, Source::estimated, 96, kConfig132, kKernels0, {2}, {kCode165}, kCompiler0},
  {kLayer71, {1, 64, 64, 16384}, Source::estimated, 96, kConfig140, kKernels0, {2}, {kCode165}, kCompiler0},
  {kLayer71, {8, 512, 64, 512}, Source::estimated, 96, kConfig141, kKernels0, {3}, {kCode170}, kCompiler0},
  {kLayer71, {8, 512, 64, 16384}, Source::estimated, 96, kConfig137, kKernels0, {2}, {kCode169}, kCompiler0},
  {kLayer71, {32, 95, 64, 512}, Source::estimated, 96, kConfig136, kKernels0, {2}, {kCode168}, kCompiler0},
  {kLayer71, {32, 95, 64, 16384}, Source::estimated, 96, kConfig137, kKernels0, {2}, {kCode169}, kCompiler0},
  {kLayer71, {32, 543, 512, 512}, Source::estimated, 96, kConfig138, kKernels0, {2, 2}, {kCode166, kCode163}, kCompiler0},
  {kLayer71, {32, 543, 512, 16384}, Source::estimated, 96, kConfig138, kKernels0, {2, 2}, {kCode166, kCode163}, kCompiler0},
  {kLayer71, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode166}, kCompiler0},
  {kLayer71, {1, 1024, 1024, 16384}, Source::estimated, 96, kConfig135, kKernels0, {2}, {kCode167}, kCompiler0},
  {kLayer71, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode166}, kCompiler0},
  {kLayer71, {4, 4096, 1024, 16384}, Source::estimated, 96, kConfig135, kKernels0, {2}, {kCode167}, kCompiler0},
  {kLayer71, {32, 2079, 2048, 16384}, Source::estimated, 96, kConfig138, kKernels0, {2, 2}, {kCode166, kCode163}, kCompiler0},
  {kLayer71, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode166}, kCompiler0},
  {kLayer72, {1, 1, 1, 1024}, Source::estimated, 96, kConfig142, kKernels0, {2}, {kCode162}, kCompiler0},
  {kLayer72, {1, 1, 1, 4096}, Source::estimated, 96, kConfig142, kKernels0, {2}, {kCode162}, kCompiler0},
  {kLayer72, {1, 1, 1, 16384}, Source::estimated, 96, kConfig142, kKernels0, {2}, {kCode162}, kCompiler0},
  {kLayer72, {4, 4, 1, 1024}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode163}, kCompiler0},
  {kLayer72, {4, 4, 1, 4096}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode163}, kCompiler0},
  {kLayer72, {4, 4, 1, 16384}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode163}, kCompiler0},
  {kLayer72, {32, 32, 1, 1024}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode163}, kCompiler0},
  {kLayer72, {32, 32, 1, 4096}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode163}, kCompiler0},
  {kLayer72, {32, 32, 1, 16384}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode163}, kCompiler0},
  {kLayer72, {1, 4, 4, 2048}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode162}, kCompiler0},
  {kLayer72, {1, 4, 4, 16384}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode162}, kCompiler0},
  {kLayer72, {32, 128, 4, 2048}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode163}, kCompiler0},
  {kLayer72, {32, 128, 4, 16384}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode163}, kCompiler0},
  {kLayer72, {1, 64, 64, 512}, Source::estimated, 96, kConfig132, kKernels0, {2}, {kCode165}, kCompiler0},
  {kLayer72, {1, 64, 64, 16384}, Source::estimated, 96, kConfig140, kKernels0, {2}, {kCode165}, kCompiler0},
  {kLayer72, {8, 512, 64, 512}, Source::estimated, 96, kConfig141, kKernels0, {3}, {kCode170}, kCompiler0},
  {kLayer72, {8, 512, 64, 16384}, Source::estimated, 96, kConfig137, kKernels0, {2}, {kCode169}, kCompiler0},
  {kLayer72, {32, 95, 64, 512}, Source::estimated, 96, kConfig136, kKernels0, {2}, {kCode168}, kCompiler0},
  {kLayer72, {32, 95, 64, 16384}, Source::estimated, 96, kConfig143, kKernels0, {2, 2}, {kCode169, kCode163}, kCompiler0},
  {kLayer72, {32, 543, 512, 512}, Source::estimated, 96, kConfig138, kKernels0, {2, 2}, {kCode166, kCode163}, kCompiler0},
  {kLayer72, {32, 543, 512, 16384}, Source::estimated, 96, kConfig139, kKernels0, {2, 2}, {kCode167, kCode163}, kCompiler0},
  {kLayer72, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode166}, kCompiler0},
  {kLayer72, {1, 1024, 1024, 16384}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode166}, kCompiler0},
  {kLayer72, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode166}, kCompiler0},
  {kLayer72, {4, 4096, 1024, 16384}, Source::estimated, 96, kConfig135, kKernels0, {2}, {kCode167}, kCompiler0},
  {kLayer72, {32, 2079, 2048, 16384}, Source::estimated, 96, kConfig138, kKernels0, {2, 2}, {kCode166, kCode163}, kCompiler0},
  {kLayer72, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode166}, kCompiler0},
  {kLayer73, {1, 1, 1, 1024}, Source::estimated, 96, kConfig142, kKernels0, {2}, {kCode171}, kCompiler0},
  {kLayer73, {1, 1, 1, 4096}, Source::estimated, 96, kConfig142, kKernels0, {2}, {kCode171}, kCompiler0},
  {kLayer73, {4, 4, 1, 1024}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode172}, kCompiler0},
  {kLayer73, {4, 4, 1, 4096}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode172}, kCompiler0},
  {kLayer73, {32, 32, 1, 1024}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode172}, kCompiler0},
  {kLayer73, {32, 32, 1, 4096}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode172}, kCompiler0},
  {kLayer73, {1, 4, 4, 2048}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode171}, kCompiler0},
  {kLayer73, {1, 4, 4, 8192}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode171}, kCompiler0},
  {kLayer73, {32, 128, 4, 2048}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode172}, kCompiler0},
  {kLayer73, {32, 128, 4, 8192}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode172}, kCompiler0},
  {kLayer73, {1, 64, 64, 512}, Source::estimated, 96, kConfig132, kKernels0, {2}, {kCode173}, kCompiler0},
  {kLayer73, {1, 64, 64, 8192}, Source::estimated, 96, kConfig140, kKernels0, {2}, {kCode173}, kCompiler0},
  {kLayer73, {8, 512, 64, 512}, Source::estimated, 96, kConfig141, kKernels0, {3}, {kCode174}, kCompiler0},
  {kLayer73, {8, 512, 64, 8192}, Source::estimated, 96, kConfig137, kKernels0, {2}, {kCode175}, kCompiler0},
  {kLayer73, {32, 95, 64, 512}, Source::estimated, 96, kConfig136, kKernels0, {2}, {kCode176}, kCompiler0},
  {kLayer73, {32, 95, 64, 8192}, Source::estimated, 96, kConfig137, kKernels0, {2}, {kCode175}, kCompiler0},
  {kLayer73, {32, 543, 512, 512}, Source::estimated, 96, kConfig138, kKernels0, {2, 2}, {kCode177, kCode172}, kCompiler0},
  {kLayer73, {32, 543, 512, 8192}, Source::estimated, 96, kConfig139, kKernels0, {2, 2}, {kCode178, kCode172}, kCompiler0},
  {kLayer73, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode177}, kCompiler0},
  {kLayer73, {1, 1024, 1024, 8192}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode177}, kCompiler0},
  {kLayer73, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode177}, kCompiler0},
  {kLayer73, {4, 4096, 1024, 8192}, Source::estimated, 96, kConfig135, kKernels0, {2}, {kCode178}, kCompiler0},
  {kLayer73, {32, 2079, 2048, 8192}, Source::estimated, 96, kConfig138, kKernels0, {2, 2}, {kCode177, kCode172}, kCompiler0},
  {kLayer73, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode177}, kCompiler0},
  {kLayer74, {1, 64, 64, 512}, Source::estimated, 96, kConfig136, kKernels0, {2}, {kCode179}, kCompiler0},
  {kLayer74, {1, 64, 64, 16384}, Source::estimated, 96, kConfig137, kKernels0, {2}, {kCode180}, kCompiler0},
  {kLayer74, {8, 512, 64, 512}, Source::estimated, 96, kConfig123, kKernels0, {2}, {kCode181}, kCompiler0},
  {kLayer74, {8, 512, 64, 16384}, Source::estimated, 96, kConfig137, kKernels0, {2}, {kCode180}, kCompiler0},
  {kLayer74, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode182}, kCompiler0},
  {kLayer74, {1, 1024, 1024, 16384}, Source::estimated, 96, kConfig135, kKernels0, {2}, {kCode183}, kCompiler0},
  {kLayer74, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode182}, kCompiler0},
  {kLayer74, {4, 4096, 1024, 16384}, Source::estimated, 96, kConfig135, kKernels0, {2}, {kCode183}, kCompiler0},
  {kLayer74, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode182}, kCompiler0},
  {kLayer75, {1, 1, 1, 1024}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode162}, kCompiler0},
  {kLayer75, {1, 1, 1, 4096}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode162}, kCompiler0},
  {kLayer75, {1, 1, 1, 16384}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode162}, kCompiler0},
  {kLayer75, {4, 4, 1, 1024}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode163}, kCompiler0},
  {kLayer75, {4, 4, 1, 4096}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode163}, kCompiler0},
  {kLayer75, {4, 4, 1, 16384}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode163}, kCompiler0},
  {kLayer75, {32, 32, 1, 1024}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode163}, kCompiler0},
  {kLayer75, {32, 32, 1, 4096}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode163}, kCompiler0},
  {kLayer75, {32, 32, 1, 16384}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode163}, kCompiler0},
  {kLayer75, {1, 4, 4, 2048}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode162}, kCompiler0},
  {kLayer75, {1, 4, 4, 16384}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode162}, kCompiler0},
  {kLayer75, {32, 128, 4, 2048}, Source::estimated, 96, kConfig131, kKernels0, {2}, {kCode164}, kCompiler0},
  {kLayer75, {32, 128, 4, 16384}, Source::estimated, 96, kConfig131, kKernels0, {2}, {kCode164}, kCompiler0},
  {kLayer75, {1, 64, 64, 512}, Source::estimated, 96, kConfig144, kKernels0, {2}, {kCode184}, kCompiler0},
  {kLayer75, {1, 64, 64, 16384}, Source::estimated, 96, kConfig145, kKernels0, {2}, {kCode166}, kCompiler0},
  {kLayer75, {8, 512, 64, 512}, Source::estimated, 96, kConfig123, kKernels0, {2}, {kCode165}, kCompiler0},
  {kLayer75, {8, 512, 64, 16384}, Source::estimated, 96, kConfig135, kKernels0, {2}, {kCode167}, kCompiler0},
  {kLayer75, {32, 95, 64, 512}, Source::estimated, 96, kConfig136, kKernels0, {2}, {kCode168}, kCompiler0},
  {kLayer75, {32, 95, 64, 16384}, Source::estimated, 96, kConfig137, kKernels0, {2}, {kCode169}, kCompiler0},
  {kLayer75, {32, 543, 512, 512}, Source::estimated, 96, kConfig138, kKernels0, {2, 2}, {kCode166, kCode163}, kCompiler0},
  {kLayer75, {32, 543, 512, 16384}, Source::estimated, 96, kConfig146, kKernels0, {2, 2}, {kCode165, kCode163}, kCompiler0},
  {kLayer75, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode166}, kCompiler0},
  {kLayer75, {1, 1024, 1024, 16384}, Source::estimated, 96, kConfig135, kKernels0, {2}, {kCode167}, kCompiler0},
  {kLayer75, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode166}, kCompiler0},
  {kLayer75, {4, 4096, 1024, 16384}, Source::estimated, 96, kConfig135, kKernels0, {2}, {kCode167}, kCompiler0},
  {kLayer75, {32, 2079, 2048, 16384}, Source::estimated, 96, kConfig138, kKernels0, {2, 2}, {kCode166, kCode163}, kCompiler0},
  {kLayer75, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode166}, kCompiler0},
  {kLayer76, {1, 1, 1, 1024}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode162}, kCompiler0},
  {kLayer76, {1, 1, 1, 4096}, Source::estimated, 96, kConfig129, kKernels0, {2}, {kCode162}, kCompiler0},
  {kLayer76, {1, 1, 1, 16384}, Source::estimated, 96, kConfig129, kKernels0, {2}, {kCode162}, kCompiler0},
  {kLayer76, {4, 4, 1, 1024}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode163}, kCompiler0},
  {kLayer76, {4, 4, 1, 4096}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode163}, kCompiler0},
  {kLayer76, {4, 4, 1, 16384}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode163}, kCompiler0},
  {kLayer76, {32, 32, 1, 1024}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode163}, kCompiler0},
  {kLayer76, {32, 32, 1, 4096}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode163}, kCompiler0},
  {kLayer76, {32, 32, 1, 16384}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode163}, kCompiler0},
  {kLayer76, {1, 4, 4, 2048}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode162}, kCompiler0},
  {kLayer76, {1, 4, 4, 16384}, Source::estimated, 96, kConfig147, kKernels0, {2}, {kCode165}, kCompiler0},
  {kLayer76, {32, 128, 4, 2048}, Source::estimated, 96, kConfig137, kKernels0, {2}, {kCode169}, kCompiler0},
  {kLayer76, {32, 128, 4, 16384}, Source::estimated, 96, kConfig137, kKernels0, {2}, {kCode169}, kCompiler0},
  {kLayer76, {1, 64, 64, 512}, Source::estimated, 96, kConfig148, kKernels0, {2}, {kCode166}, kCompiler0},
  {kLayer76, {1, 64, 64, 16384}, Source::estimated, 96, kConfig135, kKernels0, {2}, {kCode167}, kCompiler0},
  {kLayer76, {8, 512, 64, 512}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode166}, kCompiler0},
  {kLayer76, {8, 512, 64, 16384}, Source::estimated, 96, kConfig135, kKernels0, {2}, {kCode167}, kCompiler0},
  {kLayer76, {32, 95, 64, 512}, Source::estimated, 96, kConfig137, kKernels0, {2}, {kCode169}, kCompiler0},
  {kLayer76, {32, 95, 64, 16384}, Source::estimated, 96, kConfig137, kKernels0, {2}, {kCode169}, kCompiler0},
  {kLayer76, {32, 543, 512, 512}, Source::estimated, 96, kConfig138, kKernels0, {2, 2}, {kCode166, kCode163}, kCompiler0},
  {kLayer76, {32, 543, 512, 16384}, Source::estimated, 96, kConfig138, kKernels0, {2, 2}, {kCode166, kCode163}, kCompiler0},
  {kLayer76, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode166}, kCompiler0},
  {kLayer76, {1, 1024, 1024, 16384}, Source::estimated, 96, kConfig135, kKernels0, {2}, {kCode167}, kCompiler0},
  {kLayer76, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode166}, kCompiler0},
  {kLayer76, {4, 4096, 1024, 16384}, Source::estimated, 96, kConfig135, kKernels0, {2}, {kCode167}, kCompiler0},
  {kLayer76, {32, 2079, 2048, 16384}, Source::estimated, 96, kConfig139, kKernels0, {2, 2}, {kCode167, kCode163}, kCompiler0},
  {kLayer76, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode166}, kCompiler0},
  {kLayer77, {1, 1, 1, 1024}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer77, {1, 1, 1, 4096}, Source::estimated, 96, kConfig129, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer77, {1, 1, 1, 16384}, Source::estimated, 96, kConfig129, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer77, {4, 4, 1, 1024}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer77, {4, 4, 1, 4096}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer77, {4, 4, 1, 16384}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer77, {32, 32, 1, 1024}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer77, {32, 32, 1, 4096}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer77, {32, 32, 1, 16384}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer77, {1, 4, 4, 2048}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer77, {1, 4, 4, 16384}, Source::estimated, 96, kConfig129, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer77, {32, 128, 4, 2048}, Source::estimated, 96, kConfig149, kKernels0, {2}, {kCode187}, kCompiler0},
  {kLayer77, {32, 128, 4, 16384}, Source::estimated, 96, kConfig149, kKernels0, {2}, {kCode187}, kCompiler0},
  {kLayer77, {1, 64, 64, 512}, Source::estimated, 96, kConfig150, kKernels0, {2}, {kCode188}, kCompiler0},
  {kLayer77, {1, 64, 64, 16384}, Source::estimated, 96, kConfig140, kKernels0, {2}, {kCode189}, kCompiler0},
  {kLayer77, {8, 512, 64, 512}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer77, {8, 512, 64, 16384}, Source::estimated, 96, kConfig137, kKernels0, {2}, {kCode191}, kCompiler0},
  {kLayer77, {32, 95, 64, 512}, Source::estimated, 96, kConfig151, kKernels0, {2}, {kCode188}, kCompiler0},
  {kLayer77, {32, 95, 64, 16384}, Source::estimated, 96, kConfig137, kKernels0, {2}, {kCode191}, kCompiler0},
  {kLayer77, {32, 543, 512, 512}, Source::estimated, 96, kConfig138, kKernels0, {2, 2}, {kCode190, kCode186}, kCompiler0},
  {kLayer77, {32, 543, 512, 16384}, Source::estimated, 96, kConfig138, kKernels0, {2, 2}, {kCode190, kCode186}, kCompiler0},
  {kLayer77, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer77, {1, 1024, 1024, 16384}, Source::estimated, 96, kConfig135, kKernels0, {2}, {kCode192}, kCompiler0},
  {kLayer77, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer77, {4, 4096, 1024, 16384}, Source::estimated, 96, kConfig135, kKernels0, {2}, {kCode192}, kCompiler0},
  {kLayer77, {32, 2079, 2048, 16384}, Source::estimated, 96, kConfig139, kKernels0, {2, 2}, {kCode192, kCode186}, kCompiler0},
  {kLayer77, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer78, {1, 1, 1, 1024}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer78, {1, 1, 1, 4096}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer78, {1, 1, 1, 16384}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer78, {4, 4, 1, 1024}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer78, {4, 4, 1, 4096}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer78, {4, 4, 1, 16384}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer78, {32, 32, 1, 1024}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer78, {32, 32, 1, 4096}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer78, {32, 32, 1, 16384}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer78, {1, 4, 4, 2048}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer78, {1, 4, 4, 16384}, Source::estimated, 96, kConfig129, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer78, {32, 128, 4, 2048}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer78, {32, 128, 4, 16384}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer78, {1, 64, 64, 512}, Source::estimated, 96, kConfig150, kKernels0, {2}, {kCode188}, kCompiler0},
  {kLayer78, {1, 64, 64, 16384}, Source::estimated, 96, kConfig140, kKernels0, {2}, {kCode189}, kCompiler0},
  {kLayer78, {8, 512, 64, 512}, Source::estimated, 96, kConfig141, kKernels0, {3}, {kCode193}, kCompiler0},
  {kLayer78, {8, 512, 64, 16384}, Source::estimated, 96, kConfig137, kKernels0, {2}, {kCode191}, kCompiler0},
  {kLayer78, {32, 95, 64, 512}, Source::estimated, 96, kConfig151, kKernels0, {2}, {kCode188}, kCompiler0},
  {kLayer78, {32, 95, 64, 16384}, Source::estimated, 96, kConfig137, kKernels0, {2}, {kCode191}, kCompiler0},
  {kLayer78, {32, 543, 512, 512}, Source::estimated, 96, kConfig138, kKernels0, {2, 2}, {kCode190, kCode186}, kCompiler0},
  {kLayer78, {32, 543, 512, 16384}, Source::estimated, 96, kConfig138, kKernels0, {2, 2}, {kCode190, kCode186}, kCompiler0},
  {kLayer78, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer78, {1, 1024, 1024, 16384}, Source::estimated, 96, kConfig135, kKernels0, {2}, {kCode192}, kCompiler0},
  {kLayer78, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer78, {4, 4096, 1024, 16384}, Source::estimated, 96, kConfig135, kKernels0, {2}, {kCode192}, kCompiler0},
  {kLayer78, {32, 2079, 2048, 16384}, Source::estimated, 96, kConfig139, kKernels0, {2, 2}, {kCode192, kCode186}, kCompiler0},
  {kLayer78, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer79, {1, 1, 1, 1024}, Source::estimated, 96, kConfig142, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer79, {1, 1, 1, 4096}, Source::estimated, 96, kConfig142, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer79, {1, 1, 1, 16384}, Source::estimated, 96, kConfig142, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer79, {4, 4, 1, 1024}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer79, {4, 4, 1, 4096}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer79, {4, 4, 1, 16384}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer79, {32, 32, 1, 1024}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer79, {32, 32, 1, 4096}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer79, {32, 32, 1, 16384}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer79, {1, 4, 4, 2048}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer79, {1, 4, 4, 16384}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer79, {32, 128, 4, 2048}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer79, {32, 128, 4, 16384}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer79, {1, 64, 64, 512}, Source::estimated, 96, kConfig150, kKernels0, {2}, {kCode188}, kCompiler0},
  {kLayer79, {1, 64, 64, 16384}, Source::estimated, 96, kConfig140, kKernels0, {2}, {kCode189}, kCompiler0},
  {kLayer79, {8, 512, 64, 512}, Source::estimated, 96, kConfig141, kKernels0, {3}, {kCode193}, kCompiler0},
  {kLayer79, {8, 512, 64, 16384}, Source::estimated, 96, kConfig137, kKernels0, {2}, {kCode191}, kCompiler0},
  {kLayer79, {32, 95, 64, 512}, Source::estimated, 96, kConfig151, kKernels0, {2}, {kCode188}, kCompiler0},
  {kLayer79, {32, 95, 64, 16384}, Source::estimated, 96, kConfig137, kKernels0, {2}, {kCode191}, kCompiler0},
  {kLayer79, {32, 543, 512, 512}, Source::estimated, 96, kConfig138, kKernels0, {2, 2}, {kCode190, kCode186}, kCompiler0},
  {kLayer79, {32, 543, 512, 16384}, Source::estimated, 96, kConfig139, kKernels0, {2, 2}, {kCode192, kCode186}, kCompiler0},
  {kLayer79, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer79, {1, 1024, 1024, 16384}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer79, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer79, {4, 4096, 1024, 16384}, Source::estimated, 96, kConfig135, kKernels0, {2}, {kCode192}, kCompiler0},
  {kLayer79, {32, 2079, 2048, 16384}, Source::estimated, 96, kConfig138, kKernels0, {2, 2}, {kCode190, kCode186}, kCompiler0},
  {kLayer79, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer80, {1, 1, 1, 1024}, Source::estimated, 96, kConfig142, kKernels0, {2}, {kCode194}, kCompiler0},
  {kLayer80, {1, 1, 1, 4096}, Source::estimated, 96, kConfig142, kKernels0, {2}, {kCode194}, kCompiler0},
  {kLayer80, {4, 4, 1, 1024}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode195}, kCompiler0},
  {kLayer80, {4, 4, 1, 4096}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode195}, kCompiler0},
  {kLayer80, {32, 32, 1, 1024}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode195}, kCompiler0},
  {kLayer80, {32, 32, 1, 4096}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode195}, kCompiler0},
  {kLayer80, {1, 4, 4, 2048}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode194}, kCompiler0},
  {kLayer80, {1, 4, 4, 8192}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode194}, kCompiler0},
  {kLayer80, {32, 128, 4, 2048}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode195}, kCompiler0},
  {kLayer80, {32, 128, 4, 8192}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode195}, kCompiler0},
  {kLayer80, {1, 64, 64, 512}, Source::estimated, 96, kConfig150, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer80, {1, 64, 64, 8192}, Source::estimated, 96, kConfig137, kKernels0, {2}, {kCode197}, kCompiler0},
  {kLayer80, {8, 512, 64, 512}, Source::estimated, 96, kConfig141, kKernels0, {3}, {kCode198}, kCompiler0},
  {kLayer80, {8, 512, 64, 8192}, Source::estimated, 96, kConfig137, kKernels0, {2}, {kCode197}, kCompiler0},
  {kLayer80, {32, 95, 64, 512}, Source::estimated, 96, kConfig151, kKernels0, {2}, {kCode196}, kCompiler0},
  {kLayer80, {32, 95, 64, 8192}, Source::estimated, 96, kConfig137, kKernels0, {2}, {kCode197}, kCompiler0},
  {kLayer80, {32, 543, 512, 512}, Source::estimated, 96, kConfig138, kKernels0, {2, 2}, {kCode199, kCode195}, kCompiler0},
  {kLayer80, {32, 543, 512, 8192}, Source::estimated, 96, kConfig138, kKernels0, {2, 2}, {kCode199, kCode195}, kCompiler0},
  {kLayer80, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode199}, kCompiler0},
  {kLayer80, {1, 1024, 1024, 8192}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode199}, kCompiler0},
  {kLayer80, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode199}, kCompiler0},
  {kLayer80, {4, 4096, 1024, 8192}, Source::estimated, 96, kConfig135, kKernels0, {2}, {kCode200}, kCompiler0},
  {kLayer80, {32, 2079, 2048, 8192}, Source::estimated, 96, kConfig138, kKernels0, {2, 2}, {kCode199, kCode195}, kCompiler0},
  {kLayer80, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode199}, kCompiler0},
  {kLayer81, {1, 1, 1, 1024}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer81, {1, 1, 1, 4096}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer81, {1, 1, 1, 16384}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer81, {4, 4, 1, 1024}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer81, {4, 4, 1, 4096}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer81, {4, 4, 1, 16384}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer81, {32, 32, 1, 1024}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer81, {32, 32, 1, 4096}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer81, {32, 32, 1, 16384}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer81, {1, 4, 4, 2048}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer81, {1, 4, 4, 16384}, Source::estimated, 96, kConfig152, kKernels0, {2}, {kCode188}, kCompiler0},
  {kLayer81, {32, 128, 4, 2048}, Source::estimated, 96, kConfig149, kKernels0, {2}, {kCode187}, kCompiler0},
  {kLayer81, {32, 128, 4, 16384}, Source::estimated, 96, kConfig149, kKernels0, {2}, {kCode187}, kCompiler0},
  {kLayer81, {1, 64, 64, 512}, Source::estimated, 96, kConfig151, kKernels0, {2}, {kCode188}, kCompiler0},
  {kLayer81, {1, 64, 64, 16384}, Source::estimated, 96, kConfig145, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer81, {8, 512, 64, 512}, Source::estimated, 96, kConfig123, kKernels0, {2}, {kCode189}, kCompiler0},
  {kLayer81, {8, 512, 64, 16384}, Source::estimated, 96, kConfig135, kKernels0, {2}, {kCode192}, kCompiler0},
  {kLayer81, {32, 95, 64, 512}, Source::estimated, 96, kConfig151, kKernels0, {2}, {kCode188}, kCompiler0},
  {kLayer81, {32, 95, 64, 16384}, Source::estimated, 96, kConfig137, kKernels0, {2}, {kCode191}, kCompiler0},
  {kLayer81, {32, 543, 512, 512}, Source::estimated, 96, kConfig138, kKernels0, {2, 2}, {kCode190, kCode186}, kCompiler0},
  {kLayer81, {32, 543, 512, 16384}, Source::estimated, 96, kConfig146, kKernels0, {2, 2}, {kCode189, kCode186}, kCompiler0},
  {kLayer81, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer81, {1, 1024, 1024, 16384}, Source::estimated, 96, kConfig135, kKernels0, {2}, {kCode192}, kCompiler0},
  {kLayer81, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer81, {4, 4096, 1024, 16384}, Source::estimated, 96, kConfig135, kKernels0, {2}, {kCode192}, kCompiler0},
  {kLayer81, {32, 2079, 2048, 16384}, Source::estimated, 96, kConfig139, kKernels0, {2, 2}, {kCode192, kCode186}, kCompiler0},
  {kLayer81, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer82, {1, 1, 1, 1024}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer82, {1, 1, 1, 4096}, Source::estimated, 96, kConfig129, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer82, {1, 1, 1, 16384}, Source::estimated, 96, kConfig129, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer82, {4, 4, 1, 1024}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer82, {4, 4, 1, 4096}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer82, {4, 4, 1, 16384}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer82, {32, 32, 1, 1024}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer82, {32, 32, 1, 4096}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer82, {32, 32, 1, 16384}, Source::estimated, 96, kConfig130, kKernels0, {2}, {kCode186}, kCompiler0},
  {kLayer82, {1, 4, 4, 2048}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode185}, kCompiler0},
  {kLayer82, {1, 4, 4, 16384}, Source::estimated, 96, kConfig147, kKernels0, {2}, {kCode189}, kCompiler0},
  {kLayer82, {32, 128, 4, 2048}, Source::estimated, 96, kConfig137, kKernels0, {2}, {kCode191}, kCompiler0},
  {kLayer82, {32, 128, 4, 16384}, Source::estimated, 96, kConfig137, kKernels0, {2}, {kCode191}, kCompiler0},
  {kLayer82, {1, 64, 64, 512}, Source::estimated, 96, kConfig151, kKernels0, {2}, {kCode188}, kCompiler0},
  {kLayer82, {1, 64, 64, 16384}, Source::estimated, 96, kConfig132, kKernels0, {2}, {kCode189}, kCompiler0},
  {kLayer82, {8, 512, 64, 512}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer82, {8, 512, 64, 16384}, Source::estimated, 96, kConfig135, kKernels0, {2}, {kCode192}, kCompiler0},
  {kLayer82, {32, 95, 64, 512}, Source::estimated, 96, kConfig151, kKernels0, {2}, {kCode188}, kCompiler0},
  {kLayer82, {32, 95, 64, 16384}, Source::estimated, 96, kConfig137, kKernels0, {2}, {kCode191}, kCompiler0},
  {kLayer82, {32, 543, 512, 512}, Source::estimated, 96, kConfig138, kKernels0, {2, 2}, {kCode190, kCode186}, kCompiler0},
  {kLayer82, {32, 543, 512, 16384}, Source::estimated, 96, kConfig138, kKernels0, {2, 2}, {kCode190, kCode186}, kCompiler0},
  {kLayer82, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer82, {1, 1024, 1024, 16384}, Source::estimated, 96, kConfig135, kKernels0, {2}, {kCode192}, kCompiler0},
  {kLayer82, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer82, {4, 4096, 1024, 16384}, Source::estimated, 96, kConfig135, kKernels0, {2}, {kCode192}, kCompiler0},
  {kLayer82, {32, 2079, 2048, 16384}, Source::estimated, 96, kConfig139, kKernels0, {2, 2}, {kCode192, kCode186}, kCompiler0},
  {kLayer82, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode190}, kCompiler0},
  {kLayer83, {1, 1, 1, 512}, Source::estimated, 96, kConfig142, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer83, {1, 1, 1, 4096}, Source::estimated, 96, kConfig129, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer83, {1, 1, 1, 32768}, Source::estimated, 96, kConfig129, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer83, {1, 16, 16, 512}, Source::estimated, 96, kConfig153, kKernels0, {4}, {kCode202}, kCompiler0},
  {kLayer83, {1, 16, 16, 4096}, Source::estimated, 96, kConfig154, kKernels0, {2}, {kCode203}, kCompiler0},
  {kLayer83, {1, 16, 16, 32768}, Source::estimated, 96, kConfig155, kKernels0, {3}, {kCode204}, kCompiler0},
  {kLayer83, {1, 512, 512, 512}, Source::estimated, 96, kConfig126, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer83, {1, 512, 512, 4096}, Source::estimated, 96, kConfig156, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer83, {1, 512, 512, 32768}, Source::estimated, 96, kConfig156, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer84, {1, 1, 1, 512}, Source::estimated, 96, kConfig142, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer84, {1, 1, 1, 4096}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer84, {1, 1, 1, 32768}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer84, {1, 16, 16, 512}, Source::estimated, 96, kConfig153, kKernels0, {4}, {kCode202}, kCompiler0},
  {kLayer84, {1, 16, 16, 4096}, Source::estimated, 96, kConfig154, kKernels0, {2}, {kCode203}, kCompiler0},
  {kLayer84, {1, 16, 16, 32768}, Source::estimated, 96, kConfig155, kKernels0, {3}, {kCode204}, kCompiler0},
  {kLayer84, {1, 512, 512, 512}, Source::estimated, 96, kConfig126, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer84, {1, 512, 512, 4096}, Source::estimated, 96, kConfig156, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer84, {1, 512, 512, 32768}, Source::estimated, 96, kConfig156, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer85, {1, 1, 1, 1536}, Source::estimated, 96, kConfig142, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer85, {1, 1, 1, 8192}, Source::estimated, 96, kConfig142, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer85, {1, 1, 1, 65536}, Source::estimated, 96, kConfig142, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer85, {1, 8, 8, 1536}, Source::estimated, 96, kConfig142, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer85, {1, 8, 8, 8192}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer85, {1, 8, 8, 65536}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer85, {1, 512, 512, 1536}, Source::estimated, 96, kConfig127, kKernels0, {1}, {kCode206}, kCompiler0},
  {kLayer85, {1, 512, 512, 8192}, Source::estimated, 96, kConfig156, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer85, {1, 512, 512, 65536}, Source::estimated, 96, kConfig156, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer86, {1, 1, 1, 512}, Source::estimated, 96, kConfig142, kKernels0, {2}, {kCode207}, kCompiler0},
  {kLayer86, {1, 1, 1, 4096}, Source::estimated, 96, kConfig142, kKernels0, {2}, {kCode207}, kCompiler0},
  {kLayer86, {1, 16, 16, 512}, Source::estimated, 96, kConfig153, kKernels0, {4}, {kCode208}, kCompiler0},
  {kLayer86, {1, 16, 16, 4096}, Source::estimated, 96, kConfig157, kKernels0, {4}, {kCode208}, kCompiler0},
  {kLayer86, {1, 512, 512, 512}, Source::estimated, 96, kConfig126, kKernels0, {1}, {kCode209}, kCompiler0},
  {kLayer86, {1, 512, 512, 4096}, Source::estimated, 96, kConfig156, kKernels0, {1}, {kCode209}, kCompiler0},
  {kLayer87, {1, 1, 1, 512}, Source::estimated, 96, kConfig142, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer87, {1, 1, 1, 4096}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer87, {1, 1, 1, 32768}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer87, {1, 16, 16, 512}, Source::estimated, 96, kConfig158, kKernels0, {2}, {kCode203}, kCompiler0},
  {kLayer87, {1, 16, 16, 4096}, Source::estimated, 96, kConfig159, kKernels0, {4}, {kCode202}, kCompiler0},
  {kLayer87, {1, 16, 16, 32768}, Source::estimated, 96, kConfig159, kKernels0, {4}, {kCode202}, kCompiler0},
  {kLayer87, {1, 512, 512, 512}, Source::estimated, 96, kConfig126, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer87, {1, 512, 512, 4096}, Source::estimated, 96, kConfig126, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer87, {1, 512, 512, 32768}, Source::estimated, 96, kConfig126, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer88, {1, 1, 1, 512}, Source::estimated, 96, kConfig142, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer88, {1, 1, 1, 4096}, Source::estimated, 96, kConfig129, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer88, {1, 1, 1, 32768}, Source::estimated, 96, kConfig129, kKernels0, {2}, {kCode201}, kCompiler0},
  {kLayer88, {1, 16, 16, 512}, Source::estimated, 96, kConfig160, kKernels0, {2}, {kCode203}, kCompiler0},
  {kLayer88, {1, 16, 16, 4096}, Source::estimated, 96, kConfig159, kKernels0, {4}, {kCode202}, kCompiler0},
  {kLayer88, {1, 16, 16, 32768}, Source::estimated, 96, kConfig161, kKernels0, {3}, {kCode204}, kCompiler0},
  {kLayer88, {1, 512, 512, 512}, Source::estimated, 96, kConfig126, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer88, {1, 512, 512, 4096}, Source::estimated, 96, kConfig126, kKernels0, {1}, {kCode205}, kCompiler0},
  {kLayer88, {1, 512, 512, 32768}, Source::estimated, 96, kConfig127, kKernels0, {1}, {kCode206}, kCompiler0},
  {kLayer89, {1, 1, 1, 512}, Source::estimated, 96, kConfig142, kKernels0, {2}, {kCode210}, kCompiler0},
  {kLayer89, {1, 1, 1, 4096}, Source::estimated, 96, kConfig129, kKernels0, {2}, {kCode210}, kCompiler0},
  {kLayer89, {1, 1, 1, 32768}, Source::estimated, 96, kConfig129, kKernels0, {2}, {kCode210}, kCompiler0},
  {kLayer89, {1, 16, 16, 512}, Source::estimated, 96, kConfig162, kKernels0, {2}, {kCode211}, kCompiler0},
  {kLayer89, {1, 16, 16, 4096}, Source::estimated, 96, kConfig163, kKernels0, {2}, {kCode212}, kCompiler0},
  {kLayer89, {1, 16, 16, 32768}, Source::estimated, 96, kConfig164, kKernels0, {2}, {kCode212}, kCompiler0},
  {kLayer89, {1, 512, 512, 512}, Source::estimated, 96, kConfig123, kKernels0, {2}, {kCode212}, kCompiler0},
  {kLayer89, {1, 512, 512, 4096}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode213}, kCompiler0},
  {kLayer89, {1, 512, 512, 32768}, Source::estimated, 96, kConfig135, kKernels0, {2}, {kCode214}, kCompiler0},
  {kLayer90, {1, 1, 1, 512}, Source::estimated, 96, kConfig142, kKernels0, {2}, {kCode210}, kCompiler0},
  {kLayer90, {1, 1, 1, 4096}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode210}, kCompiler0},
  {kLayer90, {1, 1, 1, 32768}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode210}, kCompiler0},
  {kLayer90, {1, 16, 16, 512}, Source::estimated, 96, kConfig162, kKernels0, {2}, {kCode211}, kCompiler0},
  {kLayer90, {1, 16, 16, 4096}, Source::estimated, 96, kConfig163, kKernels0, {2}, {kCode212}, kCompiler0},
  {kLayer90, {1, 16, 16, 32768}, Source::estimated, 96, kConfig164, kKernels0, {2}, {kCode212}, kCompiler0},
  {kLayer90, {1, 512, 512, 512}, Source::estimated, 96, kConfig123, kKernels0, {2}, {kCode212}, kCompiler0},
  {kLayer90, {1, 512, 512, 4096}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode213}, kCompiler0},
  {kLayer90, {1, 512, 512, 32768}, Source::estimated, 96, kConfig137, kKernels0, {2}, {kCode215}, kCompiler0},
  {kLayer91, {1, 1, 1, 1536}, Source::estimated, 96, kConfig142, kKernels0, {2}, {kCode210}, kCompiler0},
  {kLayer91, {1, 1, 1, 8192}, Source::estimated, 96, kConfig142, kKernels0, {2}, {kCode210}, kCompiler0},
  {kLayer91, {1, 1, 1, 65536}, Source::estimated, 96, kConfig142, kKernels0, {2}, {kCode210}, kCompiler0},
  {kLayer91, {1, 8, 8, 1536}, Source::estimated, 96, kConfig142, kKernels0, {2}, {kCode210}, kCompiler0},
  {kLayer91, {1, 8, 8, 8192}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode210}, kCompiler0},
  {kLayer91, {1, 8, 8, 65536}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode210}, kCompiler0},
  {kLayer91, {1, 512, 512, 1536}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode213}, kCompiler0},
  {kLayer91, {1, 512, 512, 8192}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode213}, kCompiler0},
  {kLayer91, {1, 512, 512, 65536}, Source::estimated, 96, kConfig165, kKernels0, {2}, {kCode213}, kCompiler0},
  {kLayer92, {1, 1, 1, 512}, Source::estimated, 96, kConfig142, kKernels0, {2}, {kCode216}, kCompiler0},
  {kLayer92, {1, 1, 1, 4096}, Source::estimated, 96, kConfig142, kKernels0, {2}, {kCode216}, kCompiler0},
  {kLayer92, {1, 16, 16, 512}, Source::estimated, 96, kConfig162, kKernels0, {2}, {kCode217}, kCompiler0},
  {kLayer92, {1, 16, 16, 4096}, Source::estimated, 96, kConfig166, kKernels0, {2}, {kCode217}, kCompiler0},
  {kLayer92, {1, 512, 512, 512}, Source::estimated, 96, kConfig126, kKernels0, {1}, {kCode218}, kCompiler0},
  {kLayer92, {1, 512, 512, 4096}, Source::estimated, 96, kConfig156, kKernels0, {1}, {kCode218}, kCompiler0},
  {kLayer93, {1, 1, 1, 512}, Source::estimated, 96, kConfig142, kKernels0, {2}, {kCode210}, kCompiler0},
  {kLayer93, {1, 1, 1, 4096}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode210}, kCompiler0},
  {kLayer93, {1, 1, 1, 32768}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode210}, kCompiler0},
  {kLayer93, {1, 16, 16, 512}, Source::estimated, 96, kConfig162, kKernels0, {2}, {kCode211}, kCompiler0},
  {kLayer93, {1, 16, 16, 4096}, Source::estimated, 96, kConfig163, kKernels0, {2}, {kCode212}, kCompiler0},
  {kLayer93, {1, 16, 16, 32768}, Source::estimated, 96, kConfig163, kKernels0, {2}, {kCode212}, kCompiler0},
  {kLayer93, {1, 512, 512, 512}, Source::estimated, 96, kConfig123, kKernels0, {2}, {kCode212}, kCompiler0},
  {kLayer93, {1, 512, 512, 4096}, Source::estimated, 96, kConfig123, kKernels0, {2}, {kCode212}, kCompiler0},
  {kLayer93, {1, 512, 512, 32768}, Source::estimated, 96, kConfig167, kKernels0, {2}, {kCode213}, kCompiler0},
  {kLayer94, {1, 1, 1, 512}, Source::estimated, 96, kConfig142, kKernels0, {2}, {kCode210}, kCompiler0},
  {kLayer94, {1, 1, 1, 4096}, Source::estimated, 96, kConfig129, kKernels0, {2}, {kCode210}, kCompiler0},
  {kLayer94, {1, 1, 1, 32768}, Source::estimated, 96, kConfig129, kKernels0, {2}, {kCode210}, kCompiler0},
  {kLayer94, {1, 16, 16, 512}, Source::estimated, 96, kConfig162, kKernels0, {2}, {kCode211}, kCompiler0},
  {kLayer94, {1, 16, 16, 4096}, Source::estimated, 96, kConfig163, kKernels0, {2}, {kCode212}, kCompiler0},
  {kLayer94, {1, 16, 16, 32768}, Source::estimated, 96, kConfig163, kKernels0, {2}, {kCode212}, kCompiler0},
  {kLayer94, {1, 512, 512, 512}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode213}, kCompiler0},
  {kLayer94, {1, 512, 512, 4096}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode213}, kCompiler0},
  {kLayer94, {1, 512, 512, 32768}, Source::estimated, 96, kConfig135, kKernels0, {2}, {kCode214}, kCompiler0},
  {kLayer95, {1, 1, 1, 512}, Source::estimated, 96, kConfig142, kKernels0, {2}, {kCode219}, kCompiler0},
  {kLayer95, {1, 1, 1, 4096}, Source::estimated, 96, kConfig129, kKernels0, {2}, {kCode219}, kCompiler0},
  {kLayer95, {1, 1, 1, 32768}, Source::estimated, 96, kConfig129, kKernels0, {2}, {kCode219}, kCompiler0},
  {kLayer95, {1, 16, 16, 512}, Source::estimated, 96, kConfig162, kKernels0, {2}, {kCode220}, kCompiler0},
  {kLayer95, {1, 16, 16, 4096}, Source::estimated, 96, kConfig163, kKernels0, {2}, {kCode221}, kCompiler0},
  {kLayer95, {1, 16, 16, 32768}, Source::estimated, 96, kConfig164, kKernels0, {2}, {kCode221}, kCompiler0},
  {kLayer95, {1, 512, 512, 512}, Source::estimated, 96, kConfig123, kKernels0, {2}, {kCode221}, kCompiler0},
  {kLayer95, {1, 512, 512, 4096}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode222}, kCompiler0},
  {kLayer95, {1, 512, 512, 32768}, Source::estimated, 96, kConfig135, kKernels0, {2}, {kCode223}, kCompiler0},
  {kLayer96, {1, 1, 1, 512}, Source::estimated, 96, kConfig142, kKernels0, {2}, {kCode219}, kCompiler0},
  {kLayer96, {1, 1, 1, 4096}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode219}, kCompiler0},
  {kLayer96, {1, 1, 1, 32768}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode219}, kCompiler0},
  {kLayer96, {1, 16, 16, 512}, Source::estimated, 96, kConfig162, kKernels0, {2}, {kCode220}, kCompiler0},
  {kLayer96, {1, 16, 16, 4096}, Source::estimated, 96, kConfig163, kKernels0, {2}, {kCode221}, kCompiler0},
  {kLayer96, {1, 16, 16, 32768}, Source::estimated, 96, kConfig164, kKernels0, {2}, {kCode221}, kCompiler0},
  {kLayer96, {1, 512, 512, 512}, Source::estimated, 96, kConfig123, kKernels0, {2}, {kCode221}, kCompiler0},
  {kLayer96, {1, 512, 512, 4096}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode222}, kCompiler0},
  {kLayer96, {1, 512, 512, 32768}, Source::estimated, 96, kConfig165, kKernels0, {2}, {kCode222}, kCompiler0},
  {kLayer97, {1, 1, 1, 1536}, Source::estimated, 96, kConfig142, kKernels0, {2}, {kCode219}, kCompiler0},
  {kLayer97, {1, 1, 1, 8192}, Source::estimated, 96, kConfig142, kKernels0, {2}, {kCode219}, kCompiler0},
  {kLayer97, {1, 1, 1, 65536}, Source::estimated, 96, kConfig142, kKernels0, {2}, {kCode219}, kCompiler0},
  {kLayer97, {1, 8, 8, 1536}, Source::estimated, 96, kConfig142, kKernels0, {2}, {kCode219}, kCompiler0},
  {kLayer97, {1, 8, 8, 8192}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode219}, kCompiler0},
  {kLayer97, {1, 8, 8, 65536}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode219}, kCompiler0},
  {kLayer97, {1, 512, 512, 1536}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode222}, kCompiler0},
  {kLayer97, {1, 512, 512, 8192}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode222}, kCompiler0},
  {kLayer97, {1, 512, 512, 65536}, Source::estimated, 96, kConfig165, kKernels0, {2}, {kCode222}, kCompiler0},
  {kLayer98, {1, 1, 1, 512}, Source::estimated, 96, kConfig142, kKernels0, {2}, {kCode224}, kCompiler0},
  {kLayer98, {1, 1, 1, 4096}, Source::estimated, 96, kConfig142, kKernels0, {2}, {kCode224}, kCompiler0},
  {kLayer98, {1, 16, 16, 512}, Source::estimated, 96, kConfig162, kKernels0, {2}, {kCode225}, kCompiler0},
  {kLayer98, {1, 16, 16, 4096}, Source::estimated, 96, kConfig166, kKernels0, {2}, {kCode225}, kCompiler0},
  {kLayer98, {1, 512, 512, 512}, Source::estimated, 96, kConfig126, kKernels0, {1}, {kCode226}, kCompiler0},
  {kLayer98, {1, 512, 512, 4096}, Source::estimated, 96, kConfig156, kKernels0, {1}, {kCode226}, kCompiler0},
  {kLayer99, {1, 1, 1, 512}, Source::estimated, 96, kConfig142, kKernels0, {2}, {kCode219}, kCompiler0},
  {kLayer99, {1, 1, 1, 4096}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode219}, kCompiler0},
  {kLayer99, {1, 1, 1, 32768}, Source::estimated, 96, kConfig128, kKernels0, {2}, {kCode219}, kCompiler0},
  {kLayer99, {1, 16, 16, 512}, Source::estimated, 96, kConfig162, kKernels0, {2}, {kCode220}, kCompiler0},
  {kLayer99, {1, 16, 16, 4096}, Source::estimated, 96, kConfig163, kKernels0, {2}, {kCode221}, kCompiler0},
  {kLayer99, {1, 16, 16, 32768}, Source::estimated, 96, kConfig163, kKernels0, {2}, {kCode221}, kCompiler0},
  {kLayer99, {1, 512, 512, 512}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode222}, kCompiler0},
  {kLayer99, {1, 512, 512, 4096}, Source::estimated, 96, kConfig135, kKernels0, {2}, {kCode223}, kCompiler0},
  {kLayer99, {1, 512, 512, 32768}, Source::estimated, 96, kConfig167, kKernels0, {2}, {kCode222}, kCompiler0},
  {kLayer100, {1, 1, 1, 512}, Source::estimated, 96, kConfig142, kKernels0, {2}, {kCode219}, kCompiler0},
  {kLayer100, {1, 1, 1, 4096}, Source::estimated, 96, kConfig129, kKernels0, {2}, {kCode219}, kCompiler0},
  {kLayer100, {1, 1, 1, 32768}, Source::estimated, 96, kConfig129, kKernels0, {2}, {kCode219}, kCompiler0},
  {kLayer100, {1, 16, 16, 512}, Source::estimated, 96, kConfig162, kKernels0, {2}, {kCode220}, kCompiler0},
  {kLayer100, {1, 16, 16, 4096}, Source::estimated, 96, kConfig163, kKernels0, {2}, {kCode221}, kCompiler0},
  {kLayer100, {1, 16, 16, 32768}, Source::estimated, 96, kConfig163, kKernels0, {2}, {kCode221}, kCompiler0},
  {kLayer100, {1, 512, 512, 512}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode222}, kCompiler0},
  {kLayer100, {1, 512, 512, 4096}, Source::estimated, 96, kConfig134, kKernels0, {2}, {kCode222}, kCompiler0},
  {kLayer100, {1, 512, 512, 32768}, Source::estimated, 96, kConfig135, kKernels0, {2}, {kCode223}, kCompiler0},
  {kLayer101, {1, 1, 1, 1024}, Source::estimated, 96, kConfig168, kKernels0, {2}, {kCode227}, kCompiler0},
  {kLayer101, {1, 1, 1, 4096}, Source::estimated, 96, kConfig169, kKernels0, {2}, {kCode227}, kCompiler0},
  {kLayer101, {1, 1, 1, 16384}, Source::estimated, 96, kConfig169, kKernels0, {2}, {kCode227}, kCompiler0},
  {kLayer101, {4, 4, 1, 1024}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode228}, kCompiler0},
  {kLayer101, {4, 4, 1, 4096}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode228}, kCompiler0},
  {kLayer101, {4, 4, 1, 16384}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode228}, kCompiler0},
  {kLayer101, {32, 32, 1, 1024}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode228}, kCompiler0},
  {kLayer101, {32, 32, 1, 4096}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode228}, kCompiler0},
  {kLayer101, {32, 32, 1, 16384}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode228}, kCompiler0},
  {kLayer101, {1, 4, 4, 2048}, Source::estimated, 96, kConfig168, kKernels0, {2}, {kCode227}, kCompiler0},
  {kLayer101, {1, 4, 4, 16384}, Source::estimated, 96, kConfig169, kKernels0, {2}, {kCode227}, kCompiler0},
  {kLayer101, {32, 128, 4, 2048}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode228}, kCompiler0},
  {kLayer101, {32, 128, 4, 16384}, Source::estimated, 96, kConfig171, kKernels0, {2}, {kCode229}, kCompiler0},
  {kLayer101, {1, 64, 64, 512}, Source::estimated, 96, kConfig171, kKernels0, {2}, {kCode229}, kCompiler0},
  {kLayer101, {1, 64, 64, 16384}, Source::estimated, 96, kConfig172, kKernels0, {2}, {kCode230}, kCompiler0},
  {kLayer101, {8, 512, 64, 512}, Source::estimated, 96, kConfig173, kKernels0, {2}, {kCode230}, kCompiler0},
  {kLayer101, {8, 512, 64, 16384}, Source::estimated, 96, kConfig171, kKernels0, {2}, {kCode229}, kCompiler0},
  {kLayer101, {32, 95, 64, 512}, Source::estimated, 96, kConfig174, kKernels0, {2}, {kCode231}, kCompiler0},
  {kLayer101, {32, 95, 64, 16384}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode228}, kCompiler0},
  {kLayer101, {32, 543, 512, 512}, Source::estimated, 96, kConfig174, kKernels0, {2}, {kCode231}, kCompiler0},
  {kLayer101, {32, 543, 512, 16384}, Source::estimated, 96, kConfig171, kKernels0, {2}, {kCode229}, kCompiler0},
  {kLayer101, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig173, kKernels0, {2}, {kCode230}, kCompiler0},
  {kLayer101, {1, 1024, 1024, 16384}, Source::estimated, 96, kConfig171, kKernels0, {2}, {kCode229}, kCompiler0},
  {kLayer101, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig173, kKernels0, {2}, {kCode230}, kCompiler0},
  {kLayer101, {4, 4096, 1024, 16384}, Source::estimated, 96, kConfig171, kKernels0, {2}, {kCode229}, kCompiler0},
  {kLayer101, {32, 2079, 2048, 16384}, Source::estimated, 96, kConfig171, kKernels0, {2}, {kCode229}, kCompiler0},
  {kLayer101, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig173, kKernels0, {2}, {kCode230}, kCompiler0},
  {kLayer102, {1, 1, 1, 1024}, Source::estimated, 96, kConfig168, kKernels0, {2}, {kCode232}, kCompiler0},
  {kLayer102, {1, 1, 1, 4096}, Source::estimated, 96, kConfig169, kKernels0, {2}, {kCode232}, kCompiler0},
  {kLayer102, {1, 1, 1, 16384}, Source::estimated, 96, kConfig169, kKernels0, {2}, {kCode232}, kCompiler0},
  {kLayer102, {4, 4, 1, 1024}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode233}, kCompiler0},
  {kLayer102, {4, 4, 1, 4096}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode233}, kCompiler0},
  {kLayer102, {4, 4, 1, 16384}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode233}, kCompiler0},
  {kLayer102, {32, 32, 1, 1024}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode233}, kCompiler0},
  {kLayer102, {32, 32, 1, 4096}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode233}, kCompiler0},
  {kLayer102, {32, 32, 1, 16384}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode233}, kCompiler0},
  {kLayer102, {1, 4, 4, 2048}, Source::estimated, 96, kConfig168, kKernels0, {2}, {kCode232}, kCompiler0},
  {kLayer102, {1, 4, 4, 16384}, Source::estimated, 96, kConfig169, kKernels0, {2}, {kCode232}, kCompiler0},
  {kLayer102, {32, 128, 4, 2048}, Source::estimated, 96, kConfig175, kKernels0, {2}, {kCode234}, kCompiler0},
  {kLayer102, {32, 128, 4, 16384}, Source::estimated, 96, kConfig175, kKernels0, {2}, {kCode234}, kCompiler0},
  {kLayer102, {1, 64, 64, 512}, Source::estimated, 96, kConfig176, kKernels0, {2}, {kCode235}, kCompiler0},
  {kLayer102, {1, 64, 64, 16384}, Source::estimated, 96, kConfig177, kKernels0, {1}, {kCode236}, kCompiler0},
  {kLayer102, {8, 512, 64, 512}, Source::estimated, 96, kConfig178, kKernels0, {2}, {kCode235}, kCompiler0},
  {kLayer102, {8, 512, 64, 16384}, Source::estimated, 96, kConfig175, kKernels0, {2}, {kCode234}, kCompiler0},
  {kLayer102, {32, 95, 64, 512}, Source::estimated, 96, kConfig178, kKernels0, {2}, {kCode235}, kCompiler0},
  {kLayer102, {32, 95, 64, 16384}, Source::estimated, 96, kConfig179, kKernels0, {1, 2}, {kCode237, kCode233}, kCompiler0},
  {kLayer102, {32, 543, 512, 512}, Source::estimated, 96, kConfig180, kKernels0, {1, 2}, {kCode236, kCode233}, kCompiler0},
  {kLayer102, {32, 543, 512, 16384}, Source::estimated, 96, kConfig180, kKernels0, {1, 2}, {kCode236, kCode233}, kCompiler0},
  {kLayer102, {1, 1024, 1024, 1024}, Source::estimated, 96, kConfig178, kKernels0, {2}, {kCode235}, kCompiler0},
  {kLayer102, {1, 1024, 1024, 16384}, Source::estimated, 96, kConfig181, kKernels0, {1}, {kCode237}, kCompiler0},
  {kLayer102, {4, 4096, 1024, 1024}, Source::estimated, 96, kConfig178, kKernels0, {2}, {kCode235}, kCompiler0},
  {kLayer102, {4, 4096, 1024, 16384}, Source::estimated, 96, kConfig182, kKernels0, {2}, {kCode234}, kCompiler0},
  {kLayer102, {32, 2079, 2048, 16384}, Source::estimated, 96, kConfig180, kKernels0, {1, 2}, {kCode236, kCode233}, kCompiler0},
  {kLayer102, {1, 8192, 8192, 8192}, Source::estimated, 96, kConfig183, kKernels0, {2}, {kCode235}, kCompiler0},
  {kLayer103, {1, 1, 1, 512}, Source::estimated, 96, kConfig184, kKernels0, {2}, {kCode238}, kCompiler0},
  {kLayer103, {1, 1, 1, 4096}, Source::estimated, 96, kConfig169, kKernels0, {2}, {kCode238}, kCompiler0},
  {kLayer103, {1, 1, 1, 32768}, Source::estimated, 96, kConfig169, kKernels0, {2}, {kCode238}, kCompiler0},
  {kLayer103, {1, 16, 16, 512}, Source::estimated, 96, kConfig185, kKernels0, {2}, {kCode238}, kCompiler0},
  {kLayer103, {1, 16, 16, 4096}, Source::estimated, 96, kConfig186, kKernels0, {2}, {kCode239}, kCompiler0},
  {kLayer103, {1, 16, 16, 32768}, Source::estimated, 96, kConfig186, kKernels0, {2}, {kCode239}, kCompiler0},
  {kLayer103, {1, 512, 512, 512}, Source::estimated, 96, kConfig173, kKernels0, {2}, {kCode239}, kCompiler0},
  {kLayer103, {1, 512, 512, 4096}, Source::estimated, 96, kConfig171, kKernels0, {2}, {kCode240}, kCompiler0},
  {kLayer103, {1, 512, 512, 32768}, Source::estimated, 96, kConfig171, kKernels0, {2}, {kCode240}, kCompiler0},
  {kLayer104, {1, 1, 1, 512}, Source::estimated, 96, kConfig184, kKernels0, {2}, {kCode241}, kCompiler0},
  {kLayer104, {1, 1, 1, 4096}, Source::estimated, 96, kConfig169, kKernels0, {2}, {kCode241}, kCompiler0},
  {kLayer104, {1, 1, 1, 32768}, Source::estimated, 96, kConfig169, kKernels0, {2}, {kCode241}, kCompiler0},
  {kLayer104, {1, 16, 16, 512}, Source::estimated, 96, kConfig185, kKernels0, {2}, {kCode241}, kCompiler0},
  {kLayer104, {1, 16, 16, 4096}, Source::estimated, 96, kConfig186, kKernels0, {2}, {kCode242}, kCompiler0},
  {kLayer104, {1, 16, 16, 32768}, Source::estimated, 96, kConfig186, kKernels0, {2}, {kCode242}, kCompiler0},
  {kLayer104, {1, 512, 512, 512}, Source::estimated, 96, kConfig173, kKernels0, {2}, {kCode242}, kCompiler0},
  {kLayer104, {1, 512, 512, 4096}, Source::estimated, 96, kConfig171, kKernels0, {2}, {kCode243}, kCompiler0},
  {kLayer104, {1, 512, 512, 32768}, Source::estimated, 96, kConfig171, kKernels0, {2}, {kCode243}, kCompiler0},
  {kLayer105, {1, 1, 1, 512}, Source::estimated, 96, kConfig184, kKernels0, {2}, {kCode244}, kCompiler0},
  {kLayer105, {1, 1, 1, 4096}, Source::estimated, 96, kConfig169, kKernels0, {2}, {kCode244}, kCompiler0},
  {kLayer105, {1, 1, 1, 32768}, Source::estimated, 96, kConfig169, kKernels0, {2}, {kCode244}, kCompiler0},
  {kLayer105, {1, 16, 16, 512}, Source::estimated, 96, kConfig185, kKernels0, {2}, {kCode244}, kCompiler0},
  {kLayer105, {1, 16, 16, 4096}, Source::estimated, 96, kConfig186, kKernels0, {2}, {kCode245}, kCompiler0},
  {kLayer105, {1, 16, 16, 32768}, Source::estimated, 96, kConfig186, kKernels0, {2}, {kCode245}, kCompiler0},
  {kLayer105, {1, 512, 512, 512}, Source::estimated, 96, kConfig173, kKernels0, {2}, {kCode245}, kCompiler0},
  {kLayer105, {1, 512, 512, 4096}, Source::estimated, 96, kConfig171, kKernels0, {2}, {kCode246}, kCompiler0},
  {kLayer105, {1, 512, 512, 32768}, Source::estimated, 96, kConfig171, kKernels0, {2}, {kCode246}, kCompiler0},
  {kLayer106, {1, 1, 1, 1024}, Source::estimated, 96, kConfig184, kKernels0, {2}, {kCode247}, kCompiler0},
  {kLayer106, {1, 1, 1, 4096}, Source::estimated, 96, kConfig169, kKernels0, {2}, {kCode247}, kCompiler0},
  {kLayer106, {1, 1, 1, 16384}, Source::estimated, 96, kConfig169, kKernels0, {2}, {kCode247}, kCompiler0},
  {kLayer106, {4, 4, 1, 1024}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer106, {4, 4, 1, 4096}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer106, {4, 4, 1, 16384}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer106, {32, 32, 1, 1024}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer106, {32, 32, 1, 4096}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer106, {32, 32, 1, 16384}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer106, {1, 4, 4, 2048}, Source::estimated, 96, kConfig168, kKernels0, {2}, {kCode247}, kCompiler0},
  {kLayer106, {1, 4, 4, 16384}, Source::estimated, 96, kConfig187, kKernels0, {2}, {kCode249}, kCompiler0},
  {kLayer106, {32, 128, 4, 2048}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode250}, kCompiler0},
  {kLayer106, {32, 128, 4, 16384}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode250}, kCompiler0},
  {kLayer107, {1, 1, 1, 1024}, Source::estimated, 96, kConfig184, kKernels0, {2}, {kCode247}, kCompiler0},
  {kLayer107, {1, 1, 1, 4096}, Source::estimated, 96, kConfig169, kKernels0, {2}, {kCode247}, kCompiler0},
  {kLayer107, {1, 1, 1, 16384}, Source::estimated, 96, kConfig169, kKernels0, {2}, {kCode247}, kCompiler0},
  {kLayer107, {4, 4, 1, 1024}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer107, {4, 4, 1, 4096}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer107, {4, 4, 1, 16384}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer107, {32, 32, 1, 1024}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer107, {32, 32, 1, 4096}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer107, {32, 32, 1, 16384}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer107, {1, 4, 4, 2048}, Source::estimated, 96, kConfig189, kKernels0, {2}, {kCode247}, kCompiler0},
  {kLayer107, {1, 4, 4, 16384}, Source::estimated, 96, kConfig189, kKernels0, {2}, {kCode247}, kCompiler0},
  {kLayer107, {32, 128, 4, 2048}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer107, {32, 128, 4, 16384}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer108, {1, 1, 1, 1024}, Source::estimated, 96, kConfig184, kKernels0, {2}, {kCode247}, kCompiler0},
  {kLayer108, {1, 1, 1, 4096}, Source::estimated, 96, kConfig184, kKernels0, {2}, {kCode247}, kCompiler0},
  {kLayer108, {1, 1, 1, 16384}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode250}, kCompiler0},
  {kLayer108, {2, 2, 1, 1024}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer108, {2, 2, 1, 8192}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode250}, kCompiler0},
  {kLayer108, {4, 4, 1, 1024}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer108, {4, 4, 1, 4096}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode250}, kCompiler0},
  {kLayer108, {4, 4, 1, 16384}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode250}, kCompiler0},
  {kLayer108, {8, 8, 1, 1024}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode248}, kCompiler0},
  {kLayer108, {8, 8, 1, 8192}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode250}, kCompiler0},
  {kLayer108, {32, 32, 1, 1024}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode250}, kCompiler0},
  {kLayer108, {32, 32, 1, 4096}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode250}, kCompiler0},
  {kLayer108, {32, 32, 1, 8192}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode250}, kCompiler0},
  {kLayer108, {32, 32, 1, 16384}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode250}, kCompiler0},
  {kLayer108, {128, 128, 1, 1024}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode250}, kCompiler0},
  {kLayer108, {128, 128, 1, 8192}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode250}, kCompiler0},
  {kLayer108, {1, 4, 4, 2048}, Source::estimated, 96, kConfig190, kKernels0, {2}, {kCode249}, kCompiler0},
  {kLayer108, {1, 4, 4, 16384}, Source::estimated, 96, kConfig190, kKernels0, {2}, {kCode249}, kCompiler0},
  {kLayer108, {32, 128, 4, 2048}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode250}, kCompiler0},
  {kLayer108, {32, 128, 4, 16384}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode250}, kCompiler0},
  {kLayer109, {1, 1, 1, 1024}, Source::estimated, 96, kConfig184, kKernels0, {2}, {kCode251}, kCompiler0},
  {kLayer109, {1, 1, 1, 4096}, Source::estimated, 96, kConfig169, kKernels0, {2}, {kCode251}, kCompiler0},
  {kLayer109, {1, 1, 1, 16384}, Source::estimated, 96, kConfig169, kKernels0, {2}, {kCode251}, kCompiler0},
  {kLayer109, {4, 4, 1, 1024}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode252}, kCompiler0},
  {kLayer109, {4, 4, 1, 4096}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode252}, kCompiler0},
  {kLayer109, {4, 4, 1, 16384}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode252}, kCompiler0},
  {kLayer109, {32, 32, 1, 1024}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode252}, kCompiler0},
  {kLayer109, {32, 32, 1, 4096}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode252}, kCompiler0},
  {kLayer109, {32, 32, 1, 16384}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode252}, kCompiler0},
  {kLayer109, {1, 4, 4, 2048}, Source::estimated, 96, kConfig168, kKernels0, {2}, {kCode251}, kCompiler0},
  {kLayer109, {1, 4, 4, 16384}, Source::estimated, 96, kConfig191, kKernels0, {2}, {kCode253}, kCompiler0},
  {kLayer109, {32, 128, 4, 2048}, Source::estimated, 96, kConfig171, kKernels0, {2}, {kCode254}, kCompiler0},
  {kLayer109, {32, 128, 4, 16384}, Source::estimated, 96, kConfig171, kKernels0, {2}, {kCode254}, kCompiler0},
  {kLayer110, {1, 1, 1, 1024}, Source::estimated, 96, kConfig184, kKernels0, {2}, {kCode251}, kCompiler0},
  {kLayer110, {1, 1, 1, 4096}, Source::estimated, 96, kConfig169, kKernels0, {2}, {kCode251}, kCompiler0},
  {kLayer110, {1, 1, 1, 16384}, Source::estimated, 96, kConfig169, kKernels0, {2}, {kCode251}, kCompiler0},
  {kLayer110, {4, 4, 1, 1024}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode252}, kCompiler0},
  {kLayer110, {4, 4, 1, 4096}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode252}, kCompiler0},
  {kLayer110, {4, 4, 1, 16384}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode252}, kCompiler0},
  {kLayer110, {32, 32, 1, 1024}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode252}, kCompiler0},
  {kLayer110, {32, 32, 1, 4096}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode252}, kCompiler0},
  {kLayer110, {32, 32, 1, 16384}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode252}, kCompiler0},
  {kLayer110, {1, 4, 4, 2048}, Source::estimated, 96, kConfig189, kKernels0, {2}, {kCode251}, kCompiler0},
  {kLayer110, {1, 4, 4, 16384}, Source::estimated, 96, kConfig171, kKernels0, {2}, {kCode254}, kCompiler0},
  {kLayer110, {32, 128, 4, 2048}, Source::estimated, 96, kConfig170, kKernels0, {2}, {kCode252}, kCompiler0},
  {kLayer110, {32, 128, 4, 16384}, Source::estimated, 96, kConfig171, kKernels0, {2}, {kCode254}, kCompiler0},
  {kLayer111, {1, 1, 1, 1024}, Source::estimated, 96, kConfig184, kKernels0, {2}, {kCode251}, kCompiler0},
  {kLayer111, {1, 1, 1, 4096}, Source::estimated, 96, kConfig184, kKernels0, {2}, {kCode251}, kCompiler0},
  {kLayer111, {1, 1, 1, 16384}, Source::estimated, 96, kConfig171, kKernels0, {2}, {kCode254}, kCompiler0},
  {kLayer111, {4, 4, 1, 1024}, Source::estimated, 96, kConfig192, kKernels0, {2}, {kCode253}, kCompiler0},
  {kLayer111, {4, 4, 1, 4096}, Source::estimated, 96, kConfig171, kKernels0, {2}, {kCode254}, kCompiler0},
  {kLayer111, {4, 4, 1, 16384}, Source::estimated, 96, kConfig171, kKernels0, {2}, {kCode254}, kCompiler0},
  {kLayer111, {32, 32, 1, 1024}, Source::estimated, 96, kConfig171, kKernels0, {2}, {kCode254}, kCompiler0},
  {kLayer111, {32, 32, 1, 4096}, Source::estimated, 96, kConfig171, kKernels0, {2}, {kCode254}, kCompiler0},
  {kLayer111, {32, 32, 1, 16384}, Source::estimated, 96, kConfig171, kKernels0, {2}, {kCode254}, kCompiler0},
  {kLayer111, {1, 4, 4, 2048}, Source::estimated, 96, kConfig192, kKernels0, {2}, {kCode253}, kCompiler0},
  {kLayer111, {1, 4, 4, 16384}, Source::estimated, 96, kConfig192, kKernels0, {2}, {kCode253}, kCompiler0},
  {kLayer111, {32, 128, 4, 2048}, Source::estimated, 96, kConfig171, kKernels0, {2}, {kCode254}, kCompiler0},
  {kLayer111, {32, 128, 4, 16384}, Source::estimated, 96, kConfig171, kKernels0, {2}, {kCode254}, kCompiler0},
  {kLayer112, {1, 1, 1, 512}, Source::estimated, 96, kConfig185, kKernels0, {2}, {kCode255}, kCompiler0},
  {kLayer112, {1, 1, 1, 4096}, Source::estimated, 96, kConfig169, kKernels0, {2}, {kCode255}, kCompiler0},
  {kLayer112, {1, 1, 1, 16384}, Source::estimated, 96, kConfig169, kKernels0, {2}, {kCode255}, kCompiler0},
  {kLayer112, {1, 16, 16, 512}, Source::estimated, 96, kConfig185, kKernels0, {2}, {kCode255}, kCompiler0},
  {kLayer112, {1, 16, 16, 4096}, Source::estimated, 96, kConfig193, kKernels0, {2}, {kCode256}, kCompiler0},
  {kLayer112, {1, 16, 16, 16384}, Source::estimated, 96, kConfig193, kKernels0, {2}, {kCode256}, kCompiler0},
  {kLayer112, {1, 512, 512, 512}, Source::estimated, 96, kConfig174, kKernels0, {2}, {kCode256}, kCompiler0},
  {kLayer112, {1, 512, 512, 4096}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer112, {1, 512, 512, 16384}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer113, {1, 1, 1, 512}, Source::estimated, 96, kConfig185, kKernels0, {2}, {kCode255}, kCompiler0},
  {kLayer113, {1, 1, 1, 4096}, Source::estimated, 96, kConfig169, kKernels0, {2}, {kCode255}, kCompiler0},
  {kLayer113, {1, 1, 1, 16384}, Source::estimated, 96, kConfig169, kKernels0, {2}, {kCode255}, kCompiler0},
  {kLayer113, {1, 16, 16, 512}, Source::estimated, 96, kConfig194, kKernels0, {2}, {kCode255}, kCompiler0},
  {kLayer113, {1, 16, 16, 4096}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer113, {1, 16, 16, 16384}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer113, {1, 512, 512, 512}, Source::estimated, 96, kConfig174, kKernels0, {2}, {kCode256}, kCompiler0},
  {kLayer113, {1, 512, 512, 4096}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer113, {1, 512, 512, 16384}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer114, {1, 1, 1, 512}, Source::estimated, 96, kConfig185, kKernels0, {2}, {kCode255}, kCompiler0},
  {kLayer114, {1, 1, 1, 4096}, Source::estimated, 96, kConfig184, kKernels0, {2}, {kCode255}, kCompiler0},
  {kLayer114, {1, 1, 1, 16384}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer114, {1, 16, 16, 512}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer114, {1, 16, 16, 4096}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer114, {1, 16, 16, 16384}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer114, {1, 512, 512, 512}, Source::estimated, 96, kConfig174, kKernels0, {2}, {kCode256}, kCompiler0},
  {kLayer114, {1, 512, 512, 4096}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer114, {1, 512, 512, 16384}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode257}, kCompiler0},
  {kLayer115, {1, 1, 1, 512}, Source::estimated, 96, kConfig185, kKernels0, {2}, {kCode258}, kCompiler0},
  {kLayer115, {1, 1, 1, 4096}, Source::estimated, 96, kConfig169, kKernels0, {2}, {kCode258}, kCompiler0},
  {kLayer115, {1, 1, 1, 16384}, Source::estimated, 96, kConfig169, kKernels0, {2}, {kCode258}, kCompiler0},
  {kLayer115, {1, 16, 16, 512}, Source::estimated, 96, kConfig185, kKernels0, {2}, {kCode258}, kCompiler0},
  {kLayer115, {1, 16, 16, 4096}, Source::estimated, 96, kConfig193, kKernels0, {2}, {kCode259}, kCompiler0},
  {kLayer115, {1, 16, 16, 16384}, Source::estimated, 96, kConfig193, kKernels0, {2}, {kCode259}, kCompiler0},
  {kLayer115, {1, 512, 512, 512}, Source::estimated, 96, kConfig174, kKernels0, {2}, {kCode259}, kCompiler0},
  {kLayer115, {1, 512, 512, 4096}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode260}, kCompiler0},
  {kLayer115, {1, 512, 512, 16384}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode260}, kCompiler0},
  {kLayer116, {1, 1, 1, 512}, Source::estimated, 96, kConfig185, kKernels0, {2}, {kCode258}, kCompiler0},
  {kLayer116, {1, 1, 1, 4096}, Source::estimated, 96, kConfig169, kKernels0, {2}, {kCode258}, kCompiler0},
  {kLayer116, {1, 1, 1, 16384}, Source::estimated, 96, kConfig169, kKernels0, {2}, {kCode258}, kCompiler0},
  {kLayer116, {1, 16, 16, 512}, Source::estimated, 96, kConfig195, kKernels0, {2}, {kCode259}, kCompiler0},
  {kLayer116, {1, 16, 16, 4096}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode260}, kCompiler0},
  {kLayer116, {1, 16, 16, 16384}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode260}, kCompiler0},
  {kLayer116, {1, 512, 512, 512}, Source::estimated, 96, kConfig174, kKernels0, {2}, {kCode259}, kCompiler0},
  {kLayer116, {1, 512, 512, 4096}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode260}, kCompiler0},
  {kLayer116, {1, 512, 512, 16384}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode260}, kCompiler0},
  {kLayer117, {1, 1, 1, 512}, Source::estimated, 96, kConfig185, kKernels0, {2}, {kCode258}, kCompiler0},
  {kLayer117, {1, 1, 1, 4096}, Source::estimated, 96, kConfig184, kKernels0, {2}, {kCode258}, kCompiler0},
  {kLayer117, {1, 1, 1, 16384}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode260}, kCompiler0},
  {kLayer117, {1, 16, 16, 512}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode260}, kCompiler0},
  {kLayer117, {1, 16, 16, 4096}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode260}, kCompiler0},
  {kLayer117, {1, 16, 16, 16384}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode260}, kCompiler0},
  {kLayer117, {1, 512, 512, 512}, Source::estimated, 96, kConfig174, kKernels0, {2}, {kCode259}, kCompiler0},
  {kLayer117, {1, 512, 512, 4096}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode260}, kCompiler0},
  {kLayer117, {1, 512, 512, 16384}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode260}, kCompiler0},
  {kLayer118, {1, 1, 1, 512}, Source::estimated, 96, kConfig185, kKernels0, {2}, {kCode261}, kCompiler0},
  {kLayer118, {1, 1, 1, 4096}, Source::estimated, 96, kConfig169, kKernels0, {2}, {kCode261}, kCompiler0},
  {kLayer118, {1, 1, 1, 16384}, Source::estimated, 96, kConfig169, kKernels0, {2}, {kCode261}, kCompiler0},
  {kLayer118, {1, 16, 16, 512}, Source::estimated, 96, kConfig185, kKernels0, {2}, {kCode261}, kCompiler0},
  {kLayer118, {1, 16, 16, 4096}, Source::estimated, 96, kConfig193, kKernels0, {2}, {kCode262}, kCompiler0},
  {kLayer118, {1, 16, 16, 16384}, Source::estimated, 96, kConfig193, kKernels0, {2}, {kCode262}, kCompiler0},
  {kLayer118, {1, 512, 512, 512}, Source::estimated, 96, kConfig174, kKernels0, {2}, {kCode262}, kCompiler0},
  {kLayer118, {1, 512, 512, 4096}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode263}, kCompiler0},
  {kLayer118, {1, 512, 512, 16384}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode263}, kCompiler0},
  {kLayer119, {1, 1, 1, 512}, Source::estimated, 96, kConfig185, kKernels0, {2}, {kCode261}, kCompiler0},
  {kLayer119, {1, 1, 1, 4096}, Source::estimated, 96, kConfig169, kKernels0, {2}, {kCode261}, kCompiler0},
  {kLayer119, {1, 1, 1, 16384}, Source::estimated, 96, kConfig169, kKernels0, {2}, {kCode261}, kCompiler0},
  {kLayer119, {1, 16, 16, 512}, Source::estimated, 96, kConfig195, kKernels0, {2}, {kCode262}, kCompiler0},
  {kLayer119, {1, 16, 16, 4096}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode263}, kCompiler0},
  {kLayer119, {1, 16, 16, 16384}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode263}, kCompiler0},
  {kLayer119, {1, 512, 512, 512}, Source::estimated, 96, kConfig174, kKernels0, {2}, {kCode262}, kCompiler0},
  {kLayer119, {1, 512, 512, 4096}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode263}, kCompiler0},
  {kLayer119, {1, 512, 512, 16384}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode263}, kCompiler0},
  {kLayer120, {1, 1, 1, 512}, Source::estimated, 96, kConfig185, kKernels0, {2}, {kCode261}, kCompiler0},
  {kLayer120, {1, 1, 1, 4096}, Source::estimated, 96, kConfig184, kKernels0, {2}, {kCode261}, kCompiler0},
  {kLayer120, {1, 1, 1, 16384}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode263}, kCompiler0},
  {kLayer120, {1, 16, 16, 512}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode263}, kCompiler0},
  {kLayer120, {1, 16, 16, 4096}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode263}, kCompiler0},
  {kLayer120, {1, 16, 16, 16384}, Source::estimated, 96, kConfig196, kKernels0, {2}, {kCode262}, kCompiler0},
  {kLayer120, {1, 512, 512, 512}, Source::estimated, 96, kConfig174, kKernels0, {2}, {kCode262}, kCompiler0},
  {kLayer120, {1, 512, 512, 4096}, Source::estimated, 96, kConfig174, kKernels0, {2}, {kCode262}, kCompiler0},
  {kLayer120, {1, 512, 512, 16384}, Source::estimated, 96, kConfig188, kKernels0, {2}, {kCode263}, kCompiler0},
}};

}  // namespace gfx1100_parts

constexpr Table gfx1100{.arch = "gfx1100", .rows = gfx1100_parts::kRows, .version = 1};

}  // namespace segattn::tables
// NOLINTEND
