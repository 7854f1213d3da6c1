#include "tuner/diff/times.hpp"

#include <algorithm>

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

Judgement judge_pair(std::string_view kind, const Timing& before, const Timing& after) {
  return {.change = compare_times(before, after),
          .detail = fmt::format("{} {:.2f} -> {:.2f} us", kind, before.median, after.median)};
}

}  // namespace

Change compare_times(const Timing& before, const Timing& after) {
  if (after.low > before.high * kDiffTolerance) return Change::slower;
  if (after.high * kDiffTolerance < before.low) return Change::faster;
  const bool one_measurement = before.median == after.median && before.low == after.low && before.high == after.high;
  const bool close = after.high <= before.low * kDiffTolerance && before.high <= after.low * kDiffTolerance;
  return one_measurement || close ? Change::same : Change::cannot_tell;
}

Judgement judge_times(const TunedRow& before, const TunedRow& after) {
  if (origin(before.setup) != origin(after.setup)) {
    return {.change = Change::not_comparable,
            .detail = fmt::format("{} -> {}", origin(before.setup), origin(after.setup))};
  }
  const bool same_config = before.config == after.config;
  if (!before.time || !after.time) {
    return same_config ? Judgement() : Judgement{.change = Change::cannot_tell, .detail = "estimates have no times"};
  }
  const bool same_trace = have_same_trace(before, after);
  // Each may have given up uniform time for its own trace.
  if (!same_trace && !same_config) {
    return {.change = Change::not_comparable, .detail = "not known to be tuned on the same traced lengths"};
  }
  Judgement result = judge_pair("uniform", *before.time, *after.time);
  if (same_trace && have_same_other_spreads(before, after)) {
    const Judgement weighted = judge_pair("weighted", weighted_with(before.other_times, *before.time),
                                          weighted_with(after.other_times, *after.time));
    // Two runs of one build may pick winners that trade one spread against another.
    result.change = same_config ? std::min(result.change, weighted.change) : weighted.change;
    result.detail += ", " + weighted.detail;
  }
  if (before.disturbed || after.disturbed) result.detail += ", disturbed";
  return result;
}

}  // namespace segattn::tuner
