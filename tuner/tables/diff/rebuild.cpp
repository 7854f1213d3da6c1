#include "tuner/tables/diff/rebuild.hpp"

#include <map>
#include <utility>

#include "runtime/support/names.hpp"
#include "tuner/emulator/emulated_device.hpp"
#include "tuner/measure/compile/builder.hpp"
#include "tuner/support/progress.hpp"

namespace segattn::tuner {
namespace {

std::optional<std::string> refusal(const TunedRow& row) {
  return config_problem(*row.setup.arch, row.cell.layer, row.config);
}

std::map<std::string, Build> build_all(const std::vector<TunedRow>& rows) {
  std::map<std::string, Build> builds;
  std::map<std::pair<Vendor, Emulate>, std::vector<Variant>> groups;
  for (const TunedRow& row : rows) {
    if (refusal(row)) continue;
    const Arch& arch = *row.setup.arch;
    std::vector<Variant>& group = groups[{arch.vendor, emulator::can_emulate(arch) ? Emulate::yes : Emulate::no}];
    for (const Variant& variant : variants_of(row)) {
      if (builds.try_emplace(variant_name(variant)).second) group.push_back(variant);
    }
  }
  Progress progress("compiling", builds.size(), Budget());
  for (const auto& group : groups) {
    build_variants(group.second, group.first.second, Budget(), [&](std::size_t index, const Build& build) {
      builds[variant_name(group.second[index])] = build;
      progress.advance();
    });
  }
  return builds;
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
    rebuilt.footprints.push_back({.resources = build.resources,
                                  .resident_workgroups = resident_workgroups(variant, build.resources),
                                  .step = build.step});
  }
  return spill.empty() ? rebuilt : Rebuilt{.problem = spill};
}

}  // namespace

std::vector<Rebuilt> rebuild(const std::vector<TunedRow>& rows) {
  const std::map<std::string, Build> builds = build_all(rows);
  std::vector<Rebuilt> results;
  results.reserve(rows.size());
  for (const TunedRow& row : rows) results.push_back(rebuilt_from(row, builds));
  return results;
}

}  // namespace segattn::tuner
