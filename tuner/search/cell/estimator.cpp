#include "tuner/search/cell/estimator.hpp"

#include <algorithm>

#include "runtime/dispatch/cost_model.hpp"
#include "runtime/dispatch/step_counts.hpp"
#include "tuner/search/space/space.hpp"

namespace segattn::tuner {
namespace {

// An estimate is ranked with this error either way, so it must gain a quarter to displace the selector.
constexpr double kModelError = 1.12;
// A prefill's time is mostly that of its main loop, which was counted.
constexpr double kPrefillError = 1.04;
constexpr int kMostDecodeRows = 32;

Lengths lengths_of(const Workload& workload) {
  Lengths lengths{{.query_len = 0}, {.query_len = 0}};
  for (const Request& request : workload.requests) {
    Requests& kind = request.query_len > 1 || workload.shape.max_query_len == 1 ? lengths.longest : lengths.decodes;
    ++kind.count;
    kind.query_len += (request.query_len - kind.query_len) / kind.count;
    kind.mean_keys += (request.seq_len - kind.mean_keys) / kind.count;
    kind.most_keys = std::max<double>(kind.most_keys, request.seq_len);
  }
  return lengths;
}

}  // namespace

void Estimator::require_builds(std::span<const Config> configs) {
  context_->require_builds(cell_.layer, configs, [](const Config& /*config*/) { return false; });
}

Trial Estimator::run_trial(Spread spread, const Config& config, double /*hopeless_us*/) {
  const Outcome built = context_->builds.outcome(cell_.layer, config);
  cut_short_ |= built == Outcome::skipped;
  if (built != Outcome::passed) return {.outcome = built};
  const Workload workload = make_workload(cell_, spread, context_->options.traced);
  Target target = context_->target(cell_);
  target.layer = narrowed_layer(workload);
  std::array<Compiled, 2> compiled;
  std::ranges::transform(launches_of(config), compiled.begin(), [&](const Launch& launch) {
    const Build& build = context_->builds.find(cell_.layer, launch.knobs);
    const Variant variant = make_variant(*target.arch, cell_.layer, launch.knobs);
    return Compiled{.resident_workgroups = resident_workgroups(variant, build.resources),
                    .step_us = counted_step_us(variant, build.step)};
  });
  const double total = CostModel(target, config, compiled).time(lengths_of(workload), config.main.segments);
  const double error = sharing_rows(cell_.layer, cell_.shape) > kMostDecodeRows ? kPrefillError : kModelError;
  return {.outcome = Outcome::passed, .timing = {.median = total, .low = total / error, .high = total * error}};
}

}  // namespace segattn::tuner
