#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <tuple>

namespace segattn {

// q4_0 to q8_0 and iq4_nl are ggml's, in blocks of 32 values.
enum class Format { fp16, bf16, fp32, fp8_e4m3, fp8_e4m3fnuz, q4_0, q4_1, q5_0, q5_1, q8_0, fp8_e5m2, iq4_nl };

namespace detail {

struct FormatSize {
  int bytes = 0;  // of 32 values
  bool in_blocks = false;
};

inline constexpr std::array<FormatSize, 12> kFormatSizes{
    {{64}, {64}, {128}, {32}, {32}, {18, true}, {20, true}, {22, true}, {24, true}, {34, true}, {32}, {18, true}}};

// Nothing for a value that is no Format, which `prepare` refuses.
constexpr FormatSize size_of(Format format) {
  const auto index = static_cast<std::size_t>(format);
  return index < kFormatSizes.size() ? kFormatSizes[index] : FormatSize{};
}

}  // namespace detail

constexpr bool is_block_format(Format format) { return detail::size_of(format).in_blocks; }

// The unit of a tensor's strides. Block formats count bytes.
constexpr int element_bytes(Format format) { return is_block_format(format) ? 1 : detail::size_of(format).bytes / 32; }

constexpr bool is_fp8(Format format) { return !is_block_format(format) && element_bytes(format) == 1; }

// Of one head of one token.
constexpr int row_bytes(Format format, int dim) {
  return is_block_format(format) ? dim / 32 * detail::size_of(format).bytes : dim * element_bytes(format);
}

enum class Alibi {
  none,
  distance,  // a logit loses its head's slope times the distance between query and key
  mask,      // as in ggml, it gains the slope times the additive mask, in place of the mask itself
};

enum class MaskKind {
  none,
  bits,      // a bit for each key; set if it is visible
  tree,      // a bit for each of the queries' own keys; the keys before them are all visible
  additive,  // an fp16 for each key, added to its logit; minus infinity hides it
};

// Stretches of a request, such as an image's tokens, within which queries see each other in both directions.
enum class Spans {
  none,
  whole,  // a query sees all of its span, whatever else would hide it
  ahead,  // it sees its span's later keys, and the window or chunk still hides earlier ones
};

// A Layer::page for keys that lie one after another, in tensors of any length.
inline constexpr int kUnpaged = -1;

// What is fixed for a model's attention layer.
struct Layer {
  int query_heads = 0;
  int kv_heads = 0;               // query_heads is a multiple of it
  int dim = 0;                    // of queries and keys: a multiple of 4 from 16 to 576
  Format dtype = Format::bf16;    // of queries: fp16, bf16, fp32 or fp8_e4m3
  std::optional<Format> cache{};  // of keys, where it is not `dtype`
  int page = 16;                  // tokens in a cache block, or kUnpaged
  bool causal = true;
  int window = -1;  // keys that a query sees before its own, which is a model's sliding_window less one; -1 for all

  std::optional<int> v_dim{};       // of values and output, where it is not `dim`; at most 512
  std::optional<Format> v_cache{};  // of values, where it is not `cache`
  std::optional<Format> output{};   // where it is not `dtype`
  bool v_in_k = false;              // a value is the start of its key, as in MLA, and is read with it
  bool causal_per_request = false;  // Batch::causal takes the place of `causal`
  int chunk = 0;                    // if positive, a query sees only keys of its own chunk of this many positions
  float softcap = 0;                // if positive, a logit becomes softcap * tanh(logit / softcap)
  Alibi alibi = Alibi::none;
  MaskKind mask = MaskKind::none;
  bool lse = false;       // batches may ask for the log-sum-exp, and results can be merged
  int window_right = -1;  // keys that a query sees after its own, unless it is causal; -1 for all

  bool token_scales = false;  // an fp8 cache has a scale for each token and head
  int top_keys = 0;           // if positive, each query lists this many keys, and sees no other
  Spans spans = Spans::none;
  bool invariant = false;  // a query's bits depend on neither the other requests nor how its prompt was chunked
  // Requests may begin with the same blocks, as under prefix caching. Those are then found, and read once for all.
  bool shared_prefixes = false;

  [[nodiscard]] constexpr int group() const { return query_heads / kv_heads; }
  [[nodiscard]] constexpr int value_dim() const { return v_dim.value_or(dim); }
  [[nodiscard]] constexpr Format key_format() const { return cache.value_or(dtype); }
  [[nodiscard]] constexpr Format value_format() const { return v_cache.value_or(key_format()); }
  [[nodiscard]] constexpr Format output_format() const { return output.value_or(dtype); }

  // A default that is spelt out makes no difference.
  constexpr bool operator==(const Layer& other) const;
};

namespace detail {

constexpr auto facts_of(const Layer& l) {
  return std::tuple(l.query_heads, l.kv_heads, l.dim, l.dtype, l.key_format(), l.page, l.causal, l.window,
                    l.value_dim(), l.value_format(), l.output_format(), l.v_in_k, l.causal_per_request, l.chunk,
                    l.softcap, l.alibi, l.mask, l.lse, l.window_right, l.token_scales, l.top_keys, l.spans, l.invariant,
                    l.shared_prefixes);
}

}  // namespace detail

constexpr bool Layer::operator==(const Layer& other) const {
  return detail::facts_of(*this) == detail::facts_of(other);
}

// What the host knows of a batch. The real lengths stay on the device, and may be anything up to these bounds.
struct Shape {
  int batch = 0;   // requests
  int tokens = 0;  // rows of the query tensor
  int max_query_len = 0;
  int max_seq_len = 0;

  bool operator==(const Shape&) const = default;
};

}  // namespace segattn
