#include "tuner/tables/rebuild.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "runtime/support/names.hpp"
#include "tuner/emulator/emulated_device.hpp"
#include "tuner/measure/compile/builder.hpp"
#include "tuner/measure/gpu/machine.hpp"

namespace segattn::tuner {
namespace {

std::optional<std::string> refusal(const TunedRow& row) {
  return config_problem(*row.setup.arch, row.cell.layer, row.config);
}

std::map<std::string, Build> build_all(const std::vector<TunedRow>& rows, Emulate emulate, const Budget& budget) {
  std::vector<Variant> variants;
  for (const TunedRow& row : rows) {
    if (!refusal(row)) std::ranges::copy(variants_of(row), std::back_inserter(variants));
  }
  return build_variants(variants, emulate, budget);
}

Rebuilt rebuilt_from(const TunedRow& row, const std::map<std::string, Build>& builds) {
  if (const std::optional<std::string> problem = refusal(row)) return {.problem = *problem};
  Rebuilt rebuilt;
  std::string spill;
  for (const Variant& variant : variants_of(row)) {
    const Build& build = builds.at(variant_name(variant));
    if (build.outcome != Outcome::passed) {
      const std::string problem = fmt::format("{}: {}", name_of(build.outcome), build.detail);
      // Another compiler may not spill, so a spill must not hide the other launch's fault.
      if (build.outcome != Outcome::spills) return {.problem = problem};
      spill = problem;
      continue;
    }
    rebuilt.footprints.push_back(footprint_of(variant, build));
  }
  return spill.empty() ? rebuilt : Rebuilt{.problem = spill, .only_spills = true};
}

bool is_compiler_here(const Setup& setup, std::map<Vendor, Result<std::string>>& known) {
  const Vendor vendor = setup.arch->vendor;
  if (!known.contains(vendor)) known.emplace(vendor, guarded([&] { return Result(compiler_identity(vendor)); }));
  return known.at(vendor) && *known.at(vendor) == setup.compiler;
}

// The middle row of each kind of kernel.
std::set<const TunedRow*> one_of_each_kind(const std::vector<TunedRow>& rows) {
  std::map<std::tuple<const Arch*, int, Format, MainLoop, Schedule>, std::vector<const TunedRow*>> kinds;
  for (const TunedRow& row : rows) {
    const Knobs& knobs = row.config.main.knobs;
    kinds[{row.setup.arch, row.cell.layer.dim, row.cell.layer.key_format(), knobs.loop, knobs.schedule}].push_back(
        &row);
  }
  std::set<const TunedRow*> middles;
  for (const auto& [kind, alike] : kinds) middles.insert(alike[alike.size() / 2]);
  return middles;
}

}  // namespace

std::vector<Rebuilt> rebuild(const std::vector<TunedRow>& rows) {
  const std::map<std::string, Build> builds = build_all(rows, Emulate::yes, Budget());
  std::vector<Rebuilt> results;
  results.reserve(rows.size());
  for (const TunedRow& row : rows) results.push_back(rebuilt_from(row, builds));
  return results;
}

std::vector<Rebuilt> rebuild_sample(const std::vector<TunedRow>& rows) {
  std::map<Vendor, Result<std::string>> compilers;
  const std::set<const TunedRow*> middles = one_of_each_kind(rows);
  const auto is_sampled = [&](const TunedRow& row) {
    const bool doubtful = staleness(row).value_or(true) || !is_compiler_here(row.setup, compilers);
    return middles.contains(&row) || (doubtful && emulator::can_emulate(*row.setup.arch));
  };
  std::vector<TunedRow> sample;
  std::ranges::copy_if(rows, std::back_inserter(sample), is_sampled);
  const std::map<std::string, Build> builds = build_all(sample, Emulate::yes, Budget());
  std::vector<Rebuilt> results;
  for (const TunedRow& row : rows) {
    Rebuilt& result = results.emplace_back(Rebuilt{.footprints = row.footprints});
    if (!is_sampled(row)) continue;
    const Rebuilt today = rebuilt_from(row, builds);
    if (is_compiler_here(row.setup, compilers) || (!today.problem.empty() && !today.only_spills)) result = today;
  }
  return results;
}

void compare_code(std::vector<TunedRow>& rows, Compare which, const Budget& budget) {
  std::map<Vendor, Result<std::string>> compilers;
  const auto is_open = [&](const TunedRow& row) {
    return row.has_digests() && (which == Compare::all || !staleness(row)) && is_compiler_here(row.setup, compilers);
  };
  std::vector<TunedRow> open;
  std::ranges::copy_if(rows, std::back_inserter(open), is_open);
  if (open.empty()) return;
  const std::map<std::string, Build> builds = build_all(open, Emulate::no, budget);
  for (TunedRow& row : rows) {
    if (!is_open(row)) continue;
    const auto is_same = [&](const Variant& variant, const Footprint& tuned) {
      return short_digest(builds.at(variant_name(variant)).code) == tuned.code;
    };
    row.other_code = refusal(row) || !std::ranges::equal(variants_of(row), row.footprints, is_same);
  }
}

}  // namespace segattn::tuner
