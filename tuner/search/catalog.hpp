#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "runtime/dispatch/variant.hpp"
#include "tuner/store/store.hpp"
#include "tuner/workers/budget.hpp"

namespace segattn::tuner {

// The variants that a search needs, and what is known of each.
class Catalog {
 public:
  Catalog(const Setup& setup, Store& store);

  // Variants are built in the order in which they are first wanted. `will_run` builds one that the store knows again,
  // since the disk cache may not have it, and the GPU would wait while it compiles.
  void want(const Layer& layer, const Config& config, bool will_run);

  // Returns how many it built before the budget was spent.
  std::size_t build(const Budget& budget);
  [[nodiscard]] bool complete() const { return queue_.empty(); }

  // Its outcome is `skipped` until it has been built.
  [[nodiscard]] const Build& find(const Layer& layer, const Knobs& knobs) const;

  // That of the config's first variant that has not passed, else `passed`.
  [[nodiscard]] Outcome outcome(const Layer& layer, const Config& config) const;

  // By variant_name.
  [[nodiscard]] const std::map<std::string, Build>& wanted() const { return wanted_; }

 private:
  const Setup* setup_;
  Store* store_;
  std::map<std::string, Build> stored_;
  std::map<std::string, Build> wanted_;
  std::vector<Variant> queue_;
};

}  // namespace segattn::tuner
