#include "tuner/tables/diff/output.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "runtime/dispatch/variant.hpp"
#include "tuner/support/json.hpp"

namespace segattn::tuner {
namespace {

constexpr int kDiffJsonVersion = 1;

bool is_worth_a_line(const Difference& difference) {
  return difference.change != Change::added && (difference.change != Change::same || !difference.config_change.empty());
}

// Details hold names from files and compilers' logs. On one line, they cannot pass for a verdict or a runner's command.
std::string on_one_line(std::string text) {
  constexpr std::size_t kLongest = 500;
  if (text.size() > kLongest) {
    std::size_t end = kLongest;
    while (end > 0 && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U) --end;  // not within a character
    text = text.substr(0, end) + "...";
  }
  std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' ' || letter == 0x7F; }, ' ');
  return text;
}

// Unlike backslashes, a code span also keeps a forge from making links and mentions.
std::string code_span(std::string text) {
  std::ranges::replace(text, '`', '\'');
  return fmt::format("`{}`", on_one_line(std::move(text)));
}

std::string totals_line(const Comparison& comparison) {
  std::string verdicts;
  for (const auto& [change, count] : comparison.counts) verdicts += fmt::format(", {}: {}", name_of(change), count);
  const std::size_t unknown = comparison.uncompared_rows;
  return fmt::format("cells: {}{}; changed configs: {}; stale rows in NEW: {}{}\n", comparison.differences.size(),
                     verdicts, comparison.changed_configs, comparison.stale_rows,
                     unknown > 0 ? fmt::format(", and {} not compared, for want of their compiler", unknown) : "");
}

std::string cell_line(const Difference& difference, std::string (*quote)(std::string)) {
  std::string line = fmt::format("{} {}", difference.arch, describe(difference.cell));
  if (!difference.detail.empty()) line += fmt::format(": {}", quote(difference.detail));
  if (!difference.config_change.empty()) line += fmt::format("; config: {}", quote(difference.config_change));
  return line + '\n';
}

std::string comparison_text(const Comparison& comparison) {
  std::string text;
  for (const Difference& difference : comparison.differences) {
    if (!is_worth_a_line(difference)) continue;
    text += fmt::format("{}: {}", name_of(difference.change), cell_line(difference, on_one_line));
  }
  return text + totals_line(comparison);
}

std::string comparison_markdown(const Comparison& comparison, Conclusion conclusion) {
  std::map<Change, std::string> lists;
  for (const Difference& difference : comparison.differences) {
    if (is_worth_a_line(difference)) lists[difference.change] += fmt::format("- {}", cell_line(difference, code_span));
  }
  std::string text = fmt::format("## segattn diff: {}\n\n{}", name_of(conclusion), totals_line(comparison));
  for (const auto& [change, list] : lists) text += fmt::format("\n### {}\n\n{}", name_of(change), list);
  return text;
}

std::string comparison_json(const Comparison& comparison, Conclusion conclusion) {
  Json counts = Json::object();
  for (const auto& [change, count] : comparison.counts) counts[std::string(name_of(change))] = count;
  Json cells = Json::array();
  for (const Difference& difference : comparison.differences) {
    const Shape& shape = difference.cell.shape;
    cells.push_back({{"arch", difference.arch},
                     {"layer", layer_to_json(difference.cell.layer)},
                     {"batch", shape.batch},
                     {"query_len", shape.max_query_len},
                     {"seq_len", shape.max_seq_len},
                     {"tokens", shape.tokens},
                     {"verdict", name_of(difference.change)},
                     {"detail", difference.detail},
                     {"config_change", difference.config_change},
                     {"stale", difference.stale ? Json(*difference.stale) : Json()}});
  }
  return to_line({{"version", kDiffJsonVersion},
                  {"result", name_of(conclusion)},
                  {"verdicts", counts},
                  {"changed_configs", comparison.changed_configs},
                  {"stale_rows", comparison.stale_rows},
                  {"uncompared_rows", comparison.uncompared_rows},
                  {"source_hash", kernel_source_hash()},
                  {"cells", std::move(cells)}}) +
         '\n';
}

}  // namespace

std::string format_comparison(const Comparison& comparison, Conclusion conclusion, DiffFormat format) {
  if (format == DiffFormat::json) return comparison_json(comparison, conclusion);
  return format == DiffFormat::markdown ? comparison_markdown(comparison, conclusion) : comparison_text(comparison);
}

}  // namespace segattn::tuner
