#include "tuner/diff/diff.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <type_traits>
#include <utility>

#include "runtime/support/names.hpp"

namespace segattn::tuner {
namespace {

using Knob = std::pair<std::string, std::string>;

std::vector<Knob> knobs_of(const Launch& launch) {
  std::vector<Knob> knobs;
  const auto add = [&]<class T>(const char* name, const T& value) {
    if constexpr (std::is_enum_v<T>) {
      knobs.emplace_back(name, name_of(value));
    } else {
      knobs.emplace_back(name, std::to_string(value));
    }
  };
  for_each_knob(launch.knobs, add);
  for_each_launch_knob(launch, add);
  return knobs;
}

std::string config_change(const Config& before, const Config& after) {
  std::string text;
  const auto add = [&](const std::string& change) { text += (text.empty() ? "" : ", ") + change; };
  const auto compare = [&](std::string_view prefix, const Launch& from, const Launch& to) {
    const std::vector<Knob> was = knobs_of(from);
    const std::vector<Knob> is = knobs_of(to);
    for (std::size_t at = 0; at < was.size(); ++at) {
      if (was[at] != is[at]) add(fmt::format("{}{} {} -> {}", prefix, was[at].first, was[at].second, is[at].second));
    }
  };
  compare("", before.main, after.main);
  if (before.short_queries && after.short_queries) {
    compare("short_queries.", *before.short_queries, *after.short_queries);
  } else if (before.short_queries || after.short_queries) {
    add(after.short_queries ? "short_queries added" : "short_queries dropped");
  }
  return text;
}

// Empty if nothing is worse. Residency compares only within one variant, since tiles differ in size.
std::string resource_loss(const TunedRow& before, const TunedRow& after) {
  const std::vector<Launch> was = launches_of(before.config);
  const std::vector<Launch> is = launches_of(after.config);
  for (std::size_t at = 0; at < is.size(); ++at) {
    const Footprint from = at < was.size() ? before.footprints[at] : Footprint();
    const Footprint& to = after.footprints[at];
    if (to.resources.spilled_registers > from.resources.spilled_registers ||
        to.resources.scratch_bytes > from.resources.scratch_bytes) {
      return fmt::format("spills {} registers to {} bytes of scratch", to.resources.spilled_registers,
                         to.resources.scratch_bytes);
    }
    if (at < was.size() && was[at].knobs == is[at].knobs && to.resident_workgroups < from.resident_workgroups) {
      return fmt::format("resident workgroups {} -> {}", from.resident_workgroups, to.resident_workgroups);
    }
  }
  return "";
}

std::string origin(const Setup& setup) {
  return fmt::format("{} ({}, {} CUs)", name_of(setup.source), setup.device, setup.compute_units);
}

std::pair<Change, std::string> compare_rows(const TunedRow& before, const TunedRow& after) {
  if (origin(before.setup) != origin(after.setup)) {
    return {Change::not_comparable, fmt::format("{} -> {}", origin(before.setup), origin(after.setup))};
  }
  std::pair<Change, std::string> result{Change::same, ""};
  if (before.time && after.time) {
    result = {compare_times(*before.time, *after.time),
              fmt::format("{:.2f} -> {:.2f} us", before.time->median, after.time->median)};
  } else if (before.config != after.config) {
    result = {Change::cannot_tell, "estimates have no times"};
  }
  // Times that were measured anew say more than resources do.
  const bool timed_anew = before.time && after.time && before.time->median != after.time->median;
  const bool settled = timed_anew && result.first != Change::cannot_tell;
  const std::string worse = resource_loss(before, after);
  return worse.empty() || settled ? result : std::pair(Change::worse_resources, worse);
}

}  // namespace

Change compare_times(const Timing& before, const Timing& after) {
  if (after.low > before.high * kDiffTolerance) return Change::slower;
  if (after.high * kDiffTolerance < before.low) return Change::faster;
  const bool one_measurement = before.median == after.median && before.low == after.low && before.high == after.high;
  const bool close = after.high <= before.low * kDiffTolerance && before.high <= after.low * kDiffTolerance;
  return one_measurement || close ? Change::same : Change::cannot_tell;
}

std::vector<Difference> compare_tables(const std::vector<TunedRow>& before, const std::vector<TunedRow>& after) {
  std::map<std::pair<std::string_view, Cell>, std::pair<const TunedRow*, const TunedRow*>> pairs;
  std::set<std::string_view> new_archs;
  for (const TunedRow& row : before) pairs[{row.setup.arch->name, row.cell}].first = &row;
  for (const TunedRow& row : after) {
    pairs[{row.setup.arch->name, row.cell}].second = &row;
    new_archs.insert(row.setup.arch->name);
  }
  const bool unrelated = !after.empty() && std::ranges::none_of(before, [&](const TunedRow& row) {
    return new_archs.contains(row.setup.arch->name);
  });
  std::vector<Difference> differences;
  for (const auto& [key, rows] : pairs) {
    Difference& difference = differences.emplace_back(Difference{.arch = key.first, .cell = key.second});
    if (rows.first == nullptr) {
      difference.change = Change::added;
    } else if (unrelated) {
      difference.change = Change::not_comparable;
      difference.detail = "the tables are for different archs";
    } else if (rows.second == nullptr) {
      difference.change = Change::lost;
    } else {
      std::tie(difference.change, difference.detail) = compare_rows(*rows.first, *rows.second);
      difference.config_change = config_change(rows.first->config, rows.second->config);
    }
  }
  return differences;
}

}  // namespace segattn::tuner
