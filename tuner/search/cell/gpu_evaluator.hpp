#pragma once

#include <map>
#include <string>

#include "tuner/search/cell/context.hpp"
#include "tuner/search/ranking/evaluator.hpp"

namespace segattn::tuner {

// Evaluates one cell by the GPU's times, and runs only the trials that the store lacks. Throws as FaultIsolator and
// SearchContext::require_builds.
class GpuEvaluator final : public Evaluator {
 public:
  GpuEvaluator(SearchContext& context, const Cell& cell);

  void require_builds(std::span<const Config> configs) override;
  Trial run_trial(Spread spread, const Config& config, double hopeless_us) override;
  std::vector<Trial> retime(Spread spread, std::span<const Config> configs) override;
  std::vector<Trial> screen(Spread spread, std::span<const Config> configs) override;

  // Whether a config was passed over because it had not been compiled in time, or for what may be the GPU's fault.
  [[nodiscard]] bool cut_short() const { return cut_short_; }

  // Reports the failed trials, and holds those that it can confirm against their variants.
  void review();

 private:
  struct Failed {
    Config config;
    Trial trial;
  };

  [[nodiscard]] TrialKey key_of(Spread spread, const Config& config) const;
  [[nodiscard]] std::vector<TrialKey> keys_of(Step step, Spread spread, std::span<const Config> configs) const;
  [[nodiscard]] bool holds(const TrialKey& key) const;
  Trial try_alone(const Config& config, const std::function<Trial()>& run);
  void hold_against(const Config& config, const Trial& trial);
  void confirm(const TrialKey& key, Failed& failure, const Control& control);
  std::vector<Trial> time_together(Step step, Spread spread, std::span<const Config> configs);
  void record(const Trials& trials);

  SearchContext* context_;
  Cell cell_;
  std::string traced_;
  Trials trials_;
  std::map<TrialKey, Failed> failed_;
  std::vector<Control> passed_;
  bool cut_short_ = false;
};

}  // namespace segattn::tuner
