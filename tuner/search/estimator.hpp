#pragma once

#include "tuner/search/cost_model.hpp"
#include "tuner/search/race.hpp"
#include "tuner/search/venue.hpp"

namespace segattn::tuner {

// Judges one cell by the cost model. Throws as Venue::summon.
class Estimator final : public Judge {
 public:
  Estimator(Venue& venue, const Cell& cell) : venue_(&venue), cell_(cell) {}

  void summon(std::span<const Config> configs) override;
  Trial heat(Spread spread, const Config& config, double hopeless_us) override;

  // Whether a config was passed over because it had not been compiled in time.
  [[nodiscard]] bool cut_short() const { return cut_short_; }

  // What the model expects `to` to save most over `from`.
  [[nodiscard]] Saving saving(Spread spread, const Config& from, const Config& to) const;

 private:
  [[nodiscard]] Cost cost(Spread spread, const Config& config) const;

  Venue* venue_;
  Cell cell_;
  bool cut_short_ = false;
};

}  // namespace segattn::tuner
