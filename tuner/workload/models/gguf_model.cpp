// The architectures' half of gguf.hpp.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "runtime/support/failure.hpp"
#include "runtime/validate/validate.hpp"
#include "tuner/workload/models/gguf.hpp"

namespace segattn::tuner {
namespace {

constexpr int kMaxSize = 1 << 20;

// What the layers between the full ones have.
enum class Between { nothing, window, chunk, recurrence };
enum class Extra { none, softcap, sinks, alibi, alibi_by_key, latent };

struct Architecture {
  std::string_view name;
  Between between = Between::nothing;
  int period = 1;  // the last layer of each is full
  int window = 0;  // where the file has none
  Extra extra = Extra::none;
};

// llama.cpp gives these full attention throughout, even where the file has a window, as Phi-3's has.
constexpr auto kPlain = std::to_array<std::string_view>(
    {"command-r",  "falcon",    "gemma",    "glm4",       "glm4moe",   "gpt2",     "gptneox", "granite",
     "granitemoe", "internlm2", "llama",    "minimax-m2", "mistral3",  "olmo",     "olmoe",   "phi2",
     "phi3",       "qwen2",     "qwen2moe", "qwen2vl",    "qwen3",     "qwen3moe", "qwen3vl", "qwen3vlmoe",
     "seed_oss",   "smollm3",   "stablelm", "starcoder",  "starcoder2"});

constexpr auto kOthers = std::to_array<Architecture>({
    {.name = "bloom", .extra = Extra::alibi},
    {"cohere2", Between::window, 4},
    {.name = "deepseek2", .extra = Extra::latent},
    {"gemma2", Between::window, 2, 4096, Extra::softcap},
    {"gemma3", Between::window, 6},
    {"gemma4", Between::window, 6},
    {"gpt-oss", Between::window, 2, 0, Extra::sinks},
    {"llama4", Between::chunk, 4, 8192},
    {.name = "mpt", .extra = Extra::alibi_by_key},
    {"olmo2", Between::window, 4},
    {"qwen35", Between::recurrence, 4},
    {"qwen35moe", Between::recurrence, 4},
    {"qwen3next", Between::recurrence, 4},
});

Architecture architecture_of(const GgufHeader& header) {
  const auto entry = header.find("general.architecture");
  if (entry == header.end()) {
    fail(ErrorCode::invalid_argument, "the key \"general.architecture\" is missing; of a split model, name part 1");
  }
  const std::string& name = entry->second.text;
  if (const auto* const plain = std::ranges::find(kPlain, name); plain != kPlain.end()) return {.name = *plain};
  if (const auto* const other = std::ranges::find(kOthers, name, &Architecture::name); other != kOthers.end()) {
    return *other;
  }
  fail(ErrorCode::unsupported, "the attention of architecture {:?} is not known; describe its layers with --grid",
       name.substr(0, 60));
}

// An architecture's keys, without its name before them.
class Keys {
 public:
  Keys(const GgufHeader& header, std::string_view prefix) : header_(&header), prefix_(prefix) {}

  [[nodiscard]] const GgufValue* find(std::string_view key) const {
    const auto entry = header_->find(fmt::format("{}.{}", prefix_, key));
    return entry == header_->end() ? nullptr : &entry->second;
  }

  // A key holds one number, or one for each layer.
  [[nodiscard]] std::optional<double> number(std::string_view key, int low, int high, int layer = 0) const {
    const GgufValue* value = find(key);
    if (value == nullptr) return std::nullopt;
    const std::size_t at = value->is_list ? layer : 0;
    if (at >= value->numbers.size()) refuse(key, fmt::format("has no number for layer {}", layer));
    const double number = value->numbers[at];
    if (number >= low && number <= high) return number;
    refuse(key, fmt::format("must be from {} to {}, not {}", low, high, number));
  }

  [[nodiscard]] std::optional<int> whole(std::string_view key, int low, int high, int layer = 0) const {
    const std::optional<double> found = number(key, low, high, layer);
    if (!found) return std::nullopt;
    if (*found != std::floor(*found)) refuse(key, fmt::format("must be a whole number, not {}", *found));
    return static_cast<int>(*found);
  }

  [[nodiscard]] int required(std::string_view key, int high, int layer = 0) const {
    if (const std::optional<int> found = whole(key, 1, high, layer)) return *found;
    refuse(key, "is missing");
  }

 private:
  [[noreturn]] void refuse(std::string_view key, std::string_view problem) const {
    fail(ErrorCode::invalid_argument, "the key \"{}.{}\" {}", prefix_, key, problem);
  }

  const GgufHeader* header_;
  std::string_view prefix_;
};

bool is_between(const Keys& keys, const Architecture& architecture, int index) {
  if (architecture.between == Between::nothing) return false;
  const bool recurrent = architecture.between == Between::recurrence;
  const char* flags = recurrent ? "attention.recurrent_layers" : "attention.sliding_window_pattern";
  if (const GgufValue* value = keys.find(flags); value != nullptr && (recurrent || value->is_list)) {
    return keys.whole(flags, 0, 1, index) == 1;
  }
  const int period =
      keys.whole(recurrent ? "full_attention_interval" : flags, 0, kMaxSize).value_or(architecture.period);
  return period == 0 || (index + 1) % period != 0;
}

void read_sizes(const Keys& keys, int index, bool local, Layer& layer) {
  layer.query_heads = keys.required("attention.head_count", kMaxHeads, index);
  layer.kv_heads = keys.whole("attention.head_count_kv", 1, kMaxHeads, index).value_or(layer.query_heads);
  const auto length = [&](const std::string& key) {
    if (local && keys.find(key + "_swa") != nullptr) return keys.required(key + "_swa", kMaxSize);
    if (keys.find(key) != nullptr) return keys.required(key, kMaxSize);
    return keys.required("embedding_length", kMaxSize) / keys.required("attention.head_count", kMaxHeads);
  };
  layer.dim = length("attention.key_length");
  if (const int v_dim = length("attention.value_length"); v_dim != layer.dim) layer.v_dim = v_dim;
}

void read_extra(const Keys& keys, Extra extra, Layer& layer) {
  if (extra == Extra::softcap) {
    layer.softcap = static_cast<float>(keys.number("attn_logit_softcapping", 0, kMaxSize).value_or(50));
  }
  if (extra == Extra::alibi ||
      (extra == Extra::alibi_by_key && keys.number("attention.max_alibi_bias", 0, kMaxSize) > 0)) {
    layer.alibi = Alibi::distance;
  }
  // Older files lack this key, and are run with all their heads in the cache.
  layer.v_in_k = extra == Extra::latent && keys.whole("attention.key_length_mla", 0, kMaxSize) > 0;
}

}  // namespace

Model gguf_model(const GgufHeader& header) {
  const Architecture architecture = architecture_of(header);
  const Keys keys(header, architecture.name);
  if (keys.whole("attention.causal", 0, 1) == 0) {
    fail(ErrorCode::unsupported, "the model's attention is not causal; describe its layers with --grid");
  }
  const int blocks = keys.required("block_count", kMaxModelLayers);
  const int drafting = keys.whole("nextn_predict_layers", 0, blocks).value_or(0);
  const int span = keys.whole("attention.sliding_window", 0, kMaxSeqLen).value_or(architecture.window);
  Model model{.context = std::min(keys.whole("context_length", 0, 1 << 30).value_or(0), kMaxSeqLen)};
  for (int index = 0; index < blocks - drafting; ++index) {
    const bool between = is_between(keys, architecture, index);
    if (between && architecture.between == Between::recurrence) continue;
    const bool local = between && span > 0;
    Layer layer{.dtype = Format::fp16};  // the cache that llama.cpp has by default
    read_sizes(keys, index, local, layer);
    read_extra(keys, architecture.extra, layer);
    if (local && architecture.between == Between::window) layer.window = span - 1;
    if (local && architecture.between == Between::chunk) layer.chunk = architecture.window;
    model.add(layer, architecture.extra == Extra::sinks);
  }
  return model;
}

}  // namespace segattn::tuner
