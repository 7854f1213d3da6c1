#include "tuner/tables/diff/diff.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>
#include <utility>

#include "tuner/support/json.hpp"
#include "tuner/tables/diff/coverage.hpp"

namespace segattn::tuner {
namespace {

std::string config_change(const Config& before, const Config& after) {
  std::vector<std::string> changes;
  const auto compare = [&](std::string_view prefix, const Launch& from, const Launch& to) {
    if (from == to) return;
    const Json was = config_to_json({.main = from});
    const Json is = config_to_json({.main = to});
    for (const auto& [knob, value] : is.items()) {
      if (was[knob] == value) continue;
      changes.push_back(fmt::format("{}{} {} -> {}", prefix, knob, plain_text(was[knob]), plain_text(value)));
    }
  };
  compare("", before.main, after.main);
  if (before.short_queries && after.short_queries) {
    compare("short_queries.", *before.short_queries, *after.short_queries);
  } else if (before.short_queries || after.short_queries) {
    changes.emplace_back(after.short_queries ? "short_queries added" : "short_queries dropped");
  }
  return fmt::format("{}", fmt::join(changes, ", "));
}

RowDiff diff_rows(const TunedRow& before, const TunedRow& after, const Rebuilt* rebuilt) {
  RowDiff times = diff_times(before, after);
  // Times that were measured anew say more than resources do, but only of the code that was timed.
  const bool timed_anew = before.time && after.time && before.time->median != after.time->median;
  const bool settled = timed_anew && (times.change == Change::same || times.change == Change::faster);
  const std::string worse =
      resource_loss(settled ? after : before, after.config, rebuilt ? rebuilt->footprints : after.footprints);
  if (worse.empty()) return times;
  if (times.change == Change::slower) return {.change = Change::slower, .detail = times.detail + ", " + worse};
  return {.change = Change::worse_resources, .detail = worse};
}

struct RowPair {
  const TunedRow* before = nullptr;
  const TunedRow* after = nullptr;
  const Rebuilt* rebuilt = nullptr;
};

RowDiff diff_cell(const RowPair& rows, const Coverage& coverage, bool unrelated) {
  if (rows.rebuilt && !rows.rebuilt->problem.empty())
    return {.change = Change::broken, .detail = rows.rebuilt->problem};
  if (rows.before == nullptr) return {.change = Change::added};
  if (unrelated) return {.change = Change::not_comparable, .detail = "the tables are for different archs"};
  if (rows.after != nullptr) return diff_rows(*rows.before, *rows.after, rows.rebuilt);
  const bool covered = rows.before->between && coverage.reaches(rows.before->setup.arch->name, rows.before->cell);
  return {.change = covered ? Change::covered : Change::lost};
}

}  // namespace

Comparison compare_tables(const std::vector<TunedRow>& before, const std::vector<TunedRow>& after,
                          std::span<const Rebuilt> rebuilt) {
  Comparison comparison;
  std::map<std::pair<std::string_view, Cell>, RowPair> pairs;
  std::set<std::string_view> new_archs;
  for (const TunedRow& row : before) pairs[{row.setup.arch->name, row.cell}].before = &row;
  for (std::size_t at = 0; at < after.size(); ++at) {
    const TunedRow& row = after[at];
    RowPair& pair = pairs[{row.setup.arch->name, row.cell}];
    pair.after = &row;
    if (!rebuilt.empty()) pair.rebuilt = &rebuilt[at];
    new_archs.insert(row.setup.arch->name);
    if (is_stale(row)) ++comparison.stale_rows;
    if (!staleness(row)) ++comparison.uncompared_rows;
  }
  const bool unrelated = !after.empty() && std::ranges::none_of(before, [&](const TunedRow& row) {
    return new_archs.contains(row.setup.arch->name);
  });
  const Coverage coverage(after);
  for (const auto& [key, rows] : pairs) {
    auto [change, detail] = diff_cell(rows, coverage, unrelated);
    std::string knobs = rows.before && rows.after ? config_change(rows.before->config, rows.after->config) : "";
    ++comparison.counts[change];
    if (!knobs.empty()) ++comparison.changed_configs;
    comparison.differences.push_back({key.first, key.second, change, std::move(detail), std::move(knobs),
                                      rows.after ? staleness(*rows.after) : false});
  }
  return comparison;
}

Conclusion conclude(const Comparison& comparison, bool strict) {
  const auto has = [&](Change change) { return comparison.counts.contains(change); };
  if (!comparison.counts.empty() && is_regression(comparison.counts.begin()->first)) return Conclusion::failed;
  if (!has(Change::same) && !has(Change::faster) && !has(Change::cannot_tell)) return Conclusion::nothing_compared;
  const bool doubtful =
      comparison.stale_rows + comparison.uncompared_rows > 0 || has(Change::cannot_tell) || has(Change::not_comparable);
  return strict && doubtful ? Conclusion::failed : Conclusion::passed;
}

}  // namespace segattn::tuner
