#pragma once

#include <array>
#include <string_view>

// What transformers' classes know of each model_type, and a config.json need not say.
namespace segattn::tuner {

// Which layers are not full attention, where the file has no "layer_types".
enum class Pattern {
  full,
  all_windows,       // if "sliding_window" is set
  switched_windows,  // the same, if "use_sliding_window" is too
  late_windows,      // the same, from "max_window_layers" on
  periodic_windows,  // all but the last of each period
  periodic_chunks,
  periodic_linear,
};

enum class Trait { none, softcap, sinks, alibi, latent, falcon, multi_query, mpt, wide_full_layers };

struct ModelFamily {
  std::string_view type;  // without a final "_text"
  int kv_heads = 0;       // 0 for as many as the query heads
  int dim = 0;            // 0 for the hidden size over the query heads
  Pattern pattern = Pattern::full;
  int span = 0;  // of a window or chunk; 0 for none
  int period = 0;
  Trait trait = Trait::none;
};

inline constexpr auto kFamilies = std::to_array<ModelFamily>({
    {.type = "bloom", .trait = Trait::alibi},
    {"cohere"},
    {"cohere2", 0, 0, Pattern::periodic_windows, 4096, 4},
    {.type = "deepseek_v2", .trait = Trait::latent},
    {.type = "deepseek_v3", .trait = Trait::latent},
    {.type = "falcon", .trait = Trait::falcon},
    {"gemma", 16, 256},
    {"gemma2", 4, 256, Pattern::periodic_windows, 4096, 2, Trait::softcap},
    {"gemma3", 4, 256, Pattern::periodic_windows, 4096, 6},
    {"gemma4", 4, 256, Pattern::periodic_windows, 512, 6, Trait::wide_full_layers},
    {"glm4", 2, 128},
    {"glm4_moe", 8},
    {"gpt2"},
    {.type = "gpt_bigcode", .trait = Trait::multi_query},
    {"gpt_neox"},
    {"gpt_oss", 8, 64, Pattern::periodic_windows, 128, 2, Trait::sinks},
    {"gptj"},
    {"granite"},
    {"granitemoe"},
    {"llama"},
    {"llama4", 8, 128, Pattern::periodic_chunks, 8192, 4},
    {"minimax_m2", 8, 128},
    {"ministral", 8, 0, Pattern::all_windows, 4096},
    {"ministral3", 8, 128, Pattern::all_windows},
    {"mistral", 8, 0, Pattern::all_windows, 4096},
    {"mixformer-sequential"},  // Phi-2 before transformers had it
    {"mixtral", 8, 0, Pattern::all_windows},
    {.type = "mpt", .trait = Trait::mpt},
    {"olmo"},
    {"olmo2"},
    {"olmo3", 0, 0, Pattern::periodic_windows, 4096, 4},
    {"olmoe"},
    {"opt"},
    {"phi"},
    {"phi3", 0, 0, Pattern::all_windows},
    {"phimoe", 8, 0, Pattern::all_windows},
    {"qwen2", 32, 0, Pattern::late_windows, 4096},
    {"qwen2_5_vl", 8},
    {"qwen2_moe", 16},
    {"qwen2_vl", 8},
    {"qwen3", 32, 128, Pattern::late_windows, 4096},
    {"qwen3_5", 4, 256, Pattern::periodic_linear, 0, 4},
    {"qwen3_5_moe", 2, 256, Pattern::periodic_linear, 0, 4},
    {"qwen3_moe", 4, 0, Pattern::switched_windows, 4096},
    {"qwen3_next", 2, 256, Pattern::periodic_linear, 0, 4},
    {"qwen3_vl", 32, 128},
    {"qwen3_vl_moe", 16},
    {.type = "RefinedWebModel", .trait = Trait::falcon},  // Falcon-7B before transformers had it
    {"seed_oss", 8, 128},
    {"smollm3", 4},
    {"stablelm", 32},
    {"starcoder2", 2, 0, Pattern::all_windows},
});

// The "text_config" of a multimodal model may leave out even these, where they are its class's defaults.
struct OmittedSizes {
  std::string_view type;
  int layers = 0;
  int hidden = 0;
  int query_heads = 0;
  int context = 0;
};

inline constexpr auto kOmittedSizes = std::to_array<OmittedSizes>({
    {"gemma2", 26, 2304, 8, 8192},
    {"gemma3", 26, 2304, 8, 131072},
    {"llama", 32, 4096, 32, 2048},
    {"mistral", 32, 4096, 32, 131072},
    {"qwen2", 32, 4096, 32, 32768},
});

}  // namespace segattn::tuner
