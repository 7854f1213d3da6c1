#include "tests/kernels/case.hpp"

#include "runtime/support/names.hpp"
#include "tuner/support/json.hpp"
#include "tuner/workload/cell.hpp"

namespace segattn::test {
namespace {

std::string describe(const Layout& layout) {
  return fmt::format("{}-major+{}/{}/{}/{} at {}", layout.head_major ? "head" : "token", layout.row_padding,
                     layout.middle_padding, layout.block_padding, layout.head_gap, layout.offset);
}

std::string describe(const CaseMask& mask) {
  return fmt::format("per head {}, per request {}, head-major {}, padding {}, stretch {}, hidden {} to {}",
                     mask.per_head, mask.per_request, mask.head_major, mask.padding, mask.stretch, mask.hidden.begin,
                     mask.hidden.end);
}

}  // namespace

Case plain_case(const Layer& layer, const Config& config, const std::vector<tuner::Request>& requests) {
  Case one{.workload = {.layer = layer, .shape = tuner::shape_of(requests), .requests = requests}, .config = config};
  if (is_fp8(layer.output_format())) one.output_scale = 0.02F;  // into its normal range
  return one;
}

std::string describe(const Case& one) {
  const auto& [layer, shape, requests, extras] = one.workload;
  std::string lengths;
  for (const tuner::Request& request : requests) {
    lengths += fmt::format("{}[{},{}{}]", lengths.empty() ? "" : ",", request.query_len, request.seq_len,
                           layer.causal_per_request && !request.causal ? ",not causal" : "");
  }
  std::string prefixes;
  for (const auto [group, pages] : one.prefixes) prefixes += fmt::format(" {}:{}", group, pages);
  return fmt::format("  seed {}, compute units {}\n", one.seed, one.compute_units) +
         fmt::format("  {}\n", tuner::describe(layer)) +
         fmt::format("  requests [{}], tokens {}, bounds [{},{}]\n", lengths, shape.tokens, shape.max_query_len,
                     shape.max_seq_len) +
         fmt::format("  q {}, out {}, k {}, v {}, first block {}\n", describe(one.q), describe(one.out),
                     describe(one.k), describe(one.v), one.first_block) +
         fmt::format("  logits {} +- {}, v mean {}, sinks {} around {}\n", one.logit_offset, one.logit_deviation,
                     one.v_mean, one.sinks ? name_of(*one.sinks) : "none", one.sink_mean) +
         fmt::format("  gains {} and {}, leading key {}, hidden keys hold {}\n", one.k_gain, one.v_gain,
                     one.leading_key, one.hidden_contents.value_or(0)) +
         fmt::format("  output scale {}, lse {}\n", one.output_scale.value_or(1),
                     layer.lse && one.wants_lse ? describe(one.lse) : "none") +
         (layer.mask == MaskKind::none ? "" : fmt::format("  mask {}\n", describe(one.mask))) +
         fmt::format("  head scales {}, scales {}, prefixes as group:pages{}\n", one.head_scales, describe(one.scales),
                     prefixes) +
         (layer.page != kUnpaged
              ? ""
              : fmt::format("  blocks {}, no query_start_loc {}, no seq_lens {}, request strides {}\n",
                            static_cast<int>(one.blocks), one.omits_query_start_loc, one.omits_seq_lens,
                            one.has_request_strides)) +
         fmt::format("  config {}", tuner::config_to_text(one.config));
}

}  // namespace segattn::test
