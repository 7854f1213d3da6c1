#include "tuner/tables/rebuild.hpp"

#include <map>

#include "runtime/support/names.hpp"
#include "tuner/progress/progress.hpp"
#include "tuner/search/builder.hpp"

namespace segattn::tuner {
namespace {

std::optional<std::string> refusal(const TunedRow& row) {
  return config_problem(*row.setup.arch, row.cell.layer, row.config);
}

std::vector<Variant> variants_of(const TunedRow& row) {
  std::vector<Variant> variants;
  for (const Launch& launch : launches_of(row.config)) {
    variants.push_back(make_variant(*row.setup.arch, row.cell.layer, launch.knobs));
  }
  return variants;
}

std::map<std::string, Build> build_all(const std::vector<TunedRow>& rows) {
  std::map<std::string, Build> builds;
  std::map<Vendor, std::vector<Variant>> by_vendor;
  for (const TunedRow& row : rows) {
    if (refusal(row)) continue;
    for (const Variant& variant : variants_of(row)) {
      if (builds.try_emplace(variant_name(variant)).second) by_vendor[variant.arch->vendor].push_back(variant);
    }
  }
  Progress progress("compiling", builds.size(), Budget());
  for (const auto& entry : by_vendor) {
    build_variants(entry.second, Emulate::no, Budget(), [&](std::size_t index, const Build& build) {
      builds[variant_name(entry.second[index])] = build;
      progress.advance();
    });
  }
  return builds;
}

}  // namespace

std::vector<std::string> rebuild(std::vector<TunedRow>& rows) {
  const std::map<std::string, Build> builds = build_all(rows);
  std::vector<std::string> broken;
  for (TunedRow& row : rows) {
    std::optional<std::string> problem = refusal(row);
    const std::vector<Variant> variants = problem ? std::vector<Variant>() : variants_of(row);
    for (std::size_t at = 0; at < variants.size(); ++at) {
      const Build& build = builds.at(variant_name(variants[at]));
      if (build.outcome != Outcome::passed) problem = fmt::format("{}: {}", name_of(build.outcome), build.detail);
      if (build.resources.vector_registers == 0) continue;  // it did not compile
      row.footprints[at] = {.resources = build.resources,
                            .resident_workgroups = resident_workgroups(variants[at], build.resources)};
    }
    if (problem) broken.push_back(fmt::format("{} {}: {}", row.setup.arch->name, describe(row.cell), *problem));
  }
  return broken;
}

}  // namespace segattn::tuner
