#include "tuner/measure/data/batch_extras.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "runtime/support/arithmetic.hpp"
#include "runtime/support/failure.hpp"
#include "tuner/measure/check/number_format.hpp"
#include "tuner/measure/data/batch_tensors.hpp"

namespace segattn::tuner {
namespace {

Tensor floats(std::span<const float> values) {
  return {.dtype = "F32", .shape = {static_cast<int>(values.size())}, .bytes = encode_all(values, Format::fp32)};
}

float checked_scale(double scale, std::string_view name) {
  if (scale >= std::numeric_limits<float>::min() && scale <= std::numeric_limits<float>::max()) {
    return static_cast<float>(scale);
  }
  fail(ErrorCode::invalid_argument, "{} must be positive and finite, not {:g}", name, scale);
}

// Removes it from the file. An absent scale is 1.
double take_scale(Safetensors& file, const std::string& name) {
  const auto found = file.tensors.find(name);
  if (found == file.tensors.end()) return 1;
  if (found->second.shape.empty()) found->second.shape = {1};  // engines keep scales as scalars
  const float scale = decode_all(require_tensor(file, name, "F32", {1}).bytes, Format::fp32)[0];
  file.tensors.erase(found);
  return checked_scale(scale, name);
}

// Whether the cache's scale has a value for each head, or each token and head. Those stay as they are.
bool has_many_scales(const BatchFile& batch, const char* name, Format format) {
  const Layer& layer = batch.workload.layer;
  const auto found = batch.file.tensors.find(name);
  if (!layer.token_scales && (found == batch.file.tensors.end() || found->second.bytes.size() <= sizeof(float)))
    return false;
  if (!is_fp8(format)) fail(ErrorCode::unsupported, "{} has several values, which needs an fp8 cache", name);
  const std::vector<int>& cache = require_tensor(batch.file, "k_cache").shape;
  const Tensor& scales =
      require_tensor(batch.file, name, "F32", {cache.begin() + (layer.token_scales ? 0 : 2), cache.end() - 1});
  if (layer.token_scales) return true;  // those of unused slots may be anything
  for (const float scale : decode_all(scales.bytes, Format::fp32)) checked_scale(scale, name);
  return true;
}

// The runtime scales fp8 tensors only, and a V within K as it does K. What it would not apply is moved into sm_scale
// and the output's scale, which gives the same result.
void settle_scales(BatchFile& batch) {
  Safetensors& file = batch.file;
  const Layer& layer = batch.workload.layer;
  const auto put = [&](const std::string& name, double scale) {
    file.tensors[name] = floats(std::array{static_cast<float>(scale)});
    return scale;
  };
  const bool many_k = has_many_scales(batch, "k_scale", layer.key_format());
  const bool many_v = layer.v_in_k ? many_k : has_many_scales(batch, "v_scale", layer.value_format());
  if (layer.v_in_k && many_k) {
    if (file.tensors.contains("v_scale") && file.tensors.at("v_scale") != file.tensors.at("k_scale"))
      fail(ErrorCode::unsupported, "v_scale must equal a k_scale of several values, since there is no v_cache");
    file.tensors.erase("v_scale");
  }
  const double q = take_scale(file, "q_scale");
  const double k = many_k ? 1 : take_scale(file, "k_scale");
  const double v = many_v ? 1 : take_scale(file, "v_scale");
  const double q_applied = is_fp8(layer.dtype) ? put("q_scale", q) : 1;
  const double k_applied = is_fp8(layer.key_format()) && !many_k ? put("k_scale", k) : 1;
  double v_applied = k_applied;
  if (!layer.v_in_k) v_applied = is_fp8(layer.value_format()) && !many_v ? put("v_scale", v) : 1;
  batch.sm_scale = checked_scale(batch.sm_scale * (q / q_applied) * (k / k_applied), "sm_scale * q_scale * k_scale");
  const double output = take_scale(file, "output_scale") * (v_applied / v);
  if (output != 1) put("output_scale", checked_scale(output, "output_scale / v_scale"));
}

Format check_per_head(const BatchFile& batch, std::string_view name) {
  const Format format = format_among(batch.file, name, {Format::fp32, Format::fp16, Format::bf16});
  require_tensor(batch.file, name, file_dtype(format), {batch.workload.layer.query_heads});
  return format;
}

void settle_slopes(BatchFile& batch) {
  const Format format = check_per_head(batch, "alibi_slopes");
  Tensor& tensor = batch.file.tensors.at("alibi_slopes");
  const std::vector<float> slopes = decode_all(tensor.bytes, format);
  if (!std::ranges::all_of(slopes, [](float slope) { return std::isfinite(slope); })) {
    fail(ErrorCode::invalid_argument, "alibi_slopes must be finite");
  }
  tensor = floats(slopes);
  if (batch.workload.layer.alibi == Alibi::none) batch.file.tensors.erase("alibi_slopes");
}

Tensor pack_bits(const Tensor& mask) {
  const auto keys = static_cast<std::size_t>(mask.shape.back());
  const std::size_t rows = keys == 0 ? 0 : mask.bytes.size() / keys;
  Tensor packed{.dtype = "U32", .shape = mask.shape};
  packed.shape.back() = ceil_div(mask.shape.back(), 32);
  const std::size_t stride = packed.shape.back() * sizeof(std::uint32_t);
  packed.bytes.resize(rows * stride);
  for (std::size_t row = 0; row < rows; ++row) {
    for (std::size_t key = 0; key < keys; ++key) {
      if (mask.bytes[(row * keys) + key] == std::byte{0}) continue;
      packed.bytes[(row * stride) + (key / 8)] |= std::byte{1} << (key % 8);
    }
  }
  return packed;
}

void settle_mask(BatchFile& batch) {
  const Shape& shape = batch.workload.shape;
  const bool bits = batch.workload.layer.mask == MaskKind::bits;
  std::vector extents{shape.tokens, batch.workload.layer.query_heads, shape.max_seq_len};
  if (require_tensor(batch.file, "mask").shape.size() != 3) extents.erase(extents.begin() + 1);
  const Tensor& mask = require_tensor(batch.file, "mask", bits ? "BOOL" : "F16", extents);
  if (bits) batch.file.tensors.at("mask") = pack_bits(mask);
}

}  // namespace

void settle_extras(BatchFile& batch) {
  auto& tensors = batch.file.tensors;
  settle_scales(batch);
  if (tensors.contains("sinks")) batch.sinks_format = check_per_head(batch, "sinks");
  if (tensors.contains("alibi_slopes")) settle_slopes(batch);
  if (tensors.contains("mask")) settle_mask(batch);
  if (tensors.contains("causal")) {
    for (std::byte& flag : tensors.at("causal").bytes) flag = flag == std::byte{0} ? flag : std::byte{1};
  }
}

}  // namespace segattn::tuner
