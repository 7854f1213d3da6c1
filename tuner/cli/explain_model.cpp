#include <algorithm>
#include <array>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "runtime/dispatch/chooser.hpp"
#include "runtime/dispatch/variant.hpp"
#include "runtime/support/names.hpp"
#include "tuner/cli/commands.hpp"
#include "tuner/emulator/emulated_device.hpp"
#include "tuner/measure/compile/builder.hpp"
#include "tuner/measure/gpu/machine.hpp"
#include "tuner/search/variant_trials.hpp"
#include "tuner/support/json.hpp"
#include "tuner/tables/serving_tables.hpp"

namespace segattn::tuner {
namespace {

struct LayerCoverage {
  std::array<int, 3> cells{};  // by the Source of the config that each gets
  Shape limits{};
  std::set<std::string> variants;
};

using CoveredLayers = std::map<Cell, LayerCoverage>;

CoveredLayers count_cells(const std::vector<Cell>& cells, Target target, ServingTables& tables) {
  CoveredLayers coverage;
  std::optional<Chooser> chooser;
  for (const auto& [layer, shape] : cells) {
    if (!chooser || layer != target.layer) {
      target.layer = layer;
      chooser = tables.chooser(target);
    }
    auto& [counts, limits, variants] = coverage[{.layer = layer}];
    ++counts.at(static_cast<std::size_t>(chooser->choose(shape).source));
    for (int Shape::* bound : {&Shape::batch, &Shape::tokens, &Shape::max_query_len, &Shape::max_seq_len})
      limits.*bound = std::max(limits.*bound, shape.*bound);
  }
  return coverage;
}

// Those that `prepare` would build for the largest of each layer's cells. vLLM shares prefixes by default.
ServingVariants serving_variants(CoveredLayers& coverage, std::span<const Model> models, Target target,
                                 ServingTables& tables) {
  ServingVariants variants;
  for (const Model& model : models) {
    for (const ModelLayer& entry : model.layers) {
      LayerCoverage& covered = coverage[{.layer = entry.layer}];
      if (!covered.variants.empty() || covered.limits.batch == 0) continue;
      target.layer = entry.layer;
      target.layer.shared_prefixes = model.engine == Engine::vllm && entry.use == LayerUse::decoder;
      for (const Knobs& knobs : tables.chooser(target).variants(covered.limits)) {
        const std::string name = variant_name(make_variant(*target.arch, target.layer, knobs));
        covered.variants.insert(name);
        variants.try_emplace(name, ServingVariant{.layer = target.layer, .limits = covered.limits, .knobs = knobs});
      }
    }
  }
  return variants;
}

struct Examination {
  std::map<std::string, Build> builds;  // a failure on the GPU takes the place of its outcome
  std::map<std::string, VariantTrial> trials;
  std::string gpu;  // empty if there is none of the arch
};

Examination examine(const Arch& arch, ServingVariants serving) {
  std::vector<Variant> variants;
  variants.reserve(serving.size());
  for (const auto& [name, one] : serving) variants.push_back(make_variant(arch, one.layer, one.knobs));
  Examination found{.builds = build_variants(variants, Emulate::yes, Budget())};
  const std::optional<Machine> machine = find_gpu_machine(arch);
  if (!machine) return found;
  std::erase_if(serving, [&](const auto& named) { return found.builds.at(named.first).outcome != Outcome::passed; });
  found.gpu = machine->setup.device;
  found.trials = try_variants(*machine, serving);
  for (const auto& [name, tried] : found.trials)
    found.builds[name] = {.outcome = tried.trial.outcome, .detail = tried.trial.detail};
  return found;
}

Json times_json(const Examination& found) {
  Json times = Json::array();
  for (const auto& [name, tried] : found.trials) {
    const auto& [shape, trial] = tried;
    if (trial.outcome != Outcome::passed) continue;
    times.push_back({{"variant", name},
                     {"batch", shape.batch},
                     {"query_len", shape.max_query_len},
                     {"seq_len", shape.max_seq_len},
                     {"us", trial.timing.median}});
  }
  return times;
}

std::vector<std::string> flaws_of(const LayerCoverage& covered, const std::map<std::string, Build>& builds) {
  std::vector<std::string> flaws;
  for (const std::string& name : covered.variants) {
    if (const Build& build = builds.at(name); build.outcome != Outcome::passed)
      flaws.push_back(fmt::format("{} {}: {}", name, name_of(build.outcome), build.detail));
  }
  return flaws;
}

Json layer_json(const ModelLayer& entry, const LayerCoverage& covered) {
  const auto [measured, estimated, heuristic] = covered.cells;
  return {{"layer", layer_to_keys(entry.layer)},
          {"use", name_of(entry.use)},
          {"count", entry.count},
          {"measured", measured},
          {"estimated", estimated},
          {"heuristic", heuristic}};
}

std::string layer_text(const Model& model, const ModelLayer& entry, const LayerCoverage& covered,
                       std::span<const std::string> flaws) {
  const auto [measured, estimated, heuristic] = covered.cells;
  std::string text =
      fmt::format("{:8}{:11}{:11}  {}{}{}\n", measured, estimated, heuristic,
                  model.name.empty() ? fmt::format("{} x ", entry.count) : "",
                  entry.use == LayerUse::decoder ? "" : fmt::format("{} ", name_of(entry.use)), describe(entry.layer));
  for (const std::string& flaw : flaws) text += fmt::format("{:34}{}\n", "", flaw);
  return text;
}

Target card_of(const std::string& arch) {
  if (!arch.empty()) return {.arch = &require_arch(arch), .compute_units = require_arch(arch).compute_units};
  const DeviceInfo gpu = require_gpu("", -1, "name an arch with --arch");
  return {.arch = &require_arch(gpu.arch), .compute_units = gpu.compute_units};
}

std::string rows_verdict(std::size_t with_rows, std::size_t models) {
  if (models > 1) return fmt::format("{} of {} have a row for every shape.\n", with_rows, models);
  return with_rows > 0 ? "Every shape has a row.\n"
                       : "Some shapes have no row. They run untuned until you tune the model.\n";
}

std::string builds_verdict(const Examination& found, std::size_t sound, std::size_t models, const Arch& arch) {
  const auto& builds = found.builds;
  std::string runs = emulator::can_emulate(arch) ? " and are right in the emulator" : "; none was run";
  if (!found.gpu.empty()) runs = fmt::format(", and were checked and timed on {}", found.gpu);
  const auto passed =
      std::ranges::count(builds, Outcome::passed, [](const auto& named) { return named.second.outcome; });
  return fmt::format("{} of {} variants build without spills{}.{}\n", passed, builds.size(), runs,
                     models > 1 ? fmt::format(" {} of {} models have only such.", sound, models) : "");
}

}  // namespace

int coverage_command(const CoverageOptions& options) {
  const Scope scope = load_scope(options.inputs);
  const Target card = card_of(options.arch);
  require_cells(scope, options.inputs);
  ServingTables tables(*card.arch);
  CoveredLayers coverage = count_cells(scope.grid.cells, card, tables);
  Examination found;
  if (options.build) found = examine(*card.arch, serving_variants(coverage, scope.called, card, tables));
  Json models = Json::array();
  std::string text = fmt::format("{:>8}{:>11}{:>11}  shapes of each layer on {}\n", "measured", "estimated",
                                 "heuristic", card.arch->name);
  std::size_t with_rows = 0;
  std::size_t sound = 0;
  for (const Model& model : scope.called) {
    if (!model.name.empty()) text += fmt::format("{}, under {}\n", model.name, name_of(model.engine));
    Json layers = Json::array();
    bool has_rows = true;
    bool is_sound = true;
    for (const ModelLayer& entry : model.layers) {
      const LayerCoverage& covered = coverage[{.layer = entry.layer}];
      const std::vector<std::string> flaws = flaws_of(covered, found.builds);
      has_rows = has_rows && covered.cells.back() == 0;
      is_sound = is_sound && flaws.empty();
      layers.push_back(layer_json(entry, covered));
      if (options.build) layers.back().update({{"variants", covered.variants.size()}, {"flaws", flaws}});
      text += layer_text(model, entry, covered, flaws);
    }
    with_rows += has_rows ? 1 : 0;
    sound += is_sound ? 1 : 0;
    models.push_back({{"name", model.name.empty() ? options.inputs.model : model.name},
                      {"engine", name_of(model.engine)},
                      {"has_rows", has_rows},
                      {"layers", layers}});
  }
  text += rows_verdict(with_rows, models.size());
  if (options.build) text += builds_verdict(found, sound, models.size(), *card.arch);
  Json answer = {{"version", 1}, {"arch", card.arch->name}, {"models", models}};
  if (!found.gpu.empty()) answer.update({{"device", found.gpu}, {"times", times_json(found)}});
  fmt::print("{}", options.json ? to_line(answer) + '\n' : text);
  return sound == models.size() ? 0 : 1;
}

}  // namespace segattn::tuner
