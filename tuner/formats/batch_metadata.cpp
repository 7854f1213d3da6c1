#include "tuner/formats/batch_metadata.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "tuner/formats/json_fields.hpp"

namespace segattn::tuner {
namespace {

// PyTorch's writers add "format".
constexpr auto kKeys = std::to_array<std::string_view>({"sm_scale", "causal", "k_format", "v_format", "max_query_len",
                                                        "max_seq_len", "sliding_window", "chunk_size", "softcap",
                                                        "alibi_scales_mask", "return_lse", "format"});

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

void refuse_missing_features(const Safetensors& file) {
  for (const std::string_view key : {"softcap", "chunk_size"}) {
    if (file.metadata.contains(key) && number_of<float>(file, key) != 0) {
      fail(ErrorCode::unsupported, "{} is not supported", key);
    }
  }
  for (const std::string_view key : {"alibi_scales_mask", "return_lse"}) {
    if (file.metadata.contains(key) && flag_of(file, key)) fail(ErrorCode::unsupported, "{} is not supported", key);
  }
}

Format cache_format(const Safetensors& file) {
  const std::string& name = text_of(file, "k_format");
  if (const std::string& other = text_of(file, "v_format"); other != name) {
    fail(ErrorCode::unsupported, "a v_format ({:.20}) other than the k_format ({:.20}) is not supported", other, name);
  }
  if (const auto format = from_name<Format>(name)) return *format;
  fail(ErrorCode::unsupported, "the k_format \"{:.20}\" is not supported; fp16, bf16, fp8_e4m3 and fp8_e4m3fnuz are",
       name);
}

}  // namespace

BatchMetadata read_metadata(const Safetensors& file) {
  for (const auto& [key, value] : file.metadata) {
    if (std::ranges::find(kKeys, key) != kKeys.end()) continue;
    fail(ErrorCode::invalid_argument, "unknown metadata key \"{:.60}\"; {}", key, suggestion(key, kKeys));
  }
  refuse_missing_features(file);
  const BatchMetadata metadata{
      .sm_scale = number_of<float>(file, "sm_scale"),
      .causal = flag_of(file, "causal"),
      .window = file.metadata.contains("sliding_window") ? number_of<int>(file, "sliding_window") : -1,
      .cache = cache_format(file),
      .max_query_len = number_of<int>(file, "max_query_len"),
      .max_seq_len = number_of<int>(file, "max_seq_len")};
  if (!std::isfinite(metadata.sm_scale) || metadata.sm_scale <= 0) refuse(file, "sm_scale", "positive and finite");
  if (metadata.window < -1) refuse(file, "sliding_window", "-1 or more");
  return metadata;
}

}  // namespace segattn::tuner
