#include "runtime/dispatch/cost_model.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/dispatch/kernel_spec.hpp"
#include "runtime/dispatch/occupancy.hpp"
#include "runtime/dispatch/tile_needs.hpp"

namespace segattn {
namespace {

int likely_residents(const Target& target, const Knobs& knobs) {
  constexpr int kOtherRegisters = 75;
  if (knobs.loop == MainLoop::hopper) return 1;
  const kernel::Spec spec = spec_of(target, knobs);
  const Resources resources{.vector_registers = std::min(product_registers(spec) + kOtherRegisters, 256),
                            .shared_bytes = kernel::shared_bytes(spec)};
  return occupancy_of(*target.arch, kernel::threads(spec), resources).workgroups;
}

}  // namespace

CostModel::CostModel(const Target& target, const Config& config, const std::array<Compiled, 2>& compiled)
    : CostModel(target, config, compiled, target.arch->vendor == Vendor::amd ? kAmdRates : kFittedRates) {}

CostModel::CostModel(const Target& target, const Config& config, const std::array<Compiled, 2>& compiled,
                     const Rates& rates)
    : target_(&target), rates_(&rates), config_(config), compiled_(compiled) {
  const auto complete = [&](Compiled& known, const Launch& launch) {
    if (known.resident_workgroups == 0) known.resident_workgroups = likely_residents(target, launch.knobs);
  };
  complete(compiled_[0], config.main);
  if (config.short_queries) complete(compiled_[1], *config.short_queries);
}

double CostModel::time(const Lengths& lengths, int segments) const {
  Launch main = config_.main;
  main.segments = segments;
  const auto cost_of_main = [&](const Lengths& its) {
    return cost_of_launch(*target_, main, compiled_[0], *rates_, its);
  };
  if (!config_.short_queries) return rates_->launch + cost_of_main(lengths).time;
  const Launch& second = *config_.short_queries;
  const auto time_of_second = [&](const Lengths& its) {
    return cost_of_launch(*target_, second, compiled_[1], *rates_, its).time;
  };
  if (lengths.longest.query_len * target_->layer.group() <= second.knobs.tile_rows)
    return rates_->launch + time_of_second(lengths);
  const LaunchTime first = cost_of_main({.longest = lengths.longest});
  const double of_second = time_of_second({.longest = lengths.decodes});
  return rates_->launch + first.time + rates_->second_launch + of_second -
         (rates_->launch_overlap * std::min(first.idle, of_second));
}

double CostModel::weighted_time(const LikelyLengths& lengths, int segments) const {
  const double uniform = time(lengths.uniform, segments);
  const auto& [skewed, loose] = lengths.others;
  if (!skewed && !loose) return uniform;
  const double other = time(skewed ? *skewed : *loose, segments);
  return std::cbrt(uniform * uniform * (skewed && loose ? std::sqrt(other * time(*loose, segments)) : other));
}

}  // namespace segattn
