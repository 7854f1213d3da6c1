#include "tuner/report/page.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <span>

#include "runtime/support/names.hpp"
#include "tuner/report/figures.hpp"
#include "tuner/report/layer_section.hpp"
#include "tuner/report/style.hpp"

namespace segattn::tuner {
namespace {

using RowSpan = std::span<const TunedRow>;

constexpr const char* kPageFrame = R"html(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>segattn tuning report</title>
<style>{}</style>
</head>
<body>
<h1>segattn tuning report</h1>
{}
</body>
</html>
)html";

// Cuts `rows` wherever `key` changes.
template <class Key>
std::vector<RowSpan> runs_of(RowSpan rows, const Key& key) {
  std::vector<RowSpan> runs;
  while (!rows.empty()) {
    const auto end = std::ranges::find_if(rows, [&](const TunedRow& row) { return key(row) != key(rows[0]); });
    runs.emplace_back(rows.begin(), end);
    rows = {end, rows.end()};
  }
  return runs;
}

Html reading_guide() {
  const auto entry = [](const char* term, const Html& text) {
    return Html::element("dt", term) + Html::element("dd", text);
  };
  return Html::element(
      "dl", entry("Gain over the selector",
                  "The time of the selector's config over the winner's, on uniform lengths. It is 1 where they are the "
                  "same, and below 1 where the winner won on other lengths.") +
                entry("Share of the hardware limit",
                      "The least time to read the visible keys and values or to take their products, whichever is "
                      "longer, over the measured time. A launch's fixed cost keeps small cells low.") +
                entry("Maps",
                      "A legend gives each colour's least value. Columns are sequence lengths, rounded up to a power "
                      "of two. A mixed batch has its query tokens "
                      "in brackets. V1/2 is a config of two launches.") +
                entry("Marks",
                      "~ and italics: estimated by a cost model, never timed. † stale: made with other kernels than "
                      "this program's. ! disturbed: the GPU was throttled or shared. + added between the grid's "
                      "cells, where the table lost."));
}

// The geometric mean over the rows of one source that have the figure.
std::optional<double> mean_figure(RowSpan rows, Source source, std::optional<double> (*figure)(const TunedRow&)) {
  double sum = 0;
  int count = 0;
  for (const TunedRow& row : rows) {
    const std::optional<double> value = row.setup.source == source ? figure(row) : std::nullopt;
    if (!value) continue;
    sum += std::log(*value);
    ++count;
  }
  return count > 0 ? std::optional(std::exp(sum / count)) : std::nullopt;
}

Html overview_line(const Html& name, RowSpan rows) {
  const auto count = [&](const auto& test) { return std::to_string(std::ranges::count_if(rows, test)); };
  const std::optional<double> gain = mean_figure(rows, Source::measured, gain_of);
  const std::optional<double> estimate = mean_figure(rows, Source::estimated, gain_of);
  const std::optional<double> share = mean_figure(rows, Source::measured, share_of_limit);
  return Html::row(
      "td", {name, count([](const TunedRow& row) { return row.time.has_value(); }),
             count([](const TunedRow& row) { return !row.time; }), count(is_stale), count(&TunedRow::disturbed),
             count(&TunedRow::between), gain ? fmt::format("{:.2f}", *gain) : "",
             estimate ? fmt::format("~{:.2f}", *estimate) : "", share ? fmt::format("{:.0f}%", *share * 100) : ""});
}

const char* staleness_remark(const TunedRow& row) {
  if (!staleness(row)) return " (not compared with today's)";
  return is_stale(row) ? " (stale)" : "";
}

Html provenance(RowSpan rows) {
  std::map<std::string, int> counts;
  for (const TunedRow& row : rows) {
    const Setup& setup = row.setup;
    ++counts[fmt::format("{}: {}, {} CUs, {}, kernels {}{}", name_of(setup.source), setup.device, setup.compute_units,
                         setup.compiler, setup.source_hash, staleness_remark(row))];
  }
  Html items;
  for (const auto& [text, count] : counts) items += Html::element("li", fmt::format("{} rows {}", count, text));
  const Arch& arch = *rows[0].setup.arch;
  const bool timed = std::ranges::any_of(rows, [](const TunedRow& row) { return row.time.has_value(); });
  const std::string limit = fmt::format(
      "The limit is that of the {}, whichever card was timed: {} GB/s, and {} TFLOP/s in 16 bits. Means are geometric.",
      arch.example, arch.gigabytes_per_second, arch.matrix_teraflops);
  return Html::element("ul", items) +
         Html::element("p", timed ? limit : "Nothing here was timed on a GPU. Means are geometric.");
}

Html arch_section(RowSpan rows) {
  const std::string_view arch = rows[0].setup.arch->name;
  Html overview = Html::row("th", {"Layer", "Measured", "Estimated", "Stale", "Disturbed", "Between", "Mean gain",
                                   "Estimated gain", "Mean share of the limit"});
  Html sections;
  int number = 0;
  for (const RowSpan layer : runs_of(rows, [](const TunedRow& row) { return row.cell.layer; })) {
    const std::string id = fmt::format("{}-{}", arch, ++number);
    const std::string name = describe(layer[0].cell.layer);
    overview += overview_line(Html::element("a", name, {{"href", "#" + id}}), layer);
    sections += Html::element("h3", fmt::format("{}: {}", arch, name), {{"id", id}}) + layer_section(layer);
  }
  return Html::element("h2", arch, {{"id", arch}}) + provenance(rows) + listing(overview + overview_line("All", rows)) +
         sections;
}

Html failures_section(const std::optional<std::vector<FailureEntry>>& failures) {
  const Html heading = Html::element("h2", "Failures", {{"id", "failures"}});
  if (!failures) return heading + Html::element("p", "Tables hold no failures. A report on a store shows them.");
  return heading + (failures->empty() ? Html::element("p", "No build or trial failed.") : list_failures(*failures));
}

}  // namespace

std::string report_page(const std::vector<TunedRow>& rows, const std::optional<std::vector<FailureEntry>>& failures) {
  Html links;
  Html archs = rows.empty() ? Html::element("p", "There are no rows.") : reading_guide();
  for (const RowSpan run : runs_of(rows, [](const TunedRow& row) { return row.setup.arch; })) {
    const std::string name(run[0].setup.arch->name);
    links += Html::element("a", name, {{"href", "#" + name}}) + " · ";
    archs += arch_section(run);
  }
  links += Html::element("a", "Failures", {{"href", "#failures"}});
  const Html body = Html::element("nav", links) + archs + failures_section(failures);
  return fmt::format(fmt::runtime(kPageFrame), style_sheet(), body.markup());
}

}  // namespace segattn::tuner
