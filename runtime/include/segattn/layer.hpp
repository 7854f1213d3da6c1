#pragma once

namespace segattn {

enum class Format { fp16, bf16, fp32, fp8_e4m3, fp8_e4m3fnuz };

constexpr bool is_fp8(Format format) { return format == Format::fp8_e4m3 || format == Format::fp8_e4m3fnuz; }

constexpr int element_bytes(Format format) {
  if (is_fp8(format)) return 1;
  return format == Format::fp32 ? 4 : 2;
}

// What is fixed for a model's attention layer.
struct Layer {
  int query_heads = 0;
  int kv_heads = 0;             // query_heads is 1 to 16 times as many
  int dim = 0;                  // 64, 128 or 256
  Format dtype = Format::bf16;  // of queries and output: fp16 or bf16
  Format cache = dtype;         // dtype, or an fp8 format
  int page = 16;                // tokens in a cache block
  bool causal = true;
  int window = -1;  // keys that a query sees before its own, which is a model's sliding_window less one; -1 for all

  [[nodiscard]] constexpr int group() const { return query_heads / kv_heads; }
  bool operator==(const Layer&) const = default;
};

// What the host knows of a batch. The real lengths stay on the device, and may be anything up to these bounds.
struct Shape {
  int batch = 0;   // requests
  int tokens = 0;  // rows of the query tensor
  int max_query_len = 0;
  int max_seq_len = 0;

  bool operator==(const Shape&) const = default;
};

}  // namespace segattn
