#pragma once

#include "tuner/search/cell/context.hpp"
#include "tuner/search/ranking/ranking.hpp"

namespace segattn::tuner {

// Evaluates one cell by the cost model. Throws as SearchContext::require_builds.
class Estimator final : public Evaluator {
 public:
  Estimator(SearchContext& context, const Cell& cell) : context_(&context), cell_(cell) {}

  void require_builds(std::span<const Config> configs) override;
  Trial run_trial(Spread spread, const Config& config, double hopeless_us) override;

  // Whether a config was passed over because it had not been compiled in time.
  [[nodiscard]] bool cut_short() const { return cut_short_; }

 private:
  SearchContext* context_;
  Cell cell_;
  bool cut_short_ = false;
};

}  // namespace segattn::tuner
