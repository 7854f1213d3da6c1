#include "tuner/tables/diff/row_diff.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <utility>
#include "runtime/support/names.hpp"

namespace segattn::tuner {
namespace {

std::string origin(const Setup& setup) {
  return fmt::format("{} ({}, {} CUs)", name_of(setup.source), setup.device, setup.compute_units);
}

bool have_same_other_spreads(const TunedRow& before, const TunedRow& after) {
  const auto same_spread = [](const auto& a, const auto& b) { return a.first == b.first; };
  return !before.other_times.empty() && std::ranges::equal(before.other_times, after.other_times, same_spread);
}

// Also if neither has one. Two rows that do not name their lengths may have had any.
bool have_same_trace(const TunedRow& before, const TunedRow& after) {
  if (!before.other_times.contains(Spread::traced) && !after.other_times.contains(Spread::traced)) return true;
  return !before.traced_lengths.empty() && before.traced_lengths == after.traced_lengths;
}

Timing weighted_with(std::map<Spread, Timing> others, const Timing& uniform) {
  others[Spread::uniform] = uniform;
  return weighted_time(others);
}

RowDiff diff_timings(std::string_view kind, const Timing& before, const Timing& after) {
  return {.change = compare_times(before, after),
          .detail = fmt::format("{} {:.2f} -> {:.2f} us", kind, before.median, after.median)};
}

constexpr std::array kNamedCounts{
    std::pair("matrix instructions", &StepCounts::matrix), std::pair("other instructions", &StepCounts::other),
    std::pair("LDS bytes", &StepCounts::shared_bytes), std::pair("global bytes", &StepCounts::global_bytes)};

void add_spills(const Resources& from, const Resources& to, std::vector<std::string>& losses) {
  if (to.spilled_registers <= from.spilled_registers && to.scratch_bytes <= from.scratch_bytes) return;
  losses.push_back(fmt::format("spills {} registers to {} bytes of scratch", to.spilled_registers, to.scratch_bytes));
}

void add_variants_losses(const Footprint& from, const Footprint& to, std::vector<std::string>& losses) {
  if (to.resident_workgroups < from.resident_workgroups) {
    losses.push_back(fmt::format("resident workgroups {} -> {}", from.resident_workgroups, to.resident_workgroups));
  }
  if (from.step == StepCounts()) return;  // never counted
  for (const auto& [name, count] : kNamedCounts) {
    if (to.step.*count <= from.step.*count * kCountTolerance) continue;
    losses.push_back(fmt::format("{} {} -> {}", name, from.step.*count, to.step.*count));
  }
}

}  // namespace

Change compare_times(const Timing& before, const Timing& after) {
  if (after.low > before.high * kDiffTolerance) return Change::slower;
  if (after.high * kDiffTolerance < before.low) return Change::faster;
  const bool one_measurement = before.median == after.median && before.low == after.low && before.high == after.high;
  const bool close = after.high <= before.low * kDiffTolerance && before.high <= after.low * kDiffTolerance;
  return one_measurement || close ? Change::same : Change::cannot_tell;
}

RowDiff diff_times(const TunedRow& before, const TunedRow& after) {
  if (origin(before.setup) != origin(after.setup)) {
    return {.change = Change::not_comparable,
            .detail = fmt::format("{} -> {}", origin(before.setup), origin(after.setup))};
  }
  const bool same_config = before.config == after.config;
  if (!before.time || !after.time) {
    return same_config ? RowDiff() : RowDiff{.change = Change::cannot_tell, .detail = "estimates have no times"};
  }
  const bool same_trace = have_same_trace(before, after);
  // Each may have given up uniform time for its own trace.
  if (!same_trace && !same_config) {
    return {.change = Change::not_comparable, .detail = "not known to be tuned on the same traced lengths"};
  }
  RowDiff result = diff_timings("uniform", *before.time, *after.time);
  if (same_trace && have_same_other_spreads(before, after)) {
    const RowDiff weighted = diff_timings("weighted", weighted_with(before.other_times, *before.time),
                                          weighted_with(after.other_times, *after.time));
    // Two runs of one build may pick winners that trade one spread against another.
    result.change = same_config ? std::min(result.change, weighted.change) : weighted.change;
    result.detail += ", " + weighted.detail;
  }
  if (before.disturbed || after.disturbed) result.detail += ", disturbed";
  return result;
}

std::string resource_loss(const TunedRow& before, const Config& config, std::span<const Footprint> footprints) {
  const std::vector<Launch> was = launches_of(before.config);
  const std::vector<Launch> is = launches_of(config);
  std::vector<std::string> losses;
  for (std::size_t at = 0; at < is.size(); ++at) {
    const auto same = static_cast<std::size_t>(std::ranges::find(was, is[at].knobs, &Launch::knobs) - was.begin());
    const std::size_t counterpart = same < was.size() ? same : at;
    add_spills(counterpart < was.size() ? before.footprints[counterpart].resources : Resources(),
               footprints[at].resources, losses);
    // The rest compares only within one variant, since tiles differ in size.
    if (same < was.size()) add_variants_losses(before.footprints[same], footprints[at], losses);
  }
  return fmt::format("{}", fmt::join(losses, ", "));
}

}  // namespace segattn::tuner
