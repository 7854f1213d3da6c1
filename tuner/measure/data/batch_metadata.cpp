#include "tuner/measure/data/batch_metadata.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "tuner/support/json.hpp"

namespace segattn::tuner {
namespace {

// PyTorch's writers add "format".
constexpr auto kKeys = std::to_array<std::string_view>({"sm_scale", "causal", "k_format", "v_format", "max_query_len",
                                                        "max_seq_len", "sliding_window", "window_right", "chunk_size",
                                                        "softcap", "alibi_scales_mask", "return_lse", "format"});

const std::string& text_of(const Safetensors& file, std::string_view key) {
  const auto found = file.metadata.find(key);
  if (found == file.metadata.end()) fail(ErrorCode::invalid_argument, "the metadata key \"{}\" is missing", key);
  return found->second;
}

[[noreturn]] void refuse(const Safetensors& file, std::string_view key, std::string_view expected) {
  fail(ErrorCode::invalid_argument, R"(the metadata key "{}" must be {}, not "{:.60}")", key, expected,
       text_of(file, key));
}

template <class Number>
Number number_of(const Safetensors& file, std::string_view key) {
  const std::string& text = text_of(file, key);
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size()) {
    refuse(file, key, std::is_integral_v<Number> ? "a whole number of 32 bits" : "a number");
  }
  return number;
}

// Python's str() capitalises them.
bool flag_of(const Safetensors& file, std::string_view key) {
  const std::string& text = text_of(file, key);
  if (text == "true" || text == "True") return true;
  if (text == "false" || text == "False") return false;
  refuse(file, key, "true or false");
}

bool optional_flag(const Safetensors& file, std::string_view key) {
  return file.metadata.contains(key) && flag_of(file, key);
}

// `off`, which an absent key means, is also the least value.
template <class Number>
Number optional_number(const Safetensors& file, std::string_view key, Number off) {
  const Number number = file.metadata.contains(key) ? number_of<Number>(file, key) : off;
  if (!std::isfinite(number) || number < off) refuse(file, key, fmt::format("{} or more", off));
  return number;
}

Layer read_layer(const Safetensors& file) {
  const auto format_of = [&](std::string_view key) { return enum_named<Format>(text_of(file, key), key); };
  Layer layer{.cache = format_of("k_format"),
              .window = optional_number(file, "sliding_window", -1),
              .v_in_k = !file.tensors.contains("v_cache"),
              .causal_per_request = file.tensors.contains("causal"),
              .chunk = optional_number(file, "chunk_size", 0),
              .softcap = optional_number(file, "softcap", 0.0F),
              .lse = optional_flag(file, "return_lse"),
              .window_right = optional_number(file, "window_right", -1)};
  if (!layer.causal_per_request) layer.causal = flag_of(file, "causal");
  if (!layer.v_in_k || file.metadata.contains("v_format")) layer.v_cache = format_of("v_format");
  if (layer.v_in_k && layer.value_format() != layer.key_format()) {
    refuse(file, "v_format", "the k_format, since there is no v_cache");
  }
  return layer;
}

}  // namespace

BatchMetadata read_metadata(const Safetensors& file) {
  for (const auto& [key, value] : file.metadata) {
    if (std::ranges::find(kKeys, key) != kKeys.end()) continue;
    fail(ErrorCode::invalid_argument, "unknown metadata key \"{:.60}\"; {}", key, suggestion(key, kKeys));
  }
  const BatchMetadata metadata{.layer = read_layer(file),
                               .sm_scale = number_of<float>(file, "sm_scale"),
                               .alibi_scales_mask = optional_flag(file, "alibi_scales_mask"),
                               .max_query_len = number_of<int>(file, "max_query_len"),
                               .max_seq_len = number_of<int>(file, "max_seq_len")};
  if (!std::isfinite(metadata.sm_scale) || metadata.sm_scale <= 0) refuse(file, "sm_scale", "positive and finite");
  return metadata;
}

}  // namespace segattn::tuner
