#include "tuner/search/catalog.hpp"

#include <algorithm>

#include "tuner/progress/progress.hpp"
#include "tuner/search/builder.hpp"

namespace segattn::tuner {

Catalog::Catalog(const Setup& setup, Store& store) : setup_(&setup), store_(&store), stored_(store.builds()) {}

void Catalog::want(const Layer& layer, const Config& config, bool will_run) {
  for (const Launch& launch : launches_of(config)) {
    const Variant variant = make_variant(*setup_->arch, layer, launch.knobs);
    const std::string name = variant_name(variant);
    const Outcome known = wanted_.emplace(name, stored_[name]).first->second.outcome;
    const bool needed = known == Outcome::skipped || (will_run && known == Outcome::passed);
    if (needed && std::ranges::find(queue_, variant) == queue_.end()) queue_.push_back(variant);
  }
}

std::size_t Catalog::build(const Budget& budget) {
  const Emulate emulate = setup_->source == Source::estimated ? Emulate::yes : Emulate::no;
  const std::vector<Variant> variants = queue_;
  Progress progress(emulate == Emulate::yes ? "compiling and emulating" : "compiling", variants.size(), budget);
  const auto on_built = [&](std::size_t index, const Build& build) {
    const std::string name = variant_name(variants[index]);
    store_->add_build(name, build);
    wanted_[name] = build;
    std::erase(queue_, variants[index]);
    progress.advance();
  };
  try {
    build_variants(variants, emulate, budget, on_built);
  } catch (const OutOfTime&) {  // NOLINT(bugprone-empty-catch): the rest stays in the queue
  }
  return variants.size() - queue_.size();
}

const Build& Catalog::find(const Layer& layer, const Knobs& knobs) const {
  return wanted_.at(variant_name(make_variant(*setup_->arch, layer, knobs)));
}

Outcome Catalog::outcome(const Layer& layer, const Config& config) const {
  for (const Launch& launch : launches_of(config)) {
    if (const Outcome built = find(layer, launch.knobs).outcome; built != Outcome::passed) return built;
  }
  return Outcome::passed;
}

}  // namespace segattn::tuner
