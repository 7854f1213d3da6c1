#include "tuner/search/cell/gpu_evaluator.hpp"

#include <algorithm>

#include "runtime/compile/digest.hpp"
#include "runtime/support/names.hpp"
#include "tuner/support/json.hpp"
#include "tuner/support/progress.hpp"

namespace segattn::tuner {
namespace {

// Enough for a user to stop a run that is going badly. The summary counts them all.
constexpr std::size_t kTroubledCellsShownAtOnce = 5;

}  // namespace

GpuEvaluator::GpuEvaluator(SearchContext& context, const Cell& cell)
    : context_(&context),
      cell_(cell),
      traced_(traced_digest(cell, context.options.traced)),
      trials_(context.store.trials(cell, traced_)) {}

TrialKey GpuEvaluator::key_of(Spread spread, const Config& config) const {
  return {.spread = spread,
          .config = config_to_text(config),
          .code = context_->builds.code(cell_.layer, config) + context_->options.launch_code};
}

void GpuEvaluator::require_builds(std::span<const Config> configs) {
  context_->require_builds(cell_.layer, configs,
                           [&](const Config& config) { return !holds(key_of(Spread::uniform, config)); });
}

void GpuEvaluator::record(const Trials& trials) {
  context_->store.add_trials(cell_, trials, traced_);
  for (const auto& [key, trial] : trials) {
    trials_[key] = trial;
    if (trial.disturbed || trial.outcome != Outcome::passed) context_->tried.emplace(cell_, key);
  }
  context_->builds.collect(Seconds::zero(), context_->options.budget);
}

// What the store has of an earlier run holds if it passed undisturbed.
bool GpuEvaluator::holds(const TrialKey& key) const {
  const auto stored = trials_.find(key);
  if (stored == trials_.end()) return false;
  const Trial& trial = stored->second;
  const bool passed = trial.outcome == Outcome::passed;
  if ((passed && !trial.disturbed) || context_->tried.contains({cell_, key})) return true;
  return !context_->retimes && (passed || trial.confirmed());
}

void GpuEvaluator::hold_against(const Config& config, const Trial& trial) {
  if (const auto barred = context_->quarantine.note(cell_, config, trial)) context_->store.bar(*barred, trial.outcome);
}

// A fault, crash or hang gets a second try, but one right result does not make up for a wrong one.
Trial GpuEvaluator::try_alone(const Config& config, const std::function<Trial()>& run) {
  Trial first = run();
  if (!first.misbehaved()) return first;
  context_->faults.check_gpu(cell_, key_of(Spread::uniform, config).code, first);
  if (first.outcome == Outcome::wrong) return first;
  Trial second = run();
  if (second.outcome == Outcome::passed) {
    hold_against(config, first);
    context_->problems[cell_].insert(fmt::format("{}, and passed at the second try: {}: {}", name_of(first.outcome),
                                                 config_to_text(config), first.detail));
  }
  return second;
}

Trial GpuEvaluator::run_trial(Spread spread, const Config& config, double hopeless_us) {
  const Outcome built = context_->builds.outcome(cell_.layer, config);
  cut_short_ |= built == Outcome::skipped || context_->quarantine.doubts(cell_.layer, config);
  if (built != Outcome::passed) return {.outcome = built};
  const TrialKey key = key_of(spread, config);
  // Code that has failed here once would cost a trial, and perhaps a hang, under each of its launch knobs.
  const auto same_code = [&](const auto& failure) { return failure.first.code == key.code; };
  if (context_->quarantine.bars(cell_.layer, config) || std::ranges::any_of(failed_, same_code)) return {};
  const bool fresh = !holds(key);
  if (fresh) {
    const auto run = [&] { return context_->timer.run_trial(cell_, spread, config, hopeless_us); };
    const bool was_wrong = trials_.contains(key) && trials_.at(key).outcome == Outcome::wrong;
    Trial trial = try_alone(config, run);
    for (int checks = 1; was_wrong && checks < kChecksAfterWrong && trial.outcome == Outcome::passed; ++checks) {
      trial = try_alone(config, run);
    }
    ++context_->done.checks;
    record({{key, trial}});
  }
  const Trial& trial = trials_.at(key);
  if (trial.outcome == Outcome::passed) {
    passed_.push_back({.cell = cell_, .spread = spread, .config = config, .code = key.code});
    context_->faults.note_pass(passed_.back());
    return trial;
  }
  failed_.emplace(key, Failed{.config = config, .trial = trial});
  if (fresh && context_->problems.size() < kTroubledCellsShownAtOnce) {
    say(fmt::format("{}: {}: {}: {}", name_of(trial.outcome), describe(cell_), key.config, trial.detail));
  }
  return trial;
}

std::vector<TrialKey> GpuEvaluator::keys_of(Step step, Spread spread, std::span<const Config> configs) const {
  std::vector<TrialKey> keys;
  std::string members = fmt::format("{} {}", name_of(step), name_of(spread));
  for (const Config& config : configs) {
    keys.push_back(key_of(spread, config));
    members += keys.back().config + keys.back().code;
  }
  const std::string name = digest(std::array<std::string_view, 1>{members});
  for (TrialKey& key : keys) key.retiming = name;
  return keys;
}

std::vector<Trial> GpuEvaluator::time_together(Step step, Spread spread, std::span<const Config> configs) {
  const std::vector<TrialKey> keys = keys_of(step, spread, configs);
  if (!std::ranges::all_of(keys, [&](const TrialKey& key) { return holds(key); })) {
    const auto run = [&] { return context_->timer.time_together(step, cell_, spread, configs); };
    const std::vector<Trial> timed =
        configs.size() > 1 ? run() : std::vector{try_alone(configs.front(), [&] { return run().front(); })};
    Trials fresh;
    for (std::size_t at = 0; const Trial& trial : timed) {
      fresh[keys[at++]] = trial;
      ++(step == Step::screen ? context_->done.screened : context_->done.retimings);
      context_->done.disturbed += trial.disturbed ? 1 : 0;
    }
    record(fresh);
  }
  std::vector<Trial> trials;
  trials.reserve(keys.size());
  for (const TrialKey& key : keys) trials.push_back(trials_.at(key));
  return trials;
}

std::vector<Trial> GpuEvaluator::screen(Spread spread, std::span<const Config> configs) {
  const auto may_run = [&](const Config& config) {
    return context_->builds.outcome(cell_.layer, config) == Outcome::passed &&
           !context_->quarantine.bars(cell_.layer, config);
  };
  if (!std::ranges::all_of(configs, may_run)) return {};
  std::vector<Trial> trials = time_together(Step::screen, spread, configs);
  return trials.front().outcome == Outcome::passed ? trials : std::vector<Trial>();
}

std::vector<Trial> GpuEvaluator::retime(Spread spread, std::span<const Config> configs) {
  std::vector<Trial> trials = time_together(Step::retime, spread, configs);
  if (trials.front().outcome == Outcome::passed) return trials;
  // Each runs alone, to find the one at fault.
  for (std::size_t at = 0; at < configs.size(); ++at) {
    trials[at] = time_together(Step::retime, spread, configs.subspan(at, 1)).front();
    trials[at].disturbed = true;
    if (trials[at].outcome != Outcome::passed)
      failed_.emplace(keys_of(Step::retime, spread, configs.subspan(at, 1)).front(),
                      Failed{.config = configs[at], .trial = trials[at]});
  }
  return trials;
}

void GpuEvaluator::confirm(const TrialKey& key, Failed& failure, const Control& control) {
  if (failure.trial.confirmed() || context_->repeated.contains({cell_, key})) return;
  const auto repeat = [&] {
    if (key.retiming.empty()) return context_->timer.run_trial(cell_, key.spread, failure.config, 0);
    return context_->timer.time_together(Step::retime, cell_, key.spread, {&failure.config, 1}).front();
  };
  failure.trial = context_->faults.confirm(failure.trial, repeat, control);
  context_->repeated.emplace(cell_, key);
  record({{key, failure.trial}});
}

void GpuEvaluator::review() {
  for (auto& [key, failure] : failed_) {
    const auto control = std::ranges::find_if(passed_, [&, spread = key.spread](const Control& other) {
      const auto same_code = [&](const auto& failed) { return failed.first.code == other.code; };
      return other.spread == spread && std::ranges::none_of(failed_, same_code);
    });
    const Trial& trial = failure.trial;
    if (trial.misbehaved() && control != passed_.end()) {
      confirm(key, failure, *control);
      hold_against(failure.config, trial);
    }
    cut_short_ |= trial.misbehaved() && !trial.confirmed();
    context_->problems[cell_].insert(
        fmt::format("{} on {} lengths: {}: {}", name_of(trial.outcome), name_of(key.spread), key.config, trial.detail));
  }
}

}  // namespace segattn::tuner
