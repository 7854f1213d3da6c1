#include "tuner/search/cell/estimator.hpp"

namespace segattn::tuner {
namespace {

// An estimate is ranked with this error either way, so it must gain a quarter to displace the selector.
constexpr double kModelError = 1.12;

}  // namespace

void Estimator::require_builds(std::span<const Config> configs) {
  context_->require_builds(cell_.layer, configs, [](const Config& /*config*/) { return false; });
}

Cost Estimator::cost(Spread spread, const Config& config) const {
  return estimate_cost(context_->target(cell_), make_workload(cell_, spread, context_->options.traced), config,
                       [&](const Knobs& knobs) -> const Build& { return context_->builds.find(cell_.layer, knobs); });
}

Trial Estimator::run_trial(Spread spread, const Config& config, double /*hopeless_us*/) {
  const Outcome built = context_->builds.outcome(cell_.layer, config);
  cut_short_ |= built == Outcome::skipped;
  if (built != Outcome::passed) return {.outcome = built};
  const double total = cost(spread, config).total();
  return {.outcome = Outcome::passed,
          .timing = {.median = total, .low = total / kModelError, .high = total * kModelError}};
}

Saving Estimator::saving(Spread spread, const Config& from, const Config& to) const {
  return main_saving(cost(spread, from), cost(spread, to));
}

}  // namespace segattn::tuner
