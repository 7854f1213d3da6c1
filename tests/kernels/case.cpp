#include "tests/kernels/case.hpp"

#include "runtime/support/names.hpp"
#include "tuner/formats/config_json.hpp"

namespace segattn::test {
namespace {

std::string describe(const Layout& layout) {
  return fmt::format("{}-major+{}/{}/{}/{}", layout.head_major ? "head" : "token", layout.row_padding,
                     layout.middle_padding, layout.block_padding, layout.head_gap);
}

}  // namespace

Case plain_case(const Layer& layer, const Config& config, const std::vector<tuner::Request>& requests) {
  return {.workload = {.layer = layer, .shape = tuner::shape_of(requests), .requests = requests}, .config = config};
}

std::string describe(const Case& one) {
  const auto& [layer, shape, requests] = one.workload;
  std::string lengths;
  for (const tuner::Request& request : requests) {
    lengths += fmt::format("{}[{},{}]", lengths.empty() ? "" : ",", request.query_len, request.seq_len);
  }
  return fmt::format("  seed {}, compute units {}\n", one.seed, one.compute_units) +
         fmt::format("  heads {}/{}, dim {}, {} over {}, page {}, causal {}, window {}\n", layer.query_heads,
                     layer.kv_heads, layer.dim, name_of(layer.dtype), name_of(layer.cache), layer.page, layer.causal,
                     layer.window) +
         fmt::format("  requests [{}], tokens {}, bounds [{},{}]\n", lengths, shape.tokens, shape.max_query_len,
                     shape.max_seq_len) +
         fmt::format("  q {}, out {}, k {}, v {}, first block {}\n", describe(one.q), describe(one.out),
                     describe(one.k), describe(one.v), one.first_block) +
         fmt::format("  logits {} +- {}, v mean {}, sinks {} around {}\n", one.logit_offset, one.logit_deviation,
                     one.v_mean, one.sinks ? name_of(*one.sinks) : "none", one.sink_mean) +
         fmt::format("  config {}", tuner::config_to_text(one.config));
}

}  // namespace segattn::test
