#include "tuner/search/summary.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/support/names.hpp"
#include "tuner/progress/progress.hpp"

namespace segattn::tuner {
namespace {

// The first few, each cut to one line.
std::string examples(const std::vector<std::string>& lines) {
  constexpr std::size_t kMost = 12;
  std::string text;
  for (std::size_t at = 0; at < std::min(kMost, lines.size()); ++at) {
    text += fmt::format("  {:.500}\n", lines[at].substr(0, lines[at].find('\n')));
  }
  if (lines.size() > kMost) text += fmt::format("  and {} more\n", lines.size() - kMost);
  return text;
}

std::string on_variants(const Findings& findings) {
  std::map<Outcome, std::vector<std::string>> by_outcome;
  for (const auto& [name, build] : findings.variants) {
    by_outcome[build.outcome].push_back(fmt::format("{}: {}: {}", name_of(build.outcome), name, build.detail));
  }
  std::string counts;
  std::string dropped;
  for (const auto& [outcome, lines] : by_outcome) {
    counts += fmt::format(", {}: {}", outcome == Outcome::skipped ? "not reached" : name_of(outcome), lines.size());
    if (outcome != Outcome::passed && outcome != Outcome::skipped) dropped += examples(lines);
  }
  return fmt::format("variants: {}{}; built in this run: {}\n{}", findings.variants.size(), counts, findings.new_builds,
                     dropped);
}

std::string on_failures(const Findings& findings) {
  std::vector<std::string> problems;
  for (const auto& [cell, result] : findings.cells) {
    for (const std::string& problem : result.problems) problems.push_back(describe(cell) + ": " + problem);
  }
  std::vector<std::string> barred;
  barred.reserve(findings.barred.size());
  for (const auto& [name, outcome] : findings.barred) barred.push_back(fmt::format("{}: {}", name_of(outcome), name));
  std::string text;
  if (!problems.empty()) text += fmt::format("failed trials: {}\n{}", problems.size(), examples(problems));
  if (!barred.empty()) text += fmt::format("variants barred from all cells: {}\n{}", barred.size(), examples(barred));
  return text;
}

std::string on_cells(const Findings& findings, std::size_t planned) {
  std::size_t tuned = 0;
  std::size_t partial = 0;
  std::vector<std::string> failed;
  for (const auto& [cell, result] : findings.cells) {
    tuned += result.row ? 1 : 0;
    partial += result.partial ? 1 : 0;
    if (!result.row && !result.partial) failed.push_back("no config passed: " + describe(cell));
  }
  std::string text = fmt::format("cells: {} of {} have a row; trials run: {}\n{}", tuned, planned, findings.new_trials,
                                 examples(failed));
  if (findings.cells.size() < planned || partial > 0) {
    text +=
        fmt::format("stopped early: {} cells were not reached, and {} lack some candidates; run it again to go on\n",
                    planned - findings.cells.size(), partial);
  }
  return text;
}

std::string on_departures(const std::vector<TunedRow>& rows) {
  struct Tally {
    int rows = 0;
    double log_speedup = 0;
  };
  std::map<std::string, Tally> reasons;
  int departures = 0;
  for (const TunedRow& row : rows) {
    if (row.departure.empty()) continue;
    ++departures;
    Tally& tally = reasons[row.departure];
    ++tally.rows;
    tally.log_speedup += std::log(row.speedup);
  }
  std::string text = fmt::format("{} of {} rows depart from the selector\n", departures, rows.size());
  for (const auto& [reason, tally] : reasons) {
    text += fmt::format("  {:4}  {}", tally.rows, reason);
    if (std::isfinite(tally.log_speedup)) {
      text += fmt::format(" ({} speed-up on uniform lengths: {:.2f}x)", name_of(rows.front().setup.source),
                          std::exp(tally.log_speedup / tally.rows));
    }
    text += '\n';
  }
  return text;
}

std::string on_time(const Findings& findings, Seconds elapsed) {
  std::string text = fmt::format("took {}: compile {}", describe(elapsed), describe(findings.building));
  Seconds rest = elapsed - findings.building;
  for (std::size_t at = 0; at < findings.steps.size(); ++at) {
    if (findings.steps[at] == Seconds::zero()) continue;
    text += fmt::format(", {} {}", name_of(static_cast<Step>(at)), describe(findings.steps[at]));
    rest -= findings.steps[at];
  }
  return fmt::format("{}, the rest {}\n", text, describe(rest));
}

}  // namespace

std::string summarize_search(const Findings& findings, std::size_t planned, Seconds elapsed) {
  return on_variants(findings) + on_failures(findings) + on_cells(findings, planned) + on_departures(findings.rows()) +
         on_time(findings, elapsed);
}

}  // namespace segattn::tuner
