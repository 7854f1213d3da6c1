#include "tuner/search/summary.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/support/names.hpp"
#include "tuner/support/progress.hpp"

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
  std::vector<std::string> hindered;
  for (const auto& [name, build] : findings.variants) {
    if (build.outcome == Outcome::skipped && !build.detail.empty())
      hindered.push_back(fmt::format("not built: {}: {}", name, build.detail));
    by_outcome[build.outcome].push_back(fmt::format("{}: {}: {}", name_of(build.outcome), name, build.detail));
  }
  std::string counts;
  std::string dropped = examples(hindered);
  for (const auto& [outcome, lines] : by_outcome) {
    counts += fmt::format(", {}: {}", outcome == Outcome::skipped ? "not reached" : name_of(outcome), lines.size());
    if (outcome != Outcome::passed && outcome != Outcome::skipped) dropped += examples(lines);
  }
  return fmt::format("variants: {}{}; built in this run: {}\n{}", findings.variants.size(), counts,
                     findings.effort.builds, dropped);
}

std::string on_failures(const Findings& findings) {
  std::vector<std::string> problems;
  for (const auto& [cell, lines] : findings.problems) {
    for (const std::string& problem : lines) problems.push_back(describe(cell) + ": " + problem);
  }
  std::vector<std::string> barred;
  barred.reserve(findings.results.barred.size());
  for (const auto& [name, outcome] : findings.results.barred)
    barred.push_back(fmt::format("{}: {}{}", name_of(outcome), name,
                                 findings.results.doubted.contains(name) ? " (not confirmed, so its rows stay)" : ""));
  std::string text;
  if (!problems.empty()) text += fmt::format("failed trials: {}\n{}", problems.size(), examples(problems));
  if (!barred.empty())
    text += fmt::format("variants barred from all cells, until a later run finds them sound: {}\n{}", barred.size(),
                        examples(barred));
  return text;
}

std::string on_cells(const Findings& findings) {
  std::size_t tuned = 0;
  std::size_t partial = 0;
  for (const Cell& cell : findings.planned) {
    const auto found = findings.results.cell_results.find(cell);
    if (found == findings.results.cell_results.end() || found->second.ranked.empty()) continue;
    ++tuned;
    partial += found->second.partial ? 1 : 0;
  }
  std::vector<std::string> failed;
  for (const Cell& cell : findings.failed()) failed.push_back("no config passed: " + describe(cell));
  const Effort& effort = findings.effort;
  const std::string work = findings.results.setup.source == Source::measured
                               ? fmt::format("trials run: {}", effort.trials())
                               : fmt::format("variants checked in the emulator in this run: {}", effort.emulated);
  std::string text =
      fmt::format("cells: {} of {} have a row; {}\n{}", tuned, findings.planned.size(), work, examples(failed));
  if (effort.disturbed > 0) {
    text += fmt::format(
        "disturbed: {} of {} times of finalists, since the GPU was throttled or shared; their intervals "
        "are wide, and the next run takes them again\n",
        effort.disturbed, effort.retimings);
  }
  const std::size_t unreached = findings.planned.size() - tuned - failed.size();
  if (!findings.finished || unreached + partial > 0) {
    text +=
        fmt::format("stopped early: {} cells were not reached, and {} lack some candidates; run it again to go on\n",
                    unreached, partial);
  }
  return text;
}

std::string on_probes(const Findings& findings) {
  std::string text;
  for (const ProbeRound& round : findings.rounds) {
    if (round.losses.count == 0) continue;
    text += fmt::format("  {} shapes: {}; {} became cells\n", round.losses.count, describe(round.losses),
                        round.added.size());
  }
  return text.empty() ? ""
                      : "between the cells, the table's time over the best that was found, round by round:\n" + text;
}

std::string on_departures(const std::vector<TunedRow>& rows) {
  struct Tally {
    int rows = 0;
    double log_speedup = 0;
  };
  std::map<std::string, Tally> reasons;
  int departures = 0;
  std::set<std::string> variants;
  for (const TunedRow& row : rows) {
    for (const Variant& variant : variants_of(row)) variants.insert(variant_name(variant));
    if (row.departure.empty()) continue;
    ++departures;
    Tally& tally = reasons[row.departure];
    ++tally.rows;
    tally.log_speedup += std::log(row.speedup);
  }
  std::string text = fmt::format("{} rows use {} variants, and {} depart from the selector\n", rows.size(),
                                 variants.size(), departures);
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

std::string on_time(const Effort& effort, Seconds elapsed) {
  std::string text = fmt::format("took {}: wait for the compilers {}", describe(elapsed), describe(effort.waiting));
  for (std::size_t at = 0; at < effort.steps.size(); ++at) {
    if (effort.steps[at] > Seconds::zero())
      text += fmt::format(", {} {}", name_of(static_cast<Step>(at)), describe(effort.steps[at]));
  }
  return text + '\n';
}

}  // namespace

std::string summarize_search(const Findings& findings, const std::vector<TunedRow>& rows, Seconds elapsed) {
  return on_variants(findings) + on_failures(findings) + on_cells(findings) + on_probes(findings) +
         on_departures(rows) + on_time(findings.effort, elapsed);
}

}  // namespace segattn::tuner
