#include "tuner/contribution/texts.hpp"

#include <algorithm>

#include "runtime/dispatch/variant.hpp"
#include "runtime/support/environment.hpp"
#include "runtime/support/names.hpp"
#include "tuner/contribution/gain.hpp"
#include "tuner/search/ranking/losses.hpp"
#include "tuner/support/json.hpp"

namespace segattn::tuner {
namespace {

constexpr std::size_t kFailuresInFull = 5;
constexpr std::size_t kFailuresListed = 100;  // a forge takes about 64 KiB

std::string without_home(std::string text) {
  std::string home = environment_variable("HOME").value_or("");
  while (home.ends_with('/')) home.pop_back();
  if (home.empty()) return text;
  home += '/';
  for (auto at = text.find(home); at != std::string::npos; at = text.find(home, at + 2)) {
    text.replace(at, home.size(), "~/");
  }
  return text;
}

// Whatever a driver or a compiler wrote stays text.
std::string fenced_block(std::string text, std::string_view language = "text") {
  std::ranges::replace(text, '`', '\'');
  if (!text.ends_with('\n')) text += '\n';
  return fmt::format("```{}\n{}```\n", language, text);
}

std::string card_facts(const Contribution& contribution) {
  const Machine& machine = contribution.card.machine;
  const Setup& setup = machine.setup;
  return fmt::format(
      "command   {}\ndevice    {} ({}, {} CUs, {} MiB)\ndriver    {}\ncompiler  {}\nkernels   {}\nchecked   {}\n"
      "result    {}\n",
      contribution.command, setup.device, setup.arch->name, setup.compute_units, machine.memory_bytes >> 20U,
      contribution.card.driver, setup.compiler, setup.source_hash, contribution.scope, describe(contribution.checked));
}

std::string gain_sentence(const std::vector<double>& gains) {
  if (gains.empty()) return "It was not timed.";
  return fmt::format(
      "The new rows are {:.3f} times as fast as what the table before would launch, in geometric mean over {} of the "
      "measured cells, drawn at random and timed anew. The least is {:.3f} and the most {:.3f}.",
      summarize_losses(gains).mean, gains.size(), gains.front(), gains.back());
}

std::string failure_in_full(const FailedCheck& failure, const Machine& machine) {
  const std::string repeat =
      fmt::format("echo '{}' >failed.jsonl\n./dev tune bench failed.jsonl --device {} --arch {} --config '{}'",
                  failure.batch->line, machine.index, machine.setup.arch->name, config_to_text(failure.check->config));
  return fmt::format("\n### {}: {}\n\n{}\nTo repeat it:\n\n{}", failure.batch->entry.name, name_of(failure.outcome),
                     fenced_block(failure.detail), fenced_block(repeat, "sh"));
}

std::string first_lines(const std::vector<std::string>& lines) {
  std::string text;
  for (const std::string& line : std::span(lines).first(std::min(lines.size(), kFailuresListed))) {
    text += fmt::format("{:.400}\n", line.substr(0, line.find('\n')));
  }
  if (lines.size() > kFailuresListed) text += fmt::format("and {} more\n", lines.size() - kFailuresListed);
  return fenced_block(text);
}

}  // namespace

std::string describe(const CheckSummary& checked) {
  return fmt::format(
      "{} batches were right; of {} configs with {} variants, {} passed, {} failed and {} were not tried",
      checked.right_batches, checked.passed + checked.failures.size() + checked.untried, checked.variants,
      checked.passed, checked.failures.size(), checked.untried);
}

std::string pull_request_text(const Contribution& contribution) {
  const Setup& setup = contribution.card.machine.setup;
  const std::vector<TunedRow>& rows = contribution.rows;
  const auto count = [&](const auto& holds) { return std::ranges::count_if(rows, holds); };
  const auto own = count([&](const TunedRow& row) { return is_from(setup, row); });
  const auto estimated = count([](const TunedRow& row) { return row.setup.source == Source::estimated; });
  std::string text =
      fmt::format("# Measure the {} table\n\n{}", setup.arch->name, fenced_block(card_facts(contribution)));
  text += fmt::format(
      "\n## Rows\n\nOf the {} cells of {} that fit the card, {} have met all their candidates.\n\n"
      "| Rows | Count |\n|---|--:|\n| Measured with this setup | {} |\n| Of those, between the cells | {} |\n"
      "| Of those, timed while the GPU was throttled or shared | {} |\n| Measured with another | {} |\n"
      "| Still estimated | {} |\n",
      contribution.cells, contribution.grid, contribution.finished_cells, own,
      count([&](const TunedRow& row) { return is_from(setup, row) && row.between; }),
      count([&](const TunedRow& row) { return is_from(setup, row) && row.disturbed; }),
      std::ssize(rows) - own - estimated, estimated);
  text += fmt::format("\n## Gain\n\n{}\n", gain_sentence(contribution.gains));
  text += "\n## Against the table before\n\n| Verdict of `diff` | Cells |\n|---|--:|\n";
  for (const auto& [change, cells] : contribution.comparison.counts) {
    text += fmt::format("| {} | {} |\n", name_of(change), cells);
  }
  text += fmt::format("\nConfigs that changed: {}.\n", contribution.comparison.changed_configs);
  if (!contribution.troubles.empty()) text += "\n## What went wrong\n\n" + first_lines(contribution.troubles);
  return without_home(text);
}

std::string bug_report_text(const Contribution& contribution) {
  const Machine& machine = contribution.card.machine;
  const std::vector<FailedCheck>& failures = contribution.checked.failures;
  std::string text = fmt::format("# {} on {}\n\n{}", failures.empty() ? "Tuning goes wrong" : "The kernels fail",
                                 machine.setup.arch->name, fenced_block(card_facts(contribution)));
  std::vector<std::string> lines = contribution.troubles;
  for (const FailedCheck& failure : failures) {
    const Variant variant = make_variant(*machine.setup.arch, failure.check->layer, failure.check->config.main.knobs);
    lines.push_back(
        fmt::format("{}: {}: {}", name_of(failure.outcome), failure.batch->entry.name, variant_name(variant)));
  }
  text += "\n## Failures\n\n" + first_lines(lines);
  for (const FailedCheck& failure : std::span(failures).first(std::min(failures.size(), kFailuresInFull))) {
    text += failure_in_full(failure, machine);
  }
  return without_home(text + "\n## segattn-tune doctor\n\n" + fenced_block(contribution.card.doctor));
}

}  // namespace segattn::tuner
