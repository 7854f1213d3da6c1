#include "tuner/workload/models/hugging_face.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "runtime/validate/validate.hpp"
#include "tuner/support/json.hpp"
#include "tuner/workload/models/config_keys.hpp"
#include "tuner/workload/models/declared_cache.hpp"
#include "tuner/workload/models/families.hpp"

namespace segattn::tuner {
namespace {

enum class Kind { full, sliding, chunked, linear };

constexpr auto enumerator_names(Kind /*tag*/) {
  return std::to_array<std::string_view>(
      {"full_attention", "sliding_attention", "chunked_attention", "linear_attention"});
}

[[noreturn]] void unsure(std::string_view what) {
  fail(ErrorCode::unsupported, "{}; describe the model's layers with --grid", what);
}

const ModelFamily& family_of(std::string_view type) {
  if (type.empty()) fail(ErrorCode::invalid_argument, "the key \"model_type\" is missing, so this is no config.json");
  const std::string_view stem = type.substr(0, type.size() - (type.ends_with("_text") ? 5 : 0));
  for (const ModelFamily& family : kFamilies) {
    if (stem.size() == family.type.size() && edit_distance(stem, family.type) == 0) return family;
  }
  // No suggestion: a name that is close is most often a newer model, with other attention.
  unsure(fmt::format("the attention of model_type {} is not known", excerpt(Json(type))));
}

// Draft models and encoders that were made from a decoder keep its model_type.
void refuse_unless_causal(const ConfigKeys& keys) {
  const Json* classes = keys.given({"architectures"});
  const std::string named = classes == nullptr ? "" : to_line(*classes);
  const auto names_any = [&](Names words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return named.find(word) != std::string::npos; });
  };
  if (names_any({"DFlash", "DSpark"}) || keys.given({"dflash_config", "dspark_config"}) != nullptr) {
    unsure("this is a block-diffusion draft model (DFlash), whose attention is as a rule not causal");
  }
  if (names_any({"Bidirectional", "BiModel", "EncoderModel", "MaskedLM", "Diffusion"})) {
    unsure(fmt::format("the attention of {} is not causal", excerpt(*classes)));
  }
  const Json* both_ways = keys.given({"use_bidirectional_attention"});
  if (!keys.flag("is_causal", true) || (both_ways != nullptr && *both_ways != false && *both_ways != "vision") ||
      keys.text({"retrieval_attention_contract"}) == "bidirectional") {
    unsure("the attention is not causal");
  }
}

void refuse_unknown_windows(const ConfigKeys& keys, const ModelFamily& family) {
  if (family.pattern == Pattern::full && keys.flag("use_sliding_window", false)) {
    unsure(fmt::format("it is not known which layers of {} \"use_sliding_window\" gives a window", family.type));
  }
}

bool mpt_has_alibi(const ConfigKeys& attention) {
  const std::string type = attention.text({"attn_type"});
  const Json* window = attention.given({"sliding_window_size"});
  if ((!type.empty() && type != "multihead_attention") || attention.flag("prefix_lm", false) ||
      (window != nullptr && *window != -1)) {
    unsure("\"attn_config\" is known only with causal multi-head attention");
  }
  return attention.flag("alibi", true);
}

float softcap_of(const ConfigKeys& keys) {
  constexpr std::string_view kKey = "attn_logit_softcapping";
  const Json* value = keys.find({kKey});
  if (value == nullptr) return 50;
  const double cap = value->is_null() ? 0 : as_number(*value, kKey);
  if (cap < 0 || cap > kLargestNumber)
    fail(ErrorCode::invalid_argument, "\"{}\" must be 0 to {}, not {}", kKey, kLargestNumber, cap);
  return static_cast<float>(cap);
}

void apply_trait(const ConfigKeys& keys, Trait trait, Layer& layer) {
  bool alibi = trait == Trait::alibi;
  if (trait == Trait::softcap) {
    layer.softcap = softcap_of(keys);
  } else if (trait == Trait::latent) {
    // The cache holds one compressed head: the latent vector, which is also the value, and the rotary part.
    const int rank = keys.positive({"kv_lora_rank"}, 512);
    layer.kv_heads = 1;
    layer.dim = rank + keys.size({"qk_rope_head_dim"}, 64);
    layer.v_dim = rank;
    layer.v_in_k = true;
  } else if (trait == Trait::falcon || trait == Trait::multi_query) {
    const bool one_head = keys.flag("multi_query", true) && !keys.flag("new_decoder_architecture", false);
    layer.kv_heads = one_head ? 1 : keys.positive({"num_kv_heads"}, layer.query_heads, kMaxHeads);
    alibi = keys.flag("alibi", false);
  } else if (trait == Trait::mpt) {
    alibi = mpt_has_alibi(keys.child({"attn_config"}));
  }
  if (alibi) layer.alibi = Alibi::distance;
}

Layer plain_layer(const ConfigKeys& keys, const ModelFamily& family, const OmittedSizes& omitted, Format dtype) {
  Layer layer{.dtype = dtype};
  layer.query_heads = keys.positive({"num_attention_heads", "n_head", "n_heads"}, omitted.query_heads, kMaxHeads);
  layer.kv_heads = keys.size({"num_key_value_heads", "n_head_kv"}, family.kv_heads, kMaxHeads);
  if (layer.kv_heads == 0) layer.kv_heads = layer.query_heads;
  layer.dim = keys.size({"head_dim"}, family.dim);
  if (layer.dim == 0) {
    layer.dim = keys.positive({"hidden_size", "n_embd", "n_embed", "d_model"}, omitted.hidden) / layer.query_heads;
  }
  apply_trait(keys, family.trait, layer);
  return layer;
}

Kind local_kind(Pattern pattern) {
  if (pattern == Pattern::full) return Kind::full;
  if (pattern == Pattern::periodic_chunks) return Kind::chunked;
  return pattern == Pattern::periodic_linear ? Kind::linear : Kind::sliding;
}

int span_of(const ConfigKeys& keys, const ModelFamily& family) {
  const Kind kind = local_kind(family.pattern);
  if (kind == Kind::chunked) return keys.size({"attention_chunk_size"}, family.span, kMaxSeqLen);
  const bool switched = family.pattern == Pattern::switched_windows || family.pattern == Pattern::late_windows;
  if (kind != Kind::sliding || (switched && !keys.flag("use_sliding_window", false))) return 0;
  return keys.size({"sliding_window"}, family.span, kMaxSeqLen);
}

// Whether each layer is of the family's local kind.
std::vector<bool> local_layers(const ConfigKeys& keys, const ModelFamily& family, int layers) {
  const Kind kind = local_kind(family.pattern);
  const Json* types = keys.for_each_layer("layer_types", layers);
  // Despite its name, it has a 1 for the layers with RoPE, which are the chunked ones.
  const Json* ropes = kind == Kind::chunked ? keys.for_each_layer("no_rope_layers", layers) : nullptr;
  const int first = family.pattern == Pattern::late_windows ? keys.size({"max_window_layers"}, 28) : 0;
  const Names period_names{"sliding_window_pattern", "no_rope_layer_interval", "full_attention_interval"};
  const int period = family.period > 0 && types == nullptr ? keys.positive(period_names, family.period) : 0;
  std::vector<bool> local(layers);
  for (int index = 0; index < layers; ++index) {
    if (types != nullptr) {
      const Kind named = as_enum<Kind>((*types)[index], "layer_types");
      if (named != Kind::full && named != kind) unsure(fmt::format("{} has no {}", family.type, name_of(named)));
      local[index] = named != Kind::full;
    } else if (ropes != nullptr) {
      local[index] = as_int((*ropes)[index], "no_rope_layers", 0, 1) == 1;
    } else {
      local[index] = index >= first && (period == 0 || (index + 1) % period != 0);
    }
  }
  if (family.trait == Trait::wide_full_layers) local.back() = false;
  return local;
}

// Gemma 4's full layers have heads of their own.
Layer widened(const ConfigKeys& keys, Layer layer) {
  layer.dim = keys.positive({"global_head_dim"}, 512);
  if (keys.flag("attention_k_eq_v", false)) {
    layer.kv_heads = keys.positive({"num_global_key_value_heads"}, layer.kv_heads, kMaxHeads);
  }
  return layer;
}

// Newer files list those heads by layer instead, under numbers that are padded with zeros.
void resize_heads(const Json& per_layer, int index, Layer& layer) {
  for (const int digits : {1, 2, 3}) {
    const Json* own = find_member(per_layer, fmt::format("{:0{}}", index, digits));
    if (own == nullptr) continue;
    expect_object(*own, "\"per_layer_config\"", {"head_dim", "num_key_value_heads"});
    layer.dim = ConfigKeys(*own).positive({"head_dim"}, layer.dim);
    layer.kv_heads = ConfigKeys(*own).positive({"num_key_value_heads"}, layer.kv_heads, kMaxHeads);
  }
}

int context_of(const ConfigKeys& keys, int absent) {
  double context = keys.size({"max_position_embeddings", "n_positions", "max_seq_len"}, absent, INT_MAX);
  // Users add YaRN to a config to serve longer sequences, and leave the old limit result.
  const ConfigKeys rope = keys.child({"rope_scaling", "rope_parameters"});
  if (const Json* factor = rope.given({"factor"}); factor != nullptr && rope.text({"rope_type", "type"}) == "yarn") {
    const int trained = rope.size({"original_max_position_embeddings"}, static_cast<int>(context), INT_MAX);
    context = std::max(context, trained * as_number(*factor, "factor"));
  }
  return static_cast<int>(std::min<double>(context, kMaxSeqLen));
}

Model model_of(const ConfigKeys& outer) {
  const bool nested = outer.given({"text_config"}) != nullptr;
  const ConfigKeys keys = nested ? outer.child({"text_config"}) : outer;
  const auto inherited = [&](Names names) { return (keys.given(names) != nullptr ? keys : outer).text(names); };
  refuse_unless_causal(outer);
  if (nested) refuse_unless_causal(keys);
  const ModelFamily& family = family_of(inherited({"model_type"}));
  const auto* const sizes = std::ranges::find(kOmittedSizes, family.type, &OmittedSizes::type);
  const OmittedSizes omitted = nested && sizes != kOmittedSizes.end() ? *sizes : OmittedSizes{};
  refuse_unknown_windows(keys, family);

  // Engines serve float32 weights in 16 bits.
  const Format dtype = inherited({"dtype", "torch_dtype"}) == "float16" ? Format::fp16 : Format::bf16;
  const Layer plain = plain_layer(keys, family, omitted, dtype);
  const Json* per_layer = keys.given({"per_layer_config"});
  if (per_layer != nullptr && family.trait != Trait::wide_full_layers) {
    unsure("\"per_layer_config\" is known only for gemma4");
  }
  const Layer full = family.trait == Trait::wide_full_layers && per_layer == nullptr ? widened(keys, plain) : plain;
  const int layers = keys.positive({"num_hidden_layers", "n_layer", "n_layers"}, omitted.layers, kMaxModelLayers);
  const std::vector<bool> local = local_layers(keys, family, layers);
  const int span = span_of(keys, family);
  Model model{.context = context_of(keys, omitted.context)};
  for (int index = 0; index < layers; ++index) {
    const Kind kind = local[index] ? local_kind(family.pattern) : Kind::full;
    if (kind == Kind::linear) continue;
    Layer layer = local[index] ? plain : full;
    if (kind == Kind::sliding) layer.window = span - 1;
    if (kind == Kind::chunked) layer.chunk = span;
    if (per_layer != nullptr) resize_heads(*per_layer, index, layer);
    model.add(layer, family.trait == Trait::sinks);
  }
  return model;
}

}  // namespace

Model read_hugging_face(const std::filesystem::path& path, std::optional<Format> cache) {
  const Json config = read_json(path);
  return at_place(path.string(), [&] {
    Model model = model_of(ConfigKeys(config));
    if (!cache) cache = declared_cache(ConfigKeys(config), path.parent_path());
    for (ModelLayer& entry : model.layers) entry.layer.cache = cache;
    return model;
  });
}

}  // namespace segattn::tuner
