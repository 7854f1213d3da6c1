#include "tuner/search/ranking/winners.hpp"

#include <algorithm>
#include <charconv>
#include <iterator>
#include <map>
#include <set>
#include <string>
#include <tuple>

#include "runtime/dispatch/selector_config.hpp"
#include "runtime/dispatch/variant.hpp"
#include "tuner/store/quarantine.hpp"

namespace segattn::tuner {
namespace {

using VariantNames = std::set<std::string>;

// A row that a cell may have.
struct Alternative {
  const TunedRow* row = nullptr;
  VariantNames variants;
};

using Alternatives = std::vector<Alternative>;  // the preferred first

Alternatives alternatives_of(const CellResult& result, const Quarantine& quarantine, double max_loss) {
  Alternatives alternatives;
  for (const auto& [row, behind] : result.ranked) {
    if (quarantine.bars(row.cell.layer, row.config) || (!alternatives.empty() && behind > 1 + max_loss)) continue;
    Alternative& alternative = alternatives.emplace_back(Alternative{.row = &row});
    for (const Variant& variant : variants_of(row)) alternative.variants.insert(variant_name(variant));
  }
  return alternatives;
}

// `prepare` compiles these whatever the table says.
VariantNames selectors_variants(const Results& results) {
  std::map<Cell, Shape> limits;
  for (const auto& [cell, result] : results.cell_results) {
    Shape& most = limits[{.layer = cell.layer}];
    for (const auto size : {&Shape::batch, &Shape::tokens, &Shape::max_query_len, &Shape::max_seq_len}) {
      most.*size = std::max(most.*size, cell.shape.*size);
    }
  }
  const Setup& setup = results.setup;
  VariantNames names;
  for (const auto& [key, most] : limits) {
    const Target target{.arch = setup.arch, .compute_units = setup.compute_units, .layer = key.layer};
    for (const Knobs& knobs : fitted_variants(target, most)) {
      names.insert(variant_name(make_variant(*setup.arch, key.layer, knobs)));
    }
  }
  return names;
}

const TunedRow* first_within(const Alternatives& alternatives, const VariantNames& kept) {
  const auto found = std::ranges::find_if(alternatives, [&](const Alternative& alternative) {
    return std::ranges::all_of(alternative.variants, [&](const std::string& name) { return kept.contains(name); });
  });
  return found == alternatives.end() ? nullptr : found->row;
}

// The cells in which each variant takes part.
using Uses = std::map<std::string, std::set<const Alternatives*>>;

// Drops the variant that the fewest cells can use and none needs, until each one that is left is needed.
VariantNames fewest_variants(const Uses& uses, const VariantNames& free) {
  VariantNames kept;
  std::multimap<std::size_t, std::string> by_uses;
  for (const auto& [name, cells] : uses) {
    kept.insert(name);
    if (!free.contains(name)) by_uses.emplace(cells.size(), name);
  }
  for (const auto& [count, name] : by_uses) {
    kept.erase(name);
    const auto is_served = [&](const Alternatives* cell) { return first_within(*cell, kept) != nullptr; };
    if (!std::ranges::all_of(uses.at(name), is_served)) kept.insert(name);
  }
  return kept;
}

}  // namespace

double parse_loss(std::string_view text) {
  constexpr double kMostLoss = 0.05;  // configs that are farther behind are no ranked rows
  double number = -1;
  const std::string_view unit =
      text.substr(std::from_chars(text.data(), text.data() + text.size(), number).ptr - text.data());
  const double loss = unit == "%" ? number / 100 : number;
  if ((unit.empty() || unit == "%") && loss >= 0 && loss <= kMostLoss) return loss;
  fail(ErrorCode::invalid_argument, "--max-loss is '{}'; write it as 2% or 0.02, from 0 to 5%", text);
}

std::vector<TunedRow> choose_winners(const Results& results, double max_loss) {
  const Quarantine quarantine(results);
  std::vector<Alternatives> cells;
  for (const auto& [cell, result] : results.cell_results) {
    Alternatives alternatives = alternatives_of(result, quarantine, max_loss);
    if (!alternatives.empty()) cells.push_back(std::move(alternatives));
  }
  Uses uses;
  for (const Alternatives& cell : cells) {
    for (const Alternative& alternative : cell) {
      for (const std::string& name : alternative.variants) uses[name].insert(&cell);
    }
  }
  const VariantNames kept = fewest_variants(uses, selectors_variants(results));
  std::vector<TunedRow> rows;
  rows.reserve(cells.size());
  for (const Alternatives& cell : cells) rows.push_back(*first_within(cell, kept));
  return rows;
}

std::vector<TunedRow> read_winners(const std::filesystem::path& path) {
  std::vector<TunedRow> rows;
  for (const Results& results : read_results(path)) {
    std::ranges::move(choose_winners(results, kDefaultMaxLoss), std::back_inserter(rows));
  }
  return rows;
}

}  // namespace segattn::tuner
