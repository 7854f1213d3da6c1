#include "tuner/search/ranking/losses.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/support/arithmetic.hpp"

namespace segattn::tuner {

TableSet as_only_table(const Arch& arch, const std::vector<TunedRow>& rows) {
  std::vector<Row> kept;
  kept.reserve(rows.size());
  for (const TunedRow& row : rows) {
    if (row.setup.arch != &arch) continue;
    kept.push_back({.layer = row.cell.layer,
                    .shape = row.cell.shape,
                    .source = row.setup.source,
                    .compute_units = row.setup.compute_units,
                    .config = row.config});
  }
  return TableSet::only({.arch = arch.name, .rows = kept});
}

Config TableChoices::choose(const Cell& cell) {
  const Target target{.arch = setup_.arch, .compute_units = setup_.compute_units, .layer = cell.layer};
  return choosers_.try_emplace({.layer = cell.layer}, target, tables_).first->second.choose(cell.shape).config;
}

Losses summarize_losses(std::vector<double> ratios) {
  if (ratios.empty()) return {};
  std::ranges::sort(ratios);
  double sum = 0;
  for (const double ratio : ratios) sum += std::log(ratio);
  return {.count = ratios.size(),
          .mean = std::exp(sum / static_cast<double>(ratios.size())),
          .p95 = ratios[ceil_div(ratios.size() * 95, std::size_t{100}) - 1],
          .worst = ratios.back()};
}

std::string describe(const Losses& losses) {
  const auto percent = [](double ratio) { return fmt::format("{:+.1f}%", 100 * (ratio - 1)); };
  return fmt::format("{} in geometric mean, {} at the 95th percentile, {} at worst", percent(losses.mean),
                     percent(losses.p95), percent(losses.worst));
}

}  // namespace segattn::tuner
